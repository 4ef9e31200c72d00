/* Works out a path and an offset for every int of a world's state. */
#include "core/model/field.h"

#include "core/base/mix.h"
#include "core/model/world_private.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static int count_outcomes(const World *world)
{
    (void)world;
    return DRAW + 1;
}

static const char *outcome_id(const World *world, int outcome)
{
    return outcome == DRAW ? "draw" : world->terms.sides[outcome];
}

const Domain OUTCOME_DOMAIN = {.name = "outcome", .count = count_outcomes, .id = outcome_id};

static const Domain AGENDA_PLACES = WORDS(
    "place", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16",
    "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32");

_Static_assert(AGENDA_LIMIT == 32, "AGENDA_PLACES names each place");

enum { TURN_LIMIT = 1000000, COUNTER_LIMIT = 1000000000 };

static const Field TURN_FIELDS[] = {{"turn", offsetof(State, turn), NUMBER(0, TURN_LIMIT)}, {0}};

/* The number of rolls made would tell a player how many were secret. */
static const Field GAME_FIELDS[] = {
    {"phase", offsetof(State, phase), NUMBER(0, COUNTER_LIMIT), .internal = true},
    {"phasing", offsetof(State, phasing), NAMED(&DECIDER_DOMAIN), NONE, .internal = true},
    {"outcome", offsetof(State, outcome), NAMED(&OUTCOME_DOMAIN), NONE, .internal = true},
    {"rolls", offsetof(State, rolls), NUMBER(0, INT_MAX), 0, seen_by_referee, .internal = true},
    {"serial", offsetof(State, serial), NUMBER(0, COUNTER_LIMIT), .internal = true},
    {"depth", offsetof(State, depth), NUMBER(0, AGENDA_LIMIT), .internal = true},
    {0}};

static const Field STEP_FIELDS[] = {
    {"type", offsetof(Step, type), NAMED(&STEP_DOMAIN), NONE, .internal = true},
    {"side", offsetof(Step, side), NAMED(&DECIDER_DOMAIN), NONE, .internal = true},
    {"arg", offsetof(Step, arg), NUMBER(INT_MIN, INT_MAX), .length = STEP_ARGS, .internal = true},
    {"serial", offsetof(Step, serial), NUMBER(0, COUNTER_LIMIT), .internal = true},
    {0}};

static const Group CORE_GROUPS[] = {
    {.fields = TURN_FIELDS},
    {.name = "game", .fields = GAME_FIELDS},
    {"agenda", &AGENDA_PLACES, offsetof(State, agenda), sizeof(Step), STEP_FIELDS},
    {0}};

static int record_count(const World *world, const Group *group)
{
    return group->domain ? domain_count(world, group->domain) : 1;
}

static size_t group_size(const World *world, const Group *group)
{
    return (size_t)record_count(world, group) * group->stride;
}

static int element_count(const World *world, const Field *field)
{
    return field->index ? domain_count(world, field->index) : max_int(field->length, 1);
}

static int count_slots(const World *world, const Group *groups)
{
    int count = 0;

    for (const Group *group = groups; group->fields; group++)
        for (const Field *field = group->fields; field->name; field++)
            count += record_count(world, group) * element_count(world, field);
    return count;
}

void load_state_size(Loader *loader, size_t size)
{
    World *world = loader->world;
    const Group *groups = world->terms.groups;

    for (int i = 0; groups[i].fields; i++) {
        g_assert(i < GROUPS_LIMIT);
        world->group_offset[i] = groups[i].offset;
        if (groups[i].offset != APPENDED)
            size = MAX(size, groups[i].offset + group_size(world, &groups[i]));
    }
    for (int i = 0; groups[i].fields; i++) {
        if (groups[i].offset == APPENDED) {
            world->group_offset[i] = size;
            size += group_size(world, &groups[i]);
        }
    }
    world->state_size = size;
}

