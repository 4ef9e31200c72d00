/* Buying activation. */
#include "fixture.h"

TEST(g12_gh2_one_purchase_is_a_battalion_or_up_to_three_battlegroups)
{
    Trial *t = open_field();

    dawn(t);
    trial_refused(t, "activate paras rifles", "Red costs 2");
    trial_refused(t, "activate red blue green gold", "at most 3");
    trial_refused(t, "activate red red", "twice");
    trial_refused(t, "activate ss", "enemy's");
    trial_do(t, "activate red blue");
    assert_field(t, "side.allies.points", "4");
    assert_field(t, "battalion.rifles.activated", "yes");
    assert_field(t, "battalion.guns.activated", "no");
    trial_refused(t, "activate guns", "one purchase");

    trial_set(t, "hour", "1");
    run(t, STEP_PLAYER_TURN, ALLIES);
    trial_refused(t, "activate green gold", "costs 6");
    trial_do(t, "activate guns");
    assert_field(t, "side.allies.points", "2");
}

TEST(g8_g12_the_enemy_is_not_told_which_hidden_battalions_are_activated)
{
    Trial *t = open_field();

    battalion_in(&t->ruling, post(t, "paras", 10, 10, 0, MARCH))->activated = false;
    run(t, STEP_ORDERS, ALLIES);
    trial_do(t, "activate red");
    assert_told(t, ALLIES, "in secret: rifles and hq.");
    assert_told(t, AXIS, "Activated: paras.");
    assert_lacks(trial_story(t, AXIS), "rifles");
}
