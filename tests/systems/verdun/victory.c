/* The price of missing counterattacks, and victory. */
#include "fixture.h"

/* Ends the turn with four French assaults made. */
static Trial *close_with_four_made(int turn, const char *option)
{
    Trial *t = SKIRMISH(STEP_MOVE, FRENCH, "d2", "c5, c7, c8, c9, field e8", turn, option);

    trial_set(t, "counterattacks", "4");
    TRIAL_RUN(t, {STEP_CLOSE_TURN, GERMAN});
    return t;
}

TEST(v7_vx1_two_missing_counterattacks_cost_two_battalions_as_26_february_opens)
{
    Trial *t = close_with_four_made(FEB_24, NULL);

    assert_step(t, "move");
    assert_contains(trial_view(t, PUBLIC), "2 more counterattacks due by 26 Feb");

    t = close_with_four_made(FEB_25, NULL);
    assert_int_equal(decider(&t->at), GERMAN);
    trial_refused(t, "eliminate f-5", "no battalion");
    trial_play(t, "eliminate c7", "");
    assert_step(t, "forfeit");
    trial_do(t, "eliminate f-4");
    assert_step(t, "move");
    assert_int_equal(t->state->turn, FEB_26);
    assert_int_equal(verdun_count_status(&t->at, FRENCH, ELIMINATED), 2);

    t = close_with_four_made(FEB_26, NULL);
    assert_step(t, "move");
    assert_string_equal(resolve(t, "counterattacks", "made=4", ""), "lost=2");
    assert_string_equal(resolve(t, "counterattacks", "made=7", ""), "lost=0");
}

TEST(v7_vh4_each_french_assault_counts_once_until_the_deadline)
{
    for (int turn = FEB_24; turn <= FEB_26; turn++) {
        Trial *t = SKIRMISH(STEP_ASSAULT, FRENCH, "2 d2", "3 d3", turn);

        trial_play(t, "attack d2", "4");
        assert_int_equal(trial_get(t, "counterattacks"), turn < FEB_26);
    }
}

TEST(vh1_counterattacks_can_be_switched_off)
{
    Trial *t = close_with_four_made(FEB_25, "counterattacks=no");

    assert_step(t, "move");
}

TEST(vh21_a_fort_belongs_to_whoever_passed_through_it_last)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "f6", "a12");

    trial_play(t, "move f6 f8", "");
    assert_event(t, REFEREE, "capture VH21 side=german hex=f7");
    assert_int_equal(verdun_score(&t->at), 5);
}

TEST(vh21_the_germans_must_still_be_in_verdun_when_the_turn_ends)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "a10", "j12", FEB_26);

    trial_play(t, "move a10 a11", "");
    assert_step(t, "move");
    TRIAL_RUN(t, {STEP_CLOSE_TURN, GERMAN});
    assert_int_equal(t->state->outcome, GERMAN);

    t = SKIRMISH(STEP_CLOSE_TURN, GERMAN, "a10", "j12", FEB_26);
    assert_int_equal(t->state->outcome, NONE);
}

TEST(vh21_the_score_after_the_last_turn_decides)
{
    static const struct {
        int french_lost, outcome;
    } cases[] = {{5, FRENCH}, {6, DRAW}, {15, DRAW}, {16, GERMAN}};

    Trial *t = NULL;

    for (int i = 0; i < COUNT(cases); i++) {
        t = SKIRMISH(STEP_MOVE, GERMAN, "a1, f7", "6 a12, 6 b12, 6 c12", 16);
        verdun_eliminate(&t->ruling, 0, NULL);
        for (int lost = 0; lost < cases[i].french_lost; lost++)
            verdun_eliminate(&t->ruling, 2 + lost, NULL);
        TRIAL_RUN(t, {STEP_CLOSE_TURN, GERMAN});
        assert_int_equal(t->state->outcome, cases[i].outcome);
    }
    assert_string_equal(resolve(t, "victory", "forts=3 french-lost=9 german-lost=4", ""),
                        "score=20 winner=german");
}

TEST(vh22_the_five_days_take_the_forfeit_before_they_are_scored)
{
    Trial *t = BEGIN("five-days");

    trial_set(t, "turn", "5");
    trial_set(t, "counterattacks", "5");
    TRIAL_RUN(t, {STEP_CLOSE_TURN, GERMAN});
    trial_play(t, "eliminate 72nd-1", "");
    assert_told(t, REFEREE, "The Germans score 1:");
    assert_step(t, "over");
}
