/* G20 to G24: the action rolls, who may act, and what each action does, in both modes. */
#include "systems/battles/rules/facts.h"

#include "core/engine/retell.h"
#include "kit/lists.h"

Order battles_order(Act act, int unit, int target)
{
    return (Order){.act = (int)act,
                   .unit = unit,
                   .target = target,
                   .goal = NONE,
                   .distance = NONE,
                   .formation = NONE,
                   .range = NONE,
                   .stands = NONE,
                   .cover = NONE,
                   .flanking = NONE,
                   .shelled = NONE};
}

/* Outside the two rounds of actions the round is 0, so that any stand not yet spent is ready. */
static inline bool is_free(const Position *at, int unit)
{
    if (!body_at(at, unit)->placed || parent_at(at, unit)->actions < battle_at(at)->round ||
        battles_has_arm(at, unit, ARM_FUP))
        return false;
    return battle_at(at)->round <= 0 || body_at(at, body_of(at, unit))->foe == NONE;
}

static bool is_ready(const Position *at, int unit)
{
    return is_free(at, unit) && battles_has_unspent(at, unit);
}

int battles_ready_bodies(const Position *at, int pieces[PIECES_LIMIT])
{
    int side = own_side(at), count = 0;
    UnitRun run = rules_of(at)->force[side].stands;
    const Stand *stand = stand_at(at, run.first);
    bool unspent[UNITS_LIMIT] = {0};

    for (int unit = run.first; unit < run.end; unit++, stand++)
        if (!stand->spent && !stand->lost && stand->battalion != NONE)
            unspent[stand->apart ? unit : stand->battalion] = true;
    EACH_BODY (body, at, decider(at))
        if (unspent[body] && is_free(at, body))
            pieces[count++] = body;
    return count;
}

static bool check_able(const Position *at, const Order *order, Line *why)
{
    int unit = order->unit;

    if (!battles_check_own(at, unit, why))
        return false;
    if (is_group(at, unit))
        return refuse(why, "%s is a battlegroup. Name one of its battalions.", title_of(at, unit));
    if (!body_at(at, unit)->placed)
        return refuse(why, "%s %s not on the table.", title_of(at, unit), is_or_are(at, unit));
    if (battles_has_arm(at, unit, ARM_FUP))
        return refuse(why, "The FUP stays where it is by day, and joins C Ops at night (G5).");
    if (order->act == ACT_DISMOUNT || is_ready(at, unit))
        return true;
    if (battle_at(at)->round > 0 && body_at(at, body_of(at, unit))->foe != NONE)
        return refuse(why, "%s %s locked in melee (G27).", title_of(at, unit), is_or_are(at, unit));
    if (parent_at(at, unit)->actions < battle_at(at)->round)
        return refuse(why, "%s %s no %saction this turn (G20).", title_of(at, unit),
                      has_or_have(at, unit), battle_at(at)->round > 1 ? "second " : "");
    return refuse(why, "%s %s already acted.", title_of(at, unit), has_or_have(at, unit));
}

/* G21, G22: moving and re-forming bind every stand in the ranks. */
static bool check_as_one(const Position *at, int unit, Line *why)
{
    EACH_STAND_OF (stand, at, unit)
        if (stand_at(at, stand)->spent)
            return refuse(why,
                          "Some of %s's stands have used this action, and it moves and re-forms as "
                          "one (G21).",
                          title_of(at, unit));
    if (body_of(at, unit) == unit)
        return true;

    int parent = parent_of(at, unit);
    int arm = stand_at(at, unit)->arm;

    if ((arm != ARM_ARMOUR && arm != ARM_ANTI_TANK) ||
        !(battles_has_arm(at, parent, ARM_INFANTRY) || battles_has_arm(at, parent, ARM_SMG)))
        return refuse(why,
                      "%s moves with %s. Only armour and anti-tank that are with infantry may "
                      "act apart (G22).",
                      title_of(at, unit), title_of(at, parent));
    return true;
}

