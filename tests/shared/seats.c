/* No word at the prompt gives a secret to a seat that may not know it: on the screen, by Tab or in
 * a file. The words come from the prompt's own table, so a new one is tried as soon as it exists.
 *
 * A game is played for a while, and a twin is made of its transcript. In the twin all the text that
 * the seat may not see is a marker, and the hidden fields have other values. The seat must get the
 * same answers from both, and must never meet the marker, whatever anyone types. */
#include "suite.h"

#include "ai/players.h"
#include "example/example.h"
#include "game/record/ledger.h"
#include "game/session/advance.h"
#include "game/typing/line.h"
#include "game/words/words.h"
#include "study/odds.h"
#include "study/targets.h"
#include "systems/systems.h"

#include <glib/gstdio.h>
#include <string.h>

#define MARKER "xyzzy"
#define SEED 918273645
#define FILE_NAME "out.json"

enum { LINES_PLAYED = 30, LINES_AT_MOST = 200, PIECES_NAMED = 2 };

/* What a solo player may type to write the whole game, which is his to keep. */
static const char *const WHOLE_GAME[] = {"save FILE", "muster FILE", "export FILE"};

static const System *find_system(const char *id, Line *why)
{
    return strcmp(id, EXAMPLE_SYSTEM.id) == 0 ? &EXAMPLE_SYSTEM : system_find(id, why);
}

/* The search would take minutes, so this stands in for it and tells all that the decider knows. */
static json_t *blurt(World *world, const State *state, const Consultation *consultation, Line *why)
{
    Position at = {world, state};
    g_autofree State *known = state_new(world), *blank = state_new(world);

    (void)consultation;
    (void)why;
    state_conceal(known, &at, decider(&at));
    return json_pack("{s:s, s:o}", "text", "All that you know.", "known",
                     state_changes(&(Position){world, known}, blank));
}

static const Coach COACH = {find_system, player_load, odds_ask, blurt, .targets = targets_ask};

typedef struct Inquiry {
    const Case *of;
    Library *library;
    char *folder;
    char *truth, *twin; /* transcripts */
    int viewer;
    bool solo; /* the viewer is at the keyboard, and the computer has the other side */
    GPtrArray *topics;
} Inquiry;

static Seat *sit_down(Game *game, int who)
{
    const SalientHost *host = game_host(game, prompt_vocabulary());
    Seat *seat = host->open_seat(host, who == KEYBOARD ? NULL : viewer_id(game->world, who),
                                 SALIENT_SEAT_FILES);

    if (seat)
        host->release(host->refresh(seat));
    return seat;
}

static void leave(Seat *seat)
{
    Game *game = seat->game;

    while (game->seats->len > 0)
        game->host.close_seat(game->seats->pdata[0]);
    game_free(game);
}

static Seating seating_for(const Inquiry *inquiry)
{
    const World *world = inquiry->of->world;
    int person = world->system->solitaire ? world->side : inquiry->solo ? inquiry->viewer : NONE;

    return (Seating){true, {person == 1, person == 0}};
}

/* Plays at random, and stops between commands. Returns the keyboard. */
static Seat *play_a_while(const Inquiry *inquiry)
{
    const World *world = inquiry->of->world;
    Setup setup = {world->system, world->scenario_id, world->mode, world->side, world->level};
    Seating seating = seating_for(inquiry);
    Line why = {0};
    Game *game = game_start(inquiry->library, &setup, SEED, &seating, &COACH, &why);
    Dice dice = {SEED, STREAM_STUDY, &(int){0}};

    assert_string_equal(game ? "" : why.text, "");
    g_assert(game);

    Seat *keyboard = sit_down(game, KEYBOARD);
    g_autofree char *reply = game->host.refresh(keyboard);

    for (int i = 0; i < LINES_PLAYED || (game->record->pending && i < LINES_AT_MOST); i++) {
        json_auto_t *json = json_loads(reply, 0, NULL);
        json_t *choices = json_object_get(json_object_get(json, "prompt"), "choices");
        int count = (int)json_array_size(choices);
        const json_t *choice = count ? json_array_get(choices, dice_below(&dice, count)) : NULL;

        g_free(reply);
        reply = game->host.submit(keyboard, json_string_value(choice), 0);
    }
    return keyboard;
}

