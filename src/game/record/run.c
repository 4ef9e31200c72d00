/* Runs one recorded command through the rules, and writes down all that happens. */
#include "game/record/run.h"

#include "core/engine/engine.h"
#include "core/grammar/grammar.h"
#include "core/model/table.h"

#include <inttypes.h>
#include <string.h>

enum { SEAL_LENGTH = 12 };

void run_open(Run *run, const Position *at)
{
    run->at = *at;
    run->log = json_pack("{s:[], s:[]}", "rolls", "events");
    run->read = json_array();
}

void run_close(Run *run)
{
    json_decref(run->log);
    json_decref(run->read);
    run->log = run->read = NULL;
}

static json_int_t events_so_far(const Run *run)
{
    return (json_int_t)json_array_size(json_object_get(run->log, "events"));
}

static Reply witness_answer(void *context, const Request *request, Answer *answer)
{
    Run *run = context;
    Reply reply = run->source ? run->source(run, request, answer) : REPLY_SEEDED;

    run->passed_out = reply == REPLY_SEEDED && run->outer;
    if (run->passed_out)
        reply = witness_answer(run->outer, request, answer);
    run->typed = reply == REPLY_GIVEN;
    if (reply == REPLY_WAIT) {
        run->wanted = *request;
        line_clear(&run->purpose);
        line_add(&run->purpose, "%s", request->purpose);
        run->wanted.purpose = run->purpose.text;
    }
    return reply;
}

static void witness_answered(void *context, const Request *request, const Answer *answer)
{
    Run *run = context;
    json_t *item = log_item(run->at.world, request, answer);

    if (run->typed && request->want != WANT_FACT && !run->outer)
        json_object_set_new(item, "typed", json_true());
    json_array_append_new(member_array(run->log, log_list(request)), item);
    if (request->want != WANT_FACT && request->want != WANT_LOT)
        json_array_append_new(member_array(run->log, "rolled-at"),
                              json_integer(events_so_far(run)));
    for (int viewer = 0; viewer <= REFEREE && request->want != WANT_FACT; viewer++)
        if (may_see(viewer, request->audience))
            run->shows |= bit(viewer);
    if (run->passed_out)
        witness_answered(run->outer, request, answer);
    run->typed = run->passed_out = false;
    run->asked++;
}

static void witness_hear(void *context, const Event *event)
{
    Run *run = context;
    json_t *json = event_to_json(&run->at, event);

    put_audience(run->at.world, json, event->audience);

    /* A cell is as secret as the working that follows it. With none, nobody is shown it. */
    EACH_ITEM (cell, run->read) {
        put_int(cell, "event", events_so_far(run));
        put_audience(run->at.world, cell, event->audience);
        if (event_is_working(json))
            json_array_append(member_array(run->log, "cells"), cell);
    }
    json_array_clear(run->read);
    json_array_append_new(member_array(run->log, "events"), json);
}

static void witness_read(void *context, const Table *table, int cell)
{
    Run *run = context;

    json_array_append_new(run->read, json_pack("{s:s, s:i, s:i}", "chart", table->id, "row",
                                               cell / table->columns.count, "column",
                                               cell % table->columns.count));
}

/* Once a die has been seen, taking the command back would be a second throw. */
static bool witness_refused(void *context, const Line *why)
{
    Run *run = context;

    if (!run->refusable || json_array_size(json_object_get(run->log, "rolls")) > 0)
        return false;
    run->refusal = *why;
    return true;
}

Witness run_witness(Run *run)
{
    return (Witness){run,          witness_answer, witness_answered,
                     witness_hear, witness_read,   witness_refused};
}

static Ruling run_ruling(Run *run, const Record *record, State *state)
{
    Ruling ruling = ruling_on(record->world, state, record_seed(record));

    ruling.witness = run_witness(run);
    if (run->counter)
        ruling.dice.counter = run->counter;
    return ruling;
}

void run_tell(Run *run, Audience audience, const char *kind, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    json_array_append_new(member_array(run->log, "events"),
                          log_event(run->at.world, audience, kind, format, args));
    va_end(args);
}

int report_subject(const Position *at, const Command *command, const Domain **domain)
{
    int piece = verb_arg_with(command->verb, ARG_PIECE);
    const Step *step = current_step(at);

    if (piece != NONE && is_given(command->arg[piece]) &&
        !(command->verb->args[piece].flags & ARG_LIST)) {
        *domain = command->verb->args[piece].type.domain;
        return *domain ? command->arg[piece] : NONE;
    }
    *domain = step ? at->world->system->steps[step->type].about[0] : NULL;
    return *domain ? step->arg[0] : NONE;
}

