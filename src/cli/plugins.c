/* Loads the frontends that the command line names, and runs a game with them. */
#include "cli/cli.h"

#include "game/record/saves.h"
#include "game/typing/line.h"

#include <gmodule.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Relative folders are passed over, so that a plugin never loads from wherever the user stands. */
static char *find_plugin(const char *name)
{
    const char *extra = g_getenv("SALIENT_PLUGIN_PATH");
    g_auto(GStrv) folders = g_strsplit(extra ? extra : "", ":", -1);
    g_autofree char *file = g_strconcat(name, ".so", NULL);

    if (strchr(name, '/'))
        return g_strdup(name);
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, file, NULL);

        if (g_path_is_absolute(*folder) && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return g_build_filename(cli_plugin_folder(), file, NULL);
}

static void *load_symbol(const char *name, const char *path, const char *wanted)
{
    void *symbol = NULL;

    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        cli_refuse("There is no frontend \"%s\": %s does not exist. Salient's own are repl, jsonl "
                   "and, if it was built, web.",
                   name, path);
        return NULL;
    }

    /* A plugin stays loaded until the program ends: its libraries may have exit handlers. */
    GModule *module = g_module_open(path, G_MODULE_BIND_LOCAL);

    if (!module) {
        cli_refuse("The frontend \"%s\" cannot be loaded: %s", name, g_module_error());
        return NULL;
    }
    if (!g_module_symbol(module, wanted, &symbol) || !symbol)
        cli_refuse("%s is no frontend of Salient's: it lacks %s.", path, wanted);
    return symbol;
}

HomeFrontend *frontend_for_home(void)
{
    g_autofree char *path = find_plugin("web");
    union {
        void *symbol;
        HomeFrontend *function;
    } found = {load_symbol("web", path, "salient_serve_v1")};

    return found.function;
}

static const SalientFrontend *load_plugin(const char *name)
{
    g_autofree char *path = find_plugin(name);
    const SalientFrontend *plugin = load_symbol(name, path, "salient_frontend_v1");

    if (!plugin)
        return NULL;
    if (plugin->version != SALIENT_FRONTEND_VERSION || !plugin->run) {
        cli_refuse(
            "%s is for version %d of the frontend interface, and this Salient has version %d.",
            path, plugin->version, SALIENT_FRONTEND_VERSION);
        return NULL;
    }
    return plugin;
}

static const SalientFrontend *plugin_at(const GArray *plugins, int index)
{
    return g_array_index(plugins, const SalientFrontend *, index);
}

GArray *frontends_load(const Invocation *invocation)
{
    g_autoptr(GArray) plugins = g_array_new(FALSE, FALSE, sizeof(const SalientFrontend *));
    int wanted = invocation->frontends ? (int)g_strv_length(invocation->frontends) : 1;

    for (int i = 0; i < wanted; i++) {
        const char *name = invocation->frontends ? invocation->frontends[i] : "repl";
        const SalientFrontend *plugin = load_plugin(name);

        if (!plugin)
            return NULL;
        for (int j = 0; j < i; j++) {
            if (plugin_at(plugins, j) == plugin) {
                cli_refuse("The frontend \"%s\" is named twice.", name);
                return NULL;
            }
        }
        g_array_append_val(plugins, plugin);
    }
    return g_steal_pointer(&plugins);
}

typedef struct Runner {
    const SalientFrontend *plugin;
    const SalientHost *host;
    Game *game;
    GThread *thread;
    int status;
} Runner;

static void *run_one(void *data)
{
    Runner *runner = data;

    runner->status = runner->plugin->run(runner->host);
    game_end(runner->game);
    return NULL;
}

int frontends_run(const GArray *frontends, const Invocation *invocation, Game *game)
{
    g_autofree Runner *runners = g_new0(Runner, frontends->len);
    g_autofree char *data = g_path_get_dirname(cli_tables_folder());
    g_autofree char *state = cli_state_folder();
    const SalientHost *host = game_host(game, prompt_vocabulary());
    int ready = 0, status = 0;

    game_set(game, "listen", invocation->listen);
    game_set(game, "data-folder", data);
    game_set(game, "state-folder", state);
    game_set(game, "alone", frontends->len == 1 ? "yes" : NULL);

    while (ready < (int)frontends->len && status == 0) {
        const SalientFrontend *plugin = plugin_at(frontends, ready);

        status = plugin->prepare ? plugin->prepare(host) : 0;
        if (status == 0)
            ready++;
    }
    /* Those that are prepared still run, to find that the game has ended and to clear up. */
    if (status != 0)
        game_end(game);

    /* The first runs on this thread, once the others have theirs. */
    for (int i = ready - 1; i >= 0; i--) {
        runners[i] = (Runner){plugin_at(frontends, i), host, game};
        if (i > 0)
            runners[i].thread = g_thread_new("frontend", run_one, &runners[i]);
        else
            run_one(&runners[i]);
    }
    for (int i = 0; i < ready; i++) {
        if (i > 0)
            g_thread_join(runners[i].thread);
        status = max_int(status, runners[i].status);
    }
    return status;
}

/* A bare --ai names the opponent, and not what plays for the user under `auto`. */
Seating cli_seating(const Invocation *invocation, const System *system, int side)
{
    Seating seating = {true, .dice = invocation->dice};

    for (int each = 0; each < SIDES; each++) {
        seating.computer[each] = side != SIDE_BOTH && side != each;
        seating.player[each] = seating.computer[each] ? cli_player_name(invocation, system, each)
                                                      : cli_player_for(invocation, system, each);
    }
    return seating;
}

/* Says where the game is kept; false if it is not. */
static bool take_leave(Game *game)
{
    Line remark = {0};
    const char *journal = game_journal(game, &remark);

    if (!journal) {
        cli_warn("The journal could not be written, so the latest moves are not saved there. %s.",
                 remark.text);
        return false;
    }
    if (remark.length > 0)
        cli_warn("%s", remark.text);
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) &&
        g_file_test(journal, G_FILE_TEST_IS_REGULAR)) {
        g_autofree char *command = saves_resume_command(NULL, journal);

        cli_print("Saved. To take the game up again:\n%s\n", command);
    }
    return true;
}

/* As in `salient resume game >> game`. */
static bool is_not_the_screen(const char *path, Line *why)
{
    return !path || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
           !cli_same_file(path, "/dev/stdout") ||
           refuse(why, "%s holds the game, so the screen's text cannot go there too.", path);
}

int cli_run_game(const Invocation *invocation, Game *game, const char *from, Line *why)
{
    g_autoptr(GArray) frontends = game ? frontends_load(invocation) : NULL;
    int status = EXIT_REFUSED;

    /* A file that grows past the user's limit is reported like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    if (!game || !is_not_the_screen(from, why) || !is_not_the_screen(invocation->save, why) ||
        (frontends && !game_keep_journal(game, from, invocation->save, why))) {
        cli_refuse("%s", why->text);
    } else if (frontends) {
        status = frontends_run(frontends, invocation, game);
        if (!take_leave(game) && status == 0)
            status = EXIT_REFUSED;
    }
    game_free(game);
    return status;
}
