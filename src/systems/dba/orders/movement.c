/* The verbs that move stands on the measured table. */
#include "systems/dba/rules/combat.h"

enum {
    MOVE_UNIT,
    MOVE_TO,
    MOVE_HEADING,
    MOVE_INCHES,
    MOVE_FACE,
    MOVE_FORMATION,
    MOVE_MARCH,
    MOVE_TOGETHER
};
enum { CLOSE_UNIT, CLOSE_ENEMY };

const Domain DBA_HEADING =
    WORDS("heading", "forward", "right", "back", "left", "north", "north-east", "east",
          "south-east", "south", "south-west", "west", "north-west");

Order dba_order_of(const Command *command)
{
    Order order = {TO_MOVE, command->arg[MOVE_UNIT], NONE, NONE, NONE, NONE, NONE, NONE, false,
                   false};

    if (command->verb != &DBA_MOVE) {
        order.purpose = command->verb == &DBA_ATTACK ? TO_ATTACK : TO_ENGAGE;
        order.enemy = command->arg[CLOSE_ENEMY];
        return order;
    }
    order.spot = command->arg[MOVE_TO];
    order.heading = command->arg[MOVE_HEADING];
    order.inches = command->arg[MOVE_INCHES];
    order.deployment = command->arg[MOVE_FORMATION];
    order.march = given(command, MOVE_MARCH);
    order.together = given(command, MOVE_TOGETHER);
    if (given(command, MOVE_FACE))
        order.facing = command->arg[MOVE_FACE] * ARC_45;
    if (order.spot == NONE && order.heading == NONE && order.inches != NONE)
        order.heading = FORWARD;
    return order;
}

static bool check_order(const Position *at, const Command *command, Line *why)
{
    Order order = dba_order_of(command);
    Plan plan;

    if (order.purpose == TO_MOVE && order.spot != NONE && order.heading != NONE)
        return refuse(why, "Give a place or a direction, not both.");
    if (order.purpose == TO_MOVE && order.spot == NONE && order.heading == NONE &&
        order.facing == NONE && order.deployment == NONE)
        return refuse(why,
                      "Move it where? Give a place, a unit or a point, as in \"to 12,8\"; or a "
                      "direction, as in \"forward\" or \"north-east 2\".");
    return dba_plan_order(at, &order, &plan, why) && dba_plan_stands(&plan, false, why);
}

static void tell_move(Ruling *ruling, const Plan *plan, Point from)
{
    const Position *at = &ruling->at;
    int unit = plan->order.unit;
    Point to = dba_unit_centre(at, unit);
    int tenths = (point_distance(from, to) + 5) / 10 * 10;
    int spot = spot_at((to.x + 5) / 10 * 10, (to.y + 5) / 10 * 10);
    Halt told = plan->halt;

    if (plan->order.purpose == TO_ATTACK)
        EMIT(ruling, EVERYONE, "attack", "D24", "{unit} attacks {enemy:unit}.", unit,
             plan->order.enemy);
    else if (tenths == 0)
        EMIT(ruling, EVERYONE, "move", "D5", "{unit} {flying?circles|re-forms} where it is.", unit,
             dba_is(at, plan->mover[0].stand, FLIERS));
    else if (plan->order.purpose == TO_ENGAGE)
        EMIT(ruling, EVERYONE, "move", "D5",
             "{unit} moves {inches:inches} to {to:place}, to engage {enemy:unit}.", unit, tenths,
             spot, plan->order.enemy);
    else
        EMIT(ruling, EVERYONE, "move", plan->order.march ? "D21" : "D5",
             "{unit} {march?marches|moves} {inches:inches} to {to:place}{column?, with its column "
             "behind it|}.",
             unit, plan->order.march, tenths, spot, plan->order.together);
    if (plan->released)
        EMIT(ruling, EVERYONE, "command", "D7",
             "{unit} is out of command, and pays a PIP of its own to go that way.", unit);
    if (plan->halt == HALT_COMMAND && plan->order.purpose != TO_ATTACK)
        EMIT(ruling, EVERYONE, "halt", "D9", "{unit} halts {radius:inches} from division HQ.", unit,
             dba_figures(at)->division_radius);
    else if (plan->halt != HALT_NONE && plan->order.purpose != TO_ATTACK)
        EMIT(ruling, EVERYONE, "halt", "DH1", "{unit} is stopped {halt}.", unit, plan->halt);
    for (int i = 0; i < plan->count; i++) {
        const Mover *mover = &plan->mover[i];

        if (mover->quarry != NONE)
            EXPLAIN(ruling, EVERYONE, "D24", "{unit} closes with {enemy:stand}.", mover->stand,
                    mover->quarry);
        if (mover->halt == HALT_NONE)
            continue;

        /* One stand speaks for the rest, unless they have a different tale. */
        bool news =
            mover->halt != told && mover->halt != HALT_FRIENDS && plan->order.purpose != TO_ATTACK;

        EMIT(ruling, EVERYONE, news ? "halt" : EVENT_WHY, "DH11", "{unit} is stopped {halt}.",
             mover->stand, mover->halt);
        if (news)
            told = mover->halt;
    }
}

