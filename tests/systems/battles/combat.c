/* Fire, melee, rally and morale, in play mode. */
#include "fixture.h"

#include <string.h>

/* The hit number of each stand that would fire, as digits. */
static const char *hit_numbers(Trial *t, const char *unit, const char *target)
{
    static char digits[STANDS_LIMIT + 1];
    Order order =
        battles_order(ACT_FIRE, trial_member(t, "unit", unit), trial_member(t, "unit", target));
    Volley volley = {0};

    memset(digits, 0, sizeof digits);
    battles_aim(&t->at, &order, &volley, NULL);
    for (int i = 0; i < volley.count; i++)
        digits[i] = (char)('0' + battles_hit_number(&rules_of(&t->at)->charts, &volley.shot[i]));
    return digits;
}

ON_FIELD(g22_g28_only_steady_front_stands_fire)
{
    static const char *const EXPECTED[] = {"6", "66", "666"};

    post(t, "line", 21, 25, FACING_WEST, DEFENSIVE);
    for (int formation = MARCH; formation < FORMATIONS; formation++) {
        post(t, "paras", 20, 25, FACING_EAST, formation);
        assert_string_equal(hit_numbers(t, "paras", "line"), EXPECTED[formation]);
    }
    trial_set(t, "stand.paras-b.suppressed", "yes");
    assert_string_equal(hit_numbers(t, "paras", "line"), "66");
}

ON_FIELD(g25_arc_formation_and_activation_change_the_hit_number)
{
    post(t, "guns", 20, 25, FACING_EAST, DEFENSIVE);
    post(t, "ss", 23, 25, FACING_WEST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "guns", "ss"), "5");
    post(t, "ss", 23, 25, FACING_WEST, MARCH);
    assert_string_equal(hit_numbers(t, "guns", "ss"), "6");
    trial_set(t, "battalion.ss.activated", "no");
    assert_string_equal(hit_numbers(t, "guns", "ss"), "4");
    post(t, "guns", 20, 25, FACING_NORTH, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "guns", "ss"), "2");
}

ON_FIELD(g25_gh5_sight_is_limited_by_distance_hour_weather_and_ground)
{
    post(t, "tiger", 22, 25, FACING_WEST, DEFENSIVE);
    post(t, "guns", 10, 25, FACING_EAST, DEFENSIVE);
    begin_phase(&t->ruling, AXIS);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "4");
    trial_set(t, "hour", "9");
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
    trial_set(t, "hour", "8");
    trial_set(t, "weather", "rain");
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
    trial_set(t, "weather", "clear");
    post(t, "guns", 9, 25, FACING_EAST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
    post(t, "tiger", 52, 24, FACING_WEST, DEFENSIVE);
    post(t, "guns", 45, 24, FACING_EAST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
    post(t, "guns", 30, 32, FACING_WEST, DEFENSIVE);
    post(t, "tiger", 27, 32, FACING_EAST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
    post(t, "tiger", 28, 32, FACING_EAST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "6");
}

ON_FIELD(gh5_firing_from_the_edge_of_a_town_shows_the_firer_for_a_turn)
{
    post(t, "guns", 30, 15, FACING_WEST, DEFENSIVE);
    post(t, "tiger", 25, 15, FACING_EAST, DEFENSIVE);
    act(t, ALLIES);
    TRIAL_DICE(t, 10);
    trial_do(t, "fire guns tiger");
    act(t, AXIS);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "4");
    act(t, ALLIES);
    act(t, AXIS);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
}

ON_FIELD(g2_heavy_weapons_boost_infantry_and_anti_tank_fires_only_on_armour)
{
    post(t, "rifles", 20, 25, FACING_EAST, DEFENSIVE);
    post(t, "line", 22, 25, FACING_WEST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "rifles", "line"), "55");
    trial_set(t, "stand.rifles-c.suppressed", "yes");
    assert_string_equal(hit_numbers(t, "rifles", "line"), "44");
    post(t, "line", 50, 35, FACING_WEST, DEFENSIVE);
    post(t, "tiger", 25, 25, FACING_WEST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "rifles", "tiger"), "5");
}

