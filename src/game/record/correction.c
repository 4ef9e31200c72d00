/* A correction to the state, as an entry; and differences between states, in words. */
#include "game/record/run.h"

#include "core/engine/engine.h"
#include "core/grammar/grammar.h"

#include <string.h>

/* Adds "Cambrai, owner" for the field hex.cambrai.owner. */
static void slot_title(const Position *at, const Slot *slot, Line *out)
{
    const Domain *domain = slot->group->domain;
    const char *rest = slot->path;

    if (domain) {
        const char *id = domain_id(at->world, domain, slot->record);
        const char *found = strstr(slot->path + strcspn(slot->path, "."), id);

        if (found && found[strlen(id)] == '.') {
            line_add(out, "%s, ", domain_title(at, domain, slot->record));
            rest = found + strlen(id) + 1;
        }
    }
    for (; *rest; rest++)
        line_add(out, "%c", *rest == '.' ? ' ' : *rest);
}

static void describe_change(const Position *from, const Position *to, const Slot *slot, Line *out)
{
    slot_title(from, slot, out);
    line_add(out, ": was ");
    value_show(from, &slot->field->type, slot_in_force(from, slot), out);
    line_add(out, ", now ");
    value_show(to, &slot->field->type, slot_in_force(to, slot), out);
}

/* Whether the field is of a unit or place that has lost its name, and so is out of the game. */
static bool is_unnamed(const World *world, const Slot *slot, const State *from, const State *to)
{
    for (int i = 0; i < slot_count(world); i++) {
        const Slot *name = slot_at(world, i);

        if (name->group == slot->group && name->record == slot->record &&
            name->field->type.kind == KIND_TEXT && strcmp(name->field->name, "name") == 0)
            return slot_get(from, name) != NONE && slot_get(to, name) == NONE;
    }
    return false;
}

void tell_differences(Run *run, const char *kind, bool put_back, const State *from, const State *to)
{
    const World *world = run->at.world;
    Position was = {world, from}, is = {world, to};

    for (int i = 0; i < slot_count(world); i++) {
        const Slot *slot = slot_at(world, i);
        Line text = {0};

        if (slot->field->internal || (put_back && slot->field->clerical) ||
            slot_get(from, slot) == slot_get(to, slot) ||
            (put_back && is_unnamed(world, slot, from, to)))
            continue;
        describe_change(&was, &is, slot, &text);
        run_tell(run, slot_audience(&was, slot) & slot_audience(&is, slot), kind, "%s%s.",
                 put_back ? "Put back: " : "", text.text);
    }
}

/* "Last turn" for the setting last-turn. The event's text is verified, so this is its gist. */
static void name_setting_plainly(Run *run, const Slot *slot)
{
    const json_t *events = json_object_get(run->log, "events");
    json_t *event = json_array_get(events, json_array_size(events) - 1);

    if (!slot->field->in_force || slot->group->domain || !strchr(slot->path, '-'))
        return;

    g_autofree char *gist = g_strdup(member_text(event, "text"));

    for (char *each = gist; *each && *each != ':'; each++)
        if (*each == '-')
            *each = ' ';
    *gist = g_ascii_toupper(*gist);
    put_text(event, "gist", gist);
}

/* A field is told of even if it held that value already, or a player could probe a secret one. */
static bool set_fields(Run *run, const State *before, State *state, const char *pairs, Line *why)
{
    const World *world = run->at.world;
    Position was = {world, before};
    int turn_limit = world->system->turn_limit;
    Audience left_out = 0;
    Tokens tokens;

    if (!tokens_read(pairs, &tokens, why))
        return false;
    if (tokens.count == 0 || tokens.count % 2 != 0)
        return refuse(why, "Each field needs a value: set FIELD VALUE.");
    for (int i = 0; i < tokens.count; i += 2) {
        const Slot *slot = slot_find(world, tokens.token[i].text);
        Line text = {0};
        int value;

        if (!slot || slot->field->internal)
            return refuse(why, "There is no field \"%s\" to set.", tokens.token[i].text);
        if (!value_read(world, &slot->field->type, tokens.token[i + 1].text, &value, why))
            return false;
        slot_set(state, slot, value);
        if (turn_limit && state->turn != before->turn && state->turn > turn_limit)
            return refuse(why, "The turn must be from 0 to %d.", turn_limit);

        Audience audience = slot_audience(&was, slot);

        describe_change(&was, &run->at, slot, &text);
        run_tell(run, audience, "set", "%s.", text.text);
        name_setting_plainly(run, slot);
        left_out |= EVERYONE & ~audience;
    }
    if (left_out)
        run_tell(run, left_out, "set", "A secret field has been corrected.");
    return true;
}

Ending run_correction(Run *run, Ruling *ruling, int side, const char *pairs, Line *why)
{
    const World *world = ruling->at.world;
    g_autofree State *before = state_clone(&ruling->at);
    Position was = {world, before};
    Line fault = {0};

    if (!set_fields(run, before, ruling->state, pairs, why))
        return RUN_REFUSED;
    if (!engine_reckon(ruling))
        return RUN_WAITING;
    if (!state_sound(&ruling->at, &fault))
        return refuse(why, "That would break the game: %s", fault.text);
    if (world->system->lawful && !world->system->lawful(&ruling->at, &fault) &&
        world->system->lawful(&was, NULL))
        run_tell(run, only(side), "warning", "Obeyed, but it is against the rules: %s", fault.text);
    return RUN_DONE;
}
