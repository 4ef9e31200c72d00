/* English verbs: their irregular forms, and the helpers that stand round them. For the grammar's
 * own files. */
#ifndef SALIENT_CORE_GRAMMAR_TENSES_H
#define SALIENT_CORE_GRAMMAR_TENSES_H

#include "core/grammar/wording.h"

/* Whether `form` is "took" or "taken" to the `verb` "take". */
bool is_irregular_form(const char *form, const char *verb);

/* Whether "is" before this word makes a passive: "attacked", "shot". */
bool is_participle(const char *key);

/* The sentence in its simple tense, and without a speaker: "I'm going to move the tanks too" is
 * "move the tanks". False if it was that already. */
bool tense_simplify(Words line, Tokens *simple);

#endif
