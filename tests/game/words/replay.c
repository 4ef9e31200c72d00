/* Moving about in a replay. */

#include "game/table.h"

#include <string.h>

static int entry_shown(const Chair *chair)
{
    return member_int(json_object_get(chair->reply, "replay"), "entry", NONE);
}

TEST(a_replay_moves_every_way_and_branches)
{
    Sitting *sitting = SIT(.seed = 3, .journal = "game.jsonl");

    say(&sitting->keyboard, "attack chapel 1; reinforce mill 1; done");

    g_autofree char *second_turn = position_of(&sitting->keyboard);

    say(&sitting->keyboard, "done; done");
    rise(sitting);

    g_autofree char *before = read_file("game.jsonl", NULL);
    Sitting *replay = sit_replaying("game.jsonl", REFEREE);
    Chair *me = &replay->keyboard;

    assert_heard(me, "turn turn=1");
    assert_contains(refusal(me, "back"), "the start");
    assert_contains(say(me, ""), "command: Red> attack chapel 1");
    assert_contains(say(me, "why"), "at a lead of +0");
    say(me, "next");
    assert_heard(me, "move post=mill");
    assert_lacks(say(me, "side blue; goto 2; history"), "ill");
    say(me, "back");
    assert_int_equal(entry_shown(me), 1);
    say(me, "last");
    assert_heard(me, "turn turn=4");
    assert_contains(refusal(me, "next"), "the last entry");
    assert_contains(refusal(me, "goto 999"), "not a number from 0 to");
    assert_contains(refusal(me, "undo"), "means nothing in a replay");
    say(me, "first");
    assert_int_equal(entry_shown(me), 0);
    say(me, "turn 2");
    assert_heard(me, "turn turn=2");
    assert_refused(me, "branch %s/game.jsonl", REFUSED_AS_TAKEN);
    say(me, "branch %s/other.jsonl");
    assert_position(me, second_turn);
    say(me, "reinforce mill 1");
    assert_verifies(me);
    rise(replay);

    g_autofree char *after = read_file("game.jsonl", NULL), *other = read_file("other.jsonl", NULL);

    assert_string_equal(after, before);
    assert_string_equal(verdict_on(&EXAMPLE_SYSTEM, other, strlen(other)), "");
}
