/* Loading the world for a game, from what the user asked for. */
#ifndef SALIENT_CORE_ENGINE_SETUP_H
#define SALIENT_CORE_ENGINE_SETUP_H

#include "core/model/world.h"

/* What the user asked for. */
typedef struct Setup {
    const System *system;
    const char *scenario; /* an id or a path; NULL for the main one */
    Mode mode;
    int side;                   /* the user's, or 0 if he has both or neither */
    Level level;                /* applies to the other side */
    const char *const *options; /* "NAME=VALUE", ending in NULL; or NULL */
    bool abridged;              /* as in the World */
} Setup;

/* NULL, with "FILE:LINE: cause", if anything is wrong. The library must outlive the world. Once
 * its players are loaded a world may be shared between threads. */
World *world_load(Library *library, const Setup *setup, Line *why);

/* For a system that makes its table as it loads: the world goes by that table from here on. */
void world_use_system(World *world, const System *system);

#endif
