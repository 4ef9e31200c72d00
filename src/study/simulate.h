/* Many games between computer players. */
#ifndef SALIENT_STUDY_SIMULATE_H
#define SALIENT_STUDY_SIMULATE_H

#include "core/engine/player.h"

typedef struct Simulation {
    const World *world;
    const Player *players[SIDES];
    const char *names[SIDES]; /* as the user gave them */
    uint64_t seed;
    int games; /* in all the shards together */
    int jobs;
    int shard, shards; /* from 1 */

    /* Optional. Each is called from one thread at a time. `failed` gets a game's commands, ending
     * in NULL. */
    void (*progress)(void *context, int done, int total);
    void (*failed)(void *context, int game, uint64_t seed, const char *const *commands);
    void *context;
} Simulation;

/* A new object, as results.h describes it. Each game's seed comes from its number, so the results
 * do not depend on the threads or the sharding. */
struct json_t *simulation_run(const Simulation *simulation);

#endif
