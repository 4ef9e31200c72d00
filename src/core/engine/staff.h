/* What a system tells the briefing: which events make up a side's doings, and how the game stands.
 * The game layer does the rest. See doc/systems.md, "The briefing". */
#ifndef SALIENT_CORE_ENGINE_STAFF_H
#define SALIENT_CORE_ENGINE_STAFF_H

#include "core/engine/system.h"

typedef enum Weight {
    DEED_ROUTINE, /* a side's act, of which a count says enough */
    DEED_NOTABLE, /* a side's act, whose objects are named */
    DEED_EFFECT,  /* what the act before it did to a unit */
    DEED_DETAIL,  /* the rest of that act's story, which a summary leaves out */
    DEED_IDLE,    /* nothing came of it, so a person is spared it, whichever side it befell */
} Weight;

/* How one kind of event is summed up. A kind that has no Deed is always told in full. */
typedef struct Deed {
    const char *kind;
    Weight weight;
    const char *verb; /* "assaulted" */

    /* The event's value that follows the verb, and its domain: {"to", "hex"}. An event that lacks
     * it goes to the next Deed of its kind. With no object, the verb stands alone. */
    const char *object, *domain;
    const char *plural; /* "hexes" */

    /* For an act, the value that says whose it is: a side, or a member of the domain "unit". An
     * event that lacks it is nobody's, and is told in full. */
    const char *doer;

    /* For an effect that removes the unit, so that no lesser one is worth telling: the verb for
     * when the unit is the doer's own, "lost". */
    const char *own_verb;

    const char *only_if; /* optional: a flag of the event's, without which it goes to the next */

    bool in_runs; /* an act that comes many at a time: a run is summed up, whichever side's it is */
} Deed;

/* Whole sentences, the most pressing first, since a small screen drops the last. */
typedef struct Appraisal {
    Line aim;     /* what is still needed to win */
    Line danger;  /* what is threatened */
    Line waiting; /* what needs seeing to, beyond the step in hand */
    Line unseen;  /* for a hint: what the enemy may be hiding that could upset its figures */

    const Position *earlier; /* given: how things stood as the side's previous turn opened */
} Appraisal;

/* Each of these is given a state that is already concealed, so none can tell a secret. */
typedef struct Staff {
    const Deed *deeds;                          /* ends with {0} */
    int (*owner)(const Position *at, int unit); /* for deeds that name a "unit" */

    int (*losses)(const Position *at, int side); /* so far; only differences are used */
    const char *loss, *loss_plural;              /* "stand", "stands" */

    /* For play mode. It speaks to the side as "you". */
    void (*appraise)(const Position *at, int side, Appraisal *appraisal);

    /* Optional. A number that lasts through one of the side's turns and differs from the next, or
     * NONE between them. By default a turn is a phase of the side's. */
    int (*spell)(const Position *at, int side);

    /* Optional. Whether a step that always asks has nothing left to decide, so that its one listed
     * choice may be taken for a person. */
    bool (*is_spent)(const Position *at);

    /* Optional. The kind of event, with a "side", that opens that side's deeds before turn 1. */
    const char *prelude;

    /* Optional. The order that lets a turn go by, and whether anything since `earlier` calls for
     * new orders, which it tells in whole sentences. A person may then add "all" to that order. */
    const char *pass;
    bool (*wants_orders)(const Position *earlier, const Position *at, int side, Line *why);

    /* Optional, with `wants_orders`, for a game with no `pass`. The order that goes on with what
     * the side is doing, or NULL if this step needs thought. A page can ask for a run of them. */
    const char *(*routine)(const Position *at);

    const struct Clerk *clerk; /* optional, for a real table: see clerk.h */
} Staff;

#endif
