"""The briefing, the map that fits a screen, and the steps that a person is spared."""
import os
import re
import unittest

import pexpect
from e2e import PATIENCE, SALIENT, Game, TestCase, salient, story

SYSTEMS = ("despair", "verdun", "flanders", "dba", "battles")
BATTLES = ("battles", "own-table", "--seed", "8")
FLANDERS = ("flanders", "club", "--seed", "2")
SKIRMISH = ("add british Dorsets 3 infantry; add german Kerutt 6 infantry veteran",
            "add german Lehr 3 tanks", "done; done; seize; spot kerutt; spot lehr; done")


def brief(game):
    """Its paragraphs, by topic."""
    before = game.position
    text = game.do("brief")
    assert game.position == before, "the briefing changed the game"
    assert len(text.splitlines()) <= 22, text
    return {each["topic"]: each["text"] for each in game.reply["events"][-1]["data"]["paragraphs"]}


def holders(game):
    return {each["name"]: each.get("held") for each in game.reply["view"]["areas"] if "hex" in each}


class Word(TestCase):
    def test_every_system_is_briefed_in_both_modes_and_no_die_is_used(self):
        for system in SYSTEMS:
            for mode in ("play", "referee"):
                with self.subTest(system=system, mode=mode), \
                        Game(mode, system, "--seed", 3) as plain, \
                        Game(mode, system, "--seed", 3) as curious:
                    for line in plain.wander(12):
                        self.assertIn("standing", brief(curious))
                        curious.do(line)
                    self.assertEqual(curious.position, plain.position)

    def test_it_tells_the_enemys_assaults_and_both_sides_losses(self):
        with Game("play", "verdun", "--side", "french", "--seed", 3) as game:
            events = list(game.reply["events"])
            while not game.prompt["label"].endswith("move"):
                events += game.send("auto")["events"]
            told = brief(game)
            first = next(each for each in events if each["kind"] == "attack")["values"]["hex"]
            lost = {each["side"]: each["value"] for each in game.reply["view"]["tracks"]
                    if each["name"] == "Lost"}
            self.assertIn(first.upper(), told["enemy"].partition("assaulted")[2])
            self.assertRegex(told["losses"], rf"^You lost {lost['french']} units?; ")
            self.assertIn(events[-1]["text"], game.do("brief detail"))

    def test_your_own_bombardment_is_not_told_as_the_enemys_fire(self):
        with Game("play", "dba", "--seed", 3) as game:
            self.assertTrue(game.heard("fire"))
            self.assertNotIn("enemy", brief(game))

    def test_it_names_ground_that_changed_hands_and_no_other(self):
        with Game("play", "despair", "--seed", 3) as game:
            named = []
            while not game.over and not named:
                before = holders(game)
                game.do("auto turn")
                ground, now = brief(game).get("ground", ""), holders(game)
                named = [name for name in now if re.search(rf"\b{name}\b", ground)]
            self.assertTrue(named)
            self.assertEqual([name for name in named if name not in game.do("brief detail")], [])
            self.assertTrue(any(now[name] != before[name] for name in named))

    def test_it_names_a_fortress_that_fell_and_was_razed(self):
        with Game("play", "despair", "--seed", 1) as game:
            game.do("set hex.toul.fortress 0")
            game.do("set hex.toul.holder central")
            self.assertEqual(brief(game)["ground"], "The Central Powers took Toul.")

    def test_it_names_no_enemy_that_is_still_hidden(self):
        with Game("play", "battles", "--side", "axis", "--seed", 3) as axis:
            enemies = {each["name"] for each in axis.reply["view"]["pieces"] if each.get("hidden")}
        with Game("play", "battles", "--seed", 3) as game:
            seen, withheld = story(game.reply), 0
            for _ in range(5):
                seen += game.do("auto turn")
                told = " ".join(brief(game).values())
                for name in (each for each in enemies if each not in seen):
                    self.assertNotIn(name, told)
                    withheld += 1
            self.assertGreater(withheld, 0)

    def test_it_tells_of_the_enemys_shelling(self):
        with Game("play", "flanders", "--seed", 7) as game:
            game.do("done")
            game.do("continue")
            self.assertRegex(brief(game)["enemy"], r"shelled \d+\w\w Division")
        with Game("play", "battles", "--side", "axis", "--seed", 3) as game:
            while "Shells of the Allies" not in game.do("auto"):
                self.assertFalse(game.over)
            self.assertIn("laid a barrage", brief(game)["enemy"])

    def test_no_loss_is_told_in_two_briefings(self):
        with Game("play", "flanders", "--seed", 7) as game:
            game.do("done")
            fallen = told = 0
            for _ in range(10):
                game.do("continue")
                found = re.search(r"Central Powers lost (\d+)", brief(game).get("losses", ""))
                told += int(found[1]) if found else 0
            roster = next(each for each in game.reply["view"]["lists"]
                          if each["id"] == "roster" and each["side"] == "central")
            for row in roster["rows"]:
                left, size = row[4].split("/")
                fallen += int(size) - int(left)
            self.assertGreater(fallen, 0)
            self.assertEqual(told, fallen)

    def test_an_order_is_overdue_only_after_a_call_at_which_it_could_have_been_obeyed(self):
        overdue = 0
        for seed in range(1, 9):
            with Game("play", "flanders", "--seed", seed) as game:
                game.do("done; advance cav; continue")
                self.assertNotIn("Cavalry", brief(game).get("waiting", ""))
                moved = "Cavalry Division advances" in game.do("continue")
                self.assertEqual("Cavalry" in brief(game).get("waiting", ""), not moved)
                overdue += not moved
        self.assertIn(overdue, range(1, 8))

    def test_the_weakest_objective_is_a_victory_hex_if_one_is_in_the_line(self):
        with Game("play", "despair", "--side", "central", "--seed", 1) as game:
            self.assertIn("is Cambrai, worth 3", brief(game)["danger"])

    def test_troops_that_fall_short_of_an_order_say_why(self):
        with Game("play", "despair", "--side", "central", "--seed", 1) as game:
            self.assertRegex(game.do("done; deploy laon"), "Laon is full.*cavalry")
            self.assertNotIn("full", game.do("deploy ypres 40; deploy verdun; done"))
            self.assertIn("24 short", game.do("mass nancy 30"))
            self.assertNotIn("short", game.do("mass ypres 58"))

    def test_nobody_falls_back_when_the_only_defender_is_lost(self):
        with Game("play", "verdun", "--seed", 3, "--ai", "table") as game:
            told = "".join(game.do("auto turn") for _ in range(4))
            self.assertIn("D: the defenders lose their only unit.", told)
            self.assertIn("D: the defenders lose their only unit.", game.do("history all"))
            game.do(f"export {self.folder}/game.json")
        salient("report", self.folder / "game.json", "-o", self.folder / "game.html")
        page = (self.folder / "game.html").read_text(encoding="utf-8")
        self.assertTrue(re.search(r'"text":"[^"]*D: the defenders lose their only unit', page))

    def test_guns_behind_an_unbroken_line_are_in_no_danger(self):
        with Game("play", "verdun", "--seed", 3) as game:
            self.assertNotIn("danger", brief(game))

    def test_it_keeps_to_22_lines_on_a_narrow_screen(self):
        shown = salient("play", "verdun", "--seed", 3, input="auto turn\nauto turn\nbrief\n",
                        env={**os.environ, "COLUMNS": "40"}).stdout
        lines = shown.rpartition("> brief\n")[2].strip().partition("\n\n")[0].splitlines()
        self.assertIn(len(lines), range(15, 23))

    def test_a_bots_own_brief_comes_first(self):
        bot = self.folder / "bot.xml"
        bot.write_text("<bot id='own'><command name='brief'><say>Mine.</say></command></bot>")
        with Game("bot", bot) as game:
            self.assertIn("Mine.", game.do("brief"))
            game.do("brief:")
            self.assertTrue(game.heard("brief"))

    def test_an_unknown_option_is_refused(self):
        with Game("play", "dba", "--seed", 1) as game:
            self.assertIn("brief detail", game.refused("brief me"))


