/* D11, D12, D23, DH9: who can shoot at whom, the volleys, and the fire step's commands. */
#include "systems/dba/rules/combat.h"

enum { FIRE_UNIT, FIRE_TARGET };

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

int dba_range(const Position *at, int shooter, int target)
{
    return dba_profile(at, shooter)->range / (dba_is(at, target, FLIERS) ? 2 : 1);
}

bool dba_directs(const Position *at, int spotter, int battery)
{
    return dba_stand(at, spotter)->duty == OBSERVING && dba_deployed(at, spotter) &&
           dba_troop(at, battery) == HEAVY_BATTERY &&
           (dba_is(at, spotter, FLIERS) ||
            dba_battalion_of(at, spotter) == dba_battalion_of(at, battery));
}

bool dba_is_observed(const Position *at, int battery, int target)
{
    const Figures *figures = dba_figures(at);

    if (dba_troop(at, battery) != HEAVY_BATTERY)
        return false;
    EACH_STAND (spotter, dba_army(at, dba_side(at, battery)))
        if (dba_directs(at, spotter, battery) &&
            dba_within(at, spotter, target, figures->observer_range))
            return dba_within(at, battery, target, figures->indirect_range);
    return false;
}

static bool friend_sees(const Position *at, int shooter, int target)
{
    EACH_STAND (friend, dba_army(at, dba_side(at, shooter)))
        if (dba_deployed(at, friend) && dba_troop(at, friend) != WIRE &&
            dba_sees(at, friend, target))
            return true;
    return false;
}

static bool refuse_range(const Position *at, int shooter, int target, Line *why)
{
    if (!why)
        return false;
    refuse(why, "%s is ", dba_label(at, target));
    line_add_inches(why, dba_gap(at, shooter, target));
    line_add(why, " from %s, which reaches ", dba_label(at, shooter));
    line_add_inches(why, dba_range(at, shooter, target));
    line_add(why, dba_troop(at, shooter) == HEAVY_BATTERY ? " without an observer (D11)." : ".");
    return false;
}

bool dba_check_bearing(const Position *at, int shooter, int target, Line *why)
{
    bool observed = dba_is_observed(at, shooter, target);

    if (!observed && !dba_within(at, shooter, target, dba_range(at, shooter, target)))
        return refuse_range(at, shooter, target, why);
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
    if (dba_is(at, stand, FLIERS | 1 << WIRE))
        return false;
    EACH_STAND (enemy, dba_enemies(at, stand))
        if (points_within(dba_centre(at, stand), dba_centre(at, enemy), 2 * STAND_EXTENT) &&
            !dba_is(at, enemy, FLIERS | 1 << WIRE) && dba_engaged(at, stand, enemy))
            return true;
    return false;
}

/* An aircraft that has made contact makes its attack in the melee. */
bool dba_is_free_to_fire(const Position *at, int stand)
{
    return dba_stand(at, stand)->quarry == NONE && !dba_is_locked(at, stand);
}

static bool check_shot(const Position *at, int shooter, int target, Line *why)
{
    if (!dba_check_shooter(at, shooter, why) || !dba_check_target(at, shooter, target, why) ||
        !dba_check_bearing(at, shooter, target, why))
        return false;
    if (!dba_is_free_to_fire(at, shooter) || dba_is_locked(at, target))
        return refuse(why, "There is no firing into or out of a melee (DH9).");
    return true;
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

/* Fire from no stand in particular: a shell, or the volley that wrecked a transport. The step
 * holds the target, the firer's types and his supports. */
void dba_run_shot(Ruling *ruling, const Step *step)
{
    int family = step->arg[1] & ((1 << TROOPS) - 1);
    Combat combat = dba_no_fire_on(&ruling->at, step->arg[0]);

    combat.party[0] =
        (Party){NONE, dba_first_in(family), OPEN, family, clamp_int(step->arg[2], 0, 99), 0};
    if (dba_deployed(&ruling->at, step->arg[0]))
        resolve(ruling, &combat, step->side, family & BIG_GUNS);
}

/* ---- The fire step's commands. */

/* The stands that are aimed at, in the order of their first shooters. */
static int targets_declared(const Position *at, int side, int targets[STANDS_LIMIT])
{
    bool seen[STANDS_LIMIT] = {false};
    int count = 0;

    EACH_STAND (stand, dba_army(at, side)) {
        int target = dba_stand(at, stand)->target;

        if (target != NONE && !seen[target]) {
            seen[target] = true;
            targets[count++] = target;
        }
    }
    return count;
}

void dba_prompt_fire(const Position *at, const Step *step, Line *out)
{
    int targets[STANDS_LIMIT];
    int count = targets_declared(at, step->side, targets);

    line_add(out, count ? "Aimed:" : "Nobody is aimed at anything");
    for (int i = 0; i < count; i++) {
        line_add(out, i ? ";" : "");
        EACH_STAND (stand, dba_army(at, step->side))
            if (dba_stand(at, stand)->target == targets[i])
                line_add(out, " %s", dba_label(at, stand));
        line_add(out, " at %s", dba_label(at, targets[i]));
    }
    line_add(out,
             ". \"fire\" lets fly; \"fire UNIT at TARGET\" or \"hold UNIT\" changes it first.");
}

void dba_planned(const Position *at, Choices *choices)
{
    const Step *step = current_step(at);
    int targets[STANDS_LIMIT];
    int count = step && step->type == STEP_FIRE ? targets_declared(at, step->side, targets) : 0;

    for (int i = 0; i < count; i++) {
        Command command =
            COMMAND(&DBA_FIRE, dba_volley_at(at, targets[i]).party[0].lead, targets[i]);

        if (command.arg[FIRE_UNIT] != NONE)
            offer_command(choices, &command);
    }
}

/* The nearest stand of the unit that the shooter can hit, or NONE. */
static int mark_in(const Position *at, int shooter, int unit, Line *why)
{
    Point from = dba_centre(at, shooter);
    int nearest = NONE;
    int mark = NONE;

    EACH_STAND (target, dba_span(at, unit)) {
        int64_t squared = point_distance_squared(from, dba_centre(at, target));

        if (!dba_present(at, target))
            continue;
        if (nearest == NONE || squared < point_distance_squared(from, dba_centre(at, nearest)))
            nearest = target;
        if ((mark == NONE || squared < point_distance_squared(from, dba_centre(at, mark))) &&
            check_shot(at, shooter, target, NULL))
            mark = target;
    }
    if (mark == NONE && why && nearest != NONE)
        check_shot(at, shooter, nearest, why);
    return mark;
}

static bool check_fire(const Position *at, const Command *command, Line *why)
{
    int unit = command->arg[FIRE_UNIT];
    int enemy = command->arg[FIRE_TARGET];

    if (unit == NONE && enemy == NONE)
        return true;
    if (unit == NONE || enemy == NONE)
        return refuse(why,
                      "Name both who fires and the target, as in \"fire a at p1\"; or neither, "
                      "to fire as aimed.");
    if (!dba_check_side(at, unit, decider(at), why) ||
        !dba_check_side(at, enemy, enemy_of(decider(at)), why))
        return false;
    EACH_STAND (stand, dba_span(at, unit)) {
        if (!dba_present(at, stand))
            continue;
        if (mark_in(at, stand, enemy, why) != NONE)
            return true;
        why = NULL;
    }
    return false;
}

static void open_fire(Ruling *ruling, const Command *command)
{
    int side = decider(&ruling->at);

    (void)command;
    finish_step(ruling);
    push_step(ruling, (Step){.type = STEP_VOLLEY, .side = side});
}

static void apply_fire(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;

    if (!given(command, FIRE_UNIT)) {
        open_fire(ruling, command);
        return;
    }
    EACH_STAND (stand, dba_span(at, command->arg[FIRE_UNIT])) {
        int mark = mark_in(at, stand, command->arg[FIRE_TARGET], NULL);

        dba_edit(ruling)->stand[stand].spent = true;
        if (mark != NONE)
            dba_edit(ruling)->stand[stand].target = mark;
    }
}

/* Battalions with a target that the player has not yet chosen himself. */
static int fire_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    EACH_STAND (stand, dba_army(at, decider(at))) {
        int unit = dba_battalion_unit(at, dba_battalion_of(at, stand));

        if (dba_stand(at, stand)->target != NONE && !dba_stand(at, stand)->spent &&
            (count == 0 || pieces[count - 1] != unit))
            pieces[count++] = unit;
    }
    return count;
}

