/* Referee mode: the pool's player board beside the boxed game (SH18). */
#include "fixture.h"

#include <string.h>

/* Waits for the player's first flights, against a pool of 46 CV and nothing else. */
static Trial *beside_the_box(const char *figures)
{
    Trial *trial = TRIAL(&DESPAIR_SYSTEM, "final-push", .mode = MODE_REFEREE);

    trial_advance(trial);
    trial_do(trial, "track total 46 artillery 0 air 0 logistics 0 counters 0");
    trial_do(trial, "mine total 46");
    if (figures)
        trial_do(trial, "%s", figures);
    trial_do(trial, "done");
    return trial;
}

/* Ends the player's phase with no orders; a 5 makes the pool attack locally. */
static void pass_to_the_pool(Trial *trial)
{
    trial_do(trial, "done");
    trial_faces(trial, "5");
    trial_do(trial, "done");
    assert_step(trial, "report-front");
}

TEST(sh18_sx1_it_says_which_blocks_to_place_and_brings_the_fog_back)
{
    Trial *trial = beside_the_box(NULL);

    trial_do(trial, "done");
    trial_do(trial, "attack \"Côte 304\" 15");
    trial_play(trial, "done", "5 5 4  4x6 33x1  3x6 8x1  1");
    assert_told(trial, REFEREE, "Place blocks of 12, 12 and 12 CV face up at Côte 304.");
    assert_event(trial, ALLIES, "track S6 total=43 revealed=33");
    assert_told(trial, REFEREE, "Take its blocks off Côte 304");
    assert_value(trial, "army.allies.total", 42);
}

TEST(sh18_s3_declarations_are_ordered_and_one_name_is_one_hex)
{
    Trial *trial = beside_the_box(NULL);

    trial_do(trial, "recon 1203 2");
    trial_faces(trial, "1 1");
    trial_do(trial, "done");
    assert_told(trial, REFEREE, "Place blocks of 2 and 2 CV face up at 1203.");
    trial_do(trial, "attack Aisne 10");
    trial_do(trial, "attack Loos 99");
    trial_do(trial, "withdraw loos");
    trial_do(trial, "attack 1203 9");
    trial_do(trial, "fire 1203 2");
    trial_do(trial, "done");

    const char *story = trial_story(trial, ALLIES);

    assert_lacks(story, "Loos");
    assert_event(trial, ALLIES, "reveal S8 seen=4");
    assert_contains(strstr(story, "1203: the Allies attack with 9 CV and 2"), "Aisne: the Allies");
}

TEST(sh18_s14_a_cleared_hex_offers_a_breakout)
{
    Trial *trial = beside_the_box(NULL);

    trial_do(trial, "done");
    trial_do(trial, "attack Loos 14");
    trial_faces(trial, "3x1 1 14x1");
    trial_do(trial, "done");
    assert_step(trial, "declare-breakout");
    trial_refused(trial, "attack Lens 8 artillery 2", "(S2)");
    trial_do(trial, "attack Lens 8");
    trial_do(trial, "done");
    assert_event(trial, ALLIES, "infantry SH8");
}

/* Clears each hex with 14 CV, against 1. */
static Trial *at_the_breakout(const char *figures, int hexes)
{
    Trial *trial = beside_the_box(figures);

    trial_do(trial, "done");
    trial_do(trial, "attack Loos 14");
    if (hexes == 2)
        trial_do(trial, "attack Vimy 14");
    trial_faces(trial, hexes == 2 ? "3x1 1 14x1  3x1 1 14x1" : "3x1 1 14x1");
    trial_do(trial, "done");
    assert_step(trial, "declare-breakout");
    return trial;
}

TEST(sh18_s12_the_attacks_of_a_breakout_share_the_tank_technology)
{
    Trial *trial = at_the_breakout("mine tanks 8 counters 2", 1);

    trial_refused(trial, "attack Lens 45", "Only 8 CV");
    trial_do(trial, "attack Lens 8");
    trial_do(trial, "attack Lens 5");
    trial_refused(trial, "attack Hulluch 4", "Only 3 CV");
    trial_do(trial, "withdraw Lens");
    trial_do(trial, "mine tanks 20");
    trial_refused(trial, "attack Hulluch 15", "Only 14 CV");
    trial_do(trial, "attack Hulluch 14");
    trial_do(trial, "done");
    assert_event(trial, ALLIES, "breakout S12 side=allies hex=h1");
    assert_value(trial, "army.allies.counters", 1);
}

