/* D11, D12, D23, DH9: who can shoot at whom, and the volleys. */
#include "systems/dba/rules/facts.h"

bool dba_check_shooter(const Position *at, int stand, Line *why)
{
    const Stand *it = dba_stand(at, stand);
    const char *label = dba_label(at, stand);
    int troop = dba_troop(at, stand);
    int turn = at->state->turn;

    if (!dba_deployed(at, stand))
        return refuse(why, "%s is %s.", label,
                      it->status == PRESENT ? "being carried, and cannot fire"
                                            : "not on the table");
    if (troop == SIEGE_BATTERY)
        return refuse(why, "%s fires only as plotted (D13).", label);
    if (dba_profile(at, stand)->range == 0)
        return refuse(why,
                      among(troop, HORSEMEN) ? "%s must dismount to fire (D17)."
                                             : "%s has nothing to fire.",
                      label);
    if (dba_is_down(at, stand))
        return refuse(why, "%s is down in the bunkers until turn %d is over (D27).", label,
                      it->down_until);
    if (it->busy == turn && troop != GUNBOAT)
        return refuse(why, "%s has spent this turn dismounting (D17).", label);
    if (among(troop, BATTERIES) && it->moved == turn)
        return refuse(why, "%s has moved this turn, so cannot fire (DH9).", label);
    if (troop == AIRCRAFT && it->duty != FIGHTING)
        return refuse(why, "%s has not been paid for to fight (D6).", label);
    return true;
}

bool dba_yet_to_fire(const Position *at, int stand)
{
    return !dba_stand(at, stand)->spent && dba_check_shooter(at, stand, NULL);
}

bool dba_check_target(const Position *at, int shooter, int target, Line *why)
{
    if (dba_side(at, target) == dba_side(at, shooter))
        return refuse(why, "%s and %s are on the same side.", dba_label(at, shooter),
                      dba_label(at, target));
    if (!dba_deployed(at, target))
        return refuse(why, "%s is %s.", dba_label(at, target),
                      dba_present(at, target) ? "being carried; fire on its carrier"
                                              : "not on the table");
    if (dba_is(at, target, FLIERS) && !dba_is(at, shooter, ANTI_AIRCRAFT))
        return refuse(why, "Only machine guns, field guns, gunboats and other fliers reach what is "
                           "in the air (DH13).");
    return true;
}

int dba_farthest_target(const Position *at, int shooter)
{
    int indirect = dba_troop(at, shooter) == HEAVY_BATTERY ? dba_figures(at)->indirect_range : 0;

    return max_int(dba_profile(at, shooter)->range, indirect) + 2 * STAND_EXTENT;
}

void dba_find_spotters(const Position *at, int battery, Spotters *spotters)
{
    int count = 0;

    if (dba_troop(at, battery) == HEAVY_BATTERY)
        EACH_STAND (spotter, dba_army(at, dba_side(at, battery)))
            if (dba_directs(at, spotter, battery))
                spotters->stand[count++] = spotter;
    spotters->count = count;
}

bool dba_is_spotted(const Position *at, const Spotters *spotters, int battery, int target)
{
    const Figures *figures = dba_figures(at);

    for (int i = 0; i < spotters->count; i++)
        if (dba_within(at, spotters->stand[i], target, figures->observer_range))
            return dba_within(at, battery, target, figures->indirect_range);
    return false;
}

bool dba_is_observed(const Position *at, int battery, int target)
{
    Spotters spotters;

    dba_find_spotters(at, battery, &spotters);
    return dba_is_spotted(at, &spotters, battery, target);
}

static bool friend_sees(const Position *at, int shooter, int target)
{
    EACH_STAND (friend, dba_army(at, dba_side(at, shooter)))
        if (dba_deployed(at, friend) && dba_troop(at, friend) != WIRE &&
            dba_sees(at, friend, target))
            return true;
    return false;
}

bool dba_check_bearing(const Position *at, int shooter, int target, Line *why)
{
    bool observed = dba_is_observed(at, shooter, target);

    if (!observed && !dba_within(at, shooter, target, dba_range(at, shooter, target)))
        return why &&
               refuse(why, "%s is %s from %s, which reaches %s%s.", dba_label(at, target),
                      dba_inches(dba_gap(at, shooter, target)).text, dba_label(at, shooter),
                      dba_inches(dba_range(at, shooter, target)).text,
                      dba_troop(at, shooter) == HEAVY_BATTERY ? " without an observer (D11)" : "");
    if (!dba_is(at, shooter, 1 << GUNBOAT | 1 << AIRCRAFT) &&
        !base_in_arc(dba_base(at, shooter), ARC_45, dba_base(at, target)))
        return refuse(why, "%s is outside the arc of %s, 45 degrees each side (DH9).",
                      dba_label(at, target), dba_label(at, shooter));
    if (observed || dba_sees(at, shooter, target) ||
        (dba_troop(at, shooter) == MORTAR && friend_sees(at, shooter, target)))
        return true;
    return refuse(why, "%s cannot see %s.", dba_label(at, shooter), dba_label(at, target));
}

