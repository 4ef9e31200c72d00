/* What a side can make out round a unit or a place. */
#include "systems/battles/lookout.h"

#include <stdlib.h>
#include <string.h>

/* The room in Scratch: each unit's nearest enemy, from the first time that a decision asks. */
typedef struct Notes {
    bool known[UNITS_LIMIT];
    NearestEnemy nearest[UNITS_LIMIT];
} Notes;

const NearestEnemy *battles_nearest_to(const Probe *probe, int unit)
{
    Notes *notes = (Notes *)probe->scratch->data;
    NearestEnemy *kept = &notes->nearest[unit];

    if (scratch_lacks(probe, 1))
        memset(notes->known, false, sizeof notes->known);
    if (!notes->known[unit]) {
        notes->known[unit] = true;
        *kept = (NearestEnemy){NONE, FAR};
        if (is_located(probe, unit))
            kept->enemy = battles_nearest_enemy(probe->at, probe->side, outline_of(probe->at, unit),
                                                &kept->gap);
        kept->gap = min_int(kept->gap, FAR);
    }
    return kept;
}

/* To the nearest of the side's own bodies. An answer beyond `range` may be too great. */
static int nearest_friend(const Probe *probe, int range)
{
    const Position *at = probe->at;
    Base outline = outline_of(at, probe->member);
    int extent = base_extent(outline) + ROUNDING_SLACK;
    int least = FAR;

    EACH_BODY_NEAR (body, at, probe->side, true, outline, range + ROUNDING_SLACK)
        if (points_within(outline.front, anchor_of(at, body), least + extent))
            least = min_int(least, base_distance(outline, anchor_of(at, body)));
    return least;
}

int battles_threat(const Probe *probe)
{
    if (!is_located(probe, probe->member))
        return FAR;

    int gap = nearest_friend(probe, NEIGHBOURHOOD);

    return gap <= NEIGHBOURHOOD ? gap : nearest_friend(probe, FAR);
}

int battles_leader(const Probe *probe)
{
    const Position *at = probe->at;
    int least = INT32_MAX;
    int best = NONE;

    if (!is_located(probe, probe->member))
        return NONE;
    EACH_BATTALION (unit, at) {
        if (side_of(at, unit) != probe->side || !body_at(at, unit)->placed ||
            !battles_fights(at, unit) || unit == probe->member ||
            battalion_at(at, unit)->group != parent_at(at, probe->member)->group)
            continue;

        int distance = point_distance(anchor_of(at, unit), anchor_of(at, probe->member));

        if (distance < least) {
            least = distance;
            best = unit;
        }
    }
    return place_of_unit(at, best);
}

bool battles_find_place(const Probe *probe, int place, Point from, Point *point)
{
    int unit = unit_of_place(probe->at, place);

    if (place == NONE || (unit != NONE && !is_located(probe, unit)))
        return false;
    *point = battles_locate(probe->at, place, from);
    return true;
}

int battles_stands_near(const Probe *probe, int place, int side, int range)
{
    const Position *at = probe->at;
    int count = 0;
    Point point;

    if (!battles_find_place(probe, place, (Point){0, 0}, &point))
        return 0;
    EACH_BODY_NEAR (body, at, side, side == probe->side, (Base){.front = point}, range)
        if (battles_fights(at, body) && is_measured(at, body) &&
            base_meets_circle(outline_of(at, body), (Circle){point, range}))
            count += battles_stands(at, body).count;
    return count;
}

int battles_enemy_armour(const Probe *probe)
{
    const Position *at = probe->at;
    int least = INT32_MAX, best = NONE;

    if (!is_located(probe, probe->member))
        return NONE;
    EACH_KNOWN_BODY (enemy, at, enemy_of(probe->side)) {
        if (!battles_has_arm(at, enemy, ARM_ARMOUR))
            continue;

        int distance = point_distance(anchor_of(at, enemy), anchor_of(at, probe->member));

        if (distance < least) {
            least = distance;
            best = enemy;
        }
    }
    return place_of_unit(at, best);
}

int battles_is_flanked(const Probe *probe)
{
    const Position *at = probe->at;
    int foe = battles_nearest_to(probe, probe->member)->enemy;

    if (foe == NONE)
        return false;

    Point centre = base_centre(outline_of(at, probe->member));
    int bearing = point_bearing(centre, base_nearest(outline_of(at, foe), centre));

    return abs(facing_difference(body_at(at, probe->member)->facing, bearing)) > ARC_90 / 2 + 1;
}

int battles_way_back(const Probe *probe)
{
    const Position *at = probe->at;
    int foe = battles_nearest_to(probe, probe->member)->enemy;

    if (foe == NONE)
        return NONE;

    Point from = anchor_of(at, probe->member);
    int away =
        point_bearing(base_centre(outline_of(at, foe)), base_centre(outline_of(at, probe->member)));

    return battles_spot_on_table(at, point_step(from, away, NEIGHBOURHOOD));
}

int battles_spot_on_table(const Position *at, Point point)
{
    return spot_of(bounds_clamp(terrain_bounds(&rules_of(at)->terrain), point));
}

bool battles_may_engage(const Probe *probe, int enemy)
{
    return is_own(probe) && battles_fits_enemy(probe->at, enemy) &&
           side_of(probe->at, enemy) != probe->side;
}

int battles_range_to_hit(const Probe *probe, int enemy, int number)
{
    Order order = battles_order(ACT_FIRE, probe->member, enemy);
    Volley volley;
    int longest = 0;

    if (!refereeing(probe->at) || !battles_may_engage(probe, enemy))
        return 0;
    for (order.range = INCH;
         order.range <= LONGEST_RANGE && battles_aim(probe->at, &order, &volley, NULL);
         order.range += INCH)
        for (int i = 0; i < volley.count; i++)
            if (battles_hit_number(charts_of(probe->at), &volley.shot[i]) >= number)
                longest = order.range;
    return longest;
}

int battles_volley_sum(const Probe *probe, bool kills)
{
    const Charts *charts = charts_of(probe->at);
    const Action *fire = ARGS(Action, probe->choice);
    Order order = battles_order(ACT_FIRE, fire->unit, fire->to);
    Volley volley;
    int sum = 0;

    if (!battles_aim(probe->at, &order, &volley, NULL))
        return 0;
    for (int i = 0; i < volley.count; i++)
        sum +=
            min_int(battles_hit_number(charts, &volley.shot[i]), D10 - 1) *
            (kills ? clamp_int(battles_damage_number(charts, &volley.shot[i]), 0, D10 - 1) : D10);
    return sum;
}