TEST(sh18_s12_each_hex_broken_out_of_costs_a_counter)
{
    Trial *trial = at_the_breakout("mine tanks 8 counters 1", 2);

    trial_refused(trial, "attack Lens 9", "Only 8 CV");
    trial_refused(trial, "breakout to Lens", "Loos and Vimy");
    trial_do(trial, "breakout Vimy to Lens 5");
    assert_value(trial, "army.allies.counters", 0);
    trial_refused(trial, "attack Hulluch 1 from Loos", "Only 0 CV");
    trial_do(trial, "mine counters 1");
    trial_do(trial, "attack Lens 16");
    trial_do(trial, "done");
    assert_event(trial, ALLIES, "attack S3 side=allies cv=16");
    assert_value(trial, "army.allies.counters", 0);
}

TEST(sh18_s12_an_attack_is_cut_down_if_its_blocks_have_gone_elsewhere)
{
    Trial *trial = at_the_breakout("mine tanks 8 counters 1", 1);

    trial_do(trial, "attack Lens 8");
    trial_do(trial, "breakout to Hulluch 6");
    trial_do(trial, "done");
    assert_event(trial, ALLIES, "attack S3 side=allies cv=2");
}

TEST(sh18_s14_a_breakout_does_not_fight_a_hex_again)
{
    trial_refused(at_the_breakout(NULL, 2), "attack Vimy 4", "(S14)");
}

TEST(sh18_sh7_the_maps_worth_fortresses_and_rough_ground_count)
{
    Trial *trial = beside_the_box(NULL);

    trial_do(trial, "add Paris");
    trial_do(trial, "add Nieuwpoort worth 2");
    assert_value(trial, "hex.h1.worth", 3);
    assert_value(trial, "hex.h1.fortress", 5);
    assert_field(trial, "hex.h1.holder", "allies");
    assert_value(trial, "hex.h2.worth", 2);
    assert_value(trial, "hex.h2.rough", true);
    trial_do(trial, "add Nieuwpoort not rough");
    assert_value(trial, "hex.h2.rough", false);

    trial = beside_the_box("terrain box");
    trial_do(trial, "add Paris");
    assert_value(trial, "hex.h1.worth", 1);
    assert_value(trial, "hex.h1.fortress", 0);
}

TEST(sh18_the_figures_given_at_set_up_last_into_later_turns)
{
    Trial *trial = beside_the_box("mine counters 3");

    trial_do(trial, "income 8 manpower 7 economy 0");
    trial_do(trial, "mine counters 0");
    TRIAL_RUN(trial, {STEP_SCORING, ALLIES});
    trial_do(trial, "done");
    assert_value(trial, "army.allies.counters", 3);
    assert_value(trial, "army.central.manpower", 7);
    assert_value(trial, "army.central.logistics", 0);
}

TEST(sh18_the_pool_attacks_among_the_hexes_named_and_breaks_out)
{
    Trial *trial = beside_the_box("track counters 1 tanks 4");

    pass_to_the_pool(trial);
    trial_do(trial, "Vimy rough worth 3");
    trial_do(trial, "add Loos");
    trial_do(trial, "add Givenchy");
    trial_do(trial, "remove giv");
    trial_do(trial, "done");
    trial_refused(trial, "attack givenchy", "(SH11)");
    trial_faces(trial, "6");
    trial_do(trial, "attack vimy");
    trial_do(trial, "done");
    assert_told(trial, REFEREE, "Place a block of 8 CV face up at Vimy.");
    trial_play(trial, "artillery 2 2", "1 1  5x1  8x6");
    assert_event(trial, ALLIES, "cleared SH8 hex=h1 side=central");
    assert_step(trial, "report-beyond");
    trial_refused(trial, "vimy", "already at Vimy");
    trial_do(trial, "Arras empty");
    assert_event(trial, ALLIES, "control S14 cv=4 hex=h4");
    assert_value(trial, "hex.h1.manned", false);
    assert_step(trial, "declare-recon");
}

