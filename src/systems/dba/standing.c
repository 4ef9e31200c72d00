/* How the battle stands, as the attacker sees it. Time is in half-turns, and all else in
 * hundredths. */
#include "systems/dba/rules/facts.h"

#include "kit/judging.h"

/* Those of an army come in pairs: the attacker's, then the defender's. Those from CLOSE_SHARE are
 * read at each objective, and what counts is the middle reading, since the majority wins. */
enum {
    WEAR,
    BREAKING = WEAR + SIDES,
    HEAVY_WEAPONS = BREAKING + SIDES,
    HEAVY_READY = HEAVY_WEAPONS + SIDES,
    LIGHT_READY = HEAVY_READY + SIDES,
    SHELTER = LIGHT_READY + SIDES,
    ODDS = SHELTER + SIDES,
    OBJECTIVES_HELD,
    CLAIMED,
    WINNING,
    DEFENDER_TO_MOVE,
    ALL_SHARE,
    CLOSE_SHARE,
    WIDE_SHARE,
    TIME_TO_SPARE,
    CLEARED,
    GAUGES
};

const Gauge DBA_GAUGES[] = {
    [WEAR] = {"wear", HURTS, "the attacker's losses, as a share of those that break his divisions",
              true},
    {"defender-wear", HELPS, "the defender's", true},
    [BREAKING] = {"breaking", HURTS,
                  "the cube of that share, in the division whose breaking would lose the battle",
                  true},
    {"defender-breaking", HELPS, "the defender's", true},
    [HEAVY_WEAPONS] =
        {"heavy-weapons", HELPS,
         "the attacker's tanks, guns and gunboats, for each loss that the enemy can bear", true},
    {"defender-heavy-weapons", HURTS, "the defender's", true},
    [HEAVY_READY] = {"heavy-ready", HELPS,
                     "the same, by how soon each could have an enemy in range"},
    {"defender-heavy-ready", HURTS, "the defender's"},
    [LIGHT_READY] = {"light-ready", HELPS, "the same, of the attacker's other troops"},
    {"defender-light-ready", HURTS, "the defender's"},
    [SHELTER] = {"shelter", HELPS,
                 "the cover of the attacker's stands, for each loss that he can bear"},
    {"defender-shelter", HURTS, "the defender's"},
    [ODDS] = {"odds", HELPS, "the attacker's share of the stands that are left", true},
    [OBJECTIVES_HELD] = {"held", HELPS, "his lead in objectives, as a share of them all", true},
    [CLAIMED] = {"claimed", HELPS, "the same, if the turn ended now"},
    [WINNING] = {"winning", HELPS, "whether that is a lead, a tie or neither"},
    [DEFENDER_TO_MOVE] = {"defender-to-move", EITHER_WAY,
                          "whether it is the defender's half of the turn", true},
    [ALL_SHARE] = {"all-share", HELPS, "the mean of `wide-share` over all the objectives"},
    [CLOSE_SHARE] = {"close-share", HELPS,
                     "the attacker's share of the troops close to the objective"},
    [WIDE_SHARE] = {"wide-share", HELPS, "his share of those that could reach it in time"},
    [TIME_TO_SPARE] = {"time-to-spare", HELPS,
                       "the share of the time left that he does not need to reach it"},
    [CLEARED] = {"cleared", HELPS, "how few defenders are close to it"},
    {0}};

enum {
    ONE = 100,
    HEAVY = TANKS | 1 << FIELD_BATTERY | 1 << HEAVY_BATTERY | 1 << GUNBOAT,
    MOVES_AWAY = 5, /* a stand this far out of range is not ready at all */
    CLOSE = 3 * INCH,
};

typedef struct Army {
    int stands; /* that are left */
    int limit;  /* the losses that break all its divisions */
    int lost;
    int breaking; /* the hundredths of its limit lost by the division that decides */
} Army;

static Army army_of(const Position *at, int side)
{
    Army army = {0};
    int wear[DIVISIONS_LIMIT], divisions = 0;

    for (int i = 0; i < dba_rules(at)->division_count; i++) {
        if (dba_rules(at)->division[i].side != side)
            continue;

        Losses losses = dba_losses(at, i);

        army.stands += losses.raised - losses.lost;
        army.limit += losses.limit;
        army.lost += min_int(losses.lost, losses.limit + 1);
        wear[divisions++] = ONE * min_int(losses.lost, losses.limit) / losses.limit;
    }
    army.limit = max_int(army.limit, 1);
    army.breaking = nth_best(wear, divisions, (divisions + 1) / 2);
    return army;
}

static int cover_of(const Position *at, int stand)
{
    return dba_cover(&dba_rules(at)->charts, dba_troop(at, stand), dba_stand(at, stand)->ground);
}

/* ONE with an enemy in range, and less for each move that it would take to bring one there. */
static int readiness(const Position *at, int stand)
{
    const Profile *profile = dba_profile(at, stand);
    int range = max_int(profile->range, INCH);
    int march = MOVES_AWAY * max_int(profile->move, INCH);
    int gap = march;

    EACH_STAND (enemy, dba_enemies(at, stand))
        if (points_within(dba_centre(at, stand), dba_centre(at, enemy), range + gap) &&
            dba_can_hold(at, enemy))
            gap = clamp_int(point_distance(dba_centre(at, stand), dba_centre(at, enemy)) - range, 0,
                            gap);
    return ONE * (march - gap) / march;
}

