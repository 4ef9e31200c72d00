/* The player's phase in play: recon, attacks, shelling and breakout. */
#include "fixture.h"

#include <string.h>

#define ARRAS_30 "<stack hex='arras' infantry='30'/>"

/* 3d6 = 3 turns up 2 CV, which roll six dice in their trenches, miss, and surrender. */
#define WALKOVER "3x1 6x1 30x1"

static void assert_in_order(const char *story, const char *first, const char *second)
{
    assert_contains(story, first);
    assert_contains(strstr(story, first), second);
}

static void s1_the_phase_runs_recon_movement_combat_breakout(void **state)
{
    Trial *trial = *state = quiet_front(ARRAS_30);

    TRIAL_RUN(trial, {STEP_BLOCKS_PHASE}, {STEP_REORGANIZE});
    assert_step(trial, "recon");
    trial_do(trial, "done");
    assert_step(trial, "move");
    trial_do(trial, "done");
    assert_step(trial, "attacks");
    trial_do(trial, "attack arras");
    dice(trial, WALKOVER);
    trial_do(trial, "done");
    assert_step(trial, "breakout");
}

static void s2_nothing_is_answered_until_all_is_committed(void **state)
{
    Trial *trial = *state = at_attacks(ARRAS_30);
    uint64_t before = state_hash(&trial->at);

    trial_do(trial, "attack arras artillery 8");
    trial_refused(trial, "fire ypres 5", "You have 4 artillery");
    trial_do(trial, "fire ypres 4");
    assert_dice_used(trial);
    assert_field(trial, "revealed", 0);
    trial_do(trial, "withdraw ypres");
    trial_do(trial, "withdraw arras");
    trial_refused(trial, "withdraw arras", "Nothing is ordered");
    assert_true(state_hash(&trial->at) == before);
}

