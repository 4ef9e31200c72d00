/* `salient aid`: writes a bot, a system's charts and doctrine, or a map, as a page to print. */
#include "paper/aid.h"
#include "cli/cli.h"

#include "ai/players.h"

#include <string.h>

static bool is_a(const Document *document, const char *kind)
{
    return document && strcmp(document->root->name, kind) == 0;
}

/* A scenario or a doctrine may be written for a real table alone, or for one side. */
static World *load_somehow(Library *library, Setup setup, const char *doctrine, Line *why)
{
    Line cause = {0};

    for (int way = 0; way < 2 * SIDES; way++) {
        setup.mode = way % 2 || !setup.system->main_scenario ? MODE_REFEREE : MODE_PLAY;
        setup.side ^= way == 2;

        World *world = world_load(library, &setup, &cause);

        if (world && (!doctrine || player_load(world, doctrine, 0, &cause) ||
                      player_load(world, doctrine, 1, NULL)))
            return world;
        world_free(world);
        if (way == 0 || (cause.kind != REFUSED_FOR_MODE && cause.kind != REFUSED_FOR_SIDE))
            *why = cause;
        if (cause.kind != REFUSED_FOR_MODE && cause.kind != REFUSED_FOR_SIDE)
            break;
    }
    return NULL;
}

static bool load_doctrines(const Invocation *invocation, World *world, Line *why)
{
    for (int side = 0; side < SIDES && world->system->main_scenario; side++) {
        const char *name = cli_player_name(invocation, world->system, side);

        if (!player_load(world, name ? name : "table", side, why))
            return false;
    }
    return true;
}

static int write_aid(const Invocation *invocation, const AidOrder *order)
{
    g_autofree char *page = aid_page(order);

    if (!cli_write_output(invocation, page))
        return EXIT_REFUSED;
    if (strcmp(invocation->output, "-") == 0)
        return 0;
    if (invocation->json)
        cli_print_path(invocation->output);
    else
        cli_print("Wrote %s. Open it in a browser to print it.\n", invocation->output);
    return 0;
}

/* `file` is the document that was named by its path, or NULL. */
static int make_aid(const Invocation *invocation, Library *library, const Document *file)
{
    Line why = {0};
    Setup setup;
    int side;

    if (!cli_setup(invocation, MODE_PLAY, &setup, &side))
        return EXIT_REFUSED;

    g_autoptr(World) world =
        load_somehow(library, setup, is_a(file, "doctrine") ? file->id : NULL, &why);
    bool map = setup.scenario || is_a(file, "map");
    AidOrder order = {world, map ? NULL : file, map, !map || !setup.system->main_scenario,
                      invocation->side && (side == 0 || side == 1) ? side : REFEREE};

    cli_notices(library, world ? NULL : &why);
    if (!world || (order.charts && !order.only && !load_doctrines(invocation, world, &why)))
        return cli_refuse("%s", why.text);
    if (file && is_a(file, "map") && !cli_world_uses(world, file))
        return cli_refuse("%s: A map is drawn with a scenario on it. Name one that has map=\"%s\".",
                          file->path, file->id);
    return write_aid(invocation, &order);
}

int cli_aid(const Invocation *invocation)
{
    if (!invocation->output)
        return cli_misuse("Name the page to write: -o PAGE.html.");

    g_autoptr(Library) library = cli_library(invocation);
    const char *name = invocation->words[0];

    if (!library)
        return EXIT_REFUSED;
    if (invocation->words[1] || !cli_names_bot(library, name))
        return make_aid(invocation, library, NULL);

    Line why = {0};
    bool path = names_a_file(name) || !library_find(library, "bots", name, NULL);
    const Document *file = path && (names_a_file(name) || g_file_test(name, G_FILE_TEST_EXISTS))
                               ? library_add_file(library, name, &why)
                               : library_find(library, "bots", name, &why);

    if (!file)
        return cli_refuse("%s", why.text);
    if (cli_same_file(file->path, invocation->output))
        return cli_refuse("%s: That is the file itself. Name another after -o.",
                          invocation->output);

    bool played = is_a(file, "scenario") || strcmp(file->system, "bots") == 0;
    Invocation game = *invocation;

    game.words = (const char *const[]){file->system, played ? name : NULL, NULL};
    game.word_count = played ? 2 : 1;
    return make_aid(&game, library, file);
}
