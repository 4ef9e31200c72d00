/* Reading the charts and a scenario. */
#include "board/tabletop/terrain_load.h"
#include "systems/flanders/rules/rules.h"

#include <string.h>

enum { SPARE_UNITS = 16, SPARE_UNITS_WHEN_EMPTY = 64, USUAL_TURNS = 16 };
enum { USUAL_ZERO_HOUR = 600, USUAL_OBJECTIVES = 3 };

static const Domain GROUND =
    WORDS("ground", "wood", "thick-wood", "town", "ruins", "strongpoint", "trench", "fort",
          "craters", "rough", "ford", "river", "cliff", "height", "poor-road", "good-road",
          "railbed", "allied-wire", "central-wire");
static const Domain ATTACK =
    WORDS("attack", "field-shell", "heavy-shell", "gas", "small-arms", "melee");
static const Domain PROFILE = WORDS("column", "move", "range", "least", "most");
static const Domain COMPASS = WORDS("direction", "north", "east", "south", "west");

#define FIGURE(member) offsetof(Figures, member)
#define PERCENT NUMBER(0, 1000)
#define SPEED NUMBER(10, 1000)
#define MODIFIER NUMBER(-100, 100)
#define DISTANCE INCHES(0, SPOT_LIMIT)

static const Figure FIGURES[] = {
    {"rough-speed", FIGURE(rough_speed), NUMBER(10, 100)},
    {"poor-road-speed", FIGURE(poor_road_speed), SPEED},
    {"good-road-speed", FIGURE(good_road_speed), SPEED},
    {"march-speed", FIGURE(march_speed), NUMBER(10, 400)},
    {"overshoot", FIGURE(overshoot), INCHES(0, 6 * INCH)},
    {"shield-range", FIGURE(shield_range), DISTANCE},
    {"direct-range", FIGURE(direct_range), DISTANCE},
    {"roll-length", FIGURE(roll_length), INCHES(0, 60 * INCH)},
    {"jumped-area", FIGURE(jumped_area), NUMBER(0, 4)},
    {"craters-on", FIGURE(craters_on), NUMBER(1, 7)},
    {"armour-small-arms", FIGURE(armour_small_arms), PERCENT},
    {"armour-gas", FIGURE(armour_gas), PERCENT},
    {"armour-melee", FIGURE(armour_melee), PERCENT},
    {"cavalry-exposure", FIGURE(cavalry_exposure), PERCENT},
    {"outnumbered-melee", FIGURE(outnumbered_melee), PERCENT},
    {"gunners-melee", FIGURE(gunners_melee), PERCENT},
    {"trench-morale", FIGURE(trench_morale), MODIFIER},
    {"fort-morale", FIGURE(fort_morale), MODIFIER},
    {"shelled-morale", FIGURE(shelled_morale), MODIFIER},
    {"gas-morale", FIGURE(gas_morale), MODIFIER},
    {"outnumbered-morale", FIGURE(outnumbered_morale), MODIFIER},
    {"tanks-morale", FIGURE(tanks_morale), MODIFIER},
    {"light-attack-morale", FIGURE(light_attack_morale), MODIFIER},
    {"melee-morale", FIGURE(melee_morale), MODIFIER},
    {"quiet-morale", FIGURE(quiet_morale), MODIFIER},
    {"shock-step", FIGURE(shock_step), NUMBER(1, 100)},
    {"attrition-step", FIGURE(attrition_step), NUMBER(1, 100)},
    {"rally-score", FIGURE(rally_score), MODIFIER},
    {"break-score", FIGURE(break_score), MODIFIER},
    {"break-loss", FIGURE(break_loss), NUMBER(0, 100)},
    {"delivery", FIGURE(delivery), MODIFIER},
    {"delivery-quality", FIGURE(delivery_quality), MODIFIER},
    {"delivery-guns", FIGURE(delivery_guns), MODIFIER},
    {"delivery-shelled", FIGURE(delivery_shelled), MODIFIER},
    {"delivery-ahead", FIGURE(delivery_ahead), MODIFIER},
    {"delivery-melee", FIGURE(delivery_melee), MODIFIER},
    {"delivery-least", FIGURE(delivery_least), NUMBER(0, 100)},
    {"delivery-most", FIGURE(delivery_most), NUMBER(0, 100)},
    {"worn", FIGURE(worn), NUMBER(0, 100)},
    {"battered", FIGURE(battered), NUMBER(0, 100)},
    {"shattered", FIGURE(shattered), NUMBER(0, 100)},
    {"air-lead", FIGURE(air_lead), NUMBER(1, 20)},
    {"hold-range", FIGURE(hold_range), DISTANCE},
    {0},
};

