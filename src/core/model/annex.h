/* Something loaded into a world for a while only, such as one of a thousand trial doctrines. */
#ifndef SALIENT_CORE_MODEL_ANNEX_H
#define SALIENT_CORE_MODEL_ANNEX_H

#include "core/model/world.h"

typedef struct Annex Annex;

/* What world_extend loads between these two calls belongs to the annex: the world forgets its
 * memory, documents, tallies and warnings. It must not include the world's estimate. */
Annex *annex_open(World *world);
void annex_close(Annex *annex);

/* Takes a closed annex, or NULL. */
void annex_free(Annex *annex);

#endif
