"""What is given away, and what must be: one side's copy, silent rolls, and escape codes."""
import json
import re
import subprocess
import unittest
from xml.etree import ElementTree

import e2e
from e2e import Game, salient

CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def scenario_in(copy):
    return next(ElementTree.fromstring(document["xml"].encode()) for document in copy["documents"]
                if document["kind"] == "scenario")


class Copies(e2e.TestCase):
    def test_any_name_of_a_side_gives_its_copy(self):
        names = {"central": ("Central Powers", "central", "CENTRAL", "cen", '"Central Powers"',
                             "central-powers", "for the Central Powers", "--side central"),
                 "allies": ("Allies", "the allies"), "public": ("public", "the public")}
        with Game("referee", "flanders", "--seed", 1, cwd=self.folder) as game:
            for typed, file in (("b.json", "b.json"), ("my game.json", "my game.json"),
                                ('"my copy"', "my copy")):
                for viewer, name in ((key, each) for key in names for each in names[key]):
                    with self.subTest(typed, name=name):
                        self.assertIn("as seen by", game.do(f"export {typed} {name}"))
                        self.assertEqual([path.name for path in self.folder.iterdir()], [file])
                        copy = json.loads((self.folder / file).read_bytes())
                        (self.folder / file).unlink()
                        self.assertEqual((copy["viewer"], copy.get("seed")), (viewer, None))
            self.assertIn("as seen by Central Powers", game.do("export plain Central Powers"))
            for line in ("all.json", "all.json referee", "last week"):
                self.assertIn("whole game", game.do(f"export {line}"))
                (self.folder / line.removesuffix(" referee")).unlink()

    def test_me_is_my_side_and_everyone_the_public(self):
        with Game("play", "battles", "ridge", "--side", "axis", cwd=self.folder) as game:
            for line, viewer in (("a.json me", "axis"), ("b for me", "axis"),
                                 ("c.json my side", "axis"), ("d.json everyone", "public"),
                                 ("e for Everybody", "public")):
                game.do(f"export {line}")
                copy = json.loads((self.folder / line.split()[0]).read_bytes())
                self.assertEqual(copy["viewer"], viewer)
            for line in ("export f.json all", "export me f.json", "save f.json everyone"):
                game.refused(line)

    def test_a_near_miss_writes_nothing(self):
        with Game("referee", "flanders", "--seed", 1, cwd=self.folder) as game:
            for rest in ("b.json Centrl Powers", "b.json Bob", "b.json allies central",
                         "b.json alies", "b centrl", "b Central Power", "central b.json",
                         "b.json, central x", "b.json publik", "Central Powers"):
                with self.subTest(rest):
                    game.refused(f"export {rest}")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_side_is_never_taken_for_part_of_a_files_name(self):
        with Game("play", "battles", "ridge", cwd=self.folder) as game:
            for line in ("export axis", "export Germans", "export public", "export for the Axis",
                         "export copy germans", "save s.json axis", "save s.json for the Germans",
                         'save "./s" public', "muster m.xml allies"):
                with self.subTest(line):
                    game.refused(line)
            self.assertEqual(list(self.folder.iterdir()), [])
            for line, file, viewer in (("g.json Germans", "g.json", "axis"),
                                       ("b.json the British", "b.json", "allies"),
                                       ("c.json, axis", "c.json", "axis"),
                                       ('"axis"', "axis", None), ("all", "all", None)):
                game.do(f"export {line}")
                self.assertEqual(json.loads((self.folder / file).read_bytes()).get("viewer"), viewer)

    def test_a_file_with_the_other_sides_secrets_says_so(self):
        for mode in ("play", "referee"):
            with self.subTest(mode), Game(mode, "flanders", cwd=self.folder) as game:
                self.assertIn("hidden ones", game.do(f"muster {mode}.xml"))
                self.assertIn("secrets", game.do(f"save ./{mode}-kept"))
                for rest, misleads in (("game.json", False), ("all.json", False),
                                       ("central.json", True), ("for_germans.json", True),
                                       ("allies.json allies", False)):
                    said = game.do(f"export {mode}-{rest}")
                    self.assertEqual("secrets" in said, " " not in rest)
                    self.assertEqual("Despite its name" in said, misleads, rest)

    def test_a_copy_lacks_the_enemys_places_arrivals_and_orders(self):
        for start, enemy, units, secrets in (
                (("battles", "ridge"), "axis", "battalion", {"at", "within", "turn", "task"}),
                (("flanders", "thiepval"), "allies", "unit", {"at", "arrives", "order", "on"})):
            with self.subTest(start), Game("play", *start, "--side", "both") as game:
                def told(viewer, game=game, enemy=enemy, units=units):
                    side = scenario_in(game.export(viewer)).find(f"side[@id='{enemy}']")
                    return {name for unit in side.iter(units) for name in unit.attrib}

                self.assertLessEqual(secrets, told(enemy))
                for viewer in {"allies", "public", "axis" if "ridge" in start else "central"}:
                    if viewer != enemy:
                        self.assertFalse(secrets & told(viewer))

    def test_a_copy_lacks_the_hidden_stacks(self):
        with Game("play", "despair", "cambrai") as game:
            self.assertTrue(scenario_in(game.export("allies")).findall(".//stack"))
            self.assertFalse(scenario_in(game.export("public")).findall(".//stack"))

    def test_every_copy_replays_as_its_side_saw_the_game(self):
        journal, path = self.folder / "game.jsonl", self.folder / "copy.json"
        for system, scenario in e2e.scenarios():
            start = (system, scenario, "--seed", 1, "--save", journal)
            playable = salient("play", *start, status=None).returncode == 0
            if not playable:
                salient("referee", *start)
            for viewer in (*json.loads(journal.read_bytes().splitlines()[0])["seats"], "public"):
                path.write_text(salient("replay", journal, "--json", "--side", viewer).stdout,
                                encoding="utf-8")
                with self.subTest(system, scenario=scenario, viewer=viewer), \
                        Game("replay", journal, "--side", viewer) as whole, \
                        Game("replay", path) as copy:
                    self.assertEqual(copy.send("last")["view"], whole.send("last")["view"])
            journal.unlink()


