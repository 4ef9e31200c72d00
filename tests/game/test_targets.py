"""`targets` lists what can be attacked, and `odds` says who wins and who loses what."""
import json
import re
import unittest

from e2e import Game, TestCase, salient

SYSTEMS = ("despair", "verdun", "flanders", "dba", "battles")


def look(game, line):
    before = game.position
    game.do(line)
    assert game.position == before, f"{line!r} changed the game"
    return game.reply["events"][-1]


def targets(game, words=""):
    return look(game, f"targets {words}").get("data", {}).get("targets", [])


def play_until(game, wanted):
    """Plays on until some target's line is wanted, and gives that target."""
    for _ in range(80):
        for target in targets(game, "all") if game.prompt["kind"] == "command" else []:
            if wanted(target):
                return target
        game.do("auto")
    raise AssertionError("no such attack was ever open")


def verb(*names):
    return lambda target: target["line"].split()[0] in names


def chance(odds, words):
    return sum(bar["p"] for bar in odds["chart"][0]["bars"] if re.search(words, bar["label"]))


def outcome(odds, **wanted):
    return sum(each["p"] for each in odds["outcomes"] if wanted.items() <= each["result"].items())


class Targets(TestCase):
    def test_each_system_lists_lines_that_can_be_typed_with_the_odds_of_a_named_enemy(self):
        for system in SYSTEMS:
            with self.subTest(system=system), Game("play", system, "--seed", 2) as game:
                play_until(game, lambda target: not target["line"].startswith("done"))
                listed = targets(game)
                self.assertLessEqual(len(listed), 10)
                for target in listed[:3]:
                    self.assertIn(target["target"], target["summary"])
                    odds = look(game, f"odds {target['line']}")
                    self.assertEqual(odds["text"].splitlines()[1], odds["data"]["summary"])
                    self.assertNotRegex(odds["text"], r"-0\.0|\(null\)|on average")
                    self.assertAlmostEqual(chance(odds["data"], ""), 1)
                game.do(listed[0]["line"])

    def test_a_step_with_no_attack_looks_to_the_next(self):
        with Game("play", "despair", "cambrai", "--seed", 1) as game:
            line = targets(game)[0]["line"]
            self.assertRegex(line, "^done; mass cambrai")
            game.do(line)
            self.assertTrue(game.heard("move"))

    def test_the_best_comes_first_and_a_name_narrows_the_list(self):
        with Game("play", "verdun", "--seed", 2) as game:
            play_until(game, verb("attack"))
            lines = [target["line"] for target in targets(game, "all")]
            best, worst = (look(game, f"odds {lines[i]}")["data"] for i in (0, -1))
            self.assertGreater(chance(best, "^[RD]:"), chance(worst, "^[RD]:"))
            self.assertEqual({each["line"].split()[1] for each in targets(game, "brabant")}, {"a3"})
            self.assertIn("nowhere", game.refused("targets nowhere"))

    def test_batteries_of_several_stacks_are_pooled_and_no_shell_is_wasted(self):
        with Game("play", "verdun", "--seed", 2) as game:
            game.do("done")
            lines = [each["line"] for each in targets(game, "d3")]
            self.assertEqual(lines[0], "fire heavy at d3 count 3")
            self.assertIn("fire heavy-1 at d3 count 2", lines)
            pooled, more = (look(game, f"odds fire heavy d3 count {n}")["data"] for n in (3, 4))
            self.assertEqual(pooled["summary"], more["summary"])

    def test_a_stack_that_none_can_join_is_still_weighed(self):
        with Game("play", "despair", "--side", "central", "--seed", 1) as game:
            game.do("done; deploy ypres; deploy verdun; done")
            self.assertEqual([each["line"] for each in targets(game, "ypres")], ["mass ypres 60"])

    def test_blocks_that_recon_missed_are_not_read_as_strength(self):
        with Game("play", "despair", "cambrai", "--seed", 3) as game:
            self.assertRegex(game.do("targets"), r"Cambrai .* 4 in 2 of 3 blocks")

    def test_the_list_that_despair_had_keeps_its_words(self):
        with Game("play", "despair", "cambrai", "--seed", 1) as game:
            for line in ("targets", "t", "tar", "targets allies", "targets cambrai"):
                game.do(line)
                self.assertEqual(game.reply["events"][0]["kind"], "list", line)
                self.assertIn("Cambrai", game.reply["events"][0]["text"])

    def test_a_screenful_has_nothing_hopeless_and_nothing_twice(self):
        with Game("play", "dba", "--seed", 2) as game:
            game.do("move m to mill; move c forward; done")
            every, shown = targets(game, "all"), targets(game)
            for rows, expected in ((every, True), (shown, False)):
                summaries = [row["summary"] for row in rows]
                self.assertEqual(any(each.startswith("0%") for each in summaries), expected)
                self.assertEqual(len(set(summaries)) < len(summaries), expected)

    def test_odds_that_count_on_others_say_so(self):
        with Game("play", "dba", "--seed", 2) as game:
            game.do("move m to mill; move c forward; done")
            self.assertRegex(look(game, "targets")["text"], r"fire c at q3 .*With M1,\s+M2\s+and\s+M3\.")
        with Game("play", "despair", "cambrai", "--seed", 1) as game:
            game.do("done")
            self.assertEqual(look(game, "targets")["text"].count("all 8 of your artillery"), 1)

    def test_a_defender_is_shown_his_answers_and_a_breakout_only_its_reach(self):
        with Game("play", "despair", "--seed", 2) as game:
            play_until(game, verb("defend"))
            told = look(game, "targets")
            self.assertEqual(len(game.reply["events"]), 1)
            self.assertRegex(told["text"], r"ways to meet.*\n +defend .* to hold ")
        with Game("play", "despair", "cambrai", "--seed", 3) as game:
            play_until(game, lambda target: target["line"].startswith("breakout"))
            names = {target["target"] for target in targets(game, "all")}
            rows = game.reply["events"][0]["text"].splitlines()[2:]
            self.assertEqual({row.strip().split("  ")[0] for row in rows}, names)

    def test_guns_are_listed_while_infantry_is_called(self):
        with Game("play", "flanders", "--seed", 1) as game:
            game.do("done")
            for _ in range(20):
                verbs = {line.split()[0] for line in game.prompt["choices"]}
                if "advance" in verbs and "barrage" not in verbs:
                    break
                game.do("auto")
            self.assertNotIn("barrage", verbs)
            game.do(next(filter(verb("barrage"), targets(game, "all")))["line"])

    def test_a_real_table_is_told_to_use_odds(self):
        for system in SYSTEMS[1:]:
            with self.subTest(system=system), Game("referee", system) as game:
                self.assertIn('"odds"', look(game, "targets")["text"])


