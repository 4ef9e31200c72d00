/* G12, G23, G27: moving a body across the table in play mode. */
#include "systems/battles/rules/ways.h"

#include <limits.h>
#include <stdlib.h>

enum {
    STRIDE = INCH / 4,           /* a move is tested this often along its way */
    CLOSE_UP = INCH - TOUCH_GAP, /* how far from a unit a move to it ends */
    THERE = INCH / 4,            /* a body this near its goal has arrived */
    OVERSHOOT = 4 * INCH,        /* how far a retreat may go on, to clear friends */
    LOOK_AHEAD = 8 * INCH,       /* how far on a column looks for a road to join */
    SWERVE = 2,                  /* steps of facing between the ways round an obstacle */
    BENDS = 6,                   /* how many of a way round water one move may turn */
    TRACK_POINTS = ROUTE_MAX_POINTS + 2,
};

/* The ways to try round an obstacle, in swerves. */
static const int TURNS[] = {0, 1, -1, 2, -2, 3, -3};

typedef enum Halt { HALT_NONE, HALT_BLOCKED, HALT_CLOSE, HALT_SPOTTED } Halt;

/* The way that a body's anchor goes. */
typedef struct Track {
    Point points[TRACK_POINTS];
    int count, length;
    bool backing;
    Halt halt;
    int cause; /* the enemy that halted it, or whatever left it no room; or NONE */
    Base end;
} Track;

Pace battles_pace(const Position *at, int unit)
{
    Stands stands = battles_stands(at, unit);
    Pace pace = {INT_MAX, INT_MAX, INT_MAX, INT_MAX};
    bool slowed = false;

    EACH (each, stands)
        slowed |= stand_at(at, each)->suppressed || stand_at(at, each)->unlimbered;
    EACH (each, stands) {
        const Stand *stand = stand_at(at, each);
        Pace own = battles_pace_for(charts_of(at), mobility_of(stand), body_at(at, unit)->formation,
                                    slowed);

        pace = (Pace){min_int(pace.good, own.good), min_int(pace.bad, own.bad),
                      min_int(pace.dirt, own.dirt), min_int(pace.paved, own.paved)};
    }
    return pace;
}

static Going going_for(Pace pace)
{
    int bad = cost_from_speeds(pace.good, pace.bad);
    Going going = {.cost = {[TOWN] = bad,
                            [WOOD] = bad,
                            [MARSH] = bad,
                            [WATER] = COST_IMPASSABLE,
                            [BRIDGE] = COST_NORMAL},
                   .ways = KIND_BIT(BRIDGE)};

    if (pace.paved > 0) {
        going.cost[ROAD] = cost_from_speeds(pace.good, pace.paved);
        going.cost[TRACK] = cost_from_speeds(pace.good, pace.dirt);
        going.ways |= KIND_BIT(ROAD) | KIND_BIT(TRACK);
    }
    return going;
}

static Point goal_point(const Position *at, const Order *order)
{
    Point from = anchor_of(at, order->unit);
    int unit = unit_of_place(at, order->goal);

    if (unit == NONE)
        return battles_locate(at, order->goal, from);
    return point_toward(base_nearest(outline_of(at, unit), from), from, CLOSE_UP);
}

/* A body wheels on its anchor, but turns about within its own ground. */
static Point start_for(Base outline, Point goal, bool backing)
{
    int heading = point_bearing(outline.front, goal);

    if (backing || abs(facing_difference(outline.facing, heading)) <= ARC_90 + SWERVE)
        return outline.front;
    return point_toward(base_centre(outline), goal, outline.depth / 2);
}

static void lay_track(const Position *at, Track *track, Pace pace, const Point *way, int count)
{
    Going going = going_for(pace);
    int allowance = pace.good;

    track->points[0] = way[0];
    track->count = 1;
    track->length = 0;
    for (int i = 1; i < count; i++) {
        Walk walk = going_walk(&rules_of(at)->terrain, &going, way[i - 1], way[i], allowance);

        if (walk.distance > 0)
            track->points[track->count++] = walk.end;
        track->length += walk.distance;
        allowance -= walk.spent;
        if (walk.ending != WALK_ARRIVED)
            return;
    }
}

