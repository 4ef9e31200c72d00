"""Saved games as the command line meets them: kills, full disks, locks, limits, and replay."""
import contextlib
import json
import os
import random
import resource
import subprocess
import threading
import unittest

import e2e
from e2e import Game, salient, story

PLAY = ("play", "flanders", "--ai", "random", "--seed", 1)
MIB = 1024 * 1024


def kill_once(case, seed):
    """Kills a game at a random moment. Resumed, it must stand where an unbroken game does after
    the last line that was answered, or after the one that was under way."""
    journal, chance = case.folder / f"{seed}.jsonl", random.Random(seed)
    game = Game(*PLAY, "--dice", "mine", "--save", journal)
    killer = threading.Timer(chance.uniform(0, 0.1), game.process.kill)
    lines, answered = [], game.position
    killer.start()
    with contextlib.suppress(ValueError, BrokenPipeError):
        while not game.over:
            lines.append(game.pick(chance))
            game.process.stdin.write(lines[-1] + "\n")
            game.process.stdin.flush()
            game.reply = json.loads(game.process.stdout.readline())
            answered = game.position
    killer.join()
    game.kill()

    with Game("resume", journal) as resumed:
        if resumed.position != answered:
            with Game(*PLAY, "--dice", "mine", "--save", "/dev/null") as unbroken:
                for line in lines:
                    unbroken.do(line)
                case.assertEqual(resumed.position, unbroken.position)
    journal.unlink()
    return len(lines) - 1


