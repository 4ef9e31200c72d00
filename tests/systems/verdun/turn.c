/* The calendar, the order of a turn, reinforcements, victory, and scenario files. */
#include "fixture.h"

#include <stdio.h>

TEST(vh9_the_calendar_runs_from_21_february_to_19_march)
{
    BEGIN("campaign");
    assert_int_equal(today(&game->at), 19160221);
    assert_int_equal(date_of_turn(&game->at, FEB_25), 19160225);
    assert_int_equal(date_of_turn(&game->at, 9), 19160229);
    assert_int_equal(date_of_turn(&game->at, MAR_10), 19160310);
    assert_int_equal(date_of_turn(&game->at, 16), 19160319);
}

TEST(vh12_a_turn_runs_in_its_order_and_then_rolls_for_snow)
{
    static const struct {
        const char *step;
        int side;
        const char *fire;
    } turn[] = {
        {"move", GERMAN},
        {"bombard", GERMAN, "fire g-1 a4"},
        {"counter-battery", FRENCH},
        {"assault", GERMAN},
        {"arrivals", FRENCH},
        {"move", FRENCH},
        {"bombard", FRENCH, "fire f-2 a3"},
        {"counter-battery", GERMAN},
    };

    SKIRMISH(STEP_OPEN_TURN, GERMAN, "2 heavy a1, a3", "a4, heavy a6", FEB_21, NULL,
             "<formation name='XX' side='french'><units turn='1'/></formation>");
    for (int i = 0; i < COUNT(turn); i++) {
        assert_step(turn[i].step);
        assert_int_equal(decider(&game->at), turn[i].side);
        if (turn[i].fire) {
            order(turn[i].fire);
            PLAY("done", 6);
        } else {
            order("done");
        }
    }
    assert_step("assault");
    PLAY("done", 6);
    assert_field("snow", "yes");
    assert_string_equal(RESOLVE("weather", "turn=2", 5), "snow=no");
    assert_string_equal(RESOLVE("weather", "turn=1", ), "snow=no");
}

static void reinforce(int side, int turn, int die)
{
    game->state->turn = turn;
    TRIAL_DICE(game, die);
    TRIAL_RUN(game, {STEP_REINFORCE, side}, {STEP_MOVE, FRENCH});
}

TEST(vh19_xv_corps_comes_whole_from_its_turn_and_at_its_hexes)
{
    BEGIN("campaign");
    reinforce(GERMAN, figures_of(&game->at)->release_turn - 1, 1);
    assert_step("move");
    reinforce(GERMAN, figures_of(&game->at)->release_turn, 1);
    order("done");
    assert_field("unit.xv-1.status", "held-back");
    reinforce(GERMAN, FEB_26, 1);
    order("release");
    assert_refused("place xv a1", "comes on at");
    order("place xv j1");
    assert_field("unit.xv-6.hex", "j1");
    order("done");
    assert_field("unit.xv-14.status", "on-map");
}

TEST(vh19_v14_the_first_two_replacement_divisions_have_five_battalions_marked_a)
{
    BEGIN("campaign");
    for (int division = 1; division <= 3; division++) {
        int marked = 0;

        reinforce(GERMAN, FEB_21, 6);
        order("done");
        EACH_UNIT (i, &game->at)
            marked +=
                unit_of(&game->at, i)->status == ON_MAP && unit_of(&game->at, i)->mark == MARK_A;
        assert_int_equal(marked, 5 * min_int(division, 2));
    }
    assert_field("unit.r3-6.status", "on-map");
    assert_field("unit.r4-1.status", "held-back");
}

TEST(vh20_v9_the_six_battalions_in_verdun_are_marked_t)
{
    int marked = 0;

    BEGIN("campaign");
    EACH_UNIT (i, &game->at) {
        const Unit *unit = unit_of(&game->at, i);

        assert_int_equal(unit->mark == MARK_T,
                         unit->hex != NONE && terrain_at(&game->at, unit->hex) == CITY);
        marked += unit->mark == MARK_T;
    }
    assert_int_equal(marked, 6);
}

