/* Who is likely to win: for each objective, the turns that the attack needs against those left. */
#include "kit/judging.h"
#include "systems/flanders/rules/rules.h"

#include <limits.h>
#include <stdlib.h>

enum { CERTAIN = 1000, TURN = 100 }; /* chances are in thousandths, and times in hundredths */

/* Roughly fitted to the results of games between the built-in doctrines. */
enum {
    PACE = 350, /* hundredths of an inch a turn, with wire and lost orders allowed for */
    PINNED_DELAY = 40,
    DEMORALIZED_DELAY = 150,
    SHELLED_DELAY = 35,
    WRONG_WAY_DELAY = 570, /* for a unit that is ordered on some other objective */
    GUN_DRAG = 10,         /* per cent added to the journey by each of the defender's gun bases */
    DEFENCE_REACH = 1040,
    DEFENCE_DELAY = 1140, /* for each defender to an attacker */
    MARGIN = 175,
    DOUBT = 80,
    DOUBT_A_TURN = 38,
};

static int fighting_worth(const Unit *unit)
{
    static const int PER_CENT[] = {[STEADY] = 100, [PINNED] = 75, [DEMORALIZED] = 25};

    return in_play(unit) ? unit->men * PER_CENT[unit->state] / 100 : 0;
}

static bool under_enemy_sheaf(const Position *at, const Unit *unit)
{
    unsigned struck = 0;

    EACH_ON_TABLE (gun, at)
        if (gun->side != unit->side)
            flanders_sheaf_on(gun, unit, &struck);
    return struck != 0;
}

/* The defenders about an objective, in men; the farther off, the less each counts. */
static int defence_of(const Position *at, Point goal, int *gunners)
{
    int64_t reach = (int64_t)DEFENCE_REACH * DEFENCE_REACH;
    int defence = 0;

    *gunners = 0;
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (unit->side == battle_of(at)->attacker)
            continue;
        if (is_gun(unit->type))
            *gunners += fighting_worth(unit);
        else
            defence += (int)(fighting_worth(unit) * reach /
                             (reach + point_distance_squared(head_of(unit), goal)));
    }
    return defence;
}

static int time_to_take(const Position *at, const Unit *unit, int place, int defence, int gunners)
{
    const Rules *rules = rules_of(at);
    Point goal = rules->terrain.places[place].at;
    int way = max_int(0, base_distance(outline_of(unit), goal) - rules->charts.figures.hold_range);
    int time = way * TURN / PACE;
    int ordered = unit->order.target;

    time += (int)((int64_t)time * GUN_DRAG * gunners / (100 * MEN_A_BASE));
    time += (int)((int64_t)DEFENCE_DELAY * defence / (unit->men + 1));
    time += TURN * max_int(0, unit->arrives - max_int(at->state->turn, rules->opening));
    if (unit->state == DEMORALIZED)
        time += DEMORALIZED_DELAY;
    if (way > 0 && unit->state == PINNED)
        time += PINNED_DELAY;
    if (under_enemy_sheaf(at, unit))
        time += SHELLED_DELAY;
    EACH_OBJECTIVE (other, at)
        if (way > 0 && ordered == other->place && ordered != place)
            time += WRONG_WAY_DELAY;
    return time;
}

static int chance_of_taking(const Position *at, int place)
{
    const Rules *rules = rules_of(at);
    int turns = max_int(battle_of(at)->last_turn - max_int(at->state->turn, rules->opening), 0);
    int gunners;
    int defence = defence_of(at, rules->terrain.places[place].at, &gunners);
    int soonest = INT_MAX;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (in_play(unit) && unit->side == battle_of(at)->attacker && is_foot(unit->type))
            soonest = min_int(soonest, time_to_take(at, unit, place, defence, gunners));
    }
    if (soonest == INT_MAX)
        return 0;

    /* An S-curve in the time to spare, which steepens as the end comes near. */
    int64_t spare = turns * TURN + MARGIN - soonest;
    int64_t doubt = DOUBT + DOUBT_A_TURN * turns;
    int64_t lean = spare * (llabs(spare) + doubt);

    return (int)(CERTAIN / 2 + CERTAIN / 2 * lean / (llabs(lean) + doubt * doubt));
}

static int attackers_chance(const Position *at)
{
    const Rules *rules = rules_of(at);
    int holding[OBJECTIVES_LIMIT + 1] = {CERTAIN * CERTAIN}; /* of holding just so many */
    int chance = 0;

    for (int i = 0; i < rules->objective_count; i++) {
        int taken = chance_of_taking(at, rules->objective[i].place);

        for (int held = i; held >= 0; held--) {
            int moved = holding[held] * taken / CERTAIN;

            holding[held + 1] += moved;
            holding[held] -= moved;
        }
    }
    for (int held = flanders_needed_to_draw(at); held <= rules->objective_count; held++)
        chance += held >= flanders_needed_to_win(at) ? holding[held] : holding[held] / 2;
    return chance / CERTAIN;
}

void flanders_standing(const Position *at, Standing *standing)
{
    const Rules *rules = rules_of(at);
    int attacker = battle_of(at)->attacker;
    int worth[SIDES] = {1, 1}, start[SIDES] = {1, 1};

    *standing = (Standing){0};
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        standing->strength[unit->side] += in_play(unit) ? unit->men : 0;
        worth[unit->side] += fighting_worth(unit);
        start[unit->side] += unit->status != SPARE ? unit->size * MEN_A_BASE : 0;
    }

    /* Who has kept more of his army: all that can be said of a real table. */
    int kept = (int)((int64_t)CERTAIN * worth[attacker] / start[attacker]);
    int lost = CERTAIN - (int)((int64_t)CERTAIN * worth[1 - attacker] / start[1 - attacker]);
    int chance = (kept + lost) / 2;

    if (!refereeing(at)) {
        standing->score[attacker] = flanders_objectives_held(at);
        standing->score[enemy_of(attacker)] = rules->objective_count - standing->score[attacker];
        chance = (9 * attackers_chance(at) + chance) / 10;
    }
    standing->chance = standing_chance(at, attacker, clamp_int(chance, 1, CERTAIN - 1));
}