/* The field as this world has it. */
static const Field *fitted(Loader *loader, const Field *field)
{
    if (!field->type_in)
        return field;

    Field *copy = load_alloc(loader, 1, sizeof *copy);

    *copy = *field;
    copy->type = field->type_in(loader->world);
    return copy;
}

static void append_part(GString *path, const char *part)
{
    if (path->len > 0)
        g_string_append_c(path, '.');
    g_string_append(path, part);
}

static void add_record(Loader *loader, Layout *layout, const Group *group, int record)
{
    const World *world = loader->world;
    GString *path = g_string_new(group->name);
    size_t first = group->offset == APPENDED ? world->group_offset[group - world->terms.groups]
                                             : group->offset;
    size_t base = first + (size_t)record * group->stride;

    if (group->domain)
        append_part(path, domain_id(world, group->domain, record));

    gsize stem = path->len;

    for (const Field *field = group->fields; field->name; field++) {
        for (int i = 0, count = element_count(world, field); i < count; i++) {
            char number[16];

            append_part(g_string_truncate(path, stem), field->name);
            if (field->index) {
                append_part(path, domain_id(world, field->index, i));
            } else if (field->length > 0) {
                snprintf(number, sizeof number, "%d", i + 1);
                append_part(path, number);
            }
            layout->slots[layout->count++] = (Slot){
                g_string_chunk_insert_len(layout->paths, path->str, (gssize)path->len), group,
                fitted(loader, field), record, base + field->offset + (size_t)i * sizeof(int)};
        }
    }
    g_string_free(path, TRUE);
}

static void add_groups(Loader *loader, Layout *layout, const Group *groups)
{
    for (const Group *group = groups; group->fields; group++)
        for (int record = 0, count = record_count(loader->world, group); record < count; record++)
            add_record(loader, layout, group, record);
}

void layout_build(Loader *loader, Layout *layout)
{
    const World *world = loader->world;
    int count = count_slots(world, CORE_GROUPS) + count_slots(world, world->terms.groups);

    layout->slots = load_alloc(loader, count, sizeof(Slot));
    layout->guarded = load_alloc(loader, count, sizeof(int));
    layout->blank = load_alloc(loader, 1, MAX(world->state_size, sizeof(State)));
    layout->paths = g_string_chunk_new(1 << 14);
    layout->by_path = g_hash_table_new(g_str_hash, g_str_equal);
    add_groups(loader, layout, CORE_GROUPS);
    add_groups(loader, layout, world->terms.groups);

    for (int i = 0; i < count; i++) {
        Slot *slot = &layout->slots[i];

        if (slot->offset + sizeof(int) > world->state_size)
            load_fail(loader, world->scenario, "The state has no room for %s.", slot->path);
        if (!g_hash_table_insert(layout->by_path, (gpointer)(uintptr_t)slot->path, slot))
            load_fail(loader, world->scenario, "Two things would both be called %s.", slot->path);
        if (slot->field->audience)
            layout->guarded[layout->guarded_count++] = i;
        slot->key = mix_text(slot->path);
        slot_set(layout->blank, slot, slot->field->fallback);
    }
}

void layout_clear(Layout *layout)
{
    g_clear_pointer(&layout->by_path, g_hash_table_destroy);
    g_clear_pointer(&layout->paths, g_string_chunk_free);
}

Audience seen_by_referee(const Position *at, int record)
{
    (void)at;
    (void)record;
    return REFEREE_ONLY;
}

Audience seen_by_own_side(const Position *at, int record)
{
    (void)at;
    return only(record);
}

Audience slot_audience(const Position *at, const Slot *slot)
{
    return slot->field->audience ? slot->field->audience(at, slot->record) : EVERYONE;
}

int slot_count(const World *world)
{
    return world->hidden->layout.count;
}

const Slot *slot_at(const World *world, int index)
{
    return &world->hidden->layout.slots[index];
}

const Slot *slot_find(const World *world, const char *path)
{
    return g_hash_table_lookup(world->hidden->layout.by_path, path);
}
