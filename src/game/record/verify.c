/* Runs a record through the rules again, to check it; or a list of commands, to make one. */
#include "core/engine/retell.h"
#include "game/record/edition.h"
#include "game/record/run.h"

#include <string.h>

/* Dice that were not typed come from the seed again, so that a changed face shows. */
static Reply recorded(Run *run, const Request *request, Answer *answer)
{
    const char *list = log_list(request);
    size_t next = json_array_size(json_object_get(run->log, list));
    const json_t *item = json_array_get(json_object_get(run->context, list), next);

    if (request->want != WANT_FACT && !json_is_true(json_object_get(item, "typed")))
        return REPLY_SEEDED;
    return log_answer(run->at.world, request, item, answer) ? REPLY_GIVEN : REPLY_WAIT;
}

static void add_value(const json_t *value, const json_t *other, Line *out)
{
    const char *text = member_text(value, "text");

    if (!value) {
        line_add(out, "nothing");
    } else if (*text && strcmp(text, member_text(other, "text")) != 0) {
        line_add(out, "\"%.200s\"", text);
    } else {
        g_autofree char *dump = document_dump(value);

        line_add(out, "%.220s", dump);
    }
}

static bool differ(const char *what, const json_t *saved, const json_t *fresh, Line *why)
{
    refuse(why, "%s differs: the file has ", what);
    add_value(saved, fresh, why);
    line_add(why, ", and the rules give ");
    add_value(fresh, saved, why);
    return false;
}

/* A tool that rewrites JSON may turn 4.0 into 4. */
static bool same_value(json_t *a, json_t *b)
{
    const char *key;
    json_t *value;

    if (json_is_number(a) && json_is_number(b))
        return json_number_value(a) == json_number_value(b);
    if (json_is_object(a) && json_is_object(b)) {
        json_object_foreach (a, key, value) {
            if (!same_value(value, json_object_get(b, key)))
                return false;
        }
        return json_object_size(a) == json_object_size(b);
    }
    if (json_is_array(a) && json_is_array(b)) {
        EACH_ITEM (item, a)
            if (!same_value(item, json_array_get(b, item_index)))
                return false;
        return json_array_size(a) == json_array_size(b);
    }
    return json_equal(a, b);
}

static bool same_list(json_t *saved, json_t *fresh, const char *list, const char *noun, Line *why)
{
    json_t *a = json_object_get(saved, list), *b = json_object_get(fresh, list);

    for (size_t i = 0; i < MAX(json_array_size(a), json_array_size(b)); i++) {
        Line what = {0};

        if (same_value(json_array_get(a, i), json_array_get(b, i)))
            continue;
        line_add(&what, "%s %zu", noun, i + 1);
        return differ(what.text, json_array_get(a, i), json_array_get(b, i), why);
    }
    return true;
}

static bool same_changes(json_t *saved, json_t *fresh, Line *why)
{
    json_t *both[] = {json_object_get(saved, "changes"), json_object_get(fresh, "changes")}, *value;
    const char *path;

    for (int i = 0; i < COUNT(both); i++) {
        json_object_foreach (both[i], path, value) {
            if (!same_value(value, json_object_get(both[1 - i], path)))
                return differ(path, json_object_get(both[0], path), json_object_get(both[1], path),
                              why);
        }
    }
    return true;
}

/* Who hears a note or a remark on a correction is no rule, and some files have everyone hear it. */
static void overlook_audiences(const json_t *saved, json_t *fresh)
{
    EACH (event, fresh, "events") {
        const json_t *old = json_array_get(json_object_get(saved, "events"), event_index);

        if ((member_is(event, "kind", "note") || member_is(event, "kind", "warning")) &&
            !json_object_get(old, "seen_by"))
            json_object_del(event, "seen_by");
    }
}

/* How events are retold or remarked on is no rule either, and older files do not say. */
static void overlook_gists(const json_t *entry)
{
    json_t *events = json_object_get(entry, "events");

    for (size_t i = json_array_size(events); i-- > 0;)
        if (member_is(json_array_get(events, i), "kind", EVENT_ASIDE))
            json_array_remove(events, i);
    EACH (event, entry, "events") {
        json_object_del(event, "detail");
        json_object_del(event, "gist");
        json_object_del(event, "motive");
    }
}

