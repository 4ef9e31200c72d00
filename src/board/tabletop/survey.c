/* Sets a Pathfinder's posts, and measures between them. */
#include "board/tabletop/pathfinder.h"

#include "board/geometry/plane.h"

enum { UNIT = 1000, HAIR = 2 * ROUNDING_SLACK, EIGHTH_SECANT = 1083 };

typedef struct {
    Pathfinder *finder;
    int clearance;
    const TerrainShape *shape; /* that is being posted */
} Survey;

/* Directions are vectors of length UNIT. */
static Point direction(Point from, Point to)
{
    int length = max_int(point_distance(from, to), 1);

    return (Point){(to.x - from.x) * UNIT / length, (to.y - from.y) * UNIT / length};
}

static Point displaced(Point point, Point way, int length)
{
    return (Point){point.x + way.x * length / UNIT, point.y + way.y * length / UNIT};
}

static bool is_footing(const Pathfinder *finder, Point point)
{
    KindMask kinds = terrain_kinds_at(finder->terrain, EVERY_KIND, point);

    return bounds_contain(terrain_bounds(finder->terrain), point) &&
           going_cost(&finder->going, kinds) > 0;
}

static void add_post(Pathfinder *finder, Point point)
{
    if (!is_footing(finder, point))
        return;
    for (int i = 0; i < finder->count; i++)
        if (points_within(point, finder->post[i], ROUNDING_SLACK))
            return;
    if (finder->count == PATH_POSTS)
        finder->crowded = true;
    else
        finder->post[finder->count++] = point;
}

/* The room between a corner of closed ground and any other, up to twice the clearance. */
static int room_at(const Survey *survey, Point point)
{
    const Pathfinder *finder = survey->finder;
    int room = 2 * survey->clearance;

    for (int i = 0; i < finder->terrain->shape_count; i++) {
        const TerrainShape *other = &finder->terrain->shapes[i];

        if (other != survey->shape && finder->closed & KIND_BIT(other->kind) &&
            finder->closed & KIND_BIT(survey->shape->kind))
            room = min_int(room, shape_distance(other, point));
    }
    return room;
}

/* A post beyond an edge that lies `edge` from the point: clear of it, or halfway to the next. */
static void post_off(const Survey *survey, Point point, Point way, int edge)
{
    Pathfinder *finder = survey->finder;
    Point near = displaced(point, way, edge + HAIR);
    Point far = displaced(point, way, edge + HAIR + room_at(survey, near));

    if (!is_footing(finder, near))
        return;

    Walk walk = going_walk(finder->terrain, &finder->going, near, far, BOARD_LIMIT);

    add_post(finder, point_toward(near, far, walk.distance / 2));
}

/* Posts on the outside of the bend at `corner`: one, or two if it turns through over 90 degrees. */
static void post_bend(const Survey *survey, Point before, Point corner, Point after, int radius)
{
    Point in = direction(before, corner);
    Point out = direction(corner, after);
    int hand = in.x * out.y - in.y * out.x >= 0 ? 1 : -1;
    int cosine = (in.x * out.x + in.y * out.y) / UNIT;
    Point first = {hand * in.y, -hand * in.x};
    Point second = {hand * out.y, -hand * out.x};

    if (cosine >= 0) {
        post_off(survey, corner,
                 (Point){(first.x + second.x) * UNIT / (UNIT + cosine),
                         (first.y + second.y) * UNIT / (UNIT + cosine)},
                 radius);
    } else {
        post_off(survey, corner, (Point){first.x + in.x, first.y + in.y}, radius);
        post_off(survey, corner, (Point){second.x - out.x, second.y - out.y}, radius);
    }
}