bool battles_moves_as_one(const Position *at, int unit)
{
    return is_ready(at, unit) && check_as_one(at, unit, NULL);
}

static bool check_target(const Position *at, const Order *order, Line *why)
{
    int target = order->target;

    if (target == NONE)
        return refuse(why, "Name the enemy too.");
    if (is_group(at, target) || side_of(at, target) != enemy_of(side_of(at, order->unit)))
        return refuse(why, "%s is not an enemy battalion or stand.", title_of(at, target));
    if (!in_sight(at, target) && battles_stands(at, target).count == 0)
        return refuse(why, "%s %s been destroyed.", title_of(at, target), has_or_have(at, target));
    if (!in_sight(at, target))
        return refuse(why, "%s %s hidden (G8).%s", title_of(at, target), is_or_are(at, target),
                      refereeing(at) ? " If it has been seen, `spot` it first." : "");
    return true;
}

static bool check_attack(const Position *at, const Order *order, Line *why)
{
    if (!battles_fights(at, order->unit))
        return refuse(why, "%s %s nothing to attack with.", title_of(at, order->unit),
                      has_or_have(at, order->unit));
    if (!parent_at(at, order->unit)->activated)
        return refuse(why, "%s %s not activated, and so may not approach the enemy (G12).",
                      title_of(at, order->unit), is_or_are(at, order->unit));
    return check_as_one(at, order->unit, why) && check_target(at, order, why);
}

static bool check_form(const Position *at, const Order *order, Line *why)
{
    int unit = order->unit;

    if (order->formation == NONE)
        return refuse(why, "Name the formation: march, assault or defensive.");
    if (battles_is_post(at, unit))
        return refuse(why, "C Ops keeps to the road, in March (G4).");
    if (body_of(at, unit) != unit)
        return refuse(why, "Re-forming binds the whole battalion (G21).");
    return check_as_one(at, unit, why);
}

static bool check_join(const Position *at, int unit, Line *why)
{
    if (is_battalion(at, unit) || !stand_at(at, unit)->apart)
        return refuse(why, "%s is not a stand acting apart.", title_of(at, unit));
    return body_at(at, parent_of(at, unit))->foe == NONE ||
           refuse(why, "%s %s locked in melee (G27).", title_of(at, parent_of(at, unit)),
                  is_or_are(at, parent_of(at, unit)));
}

/* Whether the action would do anything for this stand. */
static bool benefits(const Stand *stand, Act act)
{
    if (act == ACT_DISMOUNT)
        return is_riding(stand);
    return !stand->spent && (act == ACT_RALLY ? stand->suppressed : stand->unlimbered);
}

static bool any_benefits(const Position *at, int unit, Act act)
{
    EACH_STAND_OF (stand, at, unit)
        if (benefits(stand_at(at, stand), act))
            return true;
    return false;
}

static bool check_act(const Position *at, const Order *order, Line *why)
{
    int unit = order->unit;

    switch (order->act) {
    case ACT_MOVE:
        return check_as_one(at, unit, why);
    case ACT_ATTACK:
        return check_attack(at, order, why);
    case ACT_FIRE:
    case ACT_MORTAR:
        return check_target(at, order, why) && battles_can_aim(at, order, why);
    case ACT_FORM:
        return check_form(at, order, why);
    case ACT_JOIN:
        return check_join(at, unit, why);
    case ACT_RALLY:
        return any_benefits(at, unit, ACT_RALLY) ||
               refuse(why, "%s %s no suppressed stand that can rally.", title_of(at, unit),
                      has_or_have(at, unit));
    case ACT_LIMBER:
        return any_benefits(at, unit, ACT_LIMBER) ||
               refuse(why, "%s %s nothing to limber.", title_of(at, unit), has_or_have(at, unit));
    case ACT_DISMOUNT:
        return any_benefits(at, unit, ACT_DISMOUNT) ||
               refuse(why, "%s %s nobody riding.", title_of(at, unit), has_or_have(at, unit));
    default:
        return true;
    }
}

