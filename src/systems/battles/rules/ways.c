/* The ways across the table, and where to stand so as to bar them. */
#include "systems/battles/rules/ways.h"

#include <limits.h>
#include <stdlib.h>

enum {
    REACH = 3 * INCH,        /* GH15: an objective is held from this near */
    STEP = INCH / 2,         /* a way is searched for the edge of cover this often */
    APPROACH = 3 * INCH,     /* how far short of the edge the approach is */
    FRONTAGE = 7 * INCH / 2, /* between neighbouring posts */
    RING = 7 * INCH / 2,     /* from an objective to the posts about it */
    RING_TURN = 4,           /* steps of facing between those posts */
    KEEP = 3, /* which of them, in the order that they are manned, is the objective itself */
    POSTS = 7,
    BERTH = 3 * INCH / 2, /* how wide of a barrage to pass */
    CLAIM = 2 * INCH,     /* a friend this near a post has it */
};

/* ---- The survey. */

/* Where a side's troops come from, as far as its enemy can tell. */
static Point base_of(const Position *at, int side, Point objective)
{
    const Rules *rules = rules_of(at);
    const Force *force = &rules->force[side];
    Point base = {rules->terrain.width - objective.x, rules->terrain.depth - objective.y};
    int least = INT_MAX;

    if (force->supply_area != NONE)
        return rules->objectives[force->supply_area].at;
    for (int edge = 0; edge < EDGES; edge++) {
        Point point = battles_locate(at, edge * COMPASS_POINTS / EDGES, objective);

        if ((force->edges >> edge & 1) && point_distance(point, objective) < least) {
            least = point_distance(point, objective);
            base = point;
        }
    }
    return base;
}

/* By road, unless that is half as far again as going straight. */
static Route way_between(const Rules *rules, Point from, Point to)
{
    int straight = point_distance(from, to);
    Route route;

    if (roads_route(&rules->roads, from, to, &route) && route.length > 0 &&
        points_within(from, route.points[0], REACH) &&
        2 * (route.length + point_distance(route.points[route.count - 1], to)) <=
            3 * straight + 4 * REACH)
        return route;
    return (Route){2, straight, {from, to}};
}

static Point along(const Route *way, int distance)
{
    return polyline_at(way->points, way->count, clamp_int(distance, 0, way->length)).point;
}

static Front front_of(const Position *at, int side, Point objective)
{
    Route way = way_between(rules_of(at), objective, base_of(at, enemy_of(side), objective));
    int gone = 0;

    while (gone + STEP < way.length && battles_cover_at(at, along(&way, gone + 2 * STEP)) != OPEN)
        gone += STEP;

    Front front = {along(&way, gone), along(&way, gone + APPROACH)};

    front.facing = point_bearing(front.edge, front.approach);
    return front;
}

static bool can_reach(const Position *at, int side, Point goal)
{
    const Rules *rules = rules_of(at);
    const Pathfinder *finder = &rules->survey->column;

    EACH_BATTALION (unit, at) {
        const Entry *entry = &rules->entries[unit];

        if (entry->node && entry->battalion.side == side && entry->gate != NONE &&
            pathfinder_length(finder, battles_locate(at, entry->gate, goal), goal) != NO_PATH)
            return true;
    }
    for (int edge = 0; edge < EDGES; edge++)
        if ((rules->force[side].edges >> edge & 1) &&
            pathfinder_length(finder, battles_locate(at, edge * COMPASS_POINTS / EDGES, goal),
                              goal) != NO_PATH)
            return true;
    return false;
}

void battles_survey(Loader *loader, const World *world, Rules *rules, const Node *victory)
{
    Survey *survey = load_alloc(loader, 1, sizeof *survey);
    Position at = {world, NULL};
    Going going = {.cost = {[WATER] = COST_IMPASSABLE, [BRIDGE] = COST_NORMAL},
                   .ways = KIND_BIT(BRIDGE)};

    rules->survey = survey;
    pathfinder_survey(&survey->deployed, &rules->terrain, &going, STAND_SIZE / 2, REACH);
    going.cost[ROAD] = going.cost[TRACK] = COST_NORMAL;
    going.ways |= KIND_BIT(ROAD) | KIND_BIT(TRACK);
    pathfinder_survey(&survey->column, &rules->terrain, &going, STAND_SIZE / 2, REACH);
    for (int i = 0; i < rules->objective_count; i++)
        for (int side = 0; side < SIDES; side++) {
            const Objective *objective = &rules->objectives[i];

            survey->front[side][i] = front_of(&at, side, objective->at);
            if (side != objective->holder && !can_reach(&at, side, objective->at))
                objective_warn_cut_off(loader, victory ? victory : rules->force[side].node,
                                       objective, &survey->column, side_title(world, side));
        }
}

