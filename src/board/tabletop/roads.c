/* Joining roads into a network, and finding ways through it. */
#include "board/tabletop/roads.h"

#include "board/geometry/plane.h"

#include <limits.h>

enum { JOIN_GAP = 25 }; /* points this close are one junction */

static bool add_junction(Roads *roads, Point point)
{
    for (int i = 0; i < roads->junction_count; i++)
        if (points_within(roads->junctions[i], point, JOIN_GAP))
            return true;
    if (roads->junction_count == ROAD_MAX_JUNCTIONS)
        return false;
    roads->junctions[roads->junction_count++] = point;
    return true;
}

static bool is_road(const TerrainShape *shape, KindMask wanted)
{
    return shape->form == SHAPE_POLYLINE && (KIND_BIT(shape->kind) & wanted);
}

static bool opposite(int64_t a, int64_t b)
{
    return (a < 0 && b > 0) || (a > 0 && b < 0);
}

static bool add_crossings(Roads *roads, Point a, Point b, const TerrainShape *other)
{
    for (int i = 1; i < other->count; i++) {
        Point c = other->points[i - 1];
        Point d = other->points[i];
        int64_t before = plane_side(c, d, a);
        int64_t after = plane_side(c, d, b);

        if (opposite(before, after) && opposite(plane_side(a, b, c), plane_side(a, b, d)) &&
            !add_junction(roads, plane_between(a, b, before, before - after)))
            return false;
    }
    return true;
}

static bool add_junctions(Roads *roads, const Terrain *terrain, KindMask wanted,
                          const TerrainShape *road)
{
    for (int i = 0; i < road->count; i++) {
        if (!add_junction(roads, road->points[i]))
            return false;
        for (int j = 0; i > 0 && j < terrain->shape_count; j++)
            if (is_road(&terrain->shapes[j], wanted) &&
                !add_crossings(roads, road->points[i - 1], road->points[i], &terrain->shapes[j]))
                return false;
    }
    return true;
}

/* Links the junctions that lie on one leg of a road, in order from its start. */
static bool link_leg(Roads *roads, Point a, Point b)
{
    int last = -1;
    int64_t passed = -1;

    for (;;) {
        int next = -1;
        int64_t least = INT64_MAX;

        for (int i = 0; i < roads->junction_count; i++) {
            Point foot = segment_nearest(a, b, roads->junctions[i]);
            int64_t along = point_distance_squared(a, foot);

            if (points_within(foot, roads->junctions[i], JOIN_GAP) && along > passed &&
                along < least) {
                least = along;
                next = i;
            }
        }
        if (next < 0)
            return true;
        if (last >= 0) {
            if (roads->link_count == ROAD_MAX_LINKS)
                return false;
            roads->links[roads->link_count++] = (RoadLink){{last, next}};
        }
        last = next;
        passed = least;
    }
}

/* Floyd and Warshall's method. */
static void find_all_ways(Roads *roads)
{
    int count = roads->junction_count;

    for (int from = 0; from < count; from++)
        for (int to = 0; to < count; to++) {
            roads->distance[from][to] = from == to ? 0 : -1;
            roads->next[from][to] = (unsigned char)to;
        }
    for (int i = 0; i < roads->link_count; i++) {
        const int *ends = roads->links[i].ends;
        int length = point_distance(roads->junctions[ends[0]], roads->junctions[ends[1]]);

        roads->distance[ends[0]][ends[1]] = roads->distance[ends[1]][ends[0]] = length;
    }
    for (int via = 0; via < count; via++)
        for (int from = 0; from < count; from++)
            for (int to = 0; to < count; to++) {
                int first = roads->distance[from][via];
                int second = roads->distance[via][to];
                int *best = &roads->distance[from][to];

                if (first >= 0 && second >= 0 && (*best < 0 || first + second < *best)) {
                    *best = first + second;
                    roads->next[from][to] = roads->next[from][via];
                }
            }
}

bool roads_build(Roads *roads, const Terrain *terrain, KindMask wanted)
{
    roads->junction_count = roads->link_count = 0;
    for (int i = 0; i < terrain->shape_count; i++)
        if (is_road(&terrain->shapes[i], wanted) &&
            !add_junctions(roads, terrain, wanted, &terrain->shapes[i]))
            return false;
    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *road = &terrain->shapes[i];

        for (int j = 1; is_road(road, wanted) && j < road->count; j++)
            if (!link_leg(roads, road->points[j - 1], road->points[j]))
                return false;
    }
    find_all_ways(roads);
    return true;
}

int roads_nearest(const Roads *roads, Point point, Point *nearest)
{
    int64_t least = INT64_MAX;
    int best = -1;

    for (int i = 0; i < roads->link_count; i++) {
        Point a = roads->junctions[roads->links[i].ends[0]];
        Point b = roads->junctions[roads->links[i].ends[1]];

        if (point_distance_squared(point, bounds_clamp(bounds_between(a, b), point)) >= least)
            continue;

        Point foot = segment_nearest(a, b, point);

        if (point_distance_squared(point, foot) < least) {
            least = point_distance_squared(point, foot);
            *nearest = foot;
            best = i;
        }
    }
    return best;
}

bool roads_route(const Roads *roads, Point from, Point goal, Route *route)
{
    Point on = from;
    Point off = goal;
    int first = roads_nearest(roads, from, &on);
    int last = roads_nearest(roads, goal, &off);
    int junction = -1;
    int final = -1;

    if (first < 0)
        return false;
    route->count = 0;
    route->points[route->count++] = on;
    route->length = first == last ? point_distance(on, off) : INT_MAX;
    for (int i = 0; first != last && i < 4; i++) {
        int a = roads->links[first].ends[i / 2];
        int b = roads->links[last].ends[i % 2];
        int length = point_distance(on, roads->junctions[a]) + roads->distance[a][b] +
                     point_distance(roads->junctions[b], off);

        if (roads->distance[a][b] >= 0 && length < route->length) {
            route->length = length;
            junction = a;
            final = b;
        }
    }
    while (junction >= 0) {
        route->points[route->count++] = roads->junctions[junction];
        junction = junction == final ? -1 : roads->next[junction][final];
    }
    route->points[route->count++] = off;
    return route->length < INT_MAX;
}
