/* One stand's part in a move: how far it gets, and where it may stop. */
#include "systems/dba/rules/movement.h"

enum {
    BACK_OFF = 25, /* how much shorter each try is than the last */
    INTO_ZONE = 6, /* a stand halts just inside an enemy's front zone, and so is held by it */
};

static const char *halt_title(const Position *at, int halt)
{
    static const char *const TITLES[] = {
        "where it is, being there already",
        "by an enemy's front: it may only attack that enemy or move back (DH11)",
        "by the enemy",
        "by wire",
        "by ground that it cannot cross",
        "by the edge of the table",
        "by friends in the way",
        "at the limit of its command radius",
        "where a march must end, short of broken ground and the enemy's guns (D21)",
    };

    (void)at;
    return TITLES[halt];
}

static const char *const HALT_WORDS[] = {"arrived", "pinned",  "enemy",   "wire",  "ground",
                                         "edge",    "friends", "command", "march", NULL};

const Domain DBA_HALT = {.name = "halt", .words = HALT_WORDS, .title = halt_title};

static Base base_of(const Position *at, const Obstacle *obstacle)
{
    return dba_base_at(at, obstacle->stand, obstacle->centre, obstacle->facing);
}

/* D14, DH11: the ground before an enemy's front. Wire and vessels have none. */
static bool front_zone(const Position *at, int stand, const Obstacle *other, Base *zone)
{
    int depth = dba_figures(at)->front_zone;

    if (!other->hostile || dba_is(at, other->stand, ON_TRACKS) || dba_is(at, stand, ON_TRACKS))
        return false;

    Base base = base_of(at, other);

    *zone = (Base){point_step(base.front, base.facing, depth), base.facing, base.width, depth};
    return true;
}

/* Whether an enemy's front holds the stand, and it is not `closing` with one that does. */
static bool is_pinned(const Plan *plan, int stand, int closing)
{
    const Position *at = plan->at;
    int reach = dba_shape(at, stand)->radius + dba_figures(at)->front_zone;
    Point centre = dba_centre(at, stand);
    bool pinned = false;

    for (int i = 0; i < plan->barrier_count; i++) {
        const Obstacle *other = plan->barrier[i];
        Base zone;

        if (!other->hostile || !points_within(centre, other->centre, reach + other->radius) ||
            !front_zone(at, stand, other, &zone) || !bases_overlap(dba_base(at, stand), zone))
            continue;
        if (other->stand == closing)
            return false;
        pinned = true;
    }
    return pinned;
}

/* How far the base slides before it meets the other, or NONE. One that only overlaps because it has
 * just turned may still draw away. */
static int travel(Base base, Point from, Point to, Base other)
{
    int distance = base_travel(base, point_shift(base.front, from, to), other);

    if (distance != 0)
        return distance;

    Point nearest = base_nearest(other, from);
    int64_t closing = (int64_t)(to.x - from.x) * (nearest.x - from.x) +
                      (int64_t)(to.y - from.y) * (nearest.y - from.y);

    return closing > 0 || !bases_overlap(base, other) ? 0 : NONE;
}

/* How much of the way is free of wire, enemies and, if `heed_zones`, their fronts. */
static int free_run(const Plan *plan, Mover *mover, Base base, Point to, bool heed_zones)
{
    const Position *at = plan->at;
    Point from = dba_centre(at, mover->stand);
    int run = point_distance(from, to);
    int radius = dba_shape(at, mover->stand)->radius;
    int zone_reach =
        dba_figures(at)->front_zone + dba_radius(STAND_WIDTH, dba_figures(at)->front_zone);
    Bounds swept =
        bounds_grow(bounds_between(from, to), 2 * STAND_EXTENT + dba_figures(at)->front_zone);

    for (int i = 0; i < plan->barrier_count; i++) {
        const Obstacle *other = plan->barrier[i];
        Base zone;

        if (!bounds_contain(swept, other->centre) || other->stand == mover->quarry)
            continue;

        /* Most are too far off the line of march to be worth measuring. */
        Point passing = segment_nearest(from, to, other->centre);
        int room = radius + other->radius;
        int distance = points_within(passing, other->centre, room)
                           ? travel(base, from, to, base_of(at, other))
                           : NONE;

        if (distance != NONE && distance < run) {
            run = distance;
            mover->halt = other->wire ? HALT_WIRE : HALT_ENEMY;
        }
        if (!heed_zones || !points_within(passing, other->centre, room + zone_reach) ||
            !front_zone(at, mover->stand, other, &zone))
            continue;

        Point middle = base_centre(zone);

        if (!points_within(segment_nearest(from, to, middle), middle,
                           radius + dba_radius(zone.width, zone.depth)))
            continue;
        distance = travel(base, from, to, zone);
        if (distance != NONE && distance + INTO_ZONE < run) {
            run = distance + INTO_ZONE;
            mover->halt = HALT_ENEMY;
        }
    }
    return run;
}

