/* Fire, observers and aircraft. */
#include "fixture.h"

#define GUNS(type, spotter_at) \
    BATTALION("g", "10,5", STAND_AT(type, "10,5") STAND_AT("observer", spotter_at))

TEST(d23_shooters_combine_on_the_best_factor)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14,
                          .allies = BATTALION("a", "10,11", STANDS(1, "infantry") STANDS(1, "hmg")),
                          .central = ONE("p", "infantry", "10,14") BYSTANDERS);

    shoot(trial, 4, 2);
    assert_event(trial, PUBLIC,
                 "fire D23 unit=a2 by=hmg supports=1 target=p1 troop=infantry score=9 against=7 "
                 "margin=beaten");
}

TEST(d23_the_firer_may_change_the_targets_proposed)
{
    Trial *trial = BATTLE(1, .allies = BATTALION("a", "10,11", STANDS(2, "hmg")),
                          .central = ONE("p", "infantry", "9,14") ONE("t", "heavy-tank", "12,15")
                              ONE("q", "infantry", "10,17.6") ONE("r", "infantry", "14,11"));

    next_fire(trial, 0);
    assert_stand(trial, "a1", "target", "p1");
    trial_refused(trial, "fire a1 at q1", "Q1 is 6.1 from A1, which reaches 6");
    trial_refused(trial, "fire a2 at r1", "outside the arc");
    trial_do(trial, "fire a2 at t");
    trial_do(trial, "hold a1");
    trial_do(trial, "fire");
    assert_event(trial, PUBLIC, "fire D23 unit=a2 by=hmg target=t1");
    assert_no_event(trial, PUBLIC, "fire unit=a1");
}

TEST(d20_fieldworks_add_one_and_trenches_two_but_not_for_tanks_or_horse)
{
    Trial *trial =
        BATTLE(1, .terrain = TRENCH_AT_14 "<line kind='fieldworks' points='31,14 60,14'/>",
               .allies = ONE("a", "hmg", "5,11") ONE("b", "hmg", "40,11") ONE("c", "hmg", "15,11")
                   ONE("d", "hmg", "25,11"),
               .central = ONE("p", "infantry", "5,14") ONE("q", "infantry", "40,14")
                   ONE("r", "cavalry", "15,14") ONE("t", "light-tank", "25,14"));

    next_fire(trial, 0);
    TRIAL_DICE(trial, 1, 6, 1, 6, 1, 6, 1, 6);
    trial_do(trial, "fire");
    assert_event(trial, PUBLIC, "fire D23 target=p1 score=5 against=11");
    assert_event(trial, PUBLIC, "fire D23 target=q1 score=5 against=10");
    assert_event(trial, PUBLIC, "fire D23 target=r1 score=5 against=9");
    assert_event(trial, PUBLIC, "fire D23 target=t1 score=5 against=10");
}

TEST(dh9_stands_and_woods_block_sight_but_a_mortar_needs_only_a_friend)
{
    Trial *trial = BATTLE(1, .terrain = "<area kind='wood' rect='18,12 32,13'/>",
                          .allies = ONE("a", "hmg", "10,10") ONE("b", "infantry", "10,12")
                              ONE("c", "hmg", "20,10") ONE("m", "mortar", "22,10")
                                  ONE("o", "observer", "30,15"),
                          .central = ONE("p", "cavalry", "10,15") ONE("q", "cavalry", "21,15"));

    next_fire(trial, 0);
    trial_refused(trial, "fire a1 at p1", "cannot see");
    trial_refused(trial, "fire c1 at q1", "cannot see");
    assert_stand(trial, "m1", "target", "q1");
}

TEST(dh9_a_battery_that_moved_does_not_fire)
{
    Trial *trial = BATTLE(1, .allies = ONE("g", "field-battery", "10,10") ONE("a", "hmg", "12,12"),
                          .central = ONE("p", "cavalry", "10,17"));

    trial_do(trial, "move g forward 1");
    next_fire(trial, 0);
    trial_refused(trial, "fire g at p", "has moved this turn");
}

TEST(dh9_nobody_fires_into_or_out_of_a_melee)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "infantry", "10,12") ONE("b", "hmg", "12,11"),
                          .central = ONE("p", "cavalry", "10,14") ONE("q", "cavalry", "12.3,15")
                              ONE("r", "cavalry", "8.5,14"));

    trial_do(trial, "attack a p");
    next_fire(trial, 0);
    trial_refused(trial, "fire b at p", "into or out of a melee");
    trial_refused(trial, "fire a at r", "into or out of a melee");
}

