/* G12, GH2: which battalions may be activated, and at what price. */
#include "systems/battles/rules/rules.h"

bool battles_is_eligible(const Position *at, int unit)
{
    const Battalion *battalion = battalion_at(at, unit);

    return (battalion->arrived || due_day(at, unit) == battle_at(at)->day) && battalion->arms &&
           !battalion->activated && !battalion->broken && !battles_is_post(at, unit);
}

int battles_price(const Position *at, int groups)
{
    return battles_activation_cost(charts_of(at), groups, !at_dawn(at));
}

bool battles_may_activate(const Position *at, int side)
{
    if (battle_at(at)->army[side].points < min_int(battles_price(at, 0), battles_price(at, 1)))
        return false;
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == side && battles_is_eligible(at, unit))
            return true;
    return false;
}
