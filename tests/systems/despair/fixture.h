/* What the tests of despair share: a quiet Western Front, and dice written in runs. */
#ifndef SALIENT_TESTS_SYSTEMS_DESPAIR_FIXTURE_H
#define SALIENT_TESTS_SYSTEMS_DESPAIR_FIXTURE_H

#include "support.h"
#include "systems/despair/state.h"
#include "systems/despair/system.h"

enum { ALLIES, CENTRAL };

/* The front of 1916 in turn 7, with no events. The Allies have the blocks: 3 CV in each contested
 * hex and these <stack>s, 12 artillery, 6 air, a logistic point, a tank counter and tanks of 8. The
 * pool has 100 CV and nothing else, so that it rolls only what a test gives it cause to. */
Trial *quiet_front(const char *stacks);

/* Each waits at a step of the player's phase, and stops at `reorganize` before the fog returns. */
Trial *at_movement(const char *stacks);
Trial *at_attacks(const char *stacks);
Trial *at_recon(const char *stacks);

/* Runs the pool's phase with these dice, and stops at `reorganize` after it. */
void pool_acts(Trial *trial, const char *faces);

/* Scripts the dice: "5 5 4 10x1" is three faces and then ten 1s. */
void dice(Trial *trial, const char *faces);

/* Changes a field as the referee's `set` does, with its consequences. */
void correct(Trial *trial, const char *path, const char *value);

#undef assert_field
#define assert_field(trial, path, value) assert_int_equal(trial_get(trial, path), value)
#undef assert_step
#define assert_step(trial, name) assert_string_equal(trial_step(trial), name)
#undef assert_told
#define assert_told(trial, text) assert_contains(trial_story(trial, REFEREE), text)
#undef assert_dice_used
#define assert_dice_used(trial) assert_int_equal(trial_dice_left(trial), 0)

/* A test is handed its game through `state`, so that it is freed however the test ends. */
#undef TEST
#define TEST(name) cmocka_unit_test_teardown(name, free_game)
int free_game(void **state);

int run_table_tests(void);
int run_combat_tests(void);
int run_map_tests(void);
int run_pool_tests(void);
int run_turn_tests(void);
int run_referee_tests(void);
int run_doctrine_tests(void);

#endif
