/* Moving and massing. */
#include "fixture.h"

#define AMIENS "<stack hex='amiens' infantry='30' cavalry='5'/>"

TEST(p2_infantry_moves_two_hexes_and_cavalry_three)
{
    Trial *trial = at_movement(AMIENS);

    trial_refused(trial, "move amiens reims", "There is no way");
    trial_refused(trial, "move amiens nancy",
                  "whose blocks move 3. The nearest in reach: Soissons");
    trial_refused(trial, "move amiens paris 6", "too far for infantry; 5 CV of cavalry");
    trial_do(trial, "move amiens paris");
    assert_value(trial, "hex.paris.cavalry", 5);
    trial_refused(trial, "move amiens paris 1", "whose blocks move 2");
    trial_do(trial, "move amiens senlis 12");
    assert_value(trial, "hex.amiens.infantry", 18);
    trial_refused(trial, "move senlis paris 1", "0 CV that can still move");
}

TEST(p2_a_hex_holds_three_blocks_of_20)
{
    Trial *trial = at_movement(AMIENS "<stack hex='arras' infantry='35'/>");

    trial_refused(trial, "move amiens arras 26", "room for 25 CV");
    trial_do(trial, "move amiens arras 1 cavalry");
    trial_refused(trial, "move amiens arras 10", "room for 9 CV");
    trial_do(trial, "move amiens arras");
    assert_value(trial, "hex.arras.infantry", 40);
    assert_value(trial, "hex.arras.cavalry", 5);
}

TEST(sh8_a_contested_hex_ends_a_move_and_is_left_only_for_a_friendly_one)
{
    Trial *trial = at_movement(AMIENS "<stack hex='arras' infantry='20'/>");

    trial_refused(trial, "move amiens saint-quentin", "a move ends on meeting the pool");
    trial_refused(trial, "move arras cambrai", "only for a friendly one");
    trial_do(trial, "move arras ypres 4");
    assert_value(trial, "hex.ypres.infantry", 7);
    trial_refused(trial, "move soissons laon 1", "There is no way");
}

TEST(sh8_entering_contests_a_hex_and_the_last_to_leave_gives_it_up)
{
    Trial *trial = at_movement(AMIENS);

    trial_refused(trial, "move arras doullens", "only its garrison");
    trial_do(trial, "move arras doullens 3");
    assert_value(trial, "hex.arras.holder", CENTRAL);
    assert_value(trial, "hex.arras.contested", false);
    trial_do(trial, "move amiens arras 10");
    assert_value(trial, "hex.arras.holder", CENTRAL);
    assert_value(trial, "hex.arras.contested", true);
}

TEST(massing_draws_on_the_rear_first_and_spares_garrisons_and_massed_stacks)
{
    Trial *trial = at_movement(AMIENS "<stack hex='ypres' infantry='13'/>");

    trial_do(trial, "mass arras 20");
    assert_value(trial, "hex.amiens.infantry", 13);
    assert_value(trial, "hex.ypres.infantry", 13);
    trial_do(trial, "mass ypres 13");
    trial_do(trial, "mass peronne");
    assert_value(trial, "hex.peronne.infantry", 16);
    assert_value(trial, "hex.peronne.cavalry", 5);
    assert_value(trial, "hex.noyon.infantry", 3);
    trial_refused(trial, "mass brussels", "No spare blocks");
    trial_refused(trial, "mass doullens", "`move ypres doullens` would bring 10 CV");

    trial_do(trial, "garrison 1");
    trial_do(trial, "mass nieuwpoort");
    assert_value(trial, "hex.ypres.infantry", 13);
    trial_do(trial, "mass soissons");
    assert_value(trial, "hex.noyon.infantry", 1);
}

TEST(massing_leaves_cavalry_behind_if_it_would_crowd_out_infantry)
{
    Trial *trial = at_movement(AMIENS "<stack hex='hazebrouck' infantry='40'/>");

    trial_do(trial, "mass peronne");
    assert_value(trial, "hex.peronne.infantry", 60);
    assert_value(trial, "hex.amiens.cavalry", 5);
}

TEST(sh19_the_prompt_warns_of_thin_and_empty_hexes)
{
    Trial *trial = at_movement("");
    Line prompt = {0};

    engine_prompt_text(&trial->at, &prompt);
    assert_lacks(prompt.text, "thin");
    trial_do(trial, "move ypres dunkirk 1");
    trial_do(trial, "move arras hazebrouck 3");
    engine_prompt_text(&trial->at, &prompt);
    assert_contains(prompt.text, "the pool will walk in: Doullens.");
    assert_contains(prompt.text, "the pool can see it: Ypres.");
}
