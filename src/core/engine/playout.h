/* Plays a game on between computer players, for the simulator, the search and the tests. */
#ifndef SALIENT_CORE_ENGINE_PLAYOUT_H
#define SALIENT_CORE_ENGINE_PLAYOUT_H

#include "core/engine/player.h"

enum { PLAYOUT_ACTIONS_LIMIT = 200000 };

typedef struct Playout {
    Ruling *ruling;
    Mind *minds[SIDES + 1]; /* for each side, and for the referee's reports */
    Counsel counsel;

    /* Optional. Called before each command is applied; false stops the playout. */
    bool (*watch)(void *context, const Position *at, const Command *command);
    void *context;

    long actions; /* out: commands applied */
    Line fault;   /* out: why, for PLAYOUT_FAULT; it has a file if a doctrine is to blame */
} Playout;

typedef enum PlayoutEnd {
    PLAYOUT_OVER,
    PLAYOUT_STOPPED,
    PLAYOUT_FAULT, /* no choice, a refused one, or a game that does not end */
} PlayoutEnd;

/* The ruling's state must be at a decision or over, and no witness may wait. */
PlayoutEnd playout_run(Playout *playout);

#endif
