/* Keeps a game's entries, and moves its state back and forth among them. */
#include "game/record/ledger.h"

#include "core/model/view.h"

#include <string.h>

const Domain BY_DOMAIN = WORDS("chooser", "person", "auto", "forced", "computer");

enum { GIVEN_LIMIT = 20000, COMPARED_AT_ONCE = 64 };

bool command_is(const char *command, const char *word, const char **rest)
{
    size_t length = strlen(word);

    if (strncmp(command, word, length) != 0 || (command[length] && command[length] != ' '))
        return false;
    if (rest)
        *rest = command + length + (command[length] == ' ');
    return true;
}

json_t *entry_json(const Entry *entry)
{
    return json_loads(entry->text, 0, NULL);
}

void entry_do(const Entry *entry, State *state)
{
    for (int i = 0; i < entry->change_count; i++)
        ((int *)state)[entry->changes[i].index] = entry->changes[i].after;
}

void entry_undo(const Entry *entry, State *state)
{
    for (int i = 0; i < entry->change_count; i++)
        ((int *)state)[entry->changes[i].index] = entry->changes[i].before;
}

void record_move(Record *record, int count)
{
    while (record->applied < count)
        entry_do(entry_at(record, record->applied++), record->state);
    while (record->applied > count)
        entry_undo(entry_at(record, --record->applied), record->state);
}

void record_cut(Record *record, int count)
{
    record_move(record, count);
    for (int i = count; i < (int)record->entries->len; i++) {
        g_free(entry_at(record, i)->text);
        g_free(entry_at(record, i)->changes);
    }
    g_array_set_size(record->entries, count);
    g_array_set_size(record->redo, 0);
    record->length = count;
}

static void note_changes(const Record *record, Entry *entry)
{
    const int *before = (const int *)record->state, *after = (const int *)record->spare;
    int count = (int)(record->world->state_size / sizeof(int));
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(Change));

    for (int from = 0; from < count; from += COMPARED_AT_ONCE) {
        int to = min_int(count, from + COMPARED_AT_ONCE);

        if (memcmp(before + from, after + from, (to - from) * sizeof(int)) == 0)
            continue;
        for (int i = from; i < to; i++) {
            Change change = {i, before[i], after[i]};

            if (change.before != change.after)
                g_array_append_val(changes, change);
        }
    }
    entry->change_count = (int)changes->len;
    entry->changes = g_memdup2(changes->data, changes->len * sizeof(Change));
    g_array_unref(changes);
}

static bool read_side(const Record *record, const json_t *json, int *side, Line *why)
{
    *side = viewer_find(record->world, member_text(json, "side"));
    if (*side == NONE || *side == PUBLIC)
        return refuse(why, "\"%s\" is no side of this game", member_text(json, "side"));
    return true;
}

static void count_told(const Record *record, const json_t *json, Entry *entry)
{
    const json_t *lists[] = {json_object_get(json, "events"),
                             json_object_get(json_object_get(json, "thought"), "trace")};
    bool told[PUBLIC + 1] = {false};
    const json_t *event;
    size_t i;

    for (int list = 0; list < COUNT(lists); list++)
        json_array_foreach (lists[list], i, event)
            for (int viewer = 0; viewer <= PUBLIC; viewer++)
                told[viewer] |= may_see(viewer, member_audience(record->world, event));
    for (int viewer = 0; viewer <= PUBLIC; viewer++)
        entry->told[viewer] = entry_number(record, record->length, viewer) +
                              (told[viewer] || viewer == entry->side || record->length == 0);
}

static bool read_entry(const Record *record, const json_t *json, Entry *entry, Line *why)
{
    const World *world = record->world;
    const json_t *mandate = json_object_get(json, "auto"), *item;
    const char *command = member_text(json, "command");
    Position at = record_position(record);
    size_t i;

    if (!json_is_string(json_object_get(json, "command")) ||
        !json_is_array(json_object_get(json, "events")) ||
        !json_is_object(json_object_get(json, "changes")))
        return refuse(why, "an entry needs \"side\", \"command\", \"events\" and \"changes\"");
    if (!read_side(record, json, &entry->side, why))
        return false;

    entry->by = max_int(BY_PERSON, domain_find(world, &BY_DOMAIN, member_text(json, "by")));
    entry->turn = at.state->turn;
    count_told(record, json, entry);
    entry->step = domain_find(world, &STEP_DOMAIN, member_text(json, "step"));
    entry->whole_turn = json_object_get(mandate, "turn") != NULL;
    entry->mandate = member_int(mandate, entry->whole_turn ? "turn" : "step", NONE);
    entry->thought = json_is_object(json_object_get(json, "thought"));
    entry->report = json_is_object(json_object_get(json, "report"));
    entry->amendment = command_is(command, "amend", NULL);
    entry->remark = command_is(command, "note", NULL);
    json_array_foreach (json_object_get(json, "shows"), i, item) {
        int viewer = json_is_string(item) ? viewer_find(world, json_string_value(item)) : NONE;

        if (viewer != NONE)
            entry->shows |= bit(viewer);
    }
    return true;
}

bool record_append(Record *record, const json_t *json, Line *why)
{
    Position at = record_position(record);
    Entry entry = {0};
    int unknown = 0;

    record_move(record, record->length);
    if (!read_entry(record, json, &entry, why))
        return false;
    state_copy(record->spare, &at);
    if (!state_apply(record->world, record->spare, json_object_get(json, "changes"), &unknown, why))
        return false;
    record->unknown_fields += unknown;

    record_cut(record, record->length);
    note_changes(record, &entry);
    entry.text = document_dump(json);
    g_array_append_val(record->entries, entry);
    record_move(record, ++record->length);
    return true;
}

