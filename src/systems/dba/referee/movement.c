/* On a real table: paying for moves. */
#include "systems/dba/referee/referee.h"

ARGUMENTS(TableMove, unit, with, march, stray, apart, in_column, inches, ground, to);
ARGUMENTS(Stay, unit, with);

/* An attack is paid for as a plain move is. */
static TableMove move_of(const Command *command)
{
    Command plain = COMMAND(&DBA_DESK_MOVE, ARGS(Subject, command)->unit);

    return *ARGS(TableMove, command->verb == &DBA_DESK_MOVE ? command : &plain);
}

/* The unit that is ordered, and then those that go with it. */
static int ordered_unit(const Command *command, int index)
{
    return index == 0 ? ARGS(Subject, command)->unit : command->list[index - 1];
}

static bool is_column(const TableMove *move)
{
    return is_given(move->with) && (!is_given(move->apart) || is_given(move->in_column));
}

/* Whether an earlier unit of the order is of the same battalion. */
static bool is_paid_for(const Position *at, const Command *command, int index)
{
    for (int i = 0; i < index; i++)
        if (dba_unit_battalion(at, ordered_unit(command, i)) ==
            dba_unit_battalion(at, ordered_unit(command, index)))
            return true;
    return false;
}

static int order_cost(const Position *at, const Command *command)
{
    TableMove move = move_of(command);
    int cost = 0;

    if (!dba_has(at, move.unit, ~FLIERS) && !is_given(move.with))
        return command->verb == &DBA_DESK_ATTACK
                   ? dba_sortie_cost(at, dba_unit_battalion(at, move.unit))
                   : 0;
    for (int i = 0; i <= given_or(move.with, 0); i++) {
        int own = dba_move_cost(at, dba_unit_battalion(at, ordered_unit(command, i)));

        if (!is_paid_for(at, command, i))
            cost = is_column(&move) ? max_int(cost, own) : cost + own;
    }
    if (!is_given(move.stray))
        return cost;

    bool alone = dba_is_stand(at, move.unit) && dba_leader(at, move.unit) != move.unit;

    return dba_figures(at)->stray_pips + (alone ? 0 : cost);
}

static bool check_ordered(const Position *at, const Command *command, int unit, Line *why)
{
    TableMove move = move_of(command);
    int farthest = NONE;

    if (!dba_check_side(at, unit, decider(at), why))
        return false;
    if (dba_unit_division(at, unit) != dba_unit_division(at, move.unit))
        return refuse(why, "Those that move by one order must be of one division.");
    EACH_STAND (stand, dba_span(at, unit)) {
        if (!dba_moves_with(at, unit, stand))
            continue;
        if (is_given(move.march) && !dba_check_fit_to_march(at, stand, why))
            return false;
        if (command->verb == &DBA_DESK_ATTACK && !dba_check_sortie(at, stand, why))
            return false;
        farthest = max_int(farthest, dba_profile(at, stand)->move);
    }
    if (farthest == NONE)
        return dba_refuse_move(at, unit, why);
    farthest *= is_given(move.march) ? dba_figures(at)->march_multiple : 1;
    return given_or(move.inches, 0) <= farthest ||
           refuse(why, "%s can go at most %s.", dba_unit_title(at, unit),
                  dba_inches(farthest).text);
}

static bool check_order(const Position *at, const Command *command, Line *why)
{
    TableMove move = move_of(command);

    for (int i = 0; i <= given_or(move.with, 0); i++)
        if (!check_ordered(at, command, ordered_unit(command, i), why))
            return false;
    if (command->verb == &DBA_DESK_ATTACK && is_given(ARGS(Aim, command)->target) &&
        !dba_check_side(at, ARGS(Aim, command)->target, enemy_of(decider(at)), why))
        return false;
    if (is_given(move.march) && move.ground == BROKEN)
        return refuse(why, "A march keeps out of broken ground (D21).");
    return dba_check_pips(at, move.unit, order_cost(at, command), why);
}

