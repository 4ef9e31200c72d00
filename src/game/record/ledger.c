/* Keeps a game's entries, and moves its state back and forth among them. */
#include "game/record/ledger.h"

#include "game/record/edition.h"
#include "game/record/run.h"

#include <string.h>

enum { COMPARED_AT_ONCE = 64 };

bool command_is(const char *command, const char *word, const char **rest)
{
    size_t length = strlen(word);

    if (strncmp(command, word, length) != 0 || (command[length] && command[length] != ' '))
        return false;
    if (rest)
        *rest = command + length + (command[length] == ' ');
    return true;
}

Audience note_audience(int side, const char *command)
{
    return side == REFEREE && g_str_has_prefix(command, "note all:") ? EVERYONE : only(side);
}

json_t *entry_json(const Entry *entry)
{
    return json_loads(entry->text, 0, NULL);
}

const char *event_words(const json_t *event)
{
    return member_text(event, json_object_get(event, "gist") ? "gist" : "text");
}

static json_t *as_told(json_t *event)
{
    if (!json_object_get(event, "gist"))
        return json_incref(event);

    json_t *copy = json_copy(event);

    put_text(copy, "text", event_words(event));
    return copy;
}

json_t *entry_story(json_t *entry)
{
    json_t *lists[] = {json_object_get(json_object_get(entry, "thought"), "trace"),
                       json_object_get(entry, "events")};
    json_t *story = json_array();

    for (int list = 0; list < COUNT(lists); list++) {
        EACH_ITEM (event, lists[list])
            if (!event_is_working(event))
                json_array_append_new(story, as_told(event));
    }
    return story;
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

static void entry_clear(const Entry *entry)
{
    g_free(entry->text);
    g_free(entry->changes);
    g_free(entry->subject);
}

/* Forgets all but the first `count` entries. */
static void record_cut(Record *record, int count)
{
    record_move(record, count);
    for (int i = count; i < (int)record->entries->len; i++)
        entry_clear(entry_at(record, i));
    g_array_set_size(record->entries, count);
    g_array_set_size(record->redo, 0);
    record->length = count;
}

void entry_note_changes(Entry *entry, const Position *at, const State *state)
{
    const int *before = (const int *)at->state, *after = (const int *)state;
    int count = (int)(at->world->state_size / sizeof(int));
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

static void count_told(const Record *record, int index, const json_t *json, Entry *entry)
{
    const json_t *lists[] = {json_object_get(json, "events"),
                             json_object_get(json_object_get(json, "thought"), "trace")};
    bool told[PUBLIC + 1] = {false};

    for (int list = 0; list < COUNT(lists); list++)
        EACH_ITEM (event, lists[list])
            for (int viewer = 0; viewer <= PUBLIC; viewer++)
                told[viewer] |= may_see(viewer, member_audience(record->world, event));
    for (int viewer = 0; viewer <= PUBLIC; viewer++)
        entry->told[viewer] = entry_number(record, index, viewer) +
                              (told[viewer] || viewer == entry->side || index == 0);
}

static uint64_t questions_in(const json_t *log)
{
    uint64_t bits = 0;

    EACH (answer, log, "answers")
        bits |= question_bit(member_text(answer, "for"));
    return bits;
}

static bool read_entry(const Record *record, const json_t *json, Entry *entry, Line *why)
{
    const World *world = record->world;
    const json_t *thought = json_object_get(json, "thought");
    Intent intent;

    if (!json_is_string(json_object_get(json, "command")) ||
        !json_is_array(json_object_get(json, "events")) ||
        !json_is_object(json_object_get(json, "changes")))
        return refuse(why, "an entry needs \"side\", \"command\", \"events\" and \"changes\"");
    if (!intent_read(world, json, &intent, why))
        return false;

    *entry = (Entry){
        .side = intent.side,
        .by = intent.by,
        .turn = record->state->turn,
        .step = domain_find(world, &STEP_DOMAIN, member_text(json, "step")),
        .mandate = intent.mandate,
        .questions = questions_in(json) | questions_in(thought),
        .thought = json_is_object(thought),
        .amendment = command_is(intent.command, "amend", NULL),
        .edition = json_object_get(json, "documents") != NULL,
        .remark = command_is(intent.command, "note", NULL),
    };
    count_told(record, record->length, json, entry);
    EACH (item, json, "shows") {
        int viewer = json_is_string(item) ? viewer_find(world, json_string_value(item)) : NONE;

        if (viewer != NONE)
            entry->shows |= bit(viewer);
    }
    return true;
}

/* A note changes nothing, so it need not cost another his redo. It would put out the numbers by
 * which an amendment names entries, though. */
static bool spares_redo(const Record *record, const Entry *note)
{
    if (!note->remark || record->redo->len == 0 ||
        entry_at(record, record->length)->side == note->side)
        return false;
    for (int i = record->length; i < (int)record->entries->len; i++)
        if (entry_at(record, i)->amendment)
            return false;
    return true;
}

/* Where the same note lies among the entries that are undone; or else their end. */
static int undone_twin(const Record *record, const Entry *note, const char *command)
{
    int index = record->length;

    for (; index < (int)record->entries->len; index++) {
        const Entry *entry = entry_at(record, index);
        json_auto_t *json = entry->remark && entry->side == note->side ? entry_json(entry) : NULL;

        if (member_is(json, "command", command))
            break;
    }
    return index;
}

/* Puts a note before the entries that are undone, and takes it from among them if it is there. */
static void insert_note(Record *record, const Entry *note, const char *command)
{
    int twin = undone_twin(record, note, command);

    if (twin < (int)record->entries->len) {
        entry_clear(entry_at(record, twin));
        g_array_remove_index(record->entries, twin);
    }
    g_array_insert_vals(record->entries, record->length, note, 1);
    for (int i = (int)record->redo->len - 1, reached = record->length + 1; i >= 0; i--) {
        int *length = &g_array_index(record->redo, int, i);

        *length += *length <= twin;
        if (*length > reached)
            reached = *length;
        else
            g_array_remove_index(record->redo, i);
    }
    for (int i = record->length + 1; i < (int)record->entries->len; i++) {
        json_auto_t *json = entry_json(entry_at(record, i));

        count_told(record, i, json, &g_array_index(record->entries, Entry, i));
    }
}

static bool append(Record *record, const json_t *json, Line *why)
{
    Position at = record_position(record);
    const json_t *report = json_object_get(json, "report");
    Entry entry = {0};
    int unknown = 0;

    record_move(record, record->length);
    if (!read_entry(record, json, &entry, why))
        return false;
    state_copy(record->spare, &at);
    if (!state_apply(record->world, record->spare, json_object_get(json, "changes"), &unknown, why))
        return false;
    record->unknown_fields += unknown;

    entry_note_changes(&entry, &at, record->spare);
    entry.text = document_dump(json);
    entry.subject = json_is_object(report) ? g_strdup(member_text(report, "subject")) : NULL;
    if (entry.change_count == 0 && spares_redo(record, &entry)) {
        insert_note(record, &entry, member_text(json, "command"));
    } else {
        record_cut(record, record->length);
        g_array_append_val(record->entries, entry);
    }
    record_move(record, ++record->length);
    return true;
}

bool record_append(Record *record, const json_t *json, Line *why)
{
    json_t *documents = json_object_get(json, "documents");

    if (documents)
        record_cut(record, record->length);
    return (!documents || record_begin_edition(record, documents, why)) &&
           append(record, json, why);
}

void record_branch(Record *record)
{
    json_t *rollbacks = json_object_get(record->header, "rollbacks");

    record_cut(record, record->applied);
    g_clear_pointer(&record->pending, pending_free);
    for (size_t i = json_array_size(rollbacks); i-- > 0;)
        if (member_int(json_array_get(rollbacks, i), "after", 0) >= record->length)
            json_array_remove(rollbacks, i);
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
    g_autofree char *text = g_queue_pop_head(&record->notices);

    if (!text)
        return false;
    line_clear(notice);
    line_add(notice, "%s", text);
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

    /* A side's copy lacks the secrets that would make it sound, and no rule ever runs on it;
     * nor on a position from before the bot was edited. */
    if (record->viewer == REFEREE &&
        !(index < record->edited_at ? state_well_formed : state_sound)(&at, &fault)) {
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
    pending_free(record->pending);
    json_decref(record->header);
    json_decref(record->stated_outcome);
    state_free(record->state);
    state_free(record->spare);
    world_free(record->world);
    for (guint i = 0; record->earlier_worlds && i < record->earlier_worlds->len; i++)
        world_free(record->earlier_worlds->pdata[i]);
    g_clear_pointer(&record->earlier_worlds, g_ptr_array_unref);
    g_free(record->unwritten);
    g_free(record);
}
