/* `salient check`: a file is good if the games that use it load. */
#include "cli/cli.h"

#include "ai/players.h"
#include "core/engine/engine.h"
#include "core/model/table.h"
#include "systems/systems.h"

#include <stdio.h>
#include <string.h>

typedef struct Verdict {
    const Document *document;
    const System *system;
    bool used;
    Line error;
    json_t *warnings;
} Verdict;

static bool is_a(const Document *document, const char *kind)
{
    return strcmp(document->root->name, kind) == 0;
}

static void add_warning(Verdict *verdict, const char *text)
{
    json_t *warning = json_string(text);

    EACH_ITEM (other, verdict->warnings)
        if (json_equal(other, warning))
            g_clear_pointer(&warning, json_decref);
    json_array_append_new(verdict->warnings, warning);
}

static void take_findings(Verdict *verdict, const World *world)
{
    for (int i = 0; i < world_document_count(world); i++)
        verdict->used |= world_document(world, i) == verdict->document;
    for (int i = 0; i < world_warning_count(world); i++)
        if (g_strcmp0(world_warning(world, i)->file, verdict->document->path) == 0)
            add_warning(verdict, world_warning(world, i)->text);
}

static bool sets_up(const World *world, Line *why)
{
    g_autofree State *state = state_new(world);
    Ruling ruling = ruling_on(world, state, 0);
    Line fault = {0};

    engine_set_up(&ruling);
    if (state_sound(&ruling.at, &fault))
        return true;
    line_add_place(why, world->scenario->document->path, world->scenario->line);
    line_add(why, "%s", fault.text);
    return false;
}

static bool load_players(Verdict *verdict, World *world, Line *why)
{
    if (!verdict->system->main_scenario)
        return true;
    if (is_a(verdict->document, "doctrine"))
        return player_load(world, verdict->document->id, 0, why) ||
               player_load(world, verdict->document->id, 1, NULL);
    return player_load(world, "table", 0, why) && player_load(world, "table", 1, why);
}

static bool try_game(Verdict *verdict, Library *library, const Setup *setup, Line *why)
{
    World *world = world_load(library, setup, why);
    bool good = world && sets_up(world, why) && load_players(verdict, world, why);

    if (good)
        take_findings(verdict, world);
    world_free(world);
    return good;
}

static void try_scenario(Verdict *verdict, Library *library, const char *scenario)
{
    Line unsuited = {0};
    int loaded = 0;

    for (int mode = verdict->system->main_scenario ? MODE_PLAY : MODE_REFEREE; mode <= MODE_REFEREE;
         mode++) {
        for (int side = 0; side <= verdict->system->solitaire; side++) {
            Setup setup = {verdict->system, scenario, (Mode)mode, side, LEVEL_NORMAL, NULL};
            Line why = {0};

            if (try_game(verdict, library, &setup, &why))
                loaded++;
            else if (why.kind == REFUSED_FOR_MODE || why.kind == REFUSED_FOR_SIDE)
                unsuited = why;
            else if (verdict->error.length == 0)
                verdict->error = why;
        }
    }
    if (loaded == 0 && verdict->error.length == 0 && !is_a(verdict->document, "doctrine"))
        verdict->error = unsuited;
    else if (unsuited.length > 0 && is_a(verdict->document, "scenario"))
        add_warning(verdict, unsuited.text);
}

/* Numbers or odds if the headings start so; otherwise whatever words there are. */
static Type guess_axis(Loader *loader, const Node *edge)
{
    const char **headings = load_headings(loader, edge, NULL);

    if (!headings[0] || headings_are_figures(headings))
        return (Type)NUMBER(0, 0);

    Domain *words = load_alloc(loader, 1, sizeof *words);

    *words = (Domain){"heading", headings, .as_written = true};
    return (Type)NAMED(words);
}

static void load_any_table(Loader *loader, void *data)
{
    const Node *table = ((Verdict *)data)->document->root;
    Type columns = guess_axis(loader, node_child(table, "columns"));
    Type rows = guess_axis(loader, node_child(table, "rows"));

    load_table_node(
        loader, table,
        (Shape){rows, columns, TEXT, NULL, true, AXIS_ODDS, AXIS_ODDS | AXIS_ANY_ORDER});
}

