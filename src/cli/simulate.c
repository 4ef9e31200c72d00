/* `salient simulate` and `salient merge`. */
#include "cli/cli.h"

#include "../../ai/players.h"
#include "study/results.h"
#include "study/simulate.h"

#include <glib.h>
#include <jansson.h>
#include <stdio.h>
#include <unistd.h>

/* The seed is fixed unless one is given, so that the shards of one run agree on it. */
enum { USUAL_GAMES = 100, USUAL_SEED = 1, BAR_WIDTH = 40 };

static void show_progress(void *context, int done, int total)
{
    char bar[BAR_WIDTH + 1] = "";

    (void)context;
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = (long long)i * total < (long long)done * BAR_WIDTH ? '#' : '.';
    if (done < total)
        fprintf(stderr, "\r[%s] %d of %d", bar, done, total);
    else
        fprintf(stderr, "\r%*s\r", BAR_WIDTH + 30, "");
}

static void print_results(const Invocation *invocation, json_t *results)
{
    if (invocation->json) {
        cli_print_json(results);
        return;
    }

    g_autofree char *text = results_text(results);

    cli_print("%s", text);
    json_decref(results);
}

static int simulate(const Invocation *invocation, World *world)
{
    Simulation simulation = {.world = world,
                             .seed = invocation->seeded ? invocation->seed : USUAL_SEED,
                             .games = invocation->games == NONE ? USUAL_GAMES : invocation->games,
                             .jobs = invocation->jobs == NONE ? (int)g_get_num_processors()
                                                              : invocation->jobs,
                             .shard = max_int(invocation->shard, 1),
                             .shards = max_int(invocation->shards, 1),
                             .progress = isatty(STDERR_FILENO) ? show_progress : NULL};
    Line why = {0};

    for (int side = 0; side < SIDES; side++) {
        const char *name = cli_player_name(invocation, world->system, side);

        simulation.names[side] = name ? name : "table";
        simulation.players[side] = player_load(world, simulation.names[side], side, &why);
        if (!simulation.players[side])
            return cli_refuse("%s", why.text);
    }

    json_t *results = simulation_run(&simulation);

    print_results(invocation, results);
    return 0;
}

int cli_simulate(const Invocation *invocation)
{
    Setup setup;
    int side;

    if (!cli_setup(invocation, MODE_PLAY, &setup, &side))
        return EXIT_REFUSED;

    Library *library = cli_library(invocation);
    World *world = library ? cli_world(library, &setup) : NULL;
    int status = world ? simulate(invocation, world) : EXIT_REFUSED;

    world_free(world);
    library_free(library);
    return status;
}

static json_t *read_results(const char *path)
{
    g_autofree char *bytes = NULL;
    g_autoptr(GError) failure = NULL;
    gsize size;
    json_error_t error;

    if (!g_file_get_contents(path, &bytes, &size, &failure)) {
        cli_refuse("%s: %s", path, failure->message);
        return NULL;
    }

    g_autofree char *text = text_decode(bytes, size, NULL);
    json_t *results = json_loads(text, JSON_REJECT_DUPLICATES, &error);

    if (!results)
        cli_refuse("%s:%d: %s. It should come from \"salient simulate --json\".", path,
                   max_int(error.line, 1), error.text);
    return results;
}

int cli_merge(const Invocation *invocation)
{
    json_t *total = NULL;
    Line why = {0};

    for (const char *const *path = invocation->words; *path; path++) {
        json_t *part = read_results(*path);
        bool merged = part && results_merge(&total, part, &why);

        if (part && !merged)
            cli_refuse("%s:1: %s", *path, why.text);
        json_decref(part);
        if (!merged) {
            json_decref(total);
            return EXIT_REFUSED;
        }
    }
    if (!results_whole(total, &why))
        cli_warn("Warning: %s", why.text);
    print_results(invocation, total);
    return 0;
}