static void apply_order(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);
    Order order = dba_order_of(command);
    Point from = dba_unit_centre(at, order.unit);
    Plan plan;

    dba_plan_order(at, &order, &plan, NULL);
    dba_plan_stands(&plan, true, NULL);
    dba_spend_pips(ruling, order.unit, plan.cost);
    for (int i = 0; i < plan.count; i++) {
        const Mover *mover = &plan.mover[i];
        Stand *stand = &state->stand[mover->stand];
        Battalion *battalion = &state->battalion[dba_battalion_of(at, mover->stand)];
        bool sortie = dba_is(at, mover->stand, FLIERS) && order.purpose != TO_MOVE;
        bool alone = dba_is_stand(at, order.unit);

        if (sortie || (!dba_is(at, mover->stand, FREE_MOVERS) &&
                       !(plan.released && alone && battalion->leader != mover->stand)))
            battalion->paid = true;
        if (!alone)
            battalion->deployment = plan.deployment;
        if (sortie) {
            stand->duty = FIGHTING;
            stand->quarry = mover->quarry;
        }
        if (mover->moved)
            dba_place(ruling, mover->stand, mover->end, mover->end_facing);
        if (mover->moved || sortie)
            stand->moved = at->state->turn;
    }
    if (listening(ruling))
        tell_move(ruling, &plan, from);
}

static void offer_if_legal(const Position *at, Choices *choices, Command command)
{
    if (check_order(at, &command, NULL))
        offer_command(choices, &command);
}

/* Battalions that can still move, and stands that work alone: observers and strays. */
static int mover_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    int units[PIECES_LIMIT];
    int battalions = dba_own_battalions(at, units);
    int count = 0;

    for (int i = 0; i < battalions; i++) {
        int battalion = dba_unit_battalion(at, units[i]);
        bool whole = false;

        if (!dba_check_pips(at, units[i], dba_move_cost(at, battalion), NULL))
            continue;
        EACH_STAND (stand, dba_span(at, units[i])) {
            if (!dba_check_mobile(at, stand, NULL))
                continue;
            if (dba_troop(at, stand) == OBSERVER)
                pieces[count++] = stand;
            else
                whole = true;
        }
        if (whole)
            pieces[count++] = units[i];
    }
    return count;
}

/* Offers the move as it is; then with the column behind it, and at a march, where those apply. */
static void offer_ways(const Position *at, Command command, bool march, bool column,
                       Choices *choices)
{

    offer_if_legal(at, choices, command);
    command.arg[MOVE_TOGETHER] = column ? 1 : NONE;
    if (column)
        offer_if_legal(at, choices, command);
    command.arg[MOVE_MARCH] = 1;
    if (march)
        offer_if_legal(at, choices, command);
}

static void list_moves(const Position *at, int unit, Choices *choices)
{
    const Rules *rules = dba_rules(at);
    int first = dba_first_present(at, unit);

    if (first == NONE)
        return;

    bool march = dba_check_march(at, first, NULL);
    bool column = dba_state(at)->battalion[dba_battalion_of(at, first)].deployment == COLUMN &&
                  dba_heads_column(at, unit);

    for (int i = 0; i < rules->objective_count; i++) {
        int place = rules->objective[i].place;
        bool near =
            points_within(dba_centre(at, first), dba_spot(at, place), dba_profile(at, first)->move);

        offer_ways(at, COMMAND(&DBA_MOVE, unit, place), march && !near, column, choices);
    }
    offer_ways(at, COMMAND(&DBA_MOVE, unit, NONE, FORWARD), march, column, choices);
    offer_if_legal(at, choices, COMMAND(&DBA_MOVE, unit, NONE, BACK));
    if (dba_is(at, first, ON_TRACKS))
        return;

    /* The points of the compass half left and half right. */
    for (int hand = -1; hand <= 1; hand += 2) {
        int bearing = facing_turn(dba_stand(at, first)->facing + 1, hand * ARC_45);

        offer_if_legal(at, choices,
                       COMMAND(&DBA_MOVE, unit, NONE, HEADING_NORTH + bearing / ARC_45));
    }
}

