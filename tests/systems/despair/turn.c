/* The turn, production, events, the scenarios, and what their loader refuses. */
#include "fixture.h"
#include "kit/muster.h"

#include <glib.h>

#include <stdio.h>
#include <string.h>

static Trial *at_turn_8(const char *stacks)
{
    Trial *trial = at_movement(stacks);

    TRIAL_RUN(trial, {STEP_SCORING});
    return trial;
}

static void p1_a_turn_has_production_two_rounds_and_reorganization(void **state)
{
    Trial *trial = *state = quiet_front("");
    Line steps = {0};

    dice(trial, "1 1");
    trial_advance(trial);
    while (trial->state->turn == 7) {
        line_add(&steps, "%s ", trial_step(trial));
        trial_do(trial, "done");
    }
    assert_string_equal(steps.text, "production pool-production recon move attacks recon move "
                                    "attacks reorganize ");
}

static void p6_points_buy_stocks_and_technology_and_stocks_wear_down(void **state)
{
    Trial *trial = *state = at_turn_8("");

    assert_field(trial, "army.allies.artillery", 11);
    assert_field(trial, "army.allies.air", 5);
    trial_refused(trial, "buy air 4", "costs 8 economic points, and you have 7");
    trial_do(trial, "buy tanks");
    assert_field(trial, "army.allies.tanks", 11);
    trial_set(trial, "army.allies.gas", "4");
    trial_refused(trial, "buy gas", "the most is 4");
    trial_do(trial, "buy logistics");
    trial_do(trial, "buy artillery 2");
    assert_field(trial, "army.allies.logistics", 2);
    assert_field(trial, "army.allies.artillery-ready", 13);
    assert_step(trial, "pool-production");
}

static void sh13_manpower_joins_the_pools_track_and_the_players_supplied_hexes(void **state)
{
    Trial *trial = *state = at_turn_8("<stack hex='arras' infantry='50'/>");

    trial_do(trial, "done");
    trial_do(trial, "done");
    assert_field(trial, "army.central.total", 120);
    trial_refused(trial, "done", "30 CV have yet to be placed");
    trial_refused(trial, "deploy lille", "the pool's");
    trial_refused(trial, "deploy arras 11", "room for 10");
    trial_refused(trial, "deploy paris 31", "You have 30 CV");
    trial_do(trial, "deploy arras");
    trial_do(trial, "paris");
    assert_field(trial, "hex.paris.infantry", 20);
    assert_step(trial, "recon");
}

static void sh13_rail_moves_a_limited_amount_any_distance(void **state)
{
    Trial *trial = *state = quiet_front("<stack hex='ypres' infantry='30'/>");

    TRIAL_RUN(trial, {STEP_REORGANIZE}, {STEP_MOVE});
    trial_refused(trial, "rail ypres belfort 11", "can carry 10 CV");
    trial_refused(trial, "rail ypres metz 5", "the pool's");
    trial_do(trial, "rail ypres belfort 6");
    trial_do(trial, "rail ypres");
    assert_field(trial, "hex.belfort.infantry", 6);
    assert_field(trial, "army.allies.manpower", 4);
    assert_field(trial, "hex.ypres.infantry", 20);
    assert_step(trial, "move");
}

static void sh13_the_mutinies_limit_the_allies_attacks_for_a_turn(void **state)
{
    Trial *trial = *state = TRIAL(&DESPAIR_SYSTEM, "final-push");

    dice(trial, "1 2");
    trial_advance(trial);
    assert_field(trial, "hex.noyon.holder", ALLIES);
    TRIAL_RUN(trial, {STEP_BLOCKS_PHASE}, {STEP_SCORING});
    trial_do(trial, "done");
    trial_do(trial, "done");
    trial_do(trial, "attack arras");
    trial_refused(trial, "attack ypres", "only 1 hex a phase");
    trial_do(trial, "withdraw arras");
    dice(trial, "6 6");
    trial_do(trial, "done");
    assert_field(trial, "army.allies.attack-limit", STOCK_LIMIT);
    assert_field(trial, "army.central.zeal", 3);
    assert_told(trial, "+52 CV");
}

static void sh13_blocks_that_withdraw_to_the_hindenburg_line_are_deployed_again(void **state)
{
    Trial *trial = *state = TRIAL(&DESPAIR_SYSTEM, "final-push", .side = CENTRAL);
    int withdrawn =
        trial_get(trial, "hex.noyon.infantry") + trial_get(trial, "hex.peronne.infantry");

    dice(trial, "1 6");
    trial_advance(trial);
    assert_field(trial, "hex.noyon.infantry", 0);
    assert_field(trial, "army.central.manpower",
                 rules_of(&trial->at)->income[CENTRAL][7].manpower + 6 + withdrawn);
}

