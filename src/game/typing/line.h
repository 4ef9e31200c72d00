/* Where a typed line comes in. The session is handed these as its Vocabulary. */
#ifndef SALIENT_GAME_TYPING_LINE_H
#define SALIENT_GAME_TYPING_LINE_H

#include "game/session/game.h"

/* For game_host. */
const Vocabulary *prompt_vocabulary(void);

/* Its `run`, `complete` and `usable`. */
int line_run(SalientSeat *seat, const char *line, Line *why);
struct json_t *line_complete(SalientSeat *seat, const char *line);
struct json_t *line_usable(SalientSeat *seat);

#endif