static bool any_within(const Position *at, int unit, int enemy, int range)
{
    EACH_STAND (stand, dba_span(at, unit))
        EACH_STAND (other, dba_span(at, enemy))
            if (points_within(dba_centre(at, stand), dba_centre(at, other), range) &&
                dba_deployed(at, stand) && dba_deployed(at, other))
                return true;
    return false;
}

/* Offers each enemy battalion that the unit might reach with this move, or with its fire after it.
 */
static void list_closings(const Position *at, int unit, Choices *choices)
{
    const Rules *rules = dba_rules(at);
    int first = dba_first_present(at, unit);
    bool attack = choices->verb == &DBA_ATTACK;

    if (first == NONE ||
        dba_first_of(at, unit,
                     attack ? CHARGERS : ~(TRANSPORTS | 1 << OBSERVER | 1 << HEADQUARTERS)) == NONE)
        return;

    const Profile *profile = dba_profile(at, first);
    int reach = attack ? profile->move + 2 * INCH : 2 * profile->move + profile->range;

    for (int i = 0; i < rules->battalion_count; i++) {
        int enemy = dba_battalion_unit(at, i);

        if (rules->battalion[i].side == decider(at) ||
            (!attack && dba_first_of(at, enemy, ~(1 << WIRE)) == NONE))
            continue;
        if (any_within(at, unit, enemy, reach))
            offer_if_legal(at, choices, COMMAND(choices->verb, unit, enemy));
    }
}

static bool forecast_attack(const Position *at, const Command *command, Forecast *forecast)
{
    Order order = dba_order_of(command);
    Plan plan;
    Combat fights[FIGHTS_LIMIT];

    if (!dba_plan_order(at, &order, &plan, NULL) || !dba_plan_stands(&plan, true, NULL) ||
        dba_expected_fights(&plan, fights) == 0)
        return false;
    dba_forecast(at, &fights[0], forecast);
    return true;
}

const Verb DBA_MOVE = {
    .name = "move",
    .help = "Moves a battalion or one stand toward a place, a unit or a point, or in a direction, "
            "as far as it may go or as many inches as you say. A battalion re-forms in line or "
            "column as it goes, or stays loose. \"march\" goes five times as far when the enemy is "
            "distant; \"together\" brings the battalions in column behind it for the one PIP.",
    .example = "move a to farm face north",
    .flags = VERB_PLAY,
    .args = {DBA_OWN_UNIT("Move which battalion or stand?"),
             {"to", SPOT(&DBA_GOAL), ARG_OPTIONAL | ARG_TARGET, "to", "Toward where?", NULL},
             {"heading", NAMED(&DBA_HEADING), ARG_OPTIONAL, NULL, "Which way?", NULL},
             {"inches", INCHES(1, 200 * INCH), ARG_OPTIONAL, NULL, "How far at most?", NULL},
             {"face", NAMED(&DBA_COMPASS), ARG_OPTIONAL, "face", "Facing which way?", NULL},
             {"formation", NAMED(&DBA_DEPLOYMENT), ARG_OPTIONAL, "in", "In what formation?", NULL},
             {"march", FLAG, ARG_OPTIONAL, NULL, "At a march?", NULL},
             {"together", FLAG, ARG_OPTIONAL, NULL, "With the whole column?", NULL}},
    .check = check_order,
    .apply = apply_order,
    .pieces = mover_pieces,
    .list = list_moves,
};

const Verb DBA_ATTACK = {
    .name = "attack",
    .help = "Moves into contact with an enemy battalion or stand. Each stand takes the nearest "
            "free edge; the rest come up alongside. Machine guns and the like hang back.",
    .example = "attack m q",
    .flags = VERB_PLAY,
    .args = {DBA_OWN_UNIT("Attack with which battalion or stand?"),
             {"enemy", NAMED(&DBA_UNIT), ARG_TARGET, NULL, "Attack whom?", dba_fits_enemy}},
    .check = check_order,
    .apply = apply_order,
    .pieces = mover_pieces,
    .list = list_closings,
    .forecast = forecast_attack,
};

const Verb DBA_ENGAGE = {
    .name = "engage",
    .help = "Forms line, faces an enemy and moves up until every weapon is in range. For aircraft "
            "this is a strafing run, which costs a PIP.",
    .example = "engage a p",
    .flags = VERB_PLAY,
    .args = {DBA_OWN_UNIT("Engage with which battalion or stand?"),
             {"enemy", NAMED(&DBA_UNIT), ARG_TARGET, NULL, "Engage whom?", dba_fits_enemy}},
    .check = check_order,
    .apply = apply_order,
    .pieces = mover_pieces,
    .list = list_closings,
};
