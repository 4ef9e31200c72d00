/* `salient simulate` and `salient merge`. */
#include "cli/cli.h"

#include "ai/players.h"
#include "study/trial.h"

#include <errno.h>
#include <inttypes.h>

/* The seed is fixed unless one is given, so that the shards of one run agree on it. */
enum { USUAL_GAMES = 100, USUAL_SEED = 1, KEPT_LIMIT = 100 };

typedef struct Keeper {
    const Setup *setup;
    const World *world;
    const char *folder;
    int kept;
} Keeper;

static void keep_game(void *context, int game, uint64_t seed, const char *const *commands)
{
    Keeper *keeper = context;

    if (keeper->kept++ >= KEPT_LIMIT)
        return;

    g_autofree char *path =
        g_strdup_printf("%s/%s-%s-%" PRIu64 ".json", keeper->folder, keeper->world->system->id,
                        keeper->world->scenario_id, seed);
    g_autoptr(GError) error = NULL;
    Line why = {0};
    g_autofree char *text =
        record_of_commands(keeper->world->library, keeper->setup, seed, commands, &why);

    if (!text)
        cli_warn("Game %d could not be kept: %s", game, why.text);
    else if (g_file_test(path, G_FILE_TEST_EXISTS))
        cli_warn("%s: It is there already, and has been left alone.", path);
    else if (!g_file_set_contents(path, text, -1, &error))
        cli_warn("%s: %s", path, error->message);
    else
        cli_warn("Game %d is kept as %s.", game, path);
}

static void print_results(const Invocation *invocation, json_t *results)
{
    if (invocation->json) {
        cli_print_json(json_incref(results));
        return;
    }

    g_autofree char *text =
        json_object_get(results, "spread") ? trial_text(results) : results_text(results);

    cli_print("%s", text);
}

static int simulate(const Invocation *invocation, const Setup *setup, World *world)
{
    Simulation simulation = {.world = world,
                             .seed = invocation->seeded ? invocation->seed : USUAL_SEED,
                             .games = invocation->games == NONE ? USUAL_GAMES : invocation->games,
                             .jobs = cli_jobs(invocation),
                             .shard = max_int(invocation->shard, 1),
                             .shards = max_int(invocation->shards, 1),
                             .patience = &CLI_PATIENCE,
                             .failed = invocation->keep ? keep_game : NULL,
                             .context = &(Keeper){setup, world, invocation->keep, 0},
                             .bot = setup->mode == MODE_REFEREE};
    Line why = {0};

    for (int side = 0; side < SIDES; side++) {
        const char *name = cli_player_name(invocation, world->system, side);

        simulation.names[side] = simulation.bot ? "random" : name ? name : "table";
        if (simulation.bot)
            continue;
        simulation.players[side] = player_load(world, simulation.names[side], side, &why);
        if (!simulation.players[side])
            return cli_refuse("%s", why.text);
    }

    cli_notices(world->library, NULL);
    if (invocation->keep && g_mkdir_with_parents(invocation->keep, 0777) != 0)
        return cli_refuse("%s: %s.", invocation->keep, g_strerror(errno));

    json_auto_t *results = simulation_run(&simulation);

    print_results(invocation, results);
    return json_array_size(json_object_get(results, "faults")) == 0 ? 0 : EXIT_REFUSED;
}

int cli_simulate(const Invocation *invocation)
{
    g_autoptr(Library) library = cli_library(invocation);
    const char *const *words = invocation->words;
    Invocation game = *invocation;
    const char *const as_bot[] = {"bots", words[0], NULL};
    Setup setup;
    int side;

    if (!library)
        return EXIT_REFUSED;
    if (!words[1] && cli_names_bot(library, words[0])) {
        game.words = as_bot;
        game.word_count = 2;
    }
    if (!cli_setup(&game, MODE_PLAY, &setup, &side))
        return EXIT_REFUSED;
    if (!setup.system->main_scenario && (game.ai || game.side || game.keep))
        return cli_misuse("--ai, --side and --keep are for a system's games, not for a bot's.");
    if (!setup.system->main_scenario)
        setup.mode = MODE_REFEREE;

    g_autoptr(World) world = cli_world(library, &setup);

    return world ? simulate(invocation, &setup, world) : EXIT_REFUSED;
}

static json_t *read_results(const char *path)
{
    g_autofree char *bytes = NULL;
    g_autoptr(GError) failure = NULL;
    gsize size;
    size_t length;
    Line why = {0};
    int line;

    if (!g_file_get_contents(path, &bytes, &size, &failure)) {
        cli_refuse("%s: %s", path, failure->message);
        return NULL;
    }

    g_autofree char *text = text_decode(bytes, size, &length);
    json_t *results = document_parse(text, length, &line, &why);

    if (!results)
        cli_refuse("%s:%d: %s. It should come from \"salient simulate --json\".", path, line,
                   why.text);
    return results;
}

int cli_merge(const Invocation *invocation)
{
    json_auto_t *total = NULL;
    Line why = {0};

    for (const char *const *path = invocation->words; *path; path++) {
        json_auto_t *part = read_results(*path);

        if (!part)
            return EXIT_REFUSED;
        if (!results_merge(&total, part, &why))
            return cli_refuse("%s:1: %s", *path, why.text);
    }
    if (!results_whole(total, &why))
        cli_warn("Warning: %s", why.text);
    print_results(invocation, total);
    return 0;
}
