/* Sheafs on the board: the ground they cover, where they fall, and how they roll (F24, F25). */
#include "systems/flanders/rules/rules.h"

enum { SAME_TARGET = INCH };

/* F24: a piece for each base, all touching. */
Formation flanders_pieces(Point centre, int facing, int wide, int count)
{
    Formation pieces = {centre, facing, SHEAF_WIDTH, SHEAF_DEPTH, count, wide};

    pieces.anchor = point_step(centre, facing, formation_ranks(&pieces) * SHEAF_DEPTH / 2);
    return pieces;
}

Formation flanders_sheaf_shape(const Unit *gun)
{
    return flanders_pieces(gun->sheaf.centre, gun->sheaf.facing, gun->sheaf.wide, gun->bases);
}

int flanders_load_of(const Unit *gun)
{
    return gun->sheaf.gas ? GAS : is_heavy(gun->type) ? HEAVY_SHELL : FIELD_SHELL;
}

int flanders_sheaf_on(const Unit *gun, const Unit *unit, unsigned *struck)
{
    if (!gun->sheaf.laid || !on_table(unit) ||
        !may_be_near(unit, gun->sheaf.centre, gun->bases * SHEAF_WIDTH / 2 + SHEAF_DEPTH))
        return 0;

    Formation shape = flanders_sheaf_shape(gun);

    if (!bases_overlap(formation_outline(&shape), outline_of(unit)))
        return 0;

    Base pieces[BASES_LIMIT], bases[BASES_LIMIT];
    int piece_count = formation_bases(&shape, pieces, BASES_LIMIT);
    int area = 0;

    for (int i = bases_of(unit, bases); i-- > 0;)
        for (int j = 0; j < piece_count; j++) {
            int shared = bases_overlap_area(bases[i], pieces[j]);

            area += shared;
            *struck |= shared > 0 ? 1U << i : 0;
        }
    return area;
}

bool flanders_in_range(const Position *at, const Unit *gun, Point target)
{
    return points_within(gun->at, target, charts_of(at)->profile[gun->type].range);
}

/* ---- Laying. */

/* F35: a height behind the side's own front, with some of its troops on it. */
static bool seen_from_height(const Position *at, int side, Point target)
{
    const Terrain *terrain = &rules_of(at)->terrain;

    EACH_ON_TABLE (unit, at) {
        if (unit->side != side || unit->state == DEMORALIZED)
            continue;

        Point post = head_of(unit);

        if (!flanders_ahead_of_front(at, unit) &&
            terrain_shape_at(terrain, KIND_BIT(GROUND_HEIGHT), post) >= 0 &&
            flanders_sees(at, post, target))
            return true;
    }
    return false;
}

/* All that bears on the accuracy of this order, measured on the board. */
Laying flanders_survey(const Position *at, int index, const Order *order)
{
    const Unit *gun = unit_of(at, index);
    Point aim = flanders_locate(at, order->target, gun->at);
    bool same_target = gun->sheaf.target != NONE &&
                       points_within(aim, flanders_locate(at, gun->sheaf.target, aim), SAME_TARGET);
    Laying laying = flanders_cuts(at, gun, order, same_target);

    laying.direct = points_within(gun->at, aim, figures_of(at)->direct_range) &&
                    flanders_sees(at, head_of(gun), aim);
    laying.commanding = seen_from_height(at, gun->side, aim);
    return laying;
}

/* F25: the first deviation offsets the whole track. */
void flanders_place_sheaf(const Position *at, Unit *gun, Deviation deviation)
{
    const Order *order = &gun->order;
    const Rules *rules = rules_of(at);
    Bounds table = terrain_bounds(&rules->terrain);
    Sheaf *sheaf = &gun->sheaf;
    int forward = forward_of(at, gun->side);
    Point aim = flanders_locate(at, order->target, gun->at);
    Point end = order->end != NONE ? flanders_locate(at, order->end, aim)
                                   : point_step(aim, forward, rules->charts.figures.roll_length);
    int bearing = point_bearing(gun->at, aim);
    int across = deviation.across * INCH, along = deviation.along * INCH;

    sheaf->target = spot_of(aim);
    sheaf->facing = order->speed > 0 ? point_bearing(aim, end) : forward;
    sheaf->centre = bounds_clamp(table, point_offset(aim, bearing, across, along));
    sheaf->end = bounds_clamp(table, point_offset(end, bearing, across, along));
}

/* ---- Rolling. */

/* F25, FH6: a unit that the barrage steps clean over is hit once, at its next call. */
static void strike_jumped(Ruling *ruling, int index, Base before)
{
    const Position *at = &ruling->at;
    const Unit *gun = unit_of(at, index);
    Formation shape = flanders_sheaf_shape(gun);
    Base after = formation_outline(&shape);
    Base gap = {point_step(after.front, after.facing, -after.depth), after.facing, after.width,
                point_distance(before.front, after.front) - after.depth};

    EACH_UNIT (i, at) {
        Unit *unit = unit_in(ruling, i);
        int *owed = &unit->jumped[flanders_load_of(gun)];
        Base bases[BASES_LIMIT];
        unsigned struck = 0;
        int crossed = 0;

        if (!on_table(unit) || !bases_overlap(gap, outline_of(unit)) ||
            bases_overlap(before, outline_of(unit)) || flanders_sheaf_on(gun, unit, &struck) > 0)
            continue;
        for (int base = bases_of(unit, bases); base-- > 0;)
            crossed += bases_overlap(gap, bases[base]);
        *owed = min_int(*owed + crossed * figures_of(at)->jumped_area, AREA_LIMIT);
    }
}

void flanders_roll_on(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *gun = unit_in(ruling, index);
    Sheaf *sheaf = &gun->sheaf;

    if (sheaf->speed == 0)
        return;

    Formation shape = flanders_sheaf_shape(gun);
    Point next = point_toward(sheaf->centre, sheaf->end, sheaf->speed);

    if (!flanders_in_range(at, gun, next))
        next = sheaf->end = sheaf->centre;
    sheaf->centre = next;
    strike_jumped(ruling, index, formation_outline(&shape));
    if (points_equal(next, sheaf->end))
        sheaf->speed = 0;
    EMIT(ruling, EVERYONE, "barrage", "F25",
         "The barrage of {unit} rolls on to {place:target}{rolling?|, and will stay there}.", index,
         spot_near(next), sheaf->speed > 0);
}
