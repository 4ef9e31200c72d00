/* A board of linked spaces, in characters and in words. */
#include "game/render/maps.h"

#include <math.h>
#include <string.h>

/* No two spaces are nearer than SPACING on the plane. That is a box of so many columns and rows. */
enum { SPACING = 300, NARROWEST = 10, WIDEST = 18, BOX_ROWS = 4, PIECE_ROWS = 2, CLOSE_BOXES = 5 };

static const char HOLDER_MARKS[SIDES] = {'+', '*'};

typedef struct SpaceMap {
    const json_t *view;
    Point corner; /* the window's north-west one */
    int box;      /* columns to a space */
    Canvas canvas;
} SpaceMap;

static Point cell_of(const SpaceMap *map, Point point)
{
    return (Point){(int)floor((double)(point.x - map->corner.x) * map->box / SPACING),
                   (int)floor((double)(map->corner.y - point.y) * BOX_ROWS / SPACING) - 1};
}

/* Returns whether the window leaves any of the board out. */
static bool choose_window(SpaceMap *map, const Subject *centre, int columns)
{
    const json_t *board = json_object_get(map->view, "board");
    Point size = {max_int(scene_number(board, "width"), 1), scene_number(board, "height")};
    Point middle = centre ? centre->at : (Point){size.x / 2, size.y / 2};
    Point window = size;

    map->box = clamp_int(columns * SPACING / size.x, NARROWEST, WIDEST);
    if (centre) {
        map->box = clamp_int(columns / CLOSE_BOXES, map->box, WIDEST);
        window.y = min_int(size.y, CLOSE_BOXES * SPACING);
    }
    window.x = min_int(size.x, max_int(columns / map->box, 1) * SPACING);
    if (size.x * map->box <= columns * SPACING)
        window.x = size.x;
    map->corner = (Point){clamp_int(middle.x - window.x / 2, 0, size.x - window.x),
                          clamp_int(middle.y + window.y / 2, window.y, size.y)};
    if (!centre)
        map->corner.x -= map->corner.x % SPACING;
    map->canvas = canvas_open(window.x * map->box / SPACING, window.y * BOX_ROWS / SPACING);
    return window.x < size.x;
}

/* A slanting link has one mark in each row, so that it reads as a line. */
static void draw_link(SpaceMap *map, const json_t *line)
{
    Point from = cell_of(map, scene_point(line, 0)), to = cell_of(map, scene_point(line, 1));
    int right = to.x - from.x, down = to.y - from.y;
    bool flat = ABS(right) > 6 * ABS(down);
    int steps = max_int(flat ? ABS(right) : ABS(down), 1);
    char glyph = flat ? '-' : ABS(right) < ABS(down) ? '|' : (right > 0) == (down > 0) ? '\\' : '/';

    for (int step = 0; step <= steps; step++) {
        int x = from.x + (int)lround((double)right * step / steps);
        int y = from.y + (int)lround((double)down * step / steps);
        const Cell *cell = canvas_cell(&map->canvas, x, y);
        bool crossed = cell && cell->glyph[0] && strchr("/\\", cell->glyph[0]) &&
                       strchr("/\\", glyph) && cell->glyph[0] != glyph;

        canvas_put(&map->canvas, x, y, crossed ? 'X' : glyph, INK_FAINT);
    }
}

static bool stands_in(const json_t *piece, const json_t *space)
{
    return member_is(piece, "area", member_text(space, "id"));
}

static void write_name(SpaceMap *map, const json_t *space, Point at)
{
    int holder = scene_side(map->view, member_text(space, "held"));
    g_autofree char *safe = text_tame(scene_name(space));
    g_autofree char *name =
        holder == NONE ? g_strdup(safe) : g_strdup_printf("%c%s", HOLDER_MARKS[holder], safe);
    int width = min_int(text_width(name), map->box - 2);

    canvas_write(&map->canvas, at.x - width / 2, at.y, width, name,
                 holder == NONE ? INK_BOLD : INK_HELD + holder);
}

