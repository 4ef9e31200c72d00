/* An attack: which stand goes against which edge of the enemy, and who comes up alongside. */
#include "systems/dba/rules/movement.h"

#include "core/base/noun.h"
#include "kit/ranking.h"

enum { OPENINGS_LIMIT = 4 * BATTALION_SIZE_LIMIT };

typedef struct Opening {
    int enemy;
    Base place;
    int distance;
} Opening;

/* Guns, machine guns and the like die when beaten in melee, so they go in only if sent alone. */
static bool goes_in(const Plan *plan, const Mover *mover)
{
    if (mover->moved || mover->stays)
        return false;
    return dba_is(plan->at, mover->stand, CHARGERS) ||
           !dba_has(plan->at, plan->order.unit, CHARGERS);
}

/* The edges that the stand starts beyond and could reach over open ground, nearest first. */
static int find_openings(const Plan *plan, int stand, Opening openings[OPENINGS_LIMIT])
{
    const Position *at = plan->at;
    Point from = dba_centre(at, stand);
    Base base = dba_base(at, stand);
    int move = dba_profile(at, stand)->move;
    bool flying = dba_is(at, stand, FLIERS);
    int count = 0;

    EACH_STAND (enemy, dba_span(at, plan->order.enemy)) {
        if (!points_within(from, dba_centre(at, enemy), move + 2 * STAND_EXTENT) ||
            !dba_deployed(at, enemy) || (dba_is(at, enemy, FLIERS) && !flying))
            continue;

        /* DH10: only riflemen and tanks can set about wire. */
        if (dba_troop(at, enemy) == WIRE && !dba_is(at, stand, RIFLES | TANKS))
            continue;

        Base target = dba_base(at, enemy);

        for (int edge = EDGE_FRONT; edge <= EDGE_LEFT; edge++) {
            Base place = base_against(base, target, (BaseEdge)edge);
            Point centre = base_centre(place);

            if (!points_within(from, centre, move) ||
                !point_in_arc(place.front, facing_reverse(place.facing), ARC_90, from))
                continue;

            Opening opening = {enemy, place, point_distance(from, centre)};
            int i = count++;

            for (; i > 0 && openings[i - 1].distance > opening.distance; i--)
                openings[i] = openings[i - 1];
            openings[i] = opening;
        }
    }
    return count;
}

static bool close_in(Plan *plan, Mover *mover)
{
    Opening openings[OPENINGS_LIMIT];
    int count = find_openings(plan, mover->stand, openings);

    for (int i = 0; i < count; i++)
        if (dba_charge(plan, mover, openings[i].place, openings[i].enemy))
            return true;
    return false;
}

/* DH8: a stand side by side with a fighter supports it. */
static void come_alongside(Plan *plan, Mover *mover)
{
    for (int i = 0; i < plan->count; i++) {
        const Mover *fighter = &plan->mover[i];

        if (fighter->quarry == NONE && !fighter->stays)
            continue;
        for (int hand = -1; hand <= 1; hand += 2) {
            Base place = dba_planned_base(plan, fighter->stand);

            place.front = point_offset(place.front, place.facing, hand * STAND_WIDTH, 0);
            place.depth = dba_base(plan->at, mover->stand).depth;
            if (dba_charge(plan, mover, place, NONE))
                return;
        }
    }
}

static int gap_to_enemy(const Plan *plan, int stand)
{
    Point from = dba_centre(plan->at, stand);
    int enemy = dba_nearest(plan->at, dba_span(plan->at, plan->order.enemy), dba_deployed, from);

    return point_distance(from, dba_centre(plan->at, enemy));
}

static bool explain_failure(const Plan *plan, int nearest, Line *why)
{
    const Position *at = plan->at;
    int enemy = NONE;

    if (!why)
        return false;
    if (nearest == NONE)
        return refuse(why, "%s %s in melee already.", dba_unit_title(at, plan->order.unit),
                      agreeing(dba_unit_title(at, plan->order.unit), "is", "are"));
    EACH_STAND (other, dba_span(at, plan->order.enemy))
        if (dba_deployed(at, other) &&
            (enemy == NONE || dba_gap(at, nearest, other) < dba_gap(at, nearest, enemy)))
            enemy = other;

    int gap = dba_gap(at, nearest, enemy);
    int move = dba_profile(at, nearest)->move;

    if (gap <= move)
        return refuse(why, "%s is near enough to %s, but has no clear way to a free edge of it.",
                      dba_label(at, nearest), dba_label(at, enemy));
    return refuse(why, "%s is %s from %s and moves %s. Use \"%s\" to close the range.",
                  dba_label(at, nearest), dba_inches(gap).text, dba_label(at, enemy),
                  dba_inches(move).text, dba_profile(at, nearest)->range > 0 ? "engage" : "move");
}

bool dba_plan_assault(Plan *plan, bool all, Line *why)
{
    int by_gap[MOVERS_LIMIT], gaps[MOVERS_LIMIT];
    int count = 0;
    bool any = false;

    for (int i = 0; i < plan->count; i++) {
        Mover *mover = &plan->mover[i];

        mover->stays = dba_opponent(plan->at, mover->stand, NONE) != NONE &&
                       !dba_is(plan->at, mover->stand, FLIERS);
        if (goes_in(plan, mover))
            rank_insert(by_gap, gaps, count++, i, gap_to_enemy(plan, mover->stand));
    }
    for (int i = 0; i < count; i++) {
        any = close_in(plan, &plan->mover[by_gap[i]]) || any;
        if (any && !all)
            return true;
    }
    if (!any)
        return explain_failure(plan, count > 0 ? plan->mover[by_gap[0]].stand : NONE, why);
    for (int i = 0; i < plan->count; i++)
        if (goes_in(plan, &plan->mover[i]) && !dba_is(plan->at, plan->mover[i].stand, FLIERS))
            come_alongside(plan, &plan->mover[i]);
    return true;
}
