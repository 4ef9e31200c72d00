/* Writing, repeating and withdrawing orders, in both modes (F4, F7). */
#include "systems/flanders/orders/orders.h"

bool flanders_commands(const Position *at, int index)
{
    const Unit *unit = unit_of(at, index);

    return in_play(unit) && (decider(at) == REFEREE || decider(at) == unit->side);
}

int flanders_addressee(const Position *at, const Command *command)
{
    return given_or(ARGS(Addressed, command)->unit, flanders_called(at));
}

bool flanders_check_addressee(const Position *at, const Command *command, Line *why)
{
    int index = flanders_addressee(at, command);

    if (index == NONE)
        return refuse(why, "Name one of this side's units after \"%s\". `roster` lists them.",
                      command->verb->name);
    if (!in_play(unit_of(at, index)))
        return refuse(why, "%s is no longer on the table.", flanders_name(at, index));
    if (!flanders_commands(at, index))
        return refuse(why, "%s is the enemy's. As a target it goes after \"on\".",
                      flanders_name(at, index));
    return true;
}

/* What holds for an order on any table. */
bool flanders_check_order(const Position *at, int index, const Order *order, Line *why)
{
    const Unit *unit = unit_of(at, index);
    const char *name = flanders_name(at, index);

    if (order->kind == ORDER_BARRAGE && !is_gun(unit->type))
        return refuse(
            why, "%s has no guns, and small arms need no order. As a target it goes after \"on\".",
            name);
    if (order->kind == ORDER_BARRAGE && (order->end != NONE || order->end_note != NONE) &&
        order->speed == 0)
        return refuse(why,
                      "Only a rolling barrage has an end. Add its speed, as in \"rolling 4\".");
    if (order->wide > unit->bases)
        return refuse(why, "%s has only %d base%s.", name, unit->bases, plural(unit->bases));
    if (order->escort == NONE)
        return true;

    const Unit *armour = unit_of(at, order->escort);

    if (!is_foot_or_horse(unit->type))
        return refuse(why, "Only foot and horse escort tanks (F13).");
    if (!is_armour(armour->type) || armour->side != unit->side || !in_play(armour))
        return refuse(why, "%s is not armour of the same side, so it cannot be escorted (F13).",
                      flanders_name(at, order->escort));
    return true;
}

/* Before the first turn, each unit not yet given an order; afterwards, the one called. */
int flanders_awaiting_orders(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    if (!planning(at)) {
        pieces[0] = flanders_called(at);
        return current_step(at)->type == STEP_ORDER && flanders_commands(at, pieces[0]);
    }
    EACH_UNIT (i, at)
        if (flanders_commands(at, i) && !unit_of(at, i)->drafted)
            pieces[count++] = i;
    return count;
}

static void hand_in(Ruling *ruling, int index, const Order *order)
{
    const Position *at = &ruling->at;
    Unit *unit = unit_in(ruling, index);
    bool now = flanders_called(at) == index;
    bool first = planning(at);
    bool aloud = refereeing(at);
    Line words = {0};

    unit->draft = *order;
    unit->drafted = true;

    /* What the desk prints is read aloud, so there the words are left to `why` and `orders`. */
    if (aloud)
        EMIT(ruling, EVERYONE, "order", "F7", "An order is written for {unit}.", index);
    if (listening(ruling)) {
        flanders_order_words(at, order, &words);
        emit_text(ruling, only(unit->side), aloud ? EVENT_WHY : "order", first ? "F4" : "F7",
                  "%s for %s: %s.%s", first ? "First order" : "Order", flanders_name(at, index),
                  words.text, first || now ? "" : " It goes when the unit is next called.");
    }
    if (now && decider(at) == REFEREE)
        battle_in(ruling)->written = true;
    else if (now)
        finish_step(ruling);
}