/* Whether the roads are the quicker way, or the only one. It tries joining them at the nearest
 * point, and farther on toward the goal. */
static bool takes_roads(const Position *at, Pace pace, Point from, Point goal, Route *best)
{
    const Rules *rules = rules_of(at);
    Going going = going_for(pace);
    int speed = max_int((pace.dirt + pace.paved) / 2, pace.good);
    int least = INT_MAX;
    Route route;

    if (pace.paved == 0 && !terrain_kinds_along(&rules->terrain, KIND_BIT(WATER), from, goal))
        return false;
    for (int ahead = 0; ahead <= 2 * LOOK_AHEAD; ahead += LOOK_AHEAD) {
        if (!roads_route(&rules->roads, point_toward(from, goal, ahead), goal, &route))
            continue;

        int joining = point_distance(from, route.points[0]);
        int time = joining + route.length * pace.good / speed +
                   point_distance(route.points[route.count - 1], goal);

        if (time < least &&
            (ahead == 0 || going_needed(&rules->terrain, &going, from, route.points[0]) >= 0)) {
            least = time;
            *best = route;
        }
        if (ahead == 0 && joining <= THERE)
            break;
    }
    if (least == INT_MAX)
        return false;

    int direct = going_needed(&rules->terrain, &going, from, goal);

    return direct < 0 || least < direct;
}

/* Whether a column's way by road is dry from end to end, and quicker than one of this length. */
static bool road_serves(const Position *at, Pace pace, Point from, Point goal, int length,
                        Route *route)
{
    const Pathfinder *finder = &rules_of(at)->survey->column;

    if (pace.paved == 0 || !roads_route(&rules_of(at)->roads, from, goal, route))
        return false;

    Point on = route->points[0], off = route->points[route->count - 1];

    return pathfinder_is_open(finder, from, on) && pathfinder_is_open(finder, off, goal) &&
           point_distance(from, on) + route->length * pace.good / max_int(pace.dirt, 1) +
                   point_distance(off, goal) <
               length;
}

/* GH4: the bends by which to cross or go round water that bars the straight line, if any does. */
static bool goes_round(const Position *at, int body, Pace pace, Point goal, Route *route)
{
    const Pathfinder *finder = battles_pathfinder(at, body);
    Point from = anchor_of(at, body);
    int length =
        pathfinder_is_open(finder, from, goal) ? NO_PATH : pathfinder_length(finder, from, goal);

    if (length == NO_PATH)
        return false;
    if (road_serves(at, pace, from, goal, length, route))
        return true;
    for (route->count = 0; route->count < BENDS; route->points[route->count++] = from) {
        from = pathfinder_ahead(finder, from, goal, THERE);
        if (points_within(from, goal, 0))
            break;
    }
    return true;
}

static void plot(const Position *at, const Order *order, Pace pace, Point goal, Track *track)
{
    Base outline = outline_of(at, order->unit);
    bool road_bound = battles_is_post(at, order->unit);
    Point way[TRACK_POINTS] = {outline.front};
    int count = 1;
    Route route;

    if (road_bound ? roads_route(&rules_of(at)->roads, outline.front, goal, &route)
                   : !is_compass_point(order->goal) && !order->backing &&
                         (goes_round(at, order->unit, pace, goal, &route) ||
                          takes_roads(at, pace, outline.front, goal, &route)))
        for (int i = 0; i < route.count; i++)
            way[count++] = route.points[i];
    if (!road_bound)
        way[count++] = goal;
    if (count == 2 && !road_bound)
        way[0] = start_for(outline, goal, order->backing);
    track->backing = order->backing;
    lay_track(at, track, pace, way, count);
}

/* G12: whether shifting the body's centre to `to` brings it nearer a close enemy. */
static bool approaches(const Position *at, Base outline, Point to, int enemy)
{
    int close = figures_of(at)->close + outline.depth / 2;
    Base theirs = outline_of(at, enemy);

    return base_meets_circle(theirs, (Circle){to, close}) &&
           base_distance(theirs, to) < base_distance(theirs, base_centre(outline)) - ROUNDING_SLACK;
}

