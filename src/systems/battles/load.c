/* Reads a scenario: the table, the two armies and the victory conditions. */
#include "systems/battles/referee/referee.h"

#include "board/tabletop/terrain_load.h"
#include "kit/reading.h"
#include "kit/roster.h"
#include "systems/battles/rules/ways.h"

#include <string.h>

/* The room that referee mode keeps for `add`. */
enum { SPARE_BATTALIONS = 24, SPARE_GROUPS = 8, SPARE_STANDS_LEAST = 5 };

enum { SUPPLY_CELL = 3 * INCH / 2 };

static const Domain GROUND = WORDS("ground", "town", "wood", "hill", "marsh", "water", "bridge",
                                   "road", "track", "rail", "zone");
static const Domain EDGE = WORDS("edge", "north", "east", "south", "west");
static const Domain OUTCOME = WORDS("outcome", "allies", "axis", "draw");

/* All that an id may name, numbered as the domain "place" is. */
static const Domain NAMES = {"name", JOINED(&COMPASS_DOMAIN, &BATTLES_LANDMARK, &BATTLES_UNIT)};

/* The order of battle is read twice: once to count it, and once to fill in the entries. */
typedef struct Reader {
    Loader *loader;
    const World *world;
    Rules *rules;
    bool counting;
    int battalions, stands, groups;
    int side, division, group;
} Reader;

static int landmark_or_none(Loader *loader, const Rules *rules, const Node *node, const char *name)
{
    const char *id = node_attribute(node, name);
    int landmark = id ? terrain_find_place(&rules->terrain, load_id_from(loader, id)) : NONE;

    if (id && landmark < 0)
        load_fail(loader, node, "%s=\"%s\": the terrain has no place of that id.", name, id);
    return landmark;
}

/* The objective at the landmark, made now if need be. */
static int objective_at(Loader *loader, Rules *rules, const Node *node, int landmark)
{
    int known = objective_find(rules->objectives, rules->objective_count, landmark);

    if (landmark == NONE || known != NONE)
        return known;
    if (rules->objective_count == OBJECTIVES_LIMIT)
        load_fail(loader, node, "A scenario has at most %d objectives.", OBJECTIVES_LIMIT);
    rules->objectives[rules->objective_count] = objective_new(&rules->terrain, landmark);
    rules->objectives[rules->objective_count].worth = 0;
    return rules->objective_count++;
}

static int objective_or_none(Loader *loader, Rules *rules, const Node *node, const char *name)
{
    return objective_at(loader, rules, node, landmark_or_none(loader, rules, node, name));
}

/* A place that only a real table shows. */
static int add_landmark(Loader *loader, Terrain *terrain, const char *id, const char *name)
{
    Landmark *places = load_alloc(loader, terrain->place_count + 1, sizeof *places);

    for (int i = 0; i < terrain->place_count; i++)
        places[i] = terrain->places[i];
    places[terrain->place_count] = (Landmark){id, name, .shape = NONE};
    terrain->places = places;
    return terrain->place_count++;
}

/* An objective names a place of the terrain, or else has a name of its own. */
static int read_objective_place(Loader *loader, Rules *rules, const Node *node)
{
    const char *name = node_attribute(node, "name");

    if (!name || node_attribute(node, "place")) {
        load_string(loader, node, "place");
        return landmark_or_none(loader, rules, node, "place");
    }
    if (load_world(loader)->mode != MODE_REFEREE)
        load_fail_as(loader, REFUSED_FOR_MODE, node,
                     "The objective \"%s\" has no place on the map, so this scenario is for "
                     "`salient referee`.",
                     name);

    const char *id = roster_load_id(loader, node);

    if (!*id || terrain_find_place(&rules->terrain, id) >= 0)
        load_fail(loader, node, "The objective \"%s\" needs an id of its own.", name);
    return add_landmark(loader, &rules->terrain, id, name);
}

