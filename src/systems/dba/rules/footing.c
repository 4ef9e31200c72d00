/* Finds room on the measured table for a stand that is pushed back or set down. */
#include "systems/dba/rules/movement.h"

enum {
    SHUFFLE = 25,         /* between one try at a place to halt and the next */
    OVERSHOOT = 3 * INCH, /* how much farther a retreat may go, to clear friends */
    RING = 50,            /* between the circles on which a landing is sought */
};

/* How far straight back the stand can go: until it must stop, and until it is lost. */
typedef struct Way {
    int stop, fatal;
    Halt cause;
} Way;

static Way way_back(const Position *at, int stand, Point far)
{
    const Rules *rules = dba_rules(at);
    Point from = dba_centre(at, stand);
    Base base = dba_base(at, stand);
    Point front = point_shift(base.front, from, far);
    Bounds swept = bounds_grow(bounds_between(from, far), 2 * STAND_EXTENT);
    bool afloat = dba_troop(at, stand) == GUNBOAT;
    Walk own = going_walk(&rules->terrain, &dba_profile(at, stand)->going, from, far, 200 * INCH);
    Walk dry = going_walk(&rules->terrain, &rules->charts.wading, from, far, 200 * INCH);
    Way way = {own.distance, BOARD_LIMIT, HALT_NONE};

    if (!afloat && dry.ending != WALK_ARRIVED) {
        way.cause = dry.ending == WALK_AT_EDGE ? HALT_EDGE : HALT_GROUND;
        way.fatal = dry.distance - (dry.ending == WALK_AT_EDGE ? base.depth / 2 : 0);
    }
    EACH_STAND (other, dba_everyone(at)) {
        bool wire = dba_troop(at, other) == WIRE;

        if (!bounds_contain(swept, dba_centre(at, other)) || !dba_on_ground(at, other) ||
            (!wire && dba_side(at, other) == dba_side(at, stand)))
            continue;

        int distance = base_travel(base, front, dba_base(at, other));

        if (distance >= 0 && wire) {
            way.stop = min_int(way.stop, distance);
        } else if (distance >= 0 && distance < way.fatal) {
            way.fatal = distance;
            way.cause = HALT_ENEMY;
        }
    }
    return way;
}

/* It passes through friends: clear of them if it can, and otherwise it stops short. */
static int distance_back(const Position *at, int stand, int inches, int limit)
{
    int facing = dba_stand(at, stand)->facing;

    for (int distance = min_int(inches, limit); distance <= limit; distance += SHUFFLE)
        if (dba_has_room(at, stand, dba_behind(at, stand, distance), facing))
            return distance;
    for (int distance = min_int(inches, limit); distance > 0; distance -= SHUFFLE)
        if (dba_has_room(at, stand, dba_behind(at, stand, distance), facing))
            return distance;
    return 0;
}

WayBack dba_measure_way_back(const Position *at, int stand, int inches)
{
    Way way = way_back(at, stand, dba_behind(at, stand, inches + OVERSHOOT));

    if (way.fatal < inches && way.fatal <= way.stop + ROUNDING_SLACK)
        return (WayBack){0, way.cause};
    return (WayBack){distance_back(at, stand, inches, min_int(way.stop, way.fatal)), HALT_NONE};
}

static bool touches_enemy(const Position *at, int stand, Base base)
{
    EACH_STAND (enemy, dba_enemies(at, stand))
        if (points_within(base.front, dba_centre(at, enemy), 3 * STAND_EXTENT) &&
            dba_on_ground(at, enemy) && bases_touch(base, dba_base(at, enemy)))
            return true;
    return false;
}

/* Where passengers head when nobody says: the nearest objective, or the middle of the table. */
static Point landward(const Position *at, Point from)
{
    const Rules *rules = dba_rules(at);
    Point best = {rules->terrain.width / 2, rules->terrain.depth / 2};

    for (int i = 0; i < rules->objective_count; i++) {
        Point place = dba_objective_point(at, i);

        if (i == 0 || point_distance_squared(from, place) < point_distance_squared(from, best))
            best = place;
    }
    return best;
}

bool dba_find_landing(const Position *at, int stand, int carrier, int spot, Point *centre,
                      int *facing)
{
    Point from = dba_centre(at, carrier);
    bool wrecked = !dba_present(at, carrier);
    Point goal = wrecked ? from : spot == NONE ? landward(at, from) : dba_spot(at, spot);
    int64_t least = INT64_MAX;

    *facing = wrecked ? dba_stand(at, carrier)->facing : point_bearing(from, goal);
    for (int ring = 0; ring <= dba_figures(at)->loading_reach / RING; ring++)
        for (int turn = 0; turn < FACINGS; turn++) {
            int radius = wrecked ? ring * RING : dba_figures(at)->loading_reach - ring * RING;
            Point place = point_step(from, *facing + turn, radius);
            int64_t squared = point_distance_squared(place, goal);

            if (squared < least && dba_has_room(at, stand, place, *facing) &&
                (wrecked || !touches_enemy(at, stand, dba_base_at(at, stand, place, *facing)))) {
                least = squared;
                *centre = place;
            }
        }
    return least != INT64_MAX;
}
