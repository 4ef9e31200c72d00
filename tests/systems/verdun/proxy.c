/* The person at a real table, for the doctrine `paper-general`. */
#include "shared/proxy.h"

#include "systems/systems.h"
#include "systems/verdun/referee/referee.h"

#include <string.h>

enum { FULL_FIRE = 18, FOLLOW_UP_ODDS = 400 };

/* How far this turn's orders have been carried out. */
typedef struct Progress {
    int turn;
    bool ordered;
    bool placed[UNITS_LIMIT], attacker[UNITS_LIMIT];
    int used[FORMATIONS_LIMIT]; /* battalions sent to assault, or batteries laid */
    bool gassed;
} Progress;

static int supporting_shots; /* by the batteries of infantry formations, in all games */

static const Formation *order_of(const Proxy *proxy, int unit)
{
    return formation_of(&proxy->desk, unit_of(&proxy->board, unit)->formation);
}

static bool assaults(const Formation *order)
{
    return order->order == ORDER_ASSAULT || order->order == ORDER_COUNTERATTACK;
}

static const char *hex_id(const Proxy *proxy, int hex)
{
    return domain_id(proxy->board.world, &VERDUN_HEXES, hex);
}

static const char *unit_id(const Proxy *proxy, int unit)
{
    return domain_id(proxy->board.world, &VERDUN_UNITS, unit);
}

/* ---- Looking at the board. */

static int strength_in(const Position *at, int hex)
{
    int strength = 0;

    EACH_COUNTER (unit, at)
        strength += unit->hex == hex ? strength_of(at, unit) : 0;
    return strength;
}

static int enemy_distance(const Proxy *proxy, int hex)
{
    int least = FAR;

    EACH_COUNTER (unit, &proxy->board)
        if (in_play_for(unit, enemy_of(proxy->side)))
            least = min_int(least, distances_from(&proxy->board, hex)[unit->hex]);
    return least;
}

static int targets_of(const Position *at, const Unit *gun, int *targets)
{
    Survey survey;

    verdun_survey(at, &survey);
    return verdun_targets(at, &survey, gun, false, targets);
}

static void reach_of(const Position *at, const Survey *survey, const Unit *unit, int *spent)
{
    verdun_reach(at, survey, unit->side, unit->hex, verdun_allowance(at, unit), spent, NULL);
}

/* A hex next to the target that the unit is in, or can reach and has room in; or NONE. */
static int place_beside(const Position *at, const Survey *survey, const Unit *unit, int target)
{
    int spent[HEXES_LIMIT];

    if (distances_from(at, target)[unit->hex] == 1)
        return unit->hex;
    if (unit->side == FRENCH && ground_of(at, unit->hex)->holder == FRENCH)
        return NONE;
    reach_of(at, survey, unit, spent);
    EACH_NEIGHBOUR (hex, at, target)
        if (spent[hex] > 0 && verdun_room(at, survey, unit->side, hex) > 0)
            return hex;
    return NONE;
}

static bool to_be_assaulted(const Proxy *proxy, int hex)
{
    EACH_FORMATION (i, &proxy->desk)
        if (assaults(formation_of(&proxy->desk, i)) && formation_of(&proxy->desk, i)->target == hex)
            return true;
    return false;
}

static bool serves_in(const Unit *unit, int formation)
{
    return unit->formation == formation && unit->status == ON_MAP;
}

static const char *tell_foe(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int formation = proxy_member(proxy, saying, 0, &VERDUN_FORMATIONS);
    int best = NONE, least = 0;

    EACH_COUNTER (enemy, at) {
        int distance = FAR;

        if (!in_play_for(enemy, enemy_of(proxy->side)))
            continue;
        EACH_COUNTER (own, at)
            if (serves_in(own, formation))
                distance = min_int(distance, distances_from(at, own->hex)[enemy->hex]);

        int key = 1000 * distance + 100 * to_be_assaulted(proxy, enemy->hex) +
                  strength_in(at, enemy->hex);

        if (best == NONE || key < least) {
            best = enemy->hex;
            least = key;
        }
    }
    return hex_id(proxy, best);
}

