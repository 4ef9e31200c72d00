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

static void demoralize(Ruling *ruling, int unit, const char *rule)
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
        demoralize(ruling, unit, rule);
    return true;
}

void verdun_land(Ruling *ruling, const Party *guns, const Party *targets, int terrain)
{
    const Position *at = &ruling->at;
    const Unit *first = unit_of(at, guns->unit[0]);
    const char *rule = first->gas ? "VH17" : "VH16";
    int factors = 0;
    bool hurt = false;

    for (int i = 0; i < guns->count; i++) {
        Unit *gun = edit_unit(ruling, guns->unit[i]);

        factors += gun->shot;
        gun->shot = 0;
        gun->target = gun->stray = NONE;
    }

    int column = verdun_shelling_column(at, factors, terrain, battle_of(at)->snow);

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
            guns->unit[guns->count++] = i;
        if (alone && guns->unit[0] == i)
            return;
    }
}

void verdun_shell(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Party guns, targets;
    int factors = 0;

    next_salvo(at, &guns);
    if (guns.count == 0)
        return;
    push_step(ruling, *step);

    const Unit *first = unit_of(at, guns.unit[0]);
    int hex = first->stray == NONE
                  ? first->target
                  : hex_neighbour(&rules_of(at)->grid, first->target, first->stray);

    for (int i = 0; i < guns.count; i++)
        factors += unit_of(at, guns.unit[i])->shot;
    targets.count = 0;
    EACH_UNIT (i, at)
        if (hex != NONE && unit_of(at, i)->hex == hex)
            targets.unit[targets.count++] = i;

    if (hex == NONE)
        EMIT(ruling, EVERYONE, "fire", "VH17", "The fire of {unit} leaves the map.", guns.unit[0]);
    else if (first->gas)
        EMIT(ruling, EVERYONE, "fire", "VH17", "Phosgene settles on {hex}.", hex);
    else
        EMIT(ruling, EVERYONE, "fire", "VH16",
             "{french?French|German} guns shell {hex} with {factors|factor|factors}.", first->side,
             hex, factors);
    verdun_land(ruling, &guns, &targets, hex == NONE ? CLEAR : terrain_at(at, hex));
}

/* The unit whose owner has the choice, or NONE. */
static int struck_unit(const Position *at, int side)
{
    EACH_UNIT (i, at)
        if (unit_of(at, i)->role == ROLE_STRUCK && in_play_for(unit_of(at, i), side))
            return i;
    return NONE;
}

static void decimate(Ruling *ruling, int index)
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
    int unit = struck_unit(at, step->side);

    return unit == NONE ? 0 : verdun_may_decimate(at, unit, NULL) ? 2 : 1;
}

static void settle_decimation(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int unit = struck_unit(at, step->side);

    if (policy_of(at, step->side, TOPIC_DECIMATION) == POLICY_ALWAYS &&
        verdun_may_decimate(at, unit, NULL))
        decimate(ruling, unit);
    else
        demoralize(ruling, unit, "VH16");
    push_step(ruling, routine_step(STEP_DECIMATION, step->side, 0));
}

const Routine VERDUN_DECIMATION_ROUTINE = {TOPIC_DECIMATION, decimation_ways, settle_decimation};

void verdun_prompt_decimation(const Position *at, const Step *step, Line *out)
{
    int unit = struck_unit(at, step->side);

    if (unit == NONE)
        return;
    line_add(out, "%s", verdun_name(at, unit));
    if (unit_of(at, unit)->hex != NONE)
        line_add(out, " in %s", verdun_hex_name(at, unit_of(at, unit)->hex));
    line_add(out,
             " is hit. Decimate it (half strength, good order), or demoralize it? %d of %d places "
             "are used. \"standing decimation always\" or \"never\" settles this.",
             verdun_decimated(at, step->side), verdun_decimation_limit(at, step->side, today(at)));
}

static void apply_decimate(Ruling *ruling, const Command *command)
{
    (void)command;
    decimate(ruling, struck_unit(&ruling->at, decider(&ruling->at)));
    verdun_repeat_routine(ruling);
}

const Verb VERDUN_DECIMATE = {
    .name = "decimate",
    .help = "The battalion that was hit drops to half strength, and stays in good order.",
    .example = "decimate",
    .apply = apply_decimate,
    .list = list_plain,
};

static void apply_demoralize(Ruling *ruling, const Command *command)
{
    (void)command;
    demoralize(ruling, struck_unit(&ruling->at, decider(&ruling->at)), "V2");
    verdun_repeat_routine(ruling);
}

const Verb VERDUN_DEMORALIZE = {
    .name = "demoralize",
    .help = "The battalion that was hit keeps its strength, and is demoralized.",
    .example = "demoralize",
    .apply = apply_demoralize,
    .list = list_plain,
};
