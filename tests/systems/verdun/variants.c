/* Referee mode: the variants alone. */
#include "fixture.h"

/* Ends a whole turn of the variants alone, from the German half. */
static void pass_turn(Trial *t)
{
    trial_answers(t, "0");
    trial_play(t, "done", "");
    trial_play(t, "done", "");
}

TEST(v3_v5_the_variants_alone_count_the_decimated)
{
    Trial *t = BEGIN("variants", ON_TABLE);

    trial_play(t, "decimate german", "");
    trial_refused(t, "decimate german", "limit of 1");
    trial_play(t, "restore german", "");
    trial_refused(t, "restore german", "no decimated");
    trial_play(t, "decimate german", "");
    for (int turn = FEB_21; turn < FEB_28; turn++) {
        trial_refused(t, "decimate german", "limit of 1");
        pass_turn(t);
    }
    trial_play(t, "decimate german", "");
}

TEST(v12_the_variants_alone_refuse_replacements_after_a_gain_of_two)
{
    Trial *t = BEGIN("variants", ON_TABLE);

    trial_answers(t, "2");
    trial_play(t, "done", "");
    trial_refused(t, "replacement", "no replacement roll");
    trial_play(t, "done", "");
    trial_answers(t, "1");
    trial_play(t, "done", "");
    trial_play(t, "replacement", "");
    assert_field(t, "untested.a", "5");
}

TEST(v6_v7_v10_the_variants_alone_keep_the_french_to_their_orders)
{
    Trial *t = BEGIN("variants", ON_TABLE);

    trial_refused(t, "retreat", "Only French");
    trial_answers(t, "2");
    trial_play(t, "done", "");
    assert_event(t, REFEREE, "barred V12 gain=2");
    trial_play(t, "retreat count 2", "4 3");
    assert_told(t, REFEREE, "Unit 2 stays where it is");
    trial_play(t, "fire", "2 3");
    assert_event(t, REFEREE, "stray V10 direction=south");
    for (int made = 0; made < 4; made++)
        trial_play(t, "attack", "");
    trial_play(t, "done", "");
    for (int turn = FEB_22; turn <= FEB_25; turn++)
        pass_turn(t);
    assert_event(t, REFEREE, "forfeit V7 missing=2");
}

TEST(v9_v11_v13_v14_the_variants_alone_keep_the_marks_and_the_german_limits)
{
    Trial *t = BEGIN("variants", ON_TABLE);

    trial_play(t, "attack count 8 flame", "");
    trial_refused(t, "attack count 3", "Only 2 more");
    trial_play(t, "zwehl", "1");
    trial_play(t, "attack count 17", "");
    trial_play(t, "test t demoralized", "2");
    assert_told(t, REFEREE, "is eliminated. Its mark comes off, leaving 5");
    trial_refused(t, "test a", "No battalion");
    for (int division = 0; division < 3; division++)
        trial_play(t, "replacement", "");
    assert_field(t, "untested.a", "10");

    for (int turn = FEB_21; turn <= FEB_25; turn++)
        pass_turn(t);
    trial_refused(t, "test t", "no effect");
    trial_play(t, "test a", "3");
    trial_play(t, "attack flame", "1");
    assert_event(t, REFEREE, "flame V13 counts=false");
    trial_play(t, "victory french", "");
    assert_int_equal(t->state->outcome, FRENCH);
}
