"""The repl frontend at a real terminal and in a pipe, and the jsonl frontend's input."""
import json
import os
import re
import resource
import shlex
import signal
import subprocess
import unittest
import urllib.request

import pexpect
from e2e import PATIENCE, SALIENT, Game, TestCase, salient

LESSON = ["play", "despair", "cambrai", "--seed", "1"]
PROMPT = r"> (\x1b\[K)?$"
COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def heed_the_keyboard():
    """A test run in the background inherits these signals as ignored."""
    for number in (signal.SIGQUIT, signal.SIGTSTP):
        signal.signal(number, signal.SIG_DFL)


class Terminal(TestCase):
    def start(self, *args, columns=80, **variables):
        environment = {**os.environ, "TERM": "xterm", "LC_ALL": "C.UTF-8", "INPUTRC": os.devnull,
                       "NO_COLOR": "", "XDG_STATE_HOME": str(self.folder), **variables}
        child = pexpect.spawn(SALIENT, list(args), env=environment, encoding="utf-8",
                              preexec_fn=heed_the_keyboard,
                              timeout=PATIENCE, dimensions=(40, columns))
        child.delaybeforesend = None
        self.addCleanup(child.close)
        child.expect(PROMPT)
        return child

    def enter(self, child, keys):
        """Returns all that is shown up to the next prompt."""
        child.send(keys + "\r")
        child.expect_exact("\n")
        child.expect(PROMPT)
        return child.before

    def assert_leaves(self, child):
        child.expect(pexpect.EOF)
        child.wait()
        self.assertEqual(child.exitstatus, 0)
        self.assertRegex(child.before, "(?i)saved")

    def test_tab_completes_a_verb_and_then_a_place_in_any_case(self):
        child = self.start(*LESSON)
        self.assertIn("Around it", self.enter(child, "loo\tCAMB\t"))

    def test_a_unit_called_twice_running_is_named_again_in_the_new_turn(self):
        child = self.start("referee", "flanders", "club", "--seed", "1")
        self.enter(child, "add allies Anzacs infantry 9")
        self.assertTrue(any("What attacks it?" in self.enter(child, "done") for _ in range(3)))
        self.assertRegex(self.enter(child, "nothing next"), r"(?s)Turn 2.*Anzacs.*What attacks it")

    def test_tab_lists_the_words_that_would_fit(self):
        child = self.start(*LESSON)
        child.send("h\t")
        child.expect(r"help +hint +history")

    def test_accents_can_be_typed_in_the_c_locale(self):
        child = self.start(*LESSON, LC_ALL="C")
        self.assertIn("Côte 304", self.enter(child, "note Côte 304"))

    def test_history_outlives_the_program(self):
        child = self.start(*LESSON)
        self.enter(child, "look cambrai")
        child.sendeof()
        self.assert_leaves(child)
        self.assertIn("Around it", self.enter(self.start(*LESSON), "\x1b[A"))

    def test_the_map_is_coloured_unless_no_color_is_set(self):
        self.assertRegex(self.enter(self.start(*LESSON), "map"), COLOUR)
        plain = self.start(*LESSON, NO_COLOR="1")
        self.assertNotRegex(plain.before + self.enter(plain, "map"), COLOUR)

    def test_colours_take_no_room_when_text_is_wrapped(self):
        coloured = self.start(*LESSON, columns=44)
        plain = self.start(*LESSON, columns=44, NO_COLOR="1")
        for line in ("map", "roster", "status"):
            self.assertEqual(COLOUR.sub("", self.enter(coloured, line)), self.enter(plain, line))

    def test_text_is_wrapped_to_the_window_as_it_now_is(self):
        child = self.start(*LESSON, columns=100, NO_COLOR="1")
        self.assertGreater(max(map(len, child.before.splitlines())), 50)
        child.setwinsize(40, 50)
        child.expect(PROMPT)
        shown = self.enter(child, "rules hidden") + self.enter(child, "map")
        self.assertLessEqual(max(map(len, shown.splitlines())), 50)

    def test_ctrl_c_drops_the_line_and_twice_more_leaves(self):
        child = self.start(*LESSON)
        child.send("resign")
        child.expect_exact("resign")
        child.sendintr()
        child.expect(PROMPT)
        self.assertIn("Around it", self.enter(child, "look cambrai"))
        child.sendintr()
        child.expect("Ctrl-C again")
        child.expect(PROMPT)
        child.sendintr()
        self.assert_leaves(child)

    def test_ctrl_c_stops_the_computer_thinking_and_the_game_goes_on(self):
        child = self.start("play", "despair", "--seed", "1", "--ai", "search:100000")
        child.sendline("auto turn")
        child.expect("Thinking")
        child.sendintr()
        child.expect(PROMPT)
        self.assertIn("Artillery", self.enter(child, "status"))

    def test_a_kill_at_the_prompt_gives_the_terminal_back(self):
        child = self.start(*LESSON)
        self.assertFalse(child.getecho())
        child.kill(signal.SIGTERM)
        self.assert_leaves(child)
        self.assertTrue(child.getecho())

    def test_ctrl_z_does_not_freeze_a_game_that_no_shell_could_bring_back(self):
        child = self.start(*LESSON)
        child.sendcontrol("z")
        child.expect(PROMPT)
        self.assertIn("Around it", self.enter(child, "look cambrai"))

    def test_ctrl_z_gives_a_shell_its_terminal_and_fg_keeps_what_was_being_typed(self):
        environment = {**os.environ, "TERM": "xterm", "PS1": "shell$ ", "INPUTRC": os.devnull}
        child = pexpect.spawn("bash", ["--norc", "--noediting", "-i"], env=environment,
                              preexec_fn=heed_the_keyboard, encoding="utf-8", timeout=PATIENCE)
        self.addCleanup(child.close, force=True)
        child.sendline(shlex.join([SALIENT, *LESSON]))
        child.expect(PROMPT)
        child.send("look camb")
        child.expect_exact("look camb")
        child.sendcontrol("z")
        child.expect(r"(?s)Stopped.*shell\$ ")
        child.sendline("fg")
        child.expect_exact("> look camb")
        self.assertIn("Around it", self.enter(child, "rai"))

    def test_ctrl_backslash_ends_the_program_and_gives_the_terminal_back(self):
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        child = self.start(*LESSON)
        child.sendcontrol("\\")
        child.expect(pexpect.EOF)
        child.wait()
        self.assertEqual(child.signalstatus, signal.SIGQUIT)
        self.assertTrue(child.getecho())

    def test_the_users_inputrc_has_the_last_word(self):
        inputrc = self.folder / "inputrc"
        inputrc.write_text("set enable-bracketed-paste on\nset show-all-if-ambiguous off\n")
        child = self.start(*LESSON, INPUTRC=str(inputrc))
        self.assertNotIn("history", self.enter(child, "h\telp look"))
        child.send("\x1b[200~note one\nlook cambrai\n\x1b[201~\r")
        child.expect(r"Note: one\r\n")
        child.expect("Around it")

    def test_a_hand_over_wipes_the_screen_and_the_history(self):
        child = self.start("play", "flanders", "--side", "both", "--seed", "1")
        self.enter(child, "hold 51st")
        shown = self.enter(child, "done") + self.enter(child, "")
        self.assertIn("\x1b[2J\x1b[3J", shown)
        child.send("\x1b[A\x1b[A\x1b[Anote end\r")
        child.expect(r"end\r\n")
        self.assertNotIn("hold", child.before)

    @unittest.skipUnless(os.path.exists(os.path.dirname(SALIENT) + "/frontends/.libs/web.so"), "web")
    def test_a_move_from_the_web_is_shown_and_what_was_being_typed_is_kept(self):
        child = self.start(*LESSON, "--frontend", "repl", "--frontend", "web")
        address = re.search(r"http://\S+/", child.before)[0]
        child.send("look camb")
        child.expect_exact("look camb")
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        opener.open(address + "line", b'{"line": "note from the page"}').close()
        child.expect("from the page")
        child.expect_exact("look camb")
        self.assertIn("Around it", self.enter(child, "rai"))
        child.sendline("quit")
        self.assert_leaves(child)


