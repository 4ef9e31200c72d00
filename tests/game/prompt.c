/* What can be typed at the prompt: questions, dice, several commands, look-ups and Tab. */
#include "table.h"

#include "core/grammar/grammar.h"

#include <string.h>

static void a_missing_argument_is_asked_for_and_every_choice_is_accepted(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    say(me, "reinforce");
    assert_string_equal(prompt_has(me, "kind"), "ask");
    assert_string_equal(prompt_has(me, "text"), "Which post? (mill or cote-304)");
    assert_contains(say(me, "status"), "Reserve");
    assert_contains(say(me, "?"), "\"cancel\" drops the command");
    assert_contains(refusal(me, "nowhere"), "nowhere");
    say(me, "cote");
    assert_contains(say(me, "choices"), "1   2   3\n");
    assert_contains(refusal(me, "4"), "only 3 in reserve");
    assert_contains(refusal(me, ""), "no default");
    assert_contains(say(me, "2"), "2 men join Côte 304");
    assert_string_equal(prompt_has(me, "kind"), "command");
    rise(sitting);
}

static void a_question_that_no_answer_could_satisfy_is_not_asked(void **state)
{
    Sitting *sitting = SIT(.seed = 1);

    (void)state;
    assert_contains(refusal(&sitting->keyboard, "attack 9"), "only 3 in reserve");
    rise(sitting);
}

static void several_commands_share_a_line_and_stop_at_a_refusal(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    assert_contains(refusal(me, "reinforce mill 9; reinforce mill 1"), "only 3");
    hear(me, me->host->submit(me->seat, "reinforce mill 1; reinforce mill 9; done", 0));
    assert_true(json_is_true(json_object_get(me->reply, "ok")));
    assert_contains(member_text(json_object_get(me->reply, "error"), "message"), "only 2");
    assert_string_equal(me->story, "move: 1 man joins Mill.\n");
    assert_contains(say(me, "reinforce; mill; 1; note one; two"), "Note: one; two");
    rise(sitting);
}

static void a_single_choice_is_taken_and_announced(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    const char *story = say(&sitting->keyboard, "reinforce mill 3");

    (void)state;
    assert_contains(story, "forced: Red, orders: \"done\" is the only choice.");
    assert_contains(story, "Turn 2.");
    rise(sitting);
}

static void nothing_ambiguous_runs(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    assert_contains(refusal(me, "d"), "done or dice");
    assert_contains(refusal(me, "h"), "could be");
    assert_contains(refusal(me, "stauts"), "Did you mean \"status\"?");
    assert_contains(say(me, "STAT"), "Reserve");
    assert_contains(refusal(me, "undo everything"), "takes nothing");
    say(me, "attack");
    refusal(me, "resi");
    rise(sitting);
}

