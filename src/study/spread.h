/* A procedure's distinct results, each with its chance. */
#ifndef SALIENT_STUDY_SPREAD_H
#define SALIENT_STUDY_SPREAD_H

#include "core/engine/procedure.h"

#include <glib.h>

typedef struct Chance {
    int results[PROCEDURE_RESULTS];
    double p;
} Chance;

typedef struct Spread {
    GArray *chances; /* in the order of their results; the caller's to free */
    int samples;     /* 0 if every roll was tried */
} Spread;

/* Every roll is tried if there are at most `branches` ways; otherwise `samples` trials are made. */
typedef struct Diligence {
    int branches, samples;
    uint64_t seed;
} Diligence;

bool spread_find(const Position *at, const Procedure *procedure, const Bound *inputs,
                 Diligence diligence, Spread *spread, Line *why);

/* The 95% margin of an even chance, which is the widest. */
double spread_margin(int samples);

#endif
