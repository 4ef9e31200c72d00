/* Gives each stand of a moving unit its place: in line, in column or as they stand. */
#include "systems/dba/rules/movement.h"

#include "kit/ranking.h"

static int measure_along(const Plan *plan, int stand, int facing)
{
    Point centre = dba_centre(plan->at, stand);
    Point unit = point_step((Point){0, 0}, facing, 10 * INCH);

    return ((centre.x - plan->start.x) * unit.x + (centre.y - plan->start.y) * unit.y) /
           (10 * INCH);
}

/* Puts first the movers that are farthest along this facing. */
static void sort_movers(Plan *plan, int facing)
{
    int keys[MOVERS_LIMIT];

    for (int i = 0; i < plan->count; i++) {
        Mover mover = plan->mover[i];
        int key = measure_along(plan, mover.stand, facing);
        int j = i;

        for (; j > 0 && keys[j - 1] < key - ROUNDING_SLACK; j--) {
            plan->mover[j] = plan->mover[j - 1];
            keys[j] = keys[j - 1];
        }
        plan->mover[j] = mover;
        keys[j] = key;
    }
}

static void aim_line(Plan *plan)
{
    sort_movers(plan, plan->facing - ARC_90);
    for (int i = 0; i < plan->count; i++) {
        plan->mover[i].goal =
            point_offset(plan->end, plan->facing, (2 * i + 1 - plan->count) * STAND_WIDTH / 2, 0);
        plan->mover[i].facing = plan->facing;
    }
}

/* Each keeps its place in the unit; moving back, each goes straight to its own rear. */
static void aim_loose(Plan *plan)
{
    const Position *at = plan->at;
    int distance = point_distance(plan->start, plan->end);
    int wheel = facing_difference(dba_stand(at, dba_guide(plan))->facing, plan->facing);

    for (int i = 0; i < plan->count; i++) {
        Mover *mover = &plan->mover[i];
        Point from = dba_centre(at, mover->stand);
        int facing = dba_stand(at, mover->stand)->facing;

        mover->facing = wheel == 0 && plan->order.facing == NONE ? facing : plan->facing;
        mover->goal = plan->order.heading == BACK ? point_step(from, facing, -distance)
                                                  : point_shift(from, plan->start, plan->end);
    }
}

/* In a defile each takes its own way to the unit's goal, the foremost first, and they queue where
 * the ways meet. Those that had to wait for the command stand try again once it has come up. */
static bool stride_file(Plan *plan, bool all)
{
    const Position *at = plan->at;
    Point goal = dba_spot(at, plan->order.spot);
    int pace = dba_unit_pace(plan);
    int queue[MOVERS_LIMIT] = {0}, lengths[MOVERS_LIMIT];
    bool any = false;

    for (int i = 0; i < plan->count; i++) {
        Mover *mover = &plan->mover[i];
        const Pathfinder *finder = dba_pathfinder(at, mover->stand);
        Point from = dba_centre(at, mover->stand);
        Point next = pathfinder_ahead(finder, from, goal, pace);

        mover->goal = point_toward(from, next, pace);
        mover->facing = plan->order.facing == NONE ? point_bearing(from, next) : plan->facing;
        rank_insert(queue, lengths, i, i, pathfinder_length(finder, from, goal));
    }
    for (int i = 0; i < 2 * plan->count && (all || !any); i++) {
        Mover *mover = &plan->mover[queue[i % plan->count]];

        if (i < plan->count || mover->halt == HALT_COMMAND || mover->halt == HALT_FRIENDS)
            any = dba_stride(plan, mover) || any;
    }
    return any;
}

/* The head leads, and each stand behind it makes for the tail of the one in front. */
static bool stride_column(Plan *plan, bool all)
{
    const Position *at = plan->at;
    bool any = false;

    if (!plan->order.together)
        sort_movers(plan, plan->facing);
    for (int i = 0; i < plan->count && (all || !any); i++) {
        Mover *mover = &plan->mover[i];
        Point from = dba_centre(at, mover->stand);

        mover->facing = plan->facing;
        if (i == 0) {
            int lead = max_int(measure_along(plan, mover->stand, plan->facing), 0);

            mover->goal = point_step(plan->end, plan->facing, lead);
        } else {
            Base ahead = dba_planned_base(plan, plan->mover[i - 1].stand);
            Point tail = point_step(ahead.front, ahead.facing, -ahead.depth);
            int half = dba_base(at, mover->stand).depth / 2;

            mover->facing = ahead.facing;
            mover->goal = point_step(tail, ahead.facing, -half);
            if (!points_within(from, mover->goal, 5 * dba_profile(at, mover->stand)->move))
                mover->facing = point_bearing(from, tail);
        }
        any = dba_stride(plan, mover) || any;
    }
    return any;
}

