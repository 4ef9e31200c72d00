/* salient serve: lends the web frontend a home, through which it opens and closes games. */
#include "cli/cli.h"

#include "game/record/replace.h"
#include "game/record/saves.h"
#include "game/typing/line.h"
#include "systems/systems.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { SAVES_LISTED = 60, SAVES_SEARCHED = 100000, OPENING_BYTES = 1024, ID_LENGTH = 24 };

/* Each game has a library of its own, since a saved one puts its XML there. */
typedef struct Opened {
    Library *library;
    Game *game;
    char *replay; /* the request, if it is a replay */
} Opened;

typedef struct Home {
    SalientHome home; /* first, so that its functions can find the rest */
    const Invocation *invocation;
    char *state_folder;
    json_t *catalogue;
    GHashTable *opened; /* by host */
} Home;

static char *give(json_t *json)
{
    char *text = document_dump(json);

    json_decref(json);
    return text;
}

static void *fail(char **error, const Line *why)
{
    *error = text_tame(why->text);
    return NULL;
}

/* ---- Saved games */

/* A file's opening holds its seed, so a later game at the same path gets another id. */
static char *save_id(const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    unsigned char opening[OPENING_BYTES];
    FILE *file = fopen(path, "rb");

    g_checksum_update(sum, (const guchar *)whole, -1);
    if (file) {
        g_checksum_update(sum, opening, (gssize)fread(opening, 1, sizeof opening, file));
        fclose(file);
    }
    return g_strndup(g_checksum_get_string(sum), ID_LENGTH);
}

static char *save_path(const char *id)
{
    g_auto(GStrv) paths = saves_recent(SAVES_SEARCHED);

    for (char **path = paths; *path; path++) {
        g_autofree char *its = save_id(*path);

        if (strcmp(its, id) == 0)
            return g_strdup(*path);
    }
    return NULL;
}

static json_t *describe_save(const char *path)
{
    json_t *json = saves_skim(path);
    g_autofree char *id = save_id(path), *name = g_path_get_basename(path);
    struct stat status = {0};

    stat(path, &status);
    put_text(json, "id", id);
    put_tame(json, "name", name);
    put_int(json, "changed", status.st_mtime);
    put_int(json, "size", status.st_size);
    return json;
}

static char *saves(SalientHome *self)
{
    g_auto(GStrv) paths = saves_recent(SAVES_LISTED);
    json_t *list = json_array();

    (void)self;
    for (char **path = paths; *path; path++)
        json_array_append_new(list, describe_save(*path));
    return give(list);
}

/* Named for what it holds, so that opening it twice keeps it once. */
static char *keep(SalientHome *self, const char *name, const char *bytes, size_t size, char **error)
{
    g_autoptr(Library) library = systems_library_new(cli_tables_folder());
    Line why = {0};
    g_autoptr(Record) record = record_read(name, bytes, size, library, &CLI_COACH, &why);

    (void)self;
    if (!record)
        return fail(error, &why);

    const World *world = record_world(record);
    g_autofree char *text = record_export(record, REFEREE);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    g_autofree char *stem =
        g_strdup_printf("%s-%s-%.8s", world->terms.system_id, world->scenario_id, sum);
    g_autofree char *path = saves_named(g_strcanon(stem, G_CSET_a_2_z G_CSET_DIGITS "-", '-'));

    return file_replace(path, text, &why) ? give(describe_save(path)) : fail(error, &why);
}

/* ---- Starting a game */

/* The place of the member among the words; or 0 if it is left out. */
static bool read_choice(const json_t *request, const char *key, const char *const *words,
                        int *choice, Line *why)
{
    const json_t *given = json_object_get(request, key);
    int count = 0;

    for (*choice = 0; words[count]; count++)
        if (!given || member_is(request, key, words[count]))
            return *choice = count, true;
    refuse(why, "The %s must be ", key);
    for (int i = 0; i < count; i++)
        line_add_item(why, words[i], i, count, "or");
    line_add(why, ".");
    return false;
}

