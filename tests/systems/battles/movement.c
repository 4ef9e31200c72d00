/* Formations, movement, and staying hidden. */
#include "fixture.h"

#include <string.h>

TEST(g23_gh4_a_move_depends_on_transport_formation_and_going)
{
    Trial *t = open_field();

    post(t, "paras", 10, 15, FACING_EAST, ASSAULT);
    post(t, "rifles", 33, 15, FACING_EAST, DEFENSIVE);
    post(t, "shermans", 10, 25, FACING_EAST, MARCH);
    post(t, "riders", 28, 32, FACING_EAST, MARCH);
    act(t, ALLIES);
    trial_do(t, "move paras east");
    trial_do(t, "move rifles east");
    trial_do(t, "move shermans east by 7");
    trial_do(t, "move riders east");
    assert_about(t, "unit.paras.x", 1300);
    assert_about(t, "unit.rifles.x", 3400);
    assert_about(t, "unit.shermans.x", 1700);
    assert_about(t, "unit.riders.x", 3133);
}

TEST(g22_only_a_column_gains_from_a_road_and_it_follows_the_bends)
{
    Trial *t = open_field();

    post(t, "paras", 20, 5, FACING_EAST, ASSAULT);
    post(t, "riders", 5, 11, FACING_SOUTH, MARCH);
    act(t, ALLIES);
    trial_do(t, "move paras bridge");
    trial_do(t, "move riders bridge");
    assert_about(t, "unit.paras.x", 2300);
    assert_about(t, "unit.riders.x", 1317);
    assert_about(t, "unit.riders.y", 500);
    assert_value(t, "unit.riders.facing", FACING_EAST);
}

TEST(gh4_water_is_crossed_only_by_the_bridge)
{
    Trial *t = open_field();

    post(t, "shermans", 53, 12, FACING_EAST, ASSAULT);
    act(t, ALLIES);
    trial_do(t, "move shermans east");
    assert_in_range(trial_get(t, "unit.shermans.x"), 5400, 5450);
    for (int turn = 0; turn < 5 && trial_get(t, "unit.shermans.x") < 5700; turn++) {
        act(t, ALLIES);
        trial_do(t, "move shermans 58,12");
    }
    assert_true(trial_get(t, "unit.shermans.x") >= 5700);
}

TEST(g22_g21_re_forming_keeps_the_front_centre_and_binds_the_battalion)
{
    Trial *t = open_field();

    post(t, "paras", 20, 20, FACING_NORTH, MARCH);
    post(t, "rifles", 22, 22, FACING_NORTH, MARCH);
    act(t, ALLIES);
    trial_refused(t, "form paras march", "already");
    trial_refused(t, "form paras-a assault", "whole battalion");
    trial_refused(t, "form rifles march facing north-east",
                  "no room to form so here: Paras are in the way");
    trial_do(t, "form paras assault facing east");
    assert_field(t, "unit.paras.x", "20");
    assert_field(t, "unit.paras.y", "20");
    assert_value(t, "unit.paras.facing", FACING_EAST);
    assert_field(t, "stand.paras-b.front", "yes");
    assert_field(t, "stand.paras-c.front", "no");
    trial_do(t, "hold rifles-a");
    trial_refused(t, "move rifles north", "as one");
}

TEST(g22_anti_tank_may_act_apart_and_still_belongs)
{
    Trial *t = open_field();

    post(t, "rifles", 20, 20, FACING_NORTH, DEFENSIVE);
    post(t, "shermans", 10, 20, FACING_NORTH, DEFENSIVE);
    act(t, ALLIES);
    trial_refused(t, "move rifles-a north", "act apart");
    trial_refused(t, "move shermans-a north", "act apart");
    trial_do(t, "move rifles-d north");
    trial_do(t, "move rifles south back");
    assert_about(t, "unit.rifles-d.y", 2200);
    assert_about(t, "unit.rifles.y", 1800);
    assert_value(t, "unit.rifles.facing", FACING_NORTH);
    assert_field(t, "stand.rifles-d.battalion", "rifles");
    act(t, ALLIES);
    trial_refused(t, "join rifles-d", "within 2");
    trial_do(t, "move rifles north");
    trial_do(t, "join rifles-d");
    assert_field(t, "unit.rifles.files", "4");
}

