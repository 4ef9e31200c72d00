/* Words that write files, none of which replaces one unasked: save, export and muster; and quit. */
#include "game/words/words.h"

#include "game/record/saves.h"
#include "kit/muster.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static bool may_write(Seat *seat, const char *path, Line *why)
{
    const Game *game = seat->game;
    struct stat status;

    if (stat(path, &status) != 0)
        return true;
    if (game->journal && journal_is(game->journal, path))
        return refuse_as(why, REFUSED_AS_TAKEN, "%s is this game's journal. Choose another name.",
                         path);
    if (!S_ISREG(status.st_mode))
        return refuse(why, "%s is not an ordinary file. Choose another name.", path);
    return status.st_size == 0 || seat_confirmed(seat, "%s exists. Replace it?", path) ||
           refuse_as(why, REFUSED_AS_TAKEN,
                     "%s exists already, and is left as it is. Choose another name.", path);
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

    /* GLib's message names its temporary file, so the system's own words are plainer. */
    int cause = errno;

    return refuse(why, "%s cannot be written: %s.", path,
                  g_error_matches(error, G_FILE_ERROR, g_file_error_from_errno(cause))
                      ? g_strerror(cause)
                      : error->message);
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

static bool word_save(Seat *seat, const char *rest, Line *why)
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

static bool word_export(Seat *seat, const char *rest, Line *why)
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
        return refuse_as(why, REFUSED_TO_SEAT, "This seat may export only its own copy.");
    if (!write_transcript(seat, path, viewer, why))
        return false;
    if (viewer == REFEREE)
        seat_say(seat, "notice", "Exported to %s.", path);
    else
        seat_say(seat, "notice", "Exported to %s, as seen by %s.", path,
                 viewer == PUBLIC ? "the public" : side_title(game->world, viewer));
    return true;
}

static bool word_muster(Seat *seat, const char *rest, Line *why)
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

static bool word_quit(Seat *seat, const char *rest, Line *why)
{
    (void)rest;
    (void)why;
    seat->quit = true;
    return true;
}

const Word FILES_WORDS[] = {
    {"save", "NAME", "Keeps a copy of the game as it stands, for \"salient resume NAME\".",
     WORD_LIVE | WORD_MASTER | WORD_FILES, word_save},
    {"export", "FILE [SIDE]", "Writes the transcript; with a side, only what that side has seen.",
     WORD_FILES, word_export, TOPIC_SIDES},
    {"muster", "FILE", "Writes the forces now in play as a scenario.",
     WORD_MASTER | WORD_FILES | WORD_DESK, word_muster},
    {"quit", "", "Leaves. The game is already saved.", WORD_MASTER | WORD_BARE, word_quit},
    {0},
};
