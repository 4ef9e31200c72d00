/* Following the posts of a survey to a goal, and stepping round troops. */
#include "board/tabletop/pathfinder.h"

#include "board/geometry/plane.h"

#include <limits.h>
#include <stdlib.h>

enum { SHORTER_BY = 25 }; /* between tries at cutting a corner */

static Walk walk(const Pathfinder *finder, Point from, Point to)
{
    if (!finder->closed || !terrain_kinds_along(finder->terrain, finder->closed, from, to))
        return (Walk){.end = to, .ending = WALK_ARRIVED};
    return going_walk(finder->terrain, &finder->going, from, to, INT_MAX);
}

bool pathfinder_is_open(const Pathfinder *finder, Point from, Point to)
{
    return walk(finder, from, to).ending != WALK_BLOCKED;
}

/* Whether a straight line gets to the goal, or near enough to one that is on closed ground. */
static bool arrives(const Pathfinder *finder, Point from, Point goal)
{
    Walk tried = walk(finder, from, goal);

    return tried.ending != WALK_BLOCKED ||
           (points_within(tried.end, goal, finder->reach) &&
            going_cost(&finder->going, terrain_kinds_at(finder->terrain, EVERY_KIND, goal)) < 0);
}

void pathfinder_measure_to(const Pathfinder *finder, Point goal, int lengths[PATH_POSTS])
{
    for (int i = 0; i < finder->count; i++)
        lengths[i] = NO_PATH;
    for (int last = 0; last < finder->count; last++) {
        if (!arrives(finder, finder->post[last], goal))
            continue;

        int leg = point_distance(finder->post[last], goal);

        for (int i = 0; i < finder->count; i++) {
            int before = finder->between[last][i];

            if (before != NO_PATH && (lengths[i] == NO_PATH || before + leg < lengths[i]))
                lengths[i] = before + leg;
        }
    }
}

static const int *lengths_to(const Pathfinder *finder, Point goal, int spare[PATH_POSTS])
{
    for (int i = 0; i < min_int(finder->terrain->place_count, PATH_PLACES); i++)
        if (points_equal(goal, finder->terrain->places[i].at))
            return finder->to_place[i];
    pathfinder_measure_to(finder, goal, spare);
    return spare;
}

/* The first post on the shortest way, among those less than `below` from the goal; or NONE. */
static int first_post(const Pathfinder *finder, Point from, const int *lengths, int below)
{
    int totals[PATH_POSTS];

    for (int i = 0; i < finder->count; i++)
        totals[i] = lengths[i] == NO_PATH || lengths[i] >= below
                        ? INT_MAX
                        : lengths[i] + point_distance(from, finder->post[i]);
    for (;;) {
        int best = NONE;

        for (int i = 0; i < finder->count; i++)
            if (totals[i] < (best == NONE ? INT_MAX : totals[best]))
                best = i;
        if (best == NONE || pathfinder_is_open(finder, from, finder->post[best]))
            return best;
        totals[best] = INT_MAX;
    }
}

int pathfinder_length(const Pathfinder *finder, Point from, Point goal)
{
    if (arrives(finder, from, goal))
        return point_distance(from, goal);

    int spare[PATH_POSTS];
    const int *lengths = lengths_to(finder, goal, spare);
    int post = first_post(finder, from, lengths, INT_MAX);

    return post == NONE ? NO_PATH : point_distance(from, finder->post[post]) + lengths[post];
}

Point pathfinder_ahead(const Pathfinder *finder, Point from, Point goal, int move)
{
    if (arrives(finder, from, goal))
        return goal;

    int spare[PATH_POSTS];
    const int *lengths = lengths_to(finder, goal, spare);
    int post = first_post(finder, from, lengths, INT_MAX);

    while (post != NONE) {
        Point bend = finder->post[post];
        int left = move - point_distance(from, bend);

        if (left <= 0)
            return bend;
        post =
            arrives(finder, bend, goal) ? NONE : first_post(finder, bend, lengths, lengths[post]);

        Point next = post == NONE ? goal : finder->post[post];

        if (post != NONE && pathfinder_is_open(finder, from, next))
            continue;
        for (left = min_int(left, point_distance(bend, next)); left > 0; left -= SHORTER_BY)
            if (pathfinder_is_open(finder, from, point_toward(bend, next, left)))
                return point_toward(bend, next, left);
        return bend;
    }
    return goal;
}

static Bounds seen_in(Frame frame, Base base)
{
    Point corners[4];

    base_place_corners(base, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = frame_local(frame, corners[i]);
    return corners_bounds(corners);
}

Point pathfinder_sidestep(const Pathfinder *finder, Point from, Point to, const Base *others,
                          int count, int margin)
{
    Frame frame = frame_along(from, to);
    int length = point_distance(from, to);
    Bounds row = {{0, length}, {0, length}};

    for (int i = 0; i < count; i++) {
        Point front = frame_local(frame, others[i].front);

        if (front.y < -ROUNDING_SLACK || abs(front.x) > margin + base_extent(others[i]))
            continue;

        Bounds other = seen_in(frame, others[i]);

        if (other.low.x < margin && other.high.x > -margin && other.low.y > 0 &&
            other.low.y < row.low.y)
            row = other;
    }
    if (row.low.y == length)
        return to;

    /* The row takes in every neighbour that leaves too small a gap. */
    for (int i = 0; i < count; i++) {
        Bounds other = seen_in(frame, others[i]);

        if (bounds_meet(bounds_grow(row, 2 * margin - TOUCH_GAP), other) &&
            other.low.y <= row.high.y + margin && other.high.y > 0 &&
            (other.low.x < row.low.x || other.high.x > row.high.x)) {
            row.low.x = min_int(row.low.x, other.low.x);
            row.high.x = max_int(row.high.x, other.high.x);
            i = -1;
        }
    }

    int ends[] = {row.low.x - margin - TOUCH_GAP, row.high.x + margin + TOUCH_GAP};
    int nearer = abs(ends[1]) < abs(ends[0]);

    for (int i = 0; i < 2; i++) {
        Point end = frame_place(frame, ends[i ^ nearer], row.low.y);

        if (bounds_contain(terrain_bounds(finder->terrain), end) &&
            pathfinder_is_open(finder, from, end))
            return end;
    }
    return to;
}