static void typed_dice_are_checked_and_an_empty_line_rolls(void **state)
{
    Sitting *sitting = SIT(.dice = "all", .seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    say(me, "attack chapel 1");
    assert_string_equal(prompt_has(me, "kind"), "roll");
    assert_string_equal(prompt_has(me, "dice"), "1d6");
    assert_contains(refusal(me, "7"), "A d6 has no 7");
    assert_contains(say(me, "?"), "An empty line rolls for you");
    assert_contains(say(me, "6"), "Chapel falls");
    assert_contains(say(me, "why"), "A 6 at a lead of +0. (R2)");
    say(me, "attack chateau 1");
    assert_contains(say(me, ""), "roll: Rolled 1d6 for the assault: ");
    assert_verifies(me);
    rise(sitting);
}

static void mine_asks_only_for_my_own_dice_and_tells_each_event_once(void **state)
{
    Sitting *sitting = DESK(.dice = "mine");
    Chair *me = &sitting->keyboard;

    (void)state;
    assert_contains(say(me, "open shelled 2 gas"), " reports.");
    assert_contains(prompt_has(me, "text"), "hitting on 2 to 6");
    assert_string_equal(say(me, "hits 0"), "");
    assert_string_equal(prompt_has(me, "text"), "Are masks on? (yes or no)");
    assert_lacks(say(me, "no"), " reports.");
    assert_string_equal(prompt_has(me, "kind"), "command");

    json_auto_t *transcript = exported(me, "");
    json_t *rolls =
        json_object_get(json_array_get(json_object_get(transcript, "entries"), 1), "rolls");

    assert_int_equal(member_int(json_array_get(rolls, 0), "hits", NONE), 0);
    assert_null(json_object_get(json_array_get(rolls, 0), "faces"));
    assert_int_equal(json_array_size(json_object_get(json_array_get(rolls, 1), "faces")), 2);
    assert_verifies(me);
    rise(sitting);
}

static void a_secret_roll_is_asked_only_of_a_referee(void **state)
{
    Sitting *desk = DESK(.dice = "all");
    Sitting *solo = SIT(&PATROL_SYSTEM, RED_PLAYS, MODE_REFEREE, .dice = "all");

    (void)state;
    say(&desk->keyboard, "open shelled 1; 6");
    assert_string_equal(prompt_has(&desk->keyboard, "text"), "Roll 1d6 for nerve.");
    assert_lacks(say(&solo->keyboard, "open shelled 1; 6; why dice; history"), "nerve");
    assert_string_equal(prompt_has(&solo->keyboard, "kind"), "command");
    assert_contains(refusal(&solo->keyboard, "secrets"), "for a referee");
    rise(desk);
    rise(solo);
}

static void changing_the_dice_in_mid_roll_keeps_what_was_rolled(void **state)
{
    Sitting *seeded = DESK(.seed = 4), *changed = DESK(.seed = 4, .journal = "game.jsonl");

    (void)state;
    say(&seeded->keyboard, "open shelled 3 gas; no");
    say(&changed->keyboard, "open shelled 3 gas; dice all");
    rise(changed);
    changed = sit_resumed("game.jsonl", NULL);
    assert_contains(prompt_has(&changed->keyboard, "text"), "Are masks on?");
    say(&changed->keyboard, "no");
    assert_string_equal(prompt_has(&changed->keyboard, "dice"), "2d6");
    say(&changed->keyboard, "dice auto");

    g_autofree char *expected = position_of(&seeded->keyboard);

    assert_position(&changed->keyboard, expected);
    assert_contains(refusal(&changed->keyboard, "dice loaded"), "auto, mine or all");
    rise(seeded);
    rise(changed);
}

static void auto_plays_the_rest_of_the_step_and_no_more(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;
    const char *story = say(me, "auto");

    (void)state;
    assert_contains(story, "auto: Auto: attack");
    assert_contains(story, "Turn 2.");
    assert_lacks(story, "Turn 3.");
    assert_contains(say(me, "why"), "(R2)");
    assert_contains(say(me, "hint"), "hint: bold");
    rise(sitting);
}

static void help_rules_and_lists_answer_from_the_system(void **state)
{
    Sitting *ridge = SIT(.seed = 1), *desk = DESK(.seed = 1);
    Chair *me = &ridge->keyboard;

    (void)state;
    assert_contains(me->story, "about: The Ridge\nHold more posts");
    assert_contains(say(me, "help"), "reinforce POST MEN");
    assert_contains(say(me, "help att"), "For example: attack chapel 3");
    assert_contains(say(me, "help undo"), "your last decision");
    assert_contains(say(me, "rules r1"), "R1 (house rule). Men may join");
    assert_contains(say(me, "rules wire"), "R2");
    assert_contains(say(me, "rules spends"), "R2");
    assert_contains(say(me, "rules"), "assault, attack, garrison");
    assert_contains(refusal(me, "rules vicotry"), "Did you mean \"victory\"?");
    assert_contains(say(me, "choices attack chap"), "attack chapel 1");
    assert_contains(say(&desk->keyboard, "weath"), "It is misty.");
    rise(ridge);
    rise(desk);
}

static void a_lesson_is_shown_once_even_across_a_resume(void **state)
{
    Sitting *sitting = DESK(.journal = "game.jsonl");

    (void)state;
    assert_contains(sitting->keyboard.story, "lesson: Say what shells");
    assert_lacks(say(&sitting->keyboard, "open 0"), "lesson");
    rise(sitting);
    sitting = sit_resumed("game.jsonl", NULL);
    assert_lacks(sitting->keyboard.story, "lesson");
    assert_lacks(say(&sitting->keyboard, "open 0; open 0"), "lesson");
    assert_contains(say(&sitting->keyboard, "open 0"), "lesson: Try \"same\".");
    rise(sitting);
}

static void assert_completes(const Chair *chair, const char *line, const char *expected)
{
    char *words = chair->host->complete(chair->seat, line);

    assert_string_equal(words, expected);
    chair->host->release(words);
}

static void tab_completes_in_context(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    assert_completes(me, "a", "[\"amend\",\"attack\",\"auto\"]");
    assert_completes(me, "done; attack ch", "[\"chapel\",\"chateau\"]");
    assert_completes(me, "rules v", "[\"victory\"]");
    assert_completes(me, "set post.m", "[\"post.mill.\"]");
    assert_completes(me, "dice m", "[\"mine\"]");
    say(me, "reinforce");
    assert_completes(me, "", "[\"cote-304\",\"mill\"]");
    rise(sitting);
}

static void odd_text_is_read_or_refused_and_never_shown_raw(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;
    g_autofree char *longest = g_strnfill(TYPED_LINE_LIMIT + 1, 'x');

    (void)state;
    assert_contains(say(me, "\xef\xbb\xbfreinforce\xc2\xa0\tC\xc3\x94TE 1\r"), "joins Côte 304");
    assert_contains(say(me, "reinforce c\xf4te 1"), "joins Côte 304");
    assert_string_equal(say(me, "# a comment; done"), "");
    assert_lacks(say(me, "note \x1b[2J\a"), "\x1b");
    assert_lacks(refusal(me, "\x1b[2J"), "\x1b");
    assert_contains(refusal(me, longest), "64 KiB");
    memcpy(longest, "note ", 5);
    longest[TYPED_LINE_LIMIT] = '\0';
    assert_contains(say(me, longest), longest + 5);
    rise(sitting);
}

static void after_the_end_only_the_record_can_be_used(void **state)
{
    Sitting *sitting = SIT(.seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    assert_contains(refusal(me, "resign blue"), "You do not play Blue");
    assert_contains(say(me, "resign"), "result: ");
    assert_string_equal(prompt_has(me, "kind"), "over");
    assert_string_equal(prompt_has(me, "outcome"), "blue");
    assert_contains(refusal(me, "done"), "The game is over");
    assert_contains(say(me, "history"), "red> resign");
    assert_verifies(me);
    say(me, "undo");
    assert_string_equal(prompt_has(me, "kind"), "command");
    rise(sitting);
}

int run_prompt_tests(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_missing_argument_is_asked_for_and_every_choice_is_accepted),
        GAME_TEST(a_question_that_no_answer_could_satisfy_is_not_asked),
        GAME_TEST(several_commands_share_a_line_and_stop_at_a_refusal),
        GAME_TEST(a_single_choice_is_taken_and_announced),
        GAME_TEST(nothing_ambiguous_runs),
        GAME_TEST(typed_dice_are_checked_and_an_empty_line_rolls),
        GAME_TEST(mine_asks_only_for_my_own_dice_and_tells_each_event_once),
        GAME_TEST(a_secret_roll_is_asked_only_of_a_referee),
        GAME_TEST(changing_the_dice_in_mid_roll_keeps_what_was_rolled),
        GAME_TEST(auto_plays_the_rest_of_the_step_and_no_more),
        GAME_TEST(help_rules_and_lists_answer_from_the_system),
        GAME_TEST(a_lesson_is_shown_once_even_across_a_resume),
        GAME_TEST(tab_completes_in_context),
        GAME_TEST(odd_text_is_read_or_refused_and_never_shown_raw),
        GAME_TEST(after_the_end_only_the_record_can_be_used),
    };

    return cmocka_run_group_tests_name("the prompt", tests, NULL, NULL);
}