/* F11, FH2. A road or a ford carries troops over whatever lies under it. */
static void price_ground(Rules *rules)
{
    const Figures *figures = &rules->figures;
    static const int ROUGH[] = {GROUND_THICK_WOOD, GROUND_RUINS, GROUND_CRATERS, GROUND_ROUGH,
                                GROUND_FORD};
    int poor_road = cost_from_speeds(100, figures->poor_road_speed);
    int good_road = cost_from_speeds(100, figures->good_road_speed);

    rules->going = (Going){
        .cost = {[GROUND_TOWN] = poor_road,
                 [GROUND_RIVER] = COST_IMPASSABLE,
                 [GROUND_CLIFF] = COST_IMPASSABLE,
                 [GROUND_POOR_ROAD] = poor_road,
                 [GROUND_GOOD_ROAD] = good_road,
                 [GROUND_RAILBED] = poor_road},
        .ways =
            1 << GROUND_POOR_ROAD | 1 << GROUND_GOOD_ROAD | 1 << GROUND_RAILBED | 1 << GROUND_FORD,
    };
    rules->car_going = rules->going;
    for (int i = 0; i < COUNT(ROUGH); i++) {
        rules->going.cost[ROUGH[i]] = cost_from_speeds(100, figures->rough_speed);
        rules->car_going.cost[ROUGH[i]] = COST_IMPASSABLE;
    }
    rules->car_march_going = (Going){
        .open = COST_IMPASSABLE,
        .cost = {[GROUND_POOR_ROAD] = poor_road, [GROUND_GOOD_ROAD] = good_road},
        .ways = 1 << GROUND_POOR_ROAD | 1 << GROUND_GOOD_ROAD,
    };
}

static void load_charts(Loader *loader, Rules *rules)
{
    static const Type CELLS[] = {INCHES(0, 36 * INCH), DISTANCE, NUMBER(1, BASES_LIMIT),
                                 NUMBER(1, BASES_LIMIT)};
    const Table *units =
        load_table(loader, NULL, "units",
                   (Shape){NAMED(&FLANDERS_TYPE), NAMED(&PROFILE), .cells_by_column = CELLS});
    const Table *quality = load_table(
        loader, NULL, "quality", (Shape){.rows = NAMED(&FLANDERS_QUALITY), .cells = NUMBER(-6, 6)});

    for (int type = 0; type < TYPES; type++)
        rules->profile[type] = (Profile){table_cell(units, type, 0), table_cell(units, type, 1),
                                         table_cell(units, type, 2), table_cell(units, type, 3)};
    for (int grade = 0; grade < QUALITIES; grade++)
        rules->quality[grade] = table_cell(quality, grade, 0);
    rules->losses =
        load_table(loader, NULL, "losses",
                   (Shape){NAMED(&ATTACK), NAMED(&FLANDERS_PROTECTION), NUMBER(0, MEN_A_BASE)});
    load_figures(loader, "figures", FIGURES, &rules->figures);
    price_ground(rules);
}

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

Unit flanders_recruit(int side, int type, int quality, int size)
{
    int line = size <= 4 || is_gun(type) ? size : (size + 1) / 2;

    return (Unit){.name = NONE,
                  .side = side,
                  .type = type,
                  .quality = quality,
                  .size = size,
                  .status = ON_TABLE,
                  .men = size * MEN_A_BASE,
                  .bases = size,
                  .frontage = line,
                  .line = line,
                  .belt = NONE,
                  .order = FLANDERS_NO_ORDER,
                  .sent = FLANDERS_NO_ORDER,
                  .draft = FLANDERS_NO_ORDER,
                  .sheaf = {.target = NONE, .note = NONE, .goal = NONE, .goal_note = NONE}};
}