bool battles_check_order(const Position *at, const Order *order, Line *why)
{
    return check_able(at, order, why) && check_act(at, order, why) &&
           battles_check_table(at, order, why);
}

void battles_overrun(Ruling *ruling, int body, int post)
{
    EMIT(ruling, EVERYONE, "overrun", "G4",
         "{unit} {overruns/overrun} {enemy:unit}, which is gone until dawn.", body, post);
    battles_take_off(ruling, post);
    battalion_in(ruling, post)->arrived = false;
    battalion_in(ruling, post)->broken = true;
}

void battles_rejoin(Ruling *ruling, int stand)
{
    stand_in(ruling, stand)->apart = false;
    battles_settle(ruling, parent_of(&ruling->at, stand));
}

/* G8, G22: whatever sets off is revealed, and a stand that does so alone leaves the ranks. */
static void set_off(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;

    battles_count_pace(ruling, mobility_of(stand_at(at, battles_stands(at, unit).unit[0])),
                       body_at(at, unit)->formation);
    if (body_of(at, unit) != unit) {
        stand_in(ruling, unit)->apart = battle_in(ruling)->detached = true;
        battles_dress(ruling, parent_of(at, unit));
        EMIT(ruling, EVERYONE, "detach", "G22", "{unit} acts apart from its battalion.", unit);
    }
    battles_reveal(ruling, unit);
    body_in(ruling, unit)->moved = true;
    body_in(ruling, unit)->cover_told = 0;
}

static void attack(Ruling *ruling, const Order *order)
{
    const Position *at = &ruling->at;
    Order charge = *order;

    charge.target = body_of(at, order->target);
    if (!deeds_of(at)->charge(ruling, &charge) || !body_at(at, charge.target)->placed)
        return;
    if (battles_is_post(at, charge.target)) {
        battles_overrun(ruling, order->unit, charge.target);
        return;
    }
    body_in(ruling, order->unit)->foe = charge.target;
    if (body_at(at, charge.target)->foe == NONE)
        body_in(ruling, charge.target)->foe = order->unit;
    EMIT(ruling, EVERYONE, "attack", "G27", "{unit} {closes/close} with {to:unit}.", order->unit,
         charge.target);
}

static void form(Ruling *ruling, const Order *order)
{
    const Position *at = &ruling->at;
    int unit = order->unit;
    int facing = battles_facing_for(at, order);
    Point anchor = anchor_of(at, unit);

    if (is_measured(at, unit) &&
        !battles_has_room(at, unit, battles_outline_in(at, unit, order->formation, facing), 0)) {
        EMIT(ruling, witnesses(at, unit), "halt", "GH16",
             "{unit} {finds its/find their} way blocked.", unit);
        return;
    }
    body_in(ruling, unit)->formation = order->formation;
    battles_put(ruling, unit, anchor, facing);
    EMIT(ruling, witnesses(at, unit), "form", "G22", "{unit} {forms/form} {formation}.", unit,
         order->formation);
    battles_cross_barrages(ruling, unit, &anchor, 1);
    if (!at_night(at))
        battles_spot_around(ruling, unit);
}

static void change_transport(Ruling *ruling, const Order *order)
{
    Audience audience = witnesses(&ruling->at, order->unit);

    EACH_STAND_OF (each, &ruling->at, order->unit) {
        Stand *stand = stand_in(ruling, each);

        if (benefits(stand, order->act) && order->act == ACT_DISMOUNT)
            stand->afoot = true;
        else if (benefits(stand, order->act))
            stand->unlimbered = false;
    }
    if (order->act == ACT_DISMOUNT)
        EMIT(ruling, audience, "dismount", "G23",
             "{unit} {dismounts, and is/dismount, and are} on foot until dawn.", order->unit);
    else
        EMIT(ruling, audience, "limber", "G24", "{unit} {limbers/limber} up.", order->unit);
}

