/* Turning the board's geometry into the view's. */
#include "board/tabletop/draw.h"

enum { DEGREES_A_STEP = 360 / FACINGS, PLACE_RADIUS = INCH / 2 };

static int copy_points(const Point *points, int count, ViewPoint copies[SHAPE_MAX_POINTS])
{
    int kept = clamp_int(count, 0, SHAPE_MAX_POINTS);

    for (int i = 0; i < kept; i++)
        copies[i] = (ViewPoint){points[i].x, points[i].y};
    return kept;
}

static void draw_area(View *view, const Point *points, int count, ViewArea area)
{
    ViewPoint copies[SHAPE_MAX_POINTS];

    area.point_count = copy_points(points, count, copies);
    area.points = copies;
    view_area(view, &area);
}

void draw_polyline(View *view, const Point *points, int count, ViewLine line)
{
    ViewPoint copies[SHAPE_MAX_POINTS];

    line.point_count = copy_points(points, count, copies);
    line.points = copies;
    view_line(view, &line);
}

void draw_circle(View *view, Circle circle, ViewArea area)
{
    area.radius = max_int(circle.radius, 1);
    draw_area(view, &circle.centre, 1, area);
}

static void draw_shape(View *view, const TerrainShape *shape, Style style)
{
    const char *id = *shape->id ? shape->id : NULL;
    const char *name = *shape->name ? shape->name : NULL;
    ViewArea area = {.id = id, .name = name, .style = style};
    ViewLine line = {.id = id, .name = name, .style = style, .width = 2 * shape->radius};

    if (shape->form == SHAPE_POLYLINE)
        draw_polyline(view, shape->points, shape->count, line);
    else if (shape->form == SHAPE_CIRCLE)
        draw_circle(view, (Circle){shape->points[0], shape->radius}, area);
    else
        draw_area(view, shape->points, shape->count, area);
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
    draw_area(view, corners, 4, area);
}

void draw_base(View *view, Base base, ViewPiece piece)
{
    Point centre = base_centre(base);

    piece.centre = (ViewPoint){centre.x, centre.y};
    piece.width = base.width;
    piece.depth = base.depth;
    piece.facing = facing_turn(base.facing, 0) * DEGREES_A_STEP;
    view_piece(view, &piece);
}
