"""Every system, in both modes, through the real program: resumed, exported, verified, replayed."""
import json
import random
import unittest

import jsonschema

import e2e
from e2e import Game, salient

SCHEMA = json.loads((e2e.SOURCE / "doc/transcript.schema.json").read_text(encoding="utf-8"))
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
LINES = 24


def games():
    """The arguments that start each system's main scenario in each mode, and the sample bots."""
    mains = dict(reversed(e2e.scenarios()))
    return ([(mode, system) for system in mains for mode in ("play", "referee")] +
            [("bot", bot) for bot in ("pool-defence", "iron-duchess")])


def check_game(case, start, seed, lines, resumes):
    """Plays at random, and then again with the journal resumed at some of the prompts."""
    journal, chance = case.folder / "game.jsonl", random.Random(seed)
    options = ("--seed", seed, "--dice", "all")
    journal.unlink(missing_ok=True)

    with Game(*start, *options, "--save", "/dev/null") as game:
        steps = []
        while len(steps) < lines and not game.over:
            case.assertTrue(game.prompt["choices"] or game.prompt["kind"] == "roll", game.prompt)
            line = game.pick(chance)
            steps.append((line, game.do(line), game.position))
        transcript, side = game.export(), game.export("public")

    breaks = chance.sample(range(len(steps)), min(resumes, len(steps)))
    game = Game(*start, *options, "--save", journal)
    for index, (line, told, position) in enumerate(steps):
        case.assertEqual(game.do(line), told)
        if index in breaks:
            game.kill()
            game = Game("resume", journal)
        case.assertEqual(game.position, position)
    with game:
        case.assertEqual(game.export(), transcript)
    salient("replay", journal, "--verify")
    return transcript, side


class EverySystem(e2e.TestCase):
    def test_a_resumed_game_is_the_same_and_its_export_fits_the_schema(self):
        for start in games():
            with self.subTest(start=start):
                for transcript in check_game(self, start, 1, LINES, resumes=1):
                    del transcript["entries"][LINES:]
                    VALIDATOR.validate(transcript)

    def test_the_schema_can_fail(self):
        frozen = json.loads((e2e.SOURCE / "tests/game/frozen/example-1.json").read_bytes())
        VALIDATOR.validate(frozen)
        self.assertFalse(VALIDATOR.is_valid({**frozen, "viewer": "red"}))
        del frozen["entries"][1]["rolls"]
        self.assertFalse(VALIDATOR.is_valid(frozen))

    def test_frozen_games_still_open_and_go_on(self):
        """frozen/ holds files as they were once written. They are never regenerated."""
        for system in dict(e2e.scenarios()):
            paths = sorted((e2e.SOURCE / "tests/game/frozen").glob(f"{system}-*.json"))
            self.assertTrue(paths, f"{system} has no frozen game")
            for path in paths:
                with self.subTest(path=path.name), Game("resume", path) as game:
                    length = len(json.loads(path.read_bytes())["entries"])
                    game.wander(3)
                    self.assertGreater(len(game.export()["entries"]), length)

    def test_a_frozen_game_verifies_unless_its_revision_is_past(self):
        """Otherwise an honest record would seem to have been tampered with."""
        for system in dict(e2e.scenarios()):
            for path in (e2e.SOURCE / "tests/game/frozen").glob(f"{system}-*.json"):
                with self.subTest(path=path.name):
                    done = e2e.salient("replay", path, "--verify", status=None)
                    self.assertRegex(done.stdout + done.stderr, "as the rules give them|played under revision")

    def test_an_amended_game_verifies_however_its_asides_were_worded(self):
        path = self.folder / "game.json"
        with Game("referee", "battles", "arnhem", "--side", "both", "--seed", 1) as game:
            for line in ("barrage on Oosterbeek in turn 1", "done; done; seize; done",
                         "set 16th-b suppressed yes", "report 16th stands 1 hard",
                         "amend report 16th stands 3 hard", "yes"):
                game.do(line)
            text = json.dumps(game.export())
        self.assertIn("Now: 16th-b is suppressed already", text)
        path.write_text(text.replace("is suppressed already", "lies low"), encoding="utf-8")
        salient("replay", path, "--verify")

    def test_redo_says_that_an_unfinished_command_is_not_kept(self):
        with Game("play", "despair", "cambrai", "--seed", 1) as game:
            game.do("recon")
            game.do("undo")
            self.assertTrue(game.heard("undo"))
            self.assertIn("typed again", game.refused("redo"))


class OneLineOneUnit(e2e.TestCase):
    """What follows a report on its line never reaches the next unit called."""

    def test_same_does_not_repeat_that_there_was_no_order(self):
        with Game("referee", "flanders", "club", "--seed", 1) as game:
            game.do("add Tommies allies infantry 9 elite; done; done; done")
            game.do("fort fired 1 next")
            game.do("same; advance")
            commands = [entry["command"] for entry in game.export()["entries"]]
            self.assertEqual(commands[-2:], ["report fort fired 1", "advance"])

    def test_a_line_ends_once_the_computer_has_given_the_order(self):
        with Game("referee", "flanders", "club", "--side", "allies", "--seed", 1) as game:
            game.do("add Pillbox central bunker 1; done; done")
            game.do("nothing; next")
            commands = [entry["command"] for entry in game.export()["entries"]]
            self.assertEqual([line for line in commands if "report" in line], ["report nothing"])

    def test_amend_names_a_unit_that_has_no_report(self):
        with Game("referee", "flanders", "club", "--seed", 1) as game:
            game.do("add Tommies allies infantry 9; add Diggers allies infantry 9")
            game.do("done; done; done")
            called, other = sorted(("Tommies", "Diggers"),
                                   key=lambda name: name not in game.prompt["text"])
            game.do("fort fired 1 next")
            for line in (f"amend {other}", f"amend {other} fired 2"):
                self.assertIn(f"no report on {other} this turn", game.refused(line))
            self.assertNotIn("no report", game.refused(f"amend {called} fired lots"))


class FindingTheWay(e2e.TestCase):
    def test_a_flanders_attack_crosses_by_a_bridge_to_one_side_between_belts_of_wire(self):
        path = self.folder / "bridge.xml"
        path.write_text("""<scenario id="bridge" system="flanders" title="Bridge" turns="14">
          <terrain width="54" depth="48">
            <line kind="river" points="0,20 54,20" width="2"/>
            <line kind="poor-road" points="26,17 26,23"/>
            <line kind="central-wire" points="0,14 54,14"/>
            <line kind="central-wire" points="0,30 54,30"/>
            <area kind="strongpoint" name="Mill" rect="9,36 15,40"/>
          </terrain>
          <objective place="mill"/>
          <side id="allies" front="6">
            <unit name="Foot" bases="8" at="12,6"/><unit name="Mk IV" type="tank" bases="2" at="24,6"/>
          </side>
          <side id="central" front="38"><unit name="Guard" bases="1" at="12,38"/></side>
        </scenario>""", encoding="utf-8")
        result = json.loads(salient("simulate", "flanders", path, "--games", 10, "--seed", 1,
                                    "--json").stdout)
        self.assertGreaterEqual(result["wins"]["allies"], 7)


if __name__ == "__main__":
    unittest.main()
