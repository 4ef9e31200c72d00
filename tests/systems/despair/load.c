/* The scenarios, what their loader refuses, and writing one back out. */
#include "fixture.h"
#include "kit/muster.h"

#include <glib.h>
#include <stdio.h>

TEST(sh7_sh8_the_front_is_an_unbroken_chain_of_16_contested_hexes)
{
    Trial *trial = TRIAL(&DESPAIR_SYSTEM, "stalemate");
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

TEST(sh15_sh16_each_war_has_its_turns_and_armies_of_about_a_cv_to_a_division)
{
    const struct {
        const char *id;
        int first, last;
    } wars[] = {{"final-push", 7, 9}, {"stalemate", 4, 6}, {"campaign", 4, 9}};

    for (int i = 0; i < COUNT(wars) * SIDES; i++) {
        Trial *trial =
            TRIAL(&DESPAIR_SYSTEM, wars[i / SIDES].id, .side = i % SIDES, .level = LEVEL_NORMAL);

        assert_value(trial, "turn", wars[i / SIDES].first);
        assert_value(trial, "last-turn", wars[i / SIDES].last);
        assert_in_range(trial_get(trial, "army.allies.total"), 120, 220);
        assert_in_range(trial_get(trial, "army.central.total"), 120, 220);
    }
}

TEST(sh15_the_lesson_starts_from_the_examples_and_can_be_followed_by_either_side)
{
    for (int side = 0; side < SIDES; side++) {
        Trial *trial = TRIAL(&DESPAIR_SYSTEM, "cambrai", .side = side, .level = LEVEL_NORMAL);

        trial_advance(trial);
        assert_int_equal(hidden_cv(&trial->at), 46);
        trial_do(trial, "done");
        trial_do(trial, "mass cambrai");
        trial_do(trial, "done");
        trial_do(trial, "attack cambrai artillery 8");
        trial_faces(trial, "1  5 5 4  6");
        trial_do(trial, "done");
        assert_event(trial, side, "reveal S8 cv=14");
        assert_value(trial, "hex.cambrai.victors", 8);
        trial_do(trial, "done");
        assert_int_equal(trial->state->outcome, side);
    }
}

TEST(the_level_changes_only_the_pools_strength)
{
    Trial *trial = TRIAL(&DESPAIR_SYSTEM, "cambrai", .level = LEVEL_HARD);

    assert_value(trial, "army.central.total", 70);
    assert_value(trial, "army.allies.total", 52);
}

static const char *refusal(const char *blocks, const char *pool, int side)
{
    char xml[1024];

    snprintf(xml, sizeof xml,
             "<scenario id='bad' system='despair' map='cambrai-sector' first='7' last='7'>\n"
             "<front central='cambrai'/><war blocks='allies' target='1'>\n"
             "<blocks>%s</blocks>\n<pool total='9'>%s</pool></war></scenario>",
             blocks, pool);
    return load_refusal(&(Setup){&DESPAIR_SYSTEM, xml, .side = side}, NULL);
}

TEST(a_scenario_that_breaks_the_rules_is_refused_by_line)
{
    assert_string_equal(refusal("", "", ALLIES), "");
    assert_contains(refusal("", "", CENTRAL), "the Central Powers have the blocks");
    assert_contains(refusal("<stack hex='mons' infantry='3'/>", "", ALLIES),
                    ":3: Mons is the pool's");
    assert_contains(refusal("<stack hex='cambrai'/>", "", ALLIES), "needs blocks");
    assert_contains(refusal("<stack hex='arras' infantry='41' cavalry='1'/>", "", ALLIES),
                    "more than three blocks");
    assert_contains(refusal("<stack hex='aras' infantry='1'/>", "", ALLIES), "arras");
    assert_contains(refusal("", "<seen hex='cambrai' blocks='1' cv='10'/>", ALLIES),
                    "between 10 and");
}

TEST(sh21_a_mustered_game_keeps_footholds_apart_from_trenches)
{
    Trial *trial = TRIAL(&DESPAIR_SYSTEM, "final-push");

    trial_faces(trial, "1 1");
    trial_advance(trial);
    trial_correct(trial, "hex.arras.holder", "central");

    g_autofree char *xml = muster_scenario(&trial->at, "later");

    trial = TRIAL(&DESPAIR_SYSTEM, xml);
    assert_true(despair_foothold(&trial->at, domain_find(trial->at.world, &DESPAIR_HEX, "arras")));
    assert_false(despair_foothold(&trial->at, domain_find(trial->at.world, &DESPAIR_HEX, "noyon")));
}

TEST(sh13_a_mustered_game_keeps_its_ruins_and_the_events_still_to_come)
{
    Trial *trial = TRIAL(&DESPAIR_SYSTEM, "final-push");

    trial_faces(trial, "1 1");
    trial_advance(trial);
    trial_correct(trial, "hex.verdun.fortress", "0");

    g_autofree char *xml = muster_scenario(&trial->at, "later");

    trial = TRIAL(&DESPAIR_SYSTEM, xml);
    trial_advance(trial);
    assert_value(trial, "hex.verdun.fortress", 0);
    assert_value(trial, "hex.toul.fortress", 3);
    assert_value(trial, "army.allies.attack-limit", 1);
    assert_value(trial, "army.central.manpower", 6);
    TRIAL_RUN(trial, {STEP_SCORING, ALLIES});
    assert_told(trial, REFEREE, "Russia's collapse");
}
