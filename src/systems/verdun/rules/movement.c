/* Moving units, stacks and formations (VH13), under the French order not to retreat (V6, V8). */
#include "systems/verdun/rules/rules.h"

enum { WHICH_INFANTRY, WHICH_GUNS, WHICH_DEMORALIZED, WHICH_ALL };

static const Domain WHICH = WORDS("which", "infantry", "guns", "demoralized", "all");

static bool breaking_through(const Position *at)
{
    return current_step(at) && current_step(at)->type == STEP_ASSAULT;
}

bool verdun_may_move(const Position *at, int index, Line *why)
{
    const Unit *unit = unit_of(at, index);

    if (breaking_through(at))
        return unit->points > 0 ||
               refuse(why, "Only battalions that have just won a rout may move now (VH18).");
    if (!unit->moved && unit->fired == NOT_FIRED && (!unit->balked || good_infantry(unit)))
        return true;
    if (!why)
        return false;
    return refuse(why, "%s %s.", verdun_name(at, index),
                  unit->moved    ? "has already moved"
                  : unit->balked ? "was refused its retreat, and cannot counterattack (V6)"
                                 : "has fired this turn, so it stays (VH11)");
}

static int allowance(const Position *at, const Unit *unit)
{
    return breaking_through(at) ? unit->points : arm_of(at, unit)->move;
}

/* V6 binds the movement step alone: a rout's moves belong to a counterattack (V8). */
static bool held_fast(const Position *at, int side)
{
    return side == FRENCH && !breaking_through(at) && verdun_retreat_forbidden(at, today(at));
}

bool verdun_move_is_retreat(const Position *at, int side, int from, int to)
{
    const unsigned char *verdun = rules_of(at)->home[FRENCH];

    return verdun[to] < verdun[from] && held_fast(at, side);
}

bool verdun_try_retreat(Ruling *ruling, int index)
{
    const Position *at = &ruling->at;
    Unit *unit = edit_unit(ruling, index);
    Withdrawal effect = verdun_roll_retreat(ruling, today(at), verdun_name(at, index));

    if (effect == WITHDRAWAL_REFUSED) {
        unit->balked = true;
        EMIT(ruling, EVERYONE, "balk", "V6",
             "{unit} is ordered to stand{able?, and may move only to counterattack|}.", index,
             good_infantry(unit));
        return false;
    }
    if (effect == WITHDRAWAL_DEMORALIZED && !unit->demoralized) {
        unit->demoralized = true;
        EMIT(ruling, EVERYONE, "demoralized", "V6",
             "{unit} falls back against orders, demoralized.", index);
    }
    return true;
}

static void tell_move(Ruling *ruling, const Party *party, int from, int to, bool counterattack)
{
    int first = party->unit[0];

    if (party->count == 1)
        EMIT(ruling, EVERYONE, "move", NULL,
             "{unit} moves from {from:hex} to {to:hex}{counterattack?, to counterattack|}.", first,
             from, to, counterattack);
    else
        EMIT(ruling, EVERYONE, "move", NULL,
             "{unit} and {others} more move from {from:hex} to {to:hex}"
             "{counterattack?, to counterattack|}.",
             first, party->count - 1, from, to, counterattack);
}

/* Moves units that share a hex, along the paths in `previous`. */
static void march(Ruling *ruling, const Party *party, int to, const int *previous,
                  bool counterattack)
{
    const Position *at = &ruling->at;
    int side = unit_of(at, party->unit[0])->side;
    int from = unit_of(at, party->unit[0])->hex;
    bool retreat = !counterattack && verdun_move_is_retreat(at, side, from, to);
    int path[HEXES_LIMIT];
    Party gone;

    gone.count = 0;
    for (int i = 0; i < party->count; i++) {
        Unit *unit = edit_unit(ruling, party->unit[i]);

        if (retreat && !verdun_try_retreat(ruling, party->unit[i]))
            continue;
        unit->hex = to;
        unit->moved = true;
        unit->points = 0;
        unit->pledged = counterattack;
        gone.unit[gone.count++] = party->unit[i];
    }
    if (gone.count == 0)
        return;
    tell_move(ruling, &gone, from, to, counterattack);
    for (int i = 0, length = hex_path(&rules_of(at)->grid, previous, to, path); i < length; i++)
        verdun_enter(ruling, side, path[i]);
}

