/* A few names in a sentence, for a briefing: "Lens, Loos, Arras, Douai, Lille and 4 more". */
#ifndef SALIENT_KIT_MENTIONS_H
#define SALIENT_KIT_MENTIONS_H

#include "core/base/text.h"

enum { MENTIONS_NAMED = 6 };

/* Start it as {0}. The names must outlive it. */
typedef struct Mentions {
    int count;
    const char *name[MENTIONS_NAMED];
} Mentions;

void mention(Mentions *mentions, const char *name);
void mention_if(Mentions *mentions, bool holds, const char *name);

/* The names as a list. `more` follows the number of those left out: "more", "other hexes". */
Line mentions_text(const Mentions *mentions, const char *more);

/* Adds a sentence with the names between `before` and `one` or `several`, unless there are none. */
void mentions_tell(const Mentions *mentions, const char *before, const char *one,
                   const char *several, Line *out);

/* The same for troops as the subject, where one name may be a plural: "Pioneers are pinned". A
 * place's may not: "Arras is lost". */
void mentions_tell_of_troops(const Mentions *mentions, const char *one, const char *several,
                             Line *out);

#endif
