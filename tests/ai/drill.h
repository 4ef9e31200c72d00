/* A parade ground for doctrines: three squads on a road of six places, two inches apart.
 *
 *     able at a, with 3 men; baker at b, with 9; charlie at c, with 5
 *
 * At the step "orders", which is about the place f, a squad may `march` to a place one or two
 * along, as often as it likes. `signal` is never listed, and `done` starts the next phase, two to a
 * turn. */
#ifndef SALIENT_TESTS_AI_DRILL_H
#define SALIENT_TESTS_AI_DRILL_H

#include "support.h"

extern const System DRILL_SYSTEM;

/* A game, a doctrine at work in it, and what the doctrine has said. */
typedef struct Drill {
    Trial *trial;
    Mind mind;
    uint32_t tallies[256];
    Counsel counsel;
    Line told[PUBLIC + 1]; /* to each viewer, during the last decision */
    const char *answer;    /* typed for every roll and question; NULL leaves them to the seed */
    int requests;
} Drill;

/* Adds a document to the trial's library, or fails the test. */
void add_document(Trial *trial, const char *format, ...) PRINTF_LIKE(2, 3);

/* Starts a game in which the player has the side to move. `body` is the inside of a doctrine called
 * "test", or NULL. */
Drill *drill_with(const Setup *setup, const char *body, const char *player);
Drill *drill_new(const char *body);
void drill_free(Drill *drill);

/* Lets the player give this many commands, and returns them separated by "; ". */
const char *drill_play(Drill *drill, int commands);

/* The error that a doctrine's inside causes, or else its warnings, or else "". */
const char *drill_complaint(const char *body);

#endif
