/* The names of units and places, and of every int in the state. */
#include "systems/battles/rules/rules.h"

#include <string.h>

const Domain BATTLES_ARM = WORDS("arm", "infantry", "smg", "armour", "anti-tank", "field-gun",
                                 "heavy-weapons", "hq", "c-ops", "fup");
const Domain BATTLES_GROUND = WORDS("ground", "town", "wood", "hill", "marsh", "water", "bridge",
                                    "road", "track", "rail", "zone");
const Domain BATTLES_EDGE = WORDS("edge", "north", "east", "south", "west");
const Domain BATTLES_SEASON = WORDS("season", "winter", "spring", "summer", "autumn");
const Domain BATTLES_BARRAGE = WORDS("barrage", "idle", "planned", "registered", "on-call");

static const char *const COMPASS[COMPASS_POINTS] = {"north", "north-east", "east", "south-east",
                                                    "south", "south-west", "west", "north-west"};

static const Rules *rules_in(const World *world)
{
    return world->rules;
}

static int unit_count(const World *world)
{
    return rules_in(world)->unit_count;
}

static const char *unit_id(const World *world, int unit)
{
    return rules_in(world)->entries[unit].id;
}

static const char *unit_title(const Position *at, int unit)
{
    int name = is_battalion(at, unit) ? battalion_at(at, unit)->name
               : is_group(at, unit)   ? group_at(at, unit)->name
                                      : NONE;

    return name == NONE ? rules_of(at)->entries[unit].title : names_text(at->world->names, name);
}

static bool unit_known(const Position *at, int viewer, int unit)
{
    (void)viewer;
    return side_of(at, unit) != NONE && (is_group(at, unit) || parent_at(at, unit)->listed);
}

const Domain BATTLES_UNIT = {"unit", NULL, unit_count, unit_id, unit_title, unit_known};

static int place_count(const World *world)
{
    return COMPASS_POINTS + rules_in(world)->terrain.place_count + rules_in(world)->first_group;
}

static const char *place_id(const World *world, int place)
{
    const Terrain *terrain = &rules_in(world)->terrain;
    int landmark = place - COMPASS_POINTS;

    if (landmark < 0)
        return COMPASS[place];
    return landmark < terrain->place_count ? terrain->places[landmark].id
                                           : unit_id(world, landmark - terrain->place_count);
}

static const char *place_title(const Position *at, int place)
{
    if (is_compass_point(place))
        return COMPASS[place];
    if (unit_of_place(at, place) != NONE)
        return unit_title(at, unit_of_place(at, place));
    return rules_of(at)->terrain.places[place - COMPASS_POINTS].name;
}

static bool place_known(const Position *at, int viewer, int place)
{
    return unit_of_place(at, place) == NONE || unit_known(at, viewer, unit_of_place(at, place));
}

const Domain BATTLES_PLACE = {"place", NULL, place_count, place_id, place_title, place_known};

/* The runs of "unit" that each group of records covers. */

static int body_count(const World *world)
{
    return rules_in(world)->first_group;
}

static int battalion_count(const World *world)
{
    return rules_in(world)->first_stand;
}

static int stand_count(const World *world)
{
    return body_count(world) - battalion_count(world);
}

static const char *stand_id(const World *world, int stand)
{
    return unit_id(world, battalion_count(world) + stand);
}

static int group_count(const World *world)
{
    return unit_count(world) - body_count(world);
}

static const char *group_id(const World *world, int group)
{
    return unit_id(world, body_count(world) + group);
}

static int objective_count(const World *world)
{
    return rules_in(world)->objective_count;
}

static const char *objective_id(const World *world, int objective)
{
    return place_id(world, place_of_landmark(rules_in(world)->objectives[objective].landmark));
}

static const Domain BODY = {"unit", NULL, body_count, unit_id};
static const Domain BATTALION = {"battalion", NULL, battalion_count, unit_id};
static const Domain STAND = {"stand", NULL, stand_count, stand_id};
static const Domain BATTLEGROUP = {"battlegroup", NULL, group_count, group_id};
static const Domain OBJECTIVE = {"objective", NULL, objective_count, objective_id};

static Audience owner(const Position *at, int unit)
{
    return only(side_of(at, unit));
}

static Audience stand_owner(const Position *at, int stand)
{
    return owner(at, rules_of(at)->first_stand + stand);
}

static Audience stand_witnesses(const Position *at, int stand)
{
    return witnesses(at, rules_of(at)->first_stand + stand);
}

/* clang-format off */
#define COORDINATE INCHES(-BOARD_LIMIT, BOARD_LIMIT)
#define PHASE NUMBER(0, 99999)
#define STAND_COUNT NUMBER(0, 2 * STANDS_LIMIT)
/* clang-format on */

