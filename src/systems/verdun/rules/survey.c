/* The map at a glance: stacks, zones of control, and where a unit can go (VH13). */
#include "systems/verdun/rules/rules.h"

static void spread_control(const HexGrid *grid, Survey *survey, int hex, int side)
{
    for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
        int next = grid->neighbours[hex][direction];

        if (next != NONE)
            survey->hex[next].control |= (int)only(side);
    }
}

void verdun_survey(const Position *at, Survey *survey)
{
    const Rules *rules = rules_of(at);
    const Unit *units = battle_of(at)->units;

    for (int hex = 0, count = rules->grid.count; hex < count; hex++)
        survey->hex[hex] = (Stack){.side = NONE, .first = NONE};

    for (int i = rules->unit_count - 1; i >= 0; i--) {
        const Unit *unit = &units[i];

        if (unit->hex == NONE)
            continue;

        Stack *stack = &survey->hex[unit->hex];

        survey->next[i] = stack->first;
        stack->first = i;
        stack->side = unit->side;
        stack->units++;
        if (good_infantry(unit) && stack->good++ == 0)
            spread_control(&rules->grid, survey, unit->hex, unit->side);
    }
}

int verdun_room(const Position *at, const Survey *survey, int side, int hex)
{
    if (holds_enemy(survey, side, hex))
        return 0;
    return max_int(0, going_at(at, hex)->stack - survey->hex[hex].units);
}

int verdun_enemy_neighbours(const Position *at, const Survey *survey, int side, int hex)
{
    int count = 0;

    for (int direction = 0; direction < HEX_DIRECTIONS; direction++)
        count += holds_enemy(survey, side, rules_of(at)->grid.neighbours[hex][direction]);
    return count;
}

typedef struct March {
    const Position *at;
    const Survey *survey;
    int side, start;
} March;

static int step_cost(const void *context, int from, int to)
{
    const March *march = context;
    const Survey *survey = march->survey;

    if (holds_enemy(survey, march->side, to))
        return HEX_CLOSED;
    if (enemy_controls(survey, march->side, from)) {
        if (from != march->start)
            return HEX_CLOSED;
        if (enemy_controls(survey, march->side, to) && survey->hex[to].units == 0)
            return HEX_CLOSED;
    }
    return going_at(march->at, to)->cost;
}

void verdun_reach(const Position *at, const Survey *survey, int side, int from, int points,
                  int *spent, int *previous)
{
    March march = {at, survey, side, from};

    hex_reach(&rules_of(at)->grid, from, points, step_cost, &march, spent, previous);
}

int verdun_nearest_german(const Position *at)
{
    int nearest = FAR;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (unit->side == GERMAN && unit->hex != NONE)
            nearest = min_int(nearest, rules_of(at)->home[FRENCH][unit->hex]);
    }
    return nearest;
}
