/* Questions put to all the shapes of a table at once. */
#include "board/tabletop/terrain.h"

#include "board/geometry/plane.h"

#include <limits.h>
#include <string.h>

static bool is_wanted(const TerrainShape *shape, KindMask wanted)
{
    return (KIND_BIT(shape->kind) & wanted) != 0;
}

/* Most shapes are far from any one question, and their bounds say so without a call. */
static inline bool may_hold(const TerrainShape *shape, KindMask wanted, Point point)
{
    return bounds_contain(shape->bounds, point) && is_wanted(shape, wanted);
}

static inline bool may_meet(const TerrainShape *shape, KindMask wanted, Bounds bounds)
{
    return bounds_meet(shape->bounds, bounds) && is_wanted(shape, wanted);
}

int terrain_find_place(const Terrain *terrain, const char *id)
{
    for (int i = 0; i < terrain->place_count; i++)
        if (strcmp(terrain->places[i].id, id) == 0)
            return i;
    return -1;
}

KindMask terrain_kinds_at(const Terrain *terrain, KindMask wanted, Point point)
{
    KindMask found = 0;

    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *shape = &terrain->shapes[i];

        if (may_hold(shape, wanted & ~found, point) && shape_contains(shape, point))
            found |= KIND_BIT(shape->kind);
    }
    return found;
}

KindMask terrain_kinds_under(const Terrain *terrain, KindMask wanted, Base base)
{
    Bounds near = bounds_grow((Bounds){base.front, base.front}, base_extent(base));
    KindMask found = 0;

    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *shape = &terrain->shapes[i];

        if (may_meet(shape, wanted & ~found, near) && shape_under(shape, base))
            found |= KIND_BIT(shape->kind);
    }
    return found;
}

KindMask terrain_kinds_along(const Terrain *terrain, KindMask wanted, Point from, Point to)
{
    Bounds swept = bounds_between(from, to);
    KindMask found = 0;

    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *shape = &terrain->shapes[i];

        if (may_meet(shape, wanted & ~found, swept) && shape_entry(shape, from, to) >= 0)
            found |= KIND_BIT(shape->kind);
    }
    return found;
}

int terrain_shape_at(const Terrain *terrain, KindMask wanted, Point point)
{
    for (int i = 0; i < terrain->shape_count; i++)
        if (may_hold(&terrain->shapes[i], wanted, point) &&
            shape_contains(&terrain->shapes[i], point))
            return i;
    return -1;
}

int terrain_nearest_shape(const Terrain *terrain, KindMask wanted, Point point)
{
    int nearest = -1;
    int least = INT_MAX;

    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *shape = &terrain->shapes[i];

        if (!is_wanted(shape, wanted) ||
            !points_within(point, bounds_clamp(shape->bounds, point), least))
            continue;

        int distance = shape_distance(shape, point);

        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int terrain_first_met(const Terrain *terrain, KindMask wanted, Point from, Point to, int *distance)
{
    Bounds swept = bounds_between(from, to);
    int first = -1;

    *distance = point_distance(from, to);
    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *shape = &terrain->shapes[i];
        int entry = may_meet(shape, wanted, swept) ? shape_entry(shape, from, to) : -1;

        if (entry >= 0 && (first < 0 || entry < *distance)) {
            *distance = entry;
            first = i;
        }
    }
    return first;
}

int terrain_stretch(const Terrain *terrain, KindMask wanted, Point from, Point to, int start,
                    KindMask *kinds)
{
    Bounds swept = bounds_between(from, to);
    int end = point_distance(from, to);

    *kinds = 0;
    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *shape = &terrain->shapes[i];
        Crossing crossings[SHAPE_MAX_POINTS];
        int count =
            may_meet(shape, wanted, swept) ? shape_crossings(shape, from, to, crossings) : 0;

        for (int j = 0; j < count; j++) {
            if (crossings[j].enter > start) {
                end = min_int(end, crossings[j].enter);
            } else if (crossings[j].leave > start) {
                end = min_int(end, crossings[j].leave);
                *kinds |= KIND_BIT(shape->kind);
            }
        }
    }
    return end;
}

int terrain_length_inside(const Terrain *terrain, KindMask wanted, Point from, Point to)
{
    int length = point_distance(from, to);
    int inside = 0;

    for (int start = 0; start < length;) {
        KindMask kinds;
        int end = terrain_stretch(terrain, wanted, from, to, start, &kinds);

        if (kinds)
            inside += end - start;
        start = end;
    }
    return inside;
}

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
    Bounds swept = bounds_between(from, to);

    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *shape = &terrain->shapes[i];

        if (may_meet(shape, blocking, swept) && shape_blocks(shape, depth, first, last))
            return false;
    }
    return true;
}
