/* The names of stands, battalions and places, the fields of the state, and what makes one sound. */
#include "systems/dba/rules/ground.h"

static const Rules *rules_of(const World *world)
{
    return world->rules;
}

int dba_first_of(const Position *at, int unit, int family)
{
    EACH_STAND (stand, dba_span(at, unit))
        if (dba_present(at, stand) && dba_is(at, stand, family))
            return stand;
    return NONE;
}

int dba_first_present(const Position *at, int unit)
{
    return dba_first_of(at, unit, (1 << TROOPS) - 1);
}

int dba_count_present(const Position *at, int unit)
{
    int count = 0;

    EACH_STAND (stand, dba_span(at, unit))
        count += dba_present(at, stand);
    return count;
}

static int stand_count(const World *world)
{
    return rules_of(world)->stand_count;
}

static int battalion_count(const World *world)
{
    return rules_of(world)->battalion_count;
}

static const char *battalion_id(const World *world, int battalion)
{
    return rules_of(world)->battalion[battalion].id;
}

static const char *battalion_title(const Position *at, int battalion)
{
    int name = dba_state(at)->battalion[battalion].name;

    return name == NONE ? dba_rules(at)->battalion[battalion].title
                        : names_text(at->world->names, name);
}

const char *dba_battalion_name(const Position *at, int battalion)
{
    return dba_state(at)->battalion[battalion].name == NONE
               ? dba_rules(at)->battalion[battalion].name
               : battalion_title(at, battalion);
}

static int unit_count(const World *world)
{
    return stand_count(world) + battalion_count(world);
}

static const char *unit_id(const World *world, int unit)
{
    int stands = stand_count(world);

    return unit < stands ? rules_of(world)->stand[unit].id : battalion_id(world, unit - stands);
}

static const char *unit_title(const Position *at, int unit)
{
    return dba_is_stand(at, unit) ? dba_label(at, unit)
                                  : battalion_title(at, dba_unit_battalion(at, unit));
}

static bool unit_known(const Position *at, int viewer, int unit)
{
    (void)viewer;
    EACH_STAND (stand, dba_span(at, unit))
        if (dba_stand(at, stand)->status != ABSENT)
            return true;
    return false;
}

static bool battalion_known(const Position *at, int viewer, int battalion)
{
    return unit_known(at, viewer, dba_battalion_unit(at, battalion));
}

static int goal_count(const World *world)
{
    return rules_of(world)->terrain.place_count + unit_count(world);
}

static const char *goal_id(const World *world, int goal)
{
    const Terrain *terrain = &rules_of(world)->terrain;

    return goal < terrain->place_count ? terrain->places[goal].id
                                       : unit_id(world, goal - terrain->place_count);
}

static const char *goal_title(const Position *at, int goal)
{
    const Terrain *terrain = &dba_rules(at)->terrain;

    return goal < terrain->place_count ? terrain->places[goal].name
                                       : unit_title(at, goal - terrain->place_count);
}

static bool goal_known(const Position *at, int viewer, int goal)
{
    int unit = goal - dba_rules(at)->terrain.place_count;

    return unit < 0 || unit_known(at, viewer, unit);
}

static int division_count(const World *world)
{
    return rules_of(world)->division_count;
}

static const char *division_id(const World *world, int division)
{
    return rules_of(world)->division[division].id;
}

static const char *division_title(const Position *at, int division)
{
    return dba_rules(at)->division[division].title;
}

static int objective_count(const World *world)
{
    return rules_of(world)->objective_count;
}

static const char *objective_id(const World *world, int objective)
{
    return goal_id(world, rules_of(world)->objective[objective].place);
}

static const char *objective_title(const Position *at, int objective)
{
    return goal_title(at, dba_rules(at)->objective[objective].place);
}

const Domain DBA_STAND = {"stand", NULL, stand_count, unit_id, unit_title, unit_known};
const Domain DBA_UNIT = {"unit", NULL, unit_count, unit_id, unit_title, unit_known};
const Domain DBA_GOAL = {"place", NULL, goal_count, goal_id, goal_title, goal_known};
const Domain DBA_BATTALION = {"battalion",     NULL,           battalion_count, battalion_id,
                              battalion_title, battalion_known};
const Domain DBA_DIVISION = {"division", NULL, division_count, division_id, division_title, NULL};
const Domain DBA_OBJECTIVE = {"objective",     NULL, objective_count, objective_id,
                              objective_title, NULL};
const Domain DBA_COMPASS = WORDS("compass", "north", "north-east", "east", "south-east", "south",
                                 "south-west", "west", "north-west");
const Domain DBA_DEPLOYMENT = WORDS("formation", "line", "column", "loose");

