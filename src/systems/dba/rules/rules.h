/* What the chapters offer one another. Moving and fighting have headers of their own. */
#ifndef SALIENT_SYSTEMS_DBA_RULES_RULES_H
#define SALIENT_SYSTEMS_DBA_RULES_RULES_H

#include "systems/dba/state.h"

/* ---- forces.c: finding and counting stands. */

typedef bool StandTest(const Position *at, int stand);

/* The span's first stand that passes the test, or NONE. */
static inline int dba_first_where(const Position *at, Span span, StandTest *test)
{
    EACH_STAND (stand, span)
        if (test(at, stand))
            return stand;
    return NONE;
}

/* How many pass it. They are also written to `found`, unless that is NULL. */
int dba_all_where(const Position *at, Span span, StandTest *test, int *found);

/* The unit's first stand that is in play and of this family, or NONE. */
static inline int dba_first_of(const Position *at, int unit, int family)
{
    EACH_STAND (stand, dba_span(at, unit))
        if (dba_present(at, stand) && dba_is(at, stand, family))
            return stand;
    return NONE;
}

static inline bool dba_has(const Position *at, int unit, int family)
{
    return dba_first_of(at, unit, family) != NONE;
}

/* Whether the unit is in play and belongs to this side. */
bool dba_check_side(const Position *at, int unit, int side, Line *why);

/* Whether troops of these types can make one battalion: those that move free of PIPs keep apart. */
bool dba_check_mix(int family, Line *why);

/* Makes it a stand in play, of a type as a scenario or the referee names it. */
void dba_raise(Stand *stand, int troop);

/* A length for a message: dba_inches(450).text is "4.5". */
Line dba_inches(int length);

/* ---- ground.c: bases on the measured table, the ground under them, contact and sight. */

/* No part of any base is farther than this from its centre. */
enum { STAND_EXTENT = 115 };

/* Takes up room on the table. */
static inline bool dba_on_ground(const Position *at, int stand)
{
    return dba_deployed(at, stand) && !among(dba_stand(at, stand)->troop, FLIERS);
}

/* The profile that gives the size of the stand's base, which dismounting does not change. */
static inline const Profile *dba_shape(const Position *at, int stand)
{
    return &dba_rules(at)->charts.profile[dba_stand(at, stand)->troop];
}

/* The stand's base where it might be, and where it is. */
static inline Base dba_base_at(const Position *at, int stand, Point centre, int facing)
{
    return base_centred(centre, facing, STAND_WIDTH, dba_shape(at, stand)->depth);
}

static inline Base dba_base(const Position *at, int stand)
{
    return dba_base_at(at, stand, dba_centre(at, stand), dba_stand(at, stand)->facing);
}

/* A quick test, without which the gap between two stands must be more than `range`. */
static inline bool dba_may_be_within(const Position *at, int a, int b, int range)
{
    int apart = min_int(dba_shape(at, a)->radius + dba_shape(at, b)->radius, 2 * STAND_EXTENT);

    return points_within(dba_centre(at, a), dba_centre(at, b), range + apart);
}

/* The first stand of the span whose centre is in the bounds; or the span's end. */
static inline int dba_first_inside(const Position *at, Span span, Bounds bounds)
{
    const Stand *stand = dba_stand(at, span.first), *end = dba_stand(at, span.end);
    unsigned width = (unsigned)(bounds.high.x - bounds.low.x);
    unsigned depth = (unsigned)(bounds.high.y - bounds.low.y);

    for (; stand < end; stand++)
        if ((unsigned)(stand->x - bounds.low.x) <= width &&
            (unsigned)(stand->y - bounds.low.y) <= depth)
            return (int)(stand - dba_stand(at, 0));
    return span.end;
}

