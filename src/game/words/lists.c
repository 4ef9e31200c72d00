/* Words that show one of the view's lists: orders, roster, pending, packup, and a system's own. */
#include "game/words/words.h"

#include <string.h>

/* Keeps the rows of the view's lists whose first two cells, a unit's id and name, have the words. A
 * whole id is that unit alone. Returns how many are left. */
static int keep_rows_about(json_t *view, const char *id, const char *words)
{
    json_t *lists = json_object_get(view, "lists"), *list, *row;
    json_auto_t *kept = json_array();
    int count = 0;
    size_t i, j;

    for (int whole = 1; whole >= 0 && count == 0; whole--) {
        json_array_foreach (lists, i, list) {
            json_auto_t *narrowed = json_copy(list), *rows = json_array();

            json_array_foreach (json_object_get(list, "rows"), j, row) {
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
    const json_t *list;
    size_t i;

    json_array_foreach (json_object_get(view, "lists"), i, list) {
        const char *id = member_text(list, "id");

        if (!word_find(seat, id) && !g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
            g_ptr_array_add(ids, g_strdup(id));
    }
    return ids;
}

const Word LISTS_WORDS[] = {
    {"orders", "", "What you have ordered that is not yet carried out.", 0, NULL, TOPIC_SIDES},
    {"roster", "[SIDE | UNIT]", "A side's units, with their ids; or one unit.", 0, NULL,
     TOPIC_SIDES},
    {"pending", "", "Who has yet to be called this turn.", WORD_DESK, NULL, TOPIC_SIDES},
    {"packup", "", "All that is needed to set the table up again.", WORD_DESK | WORD_BARE, NULL},
    {0},
};
