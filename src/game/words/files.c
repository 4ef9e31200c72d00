/* Words that write files, none of which replaces one unasked: save, export and muster; and quit. */
#include "game/words/words.h"

#include "game/record/replace.h"
#include "game/record/saves.h"
#include "game/words/destination.h"
#include "kit/muster.h"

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
    if (!file_replaceable(path, why))
        return false;
    return status.st_size == 0 || seat_confirmed(seat, "%s exists. Replace it?", path) ||
           refuse_as(why, REFUSED_AS_TAKEN,
                     "%s exists already, and is left as it is. Choose another name.", path);
}

static bool write_file(Seat *seat, const char *path, const char *text, Line *why)
{
    return may_write(seat, path, why) && file_replace(path, text, why);
}

/* A file with everyone's secrets that is called "axis.json" is likely to be sent to the Axis. */
static void warn_of_name(Seat *seat, const char *path)
{
    const World *world = seat->game->world;
    int reader = reader_in_name(seat->game, path);

    if (reader != NONE)
        seat_say(seat, "warning",
                 "Despite its name, it is not a copy to hand to %s. \"export FILE %s\" writes one.",
                 viewer_title(world, reader), viewer_id(world, reader));
}

static bool word_save(Seat *seat, const char *rest, Line *why)
{
    g_autofree char *name = read_sole_destination(seat, rest, why);

    if (!name)
        return false;

    g_autofree char *tame = text_tame(name);

    if (!*name)
        return refuse(why, "The game saves itself as you go. To keep a copy of this moment, type "
                           "\"save NAME\".");
    if (strcmp(name, tame) != 0)
        return refuse(why, "A name cannot hold a control character.");

    g_autofree char *text = record_export(seat->game->record, REFEREE);

    if (!document_fits(text, strlen(text)))
        return refuse(why, "No copy is kept, since it would be too large to open again. The "
                           "journal still holds the game.");

    g_autofree char *path = saves_named(name);

    if (!write_file(seat, path, text, why))
        return false;

    g_autofree char *command = saves_resume_command(name, path);
    g_autofree char *said = g_strdup_printf("Saved. \"%s\" returns to this moment.", command);

    /* As laid-out text, the command is never broken across lines. */
    seat_show(seat, "notice", text_tame(said));
    seat_say(seat, "notice", "It is the whole game, secrets and all.");
    return true;
}

/* Whose copy to write, when the seat asks for this one or for NONE; NONE if it may not. */
static int copy_for(const Seat *seat, int asked, Line *why)
{
    const Game *game = seat->game;
    int most = game->record->viewer != REFEREE ? game->record->viewer
               : seat_is_master(seat)          ? REFEREE
                                               : seat->who;

    if (asked == NONE || asked == most)
        return most;
    if (game->record->viewer != REFEREE)
        refuse_as(why, REFUSED_TO_SEAT, "This copy holds what was seen by %s, and gives no other.",
                  viewer_title(game->world, most));
    else if (most != REFEREE && asked != PUBLIC)
        refuse_as(why, REFUSED_TO_SEAT, "This seat may export only its own copy.");
    else
        return asked;
    return NONE;
}

static bool word_export(Seat *seat, const char *rest, Line *why)
{
    const Game *game = seat->game;
    int asked, viewer;
    g_autofree char *path = read_destination(seat, rest, &asked, why);

    if (!path || (viewer = copy_for(seat, asked, why)) == NONE)
        return false;

    g_autofree char *text = record_export(game->record, viewer);

    if (!write_file(seat, path, text, why))
        return false;
    if (!document_fits(text, strlen(text)))
        seat_say(seat, "warning", "This transcript is too large to open again. Keep the journal.");
    if (viewer == REFEREE)
        seat_say(seat, "notice", "Exported to %s. It is the whole game, secrets and all.", path);
    else
        seat_say(seat, "notice", "Exported to %s, as seen by %s.", path,
                 viewer_title(game->world, viewer));
    if (asked == NONE && viewer == REFEREE)
        warn_of_name(seat, path);
    return true;
}

static bool word_muster(Seat *seat, const char *rest, Line *why)
{
    Position at = game_position(seat->game);
    g_autofree char *path = read_sole_destination(seat, rest, why);

    if (!path)
        return false;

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
    seat_say(seat, "notice", "It holds both sides' forces, hidden ones too.");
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
