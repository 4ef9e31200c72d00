/* What each kind of line in a journal does to a record. */
#include "game/record/ledger.h"

#include <string.h>

enum { GIVEN_LIMIT = 20000 };

static bool fold_entry(Record *record, json_t *line, Line *why)
{
    if (!record_append(record, line, why))
        return false;
    /* A note may be made while dice are awaited. */
    if (!entry_at(record, record->length - 1)->remark)
        g_clear_pointer(&record->pending, pending_free);
    return true;
}

static bool fold_begin(Record *record, json_t *line, Line *why)
{
    Pending *pending = pending_read(record->world, line, why);

    if (!pending)
        return false;
    pending_free(record->pending);
    record->pending = pending;
    return true;
}

/* The requests before this one were answered: by the seed, where nothing was typed. */
static bool settle(Record *record, int count, Line *why)
{
    if (!record->pending)
        return refuse(why, "an answer with no command waiting for it");
    if (count < 0 || count > GIVEN_LIMIT)
        return refuse(why, "an answer without a sensible \"index\"");
    pending_settle(record->pending, count);
    return true;
}

static bool fold_answer(Record *record, json_t *line, Line *why)
{

    if (!settle(record, member_int(line, "index", NONE), why))
        return false;
    pending_answer(record->pending, json_string_value(json_object_get(line, "text")));
    return true;
}

static bool fold_cancel(Record *record, json_t *line, Line *why)
{
    (void)line;
    (void)why;
    g_clear_pointer(&record->pending, pending_free);
    return true;
}

static bool fold_undo(Record *record, json_t *line, Line *why)
{
    int to = member_int(line, "to", NONE);

    if (to <= record->edited_at || to > record->length)
        return refuse(why, "it goes back to entry %d of %d", to, record->length);
    if (to < record->length)
        g_array_append_val(record->redo, record->length);
    record->length = to;
    record_move(record, to);
    g_clear_pointer(&record->pending, pending_free);
    return true;
}

static bool fold_rollback(Record *record, json_t *line, Line *why)
{
    int from = record->length;

    if (!fold_undo(record, line, why))
        return false;
    json_array_append_new(member_array(record->header, "rollbacks"),
                          json_pack("{s:s, s:s, s:i, s:i}", "side", member_text(line, "side"),
                                    "clock", member_text(line, "clock"), "after",
                                    record->length - 1, "entries", from - record->length));
    return true;
}

static bool fold_redo(Record *record, json_t *line, Line *why)
{
    (void)line;
    if (record->redo->len == 0)
        return refuse(why, "a redo with nothing undone");
    record->length = g_array_index(record->redo, int, record->redo->len - 1);
    g_array_set_size(record->redo, record->redo->len - 1);
    record_move(record, record->length);
    g_clear_pointer(&record->pending, pending_free);
    return true;
}

static bool fold_settings(Record *record, json_t *line, Line *why)
{
    static const char *const SETTINGS[] = {"seats", "players", "dice", "auto-stopped"};

    if (json_object_get(line, "settled") && !settle(record, member_int(line, "settled", 0), why))
        return false;
    if (!record_embed(record, json_object_get(line, "documents"), why))
        return false;
    for (int i = 0; i < COUNT(SETTINGS); i++)
        if (json_object_get(line, SETTINGS[i]))
            json_object_set(record->header, SETTINGS[i], json_object_get(line, SETTINGS[i]));
    return true;
}

bool record_fold(Record *record, const char *kind, json_t *line, Line *why)
{
    static const struct {
        const char *name;
        bool (*fold)(Record *record, json_t *line, Line *why);
    } KINDS[] = {
        {"entry", fold_entry},       {"begin", fold_begin},   {"draft", fold_begin},
        {"answer", fold_answer},     {"cancel", fold_cancel}, {"undo", fold_undo},
        {"rollback", fold_rollback}, {"redo", fold_redo},     {"settings", fold_settings},
    };

    for (int i = 0; i < COUNT(KINDS); i++)
        if (strcmp(kind, KINDS[i].name) == 0)
            return KINDS[i].fold(record, line, why);
    return refuse(why, "\"%s\" is no kind of record that this release knows", kind);
}
