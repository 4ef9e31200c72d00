/* Dawn, the initiative and the turn's sequence. */
#include "fixture.h"

TEST(g9_g10_g11_two_passes_burn_a_turn_and_nine_end_the_day)
{
    Trial *t = open_field();

    dawn(t);
    trial_do(t, "done");
    trial_do(t, "done");
    for (int hour = 0; hour < 9; hour++) {
        assert_value(t, "hour", hour);
        assert_int_equal(decider(&t->at), ALLIES);
        trial_do(t, "pass");
        trial_do(t, "pass");
    }
    assert_step(t, "night");
    trial_do(t, "done");
    trial_do(t, "done");
    assert_step(t, "dawn");
    assert_field(t, "day", "2");
    assert_field(t, "side.allies.points", "5");
    assert_field(t, "side.axis.points", "6");
}

TEST(g11_g16_whoever_seizes_moves_first_through_the_nine_steps)
{
    Trial *t = open_field();
    static const char *const AFTER_ORDERS[] = {"artillery", "action-rolls", "round", "round",
                                               "watch",     "melee",        "morale"};

    dawn(t);
    trial_do(t, "done");
    trial_do(t, "done");
    trial_do(t, "pass");
    trial_do(t, "seize");
    assert_step(t, "orders");
    for (int i = 0; i < COUNT(AFTER_ORDERS); i++)
        assert_string_equal(
            BATTLES_SYSTEM.steps[t->state->agenda[t->state->depth - 2 - i].type].name,
            AFTER_ORDERS[i]);
    for (int turn = 0; turn < 4; turn++) {
        assert_int_equal(decider(&t->at), turn % 2 ? ALLIES : AXIS);
        trial_do(t, "done");
    }
    assert_field(t, "hour", "3");
}

TEST(g20_gh3_g2_actions_are_rolled_helped_by_the_hq_and_paid_for)
{
    Trial *t = open_field();

    post(t, "paras", 10, 10, 0, DEFENSIVE);
    post(t, "rifles", 10, 14, 0, DEFENSIVE);
    post(t, "hq", 10, 20, 0, DEFENSIVE);
    post(t, "ops", 5, 30, 0, MARCH);
    trial_set(t, "battalion.hq.owed", "1");
    TRIAL_DICE(t, 7, 5, 7, 9);
    TRIAL_RUN(t, {STEP_ACTION_ROLLS}, {STEP_ROUND, ALLIES, {1}}, {STEP_ROUND, ALLIES, {2}},
              {STEP_INITIATIVE});
    assert_field(t, "battalion.paras.actions", "1");
    assert_field(t, "battalion.rifles.actions", "2");
    assert_field(t, "battalion.hq.actions", "1");
    assert_field(t, "battalion.ops.actions", "0");
    trial_refused(t, "hold ops", "no action");
    trial_do(t, "hold rifles");
    trial_refused(t, "hold rifles", "already acted");
    trial_do(t, "done");
    trial_refused(t, "hold paras", "no second action");
    trial_do(t, "hold rifles");
    assert_step(t, "initiative");
}
