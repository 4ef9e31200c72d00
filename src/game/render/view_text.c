/* A view's JSON as text: what the prompt calls, and the tracks and lists. */
#include "game/render/view_text.h"

#include "game/render/maps.h"

#include <string.h>

typedef void BoardPrinter(const json_t *view, const Subject *subject, Page *page);

static char *print_board(const json_t *view, const char *typed, BoardPrinter *print, Screen screen,
                         Line *why)
{
    bool named = typed && *typed;
    Subject subject;

    if (!scene_has(view, "board")) {
        refuse(why, "The pieces are on your table, so there is no map here. `roster` lists them.");
        return NULL;
    }
    if (named && !scene_find(view, typed, &subject, why))
        return NULL;

    Page page = page_open(screen);

    print(view, named ? &subject : NULL, &page);
    return page_close(&page);
}

static bool on_spaces(const json_t *view)
{
    return member_is(json_object_get(view, "board"), "kind", "spaces");
}

char *view_text_map(const json_t *view, const char *place, Screen screen, Line *why)
{
    return print_board(view, place,
                       scene_on_hexes(view) ? hex_map_print
                       : on_spaces(view)    ? space_map_print
                                            : table_map_print,
                       screen, why);
}

char *view_text_look(const json_t *view, const char *subject, Screen screen, Line *why)
{
    return print_board(view, subject, on_spaces(view) ? space_look_print : look_print, screen, why);
}

static GPtrArray *new_rows(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
}

static char *cell_text(const json_t *value)
{
    if (json_is_integer(value))
        return g_strdup_printf("%" JSON_INTEGER_FORMAT, json_integer_value(value));
    return g_strdup(json_is_string(value) ? json_string_value(value) : "");
}

static char **read_row(const json_t *row)
{
    char **cells = g_new0(char *, json_array_size(row) + 1);

    for (size_t i = 0; i < json_array_size(row); i++)
        cells[i] = cell_text(json_array_get(row, i));
    return cells;
}

static void print_list(const json_t *view, const json_t *list, Page *page)
{
    g_autoptr(GPtrArray) rows = new_rows();
    int side = scene_side(view, member_text(list, "side"));
    const char *title = member_text(list, "title");
    const char *owner = side == NONE ? "" : scene_side_title(view, side);
    g_autofree char *heading =
        strstr(title, owner) ? g_strdup(title) : g_strdup_printf("%s: %s", owner, title);

    page_gap(page);
    page_paragraph(page, INK_BOLD, 0, 0, heading);
    if (scene_count(list, "rows") == 0) {
        page_paragraph(page, INK_PLAIN, 2, 2, "None.");
    } else if (scene_has(list, "columns")) {
        g_ptr_array_add(rows, read_row(json_object_get(list, "columns")));
        EACH (row, list, "rows")
            g_ptr_array_add(rows, read_row(row));
        page_table(page, rows, true);
    } else {
        EACH (row, list, "rows") {
            g_auto(GStrv) cells = read_row(row);
            g_autofree char *sentence = g_strjoinv("  ", cells);

            page_paragraph(page, INK_PLAIN, 2, 4, sentence);
        }
    }
}

/* The row that has this name, or else a new one of empty cells. */
static char **row_named(GPtrArray *rows, const char *name, int values)
{
    for (guint i = 0; i < rows->len; i++)
        if (strcmp(((char **)rows->pdata[i])[0], name) == 0)
            return rows->pdata[i];

    char **row = g_new0(char *, values + 2);

    for (int i = 0; i <= values; i++)
        row[i] = g_strdup(i == 0 ? name : "");
    g_ptr_array_add(rows, row);
    return row;
}

static void set_cell(char **row, int column, char *text)
{
    g_free(row[column]);
    row[column] = text;
}

/* The two sides' tracks stand side by side, so that they can be compared. */
static void print_tracks(const json_t *view, Page *page)
{
    g_autoptr(GPtrArray) shared = new_rows();
    g_autoptr(GPtrArray) sided = new_rows();
    char **headings = row_named(sided, "", SIDES);

    EACH (track, view, "tracks") {
        int side = scene_side(view, member_text(track, "side"));
        const char *name = member_text(track, "name");
        char *value = cell_text(json_object_get(track, "value"));

        if (side == NONE) {
            set_cell(row_named(shared, name, 1), 1, value);
        } else {
            set_cell(headings, 1 + side, g_strdup(scene_side_title(view, side)));
            set_cell(row_named(sided, name, SIDES), 1 + side, value);
        }
    }
    page_table(page, shared, false);
    if (sided->len > 1) {
        page_gap(page);
        page_table(page, sided, true);
    }
}

char *view_text_status(const json_t *view, Screen screen)
{
    Page page = page_open(screen);
    int winner = scene_side(view, member_text(view, "outcome"));

    page_paragraph(&page, INK_BOLD, 0, 0, member_text(view, "clock"));
    if (scene_has(view, "outcome")) {
        g_autofree char *result = winner == NONE
                                      ? g_strdup("The game is over: a draw.")
                                      : g_strdup_printf("The game is over: victory for %s.",
                                                        scene_side_title(view, winner));

        page_paragraph(&page, INK_PLAIN, 2, 2, result);
    }
    print_tracks(view, &page);
    EACH (list, view, "lists")
        if (member_is(list, "id", "status") && scene_count(list, "rows") > 0)
            print_list(view, list, &page);
    return page_close(&page);
}

static int find_side(const json_t *view, const char *typed, Line *why)
{
    char key[KEY_SIZE], id[KEY_SIZE], title[KEY_SIZE];
    int found = NONE;
    int count = 0;

    text_fold(typed, key);
    for (int side = 0; side < SIDES; side++) {
        text_fold(member_text(scene_item(view, "sides", side), "id"), id);
        text_fold(scene_side_title(view, side), title);
        if (g_str_has_prefix(id, key) || g_str_has_prefix(title, key)) {
            found = side;
            count++;
        }
    }
    if (count == 1)
        return found;
    refuse(why, "\"%s\" does not name one side. The sides are %s and %s.", typed,
           member_text(scene_item(view, "sides", 0), "id"),
           member_text(scene_item(view, "sides", 1), "id"));
    return NONE;
}

char *view_text_list(const json_t *view, const char *id, const char *side, Screen screen, Line *why)
{
    bool named = side && *side;
    int wanted = named ? find_side(view, side, why) : NONE;

    if (named && wanted == NONE)
        return NULL;

    Page page = page_open(screen);

    EACH (list, view, "lists") {
        int owner = scene_side(view, member_text(list, "side"));

        if (member_is(list, "id", id) && (!named || owner == NONE || owner == wanted))
            print_list(view, list, &page);
    }
    if (page.text->len == 0)
        page_paragraph(&page, INK_PLAIN, 0, 0, "There is nothing to list.");
    return page_close(&page);
}
