/* Words that run the game: auto, dice, note, resign, hand; and the referee's same and amend. */
#include "game/words/words.h"

#include "core/grammar/grammar.h"

#include <string.h>

static bool is_deciding(const Seat *seat, Line *why)
{
    if (seat->game->record->state->outcome != NONE)
        return refuse(why, "The game is over.");
    return seat_is_prompted(seat) || refuse(why, "The decision is not yours.");
}

bool word_auto(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    int side = game_prompted(game);

    if (*rest && g_ascii_strcasecmp(rest, "turn") != 0)
        return refuse(why, "Type \"auto\" for this step, or \"auto turn\".");
    if (!is_deciding(seat, why))
        return false;
    if (side == REFEREE)
        return refuse(why, "Only the table can tell this, so no doctrine can answer it.");
    if (!game->minds[side].player)
        return refuse(why, "%s has no doctrine in this game.", side_title(game->world, side));
    return game_auto(seat, *rest != '\0', why);
}

bool word_dice(Seat *seat, const char *rest, Line *why)
{
    static const char *const MEANINGS[] = {"the program rolls them all",
                                           "you roll for your own units",
                                           "you roll for the computer too"};
    Game *game = seat->game;

    if (*rest && !game_seat(game, &(Seating){.dice = rest}, why))
        return false;
    seat_say(seat, "notice", "Dice %s: %s.", domain_id(game->world, &DICE_MODE_DOMAIN, game->dice),
             MEANINGS[game->dice]);
    return true;
}

bool word_note(Seat *seat, const char *rest, Line *why)
{
    if (!*rest)
        return refuse(why, "Type the remark after \"note\".");
    if (seat->game->record->length == 0)
        return refuse(why, "A note can be made once the game has been set up.");

    g_autofree char *tame = text_tame(rest);
    g_autofree char *command = g_strconcat("note ", tame, NULL);

    return game_give(seat->game, seat_side(seat), command, why);
}

bool word_resign(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    int side = *rest ? read_side_name(game, rest, why) : seat_side(seat);

    if (game->record->state->outcome != NONE)
        return refuse(why, "The game is over.");
    if (side == NONE)
        return false;
    if (side == REFEREE && (game_prompted(game) == 0 || game_prompted(game) == 1))
        side = game_prompted(game);
    if (side == REFEREE)
        return refuse(why, "Say which side resigns: \"resign %s\" or \"resign %s\".",
                      viewer_id(game->world, 0), viewer_id(game->world, 1));
    if (!(seat_holds(seat) & bit(side)))
        return refuse(why, "You do not play %s.", side_title(game->world, side));
    if (seat->rights & SALIENT_SEAT_INTERACTIVE &&
        !seat_confirmed(seat, "Resign for %s?", side_title(game->world, side)))
        return false;
    return game_give(game, side, "resign", why);
}

bool word_hand(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    const char *after, *player;
    g_autofree char *name = first_word(rest, &after);
    g_autofree char *to = first_word(after, &player);

    if (g_ascii_strcasecmp(to, "to") == 0) {
        g_free(to);
        to = first_word(player, &player);
    }

    bool computer = g_ascii_strcasecmp(to, "computer") == 0;

    if (!computer && (g_ascii_strcasecmp(to, "me") != 0 || *player))
        return refuse(why, "Type \"hand SIDE computer\" or \"hand SIDE me\".");
    if (names_a_file(player))
        return refuse(why, "A doctrine's file is given with --ai, to \"salient resume\" too.");

    int side = read_side_name(game, name, why);
    Seating seating = {true, {game->computer[0], game->computer[1]}};
    const json_t *pending = game->record->pending;

    if (side == NONE)
        return false;
    seating.computer[side] = computer;
    seating.player[side] = *player ? player : NULL;
    if (!game_seat(game, &seating, why))
        return false;

    /* What a doctrine was asking no longer matters to a side that a person has taken. */
    if (pending && !computer && !json_object_get(pending, "command") && !game_drafting(game) &&
        viewer_find(game->world, member_text(pending, "side")) == side) {
        game_stop_waiting(game);
        game_write(game, "cancel", json_object(), NULL);
    }
    game->pause = PAUSE_NONE;
    game_tell(game, EVERYONE, "notice", "%s: now played by %s.", side_title(game->world, side),
              computer ? "the computer" : "a person");
    return true;
}

/* ---- Reports */

static const Verb *open_report(const Position *at)
{
    const Verb *verbs[OPEN_VERBS_LIMIT];

    for (int i = 0, count = open_verbs(at, verbs); i < count; i++)
        if (verbs[i]->flags & VERB_REPORT)
            return verbs[i];
    return NULL;
}

bool word_same(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    const Record *record = game->record;
    Position at = game_position(game);

    if (!is_deciding(seat, why))
        return false;

    const Verb *verb = open_report(&at);

    if (!verb)
        return refuse(why, "No report is wanted now, so there is none to repeat.");

    Command command = command_make(verb, NULL, 0);
    const Domain *domain;

    if (*rest && !command_read_more(&at, rest, &command, why))
        return false;

    int subject = report_subject(&at, &command, &domain);

    if (subject == NONE && verb_arg_with(verb, ARG_PIECE) != NONE)
        return refuse(why, "Say which unit: \"same UNIT\".");

    const char *id = subject == NONE ? NULL : domain_id(game->world, domain, subject);
    int report = last_report(record, id, record->length);

    if (report == NONE)
        return refuse(why, "There is no earlier report on %s.",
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
        if (!entry->report)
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
    refuse(why, "There is no report on %s this turn. The last was \"%s\".",
           domain_title(&then, domain, unit), text.text);
    if (*after)
        line_add(why, " Nor can that one be amended so. %s", cause.text);
}

bool word_amend(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    Position now = game_position(game);
    g_autofree State *state = state_clone(&now);
    Position then = {game->world, state};
    Report report = {game->record->length, state};
    const Domain *domain;
    const char *typed = rest;
    Line text = {0};

    if (!find_report(game, &report, &rest))
        return refuse(why, "No report has been made this turn.");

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
    if (command_equal(&old, command))
        return refuse(why, "The report already says so: \"%s\".", text.text);

    refuse(&text, "amend %d ", report.entry);
    command_write(game->world, command, &text);
    return game_give(game, seat_side(seat), text.text, why);
}
