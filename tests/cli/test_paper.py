"""Charts to a spreadsheet and back, and a map that lies beside its scenario."""
import csv
import io
import json
import re
import unittest

from e2e import Game, TestCase, salient

CHART = "despair/hidden-cv-chart"
OWN = [["3d6", "1-9", "10-30", "31+"], ["3-4", "", "1", "2"], ["5,6", "1", "3", "6"],
       ["7 or more", "2", "7", "19"]]
BOT = """<bot id="b"><table id="t"><columns>1 2</columns><rows by="d2"><row at="1-2">a b</row></rows>
</table><command name="go" results="r"><roll name="d" dice="d2"/>
<lookup name="r" table="t" row="d" column="d"/></command></bot>"""


def joined(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **options).writerows(rows)
    return text.getvalue()


def grid(name, *args):
    return list(csv.reader(io.StringIO(salient("tables", "csv", name, *args).stdout)))


class Spreadsheets(TestCase):
    def take(self, text, *args, name=CHART, into="mine", status=0, encoding="utf-8"):
        (self.folder / "chart.csv").write_bytes(text.encode(encoding))
        return salient("tables", "import", name, "chart.csv", into, *args, status=status,
                       cwd=self.folder).stderr

    def mine(self, name=CHART, folder="mine"):
        return grid(name, "--tables", self.folder / folder)

    def test_every_built_in_chart_comes_back_as_it_went(self):
        names = []
        for each in json.loads(salient("tables", "--json").stdout)["tables"]:
            home = f"{each['system']}/{each['id']}"
            names += [home] if each["kind"] == "table" else [f"{home}/{id}" for id in each["charts"]]
        self.assertIn("despair/hidden-cv/hidden-cv-chart", names)
        for name in names:
            with self.subTest(name):
                text = salient("tables", "csv", name).stdout
                self.take(text, name=name)
                self.assertEqual(self.mine(name), list(csv.reader(io.StringIO(text))))

    def test_the_owners_chart_is_played_and_is_not_called_house(self):
        self.take(joined(OWN))
        tables = ("--tables", self.folder / "mine")
        for hidden, roll, column, cell in ((50, "6,6,6", "31+", 19), (9, "1,1,1", "1-9", 0)):
            result = json.loads(salient("resolve", "despair", "hidden-cv", f"hidden={hidden}",
                                        "attack=20", "--roll", roll, "--json", *tables).stdout)
            self.assertEqual((result["result"]["column"], result["result"]["table-cv"]), (column, cell))
        self.assertIn("house", salient("tables", "show", CHART).stdout)
        self.assertNotIn("house", salient("tables", "show", CHART, *tables).stdout)

    def test_a_chart_is_found_however_a_spreadsheet_saved_it(self):
        titled = [["Hidden CV, from the box", "", "", ""], ["", "CV", "", ""], [""] * 4, *OWN, [""] * 4]
        dated = [["3d6", "9-Jan", "10/30/2025", "31+"], ["Mar-04", "", "1.0", "2,0"], *OWN[2:]]
        for number, (text, encoding) in enumerate((
                (joined(OWN, ";"), "utf-8-sig"), (joined(OWN, "\t"), "utf-16"),
                (joined(OWN, quoting=csv.QUOTE_ALL, lineterminator="\r"), "cp1252"),
                (joined(titled), "utf-8"), (joined(titled, ";"), "utf-8"),
                ("sep=;\n" + joined(OWN, ";") + "Typed from the box\n", "utf-8"),
                (joined([["", *row, "", ""] for row in OWN]), "utf-8"), (joined(dated, ";"), "utf-8"))):
            with self.subTest(text):
                self.take(text, into=str(number), encoding=encoding)
                self.assertEqual(self.mine(folder=str(number)), OWN)

    def test_a_bad_chart_is_refused_at_its_line_and_nothing_is_written(self):
        for row, cause in ((["5,6", "1", "3"], "stops after"), (["5,6", "1", "x", "6"], '"x"'),
                           (["6", "1", "3", "6"], "nothing covers 5"),
                           (["5,6", "1", "3", "6", "7"], "beyond"), (["", "1", "3", "6"], "no heading"),
                           (["5,6", "2-Jan", "3", "6"], "as text")):
            errors = self.take(joined([["A title"], *OWN[:2], row, OWN[3]]), status=1)
            self.assertRegex(errors, f"^chart.csv:4: .*{cause}")
        self.assertRegex(self.take('a,b\n1,"2\n3,4\n', status=1), "^chart.csv:2: ")
        self.assertRegex(self.take("", status=1), "^chart.csv:1: ")
        self.assertFalse((self.folder / "mine").exists())

    def test_two_charts_of_one_file_are_both_kept_and_neither_is_replaced_unasked(self):
        ceilings = [["blocks seen", "1+"], ["1", "9"], ["2", "4"]]
        changed = [*OWN[:3], ["7+", "1", "1", "1"]]
        self.take(joined(OWN))
        self.take(joined(ceilings), name="despair/hidden-cv-ceilings")
        self.take(joined(changed), status=1)
        self.assertEqual((self.mine(), self.mine("despair/hidden-cv-ceilings")), (OWN, ceilings))
        self.take(joined(changed), "--force")
        self.assertEqual(self.mine(), changed)

    def test_any_text_stays_text_in_the_spreadsheet_and_in_the_game(self):
        (self.folder / "b.xml").write_text(BOT, encoding="utf-8")
        cells = ["=1+1", '"Hold" | <b> & go', "-/1", "@x, y", "'tis", "+1 step"]
        self.take(joined([["d2", *"123456"], ["1-2", *cells]]), name="b.xml/t")
        written = self.mine("bots/t")
        self.assertEqual(written[1][1:], ["'=1+1", cells[1], "'-/1", "'@x, y", "''tis", "'+1 step"])
        self.take(joined(written), name="b.xml/t", into="again")
        for face in (1, 2):
            ruling = salient("resolve", self.folder / "again/b.xml", "go", "--roll", face, "--json")
            self.assertEqual(json.loads(ruling.stdout)["result"]["r"], cells[face - 1])
        self.assertEqual(self.mine("bots/t", "again"), written)

    def test_a_system_takes_a_combat_table_headed_by_odds(self):
        self.take(joined([["d6", "1:2", "1:01", "03:02:00", "2:1"], ["0-6", *"LAXR"]]),
                  name="verdun/assault")
        for attack, column in ((9, "1:2"), (14, "1:1"), (15, "3:2"), (20, "2:1")):
            ruling = salient("resolve", "verdun", "assault", f"attack={attack}", "defence=10",
                             "--tables", self.folder / "mine", "--json")
            self.assertIn(f"is {column}", " ".join(json.loads(ruling.stdout)["why"]))


