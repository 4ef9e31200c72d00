/* Says which states the rules can run on, and draws the consequences of a correction. */
#include "systems/verdun/rules/rules.h"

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

/* Whether a step of this type can come up in this mode. */
static bool belongs(int type, bool on_table)
{
    if (on_table)
        return type != STEP_RETREAT && type != STEP_ADVANCE && type != STEP_SHELL;
    return type != STEP_DESK && type != STEP_STRAY && type != STEP_ORDERS && type != STEP_TRAPPED;
}

static bool step_sound(const Position *at, const Step *step)
{
    const HexGrid *grid = &rules_of(at)->map.grid;
    const Fight *fight = ARGS(Fight, step);
    bool on_table = refereeing(at);
    int type = step->type == STEP_ROUTINE ? ARGS(Pending, step)->type : step->type;
    bool reported = (type >= STEP_MOVE && type <= STEP_DESK) || type == STEP_STRAY;

    if (step->type == STEP_ROUTINE && (type < STEP_LOSS || type >= STEP_KINDS))
        return false;
    if (!belongs(type, on_table) || (step->side == REFEREE) != (on_table && reported))
        return false;
    if (type == STEP_FIGHT)
        return fight->terrain != NONE && (on_table || hex_exists(grid, fight->hex));
    return (type != STEP_RETREAT && type != STEP_ADVANCE) ||
           hex_exists(grid, ARGS(Assaulted, step)->hex);
}

bool verdun_sound(const Position *at, Line *why)
{
    int last = verdun_last_turn(at, 0);
    int sides[HEXES_LIMIT] = {0};

    if (at->state->turn < 1 || at->state->turn > last)
        return refuse(why, "This game's turns run from 1 to %d.", last);
    if (last > rules_of(at)->last_turn && date_of_turn(at, last) == date_of_turn(at, last - 1))
        return refuse(
            why, "The calendar has no turn %d. Give it more rows in a copy, with --tables.", last);
    EACH_FORMATION (i, at)
        if (formation_of(at, i)->side == FRENCH && verdun_arrival(at, i) != ON_SCHEDULE)
            return refuse(why, "Only German formations arrive on release or as replacements.");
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
    if (all_sound_but_for_the_decision(&ruling->at))
        verdun_review_routine(ruling);
}