static int load_word_or(Loader *loader, const Node *node, const char *attribute,
                        const Domain *domain, int fallback)
{
    int value = load_value_or(loader, node, attribute, (Type)NAMED(domain), fallback);

    return value == NONE ? fallback : value;
}

static int load_size(const Roll *roll, const Node *node, int side, int type)
{
    static const Type SIZE = NUMBER(1, BASES_LIMIT);
    const Profile *profile = &roll->rules->profile[type];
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
    int compass = load_word_or(loader, node, "facing", &COMPASS, NONE);
    int wide = load_value_or(loader, node, "wide", (Type)NUMBER(2, BASES_LIMIT), unit->line);

    unit->frontage = unit->line = min_int(wide, unit->size);
    unit->facing = compass == NONE ? rules->camp[unit->side].forward : compass * FACING_EAST;
    if (node_attribute(node, "at") && rules->terrain.width > 0) {
        Point head = terrain_load_point(loader, node, "at", &rules->terrain);

        unit->at = bounds_clamp(terrain_bounds(&rules->terrain),
                                point_step(head, unit->facing, BASE_SIZE / 2));
    } else if (roll->world->mode == MODE_PLAY) {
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
    const char *given_id = node_attribute(node, "id");
    const char *id = load_id_from(loader, given_id ? given_id : name);
    int type = load_word_or(loader, node, "type", &FLANDERS_TYPE, TYPE_INFANTRY);
    int quality = load_word_or(loader, node, "quality", &FLANDERS_QUALITY, QUALITY_AVERAGE);
    Unit unit = flanders_recruit(side, type, quality, load_size(roll, node, side, type));
    int last = rules->turns;

    if (!*id)
        load_fail(loader, node, "a unit needs an id with a letter or digit in it");
    if (domain_find(roll->world, &FLANDERS_TARGET, id) != NONE)
        load_fail(loader, node, "the id \"%s\" is already that of a unit or a place", id);
    if (rules->unit_count == UNITS_LIMIT - SPARE_UNITS)
        load_fail(loader, node, "a scenario has room for %d units", UNITS_LIMIT - SPARE_UNITS);

    place_unit(roll, node, &unit);
    unit.arrives = load_value_or(loader, node, "arrives", (Type)NUMBER(1, last), 0);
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
    if (order->kind != ORDER_ADVANCE || (!is_foot(unit->type) && unit->type != TYPE_CAVALRY))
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

    order.kind = load_word_or(loader, node, "order", &FLANDERS_ORDER, ORDER_HOLD);
    order.number = order.kind != ORDER_HOLD;
    order.target = load_value_or(loader, node, "on", PLACE, NONE);
    order.end = load_value_or(loader, node, "to", PLACE, NONE);
    order.escort = load_value_or(loader, node, "with", (Type)NAMED(&FLANDERS_UNIT), NONE);
    order.gas = load_value_or(loader, node, "gas", (Type)FLAG, false);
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
    int compass = load_word_or(loader, node, "forward", &COMPASS, camp->forward / FACING_EAST);

    camp->forward = compass * FACING_EAST;
    if (camp->forward != FACING_NORTH && camp->forward != FACING_SOUTH)
        load_fail(loader, node, "forward must be north or south");
    camp->front = load_value_or(loader, node, "front", (Type)DISTANCE, camp->front);
    camp->air = load_value_or(loader, node, "air", (Type)NUMBER(0, AIR_LIMIT), 0);
    camp->accuracy = load_value_or(loader, node, "accuracy", (Type)NUMBER(0, ACCURACY_LIMIT), 0);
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
        int side = load_word_or(roll->loader, node, "id", &SIDE_DOMAIN, NONE);

        if (side == NONE || seen[side])
            load_fail(roll->loader, node, "give one <side> for allies and one for central");
        seen[side] = true;
        load_side(roll, node, side);
    }
    for (int i = 0; i < rules->unit_count; i++)
        load_first_order(roll, i);
    if (roll->world->mode == MODE_PLAY)
        check_overlaps(roll);
}

