/* The orders of referee mode, whose goals are only words. */
#include "systems/flanders/referee/referee.h"

#include "core/grammar/grammar.h"

#include <string.h>

ARGUMENTS(Slip, unit, aim, goal, escort,
          escorting);                         /* advance; the other moves take the first few */
ARGUMENTS(MarchSlip, unit, aim, goal, route); /* these two begin as a Slip does */
ARGUMENTS(GunSlip, unit, aim, goal, gas, rolling, end, stepped);
ARGUMENTS(Direct, unit, kind, goal, escort, wide, press, gas);

static int kind_of(const Verb *verb)
{
    return verb == &FLANDERS_DESK_ADVANCE   ? ORDER_ADVANCE
           : verb == &FLANDERS_DESK_RETIRE  ? ORDER_RETIRE
           : verb == &FLANDERS_DESK_MARCH   ? ORDER_MARCH
           : verb == &FLANDERS_DESK_BARRAGE ? ORDER_BARRAGE
                                            : ORDER_HOLD;
}

/* NONE unless the side has just one unit of armour on the table. */
static int only_armour(const Position *at, int side)
{
    int found = NONE, count = 0;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (on_table(unit) && unit->side == side && is_armour(unit->type)) {
            found = i;
            count++;
        }
    }
    return count == 1 ? found : NONE;
}

static bool escorts_unnamed(const Command *command)
{
    return command->verb == &FLANDERS_DESK_ADVANCE && is_given(ARGS(Slip, command)->escorting) &&
           !is_given(ARGS(Slip, command)->escort);
}

static Order order_from(const Position *at, const Command *command)
{
    const Slip *slip = ARGS(Slip, command);
    const Unit *unit = unit_of(at, flanders_addressee(at, command));
    bool firing = command->verb == &FLANDERS_DESK_ENGAGE;
    Order order = FLANDERS_NO_ORDER;

    order.kind = firing && is_gun(unit->type) ? ORDER_BARRAGE : kind_of(command->verb);
    order.aim = slip->aim;

    /* A name that the game knows is the same target, by its id or its title. */
    if (is_given(slip->goal))
        order.target = roster_find(at, &FLANDERS_TARGET, slip->goal);
    if (order.target == NONE)
        order.note = slip->goal;
    if (order.kind == ORDER_ADVANCE)
        order.escort = escorts_unnamed(command) ? only_armour(at, unit->side) : slip->escort;
    if (order.kind == ORDER_MARCH)
        order.end_note = ARGS(MarchSlip, command)->route;
    if (order.kind == ORDER_BARRAGE || firing) {
        const GunSlip *barrage = ARGS(GunSlip, command);

        order.gas = is_given(barrage->gas);
        order.speed = barrage_speed(barrage->rolling, barrage->stepped);
        order.end_note = barrage->end;
    }
    return order;
}

/* Where a report is awaited, "barrage 4" is likelier to be one than to name a target. */
static bool looks_like_report(const Position *at, const Order *order)
{
    if (order->kind != ORDER_BARRAGE || order->note == NONE ||
        current_step(at)->type != STEP_REPORT)
        return false;

    const char *goal = names_text(at->world->names, order->note);
    char after = goal[strspn(goal, "0123456789.")];

    return *goal != after && (after == ' ' || after == '\0');
}

static bool check(const Position *at, const Command *command, Line *why)
{
    if (!flanders_check_addressee(at, command, why))
        return false;

    int index = flanders_addressee(at, command);
    Order order = order_from(at, command);

    if (escorts_unnamed(command) && order.escort == NONE)
        return refuse(why, "Name the tanks that it escorts, after \"with\". `roster` lists them.");
    if (looks_like_report(at, &order))
        return refuse(why, "A barrage on this unit is reported as in \"shelled 4\" or \"heavy 4\". "
                           "If the number names a target, give the report first.");
    if (order.kind == ORDER_HOLD && (order.gas || order.speed > 0 || order.end_note != NONE))
        return refuse(why, "%s has no guns.", flanders_name(at, index));
    return flanders_check_order(at, index, &order, why);
}