static bool same_entry(json_t *saved, json_t *fresh, Line *why)
{
    overlook_gists(saved);
    overlook_gists(fresh);
    overlook_audiences(saved, fresh);
    if (!same_list(saved, fresh, "rolls", "roll", why) ||
        !same_list(saved, fresh, "lots", "lot", why) ||
        !same_list(saved, fresh, "answers", "answer", why) ||
        !same_list(saved, fresh, "events", "event", why) || !same_changes(saved, fresh, why))
        return false;
    if (strcmp(member_text(saved, "hash"), member_text(fresh, "hash")) != 0)
        return differ("the hash", json_object_get(saved, "hash"), json_object_get(fresh, "hash"),
                      why);

    g_autofree char *seal = entry_seal(saved);

    return member_is(saved, "seal", seal) ||
           refuse(why, "its command or dice were edited after it was recorded");
}

/* Runs the command as entry `index`, and returns the new entry; NULL if it is not done. */
static json_t *enter(const Record *record, int index, State *state, Run *run, int side,
                     const char *command, Line *why)
{
    Position at = {record->world, state};
    g_autofree State *before = state_clone(&at);
    json_t *entry = NULL;
    Line cause = {0};

    run_open(run, &at);
    switch (run_command(run, record, index, state, side, command, &cause)) {
    case RUN_DONE:
        entry = run_entry(run, &(Intent){side, BY_COMPUTER, command}, before);
        break;
    case RUN_WAITING:
        refuse(why, "it has no possible answer for \"%s\"", run->purpose.text);
        break;
    case RUN_REFUSED:
        refuse(why, "it is refused: %s", cause.text);
        break;
    }
    run_close(run);
    return entry;
}

static bool verify_entry(const Record *record, int index, State *state, Line *why)
{
    json_auto_t *saved = entry_json(entry_at(record, index));
    const char *command = member_text(saved, "command");
    Run run = {.source = recorded, .context = saved};
    Line cause = {0};
    json_auto_t *fresh =
        enter(record, index, state, &run, entry_at(record, index)->side, command, &cause);

    return (fresh && same_entry(saved, fresh, &cause)) ||
           refuse(why, "entry %d, \"%.80s\": %s", index, command, cause.text);
}

/* Moves `then` and the state on to the edited world. */
static bool verify_edition(Record *then, World *edited, int index, State **state, Line *why)
{
    g_autofree State *before = *state;
    json_auto_t *saved = entry_json(entry_at(then, index));
    Line cause = {0};

    *state = state_new(edited);

    json_auto_t *fresh = edition_entry(&(Position){then->world, before}, edited, *state, &cause);

    then->world = edited;
    return (fresh && same_entry(saved, fresh, &cause)) ||
           refuse(why, "entry %d, the edited bot: %s", index, cause.text);
}

bool record_verify(const Record *record, Line *why)
{
    int revision = member_int(record->header, "revision", NONE);

    if (record->viewer != REFEREE)
        return refuse(why, "this is one side's copy, which lacks the seed and the secrets");
    if (revision != record->system->revision)
        return refuse(why,
                      "it was played under revision %d of the rules of %s, and this program has "
                      "revision %d. It can be replayed and resumed, but not verified.",
                      revision, record->system->id, record->system->revision);

    Record then = *record; /* with the world that each entry was played in */

    then.world = record_edition_world(record, 0);

    g_autofree State *state = state_new(then.world);
    bool same = true;

    for (int i = 0, edits = 0; i < record->length && same; i++)
        same = entry_at(record, i)->edition
                   ? verify_edition(&then, record_edition_world(record, ++edits), i, &state, why)
                   : verify_entry(&then, i, state, why);
    if (same && record->stated_outcome) {
        json_auto_t *summary = record_summary(record);
        json_t *outcome = json_object_get(summary, "outcome");

        if (!json_equal(record->stated_outcome, outcome))
            same = differ("the outcome", record->stated_outcome, outcome, why);
    }
    return same;
}

char *record_of_commands(Library *library, const Setup *setup, uint64_t seed,
                         const char *const *commands, Line *why)
{
    Record *record = record_new(library, setup, seed, why);

    if (!record)
        return NULL;

    g_autofree State *state = state_new(record->world);
    Position at = {record->world, state};

    for (const char *command = "start"; command; command = *commands++) {
        Run run = {0};
        Line cause = {0};
        int side = decider(&at) == NONE ? REFEREE : decider(&at);
        json_auto_t *entry = enter(record, record->length, state, &run, side, command, &cause);

        if (!entry || !record_append(record, entry, &cause)) {
            json_t *fault = json_object();

            put_text(fault, "command", command);
            put_text(fault, "message", cause.text);
            json_object_set_new(record->header, "fault", fault);
            break;
        }
    }

    char *transcript = record_export(record, REFEREE);

    record_free(record);
    return transcript;
}
