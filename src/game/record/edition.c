/* Carries a game over to an edited bot, field by field. */
#include "game/record/edition.h"

#include "core/engine/engine.h"
#include "game/record/run.h"

#include <string.h>

enum { EDITIONS_LIMIT = 200 };

/* Puts an old field's value in the new field of the same path. False if it had to be changed: a
 * number goes to the nearest in range, and anything else leaves the field as it was. */
static bool carry(const World *old, const Slot *slot, int value, const World *world, State *state)
{
    const Slot *same = slot_find(world, slot->path);
    const Type *was = &slot->field->type, *type = same ? &same->field->type : NULL;

    if (!same || type->kind != was->kind)
        return false;
    if (type->kind == KIND_NUMBER || type->kind == KIND_INCHES) {
        slot_set(state, same,
                 value == same->field->fallback ? value : clamp_int(value, type->min, type->max));
        return slot_get(state, same) == value;
    }

    json_auto_t *json = value_to_json(old, was, value);

    if (!value_from_json(world, type, json, &value, NULL))
        return false;
    slot_set(state, same, value);
    return true;
}

static void carry_all(const Position *from, const World *world, State *state)
{
    for (int i = 0; i < slot_count(from->world); i++) {
        const Slot *slot = slot_at(from->world, i);

        carry(from->world, slot, slot_get(from->state, slot), world, state);
    }
}

/* ---- Reading an edition's entry. */

static void restate_entries(Record *record, const World *world, State *state)
{
    const World *old = record->world;
    g_autofree const Slot **slots = g_new0(const Slot *, old->state_size / sizeof(int));
    g_autofree State *before = state_new(world);

    for (int i = 0; i < slot_count(old); i++)
        slots[slot_at(old, i)->offset / sizeof(int)] = slot_at(old, i);
    record_move(record, 0);
    carry_all(&(Position){old, record->state}, world, state);
    for (int i = 0; i < record->length; i++) {
        Entry *entry = &g_array_index(record->entries, Entry, i);

        for (const Change *change = entry->changes; change < entry->changes + entry->change_count;
             change++)
            carry(old, slots[change->index], change->after, world, state);
        g_free(entry->changes);
        entry_note_changes(entry, &(Position){world, before}, state);
        entry_do(entry, before);
    }
}

bool record_begin_edition(Record *record, json_t *documents, Line *why)
{
    Library *library = record->world->library;

    if (record->length == 0 || record->system->main_scenario)
        return refuse(why, "only a bot's game, once it has begun, can take in \"documents\"");
    if (!record->earlier_worlds)
        record->earlier_worlds = g_ptr_array_new();
    if (record->earlier_worlds->len == EDITIONS_LIMIT)
        return refuse(why, "a game can take in at most %d edits of its bot", EDITIONS_LIMIT);
    EACH_ITEM (document, documents) {
        const char *xml = member_text(document, "xml");

        if (!library_add_text(library, member_text(document, "id"), xml, strlen(xml), why))
            return false;
    }

    World *world = record_load_again(record, library, why);

    if (!world)
        return false;

    State *state = state_new(world);

    restate_entries(record, world, state);
    g_ptr_array_add(record->earlier_worlds, record->world);
    state_free(record->state);
    state_free(record->spare);
    record->world = world;
    record->state = state;
    record->spare = state_new(world);
    record->applied = record->edited_at = record->length;
    return true;
}

World *record_edition_world(const Record *record, int edits)
{
    const GPtrArray *earlier = record->earlier_worlds;

    return earlier && edits < (int)earlier->len ? earlier->pdata[edits] : record->world;
}

/* ---- Making one. */

static State *state_as_set_up(const World *world)
{
    State *state = state_new(world);
    Ruling ruling = ruling_on(world, state, 0);

    engine_set_up(&ruling);
    return state;
}

/* Tells of a value that the edit has changed or dropped; false if it is a name that the player
 * typed, which only he may drop. */
static bool tell_loss(Run *run, const Position *from, const Slot *slot, const State *start,
                      Line *why)
{
    const Slot *same = slot_find(run->at.world, slot->path);
    int value = slot_get(from->state, slot);
    Line was = {0}, now = {0};

    value_show(from, &slot->field->type, value, &was);
    if (same) {
        value_show(&run->at, &same->field->type, slot_get(run->at.state, same), &now);
        run_tell(run, slot_audience(from, slot), "set", "%s was %s, and is now %s.", slot->path,
                 was.text, now.text);
    } else if (value != slot_get(start, slot)) {
        if (slot->field->type.kind == KIND_TEXT && slot->group->domain && value != NONE &&
            world_domain(run->at.world, slot->group->domain->name))
            return refuse(why,
                          "The edited bot has no place for %s, which is %s. Remove it from the "
                          "game first, and add it again afterwards.",
                          slot->path, was.text);
        run_tell(run, slot_audience(from, slot), "set", "%s was %s, and is gone.", slot->path,
                 was.text);
    }
    return true;
}