static void apply(Ruling *ruling, const Command *command)
{
    int index = flanders_addressee(&ruling->at, command);
    Order order = order_from(&ruling->at, command);
    bool small_arms = command->verb == &FLANDERS_DESK_ENGAGE && order.kind == ORDER_HOLD;
    bool aimed = is_given(ARGS(Slip, command)->goal) || order.aim != NONE;

    if (small_arms && (!aimed || unit_of(&ruling->at, index)->fire == FIRE_NEVER))
        flanders_set_fire(ruling, index, FIRE_CAREFULLY);
    if (!small_arms || aimed)
        flanders_write_order(ruling, index, order);
}

static void list(const Position *at, int piece, Choices *choices)
{
    int kind = kind_of(choices->verb);

    if (kind == ORDER_BARRAGE && !is_gun(unit_of(at, piece)->type))
        return;
    OFFER(choices, piece);
    if (kind == ORDER_BARRAGE) {
        OFFER_WITH(choices, GunSlip, gas, true, piece);
        OFFER_WITH(choices, GunSlip, rolling, LISTED_SPEED, piece);
    }
}

/* A barrage that creeps at the usual speed is read back with that speed. */
static void describe_fire(const Position *at, const Command *command, Line *out)
{
    Command plain = *command;
    GunSlip *slip = ARGS_IN(GunSlip, &plain);

    if (is_given(slip->stepped))
        slip->rolling = barrage_speed(slip->rolling, slip->stepped);
    slip->stepped = NONE;
    command_describe(at, &plain, out);
}

/* ---- The verbs. */

/* clang-format off */
#define AIM_ARG {"aim", NAMED(&FLANDERS_AIM), ARG_OPTIONAL, NULL, "At what kind of target?"}
/* clang-format on */

#define DESK_ORDER                                                                             \
    .flags = VERB_REFEREE, .check = check, .apply = apply, .pieces = flanders_awaiting_orders, \
    .list = list, .forecast = flanders_forecast_delivery

const Verb FLANDERS_DESK_ADVANCE = {
    .name = "advance",
    .help = "Orders a unit forward. The goal is any words, and is read out when the unit obeys.",
    .example = "advance on ribecourt",
    .args = {[ARG(Slip, unit)] = UNIT_ARG,
             [ARG(Slip, aim)] = AIM_ARG,
             [ARG(Slip, goal)] = {"goal", TEXT, ARG_OPTIONAL, "on", "On what?",
                                  .also = "to, toward, against"},
             [ARG(Slip, escort)] = {"escort", NAMED(&FLANDERS_UNIT), ARG_OPTIONAL, "with",
                                    "With which tanks?", flanders_commands, ESCORT_WORDS},
             FLAG_ARG(Slip, escorting, "With the side's only tanks?",
                      .also = "with tanks, with the tanks, behind tanks, behind the tanks, escort "
                              "tanks, escort the tanks")},
    ADVANCE_WORDS,
    DESK_ORDER,
};

const Verb FLANDERS_DESK_RETIRE = {
    .name = "retire",
    .help = "Orders a unit back. This is the one move that a pinned unit makes.",
    .example = "retire to \"second line\"",
    .args = {[ARG(Slip, unit)] = UNIT_ARG,
             [ARG(Slip, aim)] = AIM_ARG,
             [ARG(Slip, goal)] = {"goal", TEXT, ARG_OPTIONAL, "to", "To where?",
                                  .also = "toward, into"}},
    RETIRE_WORDS,
    DESK_ORDER,
};

const Verb FLANDERS_DESK_MARCH = {
    .name = "march",
    .help = "Orders a unit into single file, at double speed, by a route that is fixed now. When "
            "it gets there, type `arrived`.",
    .example = "march to mill via road",
    .args = {[ARG(MarchSlip, unit)] = UNIT_ARG,
             [ARG(MarchSlip, aim)] = AIM_ARG,
             [ARG(MarchSlip, goal)] = {"goal", TEXT, ARG_OPTIONAL, "to", "To where?",
                                       .also = "toward, into"},
             [ARG(MarchSlip, route)] = {"route", TEXT, ARG_OPTIONAL, "via", "By what route?",
                                        .also = "by, by way of, along, through"}},
    MARCH_WORDS,
    DESK_ORDER,
};

const Verb FLANDERS_DESK_HOLD = {
    .name = "hold",
    .help = "Orders a unit to stand where it is. Guns cease fire.",
    .example = "hold",
    .args = {[ARG(Slip, unit)] = UNIT_ARG},
    HOLD_WORDS,
    DESK_ORDER,
};

