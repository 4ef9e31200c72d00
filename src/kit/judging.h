/* What a system tells a computer player: its features and its gauges. */
#ifndef SALIENT_KIT_JUDGING_H
#define SALIENT_KIT_JUDGING_H

#include "core/engine/system.h"

/* Defines a feature's measure that is one expression, in `at`, `side`, `member` and `probe`:
 *
 *     MEASURE(stands, count_present(at, member))
 */
#define MEASURE(function, ...)              \
    static int function(const Probe *probe) \
    {                                       \
        const Position *at = probe->at;     \
        int side = probe->side;             \
        int member = probe->member;         \
                                            \
        (void)at, (void)side, (void)member; \
        return __VA_ARGS__;                 \
    }

/* True just once a decision for each bit of Scratch.ready: the caller then fills in that part. */
static inline bool scratch_lacks(const Probe *probe, uint64_t part)
{
    if (probe->scratch->ready & part)
        return false;
    probe->scratch->ready |= part;
    return true;
}

/* ---- For gauges. */

/* The first amount's percentage of both; 50 if there is none of either. */
static inline int percent_share(int own, int other)
{
    int64_t both = (int64_t)own + other;

    return both > 0 ? (int)(100 * (int64_t)own / both) : 50;
}

/* 100 on the spot, 50 at `reach`, which is above 0, and falling smoothly from there. */
static inline int nearness(int distance, int reach)
{
    int64_t square = (int64_t)reach * reach;

    return (int)(100 * square / (square + (int64_t)distance * distance));
}

/* The nth highest, counting from 1; 0 if there are not so many. */
static inline int nth_best(const int *values, int count, int nth)
{
    for (int i = 0; i < count; i++) {
        int higher = 0, as_high = 0;

        for (int j = 0; j < count; j++) {
            higher += values[j] > values[i];
            as_high += values[j] >= values[i];
        }
        if (higher < nth && nth <= as_high)
            return values[i];
    }
    return 0;
}

#endif