static Base outline_along(const Track *track, Base outline, int distance)
{
    Milestone here = polyline_at(track->points, track->count, distance);

    outline.front = here.point;
    if (!track->backing && track->count > 1)
        outline.facing = here.facing;
    return outline;
}

/* Why the body, having come as far as `now`, can go no farther because of this enemy. */
static Halt meets(const Position *at, int body, const Track *track, Base now, int enemy)
{
    Base start = outline_of(at, body);
    Base front = {now.front, now.facing, now.width, STAND_SIZE / 2};

    if (bases_overlap(front, outline_of(at, enemy)) && !battles_is_post(at, enemy))
        return HALT_BLOCKED;
    if (body_at(at, enemy)->hidden) {
        int range;

        EACH_STAND_OF (stand, at, enemy)
            if (battles_sees(at, front, OPEN, stand, &range))
                return HALT_SPOTTED;
        return HALT_NONE;
    }
    if (parent_at(at, body)->activated || !battles_fights(at, enemy))
        return HALT_NONE;

    Point centre = point_shift(base_centre(start), track->points[0], now.front);

    return approaches(at, start, centre, enemy) ? HALT_CLOSE : HALT_NONE;
}

/* Cuts the track short where the enemy first stops it. */
static void meet_enemies(const Position *at, int body, Track *track)
{
    Base start = outline_of(at, body);
    bool wary = !parent_at(at, body)->activated;
    Base origin = {track->points[0], start.facing, start.width, start.depth};
    int horizon = track->length + max_int(battles_sight(at, OPEN), figures_of(at)->close);

    track->halt = HALT_NONE;
    EACH_BODY_NEAR (enemy, at, enemy_of(side_of(at, body)), true, origin, horizon) {
        Base theirs = outline_of(at, enemy);
        int reach = body_at(at, enemy)->hidden ? battles_sight(at, OPEN)
                    : wary                     ? figures_of(at)->close
                                               : 0;
        int stride = reach > 0 ? 2 * STRIDE : STRIDE;
        int far = point_distance(track->points[0], theirs.front) - base_extent(theirs) -
                  base_extent(start) - reach;

        /* With the two anchors farther apart than this, `meets` can find nothing. */
        int harmless = base_extent(theirs) + reach + 2 * TOUCH_GAP + (wary ? 2 * start.depth : 0) +
                       (start.width + STAND_SIZE) / 2;

        for (int gone = max_int(far, 0); gone < track->length; gone += stride) {
            int next = min_int(gone + stride, track->length);
            Base now = outline_along(track, start, next);
            int spare = point_distance(now.front, theirs.front) - harmless;

            if (spare > 0) {
                gone += spare / stride * stride;
                continue;
            }

            Halt halt = meets(at, body, track, now, enemy);

            if (halt != HALT_NONE) {
                track->length = halt == HALT_SPOTTED ? next : gone;
                track->halt = halt;
                track->cause = enemy;
                break;
            }
        }
    }
}

/* Ends the track at the last point where the body has room. It may pass through friends. */
static void follow(const Position *at, int body, Track *track, int limit)
{
    Base start = outline_of(at, body);
    int obstacle = NONE;

    track->length = min_int(track->length, limit);
    meet_enemies(at, body, track);
    for (; track->length > 0; track->length -= STRIDE) {
        track->end = outline_along(track, start, track->length);
        if (battles_finds_room(at, body, track->end, 0, &obstacle))
            return;
        if (track->halt == HALT_NONE) {
            track->halt = HALT_BLOCKED;
            track->cause = obstacle;
        }
    }
    track->length = 0;
    track->end = start;
}

