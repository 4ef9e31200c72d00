/* Referee mode: the whole game on a real table, and the variants alone. */
#include "fixture.h"

#include "kit/muster.h"

#include <glib.h>

#define ON_TABLE .mode = MODE_REFEREE

TEST(v6_v8_a_reported_retreat_is_rolled_for)
{
    SKIRMISH(STEP_MOVE, FRENCH, "d2", "3 d4", ON_TABLE);
    PLAY("retreating f-1 count 2", 4, 3);
    assert_field("unit.f-1.demoralized", "yes");
    assert_refused("f-2 moved", "only to counterattack");
    order("f-2 counterattack");
    assert_field("unit.f-2.counterattacking", "yes");
    assert_field("unit.f-2.hex", "none");
}

TEST(vh11_vh15_reports_keep_guns_from_firing_and_send_units_to_rest)
{
    SKIRMISH(STEP_MOVE, GERMAN, "heavy d1, d1 demoralized, d1", "d3", ON_TABLE);
    order("g-1 moved");
    assert_refused("g-3 home", "needs no rest");
    order("g home");
    assert_field("unit.g-2.status", "resting");
    TRIAL_RUN(game, {STEP_BOMBARD, REFEREE});
    assert_refused("fire g-1 f-1", "has moved");

    trial_set(game, "turn", "4");
    TRIAL_RUN(game, {STEP_REINFORCE, GERMAN}, {STEP_MOVE, REFEREE});
    assert_told("Put g/2, whole again, on the table, at A1, B1");
    assert_field("unit.g-2.status", "on-map");
    assert_field("unit.g-2.demoralized", "no");
}

TEST(vh15_the_table_is_asked_only_about_units_whose_die_would_rally_them)
{
    SKIRMISH(STEP_OPEN_PHASE, GERMAN, "3 d1 demoralized", "d3", ON_TABLE);
    order("done");
    trial_answers(game, "yes; no");
    PLAY("done", 1, 3, 2);
    assert_field("unit.g-1.demoralized", "no");
    assert_field("unit.g-3.demoralized", "yes");
}

TEST(a_deferred_formation_holds_the_step_open)
{
    SKIRMISH(STEP_MOVE, GERMAN, "d1", "d3", ON_TABLE);
    order("defer g");
    assert_contains(view_text(), "g (deferred)");
    assert_refused("done", "was deferred");
    order("report g");
    order("done");
}

TEST(vh16_v1_fire_is_one_line_in_any_order)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "3 heavy d1", "2 d3", ON_TABLE);
    assert_refused("fire g", "Name the French");
    PLAY("fire f-1 g f-2 count 2", 2, 5);
    assert_told("12 factors");
    assert_int_equal(decider(&game->at), FRENCH);
    order("decimate");
    order("fire g f-2 fort");
    assert_told("off the table");
}

TEST(v10_vh6_the_table_says_who_is_under_stray_fire)
{
    SKIRMISH(STEP_BOMBARD, FRENCH, "e4", "heavy e8 demoralized, e5", ON_TABLE);
    PLAY("fire f-1 g-1", 2, 3);
    assert_told("one hex south");
    assert_step("stray");
    PLAY("f-2", 1);
    assert_field("unit.f-2.demoralized", "yes");
    assert_step("bombard");
}

TEST(vh18_an_assault_asks_only_who_cannot_retreat)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, 4 e3", "3 d3", ON_TABLE);
    trial_answers(game, "1");
    PLAY("attack g count 9 f wood surrounded", 3);
    assert_told("36 against 18 is 2:1, shifted to 4:1. Die 3, D");
    assert_int_equal(verdun_count_status(&game->at, FRENCH, ELIMINATED), 2);
}

TEST(a_count_takes_no_unit_twice)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "d3", ON_TABLE);
    assert_refused("attack g-1 g-2 count 4 f wood", "only 3");
    PLAY("attack g-1 g-2 count 3 f wood", 6);
    assert_told("Assault by g/1, g/2 and g/3.");
}

TEST(vh10_a_report_puts_no_more_in_one_hex_than_any_can_hold)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "field d1", "4 d3, 3 d4", ON_TABLE);
    assert_refused("fire g f", "no hex holds more than 6");
    PLAY("fire g f-1 f-2 f-3 f-4 f-5 f-6", 6, 6, 6, 6, 6, 6);
}

TEST(v11_v12_the_german_handicaps_hold_on_a_real_table)
{
    BEGIN("campaign", ON_TABLE);
    TRIAL_RUN(game, {STEP_ASSAULT, REFEREE}, {STEP_REINFORCE, GERMAN}, {STEP_MOVE, REFEREE});
    assert_refused("attack xviii 72nd-1 wood", "Only 10 more");
    trial_answers(game, "2");
    order("done");
    assert_told("no reserve is released");
}

TEST(vh21_the_table_tells_who_holds_the_forts_and_verdun)
{
    SKIRMISH(STEP_MOVE, FRENCH, "d2", "d3", 16, ON_TABLE);
    trial_answers(game, "3; 4");
    TRIAL_RUN(game, {STEP_CLOSE_TURN, GERMAN});
    assert_int_equal(game->state->outcome, GERMAN);

    SKIRMISH(STEP_MOVE, FRENCH, "d2", "d3", ON_TABLE);
    trial_answers(game, "0");
    TRIAL_RUN(game, {STEP_CLOSE_TURN, GERMAN});
    assert_told("hold Verdun");
}

