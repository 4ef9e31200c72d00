/* The hex grid: its links, its distances and its drawing plane. */
#include "board/hex/hex.h"

/* The half height is rounded up from 86.6, and used throughout, so that hexes tile exactly. */
enum { HALF_SIDE = HEX_RADIUS / 2, HALF_HEIGHT = 87, COLUMN_PITCH = HEX_RADIUS + HALF_SIDE };

/* The column (x) and row (y) of each neighbour, from an even column and from an odd one. */
static const Point neighbour_offsets[2][HEX_DIRECTIONS] = {
    {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}},
    {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}},
};

static const Point corner_offsets[HEX_DIRECTIONS] = {
    {-HALF_SIDE, HALF_HEIGHT}, {HALF_SIDE, HALF_HEIGHT},   {HEX_RADIUS, 0},
    {HALF_SIDE, -HALF_HEIGHT}, {-HALF_SIDE, -HALF_HEIGHT}, {-HEX_RADIUS, 0},
};

bool hex_grid_init(HexGrid *grid, int columns, int rows)
{
    bool fits = columns > 0 && rows > 0 && columns <= HEX_MAX / rows;

    grid->columns = fits ? columns : 0;
    grid->rows = fits ? rows : 0;
    grid->count = grid->columns * grid->rows;

    for (int hex = 0; hex < grid->count; hex++) {
        int column = hex % columns;
        int row = hex / columns;

        grid->lattice[hex] = (Point){column, 2 * row + column % 2};
        for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
            Point offset = neighbour_offsets[column % 2][direction];

            grid->neighbours[hex][direction] = hex_at(grid, column + offset.x, row + offset.y);
        }
    }
    return fits;
}

void hex_grid_remove(HexGrid *grid, int hex)
{
    for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
        int neighbour = hex_neighbour(grid, hex, direction);

        if (neighbour < 0)
            continue;
        grid->neighbours[neighbour][hex_turn(direction, HEX_DIRECTIONS / 2)] = -1;
        grid->neighbours[hex][direction] = -1;
    }
}

int hex_direction(const HexGrid *grid, int from, int to)
{
    if (!hex_exists(grid, from) || to < 0)
        return -1;
    for (int direction = 0; direction < HEX_DIRECTIONS; direction++)
        if (grid->neighbours[from][direction] == to)
            return direction;
    return -1;
}

Point hex_plane_size(const HexGrid *grid)
{
    if (grid->count == 0)
        return (Point){0, 0};
    return (Point){grid->columns * COLUMN_PITCH + HALF_SIDE,
                   (2 * grid->rows + (grid->columns > 1)) * HALF_HEIGHT};
}

Point hex_centre(const HexGrid *grid, int hex)
{
    if (!hex_exists(grid, hex))
        return (Point){0, 0};
    return (Point){HEX_RADIUS + hex_column(grid, hex) * COLUMN_PITCH,
                   hex_plane_size(grid).y - (grid->lattice[hex].y + 1) * HALF_HEIGHT};
}

void hex_corners(const HexGrid *grid, int hex, Point corners[HEX_DIRECTIONS])
{
    Point centre = hex_centre(grid, hex);

    for (int i = 0; i < HEX_DIRECTIONS; i++) {
        Point offset = hex_exists(grid, hex) ? corner_offsets[i] : (Point){0, 0};

        corners[i] = (Point){centre.x + offset.x, centre.y + offset.y};
    }
}

bool hex_shared_edge(const HexGrid *grid, int a, int b, Point ends[2])
{
    int direction = hex_direction(grid, a, b);
    Point corners[HEX_DIRECTIONS];

    if (direction < 0)
        return false;
    hex_corners(grid, a, corners);
    ends[0] = corners[direction];
    ends[1] = corners[hex_turn(direction, 1)];
    return true;
}
