/* Reads "FILE [SIDE]", where either may have spaces in it. */
#ifndef SALIENT_GAME_WORDS_DESTINATION_H
#define SALIENT_GAME_WORDS_DESTINATION_H

#include "game/session/session.h"

/* The path, to be freed with g_free; `viewer` gets the one named, or NONE. NULL, with the reason,
 * if a side may have been meant and is not clear: the whole game must not be written by mistake. */
char *read_destination(const Game *game, const char *text, int *viewer, Line *why);

#endif
