/* Moving a unit on the board: Advance, Retire, March and Hold (F10 to F17). */
#include "core/engine/retell.h"
#include "systems/flanders/rules/rules.h"

#include <stdlib.h>

enum {
    NEAR_ENOUGH = INCH / 2,
    BACK_OFF = INCH / 2,  /* the steps by which a unit gives way to one that is in its place */
    STAND_OFF = INCH / 4, /* how far short of a sheaf troops wait, and guns of the enemy */
    FAR = 60 * INCH,
    BERTH_SHIFTS = 8, /* inches to either side that a unit looks for room to halt */
};

enum {
    WENT_ON,
    AT_GOAL,
    AT_OBSTACLE,
    AT_EDGE,
    AT_WIRE,
    OVER_WIRE,
    AT_ENEMY,
    SHORT_OF_ENEMY,
    AT_SHEAF,
    BEHIND_BARRAGE,
    BEHIND_ARMOUR,
    CROWDED,
    REFORMING,
};

static const char *const ENDINGS[] = {
    [WENT_ON] = "",
    [AT_GOAL] = " and halts there",
    [AT_OBSTACLE] = ", stopped by ground that it cannot cross",
    [AT_EDGE] = ", at the edge of the table",
    [AT_WIRE] = ", held up by wire",
    [OVER_WIRE] = ", spending its whole move on the wire",
    [AT_ENEMY] = ", into contact with {enemy:unit}",
    [SHORT_OF_ENEMY] = ", short of the enemy",
    [AT_SHEAF] = ", and waits a move before it walks into the shellfire",
    [BEHIND_BARRAGE] = ", behind the barrage",
    [BEHIND_ARMOUR] = ", behind the armour",
    [REFORMING] = ", closing up into ranks",
    [CROWDED] = ", with {other:unit} in its way",
};

/* One straight move, cut shorter by each thing that is in its way. */
typedef struct Move {
    int index;
    const Order *order;
    Formation formation; /* as it sets off */
    Point to;
    int allowance;
    int reforming; /* what a change of formation has taken from it */
    int distance, spent;
    int ending;
    int met;   /* the other unit, for AT_ENEMY and CROWDED */
    Base base; /* and its base */
    int belt;  /* for OVER_WIRE */
} Move;

int flanders_allowance(const Rules *rules, int type, int kind)
{
    int move = rules->charts.profile[type].move;

    return kind == ORDER_MARCH ? move * rules->charts.figures.march_speed / 100 : move;
}

static void cut_short(Move *move, int distance, int ending)
{
    if (distance >= move->distance)
        return;
    move->distance = max_int(distance, 0);
    move->ending = ending;
}

static Point reached(const Move *move)
{
    return point_toward(move->formation.anchor, move->to, move->distance);
}

/* The unit as it would stand at the end of the move. */
static Formation on_arrival(const Move *move)
{
    Formation formation = move->formation;

    formation.anchor = reached(move);
    return formation;
}

/* ---- What is in the way. */

/* F17. Only an Advance or a Retire that starts at the wire crosses it. */
static void meet_wire(const Position *at, Move *move)
{
    const Unit *unit = unit_of(at, move->index);
    int kind = move->order->kind;
    bool going_on = kind == unit->action || (kind != ORDER_RETIRE && unit->action != ORDER_RETIRE);
    int ignored = kind == ORDER_RETIRE || going_on ? flanders_just_crossed(at, unit) : NONE;

    if (is_tracked(unit->type) || move->distance == 0)
        return;

    Snag snag = flanders_wire_ahead(at, unit->side, &move->formation, reached(move), ignored);

    if (snag.belt == NONE)
        return;
    if (snag.enter > NEAR_ENOUGH || kind == ORDER_MARCH) {
        cut_short(move, snag.enter, AT_WIRE);
        return;
    }
    move->distance = min_int(move->distance, snag.leave);
    move->ending = OVER_WIRE;
    move->belt = snag.belt;
}

/* F12, F13: troops may keep behind their own rolling barrage, but wait for any other only once. */
static void meet_sheafs(const Position *at, Move *move)
{
    const Unit *unit = unit_of(at, move->index);
    Base outline = formation_outline(&move->formation);
    Base front_rank = {outline.front, outline.facing, outline.width, BASE_SIZE};

    if (move->order->press || move->order->kind == ORDER_MARCH || unit->state == DEMORALIZED)
        return;
    EACH_ON_TABLE (gun, at) {
        bool followed = gun->side == unit->side && gun->sheaf.speed > 0;

        if (!gun->sheaf.laid || (unit->waited && !followed))
            continue;

        Formation shape = flanders_sheaf_shape(gun);
        Base sheaf = formation_outline(&shape);
        int travel = base_travel(front_rank, reached(move), sheaf);

        if (travel >= 0 && !bases_overlap(outline, sheaf))
            cut_short(move, travel - STAND_OFF, followed ? BEHIND_BARRAGE : AT_SHEAF);
    }
}

