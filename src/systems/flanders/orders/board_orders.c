/* The orders of play mode, where the program can measure what they name. */
#include "systems/flanders/orders/orders.h"

#include <stdlib.h>

ARGUMENTS(InLine, unit, goal, wide, press,
          escort); /* advance; retire and hold take the first few */
ARGUMENTS(March, unit, goal, bends);
ARGUMENTS(Barrage, unit, goal, wide, gas, rolling, end, stepped);
ARGUMENTS(Fire, unit, how, goal, gas, rolling);

enum { LISTED_REACH = 18 * INCH };

#define TARGET SPOT(&FLANDERS_TARGET)

static bool is_own_armour(const Position *at, int index)
{
    return flanders_commands(at, index) && is_armour(unit_of(at, index)->type);
}

static bool is_own_gun(const Position *at, int index)
{
    return flanders_commands(at, index) && is_gun(unit_of(at, index)->type);
}

static bool is_enemy(const Position *at, int side, int index)
{
    return on_table(unit_of(at, index)) && unit_of(at, index)->side != side;
}

/* A prefix means a place or an enemy; one's own units have to be named in full. */
static bool is_worth_naming(const Position *at, int target)
{
    int index = flanders_target_unit(at, target);

    return index == NONE || is_enemy(at, decider(at), index);
}

/* ---- From a command to an order. */

/* A route is fixed when it is ordered (F15), so a unit on it stands for where it is now. */
static int fixed(const Position *at, int spot)
{
    return flanders_target_unit(at, spot) == NONE
               ? spot
               : spot_of(flanders_locate(at, spot, (Point){0, 0}));
}

/* The first earthworks straight behind a unit, beyond those that it is in. */
static int next_line_back(const Position *at, const Unit *unit)
{
    const Rules *rules = rules_of(at);
    int rearward = flanders_axis(at, unit, ORDER_RETIRE);
    Point from = point_step(head_of(unit), rearward, BASE_SIZE + BASE_SIZE / 2);
    Point edge = {from.x, rearward == FACING_NORTH ? rules->terrain.depth : 0};
    int distance;

    if (terrain_first_met(&rules->terrain, EARTHWORKS, from, edge, &distance) < 0)
        return NONE;

    Point halt = point_step(from, rearward, distance + BASE_SIZE / 2);
    Point round = flanders_locate(at, spot_near(halt), halt);

    return spot_of(flanders_dug_in(at, round) ? round : halt);
}

static Order order_from(const Position *at, const Command *command)
{
    const Verb *verb = command->verb;
    Order order = FLANDERS_NO_ORDER;

    if (verb == &FLANDERS_MARCH) {
        const March *march = ARGS(March, command);

        order.kind = ORDER_MARCH;
        order.target = fixed(at, march->goal);
        for (int i = 0; i < min_int(march->bends, BENDS_LIMIT); i++)
            order.bends[i] = fixed(at, command->list[i]);
    } else if (verb == &FLANDERS_BARRAGE) {
        const Barrage *barrage = ARGS(Barrage, command);

        order.kind = ORDER_BARRAGE;
        order.target = barrage->goal;
        order.wide = given_or(barrage->wide, 0);
        order.gas = is_given(barrage->gas);
        order.speed = barrage_speed(barrage->rolling, barrage->stepped);
        order.end = fixed(at, barrage->end);
    } else {
        const InLine *line = ARGS(InLine, command);

        order.kind = verb == &FLANDERS_ADVANCE  ? ORDER_ADVANCE
                     : verb == &FLANDERS_RETIRE ? ORDER_RETIRE
                                                : ORDER_HOLD;
        order.target = line->goal;
        order.wide = given_or(line->wide, 0);
        order.press = is_given(line->press);
        order.escort = line->escort;
    }
    return order;
}

/* ---- Checks. */

/* F12, F14: within 45 degrees of forward, or of rearward. */
static bool within_arc(const Position *at, const Unit *unit, int kind, int target)
{
    Point head = head_of(unit);
    Point goal = flanders_locate(at, target, head);
    int ahead = distance_ahead(flanders_axis(at, unit, kind), head, goal);

    /* A wide unit reaches with its flank what its centre cannot. */
    return ahead > 0 && abs(goal.x - head.x) <= ahead + outline_of(unit).width / 2;
}