static void set_pending(Record *record, json_t *pending)
{
    json_decref(record->pending);
    record->pending = pending;
}

void record_branch(Record *record)
{
    json_t *rollbacks = json_object_get(record->header, "rollbacks");

    record_cut(record, record->applied);
    set_pending(record, NULL);
    for (size_t i = json_array_size(rollbacks); i-- > 0;)
        if (member_int(json_array_get(rollbacks, i), "after", 0) >= record->length)
            json_array_remove(rollbacks, i);
}

static bool fold_entry(Record *record, json_t *line, Line *why)
{
    if (!record_append(record, line, why))
        return false;
    /* A note may be made while dice are awaited. */
    if (!entry_at(record, record->length - 1)->remark)
        set_pending(record, NULL);
    return true;
}

static bool fold_begin(Record *record, json_t *line, Line *why)
{
    int side;

    if (!read_side(record, line, &side, why))
        return false;
    set_pending(record, json_deep_copy(line));
    return true;
}

/* The requests before this one were answered: by the seed, where nothing was typed. */
static bool settle(Record *record, int count, Line *why)
{
    if (!record->pending)
        return refuse(why, "an answer with no command waiting for it");
    if (count < 0 || count > GIVEN_LIMIT)
        return refuse(why, "an answer without a sensible \"index\"");

    json_t *given = member_array(record->pending, "given");

    while ((int)json_array_size(given) > count)
        json_array_remove(given, json_array_size(given) - 1);
    while ((int)json_array_size(given) < count)
        json_array_append_new(given, json_null());
    return true;
}

static bool fold_answer(Record *record, json_t *line, Line *why)
{
    json_t *text = json_object_get(line, "text");

    if (!settle(record, member_int(line, "index", NONE), why))
        return false;
    json_array_append(member_array(record->pending, "given"),
                      json_is_string(text) ? text : json_null());
    return true;
}

static bool fold_cancel(Record *record, json_t *line, Line *why)
{
    (void)line;
    (void)why;
    set_pending(record, NULL);
    return true;
}

static bool fold_undo(Record *record, json_t *line, Line *why)
{
    int to = member_int(line, "to", NONE);

    if (to < 1 || to > record->length)
        return refuse(why, "it goes back to entry %d of %d", to, record->length);
    if (to < record->length)
        g_array_append_val(record->redo, record->length);
    record->length = to;
    record_move(record, to);
    set_pending(record, NULL);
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
    set_pending(record, NULL);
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

bool record_fold(Record *record, json_t *line, Line *why)
{
    static const struct {
        const char *name;
        bool (*fold)(Record *record, json_t *line, Line *why);
    } KINDS[] = {
        {"entry", fold_entry},       {"begin", fold_begin},   {"draft", fold_begin},
        {"answer", fold_answer},     {"cancel", fold_cancel}, {"undo", fold_undo},
        {"rollback", fold_rollback}, {"redo", fold_redo},     {"settings", fold_settings},
    };
    const char *kind = member_text(line, "record");

    for (int i = 0; i < COUNT(KINDS); i++) {
        if (strcmp(kind, KINDS[i].name) == 0) {
            json_object_del(line, "record");
            return KINDS[i].fold(record, line, why);
        }
    }
    return refuse(why, "\"%s\" is no kind of record that this release knows", kind);
}

void record_notice(Record *record, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_queue_push_tail(&record->notices, g_strdup_vprintf(format, args));
    va_end(args);
}

bool record_take_notice(Record *record, Line *notice)
{
    char *text = g_queue_pop_head(&record->notices);

    if (!text)
        return false;
    line_clear(notice);
    line_add(notice, "%s", text);
    g_free(text);
    return true;
}

World *record_world(const Record *record)
{
    return record->world;
}

int record_viewer(const Record *record)
{
    return record->viewer;
}

int record_length(const Record *record)
{
    return record->length;
}

const State *record_seek(Record *record, int index, Line *why)
{
    Position at = record_position(record);
    int was = record->applied;
    Line fault = {0};

    if (index < 0 || index >= record->length) {
        refuse(why, "There is no entry %d: they run from 0 to %d.", index, record->length - 1);
        return NULL;
    }
    record_move(record, index + 1);

    /* A side's copy lacks the secrets that would make it sound, and no rule ever runs on it. */
    if (record->viewer == REFEREE && !state_sound(&at, &fault)) {
        record_move(record, was);
        refuse(why, "The position after entry %d is damaged: %s", index, fault.text);
        return NULL;
    }
    return record->state;
}

json_t *record_view(const Record *record, int viewer)
{
    Position at = record_position(record);

    if (record->viewer != REFEREE)
        return view_build_concealed(&at, record->viewer);
    return view_build(&at, viewer);
}

void record_free(Record *record)
{
    if (!record)
        return;
    record_cut(record, 0);
    g_array_unref(record->entries);
    g_array_unref(record->redo);
    g_queue_clear_full(&record->notices, g_free);
    json_decref(record->pending);
    json_decref(record->header);
    json_decref(record->stated_outcome);
    state_free(record->state);
    state_free(record->spare);
    world_free(record->world);
    g_free(record);
}
