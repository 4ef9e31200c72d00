/* A doctrine and all that it extends as one document, whose weights and settings can be changed. */
#ifndef SALIENT_STUDY_PRACTICE_DRAFT_H
#define SALIENT_STUDY_PRACTICE_DRAFT_H

#include "core/data/library.h"
#include "core/model/world.h"

#include <glib.h>

/* A <setting>'s value or a <weigh>'s `by`, where that is written as a number. */
typedef struct Knob {
    const Node *node;
    const char *attribute;
    double start;
    bool whole;
} Knob;

typedef struct Draft {
    GArray *lineage; /* the roots, nearest first */
    GArray *knobs;
} Draft;

/* The doctrine must have been loaded, so that its documents are known to be good. A setting's knob
 * is its value at the world's level. Unless `folded`, it still extends what it did. */
Draft draft_new(const World *world, const char *id, bool folded);
void draft_clear(Draft *draft);

/* The nearest value that the knob can be written as. A setting never goes below 0 unless it starts
 * there. */
double knob_round(const Knob *knob, double value);

/* "the setting guns", "the weight of hex.worth". Free it with g_free. */
char *knob_name(const Knob *knob);

/* The document, with a value for each knob. Free it with g_free. */
char *draft_write(const Draft *draft, const char *id, const double *values);

#endif
