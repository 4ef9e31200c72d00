/* The pool's own phase, and the player's defence. */
#include "fixture.h"
#include "systems/despair/rules/combat.h"

/* In turn 7 the stronger pool holds on 1 to 3, and makes local attacks on 4 or 5. With 71 to 100
 * CV hidden, a local attack on a 1 is of 8 CV. */
#define HOLDS "1"
#define LOCAL "4"
#define OFFENSIVE_ROLL "6"

static void attack_with_8(Trial *trial, const char *hex)
{
    pool_acts(trial, LOCAL);
    dice(trial, "1");
    trial_do(trial, "attack %s", hex);
    trial_do(trial, "done");
}

/* Arras becomes the pool's, which leaves Hazebrouck and Doullens facing it. */
static Trial *with_arras_lost(const char *stacks)
{
    Trial *trial = at_movement(stacks);

    correct(trial, "hex.arras.infantry", "0");
    return trial;
}

static void sh11_the_posture_sets_how_many_attacks_and_how_strong(void **state)
{
    Trial *trial = *state = quiet_front("");

    pool_acts(trial, HOLDS);
    assert_step(trial, "reorganize");
    trial_set(trial, "army.central.artillery-ready", "9");
    pool_acts(trial, OFFENSIVE_ROLL);
    trial_refused(trial, "attack amiens", "(SH11)");
    dice(trial, "6 1 1");
    trial_do(trial, "attack ypres");
    trial_refused(trial, "attack ypres", "(SH11)");
    trial_do(trial, "attack arras");
    assert_step(trial, "pool-attacks");
    trial_do(trial, "attack reims");
    assert_field(trial, "hex.ypres.attack", 22);
    assert_field(trial, "hex.ypres.guns", 4);
    assert_field(trial, "revealed", 22 + 15 + 10);
    assert_told(trial, "The blows fall on Ypres (22 CV), Arras (15 CV) and Reims (10 CV).");
    assert_step(trial, "defend");
    assert_int_equal(current_step(&trial->at)->arg[0], trial_member(trial, "hex", "ypres"));
}

static void sh11_the_pool_knows_only_what_it_has_seen(void **state)
{
    Trial *trial = *state = quiet_front("<stack hex='arras' infantry='45'/>");

    trial_set(trial, "army.central.air-ready", "3");
    trial_set(trial, "army.allies.air-ready", "0");
    pool_acts(trial, LOCAL);
    assert_field(trial, "hex.arras.sighted", 0);
    trial_do(trial, "recon arras 2");
    trial_do(trial, "recon ypres 1");
    trial_do(trial, "done");
    assert_field(trial, "hex.arras.sighted", 40);
    assert_field(trial, "hex.arras.counted", false);
    assert_field(trial, "hex.ypres.sighted", 3);
    assert_field(trial, "hex.ypres.counted", true);
    trial_do(trial, "done");
    assert_field(trial, "hex.arras.sighted", 0);
}

static void sh10_air_kept_back_meets_the_pools_scouts(void **state)
{
    Trial *trial = *state = quiet_front("");

    trial_set(trial, "army.central.air-ready", "1");
    trial_set(trial, "army.allies.air-ready", "2");
    pool_acts(trial, LOCAL);
    trial_do(trial, "recon arras 1");
    dice(trial, "1 1 5");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_told(trial, "No scout gets through to Arras.");
}

static void sh11_entering_contests_a_hex_unless_all_who_entered_fall(void **state)
{
    Trial *trial = *state = with_arras_lost("<stack hex='doullens' infantry='8'/>");

    attack_with_8(trial, "doullens");
    dice(trial, "8x6");
    trial_do(trial, "done");
    assert_field(trial, "hex.doullens.contested", false);
    assert_field(trial, "army.central.total", 92);

    attack_with_8(trial, "doullens");
    dice(trial, "7x6 1 1");
    trial_do(trial, "done");
    assert_field(trial, "hex.doullens.contested", true);
    assert_field(trial, "hex.doullens.holder", ALLIES);
}

static void sh11_s12_the_pool_breaks_out_as_the_player_does(void **state)
{
    Trial *trial = *state = quiet_front("<stack hex='doullens' infantry='2'/>");

    trial_set(trial, "army.central.counters", "2");
    trial_set(trial, "army.central.tanks", "5");
    attack_with_8(trial, "arras");
    dice(trial, "3x1 8x6");
    trial_do(trial, "done");
    assert_step(trial, "pool-breakout");
    trial_refused(trial, "breakout arras amiens", "next to it");
    trial_do(trial, "breakout arras doullens");
    assert_field(trial, "hex.doullens.attack", 5);
    assert_field(trial, "army.central.counters", 1);
    dice(trial, "5x4");
    trial_do(trial, "done");
    assert_dice_used(trial);
    assert_field(trial, "hex.doullens.holder", CENTRAL);
    assert_step(trial, "reorganize");
}

static void sh19_the_pool_walks_one_hex_into_empty_ground(void **state)
{
    Trial *trial = *state = with_arras_lost("<stack hex='doullens' infantry='1'/>");

    pool_acts(trial, HOLDS);
    assert_field(trial, "hex.hazebrouck.holder", CENTRAL);
    assert_field(trial, "hex.doullens.holder", ALLIES);
    assert_field(trial, "hex.calais.holder", ALLIES);
    pool_acts(trial, HOLDS);
    assert_field(trial, "hex.calais.holder", CENTRAL);
}

