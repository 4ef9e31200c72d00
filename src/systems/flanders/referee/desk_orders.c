/* The orders of referee mode, whose goals are only words. */
#include "systems/flanders/referee/referee.h"

ARGUMENTS(Slip, unit, aim, goal, escort); /* advance; the other moves take the first few */
ARGUMENTS(GunSlip, unit, aim, goal, gas, rolling, end); /* begins as a Slip does */

static int kind_of(const Verb *verb)
{
    return verb == &FLANDERS_DESK_ADVANCE   ? ORDER_ADVANCE
           : verb == &FLANDERS_DESK_RETIRE  ? ORDER_RETIRE
           : verb == &FLANDERS_DESK_MARCH   ? ORDER_MARCH
           : verb == &FLANDERS_DESK_BARRAGE ? ORDER_BARRAGE
                                            : ORDER_HOLD;
}

static Order order_from(const Position *at, const Command *command)
{
    const Slip *slip = ARGS(Slip, command);
    Order order = FLANDERS_NO_ORDER;

    order.kind = kind_of(command->verb);
    order.aim = slip->aim;
    order.note = slip->goal;

    /* A name that the scenario knows is the same target as in its first orders. */
    if (order.note != NONE) {
        int target =
            domain_find(at->world, &FLANDERS_TARGET, names_text(at->world->names, order.note));

        if (target != NONE && domain_known(at, &FLANDERS_TARGET, PUBLIC, target)) {
            order.target = target;
            order.note = NONE;
        }
    }
    if (order.kind == ORDER_ADVANCE)
        order.escort = slip->escort;
    if (order.kind == ORDER_BARRAGE) {
        const GunSlip *barrage = ARGS(GunSlip, command);

        order.gas = is_given(barrage->gas);
        order.speed = given_or(barrage->rolling, 0);
        order.end_note = barrage->end;
    }
    return order;
}

static bool check(const Position *at, const Command *command, Line *why)
{
    Order order = order_from(at, command);

    return flanders_check_addressee(at, command, why) &&
           flanders_check_order(at, flanders_addressee(at, command), &order, why);
}

static void apply(Ruling *ruling, const Command *command)
{
    flanders_write_order(ruling, flanders_addressee(&ruling->at, command),
                         order_from(&ruling->at, command));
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

/* ---- The verbs. */

/* clang-format off */
#define AIM_ARG {"aim", NAMED(&FLANDERS_AIM), ARG_OPTIONAL, NULL, "At what kind of target?"}
/* clang-format on */

#define DESK_ORDER                                                                             \
    .flags = VERB_REFEREE, .check = check, .apply = apply, .pieces = flanders_awaiting_orders, \
    .list = list, .forecast = flanders_forecast_delivery

const Verb FLANDERS_DESK_ADVANCE = {
    .name = "advance",
    .help = "Orders a unit forward. The goal is any word, or words in quotes, and is read back "
            "when the unit obeys.",
    .example = "advance on ribecourt",
    .args = {[ARG(Slip, unit)] = UNIT_ARG,
             [ARG(Slip, aim)] = AIM_ARG,
             [ARG(Slip, goal)] = {"goal", TEXT, ARG_OPTIONAL, "on", "On what?"},
             [ARG(Slip, escort)] = {"escort", NAMED(&FLANDERS_UNIT), ARG_OPTIONAL, "with",
                                    "With which tanks?", flanders_commands}},
    DESK_ORDER,
};

const Verb FLANDERS_DESK_RETIRE = {
    .name = "retire",
    .help = "Orders a unit back. This is the one move that a pinned unit makes.",
    .example = "retire to \"second line\"",
    .args = {[ARG(Slip, unit)] = UNIT_ARG,
             [ARG(Slip, aim)] = AIM_ARG,
             [ARG(Slip, goal)] = {"goal", TEXT, ARG_OPTIONAL, "to", "To where?"}},
    DESK_ORDER,
};

const Verb FLANDERS_DESK_MARCH = {
    .name = "march",
    .help = "Orders a unit into single file, at double speed. Its route is fixed now, so note it.",
    .example = "march to \"mill, by the road\"",
    .args = {[ARG(Slip, unit)] = UNIT_ARG,
             [ARG(Slip, aim)] = AIM_ARG,
             [ARG(Slip, goal)] = {"goal", TEXT, ARG_OPTIONAL, "to", "To where?"}},
    DESK_ORDER,
};

const Verb FLANDERS_DESK_HOLD = {
    .name = "hold",
    .help = "Orders a unit to stand where it is. Guns cease fire.",
    .example = "hold",
    .also = "halt, cease fire",
    .args = {[ARG(Slip, unit)] = UNIT_ARG},
    DESK_ORDER,
};

const Verb FLANDERS_DESK_BARRAGE = {
    .name = "barrage",
    .help = "Orders guns to start or move their barrage. Call a target by the same name each "
            "time, and the layings on it are counted for you.",
    .example = "barrage on ribecourt rolling 4 to ridge",
    .also = "fire, fire at = on, shell, bombard",
    .args = {[ARG(GunSlip, unit)] = UNIT_ARG,
             [ARG(GunSlip, aim)] = AIM_ARG,
             [ARG(GunSlip, goal)] = {"goal", TEXT, ARG_OPTIONAL, "on", "On what?",
                                     .among = &FLANDERS_TARGET},
             [ARG(GunSlip, gas)] = GAS_ARG,
             [ARG(GunSlip, rolling)] = ROLLING_ARG,
             [ARG(GunSlip, end)] = {"end", TEXT, ARG_OPTIONAL, "to", "Rolling to where?"}},
    DESK_ORDER,
};
