/* Features and the standing. */
#include "kit/judging.h"

#include "kit/fixture.h"

MEASURE(digits, 100 * at->state->depth + 10 * side + member)

TEST(a_measure_sees_the_position_the_side_and_the_member)
{
    assert_int_equal(digits(&(Probe){&TRIAL(&KIT_SYSTEM)->at, .side = 1, .member = 3}), 113);
}

TEST(each_part_of_the_scratch_is_lacking_once)
{
    static Scratch scratch;
    const Probe probe = {.scratch = &scratch};

    assert_true(scratch_lacks(&probe, 1));
    assert_true(scratch_lacks(&probe, 2));
    assert_false(scratch_lacks(&probe, 1));
}

TEST(a_chance_is_the_first_sides_and_is_certain_at_the_end)
{
    static const int CHANCES[] = {[0] = 1000, [1] = 0, [DRAW] = 500};
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_int_equal(standing_chance(&t->at, 0, 300), 300);
    assert_int_equal(standing_chance(&t->at, 1, 300), 700);
    for (int outcome = 0; outcome <= DRAW; outcome++) {
        t->state->outcome = outcome;
        assert_int_equal(standing_chance(&t->at, 1, 300), CHANCES[outcome]);
    }
}
