/* Plays rival plans forward through the same invented states, and measures how they compare. */
#ifndef SALIENT_AI_CONTEST_H
#define SALIENT_AI_CONTEST_H

#include "rollout.h"

typedef struct Rival {
    Opening opening;
    Amendment amendment; /* by which it differs from the plan that it challenges */
    int played;          /* it has met this many of the contest's states, from the first */
    Result *result;      /* in each of those */
} Rival;

void rival_free(Rival *rival);

typedef struct Contest {
    Setting setting;
    uint64_t seed; /* of its states. Forget the rivals' results when you change it. */
    int threads;
    const Patience *patience; /* or NULL */
    int allowed;              /* rollouts, for the report of progress alone */

    int rollouts, commands; /* so far */
    bool interrupted;
} Contest;

/* Has each rival meet the states up to `states` that it has not yet met. If the contest is
 * interrupted, they meet fewer. The results do not depend on the number of threads. */
void contest_play(Contest *contest, Rival *const *rivals, int count, int states);

/* A comparison over fewer states than this is no evidence. */
enum { CONTEST_FEWEST_STATES = 3 };

typedef struct Average {
    double mean;
    double error; /* the standard error of the mean */
} Average;

/* How much better a did than b, in thousandths of a win, in the states that both met; with b NULL,
 * how a did. */
Average contest_compare(const Rival *a, const Rival *b);

/* The same by Result.worth, which tells plans apart even when the game looks settled. */
Average contest_lead(const Rival *a, const Rival *b);

#endif
