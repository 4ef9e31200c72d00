"""Hints, `why` and the analysis, as a player meets them in every system."""
import json
import re
import unittest

from e2e import SOURCE, Game, TestCase, salient

FIRST_SIDES = {"despair": "allies", "verdun": "german", "flanders": "allies", "dba": "allies",
               "battles": "allies"}

# The sums of a doctrine's weights, and its bookkeeping.
DEBUGGING = re.compile(r", for [+-]\d|That is all|Chooses |nothing more to choose|[{}\[\]|]")


def play(system, *args, seed=3, rollouts=12):
    side = args[args.index("--side") + 1] if "--side" in args else FIRST_SIDES[system]
    return Game("play", system, *args, "--seed", seed, "--ai", f"{side}=search:{rollouts}")


def hints(game):
    game.do("hint")
    return game.reply["events"][-1]["data"]["hints"]


def orders_since(game, count):
    """The commands of the entries after the first `count`, with who chose them."""
    return [(entry["command"], entry["by"]) for entry in game.export()["entries"][count:]]


class Hints(TestCase):
    ALL_BUT_WON = """<scenario id="won" system="flanders" title="Won" turns="2">
      <terrain width="60" depth="60"><place id="hill" name="Hill" at="30,30"/></terrain>
      <objective place="hill"/>
      <side id="allies" front="10"><unit name="Guards" bases="9" at="30,32"/></side>
      <side id="central" front="50"><unit name="Reserve" bases="1" at="30,58"/></side></scenario>"""

    def test_a_barrage_is_advised_for_what_it_will_do(self):
        with play("flanders", rollouts=1) as game:
            game.do("auto")
            self.assertRegex(game.do("why g51"), r"Shellfire may pin .*, and pinned guns fall silent")

    def test_no_reason_speaks_against_an_order_of_its_own_plan(self):
        with play("battles", "ridge") as game:
            plans = [each for each in hints(game) if each["plan"].count("register") == 1]
            self.assertTrue(plans)
            for plan in plans:
                self.assertRegex(plan["plan"], r"register the guns on [^;]* and ")
                self.assertNotRegex(plan["reason"], r"register the guns on \w+ rather than")

    def test_each_system_gets_different_plans_in_words_and_accept_gives_the_first_order(self):
        for system in FIRST_SIDES:
            with self.subTest(system), play(system) as game:
                for _ in range(3):
                    before, count = game.position, len(game.export()["entries"])
                    plans = hints(game)
                    self.assertEqual(game.position, before)
                    self.assertEqual(len({plan["plan"] for plan in plans}), len(plans))
                    for plan in plans:
                        self.assertNotIn("memory", plan)
                        for part in ("plan", "reason", "risk", "outlook"):
                            self.assertRegex(plan[part], r"^[A-Z0-9].*\.$")
                            self.assertNotRegex(plan[part], DEBUGGING)
                    for rival in plans[1:]:
                        self.assertRegex(rival["outlook"], r"^(Too close|\d+ points? worse)")
                    self.assertEqual("In trials it beat" in plans[0]["reason"] or "paid:" in plans[0]["reason"],
                                     "left it to auto" in plans[0]["outlook"])
                    game.do("accept")
                    self.assertEqual(orders_since(game, count)[0][0], plans[0]["command"])

    def test_a_hint_names_the_briefings_chance_whenever_its_own_differs(self):
        explained = set()
        with play("despair") as game:
            for _ in range(12):
                game.do("brief")
                briefed = round(1000 * game.reply["events"][-1]["data"]["chance"])
                told = int(re.search(r"(\d+)% to win", hints(game)[0]["outlook"])[1])
                note, tenths = game.reply["events"][-1]["data"]["note"], (briefed + 50) // 100
                differs = tenths != (told + 5) // 10
                self.assertEqual("only sizes up" in note, differs)
                if differs and 1 < tenths < 10:
                    self.assertIn(f"about {tenths} chances in 10", note)
                explained.add(differs)
                game.do("auto")
        self.assertEqual(explained, {True, False})

    def test_a_scenario_answers_only_for_the_order_that_it_advises(self):
        with play("dba", seed=72) as game:
            self.assertRegex(hints(game)[0]["reason"],
                             r"^The scenario's advice is to move M [^;]* Mill, and the rest is what auto")

    def test_secrets_keep_a_hint_from_near_certainty(self):
        path = self.folder / "won.xml"
        path.write_text(self.ALL_BUT_WON, encoding="utf-8")
        with play("flanders", path) as game:
            plan = hints(game)[0]
        self.assertGreater(plan["chance"], 0.9)
        self.assertEqual(plan["outlook"], "Well ahead: about 9 chances in 10 to win.")
        self.assertRegex(plan["risk"], r"orders on their way .* could reach Hill in 2 turns \(Reserve\)")

    def test_an_aim_that_overrules_the_doctrine_is_said_to_last(self):
        with play("flanders", rollouts=1) as game:
            game.do("auto turn")
            reasons = ""
            for _ in range(20):
                reasons += " ".join(plan["reason"] for plan in hints(game))
                game.do("auto")
        self.assertRegex(reasons, r"takes the place of the usual objective")
        self.assertRegex(reasons, r"takes the place of the usual target")

    def test_any_plan_can_be_accepted_whole_and_undone_at_once(self):
        with play("despair", rollouts=60) as game:
            before, count = game.position, len(game.export()["entries"])
            plans = hints(game)
            self.assertGreater(len(plans), 1)
            for number, plan in enumerate(plans, 1):
                hints(game)
                game.do(f"accept {number}")
                given = [order for order, by in orders_since(game, count) if by == "auto"]
                self.assertEqual(given, plan["orders"])
                game.do("rollback")
                self.assertEqual(game.position, before)

    def test_accept_needs_a_hint_for_this_very_position(self):
        with play("despair", "cambrai") as game:
            self.assertIn("hint", game.refused("accept"))
            hints(game)
            game.refused("accept 4")
            game.do("recon lens")
            self.assertIn("hint", game.refused("accept"))

    def test_preview_lists_the_orders_of_each_plan_and_gives_none(self):
        with play("despair", "cambrai") as game:
            self.assertIn("no hint", game.refused("preview hint"))
            before = game.position
            for number, plan in enumerate(hints(game), 1):
                game.do(f"preview hint {number}")
                self.assertIn("; ".join(plan["orders"]), game.reply["events"][-1]["text"])
            self.assertEqual(game.position, before)

    def test_in_a_lesson_the_hint_is_what_the_lesson_still_asks_for(self):
        with play("despair", "cambrai", seed=1) as game:
            self.assertEqual(hints(game)[0]["orders"], ["recon lens", "done"])
            game.do("accept")
            self.assertRegex(hints(game)[0]["reason"],
                             r"^The lesson asks for it\. Defenders shoot first, so bring [^.]*\.$")
            game.do("mass cambrai")
            self.assertEqual(hints(game)[0]["orders"], ["done"])
            game.do("accept")
            self.assertEqual(hints(game)[0]["orders"], ["attack cambrai artillery 8", "done"])
            game.do("accept")
            self.assertTrue(game.heard("cleared", hex="cambrai"))

    def test_a_lessons_advice_is_among_its_words(self):
        lessons = [lesson for path in SOURCE.glob("tables/*/*.xml") for lesson in re.findall(
            r'<lesson[^>]*advice="([^"]*)"[^>]*>(.*?)</lesson>', path.read_text("utf-8"), re.S)]
        self.assertTrue(lessons)
        for advice, words in lessons:
            for order in advice.split("; "):
                self.assertIn(order, " ".join(words.split()))


