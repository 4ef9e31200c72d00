/* Words that move about in a replay. */
#include "game/words/words.h"

#include <string.h>

/* The entry as the seat is told it: its command, if he may know that, and then its story. */
static json_t *entry_events(const Seat *seat, int index)
{
    const World *world = seat->game->world;
    json_auto_t *entry = seat_entry(seat, index);
    json_auto_t *story = entry_story(entry);
    json_t *events = json_array(), *event;
    int side = entry_at(seat->game->record, index)->side;
    size_t i;

    if (index > 0 && *member_text(entry, "command")) {
        g_autofree char *text =
            g_strconcat(side_title(world, side), "> ", member_text(entry, "command"), NULL);

        json_array_insert_new(story, 0, json_pack("{s:s, s:s}", "kind", "command", "text", text));
    }
    json_array_foreach (story, i, event) {
        json_t *told = event_for_reply(world, event, entry);

        put_int(told, "entry", index);
        json_array_append_new(events, told);
    }
    return events;
}

void replay_show(Seat *seat, int entry)
{
    json_auto_t *events = entry_events(seat, entry);
    json_t *event;
    size_t i;

    json_array_foreach (events, i, event)
        seat_add(seat, json_incref(event));
    seat->version = seat->game->version;
}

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

        json_auto_t *events = entry_events(seat, entry);

        count -= json_array_size(events) > 0;
    }
    return entry;
}

bool word_next(Seat *seat, const char *rest, Line *why)
{
    const Record *record = seat->game->record;
    int count = 1;

    if (record->applied == record->length)
        return refuse(why, "That is the last entry.");
    return read_count(rest, 1, INT_MAX, &count, why) &&
           go_to(seat, entry_beyond(seat, 1, count), record->applied, why);
}

bool word_back(Seat *seat, const char *rest, Line *why)
{
    int count = 1;

    if (seat->game->record->applied == 1)
        return refuse(why, "That is the start.");
    if (!read_count(rest, 1, INT_MAX, &count, why))
        return false;

    int entry = entry_beyond(seat, -1, count);

    return go_to(seat, entry, entry, why);
}

bool word_first(Seat *seat, const char *rest, Line *why)
{
    (void)rest;
    return go_to(seat, 0, 0, why);
}

bool word_last(Seat *seat, const char *rest, Line *why)
{
    int last = seat->game->record->length - 1;

    (void)rest;
    return go_to(seat, last, last, why);
}

bool word_goto(Seat *seat, const char *rest, Line *why)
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

bool word_turn(Seat *seat, const char *rest, Line *why)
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

bool word_side(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    int viewer = viewer_find(game->world, rest);

    if (viewer == NONE && (viewer = read_side_name(game, rest, why)) == NONE)
        return false;
    if (game->record->viewer != REFEREE && viewer != game->record->viewer)
        return refuse(why, "This copy holds only what was seen by %s.",
                      viewer_id(game->world, game->record->viewer));
    game->eyes = viewer;
    game->version++;
    seat_say(seat, "notice", "Now seen by %s.",
             viewer == PUBLIC ? "the public" : side_title(game->world, viewer));
    return true;
}