static const Field BATTLE_FIELDS[] = {
    {"day", offsetof(Battle, day), NUMBER(0, DAYS_LIMIT)},
    {"hour", offsetof(Battle, hour), NUMBER(0, HOURS_LIMIT + 1)},
    {"weather", offsetof(Battle, weather), NAMED(&BATTLES_WEATHER)},
    {"first", offsetof(Battle, first), NAMED(&SIDE_DOMAIN)},
    {"round", offsetof(Battle, round), NUMBER(0, 2), .internal = true},
    {"detached", offsetof(Battle, detached), FLAG, .internal = true},
    {0},
};

/* The aims are given their type for the mode when the scenario loads. */
static const Field ARMY_FIELDS[] = {
    {"points", offsetof(Army, points), NUMBER(0, 99)},
    {"bought", offsetof(Army, bought), FLAG},
    {"supply", offsetof(Army, supply), NAMED(&BATTLES_SUPPLY)},
    {"quality", offsetof(Army, quality), NAMED(&BATTLES_QUALITY)},
    {"templates", offsetof(Army, templates), NUMBER(0, TEMPLATES_LIMIT)},
    {"rounds", offsetof(Army, rounds), NUMBER(0, 999)},
    {"resupply", offsetof(Army, resupply), NUMBER(0, 999)},
    {"ceiling", offsetof(Army, ceiling), NUMBER(0, 999)},
    {"air", offsetof(Army, air), NUMBER(0, STRIKES_LIMIT)},
    {"registered", offsetof(Army, registered), TEXT, NONE, seen_by_own_side, REGISTERED_LIMIT,
     .internal = true},
    {"mission", offsetof(Army, mission), NAMED(&BATTLES_BARRAGE), NO_BARRAGE, seen_by_own_side,
     MISSIONS_LIMIT, .internal = true},
    {"mission-aim", offsetof(Army, mission_aim), TEXT, NONE, seen_by_own_side, MISSIONS_LIMIT,
     .internal = true},
    {"mission-hour", offsetof(Army, mission_hour), NUMBER(0, HOURS_LIMIT), 0, seen_by_own_side,
     MISSIONS_LIMIT, .internal = true},
    {"mission-rounds", offsetof(Army, mission_rounds), NUMBER(0, HOURS_LIMIT), 0, seen_by_own_side,
     MISSIONS_LIMIT, .internal = true},
    {"falling", offsetof(Army, falling), TEXT, NONE, NULL, TEMPLATES_LIMIT, .internal = true},
    {"strikes", offsetof(Army, strikes), NAMED(&BODY), NONE, seen_by_own_side, STRIKES_LIMIT,
     .internal = true},
    {0},
};

static const Field BODY_FIELDS[] = {
    {"hidden", offsetof(Body, hidden), FLAG, true},
    {"placed", offsetof(Body, placed), FLAG, false, witnesses},
    {"x", offsetof(Body, x), COORDINATE, 0, witnesses},
    {"y", offsetof(Body, y), COORDINATE, 0, witnesses},
    {"facing", offsetof(Body, facing), NUMBER(0, FACINGS - 1), 0, witnesses},
    {"formation", offsetof(Body, formation), NAMED(&BATTLES_FORMATION), MARCH, witnesses},
    {"files", offsetof(Body, files), NUMBER(0, STANDS_LIMIT), 0, witnesses, .internal = true},
    {"ranks", offsetof(Body, ranks), NUMBER(0, STANDS_LIMIT), 0, witnesses, .internal = true},
    {"cover", offsetof(Body, cover), NAMED(&BATTLES_COVER), OPEN, witnesses, .internal = true},
    {"cover-told", offsetof(Body, cover_told), PHASE, 0, witnesses, .internal = true},
    {"moved", offsetof(Body, moved), FLAG, false, witnesses},
    {"fired", offsetof(Body, fired), PHASE, 0, witnesses, .internal = true},
    {"foe", offsetof(Body, foe), NAMED(&BODY), NONE, .internal = true},
    {"goal", offsetof(Body, goal), SPOT(&BATTLES_PLACE), NONE, owner},
    {0},
};

