/* Shares numbered tasks among threads, each of which has an arena to play games in. */
#include "study/pool.h"

#include "core/engine/engine.h"

#include <glib.h>
#include <stdatomic.h>

enum { PROGRESS_MICROSECONDS = 100000 };

struct ArenaPrivate {
    State *state, *start;
    Mind minds[SIDES];
};

typedef struct Shared {
    const Pool *pool;
    int count;
    atomic_int next, done;
    atomic_bool stopped;
    GMutex lock; /* for the callbacks, and last_progress */
    gint64 last_progress;
} Shared;

PlayoutEnd arena_play(Arena *arena, const Player *const players[SIDES], uint64_t seed,
                      Playout *playout)
{
    const World *world = arena->at.world;
    struct ArenaPrivate *hidden = arena->hidden;
    Ruling ruling = ruling_on(world, hidden->state, seed);

    state_copy(hidden->state, &(Position){world, hidden->start});
    for (int side = 0; side < SIDES; side++) {
        mind_init(&hidden->minds[side], players[side]);
        playout->minds[side] = &hidden->minds[side];
    }
    ruling.tallies = arena->tallies;
    playout->ruling = &ruling;
    playout->counsel = (Counsel){.seed = seed, .tallies = arena->tallies};
    engine_advance(&ruling);

    PlayoutEnd end = playout_run(playout);

    playout->ruling = NULL;
    for (int side = 0; side < SIDES; side++)
        mind_clear(&hidden->minds[side]);
    return end;
}

static void ask_patience(Shared *shared, int done)
{
    const Patience *patience = shared->pool->patience;

    shared->last_progress = g_get_monotonic_time();
    if (patience && !patience->keep_going(patience->context, done, shared->count))
        shared->stopped = true;
}

static void count_done(Shared *shared)
{
    int done = ++shared->done;

    if (done == shared->count || !g_mutex_trylock(&shared->lock))
        return;
    if (g_get_monotonic_time() - shared->last_progress > PROGRESS_MICROSECONDS)
        ask_patience(shared, done);
    g_mutex_unlock(&shared->lock);
}

static gpointer work(gpointer data)
{
    Shared *shared = data;
    const Pool *pool = shared->pool;
    struct ArenaPrivate hidden = {.state = state_new(pool->world), .start = state_new(pool->world)};
    g_autofree void *own = g_malloc0(pool->own_size);
    Arena arena = {.at = {pool->world, hidden.state}, .own = own, .hidden = &hidden};
    Ruling setting_up = ruling_on(pool->world, hidden.start, 0);

    engine_set_up(&setting_up);
    for (int index; !shared->stopped && (index = shared->next++) < shared->count;) {
        pool->task(pool->context, &arena, index);
        count_done(shared);
    }
    if (pool->hand_in) {
        g_mutex_lock(&shared->lock);
        pool->hand_in(pool->context, own);
        g_mutex_unlock(&shared->lock);
    }
    state_free(hidden.state);
    state_free(hidden.start);
    return NULL;
}

int pool_run(const Pool *pool, int count)
{
    Shared shared = {.pool = pool, .count = count};
    g_autoptr(GPtrArray) threads = g_ptr_array_new();

    g_mutex_init(&shared.lock);
    ask_patience(&shared, 0);
    for (int i = 1; i < min_int(pool->jobs, count); i++) {
        GThread *thread = g_thread_try_new("pool", work, &shared, NULL);

        if (thread)
            g_ptr_array_add(threads, thread);
    }
    work(&shared);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&shared.lock);
    ask_patience(&shared, count); /* lets a progress bar be wiped */
    return shared.done;
}
