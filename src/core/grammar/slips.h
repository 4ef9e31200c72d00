/* Slips of the finger. */
#ifndef SALIENT_CORE_GRAMMAR_SLIPS_H
#define SALIENT_CORE_GRAMMAR_SLIPS_H

#include "core/grammar/grammar.h"

/* Whether `typed` means nothing, and is a plain slip for just one word that does, which goes in
 * `meant`. The words are those of `asked`, or if that is NULL of the open verbs. */
bool slip_mend(const Position *at, const Domain *asked, int viewer, const char *typed,
               char meant[KEY_SIZE]);

#endif
