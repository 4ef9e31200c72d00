/* The turn, fire, melee, their results, and victory. */
#include "fixture.h"

#define TRENCH_AT_14 "<line kind='trench' points='0,14 30,14'/>"
#define FARM "<place id='farm' at='10,14'/>"
#define FARM_HELD "<objective place='farm' held='central'/>"

/* The Allies' next volley, with these dice. */
static void shoot(Trial *trial, int firer, int target)
{
    next_fire(trial, 0);
    TRIAL_DICE(trial, firer, target);
    trial_do(trial, "fire");
}

static void d22_the_turn_runs_in_six_steps(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "infantry", "10,10"),
                          .central = ONE("p", "infantry", "10,12"));

    (void)unused;
    for (int step = 0; step < 6; step++) {
        assert_string_equal(trial_step(trial), step % 3 == 0 ? "move" : "fire");
        assert_int_equal(decider(&trial->at), step % 2);
        assert_int_equal(trial->state->turn, 1);
        pass(trial);
    }
    assert_int_equal(trial->state->turn, 2);
}

static void d23_shooters_combine_on_the_best_factor(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14,
                          .allies = BATTALION("a", "10,11", STANDS(1, "infantry") STANDS(1, "hmg")),
                          .central = ONE("p", "infantry", "10,14") BYSTANDERS);

    (void)unused;
    shoot(trial, 4, 2);
    assert_told(trial, "A2 (HMG) and 1 more fire on P1 (infantry): 9 to 7, beaten.");
}

static void d23_the_firer_may_change_the_targets_proposed(void **unused)
{
    Trial *trial = BATTLE(1, .allies = BATTALION("a", "10,11", STANDS(2, "hmg")),
                          .central = ONE("p", "infantry", "9,14") ONE("t", "heavy-tank", "12,15")
                              ONE("q", "infantry", "10,17.6") ONE("r", "infantry", "14,11"));

    (void)unused;
    next_fire(trial, 0);
    assert_stand(trial, "a1", "target", "p1");
    trial_refused(trial, "fire a1 at q1", "Q1 is 6.1 from A1, which reaches 6");
    trial_refused(trial, "fire a2 at r1", "outside the arc");
    trial_do(trial, "fire a2 at t");
    trial_do(trial, "hold a1");
    trial_do(trial, "fire");
    assert_told(trial, "A2 (HMG) fires on T1");
    assert_lacks(trial_story(trial, PUBLIC), "A1 (HMG)");
}

static void d20_fieldworks_add_one_and_trenches_two_but_not_for_tanks_or_horse(void **unused)
{
    Trial *trial =
        BATTLE(1, .terrain = TRENCH_AT_14 "<line kind='fieldworks' points='31,14 60,14'/>",
               .allies = ONE("a", "hmg", "5,11") ONE("b", "hmg", "40,11") ONE("c", "hmg", "15,11")
                   ONE("d", "hmg", "25,11"),
               .central = ONE("p", "infantry", "5,14") ONE("q", "infantry", "40,14")
                   ONE("r", "cavalry", "15,14") ONE("t", "light-tank", "25,14"));

    (void)unused;
    next_fire(trial, 0);
    TRIAL_DICE(trial, 1, 6, 1, 6, 1, 6, 1, 6);
    trial_do(trial, "fire");
    assert_told(trial, "P1 (infantry): 5 to 11");
    assert_told(trial, "Q1 (infantry): 5 to 10");
    assert_told(trial, "R1 (cavalry): 5 to 9");
    assert_told(trial, "T1 (light tank): 5 to 10");
}

static void dh9_stands_and_woods_block_sight_but_a_mortar_needs_only_a_friend(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = "<area kind='wood' rect='18,12 32,13'/>",
                          .allies = ONE("a", "hmg", "10,10") ONE("b", "infantry", "10,12")
                              ONE("c", "hmg", "20,10") ONE("m", "mortar", "22,10")
                                  ONE("o", "observer", "30,15"),
                          .central = ONE("p", "cavalry", "10,15") ONE("q", "cavalry", "21,15"));

    (void)unused;
    next_fire(trial, 0);
    trial_refused(trial, "fire a1 at p1", "cannot see");
    trial_refused(trial, "fire c1 at q1", "cannot see");
    assert_stand(trial, "m1", "target", "q1");
}

