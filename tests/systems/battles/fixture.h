/* A proving ground for the rules of Battles, on which each test posts just the units it needs. */
#ifndef SALIENT_TESTS_SYSTEMS_BATTLES_FIXTURE_H
#define SALIENT_TESTS_SYSTEMS_BATTLES_FIXTURE_H

#include "support.h"
#include "systems/battles/rules/rules.h"
#include "systems/battles/system.h"

#include <stdlib.h>

enum { ALLIES, AXIS };

/* A test, with `t` at turn 3 of the first day. In play mode everything is still in reserve. */
#define ON_FIELD(name)               \
    static void name##_on(Trial *t); \
    static void name(void **state)   \
    {                                \
        name##_on(*state);           \
    }                                \
    static void name##_on(Trial *t)
#define PLAYED(name) cmocka_unit_test_setup_teardown(name, open_field, close_field)
#define REFEREED(name) cmocka_unit_test_setup_teardown(name, open_desk, close_field)

#undef assert_field
#define assert_field(t, path, text) assert_string_equal(trial_text(t, path), text)
#undef assert_told
#define assert_told(t, viewer, text) assert_contains(trial_story(t, viewer), text)
#define assert_about(t, path, hundredths) \
    assert_in_range(abs(trial_get(t, path) - (hundredths)), 0, 30)

int open_field(void **state);
int open_desk(void **state);
int close_field(void **state);

/* Puts a battalion on the table, revealed and activated, with its front centre at whole inches. */
int post(Trial *t, const char *id, int x, int y, int facing, Shaping formation);
void hide(Trial *t, const char *id);

/* Starts a player turn in which each of the side's battalions has two actions, and no dice are
 * rolled for them. Opportunity fire, melee and morale follow the first round. */
void act(Trial *t, int side);

/* Ends the actions and declines any opportunity fire. */
void stand_down(Trial *t);

/* Runs one automatic step, or opens a decision. */
void run(Trial *t, int step, int side);

int test_charts(void);
int test_combat(void);
int test_day(void);
int test_marches(void);
int test_real_table(void);

#endif
