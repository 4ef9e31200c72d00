"""Dice that are typed at the end of a referee's order."""
import unittest

import e2e
from e2e import Game, salient

MELEE = ("add british Norfolks 4 infantry; add turkish Militia 6 irregulars", *["done"] * 4)


def desk(*args):
    game = Game("referee", "dba", "blank", "--seed", 1, *args)
    for line in MELEE:
        game.do(line)
    return game


def last_rolls(game):
    return game.export()["entries"][-1]["rolls"]


class Thrown(e2e.TestCase):
    def test_they_are_recorded_as_typed_dice_are_and_verify(self):
        with desk() as asked, desk() as game:
            for line in ("dice mine", "a1 v n1", "3", "4"):
                asked.do(line)
            game.do("a1 v n1, rolled 3 4")
            self.assertEqual(game.export()["entries"], asked.export()["entries"])
            self.assertIn("Dice auto", game.do("dice"))
            game.do(f"export {self.folder}/game.json")
        salient("replay", self.folder / "game.json", "--verify")

    def test_further_dice_come_as_usual(self):
        with desk() as game:
            game.do("a1 v n1, rolled 3")
            self.assertEqual([roll.get("typed") for roll in last_rolls(game)], [True, None])
            game.do("dice mine")
            game.do("a2 v n2, rolled 3")
            self.assertIn("N2 in melee with A2", game.prompt["text"])

    def test_an_impossible_face_is_asked_for_again(self):
        with desk() as game:
            self.assertIn("Dice not used: 7 1.", game.do("a1 v n1, rolled 7 1"))
            self.assertIn("A1 in melee with N1", game.prompt["text"])

    def test_they_wait_for_a_question(self):
        with desk() as game:
            self.assertIn("Your dice wait", game.do("report a1, rolled 3 4"))
            self.assertIn("N1 in melee with A1: 4.", game.do("n1"))

    def test_no_later_order_gets_them(self):
        with desk() as game:
            game.refused("a1 v z9, rolled 3 4")
            game.do("report a1, rolled 3 4")
            self.assertIn("Dice not used: 3 4.", game.do("cancel"))
            game.do("a1 v n1")
            self.assertFalse(any(roll.get("typed") for roll in last_rolls(game)))


if __name__ == "__main__":
    unittest.main()
