/* What a seat is asked next. */
#ifndef SALIENT_GAME_SESSION_PROMPT_H
#define SALIENT_GAME_SESSION_PROMPT_H

#include "game/session/seat.h"

/* A new object: the reply's "prompt". */
json_t *prompt_json(Seat *seat);

/* Adds to the object's "choices" and "moves". */
void prompt_add_moves(const Game *game, const Choices *choices, json_t *prompt);

#endif