/* The hex in reach that is nearest the goal and has room, or NONE if none is nearer than its own.
 */
static int best_step(const Position *at, const Survey *survey, int index, const unsigned char *goal,
                     int *previous)
{
    const Unit *unit = unit_of(at, index);
    int spent[HEXES_LIMIT];
    int best = unit->hex;

    if ((unit->balked && !breaking_through(at)) || !verdun_may_move(at, index, NULL))
        return NONE;
    verdun_reach(at, survey, unit->side, unit->hex, allowance(at, unit), spent, previous);
    for (int hex = 0; hex < rules_of(at)->grid.count; hex++) {
        if (spent[hex] <= 0 || verdun_room(at, survey, unit->side, hex) == 0)
            continue;
        if (goal[hex] < goal[best] || (goal[hex] == goal[best] && spent[hex] < spent[best]))
            best = hex;
    }
    return best == unit->hex ? NONE : best;
}

bool verdun_can_approach(const Position *at, const Party *party, const unsigned char *goal)
{
    Survey survey;

    verdun_survey(at, &survey);
    for (int i = 0; i < party->count; i++)
        if (best_step(at, &survey, party->unit[i], goal, NULL) != NONE)
            return true;
    return false;
}

void verdun_approach(Ruling *ruling, const Party *party, const unsigned char *goal)
{
    const Position *at = &ruling->at;
    int previous[HEXES_LIMIT];
    Survey survey;
    Party group;

    /* The nearest go first, to make room for those behind. */
    for (int distance = 1; distance < FAR; distance++) {
        for (int i = 0; i < party->count; i++) {
            const Unit *leader = unit_of(at, party->unit[i]);

            if (goal[leader->hex] != distance)
                continue;
            verdun_survey(at, &survey);

            int to = best_step(at, &survey, party->unit[i], goal, previous);
            int room = to == NONE ? 0 : verdun_room(at, &survey, leader->side, to);

            group.count = 0;
            for (int j = i; j < party->count && group.count < room; j++)
                if (verdun_alike(leader, unit_of(at, party->unit[j])))
                    group.unit[group.count++] = party->unit[j];
            if (group.count > 0)
                march(ruling, &group, to, previous, false);
        }
    }
}

static int which_of(const Unit *unit)
{
    return unit->demoralized        ? WHICH_DEMORALIZED
           : unit->arm == BATTALION ? WHICH_INFANTRY
                                    : WHICH_GUNS;
}

/* Left to itself, a stack or formation sends its infantry; failing that, its guns. */
static bool keep_which(const Position *at, const Command *command, Party *party, Line *why)
{
    int which = WHICH_DEMORALIZED;
    int kept = 0;

    for (int i = 0; i < party->count; i++)
        which = min_int(which, which_of(unit_of(at, party->unit[i])));
    which = arg_or(command, MOVE_WHICH, which);

    for (int i = 0; i < party->count; i++) {
        const Unit *unit = unit_of(at, party->unit[i]);

        if (which == WHICH_ALL || which == which_of(unit) ||
            (which == WHICH_GUNS && unit->arm != BATTALION))
            party->unit[kept++] = party->unit[i];
    }
    party->count = kept;
    return kept > 0 ||
           refuse(why, "%s has no %s that can move.", verdun_name(at, command->arg[MOVE_FORCE]),
                  which == WHICH_DEMORALIZED ? "demoralized units" : WHICH.words[which]);
}

static bool pick_movers(const Position *at, const Command *command, Party *party, Line *why)
{
    int force = command->arg[MOVE_FORCE];

    party->count = 0;
    return verdun_gather(at, force, decider(at), verdun_may_move, party, why) &&
           keep_which(at, command, party, why) &&
           verdun_take(at, force, command->arg[MOVE_COUNT], verdun_may_move, party, why);
}

static bool by_stages(const Position *at, const Command *command)
{
    return given(command, MOVE_TOWARD) ||
           verdun_force_formation(at, command->arg[MOVE_FORCE]) != NONE;
}

