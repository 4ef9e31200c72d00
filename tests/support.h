/* A game for a test to play: typed commands, scripted dice, and fields by path. Whatever goes wrong
 * here fails the test, with the reason. */
#ifndef SALIENT_TESTS_SUPPORT_H
#define SALIENT_TESTS_SUPPORT_H

#include "core/engine/engine.h"
#include "core/engine/system.h"
#include "core/grammar/grammar.h"
#include "core/model/load.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test and enrols it. A program with no `main` of its own runs all that are enrolled, a
 * group for each file; given an argument, only those whose names match it, as in "s7_*". Every
 * trial that a test made is freed after it, however it ends.
 *
 *     TEST(s7_hidden_cv_is_capped)
 *     {
 *         Trial *t = TRIAL(&DESPAIR_SYSTEM, "cambrai");
 *         ...
 *     }
 */
#define TEST(name)                                              \
    static void name(void **unused);                            \
    __attribute__((constructor)) static void enrol_##name(void) \
    {                                                           \
        test_enrol(__FILE__, #name, name);                      \
    }                                                           \
    static void name(__attribute__((unused)) void **unused)
void test_enrol(const char *file, const char *name, CMUnitTestFunction test);
int tests_run(const char *pattern);

/* Has one function called when the running test is over, however it ends. */
void test_afterwards(void (*clear)(void));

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
void trial_free(Trial *trial); /* for a test that makes many */
void trials_free(void);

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

/* The same from text, with runs: "5 5 4 10x1" is three faces and then ten 1s. */
void trial_faces(Trial *trial, const char *faces);

/* The answers to the next questions, as typed and separated by ";". A question with no answer fails
 * the test. */
void trial_answers(Trial *trial, const char *answers);

/* Types a command, which must be accepted. */
void trial_do(Trial *trial, const char *format, ...) PRINTF_LIKE(2, 3);

/* Types a command with exactly these faces, all of which it must use. "" allows no roll. */
void trial_play(Trial *trial, const char *line, const char *faces);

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

/* Changes a field as the referee's `set` does, with its consequences. */
void trial_correct(Trial *trial, const char *path, const char *value);

/* The position as the viewer sees it, as JSON text that lasts until the next call. */
const char *trial_view(Trial *trial, int viewer);

/* The member of the system's domain with this id. */
int trial_member(const Trial *trial, const char *domain, const char *id);

/* What the viewer has been told since the last command began, "why" events too: a line for each, as
 * "KIND RULE: TEXT". It lasts until the next call. */
const char *trial_story(Trial *trial, int viewer);

/* Runs a procedure on "NAME=VALUE ..." with the scripted dice, and returns its results in the same
 * form and in their declared order. It lasts until the next call. */
const char *trial_resolve(Trial *trial, const char *procedure, const char *inputs);

/* How many events that the viewer has heard since the last command began fit the pattern. It is a
 * kind, then perhaps a rule and some of the event's values, members by id: "reveal S7 hex=lens
 * cv=12". Prefer it to trial_story wherever the wording is not the point. */
int trial_events(const Trial *trial, int viewer, const char *pattern);

#define assert_event(trial, viewer, pattern) \
    check_event((trial), (viewer), (pattern), true, __FILE__, __LINE__)
#define assert_no_event(trial, viewer, pattern) \
    check_event((trial), (viewer), (pattern), false, __FILE__, __LINE__)
void check_event(const Trial *trial, int viewer, const char *pattern, bool wanted, const char *file,
                 int line);

#define assert_field(trial, path, text) assert_string_equal(trial_text((trial), (path)), (text))
#define assert_value(trial, path, value) assert_int_equal(trial_get((trial), (path)), (value))
#define assert_step(trial, name) assert_string_equal(trial_step(trial), (name))
#define assert_told(trial, viewer, words) assert_contains(trial_story((trial), (viewer)), (words))
#define assert_dice_used(trial) assert_int_equal(trial_dice_left(trial), 0)

#define assert_contains(text, part) check_contains((text), (part), true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains((text), (part), false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

#endif