static void dh9_a_battery_that_moved_does_not_fire(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("g", "field-battery", "10,10") ONE("a", "hmg", "12,12"),
                          .central = ONE("p", "cavalry", "10,17"));

    (void)unused;
    trial_do(trial, "move g forward 1");
    next_fire(trial, 0);
    trial_refused(trial, "fire g at p", "has moved this turn");
}

static void dh9_nobody_fires_into_or_out_of_a_melee(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "infantry", "10,12") ONE("b", "hmg", "12,11"),
                          .central = ONE("p", "cavalry", "10,14") ONE("q", "cavalry", "12.3,15")
                              ONE("r", "cavalry", "8.5,14"));

    (void)unused;
    trial_do(trial, "attack a p");
    next_fire(trial, 0);
    trial_refused(trial, "fire b at p", "into or out of a melee");
    trial_refused(trial, "fire a at r", "into or out of a melee");
}

static void d24_a_melee_counts_supports_flanks_and_cover(void **unused)
{
    Trial *trial = BATTLE(2, .terrain = TRENCH_AT_14,
                          .allies = BATTALION("a", "10.5,12", STANDS(2, "cavalry"))
                              FACING("b", "7,14", "east", STANDS(1, "warband")),
                          .central = ONE("p", "observer", "10,14") BYSTANDERS);

    (void)unused;
    trial_do(trial, "attack b p");
    trial_do(trial, "attack a p");
    TRIAL_DICE(trial, 1, 6);
    pass(trial);
    assert_told(trial, "A1: close 4 (warband) + 2 supporting + die 1 = 7.");
    assert_told(trial, "P1: close 1 (observer) + 2 trench - 2 outflanked + die 6 = 7.");
    assert_stand(trial, "p1", "status", "present");
}

static void dh2_a_tie_leaves_the_stands_in_contact_to_fight_again(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "cavalry", "10,10"),
                          .central = ONE("p", "cavalry", "10,14") BYSTANDERS);

    (void)unused;
    trial_do(trial, "attack a p");
    TRIAL_DICE(trial, 3, 3);
    pass(trial);
    TRIAL_DICE(trial, 3, 4);
    pass(trial);
    assert_told(trial, "P1 (cavalry) fights A1 (cavalry): 6 to 7, P1 beaten.");
    assert_at(trial, "p1", 1000, 1600);
    assert_at(trial, "a1", 1000, 1320);
}

static void dh8_the_mover_orders_the_fights_and_a_winner_supports_his_neighbour(void **unused)
{
    Trial *trial = BATTLE(1, .allies = BATTALION("a", "10,10", STANDS(2, "cavalry")),
                          .central = BATTALION("p", "10,14", STANDS(2, "cavalry")) BYSTANDERS);

    (void)unused;
    trial_do(trial, "attack a p");
    pass(trial);
    assert_string_equal(trial_step(trial), "melee");
    TRIAL_DICE(trial, 4, 3);
    trial_do(trial, "fight a2");
    assert_told(trial, "7 to 6, P1 beaten");
    trial_refused(trial, "fight a2", "no fight");
    TRIAL_DICE(trial, 3, 3);
    trial_do(trial, "done");
    assert_told(trial, "A1 (cavalry) fights P2 (cavalry): 7 to 6");
}

static void dh7_among_equal_factors_the_deadlier_type_counts(void **unused)
{
    Trial *trial =
        BATTLE(1, .terrain = "<area kind='marsh' rect='0,13 20,15'/>",
               .allies = BATTALION("a", "10,10", STANDS(1, "field-battery") STANDS(1, "hmg")),
               .central = ONE("p", "infantry", "10,14") BYSTANDERS);

    (void)unused;
    shoot(trial, 2, 3);
    assert_told(trial, "7 to 6, beaten");
    assert_stand(trial, "p1", "status", "lost");
}

