/* What a doctrine may measure: each is something that a general could see from his own side. */
#include "kit/judging.h"
#include "systems/flanders/rules/rules.h"

#include <stdlib.h>
#include <string.h>

enum { NOWHERE = 999 * INCH, NEVER = 99 };
enum { FOOT, HORSE, ARMOUR, GUNS };
enum { NOBODY, US, ENEMY, CONTESTED };

static const Domain ARM = WORDS("arm", "foot", "horse", "armour", "guns");
static const Domain HOLDER = WORDS("holder", "nobody", "us", "enemy", "contested");

static const Unit *subject(const Probe *probe)
{
    return unit_of(probe->at, probe->member);
}

/* The subject's secrets, which read as their fallbacks for the enemy's units. */
static bool is_ours(const Probe *probe)
{
    return subject(probe)->side == probe->side && subject(probe)->status != SPARE;
}

/* The room in Scratch: what is dear to measure about each unit, from the first time that a decision
 * needs it. Until then it is NONE. */
typedef struct Notes {
    int protection, head_grade;
    int exposed[SIDES]; /* see exposed_in_zone */
    int gap[SIDES];     /* see gap_to_troops */
} Notes;

static Notes *notes_on(const Probe *probe, int index)
{
    Notes *notes = (Notes *)probe->scratch->data;

    if (scratch_lacks(probe, 1))
        memset(notes, NONE, (size_t)rules_of(probe->at)->unit_count * sizeof *notes);
    return &notes[index];
}

static int unit_protection(const Probe *probe)
{
    int *grade = &notes_on(probe, probe->member)->protection;

    if (*grade == NONE)
        *grade = flanders_protection(probe->at, probe->member, ~0U);
    return *grade;
}

/* ---- The position. */

MEASURE(attacking, battle_of(at)->attacker == side)
MEASURE(turns_left, battle_of(at)->last_turn - at->state->turn)
MEASURE(turns_to_zero, max_int(0, opening_of(at) + 1 - max_int(at->state->turn, 1)))
MEASURE(under_sheaf, sheaf_area(&battle_of(at)->situation))
MEASURE(under_fire, battle_of(at)->situation.firing)
MEASURE(called_in_melee, in_melee(&battle_of(at)->situation))
MEASURE(called_outnumbered, battle_of(at)->situation.outnumbered)
MEASURE(objectives_needed, flanders_needed_to_win(at))
MEASURE(objectives_taken, flanders_objectives_held(at))

/* ---- A unit. */

MEASURE(unit_type, subject(probe)->type)
MEASURE(unit_bases, subject(probe)->bases)
MEASURE(unit_state, subject(probe)->state)
MEASURE(unit_action, subject(probe)->action)
MEASURE(unit_firing, subject(probe)->sheaf.laid)
MEASURE(unit_band, is_ours(probe) ? subject(probe)->band : BAND_FRESH)
MEASURE(unit_order, is_ours(probe) ? subject(probe)->sent.kind : ORDER_HOLD)
MEASURE(unit_aim, is_ours(probe) ? subject(probe)->sent.aim : NONE)
MEASURE(unit_escort, is_ours(probe) ? subject(probe)->sent.escort : NONE)
MEASURE(unit_fire, is_ours(probe) ? subject(probe)->fire : FIRE_CAREFULLY)
MEASURE(unit_ours, is_ours(probe) && in_play(subject(probe)))
MEASURE(unit_on_table, on_table(subject(probe)))
MEASURE(unit_range, charts_of(at)->profile[subject(probe)->type].range)
MEASURE(unit_enemy, subject(probe)->side != side && on_table(subject(probe)))

static int unit_arm(const Probe *probe)
{
    int type = subject(probe)->type;

    return is_foot(type) ? FOOT : type == TYPE_CAVALRY ? HORSE : is_armour(type) ? ARMOUR : GUNS;
}

MEASURE(unit_goal, is_ours(probe) && !spot_is_point(subject(probe)->sent.target)
                       ? subject(probe)->sent.target
                       : NONE)
MEASURE(unit_obeying, is_ours(probe) && !flanders_unconfirmed(subject(probe)))
MEASURE(unit_rolling, subject(probe)->sheaf.speed > 0)
MEASURE(unit_engaged, on_table(subject(probe)) && flanders_in_contact(at, member))
MEASURE(unit_as_target, flanders_unit_as_target(at, member))

static int sheaf_on_side(const Probe *probe, int side)
{
    unsigned struck = 0;
    int area = 0;

    EACH_ON_TABLE (unit, probe->at)
        if (unit->side == side)
            area += flanders_sheaf_on(subject(probe), unit, &struck);
    return (area + SQUARE_INCH - 1) / SQUARE_INCH;
}

