/* Improves a plan an amendment at a time, for as long as its rollouts last. */
#ifndef SALIENT_AI_PLANNER_H
#define SALIENT_AI_PLANNER_H

#include "contest.h"
#include "survey.h"

enum { PLANNER_SPARES = 12 };

struct Search {
    Follower follower[SIDES];
};

typedef struct Planner {
    Contest contest;
    Rehearsal *rehearsal;
    uint64_t seed;
    Plan plan; /* the best so far */

    int tried;   /* amendments */
    double gain; /* in thousandths of a win, as measured when each amendment was taken */
    int spare_count;
    Amendment spare[PLANNER_SPARES]; /* good ones that were not taken, of which none are rivals */
} Planner;

/* Starts from the plan that the rehearsal had its first take with. `own` is what that chose. */
void planner_start(Planner *planner, const struct Search *search, Rehearsal *rehearsal,
                   const Plan *plan, const Command *own);

/* The rollouts that this step deserves, out of what is left of the system's effort for a phase. */
int planner_allowance(Planner *planner, bool own_phase);

void planner_run(Planner *planner, int rollouts);

/* A new rival that follows the plan; NULL if it has no command. `listener` may be NULL. */
Rival *planner_field(Planner *planner, const Plan *plan, const Steering *listener);

/* Moves the contest on to states that no rival has met. */
void planner_fresh_states(Planner *planner);

static inline bool can_search(const World *world, const Step *step)
{
    return world->mode == MODE_PLAY && step && step->side < SIDES;
}

/* ---- In search.c */

/* The doctrine that a mind plays or searches with, and its memory; or NULL. */
const Doctrine *doctrine_in(const Mind *mind, const int **memory);

/* The plan of a mind that searches, and its budget as Outlay's; or NULL. */
const Plan *plan_in(const Mind *mind, int *rollouts);

typedef struct Outlay {
    int rollouts; /* 0 for the step's share of the system's effort; NONE to try no amendment */
    int threads;  /* 0 for one on each core */
    bool ranked;  /* half as many rollouts are to follow, which the report of progress allows for */
} Outlay;

/* All that the search does to plan a step, from the plan in the memory of the rehearsal's thought.
 * The opening is for the first take. False if there is no command to give. */
bool plan_make(Planner *planner, const struct Search *search, Rehearsal *rehearsal,
               Opening *opening, Outlay outlay);

#endif
