/* Notices a doctrine that would go on deciding for ever, such as one that calls off an order and
 * then gives it again. */
#ifndef SALIENT_CORE_ENGINE_CIRCLE_H
#define SALIENT_CORE_ENGINE_CIRCLE_H

#include "core/engine/player.h"

enum {
    /* A doctrine may roll its way out of a circle, or count its way out. So within one phase it may
     * come back to a position this often with nothing new in its memory, and this often at all. */
    CIRCLE_IDLE_RETURNS = 20,
    CIRCLE_RETURNS = 200,
    CIRCLE_DECISIONS = 3000, /* in one phase, for a circle too wide to meet itself */

    CIRCLE_PLACES = 251,
};

typedef struct Circle {
    int grace, phase, decisions;
    const Node *latest, *earlier; /* the last two instructions that chose */
    struct Visited {
        uint64_t position, memory;
        int returns, idle_returns;
    } visited[CIRCLE_PLACES];
} Circle;

/* Comparing positions takes time, so the first `grace` decisions of each phase are only counted. */
void circle_start(Circle *circle, int grace);

/* Call it before each of the mind's decisions. False, with "FILE:LINE: cause", if the mind follows
 * instructions and is getting nowhere. */
bool circle_advance(Circle *circle, const Position *at, const Mind *mind, Line *why);

#endif
