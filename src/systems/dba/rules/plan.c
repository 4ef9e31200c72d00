/* Reads an order for a stand, a battalion or a column: who moves, where to, and at what cost. */
#include "systems/dba/rules/movement.h"

#include "core/base/noun.h"

#include <limits.h>
#include <stdlib.h>

enum {
    NOSE_TO_TAIL = 75, /* the most that a column may open out between two stands */
    WHEEL = ARC_45,    /* a line moves this far off its facing without turning */
};

/* ---- Who moves. */

static void add_mover(Plan *plan, int stand)
{
    if (plan->count < MOVERS_LIMIT)
        plan->mover[plan->count++] = (Mover){.stand = stand, .quarry = NONE};
}

static bool follows(const Position *at, int stand, int leader)
{
    if (!points_within(dba_centre(at, stand), dba_centre(at, leader),
                       2 * STAND_EXTENT + NOSE_TO_TAIL))
        return false;

    Base ahead = dba_base(at, leader);
    Base behind = dba_base(at, stand);

    return abs(facing_difference(ahead.facing, behind.facing)) < ARC_90 &&
           points_within(behind.front, point_step(ahead.front, ahead.facing, -ahead.depth),
                         NOSE_TO_TAIL);
}

/* Writes the battalion's stands from head to tail; 0 unless they are in single file. */
static int single_file(const Position *at, int unit, int file[BATTALION_SIZE_LIMIT])
{
    int stands[BATTALION_SIZE_LIMIT];
    int count = 0;

    if (dba_has(at, unit, FREE_MOVERS))
        return 0;
    EACH_STAND (stand, dba_span(at, unit))
        if (dba_moves_with(at, unit, stand))
            stands[count++] = stand;
    for (int head = 0; head < count; head++) {
        unsigned used = 1U << head;
        int length = 1;

        file[0] = stands[head];
        for (int i = 0; i < count && length < count; i++)
            if (!(used >> i & 1U) && follows(at, stands[i], file[length - 1])) {
                file[length++] = stands[i];
                used |= 1U << i;
                i = -1;
            }
        if (length == count)
            return count;
    }
    return 0;
}

/* DH11: adds the battalions that follow nose to tail, in their order of march. */
static void gather_column(const Position *at, int unit, Plan *plan)
{
    const Rules *rules = dba_rules(at);
    int division = rules->battalion[dba_unit_battalion(at, unit)].division;
    bool joined[BATTALIONS_LIMIT] = {false};
    int file[BATTALION_SIZE_LIMIT];
    int length = single_file(at, unit, file);

    while (length > 0) {
        joined[dba_battalion_of(at, file[0])] = true;
        for (int i = 0; i < length; i++)
            add_mover(plan, file[i]);

        int tail = file[length - 1];

        length = 0;
        EACH_STAND (stand, rules->side[dba_side(at, tail)]) {
            int battalion = dba_battalion_of(at, stand);

            if (length > 0 || joined[battalion] ||
                rules->battalion[battalion].division != division || !dba_on_ground(at, stand) ||
                !follows(at, stand, tail))
                continue;
            length = single_file(at, dba_battalion_unit(at, battalion), file);
            if (length > 0 && file[0] != stand)
                length = 0;
        }
    }
}

static bool is_one_battalion(const Plan *plan)
{
    return plan->count == 0 || dba_battalion_of(plan->at, plan->mover[0].stand) ==
                                   dba_battalion_of(plan->at, plan->mover[plan->count - 1].stand);
}

bool dba_heads_column(const Position *at, int unit)
{
    Plan plan;

    plan.at = at;
    plan.count = 0;
    if (!dba_is_stand(at, unit))
        gather_column(at, unit, &plan);
    return !is_one_battalion(&plan);
}

