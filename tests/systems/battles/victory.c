/* Objectives and results. */
#include "fixture.h"

#include "core/engine/staff.h"
#include "kit/lists.h"

static int outcome_with_paras_at(Trial *t, int x, int y)
{
    t->state->outcome = NONE;
    post(t, "paras", x, y, FACING_WEST, DEFENSIVE);
    trial_set(t, "day", "2");
    run(t, STEP_NIGHTFALL, ALLIES);
    return t->state->outcome;
}

TEST(gx2_gh15_an_objective_and_its_supply_pass_to_the_side_alone_there)
{
    Trial *t = open_field();

    post(t, "ss", 10, 33, 0, DEFENSIVE);
    post(t, "guns", 9, 31, 0, DEFENSIVE);
    run(t, STEP_MORALE, AXIS);
    assert_string_equal(BATTLES_SUPPLY.words[battles_supply_grade(&t->at, ALLIES)], "superior");
    lose(t, "guns-a");
    run(t, STEP_MORALE, AXIS);
    assert_field(t, "objective.depot.holder", "axis");
    assert_string_equal(BATTLES_SUPPLY.words[battles_supply_grade(&t->at, ALLIES)], "poor");
}

TEST(gh14_the_first_result_that_holds_decides_and_then_the_score)
{
    Trial *t = open_field();

    assert_int_equal(outcome_with_paras_at(t, 58, 5), ALLIES);
    assert_int_equal(outcome_with_paras_at(t, 50, 5), AXIS);
    post(t, "ss", 58, 10, FACING_SOUTH, DEFENSIVE);
    post(t, "line", 53, 5, FACING_EAST, DEFENSIVE);
    assert_int_equal(outcome_with_paras_at(t, 58, 5), DRAW);
    assert_int_equal(outcome_with_paras_at(t, 35, 15), ALLIES);
    assert_told(t, PUBLIC, "Allies 3, Axis 0");
}

TEST(gh15_a_correction_that_wipes_out_a_side_ends_the_game)
{
    Trial *t = open_field();

    post(t, "tiger", 20, 20, 0, MARCH);
    EACH_STAND (unit, &t->at)
        stand_in(&t->ruling, unit)->lost = side_of(&t->at, unit) == AXIS;
    assert_true(engine_reckon(&t->ruling));
    assert_int_equal(t->state->outcome, ALLIES);
    assert_true(state_sound(&t->at, NULL));
}

static const Appraisal *appraised(const Trial *t, int side)
{
    static Appraisal appraisal;

    appraisal = (Appraisal){.earlier = &t->at};
    t->world->system->staff->appraise(&t->at, side, &appraisal);
    return &appraisal;
}

TEST(the_briefing_gives_the_result_as_it_stands_and_the_terms_once_a_day)
{
    Trial *t = open_field();

    post(t, "paras", 58, 5, FACING_WEST, DEFENSIVE);
    assert_contains(appraised(t, ALLIES)->aim.text, "you would win");
    assert_contains(appraised(t, AXIS)->aim.text, "you would lose");
    post(t, "ss", 58, 10, FACING_SOUTH, DEFENSIVE);
    post(t, "line", 53, 5, FACING_EAST, DEFENSIVE);
    assert_contains(appraised(t, ALLIES)->aim.text, "you would draw");
    assert_contains(appraised(t, ALLIES)->aim.text, "there but cut off");
    assert_lacks(appraised(t, ALLIES)->aim.text, "if they end with");
    trial_set(t, "hour", "1");
    assert_contains(appraised(t, ALLIES)->aim.text, "if they end with");
}

TEST(the_briefing_names_a_close_enemy_unless_he_is_hidden)
{
    Trial *t = open_field();

    post(t, "paras", 20, 20, FACING_EAST, DEFENSIVE);
    post(t, "tiger", 40, 20, FACING_WEST, DEFENSIVE);

    int enemy = post(t, "ss", 24, 20, FACING_WEST, DEFENSIVE);
    Line expected = line_of("%s is 4 inches from %s.", title_of(&t->at, enemy),
                            title_of(&t->at, trial_member(t, "unit", "paras")));

    assert_string_equal(appraised(t, ALLIES)->danger.text, expected.text);
    hide(t, "ss");
    assert_string_equal(appraised(t, ALLIES)->danger.text, "");
}
