/* Lines of sight. */
#include "board/tabletop/sight.h"

#include "board/geometry/plane.h"

static bool shape_blocks(const TerrainShape *shape, int depth, Point from, Point to)
{
    int inside = shape_length_inside(shape, from, to);

    if (inside <= ROUNDING_SLACK)
        return false;
    return inside > depth || !(shape_contains(shape, from) || shape_contains(shape, to));
}

bool sight_clear(const Terrain *terrain, KindMask blocking, int depth, Point from, Point to)
{
    /* Always measure from the same end, or rounding could let only one party see the other. */
    bool backward = from.x > to.x || (from.x == to.x && from.y > to.y);
    Point first = backward ? to : from;
    Point last = backward ? from : to;

    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *shape = &terrain->shapes[i];

        if ((KIND_BIT(shape->kind) & blocking) && shape_blocks(shape, depth, first, last))
            return false;
    }
    return true;
}

bool base_blocks_sight(Base base, Point from, Point to)
{
    if (!bounds_contain(bounds_grow(bounds_between(from, to), base_extent(base)), base.front))
        return false;

    Frame frame = base_frame(base);

    return segment_meets_bounds(frame_local(frame, from), frame_local(frame, to),
                                base_inner_box(base));
}
