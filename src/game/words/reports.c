/* Words for a referee's reports from the table: same and amend; and a fact that follows one. */
#include "game/words/words.h"

#include "core/engine/clerk.h"
#include "core/grammar/grammar.h"
#include "core/grammar/rewording.h"
#include "game/session/attempt.h"
#include "game/session/prompt.h"

#include <string.h>

static bool word_same(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    const Record *record = game->record;
    Position at = game_position(game);

    if (!seat_is_deciding(seat, why))
        return false;

    const Verb *verb = open_verb_with(&at, VERB_REPORT);

    if (!verb)
        return refuse(why, "No report is wanted now, so there is none to repeat.");

    static const Rewording POINTING[] = {{"(?:^| )(?:again|" AS_BEFORE ")\\b,? ?", " "}};
    g_autofree char *words = reworded(rest, POINTING, COUNT(POINTING));
    Command command = command_make(verb, NULL, 0);
    const Domain *domain;

    rest = g_strstrip(words);
    if (*rest && !command_read_more(&at, rest, &command, why))
        return false;

    int subject = report_subject(&at, &command, &domain);

    if (subject == NONE && verb_arg_with(verb, ARG_PIECE) != NONE)
        return refuse(why, "Say which unit: \"same UNIT\".");

    const char *id = subject == NONE ? NULL : domain_id(game->world, domain, subject);
    int report = last_report(record, id, record->length);

    if (report == NONE)
        return refuse_as(why, REFUSED_AS_MISSING, "There is no earlier report on %s.",
                         id ? domain_title(&at, domain, subject) : "this");

    json_auto_t *entry = amended_entry(record, report, record->length);

    if (!command_read(&at, member_text(entry, "command"), NULL, &command, why))
        return false;

    int once = verb_arg_with(verb, ARG_ONCE);

    if (once != NONE)
        command.arg[once] = NONE;
    return (!*rest || command_read_more(&at, rest, &command, why)) &&
           order_give(seat, &command, why);
}

/* A report of this turn, as it would be read where it was made. */
typedef struct Report {
    int entry;
    State *state;
    Command command;
} Report;

/* Steps back to the report before this one; false if the turn has no more. */
static bool earlier_report(const Game *game, Report *report)
{
    const Record *record = game->record;
    Position at = {game->world, report->state};

    while (--report->entry > 0) {
        const Entry *entry = entry_at(record, report->entry);

        entry_undo(entry, report->state);
        if (!entry->subject)
            continue;

        /* The report that ended the last turn can be amended until another is made. */
        if (entry->turn != record->state->turn &&
            last_report(record, NULL, record->length) != report->entry)
            return false;

        json_auto_t *json = amended_entry(record, report->entry, record->length);

        return state_sound(&at, NULL) && current_step(&at) &&
               command_read(&at, member_text(json, "command"), NULL, &report->command, NULL);
    }
    return false;
}

static bool is_about(const Game *game, const Report *report, const char *name)
{
    Position at = {game->world, report->state};
    const Domain *domain;
    int subject = report_subject(&at, &report->command, &domain);

    return subject != NONE && domain_match(&at, domain, REFEREE, name, NULL) == subject;
}

/* The report on the unit that the first word names; or else the last, with all the words for it. */
static bool find_report(const Game *game, Report *report, const char **words)
{
    Position now = game_position(game);
    const char *after;
    g_autofree char *name = first_word(*words, &after);

    while (earlier_report(game, report)) {
        if (is_about(game, report, name)) {
            *words = after;
            return true;
        }
    }
    report->entry = game->record->length;
    state_copy(report->state, &now);
    return earlier_report(game, report);
}

/* Words that begin with a unit's name were more likely meant for a report that it has not made. */
static void blame_unreported(const Game *game, const Report *last, const char *words, Line *why)
{
    Position then = {game->world, last->state};
    const Domain *domain;
    const char *after;
    g_autofree char *name = first_word(words, &after);
    Line text = {0}, cause = *why;

    if (report_subject(&then, &last->command, &domain) == NONE)
        return;

    int unit = domain_match(&then, domain, REFEREE, name, NULL);

    if (unit == NONE)
        return;
    command_write(game->world, &last->command, &text);
    refuse_as(why, REFUSED_AS_MISSING, "There is no report on %s this turn. The last was \"%s\".",
              domain_title(&then, domain, unit), text.text);
    if (*after)
        line_add(why, " Nor can that one be amended so. %s", cause.text);
}

