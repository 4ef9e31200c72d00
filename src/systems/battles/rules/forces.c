/* G1 to G8: battalions and their stands, and what can befall a stand. */
#include "systems/battles/rules/facts.h"

#include <string.h>

static inline Stands gather(const Position *at, int battalion, bool lost, bool apart_too)
{
    const Entry *entry = &rules_of(at)->entries[battalion];
    const Stand *stand = stand_at(at, entry->first_stand);
    Stands stands = {0};
    int support[STANDS_LIMIT];
    int count = 0, supports = 0;

    /* The companies come first, and those who support them after. */
    for (int unit = entry->first_stand, end = entry->last_stand; unit < end; unit++, stand++) {
        if (stand->lost != lost || stand->battalion != battalion || (stand->apart && !apart_too))
            continue;
        if (stand->arm <= ARM_ARMOUR)
            stands.unit[count++] = unit;
        else
            support[supports++] = unit;
        if (count + supports == STANDS_LIMIT)
            break;
    }
    stands.count = count + supports;
    while (supports-- > 0)
        stands.unit[count + supports] = support[supports];
    return stands;
}

Stands battles_stands(const Position *at, int unit)
{
    if (is_battalion(at, unit))
        return gather(at, unit, false, false);
    return (Stands){!stand_at(at, unit)->lost, {unit}};
}

bool battles_has_unspent(const Position *at, int unit)
{
    if (!is_battalion(at, unit))
        return !stand_at(at, unit)->lost && !stand_at(at, unit)->spent;

    const Entry *entry = &rules_of(at)->entries[unit];

    for (const Stand *stand = stand_at(at, entry->first_stand),
                     *end = stand_at(at, entry->last_stand);
         stand < end; stand++)
        if (!stand->spent && stand->battalion == unit && !stand->lost && !stand->apart)
            return true;
    return false;
}

Stands battles_members(const Position *at, int battalion, bool lost)
{
    return gather(at, battalion, lost, true);
}

/* Adds the side's stands that are acting apart to the `count` bodies, and returns the new count. */
static int add_detached(const Position *at, int side, int bodies[UNITS_LIMIT], int count)
{
    UnitRun run = rules_of(at)->force[side].stands;
    const Stand *first = stand_at(at, run.first), *end = stand_at(at, run.end);

#pragma GCC unroll 8
    for (const Stand *stand = first; stand != end; stand++)
        if (stand->apart && battalion_at(at, stand->battalion)->side == side)
            bodies[count++] = run.first + (int)(stand - first);
    return count;
}

/* The busiest loop of a simulation, so nothing is looked up inside it. */
int battles_bodies(const Position *at, int side, bool hidden_too, int bodies[UNITS_LIMIT])
{
    const Body *body = body_at(at, 0);
    const Battalion *battalions = battalion_at(at, 0);
    int count = 0;

    if (side < 0 || side >= SIDES)
        return 0;
    EACH_IN_RUN (unit, rules_of(at)->force[side].battalions)
        if (battalions[unit].side == side && body[unit].placed &&
            (hidden_too || !body[unit].hidden))
            bodies[count++] = unit;
    return battle_at(at)->detached ? add_detached(at, side, bodies, count) : count;
}

int battles_bodies_near(const Position *at, int side, bool hidden_too, Base base, int range,
                        int bodies[UNITS_LIMIT])
{
    const Body *body = body_at(at, 0);
    const Battalion *battalions = battalion_at(at, 0);
    int reach = base_extent(base) + range;
    int count = 0;

    if (side < 0 || side >= SIDES)
        return 0;
    EACH_IN_RUN (unit, rules_of(at)->force[side].battalions)
        if (may_be_near(&body[unit], base.front, reach) && battalions[unit].side == side &&
            body[unit].placed && (hidden_too || !body[unit].hidden))
            bodies[count++] = unit;
    if (!battle_at(at)->detached)
        return count;
    for (int i = count, end = add_detached(at, side, bodies, count); i < end; i++)
        if (may_be_near(&body[bodies[i]], base.front, reach))
            bodies[count++] = bodies[i];
    return count;
}

/* A bit for each arm among the unit's living stands. */
static int arms_of(const Position *at, int unit)
{
    if (is_battalion(at, unit))
        return battalion_at(at, unit)->arms;
    return stand_at(at, unit)->lost ? 0 : 1 << stand_at(at, unit)->arm;
}

