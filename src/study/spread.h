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

bool spread_find(const Position *at, const Procedure *procedure, const int *inputs, uint64_t seed,
                 Spread *spread, Line *why);

#endif
