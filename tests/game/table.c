/* A table for these tests to sit at. */
#include "table.h"

#include "ai/players.h"
#include "game/typing/line.h"

#include <glib/gstdio.h>
#include <string.h>

/* What a test has changed or made. All of it is put back afterwards. */
static System later;
static char *folder;

static void clear_table(void)
{
    g_autoptr(GDir) listing = folder ? g_dir_open(folder, 0, NULL) : NULL;

    for (const char *name; listing && (name = g_dir_read_name(listing));)
        g_unlink(in_folder(name));
    if (folder)
        g_rmdir(folder);
    g_clear_pointer(&folder, g_free);
    later = (System){0};
}

System *later_example(void)
{
    test_afterwards(clear_table);
    if (!later.id)
        later = EXAMPLE_SYSTEM;
    return &later;
}

static const char *test_folder(void)
{
    test_afterwards(clear_table);
    if (!folder)
        folder = g_dir_make_tmp("salient-XXXXXX", NULL);
    assert_non_null(folder);
    return folder;
}

static const System *find_system(const char *id, Line *why)
{
    if (strcmp(id, "example") == 0)
        return later_example();
    if (strcmp(id, "patrol") == 0)
        return &PATROL_SYSTEM;
    refuse(why, "There is no system \"%s\".", id);
    return NULL;
}

static bool decide_slowly(const Player *self, Thought *thought, Command *command)
{
    (void)self;
    while (thought->patience->keep_going(thought->patience->context, 1, 2))
        g_thread_yield();
    return RANDOM_PLAYER.decide(&RANDOM_PLAYER, thought, command);
}

static const Player *load_player(World *world, const char *name, int side, Line *why)
{
    static const Player SLOW = {"slow", .decide = decide_slowly};

    return strcmp(name, "slow") == 0 ? &SLOW : player_load(world, name, side, why);
}

static json_t *advise(World *world, const State *state, const Consultation *consultation, Line *why)
{
    (void)world;
    (void)why;
    return json_pack("{s:s, s:i}", "text", consultation->mind->player->name, "turn", state->turn);
}

const Coach TEST_COACH = {find_system, load_player, .hint = advise};

static Library *library_for(const System *system)
{
    g_autofree char *tables =
        g_build_filename(g_getenv("SALIENT_SRCDIR"), "tests/game/tables", NULL);

    return system == &PATROL_SYSTEM ? library_new(tables) : test_library_for(&EXAMPLE_SYSTEM);
}

static const System *system_in(const char *bytes, size_t size)
{
    return g_strstr_len(bytes, (gssize)size, "\"patrol\"") ? &PATROL_SYSTEM : &EXAMPLE_SYSTEM;
}

/* ---- Files */

const char *in_folder(const char *name)
{
    static char path[LINE_SIZE];

    g_snprintf(path, sizeof path, "%s/%s", test_folder(), name);
    return path;
}

char *read_file(const char *name, size_t *size)
{
    char *bytes;

    assert_true(g_file_get_contents(*name == '/' ? name : in_folder(name), &bytes, size, NULL));
    return bytes;
}

