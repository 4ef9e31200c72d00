/* What a game borrows from the layers above it: players, odds and hints. */
#ifndef SALIENT_GAME_RECORD_COACH_H
#define SALIENT_GAME_RECORD_COACH_H

#include "core/engine/player.h"

typedef struct Coach {
    /* As system_find and player_load. */
    const System *(*find_system)(const char *id, Line *why);
    const Player *(*load_player)(World *world, const char *name, int side, Line *why);

    /* Each of these answers the decider from what he may know, using none of the game's dice. It
     * returns a new JSON object whose "text" is ready to print, or NULL with the reason. `words` is
     * the rest of the typed line: a command, a procedure with its inputs, or nothing. `mind` is the
     * side's own doctrine as it stands, and is not changed. */
    struct json_t *(*odds)(const Position *at, const char *words, Line *why);
    struct json_t *(*hint)(World *world, const State *state, const Mind *mind,
                           const Patience *patience, Line *why);
} Coach;

#endif
