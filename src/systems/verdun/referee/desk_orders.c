/* Orders in words, by which the computer commands a side that it cannot see (VH23). */
#include "core/engine/retell.h"
#include "kit/lists.h"
#include "systems/verdun/referee/referee.h"

ARGUMENTS(Order, formation, what, target, second, goal, count, flame, phosgene, softened);

/* For an order that names no hex. */
static const char *const GENERAL_TERMS[] = {
    "advance toward Verdun by the shortest way, keeping together, and enter any empty fort in "
    "reach. Assault only at 4:1 or better.",
    "close round the weakest enemy hex in reach, and assault it with all who may, with a "
    "flamethrower if one is left. Enter the hex if it empties.",
    "send the nearest battalion in good order to assault the weakest enemy hex that it can reach. "
    "The rest hold.",
    "hold. Fill any gap in the line from the rear, forts first, at most two battalions to a hex. "
    "Assault only at 4:1 or better.",
    "fall back to the nearest fort, wood, height or village that lies between the enemy and home.",
    "send the demoralized units home to rest. The others hold.",
    "stay in place and shell the fullest enemy hex next to our infantry, up to 18 factors, then "
    "the next fullest. Give counter-battery fire only with guns that have no such target.",
    "move to the best cover that is in range of the enemy, and at least two hexes from him.",
    "stay put, and neither fire nor assault.",
};

static bool assaults(int order)
{
    return order == ORDER_ASSAULT || order == ORDER_COUNTERATTACK;
}

Spare verdun_spare(const Position *at, int side)
{
    bool german = side == GERMAN;
    Spare spare = {verdun_assaults_left(at, side), verdun_shells_left(at, side),
                   german ? verdun_flamethrowers(at, 0) - battle_of(at)->flames_used : 0,
                   german && battle_of(at)->phosgene > 0};

    EACH_FORMATION (i, at) {
        const Formation *formation = formation_of(at, i);

        if (formation->side != side)
            continue;
        *(assaults(formation->order) ? &spare.battalions : &spare.shells) -= formation->count;
        spare.flames -= formation->flame;
        spare.phosgene &= !formation->phosgene;
    }
    return spare;
}

static void describe_assault(const Position *at, const Formation *order, Line *out)
{
    line_add(out, "move %d battalion%s next to %s, and assault it%s%s.", order->count,
             plural(order->count), verdun_hex_name(at, order->target),
             order->flame ? " with a flamethrower" : "",
             order->softened ? " only if half of its units are then demoralized" : "");
    if (order->goal == NONE)
        line_add(out, " Any others stay put.");
    else
        line_add(out, " Its goal is %s: any others advance on that.",
                 verdun_hex_name(at, order->goal));
}

static void describe_fire(const Position *at, const Formation *order, Line *out)
{
    line_add(out, "fire %d batter%s: on %s up to 18 factors, ", order->count,
             order->count == 1 ? "y" : "ies", verdun_hex_name(at, order->target));
    if (order->second != NONE)
        line_add(out, "then likewise on %s, ", verdun_hex_name(at, order->second));
    line_add(out, "or failing that on the nearest enemy.");
    if (order->phosgene)
        line_add(out, " The first to fire on %s uses phosgene.",
                 verdun_hex_name(at, order->target));
    if (order->goal != NONE)
        line_add(out, " Any with no enemy in range move toward %s.",
                 verdun_hex_name(at, order->goal));
}

void verdun_describe_order(const Position *at, int formation, Line *out)
{
    const Formation *order = formation_of(at, formation);
    bool aimed = order->target != NONE, sent = order->goal != NONE;

    line_add(out, "%s: ", verdun_formation_name(at, formation));
    if (aimed && assaults(order->order))
        describe_assault(at, order, out);
    else if (aimed && order->order == ORDER_BOMBARD)
        describe_fire(at, order, out);
    else if (sent && order->order == ORDER_ADVANCE)
        line_add(out, "advance on %s, and make no assault.", verdun_hex_name(at, order->goal));
    else if (sent && (order->order == ORDER_HOLD || order->order == ORDER_FALL_BACK))
        line_add(out, "hold %s: get in it or as near as you can, at most two to any other hex.",
                 verdun_hex_name(at, order->goal));
    else if (sent && order->order == ORDER_DISPLACE)
        line_add(out, "move toward %s, and do not fire.", verdun_hex_name(at, order->goal));
    else
        line_add(out, "%s", GENERAL_TERMS[order->order]);
}

void verdun_describe_support(const Position *at, int formation, Line *out)
{
    const Formation *order = formation_of(at, formation);
    bool battalions = false, guns = false;

    EACH_COUNTER (unit, at) {
        if (unit->formation != formation || unit->status != ON_MAP)
            continue;
        battalions |= unit->arm == BATTALION;
        guns |= unit->arm != BATTALION;
    }
    if (!battalions || !guns ||
        !(assaults(order->order) || order->order == ORDER_ADVANCE || order->order == ORDER_HOLD))
        return;
    line_add(out,
             "The guns of %s: shell %s, if the other orders leave shells. Any out of range follow "
             "the battalions.",
             verdun_formation_name(at, formation),
             order->target == NONE ? "the nearest enemy" : verdun_hex_name(at, order->target));
}

