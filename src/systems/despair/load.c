/* Reads the map, the events and a scenario. */
#include "kit/reading.h"
#include "systems/despair/rules/rules.h"

#include <string.h>

static const Type SIDE = NAMED(&SIDE_DOMAIN), TURN = NUMBER(1, LAST_TURN);

/* The words of an attribute, ending in NULL. */
static const char **words_of(Loader *loader, const Node *node, const char *attribute)
{
    return load_words(loader, node_attribute(node, attribute), NULL);
}

static const Hex UNMARKED = {.name = NONE, .worth = 1};

static void make_hexes(Loader *loader, Rules *rules)
{
    rules->towns = load_alloc(loader, rules->map.count, sizeof(Town));
    rules->start = load_alloc(loader, rules->map.count, sizeof(Hex));
    for (int hex = 0; hex < rules->map.count; hex++) {
        rules->towns[hex] = (Town){.home = NONE, .prize = NONE};
        rules->start[hex] = UNMARKED;
    }
}

static void load_ground(Loader *loader, const Node *node, const Hex *usual, Hex *ground)
{
    ground->worth = load_value_or(loader, node, "worth", (Type)STOCK, usual->worth);
    ground->fortress = load_value_or(loader, node, "fortress", (Type)STOCK, usual->fortress);
    ground->rough = load_value_or(loader, node, "rough", (Type)FLAG, usual->rough);
}

static void load_map(Loader *loader, Rules *rules, const Node *scenario)
{
    hexmap_load(loader, scenario, &(MapFormat){0}, &rules->map);
    make_hexes(loader, rules);
    for (int hex = 0; hex < rules->map.count; hex++) {
        const Node *node = rules->map.sites[hex].node;
        Town *town = &rules->towns[hex];

        town->home = load_value_or(loader, node, "home", SIDE, NONE);
        town->prize = load_value_or(loader, node, "prize", SIDE, NONE);
        town->needs_supply = load_flag(loader, node, "needs-supply");
        load_ground(loader, node, &UNMARKED, &rules->start[hex]);
        rules->start[hex].holder = load_value(loader, node, "holder", SIDE);
        town->ground = rules->start[hex];
    }
}

static void load_outcome(Loader *loader, const Node *node, DatedEvent *event)
{
    const char *faces = load_string(loader, node, "roll");
    Outcome outcome = {
        .text = node->text,
        .manpower = load_value_or(loader, node, "manpower", (Type)CV_CHANGE, 0),
        .economy = load_value_or(loader, node, "economy", (Type)MODIFIER, 0),
        .artillery = load_value_or(loader, node, "artillery", (Type)MODIFIER, 0),
        .counters = load_value_or(loader, node, "counters", (Type)MODIFIER, 0),
        .zeal = load_value_or(loader, node, "posture", (Type)MODIFIER, 0),
        .attack_limit = load_number_or(loader, node, "attack-limit", 1, STOCK_LIMIT, STOCK_LIMIT),
    };
    Range range;

    if (!range_read(faces, &range) || range.low < 1 || range.high > DIE)
        load_fail(loader, node, "roll=\"%s\" must be faces of a d6, such as 1-2", faces);
    for (int face = range.low; face <= range.high; face++) {
        if (event->outcome[face - 1].text)
            load_fail(loader, node, "a roll of %d already has an outcome", face);
        event->outcome[face - 1] = outcome;
    }
}

static void load_event(Loader *loader, const Node *node, DatedEvent *event)
{
    event->title = load_string(loader, node, "title");
    event->id = load_id_from(loader, load_string(loader, node, "id"));
    event->turn = load_value(loader, node, "turn", TURN);
    event->side = load_value(loader, node, "side", SIDE);
    for (const char **word = words_of(loader, node, "gives-up"); *word; word++) {
        if (event->gives_up_count == EVENT_HEXES)
            load_fail(loader, node, "an event may give up at most %d hexes", EVENT_HEXES);
        event->gives_up[event->gives_up_count++] =
            load_word(loader, node, "hex", *word, (Type)A_HEX);
    }
    EACH_CHILD (outcome, node, "outcome")
        load_outcome(loader, outcome, event);
    for (int face = 1; face <= DIE; face++)
        if (!event->outcome[face - 1].text)
            load_fail(loader, node, "a roll of %d has no outcome", face);
}

static void load_events(Loader *loader, Rules *rules, const Node *scenario)
{
    const char *id = node_attribute(scenario, "events");
    const Node *events = id ? load_document(loader, scenario, "events", id) : NULL;

    if (!events)
        return;
    rules->events_from = load_value_or(loader, scenario, "events-from", TURN, 1);
    rules->events = load_alloc(loader, node_count(events, "event"), sizeof(DatedEvent));
    EACH_CHILD (node, events, "event") {
        DatedEvent *event = &rules->events[rules->event_count];

        load_event(loader, node, event);
        if (domain_find(load_world(loader), &DESPAIR_EVENT, event->id) != NONE)
            load_fail(loader, node, "there is already an event called %s", event->id);
        rules->event_count++;
    }
}

