/* The shortest way across a table for one sort of mover: over the bridges, through the gaps, and
 * round whatever ground is closed to it. Ground that is only slow is crossed like any other.
 *
 * A survey, made once at load, sets a post off each corner of closed ground and at each end of each
 * crossing, and measures the way between every two posts. Every leg is one that going_walk()
 * allows.
 *
 *     pathfinder_survey(&rules->on_foot, &rules->terrain, &going, INCH / 2, 2 * INCH);
 *     ...
 *     Point next = pathfinder_ahead(&rules->on_foot, here, mill, move);
 *
 * A question costs next to nothing where no ground is closed, one line test where the straight line
 * is open, a few more if the goal is a landmark, and one for each post if it is any other point. */
#ifndef SALIENT_BOARD_TABLETOP_PATHFINDER_H
#define SALIENT_BOARD_TABLETOP_PATHFINDER_H

#include "board/tabletop/going.h"

enum { PATH_POSTS = 192, PATH_PLACES = 32, NO_PATH = -1 };

/* Made by pathfinder_survey(), and constant after that. It borrows the terrain. */
typedef struct {
    const Terrain *terrain;
    Going going;
    KindMask closed; /* the kinds on this table that bar the way */
    int reach;
    bool crowded; /* there was no room for some posts, so a way may be missed */
    int count;
    Point post[PATH_POSTS];
    int between[PATH_POSTS][PATH_POSTS];
    int to_place[PATH_PLACES][PATH_POSTS];
} Pathfinder;

/* A path keeps `clearance` from the corners that it turns, or takes the middle of a narrower gap. A
 * goal on closed ground is reached by coming within `reach` of it. Open ground must be passable. */
void pathfinder_survey(Pathfinder *finder, const Terrain *terrain, const Going *going,
                       int clearance, int reach);

/* Whether the straight line can be walked. */
bool pathfinder_is_open(const Pathfinder *finder, Point from, Point to);

/* The length of the shortest way, or NO_PATH. */
int pathfinder_length(const Pathfinder *finder, Point from, Point goal);

/* The same from every post, which the survey keeps for the first PATH_PLACES landmarks. */
void pathfinder_measure_to(const Pathfinder *finder, Point goal, int lengths[PATH_POSTS]);

/* Where to head for in one straight move: the goal itself if the line to it is open, or if there is
 * no way at all. Otherwise it is the next bend; or, if that is nearer than `move`, as far beyond it
 * along the way as a straight move can go. */
Point pathfinder_ahead(const Pathfinder *finder, Point from, Point goal, int move);

/* Where to head for so as to pass troops or wire that stand between two points: level with the
 * first of them, off the nearer end of the row that it is part of. `margin` is half the mover's
 * width. It is `to` itself if nothing is in the way, or if neither end can be reached. */
Point pathfinder_sidestep(const Pathfinder *finder, Point from, Point to, const Base *others,
                          int count, int margin);

#endif