/* F13. */
static void meet_escorted(const Position *at, Move *move)
{
    if (move->order->escort == NONE || !on_table(unit_of(at, move->order->escort)))
        return;

    int travel = base_travel(formation_outline(&move->formation), reached(move),
                             outline_of(unit_of(at, move->order->escort)));

    if (travel >= 0)
        cut_short(move, travel, BEHIND_ARMOUR);
}

/* F12, F15; and F26, by which guns never close. */
static void meet_enemy(const Position *at, Move *move)
{
    const Unit *unit = unit_of(at, move->index);
    Base outline = formation_outline(&move->formation);
    Point to = point_toward(outline.front, move->to, move->distance + TOUCH_GAP);
    int reach = move->distance + TOUCH_GAP + base_extent(outline) + 4 * ROUNDING_SLACK;

    EACH_UNIT (i, at) {
        const Unit *enemy = unit_of(at, i);
        Base bases[BASES_LIMIT];
        int travel;

        if (!on_table(enemy) || enemy->side == unit->side ||
            !may_be_near(enemy, outline.front, reach) ||
            base_travel(outline, to, outline_of(enemy)) < 0)
            continue;

        int met = base_first_met(outline, to, bases, bases_of(enemy, bases), &travel);

        if (met >= 0 && is_gun(unit->type)) {
            cut_short(move, travel - STAND_OFF, SHORT_OF_ENEMY);
        } else if (met >= 0 && travel <= move->distance + TOUCH_GAP) {
            move->distance = travel;
            move->ending = AT_ENEMY;
            move->met = i;
            move->base = bases[met];
        }
    }
}

static void plot(const Position *at, Move *move)
{
    static const int ENDING_OF[] = {[WALK_ARRIVED] = AT_GOAL,
                                    [WALK_SPENT] = WENT_ON,
                                    [WALK_BLOCKED] = AT_OBSTACLE,
                                    [WALK_AT_EDGE] = AT_EDGE};
    Walk walk = flanders_walk(at, unit_of(at, move->index), move->order->kind == ORDER_MARCH,
                              move->formation.anchor, move->to, move->allowance);

    move->distance = walk.distance;
    move->spent = walk.spent;
    move->ending = ENDING_OF[walk.ending];
    move->belt = NONE;
    meet_wire(at, move);
    meet_sheafs(at, move);
    meet_escorted(at, move);
    meet_enemy(at, move);
}

/* ---- Making the move. */

static void square_up(Ruling *ruling, const Move *move)
{
    Formation formation = formation_of(unit_of(&ruling->at, move->index));
    Base squared = base_square_up(formation_outline(&formation), move->base);

    if (abs(facing_difference(formation.facing, squared.facing)) > ARC_45 ||
        !points_within(squared.front, formation.anchor, 2 * BASE_SIZE))
        return;
    formation.anchor = squared.front;
    formation.facing = squared.facing;
    flanders_take_up(ruling, move->index, &formation);
}

/* As flanders_fits. `*occupant` gets the unit that is in the way, or NONE. */
static bool ends_clear(const Position *at, const Move *move, int *occupant)
{
    Formation formation = on_arrival(move);

    *occupant = flanders_occupant(at, move->index, &formation);
    return *occupant == NONE &&
           bounds_contain(terrain_bounds(&rules_of(at)->terrain), formation.anchor);
}

/* F16: a unit passes through friends, but may not finish on them. It goes a little farther to clear
 * them (FH12), or else stops short. False if it has no room anywhere on its way. */
static bool plan(const Position *at, Move *move)
{
    int occupant;

    plot(at, move);
    if (ends_clear(at, move, &occupant))
        return true;

    Move longer = *move;

    while (longer.ending == WENT_ON &&
           longer.allowance + BACK_OFF <= move->allowance + figures_of(at)->overshoot) {
        longer.allowance += BACK_OFF;
        plot(at, &longer);
        if (ends_clear(at, &longer, &(int){NONE})) {
            *move = longer;
            return true;
        }
    }
    while (move->distance > 0) {
        move->met = occupant;
        cut_short(move, move->distance - BACK_OFF, CROWDED);
        if (ends_clear(at, move, &occupant))
            return true;
    }
    return false;
}

