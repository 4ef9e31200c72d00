"""The commands that are not interactive, as outside scripts use them."""
import json
import os
import re
import subprocess
import unittest
from xml.etree import ElementTree

from e2e import SALIENT, SOURCE, Game, TestCase, salient

HIDDEN_CV = ("despair", "hidden-cv", "hidden=46", "attack=20", "seen-blocks=2", "seen-cv=4")
FIXED = ("games", "wins", "draws", "unfinished", "actions", "lengths", "uses", "rates")


def as_json(*args):
    return json.loads(salient(*args, "--json").stdout)


class Usage(TestCase):
    def test_help_and_version(self):
        self.assertRegex(salient("--version").stdout, r"^salient \d")
        self.assertIn("--shard I/N", salient("--help").stdout)
        self.assertNotIn("--shard", salient("play", "--help").stdout)

    def test_wrong_usage_exits_2(self):
        self.assertIn('"simulate"', salient("simulat", status=2).stderr)
        for args in (["play"], ["list", "--bogus"], ["list", "--games", 3], ["tables", "copy", "x"]):
            self.assertEqual(salient(*args, status=2).stdout, "")

    def test_a_refused_value_exits_1_and_is_named(self):
        for args in (["chess"], ["dba", "--seed", 2**53], ["dba", "--level", "brutal"],
                     ["dba", "--side", "axis"], ["dba", "--shard", "0/2"], ["dba", "--ai", "genius"],
                     ["dba", "nowhere"], ["dba", "--tables", "absent"], ["despair", "--side", "both"]):
            self.assertIn(str(args[-1]), salient("simulate", *args, status=1).stderr)

    def test_control_characters_in_an_argument_are_spelled_out(self):
        self.assertIn("\\x1b[2J", salient("list", "\x1b[2J", status=1).stderr)

    def test_the_man_page_has_every_command_and_option(self):
        page = (SOURCE / "doc/salient.6").read_text(encoding="utf-8").replace("\\-", "-")
        for line in salient("--help").stdout.splitlines():
            words = line.split()
            if line.startswith("  salient ") and not line.startswith("  salient  "):
                self.assertRegex(page, rf"\n\.B[IR] {words[1]} ")
            elif line.startswith("  --"):
                self.assertIn(words[0], page)

    def complete(self, *words):
        script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
                  '_salient "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"')
        return subprocess.check_output(
            ["bash", "-c", script, SOURCE / "src/cli/completion.bash", SALIENT, *words],
            text=True).split()

    def test_bash_completion(self):
        self.assertEqual(self.complete("sim"), ["simulate"])
        self.assertEqual(self.complete("play", "--seed", "4", "des"), ["despair"])
        self.assertEqual(self.complete("play", "despair", "fin"), ["final-push"])
        self.assertEqual(self.complete("play", "verdun", "--side", "f"), ["french"])
        self.assertEqual(self.complete("odds", "despair", "hidden-cv", "seen-c"), ["seen-cv="])
        self.assertEqual(self.complete("replay", "--ver"), ["--verify", "--version"])


class Rulings(TestCase):
    def test_list_names_the_five_systems_with_the_flagship_first(self):
        systems = as_json("list")["systems"]
        self.assertEqual([each["id"] for each in systems[:5]],
                         ["despair", "verdun", "flanders", "dba", "battles"])
        self.assertEqual(systems[0]["sides"], ["allies", "central"])
        self.assertEqual(systems[0]["scenarios"][0]["id"], "final-push")

    def test_list_names_the_scenarios_in_which_an_option_has_another_default(self):
        kills, bombardment = as_json("list", "dba")["systems"][0]["options"]
        self.assertNotIn("otherwise", kills)
        self.assertEqual((bombardment["default"], bombardment["otherwise"]),
                         ("yes", {"no": ["blank", "tigris"]}))
        self.assertIn('The default is "no" in blank and tigris.',
                      " ".join(salient("list", "dba").stdout.split()))

    def test_resolve_uses_the_faces_given(self):
        done = salient("resolve", *HIDDEN_CV, "--roll", "5,5,4,1", "--json")
        ruling = json.loads(done.stdout)
        self.assertEqual(ruling["result"],
                         {"column": "41+", "table-cv": 36, "placed-cv": 10, "hex-cv": 14})
        self.assertTrue(ruling["why"])
        self.assertIn("1 spare face", done.stderr)

    def test_resolve_names_what_is_wrong(self):
        for extra, reason in ((["--roll", "5,5"], "Too few"), (["--roll", "5,7,4"], "no 7"),
                              (["--roll", "5,x"], '"x"'), (["hiden=3"], '"hidden"'),
                              (["hidden=3"], "twice")):
            self.assertIn(reason, salient("resolve", *HIDDEN_CV, *extra, status=1).stderr)
        self.assertRegex(salient("resolve", "despair", "hidden-cv", "attack=5", status=1).stderr,
                         r"(?s)needs hidden\..*seen-cv \(optional\)")

    def test_missing_inputs_are_listed_with_every_word_that_they_take(self):
        self.assertRegex(salient("resolve", "dba", "outcome", status=1).stderr,
                         r"\n  loser: infantry, .*gunboat")
        outcome = as_json("list", "dba")["systems"][0]["procedures"][0]
        self.assertIn("gunboat", outcome["inputs"][0]["values"])

    def test_odds_agree_with_resolve_on_every_roll(self):
        question = ("verdun", "retreat", "date=1916-02-23")
        effects = [as_json("resolve", *question, "--roll", face)["result"]["effect"]
                   for face in range(1, 7)]
        odds = as_json("odds", *question)
        self.assertTrue(odds["exact"])
        self.assertEqual({each["result"]["effect"]: round(6 * each["p"], 9) for each in odds["outcomes"]},
                         {effect: effects.count(effect) for effect in effects})


