/* Reserves, replacements and returning units (VH19, VH20), and the prolonged battle (V12). */
#include "core/engine/retell.h"
#include "kit/lists.h"
#include "systems/verdun/rules/rules.h"

#include <string.h>

int verdun_next_reserve(const Position *at, Arrival arrival)
{
    EACH_COUNTER (unit, at)
        if (unit->status == HELD_BACK && verdun_arrival(at, unit->formation) == arrival)
            return unit->formation;
    return NONE;
}

void verdun_call_up(Ruling *ruling, int formation)
{
    EACH_UNIT (i, &ruling->at) {
        Unit *unit = edit_unit(ruling, i);

        if (unit->formation == formation && unit->status == HELD_BACK) {
            unit->status = DUE;
            unit->due = ruling->state->turn;
        }
    }
}

static void call_on_reserves(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int division = verdun_next_reserve(at, AS_REPLACEMENT);

    if (!variants_only(at) && division == NONE && verdun_next_reserve(at, ON_RELEASE) == NONE)
        return;

    int gain = verdun_gain(ruling);

    edit_battle(ruling)->gain = gain;
    if (verdun_gain_bars(at, gain)) {
        EMIT(ruling, EVERYONE, "barred", "V12",
             "The Germans have gained {gain|hex|hexes} toward Verdun, so this turn no reserve is "
             "released and no replacements are rolled for.",
             gain);
    } else if (variants_only(at)) {
        EMIT(ruling, EVERYONE, "reserves", "V12",
             "The German may release XV Corps, and roll for replacements. Say \"replacement\" if a "
             "division arrives.");
    } else if (division != NONE && verdun_roll_replacement(ruling, gain)) {
        verdun_call_up(ruling, division);
        EMIT(ruling, EVERYONE, "replacement", "VH19",
             "A replacement division arrives: {formation}.", division);
    }
}

void verdun_reinforce(Ruling *ruling, const Step *step)
{
    push_step(ruling, routine_step(STEP_ARRIVALS, step->side, 0));
    if (step->side == GERMAN) {
        call_on_reserves(ruling);
        push_step(ruling, routine_step(STEP_RELEASE, GERMAN, 0));
    }
}

static int release_ways(const Position *at, const Step *step)
{
    bool open = at->state->turn >= figures_of(at)->release_turn &&
                !verdun_gain_bars(at, battle_of(at)->gain) &&
                verdun_next_reserve(at, ON_RELEASE) != NONE;

    (void)step;
    return open ? 2 : 0;
}

const Routine VERDUN_RELEASE_ROUTINE = {NONE, release_ways, NULL};

/* ---- Arrivals. Those that do not fit wait. */

bool verdun_waiting(const Position *at, int index, int side)
{
    const Unit *unit = unit_of(at, index);

    return (unit->status == DUE || unit->status == RESTING) && unit->side == side &&
           unit->due <= at->state->turn;
}

bool verdun_may_enter(const Position *at, const Unit *unit, int hex)
{
    if (unit->status == RESTING)
        return rules_of(at)->home[unit->side][hex] == 0;

    int entry = formation_of(at, unit->formation)->entry;

    return entry != NONE ? hex == entry : rules_of(at)->formations[unit->formation].entry[hex];
}

Line verdun_entries(const Position *at, int unit)
{
    int hexes[HEXES_LIMIT];
    int count = 0;
    Line where = {0};

    EACH_HEX (hex, at)
        if (verdun_may_enter(at, unit_of(at, unit), hex))
            hexes[count++] = hex;
    line_add(&where, "%s", count > 0 ? "at " : "behind the lines");
    verdun_add_hexes(at, hexes, count, "or", &where);
    return where;
}

int verdun_open_entries(const Position *at, const Survey *survey, int index, int *hexes)
{
    const Unit *unit = unit_of(at, index);
    int count = 0;

    EACH_HEX (hex, at)
        if (verdun_may_enter(at, unit, hex) && verdun_room(at, survey, unit->side, hex) > 0)
            hexes[count++] = hex;
    return count;
}

/* A scenario's unit has its formation in its name, as "VII/1", but one that was typed in has not.
 */
static void call_to_table(Ruling *ruling, const Party *party, const char *rule)
{
    const Position *at = &ruling->at;
    const Unit *first = unit_of(at, party->unit[0]);
    Line names = verdun_roll_call(at, party);
    Line rest = line_of("%s on the table, %s.", first->status == RESTING ? ", whole again," : "",
                        verdun_entries(at, party->unit[0]).text);
    Line text = line_of("Put %s%s", names.text, rest.text);

    if (!strchr(names.text, '/'))
        line_add(&names, " of %s", verdun_formation_name(at, first->formation));
    retell_story(ruling, (Event){"arrival", rule, EVERYONE, text.text, true},
                 GIST("Put %s%s", names.text, rest.text));
}

/* V5: a unit that has rested is whole again, and gives up its place among the decimated. */
void verdun_bring_on(Ruling *ruling, const Party *party, int hex)
{
    const Position *at = &ruling->at;
    const Unit *first = unit_of(at, party->unit[0]);
    bool rested = first->status == RESTING;
    const char *rule = rested ? "VH15" : NULL;

    if (hex != NONE)
        EMIT(ruling, EVERYONE, "arrival", rule,
             "{french?French|German} arrivals in {to:hex}: {count|unit|units} of "
             "{formation}{rested?, back from rest|}.",
             first->side == FRENCH, hex, party->count, first->formation, rested);
    else if (listening(ruling))
        call_to_table(ruling, party, rule);
    for (int i = 0; i < party->count; i++) {
        Unit *unit = edit_unit(ruling, party->unit[i]);

        if (rested)
            unit->demoralized = unit->decimated = false;
        unit->status = ON_MAP;
        unit->hex = hex;
        unit->placed = hex != NONE;
        unit->due = 0;
    }
    if (hex != NONE)
        verdun_enter(ruling, first->side, hex);
}

/* Units that come on together: of one formation and arm, and all new or all rested. */
static bool same_draft(const Unit *a, const Unit *b)
{
    return a->formation == b->formation && a->arm == b->arm && a->status == b->status;
}

void verdun_gather_draft(const Position *at, int leader, int most, Party *party)
{
    party->count = 1;
    party->unit[0] = leader;
    EACH_UNIT (i, at)
        if (i != leader && party->count < most &&
            verdun_waiting(at, i, unit_of(at, leader)->side) &&
            same_draft(unit_of(at, i), unit_of(at, leader)))
            enlist(party, i);
}

int verdun_drafts(const Position *at, int side, int *leaders)
{
    int count = 0;

    EACH_UNIT (i, at)
        if (verdun_waiting(at, i, side))
            leaders[count++] = i;
    return verdun_distinct(at, leaders, count, same_draft);
}

static int arrival_ways(const Position *at, const Step *step)
{
    int leaders[UNITS_LIMIT];

    return verdun_ways_in(at, leaders, verdun_drafts(at, step->side, leaders));
}

static void settle_arrivals(Ruling *ruling, const Step *step)
{
    EACH_UNIT (i, &ruling->at)
        if (verdun_waiting(&ruling->at, i, step->side))
            verdun_arrive(ruling, i);
}

const Routine VERDUN_ARRIVALS_ROUTINE = {TOPIC_ARRIVALS, arrival_ways, settle_arrivals};