TEST(g23_g28_dismounting_is_free_and_suppression_halves_the_pace)
{
    Trial *t = open_field();

    post(t, "riders", 10, 15, FACING_EAST, MARCH);
    post(t, "paras", 10, 25, FACING_EAST, MARCH);
    trial_set(t, "stand.paras-c.suppressed", "yes");
    act(t, ALLIES);
    trial_do(t, "dismount riders");
    trial_refused(t, "dismount riders", "nobody riding");
    trial_do(t, "move riders east");
    trial_do(t, "move paras east");
    assert_about(t, "unit.riders.x", 1400);
    assert_about(t, "unit.paras.x", 1200);
}

TEST(g24_a_gun_that_has_fought_is_slow_until_it_limbers)
{
    Trial *t = open_field();
    int guns = post(t, "guns", 10, 15, FACING_EAST, MARCH);

    post(t, "line", 15, 15, FACING_WEST, DEFENSIVE);
    act(t, ALLIES);
    trial_refused(t, "limber guns", "nothing to limber");
    TRIAL_DICE(t, 10);
    trial_do(t, "fire guns line");
    assert_int_equal(battles_pace(&t->at, guns).good, 200);
    act(t, ALLIES);
    trial_do(t, "limber guns");
    assert_int_equal(battles_pace(&t->at, guns).good, 400);
}

TEST(g12_only_the_activated_approach_a_close_known_enemy)
{
    Trial *t = open_field();

    post(t, "shermans", 10, 25, FACING_EAST, ASSAULT);
    post(t, "paras", 22, 22, FACING_EAST, ASSAULT);
    post(t, "ss", 25, 25, FACING_WEST, DEFENSIVE);
    trial_set(t, "battalion.shermans.activated", "no");
    trial_set(t, "battalion.paras.activated", "no");
    act(t, ALLIES);
    trial_refused(t, "move paras ss", "not activated");
    trial_refused(t, "attack paras ss", "not activated");
    trial_do(t, "move paras west");
    trial_do(t, "move shermans east");
    assert_in_range(trial_get(t, "unit.shermans.x"), 1200, 1300);
}

TEST(g8_moving_firing_and_being_seen_each_reveal)
{
    Trial *t = open_field();

    post(t, "shermans", 23, 15, FACING_EAST, MARCH);
    post(t, "paras", 10, 25, FACING_EAST, MARCH);
    post(t, "ss", 30, 15, FACING_WEST, DEFENSIVE);
    post(t, "line", 30, 32, FACING_WEST, DEFENSIVE);
    post(t, "guns", 26, 32, FACING_EAST, DEFENSIVE);
    hide(t, "paras");
    hide(t, "ss");
    hide(t, "line");
    act(t, ALLIES);
    trial_refused(t, "fire guns line", "hidden");
    trial_refused(t, "move shermans ss", "do not know");
    trial_do(t, "move paras north");
    assert_field(t, "unit.paras.hidden", "no");
    trial_do(t, "move shermans east");
    assert_field(t, "unit.ss.hidden", "no");
    assert_in_range(trial_get(t, "unit.shermans.x"), 2900, 2980);
    assert_field(t, "unit.line.hidden", "yes");
    act(t, AXIS);
    trial_do(t, "fire line guns");
    assert_field(t, "unit.line.hidden", "no");
}