TEST(vh20_arrivals_that_do_not_fit_wait)
{
    SKIRMISH(STEP_REINFORCE, FRENCH, "d12", "5 c12", FEB_26, NULL,
             "<formation name='XX' side='french' entry='c12 d12'><units count='2' turn='6'/>"
             "</formation>");
    assert_field("unit.xx-1.hex", "c12");
    assert_field("unit.xx-2.status", "due");
    trial_set(game, "unit.f-1.hex", "a12");
    reinforce(FRENCH, FEB_27, 1);
    assert_field("unit.xx-2.hex", "c12");
}

TEST(vh21_the_germans_must_still_be_in_verdun_when_the_turn_ends)
{
    SKIRMISH(STEP_MOVE, GERMAN, "a10", "j12", FEB_26);
    order("move a10 a11");
    assert_step("move");
    TRIAL_RUN(game, {STEP_CLOSE_TURN, GERMAN});
    assert_int_equal(game->state->outcome, GERMAN);

    SKIRMISH(STEP_CLOSE_TURN, GERMAN, "a10", "j12", FEB_26);
    assert_int_equal(game->state->outcome, NONE);
}

TEST(vh21_the_score_after_the_last_turn_decides)
{
    static const struct {
        int french_lost, outcome;
    } cases[] = {{5, FRENCH}, {6, DRAW}, {15, DRAW}, {16, GERMAN}};

    for (int i = 0; i < COUNT(cases); i++) {
        SKIRMISH(STEP_MOVE, GERMAN, "a1, f7", "6 a12, 6 b12, 6 c12", 16);
        verdun_eliminate(&game->ruling, 0, NULL);
        for (int lost = 0; lost < cases[i].french_lost; lost++)
            verdun_eliminate(&game->ruling, 2 + lost, NULL);
        TRIAL_RUN(game, {STEP_CLOSE_TURN, GERMAN});
        assert_int_equal(game->state->outcome, cases[i].outcome);
    }
    assert_string_equal(RESOLVE("victory", "forts=3 french-lost=9 german-lost=4", ),
                        "score=20 winner=german");
}

TEST(vh22_the_five_days_take_the_forfeit_before_they_are_scored)
{
    BEGIN("five-days");
    trial_set(game, "turn", "5");
    trial_set(game, "counterattacks", "5");
    TRIAL_RUN(game, {STEP_CLOSE_TURN, GERMAN});
    order("eliminate 72nd-1");
    assert_told("The Germans score 1:");
    assert_step("over");
}

static int forces_at(int user, Level level, int side)
{
    BEGIN("campaign", .side = user, .level = level);
    return verdun_count_status(&game->at, side, ON_MAP) + verdun_count_status(&game->at, side, DUE);
}

TEST(the_level_changes_only_the_computers_forces)
{
    for (int user = 0; user < SIDES; user++) {
        int normal = forces_at(user, LEVEL_NORMAL, enemy_of(user));

        assert_true(forces_at(user, LEVEL_EASY, enemy_of(user)) < normal);
        assert_true(forces_at(user, LEVEL_HARD, enemy_of(user)) > normal);
        assert_int_equal(forces_at(user, LEVEL_EASY, user), forces_at(user, LEVEL_HARD, user));
    }
}

