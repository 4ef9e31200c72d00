/* The lie of the land, as a commander reads it from the map: the ways across it, and where to stand
 * so as to bar them. All of it is for the measured table, and none of it reads a secret. */
#ifndef SALIENT_SYSTEMS_BATTLES_RULES_WAYS_H
#define SALIENT_SYSTEMS_BATTLES_RULES_WAYS_H

#include "board/tabletop/pathfinder.h"
#include "systems/battles/rules/rules.h"

/* How the enemy comes at an objective, from his supply area or his own edge. */
typedef struct Front {
    Point edge;     /* where his way enters the cover that the objective is in */
    Point approach; /* on his way, a little short of that */
    int facing;     /* from the edge, toward him */
} Front;

typedef struct Survey {
    Pathfinder deployed, column;          /* only a column crosses water by a road */
    Front front[SIDES][OBJECTIVES_LIMIT]; /* by the side that defends */
} Survey;

/* Makes Rules.survey, and warns of each objective that a side has no way to. */
void battles_survey(Loader *loader, const World *world, Rules *rules, const Node *victory);

const Pathfinder *battles_pathfinder(const Position *at, int body);

/* The body's place among those that defend an objective: in a ring about it, or in a line along the
 * edge of its cover. It is the best that no friend is nearer to. */
Point battles_ring_post(const Position *at, int body, int objective);
Point battles_edge_post(const Position *at, int body, int objective);

/* A spot on a side's ring about an objective, so many posts clockwise from the enemy's way. */
Point battles_ring_spot(const Position *at, int side, int objective, int posts_round);

/* Where to step aside to, if a barrage is falling on the body's next move toward the goal. */
bool battles_skirt_barrage(const Position *at, int body, Point goal, Point *aside);

#endif