TEST(g4_g5_c_ops_keeps_to_roads_is_immune_and_can_be_overrun)
{
    Trial *t = open_field();

    post(t, "ops", 10, 5, FACING_EAST, MARCH);
    post(t, "fup", 3, 20, 0, MARCH);
    act(t, ALLIES);
    trial_refused(t, "move fup east", "stays where it is");
    trial_refused(t, "move ops 10,8", "only on roads");
    trial_do(t, "move ops 24,9");
    assert_about(t, "unit.ops.x", 2400);
    assert_about(t, "unit.ops.y", 500);
    post(t, "tiger", 28, 5, FACING_WEST, MARCH);
    act(t, ALLIES);
    trial_refused(t, "move ops bridge", "may not come nearer");
    act(t, AXIS);
    trial_refused(t, "fire tiger ops", "only overrun");
    trial_do(t, "move tiger west");
    assert_field(t, "unit.ops.placed", "no");
    run(t, STEP_PLAYER_TURN, ALLIES);
    trial_refused(t, "deploy ops", "not arrived");
    run(t, STEP_DAYBREAK, ALLIES);
    trial_do(t, "deploy ops 1,6");
    assert_about(t, "unit.ops.y", 500);
}

TEST(gh16_a_battlegroup_marches_on_one_order_and_continues_on_another)
{
    Trial *t = open_field();

    post(t, "rifles", 10, 5, FACING_EAST, MARCH);
    post(t, "paras", 14, 5, FACING_EAST, MARCH);
    post(t, "shermans", 10, 25, FACING_EAST, MARCH);
    act(t, ALLIES);
    trial_refused(t, "continue", "on its way");
    trial_do(t, "move red bridge");
    trial_refused(t, "move red bridge", "has this action left");
    act(t, ALLIES);
    trial_do(t, "continue");
    assert_about(t, "unit.paras.x", 2600);
    assert_about(t, "unit.rifles.x", 2200);
    assert_field(t, "unit.shermans.x", "10");
}

TEST(gh16_an_hq_marching_with_its_battlegroup_stays_behind_it)
{
    Trial *t = open_field();

    post(t, "paras", 10, 25, FACING_EAST, DEFENSIVE);
    post(t, "hq", 8, 22, FACING_EAST, MARCH);
    for (int turn = 0; turn < 3; turn++) {
        act(t, ALLIES);
        trial_do(t, turn == 0 ? "move red east" : "continue");
        assert_about(t, "unit.hq.x", trial_get(t, "unit.paras.x") - 300);
    }
}

TEST(gh16_a_move_that_a_friend_cuts_short_names_him_to_its_own_side)
{
    Trial *t = open_field();

    post(t, "paras", 33, 15, FACING_EAST, ASSAULT);
    post(t, "rifles", 35, 15, FACING_EAST, ASSAULT);
    act(t, ALLIES);
    trial_do(t, "move paras east by 2");
    assert_told(t, ALLIES, "may pass through Rifles, but there is no room to stop beyond");
    assert_null(strstr(trial_story(t, AXIS), "pass through"));
}

TEST(gh16_a_move_passes_through_friends_but_never_ends_on_them)
{
    Trial *t = open_field();

    post(t, "shermans", 10, 25, FACING_EAST, ASSAULT);
    post(t, "rifles", 13, 25, FACING_EAST, DEFENSIVE);
    post(t, "paras", 8, 25, FACING_EAST, MARCH);
    act(t, ALLIES);
    trial_do(t, "move shermans east");
    assert_about(t, "unit.shermans.x", 1600);
    trial_do(t, "move paras 12.5,25");
    assert_about(t, "unit.paras.x", 1200);
    assert_true(BATTLES_SYSTEM.lawful(&t->at, NULL));
}

TEST(gh16_a_line_with_no_room_to_wheel_moves_sideways)
{
    Trial *t = open_field();

    post(t, "rifles", 20, 25, 0, DEFENSIVE);
    post(t, "paras", 21, 26, 0, DEFENSIVE);
    post(t, "guns", 20, 27, 0, DEFENSIVE);
    post(t, "shermans", 21, 24, 0, DEFENSIVE);
    post(t, "riders", 19, 24, 0, DEFENSIVE);
    act(t, ALLIES);
    trial_do(t, "move rifles east");
    assert_about(t, "unit.rifles.x", 2200);
    assert_field(t, "unit.rifles.facing", "0");
    assert_true(BATTLES_SYSTEM.lawful(&t->at, NULL));
}
