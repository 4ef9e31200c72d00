/* Orders that leave something out, forced choices, and lessons. */

#include "game/table.h"

TEST(a_missing_argument_is_asked_for_and_every_choice_is_accepted)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    say(me, "reinforce");
    assert_string_equal(prompt_has(me, "kind"), "ask");
    assert_string_equal(prompt_has(me, "text"), "Which post? (mill or cote-304)");
    assert_contains(say(me, "status"), "Reserve");
    assert_contains(say(me, "?"), "\"cancel\" drops the command");
    assert_contains(refusal(me, "nowhere"), "nowhere");
    say(me, "cote");
    assert_contains(say(me, "choices"), "1   2   3\n");
    assert_contains(refusal(me, "4"), "only 3 in reserve");
    assert_refused(me, "", REFUSED_AS_MISSING);
    say(me, "2");
    assert_heard(me, "move men=2 post=cote-304");
    assert_string_equal(prompt_has(me, "kind"), "command");
    rise(sitting);
}

TEST(a_question_that_no_answer_could_satisfy_is_not_asked)
{
    Sitting *sitting = SIT(.seed = 1);

    assert_contains(refusal(&sitting->keyboard, "attack 9"), "only 3 in reserve");
    rise(sitting);
}

TEST(a_single_choice_is_taken_and_announced)
{
    Sitting *sitting = SIT(.seed = 1);
    const char *story = say(&sitting->keyboard, "reinforce mill 3");

    assert_contains(story, "forced: Red, orders: \"done\" is the only choice.");
    assert_contains(story, "Turn 2.");
    rise(sitting);
}

TEST(a_lesson_is_shown_once_even_across_a_resume)
{
    Sitting *sitting = DESK(.journal = "game.jsonl");

    assert_contains(sitting->keyboard.story, "lesson: Say what shells");
    say(&sitting->keyboard, "open 0");
    assert_unheard(&sitting->keyboard, "lesson");
    rise(sitting);
    sitting = sit_resumed("game.jsonl", NULL);
    assert_unheard(&sitting->keyboard, "lesson");
    say(&sitting->keyboard, "open 0; open 0");
    assert_unheard(&sitting->keyboard, "lesson");
    assert_contains(say(&sitting->keyboard, "open 0"), "lesson: Try \"same\".");
    rise(sitting);
}
