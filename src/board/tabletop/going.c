/* Spending an allowance along a straight line, one stretch of ground at a time. */
#include "board/tabletop/going.h"

#include "board/geometry/plane.h"

#include <limits.h>

/* It is asked at every step of every move, so it is written in the form that compilers vectorize.
 */
KindMask going_kinds(const Going *going)
{
#define FOUR_FROM(kind) \
    KIND_BIT(kind), KIND_BIT((kind) + 1), KIND_BIT((kind) + 2), KIND_BIT((kind) + 3)
    static const KindMask BITS[TERRAIN_KINDS + 1] = {
        FOUR_FROM(0),  FOUR_FROM(4),  FOUR_FROM(8), FOUR_FROM(12), FOUR_FROM(16),
        FOUR_FROM(20), FOUR_FROM(24), 1 << 28,      1 << 29,       1 << 30};
    KindMask kinds = 0;

    for (int kind = 0; kind < COUNT(BITS); kind++)
        kinds |= BITS[kind] & -(going->cost[kind] != 0);
    return kinds;
}

int going_cost(const Going *going, KindMask kinds)
{
    int dearest = 0;
    int cheapest_way = INT_MAX;

    kinds &= EVERY_KIND;
    for (int kind = 0; kinds >> kind; kind++) {
        int cost = going->cost[kind] < 0 ? INT_MAX : going->cost[kind];

        if (cost == 0 || !(kinds & KIND_BIT(kind)))
            continue;
        dearest = max_int(dearest, cost);
        if (going->ways & KIND_BIT(kind))
            cheapest_way = min_int(cheapest_way, cost);
    }
    if (cheapest_way < INT_MAX)
        return cheapest_way;
    if (dearest == INT_MAX || (dearest == 0 && going->open < 0))
        return COST_IMPASSABLE;
    if (dearest > 0)
        return dearest;
    return going->open > 0 ? going->open : COST_NORMAL;
}

/* How much of a move of `length` is made before one coordinate runs out of 0..size. */
static int room_on_axis(int from, int to, int size, int length)
{
    if (to > size && to > from)
        return (int)((int64_t)max_int(size - from, 0) * length / (to - from));
    if (to < 0 && to < from)
        return (int)((int64_t)max_int(from, 0) * length / (from - to));
    return length;
}

/* Fills in all of the walk but its end point, for a move that the table cuts to `room`. */
static Walk spend(const Terrain *terrain, const Going *going, KindMask wanted, Point from, Point to,
                  int room, int allowance)
{
    int64_t budget = (int64_t)max_int(allowance, 0) * COST_NORMAL;
    int64_t spent = 0;
    Walk walk = {.ending = WALK_ARRIVED};

    while (walk.distance < room && walk.ending == WALK_ARRIVED) {
        KindMask kinds;
        int end = min_int(terrain_stretch(terrain, wanted, from, to, walk.distance, &kinds), room);
        int64_t cost = going_cost(going, kinds);

        /* Whoever was rounded onto the very edge of closed ground may step off it. */
        if (cost < 0 && end <= ROUNDING_SLACK && end < room)
            cost = COST_NORMAL;

        if (cost < 0) {
            walk.distance = max_int(walk.distance - ROUNDING_SLACK, 0);
            walk.ending = WALK_BLOCKED;
            break;
        }
        if (spent + cost * (end - walk.distance) > budget) {
            end = walk.distance + (int)((budget - spent) / cost);
            walk.ending = WALK_SPENT;
        }
        spent += cost * (end - walk.distance);
        walk.distance = end;
    }
    walk.spent = (int)((spent + COST_NORMAL - 1) / COST_NORMAL);
    return walk;
}

static bool is_closed(const Terrain *terrain, const Going *going, KindMask wanted, Point point)
{
    return going_cost(going, terrain_kinds_at(terrain, wanted, point)) < 0;
}

Walk going_walk(const Terrain *terrain, const Going *going, Point from, Point to, int allowance)
{
    int length = point_distance(from, to);
    int room = min_int(room_on_axis(from.x, to.x, terrain->width, length),
                       room_on_axis(from.y, to.y, terrain->depth, length));
    KindMask wanted = going_kinds(going);
    Walk walk = spend(terrain, going, wanted, from, to, room, allowance);

    if (walk.ending == WALK_ARRIVED && room < length)
        walk.ending = WALK_AT_EDGE;
    walk.end = walk.ending == WALK_ARRIVED ? to : plane_between(from, to, walk.distance, length);

    /* Rounding must not leave the mover on closed ground, which it could never leave. */
    while (walk.distance > 0 && is_closed(terrain, going, wanted, walk.end)) {
        walk.distance = max_int(walk.distance - ROUNDING_SLACK, 0);
        walk.end = plane_between(from, to, walk.distance, length);
        walk.ending = WALK_BLOCKED;
    }
    return walk;
}

int going_needed(const Terrain *terrain, const Going *going, Point from, Point to)
{
    Walk walk = going_walk(terrain, going, from, to, INT_MAX);

    return walk.ending == WALK_ARRIVED ? walk.spent : -1;
}
