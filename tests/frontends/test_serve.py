"""`salient serve`: its home, its lasting addresses, and the story that each seat is told."""
import fcntl
import http.client
import json
import os
import re
import socket
import subprocess
import time
import unittest

from e2e import PATIENCE, SALIENT, TestCase, salient

DESPAIR = {"system": "despair", "scenario": "final-push", "seed": 1}
SHARED = {"system": "flanders", "side": "both", "seed": 1}


class Home:
    def __init__(self, test, *args, **environment):
        self.test = test
        self.environment = {**os.environ, "XDG_DATA_HOME": str(test.folder / "data"),
                            "XDG_STATE_HOME": str(test.folder / "state"), **environment}
        self.process = subprocess.Popen([SALIENT, "serve", *args], encoding="utf-8",
                                        env=self.environment, stdout=subprocess.PIPE,
                                        stderr=subprocess.PIPE)
        test.addCleanup(self.stop)
        self.process.stdout.readline()
        found = re.fullmatch(r" +home +http://127.0.0.1:(\d+)/(\w{32})/\n",
                             self.process.stdout.readline())
        test.assertTrue(found, "no address was printed")
        self.port, self.token = int(found[1]), found[2]

    def stop(self):
        if self.process.returncode is None:
            self.process.terminate()
            rest, errors = self.process.communicate(timeout=PATIENCE)
            self.test.assertEqual((self.process.returncode, rest), (0, ""), errors)

    def request(self, token, name, body=None, method=None, **headers):
        link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        body = json.dumps(body) if isinstance(body, dict) else body
        link.request(method or ("GET" if body is None else "POST"), f"/{token}/{name}", body,
                     {key.replace("_", "-"): value for key, value in headers.items()})
        response = link.getresponse()
        response.text = response.read().decode()
        link.close()
        return response

    def call(self, token, name, body=None):
        response = self.request(token, name, body)
        self.test.assertEqual(response.status, 200, response.text)
        return json.loads(response.text)

    def open(self, **request):
        seats = self.call(self.token, "open", request)["seats"]
        return {seat["seat"]: seat["token"] for seat in seats}

    def saves(self):
        return self.call(self.token, "saves")

    def state(self, token, serial=-1):
        return self.call(token, f"state?serial={serial}")

    def send(self, token, *lines):
        for line in lines:
            state = self.call(token, "line", {"line": line})
            self.test.assertTrue(state["answer"]["ok"], (line, state["answer"]))
        return state


class AtHome(TestCase):
    def setUp(self):
        super().setUp()
        self.home = Home(self)

    def restart(self, **environment):
        self.home.stop()
        self.home = Home(self, **environment)
        return self.home

    def journals(self):
        return sorted((self.folder / "data" / "salient").glob("*.jsonl"))


def position(state):
    """Without the briefing, which is written afresh when a game is opened again."""
    return state["reply"]["view"], {**state["reply"]["prompt"], "brief": None}


def recorded(state):
    """The part of the log that came from entries which still stand."""
    return [{key: value for key, value in event.items() if key not in ("id", "serial")}
            for event in state["log"] if "id" in event and event["id"] not in state["undone"]]


