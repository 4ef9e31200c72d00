"""The long runs behind `make soak`, `make bench` and `make figures`.

doc/figures.md says what to measure. A table that stands between `<!-- measure SECTION -->` and
`<!-- end -->` has a row for each trial: its left-hand cells give the trial, and the rest are filled
in here. A system's name may follow SECTION, in place of a column.

The exit status is 1 if an aim is missed or a game does not finish. Unless the page is being written,
SALIENT_SOAK_GAMES scales the number of games, as a percentage, and SALIENT_ROLLOUTS sets the search's
budget.
"""
import argparse
import json
import os
import random
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from e2e import SALIENT, SOURCE, Game
from shared import front

SOLITAIRE = "despair"
SOAK_GAMES = 10000

# The first release's doctrines, frozen, with "first-" before each id.
RELEASED = SOURCE / "tests/ai/released"
FIRST_DOCTRINES = {"despair": ("blocks", "pool"), "verdun": ("knobelsdorf", "petain"),
                   "flanders": ("assault", "defence"), "dba": ("assault", "defence"),
                   "battles": ("thrust", "block")}

MARKED_TABLE = re.compile(r"<!-- measure (\w+) ?(\S*) -->\n\n(.*?)\n\n<!-- end -->", re.S)

# The aims that every system shares. doc/figures.md gives them in words.
BALANCE_AIMS = {
    "even": lambda won, drawn, lost: (drawn < (won + drawn + lost) / 3
                                      and 0.3 <= won / (won + lost) <= 0.7),
    "wins": lambda won, drawn, lost: won >= 0.9 * (won + drawn + lost),
    "loses": lambda won, drawn, lost: lost >= 0.9 * (won + drawn + lost),
}
LEAST_GAIN, MOST_START_MS, MOST_MIB, MOST_COMMAND_MS = 1.8, 20, 14, 50
MOST_QUESTIONS = 3.5
LEAST_FELT_SECONDS, MOST_THINKING_SECONDS = 0.2, 3
LEAST_SAVING = 2  # the first release's instructions a command, over today's
MOST_GAP = 0.05  # between the chance foretold and the rate of wins
MOST_TRICK_GAIN = 0.05
MOST_1917, MOST_AMIENS, MOST_CALAIS, MOST_POCKETS = 1 / 3, 0.15, 0.05, 1 / 3


def salient(*args):
    done = subprocess.run([SALIENT, *map(str, args), "--json"], stdout=subprocess.PIPE, check=False)
    if not done.stdout:
        sys.exit(f"salient {' '.join(map(str, args))} exited {done.returncode} with no figures")
    return json.loads(done.stdout)


def simulate(system, games, *args):
    return salient("simulate", system["id"], *args, "--games", max(round(games), 1))


def seatings(system):
    """The values of --side that make different games."""
    return system["sides"] if system["id"] == SOLITAIRE else system["sides"][:1]


def number(cell):
    return float(cell.replace(",", "").rstrip("%"))


def missed(**aims):
    """The names of the aims that were not met."""
    return [name for name, met in aims.items() if not met]


# ---- Each section takes a row, and returns its new cells and the aims that it missed.


def balance_games(system, row):
    """The games that the row's side won, drew and lost, and the whole result."""
    side = row["Side"]
    (other,) = set(system["sides"]) - {side}
    switches = [word for name in row.get("Options off", "").split()
                for word in ("--option", f"{name}=no")]
    result = simulate(system, number(row["Games"]), row["Scenario"], "--side", side, "--seed", 1,
                      "--ai", f"{side}={row.get('Player', 'table')}",
                      "--ai", f"{other}={row.get('Opponent', 'table')}",
                      "--level", row.get("Level", "normal"), *switches)
    return (result["wins"][side], result["draws"], result["wins"][other]), result


def trick_gain(system, row, counts):
    """How much more of its games a trick wins than `table` does in its place. A draw is half a win."""
    (won, drawn, _), _ = balance_games(system, {**row, "Player": "table"})
    return (counts[0] - won + (counts[1] - drawn) / 2) / sum(counts)


