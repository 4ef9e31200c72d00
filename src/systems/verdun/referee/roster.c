/* The rosters of a real table: orders in words for formations, and units added or removed. */
#include "kit/roster.h"
#include "systems/verdun/referee/referee.h"

/* ---- Orders, which is how the computer commands a side that it cannot see. */

ARGUMENTS(Order, formation, what);

const char *const VERDUN_ORDER_WORDS[] = {
    "advance toward Verdun by the shortest way, keeping together, and enter any empty fort in "
    "reach. Assault only at 4:1 or better.",
    "close round the weakest enemy hex in reach, and assault it with all who can, with a "
    "flamethrower if there is one. Enter the hex if it empties.",
    "send the nearest battalion in good order to assault the weakest enemy hex that it can reach. "
    "The rest hold.",
    "hold. Fill any gap in the line from the rear, forts first, at most two battalions to a hex. "
    "Assault only at 4:1 or better.",
    "fall back to the nearest fort, wood, height or village that lies between the enemy and home.",
    "send the demoralized units home to rest. The others hold.",
    "stay in place and shell the fullest enemy hex next to our infantry, up to 18 factors, then "
    "the next fullest. Give counter-battery fire only with guns that have no such target.",
    "move to the best cover that is in range of the enemy, and at least two hexes from him.",
};

static bool check_order(const Position *at, const Command *command, Line *why)
{
    int formation = ARGS(Order, command)->formation;

    if (verdun_first(at, verdun_formation_force(at, formation), decider(at), NULL, why) == NONE)
        return false;
    return formation_of(at, formation)->order == NONE ||
           refuse(why, "%s has its order for this turn.", verdun_formation_name(at, formation));
}

static void apply_order(Ruling *ruling, const Command *command)
{
    const Order *order = ARGS(Order, command);

    edit_formation(ruling, order->formation)->order = order->what;
    emit_text(ruling, EVERYONE, "order", "VH23", "%s: %s",
              verdun_formation_name(&ruling->at, order->formation),
              VERDUN_ORDER_WORDS[order->what]);
    if (verdun_routine_moot(&ruling->at))
        finish_step(ruling);
}

static int order_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return verdun_unordered(at, decider(at), pieces);
}

const Verb VERDUN_ORDER = {
    .name = "order",
    .help = "Gives a formation an order in words, for whoever moves it on the table.",
    .example = "order xviii assault",
    .flags = VERB_REFEREE,
    .args = {PIECE_ARG(Order, formation, NAMED(&VERDUN_FORMATIONS), "Which formation?"),
             [ARG(Order, what)] = {"order", NAMED(&VERDUN_ORDERS), .help = "What is it to do?"}},
    .check = check_order,
    .apply = apply_order,
    .pieces = order_pieces,
    .list = list_each,
};

/* ---- Adding and removing. An id is never used twice. */

ARGUMENTS(Add, side, arm, mark, count, turn, name);

/* The last formation that has this name or id; or else a spare one; or NONE. */
static int formation_named(const Position *at, int name)
{
    for (int i = rules_of(at)->formation_count - 1; i >= 0; i--)
        if (formation_of(at, i)->side != NONE && roster_is_called(at, &VERDUN_FORMATIONS, i, name))
            return i;
    return roster_spare(at, &VERDUN_FORMATIONS);
}

static bool check_add(const Position *at, const Command *command, Line *why)
{
    const Add *add = ARGS(Add, command);
    int formation = formation_named(at, add->name);
    int spares = 0;

    EACH_UNIT (i, at)
        spares += unit_of(at, i)->formation == NONE;
    if (variants_only(at))
        return refuse(why, "This scenario keeps no roster.");
    if (formation == NONE)
        return refuse(why, "There is no room for another formation. Add to one that exists.");
    if (formation_of(at, formation)->side == enemy_of(add->side))
        return refuse(why, "The other side has a formation of that name.");
    if (is_given(add->mark) && given_or(add->arm, BATTALION) != BATTALION)
        return refuse(why, "Only battalions are marked.");
    return given_or(add->count, 1) <= spares ||
           refuse(why, "There is room for %d more units.", spares);
}