static void post_round(const Survey *survey)
{
    const TerrainShape *shape = survey->shape;
    const Point *points = shape->points;
    int last = shape->count - 1;

    if (shape->form == SHAPE_CIRCLE) {
        for (int facing = 0; facing < FACINGS; facing += ARC_45)
            post_off(survey, points[0], point_step((Point){0, 0}, facing, EIGHTH_SECANT),
                     shape->radius);
        return;
    }

    /* A line turns back on itself at each end. */
    bool ring = shape->form == SHAPE_POLYGON;

    for (int i = 0; last > 0 && i <= last; i++)
        post_bend(survey, points[i > 0 ? i - 1 : (ring ? last : 1)], points[i],
                  points[i < last ? i + 1 : (ring ? 0 : last - 1)], ring ? 0 : shape->radius);
}

/* Posts where a stretch of road enters and leaves closed ground, or ends on it. */
static void post_road(const Survey *survey, Point from, Point to)
{
    Pathfinder *finder = survey->finder;
    int length = point_distance(from, to);

    for (int start = 0; start < length;) {
        KindMask kinds;
        int end = terrain_stretch(finder->terrain, finder->closed, from, to, start, &kinds);

        if (kinds) {
            add_post(finder, point_toward(from, to, max_int(start - survey->clearance, 0)));
            add_post(finder, point_toward(from, to, end + survey->clearance));
        }
        start = end;
    }
}

static void post_crossing(const Survey *survey)
{
    const TerrainShape *way = survey->shape;

    if (way->form == SHAPE_POLYLINE) {
        for (int i = 1; i < way->count; i++)
            post_road(survey, way->points[i - 1], way->points[i]);
        return;
    }

    Point centre = shape_centre(way);

    add_post(survey->finder, centre);
    if (way->form == SHAPE_CIRCLE) {
        post_round(survey);
        return;
    }
    for (int i = 0; i < way->count; i++) {
        Point middle = plane_between(way->points[i], way->points[(i + 1) % way->count], 1, 2);

        post_off(survey, middle, direction(centre, middle), 0);
    }
}

static void measure_between(Pathfinder *finder)
{
    int count = finder->count;

    for (int a = 0; a < count; a++)
        for (int b = 0; b <= a; b++)
            finder->between[a][b] = finder->between[b][a] =
                pathfinder_is_open(finder, finder->post[a], finder->post[b])
                    ? point_distance(finder->post[a], finder->post[b])
                    : NO_PATH;
    for (int via = 0; via < count; via++)
        for (int a = 0; a < count; a++)
            for (int b = 0; b < count && finder->between[a][via] != NO_PATH; b++) {
                int total = finder->between[a][via] + finder->between[via][b];

                if (finder->between[via][b] != NO_PATH &&
                    (finder->between[a][b] == NO_PATH || total < finder->between[a][b]))
                    finder->between[a][b] = total;
            }
}

void pathfinder_survey(Pathfinder *finder, const Terrain *terrain, const Going *going,
                       int clearance, int reach)
{
    finder->terrain = terrain;
    finder->going = (Going){.ways = going->ways};
    finder->closed = 0;
    finder->reach = reach;
    finder->crowded = false;
    finder->count = 0;
    for (int i = 0; i < terrain->shape_count; i++) {
        int kind = terrain->shapes[i].kind;

        if (going->cost[kind] < 0) {
            finder->going.cost[kind] = COST_IMPASSABLE;
            finder->closed |= KIND_BIT(kind);
        } else if (going->cost[kind] > 0 && going->ways & KIND_BIT(kind)) {
            finder->going.cost[kind] = COST_NORMAL;
        }
    }
    if (!finder->closed)
        return;

    /* The crossings come first, since they matter most if there is no room for all. */
    for (int i = 0; i < terrain->shape_count; i++)
        if (finder->going.cost[terrain->shapes[i].kind] > 0)
            post_crossing(&(Survey){finder, clearance, &terrain->shapes[i]});
    for (int i = 0; i < terrain->shape_count; i++)
        if (finder->going.cost[terrain->shapes[i].kind] < 0)
            post_round(&(Survey){finder, clearance, &terrain->shapes[i]});
    measure_between(finder);
    for (int i = 0; i < min_int(terrain->place_count, PATH_PLACES); i++)
        pathfinder_measure_to(finder, terrain->places[i].at, finder->to_place[i]);
}
