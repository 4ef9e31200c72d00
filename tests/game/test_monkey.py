"""Types the prompt's words at random among legal moves. Whatever is typed, a refusal changes
nothing, the journal resumes to the same prompt, and the record verifies."""
import random
import unittest

import e2e
from e2e import Game, salient
from game.test_systems import games

LINES = 60
WORDS = """? | status | look | choices | why | why dice | why 2 | odds | targets | history | roster | orders |
    pending | packup | secrets | rules | auto | auto | same | same | cancel | undo | undo | redo |
    rollback | rollback | note hm | dice all | dice mine | dice auto | set turn | set a | set turn 2 |
    status a | yes | | 3"""


def random_line(game, chance, sides):
    choice = game.pick(chance)
    some = " ".join(choice.split()[:chance.randint(1, 3)])
    return chance.choice([
        choice, choice, choice, choice, choice, choice, some,
        f"amend {choice.partition(' ')[2]}",
        f"hand {chance.choice(sides)} me" if chance.random() < 0.2 else f"odds {choice}",
        *(chance.choice(WORDS.split("|")).strip() for _ in range(4)),
    ])


def monkey(case, start, seed, lines):
    journal, chance = case.folder / "monkey.jsonl", random.Random(seed)
    journal.unlink(missing_ok=True)
    with Game(*start, "--seed", seed, "--save", journal) as game:
        sides = list(game.export()["seats"])
        for _ in range(lines):
            before, line = game.position, random_line(game, chance, sides)
            reply = game.send(line)
            if not reply["ok"]:
                case.assertEqual(game.position, before, line)
                case.assertNotIn(line, before[0]["choices"], reply["error"])
                case.assertTrue(reply["error"]["message"], line)
            case.assertNotIn("went wrong", f"{e2e.story(reply)} {reply.get('error')}", line)
            case.assertTrue(game.prompt["choices"] or game.prompt["kind"] in ("roll", "over"), line)
        position = game.position
    with Game("resume", journal) as game:
        case.assertEqual(game.position, position)
    salient("replay", journal, "--verify")


class Monkey(e2e.TestCase):
    def test_a_question_too_long_to_search_is_neither_answered_nor_obeyed(self):
        with Game("referee", "flanders", "--seed", 1) as game:
            entries = len(game.export()["entries"])
            game.do("where is cav?")
            for words in (100, 12000):
                game.refused("where is " + "cav " * words + "now?")
            self.assertEqual(len(game.export()["entries"]), entries)

    def test_any_mix_of_words_leaves_a_sound_record(self):
        for start in games():
            with self.subTest(start=start):
                monkey(self, start, 1, LINES)


if __name__ == "__main__":
    unittest.main()