def balance(system, row):
    counts, result = balance_games(system, row)
    cells = {name: f"{count / result['games']:.1%}"
             for name, count in zip(("Won", "Drawn", "Lost"), counts)}
    aim = row.get("Aim")
    met = trick_gain(system, row, counts) <= MOST_TRICK_GAIN if aim == "no gain" else (
        not aim or BALANCE_AIMS[aim](*counts))
    return cells, missed(balance=met, finishing=result["unfinished"] == 0)


def habits(system, row):
    """The hunt picks the luckiest of its finalists, so its best is played again on other seeds."""
    side = row["Side"]
    found = salient("exploit", system["id"], "--side", side, "--games", round(number(row["Games"])),
                    "--seed", 2)
    again = {"Scenario": system["scenarios"][0]["id"], "Side": side, "Games": row["Replayed"]}
    with tempfile.NamedTemporaryFile("w", suffix=".xml", encoding="utf-8") as habit:
        habit.write(found["habits"][0]["doctrine"])
        habit.flush()
        counts, result = balance_games(system, {**again, "Player": habit.name})
    gain = trick_gain(system, again, counts)
    cells = {"Habits tried": f"{found['tried']:,}", "Possible": f"{found['possible']:,}",
             "Gain": f"{100 * gain:+.1f}"}
    return cells, missed(gain=gain <= MOST_TRICK_GAIN, finishing=result["unfinished"] == 0)


def desk(system, row):
    proxy = Path(SALIENT).parent / "tests" / "shared" / "test_proxy"
    score = json.loads(subprocess.run([proxy, system["id"], row["Scenario"], row["Side"],
                                       str(round(number(row["Games"])))],
                                      stdout=subprocess.PIPE, check=True).stdout)
    counts = score["won"], score["drawn"], score["lost"]
    questions = score["questions"] / score["formations"]
    cells = {name: f"{count / sum(counts):.1%}"
             for name, count in zip(("Won", "Drawn", "Lost"), counts)}
    return ({**cells, "Questions": f"{questions:.1f}"},
            missed(wins=BALANCE_AIMS["wins"](*counts), questions=questions <= MOST_QUESTIONS))


def judge_rhythm(totals, games):
    ground, pockets = totals["ground"], totals["pockets"] / games
    amiens, calais = (totals["central"][town] / games for town in ("amiens", "calais"))
    cells = {f"Turn {turn}": f"{ground[turn] / games:+.1f}" for turn in "789"}
    cells.update(Amiens=f"{amiens:.1%}", Calais=f"{calais:.1%}", Pockets=f"{pockets:.1%}")
    return cells, missed(ground=0 < ground["9"] and ground["7"] <= MOST_1917 * ground["9"],
                         Amiens=amiens < MOST_AMIENS, Calais=calais < MOST_CALAIS,
                         pockets=pockets < MOST_POCKETS)


def rhythm(system, row):
    program = Path(SALIENT).parent / "tests" / "systems" / system["id"] / "rhythm"
    games = round(number(row["Games"]))
    done = subprocess.run([program, row["Scenario"], row["Side"], str(games)],
                          stdout=subprocess.PIPE, check=True)
    return judge_rhythm(json.loads(done.stdout), games)


def wilson(won, decided, z=1.96):
    """The ends of the 95% interval of a share."""
    middle = (won + z * z / 2) / (decided + z * z)
    reach = z * (won * (decided - won) / max(decided, 1) + z * z / 4) ** 0.5 / (decided + z * z)
    return max(middle - reach, 0), middle + reach


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def first_doctrine(system, seating, side):
    """The doctrine that the first release gave this side in the main scenario."""
    place = side != seating if system["id"] == SOLITAIRE else system["sides"].index(side)
    return "first-" + FIRST_DOCTRINES[system["id"]][place]


def duel(system, games, seating, side, player):
    (other,) = set(system["sides"]) - {side}
    return simulate(system, games, "--side", seating, "--seed", 1, "--tables", RELEASED,
                    "--ai", f"{side}={player}",
                    "--ai", f"{other}={first_doctrine(system, seating, other)}")