static void act(Ruling *ruling, const Order *order)
{
    const Position *at = &ruling->at;
    int unit = order->unit;

    switch (order->act) {
    case ACT_MOVE:
        set_off(ruling, unit);
        deeds_of(at)->move(ruling, order);
        break;
    case ACT_ATTACK:
        set_off(ruling, unit);
        attack(ruling, order);
        break;
    case ACT_FIRE:
    case ACT_MORTAR:
        battles_fire(ruling, order);
        break;
    case ACT_FORM:
        form(ruling, order);
        break;
    case ACT_LIMBER:
    case ACT_DISMOUNT:
        change_transport(ruling, order);
        break;
    case ACT_JOIN:
        EMIT(ruling, EVERYONE, "join", "G22", "{unit} returns to the ranks of its battalion.",
             unit);
        battles_reveal(ruling, parent_of(at, unit));
        battles_rejoin(ruling, unit);
        break;
    default:
        break;
    }
}

/* An order settles a battalion, and its suppressed stands rally unless it moves or re-forms. */
void battles_carry_out(Ruling *ruling, const Order *order)
{
    const Position *at = &ruling->at;
    int unit = order->unit;
    Stands stands = battles_stands(at, unit);
    bool stays = order->act == ACT_FIRE || order->act == ACT_MORTAR || order->act == ACT_RALLY ||
                 order->act == ACT_LIMBER;

    if (order->act != ACT_DISMOUNT && order->act != ACT_HOLD)
        body_in(ruling, unit)->goal = NONE;
    act(ruling, order);
    if (order->act == ACT_DISMOUNT)
        return;

    /* A stand that could not get away from its battalion must still stand somewhere. */
    if (is_stand(at, unit) && stand_at(at, unit)->apart && body_at(at, unit)->foe == NONE)
        battles_settle(ruling, unit);
    if (stays && battle_at(at)->round > 0 && any_benefits(at, unit, ACT_RALLY))
        battles_rally(ruling, unit);
    EACH (stand, stands)
        stand_in(ruling, stand)->spent = true;
}

/* Whether the decision, to act or to fire at what moved, has anyone left to take it. */
static bool is_wanted(const Position *at, int step, int side)
{
    EACH_BODY (body, at, side)
        if (is_ready(at, body) && (step == STEP_ACTIONS || battles_has_shot(at, body)))
            return true;
    return false;
}

static bool is_action_step(const Step *step)
{
    return step && (step->type == STEP_ACTIONS || step->type == STEP_OPPORTUNITY);
}

void battles_pending(const Position *at, Bodies *pending)
{
    const Step *step = current_step(at);

    pending->count = 0;
    for (int deferred = 0; is_action_step(step) && deferred <= 1; deferred++)
        EACH_BODY (body, at, step->side)
            if (parent_at(at, body)->deferred == deferred && is_ready(at, body) &&
                (step->type == STEP_ACTIONS || battles_has_shot(at, body)))
                pending->unit[pending->count++] = body;
}

void battles_end_if_idle(Ruling *ruling)
{
    const Step *step = current_step(&ruling->at);

    if (is_action_step(step) && !is_wanted(&ruling->at, step->type, step->side))
        finish_step(ruling);
}

