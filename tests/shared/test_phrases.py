"""Types the lines of each tests/systems/*/phrases.txt, and compares how they are understood.

    $ referee flanders blank     starts a game with these arguments
    $ muster                     starts it again, from the scenario that `muster` writes now
    > LINE                       is accepted, and stays played; it may end as the next four do
    LINE => COMMAND              is read as this command, in its recorded spelling
    LINE !! WORDS                is refused with these words, and changes nothing
    LINE ?? WORDS                leads to a question with these words in it
    LINE ~~ WORDS                is answered with these words

A line without ">" is taken back afterwards. Arguments name the systems to try, by default all.
"""
import re
import shlex
import sys
import unittest

from e2e import SOURCE, Game, TestCase, story

CASE = re.compile(r"(> ?)?(.*?)(?:\s+(=>|!!|\?\?|~~)\s+(.*))?$")


class Desk:
    """A game that can be put back as it was, by playing it again."""

    def __init__(self, args):
        self.args, self.played, self.game = args, [], None

    def ready(self):
        if not self.game:
            self.game = Game(*self.args, *([] if "--seed" in self.args else ["--seed", 1]))
            for line in self.played:
                self.game.do(line)
        return self.game

    def put_back(self):
        if self.game:
            self.game.kill()
        self.game = None


class Phrases(TestCase):
    def check(self, game, line, sign, expected):
        if sign == "!!":
            self.assertIn(expected, game.refused(line))
            return
        game.do(line)
        if sign == "=>":
            read = [event["command"] for event in game.reply["events"]
                    if event["kind"] == "understood"]
            asked = game.prompt["kind"] == "ask"
            self.assertEqual("; ".join(read) or (game.prompt["text"] if asked else line), expected)
        elif sign == "??":
            self.assertEqual(game.prompt["kind"], "ask")
            self.assertIn(expected, game.prompt["text"])
        elif sign == "~~":
            self.assertIn(expected, " ".join(story(game.reply).split()))

    def start(self, desk, args, number):
        if args == ["muster"]:
            path = self.folder / f"mustered-{number}.xml"
            desk.ready().do(f"muster {path}")
            side = desk.args[desk.args.index("--side"):][:2] if "--side" in desk.args else []
            args = [*desk.args[:2], path, *side]
        else:
            args = [SOURCE / arg if arg.endswith(".xml") else arg for arg in args]
        desk.put_back()
        desk.args, desk.played = args, []

    def run_file(self, path):
        desk = Desk([])
        self.addCleanup(desk.put_back)
        for number, text in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if text.startswith("$"):
                self.start(desk, shlex.split(text[1:]), number)
            elif text.strip() and not text.startswith("#"):
                kept, line, sign, expected = CASE.match(text).groups()
                unchanged = False
                with self.subTest(f"{path.parent.name}/{path.name}:{number}: {text}"):
                    self.assertTrue(kept or sign, "this line expects nothing")
                    self.check(desk.ready(), line, sign, expected)
                    unchanged = sign == "!!"
                    if kept and not unchanged:
                        desk.played.append(line)
                        continue
                if not unchanged:
                    desk.put_back()


for each in sorted(SOURCE.glob("tests/systems/*/phrases.txt")):
    if each.parent.name in (sys.argv[1:] or [each.parent.name]):
        setattr(Phrases, f"test_{each.parent.name}", lambda self, path=each: self.run_file(path))

if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
