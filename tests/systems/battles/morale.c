/* Rallying and morale, in play mode. */
#include "fixture.h"

TEST(g29_g2_a_rally_counts_cover_the_hq_and_other_casualties)
{
    Trial *t = open_field();

    post(t, "rifles", 35, 32, FACING_EAST, DEFENSIVE);
    post(t, "hq", 31, 32, FACING_EAST, DEFENSIVE);
    trial_set(t, "stand.rifles-a.suppressed", "yes");
    trial_set(t, "stand.rifles-b.suppressed", "yes");
    lose(t, "rifles-d");
    act(t, ALLIES);
    trial_refused(t, "rally hq", "no suppressed");
    TRIAL_DICE(t, 8, 9);
    trial_do(t, "rally rifles");
    assert_event(t, PUBLIC, "why GH9 number=8");
    assert_field(t, "stand.rifles-a.suppressed", "no");
    assert_field(t, "stand.rifles-b.suppressed", "yes");
}

TEST(g30_g4_a_failed_test_drives_back_and_bars_activation)
{
    Trial *t = open_field();

    post(t, "shermans", 20, 9, FACING_EAST, DEFENSIVE);
    post(t, "ops", 18, 5, FACING_EAST, MARCH);
    post(t, "tiger", 26, 9, FACING_WEST, DEFENSIVE);
    battles_suppress(&t->ruling, trial_member(t, "unit", "shermans-a"));
    TRIAL_DICE(t, 93);
    run(t, STEP_MORALE, AXIS);
    assert_event(t, PUBLIC, "morale G30 unit=shermans chance=93");
    assert_field(t, "battalion.shermans.broken", "no");
    run(t, STEP_MORALE, AXIS);
    assert_dice_used(t);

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

TEST(g30_a_battalion_that_won_a_melee_does_not_test)
{
    Trial *t = open_field();

    post(t, "paras", 18, 25, FACING_EAST, ASSAULT);
    post(t, "ss", 20, 25, FACING_WEST, DEFENSIVE);
    act(t, ALLIES);
    trial_do(t, "attack paras ss");
    TRIAL_DICE(t, 1, 1, 10, 1, 1, 1);
    trial_do(t, "fire ss paras-a");
    trial_do(t, "done");
    assert_field(t, "stand.paras-a.lost", "yes");
    assert_no_event(t, PUBLIC, "morale");
    assert_dice_used(t);
}
