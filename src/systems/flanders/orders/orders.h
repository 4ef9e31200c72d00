/* The verbs that write orders: those of both modes, and those of play mode. */
#ifndef SALIENT_SYSTEMS_FLANDERS_ORDERS_ORDERS_H
#define SALIENT_SYSTEMS_FLANDERS_ORDERS_ORDERS_H

#include "systems/flanders/rules/facts.h"

enum { LISTED_SPEED = 4 * INCH }; /* of the rolling barrages among the choices */

/* Every order's first argument is its unit, which defaults to the one called. */
ARGUMENTS(Addressed, unit);

/* clang-format off */
#define UNIT_ARG \
    {"unit", NAMED(&FLANDERS_UNIT), ARG_OPTIONAL | ARG_PIECE, NULL, "Which unit?", \
     flanders_commands}
#define GAS_ARG {"gas", FLAG, ARG_OPTIONAL, NULL, "With gas?", .also = "mustard, phosgene"}
#define ROLLING_ARG \
    {"rolling", INCHES(INCH, 12 * INCH), ARG_OPTIONAL, "rolling", "Rolling how far a call?", \
     .also = "creeping"}
/* clang-format on */

/* ---- writing.c */
extern const Verb FLANDERS_REPEAT, FLANDERS_WITHDRAW, FLANDERS_DONE, FLANDERS_CONTINUE;

bool flanders_commands(const Position *at, int index);
int flanders_addressee(const Position *at, const Command *command);
bool flanders_check_addressee(const Position *at, const Command *command, Line *why);
bool flanders_check_order(const Position *at, int index, const Order *order, Line *why);
int flanders_awaiting_orders(const Position *at, int pieces[PIECES_LIMIT]);
void flanders_write_order(Ruling *ruling, int index, Order order);
bool flanders_forecast_delivery(const Position *at, const Command *command, Forecast *forecast);

/* ---- board_orders.c */
extern const Verb FLANDERS_ADVANCE, FLANDERS_RETIRE, FLANDERS_MARCH, FLANDERS_HOLD,
    FLANDERS_BARRAGE, FLANDERS_OPEN_FIRE;

/* ---- preview.c */
VerbPreview flanders_preview_order, flanders_preview_done;

#endif
