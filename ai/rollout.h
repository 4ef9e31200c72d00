/* A rollout plays one plan forward from an invented state, and sees how the decider then stands. It
 * is a function of the plan and a deal alone. */
#ifndef SALIENT_AI_ROLLOUT_H
#define SALIENT_AI_ROLLOUT_H

#include "luck.h"
#include "plan.h"

/* A decision, and who plays each side from there on. */
typedef struct Setting {
    const Sight *sight;
    const Follower *follower[SIDES];
} Setting;

/* A plan as it stands once it has given its first command. */
typedef struct Opening {
    Command command;
    Orders *orders;
} Opening;

enum { WORTH_SCALE = 12 };

typedef struct Result {
    int chance;        /* of winning, in thousandths */
    int worth;         /* what the search goes by; about WORTH_SCALE for each of those */
    int gained[SIDES]; /* in strength: the decider's own side first */
    int commands;
} Result;

/* Looks on at the decider's own commands, until his phase ends. Either function may be NULL. */
typedef struct Onlooker {
    Steering steering; /* as follower_decide's listener */
    void (*decided)(void *context, Sight *sight, const Command *command);
} Onlooker;

/* What one thread plays with. */
typedef struct Sandbox Sandbox;
Sandbox *sandbox_new(const Setting *setting);
void sandbox_free(Sandbox *box);

/* Plans that are given the same deal meet the same state, enemy and dice. `onlooker` may be NULL.
 */
Result roll_out(Sandbox *box, const Opening *opening, Deal deal, const Onlooker *onlooker);

#endif