static const Domain STATUS = WORDS("status", "absent", "present", "lost");
static const Domain DUTY = WORDS("duty", "idle", "fighting", "observing");
const Domain DBA_SHELTER_CHOICE = WORDS("shelter", "ask", "bunker", "retreat");
static const Domain PLOT =
    WORDS("plot", "a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "a9", "a10", "a11", "a12", "a13",
          "a14", "a15", "a16", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c9", "c10", "c11",
          "c12", "c13", "c14", "c15", "c16");

static Audience seen_by_plotter(const Position *at, int plot)
{
    (void)at;
    return only(plot / PLOTS_A_SIDE);
}

#define A_TURN NUMBER(NONE, 2 * TURNS_LIMIT), .fallback = NONE
#define A_STAND NAMED(&DBA_STAND), .fallback = NONE

static const Field STAND_FIELDS[] = {
    {"type", offsetof(Stand, troop), NAMED(&DBA_TROOP), .fallback = INFANTRY},
    {"status", offsetof(Stand, status), NAMED(&STATUS), .fallback = ABSENT},
    {"x", offsetof(Stand, x), .type = INCHES(0, SPOT_LIMIT)},
    {"y", offsetof(Stand, y), .type = INCHES(0, SPOT_LIMIT)},
    {"facing", offsetof(Stand, facing), .type = NUMBER(0, FACINGS - 1)},
    {"ground", offsetof(Stand, ground), NAMED(&DBA_GROUND), .fallback = NONE},
    {"on-foot", offsetof(Stand, on_foot), .type = FLAG},
    {"carrier", offsetof(Stand, carrier), A_STAND},
    {"moved", offsetof(Stand, moved), A_TURN},
    {"busy", offsetof(Stand, busy), A_TURN},
    {"down-from", offsetof(Stand, down_from), A_TURN},
    {"down-until", offsetof(Stand, down_until), A_TURN},
    {"shelled", offsetof(Stand, shelled), A_TURN},
    {"duty", offsetof(Stand, duty), NAMED(&DUTY), .fallback = IDLE},
    {"quarry", offsetof(Stand, quarry), A_STAND, .internal = true},
    {"target", offsetof(Stand, target), A_STAND, .internal = true},
    {"spent", offsetof(Stand, spent), .type = FLAG},
    {0},
};

static const Field BATTALION_FIELDS[] = {
    {"name", offsetof(Battalion, name), TEXT, .fallback = NONE},
    {"leader", offsetof(Battalion, leader), A_STAND},
    {"formation", offsetof(Battalion, deployment), NAMED(&DBA_DEPLOYMENT), .fallback = LINE},
    {"frozen", offsetof(Battalion, frozen), .type = FLAG},
    {"paid", offsetof(Battalion, paid), .type = FLAG},
    {"deferred", offsetof(Battalion, deferred), .type = FLAG},
    {0},
};

static const Field DIVISION_FIELDS[] = {
    {"pips", offsetof(Division, pips), .type = NUMBER(0, 99)},
    {"leader", offsetof(Division, leader), A_STAND},
    {"leaderless", offsetof(Division, leaderless), .type = FLAG},
    {"broken", offsetof(Division, broken), .type = FLAG, .internal = true},
    {0},
};

static const Field PLOT_FIELDS[] = {
    {"battery", offsetof(Plot, battery), A_STAND, .audience = seen_by_plotter},
    {"aim", offsetof(Plot, aim), SPOT(&DBA_GOAL), .fallback = NONE, .audience = seen_by_plotter},
    {"note", offsetof(Plot, note), TEXT, .fallback = NONE, .audience = seen_by_plotter},
    {"due", offsetof(Plot, due), A_TURN, .audience = seen_by_plotter},
    {0},
};

static const Field SIDE_FIELDS[] = {
    {"shelter", 0, NAMED(&DBA_SHELTER_CHOICE), .fallback = SHELTER_ASK}, {0}};
static const Field OBJECTIVE_FIELDS[] = {{"holder", 0, NAMED(&SIDE_DOMAIN), .fallback = NONE}, {0}};

const Group DBA_GROUPS[] = {
    {"side", &SIDE_DOMAIN, offsetof(DbaState, shelter), sizeof(int), SIDE_FIELDS},
    {"objective", &DBA_OBJECTIVE, offsetof(DbaState, holder), sizeof(int), OBJECTIVE_FIELDS},
    {"plot", &PLOT, offsetof(DbaState, plot), sizeof(Plot), PLOT_FIELDS},
    {"division", &DBA_DIVISION, offsetof(DbaState, division), sizeof(Division), DIVISION_FIELDS},
    {"battalion", &DBA_BATTALION, offsetof(DbaState, battalion), sizeof(Battalion),
     BATTALION_FIELDS},
    {"stand", &DBA_STAND, offsetof(DbaState, stand), sizeof(Stand), STAND_FIELDS},
    {0},
};