static void load_army(Loader *loader, Rules *rules, const Node *node, int side)
{
    Army *army = &rules->armies[side];

    army->strength = load_value_or(loader, node, "total", (Type)CV, 0);
    army->economy = load_value_or(loader, node, "saved", (Type)STOCK, 0);
    army->rail = load_value_or(loader, node, "rail", (Type)CV, 0);
    army->attack_limit = load_value_or(loader, node, "attack-limit", (Type)STOCK, STOCK_LIMIT);
    army->zeal = load_value_or(loader, node, "posture", (Type)MODIFIER, 0);
    for (int item = 0; item < ITEMS; item++)
        army->stock[item] = load_value_or(loader, node, DESPAIR_ITEM.words[item], (Type)STOCK, 0);
    army->counters = load_value_or(loader, node, "counters", (Type)STOCK, 0);

    for (int turn = 1; turn <= LAST_TURN; turn++)
        rules->income[side][turn] = (Income){0, 0, army->stock[LOGISTICS], army->counters};
    EACH_CHILD (turn, node, "turn") {
        Income *income = &rules->income[side][load_value(loader, turn, "number", TURN)];

        income->manpower = load_value_or(loader, turn, "manpower", (Type)CV, 0);
        income->economy = load_value_or(loader, turn, "economy", (Type)STOCK, 0);
        income->logistics =
            load_value_or(loader, turn, "logistics", (Type)STOCK, income->logistics);
        income->counters = load_value_or(loader, turn, "counters", (Type)STOCK, income->counters);
    }
}

/* <held> and <front> each list hexes under the side that scores for them. */
static void load_holders(Loader *loader, Rules *rules, const Node *parent, const char *element)
{
    const World *world = load_world(loader);

    EACH_CHILD (node, parent, element) {
        for (int side = 0; side < SIDES; side++) {
            for (const char **id = words_of(loader, node, world->system->sides[side]); *id; id++) {
                Hex *ground = &rules->start[load_word(loader, node, "hex", *id, (Type)A_HEX)];

                ground->holder = side;
                ground->contested = strcmp(element, "front") == 0;
            }
        }
    }
}

static void load_footholds(Loader *loader, Rules *rules, const Node *blocks)
{
    EACH_CHILD (node, blocks, "stack") {
        int hex = load_named(loader, node, "hex", &DESPAIR_HEX);
        const Hex *ground = &rules->start[hex];

        rules->towns[hex].foothold = load_flag(loader, node, "foothold");
        if (rules->towns[hex].foothold &&
            (!ground->contested || ground->holder == load_world(loader)->side))
            load_fail(loader, node, "a foothold must be in the <front>, and score for the pool");
    }
}

static void load_blocks(Loader *loader, Rules *rules, const Node *blocks)
{
    const Position *at = &(Position){load_world(loader), NULL};
    const Type hex_cv = NUMBER(0, HEX_BLOCKS * rules->figures.block_cv);
    int line = load_value_or(loader, blocks, "line", (Type)NUMBER(1, hex_cv.max),
                             min_int(rules->figures.garrison, hex_cv.max));

    for (Hex *ground = rules->start; ground < rules->start + rules->map.count; ground++)
        ground->cv[INFANTRY] = ground->contested ? line : 0;
    EACH_CHILD (node, blocks, "stack") {
        int hex = load_named(loader, node, "hex", &DESPAIR_HEX);
        Hex *ground = &rules->start[hex];

        ground->cv[INFANTRY] = load_value_or(loader, node, "infantry", hex_cv, 0);
        ground->cv[CAVALRY] = load_value_or(loader, node, "cavalry", hex_cv, 0);
        if (held_alone(ground, pool_side(at)))
            load_fail(loader, node, "%s is the pool's; put it in the <front> to have blocks there",
                      rules->map.sites[hex].name);
        if (ground->contested && cv_in(ground) == 0)
            load_fail(loader, node, "%s is contested, so it needs blocks",
                      rules->map.sites[hex].name);
        if (despair_blocks_at(at, ground) > HEX_BLOCKS)
            load_fail(loader, node, "that is more than three blocks of %d CV",
                      rules->figures.block_cv);
    }
    for (Hex *ground = rules->start; ground < rules->start + rules->map.count; ground++) {
        ground->manned = cv_in(ground) > 0;
        rules->armies[blocks_side(at)].strength += cv_in(ground);
    }
    if (rules->armies[blocks_side(at)].strength > ARMY_LIMIT)
        load_fail(loader, blocks, "an army may have at most %d CV", ARMY_LIMIT);
}

static void load_pool(Loader *loader, Rules *rules, const Node *pool)
{
    const World *world = load_world(loader);
    Army *army = &rules->armies[enemy_of(world->side)];
    int face_up = 0;

    if (world->level != LEVEL_NORMAL)
        army->strength +=
            load_value_or(loader, pool, LEVEL_DOMAIN.words[world->level], (Type)CV_CHANGE, 0);
    EACH_CHILD (node, pool, "seen") {
        Hex *ground = &rules->start[load_named(loader, node, "hex", &DESPAIR_HEX)];

        if (held_alone(ground, world->side))
            load_fail(loader, node, "the pool is not in that hex");
        ground->seen_blocks = load_value(loader, node, "blocks", (Type)NUMBER(1, HEX_BLOCKS));
        ground->seen_cv = load_value(loader, node, "cv", (Type)NUMBER(1, CV_LIMIT));
        face_up += ground->seen_cv;
    }
    if (army->strength < max_int(1, face_up) || army->strength > ARMY_LIMIT)
        load_fail(loader, pool, "the pool's total must come to between %d and %d CV",
                  max_int(1, face_up), ARMY_LIMIT);
}