def pipe(script, *args):
    return subprocess.run([SALIENT, *LESSON, *args], input=script, capture_output=True,
                          timeout=PATIENCE, check=False)


class Pipe(TestCase):
    def test_a_script_is_echoed_after_its_prompts(self):
        shown = salient(*LESSON, input="look cambrai\n").stdout
        self.assertRegex(shown, r"\nT\S+ Allies, [^\n]+> look cambrai\nCambrai")
        self.assertNotIn("\x1b", shown)

    def test_a_refused_line_is_named_and_the_rest_still_run_but_the_status_is_1(self):
        done = salient(*LESSON, input="frobnicate\x1b[2J\nlook cambrai\n", status=1)
        self.assertIn("frobnicate", done.stderr)
        self.assertIn("Around it", done.stdout)
        self.assertNotIn("\x1b", done.stdout + done.stderr)

    def test_every_editors_text_gives_the_same_game(self):
        text = "note Côte 304\nauto\nstatus"
        forms = [text.replace("\n", "\r\n").encode("utf-8-sig"), text.replace("\n", "\r").encode(),
                 text.replace("\n", "\r\n").encode("utf-16"), text.encode("utf-16-le"),
                 ("\ufeff" + text).encode("utf-16-be"), text.encode("cp1252")]
        wanted = pipe(text.encode() + b"\n", "--frontend", "jsonl").stdout.splitlines()[1:]
        self.assertEqual(len(wanted), 3)
        self.assertIn("Côte 304".encode(), wanted[0])
        for form in forms:
            self.assertEqual(pipe(form, "--frontend", "jsonl").stdout.splitlines()[1:], wanted)

    def test_jsonl_answers_a_line_that_is_no_text_with_one_refusal(self):
        done = pipe(b"note " + b"x" * 100_000 + b"\nau\0to\nstatus\n", "--frontend", "jsonl")
        first, too_long, nul, status = map(json.loads, done.stdout.splitlines())
        self.assertIn("too long", too_long["error"]["message"])
        self.assertIn("NUL", nul["error"]["message"])
        for refusal in (too_long, nul):
            self.assertFalse(refusal["ok"])
            self.assertEqual((refusal["prompt"], refusal["view"]), (first["prompt"], first["view"]))
        self.assertTrue(status["ok"])
        self.assertEqual(done.returncode, 0)

    def test_a_first_line_that_only_begins_like_utf16_spoils_no_other(self):
        for stray in (b"\xff\xfe", b"\xfe\xff x", b"\xff\xfe\0x", b"a\0b\0"):
            done = pipe(stray + b"\nstatus\n", "--frontend", "jsonl")
            self.assertEqual([json.loads(line)["ok"] for line in done.stdout.splitlines()],
                             [True, False, True], stray)

    def test_a_piped_line_may_be_as_long_as_a_typed_one(self):
        with Game(*LESSON) as game:
            game.do("status".rjust(64 * 1024))
            self.assertIn("64 KiB", game.refused("status".rjust(64 * 1024 + 1)))

    def test_jsonl_answers_an_empty_first_line_without_waiting_for_more(self):
        with Game(*LESSON) as game:
            self.assertIn("prompt", game.send(""))


if __name__ == "__main__":
    unittest.main()
