/* Measuring what attacks a unit: small arms, melee and sheafs (F22, F23, F26 to F28). */
#include "systems/flanders/rules/rules.h"

static int count_bases(unsigned bases)
{
    return __builtin_popcount(bases);
}

static bool units_may_be_within(const Unit *a, const Unit *b, int range)
{
    return may_be_near(a, b->at, b->bases * BASE_SIZE + BASE_SIZE / 2 + range);
}

static bool units_within(const Unit *a, const Unit *b, int range)
{
    return units_may_be_within(a, b, range) && bases_within(outline_of(a), outline_of(b), range);
}

/* Adds the bases of each that touch the other. */
static void find_contact(const Unit *unit, const Unit *enemy, unsigned *ours, unsigned *theirs)
{
    Base our_bases[BASES_LIMIT], their_bases[BASES_LIMIT];

    if (!on_table(enemy) || enemy->side == unit->side || !units_within(unit, enemy, TOUCH_GAP))
        return;

    int our_count = bases_of(unit, our_bases);
    int their_count = bases_of(enemy, their_bases);

    for (int i = 0; i < our_count; i++)
        for (int j = 0; j < their_count; j++)
            if (bases_touch(our_bases[i], their_bases[j])) {
                *ours |= 1U << i;
                *theirs |= 1U << j;
            }
}

static unsigned bases_engaged(const Position *at, int index)
{
    unsigned ours = 0, theirs = 0;

    EACH_UNIT (i, at)
        find_contact(unit_of(at, index), unit_of(at, i), &ours, &theirs);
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
static bool shielded(const Position *at, int target, Point from, Point to)
{
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (i != target && on_table(unit) &&
            may_be_near(unit, from, figures_of(at)->shield_range + BASE_SIZE) &&
            base_blocks_sight(outline_of(unit), from, to))
            return true;
    }
    return false;
}

/* The arc of the rear rank takes in that of every base ahead of it. */
static Base rear_rank_of(const Unit *unit, Base outline)
{
    return (Base){point_step(unit->at, unit->facing, BASE_SIZE - outline.depth), unit->facing,
                  outline.width, BASE_SIZE};
}

/* F22: the firer's bases that have the target in range, in arc and in sight. */
unsigned flanders_bases_bearing(const Position *at, int firer, int target)
{
    const Unit *unit = unit_of(at, firer);
    const Unit *victim = unit_of(at, target);
    int range = charts_of(at)->profile[unit->type].range;

    if (firer == target || !on_table(victim) || is_gun(unit->type) ||
        !units_may_be_within(unit, victim, range + 2 * ROUNDING_SLACK))
        return 0;

    Base mark = outline_of(victim);
    Base outline = outline_of(unit);

    if (!bases_may_be_within(outline, mark, range) ||
        !base_in_arc(rear_rank_of(unit, outline), ARC_45, mark))
        return 0;
    if (!at->world->option[OPTION_INDIRECT_MG] &&
        !flanders_sees(at, head_of(unit), base_nearest(mark, unit->at)))
        return 0;

    Base bases[BASES_LIMIT];
    unsigned bearing = 0;

    for (int i = bases_of(unit, bases); i-- > 0;) {
        Point from = bases[i].front;
        Point to = base_nearest(mark, from);

        if (!points_within(from, to, range) || !base_in_arc(bases[i], ARC_45, mark))
            continue;
        if (!points_within(from, to, figures_of(at)->shield_range) ||
            !shielded(at, target, from, to))
            bearing |= 1U << i;
    }
    return bearing;
}

/* Those of `bases` that have some unit of this side in their zone. */
static unsigned bearing_on_side(const Position *at, int firer, int side, unsigned bases)
{
    unsigned bearing = 0;

    EACH_UNIT (i, at)
        if (unit_of(at, i)->side == side && (bases & ~bearing))
            bearing |= flanders_bases_bearing(at, firer, i);
    return bases & bearing;
}

/* F22: a base that fires hits everyone in its zone. Troops who fire carefully hold back each base
 * that would hit a friend; those who fire freely do not. F26: bases in melee cannot shoot. */
static int bases_firing(const Position *at, int firer, int target)
{
    const Unit *unit = unit_of(at, firer);
    bool friendly = unit->side == unit_of(at, target)->side;

    if (!on_table(unit) || unit->state == DEMORALIZED || unit->fire == FIRE_NEVER ||
        (friendly && unit->fire == FIRE_CAREFULLY) || flanders_waits_for_zero(at, firer))
        return 0;

    unsigned bases = flanders_bases_bearing(at, firer, target);

    if (bases && friendly)
        bases = bearing_on_side(at, firer, enemy_of(unit->side), bases);
    if (bases && unit->fire == FIRE_CAREFULLY)
        bases &= ~bearing_on_side(at, firer, unit->side, bases);
    if (bases)
        bases &= ~bases_engaged(at, firer);
    return unit->state == PINNED ? flanders_firing_bases(0, count_bases(bases))
                                 : flanders_firing_bases(count_bases(bases), 0);
}

/* F19: adds the target's bases that lie in the firer's zone. */
static void find_exposed(const Position *at, const Unit *firer, const Unit *target,
                         unsigned *struck)
{
    Base outline = outline_of(firer);
    Base rear_rank = rear_rank_of(firer, outline);
    Base bases[BASES_LIMIT];

    for (int i = bases_of(target, bases); i-- > 0;)
        if (!(*struck >> i & 1U) && base_in_arc(rear_rank, ARC_45, bases[i]) &&
            bases_within(outline, bases[i], charts_of(at)->profile[firer->type].range))
            *struck |= 1U << i;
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
        int firing = bases_firing(at, i, index);
        unsigned touching = 0;

        find_contact(unit, other, &engaged, &touching);
        if (firing > 0)
            find_exposed(at, other, unit, &struck);
        situation.firing += firing;
        *(is_gun(other->type) ? &situation.gunners : &situation.touching) += count_bases(touching);
        situation.tanks |=
            is_tracked(other->type) && other->side != unit->side && (firing > 0 || touching != 0);
    }
    situation.outnumbered =
        engaged && situation.touching + situation.gunners >= 2 * count_bases(engaged);
    struck |= engaged;
    if (attacked(&situation) || unit->state != STEADY)
        situation.protection = flanders_protection(at, index, struck ? struck : ~0U);
    return situation;
}
