/* G14, GH11: the grade of a side's supply, and who is cut off from it. */
#include "systems/battles/chapters.h"

#include <string.h>

static bool holds_supply_area(const Position *at, int side)
{
    int area = rules_of(at)->force[side].supply_area;

    return area != NONE && holder_at(at, area) == side;
}

int battles_supply_grade(const Position *at, int side)
{
    const Force *force = &rules_of(at)->force[side];

    return force->supply_area == NONE || holds_supply_area(at, side)
               ? battle_at(at)->army[side].supply
               : force->supply_without;
}

static void mark_sources(const Position *at, int side, int *field)
{
    const Rules *rules = rules_of(at);
    int width = rules->terrain.width;
    int depth = rules->terrain.depth;
    const Bounds edges[EDGES] = {{{0, depth}, {width, depth}},
                                 {{width, 0}, {width, depth}},
                                 {{0, 0}, {width, 0}},
                                 {{0, 0}, {0, depth}}};

    flood_clear(rules->grid, field);
    for (int edge = 0; edge < EDGES; edge++)
        if (rules->force[side].edges >> edge & 1)
            flood_mark_bounds(rules->grid, field, edges[edge]);
    if (!holds_supply_area(at, side))
        return;

    const Landmark *area =
        &rules->terrain.places[rules->objectives[rules->force[side].supply_area].landmark];

    if (area->shape >= 0)
        flood_mark_shape(rules->grid, field, &rules->terrain.shapes[area->shape]);
    else
        flood_mark_bounds(rules->grid, field, (Bounds){area->at, area->at});
}

static void spread_supply(const Position *at, int side, int *field)
{
    const Rules *rules = rules_of(at);
    int costs[FLOOD_MAX_CELLS];
    Bodies enemies;

    memcpy(costs, rules->supply_costs, (size_t)flood_cells(rules->grid) * sizeof *costs);
    battles_bodies(at, enemy_of(side), &enemies);
    EACH (enemy, enemies)
        if (battles_fights(at, enemy))
            flood_close_base(rules->grid, costs, outline_of(at, enemy),
                             rules->charts.figures.supply_gap);
    mark_sources(at, side, field);
    flood_spread(rules->grid, costs, field);
}

/* The path starts a little way off, or any battalion in the front line would be cut off. */
static bool is_reached(const Position *at, const int *field, int unit)
{
    const Rules *rules = rules_of(at);
    Point centre = base_centre(outline_of(at, unit));

    for (int i = 0; i <= COMPASS_POINTS; i++) {
        Point near = point_step(centre, i * FACINGS / COMPASS_POINTS,
                                i ? rules->charts.figures.supply_gap : 0);

        if (flood_distance(rules->grid, field, near) != FLOOD_UNREACHED)
            return true;
    }
    return false;
}

void battles_trace_supply(Ruling *ruling, int side, const Bodies *battalions)
{
    const Position *at = &ruling->at;
    int field[FLOOD_MAX_CELLS];

    if (battalions->count == 0)
        return;
    if (!refereeing(at))
        spread_supply(at, side, field);
    EACH (unit, *battalions)
        battalion_in(ruling, unit)->isolated =
            refereeing(at) ? !ask(ruling, side, (Type)FLAG,
                                  "Has %s a path to its own edge or supply area, over %g inches "
                                  "from any enemy?",
                                  title_of(at, unit), inches(figures_of(at)->supply_gap))
                           : !is_reached(at, field, unit);
}

void battles_trace_fups(Ruling *ruling, int side)
{
    const Position *at = &ruling->at;
    Bodies fups = {0};

    if (refereeing(at) || !battles_has_reserves(at, side))
        return;
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == side && body_at(at, unit)->placed &&
            battles_has_arm(at, unit, ARM_FUP))
            fups.unit[fups.count++] = unit;
    battles_trace_supply(ruling, side, &fups);
}