#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool read_seed(const json_t *request, uint64_t *seed, Line *why)
{
    const json_t *given = json_object_get(request, "seed");
    json_int_t number = given ? json_integer_value(given) : g_random_int_range(0, G_MAXINT32);

    *seed = (uint64_t)number;
    return ((!given || json_is_integer(given)) && *seed < UINT64_C(1) << 53) ||
           refuse(why, "The seed must be a whole number from 0 to 2^53-1.");
}

static bool is_absent_or(const json_t *request, const char *key, json_type type, Line *why)
{
    const json_t *given = json_object_get(request, key);

    return !given || json_is_null(given) || json_typeof(given) == type ||
           refuse(why, "The %s must be %s.", key, type == JSON_OBJECT ? "an object" : "text");
}

static GPtrArray *read_options(const json_t *request)
{
    GPtrArray *options = g_ptr_array_new_with_free_func(g_free);
    json_t *given = json_object_get(request, "options"), *value;
    const char *name;

    json_object_foreach (given, name, value) {
        g_ptr_array_add(options, g_strconcat(name, "=", member_text(given, name), NULL));
    }
    g_ptr_array_add(options, NULL);
    return options;
}

/* Nothing that a page sends is ever taken for a path. */
static Game *start(Library *library, const json_t *request, Line *why)
{
    static const char *const OPPONENTS[] = {"table", "search", "random", NULL};
    static const char *const LEVELS[] = {"normal", "easy", "hard", NULL};
    const System *system = system_find(member_text(request, "system"), why);
    const char *scenario = json_string_value(json_object_get(request, "scenario"));
    int side, mode, opponent, level;
    uint64_t seed;

    if (!system || !read_seed(request, &seed, why) ||
        !is_absent_or(request, "scenario", JSON_STRING, why) ||
        !is_absent_or(request, "dice", JSON_STRING, why) ||
        !is_absent_or(request, "options", JSON_OBJECT, why) ||
        !read_choice(request, "side", CHOICES(system->sides[0], system->sides[1], "both", "none"),
                     &side, why) ||
        !read_choice(request, "mode", MODE_DOMAIN.words, &mode, why) ||
        !read_choice(request, "opponent", OPPONENTS, &opponent, why) ||
        !read_choice(request, "level", LEVELS, &level, why))
        return NULL;
    if (scenario ? names_a_file(scenario) : !system->main_scenario) {
        refuse(why, "Name the scenario by its id. \"salient serve --tables DIR\" adds your own.");
        return NULL;
    }
    if (!system->main_scenario) {
        mode = MODE_REFEREE;
        side = SIDE_BOTH;
    }

    g_autoptr(GPtrArray) options = read_options(request);
    Setup setup = {system,
                   scenario,
                   mode,
                   side == 1,
                   domain_find(NULL, &LEVEL_DOMAIN, LEVELS[level]),
                   (const char *const *)options->pdata};
    Seating seating = {true, .dice = json_string_value(json_object_get(request, "dice"))};

    for (int each = 0; each < SIDES; each++) {
        seating.computer[each] = side != SIDE_BOTH && side != each;
        seating.player[each] = seating.computer[each] ? OPPONENTS[opponent] : NULL;
    }

    Game *game = game_start(library, &setup, seed, &seating, &CLI_COACH, why);

    if (game && !game_keep_journal(game, NULL, NULL, why))
        g_clear_pointer(&game, game_free);
    return game;
}

/* ---- Taking one up again */

/* A game that may yet be resumed is replayed without giving its secrets away. */
static int replay_viewer(const Record *record)
{
    json_auto_t *summary = record_summary(record);
    int side = cli_saved_side(record);

    if (!json_is_null(json_object_get(summary, "outcome")) || side == SIDE_NONE)
        return REFEREE;
    return side == SIDE_BOTH ? PUBLIC : side;
}