static void machine_guns_hang_back_from_their_battalions_attack(void **unused)
{
    Trial *trial =
        BATTLE(1, .allies = BATTALION("a", "10,12", STANDS(1, "infantry") STANDS(1, "lmg")),
               .central = BATTALION("p", "10,14", STANDS(2, "cavalry")));

    (void)unused;
    trial_do(trial, "attack a p");
    assert_at(trial, "a1", 950, 1335);
    assert_true(stand_value(trial, "a2", "y") < 1250);
}

static void dh10_a_retreat_passes_through_friends_and_stops_at_wire(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "hmg", "10,10") ONE("b", "hmg", "30,10"),
                          .central = ONE("p", "cavalry", "10,15") ONE("r", "cavalry", "10,17")
                              ONE("q", "cavalry", "30,15") ONE("w", "wire", "30,16.5"));

    (void)unused;
    next_fire(trial, 0);
    TRIAL_DICE(trial, 3, 3, 3, 3);
    trial_do(trial, "fire");
    assert_at(trial, "p1", 1000, 1800);
    assert_at(trial, "q1", 3000, 1595);
}

static void dh10_a_retreat_into_enemy_water_or_the_edge_destroys(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = "<area kind='water' rect='28,16 32,20'/>",
                          .allies = ONE("a", "hmg", "10,10") ONE("b", "hmg", "30,10")
                              ONE("c", "hmg", "20,42") ONE("d", "cavalry", "10,17"),
                          .central = ONE("p", "cavalry", "10,15") ONE("q", "cavalry", "30,15")
                              ONE("r", "cavalry", "20,46") BYSTANDERS);

    (void)unused;
    next_fire(trial, 0);
    TRIAL_DICE(trial, 3, 3, 3, 3, 3, 3);
    trial_do(trial, "fire");
    assert_told(trial, "P1 must fall back, is stopped by the enemy, and is lost.");
    assert_told(trial, "Q1 must fall back, is stopped by ground");
    assert_told(trial, "R1 must fall back, is stopped by the edge");
    assert_stand(trial, "r1", "status", "lost");
}

static void d26_a_doubled_armoured_car_flees_six(void **unused)
{
    Trial *trial =
        BATTLE(1, .allies = ONE("a", "hmg", "10,10"), .central = ONE("p", "armoured-car", "10,15"));

    (void)unused;
    shoot(trial, 6, 1);
    assert_at(trial, "p1", 1000, 2100);
}

static void dh10_infantry_fight_wire_at_no_risk(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "infantry", "10,10"),
                          .central = BYSTANDERS ONE("w", "wire", "10,12"));

    (void)unused;
    trial_do(trial, "move a forward");
    TRIAL_DICE(trial, 1, 6);
    pass(trial);
    assert_told(trial, "4 to 8, no effect");
    assert_at(trial, "a1", 1000, 1160);
    pass(trial);
    TRIAL_DICE(trial, 3, 3);
    pass(trial);
    assert_stand(trial, "w1", "status", "lost");
}

static void dh10_no_pip_is_taken_from_troops_that_cannot_clear_wire(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("d", "cavalry", "10,10") ONE("m", "hmg", "11,11"),
                          .central = ONE("w", "wire", "10,12") BYSTANDERS);

    (void)unused;
    trial_refused(trial, "attack d w", "Only riflemen and tanks");
    trial_refused(trial, "attack m w", "Only riflemen and tanks");
}

static void d27_a_trench_stand_may_bunker_and_then_neither_moves_nor_fires_but_fights(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14, .allies = ONE("a", "lmg", "10,11.5"),
                          .central = ONE("p", "infantry", "10,14") BYSTANDERS);

    (void)unused;
    shoot(trial, 5, 1);
    assert_string_equal(trial_step(trial), "shelter");
    trial_do(trial, "bunker");
    assert_at(trial, "p1", 1000, 1400);
    next_move(trial, 0, 1);
    pass(trial);
    assert_int_equal(decider(&trial->at), 0);
    next_move(trial, 1, 1);
    trial_refused(trial, "move p back", "bunkers until turn 2");
    next_move(trial, 0, 1);
    next_fire(trial, 1);
    trial_set(trial, "stand.p1.down-until", "4");
    next_move(trial, 0, 1);
    trial_do(trial, "attack a p");
    TRIAL_DICE(trial, 4, 1);
    pass(trial);
    assert_told(trial, "P1: close 3 (infantry) + 2 trench + die 1 = 6.");
}

