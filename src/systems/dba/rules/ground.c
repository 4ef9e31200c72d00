/* Measuring between stands. */
#include "systems/dba/rules/rules.h"

#include "board/tabletop/terrain_load.h"

#include <stdlib.h>

int dba_gap(const Position *at, int a, int b)
{
    return bases_gap(dba_base(at, a), dba_base(at, b));
}

Point dba_middle(const Position *at, const int *stands, int count)
{
    Point sum = {0, 0};

    for (int i = 0; i < count; i++) {
        sum.x += dba_stand(at, stands[i])->x;
        sum.y += dba_stand(at, stands[i])->y;
    }
    return (Point){sum.x / max_int(count, 1), sum.y / max_int(count, 1)};
}

Point dba_unit_centre(const Position *at, int unit)
{
    int stands[BATTALION_SIZE_LIMIT];
    int count = 0;

    /* An observer roams far from his guns, and does not drag their middle with him. */
    bool has_others = dba_has(at, unit, ~(1 << OBSERVER));

    EACH_STAND (stand, dba_span(at, unit))
        if (dba_present(at, stand) && !(has_others && dba_troop(at, stand) == OBSERVER))
            stands[count++] = stand;
    return count > 0 ? dba_middle(at, stands, count) : dba_centre(at, dba_span(at, unit).first);
}

Point dba_spot(const Position *at, int spot)
{
    const Terrain *terrain = &dba_rules(at)->terrain;

    if (spot_is_point(spot) || spot < terrain->place_count)
        return terrain_spot(terrain, spot);
    return dba_unit_centre(at, spot - terrain->place_count);
}

Point dba_behind(const Position *at, int stand, int inches)
{
    return point_step(dba_centre(at, stand), dba_stand(at, stand)->facing, -inches);
}

Ground dba_ground_at(const Terrain *terrain, Point centre, int facing)
{
    enum { WORKS = 1 << LAND_FIELDWORKS | 1 << LAND_TRENCH, FOOTHOLD = 15 };
    KindMask kinds = terrain_kinds_at(terrain, BROKEN_LAND | WORKS, centre);
    KindMask works = kinds & WORKS;

    /* A stand on the parapet, at grips with those below, is not in the trench. */
    if (works)
        works &= terrain_kinds_at(terrain, works, point_step(centre, facing, -FOOTHOLD));
    if (works)
        return works & 1 << LAND_TRENCH ? TRENCH : FIELDWORKS;
    return kinds & BROKEN_LAND ? BROKEN : OPEN;
}

bool dba_bears(const Position *at, int stand, Point point)
{
    const Rules *rules = dba_rules(at);

    /* Guns that cannot be moved through broken ground may still be sited in it. */
    const Going *going = dba_is(at, stand, ON_TRACKS | FLIERS) ? &dba_profile(at, stand)->going
                                                               : &rules->charts.wading;

    return going_cost(going, terrain_kinds_at(&rules->terrain, EVERY_KIND, point)) > 0;
}

void dba_place(Ruling *ruling, int stand, Point centre, int facing)
{
    const Position *at = &ruling->at;
    Stand *stands = dba_edit(ruling)->stand;

    stands[stand].x = centre.x;
    stands[stand].y = centre.y;
    stands[stand].facing = facing_turn(facing, 0);
    stands[stand].ground = dba_is(at, stand, FLIERS)
                               ? OPEN
                               : (int)dba_ground_at(&dba_rules(at)->terrain, centre, facing);
    if (!dba_is(at, stand, CARRIERS))
        return;
    EACH_STAND (rider, dba_army(at, dba_side(at, stand)))
        if (stands[rider].carrier == stand) {
            stands[rider].x = centre.x;
            stands[rider].y = centre.y;
        }
}

/* A stand, other than `stand`, that this base would lie on; or NONE. */
static int occupant_of(const Position *at, int stand, Base base)
{
    Point centre = base_centre(base);

    EACH_STAND_ABOUT (other, at, dba_everyone(at), centre, 2 * STAND_EXTENT)
        if (points_within(centre, dba_centre(at, other), 2 * STAND_EXTENT) && other != stand &&
            dba_on_ground(at, other) && bases_overlap(base, dba_base(at, other)))
            return other;
    return NONE;
}

