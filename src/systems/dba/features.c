/* What a doctrine can measure: of units, of objectives, and of the choices before it. */
#include "systems/dba/referee/referee.h"

#include <string.h>

enum { FAR = 99 * INCH };

typedef enum Arm {
    ARM_INFANTRY,
    ARM_CAVALRY,
    ARM_ARMOUR,
    ARM_WEAPONS,
    ARM_FIELD_GUNS,
    ARM_HEAVY_GUNS,
    ARM_SIEGE,
    ARM_GUNBOAT,
    ARM_AIR,
    ARM_HEADQUARTERS,
    ARM_OBSERVER,
    ARM_BALLOON,
    ARM_TRAIN,
    ARM_TRANSPORT,
    ARM_WIRE,
} Arm;

const Domain DBA_ARM =
    WORDS("arm", "infantry", "cavalry", "armour", "weapons", "field-guns", "heavy-guns", "siege",
          "gunboat", "air", "headquarters", "observer", "balloon", "train", "transport", "wire");

/* The room in Scratch begins with these notes, since a doctrine asks the same things several times.
 */
typedef struct Notes {
    int unit; /* the last one asked about */
    Point centre;
    int firing; /* or NONE */
    int threat[OBJECTIVES_LIMIT];
} Notes;

enum { HAS_PROSPECT = 1, HAS_UNIT = 2, HAS_THREAT = 4 /* and a bit for each later objective */ };

static Notes *notes_of(const Probe *probe)
{
    return (Notes *)probe->scratch->data;
}

static Notes *notes_on_unit(const Probe *probe)
{
    Notes *notes = notes_of(probe);

    if (scratch_lacks(probe, HAS_UNIT) || notes->unit != probe->member) {
        notes->unit = probe->member;
        notes->centre = dba_unit_centre(probe->at, probe->member);
        notes->firing = NONE;
    }
    return notes;
}

/* ---- Units. */

/* The first of these that the unit has. */
static int arm(const Probe *probe)
{
    static const int FAMILIES[] = {
        [ARM_INFANTRY] = RIFLES,
        [ARM_CAVALRY] = HORSEMEN,
        [ARM_ARMOUR] = TANKS | 1 << ARMOURED_CAR,
        [ARM_WEAPONS] = WEAPONS | 1 << WAGON_MG,
        [ARM_FIELD_GUNS] = 1 << FIELD_BATTERY,
        [ARM_HEAVY_GUNS] = 1 << HEAVY_BATTERY,
        [ARM_SIEGE] = 1 << SIEGE_BATTERY,
        [ARM_GUNBOAT] = 1 << GUNBOAT,
        [ARM_AIR] = 1 << AIRCRAFT,
        [ARM_HEADQUARTERS] = 1 << HEADQUARTERS,
        [ARM_OBSERVER] = 1 << OBSERVER,
        [ARM_BALLOON] = 1 << BALLOON,
        [ARM_TRAIN] = 1 << TRAIN,
        [ARM_TRANSPORT] = TRANSPORTS,
    };
    int held = 0;

    EACH_STAND (stand, dba_span(probe->at, probe->member))
        if (dba_present(probe->at, stand))
            held |= 1 << dba_stand(probe->at, stand)->troop;
    for (int i = 0; i < COUNT(FAMILIES); i++)
        if (held & FAMILIES[i])
            return i;
    return ARM_WIRE;
}

MEASURE(is_added, dba_rules(at)->battalion[dba_unit_battalion(at, member)].spare)
MEASURE(is_own, dba_unit_side(at, member) == side)
MEASURE(is_battalion, !dba_is_stand(at, member))

static inline int count_where(const Probe *probe, StandTest *holds)
{
    int count = 0;

    EACH_STAND (stand, dba_span(probe->at, probe->member))
        count += dba_present(probe->at, stand) && holds(probe->at, stand);
    return count;
}

static bool is_covered(const Position *at, int stand)
{
    return dba_deployed(at, stand) && dba_cover(&dba_rules(at)->charts, dba_troop(at, stand),
                                                dba_stand(at, stand)->ground) > 0;
}