static Game *reopen(Library *library, const char *id, bool replay, Line *why)
{
    g_autofree char *path = save_path(id);

    if (!path) {
        refuse(why, "That game is no longer among the saved games.");
        return NULL;
    }

    Record *record = record_open(path, library, &CLI_COACH, why);

    if (!record)
        return NULL;
    if (replay)
        return game_replay(record, replay_viewer(record), 0, &CLI_COACH, why);

    Game *game = game_resume(record, &(Seating){0}, &CLI_COACH, why);

    if (game && !game_keep_journal(game, path, NULL, why))
        g_clear_pointer(&game, game_free);
    return game;
}

static void opened_free(void *data)
{
    Opened *opened = data;

    game_free(opened->game);
    library_free(opened->library);
    g_free(opened->replay);
    g_free(opened);
}

static const SalientHost *open_game(SalientHome *self, const char *text, char **error)
{
    Home *home = (Home *)self;
    Line why = {0};
    json_auto_t *request = document_parse(text, strlen(text), &(int){0}, &why);
    bool replay = json_object_get(request, "replay");
    g_autoptr(Library) library = request ? cli_library(home->invocation) : NULL;
    Game *game = NULL;

    if (request && !library)
        refuse(&why, "The tables cannot be read. The terminal says why.");
    else if (replay || json_object_get(request, "resume"))
        game = reopen(library, member_text(request, replay ? "replay" : "resume"), replay, &why);
    else if (request)
        game = start(library, request, &why);
    if (!game)
        return fail(error, &why);

    const SalientHost *host = game_host(game, prompt_vocabulary());
    Opened *opened = g_new(Opened, 1);

    *opened = (Opened){g_steal_pointer(&library), game, replay ? g_strdup(text) : NULL};
    g_hash_table_insert(home->opened, (gpointer)(uintptr_t)host, opened);
    return host;
}

static char *bookmark(SalientHome *self, const SalientHost *host)
{
    const Opened *opened = g_hash_table_lookup(((Home *)self)->opened, host);

    if (opened->replay)
        return g_strdup(opened->replay);

    const char *journal = game_journal(opened->game, &(Line){0});
    g_autofree char *id = journal ? save_id(journal) : NULL;

    return id ? give(json_pack("{s:s}", "resume", id)) : NULL;
}

static void end(const SalientHost *host)
{
    game_end(game_of_host(host));
}

static void close_game(SalientHome *self, const SalientHost *host)
{
    g_hash_table_remove(((Home *)self)->opened, host);
}

/* ---- The rest */

static char *catalogue(SalientHome *self)
{
    return document_dump(((Home *)self)->catalogue);
}

static const char *setting(SalientHome *self, const char *name)
{
    const Home *home = (Home *)self;

    if (strcmp(name, "listen") == 0)
        return home->invocation->listen;
    return strcmp(name, "state-folder") == 0 ? home->state_folder : NULL;
}

static void release(char *text)
{
    g_free(text);
}

int cli_serve(const Invocation *invocation)
{
    g_autoptr(Library) library = cli_library(invocation);
    HomeFrontend *serve = library ? frontend_for_home() : NULL;

    if (!serve)
        return EXIT_REFUSED;

    Home home = {{sizeof(SalientHome), catalogue, saves, open_game, bookmark, end, close_game, keep,
                  setting, release},
                 invocation,
                 cli_state_folder(),
                 cli_catalogue(library),
                 g_hash_table_new_full(NULL, NULL, NULL, opened_free)};

    cli_notices(library, NULL);
    g_clear_pointer(&library, library_free);

    /* A file that grows past the user's limit is reported like a full disk. */
    signal(SIGXFSZ, SIG_IGN);

    int status = serve(&home.home);

    g_hash_table_unref(home.opened);
    json_decref(home.catalogue);
    g_free(home.state_folder);
    return status;
}