static void d27_the_bunkers_cost_the_next_turn_and_no_more(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14, .allies = ONE("a", "lmg", "10,11.5"),
                          .central = ONE("p", "infantry", "10,14") BYSTANDERS);

    (void)unused;
    shoot(trial, 5, 1);
    trial_do(trial, "bunker");
    next_fire(trial, 1);
    assert_int_equal(trial->state->turn, 1);
    assert_stand(trial, "p1", "target", "a1");
    next_move(trial, 0, 1);

    /* Beaten again while it is down, it stays down for this turn as well as the next. */
    shoot(trial, 5, 1);
    trial_do(trial, "bunker");
    trial_refused(trial, "move p back", "bunkers until turn 3");
    next_move(trial, 1, 1);
    trial_refused(trial, "move p back", "bunkers until turn 3");
    next_move(trial, 1, 1);
    trial_do(trial, "move p back");
}

static void d27_it_may_retreat_instead_and_a_standing_order_saves_asking(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14,
                          .allies = ONE("a", "hmg", "10,10") ONE("b", "hmg", "20,10"),
                          .central = ONE("p", "infantry", "10,14") ONE("q", "infantry", "20,14"));

    (void)unused;
    next_fire(trial, 0);
    TRIAL_DICE(trial, 4, 1, 4, 1);
    trial_do(trial, "fire");
    trial_do(trial, "retreat always");
    assert_at(trial, "p1", 1000, 1600);
    assert_at(trial, "q1", 2000, 1600);
    trial_do(trial, "shelter ask");
    assert_string_equal(trial_text(trial, "side.central.shelter"), "ask");
}

static void d19_the_bombardment_falls_once_on_each_enemy_stand_but_aircraft(void **unused)
{
    Trial *trial = SET_UP(.option = "bombardment=yes", .terrain = TRENCH_AT_14,
                          .central = ONE("p", "infantry", "10,14") ONE("f", "aircraft", "10,30")
                              ONE("q", "cavalry", "20,30") ONE("w", "wire", "10,12"));

    (void)unused;
    TRIAL_DICE(trial, 4, 3, 1, 6, 3, 2, 1);
    trial_advance(trial);
    trial_do(trial, "bunker");
    assert_int_equal(trial_dice_left(trial), 0);
    assert_stand(trial, "w1", "status", "lost");
    next_move(trial, 1, 6);
    trial_refused(trial, "move p back", "bunkers until turn 1");
    trial_refused(trial, "move q back march", "shelled");
}

static void dh15_a_division_breaks_when_a_turn_ends_with_a_third_lost(void **unused)
{
    Trial *trial =
        BATTLE(1, .central = BATTALION("p", "10,40",
                                       STANDS(6, "cavalry") STANDS(2, "lorry") STANDS(2, "wire")));

    (void)unused;
    trial_set(trial, "stand.p2.status", "lost");
    trial_set(trial, "stand.p7.status", "lost");
    trial_set(trial, "stand.p9.status", "lost");
    next_move(trial, 0, 1);
    trial_set(trial, "stand.p3.status", "lost");
    next_move(trial, 1, 1);
    pass(trial);
    assert_int_equal(trial->state->outcome, 0);
    assert_told(trial, "Red breaks, having lost 2 of its 6 stands.");
}

static void dh15_objectives_decide_after_the_last_turn(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = FARM, .objectives = FARM_HELD, .turns = 2,
                          .allies = ONE("a", "infantry", "10,8.7"));

    (void)unused;
    trial_do(trial, "move a forward");
    next_move(trial, 0, 1);
    assert_string_equal(trial_text(trial, "objective.farm.holder"), "central");
    trial_do(trial, "move a forward 0.1");
    pass(trial);
    pass(trial);
    assert_int_equal(trial->state->outcome, 0);
    assert_told(trial, "holding 1 objective to 0");
}

static void dh15_a_contested_objective_stays_with_its_holder(void **unused)
{
    Trial *trial =
        BATTLE(1, .terrain = FARM, .objectives = FARM_HELD, .turns = 1,
               .allies = ONE("a", "cavalry", "10,13"), .central = ONE("p", "cavalry", "10,16"));

    (void)unused;
    pass(trial);
    pass(trial);
    assert_int_equal(trial->state->outcome, 1);
}

