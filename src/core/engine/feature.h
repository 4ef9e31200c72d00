/* What a system lets a doctrine measure. A feature is one thing that a player could count on the
 * board from his own side of it; how much it matters is the doctrine's business. */
#ifndef SALIENT_CORE_ENGINE_FEATURE_H
#define SALIENT_CORE_ENGINE_FEATURE_H

#include "core/model/value.h"

enum { SCRATCH_INTS = 16384 };

/* Room for what several measurements share, such as a distance field. The position does not change
 * while it is in use. `ready` starts at 0 for each decision, and its bits are the system's own. */
typedef struct Scratch {
    uint64_t ready;
    int data[SCRATCH_INTS];
} Scratch;

typedef struct Probe {
    const Position *at;
    int side;
    int member;            /* for a feature of a domain: never NONE */
    const Command *choice; /* for a feature of a choice */
    int parameter;         /* for a feature that takes one: never NONE */
    Scratch *scratch;
} Probe;

enum { SIFTED_LIMIT = 128 };

/* Members of a domain, in order. A count above the limit means that they did not fit. */
typedef struct Sifted {
    int count;
    int member[SIFTED_LIMIT];
} Sifted;

void sifted_add(Sifted *sifted, int member);

typedef struct Feature {
    const char *name;
    const char *help;
    int (*measure)(const Probe *probe); /* depends on nothing secret from probe->side */
    Type type;                          /* a number by default; the bounds are not used */

    /* A feature describes the position, unless it has one of these. */
    const Domain *of;         /* a member of this domain: "to.worth", "unit.strength" */
    const Verb *const *verbs; /* a choice of one of these VERBS(): "odds" */

    /* Optional. It takes a member of this domain: "to.distance(objective)". */
    const Domain *parameter;

    /* Optional. It spares a loop from measuring a whole domain: `of`, or without that `parameter`.
     * It adds at least every member that would measure within `wanted`, or else returns false. The
     * probe lacks the member that is sought. */
    bool (*sift)(const Probe *probe, Range wanted, Sifted *sifted);
} Feature;

#endif
