"""Writes a starting corpus for each fuzzer, and a dictionary, from short games of every system.

Usage: seeds.py FOLDER
"""
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from e2e import SOURCE, Game, salient

LOOK_UPS = ["help", "rules move", "status", "map", "look", "choices", "why", "odds", "auto",
            "history", "undo", "redo", "rollback", "cancel", "set turn 2", "dice all", "note hello",
            "resign", "amend", "same", "secrets", "hand", "roster", "pending", "packup", "defer"]


EXAMPLE_GAMES = [["reinforce mill 2"], ["attack chapel"], ["attack chapel 1", "6"],
                 ["done", "undo", "redo"], ["done", "rollback"], ["note hi", "dice all"],
                 ["set turn 2", "resign", "yes"], ["auto"], ["attack chapel 1", "cancel"]]
TARGETS = ["command", "prompt", "xml", "csv", "transcript", "journal", "played-command",
           "played-prompt", "played-xml", "played-record"]
QUICK_SIZE = 4096


def strip_journal(journal):
    """Without its XML a saved game uses the built-in tables, and is far quicker to read."""
    header, rest = journal.read_text(encoding="utf-8").split("\n", 1)
    journal.write_text(json.dumps({**json.loads(header), "documents": []}) + "\n" + rest,
                       encoding="utf-8")


def write_example_games(folder):
    """Returns the names of their JSON members."""
    program = Path(os.environ["SALIENT_BUILDDIR"], "tests/fuzz/example_game")
    text = ""
    for i, lines in enumerate(EXAMPLE_GAMES):
        journal, transcript = folder / "journal" / f"example-{i}", folder / "transcript" / f"{i}.json"
        journal.unlink(missing_ok=True)
        transcript.unlink(missing_ok=True)
        subprocess.run([program, journal, *lines, f"export {transcript}"], check=True)
        whole = json.loads(transcript.read_text(encoding="utf-8"))
        transcript.write_text(json.dumps({**whole, "documents": []}, separators=(",", ":")))
        strip_journal(journal)
        text += journal.read_text(encoding="utf-8") + transcript.read_text()
    for i, line in enumerate(LOOK_UPS + ["\n".join(lines) for lines in EXAMPLE_GAMES]):
        (folder / "prompt" / f"example-{i}").write_bytes(bytes([i]) + line.encode())
    return re.findall(r'"([a-z-]+)":', text)


def write_games(folder, number, system, mode):
    journal = folder / "played-record" / f"{system}-{mode}"
    journal.unlink(missing_ok=True)
    with Game(mode, system, "--seed", 1, "--save", journal, "--dice", "mine") as game:
        lines = game.wander(8) + [verb["usage"] for verb in game.prompt.get("verbs", [])]
        for line in ("note hello", "set turn 2", "undo", "redo", "rollback"):
            game.send(line)
        transcript = game.export()

    strip_journal(journal)
    journal.with_suffix(".json").write_text(json.dumps({**transcript, "documents": []}))
    for i, extra in enumerate(LOOK_UPS):
        text = "\n".join(lines[:i % 4] + [extra] + lines[i % 4:][:2])
        (folder / "played-prompt" / f"{journal.name}-{i}").write_bytes(bytes([number]) + text.encode())
    for i, line in enumerate(lines):
        for target in ("command", "played-command"):
            (folder / target / f"{journal.name}-{i}").write_bytes(bytes([number]) + line.encode())
    return lines


def write_dictionary(path, words):
    path.write_text("".join(json.dumps(word) + "\n" for word in sorted(set(words))))


def main(folder):
    for target in TARGETS:
        (folder / target).mkdir(parents=True, exist_ok=True)
    markup = []
    for path in SOURCE.glob("tables/*/*.xml"):
        for target in ["played-xml"] + ["xml"] * (path.stat().st_size <= QUICK_SIZE):
            shutil.copyfile(path, folder / target / f"{path.parent.name}-{path.name}")
        markup += re.findall(r'<[a-z-]+|</[a-z-]+>| [a-z-]+="', path.read_text(encoding="utf-8"))
    for encoding in ("iso-8859-2", "utf-16"):
        (folder / "xml" / encoding).write_text(
            f'<?xml version="1.0" encoding="{encoding}"?><!DOCTYPE doctrine SYSTEM "none">'
            '<doctrine id="x" system="dba" title="Łódź &amp; &#244;"/>', encoding=encoding)

    for chart in ("despair/hidden-cv-chart", "verdun/assault", "battles/hit"):
        text = salient("tables", "csv", chart).stdout
        (folder / "csv" / Path(chart).name).write_text(text, encoding="utf-8")
    (folder / "csv" / "saved").write_text('Title\n\nd%;4-Jan;"1,6";1:02\n51-00;"a ""b""";;\'=1\nNote\n')

    words = list(LOOK_UPS)
    for i, system in enumerate(json.loads(salient("list", "--json").stdout)["systems"]):
        words += [usage for step in system["steps"] for usage in step["commands"]]
        for k, mode in enumerate(("play", "referee")):
            words += write_games(folder, 2 * i + k, system["id"], mode)
    write_dictionary(folder / "words", re.findall(r" [a-z0-9][a-z0-9-]*", " " + " ".join(words)))
    write_dictionary(folder / "markup", markup)
    write_dictionary(folder / "members", (f'"{name}":' for name in write_example_games(folder)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