static void leave_room(Loader *loader, const World *world, Rules *rules)
{
    int spares = rules->unit_count == 0 ? SPARE_UNITS_WHEN_EMPTY : SPARE_UNITS;

    for (int number = 1; spares > 0; number++) {
        const char *id = load_format(loader, "u%d", number);

        if (domain_find(world, &FLANDERS_TARGET, id) != NONE)
            continue;
        rules->entry[rules->unit_count++] = (Entry){id, id, {.status = SPARE}};
        spares--;
    }
}

/* ---- The scenario. */

static void load_objectives(Loader *loader, const World *world, const Node *scenario, Rules *rules)
{
    EACH_CHILD (node, scenario, "objective") {
        int place = terrain_find_place(&rules->terrain,
                                       load_id_from(loader, load_string(loader, node, "place")));

        if (place < 0)
            load_fail(loader, node, "the terrain has no place \"%s\"",
                      node_attribute(node, "place"));
        if (rules->objective_count == OBJECTIVES_LIMIT)
            load_fail(loader, node, "a scenario has room for %d objectives", OBJECTIVES_LIMIT);
        rules->objective[rules->objective_count++] = place;
    }
    if (rules->objective_count == 0 && world->mode == MODE_PLAY)
        load_fail_as(loader, REFUSED_FOR_MODE, scenario,
                     "with no <objective>, this scenario is only for `salient referee`");
}

/* A real table may have objectives that the scenario only counts. */
static void load_terms(Loader *loader, const Node *scenario, Rules *rules)
{
    rules->objectives = rules->objective_count > 0
                            ? rules->objective_count
                            : load_value_or(loader, scenario, "objectives",
                                            (Type)NUMBER(1, OBJECTIVES_LIMIT), USUAL_OBJECTIVES);
    rules->win = load_value_or(loader, scenario, "win", (Type)NUMBER(1, rules->objectives), 0);
    rules->draw = load_value_or(loader, scenario, "draw", (Type)NUMBER(1, rules->objectives), 0);
}

static void load_timetable(Loader *loader, const Node *scenario, Rules *rules)
{
    int time = load_value_or(loader, scenario, "zero", (Type)NUMBER(0, 2359), USUAL_ZERO_HOUR);

    if (time % 100 >= 60)
        load_fail(loader, scenario, "zero: write the time as 0620");
    rules->zero_hour = time / 100 * 60 + time % 100;
    rules->opening = load_value_or(loader, scenario, "opening", (Type)NUMBER(0, 12), 0);
    rules->turns = load_value_or(loader, scenario, "turns",
                                 (Type)NUMBER(1, TURNS_LIMIT - rules->opening), USUAL_TURNS);
    rules->attacker = load_word_or(loader, scenario, "attacker", &SIDE_DOMAIN, ALLIES);
}

void flanders_load(Loader *loader, World *world, const Node *scenario)
{
    Rules *rules = load_alloc(loader, 1, sizeof *rules);
    Roll roll = {loader, world, rules};
    bool mapped = node_child(scenario, "terrain") != NULL;

    world->rules = rules;
    if (!mapped && world->mode == MODE_PLAY)
        load_fail_as(loader, REFUSED_FOR_MODE, scenario,
                     "this scenario has no <terrain>, so it is only for `salient referee`");
    load_charts(loader, rules);
    load_timetable(loader, scenario, rules);
    if (mapped) {
        rules->terrain = terrain_load(loader, scenario, &GROUND);
        string_wire(loader, node_child(scenario, "terrain"), rules);
        load_objectives(loader, world, scenario, rules);
    }
    load_terms(loader, scenario, rules);
    load_sides(&roll, scenario);
    if (world->mode == MODE_REFEREE)
        leave_room(loader, world, rules);
    world->state_size = sizeof(Battle) + (size_t)rules->unit_count * sizeof(Unit);
}
