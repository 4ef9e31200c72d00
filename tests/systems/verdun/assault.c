/* Who may assault what, and the limit of the first day. */
#include "fixture.h"

TEST(v8_a_counterattacker_ignores_the_retreat_roll_and_must_assault)
{
    Trial *t = SKIRMISH(STEP_MOVE, FRENCH, "c8", "c5");

    trial_play(t, "move f-1 c7 counterattack", "");
    assert_field(t, "unit.f-1.demoralized", "no");
    TRIAL_RUN(t, {STEP_ASSAULT, FRENCH}, {STEP_MOVE, GERMAN});
    trial_refused(t, "done", "moved to counterattack");
    trial_play(t, "attack c8", "4");
    trial_play(t, "done", "");
}

TEST(v8_vh3_a_counterattacker_cannot_be_left_out_of_the_assault_on_its_only_target)
{
    Trial *t = SKIRMISH(STEP_MOVE, FRENCH, "c8", "2 c5, c9");

    trial_play(t, "move c5 c7 counterattack", "");
    TRIAL_RUN(t, {STEP_ASSAULT, FRENCH}, {STEP_MOVE, GERMAN});
    trial_refused(t, "attack c8 with f-3", "must join in");
    trial_refused(t, "attack c8 count 1", "must join in");
    trial_play(t, "attack c8 count 2", "5");
    assert_field(t, "unit.f-3.assaulted", "no");

    t = SKIRMISH(STEP_MOVE, FRENCH, "c8, d7", "c5, c9");
    trial_play(t, "move c5 c7 counterattack", "");
    TRIAL_RUN(t, {STEP_ASSAULT, FRENCH}, {STEP_MOVE, GERMAN});
    trial_play(t, "attack c8 with f-2", "4");
    trial_refused(t, "done", "can assault D7");
}

static const char HOST[] = "6 d2, 6 c2, 4 e3, 4 c3, 4 e4, 4 c4, 4 d4";

TEST(v11_vx2_ten_battalions_assault_on_the_first_day_or_25_with_von_zwehl)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, HOST, "d3", FEB_21);

    trial_refused(t, "attack d3 count 11", "Only 10 more");
    trial_play(t, "zwehl", "4");
    trial_refused(t, "attack d3 count 11", "Only 10 more");
    trial_refused(t, "zwehl", "already");
    trial_play(t, "attack d3", "4");
    assert_event(t, REFEREE, "attack VH18 count=10");

    t = SKIRMISH(STEP_ASSAULT, GERMAN, HOST, "d3", FEB_21);
    trial_play(t, "zwehl", "3");
    trial_refused(t, "attack d3 count 26", "Only 25 more");
    trial_play(t, "attack d3 count 25", "1");

    assert_string_equal(resolve(t, "von-zwehl", "", "3"), "battalions=25");
    assert_string_equal(resolve(t, "von-zwehl", "", "4"), "battalions=10");

    t = SKIRMISH(STEP_ASSAULT, GERMAN, HOST, "d3", FEB_22);
    trial_refused(t, "zwehl", "first day");
    trial_play(t, "attack d3 count 26", "1");
}

TEST(v11_vh7_a_battalion_that_attacks_twice_counts_once)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, 4 e3, f3", "d3, e4", FEB_21);

    trial_play(t, "attack d3", "1");
    trial_play(t, "done", "");
    trial_refused(t, "attack e4 with f3", "Only 0 more");
    trial_play(t, "attack e4 with e3", "6");
}

TEST(vh1_first_day_can_be_switched_off)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, HOST, "d3", FEB_21, "first-day=no");

    trial_play(t, "attack d3 count 26", "1");
}

TEST(vh18_vh14_who_may_assault_what)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2, e3, field e3, e3 demoralized, a1", "3 d3, c3");

    trial_refused(t, "attack d4", "no enemy");
    trial_refused(t, "attack d3 with g-5", "never assaults");
    trial_refused(t, "attack d3 with g-6", "demoralized");
    trial_refused(t, "attack d3 with a1", "not next to");
    trial_play(t, "attack d3 with g-1 g-2", "2");
    trial_refused(t, "attack d3 with e3", "has been assaulted");
    trial_refused(t, "attack c3 with g-2", "already assaulted");
    trial_play(t, "attack c3", "2");
    assert_event(t, REFEREE, "attack VH18 count=1");
}

TEST(vh18_two_flamethrowers_a_turn_and_only_german)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "c3, d3, e3");

    trial_play(t, "attack c3 count 1 flame", "6");
    trial_play(t, "attack d3 count 1 flame", "6");
    trial_refused(t, "attack e3 flame", "Every flamethrower");
    t = SKIRMISH(STEP_ASSAULT, FRENCH, "d2", "d3");
    trial_refused(t, "attack d2 flame", "Only the Germans");
}
