/* Words that look back: `history` at the last few decisions, and `brief` at the last turn. */
#include "game/words/words.h"

#include "game/render/brief.h"
#include "game/render/story.h"
#include "game/session/briefing.h"
#include "game/session/prompt.h"

enum { DECISIONS_SHOWN = 5 };

static void tell_story(Seat *seat, int first)
{
    g_autoptr(GString) text = g_string_new(NULL);
    bool discreet = seat_is_desk(seat) && !seat->open_secrets;

    for (int i = first; i < seat->game->record->applied; i++) {
        json_auto_t *entry = seat_entry(seat, i);
        json_auto_t *aloud = discreet ? record_entry(seat->game->record, i, PUBLIC) : NULL;

        if (aloud)
            put_text(aloud, "command", member_text(entry, "command"));
        story_add_entry(aloud ? aloud : entry, seat->game->replay ? i : NONE, text);
    }
    seat_say(seat, "history", "%s", text->len ? text->str : "Nothing has happened yet.");
}

static bool word_history(Seat *seat, const char *rest, Line *why)
{
    int count = DECISIONS_SHOWN, end = seat->game->record->applied;

    if (g_ascii_strcasecmp(rest, "all") == 0)
        count = INT_MAX;
    else if (!read_count(rest, 1, INT_MAX, &count, why))
        return false;

    tell_story(seat, seat_decisions_start(seat, end, count));
    return true;
}

static bool word_brief(Seat *seat, const char *rest, Line *why)
{
    const Record *record = seat->game->record;
    int viewer = briefing_viewer(seat);
    g_autofree char *option = g_ascii_strdown(rest, -1);

    if (*option && !g_str_has_prefix("details", option))
        return refuse(why, "Type \"brief\" alone, or \"brief detail\" for the whole story.");
    if (record->length == 0)
        return refuse(why, "The game has not begun.");
    if (*option) {
        tell_story(seat, briefing_detail_start(seat));
        return true;
    }

    json_auto_t *prompt = prompt_json(seat);
    json_t *brief = brief_build(
        record, viewer, member_is(prompt, "kind", "over") ? "" : member_text(prompt, "text"));

    seat_show(seat, "brief", brief_text(brief, seat->screen));
    seat_attach(seat, brief);
    return true;
}

const Word HISTORY_WORDS[] = {
    {"brief", "[detail]", "What has happened since your last turn, and how the game stands.",
     WORD_LIVE | WORD_YIELDS, word_brief, .keywords = "detail"},
    {"history", "[N | all]", "The story of the last few decisions.", 0, word_history,
     .keywords = "all"},
    {0},
};
