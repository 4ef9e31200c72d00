/* Reads the figures, the map, the events and a scenario. */
#include "systems/despair/rules/combat.h"

#include <string.h>

enum { GRID_LIMIT = 64 };

static const Type SIDE = NAMED(&SIDE_DOMAIN), HEX = NAMED(&DESPAIR_HEX), YES_OR_NO = FLAG;
static const Type CV = NUMBER(0, ARMY_LIMIT), STOCK = NUMBER(0, STOCK_LIMIT);
static const Type CHANGE = NUMBER(-STOCK_LIMIT, STOCK_LIMIT);
static const Type CV_CHANGE = NUMBER(-ARMY_LIMIT, ARMY_LIMIT), TURN = NUMBER(1, LAST_TURN);

#define FIGURE(name, member, least, most)                    \
    {                                                        \
        name, offsetof(Figures, member), NUMBER(least, most) \
    }
#define ITEM_FIGURES(name, item)                        \
    FIGURE(name "-price", price[item], 1, STOCK_LIMIT), \
        FIGURE(name "-limit", most[item], 0, STOCK_LIMIT)

static const Figure FIGURES[] = {
    FIGURE("block-cv", block_cv, 1, CV_LIMIT / HEX_BLOCKS),
    FIGURE("rounds", rounds, 1, 4),
    FIGURE("infantry-moves", moves[INFANTRY], 1, MOVE_LIMIT),
    FIGURE("cavalry-moves", moves[CAVALRY], 1, MOVE_LIMIT),
    FIGURE("hit", hit, 1, DIE),
    FIGURE("gas-hit", gas_hit, 1, DIE),
    FIGURE("open-hit", open_hit, 1, DIE),
    FIGURE("fortress-hit", fortress_hit, 1, DIE),
    FIGURE("rough-dice", rough_dice, 0, STOCK_LIMIT),
    FIGURE("surrender-odds", surrender_odds, 1, ARMY_LIMIT),
    FIGURE("fortress-surrender-odds", fortress_surrender_odds, 1, ARMY_LIMIT),
    FIGURE("turn-back", turn_back, 1, DIE),
    FIGURE("better-turn-back", better_turn_back, 1, DIE),
    FIGURE("damage", damage, 1, DIE),
    FIGURE("rearguard", rearguard, 1, CV_LIMIT),
    FIGURE("reserve-cv", reserve_cv, 1, CV_LIMIT),
    FIGURE("thin-cv", thin_cv, 0, CV_LIMIT),
    FIGURE("probe-cv", probe_cv, 1, CV_LIMIT),
    FIGURE("cut-off-cv", cut_off_cv, 0, CV_LIMIT),
    FIGURE("garrison", garrison, 1, CV_LIMIT),
    FIGURE("objective-worth", objective_worth, 1, STOCK_LIMIT),
    FIGURE("wear", wear, 0, STOCK_LIMIT),
    FIGURE("tank-step", tank_step, 1, STOCK_LIMIT),
    ITEM_FIGURES("artillery", ARTILLERY),
    ITEM_FIGURES("air", AIR),
    ITEM_FIGURES("logistics", LOGISTICS),
    ITEM_FIGURES("gas", GAS),
    ITEM_FIGURES("masks", MASKS),
    ITEM_FIGURES("aircraft", AIRCRAFT),
    ITEM_FIGURES("tanks", TANKS),
    {0},
};

static int load_side(Loader *loader, const Node *node, const char *attribute)
{
    int side = load_value(loader, node, attribute, SIDE);

    if (side == NONE)
        load_fail(loader, node, "%s must be allies or central", attribute);
    return side;
}

static int load_hex(Loader *loader, const Node *node, const char *word)
{
    int hex = load_word(loader, node, "hex", word, HEX);

    if (hex == NONE)
        load_fail(loader, node, "a hex is needed here, not none");
    return hex;
}

/* The words of an attribute, ending in NULL. */
static const char **words_of(Loader *loader, const Node *node, const char *attribute)
{
    const char *text = node_attribute(node, attribute);

    return load_words(loader, text ? text : "", NULL);
}

