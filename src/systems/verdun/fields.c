/* Names every int of the state, and the units, formations, hexes and fixed words that they mean. */
#include "kit/roster.h"
#include "kit/settings.h"
#include "systems/verdun/state.h"

const Domain VERDUN_TERRAINS =
    WORDS_ALSO("terrain",
               "clear: open, open ground, clear terrain, plain, clr; marsh: swamp, bog; wood: "
               "forest, woodland, wd; height: hill, ridge, high ground, ht, hgt; village: town, "
               "vlg; fort: fortress; verdun: city",
               "clear", "marsh", "wood", "height", "village", "fort", "verdun");
const Domain VERDUN_ARMS =
    WORDS_ALSO("arm",
               "battalion: infantry, infantry battalion; field: field gun, field artillery, field "
               "battery; heavy: heavy gun, heavy artillery, heavy battery, howitzer",
               "battalion", "field", "heavy");
const Domain VERDUN_MARKS = WORDS_ALSO("mark", "t: colonial, tirailleur", "t", "a");
const Domain VERDUN_STATUSES =
    WORDS("status", "absent", "held-back", "due", "on-map", "resting", "eliminated");
static const Domain ROLES = WORDS("role", "idle", "attacking", "defending", "struck");
static const Domain FIRINGS = WORDS("firing", "not-yet", "bombardment", "counter-battery");
const Domain VERDUN_ARRIVALS = WORDS("arrival", "schedule", "release", "replacement");
static const Domain ZWEHLS = WORDS("zwehl", "unasked", "agreed", "refused");
const Domain VERDUN_POLICIES = WORDS("answer", "ask", "auto", "always", "never");
const Domain VERDUN_TOPICS =
    WORDS("topic", "losses", "decimation", "retreats", "advance", "arrivals");
const Domain VERDUN_WINNERS = WORDS("winner", "german", "french", "draw");
const Domain VERDUN_SCOPES = WORDS("scope", "whole", "variants");
const Domain VERDUN_SHELLINGS = WORDS("shelling", "d", "de", "e");
const Domain VERDUN_RESULTS = WORDS("result", "l", "a", "s", "x", "d", "r");
const Domain VERDUN_DIRECTIONS =
    WORDS("direction", "north", "north-east", "south-east", "south", "south-west", "north-west");
const Domain VERDUN_ORDERS = WORDS("order", "advance", "assault", "counterattack", "hold",
                                   "fall-back", "rest", "bombard", "displace", "stand");

static bool unit_known(const Position *at, int viewer, int unit)
{
    (void)viewer;
    return unit_of(at, unit)->formation != NONE;
}

static bool formation_known(const Position *at, int viewer, int formation)
{
    (void)viewer;
    return formation_of(at, formation)->side != NONE;
}

const char *verdun_formation_name(const Position *at, int formation)
{
    return roster_name(at, formation_of(at, formation)->name,
                       rules_of(at)->formations[formation].title);
}

const char *verdun_hex_name(const Position *at, int hex)
{
    return rules_of(at)->map.sites[hex].title;
}

const Domain VERDUN_UNITS = {"unit", ARRAY(Rules, units, unit_count, id, title),
                             .known = unit_known};
const Domain VERDUN_FORMATIONS = {"formation", ARRAY_OF_IDS(Rules, formations, formation_count, id),
                                  .title = verdun_formation_name, .known = formation_known};
const Domain VERDUN_HEXES = {"hex", HEXES_OF(Rules)};
static const Domain STACKS = {"stack", ARRAY(Rules, map.sites, stack_count, id, title)};
const Domain VERDUN_FORCES = {"force", JOINED(&VERDUN_UNITS, &VERDUN_FORMATIONS, &STACKS)};

const char *verdun_name(const Position *at, int force)
{
    int formation = verdun_force_formation(at, force);
    int hex = verdun_force_hex(at, force);

    if (hex != NONE)
        return verdun_hex_name(at, hex);
    return formation != NONE ? verdun_formation_name(at, formation)
                             : rules_of(at)->units[force].title;
}

const char *verdun_nationality(int side)
{
    return side == GERMAN ? "German" : "French";
}

