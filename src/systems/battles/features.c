/* What a doctrine may measure. Of the enemy, each feature counts only what has been revealed. */
#include "systems/battles/rules/rules.h"

enum { FAR = 99 * INCH, NEIGHBOURHOOD = 6 * INCH };

/* ---- The position. */

static int day(const Probe *probe)
{
    return battle_at(probe->at)->day;
}

static int hour(const Probe *probe)
{
    return battle_at(probe->at)->hour;
}

static int days_left(const Probe *probe)
{
    return rules_of(probe->at)->days - day(probe);
}

static int hours_left(const Probe *probe)
{
    return rules_of(probe->at)->hours - hour(probe);
}

static int action(const Probe *probe)
{
    return battle_at(probe->at)->round;
}

static int attacking(const Probe *probe)
{
    return rules_of(probe->at)->attacker == probe->side;
}

static int points(const Probe *probe)
{
    return battle_at(probe->at)->army[probe->side].points;
}

static int rounds(const Probe *probe)
{
    return battles_free_rounds(probe->at, probe->side);
}

static int enemy_known(const Probe *probe)
{
    Bodies enemies;

    battles_known_bodies(probe->at, enemy_of(probe->side), &enemies);
    return enemies.count > 0;
}

/* ---- A unit. One that the side may not look at, or a battlegroup, measures as nothing. */

static bool is_plain(const Probe *probe, int unit)
{
    const Position *at = probe->at;

    return !is_group(at, unit) && side_of(at, unit) != NONE &&
           (side_of(at, unit) == probe->side || !body_at(at, unit)->hidden);
}

static bool is_measured(const Probe *probe, int unit)
{
    return is_plain(probe, unit) && body_at(probe->at, unit)->placed && !refereeing(probe->at);
}

static Stands stands_of(const Probe *probe)
{
    return is_plain(probe, probe->member) ? battles_stands(probe->at, probe->member) : (Stands){0};
}

static int stands(const Probe *probe)
{
    return stands_of(probe).count;
}

static int suppressed(const Probe *probe)
{
    Stands all = stands_of(probe);

    return battles_suppressed(probe->at, &all);
}

static int steady(const Probe *probe)
{
    return stands(probe) - suppressed(probe);
}

static int lost(const Probe *probe)
{
    return is_plain(probe, probe->member)
               ? battles_members(probe->at, parent_of(probe->at, probe->member), true).count
               : 0;
}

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

static int formation(const Probe *probe)
{
    return is_plain(probe, probe->member) ? body_at(probe->at, probe->member)->formation : NONE;
}

static int cover(const Probe *probe)
{
    return is_plain(probe, probe->member) ? body_at(probe->at, probe->member)->cover : OPEN;
}

static int placed(const Probe *probe)
{
    return is_plain(probe, probe->member) && body_at(probe->at, probe->member)->placed;
}

static int hidden(const Probe *probe)
{
    return !is_group(probe->at, probe->member) && body_at(probe->at, probe->member)->hidden;
}

static int activated(const Probe *probe)
{
    return is_plain(probe, probe->member) && parent_at(probe->at, probe->member)->activated;
}

static int actions(const Probe *probe)
{
    return is_plain(probe, probe->member) && side_of(probe->at, probe->member) == probe->side
               ? parent_at(probe->at, probe->member)->actions
               : 0;
}

static int task(const Probe *probe)
{
    return is_plain(probe, probe->member)
               ? rules_of(probe->at)->entries[parent_of(probe->at, probe->member)].task
               : NONE;
}

static int start(const Probe *probe)
{
    return is_plain(probe, probe->member) && is_battalion(probe->at, probe->member) &&
                   !battalion_at(probe->at, probe->member)->deployed
               ? rules_of(probe->at)->entries[probe->member].gate
               : NONE;
}

/* A doctrine asks this of one unit many times running, so the last answer is kept. */
static int nearest_enemy(const Probe *probe, int unit, int *gap)
{
    enum { ASKED, NEAREST, GAP };
    int *kept = probe->scratch->data;

    if (!probe->scratch->ready || kept[ASKED] != unit) {
        probe->scratch->ready = true;
        kept[ASKED] = unit;
        kept[GAP] = FAR;
        kept[NEAREST] = is_measured(probe, unit)
                            ? battles_nearest_enemy(probe->at, probe->side,
                                                    outline_of(probe->at, unit), &kept[GAP])
                            : NONE;
    }
    *gap = kept[GAP];
    return kept[NEAREST];
}

static int enemy(const Probe *probe)
{
    int gap;

    return place_of_unit(probe->at, nearest_enemy(probe, probe->member, &gap));
}

static int enemy_range(const Probe *probe)
{
    int gap;

    nearest_enemy(probe, probe->member, &gap);
    return min_int(gap, FAR);
}

