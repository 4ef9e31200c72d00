/* Distance fields over a coarse grid of the table. */
#include "board/tabletop/flood.h"

#include "board/geometry/plane.h"
#include "board/geometry/polyline.h"
#include "board/geometry/worklist.h"

#include <limits.h>

_Static_assert((int)FLOOD_MAX_CELLS <= (int)WORKLIST_SIZE, "every cell must fit in the queue");

enum { SMALLEST_CELL = 20, WAYS_OUT = 8, STRAIGHT = 1000, DIAGONAL = 1414 };

static const Point ways_out[WAYS_OUT] = {{0, 1}, {1, 0},  {0, -1},  {-1, 0},
                                         {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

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

/* The open cell one step from a square, or -1. No step cuts the corner of a closed cell. */
static inline int step_to(FloodGrid grid, const int *costs, Point square, Point way)
{
    int column = square.x + way.x;
    int row = square.y + way.y;

    if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows)
        return -1;

    int next = row * grid.columns + column;

    if (costs[next] < 0)
        return -1;
    if (way.x && way.y && (costs[next - way.x] < 0 || costs[next - way.y * grid.columns] < 0))
        return -1;
    return next;
}

/* Half of a step is in each cell. It is never free, so the field always falls toward a goal. */
static inline int64_t step_cost(FloodGrid grid, int cost_here, int cost_there, Point way)
{
    int64_t length = (int64_t)grid.cell * (way.x && way.y ? DIAGONAL : STRAIGHT);
    int64_t cost =
        length * ((int64_t)cost_here + cost_there) / ((int64_t)2 * STRAIGHT * COST_NORMAL);

    return cost > 0 ? cost : 1;
}

void flood_spread(FloodGrid grid, const int *costs, int *field)
{
    Worklist list;

    worklist_init(&list, flood_cells(grid));
    for (int cell = 0; cell < flood_cells(grid); cell++) {
        if (costs[cell] < 0)
            field[cell] = FLOOD_UNREACHED;
        else if (field[cell] >= 0)
            worklist_add(&list, cell);
    }
    for (int cell = worklist_take(&list); cell >= 0; cell = worklist_take(&list)) {
        Point square = {cell % grid.columns, cell / grid.columns};

        for (int way = 0; way < WAYS_OUT; way++) {
            int next = step_to(grid, costs, square, ways_out[way]);

            if (next < 0 || (field[next] >= 0 && field[next] <= field[cell]))
                continue;

            int64_t total = field[cell] + step_cost(grid, costs[cell], costs[next], ways_out[way]);

            if (total < (field[next] < 0 ? INT_MAX : field[next])) {
                field[next] = (int)total;
                worklist_add(&list, next);
            }
        }
    }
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

        /* No step cuts a corner, so the diagonals reach nothing more. */
        for (int way = 0; way < WAYS_OUT / 2; way++) {
            int next = step_to(grid, costs, square, ways_out[way]);

            if (next >= 0 && !seen[next]) {
                seen[next] = true;
                queue[queued++] = next;
            }
        }
    }
    return false;
}

void flood_from(FloodGrid grid, const int *costs, Point goal, int *field)
{
    flood_clear(grid, field);
    field[flood_cell_at(grid, goal)] = 0;
    flood_spread(grid, costs, field);
}

/* The next cell on the best way from this one, or -1. */
static int downhill(FloodGrid grid, const int *costs, const int *field, int cell)
{
    Point square = {cell % grid.columns, cell / grid.columns};
    int64_t least = INT64_MAX;
    int best = -1;

    for (int way = 0; way < WAYS_OUT; way++) {
        int next = step_to(grid, costs, square, ways_out[way]);

        if (next < 0 || field[next] < 0 || (field[cell] >= 0 && field[next] >= field[cell]))
            continue;

        int64_t total =
            field[next] + step_cost(grid, max_int(costs[cell], 0), costs[next], ways_out[way]);

        if (total < least) {
            least = total;
            best = next;
        }
    }
    return best;
}

static bool line_is_open(FloodGrid grid, const int *costs, Point from, Point to)
{
    Bounds squares = squares_over(grid, bounds_between(from, to));

    for (int row = squares.low.y; row <= squares.high.y; row++)
        for (int column = squares.low.x; column <= squares.high.x; column++)
            if (costs[row * grid.columns + column] < 0 &&
                segment_meets_bounds(from, to, base_bounds(square_ground(grid, column, row))))
                return false;
    return true;
}

/* A bridge can be narrower than the cell that it opens, so aim at the way and not at the cell. */
static Point aim_in_cell(FloodGrid grid, const Terrain *terrain, const Going *going, int cell)
{
    Point centre = flood_centre(grid, cell);
    int nearest = terrain_nearest_shape(terrain, going->ways, centre);

    if (nearest < 0)
        return centre;

    const TerrainShape *way = &terrain->shapes[nearest];

    if (!shape_under(way, square_ground(grid, cell % grid.columns, cell / grid.columns)))
        return centre;
    if (way->form == SHAPE_POLYLINE)
        return polyline_nearest(way->points, way->count, centre).point;
    return point_toward(shape_nearest(way, centre), shape_centre(way), TOUCH_GAP);
}

Point flood_waypoint(FloodGrid grid, const Terrain *terrain, const Going *going, const int *costs,
                     const int *field, Point from, int reach)
{
    int start = flood_cell_at(grid, from);
    int cell = downhill(grid, costs, field, start);

    if (cell < 0)
        return from;

    Point waypoint = aim_in_cell(grid, terrain, going, cell);

    if (costs[start] >= 0 && going_needed(terrain, going, from, waypoint) < 0)
        return aim_in_cell(grid, terrain, going, start);

    while (points_within(from, waypoint, reach)) {
        cell = downhill(grid, costs, field, cell);
        if (cell < 0)
            break;

        Point farther = aim_in_cell(grid, terrain, going, cell);

        if (!line_is_open(grid, costs, from, farther) ||
            going_needed(terrain, going, from, farther) < 0)
            break;
        waypoint = farther;
    }
    return waypoint;
}
