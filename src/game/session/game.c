/* Starts and resumes games, and keeps the record, the journal and the news in step. */
#include "game/session/session.h"

#include "core/model/load.h"
#include "core/model/view.h"

#include <string.h>
#include <unistd.h>

enum { RECALLED_EVENTS = 6, RECALLED_ENTRIES = 200 };

static void clear_news(void *news)
{
    json_decref(((News *)news)->event);
}

static Game *game_new(Record *record, const Coach *coach)
{
    Game *game = g_new0(Game, 1);

    game->record = record;
    game->world = record->world;
    game->coach = coach;
    game->settings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    game->scratch = state_new(game->world);
    game->choices = g_new0(Choices, 1);
    game->taught = g_hash_table_new(NULL, NULL);
    game->news = g_array_new(FALSE, FALSE, sizeof(News));
    g_array_set_clear_func(game->news, clear_news);
    game->version = 1;
    game->seats = g_ptr_array_new();
    g_mutex_init(&game->lock);
    g_cond_init(&game->idle);
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    while (game->seats->len > 0)
        game->host.close_seat(game->seats->pdata[0]);
    game_stop_waiting(game);
    for (int side = 0; side < SIDES; side++)
        if (game->minds[side].player)
            mind_clear(&game->minds[side]);
    journal_close(game->journal);
    state_free(game->scratch);
    record_free(game->record);
    g_hash_table_unref(game->settings);
    g_hash_table_unref(game->taught);
    g_array_unref(game->news);
    g_ptr_array_unref(game->seats);
    g_mutex_clear(&game->lock);
    g_cond_clear(&game->idle);
    g_free(game->seating);
    g_free(game->choices);
    g_free(game);
}

void game_set(Game *game, const char *name, const char *value)
{
    g_hash_table_insert(game->settings, g_strdup(name), g_strdup(value));
}

void game_let_go(Game *game)
{
    game->thinking = true;
    g_mutex_unlock(&game->lock);
}

void game_take_back(Game *game)
{
    g_mutex_lock(&game->lock);
    game->thinking = false;
}

/* ---- News */

json_t *event_for_reply(const World *world, json_t *event, const json_t *intent)
{
    json_t *copy = json_is_object(event) ? json_copy(event) : json_object();
    char *text = text_tame(member_text(event, "text"));

    put_text(copy, "kind", member_text(event, "kind"));
    put_text(copy, "text", text);
    g_free(text);
    json_object_del(copy, "seen_by");
    if (member_audience(world, event) != EVERYONE)
        json_object_set_new(copy, "secret", json_true());
    if (intent)
        put_text(copy, "side", member_text(intent, "side"));
    if (strcmp(member_text(intent, "by"), "computer") == 0)
        json_object_set_new(copy, "computer", json_true());
    return copy;
}

static void add_news(Game *game, json_t *event, const json_t *intent, int index)
{
    News news = {event_for_reply(game->world, event, intent), member_audience(game->world, event)};

    for (int viewer = 0; viewer <= PUBLIC; viewer++)
        news.entry[viewer] = entry_number(game->record, index, viewer);
    g_array_append_val(game->news, news);
}

void game_tell(Game *game, Audience audience, const char *kind, const char *format, ...)
{
    json_t *event = json_pack("{s:s}", "kind", kind);
    va_list args;

    va_start(args, format);

    char *text = g_strdup_vprintf(format, args);

    va_end(args);
    put_text(event, "text", text);
    put_audience(game->world, event, audience);
    add_news(game, event, NULL, NONE);
    json_decref(event);
    g_free(text);
}

static bool is_working(const json_t *event)
{
    return strcmp(member_text(event, "kind"), EVENT_WHY) == 0;
}

void game_tell_events(Game *game, json_t *events, size_t first, const json_t *intent, int index)
{
    for (size_t i = first; i < json_array_size(events); i++)
        if (!is_working(json_array_get(events, i)))
            add_news(game, json_array_get(events, i), intent, index);
}

json_t *entry_story(json_t *entry)
{
    json_t *lists[] = {json_object_get(json_object_get(entry, "thought"), "trace"),
                       json_object_get(entry, "events")};
    json_t *story = json_array(), *event;
    size_t i;

    for (int list = 0; list < COUNT(lists); list++) {
        json_array_foreach (lists[list], i, event) {
            if (!is_working(event))
                json_array_append(story, event);
        }
    }
    return story;
}

void game_tell_notices(Game *game)
{
    Line notice = {0};

    while (record_take_notice(game->record, &notice))
        game_tell(game, EVERYONE, "notice", "%s", notice.text);
}

/* ---- The journal */

bool game_write(Game *game, const char *kind, json_t *line, Line *why)
{
    json_t *whole = json_pack("{s:s}", "record", kind);
    GString *text = g_string_new(NULL);

    json_object_update(whole, line);
    document_append(text, whole);
    g_string_append_c(text, '\n');

    bool folded = record_fold(game->record, whole, why);

    if (folded && game->journal)
        journal_add(game->journal, text->str);
    else if (folded && !game->seating)
        game->seating = g_strdup(text->str);
    game->version += folded && !game->replay;
    game->unsaved |= folded;
    g_string_free(text, TRUE);
    json_decref(whole);
    json_decref(line);
    return folded;
}

