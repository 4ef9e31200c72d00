/* Estimates each side's chances, from the score that the position promises.
 *
 * The weights are thousandths of a victory point. They are rounded from a least-squares fit to
 * games between the built-in doctrines, with each given the sign that common sense demands. */
#include "systems/verdun/rules/rules.h"

#include <stdlib.h>

enum {
    HORIZON = 12, /* half-turns, beyond which nothing counts for more */

    /* For each half-turn that a unit has left to fight. */
    GOOD_BATTALION = 75,
    SHAKEN_UNIT = 35,
    FIELD_BATTERY = 40,
    HEAVY_BATTERY = 100,

    FORT_REACH = 5, /* hexes, within which infantry threatens a fort */
    GERMAN_THREAT = 100,
    FRENCH_THREAT = 200,
    FORT_DECAY = 280, /* a captured fort may yet be lost */

    VERDUN_REACH = 7,
    VERDUN_THREAT = 100, /* times the square of the hexes gained within that reach */

    OWED_COUNTERATTACK = 1000,
    FRENCH_TO_MOVE = -5700,
    GERMAN_DRIFT = 800, /* for each half-turn */
    GERMAN_EDGE = 1500,

    /* How far the final score may lie from the estimate. */
    LEAST_DOUBT = 4000,
    DOUBT = 650, /* for each half-turn */
};

static int half_turns_from(const Position *at, int turn)
{
    int now = at->state->turn;

    return 2 * (rules_of(at)->last_turn - max_int(turn, now) + 1) -
           (turn <= now && phasing_side(at) == FRENCH);
}

static int worth(const Position *at, const Unit *unit)
{
    static const int weights[ARMS] = {GOOD_BATTALION, FIELD_BATTERY, HEAVY_BATTERY};

    if (unit->status == ABSENT || unit->status == ELIMINATED)
        return 0;
    if (unit->status == HELD_BACK &&
        rules_of(at)->formations[unit->formation].arrival == AS_REPLACEMENT)
        return 0;
    return (unit->status == ON_MAP && shaken(unit) ? SHAKEN_UNIT : weights[unit->arm]) *
           clamp_int(half_turns_from(at, unit->due), 0, HORIZON);
}

/* Enemy infantry near a fort, and twice as much if it stands empty. */
static int threat_to(const Position *at, int fort)
{
    bool german = ground_of(at, fort)->holder == GERMAN;
    int nearest = FORT_REACH;
    bool empty = true;

    EACH_COUNTER (unit, at) {
        empty &= unit->hex != fort;
        if (unit->hex != NONE && (unit->side == FRENCH) == german && good_infantry(unit))
            nearest = min_int(nearest, distances_from(at, fort)[unit->hex]);
    }
    return (FORT_REACH - nearest) * (empty ? 2 : 1) * (german ? -FRENCH_THREAT : GERMAN_THREAT);
}

static int expected_score(const Position *at, int left)
{
    int nearest = verdun_spearhead(at);
    int close = max_int(0, VERDUN_REACH - nearest);
    int score = 1000 * verdun_score(at) + VERDUN_THREAT * close * close +
                OWED_COUNTERATTACK * verdun_counterattacks_due(at) -
                FORT_DECAY * verdun_german_forts(at) * min_int(left, HORIZON) + GERMAN_EDGE +
                GERMAN_DRIFT * left + (phasing_side(at) == FRENCH ? FRENCH_TO_MOVE : 0);

    EACH_COUNTER (unit, at)
        score += (unit->side == GERMAN ? 1 : -1) * worth(at, unit);
    for (int hex = 0; hex < rules_of(at)->map.count && !refereeing(at); hex++)
        if (terrain_at(at, hex) == FORT)
            score += threat_to(at, hex);
    return score;
}

void verdun_standing(const Position *at, Standing *standing)
{
    const Rules *rules = rules_of(at);
    int left = half_turns_from(at, at->state->turn);
    int64_t lead = expected_score(at, left) - 500 * (rules->german_win + rules->draw - 1);

    /* Without a roster there is nothing to judge by. */
    if (variants_only(at))
        lead = 0;
    standing->chance = 500 + (int)(500 * lead / (llabs(lead) + LEAST_DOUBT + DOUBT * left));
    standing->strength[GERMAN] = standing->strength[FRENCH] = 0;
    EACH_COUNTER (unit, at)
        if (unit->status == ON_MAP)
            standing->strength[unit->side] += strength_of(at, unit);
    standing->score[GERMAN] = verdun_score(at);
    standing->score[FRENCH] = 0;
}
