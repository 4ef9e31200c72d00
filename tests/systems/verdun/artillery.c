/* Bombardment, counter-battery fire and phosgene. */
#include "fixture.h"

TEST(vh16_vt1_twelve_factors_are_rolled_for_each_unit)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy d1, d2", "2 d3");
    order("fire d1 d3");
    PLAY("done", 2, 5);
    assert_told("with 12 factors");
    order("demoralize");
    assert_field("unit.f-1.demoralized", "yes");
    assert_field("unit.f-2.demoralized", "no");
}

TEST(vh16_each_column_begins_at_its_heading)
{
    BEGIN("campaign");
    assert_string_equal(RESOLVE("bombardment", "factors=3", 2), "effect=none");
    assert_string_equal(RESOLVE("bombardment", "factors=4", 2), "effect=demoralized");
    assert_string_equal(RESOLVE("bombardment", "factors=7", 3), "effect=none");
    assert_string_equal(RESOLVE("bombardment", "factors=8", 3), "effect=demoralized");
    assert_string_equal(RESOLVE("bombardment", "factors=11", 1), "effect=decimation");
    assert_string_equal(RESOLVE("bombardment", "factors=12", 1), "effect=eliminated");
    assert_string_equal(RESOLVE("bombardment", "factors=17", 5), "effect=none");
    assert_string_equal(RESOLVE("bombardment", "factors=18", 5), "effect=demoralized");
}

TEST(vh16_forts_and_snow_shift_left_and_off_the_table)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy f5", "f7");
    order("fire f5 f7");
    PLAY("done", 2);
    assert_told("column 4-7");

    SKIRMISH(STEP_BOMBARD, GERMAN, "field f5", "f6");
    trial_set(game, "snow", "yes");
    order("fire f5 f6");
    order("done");
    assert_told("off the table");
    assert_string_equal(RESOLVE("bombardment", "factors=11 terrain=verdun snow=yes", ),
                        "effect=none");
}

TEST(vh16_a_d_is_wasted_on_the_demoralized_but_an_e_is_not)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy d1, d2", "2 d3 demoralized");
    order("fire d1 d3");
    PLAY("done", 2, 1);
    assert_field("unit.f-1.decimated", "no");
    assert_field("unit.f-2.status", "eliminated");
}

TEST(vh11_guns_have_ranges_and_either_move_or_fire)
{
    SKIRMISH(STEP_OPEN_PHASE, GERMAN, "field a1, heavy a1, field a2, b6, b2", "a4, a5, a7, a8");
    order("move g-3 a1");
    order("done");
    assert_refused("fire g-3 a4", "has moved");
    assert_refused("fire g-1 a5", "whose range is 3");
    assert_refused("fire g-2 a8", "whose range is 6");
    assert_refused("fire g-4 a7", "has no guns");
    order("fire g-1 a4");
    order("fire g-2 a7");
    assert_refused("fire g-2 a5", "already has a target");
    order("withdraw a7");
    order("fire g-2 a5");
}

TEST(vh16_a_target_is_seen_from_two_hexes_or_three_from_a_height)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy a1, a2", "a4, a5");
    assert_refused("fire g-1 a5", "observe");
    order("fire g-1 a4");
    SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy b5", "b8, b9");
    assert_refused("fire g-1 b9", "observe");
    order("fire g-1 b8");
}

TEST(vh16_vh14_counter_battery_answers_only_guns_that_just_fired)
{
    SKIRMISH(STEP_OPEN_PHASE, GERMAN, "heavy a1, heavy b1, a3",
             "a4, heavy a6, heavy a6 demoralized");
    order("done");
    order("fire g-1 a4");
    PLAY("done", 6);
    assert_step("counter-battery");
    assert_refused("fire f-2 b1", "just fired");
    assert_refused("fire f-3 a1", "no counter-battery");
    order("fire f-2 a1");
    PLAY("done", 6);

    TRIAL_RUN(game, {STEP_MOVE, FRENCH}, {STEP_BOMBARD, FRENCH}, {STEP_MOVE, GERMAN});
    assert_refused("move f-2 a5", "has fired");
    order("done");
    assert_refused("fire f-2 a3", "has fired");
    order("fire f-3 a1");
}

TEST(vh16_shells_are_rationed_by_the_calendar)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "4 heavy d1, 4 heavy d2", "d3", MAR_13);
    assert_refused("fire g d3 count 7", "shells for 6");
    order("fire g d3");
    assert_told("6 batteries");
    assert_refused("fire g-8 d3", "shells for 0");
}

TEST(vh17_phosgene_demoralizes_on_four_or_less_even_in_a_fort)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "2 field f5, heavy f5", "2 f7");
    assert_refused("fire g-3 f7 phosgene", "field guns");
    order("fire g-1 f7 phosgene");
    assert_refused("fire g-2 f7 phosgene", "once a turn");
    PLAY("done", 3, 4, 5);
    assert_field("unit.f-1.demoralized", "yes");
    assert_field("unit.f-2.demoralized", "no");
    assert_field("phosgene", "2");
}

TEST(vh17_phosgene_is_german_and_runs_out)
{
    SKIRMISH(STEP_BOMBARD, FRENCH, "f5", "field f7");
    assert_refused("fire f-1 f5 phosgene", "Only German");
    SKIRMISH(STEP_BOMBARD, GERMAN, "field f5", "f7");
    trial_set(game, "phosgene", "0");
    assert_refused("fire g-1 f7 phosgene", "used up");
}

TEST(vh17_phosgene_drifts_onto_friends_or_off_the_map)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "field a3", "a4");
    order("fire g-1 a4 phosgene");
    PLAY("done", 2, 1, 1);
    assert_field("unit.g-1.demoralized", "yes");

    SKIRMISH(STEP_BOMBARD, GERMAN, "field a3", "a4");
    order("fire g-1 a4 phosgene");
    PLAY("done", 1, 5);
    assert_told("leaves the map");
}

TEST(a_standing_answer_settles_decimation_now_and_later)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "heavy d2, d3", "3 d4");
    order("fire g-1 d4");
    PLAY("done", 1, 1, 1);
    assert_refused("standing decimation auto", "always or never");
    assert_refused("standing decimation never german", "its own");
    order("standing decimation always");
    assert_step("move");
    assert_field("unit.f-2.decimated", "yes");
    assert_field("unit.f-3.demoralized", "yes");
}

int run_guns(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vh16_vt1_twelve_factors_are_rolled_for_each_unit),
        cmocka_unit_test(vh16_each_column_begins_at_its_heading),
        cmocka_unit_test(vh16_forts_and_snow_shift_left_and_off_the_table),
        cmocka_unit_test(vh16_a_d_is_wasted_on_the_demoralized_but_an_e_is_not),
        cmocka_unit_test(vh11_guns_have_ranges_and_either_move_or_fire),
        cmocka_unit_test(vh16_a_target_is_seen_from_two_hexes_or_three_from_a_height),
        cmocka_unit_test(vh16_vh14_counter_battery_answers_only_guns_that_just_fired),
        cmocka_unit_test(vh16_shells_are_rationed_by_the_calendar),
        cmocka_unit_test(vh17_phosgene_demoralizes_on_four_or_less_even_in_a_fort),
        cmocka_unit_test(vh17_phosgene_is_german_and_runs_out),
        cmocka_unit_test(vh17_phosgene_drifts_onto_friends_or_off_the_map),
        cmocka_unit_test(a_standing_answer_settles_decimation_now_and_later),
    };

    return cmocka_run_group_tests_name("verdun guns", tests, NULL, NULL);
}