static const char *tell_reach(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int formation = proxy_member(proxy, saying, 0, &VERDUN_FORMATIONS);
    int target = proxy_member(proxy, saying, 1, &VERDUN_HEXES);
    int count = 0;
    Survey survey;

    verdun_survey(at, &survey);
    EACH_COUNTER (unit, at) {
        int hex = serves_in(unit, formation) && good_infantry(unit)
                      ? place_beside(at, &survey, unit, target)
                      : NONE;

        if (hex == NONE)
            continue;
        survey.hex[hex].units += hex != unit->hex;
        count++;
    }
    return proxy_number(proxy, count);
}

static const char *tell_strength(Proxy *proxy, const Saying *saying)
{
    return proxy_number(proxy,
                        strength_in(&proxy->board, proxy_member(proxy, saying, 0, &VERDUN_HEXES)));
}

static const char *tell_taken(Proxy *proxy, const Saying *saying)
{
    int fort = proxy_member(proxy, saying, 0, &VERDUN_HEXES);

    return yes_or_no(ground_of(&proxy->board, fort)->holder == GERMAN);
}

static const char *tell_batteries(Proxy *proxy, const Saying *saying)
{
    int formation = proxy_member(proxy, saying, 0, &VERDUN_FORMATIONS);
    int targets[HEXES_LIMIT];
    int count = 0;

    EACH_COUNTER (gun, &proxy->board)
        count += serves_in(gun, formation) && gun->arm != BATTALION &&
                 targets_of(&proxy->board, gun, targets) > 0;
    return proxy_number(proxy, count);
}

static const char *tell_fullest(Proxy *proxy, const Saying *saying)
{
    const Position *at = &proxy->board;
    int formation = proxy_member(proxy, saying, 0, &VERDUN_FORMATIONS);
    int targets[HEXES_LIMIT];
    int best = NONE;
    Survey survey;

    verdun_survey(at, &survey);
    EACH_COUNTER (gun, at) {
        bool fires = serves_in(gun, formation) && gun->arm != BATTALION;

        for (int i = fires ? targets_of(at, gun, targets) : 0; i-- > 0;)
            if (best == NONE || survey.hex[targets[i]].units > survey.hex[best].units)
                best = targets[i];
    }
    return hex_id(proxy, best);
}

/* What the referee answers as each turn ends. */
static void brief(Proxy *proxy)
{
    ((Battle *)proxy->desk_state)->forts = verdun_forts_on_map(&proxy->board);
    ((Battle *)proxy->desk_state)->nearest = verdun_nearest_german(&proxy->board);
}

/* ---- Carrying out the orders. Each of these returns whether it has made a command. */

/* Von Zwehl is rolled for on the board. Every other order waits at the desk. */
static bool take_orders(Proxy *proxy, Command *command)
{
    Progress *progress = proxy->own;
    int formations[FORMATIONS_LIMIT];

    if (progress->turn != proxy->board.state->turn) {
        Ruling desk = ruling_on(proxy->desk.world, proxy->desk_state, 0);

        *progress = (Progress){proxy->board.state->turn};
        EACH_FORMATION (i, &proxy->desk)
            verdun_forget_order(edit_formation(&desk, i));
    }
    progress->ordered |= verdun_unordered(&proxy->board, proxy->side, formations) == 0;
    while (!progress->ordered) {
        *command = proxy_consult(proxy, (Step){STEP_ORDERS, proxy->side});
        if (strcmp(command->verb->name, "zwehl") == 0)
            return proxy_try(proxy, command, "zwehl");
        proxy_enter(proxy, command);
        progress->ordered = !current_step(&proxy->desk);
    }
    return false;
}

static bool move_to(Proxy *proxy, Command *command, int index, int hex, const char *how)
{
    return hex != NONE && hex != unit_of(&proxy->board, index)->hex &&
           proxy_try(proxy, command, "move %s to %s %s", unit_id(proxy, index), hex_id(proxy, hex),
                     how);
}

/* Those already beside the target go first. */
static bool move_attackers(Proxy *proxy, Command *command, bool beside)
{
    const Position *at = &proxy->board;
    Progress *progress = proxy->own;
    Survey survey;

    verdun_survey(at, &survey);
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (!in_play_for(unit, proxy->side) || !good_infantry(unit) || progress->placed[i])
            continue;

        const Formation *order = order_of(proxy, i);
        bool wanted = assaults(order) && progress->used[unit->formation] < order->count;
        int hex = wanted ? place_beside(at, &survey, unit, order->target) : NONE;

        if (hex == NONE || (beside && hex != unit->hex))
            continue;
        progress->placed[i] = progress->attacker[i] = true;
        progress->used[unit->formation]++;
        if (move_to(proxy, command, i, hex,
                    verdun_move_is_retreat(at, unit->side, unit->hex, hex) ? "counterattack" : ""))
            return true;
    }
    return false;
}

