/* Keeps the record and the journal in step. */
#include "game/session/session.h"

#include "game/session/news.h"

#include <string.h>
#include <unistd.h>

bool game_write(Game *game, const char *kind, json_t *line, Line *why)
{
    g_autoptr(GString) text = g_string_new(NULL);

    journal_line(kind, line, text);

    bool folded = record_fold(game->record, kind, line, why);

    if (folded && game->journal)
        journal_add(game->journal, text->str);
    else if (folded && !game->seating)
        game->seating = g_strdup(text->str);
    game->version += folded && !game->replay;
    game->unsaved |= folded;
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
    g_autofree char *first = g_canonicalize_filename(a, NULL);
    g_autofree char *second = g_canonicalize_filename(b, NULL);

    return strcmp(first, second) == 0;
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
