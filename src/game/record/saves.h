/* The folder of saved games, $XDG_DATA_HOME/salient. Free every path with g_free. */
#ifndef SALIENT_GAME_RECORD_SAVES_H
#define SALIENT_GAME_RECORD_SAVES_H

#include "core/base/text.h"

/* False, with errno set, if it is missing and cannot be made. */
bool saves_make_folder(void);

/* A path for a new journal, from the stem and the time. Each attempt gives another. */
char *saves_new_path(const char *stem, int attempt);

/* Where `save NAME` writes: in the folder, unless the name is a path or ends in ".json". */
char *saves_named(const char *name);

/* The file that a user means by this name: itself if it is a game, or else one in the folder. */
char *saves_find(const char *name);

/* A line for a shell that opens the file at `path`: by `name`, which may be NULL, if that finds it
 * from anywhere, and otherwise by its whole path. */
char *saves_resume_command(const char *name, const char *path);

/* Lets a journal that is kept elsewhere appear among the recent games. */
void saves_remember(const char *path);

/* The paths of the games last played, newest first, ending in NULL. Free them with g_strfreev. */
char **saves_recent(int limit);

/* A new object, from a glance at the file: {"title", "system", "clock", "finished", "outcome"?,
 * "viewer"?}. It is empty if the file is damaged or very large. */
struct json_t *saves_skim(const char *path);

/* Fills an empty line with "Final Push (despair), T7, played 25 Dec 13:50", without loading the
 * game. A file that is damaged or very large goes by its name. */
void saves_describe(const char *path, Line *out);

#endif
