/* Moves a game on until a person is needed, and says who that is. */
#ifndef SALIENT_GAME_SESSION_ADVANCE_H
#define SALIENT_GAME_SESSION_ADVANCE_H

#include "game/session/seat.h"

/* Plays the computer's moves and the forced ones. */
void game_advance(Seat *seat);

/* The decider's choices, which last until the game changes. */
const Choices *game_choices(Game *game);

/* Who must speak next: 0, 1 or REFEREE; NONE if it is the computer or the game is over. */
int game_prompted(const Game *game);

#endif
