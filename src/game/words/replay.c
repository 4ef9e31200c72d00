/* Words that move about in a replay, or play on from it. */
#include "game/words/words.h"

#include "game/session/advance.h"
#include "game/session/news.h"

#include <string.h>

/* Shows the entries from `first_shown` as far as the one gone to. */
static bool go_to(Seat *seat, int entry, int first_shown, Line *why)
{
    if (!record_seek(seat->game->record, entry, why))
        return false;
    seat->game->version++;
    for (int i = first_shown; i <= entry; i++)
        replay_show(seat, i);
    return true;
}

/* The entry `count` on in this direction, passing over those of which the seat would see nothing.
 */
static int entry_beyond(const Seat *seat, int direction, int count)
{
    const Record *record = seat->game->record;
    int entry = record->applied - 1;

    while (count > 0 && entry + direction >= 0 && entry + direction < record->length) {
        entry += direction;

        json_auto_t *events = replay_events(seat, entry);

        count -= json_array_size(events) > 0;
    }
    return entry;
}

static bool word_next(Seat *seat, const char *rest, Line *why)
{
    const Record *record = seat->game->record;
    int count = 1;

    if (record->applied == record->length)
        return refuse(why, "That is the last entry.");
    return read_count(rest, 1, INT_MAX, &count, why) &&
           go_to(seat, entry_beyond(seat, 1, count), record->applied, why);
}

static bool word_back(Seat *seat, const char *rest, Line *why)
{
    int count = 1;

    if (seat->game->record->applied == 1)
        return refuse(why, "That is the start.");
    if (!read_count(rest, 1, INT_MAX, &count, why))
        return false;

    int entry = entry_beyond(seat, -1, count);

    return go_to(seat, entry, entry, why);
}

static bool word_first(Seat *seat, const char *rest, Line *why)
{
    (void)rest;
    return go_to(seat, 0, 0, why);
}

static bool word_last(Seat *seat, const char *rest, Line *why)
{
    int last = seat->game->record->length - 1;

    (void)rest;
    return go_to(seat, last, last, why);
}

static bool word_turn(Seat *seat, const char *rest, Line *why)
{
    Record *record = seat->game->record;
    int was = record->applied, turn = NONE, entry = 0;

    if (!*rest)
        return refuse(why, "Type \"turn\" and the turn's number.");
    record_move(record, record->length);

    int last_turn = record->state->turn;

    record_move(record, was);
    if (!read_count(rest, 0, last_turn, &turn, why))
        return false;
    while (entry + 1 < record->length && entry_at(record, entry + 1)->turn < turn)
        entry++;
    return go_to(seat, entry, entry, why);
}

static bool word_goto(Seat *seat, const char *rest, Line *why)
{
    const char *turn;
    int entry = NONE;

    if (command_is(rest, "turn", &turn))
        return word_turn(seat, turn, why);
    if (!*rest)
        return refuse(why, "Type \"goto\" and an entry's number, or \"turn\" and a turn's.");
    return read_count(rest, 0, seat->game->record->length - 1, &entry, why) &&
           go_to(seat, entry, entry, why);
}

static bool word_side(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    int viewer = viewer_named(game->world, rest);

    if (viewer == NONE && (viewer = read_side_name(game, rest, why)) == NONE)
        return false;
    if (game->record->viewer != REFEREE && viewer != game->record->viewer)
        return refuse_as(why, REFUSED_TO_SEAT, "This copy holds only what was seen by %s.",
                         viewer_id(game->world, game->record->viewer));
    game->eyes = viewer;
    game->version++;
    seat_say(seat, "notice", "Now seen by %s.", viewer_title(game->world, viewer));
    return true;
}

static bool word_branch(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    Record *record = game->record;
    g_autofree char *path = typed_path(rest, strlen(rest));

    if (record->viewer != REFEREE)
        return refuse(why, "One side's copy lacks the seed and the secrets, so play cannot go on.");
    if (record->applied <= record->edited_at)
        return refuse(why,
                      "The bot was edited at entry %d, and play cannot go on from before that.",
                      record->edited_at);
    if (!game_seat(game, &(Seating){0}, why))
        return false;

    Journal *journal = game_new_journal(game, *path ? path : NULL, why);

    if (!journal)
        return false;
    if (record->applied < record->length)
        record_branch(record);
    game_stop_auto(game);
    game->replay = false;
    game->version++;
    game_take_journal(game, journal);
    game_tell(game, EVERYONE, "notice", "Playing on from entry %d, in a new journal.",
              record->length - 1);
    return true;
}

const Word REPLAY_WORDS[] = {
    {"next", "[N]", "Goes on one entry, or N. Enter is the same.", WORD_MOVES, word_next},
    {"back", "[N]", "Goes back one entry, or N.", WORD_MOVES, word_back},
    {"first", "", "Goes to the start.", WORD_MOVES | WORD_BARE, word_first},
    {"last", "", "Goes to the end.", WORD_MOVES | WORD_BARE, word_last},
    {"goto", "N", "Goes to the position after entry N.", WORD_MOVES, word_goto},
    {"turn", "N", "Goes to the start of turn N.", WORD_MOVES, word_turn},
    {"side", "SIDE", "Looks through a side's eyes, the referee's or the public's.",
     WORD_MOVES | WORD_MASTER, word_side, TOPIC_SIDES, "referee public"},
    {"branch", "[FILE]", "Plays on from here, in a new journal.",
     WORD_MOVES | WORD_MASTER | WORD_FILES | WORD_PROSE, word_branch},
    {0},
};
