/* Whether enemies have cut a line of supply, on a coarse grid laid over the table. To find a way
 * for a mover, see pathfinder.h.
 *
 * Price the cells (once at load, if the ground never changes), close any that enemies bar, and mark
 * the goals. Then ask:
 *
 *     FloodGrid grid = flood_grid(terrain, 100);
 *     int costs[FLOOD_MAX_CELLS], field[FLOOD_MAX_CELLS];
 *
 *     flood_price(grid, terrain, &going, costs);
 *     flood_close_base(grid, costs, enemy, 200);
 *     flood_clear(grid, field);
 *     flood_mark_shape(grid, field, depot);
 *     bool supplied = flood_reaches(grid, costs, field, &here, 1);
 *
 * Each buffer holds flood_cells(grid) ints. The work grows with the number of cells, so use the
 * coarsest grid that will do. */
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

/* Clear the field, and then mark each goal. A table edge is flat Bounds. */
void flood_clear(FloodGrid grid, int *field);
void flood_mark_bounds(FloodGrid grid, int *field, Bounds goal);
void flood_mark_shape(FloodGrid grid, int *field, const TerrainShape *goal);

/* Whether a marked cell can be reached from any of the points. */
bool flood_reaches(FloodGrid grid, const int *costs, const int *field, const Point *starts,
                   int count);

#endif
