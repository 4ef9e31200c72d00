/* The rosters of a real table: units added or removed, and formations renamed. An id is never used
 * twice. */
#include "kit/roster.h"
#include "core/base/noun.h"
#include "core/engine/retell.h"
#include "kit/lists.h"
#include "systems/verdun/referee/referee.h"

ARGUMENTS(Add, side, arm, mark, count, turn, name, held, rolled);

/* The last formation that has this name or id; or else a spare one; or NONE. */
static int formation_named(const Position *at, int name)
{
    for (int i = rules_of(at)->formation_count - 1; i >= 0; i--)
        if (formation_of(at, i)->side != NONE && roster_is_called(at, &VERDUN_FORMATIONS, i, name))
            return i;
    return roster_spare(at, &VERDUN_FORMATIONS);
}

static Arrival arrival_of(const Add *add)
{
    return is_given(add->held) ? ON_RELEASE : is_given(add->rolled) ? AS_REPLACEMENT : ON_SCHEDULE;
}

/* A formation is released, or rolled for, whole. */
static bool check_arrival(const Position *at, const Add *add, int formation, Line *why)
{
    if (arrival_of(add) == ON_SCHEDULE)
        return true;
    if (is_given(add->held) + is_given(add->rolled) + is_given(add->turn) > 1)
        return refuse(why, "Units come on a turn, or in reserve, or as replacements: say one.");
    if (add->side != GERMAN)
        return refuse(why, "French reserves come on a set turn, such as \"turn 3\" (VH20).");
    return formation_of(at, formation)->side == NONE ||
           verdun_arrival(at, formation) == arrival_of(add) ||
           refuse(why, "%s arrives in another way. Give these units a formation of their own.",
                  verdun_formation_name(at, formation));
}

/* Units that join a formation that is held back wait with it. */
static Status first_status(const Position *at, const Add *add, int formation)
{
    if (is_given(add->turn))
        return DUE;
    EACH_COUNTER (unit, at)
        if (unit->formation == formation && unit->status == HELD_BACK)
            return HELD_BACK;
    return arrival_of(add) == ON_SCHEDULE ? ON_MAP : HELD_BACK;
}

static bool check_add(const Position *at, const Command *command, Line *why)
{
    const Add *add = ARGS(Add, command);
    int formation = formation_named(at, add->name);
    int spares = 0;

    EACH_UNIT (i, at)
        spares += unit_of(at, i)->formation == NONE;
    if (variants_only(at))
        return refuse(why, "This scenario keeps no roster.");
    if (formation == NONE)
        return refuse(why, "There is no room for another formation. Add to one that exists.");
    if (formation_of(at, formation)->side == enemy_of(add->side))
        return refuse(why, "The other side has a formation of that name.");
    if (!roster_check_name(at, &VERDUN_UNITS, add->name, NONE, why) ||
        !check_arrival(at, add, formation, why))
        return false;
    if (is_given(add->mark) && given_or(add->arm, BATTALION) != BATTALION)
        return refuse(why, "Only battalions are marked.");
    return given_or(add->count, 1) <= spares ||
           refuse(why, "There is room for %d more units.", spares);
}

static void describe_add(const Position *at, const Command *command, Line *out)
{
    static const char *const NOUNS[][2] = {[BATTALION] = {"battalion", "battalions"},
                                           [FIELD_GUNS] = {"field battery", "field batteries"},
                                           [HEAVY_GUNS] = {"heavy battery", "heavy batteries"}};
    const Add *add = ARGS(Add, command);
    int count = given_or(add->count, 1);

    line_add(out, "add %d %s %s to \"%s\"", count, verdun_nationality(add->side),
             NOUNS[given_or(add->arm, BATTALION)][count > 1],
             names_text(at->world->names, add->name));
    if (is_given(add->mark))
        line_add(out, ", marked %s", add->mark == MARK_T ? "T" : "A");
    if (is_given(add->turn))
        line_add(out, ", due on turn %d", add->turn);
    if (arrival_of(add) != ON_SCHEDULE)
        line_add(out, ", %s", arrival_of(add) == ON_RELEASE ? "in reserve" : "as replacements");
}

static void tell_gain(Ruling *ruling, const char *formation, const char *units)
{
    Line text = line_of("%s gains %s.", formation, units);

    retell_story(ruling, (Event){"add", NULL, EVERYONE, text.text, true},
                 GIST("%s %s %s.", formation, agreeing(formation, "gains", "gain"), units));
}