class Tables(TestCase):
    def copy(self, name):
        return self.folder / os.path.basename(as_json("tables", "copy", name, self.folder)["path"])

    def test_every_built_in_file_is_listed_and_the_figures_and_bots_pass_check(self):
        main = [path for path in SOURCE.glob("tables/*/*.xml")
                if path.stem == "figures" or path.parent.name == "bots"]
        self.assertEqual({each["ok"] for each in as_json("check", *main)["files"]}, {True})
        self.assertEqual(len(as_json("tables")["tables"]), len(list(SOURCE.glob("tables/*/*.xml"))))

    def test_show_prints_a_chart_with_the_source_of_its_values(self):
        chart = salient("tables", "show", "hidden-cv").stdout
        self.assertRegex(chart, r"(?s)house values.* 41\+\n.*\n 14 [ \d]* 36\*\n.*\* Stated")
        self.assertRegex(salient("tables", "show", "despair/figures").stdout, r"\S+ = \d+ .*")
        self.assertIn("<doctrine", salient("tables", "show", "pool").stdout)
        self.assertIn("despair/figures, verdun/figures", salient("tables", "show", "figures", status=1).stderr)
        self.assertIn('"hidden-cv"', salient("tables", "show", "hiden-cv", status=1).stderr)
        listing = salient("tables", "verdun").stdout
        self.assertIn("five-days", listing)
        self.assertNotIn("final-push", listing)

    def test_check_finds_a_gap_in_a_table_that_nothing_uses(self):
        path = self.folder / "mine.xml"
        text = ('<table id="mine" system="despair"><columns>dry wet</columns><rows>\n'
                '<row at="1-3">a b</row>\n<row at="4-6">c -</row></rows></table>')
        path.write_text(text)
        self.assertIn("No scenario or doctrine", salient("check", path).stderr)
        path.write_text(text.replace("4-6", "5-6"))
        self.assertIn(f"{path}:3: There is a gap", salient("check", path, status=1).stderr)

    def test_check_blames_only_the_file_that_is_wrong(self):
        good, bad = self.copy("final-push"), self.copy("turtle")
        bad.write_text(bad.read_text(encoding="utf-8").replace('extends="blocks"', 'extends="blokcs"'),
                       encoding="utf-8")
        files = json.loads(salient("check", good, bad, "--json", status=1).stdout)["files"]
        self.assertEqual([each["ok"] for each in files], [True, False])
        self.assertRegex(files[1]["error"], rf'{bad}:\d+: .*Did you mean "blocks"')

    def test_a_copy_declares_the_encoding_that_it_is_written_in(self):
        (self.folder / "mine.xml").write_text(
            '<?xml version="1.0" encoding="ISO-8859-2"?><table id="mine" system="despair" title="Łódź">'
            '<columns>a</columns><rows><row at="1">b</row></rows></table>', encoding="iso-8859-2")
        salient("tables", "copy", "mine", self.folder / "out", "--tables", self.folder)
        self.assertEqual(ElementTree.parse(self.folder / "out/mine.xml").getroot().get("title"), "Łódź")

    def test_two_dashes_end_the_options_wherever_they_stand(self):
        self.copy("hidden-cv").rename(self.folder / "-odd.xml")
        self.copy("hidden-cv")
        for words in (["--", "check", "hidden-cv.xml"], ["check", "--", "hidden-cv.xml"],
                      ["check", "hidden-cv.xml", "--"]):
            self.assertEqual(salient(*words, "-odd.xml", cwd=self.folder).stdout,
                             "hidden-cv.xml: ok\n-odd.xml: ok\n")

    def test_a_copy_never_overwrites(self):
        path = self.copy("despair/figures")
        path.write_text("mine")
        self.assertIn("already", salient("tables", "copy", "despair/figures", self.folder, status=1).stderr)
        self.assertEqual(path.read_text(), "mine")

    def test_an_edited_table_changes_the_ruling_and_a_gap_is_found(self):
        path = self.copy("hidden-cv")
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace("36*", "33"), encoding="utf-16")
        ruling = as_json("resolve", *HIDDEN_CV, "--roll", "5,5,4", "--tables", self.folder)
        self.assertEqual(ruling["result"]["table-cv"], 33)

        path.write_text(text.replace("13-16", "14-16"), encoding="utf-8")
        self.assertRegex(salient("check", path, status=1).stderr, rf"{path}:\d+: .*gap.*13")

    def test_a_mistake_that_mentions_the_referee_is_still_a_mistake(self):
        path = self.copy("despair/pool")
        text = path.read_text(encoding="utf-8")
        path.write_text(re.sub(r' when="[^"]*"', ' when="referee-nods"', text, count=1), encoding="utf-8")
        self.assertIn("referee-nods", salient("check", path, status=1).stderr)

    def test_a_bad_file_is_named_and_blocks_no_other_game(self):
        path = self.copy("despair/figures")
        path.write_text(path.read_text(encoding="utf-8")[:-20], encoding="utf-8")
        options = ("--games", 1, "--ai", "random", "--tables", self.folder)
        self.assertIn(f"{path}:", salient("simulate", "verdun", "five-days", *options).stderr)
        self.assertIn(f"{path}:", salient("simulate", "despair", *options, status=1).stderr)
        self.assertEqual(salient("play", "despair", *options[2:], status=1).stderr.count(f"{path}:"), 1)


