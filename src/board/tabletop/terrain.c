/* Questions put to all the shapes of a table at once. */
#include "board/tabletop/terrain.h"

#include "board/geometry/plane.h"

#include <limits.h>
#include <string.h>

enum { STRIP_WIDTH = 128, SET_BITS = 64 };

/* The first and last strips take in all that lies beyond them. */
static inline unsigned strip_of(int coordinate)
{
    return (unsigned)clamp_int(coordinate, 0, INDEX_STRIPS * STRIP_WIDTH - 1) / STRIP_WIDTH;
}

static void add_to_strips(struct ShapeStrips *strips, int shape, int low, int high)
{
    uint64_t bit = UINT64_C(1) << shape % SET_BITS;

    for (unsigned strip = strip_of(low); strip < INDEX_STRIPS; strip++)
        strips->begun[strip] |= bit;
    for (unsigned strip = 0; strip <= strip_of(high); strip++)
        strips->unended[strip] |= bit;
}

void terrain_index(Terrain *terrain, ShapeIndex *index)
{
    memset(index, 0, sizeof *index);
    for (int i = 0; i < terrain->shape_count; i++) {
        Bounds bounds = terrain->shapes[i].bounds;

        add_to_strips(&index->x, i, bounds.low.x, bounds.high.x);
        add_to_strips(&index->y, i, bounds.low.y, bounds.high.y);
    }
    terrain->index = index;
}

/* Goes, in order, through the shapes of the wanted kinds whose bounds meet the given ones. */
typedef struct {
    const Terrain *terrain;
    KindMask wanted;
    Bounds bounds;
    uint64_t near; /* the set that the index gives */
    uint64_t left; /* what is still to be seen of it, among the 64 shapes from `first` */
    int first;
} Nearby;

static inline Nearby shapes_near(const Terrain *terrain, KindMask wanted, Bounds bounds)
{
    const ShapeIndex *index = terrain->index;
    uint64_t near = UINT64_MAX;

    if (index)
        near = index->x.begun[strip_of(bounds.high.x)] & index->x.unended[strip_of(bounds.low.x)] &
               index->y.begun[strip_of(bounds.high.y)] & index->y.unended[strip_of(bounds.low.y)];
    return (Nearby){terrain, wanted, bounds, near, near, 0};
}

static bool is_wanted(const TerrainShape *shape, KindMask wanted)
{
    return (KIND_BIT(shape->kind) & wanted) != 0;
}

/* NULL after the last. */
static inline const TerrainShape *next_shape(Nearby *nearby)
{
    const Terrain *terrain = nearby->terrain;

    do {
        while (nearby->left) {
            int i = nearby->first + __builtin_ctzll(nearby->left);

            if (i >= terrain->shape_count)
                return NULL;

            const TerrainShape *shape = &terrain->shapes[i];

            nearby->left &= nearby->left - 1;
            if (is_wanted(shape, nearby->wanted) && bounds_meet(shape->bounds, nearby->bounds))
                return shape;
        }
        nearby->first += SET_BITS;
        nearby->left = nearby->near;
    } while (nearby->first < terrain->shape_count);
    return NULL;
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
    Nearby nearby = shapes_near(terrain, wanted, (Bounds){point, point});

    for (const TerrainShape *shape; (shape = next_shape(&nearby));)
        if (shape_contains(shape, point))
            nearby.wanted &= ~KIND_BIT(shape->kind);
    return wanted & ~nearby.wanted;
}

KindMask terrain_kinds_under(const Terrain *terrain, KindMask wanted, Base base)
{
    Bounds near = bounds_grow((Bounds){base.front, base.front}, base_extent(base));
    Nearby nearby = shapes_near(terrain, wanted, near);

    for (const TerrainShape *shape; (shape = next_shape(&nearby));)
        if (shape_under(shape, base))
            nearby.wanted &= ~KIND_BIT(shape->kind);
    return wanted & ~nearby.wanted;
}

KindMask terrain_kinds_along(const Terrain *terrain, KindMask wanted, Point from, Point to)
{
    Nearby nearby = shapes_near(terrain, wanted, bounds_between(from, to));

    for (const TerrainShape *shape; (shape = next_shape(&nearby));)
        if (shape_entry(shape, from, to) >= 0)
            nearby.wanted &= ~KIND_BIT(shape->kind);
    return wanted & ~nearby.wanted;
}

KindMask terrain_kinds_near(const Terrain *terrain, Bounds bounds)
{
    Nearby nearby = shapes_near(terrain, EVERY_KIND, bounds);
    KindMask found = 0;

    for (const TerrainShape *shape; (shape = next_shape(&nearby));)
        found |= KIND_BIT(shape->kind);
    return found;
}

int terrain_shape_at(const Terrain *terrain, KindMask wanted, Point point)
{
    Nearby nearby = shapes_near(terrain, wanted, (Bounds){point, point});

    for (const TerrainShape *shape; (shape = next_shape(&nearby));)
        if (shape_contains(shape, point))
            return (int)(shape - terrain->shapes);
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
    Nearby nearby = shapes_near(terrain, wanted, bounds_between(from, to));
    int first = -1;

    *distance = point_distance(from, to);
    for (const TerrainShape *shape; (shape = next_shape(&nearby));) {
        int entry = shape_entry(shape, from, to);

        if (entry >= 0 && (first < 0 || entry < *distance)) {
            *distance = entry;
            first = (int)(shape - terrain->shapes);
        }
    }
    return first;
}

int terrain_stretch(const Terrain *terrain, KindMask wanted, Point from, Point to, int start,
                    KindMask *kinds)
{
    Nearby nearby = shapes_near(terrain, wanted, bounds_between(from, to));
    int end = point_distance(from, to);

    *kinds = 0;
    for (const TerrainShape *shape; (shape = next_shape(&nearby));) {
        Crossing crossings[SHAPE_MAX_POINTS];
        int count = shape_crossings(shape, from, to, crossings);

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
    int allowed = ROUNDING_SLACK;

    if (shape_contains(shape, from) || shape_contains(shape, to))
        allowed = max_int(allowed, depth);
    return !points_within(from, to, allowed) && shape_length_inside(shape, from, to) > allowed;
}

bool sight_clear(const Terrain *terrain, KindMask blocking, int depth, Point from, Point to)
{
    /* Always measure from the same end, or rounding could let only one party see the other. */
    bool backward = from.x > to.x || (from.x == to.x && from.y > to.y);
    Point first = backward ? to : from;
    Point last = backward ? from : to;
    Nearby nearby = shapes_near(terrain, blocking, bounds_between(from, to));

    for (const TerrainShape *shape; (shape = next_shape(&nearby));)
        if (shape_blocks(shape, depth, first, last))
            return false;
    return true;
}