/* A side that is now the computer's may have been another person's. */
static bool is_opponents(const Seat *seat, int index)
{
    const Entry *entry = entry_at(seat->game->record, index);

    return entry->by == BY_PERSON && !(seat_holds(seat) & bit(entry->side));
}

static bool give_amendment(Seat *seat, const Report *report, const Command *changed, Line *why)
{
    Line text = {0};

    if (command_equal(&report->command, changed)) {
        command_write(seat->game->world, changed, &text);
        return refuse(why, "The report already says so: \"%s\".", text.text);
    }
    line_add(&text, "amend %d ", report->entry);
    command_write(seat->game->world, changed, &text);
    return game_give(seat->game, seat_side(seat), text.text, why);
}

static bool amend_words(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    Position now = game_position(game);
    g_autofree State *state = state_clone(&now);
    Position then = {game->world, state};
    Report report = {game->record->length, state};
    const Domain *domain;
    const char *typed = rest;
    Line text = {0};

    if (!find_report(game, &report, &rest) || is_opponents(seat, report.entry))
        return refuse_as(why, REFUSED_AS_MISSING, "You have made no such report this turn.");

    bool unnamed = rest == typed;
    Command old = report.command, changed = old, *command = &changed;
    int subject = report_subject(&then, &old, &domain), piece = verb_arg_with(old.verb, ARG_PIECE);
    const char *afresh;

    command_write(game->world, &old, &text);
    if (!*rest)
        return refuse(why,
                      "That report was \"%s\". Add the words to change, or give it anew: "
                      "\"amend [UNIT] %s ...\".",
                      text.text, old.verb->name);
    if (command_is(rest, old.verb->name, &afresh)) {
        *command = command_make(old.verb, NULL, 0);
        if (piece != NONE && !(old.verb->args[piece].flags & ARG_LIST))
            command->arg[piece] = old.arg[piece];
        rest = afresh;
    }

    bool read = !*rest || command_read_more(&then, rest, command, why);

    if (!read || report_subject(&then, command, &domain) != subject) {
        if (read)
            refuse(why, "A report cannot be moved to another unit.");
        if (unnamed)
            blame_unreported(game, &report, typed, why);
        return false;
    }
    return give_amendment(seat, &report, command, why);
}

/* A unit may have had a part in a later report than the last that was about it. */
static bool word_amend(Seat *seat, const char *rest, Line *why)
{
    const Game *game = seat->game;
    const Clerk *clerk = clerk_of(game);
    Position now = game_position(game);
    g_autofree State *state = state_clone(&now);
    Position then = {game->world, state};
    Report report = {game->record->length, state};
    const char *after;
    g_autofree char *name = first_word(rest, &after);

    while (clerk->amend_part && earlier_report(game, &report)) {
        Command changed = report.command;

        if (!is_opponents(seat, report.entry) && clerk->amend_part(&then, &changed, rest))
            return give_amendment(seat, &report, &changed, why);
        if (is_about(game, &report, name))
            break;
    }
    return amend_words(seat, rest, why);
}

/* ---- A fact on a line of its own, as if the rules had asked for it */

/* The last command that a person gave, other than a note, an amendment or one with this verb. */
static int last_given(const Record *record, const Verb *except)
{
    for (int i = record->length - 1; i > 0; i--) {
        const Entry *entry = entry_at(record, i);

        if (entry->by != BY_PERSON || entry->remark || entry->amendment)
            continue;

        json_auto_t *json = entry_json(entry);

        if (!except || !command_is(member_text(json, "command"), except->name, NULL))
            return i;
    }
    return NONE;
}

