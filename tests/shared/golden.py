"""Plays each system's golden transcript afresh, after a deliberate change to its rules or words.

The computer takes both sides, with the scenario, side and seed of the present file.
Usage: golden.py [SYSTEM...]
"""
import json
import sys
import tempfile

from e2e import SOURCE, Game


def renew(path):
    old = json.loads(path.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder, Game(
            "play", old["system"], old["scenario"], "--side", old["side"], "--seed", old["seed"],
            "--save", f"{folder}/journal") as game:
        while not game.over:
            game.do("auto turn")
        path.unlink()
        game.do(f"export {path}")


for golden in sorted(SOURCE.glob("tests/systems/*/golden.json")):
    if golden.parent.name in sys.argv[1:] or len(sys.argv) == 1:
        renew(golden)
        print(f"Wrote {golden}.")
