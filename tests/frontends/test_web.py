"""The web frontend's server: its addresses, its guards and each seat's rights."""
import http.client
import json
import re
import socket
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor, wait

from e2e import PATIENCE, SALIENT, TestCase, salient

SHARED = ["play", "flanders", "--side", "both", "--seed", "1"]


class Server:
    def __init__(self, test, *args):
        self.process = subprocess.Popen([SALIENT, *args, "--frontend", "web"], encoding="utf-8",
                                        stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        test.addCleanup(self.stop, test)
        self.tokens = {}
        while "public" not in self.tokens:
            line = self.process.stdout.readline()
            test.assertTrue(line, "no address was printed")
            if found := re.match(r" +(\S+) +http://(\S+):(\d+)/(\w+)/$", line):
                seat, self.host, port, self.tokens[seat] = found.groups()
                self.port = int(port)

    def stop(self, test):
        self.process.terminate()
        errors = self.process.communicate(timeout=PATIENCE)[1]
        test.assertEqual(self.process.returncode, 0, errors)

    def request(self, path, body=None, method=None, **headers):
        link = http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        link.request(method or ("GET" if body is None else "POST"), path, body, headers)
        response = link.getresponse()
        text = response.read().decode()
        link.close()
        return response.status, text

    def state(self, seat, serial=-1):
        return json.loads(self.request(f"/{self.tokens[seat]}/state?serial={serial}")[1])

    def send(self, seat, line, **more):
        body = json.dumps({"line": line, **more})
        return json.loads(self.request(f"/{self.tokens[seat]}/line", body)[1])["answer"]


class Guards(TestCase):
    def setUp(self):
        super().setUp()
        self.server = Server(self, *SHARED)
        self.root = f"/{self.server.tokens['allies']}/"

    def test_it_listens_on_loopback_and_each_seat_has_a_token_of_its_own(self):
        other = Server(self, *SHARED)
        tokens = [*self.server.tokens.values(), *other.tokens.values()]
        self.assertEqual(self.server.host, "127.0.0.1")
        self.assertLessEqual({"you", "allies", "central", "public"}, set(other.tokens))
        self.assertEqual(len(set(tokens)), len(tokens))
        self.assertEqual({len(token) for token in tokens}, {32})

    def test_a_wrong_token_is_refused(self):
        self.assertEqual(self.server.request(self.root)[0], 200)
        other_digit = "0" if self.root[-2] != "0" else "1"
        for path in ("/", "/state", "/app.js", self.root[:-2] + "/", self.root[:-1] + "0/",
                     self.root[:-2] + other_digit + "/state"):
            self.assertEqual(self.server.request(path)[0], 403, path)

    def test_a_wrong_host_or_origin_is_refused_and_changes_nothing(self):
        port, before = self.server.port, self.server.state("allies")
        for headers in ({"Host": f"elsewhere.test:{port}"}, {"Host": "127.0.0.1:1"}, {"Host": ""},
                        {"Origin": "http://elsewhere.test"}, {"Origin": "null"},
                        {"Origin": "http://127.0.0.1:1"}):
            status, _ = self.server.request(self.root + "line", '{"line": "done"}', **headers)
            self.assertEqual(status, 403, headers)
        self.assertEqual(self.server.state("allies"), before)
        own = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
        self.assertEqual(self.server.request(self.root, **own)[0], 200)

    def test_an_oversized_or_malformed_request_is_refused(self):
        line, request = self.root + "line", self.server.request
        self.assertEqual(request(line, "", Content_Length="8193")[0], 413)
        self.assertEqual(request(line, '{"line": "status"}'.ljust(8192))[0], 200)
        self.assertEqual(request(line, method="POST", Transfer_Encoding="chunked")[0], 411)
        for body in ("", "[]", '{"line": 1}', '{"line": "a\\u0000"}', b'{"line": "\xff"}'):
            self.assertEqual(request(line, body)[0], 400, body)

    def test_a_method_that_is_not_served_is_told_which_are(self):
        link = http.client.HTTPConnection(self.server.host, self.server.port, timeout=PATIENCE)
        self.addCleanup(link.close)
        link.request("PUT", self.root + "line", "")
        response = link.getresponse()
        self.assertEqual((response.status, response.headers["Allow"]), (405, "GET, HEAD, POST"))

    def test_abandoned_pages_keep_nobody_out(self):
        serial = self.server.state("allies")["serial"]
        waiting = (f"GET {self.root}state?serial={serial} HTTP/1.1\r\n"
                   f"Host: {self.server.host}:{self.server.port}\r\n\r\n").encode()
        for said, closed in ((waiting, True), (waiting, False), (b"", False)):
            for _ in range(200):
                page = socket.create_connection((self.server.host, self.server.port), PATIENCE)
                self.addCleanup(page.close)
                page.sendall(said)
                if closed:
                    page.close()
            self.assertTrue(self.server.send("allies", "status")["ok"])

    def test_no_page_reads_or_writes_a_file(self):
        self.assertEqual(self.server.request(self.root + "../salient.uninstalled")[0], 404)
        for seat in self.server.tokens:
            for verb in ("save", "export", "muster", "branch"):
                self.assertFalse(self.server.send(seat, f"{verb} {self.folder}/game.json")["ok"])
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_seat_cannot_move_for_another_or_act_as_the_referee(self):
        before = self.server.state("allies")["reply"]
        for seat in ("central", "public"):
            for line in ("done", "hold 51st", "auto", "undo"):
                self.assertFalse(self.server.send(seat, line)["ok"], (seat, line))
        for seat in ("allies", "central", "public"):
            for line in ("set turn 2", "quit"):
                self.assertFalse(self.server.send(seat, line)["ok"], (seat, line))
        self.assertEqual(self.server.state("allies")["reply"], before)

    def test_a_click_on_an_old_picture_is_refused(self):
        number = self.server.state("allies")["reply"]["number"]
        self.assertTrue(self.server.send("allies", "hold 51st", number=number)["ok"])
        self.assertFalse(self.server.send("allies", "done", number=number)["ok"])

    def test_a_waiting_page_hears_of_the_other_sides_move(self):
        waiting = self.server.state("central")
        self.assertEqual(waiting["reply"]["prompt"]["kind"], "wait")

        def follow(state):
            while state["reply"]["prompt"]["kind"] == "wait":
                state = self.server.state("central", state["serial"])
            return state

        with ThreadPoolExecutor() as pool:
            heard = pool.submit(follow, waiting)
            self.server.send("allies", "done")
            self.assertEqual(heard.result()["reply"]["prompt"]["side"], "central")

    def test_games_that_differ_in_a_secret_order_look_the_same_to_everyone_else(self):
        def seen(server, order):
            self.assertTrue(server.send("allies", order)["ok"])
            self.assertTrue(server.send("allies", "done")["ok"])
            lines = ("status", "map", "look", "orders", "roster", "history", "why", "choices")
            return {seat: ([server.send(seat, line) for line in lines], server.state(seat)["reply"])
                    for seat in ("central", "public")}

        self.assertEqual(seen(self.server, "hold 51st"), seen(Server(self, *SHARED), "retire 6th"))

    def test_quit_from_the_first_address_ends_the_program(self):
        self.server.send("you", "quit")
        self.assertEqual(self.server.process.wait(PATIENCE), 0)


class Thinking(TestCase):
    def test_the_page_that_waits_for_the_computer_can_stop_it(self):
        server = Server(self, "play", "despair", "--seed", "1", "--ai", "search:100000")
        with ThreadPoolExecutor() as pool:
            answer = pool.submit(server.send, "you", "auto turn")
            while not wait([answer], 0.05).done:
                server.request(f"/{server.tokens['you']}/interrupt", "{}")
        self.assertTrue(answer.result()["ok"])
        self.assertTrue(server.send("you", "status")["ok"])

    def test_a_page_loads_while_the_computer_makes_the_first_move_and_can_stop_it(self):
        server = Server(self, "play", "verdun", "--side", "french", "--seed", "1", "--ai",
                        "search:100000")
        state = server.state("you")
        self.assertEqual((state["thinking"], state["reply"]["prompt"]["kind"]), (True, "wait"))
        self.assertTrue(state["reply"]["view"]["pieces"])
        server.request(f"/{server.tokens['you']}/interrupt", "{}")
        while state["thinking"]:
            state = server.state("you", state["serial"])
        self.assertEqual(state["reply"]["prompt"]["choices"], ["continue"])


class Listening(TestCase):
    def test_a_port_in_use_or_a_bad_one_is_named(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            for wanted in (f"127.0.0.1:{taken.getsockname()[1]}", "70000", "127.0.0.1:x"):
                done = salient(*SHARED, "--frontend", "web", "--listen", wanted, status=1)
                self.assertIn(f'cannot listen on "{wanted}"', done.stderr)

    def test_a_name_can_be_given_and_is_then_the_one_printed(self):
        server = Server(self, *SHARED, "--listen", "localhost")
        self.assertEqual(server.host, "localhost")
        self.assertEqual(server.request(f"/{server.tokens['you']}/")[0], 200)


if __name__ == "__main__":
    unittest.main()
