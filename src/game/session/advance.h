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

/* The mind that gives the side hints and follows them, as the side's last decision left it. The
 * side must have a player. NULL, with the reason, if there can be none. */
Mind *game_adviser(Game *game, int side, Line *why);

/* As game_auto for the step, but by the plan in this memory of the adviser's. */
bool game_accept(Seat *seat, json_t *memory, Line *why);

/* Reports progress to the seat's frontend, and gives up when the game is interrupted. */
Patience seat_patience(Seat *seat);

/* Lets other seats look while the computer thinks. Their lines wait, as the game is still busy. */
void game_let_go(Game *game);
void game_take_back(Game *game);

#endif