/* As many as fit, in rows under the name. */
static void write_pieces(SpaceMap *map, const json_t *space, Point at)
{
    g_autoptr(GPtrArray) here = g_ptr_array_new();
    guint next = 0;

    EACH (piece, map->view, "pieces")
        if (stands_in(piece, space))
            g_ptr_array_add(here, piece);
    for (int row = 1; row <= PIECE_ROWS && next < here->len; row++) {
        guint end = next;
        int width = -1, x;

        for (; end < here->len &&
               width + 1 + text_width(member_text(here->pdata[end], "label")) <= map->box - 2;
             end++)
            width += 1 + text_width(member_text(here->pdata[end], "label"));
        for (x = at.x - width / 2; next < end; next++) {
            int side = max_int(scene_side(map->view, member_text(here->pdata[next], "side")), 0);
            g_autofree char *safe = text_tame(member_text(here->pdata[next], "label"));

            x += canvas_write(&map->canvas, x, at.y + row, map->box, safe, INK_TROOPS + side);
            if (next + 1 < end)
                x += canvas_write(&map->canvas, x, at.y + row, 1, " ", INK_PLAIN);
        }
        if (row == PIECE_ROWS && next < here->len)
            canvas_write(&map->canvas, x, at.y + row, 1, ">", INK_PLAIN);
    }
}

static void print_key(const json_t *view, bool cut, Page *page)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool held = false;

    EACH (space, view, "areas")
        held |= scene_has(space, "held");
    for (int side = 0; side < SIDES; side++) {
        if (held)
            g_ptr_array_add(items, g_strdup_printf("%c held by %s", HOLDER_MARKS[side],
                                                   scene_side_title(view, side)));
        EACH (piece, view, "pieces") {
            const char *label = member_text(piece, "label");
            char *letters = g_strndup(label, strcspn(label, "0123456789"));

            if (scene_side(view, member_text(piece, "side")) != side)
                g_free(letters);
            else if (g_hash_table_add(told, letters))
                g_ptr_array_add(items, g_strdup_printf("%s %s", letters, scene_name(piece)));
        }
    }
    page_items(page, items);
    page_paragraph(page, INK_PLAIN, 2, 2,
                   cut ? "The board is wider than the screen: `map PLACE` shows another part."
                       : "`map PLACE` looks closer, and `roster` has every figure.");
}

static void tell_space(Page *page, const json_t *view, const json_t *space, int indent)
{
    g_autoptr(GString) words = g_string_new(scene_name(space));
    int holder = scene_side(view, member_text(space, "held"));
    const char *between = ". ";

    g_string_append_printf(words, ": %s", style_look(space)->words);
    if (holder != NONE)
        g_string_append_printf(words, ", held by %s", scene_side_title(view, holder));
    if (*member_text(space, "note"))
        g_string_append_printf(words, ", %s", member_text(space, "note"));
    EACH (piece, view, "pieces") {
        if (!stands_in(piece, space))
            continue;
        g_string_append_printf(words, "%s%d %s", between, scene_number(piece, "strength"),
                               scene_name(piece));
        between = ", ";
    }
    page_paragraph(page, INK_PLAIN, indent, indent + 2, g_string_append_c(words, '.')->str);
}

static bool is_at(const json_t *space, Point point)
{
    return scene_middle(space).x == point.x && scene_middle(space).y == point.y;
}

static void tell_around(Page *page, const json_t *view, Point at)
{
    EACH (space, view, "areas")
        if (is_at(space, at))
            tell_space(page, view, space, 0);
    page_gap(page);
    page_paragraph(page, INK_BOLD, 0, 0, "Next to it");
    EACH (line, view, "lines")
        for (int end = 0; end < 2; end++) {
            if (scene_point(line, end).x != at.x || scene_point(line, end).y != at.y)
                continue;
            EACH (space, view, "areas")
                if (is_at(space, scene_point(line, 1 - end)))
                    tell_space(page, view, space, 2);
        }
}

void space_look_print(const json_t *view, const Subject *subject, Page *page)
{
    if (subject && subject->thing) {
        tell_around(page, view, subject->at);
        return;
    }
    EACH (space, view, "areas")
        tell_space(page, view, space, 0);
}

void space_map_print(const json_t *view, const Subject *centre, Page *page)
{
    SpaceMap map = {view};
    bool cut = choose_window(&map, centre, page->columns - 1);

    EACH (line, view, "lines")
        draw_link(&map, line);
    EACH (space, view, "areas") {
        write_name(&map, space, cell_of(&map, scene_middle(space)));
        write_pieces(&map, space, cell_of(&map, scene_middle(space)));
    }
    page_canvas(page, &map.canvas);
    canvas_close(&map.canvas);
    print_key(view, cut && !centre, page);
    if (centre && centre->thing) {
        page_gap(page);
        tell_around(page, view, centre->at);
    }
}
