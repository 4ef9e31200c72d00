/* Which plans a hint gives and in what order, and when an analysis blames a step. */
#include "support.h"

#include "core/grammar/grammar.h"
#include "study/analysis.h"
#include "study/hint.h"
#include "study/rivals.h"
#include "systems/systems.h"

#include <glib.h>

/* The chance of the plan that comes first, when the rival is this far behind the search's. */
static int first_chance(int gap, int margin, bool lesson, int doubt)
{
    g_autofree Verdict *verdict = g_new0(Verdict, 1);

    verdict->count = 2;
    verdict->candidate[0] = (Candidate){.chance = 500, .distinct = true, .played = lesson};
    verdict->candidate[1] =
        (Candidate){.chance = 500 - gap, .gap = gap, .gap_margin = margin, .distinct = true};
    hint_put_best_first(&(System){.search_doubt = doubt}, verdict);
    assert_int_equal(verdict->candidate[0].gap, 0);
    assert_int_equal(verdict->candidate[1].gap,
                     verdict->candidate[0].chance - verdict->candidate[1].chance);
    return verdict->candidate[0].chance;
}

static const char *reconciled(int estimated, int briefed, int chance, bool guessed)
{
    static Line note;

    line_clear(&note);
    hint_reconcile(&(Consultation){.estimated = estimated, .briefed = briefed}, chance, guessed,
                   &note);
    return note.text;
}

TEST(a_chance_that_is_not_the_briefings_is_explained)
{
    assert_contains(reconciled(610, 610, 940, false), "now about 6 chances in 10, only sizes up");
    assert_contains(reconciled(30, 30, 90, false), "now next to no chance");
    assert_contains(reconciled(820, 110, 790, false), "gave you about 1 chance in 10, but");
    assert_string_equal(reconciled(610, 560, 640, false), "");
    assert_string_equal(reconciled(900, 900, 990, true), "");
    assert_string_equal(reconciled(0, 0, 500, false), "");
}

TEST(a_rival_comes_first_only_if_it_is_clearly_ahead_and_no_lesson_is_under_way)
{
    assert_int_equal(first_chance(-40, 20, false, 0), 540);
    assert_int_equal(first_chance(-40, 50, false, 0), 500);
    assert_int_equal(first_chance(40, 20, false, 0), 500);
    assert_int_equal(first_chance(-40, 20, true, 0), 500);
}

static bool blamed(int lag, int gap, int doubt)
{
    g_autofree Candidate *played = g_new0(Candidate, 1);

    played->lead = -lag;
    played->gap = gap;
    return review_is_mistake(&(System){.search_doubt = doubt}, played);
}

TEST(nothing_is_promoted_or_blamed_on_less_than_the_search_believes)
{
    assert_int_equal(first_chance(-34, 20, false, 35), 500);
    assert_int_equal(first_chance(-35, 20, false, 35), 535);
    assert_true(blamed(20, 32, 0));
    assert_false(blamed(34, 60, 35));
    assert_false(blamed(60, 34, 35));
    assert_true(blamed(35, 35, 35));
}

/* The 51st holds the hill, and the 6th has orders to advance on the mill. */
static Trial *attack(void)
{
    Trial *trial = TRIAL(
        system_find("flanders", NULL),
        "<scenario id='test' system='flanders' title='Test'><terrain width='100' depth='100'>"
        "<place id='hill' at='50,40'/><place id='mill' at='20,70'/></terrain>"
        "<objective place='hill'/><objective place='mill'/><side id='allies' front='10'>"
        "<unit id='51st' name='51st' bases='9' at='50,42'/>"
        "<unit id='6th' name='6th' bases='2' at='20,10' order='advance' on='mill'/>"
        "<unit id='29th' name='29th' bases='2' at='80,10'/></side>"
        "<side id='central' front='80'><unit name='foe' bases='1' at='99,99'/></side></scenario>");

    trial_advance(trial);
    return trial;
}

