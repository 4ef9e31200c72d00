/* What a doctrine may measure. Of the enemy, each feature counts only what has been revealed. */
#include "systems/battles/orders/orders.h"

#include <string.h>

enum { FAR = 99 * INCH, NEIGHBOURHOOD = 6 * INCH, FAIR_HIT_NUMBER = 3 };

/* ---- The position. */

MEASURE(day, battle_at(at)->day)
MEASURE(hour, battle_at(at)->hour)
MEASURE(days_left, battles_days(at, 0) - day(probe))
MEASURE(hours_left, turns_a_day(at) - hour(probe))
MEASURE(action, battle_at(at)->round)
MEASURE(attacking, attacker_of(at) == side)
MEASURE(points, battle_at(at)->army[side].points)
MEASURE(rounds, battles_free_rounds(at, side))

static int enemy_known(const Probe *probe)
{
    int enemies[UNITS_LIMIT];

    return battles_bodies(probe->at, enemy_of(probe->side), false, enemies) > 0;
}

/* ---- A unit. One that the side may not look at, or a battlegroup, measures as nothing. */

static bool is_plain(const Probe *probe, int unit)
{
    const Position *at = probe->at;

    return !is_group(at, unit) && side_of(at, unit) != NONE &&
           (side_of(at, unit) == probe->side || !body_at(at, unit)->hidden);
}

static bool is_located(const Probe *probe, int unit)
{
    return is_plain(probe, unit) && is_measured(probe->at, unit);
}

static Stands stands_of(const Probe *probe)
{
    return is_plain(probe, probe->member) ? battles_stands(probe->at, probe->member) : (Stands){0};
}

static int landmark_or_none(int landmark)
{
    return landmark == NONE ? NONE : place_of_landmark(landmark);
}

MEASURE(stands, stands_of(probe).count)

static int suppressed(const Probe *probe)
{
    Stands all = stands_of(probe);

    return battles_suppressed(probe->at, &all);
}

MEASURE(steady, stands(probe) - suppressed(probe))
MEASURE(lost, is_plain(probe, member) ? battles_members(at, parent_of(at, member), true).count : 0)

static int arm(const Probe *probe)
{
    Stands all = stands_of(probe);

    return all.count > 0 ? stand_at(probe->at, all.unit[0])->arm : NONE;
}

static int riding(const Probe *probe)
{
    Stands all = stands_of(probe);

    return all.count > 0 && is_riding(stand_at(probe->at, all.unit[0]));
}

MEASURE(formation, is_plain(probe, member) ? body_at(at, member)->formation : NONE)
MEASURE(cover, is_plain(probe, member) ? body_at(at, member)->cover : OPEN)
MEASURE(placed, is_plain(probe, member) && body_at(at, member)->placed)
MEASURE(hidden, !is_group(at, member) && body_at(at, member)->hidden)
MEASURE(activated, is_plain(probe, member) && parent_at(at, member)->activated)
MEASURE(actions,
        is_plain(probe, member) && side_of(at, member) == side ? parent_at(at, member)->actions : 0)
MEASURE(task,
        is_plain(probe, member) ? landmark_or_none(battles_task(at, parent_of(at, member))) : NONE)
MEASURE(start,
        is_plain(probe, member) && is_battalion(at, member) && !battalion_at(at, member)->deployed
            ? rules_of(at)->entries[member].gate
            : NONE)

typedef struct NearestEnemy {
    int enemy, gap;
} NearestEnemy;

/* The room in Scratch: each unit's nearest enemy, from the first time that a decision asks. */
typedef struct Notes {
    bool known[UNITS_LIMIT];
    NearestEnemy nearest[UNITS_LIMIT];
} Notes;

static const NearestEnemy *nearest(const Probe *probe, int unit)
{
    Notes *notes = (Notes *)probe->scratch->data;
    NearestEnemy *kept = &notes->nearest[unit];

    if (scratch_lacks(probe, 1))
        memset(notes->known, false, sizeof notes->known);
    if (!notes->known[unit]) {
        notes->known[unit] = true;
        *kept = (NearestEnemy){NONE, FAR};
        if (is_located(probe, unit))
            kept->enemy = battles_nearest_enemy(probe->at, probe->side, outline_of(probe->at, unit),
                                                &kept->gap);
        kept->gap = min_int(kept->gap, FAR);
    }
    return kept;
}

