/* Feeds bytes to the command parser, the prompt, and the XML, CSV, transcript and journal
 * readers. */
#include "targets.h"

#include "ai/players.h"
#include "core/data/cells.h"
#include "core/data/xml.h"
#include "core/engine/engine.h"
#include "core/engine/estimate.h"
#include "core/engine/playout.h"
#include "core/grammar/grammar.h"
#include "core/model/heading.h"
#include "core/model/load.h"
#include "core/model/view.h"
#include "example/example.h"
#include "game/render/story.h"
#include "game/typing/line.h"
#include "paper/sheet.h"
#include "study/odds.h"
#include "systems/systems.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

enum {
    COMMANDS_PLAYED = 40,
    LINES_LIMIT = 24,
    QUICK_LINES_LIMIT = 3,
    LIBRARY_USES = 1000,
    POSITIONS_LIMIT = 256
};

static const Coach COACH = {
    .find_system = system_find, .load_player = player_load, .odds = odds_ask};

static Library *new_library(void)
{
    g_autofree char *folder = g_build_filename(g_getenv("SALIENT_SRCDIR"), "tables", NULL);

    return systems_library_new(folder);
}

static int system_count(void)
{
    int count = 0;

    while (SYSTEMS[count])
        count++;
    return count;
}

static bool stop_soon(void *left, const Position *at, const Command *command)
{
    (void)at;
    (void)command;
    return --*(int *)left > 0;
}

static void play_some(Ruling *ruling, const Player *first, const Player *second, int commands)
{
    Mind minds[SIDES + 1];
    Playout playout = {ruling, {&minds[0], &minds[1], &minds[2]}, {0}, stop_soon, &commands};

    mind_init(&minds[0], first);
    mind_init(&minds[1], second);
    mind_init(&minds[REFEREE], &RANDOM_PLAYER);
    engine_advance(ruling);
    playout_run(&playout);
    for (int side = 0; side <= REFEREE; side++)
        mind_clear(&minds[side]);
}

/* ---- Commands. The first byte chooses a system, a mode and how far into a game. */

static Library *plain_library;
static World *worlds[POSITIONS_LIMIT];
static State *states[POSITIONS_LIMIT];

static Setup setup_for(unsigned char choice)
{
    if (!plain_library)
        plain_library = new_library();
    return (Setup){SYSTEMS[choice / 2 % system_count()], NULL, choice % 2, 0, LEVEL_NORMAL, NULL};
}

static Position position_for(unsigned char choice)
{
    Setup setup = setup_for(choice);
    int kinds = 2 * system_count();
    World **world = &worlds[choice % kinds];

    if (!*world)
        *world = world_load(plain_library, &setup, NULL);
    if (*world && !states[choice]) {
        Ruling ruling = ruling_on(*world, states[choice] = state_new(*world), choice);

        engine_set_up(&ruling);
        play_some(&ruling, &RANDOM_PLAYER, &RANDOM_PLAYER, 1 + 7 * (choice / kinds));
    }
    return (Position){*world, states[choice]};
}

static void ignore_word(void *context, const char *word)
{
    (void)context;
    (void)word;
}

static void try_line(Ruling *ruling, const char *line)
{
    const Position *at = &ruling->at;
    Request volley = {WANT_HITS, .count = 3, .sides = 6, .low = 5, .high = 6};
    Command command, again;
    Answer answer;
    Line text = {0};

    answer_read(at->world, &volley, line, &answer, &text);
    if (!command_read(at, line, NULL, &command, &text))
        return;
    if (command_missing(&command) != NONE)
        command_read_arg(at, line + strlen(line) / 2, command_missing(&command), &command, &text);
    if (!command_check(at, &command, &text))
        return;

    line_clear(&text);
    command_write(at->world, &command, &text);
    if (!command_read(at, text.text, NULL, &again, NULL) || !command_equal(&command, &again))
        g_error("\"%s\" does not read back", text.text);
    engine_apply(ruling, &command);
    if (!state_sound(at, &text))
        g_error("After \"%s\": %s", line, text.text);
}

static char **lines_of(const char *bytes, size_t size, int most)
{
    g_autofree char *text = g_strndup(bytes + 1, size - 1);

    return g_strsplit(text, "\n", most);
}

/* Completing a line takes several times as long as reading it, so only a thorough trial does. */
static void try_lines(const char *bytes, size_t size, bool thorough)
{
    Position at = size > 0 ? position_for((unsigned char)bytes[0]) : (Position){0};

    if (!at.world)
        return;

    g_auto(GStrv) lines = lines_of(bytes, size, thorough ? LINES_LIMIT : 1);
    Ruling ruling = ruling_on(at.world, state_clone(&at), 1);
    int names = names_count(at.world->names);

    for (char **line = lines; *line; line++) {
        if (thorough)
            command_complete(&ruling.at, *line, ignore_word, NULL);
        try_line(&ruling, *line);
    }
    names_forget(at.world->names, names);
    state_free(ruling.state);
}

