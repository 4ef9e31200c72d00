/* Staff work: the way to a goal, round impassable ground and through the gaps in the wire. */
#include "systems/flanders/rules/rules.h"

#include <limits.h>

enum {
    WELL_PAST = 6 * INCH, /* beyond what it goes round, so that an advance does not halt there */
    GAP_LENGTHS = 2,      /* of cut wire, for a file to pass */
    LONGEST_DETOUR = 16 * INCH, /* to reach a gap */
    THIRDS_A_BELT = 4,          /* of a turn: the crossing, and the move that the wire cuts short */
};

Snag flanders_wire_between(const Position *at, int side, Point from, Point to, int ignored)
{
    Formation file = {from, point_bearing(from, to), BASE_SIZE, BASE_SIZE, 1, 1};

    return flanders_wire_ahead(at, side, &file, to, ignored);
}

/* The gap in this belt that takes a file least out of its way; false if none will do. */
static bool find_gap(const Position *at, int side, int index, Point from, Point to, Point *gap)
{
    const Rules *rules = rules_of(at);
    const Belt *belt = &rules->belt[index];
    int direct = point_distance(from, to), shortest = direct + LONGEST_DETOUR;

    for (int i = 0, cut = 0; i < belt->lengths; i++) {
        cut = flanders_wire_stands(at, belt, i) ? 0 : cut + 1;
        if (cut < GAP_LENGTHS)
            continue;

        int along = (i + 1) * WIRE_LENGTH - GAP_LENGTHS * WIRE_LENGTH / 2;
        Point middle = polyline_at(belt->shape->points, belt->shape->count, along).point;
        int length = point_distance(from, middle) + point_distance(middle, to);

        if (length < shortest && pathfinder_is_open(rules->pathfinder, from, middle) &&
            pathfinder_is_open(rules->pathfinder, middle, to)) {
            shortest = length;
            *gap = middle;
        }
    }
    return shortest < direct + LONGEST_DETOUR &&
           flanders_wire_between(at, side, from, *gap, NONE).belt == NONE;
}

/* Those whom a unit should go round on its way to the goal: the enemy, and friends who are not
 * moving. */
static int find_obstacles(const Position *at, const Unit *unit, Point goal, Base *outlines)
{
    Circle ground = {goal, figures_of(at)->hold_range};
    int count = 0;

    EACH_ON_TABLE (other, at) {
        bool still = other->state == PINNED || other->action == ORDER_HOLD || is_gun(other->type);

        if (other != unit && other->state != DEMORALIZED && (still || other->side != unit->side) &&
            !base_meets_circle(outline_of(other), ground))
            outlines[count++] = outline_of(other);
    }
    return count;
}

/* A file's leading edge goes half a base ahead of its head, and to the nearest facing. */
static bool can_file(const Pathfinder *finder, Point from, Point to)
{
    int facing = point_bearing(from, to);

    return pathfinder_is_open(finder, point_step(from, facing, BASE_SIZE / 2),
                              point_step(to, facing, BASE_SIZE / 2));
}

/* The next bend. Where the shortest line only grazes a bridge, the file squares up to it first. */
static Point next_bend(const Pathfinder *finder, Point from, Point goal)
{
    Point next = pathfinder_ahead(finder, from, goal, INCH), best = next;
    int shortest = INT_MAX;

    if (can_file(finder, from, next))
        return next;
    for (const Point *post = finder->post; post < finder->post + finder->count; post++) {
        int length = point_distance(from, *post) + point_distance(*post, next);

        if (length < shortest && !points_equal(from, *post) && can_file(finder, from, *post) &&
            can_file(finder, *post, next)) {
            shortest = length;
            best = *post;
        }
    }
    return best;
}

Itinerary flanders_route(const Position *at, const Unit *unit, Point goal)
{
    const Pathfinder *finder = rules_of(at)->pathfinder;
    Itinerary route = {.run = NONE};
    Point from = head_of(unit);
    Base obstacles[UNITS_LIMIT];
    int count = find_obstacles(at, unit, goal, obstacles);

    for (;;) {
        Point next = next_bend(finder, from, goal), gap = next;
        Snag snag = flanders_wire_between(at, unit->side, from, next, NONE);

        if (snag.belt != NONE && route.run == NONE && !is_tracked(unit->type)) {
            if (route.bends < BENDS_LIMIT && find_gap(at, unit->side, snag.belt, from, next, &gap))
                next = gap;
            else
                route.run = route.length + snag.enter;
        }
        if (count > 0 && route.run == NONE && !is_tracked(unit->type)) {
            Point aside = pathfinder_sidestep(finder, from, next, obstacles, count, BASE_SIZE);

            if (!points_equal(aside, next) &&
                flanders_wire_between(at, unit->side, from, aside, NONE).belt == NONE) {
                next = aside;
                count = 0; /* one such bend leaves the others for the ground and the wire */
            }
        }
        route.length += point_distance(from, next);
        if (points_equal(next, goal) || route.bends == BENDS_LIMIT) {
            route.length += point_distance(next, goal);
            return route;
        }
        from = route.bend[route.bends++] = next;
    }
}

Point flanders_way_round(const Position *at, const Unit *unit, Point goal, int files)
{
    Base obstacles[UNITS_LIMIT];
    int count = find_obstacles(at, unit, goal, obstacles);
    Point head = head_of(unit);
    Point aside = pathfinder_sidestep(rules_of(at)->pathfinder, head, goal, obstacles, count,
                                      (files + 1) * BASE_SIZE / 2);
    int ahead = distance_ahead(forward_of(at, unit->side), head, aside);

    if (points_equal(aside, goal) || ahead <= 0)
        return goal;
    aside.x = head.x + clamp_int(aside.x - head.x, -ahead, ahead);
    return bounds_clamp(terrain_bounds(&rules_of(at)->terrain),
                        point_toward(aside, head, -WELL_PAST));
}

static int belts_between(const Position *at, int side, Point from, Point to)
{
    Snag snag = flanders_wire_between(at, side, from, to, NONE);
    int belts = 0;

    while (snag.belt != NONE && ++belts < BELTS_LIMIT && snag.leave < point_distance(from, to)) {
        from = point_toward(from, to, snag.leave);
        snag = flanders_wire_between(at, side, from, to, snag.belt);
    }
    return belts;
}

int flanders_turns_to(const Position *at, const Unit *unit, Point goal)
{
    const Rules *rules = rules_of(at);
    Point head = head_of(unit);
    int reach = rules->charts.figures.hold_range;
    int move = max_int(rules->charts.profile[unit->type].move, 1);

    if (base_meets_circle(outline_of(unit), (Circle){goal, reach}))
        return 0;

    int way = pathfinder_length(rules->pathfinder, head, goal);

    if (way == NO_PATH)
        return NONE;

    int belts = is_tracked(unit->type) ? 0 : belts_between(at, unit->side, head, goal);

    return max_int(1, (way - reach + belts * move * THIRDS_A_BELT / 3 + move / 2) / move);
}
