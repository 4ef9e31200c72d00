/* F17: where wire stands, whom it stops, and cutting it. */
#include "systems/flanders/rules/rules.h"

#include <limits.h>

bool flanders_wire_stands(const Position *at, const Belt *belt, int length)
{
    int bit = belt->first + length;

    return !(battle_of(at)->cut[bit / WIRE_BITS] >> bit % WIRE_BITS & 1);
}

/* Cuts each length whose middle is in the swathe, and adds them to `lengths`. */
void flanders_cut_wire(Ruling *ruling, Base swathe, int *lengths)
{
    const Rules *rules = rules_of(&ruling->at);
    Bounds bounds = base_bounds(swathe);

    for (const Belt *belt = rules->belt; belt < rules->belt + rules->belt_count; belt++) {
        const TerrainShape *shape = belt->shape;

        for (int i = 0; i < belt->lengths && bounds_meet(bounds, shape->bounds); i++) {
            int along = i * WIRE_LENGTH + WIRE_LENGTH / 2;
            int bit = belt->first + i;

            if (flanders_wire_stands(&ruling->at, belt, i) &&
                base_contains(swathe, polyline_at(shape->points, shape->count, along).point)) {
                battle_in(ruling)->cut[bit / WIRE_BITS] |= 1 << bit % WIRE_BITS;
                ++*lengths;
            }
        }
    }
}

/* FH12: the belt that the unit crossed this turn or last, or NONE. */
int flanders_just_crossed(const Position *at, const Unit *unit)
{
    return at->state->turn - unit->crossed <= 1 ? unit->belt : NONE;
}

/* Where one file meets standing wire, and where it comes out; false if it meets none. */
static bool file_snagged(const Position *at, const Belt *belt, Point from, Point to,
                         Crossing *crossing)
{
    const TerrainShape *shape = belt->shape;
    int length = point_distance(from, to);
    Point beyond = point_shift(to, from, to);
    Crossing crossings[SHAPE_MAX_POINTS];
    int count = shape_crossings(shape, from, beyond, crossings);

    for (int i = 0; i < count && crossings[i].enter < length; i++) {
        Point middle = point_toward(from, beyond, (crossings[i].enter + crossings[i].leave) / 2);
        int along = polyline_nearest(shape->points, shape->count, middle).along;

        if (crossings[i].leave > TOUCH_GAP &&
            flanders_wire_stands(at, belt, min_int(along / WIRE_LENGTH, belt->lengths - 1))) {
            *crossing = crossings[i];
            return true;
        }
    }
    return false;
}

/* The first hostile belt, other than `ignored`, that bars more than half the front rank. The rest
 * of a unit follows through any gap that half of it can use. */
Snag flanders_wire_ahead(const Position *at, int side, const Formation *formation, Point to,
                         int ignored)
{
    const Rules *rules = rules_of(at);
    int files = formation_front_count(formation);
    Bounds swept = bounds_grow(bounds_between(formation->anchor, to), files * BASE_SIZE / 2);
    Snag first = {NONE, INT_MAX, 0};

    for (int i = 0; i < rules->belt_count; i++) {
        const Belt *belt = &rules->belt[i];
        Snag snag = {i, INT_MAX, 0};
        Base front[BASES_LIMIT];
        int barred = 0;

        if (belt->side == side || i == ignored || !bounds_meet(swept, belt->shape->bounds))
            continue;
        if (first.belt != NONE &&
            !points_within(formation->anchor, bounds_clamp(belt->shape->bounds, formation->anchor),
                           first.enter + files * BASE_SIZE / 2))
            continue;
        formation_bases(formation, front, files);
        for (int file = 0; file < files; file++) {
            Point from = front[file].front;
            Crossing crossing;

            if (!file_snagged(at, belt, from, point_shift(from, formation->anchor, to), &crossing))
                continue;
            barred++;
            snag.enter = min_int(snag.enter, crossing.enter);
            snag.leave = max_int(snag.leave, crossing.leave);
        }
        if (2 * barred > files && snag.enter < first.enter)
            first = snag;
    }
    return first;
}