def strength(system, row):
    """Each seed is played with the search on each side, so that a lopsided scenario cancels out."""
    seats = [(seating, side) for seating in seatings(system) for side in system["sides"]]
    began = cpu_seconds()
    player = "search" if row["Rollouts"] == "default" else f"search:{row['Rollouts']}"
    results = [duel(system, number(row["Games"]) / len(seats), *seat, player) for seat in seats]
    played = sum(result["games"] for result in results)
    won = sum(result["wins"][side] for result, (_, side) in zip(results, seats))
    decided = sum(sum(result["wins"].values()) for result in results)
    share, (low, high) = won / max(decided, 1), wilson(won, decided)
    cells = {"Games": f"{played:,}", "Decided": f"{decided:,}", "Won": f"{won:,}",
             "Share": f"{share:.0%}", "Low": f"{low:.0%}", "High": f"{high:.0%}",
             "CPU seconds a game": f"{(cpu_seconds() - began) / played:.1f}"}
    return cells, missed(share=100 * won >= number(row["Aim"]) * max(decided, 1),
                         finishing=not any(result["unfinished"] for result in results))


def hints(system, row):
    """The first hint is the search's plan, and `auto` is the side's doctrine. Both meet the same seeds."""
    def won(player):
        results = {side: simulate(system, number(row["Games"]) / len(system["sides"]), "--side", side,
                                  "--seed", 1, "--ai", f"{side}={player}") for side in system["sides"]}
        return (sum(result["wins"][side] for side, result in results.items()),
                sum(result["games"] for result in results.values()),
                sum(result["unfinished"] for result in results.values()))

    hinted, games, unfinished = won("search" if row["Rollouts"] == "default" else f"search:{row['Rollouts']}")
    unaided, _, _ = won("table")
    low, high = wilson(hinted, games)
    cells = {"Games": f"{games:,}", "By `hint`": f"{hinted / games:.0%}", "Low": f"{low:.0%}",
             "High": f"{high:.0%}", "By `auto`": f"{unaided / games:.0%}"}
    return cells, missed(gain=hinted > unaided, finishing=not unfinished)


def estimate(system, row):
    """The aim is the log loss of the formula that the system had before its estimate was trained."""
    result = salient("train", system["id"], "--measure", "--seed", 1,
                     "--games", max(round(number(row["Games"])), 40))
    loss, gap = result["in-use"]["log-loss"], result["in-use"]["worst-gap"]
    cells = {"Log loss": f"{loss:.3f}", "Worst gap": "none" if gap is None else f"{100 * gap:.1f}"}
    return cells, missed(loss=loss < number(row["Aim"]), gap=gap is not None and gap <= MOST_GAP,
                         fitted="notice" not in result)


def speed(system, row):
    def fastest(jobs):
        return min((simulate(system, number(row["Games"]), "--ai", row["Players"], "--seed", 1,
                             "--jobs", jobs) for _ in range(3)), key=lambda run: run["seconds"])

    one, two = fastest(1), fastest(2)
    rate, gain = one["games"] / one["seconds"], one["seconds"] / two["seconds"]
    cells = {"Commands a game": f"{one['actions'] / one['games']:.0f}",
             "Games a second": f"{rate:,.0f}", "Gain": f"{gain:.2f}"}
    return cells, missed(rate=rate >= number(row["Aim"]), gain=gain >= LEAST_GAIN,
                         finishing=one["unfinished"] == 0)


def instructions(system, games):
    """What a whole run of the first release's doctrines takes: instructions, and commands."""
    seating = system["sides"][0]
    players = [word for side in system["sides"]
               for word in ("--ai", f"{side}={first_doctrine(system, seating, side)}")]
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as counts:
        done = subprocess.run(["valgrind", "--tool=cachegrind", "--cache-sim=no",
                               f"--cachegrind-out-file={counts.name}", SALIENT, "simulate",
                               system["id"], "--side", seating, "--tables", RELEASED, *players,
                               "--seed", "1", "--jobs", "1", "--games", str(games), "--json"],
                              capture_output=True, check=True)
        return (int(re.search(r"^summary: (\d+)", counts.read(), re.M)[1]),
                json.loads(done.stdout)["actions"])


