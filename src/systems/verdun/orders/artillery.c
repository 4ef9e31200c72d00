/* The orders that lay guns (VH16, VH17), and the choice of an owner whose battalion is hit (V2). */
#include "systems/verdun/orders/orders.h"

/* A stack or formation that is given no count fires all that is in range and has shells. */
static bool pick_guns(const Position *at, const Fire *fire, Party *guns, Line *why)
{
    int kept = 0;

    if (!verdun_gather(at, fire->force, decider(at), verdun_may_fire, guns, why))
        return false;

    int first = guns->unit[0];

    for (int i = 0; i < guns->count; i++)
        if (verdun_in_range(at, unit_of(at, guns->unit[i]), fire->hex))
            guns->unit[kept++] = guns->unit[i];
    guns->count = kept;
    if (kept == 0)
        return refuse(why, "%s is %d hexes from %s, whose range is %d.",
                      verdun_hex_name(at, fire->hex),
                      distances_from(at, fire->hex)[unit_of(at, first)->hex],
                      verdun_name(at, first), arm_of(at, unit_of(at, first))->range);

    if (is_given(fire->count))
        return verdun_take(at, fire->force, fire->count, verdun_may_fire, guns, why);
    if (kept > 1)
        guns->count =
            is_given(fire->phosgene) ? 1 : clamp_int(verdun_shells_left(at, decider(at)), 1, kept);
    return true;
}

static bool check_fire(const Position *at, const Command *command, Line *why)
{
    const Fire *fire = ARGS(Fire, command);
    bool reply = at_step(at, STEP_COUNTER_BATTERY);
    Survey survey;
    Party guns;

    verdun_survey(at, &survey);
    return verdun_check_target(at, &survey, decider(at), fire->hex, reply, why) &&
           pick_guns(at, fire, &guns, why) &&
           verdun_check_battery(at, &guns, is_given(fire->phosgene), why);
}

static void lay(Ruling *ruling, const Party *guns, int hex, bool gas)
{
    for (int i = 0; i < guns->count; i++) {
        edit_unit(ruling, guns->unit[i])->target = hex;
        edit_unit(ruling, guns->unit[i])->gas = gas;
    }
}

static void apply_fire(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int hex = ARGS(Fire, command)->hex;
    bool gas = is_given(ARGS(Fire, command)->phosgene);
    Party guns;

    pick_guns(at, ARGS(Fire, command), &guns, NULL);
    lay(ruling, &guns, hex, gas);

    int factors = verdun_factors_laid(at, hex);
    int column = verdun_shelling_column(at, factors, terrain_at(at, hex), battle_of(at)->snow);

    /* The enemy hears of it when the shells land. */
    if (gas)
        EMIT(ruling, only(decider(at)), "order", "VH17", "{unit} will fire phosgene at {hex}.",
             guns.unit[0], hex);
    else
        EMIT(ruling, only(decider(at)), "order", "VH16",
             "{guns|battery|batteries} laid on {hex}: {factors|factor|factors} in all{weak?, too "
             "few to do any harm through the shelter or snow|}. Shells are "
             "left for {left} more.",
             guns.count, hex, factors, column == NONE, verdun_shells_left(at, decider(at)));
}

static int fire_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    if (verdun_shells_left(at, decider(at)) == 0)
        return 0;
    return verdun_leaders(at, decider(at), verdun_may_fire, pieces);
}

static void list_fire(const Position *at, int piece, Choices *choices)
{
    bool phosgene = verdun_may_fire_gas(at, piece, NULL);
    bool reply = at_step(at, STEP_COUNTER_BATTERY);
    int targets[HEXES_LIMIT];
    Survey survey;

    verdun_survey(at, &survey);
    for (int i = 0, count = verdun_targets(at, &survey, unit_of(at, piece), reply, targets);
         i < count; i++) {
        OFFER(choices, piece, targets[i]);
        if (phosgene)
            OFFER_WITH(choices, Fire, phosgene, true, piece, targets[i]);
    }
}

/* Each number of a formation's batteries that takes in a second stack. */
static void offer_pooled(const Position *at, int force, int hex, Choices *choices)
{
    Command command = COMMAND(&VERDUN_FIRE, force, hex);
    Fire *fire = ARGS_IN(Fire, &command);
    Party guns;

    for (fire->count = 2; check_fire(at, &command, NULL); fire->count++) {
        bool pooled = false;

        pick_guns(at, fire, &guns, NULL);
        EACH_IN_PARTY (gun, at, &guns)
            pooled |= gun->hex != unit_of(at, guns.unit[0])->hex;
        if (pooled)
            offer_command(choices, &command);
    }
}

static void list_pooled_fire(const Position *at, Choices *choices)
{
    for (int force = 0; force < domain_count(at->world, &VERDUN_FORCES); force++) {
        Party guns;

        if (verdun_force_formation(at, force) == NONE ||
            !verdun_gather(at, force, decider(at), verdun_may_fire, &guns, NULL))
            continue;
        EACH_HEX (hex, at)
            offer_pooled(at, force, hex, choices);
    }
}

static bool forecast_fire(const Position *at, const Command *command, Forecast *forecast)
{
    const Fire *fire = ARGS(Fire, command);
    int factors = verdun_factors_laid(at, fire->hex);
    Party guns;

    /* Guns that are laid already are counted already. */
    if (pick_guns(at, fire, &guns, NULL))
        factors += verdun_firepower(at, &guns);
    verdun_forecast_fire(at, factors, terrain_at(at, fire->hex), is_given(fire->phosgene),
                         forecast);
    verdun_forecast_mark(at, fire->hex, forecast);
    line_add(&forecast->title, " in %s", verdun_hex_name(at, fire->hex));
    return true;
}