bool battles_has_arm(const Position *at, int unit, Arm arm)
{
    return arms_of(at, unit) >> arm & 1;
}

bool battles_is_post(const Position *at, int unit)
{
    return arms_of(at, unit) >> ARM_C_OPS != 0;
}

bool battles_fights(const Position *at, int unit)
{
    return (arms_of(at, unit) & ((1 << ARM_HEAVY_WEAPONS) - 1)) != 0;
}

bool battles_in_reserve(const Position *at, int battalion)
{
    return battalion_at(at, battalion)->arrived && !body_at(at, battalion)->placed &&
           arms_of(at, battalion) != 0;
}

int battles_suppressed(const Position *at, const Stands *stands)
{
    int count = 0;

    EACH (stand, *stands)
        count += stand_at(at, stand)->suppressed;
    return count;
}

int battles_strength(const Position *at, int side)
{
    int strength = 0;

    EACH_STAND (unit, at)
        strength +=
            side_of(at, unit) == side && parent_at(at, unit)->listed && battles_fights(at, unit);
    return strength;
}

int battles_staff(const Position *at, int unit, Arm arm)
{
    const Battalion *own = parent_at(at, unit);
    int64_t least = INT64_MAX;
    int nearest = NONE;

    EACH_BATTALION (other, at) {
        const Battalion *battalion = battalion_at(at, other);

        if (!(battalion->arms >> arm & 1) || battalion->division != own->division ||
            (arm == ARM_HQ && battalion->group != own->group) || !body_at(at, other)->placed)
            continue;
        EACH_STAND_OF (stand, at, other) {
            int64_t distance = point_distance_squared(anchor_of(at, unit), anchor_of(at, stand));

            if (stand_at(at, stand)->arm == (int)arm && !stand_at(at, stand)->suppressed &&
                distance < least) {
                least = distance;
                nearest = stand;
            }
        }
    }
    return nearest;
}

bool battles_check_own(const Position *at, int unit, Line *why)
{
    if (!is_listed(at, unit))
        return refuse(why, "%s %s not in the order of battle.", title_of(at, unit),
                      is_or_are(at, unit));
    if (side_of(at, unit) != decider(at))
        return refuse(why, "%s %s the enemy's.", title_of(at, unit), is_or_are(at, unit));
    return is_group(at, unit) || arms_of(at, unit) != 0 ||
           refuse(why, "%s %s been destroyed.", title_of(at, unit), has_or_have(at, unit));
}

void battles_reveal(Ruling *ruling, int unit)
{
    const Position *at = &ruling->at;
    int body = body_of(at, unit);

    if (!body_at(at, body)->hidden || !body_at(at, body)->placed)
        return;
    body_in(ruling, body)->hidden = false;
    battles_dress(ruling, body);
    if (listening(ruling)) {
        Line where = {0};

        deeds_of(at)->add_placing(at, body, &where);
        emit_text(ruling, EVERYONE, "reveal", "G8", "%s %s revealed: %s.", title_of(at, body),
                  is_or_are(at, body), where.text);
    }
    battalion_in(ruling, parent_of(at, body))->whereabouts = NONE;
    battalion_in(ruling, parent_of(at, body))->station = NONE;
}

bool battles_suppress(Ruling *ruling, int stand)
{
    if (stand_in(ruling, stand)->suppressed)
        return false;
    stand_in(ruling, stand)->suppressed = true;
    battalion_in(ruling, parent_of(&ruling->at, stand))->hurt = true;
    return true;
}

static void break_contact(Ruling *ruling, int body)
{
    for (int unit = 0; unit < rules_of(&ruling->at)->first_group; unit++)
        if (unit == body || body_in(ruling, unit)->foe == body)
            body_in(ruling, unit)->foe = NONE;
}

void battles_strike_off(Ruling *ruling, int body)
{
    break_contact(ruling, body);
    *body_in(ruling, body) = (Body){.hidden = true, .foe = NONE, .goal = NONE};
}

void battles_regroup(Ruling *ruling, int battalion)
{
    const Position *at = &ruling->at;
    Stands members = battles_members(at, battalion, false);

    /* With nobody left in its ranks, a battalion is wherever its first detached stand is. */
    if (members.count > 0 && battles_stands(at, battalion).count == 0) {
        Body survivor = *body_at(at, members.unit[0]);

        break_contact(ruling, battalion);
        break_contact(ruling, members.unit[0]);
        *body_in(ruling, battalion) = survivor;
        body_in(ruling, battalion)->foe = NONE;
        stand_in(ruling, members.unit[0])->apart = false;
    }
    if (members.count == 0)
        battles_strike_off(ruling, battalion);
    battles_dress(ruling, battalion);
}