/* An enemy within twice its direct range of this base, or NONE. */
static int march_stopper(const Position *at, int stand, Base base)
{
    Point centre = base_centre(base);

    EACH_STAND (enemy, dba_enemies(at, stand)) {
        int range = dba_figures(at)->march_clearance * dba_profile(at, enemy)->range;

        if (range > 0 && points_within(centre, dba_centre(at, enemy), range + 2 * STAND_EXTENT) &&
            dba_deployed(at, enemy) && bases_within(base, dba_base(at, enemy), range))
            return enemy;
    }
    return NONE;
}

static bool touches_broken(const Position *at, Base base)
{
    return terrain_kinds_under(&dba_rules(at)->terrain, BROKEN_LAND, base) != 0;
}

bool dba_check_march(const Position *at, int stand, Line *why)
{
    if (!dba_check_fit_to_march(at, stand, why))
        return false;

    Base base = dba_base(at, stand);
    int enemy = march_stopper(at, stand, base);

    if (enemy != NONE)
        return why &&
               refuse(why, "%s is within %s of %s, too near its guns to march (D21).",
                      dba_label(at, stand),
                      dba_inches(dba_figures(at)->march_clearance * dba_profile(at, enemy)->range)
                          .text,
                      dba_label(at, enemy));
    if (!dba_is(at, stand, ON_TRACKS) && touches_broken(at, base))
        return refuse(why, "%s touches broken ground, and cannot march (D21).",
                      dba_label(at, stand));
    return true;
}

bool dba_may_end_march(const Position *at, int stand, Point centre, int facing)
{
    Base base = dba_base_at(at, stand, centre, facing);

    return points_within(dba_centre(at, stand), centre, dba_profile(at, stand)->move) ||
           (march_stopper(at, stand, base) == NONE &&
            (dba_is(at, stand, ON_TRACKS) || !touches_broken(at, base)));
}

Base dba_planned_base(const Plan *plan, int stand)
{
    for (int i = 0; i < plan->count; i++)
        if (plan->mover[i].stand == stand && plan->mover[i].moved)
            return dba_base_at(plan->at, stand, plan->mover[i].end, plan->mover[i].end_facing);
    return dba_base(plan->at, stand);
}

/* D7, D9: it ends within the radius, or at least nearer than it began. */
static bool keeps_in_command(const Plan *plan, int stand, Base base)
{
    int radius;
    int superior = dba_superior(plan->at, stand, &radius);

    if (superior == NONE)
        return true;
    if (plan->released &&
        (dba_is_stand(plan->at, plan->order.unit) || dba_leader(plan->at, stand) == stand))
        return true;

    Base chief = dba_planned_base(plan, superior);

    if (points_within(base.front, chief.front, radius))
        return true;

    int gap = bases_gap(base, chief);

    return gap <= radius || gap < bases_gap(dba_base(plan->at, stand), chief);
}

Halt dba_objection(const Plan *plan, int stand, Point centre, int facing, bool may_touch)
{
    const Position *at = plan->at;
    Base base = dba_base_at(at, stand, centre, facing);
    int radius = dba_shape(at, stand)->radius;
    int reach = radius + STAND_EXTENT, west = centre.x - reach;

    if (!base_inside(base, dba_table(at)))
        return HALT_EDGE;
    for (const Obstacle *other = plan->obstacle, *end = other + plan->obstacle_count; other < end;
         other++) {
        /* Most are too far to the east or the west. */
        if ((unsigned)(other->centre.x - west) > 2U * (unsigned)reach ||
            !points_within(centre, other->centre, radius + other->radius) || other->stand == stand)
            continue;
        if (other->hostile) {
            if (may_touch ? bases_overlap(base, base_of(at, other))
                          : bases_touch(base, base_of(at, other)))
                return HALT_ENEMY;
        } else if (bases_overlap(base, base_of(at, other))) {
            return other->wire ? HALT_WIRE : HALT_FRIENDS;
        }
    }
    if (!keeps_in_command(plan, stand, base))
        return HALT_COMMAND;
    if (plan->order.march && !dba_may_end_march(at, stand, centre, facing))
        return HALT_MARCH;
    return dba_bears(at, stand, centre) ? HALT_NONE : HALT_GROUND;
}

