/* Small positions on the Verdun map, for the tests to play. */
#ifndef SALIENT_TESTS_SYSTEMS_VERDUN_FIXTURE_H
#define SALIENT_TESTS_SYSTEMS_VERDUN_FIXTURE_H

#include "support.h"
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

/* The game that the last of these calls began. */
extern Trial *game;

/* Sets a skirmish up, and waits at this step of this side's. The next is the other side's move. */
#define SKIRMISH(step, side, ...) skirmish((step), (side), &(Skirmish){__VA_ARGS__})
void skirmish(int step, int side, const Skirmish *plan);

/* Starts a scenario, and runs to its first decision. */
#define BEGIN(...) begin(&(Setup){&VERDUN_SYSTEM, __VA_ARGS__})
void begin(const Setup *setup);

/* Types a command with exactly these dice, all of which it must use. */
#define PLAY(line, ...) play((line), INTS(__VA_ARGS__))
void play(const char *line, const int *faces, int count);

/* Types a command that must roll nothing. */
void order(const char *line);

/* Runs a procedure likewise. */
#define RESOLVE(procedure, inputs, ...) resolve((procedure), (inputs), INTS(__VA_ARGS__))
const char *resolve(const char *procedure, const char *inputs, const int *faces, int count);

/* The position as the public sees it, as JSON text that lasts until the next call. */
const char *view_text(void);

#undef assert_field
#define assert_field(path, text) assert_string_equal(trial_text(game, (path)), (text))
#undef assert_step
#define assert_step(name) assert_string_equal(trial_step(game), (name))
#undef assert_told
#define assert_told(words) assert_contains(trial_story(game, REFEREE), (words))
#define assert_refused(line, reason) trial_refused(game, (line), (reason))

#undef TEST
#define TEST(name) static void name(__attribute__((unused)) void **unused)

int run_variants(void);
int run_marches(void);
int run_guns(void);
int run_assaults(void);
int run_campaign(void);
int run_real_table(void);
int run_doctrines(void);

#endif