class Simulation(TestCase):
    RUN = ("simulate", "despair", "cambrai", "--games", 11, "--seed", 3)

    def shards(self, count):
        paths = [self.folder / f"{i}-of-{count}" for i in range(1, count + 1)]
        for i, path in enumerate(paths, 1):
            path.write_text(json.dumps(as_json(*self.RUN, "--shard", f"{i}/{count}")))
        return paths

    def test_results_depend_on_neither_jobs_nor_shards(self):
        whole = as_json(*self.RUN, "--jobs", 1)
        self.assertEqual(sum(whole["wins"].values()) + whole["draws"], 11)
        for other in (as_json(*self.RUN, "--jobs", 3), as_json("merge", *self.shards(3))):
            self.assertEqual({key: other[key] for key in FIXED}, {key: whole[key] for key in FIXED})

    def test_merge_counts_nothing_twice_and_misses_nothing_silently(self):
        first, second = self.shards(2)
        self.assertIn("missing", salient("merge", first).stderr)
        self.assertIn("already", salient("merge", first, first, status=1).stderr)
        second.write_text(json.dumps(as_json(*self.RUN, "--ai", "random", "--shard", "2/2")))
        self.assertIn('"players" differs', salient("merge", first, second, status=1).stderr)
        second.write_text('{"games": "6"}')
        self.assertIn(f"{second}:1:", salient("merge", second, status=1).stderr)

    def test_merge_refuses_a_shard_that_was_played_with_other_tables(self):
        first, second = self.shards(2)
        chart = self.folder / "hidden-cv.xml"
        text = (SOURCE / "tables/despair/hidden-cv.xml").read_text(encoding="utf-8")
        for cell, status in (("36*", 0), ("33", 1)):
            chart.write_text(text.replace("36*", cell), encoding="utf-16")
            second.write_text(json.dumps(as_json(*self.RUN, "--shard", "2/2", "--tables", self.folder)))
            errors = salient("merge", first, second, status=status).stderr
        self.assertIn('"tables" differs', errors)


class Analysis(TestCase):
    def test_turning_points_come_biggest_first_and_the_last_turn_has_the_result(self):
        golden = SOURCE / "tests/systems/despair/golden.json"
        analysis = as_json("analyse", golden)
        swings = [point["swing"] for point in analysis["turning-points"]]
        self.assertEqual(len(swings), 3)
        self.assertEqual(swings, sorted(swings, reverse=True))
        winner = json.loads(golden.read_text(encoding="utf-8"))["outcome"]
        self.assertEqual(analysis["turns"][-1]["chance"][winner], 1)

    def test_the_figures_add_up_and_no_mistake_is_within_its_margin(self):
        with Game("play", "despair", "cambrai", "--seed", 2, "--save", self.folder / "game") as game:
            game.do("hint")
            self.assertTrue(game.reply["events"][-1]["data"]["hints"])
            game.wander(14)
        analysis = as_json("analyse", self.folder / "game")
        for side, losses in analysis["losses"].items():
            self.assertEqual(losses["actual"], sum(turn["losses"][side]["actual"] for turn in analysis["turns"]))
        self.assertGreater(analysis["review"]["examined"], 0)
        for mistake in analysis["review"]["mistakes"]:
            self.assertGreater(mistake["gap"], mistake["margin"])
        self.assertIn("ok", salient("check", self.folder / "game").stdout)


if __name__ == "__main__":
    unittest.main()
