/* Words that take things back: cancel, undo, rollback and redo. */
#include "game/words/words.h"

#include "game/session/advance.h"
#include "game/session/attempt.h"
#include "game/session/news.h"

/* The viewers through whose eyes this seat has been shown things. */
static unsigned eyes_of(const Seat *seat)
{
    return seat_viewer(seat) == REFEREE ? bit(REFEREE) : seat_holds(seat) & EVERYONE;
}

/* The pending command, if it is for a side that the seat holds; or else NULL. */
static const Intent *own_intent(const Seat *seat)
{
    const Pending *pending = seat->game->record->pending;

    return pending && seat_holds(seat) & bit(pending->intent.side) ? &pending->intent : NULL;
}

static void tell_dropped(Game *game, const char *kind, const char *verb)
{
    const Pending *pending = game->record->pending;
    const char *command = pending->typed && pending->typed->len > 0 ? pending->typed->pdata[0]
                                                                    : pending->intent.command;

    game_tell_giver(game, game_giver(game, pending->intent.side), kind, NULL, "%s \"%s\".", verb,
                    command ? command : "auto");
}

bool rewind_may_cancel(const Seat *seat, Line *why)
{
    const Game *game = seat->game;
    const Intent *own = own_intent(seat);

    if (!own || (own->by != BY_PERSON && own->by != BY_AUTO))
        return refuse(why, "It is not a command of yours that is waiting. Answer it, or \"undo\".");
    if (game->wait.shows & eyes_of(seat))
        return refuse_as(why, REFUSED_WITHOUT_ROLLBACK,
                         "You have seen a roll or a secret since that command, so it takes "
                         "\"rollback\", which is recorded.");
    return true;
}

static bool word_cancel(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    const Intent *own = own_intent(seat);

    (void)rest;
    if (!game->record->pending)
        return refuse_as(why, REFUSED_AS_MISSING,
                         "No command is waiting, so there is nothing to cancel.");
    if (!rewind_may_cancel(seat, why))
        return false;
    tell_dropped(game, "cancel", "Cancelled");
    if (own->by == BY_AUTO)
        game_stop_auto(game);
    game_drop_pending(game);
    return true;
}

/* On a real table, what was done has to be undone by hand. */
static void tell_put_back(Game *game, const char *kind, const State *from, int first, int end)
{
    Position at = game_position(game);
    Run run = {0};

    run_open(&run, &at);
    for (int i = first; i < end; i++) {
        json_auto_t *entry = entry_json(entry_at(game->record, i));

        /* A correction's own story is a list of differences, such as follows; and a note
         * moves nothing. */
        if (entry_at(game->record, i)->amendment || entry_at(game->record, i)->remark ||
            command_is(member_text(entry, "command"), "set", NULL))
            continue;

        json_auto_t *story = entry_story(entry);

        EACH_ITEM (event, story)
            run_tell(&run, member_audience(game->world, event), kind, "No longer: %s",
                     member_text(event, "text"));
    }
    tell_differences(&run, kind, true, from, at.state);
    game_tell_events(game, json_object_get(run.log, "events"), 0, NULL, NONE);
    run_close(&run);
}

/* Tells the giver of entry `index` which command has been taken or put back, and the others only
 * that one has. That there was a note is itself private. */
static void tell_moved(Game *game, const char *kind, int index, bool forward)
{
    const Entry *entry = entry_at(game->record, index);
    json_auto_t *json = entry_json(entry);
    const char *command = entry->by == BY_AUTO && !forward ? "auto" : member_text(json, "command");
    Line outline = {0};

    line_add(&outline, "%s: a decision was %s back.", side_title(game->world, entry->side),
             forward ? "put" : "taken");
    game_tell_giver(
        game, game_giver(game, entry->side), kind, entry->remark ? NULL : outline.text,
        forward ? "Redone: \"%s\"." : "Took back \"%s\", and all that followed from it.", command);
}

/* ---- Going back. Whoever goes is a Goer, who need not be the seat that gives the last word. */

typedef struct Goer {
    int side;       /* that his notes and his rollbacks are entered under */
    unsigned holds; /* as seat_holds */
} Goer;

static Goer goer_at(const Seat *seat)
{
    return (Goer){seat_side(seat), seat_holds(seat)};
}

static bool is_anothers_note(const Record *record, int index, Goer goer)
{
    return entry_at(record, index)->remark && entry_at(record, index)->side != goer.side;
}

/* Whether what waits is itself his last decision. */
static bool owns_pending(const Game *game, Goer goer)
{
    const Intent *intent = game->record->pending ? &game->record->pending->intent : NULL;

    return intent && goer.holds & bit(intent->side) &&
           (intent->by == BY_PERSON ||
            (intent->by == BY_AUTO && !auto_under_way(game, intent->side)));
}