MEASURE(unit_hits_enemy, sheaf_on_side(probe, enemy_of(subject(probe)->side)))
MEASURE(unit_hits_friends, sheaf_on_side(probe, subject(probe)->side))

/* Bases of the subject's that bear on units of this side that are not dug in, counted for each. */
static int exposed_in_zone(const Probe *probe, int side)
{
    int *count = &notes_on(probe, probe->member)->exposed[side];

    if (*count != NONE)
        return *count;

    Zone zone = flanders_zone(probe->at, subject(probe));
    Notes *notes = notes_on(probe, 0);

    *count = 0;
    EACH_UNIT (i, probe->at) {
        const Unit *unit = unit_of(probe->at, i);

        if (unit->side != side || is_armour(unit->type) || notes[i].head_grade >= TRENCH ||
            !flanders_in_zone(&zone, unit))
            continue;
        if (notes[i].head_grade == NONE)
            notes[i].head_grade = flanders_grade_at(probe->at, head_of(unit));
        if (notes[i].head_grade < TRENCH)
            *count += __builtin_popcount(flanders_bearing(probe->at, &zone, unit, ~0U));
    }
    return *count;
}

MEASURE(unit_zone_enemy, exposed_in_zone(probe, enemy_of(subject(probe)->side)))
MEASURE(unit_zone_friends, exposed_in_zone(probe, subject(probe)->side))
MEASURE(unit_distance, base_distance(outline_of(subject(probe)),
                                     flanders_locate(at, probe->parameter, subject(probe)->at)))

static Point head(const Probe *probe)
{
    return head_of(subject(probe));
}

MEASURE(unit_behind, distance_ahead(forward_of(at, subject(probe)->side), head(probe),
                                    flanders_locate(at, probe->parameter, head(probe))))
MEASURE(unit_aside, abs(flanders_locate(at, probe->parameter, head(probe)).x - head(probe).x))

static int unit_wired(const Probe *probe)
{
    const Unit *unit = subject(probe);
    Formation file = {head_of(unit), unit->facing, BASE_SIZE, BASE_SIZE, 1, 1};
    Point goal = flanders_locate(probe->at, probe->parameter, unit->at);

    return flanders_wire_ahead(probe->at, unit->side, &file, goal, NONE).belt != NONE;
}

static Point goal_of(const Probe *probe)
{
    return flanders_locate(probe->at, probe->parameter, head(probe));
}

/* Routes are found only on the program's own table, and not for a reserve that is a secret. */
static bool has_routes(const Probe *probe)
{
    return rules_of(probe->at)->pathfinder && (on_table(subject(probe)) || is_ours(probe));
}

MEASURE(unit_barred, has_routes(probe) &&
                         !pathfinder_is_open(rules_of(at)->pathfinder, head(probe), goal_of(probe)))

static int unit_turns_to(const Probe *probe)
{
    int turns =
        has_routes(probe) ? flanders_turns_to(probe->at, subject(probe), goal_of(probe)) : NONE;

    return turns == NONE ? NEVER : turns;
}

static int unit_run(const Probe *probe)
{
    int run = has_routes(probe) ? flanders_route(probe->at, subject(probe), goal_of(probe)).run : 0;

    return run == NONE ? NOWHERE : run;
}

/* For two files, which is the narrowest advance (F10). */
static int unit_way_round(const Probe *probe)
{
    Point goal = goal_of(probe);
    Point aim = has_routes(probe) ? flanders_way_round(probe->at, subject(probe), goal, 2) : goal;

    return points_equal(aim, goal) ? probe->parameter : spot_near(aim);
}

/* ---- A target. */

static Point point_of(const Probe *probe)
{
    const Terrain *terrain = &rules_of(probe->at)->terrain;

    return flanders_locate(probe->at, probe->member,
                           (Point){terrain->width / 2, terrain->depth / 2});
}

static int target_unit(const Probe *probe)
{
    int index = flanders_target_unit(probe->at, probe->member);

    return index != NONE && on_table(unit_of(probe->at, index)) ? index : NONE;
}

MEASURE(target_east, point_of(probe).x)
MEASURE(target_north, point_of(probe).y)
MEASURE(target_objective,
        objective_find(rules_of(at)->objective, rules_of(at)->objective_count, member) != NONE)

static int target_holder(const Probe *probe)
{
    int holder = target_objective(probe) ? flanders_holder(probe->at, probe->member) : NONE;

    return holder == NONE          ? NOBODY
           : holder == DRAW        ? CONTESTED
           : holder == probe->side ? US
                                   : ENEMY;
}

