/* The turn: its sequence, production, the railways and the verdict. */
#include "fixture.h"

static Trial *at_turn_8(const char *stacks)
{
    Trial *trial = at_movement(stacks);

    TRIAL_RUN(trial, {STEP_SCORING});
    return trial;
}

TEST(p1_a_turn_has_production_two_rounds_and_reorganization)
{
    Trial *trial = quiet_front("");
    Line steps = {0};

    trial_faces(trial, "1 1");
    trial_advance(trial);
    while (trial->state->turn == 7) {
        line_add(&steps, "%s ", trial_step(trial));
        trial_do(trial, "done");
    }
    assert_string_equal(steps.text, "production pool-production recon move attacks recon move "
                                    "attacks reorganize ");
}

TEST(p6_points_buy_stocks_and_technology_and_stocks_wear_down)
{
    Trial *trial = at_turn_8("");

    assert_value(trial, "army.allies.artillery", 11);
    assert_value(trial, "army.allies.air", 5);
    trial_refused(trial, "buy air 4", "costs 8 economic points, and you have 7");
    trial_do(trial, "buy tanks");
    assert_value(trial, "army.allies.tanks", 11);
    trial_set(trial, "army.allies.gas", "4");
    trial_refused(trial, "buy gas", "the most is 4");
    trial_do(trial, "buy logistics");
    trial_do(trial, "buy artillery 2");
    assert_value(trial, "army.allies.logistics", 2);
    assert_value(trial, "army.allies.artillery-ready", 13);
    assert_step(trial, "pool-production");
}

TEST(sh13_manpower_joins_the_pools_track_and_the_players_supplied_hexes)
{
    Trial *trial = at_turn_8("<stack hex='arras' infantry='50'/>");

    trial_do(trial, "done");
    trial_do(trial, "done");
    assert_value(trial, "army.central.total", 120);
    trial_refused(trial, "done", "30 CV have yet to be placed");
    trial_refused(trial, "deploy lille", "the pool's");
    trial_refused(trial, "deploy arras 11", "room for 10");
    trial_refused(trial, "deploy paris 31", "You have 30 CV");
    trial_do(trial, "deploy arras");
    trial_do(trial, "paris");
    assert_value(trial, "hex.paris.infantry", 20);
    assert_step(trial, "recon");
}

TEST(sh13_rail_moves_a_limited_amount_any_distance)
{
    Trial *trial = quiet_front("<stack hex='ypres' infantry='30'/>");

    TRIAL_RUN(trial, {STEP_REORGANIZE}, {STEP_MOVE});
    trial_refused(trial, "rail ypres belfort 11", "can carry 10 CV");
    trial_refused(trial, "rail ypres metz 5", "the pool's");
    trial_do(trial, "rail ypres belfort 6");
    trial_do(trial, "rail ypres");
    assert_value(trial, "hex.belfort.infantry", 6);
    assert_value(trial, "army.allies.manpower", 4);
    assert_value(trial, "hex.ypres.infantry", 20);
    assert_step(trial, "move");
}

TEST(sh14_the_target_must_be_reached_by_the_last_turn)
{
    for (int score = 1; score <= 2; score++) {
        Trial *trial = at_turn_8("");

        trial_set(trial, "score", score == 1 ? "1" : "2");
        TRIAL_RUN(trial, {STEP_SCORING});
        assert_int_equal(trial->state->outcome, score == 1 ? CENTRAL : ALLIES);
    }
}
