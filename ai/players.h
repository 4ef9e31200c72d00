/* The computer players, by the names that --ai gives them. */
#ifndef SALIENT_AI_PLAYERS_H
#define SALIENT_AI_PLAYERS_H

#include "core/engine/player.h"

/* Picks a verb, then a piece, then a choice. */
extern const Player RANDOM_PLAYER;

/* "table", "random", "search", "search:N", or a doctrine's id or path. The player lives as long as
 * the world. NULL, with the reason, if there is none such or its XML is bad. */
const Player *player_load(World *world, const char *name, int side, Line *why);

#endif
