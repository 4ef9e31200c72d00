/* Reads a scenario: the table, the objectives and each side's order of battle. */
#include "systems/dba/referee/referee.h"

#include "board/tabletop/terrain_load.h"
#include "kit/reading.h"

#include <string.h>

enum { SPARE_BATTALIONS = 8, SPARE_SIZE = 8, MUSTER_SIZE = 12, BASELINE = 2 * INCH, ID_LIMIT = 8 };

typedef struct Reader {
    Loader *loader;
    World *world;
    Rules *rules;
    const Node *scenario;
    const Node *source[STANDS_LIMIT];
    bool unplaced[STANDS_LIMIT]; /* neither it nor its battalion has a place in the scenario */
    Point next_free;             /* for those */
} Reader;

static int read_facing(Loader *loader, const Node *node, int fallback)
{
    return ARC_45 * load_named_or(loader, node, "facing", &COMPASS_DOMAIN, fallback / ARC_45);
}

static bool id_taken(const Reader *reader, const char *id)
{
    return domain_find(reader->world, &DBA_BATTALION, id) != NONE ||
           terrain_find_place(&reader->rules->terrain, id) >= 0;
}

static const char *capitals(Loader *loader, const char *id)
{
    char *text = load_format(loader, "%s", id);

    for (char *letter = text; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter += 'A' - 'a';
    return text;
}

static BattalionEntry *open_battalion(Reader *reader, const Node *node, const char *id,
                                      int division)
{
    Rules *rules = reader->rules;

    if (rules->battalion_count == BATTALIONS_LIMIT)
        load_fail(reader->loader, node, "there is room for %d battalions", BATTALIONS_LIMIT);
    if (id_taken(reader, id))
        load_fail(reader->loader, node, "the id \"%s\" is used twice", id);

    BattalionEntry *entry = &rules->battalion[rules->battalion_count++];

    *entry = (BattalionEntry){.id = id,
                              .name = capitals(reader->loader, id),
                              .title = capitals(reader->loader, id),
                              .division = division,
                              .side = rules->division[division].side,
                              .stands = {rules->stand_count, rules->stand_count},
                              .leader = NONE};
    return entry;
}

static Stand *add_stand(Reader *reader, const Node *node, BattalionEntry *battalion)
{
    Rules *rules = reader->rules;
    int number = battalion->stands.end - battalion->stands.first + 1;
    const char *id = load_format(reader->loader, "%s%d", battalion->id, number);

    if (rules->stand_count == STANDS_LIMIT)
        load_fail(reader->loader, node, "there is room for %d stands", STANDS_LIMIT);
    if (number > BATTALION_SIZE_LIMIT)
        load_fail(reader->loader, node, "a battalion has at most %d stands", BATTALION_SIZE_LIMIT);
    if (terrain_find_place(&rules->terrain, id) >= 0)
        load_fail(reader->loader, node, "\"%s\" is the id of both a place and a stand", id);

    StandEntry *entry = &rules->stand[rules->stand_count];

    reader->source[rules->stand_count] = node;
    battalion->stands.end = ++rules->stand_count;
    *entry = (StandEntry){id, capitals(reader->loader, id), (int)(battalion - rules->battalion),
                          battalion->side,
                          .start = {.x = NONE,
                                    .ground = NONE,
                                    .carrier = NONE,
                                    .moved = NONE,
                                    .busy = NONE,
                                    .down_from = NONE,
                                    .down_until = NONE,
                                    .shelled = NONE,
                                    .quarry = NONE,
                                    .target = NONE}};
    return &entry->start;
}

static void put(Stand *stand, Point centre)
{
    stand->x = centre.x;
    stand->y = centre.y;
}

static void read_stands(Reader *reader, const Node *node, BattalionEntry *battalion, int facing)
{
    Loader *loader = reader->loader;
    int troop = load_named(loader, node, "type", &DBA_TROOP);
    int count = load_number_or(loader, node, "count", 1, BATTALION_SIZE_LIMIT, 1);
    bool on_foot = load_flag(loader, node, "dismounted");

    if (on_foot && !among(troop, HORSEMEN))
        load_fail(loader, node, "only cavalry can be dismounted");
    if (!roster_takes_part(loader, node, battalion->side))
        return;
    if (load_flag(loader, node, "command"))
        battalion->leader = battalion->stands.end;

    for (int i = 0; i < count; i++) {
        Stand *stand = add_stand(reader, node, battalion);

        dba_raise(stand, troop);
        stand->on_foot |= on_foot;
        stand->facing = read_facing(loader, node, facing);
        stand->ground = load_named_or(loader, node, "ground", &DBA_GROUND, NONE);
        if (node_attribute(node, "at"))
            put(stand, point_offset(terrain_load_point(loader, node, "at", &reader->rules->terrain),
                                    stand->facing, (2 * i + 1 - count) * STAND_WIDTH / 2, 0));
    }
}

static bool is_on_north_edge(const Rules *rules, int division)
{
    const DivisionEntry *entry = &rules->division[division];

    return entry->facing == FACING_SOUTH ||
           (entry->facing != FACING_NORTH && entry->side != rules->attacker);
}

/* Along the side's own edge, from west to east, and then in further lines. */
static Point find_room(Reader *reader, int division, int stands)
{
    const Terrain *terrain = &reader->rules->terrain;
    int frontage = (stands + 1) * STAND_WIDTH;

    if (reader->next_free.x + frontage > terrain->width)
        reader->next_free = (Point){0, reader->next_free.y + BASELINE};

    Point centre = {reader->next_free.x + frontage / 2, reader->next_free.y};

    reader->next_free.x += frontage;
    if (is_on_north_edge(reader->rules, division))
        centre.y = terrain->depth - centre.y;
    return centre;
}

static bool awaits_place(const Reader *reader, int stand)
{
    return reader->rules->stand[stand].start.x == NONE &&
           !node_attribute(reader->source[stand], "aboard");
}

/* Forms up the stands that have no place of their own. */
static void form_up(Reader *reader, const Node *node, const BattalionEntry *battalion, int facing)
{
    Rules *rules = reader->rules;
    int count = 0;
    int along = 0;

    EACH_STAND (stand, battalion->stands)
        count += awaits_place(reader, stand);
    if (count == 0)
        return;

    bool placed = node_attribute(node, "at") != NULL;
    Point anchor = placed ? terrain_load_point(reader->loader, node, "at", &rules->terrain)
                          : find_room(reader, battalion->division, count);

    EACH_STAND (stand, battalion->stands) {
        Stand *start = &rules->stand[stand].start;
        int depth = rules->charts.profile[start->troop].depth;

        if (!awaits_place(reader, stand))
            continue;
        reader->unplaced[stand] = !placed;
        if (placed && battalion->deployment == COLUMN) {
            put(start, point_step(anchor, facing, -along - depth / 2));
            along += depth;
        } else {
            put(start, point_offset(anchor, facing, along - (count - 1) * STAND_WIDTH / 2, 0));
            along += STAND_WIDTH;
        }
    }
}

/* D3 is advice, so a scenario that departs from it still plays. */
static void inspect_battalion(const Reader *reader, const Node *node,
                              const BattalionEntry *battalion)
{
    int batteries = 0;
    int vehicles = 0;
    int family = 0;
    Line why = {0};

    EACH_STAND (stand, battalion->stands) {
        batteries += among(reader->rules->stand[stand].start.troop, BATTERIES);
        vehicles += among(reader->rules->stand[stand].start.troop, TANKS | 1 << ARMOURED_CAR);
        family |= 1 << reader->rules->stand[stand].start.troop;
    }
    if (!dba_check_mix(family, &why))
        load_fail(reader->loader, node, "%s", why.text);
    if (batteries > 3)
        load_warn(reader->loader, node, "%s has %d batteries; D3 allows a gun group 3",
                  battalion->title, batteries);
    if (vehicles > 6)
        load_warn(reader->loader, node, "%s has %d tanks and armoured cars; D3 allows 6",
                  battalion->title, vehicles);
}

static void read_battalion(Reader *reader, const Node *node, int division)
{
    Loader *loader = reader->loader;
    Rules *rules = reader->rules;
    const char *id = load_id_from(loader, load_string(loader, node, "id"));
    size_t length = strlen(id);

    if (length == 0 || length > ID_LIMIT || strspn(id, "abcdefghijklmnopqrstuvwxyz") != length)
        load_fail(loader, node, "a battalion's id is 1 to %d letters; its stands add a number",
                  ID_LIMIT);

    BattalionEntry *battalion = open_battalion(reader, node, id, division);
    int facing = read_facing(loader, node, rules->division[division].facing);

    if (node_attribute(node, "name")) {
        battalion->name = node_attribute(node, "name");
        battalion->title = load_format(loader, "%s (%s)", battalion->title, battalion->name);
    }
    battalion->deployment = load_named_or(loader, node, "formation", &DBA_DEPLOYMENT, LINE);
    EACH_CHILD (stand, node, "stand")
        read_stands(reader, stand, battalion, facing);
    if (battalion->stands.first == battalion->stands.end) {
        rules->battalion_count--;
        return;
    }
    if (battalion->leader == NONE && rules->stand[battalion->stands.first].start.troop != WIRE)
        battalion->leader = battalion->stands.first;
    form_up(reader, node, battalion, facing);
    inspect_battalion(reader, node, battalion);
}

static bool scenario_uses_id(const Reader *reader, const char *id)
{
    EACH_CHILD (division, reader->scenario, "division")
        EACH_CHILD (battalion, division, "battalion")
            if (strcmp(load_id_from(reader->loader, load_string(reader->loader, battalion, "id")),
                       id) == 0)
                return true;
    return id_taken(reader, id);
}

/* Empty battalions for the referee's `add`, lettered from A for one side and from N for the other.
 */
static void add_spares(Reader *reader, int division)
{
    enum { LETTERS = 13 };
    Rules *rules = reader->rules;
    int side = rules->division[division].side;
    int wanted = SPARE_BATTALIONS;
    int size = rules->musters ? MUSTER_SIZE : SPARE_SIZE;

    for (int n = 0; wanted > 0 && n < 2 * LETTERS; n++) {
        int letter = 'a' + side * LETTERS + n % LETTERS;
        const char *id = n < LETTERS ? load_format(reader->loader, "%c", letter)
                                     : load_format(reader->loader, "%c%c", letter, letter);

        if (scenario_uses_id(reader, id))
            continue;

        /* The second side's own stands must still fit. */
        if (rules->battalion_count >= (side + 1) * BATTALIONS_LIMIT / SIDES ||
            rules->stand_count + size > (side + 1) * STANDS_LIMIT / SIDES)
            return;

        BattalionEntry *battalion = open_battalion(reader, reader->scenario, id, division);

        battalion->spare = true;
        for (int i = 0; i < size; i++)
            add_stand(reader, reader->scenario, battalion)->x = 0;
        wanted--;
    }
}

static void read_division(Reader *reader, const Node *node, int side)
{
    Loader *loader = reader->loader;
    Rules *rules = reader->rules;
    const char *title = load_string(loader, node, "name");
    const char *id = load_id_from(loader, title);
    int division = rules->division_count;

    if (division == DIVISIONS_LIMIT)
        load_fail(loader, node, "there is room for %d divisions", DIVISIONS_LIMIT);
    if (!*id || domain_find(reader->world, &DBA_DIVISION, id) != NONE)
        load_fail(loader, node, "each division needs a name of its own");

    int facing = read_facing(loader, node, side == rules->attacker ? FACING_NORTH : FACING_SOUTH);

    rules->division[rules->division_count++] = (DivisionEntry){id, title, side, facing};
    rules->doctrine[side] = node_attribute_or(node, "doctrine", rules->doctrine[side]);
    EACH_CHILD (battalion, node, "battalion")
        read_battalion(reader, battalion, division);
}

static void read_side(Reader *reader, int side)
{
    Rules *rules = reader->rules;
    int first_division = rules->division_count;

    reader->next_free = (Point){0, BASELINE};
    rules->side[side].first = rules->stand_count;
    rules->doctrine[side] = side == rules->attacker ? "assault" : "defence";
    EACH_CHILD (node, reader->scenario, "division")
        if (load_named(reader->loader, node, "side", &SIDE_DOMAIN) == side)
            read_division(reader, node, side);
    if (rules->stand_count == rules->side[side].first)
        load_fail(reader->loader, reader->scenario, "the %s need a <division> with a stand in it",
                  side_title(reader->world, side));
    if (reader->world->mode == MODE_REFEREE)
        add_spares(reader, first_division);
    rules->side[side].end = rules->stand_count;
}

static void read_objectives(Reader *reader)
{
    Rules *rules = reader->rules;

    EACH_CHILD (node, reader->scenario, "objective") {
        const char *name = load_string(reader->loader, node, "place");
        int place = load_place(reader->loader, node, "place", &rules->terrain);

        if (rules->objective_count == OBJECTIVES_LIMIT)
            load_fail(reader->loader, node, "there is room for %d objectives", OBJECTIVES_LIMIT);
        if (objective_find(rules->objective, rules->objective_count, place) != NONE)
            load_fail(reader->loader, node, "\"%s\" is an objective already", name);

        Objective *objective = &rules->objective[rules->objective_count++];

        *objective = objective_new(&rules->terrain, place);
        objective->holder = load_named_or(reader->loader, node, "held", &SIDE_DOMAIN, NONE);
    }
}

/* Room for the referee's own objectives. `muster` needs a place for each: across the middle. */
static void add_spare_objectives(Reader *reader)
{
    Rules *rules = reader->rules;

    for (int serial = rules->objective_count; rules->objective_count < OBJECTIVES_LIMIT;) {
        const char *id = roster_spare_name(reader->loader, &DBA_GOAL, "objective-", &serial);
        int index = rules->objective_count++;
        Point at = {rules->terrain.width * (2 * index + 1) / (2 * OBJECTIVES_LIMIT),
                    rules->terrain.depth / 2};

        rules->objective[index] = (Objective){id, id, at, NONE, 1, NONE};
    }
}

/* Seats the passengers, and notes the ground under everyone that the scenario placed. */
static void settle_stands(Reader *reader)
{
    Rules *rules = reader->rules;

    for (int stand = 0; stand < rules->stand_count; stand++) {
        const Node *node = reader->source[stand];
        Stand *start = &rules->stand[stand].start;

        if (start->status != PRESENT)
            continue;
        if (node_attribute(node, "aboard")) {
            start->carrier = load_named(reader->loader, node, "aboard", &DBA_STAND);
            start->x = rules->stand[start->carrier].start.x;
            start->y = rules->stand[start->carrier].start.y;
        }
        if (among(start->troop, FLIERS))
            start->ground = OPEN;
        else if (start->ground == NONE || reader->world->mode == MODE_PLAY)
            start->ground =
                dba_ground_at(&rules->terrain, (Point){start->x, start->y}, start->facing);
    }
}

/* Moves a battalion's unplaced stands from where they were put by an offset, if they fit there. */
static bool shift_to_fit(Reader *reader, DbaState *state, int battalion, Point offset)
{
    Rules *rules = reader->rules;
    Position at = {reader->world, &state->core};

    EACH_STAND (stand, rules->battalion[battalion].stands) {
        const Stand *start = &rules->stand[stand].start;

        if (reader->unplaced[stand])
            put(&state->stand[stand], (Point){start->x + offset.x, start->y + offset.y});
    }
    EACH_STAND (stand, rules->battalion[battalion].stands)
        if (reader->unplaced[stand] && !dba_check_place(&at, stand, NULL))
            return false;
    EACH_STAND (stand, rules->battalion[battalion].stands)
        rules->stand[stand].start = state->stand[stand];
    return true;
}

/* find_room knows nothing of water, or of those whom the scenario places. A battalion that it put
 * on either goes to the nearest room in the same line, or else in one further forward. */
static void make_room(Reader *reader, DbaState *state, int battalion)
{
    const BattalionEntry *entry = &reader->rules->battalion[battalion];
    const Terrain *terrain = &reader->rules->terrain;
    int forward = is_on_north_edge(reader->rules, entry->division) ? -1 : 1;

    for (int y = 0; y == 0 || y + BASELINE < terrain->depth / 2; y += BASELINE)
        for (int x = 0; x<terrain->width; x = x> 0 ? -x : STAND_WIDTH - x)
            if (shift_to_fit(reader, state, battalion, (Point){x, forward * y}))
                return;
    load_fail_as(
        reader->loader, REFUSED_FOR_MODE, reader->source[entry->stands.first],
        "There is no room for %s. Give it a place with at=\"X,Y\", or use `salient referee`.",
        entry->title);
}

static DbaState *opening_state(const Reader *reader)
{
    DbaState *state = load_alloc(reader->loader, 1, reader->world->state_size);

    for (int stand = 0; stand < reader->rules->stand_count; stand++)
        state->stand[stand] = reader->rules->stand[stand].start;
    return state;
}

static void place_the_unplaced(Reader *reader)
{
    DbaState *state = opening_state(reader);

    for (int battalion = 0; battalion < reader->rules->battalion_count; battalion++)
        make_room(reader, state, battalion);
    settle_stands(reader);
}

/* Tries the opening position against the rules, so that a mistake is named by its line. */
static void check_deployment(Reader *reader)
{
    DbaState *state = opening_state(reader);
    Position at = {reader->world, &state->core};
    Line why = {0};

    EACH_STAND (stand, dba_everyone(&at)) {
        int carrier = state->stand[stand].carrier;
        bool fit;

        if (carrier != NONE) {
            state->stand[stand].carrier = NONE;
            fit = dba_check_berth(&at, stand, carrier, &why);
            state->stand[stand].carrier = carrier;
        } else {
            fit = dba_check_place(&at, stand, &why);
        }
        if (!fit)
            load_fail(reader->loader, reader->source[stand], "%s", why.text);
    }
}

static const Pathfinder *survey(const Reader *reader, const Going *going)
{
    const Rules *rules = reader->rules;
    Pathfinder *finder = load_alloc(reader->loader, 1, sizeof *finder);

    pathfinder_survey(finder, &rules->terrain, going, STAND_WIDTH / 2,
                      rules->charts.figures.objective_reach);
    return finder;
}

/* Troops may be landed anywhere from a gunboat or a train, so a side that has one is let be. */
static bool can_reach(const Position *at, int side, Point goal)
{
    EACH_STAND (stand, dba_army(at, side))
        if (dba_is(at, stand, ON_TRACKS) ||
            (!dba_is(at, stand, UNCOUNTED | FLIERS | 1 << OBSERVER | 1 << HEADQUARTERS) &&
             pathfinder_length(dba_pathfinder(at, stand), dba_centre(at, stand), goal) != NO_PATH))
            return true;
    return false;
}

static void survey_routes(const Reader *reader)
{
    Rules *rules = reader->rules;
    Position at = {reader->world, &opening_state(reader)->core};
    const Objective *objective = rules->objective;

    rules->on_foot = survey(reader, &rules->charts.wading);
    rules->on_wheels = survey(reader, &rules->charts.profile[INFANTRY].marching);
    EACH_CHILD (node, reader->scenario, "objective") {
        for (int side = 0; side < SIDES; side++)
            if (side != objective->holder && !can_reach(&at, side, objective->at))
                objective_warn_cut_off(reader->loader, node, objective, rules->on_foot,
                                       side_title(reader->world, side));
        objective++;
    }
}

void dba_load(Loader *loader, World *world, const Node *scenario)
{
    Rules *rules = load_alloc(loader, 1, sizeof *rules);
    Reader reader = {.loader = loader, .world = world, .rules = rules, .scenario = scenario};

    world->rules = rules;
    dba_load_charts(loader, &rules->charts);
    rules->terrain = terrain_load(loader, scenario, &DBA_LAND);
    rules->attacker = load_named_or(loader, scenario, "attacker", &SIDE_DOMAIN, 0);
    rules->turns = load_number_or(loader, scenario, "turns", 1, TURNS_LIMIT, 12);
    rules->musters = load_flag(loader, scenario, "muster");
    if (rules->musters && world->mode == MODE_PLAY)
        load_fail_as(loader, REFUSED_FOR_MODE, scenario,
                     "This scenario's armies are typed in at a real table: use `salient referee`.");
    read_objectives(&reader);
    for (int side = 0; side < SIDES; side++)
        read_side(&reader, side);
    if (world->mode == MODE_REFEREE)
        add_spare_objectives(&reader);
    load_state_size(loader, sizeof(DbaState));
    settle_stands(&reader);
    if (world->mode == MODE_PLAY)
        place_the_unplaced(&reader);
    check_deployment(&reader);
    if (world->mode == MODE_PLAY)
        survey_routes(&reader);
    else
        rules->desk = &DBA_DESK;
}

const char *dba_doctrine(const World *world, int side)
{
    const Rules *rules = world->rules;

    return world->mode == MODE_REFEREE ? "tabletop" : rules->doctrine[side == 1];
}
