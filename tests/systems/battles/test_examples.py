"""Whole games of Battles: the shipped example transcript, and what each side is shown."""
import json
import os
import re
import unittest
from pathlib import Path

from e2e import Game, TestCase, salient

EXAMPLE = Path(os.environ["SALIENT_SRCDIR"], "doc", "examples", "battles-oosterbeek.json")


class Wording(unittest.TestCase):
    def test_a_plural_name_takes_a_plural_verb(self):
        with Game("play", "battles", "ridge", "--side", "both", "--seed", "1") as game:
            told = []
            while not game.over:
                told.append(game.do("auto turn"))
        clauses = re.findall(r"(?m)(?:^|[.:] )(?:Pioneers|Rifles|Hussars|Grenadiers|Panzers)"
                             r"(?:, in \w+,)? ([a-z]+)", "\n".join(told))
        self.assertLessEqual({"are", "move", "fire"}, set(clauses))
        self.assertEqual([verb for verb in clauses if verb.endswith("s")], [])
        self.assertIn("Yeomanry is revealed", "\n".join(told))


class Examples(unittest.TestCase):
    def setUp(self):
        self.entries = json.loads(EXAMPLE.read_text(encoding="utf-8"))["entries"]

    def test_the_rules_give_the_same_game(self):
        salient("replay", EXAMPLE, "--verify")

    def test_gx3_to_gx8_come_in_one_game_with_their_own_dice(self):
        told = "\n".join(event["text"] for entry in self.entries for event in entry["events"])
        for words in ("spend 2 on activation", "10th, 11th, 156th and hq4",
                      "10th Para scores 7 and Krafft's 16th SS 4",
                      "Rally number 9, and a 10 always fails: 1 of 2 failed",
                      "tests morale at 103%, and stands",
                      "Needs 4, rolls 3",
                      "hits 16th-a, which is already suppressed",
                      "10th-b destroys 16th-b",
                      "tests morale at 20%, and fails",
                      "2 dice, needing 7: 1 back"):
            self.assertIn(words, told)
            told = told[told.index(words):]

        faces = [roll.get("faces") for entry in self.entries for roll in entry["rolls"]]
        for run in ([[4, 4], [7, 10]], [[3], [10], [1], [3]], [[2, 9]]):
            self.assertTrue(any(faces[i:i + len(run)] == run for i in range(len(faces))), run)

    def test_nothing_in_it_was_corrected_by_hand(self):
        for entry in self.entries:
            self.assertFalse((entry["command"] or "").startswith("set "))


class Generals(TestCase):
    def watch(self, seed):
        return salient("play", "battles", "ridge", "--side", "none", "--seed", seed,
                       "--save", self.folder / f"journal-{seed}").stdout

    def test_neither_the_first_post_nor_the_first_barrage_can_be_foretold(self):
        told = "".join(self.watch(seed) for seed in range(1, 13))
        for pattern in (r"Grenadiers deploy in defensive at ([\d.]+),7",
                        r"will fall on ([\d.]+),7, [^.]* in turn 1 "):
            self.assertEqual(set(re.findall(pattern, told)), {"16.5", "18.5"}, pattern)

    def test_a_battalion_that_may_not_close_does_not_form_march_and_back(self):
        for seed in range(1, 21):
            last = {}
            for name, deed in re.findall(r"^(\w+) (forms \w+|moves|falls)", self.watch(seed), re.M):
                self.assertNotEqual((last.get(name), deed), ("forms march", "forms defensive"), seed)
                last[name] = deed


class Seats(TestCase):
    def game(self, *args):
        return Game(*args, "--seed", 1, "--save", self.folder / "journal")

    def test_g8_the_enemys_battalions_are_named_only_once_they_are_seen(self):
        with self.game("play", "battles", "ridge", "--side", "axis") as game:
            self.assertNotIn("hussars", json.dumps(game.reply).lower())
            game.do("done")
            self.assertIn("Hussars", game.do("roster"))

    def test_a_battlegroups_name_is_no_rival_where_it_cannot_be_ordered(self):
        with self.game("play", "battles", "ridge", "--side", "axis") as game:
            while not any(line.startswith("hold grenadiers") for line in game.prompt["choices"]):
                game.do("done")
            game.do("hold gren")

    def test_g8_the_paper_opponent_hides_among_dummy_markers(self):
        with self.game("referee", "battles", "--side", "allies") as game:
            self.assertIn("starts at 10,15", json.dumps(game.reply["view"]))
            told = game.do("done")
            self.assertIn("marker of the Axis on Oosterbeek", told)
            self.assertIn("marker of the Axis on Road bridge", told)
            self.assertNotIn("16th", told)

    def test_g17_the_paper_opponent_plans_fire_on_what_it_knows_at_dawn(self):
        with self.game("referee", "battles", "--side", "allies") as game:
            game.do("spot 1st")
            self.assertNotIn("1st", game.do("done"))
            game.do("seize")
            told = ""
            while "Shells" not in told and "T2" not in game.prompt["text"]:
                told = game.do(game.prompt["choices"][-1] if game.prompt["kind"] == "ask"
                               else "done")
            self.assertIn("fall on the dawn position of 1st", told)


if __name__ == "__main__":
    unittest.main()