class Why(TestCase):
    DOCTRINE = """<doctrine id="mine" system="despair" title="Mine"><decision step="recon">
      <pick verb="recon" times="1"><weigh of="hex.seen-cv" by="5"/><weigh of="hex.worth" by="0.01"/></pick>
    </decision></doctrine>"""

    def test_it_fits_twenty_rows_in_plain_words_and_all_keeps_the_sums(self):
        for system in FIRST_SIDES:
            with self.subTest(system):
                screen = salient("play", system, "--seed", 3, input="auto\nwhy\n" * 12 + "status\n").stdout
                answers = re.findall(r"> why\n(.*?)^[^\n]*> ", screen, re.S | re.M)
                self.assertEqual(len(answers), 12)
                self.assertTrue(any(" chose to " in answer.split("\n")[0] for answer in answers))
                for answer in answers:
                    self.assertLessEqual(answer.count("\n"), 20, answer)
                    self.assertNotRegex(answer, DEBUGGING)
                    self.assertFalse(answer.startswith(" "), answer)
                screen = salient("play", system, "--seed", 3, input="auto\nwhy all\n" * 12).stdout
                self.assertRegex(screen, DEBUGGING)

    def test_a_condition_is_told_as_a_clause(self):
        for system, clauses in (("battles", ("it fights", "it is not guarding")),
                                ("despair", ("there is no objective",))):
            with Game("play", system, "--side", "none", "--seed", 1) as game:
                record = json.dumps(game.export())
            for clause in clauses:
                self.assertIn(f", since {clause}", record)
            self.assertNotRegex(record, r'"gist": "[^"]*(it is (may|fights)|is none)')

    def test_the_working_is_set_in_between_what_led_to_it_and_what_came_of_it(self):
        with Game("play", "battles", "ridge", "--seed", 4) as game:
            game.do("activate tanks; done; seize; done")
            lines = game.do("why").split("\n")
            self.assertEqual(lines[0], "This is how the rules and the dice decided it.")
            self.assertRegex(lines[1], r"^  Hussars need 9 or less to act and \d to act twice, and roll ")
            self.assertRegex(lines[-2], r"^(Two|One) action")
            self.assertRegex(game.do("why all"), r"^Hussars roll \d+ against")

    def test_a_handful_of_dice_is_not_read_as_one_roll(self):
        with Game("play", "despair", "cambrai", "--seed", 3) as game:
            game.do("recon lens; done; mass cambrai; done; attack cambrai artillery 8; done")
            self.assertIn("artillery scores 2 hits with 8 dice, on 5 or more", game.do("why"))

    def test_a_unit_is_explained_by_its_id_or_name_and_without_its_neighbours(self):
        with Game("play", "flanders", "--seed", 7) as game:
            for _ in range(3):
                game.do("auto turn")
            told = game.do("why tk1")
            self.assertIn("1st Tank Brigade", told)
            self.assertNotRegex(told, r"Morale of (?!1st Tank|51st Div|84th)|to stray")
            self.assertEqual(game.do("why 1st tank brigade").splitlines()[:-1], told.splitlines()[:-1])
            self.assertEqual(game.do("why 107th"), "There is no ruling to explain.")
            self.assertNotIn("chose", game.do("why 27th"))
            self.assertNotIn("chose", game.do("why 27th reserve"))

    def test_the_computer_too_moves_a_bunkers_garrison_and_not_the_bunker(self):
        with Game("play", "flanders", "--side", "none", "--seed", 1) as game:
            record = json.dumps(game.export())
        self.assertIn("march the garrison of Bunker", record)
        self.assertNotRegex(record, r"(march|send|pull) Bunker \d (to|forward|back)")

    def test_choices_that_differ_only_in_their_subject_are_told_once(self):
        with Game("play", "despair", "--seed", 3) as game:
            counts = []
            for _ in range(4):
                game.do("auto")
                counts.append(game.do("why").count("is worth a garrison"))
        self.assertEqual(max(counts), 1)

    def test_a_users_doctrine_is_told_by_what_beat_the_runner_up(self):
        path = self.folder / "mine.xml"
        path.write_text(self.DOCTRINE, encoding="utf-8")
        with Game("play", "despair", "cambrai", "--seed", 1, "--ai", f"allies={path}") as game:
            game.do("auto")
            opening = game.do("why").split("\n")[0]
        self.assertRegex(opening, r"scout Cambrai.* rather than \w+.*, for more of the enemy seen there\.")

    def test_explaining_a_choice_does_not_change_it(self):
        with Game("play", "verdun", "five-days", "--side", "none", "--seed", 5) as game:
            heard = [entry["command"] for entry in game.export()["entries"]]
        with Game("play", "verdun", "five-days", "--seed", 5) as game:
            game.do("auto")
            game.do("why")
            commands = [entry["command"] for entry in game.export()["entries"]]
        self.assertEqual(commands, heard[:len(commands)])


