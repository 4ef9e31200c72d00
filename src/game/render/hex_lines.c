/* The outlines of a text map's hexes, and the lines that run along or across them. */
#include "game/render/hex_map.h"

/* A compact hex shares its edges with its neighbours, and writes on its own floor. */
static void draw_compact_side(HexMap *map, Point at, int side, char glyph, Ink ink)
{
    bool east = side == HEX_NE || side == HEX_SE;
    bool upper = side == HEX_NE || side == HEX_NW;

    if (side != HEX_N && side != HEX_S) {
        canvas_put(&map->canvas, at.x + (east ? map->pitch : 0), at.y + (upper ? 1 : 2),
                   glyph           ? glyph
                   : east == upper ? '\\'
                                   : '/',
                   ink);
        return;
    }
    for (int x = at.x + 1, y = at.y + (side == HEX_S ? COMPACT_LINES : 0); x < at.x + map->pitch;
         x++)
        if (canvas_is_free(&map->canvas, x, y, 1))
            canvas_put(&map->canvas, x, y, glyph ? glyph : '_', ink);
}

/* A glyph of 0 draws the plain outline. */
static void draw_side(HexMap *map, const json_t *hex, int side, char glyph, Ink ink)
{
    Point at = hex_map_corner(map, hex);
    bool east = side == HEX_NE || side == HEX_SE;
    bool upper = side == HEX_NE || side == HEX_NW;

    if (hex_map_is_compact(map)) {
        draw_compact_side(map, at, side, glyph, ink);
        return;
    }
    if (side == HEX_N || side == HEX_S) {
        for (int x = 2; x < map->pitch; x++)
            canvas_put(&map->canvas, at.x + x, at.y + (side == HEX_S ? HEX_LINES : 0),
                       glyph ? glyph : '_', ink);
        return;
    }
    if (!glyph)
        glyph = east == upper ? '\\' : '/';
    canvas_put(&map->canvas, at.x + (east ? map->pitch : 1), at.y + (upper ? 1 : 4), glyph, ink);
    canvas_put(&map->canvas, at.x + (east ? map->pitch + 1 : 0), at.y + (upper ? 2 : 3), glyph,
               ink);
}

void hex_map_outline(HexMap *map, const json_t *hex)
{
    for (int side = 0; side < HEX_DIRECTIONS; side++)
        draw_side(map, hex, side, 0, INK_FAINT);
}

static bool draw_along_side(HexMap *map, const json_t *line, Point a, Point b)
{
    for (guint i = 0; i < map->hexes->len; i++) {
        int side = scene_hex_side(map->hexes->pdata[i], a, b);

        if (side != NONE) {
            draw_side(map, map->hexes->pdata[i], side, legend_style(&map->legend, line),
                      style_look(line)->ink);
            return true;
        }
    }
    return false;
}

/* A line that cuts across hexes gives way to all their writing, and marks the sides it crosses. */
static void draw_across(HexMap *map, const json_t *line, Point a, Point b)
{
    const json_t *hex = map->hexes->pdata[0];
    Bounds box = scene_bounds(hex);
    Point corner = hex_map_corner(map, hex);
    double across = map->pitch / (0.75 * max_int(box.high.x - box.low.x, 1));
    double down = map->lines / (double)max_int(box.high.y - box.low.y, 1);
    int steps = (int)(point_distance(a, b) * across) + 1;

    for (int i = 0; i <= steps; i++) {
        double x = a.x + (double)(b.x - a.x) * i / steps;
        double y = a.y + (double)(b.y - a.y) * i / steps;
        double column = corner.x + (x - box.low.x) * across;
        double row = corner.y + (box.high.y - y) * down + 0.9;

        if (column >= 0 && row >= 0 && canvas_is_free(&map->canvas, (int)column, (int)row, 1))
            canvas_put(&map->canvas, (int)column, (int)row, legend_style(&map->legend, line),
                       style_look(line)->ink);
    }
}

/* Compact hexes have no room for the flight of a shell, so only its fall is marked. */
static void mark_end(HexMap *map, const json_t *line)
{
    const json_t *hex = scene_hex_at(map->view, scene_point(line, scene_count(line, "points") - 1));

    if (!hex || !bounds_contain(map->window, scene_grid_place(hex)))
        return;

    Point at = hex_map_corner(map, hex);
    Cell *cell = canvas_cell(&map->canvas, at.x + map->pitch - 1, at.y + 1);

    *cell = (Cell){{legend_style(&map->legend, line)}, style_look(line)->ink, true};
}

void hex_map_draw_lines(HexMap *map)
{
    EACH (line, map->view, "lines") {
        if (hex_map_is_compact(map) && style_of(line) >= STYLE_BARRAGE) {
            mark_end(map, line);
            continue;
        }
        for (int i = 1; i < scene_count(line, "points"); i++) {
            Point a = scene_point(line, i - 1);
            Point b = scene_point(line, i);

            if (!draw_along_side(map, line, a, b))
                draw_across(map, line, a, b);
        }
    }
}