class Starting(AtHome):
    def test_every_scenario_and_bot_is_offered_and_starts_in_each_of_its_modes(self):
        catalogue = self.home.call(self.home.token, "catalogue")
        listed = json.loads(salient("list", "--json").stdout)["systems"]
        self.assertEqual(
            {(system["id"], each["id"]) for system in catalogue["systems"]
             for each in system["scenarios"]},
            {(system["id"], each["id"]) for system in listed
             for each in system["scenarios"] + system["referee-scenarios"]})
        self.assertIn("river-lords", [bot["id"] for bot in catalogue["bots"]["scenarios"]])
        for system in [*catalogue["systems"], catalogue["bots"]]:
            for scenario in system["scenarios"]:
                self.assertTrue(scenario["modes"], scenario)
                for mode in scenario["modes"]:
                    you = self.home.open(system=system["id"], scenario=scenario["id"], mode=mode,
                                         seed=1)["you"]
                    game = self.home.send(you, "quit")["game"]
                    self.assertEqual((game["scenario"], game["mode"]), (scenario["id"], mode))

    def test_the_side_opponent_level_dice_and_options_are_those_asked_for(self):
        self.home.open(system="despair", side="allies", opponent="search", level="hard",
                       dice="mine", options={"events": "no"}, seed=7)
        self.home.stop()
        game = json.loads(salient("replay", self.journals()[0], "--json").stdout)
        self.assertEqual(
            [game[key] for key in ("seed", "level", "dice", "seats")] +
            [game["players"]["central"], game["options"]["events"]],
            [7, "hard", "mine", {"allies": "person", "central": "computer"}, "search", "no"])

    def test_a_bad_request_is_refused_with_its_cause_and_never_taken_for_a_path(self):
        path = str(self.folder / "mine.xml")
        salient("tables", "copy", "despair/cambrai", self.folder)
        os.rename(self.folder / "cambrai.xml", path)
        for request, cause in [({"system": "chess"}, "chess"), ({**DESPAIR, "level": "x"}, "level"),
                               ({**DESPAIR, "side": "both"}, "only the computer"),
                               ({**DESPAIR, "seed": -1}, "seed"), ({"system": "bots"}, "id"),
                               ({**DESPAIR, "options": {"events": "x"}}, "events"),
                               ({**DESPAIR, "scenario": path}, "by its id"),
                               ({**DESPAIR, "scenario": 7}, "scenario"),
                               ({**DESPAIR, "dice": True}, "dice"),
                               ({**DESPAIR, "options": ["events=no"]}, "options"),
                               ({**DESPAIR, "opponent": path}, "opponent"),
                               ({"resume": path}, "no longer"), ({"replay": path}, "no longer")]:
            response = self.home.request(self.home.token, "open", request)
            self.assertEqual(response.status, 422, request)
            self.assertIn(cause, response.text)
        self.assertEqual(self.home.request(self.home.token, "open", "[").status, 400)
        self.assertEqual(self.home.saves(), [])

    def test_tokens_hosts_and_sizes_are_guarded_and_a_seat_is_no_home(self):
        home, you = self.home, self.home.open(**DESPAIR)["you"]
        self.assertEqual(home.request("0" * 32, "").status, 403)
        for headers in ({"Host": f"elsewhere.test:{home.port}"}, {"Origin": "http://a.test"}):
            self.assertEqual(home.request(home.token, "open", DESPAIR, **headers).status, 403)
        for name, body in [("saves", None), ("catalogue", None), ("open", DESPAIR), ("upload", "")]:
            self.assertEqual(home.request(you, name, body).status, 404, name)
        for name in ("state", "transcript", "../home.keys"):
            self.assertEqual(home.request(home.token, name).status, 404, name)
        for token, name, size in [(home.token, "open", 8193), (you, "upload", 8193),
                                  (home.token, "upload", 2**25 + 1)]:
            self.assertEqual(home.request(token, name, "", Content_Length=str(size)).status, 413)
        self.assertNotIn(home.token, json.dumps(home.state(you)))
        for path in [self.folder / "state/salient/addresses",
                     *(self.folder / "state/salient/addresses").iterdir()]:
            self.assertEqual(path.stat().st_mode & 0o077, 0, path)


class Playing(AtHome):
    def test_going_back_does_not_stop_at_a_step_that_the_page_ended(self):
        you = self.home.open(system="dba", seed=1)["you"]
        prompt = self.home.state(you)["reply"]["prompt"]
        while "formality" not in prompt:
            last = next(each for each in prompt["choices"] if each != "done")
            prompt = self.home.send(you, last)["reply"]["prompt"]
        self.home.send(you, prompt["formality"])
        self.assertIn(last, self.home.send(you, "rollback")["reply"]["prompt"]["choices"])

    def test_a_page_carries_on_until_it_is_needed_and_goes_back_in_one_step(self):
        for system, opening in (("battles", "done; seize"), ("flanders", "done")):
            with self.subTest(system=system):
                you = self.home.open(system=system, seed=1)["you"]
                self.assertNotIn("onward", self.home.state(you)["reply"]["prompt"])
                reply = self.home.send(you, opening)["reply"]
                while "onward" not in reply["prompt"]:
                    reply = self.home.send(you, "auto")["reply"]
                later = self.home.send(you, reply["prompt"]["onward"])["reply"]
                self.assertGreater(later["view"]["turn"], reply["view"]["turn"])
                self.assertEqual(self.home.send(you, "rollback")["reply"]["view"], reply["view"])


