/* A proving ground for the rules of Battles, on which each test posts just the units it needs. */
#ifndef SALIENT_TESTS_SYSTEMS_BATTLES_FIXTURE_H
#define SALIENT_TESTS_SYSTEMS_BATTLES_FIXTURE_H

#include "support.h"
#include "systems/battles/rules/rules.h"
#include "systems/systems.h"

#include <stdlib.h>

enum { ALLIES, AXIS };

#define assert_about(t, path, hundredths) \
    assert_in_range(abs(trial_get(t, path) - (hundredths)), 0, 30)

/* The ground at turn 3 of the first day: in play mode, with everything still in reserve, and in
 * referee mode. */
Trial *open_field(void);
Trial *open_desk(void);

/* Puts a battalion on the table, revealed and activated, with its front centre at whole inches. */
int post(Trial *t, const char *id, int x, int y, int facing, Shaping formation);
void hide(Trial *t, const char *id);
void lose(Trial *t, const char *stand);

/* Starts a player turn in which each of the side's battalions has two actions, and no dice are
 * rolled for them. Opportunity fire, melee and morale follow the first round. */
void act(Trial *t, int side);

/* Ends the actions and declines any opportunity fire. */
void stand_down(Trial *t);

/* Runs one automatic step, or opens a decision. */
void run(Trial *t, int step, int side);

/* Goes back to the dawn, and waits for the orders of the Allies. */
void dawn(Trial *t);

#endif
