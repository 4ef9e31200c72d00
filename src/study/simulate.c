/* Plays many games on several threads, each of which keeps its own totals. */
#include "study/simulate.h"

#include "core/base/mix.h"
#include "core/engine/engine.h"
#include "core/engine/playout.h"
#include "core/engine/system.h"
#include "core/grammar/grammar.h"

#include <glib.h>
#include <jansson.h>
#include <stdatomic.h>

enum { TURNS_LIMIT = 1000, PROGRESS_MICROSECONDS = 100000 };

typedef struct Shared {
    const Simulation *simulation;
    int total; /* games in this shard */
    atomic_int next, done;
    GMutex lock; /* for the callbacks, and the rest of this */
    gint64 last_progress;
    json_t *results;
} Shared;

typedef struct Worker {
    Shared *shared;
    State *state, *start;
    Mind minds[SIDES];
    uint32_t *tallies;
    uint64_t *uses;
    long long outcomes[DRAW + 1], unfinished, actions, lengths[TURNS_LIMIT];
} Worker;

static PlayoutEnd play(Worker *worker, uint64_t seed, Playout *playout, uint32_t *tallies)
{
    const World *world = worker->shared->simulation->world;
    Ruling ruling = ruling_on(world, worker->state, seed);

    state_copy(worker->state, &(Position){world, worker->start});
    for (int side = 0; side < SIDES; side++) {
        mind_reset(&worker->minds[side]);
        playout->minds[side] = &worker->minds[side];
    }
    ruling.tallies = tallies;
    playout->ruling = &ruling;
    playout->counsel = (Counsel){.seed = seed, .tallies = tallies};
    engine_advance(&ruling);

    PlayoutEnd end = playout_run(playout);

    playout->ruling = NULL;
    return end;
}

static bool write_down(void *commands, const Position *at, const Command *command)
{
    Line line = {0};

    command_write(at->world, command, &line);
    g_ptr_array_add(commands, g_strdup(line.text));
    return true;
}

/* The game is played again to get its commands, so that games that end well cost nothing. */
static void report_fault(Worker *worker, int game, uint64_t seed, const char *cause)
{
    Shared *shared = worker->shared;
    const Simulation *simulation = shared->simulation;
    g_autoptr(GPtrArray) commands = g_ptr_array_new_with_free_func(g_free);

    if (simulation->failed)
        play(worker, seed, &(Playout){.watch = write_down, .context = commands}, NULL);
    g_ptr_array_add(commands, NULL);

    g_mutex_lock(&shared->lock);
    results_add_fault(shared->results, json_pack("{s:i, s:I, s:s}", "game", game, "seed",
                                                 (json_int_t)seed, "cause", cause));
    if (simulation->failed)
        simulation->failed(simulation->context, game, seed, (const char *const *)commands->pdata);
    g_mutex_unlock(&shared->lock);
}

static void report_progress(Shared *shared)
{
    const Simulation *simulation = shared->simulation;
    int done = ++shared->done;

    if (!simulation->progress || done == shared->total || !g_mutex_trylock(&shared->lock))
        return;
    if (g_get_monotonic_time() - shared->last_progress > PROGRESS_MICROSECONDS) {
        shared->last_progress = g_get_monotonic_time();
        simulation->progress(simulation->context, done, shared->total);
    }
    g_mutex_unlock(&shared->lock);
}

static void play_game(Worker *worker, int game)
{
    const Simulation *simulation = worker->shared->simulation;
    const System *system = simulation->world->system;
    Position at = {simulation->world, worker->state};
    uint64_t seed = dice_derive_seed(simulation->seed, (uint64_t)game);
    Playout playout = {0};
    bool good = play(worker, seed, &playout, worker->tallies) == PLAYOUT_OVER &&
                state_sound(&at, &playout.fault) &&
                (!system->lawful || system->lawful(&at, &playout.fault));

    worker->actions += playout.actions;
    if (good) {
        worker->outcomes[at.state->outcome]++;
        worker->lengths[clamp_int(at.state->turn, 0, TURNS_LIMIT - 1)]++;
    } else {
        worker->unfinished++;
        report_fault(worker, game, seed, playout.fault.text);
    }
    for (int i = 0, count = world_tally_count(at.world); i < count; i++) {
        worker->uses[i] += worker->tallies[i];
        worker->tallies[i] = 0;
    }
}

