/* The names of units and places, and of every int in the state. */
#include "kit/lists.h"
#include "kit/settings.h"
#include "systems/battles/state.h"

#include "core/grammar/grammar.h"
#include "core/grammar/match.h"
#include "kit/roster.h"

#include <string.h>

const Domain BATTLES_ARM = WORDS_ALSO(
    "arm",
    "infantry: rifle, normal infantry; smg: smg infantry, submachine gun, sub machine gun; armour: "
    "armor, tank; anti-tank: anti tank gun, antitank, antitank gun, at gun, atg; field-gun: field "
    "artillery; heavy-weapons: hw; hq: headquarters; c-ops: cops, command post; fup: forming up "
    "point, assembly point",
    "infantry", "smg", "armour", "anti-tank", "field-gun", "heavy-weapons", "hq", "c-ops", "fup");
const Domain BATTLES_SEASON = WORDS("season", "winter", "spring", "summer", "autumn");
const Domain BATTLES_BARRAGE = WORDS("barrage", "idle", "planned", "registered", "on-call");

static const char *typed_name(const Position *at, int unit)
{
    int name = is_battalion(at, unit) ? battalion_at(at, unit)->name
               : is_group(at, unit)   ? group_at(at, unit)->name
                                      : NONE;

    return roster_name(at, name, rules_of(at)->entries[unit].title);
}

static bool unit_known(const Position *at, int viewer, int unit)
{
    (void)viewer;
    return is_listed(at, unit);
}

/* "irish-guards-c": a stand by its battalion's name and its own letter; or NONE. */
static int stand_lettered(const Position *at, const char *key)
{
    const char *gap = strrchr(key, '-');

    if (!gap || strlen(gap + 1) != 1)
        return NONE;

    int unit =
        domain_called(at, &BATTLES_UNIT, PUBLIC, line_of("%.*s", (int)(gap - key), key).text);

    if (unit == NONE || !is_battalion(at, unit))
        return NONE;

    int stand = domain_find(at->world, &BATTLES_UNIT,
                            line_of("%s%s", rules_of(at)->entries[unit].id, gap).text);

    return stand != NONE && is_stand(at, stand) && parent_of(at, stand) == unit ? stand : NONE;
}

/* "11th-anti-tank": those of a battalion's stands that are of one arm, if it has others too. */
static int stands_described(const Position *at, const char *key, int members[DESCRIBED_LIMIT])
{
    int count = 0, lettered = stand_lettered(at, key);

    if (lettered != NONE)
        members[count++] = lettered;
    for (const char *gap = key; count == 0 && (gap = strchr(gap, '-')); gap++) {
        Line name = line_of("%.*s", (int)(gap - key), key);
        Matches arms = match_spoken(at, &BATTLES_ARM, PUBLIC, gap + 1, MATCH_TITLE, NULL);
        int arm = arms.count == 1 ? arms.member[0] : NONE;
        int unit = arm == NONE ? NONE : domain_called(at, &BATTLES_UNIT, PUBLIC, name.text);

        if (unit == NONE || !is_battalion(at, unit) || battalion_at(at, unit)->arms == 1 << arm)
            continue;
        EACH_STAND (stand, at)
            if (stand_at(at, stand)->battalion == unit && stand_at(at, stand)->arm == arm &&
                !stand_at(at, stand)->lost && count < DESCRIBED_LIMIT)
                members[count++] = stand;
    }
    return count;
}

const Domain BATTLES_UNIT = {"unit", ARRAY(Rules, entries, unit_count, id, title),
                             .title = typed_name, .known = unit_known,
                             .described = stands_described};
static const Domain KNOWN_BODY = {"unit", ARRAY(Rules, entries, first_group, id, title),
                                  .title = typed_name, .known = unit_known};

static int typed_place(const Position *at, int place)
{
    const Rules *rules = rules_of(at);
    int spare = place - rules->first_spare_place;

    return spare < 0 ? NONE : holding_at(at, rules->first_spare_objective + spare)->name;
}

static const char *place_name(const Position *at, int place)
{
    return roster_name(at, typed_place(at, place), NULL);
}

static bool place_known(const Position *at, int viewer, int place)
{
    (void)viewer;
    return place < rules_of(at)->first_spare_place || typed_place(at, place) != NONE;
}