MEASURE(enemy, place_of_unit(at, nearest(probe, member)->enemy))
MEASURE(enemy_range, nearest(probe, member)->gap)

static int threat(const Probe *probe)
{
    const Position *at = probe->at;
    int least = FAR;

    if (!is_located(probe, probe->member))
        return FAR;
    EACH_BODY (body, at, probe->side)
        least = min_int(least, base_distance(outline_of(at, probe->member), anchor_of(at, body)));
    return least;
}

static int leader(const Probe *probe)
{
    const Position *at = probe->at;
    int least = INT32_MAX;
    int best = NONE;

    if (!is_located(probe, probe->member))
        return NONE;
    EACH_BATTALION (unit, at) {
        if (side_of(at, unit) != probe->side || !body_at(at, unit)->placed ||
            !battles_fights(at, unit) || unit == probe->member ||
            battalion_at(at, unit)->group != parent_at(at, probe->member)->group)
            continue;

        int distance = point_distance(anchor_of(at, unit), anchor_of(at, probe->member));

        if (distance < least) {
            least = distance;
            best = unit;
        }
    }
    return place_of_unit(at, best);
}

/* False for a unit that the side cannot place. */
static bool find_place(const Probe *probe, int place, Point from, Point *point)
{
    int unit = unit_of_place(probe->at, place);

    if (place == NONE || (unit != NONE && !is_located(probe, unit)))
        return false;
    *point = battles_locate(probe->at, place, from);
    return true;
}

static int distance(const Probe *probe)
{
    Point to;

    if (!is_located(probe, probe->member) ||
        !find_place(probe, probe->parameter, anchor_of(probe->at, probe->member), &to))
        return FAR;
    return base_distance(outline_of(probe->at, probe->member), to);
}

/* ---- A place. */

MEASURE(objective_at, objective_find(rules_of(at)->objectives, rules_of(at)->objective_count,
                                     member - COMPASS_POINTS))
MEASURE(worth, objective_at(probe) == NONE ? 0 : battles_worth(at, objective_at(probe)))
MEASURE(ours, objective_at(probe) != NONE && holder_at(at, objective_at(probe)) == side)

static int stands_near(const Probe *probe, int place, int side, int range)
{
    const Position *at = probe->at;
    int count = 0;
    Point point;

    if (!find_place(probe, place, (Point){0, 0}, &point))
        return 0;
    EACH_BODY_NEAR (body, at, side, side == probe->side, (Base){.front = point}, range)
        if (battles_fights(at, body) && is_measured(at, body) &&
            base_meets_circle(outline_of(at, body), (Circle){point, range}))
            count += battles_stands(at, body).count;
    return count;
}

MEASURE(enemies, stands_near(probe, member, enemy_of(side), NEIGHBOURHOOD))
MEASURE(friends, stands_near(probe, member, side, NEIGHBOURHOOD))
MEASURE(friends_close, stands_near(probe, member, side, NEIGHBOURHOOD / 3))
MEASURE(occupant, unit_of_place(at, member))

/* ---- A choice. */

static int volley_sum(const Probe *probe, bool kills)
{
    const Charts *charts = charts_of(probe->at);
    const Action *fire = ARGS(Action, probe->choice);
    Order order = battles_order(ACT_FIRE, fire->unit, fire->to);
    Volley volley;
    int sum = 0;

    if (!battles_aim(probe->at, &order, &volley, NULL))
        return 0;
    for (int i = 0; i < volley.count; i++)
        sum +=
            min_int(battles_hit_number(charts, &volley.shot[i]), D10 - 1) *
            (kills ? clamp_int(battles_damage_number(charts, &volley.shot[i]), 0, D10 - 1) : D10);
    return sum;
}

MEASURE(hits, volley_sum(probe, false))
MEASURE(kills, volley_sum(probe, true))

static int edge_of(const Charts *charts, const Melee *melee)
{
    return battles_melee_modifier(charts, melee, true, NULL) -
           battles_melee_modifier(charts, melee, false, NULL);
}

static int edge(const Probe *probe)
{
    const Action *attack = ARGS(Action, probe->choice);
    Melee melee = battles_foresee_melee(probe->at, attack->unit, attack->to);

    return edge_of(charts_of(probe->at), &melee);
}