const Pathfinder *battles_pathfinder(const Position *at, int body)
{
    const Survey *survey = rules_of(at)->survey;

    return body_at(at, body)->formation == MARCH ? &survey->column : &survey->deployed;
}

/* ---- Posts. */

static bool is_dry(const Terrain *terrain, Point point)
{
    return bounds_contain(bounds_grow(terrain_bounds(terrain), -3 * STAND_SIZE / 2), point) &&
           !terrain_kinds_at(terrain, KIND_BIT(WATER), point);
}

static bool is_taken(const Position *at, int body, Point post)
{
    int near = min_int(point_distance(anchor_of(at, body), post) - 1, CLAIM);

    EACH_BODY_NEAR (other, at, side_of(at, body), true, (Base){.front = post}, CLAIM)
        if (other != body && battles_fights(at, other) && near >= 0 &&
            points_within(anchor_of(at, other), post, near))
            return true;
    return false;
}

static Point choose_post(const Position *at, int body, const Point posts[POSTS], Point otherwise)
{
    for (int i = 0; i < POSTS; i++)
        if (points_within(anchor_of(at, body), posts[i], STEP))
            return posts[i];
    for (int i = 0; i < POSTS; i++)
        if (is_dry(&rules_of(at)->terrain, posts[i]) && !is_taken(at, body, posts[i]))
            return posts[i];
    return otherwise;
}

/* 0, 1, -1, 2, -2 and so on. */
static int either_hand(int index)
{
    return index % 2 ? (index + 1) / 2 : -index / 2;
}

Point battles_ring_spot(const Position *at, int side, int objective, int posts_round)
{
    Point centre = rules_of(at)->objectives[objective].at;
    int facing = point_bearing(centre, rules_of(at)->survey->front[side][objective].approach);

    return point_step(centre, (facing + FACINGS + RING_TURN * posts_round) % FACINGS, RING);
}

Point battles_ring_post(const Position *at, int body, int objective)
{
    Point centre = rules_of(at)->objectives[objective].at;
    Point posts[POSTS];

    for (int i = 0, arc = 0; i < POSTS; i++)
        posts[i] = i == KEEP
                       ? centre
                       : battles_ring_spot(at, side_of(at, body), objective, either_hand(arc++));
    return choose_post(at, body, posts, centre);
}

Point battles_edge_post(const Position *at, int body, int objective)
{
    const Front *front = &rules_of(at)->survey->front[side_of(at, body)][objective];
    Point centre = rules_of(at)->objectives[objective].at;
    Point right = point_step(front->edge, (front->facing + ARC_90) % FACINGS, FRONTAGE);
    int inner = point_distance(right, centre) <=
                        point_distance(point_shift(front->edge, right, front->edge), centre)
                    ? 1
                    : -1;
    Point posts[POSTS];

    for (int i = 0; i < POSTS; i++) {
        int files = inner * either_hand(i);

        posts[i] = point_step(front->edge, (front->facing + (files < 0 ? 3 : 1) * ARC_90) % FACINGS,
                              abs(files) * FRONTAGE);
    }
    return choose_post(at, body, posts, centre);
}

/* ---- Marches. */

bool battles_skirt_barrage(const Position *at, int body, Point goal, Point *aside)
{
    if (battle_at(at)->army[0].falling[0] == NONE && battle_at(at)->army[1].falling[0] == NONE)
        return false;

    Base outline = outline_of(at, body);
    Point from = outline.front;
    Route way = body_at(at, body)->formation == MARCH
                    ? way_between(rules_of(at), from, goal)
                    : (Route){2, point_distance(from, goal), {from, goal}};
    Point to = along(&way, battles_pace(at, body).good + BERTH);
    int berth = outline.width / 2 + BERTH;

    for (int side = 0; side < SIDES; side++) {
        const int *falling = battle_at(at)->army[side].falling;

        for (int i = 0; i < TEMPLATES_LIMIT && falling[i] != NONE; i++) {
            Point centre = battles_template(at, falling[i]).centre;
            int heading = point_bearing(from, goal);

            if (!points_within(segment_nearest(from, to, centre), centre, berth - STEP) ||
                point_distance(centre, goal) > point_distance(from, goal))
                continue;

            int hand = facing_difference(heading, point_bearing(from, centre)) > 0 ? -1 : 1;

            *aside = point_step(point_step(centre, heading, STAND_SIZE),
                                (heading + FACINGS + hand * ARC_90) % FACINGS, berth + STEP);
            return true;
        }
    }
    return false;
}
