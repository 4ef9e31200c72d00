/* Reading the charts and a scenario. */
#include "board/tabletop/terrain_load.h"
#include "kit/reading.h"
#include "systems/flanders/referee/referee.h"

#include <string.h>

enum { SPARE_UNITS = 16, SPARE_UNITS_WHEN_EMPTY = 64, USUAL_TURNS = 16 };
enum { USUAL_ZERO_HOUR = 600, USUAL_OBJECTIVES = 3 };

static const Domain GROUND =
    WORDS("ground", "wood", "thick-wood", "town", "ruins", "strongpoint", "trench", "fort",
          "craters", "rough", "ford", "river", "cliff", "height", "poor-road", "good-road",
          "railbed", "allied-wire", "central-wire");
static const Domain COMPASS = WORDS("direction", "north", "east", "south", "west");

static void string_wire(Loader *loader, const Node *where, Rules *rules)
{
    int lengths = 0;

    for (int i = 0; i < rules->terrain.shape_count; i++) {
        const TerrainShape *shape = &rules->terrain.shapes[i];

        if (shape->kind != GROUND_ALLIED_WIRE && shape->kind != GROUND_CENTRAL_WIRE)
            continue;
        if (shape->form != SHAPE_POLYLINE)
            load_fail(loader, where, "wire is a <line>, not an <area>");
        if (rules->belt_count == BELTS_LIMIT)
            load_fail(loader, where, "a table has room for %d belts of wire", BELTS_LIMIT);

        int length = polyline_length(shape->points, shape->count);
        Belt belt = {shape, shape->kind == GROUND_ALLIED_WIRE ? ALLIES : CENTRAL, lengths,
                     max_int(1, (length + WIRE_LENGTH - 1) / WIRE_LENGTH)};

        rules->belt[rules->belt_count++] = belt;
        lengths += belt.lengths;
    }
    if (lengths > WIRE_WORDS * WIRE_BITS)
        load_fail(loader, where, "a table has room for %d inches of wire, and this has %d",
                  WIRE_WORDS * WIRE_BITS, lengths);
}

/* ---- Forces. */

typedef struct Roll {
    Loader *loader;
    const World *world;
    Rules *rules;
    const Node *node[UNITS_LIMIT];
} Roll;

static int load_size(const Roll *roll, const Node *node, int side, int type)
{
    static const Type SIZE = NUMBER(1, BASES_LIMIT);
    const Profile *profile = &roll->rules->charts.profile[type];
    int size = load_value(roll->loader, node, "bases", SIZE);
    int easy = load_value_or(roll->loader, node, "easy", SIZE, size);
    int hard = load_value_or(roll->loader, node, "hard", SIZE, size);

    if (size < profile->least || size > profile->most)
        load_warn(roll->loader, node, "a unit of type %s usually has %d to %d bases, not %d (FH1)",
                  FLANDERS_TYPE.words[type], profile->least, profile->most, size);
    if (side == roll->world->side || roll->world->level == LEVEL_NORMAL)
        return size;
    return roll->world->level == LEVEL_EASY ? easy : hard;
}

static void place_unit(const Roll *roll, const Node *node, Unit *unit)
{
    Loader *loader = roll->loader;
    const Rules *rules = roll->rules;
    int compass = load_named_or(loader, node, "facing", &COMPASS, NONE);
    int wide = load_number_or(loader, node, "wide", 2, BASES_LIMIT, unit->line);

    unit->frontage = unit->line = min_int(wide, unit->size);
    unit->facing = compass == NONE ? rules->camp[unit->side].forward : compass * FACING_EAST;
    if (node_attribute(node, "at") && rules->terrain.width > 0) {
        Point head = terrain_load_point(loader, node, "at", &rules->terrain);

        unit->at = bounds_clamp(terrain_bounds(&rules->terrain),
                                point_step(head, unit->facing, BASE_SIZE / 2));
    } else if (roll->world->mode == MODE_PLAY && !roll->world->abridged) {
        load_fail_as(loader, REFUSED_FOR_MODE, node,
                     "with no place for this unit, as in at=\"18,8\", the scenario is only for "
                     "`salient referee`");
    }
}

