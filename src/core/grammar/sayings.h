/* Commands that do not begin with their verb's own name. For the grammar's own files. */
#ifndef SALIENT_CORE_GRAMMAR_SAYINGS_H
#define SALIENT_CORE_GRAMMAR_SAYINGS_H

#include "core/grammar/wording.h"

/* Reads the line by the open verbs' synonyms and sayings, or with the unit before the verb. Only a
 * saying with at least `least` words of its own is tried. If one is recognised but the rest of the
 * line is wrong, `why` says how; otherwise it is left alone. */
bool saying_read(const Position *at, Words line, int least, Command *command, Line *why);

/* The argument that words before the verb are for, or NONE. */
int saying_subject(const Verb *verb);

/* Whether the line begins with the verb's name, or with all of a saying that has no blanks. */
bool saying_begins(const Verb *verb, Words line);

/* Reads "Cambrai 30" as a whole command, for the first verb that has a lone blank among its
 * sayings. The name must be a known one. */
bool saying_read_verbless(const Position *at, Words line, Command *command);

#endif
