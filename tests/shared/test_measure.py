"""measure.py fills in the tables of figures, and fails when an aim is missed."""
import json
import subprocess
import sys
import unittest

import e2e
from shared import measure

BALANCE = """Before.

<!-- measure balance despair -->

| Scenario | Side | Player | Opponent | Games | Won | Drawn | Lost | Aim | Result |
|---|---|---|---|---|---|---|---|---|---|
| `cambrai` | `allies` | `{player}` | `table` | 20 | ? | ? | ? | {aim} | ? |

<!-- end -->

After.
"""
RHYTHM = """<!-- measure rhythm despair -->

| Scenario | Side | Games | Turn 7 | Turn 8 | Turn 9 | Amiens | Calais | Pockets | Result |
|---|---|---|---|---|---|---|---|---|---|
| `final-push` | `allies` | 20 | ? | ? | ? | ? | ? | ? | ? |

<!-- end -->
"""
ESTIMATE = """<!-- measure estimate -->

| System | Games | Log loss | Aim | Worst gap | Result |
|---|---|---|---|---|---|
| `despair` | 40 | ? | 0.01 | ? | ? |

<!-- end -->
"""
HINTS = """<!-- measure hints -->

| System | Rollouts | Games | By `hint` | Low | High | By `auto` | Result |
|---|---|---|---|---|---|---|---|
| `despair` | 1 | 2 | | | | | |

<!-- end -->
"""

STRENGTH = """<!-- measure strength -->

| System | Rollouts | Games | Decided | Won | Share | Low | High | Aim | Result | CPU seconds a game |
|---|---|---|---|---|---|---|---|---|---|---|
| `despair` | 2 | 4 | ? | ? | ? | ? | ? | {aim} | ? | ? |
| `dba` | 2 | 4 | ? | ? | ? | ? | ? | 0% | ? | ? |

<!-- end -->
"""


