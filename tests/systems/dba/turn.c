/* The order of the turn. */
#include "fixture.h"

TEST(d22_the_turn_runs_in_six_steps)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "infantry", "10,10"),
                          .central = ONE("p", "infantry", "10,12"));

    for (int step = 0; step < 6; step++) {
        assert_step(trial, step % 3 == 0 ? "move" : "fire");
        assert_int_equal(decider(&trial->at), step % 2);
        assert_int_equal(trial->state->turn, 1);
        pass(trial);
    }
    assert_int_equal(trial->state->turn, 2);
}
