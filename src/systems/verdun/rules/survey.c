/* The map at a glance: stacks, zones of control, and where a unit can go (VH13). */
#include "systems/verdun/rules/facts.h"

#include <string.h>

static void spread_control(const Site *site, int side, Survey *survey)
{
    uint8_t control = (uint8_t)only(side);

    for (const int *next = site->neighbour, *end = next + site->neighbour_count; next < end; next++)
        survey->hex[*next].control |= control;
}

void verdun_survey(const Position *at, Survey *survey)
{
    static const Stack empty = {.side = NONE, .first = NONE};
    const Site *sites = rules_of(at)->map.sites;
    const Unit *units = battle_of(at)->units;

    EACH_HEX (hex, at)
        memcpy(&survey->hex[hex], &empty, sizeof empty);

    for (int i = rules_of(at)->unit_count - 1; i >= 0; i--) {
        const Unit *unit = &units[i];

        if (unit->hex == NONE)
            continue;

        Stack *stack = &survey->hex[unit->hex];

        survey->next[i] = stack->first;
        stack->first = (int16_t)i;
        stack->side = (int16_t)unit->side;
        stack->units++;
        if (good_infantry(unit) && stack->good++ == 0)
            spread_control(&sites[unit->hex], unit->side, survey);
    }
}

enum { BLOCK = 16 };

/* A block of fixed size, which compilers vectorize. */
static inline void lower_block(unsigned char *restrict least, const unsigned char *restrict row)
{
    for (int i = 0; i < BLOCK; i++) {
        unsigned char offered = row[i], held = least[i];

        least[i] = offered < held ? offered : held;
    }
}

void verdun_nearest_distances(const Position *at, const int *sources, int count, int *steps)
{
    int hexes = rules_of(at)->map.count;
    unsigned char least[HEXES_LIMIT];

    if (count == 0 || hexes < BLOCK) {
        hex_flood(&rules_of(at)->map.grid, sources, count, NULL, steps);
        return;
    }
    memset(least, UINT8_MAX, (size_t)hexes);
    for (int source = 0; source < count; source++) {
        const unsigned char *row = distances_from(at, sources[source]);

        for (int first = 0; first + BLOCK < hexes; first += BLOCK)
            lower_block(least + first, row + first);
        lower_block(least + hexes - BLOCK, row + hexes - BLOCK);
    }
    for (int hex = 0; hex < hexes; hex++)
        steps[hex] = least[hex];
}

int verdun_room(const Position *at, const Survey *survey, int side, int hex)
{
    if (holds_enemy(survey, side, hex))
        return 0;
    return max_int(0, going_at(at, hex)->stack - survey->hex[hex].units);
}

int verdun_enemy_neighbours(const Position *at, const Survey *survey, int side, int hex)
{
    const Site *site = &rules_of(at)->map.sites[hex];
    int count = 0;

    for (int i = 0; i < site->neighbour_count; i++)
        count += survey->hex[site->neighbour[i]].side == enemy_of(side);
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

    hex_reach(&rules_of(at)->map.grid, from, points, step_cost, &march, spent, previous);
}

int verdun_nearest_german(const Position *at)
{
    int nearest = FAR;

    EACH_COUNTER (unit, at)
        if (unit->side == GERMAN && unit->hex != NONE)
            nearest = min_int(nearest, rules_of(at)->home[FRENCH][unit->hex]);
    return nearest;
}

int verdun_forts_on_map(const Position *at)
{
    int forts = 0;

    EACH_HEX (hex, at)
        forts += terrain_at(at, hex) == FORT && ground_of(at, hex)->holder == GERMAN;
    return forts;
}
