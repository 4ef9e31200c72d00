/* Floods a coarse grid of the table, to see what is cut off. */
#include "board/tabletop/flood.h"

#include <string.h>

enum { SMALLEST_CELL = 20, WAYS_OUT = 4 };

static const Point ways_out[WAYS_OUT] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

FloodGrid flood_grid(const Terrain *terrain, int cell)
{
    Point size = {max_int(terrain->width, 1), max_int(terrain->depth, 1)};
    FloodGrid grid = {.cell = clamp_int(cell, SMALLEST_CELL, BOARD_LIMIT), .table = {{0, 0}, size}};

    for (;; grid.cell += grid.cell / 16) {
        grid.columns = (size.x + grid.cell - 1) / grid.cell;
        grid.rows = (size.y + grid.cell - 1) / grid.cell;
        if (flood_cells(grid) <= FLOOD_MAX_CELLS)
            return grid;
    }
}

/* The column (x) and row (y) nearest to a point. */
static Point square_at(FloodGrid grid, Point point)
{
    return (Point){clamp_int(point.x / grid.cell, 0, grid.columns - 1),
                   clamp_int(point.y / grid.cell, 0, grid.rows - 1)};
}

static Bounds squares_over(FloodGrid grid, Bounds bounds)
{
    return (Bounds){square_at(grid, bounds.low), square_at(grid, bounds.high)};
}

static Base square_ground(FloodGrid grid, int column, int row)
{
    Point top = {column * grid.cell + grid.cell / 2, (row + 1) * grid.cell};

    return (Base){top, FACING_NORTH, grid.cell, grid.cell};
}

int flood_cell_at(FloodGrid grid, Point point)
{
    Point square = square_at(grid, point);

    return square.y * grid.columns + square.x;
}

static Point flood_centre(FloodGrid grid, int cell)
{
    Point centre = {cell % grid.columns * grid.cell + grid.cell / 2,
                    cell / grid.columns * grid.cell + grid.cell / 2};

    return bounds_clamp(grid.table, centre);
}

/* Sets `bit` in each cell that the shape lies under, or clears the cell if `bit` is 0. */
static void stamp_shape(FloodGrid grid, int *cells, const TerrainShape *shape, int bit)
{
    Bounds squares = squares_over(grid, shape->bounds);

    for (int row = squares.low.y; row <= squares.high.y; row++)
        for (int column = squares.low.x; column <= squares.high.x; column++) {
            int *cell = &cells[row * grid.columns + column];

            if (shape_under(shape, square_ground(grid, column, row)))
                *cell = bit ? *cell | bit : 0;
        }
}

void flood_price(FloodGrid grid, const Terrain *terrain, const Going *going, int *costs)
{
    KindMask wanted = going_kinds(going);

    /* The buffer holds each cell's kinds until they are all known. */
    memset(costs, 0, (size_t)flood_cells(grid) * sizeof *costs);
    for (int i = 0; i < terrain->shape_count; i++) {
        KindMask kind = KIND_BIT(terrain->shapes[i].kind) & wanted;

        if (kind)
            stamp_shape(grid, costs, &terrain->shapes[i], kind);
    }
    for (int cell = 0; cell < flood_cells(grid); cell++)
        costs[cell] = going_cost(going, costs[cell]);
}

void flood_close_base(FloodGrid grid, int *costs, Base base, int margin)
{
    Bounds squares = squares_over(grid, bounds_grow(base_bounds(base), margin));

    for (int row = squares.low.y; row <= squares.high.y; row++)
        for (int column = squares.low.x; column <= squares.high.x; column++) {
            int cell = row * grid.columns + column;

            if (base_meets_circle(base, (Circle){flood_centre(grid, cell), margin}))
                costs[cell] = COST_IMPASSABLE;
        }
}

void flood_clear(FloodGrid grid, int *field)
{
    for (int cell = 0; cell < flood_cells(grid); cell++)
        field[cell] = FLOOD_UNREACHED;
}

void flood_mark_bounds(FloodGrid grid, int *field, Bounds goal)
{
    Bounds squares = squares_over(grid, goal);

    for (int row = squares.low.y; row <= squares.high.y; row++)
        for (int column = squares.low.x; column <= squares.high.x; column++)
            field[row * grid.columns + column] = 0;
}

void flood_mark_shape(FloodGrid grid, int *field, const TerrainShape *goal)
{
    stamp_shape(grid, field, goal, 0);
}

/* The open cell one step from a square, or -1. */
static inline int step_to(FloodGrid grid, const int *costs, Point square, Point way)
{
    int column = square.x + way.x;
    int row = square.y + way.y;

    if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows)
        return -1;

    int next = row * grid.columns + column;

    return costs[next] < 0 ? -1 : next;
}

bool flood_reaches(FloodGrid grid, const int *costs, const int *field, const Point *starts,
                   int count)
{
    bool seen[FLOOD_MAX_CELLS] = {false};
    int queue[FLOOD_MAX_CELLS];
    int queued = 0;

    for (int i = 0; i < count; i++) {
        int cell = flood_cell_at(grid, starts[i]);

        if (costs[cell] >= 0 && !seen[cell]) {
            seen[cell] = true;
            queue[queued++] = cell;
        }
    }
    for (int taken = 0; taken < queued; taken++) {
        Point square = {queue[taken] % grid.columns, queue[taken] / grid.columns};

        if (field[queue[taken]] >= 0)
            return true;

        for (int way = 0; way < WAYS_OUT; way++) {
            int next = step_to(grid, costs, square, ways_out[way]);

            if (next >= 0 && !seen[next]) {
                seen[next] = true;
                queue[queued++] = next;
            }
        }
    }
    return false;
}
