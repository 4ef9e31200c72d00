/* Words that change who plays: auto, hand and resign. */

#include "game/table.h"

TEST(auto_plays_the_rest_of_the_step_and_no_more)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;
    const char *story = say(me, "auto");

    assert_contains(story, "auto: Auto: attack");
    assert_contains(story, "Turn 2.");
    assert_lacks(story, "Turn 3.");
    assert_contains(say(me, "why"), "(R2)");
    assert_contains(say(me, "hint"), "hint: bold");
    rise(sitting);
}

TEST(a_side_is_handed_to_the_computer_and_taken_back)
{
    Sitting *sitting = SIT(.holders = BOTH_PLAY, .journal = "game.jsonl");
    Chair *me = &sitting->keyboard;

    say(me, "done");
    assert_string_equal(prompt_has(me, "side"), "blue");
    assert_contains(refusal(me, "hand blue computer nobody"), "nobody");
    say(me, "hand blue to computer");
    assert_heard(me, "turn turn=2");
    rise(sitting);

    sitting = sit_resumed("game.jsonl", NULL);
    me = &sitting->keyboard;
    say(me, "done");
    assert_heard(me, "turn turn=3");
    say(me, "hand blue me; done");
    assert_string_equal(prompt_has(me, "side"), "blue");
    rise(sitting);
}

TEST(after_the_end_only_the_record_can_be_used)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    assert_refused(me, "resign blue", REFUSED_TO_SEAT);
    say(me, "resign");
    assert_heard(me, "result");
    assert_string_equal(prompt_has(me, "kind"), "over");
    assert_string_equal(prompt_has(me, "outcome"), "blue");
    assert_refused(me, "done", REFUSED_OUT_OF_TURN);
    assert_contains(say(me, "history"), "red> resign");
    assert_verifies(me);
    say(me, "undo");
    assert_string_equal(prompt_has(me, "kind"), "command");
    rise(sitting);
}
