/* How the battle stands, as the attacker sees it. Time is in player turns, and all else in
 * hundredths. */
#include "systems/battles/rules/facts.h"

#include "kit/judging.h"

#include <stdlib.h>

/* Those of an army come in pairs: the attacker's, then the defender's. */
enum {
    LOSSES,
    SHAKEN = LOSSES + SIDES,
    TANKS = SHAKEN + SIDES,
    ISOLATED = TANKS + SIDES,
    ODDS = ISOLATED + SIDES,
    LEAD,
    BODY_COUNT,
    CLOSE_SHARE,
    WIDE_SHARE,
    RESULT,
    WIN_CLOSE,
    WIN_WIDE,
    WIN_FAR,
    WIN_SUPPLIED,
    WIN_CLEARED,
    DRAW_CLOSE,
    DRAW_WIDE,
    DEFENDER_TO_MOVE,
};

const Gauge BATTLES_GAUGES[] = {
    [LOSSES] = {"losses", HURTS, "the share of the attacker's stands that are lost", true},
    {"defender-losses", HELPS, "the defender's", true},
    [SHAKEN] = {"suppressed", HURTS, "the share that are lost, suppressed or broken", true},
    {"defender-suppressed", HELPS, "the defender's", true},
    [TANKS] = {"armour", HELPS, "the attacker's armour, as a share of all the stands at the start",
               true},
    {"defender-armour", HURTS, "the defender's", true},
    [ISOLATED] = {"isolated", HURTS, "the share of the attacker's stands that are lost or cut off",
                  true},
    {"defender-isolated", HELPS, "the defender's", true},
    [ODDS] = {"odds", HELPS, "the attacker's share of the fighting strength", true},
    [LEAD] = {"lead", HELPS, "where points decide: his lead, as a share of the objectives' worth",
              true},
    [BODY_COUNT] = {"body-count", HELPS,
                    "the part of that which is for stands, and cannot be taken back", true},
    [CLOSE_SHARE] = {"close-share", HELPS,
                     "where points decide: his lead in strength close to the objectives"},
    [WIDE_SHARE] = {"wide-share", HELPS, "the same, of the strength that could reach them in time"},
    [RESULT] = {"result", HELPS, "whether he would win, draw or lose if the battle ended now"},
    [WIN_CLOSE] = {"win-close", HELPS,
                   "where a place gives a win: his lead in strength close to it"},
    [WIN_WIDE] = {"win-wide", HELPS, "the same, of the strength that could reach it in time"},
    [WIN_FAR] = {"win-far", HELPS, "the same, of all the strength on its side of the table"},
    [WIN_SUPPLIED] = {"win-supplied", HELPS,
                      "how near it is to the nearest stand that is in supply"},
    [WIN_CLEARED] = {"win-cleared", HELPS, "how few of the enemy are close to it"},
    [DRAW_CLOSE] = {"draw-close", HELPS,
                    "where a place gives a draw: his lead in strength close to it"},
    [DRAW_WIDE] = {"draw-wide", HELPS, "the same, of the strength that could reach it in time"},
    [DEFENDER_TO_MOVE] = {"defender-to-move", EITHER_WAY, "whether it is the defender's turn",
                          true},
    {0}};

enum { ONE = 100, WHOLE = ONE * ONE, CLOSE = 3 * INCH, A_STAND = 5 * ONE };

/* What a stand brings to a fight: its morale, and an armoured one's gun and armour. */
static int weight_of(const Position *at, int unit)
{
    const Stand *stand = stand_at(at, unit);
    int weight = battles_morale_number(charts_of(at), parent_at(at, unit)->morale);

    if (stand->arm == ARM_ARMOUR)
        weight += 2 * (stand->gun + stand->armour);
    return stand->suppressed ? weight * 2 / 3 : weight;
}

/* Each side's strength about a place, the farther the less. */
typedef struct Presence {
    int close[SIDES], wide[SIDES], far[SIDES];
    int nearest[SIDES], nearest_supplied[SIDES];
} Presence;

