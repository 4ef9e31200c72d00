/* The map, movement, supply and the sudden victories. */
#include "fixture.h"

#include <stdio.h>

#define AMIENS "<stack hex='amiens' infantry='30' cavalry='5'/>"

static void hand_to(Trial *trial, const char *side, const char *const *hexes)
{
    for (; *hexes; hexes++) {
        char path[KEY_SIZE];

        snprintf(path, sizeof path, "hex.%s.holder", *hexes);
        correct(trial, path, side);
    }
}

#define HAND_TO(trial, side, ...) hand_to(trial, side, (const char *const[]){__VA_ARGS__, NULL})

static void sh7_sh8_the_front_is_an_unbroken_chain_of_16_contested_hexes(void **state)
{
    Trial *trial = *state = TRIAL(&DESPAIR_SYSTEM, "stalemate");
    int contested = 0, victory_hexes = 0;

    EACH_HEX (hex, &trial->at) {
        contested += hex_of(&trial->at, hex)->contested;
        victory_hexes += is_objective(&trial->at, hex);
        assert_false(despair_exposed(&trial->at, hex));
        assert_false(hex_of(&trial->at, hex)->cut_off);
    }
    assert_int_equal(contested, 16);
    assert_int_equal(victory_hexes, 15);
}

static void p2_infantry_moves_two_hexes_and_cavalry_three(void **state)
{
    Trial *trial = *state = at_movement(AMIENS);

    trial_refused(trial, "move amiens reims", "There is no way");
    trial_refused(trial, "move amiens nancy",
                  "whose blocks move 3. The nearest in reach: Soissons");
    trial_refused(trial, "move amiens paris 6", "too far for infantry; 5 CV of cavalry");
    trial_do(trial, "move amiens paris");
    assert_field(trial, "hex.paris.cavalry", 5);
    trial_refused(trial, "move amiens paris 1", "whose blocks move 2");
    trial_do(trial, "move amiens senlis 12");
    assert_field(trial, "hex.amiens.infantry", 18);
    trial_refused(trial, "move senlis paris 1", "0 CV that can still move");
}

static void p2_a_hex_holds_three_blocks_of_20(void **state)
{
    Trial *trial = *state = at_movement(AMIENS "<stack hex='arras' infantry='35'/>");

    trial_refused(trial, "move amiens arras 26", "room for 25 CV");
    trial_do(trial, "move amiens arras 1 cavalry");
    trial_refused(trial, "move amiens arras 10", "room for 9 CV");
    trial_do(trial, "move amiens arras");
    assert_field(trial, "hex.arras.infantry", 40);
    assert_field(trial, "hex.arras.cavalry", 5);
}

static void sh8_a_contested_hex_ends_a_move_and_is_left_only_for_a_friendly_one(void **state)
{
    Trial *trial = *state = at_movement(AMIENS "<stack hex='arras' infantry='20'/>");

    trial_refused(trial, "move amiens saint-quentin", "a move ends on meeting the pool");
    trial_refused(trial, "move arras cambrai", "only for a friendly one");
    trial_do(trial, "move arras ypres 4");
    assert_field(trial, "hex.ypres.infantry", 7);
    trial_refused(trial, "move soissons laon 1", "There is no way");
}

static void sh8_entering_contests_a_hex_and_the_last_to_leave_gives_it_up(void **state)
{
    Trial *trial = *state = at_movement(AMIENS);

    trial_refused(trial, "move arras doullens", "only its garrison");
    trial_do(trial, "move arras doullens 3");
    assert_field(trial, "hex.arras.holder", CENTRAL);
    assert_field(trial, "hex.arras.contested", false);
    trial_do(trial, "move amiens arras 10");
    assert_field(trial, "hex.arras.holder", CENTRAL);
    assert_field(trial, "hex.arras.contested", true);
}

static void massing_draws_on_the_rear_first_and_spares_garrisons_and_massed_stacks(void **state)
{
    Trial *trial = *state = at_movement(AMIENS "<stack hex='ypres' infantry='13'/>");

    trial_do(trial, "mass arras 20");
    assert_field(trial, "hex.amiens.infantry", 13);
    assert_field(trial, "hex.ypres.infantry", 13);
    trial_do(trial, "mass ypres 13");
    trial_do(trial, "mass peronne");
    assert_field(trial, "hex.peronne.infantry", 16);
    assert_field(trial, "hex.peronne.cavalry", 5);
    assert_field(trial, "hex.noyon.infantry", 3);
    trial_refused(trial, "mass brussels", "No spare blocks");
    trial_refused(trial, "mass doullens", "`move ypres doullens` would bring 10 CV");

    trial_do(trial, "garrison 1");
    trial_do(trial, "mass nieuwpoort");
    assert_field(trial, "hex.ypres.infantry", 13);
    trial_do(trial, "mass soissons");
    assert_field(trial, "hex.noyon.infantry", 1);
}

