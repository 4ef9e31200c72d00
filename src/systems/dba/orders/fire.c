/* The fire step of play mode: changing the targets proposed, and letting fly. */
#include "systems/dba/orders/orders.h"

#include "kit/mentions.h"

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
    line_add(
        out,
        ". " WORDED("\"fire\" lets fly; \"fire UNIT at TARGET\" or \"hold UNIT\" changes it first. "
                    "\"volleys auto\" always fires as aimed.",
                    "Done lets fly. To change an aim first, pick the unit. Both sides fire after "
                    "each side has moved."));
}

void dba_planned(const Position *at, Choices *choices)
{
    const Step *step = current_step(at);
    int targets[STANDS_LIMIT];
    int count = step && step->type == STEP_FIRE ? targets_declared(at, step->side, targets) : 0;

    for (int i = 0; i < count; i++) {
        int shooter = dba_volley_at(at, targets[i]).party[0].lead;
        Command command = COMMAND(&DBA_FIRE, shooter, targets[i]);

        if (shooter != NONE)
            offer_command(choices, &command);
    }
    if (step && (step->type == STEP_MELEE || (step->type == STEP_MOVE && !refereeing(at))))
        list_verb(at, &DBA_FIGHT, choices);
}

static bool check_fire(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Aim, command)->unit;
    int enemy = ARGS(Aim, command)->target;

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
        if (dba_mark_in(at, stand, enemy, why) != NONE)
            return true;
        why = NULL;
    }
    return false;
}

static void apply_fire(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Aim *aim = ARGS(Aim, command);

    if (!is_given(aim->unit)) {
        apply_next_step(ruling, command);
        return;
    }
    EACH_STAND (stand, dba_span(at, aim->unit)) {
        int mark = dba_mark_in(at, stand, aim->target, NULL);

        dba_edit(ruling)->stand[stand].spent = true;
        if (mark != NONE)
            dba_edit(ruling)->stand[stand].target = mark;
    }
}

/* It has a target that the player has not yet chosen himself. */
static bool is_aimed_for_him(const Position *at, int stand)
{
    return dba_stand(at, stand)->target != NONE && !dba_stand(at, stand)->spent;
}

static int fire_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return dba_battalions_where(at, is_aimed_for_him, pieces);
}

static void list_fire(const Position *at, int unit, Choices *choices)
{
    EACH_STAND (target, dba_army(at, enemy_of(decider(at)))) {
        if (!dba_deployed(at, target))
            continue;
        EACH_STAND (stand, dba_span(at, unit))
            if (dba_stand(at, stand)->target != NONE && dba_check_shot(at, stand, target, NULL)) {
                OFFER(choices, unit, target);
                break;
            }
    }
}

Combat dba_volley_after(const Position *at, const Aim *aim)
{
    Span unit = dba_span(at, aim->unit);
    int target = NONE;

    EACH_STAND (stand, unit)
        if (target == NONE)
            target = dba_mark_in(at, stand, aim->target, NULL);

    Combat combat = dba_volley_at(at, target);

    EACH_STAND (stand, unit)
        if (dba_stand(at, stand)->target != target &&
            dba_mark_in(at, stand, aim->target, NULL) == target)
            dba_add_shooter(at, &combat, stand);
    return combat;
}

/* Stands of other units that are aimed at the target already fire with these. */
static void name_partners(const Position *at, const Aim *aim, int target, Line *out)
{
    Span unit = dba_span(at, aim->unit);
    Mentions partners = {0};

    EACH_STAND (stand, dba_enemies(at, target))
        mention_if(&partners,
                   (stand < unit.first || stand >= unit.end) &&
                       dba_stand(at, stand)->target == target,
                   dba_label(at, stand));
    mentions_tell(&partners, "With ", "", "", out);
}

static bool forecast_fire(const Position *at, const Command *command, Forecast *forecast)
{
    const Aim *aim = ARGS(Aim, command);

    if (!is_given(aim->unit) || !check_fire(at, command, NULL))
        return false;

    Combat volley = dba_volley_after(at, aim);

    name_partners(at, aim, volley.party[1].lead, &forecast->proviso);
    return dba_forecast(at, volley, forecast);
}

static bool check_hold(const Position *at, const Command *command, Line *why)
{
    return dba_check_side(at, ARGS(Subject, command)->unit, decider(at), why);
}

static void apply_hold(Ruling *ruling, const Command *command)
{
    EACH_STAND (stand, dba_span(&ruling->at, ARGS(Subject, command)->unit))
        dba_edit(ruling)->stand[stand].target = NONE;
}

const Verb DBA_FIRE = {
    .name = "fire",
    .help = "Alone, fires every stand at the target shown. With a unit and a target, aims that "
            "unit's stands at it instead; stands with one target fire together.",
    .example = "fire a at p1",
    .also = "shoot, open fire, shell, {target} fired on by {unit}, fire at {target} with {unit}",
    .flags = VERB_PLAY,
    .args = {[ARG(Aim, unit)] = {"unit", NAMED(&DBA_UNIT), ARG_PIECE | ARG_OPTIONAL, NULL,
                                 "Who fires?", dba_fits_own},
             [ARG(Aim, target)] = {"target", NAMED(&DBA_UNIT), ARG_TARGET | ARG_OPTIONAL, "at",
                                   "At what?", dba_fits_enemy}},
    .check = check_fire,
    .apply = apply_fire,
    .pieces = fire_pieces,
    .list = list_fire,
    .forecast = forecast_fire,
    .data = &(const int){STEP_VOLLEY},
    .preview = dba_preview_fire,
};

const Verb DBA_HOLD = {
    .name = "hold",
    .help = "Keeps a battalion or stand from firing in this step.",
    .example = "hold g",
    .also = "hold fire, cease fire, hold its fire, do not fire",
    .flags = VERB_PLAY,
    .args = {[ARG(Subject, unit)] = DBA_OWN_UNIT("Who holds fire?")},
    .check = check_hold,
    .apply = apply_hold,
};

ARGUMENTS(FireHabit, choice);

static void apply_volleys(Ruling *ruling, const Command *command)
{
    int side = decider(&ruling->at), choice = ARGS(FireHabit, command)->choice;

    dba_edit(ruling)->habits[side].volleys = choice;
    EMIT(ruling, only(side), "orders", NULL,
         "Standing order: {auto?your stands fire as the staff aim them, until \"volleys ask\"|you "
         "are asked before your stands fire}.",
         choice == VOLLEYS_AUTO);
    if (choice == VOLLEYS_AUTO && current_step(&ruling->at)->type == STEP_FIRE)
        apply_next_step(ruling, command);
}

const Verb DBA_VOLLEYS = {
    .name = "volleys",
    .help = "With auto, your stands fire at the targets proposed without asking, from now on.",
    .example = "volleys auto",
    .flags = VERB_PLAY | VERB_YIELDS,
    .args = {REQUIRED_ARG(FireHabit, choice, NAMED(&DBA_VOLLEYS_CHOICE), "Ask, or auto?")},
    .apply = apply_volleys,
    .data = &(const int){STEP_VOLLEY},
};

const Verb DBA_OPEN_FIRE = {
    PLAIN_VERB("done"),
    .help = "Fires every stand at the target shown, which ends the step.",
    .also = DBA_DONE_WORDS,
    .apply = apply_next_step,
    .data = &(const int){STEP_VOLLEY},
};
