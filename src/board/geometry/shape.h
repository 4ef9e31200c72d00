/* One piece of terrain: a polygon, a circle, or a line with a width. */
#ifndef SALIENT_BOARD_GEOMETRY_SHAPE_H
#define SALIENT_BOARD_GEOMETRY_SHAPE_H

#include "board/geometry/base.h"

enum { SHAPE_MAX_POINTS = 64 };

typedef enum { SHAPE_POLYGON, SHAPE_CIRCLE, SHAPE_POLYLINE } ShapeForm;

/* Make one with a function below, which works out `bounds`, then set `id` and `name`. */
typedef struct {
    int kind; /* the system's own, 0 to 30: wood, road, trench... */
    ShapeForm form;
    Bounds bounds;
    int radius;            /* of a circle; half the width of a polyline, whose ends are round */
    int count;             /* of points; a circle has one, its centre */
    const char *id, *name; /* borrowed; "" unless set */
    Point points[SHAPE_MAX_POINTS];
} TerrainShape;

/* Part of a segment, as distances from its start. */
typedef struct {
    int enter, leave;
} Crossing;

/* Points beyond SHAPE_MAX_POINTS are dropped. A polygon closes itself, and may be concave. A
 * polyline is at least a tenth of an inch wide, so that nothing slips through it. */
TerrainShape shape_polygon(int kind, const Point *points, int count);
TerrainShape shape_polyline(int kind, const Point *points, int count, int width);
TerrainShape shape_rectangle(int kind, Point corner, Point opposite);
TerrainShape shape_circle(int kind, Circle circle);

/* A point of the shape to aim at or to label: its middle, or halfway along a polyline. */
Point shape_centre(const TerrainShape *shape);

/* Edges included. */
bool shape_contains(const TerrainShape *shape, Point point);

/* The point of the shape nearest to `point`, and the distance to it (0 inside). */
Point shape_nearest(const TerrainShape *shape, Point point);
int shape_distance(const TerrainShape *shape, Point point);

/* Whether any part of the base is on the shape. Lying edge to edge with it does not count. */
bool shape_under(const TerrainShape *shape, Base base);

/* The parts of the segment that are inside the shape, in order and apart. Returns how many. A
 * segment that runs exactly along a polygon's edge may count as inside or outside. */
int shape_crossings(const TerrainShape *shape, Point from, Point to,
                    Crossing crossings[SHAPE_MAX_POINTS]);

/* How far along the segment the shape is first met: 0 if it starts inside, -1 if never. */
int shape_entry(const TerrainShape *shape, Point from, Point to);

int shape_length_inside(const TerrainShape *shape, Point from, Point to);

#endif
