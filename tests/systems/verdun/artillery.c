/* Which guns may fire, and at what. */
#include "fixture.h"

TEST(vh11_guns_have_ranges_and_either_move_or_fire)
{
    Trial *t =
        SKIRMISH(STEP_OPEN_PHASE, GERMAN, "field a1, heavy a1, field a2, b6, b2", "a4, a5, a7, a8");

    trial_play(t, "move g-3 a1", "");
    trial_play(t, "done", "");
    trial_refused(t, "fire g-3 a4", "has moved");
    trial_refused(t, "fire g-1 a5", "whose range is 3");
    trial_refused(t, "fire g-2 a8", "whose range is 6");
    trial_refused(t, "fire g-4 a7", "has no guns");
    trial_play(t, "fire g-1 a4", "");
    trial_play(t, "fire g-2 a7", "");
    trial_refused(t, "fire g-2 a5", "already has a target");
    trial_play(t, "withdraw a7", "");
    trial_play(t, "fire g-2 a5", "");
}

TEST(vh16_a_target_is_seen_from_two_hexes_or_three_from_a_height)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy a1, a2", "a4, a5");

    trial_refused(t, "fire g-1 a5", "observe");
    trial_play(t, "fire g-1 a4", "");
    t = SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy b5", "b8, b9");
    trial_refused(t, "fire g-1 b9", "observe");
    trial_play(t, "fire g-1 b8", "");
}

TEST(vh16_vh14_counter_battery_answers_only_guns_that_just_fired)
{
    Trial *t = SKIRMISH(STEP_OPEN_PHASE, GERMAN, "heavy a1, heavy b1, a3",
                        "a4, heavy a6, heavy a6 demoralized");

    trial_play(t, "done", "");
    trial_play(t, "fire g-1 a4", "");
    trial_play(t, "done", "6");
    assert_step(t, "counter-battery");
    trial_refused(t, "fire f-2 b1", "just fired");
    trial_refused(t, "fire f-3 a1", "no counter-battery");
    trial_play(t, "fire f-2 a1", "");
    trial_play(t, "done", "6");

    TRIAL_RUN(t, {STEP_MOVE, FRENCH}, {STEP_BOMBARD, FRENCH}, {STEP_MOVE, GERMAN});
    trial_refused(t, "move f-2 a5", "has fired");
    trial_play(t, "done", "");
    trial_refused(t, "fire f-2 a3", "has fired");
    trial_play(t, "fire f-3 a1", "");
}

TEST(vh16_shells_are_rationed_by_the_calendar)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "4 heavy d1, 4 heavy d2", "d3", MAR_13);

    trial_refused(t, "fire g d3 count 7", "shells for 6");
    trial_play(t, "fire g d3", "");
    assert_event(t, REFEREE, "order VH16 guns=6");
    trial_refused(t, "fire g-8 d3", "shells for 0");
}

TEST(vh17_phosgene_is_german_and_runs_out)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, FRENCH, "f5", "field f7");

    trial_refused(t, "fire f-1 f5 phosgene", "Only German");
    t = SKIRMISH(STEP_BOMBARD, GERMAN, "field f5", "f7");
    trial_set(t, "phosgene", "0");
    trial_refused(t, "fire g-1 f7 phosgene", "used up");
}

TEST(vh16_fire_too_light_for_a_fort_is_said_to_be_so_as_it_is_laid)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "2 heavy f5", "f7");

    trial_play(t, "fire g-1 f7 count 1", "");
    assert_event(t, REFEREE, "order VH16 factors=6 weak=true");
    trial_play(t, "fire g-2 f7", "");
    assert_event(t, REFEREE, "order VH16 factors=12 weak=false");
}
