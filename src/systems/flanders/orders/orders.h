/* The verbs that write orders: those of both modes, and those of play mode. */
#ifndef SALIENT_SYSTEMS_FLANDERS_ORDERS_ORDERS_H
#define SALIENT_SYSTEMS_FLANDERS_ORDERS_ORDERS_H

#include "systems/flanders/rules/facts.h"

enum { LISTED_SPEED = 4 * INCH }; /* of a rolling barrage that is given no other */

/* Every order's first argument is its unit, which defaults to the one called. */
ARGUMENTS(Addressed, unit);

/* clang-format off */
#define UNIT_ARG \
    {"unit", NAMED(&FLANDERS_UNIT), ARG_OPTIONAL | ARG_PIECE, NULL, "Which unit?", \
     flanders_commands}
#define GAS_ARG {"gas", FLAG, ARG_OPTIONAL, NULL, "With gas?", .also = "mustard, mustard gas, phosgene, gas shell"}
#define ROLLING_ARG \
    {"rolling", INCHES(INCH, 12 * INCH), ARG_OPTIONAL, "rolling", "Rolling how far a call?", \
     .also = "creeping, speed, lifting, at, a turn, per turn, each turn"}
#define STEPPED_ARG {"stepped", FLAG, ARG_OPTIONAL, NULL, "Rolling, at the usual 4?", .also = "creeping"}
#define ESCORT_WORDS .also = "escort, behind, follow, alongside"
/* clang-format on */

/* What people say for each order, in both modes. */
#define NO_ORDER_WORDS                                                         \
    "no order, no new order, keep going, keep advancing, continue advance, "   \
    "carry on, ongoing, ongoing barrage, continue barrage, continue "          \
    "firing, keep firing, no change, nc, as before, same order, same orders, " \
    "orders stand, fight on, keep fighting, keep moving, keep rolling"
#define ADVANCE_WORDS                                                                             \
    .also = "adv, adv {goal}, adv on = on, atk {goal}, fwd, press on, attack {goal}, attack, "    \
            "attack on = on, attack with = with, attack {unit} "                                  \
            "on {goal}, "                                                                         \
            "assault {goal}, assault, assault on = on, charge {goal}, charge, counterattack "     \
            "{goal}, counterattack, go forward, move forward, move up, push on, go over the top", \
    .small = "forward, straight ahead, ahead, at top speed, behind the barrage, behind barrage, " \
             "behind the creeping barrage, behind the rolling barrage, following the barrage"
#define RETIRE_WORDS                                                                              \
    .also = "ret, retreat, fall back, pull back, pull out, withdraw to = to, withdraw {unit} to " \
            "{goal}",                                                                             \
    .small = "back"
#define MARCH_WORDS .small = "in column, in file, in single file"
#define HOLD_WORDS                                                                                \
    .also = "halt, stop, stand, stay, wait, defend, dig in, consolidate",                         \
    .small = "position, ground, fast, firm, still, put, here, there, trench, line, where it is, " \
             "at all costs, to the last man"
#define BARRAGE_WORDS                                                                              \
    .also =                                                                                        \
        "counter-battery, shift barrage to = on, shell {goal}, shell on = on, bombard {goal}, "    \
        "gas {goal} = gas, "                                                                       \
        "gas on = gas on, gas "                                                                    \
        "barrage = gas, rolling barrage = stepped, creeping barrage = stepped, start rolling "     \
        "barrage = stepped, start barrage, lay barrage, move barrage, move barrage to = on, lift " \
        "barrage to = on, lift to = on, shift to = on, shift fire to = on, lift|move|shift the "   \
        "barrage to = on, shift barrage to = on, switch to = on",                                  \
    SHELL_WORDS
#define SHELL_WORDS .small = "high explosive, inches, a turn, per turn, each turn, a call, per call"

/* The speed of a barrage, or 0 if it stands. */
static inline int barrage_speed(int rolling, int stepped)
{
    return given_or(rolling, is_given(stepped) ? LISTED_SPEED : 0);
}

static inline bool planning(const Position *at)
{
    const Step *step = current_step(at);

    return step && step->type == STEP_PLAN;
}

/* ---- writing.c */
extern const Verb FLANDERS_REPEAT, FLANDERS_WITHDRAW, FLANDERS_DONE, FLANDERS_CONTINUE,
    FLANDERS_CEASE, FLANDERS_SWITCH;

bool flanders_commands(const Position *at, int index);
int flanders_addressee(const Position *at, const Command *command);
bool flanders_check_addressee(const Position *at, const Command *command, Line *why);
bool flanders_check_order(const Position *at, int index, const Order *order, Line *why);
int flanders_awaiting_orders(const Position *at, int pieces[PIECES_LIMIT]);
void flanders_write_order(Ruling *ruling, int index, Order order);
void flanders_set_fire(Ruling *ruling, int index, int how);
bool flanders_forecast_delivery(const Position *at, const Command *command, Forecast *forecast);

/* ---- board_orders.c */
extern const Verb FLANDERS_ADVANCE, FLANDERS_RETIRE, FLANDERS_MARCH, FLANDERS_HOLD,
    FLANDERS_BARRAGE, FLANDERS_OPEN_FIRE;

/* ---- forecasts.c: what an order to this unit would do to the enemy, if he stayed as he is. */
bool flanders_forecast_barrage(const Position *at, int index, const Order *order,
                               Forecast *forecast);
bool flanders_forecast_attack(const Position *at, int index, const Order *order,
                              Forecast *forecast);

/* ---- preview.c */
VerbPreview flanders_preview_order, flanders_preview_done;

#endif