bool dba_settle(Plan *plan, Mover *mover, Point centre, int facing)
{
    const Position *at = plan->at;

    mover->end = centre;
    mover->end_facing = facing_turn(facing, 0);
    mover->moved = mover->quarry != NONE ||
                   !points_within(centre, dba_centre(at, mover->stand), 2) ||
                   mover->end_facing != dba_stand(at, mover->stand)->facing;
    for (int i = 0; mover->moved && i < plan->obstacle_count; i++)
        if (plan->obstacle[i].stand == mover->stand) {
            plan->obstacle[i].centre = centre;
            plan->obstacle[i].facing = facing;
            break;
        }
    return mover->moved;
}

static Walk walk_to(const Plan *plan, int stand, Point goal)
{
    const Position *at = plan->at;
    const Profile *profile = dba_profile(at, stand);

    return going_walk(&dba_rules(at)->terrain,
                      plan->order.march ? &profile->marching : &profile->going,
                      dba_centre(at, stand), goal, dba_pace(plan, stand));
}

/* D21: no corner of a marching stand brushes broken ground on the way. */
static int march_run(const Plan *plan, Mover *mover, Base base, Point to, int run)
{
    Point from = dba_centre(plan->at, mover->stand);

    for (int hand = -1; hand <= 1; hand += 2) {
        Point corner =
            point_offset(base.front, base.facing, hand * (STAND_WIDTH / 2 - ROUNDING_SLACK), 0);
        Point end = point_shift(corner, from, to);
        int distance;

        if (terrain_first_met(&dba_rules(plan->at)->terrain, BROKEN_LAND, corner, end, &distance) >=
                0 &&
            distance < run) {
            run = distance;
            mover->halt = HALT_MARCH;
        }
    }
    return run;
}

static bool fly(Plan *plan, Mover *mover)
{
    const Position *at = plan->at;
    Bounds sky = bounds_grow(dba_table(at), -STAND_WIDTH / 2);
    Point end = point_toward(dba_centre(at, mover->stand), bounds_clamp(sky, mover->goal),
                             dba_profile(at, mover->stand)->move);

    return dba_settle(plan, mover, end, mover->facing);
}

bool dba_stride(Plan *plan, Mover *mover)
{
    const Position *at = plan->at;
    int stand = mover->stand;
    Point from = dba_centre(at, stand);
    bool backing = plan->order.heading == BACK && mover->facing == dba_stand(at, stand)->facing;

    mover->halt = HALT_NONE;
    mover->quarry = NONE;
    if (dba_is(at, stand, FLIERS))
        return fly(plan, mover);
    if (!backing && is_pinned(plan, stand, NONE)) {
        mover->halt = HALT_PINNED;
        return false;
    }

    Walk walk = walk_to(plan, stand, mover->goal);
    Base base = dba_base_at(at, stand, from, mover->facing);

    if (walk.ending == WALK_BLOCKED)
        mover->halt = plan->order.march ? HALT_MARCH : HALT_GROUND;

    int run = free_run(plan, mover, base, walk.end, !backing);

    if (plan->order.march)
        run = march_run(plan, mover, base, walk.end, run);
    for (;; run = max_int(run - BACK_OFF, 0)) {
        Point centre = point_toward(from, walk.end, run);
        Halt objection = dba_objection(plan, stand, centre, mover->facing, false);

        if (objection == HALT_NONE)
            return dba_settle(plan, mover, centre, mover->facing);
        if (mover->halt == HALT_NONE || objection == HALT_COMMAND)
            mover->halt = objection;
        if (run == 0)
            return false;
    }
}

bool dba_charge(Plan *plan, Mover *mover, Base place, int enemy)
{
    const Position *at = plan->at;
    int stand = mover->stand;
    Point from = dba_centre(at, stand);
    Point centre = base_centre(place);
    Mover trial = *mover;

    if (!points_within(from, centre, dba_profile(at, stand)->move))
        return false;
    trial.quarry = enemy;
    trial.halt = HALT_NONE;
    if (dba_is(at, stand, FLIERS)) {
        centre = bounds_clamp(dba_table(at), centre);
    } else {
        /* Going in against the enemy's front is closing with it; going round is not. */
        bool frontal =
            enemy == NONE || facing_reverse(place.facing) == dba_stand(at, enemy)->facing;

        if (dba_objection(plan, stand, centre, place.facing, true) != HALT_NONE ||
            is_pinned(plan, stand, frontal ? enemy : NONE) ||
            walk_to(plan, stand, centre).ending != WALK_ARRIVED ||
            free_run(plan, &trial, dba_base_at(at, stand, from, place.facing), centre, !frontal) <
                point_distance(from, centre) - TOUCH_GAP)
            return false;
    }
    *mover = trial;
    mover->halt = HALT_NONE;
    return dba_settle(plan, mover, centre, place.facing);
}
