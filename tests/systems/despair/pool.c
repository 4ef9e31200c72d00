/* The pool's own phase. */
#include "fixture.h"

/* Arras becomes the pool's, which leaves Hazebrouck and Doullens facing it. */
static Trial *with_arras_lost(const char *stacks)
{
    Trial *trial = at_movement(stacks);

    trial_correct(trial, "hex.arras.infantry", "0");
    return trial;
}

TEST(sh11_the_posture_sets_how_many_attacks_and_how_strong)
{
    Trial *trial = quiet_front("");

    pool_acts(trial, HOLDS);
    assert_step(trial, "reorganize");
    trial_set(trial, "army.central.artillery-ready", "9");
    pool_acts(trial, OFFENSIVE_ROLL);
    trial_refused(trial, "attack amiens", "(SH11)");
    trial_faces(trial, "6 1 1");
    trial_do(trial, "attack ypres");
    trial_refused(trial, "attack ypres", "(SH11)");
    trial_do(trial, "attack arras");
    assert_step(trial, "pool-attacks");
    trial_do(trial, "attack reims");
    assert_value(trial, "hex.ypres.attack", 22);
    assert_value(trial, "hex.ypres.guns", 4);
    assert_value(trial, "revealed", 22 + 15 + 10);
    assert_told(trial, REFEREE,
                "The blows fall on Ypres (22 CV), Arras (15 CV) and Reims (10 CV).");
    assert_step(trial, "defend");
    assert_int_equal(hex_in_question(&trial->at), trial_member(trial, "hex", "ypres"));
}

TEST(sh11_entering_contests_a_hex_unless_all_who_entered_fall)
{
    Trial *trial = with_arras_lost("<stack hex='doullens' infantry='8'/>");

    attack_with_8(trial, "doullens");
    trial_faces(trial, "8x6");
    trial_do(trial, "done");
    assert_value(trial, "hex.doullens.contested", false);
    assert_value(trial, "army.central.total", 92);

    attack_with_8(trial, "doullens");
    trial_faces(trial, "7x6 1 1");
    trial_do(trial, "done");
    assert_value(trial, "hex.doullens.contested", true);
    assert_value(trial, "hex.doullens.holder", ALLIES);
}

TEST(sh19_the_pool_walks_one_hex_into_empty_ground)
{
    Trial *trial = with_arras_lost("<stack hex='doullens' infantry='1'/>");

    pool_acts(trial, HOLDS);
    assert_value(trial, "hex.hazebrouck.holder", CENTRAL);
    assert_value(trial, "hex.doullens.holder", ALLIES);
    assert_value(trial, "hex.calais.holder", ALLIES);
    pool_acts(trial, HOLDS);
    assert_value(trial, "hex.calais.holder", CENTRAL);
}

TEST(sh19_the_walk_is_told_in_one_sentence)
{
    Trial *trial = with_arras_lost("");

    pool_acts(trial, HOLDS);
    assert_contains(trial_story(trial, ALLIES), "Hazebrouck and Doullens, which lay empty.");
}

TEST(sh21_a_foothold_does_not_pin_the_pool_but_the_trenches_do)
{
    Trial *trial = with_arras_lost("<stack hex='doullens' infantry='9'/>");

    trial_do(trial, "move doullens arras 3");
    assert_value(trial, "hex.arras.contested", true);
    pool_acts(trial, HOLDS);
    assert_value(trial, "hex.hazebrouck.holder", CENTRAL);
    assert_value(trial, "hex.amiens.holder", ALLIES);
    attack_with_8(trial, "doullens");
    assert_value(trial, "hex.doullens.attack", 8);
}

TEST(sh11_a_pool_that_is_losing_its_last_phase_stakes_all)
{
    const struct {
        const char *round, *score;
        int posture;
    } cases[] = {{"2", "2", OFFENSIVE}, {"2", "1", HOLD}, {"1", "2", HOLD}, {"2", "11", HOLD}};

    for (int i = 0; i < COUNT(cases); i++) {
        Trial *trial = quiet_front("");

        trial_set(trial, "last-turn", "7");
        trial_set(trial, "round", cases[i].round);
        trial_set(trial, "score", cases[i].score);
        pool_acts(trial, "2");
        assert_value(trial, "posture", cases[i].posture);
    }
}

TEST(sh14_the_worth_needed_allows_for_the_scorings_to_come)
{
    Trial *trial = quiet_front("");

    trial_set(trial, "score", "-1");
    assert_int_equal(despair_worth_needed(&trial->at, ALLIES), 2);
    assert_int_equal(despair_worth_needed(&trial->at, CENTRAL), -1);
    trial_set(trial, "score", "5");
    assert_int_equal(despair_worth_needed(&trial->at, ALLIES), -1);
    assert_int_equal(despair_worth_needed(&trial->at, CENTRAL), 2);
}

TEST(sh19_a_hex_of_2_cv_is_attacked_with_6_unless_the_pool_holds)
{
    Trial *trial = quiet_front("<stack hex='reims' infantry='2'/>");

    pool_acts(trial, HOLDS);
    assert_step(trial, "reorganize");
    pool_acts(trial, LOCAL);
    assert_value(trial, "hex.reims.sighted", 2);
    assert_value(trial, "hex.arras.sighted", 0);
    trial_do(trial, "done");
    assert_value(trial, "hex.reims.attack", 6);
    assert_value(trial, "revealed", 6);
}

TEST(s15_sh10_the_fog_returns_after_each_phase_and_the_guns_after_the_pools)
{
    Trial *trial = at_attacks("");

    trial_do(trial, "attack arras 1 artillery 5");
    trial_faces(trial, "5 5 4 5x1 13x1 1");
    trial_do(trial, "done");
    assert_value(trial, "revealed", 13);
    TRIAL_RUN(trial, {STEP_FOG, ALLIES}, {STEP_REORGANIZE});
    assert_value(trial, "revealed", 0);
    assert_value(trial, "hex.arras.seen-blocks", 0);
    assert_value(trial, "army.allies.artillery-ready", 7);

    attack_with_8(trial, "ypres");
    trial_refused(trial, "defend 8", "You have 7 artillery");
    trial_do(trial, "defend 7");
    assert_value(trial, "revealed", 0);
    assert_value(trial, "army.allies.artillery-ready", 12);
}