MEASURE(cost, battles_purchase_cost(at, probe->choice))

static int bought_within(const Probe *probe, int range)
{
    int count = 0;

    EACH_BATTALION (unit, probe->at)
        if (battles_is_bought(probe->at, probe->choice, unit) && battles_fights(probe->at, unit) &&
            nearest(probe, unit)->gap <= range)
            count += battles_stands(probe->at, unit).count;
    return count;
}

MEASURE(bought, bought_within(probe, FAR))
MEASURE(bought_close, bought_within(probe, figures_of(at)->close + NEIGHBOURHOOD))

static Point entry_point(const Probe *probe)
{
    const Deploy *deploy = ARGS(Deploy, probe->choice);

    return battles_entry_point(probe->at, deploy->unit, deploy->to);
}

MEASURE(entry_cover, (int)battles_cover_at(at, entry_point(probe)))

static int entry_enemy(const Probe *probe)
{
    int gap;

    battles_nearest_enemy(probe->at, probe->side, (Base){.front = entry_point(probe)}, &gap);
    return min_int(gap, FAR);
}

static int entry_distance(const Probe *probe)
{
    Point from = entry_point(probe);
    Point to;

    return find_place(probe, probe->parameter, from, &to) ? point_distance(from, to) : FAR;
}

/* ---- For a real table, where the distances and the cover must be asked for. */

static int enemies_known(const Probe *probe)
{
    int count = 0;

    EACH_KNOWN_BODY (enemy, probe->at, enemy_of(probe->side))
        count += battles_fights(probe->at, enemy);
    return count;
}

static bool is_own(const Probe *probe)
{
    return is_plain(probe, probe->member) && side_of(probe->at, probe->member) == probe->side &&
           stands_of(probe).count > 0;
}

MEASURE(close_range, figures_of(at)->close)
MEASURE(fights, is_plain(probe, member) && battles_fights(at, member))
MEASURE(lurking, is_own(probe) && is_stationed(at, member))
MEASURE(pace, is_own(probe) ? battles_pace(at, member).good : 0)
MEASURE(bad_pace, is_own(probe) ? battles_pace(at, member).bad : 0)
MEASURE(best_pace, is_own(probe) ? max_int(pace(probe), battles_pace(at, member).paved) : 0)
MEASURE(seen_in_wood, is_plain(probe, member) ? battles_visible_from(at, member, SOFT) : 0)
MEASURE(seen_in_town, is_plain(probe, member) ? battles_visible_from(at, member, HARD) : 0)

static int marker(const Probe *probe)
{
    int spot = lurking(probe)  ? parent_at(probe->at, probe->member)->station
               : is_own(probe) ? start(probe)
                               : NONE;

    return spot == NONE ? NONE : landmark_or_none(battles_nearest_landmark(probe->at, spot));
}

static int is_landmark(const Probe *probe)
{
    int place = probe->member - place_of_landmark(0);
    const Terrain *terrain = &rules_of(probe->at)->terrain;

    return place >= 0 && place < rules_of(probe->at)->mapped_places &&
           (terrain->places[place].shape < 0 ||
            terrain->shapes[terrain->places[place].shape].kind != WATER);
}

static bool may_engage(const Probe *probe, int enemy)
{
    return is_own(probe) && battles_fits_enemy(probe->at, enemy) &&
           side_of(probe->at, enemy) != probe->side;
}

/* The longest range at which a stand of the unit would hit on this number, in the open. */
static int range_to_hit(const Probe *probe, int enemy, int number)
{
    Order order = battles_order(ACT_FIRE, probe->member, enemy);
    Volley volley;
    int longest = 0;

    if (!refereeing(probe->at) || !may_engage(probe, enemy))
        return 0;
    for (order.range = INCH;
         order.range <= LONGEST_RANGE && battles_aim(probe->at, &order, &volley, NULL);
         order.range += INCH)
        for (int i = 0; i < volley.count; i++)
            if (battles_hit_number(charts_of(probe->at), &volley.shot[i]) >= number)
                longest = order.range;
    return longest;
}

