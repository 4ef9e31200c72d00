/* Laying guns for bombardment and counter-battery fire (VH16, VH17). */
#include "systems/verdun/rules/rules.h"

static bool replying(const Position *at)
{
    return current_step(at) && current_step(at)->type == STEP_COUNTER_BATTERY;
}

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
    const char *reason = hindrance(unit_of(at, unit), replying(at));

    return !reason || (why && refuse(why, "%s %s.", verdun_name(at, unit), reason));
}

int verdun_shells_left(const Position *at, int side)
{
    int left = table_cell(rules_of(at)->calendar, at->state->turn, CALENDAR_GUNS + side);

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        left -= unit->side == side && (unit->fired != NOT_FIRED || unit->target != NONE);
    }
    return max_int(left, 0);
}

static bool check_phosgene(const Position *at, int gun, Line *why)
{
    if (unit_of(at, gun)->side != GERMAN || unit_of(at, gun)->arm != FIELD_GUNS)
        return refuse(why, "Only German field guns fire phosgene (VH17).");
    EACH_UNIT (i, at)
        if (unit_of(at, i)->gas)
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
    return !phosgene || check_phosgene(at, guns->unit[0], why);
}

int verdun_factors_laid(const Position *at, int hex)
{
    int factors = 0;

    EACH_UNIT (i, at)
        if (unit_of(at, i)->target == hex && !unit_of(at, i)->gas)
            factors += firepower_of(at, unit_of(at, i));
    return factors;
}

static bool observed(const Position *at, const Survey *survey, int side, int hex)
{
    const unsigned char *distances = distances_from(at, hex);

    /* A neighbour in good order is the usual case, and always sees. */
    if (survey->hex[hex].control & (int)only(side))
        return true;
    for (int post = 0, count = rules_of(at)->grid.count; post < count; post++)
        if (survey->hex[post].side == side && distances[post] <= going_at(at, post)->sight)
            return true;
    return false;
}

static bool check_target(const Position *at, const Survey *survey, int side, int hex, bool reply,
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

static bool in_range(const Position *at, const Unit *gun, int hex)
{
    return distances_from(at, gun->hex)[hex] <= arm_of(at, gun)->range;
}

/* Writes the hexes that the gun may fire at, and returns how many. */
static int targets_of(const Position *at, const Survey *survey, const Unit *gun, bool reply,
                      int *targets)
{
    int found = 0;

    for (int hex = 0, count = rules_of(at)->grid.count; hex < count; hex++)
        if (holds_enemy(survey, gun->side, hex) && in_range(at, gun, hex) &&
            check_target(at, survey, gun->side, hex, reply, NULL))
            targets[found++] = hex;
    return found;
}

static bool anything_to_fire(const Position *at, int side, bool reply)
{
    int targets[HEXES_LIMIT];
    bool provoked = !reply;
    Survey survey;

    EACH_UNIT (i, at)
        provoked |=
            in_play_for(unit_of(at, i), enemy_of(side)) && unit_of(at, i)->fired == BOMBARDED;
    if (!provoked || verdun_shells_left(at, side) == 0)
        return false;
    verdun_survey(at, &survey);
    EACH_UNIT (i, at) {
        const Unit *gun = unit_of(at, i);

        if (in_play_for(gun, side) && !hindrance(gun, reply) &&
            (refereeing(at) || targets_of(at, &survey, gun, reply, targets) > 0))
            return true;
    }
    return false;
}

void verdun_open_fire(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    bool reply = step->side != phasing_side(at);

    if (anything_to_fire(at, step->side, reply))
        push_step(ruling, (Step){reply ? STEP_COUNTER_BATTERY : STEP_BOMBARD,
                                 reporter_for(at, step->side)});
}

/* A stack or formation that is given no count fires all that is in range and has shells. */
static bool pick_guns(const Position *at, const Command *command, Party *guns, Line *why)
{
    int force = command->arg[FIRE_FORCE];
    int hex = command->arg[FIRE_AT];
    int kept = 0;

    guns->count = 0;
    if (!verdun_gather(at, force, decider(at), verdun_may_fire, guns, why))
        return false;

    int first = guns->unit[0];

    for (int i = 0; i < guns->count; i++)
        if (in_range(at, unit_of(at, guns->unit[i]), hex))
            guns->unit[kept++] = guns->unit[i];
    guns->count = kept;
    if (kept == 0)
        return refuse(why, "%s is %d hexes from %s, whose range is %d.", verdun_hex_name(at, hex),
                      distances_from(at, hex)[unit_of(at, first)->hex], verdun_name(at, first),
                      arm_of(at, unit_of(at, first))->range);

    if (given(command, FIRE_COUNT))
        return verdun_take(at, force, command->arg[FIRE_COUNT], verdun_may_fire, guns, why);
    if (kept > 1)
        guns->count = given(command, FIRE_PHOSGENE)
                          ? 1
                          : clamp_int(verdun_shells_left(at, decider(at)), 1, kept);
    return true;
}

static bool check_fire(const Position *at, const Command *command, Line *why)
{
    Survey survey;
    Party guns;

    verdun_survey(at, &survey);
    return check_target(at, &survey, decider(at), command->arg[FIRE_AT], replying(at), why) &&
           pick_guns(at, command, &guns, why) &&
           verdun_check_battery(at, &guns, given(command, FIRE_PHOSGENE), why);
}

static void apply_fire(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int hex = command->arg[FIRE_AT];
    bool gas = given(command, FIRE_PHOSGENE);
    Party guns;

    pick_guns(at, command, &guns, NULL);
    for (int i = 0; i < guns.count; i++) {
        edit_unit(ruling, guns.unit[i])->target = hex;
        edit_unit(ruling, guns.unit[i])->gas = gas;
    }

    /* The enemy hears of it when the shells land. */
    if (gas)
        EMIT(ruling, only(decider(at)), "order", "VH17", "{unit} will fire phosgene at {hex}.",
             guns.unit[0], hex);
    else
        EMIT(ruling, only(decider(at)), "order", "VH16",
             "{guns|battery|batteries} laid on {hex}: {factors|factor|factors} in all. Shells are "
             "left for {left} more.",
             guns.count, hex, verdun_factors_laid(at, hex), verdun_shells_left(at, decider(at)));
}

static int fire_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    if (verdun_shells_left(at, decider(at)) == 0)
        return 0;
    return verdun_leaders(at, decider(at), verdun_may_fire, pieces);
}

