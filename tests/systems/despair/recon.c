/* Air recon, by either side. */
#include "fixture.h"

TEST(sh6_s8_each_scout_sees_a_block_which_the_attack_then_meets)
{
    Trial *trial = at_recon(ARRAS_30);

    trial_refused(trial, "recon brussels", "neither");
    trial_refused(trial, "recon arras 7", "You have 6 air");
    trial_do(trial, "recon arras 2");
    trial_faces(trial, "1 6");
    trial_do(trial, "done");
    assert_value(trial, "hex.arras.seen-blocks", 2);
    assert_value(trial, "revealed", 17);
    assert_value(trial, "army.allies.air-ready", 4);
    trial_do(trial, "done");
    trial_do(trial, "attack arras");
    trial_play(trial, "done", "3x6 31x1 30x1");
    assert_value(trial, "hex.arras.seen-cv", 27);
}

TEST(s15_p5_the_pool_meets_recon_from_its_own_squadrons)
{
    Trial *trial = at_recon("");

    trial_set(trial, "army.central.air", "4");
    trial_set(trial, "army.central.air-ready", "4");
    trial_do(trial, "recon arras");
    trial_play(trial, "done", "4  6 1 1  5 6  3");
    assert_value(trial, "army.central.air-ready", 2);
    assert_value(trial, "army.central.air", 3);
    assert_value(trial, "army.allies.air", 5);
    assert_value(trial, "hex.arras.seen-blocks", 1);
}

TEST(sh11_the_pool_knows_only_what_it_has_seen)
{
    Trial *trial = quiet_front("<stack hex='arras' infantry='45'/>");

    trial_set(trial, "army.central.air-ready", "3");
    trial_set(trial, "army.allies.air-ready", "0");
    pool_acts(trial, LOCAL);
    assert_value(trial, "hex.arras.sighted", 0);
    trial_do(trial, "recon arras 2");
    trial_do(trial, "recon ypres 1");
    trial_do(trial, "done");
    assert_value(trial, "hex.arras.sighted", 40);
    assert_value(trial, "hex.arras.counted", false);
    assert_value(trial, "hex.ypres.sighted", 3);
    assert_value(trial, "hex.ypres.counted", true);
    trial_do(trial, "done");
    assert_value(trial, "hex.arras.sighted", 0);
}

TEST(sh10_air_kept_back_meets_the_pools_scouts)
{
    Trial *trial = quiet_front("");

    trial_set(trial, "army.central.air-ready", "1");
    trial_set(trial, "army.allies.air-ready", "2");
    pool_acts(trial, LOCAL);
    trial_do(trial, "recon arras 1");
    trial_play(trial, "done", "1 1 5");
    assert_event(trial, ALLIES, "recon P5 hex=arras");
    assert_value(trial, "hex.arras.sighted", 0);
}
