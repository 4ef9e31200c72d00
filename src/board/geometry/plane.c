/* Fixed-point roots, unit vectors, frames and clipping. */
#include "board/geometry/plane.h"

/* The sines of 0, 15 ... 345 degrees, times PLANE_UNIT. */
static const int sines[FACINGS] = {
    0,       271391,   524288,   741455,   908093,  1012847, 1048576, 1012847,
    908093,  741455,   524288,   271391,   0,       -271391, -524288, -741455,
    -908093, -1012847, -1048576, -1012847, -908093, -741455, -524288, -271391,
};

int plane_root(int64_t square)
{
    if (square <= 0)
        return 0;

    int half_bits = 0;

    for (int step = 16; step > 0; step /= 2)
        if (square >> (2 * (half_bits + step)))
            half_bits += step;

    /* Newton's method falls steadily from any guess that is too high. This is its first step from
     * a power of two, which needs no division. */
    int64_t root = (((int64_t)2 << half_bits) + (square >> (half_bits + 1))) / 2;

    while (root * root > square)
        root = (root + square / root) / 2;
    return (int)(square > root * root + root ? root + 1 : root);
}

Point plane_unit(int facing)
{
    int step = facing_turn(facing, 0);

    return (Point){sines[step], sines[(step + FACING_EAST) % FACINGS]};
}

Frame frame_along(Point from, Point to)
{
    /* A length in whole hundredths would stretch the frame of a short segment. */
    const int64_t finer = 1024;
    int length = plane_root(point_distance_squared(from, to) * finer * finer);

    if (length == 0)
        return (Frame){from, plane_unit(FACING_NORTH)};
    return (Frame){from,
                   {plane_divide((to.x - from.x) * finer * PLANE_UNIT, length),
                    plane_divide((to.y - from.y) * finer * PLANE_UNIT, length)}};
}

Bounds base_inner_box(Base base)
{
    Bounds box = base_box(base);
    int side = min_int(ROUNDING_SLACK, (box.high.x - box.low.x) / 2);
    int end = min_int(ROUNDING_SLACK, (box.high.y - box.low.y) / 2);

    return (Bounds){{box.low.x + side, box.low.y + end}, {box.high.x - side, box.high.y - end}};
}

Patch base_sees(Base base, Base other)
{
    Frame frame = base_frame(base);
    Patch patch = {.count = 4};

    base_corners(other, patch.corners);
    for (int i = 0; i < patch.count; i++)
        patch.corners[i] = frame_local(frame, patch.corners[i]);
    return patch;
}

Bounds base_sees_bounds(Base base, Base other)
{
    Patch patch = base_sees(base, other);

    return bounds_around(patch.corners, patch.count);
}

void bounds_corners(Bounds bounds, Point corners[4])
{
    corners[0] = (Point){bounds.low.x, bounds.high.y};
    corners[1] = bounds.high;
    corners[2] = (Point){bounds.high.x, bounds.low.y};
    corners[3] = bounds.low;
}

bool segment_meets_bounds(Point a, Point b, Bounds bounds)
{
    if (!bounds_meet(bounds_between(a, b), bounds))
        return false;

    Point corners[4];
    int left = 0;
    int right = 0;

    bounds_corners(bounds, corners);
    for (int i = 0; i < 4; i++) {
        int64_t side = plane_side(a, b, corners[i]);

        left += side > 0;
        right += side < 0;
    }
    return left < 4 && right < 4;
}

static int64_t excess(Point point, Point normal, int64_t limit)
{
    return (int64_t)normal.x * point.x + (int64_t)normal.y * point.y - limit;
}

void patch_cut(Patch *patch, Point normal, int64_t limit)
{
    Patch kept = {.count = 0};

    for (int i = 0; i < patch->count && kept.count + 2 <= PATCH_MAX_CORNERS; i++) {
        Point a = patch->corners[i];
        Point b = patch->corners[(i + 1) % patch->count];
        int64_t a_over = excess(a, normal, limit);
        int64_t b_over = excess(b, normal, limit);

        if (a_over <= 0)
            kept.corners[kept.count++] = a;
        if ((a_over <= 0) != (b_over <= 0))
            kept.corners[kept.count++] = plane_between(a, b, a_over, a_over - b_over);
    }
    *patch = kept;
}
