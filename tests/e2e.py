"""Runs the built program for the end-to-end tests, and plays games through its jsonl frontend."""
import json
import os
import random
import subprocess
import tempfile
import unittest
from pathlib import Path

SALIENT = os.environ["SALIENT"]
SOURCE = Path(os.environ["SALIENT_SRCDIR"])
PATIENCE = 300  # seconds: only so that a hang fails


def salient(*args, status=0, **options):
    """Runs a command to its end, and fails unless it exits with this status."""
    options.setdefault("input", "")
    done = subprocess.run([SALIENT, *map(str, args)], capture_output=True, encoding="utf-8",
                          timeout=PATIENCE, check=False, **options)
    if status is not None and done.returncode != status:
        raise AssertionError(f"salient {args} exited {done.returncode}: {done.stderr}")
    return done


def scenarios():
    """Every (system, scenario), each system's main one first."""
    listed = json.loads(salient("list", "--json").stdout)["systems"]
    return [(system["id"], each["id"]) for system in listed
            for each in system["scenarios"] + system["referee-scenarios"]]


def story(reply):
    return "\n".join(event["text"] for event in reply["events"])


class Game:
    """A running game: `with Game("play", "dba", "--seed", 1) as game: game.do("done")`."""

    def __init__(self, *args, **options):
        self.process = subprocess.Popen([SALIENT, *map(str, args), "--frontend", "jsonl"],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=subprocess.PIPE, encoding="utf-8", **options)
        self.reply = self.read()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            self.kill()
        else:
            self.close()

    def read(self):
        line = self.process.stdout.readline()
        if not line:
            errors = self.process.communicate()[1]
            raise AssertionError(f"salient exited {self.process.returncode}: {errors}")
        return json.loads(line)

    def close(self, status=0):
        """Ends the input, and returns what was written to standard error."""
        if self.process.returncode is not None:
            return ""
        errors = self.process.communicate(timeout=PATIENCE)[1]
        if self.process.returncode != status:
            raise AssertionError(f"salient exited {self.process.returncode}: {errors}")
        return errors

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()

    @property
    def prompt(self):
        return self.reply["prompt"]

    @property
    def position(self):
        """What a refusal must leave alone, and a resumed game bring back."""
        return self.reply["prompt"], self.reply["view"]

    @property
    def over(self):
        return self.prompt["kind"] == "over"

    def send(self, line):
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()
        self.reply = self.read()
        return self.reply

    def do(self, line):
        """Sends a line that must be accepted, and returns the events' text."""
        if "error" in self.send(line):
            raise AssertionError(f"{line!r} was refused: {self.reply['error']['message']}")
        return story(self.reply)

    def refused(self, line):
        """Sends a line that must be refused and change nothing, and returns the reason."""
        before = self.position
        if self.send(line)["ok"] or self.position != before:
            raise AssertionError(f"{line!r} was accepted, or changed the game")
        return self.reply["error"]["message"]

    def heard(self, kind, **values):
        """Whether the last reply has an event of this kind, with these values among its own."""
        return any(event["kind"] == kind and values.items() <= event.get("values", {}).items()
                   for event in self.reply["events"])

    def pick(self, chance):
        """A line for the prompt: a listed choice, or at a roll the empty one."""
        return chance.choice(self.prompt["choices"] or [""])

    def wander(self, count, seed=1):
        """Gives up to `count` random lines, and returns them."""
        chance, lines = random.Random(seed), []
        while len(lines) < count and not self.over:
            lines.append(self.pick(chance))
            self.do(lines[-1])
        return lines

    def export(self, side=""):
        with tempfile.TemporaryDirectory() as folder:
            self.do(f"export {folder}/game.json {side}")
            return json.loads(Path(folder, "game.json").read_text(encoding="utf-8"))


class TestCase(unittest.TestCase):
    """Gives each test a folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