static void tell_move(Ruling *ruling, int unit, const Profile *slowest, bool attack, bool march)
{
    const Position *at = &ruling->at;
    int multiple = march ? dba_figures(at)->march_multiple : 1;

    if (attack && dba_has(at, unit, FLIERS))
        EMIT(ruling, EVERYONE, "move", "D6",
             "{unit} {flies/fly} up to {inches:inches}, and may fire or make contact until "
             "{its/their} side next "
             "rolls PIPs.",
             unit, slowest->move);
    else if (multiple > 1)
        EMIT(ruling, EVERYONE, "move", "D21",
             "{unit} {marches/march} up to {inches:inches}, clear of broken ground and of twice "
             "the range "
             "of every enemy.",
             unit, multiple * slowest->move);
    else if (slowest->broken == slowest->move || !dba_has(at, unit, ~FREE_MOVERS))
        EMIT(ruling, EVERYONE, "move", "D5", "{unit} {moves/move} up to {inches:inches}.", unit,
             slowest->move);
    else if (slowest->broken == 0)
        EMIT(ruling, EVERYONE, "move", "D5",
             "{unit} {moves/move} up to {inches:inches}, and {keeps/keep} out of broken ground.",
             unit, slowest->move);
    else
        EMIT(ruling, EVERYONE, "move", "D5",
             "{unit} {moves/move} up to {inches:inches}, or {broken:inches} in broken ground.",
             unit, slowest->move, slowest->broken);
}

static bool same_pace(const Profile *a, const Profile *b, bool march)
{
    return a->move == b->move && (march || a->broken == b->broken);
}

/* "B1, B2 and B3": those of the movers that go at this pace. */
static Line labels_at_pace(const Position *at, const int *movers, int count, const Profile *pace,
                           bool march)
{
    int alike = 0;
    Line labels = {0};

    for (int i = 0; i < count; i++)
        alike += same_pace(dba_profile(at, movers[i]), pace, march);
    for (int i = 0, listed = 0; i < count; i++)
        if (same_pace(dba_profile(at, movers[i]), pace, march))
            line_add_item(&labels, dba_label(at, movers[i]), listed++, alike, "and");
    return labels;
}

static void add_pace(const Position *at, const Profile *pace, bool march, Line *out)
{
    line_add(out, " may go up to %s",
             dba_inches(pace->move * (march ? dba_figures(at)->march_multiple : 1)).text);
    if (!march && pace->broken == 0)
        line_add(out, ", but not in broken ground");
    else if (!march && pace->broken != pace->move)
        line_add(out, ", or %s in broken ground", dba_inches(pace->broken).text);
    line_add(out, ".");
}

/* A mixed battalion has been given the move of its slowest stand, which does not bind the rest. */
static void tell_other_paces(Ruling *ruling, const int *movers, int count, int slowest, bool march)
{
    const Position *at = &ruling->at;
    Line others = {0};

    for (int i = 0; i < count; i++) {
        const Profile *pace = dba_profile(at, movers[i]);
        bool told = same_pace(pace, dba_profile(at, slowest), march);

        for (int earlier = 0; earlier < i; earlier++)
            told |= same_pace(pace, dba_profile(at, movers[earlier]), march);
        if (told)
            continue;
        line_add(&others, " %s", labels_at_pace(at, movers, count, pace, march).text);
        add_pace(at, pace, march, &others);
    }
    if (others.length > 0)
        emit_text(ruling, EVERYONE, "pace", "D5", "That is the pace of the %s (%s).%s",
                  domain_title(at, &DBA_TROOP, dba_troop(at, slowest)),
                  labels_at_pace(at, movers, count, dba_profile(at, slowest), march).text,
                  others.text);
}

