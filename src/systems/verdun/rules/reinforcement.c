/* Reserves, replacements and returning units (VH19, VH20), and the prolonged battle (V12). */
#include "systems/verdun/rules/rules.h"

#include <limits.h>

int verdun_next_reserve(const Position *at, Arrival arrival)
{
    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (unit->status == HELD_BACK &&
            rules_of(at)->formations[unit->formation].arrival == (int)arrival)
            return unit->formation;
    }
    return NONE;
}

static void call_up(Ruling *ruling, int formation)
{
    EACH_UNIT (i, &ruling->at) {
        Unit *unit = edit_unit(ruling, i);

        if (unit->formation == formation && unit->status == HELD_BACK) {
            unit->status = DUE;
            unit->due = ruling->state->turn;
        }
    }
}

/* VH8: judged by whichever unit is nearest Verdun, before and after. */
static int measure_gain(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int before = battle_of(at)->nearest;

    if (!refereeing(at))
        return max_int(0, before - verdun_nearest_german(at));
    if (!in_use(at, USE_PROLONGED))
        return 0;
    return ask(ruling, GERMAN, (Type)NUMBER(0, 20),
               "How many hexes nearer to Verdun is the nearest German unit than the nearest was as "
               "the turn began (0 if no nearer)?");
}

static void call_on_reserves(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int division = verdun_next_reserve(at, AS_REPLACEMENT);

    if (!variants_only(at) && division == NONE && verdun_next_reserve(at, ON_RELEASE) == NONE)
        return;

    int gain = measure_gain(ruling);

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
        call_up(ruling, division);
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

void verdun_prompt_release(const Position *at, const Step *step, Line *out)
{
    int formation = verdun_next_reserve(at, ON_RELEASE);

    (void)step;
    if (formation != NONE)
        line_add(out, "Release %s now, or say done to hold it back.",
                 verdun_name(at, verdun_formation_force(at, formation)));
}

static void apply_release(Ruling *ruling, const Command *command)
{
    int formation = verdun_next_reserve(&ruling->at, ON_RELEASE);

    (void)command;
    call_up(ruling, formation);
    EMIT(ruling, EVERYONE, "release", "VH19", "{formation} is committed.", formation);
    verdun_repeat_routine(ruling);
}

const Verb VERDUN_RELEASE = {
    .name = "release",
    .help = "Commits the reserve corps, whole.",
    .example = "release",
    .apply = apply_release,
    .list = list_plain,
};

/* ---- Arrivals. Those that do not fit wait. */

static bool waiting(const Position *at, int index, int side)
{
    const Unit *unit = unit_of(at, index);

    return (unit->status == DUE || unit->status == RESTING) && unit->side == side &&
           unit->due <= at->state->turn;
}

static bool may_enter(const Position *at, const Unit *unit, int hex)
{
    if (unit->status == RESTING)
        return rules_of(at)->home[unit->side][hex] == 0;
    return rules_of(at)->formations[unit->formation].entry[hex];
}

/* Adds "at H1, I1 or J1". */
static void add_entries(const Position *at, int unit, Line *out)
{
    int hexes[HEXES_LIMIT];
    int count = 0;

    for (int hex = 0; hex < rules_of(at)->grid.count; hex++)
        if (may_enter(at, unit_of(at, unit), hex))
            hexes[count++] = hex;
    line_add(out, "%s", count > 0 ? "at " : "behind the lines");
    for (int i = 0; i < count; i++)
        line_add_item(out, verdun_hex_name(at, hexes[i]), i, count, "or");
}

/* The entry hex with room that is nearest the enemy, or NONE. */
static int usual_entry(const Position *at, const Survey *survey, const Unit *unit)
{
    int count = rules_of(at)->grid.count;
    int best = NONE;
    int best_distance = INT_MAX;

    for (int hex = 0; hex < count; hex++) {
        int distance = FAR;

        if (!may_enter(at, unit, hex) || verdun_room(at, survey, unit->side, hex) == 0)
            continue;
        for (int other = 0; other < count; other++)
            if (holds_enemy(survey, unit->side, other))
                distance = min_int(distance, distances_from(at, hex)[other]);
        if (distance < best_distance) {
            best = hex;
            best_distance = distance;
        }
    }
    return best;
}

/* V5: a unit that has rested is whole again, and gives up its place among the decimated. */
static void bring_on(Ruling *ruling, const Party *party, int hex)
{
    int first = party->unit[0];
    bool rested = unit_of(&ruling->at, first)->status == RESTING;
    Line where = {0};

    if (hex == NONE && listening(ruling))
        add_entries(&ruling->at, first, &where);
    for (int i = 0; i < party->count; i++) {
        Unit *unit = edit_unit(ruling, party->unit[i]);

        if (unit->status == RESTING)
            unit->demoralized = unit->decimated = false;
        unit->status = ON_MAP;
        unit->hex = hex;
        unit->placed = hex != NONE;
        unit->due = 0;
    }
    if (hex != NONE) {
        EMIT(ruling, EVERYONE, "arrival", rested ? "VH15" : NULL,
             "Arriving in {to:hex}: {count|unit|units} of {formation}{rested?, back from rest|}.",
             hex, party->count, unit_of(&ruling->at, first)->formation, rested);
        verdun_enter(ruling, unit_of(&ruling->at, first)->side, hex);
    } else if (listening(ruling)) {
        Line names = {0};

        for (int i = 0; i < party->count; i++)
            line_add_item(&names, verdun_name(&ruling->at, party->unit[i]), i, party->count, "and");
        emit_text(ruling, EVERYONE, "arrival", rested ? "VH15" : NULL, "Put %s%s on the table, %s.",
                  names.text, rested ? ", whole again," : "", where.text);
    }
}

/* Units that come on together: of one formation and arm, and all new or all rested. */
static bool same_draft(const Unit *a, const Unit *b)
{
    return a->formation == b->formation && a->arm == b->arm && a->status == b->status;
}

static void gather_draft(const Position *at, int leader, int most, Party *party)
{
    party->count = 1;
    party->unit[0] = leader;
    EACH_UNIT (i, at)
        if (i != leader && party->count < most && waiting(at, i, unit_of(at, leader)->side) &&
            same_draft(unit_of(at, i), unit_of(at, leader)))
            party->unit[party->count++] = i;
}

static void settle_arrivals(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Survey survey;
    Party party;

    EACH_UNIT (i, at) {
        if (!waiting(at, i, step->side))
            continue;
        verdun_survey(at, &survey);

        int hex = refereeing(at) ? NONE : usual_entry(at, &survey, unit_of(at, i));

        if (hex == NONE && !refereeing(at))
            continue;
        gather_draft(at, i, hex == NONE ? UNITS_LIMIT : verdun_room(at, &survey, step->side, hex),
                     &party);
        bring_on(ruling, &party, hex);
    }
}

static int drafts(const Position *at, int side, int *leaders)
{
    int count = 0;

    EACH_UNIT (i, at) {
        int other = 0;

        if (!waiting(at, i, side))
            continue;
        while (other < count && !same_draft(unit_of(at, leaders[other]), unit_of(at, i)))
            other++;
        if (other == count)
            leaders[count++] = i;
    }
    return count;
}

static int arrival_ways(const Position *at, const Step *step)
{
    int leaders[UNITS_LIMIT];
    int count = drafts(at, step->side, leaders);
    int ways = 0;
    Survey survey;

    if (count == 0 || refereeing(at))
        return min_int(count, 1);
    verdun_survey(at, &survey);
    for (int i = 0; i < count; i++)
        for (int hex = 0; hex < rules_of(at)->grid.count; hex++)
            ways += may_enter(at, unit_of(at, leaders[i]), hex) &&
                    verdun_room(at, &survey, step->side, hex) > 0;
    return ways;
}

const Routine VERDUN_ARRIVALS_ROUTINE = {TOPIC_ARRIVALS, arrival_ways, settle_arrivals};

void verdun_prompt_arrivals(const Position *at, const Step *step, Line *out)
{
    int leaders[UNITS_LIMIT];
    int count = min_int(drafts(at, step->side, leaders), 8);
    Party party;

    line_add(out, "Waiting to come on: ");
    for (int i = 0; i < count; i++) {
        Line item = {0};

        gather_draft(at, leaders[i], UNITS_LIMIT, &party);
        line_add(&item, "%s", verdun_name(at, leaders[i]));
        if (party.count > 1)
            line_add(&item, " with %d more", party.count - 1);
        line_add_item(out, item.text, i, count, "and");
    }
    line_add(out, ". Place them, or say done to put them nearest the enemy, as \"standing arrivals "
                  "auto\" always does.");
}

static bool explain_entry(const Position *at, int unit, Line *why)
{
    refuse(why, "%s comes on ", verdun_name(at, unit));
    add_entries(at, unit, why);
    line_add(why, ".");
    return false;
}

static bool plan_place(const Position *at, const Command *command, Party *party, Line *why)
{
    int force = command->arg[PLACE_FORCE];
    int formation = verdun_force_formation(at, force);
    int hex = command->arg[PLACE_AT];
    int leader = NONE;
    Survey survey;

    party->count = 0;
    EACH_UNIT (i, at)
        if (leader == NONE && waiting(at, i, decider(at)) &&
            (i == force || unit_of(at, i)->formation == formation))
            leader = i;
    if (leader == NONE)
        return refuse(why, "%s is not waiting to come on.", verdun_name(at, force));
    if (!may_enter(at, unit_of(at, leader), hex))
        return explain_entry(at, leader, why);

    verdun_survey(at, &survey);

    int room = verdun_room(at, &survey, decider(at), hex);
    int count = arg_or(command, PLACE_COUNT, 1);

    if (room < count)
        return refuse(why, "%s has room for %d more (VH11).", verdun_hex_name(at, hex), room);
    gather_draft(at, leader, arg_or(command, PLACE_COUNT, formation == NONE ? 1 : room), party);
    return party->count >= count || refuse(why, "Only %d such units are waiting.", party->count);
}

static bool check_place(const Position *at, const Command *command, Line *why)
{
    Party party;

    return plan_place(at, command, &party, why);
}

static void apply_place(Ruling *ruling, const Command *command)
{
    Party party;

    if (plan_place(&ruling->at, command, &party, NULL))
        bring_on(ruling, &party, command->arg[PLACE_AT]);
    verdun_repeat_routine(ruling);
}

static int place_pieces(const Position *at, int pieces[PIECES_LIMIT])
{
    return drafts(at, decider(at), pieces);
}

static void list_place(const Position *at, int piece, Choices *choices)
{
    Survey survey;
    Party party;

    verdun_survey(at, &survey);
    gather_draft(at, piece, UNITS_LIMIT, &party);
    for (int hex = 0; hex < rules_of(at)->grid.count; hex++) {
        if (!may_enter(at, unit_of(at, piece), hex))
            continue;

        int count = min_int(party.count, verdun_room(at, &survey, decider(at), hex));

        if (count > 0)
            OFFER(choices, piece, hex, count > 1 ? count : NONE);
    }
}

const Verb VERDUN_PLACE = {
    .name = "place",
    .help = "Brings on a waiting unit, or as much of a formation as fits, at an entry hex.",
    .example = "place xv i2 count 4",
    .flags = VERB_PLAY,
    .args = {{"unit", NAMED(&VERDUN_FORCES), ARG_PIECE, NULL, "Which unit or formation?"},
             {"to", NAMED(&VERDUN_HEXES), ARG_TARGET, "at", "At which hex?"},
             {"count", NUMBER(1, 99), ARG_OPTIONAL, "count", "How many units?"}},
    .check = check_place,
    .apply = apply_place,
    .pieces = place_pieces,
    .list = list_place,
};

static void apply_place_rest(Ruling *ruling, const Command *command)
{
    Step step = *current_step(&ruling->at);

    (void)command;
    finish_step(ruling);
    settle_arrivals(ruling, &step);
}

const Verb VERDUN_PLACE_REST = {
    .name = "done",
    .help = "Places all who are waiting at their entry hexes nearest the enemy.",
    .example = "done",
    .apply = apply_place_rest,
    .list = list_plain,
};