TEST(a_faulty_scenario_is_refused_with_its_cause)
{
    static const struct {
        const char *forces, *cause;
    } cases[] = {
        {"<formation name='A' side='german'><units at='k1'/></formation>", "k1"},
        {"<formation name='A' side='german'><units count='4' at='f7'/></formation>", "holds 3"},
        {"<formation name='A1' side='german'/>", "already names"},
        {"<formation name='A' side='french' arrives='release'/>", "Only German"},
        {"<formation name='A' side='french'><units arm='field' mark='t'/></formation>",
         "Only battalions"},
        {"<formation name='A' side='french'><units at='a1' turn='3'/></formation>", "have no hex"},
        {"<formation name='A' side='german'><units at='a1'/></formation>"
         "<formation name='B' side='french'><units at='a1'/></formation>",
         "Both sides"},
        {"", "referee"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        char xml[LINE_SIZE];

        snprintf(xml, sizeof xml, "<scenario id='bad' system='verdun' last-turn='5'>%s</scenario>",
                 cases[i].forces);
        assert_contains(load_refusal(&(Setup){&VERDUN_SYSTEM, "bad"}, xml), cases[i].cause);
    }
}

TEST(a_faulty_map_is_refused_with_its_cause)
{
    static const struct {
        const char *rows, *cause;
    } cases[] = {{"<row>. .</row><row>V</row>", "This row has 1"},
                 {"<row>. x</row>", "no terrain"},
                 {"<row>. .</row>", "Verdun hex"}};

    for (int i = 0; i < COUNT(cases); i++) {
        char xml[LINE_SIZE];

        snprintf(xml, sizeof xml, "<map id='east-bank' system='verdun'>%s</map>", cases[i].rows);
        assert_contains(load_refusal(&(Setup){&VERDUN_SYSTEM, "campaign"}, xml), cases[i].cause);
    }
}

TEST(a_correction_that_settles_a_waiting_choice_moves_the_game_on)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "heavy d2, d3", "d4");
    order("fire g-1 d4");
    PLAY("done", 1);
    trial_set(game, "unit.f-1.status", "eliminated");
    assert_true(engine_reckon(&game->ruling));
    assert_true(state_sound(&game->at, NULL));
    assert_field("unit.f-1.hex", "none");
    assert_step("move");
    assert_int_equal(verdun_score(&game->at), 1);
}

TEST(a_correction_takes_a_unit_off_the_map_or_brings_it_back)
{
    static const char *const statuses[] = {"resting", "eliminated", "due"};

    SKIRMISH(STEP_MOVE, GERMAN, "d2", "d4");
    for (int i = 0; i < COUNT(statuses); i++) {
        trial_set(game, "unit.g-1.status", statuses[i]);
        assert_true(engine_reckon(&game->ruling));
        assert_field("unit.g-1.status", statuses[i]);
        assert_field("unit.g-1.hex", "none");

        trial_set(game, "unit.g-1.hex", "f7");
        assert_true(engine_reckon(&game->ruling));
        assert_field("unit.g-1.status", "on-map");
        assert_int_equal(verdun_score(&game->at), 5);
    }
}

int run_campaign(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vh9_the_calendar_runs_from_21_february_to_19_march),
        cmocka_unit_test(vh12_a_turn_runs_in_its_order_and_then_rolls_for_snow),
        cmocka_unit_test(vh19_xv_corps_comes_whole_from_its_turn_and_at_its_hexes),
        cmocka_unit_test(
            vh19_v14_the_first_two_replacement_divisions_have_five_battalions_marked_a),
        cmocka_unit_test(vh20_v9_the_six_battalions_in_verdun_are_marked_t),
        cmocka_unit_test(vh20_arrivals_that_do_not_fit_wait),
        cmocka_unit_test(vh21_the_germans_must_still_be_in_verdun_when_the_turn_ends),
        cmocka_unit_test(vh21_the_score_after_the_last_turn_decides),
        cmocka_unit_test(vh22_the_five_days_take_the_forfeit_before_they_are_scored),
        cmocka_unit_test(the_level_changes_only_the_computers_forces),
        cmocka_unit_test(a_faulty_scenario_is_refused_with_its_cause),
        cmocka_unit_test(a_faulty_map_is_refused_with_its_cause),
        cmocka_unit_test(a_correction_takes_a_unit_off_the_map_or_brings_it_back),
        cmocka_unit_test(a_correction_that_settles_a_waiting_choice_moves_the_game_on),
    };

    return cmocka_run_group_tests_name("verdun campaign", tests, NULL, NULL);
}
