/* A scenario without what a viewer may not know, for his copy of a game. */
#ifndef SALIENT_KIT_ABRIDGE_H
#define SALIENT_KIT_ABRIDGE_H

#include "core/engine/system.h"

/* The XML, to be freed with g_free. It lacks the other side's part of the system's `secrets`, its
 * lessons, and the comments, which may tell anything. */
char *scenario_abridged(const World *world, int viewer);

#endif
