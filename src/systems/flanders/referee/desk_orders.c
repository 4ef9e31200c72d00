/* The orders of referee mode, whose goals are only words, and what they ask of the table. */
#include "systems/flanders/rules/rules.h"

enum { AIM = ORDER_UNIT + 1, GOAL, ESCORT };
enum { GAS_SHELL = GOAL + 1, SPEED, END };
enum { LISTED_SPEED = 4 * INCH };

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
    Order order = FLANDERS_NO_ORDER;

    order.kind = kind_of(command->verb);
    if (order.kind == ORDER_HOLD)
        return order;
    order.aim = command->arg[AIM];
    order.note = command->arg[GOAL];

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
        order.escort = command->arg[ESCORT];
    if (order.kind == ORDER_BARRAGE) {
        order.gas = given(command, GAS_SHELL);
        order.speed = arg_or(command, SPEED, 0);
        order.end_note = command->arg[END];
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
        OFFER(choices, piece, NONE, NONE, 1);
        OFFER(choices, piece, NONE, NONE, NONE, LISTED_SPEED);
    }
}

/* ---- What to do to the table. */

static void add_caution(const Position *at, const Unit *unit, const Order *order, Line *out)
{
    if (order->kind == ORDER_MARCH)
        line_add(out, " Single file%s; it halts at hostile wire or the enemy.",
                 unit->type == TYPE_ARMOURED_CAR ? ", by road only" : "");
    else if (is_gun(unit->type))
        line_add(out, " It stops short of the enemy.");
    else if (is_tracked(unit->type))
        line_add(out, " Remove the wire that it crosses.");
    else if (unit->action != order->kind || at->state->turn == 1)
        line_add(out, " Hostile wire takes a whole move%s.",
                 order->kind == ORDER_RETIRE ? ", unless it has just crossed it" : "");
}

/* FH4: a unit that was ahead of its front stays so by advancing, and one behind by retiring. */
static void lose_track(Unit *unit, int kind)
{
    if (unit->forward != (kind == ORDER_ADVANCE  ? AHEAD_OF_FRONT
                          : kind == ORDER_RETIRE ? BEHIND_FRONT
                                                 : MOVED_SINCE_ASKED))
        unit->forward = MOVED_SINCE_ASKED;
}

void flanders_direct_move(Ruling *ruling, int index, const Order *order)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Unit *unit = unit_in(ruling, index);
    int allowance = flanders_pace(at, unit, order);
    Line text = {0};

    if (order->kind != ORDER_RETIRE && in_melee(&battle_of(at)->situation)) {
        EMIT(ruling, EVERYONE, "action", "F26", "It stays in the melee.");
        return;
    }
    if (order->kind == ORDER_HOLD) {
        EMIT(ruling, EVERYONE, "action", "FH4", "It holds.");
        return;
    }
    lose_track(unit, order->kind);
    if (!listening(ruling))
        return;
    line_add(&text, unit->state == DEMORALIZED ? "It flees to the rear" : "It obeys: ");
    if (unit->state != DEMORALIZED)
        flanders_order_words(at, order, &text);
    line_add(&text, ". Move it ");
    line_add_inches(&text, allowance);
    if (unit->type != TYPE_ARMOURED_CAR) {
        line_add(&text, " (");
        line_add_inches(&text, allowance * rules->figures.rough_speed / 100);
        line_add(&text, " in rough)");
    }
    line_add(&text, ".");
    if (unit->state == DEMORALIZED)
        line_add(&text, " If it leaves the table, type `remove %s`.", rules->entry[index].id);
    else
        add_caution(at, unit, order, &text);
    emit_text(ruling, EVERYONE, "action", order->kind == ORDER_MARCH ? "F15" : "F12", "%s",
              text.text);
}

/* ---- The verbs. */

#define AIM_ARG                                                                    \
    {                                                                              \
        "aim", NAMED(&FLANDERS_AIM), ARG_OPTIONAL, NULL, "At what kind of target?" \
    }
#define DESK_ORDER                                                                             \
    .flags = VERB_REFEREE, .check = check, .apply = apply, .pieces = flanders_awaiting_orders, \
    .list = list, .forecast = flanders_forecast_delivery

const Verb FLANDERS_DESK_ADVANCE = {
    .name = "advance",
    .help = "Orders a unit forward. The goal is any word, or words in quotes, and is read back "
            "when the unit obeys.",
    .example = "advance on ribecourt",
    .args = {ORDER_UNIT_ARG,
             AIM_ARG,
             {"goal", TEXT, ARG_OPTIONAL, "on", "On what?"},
             {"escort", NAMED(&FLANDERS_UNIT), ARG_OPTIONAL, "with", "With which tanks?",
              flanders_commands}},
    DESK_ORDER,
};

const Verb FLANDERS_DESK_RETIRE = {
    .name = "retire",
    .help = "Orders a unit back. This is the one move that a pinned unit makes.",
    .example = "retire to \"second line\"",
    .args = {ORDER_UNIT_ARG, AIM_ARG, {"goal", TEXT, ARG_OPTIONAL, "to", "To where?"}},
    DESK_ORDER,
};

const Verb FLANDERS_DESK_MARCH = {
    .name = "march",
    .help = "Orders a unit into single file, at double speed. Its route is fixed now, so note it.",
    .example = "march to \"mill, by the road\"",
    .args = {ORDER_UNIT_ARG, AIM_ARG, {"goal", TEXT, ARG_OPTIONAL, "to", "To where?"}},
    DESK_ORDER,
};

const Verb FLANDERS_DESK_HOLD = {
    .name = "hold",
    .help = "Orders a unit to stand where it is. Guns cease fire.",
    .example = "hold",
    .args = {ORDER_UNIT_ARG},
    DESK_ORDER,
};

const Verb FLANDERS_DESK_BARRAGE = {
    .name = "barrage",
    .help = "Orders guns to start or move their barrage. Call a target by the same name each "
            "time, and the layings on it are counted for you.",
    .example = "barrage on ribecourt rolling 4 to ridge",
    .args = {ORDER_UNIT_ARG,
             AIM_ARG,
             {"goal", TEXT, ARG_OPTIONAL, "on", "On what?"},
             {"gas", FLAG, ARG_OPTIONAL, NULL, "With gas?"},
             {"rolling", INCHES(INCH, 12 * INCH), ARG_OPTIONAL, "rolling", "How far at each call?"},
             {"end", TEXT, ARG_OPTIONAL, "to", "Rolling to where?"}},
    DESK_ORDER,
};
