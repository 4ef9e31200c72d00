/* Gaps, overlaps and arcs between oriented rectangles, each worked in one base's own frame. */
#include "board/geometry/base.h"

#include "board/geometry/plane.h"

#include <limits.h>
#include <stdlib.h>

enum { DOUBT = 3 * PLANE_UNIT / 2 }; /* see true_penetration */

Base base_turned(Base base, int facing)
{
    return base_centred(base_centre(base), facing, base.width, base.depth);
}

void base_corners(Base base, Point corners[4])
{
    base_place_corners(base, corners);
}

Bounds base_bounds(Base base)
{
    Point corners[4];

    base_place_corners(base, corners);
    return corners_bounds(corners);
}

bool base_inside(Base base, Bounds bounds)
{
    if (bounds_contain(bounds_grow(bounds, -base_extent(base)), base.front))
        return true;

    Bounds own = base_bounds(base);

    return bounds_contain(bounds, own.low) && bounds_contain(bounds, own.high);
}

Point base_nearest(Base base, Point point)
{
    Frame frame = base_frame(base);
    Point local = frame_local(frame, point);
    Point nearest = bounds_clamp(base_box(base), local);

    return points_equal(nearest, local) ? point : frame_place(frame, nearest.x, nearest.y);
}

int base_distance(Base base, Point point)
{
    Point local = frame_local(base_frame(base), point);

    return point_distance(local, bounds_clamp(base_box(base), local));
}

bool base_contains(Base base, Point point)
{
    return base_meets_circle(base, (Circle){point, 0});
}

bool base_meets_circle(Base base, Circle circle)
{
    if (!points_within(base.front, circle.centre, base_extent(base) + circle.radius))
        return false;

    Point local = frame_local(base_frame(base), circle.centre);

    return points_within(local, bounds_clamp(base_box(base), local), circle.radius);
}

/* How far `other` reaches into `base` along the base's two axes; negative if either parts them. */
static inline int penetration(Base base, const Point other[4])
{
    Bounds box = base_box(base);
    Bounds seen = corners_bounds(other);

    return min_int(min_int(box.high.x - seen.low.x, seen.high.x - box.low.x),
                   min_int(box.high.y - seen.low.y, seen.high.y - box.low.y));
}

static inline int64_t nearest_corner_squared(Base base, const Point other[4], int64_t least)
{
    Bounds box = base_box(base);

    for (int i = 0; i < 4; i++) {
        int64_t squared = point_distance_squared(other[i], bounds_clamp(box, other[i]));

        if (squared < least)
            least = squared;
    }
    return least;
}

int bases_gap(Base a, Base b)
{
    Point b_from_a[4], a_from_b[4];

    base_sees(a, b, b_from_a);
    base_sees(b, a, a_from_b);
    if (penetration(a, b_from_a) >= 0 && penetration(b, a_from_b) >= 0)
        return 0;

    /* Two rectangles that are apart come closest at a corner of one of them. */
    int64_t least = nearest_corner_squared(a, b_from_a, INT64_MAX);

    return plane_root(nearest_corner_squared(b, a_from_b, least));
}

/* A base with nothing rounded: its centre is in fixed point, and doubled so that it is whole. */
typedef struct {
    int64_t x, y;
    int64_t width, depth;
    Point ahead;
} TrueBase;

static inline TrueBase true_base(Base base)
{
    Point ahead = plane_unit(base.facing);
    int64_t width = max_int(base.width, 0), depth = max_int(base.depth, 0);
    int64_t aside = width % 2;

    return (TrueBase){(int64_t)base.front.x * 2 * PLANE_UNIT + aside * ahead.y - depth * ahead.x,
                      (int64_t)base.front.y * 2 * PLANE_UNIT - aside * ahead.x - depth * ahead.y,
                      width, depth, ahead};
}

/* What `penetration` comes to before any corner is rounded, in fixed point. Rounding changes it by
 * under DOUBT, so it settles all but the closest cases, at a fraction of the cost. */
static inline int64_t true_penetration(TrueBase base, TrueBase other)
{
    int64_t east = other.x - base.x, north = other.y - base.y;
    int64_t x = base.ahead.x, y = base.ahead.y;
    int64_t cosine = llabs(x * other.ahead.x + y * other.ahead.y) >> PLANE_BITS;
    int64_t sine = llabs(x * other.ahead.y - y * other.ahead.x) >> PLANE_BITS;
    int64_t sideways = base.width * PLANE_UNIT + other.width * cosine + other.depth * sine -
                       (llabs(east * y - north * x) >> PLANE_BITS);
    int64_t lengthways = base.depth * PLANE_UNIT + other.width * sine + other.depth * cosine -
                         (llabs(east * x + north * y) >> PLANE_BITS);

    return (sideways < lengthways ? sideways : lengthways) / 2;
}

bool bases_within(Base a, Base b, int range)
{
    if (!bases_may_be_within(a, b, range))
        return false;
    if (points_within(a.front, b.front, range - ROUNDING_SLACK))
        return true;

    TrueBase true_a = true_base(a), true_b = true_base(b);
    int64_t too_far = -(int64_t)(range + 2 * ROUNDING_SLACK) * PLANE_UNIT;

    if (true_penetration(true_a, true_b) < too_far || true_penetration(true_b, true_a) < too_far)
        return false;
    return (range >= ROUNDING_SLACK && base_distance(a, b.front) <= range - ROUNDING_SLACK) ||
           bases_gap(a, b) <= range;
}

