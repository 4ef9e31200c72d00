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
    if (folded && g_strv_contains((const char *const[]){"undo", "rollback", "cancel", NULL}, kind))
        game_strike_news(game);
    game->version += folded && !game->replay;
    game->unsaved |= folded;
    json_decref(line);
    return folded;
}

static void write_whole_game(Game *game, Journal *journal)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    record_write_journal(game->record, lines);
    journal_add(journal, lines->str);
    game->journal = journal;
    game->unsaved = true;
}

/* If the journal has been deleted or changed from outside, begins it again and says so. Whatever
 * has taken its place is not this program's to write over. */
static bool renew_journal(Game *game, Line *remark)
{
    Whereabouts found = journal_find(game->journal);

    if (found == JOURNAL_IN_PLACE)
        return false;

    g_autofree char *old = g_strdup(journal_path(game->journal));

    journal_close(game->journal);

    Journal *journal = found == JOURNAL_GONE ? game_new_journal(game, old, NULL) : NULL;

    if (journal && !journal_is_file(journal))
        g_clear_pointer(&journal, journal_close);
    line_add(remark, "%s has %s.", old,
             found == JOURNAL_GONE ? "gone" : "been changed from outside, and is left as it is");
    write_whole_game(game, journal ? journal : game_new_journal(game, NULL, NULL));
    if (journal_sync(game->journal, NULL))
        line_add(remark, " The whole game has been written again, to %s.",
                 journal_path(game->journal));
    return true;
}

void game_sync(Game *game)
{
    Line remark = {0}, why = {0};

    if (game->journal && renew_journal(game, &remark))
        game_tell(game, EVERYONE, "warning", "%s", remark.text);
    if (game->journal && game->unsaved && !journal_sync(game->journal, &why))
        game_tell(game, EVERYONE, "warning",
                  "The game is NOT being saved. %s. Play can go on, and each command tries again; "
                  "\"export FILE\" saves it somewhere else.",
                  why.text);
    game->unsaved = false;
}

const char *game_journal(Game *game, Line *remark)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&game->lock);

    if (!game->journal)
        return NULL;
    renew_journal(game, remark);
    return journal_sync(game->journal, remark) ? journal_path(game->journal) : NULL;
}

Journal *game_new_journal(const Game *game, const char *path, Line *why)
{
    g_autofree char *stem =
        g_strconcat(game->record->system->id, "-", game->world->scenario_id, NULL);

    return journal_create(path, stem, why);
}

void game_take_journal(Game *game, Journal *journal)
{
    write_whole_game(game, journal);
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

    journal_add(game->journal, game->record->unwritten ? game->record->unwritten : "");
    journal_add(game->journal, game->seating ? game->seating : "");
    game_sync(game);
    return true;
}
