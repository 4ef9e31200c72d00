/* What the instructions that work a paper chart share: roll.c, lookup.c and results.c. */
#ifndef SALIENT_CORE_SCRIPT_CHARTS_H
#define SALIENT_CORE_SCRIPT_CHARTS_H

#include "core/script/compiler.h"

/* A modifier, a shift or a cap. */
typedef struct Adjustment {
    Clause clause;
    const Operand *value;
} Adjustment;

/* Reads each <element> of the node, with its value from this attribute. */
const Adjustment *script_adjustments(Compiler *compiler, const Node *node, const char *element,
                                     const char *attribute, const Type *type, int *count);

/* What a new working name must be to hold a chart's cells: a number, a distance, a flag, or one of
 * the results as the chart spells them. */
Type script_cells_type(Compiler *compiler, const char *name, const Node *chart);

/* The kind whose members are these headings, which end in NULL, as they are written. */
const Domain *script_headings_kind(Compiler *compiler, const Node *edge, const char **headings);

#endif