static bool gather_movers(Plan *plan, Line *why)
{
    const Position *at = plan->at;
    int unit = plan->order.unit;

    if (plan->order.together) {
        if (!dba_is_stand(at, unit))
            gather_column(at, unit, plan);
        if (is_one_battalion(plan))
            return refuse(why,
                          "%s %s not head a column: battalions in single file, nose to tail, "
                          "all free to move (DH11).",
                          dba_unit_title(at, unit),
                          agreeing(dba_unit_title(at, unit), "does", "do"));
        return true;
    }
    EACH_STAND (stand, dba_span(at, unit))
        if (dba_moves_with(at, unit, stand))
            add_mover(plan, stand);
    return plan->count > 0 || dba_refuse_move(at, unit, why);
}

/* ---- Where the unit is bound. */

static Point middle(const Plan *plan)
{
    int stands[MOVERS_LIMIT];

    for (int i = 0; i < plan->count; i++)
        stands[i] = plan->mover[i].stand;
    return dba_middle(plan->at, stands, plan->count);
}

bool dba_is_mover(const Plan *plan, int stand)
{
    for (int i = 0; i < plan->count; i++)
        if (plan->mover[i].stand == stand)
            return true;
    return false;
}

int dba_guide(const Plan *plan)
{
    int first = plan->mover[0].stand;
    int leader = dba_leader(plan->at, first);

    return dba_is_mover(plan, leader) ? leader : first;
}

static int nearest_enemy(const Plan *plan)
{
    return dba_nearest(plan->at, dba_span(plan->at, plan->order.enemy), dba_deployed, plan->start);
}

/* How near the middle of the unit must come for all its weapons to tell. */
static int firing_distance(const Plan *plan, int enemy)
{
    int range = INT_MAX;

    for (int i = 0; i < plan->count; i++) {
        int own = dba_profile(plan->at, plan->mover[i].stand)->range;

        if (own > 0)
            range = min_int(range, dba_is(plan->at, enemy, FLIERS) ? own / 2 : own);
    }
    return range == INT_MAX ? 2 * INCH : max_int(range, INCH + INCH / 2);
}

static int slowest_mover(const Plan *plan)
{
    int slowest = plan->mover[0].stand;

    for (int i = 1; i < plan->count; i++)
        if (dba_profile(plan->at, plan->mover[i].stand)->move <
            dba_profile(plan->at, slowest)->move)
            slowest = plan->mover[i].stand;
    return slowest;
}

int dba_unit_pace(const Plan *plan)
{
    int pace = dba_pace(plan, plan->slowest);

    return plan->order.inches == NONE ? pace : min_int(pace, plan->order.inches);
}

static bool finds_its_way(const Plan *plan)
{
    return plan->order.spot != NONE && !dba_is(plan->at, plan->mover[0].stand, FREE_MOVERS);
}

/* The way to a place, a unit or a point leads round closed ground, and over the bridges. */
static Point way_to(const Plan *plan, int spot)
{
    Point goal = dba_spot(plan->at, spot);

    if (!finds_its_way(plan))
        return goal;
    return pathfinder_ahead(dba_pathfinder(plan->at, plan->slowest), plan->start, goal,
                            dba_unit_pace(plan));
}

/* Whether closed ground divides the unit, or would stop part of it if it kept its formation. */
static bool meets_defile(const Plan *plan)
{
    for (int i = 0; i < plan->count; i++) {
        int stand = plan->mover[i].stand;
        const Pathfinder *finder = dba_pathfinder(plan->at, stand);
        Point from = dba_centre(plan->at, stand);

        if (!pathfinder_is_open(finder, from, plan->start) ||
            !pathfinder_is_open(finder, from, point_shift(from, plan->start, plan->end)))
            return true;
    }
    return false;
}

static Point goal_of(const Plan *plan, int facing)
{
    const Order *order = &plan->order;

    if (order->enemy != NONE) {
        int enemy = nearest_enemy(plan);
        Point centre = dba_centre(plan->at, enemy);
        int short_by = order->purpose == TO_ENGAGE ? firing_distance(plan, enemy) : 0;

        return point_toward(centre, plan->start, short_by);
    }
    if (order->spot != NONE)
        return way_to(plan, order->spot);
    if (order->heading == NONE)
        return plan->start;

    int bearing = order->heading < HEADING_NORTH ? facing + order->heading * ARC_90
                                                 : (order->heading - HEADING_NORTH) * ARC_45;

    return point_step(plan->start, bearing, 200 * INCH);
}

