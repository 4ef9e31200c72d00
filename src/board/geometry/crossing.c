/* Where a segment passes through a shape.
 *
 * The shape is seen from the segment's own frame, in which the segment is part of the y axis. */
#include "board/geometry/shape.h"

#include "board/geometry/plane.h"

#include <limits.h>
#include <stdlib.h>

/* Writes, in order, each y at which the polygon's outline cuts the y axis. There is an even number,
 * because a corner on the axis counts as left of it. */
static int outline_cuts(const Point *corners, int count, int *cuts)
{
    int found = 0;

    for (int i = 0; i < count; i++) {
        Point a = corners[i];
        Point b = corners[i + 1 < count ? i + 1 : 0];

        if ((a.x > 0) == (b.x > 0))
            continue;

        int cut = plane_between(a, b, a.x, a.x - b.x).y;
        int slot = found++;

        for (; slot > 0 && cuts[slot - 1] > cut; slot--)
            cuts[slot] = cuts[slot - 1];
        cuts[slot] = cut;
    }
    return found;
}

static int polygon_crossings(const TerrainShape *shape, Frame frame, Crossing *crossings)
{
    Point corners[SHAPE_MAX_POINTS];
    int cuts[SHAPE_MAX_POINTS];

    for (int i = 0; i < shape->count; i++)
        corners[i] = frame_local(frame, shape->points[i]);

    int cut_count = outline_cuts(corners, shape->count, cuts);

    for (int i = 1; i < cut_count; i += 2)
        crossings[i / 2] = (Crossing){cuts[i - 1], cuts[i]};
    return cut_count / 2;
}

static void widen(Crossing *crossing, int enter, int leave)
{
    crossing->enter = min_int(crossing->enter, enter);
    crossing->leave = max_int(crossing->leave, leave);
}

static void widen_by_disc(Crossing *crossing, Point centre, int radius)
{
    if (abs(centre.x) > radius)
        return;

    int half_chord = plane_root((int64_t)radius * radius - (int64_t)centre.x * centre.x);

    widen(crossing, centre.y - half_chord, centre.y + half_chord);
}

/* A leg is a strip with a disc at each end. That is convex, so it is crossed at most once. */
static Crossing leg_crossing(Point a, Point b, int radius)
{
    Crossing crossing = {INT_MAX, INT_MIN};

    if (min_int(a.x, b.x) > radius || max_int(a.x, b.x) < -radius)
        return crossing;

    Point aside = frame_along(a, b).ahead;
    Point rim = {plane_round((int64_t)aside.y * radius), plane_round((int64_t)-aside.x * radius)};
    const Point strip[] = {{a.x + rim.x, a.y + rim.y},
                           {b.x + rim.x, b.y + rim.y},
                           {b.x - rim.x, b.y - rim.y},
                           {a.x - rim.x, a.y - rim.y}};
    int cuts[4];
    int cut_count = outline_cuts(strip, 4, cuts);

    if (cut_count > 0)
        widen(&crossing, cuts[0], cuts[cut_count - 1]);
    widen_by_disc(&crossing, a, radius);
    widen_by_disc(&crossing, b, radius);
    return crossing;
}

/* Legs that are nowhere near the segment's `bounds` are left out. */
static int polyline_crossings(const TerrainShape *shape, Frame frame, Bounds bounds,
                              Crossing *crossings)
{
    Bounds near = bounds_grow(bounds, shape->radius + 2 * ROUNDING_SLACK);
    int legs = shape->count > 1 ? shape->count - 1 : shape->count;
    int found = 0;

    for (int i = 0; i < legs; i++) {
        Point a = shape->points[i];
        Point b = shape->points[min_int(i + 1, shape->count - 1)];

        if (!bounds_meet(bounds_between(a, b), near))
            continue;

        Crossing crossing =
            leg_crossing(frame_local(frame, a), frame_local(frame, b), shape->radius);

        if (crossing.enter > crossing.leave)
            continue;

        int slot = found++;

        for (; slot > 0 && crossings[slot - 1].enter > crossing.enter; slot--)
            crossings[slot] = crossings[slot - 1];
        crossings[slot] = crossing;
    }
    return found;
}

/* Cuts ordered crossings of the whole line down to the segment, and joins those that meet. */
static int trim_and_join(Crossing *crossings, int count, int length)
{
    int kept = 0;

    for (int i = 0; i < count; i++) {
        Crossing part = {max_int(crossings[i].enter, 0), min_int(crossings[i].leave, length)};

        if (part.enter > part.leave)
            continue;
        if (kept > 0 && part.enter <= crossings[kept - 1].leave)
            widen(&crossings[kept - 1], part.enter, part.leave);
        else
            crossings[kept++] = part;
    }
    return kept;
}

int shape_crossings(const TerrainShape *shape, Point from, Point to,
                    Crossing crossings[SHAPE_MAX_POINTS])
{
    if (!segment_meets_bounds(from, to, shape->bounds))
        return 0;
    if (points_equal(from, to)) {
        crossings[0] = (Crossing){0, 0};
        return shape_contains(shape, from) ? 1 : 0;
    }

    if (shape->count <= 0)
        return 0;

    Frame frame = frame_along(from, to);
    int found = shape->form == SHAPE_POLYGON
                    ? polygon_crossings(shape, frame, crossings)
                    : polyline_crossings(shape, frame, bounds_between(from, to), crossings);

    return found > 0 ? trim_and_join(crossings, found, point_distance(from, to)) : 0;
}

int shape_entry(const TerrainShape *shape, Point from, Point to)
{
    Crossing crossings[SHAPE_MAX_POINTS];

    if (shape_contains(shape, from))
        return 0;
    return shape_crossings(shape, from, to, crossings) > 0 ? crossings[0].enter : -1;
}

int shape_length_inside(const TerrainShape *shape, Point from, Point to)
{
    Crossing crossings[SHAPE_MAX_POINTS];
    int count = shape_crossings(shape, from, to, crossings);
    int length = 0;

    for (int i = 0; i < count; i++)
        length += crossings[i].leave - crossings[i].enter;
    return length;
}
