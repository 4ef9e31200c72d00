/* The dice of the search's rollouts. Each rollout taken alone has fair dice, but they are dealt so
 * that a comparison of two plans needs few of them:
 *
 * - A roll's luck depends on what it is for, and not on how many rolls came before. So the same
 *   attack has the same luck under every plan, however many dice it throws.
 * - Any 2, 4 ... 64 rollouts from the start of a series share out good and bad luck evenly, for
 *   each roll separately. */
#ifndef SALIENT_AI_LUCK_H
#define SALIENT_AI_LUCK_H

#include "core/engine/ruling.h"

enum { LUCK_OCCASIONS = 1024 };

/* One rollout's place in a series. */
typedef struct Deal {
    uint64_t seed;
    int number;
} Deal;

/* Start it with the first two members. */
typedef struct Luck {
    Deal deal;
    const Ruling *ruling;                  /* whose dice these are */
    unsigned char repeats[LUCK_OCCASIONS]; /* of each occasion, by its hash */
} Luck;

/* Answers the rules' requests for dice. */
Witness luck_witness(Luck *luck);

/* A number from 0 to limit - 1, for a purpose of the search's own. */
int luck_below(Luck *luck, const char *purpose, int limit);

/* The occasion, made different each time that it comes up. */
uint64_t luck_count(Luck *luck, uint64_t occasion);

#endif