void write_file(const char *name, const char *bytes, size_t size)
{
    g_unlink(in_folder(name));
    assert_true(g_file_set_contents_full(in_folder(name), bytes, (gssize)size,
                                         G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

/* ---- Chairs */

const char *hear(Chair *chair, char *reply)
{
    GString *story = g_string_new(NULL);
    const json_t *event;
    size_t i;

    json_decref(chair->reply);
    chair->reply = json_loads(reply, 0, NULL);
    chair->host->release(reply);
    assert_non_null(chair->reply);
    json_array_foreach (json_object_get(chair->reply, "events"), i, event)
        g_string_append_printf(story, "%s: %s\n", member_text(event, "kind"),
                               member_text(event, "text"));
    g_free(chair->story);
    chair->story = g_string_free(story, FALSE);
    return chair->story;
}

/* A reply has only a refusal's words, so its kind is caught on the way. */
static Refusal last_refusal;

static int run_line(SalientSeat *seat, const char *line, Line *why)
{
    int accepted = line_run(seat, line, why);

    last_refusal = why->kind;
    return accepted;
}

static const SalientHost *host_of(Game *game)
{
    static Vocabulary watched;

    watched = *prompt_vocabulary();
    watched.run = run_line;
    return game_host(game, &watched);
}

Chair pull_up(Sitting *sitting, const char *who, unsigned rights)
{
    Chair chair = {host_of(sitting->game)};

    chair.seat = chair.host->open_seat(chair.host, who, rights);
    assert_non_null(chair.seat);
    hear(&chair, chair.host->refresh(chair.seat));
    return chair;
}

void push_back(Chair *chair)
{
    chair->host->close_seat(chair->seat);
    json_decref(chair->reply);
    g_free(chair->story);
}

static const char *error_of(Chair *chair, const char *line)
{
    g_autoptr(GString) whole = g_string_new(line);

    g_string_replace(whole, "%s", test_folder(), 0);
    hear(chair, chair->host->submit(chair->seat, whole->str, 0));
    return member_text(json_object_get(chair->reply, "error"), "message");
}

const char *say(Chair *chair, const char *line)
{
    const char *error = error_of(chair, line);

    if (*error)
        fail_msg("\"%s\" was refused: %s", line, error);
    return chair->story;
}

const char *refusal(Chair *chair, const char *line)
{
    g_autofree char *before = position_of(chair);
    int number = member_int(chair->reply, "number", NONE);
    const char *error = error_of(chair, line);

    if (!json_is_false(json_object_get(chair->reply, "ok")))
        fail_msg("\"%.80s\" was accepted: %s", line, chair->story);
    assert_position(chair, before);
    assert_int_equal(member_int(chair->reply, "number", NONE), number);
    return error;
}

Refusal refusal_kind(Chair *chair, const char *line)
{
    last_refusal = REFUSED_PLAINLY;
    refusal(chair, line);
    return last_refusal;
}

static bool has_value(const json_t *event, const char *pair)
{
    g_auto(GStrv) parts = g_strsplit(pair, "=", 2);
    const json_t *value = json_object_get(json_object_get(event, "values"), parts[0]);

    if (json_is_boolean(value))
        return strcmp(parts[1], json_is_true(value) ? "yes" : "no") == 0;
    if (json_is_integer(value))
        return json_integer_value(value) == g_ascii_strtoll(parts[1], NULL, 10);
    return g_strcmp0(json_string_value(value), parts[1]) == 0;
}

bool has_heard(const Chair *chair, const char *pattern)
{
    g_auto(GStrv) words = g_strsplit(pattern, " ", -1);
    const json_t *event;
    size_t i;

    json_array_foreach (json_object_get(chair->reply, "events"), i, event) {
        bool fits = member_is(event, "kind", words[0]);

        for (char **pair = words + 1; *pair; pair++)
            fits = fits && has_value(event, *pair);
        if (fits)
            return true;
    }
    return false;
}

const char *prompt_has(const Chair *chair, const char *key)
{
    return member_text(json_object_get(chair->reply, "prompt"), key);
}

char *position_of(const Chair *chair)
{
    json_auto_t *both = json_pack("[O, O]", json_object_get(chair->reply, "prompt"),
                                  json_object_get(chair->reply, "view"));

    return document_dump(both);
}

void assert_position(const Chair *chair, const char *expected)
{
    g_autofree char *position = position_of(chair);

    assert_string_equal(position, expected);
}

json_t *exported(Chair *chair, const char *side)
{
    g_autofree char *line = g_strconcat("export %s/exported.json ", side, NULL);

    say(chair, line);

    json_t *json = json_load_file(in_folder("exported.json"), JSON_REJECT_DUPLICATES, NULL);

    assert_non_null(json);
    g_unlink(in_folder("exported.json"));
    return json;
}

const char *verdict_on(const System *system, const char *bytes, size_t size)
{
    static Line why;
    Library *library = library_for(system);

    line_clear(&why);

    Record *record = record_read("game.json", bytes, size, library, &TEST_COACH, &why);

    if (record && record_verify(record, &why))
        line_clear(&why);
    record_free(record);
    library_free(library);
    return why.text;
}

void assert_verifies(Chair *chair)
{
    json_auto_t *transcript = exported(chair, "");
    g_autofree char *text = document_dump(transcript);

    assert_string_equal(verdict_on(system_in(text, strlen(text)), text, strlen(text)), "");
}

/* ---- Sittings */

static Sitting *sit_at(Library *library, Game *game, unsigned rights)
{
    Sitting *sitting = g_new(Sitting, 1);

    *sitting = (Sitting){library, game};
    sitting->keyboard = pull_up(sitting, NULL, SALIENT_SEAT_FILES | rights);
    return sitting;
}

Sitting *sit(const Plan *plan)
{
    Setup setup = {plan->system ? plan->system : later_example(), plan->scenario, plan->mode, 0,
                   LEVEL_NORMAL};
    bool red = plan->holders == NOBODY_PLAYS, blue = plan->holders != BOTH_PLAY;
    const char *ai = plan->ai ? plan->ai : "random";
    Seating seating = {true, {red, blue}, {red ? ai : NULL, blue ? ai : NULL}, plan->dice};
    Library *library = library_for(setup.system);
    Line why = {0};
    Game *game = game_start(library, &setup, plan->seed, &seating, &TEST_COACH, &why);

    if (!game || (plan->journal && !game_keep_journal(game, NULL, in_folder(plan->journal), &why)))
        fail_msg("%s", why.text);
    return sit_at(library, game, plan->rights);
}

static Record *open_record(const char *name, Library **library, Line *why)
{
    size_t size;
    g_autofree char *bytes = read_file(name, &size);

    *library = library_for(system_in(bytes, size));
    return record_open(in_folder(name), *library, &TEST_COACH, why);
}

Sitting *sit_resumed(const char *name, Line *why)
{
    Library *library;
    Record *record = open_record(name, &library, why);
    Game *game = record ? game_resume(record, &(Seating){0}, &TEST_COACH, why) : NULL;

    if (game && game_keep_journal(game, in_folder(name), NULL, why))
        return sit_at(library, game, 0);
    game_free(game);
    library_free(library);
    return NULL;
}

Sitting *sit_replaying(const char *name, int viewer)
{
    Library *library;
    Line why = {0};
    Record *record = open_record(name, &library, &why);
    Game *game = record ? game_replay(record, viewer, 0, &TEST_COACH, &why) : NULL;

    if (!game)
        fail_msg("%s", why.text);
    return sit_at(library, game, 0);
}

void rise(Sitting *sitting)
{
    push_back(&sitting->keyboard);
    game_free(sitting->game);
    library_free(sitting->library);
    g_free(sitting);
}
