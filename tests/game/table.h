/* A table for these tests to sit at: a game of a small system, reached as a frontend reaches it.
 * Files go in a folder that is made for each test. */
#ifndef SALIENT_TESTS_GAME_TABLE_H
#define SALIENT_TESTS_GAME_TABLE_H

#include "example/example.h"
#include "game/record/json.h"
#include "game/session/game.h"
#include "support.h"

extern const System PATROL_SYSTEM;

/* Its "slow" player thinks until it is interrupted. */
extern const Coach TEST_COACH;

/* What TEST_COACH finds as "example", so that a test can play the part of a later release. */
System *later_example(void);

typedef struct Chair {
    const SalientHost *host;
    SalientSeat *seat;
    json_t *reply;
    char *story;
} Chair;

typedef struct Sitting {
    Library *library;
    Game *game;
    Chair keyboard;
} Sitting;

typedef enum Holders { RED_PLAYS, BOTH_PLAY, NOBODY_PLAYS } Holders;

typedef struct Plan {
    const System *system; /* by default the example, against "random" */
    Holders holders;
    Mode mode;
    const char *scenario, *ai, *dice;
    const char *journal; /* in the test's folder */
    unsigned rights;     /* besides SALIENT_SEAT_FILES */
    uint64_t seed;
} Plan;

#define SIT(...) sit(&(Plan){__VA_ARGS__})
#define DESK(...) SIT(&PATROL_SYSTEM, BOTH_PLAY, MODE_REFEREE, __VA_ARGS__)
Sitting *sit(const Plan *plan);

/* NULL, with the reason, if the file is refused. */
Sitting *sit_resumed(const char *name, Line *why);
Sitting *sit_replaying(const char *name, int viewer);
void rise(Sitting *sitting);

Chair pull_up(Sitting *sitting, const char *who, unsigned rights);
void push_back(Chair *chair);

/* Each returns text that lasts until the chair's next line: the events, one a line as "KIND: TEXT";
 * or for a refusal, which must change nothing, the reason. "%s" in a line is the test's folder. */
const char *hear(Chair *chair, char *reply);
const char *say(Chair *chair, const char *line);
const char *refusal(Chair *chair, const char *line);

/* Types a line that must be refused in this way. */
#define assert_refused(chair, line, kind) assert_int_equal(refusal_kind((chair), (line)), (kind))
Refusal refusal_kind(Chair *chair, const char *line);

/* Whether the last reply has an event of a kind, and perhaps with some values: "move men=2
 * post=mill". Prefer these to the story wherever the wording is not the point. */
#define assert_heard(chair, pattern) assert_true(has_heard((chair), (pattern)))
#define assert_unheard(chair, pattern) assert_false(has_heard((chair), (pattern)))
bool has_heard(const Chair *chair, const char *pattern);

const char *prompt_has(const Chair *chair, const char *key);

/* The prompt and the view, to be freed with g_free. */
char *position_of(const Chair *chair);
void assert_position(const Chair *chair, const char *expected);

/* The path lasts until the next call; the others are to be freed. */
const char *in_folder(const char *name);
char *read_file(const char *name, size_t *size);
void write_file(const char *name, const char *bytes, size_t size);
json_t *exported(Chair *chair, const char *side);

/* Reads a transcript or a journal, and verifies it. Returns "", or the reason until the next call.
 */
const char *verdict_on(const System *system, const char *bytes, size_t size);
void assert_verifies(Chair *chair);

#endif