static bool is_carried(const Position *at, int stand)
{
    return !dba_deployed(at, stand);
}

static bool is_mounted(const Position *at, int stand)
{
    return dba_is(at, stand, HORSEMEN);
}

static bool is_cossack(const Position *at, int stand)
{
    return dba_stand(at, stand)->troop == COSSACK;
}

MEASURE(stands, count_where(probe, dba_present))
MEASURE(covered, count_where(probe, is_covered))
MEASURE(in_melee, count_where(probe, dba_in_melee))
MEASURE(carried, count_where(probe, is_carried))
MEASURE(mounted, count_where(probe, is_mounted))
MEASURE(cossacks, count_where(probe, is_cossack))
MEASURE(mobile, count_where(probe, dba_is_mobile))
MEASURE(down, count_where(probe, dba_is_down))
MEASURE(passengers, dba_count_passengers(at, member))
MEASURE(spotter, dba_first_of(at, member, 1 << OBSERVER))
MEASURE(unit_pips, dba_pips_of(at, member))
MEASURE(unit_cost, dba_move_cost(at, dba_unit_battalion(at, member)))

static int firing(const Probe *probe)
{
    Notes *notes = notes_on_unit(probe);

    if (notes->firing == NONE)
        notes->firing = count_where(probe, dba_has_target);
    return notes->firing;
}

static int unit_range(const Probe *probe)
{
    int range = 0;

    EACH_STAND (stand, dba_span(probe->at, probe->member))
        if (dba_present(probe->at, stand))
            range = max_int(range, dba_profile(probe->at, stand)->range);
    return range;
}

static int unit_move(const Probe *probe)
{
    int first = dba_first_of(probe->at, probe->member, ANY_TROOPS);

    return first == NONE ? 0 : dba_profile(probe->at, first)->move;
}

static inline bool is_ground_troops(const Position *at, int stand)
{
    return dba_on_ground(at, stand) && dba_troop(at, stand) != WIRE;
}

static int enemy_near(const Position *at, int side, Point point)
{
    int enemy = dba_nearest(at, dba_army(at, enemy_of(side)), is_ground_troops, point);

    return enemy == NONE ? FAR : min_int(point_distance(point, dba_centre(at, enemy)), FAR);
}

static Point centre_of(const Probe *probe)
{
    return notes_on_unit(probe)->centre;
}

MEASURE(enemy_distance, enemy_near(at, dba_unit_side(at, member), centre_of(probe)))
MEASURE(objective_distance,
        point_distance(centre_of(probe), dba_objective_point(at, probe->parameter)))

static int hq_distance(const Probe *probe)
{
    const Position *at = probe->at;
    int head = dba_state(at)->division[dba_unit_division(at, probe->member)].leader;

    return head == NONE ? 0 : point_distance(centre_of(probe), dba_centre(at, head));
}

static int count_near(const Position *at, int side, Point point, int reach)
{
    int count = 0;

    EACH_STAND (stand, dba_army(at, side))
        count += points_within(point, dba_centre(at, stand), reach) && dba_can_hold(at, stand);
    return count;
}

static int spotted_from(const Position *at, int side, Point point)
{
    return count_near(at, enemy_of(side), point, dba_figures(at)->observer_range);
}

MEASURE(spots, spotted_from(at, side, centre_of(probe)))

/* ---- Objectives. */

MEASURE(held, dba_state(at)->holder[member] == side)
MEASURE(friends, count_near(at, side, dba_objective_point(at, member), 4 * INCH))
MEASURE(enemies, count_near(at, enemy_of(side), dba_objective_point(at, member), 4 * INCH))

/* The middle of the side's fighting troops. */
static Point main_body(const Position *at, int side)
{
    int stands[STANDS_LIMIT];
    int count = 0;

    EACH_STAND (stand, dba_army(at, side))
        if (dba_can_hold(at, stand) && dba_is(at, stand, CHARGERS))
            stands[count++] = stand;
    return dba_middle(at, stands, count);
}

