/* A referee's sentence that cannot be read may hold an order among its other words. The order is
 * offered with the refusal, and is given only if his next line is "yes". */
#ifndef SALIENT_GAME_TYPING_GUESS_H
#define SALIENT_GAME_TYPING_GUESS_H

#include "game/session/seat.h"

/* Adds the offer to `why`, if there is one to make. `dice` ended the line, or is NULL. */
void guess_offer(Seat *seat, const char *refused, const char *dice, Line *why);

/* A new string: the order that this line accepts, or NULL. Either way the offer lapses. */
char *guess_take(Seat *seat, const char *line);

#endif
