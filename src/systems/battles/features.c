/* What a doctrine may measure. Of the enemy, each feature counts only what has been revealed. */
#include "systems/battles/lookout.h"

#include "systems/battles/rules/ways.h"

enum { FAIR_HIT_NUMBER = 3 };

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

MEASURE(enemy, place_of_unit(at, battles_nearest_to(probe, member)->enemy))
MEASURE(enemy_range, battles_nearest_to(probe, member)->gap)

static int distance(const Probe *probe)
{
    Point to;

    if (!is_located(probe, probe->member) ||
        !battles_find_place(probe, probe->parameter, anchor_of(probe->at, probe->member), &to))
        return FAR;
    return base_distance(outline_of(probe->at, probe->member), to);
}

static bool sift_by_distance(const Probe *probe, Range wanted, Sifted *sifted)
{
    const Position *at = probe->at;
    Point to;

    if (wanted.high >= FAR || is_compass_point(probe->parameter))
        return false;
    if (!battles_find_place(probe, probe->parameter, (Point){0, 0}, &to))
        return true;
    for (int unit = 0, end = rules_of(at)->first_group; unit < end; unit++)
        if (may_be_near(body_at(at, unit), to, max_int(wanted.high, 0) + ROUNDING_SLACK))
            sifted_add(sifted, unit);
    return true;
}

/* ---- A place. */

MEASURE(objective_at, objective_find(rules_of(at)->objectives, rules_of(at)->objective_count,
                                     member - COMPASS_POINTS))
MEASURE(worth, objective_at(probe) == NONE ? 0 : battles_worth(at, objective_at(probe)))
MEASURE(ours, objective_at(probe) != NONE && holder_at(at, objective_at(probe)) == side)

static bool sift_by_worth(const Probe *probe, Range wanted, Sifted *sifted)
{
    const Rules *rules = rules_of(probe->at);

    for (int i = 0; i < rules->objective_count; i++)
        sifted_add(sifted, place_of_landmark(rules->objectives[i].place));
    return wanted.low > 0;
}

MEASURE(enemies, battles_stands_near(probe, member, enemy_of(side), NEIGHBOURHOOD))
MEASURE(friends, battles_stands_near(probe, member, side, NEIGHBOURHOOD))
MEASURE(friends_close, battles_stands_near(probe, member, side, NEIGHBOURHOOD / 3))
MEASURE(occupant, unit_of_place(at, member))

/* ---- The score. */

MEASURE(lead, battles_score(at, side) - battles_score(at, enemy_of(side)))
MEASURE(by_points, rules_of(at)->verdict_count == 0)

static int decisive(const Probe *probe)
{
    const Rules *rules = rules_of(probe->at);

    for (int i = 0; i < rules->verdict_count; i++) {
        const Verdict *verdict = &rules->verdicts[i];
        int held = verdict->holds == NONE ? NONE : rules->objectives[verdict->holds].place;

        if (verdict->outcome != DRAW && (landmark_or_none(verdict->near) == probe->member ||
                                         landmark_or_none(held) == probe->member))
            return true;
    }
    return false;
}

static int supply_area_of(const Position *at, int side)
{
    int area = rules_of(at)->force[side].supply_area;

    return area == NONE ? NONE : place_of_landmark(rules_of(at)->objectives[area].place);
}

MEASURE(supply_area, supply_area_of(at, side))
MEASURE(enemy_supply_area, supply_area_of(at, enemy_of(side)))
MEASURE(intruders, battles_stands_near(probe, member, enemy_of(side), NEIGHBOURHOOD / 2))

/* ---- Attachments. */

static int infantry(const Probe *probe)
{
    Stands all = stands_of(probe);
    int count = 0;

    EACH (stand, all)
        count += is_infantry(stand_at(probe->at, stand));
    return count;
}

static int anti_tank(const Probe *probe)
{
    Stands all = stands_of(probe);

    EACH (stand, all)
        if (stand != probe->member && stand_at(probe->at, stand)->arm == ARM_ANTI_TANK)
            return stand;
    return NONE;
}

MEASURE(battalion, is_plain(probe, member) ? parent_of(at, member) : NONE)
MEASURE(apart, is_plain(probe, member) && is_stand(at, member) && stand_at(at, member)->apart)
MEASURE(hostile, is_located(probe, member) && side_of(at, member) != probe->side)
MEASURE(as_place, is_located(probe, member) ? place_of_unit(at, member) : NONE)

/* ---- Where to stand, and which way to go. */

/* NONE unless the place is an objective on the measured table. */
static int surveyed(const Probe *probe, int place)
{
    const Rules *rules = rules_of(probe->at);

    return rules->survey
               ? objective_find(rules->objectives, rules->objective_count, place - COMPASS_POINTS)
               : NONE;
}