static void dh15_equal_objectives_are_a_draw(void **unused)
{
    Trial *trial = BATTLE(1, .turns = 1);

    (void)unused;
    pass(trial);
    pass(trial);
    assert_int_equal(trial->state->outcome, DRAW);
}

static void d27_fire_is_still_proposed_to_keep_a_stand_in_its_bunkers(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14, .allies = ONE("a", "lmg", "10,11"),
                          .central = ONE("p", "infantry", "10,14"));

    (void)unused;
    trial_set(trial, "stand.p1.down-until", "1");
    shoot(trial, 6, 1);
    trial_do(trial, "bunker");
    assert_stand(trial, "p1", "down-until", "2");
}

static void d20_those_who_attack_a_trench_from_the_front_are_not_in_it(void **unused)
{
    Trial *trial = BATTLE(2, .terrain = TRENCH_AT_14,
                          .allies = ONE("a", "infantry", "10,12")
                              FACING("b", "8,14", "east", STANDS(1, "infantry")),
                          .central = ONE("p", "infantry", "10,14"));

    (void)unused;
    trial_do(trial, "attack a p");
    trial_do(trial, "attack b p");
    assert_stand(trial, "a1", "ground", "open");
    assert_stand(trial, "b1", "ground", "trench");
}

int test_fighting(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(d22_the_turn_runs_in_six_steps),
        cmocka_unit_test(d23_shooters_combine_on_the_best_factor),
        cmocka_unit_test(d23_the_firer_may_change_the_targets_proposed),
        cmocka_unit_test(d20_fieldworks_add_one_and_trenches_two_but_not_for_tanks_or_horse),
        cmocka_unit_test(dh9_stands_and_woods_block_sight_but_a_mortar_needs_only_a_friend),
        cmocka_unit_test(dh9_a_battery_that_moved_does_not_fire),
        cmocka_unit_test(dh9_nobody_fires_into_or_out_of_a_melee),
        cmocka_unit_test(d24_a_melee_counts_supports_flanks_and_cover),
        cmocka_unit_test(dh2_a_tie_leaves_the_stands_in_contact_to_fight_again),
        cmocka_unit_test(dh8_the_mover_orders_the_fights_and_a_winner_supports_his_neighbour),
        cmocka_unit_test(dh7_among_equal_factors_the_deadlier_type_counts),
        cmocka_unit_test(machine_guns_hang_back_from_their_battalions_attack),
        cmocka_unit_test(dh10_a_retreat_passes_through_friends_and_stops_at_wire),
        cmocka_unit_test(dh10_a_retreat_into_enemy_water_or_the_edge_destroys),
        cmocka_unit_test(d26_a_doubled_armoured_car_flees_six),
        cmocka_unit_test(dh10_infantry_fight_wire_at_no_risk),
        cmocka_unit_test(dh10_no_pip_is_taken_from_troops_that_cannot_clear_wire),
        cmocka_unit_test(d27_a_trench_stand_may_bunker_and_then_neither_moves_nor_fires_but_fights),
        cmocka_unit_test(d27_the_bunkers_cost_the_next_turn_and_no_more),
        cmocka_unit_test(d27_it_may_retreat_instead_and_a_standing_order_saves_asking),
        cmocka_unit_test(d19_the_bombardment_falls_once_on_each_enemy_stand_but_aircraft),
        cmocka_unit_test(dh15_a_division_breaks_when_a_turn_ends_with_a_third_lost),
        cmocka_unit_test(dh15_objectives_decide_after_the_last_turn),
        cmocka_unit_test(dh15_a_contested_objective_stays_with_its_holder),
        cmocka_unit_test(dh15_equal_objectives_are_a_draw),
        cmocka_unit_test(d27_fire_is_still_proposed_to_keep_a_stand_in_its_bunkers),
        cmocka_unit_test(d20_those_who_attack_a_trench_from_the_front_are_not_in_it),
    };

    return cmocka_run_group_tests(tests, NULL, field_clear);
}
