/* Variations of one side's doctrine, each playing the same seeds against the same opponent. */
#ifndef SALIENT_STUDY_PRACTICE_RACE_H
#define SALIENT_STUDY_PRACTICE_RACE_H

#include "core/engine/player.h"
#include "core/model/annex.h"

#include <glib.h>

/* What `exploit` and `tune` are asked to do. */
typedef struct Practice {
    World *world;
    int side;
    const Player *players[SIDES]; /* the side's own is a doctrine, and the one to beat */
    uint64_t seed;
    int games; /* to search with, or NONE for as many as take a minute or two */
    int jobs;
    const Patience *patience; /* or NULL */
} Practice;

/* One game. */
typedef struct Lap {
    int halves;     /* 2 for a win, 1 for a draw */
    int favour;     /* the side's estimated chance over the whole game, in thousandths */
    uint64_t trail; /* a hash of the position at the end */
    bool stuck;
} Lap;

typedef struct Runner {
    const Player *player;
    char *document; /* NULL for the ordinary doctrine */
    Annex *annex;   /* likewise; it holds the player */
    GArray *laps;
    void *owner; /* the caller's */
} Runner;

typedef struct Race {
    const Practice *practice;
    uint64_t seed;
    int played, planned; /* games, for showing progress */
    bool interrupted;
} Race;

/* Takes the document, a doctrine. NULL, with the reason, if it does not load. */
Runner *runner_new(const Practice *practice, char *document, Line *why);
Runner *runner_ordinary(const Practice *practice);
void runner_free(void *data);

/* Games won and half of those drawn, as a share of all. */
double runner_share(const Runner *runner);

/* The same, with a little of the favour mixed in, which tells runners apart in fewer games. */
double runner_form(const Runner *runner);
bool runner_stuck(const Runner *runner);

/* How many games take about a minute of one core, given the commands in one. */
int race_usual_games(int commands);

/* Shows progress and heeds an interruption, for long work between games. */
bool race_goes_on(Race *race);

/* Plays on until each runner has this many laps. If it is interrupted, all have fewer. */
void race_run(Race *race, const GPtrArray *runners, int laps);

/* Forgets the runners' laps, and changes to seeds that none of them has met. */
void race_afresh(Race *race, const GPtrArray *runners);

/* Lets a progress bar be wiped. */
void race_finish(Race *race);

/* How much more often the runner won than the other on the same seeds, and the standard error. */
typedef struct Margin {
    double mean, error;
} Margin;

Margin race_margin(const Runner *runner, const Runner *other);

/* {"games", "share", "gain", "low", "high"}: the last two bound the gain at 95%. */
struct json_t *race_result(const Runner *runner, const Runner *ordinary);

#endif
