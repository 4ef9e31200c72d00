/* Opens a fire step by proposing a target for every stand that has one. */
#include "systems/dba/rules/combat.h"

#include "kit/ranking.h"

#include <string.h>

/* What a stand destroyed is worth, where one that is driven back or into the bunkers is worth 1. */
enum { KILL = 5, PRIZE_KILL = 8, PRIZES = TANKS | BATTERIES | 1 << HEADQUARTERS | 1 << GUNBOAT };

enum { VOLLEYS_KEPT = 8 };

/* The volley on one target so far, and the best that the shooters still free could add to it. */
typedef struct Prospect {
    Combat combat;
    int harm;
    bool stale;
    int takes, gain; /* so many more shooters, the strongest first, would add so much harm each */
    int64_t range;   /* squared, from the first of them */

    /* The last volley weighed with each number of supports: its best troops, and its harm. */
    struct {
        int best, harm;
    } kept[VOLLEYS_KEPT];
} Prospect;

typedef enum Reach { NO_SHOT, IN_RANGE, CLEAR_SHOT } Reach;

typedef struct FirePlan {
    const Position *at;
    int count;
    int shooter[STANDS_LIMIT]; /* the strongest first */
    int target_count;
    int target[STANDS_LIMIT]; /* the only ones with a prospect and a row of `reach` */
    Prospect prospect[STANDS_LIMIT];
    unsigned char reach[STANDS_LIMIT][STANDS_LIMIT]; /* by target, and place among the shooters */
} FirePlan;

/* The harm to be expected. Wire and empty transports count little. */
static int harm_of(const Position *at, const Combat *combat)
{
    Chances chances = dba_chances(at->world, combat);
    const Party *target = &combat->party[1];
    int shaken = dba_is_down_next_turn(at, target->lead) ? 0 : chances.shaken[1];
    int kill = among(target->troop, PRIZES) ? PRIZE_KILL : KILL;
    bool trifling = target->troop == WIRE || (among(target->troop, TRANSPORTS) &&
                                              dba_count_passengers(at, target->lead) == 0);

    return (kill * chances.destroyed[1] + shaken) * (trifling ? 12 : 96);
}

/* The same, for a volley on the prospect's target. Most are weighed again and again. */
static int harm_to(const Position *at, Prospect *prospect, const Combat *volley)
{
    const Party *firers = &volley->party[0];

    if (firers->supports >= VOLLEYS_KEPT)
        return harm_of(at, volley);
    if (prospect->kept[firers->supports].best != firers->best) {
        prospect->kept[firers->supports].best = firers->best;
        prospect->kept[firers->supports].harm = harm_of(at, volley);
    }
    return prospect->kept[firers->supports].harm;
}

static void weigh_volleys(FirePlan *plan, int target)
{
    Prospect *prospect = &plan->prospect[target];
    Combat combat = prospect->combat;
    int added = 0;

    prospect->stale = false;
    prospect->takes = prospect->gain = 0;
    for (int i = 0; i < plan->count; i++) {
        if (plan->reach[target][i] == NO_SHOT)
            continue;
        if (added == 0)
            prospect->range = point_distance_squared(dba_centre(plan->at, plan->shooter[i]),
                                                     dba_centre(plan->at, target));
        dba_add_shooter(plan->at, &combat, plan->shooter[i]);

        int harm = harm_to(plan->at, prospect, &combat);
        int gain = (harm - prospect->harm) / ++added;

        if (harm > 0 && (prospect->takes == 0 || gain > prospect->gain)) {
            prospect->takes = added;
            prospect->gain = gain;
        }
    }
}

/* Sight is dear to test, so that waits until a volley is chosen. False if one of them has none. */
static bool confirm_volley(FirePlan *plan, int target)
{
    Prospect *prospect = &plan->prospect[target];

    for (int i = 0, found = 0; found < prospect->takes && i < plan->count; i++) {
        unsigned char *reach = &plan->reach[target][i];

        if (*reach == IN_RANGE) {
            *reach =
                dba_check_bearing(plan->at, plan->shooter[i], target, NULL) ? CLEAR_SHOT : NO_SHOT;
            prospect->stale |= *reach == NO_SHOT;
        }
        found += *reach == CLEAR_SHOT;
    }
    return !prospect->stale;
}

