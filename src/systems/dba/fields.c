/* The names of stands, battalions and places, and the fields of the state. */
#include "systems/dba/state.h"

static const char *battalion_title(const Position *at, int battalion)
{
    return roster_name(at, dba_state(at)->battalion[battalion].name,
                       dba_rules(at)->battalion[battalion].title);
}

static bool stand_known(const Position *at, int viewer, int stand)
{
    (void)viewer;
    return dba_stand(at, stand)->status != ABSENT;
}

static bool battalion_known(const Position *at, int viewer, int battalion)
{
    EACH_STAND (stand, dba_rules(at)->battalion[battalion].stands)
        if (stand_known(at, viewer, stand))
            return true;
    return false;
}

static const char *objective_title(const Position *at, int objective)
{
    return roster_name(at, dba_state(at)->objective_name[objective], NULL);
}

static bool objective_known(const Position *at, int viewer, int objective)
{
    (void)viewer;
    return dba_is_objective(at, objective);
}

static const Domain LANDMARK = {"place", PLACES_OF(Rules)};

const Domain DBA_STAND = {"stand", ARRAY(Rules, stand, stand_count, id, label),
                          .known = stand_known, .described = dba_describe_stand};
const Domain DBA_BATTALION = {"battalion", ARRAY_OF_IDS(Rules, battalion, battalion_count, id),
                              .title = battalion_title, .known = battalion_known};
const Domain DBA_UNIT = {"unit", JOINED(&DBA_STAND, &DBA_BATTALION),
                         .described = dba_describe_unit};
const Domain DBA_GOAL = {"place", JOINED(&LANDMARK, &DBA_UNIT)};
const Domain DBA_DIVISION = {"division", ARRAY(Rules, division, division_count, id, title)};
const Domain DBA_OBJECTIVE = {"objective", ARRAY(Rules, objective, objective_count, id, name),
                              .title = objective_title, .known = objective_known};
const Domain DBA_YES_OR_NO = WORDS_ALSO("answer", "no: off, none; yes: on", "no", "yes");
const Domain DBA_DEPLOYMENT = WORDS("formation", "line", "column", "loose");

static const Domain STATUS = WORDS("status", "absent", "present", "lost");
static const Domain DUTY = WORDS("duty", "idle", "fighting", "observing");
const Domain DBA_SHELTER_CHOICE = WORDS("shelter", "ask", "bunker", "retreat");
const Domain DBA_VOLLEYS_CHOICE = WORDS("volleys", "ask", "auto");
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
    {"moved", offsetof(Stand, moved), A_TURN, .clerical = true},
    {"busy", offsetof(Stand, busy), A_TURN, .clerical = true},
    {"down-from", offsetof(Stand, down_from), A_TURN, .clerical = true},
    {"down-until", offsetof(Stand, down_until), A_TURN, .clerical = true},
    {"shelled", offsetof(Stand, shelled), A_TURN, .clerical = true},
    {"duty", offsetof(Stand, duty), NAMED(&DUTY), .fallback = IDLE, .clerical = true},
    {"quarry", offsetof(Stand, quarry), A_STAND, .internal = true},
    {"target", offsetof(Stand, target), A_STAND, .internal = true},
    {"spent", offsetof(Stand, spent), .type = FLAG, .clerical = true},
    {0},
};

static const Field BATTALION_FIELDS[] = {
    {"name", offsetof(Battalion, name), TEXT, .fallback = NONE},
    {"leader", offsetof(Battalion, leader), A_STAND},
    {"formation", offsetof(Battalion, deployment), NAMED(&DBA_DEPLOYMENT), .fallback = LINE},
    {"frozen", offsetof(Battalion, frozen), .type = FLAG},
    {"paid", offsetof(Battalion, paid), .type = FLAG, .clerical = true},
    {"deferred", offsetof(Battalion, deferred), .type = FLAG, .clerical = true},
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
    {"shelter", offsetof(Habits, shelter), NAMED(&DBA_SHELTER_CHOICE), .fallback = SHELTER_ASK},
    {"volleys", offsetof(Habits, volleys), NAMED(&DBA_VOLLEYS_CHOICE), .fallback = VOLLEYS_ASK},
    {0},
};

/* An objective's fields lie in arrays side by side. */
#define BESIDE_HOLDER(array) (offsetof(DbaState, array) - offsetof(DbaState, holder))

static const Field OBJECTIVE_FIELDS[] = {
    {"holder", 0, NAMED(&SIDE_DOMAIN), .fallback = NONE},
    {"name", BESIDE_HOLDER(objective_name), TEXT, .fallback = NONE, .internal = true},
    {"dropped", BESIDE_HOLDER(dropped), .type = FLAG, .internal = true},
    {0},
};

static int turns_in_force(const Position *at, int record)
{
    (void)record;
    return dba_turns(at);
}

static int attacker_in_force(const Position *at, int record)
{
    (void)record;
    return dba_attacker(at);
}

static int bombardment_in_force(const Position *at, int record)
{
    (void)record;
    return dba_opens_with_bombardment(at);
}

static const Field BATTLE_FIELDS[] = {
    SETTING("turns", DbaState, turns, 1, TURNS_LIMIT, turns_in_force, .also = "length, last turn"),
    {"attacker", offsetof(DbaState, attacker), NAMED(&SIDE_DOMAIN), NONE,
     .in_force = attacker_in_force},
    {"bombardment", offsetof(DbaState, bombardment), NAMED(&DBA_YES_OR_NO), NONE,
     .in_force = bombardment_in_force},
    {0},
};

const Group DBA_GROUPS[] = {
    {"side", &SIDE_DOMAIN, offsetof(DbaState, habits), sizeof(Habits), SIDE_FIELDS},
    {"objective", &DBA_OBJECTIVE, offsetof(DbaState, holder), sizeof(int), OBJECTIVE_FIELDS},
    {"plot", &PLOT, offsetof(DbaState, plot), sizeof(Plot), PLOT_FIELDS},
    {"division", &DBA_DIVISION, offsetof(DbaState, division), sizeof(Division), DIVISION_FIELDS},
    {"battalion", &DBA_BATTALION, offsetof(DbaState, battalion), sizeof(Battalion),
     BATTALION_FIELDS},
    {"stand", &DBA_STAND, offsetof(DbaState, stand), sizeof(Stand), STAND_FIELDS},
    {.fields = BATTLE_FIELDS},
    {0},
};
