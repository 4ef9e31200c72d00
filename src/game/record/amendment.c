/* An amendment, as an entry: an earlier report and all since run again, each with its own dice. */
#include "game/record/run.h"

#include "core/engine/retell.h"

#include <string.h>

typedef struct Amendment {
    Run *run;
    const Record *record;
    State *state;
    int index;  /* of the amendment itself */
    int target; /* the entry that it corrects */
    const char *command;
    int counter; /* fresh dice come from beyond any that have been seen */
    json_t *old_events, *new_events;
    json_t *reruns;
} Amendment;

/* The positions recorded between an amended entry and its amendment never came about, so the run
 * has to start before all such stretches that it would begin in. */
static int first_to_run(const Amendment *amendment)
{
    int first = amendment->target;

    for (int i = amendment->index - 1; i > first; i--) {
        if (!entry_at(amendment->record, i)->amendment)
            continue;

        json_auto_t *json = entry_json(entry_at(amendment->record, i));
        const json_t *earliest = json_array_get(json_object_get(json, "reruns"), 0);

        first = clamp_int(member_int(earliest, "entry", first), 1, first);
    }
    return first;
}

/* Takes the first unused answer that the entry had for a like request. */
static Reply own_rolls(Run *run, const Request *request, Answer *answer)
{
    json_t *list = json_object_get(run->context, log_list(request));

    EACH_ITEM (item, list) {
        if (log_fits(request, item) && log_answer(run->at.world, request, item, answer)) {
            json_array_remove(list, item_index);
            return REPLY_GIVEN;
        }
    }
    return REPLY_SEEDED;
}

static const char *subject_of(const json_t *log)
{
    return member_text(json_object_get(log, "report"), "subject");
}

static Ending rerun_entry(Amendment *amendment, int index, json_t *old, Line *why)
{
    const Entry *entry = entry_at(amendment->record, index);
    const char *command =
        index == amendment->target ? amendment->command : member_text(old, "command");
    Position at = {amendment->record->world, amendment->state};
    Run run = {.source = own_rolls,
               .context = old,
               .outer = amendment->run,
               .counter = &amendment->counter};
    Line cause = {0};

    run_open(&run, &at);

    Ending ending =
        run_command(&run, amendment->record, index, amendment->state, entry->side, command, &cause);

    if (ending == RUN_DONE && index != amendment->target &&
        strcmp(subject_of(old), subject_of(run.log)) != 0) {
        refuse(&cause, "It was about %s, and would now be about %s.", subject_of(old),
               subject_of(run.log));
        ending = RUN_REFUSED;
    }
    /* A choice that was forced need no longer arise. */
    if (ending == RUN_REFUSED && entry->by == BY_FORCED)
        ending = RUN_DONE;
    if (ending == RUN_REFUSED && index == amendment->target)
        refuse(why, "%s", cause.text);
    else if (ending == RUN_REFUSED)
        refuse(why, "Nothing is changed, because entry %d, \"%s\", would be refused. %s", index,
               entry->by == BY_COMPUTER ? "the computer's order" : command, cause.text);

    json_array_extend(amendment->old_events, json_object_get(old, "events"));
    json_array_extend(amendment->new_events, json_object_get(run.log, "events"));

    json_t *rerun = json_pack("{s:i, s:s}", "entry", index, "command", command);

    json_object_update(rerun, run.log);
    json_array_append_new(amendment->reruns, rerun);
    run_close(&run);
    return ending;
}

static bool take_equal(json_t *events, const json_t *event)
{
    EACH_ITEM (other, events) {
        if (strcmp(member_text(other, "text"), member_text(event, "text")) == 0) {
            json_array_remove(events, other_index);
            return true;
        }
    }
    return false;
}

static bool is_aside(const json_t *event)
{
    return member_is(event, "kind", EVENT_ASIDE);
}

/* Tells the events of one list that the other lacks. An aside stays one, and so is not verified. */
static void tell_unmatched(Run *run, json_t *events, json_t *others, const char *lead)
{
    json_auto_t *unmatched = json_copy(others);

    EACH_ITEM (event, events)
        if (!take_equal(unmatched, event) && !event_is_working(event))
            run_tell(run, member_audience(run->at.world, event),
                     is_aside(event) ? EVENT_ASIDE : "amend", "%s%s", lead,
                     member_text(event, "text"));
}

static int public_events(const Run *run)
{
    int count = 0;

    EACH (event, run->log, "events")
        count += member_audience(run->at.world, event) == EVERYONE && !is_aside(event);
    return count;
}

static Ending confirm(Run *run, Line *why)
{
    Request request = {
        WANT_FACT, CHARTS, EVERYONE, .type = FLAG, .purpose = "Amend it so?", .confirmation = true};
    Witness witness = run_witness(run);
    Answer answer = {.value = 1};

    if (witness.answer(run, &request, &answer) == REPLY_WAIT)
        return RUN_WAITING;
    witness.answered(run, &request, &answer);
    if (!answer.value)
        return refuse(why, "The report stands as it was.");
    run_tell(run, EVERYONE, "amend", "Amended.");
    return RUN_DONE;
}

static Ending amend(Amendment *amendment, const State *before, Line *why)
{
    Run *run = amendment->run;
    int first = first_to_run(amendment);
    Ending ending = RUN_DONE;

    for (int i = amendment->index - 1; i >= first; i--)
        entry_undo(entry_at(amendment->record, i), amendment->state);
    for (int i = first; i < amendment->index && ending == RUN_DONE; i++) {
        if (entry_at(amendment->record, i)->amendment)
            continue;

        json_auto_t *old = amended_entry(amendment->record, i, amendment->index);

        ending = rerun_entry(amendment, i, old, why);
    }
    if (ending != RUN_DONE)
        return ending;
    amendment->state->rolls = amendment->counter;
    json_object_set(run->log, "reruns", amendment->reruns);

    run_tell(run, EVERYONE, "amend", "With \"%s\" instead:", amendment->command);
    tell_unmatched(run, amendment->old_events, amendment->new_events, "No longer: ");
    tell_unmatched(run, amendment->new_events, amendment->old_events, "Now: ");
    tell_differences(run, "amend", false, before, amendment->state);
    if (public_events(run) == 1)
        run_tell(run, EVERYONE, "amend", "Nothing changes on the table.");
    return confirm(run, why);
}

Ending run_amendment(Run *run, const Record *record, int index, State *state, const char *words,
                     Line *why)
{
    char *command;
    gint64 target = g_ascii_strtoll(words, &command, 10);

    if (target < 1 || target >= index || *command != ' ' || !entry_at(record, (int)target)->subject)
        return refuse(why, "An amendment names an earlier report, and then gives it anew.");

    json_auto_t *old_events = json_array(), *new_events = json_array(), *reruns = json_array();
    Amendment amendment = {run,         record,       state,      index,      (int)target,
                           command + 1, state->rolls, old_events, new_events, reruns};
    g_autofree State *before = state_clone(&run->at);

    return amend(&amendment, before, why);
}
