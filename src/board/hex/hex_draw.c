/* Turning the hex grid's geometry into the view's. */
#include "board/hex/hex_draw.h"

void draw_hex_board(View *view, const HexGrid *grid)
{
    Point size = hex_plane_size(grid);

    view_board(view, BOARD_HEXES, size.x, size.y);
}

void draw_hex_area(View *view, const HexGrid *grid, int hex, ViewArea area)
{
    Point corners[HEX_DIRECTIONS];

    hex_corners(grid, hex, corners);
    area.points = corners;
    area.point_count = HEX_DIRECTIONS;
    area.is_hex = true;
    area.column = hex_column(grid, hex);
    area.row = hex_row(grid, hex);
    view_area(view, &area);
}

void draw_hex_edge(View *view, const HexGrid *grid, int a, int b, ViewLine line)
{
    Point ends[2];

    if (!hex_shared_edge(grid, a, b, ends))
        return;
    line.points = ends;
    line.point_count = 2;
    view_line(view, &line);
}
