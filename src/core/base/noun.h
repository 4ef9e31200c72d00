/* English nouns. */
#ifndef SALIENT_CORE_BASE_NOUN_H
#define SALIENT_CORE_BASE_NOUN_H

#include "core/base/text.h"

/* "guerrilla" for "guerrillas", and "army" for "armies". What does not end as a regular plural does
 * is left as it is: "police", "corps". */
Line noun_singular(const char *plural);

/* Whether a name takes a plural verb: "Pioneers", but not "X Corps" or "Regiment of Guards". */
bool noun_is_plural(const char *name);

/* The form that goes with the name: agreeing("Pioneers", "is", "are") */
static inline const char *agreeing(const char *name, const char *one, const char *many)
{
    return noun_is_plural(name) ? many : one;
}

#endif