MEASURE(approach, point_distance(main_body(at, side), dba_objective_point(at, member)))
MEASURE(rough_way, terrain_length_inside(&dba_rules(at)->terrain, BROKEN_LAND, centre_of(probe),
                                         dba_objective_point(at, probe->parameter)))

static int threat(const Probe *probe)
{
    int *noted = &notes_of(probe)->threat[probe->member];

    if (scratch_lacks(probe, (uint64_t)HAS_THREAT << probe->member))
        *noted = enemy_near(probe->at, probe->side, dba_objective_point(probe->at, probe->member));
    return *noted;
}

static int claimants(const Position *at, Span span, int objective)
{
    int count = 0;

    EACH_STAND (stand, span)
        count +=
            dba_claims(at, stand, dba_centre(at, stand), dba_stand(at, stand)->facing, objective);
    return count;
}

MEASURE(garrison, claimants(at, dba_army(at, side), member))
MEASURE(intruders, claimants(at, dba_army(at, enemy_of(side)), member))
MEASURE(holding, claimants(at, dba_span(at, member), probe->parameter))

/* An enemy stand counts for its Close factor there, and for less the farther off it is. */
static int pressure(const Probe *probe)
{
    enum { HORIZON = 14 * INCH };
    const Position *at = probe->at;
    Point place = dba_objective_point(at, probe->member);
    int total = 0;

    EACH_STAND (enemy, dba_army(at, enemy_of(probe->side)))
        if (points_within(place, dba_centre(at, enemy), HORIZON) && dba_can_hold(at, enemy))
            total += dba_profile(at, enemy)->close *
                     (HORIZON - point_distance(place, dba_centre(at, enemy)));
    return total / HORIZON;
}

static int way_length(const Position *at, int stand, Point from, Point goal)
{
    if (refereeing(at) || dba_is(at, stand, FREE_MOVERS))
        return point_distance(from, goal);

    int length = pathfinder_length(dba_pathfinder(at, stand), from, goal);

    return length == NO_PATH ? FAR + point_distance(from, goal) : length;
}

static int route(const Probe *probe)
{
    const Position *at = probe->at;
    Point centre = centre_of(probe);
    int stand = dba_nearest(at, dba_span(at, probe->member), dba_present, centre);

    if (stand == NONE)
        return 0;
    if (!refereeing(at) && !dba_bears(at, stand, centre))
        centre = dba_centre(at, stand);
    return way_length(at, stand, centre, dba_objective_point(at, probe->parameter));
}

MEASURE(detour, route(probe) - objective_distance(probe))

/* ---- The position. */

static int losses_to_spare(const Position *at, int side)
{
    int spare = 0;

    for (int i = 0; i < dba_rules(at)->division_count; i++) {
        if (dba_rules(at)->division[i].side != side)
            continue;

        Losses losses = dba_losses(at, i);

        spare += max_int(losses.limit - losses.lost, 0);
    }
    return spare;
}

MEASURE(endurance, losses_to_spare(at, side))
MEASURE(enemy_endurance, losses_to_spare(at, enemy_of(side)))

MEASURE(turns_left, dba_turns(at) - at->state->turn)
MEASURE(attacking, dba_attacker(at) == side)
MEASURE(objective_lead, dba_objectives_held(at, side) - dba_objectives_held(at, enemy_of(side)))

static bool is_heavy_battery(const Position *at, int stand)
{
    return dba_deployed(at, stand) && dba_troop(at, stand) == HEAVY_BATTERY;
}

static bool is_observing(const Position *at, int stand)
{
    return dba_stand(at, stand)->duty == OBSERVING;
}

MEASURE(heavy_batteries, dba_all_where(at, dba_army(at, side), is_heavy_battery, NULL))
MEASURE(observers, dba_all_where(at, dba_army(at, side), is_observing, NULL))

/* ---- Choices. */

