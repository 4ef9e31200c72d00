/* Turning the board's geometry into the view's. */
#include "board/tabletop/draw.h"

enum { DEGREES_A_STEP = 360 / FACINGS, PLACE_RADIUS = INCH / 2 };

void draw_circle(View *view, Circle circle, ViewArea area)
{
    area.radius = max_int(circle.radius, 1);
    area.points = &circle.centre;
    area.point_count = 1;
    view_area(view, &area);
}

void draw_polyline(View *view, const Point *points, int count, ViewLine line)
{
    line.points = points;
    line.point_count = count;
    view_line(view, &line);
}

static void draw_shape(View *view, const TerrainShape *shape, Style style)
{
    ViewArea area = {shape->id, shape->name, style, shape->points, shape->count};

    if (shape->form == SHAPE_POLYLINE)
        draw_polyline(view, shape->points, shape->count,
                      (ViewLine){shape->id, shape->name, style, .width = 2 * shape->radius});
    else if (shape->form == SHAPE_CIRCLE)
        draw_circle(view, (Circle){shape->points[0], shape->radius}, area);
    else
        view_area(view, &area);
}

void draw_terrain(View *view, const Terrain *terrain, const Style *styles)
{
    view_board(view, BOARD_TABLE, terrain->width, terrain->depth);

    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *shape = &terrain->shapes[i];

        if (styles[shape->kind] != STYLE_COUNT)
            draw_shape(view, shape, styles[shape->kind]);
    }
    for (int i = 0; i < terrain->place_count; i++) {
        const Landmark *place = &terrain->places[i];

        if (place->shape < 0)
            draw_circle(view, (Circle){place->at, PLACE_RADIUS},
                        (ViewArea){.id = place->id, .name = place->name, .style = STYLE_PLACE});
    }
}

void draw_footprint(View *view, Base base, ViewArea area)
{
    Point corners[4];

    base_corners(base, corners);
    area.points = corners;
    area.point_count = COUNT(corners);
    view_area(view, &area);
}

void draw_base(View *view, Base base, ViewPiece piece)
{
    piece.centre = base_centre(base);
    piece.width = base.width;
    piece.depth = base.depth;
    piece.facing = facing_turn(base.facing, 0) * DEGREES_A_STEP;
    view_piece(view, &piece);
}

void draw_reach(View *view, Base base, int half_arc, int length, Style style)
{
    Point points[FACINGS + 4];
    Line name = {0};
    ViewArea area = {.name = name.text, .style = style, .points = points};
    Point left = point_offset(base.front, base.facing, -base.width / 2, 0);
    Point right = point_offset(base.front, base.facing, base.width / 2, 0);

    if (length <= 0)
        return;
    line_add(&name, style == STYLE_ROUTE ? "Moves up to " : "Fires up to ");
    line_add_inches(&name, length);
    line_add(&name, length == INCH ? " inch" : " inches");
    if (half_arc >= ALL_ROUND) {
        draw_circle(view, (Circle){base.front, length}, area);
        return;
    }
    points[area.point_count++] = left;
    for (int step = -half_arc; step <= 0; step++)
        points[area.point_count++] = point_step(left, base.facing + step, length);
    for (int step = 0; step <= half_arc; step++)
        points[area.point_count++] = point_step(right, base.facing + step, length);
    points[area.point_count++] = right;
    view_area(view, &area);
}
