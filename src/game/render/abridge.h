/* Shortens the events of one reply to a story that a person can read on one screen. */
#ifndef SALIENT_GAME_RENDER_ABRIDGE_H
#define SALIENT_GAME_RENDER_ABRIDGE_H

#include "core/engine/system.h"
#include "game/record/json.h"

typedef struct Reader {
    const Position *at; /* concealed for him; the system must have a staff */
    int enemy;          /* the side whose acts may be summed up, or NONE */
    int columns, rows;  /* that the story may fill */
    int briefed_from;   /* the first entry that a briefing below it covers, or NONE */
    bool asked;         /* he has to decide something about a unit or a place */
} Reader;

/* A new array of events. An act and what came of it make one, and the enemy's acts are summed up,
 * the least first, until the story fits. So is either side's run of acts. `*cut` is set if any of
 * the game's story was left out. */
json_t *abridge(const Reader *reader, json_t *events, bool *cut);

#endif
