/* Oriented rectangles (bases, sheafs, squares of fire), and measuring between them. */
#ifndef SALIENT_BOARD_GEOMETRY_BASE_H
#define SALIENT_BOARD_GEOMETRY_BASE_H

#include "board/geometry/point.h"

#include <stdlib.h>

enum { SQUARE_INCH = 10000 }; /* areas are in square hundredths */

/* A base reaches `depth` back from the centre of its front edge. A negative size counts as 0. */
typedef struct {
    Point front;
    int facing;
    int width, depth;
} Base;

/* In clockwise order, so edge E runs from corner E to the next. */
typedef enum { EDGE_NONE = -1, EDGE_FRONT, EDGE_RIGHT, EDGE_REAR, EDGE_LEFT } BaseEdge;

/* No part of the base is farther than this from its front centre. */
static inline int base_extent(Base base)
{
    return (base.width > 0 ? base.width / 2 : 0) + (base.depth > 0 ? base.depth : 0) +
           ROUNDING_SLACK;
}

/* A quick test: false means that the gap is certainly more than `range`. */
static inline bool bases_may_be_within(Base a, Base b, int range)
{
    return points_within(a.front, b.front, base_extent(a) + base_extent(b) + range);
}

static inline Base base_centred(Point centre, int facing, int width, int depth)
{
    int step = facing_turn(facing, 0);

    return (Base){point_step(centre, step, max_int(depth, 0) / 2), step, width, depth};
}

static inline Point base_centre(Base base)
{
    return point_step(base.front, base.facing, -(max_int(base.depth, 0) / 2));
}

/* The same base turned about its centre. */
Base base_turned(Base base, int facing);

/* Front left, front right, rear right, rear left. */
void base_corners(Base base, Point corners[4]);

Bounds base_bounds(Base base);

/* Whether the whole base is inside the bounds, such as the table's. */
bool base_inside(Base base, Bounds bounds);

/* The point of the base nearest to `point`, and the distance to it (0 on the base). */
Point base_nearest(Base base, Point point);
int base_distance(Base base, Point point);

bool base_contains(Base base, Point point);
bool base_meets_circle(Base base, Circle circle);

/* The shortest distance between two bases; 0 if they meet. */
int bases_gap(Base a, Base b);

/* The same as bases_gap(a, b) <= range, but quick for distant bases. */
bool bases_within(Base a, Base b, int range);

/* Within a tenth of an inch, corner to corner and overlapping included. */
static inline bool bases_touch(Base a, Base b)
{
    return bases_within(a, b, TOUCH_GAP);
}

/* Whether they share ground. Bases that only lie edge to edge do not. */
bool bases_overlap(Base a, Base b);

/* The ground shared, in square hundredths, at most INT_MAX; 0 unless they overlap. Oblique
 * facings can put it out by about a hundredth of an inch along each edge. */
int bases_overlap_area(Base a, Base b);

/* Whether any part of `target` is within `half_arc` steps of straight ahead, measured outward
 * from the two front corners. With a half arc of 0 that is the strip ahead of the base. A half
 * arc over ARC_90 is measured from the front centre. Only touching the arc does not count. */
bool base_in_arc(Base base, int half_arc, Base target);

/* A quick test, for a half arc of 0 to ARC_90: false means that nothing in the circle is in it. */
static inline bool base_arc_may_meet(Base base, int half_arc, Circle circle)
{
    Point ahead = plane_unit(base.facing), edge = plane_unit(half_arc);
    int64_t east = circle.centre.x - base.front.x, north = circle.centre.y - base.front.y;
    int64_t along = plane_round(east * ahead.x + north * ahead.y);
    int64_t aside = abs(plane_round(east * ahead.y - north * ahead.x)) - max_int(base.width, 0) / 2;
    int64_t reach = circle.radius + ROUNDING_SLACK;

    return along >= -reach && aside * edge.y - along * edge.x <= reach * PLANE_UNIT;
}

/* Whether the line passes through the base. Grazing it or ending on its edge does not count. */
bool base_blocks_sight(Base base, Point from, Point to);

#endif
