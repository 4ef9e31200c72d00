/* Distances, bearings, steps and arcs. */
#include "board/geometry/point.h"

#include "board/geometry/plane.h"

#include <stdlib.h>

Bounds bounds_around(const Point *points, int count)
{
    if (count <= 0)
        return (Bounds){{0, 0}, {0, 0}};

    Bounds bounds = {points[0], points[0]};

    for (int i = 1; i < count; i++) {
        bounds.low.x = min_int(bounds.low.x, points[i].x);
        bounds.low.y = min_int(bounds.low.y, points[i].y);
        bounds.high.x = max_int(bounds.high.x, points[i].x);
        bounds.high.y = max_int(bounds.high.y, points[i].y);
    }
    return bounds;
}

int point_distance(Point a, Point b)
{
    return plane_root(point_distance_squared(a, b));
}

int point_bearing(Point from, Point to)
{
    int64_t east = abs(to.x - from.x);
    int64_t north = abs(to.y - from.y);
    int64_t best = -1;
    int facing = FACING_NORTH;

    /* Find it in the north-east quarter, then mirror it. */
    for (int step = east > north ? ARC_45 : FACING_NORTH; step <= FACING_EAST; step++) {
        Point unit = PLANE_UNITS[step];
        int64_t progress = east * unit.x + north * unit.y;

        if (progress <= best)
            break;
        best = progress;
        facing = step;
    }
    if (to.y < from.y)
        facing = FACING_SOUTH - facing;
    return to.x < from.x ? facing_turn(FACING_NORTH, -facing) : facing;
}

Point point_toward(Point from, Point to, int length)
{
    if (points_equal(from, to) || points_within(from, to, length))
        return to;
    return frame_place(frame_along(from, to), 0, length);
}

bool point_in_arc(Point from, int facing, int half_arc, Point target)
{
    if (half_arc < 0 || half_arc >= FACINGS / 2)
        return half_arc >= 0;

    Point local = frame_local((Frame){from, plane_unit(facing)}, target);
    Point edge = plane_unit(half_arc);
    int64_t beyond = (int64_t)abs(local.x) * edge.y - (int64_t)local.y * edge.x;

    if (half_arc == 0 && local.y < 0)
        return false;

    /* A point stepped along the edge has been rounded twice, so allow it a hundredth and a half. */
    return 2 * beyond <= 3 * (int64_t)PLANE_UNIT;
}

Point segment_nearest(Point a, Point b, Point point)
{
    int64_t whole = point_distance_squared(a, b);
    int64_t part = (int64_t)(point.x - a.x) * (b.x - a.x) + (int64_t)(point.y - a.y) * (b.y - a.y);

    if (part <= 0)
        return a;
    return part >= whole ? b : plane_between(a, b, part, whole);
}
