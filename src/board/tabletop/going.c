/* Spending an allowance along a straight line, one stretch of ground at a time. */
#include "board/tabletop/going.h"

#include "board/geometry/plane.h"

#include <limits.h>

/* Those of these kinds that have a cost. */
static inline KindMask costing(const Going *going, KindMask kinds)
{
    for (unsigned left = (unsigned)kinds; left; left &= left - 1)
        if (going->cost[__builtin_ctz(left)] == 0)
            kinds &= ~KIND_BIT(__builtin_ctz(left));
    return kinds;
}

KindMask going_kinds(const Going *going)
{
    return costing(going, EVERY_KIND);
}

static inline int cost_of(const Going *going, KindMask kinds)
{
    int dearest = 0;
    int cheapest_way = INT_MAX;

    for (unsigned left = (unsigned)kinds & EVERY_KIND; left; left &= left - 1) {
        int kind = __builtin_ctz(left);
        int cost = going->cost[kind] < 0 ? INT_MAX : going->cost[kind];

        if (cost == 0)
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

int going_cost(const Going *going, KindMask kinds)
{
    return cost_of(going, kinds);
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
        KindMask kinds = 0;
        int end = room;

        if (wanted)
            end = min_int(end, terrain_stretch(terrain, wanted, from, to, walk.distance, &kinds));

        int64_t cost = cost_of(going, kinds);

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
    return cost_of(going, wanted ? terrain_kinds_at(terrain, wanted, point) : 0) < 0;
}

Walk going_walk(const Terrain *terrain, const Going *going, Point from, Point to, int allowance)
{
    int length = point_distance(from, to);
    int room = min_int(room_on_axis(from.x, to.x, terrain->width, length),
                       room_on_axis(from.y, to.y, terrain->depth, length));
    KindMask wanted = costing(going, terrain_kinds_near(terrain, bounds_between(from, to)));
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