static bool reaches_into(Base base, Base other)
{
    Point seen[4];

    base_sees(base, other, seen);
    return penetration(base, seen) > ROUNDING_SLACK;
}

static void start_patch(Patch *patch, Base base, Base other)
{
    patch->count = 4;
    base_sees(base, other, patch->corners);
}

bool bases_overlap(Base a, Base b)
{
    enum { ENOUGH = ROUNDING_SLACK * PLANE_UNIT + PLANE_UNIT / 2 };
    TrueBase true_a = true_base(a), true_b = true_base(b);
    int64_t into_a = true_penetration(true_a, true_b);

    if (into_a < ENOUGH - DOUBT)
        return false;

    int64_t into_b = true_penetration(true_b, true_a);

    return into_b >= ENOUGH - DOUBT && (into_a > ENOUGH + DOUBT || reaches_into(a, b)) &&
           (into_b > ENOUGH + DOUBT || reaches_into(b, a));
}

int bases_overlap_area(Base a, Base b)
{
    if (!bases_may_be_within(a, b, 0) || !bases_overlap(a, b))
        return 0;

    Bounds box = base_box(a);
    Patch shared;
    int64_t doubled = 0;

    start_patch(&shared, a, b);

    Bounds seen = corners_bounds(shared.corners);

    if (seen.high.x > box.high.x)
        patch_cut(&shared, (HalfPlane){{1, 0}, box.high.x});
    if (seen.low.x < box.low.x)
        patch_cut(&shared, (HalfPlane){{-1, 0}, -box.low.x});
    if (seen.high.y > box.high.y)
        patch_cut(&shared, (HalfPlane){{0, 1}, box.high.y});
    if (seen.low.y < box.low.y)
        patch_cut(&shared, (HalfPlane){{0, -1}, -box.low.y});

    /* The corners run clockwise, so each triangle of the fan counts as negative. */
    for (int i = 2; i < shared.count; i++)
        doubled -= plane_side(shared.corners[0], shared.corners[i - 1], shared.corners[i]);
    if (doubled < 0)
        return 0;
    return doubled / 2 > INT_MAX ? INT_MAX : (int)(doubled / 2);
}

/* The forward side of the line that leaves (`from`, 0) at `half_arc` from straight ahead, to the
 * right (`hand` 1) or left (-1). */
static HalfPlane arc_edge(int half_arc, int hand, int from)
{
    Point edge = plane_unit(half_arc);
    Point normal = {hand * edge.y, -edge.x};

    return (HalfPlane){normal, (int64_t)normal.x * from - (int64_t)ROUNDING_SLACK * PLANE_UNIT};
}

/* A bit for each corner that is in the half-plane. */
static inline unsigned corners_in(const Point corners[4], HalfPlane half)
{
    return (unsigned)(half_plane_excess(half, corners[0]) <= 0) |
           (unsigned)(half_plane_excess(half, corners[1]) <= 0) << 1 |
           (unsigned)(half_plane_excess(half, corners[2]) <= 0) << 2 |
           (unsigned)(half_plane_excess(half, corners[3]) <= 0) << 3;
}

/* A circle that holds the whole base, and is not much larger than it need be. */
static inline Circle circle_round(Base base)
{
    int longer = max_int(max_int(base.width, base.depth), 0);
    int shorter = max_int(min_int(base.width, base.depth), 0);

    return (Circle){base_centre(base), longer / 2 + shorter / 4 + 2 * ROUNDING_SLACK};
}

bool base_in_arc(Base base, int half_arc, Base target)
{
    if (half_arc < 0 || half_arc >= FACINGS / 2)
        return half_arc >= 0;

    Patch seen;

    if (half_arc > ARC_90) {
        start_patch(&seen, base, target);
        return corners_in(seen.corners, arc_edge(half_arc, 1, 0)) ||
               corners_in(seen.corners, arc_edge(half_arc, -1, 0));
    }

    Bounds box = base_box(base);
    HalfPlane front = {{0, -1}, -ROUNDING_SLACK};
    HalfPlane right = arc_edge(half_arc, 1, box.high.x), left = arc_edge(half_arc, -1, box.low.x);
    Point local = frame_local(base_frame(base), target.front);

    /* Most targets have their front well inside the arc, or are far outside it. */
    if (local.y > 3 * ROUNDING_SLACK &&
        half_plane_excess(right, local) < -2 * ROUNDING_SLACK * PLANE_UNIT &&
        half_plane_excess(left, local) < -2 * ROUNDING_SLACK * PLANE_UNIT)
        return true;
    if (!base_arc_may_meet(base, half_arc, circle_round(target)))
        return false;
    start_patch(&seen, base, target);

    unsigned ahead = corners_in(seen.corners, front);

    if (ahead == 0)
        return false;
    if (ahead & corners_in(seen.corners, right) & corners_in(seen.corners, left))
        return true;

    /* With no corner in the arc, an edge may still lie across it. */
    patch_cut(&seen, front);
    patch_cut(&seen, right);
    patch_cut(&seen, left);
    return seen.count > 0;
}

bool base_blocks_sight(Base base, Point from, Point to)
{
    if (!bounds_contain(bounds_grow(bounds_between(from, to), base_extent(base)), base.front))
        return false;

    Frame frame = base_frame(base);

    return segment_meets_bounds(frame_local(frame, from), frame_local(frame, to),
                                base_inner_box(base));
}