/* The report is waiting for its dice, so it can simply be given again. */
static bool supply_before_dice(Seat *seat, const char *line)
{
    Game *game = seat->game;
    const char *given = game->record->pending->intent.command;
    Position at = game_position(game);
    Command command;

    if (!game->wait.active || game->wait.request.want == WANT_FACT || !given ||
        !rewind_may_cancel(seat, NULL) || !command_read(&at, given, NULL, &command, NULL) ||
        !command.verb->supply || !command.verb->supply(&at, &command, line))
        return false;
    game_drop_pending(game);
    return order_give(seat, &command, &(Line){0});
}

/* False unless the last command given was a report, and not the opponent's. */
static bool report_just_given(const Seat *seat, Report *report)
{
    const Game *game = seat->game;
    int last = last_given(game->record, NULL);

    return last != NONE && entry_at(game->record, last)->subject && !is_opponents(seat, last) &&
           earlier_report(game, report) && report->entry == last;
}

static bool supply_after_dice(Seat *seat, const char *line)
{
    Game *game = seat->game;
    Position now = game_position(game);
    g_autofree State *state = state_clone(&now);
    Position then = {game->world, state};
    Report report = {game->record->length, state};
    Line text = {0};

    if (!report_just_given(seat, &report) || !report.command.verb->supply ||
        !report.command.verb->supply(&then, &report.command, line))
        return false;
    line_add(&text, "amend %d ", report.entry);
    command_write(game->world, &report.command, &text);
    if (!game_give(game, seat_side(seat), text.text, &(Line){0}))
        return false;
    if (game->wait.active && game->wait.request.confirmation)
        game_answer(game, "yes");
    return true;
}

bool report_is_belied(const Seat *seat, const char *line, Line *notice)
{
    const Game *game = seat->game;
    const Clerk *clerk = clerk_of(game);

    if (!clerk->amend_part || game->replay || game->record->pending || !seat_is_master(seat))
        return false;

    Position now = game_position(game);
    g_autofree State *state = state_clone(&now);
    Position then = {game->world, state};
    Report report = {game->record->length, state};

    if (!report_just_given(seat, &report))
        return false;

    Command changed = report.command;

    text_step_over("(?:sorry|oops|actually),? ", &line);
    if (!clerk->amend_part(&then, &changed, line) || command_equal(&changed, &report.command))
        return false;
    line_add(notice, "The combat stands as it was rolled. To change it, type: amend %s", line);
    return true;
}

static bool has_guessed(const Record *record, const Verb *verb)
{
    int last = last_given(record, verb);
    json_auto_t *entry = last == NONE ? NULL : amended_entry(record, last, record->length);

    EACH (event, entry, "events")
        if (member_is(event, "kind", verb->corrects))
            return true;
    return false;
}

static bool correct_guess(Seat *seat, const char *line)
{
    Position at = game_position(seat->game);
    const Verb *verbs[OPEN_VERBS_LIMIT];

    for (int i = 0, count = strchr(line, ' ') ? 0 : open_verbs(&at, verbs); i < count; i++) {
        Command command = command_make(verbs[i], NULL, 0);

        if (verbs[i]->corrects && has_guessed(seat->game->record, verbs[i]) &&
            command_read_more(&at, line, &command, NULL) && command_missing(&command) == NONE)
            return order_give(seat, &command, &(Line){0});
    }
    return false;
}

bool report_take_fact(Seat *seat, const char *line)
{
    const Game *game = seat->game;

    if (!*line || game->world->mode != MODE_REFEREE || game->replay || seat->unconfirmed ||
        seat->handing_over || game->pause != PAUSE_NONE || !seat_is_prompted(seat))
        return false;
    if (game->record->pending)
        return supply_before_dice(seat, line);
    return (seat_is_master(seat) && supply_after_dice(seat, line)) || correct_guess(seat, line);
}

const Word REPORTS_WORDS[] = {
    {"same", "[UNIT] [WORDS]", "Repeats a unit's last report, with any changes.",
     WORD_PLAYS | WORD_CALM | WORD_DESK, word_same},
    {"amend", "[UNIT] WORDS",
     "Corrects a report made this turn, by default the last, and shows what changes first.",
     WORD_PLAYS | WORD_MASTER | WORD_CALM | WORD_DESK, word_amend},
    {0},
};
