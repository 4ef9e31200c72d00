/* Points, facings and arcs on the measured tabletop.
 *
 * Lengths are hundredths of an inch; x grows east and y north. A facing counts 15-degree steps
 * clockwise from north; any int is taken modulo 24. Everything in src/board is safe for
 * coordinates and lengths within +-BOARD_LIMIT, allocates nothing, and rounds to the nearest
 * hundredth unless it says otherwise. */
#ifndef SALIENT_BOARD_GEOMETRY_POINT_H
#define SALIENT_BOARD_GEOMETRY_POINT_H

#include "core/base/basics.h"

enum {
    BOARD_LIMIT = 40000,
    TOUCH_GAP = 10,     /* things this close touch */
    ROUNDING_SLACK = 3, /* things this far into each other are only rounded, not overlapped */
};

enum {
    FACING_NORTH = 0,
    FACING_EAST = 6,
    FACING_SOUTH = 12,
    FACING_WEST = 18,
    FACINGS = 24,
    ARC_45 = 3, /* half-widths of an arc, in steps */
    ARC_90 = 6,
};

/* The length of a unit vector: fine enough to be true to a hundredth across any table. */
enum { PLANE_BITS = 20, PLANE_UNIT = 1 << PLANE_BITS };

/* A rectangle square to the table, edges included. */
typedef struct {
    Point low, high;
} Bounds;

typedef struct {
    Point centre;
    int radius;
} Circle;

static inline int facing_turn(int facing, int steps)
{
    int64_t sum = (int64_t)facing + steps;

    return (int)(sum >= 0 && sum < FACINGS ? sum : (sum % FACINGS + FACINGS) % FACINGS);
}

static inline int facing_reverse(int facing)
{
    return facing_turn(facing, FACINGS / 2);
}

/* The shortest turn from one facing to another: -11 to 12 steps, clockwise positive. */
static inline int facing_difference(int from, int to)
{
    int steps = facing_turn(to, -(from % FACINGS));

    return steps > FACINGS / 2 ? steps - FACINGS : steps;
}

extern const Point PLANE_UNITS[FACINGS];

static inline Point plane_unit(int facing)
{
    return PLANE_UNITS[facing_turn(facing, 0)];
}

/* Divides by PLANE_UNIT, with halves away from zero so that mirror images agree. */
static inline int plane_round(int64_t fine)
{
    _Static_assert(-3 >> 1 == -2, "a shift must keep the sign");

    return (int)((fine + PLANE_UNIT / 2 + (fine >> 63)) >> PLANE_BITS);
}

static inline bool points_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t point_distance_squared(Point a, Point b)
{
    int64_t east = (int64_t)b.x - a.x;
    int64_t north = (int64_t)b.y - a.y;

    return east * east + north * north;
}

/* The point moved as far, and the same way, as `to` lies from `from`. */
static inline Point point_shift(Point point, Point from, Point to)
{
    return (Point){point.x + to.x - from.x, point.y + to.y - from.y};
}

/* The same as point_distance(a, b) <= range, without the root. */
static inline bool points_within(Point a, Point b, int range)
{
    return range >= 0 && point_distance_squared(a, b) <= (int64_t)range * range + range;
}

static inline bool bounds_contain(Bounds bounds, Point point)
{
    return point.x >= bounds.low.x && point.x <= bounds.high.x && point.y >= bounds.low.y &&
           point.y <= bounds.high.y;
}

static inline bool bounds_meet(Bounds a, Bounds b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline Bounds bounds_grow(Bounds bounds, int margin)
{
    return (Bounds){{bounds.low.x - margin, bounds.low.y - margin},
                    {bounds.high.x + margin, bounds.high.y + margin}};
}

/* The least bounds that hold both points. */
static inline Bounds bounds_between(Point a, Point b)
{
    return (Bounds){{a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y},
                    {a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y}};
}

/* The least bounds that hold every point; the origin if there are none. */
Bounds bounds_around(const Point *points, int count);

/* The nearest point that is within the bounds. */
static inline Point bounds_clamp(Bounds bounds, Point point)
{
    return (Point){clamp_int(point.x, bounds.low.x, bounds.high.x),
                   clamp_int(point.y, bounds.low.y, bounds.high.y)};
}

int point_distance(Point a, Point b);

/* The facing that points most nearly from one point to the other; north if they are the same. */
int point_bearing(Point from, Point to);

/* The point so far to the right of, and ahead of, something that has this facing. */
static inline Point point_offset(Point from, int facing, int right, int ahead)
{
    Point unit = plane_unit(facing);

    return (Point){from.x + plane_round((int64_t)right * unit.y + (int64_t)ahead * unit.x),
                   from.y + plane_round((int64_t)ahead * unit.y - (int64_t)right * unit.x)};
}

/* The point `length` along a facing; a negative length goes backward. */
static inline Point point_step(Point from, int facing, int length)
{
    return point_offset(from, facing, 0, length);
}

/* The point `length` along the exact line to `to`, never past it; negative goes directly away. */
Point point_toward(Point from, Point to, int length);

/* Whether `target` is within `half_arc` steps either side of the facing, edges included. */
bool point_in_arc(Point from, int facing, int half_arc, Point target);

/* The point of the segment a-b that is nearest to `point`. */
Point segment_nearest(Point a, Point b, Point point);

#endif
