/* Reads a scenario's forces and terms, sets them up, and writes them out again. */
#include "systems/verdun/rules/rules.h"

#include "kit/muster.h"

#include <string.h>

enum { SPARE_UNITS = 180, SPARE_FORMATIONS = 24 };

static const Unit NO_UNIT = {
    .formation = NONE, .hex = NONE, .mark = NONE, .target = NONE, .stray = NONE};

static bool id_taken(Loader *loader, const char *id)
{
    const World *world = load_world(loader);

    return domain_find(world, &VERDUN_UNITS, id) != NONE ||
           domain_find(world, &VERDUN_FORMATIONS, id) != NONE ||
           domain_find(world, &VERDUN_HEXES, id) != NONE;
}

static const char *claim_id(Loader *loader, const Node *node, const char *name)
{
    const char *id = load_id_from(loader, name);

    if (id[0] == '\0' || id_taken(loader, id))
        load_fail(loader, node, "\"%s\" is empty, or already names a unit, formation or hex.",
                  name);
    return id;
}

static int load_hex(Loader *loader, const Node *node, const char *attribute)
{
    return load_value_or(loader, node, attribute, (Type)NAMED(&VERDUN_HEXES), NONE);
}

static int load_required_word(Loader *loader, const Node *node, const char *attribute,
                              const Domain *domain, int fallback)
{
    Type type = NAMED(domain);
    int word = fallback == NONE ? load_value(loader, node, attribute, type)
                                : load_value_or(loader, node, attribute, type, fallback);

    if (word == NONE)
        load_fail(loader, node, "The %s cannot be none.", attribute);
    return word;
}

/* The user's side is always as at the normal level. */
static bool present_at_level(Loader *loader, const Node *node, int side)
{
    const World *world = load_world(loader);
    int needed = load_required_word(loader, node, "level", &LEVEL_DOMAIN, LEVEL_EASY);

    return needed <= (side == world->side ? LEVEL_NORMAL : (int)world->level);
}

static Unit load_unit(Loader *loader, const Rules *rules, const Node *node, int formation)
{
    const World *world = load_world(loader);
    const FormationPlan *plan = &rules->formations[formation];
    Unit unit = NO_UNIT;

    unit.side = plan->side;
    unit.formation = formation;
    unit.arm = load_required_word(loader, node, "arm", &VERDUN_ARMS, BATTALION);
    unit.hex = load_hex(loader, node, "at");
    unit.due = load_value_or(loader, node, "turn", (Type)NUMBER(1, 2 * TURNS_LIMIT), 0);
    unit.demoralized = load_value_or(loader, node, "demoralized", (Type)FLAG, 0);
    unit.decimated = load_value_or(loader, node, "decimated", (Type)FLAG, 0);
    unit.mark = load_value_or(loader, node, "mark", (Type)NAMED(&VERDUN_MARKS), NONE);
    if (unit.arm != BATTALION && (unit.decimated || unit.mark != NONE))
        load_fail(loader, node, "Only battalions are decimated or marked.");
    if (!world->option[unit.mark == MARK_T ? USE_COLONIALS : USE_RESERVE_CORPS])
        unit.mark = NONE;

    int usual = unit.due ? DUE : unit.hex == NONE && plan->arrival ? HELD_BACK : ON_MAP;

    unit.status = load_required_word(loader, node, "status", &VERDUN_STATUSES, usual);
    if (unit.hex != NONE && unit.status != ON_MAP)
        load_fail(loader, node,
                  "Units that start off the map have no hex. They come on at their "
                  "formation's entry hexes.");
    if (unit.status == ON_MAP && unit.hex == NONE && world->mode == MODE_PLAY)
        unit.status = DUE;
    if (!present_at_level(loader, node, unit.side))
        verdun_lift(&unit, ABSENT);
    return unit;
}

