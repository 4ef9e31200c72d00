/* Words that show lists: orders, roster, pending, packup, a system's own, and the referee's
 * secrets. */
#include "game/session/news.h"
#include "game/words/words.h"

#include <string.h>

/* Keeps the rows of the view's lists whose first two cells, a unit's id and name, have the words. A
 * whole id is that unit alone. Returns how many are left. */
static int keep_rows_about(json_t *view, const char *id, const char *words)
{
    json_t *lists = json_object_get(view, "lists");
    json_auto_t *kept = json_array();
    int count = 0;

    for (int whole = 1; whole >= 0 && count == 0; whole--) {
        EACH_ITEM (list, lists) {
            json_auto_t *narrowed = json_copy(list), *rows = json_array();

            EACH (row, list, "rows") {
                const char *first = json_string_value(json_array_get(row, 0));
                g_autofree char *names =
                    g_strjoin(" ", first, json_string_value(json_array_get(row, 1)), NULL);

                if (whole ? first && g_ascii_strcasecmp(first, words) == 0
                          : g_str_match_string(words, names, TRUE))
                    json_array_append(rows, row);
            }
            if (!member_is(list, "id", id) || json_array_size(rows) == 0)
                continue;
            json_object_set(narrowed, "rows", rows);
            json_array_append(kept, narrowed);
            count += (int)json_array_size(rows);
        }
    }
    json_object_set(view, "lists", kept);
    return count;
}

static bool show_rows_about(Seat *seat, const char *id, const char *words, Line *why)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));

    if (keep_rows_about(view, id, words) == 0)
        return refuse(why, "\"%.60s\" is no side, and nothing under \"%s\".", words, id);
    return seat_show(seat, "list", view_text_list(view, id, NULL, seat->screen, why));
}

bool show_list(Seat *seat, const char *id, const char *rest, Line *why)
{
    int viewer = seat_viewer(seat), side = *rest ? read_side_name(seat->game, rest, NULL) : NONE;

    if (*rest && side == NONE)
        return show_rows_about(seat, id, rest, why);

    /* The referee hands a side's roster to its player, so it holds only what that side knows. */
    if (viewer == REFEREE && side != NONE && strcmp(id, "roster") == 0)
        viewer = side;

    json_auto_t *view = seat_view(seat, viewer);
    const char *whose = side == NONE ? NULL : viewer_id(seat->game->world, side);
    GString *text = g_string_new(NULL);

    /* Setting up again takes the tracks and the rosters as well. */
    if (strcmp(id, "packup") == 0) {
        g_autofree char *status = view_text_status(view, seat->screen);
        g_autofree char *roster = view_text_list(view, "roster", NULL, seat->screen, NULL);

        g_string_append_printf(text, "%s\n%s%s", status, roster ? roster : "", roster ? "\n" : "");
    }

    g_autofree char *list = view_text_list(view, id, whose, seat->screen, text->len ? NULL : why);

    g_string_append(text, list ? list : "");
    return seat_show(seat, "list", g_string_free(text, text->len == 0));
}

GPtrArray *list_ids(const Seat *seat)
{
    json_auto_t *view = seat_view(seat, seat_viewer(seat));
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);

    EACH (list, view, "lists") {
        const char *id = member_text(list, "id");

        if (!word_find(seat, id) && !g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
            g_ptr_array_add(ids, g_strdup(id));
    }
    return ids;
}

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

    EACH_ITEM (event, story)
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

const Word LISTS_WORDS[] = {
    {"orders", "", "What you have ordered that is not yet carried out.", 0, NULL, TOPIC_SIDES},
    {"roster", "[SIDE | UNIT]", "A side's units, with their ids; or one unit.", 0, NULL,
     TOPIC_SIDES},
    {"pending", "", "Who has yet to be called this turn.", WORD_DESK, NULL, TOPIC_SIDES},
    {"packup", "", "All that is needed to set the table up again.", WORD_DESK | WORD_BARE, NULL},
    {"secrets", "[all | on | off]",
     "Shows the referee the latest secret events, or all; or shows them as they come.",
     WORD_LIVE | WORD_DESK, word_secrets, .keywords = "all on off"},
    {0},
};