/* The same move, from where the unit stands and with no change of facing or formation. */
static Move edging(const Position *at, const Move *move)
{
    const Unit *unit = unit_of(at, move->index);
    Move other = *move;

    other.to = point_shift(move->to, move->formation.anchor, unit->at);
    other.formation = formation_of(unit);
    other.allowance += other.reforming;
    other.reforming = 0;
    return other;
}

/* F12, F14: a unit that friends have stopped tries each other heading within its 45 degrees. */
static void side_step(const Position *at, Move *move, int axis)
{
    const Unit *unit = unit_of(at, move->index);
    int wanted = move->formation.facing;

    for (int attempt = 2; attempt < 2 * ARC_45 + 2; attempt++) {
        int facing = facing_turn(wanted, (attempt % 2 ? 1 : -1) * (attempt / 2));
        Move other = *move;

        if (abs(facing_difference(axis, facing)) > ARC_45)
            continue;
        other.formation = flanders_turned(at, unit, facing);
        other.allowance += other.reforming;
        other.reforming = 0;
        other.to = point_step(other.formation.anchor, facing, FAR);
        if (plan(at, &other) && other.ending != CROWDED &&
            (other.distance > move->distance + BASE_SIZE / 2 || other.ending == AT_ENEMY)) {
            *move = other;
            return;
        }
    }
}

/* `axis` is NONE for a move that must keep its line. */
static void make_move(Ruling *ruling, Move *move, int axis)
{
    const Position *at = &ruling->at;
    Unit *unit = unit_in(ruling, move->index);
    int cut = 0;

    if (!plan(at, move)) {
        *move = edging(at, move);
        plan(at, move);
    }
    if (axis != NONE && move->ending == CROWDED && 2 * move->distance < move->allowance &&
        !points_within(move->formation.anchor, move->to, 2 * BASE_SIZE))
        side_step(at, move, axis);

    Formation formation = on_arrival(move);

    flanders_take_up(ruling, move->index, &formation);
    if (move->belt != NONE && move->distance > NEAR_ENOUGH) {
        unit->belt = move->belt;
        unit->crossed = at->state->turn;
    }
    if (is_tracked(unit->type) && move->distance > 0) {
        Base swathe = {unit->at, point_bearing(move->formation.anchor, unit->at),
                       outline_of(unit).width, move->distance};

        flanders_cut_wire(ruling, swathe, &cut);
    }
    if (cut > 0)
        EMIT(ruling, EVERYONE, "wire", "F17", "{unit} flattens {length|inch|inches} of wire.",
             move->index, cut);
    if (move->ending == AT_ENEMY && move->order->kind == ORDER_ADVANCE)
        square_up(ruling, move);
}

/* FH2, F13: why a unit that nothing stopped has gone less than its full move. */
static const char *hindrance(const Position *at, const Move *move)
{
    const Rules *rules = rules_of(at);
    const Unit *unit = unit_of(at, move->index);
    int enough = move->allowance - NEAR_ENOUGH;

    if (move->ending != WENT_ON && move->ending != REFORMING)
        return "";
    if (move->distance < enough)
        return going_walk(&rules->terrain, &rules->charts.going, move->formation.anchor, move->to,
                          move->allowance)
                           .distance < enough
                   ? ", slowed by rough ground"
                   : ", slowed by craters";
    if (flanders_pace(at, unit, move->order) <
        flanders_allowance(rules, unit->type, move->order->kind))
        return ", at the pace of the armour";
    return "";
}

/* F28: a sheaf harms only those who are under it at their call. */
static const char *shellfire_met(const Position *at, const Move *move)
{
    const Unit *unit = unit_of(at, move->index);
    Base outline = formation_outline(&move->formation);
    bool under = false, crossed = false;

    EACH_ON_TABLE (gun, at) {
        if (!gun->sheaf.laid)
            continue;

        Formation shape = flanders_sheaf_shape(gun);
        bool covers = flanders_sheaf_on(gun, unit, &(unsigned){0}) > 0;

        if (covers && gun->side == unit->side)
            return ", and is under its own side's barrage";
        under |= covers;
        crossed |= base_travel(outline, reached(move), formation_outline(&shape)) > 0 &&
                   !bases_touch(outline_of(unit), formation_outline(&shape));
    }
    if (under)
        return ", and is under the enemy's barrage";
    return crossed ? ", and is through a barrage before it can do harm" : "";
}

