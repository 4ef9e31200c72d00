/* A scenario's lessons: advice that is told when the game first comes to a step. */
#ifndef SALIENT_GAME_SESSION_LESSON_H
#define SALIENT_GAME_SESSION_LESSON_H

#include "game/session/session.h"

/* Tells those for this step that have not been told. */
void game_teach(Game *game);

/* Adds all those for this step, a line each. */
void lessons_add(const Game *game, GString *text);

#endif