static void hand_in(const Worker *worker, json_t *results)
{
    const World *world = worker->shared->simulation->world;

    for (int side = 0; side < SIDES; side++)
        results_count(json_object_get(results, "wins"), world->system->sides[side],
                      worker->outcomes[side]);
    results_count(results, "draws", worker->outcomes[DRAW]);
    results_count(results, "unfinished", worker->unfinished);
    results_count(results, "actions", worker->actions);

    for (int turn = 0; turn < TURNS_LIMIT; turn++) {
        g_autofree char *key = worker->lengths[turn] ? g_strdup_printf("%d", turn) : NULL;

        if (key)
            results_count(json_object_get(results, "lengths"), key, worker->lengths[turn]);
    }
    for (int i = 0; i < world_tally_count(world); i++) {
        Line name = {0};

        world_tally_name(world, i, &name);
        results_count(json_object_get(results, "uses"), name.text, (long long)worker->uses[i]);
    }
}

static gpointer work(gpointer data)
{
    Shared *shared = data;
    const Simulation *simulation = shared->simulation;
    const World *world = simulation->world;
    g_autofree Worker *worker = g_new0(Worker, 1);
    g_autofree uint32_t *tallies = g_new0(uint32_t, world_tally_count(world) + 1);
    g_autofree uint64_t *uses = g_new0(uint64_t, world_tally_count(world) + 1);

    *worker =
        (Worker){shared, state_new(world), state_new(world), .tallies = tallies, .uses = uses};

    Ruling setting_up = ruling_on(world, worker->start, 0);

    engine_set_up(&setting_up);
    for (int side = 0; side < SIDES; side++)
        mind_init(&worker->minds[side], simulation->players[side]);

    for (int turn; (turn = shared->next++) < shared->total; report_progress(shared))
        play_game(worker, turn * simulation->shards + simulation->shard);

    g_mutex_lock(&shared->lock);
    hand_in(worker, shared->results);
    g_mutex_unlock(&shared->lock);

    for (int side = 0; side < SIDES; side++)
        mind_clear(&worker->minds[side]);
    state_free(worker->state);
    state_free(worker->start);
    return NULL;
}

/* The same whatever order the files were read in, and wherever they are kept. */
static char *digest_tables(const World *world)
{
    uint64_t sum = 0;

    for (int i = 0; i < world_document_count(world); i++)
        sum += mix_text(world_document(world, i)->text);
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", (guint64)sum);
}

static json_t *describe_setup(const Simulation *simulation)
{
    const World *world = simulation->world;
    const System *system = world->system;
    json_t *options = json_object(), *players = json_object();
    g_autofree char *tables = digest_tables(world);

    for (int i = 0; system->options && system->options[i].name; i++)
        json_object_set_new(options, system->options[i].name,
                            value_to_json(world, &system->options[i].type, world->option[i]));
    for (int side = 0; side < SIDES; side++) {
        g_autofree char *name = g_utf8_make_valid(simulation->names[side], -1);

        json_object_set_new(players, system->sides[side], json_string(name));
    }
    return json_pack("{s:s, s:i, s:s, s:s, s:s, s:o, s:o, s:s}", "system", system->id, "revision",
                     system->revision, "scenario", world->scenario_id, "side",
                     system->sides[world->side], "level",
                     domain_id(world, &LEVEL_DOMAIN, (int)world->level), "options", options,
                     "players", players, "tables", tables);
}

json_t *simulation_run(const Simulation *simulation)
{
    int spare = simulation->games % simulation->shards;
    Shared shared = {.simulation = simulation,
                     .total =
                         simulation->games / simulation->shards + (simulation->shard <= spare)};
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    gint64 start = g_get_monotonic_time();

    shared.results = results_new(describe_setup(simulation), simulation->seed, simulation->shard,
                                 simulation->shards);
    shared.last_progress = start;
    g_mutex_init(&shared.lock);
    for (int i = 1; i < min_int(simulation->jobs, shared.total); i++) {
        GThread *thread = g_thread_try_new("simulate", work, &shared, NULL);

        if (thread)
            g_ptr_array_add(threads, thread);
    }
    work(&shared);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);
    g_mutex_clear(&shared.lock);
    if (simulation->progress)
        simulation->progress(simulation->context, shared.total, shared.total);

    results_count(shared.results, "games", shared.total);
    results_finish(shared.results, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    return shared.results;
}
