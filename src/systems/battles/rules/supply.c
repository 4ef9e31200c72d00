/* G14, GH11: the grade of a side's supply, and who is cut off from it. */
#include "systems/battles/rules/facts.h"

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

void battles_map_supply(Rules *rules, int side)
{
    Force *force = &rules->force[side];
    int width = rules->terrain.width;
    int depth = rules->terrain.depth;
    const Bounds edges[EDGES] = {{{0, depth}, {width, depth}},
                                 {{width, 0}, {width, depth}},
                                 {{0, 0}, {width, 0}},
                                 {{0, 0}, {0, depth}}};

    for (int held = 0; held <= 1; held++) {
        flood_clear(rules->grid, force->sources[held]);
        for (int edge = 0; edge < EDGES; edge++)
            if (force->edges >> edge & 1)
                flood_mark_bounds(rules->grid, force->sources[held], edges[edge]);
    }
    if (force->supply_area == NONE)
        return;

    const Landmark *area = &rules->terrain.places[rules->objectives[force->supply_area].place];

    if (area->shape >= 0)
        flood_mark_shape(rules->grid, force->sources[1], &rules->terrain.shapes[area->shape]);
    else
        flood_mark_bounds(rules->grid, force->sources[1], (Bounds){area->at, area->at});
}

static void close_ground(const Position *at, int side, int *costs)
{
    const Rules *rules = rules_of(at);

    memcpy(costs, rules->supply_costs, (size_t)flood_cells(rules->grid) * sizeof *costs);
    EACH_BODY (enemy, at, enemy_of(side))
        if (battles_fights(at, enemy))
            flood_close_base(rules->grid, costs, outline_of(at, enemy),
                             rules->charts.figures.supply_gap);
}

/* The path starts a little way off, or any battalion in the front line would be cut off. */
static bool has_path(const Position *at, const int *costs, int unit)
{
    const Rules *rules = rules_of(at);
    int side = side_of(at, unit);
    Point starts[COMPASS_POINTS + 1] = {base_centre(outline_of(at, unit))};

    for (int i = 0; i < COMPASS_POINTS; i++)
        starts[i + 1] =
            point_step(starts[0], i * FACINGS / COMPASS_POINTS, rules->charts.figures.supply_gap);
    return flood_reaches(rules->grid, costs,
                         rules->force[side].sources[holds_supply_area(at, side)], starts,
                         COUNT(starts));
}

bool battles_has_supply_path(const Position *at, int unit)
{
    int costs[FLOOD_MAX_CELLS];

    close_ground(at, side_of(at, unit), costs);
    return has_path(at, costs, unit);
}

void battles_measure_supply(Ruling *ruling, int side, const Bodies *battalions)
{
    int costs[FLOOD_MAX_CELLS];

    if (battalions->count > 0)
        close_ground(&ruling->at, side, costs);
    EACH (unit, *battalions)
        battalion_in(ruling, unit)->isolated = !has_path(&ruling->at, costs, unit);
}

void battles_trace_fups(Ruling *ruling, int side)
{
    const Position *at = &ruling->at;
    Bodies fups = {0};

    /* A referee is asked when a battalion first comes to use one. */
    for (int unit = 0; refereeing(at) && unit < rules_of(at)->first_stand; unit++)
        if (side_of(at, unit) == side)
            battalion_in(ruling, unit)->traced = false;
    if (!battles_has_reserves(at, side))
        return;
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == side && is_measured(at, unit) &&
            battles_has_arm(at, unit, ARM_FUP))
            fups.unit[fups.count++] = unit;
    battles_measure_supply(ruling, side, &fups);
}