/* The hex in reach that is nearest the goal, within the standing orders. */
static int step_toward(const Proxy *proxy, const Unit *unit, const Formation *order)
{
    const Position *at = &proxy->board;
    const unsigned char *distances = distances_from(at, order->goal);
    bool gun = unit->arm != BATTALION;
    int spent[HEXES_LIMIT];
    int best = unit->hex;
    Survey survey;

    verdun_survey(at, &survey);
    reach_of(at, &survey, unit, spent);
    EACH_HEX (hex, at) {
        if (spent[hex] <= 0 || verdun_room(at, &survey, unit->side, hex) == 0 ||
            verdun_move_is_retreat(at, unit->side, unit->hex, hex) ||
            (gun && enemy_distance(proxy, hex) < 2) ||
            (order->order == ORDER_HOLD && hex != order->goal && survey.hex[hex].units >= 2))
            continue;
        if (!gun && unit->side == GERMAN && terrain_at(at, hex) == FORT &&
            ground_of(at, hex)->holder == FRENCH)
            return hex;
        if (distances[hex] < distances[best])
            best = hex;
    }
    return best;
}

static bool is_garrison(const Position *at, const Unit *unit)
{
    Survey survey;

    verdun_survey(at, &survey);
    return unit->arm == BATTALION && ground_of(at, unit->hex)->holder == unit->side &&
           (unit->side == FRENCH || survey.hex[unit->hex].good == 1);
}

static bool is_supporting(const Proxy *proxy, const Unit *unit)
{
    Line words = {0};

    if (unit->arm != BATTALION)
        verdun_describe_support(&proxy->desk, unit->formation, &words);
    return words.length > 0;
}

/* The battalions' target, or if they have none the nearest enemy; NONE if that is out of range. */
static int support_target(const Position *at, const Unit *gun, const Formation *order)
{
    const unsigned char *distances = distances_from(at, gun->hex);
    int targets[HEXES_LIMIT];
    int best = NONE;

    for (int i = targets_of(at, gun, targets); i-- > 0;)
        if (order->target == NONE ? best == NONE || distances[targets[i]] < distances[best]
                                  : targets[i] == order->target)
            best = targets[i];
    return best;
}

static bool move_other(Proxy *proxy, Command *command, int index)
{
    const Position *at = &proxy->board;
    const Unit *unit = unit_of(at, index);
    const Formation *order = order_of(proxy, index);
    int targets[HEXES_LIMIT];

    if (unit->arm == BATTALION && unit->demoralized)
        return enemy_distance(proxy, unit->hex) == 1 && !verdun_held_fast(at, unit->side) &&
               proxy_try(proxy, command, "rest %s", unit_id(proxy, index));
    if (is_supporting(proxy, unit)) {
        Formation following = *order;

        following.goal = given_or(order->target, order->goal);
        return following.goal != NONE && support_target(at, unit, order) == NONE &&
               move_to(proxy, command, index, step_toward(proxy, unit, &following), "");
    }
    if (order->goal == NONE || is_garrison(at, unit) ||
        (order->order == ORDER_BOMBARD && targets_of(at, unit, targets) > 0))
        return false;
    return move_to(proxy, command, index, step_toward(proxy, unit, order), "");
}

static bool move(Proxy *proxy, Command *command)
{
    Progress *progress = proxy->own;

    if (take_orders(proxy, command) || move_attackers(proxy, command, true) ||
        move_attackers(proxy, command, false))
        return true;
    EACH_UNIT (i, &proxy->board) {
        if (!in_play_for(unit_of(&proxy->board, i), proxy->side) || progress->placed[i])
            continue;
        progress->placed[i] = true;
        if (move_other(proxy, command, i))
            return true;
    }
    return false;
}