static Presence presence_at(const Position *at, Point place, int left)
{
    int width = rules_of(at)->terrain.width;
    Presence presence = {.nearest = {width, width}, .nearest_supplied = {width, width}};

    EACH_STAND (unit, at) {
        int side = side_of(at, unit);

        if (side == NONE || !battles_fights(at, unit))
            continue;

        int way = is_measured(at, unit) ? point_distance(anchor_of(at, unit), place) : width / 2;
        int weight = weight_of(at, unit);

        presence.close[side] += weight * nearness(way, CLOSE);
        presence.wide[side] += weight * nearness(way, CLOSE + left * INCH / 4);
        presence.far[side] += weight * nearness(way, width / 4 + 1);
        presence.nearest[side] = min_int(presence.nearest[side], way);
        if (!parent_at(at, unit)->isolated)
            presence.nearest_supplied[side] = min_int(presence.nearest_supplied[side], way);
    }
    return presence;
}

/* From -ONE to ONE. The side that holds a place, or need only keep it clear, has a stand in hand.
 */
static int lead_in(const int strength[SIDES], int side, int favoured)
{
    int own = strength[side] + (favoured == side ? A_STAND : 1);
    int other = strength[enemy_of(side)] + (favoured == enemy_of(side) ? A_STAND : 1);

    return 2 * percent_share(own, other) - ONE;
}

static void read_points(const Position *at, GaugeReading *reading)
{
    const Rules *rules = rules_of(at);
    int side = reading->side, enemy = enemy_of(side);
    int lead = battles_score(at, side) - battles_score(at, enemy);
    int kills = battles_stands_lost(at, enemy) - battles_stands_lost(at, side);
    int64_t worth = 0, close = 0, wide = 0;

    for (int i = 0; i < rules->objective_count; i++) {
        const Objective *objective = &rules->objectives[i];

        worth += battles_worth(at, i);
        if (refereeing(at))
            continue;

        Presence presence = presence_at(at, objective->at, reading->left);

        close += (int64_t)battles_worth(at, i) * lead_in(presence.close, side, holder_at(at, i));
        wide += (int64_t)battles_worth(at, i) * lead_in(presence.wide, side, holder_at(at, i));
    }
    worth += 4 * rules->kill_worth + 1; /* so that a battle without objectives has a scale too */
    reading->value[LEAD] = (int)((int64_t)ONE * lead / worth);
    reading->value[BODY_COUNT] = (int)((int64_t)ONE * kills * rules->kill_worth / worth);
    reading->value[CLOSE_SHARE] = (int)(close / worth);
    reading->value[WIDE_SHARE] = (int)(wide / worth);
    reading->value[RESULT] = ONE * clamp_int(lead, -1, 1);
}

/* Reads the place of one line of the victory conditions, and returns whether the line holds now.
 * Supply is taken as it was last traced. Of several places, the most promising counts. */
static bool read_verdict(const Position *at, const Verdict *verdict, GaugeReading *reading)
{
    const Rules *rules = rules_of(at);
    int side = verdict->side, sign = side == reading->side ? 1 : -1;
    Point place = verdict->near != NONE ? rules->terrain.places[verdict->near].at
                                        : rules->objectives[verdict->holds].at;
    Presence presence = presence_at(at, place, reading->left);
    int favoured = verdict->holds != NONE ? holder_at(at, verdict->holds) : enemy_of(side);
    int nearest = (verdict->supplied ? presence.nearest_supplied : presence.nearest)[side];
    int here[GAUGES_LIMIT] = {0};
    bool draws = verdict->outcome == DRAW;

    here[draws ? DRAW_CLOSE : WIN_CLOSE] = ONE + lead_in(presence.close, side, favoured);
    here[draws ? DRAW_WIDE : WIN_WIDE] = ONE + lead_in(presence.wide, side, favoured);
    if (!draws) {
        here[WIN_FAR] = ONE + lead_in(presence.far, side, favoured);
        here[WIN_SUPPLIED] = nearness(nearest, CLOSE + reading->left * INCH / 2);
        here[WIN_CLEARED] = percent_share(4 * A_STAND, presence.close[enemy_of(side)]);
    }
    for (int gauge = WIN_CLOSE; gauge <= DRAW_WIDE; gauge++)
        if (here[gauge] > abs(reading->value[gauge]))
            reading->value[gauge] = sign * here[gauge];
    return (verdict->holds == NONE || favoured == side) &&
           (verdict->near == NONE || nearest <= verdict->within + INCH);
}

