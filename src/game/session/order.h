/* Takes a person's order, and asks for what it leaves out. Until it is whole, it is a draft. */
#ifndef SALIENT_GAME_SESSION_ORDER_H
#define SALIENT_GAME_SESSION_ORDER_H

#include "game/session/seat.h"

/* Takes a command, which may be incomplete; or the answer to the question about a draft. */
bool order_take(Seat *seat, const char *line, Line *why);

/* Checks a whole command, and gives it. */
bool order_give(Seat *seat, const Command *command, Line *why);

/* The command being typed. False if there is none, or it does not read in this position. */
bool draft_command(const Game *game, Command *command);

/* Fills in the prompt's "label", "text", "choices" and any "default". */
void question_for_draft(Game *game, json_t *prompt);

#endif