static void check_stacking(Loader *loader, const Rules *rules, const Node *node, const Unit *unit)
{
    const Place *place = &rules->places[unit->hex];
    int limit = rules->terrain[place->terrain].stack;
    int count = 1;

    for (int i = 0; i < rules->unit_count; i++) {
        const Unit *other = &rules->units[i].start;

        if (other->hex == unit->hex && other->side != unit->side)
            load_fail(loader, node, "Both sides are set up in %s.", place->title);
        count += other->hex == unit->hex;
    }
    if (count > limit)
        load_fail(loader, node, "%s holds %d units at most.", place->title, limit);
}

static void load_units(Loader *loader, Rules *rules, int formation)
{
    const Node *parent = rules->formations[formation].node;
    const char *name = load_string(loader, parent, "name");
    int serial = 0;

    EACH_CHILD (node, parent, "units") {
        Unit unit = load_unit(loader, rules, node, formation);
        int count = load_value_or(loader, node, "count", (Type)NUMBER(1, UNITS_LIMIT), 1);
        const char *own = node_attribute(node, "name");

        if (own && count > 1)
            load_fail(loader, node, "Only a single unit can have a name of its own.");
        for (int i = 0; i < count; i++) {
            const char *title = load_format(loader, "%s/%d", name, ++serial);

            if (rules->unit_count == UNITS_LIMIT)
                load_fail(loader, node, "A scenario has %d units at most.", UNITS_LIMIT);
            if (unit.hex != NONE)
                check_stacking(loader, rules, node, &unit);
            title = own ? own : title;

            const char *id = claim_id(loader, node, title);

            rules->units[rules->unit_count++] = (UnitPlan){id, title, unit};
        }
    }
}

static void load_formation(Loader *loader, Rules *rules, const Node *node)
{
    int entry[HEXES_LIMIT];
    int count = load_values(loader, node, "entry", (Type)NAMED(&VERDUN_HEXES), entry, HEXES_LIMIT);

    if (rules->formation_count == FORMATIONS_LIMIT)
        load_fail(loader, node, "A scenario has %d formations at most.", FORMATIONS_LIMIT);

    FormationPlan *plan = &rules->formations[rules->formation_count];
    const char *name = load_string(loader, node, "name");

    plan->node = node;
    plan->id = claim_id(loader, node, name);
    plan->title = node_attribute(node, "title") ? node_attribute(node, "title") : name;
    plan->side = load_required_word(loader, node, "side", &SIDE_DOMAIN, NONE);
    plan->arrival = load_required_word(loader, node, "arrives", &VERDUN_ARRIVALS, ON_SCHEDULE);
    if (plan->arrival != ON_SCHEDULE && plan->side != GERMAN)
        load_fail(loader, node, "Only German formations arrive on release or as replacements.");

    for (int hex = 0; hex < rules->grid.count; hex++)
        plan->entry[hex] = count == 0 && rules->home[plan->side][hex] == 0;
    for (int i = 0; i < count; i++) {
        if (entry[i] == NONE)
            load_fail(loader, node, "An entry hex cannot be none.");
        plan->entry[entry[i]] = true;
    }
    load_units(loader, rules, rules->formation_count++);
}

static void load_formations(Loader *loader, Rules *rules, const Node *scenario)
{
    EACH_CHILD (node, scenario, "formation")
        load_formation(loader, rules, node);
}

static const char *next_free_name(Loader *loader, const char *stem, int *serial)
{
    const char *name;

    do
        name = load_format(loader, "%s%d", stem, ++*serial);
    while (id_taken(loader, load_id_from(loader, name)));
    return name;
}

/* Room for what the referee adds. */
static void add_spares(Loader *loader, Rules *rules)
{
    int units = min_int(UNITS_LIMIT, max_int(rules->unit_count + 40, SPARE_UNITS));
    int formations = min_int(FORMATIONS_LIMIT, rules->formation_count + SPARE_FORMATIONS);

    for (int serial = 0; rules->unit_count < units;) {
        const char *title = next_free_name(loader, "U", &serial);

        rules->units[rules->unit_count++] = (UnitPlan){load_id_from(loader, title), title, NO_UNIT};
    }
    for (int serial = 0; rules->formation_count < formations;) {
        const char *id = next_free_name(loader, "group-", &serial);

        rules->formations[rules->formation_count++] = (FormationPlan){id, id, NULL, NONE};
    }
}

