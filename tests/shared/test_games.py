"""Through the real program, in every scenario: a refusal, undo, resume and replay change nothing."""
import json
import unittest

from e2e import SOURCE, Game, TestCase, salient, scenarios

COMMANDS = 12


def hashes(transcript):
    return [entry["hash"] for entry in transcript["entries"]]


class EveryScenario(TestCase):
    def play(self, mode, system, scenario):
        start = (mode, system, scenario, "--seed", 7, "--dice", "mine", "--save")
        refusal = salient(*start, self.folder / "trial", status=None)
        if refusal.returncode != 0:
            self.assertIn("referee", refusal.stderr, "only its mode may make a scenario refuse")
            return

        with Game(*start, self.folder / "whole") as game:
            lines = game.wander(COMMANDS)
            position, whole = game.position, game.export()

        with Game(*start, self.folder / "broken") as game:
            for line in lines[:COMMANDS // 2]:
                game.do(line)
            game.refused("xyzzy 99 plugh")
        with Game("resume", self.folder / "broken") as game:
            for line in lines[COMMANDS // 2:]:
                game.do(line)
                if game.prompt["kind"] == "command" and game.send("undo")["ok"]:
                    game.do("redo")
            self.assertEqual(game.position, position)
            self.assertEqual(hashes(game.export()), hashes(whole))
        salient("replay", self.folder / "broken", "--verify")

    def test_a_finished_game_at_a_shared_keyboard_resumes_as_it_ended(self):
        with Game("play", "flanders", "--side", "both", "--seed", 1,
                  "--save", self.folder / "game") as game:
            while game.prompt["side"] != "central":
                game.do("done")
            game.do("resign")
            self.assertTrue(game.heard("result", winner=game.prompt["outcome"]))
            position = game.position
        with Game("resume", self.folder / "game") as game:
            self.assertEqual(game.position, position)

    def test_each_system_has_a_golden_transcript_that_verifies(self):
        for system in {system for system, _ in scenarios()}:
            golden = SOURCE / "tests/systems" / system / "golden.json"
            salient("replay", golden, "--verify")
            self.assertIsNotNone(json.loads(golden.read_text(encoding="utf-8"))["outcome"], system)


for each in ((mode, *pair) for pair in scenarios() for mode in ("play", "referee")):
    setattr(EveryScenario, "test_" + "_".join(each).replace("-", "_"),
            lambda self, case=each: self.play(*case))

if __name__ == "__main__":
    unittest.main()
