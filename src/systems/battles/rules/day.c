/* G9 to G11, G16: the order of a day, and what each decision in it asks. */
#include "systems/battles/rules/rules.h"

void battles_clock(const Position *at, Line *out)
{
    const Battle *battle = battle_at(at);

    line_add(out, "D%d", max_int(battle->day, 1));
    if (!at_dawn(at) && !at_night(at))
        line_add(out, " T%d", battle->hour);
}

static void run_daybreak(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Battle *battle = battle_in(ruling);

    (void)step;
    battle->day = min_int(battle->day + 1, DAYS_LIMIT);
    battle->hour = 0;
    battle->weather = rules->weather[battle->day - 1];
    EMIT(ruling, EVERYONE, "turn", "G10",
         "Dawn of day {day} of {days}: {weather}, with {turns} turns of daylight.", battle->day,
         rules->days, battle->weather, rules->hours);
    EACH_STAND (unit, at)
        stand_in(ruling, unit)->afoot &= battle->day == 1;
    EACH_BATTALION (unit, at) {
        Battalion *battalion = battalion_in(ruling, unit);

        battalion->dawn = battles_members(at, unit, false).count;
        battalion->fallen = battalion->broken = 0;
        body_in(ruling, unit)->fired = 0;
        battles_dress(ruling, unit);
    }
    for (int side = 0; side < SIDES; side++) {
        battle->army[side].points = rules->force[side].points[battle->day - 1];
        battle->army[side].air = rules->force[side].air;
        battle->army[side].bought = false;
        battles_arrive(ruling, side);
    }
    EACH_BATTALION (unit, at)
        if (body_at(at, unit)->placed && battles_has_arm(at, unit, ARM_C_OPS))
            battles_bring_up_fup(ruling, unit);
    for (int side = 0; side < SIDES; side++)
        battles_trace_fups(ruling, side);
    SCHEDULE(ruling, {STEP_DAWN, rules->attacker}, {STEP_DAWN, enemy_of(rules->attacker)},
             {STEP_FIRST_LIGHT}, {STEP_INITIATIVE, rules->attacker});
}

static void run_first_light(Ruling *ruling, const Step *step)
{
    (void)step;
    battles_spot_all(ruling);
}

static void begin_turn(Ruling *ruling)
{
    battle_in(ruling)->hour++;
    ruling->state->turn++;
}

static void apply_seize(Ruling *ruling, const Command *command)
{
    int side = own_side(&ruling->at);

    (void)command;
    finish_step(ruling);
    battle_in(ruling)->first = side;
    EMIT(ruling, EVERYONE, "initiative", "G11", "The {side:side} move first today.", side);
    push_step(ruling, (Step){STEP_DAY_TURN});
}

static void apply_pass(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int side = own_side(at);

    (void)command;
    finish_step(ruling);
    if (side != rules_of(at)->attacker && battle_at(at)->hour < rules_of(at)->hours) {
        begin_turn(ruling);
        EMIT(ruling, EVERYONE, "initiative", "G11", "Both sides wait, and turn {turn} goes by.",
             battle_at(at)->hour);
    }
    if (battle_at(at)->hour >= rules_of(at)->hours)
        push_step(ruling, (Step){STEP_NIGHTFALL});
    else
        push_step(ruling, (Step){STEP_INITIATIVE, enemy_of(side)});
}

static const Verb SEIZE = {"seize", "Takes the first move in every turn left today.", "seize",
                           .apply = apply_seize, .list = list_plain};
static const Verb PASS = {
    "pass", "Leaves the choice to the enemy. If both pass, a turn of daylight is lost.", "pass",
    .apply = apply_pass, .list = list_plain};
static const Verb DONE = {"done", "Ends this step. Whatever has no order stays as it is.", "done",
                          .apply = apply_finish, .list = list_plain};

static void run_day_turn(Ruling *ruling, const Step *step)
{
    const Battle *battle = battle_in(ruling);

    (void)step;
    if (battle->hour >= rules_of(&ruling->at)->hours) {
        push_step(ruling, (Step){STEP_NIGHTFALL});
        return;
    }
    begin_turn(ruling);
    EMIT(ruling, EVERYONE, "turn", "G9",
         "Day {day}, turn {turn} of {turns}. Sight is {sight:inches} inches.", battle->day,
         battle->hour, rules_of(&ruling->at)->hours, battles_sight(&ruling->at, OPEN));
    battles_spot_all(ruling);
    SCHEDULE(ruling, {STEP_PLAYER_TURN, battle->first}, {STEP_PLAYER_TURN, enemy_of(battle->first)},
             {STEP_DAY_TURN});
}