class StandingFire(TestCase):
    def test_volleys_auto_fires_as_a_player_who_accepts_every_aim(self):
        with Game("play", "dba", "--seed", 2) as asked, Game("play", "dba", "--seed", 2) as spared:
            spared.do("volleys auto")
            accepted = 0
            while not asked.over:
                line = asked.prompt["choices"][-1]
                if asked.prompt["label"].endswith("fire"):
                    line, accepted = "fire", accepted + 1
                else:
                    self.assertEqual(spared.prompt, asked.prompt)
                    spared.do(line)
                asked.do(line)
            self.assertGreater(accepted, 0)
            self.assertEqual(spared.reply["view"], asked.reply["view"])


class AtATerminal(TestCase):
    def start(self, *args, size=(40, 100), mode="play"):
        self.child = pexpect.spawn(SALIENT, [mode, *args], encoding="utf-8", timeout=PATIENCE,
                                   dimensions=size,
                                   env={**os.environ, "TERM": "dumb", "INPUTRC": os.devnull,
                                        "LC_ALL": "C.UTF-8", "XDG_STATE_HOME": str(self.folder)})
        self.child.delaybeforesend = None
        self.addCleanup(self.child.close)
        return self.shown()

    def shown(self):
        self.child.expect(r"> $")
        return self.child.before.replace("\r", "")

    def enter(self, line):
        self.child.sendline(line)
        self.child.expect_exact("\n")
        return self.shown()

    def test_a_referee_is_not_asked_who_holds_what_he_reported_taken(self):
        lines = ("add allies Essex 2 infantry", "1 turn", "central hold the second objective",
                 "done", "allies take the first objective", "next turn", "next turn")
        self.start("dba", "blank", "--seed", "1", mode="referee")
        shown = [self.enter(line) for line in lines][-1]
        self.assertIn("The Allies hold First objective, as you reported.", shown)
        self.assertIn("Who holds Second objective?", shown)
        self.enter("nobody")
        self.assertIn("The Allies win, holding 1 objective to 0.", self.enter("nobody"))
        with Game("referee", "dba", "blank", "--seed", 1) as script:
            for line in lines:
                script.do(line)
            self.assertIn("Who holds First objective?", script.prompt["text"])

    def test_the_computer_does_not_ask_after_a_trench_that_was_just_reported(self):
        for report, answer in (("trench heavy 2", "yes"), ("fort", "yes"), ("open", "no"),
                               ("cover fired 1", "no"), ("nothing", None)):
            with self.subTest(report):
                self.start(*FLANDERS, "--side", "allies", mode="referee")
                self.enter("add central 84th infantry 3; add allies 6th infantry 9 turn 9")
                self.enter("done; done")
                self.assertEqual("in a trench or a fort?" in self.enter(report), not answer)
                if answer:
                    self.enter("no")
                    self.assertIn(f"a fort? Answer: {answer}", " ".join(self.enter("why").split()))

    def test_an_added_unit_that_is_taken_back_leaves_nothing_to_put_back(self):
        self.start(*FLANDERS, "--side", "both", mode="referee")
        self.enter("add allies 51st infantry 9")
        reply = self.enter("undo")
        self.assertIn("No longer: 51st joins", reply)
        self.assertNotIn("Put back", reply)

    def test_going_on_to_a_later_step_does_not_skip_the_computers_first_orders(self):
        self.start("verdun", "blank", "--side", "french", "--seed", "1", mode="referee")
        self.enter("add german XVIII 4 battalions; add french 72nd 4 battalions")
        reply = self.enter("on to the assaults")
        self.assertIn("the computer gives its orders", reply)
        self.assertIn("not entered yet", reply)

    def test_an_order_among_idle_words_is_offered_and_given_only_on_yes(self):
        def reply(line):
            return " ".join(self.enter(line).split())

        self.start(*FLANDERS, "--side", "both", mode="referee")
        self.enter("add allies 51st infantry 9; add central 84th infantry 3; done")
        for line in ("51st advance on the mill without the tanks", "51st advance on the mill avoiding 2 woods",
                     "add smashing allies infantry 6 wobbly bases Kents",
                     "51st barrage the mill", "51st gibber and squeak all day"):
            self.assertNotIn('Type "yes"', reply(line))
        line = "51st advance on the mill avoiding the wood"
        self.assertIn('wood" it would be: advance 51st, on "the mill".', reply(line))
        self.enter("status")
        self.assertNotIn("Understood", reply("yes"))
        self.enter(line)
        self.assertIn('Understood: advance 51st, on "the mill".', reply("yes"))
        self.enter("done; done")
        for line in ("trench, barrage has vanished, shot to bits by 8", "open, nobody whatever is firing",
                     "trench, shelled 6 and two tanks firing at it"):
            self.assertNotIn('Type "yes"', reply(line))
        self.assertIn("would be: report cover, fired 4.",
                      reply("sheltering in a sunken lane, cover, being shot at by 4 bases"))

    def test_a_range_is_asked_for_again_only_after_a_move(self):
        self.start("battles", "own-table", "--seed", "2", mode="referee")
        self.enter("add allies Kents 1 infantry veteran; add axis Jaeger 6 infantry; spot Jaeger")
        self.enter("done; done; seize; done")
        self.enter("Kents fire at Jaeger range 2 open")
        self.assertIn("The range is still 2:", self.enter("Kents fire again"))
        self.enter("done; done; Jaeger move")
        self.assertIn("What is the range", self.enter("Kents fire again"))

    def test_same_as_before_repeats_an_answer_or_a_report(self):
        self.start("flanders", "club", "--seed", "1", mode="referee")
        self.enter("add allies Guards infantry 9; add central Jaeger infantry 9 arriving on turn 9")
        self.enter("done; done; done")
        self.enter("fired 1 next")
        self.enter("fort")
        self.assertIn("What protects", self.enter("same as last turn, next"))
        self.assertIn("Turn 3", self.enter("same as before"))

    def test_a_stand_is_said_to_be_in_the_open_once(self):
        lines = ("add allies Essex 3 infantry; add central Saxons 3 infantry", "done", "a1 v n1",
                 "next turn", "n1 v a1", "next turn", "move a", "a1 v n1")
        args = ("dba", "blank", "--seed", "1", "--option", "bombardment=no")
        self.start(*args, mode="referee")
        told = [line for line in lines if "A1 is taken to be in the open." in self.enter(line)]
        self.assertEqual(told, ["a1 v n1", "a1 v n1"], "at first, and after its move")
        with Game("referee", *args) as script:
            self.assertIn("A1 is taken", [script.do(line) for line in lines][4])

    GUN_DUEL = ("add german Krupp 2 heavy guns; add french Est 1 field gun",
                "add french Nord 1 battalion; standing decimation never", "done",
                "Krupp fire on Nord", "done")

    def test_counter_battery_ends_with_the_last_gun_that_can_reply(self):
        args = ("verdun", "blank", "--seed", "1")
        self.start(*args, mode="referee")
        self.assertIn("counter-battery", [self.enter(line) for line in self.GUN_DUEL][-1])
        self.assertIn('"done" is taken for you', self.enter("Est fire on Krupp"))
        with Game("referee", *args) as script:
            for line in (*self.GUN_DUEL, "Est fire on Krupp"):
                script.do(line)
            self.assertIn("counter-battery", script.prompt["label"])

    def test_counter_battery_is_passed_over_if_the_computer_has_ordered_none(self):
        args = ("verdun", "blank", "--side", "german", "--seed", "1")
        self.start(*args, mode="referee")
        self.assertIn('"done" is taken for you', [self.enter(line) for line in self.GUN_DUEL][-1])
        with Game("referee", *args) as script:
            for line in self.GUN_DUEL:
                script.do(line)
            self.assertIn("counter-battery", script.prompt["label"])

    def test_a_breakout_is_passed_over_if_nothing_can_break_out(self):
        args = ("despair", "--seed", "1")
        opening = ("track total 4 artillery 0 logistics 0", "done", "done", "attack Lens 60", "done")
        for army, skipped in (("counters 0", True), ("tanks 0", True), ("counters 1", False)):
            self.start(*args, mode="referee")
            told = [self.enter(line) for line in (f"mine {army}", *opening)][-1]
            self.assertEqual('"done" is taken for you' in told, skipped, army)
        self.assertNotIn("is taken for you", self.enter("breakout to Mons"))
        with Game("referee", *args) as script:
            for line in ("mine counters 0", *opening):
                script.do(line)
            self.assertIn("breakout", script.prompt["label"])

    def end_verdun_turn(self, nearest):
        for _ in range(8):
            if "How many hexes from Verdun" in self.enter("done"):
                break
        return self.enter(str(nearest))

    def test_a_referee_counts_the_forts_only_when_they_may_have_changed(self):
        self.start("verdun", "blank", "--seed", "1", mode="referee")
        self.enter("add german Alpine 3 battalions; add french Nord 3 battalions; set turns 5")
        self.assertIn("No fort is yet within reach", self.end_verdun_turn(9))
        self.assertIn("How many forts", self.end_verdun_turn(3))
        self.enter("1")
        self.assertIn("the Germans still have 1 fort.", self.end_verdun_turn(3))
        self.enter("standing loss auto; done; u1 attacks u4 u5 u6 in a wood")
        self.assertIn("How many forts", self.end_verdun_turn(3))
        self.enter("1")
        self.assertIn("How many forts", self.end_verdun_turn(3), "the last count is scored")

    def test_the_computer_orders_typed_forces_and_is_told_the_forts_once(self):
        self.start("verdun", "blank", "--side", "french", "--seed", "1", mode="referee")
        self.enter("add german Alpine 3 battalions; add french Nord 3 battalions")
        self.assertIn("Which enemy hex is nearest to Alpine?", self.enter("done"))
        self.enter("h5")
        self.assertIn("Alpine: advance on", self.enter("0"))
        self.assertIn("How many forts", self.end_verdun_turn(6))
        shown = self.enter("vaux")
        self.assertIn("Vaux (G8) is German, as you said.", shown)
        self.assertIn("Which enemy hex is nearest", shown)

    def test_forts_that_were_named_are_asked_for_again_after_a_correction(self):
        self.start("verdun", "blank", "--side", "french", "--seed", "1", mode="referee")
        for line in ("add german Alpine 3 battalions", "done", "h5", "0"):
            self.enter(line)
        self.end_verdun_turn(6)
        self.enter("vaux")
        for forts in (0, 1):
            for line in ("h5", "0", f"set forts {forts}"):
                self.enter(line)
            shown = self.end_verdun_turn(6)
        self.assertIn("Did the Germans enter", shown)

    def test_a_script_is_asked_for_the_forts_every_turn(self):
        with Game("referee", "verdun", "blank", "--seed", 1) as script:
            while script.prompt["kind"] == "command":
                script.do("done")
            script.do("9")
            self.assertIn("How many forts", script.prompt["text"])

    def test_the_map_fits_with_the_prompt_and_all_shows_the_whole(self):
        for system in SYSTEMS:
            for rows, columns in ((40, 100), (24, 80)):
                with self.subTest(system=system, rows=rows):
                    self.start(system, "--seed", "1", size=(rows, columns))
                    lines = self.enter("map").splitlines()
                    self.assertIn(len(lines), range(rows // 2, rows + 1))
                    self.assertLessEqual(max(map(len, lines)), columns)
            whole = salient("play", system, "--seed", 1, input="map\n",
                            env={**os.environ, "COLUMNS": "80"}).stdout.rpartition("> map\n")[2]
            self.assertIn(self.enter("map all").rpartition("\n")[0], whole)

    def test_an_analysis_from_the_shell_is_broken_between_words(self):
        path = self.folder / "game"
        salient("play", "despair", "cambrai", "--seed", 3, "--save", path, input="auto turn\n")
        whole = salient("analyse", path).stdout
        with pexpect.spawn("sh", ["-c", '"$0" analyse "$1" 2>/dev/null', SALIENT, str(path)],
                           encoding="utf-8", timeout=PATIENCE, dimensions=(24, 64)) as child:
            shown = child.read()
        self.assertGreater(max(map(len, whole.splitlines())), 64)
        self.assertLessEqual(max(map(len, shown.splitlines())), 64)
        self.assertEqual(shown.split(), whole.split())

    def test_a_compact_hex_has_its_strength_under_its_name(self):
        self.start("despair", "--seed", "1")
        lines = self.enter("map").splitlines()
        row = next(i for i, line in enumerate(lines) if "Amiens" in line)
        self.assertRegex(lines[row + 1][lines[row].index("Amiens"):], r"^A:\d+")

    def test_a_turn_opens_with_one_briefing_in_place_of_the_enemys_moves(self):
        self.start("verdun", "--seed", "3")
        shown = self.enter("auto turn")
        self.assertEqual(shown.count("Briefing"), 1)
        self.assertNotIn("Briefing", self.enter("status"))
        piped = salient("play", "verdun", "--seed", 3, input="auto turn\n").stdout
        self.assertNotIn("Briefing", piped)
        moves = set(re.findall(r"^\d+\w\w/\d+ moves from .*", piped, re.M))
        self.assertTrue(moves)
        self.assertEqual([each for each in moves if each in shown], [])
        detail = self.enter("brief detail")
        self.assertEqual([each for each in moves if each not in detail], [])

    def test_the_enemys_fire_is_told_with_its_result_and_detail_starts_at_what_was_cut(self):
        self.start("verdun", "five-days", "--seed", "4")
        self.enter("standing decimation never; standing losses auto; standing retreats auto")
        moved = self.enter("move b1 d1")
        self.assertNotIn("Understood", moved)
        self.assertIn("Understood", self.enter("mo c1 d1"))
        self.enter("done; done")
        shown = self.enter("done")
        self.assertRegex(shown, r"French guns shell .*factors\. \S+ is \w+")
        self.assertNotIn("Rolled", shown)
        self.assertNotIn("ordered to stand", shown)
        detail = self.enter("brief detail")
        self.assertIn(" moves from ", detail)
        self.assertNotIn("move b1", detail)

    def test_the_enemys_turn_is_not_summed_up_just_above_its_briefing(self):
        self.start("verdun", "five-days", "--side", "french", "--seed", "4")
        for _ in range(4):
            shown = self.enter("auto turn")
            story, _, briefing = " ".join(shown.split()).partition("Briefing")
            if briefing:
                self.assertNotRegex(story.rpartition(" of 5: ")[2], r"Germans moved[^.]* assaulted")

    def test_pending_gives_a_hex_one_row(self):
        shown = salient("play", "verdun", "--seed", 3, input="auto turn\npending\n").stdout
        hexes = re.findall(r"^  (.+?): ", shown.partition("Yet to act")[2], re.M)
        self.assertTrue(hexes)
        self.assertEqual(len(hexes), len(set(hexes)))

    def test_a_maps_key_uses_the_rules_own_word_for_a_shaken_unit(self):
        self.assertIn("! in bunkers", salient("play", "dba", "--seed", 72, input="map\n").stdout)
        self.assertIn("! demoralized",
                      salient("play", "verdun", "--seed", 3, input="auto turn\nmap all\n" * 3).stdout)

    def test_a_map_names_an_objective_once_and_gives_a_letter_one_meaning(self):
        ridge = salient("play", "battles", "ridge", "--seed", 1, input="map\n").stdout
        self.assertEqual(ridge.count("$Verrey"), 1)
        front = salient("play", "despair", "--seed", 1, input="map\n").stdout
        self.assertIn("A C holder", front)
        self.assertIn("c cavalry", front)
        self.assertNotIn("#c ", front)

    def test_a_turn_of_flanders_fits_the_screen(self):
        self.start("flanders", "--seed", "8")
        self.enter("advance 51st on flesquieres; advance 6th on la vacquerie; done")
        for _ in range(8):
            shown = self.enter("continue")
            self.assertLess(len(shown.splitlines()), 40, shown)
            self.assertNotRegex(shown, r"\) is (steady|still)")
        self.assertIn(") is steady", self.enter("brief detail"))

    def test_idle_turns_of_flanders_run_on_for_a_person_as_if_he_had_passed_each(self):
        self.start("flanders", "--seed", "7")
        self.enter("done")
        offers = ["continue all" in self.enter("continue") for _ in range(4)]
        self.assertEqual(offers, [False, False, True, False])
        self.start("flanders", "--seed", "7")
        self.enter("done")
        shown = self.enter("continue all")
        self.assertIn("You are needed", shown)
        turn = int(re.findall(r"^T(\d+) Allies", shown, re.M)[-1])
        self.assertGreater(turn, 2)
        with Game("play", "flanders", "--seed", 7) as script:
            script.do("done")
            script.refused("continue all")
            for _ in range(turn - 1):
                script.do("continue")
            self.assertIn(" ".join(script.prompt["text"].split()), " ".join(shown.split()))

    def test_both_sides_volleys_are_summed_up_with_the_detail_on_request(self):
        self.start("dba", "--seed", "3", "--ai", "table")
        self.enter("auto turn; auto turn")
        shown = " ".join(self.enter("auto turn").split())
        self.assertRegex(shown, r"The Allies fired on [^.]*\. They destroyed W1, and pinned down ")
        self.assertNotIn(" fires on ", shown)
        self.assertRegex(self.enter("brief detail"), r"G1 .* on W1 .*doubled")

    def test_the_game_closes_with_one_briefing_on_its_last_turn(self):
        self.start("flanders", "--seed", "3", "--ai", "table")
        for _ in range(14):
            shown = self.enter("auto turn")
            if "Game over" in shown or "game is over" in shown:
                break
        self.assertRegex(" ".join(shown.split()), r"Closing briefing, since T12.* have won\.")
        self.assertNotIn("briefing", self.enter("status"))

    def test_why_tells_no_assault_without_its_heading(self):
        results = 0
        for seed in ("3", "4", "5"):
            self.start("verdun", "--side", "french", "--seed", seed, "--ai", "table")
            for _ in range(4):
                self.enter("auto turn")
                shown = self.enter("why")
                self.assertLessEqual(len(shown.splitlines()), 21, shown)
                for before in re.split(r"(?m)^\d+ against [\d.]+ is ", shown)[:-1]:
                    self.assertRegex(before, r"(?m)^The \w+ assault ")
                    results += 1
        self.assertGreater(results, 0)

    def test_help_fits_the_screen_and_names_every_verb(self):
        whole = salient("play", "flanders", "--seed", 7, input="?\n").stdout
        self.assertIn("unless told to press on", " ".join(whole.split()))
        for rows in (40, 30):
            self.start("flanders", "--seed", "8", size=(rows, 100))
            shown = self.enter("?")
            self.assertLess(len(shown.splitlines()), rows, shown)
            self.assertIn("barrage [UNIT] on GOAL", shown)
            self.assertEqual("Ends the step." in shown, rows == 40)

    def test_an_objective_is_named_though_troops_or_fire_cover_it(self):
        self.start("battles", "--seed", "3")
        for _ in range(4):
            self.enter("auto turn")
            self.assertIn("$Road bridge", self.enter("map"))

    def test_a_compact_hex_marks_guns_that_stand_alone(self):
        self.start("verdun", "--seed", "1")
        shown = self.enter("map")
        self.assertIn("G:2g", shown)
        self.assertIn("G:17_", shown)

    def test_a_spent_move_is_ended_for_a_person_but_not_for_a_script(self):
        with Game("play", "dba", "--seed", 1) as script:
            lines = []
            while script.prompt["choices"] != ["done"]:
                lines.append(next(each for each in script.prompt["choices"] if each != "done"))
                script.do(lines[-1])
            self.assertTrue(script.prompt["label"].endswith("move"))
            script.do("done")
            following = script.prompt["label"]
        for ending in ([], ["done"]):
            self.start("dba", "--seed", "1")
            self.assertTrue(self.enter("; ".join(lines + ending)).endswith(following))
        self.start("dba", "--seed", "1")
        self.enter("; ".join(lines))
        self.assertIn("Type it again", self.enter("done"))
        self.assertNotIn("Type it again", self.enter("done"))

    def test_a_done_that_gives_nothing_up_is_not_asked_for_twice(self):
        self.start("dba", "--seed", "52")
        for line in ("volleys auto", "move m to mill; done", "attack m w; done"):
            self.enter(line)
        self.assertRegex(self.enter("attack m q"), r"(?s)is taken for you.*melee$")
        self.assertIn("fights", self.enter("done"))

    def test_an_opening_bombardment_leaves_the_aim_on_the_first_screen(self):
        opening = self.start("dba", "--seed", "2")
        self.assertIn("Break the enemy", opening)
        self.assertLess(len(opening.splitlines()), 40)
        self.assertRegex(opening, r"bombardment\.\s+The Allies fired on [^.]*\.\s+They destroyed")
        self.assertIn("falls on P1", self.enter("history all"))

    def test_the_prompt_names_the_unit_called_after_a_look_up(self):
        self.start("flanders", "--seed", "1")
        called = re.findall(r"\[(\w+)\]: ", self.enter("done"))[-1]
        self.assertTrue(self.enter("status").endswith(f"[{called}]"))

    def test_the_desk_s_prompt_names_a_hex_as_the_referee_did(self):
        self.start("despair", "--seed", "3", mode="referee")
        for line in ("track air 0", "turns 8 9", "done", "done", "done", "Mort Homme"):
            self.enter(line)
        self.assertRegex(self.enter("done"), r"defend \[Mort Homme\]$")

    def sit_down(self, lines, system, *args):
        """Types the lines at a desk, and returns the last reply."""
        self.start(system, *args, mode="referee")
        return [self.enter(line) for line in lines][-1]

    def asked_of_a_script(self, lines, *args):
        with Game("referee", *args) as script:
            for line in lines:
                script.do(line)
            return script.prompt["text"]

    def test_the_desk_offers_added_units_by_name(self):
        asked = self.sit_down([*SKIRMISH, "dorsets fire"], *BATTLES)
        self.assertIn("Which enemy? (Kerutt, Lehr)", asked)

    def test_a_person_is_asked_for_cover_again_only_after_a_move(self):
        first = [*SKIRMISH, "dorsets fire at kerutt range 1 soft", "done; done"]
        again = ["done", "dorsets fire again range 1"]
        unmoved = [*first, "done", *again]
        told = self.sit_down(unmoved, *BATTLES)
        self.assertIn("The cover of Kerutt is still soft", told)
        self.assertIn("on Kerutt with", self.enter("no"))
        self.enter(f"export {self.folder}/game.json")
        salient("replay", self.folder / "game.json", "--verify")
        self.assertIn("What cover", self.asked_of_a_script(unmoved, *BATTLES))
        moved = [*first, "kerutt moves", "done", "no fire", *again]
        self.assertRegex(self.sit_down(moved, *BATTLES), r"What cover.*\nAnswer$")

    def test_cover_is_remembered_for_a_plural_name(self):
        lines = [*SKIRMISH, "rename kerutt to Grenadiers", "dorsets fire at grenadiers range 1 soft",
                 "done; done", "done", "done", "dorsets fire again range 1"]
        self.assertIn("The cover of Grenadiers is still soft", self.sit_down(lines, *BATTLES))

    def test_a_person_is_not_asked_about_an_order_that_comes_too_late(self):
        def battle(turns):
            return [f"set turns {turns}", "add british 6th 9 infantry; add german 29th 9 infantry",
                    "done", "6th advance on the mill", "done", "done", "next", "nothing; halt"]

        self.assertIn("ahead of its own", self.sit_down(battle(2), *FLANDERS))
        self.assertNotIn("ahead of its own", self.sit_down(battle(1), *FLANDERS))
        self.assertIn("ahead of its own", self.asked_of_a_script(battle(1), *FLANDERS))


if __name__ == "__main__":
    unittest.main()