class Rolls(e2e.TestCase):
    def test_a_roll_that_bars_undo_is_shown(self):
        with Game("play", "verdun", "five-days", "--seed", 1) as game:
            game.do("auto turn")
            barred = 0
            for _ in range(8):
                told = game.do("done" if "done" in game.prompt["choices"] else "auto")
                if game.send("undo")["ok"]:
                    game.do("redo")
                else:
                    barred += 1
                    self.assertTrue(told, game.reply["error"])
            self.assertTrue(barred)


def places_of_text(value, path=()):
    """The path to each string in a JSON value."""
    if isinstance(value, str):
        yield path
    elif isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_of_text(value[key], (*path, key))


class Terminals(e2e.TestCase):
    CODES = "\x1b]0;title\x07\x9b2J\r\u202e"
    WORDS = "first\nnext\nlast\nhistory all\nwhy all\nwhy dice\nstatus\nroster\nrules\nhelp\npackup\n"

    def assert_tame(self, path, thorough=True):
        runs = [("replay", path), ("replay", path, "--frontend", "repl"), ("replay", path, "--verify")]
        if thorough:
            runs += [("replay", path, "--json"), ("replay", path, "--frontend", "jsonl"),
                     ("check", path), ("report", path, "-o", "-"), ("resume", path), ()]
        for run in runs:
            words = self.WORDS if run[0:1] != ("resume",) else "history all\nundo\nrollback\nredo\n"
            done = subprocess.run([e2e.SALIENT, *run], input=words.encode(), check=False,
                                  capture_output=True, timeout=e2e.PATIENCE)
            self.assertIn(done.returncode, (0, 1), run)
            shown = (done.stdout + done.stderr).decode()
            found = CONTROLS.search(shown.replace("\t", " ") if "report" in run else shown)
            self.assertIsNone(found, found and (run, shown[max(found.start() - 80, 0):found.end()]))

    def test_no_text_in_a_record_reaches_the_terminal_as_a_code(self):
        """Each kind of string in turn, since most are refused, and then all the others at once."""
        with Game("referee", "flanders", "club", "--seed", 1, "--dice", "all") as game:
            game.do("add Tommies allies infantry 9; note remark")
            game.do("rollback; done; done; done; note remark")
            game.do("open shelled 3")
            text = json.dumps(game.export())
        kinds, path = {}, self.folder / "game.json"
        for place in places_of_text(json.loads(text)):
            kind = tuple(key for key in place if isinstance(key, str))
            kinds.setdefault(kind[:2] if "changes" in kind else kind[:3], []).append(place)

        def write(places, renamed=False):
            record = json.loads(text.replace("Tommies", "Tom" + json.dumps(self.CODES)[1:-1])
                                if renamed else text)
            for *way, last in places:
                holder = record
                for key in way:
                    holder = holder[key]
                holder[last] += self.CODES
            path.write_text(json.dumps(record), encoding="utf-8")
            return salient("replay", path, status=None).returncode == 0

        accepted = []
        for kind, places in kinds.items():
            with self.subTest(kind):
                accepted += places if write(places) else []
                self.assert_tame(path, thorough=False)
        self.assertIn(("title",), accepted)
        self.assertTrue(write(accepted))
        self.assert_tame(path)
        write([], renamed=True)
        self.assert_tame(path)

    def test_no_text_in_a_records_xml_does_either(self):
        path = self.folder / "game.json"
        for system in dict(e2e.scenarios()):
            with Game("play", system, "--seed", 1) as game:
                game.wander(2)
                record = game.export()
            for document in record["documents"]:
                document["xml"] = re.sub(r'( title="|<about>|<(?:unit|battalion) [^>]*name=")',
                                         r"\1&#x9b;2J&#x202e;&#13;", document["xml"])
            path.write_text(json.dumps(record), encoding="utf-8")
            with self.subTest(system):
                self.assert_tame(path, thorough=False)


if __name__ == "__main__":
    unittest.main()
