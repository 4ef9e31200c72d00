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

/* Whether what waits is itself the seat's last decision. */
static bool owns_pending(const Seat *seat)
{
    const Intent *own = own_intent(seat);

    return own &&
           (own->by == BY_PERSON || (own->by == BY_AUTO && !auto_under_way(seat->game, own->side)));
}

static Audience for_commander(const Seat *seat, int side)
{
    return side == REFEREE || seat_is_desk(seat) ? EVERYONE : only(side);
}

static void tell_dropped(const Seat *seat, const char *kind, const char *verb)
{
    const Pending *pending = seat->game->record->pending;
    const char *command = pending->typed && pending->typed->len > 0 ? pending->typed->pdata[0]
                                                                    : pending->intent.command;

    game_tell(seat->game, for_commander(seat, pending->intent.side), kind, "%s \"%s\".", verb,
              command ? command : "auto");
}

static bool word_cancel(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    const Intent *own = own_intent(seat);

    (void)rest;
    if (!game->record->pending)
        return refuse_as(why, REFUSED_AS_MISSING,
                         "No command is waiting, so there is nothing to cancel.");
    if (!own || (own->by != BY_PERSON && own->by != BY_AUTO))
        return refuse(why, "It is not a command of yours that is waiting. Answer it, or \"undo\".");
    if (game->wait.shows & eyes_of(seat))
        return refuse_as(why, REFUSED_WITHOUT_ROLLBACK,
                         "You have seen a roll or a secret since that command, so it takes "
                         "\"rollback\", which is recorded.");
    tell_dropped(seat, "cancel", "Cancelled");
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

        /* A correction's own story is a list of differences, such as follows. */
        if (entry_at(game->record, i)->amendment ||
            command_is(member_text(entry, "command"), "set", NULL))
            continue;

        json_auto_t *story = entry_story(entry);

        EACH_ITEM (event, story)
            run_tell(&run, member_audience(game->world, event), kind, "No longer: %s",
                     member_text(event, "text"));
    }
    tell_differences(&run, kind, "Put back: ", from, at.state);
    game_tell_events(game, json_object_get(run.log, "events"), 0, NULL, NONE);
    run_close(&run);
}

static void tell_taken_back(const Seat *seat, const char *kind, int to)
{
    Game *game = seat->game;
    const Entry *entry = entry_at(game->record, to);
    json_auto_t *json = entry_json(entry);
    Audience audience = for_commander(seat, entry->side);

    game_tell(game, audience, kind, "Took back \"%s\", and all that followed from it.",
              entry->by == BY_AUTO ? "auto" : member_text(json, "command"));
    if (audience != EVERYONE && game_persons(game) == EVERYONE)
        game_tell(game, only(enemy_of(entry->side)), kind, "A decision was taken back by %s.",
                  side_title(game->world, entry->side));
}

static bool is_free(const Seat *seat, int to, Line *why)
{
    const Game *game = seat->game;
    unsigned shows = game->wait.shows;

    for (int i = to; i < game->record->length; i++) {
        shows |= entry_at(game->record, i)->shows;
        if (is_decision(game->record, i, game_persons(game) & ~seat_holds(seat)))
            return refuse_as(why, REFUSED_WITHOUT_ROLLBACK,
                             "Your opponent has moved since your last decision, so it takes "
                             "\"rollback\", which is recorded.");
    }
    if (shows & eyes_of(seat))
        return refuse_as(why, REFUSED_WITHOUT_ROLLBACK,
                         "You have seen a roll or a secret since your last decision, so it takes "
                         "\"rollback\", which is recorded.");
    return true;
}

static bool go_back(Seat *seat, const char *kind, bool forced, Line *why)
{
    Game *game = seat->game;
    Record *record = game->record;
    Position at = game_position(game);
    int from = record->length, to = owns_pending(seat) ? from : from - 1;

    while (to > 0 && to < from && !is_decision(record, to, seat_holds(seat)))
        to--;
    if (to <= 0)
        return refuse_as(why, REFUSED_AS_MISSING, "You have made no decision to take back.");
    if (!forced && !is_free(seat, to, why))
        return false;

    g_autofree State *was = state_clone(&at);
    Line clock = {0};

    /* A position from a file is tested only when the game comes to it. */
    if (!record_seek(record, to - 1, why))
        return false;
    position_clock(&at, &clock);
    if (to == from)
        tell_dropped(seat, kind, "Took back");
    else
        tell_taken_back(seat, kind, to);
    if (forced)
        game_tell(game, EVERYONE, kind, "The rollback is recorded. The same dice will come again.");
    game_write(game, kind,
               json_pack("{s:i, s:s, s:s}", "to", to, "side",
                         viewer_id(game->world, seat_side(seat)), "clock", clock.text),
               NULL);
    if (game->world->mode == MODE_REFEREE)
        tell_put_back(game, kind, was, to, from);
    game_stop_waiting(game);
    game->pause = PAUSE_NONE;
    game_stop_auto(game);
    return true;
}

static bool word_undo(Seat *seat, const char *rest, Line *why)
{
    (void)rest;
    return go_back(seat, "undo", false, why);
}

static bool word_rollback(Seat *seat, const char *rest, Line *why)
{
    (void)rest;
    return go_back(seat, "rollback", true, why);
}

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
            game_tell(game, for_commander(seat, kept->side), "redo", "Redone: \"%s\".",
                      member_text(entry, "command"));
        game_tell_events(game, story, 0, &(Intent){kept->side, kept->by}, i);
    }
    return true;
}

const Word REWIND_WORDS[] = {
    {"cancel", "", "Drops a command that waits for an answer, until one of its dice is seen.",
     WORD_PLAYS | WORD_BARE, word_cancel},
    {"undo", "", "Goes back to your last decision, unless you have since seen a roll or a secret.",
     WORD_PLAYS | WORD_BARE, word_undo},
    {"rollback", "", "Goes back to your last decision whatever you have seen, and is recorded.",
     WORD_PLAYS | WORD_BARE, word_rollback},
    {"redo", "", "Puts back what was last taken back.", WORD_PLAYS | WORD_BARE, word_redo},
    {0},
};
