/* Runs a follower through one decision many times, with a different plan each time. Its doctrine's
 * dice are rolled, and its questions asked, only once. */
#ifndef SALIENT_AI_REHEARSAL_H
#define SALIENT_AI_REHEARSAL_H

#include "rollout.h"

enum { ANSWERS_LIMIT = 64 };

/* Start it with the first three members. */
typedef struct Rehearsal {
    const Follower *follower;
    const Thought *thought;
    int first_roll;
    const Witness *outside; /* is asked for what has not been answered yet; or NULL */
    int asked, answer_count;
    bool repeating;
    struct {
        Want want;
        int count, sides, value;
    } answer[ANSWERS_LIMIT];
} Rehearsal;

typedef enum Take {
    TAKE_FIRST, /* may ask the outside for dice */
    TAKE_OTHER,
    TAKE_FINAL, /* is heard and counted */
} Take;

/* Fills in the opening, whose orders must have room, from the thought's memory and this plan.
 * `listener` is as follower_decide's. */
bool rehearse(Rehearsal *rehearsal, Take take, const Plan *plan, const Steering *listener,
              Opening *opening);

#endif
