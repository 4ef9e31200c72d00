/* A referee's reports: their defaults, same and amend; and muster. */
#include "game/table.h"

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

TEST(the_last_answer_is_the_default)
{
    Sitting *sitting = DESK(.seed = 1, .journal = "game.jsonl");
    Chair *me = &sitting->keyboard;
    g_autofree char *first = unit_called(me);

    say(me, "report");
    assert_string_equal(prompt_has(me, "default"), "");
    say(me, "trench; 2; gas shelled 0 open");
    assert_refused(me, "", REFUSED_AS_MISSING);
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

TEST(same_repeats_this_units_last_report)
{
    Sitting *sitting = DESK(.seed = 1);
    Chair *me = &sitting->keyboard;
    g_autofree char *first = unit_called(me);

    assert_refused(me, "same", REFUSED_AS_MISSING);
    say(me, "shelled 2 trench");
    call_until(me, first);
    assert_contains(say(me, "same; history 1"), "> report trench shelled 2\n");
    say(me, "open shelled 0");
    call_until(me, first);
    assert_contains(say(me, "same shelled 5; history 1"), "> report trench shelled 5\n");
    rise(sitting);
}

TEST(an_amendment_keeps_every_roll_and_the_call_up)
{
    Sitting *sitting = DESK(.dice = "mine", .seed = 1);
    Chair *me = &sitting->keyboard;
    g_autofree char *first = unit_called(me);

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
    say(me, "no");
    assert_heard(me, "cancel");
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

TEST(amendments_build_on_each_other_and_roll_what_is_new)
{
    Sitting *sitting = DESK(.dice = "mine", .seed = 1, .journal = "game.jsonl");
    Chair *me = &sitting->keyboard;
    g_autofree char *first = unit_called(me);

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

TEST(an_amendment_that_spoils_a_later_entry_changes_nothing)
{
    Sitting *sitting = DESK(.dice = "mine", .seed = 1);
    Chair *me = &sitting->keyboard;

    assert_refused(me, "amend trench", REFUSED_AS_MISSING);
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

TEST(mustered_forces_start_a_new_game)
{
    Sitting *first = DESK(.seed = 1);

    say(&first->keyboard, "set able bases 9; muster %s/club night.xml");

    g_autofree char *path = g_strdup(in_folder("club night.xml"));
    Sitting *second = DESK(.scenario = path);

    assert_int_equal(bases_of(&second->keyboard, "able"), 9);
    rise(first);
    rise(second);
}
