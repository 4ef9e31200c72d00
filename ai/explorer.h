/* A player that strays from another's play for a while, so that training meets the positions which
 * a person or a search would bring about, and a doctrine never would. */
#ifndef SALIENT_AI_EXPLORER_H
#define SALIENT_AI_EXPLORER_H

#include "core/engine/player.h"

typedef enum Straying {
    STRAY_NOT,
    STRAY_IN_AIMS,   /* takes the doctrine's other aims, and passes over some of its rules */
    STRAY_IDLY,      /* leaves some pieces without orders */
    STRAY_AT_RANDOM, /* gives some orders by lot */
    STRAYINGS
} Straying;

/* For one game. Unlike other players it is not constant: its owner sets `straying` as he goes. */
typedef struct Explorer {
    Player player;
    const Player *guide;
    Straying straying;
    int percent;   /* of the aims, pieces or orders */
    uint64_t whim; /* settles which */
} Explorer;

void explorer_init(Explorer *explorer, const Player *guide, int percent, uint64_t whim);

#endif
