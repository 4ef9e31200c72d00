/* Reads a scenario's forces and terms. */
#include "kit/reading.h"
#include "kit/roster.h"
#include "systems/verdun/rules/rules.h"

enum { SPARE_UNITS = 180, SPARE_FORMATIONS = 24 };

static const Unit NO_UNIT = {
    .formation = NONE, .hex = NONE, .mark = NONE, .target = NONE, .stray = NONE};

static const Domain NAMES_TAKEN = {"name",
                                   JOINED(&VERDUN_UNITS, &VERDUN_FORMATIONS, &VERDUN_HEXES)};

static const char *claim_id(Loader *loader, const Node *node, const char *name)
{
    const char *id = load_id_from(loader, name);

    if (id[0] == '\0' || domain_find(load_world(loader), &NAMES_TAKEN, id) != NONE)
        load_fail(loader, node, "\"%s\" is empty, or already names a unit, formation or hex.",
                  name);
    return id;
}

static Unit load_unit(Loader *loader, const Rules *rules, const Node *node, int formation)
{
    const World *world = load_world(loader);
    const FormationPlan *plan = &rules->formations[formation];
    Unit unit = NO_UNIT;

    unit.side = plan->side;
    unit.formation = formation;
    unit.arm = load_named_or(loader, node, "arm", &VERDUN_ARMS, BATTALION);
    unit.hex = load_named_or(loader, node, "at", &VERDUN_HEXES, NONE);
    unit.due = load_number_or(loader, node, "turn", 1, 2 * TURNS_LIMIT, 0);
    unit.demoralized = load_flag(loader, node, "demoralized");
    unit.decimated = load_flag(loader, node, "decimated");
    unit.mark = load_named_or(loader, node, "mark", &VERDUN_MARKS, NONE);
    if (unit.arm != BATTALION && (unit.decimated || unit.mark != NONE))
        load_fail(loader, node, "Only battalions are decimated or marked.");
    if (!world->option[unit.mark == MARK_T ? USE_COLONIALS : USE_RESERVE_CORPS])
        unit.mark = NONE;

    int usual = unit.due ? DUE : unit.hex == NONE && plan->arrival ? HELD_BACK : ON_MAP;

    unit.status = load_named_or(loader, node, "status", &VERDUN_STATUSES, usual);
    if (unit.hex != NONE && unit.status != ON_MAP)
        load_fail(loader, node,
                  "Units that start off the map have no hex. They come on at their "
                  "formation's entry hexes.");
    if (unit.status == ON_MAP && unit.hex == NONE && world->mode == MODE_PLAY)
        unit.status = DUE;
    if (!roster_takes_part(loader, node, unit.side))
        verdun_lift(&unit, ABSENT);
    return unit;
}

