/* Orders, in both modes: writing them, putting them in words, and the runner's luck (F7, FH4). */
#include "systems/flanders/rules/rules.h"

/* ---- Words. */

void flanders_spot_words(const Position *at, int spot, int note, Line *out)
{
    if (note != NONE)
        line_add(out, "%s", names_text(at->world->names, note));
    else
        value_show(at, &(Type)SPOT(&FLANDERS_TARGET), spot, out);
}

void flanders_target_words(const Position *at, const Order *order, Line *out)
{
    static const char *const AIMS[] = {
        [AIM_OBJECTIVE] = "the nearest objective that its side does not hold",
        [AIM_TROOPS] = "the nearest enemy troops that are clear of its own",
        [AIM_TRENCH] = "the nearest trench",
        [AIM_GUNS] = "the nearest enemy guns",
    };

    if (order->target != NONE || order->note != NONE)
        flanders_spot_words(at, order->target, order->note, out);
    else
        line_add(out, "%s", order->aim != NONE ? AIMS[order->aim] : "the target in its order");
}

void flanders_order_words(const Position *at, const Order *order, Line *out)
{
    static const char *const TOWARD[] = {"facing", "on", "to", "to", "on"};

    line_add(out, "%s%s", order->gas ? "gas " : "", FLANDERS_ORDER.words[order->kind]);
    if (order->target != NONE || order->note != NONE || order->aim != NONE) {
        line_add(out, " %s ", TOWARD[order->kind]);
        flanders_target_words(at, order, out);
    }
    for (int i = 0; i < BENDS_LIMIT && order->bends[i] != NONE; i++) {
        line_add(out, i == 0 ? " via " : " and ");
        flanders_spot_words(at, order->bends[i], NONE, out);
    }
    if (order->speed > 0) {
        line_add(out, ", rolling ");
        line_add_inches(out, order->speed);
    }
    if (order->end != NONE || order->end_note != NONE) {
        line_add(out, " to ");
        flanders_spot_words(at, order->end, order->end_note, out);
    }
    if (order->escort != NONE)
        line_add(out, ", with %s", flanders_name(at, order->escort));
    if (order->wide > 0)
        line_add(out, ", %d wide", order->wide);
    if (order->press)
        line_add(out, ", through any fire");
}

/* ---- Writing. */

static bool planning(const Position *at)
{
    const Step *step = current_step(at);

    return step && step->type == STEP_PLAN;
}

bool flanders_commands(const Position *at, int index)
{
    const Unit *unit = unit_of(at, index);

    return in_play(unit) && (decider(at) == REFEREE || decider(at) == unit->side);
}

int flanders_addressee(const Position *at, const Command *command)
{
    return arg_or(command, ORDER_UNIT, flanders_called(at));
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
    if ((order->end != NONE || order->end_note != NONE) && order->speed == 0)
        return refuse(why,
                      "Only a rolling barrage has an end. Add its speed, as in \"rolling 4\".");
    if (order->wide > unit->bases)
        return refuse(why, "%s has only %d base%s.", name, unit->bases,
                      unit->bases == 1 ? "" : "s");
    if (order->escort == NONE)
        return true;

    const Unit *armour = unit_of(at, order->escort);

    if (!is_foot(unit->type) && unit->type != TYPE_CAVALRY)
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
    EACH_UNIT (i, at) {
        if (flanders_commands(at, i) && !unit_of(at, i)->drafted)
            pieces[count++] = i;
    }
    return count;
}

static void hand_in(Ruling *ruling, int index, const Order *order)
{
    const Position *at = &ruling->at;
    Unit *unit = unit_in(ruling, index);
    bool now = flanders_called(at) == index;
    bool first = planning(at);
    Line words = {0};

    unit->draft = *order;
    unit->drafted = true;

    /* What the desk prints is read aloud, so there the words are left to `why` and `orders`. */
    if (refereeing(at))
        EMIT(ruling, EVERYONE, "order", "F7", "An order is written for {unit}.", index);
    if (listening(ruling)) {
        flanders_order_words(at, order, &words);
        emit_text(ruling, only(unit->side), refereeing(at) ? EVENT_WHY : "order",
                  first ? "F4" : "F7", "%s for %s: %s.%s", first ? "First order" : "Order",
                  flanders_name(at, index), words.text,
                  first || now ? "" : " It goes when the unit is next called.");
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

void flanders_forget_order(Unit *unit)
{
    unit->order = FLANDERS_NO_ORDER;
    unit->order.number = unit->obeyed;
}

bool flanders_unconfirmed(const Unit *unit)
{
    if (unit->sent.number != unit->obeyed)
        return unit->sent.number != unit->sure;
    return unit->state == STEADY && unit->action != unit->sent.kind;
}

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
    .args = {ORDER_UNIT_ARG},
    .check = check_repeat,
    .apply = apply_repeat,
    .pieces = flanders_awaiting_orders,
    .list = list_repeat,
    .forecast = flanders_forecast_delivery,
};

static bool check_withdraw(const Position *at, const Command *command, Line *why)
{
    if (!flanders_check_addressee(at, command, why))
        return false;

    int index = flanders_addressee(at, command);

    return unit_of(at, index)->drafted ||
           refuse(why, "No order is waiting to go to %s. One that has gone cannot be called back.",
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
    .args = {ORDER_UNIT_ARG},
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
            unit->order = unit->sent = unit->draft;
            unit->sure = unit->order.number;
            unit->draft = FLANDERS_NO_ORDER;
            unit->drafted = false;
        }
    }
    finish_step(ruling);
}

