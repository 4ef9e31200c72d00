/* Dawn, the turn's sequence, reserves, artillery, night and victory. */
#include "fixture.h"

static void dawn(Trial *t)
{
    trial_set(t, "hour", "0");
    TRIAL_RUN(t, {STEP_DAWN, ALLIES}, {STEP_DAWN, AXIS}, {STEP_FIRST_LIGHT},
              {STEP_INITIATIVE, ALLIES});
}

static void guns_fire(Trial *t, const char *hour)
{
    trial_set(t, "hour", hour);
    run(t, STEP_ARTILLERY, ALLIES);
}

ON_FIELD(g9_g10_g11_two_passes_burn_a_turn_and_nine_end_the_day)
{
    dawn(t);
    trial_do(t, "done");
    trial_do(t, "done");
    for (int hour = 0; hour < 9; hour++) {
        assert_int_equal(trial_get(t, "hour"), hour);
        assert_int_equal(decider(&t->at), ALLIES);
        trial_do(t, "pass");
        trial_do(t, "pass");
    }
    assert_string_equal(trial_step(t), "night");
    trial_do(t, "done");
    trial_do(t, "done");
    assert_string_equal(trial_step(t), "dawn");
    assert_field(t, "day", "2");
    assert_field(t, "side.allies.points", "5");
    assert_field(t, "side.axis.points", "6");
}

ON_FIELD(g11_g16_whoever_seizes_moves_first_through_the_nine_steps)
{
    static const char *const AFTER_ORDERS[] = {"artillery", "action-rolls", "round", "round",
                                               "watch",     "melee",        "morale"};

    dawn(t);
    trial_do(t, "done");
    trial_do(t, "done");
    trial_do(t, "pass");
    trial_do(t, "seize");
    assert_string_equal(trial_step(t), "orders");
    for (int i = 0; i < COUNT(AFTER_ORDERS); i++)
        assert_string_equal(BATTLES_STEPS[t->state->agenda[t->state->depth - 2 - i].type].name,
                            AFTER_ORDERS[i]);
    for (int turn = 0; turn < 4; turn++) {
        assert_int_equal(decider(&t->at), turn % 2 ? ALLIES : AXIS);
        trial_do(t, "done");
    }
    assert_field(t, "hour", "3");
}