/* As EACH_STAND, for those with their centres in the bounds, or in the square about a point. */
#define EACH_STAND_IN(stand, at, span, bounds)                                               \
    for (int(stand) = (span).first, stand##_end = (span).end;                                \
         ((stand) = dba_first_inside(at, (Span){stand, stand##_end}, bounds)) < stand##_end; \
         (stand)++)
#define EACH_STAND_ABOUT(stand, at, span, point, reach) \
    EACH_STAND_IN (stand, at, span, bounds_grow((Bounds){point, point}, reach))

/* A quick test, without which two stands cannot be touching. */
static inline bool dba_near(const Position *at, int a, int b)
{
    return dba_may_be_within(at, a, b, 0);
}

/* Whether the gap between two stands is at most `range`. */
static inline bool dba_within(const Position *at, int a, int b, int range)
{
    int solid = min_int(dba_shape(at, a)->depth, STAND_WIDTH) / 2 +
                min_int(dba_shape(at, b)->depth, STAND_WIDTH) / 2 - 2 * ROUNDING_SLACK;

    if (points_within(dba_centre(at, a), dba_centre(at, b), range + solid))
        return true;
    return dba_may_be_within(at, a, b, range) &&
           bases_within(dba_base(at, a), dba_base(at, b), range);
}

int dba_gap(const Position *at, int a, int b);

/* Whether the stand's centre is nearer to the point than the other's, which may be NONE. */
static inline bool dba_is_nearer(const Position *at, int stand, int other, Point from)
{
    return other == NONE || point_distance_squared(from, dba_centre(at, stand)) <
                                point_distance_squared(from, dba_centre(at, other));
}

/* Of the span's stands that pass the test, the one whose centre is nearest, or NONE. */
static inline int dba_nearest(const Position *at, Span span, StandTest *test, Point from)
{
    int nearest = NONE;
    int64_t least = INT64_MAX;

    EACH_STAND (stand, span) {
        int64_t squared = point_distance_squared(from, dba_centre(at, stand));

        if (squared < least && test(at, stand)) {
            least = squared;
            nearest = stand;
        }
    }
    return nearest;
}

/* The middle of these stands; and of the unit's stands that are in play. */
Point dba_middle(const Position *at, const int *stands, int count);
Point dba_unit_centre(const Position *at, int unit);

/* Where a landmark, a unit or a typed point is. */
Point dba_spot(const Position *at, int spot);

/* The point so far straight behind the stand's centre. */
Point dba_behind(const Position *at, int stand, int inches);

Ground dba_ground_at(const Terrain *terrain, Point centre, int facing);

/* Whether the ground at a point bears this stand. */
bool dba_bears(const Position *at, int stand, Point point);

/* Puts the stand, and any passengers, at this place. */
void dba_place(Ruling *ruling, int stand, Point centre, int facing);

/* Whether the stand would be wholly on the table here, on ground that bears it and on no other
 * stand. */
bool dba_has_room(const Position *at, int stand, Point centre, int facing);

/* The same for where it is, with the reason. */
bool dba_check_footing(const Position *at, int stand, Line *why);

/* Whether the front edge of one base is against the other; corners alone do not count. */
bool dba_base_fronts(Base base, Base other);

/* D18, D24: whether two stands of opposite sides are fighting hand to hand. */
bool dba_engaged(const Position *at, int a, int b);

/* An enemy, other than wire and `except`, with which the stand is engaged; or NONE. */
int dba_opponent(const Position *at, int stand, int except);

/* DH9. */
bool dba_sees(const Position *at, int looker, int target);

/* ---- turn.c: D22. */

/* The side whose half of the turn it is. */
static inline int dba_mover(const Position *at)
{
    return at->state->phasing == NONE ? dba_attacker(at) : at->state->phasing;
}

/* Clears what the last step marked on the stands. */
void dba_clear_marks(Ruling *ruling);

void dba_run_prelude(Ruling *ruling, const Step *step);
void dba_run_turn(Ruling *ruling, const Step *step);

/* ---- victory.c: DH15. */

/* How near a division is to breaking. */
typedef struct Losses {
    int lost, raised, limit;
} Losses;

int dba_break_point(const Figures *figures, int stands);
Losses dba_losses(const Position *at, int division);

/* Whether the stand is of a kind to take or keep an objective. */
bool dba_can_hold(const Position *at, int stand);

/* Whether it would do so, placed here: it is near enough, and is not in the bunkers. */
bool dba_claims(const Position *at, int stand, Point centre, int facing, int objective);

int dba_count_objectives(const Position *at);
int dba_objectives_held(const Position *at, int side);
void dba_run_turn_end(Ruling *ruling, const Step *step);

/* ---- command.c: D5 to D9. */

void dba_run_pips(Ruling *ruling, const Step *step);

/* What it costs to move the battalion at all this turn: nothing once that is paid. */
int dba_move_cost(const Position *at, int battalion);

/* D6: what it costs for a battalion of aircraft to fight. */
int dba_sortie_cost(const Position *at, int battalion);

/* Notes that a stand has been ordered to move or, if it flies, to make a `sortie`. One that is
 * `released` (D7) has paid for itself alone. */
void dba_note_order(Ruling *ruling, int stand, bool sortie, bool released);

int dba_pips_of(const Position *at, int unit);
bool dba_check_pips(const Position *at, int unit, int cost, Line *why);
void dba_spend_pips(Ruling *ruling, int unit, int cost);

/* The stand that this one must keep near, or NONE if it is free to roam; and how near. */
int dba_superior(const Position *at, int stand, int *radius);

/* Whether it is farther from its superior than that. */
bool dba_is_stray(const Position *at, int stand);

/* Whether the stand still has its move: it is not frozen, in bunkers, or moved already. */
bool dba_check_ready(const Position *at, int stand, Line *why);

/* The same, and it can move at all. */
bool dba_check_mobile(const Position *at, int stand, Line *why);
bool dba_is_mobile(const Position *at, int stand);

/* Whether the stand goes when the unit is ordered: an observer is not dragged along with his guns.
 */
bool dba_moves_with(const Position *at, int unit, int stand);

/* Says why none of the unit's stands does, and returns false. */
bool dba_refuse_move(const Position *at, int unit, Line *why);

/* DH13: an aircraft either fights or observes. */
bool dba_check_sortie(const Position *at, int stand, Line *why);

/* D8, D9: finds new leaders for those that are lost. */
void dba_replace_leaders(Ruling *ruling);

/* D21, as far as it needs no measuring: it is on the ground, and heavy guns have left it alone. */
bool dba_check_fit_to_march(const Position *at, int stand, Line *why);

/* ---- carriers.c: D10, D15 to D17. */

/* Whether the stand is in play, aboard one of this unit's stands. */
bool dba_rides_in(const Position *at, int stand, int unit);
int dba_count_passengers(const Position *at, int unit);

/* Whether the carrier is of a kind to take this stand, and has room. */
bool dba_check_berth(const Position *at, int stand, int carrier, Line *why);

bool dba_check_boarding(const Position *at, int stand, int carrier, Line *why);
void dba_board(Ruling *ruling, int stand, int carrier);

/* For a passenger, who heads toward a spot or NONE. */
bool dba_check_landing(const Position *at, int stand, Line *why);
void dba_land(Ruling *ruling, int stand, int toward);

/* Whether a stand of horse may get `down`, or else up. Anything else is refused without a word. */
bool dba_check_saddle(const Position *at, int stand, bool down, Line *why);
void dba_change_saddles(Ruling *ruling, int unit, bool down);

#endif