static void list_fire(const Position *at, int piece, Choices *choices)
{
    bool phosgene = check_phosgene(at, piece, NULL);
    int targets[HEXES_LIMIT];
    Survey survey;

    verdun_survey(at, &survey);
    for (int i = 0, count = targets_of(at, &survey, unit_of(at, piece), replying(at), targets);
         i < count; i++) {
        OFFER(choices, piece, targets[i]);
        if (phosgene)
            OFFER(choices, piece, targets[i], NONE, 1);
    }
}

static bool forecast_fire(const Position *at, const Command *command, Forecast *forecast)
{
    int hex = command->arg[FIRE_AT];
    int factors = verdun_factors_laid(at, hex);
    Party guns;

    /* Guns that are laid already are counted already. */
    if (pick_guns(at, command, &guns, NULL))
        for (int i = 0; i < guns.count; i++)
            factors += firepower_of(at, unit_of(at, guns.unit[i]));
    verdun_forecast_fire(at, max_int(factors, 1), terrain_at(at, hex),
                         given(command, FIRE_PHOSGENE), forecast);
    line_add(&forecast->title, " in %s", verdun_hex_name(at, hex));
    return true;
}

void verdun_planned(const Position *at, Choices *choices)
{
    bool told[HEXES_LIMIT] = {0};

    EACH_UNIT (i, at) {
        const Unit *gun = unit_of(at, i);

        if (gun->target == NONE || gun->shot > 0 || (!gun->gas && told[gun->target]))
            continue;

        Command command = COMMAND(&VERDUN_FIRE, i, gun->target, NONE, gun->gas ? 1 : NONE);

        told[gun->target] |= !gun->gas;
        offer_command(choices, &command);
    }
}