bool dba_is_locked(const Position *at, int stand)
{
    Point centre = dba_centre(at, stand);

    if (dba_is(at, stand, FLIERS | 1 << WIRE))
        return false;
    EACH_STAND_ABOUT (enemy, at, dba_enemies(at, stand), centre, 2 * STAND_EXTENT)
        if (dba_near(at, stand, enemy) && !dba_is(at, enemy, FLIERS | 1 << WIRE) &&
            dba_engaged(at, stand, enemy))
            return true;
    return false;
}

/* An aircraft that has made contact makes its attack in the melee. */
bool dba_is_free_to_fire(const Position *at, int stand)
{
    return dba_stand(at, stand)->quarry == NONE && !dba_is_locked(at, stand);
}

bool dba_check_shot(const Position *at, int shooter, int target, Line *why)
{
    if (!dba_check_shooter(at, shooter, why) || !dba_check_target(at, shooter, target, why) ||
        !dba_check_bearing(at, shooter, target, why))
        return false;
    if (!dba_is_free_to_fire(at, shooter) || dba_is_locked(at, target))
        return refuse(why, "There is no firing into or out of a melee (DH9).");
    return true;
}

int dba_mark_in(const Position *at, int shooter, int unit, Line *why)
{
    Point from = dba_centre(at, shooter);
    int mark = NONE;

    EACH_STAND (target, dba_span(at, unit))
        if (dba_is_nearer(at, target, mark, from) && dba_check_shot(at, shooter, target, NULL))
            mark = target;
    if (mark == NONE && why && dba_has(at, unit, ANY_TROOPS))
        dba_check_shot(at, shooter, dba_nearest(at, dba_span(at, unit), dba_present, from), why);
    return mark;
}

Combat dba_no_fire_on(const Position *at, int target)
{
    return (Combat){false, {{.lead = NONE}, dba_party_of(at, target)}};
}

void dba_add_shooter(const Position *at, Combat *combat, int shooter)
{
    Party *party = &combat->party[0];
    int before = party->best;

    dba_join(&dba_rules(at)->charts, party, dba_troop(at, shooter), false);
    if (!(party->best & before)) {
        party->lead = shooter;
        party->troop = dba_troop(at, shooter);
    }
}

Combat dba_volley_at(const Position *at, int target)
{
    Combat combat = dba_no_fire_on(at, target);

    EACH_STAND (shooter, dba_enemies(at, target))
        if (dba_stand(at, shooter)->target == target && dba_deployed(at, shooter))
            dba_add_shooter(at, &combat, shooter);
    return combat;
}

/* ---- Firing. */

static void resolve(Ruling *ruling, Combat *combat, int side, bool heavy)
{
    const Party *firer = &combat->party[0];
    const Party *target = &combat->party[1];

    dba_learn_ground(ruling, combat);

    Verdict verdict = dba_roll_off(ruling, combat, side);
    Margin told = verdict.outcome.effect == NO_EFFECT ? HELD : verdict.margin;

    if (heavy)
        dba_edit(ruling)->stand[target->lead].shelled = ruling->state->turn;
    if (firer->lead == NONE)
        EMIT(ruling, EVERYONE, target->troop == WIRE && told == HELD ? EVENT_WHY : "fire", "D23",
             "Fire ({by:troop}) falls on {target:stand} ({troop}): {score} to {against}, {margin}.",
             firer->troop, target->lead, target->troop, verdict.score[0], verdict.score[1], told);
    else if (firer->supports == 0)
        EMIT(ruling, EVERYONE, "fire", "D23",
             "{unit} ({by:troop}) fires on {target:stand} ({troop}): {score} to {against}, "
             "{margin}.",
             firer->lead, firer->troop, target->lead, target->troop, verdict.score[0],
             verdict.score[1], told);
    else
        EMIT(ruling, EVERYONE, "fire", "D23",
             "{unit} ({by:troop}) and {supports} more fire on {target:stand} ({troop}): {score} to "
             "{against}, {margin}.",
             firer->lead, firer->troop, firer->supports, target->lead, target->troop,
             verdict.score[0], verdict.score[1], told);
    dba_suffer(ruling, combat, &verdict);
}

void dba_run_volley(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Span shooters = dba_army(at, step->side);
    int target = NONE;
    bool heavy = false;

    EACH_STAND (stand, shooters)
        if (target == NONE)
            target = dba_stand(at, stand)->target;
    if (target == NONE)
        return;

    Combat combat = dba_volley_at(at, target);

    EACH_STAND (stand, shooters) {
        if (dba_stand(at, stand)->target != target)
            continue;
        dba_edit(ruling)->stand[stand].target = NONE;
        heavy = heavy || dba_is(at, stand, BIG_GUNS);
    }
    push_step(ruling, *step);
    if (dba_deployed(at, target) && combat.party[0].lead != NONE)
        resolve(ruling, &combat, step->side, heavy);
}

/* Fire from no stand in particular: a shell, or the volley that wrecked a transport. */
void dba_run_shot(Ruling *ruling, const Step *step)
{
    const Shot *shot = ARGS(Shot, step);
    int family = shot->family & ANY_TROOPS;
    Combat combat = dba_no_fire_on(&ruling->at, shot->target);

    combat.party[0] =
        (Party){NONE, dba_first_in(family), OPEN, family, clamp_int(shot->supports, 0, 99), 0};
    if (dba_deployed(&ruling->at, shot->target))
        resolve(ruling, &combat, step->side, family & BIG_GUNS);
}