const Domain BATTLES_LANDMARK = {"place", PLACES_OF(Rules), .title = place_name,
                                 .known = place_known};
const Domain BATTLES_PLACE = {"place", JOINED(&COMPASS_DOMAIN, &BATTLES_LANDMARK, &KNOWN_BODY)};

static int stand_count(const World *world)
{
    const Rules *rules = world->rules;

    return rules->first_group - rules->first_stand;
}

static const char *stand_id(const World *world, int stand)
{
    const Rules *rules = world->rules;

    return rules->entries[rules->first_stand + stand].id;
}

static int group_count(const World *world)
{
    const Rules *rules = world->rules;

    return rules->unit_count - rules->first_group;
}

static const char *group_id(const World *world, int group)
{
    const Rules *rules = world->rules;

    return rules->entries[rules->first_group + group].id;
}

static bool objective_known(const Position *at, int viewer, int objective)
{
    (void)viewer;
    return is_objective(at, objective);
}

/* The runs of "unit" that each group of records covers. */
static const Domain BODY = {"unit", ARRAY_OF_IDS(Rules, entries, first_group, id),
                            .title = typed_name};
static const Domain BATTALION = {"battalion", ARRAY_OF_IDS(Rules, entries, first_stand, id),
                                 .title = typed_name};
static const Domain STAND = {"stand", .count = stand_count, .id = stand_id};
static const Domain BATTLEGROUP = {"battlegroup", .count = group_count, .id = group_id};
static const Domain OBJECTIVE = {"objective", ARRAY_OF_IDS(Rules, objectives, objective_count, id),
                                 .title = objective_title, .known = objective_known};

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

int battles_days(const Position *at, int record)
{
    (void)record;
    return setting_or(battle_at(at)->days, 1, rules_of(at)->days);
}

static int season_in_force(const Position *at, int record)
{
    (void)record;
    return season_of(at);
}

static int attacker_in_force(const Position *at, int record)
{
    (void)record;
    return attacker_of(at);
}

int battles_daily_points(const Position *at, int side)
{
    return setting_or(battle_at(at)->army[side].daily_points, 0,
                      rules_of(at)->force[side].points[max_int(battle_at(at)->day, 1) - 1]);
}

int battles_daily_air(const Position *at, int side)
{
    return setting_or(battle_at(at)->army[side].daily_air, 0, rules_of(at)->force[side].air);
}

int battles_worth(const Position *at, int objective)
{
    return setting_or(holding_at(at, objective)->worth, 0,
                      rules_of(at)->objectives[objective].worth);
}

int battles_task(const Position *at, int battalion)
{
    int task = battalion_at(at, battalion)->task, given = rules_of(at)->entries[battalion].task;

    if (task != NONE && place_known(at, REFEREE, task))
        return task;
    return given == NONE ? NONE : given - place_of_landmark(0);
}

static const Field BATTLE_FIELDS[] = {
    {"day", offsetof(Battle, day), NUMBER(0, DAYS_LIMIT)},
    SETTING("days", Battle, days, 1, DAYS_LIMIT, battles_days, .also = "length"),
    {"season", offsetof(Battle, season), NAMED(&BATTLES_SEASON), NONE, .in_force = season_in_force},
    {"attacker", offsetof(Battle, attacker), NAMED(&SIDE_DOMAIN), NONE,
     .in_force = attacker_in_force},
    {"hour", offsetof(Battle, hour), NUMBER(0, HOURS_LIMIT + 1)},
    {"weather", offsetof(Battle, weather), NAMED(&BATTLES_WEATHER)},
    {"first", offsetof(Battle, first), NAMED(&SIDE_DOMAIN)},
    {"round", offsetof(Battle, round), NUMBER(0, 2), .internal = true},
    {"detached", offsetof(Battle, detached), FLAG, .internal = true},
    {0},
};

static Type aim_type(const World *world)
{
    return world->mode == MODE_REFEREE ? (Type)TEXT : (Type)SPOT(&BATTLES_PLACE);
}

