/* PIPs, the command radii and lost leaders. */
#include "fixture.h"

#define HQ(at) ONE("h", "headquarters", at)

TEST(d5_a_battalion_costs_one_pip_and_tanks_two)
{
    Trial *trial = BATTLE(4, .allies = BATTALION("a", "10,5", STANDS(3, "infantry"))
                                 BATTALION("t", "15,5", STANDS(2, "light-tank"))
                                     ONE("e", "armoured-car", "6,5") ONE("b", "infantry", "4,5"));

    trial_do(trial, "move a forward");
    assert_pips(trial, 3);
    assert_at(trial, "a1", 900, 800);
    assert_at(trial, "a3", 1100, 800);
    trial_refused(trial, "move a forward", "has had its move");
    trial_do(trial, "move t forward 2.5");
    assert_pips(trial, 1);
    assert_at(trial, "t1", 1450, 750);
    trial_do(trial, "move e forward 1");
    trial_refused(trial, "move b forward", "costs 1 PIP, and Blue has 0");
}

TEST(dt8_four_pips_buy_tanks_a_column_and_an_air_attack_and_the_gunboat_is_free)
{
    Trial *trial =
        BATTLE(4, .terrain = "<line kind='river' points='2,0 2,48' width='2'/>",
               .allies = IN_COLUMN("a", "10,9", STANDS(3, "infantry"))
                   IN_COLUMN("b", "10,7.5", STANDS(3, "infantry")) ONE("t", "heavy-tank", "14,5")
                       ONE("f", "aircraft", "40,30") ONE("n", "gunboat", "2,5"));

    trial_do(trial, "move t forward");
    assert_true(trial_offers(trial, "move a forward together"));
    trial_do(trial, "move a forward together");
    assert_at(trial, "a1", 1000, 1175);
    assert_at(trial, "b3", 1000, 925);
    trial_do(trial, "engage f z");
    assert_pips(trial, 0);
    trial_do(trial, "move n forward");
    assert_at(trial, "n1", 200, 1100);
}

TEST(dh11_a_column_is_nose_to_tail_and_tanks_make_it_dearer)
{
    Trial *trial = BATTLE(6, .allies = IN_COLUMN("a", "10,9", STANDS(2, "infantry"))
                                 IN_COLUMN("t", "10,8", STANDS(2, "light-tank"))
                                     IN_COLUMN("b", "14,9", STANDS(2, "infantry"))
                                         IN_COLUMN("c", "14,7", STANDS(2, "infantry")));

    trial_refused(trial, "move b forward together", "does not head a column");
    trial_do(trial, "move a north-east together");
    assert_pips(trial, 4);
    assert_stand(trial, "t2", "moved", "1");
}

TEST(dh11_one_pip_lets_each_stand_of_a_battalion_be_placed_singly)
{
    Trial *trial = BATTLE(2, .allies = BATTALION("a", "10,5", STANDS(3, "infantry")));

    trial_do(trial, "move a3 to 13,6 face east");
    trial_do(trial, "move a2 back 1");
    assert_pips(trial, 1);
    assert_at(trial, "a3", 1300, 600);
    assert_stand(trial, "a3", "facing", "6");
    assert_at(trial, "a2", 1000, 400);
    pass(trial);
    assert_pips(trial, 0);
}

TEST(d7_a_stand_stops_at_six_from_its_command_stand)
{
    Trial *trial =
        BATTLE(1, .allies = BATTALION("a", "10,5",
                                      STAND_AT("infantry", "10,5") STAND_AT("infantry", "10,10")));

    trial_do(trial, "move a2 forward");
    assert_at(trial, "a2", 1000, 1150);
    assert_event(trial, PUBLIC, "halt halt=command");
    next_move(trial, 0, 6);
    trial_refused(trial, "move a2 forward", "limit of its command radius");
}