static int aim(const Position *at, const Unit *gun, const Formation *order)
{
    int targets[HEXES_LIMIT];
    int best = NONE, least = 0;

    for (int i = targets_of(at, gun, targets); i-- > 0;) {
        int hex = targets[i];
        bool wanting = verdun_factors_laid(at, hex) < FULL_FIRE;
        int key = wanting && hex == order->target   ? -2
                  : wanting && hex == order->second ? -1
                                                    : distances_from(at, gun->hex)[hex];

        if (best == NONE || key < least) {
            best = hex;
            least = key;
        }
    }
    return best;
}

/* They have the shells that the other orders leave. */
static bool fire_in_support(Proxy *proxy, Command *command)
{
    const Position *at = &proxy->board;

    EACH_UNIT (i, at) {
        const Unit *gun = unit_of(at, i);

        if (!in_play_for(gun, proxy->side) || !is_supporting(proxy, gun) ||
            !verdun_may_fire(at, i, NULL))
            continue;

        int hex = support_target(at, gun, order_of(proxy, i));

        if (hex != NONE &&
            proxy_try(proxy, command, "fire %s at %s", unit_id(proxy, i), hex_id(proxy, hex))) {
            supporting_shots++;
            return true;
        }
    }
    return false;
}

static bool fire(Proxy *proxy, Command *command)
{
    const Position *at = &proxy->board;
    Progress *progress = proxy->own;

    EACH_UNIT (i, at) {
        const Unit *gun = unit_of(at, i);

        if (!in_play_for(gun, proxy->side) || !verdun_may_fire(at, i, NULL))
            continue;

        const Formation *order = order_of(proxy, i);
        bool wanted =
            order->order == ORDER_BOMBARD && progress->used[gun->formation] < order->count;
        int hex = wanted ? aim(at, gun, order) : NONE;

        if (hex == NONE)
            continue;

        bool gas = order->phosgene && hex == order->target && !progress->gassed;

        if (!proxy_try(proxy, command, "fire %s at %s %s", unit_id(proxy, i), hex_id(proxy, hex),
                       gas ? "phosgene" : ""))
            proxy_fail(proxy, "The rules forbid the order to %s.", unit_id(proxy, i));
        progress->used[gun->formation]++;
        progress->gassed |= gas;
        return true;
    }
    return fire_in_support(proxy, command);
}

/* The shelling may have emptied the hex, or broken the attackers. Nothing else may stop them. */
static bool assault_with(Proxy *proxy, Command *command, int formation)
{
    const Position *at = &proxy->board;
    const Formation *order = formation_of(&proxy->desk, formation);
    Progress *progress = proxy->own;
    int defenders = 0, demoralized = 0;
    Line attackers = {0};

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (in_play_for(unit, enemy_of(proxy->side)) && unit->hex == order->target) {
            defenders++;
            demoralized += unit->demoralized;
        }
        if (!progress->attacker[i] || !serves_in(unit, formation))
            continue;
        progress->attacker[i] = false;
        if (verdun_can_strike(at, i, order->target))
            line_add(&attackers, " %s", unit_id(proxy, i));
    }
    if (attackers.length == 0 || defenders == 0 || (order->softened && 2 * demoralized < defenders))
        return false;
    if (!proxy_try(proxy, command, "attack %s %s with%s", hex_id(proxy, order->target),
                   order->flame ? "flame" : "", attackers.text))
        proxy_fail(proxy, "The rules forbid the assault by%s.", attackers.text);
    return true;
}

/* The odds, in hundredths, of those who could follow up against this hex. Lists them too. */
static int follow_up_odds(const Proxy *proxy, int hex, Line *attackers)
{
    const Position *at = &proxy->board;
    int strength = 0;

    EACH_UNIT (i, at) {
        if (!in_play_for(unit_of(at, i), GERMAN) || !assaults(order_of(proxy, i)) ||
            !verdun_can_strike(at, i, hex))
            continue;
        strength += strength_of(at, unit_of(at, i));
        line_add(attackers, " %s", unit_id(proxy, i));
    }
    return 100 * 100 * strength / (strength_in(at, hex) * going_at(at, hex)->defence);
}

