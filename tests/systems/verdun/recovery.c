/* Resting and rallying. */
#include "fixture.h"

TEST(v5_a_decimated_battalion_keeps_its_place_until_it_is_back)
{
    Trial *t = SKIRMISH(STEP_MOVE, FRENCH, "d2", "a11 decimated", FEB_26);

    trial_play(t, "rest f-1", "");
    assert_field(t, "unit.f-1.status", "resting");
    assert_int_equal(verdun_decimated(&t->at, FRENCH), 1);

    trial_set(t, "turn", "7");
    TRIAL_RUN(t, {STEP_REINFORCE, FRENCH}, {STEP_MOVE, FRENCH});
    assert_step(t, "move");
    trial_set(t, "turn", "8");
    TRIAL_RUN(t, {STEP_REINFORCE, FRENCH}, {STEP_MOVE, FRENCH});
    assert_int_equal(verdun_decimated(&t->at, FRENCH), 1);
    trial_refused(t, "place f-1 c12", "comes on at");
    trial_play(t, "place f-1 a12", "");
    assert_field(t, "unit.f-1.decimated", "no");
    assert_int_equal(verdun_decimated(&t->at, FRENCH), 0);
}

TEST(vh15_a_shaken_unit_that_reaches_home_leaves_for_two_turns)
{
    Trial *t =
        SKIRMISH(STEP_MOVE, GERMAN, "a3 demoralized, a7 demoralized, a2, a2 decimated", "j12");

    trial_refused(t, "rest g-3", "needs no rest");
    trial_play(t, "rest", "");
    assert_field(t, "unit.g-1.status", "resting");
    assert_field(t, "unit.g-1.due", "4");
    assert_field(t, "unit.g-2.hex", "a3");
    assert_field(t, "unit.g-4.hex", "a2");
    trial_play(t, "move g-4 a1", "");
    trial_play(t, "rest g-4", "");
    assert_field(t, "unit.g-4.status", "resting");
}

TEST(vh15_only_a_quiet_unit_rallies_and_it_gains_no_strength)
{
    static const char shaken[] = "a1 demoralized decimated, c1 demoralized, e1 demoralized, "
                                 "j11 demoralized, heavy g1 demoralized";

    Trial *t = SKIRMISH(STEP_OPEN_PHASE, GERMAN, shaken, "j12");

    trial_set(t, "unit.g-5.busy", "yes");
    trial_play(t, "move g-3 f1", "");
    trial_play(t, "done", "2 3");
    assert_field(t, "unit.g-1.demoralized", "no");
    assert_field(t, "unit.g-1.decimated", "yes");
    assert_field(t, "unit.g-2.demoralized", "yes");

    t = SKIRMISH(STEP_OPEN_PHASE, GERMAN, shaken, "j12", .option = "rally=no");
    trial_play(t, "done", "");
}
