"""The shipped example transcript is a true game, and holds each published example."""
import json
import os
import unittest
from pathlib import Path

from e2e import salient

EXAMPLE = Path(os.environ["SALIENT_SRCDIR"], "doc", "examples", "battles-oosterbeek.json")


class Examples(unittest.TestCase):
    def setUp(self):
        self.entries = json.loads(EXAMPLE.read_text(encoding="utf-8"))["entries"]

    def test_the_rules_give_the_same_game(self):
        salient("replay", EXAMPLE, "--verify")

    def test_gx3_to_gx8_come_in_one_game_with_their_own_dice(self):
        told = "\n".join(event["text"] for entry in self.entries for event in entry["events"])
        for words in ("activate 10th, 11th, 156th and hq4 for 2",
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


if __name__ == "__main__":
    unittest.main()