/* G16. Its first three steps share one prompt, since nothing is gained by reordering them. */
static void run_player_turn(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int side = step->side;

    begin_phase(ruling, side);
    for (int unit = 0; unit < rules_of(at)->first_group; unit++)
        body_in(ruling, unit)->moved = false;
    battle_in(ruling)->army[side].bought = false;
    battles_arrive(ruling, side);
    battles_trace_fups(ruling, side);
    SCHEDULE(ruling, {STEP_ARTILLERY, side}, {STEP_ACTION_ROLLS, side}, {STEP_ROUND, side, {1}},
             {STEP_ROUND, side, {2}}, {STEP_WATCH, enemy_of(side)}, {STEP_MELEE, side},
             {STEP_MORALE, side});
    if (battles_has_reserves(at, side) || battles_may_activate(at, side) ||
        battles_may_bombard(at, side))
        push_step(ruling, (Step){STEP_ORDERS, side});
}

static void run_morale(Ruling *ruling, const Step *step)
{
    (void)step;
    battles_test_morale(ruling);
    battles_take_stock(ruling);
}

static void prompt_orders(const Position *at, const Step *step, Line *out)
{
    const Army *army = &battle_at(at)->army[step->side];
    Bodies reserves = {0};

    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == step->side && battles_in_reserve(at, unit))
            reserves.unit[reserves.count++] = unit;
    if (reserves.count > 0) {
        line_add(out, "`deploy` from reserve: ");
        battles_add_units(at, &reserves, out);
        line_add(out, ". ");
    }
    if (!army->bought && battles_may_activate(at, step->side))
        line_add(out, "`activate` with %d points: a battalion costs %d, a battlegroup %d. ",
                 army->points, battles_activation_cost(&rules_of(at)->charts, 0, !at_dawn(at)),
                 battles_activation_cost(&rules_of(at)->charts, 1, !at_dawn(at)));
    if (army->templates > 0 && battles_free_rounds(at, step->side) > 0)
        line_add(out, "%s with %d rounds. ",
                 at_dawn(at) ? "`plan` or `register` barrages" : "`shell`",
                 battles_free_rounds(at, step->side));
    if (army->air > 0 && !at_dawn(at))
        line_add(out, "`strike` from the air, %d more today. ", army->air);
    line_add(out, "`done` goes on.");
}

static void prompt_initiative(const Position *at, const Step *step, Line *out)
{
    line_add(out, "`seize` the first move for the rest of the day, or `pass`%s.",
             step->side == rules_of(at)->attacker ? "" : " and let a turn go by");
}

static void prompt_barrage(const Position *at, const Step *step, Line *out)
{
    line_add(out, "Name each unit of either side that the template on ");
    battles_add_aim(
        at,
        battle_at(at)->army[step->arg[0]].falling[clamp_int(step->arg[1], 0, TEMPLATES_LIMIT - 1)],
        out);
    line_add(out, " touches, and how many of its stands. Then `done`.");
}

void battles_pending(const Position *at, Bodies *pending)
{
    const Step *step = current_step(at);
    int ready[PIECES_LIMIT];
    bool acting = step && (step->type == STEP_ACTIONS || step->type == STEP_OPPORTUNITY);
    int count = acting ? battles_ready_bodies(at, ready) : 0;

    pending->count = 0;
    for (int deferred = 0; deferred <= 1; deferred++)
        for (int i = 0; i < count; i++)
            if (parent_at(at, ready[i])->deferred == deferred &&
                (step->type == STEP_ACTIONS || battles_has_shot(at, ready[i])))
                pending->unit[pending->count++] = ready[i];
}

static void prompt_actions(const Position *at, const Step *step, Line *out)
{
    Bodies pending;

    battles_pending(at, &pending);
    if (step->type == STEP_ACTIONS)
        line_add(out, "%s action for ", battle_at(at)->round == 1 ? "First" : "Second");
    else
        line_add(out, "For one of its next actions, a battalion may `fire` at what has moved: ");
    battles_add_units(at, &pending, out);
    line_add(out, ".");
}