static void add_spare_objectives(Loader *loader, Rules *rules)
{
    rules->first_spare_place = rules->terrain.place_count;
    rules->first_spare_objective = rules->objective_count;
    for (int i = 0, serial = 0; i < SPARE_OBJECTIVES && load_world(loader)->mode == MODE_REFEREE;
         i++) {
        const char *id = roster_spare_name(loader, &BATTLES_LANDMARK, "objective-", &serial);
        int place = add_landmark(loader, &rules->terrain, id, id);

        rules->objectives[rules->objective_count] = objective_new(&rules->terrain, place);
        rules->objectives[rules->objective_count++].worth = 0;
    }
}

static void name_entry(Reader *reader, Entry *entry, const Node *node)
{
    const char *label = node_attribute(node, "label");

    entry->node = node;
    entry->title = load_string(reader->loader, node, "name");
    entry->id = roster_load_id(reader->loader, node);
    if (!*entry->id)
        load_fail(reader->loader, node, "\"%s\" needs an id with a letter or digit.", entry->title);
    entry->label = label ? label : load_format(reader->loader, "%.4s", entry->id);
    if (text_width(entry->label) > 4)
        load_fail(reader->loader, node, "The label \"%s\" is over four characters.", label);
}

static Stand read_stand(Loader *loader, const Node *node, int battalion)
{
    Stand stand = {.battalion = battalion, .arm = load_named(loader, node, "arm", &BATTLES_ARM)};
    bool armour = stand.arm == ARM_ARMOUR;

    stand.mobility =
        load_named_or(loader, node, "mobility", &BATTLES_MOBILITY, usual_mobility(stand.arm));
    if (armour != (stand.mobility >= SLOW))
        load_fail(loader, node, "The mobility of %s is %s.", BATTLES_ARM.words[stand.arm],
                  armour ? "slow, medium, fast or wheeled" : "foot, motor or halftrack");
    if (armour) {
        stand.gun = load_named_or(loader, node, "gun", &BATTLES_GRADE, MIDDLING);
        stand.armour = load_named_or(loader, node, "plate", &BATTLES_GRADE, MIDDLING);
    } else if (node_attribute(node, "gun") || node_attribute(node, "plate")) {
        load_fail(loader, node, "Only armour has a grade of gun and plate.");
    }
    stand.afoot = load_flag(loader, node, "dismounted");
    stand.lost = load_flag(loader, node, "lost");
    return stand;
}

static void name_stand(Reader *reader, Entry *entry, const Entry *battalion, int letter)
{
    entry->id = entry->title = load_format(reader->loader, "%s-%c", battalion->id, 'a' + letter);
    entry->label = battalion->label;
    entry->node = battalion->node;
}

static void read_stands(Reader *reader, const Node *node, int battalion)
{
    Rules *rules = reader->rules;
    int count = 0;
    bool post = false;

    EACH_CHILD (line, node, "stand") {
        Stand stand = read_stand(reader->loader, line, battalion);

        post |= stand.arm >= ARM_C_OPS;
        for (int left = load_number_or(reader->loader, line, "count", 1, STANDS_LIMIT, 1); left > 0;
             left--) {
            if (!reader->counting) {
                Entry *entry = &rules->entries[rules->first_stand + reader->stands];

                name_stand(reader, entry, &rules->entries[battalion], count);
                entry->stand = stand;
            }
            reader->stands++;
            count++;
        }
    }
    if (count < 1 || count > STANDS_LIMIT)
        load_fail(reader->loader, node, "A battalion has 1 to %d stands, not %d.", STANDS_LIMIT,
                  count);
    if (post && (count > 1 || reader->group != NONE))
        load_fail(reader->loader, node,
                  "C Ops and the FUP each stand alone, outside any battlegroup.");
}