Line verdun_day(int date)
{
    static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    Line day = {0};

    line_add(&day, "%d %s", date % 100, months[clamp_int(date / 100 % 100, 1, 12) - 1]);
    return day;
}

void verdun_add_hexes(const Position *at, const int *hexes, int count, const char *last, Line *out)
{
    for (int i = 0; i < count; i++)
        line_add_item(out, verdun_hex_name(at, hexes[i]), i, count, last);
}

enum { POINTS_LIMIT = 999 };

#define BATTLE_SETTING(function, member, least)                                \
    int function(const Position *at, int record)                               \
    {                                                                          \
        (void)record;                                                          \
        return setting_or(battle_of(at)->member, least, rules_of(at)->member); \
    }

BATTLE_SETTING(verdun_last_turn, last_turn, 1)
BATTLE_SETTING(verdun_fort_points, fort_points, 0)
BATTLE_SETTING(verdun_german_win, german_win, -POINTS_LIMIT)
BATTLE_SETTING(verdun_flamethrowers, flamethrowers, 0)

/* A draw never needs more than a win. */
int verdun_draw(const Position *at, int record)
{
    return min_int(setting_or(battle_of(at)->draw, -POINTS_LIMIT, rules_of(at)->draw),
                   verdun_german_win(at, record));
}

int verdun_shells(const Position *at, int side)
{
    const Rules *rules = rules_of(at);
    int shells = setting_or(battle_of(at)->armies[side].shells, 0, rules->shells[side]);

    return shells != NONE ? shells
                          : table_cell(rules->calendar, at->state->turn, CALENDAR_GUNS + side);
}

Arrival verdun_arrival(const Position *at, int formation)
{
    return (Arrival)given_or(formation_of(at, formation)->arrival,
                             rules_of(at)->formations[formation].arrival);
}

static const Field BATTLE_FIELDS[] = {
    {"snow", offsetof(Battle, snow), FLAG},
    {"counterattacks", offsetof(Battle, counterattacks), NUMBER(0, 99)},
    {"zwehl", offsetof(Battle, zwehl), NAMED(&ZWEHLS)},
    {"phosgene", offsetof(Battle, phosgene), NUMBER(0, 99), .also = "gas"},
    {"flames-used", offsetof(Battle, flames_used), NUMBER(0, 99)},
    {"nearest", offsetof(Battle, nearest), NUMBER(0, FAR)},
    {"gain", offsetof(Battle, gain), NUMBER(0, FAR)},
    {"forts", offsetof(Battle, forts), NUMBER(0, HEXES_LIMIT)},
    {"assaulting", offsetof(Battle, assaulting), NUMBER(0, 999)},
    {"untested", offsetof(Battle, marks), NUMBER(0, 999), .index = &VERDUN_MARKS},
    {"divisions", offsetof(Battle, divisions), NUMBER(0, 99)},
    SETTING("last-turn", Battle, last_turn, 1, TURNS_LIMIT, verdun_last_turn,
            .also = "days, turns, length, number of turns"),
    SETTING("fort-points", Battle, fort_points, 0, 99, verdun_fort_points,
            .also = "fort value, points per fort"),
    SETTING("german-win", Battle, german_win, -POINTS_LIMIT, POINTS_LIMIT, verdun_german_win,
            .also = "win, victory points, vp"),
    SETTING("draw", Battle, draw, -POINTS_LIMIT, POINTS_LIMIT, verdun_draw),
    SETTING("flamethrowers", Battle, flamethrowers, 0, 99, verdun_flamethrowers),
    {0},
};

static const Field ARMY_FIELDS[] = {
    {"standing", offsetof(Army, policy), NAMED(&VERDUN_POLICIES), .index = &VERDUN_TOPICS},
    {"decimated", offsetof(Army, decimated), NUMBER(0, 99)},
    SETTING("shells", Army, shells, 0, 99, verdun_shells, .also = "ammunition"),
    {0},
};