TEST(sh18_the_pools_scouts_ask_what_they_see)
{
    Trial *trial = beside_the_box("track air 2");

    pass_to_the_pool(trial);
    trial_do(trial, "Vimy");
    trial_do(trial, "done");
    trial_do(trial, "recon vimy 2");
    trial_answers(trial, "0;2;yes");
    trial_do(trial, "done");
    trial_do(trial, "done");
    assert_event(trial, ALLIES, "attack S3 hex=h1 side=central cv=6");
}

TEST(sh18_a_whole_scenario_runs_from_the_players_figures_to_his_verdict)
{
    Trial *trial = beside_the_box("turns 2 3");

    while (strcmp(trial_step(trial), "report-income") != 0)
        trial_do(trial, "done");
    assert_value(trial, "turn", 3);
    trial_do(trial, "manpower 20 economy 1 warier 6 cut-off 2");
    trial_do(trial, "buy artillery");
    assert_value(trial, "army.central.total", 46 + 20 - 4);
    assert_value(trial, "army.central.artillery-ready", 1);
    trial_answers(trial, "central");
    for (int step = 0; step < 4; step++)
        trial_do(trial, "done");
    assert_int_equal(trial->state->outcome, CENTRAL);
}

TEST(sh18_a_full_list_of_hexes_is_a_clear_refusal)
{
    Trial *trial = beside_the_box(NULL);

    for (int hex = 0; hex < NAMED_HEXES; hex++)
        trial_do(trial, "add Hill%d", hex);
    trial_refused(trial, "add Vimy", "room for 64 hexes");
    trial_do(trial, "remove Hill12");
    trial_do(trial, "add Vimy");
    assert_contains(trial_text(trial, "hex.h13.name"), "Vimy");
    pass_to_the_pool(trial);
    assert_told(trial, REFEREE, "The front that they know of: Hill0, Hill1, ");
    assert_told(trial, REFEREE, "Hill62 and Hill63.");
}

TEST(sh18_sh5_the_reply_to_shelling_comes_off_the_players_total)
{
    Trial *trial = beside_the_box(NULL);

    trial_do(trial, "done");
    trial_do(trial, "fire Metz 1 fortress 4");
    trial_play(trial, "done", "1  5 6 1 1  1");
    assert_event(trial, ALLIES, "place SH5 cv=2 hex=h1");
    assert_value(trial, "army.allies.total", 44);
}

TEST(sh18_a_new_name_that_is_nearly_an_old_one_is_queried)
{
    Trial *trial = beside_the_box(NULL);

    trial_do(trial, "add Cambrai");
    trial_do(trial, "add Hill60");
    trial_do(trial, "recon Cambrei 1");
    assert_told(trial, REFEREE, "Cambrei is a new hex. If you meant Cambrai, `undo`.");
    trial_do(trial, "add Hill");
    assert_told(trial, REFEREE, "If you meant Hill60");
    trial_do(trial, "add Hill70");
    assert_lacks(trial_story(trial, REFEREE), "new hex");
}

TEST(sh18_sh13_the_dated_events_are_rolled_only_if_asked_for)
{
    Trial *trial = beside_the_box("turns 8 9");

    assert_value(trial, "army.central.total", 46);

    trial = TRIAL(&DESPAIR_SYSTEM, "final-push", .mode = MODE_REFEREE);
    trial_advance(trial);
    trial_do(trial, "track total 100");
    trial_do(trial, "mine total 100");
    trial_do(trial, "turns 8 9");
    trial_do(trial, "events salient");
    trial_faces(trial, "6 6");
    trial_do(trial, "done");
    assert_value(trial, "army.central.total", 100 + 52);
    assert_value(trial, "army.central.zeal", 3);

    TRIAL_RUN(trial, {STEP_SCORING, ALLIES});
    trial_faces(trial, "1 1");
    trial_do(trial, "manpower 30 economy 5");
    assert_value(trial, "army.central.manpower", 30 - 10);
    assert_value(trial, "army.central.economy", 5 - 3);
    assert_value(trial, "army.allies.total", 100 + 32);
}