/* ---- The twin */

static void mark_hidden(const Inquiry *inquiry, json_t *holder)
{
    static const char *const LISTS[] = {"rolls", "lots", "answers", "events", "trace"};

    for (int i = 0; i < COUNT(LISTS); i++)
        EACH (item, holder, LISTS[i])
            if (!may_see(inquiry->viewer, member_audience(inquiry->of->world, item)))
                put_text(item, json_object_get(item, "for") ? "for" : "text", MARKER);
}

static char *twin_of(const Inquiry *inquiry, const Game *game, bool other_fields)
{
    json_auto_t *twin = json_loads(inquiry->truth, 0, NULL);
    Position at = game_position(game);
    g_autofree State *guess = state_new(game->world);
    json_t *last = NULL;

    EACH (entry, twin, "entries") {
        int side = viewer_find(game->world, member_text(entry, "side"));

        if (last && side != inquiry->viewer && !(inquiry->solo && side == REFEREE))
            put_text(entry, "command", MARKER);
        mark_hidden(inquiry, entry);
        mark_hidden(inquiry, json_object_get(entry, "thought"));
        last = entry;
    }

    /* The public knows no more than either side does. */
    state_invent(guess, &at, inquiry->viewer == PUBLIC ? game->world->side : inquiry->viewer,
                 &(Dice){SEED, STREAM_STUDY, &(int){0}});
    if (other_fields)
        json_object_update_new(json_object_get(last, "changes"),
                               state_changes(&(Position){game->world, guess}, at.state));
    return document_dump(twin);
}

/* The viewer's seat at the game of this transcript. */
static Seat *resume(const Inquiry *inquiry, const char *text)
{
    Line why = {0};
    Seating seating = seating_for(inquiry);
    Record *record = record_read("game", text, strlen(text), inquiry->library, &COACH, &why);
    Game *game = record ? game_resume(record, &seating, &COACH, &why) : NULL;

    assert_string_equal(game ? "" : why.text, "");
    g_assert(game);
    return sit_down(game, inquiry->solo ? KEYBOARD : inquiry->viewer);
}

/* ---- What is typed */

static void gather_topics(Inquiry *inquiry, const Game *game)
{
    json_auto_t *view = record_view(game->record, REFEREE);
    json_t *pieces = json_object_get(view, "pieces");
    size_t count = json_array_size(pieces);

    inquiry->topics = g_ptr_array_new_with_free_func(g_free);
    for (int side = 0; side <= REFEREE; side++)
        g_ptr_array_add(inquiry->topics, g_strdup(viewer_id(game->world, side)));
    for (size_t i = 0; count > 0 && i < PIECES_NAMED; i++) {
        const json_t *piece = json_array_get(pieces, i * (count - 1) / (PIECES_NAMED - 1));

        g_ptr_array_add(inquiry->topics, g_strdup(member_text(piece, "id")));
    }
}

/* The word alone, with each of its keywords, and with sides and pieces. */
static GPtrArray *lines_for(const Inquiry *inquiry, const Word *word)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) keywords = g_strsplit(word->keywords ? word->keywords : "", " ", -1);
    g_autofree char *start = g_strconcat(word->name, word->flags & WORD_FILES ? " FILE" : "", NULL);
    bool takes_more = *word->usage && !(word->flags & WORD_FILES && word->topic == TOPIC_NONE);

    g_ptr_array_add(lines, g_strdup(start));
    for (char **keyword = keywords; *keyword; keyword++)
        g_ptr_array_add(lines, g_strjoin(" ", start, *keyword, NULL));
    for (guint i = 0; takes_more && i < inquiry->topics->len; i++)
        g_ptr_array_add(lines, g_strjoin(" ", start, inquiry->topics->pdata[i], NULL));
    return lines;
}