const Verb FLANDERS_DONE = {
    .name = "done",
    .help = "Ends the step. At a unit's call it sends no new order, so the old one goes on.",
    .example = "done",
    .apply = apply_done,
    .list = list_plain,
};

static void apply_continue(Ruling *ruling, const Command *command)
{
    (void)command;
    battle_in(ruling)->army[decider(&ruling->at)].passing = true;
    finish_step(ruling);
}

const Verb FLANDERS_CONTINUE = {
    .name = "continue",
    .help = "Writes no more orders this turn. Those already written still go to their units.",
    .example = "continue",
    .flags = VERB_PLAY,
    .apply = apply_continue,
    .list = list_plain,
};

/* ---- Delivery. */

bool flanders_ahead_of_front(const Position *at, int side, Point point)
{
    const Camp *camp = &rules_of(at)->camp[side];
    int beyond = camp->forward == FACING_NORTH ? point.y - camp->front : camp->front - point.y;

    return beyond > BASE_SIZE / 2;
}

/* FH4. */
int flanders_delivery_chance(const Rules *rules, const Errand *errand)
{
    const Figures *figures = &rules->figures;
    int chance = figures->delivery + figures->delivery_quality * rules->quality[errand->quality] +
                 figures->delivery_guns * errand->gun +
                 figures->delivery_shelled * errand->shelled +
                 figures->delivery_ahead * errand->ahead + figures->delivery_melee * errand->melee;

    return clamp_int(chance, figures->delivery_least, figures->delivery_most);
}

bool flanders_gets_through(Ruling *ruling, int side, int chance, const char *what, const char *who)
{
    int die = roll(ruling, side == CHARTS ? side : side | SECRET, 1, 100, "%s: %s", who, what);

    emit_text(ruling, side == CHARTS ? EVERYONE : REFEREE_ONLY, EVENT_WHY, "FH4",
              "%s: the %s needs %d or less, rolls %d, and %s.", who, what, chance, die,
              die <= chance ? "gets through" : "is lost");
    return die <= chance;
}

static Errand errand_to(const Position *at, int index)
{
    const Unit *unit = unit_of(at, index);
    const Situation *situation = &battle_of(at)->situation;

    return (Errand){.quality = unit->quality,
                    .gun = is_gun(unit->type),
                    .shelled = sheaf_area(situation) > 0,
                    .ahead = refereeing(at)
                                 ? unit->forward != BEHIND_FRONT
                                 : flanders_ahead_of_front(at, unit->side, head_of(unit)),
                    .melee = in_melee(situation)};
}

/* The new order goes forward and any news comes back, each with a runner of its own (FH4, FH11).
 * Nobody is told of a loss. */
void flanders_send_runners(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Unit *unit = unit_in(ruling, index);
    const char *name = flanders_name(at, index);
    bool sending =
        unit->drafted || (at->world->option[OPTION_RESEND] && flanders_unconfirmed(unit));
    bool reporting = unit->news;

    if (!sending && !reporting)
        return;

    /* Only an order is worth a question; for a report, a unit that has moved counts as ahead. */
    if (refereeing(at) && sending && unit->forward == MOVED_SINCE_ASKED)
        unit->forward = ask(ruling, unit->side, (Type)FLAG,
                            "Once it has moved, is %s ahead of its own front trench?", name);

    Errand errand = errand_to(at, index);
    int chance = flanders_delivery_chance(rules, &errand);

    if (unit->drafted) {
        unit->sent = unit->draft;
        unit->draft = FLANDERS_NO_ORDER;
        unit->drafted = false;
    }
    if (sending && flanders_gets_through(ruling, unit->side, chance, "order", name))
        unit->order = unit->sent;
    if (reporting && flanders_gets_through(ruling, unit->side, chance, "report", name)) {
        int band = flanders_band(rules, unit->size * MEN_A_BASE, unit->men);

        if (band != unit->band)
            EMIT(ruling, only(unit->side), "report", "FH11", "{unit} reports that it is {band}.",
                 index, band);
        unit->band = band;
        unit->news = false;
    }
}

bool flanders_forecast_delivery(const Position *at, const Command *command, Forecast *forecast)
{
    int index = flanders_addressee(at, command);

    if (index == NONE || planning(at))
        return false;

    Errand errand = errand_to(at, index);

    if (index != flanders_called(at)) {
        Situation now = refereeing(at) ? (Situation){0} : flanders_measure(at, index);

        errand.shelled = sheaf_area(&now) > 0;
        errand.melee = in_melee(&now);
    }
    forecast->procedure = &FLANDERS_DELIVERY;
    flanders_delivery_inputs(&errand, forecast->inputs);
    line_add(&forecast->title, "An order to %s, as it stands now", flanders_name(at, index));
    return true;
}