/* clang-format off */
#define GUN_SLIP_ARGS { \
    [ARG(GunSlip, unit)] = UNIT_ARG, \
    [ARG(GunSlip, aim)] = AIM_ARG, \
    [ARG(GunSlip, goal)] = {"goal", TEXT, ARG_OPTIONAL, "on", "On what?", \
                            .also = "at, from, against, onto", .among = &FLANDERS_TARGET}, \
    [ARG(GunSlip, gas)] = GAS_ARG, \
    [ARG(GunSlip, rolling)] = ROLLING_ARG, \
    [ARG(GunSlip, end)] = {"end", TEXT, ARG_OPTIONAL, "to", "Rolling to where?", \
                           .also = "as far as, up to, ending at"}, \
    [ARG(GunSlip, stepped)] = STEPPED_ARG}
/* clang-format on */

const Verb FLANDERS_DESK_BARRAGE = {
    .name = "barrage",
    .help = "Orders guns to start or move their barrage. Call a target by the same name each "
            "time, and the layings on it are counted for you.",
    .example = "barrage on ribecourt rolling 4 to ridge",
    .args = GUN_SLIP_ARGS,
    .describe = describe_fire,
    BARRAGE_WORDS,
    DESK_ORDER,
};

/* F9's Fire. It is not called that, because "fire 6" is short for the report "fired 6". */
const Verb FLANDERS_DESK_ENGAGE = {
    .name = "engage",
    .help = "Orders a unit to fire on something: guns lay a barrage, and troops stand and face it. "
            "With no target, troops open fire and keep their order.",
    .example = "fire on 84th",
    .also = "fire, fire at = on, open fire, shoot, shoot at = on",
    SHELL_WORDS,
    .flags = VERB_REFEREE | VERB_YIELDS,
    .args = GUN_SLIP_ARGS,
    .describe = describe_fire,
    .check = check,
    .apply = apply,
};

/* ---- direct: a doctrine cannot write words, so it names one of the game's own targets. */

static Order order_directed(const Command *command)
{
    const Direct *direct = ARGS(Direct, command);
    Order order = FLANDERS_NO_ORDER;

    order.kind = direct->kind;
    order.target = direct->goal;
    order.escort = direct->escort;
    order.wide = given_or(direct->wide, 0);
    order.press = is_given(direct->press);
    order.gas = is_given(direct->gas);
    return order;
}

static bool check_direct(const Position *at, const Command *command, Line *why)
{
    Order order = order_directed(command);
    int quarry = flanders_target_unit(at, order.target);

    if (quarry != NONE && !on_table(unit_of(at, quarry)))
        return refuse(why, "%s is not on the table.", flanders_name(at, quarry));
    if (order.gas && order.kind != ORDER_BARRAGE)
        return refuse(why, "Only a barrage is of gas.");
    if (order.escort != NONE && order.kind != ORDER_ADVANCE)
        return refuse(why, "Tanks are escorted only in an advance (F13, F14).");
    return flanders_check_addressee(at, command, why) &&
           flanders_check_order(at, flanders_addressee(at, command), &order, why);
}

static void apply_direct(Ruling *ruling, const Command *command)
{
    flanders_write_order(ruling, flanders_addressee(&ruling->at, command), order_directed(command));
}

const Verb FLANDERS_DESK_DIRECT = {
    .name = "direct",
    .help = "Gives any kind of order, against a place, a unit or an objective that the game knows. "
            "The computer writes its orders so.",
    .example = "direct 51st advance on havrincourt",
    .flags = VERB_REFEREE | VERB_YIELDS,
    .args = {[ARG(Direct, unit)] = UNIT_ARG,
             REQUIRED_ARG(Direct, kind, NAMED(&FLANDERS_ORDER), "To do what?"),
             [ARG(Direct, goal)] = {"goal", NAMED(&FLANDERS_TARGET), 0, "on", "On what?"},
             [ARG(Direct, escort)] = {"escort", NAMED(&FLANDERS_UNIT), ARG_OPTIONAL, "with",
                                      "With which tanks?", flanders_commands},
             KEYWORD_ARG(Direct, wide, NUMBER(1, BASES_LIMIT), "How many abreast?"),
             FLAG_ARG(Direct, press, "Go through any sheaf without waiting?"),
             [ARG(Direct, gas)] = GAS_ARG},
    .check = check_direct,
    .apply = apply_direct,
};
