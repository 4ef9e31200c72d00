/* Touching edges, sliding into contact, and squaring up. */
#include "board/geometry/contact.h"

#include "board/geometry/plane.h"

#include <stdlib.h>

/* The part of a slide during which two bases overlap, as distances along it. */
typedef struct {
    int64_t length;
    int64_t enter, leave;
    int64_t flush; /* where their edges meet, a little before they count as overlapping */
} Slide;

/* How far `seen` lies beyond the box, sideways (x) and lengthways (y). */
static Point clearance(Bounds box, Bounds seen)
{
    return (Point){max_int(seen.low.x - box.high.x, box.low.x - seen.high.x),
                   max_int(seen.low.y - box.high.y, box.low.y - seen.high.y)};
}

static BaseEdge nearer_edge(Bounds box, Bounds seen, bool flank)
{
    if (flank)
        return seen.low.x + seen.high.x >= box.low.x + box.high.x ? EDGE_RIGHT : EDGE_LEFT;
    return seen.low.y + seen.high.y >= box.low.y + box.high.y ? EDGE_FRONT : EDGE_REAR;
}

BaseEdge base_edge_toward(Base base, Point point)
{
    Point local = frame_local(base_frame(base), point);
    Bounds box = base_box(base);
    Bounds seen = {local, local};
    Point beyond = clearance(box, seen);

    return nearer_edge(box, seen, beyond.x > beyond.y);
}

BaseEdge base_edge_touched(Base base, Base other)
{
    if (!bases_touch(base, other))
        return EDGE_NONE;

    Bounds box = base_box(base);
    Bounds seen = base_sees_bounds(base, other);
    Point beyond = clearance(box, seen);

    return nearer_edge(box, seen, beyond.x > beyond.y && beyond.y < -ROUNDING_SLACK);
}

bool bases_side_by_side(Base a, Base b)
{
    if (facing_difference(a.facing, b.facing) != 0)
        return false;

    Point local = frame_local(base_frame(a), b.front);
    int aside = (max_int(a.width, 0) + max_int(b.width, 0)) / 2;

    return abs(abs(local.x) - aside) <= TOUCH_GAP && abs(local.y) <= TOUCH_GAP;
}

/* Bases overlap only while each is past all four edges of the other. One is `depth` past this edge
 * at the start, and `gain` deeper at the end. */
static void pass_edge(Slide *slide, int64_t depth, int64_t gain)
{
    if (gain == 0) {
        if (depth <= ROUNDING_SLACK)
            slide->leave = 0;
        return;
    }

    int64_t crossing = (ROUNDING_SLACK - depth) * slide->length / gain;
    int64_t flush = -depth * slide->length / gain;

    if (gain < 0 && crossing < slide->leave)
        slide->leave = crossing;
    if (gain > 0 && crossing > slide->enter)
        slide->enter = crossing;
    if (gain > 0 && flush > slide->flush)
        slide->flush = flush;
}

static void pass_edges(Slide *slide, Base still, Base moving, Point shift)
{
    Bounds box = base_box(still);
    Bounds seen = base_sees_bounds(still, moving);
    Point gain = frame_local((Frame){{0, 0}, plane_unit(still.facing)}, shift);

    pass_edge(slide, seen.high.x - box.low.x, gain.x);
    pass_edge(slide, box.high.x - seen.low.x, -gain.x);
    pass_edge(slide, seen.high.y - box.low.y, gain.y);
    pass_edge(slide, box.high.y - seen.low.y, -gain.y);
}

int base_travel(Base mover, Point to, Base other)
{
    Bounds swept = bounds_between(mover.front, to);

    if (!bounds_contain(bounds_grow(swept, base_extent(mover) + base_extent(other)), other.front))
        return -1;
    if (bases_overlap(mover, other))
        return 0;

    int length = point_distance(mover.front, to);
    Point shift = {to.x - mover.front.x, to.y - mover.front.y};
    Slide slide = {.length = length, .leave = length};

    pass_edges(&slide, other, mover, shift);
    if (slide.enter >= slide.leave)
        return -1;
    pass_edges(&slide, mover, other, (Point){-shift.x, -shift.y});
    return slide.enter < slide.leave ? (int)slide.flush : -1;
}

int base_first_met(Base mover, Point to, const Base *others, int count, int *distance)
{
    int first = -1;

    *distance = point_distance(mover.front, to);
    for (int i = 0; i < count; i++) {
        int travel = base_travel(mover, to, others[i]);

        if (travel >= 0 && (first < 0 || travel < *distance)) {
            *distance = travel;
            first = i;
        }
    }
    return first;
}

Base base_against(Base mover, Base target, BaseEdge edge)
{
    if (edge < EDGE_FRONT || edge > EDGE_LEFT)
        return mover;

    Bounds box = base_box(target);
    int middle = box.low.y / 2;
    const Point centres[] = {{0, 0}, {box.high.x, middle}, {0, box.low.y}, {box.low.x, middle}};

    mover.front = frame_place(base_frame(target), centres[edge].x, centres[edge].y);
    mover.facing = facing_turn(target.facing, FACING_SOUTH + FACING_EAST * (int)edge);
    return mover;
}

Base base_square_up(Base mover, Base target)
{
    BaseEdge edge = base_edge_touched(target, mover);

    if (edge == EDGE_NONE)
        edge = base_edge_toward(target, mover.front);

    Base squared = base_against(mover, target, edge);
    Frame frame = base_frame(squared);
    int edge_length = edge == EDGE_LEFT || edge == EDGE_RIGHT ? target.depth : target.width;
    int leeway = max_int(max_int(edge_length, mover.width), 0) / 2;
    int aside = clamp_int(frame_local(frame, mover.front).x, -leeway, leeway);

    squared.front = frame_place(frame, aside, 0);
    return squared;
}