static bool check_spot(const Position *at, int spot, Line *why)
{
    const Terrain *terrain = &rules_of(at)->terrain;
    int index = flanders_target_unit(at, spot);

    if (index != NONE && !on_table(unit_of(at, index)))
        return refuse(why, "%s is not on the table.", flanders_name(at, index));
    if (spot_is_point(spot) && (spot_x(spot) > terrain->width || spot_y(spot) > terrain->depth))
        return refuse(why, "That point is off the table, which is %d by %d.", terrain->width / INCH,
                      terrain->depth / INCH);
    return true;
}

static bool check_range(const Position *at, int index, int target, Line *why)
{
    const Unit *gun = unit_of(at, index);
    Point aim = flanders_locate(at, target, gun->at);

    return flanders_in_range(at, gun, aim) ||
           refuse(why, "That is %d inches from %s, which reaches %d.",
                  (point_distance(gun->at, aim) + INCH - 1) / INCH, flanders_name(at, index),
                  charts_of(at)->profile[gun->type].range / INCH);
}

/* F15. The goal is checked as it was named, before it is fixed. */
static bool check_march(const Position *at, const Command *command, const Order *order, Line *why)
{
    const March *march = ARGS(March, command);
    int index = flanders_addressee(at, command);
    const Unit *unit = unit_of(at, index);

    if (!check_spot(at, march->goal, why))
        return false;
    for (int i = 0; i < BENDS_LIMIT; i++)
        if (!check_spot(at, order->bends[i], why))
            return false;
    if (march->bends > BENDS_LIMIT)
        return refuse(why, "A march takes at most %d bends.", BENDS_LIMIT);
    if (unit->type == TYPE_ARMOURED_CAR &&
        terrain_shape_at(&rules_of(at)->terrain, charts_of(at)->car_march_going.ways, unit->at) < 0)
        return refuse(why, "Armoured cars march only by road, and %s is not on one (F15).",
                      flanders_name(at, index));
    return true;
}

static bool check(const Position *at, const Command *command, Line *why)
{
    if (!flanders_check_addressee(at, command, why))
        return false;

    int index = flanders_addressee(at, command);
    const Unit *unit = unit_of(at, index);
    Order order = order_from(at, command);

    if (!flanders_check_order(at, index, &order, why))
        return false;
    if (order.kind == ORDER_MARCH)
        return check_march(at, command, &order, why);
    if (!check_spot(at, order.target, why) || !check_spot(at, order.end, why))
        return false;
    if (order.kind == ORDER_BARRAGE)
        return check_range(at, index, order.target, why) &&
               (order.end == NONE || check_range(at, index, order.end, why));
    if (order.kind != ORDER_HOLD && order.target != NONE &&
        !within_arc(at, unit, order.kind, order.target))
        return refuse(why,
                      "That is more than 45 degrees off the %s of %s (F12). It can march there.",
                      order.kind == ORDER_ADVANCE ? "front" : "rear", flanders_name(at, index));
    return true;
}

static void apply(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int index = flanders_addressee(at, command);
    const Unit *unit = unit_of(at, index);
    Order order = order_from(at, command);
    bool in_line = order.kind == ORDER_ADVANCE || order.kind == ORDER_RETIRE;

    if (order.kind == ORDER_RETIRE && order.target == NONE)
        order.target = next_line_back(at, unit);
    flanders_write_order(ruling, index, order);
    if (listening(ruling) && in_line && order.target != NONE &&
        flanders_target_unit(at, order.target) == NONE &&
        !flanders_dug_in(at, flanders_locate(at, order.target, head_of(unit))))
        EMIT(ruling, only(unit->side), "order", "F12",
             "It may halt only in earthworks, so it will go on past {place:target} to the next "
             "trench. A march stops anywhere.",
             order.target);
}

/* ---- Choices. */

static int nearest_armour(const Position *at, const Unit *unit)
{
    EACH_UNIT (i, at)
        if (is_own_armour(at, i) && points_within(unit->at, unit_of(at, i)->at, 3 * BASE_SIZE))
            return i;
    return NONE;
}

