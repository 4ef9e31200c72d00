/* Short ways to read attributes, figures and charts into the rules. */
#ifndef SALIENT_KIT_READING_H
#define SALIENT_KIT_READING_H

#include "core/model/table.h"

/* A member of a domain, which is required. The word "none" is refused. */
int load_named(Loader *loader, const Node *node, const char *attribute, const Domain *domain);

/* The same if the attribute is there. "none" is let in only where the fallback is NONE. */
int load_named_or(Loader *loader, const Node *node, const char *attribute, const Domain *domain,
                  int fallback);

int load_number_or(Loader *loader, const Node *node, const char *attribute, int least, int most,
                   int fallback);

/* False if the attribute is absent. */
bool load_flag(Loader *loader, const Node *node, const char *attribute);

/* clang-format off */

/* A line of the list for load_figures, in a system whose struct is called Figures:
 * FIGURE("rest-turns", rest_turns, NUMBER(1, 9)) */
#define FIGURE(name, member, ...) {(name), offsetof(Figures, member), __VA_ARGS__}

/* A line of the list for LOAD_CHART: HEADING("move", Profile, move, INCHES(0, 3600)) */
#define HEADING(name, Struct, member, ...) {(name), offsetof(Struct, member), __VA_ARGS__}

/* clang-format on */

/* Reads the table with this id into an array of structs: one for each member of `rows`, with each
 * column going to the int that its heading names. `headings` ends with {0}. */
#define LOAD_CHART(loader, id, rows, headings, array) \
    load_chart((loader), (id), (rows), (headings), (array), sizeof *(array), false)

/* With `dashes`, a cell may be a dash, which is read as the least that its column allows. No column
 * may then allow less than 0. */
void load_chart(Loader *loader, const char *id, const Domain *rows, const Figure *headings,
                void *array, size_t stride, bool dashes);

#endif