/* `value` is the reading, moved on so that it has this side's gauge of each pair. */
static void read_army(const Position *at, int side, const Army army[SIDES], int *value)
{
    const Army *own = &army[side], *enemy = &army[enemy_of(side)];

    EACH_STAND (stand, dba_army(at, side)) {
        if (!dba_present(at, stand) || dba_is(at, stand, UNCOUNTED))
            continue;

        bool heavy = dba_is(at, stand, HEAVY);

        value[HEAVY_WEAPONS] += heavy ? ONE : 0;
        if (!refereeing(at)) {
            value[heavy ? HEAVY_READY : LIGHT_READY] += readiness(at, stand);
            value[SHELTER] += ONE * cover_of(at, stand);
        }
    }
    for (int gauge = HEAVY_WEAPONS; gauge <= SHELTER; gauge += SIDES)
        value[gauge] = 10 * value[gauge] / (gauge == SHELTER ? own : enemy)->limit;
    value[WEAR] = ONE * own->lost / own->limit;
    value[BREAKING] = own->breaking * own->breaking * own->breaking / (ONE * ONE);
}

/* In eighths: a stand counts for more in cover, and for less in the bunkers or frozen. */
static int fitness(const Position *at, int stand)
{
    return 8 + 2 * cover_of(at, stand) - 3 * dba_is_down_next_turn(at, stand) -
           2 * dba_state(at)->battalion[dba_battalion_of(at, stand)].frozen;
}

static void read_objective(const Position *at, int objective, int turns, int *value)
{
    enum { A_STAND = 8 * ONE };
    Point place = dba_objective_point(at, objective);
    int close[SIDES] = {0, 0}, wide[SIDES] = {0, 0}; /* the defender's, then the attacker's */

    EACH_STAND (stand, dba_everyone(at)) {
        if (!dba_can_hold(at, stand))
            continue;

        bool attacks = dba_side(at, stand) == dba_attacker(at);
        int way = max_int(
            point_distance(place, dba_centre(at, stand)) - dba_figures(at)->objective_reach, 0);
        int march = dba_profile(at, stand)->move * turns;

        close[attacks] += fitness(at, stand) * nearness(way, CLOSE);
        wide[attacks] += fitness(at, stand) * nearness(way, CLOSE + march / 4);
        if (attacks)
            value[TIME_TO_SPARE] = max_int(value[TIME_TO_SPARE], ONE - ONE * way / (march + CLOSE));
    }
    value[CLOSE_SHARE] = percent_share(close[true], close[false] + A_STAND / 2);
    value[WIDE_SHARE] = percent_share(wide[true], wide[false] + A_STAND / 2);
    value[CLEARED] = percent_share(A_STAND, close[false]);
}

static void read_ground(const Position *at, int turns, int *value)
{
    int count = dba_rules(at)->objective_count, attacker = dba_attacker(at);
    int local[GAUGES][OBJECTIVES_LIMIT];
    int lead = 0;

    for (int i = 0; i < count; i++) {
        int here[GAUGES] = {0};
        int claimant = dba_sole_claimant(at, i);
        int holder = claimant != NONE ? claimant : dba_state(at)->holder[i];

        read_objective(at, i, turns, here);
        for (int gauge = CLOSE_SHARE; gauge < GAUGES; gauge++)
            local[gauge][i] = here[gauge];
        value[ALL_SHARE] += here[WIDE_SHARE] / count;
        lead += (holder == attacker) - (holder == enemy_of(attacker));
    }
    for (int gauge = CLOSE_SHARE; gauge < GAUGES; gauge++)
        value[gauge] = (nth_best(local[gauge], count, count / 2 + 1) +
                        nth_best(local[gauge], count, (count + 1) / 2)) /
                       2;
    value[CLAIMED] = ONE * lead / max_int(count, 1);
    value[WINNING] = ONE * clamp_int(lead, -1, 1);
}

void dba_read_gauges(const Position *at, GaugeReading *reading)
{
    const Army army[SIDES] = {army_of(at, 0), army_of(at, 1)};
    int attacker = dba_attacker(at), defender = enemy_of(attacker);
    bool second_half = at->state->phasing == defender;
    int *value = reading->value;

    reading->side = attacker;
    reading->left =
        2 * (dba_turns(at) - clamp_int(at->state->turn, 1, dba_turns(at))) + !second_half;
    reading->blank = army[0].stands + army[0].lost == 0 || army[1].stands + army[1].lost == 0;
    read_army(at, attacker, army, value);
    read_army(at, defender, army, value + 1);
    value[ODDS] = percent_share(army[attacker].stands, army[defender].stands);
    value[OBJECTIVES_HELD] =
        ONE * (dba_objectives_held(at, attacker) - dba_objectives_held(at, defender)) /
        max_int(dba_count_objectives(at), 1);
    value[DEFENDER_TO_MOVE] = ONE * second_half;
    if (!refereeing(at))
        read_ground(at, (reading->left + 1) / 2, value);
}

void dba_standing(const Position *at, Standing *standing)
{
    int held = dba_objectives_held(at, 0) + dba_objectives_held(at, 1);

    for (int side = 0; side < SIDES; side++) {
        standing->target[side] = held > 0 ? held / 2 + 1 : 0;
        standing->strength[side] = army_of(at, side).stands;
        standing->score[side] = dba_objectives_held(at, side);
    }
}
