/* Reads "FILE [SIDE]", where either may have spaces in it. */
#ifndef SALIENT_GAME_WORDS_DESTINATION_H
#define SALIENT_GAME_WORDS_DESTINATION_H

#include "game/session/seat.h"

/* The path, to be freed with g_free; `viewer` gets the one named, or NONE. NULL, with the reason,
 * if a side may have been meant and is not clear: the whole game must not be written by mistake. */
char *read_destination(const Seat *seat, const char *text, int *viewer, Line *why);

/* The same for a file of which there is no side's copy: NULL if a side is named after it. */
char *read_sole_destination(const Seat *seat, const char *text, Line *why);

/* The side, or the public, that a file seems by its name to be meant for; or NONE. */
int reader_in_name(const Game *game, const char *path);

#endif
