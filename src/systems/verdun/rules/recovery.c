/* How shaken units recover: by resting off the map, or by rallying on it (VH15, V5). */
#include "core/engine/retell.h"
#include "systems/verdun/rules/rules.h"

void verdun_send_to_rest(Ruling *ruling, int index)
{
    Unit *unit = edit_unit(ruling, index);

    verdun_lift(unit, RESTING);
    unit->due = ruling->state->turn + figures_of(&ruling->at)->rest_turns;
    EMIT(ruling, EVERYONE, "rest", "VH15",
         "{unit} leaves the map to rest, and comes back whole on turn {turn}.", index, unit->due);
}

static bool at_home(const Position *at, const Unit *unit)
{
    return rules_of(at)->home[unit->side][unit->hex] == 0;
}

bool verdun_check_shaken(const Position *at, int unit, Line *why)
{
    return shaken(unit_of(at, unit)) ||
           (why && refuse(why, "%s is whole and in good order, and needs no rest (VH15).",
                          verdun_name(at, unit)));
}

bool verdun_may_rest(const Position *at, int index, Line *why)
{
    const Unit *unit = unit_of(at, index);

    return verdun_check_shaken(at, index, why) &&
           ((at_home(at, unit) && unit->fired == NOT_FIRED) || verdun_may_move(at, index, why));
}

bool verdun_can_go_home(const Position *at, const Party *party)
{
    EACH_IN_PARTY (unit, at, party)
        if (at_home(at, unit))
            return true;
    return verdun_can_approach(at, party, rules_of(at)->home[decider(at)]);
}

/* Sends off those who are home, and keeps the others in the party. */
static void leave_map(Ruling *ruling, Party *party)
{
    int kept = 0;

    for (int i = 0; i < party->count; i++) {
        if (at_home(&ruling->at, unit_of(&ruling->at, party->unit[i])))
            verdun_send_to_rest(ruling, party->unit[i]);
        else
            party->unit[kept++] = party->unit[i];
    }
    party->count = kept;
}

void verdun_go_home(Ruling *ruling, Party *party)
{
    leave_map(ruling, party);
    verdun_approach(ruling, party, rules_of(&ruling->at)->home[decider(&ruling->at)]);
    leave_map(ruling, party);
}

static bool rallies(Ruling *ruling, const Survey *survey, int index)
{
    const Position *at = &ruling->at;
    const Unit *unit = unit_of(at, index);

    if (!unit->demoralized || unit->moved || unit->busy || !verdun_seems_quiet(at, survey, unit))
        return false;
    if (verdun_roll_rally(ruling, unit->side, verdun_name(at, index)))
        return verdun_confirm_quiet(ruling, index);
    if (refereeing(at) && in_use(at, USE_RALLY))
        EMIT(ruling, EVERYONE, EVENT_ASIDE, "VH15", "{unit} fails to rally.", index);
    return false;
}

void verdun_rally(Ruling *ruling, const Step *step)
{
    Survey survey;

    verdun_survey(&ruling->at, &survey);
    EACH_UNIT (i, &ruling->at) {
        Unit *unit = edit_unit(ruling, i);

        if (unit->side != step->side)
            continue;
        if (unit->status == ON_MAP && rallies(ruling, &survey, i)) {
            unit->demoralized = false;
            EMIT(ruling, EVERYONE, "rally", "VH15", "{unit} rallies to good order.", i);
        }
        unit->busy = false;
    }
}
