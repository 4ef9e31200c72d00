/* D10, D16: trains keep to their rails, and gunboats to their water. */
#include "systems/dba/rules/movement.h"

#include <stdlib.h>

enum { SLEEPER = 25 }; /* how finely the line is searched for a place to stop */

static const TerrainShape *line_under(const Position *at, int stand)
{
    const Terrain *terrain = &dba_rules(at)->terrain;
    KindMask kinds = dba_troop(at, stand) == TRAIN ? 1 << LAND_RAIL : WET_LAND;

    for (int i = 0; i < terrain->shape_count; i++) {
        const TerrainShape *shape = &terrain->shapes[i];

        if (shape->form == SHAPE_POLYLINE && (kinds & KIND_BIT(shape->kind)) &&
            shape_contains(shape, dba_centre(at, stand)))
            return shape;
    }
    return NULL;
}

static int along(const TerrainShape *line, Point point)
{
    return polyline_nearest(line->points, line->count, point).along;
}

/* Movers cannot be in their own way, since they all go the same distance along the line. */
static void lift_movers(Plan *plan)
{
    int kept = 0;

    for (int i = 0; i < plan->obstacle_count; i++)
        if (!dba_is_mover(plan, plan->obstacle[i].stand))
            plan->obstacle[kept++] = plan->obstacle[i];
    plan->obstacle_count = kept;
}

static Halt try_shift(const Plan *plan, const TerrainShape *line, const int *starts, int shift)
{
    Halt worst = HALT_NONE;
    Base bases[MOVERS_LIMIT];

    for (int i = 0; i < plan->count; i++) {
        int stand = plan->mover[i].stand;
        Milestone place = polyline_at(line->points, line->count, starts[i] + shift);
        Halt halt = dba_objection(plan, stand, place.point, place.facing, false);

        bases[i] = dba_base_at(plan->at, stand, place.point, place.facing);
        if (place.along != starts[i] + shift)
            return HALT_GROUND;
        if (halt == HALT_ENEMY || halt == HALT_WIRE)
            return halt;
        if (dba_troop(plan->at, stand) == GUNBOAT && groups_overlap(&bases[i], 1, bases, i))
            halt = HALT_FRIENDS;
        if (halt != HALT_NONE)
            worst = halt;
    }
    return worst;
}

bool dba_follows_line(const Plan *plan, Point goal)
{
    const Position *at = plan->at;
    int first = plan->mover[0].stand;
    const TerrainShape *line = dba_is(at, first, ON_TRACKS) ? line_under(at, first) : NULL;

    for (int i = 1; line && i < plan->count; i++)
        if (line_under(at, plan->mover[i].stand) != line)
            return false;

    /* A lone gunboat steers straight for a point that it can reach. */
    return line && (dba_troop(at, first) == TRAIN || plan->count > 1 ||
                    going_needed(&dba_rules(at)->terrain, &dba_profile(at, first)->going,
                                 plan->start, goal) < 0);
}

static int shift_wanted(const Plan *plan, const TerrainShape *line, Point goal)
{
    int pace = dba_pace(plan, plan->mover[0].stand);

    if (plan->order.inches != NONE)
        pace = min_int(pace, plan->order.inches);
    return clamp_int(along(line, goal) - along(line, plan->start), -pace, pace);
}

Point dba_line_end(const Plan *plan, Point goal)
{
    const TerrainShape *line = line_under(plan->at, plan->mover[0].stand);

    return polyline_at(line->points, line->count,
                       along(line, plan->start) + shift_wanted(plan, line, goal))
        .point;
}

bool dba_run_along_line(Plan *plan)
{
    const Position *at = plan->at;
    const TerrainShape *line = line_under(at, plan->mover[0].stand);
    int wanted = shift_wanted(plan, line, plan->end);
    int sense = wanted < 0 ? -1 : 1;
    int starts[MOVERS_LIMIT] = {0};
    int best = 0;

    lift_movers(plan);
    for (int i = 0; i < plan->count; i++)
        starts[i] = along(line, dba_centre(at, plan->mover[i].stand));
    for (int run = SLEEPER; run <= abs(wanted) + ROUNDING_SLACK; run += SLEEPER) {
        Halt halt = try_shift(plan, line, starts, sense * run);

        plan->mover[0].halt = halt;
        if (halt == HALT_NONE)
            best = sense * run;
        else if (halt != HALT_FRIENDS)
            break;
    }
    for (int i = 0; best != 0 && i < plan->count; i++) {
        Milestone place = polyline_at(line->points, line->count, starts[i] + best);

        dba_settle(plan, &plan->mover[i], place.point,
                   best < 0 ? facing_reverse(place.facing) : place.facing);
    }
    return best != 0;
}