static void load_unit(Roll *roll, const Node *node, int side)
{
    Loader *loader = roll->loader;
    Rules *rules = roll->rules;
    const char *name = load_string(loader, node, "name");
    const char *id = roster_load_id(loader, node);
    int type = load_named_or(loader, node, "type", &FLANDERS_TYPE, TYPE_INFANTRY);
    int quality = load_named_or(loader, node, "quality", &FLANDERS_QUALITY, QUALITY_AVERAGE);
    Unit unit = flanders_recruit(side, type, quality, load_size(roll, node, side, type));

    if (!*id)
        load_fail(loader, node, "a unit needs an id with a letter or digit in it");
    if (domain_find(roll->world, &FLANDERS_TARGET, id) != NONE)
        load_fail(loader, node, "the id \"%s\" is already that of a unit or a place", id);
    if (rules->unit_count == UNITS_LIMIT - SPARE_UNITS)
        load_fail(loader, node, "a scenario has room for %d units", UNITS_LIMIT - SPARE_UNITS);

    place_unit(roll, node, &unit);
    unit.arrives = load_number_or(loader, node, "arrives", 1, rules->turns, 0);
    if (unit.arrives > 0) {
        unit.arrives += rules->opening;
        unit.status = EXPECTED;
    }
    roll->node[rules->unit_count] = node;
    rules->entry[rules->unit_count++] = (Entry){id, name, unit};
}

/* Units may stand under <side>, <corps> or <division>. */
static void load_formation(Roll *roll, const Node *parent, int side)
{
    for (const Node *node = parent->child; node; node = node->next) {
        if (strcmp(node->name, "unit") == 0)
            load_unit(roll, node, side);
        else
            load_formation(roll, node, side);
    }
}

/* F13, F14. */
static void check_escort(const Roll *roll, const Node *node, const Unit *unit, const Order *order)
{
    const Unit *armour = &roll->rules->entry[order->escort].start;

    if (!is_armour(armour->type) || armour->side != unit->side)
        load_fail(roll->loader, node, "with: only armour of the same side can be escorted");
    if (order->kind != ORDER_ADVANCE || !is_foot_or_horse(unit->type))
        load_fail(roll->loader, node,
                  "with: only foot and horse escort tanks, and only to advance");
}

/* F4. Read last, since an order may name any unit. */
static void load_first_order(const Roll *roll, int index)
{
    static const Type PLACE = SPOT(&FLANDERS_TARGET);
    Loader *loader = roll->loader;
    const Node *node = roll->node[index];
    Unit *unit = &roll->rules->entry[index].start;
    Order order = FLANDERS_NO_ORDER;

    order.kind = load_named_or(loader, node, "order", &FLANDERS_ORDER, ORDER_HOLD);
    order.number = order.kind != ORDER_HOLD;
    order.target = load_value_or(loader, node, "on", PLACE, NONE);
    order.end = load_value_or(loader, node, "to", PLACE, NONE);
    order.escort = load_named_or(loader, node, "with", &FLANDERS_UNIT, NONE);
    order.gas = load_flag(loader, node, "gas");
    order.speed = load_value_or(loader, node, "rolling", (Type)INCHES(INCH, 12 * INCH), 0);
    if (order.kind == ORDER_BARRAGE && !is_gun(unit->type))
        load_fail(loader, node, "only guns and mortars fire a barrage");
    if (order.kind >= ORDER_MARCH && order.target == NONE && roll->world->mode == MODE_PLAY)
        load_fail(loader, node, "this order needs a goal or a target, as in on=\"18,20\"");
    if (order.kind != ORDER_BARRAGE && (order.gas || order.speed > 0))
        load_fail(loader, node, "gas and rolling belong to order=\"barrage\"");
    if (order.end != NONE && order.speed == 0)
        load_fail(loader, node, "to: only a rolling barrage has an end; a goal is given with on");
    if (order.escort != NONE)
        check_escort(roll, node, unit, &order);
    unit->order = unit->sent = order;
    unit->sure = order.number;
}

