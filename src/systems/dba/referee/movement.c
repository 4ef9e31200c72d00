/* On a real table: paying for moves. */
#include "systems/dba/referee/referee.h"

enum { ORDER_UNIT, ORDER_WITH, ORDER_MARCH, ORDER_STRAY };

/* The unit that is ordered, and then those in column behind it. */
static int ordered_unit(const Command *command, int index)
{
    return index == 0 ? command->arg[ORDER_UNIT] : command->list[index - 1];
}

static int order_cost(const Position *at, const Command *command)
{
    int unit = command->arg[ORDER_UNIT];
    int battalion = dba_unit_battalion(at, unit);
    const Battalion *own = &dba_state(at)->battalion[battalion];
    int cost = 0;

    if (dba_first_of(at, unit, ~FLIERS) == NONE && !given(command, ORDER_WITH))
        return command->verb == &DBA_DESK_ATTACK && !own->paid ? dba_figures(at)->air_pips : 0;
    for (int i = 0; i <= arg_or(command, ORDER_WITH, 0); i++)
        cost = max_int(cost, dba_move_cost(at, dba_unit_battalion(at, ordered_unit(command, i))));
    if (!given(command, ORDER_STRAY))
        return cost;
    return dba_figures(at)->stray_pips + (dba_is_stand(at, unit) && own->leader != unit ? 0 : cost);
}

static bool check_ordered(const Position *at, const Command *command, int unit, Line *why)
{
    bool any = false;

    if (!dba_check_side(at, unit, decider(at), why))
        return false;
    if (dba_division_of(at, dba_span(at, unit).first) !=
        dba_division_of(at, dba_span(at, command->arg[ORDER_UNIT]).first))
        return refuse(why, "A column is all of one division.");
    EACH_STAND (stand, dba_span(at, unit)) {
        if (!dba_moves_with(at, unit, stand))
            continue;
        if (given(command, ORDER_MARCH) && !dba_check_fit_to_march(at, stand, why))
            return false;
        if (command->verb == &DBA_DESK_ATTACK && !dba_check_sortie(at, stand, why))
            return false;
        any = true;
    }
    return any || dba_refuse_move(at, unit, why);
}

static bool check_order(const Position *at, const Command *command, Line *why)
{
    for (int i = 0; i <= arg_or(command, ORDER_WITH, 0); i++)
        if (!check_ordered(at, command, ordered_unit(command, i), why))
            return false;
    return dba_check_pips(at, command->arg[ORDER_UNIT], order_cost(at, command), why);
}

static void carry_out(Ruling *ruling, const Command *command, int unit)
{
    const Position *at = &ruling->at;
    DbaState *state = dba_edit(ruling);
    Battalion *battalion = &state->battalion[dba_unit_battalion(at, unit)];
    int multiple = given(command, ORDER_MARCH) ? dba_figures(at)->march_multiple : 1;
    const Profile *slowest = NULL;

    EACH_STAND (stand, dba_span(at, unit)) {
        bool sortie = dba_is(at, stand, FLIERS) && command->verb == &DBA_DESK_ATTACK;
        bool alone = given(command, ORDER_STRAY) && stand == unit && battalion->leader != stand;

        if (!dba_moves_with(at, unit, stand))
            continue;
        if (!slowest || dba_profile(at, stand)->move < slowest->move)
            slowest = dba_profile(at, stand);
        state->stand[stand].moved = at->state->turn;
        state->stand[stand].ground = NONE;
        if (sortie)
            state->stand[stand].duty = FIGHTING;
        if (sortie || (!dba_is(at, stand, FREE_MOVERS) && !alone))
            battalion->paid = true;
    }
    if (!slowest)
        return;
    if (command->verb == &DBA_DESK_ATTACK && dba_first_of(at, unit, FLIERS) != NONE)
        EMIT(ruling, EVERYONE, "move", "D6",
             "{unit} flies up to {inches:inches}, and may fire or make contact until its side next "
             "rolls PIPs.",
             unit, slowest->move);
    else if (multiple > 1)
        EMIT(ruling, EVERYONE, "move", "D21",
             "{unit} marches up to {inches:inches}, clear of broken ground and of twice the range "
             "of every enemy.",
             unit, multiple * slowest->move);
    else if (slowest->broken == slowest->move || dba_first_of(at, unit, ~FREE_MOVERS) == NONE)
        EMIT(ruling, EVERYONE, "move", "D5", "{unit} moves up to {inches:inches}.", unit,
             slowest->move);
    else if (slowest->broken == 0)
        EMIT(ruling, EVERYONE, "move", "D5",
             "{unit} moves up to {inches:inches}, and keeps out of broken ground.", unit,
             slowest->move);
    else
        EMIT(ruling, EVERYONE, "move", "D5",
             "{unit} moves up to {inches:inches}, or {broken:inches} in broken ground.", unit,
             slowest->move, slowest->broken);
}

static void apply_order(Ruling *ruling, const Command *command)
{
    dba_spend_pips(ruling, command->arg[ORDER_UNIT], order_cost(&ruling->at, command));
    for (int i = 0; i <= arg_or(command, ORDER_WITH, 0); i++)
        carry_out(ruling, command, ordered_unit(command, i));
}

static void list_order(const Position *at, int unit, Choices *choices)
{
    Command command = COMMAND(choices->verb, unit);

    if (check_order(at, &command, NULL) &&
        (choices->verb == &DBA_DESK_MOVE || dba_first_of(at, unit, CHARGERS) != NONE))
        offer_command(choices, &command);
}

const Verb DBA_DESK_MOVE = {
    .name = "move",
    .help = "Pays for a battalion or stand to move on the table, and says how far it may go. "
            "\"with\" names the battalions in column behind it. \"stray\" pays the PIP of one that "
            "is out of command and does not head back.",
    .example = "move a with b c march",
    .flags = VERB_REFEREE,
    .args = {DBA_OWN_UNIT("Move which battalion or stand?"),
             {"with", NAMED(&DBA_UNIT), ARG_LIST | ARG_OPTIONAL, "with", "Who follows it?",
              dba_fits_own},
             {"march", FLAG, ARG_OPTIONAL, NULL, "At a march?", NULL},
             {"stray", FLAG, ARG_OPTIONAL, NULL, "Is it out of command?", NULL}},
    .check = check_order,
    .apply = apply_order,
    .pieces = dba_own_battalions,
    .list = list_order,
};

const Verb DBA_DESK_ATTACK = {
    .name = "attack",
    .help = "Pays for a move into contact; for aircraft, the PIP that lets them fire or swoop.",
    .example = "attack f",
    .flags = VERB_REFEREE,
    .args = {DBA_OWN_UNIT("Attack with which battalion or stand?")},
    .check = check_order,
    .apply = apply_order,
    .pieces = dba_own_battalions,
    .list = list_order,
};