MEASURE(longest_shot, range_to_hit(probe, probe->parameter, 1))
MEASURE(fair_shot, range_to_hit(probe, probe->parameter, FAIR_HIT_NUMBER))

static int any_shot(const Probe *probe)
{
    int longest = 0;

    EACH_KNOWN_BODY (enemy, probe->at, enemy_of(probe->side))
        longest = max_int(longest, range_to_hit(probe, enemy, 1));
    return longest;
}

static int edge_in(const Probe *probe, Cover cover)
{
    if (!may_engage(probe, probe->parameter))
        return 0;

    Melee melee = battles_foresee_melee(probe->at, probe->member, probe->parameter);

    melee.cover = (int)cover;
    return edge_of(charts_of(probe->at), &melee);
}

MEASURE(edge_in_open, edge_in(probe, OPEN))
MEASURE(edge_in_wood, edge_in(probe, SOFT))
MEASURE(edge_in_town, edge_in(probe, HARD))
MEASURE(activates, is_battalion(at, probe->parameter) &&
                       battles_is_bought(at, probe->choice, probe->parameter))
MEASURE(aimed_at, rules_of(at)->entries[probe->parameter].ground == probe->choice->arg[0])

#define LENGTH INCHES(0, FAR)

const Feature BATTLES_FEATURES[] = {
    {"day", "The day, from 1.", day},
    {"hour", "The turn of the day; 0 at dawn.", hour},
    {"days-left", "Days after this one.", days_left},
    {"hours-left", "Turns after this one today.", hours_left},
    {"action", "1 or 2, while battalions act.", action},
    {"attacking", "Whether the side is the scenario's attacker.", attacking, FLAG},
    {"points", "Activation points left today.", points},
    {"enemy-known", "Whether any enemy has been revealed.", enemy_known, FLAG},
    {"free-rounds", "Rounds not yet allotted.", rounds},

    {"stands", "Its stands.", stands, .of = &BATTLES_UNIT},
    {"suppressed", "Its suppressed stands.", suppressed, .of = &BATTLES_UNIT},
    {"steady", "Its unsuppressed stands.", steady, .of = &BATTLES_UNIT},
    {"lost", "Its battalion's lost stands.", lost, .of = &BATTLES_UNIT},
    {"arm", "The arm of its leading stand.", arm, NAMED(&BATTLES_ARM), &BATTLES_UNIT},
    {"riding", "Whether that stand is in vehicles.", riding, FLAG, &BATTLES_UNIT},
    {"formation", "Its formation.", formation, NAMED(&BATTLES_FORMATION), &BATTLES_UNIT},
    {"cover", "Its cover.", cover, NAMED(&BATTLES_COVER), &BATTLES_UNIT},
    {"placed", "Whether it is on the table.", placed, FLAG, &BATTLES_UNIT},
    {"hidden", "Whether it is hidden.", hidden, FLAG, &BATTLES_UNIT},
    {"activated", "Whether it is activated.", activated, FLAG, &BATTLES_UNIT},
    {"actions", "Its actions this turn.", actions, .of = &BATTLES_UNIT},
    {"task", "The place that the scenario sends it to.", task, NAMED(&BATTLES_PLACE),
     &BATTLES_UNIT},
    {"start", "Where the scenario first deploys it, until it has done so.", start,
     SPOT(&BATTLES_PLACE), &BATTLES_UNIT},
    {"enemy", "The nearest known enemy.", enemy, NAMED(&BATTLES_PLACE), &BATTLES_UNIT},
    {"enemy-range", "How far off that is; 99 if there is none.", enemy_range, LENGTH,
     &BATTLES_UNIT},
    {"threat", "For an enemy: how far it is from the nearest own unit.", threat, LENGTH,
     &BATTLES_UNIT},
    {"leader", "The nearest fighting battalion of its battlegroup.", leader, NAMED(&BATTLES_PLACE),
     &BATTLES_UNIT},
    {"distance", "How far it is from a place.", distance, LENGTH, &BATTLES_UNIT,
     .parameter = &BATTLES_PLACE},

    {"worth", "Its worth as an objective.", worth, .of = &BATTLES_PLACE},
    {"ours", "Whether the side holds it.", ours, FLAG, &BATTLES_PLACE},
    {"enemies", "Known enemy stands within 6.", enemies, .of = &BATTLES_PLACE},
    {"friends", "Own stands within 6.", friends, .of = &BATTLES_PLACE},
    {"friends-close", "Own stands within 2.", friends_close, .of = &BATTLES_PLACE},
    {"unit", "The unit that it names, if any.", occupant, NAMED(&BATTLES_UNIT), &BATTLES_PLACE},

    {"hits", "Hits to expect, in hundredths.", hits, .verbs = VERBS(&BATTLES_FIRE)},
    {"kills", "Kills to expect, in hundredths.", kills, .verbs = VERBS(&BATTLES_FIRE)},
    {"edge", "The attacker's modifier less the defender's.", edge, .verbs = VERBS(&BATTLES_ATTACK)},
    {"cost", "Its price in points.", cost, .verbs = VERBS(&BATTLES_ACTIVATE)},
    {"bought", "Stands that it activates.", bought, .verbs = VERBS(&BATTLES_ACTIVATE)},
    {"bought-close", "Those of them within 18 of a known enemy.", bought_close,
     .verbs = VERBS(&BATTLES_ACTIVATE)},
    {"entry-cover", "0 open, 1 soft or 2 hard.", entry_cover, .verbs = VERBS(&BATTLES_DEPLOY)},
    {"entry-enemy", "How far off the nearest known enemy is.", entry_enemy, LENGTH,
     .verbs = VERBS(&BATTLES_DEPLOY)},
    {"entry-distance", "How far off a place is.", entry_distance, LENGTH,
     .verbs = VERBS(&BATTLES_DEPLOY), .parameter = &BATTLES_PLACE},

    {"enemies-known", "How many fighting enemies have been revealed.", enemies_known},
    {"close-range", "An unactivated unit may not approach an enemy this near.", close_range,
     LENGTH},
    {"fights", "Whether it has a stand that can fight.", fights, FLAG, &BATTLES_UNIT},
    {"lurking", "Whether it is hidden where nobody at a real table knows.", lurking, FLAG,
     &BATTLES_UNIT},
    {"marker", "The named place nearest to where it lurks, or is to start.", marker,
     NAMED(&BATTLES_PLACE), &BATTLES_UNIT},
    {"pace", "Its move in good going.", pace, LENGTH, &BATTLES_UNIT},
    {"bad-pace", "Its move in bad going.", bad_pace, LENGTH, &BATTLES_UNIT},
    {"best-pace", "Its longest move, by road if it can.", best_pace, LENGTH, &BATTLES_UNIT},
    {"seen-in-wood", "From how far it could be seen in a wood.", seen_in_wood, LENGTH,
     &BATTLES_UNIT},
    {"seen-in-town", "From how far it could be seen in a town.", seen_in_town, LENGTH,
     &BATTLES_UNIT},
    {"longest-shot", "On a real table: from how far it could hit an enemy in the open.",
     longest_shot, LENGTH, &BATTLES_UNIT, .parameter = &BATTLES_UNIT},
    {"fair-shot", "The same, for a hit number of 3 or more.", fair_shot, LENGTH, &BATTLES_UNIT,
     .parameter = &BATTLES_UNIT},
    {"any-shot", "Its longest shot at any known enemy.", any_shot, LENGTH, &BATTLES_UNIT},
    {"edge-in-open", "Its edge in attacking an enemy in the open.", edge_in_open,
     .of = &BATTLES_UNIT, .parameter = &BATTLES_UNIT},
    {"edge-in-wood", "The same in soft cover.", edge_in_wood, .of = &BATTLES_UNIT,
     .parameter = &BATTLES_UNIT},
    {"edge-in-town", "The same in hard cover.", edge_in_town, .of = &BATTLES_UNIT,
     .parameter = &BATTLES_UNIT},
    {"landmark", "Whether it is named dry ground on the map.", is_landmark, FLAG, &BATTLES_PLACE},
    {"activates", "Whether it activates a battalion.", activates, FLAG,
     .verbs = VERBS(&BATTLES_ACTIVATE), .parameter = &BATTLES_UNIT},
    {"aimed-at", "Whether it is aimed at the position of a battalion.", aimed_at, FLAG,
     .verbs = VERBS(&BATTLES_SHELL_TOLD), .parameter = &BATTLES_UNIT},
    {0},
};
