/* Places along a chain of points. */
#include "board/geometry/polyline.h"

#include "board/geometry/plane.h"

int polyline_length(const Point *points, int count)
{
    int length = 0;

    for (int i = 1; i < count; i++)
        length += point_distance(points[i - 1], points[i]);
    return length;
}

Milestone polyline_at(const Point *points, int count, int along)
{
    Milestone place = {.point = count > 0 ? points[0] : (Point){0, 0}};

    for (int i = 1; i < count; i++) {
        int leg = point_distance(points[i - 1], points[i]);
        int gone = min_int(max_int(along, 0) - place.along, leg);

        if (leg == 0)
            continue;
        place.point = plane_between(points[i - 1], points[i], gone, leg);
        place.facing = point_bearing(points[i - 1], points[i]);
        place.along += gone;
        if (place.along >= along)
            break;
    }
    return place;
}

Milestone polyline_nearest(const Point *points, int count, Point point)
{
    Milestone place = {.point = count > 0 ? points[0] : (Point){0, 0}};
    int64_t least = INT64_MAX;
    int leg_end = 0;

    for (int i = 1; i < count; i++) {
        Point nearest = segment_nearest(points[i - 1], points[i], point);
        int64_t squared = point_distance_squared(nearest, point);

        if (squared < least && !points_equal(points[i - 1], points[i])) {
            least = squared;
            place.point = nearest;
            leg_end = i;
        }
    }
    if (leg_end > 0) {
        Point leg_start = points[leg_end - 1];

        place.along = polyline_length(points, leg_end) + point_distance(leg_start, place.point);
        place.facing = point_bearing(leg_start, points[leg_end]);
    }
    return place;
}