static void make_hexes(Loader *loader, Rules *rules, int count)
{
    rules->towns = load_alloc(loader, count, sizeof(Town));
    rules->start = load_alloc(loader, count, sizeof(Hex));
    for (int hex = 0; hex < count; hex++) {
        rules->towns[hex] = (Town){.cell = NONE, .home = NONE, .prize = NONE};
        rules->start[hex].name = NONE;
    }
}

static const Town UNMARKED = {.worth = 1};

static void load_ground(Loader *loader, const Node *node, const Town *usual, Hex *ground)
{
    ground->worth = load_value_or(loader, node, "worth", STOCK, usual->worth);
    ground->fortress = load_value_or(loader, node, "fortress", STOCK, usual->fortress);
    ground->rough = load_value_or(loader, node, "rough", YES_OR_NO, usual->rough);
}

static void load_town(Loader *loader, Rules *rules, const Node *node, int *town_in)
{
    int hex = rules->hex_count;
    Town *town = &rules->towns[hex];
    int column = load_value(loader, node, "column", (Type)NUMBER(0, rules->grid.columns - 1));
    int row = load_value(loader, node, "row", (Type)NUMBER(0, rules->grid.rows - 1));

    town->name = load_string(loader, node, "name");
    town->id = load_id_from(loader, town->name);
    town->cell = hex_at(&rules->grid, column, row);
    if (town->id[0] == '\0' || strcmp(town->id, "none") == 0)
        load_fail(loader, node, "\"%s\" cannot be a hex's name", town->name);
    if (town_in[town->cell] != NONE)
        load_fail(loader, node, "%s is already at column %d, row %d",
                  rules->towns[town_in[town->cell]].name, column, row);
    for (int other = 0; other < hex; other++)
        if (strcmp(rules->towns[other].id, town->id) == 0)
            load_fail(loader, node, "there is already a hex called %s", town->name);
    town->home = load_value_or(loader, node, "home", SIDE, NONE);
    town->prize = load_value_or(loader, node, "prize", SIDE, NONE);
    town->needs_supply = load_value_or(loader, node, "needs-supply", YES_OR_NO, false);
    load_ground(loader, node, &UNMARKED, &rules->start[hex]);
    town->worth = rules->start[hex].worth;
    town->fortress = rules->start[hex].fortress;
    town->rough = rules->start[hex].rough;
    rules->start[hex].holder = load_side(loader, node, "holder");
    town_in[town->cell] = rules->hex_count++;
}

static void load_map(Loader *loader, Rules *rules, const Node *scenario)
{
    const Node *map = load_document(loader, scenario, "map", load_string(loader, scenario, "map"));
    int columns = load_value(loader, map, "columns", (Type)NUMBER(1, GRID_LIMIT));
    int rows = load_value(loader, map, "rows", (Type)NUMBER(1, GRID_LIMIT));
    int town_in[HEX_MAX];

    if (!hex_grid_init(&rules->grid, columns, rows))
        load_fail(loader, map, "a map may have at most %d hexes, columns times rows", HEX_MAX);
    for (int cell = 0; cell < HEX_MAX; cell++)
        town_in[cell] = NONE;
    make_hexes(loader, rules, node_count(map, "hex"));
    EACH_CHILD (node, map, "hex")
        load_town(loader, rules, node, town_in);

    for (int cell = 0; cell < rules->grid.count; cell++)
        if (town_in[cell] == NONE)
            hex_grid_remove(&rules->grid, cell);
    for (Town *town = rules->towns; town < rules->towns + rules->hex_count; town++) {
        for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
            int cell = hex_neighbour(&rules->grid, town->cell, direction);

            if (cell >= 0)
                town->neighbour[town->neighbour_count++] = town_in[cell];
        }
    }
}