void game_sync(Game *game)
{
    Line why = {0};

    if (game->journal && game->unsaved && !journal_sync(game->journal, &why))
        game_tell(game, EVERYONE, "warning",
                  "The game is NOT being saved. %s. Play can go on, and each command tries again; "
                  "\"export FILE\" saves it somewhere else.",
                  why.text);
    game->unsaved = false;
}

const char *game_journal(const Game *game)
{
    return game->journal && journal_sync(game->journal, NULL) ? journal_path(game->journal) : NULL;
}

Journal *game_new_journal(const Game *game, const char *path, Line *why)
{
    g_autofree char *stem =
        g_strconcat(game->record->system->id, "-", game->world->scenario_id, NULL);

    return journal_create(path, stem, why);
}

void game_take_journal(Game *game, Journal *journal)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    record_write_journal(game->record, lines);
    journal_add(journal, lines->str);
    game->journal = journal;
    game->unsaved = true;
    game_sync(game);
}

static bool open_journal(Game *game, const char *path, Line *why)
{
    Journal *journal = game_new_journal(game, path, why);

    if (journal)
        game_take_journal(game, journal);
    return journal != NULL;
}

static bool is_same_file(const char *a, const char *b)
{
    char *first = g_canonicalize_filename(a, NULL), *second = g_canonicalize_filename(b, NULL);
    bool same = strcmp(first, second) == 0;

    g_free(first);
    g_free(second);
    return same;
}

bool game_keep_journal(Game *game, const char *from, const char *path, Line *why)
{
    bool in_place = from && game->record->extent.intact > 0 && (!path || is_same_file(from, path));

    if (in_place && (!g_file_test(from, G_FILE_TEST_IS_REGULAR) || access(from, W_OK) != 0)) {
        game_tell(game, EVERYONE, "notice",
                  "%s cannot be written, so the game goes on in a new journal.", from);
        return open_journal(game, NULL, why);
    }
    if (!in_place)
        return open_journal(game, path, why);
    game->journal = journal_reopen(from, game->record->extent, why);
    if (!game->journal)
        return false;

    journal_add(game->journal, game->seating ? game->seating : "");
    game_sync(game);
    return true;
}

/* ---- Beginnings */

static Game *seated(Record *record, const Seating *seating, const Coach *coach, Line *why)
{
    Game *game = game_new(record, coach);

    if (game_seat(game, seating, why))
        return game;
    game_free(game);
    return NULL;
}

Game *game_start(Library *library, const Setup *setup, uint64_t seed, const Seating *seating,
                 const Coach *coach, Line *why)
{
    Record *record = record_new(library, setup, seed, why);
    Game *game = record ? seated(record, seating, coach, why) : NULL;

    if (!game)
        return NULL;

    const Node *about = node_child(game->world->scenario, "about");

    game_tell(game, EVERYONE, "about", "%s%s%s", member_text(record->header, "title"),
              about ? "\n" : "", about ? about->text : "");
    return game;
}

/* Retells the last few things that everyone at this game was told. */
static void recall_story(Game *game)
{
    const Record *record = game->record;
    unsigned persons = game_persons(game);
    int viewer = persons == bit(0) ? 0 : persons == bit(1) ? 1 : PUBLIC;
    json_t *recalled = json_array();

    for (int i = record->length - 1; i >= max_int(0, record->length - RECALLED_ENTRIES) &&
                                     json_array_size(recalled) < RECALLED_EVENTS;
         i--) {
        json_t *entry = record_entry(record, i, viewer), *story = entry_story(entry);

        for (size_t j = json_array_size(story);
             j-- > 0 && json_array_size(recalled) < RECALLED_EVENTS;)
            json_array_insert(recalled, 0, json_array_get(story, j));
        json_decref(story);
        json_decref(entry);
    }
    for (size_t i = 0; i < json_array_size(recalled); i++)
        game_tell(game, member_audience(game->world, json_array_get(recalled, i)), "history",
                  "%s%s", i == 0 ? "Lately: " : "",
                  member_text(json_array_get(recalled, i), "text"));
    json_decref(recalled);
}

Game *game_resume(Record *record, const Seating *seating, const Coach *coach, Line *why)
{
    if (record->viewer != REFEREE) {
        record_free(record);
        refuse(why, "One side's copy lacks the seed and the secrets, so it can only be replayed.");
        return NULL;
    }

    Game *game = seated(record, seating, coach, why);

    if (!game)
        return NULL;

    Position at = game_position(game);
    Line clock = {0};

    if (record->length > 0)
        position_clock(&at, &clock);
    game_tell(game, EVERYONE, "notice", "Resumed: %s%s%s.", member_text(record->header, "title"),
              clock.length ? ", " : "", clock.text);
    recall_story(game);
    return game;
}

Game *game_replay(Record *record, int viewer, int entry, const Coach *coach, Line *why)
{
    if (record->length == 0)
        refuse(why, "This game has not begun, so there is nothing to replay.");
    if (record->length == 0 || !record_seek(record, entry, why)) {
        record_free(record);
        return NULL;
    }

    Game *game = game_new(record, coach);

    game->replay = true;
    game->eyes = record->viewer == REFEREE ? viewer : record->viewer;
    game_tell_notices(game);
    game_tell(game, EVERYONE, "about",
              "%s: entries 0 to %d. Enter goes on to the next; \"help\" lists the other ways to "
              "move.",
              member_text(record->header, "title"), record->length - 1);
    return game;
}
