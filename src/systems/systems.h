/* The rule systems that are linked in. */
#ifndef SALIENT_SYSTEMS_SYSTEMS_H
#define SALIENT_SYSTEMS_SYSTEMS_H

#include "core/engine/system.h"

/* Each is defined in the system.c of its folder. */
extern const System DESPAIR_SYSTEM, VERDUN_SYSTEM, FLANDERS_SYSTEM, DBA_SYSTEM, BATTLES_SYSTEM;

/* The wargames, flagship first, ending in NULL. */
extern const System *const SYSTEMS[];

/* One of those, or the system that runs users' bots. NULL, with the reason, if there is none. */
const System *system_find(const char *id, Line *why);

/* As library_new, for a library that knows each system's own kinds of document. */
Library *systems_library_new(const char *tables_folder);

#endif