class Analysis(TestCase):
    def analyse(self, system, scenario, steps, blunder=None, seed=5):
        """Leaves `steps` steps to auto, but types the blunder's line in the first with its title.
        Returns the analysis, and the blunder's first entry."""
        path, planted = self.folder / f"{system}-{scenario}-{blunder is None}", None
        with Game("play", system, scenario, "--seed", seed, "--save", path) as game:
            for _ in range(steps):
                if game.over:
                    break
                if blunder and planted is None and game.prompt["label"].endswith(blunder[0]):
                    planted = len(game.export()["entries"])
                    game.do(blunder[1])
                else:
                    game.do("auto")
        return json.loads(salient("analyse", path, "--side", FIRST_SIDES[system], "--json").stdout), planted

    def test_a_planted_blunder_is_found_and_sound_play_is_left_alone(self):
        for system, scenario, steps, blunder in (("despair", "cambrai", 5, ("attacks", "done")),
                                                 ("despair", "final-push", 5, ("move", "done")),
                                                 ("verdun", "five-days", 2, ("bombard", "done")),
                                                 ("flanders", "cambrai", 4,
                                                  ("first orders", "barrage heavy on 51st; done"))):
            with self.subTest(system):
                analysis, planted = self.analyse(system, scenario, steps, blunder)
                self.assertEqual([each["entry"] for each in analysis["review"]["mistakes"]], [planted])
                analysis, _ = self.analyse(system, scenario, steps)
                self.assertGreater(analysis["review"]["examined"], 0)
                self.assertEqual(analysis["review"]["mistakes"], [])

    def test_passing_a_turn_is_blamed_for_the_later_orders_that_it_gave_up(self):
        path = self.folder / "game"
        with Game("play", "flanders", "--seed", 3, "--save", path) as game:
            for line in ["auto turn"] * 4 + ["continue"] * 3:
                game.do(line)
        mistakes = json.loads(salient("analyse", path, "--json").stdout)["review"]["mistakes"]
        self.assertTrue(mistakes)
        for mistake in mistakes:
            self.assertIn("later in the turn, ", mistake["better-plan"])

    def test_at_the_prompt_it_waits_for_the_end_and_then_agrees_with_the_subcommand(self):
        path = self.folder / "game"
        with Game("play", "despair", "cambrai", "--seed", 3, "--save", path) as game:
            self.assertIn("secrets", game.refused("analyse"))
            while not game.over:
                game.do("auto")
            self.assertIn('"analyse"', game.prompt["text"])
            game.do("analyse")
            told = game.reply["events"][-1]["data"]
        whole = json.loads(salient("analyse", path, "--json").stdout)
        self.assertEqual((told["turning-points"], told["review"]),
                         (whole["turning-points"], whole["review"]))
        self.assertEqual(len(told["turns"]), len(whole["turns"]))

    def test_a_step_is_judged_only_when_finished_and_as_a_whole(self):
        path = self.folder / "game"
        with Game("play", "despair", "cambrai", "--seed", 3, "--save", path) as game:
            game.do("recon lens; done; move cambrai arras")
            review = json.loads(salient("analyse", path, "--json").stdout)["review"]
            self.assertEqual(review["decisions"], 1)
            game.do("mass cambrai; done")
        review = json.loads(salient("analyse", path, "--json").stdout)["review"]
        self.assertEqual((review["decisions"], review["mistakes"]), (2, []))

    def test_the_dice_of_an_unfinished_phase_count_toward_the_luck(self):
        path = self.folder / "game"
        with Game("play", "despair", "cambrai", "--seed", 3, "--save", path) as game:
            game.do("recon lens; done; mass cambrai; done")
            self.assertTrue(game.prompt["label"].endswith("attacks"))
        self.assertNotEqual(json.loads(salient("analyse", path, "--json").stdout)["luck"]["allies"], 0)

    def test_each_turning_point_goes_to_the_side_whose_chance_rose_and_names_its_cause(self):
        analysis = json.loads(salient("analyse", SOURCE / "tests/systems/despair/golden.json",
                                      "--json").stdout)
        self.assertTrue(analysis["turning-points"])
        for point in analysis["turning-points"]:
            self.assertLessEqual(point["first"], point["entry"])
            self.assertLessEqual(point["entry"], point["last"])
            self.assertEqual(point["cause"], "dice" if 2 * point["luck"] > point["swing"] else "play")


class Report(TestCase):
    def page(self, system):
        return salient("report", SOURCE / f"tests/systems/{system}/golden.json", "-o", "-").stdout

    def test_the_score_chart_shows_the_target_where_there_is_one(self):
        self.assertEqual(self.page("despair").count('<path class="target"'), 1)
        self.assertEqual(len(re.findall(r">Either side needs \d<", self.page("dba"))), 1)
        self.assertRegex(self.page("battles"), r">The \w+ need \d+<")

    def test_a_highlight_that_names_no_place_follows_one_that_does(self):
        found = 0
        for system, kind in (("despair", "surrender"), ("despair", "reinforce"), ("verdun", "no-effect")):
            page = re.sub(r"<details>.*?</details>", "", self.page(system), flags=re.S)
            for highlights in re.findall(r"<ul>.*?</ul>", page, re.S):
                kinds = re.findall(r'data-kind="(.*?)"', highlights)
                for before, after in zip([None, *kinds], kinds):
                    found += after == kind
                    self.assertFalse(after == kind and before in (None, "cleared", "held", "loss", "rest"))
        self.assertGreater(found, 0)


if __name__ == "__main__":
    unittest.main()
