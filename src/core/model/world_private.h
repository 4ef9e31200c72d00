/* The part of a world that only the core's own files see. */
#ifndef SALIENT_CORE_MODEL_WORLD_PRIVATE_H
#define SALIENT_CORE_MODEL_WORLD_PRIVATE_H

#include "core/model/field.h"
#include "core/model/table.h"

#include <glib.h>
#include <setjmp.h>

/* Consecutive tally counters: one with a name, or one for each cell of a table. */
typedef struct TallyRun {
    int first;
    const char *name;
    const Table *table;
    const Node *node;
} TallyRun;

typedef struct Layout {
    int count;
    Slot *slots;
    GHashTable *by_path;
    GStringChunk *paths;
    int *guarded; /* the slots that are not always public */
    int guarded_count;
    State *blank; /* every field at its fallback */
} Layout;

struct WorldPrivate {
    GPtrArray *memory;
    size_t allocated; /* by load_alloc, in bytes */
    GPtrArray *documents;
    GPtrArray *warnings;
    GHashTable *shelves;
    GArray *tallies;
    int tally_count;
    Layout layout;
    const struct Estimate *estimate; /* once it is loaded */
};

struct Loader {
    World *world;
    jmp_buf failure;
    Line *why;
};

/* Names every int of the state, once the system has loaded. */
void layout_build(Loader *loader, Layout *layout);
void layout_clear(Layout *layout);

/* Notes that the world depends on this document, and returns its root. */
const Node *load_adopt(Loader *loader, const Document *document);

/* Reads the headings of a <columns> or a <rows>. `freedoms` is as in a Shape. */
void load_axis(Loader *loader, Axis *axis, const Node *node, Type type, unsigned freedoms);

/* Reserves a counter for each of the table's cells, and returns the first. */
int load_table_tallies(Loader *loader, const Table *table);

#endif
