/* Fixed-point helpers that the files of src/board share. Rule systems have no need of them. */
#ifndef SALIENT_BOARD_GEOMETRY_PLANE_H
#define SALIENT_BOARD_GEOMETRY_PLANE_H

#include "board/geometry/base.h"
#include "core/base/basics.h"

#include <math.h>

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

/* The square root, to the nearest; 0 for a negative number. Floating point only makes the guess,
 * which whole numbers then correct, so every machine gives the same answer. */
static inline int plane_root(int64_t square)
{
    if (square <= 0)
        return 0;

    int64_t root = (int64_t)(sqrt((double)square) + 0.5);
    int64_t rest = square - root * root;

    return (int)(root + (rest > root) - (rest <= -root));
}

static inline Point frame_local(Frame frame, Point point)
{
    int64_t east = point.x - frame.origin.x;
    int64_t north = point.y - frame.origin.y;

    return (Point){plane_round(east * frame.ahead.y - north * frame.ahead.x),
                   plane_round(east * frame.ahead.x + north * frame.ahead.y)};
}

static inline Point frame_place(Frame frame, int64_t right, int64_t ahead)
{
    return (Point){frame.origin.x + plane_round(right * frame.ahead.y + ahead * frame.ahead.x),
                   frame.origin.y + plane_round(ahead * frame.ahead.y - right * frame.ahead.x)};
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

/* The corners of `other`, and the bounds round it, in the frame of `base`. */
void base_sees(Base base, Base other, Point corners[4]);
Bounds base_sees_bounds(Base base, Base other);

/* North-west first, then clockwise. */
static inline void bounds_corners(Bounds bounds, Point corners[4])
{
    corners[0] = (Point){bounds.low.x, bounds.high.y};
    corners[1] = bounds.high;
    corners[2] = (Point){bounds.high.x, bounds.low.y};
    corners[3] = bounds.low;
}

/* The base's own box, placed on the table. */
static inline void base_place_corners(Base base, Point corners[4])
{
    Frame frame = base_frame(base);
    Bounds box = base_box(base);

    corners[0] = frame_place(frame, box.low.x, 0);
    corners[1] = frame_place(frame, box.high.x, 0);
    corners[2] = frame_place(frame, box.high.x, box.low.y);
    corners[3] = frame_place(frame, box.low.x, box.low.y);
}

static inline Bounds corners_bounds(const Point at[4])
{
    return (Bounds){{min_int(min_int(at[0].x, at[1].x), min_int(at[2].x, at[3].x)),
                     min_int(min_int(at[0].y, at[1].y), min_int(at[2].y, at[3].y))},
                    {max_int(max_int(at[0].x, at[1].x), max_int(at[2].x, at[3].x)),
                     max_int(max_int(at[0].y, at[1].y), max_int(at[2].y, at[3].y))}};
}

bool segment_meets_bounds(Point a, Point b, Bounds bounds);

/* The part of the plane where normal.x * x + normal.y * y <= limit. */
typedef struct {
    Point normal;
    int64_t limit;
} HalfPlane;

/* Positive for a point outside it. */
static inline int64_t half_plane_excess(HalfPlane half, Point point)
{
    return (int64_t)half.normal.x * point.x + (int64_t)half.normal.y * point.y - half.limit;
}

/* Keeps the part that is in the half-plane. */
void patch_cut(Patch *patch, HalfPlane half);

#endif
