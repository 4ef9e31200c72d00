/* Moving in a straight line over ground that is slow, quick or closed. */
#ifndef SALIENT_BOARD_TABLETOP_GOING_H
#define SALIENT_BOARD_TABLETOP_GOING_H

#include "board/tabletop/terrain.h"

/* At COST_NORMAL an inch uses an inch of allowance; at 2 * COST_NORMAL it uses two. */
enum { COST_NORMAL = 10000, COST_IMPASSABLE = -1 };

/* What the ground costs one sort of mover. All zeros is an open table. Where kinds overlap, the
 * dearest counts, unless some are `ways`, when the cheapest of those does: a road through a wood,
 * a bridge over a river. */
typedef struct {
    int open;                    /* where no kind with a cost lies; 0 means COST_NORMAL */
    int cost[TERRAIN_KINDS + 1]; /* 0 for a kind that makes no difference; the last is padding */
    KindMask ways;
} Going;

typedef enum { WALK_ARRIVED, WALK_SPENT, WALK_BLOCKED, WALK_AT_EDGE } WalkEnding;

typedef struct {
    Point end;
    int distance; /* covered */
    int spent;    /* of the allowance */
    int ending;   /* a WalkEnding */
} Walk;

/* The cost of ground on which a move of `normal` goes only (or as far as) `here`. */
static inline int cost_from_speeds(int normal, int here)
{
    if (normal <= 0 || here <= 0)
        return COST_IMPASSABLE;

    int cost = (int)((int64_t)normal * COST_NORMAL / here);

    return cost > 0 ? cost : 1;
}

/* The kinds that have a cost. */
KindMask going_kinds(const Going *going);

/* The cost of ground where these kinds lie: positive, or COST_IMPASSABLE. */
int going_cost(const Going *going, KindMask kinds);

/* Moves a point toward `to` until it arrives, has spent its allowance, reaches the edge of the
 * table, or is just short of impassable ground. One that starts off the table may walk onto it. */
Walk going_walk(const Terrain *terrain, const Going *going, Point from, Point to, int allowance);

/* The allowance needed to go the whole way; -1 if it cannot be done. */
int going_needed(const Terrain *terrain, const Going *going, Point from, Point to);

#endif