class Journals(e2e.TestCase):
    def setUp(self):
        super().setUp()
        self.journal = self.folder / "game.jsonl"
        self.home = {**os.environ, "XDG_DATA_HOME": str(self.folder / "data")}

    def test_a_kill_loses_no_line_that_was_answered(self):
        for seed in range(3):
            kill_once(self, seed)

    def test_two_programs_cannot_write_one_journal(self):
        with Game(*PLAY, "--save", self.journal):
            self.assertIn("another program", salient("resume", self.journal, status=1).stderr)
        before = self.journal.read_bytes()
        self.assertIn("exists already", salient(*PLAY, "--save", self.journal, status=1).stderr)
        self.assertEqual(self.journal.read_bytes(), before)

    def test_a_full_disk_is_reported_at_once_and_nothing_is_lost(self):
        with Game(*PLAY, "--save", self.journal) as game:
            size = self.journal.stat().st_size
            limits = resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (size + 20, limits[1]))
            game.do("note first")
            self.assertTrue(game.heard("warning"))
            self.assertEqual(self.journal.stat().st_size, size)
            self.assertIn("game.json cannot be written: File too large.",
                          game.refused(f"export {self.folder}/game.json"))
            resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, limits)
            game.do("note second")
            self.assertFalse(game.heard("warning"))
        self.assertRegex(salient("replay", self.journal).stdout, "(?s)Note: first.*Note: second")

    def test_a_game_that_cannot_be_journalled_can_be_exported(self):
        game = Game(*PLAY, "--save", self.folder / "missing/game.jsonl")
        self.assertIn("No such file or directory", story(game.reply))
        game.do("note kept")
        self.assertEqual(game.export()["entries"][-1]["command"], "note kept")
        self.assertIn("not saved", game.close(status=1))

    def test_resume_finds_the_last_game_and_a_named_one_with_their_seats(self):
        self.assertIn("no saved game", salient("resume", status=1, env=self.home).stderr)
        with Game(*PLAY, "--side", "central", "--dice", "mine", env=self.home) as game:
            game.do("save dawn raid")
            self.assertIn("exists already", game.refused("save dawn raid"))
            saved = game.position
        with Game(*PLAY, "--save", self.journal, env=self.home) as game:
            game.wander(2)
            last = game.position
        with Game("resume", env=self.home) as game:
            self.assertEqual(game.position, last)
        with Game("resume", "dawn raid", env=self.home) as game:
            self.assertEqual(game.position, saved)
            self.assertEqual(game.export()["dice"], "mine")

        offer = salient(input="\nquit\n", env=self.home).stdout
        self.assertRegex(offer, r"(?s)Resume a game:\n +1 .*\(flanders\).*Start a game:.*Resumed: ")

    def test_resume_can_change_the_seats(self):
        Game(*PLAY, "--save", self.journal).close()
        with Game("resume", self.journal, "--side", "central", "--dice", "all") as game:
            self.assertEqual(game.prompt["side"], "central")
        with Game("resume", self.journal) as game:
            self.assertEqual(game.export()["seats"], {"allies": "computer", "central": "person"})

    def test_a_doctrine_given_on_resuming_is_kept_with_the_game(self):
        doctrine = self.folder / "idle.xml"
        doctrine.write_text("""<doctrine id="idle" system="flanders">
            <decision step="plan"><pick verb="done"/></decision></doctrine>""")
        Game(*PLAY, "--save", self.journal).close()
        Game("resume", self.journal, "--ai", doctrine).close()
        doctrine.unlink()
        with Game("resume", self.journal) as game:
            game.do("done")
            self.assertEqual(game.export()["entries"][2]["thought"]["player"], "idle")

    def test_a_piped_replay_tells_the_story_as_one_side_saw_it(self):
        with Game(*PLAY, "--save", self.journal) as game:
            game.do("note for my eyes")
            game.wander(4)
            transcript = game.export()
        before = self.journal.read_bytes()
        self.assertIn("[1] T1 allies> note for my eyes", salient("replay", self.journal).stdout)
        self.assertNotIn("my eyes", salient("replay", self.journal, "--side", "central").stdout)
        self.assertNotIn("[1]", salient("replay", self.journal, "--to", 0).stdout)
        self.assertIn("no entry 999", salient("replay", self.journal, "--to", 999, status=1).stderr)
        self.assertEqual(json.loads(salient("replay", self.journal, "--json").stdout), transcript)
        opening = json.loads(salient("replay", self.journal, "--json", "--to", 0).stdout)
        self.assertEqual(opening["entries"], transcript["entries"][:1])
        self.assertEqual(self.journal.read_bytes(), before)

        transcript["entries"][1]["events"][0]["text"] = "Note: forged"
        (self.folder / "forged.json").write_text(json.dumps(transcript, indent=2, sort_keys=True))
        difference = salient("replay", self.folder / "forged.json", "--verify", status=1).stderr
        self.assertIn('entry 1, "note for my eyes": event 1 differs', difference)

    def test_a_file_past_its_limit_is_refused_by_name(self):
        with open(self.journal, "wb") as sparse:
            sparse.truncate(256 * MIB + 1)
        self.assertIn("at most 256 MiB", salient("resume", self.journal, status=1).stderr)


class Plugins(e2e.TestCase):
    def build(self, name, source):
        path = self.folder / f"{name}.so"
        compiler = [*os.environ["CC"].split(), "-shared", "-fPIC", f"-I{e2e.SOURCE}/include"]
        subprocess.run([*compiler, "-xc", "-", "-o", path], input=source, text=True, check=True)
        return path

    def test_a_plugin_that_will_not_do_is_named_and_no_journal_is_made(self):
        journal = self.folder / "game.jsonl"
        empty = self.build("empty", "int nothing;")
        future = self.build("future", "#include <salient/frontend.h>\n"
                            "const SalientFrontend salient_frontend_v1 = {99};")
        for name, cause in [("missing", 'no frontend "missing"'), (empty, "lacks salient_frontend_v1"),
                            (future, "version 99"), (__file__, "cannot be loaded")]:
            done = salient(*PLAY, "--frontend", name, "--save", journal, status=1)
            self.assertIn(cause, done.stderr)
        self.assertFalse(journal.exists())

        for folders, cause in [(".:", 'no frontend "future"'), (self.folder, "version 99")]:
            done = salient(*PLAY, "--frontend", "future", status=1, cwd=self.folder,
                           env={**os.environ, "SALIENT_PLUGIN_PATH": str(folders)})
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