static bool check_counterattack(const Position *at, const Survey *survey, const Command *command,
                                const Party *party, Line *why)
{
    bool counterattack = given(command, MOVE_COUNTERATTACK);
    int to = command->arg[MOVE_TO];

    for (int i = 0; i < party->count; i++) {
        const Unit *unit = unit_of(at, party->unit[i]);

        if (!counterattack && unit->balked && !breaking_through(at))
            return refuse(why,
                          "%s was ordered to stand. Its one way to move is into an assault: add "
                          "\"counterattack\" (V6).",
                          verdun_name(at, party->unit[i]));
        if (counterattack && !good_infantry(unit))
            return refuse(why, "%s cannot assault, so it cannot counterattack (V8).",
                          verdun_name(at, party->unit[i]));
    }
    if (!counterattack)
        return true;
    if (!held_fast(at, decider(at)))
        return refuse(why, "No order forbids this side to retreat now, so just move (V8).");
    return verdun_enemy_neighbours(at, survey, FRENCH, to) > 0 ||
           refuse(why, "There is no German beside %s to counterattack (V8).",
                  verdun_hex_name(at, to));
}

static bool explain_reach(const Position *at, const int *spent, int from, int to, int points,
                          Line *why)
{
    enum { SHOWN = 4 };
    const unsigned char *distances = distances_from(at, to);
    int near[SHOWN];
    int count = 0;

    refuse(why,
           "%s is out of reach from %s on %d movement points, given the terrain and the enemy's "
           "zones (VH13).",
           verdun_hex_name(at, to), verdun_hex_name(at, from), points);
    for (int distance = 1; distance < FAR && count == 0; distance++)
        for (int hex = 0; hex < rules_of(at)->grid.count && count < SHOWN; hex++)
            if (spent[hex] > 0 && distances[hex] == distance)
                near[count++] = hex;
    for (int i = 0; i < count; i++) {
        line_add(why, "%s", i == 0 ? " Nearest in reach: " : "");
        line_add_item(why, verdun_hex_name(at, near[i]), i, count, "and");
    }
    line_add(why, "%s", count > 0 ? "." : "");
    return false;
}

/* Trims a stack that was given no count to what fits. */
static bool plan_move(const Position *at, const Command *command, Party *party, int *previous,
                      Line *why)
{
    int side = decider(at);
    int from = unit_of(at, party->unit[0])->hex;
    int to = command->arg[MOVE_TO];
    int points = FAR;
    int spent[HEXES_LIMIT];
    Survey survey;

    verdun_survey(at, &survey);
    if (to == from)
        return refuse(why, "That is where %s stands.", verdun_name(at, party->unit[0]));
    if (holds_enemy(&survey, side, to))
        return refuse(why, "The enemy holds %s. Move beside it, and attack.",
                      verdun_hex_name(at, to));

    int room = verdun_room(at, &survey, side, to);

    if (room == 0 || (given(command, MOVE_COUNT) && party->count > room))
        return refuse(why, "%s holds %d units at most, and has room for %d more (VH11).",
                      verdun_hex_name(at, to), going_at(at, to)->stack, room);
    party->count = min_int(party->count, room);
    if (!check_counterattack(at, &survey, command, party, why))
        return false;

    for (int i = 0; i < party->count; i++)
        points = min_int(points, allowance(at, unit_of(at, party->unit[i])));
    verdun_reach(at, &survey, side, from, points, spent, previous);
    return spent[to] != HEX_UNREACHED || explain_reach(at, spent, from, to, points, why);
}

static bool check_move(const Position *at, const Command *command, Line *why)
{
    int to = command->arg[MOVE_TO];
    Party party;

    if (!pick_movers(at, command, &party, why))
        return false;
    if (!by_stages(at, command))
        return plan_move(at, command, &party, NULL, why);
    if (given(command, MOVE_COUNTERATTACK))
        return refuse(why, "A counterattack needs a unit or a stack, and the very hex (V8).");
    return verdun_can_approach(at, &party, distances_from(at, to)) ||
           refuse(why, "%s can get no nearer to %s.", verdun_name(at, command->arg[MOVE_FORCE]),
                  verdun_hex_name(at, to));
}

