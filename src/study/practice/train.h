/* Fits the estimate of who is winning to games that the computer plays against itself. */
#ifndef SALIENT_STUDY_PRACTICE_TRAIN_H
#define SALIENT_STUDY_PRACTICE_TRAIN_H

#include "core/engine/estimate.h"
#include "core/engine/player.h"

#include <glib.h>

enum { TRAINING_GAMES_LEAST = 40, TRAINING_GAMES_LIMIT = 200000 };

/* One world to play in. A scenario has several: for each level, and each side that it favours. */
typedef struct Venue {
    World *world;
    const Player *players[SIDES];
} Venue;

typedef struct Training {
    const Venue *venues; /* the first is at the normal level */
    int venue_count;
    bool general; /* they are of several scenarios, and the estimate is for any */
    uint64_t seed;
    int games, jobs;
    const Patience *patience; /* optional */
} Training;

/* Returns a new object, as doc/training.md describes, and the estimate's XML, to be freed with
 * g_free. Neither depends on the threads. If the patience runs out, the games played so far are
 * used. NULL, with the reason, if those are too few or one of them fails. */
struct json_t *training_run(const Training *training, char **xml, Line *why);

/* The same, but it only measures the estimate in use, on games that no training plays. */
struct json_t *training_measure(const Training *training, Line *why);

/* ---- The parts, for the train*.c files and their tests. */

/* Positions of one game, in order, from which both sides played their best to the end. */
typedef struct Episode {
    const Venue *venue;
    double result; /* for GaugeReading.side: 1, 0, or a half for a draw */
    int count;
    GaugeReading reading[];
} Episode;

typedef struct Fitting {
    const System *system;
    Mode mode;          /* in referee mode, only the gauges known there are used */
    bool tidal;         /* the games share one calendar, so the model may have a tide */
    const Model *prior; /* what to believe where the games say little; or NULL */
} Fitting;

/* `episodes` has at least one position. */
void model_fit(Model *model, const Fitting *fitting, const GPtrArray *episodes);

enum { TENTHS = 10 };

/* How well a model foretold some games. It starts as zeros. */
typedef struct Accuracy {
    int games, positions;
    double loss;
    struct Tenth {
        int games, positions;
        double foretold, won;
    } tenth[TENTHS];
} Accuracy;

void accuracy_add(Accuracy *accuracy, const Model *model, const Episode *episode);
struct json_t *accuracy_json(const Accuracy *accuracy);

/* Adds "text" to the results of training_run or training_measure. */
void training_tell(struct json_t *results);

/* The XML of an estimate is its head, its models and its foot. `side` may be NONE. */
void write_estimate_head(GString *xml, const Training *training, int games);
void write_model(GString *xml, const System *system, const Model *model, Mode mode, int side);
void write_estimate_foot(GString *xml);

#endif