/* How many entries would stand; 0, with the reason, if he has nothing to take back. */
static int last_decision(const Game *game, Goer goer, Line *why)
{
    const Record *record = game->record;

    if (owns_pending(game, goer))
        return record->length;
    for (int to = record->length - 1; to > record->edited_at; to--)
        if (is_decision(record, to, goer.holds) && !is_anothers_note(record, to, goer))
            return to;
    return refuse_as(why, REFUSED_AS_MISSING, "You have made no decision to take back%s.",
                     record->edited_at ? " since the edited bot was taken in" : "");
}

/* A bit for each other person, the referee among them, who would lose a command by it. */
static unsigned overruled(const Game *game, Goer goer, int to)
{
    const Pending *pending = game->record->pending;
    unsigned sides = pending && pending->intent.by == BY_PERSON ? bit(pending->intent.side) : 0;

    for (int i = to; i < game->record->length; i++) {
        const Entry *entry = entry_at(game->record, i);

        if (!entry->remark && (entry->by == BY_PERSON || entry->by == BY_AUTO))
            sides |= bit(entry->side);
    }
    return sides & (game_persons(game) | bit(REFEREE)) & ~goer.holds;
}

/* Adds the first roll from entry `to` on that the viewer may see, in brackets, if there is one. */
static void name_roll(const Record *record, int to, int viewer, Line *out)
{
    for (int i = to; i < record->length; i++) {
        json_auto_t *entry = record_entry(record, i, viewer);
        const json_t *roll = json_array_get(json_object_get(entry, "rolls"), 0);

        if (roll) {
            line_add(out, " (%s for %s)", member_text(roll, "dice"), member_text(roll, "for"));
            return;
        }
    }
}

static bool is_free(const Seat *seat, int to, Line *why)
{
    const Game *game = seat->game;
    unsigned shows = game->wait.shows, others = overruled(game, goer_at(seat), to);
    Line roll = {0};

    if (others)
        return refuse_as(why, REFUSED_WITHOUT_ROLLBACK,
                         "%s has moved since your last decision, so it takes \"rollback\", which "
                         "asks for consent and is recorded.",
                         others & bit(REFEREE) ? "The referee" : "Your opponent");
    for (int i = to; i < game->record->length; i++)
        shows |= entry_at(game->record, i)->shows;
    if (!(shows & eyes_of(seat)))
        return true;
    name_roll(game->record, to, seat_viewer(seat), &roll);
    return refuse_as(why, REFUSED_WITHOUT_ROLLBACK,
                     "You have seen a roll%s or a secret since your last decision, so it takes "
                     "\"rollback\", which is recorded.",
                     roll.text);
}

bool rewind_possible(const Seat *seat, bool recorded)
{
    int to = last_decision(seat->game, goer_at(seat), NULL);

    return to > 0 && (recorded || is_free(seat, to, NULL));
}

/* A new array of the entries from `to` on that are other people's notes. */
static json_t *notes_to_keep(const Record *record, Goer goer, int to)
{
    json_t *notes = json_array();

    for (int i = to; i < record->length; i++)
        if (is_anothers_note(record, i, goer))
            json_array_append_new(notes, entry_json(entry_at(record, i)));
    return notes;
}

static bool go_back(Game *game, Goer goer, int to, bool recorded, Line *why)
{
    Record *record = game->record;
    Position at = game_position(game);
    const char *kind = recorded ? "rollback" : "undo";
    g_autofree State *was = state_clone(&at);
    json_auto_t *notes = notes_to_keep(record, goer, to);
    int from = record->length;
    Line clock = {0};

    /* A position from a file is tested only when the game comes to it. */
    if (!record_seek(record, to - 1, why))
        return false;
    position_clock(&at, &clock);
    if (to == from)
        tell_dropped(game, kind, "Took back");
    else
        tell_moved(game, kind, to, false);
    if (recorded)
        game_tell(game, EVERYONE, kind, "The rollback is recorded. The same dice will come again.");
    game_write(game, kind,
               json_pack("{s:i, s:s, s:s}", "to", to, "side", viewer_id(game->world, goer.side),
                         "clock", clock.text),
               NULL);
    if (game->world->mode == MODE_REFEREE)
        tell_put_back(game, kind, was, to, from);
    game_stop_waiting(game);
    EACH_ITEM (note, notes)
        game_keep_note(game, viewer_find(game->world, member_text(note, "side")),
                       member_text(note, "command"));
    game->pause = PAUSE_NONE;
    game_stop_auto(game);
    return true;
}

static bool word_undo(Seat *seat, const char *rest, Line *why)
{
    int to = last_decision(seat->game, goer_at(seat), why);

    (void)rest;
    return to > 0 && is_free(seat, to, why) && go_back(seat->game, goer_at(seat), to, false, why);
}

