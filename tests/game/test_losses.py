"""The ways in which a game could be lost from outside: journals that vanish, closed streams, and
names that lead to the wrong file."""
import json
import os
import re
import shlex
import shutil
import stat
import subprocess
import unittest

import e2e
from e2e import Game, salient, story

PLAY = ("play", "flanders", "--ai", "random", "--seed", 1)


class Saving(e2e.TestCase):
    def setUp(self):
        super().setUp()
        self.journal = self.folder / "club" / "game.jsonl"
        self.journal.parent.mkdir()
        self.saves = self.folder / "data" / "salient"
        self.home = {**os.environ, "XDG_DATA_HOME": str(self.saves.parent)}

    def start(self, *args, **options):
        return Game(*PLAY, *args, **{"env": self.home, **options})

    def assert_resumes(self, expected, *args, **options):
        with Game("resume", *args, **{"env": self.home, **options}) as game:
            self.assertEqual(game.export(), expected)


class Journals(Saving):
    def play_through(self, accident, warned=True):
        """Plays before and after the accident, and returns the transcript."""
        with self.start("--save", self.journal) as game:
            game.do("note before")
            accident()
            game.do("note after")
            self.assertEqual(game.heard("warning"), warned)
            game.wander(2)
            self.assertFalse(game.heard("warning"))
            return game.export()

    def test_a_deleted_journal_is_written_again(self):
        self.assert_resumes(self.play_through(self.journal.unlink), self.journal)

    def test_a_moved_journal_is_written_again(self):
        whole = self.play_through(lambda: self.journal.rename(self.folder / "moved"))
        self.assert_resumes(whole, self.journal)

    def test_a_journal_whose_folder_has_gone_goes_on_among_the_saved_games(self):
        self.assert_resumes(self.play_through(lambda: shutil.rmtree(self.journal.parent)))

    def test_an_exact_copy_in_its_place_becomes_the_journal_and_is_locked(self):
        def replace():
            shutil.copy(self.journal, self.folder / "copy")
            (self.folder / "copy").rename(self.journal)

        self.assert_resumes(self.play_through(replace, warned=False), self.journal)
        with Game("resume", self.journal, env=self.home) as game:
            replace()
            game.do("note again")
            self.assertIn("another program", salient("resume", self.journal, status=1).stderr)

    def test_any_other_file_in_its_place_is_left_alone(self):
        edits = {"another's": lambda _: b"shopping list\n", "emptied": lambda _: b"",
                 "older": lambda old: b"".join(old.splitlines(True)[:-1]),
                 "longer": lambda old: old + b"\n",
                 "as long": lambda old: old.replace(b"before", b"BEFORE")}
        for name, edit, renamed in ((*each, way) for each in edits.items() for way in (0, 1)):
            left = []

            def accident(edit=edit, renamed=renamed, left=left):
                left.append(edit(self.journal.read_bytes()))
                if renamed:
                    self.journal.unlink()
                self.journal.write_bytes(left[0])
                os.utime(self.journal, (1, 1))

            with self.subTest(name, renamed=renamed):
                whole = self.play_through(accident)
                self.assertEqual(self.journal.read_bytes(), left[0])
                self.assert_resumes(whole)
            self.journal.unlink()

    def test_a_journal_deleted_after_the_last_line_is_written_on_leaving(self):
        with self.start("--save", self.journal) as game:
            game.wander(2)
            whole = game.export()
            self.journal.unlink()
            self.assertIn(str(self.journal), game.close())
        self.assert_resumes(whole, self.journal)

    def test_what_was_undone_and_what_waits_are_written_again_too(self):
        with self.start("--save", self.journal) as game:
            game.do("note one")
            game.do("note two")
            whole = game.export()
            game.do("undo; undo")
            self.journal.unlink()
        with Game("resume", self.journal, env=self.home) as game:
            game.do("redo; redo")
            self.assertEqual(game.export(), whole)
            game.do("dice all")
            while game.prompt["kind"] != "roll":
                game.do("done")
            self.journal.unlink()
            game.do("")
            position = game.position
        with Game("resume", self.journal, env=self.home) as game:
            self.assertEqual(game.position, position)

    def test_nothing_is_written_over_a_running_games_journal(self):
        other, link = self.folder / "other.jsonl", self.folder / "link.json"
        link.symlink_to(self.journal)
        with self.start("--save", self.journal):
            before = self.journal.read_bytes()
            with self.start("--save", other) as game:
                for line in (f"{word} {path}" for word in ("export", "save", "muster")
                             for path in (self.journal, link)):
                    self.assertIn("being played", game.refused(line))
            refusal = salient("report", other, "-o", link, "--force", status=1)
            self.assertIn("being played", refusal.stderr)
            self.assertEqual(self.journal.read_bytes(), before)

    def test_a_closed_stream_puts_no_screen_text_in_the_journal(self):
        self.start("--save", self.journal).close()
        for closed in (">&-", "2>&-", ">&- 2>&-", "<&-", "<&- >&- 2>&-"):
            for start in (f"resume {self.journal}", f"play flanders --save {self.folder}/new"):
                subprocess.run(f"{e2e.SALIENT} {start} {closed}", shell=True, env=self.home,
                               input=b"note kept\nxyzzy\n", capture_output=True, check=False,
                               timeout=e2e.PATIENCE)
            for path in (self.journal, self.folder / "new"):
                with self.subTest(closed, path=path.name):
                    self.assertTrue([json.loads(line) for line in path.read_bytes().splitlines()])
            (self.folder / "new").unlink()
        salient("replay", self.journal, "--verify")

    def test_the_screen_cannot_be_sent_into_the_journal(self):
        self.start("--save", self.journal).close()
        before = self.journal.read_bytes()
        done = subprocess.run(f"{e2e.SALIENT} resume {self.journal} >>{self.journal}", shell=True,
                              input=b"", capture_output=True, check=False, timeout=e2e.PATIENCE)
        self.assertIn(b"holds the game", done.stderr)
        self.assertEqual((done.returncode, self.journal.read_bytes()), (1, before))

    def test_a_piped_game_that_was_not_saved_fails(self):
        for path in (self.folder / "missing/game.jsonl", "/dev/full"):
            if path != "/dev/full" or os.path.exists(path):
                self.assertIn("not saved", salient(*PLAY, "--save", path, status=1).stderr)
        salient(*PLAY, "--save", "/dev/null")


