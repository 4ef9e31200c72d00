/* What goes without saying at a real table: the "done" before a report for a later step, and an
 * answer that is known already. */
#include "game/session/prompt.h"

#include "core/engine/clerk.h"
#include "core/engine/engine.h"
#include "core/engine/staff.h"
#include "core/grammar/endings.h"
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "game/session/attempt.h"
#include "game/session/news.h"

enum { SKIPS_LIMIT = 6 };

const Verb *open_verb_with(const Position *at, unsigned flag)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];

    for (int i = 0, count = open_verbs(at, verbs); i < count; i++)
        if (verbs[i]->flags & flag)
            return verbs[i];
    return NULL;
}

static Reply never_answer(void *context, const Request *request, Answer *answer)
{
    (void)context, (void)request, (void)answer;
    return REPLY_WAIT;
}

/* Any die or answer will do, to see which step lies beyond it. */
static Reply answer_anyhow(void *context, const Request *request, Answer *answer)
{
    (void)context;
    if (request->want != WANT_FACT)
        return REPLY_SEEDED;
    answer->value = request->type.domain ? 0 : request->type.min;
    return REPLY_GIVEN;
}

/* False unless that has its dice and answers, and leads to another of the seat's steps this phase.
 */
static bool skip_step(const Seat *seat, Ruling *trial)
{
    const Position *at = &trial->at;
    const Verb *verb = open_verb_with(at, VERB_TACIT);
    int serial = current_step(at)->serial, phase = at->state->phase;

    if (!verb)
        return false;

    Command command = command_make(verb, NULL, 0);

    return command_check(at, &command, NULL) && engine_apply(trial, &command) && current_step(at) &&
           current_step(at)->serial != serial && at->state->phase == phase &&
           seat_holds(seat) & bit(decider(at));
}

/* How many steps ahead the line would be accepted, or 0. If it means something now, it must mean
 * the same there. A step that is the right one for it, but refuses it, gives the reason. The
 * command has no verb if the line only asks to go on to that step. */
static int steps_ahead(const Seat *seat, const char *line, bool past_dice, Command *command,
                       Line *why)
{
    Position now = game_position(seat->game);
    const Verb *meant = command_read(&now, line, NULL, command, NULL) ? command->verb : NULL;
    State *state = state_clone(&now);
    Ruling trial = ruling_on(now.world, state, 0);
    Line misread = {0};

    command_read_said(&now, line, command, &misread);

    bool explained = meant ? why->kind != REFUSED_OUT_OF_TURN : misread.length > 0;
    int found = 0;

    trial.witness.answer = past_dice ? answer_anyhow : never_answer;
    for (int skips = 1; !found && skips <= SKIPS_LIMIT && skip_step(seat, &trial); skips++) {
        Line reason = {0};

        if (ending_leads_here(&trial.at, line)) {
            command->verb = NULL;
            found = skips;
        } else if (command_read_said(&trial.at, line, command, &reason) &&
                   command->verb->flags & (VERB_REPORT | VERB_TACIT) &&
                   (!meant || meant == command->verb) && command_missing(command) == NONE &&
                   command_check(&trial.at, command, &reason)) {
            found = skips;
        }
        if (!found && !explained && reason.length > 0 && reason.kind != REFUSED_OUT_OF_TURN) {
            *why = reason;
            explained = true;
        }
    }
    state_free(state);
    return found;
}

/* A line for a step that lies beyond a die or a question is not entered, since those may change
 * it. One that only asks to go on to the next step is a "done". */
static int steps_past_dice(const Seat *seat, const char *line, Command *command, Line *why)
{
    Line reason = *why;
    int skips = steps_ahead(seat, line, true, command, &reason);

    if (skips == 1 && !command->verb)
        return skips;
    if (skips > 0 || strcmp(reason.text, why->text) != 0)
        refuse_as(why, REFUSED_OUT_OF_TURN,
                  "That is for a later step, and a roll or a question comes before it. Type "
                  "\"done\" first.");
    return 0;
}

bool order_take_ahead(Seat *seat, const char *line, Line *why)
{
    Game *game = seat->game;
    Position at = game_position(game);
    Command command;

    if (!why || !refereeing(&at) || game->record->pending || !open_verb_with(&at, VERB_TACIT))
        return false;

    int skips = steps_ahead(seat, line, false, &command, why);

    if (skips == 0)
        skips = steps_past_dice(seat, line, &command, why);
    for (int i = 0; i < skips; i++) {
        const Verb *verb = open_verb_with(&at, VERB_TACIT);
        Command ending = command_make(verb, NULL, 0);
        const char *overdue = order_overdue(seat, &ending);
        Line label = {0};

        if (overdue) {
            seat_say(seat, "notice", "That is not entered yet. Type it again after these orders.");
            return game_give(game, decider(&at), overdue, why);
        }
        engine_prompt_label(&at, &label);
        game_tell_giver(game, game_giver(game, decider(&at)), "notice", NULL,
                        "%s: taken as \"%s\".", label.text, verb->name);
        if (!game_give(game, decider(&at), verb->name, why))
            return false;
        at = game_position(game);
    }
    return skips > 0 && (!command.verb || order_give(seat, &command, why));
}