bool dba_has_room(const Position *at, int stand, Point centre, int facing)
{
    Base base = dba_base_at(at, stand, centre, facing);

    return base_inside(base, dba_table(at)) && dba_bears(at, stand, centre) &&
           occupant_of(at, stand, base) == NONE;
}

bool dba_check_footing(const Position *at, int stand, Line *why)
{
    Base base = dba_base(at, stand);
    int troop = dba_troop(at, stand);
    int occupant = occupant_of(at, stand, base);
    const char *label = dba_label(at, stand);

    if (!base_inside(base, dba_table(at)))
        return refuse(why, "%s hangs over the edge of the table.", label);
    if (!dba_bears(at, stand, dba_centre(at, stand)))
        return refuse(why, "%s is %s.", label,
                      troop == TRAIN     ? "off the rails"
                      : troop == GUNBOAT ? "aground"
                                         : "in the water");

    /* Coupled carriages nudge each other on a curve. */
    if (occupant != NONE && !(troop == TRAIN && dba_troop(at, occupant) == TRAIN))
        return refuse(why, "%s stands on top of %s.", label, dba_label(at, occupant));
    return true;
}

bool dba_base_fronts(Base base, Base other)
{
    enum { REACH = 25 };
    Base strip = {point_step(base.front, base.facing, REACH), base.facing,
                  base.width - 2 * TOUCH_GAP, REACH};

    return bases_overlap(strip, other) && bases_touch(base, other);
}

bool dba_engaged(const Position *at, int a, int b)
{
    if (!dba_near(at, a, b) || !dba_deployed(at, a) || !dba_deployed(at, b))
        return false;

    Base ours = dba_base(at, a);
    Base theirs = dba_base(at, b);

    if (dba_is(at, a, FLIERS) || dba_is(at, b, FLIERS))
        return (dba_stand(at, a)->quarry == b || dba_stand(at, b)->quarry == a) &&
               bases_touch(ours, theirs);

    /* D10: a gunboat that rams the bank starts no fight with those on it. */
    bool a_afloat = dba_troop(at, a) == GUNBOAT;
    bool b_afloat = dba_troop(at, b) == GUNBOAT;

    return ((!a_afloat || b_afloat) && dba_base_fronts(ours, theirs)) ||
           ((!b_afloat || a_afloat) && dba_base_fronts(theirs, ours));
}

int dba_opponent(const Position *at, int stand, int except)
{
    Point centre = dba_centre(at, stand);

    if (dba_troop(at, stand) == WIRE)
        return NONE;
    EACH_STAND_ABOUT (enemy, at, dba_enemies(at, stand), centre, 2 * STAND_EXTENT)
        if (points_within(centre, dba_centre(at, enemy), 2 * STAND_EXTENT) && enemy != except &&
            dba_troop(at, enemy) != WIRE && dba_engaged(at, stand, enemy))
            return enemy;
    return NONE;
}

static bool nothing_between(const Position *at, int looker, int target, Point from, Point to)
{
    const Terrain *terrain = &dba_rules(at)->terrain;
    Bounds corridor = bounds_grow(bounds_between(from, to), STAND_EXTENT);
    int64_t length = point_distance(from, to);

    EACH_STAND_IN (other, at, dba_everyone(at), corridor) {
        Point centre = dba_centre(at, other);
        int64_t aside = (int64_t)(to.x - from.x) * (centre.y - from.y) -
                        (int64_t)(to.y - from.y) * (centre.x - from.x);

        if (llabs(aside) > length * dba_shape(at, other)->radius || other == looker ||
            other == target || !dba_on_ground(at, other) || dba_troop(at, other) == WIRE ||
            !base_blocks_sight(dba_base(at, other), from, to))
            continue;

        /* From a hill, or up to one, the line passes over stands. */
        if (!terrain_kinds_at(terrain, 1 << LAND_HILL, from) &&
            !terrain_kinds_at(terrain, 1 << LAND_HILL, to))
            return false;
        break;
    }
    return sight_clear(terrain, SCREENING_LAND, SIGHT_ANY_DEPTH, from, to);
}

bool dba_sees(const Position *at, int looker, int target)
{
    if (dba_is(at, looker, FLIERS) || dba_is(at, target, FLIERS))
        return true;

    Point eye = dba_base(at, looker).front;

    return nothing_between(at, looker, target, eye, dba_centre(at, target)) ||
           nothing_between(at, looker, target, eye, base_nearest(dba_base(at, target), eye));
}