static void apply_add(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Add *add = ARGS(Add, command);
    int formation = formation_named(at, add->name);
    int count = given_or(add->count, 1);
    int added = 0;
    Line names = {0};

    if (formation_of(at, formation)->side == NONE) {
        edit_formation(ruling, formation)->side = add->side;
        edit_formation(ruling, formation)->name = add->name;
    }
    EACH_UNIT (i, at) {
        Unit *unit = edit_unit(ruling, i);

        if (unit->formation != NONE || added == count)
            continue;
        unit->status = is_given(add->turn) ? DUE : ON_MAP;
        unit->due = given_or(add->turn, 0);
        unit->side = add->side;
        unit->formation = formation;
        unit->arm = given_or(add->arm, BATTALION);
        unit->mark = add->mark;
        line_add_item(&names, verdun_name(at, i), added++, count, "and");
    }
    emit_text(ruling, EVERYONE, "add", NULL, "%s gains %s.", verdun_formation_name(at, formation),
              names.text);
}

const Verb VERDUN_ADD = {
    .name = "add",
    .help =
        "Adds battalions, or field or heavy guns, to a formation, which may be new. They are on "
        "the table now, or due on a turn.",
    .example = "add french \"XX Corps\" count 6",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {REQUIRED_ARG(Add, side, NAMED(&SIDE_DOMAIN), "To which side?"),
             OPTIONAL_ARG(Add, arm, NAMED(&VERDUN_ARMS), "Of which arm?"),
             KEYWORD_ARG(Add, mark, NAMED(&VERDUN_MARKS), "Marked T or A?"),
             KEYWORD_ARG(Add, count, NUMBER(1, 40), "How many units?"),
             KEYWORD_ARG(Add, turn, NUMBER(1, TURNS_LIMIT), "Due on which turn?"),
             [ARG(Add, name)] = {"formation", TEXT, .help = "To which formation?"}},
    .check = check_add,
    .apply = apply_add,
};

ARGUMENTS(Remove, force, lost);

static bool removable(const Position *at, const Command *command, int index)
{
    const Unit *unit = unit_of(at, index);
    int force = ARGS(Remove, command)->force;

    return unit->status != ABSENT && unit->status != ELIMINATED &&
           (index == force || verdun_formation_force(at, unit->formation) == force);
}

static bool check_remove(const Position *at, const Command *command, Line *why)
{
    EACH_UNIT (i, at)
        if (removable(at, command, i))
            return true;
    return refuse(why, "%s has already left the game.",
                  verdun_name(at, ARGS(Remove, command)->force));
}

static void apply_remove(Ruling *ruling, const Command *command)
{
    EACH_UNIT (i, &ruling->at) {
        if (!removable(&ruling->at, command, i))
            continue;
        if (is_given(ARGS(Remove, command)->lost)) {
            verdun_eliminate(ruling, i, NULL);
        } else {
            verdun_lift(edit_unit(ruling, i), ABSENT);
            EMIT(ruling, EVERYONE, "remove", NULL, "{unit} leaves the game, and scores nothing.",
                 i);
        }
    }
    verdun_review_routine(ruling);
}

const Verb VERDUN_REMOVE = {
    .name = "remove",
    .help = "Takes a unit or a formation out of the game. Say eliminated if it counts as a loss.",
    .example = "remove 72nd-1 eliminated",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {[ARG(Remove, force)] = {"unit", NAMED(&VERDUN_FORCES), ARG_PIECE,
                                     .help = "Which unit or formation?"},
             [ARG(Remove, lost)] = {"eliminated", FLAG, .help = "It counts for victory."}},
    .check = check_remove,
    .apply = apply_remove,
};
