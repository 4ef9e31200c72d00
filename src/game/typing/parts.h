/* The commands that make up a typed line, and the dice that a referee's may end with. */
#ifndef SALIENT_GAME_TYPING_PARTS_H
#define SALIENT_GAME_TYPING_PARTS_H

#include "game/session/seat.h"

/* Whether the seat's prompt wants an order, or in a replay a move, rather than an answer. */
bool between_questions(const Seat *seat);

/* Where the command that starts here ends. If it ends with dice, as "a1 v p1, rolled 6 1" does,
 * they are cut off it, and `dice` is pointed at them. */
char *part_end(const Seat *seat, char *part, const char **dice);

/* Gives the seat the faces in these words, which must outlast the command. */
bool tail_take(Seat *seat, const char *words, Line *why);

/* The words were no dice after all, but more of `rest`. Returns the whole as a new string. */
char *tail_put_back(Seat *seat, const char *rest);

#endif
