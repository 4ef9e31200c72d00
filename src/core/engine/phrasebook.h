/* How a general would speak of a system's orders, and of what its doctrines measure. `hint`, `why`
 * and `analyse` are worded from it. What it lacks is told by its name. */
#ifndef SALIENT_CORE_ENGINE_PHRASEBOOK_H
#define SALIENT_CORE_ENGINE_PHRASEBOOK_H

#include "core/engine/player.h"

enum {
    ORDER_IDLE = 1,   /* it is told only when nothing else is */
    ORDER_SEQUEL = 2, /* a hint for the step before looks ahead to it */
    ORDER_SAFE = 4,   /* for "done": it gives nothing up, so one typed from habit may stand */
    ORDER_MINOR = 8,  /* a detail, for which alone a hint offers no other plan */

    /* What it does to the step's earlier orders for its piece or, if it has none, its target. */
    ORDER_REPLACES = 16, /* any of the same verb goes untold */
    ORDER_AMENDS = 32,   /* it is told as part of the last that has arguments of those names */
    ORDER_CANCELS = 64,  /* they go untold, and then so does it */
};

/* The words follow "chose to", and have blanks named for the verb's arguments:
 *
 *     {hex}              its value; of several orders, a list, or for a number the sum
 *     {unit:stacks}      the same, but a long list is "7 stacks"
 *     {air|plane|planes} a number and the noun that suits it
 *     [ with {cv} CV]    left out unless its arguments are given; a flag's blank adds nothing
 *     [{unit}|them]      the second words, if the first are left out
 */
typedef struct OrderPhrase {
    const char *verb;
    const char *words;
    unsigned flags;
    const char *step; /* optional: for that step alone */

    /* Optional. Of several such orders, only the few with the greatest numbers get `words`, and
     * the rest get these. */
    const char *rest;
} OrderPhrase;

/* What a choice has to show for more of a feature than another has, and for less: words to follow
 * "for" or "despite". "{}" is the feature's parameter. */
typedef struct MeritPhrase {
    const char *feature;
    const char *more, *less;
} MeritPhrase;

typedef struct Phrasebook {
    const OrderPhrase *orders; /* each ends with {0}, and the first that fits is used */
    const MeritPhrase *merits;
    const char *strength[2]; /* the unit of Standing.strength: one, and several */

    /* Optional. Words to go before the name of the piece that is given such an order, or "". */
    const char *(*before_piece)(const Position *at, const Verb *verb, int piece);

    /* Optional. Whether a command that has passed its check only gives again an order that stands.
     * The ruling's state is a guess that may be changed at will. */
    bool (*restates)(Ruling *ruling, const Command *command);
} Phrasebook;

/* Who speaks, and in which step. Things are named as in the position, or else as in the sight. */
typedef struct Speaker {
    const Position *at;
    const Sight *sight;
    int step; /* its type, or NONE */
} Speaker;

/* These add to a line. The first sums up any number of orders, with semicolons between the kinds.
 */
void phrase_orders(const Speaker *speaker, const Command *orders, int count, Line *out);

/* What follows "rather than", once `chosen` has been told: just "Nancy", if that is enough. */
void phrase_rival(const Speaker *speaker, const Command *chosen, const Command *rival, Line *out);

/* How a plan departs from the usual one: "attack Lille; do not shell Lens". False if it does not.
 */
bool phrase_changes(const Speaker *speaker, const Command *plan, int count, const Command *usual,
                    int usual_count, Line *out);

/* The ORDER_ flags of a command in the speaker's step. */
unsigned phrase_flags(const Speaker *speaker, const Command *command);

/* NULL if the system has no words for the feature. */
const char *phrase_merit(const World *world, const char *feature, bool more);

/* Adds "12 CV". */
void phrase_strength(const World *world, int strength, Line *out);

#endif