static void sh13_a_mustered_game_keeps_its_ruins_and_the_events_still_to_come(void **state)
{
    Trial *trial = *state = TRIAL(&DESPAIR_SYSTEM, "final-push");

    dice(trial, "1 1");
    trial_advance(trial);
    correct(trial, "hex.verdun.fortress", "0");

    g_autofree char *xml = muster_scenario(&trial->at, "later");

    trial_free(trial);
    trial = *state = TRIAL(&DESPAIR_SYSTEM, xml);
    trial_advance(trial);
    assert_field(trial, "hex.verdun.fortress", 0);
    assert_field(trial, "hex.toul.fortress", 3);
    assert_field(trial, "army.allies.attack-limit", 1);
    assert_field(trial, "army.central.manpower", 6);
    TRIAL_RUN(trial, {STEP_SCORING, ALLIES});
    assert_told(trial, "Russia's collapse");
}

static void sh13_events_can_be_switched_off(void **state)
{
    Trial *trial = *state =
        TRIAL(&DESPAIR_SYSTEM, "final-push", .options = (const char *const[]){"events=no", NULL});

    trial_advance(trial);
    assert_dice_used(trial);
    assert_field(trial, "hex.noyon.contested", true);
}

static void sh14_the_target_must_be_reached_by_the_last_turn(void **state)
{
    (void)state;
    for (int score = 1; score <= 2; score++) {
        Trial *trial = at_turn_8("");

        trial_set(trial, "score", score == 1 ? "1" : "2");
        TRIAL_RUN(trial, {STEP_SCORING});
        assert_int_equal(trial->state->outcome, score == 1 ? CENTRAL : ALLIES);
        trial_free(trial);
    }
}

static void sh15_sh16_each_war_has_its_turns_and_armies_of_about_a_cv_to_a_division(void **state)
{
    const struct {
        const char *id;
        int first, last;
    } wars[] = {{"final-push", 7, 9}, {"stalemate", 4, 6}, {"campaign", 4, 9}};

    (void)state;
    for (int i = 0; i < COUNT(wars) * SIDES; i++) {
        Trial *trial =
            TRIAL(&DESPAIR_SYSTEM, wars[i / SIDES].id, .side = i % SIDES, .level = LEVEL_NORMAL);

        assert_field(trial, "turn", wars[i / SIDES].first);
        assert_field(trial, "last-turn", wars[i / SIDES].last);
        assert_in_range(trial_get(trial, "army.allies.total"), 120, 220);
        assert_in_range(trial_get(trial, "army.central.total"), 120, 220);
        trial_free(trial);
    }
}

static void
sh15_the_lesson_starts_from_the_examples_and_can_be_followed_by_either_side(void **state)
{
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        Trial *trial = TRIAL(&DESPAIR_SYSTEM, "cambrai", .side = side, .level = LEVEL_NORMAL);

        trial_advance(trial);
        assert_int_equal(hidden_cv(&trial->at), 46);
        trial_do(trial, "done");
        trial_do(trial, "mass cambrai");
        trial_do(trial, "done");
        trial_do(trial, "attack cambrai artillery 8");
        dice(trial, "1  5 5 4  6");
        trial_do(trial, "done");
        assert_told(trial, "14 CV defend");
        assert_field(trial, "hex.cambrai.victors", 8);
        trial_do(trial, "done");
        assert_int_equal(trial->state->outcome, side);
        trial_free(trial);
    }
}

static void the_level_changes_only_the_pools_strength(void **state)
{
    Trial *trial = *state = TRIAL(&DESPAIR_SYSTEM, "cambrai", .level = LEVEL_HARD);

    assert_field(trial, "army.central.total", 70);
    assert_field(trial, "army.allies.total", 52);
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

static void a_scenario_that_breaks_the_rules_is_refused_by_line(void **state)
{
    (void)state;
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

int run_turn_tests(void)
{
    const struct CMUnitTest tests[] = {
        TEST(p1_a_turn_has_production_two_rounds_and_reorganization),
        TEST(p6_points_buy_stocks_and_technology_and_stocks_wear_down),
        TEST(sh13_manpower_joins_the_pools_track_and_the_players_supplied_hexes),
        TEST(sh13_rail_moves_a_limited_amount_any_distance),
        TEST(sh13_the_mutinies_limit_the_allies_attacks_for_a_turn),
        TEST(sh13_blocks_that_withdraw_to_the_hindenburg_line_are_deployed_again),
        TEST(sh13_a_mustered_game_keeps_its_ruins_and_the_events_still_to_come),
        TEST(sh13_events_can_be_switched_off),
        TEST(sh14_the_target_must_be_reached_by_the_last_turn),
        TEST(sh15_sh16_each_war_has_its_turns_and_armies_of_about_a_cv_to_a_division),
        TEST(sh15_the_lesson_starts_from_the_examples_and_can_be_followed_by_either_side),
        TEST(the_level_changes_only_the_pools_strength),
        TEST(a_scenario_that_breaks_the_rules_is_refused_by_line),
    };

    return cmocka_run_group_tests_name("despair: the turn", tests, NULL, NULL);
}