/* The command stand goes first, since the others measure from it. Those that friends were in the
 * way of try again, once the friends have gone. */
static bool stride_all(Plan *plan, bool all)
{
    int leader = dba_guide(plan);
    bool any = false;

    if (!points_equal(plan->start, plan->end))
        sort_movers(plan, point_bearing(plan->start, plan->end));
    for (int pass = 0; pass < 4; pass++)
        for (int i = 0; i < plan->count; i++) {
            Mover *mover = &plan->mover[i];
            bool due = pass < 2 ? !mover->moved && (mover->stand == leader) == (pass == 0)
                                : any && mover->halt == HALT_FRIENDS;

            if (!due || mover->stays)
                continue;
            any = dba_stride(plan, mover) || any;
            if (any && !all)
                return true;
        }
    return any;
}

static bool explain_standstill(const Plan *plan, Line *why)
{
    const Mover *mover = &plan->mover[0];

    for (int i = 1; i < plan->count; i++)
        if (mover->halt == HALT_NONE || mover->halt == HALT_FRIENDS)
            mover = &plan->mover[i];

    Halt halt = mover->halt == HALT_NONE ? plan->halt : mover->halt;

    if (halt == HALT_NONE)
        return refuse(why, "%s can get no nearer to that.",
                      dba_unit_title(plan->at, plan->order.unit));
    return refuse(why, "%s is stopped %s.", dba_label(plan->at, mover->stand),
                  domain_title(plan->at, &DBA_HALT, halt));
}

/* No stand outside this circle can get in a mover's way. */
static Circle ground_to_survey(const Plan *plan)
{
    const Position *at = plan->at;
    int reach = 0;

    for (int i = 0; i < plan->count; i++) {
        int stand = plan->mover[i].stand;

        reach = max_int(reach,
                        point_distance(plan->start, dba_centre(at, stand)) + dba_pace(plan, stand));
    }
    return (Circle){plan->start, reach + 2 * STAND_EXTENT + dba_figures(at)->front_zone};
}

static void gather_obstacles(Plan *plan, Circle ground)
{
    const Position copy = *plan->at, *at = &copy; /* which no store to the plan can touch */
    const Profile *profiles = dba_rules(at)->charts.profile;
    Span friends = dba_army(at, dba_side(at, plan->mover[0].stand));
    int count = 0, barriers = 0;

    EACH_STAND (stand, dba_everyone(at)) {
        if (!points_within(ground.centre, dba_centre(at, stand), ground.radius) ||
            !dba_on_ground(at, stand))
            continue;

        const Stand *it = dba_stand(at, stand);
        bool wire = it->troop == WIRE, hostile = !wire && !span_holds(friends, stand);

        if (wire || hostile)
            plan->barrier[barriers++] = &plan->obstacle[count];
        plan->obstacle[count++] = (Obstacle){
            stand, dba_centre(at, stand), it->facing, profiles[it->troop].radius, wire, hostile};
    }
    plan->surveyed = ground;
    plan->obstacle_count = count;
    plan->barrier_count = barriers;
}

/* If the last order covered the same ground, its obstacles need only be put back. */
static void survey(Plan *plan)
{
    Circle ground = ground_to_survey(plan);

    if (ground.radius != plan->surveyed.radius ||
        !points_equal(ground.centre, plan->surveyed.centre)) {
        gather_obstacles(plan, ground);
        return;
    }

    const Stand *stands = dba_stand(plan->at, 0);

    for (Obstacle *it = plan->obstacle, *end = it + plan->obstacle_count; it < end; it++) {
        it->centre = (Point){stands[it->stand].x, stands[it->stand].y};
        it->facing = stands[it->stand].facing;
    }
}

bool dba_plan_stands(Plan *plan, bool all, Line *why)
{
    bool backing = plan->order.heading == BACK && plan->order.deployment == NONE;
    bool any;

    survey(plan);
    if (plan->on_line)
        return dba_run_along_line(plan) || explain_standstill(plan, why);
    if (plan->order.purpose == TO_ATTACK) {
        aim_line(plan);
        if (!dba_plan_assault(plan, all, why))
            return false;
        if (all)
            stride_all(plan, true);
        return true;
    }
    if (plan->files) {
        any = stride_file(plan, all);
    } else if (!backing && plan->deployment == COLUMN && plan->count > 1) {
        any = stride_column(plan, all);
    } else {
        (backing || plan->deployment == LOOSE ? aim_loose : aim_line)(plan);
        any = stride_all(plan, all);
    }

    /* D6: aircraft may be sent in to fight from where they are. */
    if (plan->order.purpose == TO_ENGAGE && dba_is(plan->at, plan->mover[0].stand, FLIERS))
        return true;
    return any || explain_standstill(plan, why);
}
