/* Melee. */
#include "fixture.h"

TEST(d24_a_melee_counts_supports_flanks_and_cover)
{
    Trial *trial = BATTLE(2, .terrain = TRENCH_AT_14,
                          .allies = BATTALION("a", "10.5,12", STANDS(2, "cavalry"))
                              FACING("b", "7,14", "east", STANDS(1, "warband")),
                          .central = ONE("p", "observer", "10,14") BYSTANDERS);

    trial_do(trial, "attack b p");
    trial_do(trial, "attack a p");
    TRIAL_DICE(trial, 1, 6);
    pass(trial);
    assert_told(trial, PUBLIC, "A1: close 4 (warband) + 2 supporting + die 1 = 7.");
    assert_told(trial, PUBLIC, "P1: close 1 (observer) + 2 trench - 2 outflanked + die 6 = 7.");
    assert_stand(trial, "p1", "status", "present");
}

TEST(dh2_a_tie_leaves_the_stands_in_contact_to_fight_again)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "cavalry", "10,10"),
                          .central = ONE("p", "cavalry", "10,14") BYSTANDERS);

    trial_do(trial, "attack a p");
    TRIAL_DICE(trial, 3, 3);
    pass(trial);
    TRIAL_DICE(trial, 3, 4);
    pass(trial);
    assert_event(trial, PUBLIC,
                 "melee D24 unit=p1 enemy=a1 score=6 against=7 loser=p1 margin=beaten");
    assert_at(trial, "p1", 1000, 1600);
    assert_at(trial, "a1", 1000, 1320);
}

TEST(dh8_the_mover_orders_the_fights_and_a_winner_supports_his_neighbour)
{
    Trial *trial = BATTLE(1, .allies = BATTALION("a", "10,10", STANDS(2, "cavalry")),
                          .central = BATTALION("p", "10,14", STANDS(2, "cavalry")) BYSTANDERS);

    trial_do(trial, "attack a p");
    pass(trial);
    assert_step(trial, "melee");
    TRIAL_DICE(trial, 4, 3);
    trial_do(trial, "fight a2");
    assert_event(trial, PUBLIC, "melee D24 score=7 against=6 loser=p1 margin=beaten");
    trial_refused(trial, "fight a2", "no fight");
    TRIAL_DICE(trial, 3, 3);
    trial_do(trial, "done");
    assert_event(trial, PUBLIC, "melee D24 unit=a1 enemy=p2 score=7 against=6");
}

TEST(machine_guns_hang_back_from_their_battalions_attack)
{
    Trial *trial =
        BATTLE(1, .allies = BATTALION("a", "10,12", STANDS(1, "infantry") STANDS(1, "lmg")),
               .central = BATTALION("p", "10,14", STANDS(2, "cavalry")));

    trial_do(trial, "attack a p");
    assert_at(trial, "a1", 950, 1335);
    assert_true(stand_value(trial, "a2", "y") < 1250);
}

TEST(dh10_infantry_fight_wire_at_no_risk)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "infantry", "10,10"),
                          .central = BYSTANDERS ONE("w", "wire", "10,12"));

    trial_do(trial, "move a forward");
    TRIAL_DICE(trial, 1, 6);
    pass(trial);
    assert_event(trial, PUBLIC, "melee D24 score=4 against=8");
    assert_no_event(trial, PUBLIC, "melee D24 loser=a1");
    assert_at(trial, "a1", 1000, 1160);
    pass(trial);
    TRIAL_DICE(trial, 3, 3);
    pass(trial);
    assert_stand(trial, "w1", "status", "lost");
}

TEST(dh10_no_pip_is_taken_from_troops_that_cannot_clear_wire)
{
    Trial *trial = BATTLE(1, .allies = ONE("d", "cavalry", "10,10") ONE("m", "hmg", "11,11"),
                          .central = ONE("w", "wire", "10,12") BYSTANDERS);

    trial_refused(trial, "attack d w", "Only riflemen and tanks");
    trial_refused(trial, "attack m w", "Only riflemen and tanks");
}

TEST(d20_those_who_attack_a_trench_from_the_front_are_not_in_it)
{
    Trial *trial = BATTLE(2, .terrain = TRENCH_AT_14,
                          .allies = ONE("a", "infantry", "10,12")
                              FACING("b", "8,14", "east", STANDS(1, "infantry")),
                          .central = ONE("p", "infantry", "10,14"));

    trial_do(trial, "attack a p");
    trial_do(trial, "attack b p");
    assert_stand(trial, "a1", "ground", "open");
    assert_stand(trial, "b1", "ground", "trench");
}

TEST(d18_an_aircraft_is_in_melee_only_when_it_makes_the_contact)
{
    Trial *trial = BATTLE(1, .allies = ONE("f", "aircraft", "10,2") RESERVE,
                          .central = ONE("p", "cavalry", "10,20"));

    trial_do(trial, "move f to 10,19.1");
    pass(trial);
    assert_no_event(trial, PUBLIC, "melee");
    trial_refused(trial, "attack p f", "D18");
    next_move(trial, 0, 1);
    trial_do(trial, "attack f p");
    TRIAL_DICE(trial, 1, 6);
    pass(trial);
    assert_stand(trial, "f1", "status", "lost");
}
