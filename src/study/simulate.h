/* Many games between computer players. */
#ifndef SALIENT_STUDY_SIMULATE_H
#define SALIENT_STUDY_SIMULATE_H

#include "core/base/text.h"
#include "core/engine/player.h"

typedef struct Simulation {
    const World *world;
    const Player *players[SIDES];
    const char *names[SIDES]; /* as the user gave them */
    uint64_t seed;
    int games; /* in all the shards together */
    int jobs;
    int shard, shards; /* from 1 */

    const Patience *patience; /* optional */

    /* Optional. Called from one thread at a time, with a game's commands, ending in NULL. */
    void (*failed)(void *context, int game, uint64_t seed, const char *const *commands);
    void *context;

    bool bot; /* the world is a bot's, and chance stands in for the players; no `failed` */
} Simulation;

/* A new object, of the totals below. Each game's seed comes from its number, so the results
 * do not depend on the threads or the sharding. */
struct json_t *simulation_run(const Simulation *simulation);

/* ---- The totals, as the JSON that doc/study.md describes */

/* Takes the reference to `setup`, which says what was played. */
struct json_t *results_new(struct json_t *setup, uint64_t seed, int shard, int shards);

/* Adds to a number in any object, making it if need be. */
void results_count(struct json_t *object, const char *key, long long amount);

/* Adds each count of one object to the other's. */
void results_add_counts(struct json_t *total, struct json_t *part);

/* Takes the reference. Only the faults of the lowest-numbered games are kept. */
void results_add_fault(struct json_t *results, struct json_t *fault);

/* Adds the time taken, and works out the rates. */
void results_finish(struct json_t *results, double seconds);

/* Adds a part to the total, which starts as NULL. False, with the reason, if the part is not a
 * simulation's results, is of another game, or is there already. */
bool results_merge(struct json_t **total, struct json_t *part, Line *why);

/* False, with the reason, if a shard is missing. */
bool results_whole(const struct json_t *results, Line *why);

/* To be freed with g_free. */
char *results_text(const struct json_t *results);

typedef struct Interval {
    double low, high;
} Interval;

/* Wilson's 95% interval for a proportion. */
Interval interval_of(long long successes, long long trials);

#endif
