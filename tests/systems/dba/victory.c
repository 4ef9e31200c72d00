/* Broken divisions and objectives. */
#include "fixture.h"

TEST(dh15_a_division_breaks_when_a_turn_ends_with_a_third_lost)
{
    Trial *trial =
        BATTLE(1, .central = BATTALION("p", "10,40",
                                       STANDS(6, "cavalry") STANDS(2, "lorry") STANDS(2, "wire")));

    trial_set(trial, "stand.p2.status", "lost");
    trial_set(trial, "stand.p7.status", "lost");
    trial_set(trial, "stand.p9.status", "lost");
    next_move(trial, 0, 1);
    trial_set(trial, "stand.p3.status", "lost");
    next_move(trial, 1, 1);
    pass(trial);
    assert_int_equal(trial->state->outcome, 0);
    assert_event(trial, PUBLIC, "break DH15 division=red lost=2 raised=6");
}

TEST(dh15_objectives_decide_after_the_last_turn)
{
    Trial *trial = BATTLE(1, .terrain = FARM, .objectives = FARM_HELD, .turns = 2,
                          .allies = ONE("a", "infantry", "10,8.7"));

    trial_do(trial, "move a forward");
    next_move(trial, 0, 1);
    assert_field(trial, "objective.farm.holder", "central");
    trial_do(trial, "move a forward 0.1");
    pass(trial);
    pass(trial);
    assert_int_equal(trial->state->outcome, 0);
    assert_event(trial, PUBLIC, "result DH15 side=allies held=1 other=0");
}

TEST(dh15_a_contested_objective_stays_with_its_holder)
{
    Trial *trial =
        BATTLE(1, .terrain = FARM, .objectives = FARM_HELD, .turns = 1,
               .allies = ONE("a", "cavalry", "10,13"), .central = ONE("p", "cavalry", "10,16"));

    pass(trial);
    pass(trial);
    assert_int_equal(trial->state->outcome, 1);
}

TEST(dh15_a_stand_that_takes_to_the_bunkers_does_not_hold_an_objective)
{
    for (int pinned = 0; pinned <= 1; pinned++) {
        Trial *trial = BATTLE(1, .terrain = FARM TRENCH_AT_14, .objectives = FARM_HELD, .turns = 1,
                              .allies = ONE("a", "lmg", "10,12"),
                              .central = ONE("p", "infantry", "10,14") BYSTANDERS);

        shoot(trial, pinned ? 5 : 1, 1);
        if (pinned)
            trial_do(trial, "bunker");
        while (current_step(&trial->at))
            pass(trial);
        assert_int_equal(trial->state->outcome, !pinned);
    }
}

TEST(dh15_equal_objectives_are_a_draw)
{
    Trial *trial = BATTLE(1, .turns = 1);

    pass(trial);
    pass(trial);
    assert_int_equal(trial->state->outcome, DRAW);
}

TEST(d4_d5_each_division_rolls_and_breaks_by_itself)
{
    Trial *trial = SET_UP(
            .allies =
                ONE("a", "infantry", "10,5") "</division><division side='allies' name='Green'>" ONE(
                    "b", "infantry", "20,5") "</division><division side='allies' "
                                             "name='White'>" BATTALION("c", "30,5",
                                                                       STANDS(3, "infantry")));

    TRIAL_DICE(trial, 1, 2, 3);
    trial_advance(trial);
    trial_do(trial, "move b forward");
    assert_pips(trial, 1);
    assert_value(trial, "division.green.pips", 1);
    trial_set(trial, "stand.c3.status", "lost");
    next_move(trial, 0, 1);
    assert_stand(trial, "c1", "status", "lost");
    trial_set(trial, "stand.b1.status", "lost");
    pass(trial);
    pass(trial);
    assert_int_equal(trial->state->outcome, 1);
}
