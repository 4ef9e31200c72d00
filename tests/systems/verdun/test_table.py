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

    def test_a_count_is_bounded_by_the_formation(self):
        with self.referee("--side", "french") as game:
            game.do("b3")
            self.assertRegex(game.prompt["text"], r"VII Reserve Corps .*\(0 to 15\)$")

    def against_zouaves(self):
        game = Game("referee", "verdun", "blank", "--side", "german", "--seed", 1)
        game.do("add german Hessians 4 battalions 1 heavy")
        game.do("add french Zouaves 4 battalions 1 field")
        return game

    def test_the_computers_guns_are_not_left_for_the_referee_to_lay(self):
        with self.against_zouaves() as game:
            self.assertNotIn("counter-battery", game.do("done"))
            game.do("u5 fire on u6")
            self.assertIn("give no counter-battery fire", game.do("done"))

    def test_a_hex_that_was_to_be_assaulted_is_not_offered_as_the_enemys(self):
        for strength, default in (("4", None), ("24", "d3")):
            with self.against_zouaves() as game:
                for answer in ("d3", "4", strength, "9", "0", None):
                    while game.prompt["kind"] != "ask":
                        game.do("done")
                    if answer:
                        game.do(answer)
                self.assertIn("nearest to Zouaves", game.prompt["text"])
                self.assertEqual(game.prompt.get("default"), default)

    def test_the_last_count_of_trapped_units_is_not_offered_again(self):
        with Game("referee", "verdun", "five-days", "--dice", "all", "--seed", 1) as game:
            game.do("standing losses auto")
            game.do("done; done")
            for attack in ("5 of iii attack 51st 3 and 4", "5 of xviii attack 51st 5 and 6"):
                game.do(attack + " in the clear, rolled 1")
                while "nowhere to go" not in game.prompt["text"]:
                    game.do(game.prompt["choices"][0])
                self.assertEqual(game.prompt["default"], "0")
                game.do("1")


if __name__ == "__main__":
    unittest.main()
