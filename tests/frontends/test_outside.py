"""What other people build on: the view's schema, the installed header, and the report."""
import html
import json
import os
import re
import subprocess
import unittest

import jsonschema
from e2e import SOURCE, Game, TestCase, salient, scenarios

SCHEMA = json.loads((SOURCE / "doc/view.schema.json").read_text(encoding="utf-8"))


class View(TestCase):
    def test_every_systems_view_fits_the_schema_and_its_map_fits_80_columns(self):
        validator = jsonschema.Draft202012Validator(SCHEMA)
        for system in dict(scenarios()):
            for mode in ("play", "referee"):
                with self.subTest(system=system, mode=mode), Game(mode, system, "--seed", 1) as game:
                    game.wander(4)
                    validator.validate(game.reply["view"])
                    self.assertEqual(game.reply["view"]["board"] is None, mode == "referee")
                    for line in ["status", "roster"] + ["map", "look"] * (mode == "play"):
                        self.assertLessEqual(max(map(len, game.do(line).splitlines())), 80, line)

    def test_the_schema_the_manual_and_the_page_know_every_style_and_symbol(self):
        def read(path):
            return (SOURCE / path).read_text(encoding="utf-8")

        for kind, drawing in (("style", "board.css"), ("symbol", "symbols.js")):
            members = re.findall(rf"^    {kind.upper()}_(\w+),", read("src/core/model/view.h"), re.M)
            words = [member.lower().replace("_", "-") for member in members]
            self.assertEqual(SCHEMA["$defs"][kind]["enum"], words)
            for word in words:
                self.assertIn(f"`{word}`", read("doc/view.md"))
            for word in words[1:]:
                self.assertRegex(read(f"frontends/web/page/{drawing}"), rf'\.{word}\b|{word}"?: \[')


class Plugin(TestCase):
    def test_the_manuals_plugin_builds_against_the_installed_header_and_plays_a_game(self):
        manual = (SOURCE / "doc/writing-a-plugin.md").read_text(encoding="utf-8")
        source = re.search(r"```c\n(.*?)```", manual, re.S)[1]
        command = re.search(r"^cc (.*)$", manual, re.M)[1]
        self.assertLess(source.count("\n"), 100)
        (self.folder / "menu.c").write_text(source, encoding="utf-8")

        environment = {**os.environ, "MAKEFLAGS": "", "PKG_CONFIG_PATH": str(self.folder / "pc")}
        subprocess.run(["make", "-s", "-C", os.environ["SALIENT_BUILDDIR"], "-o", "Makefile",
                        "-o", "salient.pc", "install-pkgincludeHEADERS", "install-pkgconfigDATA",
                        "DESTDIR=", f"includedir={self.folder}/include",
                        f"pkgconfigdir={self.folder}/pc"], env=environment, check=True)
        command = command.replace("pkg-config", "pkg-config --define-variable=includedir=include")
        subprocess.run(f"$CC -Wall -Wextra -Werror {command}", shell=True, cwd=self.folder,
                       env=environment, check=True)

        played = salient("play", "despair", "cambrai", "--seed", 1, "--frontend", "./menu.so",
                         "--save", "game.jsonl", cwd=self.folder, input="1\n" * 300)
        self.assertIn("   1  ", played.stdout)
        with Game("resume", self.folder / "game.jsonl") as game:
            self.assertTrue(game.over)


class Report(TestCase):
    def setUp(self):
        super().setUp()
        self.game, self.page = self.folder / "game.json", self.folder / "page.html"

    def play(self, *lines, system="despair", side=""):
        with Game("play", system, "--seed", 3) as game:
            for line in lines:
                game.do(line)
            game.do(f"export {self.game} {side}")
        return json.loads(self.game.read_text(encoding="utf-8"))

    def report(self):
        salient("report", self.game, "-o", self.page, "--force")
        return self.page.read_text(encoding="utf-8")

    def test_it_gives_the_result_a_chapter_a_turn_and_the_dice_as_they_fell(self):
        record = self.play("auto turn", "resign")
        page = self.report()
        events = [event for entry in record["entries"] for event in entry["events"]]
        turns = [event for event in events if event["kind"] == "turn"]
        faces = [face for entry in record["entries"] for roll in entry["rolls"]
                 if roll["side"] == "allies" and roll["dice"].endswith("d6")
                 for face in roll["faces"]]
        self.assertIn("Victory: Central Powers", page)
        self.assertEqual(page.count('<section class="chapter">'), len(turns) + 1)
        self.assertEqual(page.count("<polyline"), 4)
        self.assertIn(f"<th>Allies</th><td>{len(faces)} &times; d6</td>"
                      f"<td>{sum(faces) / len(faces):.2f}</td>", page)
        self.assertNotRegex(page, r"\b(src|href)=|@import|^import ")

    def test_a_note_stays_text(self):
        note = "</script><b>King's Own & Côte 304</b>"
        self.play(f"note {note}")
        page = self.report()
        self.assertNotIn("<b>King", page)
        self.assertEqual(page.count("</script>"), 2)
        self.assertIn(note, html.unescape(page))
        self.assertIn("Unfinished", page)

    def test_one_sides_copy_gives_a_report_without_the_seed(self):
        self.play("auto turn", system="flanders", side="allies")
        page = self.report()
        self.assertIn("only what was known to Allies", page)
        self.assertNotIn("seed 3", page)

    def test_it_takes_a_saved_name_and_answers_in_json(self):
        self.play("save marne")
        done = salient("report", "marne", "-o", self.page, "--json")
        self.assertEqual(json.loads(done.stdout), {"path": str(self.page)})
        self.assertIn("Unfinished", self.page.read_text(encoding="utf-8"))

    def test_it_replaces_no_file_unasked_and_never_the_game(self):
        self.play()
        before = self.game.read_bytes()
        self.page.write_text("mine", encoding="utf-8")
        self.assertIn("--force", salient("report", self.game, "-o", self.page, status=1).stderr)
        salient("report", self.game, "-o", self.game, "--force", status=1)
        salient("report", self.page, "-o", self.folder / "new.html", status=1)
        salient("report", self.game, status=2)
        self.assertEqual((self.page.read_text("utf-8"), self.game.read_bytes()), ("mine", before))
        self.assertFalse((self.folder / "new.html").exists())


if __name__ == "__main__":
    unittest.main()
