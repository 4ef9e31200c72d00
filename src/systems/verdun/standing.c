/* How the battle stands, as the Germans see it. Time is in half-turns, and all else in hundredths.
 */
#include "systems/verdun/rules/rules.h"

#include "kit/judging.h"

/* Those of an army come in pairs: the Germans', then the French. */
enum {
    UNITS,
    FRESH = UNITS + SIDES,
    GUNS = FRESH + SIDES,
    HEAVY = GUNS + SIDES,
    COMING = HEAVY + SIDES,
    EXPOSED = COMING + SIDES,
    THREAT = EXPOSED + SIDES,
    FORT_PULL = THREAT + SIDES,
    LEAD,
    BODY_COUNT,
    SPEARHEAD,
    ADVANCE,
    OWED,
    FRENCH_TO_MOVE,
};

const Gauge VERDUN_GAUGES[] = {
    [UNITS] = {"german-units", HELPS, "German units on the map", true},
    {"french-units", HURTS, "French ones", true},
    [FRESH] = {"german-fresh", HELPS, "German battalions in good order", true},
    {"french-fresh", HURTS, "French ones", true},
    [GUNS] = {"german-guns", HELPS, "German batteries in good order", true},
    {"french-guns", HURTS, "French ones", true},
    [HEAVY] = {"german-heavy-guns", HELPS, "those of the German batteries that are heavy", true},
    {"french-heavy-guns", HURTS, "those of the French", true},
    [COMING] = {"german-coming", HELPS,
                "German units to come, by the share of the time left that they will have", true},
    {"french-coming", HURTS, "French ones", true},
    [EXPOSED] = {"german-exposed", HURTS,
                 "German guns and shaken units, by the nearness of good enemy infantry"},
    {"french-exposed", HELPS, "French ones"},
    [THREAT] = {"german-threat", HELPS,
                "French forts, by the nearness of good enemy infantry; double if empty"},
    {"french-threat", HURTS, "German ones"},
    [FORT_PULL] = {"fort-pull", HELPS, "the Germans' share of the good infantry about each fort"},
    [LEAD] = {"lead", HELPS, "the score, less the middle of the scores that draw", true},
    [BODY_COUNT] = {"body-count", HELPS,
                    "the part of the score that is for units, which cannot be taken back", true},
    [SPEARHEAD] = {"spearhead", HELPS, "how near the nearest German is to Verdun", true},
    [ADVANCE] = {"advance", HELPS, "good German battalions, by their nearness to Verdun"},
    [OWED] = {"owed", HELPS, "counterattacks that the French still owe", true},
    [FRENCH_TO_MOVE] = {"french-to-move", EITHER_WAY, "whether it is the French half of the turn",
                        true},
    {0}};

enum { ONE = 100, STRIKING_REACH = 4, FORT_REACH = 5, VERDUN_REACH = 7 }; /* in hexes */

static int half_turns_from(const Position *at, int turn)
{
    int now = at->state->turn;

    return 2 * (verdun_last_turn(at, 0) - max_int(turn, now) + 1) -
           (turn <= now && phasing_side(at) == FRENCH);
}

/* Where each side's good infantry stands. */
typedef struct Infantry {
    int count;
    int hex[UNITS_LIMIT];
} Infantry;

static int nearest_of(const Position *at, const Infantry *infantry, int hex, int limit)
{
    for (int i = 0; i < infantry->count; i++)
        limit = min_int(limit, distances_from(at, hex)[infantry->hex[i]]);
    return limit;
}

static void read_unit(const Position *at, const Unit *unit, GaugeReading *reading)
{
    int *value = reading->value + unit->side;

    if (unit->status == ON_MAP) {
        value[UNITS] += ONE;
        if (shaken(unit))
            return;
        value[unit->arm == BATTALION ? FRESH : GUNS] += ONE;
        value[HEAVY] += unit->arm == HEAVY_GUNS ? ONE : 0;
    } else if (unit->status != ABSENT && unit->status != ELIMINATED &&
               !(unit->status == HELD_BACK &&
                 rules_of(at)->formations[unit->formation].arrival == AS_REPLACEMENT)) {
        value[COMING] +=
            ONE * max_int(half_turns_from(at, unit->due), 0) / max_int(reading->left, 1);
    }
}

static void read_fort(const Position *at, int fort, const Infantry infantry[SIDES], int *value)
{
    int taker = ground_of(at, fort)->holder == GERMAN ? FRENCH : GERMAN;
    int pull[SIDES] = {0, 0};
    bool empty = true;

    EACH_COUNTER (unit, at)
        empty &= unit->hex != fort;
    value[THREAT + taker] += ONE * (empty ? 2 : 1) *
                             (FORT_REACH - nearest_of(at, &infantry[taker], fort, FORT_REACH)) /
                             FORT_REACH;
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < infantry[side].count; i++)
            pull[side] += nearness(distances_from(at, fort)[infantry[side].hex[i]], 2);
    value[FORT_PULL] += percent_share(pull[GERMAN], pull[FRENCH] + ONE);
}

static void read_map(const Position *at, int *value)
{
    Infantry infantry[SIDES] = {{0}, {0}};

    EACH_COUNTER (unit, at) {
        if (unit->hex == NONE || !good_infantry(unit))
            continue;
        infantry[unit->side].hex[infantry[unit->side].count++] = unit->hex;
        if (unit->side == GERMAN)
            value[ADVANCE] += nearness(rules_of(at)->home[FRENCH][unit->hex], VERDUN_REACH);
    }
    EACH_COUNTER (unit, at) {
        if (unit->hex == NONE || good_infantry(unit))
            continue;

        int distance = nearest_of(at, &infantry[enemy_of(unit->side)], unit->hex, STRIKING_REACH);

        value[EXPOSED + unit->side] += ONE * (STRIKING_REACH - distance) / STRIKING_REACH;
    }
    EACH_HEX (hex, at)
        if (terrain_at(at, hex) == FORT)
            read_fort(at, hex, infantry, value);
}

void verdun_read_gauges(const Position *at, GaugeReading *reading)
{
    int close = max_int(0, VERDUN_REACH - verdun_spearhead(at));
    int *value = reading->value;

    reading->side = GERMAN;
    reading->left = half_turns_from(at, at->state->turn);
    reading->blank = variants_only(at); /* there is no roster */
    if (reading->blank)
        return;

    value[LEAD] =
        ONE * verdun_score(at) - ONE * (verdun_german_win(at, 0) + verdun_draw(at, 0) - 1) / 2;
    value[BODY_COUNT] =
        ONE * (verdun_score(at) - verdun_fort_points(at, 0) * verdun_german_forts(at));
    value[SPEARHEAD] = ONE * close * close;
    value[OWED] = ONE * verdun_counterattacks_due(at);
    value[FRENCH_TO_MOVE] = ONE * (phasing_side(at) == FRENCH);
    EACH_COUNTER (unit, at)
        read_unit(at, unit, reading);
    if (!refereeing(at))
        read_map(at, value);
}

void verdun_standing(const Position *at, Standing *standing)
{
    standing->strength[GERMAN] = standing->strength[FRENCH] = 0;
    EACH_COUNTER (unit, at)
        if (unit->status == ON_MAP)
            standing->strength[unit->side] += strength_of(at, unit);
    standing->score[GERMAN] = verdun_score(at);
    standing->score[FRENCH] = 0;
    standing->target[GERMAN] = verdun_german_win(at, 0);
}