/* GH15: the first line that holds decides, and if none does, the points do. */
static void read_victory(const Position *at, GaugeReading *reading)
{
    const Rules *rules = rules_of(at);
    int outcome = NONE;
    bool by_points = true;

    for (int i = 0; i < rules->verdict_count && by_points; i++) {
        const Verdict *verdict = &rules->verdicts[i];

        by_points = verdict->near != NONE || verdict->holds != NONE;
        if ((!by_points || (!refereeing(at) && read_verdict(at, verdict, reading))) &&
            outcome == NONE)
            outcome = verdict->outcome;
    }
    if (by_points)
        read_points(at, reading);
    if (outcome != NONE)
        reading->value[RESULT] = outcome == DRAW ? 0 : outcome == reading->side ? ONE : -ONE;
}

static void read_armies(const Position *at, GaugeReading *reading)
{
    int raised[SIDES] = {0, 0}, weight[SIDES] = {0, 0}; /* the attacker's, then the defender's */
    int *value = reading->value;

    EACH_STAND (unit, at) {
        if (side_of(at, unit) == NONE || !parent_at(at, unit)->listed)
            continue;

        const Stand *stand = stand_at(at, unit);
        const Battalion *battalion = parent_at(at, unit);
        int army = side_of(at, unit) != reading->side;

        raised[army]++;
        weight[army] += battles_fights(at, unit) ? weight_of(at, unit) : 0;
        value[LOSSES + army] += stand->lost;
        value[SHAKEN + army] += stand->lost || stand->suppressed || battalion->broken;
        value[TANKS + army] += !stand->lost && stand->arm == ARM_ARMOUR;
        value[ISOLATED + army] += stand->lost || battalion->isolated;
    }
    for (int gauge = LOSSES; gauge < ODDS; gauge++) {
        int all = gauge / SIDES == TANKS / SIDES ? raised[0] + raised[1] : raised[gauge % SIDES];

        value[gauge] = WHOLE * value[gauge] / max_int(all, 1);
    }
    value[ODDS] = (int)((int64_t)WHOLE * weight[0] / max_int(weight[0] + weight[1], 1));
    reading->blank = raised[0] == 0 || raised[1] == 0;
}

void battles_read_gauges(const Position *at, GaugeReading *reading)
{
    const Battle *battle = battle_at(at);
    int hour = min_int(battle->hour, turns_a_day(at) + 1);
    int turns = (battles_days(at, 0) - max_int(battle->day, 1) + 1) * turns_a_day(at) - hour;
    bool daylight = hour > 0 && hour <= turns_a_day(at);

    reading->side = attacker_of(at);
    reading->left = daylight   ? 2 * turns + 1 + (at->state->phasing == battle->first)
                    : hour > 0 ? 2 * (turns + 1)
                               : 2 * turns;
    reading->left = max_int(reading->left, 0);
    reading->value[DEFENDER_TO_MOVE] = ONE * (daylight && at->state->phasing != attacker_of(at));
    read_armies(at, reading);
    read_victory(at, reading);
}

void battles_standing(const Position *at, Standing *standing)
{
    for (int side = 0; side < SIDES; side++) {
        standing->strength[side] = battles_strength(at, side);
        standing->score[side] = battles_score(at, side);
    }

    /* GH15: the mark is the other side's score, unless the scenario has verdicts of its own. */
    int behind = standing->score[1] < standing->score[0];

    if (rules_of(at)->verdict_count == 0)
        standing->target[behind] = standing->score[!behind] + 1;
}
