/* Names every int of the state, and says which states the rules can run on. */
#include "systems/verdun/rules/rules.h"

#include <string.h>

#define BATTLE(name, member, ...)                   \
    {                                               \
        name, offsetof(Battle, member), __VA_ARGS__ \
    }
#define UNIT(name, member, ...)                   \
    {                                             \
        name, offsetof(Unit, member), __VA_ARGS__ \
    }
#define FORMATION(name, member, ...)                   \
    {                                                  \
        name, offsetof(Formation, member), __VA_ARGS__ \
    }

static const Field BATTLE_FIELDS[] = {
    BATTLE("snow", snow, FLAG),
    BATTLE("counterattacks", counterattacks, NUMBER(0, 99)),
    BATTLE("zwehl", zwehl, NAMED(&VERDUN_ZWEHLS)),
    BATTLE("phosgene", phosgene, NUMBER(0, 99)),
    BATTLE("flames-used", flames_used, NUMBER(0, 99)),
    BATTLE("nearest", nearest, NUMBER(0, FAR)),
    BATTLE("gain", gain, NUMBER(0, FAR)),
    BATTLE("forts", forts, NUMBER(0, HEXES_LIMIT)),
    BATTLE("assaulting", assaulting, NUMBER(0, 999)),
    BATTLE("untested", marks, NUMBER(0, 999), .index = &VERDUN_MARKS),
    BATTLE("divisions", divisions, NUMBER(0, 99)),
    {0},
};

static const Field ARMY_FIELDS[] = {
    {"standing", offsetof(Army, policy), NAMED(&VERDUN_POLICIES), .index = &VERDUN_TOPICS},
    {"decimated", offsetof(Army, decimated), NUMBER(0, 99)},
    {0},
};

static const Field UNIT_FIELDS[] = {
    UNIT("status", status, NAMED(&VERDUN_STATUSES)),
    UNIT("side", side, NAMED(&SIDE_DOMAIN), .internal = true),
    UNIT("arm", arm, NAMED(&VERDUN_ARMS)),
    UNIT("formation", formation, NAMED(&VERDUN_FORMATIONS), NONE),
    UNIT("hex", hex, NAMED(&VERDUN_HEXES), NONE),
    UNIT("placed", placed, FLAG, .internal = true),
    UNIT("due", due, NUMBER(0, 2 * TURNS_LIMIT)),
    UNIT("demoralized", demoralized, FLAG),
    UNIT("decimated", decimated, FLAG),
    UNIT("mark", mark, NAMED(&VERDUN_MARKS), NONE),
    UNIT("busy", busy, FLAG, .internal = true),
    UNIT("moved", moved, FLAG),
    UNIT("balked", balked, FLAG),
    UNIT("counterattacking", pledged, FLAG),
    UNIT("assaulted", fought, FLAG),
    UNIT("routs", routs, NUMBER(0, 2)),
    UNIT("points", points, NUMBER(0, 20)),
    UNIT("fired", fired, NAMED(&VERDUN_FIRINGS)),
    UNIT("gas", gas, FLAG, .internal = true),
    UNIT("target", target, NAMED(&VERDUN_HEXES), NONE, .internal = true),
    UNIT("shot", shot, NUMBER(0, 20), .internal = true),
    UNIT("stray", stray, NAMED(&VERDUN_DIRECTIONS), NONE, .internal = true),
    UNIT("role", role, NAMED(&VERDUN_ROLES), .internal = true),
    {0},
};

static const Field FORMATION_FIELDS[] = {
    FORMATION("side", side, NAMED(&SIDE_DOMAIN), NONE, .internal = true),
    FORMATION("name", name, TEXT, NONE),
    FORMATION("order", order, NAMED(&VERDUN_ORDERS), NONE),
    FORMATION("reported", reported, FLAG),
    FORMATION("deferred", deferred, FLAG),
    {0},
};

static const Field GROUND_FIELDS[] = {
    {"holder", offsetof(Ground, holder), NAMED(&SIDE_DOMAIN), NONE},
    {"assaulted", offsetof(Ground, assaulted), FLAG},
    {0},
};

enum { FORMATION_GROUP = 3, GROUND_GROUP = 4 };

const Group VERDUN_GROUPS[] = {
    {NULL, NULL, 0, 0, BATTLE_FIELDS},
    {"army", &SIDE_DOMAIN, offsetof(Battle, armies), sizeof(Army), ARMY_FIELDS},
    {"unit", &VERDUN_UNITS, offsetof(Battle, units), sizeof(Unit), UNIT_FIELDS},
    [FORMATION_GROUP] = {"formation", &VERDUN_FORMATIONS, 0, sizeof(Formation), FORMATION_FIELDS},
    [GROUND_GROUP] = {"hex", &VERDUN_HEXES, 0, sizeof(Ground), GROUND_FIELDS},
    {0},
};