static const Node *find_war(Loader *loader, const World *world, const Node *scenario)
{
    EACH_CHILD (war, scenario, "war")
        if (load_value(loader, war, "blocks", SIDE) == world->side)
            return war;
    load_fail_as(loader, REFUSED_FOR_SIDE, scenario,
                 "there is no <war> in which the %s have the blocks, so it needs --side %s",
                 side_title(world, world->side), world->system->sides[enemy_of(world->side)]);
}

static int load_name(Loader *loader, const Node *node, const char *text)
{
    Line why = {0};
    int name = names_add(load_world(loader)->names, text, &why);

    if (name == NONE)
        load_fail(loader, node, "%s", why.text);
    return name;
}

/* SH18: the blocks are on the player's table, and the desk learns of each hex as he names it. */
static void clear_the_board(Loader *loader, Rules *rules, const Node *war)
{
    int named = 0;

    rules->examples = load_alloc(loader, rules->map.count, sizeof(int));
    for (int hex = 0; hex < rules->map.count; hex++)
        if (rules->start[hex].contested)
            rules->examples[rules->example_count++] =
                load_name(loader, war, rules->map.sites[hex].name);

    rules->map.count = NAMED_HEXES;
    rules->map.sites = load_alloc(loader, NAMED_HEXES, sizeof(Site));
    make_hexes(loader, rules);
    for (int hex = 0; hex < NAMED_HEXES; hex++) {
        const char *id = load_format(loader, "h%d", hex + 1);

        rules->map.sites[hex] = (Site){.id = id, .name = id, .title = id, .cell = NONE};
        rules->start[hex].holder = enemy_of(load_world(loader)->side);
    }
    for (int event = 0; event < rules->event_count; event++)
        rules->events[event].gives_up_count = 0;

    EACH_CHILD (node, war, "named") {
        if (named == NAMED_HEXES)
            load_fail(loader, node, "there is room for %d named hexes", NAMED_HEXES);

        Hex *ground = &rules->start[named++];

        ground->name = load_name(loader, node, load_string(loader, node, "name"));
        for (const Hex *other = rules->start; other < ground; other++)
            if (other->name == ground->name)
                load_fail(loader, node, "that hex is already named");
        load_ground(loader, node, &UNMARKED, ground);
        ground->holder = load_value_or(loader, node, "holder", SIDE, NONE);
        if (ground->holder == NONE)
            ground->holder = load_world(loader)->side;
        ground->manned = load_value_or(loader, node, "front", (Type)FLAG, true);
    }
}

void despair_load(Loader *loader, World *world, const Node *scenario)
{
    Rules *rules = load_alloc(loader, 1, sizeof(Rules));

    world->rules = rules;
    despair_load_charts(loader, rules);
    load_map(loader, rules, scenario);
    load_events(loader, rules, scenario);

    const Node *war = find_war(loader, world, scenario);
    const Node *blocks = node_child(war, "blocks"), *pool = node_child(war, "pool");

    rules->first_turn = load_value(loader, scenario, "first", TURN);
    rules->last_turn =
        load_value(loader, scenario, "last", (Type)NUMBER(rules->first_turn, LAST_TURN));
    rules->events_at_desk = load_flag(loader, scenario, "events-at-desk");
    rules->single_phase = load_flag(loader, scenario, "single-phase");
    rules->target = load_value(loader, war, "target", (Type)CV_CHANGE);
    load_holders(loader, rules, scenario, "held");
    load_holders(loader, rules, scenario, "front");
    load_holders(loader, rules, war, "held");
    load_holders(loader, rules, war, "front");
    EACH_CHILD (node, war, "ground") {
        int hex = load_named(loader, node, "hex", &DESPAIR_HEX);

        load_ground(loader, node, &rules->towns[hex].ground, &rules->start[hex]);
    }
    load_army(loader, rules, blocks, world->side);
    load_army(loader, rules, pool, enemy_of(world->side));
    rules->armies[world->side].strength = 0;
    load_blocks(loader, rules, blocks);
    load_footholds(loader, rules, blocks);
    load_pool(loader, rules, pool);
    rules->atlas = (Atlas){rules->map, rules->towns, rules->start};
    rules->terrain = load_named_or(loader, scenario, "terrain", &DESPAIR_TERRAIN, TERRAIN_MAP);
    if (world->mode == MODE_REFEREE) {
        Army *own = &rules->armies[world->side];

        own->strength = load_value_or(loader, blocks, "total", (Type)CV, own->strength);
        clear_the_board(loader, rules, war);
    }
    load_state_size(loader, sizeof(Despair));
}