TEST(dh7_among_equal_factors_the_deadlier_type_counts)
{
    Trial *trial =
        BATTLE(1, .terrain = "<area kind='marsh' rect='0,13 20,15'/>",
               .allies = BATTALION("a", "10,10", STANDS(1, "field-battery") STANDS(1, "hmg")),
               .central = ONE("p", "infantry", "10,14") BYSTANDERS);

    shoot(trial, 2, 3);
    assert_event(trial, PUBLIC, "fire D23 score=7 against=6 margin=beaten");
    assert_stand(trial, "p1", "status", "lost");
}

TEST(d11_heavy_guns_reach_twelve_alone)
{
    Trial *trial = BATTLE(1, .allies = ONE("g", "heavy-battery", "10,5"),
                          .central = ONE("p", "cavalry", "10,17.9") ONE("q", "cavalry", "9,18"));

    next_fire(trial, 0);
    assert_stand(trial, "g1", "target", "p1");
    trial_refused(trial, "fire g at q", "without an observer");
}

TEST(d11_an_observer_directs_them_within_six_of_him_and_24_of_them)
{
    Trial *trial =
        BATTLE(1, .terrain = "<area kind='wood' rect='5,8 15,10'/>",
               .allies = GUNS("heavy-battery", "10,26") ONE("b", "heavy-battery", "12,5"),
               .central = ONE("p", "cavalry", "10,29.9") ONE("q", "cavalry", "11,30")
                   ONE("r", "cavalry", "17.1,26"));

    trial_do(trial, "observe g");
    assert_pips(trial, 0);
    next_fire(trial, 0);
    assert_stand(trial, "g1", "target", "p1");
    trial_refused(trial, "fire g1 at q", "reaches 12");
    trial_refused(trial, "fire g1 at r", "reaches 12");
    trial_refused(trial, "fire b1 at p", "reaches 12");
    next_move(trial, 1, 1);
    next_fire(trial, 0);
    next_move(trial, 0, 1);
    assert_stand(trial, "g2", "duty", "idle");
}

TEST(d11_aircraft_and_balloons_direct_any_heavy_battery_for_a_pip)
{
    Trial *trial =
        BATTLE(2,
               .allies = ONE("g", "heavy-battery", "10,5") ONE("b", "heavy-battery", "50,5")
                   ONE("f", "aircraft", "10,22") ONE("o", "balloon", "50,22"),
               .central = ONE("p", "cavalry", "10,25") ONE("q", "cavalry", "50,25"));

    trial_refused(trial, "move o forward", "never moves");
    trial_do(trial, "observe f");
    trial_do(trial, "observe o");
    assert_pips(trial, 0);
    next_fire(trial, 0);
    assert_stand(trial, "g1", "target", "p1");
    assert_stand(trial, "b1", "target", "q1");
}

TEST(d12_field_guns_must_see_for_themselves)
{
    Trial *trial = BATTLE(1, .terrain = "<area kind='hill' rect='5,8 15,10'/>",
                          .allies = GUNS("field-battery", "10,11") PICKET,
                          .central = ONE("p", "cavalry", "10,14") BYSTANDERS);

    trial_do(trial, "observe g");
    next_fire(trial, 0);
    trial_refused(trial, "fire g1 at p", "cannot see");
}

TEST(dh13_only_some_weapons_fire_on_aircraft_and_at_half_range)
{
    Trial *trial = BATTLE(1,
                          .allies = ONE("a", "hmg", "10,10") ONE("b", "infantry", "11,12")
                              ONE("c", "hmg", "9,9.8"),
                          .central = ONE("f", "aircraft", "10,13.7"));

    next_fire(trial, 0);
    assert_stand(trial, "a1", "target", "f1");
    trial_refused(trial, "fire b at f", "Only machine guns");
    trial_refused(trial, "fire c at f", "which reaches 3");
}

TEST(dh13_a_machine_gun_fires_on_the_aircraft_that_swoops_on_it)
{
    Trial *trial =
        BATTLE(1, .allies = ONE("f", "aircraft", "10,2"), .central = ONE("p", "hmg", "10,20"));

    trial_do(trial, "attack f p");
    next_fire(trial, 1);
    TRIAL_DICE(trial, 3, 3);
    trial_do(trial, "fire");
    assert_event(trial, PUBLIC, "retreat D25 unit=f1 inches=2");
    assert_no_event(trial, PUBLIC, "melee D24");
}

TEST(the_proposal_masses_fire_that_would_do_little_if_it_were_spread)
{
    Trial *trial = BATTLE(1, .terrain = TRENCH_AT_14,
                          .allies = BATTALION("a", "10,11.5", STANDS(3, "irregular")),
                          .central = BATTALION("p", "10,14", STANDS(3, "sturmtruppe")));

    next_fire(trial, 0);
    assert_int_not_equal(stand_value(trial, "a1", "target"), NONE);
    assert_int_equal(stand_value(trial, "a1", "target"), stand_value(trial, "a2", "target"));
    assert_int_equal(stand_value(trial, "a1", "target"), stand_value(trial, "a3", "target"));
}
