/* A plan is a doctrine with amendments: what a general would tell his staff to do differently in
 * this phase. The doctrine still gives every order that the plan does not mention. */
#ifndef SALIENT_AI_PLAN_H
#define SALIENT_AI_PLAN_H

#include "doctrine.h"

#include "core/model/world.h"

enum { PLAN_LIMIT = 32, PLAN_STEPS = 8 };

typedef enum AmendmentKind {
    AMEND_TURN,    /* take another option at a junction, until the phase ends */
    AMEND_HOLD,    /* give no order to the command's subject */
    AMEND_REPLACE, /* give the command in place of all the doctrine's orders to its subject */
    AMEND_ADD,     /* give the command before the doctrine's */
    AMENDMENT_KINDS
} AmendmentKind;

typedef struct Amendment {
    AmendmentKind kind;
    int site, option; /* for a turn */
    int step, serial; /* for the rest: the type and serial of the step that it belongs to */
    Command command;
    bool spent;
} Amendment;

/* A person does not play as his side's doctrine would, so the enemy in a rollout has a temper. */
typedef enum Temper {
    TEMPER_STEADY,
    TEMPER_CONTRARY, /* picks its aims at random from the doctrine's alternatives */
    TEMPER_IDLE,     /* leaves some of its pieces without orders */
} Temper;

typedef struct Plan {
    int phase;
    int effort;              /* commands played forward so far in this phase */
    int planned[PLAN_STEPS]; /* the serials of the latest steps that were planned, or NONE */
    int count;
    Amendment amendment[PLAN_LIMIT];
    Amendment deferred; /* the doctrine's command, while added ones go first; or no verb */

    /* These are for rollouts alone, and are not saved. */
    Temper temper;
    uint64_t whim;
    const Command *script; /* to give at step `script_serial`, before any others */
    int script_left, script_serial;
} Plan;

/* A player's memory, when it follows a plan. */
typedef struct Orders {
    Plan plan;
    int doctrine[];
} Orders;

static inline Orders *orders_in(int *memory)
{
    return (Orders *)(void *)memory;
}

/* Follows the plan in its memory, and never makes one. */
typedef struct Follower {
    Player player;
    const Doctrine *doctrine;
} Follower;

void follower_init(Follower *follower, const Doctrine *doctrine);

/* As Player.decide. `listener` is NULL, or a steering to be told all that the doctrine meets. */
bool follower_decide(const Follower *follower, Thought *thought, const Steering *listener,
                     Command *command);

void plan_start(Plan *plan, int phase);
bool plan_covers(const Plan *plan, const Step *step);

/* Notes that the step is planned, and drops the amendments of steps long past. */
void plan_open(Plan *plan, const Step *step);

/* Adds the amendment, in place of any that rivals it. False if the plan is full. */
bool plan_amend(Plan *plan, const Amendment *amendment);

/* Whether they concern the same junction, or the same subject in the same step. */
bool amendments_rival(const Amendment *a, const Amendment *b);

/* A command's subject is its piece, or else its target. Of a list, it is the first member.
 * Some commands have none. */
int subject_of(const Command *command);
bool has_subject(const Command *command);
bool same_subject(const Command *a, const Command *b);

/* As Player's, for a Follower: plan_memory.c. */
void follower_forget(const Player *self, int *memory);
struct json_t *follower_save(const Player *self, const int *memory);
void follower_recall(const Player *self, int *memory, const struct json_t *saved);

#endif
