/* Assertions and seeded random geometry for the tests of src/board. */
#ifndef SALIENT_TESTS_BOARD_SAMPLE_H
#define SALIENT_TESTS_BOARD_SAMPLE_H

#include "board/tabletop/tabletop.h"
#include "support.h"

#include <stdlib.h>

#define assert_near(value, expected, slack) assert_in_range(abs((value) - (expected)), 0, slack)
#define assert_point(point, east, north) assert_true(points_equal(point, (Point){east, north}))

static inline int sample(uint64_t *seed, int least, int most)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return least + (int)((*seed >> 33) % (uint64_t)(most - least + 1));
}

static inline Point sample_point(uint64_t *seed, int extent)
{
    int x = sample(seed, -extent, extent);

    return (Point){x, sample(seed, -extent, extent)};
}

static inline Base sample_base(uint64_t *seed, int extent, int smallest, int largest)
{
    Base base = {.front = sample_point(seed, extent)};

    base.facing = sample(seed, -50, 50);
    base.width = sample(seed, smallest, largest);
    base.depth = sample(seed, smallest, largest);
    return base;
}

#endif
