"""`exploit` and `tune`, given doctrines with a fault planted in them."""
import json
import os
import pty
import re
import signal
import subprocess
import unittest
from pathlib import Path

from e2e import PATIENCE, SALIENT, TestCase, salient

LESSON = ("despair", "cambrai")


def doctrine(inside):
    Path("tables").mkdir(exist_ok=True)
    Path("tables/weak.xml").write_text(
        f'<doctrine id="weak" system="despair" title="Weak &amp; slow" extends="blocks">{inside}'
        "</doctrine>", encoding="utf-8")
    return ("--tables", "tables", "--ai", "allies=weak")


def run(*args):
    return json.loads(salient(*args, "--json").stdout)


def wins(*args):
    return run("simulate", *LESSON, "--games", 40, "--seed", 77, *args)["wins"]["allies"]


class Practice(TestCase):
    def setUp(self):
        super().setUp()
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)


class Interrupted(Practice):
    def stopped_early(self, command):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen([SALIENT, command, *LESSON, "--side", "allies", "--games", "200000",
                               "--jobs", "1", "-o", f"{command}.xml"], stdout=subprocess.PIPE,
                              stderr=terminal, encoding="utf-8") as process:
            os.close(terminal)
            shown = b""
            while not re.search(rb"\] \d+ of 200000", shown):
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            return process.communicate(timeout=PATIENCE)[0]

    def test_no_figure_or_verdict_is_given_for_games_that_were_never_played(self):
        for command in ("exploit", "tune"):
            told = self.stopped_early(command)
            self.assertRegex(told, r"in \d+ games")
            self.assertNotRegex(told, "%|chance|None of them")

    def test_a_hunt_that_is_stopped_at_once_counts_no_untried_habit_and_writes_nothing(self):
        told = self.stopped_early("exploit")
        tried, games = map(int, re.search(r"Tried (\d+) of \d+ habits, in (\d+)", told).groups())
        self.assertLessEqual(tried, games)
        self.assertEqual(Path("exploit.xml").exists(), "Wrote" in told)


class Reports(Practice):
    def test_they_name_the_players_and_a_flag_that_loads_the_file(self):
        for command, name in ("exploit", "habit.xml"), ("tune", "tuned"):
            told = salient(command, *LESSON, "--side", "allies", "--games", 20, "-o", name).stdout
            self.assertRegex(told, r"^despair cambrai: allies \(blocks\) against central \(pool\)\n")
            flag = re.search(r'To try it, add "(.*)"', told)[1].split()
            salient("simulate", *LESSON, "--games", 1, *flag)

    def test_a_handful_of_seeds_gets_no_interval_and_no_verdict(self):
        told = salient("exploit", *LESSON, "--games", 20).stdout
        self.assertIn("So few seeds prove nothing", told)
        self.assertNotRegex(told, "confidence|The best habit")

    def test_a_doctrine_that_did_not_move_is_not_compared_with_itself(self):
        told = salient("tune", *LESSON, "--side", "allies", "--games", 20, "-o", "t.xml").stdout
        self.assertIn("No number moved", told)
        self.assertNotIn("points", told)

    def test_what_is_missing_is_named(self):
        self.assertIn("Name the side", salient("tune", "dba", "-o", "t.xml", status=2).stderr)
        self.assertIn("Name the file", salient("tune", "dba", "--side", "allies", status=2).stderr)
        self.assertNotIn("or both", salient("exploit", "--help").stdout)


class Exploit(Practice):
    def test_it_finds_the_order_that_a_doctrine_forgets_and_writes_it_as_a_doctrine(self):
        weak = doctrine('<decision step="attacks"><give verb="done"/></decision>')
        found = run("exploit", *LESSON, *weak, "--games", 1500, "-o", "habit.xml")
        self.assertEqual(found["ordinary"], 0)
        self.assertGreater(found["habits"][0]["low"], 0.1)
        self.assertIn('verb="attack"', Path("habit.xml").read_text(encoding="utf-8"))
        self.assertGreater(wins("--tables", "tables", "--ai", "allies=habit.xml"), 4)

    def test_the_threads_make_no_difference(self):
        one, three = (run("exploit", *LESSON, "--games", 200, "--jobs", jobs) for jobs in (1, 3))
        self.assertEqual(one, three)
        self.assertTrue(one["habits"])

    def test_every_system_has_habits_for_both_sides(self):
        for system in run("list")["systems"]:
            for side in system["sides"]:
                found = run("exploit", system["id"], "--side", side, "--games", 20)
                self.assertGreater(found["possible"], 20, system["id"])


class Tune(Practice):
    def test_it_mends_a_bad_setting_and_the_gain_holds_in_other_games(self):
        weak = doctrine('<setting name="attacks" value="0"/>')
        tuned = run("tune", *LESSON, *weak, "--side", "allies", "--games", 1000, "-o", "tuned.xml")
        changes = {change["name"]: change["to"] for change in tuned["changes"]}
        self.assertGreater(changes["the setting attacks"], 0)
        self.assertGreater(tuned["tuned"]["low"], 0.2)
        self.assertGreater(wins("--ai", "allies=tuned.xml"), wins(*weak) + 8)

    def test_it_does_not_walk_off_a_cliff(self):
        """A nudge up beats a nudge down, but a longer step up is ruinous."""
        weak = doctrine('<setting name="edge" value="100"/><decision step="attacks" '
                        'when="not edge 100, not edge 135"><give verb="done"/></decision>')
        tuned = run("tune", *LESSON, *weak, "--side", "allies", "--games", 1000, "-o", "tuned.xml")
        self.assertGreater(tuned["tuned"]["share"], 0.8)

    def test_it_changes_the_value_that_the_level_uses(self):
        weak = doctrine('<setting name="attacks" value="2" easy="0"/>')
        tuned = run("tune", *LESSON, *weak, "--side", "allies", "--level", "easy", "--games", 1000,
                    "-o", "easy.xml")
        self.assertRegex(tuned["doctrine"], 'name="attacks" value="2" easy="[1-9]')

    def test_a_doctrine_folded_into_one_file_plays_the_same_games(self):
        """Twenty games are too few to move any number."""
        for system, side in ("verdun", "german"), ("dba", "central"):
            tuned = run("tune", system, "--side", side, "--games", 20, "-o", f"{system}.xml")
            self.assertEqual(tuned["changes"], [])
            plain, folded = (run("simulate", system, "--games", 2, "--ai", f"{side}={name}")
                             for name in ("table", f"{system}.xml"))
            self.assertEqual(plain["actions"], folded["actions"])

    def test_mistakes_are_refused_before_any_work(self):
        Path("taken.xml").write_text("mine", encoding="utf-8")
        tune = ("tune", "dba", "--side", "allies", "-o")
        self.assertIn("--force", salient(*tune, "taken.xml", status=1).stderr)
        self.assertIn("no folder", salient(*tune, "absent/new.xml", status=1).stderr)
        self.assertIn("doctrine", salient(*tune, "new.xml", "--ai", "random", status=1).stderr)
        salient("tune", "dba", status=2)


if __name__ == "__main__":
    unittest.main()
