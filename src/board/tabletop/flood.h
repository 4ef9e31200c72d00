/* Finding a way round obstacles, on a coarse grid laid over the table.
 *
 * Price the cells (once at load, if the ground never changes), close any that enemies bar, mark the
 * goals, and spread. Then ask from as many points as you like:
 *
 *     FloodGrid grid = flood_grid(terrain, 100);
 *     int costs[FLOOD_MAX_CELLS], field[FLOOD_MAX_CELLS];
 *
 *     flood_price(grid, terrain, &going, costs);
 *     flood_close_base(grid, costs, enemy, 200);
 *     flood_from(grid, costs, bridge, field);
 *     Point next = flood_waypoint(grid, terrain, &going, costs, field, here, 600);
 *
 * Each buffer holds flood_cells(grid) ints. The work grows with the number of cells, so use the
 * coarsest grid that will do. The answer is advice: going_walk() says what a move really does. */
#ifndef SALIENT_BOARD_TABLETOP_FLOOD_H
#define SALIENT_BOARD_TABLETOP_FLOOD_H

#include "board/tabletop/going.h"

enum { FLOOD_MAX_CELLS = 4096, FLOOD_UNREACHED = -1 };

/* Made only by flood_grid(). */
typedef struct {
    int columns, rows;
    int cell; /* the side of a cell */
    Bounds table;
} FloodGrid;

/* Cells of side `cell`, or larger if the table would need more than FLOOD_MAX_CELLS. */
FloodGrid flood_grid(const Terrain *terrain, int cell);

static inline int flood_cells(FloodGrid grid)
{
    return grid.columns * grid.rows;
}

/* The cell that holds a point, or the nearest to one off the table. */
int flood_cell_at(FloodGrid grid, Point point);

/* Prices each cell by all the ground in it, so that a narrow river or road is never missed. */
void flood_price(FloodGrid grid, const Terrain *terrain, const Going *going, int *costs);

/* Closes the cells whose centres are within `margin` of the base. */
void flood_close_base(FloodGrid grid, int *costs, Base base, int margin);

/* For several goals: clear the field, mark each, then spread. A table edge is flat Bounds. */
void flood_clear(FloodGrid grid, int *field);
void flood_mark_bounds(FloodGrid grid, int *field, Bounds goal);
void flood_mark_shape(FloodGrid grid, int *field, const TerrainShape *goal);

/* Fills the field with the allowance needed from each cell to the nearest goal. A closed cell is
 * never reached, even if it was marked. */
void flood_spread(FloodGrid grid, const int *costs, int *field);

/* Whether a marked cell can be reached at all from any of the points, given a field that is marked
 * and not spread. It is much quicker than spreading. */
bool flood_reaches(FloodGrid grid, const int *costs, const int *field, const Point *starts,
                   int count);

/* Clears, marks one point and spreads. */
void flood_from(FloodGrid grid, const int *costs, Point goal, int *field);

/* Where to head next: the farthest point on the best way, within about `reach`, to which the
 * straight line is passable and crosses no closed cell. It is a cell's centre, or the middle of a
 * road or bridge that runs through the cell. From a closed cell it is in the best open neighbour.
 * It is `from` itself in a goal's cell, or where there is no way. */
Point flood_waypoint(FloodGrid grid, const Terrain *terrain, const Going *going, const int *costs,
                     const int *field, Point from, int reach);

#endif