/* The Germans' standing order, for when the named assaults are over. */
static bool follow_up(Proxy *proxy, Command *command)
{
    int best = NONE, most = FOLLOW_UP_ODDS - 1;
    Line chosen = {0};

    EACH_COUNTER (enemy, &proxy->board) {
        Line attackers = {0};
        int odds = in_play_for(enemy, FRENCH) ? follow_up_odds(proxy, enemy->hex, &attackers) : 0;

        if (odds > most) {
            most = odds;
            best = enemy->hex;
            chosen = attackers;
        }
    }
    return best != NONE &&
           proxy_try(proxy, command, "attack %s with%s", hex_id(proxy, best), chosen.text);
}

static bool assault(Proxy *proxy, Command *command)
{
    EACH_FORMATION (i, &proxy->board)
        if (assaults(formation_of(&proxy->desk, i)) && assault_with(proxy, command, i))
            return true;

    /* Those who won a rout go on. */
    EACH_UNIT (i, &proxy->board)
        if (unit_of(&proxy->board, i)->points > 0 && move_other(proxy, command, i))
            return true;
    if (proxy->side == GERMAN && follow_up(proxy, command))
        return true;

    /* V8: a counterattacker whose target has gone must assault another, if it can. */
    if (proxy_try(proxy, command, "done"))
        return true;
    EACH_UNIT (i, &proxy->board)
        if (unit_of(&proxy->board, i)->pledged)
            EACH_NEIGHBOUR (hex, &proxy->board, unit_of(&proxy->board, i)->hex)
                if (proxy_try(proxy, command, "attack %s", hex_id(proxy, hex)))
                    return true;
    return false;
}

static bool advance(Proxy *proxy, Command *command)
{
    int hex = ARGS(Assaulted, current_step(&proxy->board))->hex;

    return (proxy->side == GERMAN || ground_of(&proxy->board, hex)->holder != NONE) &&
           proxy_try(proxy, command, "advance");
}

static bool retreat(Proxy *proxy, Command *command)
{
    Flight flight;

    verdun_plan_flight(&proxy->board, current_step(&proxy->board), &flight);
    return proxy_try(proxy, command, "retreat %s", hex_id(proxy, flight.hexes[0]));
}

static Command decide(Proxy *proxy)
{
    static bool (*const DEEDS[STEP_KINDS])(Proxy *, Command *) = {[STEP_MOVE] = move,
                                                                  [STEP_BOMBARD] = fire,
                                                                  [STEP_ASSAULT] = assault,
                                                                  [STEP_ADVANCE] = advance,
                                                                  [STEP_RETREAT] = retreat};
    int step = current_step(&proxy->board)->type;
    Command command;

    if (step == STEP_LOSS || step == STEP_DECIMATION || step == STEP_FORFEIT ||
        step == STEP_RELEASE)
        return proxy_relay(proxy);
    if (!(DEEDS[step] && DEEDS[step](proxy, &command)) && !proxy_try(proxy, &command, "done"))
        proxy_fail(proxy, "The orders do not say what to do.");
    return command;
}

static int count_formations(const Proxy *proxy)
{
    int formations[FORMATIONS_LIMIT];

    return verdun_unordered(&proxy->board, proxy->side, formations);
}

static const Translator VERDUN_PROXY = {
    .system = &VERDUN_SYSTEM,
    .own_size = sizeof(Progress),
    .kept_apart = "unit.hex unit.placed unit.target hex.holder hex.assaulted formation.order "
                  "formation.target formation.second formation.goal formation.count "
                  "formation.flame formation.gas formation.softened",
    .questions = (const Response[]){{"foe", tell_foe},
                                    {"reach", tell_reach},
                                    {"strength", tell_strength},
                                    {"taken", tell_taken},
                                    {"batteries", tell_batteries},
                                    {"first", tell_fullest},
                                    {0}},
    .brief = brief,
    .decide = decide,
    .formations = count_formations,
};
ENROL_TRANSLATOR(VERDUN_PROXY)

TEST(vh23_the_paper_general_beats_random_play_at_three_questions_a_formation)
{
    for (int side = 0; side < SIDES; side++) {
        Score score = proxy_play(&VERDUN_PROXY, "campaign", side, 3);

        assert_in_range(score.won, 2, 3);
        assert_in_range(score.questions, score.formations, 3 * score.formations);
    }
    assert_true(supporting_shots > 0);
}

TEST(vh23_the_paper_general_is_quick_enough_for_five_days)
{
    assert_in_range(proxy_play(&VERDUN_PROXY, "five-days", GERMAN, 20).won, 17, 20);
}
