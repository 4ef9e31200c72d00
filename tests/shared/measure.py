"""The long runs behind `make soak` and `make bench`.

Usage: measure.py games|balance|strength|speed|latency [SYSTEM...]

`games` and `balance` fail when a system falls short. The others print figures beside their targets.
SALIENT_SOAK_GAMES scales the number of games, as a percentage.
"""
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

from e2e import SALIENT, Game

SCALE = int(os.environ.get("SALIENT_SOAK_GAMES", 100)) / 100
SOLITAIRE = "despair"
ROLLOUTS = os.environ.get("SALIENT_ROLLOUTS", "160")


def salient(*args):
    done = subprocess.run([SALIENT, *map(str, args), "--json"], stdout=subprocess.PIPE, check=False)
    return json.loads(done.stdout)


def simulate(system, games, *args):
    return salient("simulate", system["id"], *args, "--games", max(round(games * SCALE), 2))


def share(result, side):
    rate = result["rates"][side]
    return f"{rate['rate']:.0%} ({rate['low']:.0%} to {rate['high']:.0%}) of {result['games']} games"


def seatings(system):
    """The values of --side that make different games."""
    return system["sides"] if system["id"] == SOLITAIRE else system["sides"][:1]


def games(system):
    for scenario in system["scenarios"]:
        for side in seatings(system):
            result = simulate(system, 10000 / len(seatings(system)), scenario["id"], "--side", side,
                              "--ai", "random", "--keep", "failed-games")
            yield result["unfinished"] == 0, \
                f"{scenario['id']} as {side}: {result['games']} random games, faults {result['faults']}"


def balance(system):
    for side in seatings(system):
        result = simulate(system, 1000, "--side", side)
        even = 0.3 <= result["rates"][side]["rate"] <= 0.7 and result["draws"] < result["games"] / 3
        yield even and not result["unfinished"], \
            f"table against table: {side} wins {share(result, side)}; {result['draws']} drawn"
    for side, other in zip(system["sides"], reversed(system["sides"])):
        result = simulate(system, 400, "--side", side, "--ai", f"{other}=random")
        yield result["wins"][side] >= 0.9 * result["games"], \
            f"table against random: {side} wins {result['wins'][side]} of {result['games']}"


def strength(system):
    """Each seed is played with the search on each side, so that a lopsided scenario cancels out."""
    won = decided = 0
    for seating in seatings(system):
        for side in system["sides"]:
            result = simulate(system, 100 / len(seatings(system)), "--side", seating,
                              "--ai", f"{side}=search:{ROLLOUTS}")
            won += result["wins"][side]
            decided += sum(result["wins"].values())
            yield True, f"--side {seating}: search as {side} wins {share(result, side)}, " \
                        f"{result['seconds'] / result['games']:.1f} s a game"
    rate = won / decided
    yield True, f"search:{ROLLOUTS} wins {won} of {decided} decided games, {rate:.0%} give or take " \
                f"{1.96 * (rate * (1 - rate) / decided) ** 0.5:.0%}; " \
                f"target {70 if system['id'] == SOLITAIRE else 60}%"


def speed(system):
    targets = (2000, 300) if system["id"] == SOLITAIRE else (200, 30)
    for player, target in zip(("random", "table"), targets):
        one, two = (min((simulate(system, 2 * target, "--ai", player, "--jobs", jobs)
                         for _ in range(3)), key=lambda result: result["seconds"]) for jobs in (1, 2))
        yield True, f"{player}: {one['games'] / one['seconds']:.0f} games a second (target {target}), " \
                    f"{one['actions'] / one['games']:.0f} commands a game; " \
                    f"two threads {one['seconds'] / two['seconds']:.2f} times (target 1.8)"


def start_and_quit(system, journal):
    began = time.perf_counter()
    subprocess.run([SALIENT, "play", system["id"], "--seed", "1", "--save", journal], input=b"quit\n",
                   stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def peak_memory(system, journal):
    """Read from a running game, as a child's own high-water mark starts at its parent's."""
    with subprocess.Popen([SALIENT, "play", system["id"], "--seed", "1", "--save", journal],
                          stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        time.sleep(0.5)
        with open(f"/proc/{process.pid}/status", encoding="ascii") as status:
            peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
        process.communicate(b"quit\n")
    return peak / 1024


def latency(system):
    with tempfile.TemporaryDirectory() as folder:
        start = statistics.median(start_and_quit(system, f"{folder}/{i}") for i in range(21))
        yield True, f"start and quit: {1000 * start:.0f} ms (target 20), " \
                    f"{peak_memory(system, f'{folder}/peak'):.1f} MiB (target 14)"
        times, chance = [], random.Random(1)
        with Game("play", system["id"], "--seed", 1, "--save", f"{folder}/game") as game:
            while not game.over and len(times) < 400:
                line, began = game.pick(chance), time.perf_counter()
                game.do(line)
                times.append(1000 * (time.perf_counter() - began))
        yield True, f"a command, with the computer's reply: median {statistics.median(times):.0f} ms, " \
                    f"worst of {len(times)} {max(times):.0f} ms (target 50)"


def main(measure, wanted):
    good = True
    for system in salient("list")["systems"]:
        for passed, text in measure(system) if not wanted or system["id"] in wanted else ():
            print(f"{system['id']}: {text}{'' if passed else '  FAILED'}", flush=True)
            good &= passed
    return 0 if good else 1


if __name__ == "__main__":
    MEASURES = {each.__name__: each for each in (games, balance, strength, speed, latency)}
    sys.exit(main(MEASURES[sys.argv[1]], sys.argv[2:]))