static void try_unused(Verdict *verdict, Library *library)
{
    const Document *document = verdict->document;
    Line warning = {0};

    if (is_a(document, "table")) {
        World *world = world_load(library, &(Setup){verdict->system}, &verdict->error);

        if (world)
            world_extend(world, load_any_table, verdict, &verdict->error);
        world_free(world);
    }
    line_add(&warning, "%s:%d: No scenario or doctrine of %s uses a <%s> with the id \"%s\".",
             document->path, document->root->line, document->system, document->root->name,
             document->id);
    add_warning(verdict, warning.text);
}

static void try_document(Verdict *verdict, Library *library, const char *path)
{
    const Document *document = verdict->document = library_add_file(library, path, &verdict->error);

    verdict->system = document ? system_find(document->system, &verdict->error) : NULL;
    if (!verdict->system || is_a(document, "rules"))
        return;
    if (is_a(document, "scenario") || is_a(document, "bot")) {
        try_scenario(verdict, library, document->id);
        return;
    }

    g_auto(GStrv) ids = library_ids(library, document->system);

    for (char **id = ids; *id && verdict->error.length == 0; id++) {
        const Document *scenario = library_find(library, document->system, *id, NULL);

        if (scenario && is_a(scenario, "scenario"))
            try_scenario(verdict, library, *id);
    }
    if (!verdict->used && verdict->error.length == 0)
        try_unused(verdict, library);
}

/* A file is tried alone, so that another's fault is not laid at its door; and if it does not stand
 * alone, among the others, which it may refer to. */
static bool check_xml(const Invocation *invocation, const char *path, Verdict *verdict)
{
    for (int together = 0; together <= (invocation->word_count > 1); together++) {
        g_autoptr(Library) library = cli_library(invocation);
        Verdict trial = {.warnings = json_array()};

        for (const char *const *other = invocation->words; library && together && *other; other++)
            library_add_file(library, *other, NULL);
        if (library)
            try_document(&trial, library, path);

        bool better =
            !together || trial.error.length == 0 || g_strcmp0(trial.error.file, path) == 0;

        json_decref(better ? verdict->warnings : trial.warnings);
        if (better)
            *verdict = trial;
        if (!library)
            return false;
        if (verdict->used && verdict->error.length == 0)
            break;
    }
    return true;
}

/* Whatever its encoding, a saved game opens with a brace where XML has an angle bracket. */
static bool is_saved_game(const char *path)
{
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    int first = EOF;

    for (int i = 0; file && i < 4096 && first != '{' && first != '<'; i++)
        first = fgetc(file);
    if (file)
        fclose(file);
    return first == '{';
}

static bool check_saved_game(const Invocation *invocation, const char *path, Verdict *verdict)
{
    g_autoptr(Library) library = cli_library(invocation);
    g_autoptr(Record) record =
        library ? record_open(path, library, &CLI_COACH, &verdict->error) : NULL;
    Line text = {0};

    verdict->warnings = json_array();
    while (record && record_take_notice(record, &text))
        add_warning(verdict, text.text);
    for (int index = 0; record && index < record_length(record) && !verdict->error.length; index++)
        if (!record_seek(record, index, &text))
            refuse(&verdict->error, "%s: %s", path, text.text);
    return library != NULL;
}

static void print_verdict(const Invocation *invocation, const char *path, const Verdict *verdict)
{
    EACH_ITEM (warning, verdict->warnings)
        cli_warn("%s (warning)", json_string_value(warning));
    if (verdict->error.length > 0)
        cli_refuse("%s", verdict->error.text);
    else if (!invocation->json)
        cli_print("%s: ok\n", path);
}

int cli_check(const Invocation *invocation)
{
    json_auto_t *files = json_array();
    bool all_good = true;

    for (const char *const *path = invocation->words; *path; path++) {
        g_autofree char *shown = g_utf8_make_valid(*path, -1);
        Verdict verdict = {0};

        if (!(is_saved_game(*path) ? check_saved_game : check_xml)(invocation, *path, &verdict)) {
            json_decref(verdict.warnings);
            return EXIT_REFUSED;
        }

        bool good = verdict.error.length == 0;

        print_verdict(invocation, *path, &verdict);
        json_array_append_new(files, json_pack("{s:s, s:b, s:s*, s:o}", "file", shown, "ok", good,
                                               "error", good ? NULL : verdict.error.text,
                                               "warnings", verdict.warnings));
        all_good &= good;
    }
    if (invocation->json)
        cli_print_json(json_pack("{s:b, s:O}", "ok", all_good, "files", files));
    return all_good ? 0 : EXIT_REFUSED;
}
