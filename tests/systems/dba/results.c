/* Falling back, and the bunkers. */
#include "fixture.h"

TEST(dh10_a_retreat_passes_through_friends_and_stops_at_wire)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "hmg", "10,10") ONE("b", "hmg", "30,10"),
                          .central = ONE("p", "cavalry", "10,15") ONE("r", "cavalry", "10,17")
                              ONE("q", "cavalry", "30,15") ONE("w", "wire", "30,16.5"));

    next_fire(trial, 0);
    TRIAL_DICE(trial, 3, 3, 3, 3);
    trial_do(trial, "fire");
    assert_at(trial, "p1", 1000, 1800);
    assert_at(trial, "q1", 3000, 1595);
}

TEST(dh10_a_retreat_into_enemy_water_or_the_edge_destroys)
{
    Trial *trial = BATTLE(1, .terrain = "<area kind='water' rect='28,16 32,20'/>",
                          .allies = ONE("a", "hmg", "10,10") ONE("b", "hmg", "30,10")
                              ONE("c", "hmg", "20,42") ONE("d", "cavalry", "10,17"),
                          .central = ONE("p", "cavalry", "10,15") ONE("q", "cavalry", "30,15")
                              ONE("r", "cavalry", "20,46") BYSTANDERS);

    next_fire(trial, 0);
    TRIAL_DICE(trial, 3, 3, 3, 3, 3, 3);
    trial_do(trial, "fire");
    assert_event(trial, PUBLIC, "loss DH10 unit=p1 halt=enemy");
    assert_event(trial, PUBLIC, "loss DH10 unit=q1 halt=ground");
    assert_event(trial, PUBLIC, "loss DH10 unit=r1 halt=edge");
    assert_stand(trial, "r1", "status", "lost");
}

TEST(d26_a_doubled_armoured_car_flees_six)
{
    Trial *trial =
        BATTLE(1, .allies = ONE("a", "hmg", "10,10"), .central = ONE("p", "armoured-car", "10,15"));

    shoot(trial, 6, 1);
    assert_at(trial, "p1", 1000, 2100);
}

TEST(d27_a_trench_stand_may_bunker_and_then_neither_moves_nor_fires_but_fights)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14, .allies = ONE("a", "lmg", "10,11.5"),
                          .central = ONE("p", "infantry", "10,14") BYSTANDERS);

    shoot(trial, 5, 1);
    assert_step(trial, "shelter");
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
    assert_told(trial, PUBLIC, "P1: close 3 (infantry) + 2 trench + die 1 = 6.");
}

TEST(d27_the_bunkers_cost_the_next_turn_and_no_more)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14, .allies = ONE("a", "lmg", "10,11.5"),
                          .central = ONE("p", "infantry", "10,14") BYSTANDERS);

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

TEST(d27_a_stand_cannot_walk_out_of_the_bunkers_in_the_turn_that_it_takes_to_them)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14, .allies = ONE("a", "lmg", "10,11.5"),
                          .central = BATTALION("p", "10.5,14", STANDS(2, "infantry")) BYSTANDERS);

    shoot(trial, 5, 1);
    trial_do(trial, "bunker");
    assert_step(trial, "move");
    assert_int_equal(trial->state->turn, 1);
    trial_refused(trial, "move p2 back 2", "bunkers until turn 2");
    trial_do(trial, "move p back 2");
    assert_at(trial, "p1", 1100, 1600);
    assert_at(trial, "p2", 1000, 1400);
}

TEST(d27_a_stand_that_is_driven_from_its_trench_is_no_longer_in_the_bunkers)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14, .allies = ONE("a", "lmg", "10,11.5"),
                          .central = ONE("p", "infantry", "10,14") BYSTANDERS);

    shoot(trial, 5, 1);
    trial_do(trial, "bunker");
    next_move(trial, 0, 1);
    shoot(trial, 5, 1);
    trial_do(trial, "retreat");
    next_move(trial, 1, 1);
    trial_do(trial, "move p back 2");
    assert_at(trial, "p1", 1000, 1800);
}

TEST(d27_it_may_retreat_instead_and_a_standing_order_saves_asking)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14,
                          .allies = ONE("a", "hmg", "10,10") ONE("b", "hmg", "20,10"),
                          .central = ONE("p", "infantry", "10,14") ONE("q", "infantry", "20,14"));

    next_fire(trial, 0);
    TRIAL_DICE(trial, 4, 1, 4, 1);
    trial_do(trial, "fire");
    trial_do(trial, "retreat always");
    assert_at(trial, "p1", 1000, 1600);
    assert_at(trial, "q1", 2000, 1600);
    trial_do(trial, "shelter ask");
    assert_field(trial, "side.central.shelter", "ask");
}

TEST(d27_fire_is_still_proposed_to_keep_a_stand_in_its_bunkers)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14, .allies = ONE("a", "lmg", "10,11"),
                          .central = ONE("p", "infantry", "10,14"));

    trial_set(trial, "stand.p1.down-until", "1");
    shoot(trial, 6, 1);
    trial_do(trial, "bunker");
    assert_stand(trial, "p1", "down-until", "2");
}