void order_explain_halt(Seat *seat, const char *line, int turn)
{
    Position at = game_position(seat->game);
    Line label = {0};

    if (!refereeing(&at) || at.state->turn != turn || seat->game->record->pending ||
        !seat_is_prompted(seat) || !ending_asks_next_turn(line))
        return;
    engine_prompt_label(&at, &label);
    seat_say(seat, "notice",
             "Turn %d is not over. It stops at \"%s\", since the %s have their part to play.%s",
             turn, label.text, side_title(at.world, at.state->phasing),
             open_verb_with(&at, VERB_TACIT) ? " To pass over that, say \"next turn\" again." : "");
}

const Clerk *clerk_of(const Game *game)
{
    static const Clerk NOBODY = {0};
    const Staff *staff = game->world->system->staff;

    return staff && staff->clerk && game->world->mode == MODE_REFEREE ? staff->clerk : &NOBODY;
}

void order_tell_passed_over(Game *game, const Position *after)
{
    const Clerk *clerk = clerk_of(game);
    Position before = game_position(game);
    Line note = {0};

    if (!current_step(&before) || !current_step(after))
        return;
    if (clerk->passed_over)
        clerk->passed_over(&before, after, &note);
    if (clerk->remind && current_step(&before)->type != current_step(after)->type)
        for (int side = 0; side < SIDES; side++)
            if (game->computer[side])
                clerk->remind(after, side, &note);
    if (note.length > 0)
        game_tell(game, EVERYONE, "notice", "%s", note.text);
}

/* What the computer has since been told is in no command, so with it only this turn's will do. */
static bool was_reported(const Query *query, const char *pattern)
{
    const Game *game = query->context;
    int first = game_persons(game) == EVERYONE ? 1 : query->before->state->turn;

    for (int i = game->record->length - 1; i > 0 && entry_at(game->record, i)->turn >= first; i--) {
        json_auto_t *entry = entry_json(entry_at(game->record, i));

        if (text_has(pattern, member_text(entry, "command")))
            return true;
    }
    return false;
}

static const char *words_for(const Query *query, const char *question)
{
    const Game *game = query->context;
    const char *words = g_hash_table_lookup(game->worded, question);

    return words ? words : "";
}

typedef enum Trace { NO_TRACE, FOUND, SPOILT } Trace;

static Trace trace_in(const char *text, const char *sought, const char *spoiler, Line *found)
{
    return text_has(spoiler, text) ? SPOILT : text_parts(sought, text, found, 1) ? FOUND : NO_TRACE;
}

static bool recall(const Query *query, const char *sought, const char *spoiler, Line *found)
{
    const Game *game = query->context;
    int last = min_int(query->entry, game->record->length) - 1;
    Trace trace = NO_TRACE;

    for (int i = last; trace == NO_TRACE && i > max_int(0, last - ENTRIES_SEARCHED); i--) {
        json_auto_t *entry = entry_json(entry_at(game->record, i));
        const json_t *events = json_object_get(entry, "events");
        const char *command = member_text(entry, "command");

        if (text_has("^(?:amend|set) ", command))
            return false;
        for (size_t j = json_array_size(events); trace == NO_TRACE && j-- > 0;)
            trace =
                trace_in(member_text(json_array_get(events, j), "text"), sought, spoiler, found);
        if (trace == NO_TRACE && query->request && answered_in(game, entry, found))
            return true;
        if (trace == NO_TRACE)
            trace = trace_in(command, sought, spoiler, found);
    }
    return trace == FOUND;
}

static Query query_of(const Game *game, const Request *request, const Position *before,
                      const Position *now)
{
    return (Query){request, before,    now,    was_reported,
                   game,    words_for, recall, game->record->length};
}

bool news_is_stale(const Game *game, const json_t *event, int entry)
{
    if (entry == NONE || game->replay || !clerk_of(game)->is_stale)
        return false;

    Position at = game_position(game);
    Query query = query_of(game, NULL, &at, &at);

    query.entry = entry;
    return clerk_of(game)->is_stale(&query, member_text(event, "text"));
}

const char *order_overdue(const Seat *seat, const Command *command)
{
    Game *game = seat->game;
    Position at = game_position(game);
    Query query = query_of(game, NULL, &at, &at);

    if (!clerk_of(game)->overdue || !(seat->briefing.wanted || seat->pointing))
        return NULL;
    for (int side = 0; side < SIDES; side++) {
        Line note = {0};
        const char *instead =
            game->computer[side] ? clerk_of(game)->overdue(&query, command, side, &note) : NULL;

        if (instead) {
            game_tell(game, EVERYONE, "notice", "%s", note.text);
            return instead;
        }
    }
    return NULL;
}

void answer_if_foregone(Seat *seat)
{
    Game *game = seat->game;
    const Request *request = &game->wait.request;

    if (!game->wait.active || request->want != WANT_FACT || !seat->briefing.wanted ||
        !seat_is_prompted(seat) || !clerk_of(game)->foregone)
        return;

    Position before = game_position(game), now = {game->world, game->scratch};
    Line note = {0}, text = {0};
    Query query = query_of(game, request, &before, &now);
    int value = clerk_of(game)->foregone(&query, &note);

    if (value == NONE)
        return;
    value_write(game->world, &request->type, value, &text);
    if (!answer_read(game->world, request, text.text, &(Answer){0}, NULL))
        return;
    if (note.length > 0)
        seat_say(seat, "notice", "%s", note.text);
    game_answer(game, text.text);
}
