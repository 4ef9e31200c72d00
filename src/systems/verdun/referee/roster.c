/* The rosters of a real table: orders in words for formations, and units added or removed. */
#include "systems/verdun/rules/rules.h"

#include <string.h>

/* ---- Orders, which is how the computer commands a side that it cannot see. */

enum { ORDER_FORMATION, ORDER_WHAT };

/* In the order of VERDUN_ORDERS. */
static const char *const ORDER_WORDS[] = {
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

const char *verdun_order_words(int order)
{
    return ORDER_WORDS[order];
}

static int unordered(const Position *at, int side, int *formations)
{
    int count = 0;

    for (int i = 0; i < rules_of(at)->formation_count; i++) {
        Party party;

        party.count = 0;
        if (formation_of(at, i)->side == side && formation_of(at, i)->order == NONE &&
            verdun_gather(at, verdun_formation_force(at, i), side, NULL, &party, NULL))
            formations[count++] = i;
    }
    return count;
}

static int order_ways(const Position *at, const Step *step)
{
    int formations[FORMATIONS_LIMIT];

    return unordered(at, step->side, formations) > 0 ? 2 : 0;
}

const Routine VERDUN_ORDERS_ROUTINE = {NONE, order_ways, NULL};

static bool check_order(const Position *at, const Command *command, Line *why)
{
    int force = verdun_formation_force(at, command->arg[ORDER_FORMATION]);
    Party party = {0};

    if (!verdun_gather(at, force, decider(at), NULL, &party, why))
        return false;
    return formation_of(at, command->arg[ORDER_FORMATION])->order == NONE ||
           refuse(why, "%s has its order for this turn.", verdun_name(at, force));
}

static void apply_order(Ruling *ruling, const Command *command)
{
    int formation = command->arg[ORDER_FORMATION];

    edit_formation(ruling, formation)->order = command->arg[ORDER_WHAT];
    emit_text(ruling, EVERYONE, "order", "VH23", "%s: %s",
              verdun_name(&ruling->at, verdun_formation_force(&ruling->at, formation)),
              ORDER_WORDS[command->arg[ORDER_WHAT]]);
    if (verdun_routine_moot(&ruling->at))
        finish_step(ruling);
}

static int order_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return unordered(at, decider(at), pieces);
}

static void list_order(const Position *at, int piece, Choices *choices)
{
    (void)at;
    for (int order = 0; order < COUNT(ORDER_WORDS); order++)
        OFFER(choices, piece, order);
}

const Verb VERDUN_ORDER = {
    .name = "order",
    .help = "Gives a formation an order in words, for whoever moves it on the table.",
    .example = "order xviii assault",
    .flags = VERB_REFEREE,
    .args = {{"formation", NAMED(&VERDUN_FORMATIONS), ARG_PIECE, .help = "Which formation?"},
             {"order", NAMED(&VERDUN_ORDERS), .help = "What is it to do?"}},
    .check = check_order,
    .apply = apply_order,
    .pieces = order_pieces,
    .list = list_order,
};

/* ---- Adding and removing. An id is never used twice. */

enum { ADD_SIDE, ADD_ARM, ADD_MARK, ADD_COUNT, ADD_TURN, ADD_NAME };

/* The formation that has this name or id; or else a spare one; or NONE. */
static int formation_named(const Position *at, int name)
{
    char wanted[KEY_SIZE], title[KEY_SIZE];
    int spare = NONE;

    text_fold(names_text(at->world->names, name), wanted);
    for (int i = rules_of(at)->formation_count - 1; i >= 0; i--) {
        text_fold(verdun_name(at, verdun_formation_force(at, i)), title);
        if (formation_of(at, i)->side == NONE)
            spare = i;
        else if (strcmp(title, wanted) == 0 || strcmp(rules_of(at)->formations[i].id, wanted) == 0)
            return i;
    }
    return spare;
}

static bool check_roster(const Position *at, Line *why)
{
    return !variants_only(at) || refuse(why, "This scenario keeps no roster.");
}

