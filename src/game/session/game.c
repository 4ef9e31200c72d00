/* Starts, resumes and frees games. */
#include "game/session/game.h"

#include "game/session/attempt.h"
#include "game/session/news.h"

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
    game->worded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    game->news = g_array_new(FALSE, FALSE, sizeof(News));
    g_array_set_clear_func(game->news, clear_news);
    game->rewinds = g_array_new(FALSE, FALSE, sizeof(int));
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
    for (int side = 0; side < SIDES; side++) {
        if (game->minds[side].player)
            mind_clear(&game->minds[side]);
        game_dismiss_adviser(game, side);
    }
    json_decref(game->hints);
    json_decref(game->accepted);
    journal_close(game->journal);
    state_free(game->scratch);
    record_free(game->record);
    g_hash_table_unref(game->settings);
    g_hash_table_unref(game->taught);
    g_hash_table_unref(game->worded);
    g_array_unref(game->news);
    g_array_unref(game->rewinds);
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
    if (about && node_attribute(about, "pointing"))
        game_reword(game, "%s\n%s", member_text(record->header, "title"),
                    node_attribute(about, "pointing"));
    return game;
}

/* Retells the last few things that everyone at this game was told. */
static void recall_story(Game *game)
{
    const Record *record = game->record;
    unsigned persons = game_persons(game);
    int viewer = persons == bit(0) ? 0 : persons == bit(1) ? 1 : PUBLIC;
    json_auto_t *recalled = json_array();

    for (int i = record->length - 1; i >= max_int(0, record->length - RECALLED_ENTRIES) &&
                                     json_array_size(recalled) < RECALLED_EVENTS;
         i--) {
        json_auto_t *entry = record_entry(record, i, viewer), *story = entry_story(entry);

        for (size_t j = json_array_size(story);
             j-- > 0 && json_array_size(recalled) < RECALLED_EVENTS;)
            json_array_insert(recalled, 0, json_array_get(story, j));
    }
    for (size_t i = 0; i < json_array_size(recalled); i++)
        game_tell(game, member_audience(game->world, json_array_get(recalled, i)), "history",
                  "%s%s", i == 0 ? "Lately: " : "",
                  member_text(json_array_get(recalled, i), "text"));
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
