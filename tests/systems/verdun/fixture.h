/* Small positions on the Verdun map, for the tests to play. */
#ifndef SALIENT_TESTS_SYSTEMS_VERDUN_FIXTURE_H
#define SALIENT_TESTS_SYSTEMS_VERDUN_FIXTURE_H

#include "support.h"
#include "systems/systems.h"
#include "systems/verdun/rules/rules.h"

/* The turns that the variants' dates fall on. */
enum { FEB_21 = 1, FEB_22, FEB_23, FEB_24, FEB_25, FEB_26, FEB_27, FEB_28 };
enum { MAR_7 = 12, MAR_10, MAR_13 };

/* Each side's units are groups separated by commas, such as "4 d2, heavy c1, 2 d3 demoralized t".
 * They form the formations g and f, so the units are g-1, g-2... and f-1, f-2... */
typedef struct Skirmish {
    const char *german, *french;
    int turn;           /* by default 22 February */
    const char *option; /* "NAME=VALUE" */
    const char *more;   /* further <formation> elements */
    Mode mode;
} Skirmish;

#define ON_TABLE .mode = MODE_REFEREE

/* Sets a skirmish up, and waits at this step of this side's. The next is the other side's move. */
#define SKIRMISH(step, side, ...) skirmish((step), (side), &(Skirmish){__VA_ARGS__})
Trial *skirmish(int step, int side, const Skirmish *plan);

/* Starts a scenario, and runs to its first decision. */
#define BEGIN(...) begin(&(Setup){&VERDUN_SYSTEM, __VA_ARGS__})
Trial *begin(const Setup *setup);

/* One heavy battery is laid on the clear hex D4: the 4-7 column, where a 1 is "de". */
Trial *shell_the_french(int turn, const char *french, const char *option);

/* Runs a procedure with exactly these faces, all of which it must use. */
const char *resolve(Trial *t, const char *procedure, const char *inputs, const char *faces);

#endif
