/* The names of stands, battalions and places, and the fields of the state. */
#include "systems/dba/state.h"

static const Rules *rules_of(const World *world)
{
    return world->rules;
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
