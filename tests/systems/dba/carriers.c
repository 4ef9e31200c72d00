/* Gunboats, transports, trains and horses. */
#include "fixture.h"

#define RIVER "<line kind='river' points='10,0 10,20 20,30' width='1.4'/>"
#define LAKE "<area kind='water' rect='30,0 45,20'/>"
#define RAILWAY "<line kind='rail' points='5,0 5,20 30,20'/>"

TEST(d10_a_gunboat_follows_its_river_and_fires_without_pips)
{
    Trial *trial = BATTLE(1, .terrain = RIVER, .allies = ONE("n", "gunboat", "10,17"),
                          .central = ONE("p", "cavalry", "12,14"));

    trial_set(trial, "division.blue.pips", "0");
    trial_refused(trial, "attack n p", "only with other vessels");
    trial_do(trial, "move n to 30,40");
    assert_at(trial, "n1", 1212, 2212);
    next_fire(trial, 0);
    assert_stand(trial, "n1", "target", "p1");
}

TEST(d10_a_gunboat_takes_three_infantry_or_one_battery)
{
    Trial *trial = BATTLE(1, .terrain = RIVER,
                          .allies = ONE("n", "gunboat", "10,10")
                              IN_COLUMN("a", "11.5,11", STANDS(4, "infantry"))
                                  ONE("g", "field-battery", "8.5,10"));

    trial_do(trial, "load a onto n");
    assert_pips(trial, 1);
    assert_stand(trial, "a3", "carrier", "n1");
    assert_stand(trial, "a4", "carrier", "none");
    trial_refused(trial, "load g onto n", "no room");
    trial_refused(trial, "move n forward", "has had its move");
    trial_refused(trial, "unload n", "has had its move");
    next_move(trial, 0, 1);
    trial_do(trial, "unload n toward 20,10");
    assert_true(stand_value(trial, "a1", "x") > 1070);
    trial_refused(trial, "move a1 forward", "has had its move");
    trial_do(trial, "load g onto n");
    trial_refused(trial, "load a4 onto n", "no room");
}

TEST(d10_it_unloads_only_at_a_bank_and_its_passengers_sink_with_it)
{
    Trial *trial = BATTLE(1, .terrain = LAKE,
                          .allies = ONE("n", "gunboat", "37,15")
                              BATTALION("a", "1,1", ABOARD("infantry", "n1")) RESERVE,
                          .central = ONE("p", "heavy-battery", "37,24"));

    trial_refused(trial, "unload n", "bank or jetty");
    next_fire(trial, 1);
    trial_refused(trial, "fire p at a1", "being carried");
    TRIAL_DICE(trial, 6, 1);
    trial_do(trial, "fire");
    assert_at(trial, "n1", 3700, 1200);
    assert_at(trial, "a1", 3700, 1200);
    trial_correct(trial, "stand.n1.status", "lost");
    assert_stand(trial, "a1", "status", "lost");
}

TEST(d10_troops_reach_a_gunboat_from_the_bank)
{
    Trial *trial = BATTLE(1, .terrain = RIVER LAKE,
                          .allies = FACING("a", "7,10", "east", STANDS(1, "warband"))
                              FACING("b", "29,10", "east", STANDS(1, "warband")),
                          .central = ONE("n", "gunboat", "10,10") ONE("m", "gunboat", "32,10"));

    trial_set(trial, "division.blue.pips", "6");
    trial_refused(trial, "attack b m", "no clear way");
    trial_do(trial, "attack a n");
    assert_at(trial, "a1", 925, 1000);
}

TEST(d15_a_transport_takes_one_infantry_two_weapons_or_a_battery)
{
    Trial *trial = BATTLE(
        1, .allies = BATTALION("k", "10,10", STANDS(3, "lorry"))
               BATTALION("a", "9,11", STANDS(2, "infantry"))
                   BATTALION("m", "10,9", STANDS(1, "hmg") STANDS(1, "mortar") STANDS(1, "lmg"))
                       ONE("g", "heavy-battery", "12.5,10") ONE("d", "cavalry", "11.5,11.2")
                           ONE("b", "infantry", "11,13"));

    trial_refused(trial, "load d onto k", "cannot be carried");
    trial_refused(trial, "load b onto k", "must be within 2");
    trial_do(trial, "load a onto k1");
    trial_do(trial, "load m onto k2");
    trial_do(trial, "load g onto k");
    assert_pips(trial, 0);
    assert_stand(trial, "a2", "carrier", "none");
    assert_stand(trial, "m2", "carrier", "k2");
    assert_stand(trial, "m3", "carrier", "none");
    next_move(trial, 0, 1);
    trial_refused(trial, "move g forward", "aboard K3");
    trial_do(trial, "move k forward");
    assert_at(trial, "g1", 1100, 1800);
}

