/* Words that show the position: status, map and look. */
#include "game/words/words.h"

static bool word_status(Seat *seat, const char *rest, Line *why)
{
    if (*rest)
        return show_list(seat, "roster", rest, why);

    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    return seat_show(seat, "status", view_text_status(view, seat->screen));
}

static bool word_map(Seat *seat, const char *rest, Line *why)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    return seat_show(seat, "map", view_text_map(view, *rest ? rest : NULL, seat->screen, why));
}

static bool word_look(Seat *seat, const char *rest, Line *why)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    if (*rest && !json_is_object(json_object_get(view, "board")))
        return show_list(seat, "roster", rest, why);
    return seat_show(seat, "look", view_text_look(view, *rest ? rest : NULL, seat->screen, why));
}

const Word POSITION_WORDS[] = {
    {"status", "[UNIT]", "The clock, the tracks, and how the game is won; or one unit.", 0,
     word_status},
    {"map", "[PLACE]", "Draws the board, or the part round a place or a piece.", 0, word_map,
     TOPIC_PLACES},
    {"look", "[PLACE]", "Says in words what the map draws, or what is at a place.", 0, word_look,
     TOPIC_PLACES},
    {0},
};