/* Looks for a way round whatever has all but stopped the body. */
static void swerve(const Position *at, const Order *order, Pace pace, Point goal, Track *best)
{
    Base outline = outline_of(at, order->unit);
    int heading = point_bearing(outline.front, goal);
    int least = point_distance(best->end.front, goal) + (best->length > 0 ? 0 : STAND_SIZE / 2);

    for (int i = 0; i < COUNT(TURNS); i++) {
        int facing = heading + TURNS[i] * SWERVE;
        Point aside = point_step(outline.front, facing, pace.good);
        Point way[] = {start_for(outline, aside, order->backing), aside};
        Track track;

        if (!points_within(segment_nearest(way[0], aside, goal), goal, least + 2 * ROUNDING_SLACK))
            continue;
        track.backing = order->backing;
        lay_track(at, &track, pace, way, COUNT(way));
        follow(at, order->unit, &track, point_distance(outline.front, goal) + STAND_SIZE);
        if (track.length > 0 && point_distance(track.end.front, goal) < least) {
            least = point_distance(track.end.front, goal);
            *best = track;
        }
    }
}

/* In a crowd there may be room to sidle where there is none to wheel. */
static void find_way_round(const Position *at, const Order *order, Pace pace, Point goal,
                           Track *best)
{
    Order sidling = *order;

    swerve(at, order, pace, goal, best);
    sidling.backing = true;
    if (best->length == 0 && !order->backing)
        swerve(at, &sidling, pace, goal, best);
}

/* Puts the body at the end of the track, and draws the consequences of having gone that way. */
static void arrive(Ruling *ruling, int body, Track *track)
{
    const Position *at = &ruling->at;
    int count = 1;

    for (int gone = 0; count < track->count; count++) {
        gone += point_distance(track->points[count - 1], track->points[count]);
        if (gone >= track->length)
            break;
    }
    count = min_int(count, TRACK_POINTS - 1);
    track->points[count++] = track->end.front;
    battles_put(ruling, body, track->end.front, track->end.facing);
    battles_cross_barrages(ruling, body, track->points, count);
    EACH_BODY (enemy, at, enemy_of(side_of(at, body))) {
        if (!battles_is_post(at, enemy) || !battles_fights(at, body))
            continue;

        Point post = base_centre(outline_of(at, enemy));

        if (points_within(post, polyline_nearest(track->points, count, post).point,
                          (track->end.width + STAND_SIZE) / 2))
            battles_overrun(ruling, body, enemy);
    }
    battles_spot_around(ruling, body);
}

static bool road_leads_on(const Position *at, Point from, Point goal)
{
    Route route;

    return roads_route(&rules_of(at)->roads, from, goal, &route) &&
           points_within(from, route.points[0], STAND_SIZE) && route.length > THERE;
}

bool battles_check_course(const Position *at, const Order *order, Line *why)
{
    Base outline = outline_of(at, order->unit);

    if (!battles_check_place(at, order->goal, why))
        return false;

    Point goal = goal_point(at, order);

    if (points_within(outline.front, goal, THERE) || unit_of_place(at, order->goal) == order->unit)
        return refuse(why, "%s %s there already.", title_of(at, order->unit),
                      is_or_are(at, order->unit));
    if (battles_is_post(at, order->unit) && !road_leads_on(at, outline.front, goal))
        return refuse(why, "C Ops moves only on roads, and none takes it nearer there (G4).");
    if (parent_at(at, order->unit)->activated)
        return true;

    Point step = point_shift(base_centre(outline), outline.front,
                             point_toward(outline.front, goal, 2 * STRIDE));

    EACH_KNOWN_BODY (enemy, at, enemy_of(side_of(at, order->unit)))
        if (battles_fights(at, enemy) && approaches(at, outline, step, enemy))
            return refuse(why,
                          "%s %s not activated, and so may not come nearer %s, which is within "
                          "%g inches (G12).",
                          title_of(at, order->unit), is_or_are(at, order->unit),
                          title_of(at, enemy), inches(figures_of(at)->close));
    return true;
}

