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

/* ---- The computer's decisions: for its own side, or for a person who has typed `auto` */

/* Has the side's player choose a command for an intent that lacks one, and runs that as
 * attempt_command does. */
bool game_think(Seat *seat, const Intent *intent, bool begun, Line *why);

/* Has the side's doctrine take this decision, and the rest of the step's or the turn's. */
bool game_auto(Seat *seat, bool whole_turn, Line *why);

/* What the side has left to `auto`, if that covers the decision in hand; or else NULL. */
const Mandate *auto_under_way(const Game *game, int side);

/* Gives a person back the rest of what he left to `auto`. */
void game_stop_auto(Game *game);

/* Puts the side's mind as it was after its last decision. */
void game_recall(Game *game, int side);

/* Reports progress to the seat's frontend, and gives up when the game is interrupted. */
Patience seat_patience(Seat *seat);

/* Lets other seats look while the computer thinks. Their lines wait, as the game is still busy. */
void game_let_go(Game *game);
void game_take_back(Game *game);

#endif