static json_t *documents_of(const World *world)
{
    json_t *documents = json_array();

    for (int i = 0; i < world_document_count(world); i++) {
        const Document *document = world_document(world, i);

        json_array_append_new(documents, json_pack("{s:s, s:s, s:s}", "id", document->id, "kind",
                                                   document->root->name, "xml", document->text));
    }
    return documents;
}

json_t *edition_entry(const Position *from, const World *edited, State *state, Line *why)
{
    g_autofree State *old_start = state_as_set_up(from->world), *start = state_as_set_up(edited);
    g_autofree State *restated = state_new(edited);
    json_t *entry = NULL;
    Line fault = {0};
    Run run = {0};
    bool good = true;

    state_copy(state, &(Position){edited, start});
    carry_all(from, edited, state);
    run_open(&run, &(Position){edited, state});
    run_tell(&run, EVERYONE, "tables", "From here on, the edited bot plays.");
    for (int i = 0; good && i < slot_count(from->world); i++) {
        const Slot *slot = slot_at(from->world, i);

        if (!carry(from->world, slot, slot_get(from->state, slot), edited, restated))
            good = tell_loss(&run, from, slot, old_start, why);
    }
    if (good && !state_sound(&run.at, &fault))
        good = refuse(why, "The edited bot cannot take this position: %s", fault.text);
    if (good) {
        entry = run_entry(&run, &(Intent){REFEREE, BY_PERSON, "tables"}, restated);

        /* What a value that no longer fits has become does not hang on how it got there. */
        for (int i = 0; i < slot_count(from->world); i++) {
            const Slot *slot = slot_at(from->world, i), *same = slot_find(edited, slot->path);

            if (same && !carry(from->world, slot, slot_get(from->state, slot), edited, restated))
                json_object_set_new(
                    json_object_get(entry, "changes"), slot->path,
                    value_to_json(edited, &same->field->type, slot_get(state, same)));
        }
        json_object_set_new(entry, "documents", documents_of(edited));
    }
    run_close(&run);
    return entry;
}

/* Whether the world has one of the user's documents that the game lacks, or has in another form. */
static bool is_edited(const World *world, const World *game)
{
    for (int i = 0; i < world_document_count(world); i++) {
        const Document *document = world_document(world, i);
        bool known = document->built_in;

        for (int j = 0; j < world_document_count(game) && !known; j++)
            known = strcmp(world_document(game, j)->text, document->text) == 0;
        if (!known)
            return true;
    }
    return false;
}

static bool enter_edition(Record *record, const World *edited, Line *why)
{
    if (record->length == 0 || (record->pending && !record->pending->typed))
        return refuse(why,
                      "A command is waiting for dice or an answer. Resume without --tables and "
                      "finish it, or take it back, before taking in the edited bot.");

    Position at = record_position(record);
    g_autofree State *state = state_new(edited);
    json_auto_t *entry = edition_entry(&at, edited, state, why);

    if (!entry || !record_fold(record, "entry", entry, why))
        return false;

    GString *line = g_string_new(NULL);

    journal_line("entry", entry, line);
    g_free(record->unwritten);
    record->unwritten = g_string_free(line, FALSE);
    return true;
}

static void notice_ignored(Record *record, Library *edits)
{
    for (int i = 0; i < world_document_count(record->world); i++) {
        const Document *own = world_document(record->world, i);
        const Document *other = library_find(edits, own->system, own->id, NULL);

        if (other && !other->built_in && strcmp(other->text, own->text) != 0)
            record_notice(record, "%s is not used: the game goes on with its own copy of \"%s\".",
                          other->path, own->id);
    }
}

bool record_take_edits(Record *record, Library *edits, Line *why)
{
    const char *id = record->world->scenario_id;
    Line cause = {0};

    if (record->system->main_scenario || record->viewer != REFEREE) {
        notice_ignored(record, edits);
        return true;
    }

    const Document *bot = library_find(edits, record->system->id, id, &cause);

    if (!bot && cause.kind != REFUSED_AS_MISSING)
        return refuse(why, "%s", cause.text);

    World *edited = bot ? record_load_again(record, edits, why) : NULL;
    bool good = !bot || edited;

    if (edited && is_edited(edited, record->world))
        good = enter_edition(record, edited, why);
    else if (!bot || bot->built_in)
        record_notice(record, "--tables has no bot with the id \"%s\", so the game's own goes on.",
                      id);
    world_free(edited);
    return good;
}