void flanders_write_order(Ruling *ruling, int index, Order order)
{
    order.number = min_int(unit_of(&ruling->at, index)->sent.number + 1, ORDERS_LIMIT);
    hand_in(ruling, index, &order);
}

/* F22: small arms open fire at any moment, and need no runner. */
void flanders_set_fire(Ruling *ruling, int index, int how)
{
    static const char *const ANSWERS[] = {
        [FIRE_CAREFULLY] = "{unit} will fire with each base that has no friend in its zone.",
        [FIRE_FREELY] = "{unit} will fire at any enemy in its zone, and hit any friend there too.",
        [FIRE_NEVER] = "{unit} holds its fire.",
    };
    Unit *unit = unit_in(ruling, index);

    unit->fire = how;
    battle_in(ruling)->army[unit->side].fire_ordered = true;
    EMIT(ruling, refereeing(&ruling->at) ? EVERYONE : only(unit->side), "fire", "F22", ANSWERS[how],
         index);
}

bool flanders_forecast_delivery(const Position *at, const Command *command, Forecast *forecast)
{
    int index = flanders_addressee(at, command);

    if (index == NONE || planning(at))
        return false;

    Errand errand = rules_of(at)->facts->expected_errand(at, index);

    forecast_procedure(forecast, procedure_find(at->world->system, "delivery", NULL), &errand);
    line_add(&forecast->own, "%s", flanders_name(at, index));
    line_add(&forecast->title, "An order to %s, as it stands now", flanders_name(at, index));
    return true;
}

/* ---- The verbs. */

static bool check_repeat(const Position *at, const Command *command, Line *why)
{
    if (!flanders_check_addressee(at, command, why))
        return false;

    int index = flanders_addressee(at, command);

    return unit_of(at, index)->sent.number > 0 ||
           refuse(why, "%s has had no order to repeat.", flanders_name(at, index));
}

static void apply_repeat(Ruling *ruling, const Command *command)
{
    int index = flanders_addressee(&ruling->at, command);

    hand_in(ruling, index, &unit_of(&ruling->at, index)->sent);
}

static void list_repeat(const Position *at, int piece, Choices *choices)
{
    if (unit_of(at, piece)->sent.number > 0 && flanders_unconfirmed(unit_of(at, piece)))
        OFFER(choices, piece);
}

const Verb FLANDERS_REPEAT = {
    .name = "repeat",
    .help = "Sends a unit's last order again, in case it was lost. A unit that already has it just "
            "carries on.",
    .example = "repeat 51st",
    .also = "resend, send again",
    .small = "order, last order",
    .args = {[ARG(Addressed, unit)] = UNIT_ARG},
    .check = check_repeat,
    .apply = apply_repeat,
    .pieces = flanders_awaiting_orders,
    .list = list_repeat,
    .forecast = flanders_forecast_delivery,
};

static void apply_cease(Ruling *ruling, const Command *command)
{
    int index = flanders_addressee(&ruling->at, command);

    if (is_gun(unit_of(&ruling->at, index)->type))
        flanders_write_order(ruling, index, FLANDERS_NO_ORDER);
    else
        flanders_set_fire(ruling, index, FIRE_NEVER);
}

const Verb FLANDERS_CEASE = {
    .name = "cease",
    .help = "Orders guns to hold, which lifts their barrage. Troops stop firing at once, and keep "
            "the order that they have.",
    .example = "cease fire",
    .also =
        "hold fire, check fire, stop fire, stop barrage, lift barrage, lift|stop the barrage, lift",
    .small = "fire, barrage",
    .flags = VERB_YIELDS,
    .args = {[ARG(Addressed, unit)] = UNIT_ARG},
    .check = flanders_check_addressee,
    .apply = apply_cease,
};

ARGUMENTS(Switch, unit, load);

enum { TO_SHELL, TO_GAS };

static const Domain LOAD = WORDS_ALSO(
    "load", "shell: high explosive, he, shrapnel; gas: mustard, phosgene", "shell", "gas");

