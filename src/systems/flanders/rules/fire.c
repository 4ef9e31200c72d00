/* Measuring what attacks a unit: small arms, melee and sheafs (F22, F23, F26 to F28). */
#include "systems/flanders/rules/rules.h"

static int count_bases(unsigned bases)
{
    return __builtin_popcount(bases);
}

static inline bool units_may_be_within(const Unit *a, const Unit *b, int range)
{
    return may_be_near(a, b->at, extent_of(b) + range);
}

static inline bool may_be_in_contact(const Unit *unit, const Unit *other)
{
    return other->side != unit->side && units_may_be_within(unit, other, TOUCH_GAP);
}

/* Adds the bases of each that touch the other. */
static void find_contact(const Unit *unit, const Unit *enemy, unsigned *ours, unsigned *theirs)
{
    Base our_bases[BASES_LIMIT], their_bases[BASES_LIMIT];

    if (!bases_touch(outline_of(unit), outline_of(enemy)))
        return;

    int our_count = bases_of(unit, our_bases);
    int their_count = bases_of(enemy, their_bases);

    for (int i = 0; i < our_count; i++)
        for (int j = 0; j < their_count; j++)
            if (bases_may_be_within(our_bases[i], their_bases[j], TOUCH_GAP) &&
                bases_touch(our_bases[i], their_bases[j])) {
                *ours |= 1U << i;
                *theirs |= 1U << j;
            }
}

static unsigned bases_engaged(const Position *at, int index)
{
    const Unit *unit = unit_of(at, index);
    unsigned ours = 0, theirs = 0;

    EACH_ON_TABLE (other, at)
        if (may_be_in_contact(unit, other))
            find_contact(unit, other, &ours, &theirs);
    return ours;
}

bool flanders_in_contact(const Position *at, int index)
{
    return bases_engaged(at, index) != 0;
}

bool flanders_sees(const Position *at, Point from, Point to)
{
    return sight_clear(&rules_of(at)->terrain, SCREENS, SIGHT_ANY_DEPTH, from, to);
}

/* F23: the firer's own front ranks shield a near target, as any other unit does. */
static bool shielded(const Position *at, const Zone *zone, const Unit *target, Point from, Point to)
{
    Bounds line = bounds_between(from, to);

    if (on_table(zone->firer) && base_blocks_sight(zone->outline, from, to))
        return true;
    EACH_ON_TABLE (unit, at)
        if (bounds_contain(bounds_grow(line, extent_of(unit)), unit->at) && unit != target &&
            unit != zone->firer && base_blocks_sight(outline_of(unit), from, to))
            return true;
    return false;
}

Zone flanders_zone(const Position *at, const Unit *firer)
{
    Base outline = outline_of(firer);
    Point rear = point_step(firer->at, firer->facing, BASE_SIZE - outline.depth);

    return (Zone){firer, charts_of(at)->profile[firer->type].range, outline,
                  (Base){rear, firer->facing, outline.width, BASE_SIZE}};
}

static inline bool may_reach(const Unit *firer, int range, const Unit *target)
{
    return firer != target && !is_gun(firer->type) &&
           units_may_be_within(firer, target, range + 2 * ROUNDING_SLACK);
}

bool flanders_in_zone(const Zone *zone, const Unit *target)
{
    if (!on_table(target) || !may_reach(zone->firer, zone->range, target))
        return false;

    Base mark = outline_of(target);

    return base_arc_may_meet(zone->rear_rank, ARC_45, (Circle){mark.front, base_extent(mark)}) &&
           bases_may_be_within(zone->outline, mark, zone->range) &&
           base_in_arc(zone->rear_rank, ARC_45, mark);
}

/* F22: those of the firer's bases that have the target in range, in arc and in sight. */
unsigned flanders_bearing(const Position *at, const Zone *zone, const Unit *target, unsigned bases)
{
    const Unit *firer = zone->firer;
    Base mark = outline_of(target);
    Base placed[BASES_LIMIT];
    unsigned bearing = 0;

    for (int i = bases_of(firer, placed); i-- > 0;) {
        if (!(bases >> i & 1U))
            continue;

        Point from = placed[i].front;
        Point to = base_nearest(mark, from);

        if (!points_within(from, to, zone->range) || !base_in_arc(placed[i], ARC_45, mark))
            continue;
        if (!points_within(from, to, figures_of(at)->shield_range) ||
            !shielded(at, zone, target, from, to))
            bearing |= 1U << i;
    }
    if (bearing && !at->world->option[OPTION_INDIRECT_MG] &&
        !flanders_sees(at, head_of(firer), base_nearest(mark, firer->at)))
        return 0;
    return bearing;
}

