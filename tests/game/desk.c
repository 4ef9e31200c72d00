/* The referee's desk: defaults, same, amend, secrets, rosters, and handing a side over. */
#include "table.h"

#include <string.h>

static char *unit_called(const Chair *chair)
{
    return g_strdup(prompt_has(chair, "text"));
}

static int bases_of(Chair *chair, const char *unit)
{
    g_autofree char *line = g_strdup_printf("set unit.%s.bases", unit);

    return (int)g_ascii_strtoll(strstr(say(chair, line), "= ") + 2, NULL, 10);
}

static const char *amend(Chair *chair, const char *unit, const char *words)
{
    g_autofree char *line = g_strdup_printf("amend %s %s", unit, words);

    return say(chair, line);
}

static void call_until(Chair *chair, const char *unit)
{
    while (strcmp(prompt_has(chair, "text"), unit) != 0)
        say(chair, "open shelled 0");
}

static void the_last_answer_is_the_default(void **state)
{
    Sitting *sitting = DESK(.seed = 1, .journal = "game.jsonl");
    Chair *me = &sitting->keyboard;
    g_autofree char *first = unit_called(me);

    (void)state;
    say(me, "report");
    assert_string_equal(prompt_has(me, "default"), "");
    say(me, "trench; 2; gas shelled 0 open");
    assert_contains(refusal(me, ""), "needs an answer");
    say(me, "y; gas");
    rise(sitting);

    sitting = sit_resumed("game.jsonl", NULL);
    me = &sitting->keyboard;
    assert_string_equal(prompt_has(me, "default"), "open");
    say(me, "");
    assert_string_equal(prompt_has(me, "default"), "0");
    say(me, "");
    assert_string_equal(prompt_has(me, "default"), "yes");
    say(me, "");
    call_until(me, first);
    say(me, "report");
    assert_string_equal(prompt_has(me, "default"), "trench");
    rise(sitting);
}