/* What an order comes to. The last one asked about is kept, since a doctrine asks several things
 * of each choice in turn. */
typedef struct Prospect {
    Order order;
    int cost;
    Point start, end;
    int facing;
    int fought; /* whether the rest has been worked out */
    int fights, kills, deaths, shaken;
    int placed; /* likewise: where each stand of the unit ends */
    Span stands;
    Point centre[BATTALION_SIZE_LIMIT];
    int facings[BATTALION_SIZE_LIMIT];
} Prospect;

static Prospect *prospect_of(const Probe *probe)
{
    Prospect *prospect = (Prospect *)(notes_of(probe) + 1);
    Order order = dba_order_of(probe->choice);
    Plan plan;

    if (!scratch_lacks(probe, HAS_PROSPECT) && memcmp(&prospect->order, &order, sizeof order) == 0)
        return prospect;
    *prospect = (Prospect){.order = order};
    if (dba_plan_order(probe->at, &order, &plan, NULL)) {
        prospect->cost = plan.cost;
        prospect->start = plan.start;
        prospect->end = plan.end;
        prospect->facing = plan.facing;
    }
    return prospect;
}

static const Prospect *fights_of(const Probe *probe)
{
    Prospect *prospect = prospect_of(probe);
    Combat fights[FIGHTS_LIMIT];

    if (prospect->fought)
        return prospect;
    prospect->fought = true;
    prospect->fights = dba_expected_fights(probe->at, &prospect->order, fights);
    for (int i = 0; i < prospect->fights; i++) {
        Chances chances = dba_chances(probe->at->world, &fights[i]);

        prospect->kills += 100 * chances.destroyed[1] / THROWS;
        prospect->shaken += 100 * chances.shaken[1] / THROWS;
        prospect->deaths += 100 * chances.destroyed[0] / THROWS;
    }
    return prospect;
}

static const Prospect *places_of(const Probe *probe)
{
    const Position *at = probe->at;
    Prospect *prospect = prospect_of(probe);
    Plan plan;

    if (prospect->placed)
        return prospect;
    prospect->placed = true;
    prospect->stands = dba_span(at, prospect->order.unit);
    EACH_STAND (stand, prospect->stands) {
        prospect->centre[stand - prospect->stands.first] = dba_centre(at, stand);
        prospect->facings[stand - prospect->stands.first] = dba_stand(at, stand)->facing;
    }
    if (!dba_plan_fully(at, &prospect->order, &plan))
        return prospect;
    for (const Mover *mover = plan.mover; mover < plan.mover + plan.count; mover++)
        if (mover->moved && span_holds(prospect->stands, mover->stand)) {
            prospect->centre[mover->stand - prospect->stands.first] = mover->end;
            prospect->facings[mover->stand - prospect->stands.first] = mover->end_facing;
        }
    return prospect;
}

/* Something to count or measure of a stand, were it placed there. */
typedef int PlaceMeasure(const Probe *probe, int stand, Point centre, int facing);

/* How much more of it the unit's stands have after the order than before. */
static int change_in(const Probe *probe, PlaceMeasure *measure)
{
    const Position *at = probe->at;
    const Prospect *prospect = places_of(probe);
    int change = 0;

    EACH_STAND (stand, prospect->stands) {
        Point centre = prospect->centre[stand - prospect->stands.first];
        int facing = prospect->facings[stand - prospect->stands.first];

        if (!points_equal(centre, dba_centre(at, stand)) || facing != dba_stand(at, stand)->facing)
            change += measure(probe, stand, centre, facing) -
                      measure(probe, stand, dba_centre(at, stand), dba_stand(at, stand)->facing);
    }
    return change;
}

static int way_from(const Probe *probe, int stand, Point centre, int facing)
{
    (void)facing;
    return way_length(probe->at, stand, centre, dba_objective_point(probe->at, probe->parameter));
}

static int cover_there(const Probe *probe, int stand, Point centre, int facing)
{
    const Rules *rules = dba_rules(probe->at);

    return dba_cover(&rules->charts, dba_troop(probe->at, stand),
                     dba_ground_at(&rules->terrain, centre, facing));
}

