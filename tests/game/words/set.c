/* Corrections to the position. */

#include "game/table.h"

TEST(a_correction_holds_through_resume_and_replay)
{
    Sitting *sitting = DESK(.journal = "game.jsonl");

    assert_contains(say(&sitting->keyboard, "set able bases 7"), "Able, bases: was 20, now 7.");
    say(&sitting->keyboard, "set unit.baker.bases=3 unit.baker.motto \"L'état, c'est moi\"");
    say(&sitting->keyboard, "open shelled 0");
    rise(sitting);
    sitting = sit_resumed("game.jsonl", NULL);
    assert_contains(say(&sitting->keyboard, "set able"), "unit.able.bases = 7\n");
    assert_contains(say(&sitting->keyboard, "set bak mot"), "L'état, c'est moi");
    assert_verifies(&sitting->keyboard);
    rise(sitting);
}

TEST(a_correction_is_refused_only_if_it_would_corrupt_the_game)
{
    Sitting *desk = DESK(.seed = 1), *ridge = SIT(.seed = 1);
    Chair *me = &desk->keyboard;

    assert_contains(refusal(me, "set able bases 31"), "0 to 30");
    assert_contains(refusal(me, "set bases 3"), "could be unit.able.bases, unit.baker.bases");
    assert_contains(refusal(me, "set unit.able.basse 3"), "Did you mean");
    assert_refused(me, "set game.rolls 0", REFUSED_AS_MISSING);
    assert_contains(refusal(&ridge->keyboard, "set mill holder none"), "must have a holder");
    say(me, "set able bases 25");
    assert_heard(me, "warning");
    say(me, "set xray bases 0; set zebra bases 0");
    assert_heard(me, "result side=red");
    assert_string_equal(prompt_has(me, "kind"), "over");
    assert_verifies(me);
    rise(desk);
    rise(ridge);
}

TEST(set_shows_a_player_no_secret)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    assert_contains(say(me, "set chapel"), "post.chapel.garrison = (hidden)");
    assert_string_equal(say(me, "set chapel garrison 5"),
                        "set: A secret field has been corrected.\n");
    assert_string_equal(say(me, "set chapel garrison 5"),
                        "set: A secret field has been corrected.\n");
    rise(sitting);
}
