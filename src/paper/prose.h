/* The values and conditions of the instruction language, in English. The text has been compiled
 * already, so it is known to be good. */
#ifndef SALIENT_PAPER_PROSE_H
#define SALIENT_PAPER_PROSE_H

#include "core/data/node.h"

#include <glib.h>

/* How a name reads in a sentence. */
typedef enum Sense { SENSE_UNKNOWN, SENSE_AMOUNT, SENSE_FLAG, SENSE_THING } Sense;

typedef struct Prose {
    GHashTable *senses; /* by name; a mark's or a feature's begins with a dot */
    GHashTable *used;   /* the names that have been put into words, likewise */
} Prose;

void prose_init(Prose *prose);
void prose_clear(Prose *prose);

void prose_learn(Prose *prose, const char *name, bool owned, Sense sense);

/* Learns the names that the element, and all inside it, declare. */
void prose_learn_all(Prose *prose, const Node *node);

/* Names could be taken for English, so each is set between these. No XML text can hold them. */
#define PROSE_NAME_START "\x01"
#define PROSE_NAME_END "\x02"

/* These add plain text. */
void prose_words(GString *out, const char *name); /* "seen-cv" as "seen cv" */
void prose_value(Prose *prose, GString *out, const char *text);
void prose_condition(Prose *prose, GString *out, const char *text);
void prose_phrase(Prose *prose, GString *out, const char *text); /* with {values} in it */

/* What a select or a count goes through: "town", or "neighbour of the goal". */
void prose_source(Prose *prose, GString *out, const char *text);

#endif
