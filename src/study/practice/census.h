/* What a side can order in a scenario, and what tells one such order from another, as seen in a few
 * ordinary games. It is taken from the system's verbs and features alone. */
#ifndef SALIENT_STUDY_PRACTICE_CENSUS_H
#define SALIENT_STUDY_PRACTICE_CENSUS_H

#include "core/engine/player.h"

#include <glib.h>

/* A test that some choices passed and others failed, in the doctrines' language. */
typedef struct Sort {
    int arg;    /* that it is about, or NONE for the choice as a whole */
    char *test; /* what follows the argument's name, if there is one: ".worth ..2" */
    bool plain; /* it tests a flag or a word, and not an amount */
} Sort;

/* One verb at one step. */
typedef struct Entry {
    const StepType *step;
    const Verb *verb;
    bool given;          /* by the doctrine */
    GArray *sorts;       /* among its choices */
    GArray *subjects;    /* among all that its subject might be, whether listed or not */
    GPtrArray *measures; /* the names of the amounts that differ among its choices */
} Entry;

typedef struct Census {
    GPtrArray *entries;
    int commands; /* in a game, on average */
} Census;

Census census_take(const World *world, const Player *const players[SIDES], int side, uint64_t seed);
void census_clear(Census *census);

/* The argument that is the verb's piece, or else its target; or NONE. */
int census_subject(const Verb *verb);

/* The whole test, for a command of the verb. Free it with g_free. */
char *sort_test(const Sort *sort, const Verb *verb);

#endif