void battles_kill(Ruling *ruling, int stand)
{
    const Position *at = &ruling->at;
    int parent = parent_of(at, stand);
    Battalion *battalion = battalion_in(ruling, parent);
    Stand *record = stand_in(ruling, stand);

    record->lost = true;
    record->apart = record->suppressed = record->unlimbered = record->beneath = false;
    battles_strike_off(ruling, stand);
    battalion->fallen = min_int(battalion->fallen + 1, STANDS_LIMIT);
    battalion->hurt = true;
    battles_regroup(ruling, parent);
    if (battalion->arms == 0)
        EMIT(ruling, EVERYONE, "destroyed", "GH15", "{unit} {is/are} wiped out.", parent);
}

void battles_take_off(Ruling *ruling, int battalion)
{
    Stands members = battles_members(&ruling->at, battalion, false);

    EACH (stand, members) {
        battles_strike_off(ruling, stand);
        stand_in(ruling, stand)->apart = stand_in(ruling, stand)->beneath = false;
    }
    battles_strike_off(ruling, battalion);
    battalion_in(ruling, battalion)->whereabouts = NONE;
    battalion_in(ruling, battalion)->station = NONE;
    battalion_in(ruling, battalion)->isolated = false;
    battles_dress(ruling, battalion);
}

void battles_describe_stand(const Position *at, int stand, Line *out)
{
    static const char *const ARMS[] = {"infantry",      "SMG", "armour", "anti-tank", "field gun",
                                       "heavy weapons", "HQ",  "C Ops",  "FUP"};
    const Stand *record = stand_at(at, stand);
    const char *mobility = BATTLES_MOBILITY.words[record->mobility];

    if (record->arm == ARM_ARMOUR)
        line_add(out, "armour (%s gun, %s plate, %s)", BATTLES_GRADE.words[record->gun],
                 BATTLES_GRADE.words[record->armour], mobility);
    else if (record->mobility != FOOT && record->arm < ARM_C_OPS)
        line_add(out, "%s %s", mobility, ARMS[record->arm]);
    else
        line_add(out, "%s", ARMS[record->arm]);
}

/* The id of an added battalion is only a number, so its name says more. */
static bool goes_by_name(const Position *at, int unit)
{
    const char *id = rules_of(at)->entries[unit].id;
    int serial;

    return parent_at(at, unit)->name != NONE || (*id == 'u' && number_read(id + 1, &serial));
}

void battles_add_units(const Position *at, const Bodies *units, Line *out)
{
    for (int i = 0; i < units->count; i++)
        line_add_item(out, title_of(at, units->unit[i]), i, units->count, "and");
}

void battles_add_recorded_units(const Position *at, const Bodies *units, Line *out)
{
    for (int i = 0; i < units->count; i++) {
        int unit = units->unit[i];

        line_add_item(out,
                      goes_by_name(at, unit) ? title_of(at, unit) : rules_of(at)->entries[unit].id,
                      i, units->count, "and");
    }
}

/* Lost stands count, so that a name stays the same all through a battle. */
static bool is_mixed(const Position *at, int battalion, int arm)
{
    EACH_STAND (stand, at)
        if (parent_of(at, stand) == battalion && stand_at(at, stand)->arm != arm)
            return true;
    return false;
}

bool battles_plain_name(const Position *at, const char *id, Line *out)
{
    int stand = domain_find(at->world, &BATTLES_UNIT, id);

    if (stand == NONE || !is_stand(at, stand) || parent_of(at, stand) == NONE)
        return false;

    int parent = parent_of(at, stand), arm = stand_at(at, stand)->arm;
    const char *own = rules_of(at)->entries[parent].id;
    size_t length = strlen(own);
    bool borrowed = strncmp(id, own, length) != 0 || id[length] != '-';

    line_add(out, "%s (", title_of(at, parent));
    if (is_mixed(at, parent, arm))
        line_add(out, "%s ", BATTLES_ARM.words[arm]);
    line_add(out, "%s)", borrowed ? id : id + length + 1);
    return true;
}
