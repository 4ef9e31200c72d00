/* On a real table: paying for moves. */
#include "systems/dba/referee/referee.h"

/* `attack` has only the first. */
ARGUMENTS(TableMove, unit, with, march, stray);

/* The unit that is ordered, and then those in column behind it. */
static int ordered_unit(const Command *command, int index)
{
    return index == 0 ? ARGS(TableMove, command)->unit : command->list[index - 1];
}

static int order_cost(const Position *at, const Command *command)
{
    const TableMove *move = ARGS(TableMove, command);
    int cost = 0;

    if (!dba_has(at, move->unit, ~FLIERS) && !is_given(move->with))
        return command->verb == &DBA_DESK_ATTACK
                   ? dba_sortie_cost(at, dba_unit_battalion(at, move->unit))
                   : 0;
    for (int i = 0; i <= given_or(move->with, 0); i++)
        cost = max_int(cost, dba_move_cost(at, dba_unit_battalion(at, ordered_unit(command, i))));
    if (!is_given(move->stray))
        return cost;

    bool alone = dba_is_stand(at, move->unit) && dba_leader(at, move->unit) != move->unit;

    return dba_figures(at)->stray_pips + (alone ? 0 : cost);
}

static bool check_ordered(const Position *at, const Command *command, int unit, Line *why)
{
    const TableMove *move = ARGS(TableMove, command);
    bool any = false;

    if (!dba_check_side(at, unit, decider(at), why))
        return false;
    if (dba_unit_division(at, unit) != dba_unit_division(at, move->unit))
        return refuse(why, "A column is all of one division.");
    EACH_STAND (stand, dba_span(at, unit)) {
        if (!dba_moves_with(at, unit, stand))
            continue;
        if (is_given(move->march) && !dba_check_fit_to_march(at, stand, why))
            return false;
        if (command->verb == &DBA_DESK_ATTACK && !dba_check_sortie(at, stand, why))
            return false;
        any = true;
    }
    return any || dba_refuse_move(at, unit, why);
}

static bool check_order(const Position *at, const Command *command, Line *why)
{
    const TableMove *move = ARGS(TableMove, command);

    for (int i = 0; i <= given_or(move->with, 0); i++)
        if (!check_ordered(at, command, ordered_unit(command, i), why))
            return false;
    return dba_check_pips(at, move->unit, order_cost(at, command), why);
}

static void tell_move(Ruling *ruling, int unit, const Profile *slowest, bool attack, bool march)
{
    const Position *at = &ruling->at;
    int multiple = march ? dba_figures(at)->march_multiple : 1;

    if (attack && dba_has(at, unit, FLIERS))
        EMIT(ruling, EVERYONE, "move", "D6",
             "{unit} flies up to {inches:inches}, and may fire or make contact until its side next "
             "rolls PIPs.",
             unit, slowest->move);
    else if (multiple > 1)
        EMIT(ruling, EVERYONE, "move", "D21",
             "{unit} marches up to {inches:inches}, clear of broken ground and of twice the range "
             "of every enemy.",
             unit, multiple * slowest->move);
    else if (slowest->broken == slowest->move || !dba_has(at, unit, ~FREE_MOVERS))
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

static void carry_out(Ruling *ruling, const Command *command, int unit)
{
    const Position *at = &ruling->at;
    const TableMove *move = ARGS(TableMove, command);
    bool attack = command->verb == &DBA_DESK_ATTACK;
    const Profile *slowest = NULL;

    EACH_STAND (stand, dba_span(at, unit)) {
        if (!dba_moves_with(at, unit, stand))
            continue;
        if (!slowest || dba_profile(at, stand)->move < slowest->move)
            slowest = dba_profile(at, stand);
        dba_edit(ruling)->stand[stand].moved = at->state->turn;
        dba_edit(ruling)->stand[stand].ground = NONE;
        dba_note_order(ruling, stand, attack && dba_is(at, stand, FLIERS),
                       is_given(move->stray) && stand == unit);
    }
    if (slowest)
        tell_move(ruling, unit, slowest, attack, is_given(move->march));
}

static void apply_order(Ruling *ruling, const Command *command)
{
    const TableMove *move = ARGS(TableMove, command);

    dba_spend_pips(ruling, move->unit, order_cost(&ruling->at, command));
    for (int i = 0; i <= given_or(move->with, 0); i++)
        carry_out(ruling, command, ordered_unit(command, i));
}

static void list_attack(const Position *at, int unit, Choices *choices)
{
    if (dba_has(at, unit, CHARGERS))
        list_plain(at, unit, choices);
}

const Verb DBA_DESK_MOVE = {
    .name = "move",
    .help = "Pays for a battalion or stand to move on the table, and says how far it may go. "
            "\"with\" names the battalions in column behind it. \"stray\" pays the PIP of one that "
            "is out of command and does not head back.",
    .example = "move a with b c march",
    .flags = VERB_REFEREE,
    .args = {[ARG(TableMove, unit)] = DBA_OWN_UNIT("Move which battalion or stand?"),
             [ARG(TableMove, with)] = {"with", NAMED(&DBA_UNIT), ARG_LIST | ARG_OPTIONAL, "with",
                                       "Who follows it?", dba_fits_own},
             FLAG_ARG(TableMove, march, "At a march?"),
             FLAG_ARG(TableMove, stray, "Is it out of command?")},
    .check = check_order,
    .apply = apply_order,
    .pieces = dba_own_battalions,
    .list = list_plain,
};

const Verb DBA_DESK_ATTACK = {
    .name = "attack",
    .help = "Pays for a move into contact; for aircraft, the PIP that lets them fire or swoop.",
    .example = "attack f",
    .flags = VERB_REFEREE,
    .args = {[ARG(TableMove, unit)] = DBA_OWN_UNIT("Attack with which battalion or stand?")},
    .check = check_order,
    .apply = apply_order,
    .pieces = dba_own_battalions,
    .list = list_attack,
};
