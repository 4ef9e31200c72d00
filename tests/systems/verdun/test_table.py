"""Who is asked what when the Verdun counters are on a real table."""
import tempfile
import unittest
from pathlib import Path

from e2e import Game, story


class RealTable(unittest.TestCase):
    def referee(self, *args):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return Game("referee", "verdun", "five-days", "--seed", 1,
                    "--save", Path(folder.name, "game.jsonl"), *args)

    def test_vh23_a_person_is_not_asked_for_orders_in_words(self):
        for seats in ([], ["--side", "german"]):
            with self.referee(*seats) as game:
                self.assertIn("Move the Germans on the table", game.reply["prompt"]["text"])
                self.assertNotIn("only choice", story(game.reply))

    def test_the_lessons_about_the_programs_map_are_not_given(self):
        with self.referee("--side", "german") as game:
            self.assertNotIn("lesson", [event["kind"] for event in game.reply["events"]])

    def test_blank_says_how_to_set_its_length(self):
        with Game("referee", "verdun", "blank") as game:
            self.assertIn("set turns 5", " ".join(story(game.reply).split()))

    def test_vh23_the_computer_gives_them(self):
        with self.referee("--side", "french") as game:
            game.do("b3")
            self.assertIn("VII Reserve Corps: advance on Douaumont", game.do("0"))


if __name__ == "__main__":
    unittest.main()