static void list_advances(const Position *at, int piece, Choices *choices)
{
    const Unit *unit = unit_of(at, piece);
    int armour = is_foot(unit->type) ? nearest_armour(at, unit) : NONE;

    OFFER(choices, piece);
    EACH_OBJECTIVE (objective, at) {
        if (!within_arc(at, unit, ORDER_ADVANCE, objective->place))
            continue;
        OFFER(choices, piece, objective->place);
        if (armour != NONE)
            OFFER_WITH(choices, InLine, escort, armour, piece, objective->place);
    }
    EACH_UNIT (i, at)
        if (!is_gun(unit->type) && is_enemy(at, unit->side, i) &&
            points_within(unit->at, unit_of(at, i)->at, LISTED_REACH) &&
            within_arc(at, unit, ORDER_ADVANCE, flanders_unit_as_target(at, i)))
            OFFER(choices, piece, flanders_unit_as_target(at, i));
}

static void list_retirements(const Position *at, int piece, Choices *choices)
{
    OFFER(choices, piece);
    EACH_OBJECTIVE (objective, at)
        if (within_arc(at, unit_of(at, piece), ORDER_RETIRE, objective->place))
            OFFER(choices, piece, objective->place);
}

/* To each objective, by the bridges and the gaps in the wire. */
static void list_marches(const Position *at, int piece, Choices *choices)
{
    EACH_OBJECTIVE (objective, at) {
        Itinerary route = flanders_route(at, unit_of(at, piece), objective->at);
        Command command =
            COMMAND(&FLANDERS_MARCH, piece, objective->place, route.bends > 0 ? route.bends : NONE);

        for (int i = 0; i < route.bends; i++)
            command.list[i] = spot_of(route.bend[i]);
        offer_checked(at, &command, choices);
    }
}

static void list_holds(const Position *at, int piece, Choices *choices)
{
    const Unit *unit = unit_of(at, piece);

    OFFER(choices, piece);
    EACH_UNIT (i, at)
        if (!is_gun(unit->type) && is_enemy(at, unit->side, i) &&
            points_within(unit->at, unit_of(at, i)->at, LISTED_REACH))
            OFFER(choices, piece, flanders_unit_as_target(at, i));
}

/* Each enemy unit, with shell in a line or a block, rolling, or with gas; and each objective. */
static void list_barrages(const Position *at, int piece, Choices *choices)
{
    const Unit *gun = unit_of(at, piece);

    if (!is_gun(gun->type))
        return;
    EACH_UNIT (i, at) {
        int target = flanders_unit_as_target(at, i);

        if (!is_enemy(at, gun->side, i) || !check_range(at, piece, target, NULL))
            continue;
        OFFER(choices, piece, target);
        if (gun->bases > 1)
            OFFER(choices, piece, target, gun->bases == 4 ? 2 : 1);
        OFFER_WITH(choices, Barrage, gas, true, piece, target);
        OFFER_WITH(choices, Barrage, rolling, LISTED_SPEED, piece, target);
    }
    EACH_OBJECTIVE (objective, at)
        if (check_range(at, piece, objective->place, NULL))
            OFFER(choices, piece, objective->place);
}

static bool forecast_order(const Position *at, const Command *command, Forecast *forecast)
{
    int index = flanders_addressee(at, command);
    Order order = order_from(at, command);

    if (index == NONE)
        return false;
    if (order.kind == ORDER_BARRAGE)
        return flanders_forecast_barrage(at, index, &order, forecast);
    return flanders_forecast_attack(at, index, &order, forecast) ||
           flanders_forecast_delivery(at, command, forecast);
}

/* ---- The verbs. */

/* clang-format off */
#define WIDE_ARG {"wide", NUMBER(2, BASES_LIMIT), ARG_OPTIONAL, "wide", "How many bases abreast?"}
#define PRESS_ARG {"press", FLAG, ARG_OPTIONAL, NULL, "Go through any sheaf without waiting?"}
/* clang-format on */

#define BOARD_ORDER BOARD_ORDER_WITH(0)
#define BOARD_ORDER_WITH(more)                                   \
    .flags = VERB_PLAY | (more), .check = check, .apply = apply, \
    .pieces = flanders_awaiting_orders, .preview = flanders_preview_order

