/* How one result of a combat reads to a player. A procedure's `tell` fills one of these for each
 * way that the dice can fall, and `odds` and `targets` add them up. */
#ifndef SALIENT_CORE_ENGINE_UPSHOT_H
#define SALIENT_CORE_ENGINE_UPSHOT_H

#include "core/engine/procedure.h"

enum { CLAIMS_LIMIT = 5 };

/* A part of the sentence that sums a combat up: "72% to clear Cambrai", "you lose about 12 CV". */
typedef struct Claim {
    Line words;
    const char *unit; /* of an amount, in the plural; NULL for a chance */
    int value;
    Line alone; /* see upshot_within */
} Claim;

struct Upshot {
    const Position *at;
    const Forecast *forecast; /* all 0 if the procedure is asked about by name */

    Line verdict; /* "the defenders hold"; or nothing, if the claims say it all */
    int worth;    /* to whoever gave the order, where destroying a unit is about 100 */
    Claim claims[CLAIMS_LIMIT];
    int claim_count;
};

/* The forecast's name for a party, or else this one. */
const char *upshot_own(const Upshot *upshot, const char *otherwise);
const char *upshot_enemy(const Upshot *upshot, const char *otherwise);

/* Every result makes the same claims in the same order, and the first is the one that matters most.
 * A chance's words follow its figure, and an amount's go before it. */
void upshot_chance(Upshot *upshot, bool holds, const char *format, ...) PRINTF_LIKE(3, 4);
void upshot_amount(Upshot *upshot, int amount, const char *unit, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The last chance is a part of the one before it, as destroying is of beating. Where it is the
 * whole of that, these words stand for both. */
void upshot_within(Upshot *upshot, const char *format, ...) PRINTF_LIKE(2, 3);

/* For a forecast's `whole`: true in `ways` of `all`. It branches in two, where a die would branch
 * for each face, and so keeps the odds of a long volley exact. */
bool upshot_happens(Ruling *ruling, int ways, int all);

#endif