static void aim_volley(Ruling *ruling, FirePlan *plan, int target)
{
    Prospect *prospect = &plan->prospect[target];

    for (int i = 0, left = prospect->takes; left > 0; i++) {
        if (plan->reach[target][i] == NO_SHOT)
            continue;
        left--;
        dba_edit(ruling)->stand[plan->shooter[i]].target = target;
        dba_add_shooter(plan->at, &prospect->combat, plan->shooter[i]);
        for (int j = 0; j < plan->target_count; j++) {
            int other = plan->target[j];

            plan->prospect[other].stale |= plan->reach[other][i] != NO_SHOT;
            plan->reach[other][i] = NO_SHOT;
        }
    }
    prospect->harm = harm_to(plan->at, prospect, &prospect->combat);
}

/* Writes the targets that the shooter has in range, and returns how many. */
static int find_targets(const Position *at, int shooter, int targets[STANDS_LIMIT])
{
    Point centre = dba_centre(at, shooter);
    Spotters spotters;
    int count = 0;

    dba_find_spotters(at, shooter, &spotters);

    int farthest = spotters.count > 0 ? dba_farthest_target(at, shooter)
                                      : dba_profile(at, shooter)->range + 2 * STAND_EXTENT;

    EACH_STAND_ABOUT (target, at, dba_enemies(at, shooter), centre, farthest)
        if (dba_deployed(at, target) &&
            (dba_within(at, shooter, target, dba_range(at, shooter, target)) ||
             (spotters.count > 0 && dba_is_spotted(at, &spotters, shooter, target))) &&
            dba_check_target(at, shooter, target, NULL))
            targets[count++] = target;
    return count;
}

static void survey_targets(FirePlan *plan, int side)
{
    const Position *at = plan->at;
    bool in_range[STANDS_LIMIT] = {false};
    int ready[STANDS_LIMIT], keys[STANDS_LIMIT], found[STANDS_LIMIT];
    int ready_count = 0;

    plan->count = plan->target_count = 0;
    EACH_STAND (stand, dba_army(at, side))
        if (dba_check_shooter(at, stand, NULL))
            rank_insert(ready, keys, ready_count++, stand, -dba_profile(at, stand)->fire);
    for (int i = 0; i < ready_count; i++) {
        int count = find_targets(at, ready[i], found);

        if (count == 0 || !dba_is_free_to_fire(at, ready[i]))
            continue;
        for (const int *target = found; target < found + count; target++) {
            if (!in_range[*target])
                memset(plan->reach[*target], NO_SHOT, (size_t)ready_count);
            in_range[*target] = true;
            plan->reach[*target][plan->count] = IN_RANGE;
        }
        plan->shooter[plan->count++] = ready[i];
    }
    EACH_STAND (target, dba_army(at, enemy_of(side)))
        if (in_range[target] && !dba_is_locked(at, target)) {
            plan->target[plan->target_count++] = target;
            plan->prospect[target] = (Prospect){dba_no_fire_on(at, target), .stale = true};
        }
}

static bool is_better(const Prospect *one, const Prospect *other)
{
    return one->gain != other->gain ? one->gain > other->gain : one->range < other->range;
}

/* Shooters do more together than apart, so they are aimed in groups: again and again, the group
 * that adds most harm for each stand in it. */
void dba_propose_targets(Ruling *ruling, int side)
{
    FirePlan plan;
    bool any = false;

    plan.at = &ruling->at;
    survey_targets(&plan, side);
    for (;;) {
        int best = NONE;

        for (int i = 0; i < plan.target_count; i++) {
            int target = plan.target[i];

            if (plan.prospect[target].stale)
                weigh_volleys(&plan, target);
            if (plan.prospect[target].takes > 0 &&
                (best == NONE || is_better(&plan.prospect[target], &plan.prospect[best])))
                best = target;
        }
        if (best == NONE)
            break;
        if (confirm_volley(&plan, best)) {
            aim_volley(ruling, &plan, best);
            any = true;
        }
    }

    bool asks = dba_state(plan.at)->habits[side].volleys == VOLLEYS_ASK;

    if (any)
        push_step(ruling, (Step){asks ? STEP_FIRE : STEP_VOLLEY, side});
}