static void load_terms(Loader *loader, Rules *rules, const Node *scenario)
{
    Type turn = NUMBER(1, TURNS_LIMIT);
    Type points = NUMBER(-999, 999);
    Type few = NUMBER(0, 99);

    rules->scope = load_required_word(loader, scenario, "scope", &VERDUN_SCOPES, SCOPE_WHOLE);
    rules->first_turn = load_value_or(loader, scenario, "first-turn", turn, 1);
    rules->last_turn = load_value(loader, scenario, "last-turn", turn);
    rules->fort_points = load_value_or(loader, scenario, "fort-points", few, 0);
    rules->german_win = load_value_or(loader, scenario, "german-win", points, 1);
    rules->draw = load_value_or(loader, scenario, "draw", points, rules->german_win);
    rules->counterattacks_made = load_value_or(loader, scenario, "counterattacks-made", few, 0);
    rules->phosgene_used = load_value_or(loader, scenario, "phosgene-used", few, 0);
    if (rules->last_turn < rules->first_turn)
        load_fail(loader, scenario, "The last turn comes before the first.");
    if (rules->draw > rules->german_win)
        load_fail(loader, scenario, "A draw cannot need more points than a German win.");
}

static void load_german_forts(Loader *loader, Rules *rules, const Node *scenario)
{
    int forts[HEXES_LIMIT];
    int count = load_values(loader, scenario, "german-forts", (Type)NAMED(&VERDUN_HEXES), forts,
                            HEXES_LIMIT);

    for (int i = 0; i < count; i++) {
        if (forts[i] == NONE || rules->places[forts[i]].terrain != FORT)
            load_fail(loader, scenario, "german-forts names a hex that is no fort.");
        rules->places[forts[i]].holder = GERMAN;
    }
}

void verdun_load(Loader *loader, World *world, const Node *scenario)
{
    Rules *rules = load_alloc(loader, 1, sizeof *rules);

    world->rules = rules;
    rules->units = load_alloc(loader, UNITS_LIMIT, sizeof *rules->units);
    rules->formations = load_alloc(loader, FORMATIONS_LIMIT, sizeof *rules->formations);
    load_terms(loader, rules, scenario);
    verdun_load_charts(loader, rules);
    verdun_load_map(loader, rules, scenario);
    load_german_forts(loader, rules, scenario);
    if (rules->scope == SCOPE_WHOLE) {
        const char *other = node_attribute(scenario, "forces");

        if (other)
            load_formations(loader, rules, load_document(loader, scenario, "scenario", other));
        load_formations(loader, rules, scenario);
    }
    if (world->mode == MODE_PLAY && rules->unit_count == 0)
        load_fail_as(loader, REFUSED_FOR_MODE, scenario,
                     "This scenario has no forces of its own. It is for a real table: use `salient "
                     "referee`.");
    if (rules->scope == SCOPE_WHOLE && world->mode == MODE_REFEREE)
        add_spares(loader, rules);
    verdun_lay_out_state(loader, world, rules);
}

void verdun_set_up(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Battle *battle = edit_battle(ruling);

    battle->core.turn = rules->first_turn;
    battle->counterattacks = rules->counterattacks_made;
    battle->phosgene = max_int(0, rules->figures.phosgene_shoots - rules->phosgene_used);
    if (variants_only(at) && in_use(at, USE_COLONIALS))
        battle->marks[MARK_T] = rules->figures.colonial_battalions;

    for (int i = 0; i < rules->formation_count; i++)
        edit_formation(ruling, i)->side = rules->formations[i].side;
    for (int hex = 0; hex < rules->grid.count; hex++)
        edit_ground(ruling, hex)->holder = rules->places[hex].holder;
    EACH_UNIT (i, at) {
        battle->units[i] = rules->units[i].start;
        battle->units[i].placed = battle->units[i].hex != NONE && !refereeing(at);
        if (battle->units[i].hex != NONE)
            verdun_enter(ruling, battle->units[i].side, battle->units[i].hex);
    }
    battle->nearest = verdun_nearest_german(at);

    if (refereeing(at)) {
        for (int hex = 0; hex < rules->grid.count; hex++)
            battle->forts += terrain_at(at, hex) == FORT && ground_of(at, hex)->holder == GERMAN;
        EACH_UNIT (i, at)
            battle->units[i].hex = NONE;
    }
    push_step(ruling, (Step){STEP_OPEN_TURN, GERMAN});
}

