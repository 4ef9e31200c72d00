/* The consequences of a correction. */
#include "fixture.h"

TEST(a_correction_that_settles_a_waiting_choice_moves_the_game_on)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "heavy d2, d3", "d4");

    trial_play(t, "fire g-1 d4", "");
    trial_play(t, "done", "1");
    trial_correct(t, "unit.f-1.status", "eliminated");
    assert_field(t, "unit.f-1.hex", "none");
    assert_step(t, "move");
    assert_int_equal(verdun_score(&t->at), 1);
}

TEST(a_correction_takes_a_unit_off_the_map_or_brings_it_back)
{
    static const char *const statuses[] = {"resting", "eliminated", "due"};

    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "d2", "d4");

    for (int i = 0; i < COUNT(statuses); i++) {
        trial_correct(t, "unit.g-1.status", statuses[i]);
        assert_field(t, "unit.g-1.status", statuses[i]);
        assert_field(t, "unit.g-1.hex", "none");

        trial_correct(t, "unit.g-1.hex", "f7");
        assert_field(t, "unit.g-1.status", "on-map");
        assert_int_equal(verdun_score(&t->at), 5);
    }
}
