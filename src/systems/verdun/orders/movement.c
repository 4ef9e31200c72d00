/* The orders to move and to go to rest (VH13, VH15, V8). */
#include "systems/verdun/orders/orders.h"

enum { WHICH_INFANTRY, WHICH_GUNS, WHICH_DEMORALIZED, WHICH_ALL };

static const Domain WHICH =
    WORDS_ALSO("which", "guns: artillery, battery; all: everyone, everything", "infantry", "guns",
               "demoralized", "all");

static int which_of(const Unit *unit)
{
    return unit->demoralized        ? WHICH_DEMORALIZED
           : unit->arm == BATTALION ? WHICH_INFANTRY
                                    : WHICH_GUNS;
}

/* Left to itself, a stack or formation sends its infantry; failing that, its guns. */
static bool keep_which(const Position *at, const Move *move, Party *party, Line *why)
{
    int which = WHICH_DEMORALIZED;
    int kept = 0;

    EACH_IN_PARTY (unit, at, party)
        which = min_int(which, which_of(unit));
    which = given_or(move->which, which);

    for (int i = 0; i < party->count; i++) {
        const Unit *unit = unit_of(at, party->unit[i]);

        if (which == WHICH_ALL || which == which_of(unit) ||
            (which == WHICH_GUNS && unit->arm != BATTALION))
            party->unit[kept++] = party->unit[i];
    }
    party->count = kept;
    return kept > 0 ||
           refuse(why, "%s has no %s that can move.", verdun_name(at, move->force),
                  which == WHICH_DEMORALIZED ? "demoralized units" : WHICH.words[which]);
}

static bool pick_movers(const Position *at, const Move *move, Party *party, Line *why)
{
    return verdun_gather(at, move->force, decider(at), verdun_may_move, party, why) &&
           keep_which(at, move, party, why) &&
           verdun_take(at, move->force, move->count, verdun_may_move, party, why);
}

static bool by_stages(const Position *at, const Move *move)
{
    return is_given(move->toward) || verdun_force_formation(at, move->force) != NONE;
}

static bool check_counterattack(const Position *at, const Survey *survey, const Move *move,
                                const Party *party, Line *why)
{
    bool counterattack = is_given(move->counterattack);
    int to = move->to;

    for (int i = 0; i < party->count; i++) {
        const Unit *unit = unit_of(at, party->unit[i]);

        if (!counterattack && verdun_must_stand(at, unit))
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
    if (!verdun_held_fast(at, decider(at)))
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
        for (int hex = 0; hex < rules_of(at)->map.count && count < SHOWN; hex++)
            if (spent[hex] > 0 && distances[hex] == distance)
                near[count++] = hex;
    if (count > 0) {
        line_add(why, " Nearest in reach: ");
        verdun_add_hexes(at, near, count, "and", why);
        line_add(why, ".");
    }
    return false;
}

/* Trims a stack that was given no count to what fits. */
static bool plan_move(const Position *at, const Move *move, Party *party, int *previous, Line *why)
{
    int side = decider(at);
    int from = unit_of(at, party->unit[0])->hex;
    int to = move->to;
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

    if (room == 0 || (is_given(move->count) && party->count > room))
        return refuse(why, "%s holds %d units at most, and has room for %d more (VH11).",
                      verdun_hex_name(at, to), going_at(at, to)->stack, room);
    party->count = min_int(party->count, room);
    if (!check_counterattack(at, &survey, move, party, why))
        return false;

    EACH_IN_PARTY (unit, at, party)
        points = min_int(points, verdun_allowance(at, unit));
    verdun_reach(at, &survey, side, from, points, spent, previous);
    return spent[to] != HEX_UNREACHED || explain_reach(at, spent, from, to, points, why);
}

static bool check_move(const Position *at, const Command *command, Line *why)
{
    const Move *move = ARGS(Move, command);
    Party party;

    if (!pick_movers(at, move, &party, why))
        return false;
    if (!by_stages(at, move))
        return plan_move(at, move, &party, NULL, why);
    if (is_given(move->counterattack))
        return refuse(why, "A counterattack needs a unit or a stack, and the very hex (V8).");
    return verdun_can_approach(at, &party, distances_from(at, move->to)) ||
           refuse(why, "%s can get no nearer to %s.", verdun_name(at, move->force),
                  verdun_hex_name(at, move->to));
}

static void apply_move(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Move *move = ARGS(Move, command);
    int previous[HEXES_LIMIT];
    Party party;

    pick_movers(at, move, &party, NULL);
    if (by_stages(at, move)) {
        verdun_approach(ruling, &party, distances_from(at, move->to));
        return;
    }

    int wanted = party.count;

    plan_move(at, move, &party, previous, NULL);
    verdun_march(ruling, &party, move->to, previous, is_given(move->counterattack));
    if (party.count < wanted)
        EMIT(ruling, EVERYONE, "stacking", "VH11", "{hex} has no room for the other {left}.",
             move->to, wanted - party.count);
}

static int move_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return verdun_leaders(at, decider(at), verdun_may_move, pieces);
}

