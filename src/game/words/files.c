/* Words that write files: save, export, muster and branch. None replaces a file unasked. */
#include "game/words/words.h"

#include "game/record/saves.h"
#include "kit/muster.h"

#include <string.h>
#include <sys/stat.h>

/* A typed name may be in quotes, and may start at the home folder. */
static char *typed_path(const char *text, size_t length)
{
    if (length >= 2 && (*text == '"' || *text == '\'') && text[length - 1] == *text) {
        text++;
        length -= 2;
    }

    g_autofree char *name = g_strndup(text, length);

    if (g_str_has_prefix(name, "~/"))
        return g_build_filename(g_get_home_dir(), name + 2, NULL);
    return g_steal_pointer(&name);
}

static bool may_write(Seat *seat, const char *path, Line *why)
{
    const Game *game = seat->game;
    struct stat status;

    if (stat(path, &status) != 0)
        return true;
    if (game->journal && journal_is(game->journal, path))
        return refuse(why, "%s is this game's journal. Choose another name.", path);
    if (!S_ISREG(status.st_mode))
        return refuse(why, "%s is not an ordinary file. Choose another name.", path);
    return status.st_size == 0 || seat_confirmed(seat, "%s exists. Replace it?", path) ||
           refuse(why, "%s exists already, and is left as it is. Choose another name.", path);
}

static bool write_file(Seat *seat, const char *path, const char *text, Line *why)
{
    g_autoptr(GError) error = NULL;

    if (!may_write(seat, path, why))
        return false;
    if (g_file_set_contents_full(path, text, -1,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                 &error))
        return true;

    /* GLib's message names its temporary file, and ends with the cause. */
    const char *cause = g_strrstr(error->message, ": ");

    return refuse(why, "%s cannot be written: %s.", path, cause ? cause + 2 : error->message);
}

static bool write_transcript(Seat *seat, const char *path, int viewer, Line *why)
{
    g_autofree char *text = record_export(seat->game->record, viewer);

    if (!write_file(seat, path, text, why))
        return false;
    if (strlen(text) > TRANSCRIPT_SIZE_LIMIT)
        seat_say(seat, "warning",
                 "At over %d MiB this transcript is too large to open again. Keep the journal.",
                 TRANSCRIPT_SIZE_LIMIT >> 20);
    return true;
}

bool word_save(Seat *seat, const char *rest, Line *why)
{
    g_autofree char *name = typed_path(rest, strlen(rest));

    if (!*name)
        return refuse(why, "The game saves itself as you go. To keep a copy of this moment, type "
                           "\"save NAME\".");

    g_autofree char *path = saves_named(name);
    const char *quote = strchr(name, ' ') ? "\"" : "";

    if (!write_transcript(seat, path, REFEREE, why))
        return false;
    seat_say(seat, "notice", "Saved. \"salient resume %s%s%s\" returns to this moment.", quote,
             name, quote);
    return true;
}

bool word_export(Seat *seat, const char *rest, Line *why)
{
    const Game *game = seat->game;
    const char *space = strrchr(rest, ' ');
    int viewer = space ? viewer_find(game->world, space + 1) : NONE;
    size_t length = viewer == NONE ? strlen(rest) : (size_t)(space - rest);

    while (length > 0 && rest[length - 1] == ' ')
        length--;

    g_autofree char *path = typed_path(rest, length);

    if (!*path)
        return refuse(why, "Name the file: \"export game.json\".");
    if (viewer == NONE)
        viewer = seat_is_master(seat) ? REFEREE : seat->who;
    if (!seat_is_master(seat) && viewer != seat->who && viewer != PUBLIC)
        return refuse(why, "This seat may export only its own copy.");
    if (!write_transcript(seat, path, viewer, why))
        return false;
    if (viewer == REFEREE)
        seat_say(seat, "notice", "Exported to %s.", path);
    else
        seat_say(seat, "notice", "Exported to %s, as seen by %s.", path,
                 viewer == PUBLIC ? "the public" : side_title(game->world, viewer));
    return true;
}

bool word_muster(Seat *seat, const char *rest, Line *why)
{
    Position at = game_position(seat->game);
    g_autofree char *path = typed_path(rest, strlen(rest));
    g_autofree char *name = g_path_get_basename(path);
    char id[KEY_SIZE];

    if (!*path)
        return refuse(why, "Name the file: \"muster forces.xml\".");
    if (g_str_has_suffix(name, ".xml"))
        *strrchr(name, '.') = '\0';
    text_fold(name, id);

    bool able = seat->game->record->length > 0 && seat->game->record->viewer == REFEREE;
    g_autofree char *xml = able ? muster_scenario(&at, *id ? id : "forces") : NULL;

    if (!xml)
        return refuse(why, "This game's forces cannot be written as a scenario.");
    if (!write_file(seat, path, xml, why))
        return false;
    seat_say(seat, "notice", "Wrote %s. Give it as the scenario to start a game with these forces.",
             path);
    return true;
}

bool word_branch(Seat *seat, const char *rest, Line *why)
{
    Game *game = seat->game;
    Record *record = game->record;
    g_autofree char *path = typed_path(rest, strlen(rest));

    if (record->viewer != REFEREE)
        return refuse(why, "One side's copy lacks the seed and the secrets, so play cannot go on.");
    if (!game_seat(game, &(Seating){0}, why))
        return false;

    Journal *journal = game_new_journal(game, *path ? path : NULL, why);

    if (!journal)
        return false;
    if (record->applied < record->length)
        record_branch(record);
    game_stop_auto(game);
    game->replay = false;
    game->version++;
    game_take_journal(game, journal);
    game_tell(game, EVERYONE, "notice", "Playing on from entry %d, in a new journal.",
              record->length - 1);
    return true;
}