static void check_overlaps(const Roll *roll)
{
    for (int i = 0; i < roll->rules->unit_count; i++) {
        const Entry *entry = &roll->rules->entry[i];
        Base ours[BASES_LIMIT], theirs[BASES_LIMIT];
        int count = bases_of(&entry->start, ours);

        for (int j = 0; j < i && on_table(&entry->start); j++) {
            const Entry *other = &roll->rules->entry[j];

            if (on_table(&other->start) &&
                groups_overlap(ours, count, theirs, bases_of(&other->start, theirs)))
                load_fail(roll->loader, roll->node[i], "%s overlaps %s", entry->name, other->name);
        }
    }
}

static void load_side(Roll *roll, const Node *node, int side)
{
    Loader *loader = roll->loader;
    Rules *rules = roll->rules;
    Camp *camp = &rules->camp[side];
    int compass = load_named_or(loader, node, "forward", &COMPASS, camp->forward / FACING_EAST);

    camp->forward = compass * FACING_EAST;
    if (camp->forward != FACING_NORTH && camp->forward != FACING_SOUTH)
        load_fail(loader, node, "forward must be north or south");
    camp->front = load_value_or(loader, node, "front", (Type)INCHES(0, SPOT_LIMIT), camp->front);
    camp->air = load_number_or(loader, node, "air", 0, AIR_LIMIT, 0);
    camp->accuracy = load_number_or(loader, node, "accuracy", 0, ACCURACY_LIMIT, 0);
    load_formation(roll, node, side);
    flanders_check_lists(loader, node, side != rules->attacker);
}

static void load_sides(Roll *roll, const Node *scenario)
{
    Rules *rules = roll->rules;
    bool seen[SIDES] = {false, false};

    rules->camp[ALLIES] = (Camp){FACING_NORTH, rules->terrain.depth / 2};
    rules->camp[CENTRAL] = (Camp){FACING_SOUTH, rules->terrain.depth / 2};
    EACH_CHILD (node, scenario, "side") {
        int side = load_named_or(roll->loader, node, "id", &SIDE_DOMAIN, NONE);

        if (side == NONE || seen[side])
            load_fail(roll->loader, node, "give one <side> for allies and one for central");
        seen[side] = true;
        load_side(roll, node, side);
    }
    for (int i = 0; i < rules->unit_count; i++)
        load_first_order(roll, i);
    if (roll->world->mode == MODE_PLAY && !roll->world->abridged)
        check_overlaps(roll);
}

static void leave_room(Loader *loader, Rules *rules)
{
    int spares = rules->unit_count == 0 ? SPARE_UNITS_WHEN_EMPTY : SPARE_UNITS;

    for (int serial = 0; spares > 0; spares--) {
        const char *id = roster_spare_name(loader, &FLANDERS_TARGET, "u", &serial);

        rules->entry[rules->unit_count++] = (Entry){id, id, {.status = SPARE}};
    }
}

/* ---- The scenario. */

static bool is_unmapped(const Node *objective)
{
    return node_attribute(objective, "name") && !node_attribute(objective, "place");
}

static void load_objectives(Loader *loader, const World *world, const Node *scenario, Rules *rules)
{
    EACH_CHILD (node, scenario, "objective") {
        if (is_unmapped(node))
            continue;

        int place = load_place(loader, node, "place", &rules->terrain);

        if (rules->objective_count == OBJECTIVES_LIMIT)
            load_fail(loader, node, "a scenario has room for %d objectives", OBJECTIVES_LIMIT);
        rules->objective[rules->objective_count++] = objective_new(&rules->terrain, place);
    }
    if (rules->objective_count == 0 && world->mode == MODE_PLAY)
        load_fail_as(loader, REFUSED_FOR_MODE, scenario,
                     "with no <objective>, this scenario is only for `salient referee`");
}

/* A real table may have objectives that the scenario only names, or only counts. */
static void load_terms(Loader *loader, const Node *scenario, Rules *rules)
{
    for (int i = 0; i < rules->objective_count; i++)
        rules->prize[rules->prizes_named++].name = rules->objective[i].name;
    EACH_CHILD (node, scenario, "objective") {
        if (!is_unmapped(node))
            continue;
        if (load_world(loader)->mode == MODE_PLAY)
            load_fail_as(loader, REFUSED_FOR_MODE, node,
                         "with no place for this objective, the scenario is only for `salient "
                         "referee`");
        if (rules->prizes_named == OBJECTIVES_LIMIT)
            load_fail(loader, node, "a scenario has room for %d objectives", OBJECTIVES_LIMIT);
        rules->prize[rules->prizes_named++].name = load_string(loader, node, "name");
    }
    rules->objectives =
        rules->prizes_named > 0
            ? rules->prizes_named
            : load_number_or(loader, scenario, "objectives", 1, OBJECTIVES_LIMIT, USUAL_OBJECTIVES);
    rules->win = load_number_or(loader, scenario, "win", 1, rules->objectives, 0);
    rules->draw = load_number_or(loader, scenario, "draw", 1, rules->objectives, 0);
}

