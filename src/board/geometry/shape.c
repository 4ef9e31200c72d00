/* Making shapes, and testing points and bases against them.
 *
 * A circle is treated as a polyline of one point, so each test has only two cases. */
#include "board/geometry/shape.h"

#include "board/geometry/plane.h"
#include "board/geometry/polyline.h"

static TerrainShape make_shape(int kind, ShapeForm form, const Point *points, int count, int radius)
{
    TerrainShape shape = {.kind = kind, .form = form, .radius = radius, .id = "", .name = ""};

    shape.count = clamp_int(count, 0, SHAPE_MAX_POINTS);
    for (int i = 0; i < shape.count; i++)
        shape.points[i] = points[i];
    shape.bounds = bounds_grow(bounds_around(shape.points, shape.count), radius);
    return shape;
}

TerrainShape shape_polygon(int kind, const Point *points, int count)
{
    return make_shape(kind, SHAPE_POLYGON, points, count, 0);
}

TerrainShape shape_polyline(int kind, const Point *points, int count, int width)
{
    return make_shape(kind, SHAPE_POLYLINE, points, count, max_int(width, TOUCH_GAP) / 2);
}

TerrainShape shape_rectangle(int kind, Point corner, Point opposite)
{
    Point corners[4];

    bounds_corners(bounds_between(corner, opposite), corners);
    return shape_polygon(kind, corners, 4);
}

TerrainShape shape_circle(int kind, Circle circle)
{
    return make_shape(kind, SHAPE_CIRCLE, &circle.centre, 1, max_int(circle.radius, 0));
}

/* Where the leg from point `i` ends. A polyline's last leg has no length. */
static Point leg_end(const TerrainShape *shape, int i)
{
    if (i + 1 < shape->count)
        return shape->points[i + 1];
    return shape->points[shape->form == SHAPE_POLYGON ? 0 : i];
}

static Point nearest_on_legs(const TerrainShape *shape, Point point)
{
    Point best = shape->points[0];

    for (int i = 0; i < shape->count; i++) {
        Point nearest = segment_nearest(shape->points[i], leg_end(shape, i), point);

        if (point_distance_squared(nearest, point) < point_distance_squared(best, point))
            best = nearest;
    }
    return best;
}

/* Counts the edges that cross the ray going east from the point. */
static bool polygon_contains(const TerrainShape *shape, Point point)
{
    bool inside = false;

    for (int i = 0; i < shape->count; i++) {
        Point a = shape->points[i];
        Point b = leg_end(shape, i);

        if (point.y < min_int(a.y, b.y) || point.y > max_int(a.y, b.y))
            continue;

        int64_t side = plane_side(a, b, point);

        if (side == 0 && bounds_contain(bounds_between(a, b), point))
            return true;
        if ((a.y > point.y) != (b.y > point.y) && (side > 0) == (b.y > a.y))
            inside = !inside;
    }
    return inside;
}

static bool polyline_contains(const TerrainShape *shape, Point point)
{
    Bounds near = bounds_grow((Bounds){point, point}, shape->radius);

    for (int i = 0; i < shape->count; i++) {
        Point a = shape->points[i];
        Point b = leg_end(shape, i);

        if (bounds_meet(bounds_between(a, b), near) &&
            points_within(segment_nearest(a, b, point), point, shape->radius))
            return true;
    }
    return points_within(shape->points[0], point, shape->radius);
}

bool shape_contains(const TerrainShape *shape, Point point)
{
    if (shape->count == 0 || !bounds_contain(shape->bounds, point))
        return false;
    return shape->form == SHAPE_POLYGON ? polygon_contains(shape, point)
                                        : polyline_contains(shape, point);
}

Point shape_nearest(const TerrainShape *shape, Point point)
{
    if (shape_contains(shape, point))
        return point;
    return point_toward(nearest_on_legs(shape, point), point, shape->radius);
}

int shape_distance(const TerrainShape *shape, Point point)
{
    if (shape_contains(shape, point))
        return 0;
    return point_distance(nearest_on_legs(shape, point), point) - shape->radius;
}

Point shape_centre(const TerrainShape *shape)
{
    if (shape->form != SHAPE_POLYGON) {
        int length = polyline_length(shape->points, shape->count);

        return polyline_at(shape->points, shape->count, length / 2).point;
    }

    Point middle = plane_between(shape->bounds.low, shape->bounds.high, 1, 2);

    if (shape_contains(shape, middle))
        return middle;

    /* The middle of a crooked polygon can be outside it, so take the first part level with that. */
    Crossing crossings[SHAPE_MAX_POINTS];
    Point west = {shape->bounds.low.x, middle.y};

    if (shape_crossings(shape, west, (Point){shape->bounds.high.x, middle.y}, crossings) == 0)
        return shape->points[0];
    return (Point){west.x + (crossings[0].enter + crossings[0].leave) / 2, middle.y};
}

static bool leg_near_box(Point a, Point b, int radius, Bounds box)
{
    if (!segment_meets_bounds(a, b, bounds_grow(box, radius)))
        return false;
    if (segment_meets_bounds(a, b, box) || points_within(a, bounds_clamp(box, a), radius) ||
        points_within(b, bounds_clamp(box, b), radius))
        return true;

    Point corners[4];

    bounds_corners(box, corners);
    for (int i = 0; i < 4; i++)
        if (points_within(corners[i], segment_nearest(a, b, corners[i]), radius))
            return true;
    return false;
}

bool shape_under(const TerrainShape *shape, Base base)
{
    if (!bounds_contain(bounds_grow(shape->bounds, base_extent(base)), base.front))
        return false;
    if (shape_contains(shape, base_centre(base)))
        return true;

    Frame frame = base_frame(base);
    Bounds box = base_inner_box(base);

    for (int i = 0; i < shape->count; i++)
        if (leg_near_box(frame_local(frame, shape->points[i]),
                         frame_local(frame, leg_end(shape, i)), shape->radius, box))
            return true;
    return false;
}
