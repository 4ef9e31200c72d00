/* What follows from naming every field: concealment, hashes, differences and soundness. */
#include "core/model/state.h"

#include "core/base/mix.h"
#include "core/model/world_private.h"

#include <jansson.h>
#include <string.h>

State *state_new(const World *world)
{
    return g_memdup2(world->hidden->layout.blank, world->state_size);
}

State *state_clone(const Position *at)
{
    return g_memdup2(at->state, at->world->state_size);
}

void state_copy(State *to, const Position *from)
{
    memmove(to, from->state, from->world->state_size);
}

void state_free(State *state)
{
    g_free(state);
}

void state_conceal(State *to, const Position *from, int viewer)
{
    const Layout *layout = &from->world->hidden->layout;

    state_copy(to, from);
    for (int i = 0; viewer != REFEREE && i < layout->guarded_count; i++) {
        const Slot *slot = &layout->slots[layout->guarded[i]];

        if (slot_get(to, slot) != slot->field->fallback &&
            !may_see(viewer, slot_audience(from, slot)))
            slot_set(to, slot, slot->field->fallback);
    }
}

bool state_reveals(const Position *before, const State *after, int viewer)
{
    const Layout *layout = &before->world->hidden->layout;
    Position now = {before->world, after};

    for (int i = 0; i < layout->guarded_count; i++) {
        const Slot *slot = &layout->slots[layout->guarded[i]];
        int fallback = slot->field->fallback;

        if (slot_get(before->state, slot) != fallback && slot_get(after, slot) != fallback &&
            !may_see(viewer, slot_audience(before, slot)) &&
            may_see(viewer, slot_audience(&now, slot)))
            return true;
    }
    return false;
}

/* A sum over the fields that hold something, so that neither their order nor a field added by a
 * later release changes it. A typed name counts by its text, as its number depends on what was
 * typed and taken back. */
uint64_t state_hash(const Position *at)
{
    const Layout *layout = &at->world->hidden->layout;
    uint64_t sum = 0;

    for (const Slot *slot = layout->slots; slot < layout->slots + layout->count; slot++) {
        int value = slot_get(at->state, slot);
        char key[KEY_SIZE];

        if (value == slot->field->fallback)
            continue;
        if (slot->field->type.kind == KIND_TEXT) {
            text_fold(names_text(at->world->names, value), key);
            sum += mix_in(slot->key, mix_text(key));
        } else {
            sum += mix_in(slot->key, (uint32_t)value);
        }
    }
    return sum;
}

json_t *state_changes(const Position *after, const State *before)
{
    const Layout *layout = &after->world->hidden->layout;
    json_t *changes = json_object();

    if (!before)
        before = layout->blank;
    for (const Slot *slot = layout->slots; slot < layout->slots + layout->count; slot++) {
        int value = slot_get(after->state, slot);

        if (value != slot_get(before, slot))
            json_object_set_new(changes, slot->path,
                                value_to_json(after->world, &slot->field->type, value));
    }
    return changes;
}

/* A fallback may lie outside its field's range, to mean "not yet". */
static bool read_field(const World *world, const Field *field, const json_t *json, int *value,
                       Line *why)
{
    if (value_from_json(world, &field->type, json, value, why))
        return true;

    json_t *fallback = value_to_json(world, &field->type, field->fallback);
    bool same = json_equal(fallback, json);

    json_decref(fallback);
    *value = field->fallback;
    return same;
}

bool state_apply(const World *world, State *state, const json_t *changes, int *unknown, Line *why)
{
    json_t *object = (json_t *)(uintptr_t)changes, *json;
    const char *path;
    Line reason = {0};

    if (!json_is_object(changes))
        return refuse(why, "The fields must be a JSON object.");
    json_object_foreach (object, path, json) {
        const Slot *slot = slot_find(world, path);
        int value;

        if (!slot) {
            if (unknown)
                ++*unknown;
        } else if (read_field(world, slot->field, json, &value, &reason)) {
            slot_set(state, slot, value);
        } else {
            return refuse(why, "%s: %s", path, reason.text);
        }
    }
    return true;
}

static bool step_sound(const World *world, const Step *step, Line *why)
{
    if (step->type == NONE)
        return refuse(why, "The agenda has a gap in it.");

    const StepType *type = &world->terms.steps[step->type];

    if (!type->run && step->side == NONE)
        return refuse(why, "Nobody is to decide the step \"%s\".", type->name);
    for (int i = 0; i < STEP_ARGS; i++) {
        Type about = NAMED(type->about[i]);

        if (about.domain && !value_valid(world, &about, step->arg[i]))
            return refuse(why, "The step \"%s\" is about no %s.", type->name, about.domain->name);
    }
    return true;
}

bool state_well_formed(const Position *at, Line *why)
{
    const Layout *layout = &at->world->hidden->layout;
    const State *state = at->state;

    for (const Slot *slot = layout->slots; slot < layout->slots + layout->count; slot++) {
        int value = slot_get(state, slot);

        if (value == slot->field->fallback || value_valid(at->world, &slot->field->type, value))
            continue;
        return refuse_type(why, at->world, &slot->field->type, "%s is %d, and must be ", slot->path,
                           value);
    }
    if (state->outcome == NONE && state->depth == 0)
        return refuse(why, "The game is not over, yet nothing is left to happen.");
    for (int i = 0; i < state->depth; i++)
        if (!step_sound(at->world, &state->agenda[i], why))
            return false;
    return true;
}
