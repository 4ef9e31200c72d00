/* Taking things back when each person has a seat: who must agree, and who is told what. */
#include "game/table.h"

typedef struct Club {
    Sitting *sitting;
    Chair red, blue, referee, crowd;
} Club;

static Club meet(Sitting *sitting)
{
    return (Club){sitting, pull_up(sitting, "red", 0), pull_up(sitting, "blue", 0),
                  pull_up(sitting, "referee", 0), pull_up(sitting, "public", 0)};
}

static void part(Club *club)
{
    push_back(&club->red);
    push_back(&club->blue);
    push_back(&club->referee);
    push_back(&club->crowd);
    rise(club->sitting);
}

static const char *news(Chair *chair)
{
    return hear(chair, chair->host->refresh(chair->seat));
}

/* Red has finished, and Blue has given one order. */
static Club both_have_moved(void)
{
    Club club = meet(SIT(.holders = BOTH_PLAY));

    say(&club.red, "reinforce mill 1; done");
    say(&club.blue, "reinforce chapel 1");
    news(&club.red);
    news(&club.referee);
    news(&club.crowd);
    return club;
}

TEST(a_rollback_over_the_others_orders_waits_for_his_consent)
{
    Club club = both_have_moved();

    assert_refused(&club.blue, "rollback yes", REFUSED_AS_MISSING);
    assert_refused(&club.red, "rollback", REFUSED_WITHOUT_CONSENT);
    assert_refused(&club.red, "rollback", REFUSED_WITHOUT_CONSENT);
    assert_refused(&club.red, "rollback yes", REFUSED_TO_SEAT);
    assert_refused(&club.crowd, "rollback yes", REFUSED_TO_SEAT);
    news(&club.blue);
    assert_heard(&club.blue, "rollback");
    assert_string_equal(prompt_has(&club.blue, "kind"), "command");

    assert_lacks(say(&club.blue, "rollback yes"), "\"done\"");
    assert_string_equal(prompt_has(&club.blue, "kind"), "wait");
    assert_refused(&club.blue, "rollback yes", REFUSED_AS_MISSING);
    assert_contains(news(&club.red), "\"done\"");

    json_auto_t *transcript = exported(&club.sitting->keyboard, "");
    const json_t *rollback = json_array_get(json_object_get(transcript, "rollbacks"), 0);

    assert_string_equal(member_text(rollback, "side"), "red");
    assert_int_equal(member_int(rollback, "entries", 0), 2);
    part(&club);
}

TEST(a_request_can_be_declined_or_lapse_or_be_granted_by_the_referee)
{
    Club club = both_have_moved();

    refusal(&club.red, "rollback");
    say(&club.blue, "rollback no");
    assert_string_equal(prompt_has(&club.blue, "kind"), "command");
    assert_refused(&club.referee, "rollback yes", REFUSED_AS_MISSING);

    refusal(&club.red, "rollback");
    say(&club.blue, "reinforce chapel 1");
    assert_refused(&club.blue, "rollback yes", REFUSED_AS_MISSING);

    news(&club.red);
    refusal(&club.red, "rollback");
    say(&club.referee, "rollback yes");
    news(&club.red);
    assert_string_equal(prompt_has(&club.red, "kind"), "command");
    part(&club);
}

TEST(only_the_referee_can_agree_to_drop_his_correction)
{
    Club club = meet(SIT(.holders = BOTH_PLAY));

    say(&club.red, "reinforce mill 1");
    say(&club.referee, "set mill garrison 9");
    news(&club.red);
    news(&club.blue);
    assert_refused(&club.red, "undo", REFUSED_WITHOUT_ROLLBACK);
    assert_refused(&club.red, "rollback", REFUSED_WITHOUT_CONSENT);
    assert_refused(&club.blue, "rollback yes", REFUSED_TO_SEAT);
    say(&club.referee, "rollback yes");
    part(&club);
}

TEST(a_rollback_of_ones_own_orders_needs_nobody)
{
    Club club = meet(SIT(.holders = BOTH_PLAY));
    g_autofree char *start = position_of(&club.red);

    say(&club.red, "attack chapel 1; rollback");
    assert_position(&club.red, start);
    part(&club);
}

TEST(anothers_note_bars_neither_undo_nor_redo_and_is_kept)
{
    Club club = meet(SIT(.holders = BOTH_PLAY, .journal = "game.jsonl"));
    g_autofree char *start = position_of(&club.red);

    say(&club.red, "reinforce mill 1; reinforce cote 1");

    g_autofree char *moved = position_of(&club.red);

    say(&club.blue, "note first");
    say(&club.referee, "note second");
    assert_lacks(say(&club.red, "undo; undo"), "note");
    assert_position(&club.red, start);
    say(&club.blue, "note third");
    say(&club.red, "redo; redo");
    assert_position(&club.red, moved);
    assert_verifies(&club.sitting->keyboard);

    json_auto_t *before = exported(&club.sitting->keyboard, "");

    part(&club);

    Sitting *sitting = sit_resumed("game.jsonl", NULL);
    json_auto_t *after = exported(&sitting->keyboard, "");

    assert_true(json_equal(before, after));
    assert_int_equal(json_array_size(json_object_get(after, "entries")), 1 + 2 + 3);
    rise(sitting);
}

static void assert_only_the_referee_hears(Club *club, const char *line, const char *secret)
{
    assert_contains(say(&club->referee, line), secret);
    assert_lacks(news(&club->blue), secret);
    assert_lacks(news(&club->crowd), secret);
}

TEST(what_is_taken_back_is_named_only_to_those_who_knew_it)
{
    Club club = meet(SIT(.holders = BOTH_PLAY));

    say(&club.referee, "reinforce mill 2");
    assert_only_the_referee_hears(&club, "undo", "mill 2");
    assert_heard(&club.blue, "undo");
    assert_contains(news(&club.red), "mill 2");
    assert_only_the_referee_hears(&club, "redo", "mill 2");
    assert_only_the_referee_hears(&club, "rollback", "mill 2");
    assert_only_the_referee_hears(&club, "reinforce mill; cancel", "mill");
    say(&club.referee, "set mill garrison 9");
    assert_only_the_referee_hears(&club, "undo", "garrison 9");
    assert_only_the_referee_hears(&club, "redo", "garrison 9");
    part(&club);
}

TEST(a_referees_note_is_his_own_unless_it_is_for_all)
{
    Club club = meet(SIT(.holders = BOTH_PLAY));

    assert_only_the_referee_hears(&club, "note ambush", "ambush");
    assert_only_the_referee_hears(&club, "undo", "ambush");
    assert_unheard(&club.blue, "undo");
    assert_only_the_referee_hears(&club, "redo; history", "ambush");
    assert_lacks(say(&club.red, "history all"), "ambush");
    say(&club.referee, "note all: lunch");
    assert_contains(news(&club.crowd), "lunch");
    say(&club.red, "note all: feint");
    assert_lacks(news(&club.blue), "feint");
    part(&club);
}
