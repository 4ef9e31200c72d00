/* What a system tells a computer player: its features and who is winning. */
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
    bool lacking = !(probe->scratch->ready & part);

    probe->scratch->ready |= part;
    return lacking;
}

/* Standing.chance, given the side's own estimate in thousandths: turned to side 0's, or made
 * certain once the game is over. */
static inline int standing_chance(const Position *at, int side, int estimate)
{
    enum { CERTAINTY = 1000 };
    int outcome = at->state->outcome;

    if (outcome == NONE)
        return side == 0 ? estimate : CERTAINTY - estimate;
    return outcome == DRAW ? CERTAINTY / 2 : outcome == 0 ? CERTAINTY : 0;
}

#endif