class Names(Saving):
    def test_the_printed_command_opens_what_was_saved(self):
        (self.folder / "folder").mkdir()
        (self.folder / "letter").write_text("Dear Sir")
        Game("play", "despair", "--save", self.folder / "rival", env=self.home).close()
        for name in ("folder", "letter", "rival", "dawn raid", "King's $HOME", "-x", "here.json",
                     "club/Łódź"):
            with self.subTest(name), self.start(cwd=self.folder) as game:
                game.do(f"note {name}")
                command = re.search(r'"salient resume (.*)"', game.do(f"save {name}"))[1]
                for place in (self.folder, self.folder / "club"):
                    self.assert_resumes(game.export(), *shlex.split(command), cwd=place)

    def test_a_game_too_large_to_open_again_is_not_called_saved(self):
        with self.start("--save", self.journal) as game:
            game.do("note ballast")
        *lines, note = self.journal.read_text(encoding="utf-8").splitlines(True)
        note = json.dumps({**json.loads(note), "ballast": "x" * 17 * 1024 * 1024}) + "\n"
        self.journal.write_text("".join(lines) + note * 2, encoding="utf-8")
        with Game("resume", self.journal, env=self.home) as game:
            self.assertIn("too large", game.refused("save huge"))
        self.assertEqual(list(self.saves.glob("huge*")), [])

    def test_resume_finds_a_game_in_a_folder_among_the_saved_ones(self):
        self.start().close()
        (self.saves / "club").mkdir()
        with self.start("--save", self.saves / "club" / "monday.jsonl") as game:
            game.do("note at the club")
            whole = game.export()
        self.assert_resumes(whole)
        self.assert_resumes(whole, "club/monday")

    def test_a_relative_data_folder_is_ignored(self):
        home = {**os.environ, "HOME": str(self.folder), "XDG_DATA_HOME": "data"}
        with self.start(env=home, cwd=self.journal.parent) as game:
            whole = game.export()
        self.assertEqual(list(self.journal.parent.iterdir()), [])
        self.assertTrue(list(self.folder.glob(".local/share/salient/*.jsonl")))
        self.assert_resumes(whole, env=home, cwd=self.folder)

    def test_a_replaced_file_keeps_its_mode_and_its_link(self):
        target, link = self.folder / "club" / "target", self.folder / "link.json"
        link.symlink_to("club/target")

        def check(write, expected):
            for mode in (0o600, 0o666):
                target.write_bytes(b"")
                target.chmod(mode)
                write()
                self.assertTrue(link.is_symlink())
                self.assertEqual(stat.S_IMODE(target.stat().st_mode), mode)
                self.assertIn(expected, target.read_text(encoding="utf-8"))

        with self.start("--save", self.journal) as game:
            check(lambda: game.do(f"export {link}"), "salient-transcript")
            check(lambda: game.do(f"save {link}"), "salient-transcript")
            check(lambda: game.do(f"muster {link}"), "<scenario")
            self.assertIn("link.json", story(game.reply))
        check(lambda: salient("report", self.journal, "-o", link, "--force"), "<html")

    def test_so_does_a_chart_that_is_imported_again(self):
        sheet, mine = self.folder / "chart.csv", self.folder / "mine"
        sheet.write_text(salient("tables", "csv", "verdun/assault").stdout, encoding="utf-8")
        salient("tables", "import", "verdun/assault", sheet, mine)
        link = mine / "assault.xml"
        target = link.rename(self.folder / "club" / "assault.xml")
        target.chmod(0o600)
        link.symlink_to(target)
        salient("tables", "import", "verdun/assault", sheet, mine, "--force")
        self.assertTrue(link.is_symlink())
        self.assertEqual(stat.S_IMODE(target.stat().st_mode), 0o600)

    def test_not_even_force_writes_over_the_scenario_that_is_being_read(self):
        salient("tables", "copy", "verdun/five-days", self.folder)
        scenario = self.folder / "five-days.xml"
        before = scenario.read_bytes()
        for command, *more in (("aid",), ("train",), ("exploit", "--side", "german"),
                               ("tune", "--side", "german")):
            with self.subTest(command):
                salient(command, "verdun", scenario, *more, "-o", scenario, "--force", status=1)
                self.assertEqual(scenario.read_bytes(), before)


if __name__ == "__main__":
    unittest.main()
