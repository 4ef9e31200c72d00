/* Taking things back: cancel, undo, redo and rollback. */
#include "game/table.h"

TEST(undo_and_redo_bring_back_the_exact_positions)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;
    g_autofree char *start = position_of(me);

    assert_refused(me, "undo", REFUSED_AS_MISSING);
    assert_refused(me, "redo", REFUSED_AS_MISSING);
    say(me, "reinforce mill 1");

    g_autofree char *first = position_of(me);

    say(me, "reinforce cote 1");

    g_autofree char *second = position_of(me);

    assert_contains(say(me, "undo"), "Took back \"reinforce cote-304 1\"");
    assert_position(me, first);
    say(me, "undo");
    assert_position(me, start);
    say(me, "redo");
    assert_heard(me, "move men=1 post=mill");
    assert_position(me, first);
    say(me, "redo");
    assert_position(me, second);
    say(me, "undo; reinforce mill 1");
    refusal(me, "redo");
    assert_verifies(me);
    rise(sitting);
}

TEST(a_roll_that_was_seen_takes_a_rollback_and_comes_again)
{
    Sitting *sitting = SIT(.seed = 1, .journal = "game.jsonl");
    Chair *me = &sitting->keyboard;
    g_autofree char *start = position_of(me);
    g_autofree char *dice = g_strdup(say(me, "attack chapel 1; why dice"));

    assert_refused(me, "undo", REFUSED_WITHOUT_ROLLBACK);
    say(me, "rollback");
    assert_position(me, start);
    assert_string_equal(say(me, "attack chapel 1; why dice"), dice);
    rise(sitting);

    sitting = sit_resumed("game.jsonl", NULL);

    json_auto_t *transcript = exported(&sitting->keyboard, "");
    json_auto_t *copy = exported(&sitting->keyboard, "blue");

    assert_int_equal(json_array_size(json_object_get(transcript, "entries")), 2);
    assert_int_equal(json_array_size(json_object_get(transcript, "rollbacks")), 1);
    assert_int_equal(json_array_size(json_object_get(copy, "rollbacks")), 1);
    rise(sitting);
}

TEST(one_step_back_takes_the_computers_replies_too)
{
    Sitting *sitting = SIT(.ai = "bold", .seed = 1);
    Chair *me = &sitting->keyboard;
    g_autofree char *start = position_of(me);
    g_autofree char *story = g_strdup(say(me, "done"));
    g_autofree char *after = position_of(me);

    assert_contains(story, "Blue attack");
    assert_refused(me, "undo", REFUSED_WITHOUT_ROLLBACK);
    say(me, "rollback");
    assert_position(me, start);
    assert_string_equal(say(me, "done"), story);

    /* The slow player would never return. */
    say(me, "rollback; hand blue computer slow; redo");
    assert_position(me, after);
    rise(sitting);
}

TEST(a_secret_that_was_seen_is_a_barrier_too)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    say(me, "set post.chapel.holder red");
    assert_refused(me, "undo", REFUSED_WITHOUT_ROLLBACK);
    rise(sitting);
}

TEST(the_whole_of_an_auto_is_one_decision)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    say(me, "auto");

    g_autofree char *second_turn = position_of(me);

    say(me, "auto");
    assert_contains(say(me, "rollback"), "Took back \"auto\"");
    assert_position(me, second_turn);
    rise(sitting);
}

TEST(an_auto_that_was_stopped_stays_stopped_after_a_resume)
{
    Sitting *sitting = SIT(.ai = "bold", .journal = "game.jsonl");

    say(&sitting->keyboard, "auto");
    rise(sitting);
    sitting = sit_replaying("game.jsonl", REFEREE);
    say(&sitting->keyboard, "goto 1; branch %s/other.jsonl");
    assert_unheard(&sitting->keyboard, "auto");
    rise(sitting);
    sitting = sit_resumed("other.jsonl", NULL);
    assert_unheard(&sitting->keyboard, "auto");
    assert_contains(say(&sitting->keyboard, "auto"), "Auto: done");
    rise(sitting);
}

TEST(cancel_works_until_a_die_is_seen)
{
    Sitting *sitting = DESK(.dice = "all");
    Chair *me = &sitting->keyboard;
    g_autofree char *start = position_of(me);

    assert_refused(me, "cancel", REFUSED_AS_MISSING);
    say(me, "trench; cancel");
    assert_position(me, start);
    say(me, "open shelled 0 gas; no");
    assert_string_equal(prompt_has(me, "kind"), "roll");
    assert_contains(say(me, "cancel"), "Cancelled \"report open shelled 0 gas\"");
    assert_position(me, start);
    say(me, "open shelled 1 gas; 6");
    assert_refused(me, "cancel", REFUSED_WITHOUT_ROLLBACK);
    assert_refused(me, "undo", REFUSED_WITHOUT_ROLLBACK);
    assert_refused(me, "set able bases 3", REFUSED_WHILE_WAITING);
    assert_contains(say(me, "note while waiting"), "Note: while waiting");
    assert_contains(prompt_has(me, "text"), "Are masks on?");
    say(me, "rollback");
    assert_position(me, start);
    rise(sitting);
}

TEST(a_rollback_says_what_to_put_back_on_the_table)
{
    Sitting *sitting = DESK(.dice = "mine");
    Chair *me = &sitting->keyboard;

    say(me, "open shelled 3; 6 6 1");

    const char *story = say(me, "rollback");

    assert_contains(story, "No longer: Remove 2 bases from");
    assert_contains(story, ", bases: was 18, now 20.");
    assert_lacks(story, "nerve");
    rise(sitting);
}