/* Done last, so that these ids take none from a place or a unit. */
static void number_objectives(Loader *loader, Rules *rules, int count)
{
    for (int serial = 0; rules->prize_count < count; rules->prize_count++) {
        Prize *prize = &rules->prize[rules->prize_count];

        prize->id = roster_spare_name(loader, &FLANDERS_TARGET, "o", &serial);
        if (!prize->name)
            prize->name = load_format(loader, "Objective %d", rules->prize_count + 1);
    }
}

static void load_timetable(Loader *loader, const Node *scenario, Rules *rules)
{
    int time = load_number_or(loader, scenario, "zero", 0, LAST_MINUTE, USUAL_ZERO_HOUR);

    if (time % 100 >= 60)
        load_fail(loader, scenario, "zero: write the time as 0620");
    rules->zero = time;
    rules->opening = load_number_or(loader, scenario, "opening", 0, OPENING_LIMIT, 0);
    rules->turns =
        load_number_or(loader, scenario, "turns", 1, TURNS_LIMIT - rules->opening, USUAL_TURNS);
    rules->attacker = load_named_or(loader, scenario, "attacker", &SIDE_DOMAIN, ALLIES);
}

/* Only the attacker's infantry has to get there. */
static bool can_reach(const Rules *rules, Point goal)
{
    bool any_infantry = false;

    for (int i = 0; i < rules->unit_count; i++) {
        const Unit *unit = &rules->entry[i].start;

        if (unit->side != rules->attacker || !is_foot(unit->type))
            continue;
        if (pathfinder_length(rules->pathfinder, head_of(unit), goal) != NO_PATH)
            return true;
        any_infantry = true;
    }
    return !any_infantry;
}

static void survey_routes(Loader *loader, const World *world, const Node *scenario, Rules *rules)
{
    Pathfinder *finder = load_alloc(loader, 1, sizeof *finder);
    const Objective *objective = rules->objective;

    pathfinder_survey(finder, &rules->terrain, &rules->charts.going, BASE_SIZE,
                      rules->charts.figures.hold_range);
    rules->pathfinder = finder;
    EACH_CHILD (node, scenario, "objective") {
        if (!world->abridged && !can_reach(rules, objective->at))
            objective_warn_cut_off(loader, node, objective, finder,
                                   side_title(world, rules->attacker));
        objective++;
    }
}

void flanders_load(Loader *loader, World *world, const Node *scenario)
{
    Rules *rules = load_alloc(loader, 1, sizeof *rules);
    Roll roll = {loader, world, rules};
    bool mapped = node_child(scenario, "terrain") != NULL;

    world->rules = rules;
    rules->facts = world->mode == MODE_REFEREE ? &FLANDERS_ASKED : &FLANDERS_MEASURED;
    if (!mapped && world->mode == MODE_PLAY)
        load_fail_as(loader, REFUSED_FOR_MODE, scenario,
                     "this scenario has no <terrain>, so it is only for `salient referee`");
    flanders_load_charts(loader, &rules->charts);
    load_timetable(loader, scenario, rules);
    if (mapped) {
        rules->terrain = terrain_load(loader, scenario, &GROUND);
        string_wire(loader, node_child(scenario, "terrain"), rules);
        load_objectives(loader, world, scenario, rules);
    }
    load_terms(loader, scenario, rules);
    load_sides(&roll, scenario);
    if (world->mode == MODE_REFEREE)
        leave_room(loader, rules);
    else
        survey_routes(loader, world, scenario, rules);
    number_objectives(loader, rules,
                      world->mode == MODE_REFEREE ? OBJECTIVES_LIMIT : rules->objective_count);
    load_state_size(loader, sizeof(Battle));
}
