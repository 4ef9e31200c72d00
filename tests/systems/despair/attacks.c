/* The player's attacks and shelling, in play. */
#include "fixture.h"

#include <string.h>

static void assert_in_order(const char *story, const char *first, const char *second)
{
    assert_contains(story, first);
    assert_contains(strstr(story, first), second);
}

TEST(s1_the_phase_runs_recon_movement_combat_breakout)
{
    Trial *trial = quiet_front(ARRAS_30);

    TRIAL_RUN(trial, {STEP_BLOCKS_PHASE}, {STEP_REORGANIZE});
    assert_step(trial, "recon");
    trial_do(trial, "done");
    assert_step(trial, "move");
    trial_do(trial, "done");
    assert_step(trial, "attacks");
    trial_do(trial, "attack arras");
    trial_faces(trial, WALKOVER);
    trial_do(trial, "done");
    assert_step(trial, "breakout");
}

TEST(s2_nothing_is_answered_until_all_is_committed)
{
    Trial *trial = at_attacks(ARRAS_30);
    uint64_t before = state_hash(&trial->at);

    trial_do(trial, "attack arras artillery 8");
    trial_refused(trial, "fire ypres 5", "You have 4 artillery");
    trial_do(trial, "fire ypres 4");
    assert_dice_used(trial);
    assert_value(trial, "revealed", 0);
    trial_do(trial, "withdraw ypres");
    trial_do(trial, "withdraw arras");
    trial_refused(trial, "withdraw arras", "Nothing is ordered");
    assert_true(state_hash(&trial->at) == before);
}

TEST(s3_hexes_are_resolved_from_strongest_to_weakest)
{
    Trial *trial = at_attacks(ARRAS_30 "<stack hex='ypres' infantry='28'/>");

    trial_do(trial, "attack reims");
    trial_do(trial, "attack arras");
    trial_do(trial, "fire nancy 4");
    trial_do(trial, "attack ypres artillery 3");
    trial_do(trial, "done");

    const char *story = trial_story(trial, ALLIES);

    assert_in_order(story, "Ypres: the Allies", "Arras: the Allies");
    assert_lacks(strstr(story, "Arras: the Allies"), "Ypres");
    assert_in_order(story, "Arras: the Allies", "Nancy: the Allies shell");
    assert_in_order(story, "Nancy: the Allies shell", "Reims: the Allies");
}

TEST(sh2_equal_attacks_go_by_block_cv_and_then_by_name)
{
    Trial *trial = at_attacks("");

    trial_do(trial, "attack arras 2 artillery 1");
    trial_do(trial, "attack ypres 3");
    trial_do(trial, "attack reims 3");
    trial_do(trial, "done");
    assert_in_order(trial_story(trial, ALLIES), "Reims: the", "Ypres: the");
    assert_in_order(trial_story(trial, ALLIES), "Ypres: the", "Arras: the");
}

TEST(s4_s5_s6_s7_s10_s11_a_combat_runs_its_five_steps_and_keeps_the_track)
{
    Trial *trial = at_attacks(ARRAS_30);

    trial_set(trial, "army.central.artillery-ready", "6");
    trial_set(trial, "army.central.logistics", "1");
    trial_do(trial, "attack arras artillery 3");
    trial_play(trial, "done", "3 5  3 3 4  1  6 6 1  6 1 1  5x5 19x1  4x5 20x1");
    assert_value(trial, "army.central.artillery-ready", 3);
    assert_value(trial, "army.central.logistics", 0);
    assert_value(trial, "hex.arras.seen-cv", 18 + 5 - 2 - 4);
    assert_value(trial, "revealed", 17);
    assert_value(trial, "army.central.total", 94);
    assert_value(trial, "hex.arras.infantry", 30 - 1 - 5);
    assert_value(trial, "army.allies.artillery-ready", 9);
}

TEST(sh2_only_the_part_that_attacks_counts_fires_and_suffers)
{
    Trial *trial = at_attacks(ARRAS_30);

    trial_refused(trial, "attack arras 31", "You have 30 CV");
    trial_do(trial, "attack arras 5 artillery 12");
    trial_play(trial, "done", "5 5 4  12x1  13x6");
    assert_told(trial, REFEREE, "column 13-16");
    assert_value(trial, "hex.arras.infantry", 25);
}

TEST(s4_s11_shelling_reveals_nothing_and_lowers_only_the_total)
{
    Trial *trial = at_attacks("");

    trial_set(trial, "army.central.artillery-ready", "12");
    trial_set(trial, "army.central.logistics", "1");
    trial_do(trial, "fire arras 4");
    trial_play(trial, "done", "6 6  6 6 6 1  4x6");
    assert_value(trial, "army.central.total", 97);
    assert_value(trial, "revealed", 0);
    assert_value(trial, "hex.arras.seen-blocks", 0);
    assert_value(trial, "hex.arras.infantry", 1);
}

