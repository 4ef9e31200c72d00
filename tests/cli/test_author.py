"""What a bot's author has: trial games, edits taken into a running game, and player aids."""
import html
import json
import re
import unittest

from e2e import SOURCE, Game, TestCase, salient

BOT = """<bot id="b" title="The &lt;b&gt;ot">
<track name="supply" min="0" max="6" start="3"/><track name="mood" words="calm wild"/>
<list name="depot"><mark name="stores" max="9"/><mark name="walled" type="flag"/></list>
<table id="t"><columns>action</columns><rows by="d6"><row at="..2">Rest</row>
<row at="3-6">Raid &lt;hard&gt;</row>
<row at="7+">Flee</row></rows></table>
<command name="turn" results="action"><input name="rain" type="flag"/>
<refuse when="rain, supply 0">No.</refuse>
<roll name="die" dice="d6"/><lookup name="action" table="t" row="die"/>
<ask name="near" min="0" max="500">How near?</ask>
<select name="goal" of="depot" where="not depot.walled"><most of="depot.stores"/></select>
<say when="near 3, goal.stores 5+ or rain">He takes {goal}.</say>
<say when="supply 1">He starves.</say>
<add name="supply"/><set name="mood" to="wild"/><next-turn/>
<end winner="bot" when="turn 21"/></command></bot>"""


class Authoring(TestCase):
    def setUp(self):
        super().setUp()
        self.bot = self.write("bot.xml", BOT)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path


class Trials(Authoring):
    def results(self, *args):
        return json.loads(salient("simulate", self.bot, "--games", 60, "--json", *args).stdout)

    def test_only_what_cannot_happen_is_named_by_file_and_line(self):
        dead = salient("simulate", self.bot).stdout.split("Never reached")[1]
        self.assertEqual(sorted(map(int, re.findall(r"bot\.xml:(\d+):", dead))), [6, 13])

    def test_the_spread_of_actions_follows_the_chart(self):
        results = self.results()
        spread = results["spread"]
        self.assertEqual((results["wins"]["bot"], spread["turn"]), (60, 1200))
        self.assertEqual(spread["turn\taction\tRest"] + spread["turn\taction\tRaid <hard>"], 1200)
        self.assertAlmostEqual(spread["turn\taction\tRest"] / 1200, 1 / 3, delta=.05)
        self.assertEqual(spread["turn\taction\tRest"], results["uses"]["t: row ..2, column action"])

    def test_threads_and_shards_give_the_same_counts(self):
        parts = [self.write(f"{shard}.json", json.dumps(self.results("--shard", f"{shard}/2")))
                 for shard in (1, 2)]
        merged, whole = json.loads(salient("merge", *parts, "--json").stdout), self.results("--jobs", 3)
        for member in ("spread", "uses", "places", "wins", "actions"):
            self.assertEqual(merged[member], whole[member])

    def test_every_built_in_bot_stays_sound_under_random_play(self):
        listed = json.loads(salient("tables", "bots", "--json").stdout)["tables"]
        bots = [each["id"] for each in listed if each["kind"] == "bot"]
        self.assertIn("river-lords", bots)
        for bot in bots:
            results = json.loads(salient("simulate", bot, "--games", 3, "--json").stdout)
            self.assertEqual(results["faults"], [])
            self.assertGreater(results["actions"], 0)


class Edits(Authoring):
    def setUp(self):
        super().setUp()
        self.journal = self.folder / "game.jsonl"
        with Game("bot", self.bot, "--seed", 1, "--save", self.journal) as game:
            for line in ("add Lens stores 7", "turn", "3", "turn", "3"):
                game.do(line)

    def edited(self, *swaps):
        text = BOT
        for old, new in swaps:
            self.assertIn(old, text)
            text = text.replace(old, new)
        return "--tables", self.write("mine/bot.xml", text).parent

    def tracks(self, game):
        return {track["name"].lower(): track["value"] for track in game.reply["view"]["tracks"]}

    def test_the_edit_is_an_entry_and_both_halves_of_the_game_verify(self):
        tables = self.edited(("He takes", "He burns"), ('max="6" start="3"', 'max="4" start="0"'),
                             ("calm wild", "sly wild calm"),
                             ("<list", '<track name="fuel" start="8"/><list'))
        before = self.journal.read_text(encoding="utf-8")
        with Game("resume", self.journal, *tables) as game:
            self.assertEqual(self.tracks(game), {"supply": 4, "mood": "wild", "fuel": 8})
            self.assertIn("supply was 5", " ".join(event["text"] for event in game.reply["events"]))
            game.refused("rollback")
            game.do("turn")
            self.assertIn("He burns Lens", game.do("3"))
            game.do("rollback")
            game.do("turn")
            game.do("3")
            position, transcript = game.position, game.export()
            copy = self.write("copy.json", json.dumps(game.export("player")))
        self.assertTrue(self.journal.read_text(encoding="utf-8").startswith(before))
        self.assertEqual([entry["command"] for entry in transcript["entries"]][-3:],
                         ["turn", "tables", "turn"])
        exported = self.write("game.json", json.dumps(transcript))
        for record, again in ((self.journal, ()), (self.journal, tables), (exported, ())):
            salient("replay", record, "--verify")
            salient("check", record)
            with Game("resume", record, *again) as game:
                self.assertEqual(game.position, position)
                self.assertEqual(game.export()["entries"], transcript["entries"])
        self.assertIn("He takes Lens", salient("replay", copy).stdout)

    def test_an_edit_that_cannot_be_taken_leaves_the_game_alone(self):
        before = self.journal.read_bytes()
        for swap, cause in ((('row="die"', 'row="dye"'), "bot.xml:9:"), (("</bot>", ""), "bot.xml:"),
                            (("</list>", '<item name="Loos"/></list>'), "Lens")):
            self.assertIn(cause, salient("resume", self.journal, *self.edited(swap), status=1).stderr)
        self.assertEqual(self.journal.read_bytes(), before)

    def test_files_that_are_not_taken_are_not_passed_over_in_silence(self):
        self.assertIn("no bot", salient("resume", self.journal, *self.edited(('id="b"', 'id="c"'))).stdout)
        salient("play", "verdun", "--save", self.folder / "verdun.jsonl")
        figures = self.write("v/figures.xml", '<figures id="figures" system="verdun"/>')
        self.assertIn("figures.xml is not used",
                      salient("resume", self.folder / "verdun.jsonl", "--tables", figures.parent).stdout)