static void tell_move(Ruling *ruling, int body, Pace pace, const Track *track)
{
    if (track->length > 0)
        EMIT(ruling, EVERYONE, "move", "G23",
             "{unit} {moves/move} {distance:inches} to {to:place}.", body,
             (track->length + 5) / 10 * 10, rough_spot(track->end.front));
    if (track->halt == HALT_CLOSE)
        EMIT(ruling, EVERYONE, "halt", "G12",
             "{unit} {is/are} not activated, and {halts/halt} short of {enemy:unit}.", body,
             track->cause);
    else if (track->length == 0)
        EMIT(ruling, EVERYONE, "halt", "GH16", "{unit} {finds its/find their} way blocked.", body);
    if (track->halt == HALT_BLOCKED && track->cause != NONE &&
        side_of(&ruling->at, track->cause) == side_of(&ruling->at, body) &&
        2 * track->length < pace.bad)
        EMIT(ruling, only(side_of(&ruling->at, body)), "crowded", "GH16",
             "{unit} may pass through {friend:unit}, but there is no room to stop beyond.", body,
             track->cause);
}

void battles_move(Ruling *ruling, const Order *order)
{
    const Position *at = &ruling->at;
    int body = order->unit;
    Point goal = goal_point(at, order);
    Pace pace = battles_pace(at, body);
    Track track;

    plot(at, order, pace, goal, &track);

    int wanted = track.length;
    Point bound = wanted > 0 ? track.points[track.count - 1] : goal;

    follow(at, body, &track, order->distance == NONE ? INT_MAX : order->distance);
    if (track.halt == HALT_BLOCKED && 2 * track.length < wanted && order->distance == NONE &&
        !battles_is_post(at, body))
        find_way_round(at, order, pace, bound, &track);
    if (track.halt != HALT_SPOTTED && track.length > 0 && order->distance == NONE &&
        unit_of_place(at, order->goal) == NONE && !points_within(track.end.front, goal, STAND_SIZE))
        body_in(ruling, body)->goal = order->goal;
    tell_move(ruling, body, pace, &track);
    if (track.halt == HALT_SPOTTED)
        battles_reveal(ruling, track.cause);
    arrive(ruling, body, &track);
}

/* The enemy, other than the target, that stands between a body and where its charge ends. */
static int screen(const Position *at, const Order *order, Base end, unsigned flags)
{
    Base mover = {anchor_of(at, order->unit), end.facing, end.width, STAND_SIZE / 2};

    EACH_BODY_IF (enemy, at, side_of(at, order->target), !(flags & KNOWN_ONLY))
        if (enemy != order->target && !battles_is_post(at, enemy) &&
            base_travel(mover, end.front, outline_of(at, enemy)) > 0)
            return enemy;
    return NONE;
}

/* Where the body would stand in contact: squared up to the nearest edge that has room. */
static bool find_contact(const Position *at, const Order *order, unsigned flags, Base *end,
                         Line *why)
{
    Base own = outline_of(at, order->unit);
    Base theirs = outline_of(at, order->target);
    Pace pace = battles_pace(at, order->unit);
    int longest = max_int(pace.good, pace.paved);
    Point nearest = base_nearest(theirs, own.front);
    Going going = going_for(pace);
    int needed = points_within(own.front, nearest, longest + TOUCH_GAP)
                     ? going_needed(&rules_of(at)->terrain, &going, own.front,
                                    point_toward(nearest, own.front, TOUCH_GAP))
                     : NONE;

    if (needed < 0 || needed > pace.good)
        return why && refuse(why, "%s %s %.1f inches from %s, which moves %g, or %g in bad going.",
                             title_of(at, order->target), is_or_are(at, order->target),
                             inches(point_distance(own.front, nearest)), title_of(at, order->unit),
                             inches(pace.good), inches(pace.bad));

    Base arriving = {nearest, point_bearing(own.front, nearest), own.width, own.depth};
    int edge = (int)base_edge_toward(theirs, own.front);
    const Base places[] = {base_square_up(arriving, theirs), base_against(own, theirs, edge),
                           base_against(own, theirs, (edge + 1) % 4),
                           base_against(own, theirs, (edge + 3) % 4)};

    for (int i = 0; i < COUNT(places); i++) {
        *end = places[i];
        if (points_within(end->front, nearest, 2 * STAND_SIZE) &&
            battles_has_room(at, order->unit, *end, flags | MAY_TOUCH) &&
            screen(at, order, *end, flags) == NONE)
            return true;
    }
    return refuse(why, "%s %s no clear way into contact with %s.", title_of(at, order->unit),
                  has_or_have(at, order->unit), title_of(at, order->target));
}

