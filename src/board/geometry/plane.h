/* Fixed-point helpers that the files of src/board share. Rule systems have no need of them. */
#ifndef SALIENT_BOARD_GEOMETRY_PLANE_H
#define SALIENT_BOARD_GEOMETRY_PLANE_H

#include "board/geometry/base.h"
#include "core/base/basics.h"

/* The length of a unit vector: fine enough to be true to a hundredth across any table. */
enum { PLANE_UNIT = 1 << 20 };

/* Four cuts of a rectangle leave 8 corners, and at most 19 if rounding has dented it. */
enum { PATCH_MAX_CORNERS = 20 };

/* A point of view, in which x is to the right and y is ahead. */
typedef struct {
    Point origin;
    Point ahead; /* a unit vector */
} Frame;

/* A convex polygon that is being cut down. */
typedef struct {
    Point corners[PATCH_MAX_CORNERS];
    int count;
} Patch;

/* To the nearest, with halves away from zero so that mirror images agree. */
static inline int plane_divide(int64_t top, int64_t bottom)
{
    return (int)((top < 0) == (bottom < 0) ? (top + bottom / 2) / bottom
                                           : (top - bottom / 2) / bottom);
}

/* Positive if `point` is to the left of the line from a to b. */
static inline int64_t plane_side(Point a, Point b, Point point)
{
    return (int64_t)(b.x - a.x) * (point.y - a.y) - (int64_t)(b.y - a.y) * (point.x - a.x);
}

/* The point `part` / `whole` of the way from a to b. */
static inline Point plane_between(Point a, Point b, int64_t part, int64_t whole)
{
    return (Point){a.x + plane_divide((b.x - a.x) * part, whole),
                   a.y + plane_divide((b.y - a.y) * part, whole)};
}

/* The square root, to the nearest; 0 for a negative number. */
int plane_root(int64_t square);

Point plane_unit(int facing);

static inline Point frame_local(Frame frame, Point point)
{
    int64_t east = point.x - frame.origin.x;
    int64_t north = point.y - frame.origin.y;

    return (Point){plane_divide(east * frame.ahead.y - north * frame.ahead.x, PLANE_UNIT),
                   plane_divide(east * frame.ahead.x + north * frame.ahead.y, PLANE_UNIT)};
}

static inline Point frame_place(Frame frame, int64_t right, int64_t ahead)
{
    return (Point){
        frame.origin.x + plane_divide(right * frame.ahead.y + ahead * frame.ahead.x, PLANE_UNIT),
        frame.origin.y + plane_divide(ahead * frame.ahead.y - right * frame.ahead.x, PLANE_UNIT)};
}

/* Looking from one point at another; north if they are the same. */
Frame frame_along(Point from, Point to);

static inline Frame base_frame(Base base)
{
    return (Frame){base.front, plane_unit(base.facing)};
}

/* The base in its own frame. */
static inline Bounds base_box(Base base)
{
    int width = max_int(base.width, 0);

    return (Bounds){{-(width / 2), -max_int(base.depth, 0)}, {width - width / 2, 0}};
}

/* The same, less the rim that rounding makes uncertain. It is never empty. */
Bounds base_inner_box(Base base);

/* `other`, and the bounds round it, in the frame of `base`. */
Patch base_sees(Base base, Base other);
Bounds base_sees_bounds(Base base, Base other);

/* North-west first, then clockwise. */
void bounds_corners(Bounds bounds, Point corners[4]);

bool segment_meets_bounds(Point a, Point b, Bounds bounds);

/* Keeps the part where normal.x * x + normal.y * y <= limit. */
void patch_cut(Patch *patch, Point normal, int64_t limit);

#endif