const Verb VERDUN_FIRE = {
    .name = "fire",
    .help = "Lays guns on a hex: one battery, a stack, or all of a formation that is in range. "
            "Fire on one hex is added up, and falls when you say done.",
    .example = "fire heavy d3 count 3",
    .flags = VERB_PLAY,
    .args = {{"unit", NAMED(&VERDUN_FORCES), ARG_PIECE, NULL, "Which guns?", verdun_own_force},
             {"hex", NAMED(&VERDUN_HEXES), ARG_TARGET, "at", "At which hex?"},
             {"count", NUMBER(1, 99), ARG_OPTIONAL, "count", "How many batteries?"},
             {"phosgene", FLAG, .help = "Fire gas."}},
    .check = check_fire,
    .apply = apply_fire,
    .pieces = fire_pieces,
    .list = list_fire,
    .forecast = forecast_fire,
};

static bool is_laid(const Position *at, int unit, Line *why)
{
    return unit_of(at, unit)->target != NONE ||
           refuse(why, "%s has no order to fire.", verdun_name(at, unit));
}

/* A hex means the fire that is laid on it, or else the guns that stand in it. */
static bool pick_laid(const Position *at, const Command *command, Party *guns, Line *why)
{
    int hex = verdun_force_hex(at, command->arg[0]);

    guns->count = 0;
    EACH_UNIT (i, at)
        if (hex != NONE && unit_of(at, i)->target == hex)
            guns->unit[guns->count++] = i;
    return guns->count > 0 || verdun_gather(at, command->arg[0], decider(at), is_laid, guns, why);
}

static bool check_withdraw(const Position *at, const Command *command, Line *why)
{
    Party guns;

    return pick_laid(at, command, &guns, why);
}

static void apply_withdraw(Ruling *ruling, const Command *command)
{
    Party guns;

    pick_laid(&ruling->at, command, &guns, NULL);
    for (int i = 0; i < guns.count; i++) {
        edit_unit(ruling, guns.unit[i])->target = NONE;
        edit_unit(ruling, guns.unit[i])->gas = false;
    }
    EMIT(ruling, only(decider(&ruling->at)), "order", NULL,
         "{guns|battery is|batteries are} free to fire elsewhere.", guns.count);
}

const Verb VERDUN_WITHDRAW = {
    .name = "withdraw",
    .help = "Takes back an order to fire. Name the guns, or the hex that they are laid on.",
    .example = "withdraw d3",
    .flags = VERB_PLAY,
    .args = {{"unit", NAMED(&VERDUN_FORCES), .help = "Which guns, or which target?"}},
    .check = check_withdraw,
    .apply = apply_withdraw,
};

static void apply_open_fire(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int side = acting_side(at);
    Firing firing = replying(at) ? REPLIED : BOMBARDED;

    (void)command;
    finish_step(ruling);
    if (refereeing(at))
        return;
    EACH_UNIT (i, at)
        if (unit_of(at, i)->target != NONE)
            verdun_discharge(ruling, i, firing);
    push_step(ruling, (Step){STEP_SHELL, side});
}

const Verb VERDUN_OPEN_FIRE = {
    .name = "done",
    .help = "Ends this step. All the fire that has been laid now falls.",
    .example = "done",
    .apply = apply_open_fire,
    .list = list_plain,
};

/* It stays the same while guns are laid, so that it is not printed again after each order. */
void verdun_prompt_fire(const Position *at, const Step *step, Line *out)
{
    int side = acting_side(at);
    bool reply = step->type == STEP_COUNTER_BATTERY;
    int shells = verdun_shells_left(at, side);

    EACH_UNIT (i, at)
        shells += unit_of(at, i)->side == side && unit_of(at, i)->target != NONE;
    if (refereeing(at)) {
        line_add(out,
                 "Report the %s %s, a line for each hex: the guns, the units under fire, and "
                 "\"fort\" if they are in one.",
                 side == GERMAN ? "German" : "French",
                 reply ? "counter-battery fire" : "bombardment");
        return;
    }
    line_add(out, "Lay your guns%s, and say done to fire.",
             reply ? " on those that have just fired" : "");
    line_add(out, " There are shells for %d %s", shells, shells == 1 ? "battery" : "batteries");
    if (reply == (side == FRENCH))
        line_add(out, ", now or in %s", reply ? "your own bombardment" : "counter-battery");
    if (side == GERMAN && battle_of(at)->phosgene > 0)
        line_add(out, "; phosgene shoots left: %d", battle_of(at)->phosgene);
    line_add(out, ".");
}