/* ---- A rollback over another's orders needs his consent, or the referee's. */

static bool ask_consent(Seat *seat, unsigned others, Line *why)
{
    Game *game = seat->game;
    int side = seat_side(seat);
    bool asked = game->plea.open && game->plea.side == side && game->plea.version == game->version;
    const char *whom = others & bit(REFEREE) ? "the referee" : "your opponent or the referee";

    if (!asked) {
        game->plea = (Plea){true, side, game->version};
        game_tell(game, EVERYONE, "rollback",
                  "%s: a rollback is asked for, which would drop what %s has done since. %s may "
                  "answer \"rollback yes\" or \"rollback no\".",
                  side_title(game->world, side),
                  others & bit(REFEREE) ? "the referee" : "the other side",
                  others & bit(REFEREE) ? "The referee" : "That side or the referee");
        seat_rouse_others(seat);
    }
    return refuse_as(why, REFUSED_WITHOUT_CONSENT,
                     "Nothing is taken back yet: it needs the consent of %s, who has been asked.",
                     whom);
}

static bool answer_plea(Seat *seat, bool agreed, Line *why)
{
    Game *game = seat->game;
    Goer asker = {game->plea.side, bit(game->plea.side)};

    if (!game->plea.open || game->plea.version != game->version)
        return refuse_as(why, REFUSED_AS_MISSING,
                         "Nobody has asked for a rollback since the game last moved on.");

    int to = last_decision(game, asker, why);

    if (overruled(game, asker, to) & ~seat_holds(seat))
        return refuse_as(why, REFUSED_TO_SEAT, "It is not your consent that is needed.");
    if (agreed && !go_back(game, asker, to, true, why))
        return false;
    game->plea.open = false;
    game_tell(game, EVERYONE, "rollback", "%s: the rollback is %s.",
              side_title(game->world, seat_side(seat)), agreed ? "agreed" : "declined");
    seat_rouse_others(seat);
    return true;
}

static bool word_rollback(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    bool yes = g_ascii_strcasecmp(rest, "yes") == 0;

    if (yes || g_ascii_strcasecmp(rest, "no") == 0)
        return answer_plea(seat, yes, why);
    if (*rest)
        return refuse(why, "\"rollback\" takes nothing after it, but yes or no for an answer.");

    int to = last_decision(game, goer_at(seat), why);

    if (to == 0)
        return false;

    unsigned others = overruled(game, goer_at(seat), to);

    return others ? ask_consent(seat, others, why) : go_back(game, goer_at(seat), to, true, why);
}

/* ---- Going forward again */

static bool word_redo(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    Record *record = game->record;
    int from = record->length;

    (void)rest;
    if (record->redo->len == 0)
        return refuse_as(why, REFUSED_AS_MISSING,
                         "Nothing has been taken back since the last command, or only a command "
                         "that was unfinished, which must be typed again.");
    if (!(seat_holds(seat) & bit(entry_at(record, from)->side)))
        return refuse(why, "What was taken back is not yours to put back.");
    if (game->wait.shows & eyes_of(seat))
        return refuse_as(why, REFUSED_WHILE_WAITING,
                         "A command is waiting, and you have seen its dice. Finish it first.");

    Position at = game_position(game);
    Line fault = {0};

    record_move(record, g_array_index(record->redo, int, record->redo->len - 1));
    if (!state_sound(&at, &fault)) {
        record_move(record, from);
        return refuse(why, "That position is damaged: %s", fault.text);
    }
    game_stop_waiting(game);
    game_write(game, "redo", json_object(), NULL);
    for (int i = from; i < record->length; i++) {
        const Entry *kept = entry_at(record, i);
        json_auto_t *entry = entry_json(kept);
        json_auto_t *story = entry_story(entry);

        if (i == from)
            tell_moved(game, "redo", i, true);
        game_tell_events(game, story, 0, &(Intent){kept->side, kept->by}, i);
    }
    return true;
}

const Word REWIND_WORDS[] = {
    {"cancel", "", "Drops a command that waits for an answer, until one of its dice is seen.",
     WORD_PLAYS | WORD_BARE, word_cancel},
    {"undo", "", "Goes back to your last decision, unless you have since seen a roll or a secret.",
     WORD_PLAYS | WORD_BARE, word_undo},
    {"rollback", "[yes | no]",
     "Goes back to your last decision whatever you have seen, and is recorded. An opponent who has "
     "moved since is asked, and answers yes or no.",
     WORD_PLAYS, word_rollback, .keywords = "yes no"},
    {"redo", "", "Puts back what was last taken back.", WORD_PLAYS | WORD_BARE, word_redo},
    {0},
};