static void read_arrival(Reader *reader, Entry *entry, const Node *node)
{
    Loader *loader = reader->loader;
    const Rules *rules = reader->rules;
    const char *at = node_attribute(node, "at");
    int facing = load_value_or(loader, node, "facing", (Type)NUMBER(0, 359), NONE);
    int task = landmark_or_none(loader, rules, node, "task");

    entry->day = load_number_or(loader, node, "day", 1, DAYS_LIMIT, 1);
    entry->hour = load_number_or(loader, node, "turn", 0, rules->hours[rules->season], 0);
    entry->gate = NONE;
    if (at && strchr(at, ','))
        entry->gate = spot_of(terrain_load_point(loader, node, "at", &rules->terrain));
    else if (at)
        entry->gate = place_of_landmark(landmark_or_none(loader, rules, node, "at"));
    entry->leeway = load_value_or(loader, node, "within", (Type)INCHES(0, 99 * INCH),
                                  rules->charts.figures.entry_range);
    entry->task = task == NONE ? NONE : place_of_landmark(task);
    entry->facing = facing == NONE ? NONE : (facing * FACINGS + 180) / 360 % FACINGS;
    entry->formation = load_named_or(loader, node, "formation", &BATTLES_FORMATION, MARCH);
    entry->on_table = entry->day == 1 && entry->hour == 0 &&
                      (at || reader->world->mode == MODE_REFEREE) &&
                      !load_flag(loader, node, "reserve");
}

static void read_battalion(Reader *reader, const Node *node)
{
    Loader *loader = reader->loader;
    Rules *rules = reader->rules;

    if (!roster_takes_part(loader, node, reader->side))
        return;

    int battalion = reader->battalions++;

    if (!reader->counting) {
        Entry *entry = &rules->entries[battalion];

        name_entry(reader, entry, node);
        read_arrival(reader, entry, node);
        entry->battalion =
            (Battalion){.listed = true,
                        .name = NONE,
                        .whereabouts = NONE,
                        .station = NONE,
                        .task = NONE,
                        .side = reader->side,
                        .division = reader->division,
                        .group = reader->group,
                        .morale = load_named_or(loader, node, "morale", &BATTLES_MORALE,
                                                rules->divisions[reader->division].morale)};
        entry->first_stand = rules->first_stand + reader->stands;
    }
    read_stands(reader, node, battalion);
    if (!reader->counting)
        rules->entries[battalion].last_stand = rules->first_stand + reader->stands;
}

static void read_battlegroup(Reader *reader, const Node *node)
{
    Rules *rules = reader->rules;
    int first = reader->battalions;
    int first_stand = rules->first_stand + reader->stands;

    reader->group = rules->first_group + reader->groups++;
    EACH_CHILD (battalion, node, "battalion")
        read_battalion(reader, battalion);
    if (!reader->counting) {
        name_entry(reader, &rules->entries[reader->group], node);
        rules->entries[reader->group].side = reader->side;

        /* G13: a stand may pass to any battalion of its battlegroup. */
        for (int i = first; i < reader->battalions; i++) {
            rules->entries[i].first_stand = first_stand;
            rules->entries[i].last_stand = rules->first_stand + reader->stands;
        }
    }
    reader->group = NONE;
}

static void read_order_of_battle(Reader *reader)
{
    Rules *rules = reader->rules;

    rules->division_count = 0;
    for (reader->side = 0; reader->side < SIDES; reader->side++) {
        const Node *side = rules->force[reader->side].node;

        if (!node_child(side, "division"))
            load_fail(reader->loader, side, "A side needs a <division>.");
        EACH_CHILD (division, side, "division") {
            if (rules->division_count == DIVISIONS_LIMIT)
                load_fail(reader->loader, division, "There are at most %d divisions.",
                          DIVISIONS_LIMIT);
            reader->division = rules->division_count++;
            rules->divisions[reader->division] = (Division){
                load_string(reader->loader, division, "name"), reader->side,
                load_named_or(reader->loader, division, "morale", &BATTLES_MORALE, AVERAGE)};
            for (const Node *node = division->child; node; node = node->next)
                if (strcmp(node->name, "battlegroup") == 0)
                    read_battlegroup(reader, node);
                else
                    read_battalion(reader, node);
        }
    }
}

