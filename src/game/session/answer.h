/* Takes the dice or the fact that a command waits for. Call these only while it waits. */
#ifndef SALIENT_GAME_SESSION_ANSWER_H
#define SALIENT_GAME_SESSION_ANSWER_H

#include "game/session/seat.h"

/* An empty line lets the seed roll, or takes a fact's default. */
bool answer_take(Seat *seat, const char *line, Line *why);

/* Fills in the prompt's "label", "text", "choices" and any "default". */
void question_for_fact(Game *game, json_t *prompt);

#endif