bool dba_check_mix(int family, Line *why)
{
    static const int APART[] = {FLIERS, 1 << TRAIN, 1 << GUNBOAT};

    for (int i = 0; i < COUNT(APART); i++)
        if ((family & APART[i] & ~(1 << BALLOON)) && (family & ~APART[i]))
            return refuse(why,
                          "Aircraft, trains and gunboats each need a battalion to themselves.");
    return true;
}

bool dba_fits_own(const Position *at, int unit)
{
    return dba_unit_side(at, unit) == decider(at) && dba_first_present(at, unit) != NONE;
}

bool dba_fits_enemy(const Position *at, int unit)
{
    return dba_unit_side(at, unit) != decider(at) && dba_first_present(at, unit) != NONE;
}

bool dba_check_side(const Position *at, int unit, int side, Line *why)
{
    if (dba_unit_side(at, unit) != side)
        return refuse(why, "%s is on the other side; name a unit of the %s.", unit_title(at, unit),
                      side_title(at->world, side));
    if (dba_first_present(at, unit) == NONE)
        return refuse(why, "%s is no longer on the table.", unit_title(at, unit));
    return true;
}

int dba_own_battalions(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    for (int battalion = 0; battalion < dba_rules(at)->battalion_count; battalion++) {
        int unit = dba_battalion_unit(at, battalion);

        if (dba_unit_side(at, unit) == decider(at) && dba_first_of(at, unit, ~(1 << WIRE)) != NONE)
            pieces[count++] = unit;
    }
    return count;
}

static bool stand_sound(const Position *at, int stand, Line *why)
{
    const Stand *it = dba_stand(at, stand);
    const char *label = dba_label(at, stand);

    if (it->troop == NONE || it->status == NONE || it->duty == NONE)
        return refuse(why, "%s needs a type, a status and a duty.", label);
    if (it->on_foot && !among(it->troop, HORSEMEN))
        return refuse(why, "%s has no horses to get down from.", label);
    if (it->status != PRESENT)
        return true;
    if (!bounds_contain(terrain_bounds(&dba_rules(at)->terrain), dba_centre(at, stand)))
        return refuse(why, "%s would be off the table.", label);
    if (it->carrier != NONE &&
        (!dba_deployed(at, it->carrier) || !dba_is(at, it->carrier, CARRIERS) ||
         dba_side(at, it->carrier) != dba_side(at, stand)))
        return refuse(why, "%s can ride only on a friendly transport or gunboat.", label);
    return true;
}

static bool commands_sound(const Position *at, Line *why)
{
    const DbaState *state = dba_state(at);

    for (int i = 0; i < dba_rules(at)->battalion_count; i++) {
        int leader = state->battalion[i].leader;

        if (state->battalion[i].deployment == NONE)
            return refuse(why, "%s needs a formation.", battalion_title(at, i));
        if (leader != NONE && dba_battalion_of(at, leader) != i)
            return refuse(why, "%s must be led by one of its own stands.", battalion_title(at, i));
    }
    for (int i = 0; i < dba_rules(at)->division_count; i++) {
        int leader = state->division[i].leader;

        if (leader != NONE && dba_division_of(at, leader) != i)
            return refuse(why, "%s must be led by one of its own stands.", division_title(at, i));
    }
    return true;
}

static bool agenda_sound(const Position *at, Line *why)
{
    for (int i = 0; i < at->state->depth; i++) {
        const Step *step = &at->state->agenda[i];
        bool for_referee = step->type == STEP_MUSTER || step->type == STEP_FIRE_REPORTS ||
                           step->type == STEP_MELEE_REPORTS || step->type == STEP_SQUARE;
        const StepType *type = &at->world->system->steps[step->type];

        if (step->side < 0 || (step->side == REFEREE) != for_referee)
            return refuse(why, "The step \"%s\" is given to the wrong party.", type->name);
        for (int arg = 0; arg < STEP_ARGS; arg++)
            if (type->about[arg] && (step->arg[arg] == NONE || (type->about[arg] == &DBA_UNIT &&
                                                                !dba_is_stand(at, step->arg[arg]))))
                return refuse(why, "The step \"%s\" lacks what it is about.", type->name);
    }
    if (at->state->outcome == NONE && at->state->depth > 0 &&
        at->state->agenda[0].type != STEP_TURN)
        return refuse(why, "No further turn is on the agenda.");
    return true;
}

bool dba_sound(const Position *at, Line *why)
{
    if (at->state->turn < 0 || at->state->turn > TURNS_LIMIT)
        return refuse(why, "The turn must be from 0 to %d.", TURNS_LIMIT);
    EACH_STAND (stand, dba_everyone(at))
        if (!stand_sound(at, stand, why))
            return false;
    return commands_sound(at, why) && agenda_sound(at, why);
}

bool dba_lawful(const Position *at, Line *why)
{
    if (refereeing(at))
        return true;
    EACH_STAND (stand, dba_everyone(at))
        if (dba_on_ground(at, stand) && !dba_check_footing(at, stand, why))
            return false;
    return true;
}