static void load_outcome(Loader *loader, const Node *node, DatedEvent *event)
{
    const char *faces = load_string(loader, node, "roll");
    Outcome outcome = {
        .text = node->text,
        .manpower = load_value_or(loader, node, "manpower", CV_CHANGE, 0),
        .economy = load_value_or(loader, node, "economy", CHANGE, 0),
        .artillery = load_value_or(loader, node, "artillery", CHANGE, 0),
        .counters = load_value_or(loader, node, "counters", CHANGE, 0),
        .zeal = load_value_or(loader, node, "posture", CHANGE, 0),
        .attack_limit =
            load_value_or(loader, node, "attack-limit", (Type)NUMBER(1, STOCK_LIMIT), STOCK_LIMIT),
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
    event->side = load_side(loader, node, "side");
    for (const char **word = words_of(loader, node, "gives-up"); *word; word++) {
        if (event->gives_up_count == EVENT_HEXES)
            load_fail(loader, node, "an event may give up at most %d hexes", EVENT_HEXES);
        event->gives_up[event->gives_up_count++] = load_hex(loader, node, *word);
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
        for (const DatedEvent *other = rules->events; other < event; other++)
            if (strcmp(other->id, event->id) == 0)
                load_fail(loader, node, "there is already an event called %s", event->id);
        rules->event_count++;
    }
}

static void load_army(Loader *loader, Rules *rules, const Node *node, int side)
{
    Army *army = &rules->armies[side];

    army->strength = load_value_or(loader, node, "total", CV, 0);
    army->rail = load_value_or(loader, node, "rail", CV, 0);
    army->attack_limit = load_value_or(loader, node, "attack-limit", STOCK, STOCK_LIMIT);
    army->zeal = load_value_or(loader, node, "posture", CHANGE, 0);
    for (int item = 0; item < ITEMS; item++)
        army->stock[item] = load_value_or(loader, node, DESPAIR_ITEM.words[item], STOCK, 0);
    army->counters = load_value_or(loader, node, "counters", STOCK, 0);

    for (int turn = 1; turn <= LAST_TURN; turn++)
        rules->income[side][turn] = (Income){0, 0, army->stock[LOGISTICS], army->counters};
    EACH_CHILD (turn, node, "turn") {
        Income *income = &rules->income[side][load_value(loader, turn, "number", TURN)];

        income->manpower = load_value_or(loader, turn, "manpower", CV, 0);
        income->economy = load_value_or(loader, turn, "economy", STOCK, 0);
        income->logistics = load_value_or(loader, turn, "logistics", STOCK, income->logistics);
        income->counters = load_value_or(loader, turn, "counters", STOCK, income->counters);
    }
}

/* <held> and <front> each list hexes under the side that scores for them. */
static void load_holders(Loader *loader, Rules *rules, const Node *parent, const char *element)
{
    const World *world = load_world(loader);

    EACH_CHILD (node, parent, element) {
        for (int side = 0; side < SIDES; side++) {
            for (const char **id = words_of(loader, node, world->system->sides[side]); *id; id++) {
                Hex *ground = &rules->start[load_hex(loader, node, *id)];

                ground->holder = side;
                ground->contested = strcmp(element, "front") == 0;
            }
        }
    }
}

static void load_blocks(Loader *loader, Rules *rules, const Node *blocks)
{
    const Position *at = &(Position){load_world(loader), NULL};
    const Type hex_cv = NUMBER(0, HEX_BLOCKS * rules->figures.block_cv);
    int line = load_value_or(loader, blocks, "line", (Type)NUMBER(1, hex_cv.max),
                             min_int(rules->figures.garrison, hex_cv.max));

    for (Hex *ground = rules->start; ground < rules->start + rules->hex_count; ground++)
        ground->cv[INFANTRY] = ground->contested ? line : 0;
    EACH_CHILD (node, blocks, "stack") {
        int hex = load_hex(loader, node, load_string(loader, node, "hex"));
        Hex *ground = &rules->start[hex];

        ground->cv[INFANTRY] = load_value_or(loader, node, "infantry", hex_cv, 0);
        ground->cv[CAVALRY] = load_value_or(loader, node, "cavalry", hex_cv, 0);
        if (held_alone(ground, pool_side(at)))
            load_fail(loader, node, "%s is the pool's; put it in the <front> to have blocks there",
                      rules->towns[hex].name);
        if (ground->contested && cv_in(ground) == 0)
            load_fail(loader, node, "%s is contested, so it needs blocks", rules->towns[hex].name);
        if (despair_blocks_for(at, ground->cv[INFANTRY]) +
                despair_blocks_for(at, ground->cv[CAVALRY]) >
            HEX_BLOCKS)
            load_fail(loader, node, "that is more than three blocks of %d CV",
                      rules->figures.block_cv);
    }
    for (Hex *ground = rules->start; ground < rules->start + rules->hex_count; ground++) {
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
            load_value_or(loader, pool, LEVEL_DOMAIN.words[world->level], CV_CHANGE, 0);
    EACH_CHILD (node, pool, "seen") {
        Hex *ground = &rules->start[load_hex(loader, node, load_string(loader, node, "hex"))];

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
        if (load_side(loader, war, "blocks") == world->side)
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

/* SH18: the map is on the player's table. Ours lends only a few names, as examples to type. */
static void clear_the_board(Loader *loader, Rules *rules, const Node *war)
{
    int named = 0;

    rules->examples = load_alloc(loader, rules->hex_count, sizeof(int));
    for (int hex = 0; hex < rules->hex_count; hex++)
        if (rules->start[hex].contested)
            rules->examples[rules->example_count++] =
                load_name(loader, war, rules->towns[hex].name);

    make_hexes(loader, rules, NAMED_HEXES);
    rules->hex_count = NAMED_HEXES;
    for (int hex = 0; hex < NAMED_HEXES; hex++) {
        rules->towns[hex].id = rules->towns[hex].name = load_format(loader, "h%d", hex + 1);
        rules->start[hex].worth = UNMARKED.worth;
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
        ground->manned = true;
    }
}

void despair_load(Loader *loader, World *world, const Node *scenario)
{
    Rules *rules = load_alloc(loader, 1, sizeof(Rules));

    world->rules = rules;
    load_figures(loader, "figures", FIGURES, &rules->figures);
    despair_load_responses(loader, rules);
    rules->trench_dice = load_table(loader, NULL, "trench-dice",
                                    (Shape){.rows = NUMBER(1, 2 * CV_LIMIT), .cells = STOCK});
    load_map(loader, rules, scenario);
    load_events(loader, rules, scenario);

    const Node *war = find_war(loader, world, scenario);
    const Node *blocks = node_child(war, "blocks"), *pool = node_child(war, "pool");

    rules->first_turn = load_value(loader, scenario, "first", TURN);
    rules->last_turn =
        load_value(loader, scenario, "last", (Type)NUMBER(rules->first_turn, LAST_TURN));
    rules->single_phase = load_value_or(loader, scenario, "single-phase", YES_OR_NO, false);
    rules->target = load_value(loader, war, "target", CV_CHANGE);
    rules->par_count = load_values(loader, war, "par", CV_CHANGE, rules->par, PAR_LIMIT);
    load_holders(loader, rules, scenario, "held");
    load_holders(loader, rules, scenario, "front");
    load_holders(loader, rules, war, "held");
    load_holders(loader, rules, war, "front");
    EACH_CHILD (node, war, "ground") {
        int hex = load_hex(loader, node, load_string(loader, node, "hex"));

        load_ground(loader, node, &rules->towns[hex], &rules->start[hex]);
    }
    load_army(loader, rules, blocks, world->side);
    load_army(loader, rules, pool, enemy_of(world->side));
    if (world->mode == MODE_PLAY)
        rules->armies[world->side].strength = 0;
    load_blocks(loader, rules, blocks);
    load_pool(loader, rules, pool);
    if (world->mode == MODE_REFEREE)
        clear_the_board(loader, rules, war);
    world->state_size = sizeof(Despair) + (size_t)rules->hex_count * sizeof(Hex);
}
