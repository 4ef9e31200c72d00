"""The long trials of saved games: 200 kills, long games resumed often, and very long journals."""
import json
import os
import subprocess
import unittest

import e2e
from game.test_monkey import monkey
from game.test_saves import MIB, kill_once
from game.test_systems import VALIDATOR, check_game, games

KILLS = 200


def measured(*args):
    """The CPU seconds and the most MiB of memory that a command takes, and its exit status."""
    with subprocess.Popen([e2e.SALIENT, *map(str, args)], stdin=subprocess.DEVNULL,
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, process.returncode


class Soak(e2e.TestCase):
    def test_kills_lose_no_line_that_was_answered(self):
        answered = sum(kill_once(self, seed) for seed in range(KILLS))
        print(f"\n{KILLS} kills, after {answered} answered lines in all: none lost")

    def test_long_games_resume_anywhere(self):
        for start in games():
            with self.subTest(start=start):
                for transcript in check_game(self, start, 2, 1000, resumes=20):
                    VALIDATOR.validate(transcript)

    def test_any_mix_of_words_leaves_a_sound_record(self):
        for start in games():
            for seed in range(2, 7):
                with self.subTest(start=start, seed=seed):
                    monkey(self, start, seed, 400)

    def test_a_journal_costs_in_proportion_to_its_length(self):
        """A whole game's entries are repeated, each time from its first position."""
        journal = self.folder / "game.jsonl"
        e2e.Game("play", "flanders", "--side", "none", "--seed", 1, "--save", journal).close()
        header, *records = journal.read_text(encoding="utf-8").splitlines(keepends=True)
        costs = {}
        for times in (1, 10, 100):
            with open(journal, "w", encoding="utf-8") as out:
                out.write(header)
                for _ in range(times):
                    out.writelines(records)
            seconds, memory, status = measured("resume", journal, "--frontend", "jsonl")
            costs[times] = memory
            self.assertEqual(status, 0)
            print(f"\n{times} times: {journal.stat().st_size / MIB:.1f} MiB, "
                  f"{times * len(records) // 2} entries, {seconds:.2f} s, {memory:.0f} MiB", end="")
        self.assertLess(costs[100], 11 * costs[10])

    def test_a_file_past_a_limit_is_refused_within_the_memory_allowed(self):
        path = self.folder / "hostile.json"
        start = json.dumps({"format": "salient-transcript", "entries": []})[:-2]
        for name, unit, size in [("too long", "0,", 200), ("numbers", "0,", 31),
                                 ("objects", "{},", 31), ("objects, just allowed", "{},", 2.8),
                                 ("strings, just allowed", '"",', 14), ("too deep", "[", 31)]:
            with open(path, "w", encoding="ascii") as out:
                out.write(start)
                for _ in range(round(size * 10)):
                    out.write(unit * (MIB // 10 // len(unit)))
                out.write("0]}")
            seconds, memory, status = measured("replay", path)
            print(f"\n{name}: {seconds:.2f} s, {memory:.0f} MiB", end="")
            self.assertEqual(status, 1)
            self.assertLess(memory, 512)


if __name__ == "__main__":
    unittest.main()
