/* Reading a view's JSON: its members, its geometry, and the thing that a typed name means. */
#ifndef SALIENT_GAME_RENDER_SCENE_H
#define SALIENT_GAME_RENDER_SCENE_H

#include "board/geometry/point.h"
#include "game/record/json.h"

/* A member that is missing reads as 0 or false. */
static inline int scene_number(const json_t *object, const char *key)
{
    return member_int(object, key, 0);
}

json_t *scene_item(const json_t *object, const char *key, size_t index);
bool scene_has(const json_t *object, const char *key);
bool scene_flag(const json_t *object, const char *key);
int scene_count(const json_t *object, const char *key);

/* Its name, or else its id, or else "". */
const char *scene_name(const json_t *thing);

/* 0 or 1 for a side's id; otherwise NONE. */
int scene_side(const json_t *view, const char *id);
const char *scene_side_title(const json_t *view, int side);

bool scene_on_hexes(const json_t *view);

/* Member `index` of an area's or a line's points. */
Point scene_point(const json_t *shape, int index);

/* The middle of an area, a line or a tabletop piece. */
Point scene_middle(const json_t *thing);
Bounds scene_bounds(const json_t *shape);

/* Whether the point is in an area, or on a tabletop piece. */
bool scene_covers(const json_t *thing, Point point);

/* A hex's column and row. */
Point scene_grid_place(const json_t *hex);

/* The ground of the hex that holds a point, or NULL. Later areas on that hex lie over it. */
const json_t *scene_hex_at(const json_t *view, Point point);
bool scene_is_occupied(const json_t *view, const json_t *hex);
bool scene_is_ground_hex(const json_t *view, const json_t *area);

/* The side of the hex, 0 for north and then clockwise, that runs between two points; or NONE. */
int scene_hex_side(const json_t *hex, Point a, Point b);
const json_t *scene_hex_beyond(const json_t *view, const json_t *hex, int side);

/* The bases of one unit share an id. The first stands for them all. */
bool scene_leads_unit(const json_t *view, const json_t *piece);
Point scene_unit_middle(const json_t *view, const json_t *piece, int *bases);

typedef struct Subject {
    const json_t *thing; /* an area, a line or a piece; NULL for a bare point */
    Point at;
} Subject;

bool scene_find(const json_t *view, const char *typed, Subject *subject, Line *why);

#endif