void verdun_lay_out_state(Loader *loader, World *world, Rules *rules)
{
    System *system = load_alloc(loader, 1, sizeof *system);
    Group *groups = load_alloc(loader, COUNT(VERDUN_GROUPS), sizeof *groups);

    rules->formations_offset = offsetof(Battle, units) + rules->unit_count * sizeof(Unit);
    rules->ground_offset = rules->formations_offset + rules->formation_count * sizeof(Formation);
    world->state_size = rules->ground_offset + rules->grid.count * sizeof(Ground);

    memcpy(groups, VERDUN_GROUPS, sizeof VERDUN_GROUPS);
    groups[FORMATION_GROUP].offset = rules->formations_offset;
    groups[GROUND_GROUP].offset = rules->ground_offset;
    *system = *world->system;
    system->groups = groups;
    world->system = system;
}

static bool unit_sound(const Position *at, int index, Line *why)
{
    const Unit *unit = unit_of(at, index);
    const char *name = verdun_name(at, index);
    bool placed = unit->status == ON_MAP && !refereeing(at);

    if (unit->status == NONE || unit->side == NONE || unit->arm == NONE || unit->fired == NONE)
        return refuse(why, "%s's status, side, arm and fire cannot be none.", name);
    if (unit->status != ABSENT && unit->formation == NONE)
        return refuse(why, "%s needs a formation.", name);
    if (unit->formation != NONE && formation_of(at, unit->formation)->side != unit->side)
        return refuse(why, "%s can belong only to a formation of its own side.", name);
    if (placed && unit->hex == NONE)
        return refuse(why,
                      "%s is on the map, so it needs a hex. Set its hex to bring it on, or "
                      "its status to take it off.",
                      name);
    if (!placed && unit->hex != NONE)
        return refuse(why, "%s is not on the program's map, so it has no hex.", name);
    return true;
}

static bool step_sound(const Position *at, const Step *step)
{
    int type = step->type == STEP_ROUTINE ? step->arg[1] : step->type;
    bool reported = type == STEP_MOVE || type == STEP_BOMBARD || type == STEP_COUNTER_BATTERY ||
                    type == STEP_ASSAULT;
    bool on_table = type == STEP_DESK || type == STEP_STRAY;
    bool in_hex = type == STEP_RETREAT || type == STEP_ADVANCE || type == STEP_SHELL;

    if (step->type == STEP_ROUTINE && (type < STEP_LOSS || type >= STEP_KINDS))
        return false;
    if (refereeing(at) ? in_hex : on_table || type == STEP_ORDERS || type == STEP_TRAPPED)
        return false;
    if ((step->side == REFEREE) != (refereeing(at) && (reported || on_table)))
        return false;
    if (type == STEP_FIGHT && step->arg[1] == NONE)
        return false;
    if (type == STEP_RETREAT || type == STEP_ADVANCE || (type == STEP_FIGHT && !refereeing(at)))
        return hex_exists(&rules_of(at)->grid, step->arg[0]);
    return true;
}

bool verdun_sound(const Position *at, Line *why)
{
    const Rules *rules = rules_of(at);
    int sides[HEXES_LIMIT] = {0};

    if (at->state->turn < 1 || at->state->turn > rules->last_turn)
        return refuse(why, "This game's turns run from 1 to %d.", rules->last_turn);
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (!unit_sound(at, i, why))
            return false;
        if (unit->hex != NONE && (sides[unit->hex] |= (int)only(unit->side)) == EVERYONE)
            return refuse(why, "Both sides would be in %s.", verdun_hex_name(at, unit->hex));
    }
    for (int i = 0; i < at->state->depth; i++)
        if (!step_sound(at, &at->state->agenda[i]))
            return refuse(why, "The steps still to run do not belong to this game.");
    if (verdun_routine_moot(at))
        return refuse(why, "The game waits for a choice that there is no way to make.");
    return true;
}

bool verdun_lawful(const Position *at, Line *why)
{
    int stacked[HEXES_LIMIT] = {0};

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (unit->decimated && unit->arm != BATTALION)
            return refuse(why, "%s is decimated, but only battalions can be (VH2).",
                          verdun_name(at, i));
        if (unit->hex != NONE && ++stacked[unit->hex] > going_at(at, unit->hex)->stack)
            return refuse(why, "%s is over its stacking limit of %d (VH11).",
                          verdun_hex_name(at, unit->hex), going_at(at, unit->hex)->stack);
    }
    return true;
}

/* A correction names one field, but a unit's hex and status go together: a new status takes it off
 * the map, and a hex brings it on. */
static void reconcile(Ruling *ruling, Unit *unit)
{
    if (unit->hex == NONE || refereeing(&ruling->at) || unit->side == NONE || unit->status == NONE)
        return;
    if (unit->placed && unit->status != ON_MAP) {
        verdun_lift(unit, (Status)unit->status);
        return;
    }
    unit->status = ON_MAP;
    unit->placed = true;
    verdun_enter(ruling, unit->side, unit->hex);
}

static bool all_sound_but_for_the_decision(const Position *at)
{
    EACH_UNIT (i, at)
        if (!unit_sound(at, i, NULL))
            return false;
    return current_step(at) && step_sound(at, current_step(at));
}

void verdun_reckon(Ruling *ruling)
{
    EACH_UNIT (i, &ruling->at)
        reconcile(ruling, edit_unit(ruling, i));
    if (all_sound_but_for_the_decision(&ruling->at) && verdun_routine_moot(&ruling->at))
        verdun_repeat_routine(ruling);
}