/* Kept by name, so that a report can be a later one's default whatever has become of its unit. */
static void log_report(Run *run, const Command *command)
{
    const World *world = run->at.world;
    const Verb *verb = command->verb;
    const Domain *domain;
    int subject = report_subject(&run->at, command, &domain);
    json_t *values = json_object();

    for (int i = 0; i < verb_arg_count(verb); i++) {
        Line text = {0};

        if (!is_given(command->arg[i]) || verb->args[i].flags & ARG_LIST)
            continue;
        value_write(world, &verb->args[i].type, command->arg[i], &text);
        put_text(values, verb->args[i].name, text.text);
    }
    json_object_set_new(run->log, "report",
                        json_pack("{s:s, s:o}", "subject",
                                  subject == NONE ? "" : domain_id(world, domain, subject),
                                  "values", values));
}

static Ending run_order(Run *run, Ruling *ruling, int side, const char *line, Line *why)
{
    const Position *at = &ruling->at;
    Command command;

    if (decider(at) == NONE)
        return refuse_as(why, REFUSED_OUT_OF_TURN, "The game is over.");
    if (decider(at) != side)
        return refuse_as(why, REFUSED_OUT_OF_TURN, "The decision is not for %s but for %s.",
                         side_title(at->world, side), side_title(at->world, decider(at)));
    if (!command_read(at, line, NULL, &command, why) || !command_check(at, &command, why))
        return RUN_REFUSED;
    if (command.verb->flags & VERB_REPORT)
        log_report(run, &command);
    if (engine_apply(ruling, &command))
        return RUN_DONE;
    return run->refusal.length > 0 ? refuse(why, "%s", run->refusal.text) : RUN_WAITING;
}

Ending run_command(Run *run, const Record *record, int index, State *state, int side,
                   const char *command, Line *why)
{
    Ruling ruling = run_ruling(run, record, state);
    const char *rest;

    if ((index == 0) != (strcmp(command, "start") == 0 && state->depth == 0))
        return refuse(why, "A game's first entry, and no other, is \"start\".");
    if (index == 0) {
        engine_set_up(&ruling);
        return engine_advance(&ruling) ? RUN_DONE : RUN_WAITING;
    }
    if (command_is(command, "note", &rest)) {
        run_tell(run, note_audience(side, command), "note", "Note: %s", rest);
        return RUN_DONE;
    }
    if (command_is(command, "set", &rest))
        return run_correction(run, &ruling, side, rest, why);
    if (command_is(command, "amend", &rest) && !run->outer)
        return run_amendment(run, record, index, state, rest, why);
    if (command_is(command, "resign", NULL) && side != REFEREE && state->outcome == NONE) {
        engine_resign(&ruling, side);
        return RUN_DONE;
    }
    return run_order(run, &ruling, side, command, why);
}

unsigned run_shows(const Run *run, const State *before)
{
    Position was = {run->at.world, before};
    unsigned shows = run->shows;

    for (int side = 0; side < SIDES && before->depth > 0; side++)
        if (!(shows & bit(side)) && state_reveals(&was, run->at.state, side))
            shows |= bit(side);
    return shows;
}

char *entry_seal(const json_t *entry)
{
    json_auto_t *sealed =
        json_pack("[s, s, O?, O?, O?]", member_text(entry, "side"), member_text(entry, "command"),
                  json_object_get(entry, "rolls"), json_object_get(entry, "answers"),
                  json_object_get(json_object_get(entry, "thought"), "rolls"));
    char *text = json_dumps(sealed, JSON_COMPACT | JSON_SORT_KEYS);

    /* Some editors take accents apart from their letters, and that is no edit. */
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    char *seal = g_compute_checksum_for_string(G_CHECKSUM_SHA256, composed, -1);

    seal[SEAL_LENGTH] = '\0';
    free(text);
    return seal;
}

json_t *run_entry(const Run *run, const Intent *intent, const State *before)
{
    const World *world = run->at.world;
    Position was = {world, before};
    const Step *step = current_step(&was);
    unsigned shows = run_shows(run, before);
    json_t *entry = intent_json(world, intent);
    Line clock = {0}, hash = {0};

    if (step)
        put_text(entry, "step", domain_id(world, &STEP_DOMAIN, step->type));
    position_clock(step ? &was : &run->at, &clock);
    put_text(entry, "clock", clock.text);
    json_object_update(entry, run->log);
    for (int viewer = 0; viewer <= REFEREE; viewer++)
        if (shows & bit(viewer))
            json_array_append_new(member_array(entry, "shows"),
                                  json_string(viewer_id(world, viewer)));
    json_object_set_new(entry, "changes", state_changes(&run->at, before));
    line_add(&hash, "%016" PRIx64, state_hash(&run->at));
    put_text(entry, "hash", hash.text);

    g_autofree char *seal = entry_seal(entry);

    put_text(entry, "seal", seal);
    return entry;
}