static void list_fire(const Position *at, int unit, Choices *choices)
{
    EACH_STAND (target, dba_army(at, enemy_of(decider(at)))) {
        if (!dba_deployed(at, target))
            continue;
        EACH_STAND (stand, dba_span(at, unit))
            if (dba_stand(at, stand)->target != NONE && check_shot(at, stand, target, NULL)) {
                OFFER(choices, unit, target);
                break;
            }
    }
}

Combat dba_volley_after(const Position *at, const Command *command)
{
    Span unit = dba_span(at, command->arg[FIRE_UNIT]);
    int target = NONE;

    EACH_STAND (stand, unit)
        if (target == NONE)
            target = mark_in(at, stand, command->arg[FIRE_TARGET], NULL);

    Combat combat = dba_volley_at(at, target);

    EACH_STAND (stand, unit)
        if (dba_stand(at, stand)->target != target &&
            mark_in(at, stand, command->arg[FIRE_TARGET], NULL) == target)
            dba_add_shooter(at, &combat, stand);
    return combat;
}

static bool forecast_fire(const Position *at, const Command *command, Forecast *forecast)
{
    if (!given(command, FIRE_UNIT) || !check_fire(at, command, NULL))
        return false;

    Combat combat = dba_volley_after(at, command);

    dba_forecast(at, &combat, forecast);
    return true;
}

static bool check_hold(const Position *at, const Command *command, Line *why)
{
    return dba_check_side(at, command->arg[0], decider(at), why);
}

static void apply_hold(Ruling *ruling, const Command *command)
{
    EACH_STAND (stand, dba_span(&ruling->at, command->arg[0]))
        dba_edit(ruling)->stand[stand].target = NONE;
}

const Verb DBA_FIRE = {
    .name = "fire",
    .help = "Alone, fires every stand at the target shown. With a unit and a target, aims that "
            "unit's stands at it instead; stands with one target fire together.",
    .example = "fire a at p1",
    .flags = VERB_PLAY,
    .args = {{"unit", NAMED(&DBA_UNIT), ARG_PIECE | ARG_OPTIONAL, NULL, "Who fires?", dba_fits_own},
             {"target", NAMED(&DBA_UNIT), ARG_TARGET | ARG_OPTIONAL, "at", "At what?",
              dba_fits_enemy}},
    .check = check_fire,
    .apply = apply_fire,
    .pieces = fire_pieces,
    .list = list_fire,
    .forecast = forecast_fire,
};

const Verb DBA_HOLD = {
    .name = "hold",
    .help = "Keeps a battalion or stand from firing in this step.",
    .example = "hold g",
    .flags = VERB_PLAY,
    .args = {DBA_OWN_UNIT("Who holds fire?")},
    .check = check_hold,
    .apply = apply_hold,
};

const Verb DBA_OPEN_FIRE = {
    .name = "done",
    .help = "Fires every stand at the target shown, which ends the step.",
    .example = "done",
    .apply = open_fire,
    .list = list_plain,
};