static void add_spares(Reader *reader)
{
    Rules *rules = reader->rules;
    int serial = 0;

    for (int unit = reader->battalions; unit < rules->first_stand; unit++) {
        Entry *entry = &rules->entries[unit];

        entry->id = entry->title = entry->label =
            roster_spare_name(reader->loader, &NAMES, "u", &serial);
        entry->gate = entry->task = entry->facing = NONE;
        for (int letter = 0; letter < rules->spare_stands; letter++)
            name_stand(reader, &rules->entries[rules->first_stand + reader->stands++], entry,
                       letter);
    }
    serial = 0;
    for (int unit = rules->first_group + reader->groups; unit < rules->unit_count; unit++)
        rules->entries[unit].id = rules->entries[unit].title =
            roster_spare_name(reader->loader, &NAMES, "g", &serial);
    for (int unit = 0; unit < rules->first_stand; unit++) {
        Entry *entry = &rules->entries[unit];

        entry->ground =
            names_add(reader->world->names,
                      load_format(reader->loader, "the position of %.40s", entry->id), NULL);
        entry->dawn_ground =
            names_add(reader->world->names,
                      load_format(reader->loader, "the dawn position of %.40s", entry->id), NULL);
        entry->first_stand = rules->first_stand;
        entry->last_stand = rules->first_group;
    }
}

static void check_ids(Loader *loader, const World *world, const Node *scenario)
{
    const Rules *rules = world->rules;

    for (int i = 0; i < COMPASS_POINTS; i++)
        if (terrain_find_place(&rules->terrain, COMPASS_DOMAIN.words[i]) >= 0)
            load_fail(loader, node_child(scenario, "terrain"), "A place cannot have the id \"%s\".",
                      COMPASS_DOMAIN.words[i]);
    for (int unit = 0; unit < rules->unit_count; unit++) {
        const Entry *entry = &rules->entries[unit];

        for (int i = 0; entry->node && i < place_of_landmark(rules->terrain.place_count) + unit;
             i++)
            if (strcmp(domain_id(world, &NAMES, i), entry->id) == 0)
                load_fail(loader, entry->node, "The id \"%s\" already names a unit or a place.",
                          entry->id);
    }
}

/* A referee may give a record to either side. */
static void find_runs(Rules *rules, int side, bool shared)
{
    Force *force = &rules->force[side];

    force->battalions = (UnitRun){0, 0};
    force->stands = (UnitRun){rules->first_stand, rules->first_stand};
    for (int unit = 0; unit < rules->first_stand; unit++) {
        const Entry *entry = &rules->entries[unit];

        if (!shared && entry->battalion.side != side)
            continue;
        if (force->battalions.end == 0) {
            force->battalions.first = unit;
            force->stands.first = entry->first_stand;
        }
        force->battalions.end = unit + 1;
        force->stands.first = min_int(force->stands.first, entry->first_stand);
        force->stands.end = max_int(force->stands.end, entry->last_stand);
    }
}

static void load_units(Loader *loader, const World *world, Rules *rules, const Node *scenario)
{
    Reader count = {loader, world, rules, .counting = true, .group = NONE};
    Reader fill = {loader, world, rules, .group = NONE};
    int spare = world->mode == MODE_REFEREE;

    read_order_of_battle(&count);
    rules->first_stand = count.battalions + spare * SPARE_BATTALIONS;

    int room = UNITS_LIMIT - rules->first_stand - count.stands - count.groups - SPARE_GROUPS;

    rules->spare_stands =
        spare * clamp_int(room / SPARE_BATTALIONS, SPARE_STANDS_LEAST, STANDS_LIMIT);
    rules->first_group = rules->first_stand + count.stands + SPARE_BATTALIONS * rules->spare_stands;
    rules->unit_count = rules->first_group + count.groups + spare * SPARE_GROUPS;
    if (rules->unit_count > UNITS_LIMIT)
        load_fail(loader, scenario, "There are %d too many battalions, stands and battlegroups.",
                  rules->unit_count - UNITS_LIMIT);
    for (int unit = 0; unit < rules->unit_count; unit++)
        rules->entries[unit].id = ""; /* until it is named, for NAMES to pass over */
    read_order_of_battle(&fill);
    if (spare)
        add_spares(&fill);
    for (int side = 0; side < SIDES; side++)
        find_runs(rules, side, spare);
    check_ids(loader, world, scenario);
}

