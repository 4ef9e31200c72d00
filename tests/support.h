/* A game for a test to play: typed commands, scripted dice, and fields by path. Whatever goes wrong
 * here fails the test, with the reason. */
#ifndef SALIENT_TESTS_SUPPORT_H
#define SALIENT_TESTS_SUPPORT_H

#include "core/engine.h"
#include "core/grammar.h"
#include "core/load.h"
#include "core/system.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

typedef struct Trial {
    World *world;
    State *state;
    Position at;
    Ruling ruling; /* for calling a rule directly; it uses the scripts, and its events are heard */
    struct TrialPrivate *hidden;
} Trial;

/* The source tree's tables. Free it with library_free. */
Library *test_library(void);
Library *test_library_for(const System *system); /* the example system has its own */

/* Loads and sets up a game, with seed 1, and runs no step. The scenario is an id, a path, or XML
 * text that starts with "<":  TRIAL(&VERDUN_SYSTEM, "five-days", .mode = MODE_REFEREE) */
#define TRIAL(...) trial_new(&(Setup){__VA_ARGS__})
Trial *trial_new(const Setup *setup);
void trial_free(Trial *trial);

/* Why the game cannot be loaded, or "" if it can. `document` is XML to add first, or NULL. The text
 * lasts until the next call. */
const char *load_refusal(const Setup *setup, const char *document);

/* Runs steps until someone must decide. */
void trial_advance(Trial *trial);

/* Replaces the agenda with these steps, in order, and advances. End with a decision. */
#define TRIAL_RUN(trial, ...) \
    trial_run((trial), (const Step[]){__VA_ARGS__}, COUNT(((const Step[]){__VA_ARGS__})))
void trial_run(Trial *trial, const Step *steps, int count);

/* The faces that the next rolls show; a lot is one face, from 1. When they run out the seed rolls,
 * and trial_dice_left goes below 0 by one for each such roll. */
#define TRIAL_DICE(trial, ...) trial_dice((trial), INTS(__VA_ARGS__))
void trial_dice(Trial *trial, const int *faces, int count);
int trial_dice_left(const Trial *trial);

/* The answers to the next questions, as typed and separated by ";". A question with no answer fails
 * the test. */
void trial_answers(Trial *trial, const char *answers);

/* Types a command, which must be accepted. */
void trial_do(Trial *trial, const char *format, ...) PRINTF_LIKE(2, 3);

/* Types a command, which must be refused with a reason that contains `reason`. */
void trial_refused(Trial *trial, const char *line, const char *reason);

/* Whether the line, in its canonical spelling, is among the listed choices. */
bool trial_offers(Trial *trial, const char *line);

/* The name of the decision that the game waits at, or "over". */
const char *trial_step(const Trial *trial);

/* A field as its int, or in its recorded spelling, which lasts until the next call. trial_set reads
 * the value as typed, and draws no consequences. */
int trial_get(const Trial *trial, const char *path);
const char *trial_text(Trial *trial, const char *path);
void trial_set(Trial *trial, const char *path, const char *value);

/* The member of the system's domain with this id. */
int trial_member(const Trial *trial, const char *domain, const char *id);

/* What the viewer has been told since the last command began, "why" events too: a line for each, as
 * "KIND RULE: TEXT". It lasts until the next call. */
const char *trial_story(Trial *trial, int viewer);

/* Runs a procedure on "NAME=VALUE ..." with the scripted dice, and returns its results in the same
 * form and in their declared order. It lasts until the next call. */
const char *trial_resolve(Trial *trial, const char *procedure, const char *inputs);

#define assert_contains(text, part) check_contains((text), (part), true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains((text), (part), false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

#endif
