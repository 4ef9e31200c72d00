"""`salient check` accepts what plays and refuses what does not; and play survives what it missed."""
import json
import unittest

from e2e import SOURCE, Game, TestCase, salient, story

DITHERS = """<doctrine id="dithers" system="despair" title="Cannot make up its mind">
<track name="doubts" min="0" max="1000000"/>
<decision step="attacks">
<select name="field" of="hex" where="hex.contested"><least of="hex.worth"/></select>
<give verb="withdraw" {limit}><with arg="hex" value="field"/>{body}</give>
<pick verb="attack" {limit}/>
</decision></doctrine>"""


class Files(TestCase):
    def write(self, name, text):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def edited(self, name, old, new):
        text = (SOURCE / "tables" / name).read_text(encoding="utf-8")
        self.assertIn(old, text)
        return self.write(name.split("/")[1], text.replace(old, new, 1))

    def verdict(self, *paths):
        return json.loads(salient("check", *paths, "--json", status=None).stdout)["files"]


class Agreement(Files):
    def scout(self, tail=""):
        return self.write("scout.xml", '<doctrine id="scout" system="despair">\n<decision step="recon">'
                          f'<pick verb="recon" where="hex cambrai"/>\n{tail}</decision></doctrine>')

    def test_a_doctrine_may_name_the_places_of_one_map(self):
        [verdict] = self.verdict(self.scout())
        self.assertTrue(verdict["ok"])
        [warning] = verdict["warnings"]
        for mode in ("play", "referee"):
            played = salient(mode, "despair", "cambrai", "--ai", f"allies={self.scout()}", status=None)
            self.assertEqual(played.returncode != 0, f'"{mode} cambrai"' in warning)

    def test_its_real_mistake_is_the_one_reported(self):
        [verdict] = self.verdict(self.scout('<pick verb="recon" where="hex.wroth 1"/>'))
        self.assertRegex(verdict["error"], "scout.xml:3: .*wroth")

    def test_a_mistake_is_found_at_whichever_level_and_side_meets_it(self):
        for side, player in (("allies", "central"), ("central", "allies")):
            with self.subTest(side):
                path = self.edited("dba/tigris.xml", "</scenario>",
                                   f'<division side="{side}" name="Extra"><battalion id="zz">'
                                   '<stand type="infantry" level="hard" at="500,5"/>'
                                   "</battalion></division></scenario>")
                salient("play", "dba", path, "--side", player)
                refusal = salient("play", "dba", path, "--side", player, "--level", "hard", status=1)
                self.assertIn(refusal.stderr.strip(), salient("check", path, status=1).stderr)

    def test_a_routine_that_only_an_heir_calls_is_checked(self):
        base = self.write("base.xml", '<doctrine id="base" system="despair">\n<routine name="look">'
                          '<pick verb="recon" where="hex.wroth 1"/></routine></doctrine>')
        heir = self.write("heir.xml", '<doctrine id="heir" system="despair" extends="base">'
                          '<decision step="recon"><do routine="look"/></decision></doctrine>')
        for verdict in self.verdict(base, heir) + self.verdict(base, "--tables", self.folder):
            self.assertRegex(verdict["error"], "base.xml:2: .*wroth")

    def test_a_doctrine_may_leave_a_setting_to_its_heirs(self):
        base = self.write("base.xml", '<doctrine id="base" system="despair"><decision step="recon">'
                          '<pick verb="recon" times="looks"/></decision></doctrine>')
        heir = self.write("heir.xml", '<doctrine id="heir" system="despair" extends="base">'
                          '<setting name="looks" value="1"/></doctrine>')
        self.assertEqual([each["ok"] for each in self.verdict(base, heir)], [True, True])
        self.assertIn("looks", self.verdict(base)[0]["error"])

    def test_emptying_a_doctrine_that_built_in_ones_extend_is_refused(self):
        path = self.write("drill.xml", '<doctrine id="drill" system="flanders"/>')
        refusal = salient("simulate", "flanders", "--tables", self.folder, status=1).stderr
        self.assertIn(refusal.strip(), salient("check", path, status=1).stderr)

    def test_a_mustered_battalion_is_given_room_on_the_table(self):
        path = self.folder / "mustered.xml"
        with Game("referee", "dba", "tigris") as game:
            for name in ("Essex", "Buffs", "Hants", "Devons"):
                game.do(f"add allies {name} 6 infantry lmg")
            game.do("add central Arabs 4 cavalry")
            game.do(f"muster {path}")
        self.assertEqual(self.verdict(path), [{"file": str(path), "ok": True, "warnings": []}])
        self.assertEqual(salient("simulate", "dba", path, "--games", 1).stderr, "")


