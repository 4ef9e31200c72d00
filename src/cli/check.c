/* `salient check`: a file is good if the games that use it load. */
#include "cli/cli.h"

#include "ai/players.h"
#include "core/engine/engine.h"
#include "core/engine/estimate.h"
#include "core/engine/playout.h"
#include "core/model/table.h"
#include "systems/systems.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LINEAGE_FOLLOWED = 16 }; /* a doctrine may extend itself by mistake */

/* A doctrine that may depend on the file, and how it has fared in the scenarios so far. */
typedef struct Candidate {
    const Document *document;
    bool loaded;
    Line error;
    GPtrArray *failures; /* as "play cambrai" */
} Candidate;

typedef struct Verdict {
    const Document *document;
    const System *system;
    bool used;
    Line error;
    json_t *warnings;
    Candidate *candidates;
    int candidate_count;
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
    verdict->used |= cli_world_uses(world, verdict->document);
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

/* A short game against the usual opponent shows a doctrine that goes round in circles. */
static void rehearse(Verdict *verdict, World *world, const Player *player, int side)
{
    const Player *rival = player_load(world, "table", enemy_of(side), NULL);
    g_autofree State *state = state_new(world);
    Ruling ruling = ruling_on(world, state, 1);
    Mind minds[SIDES];
    Playout playout = {&ruling, {&minds[0], &minds[1]}, {.seed = 1}};

    mind_init(&minds[side], player);
    mind_init(&minds[enemy_of(side)], rival ? rival : &RANDOM_PLAYER);
    engine_set_up(&ruling);
    engine_advance(&ruling);
    if (playout_run(&playout) == PLAYOUT_FAULT && playout.fault.file && decider(&ruling.at) == side)
        verdict->error = playout.fault;
    for (int each = 0; each < SIDES; each++)
        mind_clear(&minds[each]);
}

static bool is_unchanged(Library *library, const Document *document)
{
    const Document *usual = library_find_built_in(library, document->system, document->id);

    return usual && strcmp(usual->text, document->text) == 0;
}

static bool is_unsuited(const Line *why)
{
    return why->kind == REFUSED_FOR_MODE || why->kind == REFUSED_FOR_SIDE;
}

static long line_of(const Line *why)
{
    return why->file && g_str_has_prefix(why->text, why->file)
               ? strtol(why->text + strlen(why->file) + 1, NULL, 10)
               : 0;
}

/* Of its errors the furthest down is kept, as an earlier may be only a place that one map lacks. */
static void note_failure(Candidate *candidate, const World *world, const Line *why)
{
    char *game = g_strdup_printf("%s %s", MODE_DOMAIN.words[world->mode], world->scenario_id);

    if (candidate->error.length == 0 || line_of(why) > line_of(&candidate->error))
        candidate->error = *why;
    if (g_ptr_array_find_with_equal_func(candidate->failures, game, g_str_equal, NULL))
        g_free(game);
    else
        g_ptr_array_add(candidate->failures, game);
}

static void try_candidate(Verdict *verdict, World *world, Candidate *candidate)
{
    bool rehearsed = candidate->document == verdict->document && world->mode == MODE_PLAY &&
                     !is_unchanged(world->library, verdict->document);
    bool loaded = false;
    Line why = {0};

    for (int side = 0; side < SIDES && verdict->error.length == 0; side++) {
        const Player *player = player_load(world, candidate->document->id, side, &why);

        loaded |= player != NULL;
        if (player && rehearsed)
            rehearse(verdict, world, player, side);
    }
    candidate->loaded |= loaded;
    if (!loaded && !is_unsuited(&why))
        note_failure(candidate, world, &why);
}

static bool is_edited(Library *library, const Document *document)
{
    const Document *built_in = library_find_built_in(library, document->system, document->id);
    char ours[DIGEST_SIZE] = "", theirs[DIGEST_SIZE];

    if (built_in)
        document_digest(built_in, ours);
    document_digest(document, theirs);
    return strcmp(ours, theirs) != 0;
}

/* Warns of an estimate that no longer suits the tables, if this file is one of the two that differ.
 */
static bool try_estimate(Verdict *verdict, World *world, Line *why)
{
    const Document *document = verdict->document;
    const Estimate *estimate = estimate_load(world, why);
    Line warning = {0};

    if (estimate && estimate->stale && cli_world_uses(world, document) &&
        !is_a(document, "doctrine") && is_edited(world->library, document)) {
        line_add_place(&warning, document->path, document->root->line);
        line_add(&warning, "%s", estimate->notice.text);
        add_warning(verdict, warning.text);
    }
    return estimate != NULL;
}

/* False if the game does not start. A doctrine answers for that only if the game had need of it. */
static bool try_game(Verdict *verdict, Library *library, const Setup *setup, Line *why)
{
    World *world = world_load(library, setup, why);
    bool set_up = world && sets_up(world, why);
    bool good =
        set_up && (!verdict->system->main_scenario ||
                   (player_load(world, "table", 0, why) && player_load(world, "table", 1, why)));

    good = good && try_estimate(verdict, world, why);
    if (!good && is_a(verdict->document, "doctrine") &&
        !(world && cli_world_uses(world, verdict->document)))
        line_clear(why);
    for (int i = 0; set_up && i < verdict->candidate_count; i++)
        try_candidate(verdict, world, &verdict->candidates[i]);
    if (set_up)
        take_findings(verdict, world);
    world_free(world);
    return good;
}

/* The level shapes the computer's forces, so any but the normal one is tried from both sides. */
static void try_scenario(Verdict *verdict, Library *library, const char *scenario)
{
    static const Level LEVELS[] = {LEVEL_NORMAL, LEVEL_EASY, LEVEL_HARD};
    const System *system = verdict->system;
    int levels = is_a(verdict->document, "scenario") ? COUNT(LEVELS) : 1, loaded = 0;
    Line unsuited = {0};

    for (const Level *level = LEVELS; level < LEVELS + levels; level++) {
        for (int mode = system->main_scenario ? MODE_PLAY : MODE_REFEREE; mode <= MODE_REFEREE;
             mode++) {
            for (int side = 0; side <= (system->solitaire || *level != LEVEL_NORMAL); side++) {
                Setup setup = {system, scenario, (Mode)mode, side, *level, NULL};
                Line why = {0};

                if (try_game(verdict, library, &setup, &why)) {
                    loaded++;
                } else if (is_unsuited(&why)) {
                    unsuited = why;
                } else if (why.length > 0 && verdict->error.length == 0) {
                    verdict->error = why;
                    if (*level != LEVEL_NORMAL)
                        line_add(&verdict->error, " (With --level %s.)",
                                 LEVEL_DOMAIN.words[*level]);
                }
                if (verdict->error.length > 0)
                    return;
            }
        }
    }
    if (loaded == 0 && !is_a(verdict->document, "doctrine"))
        verdict->error = unsuited;
    else if (unsuited.length > 0 && is_a(verdict->document, "scenario"))
        add_warning(verdict, unsuited.text);
}

static bool extends(Library *library, const Document *heir, const Document *ancestor)
{
    for (int i = 0; heir && i < LINEAGE_FOLLOWED; i++) {
        const char *parent = node_attribute(heir->root, "extends");

        heir = parent ? library_find(library, heir->system, parent, NULL) : NULL;
        if (heir == ancestor)
            return true;
    }
    return false;
}

/* A routine or a table is compiled only where it is used. So a doctrine is tried along with those
 * that extend it, and any other document with every doctrine. */
static void find_candidates(Verdict *verdict, Library *library, char **ids)
{
    const Document *document = verdict->document;

    verdict->candidates = g_new0(Candidate, g_strv_length(ids) + 1);
    for (char **id = ids; *id; id++) {
        const Document *other = library_find(library, document->system, *id, NULL);

        if (other && is_a(other, "doctrine") &&
            (!is_a(document, "doctrine") || other == document || extends(library, other, document)))
            verdict->candidates[verdict->candidate_count++] =
                (Candidate){other, .failures = g_ptr_array_new_with_free_func(g_free)};
    }
}

static void warn_of_limits(Verdict *verdict, const Candidate *candidate)
{
    Line text = candidate->error;
    int count = (int)candidate->failures->len;

    line_add(&text,
             candidate->loaded ? " So it cannot be used in " : " So it can only be extended");
    for (int i = 0; candidate->loaded && i < count; i++) {
        g_autofree char *game = g_strdup_printf("\"%s\"", (char *)candidate->failures->pdata[i]);

        line_add_item(&text, game, i, count, "or");
    }
    line_add(&text, ".");
    add_warning(verdict, text.text);
}

/* A doctrine is good if it plays in some scenario, as it may name the places of one; or if those
 * that extend it do. Another's error counts if it lies in this file, or if this file has caused it.
 */
static void judge_candidates(Verdict *verdict)
{
    const Document *document = verdict->document;
    bool any_loaded = false;

    for (int i = 0; i < verdict->candidate_count; i++)
        any_loaded |= verdict->candidates[i].loaded;
    for (int i = 0; i < verdict->candidate_count && verdict->error.length == 0; i++) {
        const Candidate *candidate = &verdict->candidates[i];
        bool own = candidate->document == document;
        bool caused = g_strcmp0(candidate->error.file, document->path) == 0 ||
                      (candidate->document->built_in && is_a(document, "doctrine"));

        if (candidate->error.length == 0)
            continue;
        if (own && any_loaded)
            warn_of_limits(verdict, candidate);
        else if (!candidate->loaded && (own || caused))
            verdict->error = candidate->error;
    }
    for (int i = 0; i < verdict->candidate_count; i++)
        g_ptr_array_unref(verdict->candidates[i].failures);
    g_clear_pointer(&verdict->candidates, g_free);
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

static void warn_of_absent_scenario(Verdict *verdict, const char *scenario)
{
    Line warning = {0};

    line_add_place(&warning, verdict->document->path, verdict->document->root->line);
    line_add(&warning,
             "This estimate is for the scenario \"%s\". Name that scenario's file too, to learn "
             "whether it still suits.",
             scenario);
    add_warning(verdict, warning.text);
}

static void try_unused(Verdict *verdict, Library *library)
{
    const Document *document = verdict->document;
    Line warning = {0};

    if (is_a(document, "estimate")) {
        World *world = world_load(library, &(Setup){verdict->system}, &verdict->error);
        Line why = {0};
        Model model;

        if (world && !model_load(world, document->id, MODE_PLAY, &model, &why) &&
            why.kind != REFUSED_AS_MISSING)
            verdict->error = why;
        world_free(world);
        if (strcmp(document->id, GENERAL_ESTIMATE) == 0)
            return; /* it is for the scenarios that are yet to be written */
        if (g_str_has_prefix(document->id, GENERAL_ESTIMATE "-")) {
            const char *scenario = document->id + strlen(GENERAL_ESTIMATE "-");

            if (!library_find(library, document->system, scenario, NULL)) {
                warn_of_absent_scenario(verdict, scenario);
                return;
            }
        }
    }
    if (is_a(document, "table")) {
        World *world = world_load(library, &(Setup){verdict->system}, &verdict->error);

        if (world)
            world_extend(world, load_any_table, verdict, &verdict->error);
        world_free(world);
    }
    line_add(&warning, "%s:%d: No scenario or doctrine of %s uses the <%s> with the id \"%s\".",
             document->path, document->root->line, document->system, document->root->name,
             document->id);
    add_warning(verdict, warning.text);
}

static void try_document(Verdict *verdict, Library *library, const Document *document)
{
    verdict->document = document;
    verdict->system = document ? system_find(document->system, &verdict->error) : NULL;
    if (!verdict->system || is_a(document, "rules"))
        return;
    if (is_a(document, "scenario") || is_a(document, "bot")) {
        try_scenario(verdict, library, document->id);
        return;
    }

    g_auto(GStrv) ids = library_ids(library, document->system);

    find_candidates(verdict, library, ids);
    for (char **id = ids; *id && verdict->error.length == 0; id++) {
        const Document *scenario = library_find(library, document->system, *id, NULL);

        if (scenario && (is_a(scenario, "scenario") || is_a(scenario, "bot")))
            try_scenario(verdict, library, *id);
    }
    judge_candidates(verdict);
    if (!verdict->used && verdict->error.length == 0)
        try_unused(verdict, library);
}

bool cli_try_document(Library *library, const Document *document, json_t *warnings, Line *why)
{
    Verdict verdict = {.warnings = warnings};

    try_document(&verdict, library, document);
    *why = verdict.error;
    return why->length == 0;
}

/* All the files that were named, read once. */
static Library *library_of_all(const Invocation *invocation)
{
    Library *library = cli_library(invocation);

    for (const char *const *path = invocation->words; library && *path; path++)
        library_add_file(library, *path, NULL);
    return library;
}

/* Whether what came of trying a file among the others says more than what came of it alone. */
static bool says_more(const Verdict *together, const Verdict *alone, const char *path)
{
    return together->error.length == 0 || g_strcmp0(together->error.file, path) == 0 ||
           alone->error.kind == REFUSED_AS_MISSING;
}

/* A file is tried alone, so that another's fault is not laid at its door. Then it is tried among
 * the others, if it may refer to them or be extended by them. `all` starts as NULL. */
static bool check_xml(const Invocation *invocation, const char *path, Library **all,
                      Verdict *verdict)
{
    g_autoptr(Library) library = cli_library(invocation);

    if (!library)
        return false;
    verdict->warnings = json_array();
    try_document(verdict, library, library_add_file(library, path, &verdict->error));
    if (invocation->word_count == 1 || !verdict->system)
        return true;
    if (verdict->used && verdict->error.length == 0 &&
        (!is_a(verdict->document, "doctrine") || is_unchanged(library, verdict->document)))
        return true;
    if (!*all && !(*all = library_of_all(invocation)))
        return false;

    Verdict together = {.warnings = json_array()};

    try_document(&together, *all, library_add_file(*all, path, &together.error));
    if (says_more(&together, verdict, path)) {
        json_decref(verdict->warnings);
        *verdict = together;
    } else {
        json_decref(together.warnings);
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
    g_autoptr(Library) all = NULL;
    bool all_good = true;

    for (const char *const *path = invocation->words; *path; path++) {
        g_autofree char *shown = g_utf8_make_valid(*path, -1);
        Verdict verdict = {0};

        if (!(is_saved_game(*path) ? check_saved_game(invocation, *path, &verdict)
                                   : check_xml(invocation, *path, &all, &verdict))) {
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
