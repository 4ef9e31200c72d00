/* The tests that every system inherits, run on each scenario in each mode. */
#ifndef SALIENT_TESTS_SHARED_SUITE_H
#define SALIENT_TESTS_SHARED_SUITE_H

#include "support.h"

#include <glib.h>

typedef struct Case {
    char *name; /* "despair cambrai play allies" */
    World *world;
    const Player *doctrines[SIDES];
    GHashTable *rule_ids;
    int games;
} Case;

/* A seeded game in progress, and the test's own dice. */
typedef struct Run {
    const Case *of;
    uint64_t seed;
    State *state;
    Position at;
    Ruling ruling;
    Mind minds[SIDES + 1];
    Dice dice;
    int counter;
    long actions;
    Line last; /* the command last applied */
} Run;

/* Sets the game up, with random players or the doctrines, and runs no step. */
void run_start(Run *run, const Case *of, uint64_t seed, bool doctrines);
void run_end(Run *run);

/* The next command, which has passed its check. */
Command run_choose(Run *run);
void run_apply(Run *run, const Command *command);

/* Fails the test, saying where in which game. */
void run_fail(const Run *run, const char *format, ...) PRINTF_LIKE(2, 3);

void expect_sound(const Run *run, const Position *at, const char *after);
int random_value(Run *run, const Type *type);

/* A listed choice with an argument changed at random, or any command at all. */
Command random_command(Run *run, const Choices *listed);

/* The closer looks that are taken at some of a game's decisions. */
void check_choices(Run *run, const Choices *listed);
void check_fields(Run *run);
void check_secrets(Run *run, const Choices *listed);
void check_corrections(Run *run);

/* Once for each case. */
void check_declarations(const Case *of);
void check_extremes(Run *run);
void check_seats(const Case *of);

#endif