/* Reads a list with a value for each day, in which the last stands for the days after it. */
static void load_daily(Loader *loader, const Node *node, const char *name, Type type, int fallback,
                       int values[DAYS_LIMIT])
{
    for (int day = load_values(loader, node, name, type, values, DAYS_LIMIT); day < DAYS_LIMIT;
         day++)
        values[day] = day > 0 ? values[day - 1] : fallback;
}

static void load_force(Loader *loader, Rules *rules, const Node *node)
{
    int side = load_named(loader, node, "id", &SIDE_DOMAIN);
    Force *force = &rules->force[side];
    Army *army = &force->army;
    const Node *guns = node_child(node, "artillery");
    int edges[EDGES];

    if (force->node)
        load_fail(loader, node, "This side is given twice.");
    force->node = node;
    load_daily(loader, node, "points", (Type)NUMBER(0, 99), rules->charts.figures.default_points,
               force->points);
    for (int i = load_values(loader, node, "edges", (Type)NAMED(&EDGE), edges, EDGES); i-- > 0;)
        force->edges |= 1U << edges[i];
    force->air = load_number_or(loader, node, "air", 0, STRIKES_LIMIT, 0);
    if (force->air && rules->force[enemy_of(side)].air)
        load_fail(loader, node, "Only the side with air superiority has air missions (G19).");
    army->supply = load_named_or(loader, node, "supply", &BATTLES_SUPPLY, SUPPLY_AVERAGE);
    force->supply_area = objective_or_none(loader, rules, node, "supply-area");
    force->supply_without = load_named_or(loader, node, "supply-without", &BATTLES_SUPPLY, 0);
    if (force->supply_area != NONE)
        rules->objectives[force->supply_area].holder = side;
    army->quality = load_named_or(loader, guns, "quality", &BATTLES_QUALITY, AVERAGE_GUNS);
    army->templates = load_number_or(loader, guns, "templates", 0, TEMPLATES_LIMIT, guns ? 1 : 0);
    army->resupply = load_number_or(loader, guns, "resupply", 0, 999, 0);
    army->rounds = load_number_or(loader, guns, "rounds", 0, 999, army->resupply);
    army->ceiling = load_number_or(loader, guns, "ceiling", army->rounds, 999, army->rounds);
}

static void load_victory(Loader *loader, Rules *rules, const Node *victory)
{
    rules->kill_worth = load_number_or(loader, victory, "stand", 0, 99, 1);
    EACH_CHILD (node, victory, "objective") {
        int place = read_objective_place(loader, rules, node);
        Objective *objective = &rules->objectives[objective_at(loader, rules, node, place)];

        objective->worth = load_number_or(loader, node, "worth", 0, 99, 1);
        objective->holder = load_named_or(loader, node, "holder", &SIDE_DOMAIN, objective->holder);
    }
    EACH_CHILD (node, victory, "result") {
        if (rules->verdict_count == VERDICTS_LIMIT)
            load_fail(loader, node, "There are at most %d results.", VERDICTS_LIMIT);
        rules->verdicts[rules->verdict_count++] = (Verdict){
            .outcome = load_named(loader, node, "winner", &OUTCOME),
            .side = load_named_or(loader, node, "side", &SIDE_DOMAIN, rules->attacker),
            .near = landmark_or_none(loader, rules, node, "near"),
            .within = load_value_or(loader, node, "within", (Type)INCHES(0, 99 * INCH), 3 * INCH),
            .supplied = load_flag(loader, node, "supplied"),
            .holds = objective_or_none(loader, rules, node, "holds"),
            .text = node->text};
    }
}

