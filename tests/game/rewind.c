/* Taking things back and putting them right: cancel, undo, redo, rollback, set and note. */
#include "table.h"

static void undo_and_redo_bring_back_the_exact_positions(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;
    g_autofree char *start = position_of(me);

    (void)state;
    assert_contains(refusal(me, "undo"), "no decision");
    assert_contains(refusal(me, "redo"), "Nothing has been taken back");
    say(me, "reinforce mill 1");

    g_autofree char *first = position_of(me);

    say(me, "reinforce cote 1");

    g_autofree char *second = position_of(me);

    assert_contains(say(me, "undo"), "Took back \"reinforce cote-304 1\"");
    assert_position(me, first);
    say(me, "undo");
    assert_position(me, start);
    assert_contains(say(me, "redo"), "1 man joins Mill");
    assert_position(me, first);
    say(me, "redo");
    assert_position(me, second);
    say(me, "undo; reinforce mill 1");
    refusal(me, "redo");
    assert_verifies(me);
    rise(sitting);
}

static void a_roll_that_was_seen_takes_a_rollback_and_comes_again(void **state)
{
    Sitting *sitting = SIT(.seed = 1, .journal = "game.jsonl");
    Chair *me = &sitting->keyboard;
    g_autofree char *start = position_of(me);
    g_autofree char *dice = g_strdup(say(me, "attack chapel 1; why dice"));

    (void)state;
    assert_contains(refusal(me, "undo"), "\"rollback\"");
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

static void one_step_back_takes_the_computers_replies_too(void **state)
{
    Sitting *sitting = SIT(.ai = "bold", .seed = 1);
    Chair *me = &sitting->keyboard;
    g_autofree char *start = position_of(me);
    g_autofree char *story = g_strdup(say(me, "done"));
    g_autofree char *after = position_of(me);

    (void)state;
    assert_contains(story, "Blue attack");
    assert_contains(refusal(me, "undo"), "seen a roll");
    say(me, "rollback");
    assert_position(me, start);
    assert_string_equal(say(me, "done"), story);

    /* The slow player would never return. */
    say(me, "rollback; hand blue computer slow; redo");
    assert_position(me, after);
    rise(sitting);
}

static void a_secret_that_was_seen_is_a_barrier_too(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    say(me, "set post.chapel.holder red");
    assert_contains(refusal(me, "undo"), "a secret");
    rise(sitting);
}

static void the_whole_of_an_auto_is_one_decision(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    say(me, "auto");

    g_autofree char *second_turn = position_of(me);

    say(me, "auto");
    assert_contains(say(me, "rollback"), "Took back \"auto\"");
    assert_position(me, second_turn);
    rise(sitting);
}

static void an_auto_that_was_stopped_stays_stopped_after_a_resume(void **state)
{
    Sitting *sitting = SIT(.ai = "bold", .journal = "game.jsonl");

    (void)state;
    say(&sitting->keyboard, "auto");
    rise(sitting);
    sitting = sit_replaying("game.jsonl", REFEREE);
    assert_lacks(say(&sitting->keyboard, "goto 1; branch %s/other.jsonl"), "Auto:");
    rise(sitting);
    sitting = sit_resumed("other.jsonl", NULL);
    assert_lacks(sitting->keyboard.story, "Auto:");
    assert_contains(say(&sitting->keyboard, "auto"), "Auto: done");
    rise(sitting);
}

static void cancel_works_until_a_die_is_seen(void **state)
{
    Sitting *sitting = DESK(.dice = "all");
    Chair *me = &sitting->keyboard;
    g_autofree char *start = position_of(me);

    (void)state;
    assert_contains(refusal(me, "cancel"), "nothing to cancel");
    say(me, "trench; cancel");
    assert_position(me, start);
    say(me, "open shelled 0 gas; no");
    assert_string_equal(prompt_has(me, "kind"), "roll");
    assert_contains(say(me, "cancel"), "Cancelled \"report open shelled 0 gas\"");
    assert_position(me, start);
    say(me, "open shelled 1 gas; 6");
    assert_contains(refusal(me, "cancel"), "\"rollback\"");
    assert_contains(refusal(me, "undo"), "\"rollback\"");
    assert_contains(refusal(me, "set able bases 3"), "waiting");
    assert_contains(say(me, "note while waiting"), "Note: while waiting");
    assert_contains(prompt_has(me, "text"), "Are masks on?");
    say(me, "rollback");
    assert_position(me, start);
    rise(sitting);
}

static void a_rollback_says_what_to_put_back_on_the_table(void **state)
{
    Sitting *sitting = DESK(.dice = "mine");
    Chair *me = &sitting->keyboard;

    (void)state;
    say(me, "open shelled 3; 6 6 1");

    const char *story = say(me, "rollback");

    assert_contains(story, "No longer: Remove 2 bases from");
    assert_contains(story, ", bases: was 18, now 20.");
    assert_lacks(story, "nerve");
    rise(sitting);
}

static void a_correction_holds_through_resume_and_replay(void **state)
{
    Sitting *sitting = DESK(.journal = "game.jsonl");

    (void)state;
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

static void a_correction_is_refused_only_if_it_would_corrupt_the_game(void **state)
{
    Sitting *desk = DESK(.seed = 1), *ridge = SIT(.seed = 1);
    Chair *me = &desk->keyboard;

    (void)state;
    assert_contains(refusal(me, "set able bases 31"), "0 to 30");
    assert_contains(refusal(me, "set bases 3"), "could be unit.able.bases, unit.baker.bases");
    assert_contains(refusal(me, "set unit.able.basse 3"), "Did you mean");
    assert_contains(refusal(me, "set game.rolls 0"), "no such field");
    assert_contains(refusal(&ridge->keyboard, "set mill holder none"), "must have a holder");
    assert_contains(say(me, "set able bases 25"), "warning: Obeyed, but it is against the rules");
    assert_contains(say(me, "set xray bases 0; set zebra bases 0"), "result: Red is left alone");
    assert_string_equal(prompt_has(me, "kind"), "over");
    assert_verifies(me);
    rise(desk);
    rise(ridge);
}

static void set_shows_a_player_no_secret(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    assert_contains(say(me, "set chapel"), "post.chapel.garrison = (hidden)");
    assert_string_equal(say(me, "set chapel garrison 5"),
                        "set: A secret field has been corrected.\n");
    assert_string_equal(say(me, "set chapel garrison 5"),
                        "set: A secret field has been corrected.\n");
    rise(sitting);
}

int run_rewind_tests(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(undo_and_redo_bring_back_the_exact_positions),
        GAME_TEST(a_roll_that_was_seen_takes_a_rollback_and_comes_again),
        GAME_TEST(one_step_back_takes_the_computers_replies_too),
        GAME_TEST(a_secret_that_was_seen_is_a_barrier_too),
        GAME_TEST(the_whole_of_an_auto_is_one_decision),
        GAME_TEST(an_auto_that_was_stopped_stays_stopped_after_a_resume),
        GAME_TEST(cancel_works_until_a_die_is_seen),
        GAME_TEST(a_rollback_says_what_to_put_back_on_the_table),
        GAME_TEST(a_correction_holds_through_resume_and_replay),
        GAME_TEST(a_correction_is_refused_only_if_it_would_corrupt_the_game),
        GAME_TEST(set_shows_a_player_no_secret),
    };

    return cmocka_run_group_tests_name("undo and corrections", tests, NULL, NULL);
}
