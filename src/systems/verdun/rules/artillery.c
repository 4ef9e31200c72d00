/* Which guns may fire, and at what, in bombardment and counter-battery fire (VH16, VH17). */
#include "systems/verdun/rules/rules.h"

/* Why a gun cannot fire, or NULL. */
static const char *hindrance(const Unit *unit, bool reply)
{
    if (unit->arm == BATTALION)
        return "has no guns";
    if (unit->moved)
        return "has moved this turn, so it cannot fire (VH11)";
    if (unit->fired != NOT_FIRED)
        return "has fired this turn (VH16)";
    if (unit->target != NONE)
        return "already has a target; withdraw that order first";
    if (reply && unit->demoralized)
        return "is demoralized, and gives no counter-battery fire (VH14)";
    return NULL;
}

bool verdun_may_fire(const Position *at, int unit, Line *why)
{
    const char *reason = hindrance(unit_of(at, unit), at_step(at, STEP_COUNTER_BATTERY));

    return !reason || (why && refuse(why, "%s %s.", verdun_name(at, unit), reason));
}

int verdun_shells_left(const Position *at, int side)
{
    int left = verdun_shells(at, side);

    EACH_COUNTER (unit, at)
        left -= unit->side == side && (unit->fired != NOT_FIRED || unit->target != NONE);
    return max_int(left, 0);
}

bool verdun_may_fire_gas(const Position *at, int gun, Line *why)
{
    if (unit_of(at, gun)->side != GERMAN || unit_of(at, gun)->arm != FIELD_GUNS)
        return refuse(why, "Only German field guns fire phosgene (VH17).");
    EACH_COUNTER (unit, at)
        if (unit->gas)
            return refuse(why, "Phosgene is fired once a turn at most (VH17).");
    return battle_of(at)->phosgene > 0 || refuse(why, "The phosgene is used up (VH17).");
}

bool verdun_check_battery(const Position *at, const Party *guns, bool phosgene, Line *why)
{
    int left = verdun_shells_left(at, acting_side(at));

    if (guns->count > left)
        return refuse(why, "There are shells for %d more of your guns this turn (VH16).", left);
    if (phosgene && guns->count > 1)
        return refuse(why, "Phosgene is the fire of a single battery (VH17).");
    return !phosgene || verdun_may_fire_gas(at, guns->unit[0], why);
}

int verdun_factors_laid(const Position *at, int hex)
{
    int factors = 0;

    EACH_COUNTER (unit, at)
        if (unit->target == hex && !unit->gas)
            factors += firepower_of(at, unit);
    return factors;
}

int verdun_firepower(const Position *at, const Party *guns)
{
    int factors = 0;

    EACH_IN_PARTY (unit, at, guns)
        factors += firepower_of(at, unit);
    return factors;
}

static bool observed(const Position *at, const Survey *survey, int side, int hex)
{
    const unsigned char *distances = distances_from(at, hex);

    /* A neighbour in good order is the usual case, and always sees. */
    if (survey->hex[hex].control & (int)only(side))
        return true;
    EACH_HEX (post, at)
        if (survey->hex[post].side == side && distances[post] <= going_at(at, post)->sight)
            return true;
    return false;
}

bool verdun_check_target(const Position *at, const Survey *survey, int side, int hex, bool reply,
                         Line *why)
{
    if (!holds_enemy(survey, side, hex))
        return refuse(why, "There is no enemy in %s.", verdun_hex_name(at, hex));
    EACH_IN_HEX (i, survey, hex)
        if (reply ? unit_of(at, i)->fired == BOMBARDED : unit_of(at, i)->fired != NOT_FIRED)
            return true;
    if (reply)
        return refuse(why,
                      "No gun there has just fired, so counter-battery cannot answer it (VH16).");
    return observed(at, survey, side, hex) ||
           refuse(why, "None of your units is near enough to observe %s (VH16).",
                  verdun_hex_name(at, hex));
}

bool verdun_in_range(const Position *at, const Unit *gun, int hex)
{
    return distances_from(at, gun->hex)[hex] <= arm_of(at, gun)->range;
}

int verdun_targets(const Position *at, const Survey *survey, const Unit *gun, bool reply,
                   int *targets)
{
    int found = 0;

    EACH_HEX (hex, at)
        if (holds_enemy(survey, gun->side, hex) && verdun_in_range(at, gun, hex) &&
            verdun_check_target(at, survey, gun->side, hex, reply, NULL))
            targets[found++] = hex;
    return found;
}

static bool anything_to_fire(const Position *at, int side, bool reply)
{
    bool provoked = !reply;
    Survey survey;

    EACH_COUNTER (unit, at)
        provoked |= in_play_for(unit, enemy_of(side)) && unit->fired == BOMBARDED;
    if (!provoked || verdun_shells_left(at, side) == 0)
        return false;
    verdun_survey(at, &survey);
    EACH_COUNTER (gun, at)
        if (in_play_for(gun, side) && !hindrance(gun, reply) &&
            verdun_gun_has_target(at, &survey, gun, reply))
            return true;
    return false;
}

void verdun_open_fire(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    bool reply = step->side != phasing_side(at);

    if (anything_to_fire(at, step->side, reply))
        push_step(ruling, (Step){reply ? STEP_COUNTER_BATTERY : STEP_BOMBARD,
                                 verdun_reporter(at, step->side)});
}