class Odds(TestCase):
    def test_a_melee_says_whose_stand_suffers(self):
        odds = json.loads(salient("odds", "dba", "melee", "attacker=infantry", "defender=hmg",
                                  "--json").stdout)
        for party in ("attacker", "defender"):
            self.assertAlmostEqual(chance(odds, f"{party} is destroyed"),
                                   outcome(odds, loser=party, effect="destroyed"))
        self.assertGreater(chance(odds, "is destroyed"), 0)

    def test_a_chance_that_is_part_of_another_is_not_read_as_more(self):
        def summary(*words):
            return json.loads(salient("odds", "dba", *words, "--json").stdout)["summary"]

        self.assertEqual(summary("fire", "shooter=heavy-tank", "target=hmg"),
                         "72% to beat the target, including 25% to destroy it.")
        self.assertEqual(summary("melee", "attacker=heavy-tank", "defender=infantry"),
                         "72% to destroy the defender; 17% that the attacker is beaten.")

    def test_an_order_of_a_later_step_is_weighed_as_it_will_be_then(self):
        with Game("play", "despair", "cambrai", "--seed", 1) as game:
            game.do("done; mass cambrai")
            early = look(game, "odds attack cambrai artillery 4")["data"]
            game.do("done")
            self.assertEqual(early["chart"], look(game, "odds attack cambrai artillery 4")["data"]["chart"])

    def test_the_word_that_commits_has_the_odds_of_what_is_declared(self):
        with Game("play", "dba", "--seed", 2) as game:
            self.assertIn("no odds of its own", game.refused("odds done"))
            game.do("move m to mill; done")
            self.assertIn("zz", game.refused("odds fire m at zz"))
            declared = look(game, "odds")["text"]
            for line in ("odds done", "odds fire", "preview fire"):
                self.assertIn(declared, look(game, line)["text"])

    def test_a_defence_by_done_is_weighed_without_guns_and_always_listed(self):
        with Game("play", "despair", "--seed", 2) as game:
            while not game.prompt["label"].endswith("defend"):
                game.do("done" if game.prompt["label"].endswith("attacks") else "auto")
            self.assertEqual(look(game, "odds done")["text"], look(game, "odds defend 0")["text"])
            self.assertNotEqual(look(game, "odds done")["text"], look(game, "odds")["text"])
            self.assertIn("done", [each["line"] for each in targets(game)])

    def test_attacks_that_have_made_contact_are_weighed_before_the_move_ends(self):
        with Game("play", "dba", "--seed", 72) as game:
            game.do("move m to mill; done; fire; fire")
            self.assertIn("Say of what", game.refused("odds"))
            game.do("attack m w")
            self.assertRegex(look(game, "odds")["text"], r"^M\d \(heavy tank\) in melee with W")

    def test_a_loss_that_cannot_happen_leaves_the_sentence_whole(self):
        with Game("play", "dba", "--seed", 72) as game:
            game.do("move m to mill; move c forward; done; fire m at w11")
            self.assertRegex(game.do("orders"), r"\(wire\): \+\d v \+2, \d+% to clear\.")
            found = play_until(game, lambda each: re.search(r"fights[;,] [A-M] \(", each["summary"]))
            self.assertIn("fights; ", found["summary"])

    def test_a_siege_round_is_weighed_on_every_stand_in_its_square(self):
        with Game("play", "dba", "tigris", "--seed", 1) as game:
            plot = play_until(game, verb("plot"))
            stands = plot["title"].split("shelling ")[1].split()
            odds = look(game, f"odds {plot['line']}")["data"]
            self.assertGreater(len(stands), 1)
            self.assertGreater(chance(odds, "destroyed"), outcome(odds, effect="destroyed"))
            self.assertAlmostEqual(chance(odds, ""), 1)
            self.assertIn("Nobody is in that square", game.refused("odds plot s1 at 1,29"))

    def test_an_assault_is_told_by_the_letters_of_its_chart(self):
        odds = json.loads(salient("odds", "verdun", "assault", "attack=8", "defence=4", "--json").stdout)
        self.assertGreater(chance(odds, "^A: the attackers lose a unit"), 0)
        self.assertAlmostEqual(chance(odds, "^A:"), outcome(odds, result="repulsed"))

    def test_the_dice_come_last_and_only_on_request(self):
        melee = ("odds", "battles", "close-combat", "attacker-morale=veteran", "attacker-stands=4",
                 "defender-morale=raw", "defender-stands=2")
        self.assertNotIn("attacker-score", salient(*melee).stdout)
        self.assertRegex(salient(*melee, "dice").stdout, r"(?s)^\d+% to beat.*attacker-score")
        self.assertNotIn("-0.0", salient("odds", "flanders", "deviation", "dice").stdout)

    def test_a_volley_of_one_stand_agrees_with_the_rule_for_a_shot(self):
        with Game("play", "battles", "--seed", 2) as game:
            target = play_until(game, lambda each: re.search("fires on .* 1 stand$", each["title"]))
            odds = look(game, f"odds dice {target['line']}")
            self.assertIn("to-hit", odds["text"])
            self.assertGreater(chance(odds["data"], "destroyed"), 0)
            self.assertAlmostEqual(chance(odds["data"], "destroyed"),
                                   outcome(odds["data"], effect="destroyed"))

    def test_shelling_alone_is_weighed_with_the_reply(self):
        with Game("play", "despair", "cambrai", "--seed", 1) as game:
            game.do("done; mass cambrai; done")
            odds = look(game, "odds fire cambrai 6")["data"]
            pool, own = (row["mean"] for row in odds["chart"])
            self.assertAlmostEqual(pool, odds["means"]["hits-on-defender"])
            self.assertGreater(own, 0)

    def test_a_barrage_hits_at_least_when_it_falls_true_and_misses_when_far_out(self):
        with Game("play", "flanders", "--seed", 1) as game:
            odds = look(game, "odds barrage heavy on 84th")["data"]
            self.assertGreaterEqual(chance(odds, "84th") + 1e-9, outcome(odds, across=0, along=0))
            far = sum(each["p"] for each in odds["outcomes"] if abs(each["result"]["along"]) > 2)
            self.assertGreater(chance(odds, "misses"), far)


if __name__ == "__main__":
    unittest.main()