static void s3_hexes_are_resolved_from_strongest_to_weakest(void **state)
{
    Trial *trial = *state = at_attacks(ARRAS_30 "<stack hex='ypres' infantry='28'/>");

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

static void sh2_equal_attacks_go_by_block_cv_and_then_by_name(void **state)
{
    Trial *trial = *state = at_attacks("");

    trial_do(trial, "attack arras 2 artillery 1");
    trial_do(trial, "attack ypres 3");
    trial_do(trial, "attack reims 3");
    trial_do(trial, "done");
    assert_in_order(trial_story(trial, ALLIES), "Reims: the", "Ypres: the");
    assert_in_order(trial_story(trial, ALLIES), "Ypres: the", "Arras: the");
}

static void s4_s5_s6_s7_s10_s11_a_combat_runs_its_five_steps_and_keeps_the_track(void **state)
{
    Trial *trial = *state = at_attacks(ARRAS_30);

    trial_set(trial, "army.central.artillery-ready", "6");
    trial_set(trial, "army.central.logistics", "1");
    trial_do(trial, "attack arras artillery 3");
    dice(trial, "3 5  3 3 4  1  6 6 1  6 1 1  5x5 19x1  4x5 20x1");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_field(trial, "army.central.artillery-ready", 3);
    assert_field(trial, "army.central.logistics", 0);
    assert_field(trial, "hex.arras.seen-cv", 18 + 5 - 2 - 4);
    assert_field(trial, "revealed", 17);
    assert_field(trial, "army.central.total", 94);
    assert_field(trial, "hex.arras.infantry", 30 - 1 - 5);
    assert_field(trial, "army.allies.artillery-ready", 9);
}

static void sh2_only_the_part_that_attacks_counts_fires_and_suffers(void **state)
{
    Trial *trial = *state = at_attacks(ARRAS_30);

    trial_refused(trial, "attack arras 31", "You have 30 CV");
    trial_do(trial, "attack arras 5 artillery 12");
    dice(trial, "5 5 4  12x1  13x6");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_told(trial, "column 13-16");
    assert_field(trial, "hex.arras.infantry", 25);
}

static void s4_s11_shelling_reveals_nothing_and_lowers_only_the_total(void **state)
{
    Trial *trial = *state = at_attacks("");

    trial_set(trial, "army.central.artillery-ready", "12");
    trial_set(trial, "army.central.logistics", "1");
    trial_do(trial, "fire arras 4");
    dice(trial, "6 6  6 6 6 1  4x6");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_field(trial, "army.central.total", 97);
    assert_field(trial, "revealed", 0);
    assert_field(trial, "hex.arras.seen-blocks", 0);
    assert_field(trial, "hex.arras.infantry", 1);
}

static void sh5_shells_fall_on_what_was_seen_then_on_what_is_hidden_and_clear_nothing(void **state)
{
    Trial *trial = *state = at_attacks("");

    correct(trial, "hex.ypres.seen-cv", "5");
    correct(trial, "hex.arras.seen-cv", "2");
    correct(trial, "army.central.total", "10");
    trial_do(trial, "fire arras 12");
    dice(trial, "12x6");
    trial_do(trial, "done");
    assert_field(trial, "hex.arras.seen-cv", 0);
    assert_field(trial, "army.central.total", 5);
    assert_field(trial, "revealed", 5);
    assert_field(trial, "hex.arras.contested", true);
}

static void s13_a_hex_whose_seen_blocks_are_all_destroyed_is_not_empty(void **state)
{
    Trial *trial = *state = at_attacks("");

    correct(trial, "hex.arras.seen-cv", "3");
    correct(trial, "hex.arras.seen-blocks", "3");
    trial_do(trial, "fire arras 3");
    dice(trial, "3x6");
    trial_do(trial, "done");
    TRIAL_RUN(trial, {STEP_ATTACKS, ALLIES}, {STEP_REORGANIZE, ALLIES});
    trial_do(trial, "attack arras");
    dice(trial, "5 5 4 13x1 3x1");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_field(trial, "hex.arras.seen-cv", 13);
}

static void s13_sh5_a_rearguard_holds_a_hex_when_nothing_is_hidden(void **state)
{
    Trial *trial = *state = at_attacks("");

    correct(trial, "hex.ypres.seen-cv", "100");
    trial_do(trial, "attack arras");
    dice(trial, "4x1");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_field(trial, "army.central.total", 101);
    assert_field(trial, "revealed", 101);
}

static void sh5_a_pool_with_no_cv_loses_when_the_fog_returns(void **state)
{
    Trial *trial = *state = at_attacks(ARRAS_30);

    correct(trial, "army.central.total", "1");
    trial_do(trial, "attack arras");
    dice(trial, "3x1 5x1 30x1");
    trial_do(trial, "done");
    assert_step(trial, "breakout");
    TRIAL_RUN(trial, {STEP_FOG}, {STEP_REORGANIZE});
    assert_int_equal(trial->state->outcome, ALLIES);
}

static void p3_gas_tells_only_when_it_is_ahead_of_the_masks(void **state)
{
    Trial *trial = *state = at_attacks("");

    trial_set(trial, "army.central.masks", "1");
    for (int gas = 1; gas <= 2; gas++) {
        trial_set(trial, "army.allies.gas", gas == 1 ? "1" : "2");
        TRIAL_RUN(trial, {STEP_ATTACKS}, {STEP_REORGANIZE});
        trial_do(trial, "fire arras 2");
        dice(trial, "4 4");
        trial_do(trial, "done");
        assert_field(trial, "army.central.total", gas == 1 ? 100 : 98);
    }
}

static void p3_a_fortress_serves_only_its_holder_and_falls_with_the_hex(void **state)
{
    Trial *trial = *state = at_attacks("<stack hex='verdun' infantry='30'/>"
                                       "<stack hex='noyon' infantry='20'/>");

    trial_set(trial, "hex.noyon.fortress", "2");
    trial_do(trial, "attack verdun");
    trial_do(trial, "attack noyon");
    dice(trial, WALKOVER " 3x1  6 6  3x1 6 17x5");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_told(trial, "the attackers lose 0, then the defenders 1.");
    assert_field(trial, "hex.verdun.fortress", 4);
    assert_field(trial, "hex.noyon.infantry", 18);
    assert_field(trial, "hex.noyon.fortress", 0);
}

static void sh8_an_attack_that_dies_to_a_man_gives_up_the_hex(void **state)
{
    Trial *trial = *state = at_attacks("");

    trial_refused(trial, "attack cambrai", "first move into it");
    trial_refused(trial, "fire amiens 2", "only in contested hexes");
    trial_do(trial, "attack arras");
    dice(trial, "5 5 4 13x6");
    trial_do(trial, "done");
    assert_field(trial, "hex.arras.contested", false);
    assert_field(trial, "hex.arras.holder", CENTRAL);
}

static Trial *after_clearing_arras(const char *counters)
{
    Trial *trial = at_attacks(ARRAS_30);

    trial_set(trial, "army.allies.counters", counters);
    trial_do(trial, "attack arras");
    dice(trial, WALKOVER);
    trial_do(trial, "done");
    return trial;
}

static void s12_sx2_a_tank_counter_lets_8_cv_break_out(void **state)
{
    Trial *trial = *state = after_clearing_arras("1");

    assert_field(trial, "hex.arras.contested", false);
    trial_refused(trial, "breakout arras lille 9", "8 CV may break out");
    trial_refused(trial, "breakout ypres lille", "They may from Arras");
    trial_do(trial, "breakout arras lille 5");
    assert_field(trial, "army.allies.counters", 0);
    trial_refused(trial, "breakout arras cambrai 4", "3 CV may break out");
    trial_do(trial, "breakout arras cambrai");
    assert_field(trial, "hex.cambrai.infantry", 3);
    assert_field(trial, "hex.arras.infantry", 22);
}

static void s12_without_a_counter_there_is_no_breakout(void **state)
{
    Trial *trial = *state = after_clearing_arras("0");

    assert_step(trial, "reorganize");
}

static void s14_sh8_a_breakout_may_attack_in_the_open_or_stop(void **state)
{
    Trial *trial = *state = after_clearing_arras("2");

    trial_do(trial, "breakout arras lille 7");
    trial_do(trial, "breakout arras cambrai 1");
    trial_refused(trial, "attack ypres", "only blocks that broke out");
    trial_refused(trial, "attack lille artillery 1", "(S2)");
    trial_do(trial, "attack lille");
    dice(trial, "2 2 2  4x4 3x1");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_field(trial, "hex.lille.holder", ALLIES);
    assert_field(trial, "hex.cambrai.contested", true);
    assert_step(trial, "reorganize");
}

static void sh6_s8_each_scout_sees_a_block_which_the_attack_then_meets(void **state)
{
    Trial *trial = *state = at_recon(ARRAS_30);

    trial_refused(trial, "recon brussels", "neither");
    trial_refused(trial, "recon arras 7", "You have 6 air");
    trial_do(trial, "recon arras 2");
    dice(trial, "1 6");
    trial_do(trial, "done");
    assert_field(trial, "hex.arras.seen-blocks", 2);
    assert_field(trial, "revealed", 17);
    assert_field(trial, "army.allies.air-ready", 4);
    trial_do(trial, "done");
    trial_do(trial, "attack arras");
    dice(trial, "3x6 31x1 30x1");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_field(trial, "hex.arras.seen-cv", 27);
}

static void s15_p5_the_pool_meets_recon_from_its_own_squadrons(void **state)
{
    Trial *trial = *state = at_recon("");

    trial_set(trial, "army.central.air", "4");
    trial_set(trial, "army.central.air-ready", "4");
    trial_do(trial, "recon arras");
    dice(trial, "4  6 1 1  5 6  3");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_field(trial, "army.central.air-ready", 2);
    assert_field(trial, "army.central.air", 3);
    assert_field(trial, "army.allies.air", 5);
    assert_field(trial, "hex.arras.seen-blocks", 1);
}

static const char *advice_for(Trial *trial, const char *line)
{
    static Forecast forecast;
    Command command;

    assert_true(command_read(&trial->at, line, NULL, &command, NULL));
    assert_true(command.verb->forecast(&trial->at, &command, &forecast));
    return forecast.advice.text;
}

static void s9_a_forecast_says_when_one_cv_would_change_the_cap(void **state)
{
    Trial *trial = *state = at_attacks(ARRAS_30);

    assert_contains(advice_for(trial, "attack arras 5"), "column 25-28, not 13-16");
    assert_contains(advice_for(trial, "attack arras 14"), "One more CV would lift the cap");
    assert_contains(advice_for(trial, "attack arras 15"), "One CV fewer");
    assert_string_equal(advice_for(trial, "attack arras 13"), "");
    correct(trial, "army.central.total", "28");
    assert_string_equal(advice_for(trial, "attack arras 14"), "");
}

int run_combat_tests(void)
{
    const struct CMUnitTest tests[] = {
        TEST(s1_the_phase_runs_recon_movement_combat_breakout),
        TEST(s2_nothing_is_answered_until_all_is_committed),
        TEST(s3_hexes_are_resolved_from_strongest_to_weakest),
        TEST(sh2_equal_attacks_go_by_block_cv_and_then_by_name),
        TEST(s4_s5_s6_s7_s10_s11_a_combat_runs_its_five_steps_and_keeps_the_track),
        TEST(sh2_only_the_part_that_attacks_counts_fires_and_suffers),
        TEST(s4_s11_shelling_reveals_nothing_and_lowers_only_the_total),
        TEST(sh5_shells_fall_on_what_was_seen_then_on_what_is_hidden_and_clear_nothing),
        TEST(s13_a_hex_whose_seen_blocks_are_all_destroyed_is_not_empty),
        TEST(s13_sh5_a_rearguard_holds_a_hex_when_nothing_is_hidden),
        TEST(sh5_a_pool_with_no_cv_loses_when_the_fog_returns),
        TEST(p3_gas_tells_only_when_it_is_ahead_of_the_masks),
        TEST(p3_a_fortress_serves_only_its_holder_and_falls_with_the_hex),
        TEST(sh8_an_attack_that_dies_to_a_man_gives_up_the_hex),
        TEST(s12_sx2_a_tank_counter_lets_8_cv_break_out),
        TEST(s12_without_a_counter_there_is_no_breakout),
        TEST(s14_sh8_a_breakout_may_attack_in_the_open_or_stop),
        TEST(sh6_s8_each_scout_sees_a_block_which_the_attack_then_meets),
        TEST(s15_p5_the_pool_meets_recon_from_its_own_squadrons),
        TEST(s9_a_forecast_says_when_one_cv_would_change_the_cap),
    };

    return cmocka_run_group_tests_name("despair: combat", tests, NULL, NULL);
}
