"""Writes a starting corpus for each fuzzer, and a dictionary, from short games of every system.

Usage: seeds.py FOLDER
"""
import json
import re
import shutil
import sys
from pathlib import Path

from e2e import SOURCE, Game, salient

LOOK_UPS = ["help", "rules move", "status", "map", "look", "choices", "why", "odds", "auto",
            "history", "undo", "redo", "rollback", "cancel", "set turn 2", "dice all", "note hello",
            "resign", "amend", "same", "secrets", "hand", "roster", "pending", "packup", "defer"]


def write_games(folder, number, system, mode):
    journal = folder / "journal" / f"{system}-{mode}"
    journal.unlink(missing_ok=True)
    with Game(mode, system, "--seed", 1, "--save", journal, "--dice", "mine") as game:
        lines = game.wander(8) + [verb["usage"] for verb in game.prompt.get("verbs", [])]
        for line in ("note hello", "set turn 2", "undo", "redo", "rollback"):
            game.send(line)
        transcript = game.export()

    # Without its XML a saved game uses the built-in tables, and is far quicker to read.
    header, rest = journal.read_text(encoding="utf-8").split("\n", 1)
    journal.write_text(json.dumps({**json.loads(header), "documents": []}) + "\n" + rest)
    (folder / "transcript" / journal.name).write_text(json.dumps({**transcript, "documents": []}))
    for i, extra in enumerate(LOOK_UPS):
        text = "\n".join(lines[:i % 4] + [extra] + lines[i % 4:][:2])
        (folder / "prompt" / f"{journal.name}-{i}").write_bytes(bytes([number]) + text.encode())
    for i, line in enumerate(lines):
        (folder / "command" / f"{journal.name}-{i}").write_bytes(bytes([number]) + line.encode())
    return lines


def main(folder):
    for target in ("command", "prompt", "xml", "transcript", "journal"):
        (folder / target).mkdir(parents=True, exist_ok=True)
    for path in SOURCE.glob("tables/*/*.xml"):
        shutil.copyfile(path, folder / "xml" / f"{path.parent.name}-{path.name}")

    words = list(LOOK_UPS)
    for i, system in enumerate(json.loads(salient("list", "--json").stdout)["systems"]):
        words += [usage for step in system["steps"] for usage in step["commands"]]
        for k, mode in enumerate(("play", "referee")):
            words += write_games(folder, 2 * i + k, system["id"], mode)
    entries = sorted(set(re.findall(r"[a-z0-9][a-z0-9-]*", " ".join(words))))
    (folder / "words").write_text("".join(f'" {word}"\n' for word in entries))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
