/* A grid of flat-topped hexes: neighbours, distances, searches, and where each is drawn.
 *
 * North is up. Column 0 is the westmost and row 0 the northmost; odd columns lie half a hex lower.
 * A hex is the index row * columns + column. Any index off the grid, such as -1, is no hex. */
#ifndef SALIENT_BOARD_HEX_HEX_H
#define SALIENT_BOARD_HEX_HEX_H

#include "board/geometry/point.h"

#include <stdlib.h>

enum { HEX_MAX = 1024, HEX_RADIUS = 100, HEX_UNREACHED = -1, HEX_CLOSED = -1 };

typedef enum { HEX_N, HEX_NE, HEX_SE, HEX_S, HEX_SW, HEX_NW, HEX_DIRECTIONS } HexDirection;

/* Filled once by hex_grid_init(), and immutable after that. */
typedef struct {
    int columns, rows;
    int count;
    int neighbours[HEX_MAX][HEX_DIRECTIONS]; /* -1 off the map */
    Point lattice[HEX_MAX]; /* its column, and how many half hexes it lies below the first hex */
} HexGrid;

/* False, leaving an empty grid, unless there are 1 to HEX_MAX hexes. */
bool hex_grid_init(HexGrid *grid, int columns, int rows);

/* For a loader whose map is no rectangle: cuts the links to and from a hex (sea, neutral ground),
 * so that it is nobody's neighbour. It keeps its index and its place. */
void hex_grid_remove(HexGrid *grid, int hex);

static inline bool hex_exists(const HexGrid *grid, int hex)
{
    return hex >= 0 && hex < grid->count;
}

/* These three give -1 off the grid. */

static inline int hex_at(const HexGrid *grid, int column, int row)
{
    if (column < 0 || column >= grid->columns || row < 0 || row >= grid->rows)
        return -1;
    return row * grid->columns + column;
}

static inline int hex_column(const HexGrid *grid, int hex)
{
    return hex_exists(grid, hex) ? hex % grid->columns : -1;
}

static inline int hex_row(const HexGrid *grid, int hex)
{
    return hex_exists(grid, hex) ? hex / grid->columns : -1;
}

/* Any int is a direction, modulo 6, so adding 1 turns clockwise. */
static inline int hex_turn(int direction, int steps)
{
    return (direction % HEX_DIRECTIONS + steps % HEX_DIRECTIONS + 2 * HEX_DIRECTIONS) %
           HEX_DIRECTIONS;
}

/* -1 off the map. */
static inline int hex_neighbour(const HexGrid *grid, int hex, int direction)
{
    return hex_exists(grid, hex) ? grid->neighbours[hex][hex_turn(direction, 0)] : -1;
}

/* The direction from a hex to its neighbour; -1 if they are not neighbours. */
int hex_direction(const HexGrid *grid, int from, int to);

static inline bool hexes_adjacent(const HexGrid *grid, int a, int b)
{
    return hex_direction(grid, a, b) >= 0;
}

/* In hexes, as the crow flies; -1 if either is no hex. */
static inline int hex_distance(const HexGrid *grid, int a, int b)
{
    if (!hex_exists(grid, a) || !hex_exists(grid, b))
        return -1;

    /* Each change of column brings half a row with it for nothing. */
    int across = abs(grid->lattice[a].x - grid->lattice[b].x);
    int down = abs(grid->lattice[a].y - grid->lattice[b].y);

    return down > across ? across + (down - across) / 2 : across;
}

/* Searches. Every array has grid->count members; hexes not reached get HEX_UNREACHED. */

/* Steps from the nearest source, entering only hexes that are `open` (all, if it is NULL). */
void hex_flood(const HexGrid *grid, const int *sources, int source_count, const bool *open,
               int *steps);

/* The cost of one step between neighbours, or HEX_CLOSED. For a hex that ends a move, close every
 * step out of it. It may be asked more than once, and must give the same answer. */
typedef int HexStepCost(const void *context, int from, int to);

/* The least cost of reaching each hex from `start` within the allowance. `previous`, which may be
 * NULL, gets the hex before each on its cheapest path, or -1. */
void hex_reach(const HexGrid *grid, int start, int allowance, HexStepCost *cost,
               const void *context, int *spent, int *previous);

/* Writes the hexes entered on the way to `goal`, in order and without the start. Returns how many:
 * 0 if the goal is the start or was not reached. */
int hex_path(const HexGrid *grid, const int *previous, int goal, int *path);

/* The drawing plane: y grows north, and no coordinate is negative. What is no hex lies at (0, 0).
 */

Point hex_plane_size(const HexGrid *grid);
Point hex_centre(const HexGrid *grid, int hex);

/* Clockwise from the north-west corner, so the side in direction D runs from corner D to the next.
 * Neighbours share their corners exactly. */
void hex_corners(const HexGrid *grid, int hex, Point corners[HEX_DIRECTIONS]);

/* The ends of the side between two hexes; false if they are not neighbours. */
bool hex_shared_edge(const HexGrid *grid, int a, int b, Point ends[2]);

#endif