const Verb FLANDERS_ADVANCE = {
    .name = "advance",
    .help = "Orders a unit forward at top speed, within 45 degrees, until it meets the enemy or "
            "halts in earthworks at its goal. It waits once for a sheaf in its way, and keeps "
            "behind a friendly rolling barrage, unless told to press on.",
    .example = "advance 51st on flesquieres",
    .args = {[ARG(InLine, unit)] = UNIT_ARG,
             [ARG(InLine, goal)] = {"goal", TARGET, ARG_OPTIONAL | ARG_TARGET, "on", "On what?",
                                    is_worth_naming},
             [ARG(InLine, wide)] = WIDE_ARG,
             [ARG(InLine, press)] = PRESS_ARG,
             [ARG(InLine, escort)] = {"escort", NAMED(&FLANDERS_UNIT), ARG_OPTIONAL, "with",
                                      "With which tanks?", is_own_armour, ESCORT_WORDS}},
    ADVANCE_WORDS,
    BOARD_ORDER,
    .list = list_advances,
    .forecast = forecast_order,
};

const Verb FLANDERS_RETIRE = {
    .name = "retire",
    .help = "Orders a unit back, by default to the next trench behind it. This is the one move "
            "that a pinned unit makes, and the one way out of a melee.",
    .example = "retire 84th to flesquieres",
    .args = {[ARG(InLine, unit)] = UNIT_ARG,
             [ARG(InLine, goal)] = {"goal", TARGET, ARG_OPTIONAL | ARG_TARGET, "to", "To where?",
                                    is_worth_naming},
             [ARG(InLine, wide)] = WIDE_ARG,
             [ARG(InLine, press)] = PRESS_ARG},
    BOARD_ORDER,
    RETIRE_WORDS,
    .list = list_retirements,
    .forecast = flanders_forecast_delivery,
};

const Verb FLANDERS_MARCH = {
    .name = "march",
    .help = "Orders a unit into single file, at double speed and in any direction, to wait at its "
            "goal. Hostile wire and the enemy both stop it.",
    .example = "march cav to ribecourt via 30,12",
    .args = {[ARG(March, unit)] = UNIT_ARG,
             [ARG(March, goal)] = {"goal", TARGET, ARG_TARGET, "to", "March to where?",
                                   is_worth_naming},
             [ARG(March, bends)] = {"bends", TARGET, ARG_OPTIONAL | ARG_LIST, "via",
                                    "By way of where?", is_worth_naming,
                                    .also = "by, by way of, through"}},
    BOARD_ORDER,
    MARCH_WORDS,
    .list = list_marches,
    .forecast = flanders_forecast_delivery,
};

const Verb FLANDERS_HOLD = {
    .name = "hold",
    .help = "Orders a unit to stand in its ranks, facing forward or toward something. Guns cease "
            "fire.",
    .example = "hold 84th facing 51st",
    .args = {[ARG(InLine, unit)] = UNIT_ARG,
             [ARG(InLine, goal)] = {"goal", TARGET, ARG_OPTIONAL | ARG_TARGET, "facing",
                                    "Facing what?", is_worth_naming},
             [ARG(InLine, wide)] = WIDE_ARG},
    BOARD_ORDER,
    HOLD_WORDS,
    .list = list_holds,
    .forecast = forecast_order,
};

const Verb FLANDERS_BARRAGE = {
    .name = "barrage",
    .help = "Orders guns to lay their sheaf, of shell or gas, on a place or on wherever a unit "
            "then stands. It fires on until they do something else. A rolling barrage steps "
            "forward, or toward its end, at each call.",
    .example = "barrage heavy on ribecourt rolling 4",
    .args = {[ARG(Barrage, unit)] = {"unit", NAMED(&FLANDERS_UNIT), ARG_OPTIONAL | ARG_PIECE, NULL,
                                     "Which guns?", is_own_gun},
             [ARG(Barrage, goal)] = {"goal", TARGET, ARG_TARGET, "on", "A barrage on what?",
                                     is_worth_naming, .also = "from, against"},
             KEYWORD_ARG(Barrage, wide, NUMBER(1, BASES_LIMIT), "How many pieces abreast?"),
             [ARG(Barrage, gas)] = GAS_ARG,
             [ARG(Barrage, rolling)] = ROLLING_ARG,
             [ARG(Barrage, end)] = {"end", TARGET, ARG_OPTIONAL, "to", "Rolling to where?",
                                    is_worth_naming},
             [ARG(Barrage, stepped)] = STEPPED_ARG},
    BARRAGE_WORDS,
    BOARD_ORDER_WITH(VERB_ANY_PIECE),
    .list = list_barrages,
    .forecast = forecast_order,
};

