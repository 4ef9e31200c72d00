/* All that stays fixed during a game: the system, its charts, the scenario and the switches. */
#ifndef SALIENT_CORE_MODEL_WORLD_H
#define SALIENT_CORE_MODEL_WORLD_H

#include "core/base/names.h"
#include "core/data/library.h"

typedef enum Mode { MODE_PLAY, MODE_REFEREE } Mode;
typedef enum Level { LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD } Level;

extern const Domain MODE_DOMAIN, LEVEL_DOMAIN;

enum { OPTIONS_LIMIT = 24, GROUPS_LIMIT = 24 };

/* What the user asked for. */
typedef struct Setup {
    const System *system;
    const char *scenario; /* an id or a path; NULL for the main one */
    Mode mode;
    int side;                   /* the user's, or 0 if he has both or neither */
    Level level;                /* applies to the other side */
    const char *const *options; /* "NAME=VALUE", ending in NULL; or NULL */
} Setup;

struct World {
    const System *system;
    Mode mode;
    int side;
    Level level;
    int option[OPTIONS_LIMIT]; /* in the order of System.options */

    const Node *scenario; /* its root: attributes id and title, and a child <about> */
    const char *scenario_id;

    const void *rules; /* the system's own charts, map and scenario */
    size_t state_size; /* set by load_state_size, like the next */
    size_t group_offset[GROUPS_LIMIT];

    Names *names;
    Library *library;            /* borrowed */
    struct WorldPrivate *hidden; /* the core's own */
};

/* NULL, with "FILE:LINE: cause", if anything is wrong. The library must outlive the world. Once
 * its players are loaded a world may be shared between threads. */
World *world_load(Library *library, const Setup *setup, Line *why);
void world_free(World *world);

/* Whether what the user gave for a scenario or a doctrine looks like a path, rather than an id. */
bool names_a_file(const char *name);

/* Loads something more into the world, such as a doctrine; false if `work` called load_fail. */
bool world_extend(World *world, void (*work)(Loader *loader, void *data), void *data, Line *why);

/* A place, NULL at first, to keep such a thing under a name, so that it is loaded only once. */
const void **world_shelf(World *world, const char *name);

/* The documents loaded so far, which a transcript embeds. */
int world_document_count(const World *world);
const Document *world_document(const World *world, int index);

/* What load_warn was told, each as "FILE:LINE: cause". */
int world_warning_count(const World *world);
const char *world_warning(const World *world, int index);

/* Ruling.tallies has this many counters; each is named as "hidden-cv: row 14, column 41+". */
int world_tally_count(const World *world);
void world_tally_name(const World *world, int counter, Line *out);

static inline bool refereeing(const Position *at)
{
    return at->world->mode == MODE_REFEREE;
}

/* The title of side 0 or 1, or "Referee". */
const char *side_title(const World *world, int side);

/* The system's domain of this name, or NULL. */
const Domain *world_domain(const World *world, const char *name);

#endif
