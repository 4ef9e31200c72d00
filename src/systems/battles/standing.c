/* Who is likely to win, for the search and the reports. */
#include "systems/battles/rules/facts.h"

#include "kit/judging.h"

#include <stdlib.h>

/* What a stand brings to a fight, in tenths. */
static int weight_of(const Position *at, int unit)
{
    const Stand *stand = stand_at(at, unit);
    int weight = battles_morale_number(charts_of(at), parent_at(at, unit)->morale);

    if (stand->arm == ARM_ARMOUR)
        weight += 2 * (stand->gun + stand->armour);
    return stand->suppressed ? weight * 2 / 3 : weight;
}

/* Side 0's share of an objective, in thousandths: its weight there, discounted by distance. The
 * discount steepens as time runs out. */
static int share_of(const Position *at, int objective, int turns_left)
{
    int64_t pull[SIDES] = {1, 1};
    int64_t reach = 2 * INCH + turns_left * INCH / 2;
    int holder = holder_at(at, objective);

    if (holder != NONE)
        pull[holder] += 4000;
    EACH_STAND (unit, at) {
        if (side_of(at, unit) == NONE || !battles_fights(at, unit))
            continue;

        int64_t distance =
            is_measured(at, unit)
                ? point_distance(anchor_of(at, unit), rules_of(at)->objectives[objective].at)
                : rules_of(at)->terrain.width / 3;

        pull[side_of(at, unit)] +=
            1000 * weight_of(at, unit) * reach * reach / (reach * reach + distance * distance);
    }
    return (int)(1000 * pull[0] / (pull[0] + pull[1]));
}

void battles_standing(const Position *at, Standing *standing)
{
    const Rules *rules = rules_of(at);
    const Battle *battle = battle_at(at);
    int turns_left =
        max_int((battles_days(at, 0) - battle->day + 1) * rules->hours - battle->hour, 0);
    int weight[SIDES] = {0};
    int ground = 0;
    int worth = 1;

    EACH_STAND (unit, at)
        if (side_of(at, unit) != NONE && battles_fights(at, unit))
            weight[side_of(at, unit)] += weight_of(at, unit);
    for (int i = 0; i < rules->objective_count; i++) {
        ground += rules->objectives[i].worth * (2 * share_of(at, i, turns_left) - 1000);
        worth += rules->objectives[i].worth;
    }
    for (int side = 0; side < SIDES; side++) {
        standing->strength[side] = battles_strength(at, side);
        standing->score[side] = battles_score(at, side);
    }

    int edge = ground / worth + 1000 * (weight[0] - weight[1]) / (weight[0] + weight[1] + 1);

    if (rules->verdict_count == 0)
        edge += 1000 * (battles_stands_lost(at, 1) - battles_stands_lost(at, 0)) *
                rules->kill_worth / (worth + 4);
    standing->chance =
        standing_chance(at, 0, 500 + 499 * edge / (abs(edge) + 200 + 30 * turns_left));
}