class Circles(Files):
    def dithering(self, limit="", body=""):
        return self.write("dithers.xml", DITHERS.format(limit=limit, body=body))

    def play(self, path):
        return Game("play", "despair", "cambrai", "--side", "none", "--seed", 1, "--ai", f"allies={path}",
                    "--save", self.folder / "game")

    def test_check_and_simulate_name_the_lines(self):
        path = self.dithering()
        self.assertRegex(self.verdict(path)[0]["error"], r"dithers.xml:[56]: .* line [56]")
        done = salient("simulate", "despair", "cambrai", "--ai", f"allies={path}",
                       "--games", 2, "--json", status=None, cwd=self.folder)
        self.assertEqual(json.loads(done.stdout)["unfinished"], 2)
        self.assertRegex(done.stdout, r"dithers.xml:[56]: ")

    def test_play_stops_soon_and_goes_on_once_the_file_is_mended(self):
        for body, most in (("", 120), ('<add name="doubts"/>', 1000)):
            with self.subTest(body):
                (self.folder / "game").unlink(missing_ok=True)
                with self.play(self.dithering(body=body)) as game:
                    self.assertTrue(game.heard("warning"))
                    self.assertRegex(story(game.reply), r"dithers.xml:[56]: ")
                    self.assertLess(len(game.export()["entries"]), most)
                mended = self.dithering('times="1"')
                with Game("resume", self.folder / "game", "--ai", f"allies={mended}") as game:
                    self.assertFalse(game.heard("warning"))
                    self.assertTrue(game.over)

    def test_the_way_on_that_the_prompt_names_works(self):
        with self.play(self.dithering()) as game:
            self.assertNotIn("bug", game.prompt["text"])
            game.do(game.prompt["text"].split('"')[1])
            self.assertTrue(game.over)

    def test_a_doctrine_that_counts_its_way_out_is_left_alone(self):
        path = self.dithering('times="40"')
        self.assertTrue(self.verdict(path)[0]["ok"])
        with self.play(path) as game:
            self.assertFalse(game.heard("warning"))
            self.assertGreater(len(game.export()["entries"]), 80)

    def test_auto_hands_the_decision_back(self):
        with Game("play", "despair", "cambrai", "--seed", 1, "--ai", f"allies={self.dithering()}") as game:
            self.assertRegex(game.do("auto turn"), r"dithers.xml:[56]: ")
            self.assertEqual((game.prompt["kind"], game.prompt["side"]), ("command", "allies"))


class Corrections(TestCase):
    def test_no_system_takes_a_turn_far_past_its_end(self):
        for system in json.loads(salient("list", "--json").stdout)["systems"]:
            with self.subTest(system["id"]), Game("referee", system["id"]) as game:
                while game.prompt["kind"] != "command":
                    game.wander(1)
                for turn in (1000, 1000000):
                    self.assertIn("turn", game.refused(f"set turn {turn}"))

    def test_nor_does_a_bot(self):
        with Game("bot", SOURCE / "tables/bots/pool-defence.xml") as game:
            while game.prompt["kind"] != "command":
                game.wander(1)
            game.do("set turn 9999")
            self.assertIn("turn", game.refused("set turn 1000000"))

    def test_a_bots_track_called_hour_is_not_taken_for_its_turn(self):
        path = self.folder / "watch.xml"
        path.write_text('<bot id="watch"><track name="hour" min="0" max="24"/>'
                        '<command name="go"><say>Gone.</say></command></bot>', encoding="utf-8")
        with Game("bot", path) as game:
            game.do("set turn 3")
            self.assertEqual(game.export()["entries"][-1]["changes"], {"turn": 3})


if __name__ == "__main__":
    unittest.main()