ON_FIELD(g21_stands_of_one_battalion_may_do_different_things)
{
    post(t, "rifles", 20, 25, FACING_EAST, DEFENSIVE);
    post(t, "ss", 22, 26, FACING_WEST, DEFENSIVE);
    post(t, "tiger", 25, 23, FACING_WEST, DEFENSIVE);
    trial_set(t, "stand.rifles-b.suppressed", "yes");
    act(t, ALLIES);
    TRIAL_DICE(t, 1, 1, 10, 8);
    trial_do(t, "fire rifles-d tiger");
    trial_do(t, "fire rifles ss");
    assert_field(t, "stand.tiger-a.lost", "yes");
    assert_field(t, "stand.rifles-b.suppressed", "no");
    assert_field(t, "stand.rifles-c.unlimbered", "yes");
    assert_int_equal(trial_dice_left(t), 0);
}

ON_FIELD(gh7_targets_are_chosen_before_any_die)
{
    post(t, "paras", 20, 25, FACING_EAST, DEFENSIVE);
    post(t, "ss", 21, 25, FACING_WEST, DEFENSIVE);
    act(t, ALLIES);
    TRIAL_DICE(t, 1, 1, 100);
    trial_do(t, "fire paras ss-a");
    assert_field(t, "stand.ss-a.lost", "yes");
    assert_field(t, "stand.ss-b.suppressed", "no");
    assert_int_equal(trial_dice_left(t), 0);
}

ON_FIELD(g26_indirect_fire_needs_a_friend_to_see_and_only_suppresses)
{
    post(t, "paras", 29, 15, FACING_EAST, DEFENSIVE);
    post(t, "line", 34, 15, FACING_WEST, DEFENSIVE);
    act(t, ALLIES);
    trial_refused(t, "mortar paras line", "a friend can see");
    post(t, "guns", 33, 15, FACING_EAST, DEFENSIVE);
    act(t, ALLIES);
    trial_refused(t, "mortar guns line", "no infantry stand");
    trial_refused(t, "fire paras line", "no shot");
    TRIAL_DICE(t, 3, 2, 3);
    trial_do(t, "mortar paras line");

    Stands line = battles_stands(&t->at, trial_member(t, "unit", "line"));

    assert_int_equal(line.count, 4);
    assert_int_equal(battles_suppressed(&t->at, &line), 1);
}

ON_FIELD(gh3_opportunity_fire_is_at_what_moved_and_costs_an_action)
{
    post(t, "paras", 15, 25, FACING_EAST, ASSAULT);
    post(t, "guns", 20, 22, FACING_EAST, DEFENSIVE);
    post(t, "ss", 22, 25, FACING_WEST, DEFENSIVE);
    act(t, ALLIES);
    trial_do(t, "move paras east");
    trial_do(t, "done");
    assert_string_equal(trial_step(t), "opportunity");
    trial_refused(t, "fire ss guns", "what moved");
    TRIAL_DICE(t, 10, 10);
    trial_do(t, "fire ss-a paras");
    trial_refused(t, "fire ss-a paras", "already acted");
    trial_do(t, "fire ss paras");
    assert_field(t, "battalion.ss.owed", "1");
    assert_string_equal(trial_step(t), "initiative");
}

