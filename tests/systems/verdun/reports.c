/* Referee mode: what is reported from a real table, and what is asked of it. */
#include "fixture.h"

TEST(v6_v8_a_reported_retreat_is_rolled_for)
{
    Trial *t = SKIRMISH(STEP_MOVE, FRENCH, "d2", "3 d4", ON_TABLE);

    trial_play(t, "retreating f-1 count 2", "4 3");
    assert_field(t, "unit.f-1.demoralized", "yes");
    trial_refused(t, "f-2 moved", "only to counterattack");
    trial_play(t, "f-2 counterattack", "");
    assert_field(t, "unit.f-2.counterattacking", "yes");
    assert_field(t, "unit.f-2.hex", "none");
}

TEST(vh11_vh15_reports_keep_guns_from_firing_and_send_units_to_rest)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "heavy d1, d1 demoralized, d1", "d3", ON_TABLE);

    trial_play(t, "g-1 moved", "");
    trial_refused(t, "g-3 home", "needs no rest");
    trial_play(t, "g home", "");
    assert_field(t, "unit.g-2.status", "resting");
    TRIAL_RUN(t, {STEP_BOMBARD, REFEREE});
    trial_refused(t, "fire g-1 f-1", "has moved");

    trial_set(t, "turn", "4");
    TRIAL_RUN(t, {STEP_REINFORCE, GERMAN}, {STEP_MOVE, REFEREE});
    assert_told(t, REFEREE, "Put g/2, whole again, on the table, at A1, B1");
    assert_field(t, "unit.g-2.status", "on-map");
    assert_field(t, "unit.g-2.demoralized", "no");
}

TEST(vh15_the_table_is_asked_only_about_units_whose_die_would_rally_them)
{
    Trial *t = SKIRMISH(STEP_OPEN_PHASE, GERMAN, "3 d1 demoralized", "d3", ON_TABLE);

    trial_play(t, "done", "");
    trial_answers(t, "yes; no");
    trial_play(t, "done", "1 3 2");
    assert_field(t, "unit.g-1.demoralized", "no");
    assert_field(t, "unit.g-3.demoralized", "yes");
}

TEST(a_deferred_formation_holds_the_step_open)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "d1", "d3", ON_TABLE);

    trial_play(t, "defer g", "");
    assert_contains(trial_view(t, PUBLIC), "g (deferred)");
    trial_refused(t, "done", "was deferred");
    trial_play(t, "report g", "");
    trial_play(t, "done", "");
}

TEST(vh16_v1_fire_is_one_line_in_any_order)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "3 heavy d1", "2 d3", ON_TABLE);

    trial_refused(t, "fire g", "Name the French");
    trial_play(t, "fire f-1 g f-2 count 2", "2 5");
    assert_event(t, REFEREE, "fire VH16 factors=12");
    assert_int_equal(decider(&t->at), FRENCH);
    trial_play(t, "decimate", "");
    trial_play(t, "fire g f-2 fort", "");
    assert_event(t, REFEREE, "no-effect VH16 weak=true");
}

TEST(v10_vh6_the_table_says_who_is_under_stray_fire)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, FRENCH, "e4", "heavy e8 demoralized, e5", ON_TABLE);

    trial_play(t, "fire f-1 g-1", "2 3");
    assert_event(t, REFEREE, "stray V10 direction=south");
    assert_step(t, "stray");
    trial_play(t, "f-2", "1");
    assert_field(t, "unit.f-2.demoralized", "yes");
    assert_step(t, "bombard");
}

TEST(vh18_an_assault_asks_only_who_cannot_retreat)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, 4 e3", "3 d3", ON_TABLE);

    trial_answers(t, "1");
    trial_play(t, "attack g count 9 f wood surrounded", "3");
    assert_told(t, REFEREE, "36 against 18 is 2:1, shifted to 4:1. Die 3, D");
    assert_int_equal(verdun_count_status(&t->at, FRENCH, ELIMINATED), 2);
}

TEST(a_count_takes_no_unit_twice)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "d3", ON_TABLE);

    trial_refused(t, "attack g-1 g-2 count 4 f wood", "only 3");
    trial_play(t, "attack g-1 g-2 count 3 f wood", "6");
    assert_told(t, REFEREE, "Assault by g/1, g/2 and g/3.");
}

TEST(vh10_a_report_puts_no_more_in_one_hex_than_any_can_hold)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "field d1", "4 d3, 3 d4", ON_TABLE);

    trial_refused(t, "fire g f", "no hex holds more than 6");
    trial_play(t, "fire g f-1 f-2 f-3 f-4 f-5 f-6", "6 6 6 6 6 6");
}

TEST(v11_v12_the_german_handicaps_hold_on_a_real_table)
{
    Trial *t = BEGIN("campaign", ON_TABLE);

    TRIAL_RUN(t, {STEP_ASSAULT, REFEREE}, {STEP_REINFORCE, GERMAN}, {STEP_MOVE, REFEREE});
    trial_refused(t, "attack xviii 72nd-1 wood", "Only 10 more");
    trial_answers(t, "2");
    trial_play(t, "done", "");
    assert_event(t, REFEREE, "barred V12 gain=2");
}

TEST(vh21_the_table_tells_who_holds_the_forts_and_verdun)
{
    Trial *t = SKIRMISH(STEP_MOVE, FRENCH, "d2", "d3", 16, ON_TABLE);

    trial_answers(t, "3; 4");
    TRIAL_RUN(t, {STEP_CLOSE_TURN, GERMAN});
    assert_int_equal(t->state->outcome, GERMAN);

    t = SKIRMISH(STEP_MOVE, FRENCH, "d2", "d3", ON_TABLE);
    trial_answers(t, "0");
    TRIAL_RUN(t, {STEP_CLOSE_TURN, GERMAN});
    assert_told(t, REFEREE, "hold Verdun");
}
