/* The dice of rollouts are fair, shared out evenly, and the same for the same purpose. */
#include "drill.h"

#include "ai/luck.h"

#include <math.h>

static State state;
static Ruling ruling;
static Luck luck;

static Ruling *dealt(uint64_t seed, int number)
{
    ruling = ruling_on(NULL, &state, seed);
    luck = (Luck){{seed, number}, &ruling};
    ruling.witness = luck_witness(&luck);
    return &ruling;
}

TEST(any_eight_rollouts_in_a_series_see_each_face_of_a_d8_once)
{
    for (int first = 0; first < 200; first += 8) {
        unsigned seen = 0;

        for (int number = first; number < first + 8; number++)
            seen |= 1U << (roll(dealt(7, number), 0, 1, 8, "morale") - 1);
        assert_int_equal(seen, 0xff);
    }
}

TEST(two_rolls_of_one_rollout_are_independent)
{
    int count[6][6] = {0};

    for (int number = 0; number < 7200; number++) {
        int first = roll(dealt(3, number), 0, 1, 6, "morale");

        count[first - 1][roll(&ruling, 0, 1, 6, "morale") - 1]++;
    }
    for (int cell = 0; cell < 36; cell++)
        assert_in_range(count[cell / 6][cell % 6], 150, 250);
}

TEST(a_roll_has_the_same_luck_whatever_was_rolled_before_it)
{
    for (int number = 0; number < 20; number++) {
        int alone = roll(dealt(5, number), 0, 3, 100, "Cambrai");

        roll(dealt(5, number), 0, 2, 6, "Arras");
        assert_int_equal(roll(&ruling, 0, 3, 100, "Cambrai"), alone);
    }
}

TEST(more_dice_never_score_fewer_hits)
{
    for (int number = 0; number < 64; number++) {
        int few = roll_hits(dealt(9, number), 0, 30, 6, 5, 6, "Cambrai");

        assert_in_range(roll_hits(dealt(9, number), 0, 31, 6, 5, 6, "Cambrai"), few, few + 1);
    }
}

TEST(dealt_hits_have_the_mean_and_spread_of_real_dice)
{
    enum { ROLLOUTS = 2048, DICE = 180 };

    for (int low = 1; low <= 7; low++) {
        double chance = (7 - low) / 6.0, spread = DICE * chance * (1 - chance);
        double sum = 0, squares = 0;

        for (int number = 0; number < ROLLOUTS; number++) {
            double off = roll_hits(dealt(1, number), 0, DICE, 6, low, 6, "fire") - DICE * chance;

            sum += off;
            squares += off * off;
        }
        assert_true(fabs(sum / ROLLOUTS) < 0.1);
        assert_true(fabs(squares / ROLLOUTS - spread) <= spread / 20);
    }
}