def page(*args):
    return salient("aid", *args, "-o", "-").stdout


def words(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", re.sub(r"(?s)<(style|script).*?</\1>", "", markup)))


class Aids(Authoring):
    def test_a_bot_becomes_tables_and_sentences_and_its_text_stays_text(self):
        markup = page(self.bot)
        self.assertRegex(markup, r"2 or less</th><td>Rest</td>")
        self.assertNotRegex(markup, "<hard>|The <b>ot|<script")
        for sentence in ("Choose the goal: one depot where the depot is not “walled”.",
                         "The highest of: the depot’s stores.", "Raid <hard>",
                         "If near is 3 and (either the goal’s stores is 5 or more or “rain” is so)"):
            self.assertIn(sentence, words(markup))

    def test_pieces_are_counted_and_named_as_on_the_board(self):
        text = words(page("ash-valley"))
        for sentence in ("Place 1 camp in the space.", "Remove 2 pieces (bands, then cells) from",
                         "Replace 1 cell in the space with 1 band.", "from the neighbour to the goal"):
            self.assertIn(sentence, text)

    def test_a_name_may_begin_with_a_digit_and_a_track_with_only_a_max_has_boxes(self):
        markup = page(self.write("bot.xml", """<bot id="b"><track name="aid" max="2"/><factions>
            <mark name="cash"/><faction name="26 July"/></factions>
            <command name="go"><add name="26-july.cash"/></command></bot>"""))
        self.assertIn("Add 1 to 26 july’s cash.", words(markup))
        self.assertIn('<span class="start">0</span><span>1</span><span>2</span>', markup)

    def test_expressions_are_put_into_words(self):
        for written, worded in (
                ("supply + 1 > 2 * turn", "supply + 1 is more than 2 × turn"),
                ("supply / 2 ..1", "supply ÷ 2 (rounded down) is 1 or less"),
                ("not supply turn+", "supply is less than turn"),
                ("not count(depot)", "the count (of each depot) is 0"),
                ("not supply 1|3-4", "supply is not 1 or 3 to 4"),
                ("any(depot where stores above 2)", "there is some depot where stores is more than 2"),
                ("sum(depot: stores) at-least min(supply, 2)",
                 "the total of stores (over every depot) is at least the least of (supply; 2)")):
            path = self.write("bot.xml", BOT.replace("supply 1", html.escape(written)))
            self.assertIn(worded, words(page(path)))

    def test_every_built_in_instruction_has_words_and_no_notation_is_left(self):
        for each in json.loads(salient("tables", "--json").stdout)["tables"]:
            if each["kind"] in ("bot", "doctrine", "response"):
                with self.subTest(each["id"]):
                    markup = page(SOURCE / "tables" / each["system"] / f"{each['id']}.xml")
                    self.assertNotIn('class="unworded"', markup)
                    self.assertIn("<li>", markup)
                    self.assertNotRegex(words(markup), r"[{}]|\.\.\d|\b[a-z]+\.[a-z]{3}|[a-z]\(")

    def test_a_system_has_its_charts_the_owners_own_among_them_and_its_doctrines(self):
        chart = self.write("chart.csv", "3d6,1+\n3-18,77\n")
        salient("tables", "import", "despair/hidden-cv-chart", chart, self.folder / "mine")
        markup = page("despair", "--tables", self.folder / "mine")
        self.assertRegex(markup, r"(?s)your own values.{0,300}<td>77</td>")
        self.assertIn('class="doctrine"', markup)
        self.assertIn('class="priorities"', markup)

    def test_a_scenario_has_its_map_with_no_game_saved(self):
        markup = page(SOURCE / "tables/verdun/five-days.xml")
        self.assertEqual(markup, page("verdun", "five-days"))
        view = json.loads(re.search(r'id="chapters">(.*?)</script>', markup)[1])[0]["view"]
        self.assertEqual({piece["side"] for piece in view["pieces"]}, {"german", "french"})
        self.assertIn("Douaumont", json.dumps(view["areas"]))

    def test_no_file_is_replaced_unasked(self):
        kept = self.write("aid.html", "mine")
        salient("aid", self.bot, "-o", kept, status=1)
        salient("aid", self.bot, "-o", self.bot, "--force", status=1)
        salient("aid", self.bot, status=2)
        self.assertEqual((kept.read_text(), self.bot.read_text()), ("mine", BOT))


if __name__ == "__main__":
    unittest.main()
