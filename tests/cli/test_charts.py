"""Charts and dice as they are printed, through a bot and through the systems."""
import json
import unittest
from xml.sax.saxutils import escape

from e2e import Game, TestCase, salient


def table(columns, rows, source=""):
    body = "".join(f'\n<row at="{escape(at)}">{escape(cells)}</row>' for at, cells in rows.items())
    return f'<table id="t" {source}>\n<columns>{escape(columns)}</columns><rows>{body}</rows></table>'


class Charts(TestCase):
    def bot(self, chart, instructions, results="r"):
        """The chart's columns are on line 2, and its first row on line 3."""
        path = self.folder / "bot.xml"
        path.write_text(f'<bot id="b">{chart}\n<command name="go" results="{results}">'
                        f"{instructions}</command></bot>", encoding="utf-8")
        return path

    def rolled(self, dice, rows, source=""):
        return self.bot(table("result", rows, source),
                        f'<roll name="d" dice="{dice}"/><lookup name="r" table="t" row="d"/>')

    def resolve(self, path, *args):
        return json.loads(salient("resolve", path, "go", *args, "--json").stdout)["result"]["r"]

    def by_face(self, path, faces):
        return [self.resolve(path, "--roll", face) for face in faces.split()]

    def chances(self, path):
        odds = json.loads(salient("odds", path, "go", "--json").stdout)
        self.assertTrue(odds["exact"])
        return {each["result"]["r"]: each["p"] for each in odds["outcomes"]}

    def test_a_system_takes_0_on_a_d10_and_00_on_a_d100(self):
        def ruling(*args, status=0):
            return salient("resolve", "battles", *args, "--json", status=status).stdout

        rally, morale = ("rally", "morale=average", "stands=2"), ("morale", "stands=9", "lost=6")
        self.assertEqual(ruling(*rally, "--roll", "0,3"), ruling(*rally, "--roll", "10,3"))
        self.assertEqual(ruling(*morale, "--roll", "00"), ruling(*morale, "--roll", "100"))
        ruling(*rally, "--roll", "00,3", status=1)
        ruling(*morale, "--roll", "0", status=1)
        salient("resolve", "verdun", "retreat", "date=1916-02-25", "--roll", "0", status=1)

    def test_a_prompt_takes_dice_as_they_are_marked_and_the_record_verifies(self):
        path = self.bot("", '<roll name="a" dice="d10"/><roll name="b" dice="d%"/>'
                        '<roll name="c" dice="d66"/><roll name="d" dice="d66"/>'
                        '<roll name="r" dice="2d6+1"/><say>{a} {b} {c} {d} {r}</say>')
        journal = self.folder / "game.jsonl"
        with Game("bot", path, "--dice", "all", "--save", journal) as game:
            game.do("go")
            game.do("0")
            game.do("00")
            for impossible in ("37", "7", "3 7", "111"):
                game.refused(impossible)
            game.do("35")
            game.do("6 1")
            self.assertIn("10 100 35 61 8", game.do("7"))
            rolls = game.export()["entries"][-1]["rolls"]
        self.assertEqual([roll.get("faces") for roll in rolls], [[10], [100], [3, 5], [6, 1], None])
        salient("replay", journal, "--verify")

    def test_each_way_of_writing_dice_has_its_own_results(self):
        d66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        for dice, results in (("d66", d66), ("d%", range(1, 101)), ("2d6+1", range(3, 14)),
                              ("D6 - 2", range(-1, 5)), ("d0-9", range(10)),
                              ("d00-99", range(100)), ("d0-9-1", range(-1, 9)),
                              ("d66+1", d66[1:] + [71]), ("d66-10", [n - 10 for n in d66])):
            with self.subTest(dice):
                chances = self.chances(self.bot("", f'<roll name="r" dice="{dice}"/>'))
                self.assertEqual(sorted(chances), list(results))
        for dice in ("2d6+", "d6+d4", "d6 1", "d6+1 2", "d1"):
            path = self.bot("", f'<roll name="r" dice="{dice}"/>')
            self.assertIn("is no roll", salient("check", path, status=1).stderr)

    def test_hits_are_written_as_headings_are(self):
        for dice, hits, chance in (("d10", "8-0", .3), ("d10", "0", .1), ("d6", "1,6", 1 / 3),
                                   ("d0-9", "0-3", .4), ("d6", "5 or more", 1 / 3)):
            path = self.bot("", f'<roll name="r" dice="{dice}" hits="{hits}"/>')
            self.assertAlmostEqual(self.chances(path)[1], chance, 5, hits)

    def test_printed_headings_cover_what_a_player_reads_in_them(self):
        for dice, headings, faces in (
                ("d%", ["01-05", "06–50", "51-00"], "5 50 00"),
                ("d%", ["01-98", "99", "00"], "98 99 00"),
                ("d%", ["00-09", "10-98", "99"], "00 10 99"),
                ("d10", ["1-8", "9", "0"], "8 9 0"),
                ("d10", ["0", "1-8", "9"], "0 1 9"),
                ("d10", ["1 to 3", "4 or 5", "6-0"], "3 5 0"),
                ("d6", ["1,6", "2, 4", "3 & 5"], "6 4 3"),
                ("d6", ["≤2", "3-4", "5 or more"], "2 4 5"),
                ("d6", ["<3", "3", ">3"], "2 3 4"),
                ("d6", ["6", "2-5", "1 or less"], "6 2 1"),
                ("2d6", ["2-", "3-10", "11,12"], "1,1 5,5 6,6"),
                ("d66", ["11-16", "21-56", "61-66"], "1,6 21 6,1")):
            with self.subTest(headings):
                path = self.rolled(dice, dict(zip(headings, "abc")))
                self.assertEqual(salient("check", path).stderr, "")
                self.assertEqual(self.by_face(path, faces), list("abc"))

    def test_columns_may_be_headed_in_words(self):
        path = self.bot(table("2 or less 3 - 4 5,6 at least 7", {"1": "a b c d"}),
                        '<input name="n"/><lookup name="r" table="t" row="1" column="n"/>')
        self.assertEqual([self.resolve(path, f"n={n}") for n in (2, 4, 6, 7)], list("abcd"))

    def test_a_bad_heading_is_refused_at_its_own_line(self):
        for headings, line, cause in ((["1-2", "3-4", "5 or so"], 5, "not a heading"),
                                      (["1x", "2-6"], 3, "not a heading"),
                                      (["1,3", "2-4", "5-6"], 4, "overlap"),
                                      (["1,6", "2-4"], 4, "nothing covers 5"),
                                      (["1-16", "21-00"], 4, "nothing covers 17-20")):
            errors = salient("check", self.rolled("d6", dict.fromkeys(headings, "a")), status=1)
            self.assertRegex(errors.stderr, f"bot.xml:{line}: .*{cause}")

    def test_a_modified_die_on_a_chart_from_zero_is_questioned(self):
        path = self.bot(table("r", {"0-4": "a", "5-9": "b"}),
                        '<roll name="d" dice="d10"><modifier by="1"/></roll>'
                        '<lookup name="r" table="t" row="d"/>')
        self.assertIn('dice="d0-9"', salient("check", path).stderr)

    def combat(self, columns, column="a:d", inside=""):
        return self.bot(table(columns, {"1": "w x y z"}),
                        '<input name="a"/><input name="d"/><input name="woods" type="flag"/>'
                        f'<lookup name="r" table="t" row="1" column="{column}">{inside}</lookup>')

    def test_strengths_find_the_odds_column_that_they_reach(self):
        for columns in ("1:2 1:1 3:2 2:1", "1-2 1-1 3-2 2-1", "1:2 or less 1:1 1.5:1 2:1+"):
            path = self.combat(columns)
            found = [self.resolve(path, f"a={a}", f"d={d}") for a, d in
                     ((1, 9), (99, 100), (4, 4), (149, 100), (9, 6), (12, 6), (1, 0), (0, 0))]
            self.assertEqual(found, list("wwxxyzzw"))

    def test_a_column_is_shifted_and_then_capped(self):
        path = self.combat("1:2 1:1 3:2 2:1", inside='<shift by="2"/><shift by="-3" when="woods"/>'
                           '<cap column="3:2"/>')
        self.assertEqual(self.resolve(path, "a=4", "d=4"), "y")
        self.assertEqual(self.resolve(path, "a=6", "d=4", "woods=yes"), "x")

    def test_a_rounded_ratio_is_refused_where_it_would_miss_a_column(self):
        self.assertEqual(self.resolve(self.combat("1:2 1:1 2:1 4:1", "a"), "a=3", "d=0"), "y")
        self.assertIn("attack:defence",
                      salient("check", self.combat("1:2 1:1 3:2 2:1", "a"), status=1).stderr)

    def test_cells_are_given_as_they_are_written(self):
        cells = ["1/2", "1-2", "0/1R", "Dr2", "DR2", "-/1", "1/-", "3", "•", "Advance and fire"]
        path = self.rolled("d10", {str(face): cell for face, cell in enumerate(cells, 1)})
        self.assertEqual(self.by_face(path, "1 2 3 4 5 6 7 8 9 10"), cells)

    def test_a_star_is_part_of_a_result_only_in_the_owners_chart(self):
        rows = {"1-3": "Dr", "4-6": "Dr*"}
        self.assertEqual(self.by_face(self.rolled("d6", rows), "1 6"), ["Dr", "Dr"])
        self.assertEqual(self.by_face(self.rolled("d6", rows, 'source="own"'), "1 6"), ["Dr", "Dr*"])

    def test_bars_and_quotes_allow_phrases_and_blanks(self):
        for row, cells in (("Hold fast | | Ae", ["Hold fast", "none", "Ae"]),
                           ('"a | b" "" Ae', ["a | b", "none", "Ae"]), ("| 2 | -", [0, 2, 0])):
            path = self.bot(table("1 2 3", {"1": row}),
                            '<roll name="d" dice="d3"/><lookup name="r" table="t" row="1" column="d"/>')
            self.assertEqual(self.by_face(path, "1 2 3"), cells)

    def test_a_condition_names_a_result_as_written_or_folded(self):
        chart = table("r", {"1": "DR", "2": "Dr", "3": "1/2", "4-6": "Advance and fire"})
        for word, face in (("DR", 1), ("Dr", 2), ("1/2", 3), ("advance-and-fire", 4)):
            path = self.bot(chart, '<roll name="d" dice="d4"/><lookup name="c" table="t" row="d"/>'
                            f'<set name="r" to="0"/><set name="r" to="d" when="c {word}"/>')
            self.assertEqual(set(self.chances(path)), {0, face})


if __name__ == "__main__":
    unittest.main()
