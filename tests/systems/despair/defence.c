/* The player's answer to the pool's attacks. */
#include "fixture.h"

TEST(sh12_the_player_answers_with_guns_and_a_logistic_point)
{
    Trial *trial = quiet_front("<stack hex='doullens' infantry='9'/>");

    attack_with_8(trial, "arras");
    trial_refused(trial, "defend 13", "You have 12 artillery");
    trial_refused(trial, "defend from reims", "not next to Arras");
    trial_refused(trial, "defend from ypres cv 3", "can send 2 CV");
    trial_refused(trial, "defend from doullens cv 6", "can send 5 CV");
    trial_play(trial, "4 from doullens", "6 6 1 1  8x1  6 5x1");
    assert_value(trial, "hex.arras.infantry", 7);
    assert_value(trial, "hex.doullens.infantry", 4);
    assert_value(trial, "army.central.total", 98);

    attack_with_8(trial, "arras");
    trial_refused(trial, "defend from doullens", "no logistic point");
}

TEST(sh12_losses_fall_on_the_largest_block_unless_he_says_otherwise)
{
    Trial *trial = quiet_front("<stack hex='arras' infantry='4' cavalry='9'/>");

    attack_with_8(trial, "arras");
    trial_faces(trial, "13x1 3x6 5x1");
    trial_do(trial, "done");
    assert_value(trial, "hex.arras.cavalry", 6);

    attack_with_8(trial, "arras");
    trial_do(trial, "losses infantry");
    trial_faces(trial, "10x1 5x6 3x1");
    trial_do(trial, "done");
    assert_value(trial, "hex.arras.infantry", 0);
    assert_value(trial, "hex.arras.cavalry", 5);
}

TEST(a_defence_can_be_weighed_before_it_is_made)
{
    Trial *trial = quiet_front("<stack hex='doullens' infantry='9'/>");
    Forecast forecast;
    Command command;
    Combat combat = {0};

    attack_with_8(trial, "arras");
    assert_true(command_read(&trial->at, "defend 4 from doullens", NULL, &command, NULL));
    assert_true(command.verb->forecast(&trial->at, &command, &forecast));
    assert_ptr_equal(forecast.procedure, &DESPAIR_FIGHT);
    parameters_store(DESPAIR_FIGHT.inputs, procedure_input_count(&DESPAIR_FIGHT), forecast.inputs,
                     &combat);
    assert_int_equal(combat.attacker.cv, 8);
    assert_int_equal(combat.defender.cv, 3 + 5);
    assert_int_equal(combat.defender.artillery, 4);
}