static void prompt_advance(const Position *at, const Step *step, Line *out)
{
    line_add(out, "%s has won. `advance` up to %g, or `done` to stand.", title_of(at, step->arg[0]),
             inches(figures_of(at)->advance));
}

static void prompt_night(const Position *at, const Step *step, Line *out)
{
    (void)at;
    (void)step;
    line_add(
        out,
        "Any battalion may `form` anew or go into `reserve`, where you may `attach` armour and "
        "supports. `done` goes on.");
}

const StepType BATTLES_STEPS[STEP_COUNT] = {
    [STEP_DAYBREAK] = {"daybreak", "dawn", run_daybreak},
    [STEP_DAWN] = {"dawn", "dawn", NULL,
                   VERBS(&BATTLES_PLAN, &BATTLES_PLAN_TOLD, &BATTLES_REGISTER,
                         &BATTLES_REGISTER_TOLD, &BATTLES_ACTIVATE, &BATTLES_DEPLOY,
                         &BATTLES_DEPLOY_TOLD, &BATTLES_WITHDRAW, &DONE),
                   prompt_orders, .always_ask = true},
    [STEP_FIRST_LIGHT] = {"first-light", "dawn", run_first_light},
    [STEP_INITIATIVE] = {"initiative", "initiative", NULL, VERBS(&SEIZE, &PASS), prompt_initiative},
    [STEP_DAY_TURN] = {"day-turn", "turn", run_day_turn},
    [STEP_PLAYER_TURN] = {"player-turn", "turn", run_player_turn},
    [STEP_ORDERS] = {"orders", "orders", NULL,
                     VERBS(&BATTLES_DEPLOY, &BATTLES_DEPLOY_TOLD, &BATTLES_ACTIVATE, &BATTLES_SHELL,
                           &BATTLES_SHELL_TOLD, &BATTLES_STRIKE, &BATTLES_WITHDRAW, &DONE),
                     prompt_orders, .always_ask = true},
    [STEP_ARTILLERY] = {"artillery", "artillery", battles_run_artillery},
    [STEP_BARRAGE] = {"barrage",
                      "barrage",
                      NULL,
                      VERBS(&BATTLES_UNDER, &DONE),
                      prompt_barrage,
                      {&SIDE_DOMAIN},
                      .always_ask = true},
    [STEP_ACTION_ROLLS] = {"action-rolls", "action rolls", battles_run_action_rolls},
    [STEP_ROUND] = {"round", "actions", battles_run_round},
    [STEP_ACTIONS] = {"actions", "actions", NULL,
                      VERBS(&BATTLES_MOVE, &BATTLES_CONTINUE, &BATTLES_ATTACK, &BATTLES_FIRE,
                            &BATTLES_MORTAR, &BATTLES_RALLY, &BATTLES_FORM, &BATTLES_LIMBER,
                            &BATTLES_DISMOUNT, &BATTLES_JOIN, &BATTLES_HOLD, &BATTLES_REPORT,
                            &BATTLES_ATTACK_TOLD, &BATTLES_FIRE_TOLD, &BATTLES_MORTAR_TOLD,
                            &BATTLES_DEFER, &DONE),
                      prompt_actions},
    [STEP_WATCH] = {"watch", "opportunity fire", battles_run_watch},
    [STEP_OPPORTUNITY] = {"opportunity", "opportunity fire", NULL,
                          VERBS(&BATTLES_FIRE, &BATTLES_FIRE_TOLD, &DONE), prompt_actions},
    [STEP_MELEE] = {"melee", "melee", battles_run_melee},
    [STEP_ADVANCE] = {"advance",
                      "advance",
                      NULL,
                      VERBS(&BATTLES_ADVANCE, &DONE),
                      prompt_advance,
                      {&BATTLES_UNIT}},
    [STEP_MORALE] = {"morale", "morale", run_morale},
    [STEP_NIGHTFALL] = {"nightfall", "night", battles_run_nightfall},
    [STEP_NIGHT] = {"night", "night", NULL,
                    VERBS(&BATTLES_RESERVE, &BATTLES_ATTACH, &BATTLES_FORM, &BATTLES_FORM_TOLD,
                          &DONE),
                    prompt_night},
    [STEP_RESUPPLY] = {"resupply", "night", battles_run_resupply},
};
