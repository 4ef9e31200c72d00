/* The call-up, the fate of orders, the air and victory. */
#include "fixture.h"

#define FOOT UNIT("a", "bases='3' at='20,10'")

static void note_calls_of_a_turn(Trial *trial, Line *calls)
{
    int turn = trial->state->turn;
    int times[UNITS_LIMIT] = {0};

    while (trial->state->turn == turn) {
        times[flanders_called(&trial->at)]++;
        line_add(calls, "%d ", flanders_called(&trial->at));
        trial_do(trial, "done");
    }
    EACH_UNIT (i, &trial->at) {
        assert_int_equal(times[i], on_table(unit_of(&trial->at, i)));
    }
}

TEST(f6_every_unit_is_called_once_a_turn_in_a_new_order)
{
    Trial *trial = keep(TRIAL(&FLANDERS_SYSTEM, "cambrai"));
    Line first = {0}, second = {0};

    trial_do(trial, "done");
    trial_do(trial, "done");
    assert_contains(trial_story(trial, PUBLIC), "F1: Turn 1 of 16, 06:20.");
    note_calls_of_a_turn(trial, &first);
    assert_contains(trial_story(trial, PUBLIC), "F1: Turn 2 of 16, 06:50.");
    note_calls_of_a_turn(trial, &second);
    assert_string_not_equal(first.text, second.text);
}

static void send(Trial *trial, const char *line, int die)
{
    stop_at(trial, "a");
    TRIAL_DICE(trial, die);
    trial_do(trial, "%s", line);
}

TEST(f7_a_new_order_acts_at_the_next_call)
{
    Trial *trial = lay_out("", FOOT, "");

    send(trial, "advance", 75);
    assert_at(trial, "a", 2000, 1000);
    call(trial, "a");
    assert_at(trial, "a", 2000, 1600);
}

TEST(f7_a_lost_order_leaves_the_old_one_running_and_nobody_is_told)
{
    Trial *trial = lay_out("", FOOT, "");
    Line told = {0};

    give(trial, "advance a");
    send(trial, "hold", 61); /* it is now ahead of its front, so 60 would do */
    line_add(&told, "%s", trial_story(trial, ALLIES));
    send(trial, "repeat", 60);
    assert_at(trial, "a", 2000, 2200);
    call(trial, "a");
    assert_at(trial, "a", 2000, 2200);

    trial = lay_out("", FOOT, "");
    give(trial, "advance a");
    send(trial, "hold", 60);
    assert_string_equal(trial_story(trial, ALLIES), told.text);
}

TEST(fh4_the_chance_of_delivery)
{
    static const char *const CASES[][2] = {
        {"", "arrives=yes chance=75"},
        {"quality=poor", "arrives=no chance=70"},
        {"quality=elite guns=yes", "arrives=yes chance=95"},
        {"shelled=yes", "arrives=no chance=60"},
        {"ahead=yes melee=yes", "arrives=no chance=40"},
    };
    Trial *trial = lay_out("", "", "");

    for (int i = 0; i < COUNT(CASES); i++) {
        TRIAL_DICE(trial, 75);
        assert_string_equal(trial_resolve(trial, "delivery", CASES[i][0]), CASES[i][1]);
    }
}

TEST(an_order_written_ahead_waits_for_its_call_and_can_be_withdrawn)
{
    Trial *trial = lay_out("", FOOT, "");

    stop_at(trial, "depot");
    trial_do(trial, "advance a");
    assert_string_equal(trial_step(trial), "order");
    trial_do(trial, "withdraw a");
    trial_refused(trial, "withdraw a", "No order is waiting");
    trial_refused(trial, "withdraw etappe", "enemy's");
    trial_do(trial, "retire a");
    assert_int_equal(unit(trial, "a")->order.kind, ORDER_HOLD);
    TRIAL_DICE(trial, 1);
    call(trial, "a");
    assert_int_equal(unit(trial, "a")->order.kind, ORDER_RETIRE);
}

TEST(with_resend_the_staff_repeat_an_order_until_it_is_obeyed)
{
    const char *const options[] = {"resend=yes", NULL};
    Trial *trial = keep(TRIAL(&FLANDERS_SYSTEM, scenario_xml("", FOOT, ""), .options = options));

    send(trial, "advance", 100);
    send(trial, "done", 1);
    send(trial, "done", 1);
    assert_at(trial, "a", 2000, 1600);
    assert_int_equal(trial_dice_left(trial), 1);
}