unsigned flanders_bases_bearing(const Position *at, int firer, int target)
{
    Zone zone = flanders_zone(at, unit_of(at, firer));
    const Unit *victim = unit_of(at, target);

    return flanders_in_zone(&zone, victim) ? flanders_bearing(at, &zone, victim, ~0U) : 0;
}

/* Those of `bases` that have some unit of this side in their zone. */
static unsigned bearing_on_side(const Position *at, const Zone *zone, int side, unsigned bases)
{
    unsigned bearing = 0;

    EACH_ON_TABLE (unit, at)
        if (unit->side == side && bearing != bases && flanders_in_zone(zone, unit))
            bearing |= flanders_bearing(at, zone, unit, bases & ~bearing);
    return bearing;
}

/* F19: adds the target's bases that lie in the zone. */
static void find_exposed(const Zone *zone, const Unit *target, unsigned *struck)
{
    Base bases[BASES_LIMIT];

    for (int i = bases_of(target, bases); i-- > 0;)
        if (!(*struck >> i & 1U) && base_in_arc(zone->rear_rank, ARC_45, bases[i]) &&
            bases_within(zone->outline, bases[i], zone->range))
            *struck |= 1U << i;
}

/* F22: a base that fires hits everyone in its zone. Troops who fire carefully hold back each base
 * that would hit a friend; those who fire freely do not. F26: bases in melee cannot shoot. */
static int bases_firing(const Position *at, int firer, const Unit *target, unsigned *struck)
{
    const Unit *unit = unit_of(at, firer);
    bool friendly = unit->side == target->side;

    if ((friendly && unit->fire == FIRE_CAREFULLY) || unit->state == DEMORALIZED ||
        unit->fire == FIRE_NEVER ||
        !may_reach(unit, charts_of(at)->profile[unit->type].range, target))
        return 0;

    Zone zone = flanders_zone(at, unit);

    if (!flanders_in_zone(&zone, target) || flanders_waits_for_zero(at, firer))
        return 0;

    unsigned bases = flanders_bearing(at, &zone, target, ~0U);

    if (bases && friendly)
        bases = bearing_on_side(at, &zone, enemy_of(unit->side), bases);
    if (bases && unit->fire == FIRE_CAREFULLY)
        bases &= ~bearing_on_side(at, &zone, unit->side, bases);
    if (bases)
        bases &= ~bases_engaged(at, firer);
    if (!bases)
        return 0;

    int firing = unit->state == PINNED ? flanders_firing_bases(0, count_bases(bases))
                                       : flanders_firing_bases(count_bases(bases), 0);

    if (firing > 0)
        find_exposed(&zone, target, struck);
    return firing;
}

/* A sliver that is only rounding does not make another square inch. */
int flanders_square_inches(int area)
{
    return area > 0 ? max_int(1, (area + SQUARE_INCH * 9 / 10) / SQUARE_INCH) : 0;
}

/* F34: every sheaf that touches the unit, whoever fired it. Returns the bases struck. */
static unsigned measure_sheafs(const Position *at, const Unit *unit, Situation *situation)
{
    int area[LOADS] = {0};
    unsigned struck = 0;

    EACH_ON_TABLE (gun, at) {
        if (!gun->sheaf.laid)
            continue;

        int shared = flanders_sheaf_on(gun, unit, &struck);

        area[flanders_load_of(gun)] += shared;
        situation->cratering |= shared > 0 && gun->sheaf.cratering;
    }
    for (int load = 0; load < LOADS; load++) {
        int inches = flanders_square_inches(area[load]);

        situation->sheaf[load] = min_int(inches + unit->jumped[load], AREA_LIMIT);
        if (unit->jumped[load] > 0)
            struck = ~0U;
    }
    return struck;
}

Situation flanders_measure(const Position *at, int index)
{
    const Unit *unit = unit_of(at, index);
    Situation situation = {0};
    unsigned struck = measure_sheafs(at, unit, &situation);
    unsigned engaged = 0;

    EACH_UNIT (i, at) {
        const Unit *other = unit_of(at, i);
        unsigned touching = 0;

        if (!on_table(other))
            continue;

        int firing = bases_firing(at, i, unit, &struck);

        if (may_be_in_contact(unit, other))
            find_contact(unit, other, &engaged, &touching);
        if (firing == 0 && !touching)
            continue;
        situation.firing += firing;
        *(is_gun(other->type) ? &situation.gunners : &situation.touching) += count_bases(touching);
        situation.tanks |= is_tracked(other->type) && other->side != unit->side;
    }
    situation.outnumbered =
        engaged && situation.touching + situation.gunners >= 2 * count_bases(engaged);
    struck |= engaged;
    if (attacked(&situation) || unit->state != STEADY)
        situation.protection = flanders_protection(at, index, struck ? struck : ~0U);
    return situation;
}