static const Field BATTALION_FIELDS[] = {
    {"listed", offsetof(Battalion, listed), FLAG, .internal = true},
    {"name", offsetof(Battalion, name), TEXT, NONE},
    {"side", offsetof(Battalion, side), NAMED(&SIDE_DOMAIN), NONE, .internal = true},
    {"division", offsetof(Battalion, division), NUMBER(0, DIVISIONS_LIMIT - 1), .internal = true},
    {"group", offsetof(Battalion, group), NAMED(&BATTLES_UNIT), NONE, .internal = true},
    {"morale", offsetof(Battalion, morale), NAMED(&BATTLES_MORALE), AVERAGE},
    {"arms", offsetof(Battalion, arms), NUMBER(0, (2 << ARM_FUP) - 1), .internal = true},
    {"arrived", offsetof(Battalion, arrived), FLAG},
    {"deployed", offsetof(Battalion, deployed), FLAG, false, owner, .internal = true},
    {"whereabouts", offsetof(Battalion, whereabouts), TEXT, NONE, owner},
    {"activated", offsetof(Battalion, activated), FLAG, false, witnesses},
    {"broken", offsetof(Battalion, broken), FLAG},
    {"actions", offsetof(Battalion, actions), NUMBER(0, 2), 0, owner},
    {"owed", offsetof(Battalion, owed), NUMBER(0, 2), 0, owner},
    {"watched", offsetof(Battalion, watched), FLAG, .internal = true},
    {"dawn", offsetof(Battalion, dawn), STAND_COUNT},
    {"fallen", offsetof(Battalion, fallen), STAND_COUNT},
    {"hurt", offsetof(Battalion, hurt), FLAG, false, witnesses},
    {"won", offsetof(Battalion, won), FLAG, .internal = true},
    {"isolated", offsetof(Battalion, isolated), FLAG, false, owner},
    {"deferred", offsetof(Battalion, deferred), FLAG, false, owner, .internal = true},
    {0},
};

static const Field STAND_FIELDS[] = {
    {"battalion", offsetof(Stand, battalion), NAMED(&BATTALION), NONE, .internal = true},
    {"arm", offsetof(Stand, arm), NAMED(&BATTLES_ARM)},
    {"mobility", offsetof(Stand, mobility), NAMED(&BATTLES_MOBILITY)},
    {"gun", offsetof(Stand, gun), NAMED(&BATTLES_GRADE)},
    {"plate", offsetof(Stand, armour), NAMED(&BATTLES_GRADE)},
    {"lost", offsetof(Stand, lost), FLAG},
    {"apart", offsetof(Stand, apart), FLAG},
    {"suppressed", offsetof(Stand, suppressed), FLAG, false, stand_witnesses},
    {"afoot", offsetof(Stand, afoot), FLAG, false, stand_witnesses},
    {"unlimbered", offsetof(Stand, unlimbered), FLAG, false, stand_witnesses},
    {"beneath", offsetof(Stand, beneath), NUMBER(0, 3), 0, stand_witnesses},
    {"front", offsetof(Stand, front), FLAG, false, stand_witnesses, .internal = true},
    {"spent", offsetof(Stand, spent), FLAG, false, stand_owner},
    {0},
};

static const Field GROUP_FIELDS[] = {
    {"side", offsetof(Battlegroup, side), NAMED(&SIDE_DOMAIN), NONE, .internal = true},
    {"name", offsetof(Battlegroup, name), TEXT, NONE},
    {0},
};

static const Field OBJECTIVE_FIELDS[] = {
    {"holder", 0, NAMED(&SIDE_DOMAIN), NONE},
    {0},
};

Type battles_aim_type(const World *world)
{
    return world->mode == MODE_REFEREE ? (Type)TEXT : (Type)SPOT(&BATTLES_PLACE);
}

static void *copy_of(Loader *loader, const void *original, size_t size)
{
    return memcpy(load_alloc(loader, 1, size), original, size);
}

void battles_lay_out_state(Loader *loader, World *world, Rules *rules)
{
    System *system = copy_of(loader, world->system, sizeof *system);
    Field *army = copy_of(loader, ARMY_FIELDS, sizeof ARMY_FIELDS);

    for (Field *field = army; field->name; field++)
        if (field->type.kind == KIND_TEXT)
            field->type = battles_aim_type(world);

    rules->battalions_at = sizeof(Battle) + (size_t)body_count(world) * sizeof(Body);
    rules->stands_at = rules->battalions_at + (size_t)battalion_count(world) * sizeof(Battalion);
    rules->groups_at = rules->stands_at + (size_t)stand_count(world) * sizeof(Stand);
    rules->holders_at = rules->groups_at + (size_t)group_count(world) * sizeof(Battlegroup);
    world->state_size = rules->holders_at + (size_t)rules->objective_count * sizeof(int);

    const Group groups[] = {
        {.fields = BATTLE_FIELDS},
        {"side", &SIDE_DOMAIN, offsetof(Battle, army), sizeof(Army), army},
        {"unit", &BODY, sizeof(Battle), sizeof(Body), BODY_FIELDS},
        {"battalion", &BATTALION, rules->battalions_at, sizeof(Battalion), BATTALION_FIELDS},
        {"stand", &STAND, rules->stands_at, sizeof(Stand), STAND_FIELDS},
        {"battlegroup", &BATTLEGROUP, rules->groups_at, sizeof(Battlegroup), GROUP_FIELDS},
        {"objective", &OBJECTIVE, rules->holders_at, sizeof(int), OBJECTIVE_FIELDS},
        {0},
    };

    system->groups = copy_of(loader, groups, sizeof groups);
    world->system = system;
}
