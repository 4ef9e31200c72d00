/* Dice that were thrown on the table and typed at the end of an order. They answer its rolls just
 * as if they had been typed at each prompt of `dice mine`. */
#ifndef SALIENT_GAME_SESSION_THROWN_H
#define SALIENT_GAME_SESSION_THROWN_H

#include "game/session/seat.h"

/* Whether faces are on offer, and this roll of a person's command is one that they are for. */
bool thrown_is_for(const Game *game, const Request *request);

/* Answers the roll that is waited for. Faces that do not fit it are reported, and it is asked. */
void thrown_answer(Seat *seat);

/* Forgets the faces that are left, and says so. */
void thrown_drop(Seat *seat);

/* Round each of a seat's commands. Faces outlast one only while it waits for an answer. */
void thrown_open(Seat *seat);
void thrown_close(Seat *seat);

#endif
