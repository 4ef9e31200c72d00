/* Opens a fire step by proposing a target for every stand that has one. */
#include "systems/dba/rules/combat.h"

#include "kit/ranking.h"

typedef struct Prospect {
    Combat combat;
    int harm;
    int in_melee; /* NONE until it is worked out */
} Prospect;

/* The harm to be expected: a stand destroyed counts four times one driven back; wire and empty
 * transports count little. */
static int harm_of(const Position *at, const Combat *combat)
{
    Chances chances = dba_chances(at->world, combat);
    const Party *target = &combat->party[1];
    int shaken = dba_is_down_next_turn(at, target->lead) ? 0 : chances.shaken[1];
    bool trifling = target->troop == WIRE || (among(target->troop, TRANSPORTS) &&
                                              dba_count_passengers(at, target->lead) == 0);

    return (4 * chances.destroyed[1] + shaken) * (trifling ? 1 : 8);
}

static int best_target(const Position *at, int shooter, Prospect *prospects)
{
    int reach = dba_troop(at, shooter) == HEAVY_BATTERY
                    ? max_int(dba_figures(at)->indirect_range, dba_profile(at, shooter)->range)
                    : dba_profile(at, shooter)->range;
    Point from = dba_centre(at, shooter);
    int best = NONE;
    int most = 0;
    int64_t nearest = 0;

    EACH_STAND (target, dba_enemies(at, shooter)) {
        if (!points_within(from, dba_centre(at, target), reach + 2 * STAND_EXTENT) ||
            !dba_check_target(at, shooter, target, NULL) ||
            (!dba_within(at, shooter, target, dba_range(at, shooter, target)) &&
             !dba_is_observed(at, shooter, target)))
            continue;

        Prospect *prospect = &prospects[target];
        Combat combat = prospect->combat;
        int64_t squared = point_distance_squared(from, dba_centre(at, target));

        dba_add_shooter(at, &combat, shooter);

        int harm = harm_of(at, &combat);
        int gain = harm - prospect->harm;

        if (harm == 0 || (best != NONE && (gain < most || (gain == most && squared >= nearest))))
            continue;
        if (prospect->in_melee == NONE)
            prospect->in_melee = dba_is_locked(at, target);
        if (prospect->in_melee || !dba_check_bearing(at, shooter, target, NULL))
            continue;
        best = target;
        most = gain;
        nearest = squared;
    }
    return best;
}

/* Each stand, the strongest first, takes the target on which it adds most to the harm expected. */
void dba_propose_targets(Ruling *ruling, int side)
{
    const Position *at = &ruling->at;
    Prospect prospects[STANDS_LIMIT];
    int shooters[STANDS_LIMIT], keys[STANDS_LIMIT];
    int count = 0;
    bool any = false;

    EACH_STAND (target, dba_army(at, enemy_of(side)))
        prospects[target] = (Prospect){dba_no_fire_on(at, target), 0, NONE};
    EACH_STAND (stand, dba_army(at, side))
        if (dba_check_shooter(at, stand, NULL))
            rank_insert(shooters, keys, count++, stand, -dba_profile(at, stand)->fire);
    for (int i = 0; i < count; i++) {
        int target = best_target(at, shooters[i], prospects);

        if (target == NONE || !dba_is_free_to_fire(at, shooters[i]))
            continue;
        dba_edit(ruling)->stand[shooters[i]].target = target;
        dba_add_shooter(at, &prospects[target].combat, shooters[i]);
        prospects[target].harm = harm_of(at, &prospects[target].combat);
        any = true;
    }
    if (any)
        push_step(ruling, (Step){STEP_FIRE, side});
}