static int post_by(const Probe *probe, Point (*choose)(const Position *, int, int))
{
    int objective = surveyed(probe, probe->parameter);

    if (objective == NONE || !is_located(probe, probe->member) ||
        side_of(probe->at, probe->member) != probe->side)
        return NONE;
    return spot_of(choose(probe->at, probe->member, objective));
}

static int approach_to(const Probe *probe, int place)
{
    int objective = surveyed(probe, place);

    return objective == NONE
               ? NONE
               : battles_spot_on_table(
                     probe->at,
                     rules_of(probe->at)->survey->front[probe->side][objective].approach);
}

static int gap_to(const Probe *probe, int spot)
{
    if (spot == NONE || !is_located(probe, probe->member))
        return FAR;
    return point_distance(anchor_of(probe->at, probe->member), (Point){spot_x(spot), spot_y(spot)});
}

MEASURE(ring_post, post_by(probe, battles_ring_post))
MEASURE(ring_gap, gap_to(probe, ring_post(probe)))
MEASURE(edge_post, post_by(probe, battles_edge_post))
MEASURE(edge_gap, gap_to(probe, edge_post(probe)))
MEASURE(approach, approach_to(probe, member))
MEASURE(approach_gap, gap_to(probe, approach_to(probe, probe->parameter)))

/* False unless the unit, and the place that the feature is given, are both on the measured table.
 */
static bool find_goal(const Probe *probe, Point *goal)
{
    return rules_of(probe->at)->survey && is_located(probe, probe->member) &&
           battles_find_place(probe, probe->parameter, anchor_of(probe->at, probe->member), goal);
}

static int barred(const Probe *probe)
{
    Point goal;

    return find_goal(probe, &goal) &&
           pathfinder_length(battles_pathfinder(probe->at, probe->member),
                             anchor_of(probe->at, probe->member), goal) == NO_PATH;
}

static int detour(const Probe *probe)
{
    Point goal, aside;

    return find_goal(probe, &goal) && battles_skirt_barrage(probe->at, probe->member, goal, &aside)
               ? battles_spot_on_table(probe->at, aside)
               : NONE;
}

static int outpost(const Probe *probe)
{
    int objective = surveyed(probe, probe->member);

    return objective == NONE
               ? NONE
               : battles_spot_on_table(
                     probe->at,
                     rules_of(probe->at)->survey->front[enemy_of(probe->side)][objective].edge);
}

static int cordon(const Probe *probe)
{
    int objective = surveyed(probe, probe->member);

    return objective == NONE
               ? NONE
               : battles_spot_on_table(
                     probe->at, battles_ring_spot(probe->at, enemy_of(probe->side), objective, 0));
}

/* ---- A choice. */

MEASURE(hits, battles_volley_sum(probe, false))
MEASURE(kills, battles_volley_sum(probe, true))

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
    Bodies bought;

    battles_list_bought(probe->at, probe->choice, &bought);
    EACH (unit, bought)
        if (battles_fights(probe->at, unit) &&
            (range >= FAR || battles_nearest_to(probe, unit)->gap <= range))
            count += battles_stands(probe->at, unit).count;
    return count;
}

MEASURE(bought, bought_within(probe, FAR))
MEASURE(bought_close, bought_within(probe, figures_of(at)->close + NEIGHBOURHOOD))

static bool sift_by_purchase(const Probe *probe, Range wanted, Sifted *sifted)
{
    Bodies bought;

    battles_list_bought(probe->at, probe->choice, &bought);
    EACH (unit, bought)
        sifted_add(sifted, unit);
    return wanted.low > 0;
}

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

    return battles_find_place(probe, probe->parameter, from, &to) ? point_distance(from, to) : FAR;
}

/* ---- For a real table, where the distances and the cover must be asked for. */

