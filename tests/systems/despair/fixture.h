/* What the tests of despair share: a quiet Western Front. */
#ifndef SALIENT_TESTS_SYSTEMS_DESPAIR_FIXTURE_H
#define SALIENT_TESTS_SYSTEMS_DESPAIR_FIXTURE_H

#include "support.h"
#include "systems/despair/rules/rules.h"
#include "systems/systems.h"

enum { ALLIES, CENTRAL };

#define ARRAS_30 "<stack hex='arras' infantry='30'/>"

/* 3d6 = 3 turns up 2 CV, which roll six dice in their trenches, miss, and surrender. */
#define WALKOVER "3x1 6x1 30x1"

/* The front of 1916 in turn 7, with no events. The Allies have the blocks: 3 CV in each contested
 * hex and these <stack>s, 12 artillery, 6 air, a logistic point, a tank counter and tanks of 8. The
 * pool has 100 CV and nothing else, so that it rolls only what a test gives it cause to. */
Trial *quiet_front(const char *stacks);

/* Each waits at a step of the player's phase, and stops at `reorganize` before the fog returns. */
Trial *at_movement(const char *stacks);
Trial *at_attacks(const char *stacks);
Trial *at_recon(const char *stacks);

/* In turn 7 the stronger pool holds on 1 to 3, and makes local attacks on 4 or 5. With 71 to 100
 * CV hidden, a local attack on a 1 is of 8 CV. */
#define HOLDS "1"
#define LOCAL "4"
#define OFFENSIVE_ROLL "6"

/* Runs the pool's phase with these dice, and stops at `reorganize` after it. */
void pool_acts(Trial *trial, const char *faces);

/* Has the pool make one local attack, of 8 CV, and waits for the defence. */
void attack_with_8(Trial *trial, const char *hex);

/* The ruling must use exactly the dice given. */
#define assert_ruling(trial, procedure, inputs, faces, results)            \
    do {                                                                   \
        trial_faces(trial, faces);                                         \
        assert_contains(trial_resolve(trial, procedure, inputs), results); \
        assert_dice_used(trial);                                           \
    } while (0)

#endif
