/* All that stays fixed during a game: the system, its charts, the scenario and the switches. */
#ifndef SALIENT_CORE_MODEL_WORLD_H
#define SALIENT_CORE_MODEL_WORLD_H

#include "core/base/names.h"
#include "core/data/library.h"

typedef enum Mode { MODE_PLAY, MODE_REFEREE } Mode;
typedef enum Level { LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD } Level;

extern const Domain MODE_DOMAIN, LEVEL_DOMAIN;

enum { OPTIONS_LIMIT = 24, GROUPS_LIMIT = 24 };

/* The things that a system names, as far as values, fields and commands need them. Each is as in
 * its System. */
typedef struct Terms {
    const char *system_id;
    const char *const *sides, *const *side_titles;
    const struct Group *groups;
    const struct StepType *steps;
    int step_count;
    const Verb *const *any_time_verbs;
    const Domain *const *domains;
    const char *side_words;
} Terms;

struct World {
    const System *system; /* for the engine and all above it */
    Terms terms;
    Mode mode;
    int side;
    Level level;
    int option[OPTIONS_LIMIT]; /* in the order of System.options */

    const Node *scenario; /* its root: attributes id and title, and a child <about> */
    const char *scenario_id;
    bool abridged; /* it is from one side's copy, so it lacks secrets, and no rule will run */

    const void *rules; /* the system's own charts, map and scenario */
    size_t state_size; /* set by load_state_size, like the next */
    size_t group_offset[GROUPS_LIMIT];

    Names *names;
    Library *library;            /* borrowed */
    struct WorldPrivate *hidden; /* the core's own */
};

/* A world with nothing in it yet; see world_load. */
World *world_new(Library *library);
void world_free(World *world);

/* Loads something more into the world, such as a doctrine; false if `work` called load_fail. */
bool world_extend(World *world, void (*work)(Loader *loader, void *data), void *data, Line *why);

/* A place, NULL at first, to keep such a thing under a name, so that it is loaded only once. */
const void **world_shelf(World *world, const char *name);

/* The documents loaded so far, which a transcript embeds. */
int world_document_count(const World *world);
const Document *world_document(const World *world, int index);

/* What load_warn was told, each as "FILE:LINE: cause". */
int world_warning_count(const World *world);
const Line *world_warning(const World *world, int index);

/* Ruling.tallies has this many counters; each is named as "hidden-cv: row 14, column 41+". The
 * names are keys in a simulation's saved results, and a cell's has this mark after its table's id.
 */
#define TALLY_CELL_MARK ": row "
int world_tally_count(const World *world);
const Node *world_tally_node(const World *world, int counter); /* for a cell, its <row> */
void world_tally_name(const World *world, int counter, Line *out);

/* The charts loaded so far, from 0; NULL past the last. */
const struct Table *world_table(const World *world, int index);

static inline bool refereeing(const Position *at)
{
    return at->world->mode == MODE_REFEREE;
}

/* The title of side 0 or 1, or "Referee". */
const char *side_title(const World *world, int side);

/* The system's domain of this name, or NULL. */
const Domain *world_domain(const World *world, const char *name);

#endif
