/* Writes a Record out: as a transcript, as one side's copy, or as a fresh journal. */
#include "game/record/ledger.h"

#include "kit/abridge.h"

static void keep_visible(const World *world, json_t *holder, const char *key, int viewer)
{
    json_t *items = json_object_get(holder, key);

    for (size_t i = json_array_size(items); i-- > 0;)
        if (!may_see(viewer, member_audience(world, json_array_get(items, i))))
            json_array_remove(items, i);
}

/* A list of what stays, rather than of what goes, so that a member added later cannot leak. */
static json_t *pick(json_t *from, const char *const *keys)
{
    json_t *picked = json_object();

    for (; *keys; keys++)
        if (json_object_get(from, *keys))
            json_object_set(picked, *keys, json_object_get(from, *keys));
    return picked;
}

#define PICK(from, ...) pick((from), (const char *const[]){__VA_ARGS__, NULL})

json_t *record_entry(const Record *record, int index, int viewer)
{
    static const char *const LISTS[] = {"rolls", "lots", "answers", "events", "trace"};
    const Entry *entry = entry_at(record, index);
    json_auto_t *whole = entry_json(entry);

    if (viewer == REFEREE)
        return json_incref(whole);

    json_t *seen =
        PICK(whole, "side", "by", "command", "step", "clock", "rolls", "lots", "answers", "events");
    json_auto_t *thought =
        PICK(json_object_get(whole, "thought"), "player", "rolls", "answers", "trace");

    /* In some files a referee's note is not marked as his own. */
    if (entry->remark &&
        !may_see(viewer, note_audience(entry->side, member_text(whole, "command"))))
        json_array_clear(json_object_get(seen, "events"));
    if (viewer != entry->side && index > 0)
        put_text(seen, "command", "");
    for (int i = 0; i < COUNT(LISTS); i++) {
        keep_visible(record->world, seen, LISTS[i], viewer);
        keep_visible(record->world, thought, LISTS[i], viewer);
    }
    if (json_array_size(json_object_get(thought, "trace")) > 0)
        json_object_set(seen, "thought", thought);
    return seen;
}

static json_t *outcome_json(const Record *record)
{
    Position at = record_position(record);
    g_autofree State *last = state_clone(&at);

    for (int i = record->applied; i < record->length; i++)
        entry_do(entry_at(record, i), last);

    int outcome = record->length > 0 ? last->outcome : NONE;

    if (outcome == NONE)
        return json_null();
    return json_string(outcome == DRAW ? "draw" : viewer_id(record->world, outcome));
}

static json_t *header_as(const Record *record, const char *format)
{
    json_t *header = json_pack("{s:s, s:i}", "format", format, "version", FORMAT_VERSION);

    json_object_update_missing(header, record->header);
    return header;
}

json_t *record_summary(const Record *record)
{
    json_t *summary = header_as(record, TRANSCRIPT_FORMAT);

    json_object_del(summary, "documents");
    json_object_set_new(summary, "outcome", outcome_json(record));
    if (record->pending)
        json_object_set_new(summary, "pending", pending_json(record->world, record->pending));
    return summary;
}

static json_t *summary_for(const Record *record, int viewer)
{
    json_auto_t *whole = record_summary(record);

    if (viewer == REFEREE)
        return json_incref(whole);

    json_t *seen = PICK(whole, "format", "version", "program", "system", "revision", "scenario",
                        "title", "mode", "side", "level", "options", "seats", "dice", "outcome");

    put_text(seen, "viewer", viewer_id(record->world, viewer));
    EACH (rollback, whole, "rollbacks")
        json_array_append_new(member_array(seen, "rollbacks"), PICK(rollback, "side", "clock"));
    if (record->pending && record->pending->intent.side == viewer)
        json_object_set_new(seen, "pending",
                            PICK(json_object_get(whole, "pending"), "side", "command"));
    return seen;
}

static void add_item(GString *out, const char *text)
{
    g_string_append(out, out->str[out->len - 1] == '[' ? "\n  " : ",\n  ");
    g_string_append(out, text);
}

static void add_json_item(GString *out, const json_t *json)
{
    add_item(out, "");
    document_append(out, json);
}