static void carry_out(Ruling *ruling, const Command *command, int unit)
{
    const Position *at = &ruling->at;
    TableMove move = move_of(command);
    bool attack = command->verb == &DBA_DESK_ATTACK;
    int movers[BATTALION_SIZE_LIMIT], count = 0, slowest = NONE;

    EACH_STAND (stand, dba_span(at, unit)) {
        if (!dba_moves_with(at, unit, stand))
            continue;
        if (slowest == NONE || dba_profile(at, stand)->move < dba_profile(at, slowest)->move)
            slowest = stand;
        movers[count++] = stand;
        dba_edit(ruling)->stand[stand].moved = at->state->turn;
        dba_edit(ruling)->stand[stand].ground = move.ground;
        dba_note_order(ruling, stand, attack && dba_is(at, stand, FLIERS),
                       is_given(move.stray) && stand == unit);
    }
    if (slowest == NONE || !listening(ruling))
        return;
    tell_move(ruling, unit, dba_profile(at, slowest), attack, is_given(move.march));
    tell_other_paces(ruling, movers, count, slowest, is_given(move.march));
}

static void describe_move(const Position *at, const Command *command, Line *out)
{
    TableMove move = move_of(command);
    int count = 1 + given_or(move.with, 0);

    line_add(out, "move ");
    for (int i = 0; i < count; i++)
        line_add_item(out, domain_title(at, &DBA_UNIT, ordered_unit(command, i)), i, count, "and");
    if (count > 1)
        line_add(out, "%s", is_column(&move) ? " as one column" : " separately");
    if (is_given(move.march))
        line_add(out, ", at a march");
    if (is_given(move.stray))
        line_add(out, ", out of command");
    if (is_given(move.inches))
        line_add(out, ", %s inch%s", dba_inches(move.inches).text, move.inches == INCH ? "" : "es");
    if (is_given(move.to))
        line_add(out, ", toward \"%s\"", names_text(at->world->names, move.to));
    if (is_given(move.ground))
        line_add(out, ", ending %s", dba_ground_phrase(move.ground));
}

static void describe_attack(const Position *at, const Command *command, Line *out)
{
    const Aim *aim = ARGS(Aim, command);

    line_add(out, "attack ");
    if (is_given(aim->target))
        line_add(out, "%s ", dba_unit_title(at, aim->target));
    line_add(out, "with %s", dba_unit_title(at, aim->unit));
}

static void apply_order(Ruling *ruling, const Command *command)
{
    TableMove move = move_of(command);
    int cost = order_cost(&ruling->at, command);

    dba_spend_pips(ruling, move.unit, cost);
    if (is_column(&move))
        EMIT(ruling, EVERYONE, "column", "D5",
             "They go as one column, nose to tail, for {pips|PIP|PIPs}.", cost);
    for (int i = 0; i <= given_or(move.with, 0); i++)
        carry_out(ruling, command, ordered_unit(command, i));
}

static void list_attack(const Position *at, int unit, Choices *choices)
{
    if (dba_has(at, unit, CHARGERS))
        list_plain(at, unit, choices);
}

