/* Plays rival commands forward from invented states, and measures how they compare. */
#ifndef SALIENT_AI_CONTEST_H
#define SALIENT_AI_CONTEST_H

#include "search.h"

/* How a rollout ended, for the decider. */
typedef struct Result {
    int chance;        /* of winning, in thousandths */
    int gained[SIDES]; /* in strength: his own side first */
} Result;

typedef struct Rival {
    Command command;
    int *memory; /* the doctrine's, once it has chosen the command */
    int fork, option;
    bool stays; /* plays every round, however it does */
    Line plan, reason;

    int played;     /* it has met this many of the invented states, from the first */
    Result *result; /* in each of those */
} Rival;

typedef struct Contest {
    const Sight *sight;
    const Player *policy[SIDES];
    uint64_t seed;
    int rollouts, threads;
    const Patience *patience;
    bool thrifty; /* it may stop early, once no rival can hope to beat the first */

    int count;
    Rival rival[SEARCH_CANDIDATES];
    bool interrupted;
} Contest;

/* Adds a rival with a copy of the memory, and returns it. If it has just the same already, it
 * returns that one; if it is full, NULL. */
Rival *contest_enter(Contest *contest, const Command *command, const int *memory);

/* Spends the rollouts in rounds, dropping the worse half of the rivals after each. */
void contest_run(Contest *contest);

void contest_clear(Contest *contest);

/* A comparison over fewer states than this is no evidence. */
enum { CONTEST_FEWEST_STATES = 3 };

typedef struct Estimate {
    double mean;
    double error; /* the standard error of the mean */
} Estimate;

/* How much better a did than b, in the states that both met; with b NULL, how a did. */
Estimate contest_compare(const Rival *a, const Rival *b);

/* The best of those that played the last round. */
const Rival *contest_winner(const Contest *contest);

/* That one, if it leads the first rival by more than so many standard errors, and by more than
 * `least` thousandths; or else the first. */
const Rival *contest_clear_winner(const Contest *contest, double errors, double least);

#endif