/* G20, GH3. The HQ is looked for only when the die makes it matter. */
static int roll_actions(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    const Charts *charts = charts_of(at);
    Roller roller = roller_for(at, unit);
    bool c_ops = battles_is_post(at, unit);
    int number = c_ops ? charts->figures.c_ops_morale
                       : table_read(ruling, charts->morale, battalion_at(at, unit)->morale, 0);
    int die = roll(ruling, roller.by, 1, D10, "the actions of %s", roller.name);
    int helped = number + charts->figures.hq_command;

    if (!c_ops &&
        battles_actions_for(charts, die, helped) != battles_actions_for(charts, die, number) &&
        battles_staff_within(ruling, unit, ARM_HQ, charts->figures.hq_command_range))
        number = helped;

    int actions = battles_actions_for(charts, die, number);

    RETELL(ruling, only(side_of(at, unit)), "GH3",
           GIST("%s %s %d or less to act and %d to act twice, and %s %d%s.", roller.name,
                agreeing(roller.name, "needs", "need"), best_face(number),
                best_face(number + charts->figures.second_action),
                agreeing(roller.name, "rolls", "roll"), die,
                battalion_at(at, unit)->owed ? "; the opportunity fire is then paid for" : ""),
           "{unit} {rolls/roll} {die} against {number}: {actions|action|actions}, and {owes/owe} "
           "{owed}.",
           unit, die, number, actions, battalion_at(at, unit)->owed);
    return actions;
}

static Line actions_listed(const Position *at, int side, bool hidden,
                           void (*add_units)(const Position *, const Bodies *, Line *))
{
    static const char *const LEADS[] = {"No action", "One action", "Two actions"};
    Line text = {0};

    for (int actions = 2; actions >= 0; actions--) {
        Bodies some = {0};

        EACH_BATTALION (unit, at)
            if (side_of(at, unit) == side && body_at(at, unit)->placed &&
                body_at(at, unit)->hidden == hidden && battalion_at(at, unit)->actions == actions &&
                !battles_has_arm(at, unit, ARM_FUP))
                some.unit[some.count++] = unit;
        if (some.count == 0)
            continue;
        line_join(&text, " ", "%s%s: ", LEADS[actions], hidden ? ", in hiding" : "");
        add_units(at, &some, &text);
        line_add(&text, ".");
    }
    return text;
}

static void tell_actions(Ruling *ruling, int side, bool hidden)
{
    Line text = actions_listed(&ruling->at, side, hidden, battles_add_recorded_units);
    Line wording = actions_listed(&ruling->at, side, hidden, battles_add_units);

    if (text.length > 0)
        retell_story(ruling,
                     (Event){"actions", "G20", hidden ? only(side) : EVERYONE, text.text, true},
                     wording.text);
}

void battles_run_action_rolls(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    EACH_BATTALION (unit, at) {
        Battalion *battalion = battalion_in(ruling, unit);

        if (battalion->side != step->side)
            continue;
        battalion->actions = 0;
        if (body_at(at, unit)->placed && !battles_has_arm(at, unit, ARM_FUP))
            battalion->actions = max_int(roll_actions(ruling, unit) - battalion->owed, 0);
        battalion->owed = 0;
    }
    if (listening(ruling))
        tell_actions(ruling, step->side, false);

    /* At a desk, the prompt that follows names the hidden ones that act. */
    if (listening(ruling) && !refereeing(at))
        tell_actions(ruling, step->side, true);
}

void battles_refresh(Ruling *ruling, int round)
{
    battle_in(ruling)->round = round;
    EACH_STAND (unit, &ruling->at)
        stand_in(ruling, unit)->spent = false;
    EACH_BATTALION (unit, &ruling->at)
        battalion_in(ruling, unit)->deferred = false;
}

/* G20: every first action comes before any second. */
void battles_run_round(Ruling *ruling, const Step *step)
{
    battles_refresh(ruling, clamp_int(ARGS(Round, step)->number, 1, 2));
    if (is_wanted(&ruling->at, STEP_ACTIONS, step->side))
        push_step(ruling, (Step){STEP_ACTIONS, step->side});
}

void battles_run_watch(Ruling *ruling, const Step *step)
{
    battles_refresh(ruling, 0);
    if (is_wanted(&ruling->at, STEP_OPPORTUNITY, step->side))
        push_step(ruling, (Step){STEP_OPPORTUNITY, step->side});
}
