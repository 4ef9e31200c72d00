/* Fixed-point unit vectors, frames and clipping. */
#include "board/geometry/plane.h"

#include <stdlib.h>

/* The sine and cosine of 0, 15 ... 345 degrees, times PLANE_UNIT. */
const Point PLANE_UNITS[FACINGS] = {
    {0, 1048576},       {271391, 1012847},   {524288, 908093},   {741455, 741455},
    {908093, 524288},   {1012847, 271391},   {1048576, 0},       {1012847, -271391},
    {908093, -524288},  {741455, -741455},   {524288, -908093},  {271391, -1012847},
    {0, -1048576},      {-271391, -1012847}, {-524288, -908093}, {-741455, -741455},
    {-908093, -524288}, {-1012847, -271391}, {-1048576, 0},      {-1012847, 271391},
    {-908093, 524288},  {-741455, 741455},   {-524288, 908093},  {-271391, 1012847},
};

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

void base_sees(Base base, Base other, Point corners[4])
{
    Frame frame = base_frame(base);
    Point placed[4];

    base_place_corners(other, placed);
    corners[0] = frame_local(frame, placed[0]);
    corners[1] = frame_local(frame, placed[1]);
    corners[2] = frame_local(frame, placed[2]);
    corners[3] = frame_local(frame, placed[3]);
}

Bounds base_sees_bounds(Base base, Base other)
{
    Point corners[4];

    base_sees(base, other, corners);
    return corners_bounds(corners);
}

bool segment_meets_bounds(Point a, Point b, Bounds bounds)
{
    if (!bounds_meet(bounds_between(a, b), bounds))
        return false;

    /* The line misses if the middle is farther to one side of it than any corner is from that. */
    int64_t middle = plane_side(a, b, bounds.low) + plane_side(a, b, bounds.high);
    int64_t spread = llabs((int64_t)(b.x - a.x) * (bounds.high.y - bounds.low.y)) +
                     llabs((int64_t)(b.y - a.y) * (bounds.high.x - bounds.low.x));

    return llabs(middle) <= spread;
}

void patch_cut(Patch *patch, HalfPlane half)
{
    Point kept[PATCH_MAX_CORNERS];
    int64_t over[PATCH_MAX_CORNERS];
    int count = 0, outside = 0;

    for (int i = 0; i < patch->count; i++) {
        over[i] = half_plane_excess(half, patch->corners[i]);
        outside += over[i] > 0;
    }
    if (outside == 0)
        return;
    for (int i = 0; i < patch->count && count + 2 <= PATCH_MAX_CORNERS; i++) {
        int next = i + 1 < patch->count ? i + 1 : 0;

        if (over[i] <= 0)
            kept[count++] = patch->corners[i];
        if ((over[i] <= 0) != (over[next] <= 0))
            kept[count++] = plane_between(patch->corners[i], patch->corners[next], over[i],
                                          over[i] - over[next]);
    }
    for (int i = 0; i < count; i++)
        patch->corners[i] = kept[i];
    patch->count = count;
}