static bool check_add(const Position *at, const Command *command, Line *why)
{
    int formation = formation_named(at, command->arg[ADD_NAME]);
    int spares = 0;

    if (!check_roster(at, why))
        return false;
    EACH_UNIT (i, at)
        spares += unit_of(at, i)->formation == NONE;
    if (formation == NONE)
        return refuse(why, "There is no room for another formation. Add to one that exists.");
    if (formation_of(at, formation)->side == enemy_of(command->arg[ADD_SIDE]))
        return refuse(why, "The other side has a formation of that name.");
    if (given(command, ADD_MARK) && arg_or(command, ADD_ARM, BATTALION) != BATTALION)
        return refuse(why, "Only battalions are marked.");
    return arg_or(command, ADD_COUNT, 1) <= spares ||
           refuse(why, "There is room for %d more units.", spares);
}

static void apply_add(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int formation = formation_named(at, command->arg[ADD_NAME]);
    int count = arg_or(command, ADD_COUNT, 1);
    int added = 0;
    Line names = {0};

    if (formation_of(at, formation)->side == NONE) {
        edit_formation(ruling, formation)->side = command->arg[ADD_SIDE];
        edit_formation(ruling, formation)->name = command->arg[ADD_NAME];
    }
    EACH_UNIT (i, at) {
        Unit *unit = edit_unit(ruling, i);

        if (unit->formation != NONE || added == count)
            continue;
        unit->status = given(command, ADD_TURN) ? DUE : ON_MAP;
        unit->due = arg_or(command, ADD_TURN, 0);
        unit->side = command->arg[ADD_SIDE];
        unit->formation = formation;
        unit->arm = arg_or(command, ADD_ARM, BATTALION);
        unit->mark = command->arg[ADD_MARK];
        line_add_item(&names, verdun_name(at, i), added++, count, "and");
    }
    emit_text(ruling, EVERYONE, "add", NULL, "%s gains %s.",
              verdun_name(at, verdun_formation_force(at, formation)), names.text);
}

const Verb VERDUN_ADD = {
    .name = "add",
    .help =
        "Adds battalions, or field or heavy guns, to a formation, which may be new. They are on "
        "the table now, or due on a turn.",
    .example = "add french \"XX Corps\" count 6",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {{"side", NAMED(&SIDE_DOMAIN), .help = "To which side?"},
             {"arm", NAMED(&VERDUN_ARMS), ARG_OPTIONAL, .help = "Of which arm?"},
             {"mark", NAMED(&VERDUN_MARKS), ARG_OPTIONAL, "mark", "Marked T or A?"},
             {"count", NUMBER(1, 40), ARG_OPTIONAL, "count", "How many units?"},
             {"turn", NUMBER(1, TURNS_LIMIT), ARG_OPTIONAL, "turn", "Due on which turn?"},
             {"formation", TEXT, .help = "To which formation?"}},
    .check = check_add,
    .apply = apply_add,
};

enum { REMOVE_FORCE, REMOVE_LOST };

static bool removable(const Position *at, const Command *command, int index)
{
    const Unit *unit = unit_of(at, index);
    int force = command->arg[REMOVE_FORCE];

    return unit->status != ABSENT && unit->status != ELIMINATED &&
           (index == force || verdun_formation_force(at, unit->formation) == force);
}

static bool check_remove(const Position *at, const Command *command, Line *why)
{
    EACH_UNIT (i, at)
        if (removable(at, command, i))
            return true;
    return refuse(why, "%s has already left the game.",
                  verdun_name(at, command->arg[REMOVE_FORCE]));
}

static void apply_remove(Ruling *ruling, const Command *command)
{
    EACH_UNIT (i, &ruling->at) {
        if (!removable(&ruling->at, command, i))
            continue;
        if (given(command, REMOVE_LOST)) {
            verdun_eliminate(ruling, i, NULL);
        } else {
            verdun_lift(edit_unit(ruling, i), ABSENT);
            EMIT(ruling, EVERYONE, "remove", NULL, "{unit} leaves the game, and scores nothing.",
                 i);
        }
    }
    if (verdun_routine_moot(&ruling->at))
        verdun_repeat_routine(ruling);
}

const Verb VERDUN_REMOVE = {
    .name = "remove",
    .help = "Takes a unit or a formation out of the game. Say eliminated if it counts as a loss.",
    .example = "remove 72nd-1 eliminated",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {{"unit", NAMED(&VERDUN_FORCES), ARG_PIECE, .help = "Which unit or formation?"},
             {"eliminated", FLAG, .help = "It counts for victory."}},
    .check = check_remove,
    .apply = apply_remove,
};