/* An order is refused if the side's other orders have left nothing to carry it out with. */
static bool check_means(const Position *at, const Order *order, Line *why)
{
    Spare spare = verdun_spare(at, decider(at));
    bool fires = order->what == ORDER_BOMBARD;
    int force = verdun_formation_force(at, order->formation);
    int most = fires ? spare.shells : spare.battalions;
    Party party;

    if (!verdun_gather(at, force, decider(at), fires ? verdun_may_fire : verdun_may_assault, &party,
                       why) ||
        !verdun_take(at, force, order->count, NULL, &party, why))
        return false;
    if (order->count > most)
        return refuse(why, "Only %d more may %s this turn (%s).", max_int(most, 0),
                      fires ? "fire" : "assault", fires ? "VH16" : "V11");
    if (is_given(order->flame) && (fires || spare.flames <= 0))
        return refuse(why, "There is no flamethrower for this order (VH18).");
    if (!is_given(order->phosgene))
        return true;
    return (fires && spare.phosgene &&
            verdun_first(at, force, decider(at), verdun_may_fire_gas, NULL) != NONE) ||
           refuse(why, "There is no phosgene for this order (VH17).");
}

static bool check_order(const Position *at, const Command *command, Line *why)
{
    const Order *order = ARGS(Order, command);
    int force = verdun_formation_force(at, order->formation);

    if (verdun_first(at, force, decider(at), NULL, why) == NONE)
        return false;
    if (formation_of(at, order->formation)->order != NONE)
        return refuse(why, "%s has its order for this turn.", verdun_name(at, force));
    if (!is_given(order->target) && !is_given(order->count) && !is_given(order->flame) &&
        !is_given(order->phosgene))
        return true;
    if (!assaults(order->what) && order->what != ORDER_BOMBARD)
        return refuse(why, "Only an assault or a bombardment has a target and a count.");
    if (!is_given(order->target) || !is_given(order->count))
        return refuse(why, "Give both a target and a count.");
    return check_means(at, order, why);
}

static void apply_order(Ruling *ruling, const Command *command)
{
    const Order *order = ARGS(Order, command);
    Formation *formation = edit_formation(ruling, order->formation);
    Line words = {0};

    formation->order = order->what;
    formation->target = order->target;
    formation->second = order->second;
    formation->goal = order->goal;
    formation->count = given_or(order->count, 0);
    formation->flame = is_given(order->flame);
    formation->phosgene = is_given(order->phosgene);
    formation->softened = is_given(order->softened);
    verdun_describe_order(&ruling->at, order->formation, &words);
    emit_text(ruling, EVERYONE, "order", "VH23", "%s", words.text);
    line_clear(&words);
    verdun_describe_support(&ruling->at, order->formation, &words);
    if (words.length > 0)
        emit_text(ruling, EVERYONE, EVENT_ASIDE, "VH23", "%s", words.text);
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
    .example = "order xviii assault target d3 count 8 goal f7",
    .flags = VERB_REFEREE,
    .args = {PIECE_ARG(Order, formation, NAMED(&VERDUN_FORMATIONS), "Which formation?"),
             [ARG(Order, what)] = {"order", NAMED(&VERDUN_ORDERS), .help = "What is it to do?"},
             KEYWORD_ARG(Order, target, NAMED(&VERDUN_HEXES), "Assault or shell which hex?"),
             KEYWORD_ARG(Order, second, NAMED(&VERDUN_HEXES), "Shell which hex next?"),
             KEYWORD_ARG(Order, goal, NAMED(&VERDUN_HEXES), "Make for which hex?"),
             [ARG(Order, count)] = {COUNT_OF("battalions or batteries")},
             FLAG_ARG(Order, flame, "With a flamethrower."),
             FLAG_ARG(Order, phosgene, "One battery fires gas."),
             FLAG_ARG(Order, softened, "Assault only if the defenders are demoralized.")},
    .check = check_order,
    .apply = apply_order,
    .pieces = order_pieces,
    .list = list_each,
};

bool verdun_may_consult(const Position *at, Line *why)
{
    int formations[FORMATIONS_LIMIT];
    bool called = at->state->turn > rules_of(at)->first_turn || acting_side(at) != GERMAN;

    EACH_FORMATION (i, at)
        called |= rules_of(at)->formations[i].side == GERMAN || formation_of(at, i)->order != NONE;
    if (called)
        return refuse(why, "This turn's orders have been called for. \"orders\" repeats them.");
    return verdun_unordered(at, GERMAN, formations) > 0 ||
           refuse(why, "There are no Germans on the table. \"add\" puts them there.");
}

static bool check_consult(const Position *at, const Command *command, Line *why)
{
    (void)command;
    return verdun_may_consult(at, why);
}

static void apply_consult(Ruling *ruling, const Command *command)
{
    (void)command;
    verdun_call_for_orders(ruling, GERMAN);
}

const Verb VERDUN_CONSULT = {
    .name = "consult",
    .help = "Has the computer give its first orders, to Germans who have just been typed in.",
    .example = "consult",
    .flags = VERB_REFEREE | VERB_YIELDS,
    .check = check_consult,
    .apply = apply_consult,
};
