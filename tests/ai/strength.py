#!/usr/bin/env python3
"""Measures --ai search against table, and prints a row of doc/search.md for each system.

Each side in turn searches over the same seeds, so that a scenario's tilt cancels out.
"""
import argparse
import json
import math
import os
import resource
import subprocess


def salient(*arguments):
    command = [os.environ.get("SALIENT", "./salient"), *arguments, "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def wilson(wins, games, z=1.96):
    share = wins / games
    middle = share + z * z / (2 * games)
    half = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return [(middle + sign * half) / (1 + z * z / games) for sign in (-1, 1)]


def measure(system, options):
    run = ["simulate", system["id"], "--games", str(options.games), "--seed", str(options.seed)]
    unaided = salient(*run)["wins"]
    started = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    wins = decided = 0
    sides = []
    for side in system["sides"]:
        result = salient(*run, "--ai", f"{side}=search:{options.rollouts}")["wins"]
        wins += result[side]
        decided += sum(result.values())
        sides.append(f"{side} {unaided[side]} to {result[side]}")
    seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - started

    share = "none decided"
    if decided:
        low, high = wilson(wins, decided)
        share = f"{wins} of {decided}, {wins / decided:.0%} ({low:.0%} to {high:.0%})"
    print(
        f"| {system['id']} | {options.rollouts} | {options.games} | {share} | {', '.join(sides)}"
        f" | {seconds / (2 * options.games):.1f} |",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", help="by default, all")
    parser.add_argument("--games", type=int, default=50, help="for each side")
    parser.add_argument("--rollouts", type=int, default=160)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    print("| System | Rollouts | Games a side | Search won (95% interval)", end="")
    print(" | Wins, from table to search | CPU seconds a game |\n|---|---|---|---|---|---|")
    for system in salient("list")["systems"]:
        if not options.systems or system["id"] in options.systems:
            measure(system, options)


if __name__ == "__main__":
    main()
