/* A system names each int of its state; the core derives JSON, hashes, differences, concealment
 * and the referee's `set` from those names. */
#ifndef SALIENT_CORE_MODEL_FIELD_H
#define SALIENT_CORE_MODEL_FIELD_H

#include "core/model/state.h"
#include "core/model/world.h"

typedef struct Field {
    const char *name; /* saved: never rename one */
    size_t offset;    /* within the record */
    Type type;
    int fallback; /* its value at the start, when hidden, and when a file lacks it */

    /* Optional; everyone by default. Who may see this field of this record, given the true state.
     */
    Audience (*audience)(const Position *at, int record);

    /* For an array of ints: its length, or the domain that indexes it. */
    int length;
    const Domain *index;

    /* Bookkeeping that `set` does not offer. */
    bool internal;

    /* Bookkeeping that `set` offers, but that leaves nothing on a table for `undo` to put back. */
    bool clerical;

    /* Optional. Gives the type instead, where that depends on the world, as on its mode. */
    Type (*type_in)(const World *world);

    /* Optional. Other words by which `set` finds it, with commas between. */
    const char *also;

    /* Optional, for a number that overrides the scenario's: see kit/settings.h. Its fallback is the
     * least of its type, and means that it is not set. This gives the value that then holds. */
    int (*in_force)(const Position *at, int record);
} Field;

/* An audience for what the referee alone may see; and for a group over SIDE_DOMAIN, that side. */
Audience seen_by_referee(const Position *at, int record);
Audience seen_by_own_side(const Position *at, int record);

/* An array of like records, one for each member of a domain. Their fields have paths such as
 * "hex.cambrai.owner", or "unit.6th.route.2" for an array. A group without a domain is a single
 * record, and with no name either its paths are bare: "weather". */
typedef struct Group {
    const char *name;
    const Domain *domain;
    size_t offset; /* of the first record, within the state; or APPENDED */
    size_t stride;
    const Field *fields; /* ends with {0} */
} Group;

/* The offset of a group that has no place in the system's struct, because the scenario decides how
 * many records it has. The core puts it after the struct. */
#define APPENDED SIZE_MAX

/* Sizes the state and places its appended groups. A system's `load` calls it once, as soon as the
 * domains of its groups can be counted. `size` is that of the system's struct; a flexible array at
 * the end of the struct is allowed for. */
void load_state_size(Loader *loader, size_t size);

/* The first record of a group, by the group's index in System.groups:
 *
 *     const Stand *stands = records_at(at, GROUP_STANDS);
 *
 * To change one, see records_in. */
static inline const void *records_at(const Position *at, int group)
{
    return (const char *)at->state + at->world->group_offset[group];
}

/* One int of the state. */
typedef struct Slot {
    const char *path;
    const Group *group;
    const Field *field;
    int record; /* 0 in a group without a domain */
    size_t offset;
    uint64_t key; /* the path, scrambled, for state_hash */
} Slot;

int slot_count(const World *world);
const Slot *slot_at(const World *world, int index);
const Slot *slot_find(const World *world, const char *path); /* NULL if there is none */

static inline int slot_get(const State *state, const Slot *slot)
{
    return ((const int *)state)[slot->offset / sizeof(int)];
}

static inline void slot_set(State *state, const Slot *slot, int value)
{
    ((int *)state)[slot->offset / sizeof(int)] = value;
}

/* The value as people are shown it, and the values that they may set. */
static inline int slot_in_force(const Position *at, const Slot *slot)
{
    return slot->field->in_force ? slot->field->in_force(at, slot->record)
                                 : slot_get(at->state, slot);
}

static inline Type slot_settable(const Slot *slot)
{
    Type type = slot->field->type;

    type.min += slot->field->in_force != NULL;
    return type;
}

Audience slot_audience(const Position *at, const Slot *slot);

#endif