static int threat(const Probe *probe)
{
    const Position *at = probe->at;
    int least = FAR;
    Bodies own;

    if (!is_measured(probe, probe->member))
        return FAR;
    battles_bodies(at, probe->side, &own);
    EACH (body, own)
        least = min_int(least, base_distance(outline_of(at, probe->member), anchor_of(at, body)));
    return least;
}

static int leader(const Probe *probe)
{
    const Position *at = probe->at;
    int least = INT32_MAX;
    int best = NONE;

    if (!is_measured(probe, probe->member))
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

    if (place == NONE || (unit != NONE && !is_measured(probe, unit)))
        return false;
    *point = battles_locate(probe->at, place, from);
    return true;
}

static int distance(const Probe *probe)
{
    Point to;

    if (!is_measured(probe, probe->member) ||
        !find_place(probe, probe->parameter, anchor_of(probe->at, probe->member), &to))
        return FAR;
    return base_distance(outline_of(probe->at, probe->member), to);
}

/* ---- A place. */

static int objective_at(const Probe *probe)
{
    const Rules *rules = rules_of(probe->at);

    for (int i = 0; i < rules->objective_count; i++)
        if (place_of_landmark(rules->objectives[i].landmark) == probe->member)
            return i;
    return NONE;
}

static int worth(const Probe *probe)
{
    return objective_at(probe) == NONE ? 0
                                       : rules_of(probe->at)->objectives[objective_at(probe)].worth;
}

static int ours(const Probe *probe)
{
    return objective_at(probe) != NONE && holder_at(probe->at, objective_at(probe)) == probe->side;
}

static int stands_near(const Probe *probe, int place, int side, int range)
{
    const Position *at = probe->at;
    int count = 0;
    Bodies bodies;
    Point point;

    if (refereeing(at) || !find_place(probe, place, (Point){0, 0}, &point))
        return 0;
    if (side == probe->side)
        battles_bodies(at, side, &bodies);
    else
        battles_known_bodies(at, side, &bodies);
    EACH (body, bodies)
        if (battles_fights(at, body) &&
            base_meets_circle(outline_of(at, body), (Circle){point, range}))
            count += battles_stands(at, body).count;
    return count;
}

static int enemies(const Probe *probe)
{
    return stands_near(probe, probe->member, enemy_of(probe->side), NEIGHBOURHOOD);
}

static int friends(const Probe *probe)
{
    return stands_near(probe, probe->member, probe->side, NEIGHBOURHOOD);
}

static int friends_close(const Probe *probe)
{
    return stands_near(probe, probe->member, probe->side, NEIGHBOURHOOD / 3);
}

static int occupant(const Probe *probe)
{
    return unit_of_place(probe->at, probe->member);
}

/* ---- A choice. */

static int volley_sum(const Probe *probe, bool kills)
{
    const Charts *charts = &rules_of(probe->at)->charts;
    Order order = battles_order(ACT_FIRE, probe->choice->arg[0], probe->choice->arg[1]);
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

static int hits(const Probe *probe)
{
    return volley_sum(probe, false);
}

static int kills(const Probe *probe)
{
    return volley_sum(probe, true);
}

static int melee_edge(const Position *at, int unit, int target)
{
    Melee melee = battles_foresee_melee(at, unit, target);

    return battles_melee_modifier(&rules_of(at)->charts, &melee, true, NULL) -
           battles_melee_modifier(&rules_of(at)->charts, &melee, false, NULL);
}

static int edge(const Probe *probe)
{
    return melee_edge(probe->at, probe->choice->arg[0], probe->choice->arg[1]);
}

static int cost(const Probe *probe)
{
    return battles_purchase_cost(probe->at, probe->choice);
}

static int bought_within(const Probe *probe, int range)
{
    int count = 0;
    int gap;

    EACH_BATTALION (unit, probe->at) {
        if (!battles_is_bought(probe->at, probe->choice, unit) || !battles_fights(probe->at, unit))
            continue;
        nearest_enemy(probe, unit, &gap);
        count += min_int(gap, FAR) <= range ? battles_stands(probe->at, unit).count : 0;
    }
    return count;
}

static int bought(const Probe *probe)
{
    return bought_within(probe, FAR);
}

static int bought_close(const Probe *probe)
{
    return bought_within(probe, figures_of(probe->at)->close + NEIGHBOURHOOD);
}

static Point entry_point(const Probe *probe)
{
    return battles_entry_point(probe->at, probe->choice->arg[0],
                               probe->choice->arg[verb_arg_with(&BATTLES_DEPLOY, ARG_TARGET)]);
}

static int entry_cover(const Probe *probe)
{
    return (int)battles_cover_at(probe->at, entry_point(probe));
}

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
    {0},
};