const Verb DBA_DESK_MOVE = {
    .name = "move",
    .help =
        "Pays for a battalion or stand to move on the table, and says how far it may go. "
        "\"with\" names the battalions in column behind it, and \"and\" those that pay their own "
        "PIPs. \"into\" gives the ground on which it ends. \"stray\" pays the PIP of one that "
        "is out of command and does not head back.",
    .example = "move a with b c march",
    .also = "move|advance {unit} with {with}, move|advance {unit} and {with} = apart, march {unit} "
            "and {with} = apart march, "
            "{unit} and {with} move|advance|go|follow|retire|withdraw|fall-back = apart, {unit} "
            "and {with} march = apart march, "
            "move|advance on|toward {to}, move|advance {unit} on|toward {to}, advance, go, march = "
            "march, fall back, retire, turn, wheel, follow up|on, follow {to}, follow, "
            "mv, adv, fwd, forward, roll|ride|drive|run|push|press|pull|creep|crawl|gallop|come "
            "forward|on|up|ahead|back, go over the top, "
            "ride, drive, sail, steam, gallop, trot, crawl, creep, head|make for {to}, "
            "withdraw, retreat, send, bring up, spend a|1|one pip on, 1|one pip for|on",
    .small = "both, forward, fwd, ahead, up, back, left, right, north, south, east, west, in line, "
             "battalion",
    .flags = VERB_REFEREE | VERB_PHRASED,
    .args = {[ARG(TableMove, unit)] = DBA_OWN_UNIT("Move which battalion or stand?"),
             [ARG(TableMove, with)] = {"with", NAMED(&DBA_UNIT), ARG_LIST | ARG_OPTIONAL, "with",
                                       "Who follows it?", dba_fits_own, .also = "followed by"},
             FLAG_ARG(TableMove, march, "At a march?"),
             FLAG_ARG(TableMove, stray, "Is it out of command?", .also = "out of command"),
             [ARG(TableMove, apart)] = {"apart", FLAG, ARG_OPTIONAL | ARG_YIELDS, NULL,
                                        "Does each pay for itself?", .also = "separately"},
             [ARG(TableMove, in_column)] = {"in-column", FLAG, ARG_OPTIONAL | ARG_YIELDS, NULL,
                                            "As one column?",
                                            .also = "column, as a column, in a column"},
             OPTIONAL_ARG(TableMove, inches, INCHES(1, 200 * INCH), "How far?"),
             [ARG(TableMove, ground)] = {"ground", NAMED(&DBA_GROUND), ARG_OPTIONAL | ARG_KEYED,
                                         "into", "On what ground does it end?"},
             [ARG(TableMove, to)] = {"to", TEXT, ARG_OPTIONAL | ARG_KEYED, "to", "Toward where?",
                                     .also = "on, toward, behind"}},
    .check = check_order,
    .apply = apply_order,
    .pieces = dba_own_battalions,
    .list = list_plain,
    .describe = describe_move,
};

const Verb DBA_DESK_ATTACK = {
    .name = "attack",
    .help = "Pays for a move into contact; for aircraft, the PIP that lets them fire or swoop.",
    .example = "attack f",
    .flags = VERB_REFEREE,
    .also = "charge, assault, close with, storm, strafe, counterattack, counter attack, "
            "move|advance|go into contact",
    .args = {[ARG(Aim, unit)] = DBA_OWN_UNIT("Attack with which battalion or stand?"),
             OPTIONAL_ARG(Aim, target, NAMED(&DBA_UNIT), "Attack whom?", dba_fits_enemy)},
    .check = check_order,
    .apply = apply_order,
    .pieces = dba_own_battalions,
    .list = list_attack,
    .describe = describe_attack,
};

static bool check_stay(const Position *at, const Command *command, Line *why)
{
    for (int i = 0; i <= given_or(ARGS(Stay, command)->with, 0); i++)
        if (!dba_check_side(at, ordered_unit(command, i), decider(at), why))
            return false;
    return true;
}

static void apply_stay(Ruling *ruling, const Command *command)
{
    for (int i = 0; i <= given_or(ARGS(Stay, command)->with, 0); i++)
        EMIT(ruling, EVERYONE, "orders", "D5",
             "{unit} {stays/stay} where {it is/they are}, which costs nothing.",
             ordered_unit(command, i));
}

const Verb DBA_DESK_HOLD = {
    .name = "hold",
    .help = "Says that a battalion does not move. It need not be said.",
    .example = "hold p",
    .also =
        "stay, stand fast, stand still, sit tight, remain, halt, wait, {unit} not move|advance, "
        "{unit} and {with} hold|stay|stand-fast|stand-still|sit-tight|remain|halt|wait, "
        "hold|halt {unit} and {with}",
    .small = "position, ground, put, where they are, where it is, in place",
    .flags = VERB_REFEREE | VERB_YIELDS,
    .args = {[ARG(Stay, unit)] = DBA_OWN_UNIT("Who holds?"),
             [ARG(Stay, with)] = {"with", NAMED(&DBA_UNIT), ARG_LIST | ARG_OPTIONAL, "with",
                                  "Who else?", dba_fits_own}},
    .check = check_stay,
    .apply = apply_stay,
};
