"""The advice that each side is given at its first move."""
import unittest

from e2e import Game, TestCase, story


class Lessons(TestCase):
    def opening(self, side):
        with Game("play", "dba", "--side", side, "--seed", 1, "--option", "bombardment=no",
                  "--save", self.folder / side) as game:
            told = story(game.reply)
            while "Yet to move" not in game.prompt["text"]:
                told += game.do("auto")
            return told

    def test_each_side_is_advised_about_its_own_troops(self):
        allies, central = self.opening("allies"), self.opening("central")
        self.assertIn('"move m to mill"', allies)
        self.assertNotIn('"move s to mill"', allies)
        self.assertIn('"move s to mill"', central)
        self.assertNotIn('"move m to mill"', central)


if __name__ == "__main__":
    unittest.main()