static int target_to_objective(const Probe *probe)
{
    Point spot = point_of(probe);
    int least = NOWHERE;

    EACH_OBJECTIVE (objective, probe->at)
        least = min_int(least, point_distance(spot, objective->at));
    return least;
}

static int measure_gap(const Probe *probe, int side)
{
    Point spot = point_of(probe);
    int least = NOWHERE;

    EACH_ON_TABLE (unit, probe->at)
        if (unit->side == side && !is_gun(unit->type) && may_be_near(unit, spot, least))
            least = min_int(least, base_distance(outline_of(unit), spot));
    return least;
}

static int gap_to_troops(const Probe *probe, int side)
{
    int index = flanders_target_unit(probe->at, probe->member);

    if (index == NONE)
        return measure_gap(probe, side);

    int *gap = &notes_on(probe, index)->gap[side];

    if (*gap == NONE)
        *gap = measure_gap(probe, side);
    return *gap;
}

MEASURE(target_to_friends, gap_to_troops(probe, side))
MEASURE(target_to_enemy, gap_to_troops(probe, enemy_of(side)))

/* FH13: the bases that would hold or contest the target. */
static int infantry_at(const Probe *probe, int side)
{
    Circle ground = {point_of(probe), figures_of(probe->at)->hold_range};
    int bases = 0;

    EACH_ON_TABLE (unit, probe->at)
        if (unit->side == side && flanders_stands_on(unit, ground))
            bases += unit->bases;
    return bases;
}

MEASURE(target_friends, infantry_at(probe, side))
MEASURE(target_foes, infantry_at(probe, enemy_of(side)))

/* Bases whose orders name the target, other than those of the unit now called. */
static int bases_ordered_on(const Probe *probe, bool guns)
{
    int called = flanders_called(probe->at);
    int bases = 0;

    EACH_UNIT (i, probe->at) {
        const Unit *unit = unit_of(probe->at, i);

        if ((unit->drafted ? unit->draft.target : unit->sent.target) == probe->member &&
            unit->side == probe->side && in_play(unit) && is_gun(unit->type) == guns && i != called)
            bases += unit->bases;
    }
    return bases;
}

MEASURE(target_guns_on, bases_ordered_on(probe, true))
MEASURE(target_troops_on, bases_ordered_on(probe, false))

MEASURE(objective_as_target, flanders_objective_as_target(at, member))

#define LENGTH INCHES(0, 0)

