"""scripts/check-layers passes a sound tree, and names each kind of fault in a spoiled one."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parent.parent / "scripts" / "check-layers"
WAR = "src/systems/war/"


def including(*headers):
    return "".join(f'#include "{header}"\n' for header in headers)


def function(name, calls):
    return f"void {name}(void)\n{{\n    {calls}();\n}}\n"


SOUND = {
    "include/salient/frontend.h": "#include <stddef.h>\n",
    "src/core/base/encoding.h": "",
    "src/core/model/state.h": including("core/base/encoding.h") + "void advance(void);\n",
    "src/core/engine/engine.h": including("core/model/state.h"),
    "src/core/engine/engine.c": including("core/engine/engine.h") + function("advance", "abort"),
    "src/board/hex/hex.h": "",
    "src/game/session/game.h": including("salient/frontend.h"),
    "frontends/repl/repl.c": including("salient/frontend.h", "core/base/encoding.h"),
    WAR + "state.h": including("core/engine/engine.h"),
    WAR + "all.h": including("systems/war/referee/desk.h"),
    WAR + "names.c": function("name_unit", "advance"),
    WAR + "rules/fire.c": including("systems/war/state.h") + function("fire", "name_unit"),
    WAR + "referee/desk.h": "",
    WAR + "referee/desk.c": function("report", "fire"),
    WAR + "system.c": including("systems/war/all.h") + function("set_up", "report"),
}


class Layers(unittest.TestCase):
    def check(self, files):
        with tempfile.TemporaryDirectory() as root:
            for name, text in (SOUND | files).items():
                Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name).write_text(text, encoding="utf-8")
            return subprocess.run([sys.executable, CHECK, root], capture_output=True, text=True)

    def assert_fault(self, path, text, cause):
        done = self.check({path: text})
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, rf"\A{path}:\d+: .*{cause}.*\n\Z")

    def test_a_sound_tree_passes(self):
        done = self.check({})
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_a_layer_includes_only_those_below(self):
        self.assert_fault("src/kit/x.c", including("game/session/game.h"), "layers below")

    def test_a_room_includes_only_those_below(self):
        for path, header in [("src/core/model/x.c", "core/engine/engine.h"),
                             ("src/board/tabletop/x.c", "board/hex/hex.h"),
                             ("src/game/render/x.c", "game/session/game.h"),
                             (WAR + "orders/x.c", "systems/war/referee/desk.h"),
                             (WAR + "rules/x.c", "systems/war/all.h")]:
            self.assert_fault(path, including(header), "rooms below")

    def test_every_file_is_in_a_room(self):
        for path in ("src/core/x.c", "src/game/attic/x.c", WAR + "attic/x.c"):
            self.assert_fault(path, "", "none of the rooms")

    def test_a_room_calls_only_those_below_wherever_the_function_is_declared(self):
        self.assert_fault("src/core/model/x.c", function("x", "advance"), "calls advance")
        self.assert_fault(WAR + "rules/x.c", function("x", "report"), "calls report")

    def test_no_cycle_of_calls_passes_through_a_systems_top_files(self):
        self.assert_fault(WAR + "rules/fire.c", function("fire", "set_up"),
                          "system.c > .*desk.c > .*fire.c")

    def test_a_folder_holds_twenty_c_files(self):
        files = {f"src/kit/{n}.c": "" for n in range(20)}
        self.assertEqual(self.check(files).returncode, 0)
        self.assertIn("src/kit:1: holds 21", self.check(files | {"src/kit/x.c": ""}).stderr)

    def test_a_system_stands_alone_and_is_pure(self):
        self.assert_fault("src/systems/peace/x.c", including("systems/war/state.h"), "no other")
        self.assert_fault("ai/x.c", including("systems/war/state.h"), "no particular system")
        self.assert_fault(WAR + "x.c", "#include <time.h>\n", "no library")
        self.assert_fault(WAR + "x.c", function("x", "printf"), "uses printf")

    def test_frontends_and_rules_know_nothing_of_each_other(self):
        self.assert_fault("frontends/repl/x.c", including("core/model/state.h"), "only through")
        self.assert_fault("frontends/repl/x.js", "// war", "no system's name")
        self.assert_fault("include/salient/frontend.h", "#include <glib.h>\n", "standard C")
        for path in ("src/kit/x.c", "src/game/record/x.c"):
            self.assert_fault(path, including("salient/frontend.h"), "nothing of frontends")


if __name__ == "__main__":
    unittest.main()
