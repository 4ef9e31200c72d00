/* A hex map as it is being drawn, for the files that draw it. */
#ifndef SALIENT_GAME_RENDER_HEX_MAP_H
#define SALIENT_GAME_RENDER_HEX_MAP_H

#include "board/hex/hex.h"
#include "game/render/maps.h"

enum { HEX_LINES = 4, COMPACT_LINES = 2 };

typedef struct HexMap {
    const json_t *view;
    GPtrArray *hexes;     /* the ground of those in the window */
    GArray *interests;    /* where there is anything to see */
    Bounds whole, window; /* in columns and rows */
    int pitch;            /* characters from one column to the next */
    int lines;            /* from one row to the next */
    char letters[SIDES];
    bool held, contested, worth, unknown;
    Canvas canvas;
    Legend legend;
} HexMap;

/* The top left of the box around a hex. */
static inline Point hex_map_corner(const HexMap *map, const json_t *hex)
{
    Point place = scene_grid_place(hex);

    return (Point){(place.x - map->window.low.x) * map->pitch,
                   (place.y - map->window.low.y) * map->lines + place.x % 2 * map->lines / 2};
}

static inline bool hex_map_is_compact(const HexMap *map)
{
    return map->lines == COMPACT_LINES;
}

void hex_map_outline(HexMap *map, const json_t *hex);
void hex_map_write(HexMap *map, const json_t *hex);

/* The view's lines. They give way to what is written, so they come last. */
void hex_map_draw_lines(HexMap *map);

#endif
