/* English nouns. */
#ifndef SALIENT_CORE_BASE_NOUN_H
#define SALIENT_CORE_BASE_NOUN_H

#include "core/base/text.h"

/* "guerrilla" for "guerrillas", and "army" for "armies". What does not end as a regular plural does
 * is left as it is: "police", "corps". */
Line noun_singular(const char *plural);

#endif