void verdun_planned(const Position *at, Choices *choices)
{
    bool told[HEXES_LIMIT] = {0};

    EACH_UNIT (i, at) {
        const Unit *gun = unit_of(at, i);

        if (gun->target == NONE || gun->shot > 0 || (!gun->gas && told[gun->target]))
            continue;
        told[gun->target] |= !gun->gas;

        Command command = COMMAND(&VERDUN_FIRE, i, gun->target);

        ARGS_IN(Fire, &command)->phosgene = gun->gas ? true : NONE;
        offer_command(choices, &command);
    }
}

const Verb VERDUN_FIRE = {
    .name = "fire",
    .help = "Lays guns on a hex: one battery, a stack, or all of a formation that is in range. "
            "Fire on one hex is added up, and falls when you say done.",
    .example = "fire heavy d3 count 3",
    .flags = VERB_PLAY,
    .args = {[ARG(Fire, force)] = {OWN_FORCE("Which guns?")},
             [ARG(Fire, hex)] = {"hex", NAMED(&VERDUN_HEXES), ARG_TARGET, "at", "At which hex?"},
             [ARG(Fire, count)] = {COUNT_OF("batteries")},
             FLAG_ARG(Fire, phosgene, "Fire gas.", .also = GAS_WORDS)},
    .check = check_fire,
    .apply = apply_fire,
    .pieces = fire_pieces,
    .list = list_fire,
    .list_more = list_pooled_fire,
    .forecast = forecast_fire,
    .preview = verdun_preview_fire,
    .also = "shell, bombard, open fire, counter-battery, gas = phosgene",
    .small = GUNS ", from",
};

ARGUMENTS(Withdraw, force);

static bool is_laid(const Position *at, int unit, Line *why)
{
    return unit_of(at, unit)->target != NONE ||
           refuse(why, "%s has no order to fire.", verdun_name(at, unit));
}

/* A hex means the fire that is laid on it, or else the guns that stand in it. */
static bool pick_laid(const Position *at, const Command *command, Party *guns, Line *why)
{
    int force = ARGS(Withdraw, command)->force;
    int hex = verdun_force_hex(at, force);

    guns->count = 0;
    EACH_UNIT (i, at)
        if (hex != NONE && unit_of(at, i)->target == hex)
            enlist(guns, i);
    return guns->count > 0 || verdun_gather(at, force, decider(at), is_laid, guns, why);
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
    lay(ruling, &guns, NONE, false);
    EMIT(ruling, only(decider(&ruling->at)), "order", NULL,
         "{guns|battery is|batteries are} free to fire elsewhere.", guns.count);
}

const Verb VERDUN_WITHDRAW = {
    .name = "withdraw",
    .help = "Takes back an order to fire. Name the guns, or the hex that they are laid on.",
    .example = "withdraw d3",
    .flags = VERB_PLAY,
    .args = {[ARG(Withdraw, force)] = {"unit", NAMED(&VERDUN_FORCES),
                                       .help = "Which guns, or which target?"}},
    .check = check_withdraw,
    .apply = apply_withdraw,
    .also = "cancel, cease fire, check fire",
    .small = GUNS ", fire",
};

static void apply_open_fire(Ruling *ruling, const Command *command)
{
    int side = acting_side(&ruling->at);
    Firing firing = at_step(&ruling->at, STEP_COUNTER_BATTERY) ? REPLIED : BOMBARDED;

    apply_finish(ruling, command);
    verdun_fire_laid_guns(ruling, side, firing);
}

const Verb VERDUN_OPEN_FIRE = {
    PLAIN_VERB("done"),
    .help = "Ends this step. All the fire that has been laid now falls.",
    .flags = VERB_TACIT,
    .apply = apply_open_fire,
    .preview = verdun_preview_open_fire,
    .also = DONE_WORDS ", no fire, hold fire, no bombardment, no counter-battery, cease fire",
    .small = STEP_WORDS ", fire, bombardment, counter-battery",
};

void verdun_prompt_decimation(const Position *at, const Step *step, Line *out)
{
    int unit = verdun_struck_unit(at, step->side);

    if (unit == NONE)
        return;
    line_add(out, "%s", verdun_name(at, unit));
    if (unit_of(at, unit)->hex != NONE)
        line_add(out, " in %s", verdun_hex_name(at, unit_of(at, unit)->hex));
    line_add(out,
             " is hit. Decimate it (half strength, good order), or demoralize it? %d of %d places "
             "are used." TYPED(" \"standing decimation always\" or \"never\" settles this."),
             verdun_decimated(at, step->side), verdun_decimation_limit(at, step->side, today(at)));
}

static void apply_decimate(Ruling *ruling, const Command *command)
{
    (void)command;
    verdun_decimate(ruling, verdun_struck_unit(&ruling->at, decider(&ruling->at)));
    verdun_repeat_routine(ruling);
}

const Verb VERDUN_DECIMATE = {
    PLAIN_VERB("decimate"),
    .help = "The battalion that was hit drops to half strength, and stays in good order.",
    .apply = apply_decimate,
    .also = "decimation, take decimation, half strength",
    .small = "it",
};

static void apply_demoralize(Ruling *ruling, const Command *command)
{
    (void)command;
    verdun_demoralize(ruling, verdun_struck_unit(&ruling->at, decider(&ruling->at)), "V2");
    verdun_repeat_routine(ruling);
}

const Verb VERDUN_DEMORALIZE = {
    PLAIN_VERB("demoralize"),
    .help = "The battalion that was hit keeps its strength, and is demoralized.",
    .apply = apply_demoralize,
    .also = "demoralise, demoralization, demoralisation",
    .small = "it",
};
