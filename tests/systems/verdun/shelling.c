/* Where shells fall, what they do, and decimation. */
#include "fixture.h"

#include <stdio.h>

TEST(v1_a_decimated_battalion_is_at_half_strength_and_in_good_order)
{
    Trial *t = shell_the_french(FEB_22, "d4", NULL);

    trial_play(t, "done", "1");
    assert_step(t, "decimation");
    assert_int_equal(decider(&t->at), FRENCH);
    trial_play(t, "decimate", "");
    assert_field(t, "unit.f-1.demoralized", "no");
    TRIAL_RUN(t, {STEP_ASSAULT, FRENCH}, {STEP_MOVE, GERMAN});
    trial_play(t, "attack d3", "2");
    assert_told(t, REFEREE, "2 against 6");
}

TEST(v2_the_owner_may_take_demoralization_instead)
{
    Trial *t = shell_the_french(FEB_22, "d4", NULL);

    trial_play(t, "done", "1");
    trial_play(t, "demoralize", "");
    assert_field(t, "unit.f-1.demoralized", "yes");
    assert_field(t, "unit.f-1.decimated", "no");
}

TEST(v2_a_plain_d_gives_no_choice)
{
    Trial *t = shell_the_french(FEB_22, "d4", NULL);

    trial_play(t, "done", "2");
    assert_step(t, "move");
    assert_field(t, "unit.f-1.demoralized", "yes");
}

TEST(v2_the_last_place_can_go_in_the_middle_of_one_bombardment)
{
    Trial *t = shell_the_french(FEB_22, "2 d4, a9 decimated", NULL);

    trial_play(t, "done", "1 1");
    trial_play(t, "decimate", "");
    assert_step(t, "move");
    assert_field(t, "unit.f-2.demoralized", "yes");
}

TEST(v3_the_limits_change_after_27_february_and_after_10_march)
{
    static const struct {
        const char *date;
        int german, french;
    } days[] = {{"02-26", 1, 2}, {"02-27", 1, 2}, {"02-28", 2, 4},
                {"03-09", 2, 4}, {"03-10", 2, 4}, {"03-11", 2, 2}};

    Trial *t = BEGIN("campaign");

    for (int i = 0; i < COUNT(days) * 4; i++) {
        int limit = i % 2 ? days[i / 4].french : days[i / 4].german;
        bool room = i % 4 < 2;
        char inputs[KEY_SIZE], expected[KEY_SIZE];

        snprintf(inputs, sizeof inputs, "side=%s date=1916-%s decimated=%d",
                 i % 2 ? "french" : "german", days[i / 4].date, limit - room);
        snprintf(expected, sizeof expected, "limit=%d allowed=%s", limit, room ? "yes" : "no");
        assert_string_equal(resolve(t, "decimation", inputs, ""), expected);
    }
}

TEST(v3_vx5_a_third_french_decimation_depends_on_the_turn)
{
    static const struct {
        int turn;
        const char *step;
    } cases[] = {{FEB_26, "move"},      {FEB_27, "move"},       {FEB_28, "decimation"},
                 {MAR_7, "decimation"}, {MAR_10, "decimation"}, {MAR_13, "move"}};

    for (int i = 0; i < COUNT(cases); i++) {
        Trial *t = shell_the_french(cases[i].turn, "d4, 2 a9 decimated", NULL);

        trial_play(t, "done", "1");
        assert_step(t, cases[i].step);
        assert_field(t, "unit.f-2.decimated", "yes");
    }
}

TEST(v4_a_decimated_battalion_is_demoralized_rather_than_decimated_again)
{
    Trial *t = shell_the_french(FEB_22, "d4 decimated", NULL);

    trial_play(t, "done", "1");
    assert_step(t, "move");
    assert_field(t, "unit.f-1.demoralized", "yes");
    assert_field(t, "unit.f-1.decimated", "yes");
}

TEST(vh2_guns_are_not_decimated_and_elimination_frees_a_place)
{
    Trial *t = shell_the_french(FEB_22, "field d4, a9 decimated", NULL);

    trial_play(t, "done", "1");
    assert_field(t, "unit.f-1.demoralized", "yes");
    verdun_eliminate(&t->ruling, trial_member(t, "unit", "f-2"), NULL);
    assert_int_equal(verdun_decimated(&t->at, FRENCH), 0);
}

TEST(v10_vt3_vh6_stray_fire_goes_south_and_hits_friends)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, FRENCH, "e4", "heavy e8 demoralized, e5");

    trial_play(t, "fire f-1 e4", "");
    trial_play(t, "done", "2 3 1");
    assert_event(t, REFEREE, "fire VH16 hex=e5 factors=3");
    assert_field(t, "unit.f-2.demoralized", "yes");
    assert_field(t, "unit.g-1.demoralized", "no");

    assert_string_equal(resolve(t, "scatter", "", "3"), "lands=on-target");
    assert_string_equal(resolve(t, "scatter", "", "1 1"), "lands=north-east");
    assert_string_equal(resolve(t, "scatter", "", "2 6"), "lands=north");
}