class Measure(e2e.TestCase):
    def run_on(self, page, section, *flags):
        """The exit status, and the page afterwards."""
        path = self.folder / "figures.md"
        path.write_text(page, encoding="utf-8")
        done = subprocess.run([sys.executable, measure.__file__, "--page", path, "--sections", section,
                               "--systems", "despair", *flags], capture_output=True, check=False)
        self.assertEqual(done.stderr, b"")
        return done.returncode, path.read_text(encoding="utf-8")

    def test_a_row_is_filled_with_what_simulate_gives_and_the_rest_is_kept(self):
        page = BALANCE.format(player="table", aim="")
        wins = json.loads(e2e.salient("simulate", "despair", "cambrai", "--games", 20, "--seed", 1,
                                      "--json").stdout)["wins"]
        filled = f"| {5 * wins['allies']}.0% | 0.0% | {5 * wins['central']}.0% | | |"
        self.assertEqual(self.run_on(page, "balance", "--write"),
                         (0, page.replace("| ? | ? | ? |  | ? |", filled)))

    def test_a_missed_aim_is_written_and_fails(self):
        for aim, status, result in [("wins", 1, "missed: balance"), ("loses", 0, "met")]:
            got, page = self.run_on(BALANCE.format(player="turtle", aim=aim), "balance", "--write")
            self.assertEqual((got, next(measure.rows_of(page)).cells["Result"]), (status, result))

    def test_a_trick_is_measured_against_the_ordinary_doctrine(self):
        page = BALANCE.format(player="turtle", aim="no gain")
        self.assertEqual(self.run_on(page, "balance")[0], 0)
        system = {"id": "despair", "sides": ["allies", "central"]}
        row = {"Scenario": "final-push", "Side": "allies", "Games": "20"}
        self.assertGreater(measure.trick_gain(system, row, (20, 0, 0)), measure.MOST_TRICK_GAIN)

    def test_each_fault_of_rhythm_is_named(self):
        good = {"ground": {"7": 300, "8": -700, "9": 900}, "pockets": 33,
                "central": {"amiens": 14, "calais": 4}}
        bad = {"ground": {"7": 301, "8": -700, "9": 900}, "pockets": 34,
               "central": {"amiens": 15, "calais": 5}}
        self.assertEqual(measure.judge_rhythm(good, 100)[1], [])
        self.assertEqual(measure.judge_rhythm(bad, 100)[1], ["ground", "Amiens", "Calais", "pockets"])

    def test_hints_that_cannot_look_ahead_win_no_more_than_auto_and_so_miss(self):
        status, page = self.run_on(HINTS, "hints", "--write")
        self.assertEqual(status, 1)
        self.assertRegex(page, r"\| 2 \| (\d+%) \| \d+% \| \d+% \| \1 \| missed: gain \|")

    def test_the_rhythm_is_measured_from_games(self):
        _, page = self.run_on(RHYTHM, "rhythm", "--write")
        cells = next(measure.rows_of(page)).cells
        self.assertLess(float(cells["Turn 8"]), 0)
        self.assertGreater(float(cells["Turn 9"]), 0)

    def test_a_miss_fails_when_the_page_is_left_alone(self):
        page = STRENGTH.format(aim="101%")
        self.assertEqual(self.run_on(page, "strength"), (1, page))

    def test_an_estimate_that_is_not_shown_to_be_good_enough_is_a_miss(self):
        status, page = self.run_on(ESTIMATE, "estimate", "--write")
        self.assertEqual(status, 1)
        self.assertRegex(next(measure.rows_of(page)).cells["Result"], "^missed: loss, gap")

    def test_a_command_must_take_half_the_first_release_s_instructions(self):
        row, first = {"First release": "100,000"}, (9_000_000, 10)
        self.assertEqual(measure.judge_effort(row, first, (14_000_000, 110)),
                         ({"Instructions a command": "50,000", "Saving": "2.00"}, []))
        self.assertEqual(measure.judge_effort(row, first, (14_100_000, 110))[1], ["saving"])

    def test_a_large_battle_that_takes_too_long_is_a_miss(self):
        row = {"Few": "8", "Many": "16", "Games": "1", "Aim": "0"}
        self.assertEqual(measure.scaling({"id": "battles"}, row)[1], ["times"])

    def test_the_best_habit_is_replayed_against_the_ordinary_doctrine(self):
        dba = {"id": "dba", "sides": ["allies", "central"], "scenarios": [{"id": "trench-assault"}]}
        cells, misses = measure.habits(dba, {"Side": "allies", "Games": "20", "Replayed": "20"})
        self.assertLess(float(cells["Gain"]), 0)
        self.assertEqual(misses, [])

    def test_other_systems_keep_their_rows(self):
        status, page = self.run_on(STRENGTH.format(aim="0%"), "strength", "--write")
        measured, kept = measure.rows_of(page)
        self.assertEqual((status, measured.cells["Decided"], kept.cells["Decided"]), (0, "4", "?"))

    def test_the_first_release_s_doctrines_still_play_every_side(self):
        for system in json.loads(e2e.salient("list", "--json").stdout)["systems"]:
            for side in system["sides"]:
                result = measure.duel(system, 1, system["sides"][0], side, "table")
                self.assertEqual((result["games"], result["unfinished"]), (1, 0), system["id"])

    def test_a_system_without_a_row_fails(self):
        self.assertEqual(self.run_on(STRENGTH, "balance")[0], 1)

    def test_the_interval_is_the_one_that_simulate_gives(self):
        result = json.loads(e2e.salient("simulate", "despair", "--games", 10, "--seed", 1,
                                        "--json").stdout)
        low, high = measure.wilson(result["wins"]["allies"], sum(result["wins"].values()))
        self.assertAlmostEqual(low, result["rates"]["allies"]["low"], places=3)
        self.assertAlmostEqual(high, result["rates"]["allies"]["high"], places=3)

    def test_the_manual_has_rows_for_every_system_in_every_section(self):
        rows = measure.rows_of((e2e.SOURCE / "doc" / "figures.md").read_text(encoding="utf-8"))
        self.assertEqual({(row.section, row.system) for row in rows},
                         {(section, system) for section in measure.SECTIONS
                          for system, _ in e2e.scenarios() if measure.applies(section, system)})


if __name__ == "__main__":
    unittest.main()
