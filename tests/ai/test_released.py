"""A doctrine written to extend one of the first release's still loads, whatever names it chose."""
import copy
import json
import unittest
import xml.etree.ElementTree as ET

from e2e import SOURCE, TestCase, salient

DECLARATIONS = ("setting", "track", "mark", "value", "routine", "table")
REPLACED = ("track", "routine", "table")  # by accident, unless they are private
SIDES = {each["id"]: each["sides"] for each in json.loads(salient("list", "--json").stdout)["systems"]}

# Newer names that shipped variations both replace and call, or store in, and so cannot be private.
SHARED = {"appreciate"}


def doctrines(paths):
    roots = [ET.parse(path).getroot() for path in sorted(paths)]
    for root in roots:
        for attribute in {"id", "extends"} & set(root.attrib):
            root.set(attribute, root.get(attribute).replace("first-", "", 1))
    return {(root.get("system"), root.get("id")): root for root in roots if root.tag == "doctrine"}


RELEASED = doctrines(SOURCE.glob("tests/ai/released/*.xml"))
TODAY = doctrines(SOURCE.glob("tables/*/*.xml"))


def lineage(edition, system, name):
    """Oldest first."""
    root = edition[system, name]
    return (lineage(edition, system, root.get("extends")) if root.get("extends") else []) + [root]


def declared(edition, key):
    """Each declaration, by its element, name and kind."""
    return {(part.tag, part.get("name", part.get("id")), part.get("on")): part
            for root in lineage(edition, *key) for part in root if part.tag in DECLARATIONS}


def private(key):
    return {word for root in lineage(TODAY, *key) for word in root.get("private", "").split()}


class Names(unittest.TestCase):
    def test_every_released_name_is_still_offered_and_holds_what_it_did(self):
        for key in RELEASED:
            today = declared(TODAY, key)
            for name, old in declared(RELEASED, key).items():
                with self.subTest(doctrine=key, name=name):
                    new = today[name]
                    if name[0] in REPLACED:
                        self.assertNotIn(name[1], private(key))
                    for attribute in ("type", "of", "words", "takes"):
                        self.assertEqual(new.get(attribute), old.get(attribute))
                    self.assertLessEqual(float(new.get("min", "-inf")), float(old.get("min", "-inf")))
                    self.assertGreaterEqual(float(new.get("max", "inf")), float(old.get("max", "inf")))

    def test_a_newer_track_routine_or_table_is_private(self):
        for key in RELEASED:
            old = declared(RELEASED, key)
            newer = {name[1] for name in declared(TODAY, key) if name[0] in REPLACED and name not in old}
            self.assertEqual(newer - private(key) - SHARED, set(), key)


class Heirs(TestCase):
    def write(self, key, parent, parts):
        root = ET.Element("doctrine", id="mine", system=key[0], extends=parent)
        root.extend(copy.deepcopy(part) for part in parts)
        ET.ElementTree(root).write(self.folder / "mine.xml", encoding="utf-8")
        return self.folder / "mine.xml"

    def load(self, key, parent, parts):
        referee = any(root.get("mode") == "referee" for root in lineage(TODAY, key[0], parent))
        salient("referee" if referee else "play", key[0], "--seed", 1, "--frontend", "jsonl",
                "--ai", f"{SIDES[key[0]][1]}={self.write(key, parent, parts)}", cwd=self.folder)

    def test_a_released_variation_extends_todays_doctrine(self):
        for key, root in RELEASED.items():
            if root.get("extends"):
                with self.subTest(key):
                    self.load(key, root.get("extends"), root)

    def test_released_settings_routines_and_decisions_fit_todays(self):
        for key, root in RELEASED.items():
            for tags in (["decision"], ["setting", "table", "routine"]):
                with self.subTest(doctrine=key, tags=tags):
                    self.load(key, key[1], [part for part in root if part.tag in tags])

    def test_an_heir_may_declare_any_word_that_is_new_since(self):
        for key in RELEASED:
            def words(edition, key=key):
                return {node.get("name") for root in lineage(edition, *key) for node in root.iter()
                        if node.get("name") and "." not in node.get("name")}

            with self.subTest(key):
                self.load(key, key[1], [ET.Element("value", {"name": word, "is": "level"})
                                        for word in sorted(words(TODAY) - words(RELEASED))])

    def test_tuning_keeps_an_heirs_names_apart_from_its_ancestors(self):
        heir = self.write(("despair",), "blocks", [ET.Element("track", name="keep"),
                                                   ET.Element("setting", name="attacks", value="2")])
        salient("tune", "despair", "--side", "central", "--ai", f"central={heir}", "--games", 20,
                "--seed", 1, "-o", self.folder / "tuned.xml")
        self.assertEqual(ET.parse(self.folder / "tuned.xml").getroot().get("extends"), "blocks")


if __name__ == "__main__":
    unittest.main()
