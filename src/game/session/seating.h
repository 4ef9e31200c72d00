/* Who holds each side, which player thinks for it, and who rolls the dice. */
#ifndef SALIENT_GAME_SESSION_SEATING_H
#define SALIENT_GAME_SESSION_SEATING_H

#include "game/session/session.h"

/* Takes up the seating, on top of the record's. False if the computer's player cannot be loaded. */
bool game_seat(Game *game, const Seating *seating, Line *why);

/* A bit for each side that a person holds. */
unsigned game_persons(const Game *game);

/* False for the referee. */
bool game_is_person(const Game *game, int side);

#endif