static void muster_word(const Position *at, Muster *muster, const char *name, const Domain *domain,
                        int word)
{
    muster_attribute(muster, name, "%s", domain_id(at->world, domain, word));
}

static void muster_unit(const Position *at, Muster *muster, int index)
{
    const Unit *unit = unit_of(at, index);

    muster_open(muster, "units");
    muster_attribute(muster, "name", "%s", verdun_name(at, index));
    muster_word(at, muster, "arm", &VERDUN_ARMS, unit->arm);
    if (unit->status != ON_MAP)
        muster_word(at, muster, "status", &VERDUN_STATUSES, unit->status);
    if (unit->hex != NONE)
        muster_word(at, muster, "at", &VERDUN_HEXES, unit->hex);
    if ((unit->status == DUE || unit->status == RESTING) && unit->due > 0)
        muster_attribute(muster, "turn", "%d", unit->due);
    if (unit->mark != NONE && unit->arm == BATTALION)
        muster_word(at, muster, "mark", &VERDUN_MARKS, unit->mark);
    if (unit->demoralized)
        muster_attribute(muster, "demoralized", "yes");
    if (unit->decimated && unit->arm == BATTALION)
        muster_attribute(muster, "decimated", "yes");
    muster_close(muster);
}

static void muster_formation(const Position *at, Muster *muster, int formation)
{
    const FormationPlan *plan = &rules_of(at)->formations[formation];
    const char *entry = plan->node ? node_attribute(plan->node, "entry") : NULL;

    muster_open(muster, "formation");
    muster_attribute(muster, "name", "%s",
                     plan->node ? node_attribute(plan->node, "name") : plan->id);
    muster_attribute(muster, "title", "%s", verdun_name(at, verdun_formation_force(at, formation)));
    muster_word(at, muster, "side", &SIDE_DOMAIN, formation_of(at, formation)->side);
    if (plan->arrival != ON_SCHEDULE)
        muster_word(at, muster, "arrives", &VERDUN_ARRIVALS, plan->arrival);
    if (entry)
        muster_attribute(muster, "entry", "%s", entry);
    EACH_UNIT (i, at)
        if (unit_of(at, i)->formation == formation && unit_of(at, i)->status != ABSENT)
            muster_unit(at, muster, i);
    muster_close(muster);
}

void verdun_muster(const Position *at, Muster *muster)
{
    const Rules *rules = rules_of(at);
    const Battle *battle = battle_of(at);
    const char *map = node_attribute(at->world->scenario, "map");
    Line forts = {0};

    if (map)
        muster_attribute(muster, "map", "%s", map);
    if (variants_only(at))
        muster_word(at, muster, "scope", &VERDUN_SCOPES, rules->scope);
    muster_attribute(muster, "first-turn", "%d", battle->core.turn);
    muster_attribute(muster, "last-turn", "%d", rules->last_turn);
    muster_attribute(muster, "fort-points", "%d", rules->fort_points);
    muster_attribute(muster, "german-win", "%d", rules->german_win);
    muster_attribute(muster, "draw", "%d", rules->draw);
    muster_attribute(muster, "counterattacks-made", "%d", battle->counterattacks);
    muster_attribute(muster, "phosgene-used", "%d",
                     max_int(0, rules->figures.phosgene_shoots - battle->phosgene));
    for (int hex = 0; hex < rules->grid.count; hex++)
        if (terrain_at(at, hex) == FORT && ground_of(at, hex)->holder == GERMAN)
            line_add(&forts, "%s%s", forts.length ? " " : "", rules->places[hex].id);
    if (forts.length > 0)
        muster_attribute(muster, "german-forts", "%s", forts.text);

    for (int i = 0; i < rules->formation_count; i++)
        if (formation_of(at, i)->side != NONE)
            muster_formation(at, muster, i);
}