static const Field ARMY_FIELDS[] = {
    {"points", offsetof(Army, points), NUMBER(0, 99), .also = "activation, activation points"},
    SETTING("daily-points", Army, daily_points, 0, 99, battles_daily_points,
            .also = "points a day, points per day"),
    SETTING("daily-air", Army, daily_air, 0, STRIKES_LIMIT, battles_daily_air,
            .also = "air a day, air per day"),
    {"points-issued", offsetof(Army, points_issued), NUMBER(NONE, 99), NONE, .internal = true},
    {"air-issued", offsetof(Army, air_issued), NUMBER(NONE, STRIKES_LIMIT), NONE, .internal = true},
    {"bought", offsetof(Army, bought), FLAG},
    {"supply", offsetof(Army, supply), NAMED(&BATTLES_SUPPLY)},
    {"quality", offsetof(Army, quality), NAMED(&BATTLES_QUALITY)},
    {"templates", offsetof(Army, templates), NUMBER(0, TEMPLATES_LIMIT)},
    {"rounds", offsetof(Army, rounds), NUMBER(0, 999)},
    {"resupply", offsetof(Army, resupply), NUMBER(0, 999)},
    {"ceiling", offsetof(Army, ceiling), NUMBER(0, 999)},
    {"air", offsetof(Army, air), NUMBER(0, STRIKES_LIMIT), .also = "air missions, air strikes"},
    {"registered", offsetof(Army, registered), .fallback = NONE, seen_by_own_side, REGISTERED_LIMIT,
     .type_in = aim_type, .internal = true},
    {"mission", offsetof(Army, mission), NAMED(&BATTLES_BARRAGE), NO_BARRAGE, seen_by_own_side,
     MISSIONS_LIMIT, .internal = true},
    {"mission-aim", offsetof(Army, mission_aim), .fallback = NONE, seen_by_own_side, MISSIONS_LIMIT,
     .type_in = aim_type, .internal = true},
    {"mission-hour", offsetof(Army, mission_hour), NUMBER(0, HOURS_LIMIT), 0, seen_by_own_side,
     MISSIONS_LIMIT, .internal = true},
    {"mission-rounds", offsetof(Army, mission_rounds), NUMBER(0, HOURS_LIMIT), 0, seen_by_own_side,
     MISSIONS_LIMIT, .internal = true},
    {"falling", offsetof(Army, falling), .fallback = NONE, NULL, TEMPLATES_LIMIT,
     .type_in = aim_type, .internal = true},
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
    {"moved", offsetof(Body, moved), FLAG, false, witnesses, .clerical = true},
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
    {"station", offsetof(Battalion, station), SPOT(&BATTLES_PLACE), NONE, owner, .internal = true},
    {"due-day", offsetof(Battalion, due_day), NUMBER(0, DAYS_LIMIT), 0, owner, .internal = true},
    {"due-hour", offsetof(Battalion, due_hour), NUMBER(0, HOURS_LIMIT), 0, owner, .internal = true},
    {"task", offsetof(Battalion, task), NAMED(&BATTLES_LANDMARK), NONE, owner,
     .in_force = battles_task},
    {"traced", offsetof(Battalion, traced), FLAG, false, owner, .internal = true},
    {"activated", offsetof(Battalion, activated), FLAG, false, witnesses, .clerical = true},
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
    {"holder", offsetof(Holding, holder), NAMED(&SIDE_DOMAIN), NONE},
    {"name", offsetof(Holding, name), TEXT, NONE, .internal = true},
    SETTING("worth", Holding, worth, 0, 99, battles_worth),
    {"first-holder", offsetof(Holding, first_holder), NAMED(&SIDE_DOMAIN), NONE, .internal = true},
    {0},
};

const Group BATTLES_GROUPS[] = {
    [GROUP_BATTLE] = {.fields = BATTLE_FIELDS},
    [GROUP_ARMIES] = {"side", &SIDE_DOMAIN, offsetof(Battle, army), sizeof(Army), ARMY_FIELDS},
    [GROUP_BODIES] = {"unit", &BODY, offsetof(Battle, body), sizeof(Body), BODY_FIELDS},
    [GROUP_BATTALIONS] = {"battalion", &BATTALION, APPENDED, sizeof(Battalion), BATTALION_FIELDS},
    [GROUP_STANDS] = {"stand", &STAND, APPENDED, sizeof(Stand), STAND_FIELDS},
    [GROUP_GROUPS] = {"battlegroup", &BATTLEGROUP, APPENDED, sizeof(Battlegroup), GROUP_FIELDS},
    [GROUP_HOLDERS] = {"objective", &OBJECTIVE, APPENDED, sizeof(Holding), OBJECTIVE_FIELDS},
    {0},
};