TEST(vh23_a_formation_takes_one_order_in_words)
{
    BEGIN("campaign", ON_TABLE);
    order("order xviii assault");
    assert_told("XVIII Corps: close round");
    assert_refused("order xviii hold", "has its order");
    assert_refused("order 72nd hold", "no German units");
    assert_contains(view_text(), "XVIII Corps: close round");
    order("done");
    assert_step("move");
}

TEST(an_order_of_battle_can_be_typed_changed_and_kept)
{
    BEGIN("blank", ON_TABLE);
    order("add german \"Alpine Corps\" count 3");
    order("add german \"alpine corps\" heavy");
    order("add french Zouaves mark t turn 3");
    assert_refused("add german zouaves", "other side");
    order("remove u1");
    order("remove u2 eliminated");
    assert_int_equal(verdun_score(&game->at), -1);

    g_autofree char *xml = muster_scenario(&game->at, "kept");

    BEGIN(g_strrstr(xml, "<scenario"), ON_TABLE);
    assert_field("unit.u4.arm", "heavy");
    assert_field("unit.u5.due", "3");
    assert_field("unit.u5.mark", "t");
    assert_contains(view_text(), "Alpine Corps");
    assert_int_equal(verdun_score(&game->at), -1);
}

/* Ends a whole turn of the variants alone, from the German half. */
static void pass_turn(void)
{
    trial_answers(game, "0");
    order("done");
    order("done");
}

TEST(v3_v5_the_variants_alone_count_the_decimated)
{
    BEGIN("variants", ON_TABLE);
    order("decimate german");
    assert_refused("decimate german", "limit of 1");
    order("restore german");
    assert_refused("restore german", "no decimated");
    order("decimate german");
    for (int turn = FEB_21; turn < FEB_28; turn++) {
        assert_refused("decimate german", "limit of 1");
        pass_turn();
    }
    order("decimate german");
}

TEST(v12_the_variants_alone_refuse_replacements_after_a_gain_of_two)
{
    BEGIN("variants", ON_TABLE);
    trial_answers(game, "2");
    order("done");
    assert_refused("replacement", "no replacement roll");
    order("done");
    trial_answers(game, "1");
    order("done");
    order("replacement");
    assert_field("untested.a", "5");
}

TEST(v6_v7_v10_the_variants_alone_keep_the_french_to_their_orders)
{
    BEGIN("variants", ON_TABLE);
    assert_refused("retreat", "Only French");
    trial_answers(game, "2");
    order("done");
    assert_told("no reserve is released");
    PLAY("retreat count 2", 4, 3);
    assert_told("Unit 2 stays where it is");
    PLAY("fire", 2, 3);
    assert_told("one hex south");
    for (int made = 0; made < 4; made++)
        order("attack");
    order("done");
    for (int turn = FEB_22; turn <= FEB_25; turn++)
        pass_turn();
    assert_told("picks 2 battalions");
}

TEST(v9_v11_v13_v14_the_variants_alone_keep_the_marks_and_the_german_limits)
{
    BEGIN("variants", ON_TABLE);
    order("attack count 8 flame");
    assert_refused("attack count 3", "Only 2 more");
    PLAY("zwehl", 1);
    order("attack count 17");
    PLAY("test t demoralized", 2);
    assert_told("is eliminated. Its mark comes off, leaving 5");
    assert_refused("test a", "No battalion");
    for (int division = 0; division < 3; division++)
        order("replacement");
    assert_field("untested.a", "10");

    for (int turn = FEB_21; turn <= FEB_25; turn++)
        pass_turn();
    assert_refused("test t", "no effect");
    PLAY("test a", 3);
    PLAY("attack flame", 1);
    assert_told("counts for nothing");
    order("victory french");
    assert_int_equal(game->state->outcome, FRENCH);
}

int run_real_table(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(v6_v8_a_reported_retreat_is_rolled_for),
        cmocka_unit_test(vh11_vh15_reports_keep_guns_from_firing_and_send_units_to_rest),
        cmocka_unit_test(vh15_the_table_is_asked_only_about_units_whose_die_would_rally_them),
        cmocka_unit_test(a_deferred_formation_holds_the_step_open),
        cmocka_unit_test(vh16_v1_fire_is_one_line_in_any_order),
        cmocka_unit_test(v10_vh6_the_table_says_who_is_under_stray_fire),
        cmocka_unit_test(vh18_an_assault_asks_only_who_cannot_retreat),
        cmocka_unit_test(a_count_takes_no_unit_twice),
        cmocka_unit_test(vh10_a_report_puts_no_more_in_one_hex_than_any_can_hold),
        cmocka_unit_test(v12_the_variants_alone_refuse_replacements_after_a_gain_of_two),
        cmocka_unit_test(v11_v12_the_german_handicaps_hold_on_a_real_table),
        cmocka_unit_test(vh21_the_table_tells_who_holds_the_forts_and_verdun),
        cmocka_unit_test(vh23_a_formation_takes_one_order_in_words),
        cmocka_unit_test(an_order_of_battle_can_be_typed_changed_and_kept),
        cmocka_unit_test(v3_v5_the_variants_alone_count_the_decimated),
        cmocka_unit_test(v6_v7_v10_the_variants_alone_keep_the_french_to_their_orders),
        cmocka_unit_test(v9_v11_v13_v14_the_variants_alone_keep_the_marks_and_the_german_limits),
    };

    return cmocka_run_group_tests_name("verdun real table", tests, NULL, NULL);
}
