/* Breaking out of a cleared hex, by either side. */
#include "fixture.h"

static Trial *after_clearing_arras(const char *counters)
{
    Trial *trial = at_attacks(ARRAS_30);

    trial_set(trial, "army.allies.counters", counters);
    trial_do(trial, "attack arras");
    trial_faces(trial, WALKOVER);
    trial_do(trial, "done");
    return trial;
}

TEST(s12_sx2_a_tank_counter_lets_8_cv_break_out)
{
    Trial *trial = after_clearing_arras("1");

    assert_value(trial, "hex.arras.contested", false);
    trial_refused(trial, "breakout arras lille 9", "8 CV may break out");
    trial_refused(trial, "breakout ypres lille", "They may from Arras");
    trial_do(trial, "breakout arras lille 5");
    assert_value(trial, "army.allies.counters", 0);
    trial_refused(trial, "breakout arras cambrai 4", "3 CV may break out");
    trial_do(trial, "breakout arras cambrai");
    assert_value(trial, "hex.cambrai.infantry", 3);
    assert_value(trial, "hex.arras.infantry", 22);
}

TEST(s12_without_a_counter_there_is_no_breakout)
{
    Trial *trial = after_clearing_arras("0");

    assert_step(trial, "reorganize");
}

TEST(s14_sh8_a_breakout_may_attack_in_the_open_or_stop)
{
    Trial *trial = after_clearing_arras("2");

    trial_do(trial, "breakout arras lille 7");
    trial_do(trial, "breakout arras cambrai 1");
    trial_refused(trial, "attack ypres", "only blocks that broke out");
    trial_refused(trial, "attack lille artillery 1", "(S2)");
    trial_do(trial, "attack lille");
    trial_play(trial, "done", "2 2 2  4x4 3x1");
    assert_value(trial, "hex.lille.holder", ALLIES);
    assert_value(trial, "hex.cambrai.contested", true);
    assert_step(trial, "reorganize");
}

TEST(sh11_s12_the_pool_breaks_out_as_the_player_does)
{
    Trial *trial = quiet_front("<stack hex='doullens' infantry='2'/>");

    trial_set(trial, "army.central.counters", "2");
    trial_set(trial, "army.central.tanks", "5");
    attack_with_8(trial, "arras");
    trial_faces(trial, "3x1 8x6");
    trial_do(trial, "done");
    assert_step(trial, "pool-breakout");
    trial_refused(trial, "breakout arras amiens", "next to it");
    trial_do(trial, "breakout arras doullens");
    assert_value(trial, "hex.doullens.attack", 5);
    assert_value(trial, "army.central.counters", 1);
    trial_play(trial, "done", "5x4");
    assert_value(trial, "hex.doullens.holder", CENTRAL);
    assert_step(trial, "reorganize");
}
