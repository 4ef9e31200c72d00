/* Plays many games on several threads, each of which keeps its own totals. */
#include "study/simulate.h"

#include "core/base/mix.h"
#include "core/engine/engine.h"
#include "core/engine/system.h"
#include "core/grammar/grammar.h"
#include "study/pool.h"
#include "study/trial.h"

#include <glib.h>
#include <jansson.h>

enum { TURNS_LIMIT = 1000 };

typedef struct Shared {
    const Simulation *simulation;
    GMutex lock; /* for `failed`, and the results */
    json_t *results;
} Shared;

typedef struct Totals {
    long long outcomes[DRAW + 1], unfinished, actions, lengths[TURNS_LIMIT];
    json_t *spread;   /* of a bot's actions */
    long long uses[]; /* for each of the world's tallies */
} Totals;

static bool write_down(void *commands, const Position *at, const Command *command)
{
    Line line = {0};

    command_write(at->world, command, &line);
    g_ptr_array_add(commands, g_strdup(line.text));
    return true;
}

/* The game is played again to get its commands, so that games that end well cost nothing. */
static void report_fault(Shared *shared, Arena *arena, int game, uint64_t seed, const char *cause)
{
    const Simulation *simulation = shared->simulation;
    g_autoptr(GPtrArray) commands = g_ptr_array_new_with_free_func(g_free);

    if (simulation->failed)
        arena_play(arena, simulation->players, seed,
                   &(Playout){.watch = write_down, .context = commands});
    g_ptr_array_add(commands, NULL);

    g_mutex_lock(&shared->lock);
    results_add_fault(shared->results, json_pack("{s:i, s:I, s:s}", "game", game, "seed",
                                                 (json_int_t)seed, "cause", cause));
    if (simulation->failed)
        simulation->failed(simulation->context, game, seed, (const char *const *)commands->pdata);
    g_mutex_unlock(&shared->lock);
}

static void play_game(void *context, Arena *arena, int index)
{
    Shared *shared = context;
    const Simulation *simulation = shared->simulation;
    const System *system = simulation->world->system;
    const Position *at = &arena->at;
    Totals *totals = arena->own;
    int game = index * simulation->shards + simulation->shard;
    int tally_count = world_tally_count(at->world);
    g_autofree uint32_t *tallies = g_new0(uint32_t, tally_count + 1);
    uint64_t seed = dice_derive_seed(simulation->seed, (uint64_t)game);
    Playout playout = {0};

    arena->tallies = tallies;

    bool good = arena_play(arena, simulation->players, seed, &playout) == PLAYOUT_OVER &&
                state_sound(at, &playout.fault) &&
                (!system->lawful || system->lawful(at, &playout.fault));

    arena->tallies = NULL;
    totals->actions += playout.actions;
    if (good) {
        totals->outcomes[at->state->outcome]++;
        totals->lengths[clamp_int(at->state->turn, 0, TURNS_LIMIT - 1)]++;
    } else {
        totals->unfinished++;
        report_fault(shared, arena, game, seed, playout.fault.text);
    }
    for (int i = 0; i < tally_count; i++)
        totals->uses[i] += tallies[i];
}

static void try_bot(void *context, Arena *arena, int index)
{
    Shared *shared = context;
    const Simulation *simulation = shared->simulation;
    Totals *totals = arena->own;
    int game = index * simulation->shards + simulation->shard;
    int tally_count = world_tally_count(simulation->world);
    g_autofree uint32_t *tallies = g_new0(uint32_t, tally_count + 1);
    g_autofree State *state = state_new(simulation->world);
    uint64_t seed = dice_derive_seed(simulation->seed, (uint64_t)game);
    Ruling ruling = ruling_on(simulation->world, state, seed);
    Line fault = {0};

    if (!totals->spread)
        totals->spread = json_object();
    ruling.tallies = tallies;
    engine_set_up(&ruling);
    totals->actions += trial_game(&ruling, totals->spread, &fault);
    if (fault.length > 0)
        report_fault(shared, arena, game, seed, fault.text);
    if (fault.length > 0 || state->outcome == NONE) {
        totals->unfinished++;
    } else {
        totals->outcomes[state->outcome]++;
        totals->lengths[clamp_int(state->turn, 0, TURNS_LIMIT - 1)]++;
    }
    for (int i = 0; i < tally_count; i++)
        totals->uses[i] += tallies[i];
}

static void hand_in(void *context, void *own)
{
    Shared *shared = context;
    const World *world = shared->simulation->world;
    const Totals *totals = own;
    json_t *results = shared->results;

    g_mutex_lock(&shared->lock);
    for (int side = 0; side < SIDES; side++)
        results_count(json_object_get(results, "wins"), world->system->sides[side],
                      totals->outcomes[side]);
    results_count(results, "draws", totals->outcomes[DRAW]);
    results_count(results, "unfinished", totals->unfinished);
    results_count(results, "actions", totals->actions);

    for (int turn = 0; turn < TURNS_LIMIT; turn++) {
        g_autofree char *key = totals->lengths[turn] ? g_strdup_printf("%d", turn) : NULL;

        if (key)
            results_count(json_object_get(results, "lengths"), key, totals->lengths[turn]);
    }
    for (int i = 0; i < world_tally_count(world); i++) {
        Line name = {0};

        world_tally_name(world, i, &name);
        results_count(json_object_get(results, "uses"), name.text, totals->uses[i]);
    }
    results_add_counts(json_object_get(results, "spread"), totals->spread);
    json_decref(totals->spread);
    g_mutex_unlock(&shared->lock);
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
    int games = simulation->games / simulation->shards + (simulation->shard <= spare);
    size_t tallies = (size_t)world_tally_count(simulation->world);
    Shared shared = {.simulation = simulation};
    Pool pool = {.world = simulation->world,
                 .jobs = simulation->jobs,
                 .patience = simulation->patience,
                 .task = simulation->bot ? try_bot : play_game,
                 .hand_in = hand_in,
                 .own_size = sizeof(Totals) + tallies * sizeof(long long),
                 .context = &shared};
    gint64 start = g_get_monotonic_time();

    shared.results = results_new(describe_setup(simulation), simulation->seed, simulation->shard,
                                 simulation->shards);
    if (simulation->bot) {
        trial_prepare(simulation->world);
        json_object_set_new(shared.results, "spread", json_object());
    }
    g_mutex_init(&shared.lock);
    results_count(shared.results, "games", pool_run(&pool, games));
    g_mutex_clear(&shared.lock);
    if (simulation->bot)
        trial_add_places(shared.results, simulation->world);
    results_finish(shared.results, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    return shared.results;
}