static void check_stacking(Loader *loader, const Rules *rules, const Node *node, const Unit *unit)
{
    const Site *place = &rules->map.sites[unit->hex];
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
        int count = load_number_or(loader, node, "count", 1, UNITS_LIMIT, 1);

        if (node_attribute(node, "name") && count > 1)
            load_fail(loader, node, "Only a single unit can have a name of its own.");
        for (int i = 0; i < count; i++) {
            const char *title =
                node_attribute_or(node, "name", load_format(loader, "%s/%d", name, ++serial));

            if (rules->unit_count == UNITS_LIMIT)
                load_fail(loader, node, "A scenario has %d units at most.", UNITS_LIMIT);
            if (unit.hex != NONE)
                check_stacking(loader, rules, node, &unit);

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
    plan->title = node_attribute_or(node, "title", name);
    plan->side = load_named(loader, node, "side", &SIDE_DOMAIN);
    plan->arrival = load_named_or(loader, node, "arrives", &VERDUN_ARRIVALS, ON_SCHEDULE);
    if (plan->arrival != ON_SCHEDULE && plan->side != GERMAN)
        load_fail(loader, node, "Only German formations arrive on release or as replacements.");

    for (int hex = 0; hex < rules->map.count; hex++)
        plan->entry[hex] = count == 0 && rules->home[plan->side][hex] == 0;
    for (int i = 0; i < count; i++)
        plan->entry[entry[i]] = true;
    load_units(loader, rules, rules->formation_count++);
}

/* Room for what the referee adds. */
static void add_spares(Loader *loader, Rules *rules)
{
    int units = min_int(UNITS_LIMIT, max_int(rules->unit_count + 40, SPARE_UNITS));
    int formations = min_int(FORMATIONS_LIMIT, rules->formation_count + SPARE_FORMATIONS);

    for (int serial = 0; rules->unit_count < units;) {
        const char *title = roster_spare_name(loader, &NAMES_TAKEN, "U", &serial);

        rules->units[rules->unit_count++] = (UnitPlan){load_id_from(loader, title), title, NO_UNIT};
    }
    for (int serial = 0; rules->formation_count < formations;) {
        const char *id = roster_spare_name(loader, &NAMES_TAKEN, "group-", &serial);

        rules->formations[rules->formation_count++] = (FormationPlan){id, id, NULL, NONE};
    }
}

static void load_terms(Loader *loader, Rules *rules, const Node *scenario)
{
    Type turn = NUMBER(1, TURNS_LIMIT);
    Type points = NUMBER(-999, 999);
    Type few = NUMBER(0, 99);

    rules->scope = load_named_or(loader, scenario, "scope", &VERDUN_SCOPES, SCOPE_WHOLE);
    rules->first_turn = load_value_or(loader, scenario, "first-turn", turn, 1);
    rules->last_turn = load_value(loader, scenario, "last-turn", turn);
    rules->fort_points = load_value_or(loader, scenario, "fort-points", few, 0);
    rules->german_win = load_value_or(loader, scenario, "german-win", points, 1);
    rules->draw = load_value_or(loader, scenario, "draw", points, rules->german_win);
    rules->shells[GERMAN] = load_value_or(loader, scenario, "german-shells", few, NONE);
    rules->shells[FRENCH] = load_value_or(loader, scenario, "french-shells", few, NONE);
    if (rules->last_turn < rules->first_turn)
        load_fail(loader, scenario, "The last turn comes before the first.");
    if (rules->draw > rules->german_win)
        load_fail(loader, scenario, "A draw cannot need more points than a German win.");
}

/* These may override the charts and the map. */
static void load_counts(Loader *loader, Rules *rules, const Node *scenario)
{
    const Figures *figures = &rules->figures;
    Type few = NUMBER(0, 99), many = NUMBER(0, 999), forts = NUMBER(0, HEXES_LIMIT);
    int shoots = load_value_or(loader, scenario, "phosgene", few, figures->phosgene_shoots);

    rules->phosgene = max_int(0, shoots - load_value_or(loader, scenario, "phosgene-used", few, 0));
    rules->flamethrowers =
        load_value_or(loader, scenario, "flamethrowers", few, figures->flamethrowers);
    rules->counterattacks_made = load_value_or(loader, scenario, "counterattacks-made", few, 0);
    rules->forts = load_value_or(loader, scenario, "forts-taken", forts, NONE);
    rules->nearest = load_value_or(loader, scenario, "nearest", few, NONE);
    rules->divisions = load_value_or(loader, scenario, "divisions", few, NONE);
    rules->marks[MARK_T] = load_value_or(loader, scenario, "untested-t", many, NONE);
    rules->marks[MARK_A] = load_value_or(loader, scenario, "untested-a", many, NONE);
    rules->decimated[GERMAN] = load_value_or(loader, scenario, "german-decimated", few, NONE);
    rules->decimated[FRENCH] = load_value_or(loader, scenario, "french-decimated", few, NONE);
}

static void load_german_forts(Loader *loader, Rules *rules, const Node *scenario)
{
    int forts[HEXES_LIMIT];
    int count = load_values(loader, scenario, "german-forts", (Type)NAMED(&VERDUN_HEXES), forts,
                            HEXES_LIMIT);

    for (int i = 0; i < count; i++) {
        if (rules->map.sites[forts[i]].terrain != FORT)
            load_fail(loader, scenario, "german-forts names a hex that is no fort.");
        rules->german_fort[forts[i]] = true;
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
    load_counts(loader, rules, scenario);
    load_german_forts(loader, rules, scenario);
    if (rules->scope == SCOPE_WHOLE) {
        const char *other = node_attribute(scenario, "forces");
        const Node *forces = other ? load_document(loader, scenario, "scenario", other) : NULL;

        EACH_CHILD (node, forces, "formation")
            load_formation(loader, rules, node);
        EACH_CHILD (node, scenario, "formation")
            load_formation(loader, rules, node);
    }
    if (world->mode == MODE_PLAY && rules->unit_count == 0)
        load_fail_as(loader, REFUSED_FOR_MODE, scenario,
                     "This scenario has no forces of its own. It is for a real table: use `salient "
                     "referee`.");
    if (rules->scope == SCOPE_WHOLE && world->mode == MODE_REFEREE)
        add_spares(loader, rules);
    load_state_size(loader, sizeof(Battle));
}