class Lasting(AtHome):
    def test_games_run_side_by_side_and_their_addresses_survive_being_killed(self):
        home, first, second = self.home, self.home.open(**DESPAIR), self.home.open(**SHARED)
        self.assertEqual(set(second), {"you", "allies", "central", "referee", "public"})
        home.send(first["you"], "auto")
        home.send(second["allies"], "hold 51st")
        tokens = [first["you"], second["allies"], second["central"]]
        before = [home.state(token) for token in tokens]
        home.process.kill()
        home.process.communicate()
        again = self.restart()
        self.assertEqual((again.port, again.token), (home.port, home.token))
        for token, was in zip(tokens, before):
            now = again.state(token, was["serial"])
            self.assertEqual(position(now), position(was))
            self.assertGreater(now["serial"], was["serial"])
            self.assertGreaterEqual(now["first"], was["next"])
        self.assertCountEqual([again.open(resume=save["id"]) for save in again.saves()],
                              [first, second])

    def test_a_port_that_has_been_taken_is_given_up(self):
        self.home.stop()
        with socket.create_server(("127.0.0.1", self.home.port)):
            self.assertNotEqual(Home(self).port, self.home.port)

    def test_an_idle_game_is_closed_and_comes_back_when_it_is_wanted(self):
        home = self.restart(SALIENT_IDLE_SECONDS="1")
        you = home.open(**DESPAIR)["you"]
        before = home.send(you, "auto")
        with open(self.journals()[0]) as journal:
            for _ in range(PATIENCE * 10):
                try:
                    fcntl.flock(journal, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                except BlockingIOError:
                    time.sleep(0.1)
            self.assertEqual(home.request(you, "state").status, 409)
        self.assertEqual(position(home.state(you)), position(before))

    def test_quit_closes_one_game_and_leaves_the_home(self):
        first, second = self.home.open(**DESPAIR), self.home.open(**DESPAIR)
        self.home.send(first["you"], "quit")
        self.assertFalse(self.home.state(second["you"])["ended"])
        self.assertFalse(self.home.send(first["you"], "auto")["ended"])


class Papers(AtHome):
    def test_a_seat_downloads_only_what_it_has_seen(self):
        seats = self.home.open(**SHARED)
        self.home.send(seats["allies"], "note meet at the sugar factory", "hold 51st")
        for seat, token in seats.items():
            transcript, report = (self.home.request(token, name) for name in ("transcript", "report"))
            self.assertRegex(report.headers["Content-Disposition"], r'attachment.*flanders.*\.html"')
            self.assertEqual("seed" in json.loads(transcript.text), seat == "referee")
            for text in (transcript.text, report.text):
                self.assertEqual("sugar factory" in text, seat not in ("central", "public"), seat)

    def test_a_solo_player_gets_the_whole_game_once_it_is_over(self):
        you = self.home.open(**DESPAIR)["you"]
        self.home.send(you, "auto")
        self.assertEqual(self.home.call(you, "transcript")["viewer"], "allies")
        self.home.send(you, "resign", "yes")
        (self.folder / "game.json").write_text(self.home.request(you, "transcript").text)
        salient("replay", self.folder / "game.json", "--verify")

    def test_the_list_says_who_won_while_the_result_stands(self):
        you = self.home.open(**DESPAIR)["you"]
        for lines, outcome in ((["done"], None), (["resign", "yes"], "central"), (["undo"], None),
                               (["redo"], "central"), (["undo", "auto"], None)):
            self.home.send(you, *lines)
            save = self.home.saves()[0]
            self.assertEqual((save["finished"], save.get("outcome")), (bool(outcome), outcome))

    def test_every_view_gives_the_last_turn(self):
        for system, scenario, clock in (("dba", "trench-assault", "T8"),
                                        ("despair", "final-push", "T9"),
                                        ("verdun", "five-days", "T5"),
                                        ("flanders", None, "T12"), ("battles", None, "D3 T9")):
            chosen = {"scenario": scenario} if scenario else {}
            you = self.home.open(system=system, seed=1, **chosen)["you"]
            with self.subTest(system):
                self.assertEqual(self.home.state(you)["reply"]["view"]["last-turn"],
                                 {"clock": clock, "reached": False})

    def test_shell_is_offered_only_if_some_point_can_be_shelled(self):
        you, unlisted = self.home.open(system="battles", seed=1)["you"], 0
        for _ in range(25):
            reply = self.home.send(you, "auto")["reply"]
            offered, listed = ("shell" in [each["verb"] for each in reply["prompt"].get(key, [])]
                               for key in ("offers", "moves"))
            if listed or not offered:
                continue
            unlisted += 1
            own = [piece["centre"] for piece in reply["view"]["pieces"]
                   if piece["side"] == reply["view"]["viewer"]]
            lines = ({"line": f"shell {x // 100},{y // 100}"} for x, y in own)
            self.assertTrue(any(self.home.call(you, "line", line)["answer"]["ok"] for line in lines),
                            reply["prompt"]["label"])
            self.home.send(you, "undo")
        self.assertGreater(unlisted, 0)

    def test_an_unfinished_game_is_replayed_without_its_secrets(self):
        self.home.send(self.home.open(**DESPAIR)["you"], "auto")
        seats = self.home.open(replay=self.home.saves()[0]["id"])
        self.assertEqual(self.home.state(seats["you"])["reply"]["replay"]["viewer"], "allies")

    def test_a_transcript_that_is_sent_is_kept_once_and_can_be_replayed_and_resumed(self):
        path, home = self.folder / "sent.json", self.home
        salient("play", "dba", "--seed", "1", input=f"auto turn\nexport {path}\n")
        text = path.read_text()
        forms = [text.encode(), text.replace("\n", "\r\n").encode("utf-16")]
        kept = [home.call(home.token, "upload?name=../../a.json", form)["id"] for form in forms]
        self.assertEqual(kept, [save["id"] for save in home.saves()] * 2)
        replayed = home.send(home.open(replay=kept[0])["you"], "last")
        resumed = home.state(home.open(resume=kept[0])["you"])
        self.assertEqual(replayed["reply"]["view"], resumed["reply"]["view"])
        refused = home.request(home.token, "upload?name=torn.json", text[:3000].encode())
        self.assertEqual((refused.status, refused.text[:10]), (422, "torn.json:"))


class Story(AtHome):
    def games(self):
        for system in self.home.call(self.home.token, "catalogue")["systems"]:
            yield system["id"], self.home.open(system=system["id"], seed=1)["you"]

    def test_the_log_comes_back_whole_and_offers_why_only_where_there_is_one(self):
        for system, you in self.games():
            with self.subTest(system):
                before = self.home.send(you, "auto turn", "auto turn")
                self.home.send(you, "quit")
                log = recorded(self.home.state(you))
                self.assertEqual(log, recorded(before))
                self.assertTrue(any("rolls" in event for event in log))
                self.assertLessEqual({cell["chart"] for e in log for cell in e.get("cells", [])},
                                     {chart["id"] for chart in self.home.call(you, "charts")})
                offered = {event["entry"] for event in log if event.get("why")}
                told = sorted({event["entry"] for event in log if event["kind"] != "turn"})
                nothing = self.home.send(you, "why 999999")["answer"]["events"]
                for entry in told[:15]:
                    answer = self.call_why(you, entry)
                    self.assertEqual(answer != nothing, entry in offered, (entry, answer))

    def call_why(self, token, entry):
        body = {"line": f"why {entry}", "from": 2**62}
        return self.home.call(token, "line", body)["answer"]["events"]

    def test_what_is_undone_is_marked_even_if_it_was_given_before_a_resume(self):
        you = self.home.open(**SHARED)["allies"]
        self.home.send(you, "hold 6th")
        for between in (lambda: None, self.restart):
            before = recorded(self.home.state(you))
            given = self.home.send(you, "hold 51st")["answer"]["events"]
            between()
            after = self.home.send(you, "undo")
            self.assertEqual([e["text"] for e in after["log"] if e.get("id") in after["undone"]],
                             [event["text"] for event in given])
            self.assertEqual(recorded(after), before)

    def test_an_order_that_was_undone_before_a_resume_comes_back_struck_out(self):
        you = self.home.open(**SHARED)["allies"]
        self.home.send(you, "hold 6th")
        given = self.home.send(you, "hold 51st")["answer"]["events"]
        self.home.send(you, "undo")
        self.restart()
        log = self.home.state(you)["log"]
        self.assertEqual([event["text"] for event in log if event.get("undone")],
                         [event["text"] for event in given])

    def test_no_bot_opens_by_telling_a_page_to_type(self):
        for bot in ("ash-valley", "iron-duchess", "karsk", "pool-defence", "river-lords"):
            log = self.home.state(self.home.open(system="bots", scenario=bot)["you"])["log"]
            about = next(event["text"] for event in log if event["kind"] == "about")
            self.assertNotRegex(about, r"(?i)\btype\b")

    def test_the_scenes_lead_back_to_the_board_as_it_was_at_the_last_decision(self):
        for system, you in self.games():
            before = self.home.send(you, "auto turn")["reply"]["view"]
            reply = self.home.send(you, "auto turn")["reply"]
            self.assertNotEqual(reply["view"]["pieces"], before["pieces"], system)
            for layer in ("areas", "lines", "pieces"):
                items = reply["view"][layer]
                for scene in reversed(reply["scenes"]):
                    items = [items[item] if isinstance(item, int) else item
                             for item in scene["before"].get(layer, items)]
                self.assertEqual(items, before[layer], (system, layer))

    def test_a_cell_is_the_one_that_the_working_names(self):
        you = self.home.open(system="verdun", seed=1)["you"]
        log = self.home.send(you, "auto turn")["log"]
        charts = {chart["id"]: chart for chart in self.home.call(you, "charts")}
        used = [(event, cell) for event in log for cell in event.get("cells", [])]
        self.assertGreater(len({cell["chart"] for _, cell in used}), 1)
        for event, cell in used[:5] + used[-5:]:
            chart = charts[cell["chart"]]
            working = self.call_why(you, event["entry"])[0]["text"]
            self.assertIn(chart["columns"]["headings"][cell["column"]].rstrip("+"), working)
            self.assertLess(cell["row"], len(chart["cells"]))

    def test_no_seat_is_shown_a_roll_or_a_cell_that_is_secret_from_it(self):
        seats = self.home.open(system="battles", side="both", seed=1)
        for _ in range(6):
            self.home.send(seats["referee"], "auto")
        entries = self.home.call(seats["referee"], "transcript")["entries"]
        self.assertTrue(any("seen_by" in cell for e in entries for cell in e.get("cells", [])))
        for seat in ("allies", "axis", "public"):
            log = self.home.state(seats[seat])["log"]
            for kind, name in (("rolls", "for"), ("cells", "chart")):
                allowed = [item[name] for entry in entries
                           for holder in (entry, entry.get("thought", {}))
                           for item in holder.get(kind, []) if item.get("seen_by", seat) == seat]
                for item in (item for event in log for item in event.get(kind, [])):
                    self.assertIn(item[name], allowed, seat)
                    allowed.remove(item[name])

    def test_a_replay_tells_nothing_that_comes_after_its_entry(self):
        self.home.send(self.home.open(**SHARED)["referee"], "auto turn", "resign", "yes")
        seats = self.home.open(replay=self.home.saves()[0]["id"])
        last = self.home.send(seats["you"], "side central", "last")
        self.assertIn("result", [event["kind"] for event in last["log"]])
        for entry in range(last["reply"]["replay"]["last"]):
            state = self.home.send(seats["you"], f"goto {entry}")
            self.assertEqual([e for e in state["log"] if e.get("entry", 0) > entry], [])
            self.assertLessEqual({scene["entry"] for scene in state["reply"]["scenes"]}, {entry})


if __name__ == "__main__":
    unittest.main()
