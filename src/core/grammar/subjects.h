/* Lines that begin with a name and go on with no verb. For the grammar's own files. */
#ifndef SALIENT_CORE_GRAMMAR_SUBJECTS_H
#define SALIENT_CORE_GRAMMAR_SUBJECTS_H

#include "core/grammar/wording.h"

/* If the line begins by naming something that an open verb is said of, sets `why` to the word that
 * was not understood and the verbs that would be, and returns true. */
bool subject_explain(const Position *at, Words line, Line *why);

/* For such a line that has been refused as the implied verb, adds those verbs and its example. */
void subject_advise(const Position *at, Words line, const Verb *implied, Line *why);

#endif