def judge_effort(row, first, whole):
    """The first game is taken away, and with it the cost of starting."""
    each = (whole[0] - first[0]) / (whole[1] - first[1])
    saving = number(row["First release"]) / each
    return ({"Instructions a command": f"{round(each, -2):,.0f}", "Saving": f"{saving:.2f}"},
            missed(saving=saving >= LEAST_SAVING))


def effort(system, row):
    if not shutil.which("valgrind"):
        return {}, ["valgrind is not installed"]
    return judge_effort(row, instructions(system, 1),
                        instructions(system, max(round(number(row["Games"])), 2)))


def seconds_a_game(system, battalions, games):
    with tempfile.NamedTemporaryFile("w", suffix=".xml", encoding="utf-8") as file:
        file.write(front.scenario(battalions))
        file.flush()
        runs = [simulate(system, games, file.name, "--seed", 1, "--jobs", 1) for _ in range(3)]
    return min(run["seconds"] / run["games"] for run in runs), runs[0]["unfinished"]


def scaling(system, row):
    """The small battle is played the more often, so that both runs are long enough to time."""
    few, many, games = (int(number(row[name])) for name in ("Few", "Many", "Games"))
    small, small_faults = seconds_a_game(system, few, games * many / few)
    large, large_faults = seconds_a_game(system, many, games)
    cells = {"Few (ms)": f"{1000 * small:.2f}", "Many (ms)": f"{1000 * large:.1f}",
             "Times": f"{large / small:.1f}"}
    return cells, missed(times=large <= number(row["Aim"]) * small,
                         finishing=small_faults + large_faults == 0)


def start_and_quit(system, journal):
    began = time.perf_counter()
    subprocess.run([SALIENT, "play", system["id"], "--seed", "1", "--save", journal], input=b"quit\n",
                   stdout=subprocess.DEVNULL, check=True)
    return 1000 * (time.perf_counter() - began)


