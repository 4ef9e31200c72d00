/* Small tables for the tests of flanders. */
#ifndef SALIENT_TESTS_SYSTEMS_FLANDERS_FIXTURE_H
#define SALIENT_TESTS_SYSTEMS_FLANDERS_FIXTURE_H

#include "support.h"
#include "systems/flanders/orders/orders.h"
#include "systems/systems.h"

#define UNIT(id, attributes) "<unit id='" id "' name='" id "' " attributes "/>"
#define TRENCH_AT(y) "<line kind='trench' points='0," y " 100," y "' width='2'/>"
#define WIRE_AT(side, y) "<line kind='" side "-wire' points='0," y " 100," y "'/>"
#define AREA(kind, rect) "<area kind='" kind "' rect='" rect "'/>"

/* A table 100 inches square, in turn 1, with the fronts at y = 10 and y = 50, the objective "hill"
 * at 90,60, and one far-off unit on each side. Nobody fires until told to. */
Trial *lay_out(const char *terrain, const char *allies, const char *central);
Trial *lay_out_desk(const char *allies, const char *central);
const char *scenario_xml(const char *terrain, const char *allies, const char *central);

Unit *unit(Trial *trial, const char *id);
Situation situation(Trial *trial, const char *id);

/* Puts an order straight into the hands of the unit that is its second word. */
void give(Trial *trial, const char *line);

/* Runs one unit's call on the board, without stopping for an order. */
void call(Trial *trial, const char *id);

/* Waits at the unit's call: for its order in play mode, and for its report at the desk. */
void stop_at(Trial *trial, const char *id);

/* Where the middle of its front rank is, in hundredths. */
#define assert_at(trial, id, east, north)                      \
    do {                                                       \
        assert_int_equal(head_of(unit(trial, id)).x, (east));  \
        assert_int_equal(head_of(unit(trial, id)).y, (north)); \
    } while (0)

#endif