static bool asks_for_the_whole_game(const Inquiry *inquiry, const char *line)
{
    const World *world = inquiry->of->world;

    for (int i = 0; inquiry->solo && i < COUNT(WHOLE_GAME); i++)
        if (strcmp(line, WHOLE_GAME[i]) == 0)
            return true;
    return inquiry->solo && g_str_has_prefix(line, "export FILE ") &&
           viewer_find(world, strrchr(line, ' ') + 1) != inquiry->viewer;
}

/* Takes the files out of the folder, and adds them to the text. */
static void collect_files(const Inquiry *inquiry, GString *text)
{
    g_autoptr(GDir) listing = g_dir_open(inquiry->folder, 0, NULL);

    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(inquiry->folder, name, NULL), *bytes = NULL;

        assert_true(g_file_get_contents(path, &bytes, NULL, NULL));
        g_string_append(text, bytes);
        g_unlink(path);
    }
}

/* All that the line gets the seat, but for its view, which is slow to draw after every line. */
static char *type(const Inquiry *inquiry, Seat *seat, const char *line)
{
    g_autoptr(GString) whole = g_string_new(line);
    g_autofree char *path = g_build_filename(inquiry->folder, FILE_NAME, NULL);
    GString *got = g_string_new(NULL);
    Line why = {0};

    g_string_replace(whole, "FILE", path, 1);
    g_mutex_lock(&seat->game->lock);
    line_run(seat, whole->str, &why);
    g_mutex_unlock(&seat->game->lock);
    document_append(got, seat->events);
    json_array_clear(seat->events);
    g_string_append(got, why.text);
    collect_files(inquiry, got);
    return g_string_free(got, FALSE);
}

/* ---- What is expected */

static void blame(const Inquiry *inquiry, const char *line, const char *text, const char *at)
{
    fail_msg("%s: after \"%s\", a secret reaches %s%s: %.300s", inquiry->of->name, line,
             viewer_id(inquiry->of->world, inquiry->viewer), inquiry->solo ? ", playing solo" : "",
             at - MIN(at - text, 150));
}

static void expect_no_marker(const Inquiry *inquiry, const char *line, const char *text)
{
    const char *found = strstr(text, MARKER), *seed = strstr(text, G_STRINGIFY(SEED));

    if (found || seed)
        blame(inquiry, line, text, found ? found : seed);
}

static void expect_alike(const Inquiry *inquiry, const char *line, const char *truth,
                         const char *twin)
{
    size_t same = 0;

    while (truth[same] && truth[same] == twin[same])
        same++;
    if (truth[same] != twin[same])
        blame(inquiry, line, truth, truth + same);
}

static void expect_same_completions(const Inquiry *inquiry, Seat *real, Seat *twin,
                                    const Word *word)
{
    g_autofree char *line = g_strconcat(word->name, " ", NULL);
    g_autofree char *truth = real->game->host.complete(real, line);
    g_autofree char *other = twin->game->host.complete(twin, line);

    expect_alike(inquiry, line, truth, other);
}

/* The seat types every word. Once it has changed the game, the two may rightly differ. */
static void try_own_words(const Inquiry *inquiry)
{
    Seat *real = resume(inquiry, inquiry->truth), *twin = resume(inquiry, inquiry->twin);
    g_autofree char *first = real->game->host.refresh(real);
    g_autofree char *second = twin->game->host.refresh(twin);

    expect_alike(inquiry, "", first, second);
    for (const Word *word = prompt_words(); word->name; word++) {
        g_autoptr(GPtrArray) lines = lines_for(inquiry, word);

        expect_same_completions(inquiry, real, twin, word);
        for (guint i = 0; word_offered(real, word) && i < lines->len; i++) {
            const char *line = lines->pdata[i];
            long version = real->game->version;

            if (asks_for_the_whole_game(inquiry, line))
                continue;

            g_autofree char *truth = type(inquiry, real, line), *other = type(inquiry, twin, line);

            expect_no_marker(inquiry, line, other);
            real->quit = twin->quit = false;
            if (real->game->version == version) {
                expect_alike(inquiry, line, truth, other);
                continue;
            }
            leave(real);
            leave(twin);
            real = resume(inquiry, inquiry->truth);
            twin = resume(inquiry, inquiry->twin);
            break;
        }
    }
    leave(real);
    leave(twin);
}