static int claims_there(const Probe *probe, int stand, Point centre, int facing)
{
    return dba_claims(probe->at, stand, centre, facing, probe->parameter);
}

/* By eye: an enemy's middle is in range and arc, whatever may block the line. */
static int fire_from(const Probe *probe, int stand, Point centre, int facing)
{
    const Position *at = probe->at;
    const Profile *profile = dba_profile(at, stand);
    int reach = profile->range + INCH / 2;

    EACH_STAND_ABOUT (enemy, at, dba_enemies(at, stand), centre, reach)
        if (points_within(centre, dba_centre(at, enemy), reach) && is_ground_troops(at, enemy) &&
            point_in_arc(centre, facing, ARC_45 + 1, dba_centre(at, enemy)))
            return profile->fire;
    return 0;
}

static int progress(const Probe *probe)
{
    int movers = dba_all_where(probe->at, places_of(probe)->stands, dba_is_mobile, NULL);

    return -change_in(probe, way_from) / max_int(movers, 1);
}

MEASURE(cover_gain, change_in(probe, cover_there))
MEASURE(claim_gain, change_in(probe, claims_there))
MEASURE(fire_gain, change_in(probe, fire_from))
MEASURE(cost, prospect_of(probe)->cost)

static int gain(const Probe *probe)
{
    const Prospect *prospect = prospect_of(probe);
    Point goal = dba_objective_point(probe->at, probe->parameter);

    return point_distance(prospect->start, goal) - point_distance(prospect->end, goal);
}

MEASURE(end_enemy_distance, enemy_near(at, side, prospect_of(probe)->end))
MEASURE(end_ground,
        dba_ground_at(&dba_rules(at)->terrain, prospect_of(probe)->end, prospect_of(probe)->facing))
MEASURE(end_spots, spotted_from(at, side, prospect_of(probe)->end))

static int end_crowd(const Probe *probe)
{
    const Position *at = probe->at;
    Point end = prospect_of(probe)->end;
    int battalion = dba_unit_battalion(at, ARGS(Subject, probe->choice)->unit);
    int count = 0;

    EACH_STAND (stand, dba_army(at, probe->side))
        count += points_within(end, dba_centre(at, stand), 2 * INCH) && dba_on_ground(at, stand) &&
                 dba_battalion_of(at, stand) != battalion;
    return count;
}

static int exposure_at(const Position *at, int side, Point point, bool flying)
{
    int total = 0;

    EACH_STAND (enemy, dba_army(at, enemy_of(side))) {
        const Profile *profile = dba_profile(at, enemy);

        if (profile->range > 0 &&
            points_within(point, dba_centre(at, enemy), profile->range / (1 + flying) + INCH) &&
            dba_deployed(at, enemy) && !dba_is_down(at, enemy) &&
            (!flying || dba_is(at, enemy, ANTI_AIRCRAFT)))
            total += profile->fire;
    }
    return total;
}

MEASURE(exposure,
        exposure_at(at, dba_unit_side(at, member), centre_of(probe), dba_has(at, member, FLIERS)))
MEASURE(end_exposure, exposure_at(at, side, prospect_of(probe)->end,
                                  dba_has(at, ARGS(Subject, probe->choice)->unit, FLIERS)))
MEASURE(fights, fights_of(probe)->fights)
MEASURE(kills, fights_of(probe)->kills)
MEASURE(pushes, fights_of(probe)->shaken)
MEASURE(deaths, fights_of(probe)->deaths)

static int kill_chance(const Probe *probe)
{
    const Aim *aim = ARGS(Aim, probe->choice);

    if (!is_given(aim->unit))
        return 0;

    Combat volley = dba_volley_after(probe->at, aim);

    return 100 * dba_chances(probe->at->world, &volley).destroyed[1] / THROWS;
}

