/* The word `secrets`: shows a referee what was held back from the screen. */
#include "game/words/words.h"

#include "game/record/earlier.h"
#include "game/session/news.h"

static void add_secret(const Game *game, const json_t *event, Audience audience, GString *text)
{
    if (audience != EVERYONE)
        g_string_append_printf(text, "%s only: %s\n",
                               side_title(game->world, audience_viewer(audience)),
                               member_text(event, "text"));
}

static void add_secrets_of(const Game *game, json_t *entry, GString *text)
{
    json_auto_t *story = entry_story(entry);
    const json_t *event;
    size_t i;

    json_array_foreach (story, i, event)
        add_secret(game, event, member_audience(game->world, event), text);
}

static void add_secrets_this_turn(const Game *game, GString *text)
{
    const Record *record = game->record;
    int first = record->length;

    while (first > 0 && entry_at(record, first - 1)->turn == record->state->turn)
        first--;
    for (int i = max_int(0, first - 1); i < record->length; i++) {
        json_auto_t *entry = amended_entry(record, i, record->length);

        add_secrets_of(game, entry, text);
    }
    if (game->wait.active)
        add_secrets_of(game, game->wait.log, text);
}

static bool word_secrets(Seat *seat, const char *rest, Line *why)
{
    const Game *game = seat->game;
    bool on = g_ascii_strcasecmp(rest, "on") == 0, all = g_ascii_strcasecmp(rest, "all") == 0;

    if (seat_viewer(seat) != REFEREE)
        return refuse_as(why, REFUSED_TO_SEAT,
                         "Secrets are for a referee. You are told all that your side may know.");
    if (on || g_ascii_strcasecmp(rest, "off") == 0) {
        seat_say(seat, "secrets",
                 on ? "Secrets are now shown as they come." : "Secrets now wait until you ask.");
        seat->open_secrets = on;
        return true;
    }
    if (*rest && !all)
        return refuse(why, "Type \"secrets\" alone, or with all, on or off.");

    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = seat->secrets_from; !all && seat->secrets_from && i < game->news->len; i++) {
        const News *news = &g_array_index(game->news, News, i);

        add_secret(game, news->event, news->audience, text);
    }
    if (text->len == 0)
        add_secrets_this_turn(game, text);
    seat_say(seat, "secrets", "%s", text->len ? text->str : "There are no secrets this turn.");
    return true;
}

const Word SECRETS_WORDS[] = {
    {"secrets", "[all | on | off]",
     "Shows the referee the latest secret events, or all; or shows them as they come.",
     WORD_LIVE | WORD_DESK, word_secrets, .keywords = "all on off"},
    {0},
};
