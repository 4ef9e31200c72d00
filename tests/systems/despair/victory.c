/* Supply, the score and the sudden victories. */
#include "fixture.h"

#include <stdio.h>

static void hand_to(Trial *trial, const char *side, const char *const *hexes)
{
    for (; *hexes; hexes++) {
        char path[KEY_SIZE];

        snprintf(path, sizeof path, "hex.%s.holder", *hexes);
        trial_correct(trial, path, side);
    }
}

#define HAND_TO(trial, side, ...) hand_to(trial, side, (const char *const[]){__VA_ARGS__, NULL})

TEST(sh9_blocks_out_of_supply_cannot_attack_and_lose_half)
{
    Trial *trial = at_attacks("");

    trial_correct(trial, "hex.mons.infantry", "9");
    trial_refused(trial, "attack mons", "out of supply");
    trial_correct(trial, "hex.cambrai.infantry", "1");
    trial_do(trial, "attack mons");
    trial_do(trial, "withdraw mons");
    trial_correct(trial, "hex.cambrai.infantry", "0");
    TRIAL_RUN(trial, {STEP_SCORING});
    assert_value(trial, "hex.mons.infantry", 4);
    assert_value(trial, "hex.arras.infantry", 3);
}

TEST(sh9_the_pool_gives_up_what_is_cut_off)
{
    Trial *trial = at_attacks("");

    HAND_TO(trial, "allies", "ghent", "oudenaarde", "mons", "le-cateau", "laon");
    trial_set(trial, "hex.soissons.contested", "no");
    TRIAL_RUN(trial, {STEP_SCORING});

    /* Bruges, Lille, Cambrai, Saint-Quentin, and five contested hexes west of them. */
    assert_value(trial, "army.central.total", 100 - 9 * 2);
    assert_value(trial, "hex.lille.holder", ALLIES);
    assert_value(trial, "hex.noyon.contested", false);
    assert_value(trial, "hex.reims.contested", true);
}

TEST(sh14_taking_paris_wins_at_once)
{
    Trial *trial = at_movement("");

    HAND_TO(trial, "central", "meaux");
    pool_acts(trial, "1");
    assert_event(trial, ALLIES, "result SH14 hex=paris side=central");
    assert_int_equal(trial->state->outcome, CENTRAL);
}

TEST(sh14_the_rhine_wins_only_in_supply_and_from_mainz_north)
{
    Trial *trial = at_movement("");

    HAND_TO(trial, "allies", "mainz", "sarrebourg", "strasbourg", "haguenau", "landau");
    assert_step(trial, "move");
    HAND_TO(trial, "allies", "worms");
    assert_int_equal(trial->state->outcome, ALLIES);
}

TEST(sh14_a_contested_hex_scores_for_its_last_sole_holder)
{
    Trial *trial = at_movement("");

    HAND_TO(trial, "allies", "cambrai", "noyon");
    HAND_TO(trial, "central", "arras");
    trial_correct(trial, "hex.lille.infantry", "20");
    trial_correct(trial, "army.central.casualties", "50");
    TRIAL_RUN(trial, {STEP_SCORING});
    assert_value(trial, "score", 3 + 1 - 1);
}