TEST(d7_a_stray_heads_back_with_its_battalion_or_pays_its_own_pip)
{
    Trial *trial = BATTLE(
        2, .allies = BATTALION("a", "10,5",
                               STAND_AT("infantry", "10,5") STAND_AT("infantry", "10,15")
                                   STAND_AT("infantry", "12,15") STAND_AT("infantry", "14,15")));

    trial_do(trial, "move a2 back");
    assert_pips(trial, 1);
    trial_do(trial, "move a3 forward");
    assert_pips(trial, 0);
    assert_at(trial, "a3", 1200, 1800);
    trial_refused(trial, "move a4 forward", "costs 1 PIP");
    trial_do(trial, "move a4 back");
}

TEST(d7_observers_and_aircraft_roam)
{
    Trial *trial =
        BATTLE(1, .allies = BATTALION(
                      "g", "10,5", STAND_AT("heavy-battery", "10,5") STAND_AT("observer", "10,20"))
                      ONE("f", "aircraft", "12,20"));

    trial_do(trial, "move g2 forward");
    assert_at(trial, "g2", 1000, 2300);
    trial_do(trial, "move f forward");
    assert_at(trial, "f1", 1200, 4400);
}

TEST(d9_a_battalion_stops_at_twelve_from_hq_and_pays_more_beyond_it)
{
    Trial *trial = BATTLE(4, .allies = HQ("10,2") ONE("a", "infantry", "10,13")
                                 ONE("b", "infantry", "14,20") ONE("c", "infantry", "8,20"));

    trial_do(trial, "move a forward");
    assert_at(trial, "a1", 1000, 1475);
    trial_do(trial, "move b forward");
    assert_pips(trial, 1);
    trial_refused(trial, "move c forward", "costs 2 PIPs");
    trial_do(trial, "move c to h");
}

TEST(d8_losing_the_command_stand_freezes_the_battalion_for_one_move)
{
    Trial *trial = BATTLE(1,
                          .allies = HQ("10,2")
                              BATTALION("a", "10,5",
                                        STAND_AT("infantry", "10,10") STAND_AT("infantry", "14,5")
                                            STAND_AT("infantry", "10,5")) RESERVE,
                          .central = ONE("p", "hmg", "10,15"));

    next_fire(trial, 1);
    TRIAL_DICE(trial, 6, 1);
    trial_do(trial, "fire");
    assert_stand(trial, "a1", "status", "lost");
    assert_field(trial, "battalion.a.leader", "a3");
    next_move(trial, 0, 6);
    trial_refused(trial, "move a forward", "D8");
    next_move(trial, 0, 6);
    trial_do(trial, "move a forward");
}

TEST(d9_losing_hq_costs_one_pip_roll)
{
    Trial *trial = BATTLE(1, .allies = HQ("10,10") ONE("a", "infantry", "10,3") RESERVE,
                          .central = ONE("p", "hmg", "10,15"));

    next_fire(trial, 1);
    TRIAL_DICE(trial, 6, 1);
    trial_do(trial, "fire");
    assert_field(trial, "division.blue.leader", "a1");
    pass(trial);
    assert_event(trial, PUBLIC, "pips D9 division=blue");
    assert_pips(trial, 0);
    pass(trial);
    TRIAL_DICE(trial, 5);
    pass(trial);
    assert_pips(trial, 5);
}

TEST(d6_aircraft_fly_free_and_pay_to_fight)
{
    Trial *trial = BATTLE(1, .allies = ONE("f", "aircraft", "10,2") PICKET,
                          .central = ONE("p", "cavalry", "10,20") BYSTANDERS);

    trial_do(trial, "move f to 10,18");
    assert_pips(trial, 1);
    next_fire(trial, 0);
    trial_refused(trial, "fire f at p", "D6");
    next_move(trial, 0, 0);
    trial_refused(trial, "engage f p", "costs 1 PIP");
    trial_set(trial, "division.blue.pips", "1");
    trial_do(trial, "engage f p");
    next_fire(trial, 0);
    assert_stand(trial, "f1", "target", "p1");
}

TEST(dh13_an_aircraft_fights_or_observes_but_not_both)
{
    Trial *trial = BATTLE(4, .allies = ONE("f", "aircraft", "40,30") ONE("e", "aircraft", "42,30"));

    trial_do(trial, "observe f");
    trial_refused(trial, "attack f z", "cannot fight as well");
    trial_do(trial, "engage e z");
    trial_refused(trial, "observe e", "free to watch");
}