static void announce(Ruling *ruling, const Move *move, Point start)
{
    static const char *const VERBS_OF_MOTION[] = {
        [ORDER_ADVANCE] = "advances", [ORDER_RETIRE] = "retires", [ORDER_MARCH] = "marches"};
    const Position *at = &ruling->at;
    Point head = head_of(unit_of(at, move->index));
    bool moved = spot_near(head) != spot_near(start);
    int ending = move->ending == CROWDED && move->met == NONE ? AT_EDGE : move->ending;
    Line text = {0}, wording = {0};

    if (!listening(ruling))
        return;
    line_add(&text, "%s{unit} {%s?%s to|stays at} {to:target}%s",
             unit_of(at, move->index)->type == TYPE_BUNKER ? "The garrison of " : "",
             move->order->kind == ORDER_RETIRE ? "retired" : "moved",
             VERBS_OF_MOTION[move->order->kind], ENDINGS[ending]);

    int values[] = {move->index, moved, spot_near(head), move->met};

    line_add(&wording, "%s%s%s.", text.text, hindrance(at, move),
             moved ? shellfire_met(at, move) : "");
    line_add(&text, ".");
    retell_story(ruling,
                 (Event){"move", move->order->kind == ORDER_MARCH ? "F15" : "F12", EVERYONE,
                         text.text, false, values, ending == AT_ENEMY || ending == CROWDED ? 4 : 3},
                 wording.text);
}

/* ---- Advance and Retire. */

/* Whether no friend stands where the unit would halt, coming up to this point. */
static bool has_room_at(const Position *at, int index, Point halt)
{
    const Unit *unit = unit_of(at, index);
    Formation formation = formation_of(unit);

    formation.facing = point_bearing(head_of(unit), halt);
    formation.anchor = point_step(halt, formation.facing, BASE_SIZE / 2);

    int occupant = flanders_occupant(at, index, &formation);

    return occupant == NONE || unit_of(at, occupant)->side != unit->side;
}

/* F16: a unit whose halting place is taken makes for the nearest free part of those earthworks,
 * within its 45 degrees. */
static Point free_berth(const Position *at, int index, Point halt)
{
    Point head = head_of(unit_of(at, index));

    for (int attempt = 1; attempt <= 2 * BERTH_SHIFTS + 1; attempt++) {
        Point berth = {halt.x + (attempt % 2 ? 1 : -1) * (attempt / 2) * INCH, halt.y};

        if (abs(berth.x - head.x) <= abs(berth.y - head.y) && flanders_dug_in(at, berth) &&
            has_room_at(at, index, berth))
            return berth;
    }
    return halt;
}

/* Where the middle of the front rank is heading; false if it is where it may stop. F12: it keeps
 * within 45 degrees of the axis, and stops only in earthworks, so a goal in the open is passed. */
static bool find_heading(const Position *at, int index, const Order *order, int axis, Point *to)
{
    const Unit *unit = unit_of(at, index);
    const Terrain *terrain = &rules_of(at)->terrain;
    Point head = head_of(unit);
    Point goal = flanders_locate(at, order->target, head);
    int quarry = flanders_target_unit(at, order->target);
    int ahead = distance_ahead(axis, head, goal);
    int distance;

    *to = point_step(head, axis, FAR);
    if (order->target == NONE)
        return true;
    if (ahead > NEAR_ENOUGH) {
        Point line = {head.x + clamp_int(goal.x - head.x, -ahead, ahead), goal.y};
        bool stops =
            flanders_dug_in(at, line) && (quarry == NONE || !on_table(unit_of(at, quarry)));

        *to = stops ? free_berth(at, index, line) : point_toward(line, head, -FAR);
        return true;
    }
    if (flanders_dug_in(at, head))
        return false;
    if (terrain_first_met(terrain, EARTHWORKS, head, *to, &distance) >= 0)
        *to = point_step(head, axis, distance + BASE_SIZE / 2);
    return true;
}

int flanders_axis(const Position *at, const Unit *unit, int kind)
{
    int forward = forward_of(at, unit->side);

    return kind == ORDER_ADVANCE ? forward : facing_reverse(forward);
}

int flanders_pace(const Position *at, const Unit *unit, const Order *order)
{
    const Rules *rules = rules_of(at);
    int allowance = flanders_allowance(rules, unit->type, order->kind);

    if (order->escort == NONE || !on_table(unit_of(at, order->escort)))
        return allowance;
    return min_int(allowance, rules->charts.profile[unit_of(at, order->escort)->type].move);
}