/* ---- Fire (F9, F22). */

/* The order that is meant by firing on something: guns lay a barrage, and troops stand facing it.
 */
static Command as_order(const Position *at, const Command *command)
{
    const Fire *fire = ARGS(Fire, command);
    int index = flanders_addressee(at, command);

    if (!is_gun(unit_of(at, index)->type))
        return COMMAND(&FLANDERS_HOLD, index, fire->goal);
    return COMMAND(&FLANDERS_BARRAGE, index, fire->goal, NONE, fire->gas, fire->rolling);
}

static bool check_fire(const Position *at, const Command *command, Line *why)
{
    if (!flanders_check_addressee(at, command, why))
        return false;

    const Fire *fire = ARGS(Fire, command);
    int index = flanders_addressee(at, command);
    bool gun = is_gun(unit_of(at, index)->type);
    Command order = as_order(at, command);

    if (gun && (!is_given(fire->goal) || is_given(fire->how)))
        return refuse(why, "%s has no small arms. Guns take `barrage`.", flanders_name(at, index));
    if (!gun && (is_given(fire->gas) || is_given(fire->rolling)))
        return refuse(why, "%s has no guns.", flanders_name(at, index));
    return !is_given(fire->goal) || check(at, &order, why);
}

static void apply_fire(Ruling *ruling, const Command *command)
{
    const Fire *fire = ARGS(Fire, command);
    int index = flanders_addressee(&ruling->at, command);
    const Unit *unit = unit_of(&ruling->at, index);
    Command order = as_order(&ruling->at, command);

    if (is_given(fire->how) || !is_given(fire->goal))
        flanders_set_fire(ruling, index, given_or(fire->how, FIRE_FREELY));
    else if (!is_gun(unit->type) && unit->fire == FIRE_NEVER)
        flanders_set_fire(ruling, index, FIRE_CAREFULLY);
    if (is_given(fire->goal))
        apply(ruling, &order);
}

static bool forecast_fire(const Position *at, const Command *command, Forecast *forecast)
{
    if (!is_given(ARGS(Fire, command)->goal))
        return false;

    Command order = as_order(at, command);

    return forecast_order(at, &order, forecast);
}

static void list_fire(const Position *at, int piece, Choices *choices)
{
    const Unit *unit = unit_of(at, piece);

    if (is_gun(unit->type) || battle_of(at)->army[unit->side].fire_ordered)
        return;
    for (int policy = FIRE_CAREFULLY; policy <= FIRE_NEVER; policy++)
        if (policy != unit->fire)
            OFFER(choices, piece, policy);
}

const Verb FLANDERS_OPEN_FIRE = {
    .name = "fire",
    .help = "Says at once, with no runner, how a unit uses its small arms: carefully, as at the "
            "start, with only those bases that would hit no friend; freely; or never. With a "
            "target it is an order: troops stand and face it, and guns lay a barrage.",
    .also = "open fire, shoot",
    .example = "fire 84th freely",
    .flags = VERB_PLAY,
    .args = {[ARG(Fire, unit)] = UNIT_ARG,
             OPTIONAL_ARG(Fire, how, NAMED(&FLANDERS_FIRE), "Fire how?"),
             [ARG(Fire, goal)] = {"goal", TARGET, ARG_OPTIONAL, "on", "On what?", is_worth_naming},
             [ARG(Fire, gas)] = GAS_ARG,
             [ARG(Fire, rolling)] = ROLLING_ARG},
    .check = check_fire,
    .apply = apply_fire,
    .pieces = flanders_awaiting_orders,
    .list = list_fire,
    .forecast = forecast_fire,
};
