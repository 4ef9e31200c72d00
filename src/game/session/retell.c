/* Tells a seat of entries that are already in the record. */
#include "game/session/seat.h"

#include "game/session/news.h"

json_t *seat_entry(const Seat *seat, int index)
{
    const Record *record = seat->game->record;
    const Entry *kept = entry_at(record, index);
    json_t *entry = record_entry(record, index, seat_viewer(seat));

    /* A solo player gives the reports from the table himself. */
    if (!seat->game->replay && kept->side == REFEREE && seat_is_master(seat)) {
        json_auto_t *whole = entry_json(kept);

        put_text(entry, "command", member_text(whole, "command"));
    }
    return entry;
}

json_t *replay_events(const Seat *seat, int index)
{
    const World *world = seat->game->world;
    json_auto_t *entry = seat_entry(seat, index);
    json_auto_t *story = entry_story(entry);
    json_t *events = json_array();
    const Entry *kept = entry_at(seat->game->record, index);

    if (index > 0 && *member_text(entry, "command")) {
        g_autofree char *text =
            g_strconcat(side_title(world, kept->side), "> ", member_text(entry, "command"), NULL);

        json_array_insert_new(story, 0, json_pack("{s:s, s:s}", "kind", "command", "text", text));
    }
    EACH_ITEM (event, story) {
        json_t *told = event_for_reply(world, event, &(Intent){kept->side, kept->by});

        put_int(told, "entry", index);
        json_array_append_new(events, told);
    }
    return events;
}

void replay_show(Seat *seat, int entry)
{
    json_auto_t *events = replay_events(seat, entry);

    EACH_ITEM (event, events)
        seat_add(seat, json_incref(event));
    seat->version = seat->game->version;
}

int seat_decisions_start(const Seat *seat, int end, int count)
{
    const Game *game = seat->game;
    unsigned sides = seat_holds(seat);
    bool watching = game->replay || !(sides & EVERYONE);

    if (!watching && seat_viewer(seat) < SIDES)
        sides &= bit(seat_viewer(seat)) | bit(REFEREE);
    while (end > 0 && count > 0) {
        end--;
        count -= watching || is_decision(game->record, end, sides);
    }
    return end;
}
