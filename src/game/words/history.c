/* The word `history`: the story of the last few decisions. */
#include "game/words/words.h"

#include "game/render/story.h"

enum { DECISIONS_SHOWN = 5 };

static bool word_history(Seat *seat, const char *rest, Line *why)
{
    int count = DECISIONS_SHOWN, end = seat->game->record->applied;

    if (g_ascii_strcasecmp(rest, "all") == 0)
        count = INT_MAX;
    else if (!read_count(rest, 1, INT_MAX, &count, why))
        return false;

    g_autoptr(GString) text = g_string_new(NULL);
    bool discreet = seat_is_desk(seat) && !seat->open_secrets;

    for (int i = seat_decisions_start(seat, end, count); i < end; i++) {
        json_auto_t *entry = seat_entry(seat, i);
        json_auto_t *aloud = discreet ? record_entry(seat->game->record, i, PUBLIC) : NULL;

        if (aloud)
            put_text(aloud, "command", member_text(entry, "command"));
        story_add_entry(aloud ? aloud : entry, seat->game->replay ? i : NONE, text);
    }
    seat_say(seat, "history", "%s", text->len ? text->str : "Nothing has happened yet.");
    return true;
}

const Word HISTORY_WORDS[] = {
    {"history", "[N | all]", "The story of the last few decisions.", 0, word_history,
     .keywords = "all"},
    {0},
};