static void apply_add(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Add *add = ARGS(Add, command);
    int formation = formation_named(at, add->name);
    int count = given_or(add->count, 1);
    int added = 0;
    Status status = first_status(at, add, formation);
    Line names = {0};

    if (formation_of(at, formation)->side == NONE) {
        edit_formation(ruling, formation)->side = add->side;
        edit_formation(ruling, formation)->name = add->name;
        if (status == HELD_BACK)
            edit_formation(ruling, formation)->arrival = (int)arrival_of(add);
    }
    EACH_UNIT (i, at) {
        Unit *unit = edit_unit(ruling, i);

        if (unit->formation != NONE || added == count)
            continue;
        unit->status = (int)status;
        unit->due = given_or(add->turn, 0);
        unit->side = add->side;
        unit->formation = formation;
        unit->arm = given_or(add->arm, BATTALION);
        unit->mark = add->mark;
        line_add_item(&names, verdun_name(at, i), added++, count, "and");
    }
    if (status == DUE)
        line_add(&names, ", due on turn %d", add->turn);
    else if (status == HELD_BACK)
        line_add(&names, ", held back until %s",
                 verdun_arrival(at, formation) == ON_RELEASE ? "released" : "rolled for");
    tell_gain(ruling, verdun_formation_name(at, formation), names.text);
}

const Verb VERDUN_ADD = {
    .name = "add",
    .help =
        "Adds battalions, or field or heavy guns, to a formation, which may be new. They are on "
        "the table now, or due on a turn; or if German, in reserve or replacements.",
    .example = "add french \"XX Corps\" count 6",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {REQUIRED_ARG(Add, side, NAMED(&SIDE_DOMAIN), "To which side?"),
             OPTIONAL_ARG(Add, arm, NAMED(&VERDUN_ARMS), "Of which arm?"),
             KEYWORD_ARG(Add, mark, NAMED(&VERDUN_MARKS), "Marked T or A?"),
             [ARG(Add, count)] = {COUNT_UP_TO(40, "units")},
             KEYWORD_ARG(Add, turn, NUMBER(1, TURNS_LIMIT), "Due on which turn?", .also = "day"),
             [ARG(Add, name)] = {"formation", TEXT, .help = "To which formation?",
                                 .among = &VERDUN_FORMATIONS},
             NEW_FLAG(Add, held, "They wait to be released.",
                      "reserve, in reserve, held back, held in reserve, on release"),
             NEW_FLAG(Add, rolled, "They wait for the replacement roll.",
                      "replacement, as replacement")},
    .check = check_add,
    .apply = apply_add,
    .describe = describe_add,
    .small = "unit, due, arrive, marked, called, named",
};

ARGUMENTS(Remove, force, lost);

static bool removable(const Position *at, const Command *command, int index)
{
    const Unit *unit = unit_of(at, index);
    int force = ARGS(Remove, command)->force;

    return unit->status != ABSENT && unit->status != ELIMINATED &&
           (index == force || verdun_formation_force(at, unit->formation) == force);
}

static bool check_remove(const Position *at, const Command *command, Line *why)
{
    EACH_UNIT (i, at)
        if (removable(at, command, i))
            return true;
    return refuse(why, "%s has already left the game.",
                  verdun_name(at, ARGS(Remove, command)->force));
}

static void apply_remove(Ruling *ruling, const Command *command)
{
    EACH_UNIT (i, &ruling->at) {
        if (!removable(&ruling->at, command, i))
            continue;
        if (is_given(ARGS(Remove, command)->lost)) {
            verdun_eliminate(ruling, i, NULL);
        } else {
            verdun_lift(edit_unit(ruling, i), ABSENT);
            EMIT(ruling, EVERYONE, "remove", NULL, "{unit} leaves the game, and scores nothing.",
                 i);
        }
    }
    verdun_review_routine(ruling);
}

const Verb VERDUN_REMOVE = {
    .name = "remove",
    .help = "Takes a unit or a formation out of the game. Say eliminated if it counts as a loss.",
    .example = "remove 72nd-1 eliminated",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {[ARG(Remove, force)] = {"unit", NAMED(&VERDUN_FORCES), ARG_PIECE,
                                     .help = "Which unit or formation?"},
             [ARG(Remove, lost)] = {"eliminated", FLAG, .help = "It counts for victory."}},
    .check = check_remove,
    .apply = apply_remove,
    .also = "eliminate = eliminated, destroy = eliminated, {unit} is eliminated = eliminated, "
            "{unit} is destroyed = eliminated",
};

static const int *name_at(const Position *at, int formation)
{
    return &formation_of(at, formation)->name;
}

const Verb VERDUN_RENAME =
    RENAME_VERB(&VERDUN_FORMATIONS, name_at, "rename xviii to \"Alpine Corps\"");