ON_FIELD(g12_gh2_one_purchase_is_a_battalion_or_up_to_three_battlegroups)
{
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

ON_FIELD(g15_g5_reserves_enter_at_their_edge_or_by_a_supplied_fup)
{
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

ON_FIELD(g15_gh13_entering_near_the_enemy_can_suppress_or_kill)
{
    post(t, "ss", 8, 20, FACING_WEST, DEFENSIVE);
    run(t, STEP_PLAYER_TURN, ALLIES);
    TRIAL_DICE(t, 6, 7, 10);
    trial_do(t, "deploy paras 3,20");
    assert_field(t, "stand.paras-a.suppressed", "no");
    assert_field(t, "stand.paras-b.suppressed", "yes");
    assert_field(t, "stand.paras-c.lost", "yes");
    trial_do(t, "deploy guns 1,10");
    assert_int_equal(trial_dice_left(t), 0);
}

ON_FIELD(g20_gh3_g2_actions_are_rolled_helped_by_the_hq_and_paid_for)
{
    post(t, "paras", 10, 10, 0, DEFENSIVE);
    post(t, "rifles", 10, 14, 0, DEFENSIVE);
    post(t, "hq", 10, 20, 0, DEFENSIVE);
    post(t, "ops", 5, 30, 0, MARCH);
    trial_set(t, "battalion.hq.owed", "1");
    TRIAL_DICE(t, 7, 5, 7, 9);
    TRIAL_RUN(t, {STEP_ACTION_ROLLS}, {STEP_ROUND, ALLIES, {1}}, {STEP_ROUND, ALLIES, {2}},
              {STEP_INITIATIVE});
    assert_field(t, "battalion.paras.actions", "1");
    assert_field(t, "battalion.rifles.actions", "2");
    assert_field(t, "battalion.hq.actions", "1");
    assert_field(t, "battalion.ops.actions", "0");
    trial_refused(t, "hold ops", "no action");
    trial_do(t, "hold rifles");
    trial_refused(t, "hold rifles", "already acted");
    trial_do(t, "done");
    trial_refused(t, "hold paras", "no second action");
    trial_do(t, "hold rifles");
    assert_string_equal(trial_step(t), "initiative");
}

ON_FIELD(g17_g6_a_planned_barrage_is_secret_fixed_and_limited)
{
    dawn(t);
    trial_refused(t, "plan town turn 9 rounds 2", "the day has 9");
    trial_refused(t, "plan town turn 1 rounds 4 templates 2", "6 are free");
    trial_do(t, "plan town turn 2 rounds 2 templates 2");
    assert_string_equal(trial_story(t, AXIS), "");
    trial_refused(t, "plan wood turn 3", "0 are free in turn 3");
    trial_do(t, "plan wood turn 4");
    trial_do(t, "withdraw 3");

    guns_fire(t, "1");
    assert_field(t, "side.allies.rounds", "6");
    run(t, STEP_ORDERS, ALLIES);
    trial_refused(t, "withdraw 1", "fixed");
    guns_fire(t, "2");
    assert_told(t, AXIS, "fall on 35,15, in Town: 2 templates");
    guns_fire(t, "3");
    guns_fire(t, "4");
    assert_field(t, "side.allies.rounds", "2");
    assert_int_equal(battle_at(&t->at)->army[ALLIES].falling[0], NONE);
}

ON_FIELD(g17_gh12_called_fire_needs_an_observer_and_comes_sooner_if_registered)
{
    const Army *army = &battle_at(&t->at)->army[ALLIES];

    post(t, "guns", 10, 10, FACING_EAST, DEFENSIVE);
    dawn(t);
    trial_do(t, "register 15,10");
    trial_do(t, "register 50,35");
    trial_set(t, "hour", "3");
    run(t, STEP_ORDERS, ALLIES);
    trial_refused(t, "shell 50,35", "can see");
    trial_refused(t, "shell 23,10", "can see");
    trial_do(t, "shell 15.5,10");
    trial_do(t, "shell 22,10");
    trial_set(t, "stand.guns-a.suppressed", "yes");
    trial_refused(t, "shell 18,10", "unsuppressed");
    guns_fire(t, "3");
    assert_int_equal(army->falling[0], NONE);
    guns_fire(t, "4");
    assert_int_equal(army->falling[0], spot_at(1500, 1000));
    assert_int_equal(army->falling[1], NONE);
    guns_fire(t, "5");
    assert_int_equal(army->falling[0], spot_at(2200, 1000));
}

ON_FIELD(g18_a_template_touches_both_sides_and_stops_fire_in_and_out)
{
    post(t, "shermans", 15, 13, FACING_SOUTH, DEFENSIVE);
    post(t, "guns", 20, 20, FACING_SOUTH, DEFENSIVE);
    post(t, "ss", 15, 10, FACING_NORTH, DEFENSIVE);
    dawn(t);
    trial_do(t, "plan 15,9.5 turn 3");
    trial_do(t, "plan 20,20.5 turn 3");
    TRIAL_DICE(t, 6, 5, 6);
    guns_fire(t, "3");
    assert_int_equal(trial_dice_left(t), 0);
    assert_field(t, "stand.guns-a.suppressed", "no");
    assert_field(t, "stand.ss-a.suppressed", "yes");
    assert_field(t, "stand.ss-b.suppressed", "no");
    act(t, ALLIES);
    trial_refused(t, "fire shermans ss", "clear of any barrage");
    act(t, AXIS);
    trial_refused(t, "fire ss shermans", "no stand that can fire");
    guns_fire(t, "4");
    act(t, ALLIES);
    assert_true(trial_offers(t, "fire shermans ss"));
}

ON_FIELD(g18_a_stand_that_crosses_a_template_rolls_and_a_hidden_one_rolls_in_secret)
{
    post(t, "tiger", 20, 25, FACING_WEST, MARCH);
    post(t, "ss", 35, 15, FACING_WEST, DEFENSIVE);
    hide(t, "ss");
    dawn(t);
    trial_do(t, "plan 18,25 turn 3");
    trial_do(t, "plan 35.5,15 turn 3");
    TRIAL_DICE(t, 1, 5);
    guns_fire(t, "3");
    assert_told(t, AXIS, "ss-a is suppressed");
    assert_lacks(trial_story(t, ALLIES), "ss-");
    act(t, AXIS);
    TRIAL_DICE(t, 3);
    trial_do(t, "move tiger west");
    assert_field(t, "stand.tiger-a.suppressed", "yes");
    assert_field(t, "stand.tiger-a.beneath", "0");
}

ON_FIELD(g19_an_air_mission_strikes_one_stand)
{
    post(t, "ss", 20, 20, 0, DEFENSIVE);
    run(t, STEP_ORDERS, ALLIES);
    trial_refused(t, "strike tiger", "not a revealed");
    trial_set(t, "weather", "fog");
    trial_refused(t, "strike ss", "fog");
    trial_set(t, "weather", "clear");
    trial_do(t, "strike ss-b");
    trial_refused(t, "strike ss", "no air mission");
    TRIAL_DICE(t, 6);
    guns_fire(t, "3");
    assert_field(t, "stand.ss-a.suppressed", "no");
    assert_field(t, "stand.ss-b.suppressed", "yes");
}

ON_FIELD(g13_g5_night_moves_the_fup_clears_suppression_and_brings_shells)
{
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

static void lose(Trial *t, const char *stand)
{
    battles_kill(&t->ruling, trial_member(t, "unit", stand));
}

ON_FIELD(g14_g4_gh11_replacements_depend_on_reserve_c_ops_and_a_supply_line)
{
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
    assert_int_equal(trial_dice_left(t), 0);
    assert_field(t, "stand.paras-a.lost", "no");
    assert_field(t, "stand.paras-b.lost", "yes");
    assert_field(t, "stand.rifles-a.lost", "no");
    assert_field(t, "stand.shermans-a.lost", "yes");
    assert_told(t, ALLIES, "Riders is isolated");
    assert_field(t, "stand.guns-a.lost", "yes");
}

ON_FIELD(g14_a_wiped_out_battalion_rolls_too_and_forms_again_in_reserve)
{
    post(t, "ops", 1, 5, FACING_EAST, MARCH);
    post(t, "shermans", 3, 3, 0, DEFENSIVE);
    lose(t, "shermans-a");
    lose(t, "shermans-b");
    TRIAL_DICE(t, 4, 5);
    run(t, STEP_NIGHTFALL, ALLIES);
    assert_told(t, PUBLIC, "gets back 1 of 2");
    assert_true(battles_in_reserve(&t->at, trial_member(t, "unit", "shermans")));
    assert_true(state_sound(&t->at, NULL));
}

ON_FIELD(g8_g12_the_enemy_is_not_told_which_hidden_battalions_are_activated)
{
    battalion_in(&t->ruling, post(t, "paras", 10, 10, 0, MARCH))->activated = false;
    run(t, STEP_ORDERS, ALLIES);
    trial_do(t, "activate red");
    assert_told(t, ALLIES, "in secret: rifles and hq.");
    assert_told(t, AXIS, "Activated: paras.");
    assert_lacks(trial_story(t, AXIS), "rifles");
}

ON_FIELD(gx2_gh15_an_objective_and_its_supply_pass_to_the_side_alone_there)
{
    post(t, "ss", 10, 33, 0, DEFENSIVE);
    post(t, "guns", 9, 31, 0, DEFENSIVE);
    run(t, STEP_MORALE, AXIS);
    assert_string_equal(BATTLES_SUPPLY.words[battles_supply_grade(&t->at, ALLIES)], "superior");
    lose(t, "guns-a");
    run(t, STEP_MORALE, AXIS);
    assert_field(t, "objective.depot.holder", "axis");
    assert_string_equal(BATTLES_SUPPLY.words[battles_supply_grade(&t->at, ALLIES)], "poor");
}

static int outcome_with_paras_at(Trial *t, int x, int y)
{
    t->state->outcome = NONE;
    post(t, "paras", x, y, FACING_WEST, DEFENSIVE);
    trial_set(t, "day", "2");
    run(t, STEP_NIGHTFALL, ALLIES);
    return t->state->outcome;
}

ON_FIELD(gh14_the_first_result_that_holds_decides_and_then_the_score)
{
    assert_int_equal(outcome_with_paras_at(t, 58, 5), ALLIES);
    assert_int_equal(outcome_with_paras_at(t, 50, 5), AXIS);
    post(t, "ss", 58, 10, FACING_SOUTH, DEFENSIVE);
    post(t, "line", 53, 5, FACING_EAST, DEFENSIVE);
    assert_int_equal(outcome_with_paras_at(t, 58, 5), DRAW);
    assert_int_equal(outcome_with_paras_at(t, 35, 15), ALLIES);
    assert_told(t, PUBLIC, "Allies 3, Axis 0");
}

ON_FIELD(gh15_a_correction_that_wipes_out_a_side_ends_the_game)
{
    post(t, "tiger", 20, 20, 0, MARCH);
    EACH_STAND (unit, &t->at)
        stand_in(&t->ruling, unit)->lost = side_of(&t->at, unit) == AXIS;
    assert_true(engine_reckon(&t->ruling));
    assert_int_equal(t->state->outcome, ALLIES);
    assert_true(state_sound(&t->at, NULL));
}

int test_day(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(g9_g10_g11_two_passes_burn_a_turn_and_nine_end_the_day),
        PLAYED(g11_g16_whoever_seizes_moves_first_through_the_nine_steps),
        PLAYED(g12_gh2_one_purchase_is_a_battalion_or_up_to_three_battlegroups),
        PLAYED(g15_g5_reserves_enter_at_their_edge_or_by_a_supplied_fup),
        PLAYED(g15_gh13_entering_near_the_enemy_can_suppress_or_kill),
        PLAYED(g20_gh3_g2_actions_are_rolled_helped_by_the_hq_and_paid_for),
        PLAYED(g17_g6_a_planned_barrage_is_secret_fixed_and_limited),
        PLAYED(g17_gh12_called_fire_needs_an_observer_and_comes_sooner_if_registered),
        PLAYED(g18_a_template_touches_both_sides_and_stops_fire_in_and_out),
        PLAYED(g18_a_stand_that_crosses_a_template_rolls_and_a_hidden_one_rolls_in_secret),
        PLAYED(g19_an_air_mission_strikes_one_stand),
        PLAYED(g13_g5_night_moves_the_fup_clears_suppression_and_brings_shells),
        PLAYED(g14_g4_gh11_replacements_depend_on_reserve_c_ops_and_a_supply_line),
        PLAYED(g14_a_wiped_out_battalion_rolls_too_and_forms_again_in_reserve),
        PLAYED(g8_g12_the_enemy_is_not_told_which_hidden_battalions_are_activated),
        PLAYED(gx2_gh15_an_objective_and_its_supply_pass_to_the_side_alone_there),
        PLAYED(gh14_the_first_result_that_holds_decides_and_then_the_score),
        PLAYED(gh15_a_correction_that_wipes_out_a_side_ends_the_game),
    };

    return cmocka_run_group_tests_name("day", tests, NULL, NULL);
}
