/* The call-up, the air and the opening bombardment. */
#include "fixture.h"

static void note_calls_of_a_turn(Trial *trial, Line *calls)
{
    int turn = trial->state->turn;
    int times[UNITS_LIMIT] = {0};
    bool present[UNITS_LIMIT] = {false};

    EACH_UNIT (i, &trial->at) {
        present[i] = on_table(unit_of(&trial->at, i));
    }
    while (trial->state->turn == turn) {
        times[flanders_called(&trial->at)]++;
        line_add(calls, "%d ", flanders_called(&trial->at));
        trial_do(trial, "done");
    }
    EACH_UNIT (i, &trial->at) {
        assert_int_equal(times[i], present[i]);
    }
}

TEST(f6_every_unit_is_called_once_a_turn_in_a_new_order)
{
    Trial *trial = TRIAL(&FLANDERS_SYSTEM, "cambrai");
    Line first = {0}, second = {0};

    trial_do(trial, "done");
    trial_do(trial, "done");
    assert_told(trial, PUBLIC, "F1: Turn 1 of 12, 06:20.");
    note_calls_of_a_turn(trial, &first);
    assert_told(trial, PUBLIC, "F1: Turn 2 of 12, 06:50.");
    note_calls_of_a_turn(trial, &second);
    assert_string_not_equal(first.text, second.text);
}

TEST(f30_fh10_the_air_needs_a_lead_of_three_and_some_aircraft)
{
    Trial *trial = lay_out("", "", "");

    assert_field(trial, "air-advantage", "none");
    TRIAL_DICE(trial, 5, 4, 5, 5, 1, 6, 10, 1);
    assert_string_equal(trial_resolve(trial, "air", "allies=5 central=3"), "advantage=allies");
    assert_string_equal(trial_resolve(trial, "air", "allies=5 central=3"), "advantage=neutral");
    assert_string_equal(trial_resolve(trial, "air", "allies=5 central=3"), "advantage=central");
    assert_string_equal(trial_resolve(trial, "air", "allies=0 central=3"), "advantage=neutral");
    assert_string_equal(trial_resolve(trial, "air", ""), "advantage=neutral");
    assert_dice_used(trial);
    trial_set(trial, "side.central.air", "4");
    TRIAL_DICE(trial, 5, 4);
    TRIAL_RUN(trial, {STEP_TURN_END, REFEREE});
    assert_field(trial, "air-advantage", "central");
}

TEST(f31_fh15_in_the_opening_turns_the_attacker_uses_only_guns)
{
    Trial *trial = TRIAL(&FLANDERS_SYSTEM, "thiepval");
    Point start = unit(trial, "36th")->at;

    while (trial->state->turn <= 4) {
        assert_true(points_equal(unit(trial, "36th")->at, start));
        assert_int_equal(situation(trial, "99th").firing, 0);
        trial_do(trial, "done");
    }
    assert_told(trial, PUBLIC, "Turn 1 of 11, 07:30");
    assert_true(unit(trial, "heavy")->sheaf.layings > 0);
    assert_int_equal(unit(trial, "49th")->status, EXPECTED);
    while (trial->state->turn < 4 + 6)
        trial_do(trial, "continue");
    assert_int_equal(unit(trial, "49th")->status, ON_TABLE);
}