static void fuzz_command(const char *bytes, size_t size)
{
    try_lines(bytes, size, false);
}

static void play_command(const char *bytes, size_t size)
{
    try_lines(bytes, size, true);
}

/* ---- The whole prompt, from a seat that may not touch files. */

static void type_lines(Game *game, const char *const *lines)
{
    const SalientHost *host = game_host(game, prompt_vocabulary());
    SalientSeat *seat = host->open_seat(host, NULL, 0);

    host->release(host->refresh(seat));
    for (; *lines; lines++) {
        host->release(host->complete(seat, *lines));
        host->release(host->submit(seat, *lines, 0));
    }
    host->close_seat(seat);
    game_free(game);
}

static void play_prompt(const char *bytes, size_t size)
{
    if (size == 0)
        return;

    Setup setup = setup_for((unsigned char)bytes[0]);
    Seating seating = {true, {false, setup.system->solitaire || bytes[0] & 64}};
    g_auto(GStrv) lines = lines_of(bytes, size, LINES_LIMIT);
    Game *game = game_start(plain_library, &setup, 1, &seating, &COACH, NULL);

    if (game)
        type_lines(game, (const char *const *)lines);
}

/* ---- XML. Compiling the schemas is slow, so one library serves many inputs, and what an input
 * replaced is put back. */

static Library *used_library(void)
{
    static Library *library;
    static int uses;

    if (uses++ % LIBRARY_USES == 0) {
        library_free(library);
        library = new_library();
    }
    return library;
}

static void try_document(Library *library, const Document *document, Mode mode)
{
    const char *kind = document->root->name;
    bool scenario = !strcmp(kind, "scenario") || !strcmp(kind, "bot");
    Setup setup = {system_find(document->system, NULL), scenario ? document->id : NULL, mode};
    bool estimate = !strcmp(kind, "estimate");

    if (estimate && g_str_has_prefix(document->id, GENERAL_ESTIMATE "-"))
        setup.scenario = document->id + strlen(GENERAL_ESTIMATE "-");

    World *world = setup.system ? world_load(library, &setup, NULL) : NULL;

    if (!world)
        return;

    const Player *player =
        strcmp(kind, "doctrine") == 0 ? player_load(world, document->id, 0, NULL) : NULL;
    Ruling ruling = ruling_on(world, state_new(world), 1);

    engine_set_up(&ruling);
    if (state_sound(&ruling.at, NULL)) {
        play_some(&ruling, player ? player : &RANDOM_PLAYER, &RANDOM_PLAYER, COMMANDS_PLAYED);
        json_decref(view_build(&ruling.at, 0));
        if (estimate && estimate_load(world, NULL))
            standing_of(&ruling.at, &(Standing){0});
    }
    state_free(ruling.state);
    world_free(world);
}

static void play_xml(const char *bytes, size_t size)
{
    Library *library = used_library();
    const Document *document = library_add_text(library, "input.xml", bytes, size, NULL);

    if (!document || names_a_file(document->id))
        return;
    try_document(library, document, size % 2 || !strcmp(document->system, "bots"));

    const Document *usual = library_find_built_in(library, document->system, document->id);

    if (usual)
        library_add_text(library, "usual.xml", usual->text, strlen(usual->text), NULL);
}

/* ---- Transcripts and journals, which one reader tells apart. A saved game can name a doctrine by
 * its path, so the players here are chosen afresh. */

static void play_record(const char *bytes, size_t size)
{
    static const char *const LINES[] = {"status", "why", "undo", "redo", "auto", "history", NULL};
    Line why = {0};
    Record *record = record_read("input.json", bytes, size, used_library(), &COACH, &why);

    if (!record)
        return;

    int last = record_length(record) - 1;

    if (last >= 0 && record_seek(record, last / 2, &why))
        json_decref(record_view(record, record_viewer(record)));
    g_free(record_story(record, record_viewer(record), last));
    g_free(record_export(record, record_viewer(record)));
    record_verify(record, &why);

    Game *game =
        game_resume(record, &(Seating){true, .player = {"random", "random"}}, &COACH, &why);

    if (game)
        type_lines(game, LINES);
}

/* ---- The readers by themselves. Loading and playing a real scenario takes a hundred times as long
 * as reading does, so these stop short of it, or use the small example system. */