ON_FIELD(gx5_to_gx8_come_out_on_the_programs_table)
{
    post(t, "paras", 32, 15, FACING_EAST, DEFENSIVE);
    post(t, "ss", 33, 15, FACING_WEST, DEFENSIVE);
    trial_set(t, "battalion.ss.activated", "no");
    act(t, ALLIES);
    trial_do(t, "attack paras ss");
    TRIAL_DICE(t, 4, 4, 7, 10);
    stand_down(t);
    assert_told(t, PUBLIC, "Paras scores 7 and SS 4");
    assert_about(t, "unit.ss.x", 3600);
    trial_do(t, "advance");
    assert_told(t, PUBLIC, "103%, and stands");
    assert_about(t, "unit.paras.x", 3400);
    assert_int_equal(trial_dice_left(t), 0);

    act(t, ALLIES);
    trial_refused(t, "fire paras ss", "no shot");
    trial_do(t, "move paras ss");
    stand_down(t);
    act(t, ALLIES);
    assert_contains(hit_numbers(t, "paras", "ss"), "44");
    TRIAL_DICE(t, 3, 10, 1, 3, 21);
    trial_do(t, "fire paras-c ss-a");
    assert_told(t, PUBLIC, "already suppressed");
    trial_do(t, "fire paras-b ss-b");
    stand_down(t);
    assert_told(t, PUBLIC, "20%, and fails");
}

ON_FIELD(g27_g25_contact_needs_reach_commits_both_and_bars_other_fire)
{
    post(t, "paras", 16, 25, FACING_EAST, ASSAULT);
    post(t, "shermans", 20, 31, FACING_SOUTH, ASSAULT);
    post(t, "guns", 20, 20, FACING_NORTH, DEFENSIVE);
    post(t, "ss", 20, 25, FACING_WEST, DEFENSIVE);
    post(t, "tiger", 24, 28, FACING_WEST, DEFENSIVE);
    act(t, ALLIES);
    trial_refused(t, "attack paras ss", "which moves 3");
    post(t, "paras", 17, 25, FACING_EAST, ASSAULT);
    trial_do(t, "attack paras ss");
    trial_refused(t, "fire guns ss", "melee");
    trial_do(t, "attack shermans ss");
    trial_do(t, "done");
    trial_refused(t, "fire tiger shermans", "melee");
    assert_true(trial_offers(t, "fire ss paras"));
    TRIAL_DICE(t, 1, 1, 1, 1);
    trial_do(t, "done");
    assert_told(t, PUBLIC, "+3 morale, +3 numbers, +3 armour in the open: 10");
    assert_int_equal(trial_dice_left(t), 0);
}

ON_FIELD(g29_gh9_a_beaten_stand_that_was_suppressed_dies_on_failing)
{
    post(t, "paras", 18, 25, FACING_EAST, ASSAULT);
    post(t, "line", 20, 25, FACING_WEST, DEFENSIVE);
    trial_set(t, "stand.line-d.suppressed", "yes");
    act(t, ALLIES);
    trial_do(t, "attack paras line");
    TRIAL_DICE(t, 10, 1, 6, 6, 7, 8);
    stand_down(t);
    assert_field(t, "stand.line-a.suppressed", "yes");
    assert_field(t, "stand.line-b.suppressed", "no");
    assert_field(t, "stand.line-d.lost", "yes");
}

ON_FIELD(gh8_a_loser_with_no_way_back_dies)
{
    post(t, "paras", 3, 2, FACING_WEST, ASSAULT);
    post(t, "tiger", 1, 1, FACING_EAST, DEFENSIVE);
    post(t, "guns", 1, 4, FACING_SOUTH, DEFENSIVE);

    battles_put(&t->ruling, trial_member(t, "unit", "tiger"), (Point){100, 50}, FACING_EAST);

    battles_put(&t->ruling, trial_member(t, "unit", "guns"), (Point){50, 150}, FACING_SOUTH);
    act(t, ALLIES);
    trial_set(t, "unit.paras.foe", "tiger");
    TRIAL_DICE(t, 10, 1, 1);
    stand_down(t);
    assert_told(t, PUBLIC, "no way back");
    assert_field(t, "stand.tiger-a.lost", "yes");
}