static void the_rest_of_a_line_waits_for_a_question_and_goes_with_a_cancel(void **state)
{
    Sitting *sitting = DESK(.dice = "mine", .seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    assert_contains(say(me, "shelled 1; motto able Onward"), "waits until this is answered");
    assert_lacks(say(me, "trench; status; note tea"), "Onward");
    assert_contains(say(me, "1"), "motto: Able: Onward.");
    say(me, "shelled 0; motto able Back");
    assert_lacks(say(me, "cancel; open shelled 0"), "motto");
    rise(sitting);
}

static void same_repeats_this_units_last_report(void **state)
{
    Sitting *sitting = DESK(.seed = 1);
    Chair *me = &sitting->keyboard;
    g_autofree char *first = unit_called(me);

    (void)state;
    assert_contains(refusal(me, "same"), "no earlier report");
    say(me, "shelled 2 trench");
    call_until(me, first);
    assert_contains(say(me, "same; history 1"), "> report trench shelled 2\n");
    say(me, "open shelled 0");
    call_until(me, first);
    assert_contains(say(me, "same shelled 5; history 1"), "> report trench shelled 5\n");
    rise(sitting);
}

static void an_amendment_keeps_every_roll_and_the_call_up(void **state)
{
    Sitting *sitting = DESK(.dice = "mine", .seed = 1);
    Chair *me = &sitting->keyboard;
    g_autofree char *first = unit_called(me);

    (void)state;
    say(me, "open shelled 3; 6 5 4");

    g_autofree char *second = unit_called(me);

    say(me, "open shelled 2; 2 2");

    g_autofree char *third = unit_called(me), *before = position_of(me);
    const char *preview = amend(me, first, "trench");

    assert_contains(preview, "No longer: Remove 3 bases");
    assert_contains(preview, "Now: Remove 1 base from");
    assert_contains(preview, "bases: was 17, now 19.");
    assert_contains(prompt_has(me, "text"), "Amend it so?");
    assert_string_equal(prompt_has(me, "default"), "yes");
    assert_int_equal(bases_of(me, first), 17);
    assert_contains(say(me, "no"), "stands as it was");
    assert_position(me, before);

    amend(me, first, "trench; yes");
    assert_int_equal(bases_of(me, first), 19);
    assert_int_equal(bases_of(me, second), 18);
    assert_string_equal(prompt_has(me, "text"), third);
    assert_verifies(me);
    say(me, "undo");
    assert_position(me, before);
    rise(sitting);
}

static void amendments_build_on_each_other_and_roll_what_is_new(void **state)
{
    Sitting *sitting = DESK(.dice = "mine", .seed = 1, .journal = "game.jsonl");
    Chair *me = &sitting->keyboard;
    g_autofree char *first = unit_called(me);

    (void)state;
    say(me, "open shelled 1; 1");

    g_autofree char *second = unit_called(me);

    say(me, "open shelled 2; 6 2");
    amend(me, first, "shelled 4");
    assert_string_equal(prompt_has(me, "dice"), "4d6");
    say(me, "6 6 3 3");
    rise(sitting);

    sitting = sit_resumed("game.jsonl", NULL);
    me = &sitting->keyboard;
    say(me, "yes; amend trench; yes");
    assert_int_equal(bases_of(me, first), 16);
    assert_int_equal(bases_of(me, second), 19);
    amend(me, first, "report trench shelled 4; yes");
    assert_int_equal(bases_of(me, first), 18);
    assert_int_equal(bases_of(me, second), 19);
    assert_verifies(me);
    rise(sitting);
}

static void an_amendment_that_spoils_a_later_entry_changes_nothing(void **state)
{
    Sitting *sitting = DESK(.dice = "mine", .seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    assert_contains(refusal(me, "amend trench"), "No report has been made");
    say(me, "set able bases 2; set baker bases 0; set xray bases 2; set zebra bases 0");
    while (strcmp(prompt_has(me, "text"), "able") != 0 &&
           strcmp(prompt_has(me, "text"), "xray") != 0)
        say(me, "open shelled 0");

    g_autofree char *unit = unit_called(me), *line = g_strdup_printf("amend %s open", unit);

    say(me, "trench shelled 2; 5 5");
    assert_contains(refusal(me, "amend trench"), "already says so");
    assert_contains(refusal(me, "amend shelled 3"), "too small a target");
    say(me, "motto able Onward");
    assert_contains(refusal(me, line), "\"motto able \"Onward\"\", would be refused");
    rise(sitting);
}

static void secrets_appear_only_when_asked_for(void **state)
{
    Sitting *sitting = DESK(.dice = "mine");
    Chair *me = &sitting->keyboard;
    const char *story = say(me, "open shelled 1; 6");

    (void)state;
    assert_lacks(story, "nerve");
    assert_contains(story, "(1 more under \"secrets\".)");
    assert_lacks(say(me, "history"), "nerve");
    assert_contains(say(me, "secrets"), "Referee only: ");
    assert_contains(say(me, "secrets all"), " has nerve ");
    assert_contains(say(me, "secrets on; open shelled 1; 6"), "nerve: ");
    rise(sitting);
}

static void a_sides_roster_holds_only_what_it_knows(void **state)
{
    Sitting *sitting = DESK(.seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    assert_contains(say(me, "set able nerve 5"), "was 0, now 5");
    assert_contains(say(me, "roster"), "nerve 5");
    assert_contains(say(me, "packup"), "nerve 5");

    const char *page = say(me, "roster red");

    assert_contains(page, "able");
    assert_lacks(page, "nerve 5");
    assert_lacks(page, "xray");
    rise(sitting);
}

static void another_unit_can_be_looked_up_in_mid_question(void **state)
{
    Sitting *sitting = DESK(.seed = 1);
    Chair *me = &sitting->keyboard;

    (void)state;
    say(me, "trench");
    assert_contains(say(me, "look zeb"), "zebra");
    assert_lacks(me->story, "xray");
    assert_contains(say(me, "status ABLE"), "able");
    assert_contains(refusal(me, "roster charlie"), "nothing under \"roster\"");
    assert_string_equal(prompt_has(me, "label"), "report, shelled");
    rise(sitting);
}

static void mustered_forces_start_a_new_game(void **state)
{
    Sitting *first = DESK(.seed = 1);

    (void)state;
    say(&first->keyboard, "set able bases 9; muster %s/club night.xml");

    g_autofree char *path = g_strdup(in_folder("club night.xml"));
    Sitting *second = DESK(.scenario = path);

    assert_int_equal(bases_of(&second->keyboard, "able"), 9);
    rise(first);
    rise(second);
}

static void a_side_is_handed_to_the_computer_and_taken_back(void **state)
{
    Sitting *sitting = SIT(.holders = BOTH_PLAY, .journal = "game.jsonl");
    Chair *me = &sitting->keyboard;

    (void)state;
    say(me, "done");
    assert_string_equal(prompt_has(me, "side"), "blue");
    assert_contains(refusal(me, "hand blue computer nobody"), "nobody");
    assert_contains(say(me, "hand blue to computer"), "Turn 2.");
    rise(sitting);

    sitting = sit_resumed("game.jsonl", NULL);
    me = &sitting->keyboard;
    assert_contains(say(me, "done"), "Turn 3.");
    say(me, "hand blue me; done");
    assert_string_equal(prompt_has(me, "side"), "blue");
    rise(sitting);
}

int run_desk_tests(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_last_answer_is_the_default),
        GAME_TEST(the_rest_of_a_line_waits_for_a_question_and_goes_with_a_cancel),
        GAME_TEST(same_repeats_this_units_last_report),
        GAME_TEST(an_amendment_keeps_every_roll_and_the_call_up),
        GAME_TEST(amendments_build_on_each_other_and_roll_what_is_new),
        GAME_TEST(an_amendment_that_spoils_a_later_entry_changes_nothing),
        GAME_TEST(secrets_appear_only_when_asked_for),
        GAME_TEST(a_sides_roster_holds_only_what_it_knows),
        GAME_TEST(another_unit_can_be_looked_up_in_mid_question),
        GAME_TEST(mustered_forces_start_a_new_game),
        GAME_TEST(a_side_is_handed_to_the_computer_and_taken_back),
    };

    return cmocka_run_group_tests_name("the referee's desk", tests, NULL, NULL);
}
