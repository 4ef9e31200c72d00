/* Close combat, in play mode. */
#include "fixture.h"

TEST(g27_g25_contact_needs_reach_commits_both_and_bars_other_fire)
{
    Trial *t = open_field();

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
    assert_dice_used(t);
}

TEST(g29_gh9_a_beaten_stand_that_was_suppressed_dies_on_failing)
{
    Trial *t = open_field();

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

TEST(gh8_a_loser_with_no_way_back_dies)
{
    Trial *t = open_field();

    post(t, "paras", 3, 2, FACING_WEST, ASSAULT);
    post(t, "tiger", 1, 1, FACING_EAST, DEFENSIVE);
    post(t, "guns", 1, 4, FACING_SOUTH, DEFENSIVE);

    battles_put(&t->ruling, trial_member(t, "unit", "tiger"), (Point){100, 50}, FACING_EAST);

    battles_put(&t->ruling, trial_member(t, "unit", "guns"), (Point){50, 150}, FACING_SOUTH);
    act(t, ALLIES);
    trial_set(t, "unit.paras.foe", "tiger");
    TRIAL_DICE(t, 10, 1, 1);
    stand_down(t);
    assert_event(t, PUBLIC, "kill GH8 unit=tiger-a");
    assert_field(t, "stand.tiger-a.lost", "yes");
}
