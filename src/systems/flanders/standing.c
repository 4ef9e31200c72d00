/* How the battle stands, as the attacker sees it. Time is in turns, and all else in hundredths. */
#include "kit/judging.h"
#include "systems/flanders/rules/rules.h"

/* The first of these are read at each objective. The attacker needs only some of those, so what
 * counts is the reading at the last that he needs, taking the best first. */
enum {
    TIME_TO_SPARE,
    ORDERED,
    UNHINDERED,
    CLOSE_SHARE,
    WIDE_SHARE,
    PROMISE,
    CLEARED,
    LOCAL_GAUGES,
    ALL_PROMISE = LOCAL_GAUGES,
    HELD,
    ENOUGH,
    INFANTRY,
    DEFENDERS,
    GUNS,
    DEFENDING_GUNS,
    ARMOUR,
    ODDS,
    UNSHELLED,
    DEFENDERS_UNSHELLED,
};

const Gauge FLANDERS_GAUGES[] = {
    [TIME_TO_SPARE] = {"time-to-spare", HELPS,
                       "the share of the time left that the nearest infantry does not need"},
    [ORDERED] = {"ordered", HELPS,
                 "the same, of infantry that is not ordered on another objective"},
    [UNHINDERED] = {"unhindered", HELPS,
                    "the same, losing a turn each for being pinned or shelled"},
    [CLOSE_SHARE] = {"close-share", HELPS,
                     "the attacker's share of the men close to the objective"},
    [WIDE_SHARE] = {"wide-share", HELPS, "his share of those who could reach it in time"},
    [PROMISE] = {"promise", HELPS, "the product of `ordered` and `wide-share`"},
    [CLEARED] = {"cleared", HELPS, "how few defenders are close to it"},
    [ALL_PROMISE] = {"all-promise", HELPS, "the mean of `promise` over all the objectives"},
    [HELD] = {"held", HELPS, "the objectives that he holds, as a share of those that he needs"},
    [ENOUGH] = {"enough", HELPS, "whether they would win now, or half if they would draw"},
    [INFANTRY] = {"infantry", HELPS, "the share of his infantry that is fit to fight", true},
    [DEFENDERS] = {"defenders", HURTS, "the share of the defenders, guns apart", true},
    [GUNS] = {"guns", HELPS, "the share of his guns", true},
    [DEFENDING_GUNS] = {"defending-guns", HURTS, "the share of the defender's", true},
    [ARMOUR] = {"armour", HELPS, "his other troops, as a share of his whole army at the start",
                true},
    [ODDS] = {"odds", HELPS, "his share of all the men who are fit to fight", true},
    [UNSHELLED] = {"unshelled", HELPS, "the share of his infantry that is fit, and under no sheaf"},
    [DEFENDERS_UNSHELLED] = {"defenders-unshelled", HURTS, "the share of the defenders"},
    {0}};

enum { ONE = 100, CLOSE = 4 * INCH, A_BASE = 4 * MEN_A_BASE /* as fit_men counts */ };

/* In quarters of a man: a pinned one counts for three, and a demoralized one for one. */
static int fit_men(const Unit *unit)
{
    static const int QUARTERS[] = {[STEADY] = 4, [PINNED] = 3, [DEMORALIZED] = 1};

    return in_play(unit) ? unit->men * QUARTERS[unit->state] : 0;
}

static bool under_enemy_sheaf(const Position *at, const Unit *unit)
{
    unsigned struck = 0;

    EACH_ON_TABLE (gun, at)
        if (gun->side != unit->side)
            flanders_sheaf_on(gun, unit, &struck);
    return struck != 0;
}

static bool ordered_elsewhere(const Position *at, const Unit *unit, int place)
{
    EACH_OBJECTIVE (other, at)
        if (unit->order.target == other->place && other->place != place)
            return true;
    return false;
}

/* From 0, for twice the time that is left or more, to ONE for none of it. */
static int time_to_spare(int hundredths_needed, int turns)
{
    return max_int(ONE - hundredths_needed / (2 * turns + 2), 0);
}

