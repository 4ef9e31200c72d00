"""Bots at the prompt: the built-in ones, and those with parts, options and secrets."""
import json
import textwrap
import unittest

from e2e import Game, TestCase, salient

SCREEN_LINES, SCREEN_COLUMNS = 24, 80


def counts(game):
    return {count["path"]: count["value"] for count in game.reply["view"]["counts"]}


class AshValley(TestCase):
    def test_the_flowcharts_fight_to_an_end_and_each_why_fits_on_a_screen(self):
        operations = set()
        for seed in (1, 2):
            with Game("bot", "ash-valley", "--seed", seed, "--level", "hard") as game:
                while not game.over:
                    for faction in ("front", "regime"):
                        operations.add(game.do(faction).split("\n")[0])
                        rows = [row for line in game.do("why").split("\n")
                                for row in textwrap.wrap(line, SCREEN_COLUMNS - 2)]
                        self.assertLess(len(rows), SCREEN_LINES)
                    game.do("next")
        self.assertGreaterEqual(len(operations), 7)

    def test_the_board_is_in_the_view_the_map_and_the_roster(self):
        with Game("bot", "ash-valley") as game:
            game.do("move 3 troops ashport vines")
            view = game.reply["view"]
            self.assertEqual((view["board"]["kind"], len(view["areas"])), ("spaces", 23))
            self.assertEqual([(p["label"], p["side"]) for p in view["pieces"] if p["area"] == "vines"],
                             [("T3", "player")])
            drawn = game.do("map")
            for area in view["areas"]:
                self.assertIn(area["name"], drawn)
            self.assertIn("+Vines", drawn)
            self.assertRegex(game.do("roster vines"), r"Vines .*Regime +3 troops")
            self.assertIn("Quarry", game.do("look vines"))


class IronDuchess(TestCase):
    def test_each_level_recruits_one_more(self):
        for level, levy in (("easy", 2), ("normal", 3), ("hard", 4)):
            with Game("bot", "iron-duchess", "--seed", 1, "--level", level) as game:
                game.do("turn")
                guards = sum(n for path, n in counts(game).items() if path.endswith(".guards"))
                self.assertEqual(guards, 8 + levy)

    def test_her_scheme_shows_nowhere_and_the_odds_count_every_card(self):
        seen = set()
        for seed in range(5):
            with Game("bot", "iron-duchess", "--seed", seed) as game:
                game.do("move 4 lodge pond; move 4 pond stones")
                seen.add(tuple(game.do(line) for line in (
                    "status", "packup", "history", "set plot", "why all", "odds battle stones")))
        self.assertEqual(len(seen), 1)
        self.assertIn("Exact", seen.pop()[-1])


class Karsk(TestCase):
    def test_a_city_that_does_nothing_falls_and_the_game_verifies(self):
        journal = self.folder / "game.jsonl"
        with Game("bot", "karsk", "--seed", 1, "--save", journal) as game:
            while not game.over:
                game.do("turn")
            self.assertEqual(game.reply["view"]["outcome"], "bot")
        salient("replay", journal, "--verify")


class OwnFiles(TestCase):
    def test_a_game_keeps_its_parts_its_options_and_its_level(self):
        part, bot, journal = (self.folder / name for name in ("rules.xml", "b.xml", "game.jsonl"))
        part.write_text('<part id="rules"><include file="rules.xml"/><track name="gold"/>'
                        '<option name="pace" words="slow fast" value="slow"/>'
                        '<setting name="wage" value="1" hard="5"/></part>')
        bot.write_text('<bot id="b"><include file="rules.xml"/><command name="go">'
                       '<add name="gold" by="wage * if(option.pace fast, 10, 1)"/></command></bot>')
        with Game("bot", bot, "--option", "pace=fast", "--level", "hard", "--save", journal) as game:
            game.do("go")
        part.unlink()
        with Game("resume", journal) as game:
            game.do("go")
            self.assertEqual(counts(game), {"gold": 100})
        self.assertRegex(salient("check", bot, status=1).stderr, r"b\.xml:1: There is no file")

    def test_set_takes_a_sign_as_a_change_unless_it_could_be_the_value(self):
        bot = self.folder / "b.xml"
        bot.write_text('<bot id="b"><track name="supply" min="0" max="6" start="3"/>'
                       '<track name="aid" max="49" start="15"/><track name="mood" min="-3" max="3"/>'
                       '<command name="go"/></bot>')
        with Game("bot", bot) as game:
            game.do("set supply +2; set supply -1; set aid -5; set mood -2; set mood -2; set mood +1")
            self.assertEqual(counts(game), {"supply": 4, "aid": 10, "mood": -1})
        refused = salient("bot", bot, input="set aid -16\n", status=1)
        self.assertIn("aid is 15 now", refused.stdout + refused.stderr)

    def test_a_why_that_is_all_bookkeeping_is_still_given(self):
        bot = self.folder / "b.xml"
        bot.write_text('<bot id="b"><track name="gold"/><command name="go">'
                       + '<add name="gold"/>' * 25 + '</command></bot>')
        with Game("bot", bot) as game:
            game.do("go")
            self.assertIn("24 becomes 25", game.do("why"))

    def test_the_odds_of_a_stacked_and_staged_deck_are_exact(self):
        bot = self.folder / "b.xml"
        bot.write_text('<bot id="b"><deck name="d"><stage take="1"><card name="A"/></stage>'
                       '<card name="B" copies="3"/><card name="C"/></deck><command name="go" '
                       'results="card"><draw name="card" from="d"/></command></bot>')
        odds = json.loads(salient("odds", bot, "go", "--json").stdout)
        self.assertEqual({each["result"]["card"]: each["p"] for each in odds["outcomes"]},
                         {"a": 0.5, "b": 0.375, "c": 0.125})


if __name__ == "__main__":
    unittest.main()
