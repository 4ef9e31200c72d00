/* A bot's decks: their order, their stages, their secrets, and the instructions on their cards. */
#include "bots.h"

#include <glib.h>
#include <string.h>

#define ABC "<deck name='fate'><card name='A'/><card name='B'/><card name='C'/></deck>"
#define NEXT "<command name='next'><draw name='card' from='fate'/><say>[{card}]</say></command>"

/* The next cards, as one letter each. */
static const char *deal(Trial *trial, int count)
{
    static char letters[32];

    for (int i = 0; i < count; i++) {
        trial_do(trial, "next");
        letters[i] = strchr(story(trial), '[')[1];
    }
    letters[count] = '\0';
    return letters;
}

TEST(a_deck_that_runs_out_does_not_deal_the_card_in_the_hand)
{
    Trial *trial = start(BOT(
        ABC "<track name='pairs'/>" GO("<draw name='x' from='fate'/><draw name='y' from='fate'/>"
                                       "<add name='pairs' when='x = y or not y'/>")));

    for (int i = 0; i < 60; i++)
        trial_do(trial, "go");
    assert_value(trial, "pairs", 0);

    trial = start(BOT(ABC "<track name='cards'/>" GO(
        "<repeat times='10'><draw name='x' from='fate'/><add name='cards' when='x'/></repeat>")));
    trial_do(trial, "go");
    assert_value(trial, "cards", 10);
}

TEST(a_card_can_be_looked_at_stacked_discarded_removed_and_added)
{
    Trial *trial = start(BOT(ABC NEXT GO("<stack card='a' on='bottom'/><stack card='c'/>"
                                         "<peek name='x' from='fate' depth='2'/><say>{x}</say>")));

    trial_do(trial, "go");
    assert_contains(story(trial), "say: B");
    assert_string_equal(deal(trial, 3), "CBA");

    trial = start(BOT("<deck name='fate'><card name='A'/><card name='B'/><card name='C'/><aside>"
                      "<card name='D'/></aside></deck>" NEXT GO(
                          "<remove card='a'/><discard card='b'/><add card='d'/><remove card='c'/>"
                          "<say>{a.removed} {b.discarded} {sum(fate: left)}</say>")));
    trial_do(trial, "go");
    assert_contains(story(trial), "say: 1 1 1");
    assert_string_equal(deal(trial, 1), "D");
    assert_null(strpbrk(deal(trial, 12), "AC"));
}

TEST(a_kept_card_stays_out_of_the_shuffle_until_it_is_played)
{
    Trial *trial = start(BOT(
        ABC NEXT
        "<start><stack card='b'/><draw name='x' from='fate' "
        "keep='yes'/></start>" GO("<select of='fate' where='held'><play card='fate'/></select>")));

    assert_null(strchr(deal(trial, 12), 'B'));
    trial_do(trial, "go");
    assert_non_null(strchr(deal(trial, 3), 'B'));
}

TEST(stages_come_in_order_each_with_its_share_of_the_other_cards)
{
    for (int seed = 0; seed < 20; seed++) {
        Trial *trial = start(BOT("<deck name='fate' refill='no'><stage take='1'><card name='A' "
                                 "copies='2'/></stage><stage take='2'><card name='B'/></stage>"
                                 "<card name='X' copies='4'/></deck>" NEXT));
        const char *cards;

        trial->ruling.dice.seed = (uint64_t)seed;
        cards = deal(trial, 3);
        assert_non_null(strstr("AAX AXA XAA", cards));
        assert_non_null(strstr("BXX XBX XXB", deal(trial, 3)));
        assert_string_equal(deal(trial, 2), "Xn");
        trial_free(trial);
    }
}

TEST(a_card_runs_its_own_instructions_and_cannot_draw_for_ever)
{
    Trial *trial =
        start(BOT("<track name='gold'/><deck name='fate'><mark name='worth'/>"
                  "<card name='A' worth='3'>Again!<add name='gold' by='worth'/>"
                  "<return card='fate'/><draw name='more' from='fate'/></card></deck>" NEXT));

    assert_string_equal(deal(trial, 1), "A");
    assert_contains(story(trial), "say: Again!");
    assert_event(trial, PUBLIC, "skip");
    assert_value(trial, "gold", 24);
}

TEST(the_player_can_return_discard_and_shuffle_by_hand)
{
    Trial *trial = start(BOT(ABC NEXT));

    trial_refused(trial, "return a", "has not been seen to leave");
    trial_do(trial, "discard a");
    trial_do(trial, "discard b");
    trial_refused(trial, "discard b", "not in the deck");
    trial_do(trial, "return b bottom");
    trial_do(trial, "return a top");
    assert_string_equal(deal(trial, 2), "AC");
    trial_do(trial, "shuffle");
    assert_value(trial, "fate.a.left", 1);
    assert_value(trial, "fate.c.left", 1);
    trial_refused(trial, "shuf", "no command");
}

TEST(a_face_down_card_shows_nowhere_until_it_is_turned_up)
{
    static const char HIDER[] =
        BOT("<deck name='fate'><card name='Ambush'>Boo.</card><card name='Bluff'/></deck>"
            "<track name='plot' of='fate'/><track name='nerve' open='no'/>"
            "<command name='show'><reveal card='plot'/></command>" GO(
                "<draw name='plot' from='fate' open='no'/>"
                "<add name='nerve' by='7' when='plot ambush'/>"));
    g_autoptr(GString) first = g_string_new(NULL);

    for (int lot = 2; lot >= 1; lot--) {
        Trial *trial = start(HIDER);
        g_autofree char *told = NULL;
        g_autofree char *seen = NULL;

        trial_play(trial, "go", lot == 1 ? "1" : "2");
        told = g_strdup(trial_story(trial, BOT_PLAYER));
        seen = g_strconcat(told, trial_view(trial, BOT_PLAYER), NULL);
        if (lot == 2) {
            g_string_assign(first, seen);
            continue;
        }
        assert_string_equal(seen, first->str);
        assert_contains(seen, "1 of 2 left");
        trial_do(trial, "shuffle");
        assert_contains(story(trial), "(1 left)");
        trial_do(trial, "show");
        assert_contains(story(trial), "Ambush.\nsay: Boo.");
        assert_value(trial, "fate.ambush.left", 0);
    }
}

TEST(a_working_track_stays_out_of_sight)
{
    Trial *trial = start(
        BOT("<track name='phase-count' show='no'/>" GO("<add name='phase-count' quiet='yes'/>")));

    trial_do(trial, "go");
    assert_string_equal(story(trial), "");
    assert_lacks(trial_view(trial, PUBLIC), "Phase count");
    assert_value(trial, "phase-count", 1);
}