TEST(v10_only_demoralized_french_guns_roll)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, FRENCH, "e4", "heavy e8, heavy e8 demoralized, e5");

    trial_play(t, "fire e8 e4", "");
    trial_play(t, "done", "3 6");
    assert_event(t, REFEREE, "fire VH16 factors=9");
    t = SKIRMISH(STEP_BOMBARD, GERMAN, "heavy d2 demoralized, d3", "d4");
    trial_play(t, "fire g-1 d4", "");
    trial_play(t, "done", "6");
}

TEST(vh1_decimation_can_be_switched_off)
{
    Trial *t = shell_the_french(FEB_22, "d4", "decimation=no");

    trial_play(t, "done", "1");
    assert_field(t, "unit.f-1.demoralized", "yes");
}

TEST(vh1_scatter_can_be_switched_off)
{
    Trial *t =
        SKIRMISH(STEP_BOMBARD, FRENCH, "e4", "heavy e8 demoralized, e5", .option = "scatter=no");

    trial_play(t, "fire f-1 e4", "");
    trial_play(t, "done", "2");
}

TEST(vh16_vt1_twelve_factors_are_rolled_for_each_unit)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy d1, d2", "2 d3");

    trial_play(t, "fire d1 d3", "");
    trial_play(t, "done", "2 5");
    assert_event(t, REFEREE, "fire VH16 factors=12");
    trial_play(t, "demoralize", "");
    assert_field(t, "unit.f-1.demoralized", "yes");
    assert_field(t, "unit.f-2.demoralized", "no");
}

TEST(vh16_each_column_begins_at_its_heading)
{
    Trial *t = BEGIN("campaign");

    assert_string_equal(resolve(t, "bombardment", "factors=3", "2"), "effect=none");
    assert_string_equal(resolve(t, "bombardment", "factors=4", "2"), "effect=demoralized");
    assert_string_equal(resolve(t, "bombardment", "factors=7", "3"), "effect=none");
    assert_string_equal(resolve(t, "bombardment", "factors=8", "3"), "effect=demoralized");
    assert_string_equal(resolve(t, "bombardment", "factors=11", "1"), "effect=decimation");
    assert_string_equal(resolve(t, "bombardment", "factors=12", "1"), "effect=eliminated");
    assert_string_equal(resolve(t, "bombardment", "factors=17", "5"), "effect=none");
    assert_string_equal(resolve(t, "bombardment", "factors=18", "5"), "effect=demoralized");
}

TEST(vh16_forts_and_snow_shift_left_and_off_the_table)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy f5", "f7");

    trial_play(t, "fire f5 f7", "");
    trial_play(t, "done", "2");
    assert_told(t, REFEREE, "column 4-7");

    t = SKIRMISH(STEP_BOMBARD, GERMAN, "field f5", "f6");
    trial_set(t, "snow", "yes");
    trial_play(t, "fire f5 f6", "");
    trial_play(t, "done", "");
    assert_event(t, REFEREE, "no-effect VH16 weak=true");
    assert_string_equal(resolve(t, "bombardment", "factors=11 terrain=verdun snow=yes", ""),
                        "effect=none");
}

TEST(vh16_a_d_is_wasted_on_the_demoralized_but_an_e_is_not)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy d1, d2", "2 d3 demoralized");

    trial_play(t, "fire d1 d3", "");
    trial_play(t, "done", "2 1");
    assert_field(t, "unit.f-1.decimated", "no");
    assert_field(t, "unit.f-2.status", "eliminated");
}

TEST(vh17_phosgene_demoralizes_on_four_or_less_even_in_a_fort)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "2 field f5, heavy f5", "2 f7");

    trial_refused(t, "fire g-3 f7 phosgene", "field guns");
    trial_play(t, "fire g-1 f7 phosgene", "");
    trial_refused(t, "fire g-2 f7 phosgene", "once a turn");
    trial_play(t, "done", "3 4 5");
    assert_field(t, "unit.f-1.demoralized", "yes");
    assert_field(t, "unit.f-2.demoralized", "no");
    assert_field(t, "phosgene", "2");
}

TEST(vh17_phosgene_drifts_onto_friends_or_off_the_map)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "field a3", "a4");

    trial_play(t, "fire g-1 a4 phosgene", "");
    trial_play(t, "done", "2 1 1");
    assert_field(t, "unit.g-1.demoralized", "yes");

    t = SKIRMISH(STEP_BOMBARD, GERMAN, "field a3", "a4");
    trial_play(t, "fire g-1 a4 phosgene", "");
    trial_play(t, "done", "1 5");
    assert_event(t, REFEREE, "fire VH17 unit=g-1");
}

TEST(a_standing_answer_settles_decimation_now_and_later)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "heavy d2, d3", "3 d4");

    trial_play(t, "fire g-1 d4", "");
    trial_play(t, "done", "1 1 1");
    trial_refused(t, "standing decimation auto", "always or never");
    trial_refused(t, "standing decimation never german", "its own");
    trial_play(t, "standing decimation always", "");
    assert_step(t, "move");
    assert_field(t, "unit.f-2.decimated", "yes");
    assert_field(t, "unit.f-3.demoralized", "yes");
}
