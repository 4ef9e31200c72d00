/* Plays a plan forward once, to learn how it could be amended and what a rollout costs. */
#ifndef SALIENT_AI_SURVEY_H
#define SALIENT_AI_SURVEY_H

#include "rehearsal.h"

#include <glib.h>

typedef struct Prospect {
    /* Amendments, each kind with the likeliest to help first. */
    GArray *turns;  /* at every junction that the doctrine meets in the rest of the phase */
    GArray *orders; /* for this step's pieces: the doctrine's runners-up, then any listed choice */

    GArray *commands; /* that the plan gave in this step */
    int cost;         /* the commands in the rollout */

    /* How much there is to think about: in this step, and in the decider's later ones this phase.
     */
    int weight, later_weight;
    int later_lateness; /* the sum of each later step's weight, times the commands before it */
} Prospect;

/* The rehearsal must have had its first take. */
Prospect prospect_new(const Setting *setting, Rehearsal *rehearsal, const Plan *plan,
                      uint64_t seed);
void prospect_clear(Prospect *prospect);

#endif
