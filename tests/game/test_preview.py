"""`preview` says what an order would do, and does nothing."""
import random
import unittest

from e2e import Game, TestCase


def preview(game, line):
    before = game.position
    game.do(f"preview {line}")
    assert game.position == before, f"the preview of {line!r} changed the game"
    return game.reply["events"][-1]["data"]


def field(data, name):
    return next(each for each in data["fields"] if each["name"] == name)


def places(pieces):
    return sorted((each["id"], each.get("area"), each.get("centre")) for each in pieces)


class Preview(TestCase):
    def test_no_preview_changes_the_game_or_its_dice(self):
        for system in ("despair", "verdun", "flanders", "dba", "battles"):
            for mode in ("play", "referee"):
                with self.subTest(system=system, mode=mode), \
                        Game(mode, system, "--seed", 3) as plain, \
                        Game(mode, system, "--seed", 3) as curious:
                    chance = random.Random(1)
                    for _ in range(8):
                        line = plain.pick(chance)
                        if plain.prompt["kind"] == "command":
                            self.assertTrue(preview(curious, line)["accepted"], line)
                        self.assertEqual(curious.do(line), plain.do(line))
                    self.assertEqual(curious.position, plain.position)

    def test_a_move_that_gives_up_every_target_says_so(self):
        with Game("play", "dba", "--seed", 72) as game:
            self.assertNotIn("would have none", game.do("preview move m back"))
            game.do("move m to mill; done; fire; fire")
            self.assertIn("would have none", game.do("preview move m back"))
            self.assertNotIn("would have none", game.do("preview move m to mill"))

    def test_a_move_stops_where_its_preview_said_and_costs_what_it_said(self):
        with Game("play", "dba", "--seed", 1) as game:
            data = preview(game, "move a to 18,20")
            game.do("move a to 18,20")
            moved = [each for each in game.reply["view"]["pieces"] if each.get("group") == "a"]
            self.assertEqual(places(data["stops"]), places(moved))
            self.assertEqual([cost["from"] - cost["to"] for cost in data["costs"]], [1])
            self.assertEqual({mark["style"] for mark in data["marks"]}, {"route", "attack"})
            self.assertTrue(all(each.get("acted") for each in moved))

    def test_a_move_says_who_could_then_fire_on_whom(self):
        with Game("play", "dba", "--seed", 2) as game:
            self.assertNotIn("could fire", " ".join(preview(game, "move d east")["events"]))
            told = " ".join(preview(game, "move c forward")["events"])
            self.assertRegex(told, r"it could fire on Q\d.*R1.* could fire on it.*% to destroy C\d")

    def test_an_observer_who_would_see_nothing_is_warned_of(self):
        with Game("play", "dba", "--seed", 2) as game:
            game.do("move g3 back 2")
            self.assertIn("no enemy troops", preview(game, "observe g3")["warning"])
        with Game("play", "dba", "--seed", 2) as game:
            game.do("move g3 forward")
            self.assertRegex(preview(game, "observe g3")["events"][-1], "directed at .*F1")

    def test_an_assault_comes_from_the_hexes_of_those_who_make_it(self):
        with Game("play", "verdun", "--seed", 1) as game:
            while not any(line.startswith("attack") for line in game.prompt["choices"]):
                game.do("done" if "done" in game.prompt["choices"] else "auto")
            self.assertCountEqual(preview(game, "attack a3")["from"], ["a2", "b2"])
            self.assertEqual(preview(game, "attack a3 with b2")["from"], ["b2"])

    def test_a_barrage_on_your_own_troops_is_warned_of(self):
        with Game("play", "flanders", "--seed", 1) as game:
            self.assertIn("51st Division", preview(game, "barrage g51 on 51st")["warning"])
            self.assertNotIn("warning", preview(game, "barrage g51 on 18,40"))
            self.assertEqual(preview(game, "orders g51")["orders"][0]["verb"], "barrage")

    def test_a_move_that_opens_the_line_and_gas_that_may_drift_back_are_warned_of(self):
        with Game("play", "verdun", "--seed", 1) as game:
            self.assertIn("A2", preview(game, "move a2 a1 all")["warning"])
            self.assertNotIn("warning", preview(game, "move a2 a1 count 1"))
            game.do("done")
            gas = next(line for line in game.prompt["choices"] if line.endswith("d3 phosgene"))
            self.assertIn("D2", preview(game, gas)["warning"])

    def test_an_advance_that_empties_a_fort_is_warned_of(self):
        with Game("play", "verdun", "five-days", "--seed", 1) as game:
            for unit, place in (("iii-1", "f7"), ("iii-2", "g7"), ("iii-3", "g7"), ("iii-4", "g7"),
                                ("75mm-1", "g8"), ("37th-2", "e8")):
                game.do(f"set unit.{unit}.hex {place}")
            game.do("standing decimation never; done; done")
            game.do("attack g8")
            if "lose iii-2" in game.prompt["choices"]:
                game.do("lose iii-2")
            self.assertIn("Douaumont", preview(game, "advance with f7")["warning"])
            safe = preview(game, "advance with g7")
            self.assertEqual((safe.get("warning"), safe["from"]), (None, ["g7"]))

    def test_ending_a_step_early_names_what_would_be_wasted(self):
        with Game("play", "verdun", "five-days", "--seed", 1) as game:
            game.do("done")
            self.assertRegex(preview(game, "done")["warning"], r"could fire on .*B3")
        with Game("play", "battles", "arnhem", "--seed", 1) as game:
            game.do("activate 1st; done; seize; done; move 1st bridge; done")
            while "continue" not in game.prompt["choices"]:
                game.do("done")
            self.assertEqual(preview(game, "done")["warning"], "1st Para would halt on the march.")
            while not any(line.startswith("fire") for line in game.prompt["choices"]):
                game.do("done" if "done" in game.prompt["choices"] else "seize")
            firer = next(move["piece"] for move in game.prompt["moves"] if move["verb"] == "fire")
            self.assertRegex(preview(game, "done")["warning"],
                             f"^{game.prompt['titles'][firer]}.* could still fire")

    def test_a_refusal_is_foretold_in_its_own_words(self):
        with Game("play", "despair", "cambrai", "--seed", 1) as game:
            data = preview(game, "recon lens 9")
            self.assertFalse(data["accepted"])
            self.assertEqual(data["refusal"], game.refused("recon lens 9"))

    def test_a_form_gives_the_legal_amounts_and_the_usual_one(self):
        with Game("play", "despair", "cambrai", "--seed", 1) as game:
            game.do("done")
            amount = field(preview(game, "move arras cambrai"), "cv")
            self.assertEqual((amount["min"], amount["max"]), (1, 16))
            game.refused("move arras cambrai 17")
            game.do("move arras cambrai")
            self.assertTrue(game.heard("move", cv=amount["usual"]))

    def test_the_likely_attack_has_the_guns_and_its_odds_are_charted(self):
        with Game("play", "despair", "cambrai", "--seed", 1) as game:
            game.do("done; mass cambrai; done")
            self.assertIn("warning", preview(game, "done"))
            data = preview(game, "attack cambrai")
            self.assertEqual(data["likely"]["artillery"], ["8"])
            spreads = [row["bars"] for row in data["odds"]["chart"] if "mean" in row]
            self.assertEqual([round(sum(bar["p"] for bar in bars), 6) for bars in spreads], [1, 1])

    def test_a_rout_counts_as_an_assault_when_the_step_is_ended(self):
        routs = 0
        for seed in range(1, 7):
            with self.subTest(seed=seed), Game("play", "verdun", "--seed", seed) as game:
                game.do("done; done")
                assaults = game.prompt["label"]
                self.assertTrue(preview(game, "done").get("warning"))
                game.do("attack c3")
                while game.prompt["label"] != assaults and "Germans" in game.prompt["label"]:
                    game.do(game.prompt["choices"][0])
                routs += any(line.startswith("move") for line in game.prompt["choices"])
                self.assertFalse(preview(game, "done").get("warning"))
        self.assertGreater(routs, 0)

    def test_a_declared_order_is_in_the_view_with_the_way_to_withdraw_it(self):
        for start, order in ((("despair", "cambrai"), "recon lens"),
                             (("flanders",), "advance 51st on 12,20"),
                             (("verdun",), "done; fire heavy d3"),
                             (("battles",), "plan on 20,20 turn 2")):
            with self.subTest(order), Game("play", *start, "--seed", 1) as game:
                before = game.reply["view"].get("orders", [])
                game.do(order)
                new, = [each for each in game.reply["view"]["orders"] if each not in before]
                game.do(new["withdraw"])
                self.assertEqual(game.reply["view"].get("orders", []), before)

    def test_the_word_gives_way_to_a_bot_that_has_taken_its_name(self):
        bot = self.folder / "old.xml"
        bot.write_text('<bot id="old"><command name="preview"><say>Mine.</say></command></bot>')
        with Game("bot", bot) as game:
            self.assertIn("Mine.", game.do("preview"))
            game.do("preview: preview")
            self.assertTrue(game.heard("preview"))


if __name__ == "__main__":
    unittest.main()
