/* Travel along a chain of points: a road, a railway, a river, or a route given in an order.
 *
 * A place on the chain is its distance from the first point. For a TerrainShape, pass its `points`
 * and `count`. An empty chain is a point at the origin. */
#ifndef SALIENT_BOARD_GEOMETRY_POLYLINE_H
#define SALIENT_BOARD_GEOMETRY_POLYLINE_H

#include "board/geometry/point.h"

typedef struct {
    Point point;
    int along;  /* from the first point */
    int facing; /* of the leg that it is on, toward the last point */
} Milestone;

int polyline_length(const Point *points, int count);

/* The place `along` from the first point, held to the two ends. */
Milestone polyline_at(const Point *points, int count, int along);

Milestone polyline_nearest(const Point *points, int count, Point point);

#endif