const Feature FLANDERS_FEATURES[] = {
    {"attacking", "this side is the attacker", attacking, FLAG},
    {"turns-left", "turns to come after this one", turns_left},
    {"to-zero", "turns of opening bombardment left, this one included", turns_to_zero},
    {"under-sheaf", "square inches of shell and gas on the unit called", under_sheaf},
    {"under-fire", "bases firing on the unit called", under_fire},
    {"in-melee", "the unit called is in melee", called_in_melee, FLAG},
    {"outnumbered", "the unit called is outnumbered", called_outnumbered, FLAG},
    {"to-win", "the objectives that the attacker needs", objectives_needed},
    {"taken", "the objectives that he holds now", objectives_taken},

    {"ours", "it is this side's, and in play", unit_ours, FLAG, .of = &FLANDERS_UNIT},
    {"enemy", "it is the enemy's, and on the table", unit_enemy, FLAG, .of = &FLANDERS_UNIT},
    {"on-table", "it has arrived, and is not lost", unit_on_table, FLAG, .of = &FLANDERS_UNIT},
    {"weapon-range", "how far its guns or small arms reach", unit_range, LENGTH,
     .of = &FLANDERS_UNIT},
    {"type", "its type", unit_type, NAMED(&FLANDERS_TYPE), .of = &FLANDERS_UNIT},
    {"arm", "foot, horse, armour or guns", unit_arm, NAMED(&ARM), .of = &FLANDERS_UNIT},
    {"bases", "its bases", unit_bases, .of = &FLANDERS_UNIT},
    {"state", "steady, pinned or demoralized", unit_state, NAMED(&FLANDERS_STATE),
     .of = &FLANDERS_UNIT},
    {"band", "its last report", unit_band, NAMED(&FLANDERS_BAND), .of = &FLANDERS_UNIT},
    {"action", "what it did at its last call", unit_action, NAMED(&FLANDERS_ORDER),
     .of = &FLANDERS_UNIT},
    {"order", "the kind of order last sent to it", unit_order, NAMED(&FLANDERS_ORDER),
     .of = &FLANDERS_UNIT},
    {"goal", "the place or unit in that order", unit_goal, NAMED(&FLANDERS_TARGET),
     .of = &FLANDERS_UNIT},
    {"aim", "the kind of target in that order", unit_aim, NAMED(&FLANDERS_AIM),
     .of = &FLANDERS_UNIT},
    {"escort", "the armour in that order", unit_escort, NAMED(&FLANDERS_UNIT),
     .of = &FLANDERS_UNIT},
    {"obeying", "it has been seen to obey that order", unit_obeying, FLAG, .of = &FLANDERS_UNIT},
    {"fire", "how it uses its small arms", unit_fire, NAMED(&FLANDERS_FIRE), .of = &FLANDERS_UNIT},
    {"firing", "its sheaf is down", unit_firing, FLAG, .of = &FLANDERS_UNIT},
    {"rolling", "its sheaf is rolling", unit_rolling, FLAG, .of = &FLANDERS_UNIT},
    {"protection", "of most of its bases", unit_protection, NAMED(&FLANDERS_PROTECTION),
     .of = &FLANDERS_UNIT},
    {"engaged", "it touches the enemy", unit_engaged, FLAG, .of = &FLANDERS_UNIT},
    {"target", "the unit, as a target", unit_as_target, NAMED(&FLANDERS_TARGET),
     .of = &FLANDERS_UNIT},
    {"hits-enemy", "square inches of its sheaf on its enemy", unit_hits_enemy,
     .of = &FLANDERS_UNIT},
    {"hits-friends", "square inches of its sheaf on friends", unit_hits_friends,
     .of = &FLANDERS_UNIT},
    {"zone-enemy", "its bases that bear on unentrenched enemies", unit_zone_enemy,
     .of = &FLANDERS_UNIT},
    {"zone-friends", "its bases that bear on unentrenched friends", unit_zone_friends,
     .of = &FLANDERS_UNIT},
    {"distance", "from its nearest edge to a target", unit_distance, LENGTH, .of = &FLANDERS_UNIT,
     .parameter = &FLANDERS_TARGET},
    {"behind", "how far forward of it a target lies", unit_behind, LENGTH, .of = &FLANDERS_UNIT,
     .parameter = &FLANDERS_TARGET},
    {"aside", "how far to one side a target lies", unit_aside, LENGTH, .of = &FLANDERS_UNIT,
     .parameter = &FLANDERS_TARGET},
    {"wired", "hostile wire lies between it and a target", unit_wired, FLAG, .of = &FLANDERS_UNIT,
     .parameter = &FLANDERS_TARGET},
    {"barred", "impassable ground lies between it and a target", unit_barred, FLAG,
     .of = &FLANDERS_UNIT, .parameter = &FLANDERS_TARGET},
    {"turns-to", "turns of advance, wire included, to hold a target; 99 if there is no way",
     unit_turns_to, .of = &FLANDERS_UNIT, .parameter = &FLANDERS_TARGET},
    {"clear-run", "how far it can march toward a target before wire stops it; 999 if none does",
     unit_run, LENGTH, .of = &FLANDERS_UNIT, .parameter = &FLANDERS_TARGET},
    {"way-round", "a point to advance on, to pass troops before a target; or else the target",
     unit_way_round, SPOT(&FLANDERS_TARGET), .of = &FLANDERS_UNIT, .parameter = &FLANDERS_TARGET},

    {"unit", "the unit that it is, if on the table", target_unit, NAMED(&FLANDERS_UNIT),
     .of = &FLANDERS_TARGET},
    {"objective", "it is an objective", target_objective, FLAG, .of = &FLANDERS_TARGET},
    {"holder", "nobody, us, enemy or contested", target_holder, NAMED(&HOLDER),
     .of = &FLANDERS_TARGET},
    {"east", "inches from the west edge", target_east, LENGTH, .of = &FLANDERS_TARGET},
    {"north", "inches from the south edge", target_north, LENGTH, .of = &FLANDERS_TARGET},
    {"to-objective", "inches to the nearest objective", target_to_objective, LENGTH,
     .of = &FLANDERS_TARGET},
    {"to-friends", "inches to our nearest troops", target_to_friends, LENGTH,
     .of = &FLANDERS_TARGET},
    {"to-enemy", "inches to the nearest enemy troops", target_to_enemy, LENGTH,
     .of = &FLANDERS_TARGET},
    {"friends", "our infantry bases that hold or contest it", target_friends,
     .of = &FLANDERS_TARGET},
    {"foes", "the enemy's", target_foes, .of = &FLANDERS_TARGET},
    {"guns-on", "our other gun bases ordered on it", target_guns_on, .of = &FLANDERS_TARGET},
    {"troops-on", "our other troops' bases ordered on it", target_troops_on,
     .of = &FLANDERS_TARGET},

    {"target", "the objective, as a target", objective_as_target, NAMED(&FLANDERS_TARGET),
     .of = &FLANDERS_OBJECTIVE},
    {0},
};