static int enemies_known(const Probe *probe)
{
    int count = 0;

    EACH_KNOWN_BODY (enemy, probe->at, enemy_of(probe->side))
        count += battles_fights(probe->at, enemy);
    return count;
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

MEASURE(longest_shot, battles_range_to_hit(probe, probe->parameter, 1))
MEASURE(fair_shot, battles_range_to_hit(probe, probe->parameter, FAIR_HIT_NUMBER))

static int any_shot(const Probe *probe)
{
    int longest = 0;

    EACH_KNOWN_BODY (enemy, probe->at, enemy_of(probe->side))
        longest = max_int(longest, battles_range_to_hit(probe, enemy, 1));
    return longest;
}

static int edge_in(const Probe *probe, Cover cover)
{
    if (!battles_may_engage(probe, probe->parameter))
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
    {"threat", "For an enemy: how far it is from the nearest own unit.", battles_threat, LENGTH,
     &BATTLES_UNIT},
    {"leader", "The nearest fighting battalion of its battlegroup.", battles_leader,
     NAMED(&BATTLES_PLACE), &BATTLES_UNIT},
    {"distance", "How far it is from a place.", distance, LENGTH, &BATTLES_UNIT,
     .parameter = &BATTLES_PLACE, .sift = sift_by_distance},

    {"worth", "Its worth as an objective.", worth, .of = &BATTLES_PLACE, .sift = sift_by_worth},
    {"ours", "Whether the side holds it.", ours, FLAG, &BATTLES_PLACE},
    {"enemies", "Known enemy stands within 6.", enemies, .of = &BATTLES_PLACE},
    {"friends", "Own stands within 6.", friends, .of = &BATTLES_PLACE},
    {"friends-close", "Own stands within 2.", friends_close, .of = &BATTLES_PLACE},
    {"unit", "The unit that it names, if any.", occupant, NAMED(&BATTLES_UNIT), &BATTLES_PLACE},

    {"lead", "Its score less the enemy's.", lead},
    {"by-points", "Whether the score alone decides the battle.", by_points, FLAG},
    {"supply-area", "The side's supply area, if it has one.", supply_area, NAMED(&BATTLES_PLACE)},
    {"enemy-supply-area", "The enemy's.", enemy_supply_area, NAMED(&BATTLES_PLACE)},
    {"decisive", "Whether the battle is won or lost there.", decisive, FLAG, &BATTLES_PLACE},
    {"intruders", "Known enemy stands within 3.", intruders, .of = &BATTLES_PLACE},
    {"approach", "The spot on the enemy's way to an objective just short of its cover.", approach,
     SPOT(&BATTLES_PLACE), &BATTLES_PLACE},
    {"outpost", "The spot where the side's own way to an objective enters its cover.", outpost,
     SPOT(&BATTLES_PLACE), &BATTLES_PLACE},
    {"cordon", "The spot where that way meets the enemy's ring about the objective.", cordon,
     SPOT(&BATTLES_PLACE), &BATTLES_PLACE},
    {"detour", "A spot beside any barrage that is falling on its way to a place.", detour,
     SPOT(&BATTLES_PLACE), &BATTLES_UNIT, .parameter = &BATTLES_PLACE},
    {"infantry", "Its infantry stands.", infantry, .of = &BATTLES_UNIT},
    {"anti-tank-stand", "An anti-tank stand in its ranks.", anti_tank, NAMED(&BATTLES_UNIT),
     &BATTLES_UNIT},
    {"battalion", "The battalion that it belongs to.", battalion, NAMED(&BATTLES_UNIT),
     &BATTLES_UNIT},
    {"apart", "Whether it is a stand acting apart.", apart, FLAG, &BATTLES_UNIT},
    {"hostile", "Whether it is an enemy whose place is known.", hostile, FLAG, &BATTLES_UNIT},
    {"position", "The unit as a place.", as_place, NAMED(&BATTLES_PLACE), &BATTLES_UNIT},
    {"enemy-armour", "The nearest known enemy with armour.", battles_enemy_armour,
     NAMED(&BATTLES_PLACE), &BATTLES_UNIT},
    {"flanked", "Whether the nearest enemy is well off its front.", battles_is_flanked, FLAG,
     &BATTLES_UNIT},
    {"way-back", "A spot straight away from the nearest enemy.", battles_way_back,
     SPOT(&BATTLES_PLACE), &BATTLES_UNIT},
    {"ring-post", "Its place in a ring about an objective.", ring_post, SPOT(&BATTLES_PLACE),
     &BATTLES_UNIT, .parameter = &BATTLES_PLACE},
    {"ring-gap", "How far off that is.", ring_gap, LENGTH, &BATTLES_UNIT,
     .parameter = &BATTLES_PLACE},
    {"edge-post", "Its place along the edge of an objective's cover.", edge_post,
     SPOT(&BATTLES_PLACE), &BATTLES_UNIT, .parameter = &BATTLES_PLACE},
    {"edge-gap", "How far off that is.", edge_gap, LENGTH, &BATTLES_UNIT,
     .parameter = &BATTLES_PLACE},
    {"approach-gap", "How far it is from an objective's approach.", approach_gap, LENGTH,
     &BATTLES_UNIT, .parameter = &BATTLES_PLACE},
    {"barred", "Whether water leaves it no way to a place, in this formation.", barred, FLAG,
     &BATTLES_UNIT, .parameter = &BATTLES_PLACE},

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
     .verbs = VERBS(&BATTLES_ACTIVATE), .parameter = &BATTLES_UNIT, .sift = sift_by_purchase},
    {"aimed-at", "Whether it is aimed at the position of a battalion.", aimed_at, FLAG,
     .verbs = VERBS(&BATTLES_SHELL_TOLD), .parameter = &BATTLES_UNIT},
    {0},
};