class MapBeside(TestCase):
    def setUp(self):
        super().setUp()
        salient("tables", "copy", "verdun/five-days", self.folder)
        salient("tables", "copy", "verdun/east-bank", self.folder)
        self.scenario, self.map = self.folder / "five-days.xml", self.folder / "east-bank.xml"

    def edit(self, path, pattern, replacement):
        text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), count=1)
        self.assertEqual(count, 1)
        path.write_text(text, encoding="utf-8")

    def played_map(self):
        with Game("play", "verdun", self.scenario, "--save", self.folder / "game.jsonl") as game:
            return next(each["xml"] for each in game.export()["documents"] if each["kind"] == "map")

    def test_a_new_map_is_found_by_its_id_and_is_kept_in_the_saved_game(self):
        self.edit(self.map, 'id="east-bank"', 'id="my-ground"')
        self.edit(self.scenario, '(<scenario[^>]*?)( map="east-bank")?>', r'\1 map="my-ground">')
        self.assertIn("my-ground", self.played_map())
        self.map.unlink()
        salient("replay", self.folder / "game.jsonl", "--verify")
        salient("check", self.scenario, status=1)

    def test_it_comes_before_the_built_in_one(self):
        self.edit(self.map, "<about>", "<about>Redrawn. ")
        self.assertIn("Redrawn.", self.played_map())

    def test_a_bad_one_is_named_and_not_passed_over(self):
        self.edit(self.map, "</map>", "")
        self.assertIn("east-bank.xml:", salient("check", self.scenario, status=1).stderr)


if __name__ == "__main__":
    unittest.main()