static const System *find_example(const char *id, Line *why)
{
    if (strcmp(id, EXAMPLE_SYSTEM.id) == 0)
        return &EXAMPLE_SYSTEM;
    refuse(why, "There is only the example.");
    return NULL;
}

static const Coach EXAMPLE_COACH = {
    .find_system = find_example, .load_player = player_load, .odds = odds_ask};

static Library *new_example_library(void)
{
    g_autofree char *folder =
        g_build_filename(g_getenv("SALIENT_SRCDIR"), "tests/example/tables", NULL);

    return library_new(folder);
}

static Library *example_library(void)
{
    static Library *library;

    if (!library)
        library = new_example_library();
    return library;
}

static void fuzz_xml(const char *bytes, size_t size)
{
    static Schemas *schemas;

    if (!schemas) {
        g_autofree char *folder =
            g_build_filename(g_getenv("SALIENT_SRCDIR"), "tables/schema", NULL);

        schemas = schemas_new(folder);
        schemas_assign_kind(schemas, "bot", "bots");
    }

    Document *document = xml_read(schemas, "input.xml", bytes, size, &(Line){0});

    if (document)
        xml_free(document);
}

/* XML in an input would change the library for the next, so such an input has its own. */
static void fuzz_record(const char *bytes, size_t size)
{
    Library *own =
        size > 0 && g_strrstr_len(bytes, (gssize)size, "\"xml\"") ? new_example_library() : NULL;
    Line why = {0};
    Record *record =
        record_read("input.json", bytes, size, own ? own : example_library(), &EXAMPLE_COACH, &why);

    if (record && record_length(record) > 0)
        record_seek(record, 0, &why);
    record_free(record);
    library_free(own);
}

static Game *example_game(const char *dice)
{
    Seating seating = {true, {false, false}, .dice = dice};

    return game_start(example_library(), &(Setup){&EXAMPLE_SYSTEM, .level = LEVEL_NORMAL}, 1,
                      &seating, &EXAMPLE_COACH, NULL);
}

static void fuzz_prompt(const char *bytes, size_t size)
{
    if (size == 0)
        return;

    g_auto(GStrv) lines = lines_of(bytes, size, QUICK_LINES_LIMIT);

    type_lines(example_game(bytes[0] & 1 ? "mine" : "auto"), (const char *const *)lines);
}

bool targets_play_example(const char *journal, const char *const *lines)
{
    Game *game = example_game("mine");

    if (!game || !game_keep_journal(game, NULL, journal, NULL))
        return false;

    const SalientHost *host = game_host(game, prompt_vocabulary());
    SalientSeat *seat = host->open_seat(host, NULL, SALIENT_SEAT_FILES);

    host->release(host->refresh(seat));
    for (; *lines; lines++)
        host->release(host->submit(seat, *lines, 0));
    game_free(game);
    return true;
}

/* Each cell is tried as a heading too, and must come back from a row of XML as it went in. */
static void fuzz_csv(const char *bytes, size_t size)
{
    g_autoptr(GPtrArray) remarks = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) like = sheet_new();

    g_ptr_array_add(sheet_add_row(like, 1), g_strdup("d6"));

    g_autoptr(GArray) sheet = sheet_from_csv("chart.csv", bytes, size, like, remarks, NULL);

    for (guint row = 0; sheet && row < sheet->len; row++) {
        for (guint column = 0; column < sheet_width(sheet); column++) {
            const char *cell = sheet_cell(sheet, row, column);
            g_autofree char *quoted = cell_quoted(cell, false);
            g_autofree char *line = g_strconcat(quoted, " | ", quoted, NULL);
            g_auto(GStrv) cells = cells_of_row(line, 2);

            g_assert_cmpstr(cells[0], ==, cell);
            g_assert_cmpstr(cells[1], ==, cell);
            heading_read(cell, 9, &(Runs){0});
            odds_read(cell, &(Odds){0});
            g_strfreev(cells_of_columns(cell));
        }
    }
}

Target *target_for(const char *name)
{
    static const struct {
        const char *name;
        Target *target;
    } TARGETS[] = {{"played-command", play_command},
                   {"played-prompt", play_prompt},
                   {"played-xml", play_xml},
                   {"played-record", play_record},
                   {"command", fuzz_command},
                   {"prompt", fuzz_prompt},
                   {"xml", fuzz_xml},
                   {"csv", fuzz_csv},
                   {"transcript", fuzz_record},
                   {"journal", fuzz_record}};

    for (int i = 0; name && i < COUNT(TARGETS); i++)
        if (g_str_has_prefix(name, TARGETS[i].name))
            return TARGETS[i].target;
    return NULL;
}
