/* Coming onto the table. */
#include "fixture.h"

TEST(g15_g5_reserves_enter_at_their_edge_or_by_a_supplied_fup)
{
    Trial *t = open_field();

    post(t, "fup", 20, 20, 0, MARCH);
    dawn(t);
    trial_refused(t, "deploy late", "not arrived");
    trial_refused(t, "deploy paras 10,20", "own table edge");
    trial_refused(t, "deploy paras 24,20", "own table edge");
    trial_refused(t, "deploy paras east", "own table edge");
    trial_do(t, "deploy paras 23,20");
    trial_do(t, "deploy shermans 3,10");
    assert_field(t, "unit.paras.hidden", "yes");
    assert_field(t, "battalion.paras.owed", "0");
    assert_lacks(trial_story(t, AXIS), "Shermans");

    post(t, "fup", 58, 2, 0, MARCH);
    post(t, "ss", 58, 9, FACING_SOUTH, DEFENSIVE);
    post(t, "line", 52, 5, FACING_EAST, DEFENSIVE);
    trial_set(t, "hour", "4");
    run(t, STEP_PLAYER_TURN, ALLIES);
    assert_field(t, "battalion.fup.isolated", "yes");
    trial_refused(t, "deploy rifles 58,2", "supply line");
    trial_refused(t, "deploy late west", "first deploys within 3");
    trial_do(t, "deploy late");
    assert_field(t, "battalion.late.owed", "1");
    assert_field(t, "unit.late.hidden", "no");
}

TEST(g15_gh13_entering_near_the_enemy_can_suppress_or_kill)
{
    Trial *t = open_field();

    post(t, "ss", 8, 20, FACING_WEST, DEFENSIVE);
    run(t, STEP_PLAYER_TURN, ALLIES);
    TRIAL_DICE(t, 6, 7, 10);
    trial_do(t, "deploy paras 3,20");
    assert_field(t, "stand.paras-a.suppressed", "no");
    assert_field(t, "stand.paras-b.suppressed", "yes");
    assert_field(t, "stand.paras-c.lost", "yes");
    trial_do(t, "deploy guns 1,10");
    assert_dice_used(t);
}
