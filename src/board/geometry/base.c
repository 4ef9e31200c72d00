/* Gaps, overlaps and arcs between oriented rectangles, each worked in one base's own frame. */
#include "board/geometry/base.h"

#include "board/geometry/plane.h"

#include <limits.h>

Base base_centred(Point centre, int facing, int width, int depth)
{
    return (Base){point_step(centre, facing, max_int(depth, 0) / 2), facing_turn(facing, 0), width,
                  depth};
}

Point base_centre(Base base)
{
    return point_step(base.front, base.facing, -(max_int(base.depth, 0) / 2));
}

Base base_turned(Base base, int facing)
{
    return base_centred(base_centre(base), facing, base.width, base.depth);
}

void base_corners(Base base, Point corners[4])
{
    Frame frame = base_frame(base);

    bounds_corners(base_box(base), corners);
    for (int i = 0; i < 4; i++)
        corners[i] = frame_place(frame, corners[i].x, corners[i].y);
}

Bounds base_bounds(Base base)
{
    Point corners[4];

    base_corners(base, corners);
    return bounds_around(corners, 4);
}

bool base_inside(Base base, Bounds bounds)
{
    Bounds own = base_bounds(base);

    return bounds_contain(bounds, own.low) && bounds_contain(bounds, own.high);
}

Point base_nearest(Base base, Point point)
{
    Frame frame = base_frame(base);
    Point local = frame_local(frame, point);
    Point nearest = bounds_clamp(base_box(base), local);

    return points_equal(nearest, local) ? point : frame_place(frame, nearest.x, nearest.y);
}

int base_distance(Base base, Point point)
{
    Point local = frame_local(base_frame(base), point);

    return point_distance(local, bounds_clamp(base_box(base), local));
}

bool base_contains(Base base, Point point)
{
    return base_meets_circle(base, (Circle){point, 0});
}

bool base_meets_circle(Base base, Circle circle)
{
    if (!points_within(base.front, circle.centre, base_extent(base) + circle.radius))
        return false;

    Point local = frame_local(base_frame(base), circle.centre);

    return points_within(local, bounds_clamp(base_box(base), local), circle.radius);
}

/* How far `other` reaches into `base` along the base's two axes; negative if either parts them. */
static int penetration(Base base, const Patch *other)
{
    Bounds box = base_box(base);
    Bounds seen = bounds_around(other->corners, other->count);

    return min_int(min_int(box.high.x - seen.low.x, seen.high.x - box.low.x),
                   min_int(box.high.y - seen.low.y, seen.high.y - box.low.y));
}

static int64_t nearest_corner_squared(Base base, const Patch *other, int64_t least)
{
    Bounds box = base_box(base);

    for (int i = 0; i < other->count; i++) {
        Point corner = other->corners[i];
        int64_t squared = point_distance_squared(corner, bounds_clamp(box, corner));

        if (squared < least)
            least = squared;
    }
    return least;
}

int bases_gap(Base a, Base b)
{
    Patch b_from_a = base_sees(a, b);
    Patch a_from_b = base_sees(b, a);

    if (penetration(a, &b_from_a) >= 0 && penetration(b, &a_from_b) >= 0)
        return 0;

    /* Two rectangles that are apart come closest at a corner of one of them. */
    int64_t least = nearest_corner_squared(a, &b_from_a, INT64_MAX);

    return plane_root(nearest_corner_squared(b, &a_from_b, least));
}

bool bases_within(Base a, Base b, int range)
{
    return bases_may_be_within(a, b, range) && bases_gap(a, b) <= range;
}

static bool reaches_into(Base base, Base other)
{
    Patch seen = base_sees(base, other);

    return penetration(base, &seen) > ROUNDING_SLACK;
}

bool bases_overlap(Base a, Base b)
{
    return bases_may_be_within(a, b, 0) && reaches_into(a, b) && reaches_into(b, a);
}

int bases_overlap_area(Base a, Base b)
{
    if (!bases_overlap(a, b))
        return 0;

    Bounds box = base_box(a);
    Patch shared = base_sees(a, b);
    int64_t doubled = 0;

    patch_cut(&shared, (Point){1, 0}, box.high.x);
    patch_cut(&shared, (Point){-1, 0}, -box.low.x);
    patch_cut(&shared, (Point){0, 1}, box.high.y);
    patch_cut(&shared, (Point){0, -1}, -box.low.y);

    /* The corners run clockwise, so each triangle of the fan counts as negative. */
    for (int i = 2; i < shared.count; i++)
        doubled -= plane_side(shared.corners[0], shared.corners[i - 1], shared.corners[i]);
    if (doubled < 0)
        return 0;
    return doubled / 2 > INT_MAX ? INT_MAX : (int)(doubled / 2);
}

/* Whether any of the patch is on the forward side of the line that leaves (`from`, 0) at `half_arc`
 * from straight ahead, to the right (`hand` 1) or left (-1). Cuts off the rest. */
static bool cut_to_arc_edge(Patch *patch, int half_arc, int hand, int from)
{
    Point edge = plane_unit(half_arc);
    Point normal = {hand * edge.y, -edge.x};

    patch_cut(patch, normal, (int64_t)normal.x * from - (int64_t)ROUNDING_SLACK * PLANE_UNIT);
    return patch->count > 0;
}

bool base_in_arc(Base base, int half_arc, Base target)
{
    if (half_arc < 0 || half_arc >= FACINGS / 2)
        return half_arc >= 0;

    Bounds box = base_box(base);
    Patch seen = base_sees(base, target);

    if (half_arc > ARC_90) {
        Patch again = seen;

        return cut_to_arc_edge(&seen, half_arc, 1, 0) || cut_to_arc_edge(&again, half_arc, -1, 0);
    }
    patch_cut(&seen, (Point){0, -1}, -ROUNDING_SLACK);
    return cut_to_arc_edge(&seen, half_arc, 1, box.high.x) &&
           cut_to_arc_edge(&seen, half_arc, -1, box.low.x);
}

bool base_blocks_sight(Base base, Point from, Point to)
{
    if (!bounds_contain(bounds_grow(bounds_between(from, to), base_extent(base)), base.front))
        return false;

    Frame frame = base_frame(base);

    return segment_meets_bounds(frame_local(frame, from), frame_local(frame, to),
                                base_inner_box(base));
}