TEST(sh5_shells_fall_on_what_was_seen_then_on_what_is_hidden_and_clear_nothing)
{
    Trial *trial = at_attacks("");

    trial_correct(trial, "hex.ypres.seen-cv", "5");
    trial_correct(trial, "hex.arras.seen-cv", "2");
    trial_correct(trial, "army.central.total", "10");
    trial_do(trial, "fire arras 12");
    trial_faces(trial, "12x6");
    trial_do(trial, "done");
    assert_value(trial, "hex.arras.seen-cv", 0);
    assert_value(trial, "army.central.total", 5);
    assert_value(trial, "revealed", 5);
    assert_value(trial, "hex.arras.contested", true);
}

TEST(s13_a_hex_whose_seen_blocks_are_all_destroyed_is_not_empty)
{
    Trial *trial = at_attacks("");

    trial_correct(trial, "hex.arras.seen-cv", "3");
    trial_correct(trial, "hex.arras.seen-blocks", "3");
    trial_do(trial, "fire arras 3");
    trial_faces(trial, "3x6");
    trial_do(trial, "done");
    TRIAL_RUN(trial, {STEP_ATTACKS, ALLIES}, {STEP_REORGANIZE, ALLIES});
    trial_do(trial, "attack arras");
    trial_play(trial, "done", "5 5 4 13x1 3x1");
    assert_value(trial, "hex.arras.seen-cv", 13);
}

TEST(s13_sh5_a_rearguard_holds_a_hex_when_nothing_is_hidden)
{
    Trial *trial = at_attacks("");

    trial_correct(trial, "hex.ypres.seen-cv", "100");
    trial_do(trial, "attack arras");
    trial_play(trial, "done", "4x1");
    assert_value(trial, "army.central.total", 101);
    assert_value(trial, "revealed", 101);
}

TEST(sh5_a_pool_with_no_cv_loses_when_the_fog_returns)
{
    Trial *trial = at_attacks(ARRAS_30);

    trial_correct(trial, "army.central.total", "1");
    trial_do(trial, "attack arras");
    trial_faces(trial, "3x1 5x1 30x1");
    trial_do(trial, "done");
    assert_step(trial, "breakout");
    TRIAL_RUN(trial, {STEP_FOG}, {STEP_REORGANIZE});
    assert_int_equal(trial->state->outcome, ALLIES);
}

TEST(p3_gas_tells_only_when_it_is_ahead_of_the_masks)
{
    Trial *trial = at_attacks("");

    trial_set(trial, "army.central.masks", "1");
    for (int gas = 1; gas <= 2; gas++) {
        trial_set(trial, "army.allies.gas", gas == 1 ? "1" : "2");
        TRIAL_RUN(trial, {STEP_ATTACKS}, {STEP_REORGANIZE});
        trial_do(trial, "fire arras 2");
        trial_faces(trial, "4 4");
        trial_do(trial, "done");
        assert_value(trial, "army.central.total", gas == 1 ? 100 : 98);
    }
}

TEST(p3_a_fortress_serves_only_its_holder_and_falls_with_the_hex)
{
    Trial *trial = at_attacks("<stack hex='verdun' infantry='30'/>"
                              "<stack hex='noyon' infantry='20'/>");

    trial_set(trial, "hex.noyon.fortress", "2");
    trial_do(trial, "attack verdun");
    trial_do(trial, "attack noyon");
    trial_play(trial, "done", WALKOVER " 3x1  6 6  3x1 6 17x5");
    assert_event(trial, ALLIES, "infantry P4 attacker-loss=0 defender-loss=1");
    assert_value(trial, "hex.verdun.fortress", 4);
    assert_value(trial, "hex.noyon.infantry", 18);
    assert_value(trial, "hex.noyon.fortress", 0);
}

TEST(sh8_an_attack_that_dies_to_a_man_gives_up_the_hex)
{
    Trial *trial = at_attacks("");

    trial_refused(trial, "attack cambrai", "first move into it");
    trial_refused(trial, "fire amiens 2", "only in contested hexes");
    trial_do(trial, "attack arras");
    trial_faces(trial, "5 5 4 13x6");
    trial_do(trial, "done");
    assert_value(trial, "hex.arras.contested", false);
    assert_value(trial, "hex.arras.holder", CENTRAL);
}

static const char *advice_for(Trial *trial, const char *line)
{
    static Forecast forecast;
    Command command;

    assert_true(command_read(&trial->at, line, NULL, &command, NULL));
    assert_true(command.verb->forecast(&trial->at, &command, &forecast));
    return forecast.advice.text;
}

TEST(s9_a_forecast_says_when_one_cv_would_change_the_cap)
{
    Trial *trial = at_attacks(ARRAS_30);

    assert_contains(advice_for(trial, "attack arras 5"), "column 25-28, not 13-16");
    assert_contains(advice_for(trial, "attack arras 14"), "One more CV would lift the cap");
    assert_contains(advice_for(trial, "attack arras 15"), "One CV fewer");
    assert_string_equal(advice_for(trial, "attack arras 13"), "");
    trial_correct(trial, "army.central.total", "28");
    assert_string_equal(advice_for(trial, "attack arras 14"), "");
}
