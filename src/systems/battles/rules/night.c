/* G13, G14: the night. */
#include "systems/battles/rules/facts.h"

static bool may_be_made_good(const Position *at, int unit)
{
    return battalion_at(at, unit)->arrived && battles_members(at, unit, true).count > 0;
}

/* What comes back of a wiped-out battalion is in reserve, but has had no help from that. */
static void replace_losses(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    Stands lost = battles_members(at, unit, true);

    if (battalion_at(at, unit)->isolated) {
        EMIT(ruling, witnesses(at, unit), "replace", "G14",
             "{unit} {is/are} isolated, and {gets/get} no replacements.", unit);
        return;
    }

    bool wiped_out = !battalion_at(at, unit)->arms;
    bool c_ops = body_at(at, unit)->placed &&
                 battles_staff_within(ruling, unit, ARM_C_OPS, figures_of(at)->c_ops_range);
    Replacement wanted = {battles_supply_grade(at, side_of(at, unit)), lost.count,
                          battles_in_reserve(at, unit), c_ops};
    int recovered = battles_roll_replacements(ruling, roller_for(at, unit), &wanted).count;

    for (int i = 0; i < recovered; i++)
        stand_in(ruling, lost.unit[i])->lost = false;
    battles_settle(ruling, unit);
    EMIT(ruling, EVERYONE, "replace", "G14",
         "{unit} {gets/get} back {recovered} of {lost|lost stand|lost stands}.", unit, recovered,
         lost.count);
    if (wiped_out && recovered > 0)
        EMIT(ruling, EVERYONE, "reserve", "GH11", "{unit} {forms/form} again, in reserve.", unit);
}

static void replace_all(Ruling *ruling, int side)
{
    const Position *at = &ruling->at;
    Bodies wanting = {0};

    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == side && body_at(at, unit)->placed && may_be_made_good(at, unit))
            wanting.unit[wanting.count++] = unit;
    battles_trace_supply(ruling, side, &wanting);
    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == side && may_be_made_good(at, unit))
            replace_losses(ruling, unit);
}

void battles_run_nightfall(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    (void)step;
    battle_in(ruling)->hour = turns_a_day(at) + 1;
    battles_cease_fire(ruling);
    EACH_BATTALION (unit, at)
        if (battle_at(at)->day >= battles_days(at, 0) && is_stationed(at, unit))
            battles_reveal(ruling, unit);
    battles_confirm_holders(ruling);
    if (battle_at(at)->day >= battles_days(at, 0)) {
        battles_judge(ruling);
        return;
    }
    EMIT(ruling, EVERYONE, "night", "G13",
         "Night falls on day {day}. Activation lapses, suppression clears, and detached stands "
         "return.",
         battle_at(at)->day);
    EACH_STAND (unit, at) {
        stand_in(ruling, unit)->suppressed = false;
        if (stand_at(at, unit)->apart)
            battles_rejoin(ruling, unit);
    }
    battle_in(ruling)->detached = false;
    EACH_BATTALION (unit, at) {
        Battalion *battalion = battalion_in(ruling, unit);

        battalion->activated = battalion->isolated = false;
        battalion->actions = battalion->owed = 0;
        battalion->deployed |= body_at(at, unit)->placed;
        battles_bring_up_fup(ruling, unit);
    }
    for (int side = 0; side < SIDES; side++)
        replace_all(ruling, side);
    battles_refresh(ruling, 0);
    SCHEDULE(ruling, {STEP_NIGHT, attacker_of(at)}, {STEP_NIGHT, enemy_of(attacker_of(at))},
             {STEP_RESUPPLY}, {STEP_DAYBREAK});
}

void battles_run_resupply(Ruling *ruling, const Step *step)
{
    (void)step;
    for (int side = 0; side < SIDES; side++) {
        Army *army = &battle_in(ruling)->army[side];
        int rounds = clamp_int(army->ceiling - army->rounds, 0, army->resupply);

        army->rounds += rounds;
        if (rounds > 0)
            EMIT(ruling, EVERYONE, "resupply", "G13",
                 "The guns of the {side:side} get {rounds|round|rounds}, "
                 "making {stock}.",
                 side, rounds, army->rounds);
    }
}
