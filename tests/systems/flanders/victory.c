/* Objectives, and the end of the game. */
#include "fixture.h"

#include "core/engine/staff.h"

static int judged(Trial *trial)
{
    trial->state->turn = trial_get(trial, "last-turn");
    TRIAL_RUN(trial, {STEP_TURN_END, REFEREE});
    return trial->state->outcome;
}

TEST(fh13_an_objective_takes_undemoralized_infantry_and_none_of_the_enemys)
{
    Trial *trial = lay_out("", UNIT("a", "bases='1' at='90,56'"), "");

    assert_int_equal(judged(trial), ALLIES);
    assert_int_equal(judged(lay_out("", UNIT("a", "bases='1' at='90,55.9'"), "")), CENTRAL);
    assert_int_equal(judged(lay_out("", UNIT("a", "bases='1' type='tank' at='90,60'"), "")),
                     CENTRAL);
    assert_int_equal(
        judged(lay_out("", UNIT("a", "bases='1' at='90,60'"), UNIT("x", "bases='1' at='90,63'"))),
        CENTRAL);
    trial = lay_out("", UNIT("a", "bases='1' at='90,60'"), "");
    unit(trial, "a")->state = DEMORALIZED;
    assert_int_equal(judged(trial), CENTRAL);
}

TEST(fh13_over_half_the_objectives_win_and_one_draws)
{
    static const struct {
        const char *held;
        int outcome;
    } CASES[] = {{"0", CENTRAL}, {"1", DRAW}, {"2", DRAW}, {"3", ALLIES}};

    for (int i = 0; i < COUNT(CASES); i++) {
        Trial *trial = lay_out_desk("", "");

        trial_set(trial, "objectives", "4");
        trial_answers(trial, CASES[i].held);
        assert_int_equal(judged(trial), CASES[i].outcome);
    }
}

TEST(fh13_a_correction_that_removes_the_last_defender_wins_at_once)
{
    Trial *trial = lay_out("", "", "");

    trial_set(trial, "unit.etappe.men", "0");
    engine_reckon(&trial->ruling);
    assert_int_equal(trial->state->outcome, ALLIES);
}

static const char *danger(Trial *trial)
{
    static Appraisal appraisal;

    appraisal = (Appraisal){.earlier = &trial->at};
    FLANDERS_STAFF.appraise(&trial->at, ALLIES, &appraisal);
    return appraisal.danger.text;
}

TEST(the_briefing_warns_of_infantry_that_could_reach_a_held_objective_in_time)
{
    Trial *trial = lay_out("", UNIT("a", "bases='1' at='90,60'"),
                           UNIT("b", "type='bunker' bases='1' at='70,60'")
                               UNIT("t", "type='tank' bases='1' at='80,70'"));

    assert_string_equal(danger(trial),
                        "Enemy infantry could reach hill in 2 turns (the garrison of b).");
    trial->state->turn = trial_get(trial, "last-turn") - 1;
    assert_contains(danger(trial), "the garrison of b");
    unit(trial, "b")->called = true;
    assert_string_equal(danger(trial), "");
    trial->state->turn = 1;
    unit(trial, "b")->state = DEMORALIZED;
    assert_contains(danger(trial), "(etappe)");
    unit(trial, "a")->at.y = 20 * INCH;
    assert_string_equal(danger(trial), "");
}

TEST(the_briefing_names_an_enemy_reserve_but_not_where_it_will_come_on)
{
    Trial *trial = lay_out("", UNIT("a", "bases='1' at='90,60'"),
                           UNIT("r", "bases='1' at='90,70' arrives='3'"));

    assert_contains(danger(trial), "(etappe). The enemy has yet to bring on r.");
}
