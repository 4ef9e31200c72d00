/* The names of units, formations and hexes, and the game's fixed words. */
#include "systems/verdun/rules/rules.h"

const Domain VERDUN_TERRAINS =
    WORDS("terrain", "clear", "marsh", "wood", "height", "village", "fort", "verdun");
const Domain VERDUN_ARMS = WORDS("arm", "battalion", "field", "heavy");
const Domain VERDUN_MARKS = WORDS("mark", "t", "a");
const Domain VERDUN_STATUSES =
    WORDS("status", "absent", "held-back", "due", "on-map", "resting", "eliminated");
const Domain VERDUN_ROLES = WORDS("role", "idle", "attacking", "defending", "struck");
const Domain VERDUN_FIRINGS = WORDS("firing", "not-yet", "bombardment", "counter-battery");
const Domain VERDUN_ARRIVALS = WORDS("arrival", "schedule", "release", "replacement");
const Domain VERDUN_ZWEHLS = WORDS("zwehl", "unasked", "agreed", "refused");
const Domain VERDUN_POLICIES = WORDS("answer", "ask", "auto", "always", "never");
const Domain VERDUN_TOPICS =
    WORDS("topic", "losses", "decimation", "retreats", "advance", "arrivals");
const Domain VERDUN_SCOPES = WORDS("scope", "whole", "variants");
const Domain VERDUN_SHELLINGS = WORDS("shelling", "d", "de", "e");
const Domain VERDUN_RESULTS = WORDS("result", "l", "a", "s", "x", "d", "r");
const Domain VERDUN_DIRECTIONS =
    WORDS("direction", "north", "north-east", "south-east", "south", "south-west", "north-west");
const Domain VERDUN_ORDERS = WORDS("order", "advance", "assault", "counterattack", "hold",
                                   "fall-back", "rest", "bombard", "displace");

static const Rules *rules_in(const World *world)
{
    return world->rules;
}

static int count_units(const World *world)
{
    return rules_in(world)->unit_count;
}

static const char *unit_id(const World *world, int unit)
{
    return rules_in(world)->units[unit].id;
}

static const char *unit_title(const Position *at, int unit)
{
    return rules_of(at)->units[unit].title;
}

static bool unit_known(const Position *at, int viewer, int unit)
{
    (void)viewer;
    return unit_of(at, unit)->formation != NONE;
}

const Domain VERDUN_UNITS = {"unit", NULL, count_units, unit_id, unit_title, unit_known};

static int count_formations(const World *world)
{
    return rules_in(world)->formation_count;
}

static const char *formation_id(const World *world, int formation)
{
    return rules_in(world)->formations[formation].id;
}

static const char *formation_title(const Position *at, int formation)
{
    int name = formation_of(at, formation)->name;

    if (name != NONE)
        return names_text(at->world->names, name);
    return rules_of(at)->formations[formation].title;
}

static bool formation_known(const Position *at, int viewer, int formation)
{
    (void)viewer;
    return formation_of(at, formation)->side != NONE;
}

const Domain VERDUN_FORMATIONS = {"formation",     NULL,           count_formations, formation_id,
                                  formation_title, formation_known};

static int count_hexes(const World *world)
{
    return rules_in(world)->grid.count;
}

static const char *hex_id(const World *world, int hex)
{
    return rules_in(world)->places[hex].id;
}

const char *verdun_hex_name(const Position *at, int hex)
{
    return rules_of(at)->places[hex].title;
}

const Domain VERDUN_HEXES = {"hex", NULL, count_hexes, hex_id, verdun_hex_name, NULL};

static int count_forces(const World *world)
{
    return count_units(world) + count_formations(world) +
           (world->mode == MODE_PLAY ? count_hexes(world) : 0);
}

static const char *force_id(const World *world, int force)
{
    int formation = force - count_units(world);
    int hex = formation - count_formations(world);

    if (formation < 0)
        return unit_id(world, force);
    return hex < 0 ? formation_id(world, formation) : hex_id(world, hex);
}

int verdun_force_unit(const Position *at, int force)
{
    return force < rules_of(at)->unit_count ? force : NONE;
}

int verdun_force_formation(const Position *at, int force)
{
    int formation = force - rules_of(at)->unit_count;

    return formation >= 0 && formation < rules_of(at)->formation_count ? formation : NONE;
}

int verdun_force_hex(const Position *at, int force)
{
    return max_int(force - verdun_hex_force(at, 0), NONE);
}

int verdun_formation_force(const Position *at, int formation)
{
    return rules_of(at)->unit_count + formation;
}

int verdun_hex_force(const Position *at, int hex)
{
    return rules_of(at)->unit_count + rules_of(at)->formation_count + hex;
}

const char *verdun_name(const Position *at, int force)
{
    int formation = verdun_force_formation(at, force);
    int hex = verdun_force_hex(at, force);

    if (hex != NONE)
        return verdun_hex_name(at, hex);
    return formation != NONE ? formation_title(at, formation) : unit_title(at, force);
}

static bool force_known(const Position *at, int viewer, int force)
{
    int formation = verdun_force_formation(at, force);

    if (formation != NONE)
        return formation_known(at, viewer, formation);
    return verdun_force_hex(at, force) != NONE || unit_known(at, viewer, force);
}

const Domain VERDUN_FORCES = {"force", NULL, count_forces, force_id, verdun_name, force_known};

void verdun_add_day(Line *out, int date)
{
    static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

    line_add(out, "%d %s", date % 100, months[clamp_int(date / 100 % 100, 1, 12) - 1]);
}

void verdun_add_condition(Line *out, const Unit *unit)
{
    const struct {
        bool holds;
        const char *words;
    } parts[] = {
        {unit->demoralized, "demoralized"},
        {unit->decimated, "decimated"},
        {unit->mark == MARK_T, "marked T"},
        {unit->mark == MARK_A, "marked A"},
        {unit->pledged, "counterattacking"},
        {unit->balked && !unit->moved, "ordered to stand"},
        {unit->moved, "moved"},
        {unit->fired != NOT_FIRED, "fired"},
        {unit->fought, "assaulted"},
        {unit->points > 0, "breaking through"},
    };
    const char *comma = "";

    for (int i = 0; i < COUNT(parts); i++) {
        if (parts[i].holds) {
            line_add(out, "%s%s", comma, parts[i].words);
            comma = ", ";
        }
    }
}