ON_FIELD(g29_g2_a_rally_counts_cover_the_hq_and_other_casualties)
{
    post(t, "rifles", 35, 32, FACING_EAST, DEFENSIVE);
    post(t, "hq", 31, 32, FACING_EAST, DEFENSIVE);
    trial_set(t, "stand.rifles-a.suppressed", "yes");
    trial_set(t, "stand.rifles-b.suppressed", "yes");
    battles_kill(&t->ruling, trial_member(t, "unit", "rifles-d"));
    act(t, ALLIES);
    trial_refused(t, "rally hq", "no suppressed");
    TRIAL_DICE(t, 8, 9);
    trial_do(t, "rally rifles");
    assert_told(t, PUBLIC, "Rally number 8");
    assert_field(t, "stand.rifles-a.suppressed", "no");
    assert_field(t, "stand.rifles-b.suppressed", "yes");
}

ON_FIELD(g30_g4_a_failed_test_drives_back_and_bars_activation)
{
    post(t, "shermans", 20, 9, FACING_EAST, DEFENSIVE);
    post(t, "ops", 18, 5, FACING_EAST, MARCH);
    post(t, "tiger", 26, 9, FACING_WEST, DEFENSIVE);
    battles_suppress(&t->ruling, trial_member(t, "unit", "shermans-a"));
    TRIAL_DICE(t, 93);
    run(t, STEP_MORALE, AXIS);
    assert_told(t, PUBLIC, "93%, and stands");
    run(t, STEP_MORALE, AXIS);
    assert_int_equal(trial_dice_left(t), 0);

    trial_set(t, "weather", "rain");
    battles_suppress(&t->ruling, trial_member(t, "unit", "shermans-b"));
    TRIAL_DICE(t, 18);
    run(t, STEP_MORALE, AXIS);
    assert_about(t, "unit.shermans.x", 1700);
    assert_field(t, "battalion.shermans.activated", "no");
    run(t, STEP_ORDERS, ALLIES);
    trial_refused(t, "activate shermans", "again today");
    trial_do(t, "activate blue");
    assert_field(t, "battalion.shermans.activated", "no");
}

ON_FIELD(g30_a_battalion_that_won_a_melee_does_not_test)
{
    post(t, "paras", 18, 25, FACING_EAST, ASSAULT);
    post(t, "ss", 20, 25, FACING_WEST, DEFENSIVE);
    act(t, ALLIES);
    trial_do(t, "attack paras ss");
    TRIAL_DICE(t, 1, 1, 10, 1, 1, 1);
    trial_do(t, "fire ss paras-a");
    trial_do(t, "done");
    assert_field(t, "stand.paras-a.lost", "yes");
    assert_lacks(trial_story(t, PUBLIC), "tests morale");
    assert_int_equal(trial_dice_left(t), 0);
}

int test_combat(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(g22_g28_only_steady_front_stands_fire),
        PLAYED(g25_arc_formation_and_activation_change_the_hit_number),
        PLAYED(g25_gh5_sight_is_limited_by_distance_hour_weather_and_ground),
        PLAYED(gh5_firing_from_the_edge_of_a_town_shows_the_firer_for_a_turn),
        PLAYED(g2_heavy_weapons_boost_infantry_and_anti_tank_fires_only_on_armour),
        PLAYED(g21_stands_of_one_battalion_may_do_different_things),
        PLAYED(gh7_targets_are_chosen_before_any_die),
        PLAYED(g26_indirect_fire_needs_a_friend_to_see_and_only_suppresses),
        PLAYED(gh3_opportunity_fire_is_at_what_moved_and_costs_an_action),
        PLAYED(gx5_to_gx8_come_out_on_the_programs_table),
        PLAYED(g27_g25_contact_needs_reach_commits_both_and_bars_other_fire),
        PLAYED(g29_gh9_a_beaten_stand_that_was_suppressed_dies_on_failing),
        PLAYED(gh8_a_loser_with_no_way_back_dies),
        PLAYED(g29_g2_a_rally_counts_cover_the_hq_and_other_casualties),
        PLAYED(g30_g4_a_failed_test_drives_back_and_bars_activation),
        PLAYED(g30_a_battalion_that_won_a_melee_does_not_test),
    };

    return cmocka_run_group_tests_name("combat", tests, NULL, NULL);
}
