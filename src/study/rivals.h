/* What really sets one plan for a step apart from another. `at` is the position in which the step
 * began, and nothing here depends on a secret of it. */
#ifndef SALIENT_STUDY_RIVALS_H
#define SALIENT_STUDY_RIVALS_H

#include "ai/search.h"

/* Whether a player might want it in place of the first plan. */
bool rival_is_real(const Position *at, const Candidate *rival, const Candidate *first);

/* Adds a sentence on what the plan gained in trials over the other, which `name` names; or nothing,
 * if it gained nothing. */
void rival_tell_gain(const World *world, const Candidate *plan, const Candidate *other,
                     const char *name, Line *out);

typedef struct Betterment {
    Line words;
    const Command *first; /* of the orders told */
    bool later;           /* they all belong to later steps */
} Betterment;

/* Tells the better plan, with any later orders that the one played passed up. False if it has
 * nothing to show but orders that stood already. */
bool rival_tell_better(const Position *at, const Candidate *better, const Candidate *played,
                       Betterment *told);

/* Adds "1200 men": to two figures, since it is the mean of a few trials. */
void rival_add_strength(const World *world, int strength, Line *out);

#endif