static bool tells_anything(const json_t *entry)
{
    return *member_text(entry, "command") || json_array_size(json_object_get(entry, "events")) ||
           json_array_size(json_object_get(entry, "rolls")) || json_object_get(entry, "thought") ||
           json_object_size(json_object_get(entry, "changes"));
}

/* Entries of which the viewer saw nothing are left out: even their number is a secret. */
static void add_seen_entries(const Record *record, int viewer, GString *out)
{
    const World *world = record->world;
    g_autofree State *truth = state_new(world), *before = state_new(world),
                     *after = state_new(world);
    Position true_at = {world, truth}, seen_at = {world, after};

    for (int i = 0; i < record->length; i++) {
        json_auto_t *entry = record_entry(record, i, viewer);

        entry_do(entry_at(record, i), truth);
        state_conceal(after, &true_at, viewer);
        json_object_set_new(entry, "changes", state_changes(&seen_at, before));
        state_copy(before, &seen_at);
        if (tells_anything(entry))
            add_json_item(out, entry);
    }
}

static void add_seen_documents(const Record *record, int viewer, GString *out)
{
    json_auto_t *edit = record->edited_at ? entry_json(entry_at(record, record->edited_at)) : NULL;

    /* The copy's changes are in the fields of the bot as it was last edited. */
    EACH (document, edit ? edit : record->header, "documents") {
        json_auto_t *seen = PICK(document, "id", "kind", "xml");

        if (member_is(document, "id", record->world->scenario_id) &&
            member_is(document, "kind", "scenario")) {
            g_autofree char *xml = scenario_abridged(record->world, viewer);

            put_text(seen, "xml", xml);
        }
        if (!member_is(document, "kind", "doctrine"))
            add_json_item(out, seen);
    }
}

char *record_export(const Record *record, int viewer)
{
    if (record->viewer != REFEREE)
        viewer = REFEREE; /* what is already a side's copy is written as it stands */

    json_auto_t *summary = summary_for(record, viewer);
    GString *out = g_string_new("{\n");
    const char *key;
    json_t *value;

    json_object_foreach (summary, key, value) {
        json_auto_t *name = json_string(key);

        g_string_append_c(out, ' ');
        document_append(out, name);
        g_string_append(out, ": ");
        document_append(out, value);
        g_string_append(out, ",\n");
    }

    g_string_append(out, " \"entries\": [");
    if (viewer != REFEREE)
        add_seen_entries(record, viewer, out);
    for (int index = 0; viewer == REFEREE && index < record->length; index++)
        add_item(out, entry_at(record, index)->text);

    g_string_append(out, "\n ],\n \"documents\": [");
    if (viewer != REFEREE || record->viewer != REFEREE) {
        add_seen_documents(record, viewer == REFEREE ? record->viewer : viewer, out);
    } else {
        EACH (document, record->header, "documents")
            add_json_item(out, document);
    }
    g_string_append(out, "\n ]\n}\n");
    return g_string_free(out, FALSE);
}

void journal_line(const char *kind, json_t *members, GString *out)
{
    json_auto_t *line = json_pack("{s:s}", "record", kind);

    json_object_update(line, members);
    document_append(out, line);
    g_string_append_c(out, '\n');
}

static void add_undo(int to, GString *out)
{
    json_auto_t *undo = json_pack("{s:i}", "to", to);

    journal_line("undo", undo, out);
}

void record_write_journal(const Record *record, GString *out)
{
    json_auto_t *header = header_as(record, JOURNAL_FORMAT);
    json_auto_t *pending = record->pending ? pending_json(record->world, record->pending) : NULL;

    document_append(out, header);
    g_string_append_c(out, '\n');

    /* What has been undone is written too, and undone again, since a redo may follow. */
    for (int i = 0; i < (int)record->entries->len; i++)
        g_string_append_printf(out, "{\"record\":\"entry\",%s\n", entry_at(record, i)->text + 1);
    for (guint i = 1; i <= record->redo->len; i++)
        add_undo(i < record->redo->len ? g_array_index(record->redo, int, i) : record->length, out);
    if (pending)
        journal_line("begin", pending, out);
}
