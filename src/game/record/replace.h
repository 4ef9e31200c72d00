/* Writing a whole file in place of any that has its name. */
#ifndef SALIENT_GAME_RECORD_REPLACE_H
#define SALIENT_GAME_RECORD_REPLACE_H

#include "core/base/text.h"

/* False, with the reason, if the file is a running game's journal or no ordinary file. */
bool file_replaceable(const char *path, Line *why);

/* Writes all of the text or none. A symbolic link is followed, and the file keeps its mode. */
bool file_replace(const char *path, const char *text, Line *why);

#endif
