/* Where shells fall (V10, VH17), what they do (VH16), and the owner's choice to decimate (V1). */
#include "systems/verdun/rules/rules.h"

void verdun_discharge(Ruling *ruling, int index, Firing firing)
{
    const Position *at = &ruling->at;
    Unit *gun = edit_unit(ruling, index);

    gun->fired = (int)firing;
    gun->busy = true;
    gun->shot = max_int(1, firepower_of(at, gun));
    if (gun->gas) {
        edit_battle(ruling)->phosgene = max_int(0, battle_of(at)->phosgene - 1);
        gun->stray = verdun_roll_drift(ruling);
    } else if (gun->side == FRENCH && gun->demoralized) {
        gun->stray = verdun_roll_scatter(ruling, verdun_name(at, index));
    }
    if (gun->stray != NONE)
        EMIT(ruling, EVERYONE, "stray", gun->gas ? "VH17" : "V10",
             "The {gas?phosgene|fire} of {unit} falls one hex {direction} of its target.", gun->gas,
             index, gun->stray);
}

int verdun_stray_gun(const Position *at)
{
    EACH_UNIT (i, at)
        if (unit_of(at, i)->stray != NONE)
            return i;
    return NONE;
}

int verdun_factors_in_air(const Position *at, const Party *guns)
{
    int factors = 0;

    EACH_IN_PARTY (unit, at, guns)
        factors += unit->shot;
    return factors;
}

void verdun_demoralize(Ruling *ruling, int unit, const char *rule)
{
    edit_unit(ruling, unit)->demoralized = true;
    edit_unit(ruling, unit)->role = ROLE_IDLE;
    EMIT(ruling, EVERYONE, "demoralized", rule, "{unit} is demoralized.", unit);
}

/* Returns whether the result was not wasted. */
static bool suffer(Ruling *ruling, int unit, Shelling result, const char *rule)
{
    if (result == SHELL_E)
        verdun_eliminate(ruling, unit, rule);
    else if (result == SHELL_NOTHING || unit_of(&ruling->at, unit)->demoralized)
        return false;
    else if (result == SHELL_DE && verdun_may_decimate(&ruling->at, unit, NULL))
        edit_unit(ruling, unit)->role = ROLE_STRUCK;
    else
        verdun_demoralize(ruling, unit, rule);
    return true;
}

void verdun_land(Ruling *ruling, const Party *guns, const Party *targets, int terrain)
{
    const Position *at = &ruling->at;
    const Unit *first = unit_of(at, guns->unit[0]);
    const char *rule = first->gas ? "VH17" : "VH16";
    int column =
        verdun_shelling_column(at, verdun_factors_in_air(at, guns), terrain, battle_of(at)->snow);
    bool hurt = false;

    for (int i = 0; i < guns->count; i++) {
        Unit *gun = edit_unit(ruling, guns->unit[i]);

        gun->shot = 0;
        gun->target = gun->stray = NONE;
    }
    for (int i = 0; i < targets->count && (first->gas || column != NONE); i++) {
        const char *name = verdun_name(at, targets->unit[i]);
        Shelling result = SHELL_NOTHING;

        if (!first->gas)
            result = verdun_roll_shelling(ruling, first->side, column, name);
        else if (verdun_roll_gas(ruling, name))
            result = SHELL_D;
        hurt |= suffer(ruling, targets->unit[i], result, rule);
    }
    if (!hurt)
        EMIT(ruling, EVERYONE, "no-effect", rule,
             "No effect{weak?: shelter or snow shifts it off the table|}.",
             targets->count > 0 && !first->gas && column == NONE);
    SCHEDULE(ruling, routine_step(STEP_DECIMATION, GERMAN, 0),
             routine_step(STEP_DECIMATION, FRENCH, 0));
}

/* The next fire to fall: one gun's, if it is gas or has strayed (VH6); else all on one hex. */
static void next_salvo(const Position *at, Party *guns)
{
    guns->count = 0;
    EACH_UNIT (i, at) {
        const Unit *gun = unit_of(at, i);

        if (gun->target == NONE)
            continue;

        bool alone = gun->gas || gun->stray != NONE;

        if (guns->count == 0 || (!alone && gun->target == unit_of(at, guns->unit[0])->target))
            enlist(guns, i);
        if (alone && guns->unit[0] == i)
            return;
    }
}

void verdun_shell(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Party guns, targets;

    next_salvo(at, &guns);
    if (guns.count == 0)
        return;
    push_step(ruling, *step);

    const Unit *first = unit_of(at, guns.unit[0]);
    int hex = first->stray == NONE
                  ? first->target
                  : hex_neighbour(&rules_of(at)->map.grid, first->target, first->stray);

    targets.count = 0;
    EACH_UNIT (i, at)
        if (hex != NONE && unit_of(at, i)->hex == hex)
            enlist(&targets, i);

    if (hex == NONE)
        EMIT(ruling, EVERYONE, "fire", "VH17", "The fire of {unit} leaves the map.", guns.unit[0]);
    else if (first->gas)
        EMIT(ruling, EVERYONE, "fire", "VH17", "Phosgene settles on {hex}.", hex);
    else
        EMIT(ruling, EVERYONE, "fire", "VH16",
             "{french?French|German} guns shell {hex} with {factors|factor|factors}.", first->side,
             hex, verdun_factors_in_air(at, &guns));
    verdun_land(ruling, &guns, &targets, hex == NONE ? CLEAR : terrain_at(at, hex));
}

int verdun_struck_unit(const Position *at, int side)
{
    EACH_UNIT (i, at)
        if (unit_of(at, i)->role == ROLE_STRUCK && in_play_for(unit_of(at, i), side))
            return i;
    return NONE;
}

void verdun_decimate(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *unit = edit_unit(ruling, index);

    unit->decimated = true;
    unit->role = ROLE_IDLE;
    EMIT(ruling, EVERYONE, "decimated", "V1",
         "{unit} is decimated: strength {strength}, in good order. That is {count} of {limit} "
         "allowed.",
         index, strength_of(at, unit), verdun_decimated(at, unit->side),
         verdun_decimation_limit(at, unit->side, today(at)));
}

static int decimation_ways(const Position *at, const Step *step)
{
    int unit = verdun_struck_unit(at, step->side);

    return unit == NONE ? 0 : verdun_may_decimate(at, unit, NULL) ? 2 : 1;
}

static void settle_decimation(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int unit = verdun_struck_unit(at, step->side);

    if (policy_of(at, step->side, TOPIC_DECIMATION) == POLICY_ALWAYS &&
        verdun_may_decimate(at, unit, NULL))
        verdun_decimate(ruling, unit);
    else
        verdun_demoralize(ruling, unit, "VH16");
    push_step(ruling, routine_step(STEP_DECIMATION, step->side, 0));
}

const Routine VERDUN_DECIMATION_ROUTINE = {TOPIC_DECIMATION, decimation_ways, settle_decimation};