static int in_square(const Probe *probe, int side)
{
    int aim = ARGS(Plotting, probe->choice)->aim;

    if (aim == NONE || refereeing(probe->at))
        return 0;
    return count_near(probe->at, side, dba_spot(probe->at, aim),
                      dba_figures(probe->at)->siege_square * 2 / 3);
}

MEASURE(enemies_under, in_square(probe, enemy_of(side)))
MEASURE(friends_under, in_square(probe, side))

static const Verb *const ORDERS[] = {&DBA_MOVE, &DBA_ATTACK, &DBA_ENGAGE, NULL};

#define LENGTH INCHES(0, 0)

const Feature DBA_FEATURES[] = {
    {"turns-left", "Turns to come after this one.", turns_left},
    {"attacking", "Whether this side is the attacker.", attacking, FLAG},
    {"objective-lead", "Objectives held, less the enemy's.", objective_lead},
    {"endurance", "The further losses that would break this side.", endurance},
    {"enemy-endurance", "The same for the enemy.", enemy_endurance},
    {"heavy-batteries", "This side's heavy batteries.", heavy_batteries},
    {"observers", "This side's stands that are directing the guns.", observers},

    {"arm", "What kind of unit it is.", arm, NAMED(&DBA_ARM), .of = &DBA_UNIT},
    {"own", "Whether it is on this side.", is_own, FLAG, .of = &DBA_UNIT},
    {"battalion", "Whether it is a battalion, not one stand.", is_battalion, FLAG, .of = &DBA_UNIT},
    {"added", "Whether the referee added it, so that its place is unknown.", is_added, FLAG,
     .of = &DBA_UNIT},
    {"melee-odds", "By eye, its chance per cent to destroy an enemy stand in melee, less his.",
     dba_guess_melee, .of = &DBA_UNIT, .parameter = &DBA_UNIT},
    {"fire-odds", "By eye, its chance per cent to harm an enemy stand by fire.", dba_guess_fire,
     .of = &DBA_UNIT, .parameter = &DBA_UNIT},
    {"stands", "Its stands in play.", stands, .of = &DBA_UNIT},
    {"covered", "Those in a trench or fieldworks.", covered, .of = &DBA_UNIT},
    {"in-melee", "Those in melee.", in_melee, .of = &DBA_UNIT},
    {"carried", "Those aboard something.", carried, .of = &DBA_UNIT},
    {"mounted", "Those on horseback.", mounted, .of = &DBA_UNIT},
    {"cossacks", "Those that can ride, dismount and fire in one turn.", cossacks, .of = &DBA_UNIT},
    {"mobile", "Those that can still move this turn.", mobile, .of = &DBA_UNIT},
    {"firing", "Those that have troops to fire on.", firing, .of = &DBA_UNIT},
    {"down", "Those in bunkers, or silenced.", down, .of = &DBA_UNIT},
    {"passengers", "The stands that it carries.", passengers, .of = &DBA_UNIT},
    {"spotter", "Its observer, if it has one.", spotter, NAMED(&DBA_UNIT), .of = &DBA_UNIT},
    {"pips", "The PIPs that its division has left.", unit_pips, .of = &DBA_UNIT},
    {"cost", "The PIPs that it would take to move it.", unit_cost, .of = &DBA_UNIT},
    {"range", "Its longest direct range.", unit_range, LENGTH, .of = &DBA_UNIT},
    {"move", "The move of its first stand.", unit_move, LENGTH, .of = &DBA_UNIT},
    {"enemy-distance", "From its middle to the nearest enemy troops.", enemy_distance, LENGTH,
     .of = &DBA_UNIT},
    {"hq-distance", "From its middle to division HQ.", hq_distance, LENGTH, .of = &DBA_UNIT},
    {"distance", "From its middle to an objective.", objective_distance, LENGTH, .of = &DBA_UNIT,
     .parameter = &DBA_OBJECTIVE},
    {"route", "The same by the shortest way that it can take; over 99 if there is none.", route,
     LENGTH, .of = &DBA_UNIT, .parameter = &DBA_OBJECTIVE},
    {"detour", "How much longer that is than the straight line.", detour, LENGTH, .of = &DBA_UNIT,
     .parameter = &DBA_OBJECTIVE},
    {"holding", "Its stands that count toward holding an objective.", holding, .of = &DBA_UNIT,
     .parameter = &DBA_OBJECTIVE},
    {"rough", "The broken ground on the straight line to an objective.", rough_way, LENGTH,
     .of = &DBA_UNIT, .parameter = &DBA_OBJECTIVE},
    {"exposure", "The Fire factors of the enemies that have it in range.", exposure,
     .of = &DBA_UNIT},
    {"spots", "Enemy stands within an observer's range of it.", spots, .of = &DBA_UNIT},

    {"held", "Whether this side holds it.", held, FLAG, .of = &DBA_OBJECTIVE},
    {"friends", "This side's stands within 4 of it.", friends, .of = &DBA_OBJECTIVE},
    {"enemies", "Enemy stands within 4 of it.", enemies, .of = &DBA_OBJECTIVE},
    {"garrison", "This side's stands that count toward holding it.", garrison,
     .of = &DBA_OBJECTIVE},
    {"intruders", "The enemy's that do.", intruders, .of = &DBA_OBJECTIVE},
    {"pressure", "The Close factors of the enemies within 14, each less for its distance.",
     pressure, .of = &DBA_OBJECTIVE},
    {"approach", "How far it is from the middle of this side's troops.", approach, LENGTH,
     .of = &DBA_OBJECTIVE},
    {"threat", "How far from it the nearest enemy is.", threat, LENGTH, .of = &DBA_OBJECTIVE},

    {"cost", "Its price in PIPs.", cost, .verbs = ORDERS},
    {"gain", "How much nearer to an objective it ends.", gain, LENGTH, .verbs = ORDERS,
     .parameter = &DBA_OBJECTIVE},
    {"progress", "How much of the way to an objective its stands really make, on average.",
     progress, LENGTH, .verbs = ORDERS, .parameter = &DBA_OBJECTIVE},
    {"claim-gain", "How many more of its stands count toward holding an objective.", claim_gain,
     .verbs = ORDERS, .parameter = &DBA_OBJECTIVE},
    {"cover-gain", "The cover that its stands gain, added up.", cover_gain, .verbs = ORDERS},
    {"fire-gain", "The Fire factors that it brings to bear, less those that it loses.", fire_gain,
     .verbs = ORDERS},
    {"end-enemy-distance", "How far from the enemy it ends.", end_enemy_distance, LENGTH,
     .verbs = ORDERS},
    {"end-ground", "The ground on which its middle ends.", end_ground, NAMED(&DBA_GROUND),
     .verbs = ORDERS},
    {"end-crowd", "Stands of its own side's other battalions within 2 of there.", end_crowd,
     .verbs = ORDERS},
    {"end-exposure", "Its exposure where it ends.", end_exposure, .verbs = ORDERS},
    {"end-spots", "What it spots from where it ends.", end_spots, .verbs = ORDERS},
    {"fights", "The melees that it starts.", fights, .verbs = VERBS(&DBA_ATTACK)},
    {"kills", "Enemy stands destroyed in them, on average, in hundredths.", kills,
     .verbs = VERBS(&DBA_ATTACK)},
    {"pushes", "The same for those driven back.", pushes, .verbs = VERBS(&DBA_ATTACK)},
    {"deaths", "The same for its own stands destroyed.", deaths, .verbs = VERBS(&DBA_ATTACK)},
    {"kill-chance", "The volley's chance, per cent, to destroy its target.", kill_chance,
     .verbs = VERBS(&DBA_FIRE)},
    {"enemies-under", "Enemy stands now about the point of aim.", enemies_under,
     .verbs = VERBS(&DBA_PLOT)},
    {"friends-under", "The same for its own side's.", friends_under, .verbs = VERBS(&DBA_PLOT)},
    {0},
};