static const Order *last_written(const Unit *unit)
{
    return unit->drafted ? &unit->draft : &unit->sent;
}

static bool check_switch(const Position *at, const Command *command, Line *why)
{
    if (!flanders_check_addressee(at, command, why))
        return false;

    int index = flanders_addressee(at, command);
    const Order *order = last_written(unit_of(at, index));

    if (order->kind != ORDER_BARRAGE)
        return refuse(why, "The last order to %s was no barrage.", flanders_name(at, index));
    return order->gas != (ARGS(Switch, command)->load == TO_GAS) ||
           refuse(why, "That was the last order to %s. `repeat` sends it again.",
                  flanders_name(at, index));
}

static void apply_switch(Ruling *ruling, const Command *command)
{
    int index = flanders_addressee(&ruling->at, command);
    Order order = *last_written(unit_of(&ruling->at, index));

    order.gas = ARGS(Switch, command)->load == TO_GAS;
    flanders_write_order(ruling, index, order);
}

const Verb FLANDERS_SWITCH = {
    .name = "switch",
    .help = "Orders guns to keep their barrage, and change between shell and gas (F36).",
    .example = "switch to gas",
    .also = "switch to, change to",
    .flags = VERB_YIELDS,
    .args = {[ARG(Switch, unit)] = UNIT_ARG,
             REQUIRED_ARG(Switch, load, NAMED(&LOAD), "To shell or to gas?")},
    .check = check_switch,
    .apply = apply_switch,
};

static bool check_withdraw(const Position *at, const Command *command, Line *why)
{
    if (!flanders_check_addressee(at, command, why))
        return false;

    int index = flanders_addressee(at, command);

    return unit_of(at, index)->drafted ||
           refuse(why,
                  "No order is waiting to go to %s. One that has gone cannot be called back. To "
                  "pull the unit back, say `retire`.",
                  flanders_name(at, index));
}

static void apply_withdraw(Ruling *ruling, const Command *command)
{
    int index = flanders_addressee(&ruling->at, command);
    Unit *unit = unit_in(ruling, index);

    unit->drafted = false;
    unit->draft = FLANDERS_NO_ORDER;
    EMIT(ruling, only(unit->side), "order", "F7", "The order for {unit} is torn up.", index);
}

const Verb FLANDERS_WITHDRAW = {
    .name = "withdraw",
    .help = "Tears up an order that has not yet gone to its unit.",
    .example = "withdraw 51st",
    .also = "tear up",
    .small = "order",
    .args = {[ARG(Addressed, unit)] = UNIT_ARG},
    .check = check_withdraw,
    .apply = apply_withdraw,
};

/* F4: first orders are handed over in person, so none is lost. */
static void apply_done(Ruling *ruling, const Command *command)
{
    (void)command;
    EACH_UNIT (i, &ruling->at) {
        Unit *unit = unit_in(ruling, i);

        if (planning(&ruling->at) && flanders_commands(&ruling->at, i) && unit->drafted) {
            flanders_send_draft(unit);
            unit->order = unit->sent;
            unit->sure = unit->order.number;
        }
    }
    finish_step(ruling);
}

const Verb FLANDERS_DONE = {
    PLAIN_VERB("done"),
    .help = "Ends the step. At a unit's call it sends no new order, so the old one goes on.",
    .also = NO_ORDER_WORDS ", start, begin, finished, that is all, that's all",
    .apply = apply_done,
    .preview = flanders_preview_done,
};

static void apply_continue(Ruling *ruling, const Command *command)
{
    (void)command;
    battle_in(ruling)->army[decider(&ruling->at)].passing = true;
    finish_step(ruling);
}

const Verb FLANDERS_CONTINUE = {
    PLAIN_VERB("continue"),
    .help = "Writes no more orders this turn. Those already written still go to their units.",
    .flags = VERB_PLAY,
    .apply = apply_continue,
};
