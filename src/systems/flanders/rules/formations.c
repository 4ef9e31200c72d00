/* A unit's formation: turning, changing its frontage, and finding room to stand (F10, F16). */
#include "systems/flanders/rules/rules.h"

#include <stdlib.h>

/* A unit other than `index` that stands on this ground, or NONE. */
int flanders_occupant(const Position *at, int index, const Formation *formation)
{
    Base outline = formation_outline(formation);
    Base ours[BASES_LIMIT], theirs[BASES_LIMIT];
    const Unit *unit = unit_of(at, index);
    int our_count = 0;

    EACH_ON_TABLE (other, at) {
        if (!may_be_near(other, outline.front, base_extent(outline)) || other == unit)
            continue;

        Base ground = outline_of(other);

        if (!bases_may_be_within(outline, ground, 0) || !bases_overlap(outline, ground))
            continue;
        if (our_count == 0)
            our_count = formation_bases(formation, ours, BASES_LIMIT);
        if (groups_overlap(ours, our_count, theirs, bases_of(other, theirs)))
            return (int)(other - unit_of(at, 0));
    }
    return NONE;
}

/* F16: no unit finishes on top of another. */
bool flanders_fits(const Position *at, int index, const Formation *formation)
{
    return bounds_contain(terrain_bounds(&rules_of(at)->terrain), formation->anchor) &&
           flanders_occupant(at, index, formation) == NONE;
}

bool flanders_take_up(Ruling *ruling, int index, const Formation *formation)
{
    Unit *unit = unit_in(ruling, index);

    if (!flanders_fits(&ruling->at, index, formation))
        return false;
    unit->at = formation->anchor;
    unit->facing = formation->facing;
    unit->frontage = formation->frontage;
    return true;
}

/* F5: the ranks close up after a loss, within the ground that the unit had if there is no other. */
void flanders_lose_bases(Ruling *ruling, int index, int bases)
{
    Unit *unit = unit_in(ruling, index);
    Formation before = formation_of(unit);
    int files = formation_front_count(&before);

    unit->bases = bases;
    if (bases >= before.count)
        return;
    for (int attempt = 0; attempt < 2 * files; attempt++) {
        Formation after = formation_of(unit);

        after.frontage = files - attempt % files;
        if (attempt >= files)
            after.anchor = point_offset(unit->at, unit->facing,
                                        (formation_front_count(&after) - files) * BASE_SIZE / 2, 0);
        if (flanders_take_up(ruling, index, &after))
            return;
    }
}

/* Whether the head can swing to this point: over no ground that it cannot cross (F11), and over no
 * hostile wire (F17) but what it has only just crossed. */
static bool may_swing(const Position *at, const Unit *unit, Point about)
{
    const Rules *rules = rules_of(at);
    Formation head = formation_of(unit);

    head.anchor = head_of(unit);
    head.frontage = 1;
    return going_walk(&rules->terrain, &rules->charts.going, head.anchor, about, BOARD_LIMIT)
                   .ending != WALK_BLOCKED &&
           (is_tracked(unit->type) ||
            flanders_wire_ahead(at, unit->side, &head, about, flanders_just_crossed(at, unit))
                    .belt == NONE);
}

/* F10: turning is free. A unit wheels about its front rank, and turns about where it stands if it
 * may. */
Formation flanders_turned(const Position *at, const Unit *unit, int facing)
{
    Formation formation = formation_of(unit);

    if (facing == unit->facing)
        return formation;
    formation.anchor = point_step(head_of(unit), facing, BASE_SIZE / 2);
    if (abs(facing_difference(unit->facing, facing)) > ARC_90) {
        Point about = base_turned(outline_of(unit), facing).front;

        if (may_swing(at, unit, about))
            formation.anchor = about;
    }
    formation.facing = facing;
    return formation;
}

/* F10: changes the frontage as far as the allowance lets the rear bases close up or the front ones
 * draw ahead, and by one file at least. Returns what closing up costs the front rank. */
int flanders_reform(Formation *formation, int wanted, int allowance)
{
    int ranks = formation_ranks(formation);
    int goal = min_int(wanted, formation->count);
    int step = goal > formation->frontage ? 1 : -1;
    Formation next = *formation;

    for (bool first = true; next.frontage != goal; first = false) {
        next.frontage += step;
        if (!first && abs(formation_ranks(&next) - ranks) * BASE_SIZE > allowance)
            break;
        *formation = next;
    }
    return clamp_int((ranks - formation_ranks(formation)) * BASE_SIZE, 0, allowance);
}

int flanders_frontage_for(const Unit *unit, const Order *order)
{
    return max_int(order->wide > 0 ? order->wide : unit->line, min_int(2, unit->bases));
}

/* The front rank stays where it is, and the unit faces this way in its proper ranks. */
void flanders_dress(Ruling *ruling, int index, const Order *order, int facing)
{
    const Unit *unit = unit_of(&ruling->at, index);
    Formation formation = formation_of(unit);

    if (facing != unit->facing)
        formation.anchor = point_step(head_of(unit), facing, BASE_SIZE / 2);
    formation.facing = facing;
    flanders_reform(&formation, flanders_frontage_for(unit, order),
                    flanders_allowance(rules_of(&ruling->at), unit->type, ORDER_HOLD));
    if (facing == unit->facing && formation.frontage == unit->frontage)
        return;
    if (!flanders_take_up(ruling, index, &formation)) {
        formation = flanders_turned(&ruling->at, unit, facing);
        flanders_take_up(ruling, index, &formation);
    }
}

/* A fresh unit, in one rank up to four bases and otherwise in two. */
Unit flanders_recruit(int side, int type, int quality, int size)
{
    int line = size <= 4 || is_gun(type) ? size : (size + 1) / 2;

    return (Unit){.name = NONE,
                  .side = side,
                  .type = type,
                  .quality = quality,
                  .size = size,
                  .status = ON_TABLE,
                  .men = size * MEN_A_BASE,
                  .bases = size,
                  .frontage = line,
                  .line = line,
                  .belt = NONE,
                  .order = FLANDERS_NO_ORDER,
                  .sent = FLANDERS_NO_ORDER,
                  .draft = FLANDERS_NO_ORDER,
                  .sheaf = {.target = NONE, .note = NONE, .goal = NONE, .goal_note = NONE}};
}