static void load_ground(Loader *loader, Rules *rules, const Node *scenario)
{
    Going supply = {.cost = {[WATER] = COST_IMPASSABLE, [BRIDGE] = COST_NORMAL},
                    .ways = KIND_BIT(BRIDGE)};

    if (!node_child(scenario, "terrain") && load_world(loader)->mode == MODE_REFEREE)
        return;
    if (!node_child(scenario, "terrain"))
        load_fail_as(loader, REFUSED_FOR_MODE, scenario,
                     "This scenario has no <terrain>, so it is for `salient referee`.");
    rules->terrain = terrain_load(loader, scenario, &GROUND);
    if (!roads_build(&rules->roads, &rules->terrain, KIND_BIT(ROAD) | KIND_BIT(TRACK)))
        load_fail(loader, node_child(scenario, "terrain"),
                  "The roads have more than %d bends and junctions, or %d stretches.",
                  ROAD_MAX_JUNCTIONS, ROAD_MAX_LINKS);
    rules->grid = flood_grid(&rules->terrain, SUPPLY_CELL);
    flood_price(rules->grid, &rules->terrain, &supply, rules->supply_costs);
}

static void load_calendar(Loader *loader, const World *world, Rules *rules, const Node *scenario)
{
    const Figures *figures = &rules->charts.figures;
    const int hours[SEASONS] = {figures->turns_winter, figures->turns_spring, figures->turns_summer,
                                figures->turns_spring};

    memcpy(rules->hours, hours, sizeof hours);
    rules->days = load_number_or(loader, scenario, "days", 1, DAYS_LIMIT, 1);
    if (world->option[OPTION_DAYS] > 0)
        rules->days = world->option[OPTION_DAYS];
    rules->season = load_named_or(loader, scenario, "season", &BATTLES_SEASON, 1);
    rules->attacker = load_named_or(loader, scenario, "attacker", &SIDE_DOMAIN, 0);
    load_daily(loader, scenario, "weather", (Type)NAMED(&BATTLES_WEATHER), CLEAR, rules->weather);
    for (int day = 0; world->option[OPTION_WEATHER] > 0 && day < DAYS_LIMIT; day++)
        rules->weather[day] = world->option[OPTION_WEATHER] - 1;
}

void battles_load(Loader *loader, World *world, const Node *scenario)
{
    Rules *rules = load_alloc(loader, 1, sizeof *rules);

    world->rules = rules;
    rules->deeds = world->mode == MODE_REFEREE ? &BATTLES_DEEDS_TOLD : &BATTLES_DEEDS_DONE;
    battles_load_charts(loader, &rules->charts);
    load_calendar(loader, world, rules, scenario);
    load_ground(loader, rules, scenario);
    rules->mapped_places = rules->terrain.place_count;
    EACH_CHILD (side, scenario, "side")
        load_force(loader, rules, side);
    for (int side = 0; side < SIDES; side++)
        if (!rules->force[side].node)
            load_fail(loader, scenario, "There is no <side id=\"%s\">.",
                      world->system->sides[side]);
    for (int side = 0; side < SIDES && world->mode == MODE_PLAY; side++)
        battles_map_supply(rules, side);
    load_victory(loader, rules, node_child(scenario, "victory"));
    add_spare_objectives(loader, rules);
    load_units(loader, world, rules, scenario);
    if (world->mode == MODE_PLAY)
        battles_survey(loader, world, rules, node_child(scenario, "victory"));
    load_state_size(loader, sizeof(Battle));
}