static void massing_leaves_cavalry_behind_if_it_would_crowd_out_infantry(void **state)
{
    Trial *trial = *state = at_movement(AMIENS "<stack hex='hazebrouck' infantry='40'/>");

    trial_do(trial, "mass peronne");
    assert_field(trial, "hex.peronne.infantry", 60);
    assert_field(trial, "hex.amiens.cavalry", 5);
}

static void sh19_the_prompt_warns_of_thin_and_empty_hexes(void **state)
{
    Trial *trial = *state = at_movement("");
    Line prompt = {0};

    engine_prompt_text(&trial->at, &prompt);
    assert_lacks(prompt.text, "thin");
    trial_do(trial, "move ypres dunkirk 1");
    trial_do(trial, "move arras hazebrouck 3");
    engine_prompt_text(&trial->at, &prompt);
    assert_contains(prompt.text, "the pool will walk in: Doullens.");
    assert_contains(prompt.text, "the pool can see it: Ypres.");
}

static void sh9_blocks_out_of_supply_cannot_attack_and_lose_half(void **state)
{
    Trial *trial = *state = at_attacks("");

    correct(trial, "hex.mons.infantry", "9");
    trial_refused(trial, "attack mons", "out of supply");
    correct(trial, "hex.cambrai.infantry", "1");
    trial_do(trial, "attack mons");
    trial_do(trial, "withdraw mons");
    correct(trial, "hex.cambrai.infantry", "0");
    TRIAL_RUN(trial, {STEP_SCORING});
    assert_field(trial, "hex.mons.infantry", 4);
    assert_field(trial, "hex.arras.infantry", 3);
}

static void sh9_the_pool_gives_up_what_is_cut_off(void **state)
{
    Trial *trial = *state = at_attacks("");

    HAND_TO(trial, "allies", "ghent", "oudenaarde", "mons", "le-cateau", "laon");
    trial_set(trial, "hex.soissons.contested", "no");
    TRIAL_RUN(trial, {STEP_SCORING});

    /* Bruges, Lille, Cambrai, Saint-Quentin, and five contested hexes west of them. */
    assert_field(trial, "army.central.total", 100 - 9 * 2);
    assert_field(trial, "hex.lille.holder", ALLIES);
    assert_field(trial, "hex.noyon.contested", false);
    assert_field(trial, "hex.reims.contested", true);
}

static void sh14_taking_paris_wins_at_once(void **state)
{
    Trial *trial = *state = at_movement("");

    HAND_TO(trial, "central", "meaux");
    pool_acts(trial, "1");
    assert_told(trial, "Paris has fallen");
    assert_int_equal(trial->state->outcome, CENTRAL);
}

static void sh14_the_rhine_wins_only_in_supply_and_from_mainz_north(void **state)
{
    Trial *trial = *state = at_movement("");

    HAND_TO(trial, "allies", "mainz", "sarrebourg", "strasbourg", "haguenau", "landau");
    assert_step(trial, "move");
    HAND_TO(trial, "allies", "worms");
    assert_int_equal(trial->state->outcome, ALLIES);
}

static void sh14_a_contested_hex_scores_for_its_last_sole_holder(void **state)
{
    Trial *trial = *state = at_movement("");

    HAND_TO(trial, "allies", "cambrai", "noyon");
    HAND_TO(trial, "central", "arras");
    correct(trial, "hex.lille.infantry", "20");
    correct(trial, "army.central.casualties", "50");
    TRIAL_RUN(trial, {STEP_SCORING});
    assert_field(trial, "score", 3 + 1 - 1);
}

int run_map_tests(void)
{
    const struct CMUnitTest tests[] = {
        TEST(sh7_sh8_the_front_is_an_unbroken_chain_of_16_contested_hexes),
        TEST(p2_infantry_moves_two_hexes_and_cavalry_three),
        TEST(p2_a_hex_holds_three_blocks_of_20),
        TEST(sh8_a_contested_hex_ends_a_move_and_is_left_only_for_a_friendly_one),
        TEST(sh8_entering_contests_a_hex_and_the_last_to_leave_gives_it_up),
        TEST(massing_draws_on_the_rear_first_and_spares_garrisons_and_massed_stacks),
        TEST(massing_leaves_cavalry_behind_if_it_would_crowd_out_infantry),
        TEST(sh19_the_prompt_warns_of_thin_and_empty_hexes),
        TEST(sh9_blocks_out_of_supply_cannot_attack_and_lose_half),
        TEST(sh9_the_pool_gives_up_what_is_cut_off),
        TEST(sh14_taking_paris_wins_at_once),
        TEST(sh14_the_rhine_wins_only_in_supply_and_from_mainz_north),
        TEST(sh14_a_contested_hex_scores_for_its_last_sole_holder),
    };

    return cmocka_run_group_tests_name("despair: the map", tests, NULL, NULL);
}