static void sh19_a_hex_of_2_cv_is_attacked_with_6_unless_the_pool_holds(void **state)
{
    Trial *trial = *state = quiet_front("<stack hex='reims' infantry='2'/>");

    pool_acts(trial, HOLDS);
    assert_step(trial, "reorganize");
    pool_acts(trial, LOCAL);
    assert_field(trial, "hex.reims.sighted", 2);
    assert_field(trial, "hex.arras.sighted", 0);
    trial_do(trial, "done");
    assert_field(trial, "hex.reims.attack", 6);
    assert_field(trial, "revealed", 6);
}

static void sh12_the_player_answers_with_guns_and_a_logistic_point(void **state)
{
    Trial *trial = *state = quiet_front("<stack hex='doullens' infantry='9'/>");

    attack_with_8(trial, "arras");
    trial_refused(trial, "defend 13", "You have 12 artillery");
    trial_refused(trial, "defend from reims", "not next to Arras");
    trial_refused(trial, "defend from ypres cv 3", "can send 2 CV");
    trial_refused(trial, "defend from doullens cv 6", "can send 5 CV");
    dice(trial, "6 6 1 1  8x1  6 5x1");
    trial_do(trial, "4 from doullens");
    assert_dice_used(trial);
    assert_field(trial, "hex.arras.infantry", 7);
    assert_field(trial, "hex.doullens.infantry", 4);
    assert_field(trial, "army.central.total", 98);

    attack_with_8(trial, "arras");
    trial_refused(trial, "defend from doullens", "no logistic point");
}

static void sh12_losses_fall_on_the_largest_block_unless_he_says_otherwise(void **state)
{
    Trial *trial = *state = quiet_front("<stack hex='arras' infantry='4' cavalry='9'/>");

    attack_with_8(trial, "arras");
    dice(trial, "13x1 3x6 5x1");
    trial_do(trial, "done");
    assert_field(trial, "hex.arras.cavalry", 6);

    attack_with_8(trial, "arras");
    trial_do(trial, "losses infantry");
    dice(trial, "10x1 5x6 3x1");
    trial_do(trial, "done");
    assert_field(trial, "hex.arras.infantry", 0);
    assert_field(trial, "hex.arras.cavalry", 5);
}

static void s15_sh10_the_fog_returns_after_each_phase_and_the_guns_after_the_pools(void **state)
{
    Trial *trial = *state = at_attacks("");

    trial_do(trial, "attack arras 1 artillery 5");
    dice(trial, "5 5 4 5x1 13x1 1");
    trial_do(trial, "done");
    assert_field(trial, "revealed", 13);
    TRIAL_RUN(trial, {STEP_FOG, ALLIES}, {STEP_REORGANIZE});
    assert_field(trial, "revealed", 0);
    assert_field(trial, "hex.arras.seen-blocks", 0);
    assert_field(trial, "army.allies.artillery-ready", 7);

    attack_with_8(trial, "ypres");
    trial_refused(trial, "defend 8", "You have 7 artillery");
    trial_do(trial, "defend 7");
    assert_field(trial, "revealed", 0);
    assert_field(trial, "army.allies.artillery-ready", 12);
}

static void a_defence_can_be_weighed_before_it_is_made(void **state)
{
    Trial *trial = *state = quiet_front("<stack hex='doullens' infantry='9'/>");
    Forecast forecast;
    Command command;

    attack_with_8(trial, "arras");
    assert_true(command_read(&trial->at, "defend 4 from doullens", NULL, &command, NULL));
    assert_true(command.verb->forecast(&trial->at, &command, &forecast));
    assert_int_equal(forecast.inputs[FIGHT_ATTACK], 8);
    assert_int_equal(forecast.inputs[FIGHT_DEFENCE], 3 + 5);
    assert_int_equal(forecast.inputs[FIGHT_DEFENDER_ARTILLERY], 4);
}

int run_pool_tests(void)
{
    const struct CMUnitTest tests[] = {
        TEST(sh11_the_posture_sets_how_many_attacks_and_how_strong),
        TEST(sh11_the_pool_knows_only_what_it_has_seen),
        TEST(sh10_air_kept_back_meets_the_pools_scouts),
        TEST(sh11_entering_contests_a_hex_unless_all_who_entered_fall),
        TEST(sh11_s12_the_pool_breaks_out_as_the_player_does),
        TEST(sh19_the_pool_walks_one_hex_into_empty_ground),
        TEST(sh19_a_hex_of_2_cv_is_attacked_with_6_unless_the_pool_holds),
        TEST(sh12_the_player_answers_with_guns_and_a_logistic_point),
        TEST(sh12_losses_fall_on_the_largest_block_unless_he_says_otherwise),
        TEST(s15_sh10_the_fog_returns_after_each_phase_and_the_guns_after_the_pools),
        TEST(a_defence_can_be_weighed_before_it_is_made),
    };

    return cmocka_run_group_tests_name("despair: the pool's phase", tests, NULL, NULL);
}