TEST(d15_the_load_of_a_wrecked_transport_is_fired_on_by_the_same_enemies)
{
    Trial *trial = BATTLE(1, .allies = BATTALION("g", "10,5", STANDS(2, "field-battery")),
                          .central = ONE("k", "lorry", "10,12") BATTALION(
                              "p", "1,1", ABOARD("hmg", "k1") ABOARD("lmg", "k1")) BYSTANDERS);

    next_fire(trial, 0);
    TRIAL_DICE(trial, 1, 4, 1, 6, 6, 1);
    trial_do(trial, "fire");
    assert_stand(trial, "k1", "status", "lost");
    assert_event(trial, PUBLIC, "fire D23 target=p2 score=6 against=8 margin=held");
    assert_event(trial, PUBLIC, "fire D23 target=p1 score=11 against=3 margin=doubled");
    assert_stand(trial, "p2", "carrier", "none");
}

TEST(d15_in_melee_too)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "cavalry", "10,8") RESERVE,
                          .central = ONE("k", "transport", "10,12")
                              BATTALION("p", "1,1", ABOARD("infantry", "k1")) BYSTANDERS);

    trial_do(trial, "attack a k");
    TRIAL_DICE(trial, 3, 3, 1, 2);
    pass(trial);
    assert_event(trial, PUBLIC,
                 "melee D24 unit=a1 enemy=p1 score=4 against=5 loser=a1 margin=beaten");
    assert_at(trial, "p1", 1000, 1200);
}

TEST(d16_a_train_runs_free_on_its_rails_and_pays_to_unload)
{
    Trial *trial = BATTLE(1, .terrain = RAILWAY,
                          .allies = IN_COLUMN("x", "5,15", STANDS(2, "train")) BATTALION(
                              "a", "1,1", ABOARD("infantry", "x1") ABOARD("infantry", "x2")));

    trial_do(trial, "move x to 30,30");
    assert_pips(trial, 1);
    assert_at(trial, "x1", 1150, 2000);
    assert_at(trial, "a2", 1050, 2000);
    trial_refused(trial, "unload x", "has had its move");
    next_move(trial, 0, 0);
    trial_refused(trial, "unload x", "costs 1 PIP");
    trial_set(trial, "division.blue.pips", "1");
    trial_do(trial, "unload x");
    assert_pips(trial, 0);
    assert_stand(trial, "a2", "carrier", "none");
}

TEST(d16_an_enemy_on_the_line_stops_a_train)
{
    Trial *trial = BATTLE(1, .terrain = RAILWAY, .allies = ONE("x", "train", "5,5"),
                          .central = ONE("p", "cavalry", "5,10"));

    trial_do(trial, "move x forward");
    assert_at(trial, "x1", 500, 875);
}

TEST(d17_cavalry_spend_a_turn_dismounting_before_they_fire)
{
    Trial *trial = BATTLE(
        1, .allies = BATTALION("d", "10,10", STANDS(1, "cavalry") STANDS(1, "cavalry-hmg")) PICKET,
        .central = ONE("p", "cavalry", "10,13") BYSTANDERS);

    next_fire(trial, 0);
    trial_refused(trial, "fire d at p", "must dismount");
    next_move(trial, 0, 1);
    trial_do(trial, "dismount d");
    trial_refused(trial, "move d back", "has had its move");
    next_fire(trial, 0);
    trial_refused(trial, "fire d at p", "spent this turn dismounting");
    next_move(trial, 0, 1);
    next_fire(trial, 0);
    trial_do(trial, "fire");
    assert_event(trial, PUBLIC, "fire D23 unit=d2 by=hmg supports=1 target=p1");
}

TEST(d17_cossacks_ride_dismount_and_fire_in_one_turn_and_wagons_fire_mounted)
{
    Trial *trial = BATTLE(3,
                          .allies = ONE("c", "cossack", "10,5") ONE("d", "cavalry", "8,5")
                              ONE("m", "wagon-mg", "12,5"),
                          .central = ONE("p", "cavalry", "10,14"));

    trial_do(trial, "move c forward");
    trial_do(trial, "move d forward");
    trial_do(trial, "move m forward");
    trial_do(trial, "dismount c");
    trial_refused(trial, "dismount d", "has had its move");
    trial_refused(trial, "mount c", "has had its move");
    next_fire(trial, 0);
    assert_stand(trial, "c1", "target", "p1");
    assert_stand(trial, "m1", "target", "p1");
    next_move(trial, 0, 1);
    trial_do(trial, "mount c");
    assert_stand(trial, "c1", "on-foot", "no");
}

TEST(d15_a_transport_that_cannot_retreat_spills_its_load_too)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "hmg", "10,43"),
                          .central = ONE("k", "lorry", "10,47")
                              BATTALION("p", "1,1", ABOARD("infantry", "k1")) BYSTANDERS);

    next_fire(trial, 0);
    TRIAL_DICE(trial, 1, 3, 1, 6);
    trial_do(trial, "fire");
    assert_stand(trial, "k1", "status", "lost");
    assert_event(trial, PUBLIC, "fire D23 target=p1 score=5 against=9 margin=held");
}
