"""Runs the manual's ```console blocks as they are printed.

In a block, "$ " starts a command, a line with a prompt ("T1 Allies, move> done") is typed into it,
"..." skips output, and every line must appear in order, however it is wrapped. A page's commands
share a folder. It holds tables/ and doc/, and each fenced block that follows "<!-- file: NAME -->".
"""
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(os.environ["SALIENT_SRCDIR"])
BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\s*)?```(\w*)\n(.*?)^```", re.M | re.S)
PROMPT = re.compile(r"(?:\S[^<>]{0,90}?)?(?<![-= ])>(?: (.*))?$")


def squeeze(text):
    return " ".join(text.split())


def sessions(block):
    """Yields each command of a block, with the lines that follow it."""
    for session in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.M)[1:]:
        command, *lines = session.splitlines()
        yield command, lines


class Manual(unittest.TestCase):
    def run_session(self, folder, command, lines):
        typed = [match[1] or "" for line in lines if (match := PROMPT.match(line))]
        path = f"{Path(os.environ['SALIENT']).parent}:{os.environ['PATH']}"
        result = subprocess.run(
            command, shell=True, cwd=folder, env={**os.environ, "PATH": path, "NO_COLOR": "1"},
            input="".join(line + "\n" for line in typed), stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, encoding="utf-8", timeout=600)
        self.assertIn(result.returncode, (0, 1), result.stdout)

        output, place = squeeze(result.stdout), 0
        for line in lines:
            for part in filter(None, map(squeeze, line.split("..."))):
                found = output.find(part, place)
                if found < 0:
                    self.fail(f"$ {command}\ndid not print: {part}\nIt went on: {output[place:][:1500]}")
                place = found + len(part)

    def run_page(self, page):
        with tempfile.TemporaryDirectory() as folder:
            for name in ("tables", "doc"):
                Path(folder, name).symlink_to(ROOT / name)
            for name, language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
                if name:
                    Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                    Path(folder, name).write_text(text, encoding="utf-8")
                elif language == "console":
                    for command, lines in sessions(text):
                        self.run_session(folder, command, lines)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / target).exists(), f"{page.name} links to {target}")


PAGES = sorted([*ROOT.glob("doc/*.md"), *ROOT.glob("README.md")])
for each in PAGES:
    if "```console" in each.read_text(encoding="utf-8"):
        setattr(Manual, f"test_{each.stem.replace('-', '_')}",
                lambda self, page=each: self.run_page(page))

if __name__ == "__main__":
    unittest.main()
