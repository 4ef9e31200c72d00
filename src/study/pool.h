/* Plays many seeded games on several threads, with progress and interruption. */
#ifndef SALIENT_STUDY_POOL_H
#define SALIENT_STUDY_POOL_H

#include "core/engine/playout.h"

/* One thread's place to play. After a game, `at` is its last position. */
typedef struct Arena {
    Position at;
    uint32_t *tallies; /* optional: counters for the next game, which the task lends */
    void *own;         /* Pool.own_size bytes for this thread, zero at first */
    struct ArenaPrivate *hidden;
} Arena;

/* Plays a game from the set-up. The players may differ from one game to the next. The caller sets
 * only the playout's `watch` and `context`, if he wants them. */
PlayoutEnd arena_play(Arena *arena, const Player *const players[SIDES], uint64_t seed,
                      Playout *playout);

typedef struct Pool {
    const World *world;
    int jobs;                 /* threads, at most */
    const Patience *patience; /* optional; asked from one thread at a time */

    /* Does one task, on any thread. To give the same result on any number of threads, it takes its
     * seed from `index`, and writes only to that index's place, or adds to whole numbers in
     * `own`. */
    void (*task)(void *context, Arena *arena, int index);

    /* Optional. Takes in a thread's `own` when its work is over, one thread at a time. */
    void (*hand_in)(void *context, void *own);
    size_t own_size;
    void *context;
} Pool;

/* Does tasks 0 to count - 1, and returns how many were done. That is fewer if the patience ran out;
 * those done are then the first ones, each whole. */
int pool_run(const Pool *pool, int count);

#endif