static int read_orders(const Trial *trial, const char *lines, Command *orders)
{
    g_auto(GStrv) line = g_strsplit(lines, "; ", -1);
    int count = 0;

    for (; line[count]; count++)
        assert_true(command_read(&trial->at, line[count], NULL, &orders[count], NULL));
    return count;
}

static Candidate *plan_of(const Trial *trial, const char *orders, const char *later)
{
    Candidate *plan = g_new0(Candidate, 1);

    plan->order_count = read_orders(trial, orders, plan->order);
    plan->later_count = read_orders(trial, later, plan->later);
    return plan;
}

static bool is_offered(const char *orders, const char *first_orders, const char *reason, int gap)
{
    Trial *trial = attack();
    g_autofree Candidate *rival = plan_of(trial, orders, "");
    g_autofree Candidate *first = plan_of(trial, first_orders, "");

    line_add(&rival->reason, "%s", reason);
    rival->gap = gap;
    return rival_is_real(&trial->at, rival, first);
}

TEST(an_alternative_changes_something_that_matters)
{
    assert_true(is_offered("march 6th to hill", "done", "Why.", 5));
    assert_true(is_offered("advance 6th on mill", "march 6th to hill", "Why.", 5));
    assert_true(is_offered("done", "march 6th to hill", "", 5));
    assert_false(is_offered("fire 6th never", "march 6th to hill", "Why.", -5));
    assert_false(is_offered("done", "fire 6th freely; done", "Why.", -5));
    assert_false(is_offered("done", "advance 6th on mill", "Why.", -5));
}

TEST(an_alternative_is_neither_warned_of_nor_picked_at_random)
{
    assert_false(is_offered("march 51st to mill", "done", "Why.", -5));
    assert_false(is_offered("march 29th to mill", "done", "", 5));
    assert_true(is_offered("march 29th to mill", "done", "", -5));
}

static const char *gain_of(int own, int enemy, int chance)
{
    static Line words;
    g_autofree Candidate *plans = g_new0(Candidate, 2);

    plans[0] = (Candidate){.gained = {own, enemy}, .chance = chance};
    plans[1] = (Candidate){.gained = {-1000, -1000}, .chance = 500};
    line_clear(&words);
    rival_tell_gain(attack()->world, &plans[0], &plans[1], "that", &words);
    return words.text;
}

TEST(a_plan_is_credited_with_what_it_gained)
{
    assert_string_equal(
        gain_of(-766, -1300, 550),
        "Compared with that, it should save about 230 men and cost the enemy about 300 men more.");
    assert_string_equal(gain_of(-1200, -1300, 550),
                        "Compared with that, it should cost the enemy about 300 men more.");
    assert_contains(gain_of(-1200, -900, 550), "leaves you better placed");
    assert_string_equal(gain_of(-1200, -900, 500), "");
}

static const char *better_than_done(const char *orders, const char *later, const char *own_later)
{
    static Betterment told;
    Trial *trial = attack();
    g_autofree Candidate *better = plan_of(trial, orders, later);
    g_autofree Candidate *played = plan_of(trial, "done", own_later);
    bool shown = rival_tell_better(&trial->at, better, played, &told);

    assert_int_equal(shown, told.words.length > 0);
    return told.words.text;
}

TEST(the_better_plan_shows_what_was_passed_up_and_no_order_that_stood)
{
    assert_string_equal(better_than_done("advance 6th on mill", "done; march 29th to hill", ""),
                        "later in the turn, march 29th to hill");
    assert_string_equal(better_than_done("march 6th to hill", "march 29th to mill", ""),
                        "march 6th to hill; later in the turn, march 29th to mill");
    assert_string_equal(better_than_done("advance 6th on mill", "done; hold 51st", ""), "");
    assert_string_equal(better_than_done("advance 6th on mill", "march 29th to hill", "done"), "");
}