def peak_memory(system, journal):
    """Read from a running game, as a child's own high-water mark starts at its parent's."""
    with subprocess.Popen([SALIENT, "play", system["id"], "--seed", "1", "--save", journal],
                          stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        time.sleep(0.5)
        with open(f"/proc/{process.pid}/status", encoding="ascii") as status:
            peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM"))
        process.communicate(b"quit\n")
    return peak / 1024


def command_times(system, journal):
    times, chance = [], random.Random(1)
    with Game("play", system["id"], "--seed", 1, "--save", journal) as game:
        while not game.over and len(times) < 400:
            line, began = game.pick(chance), time.perf_counter()
            game.do(line)
            times.append(1000 * (time.perf_counter() - began))
    return times


def latency(system, _row):
    with tempfile.TemporaryDirectory() as folder:
        start = statistics.median(start_and_quit(system, f"{folder}/{i}") for i in range(21))
        memory = peak_memory(system, f"{folder}/peak")
        times = command_times(system, f"{folder}/game")
    cells = {"Start (ms)": f"{start:.1f}", "Memory (MiB)": f"{memory:.1f}",
             "Median command (ms)": f"{statistics.median(times):.0f}",
             "Slowest command (ms)": f"{max(times):.0f}"}
    return cells, missed(start=start <= MOST_START_MS, memory=memory <= MOST_MIB,
                         slowest=max(times) <= MOST_COMMAND_MS)


def thinking(system, _row):
    """A whole game from each side, in which the player only types `auto` and waits."""
    waits = []
    for side in system["sides"]:
        with tempfile.TemporaryDirectory() as folder, Game(
                "play", system["id"], "--side", side, "--seed", 1, "--ai", "search",
                "--save", f"{folder}/game") as game:
            while not game.over:
                began = time.perf_counter()
                game.do("auto")
                waits.append(time.perf_counter() - began)
    felt = [wait for wait in waits if wait >= LEAST_FELT_SECONDS] or waits
    cells = {"Waits": f"{len(felt)}", "Median (s)": f"{statistics.median(felt):.1f}",
             "Longest (s)": f"{max(felt):.1f}"}
    return cells, missed(longest=max(felt) <= MOST_THINKING_SECONDS)


SECTIONS = {section.__name__: section
            for section in (balance, habits, desk, rhythm, strength, thinking, hints, estimate, speed,
                            effort, scaling, latency)}


# ---- The page.


class Row:
    """One line of a marked table."""

    def __init__(self, section, system, line, headings, text):
        self.section, self.line = section, line
        self.cells = dict(zip(headings, split_cells(text), strict=True))
        self.system = system or self.plain()["System"]

    def plain(self):
        return {heading: cell.replace("`", "") for heading, cell in self.cells.items()}

    def text(self):
        return "|" + "|".join(f" {cell} " if cell else " " for cell in self.cells.values()) + "|"


def split_cells(line):
    return [cell.strip() for cell in line.strip()[1:-1].split("|")]


def rows_of(page):
    for table in MARKED_TABLE.finditer(page):
        headings, _rule, *lines = table[3].split("\n")
        first = page.count("\n", 0, table.start(3)) + 2
        for line, text in enumerate(lines, first):
            yield Row(table[1], table[2], line, split_cells(headings), text)


def scale():
    return int(os.environ.get("SALIENT_SOAK_GAMES", 100)) / 100


def obey_environment(row):
    if "Games" in row.cells:
        row.cells["Games"] = str(max(round(number(row.cells["Games"]) * scale()), 1))
    if "Rollouts" in row.cells:
        row.cells["Rollouts"] = os.environ.get("SALIENT_ROLLOUTS", row.cells["Rollouts"])


def measure(system, row):
    """Fills in the row and prints it. Returns whether it met its aims."""
    cells, misses = SECTIONS[row.section](system, row.plain())
    row.cells.update(cells)
    if "Result" in row.cells:
        passed = "met" if row.cells.get("Aim") != "" else ""
        row.cells["Result"] = f"missed: {', '.join(misses)}" if misses else passed
    shown = "; ".join(f"{heading} {cell}" for heading, cell in row.plain().items()
                      if cell and heading not in ("System", "Result"))
    verdict = f"  MISSED: {', '.join(misses)}" if misses else ""
    print(f"{row.section} of {row.system}: {shown}{verdict}", flush=True)
    return not misses


def applies(section, system):
    return system == {"rhythm": SOLITAIRE, "scaling": "battles"}.get(section, system)


def measure_page(path, sections, systems, write):
    """The page is saved after each row, so that an interrupted run keeps what it has measured."""
    page = path.read_text(encoding="utf-8")
    lines, rows, good = page.split("\n"), list(rows_of(page)), True
    for section in sections:
        for system in systems:
            own = [row for row in rows if (row.section, row.system) == (section, system["id"])]
            if not own and applies(section, system["id"]):
                print(f"{section} of {system['id']}: {path} has no row for it  MISSED")
                good = False
            for row in own:
                if not write:
                    obey_environment(row)
                good &= measure(system, row)
                if write:
                    lines[row.line] = row.text()
                    path.write_text("\n".join(lines), encoding="utf-8")
    return good


def random_games(systems):
    good = True
    for system in systems:
        for scenario in system["scenarios"]:
            for side in seatings(system):
                result = simulate(system, SOAK_GAMES * scale() / len(seatings(system)), scenario["id"],
                                  "--side", side, "--ai", "random", "--keep", "failed-games")
                print(f"{system['id']} {scenario['id']} as {side}: {result['games']} random games, "
                      f"{result['unfinished']} unfinished, faults {result['faults']}", flush=True)
                good &= result["unfinished"] == 0
    return good


def main():
    known = {system["id"]: system for system in salient("list")["systems"]}
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sections", nargs="*", choices=[*SECTIONS, "games"],
                        help="by default, all but `games`, which is bulk random play")
    parser.add_argument("--systems", nargs="*", choices=list(known), help="by default, all")
    parser.add_argument("--page", type=Path, default=SOURCE / "doc" / "figures.md")
    parser.add_argument("--write", action="store_true", help="put the figures in the page")
    options = parser.parse_args()
    sections = options.sections or list(SECTIONS)
    systems = [known[name] for name in options.systems or known]

    good = measure_page(options.page, [name for name in sections if name in SECTIONS], systems,
                        options.write)
    if "games" in sections:
        good &= random_games(systems)
    return 0 if good else 1


if __name__ == "__main__":
    sys.exit(main())
