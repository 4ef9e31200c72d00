/* From the installation and the command line to a library, a setup and a world. */
#include "cli/cli.h"

#include "ai/players.h"
#include "ai/search.h"
#include "game/record/saves.h"
#include "paths.h"
#include "portable.h"
#include "study/analysis.h"
#include "study/hint.h"
#include "study/odds.h"
#include "study/report.h"
#include "study/targets.h"
#include "systems/systems.h"

#include <stdlib.h>
#include <string.h>

static char *report_of(const char *transcript, Line *why)
{
    g_autoptr(Library) library = systems_library_new(cli_tables_folder());
    g_autoptr(Record) record =
        record_read("transcript", transcript, strlen(transcript), library, &CLI_COACH, why);

    return record ? report_page(record, why) : NULL;
}

static json_t *post_mortem_of(const char *transcript, const Patience *patience, Line *why)
{
    g_autoptr(Library) library = systems_library_new(cli_tables_folder());
    g_autoptr(Record) record =
        record_read("transcript", transcript, strlen(transcript), library, &CLI_COACH, why);

    return record ? analysis_of(record, NONE, patience, why) : NULL;
}

const Coach CLI_COACH = {.find_system = system_find,
                         .load_player = player_load,
                         .odds = odds_ask,
                         .targets = targets_ask,
                         .hint = hint_ask,
                         .adviser = search_adviser_load,
                         .analyse = post_mortem_of,
                         .report = report_of};

static const char *program;

void cli_find_program(const char *called)
{
    g_autofree char *path = g_file_read_link(PORTABLE_SELF_LINK, NULL);

    if (!path && called)
        path = g_find_program_in_path(called);

    char *real = path ? realpath(path, NULL) : NULL;

    program = g_intern_string(real);
    free(real);
}

/* In its build folder the program has a file beside it that points at the source tree. */
static const char *folder_for(const char *key, const char *installed)
{
    g_autofree char *marker = g_strconcat(program ? program : "", ".uninstalled", NULL);
    g_autoptr(GKeyFile) paths = g_key_file_new();

    if (!program || !g_key_file_load_from_file(paths, marker, G_KEY_FILE_NONE, NULL))
        return installed;

    g_autofree char *folder = g_key_file_get_value(paths, "paths", key, NULL);

    return folder ? g_intern_string(folder) : installed;
}

const char *cli_tables_folder(void)
{
    return folder_for("tables", SALIENT_TABLES_DIR);
}

const char *cli_plugin_folder(void)
{
    return folder_for("plugins", SALIENT_PLUGIN_DIR);
}

char *cli_state_folder(void)
{
    const char *state = g_get_user_state_dir();

    /* The XDG specification has a relative folder ignored. */
    if (!g_path_is_absolute(state))
        return g_build_filename(g_get_home_dir(), ".local", "state", "salient", NULL);
    return g_build_filename(state, "salient", NULL);
}

Library *cli_library(const Invocation *invocation)
{
    const char *built_in = cli_tables_folder();
    Library *library = systems_library_new(built_in);
    Line why = {0};
    bool good =
        g_file_test(built_in, G_FILE_TEST_IS_DIR) ||
        refuse(&why, "%s: The built-in tables are missing. Install Salient again.", built_in);

    for (char **folder = invocation->tables; good && folder && *folder; folder++)
        good = library_add_folder(library, *folder, &why);
    if (good)
        return library;
    cli_refuse("%s", why.text);
    library_free(library);
    return NULL;
}

void cli_notices(Library *library, const Line *refusal)
{
    for (Line notice; library_take_notice(library, &notice);)
        if (!refusal || strcmp(notice.text, refusal->text) != 0)
            cli_warn("%s", notice.text);
}

/* 0 or 1, or NONE. */
static int find_side(const System *system, const char *name)
{
    const char *const sides[] = {system->sides[0], system->sides[1], NULL};

    return domain_find(NULL, &(Domain){"side", sides}, name);
}

/* A path may hold an equals sign, so only a plain word before one names a side. */
static char *side_before(const char *choice)
{
    size_t length = strcspn(choice, "=/.");

    return choice[length] == '=' ? g_strndup(choice, length) : NULL;
}

static bool read_side(const Invocation *invocation, const System *system, int *side)
{
    const char *name = invocation->side;

    *side = name ? find_side(system, name) : 0;
    if (*side != NONE || g_ascii_strcasecmp(name, "none") == 0)
        return true;
    if (g_ascii_strcasecmp(name, "both") != 0)
        cli_refuse("--side must be %s, %s, %snone, not \"%s\".", system->sides[0], system->sides[1],
                   system->solitaire ? "or " : "both or ", name);
    else if (system->solitaire)
        cli_refuse("%s is a solitaire game, so --side both cannot be played. Choose %s or %s.",
                   system->id, system->sides[0], system->sides[1]);
    else
        *side = SIDE_BOTH;
    return *side == SIDE_BOTH;
}

bool cli_setup(const Invocation *invocation, Mode mode, Setup *setup, int *side)
{
    Line why = {0};
    const System *system = system_find(invocation->words[0], &why);

    if (!system) {
        cli_refuse("%s", why.text);
        return false;
    }
    if (!read_side(invocation, system, side))
        return false;
    for (char **choice = invocation->ai; choice && *choice; choice++) {
        g_autofree char *name = side_before(*choice);

        if (name && find_side(system, name) == NONE) {
            cli_refuse("--ai %s: The sides are %s and %s.", *choice, system->sides[0],
                       system->sides[1]);
            return false;
        }
    }
    *setup = (Setup){system,
                     invocation->word_count > 1 ? invocation->words[1] : NULL,
                     mode,
                     *side == 1,
                     invocation->level,
                     (const char *const *)invocation->options};
    return true;
}

const char *cli_player_for(const Invocation *invocation, const System *system, int side)
{
    const char *player = NULL;

    for (char **choice = invocation->ai; choice && *choice; choice++) {
        g_autofree char *name = side_before(*choice);

        if (side == NONE ? !name : name && find_side(system, name) == side)
            player = name ? *choice + strlen(name) + 1 : *choice;
    }
    return player;
}

const char *cli_player_name(const Invocation *invocation, const System *system, int side)
{
    const char *own = cli_player_for(invocation, system, side);

    return own ? own : cli_player_for(invocation, system, NONE);
}

bool cli_names_bot(Library *library, const char *word)
{
    Line why = {0};

    if (names_a_file(word))
        return true;
    return !system_find(word, NULL) &&
           (library_find(library, "bots", word, &why) || why.kind != REFUSED_AS_MISSING ||
            g_file_test(word, G_FILE_TEST_IS_REGULAR));
}

World *cli_world(Library *library, const Setup *setup)
{
    Line why = {0};
    World *world = world_load(library, setup, &why);

    cli_notices(library, world ? NULL : &why);
    if (!world)
        cli_refuse("%s", why.text);
    return world;
}

bool cli_world_uses(const World *world, const Document *document)
{
    for (int i = 0; i < world_document_count(world); i++)
        if (world_document(world, i) == document)
            return true;
    return false;
}

Record *cli_record(Library *library, const char *name)
{
    g_autofree char *path = saves_find(name);
    Line text = {0};
    Record *record = record_open(path, library, &CLI_COACH, &text);

    if (!record)
        cli_refuse("%s", text.text);
    while (record && record_take_notice(record, &text))
        cli_warn("%s", text.text);
    return record;
}

int cli_jobs(const Invocation *invocation)
{
    return invocation->jobs == NONE ? (int)g_get_num_processors() : invocation->jobs;
}
