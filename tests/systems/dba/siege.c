/* The opening bombardment and siege rounds. */
#include "fixture.h"

TEST(d19_the_bombardment_falls_once_on_each_enemy_stand_but_aircraft)
{
    Trial *trial = SET_UP(.option = "bombardment=yes", .terrain = TRENCH_AT_14,
                          .central = ONE("p", "infantry", "10,14") ONE("f", "aircraft", "10,30")
                              ONE("q", "cavalry", "20,30") ONE("w", "wire", "10,12"));

    TRIAL_DICE(trial, 4, 3, 1, 6, 3, 2, 1);
    trial_advance(trial);
    trial_do(trial, "bunker");
    assert_dice_used(trial);
    assert_stand(trial, "w1", "status", "lost");
    next_move(trial, 1, 6);
    trial_refused(trial, "move p back", "bunkers until turn 1");
    trial_refused(trial, "move q back march", "shelled");
}

TEST(d13_a_siege_round_falls_four_turns_later_on_each_stand_in_the_square)
{
    Trial *trial =
        SET_UP(.allies = ONE("s", "siege-battery", "10,2") ONE("a", "cavalry", "28.5,28.5") RESERVE,
               .central = ONE("p", "cavalry", "32.4,31") ONE("q", "cavalry", "32.6,32") BYSTANDERS);

    trial_advance(trial);
    trial_do(trial, "done");
    trial_refused(trial, "move s forward", "never moves");
    trial_refused(trial, "plot s at 30,30 turn 4", "falls in turn 5");
    trial_do(trial, "plot s at 30,30");
    assert_event(trial, 0, "plot D13 turn=5");
    assert_no_event(trial, 1, "plot");
    trial_refused(trial, "plot s at 20,20", "already");
    for (int turn = 1; turn < 5; turn++)
        next_move(trial, 0, 1);
    assert_stand(trial, "p1", "shelled", "-1");
    TRIAL_DICE(trial, 1, 6, 6, 1);
    pass(trial);
    assert_event(trial, PUBLIC, "fire D23 target=a1 score=6 against=9");
    assert_stand(trial, "p1", "status", "lost");
    assert_stand(trial, "q1", "shelled", "-1");
}

TEST(d13_dh12_a_battery_has_four_rounds_and_may_plot_them_before_play)
{
    Trial *trial = SET_UP(.allies = ONE("s", "siege-battery", "10,2"));

    trial_advance(trial);
    assert_step(trial, "fire-plan");
    trial_refused(trial, "plot s at 5,5 turn 5", "by turn 4");
    trial_refused(trial, "plot s at 70,5", "off the table");
    for (int round = 0; round < 4; round++)
        trial_do(trial, "plot s at 30,30");
    trial_do(trial, "withdraw s");
    trial_do(trial, "plot s at 20,20");
    trial_do(trial, "done");
    trial_refused(trial, "plot s at 30,30", "no rounds left");
    trial_refused(trial, "withdraw s", "no round in this step");
}

TEST(d25_dh12_a_silenced_siege_battery_loses_next_turns_round_only)
{
    Trial *trial =
        SET_UP(.allies = ONE("s", "siege-battery", "10,2"), .central = ONE("p", "lmg", "10,6"));

    trial_advance(trial);
    trial_do(trial, "plot s at 30,30");
    trial_do(trial, "plot s at 30,30");
    trial_do(trial, "done");
    next_fire(trial, 1);
    TRIAL_DICE(trial, 3, 3);
    trial_do(trial, "fire");
    assert_event(trial, PUBLIC, "silenced D25 unit=s1 turn=2");
    assert_event(trial, PUBLIC, "salvo D13 unit=s1");
    next_move(trial, 0, 1);
    next_fire(trial, 1);
    pass(trial);
    assert_event(trial, 0, "salvo DH12 unit=s1");
    assert_lacks(trial_story(trial, 1), "round");
}