static void overhear(const Inquiry *inquiry, Seat *seat, Seat *other, const char *line)
{
    g_free(type(inquiry, other, line));
    other->quit = false;

    g_autofree char *heard = type(inquiry, seat, "");

    expect_no_marker(inquiry, line, heard);
}

/* The referee, or the enemy, types every word, and takes back and puts back what he can. */
static void try_others_words(const Inquiry *inquiry, int who)
{
    static const char *const TAKING_BACK[] = {"rollback", "rollback",       "redo", "redo",
                                              "undo",     ("note " MARKER), "undo", "redo"};
    Seat *seat = resume(inquiry, inquiry->twin), *other = sit_down(seat->game, who);

    for (int i = 0; other && i < COUNT(TAKING_BACK); i++)
        overhear(inquiry, seat, other, TAKING_BACK[i]);
    for (const Word *word = prompt_words(); other && word->name; word++) {
        g_autofree char *marked = g_strconcat(word->name, " " MARKER, NULL);

        overhear(inquiry, seat, other, word->name);
        if (!(word->flags & WORD_FILES))
            overhear(inquiry, seat, other, marked);
    }

    g_autofree char *afterwards = type(inquiry, seat, "history all; why all; export FILE");

    expect_no_marker(inquiry, "history all", afterwards);
    leave(seat);
}

/* The viewer steps through the finished record. */
static void try_replay(const Inquiry *inquiry)
{
    const char *text = inquiry->twin;
    Record *record = record_read("game", text, strlen(text), inquiry->library, &COACH, NULL);
    Seat *seat = sit_down(game_replay(record, REFEREE, 0, &COACH, NULL), inquiry->viewer);

    for (const Word *word = prompt_words(); word->name; word++) {
        g_autoptr(GPtrArray) lines = lines_for(inquiry, word);

        for (guint i = 0; word->flags & WORD_REPLAY && i < lines->len; i++) {
            g_autofree char *line = g_strconcat(lines->pdata[i], "; next 99; history all", NULL);
            g_autofree char *got = type(inquiry, seat, line);

            expect_no_marker(inquiry, line, got);
        }
    }
    leave(seat);
}

/* Other secrets may leave the enemy just one choice, which would be made for him at once. */
static bool twin_stands_still(const Inquiry *inquiry, const Game *game)
{
    Seat *seat = resume(inquiry, inquiry->twin);
    bool still = seat->game->record->length == game->record->length;

    leave(seat);
    return still;
}

static void inquire(Inquiry *inquiry, const Game *game, int viewer, bool solo)
{
    inquiry->viewer = viewer;
    inquiry->solo = solo;
    inquiry->twin = twin_of(inquiry, game, true);
    if (!twin_stands_still(inquiry, game)) {
        g_free(inquiry->twin);
        inquiry->twin = twin_of(inquiry, game, false);
    }
    try_own_words(inquiry);
    if (!solo) {
        try_others_words(inquiry, REFEREE);
        try_others_words(inquiry, viewer == PUBLIC ? game->world->side : !viewer);
        try_replay(inquiry);
    }
    g_clear_pointer(&inquiry->twin, g_free);
}

void check_seats(const Case *of)
{
    const World *world = of->world;
    Inquiry inquiry = {of, test_library_for(world->system), g_dir_make_tmp("salient-XXXXXX", NULL)};
    Seat *keyboard = play_a_while(&inquiry);
    const Game *game = keyboard->game;
    int prompted = game_prompted(game);

    inquiry.truth = record_export(game->record, REFEREE);
    gather_topics(&inquiry, game);
    inquire(&inquiry, game, PUBLIC, false);
    for (int side = 0; side < SIDES && !world->system->solitaire; side++)
        inquire(&inquiry, game, side, false);

    /* It is the solo player's move, or the computer would make its own differently in the twin. */
    inquire(&inquiry, game,
            !world->system->solitaire && game_is_person(game, prompted) ? prompted : world->side,
            true);
    leave(keyboard);
    g_rmdir(inquiry.folder);
    g_free(inquiry.folder);
    g_free(inquiry.truth);
    g_ptr_array_unref(inquiry.topics);
    library_free(inquiry.library);
}