TEST(f30_fh10_the_air_needs_a_lead_of_three_and_some_aircraft)
{
    Trial *trial = lay_out("", "", "");

    assert_string_equal(trial_text(trial, "air-advantage"), "none");
    TRIAL_DICE(trial, 5, 4, 5, 5, 1, 6, 10, 1);
    assert_string_equal(trial_resolve(trial, "air", "allies=5 central=3"), "advantage=allies");
    assert_string_equal(trial_resolve(trial, "air", "allies=5 central=3"), "advantage=neutral");
    assert_string_equal(trial_resolve(trial, "air", "allies=5 central=3"), "advantage=central");
    assert_string_equal(trial_resolve(trial, "air", "allies=0 central=3"), "advantage=neutral");
    assert_string_equal(trial_resolve(trial, "air", ""), "advantage=neutral");
    assert_int_equal(trial_dice_left(trial), 0);
    trial_set(trial, "side.central.air", "4");
    TRIAL_DICE(trial, 5, 4);
    TRIAL_RUN(trial, {STEP_TURN_END, REFEREE});
    assert_string_equal(trial_text(trial, "air-advantage"), "central");
}

TEST(f31_fh15_in_the_opening_turns_the_attacker_uses_only_guns)
{
    Trial *trial = keep(TRIAL(&FLANDERS_SYSTEM, "thiepval"));
    Point start = unit(trial, "36th")->at;

    while (trial->state->turn <= 4) {
        assert_true(points_equal(unit(trial, "36th")->at, start));
        assert_int_equal(situation(trial, "99th").firing, 0);
        trial_do(trial, "done");
    }
    assert_contains(trial_story(trial, PUBLIC), "Turn 1 of 11, 07:30");
    assert_true(unit(trial, "heavy")->sheaf.layings > 0);
    assert_int_equal(unit(trial, "49th")->status, EXPECTED);
    while (trial->state->turn < 4 + 6)
        trial_do(trial, "continue");
    assert_int_equal(unit(trial, "49th")->status, ON_TABLE);
}

static int judged(Trial *trial)
{
    trial->state->turn = trial_get(trial, "last-turn");
    TRIAL_RUN(trial, {STEP_TURN_END, REFEREE});
    return trial->state->outcome;
}

TEST(fh13_an_objective_takes_undemoralized_infantry_and_none_of_the_enemys)
{
    Trial *trial = lay_out("", UNIT("a", "bases='1' at='90,56'"), "");

    assert_int_equal(judged(trial), ALLIES);
    assert_int_equal(judged(lay_out("", UNIT("a", "bases='1' at='90,55.9'"), "")), CENTRAL);
    assert_int_equal(judged(lay_out("", UNIT("a", "bases='1' type='tank' at='90,60'"), "")),
                     CENTRAL);
    assert_int_equal(
        judged(lay_out("", UNIT("a", "bases='1' at='90,60'"), UNIT("x", "bases='1' at='90,63'"))),
        CENTRAL);
    trial = lay_out("", UNIT("a", "bases='1' at='90,60'"), "");
    unit(trial, "a")->state = DEMORALIZED;
    assert_int_equal(judged(trial), CENTRAL);
}

TEST(fh13_over_half_the_objectives_win_and_one_draws)
{
    static const struct {
        const char *held;
        int outcome;
    } CASES[] = {{"0", CENTRAL}, {"1", DRAW}, {"2", DRAW}, {"3", ALLIES}};

    for (int i = 0; i < COUNT(CASES); i++) {
        Trial *trial = lay_out_desk("", "");

        trial_set(trial, "objectives", "4");
        trial_answers(trial, CASES[i].held);
        assert_int_equal(judged(trial), CASES[i].outcome);
    }
}

TEST(fh13_a_correction_that_removes_the_last_defender_wins_at_once)
{
    Trial *trial = lay_out("", "", "");

    trial_set(trial, "unit.etappe.men", "0");
    engine_reckon(&trial->ruling);
    assert_int_equal(trial->state->outcome, ALLIES);
}

int test_turn(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f6_every_unit_is_called_once_a_turn_in_a_new_order),
        cmocka_unit_test(f7_a_new_order_acts_at_the_next_call),
        cmocka_unit_test(f7_a_lost_order_leaves_the_old_one_running_and_nobody_is_told),
        cmocka_unit_test(fh4_the_chance_of_delivery),
        cmocka_unit_test(an_order_written_ahead_waits_for_its_call_and_can_be_withdrawn),
        cmocka_unit_test(with_resend_the_staff_repeat_an_order_until_it_is_obeyed),
        cmocka_unit_test(f30_fh10_the_air_needs_a_lead_of_three_and_some_aircraft),
        cmocka_unit_test(f31_fh15_in_the_opening_turns_the_attacker_uses_only_guns),
        cmocka_unit_test(fh13_an_objective_takes_undemoralized_infantry_and_none_of_the_enemys),
        cmocka_unit_test(fh13_over_half_the_objectives_win_and_one_draws),
        cmocka_unit_test(fh13_a_correction_that_removes_the_last_defender_wins_at_once),
    };

    return cmocka_run_group_tests_name("turn", tests, NULL, NULL);
}
