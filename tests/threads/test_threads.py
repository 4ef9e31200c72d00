"""Gives the threads work to share. `make threads` runs this under ThreadSanitizer."""
import json
import unittest

from e2e import Game, TestCase, salient

SYSTEMS = json.loads(salient("list", "--json").stdout)["systems"]


class Threads(TestCase):
    def test_a_simulation_gives_the_same_on_three_threads_as_on_one(self):
        for system in SYSTEMS:
            with self.subTest(system["id"]):
                one, three = (json.loads(salient("simulate", system["id"], "--games", 3, "--seed", 1,
                                                 "--jobs", jobs, "--json").stdout) for jobs in (1, 3))
                for member in ("actions", "lengths", "uses"):
                    self.assertEqual(one[member], three[member])

    def test_a_search_gives_the_same_however_its_threads_fall(self):
        def first_move(system):
            with Game("play", system["id"], "--seed", 1, "--ai", f"{system['sides'][0]}=search:40") as game:
                game.do("auto")
                return game.position

        for system in SYSTEMS:
            with self.subTest(system["id"]):
                self.assertEqual(first_move(system), first_move(system))


if __name__ == "__main__":
    unittest.main()
