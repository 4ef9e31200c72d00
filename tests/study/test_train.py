"""`salient train`, and what the program says of an estimate that no longer suits its tables."""
import json
import os
import pty
import re
import signal
import subprocess
import unittest

from e2e import PATIENCE, SALIENT, SOURCE, Game, TestCase, salient

LESSON = ("despair", "cambrai")  # its games are the shortest
STALE = "has changed since it was fitted"


def table(name):
    return (SOURCE / "tables" / f"{name}.xml").read_text(encoding="utf-8")


def figures(*args):
    return json.loads(salient("train", *args, "--json").stdout)


class Train(TestCase):
    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def edit_a_chart(self):
        edited, count = re.subn(r'(name="rearguard" value=")\d+', r"\g<1>9", table("despair/figures"))
        self.assertEqual(count, 1)
        return self.write("figures.xml", edited)

    def search(self):
        """What a game of the search says on standard error."""
        return salient("simulate", *LESSON, "--games", 1, "--ai", "search:2",
                       "--tables", self.folder).stderr

    def test_the_result_is_the_same_on_any_number_of_threads(self):
        files = [salient("train", *LESSON, "--games", 200, "--jobs", jobs, "--seed", seed,
                         "-o", "-").stdout.partition("<model")[2]
                 for jobs, seed in [(1, 1), (3, 1), (1, 2)]]
        self.assertEqual(files[0], files[1])
        self.assertNotEqual(files[0], files[2])

    def test_an_edited_chart_brings_a_notice_until_it_is_trained_on(self):
        salient("train", *LESSON, "--games", 40, "-o", self.folder / "mine.xml")
        self.assertEqual(self.search(), "")
        chart = self.edit_a_chart()
        self.assertIn(f'"figures" {STALE}', self.search())
        self.assertIn("was fitted", salient("check", chart).stderr)
        with Game("play", *LESSON, "--tables", self.folder, "--save", self.folder / "game") as game:
            self.assertIn(STALE, game.do("hint"))
        analysis = salient("analyse", self.folder / "game", "--tables", self.folder, "--json")
        self.assertIn(STALE, json.loads(analysis.stdout)["notice"])

        salient("train", *LESSON, "--games", 40, "--tables", self.folder,
                "-o", self.folder / "mine.xml", "--force")
        self.assertEqual(self.search(), "")
        self.assertEqual(salient("check", self.folder / "mine.xml", "--tables", self.folder).stderr, "")

    def test_a_changed_option_brings_a_notice(self):
        salient("train", *LESSON, "--games", 40, "--option", "events=yes", "-o", self.folder / "e.xml")
        self.assertIn("the option events",
                      salient("simulate", *LESSON, "--games", 1, "--ai", "search:2",
                              "--option", "events=no", "--tables", self.folder).stderr)

    def test_a_new_scenario_is_usable_untrained_and_better_trained(self):
        text = re.sub(r'target="\d+"', 'target="20" par="1 2 3"', table("despair/stalemate"))
        scenario = self.write("mine.xml", text.replace('id="stalemate"', 'id="mine"'))
        result = figures("despair", scenario, "--games", 400, "-o", self.folder / "estimate.xml")
        self.assertIn("rough", result["notice"])
        self.assertLess(result["in-use"]["log-loss"], 0.693)
        self.assertLess(result["trained"]["log-loss"], result["in-use"]["log-loss"])
        measured = figures("despair", "mine", "--measure", "--games", 40, "--tables", self.folder)
        self.assertEqual((measured["in-use"]["games"], measured.get("notice")), (40, None))

    def test_an_estimate_checked_without_its_scenario_asks_for_it(self):
        scenario = self.write("mine.xml", table("despair/cambrai").replace('id="cambrai"', 'id="mine"', 1))
        estimate = self.folder / "estimate.xml"
        self.assertIn("only a rough test",
                      salient("train", "despair", scenario, "--games", 40, "-o", estimate).stdout)
        self.assertIn('is for the scenario "mine"', salient("check", estimate).stderr)
        self.assertEqual(salient("check", estimate, scenario).stderr, "")

    def test_a_saved_game_keeps_the_estimate_that_its_search_used(self):
        salient("train", *LESSON, "--games", 40, "-o", self.folder / "mine.xml")
        with Game("play", *LESSON, "--ai", "search:2", "--tables", self.folder) as game:
            kept = {each["id"]: each["xml"] for each in game.export()["documents"]}
        self.assertEqual(kept["estimate-cambrai"], (self.folder / "mine.xml").read_text("utf-8"))

    def test_progress_is_shown_and_an_interrupted_run_keeps_its_games(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen([SALIENT, "train", *LESSON, "--games", "200000", "--jobs", "1", "--json",
                               "-o", self.folder / "mine.xml"], stdout=subprocess.PIPE,
                              stderr=terminal) as process:
            os.close(terminal)
            shown = b""
            while not re.search(rb"\] \d{3,} of 200000", shown):
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            result = json.loads(process.communicate(timeout=PATIENCE)[0])
        self.assertTrue(result["interrupted"])
        self.assertLess(result["games"], 200000)
        salient("check", self.folder / "mine.xml")

    def test_what_cannot_be_done_is_refused_and_no_file_is_lost(self):
        kept = self.write("kept.xml", "mine")
        new = ("-o", self.folder / "new.xml")
        for args, status, cause in [
                (("despair",), 2, "-o FILE"),
                (("despair", "--measure", *new), 2, "no file"),
                ((*LESSON, "--general", *new), 2, "all the scenarios"),
                (("despair", "--games", 3, *new), 1, "--games"),
                (("despair", "-o", kept), 1, "--force"),
                (("despair", "-o", self.folder / "no" / "x.xml"), 1, "no folder"),
                (("dba", "blank", *new), 1, "referee")]:
            with self.subTest(args):
                self.assertIn(cause, salient("train", *args, status=status).stderr)
        self.assertEqual((kept.read_text("utf-8"), new[1].exists()), ("mine", False))


if __name__ == "__main__":
    unittest.main()
