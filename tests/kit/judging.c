/* Features, and the helpers for gauges. */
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

TEST(a_share_is_even_when_there_is_nothing_to_share)
{
    assert_int_equal(percent_share(1, 3), 25);
    assert_int_equal(percent_share(INT32_MAX, INT32_MAX), 50);
    assert_int_equal(percent_share(0, 0), 50);
}

TEST(nearness_halves_at_its_reach)
{
    assert_int_equal(nearness(0, 400), 100);
    assert_int_equal(nearness(400, 400), 50);
    assert_int_equal(nearness(1200, 400), 10);
}

TEST(the_nth_best_counts_ties_each_in_turn)
{
    static const int RANKED[] = {0, 9, 7, 7, -2, 0};

    for (int nth = 0; nth < COUNT(RANKED); nth++)
        assert_int_equal(nth_best(INTS(7, -2, 9, 7), nth), RANKED[nth]);
}
