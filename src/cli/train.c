/* `salient train`: fits the estimate of who is winning, or measures the one in use. */
#include "study/practice/train.h"
#include "cli/cli.h"

#include "ai/players.h"

#include <string.h>

enum { USUAL_GAMES = 8000, USUAL_TRIALS = 2000, USUAL_SEED = 1 };

static void clear_venue(gpointer venue)
{
    world_free(((Venue *)venue)->world);
}

static bool add_venue(GArray *venues, const Invocation *invocation, Library *library,
                      const Setup *setup, Line *why)
{
    Venue venue = {.world = world_load(library, setup, why)};

    for (int side = 0; side < SIDES && venue.world; side++) {
        const char *name = cli_player_name(invocation, setup->system, side);

        venue.players[side] = player_load(venue.world, name ? name : "table", side, why);
        if (!venue.players[side])
            g_clear_pointer(&venue.world, world_free);
    }
    if (venue.world)
        g_array_append_val(venues, venue);
    return venue.world != NULL;
}

/* A level changes the army that the user faces, so each side has its own easy and hard games. */
static bool add_scenario(GArray *venues, const Invocation *invocation, Library *library,
                         Setup setup, Line *why)
{
    static const Level LEVELS[] = {LEVEL_NORMAL, LEVEL_EASY, LEVEL_HARD};
    guint before = venues->len;

    for (int i = 0; i < COUNT(LEVELS); i++) {
        setup.level = LEVELS[i];
        for (setup.side = 0; setup.side < SIDES; setup.side++) {
            if (setup.side > 0 && setup.level == LEVEL_NORMAL && !setup.system->solitaire)
                continue;
            if (!add_venue(venues, invocation, library, &setup, why) &&
                why->kind != REFUSED_FOR_SIDE)
                return false;
        }
    }
    return venues->len > before;
}

/* Every scenario that can be played on the program's own board. */
static bool add_all_scenarios(GArray *venues, const Invocation *invocation, Library *library,
                              Setup setup, Line *why)
{
    g_auto(GStrv) ids = library_ids(library, setup.system->id);

    for (char **id = ids; *id; id++) {
        const Document *document = library_find(library, setup.system->id, *id, NULL);

        setup.scenario = *id;
        if (document && strcmp(document->root->name, "scenario") == 0 &&
            !add_scenario(venues, invocation, library, setup, why) && why->kind != REFUSED_FOR_MODE)
            return false;
    }
    return venues->len > 0;
}

static int train(const Invocation *invocation, const Training *training)
{
    const char *path = invocation->output;
    g_autofree char *xml = NULL;
    Line why = {0};

    cli_catch_interrupt();

    json_auto_t *results =
        path ? training_run(training, &xml, &why) : training_measure(training, &why);

    if (invocation->measure)
        cli_notices(training->venues[0].world->library, NULL);
    if (!results)
        return cli_refuse("%s", why.text);
    if (path && !cli_write_output(invocation, xml))
        return EXIT_REFUSED;
    if (path && strcmp(path, "-") == 0)
        return 0;
    if (path)
        put_text(results, "path", path);
    if (invocation->json) {
        cli_print_json(json_incref(results));
        return 0;
    }
    cli_print("%s", member_text(results, "text"));
    if (path) {
        g_autofree char *folder = g_path_get_dirname(path);

        cli_print("\nWrote %s. To use it, add \"--tables %s\".\n", path, folder);
    }
    return 0;
}

int cli_train(const Invocation *invocation)
{
    int usual = invocation->measure ? USUAL_TRIALS : USUAL_GAMES;
    int games = invocation->games == NONE ? usual : invocation->games;
    Line why = {0};
    Setup setup;
    int side;

    if (invocation->measure && invocation->output)
        return cli_misuse("--measure writes no file, so leave out -o.");
    if (!invocation->measure && !invocation->output)
        return cli_misuse("Name the file to write: -o FILE.");
    if (invocation->general && (invocation->word_count > 1 || invocation->measure))
        return cli_misuse("--general trains on all the scenarios, so it takes %s.",
                          invocation->measure ? "no --measure" : "the name of none");
    if (games < TRAINING_GAMES_LEAST || games > TRAINING_GAMES_LIMIT)
        return cli_refuse("--games must be from %d to %d for training, not %d.",
                          TRAINING_GAMES_LEAST, TRAINING_GAMES_LIMIT, games);
    if (!cli_setup(invocation, MODE_PLAY, &setup, &side))
        return EXIT_REFUSED;
    if (gauge_count(setup.system) == 0)
        return cli_refuse("%s cannot tell who is winning, so there is nothing to train.",
                          setup.system->id);
    if (invocation->output && !cli_may_write_output(invocation))
        return EXIT_REFUSED;

    g_autoptr(Library) library = cli_library(invocation);
    g_autoptr(GArray) venues = g_array_new(FALSE, FALSE, sizeof(Venue));

    if (!library)
        return EXIT_REFUSED;
    g_array_set_clear_func(venues, clear_venue);

    bool loaded = (invocation->general ? add_all_scenarios : add_scenario)(venues, invocation,
                                                                           library, setup, &why);

    cli_notices(library, loaded ? NULL : &why);
    if (!loaded)
        return cli_refuse("%s", why.text);
    return train(invocation, &(Training){.venues = &g_array_index(venues, Venue, 0),
                                         .venue_count = (int)venues->len,
                                         .general = invocation->general,
                                         .seed = invocation->seeded ? invocation->seed : USUAL_SEED,
                                         .games = games,
                                         .jobs = cli_jobs(invocation),
                                         .patience = &CLI_PATIENCE});
}
