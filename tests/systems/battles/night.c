/* The night, and its replacements. */
#include "fixture.h"

TEST(g13_g5_night_moves_the_fup_clears_suppression_and_brings_shells)
{
    Trial *t = open_field();

    post(t, "ops", 20, 5, FACING_EAST, MARCH);
    post(t, "fup", 3, 5, 0, MARCH);
    post(t, "paras", 20, 20, 0, DEFENSIVE);
    post(t, "riders", 10, 20, 0, DEFENSIVE);
    trial_set(t, "stand.paras-a.suppressed", "yes");
    trial_set(t, "stand.riders-a.afoot", "yes");
    run(t, STEP_NIGHTFALL, ALLIES);
    assert_about(t, "unit.fup.x", 2000);
    assert_field(t, "stand.paras-a.suppressed", "no");
    assert_field(t, "battalion.paras.activated", "no");
    trial_do(t, "form riders march facing east");
    trial_refused(t, "attach rifles-d paras", "in reserve");
    trial_refused(t, "reserve fup", "C Ops");
    trial_do(t, "reserve paras");
    assert_field(t, "unit.paras.hidden", "yes");
    trial_refused(t, "attach rifles-a paras", "armour or a support");
    trial_refused(t, "attach shermans-a paras", "one battlegroup");
    trial_do(t, "attach rifles-d paras");
    trial_do(t, "done");
    trial_do(t, "done");
    assert_field(t, "battalion.paras.dawn", "4");
    assert_field(t, "side.allies.rounds", "8");
    assert_field(t, "stand.riders-a.afoot", "no");
}

TEST(g14_g4_gh11_replacements_depend_on_reserve_c_ops_and_a_supply_line)
{
    Trial *t = open_field();

    post(t, "ops", 20, 5, FACING_EAST, MARCH);
    post(t, "rifles", 20, 10, 0, DEFENSIVE);
    post(t, "shermans", 20, 25, 0, DEFENSIVE);
    post(t, "riders", 58, 2, 0, DEFENSIVE);
    post(t, "ss", 58, 9, FACING_SOUTH, DEFENSIVE);
    post(t, "line", 52, 5, FACING_EAST, DEFENSIVE);
    lose(t, "paras-a");
    lose(t, "paras-b");
    lose(t, "rifles-a");
    lose(t, "shermans-a");
    lose(t, "riders-a");
    lose(t, "guns-a");
    TRIAL_DICE(t, 7, 8, 5, 5, 5);
    run(t, STEP_NIGHTFALL, ALLIES);
    assert_dice_used(t);
    assert_field(t, "stand.paras-a.lost", "no");
    assert_field(t, "stand.paras-b.lost", "yes");
    assert_field(t, "stand.rifles-a.lost", "no");
    assert_field(t, "stand.shermans-a.lost", "yes");
    assert_event(t, ALLIES, "replace G14 unit=riders");
    assert_field(t, "battalion.riders.isolated", "yes");
    assert_field(t, "stand.guns-a.lost", "yes");
}

TEST(g14_a_wiped_out_battalion_rolls_too_and_forms_again_in_reserve)
{
    Trial *t = open_field();

    post(t, "ops", 1, 5, FACING_EAST, MARCH);
    post(t, "shermans", 3, 3, 0, DEFENSIVE);
    lose(t, "shermans-a");
    lose(t, "shermans-b");
    TRIAL_DICE(t, 4, 5);
    run(t, STEP_NIGHTFALL, ALLIES);
    assert_event(t, PUBLIC, "replace G14 unit=shermans recovered=1 lost=2");
    assert_true(battles_in_reserve(&t->at, trial_member(t, "unit", "shermans")));
    assert_true(state_sound(&t->at, NULL));
}