/* The unit keeps to the pace of its slowest stand, over the ground that its middle crosses. */
static Point reach_toward(Plan *plan, Point goal)
{
    const Position *at = plan->at;
    const Profile *slowest = dba_profile(at, plan->slowest);
    const Terrain *terrain = &dba_rules(at)->terrain;
    int pace = dba_pace(plan, plan->slowest);

    goal = point_toward(plan->start, goal, dba_unit_pace(plan));

    /* The middle of a scattered unit may be on ground that none of its stands is on. */
    if (plan->count > 1 && !dba_bears(at, plan->mover[0].stand, plan->start))
        return goal;

    Walk walk = going_walk(terrain, plan->order.march ? &slowest->marching : &slowest->going,
                           plan->start, goal, pace);

    if (walk.ending == WALK_BLOCKED)
        plan->halt = plan->order.march ? HALT_MARCH : HALT_GROUND;
    return walk.end;
}

/* D21: the unit halts as one, where its guide must. */
static void heed_enemy_guns(Plan *plan)
{
    int stand = dba_guide(plan);
    Point from = dba_centre(plan->at, stand);

    for (int run = point_distance(plan->start, plan->end); run > 0; run -= INCH / 4) {
        plan->end = point_toward(plan->start, plan->end, run);
        if (dba_may_end_march(plan->at, stand, point_shift(from, plan->start, plan->end),
                              plan->facing))
            return;
        plan->halt = HALT_MARCH;
    }
}

static int facing_of(const Plan *plan, int present, Point goal)
{
    const Order *order = &plan->order;

    if (order->facing != NONE)
        return order->facing;
    if (order->enemy != NONE)
        goal = dba_centre(plan->at, nearest_enemy(plan));
    else if (points_within(plan->start, goal, INCH / 2) ||
             (order->heading != NONE && order->heading < HEADING_NORTH))
        return present;

    int bearing = point_bearing(plan->start, goal);
    int leeway = order->enemy == NONE ? WHEEL : WHEEL - 1;

    return plan->deployment != COLUMN && abs(facing_difference(present, bearing)) <= leeway
               ? present
               : bearing;
}

/* ---- What it costs. */

/* D7, D9: a stray that does not close on its superior needs a PIP of its own. One that is still in
 * command is held back instead. */
static void heed_superior(Plan *plan)
{
    const Position *at = plan->at;
    int stand = dba_guide(plan);
    int radius;
    int superior = dba_superior(at, stand, &radius);
    bool leads = dba_leader(at, stand) == stand;

    if (superior == NONE || (!leads && !dba_is_stand(at, plan->order.unit)))
        return;

    /* Where the superior would be if the unit's middle were the guide. */
    Point chief = point_shift(dba_centre(at, superior), dba_centre(at, stand), plan->start);

    if (!dba_within(at, stand, superior, radius)) {
        plan->released =
            point_distance_squared(plan->end, chief) >= point_distance_squared(plan->start, chief);
        if (plan->released)
            plan->cost = (leads ? plan->cost : 0) + dba_figures(at)->stray_pips;
        return;
    }
    if (dba_is_mover(plan, superior))
        return;
    for (int run = point_distance(plan->start, plan->end);
         plan->count > 1 && run > 0 &&
         !points_within(plan->end, chief, radius + STAND_WIDTH / 2);) {
        run = max_int(run - INCH / 4, 0);
        plan->end = point_toward(plan->start, plan->end, run);
        plan->halt = HALT_COMMAND;
    }
}

static void price(Plan *plan)
{
    const Position *at = plan->at;
    int first = plan->mover[0].stand;

    plan->cost = 0;
    if (dba_is(at, first, FLIERS)) {
        if (plan->order.purpose != TO_MOVE)
            plan->cost = dba_sortie_cost(at, dba_battalion_of(at, first));
        return;
    }
    for (int i = 0, priced = NONE; i < plan->count; i++) {
        int battalion = dba_battalion_of(at, plan->mover[i].stand);

        if (battalion != priced && !dba_is(at, plan->mover[i].stand, FREE_MOVERS)) {
            plan->cost = max_int(plan->cost, dba_move_cost(at, battalion));
            priced = battalion;
        }
    }
    heed_superior(plan);
}