static void apply_move(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int to = command->arg[MOVE_TO];
    int previous[HEXES_LIMIT];
    Party party;

    pick_movers(at, command, &party, NULL);
    if (by_stages(at, command)) {
        verdun_approach(ruling, &party, distances_from(at, to));
        return;
    }

    int wanted = party.count;

    plan_move(at, command, &party, previous, NULL);
    march(ruling, &party, to, previous, given(command, MOVE_COUNTERATTACK));
    if (party.count < wanted)
        EMIT(ruling, EVERYONE, "stacking", "VH11", "{hex} has no room for the other {left}.", to,
             wanted - party.count);
}

static int move_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return verdun_leaders(at, decider(at), verdun_may_move, pieces);
}

static void offer_move(Choices *choices, int unit, int to, int most, bool counterattack)
{
    int flag = counterattack ? 1 : NONE;

    if (most > 1)
        OFFER(choices, unit, to, most, NONE, NONE, flag);
    OFFER(choices, unit, to, NONE, NONE, NONE, flag);
}

/* Each hex in reach: for all the like units that fit, and for the leader alone. */
static void list_move(const Position *at, int piece, Choices *choices)
{
    const Unit *unit = unit_of(at, piece);
    bool may_counterattack = good_infantry(unit) && held_fast(at, unit->side);
    bool balked = unit->balked && !breaking_through(at);
    int spent[HEXES_LIMIT];
    int like = 0;
    Survey survey;

    verdun_survey(at, &survey);
    verdun_reach(at, &survey, unit->side, unit->hex, allowance(at, unit), spent, NULL);
    EACH_IN_HEX (i, &survey, unit->hex)
        like += verdun_alike(unit, unit_of(at, i)) && verdun_may_move(at, i, NULL);

    for (int to = 0, count = rules_of(at)->grid.count; to < count; to++) {
        int most = spent[to] > 0 ? min_int(like, verdun_room(at, &survey, unit->side, to)) : 0;

        if (most == 0)
            continue;
        if (!balked)
            offer_move(choices, piece, to, most, false);
        if (may_counterattack && (balked || verdun_move_is_retreat(at, FRENCH, unit->hex, to)) &&
            verdun_enemy_neighbours(at, &survey, FRENCH, to) > 0)
            offer_move(choices, piece, to, most, true);
    }
}

const Verb VERDUN_MOVE = {
    .name = "move",
    .help = "Moves a unit, a stack (name its hex) or a formation. A stack sends as much of its "
            "infantry as fits, unless you give a count or say guns, demoralized or all. A "
            "formation, or anything sent toward a hex, gets as near as it can. French who move to "
            "counterattack need no retreat roll, and must then assault.",
    .example = "move d2 e3 count 2",
    .flags = VERB_PLAY,
    .args = {{"unit", NAMED(&VERDUN_FORCES), ARG_PIECE, NULL,
              "Move which unit, stack or formation?", verdun_own_force},
             {"to", NAMED(&VERDUN_HEXES), ARG_TARGET, "to", "To which hex?"},
             {"count", NUMBER(1, 99), ARG_OPTIONAL, "count", "How many units?"},
             {"which", NAMED(&WHICH), ARG_OPTIONAL, NULL, "Which of them?"},
             {"toward", FLAG, .help = "Get as near as possible."},
             {"counterattack", FLAG, .help = "Move in order to assault."}},
    .check = check_move,
    .apply = apply_move,
    .pieces = move_pieces,
    .list = list_move,
};

void verdun_prompt_move(const Position *at, const Step *step, Line *out)
{
    int side = acting_side(at);
    int due = side == FRENCH ? verdun_counterattacks_due(at) : 0;

    (void)step;
    if (refereeing(at))
        line_add(out, "Move the %s on the table. Report guns that moved and units that go to rest.",
                 side_title(at->world, side));
    else
        line_add(out, "Move units, stacks or formations. Guns that move cannot fire.");
    if (held_fast(at, side))
        line_add(out, " %s",
                 refereeing(at) ? "Report each retreat toward Verdun before making it."
                                : "A move toward Verdun needs a roll, unless to counterattack.");
    if (due > 0)
        line_add(out, " Counterattacks still due: %d.", due);
    if (verdun_assaults_left(at, side) < UNITS_LIMIT)
        line_add(out, " Only %d battalions may assault today%s.", verdun_assaults_left(at, side),
                 battle_of(at)->zwehl == ZWEHL_UNASKED ? "; \"zwehl\" rolls for more" : "");
}