static void offer_move(Choices *choices, int unit, int to, int most, bool counterattack)
{
    int flag = counterattack ? true : NONE;

    if (most > 1)
        OFFER_WITH(choices, Move, counterattack, flag, unit, to, most);
    OFFER_WITH(choices, Move, counterattack, flag, unit, to);
}

/* Each hex in reach: for all the like units that fit, and for the leader alone. */
static void list_move(const Position *at, int piece, Choices *choices)
{
    const Unit *unit = unit_of(at, piece);
    bool may_counterattack = good_infantry(unit) && verdun_held_fast(at, unit->side);
    bool balked = verdun_must_stand(at, unit);
    int spent[HEXES_LIMIT];
    int like = 0;
    Survey survey;

    verdun_survey(at, &survey);
    verdun_reach(at, &survey, unit->side, unit->hex, verdun_allowance(at, unit), spent, NULL);
    EACH_IN_HEX (i, &survey, unit->hex)
        like += verdun_alike(unit, unit_of(at, i)) && verdun_may_move(at, i, NULL);

    EACH_HEX (to, at) {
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
    .args = {[ARG(Move, force)] = {OWN_FORCE("Move which unit, stack or formation?")},
             [ARG(Move, to)] = {"to", NAMED(&VERDUN_HEXES), ARG_TARGET, "to", "To which hex?"},
             [ARG(Move, count)] = {COUNT_OF("units")},
             OPTIONAL_ARG(Move, which, NAMED(&WHICH), "Which of them?"),
             FLAG_ARG(Move, toward, "Get as near as possible.", .also = "towards"),
             FLAG_ARG(Move, counterattack, "Move in order to assault.")},
    .check = check_move,
    .apply = apply_move,
    .pieces = move_pieces,
    .list = list_move,
    .preview = verdun_preview_move,
    .also = "advance, march, go, send, retreat, retire, fall back, occupy, counterattack = "
            "counterattack",
    .small = "battalion, unit, from, back",
};

ARGUMENTS(Rest, force, count);

static bool pick_resters(const Position *at, const Rest *rest, Party *party, Line *why)
{
    party->count = 0;
    if (is_given(rest->force))
        return verdun_gather(at, rest->force, decider(at), verdun_may_rest, party, why) &&
               verdun_take(at, rest->force, rest->count, verdun_may_rest, party, why);

    if (is_given(rest->count))
        return refuse(why, "A count needs a unit, stack or formation to take it from.");
    EACH_UNIT (i, at)
        if (in_play_for(unit_of(at, i), decider(at)) && unit_of(at, i)->demoralized &&
            verdun_may_rest(at, i, NULL))
            enlist(party, i);
    return party->count > 0 || refuse(why, "No demoralized unit can go to rest now.");
}

static bool check_rest(const Position *at, const Command *command, Line *why)
{
    Party party;

    if (!pick_resters(at, ARGS(Rest, command), &party, why))
        return false;
    return verdun_can_go_home(at, &party) ||
           refuse(why, "There is no way nearer to %s this turn.",
                  decider(at) == GERMAN ? "the north edge" : "Verdun");
}

static void apply_rest(Ruling *ruling, const Command *command)
{
    Party party;

    pick_resters(&ruling->at, ARGS(Rest, command), &party, NULL);
    verdun_go_home(ruling, &party);
}

static int rest_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return verdun_leaders(at, decider(at), verdun_may_rest, pieces);
}

const Verb VERDUN_REST = {
    .name = "rest",
    .help = "Sends demoralized or decimated units toward home: row 1 for the Germans, Verdun for "
            "the French. Those that get there leave the map, and come back whole. Alone, it sends "
            "every demoralized unit.",
    .example = "rest d2",
    .flags = VERB_PLAY,
    .args = {[ARG(Rest, force)] = {"unit", NAMED(&VERDUN_FORCES), ARG_PIECE | ARG_OPTIONAL, NULL,
                                   "Which unit, stack or formation?", verdun_own_force},
             [ARG(Rest, count)] = {COUNT_OF("units")}},
    .check = check_rest,
    .apply = apply_rest,
    .pieces = rest_pieces,
    .list = list_plain,
    .also = "recover, go home, send home, send {unit} home, go to rest",
    .small = TROOPS ", demoralized, all",
};