static bool check_enemy(const Plan *plan, Line *why)
{
    const Position *at = plan->at;
    int own = plan->mover[0].stand;
    int enemy = nearest_enemy(plan);

    if (!dba_check_side(at, plan->order.enemy, enemy_of(dba_side(at, own)), why))
        return false;
    if (enemy == NONE)
        return refuse(why, "%s %s being carried; name the carrier.",
                      dba_unit_title(at, plan->order.enemy),
                      agreeing(dba_unit_title(at, plan->order.enemy), "is", "are"));
    for (int i = 0; i < plan->count; i++)
        if (!dba_check_sortie(at, plan->mover[i].stand, why))
            return false;
    if (plan->order.purpose != TO_ATTACK)
        return true;
    if (dba_is(at, enemy, FLIERS) && !dba_is(at, own, FLIERS))
        return refuse(why, "Troops on the ground cannot make contact with what flies (D18).");
    if (dba_troop(at, own) == GUNBOAT && dba_troop(at, enemy) != GUNBOAT)
        return refuse(why, "A gunboat closes only with other vessels (D10); engage instead.");
    if (!dba_has(at, plan->order.enemy, ~(1 << WIRE)) &&
        !dba_has(at, plan->order.unit, RIFLES | TANKS))
        return refuse(why, "Only riflemen and tanks can set about wire (DH10).");
    if (dba_troop(at, own) == TRAIN)
        return refuse(why, "A train cannot attack.");
    return true;
}

void dba_plan_begin(const Position *at, Plan *plan)
{
    plan->at = at;
    plan->surveyed = (Circle){.radius = NONE};
}

bool dba_plan_next(const Order *order, Plan *plan, Line *why)
{
    const Position *at = plan->at;

    plan->order = *order;
    plan->count = 0;
    plan->released = false;
    plan->halt = HALT_NONE;
    if (!dba_check_side(at, order->unit, decider(at), why) || !gather_movers(plan, why))
        return false;

    int facing = dba_stand(at, order->together ? plan->mover[0].stand : dba_guide(plan))->facing;

    plan->slowest = slowest_mover(plan);
    plan->start = order->together ? dba_centre(at, plan->mover[0].stand) : middle(plan);
    plan->deployment = dba_state(at)->battalion[dba_unit_battalion(at, order->unit)].deployment;
    if (order->together)
        plan->deployment = COLUMN;
    else if (order->deployment != NONE)
        plan->deployment = order->deployment;
    else if (order->enemy != NONE)
        plan->deployment = LINE;
    if (order->enemy != NONE && !check_enemy(plan, why))
        return false;
    for (int i = 0; order->march && i < plan->count; i++)
        if (!dba_check_march(at, plan->mover[i].stand, why))
            return false;

    Point goal = goal_of(plan, facing);

    plan->on_line = order->purpose != TO_ATTACK && dba_follows_line(plan, goal);
    plan->end = plan->on_line ? dba_line_end(plan, goal) : reach_toward(plan, goal);
    plan->facing = facing_of(plan, facing, goal);
    plan->files = plan->count > 1 && finds_its_way(plan) && meets_defile(plan);
    if (plan->files)
        plan->halt = HALT_NONE;
    if (order->march && !plan->on_line)
        heed_enemy_guns(plan);
    price(plan);
    return dba_check_pips(at, order->unit, plan->cost, why);
}

bool dba_plan_order(const Position *at, const Order *order, Plan *plan, Line *why)
{
    dba_plan_begin(at, plan);
    return dba_plan_next(order, plan, why);
}

bool dba_plan_fully(const Position *at, const Order *order, Plan *plan)
{
    return dba_plan_order(at, order, plan, NULL) && dba_plan_stands(plan, true, NULL);
}
