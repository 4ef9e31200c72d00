/* Sums up what happens before the first turn, such as a bombardment of every stand on the table. */
#ifndef SALIENT_GAME_RENDER_PRELUDE_H
#define SALIENT_GAME_RENDER_PRELUDE_H

#include "core/engine/system.h"
#include "game/record/json.h"

/* Puts one event in place of the deeds of the staff's `prelude`, if these events tell all of it. */
void prelude_sum_up(const Position *at, json_t *events);

#endif