static const Field UNIT_FIELDS[] = {
    {"status", offsetof(Unit, status), NAMED(&VERDUN_STATUSES)},
    {"side", offsetof(Unit, side), NAMED(&SIDE_DOMAIN), .internal = true},
    {"arm", offsetof(Unit, arm), NAMED(&VERDUN_ARMS)},
    {"formation", offsetof(Unit, formation), NAMED(&VERDUN_FORMATIONS), NONE},
    {"hex", offsetof(Unit, hex), NAMED(&VERDUN_HEXES), NONE},
    {"placed", offsetof(Unit, placed), FLAG, .internal = true},
    {"due", offsetof(Unit, due), NUMBER(0, 2 * TURNS_LIMIT), .also = "arrival"},
    {"demoralized", offsetof(Unit, demoralized), FLAG},
    {"decimated", offsetof(Unit, decimated), FLAG},
    {"mark", offsetof(Unit, mark), NAMED(&VERDUN_MARKS), NONE},
    {"busy", offsetof(Unit, busy), FLAG, .internal = true},
    {"moved", offsetof(Unit, moved), FLAG, .clerical = true},
    {"balked", offsetof(Unit, balked), FLAG},
    {"counterattacking", offsetof(Unit, pledged), FLAG},
    {"assaulted", offsetof(Unit, fought), FLAG},
    {"routs", offsetof(Unit, routs), NUMBER(0, 2)},
    {"points", offsetof(Unit, points), NUMBER(0, 20)},
    {"fired", offsetof(Unit, fired), NAMED(&FIRINGS)},
    {"gas", offsetof(Unit, gas), FLAG, .internal = true},
    {"target", offsetof(Unit, target), NAMED(&VERDUN_HEXES), NONE, .internal = true},
    {"shot", offsetof(Unit, shot), NUMBER(0, 20), .internal = true},
    {"stray", offsetof(Unit, stray), NAMED(&VERDUN_DIRECTIONS), NONE, .internal = true},
    {"role", offsetof(Unit, role), NAMED(&ROLES), .internal = true},
    {0},
};

static const Field FORMATION_FIELDS[] = {
    {"side", offsetof(Formation, side), NAMED(&SIDE_DOMAIN), NONE, .internal = true},
    {"name", offsetof(Formation, name), TEXT, NONE},
    {"order", offsetof(Formation, order), NAMED(&VERDUN_ORDERS), NONE},
    {"reported", offsetof(Formation, reported), FLAG},
    {"deferred", offsetof(Formation, deferred), FLAG},
    {"arrives", offsetof(Formation, arrival), NAMED(&VERDUN_ARRIVALS), NONE},
    {"entry", offsetof(Formation, entry), NAMED(&VERDUN_HEXES), NONE, .also = "enters, entry hex"},
    {"target", offsetof(Formation, target), NAMED(&VERDUN_HEXES), NONE, .internal = true},
    {"second", offsetof(Formation, second), NAMED(&VERDUN_HEXES), NONE, .internal = true},
    {"goal", offsetof(Formation, goal), NAMED(&VERDUN_HEXES), NONE, .internal = true},
    {"count", offsetof(Formation, count), NUMBER(0, 99), .internal = true},
    {"flame", offsetof(Formation, flame), FLAG, .internal = true},
    {"gas", offsetof(Formation, phosgene), FLAG, .internal = true},
    {"softened", offsetof(Formation, softened), FLAG, .internal = true},
    {0},
};

static const Field GROUND_FIELDS[] = {
    {"holder", offsetof(Ground, holder), NAMED(&SIDE_DOMAIN), NONE},
    {"assaulted", offsetof(Ground, assaulted), FLAG},
    {0},
};

const Group VERDUN_GROUPS[] = {
    [GROUP_BATTLE] = {NULL, NULL, 0, 0, BATTLE_FIELDS},
    [GROUP_ARMIES] = {"army", &SIDE_DOMAIN, offsetof(Battle, armies), sizeof(Army), ARMY_FIELDS},
    [GROUP_UNITS] = {"unit", &VERDUN_UNITS, offsetof(Battle, units), sizeof(Unit), UNIT_FIELDS},
    [GROUP_FORMATIONS] = {"formation", &VERDUN_FORMATIONS, APPENDED, sizeof(Formation),
                          FORMATION_FIELDS},
    [GROUP_GROUND] = {"hex", &VERDUN_HEXES, APPENDED, sizeof(Ground), GROUND_FIELDS},
    {0},
};