static void go_in_line(Ruling *ruling, int index, const Order *order)
{
    const Position *at = &ruling->at;
    Unit *unit = unit_in(ruling, index);
    int forward = forward_of(at, unit->side);
    int axis = flanders_axis(at, unit, order->kind);
    Move move = {.index = index, .order = order, .allowance = flanders_pace(at, unit, order)};
    Point start = head_of(unit), goal;

    if (!find_heading(at, index, order, axis, &goal)) {
        flanders_dress(ruling, index, order, forward);
        return;
    }
    move.formation = flanders_turned(at, unit, point_bearing(start, goal));
    move.reforming =
        flanders_reform(&move.formation, flanders_frontage_for(unit, order), move.allowance);
    move.allowance -= move.reforming;
    move.to = point_step(goal, move.formation.facing, BASE_SIZE / 2);
    make_move(ruling, &move, axis);
    unit->waited = move.ending == AT_SHEAF || (unit->waited && move.distance == 0);
    if (move.ending == AT_EDGE && unit->state == DEMORALIZED) {
        EMIT(ruling, EVERYONE, "loss", "FH8", "{unit} streams off the table.", index);
        flanders_remove(ruling, index);
        return;
    }
    if (move.ending == WENT_ON && move.reforming > 0)
        move.ending = REFORMING;
    if (move.ending == AT_GOAL || move.ending == AT_EDGE)
        flanders_dress(ruling, index, order, forward);
    if (move.distance > 0 || move.ending != AT_EDGE)
        announce(ruling, &move, start);
}

/* ---- March. */

static int waypoint(const Order *order, int leg)
{
    int bends = 0;

    while (bends < BENDS_LIMIT && order->bends[bends] != NONE)
        bends++;
    return leg < bends ? order->bends[leg] : leg == bends ? order->target : NONE;
}

/* F15. The file follows its head, leg by leg. */
static void march(Ruling *ruling, int index, const Order *order)
{
    const Position *at = &ruling->at;
    Unit *unit = unit_in(ruling, index);
    Move move = {.index = index, .order = order, .ending = AT_GOAL};
    int allowance = flanders_pace(at, unit, order);
    int gone = 0, in_trench = 0;
    Point start = head_of(unit);

    while (move.ending == AT_GOAL && waypoint(order, unit->leg) != NONE) {
        Point head = head_of(unit);
        Point goal = flanders_locate(at, waypoint(order, unit->leg), head);

        if (points_within(head, goal, NEAR_ENOUGH)) {
            unit->leg++;
            continue;
        }
        move.formation = flanders_turned(at, unit, point_bearing(head, goal));
        flanders_reform(&move.formation, 1,
                        flanders_allowance(rules_of(at), unit->type, ORDER_MARCH));
        move.to = point_step(goal, move.formation.facing, BASE_SIZE / 2);
        move.allowance = allowance;
        make_move(ruling, &move, NONE);
        allowance -= move.spent;
        gone += move.distance;
        in_trench += terrain_length_inside(&rules_of(at)->terrain, EARTHWORKS, head, head_of(unit));
        unit->leg += move.ending == AT_GOAL;
    }
    if (gone > 0)
        unit->sheltered = in_trench + NEAR_ENOUGH >= gone;
    if (gone > 0 || move.ending != AT_GOAL)
        announce(ruling, &move, start);
}

static void silence_guns_touched(Ruling *ruling, int side)
{
    EACH_UNIT (i, &ruling->at) {
        const Unit *gun = unit_of(&ruling->at, i);

        if (gun->sheaf.laid && gun->side != side && flanders_in_contact(&ruling->at, i))
            flanders_overrun(ruling, i);
    }
}

/* Only a Retire takes a unit out of a melee. */
void flanders_move(Ruling *ruling, int index, const Order *order)
{
    const Position *at = &ruling->at;
    Unit *unit = unit_in(ruling, index);
    Point before = unit->at;

    if (order->kind != ORDER_RETIRE && in_melee(&battle_of(at)->situation))
        return;
    if (order->kind == ORDER_MARCH) {
        march(ruling, index, order);
    } else if (order->kind == ORDER_HOLD) {
        Point head = head_of(unit);
        Point watched = flanders_locate(at, order->target, head);

        /* Until it moves or is ordered, it faces as the scenario placed it. */
        if (order->number > 0 || !points_equal(unit->at, rules_of(at)->entry[index].start.at))
            flanders_dress(ruling, index, order,
                           points_equal(head, watched) ? forward_of(at, unit->side)
                                                       : point_bearing(head, watched));
    } else {
        go_in_line(ruling, index, order);
    }
    if (order->kind != ORDER_MARCH)
        unit->sheltered = false;
    if (!points_equal(before, unit->at))
        silence_guns_touched(ruling, unit->side);
}