static void read_objective(const Position *at, int place, int turns, const bool *shelled,
                           int *value)
{
    const Rules *rules = rules_of(at);
    Point goal = rules->terrain.places[place].at;
    int pace = max_int(rules->charts.profile[TYPE_INFANTRY].move / 2, INCH); /* over bad ground */
    int close[SIDES] = {0, 0}, wide[SIDES] = {0, 0}; /* the defender's, then the attacker's */

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);
        bool attacks = unit->side == battle_of(at)->attacker;

        if (!in_play(unit) || is_gun(unit->type) || (attacks && !is_foot(unit->type)))
            continue;

        int way =
            max_int(0, base_distance(outline_of(unit), goal) - rules->charts.figures.hold_range);
        int wait = max_int(0, unit->arrives - max_int(at->state->turn, opening_of(at)));
        int needed = way * ONE / pace + ONE * (wait + (unit->state == DEMORALIZED));
        int hindrance = ONE * (shelled[i] + (way > 0 && unit->state != STEADY));
        bool astray = attacks && way > 0 && ordered_elsewhere(at, unit, place);

        close[attacks] += fit_men(unit) * nearness(way, CLOSE);
        wide[attacks] += astray ? 0 : fit_men(unit) * nearness(way, CLOSE + pace * turns / 2);
        if (!attacks)
            continue;
        value[TIME_TO_SPARE] = max_int(value[TIME_TO_SPARE], time_to_spare(needed, turns));
        if (astray)
            continue;
        value[ORDERED] = max_int(value[ORDERED], time_to_spare(needed, turns));
        value[UNHINDERED] = max_int(value[UNHINDERED], time_to_spare(needed + hindrance, turns));
    }
    value[CLOSE_SHARE] = percent_share(close[true], close[false] + ONE * A_BASE);
    value[WIDE_SHARE] = percent_share(wide[true], wide[false] + ONE * A_BASE);
    value[PROMISE] = value[ORDERED] * value[WIDE_SHARE] / ONE;
    value[CLEARED] = percent_share(ONE * A_BASE, close[false]);
}

static void read_ground(const Position *at, int turns, const bool *shelled, int *value)
{
    const Rules *rules = rules_of(at);
    int local[LOCAL_GAUGES][OBJECTIVES_LIMIT];
    int count = rules->objective_count, held = flanders_objectives_held(at);
    int win = flanders_needed_to_win(at), draw = flanders_needed_to_draw(at);

    for (int i = 0; i < count; i++) {
        int here[LOCAL_GAUGES] = {0};

        read_objective(at, rules->objective[i].place, turns, shelled, here);
        for (int gauge = 0; gauge < LOCAL_GAUGES; gauge++)
            local[gauge][i] = here[gauge];
        value[ALL_PROMISE] += here[PROMISE] / count;
    }
    for (int gauge = 0; gauge < LOCAL_GAUGES; gauge++)
        value[gauge] =
            (nth_best(local[gauge], count, win) + nth_best(local[gauge], count, draw)) / 2;
    value[HELD] = ONE * held / win;
    value[ENOUGH] = ONE * ((held >= win) + (held >= draw)) / 2;
}

void flanders_read_gauges(const Position *at, GaugeReading *reading)
{
    int attacker = battle_of(at)->attacker;
    int fit[GAUGES_LIMIT] = {0}, raised[GAUGES_LIMIT] = {0};
    bool shelled[UNITS_LIMIT];
    int *value = reading->value;

    reading->side = attacker;
    reading->left = max_int(battle_of(at)->last_turn - max_int(at->state->turn, opening_of(at)), 0);
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);
        int arm = unit->side != attacker ? (is_gun(unit->type) ? DEFENDING_GUNS : DEFENDERS)
                  : is_gun(unit->type)   ? GUNS
                  : is_foot(unit->type)  ? INFANTRY
                                         : ARMOUR;

        shelled[i] = !refereeing(at) && on_table(unit) && (arm == INFANTRY || arm == DEFENDERS) &&
                     under_enemy_sheaf(at, unit);
        fit[arm] += fit_men(unit);
        if (!shelled[i] && (arm == INFANTRY || arm == DEFENDERS))
            fit[arm == INFANTRY ? UNSHELLED : DEFENDERS_UNSHELLED] += fit_men(unit);
        raised[arm] += unit->status != SPARE ? unit->size * A_BASE : 0;
    }
    raised[ARMOUR] += raised[INFANTRY] + raised[GUNS];
    raised[UNSHELLED] = raised[INFANTRY];
    raised[DEFENDERS_UNSHELLED] = raised[DEFENDERS];
    for (int gauge = INFANTRY; gauge <= DEFENDERS_UNSHELLED; gauge++)
        value[gauge] = (int)((int64_t)ONE * ONE * fit[gauge] / max_int(raised[gauge], 1));
    value[ODDS] = ONE * percent_share(fit[INFANTRY] + fit[GUNS] + fit[ARMOUR],
                                      fit[DEFENDERS] + fit[DEFENDING_GUNS]);
    reading->blank = raised[INFANTRY] == 0 || raised[DEFENDERS] + raised[DEFENDING_GUNS] == 0;
    if (!refereeing(at))
        read_ground(at, reading->left, shelled, value);
}

void flanders_standing(const Position *at, Standing *standing)
{
    int attacker = battle_of(at)->attacker;

    *standing = (Standing){0};
    EACH_UNIT (i, at)
        standing->strength[unit_of(at, i)->side] +=
            in_play(unit_of(at, i)) ? unit_of(at, i)->men : 0;
    if (!refereeing(at)) {
        standing->score[attacker] = flanders_objectives_held(at);
        standing->target[attacker] = flanders_needed_to_win(at);
        standing->score[enemy_of(attacker)] =
            rules_of(at)->objective_count - standing->score[attacker];
    }
}