bool battles_check_charge(const Position *at, const Order *order, Line *why)
{
    Order charge = *order;
    Base end;

    charge.target = body_of(at, order->target);
    return find_contact(at, &charge, KNOWN_ONLY, &end, why);
}

bool battles_charge(Ruling *ruling, const Order *order)
{
    const Position *at = &ruling->at;
    Track track = {.points = {anchor_of(at, order->unit)}, .count = 1};

    /* Something hidden is in the way, so the charge is only a move. */
    if (!find_contact(at, order, 0, &track.end, NULL)) {
        Order move = *order;

        move.goal = place_of_unit(at, order->target);
        battles_move(ruling, &move);
        return false;
    }
    arrive(ruling, order->unit, &track);
    return true;
}

/* A move of a set length, whatever the going, that keeps its facing. */
static void lay_straight(const Position *at, int body, int heading, int length, Track *track)
{
    Point from = anchor_of(at, body);
    Point way[] = {from, point_step(from, heading, length)};

    track->backing = true;
    lay_track(at, track, (Pace){length, length, 0, 0}, way, COUNT(way));
}

static bool find_retreat(const Position *at, int body, int heading, int least, int most,
                         Track *track)
{
    Base outline = outline_of(at, body);

    lay_straight(at, body, heading, most + ROUNDING_SLACK, track);
    EACH_BODY (enemy, at, enemy_of(side_of(at, body))) {
        int travel = base_travel(outline, track->points[track->count - 1], outline_of(at, enemy));

        if (travel >= 0 && !battles_is_post(at, enemy))
            track->length = min_int(track->length, travel);
    }
    for (int length = least; length <= track->length; length += 2 * STRIDE) {
        track->end = outline_along(track, outline, length);
        if (battles_has_room(at, body, track->end, 0)) {
            track->length = length;
            return true;
        }
    }
    return false;
}

/* GH8: the full distance, straight back or to either side; failing that farther, to clear friends;
 * and last of all less far. */
int battles_fall_back(Ruling *ruling, int body, Point threat)
{
    const Position *at = &ruling->at;
    int away = point_bearing(threat, base_centre(outline_of(at, body)));
    int retreat = figures_of(at)->retreat;
    const Range lengths[] = {
        {retreat, retreat}, {retreat, retreat + OVERSHOOT}, {retreat / 3, retreat}};
    Track track;

    for (int i = 0; i < COUNT(lengths); i++)
        for (int j = 0; j < COUNT(TURNS); j++) {
            if (!find_retreat(at, body, away + TURNS[j] * SWERVE, lengths[i].low, lengths[i].high,
                              &track))
                continue;
            EMIT(ruling, EVERYONE, "retreat", "GH8",
                 "{unit} {falls/fall} back {distance:inches} to {to:place}.", body, track.length,
                 rough_spot(track.end.front));
            arrive(ruling, body, &track);
            return 0;
        }
    return battles_stands(at, body).count;
}

void battles_give_ground(Ruling *ruling, int body)
{
    const Position *at = &ruling->at;
    Base outline = outline_of(at, body);
    int enemy = battles_nearest_enemy(at, side_of(at, body), outline, NULL);

    battles_fall_back(ruling, body,
                      enemy == NONE ? outline.front : base_centre(outline_of(at, enemy)));
}

void battles_press_on(Ruling *ruling, int body)
{
    const Position *at = &ruling->at;
    Track track;

    lay_straight(at, body, body_at(at, body)->facing, figures_of(at)->advance, &track);
    follow(at, body, &track, INT_MAX);
    tell_move(ruling, body, battles_pace(at, body), &track);
    arrive(ruling, body, &track);
}
