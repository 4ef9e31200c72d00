/* Putting units and objectives on a real table, and taking units off. */
#include "systems/flanders/referee/referee.h"

#include "core/grammar/rewording.h"

#include <string.h>

ARGUMENTS(Add, side, type, bases, quality, name, arrives);
ARGUMENTS(Remove, unit);
ARGUMENTS(Reserve, unit, turn);
ARGUMENTS(Arrived, unit, place);
ARGUMENTS(NameObjective, name, number);
ARGUMENTS(Air, side, strength);

#define TURN NUMBER(1, TURNS_LIMIT)

static bool check_arrival(const Position *at, int turn, Line *why)
{
    if (opening_of(at) + turn > battle_of(at)->last_turn)
        return refuse(why, "The game ends after turn %d. `set turns %d` lengthens it.",
                      flanders_turns(at, 0), turn);
    return opening_of(at) + turn > at->state->turn ||
           refuse(why, "Turn %d has already begun.", turn);
}

static bool check_add(const Position *at, const Command *command, Line *why)
{
    int name = ARGS(Add, command)->name, arrives = ARGS(Add, command)->arrives;

    if (roster_spare(at, &FLANDERS_UNIT) == NONE)
        return refuse(why, "This game has no room for another unit. `muster` saves the forces as a "
                           "scenario, which opens with room for more.");
    return roster_check_name(at, &FLANDERS_UNIT, name, NONE, why) &&
           (!is_given(arrives) || check_arrival(at, arrives, why));
}

static void apply_add(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    const Add *add = ARGS(Add, command);
    int index = roster_spare(at, &FLANDERS_UNIT);
    const Profile *profile = &charts_of(at)->profile[add->type];
    Unit *unit = unit_in(ruling, index);

    *unit =
        flanders_recruit(add->side, add->type, given_or(add->quality, QUALITY_AVERAGE), add->bases);
    unit->name = add->name;
    emit_text(ruling, EVERYONE, "add", "F4", "%s joins as %s: %s, %s %s, %d base%s.",
              flanders_name(at, index), id_of(at, index), side_title(at->world, unit->side),
              FLANDERS_QUALITY.words[unit->quality], FLANDERS_TYPE.words[add->type], unit->size,
              plural(unit->size));
    EMIT(ruling, EVERYONE, "profile", "FH1",
         "It moves {move} inches, and its {gun?guns|small arms} reach {range}.",
         profile->move / INCH, is_gun(unit->type), profile->range / INCH);
    if (is_given(add->arrives))
        flanders_hold_back(ruling, index, add->arrives);
    if (unit->size < profile->least || unit->size > profile->most)
        EMIT(ruling, EVERYONE, "add", "FH1", "Such a unit usually has {least} to {most} bases.",
             profile->least, profile->most);
}

static void describe_add(const Position *at, const Command *command, Line *out)
{
    const Add *add = ARGS(Add, command);

    line_add(out, "add \"%s\" to the %s, with %d ", names_text(at->world->names, add->name),
             side_title(at->world, add->side), add->bases);
    if (is_given(add->quality))
        line_add(out, "%s ", FLANDERS_QUALITY.words[add->quality]);
    line_add(out, "%s base%s", FLANDERS_TYPE.words[add->type], plural(add->bases));
    if (is_given(add->arrives))
        line_add(out, ", arriving on turn %d", add->arrives);
}

const Verb FLANDERS_ADD = {
    .name = "add",
    .help = "Puts a new unit on the table. It holds until it has an order, and is called this "
            "turn. One that arrives on a later turn waits off the table.",
    .also = "deploy, bring on, new unit, {side} has|have {bases} called|named {name}",
    .small = "quality, turn",
    .example = "add \"29th Division\" allies infantry 9 veteran",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {REQUIRED_ARG(Add, side, NAMED(&SIDE_DOMAIN), "On which side?"),
             REQUIRED_ARG(Add, type, NAMED(&FLANDERS_TYPE), "Of what type?"),
             REQUIRED_ARG(Add, bases, NUMBER(1, BASES_LIMIT), "How many bases?",
                          .also = "stands, battalions, batteries"),
             OPTIONAL_ARG(Add, quality, NAMED(&FLANDERS_QUALITY), "Of what quality?"),
             REQUIRED_ARG(Add, name, TEXT, "What is it called?", .also = "called, named"),
             KEYWORD_ARG(Add, arrives, TURN, "On which turn does it arrive?",
                         .also = "arrive, arrival, due, enter, turn, reserve, reserve until")},
    .check = check_add,
    .apply = apply_add,
    .describe = describe_add,
};

bool flanders_is_numbered(const Position *at, int index)
{
    return text_has("^u\\d+$", id_of(at, index));
}

static bool is_in_play(const Position *at, int index)
{
    return in_play(unit_of(at, index));
}

static bool check_remove(const Position *at, const Command *command, Line *why)
{
    return is_in_play(at, ARGS(Remove, command)->unit) ||
           refuse(why, "%s is not on the table.", flanders_name(at, ARGS(Remove, command)->unit));
}

static void apply_remove(Ruling *ruling, const Command *command)
{
    int index = ARGS(Remove, command)->unit;

    flanders_remove(ruling, index);
    EMIT(ruling, EVERYONE, "remove", "FH8", "{unit} leaves the game.", index);
    flanders_tidy_up(ruling);
}

const Verb FLANDERS_REMOVE = {
    .name = "remove",
    .help = "Takes a unit out of the game, as when it flees off the table.",
    .example = "remove 84th",
    .also = "eliminate, take off, flee off the table, leave the table, off the table, run off the "
            "table, ran off the table, rout off the table",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {PIECE_ARG(Remove, unit, NAMED(&FLANDERS_UNIT), "Remove which unit?", is_in_play)},
    .check = check_remove,
    .apply = apply_remove,
};

/* ---- reserve */

static bool check_reserve(const Position *at, const Command *command, Line *why)
{
    const Reserve *reserve = ARGS(Reserve, command);
    const Unit *unit = unit_of(at, reserve->unit);

    if (!in_play(unit) || (on_table(unit) && at->state->turn > 0))
        return refuse(why, "%s has already been in the battle.", flanders_name(at, reserve->unit));
    return check_arrival(at, reserve->turn, why);
}

static void apply_reserve(Ruling *ruling, const Command *command)
{
    flanders_hold_back(ruling, ARGS(Reserve, command)->unit, ARGS(Reserve, command)->turn);
}

const Verb FLANDERS_RESERVE = {
    .name = "reserve",
    .help = "Keeps a unit off the table until the start of a turn, counted from zero hour.",
    .example = "reserve 107th turn 6",
    .also = "arrive {turn}, come on {turn}, enter {turn}, due {turn}",
    .small = "turn, until",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {REQUIRED_ARG(Reserve, unit, NAMED(&FLANDERS_UNIT), "Which unit?", is_in_play),
             [ARG(Reserve, turn)] = {"turn", TURN, 0, "turn", "On which turn does it arrive?"}},
    .check = check_reserve,
    .apply = apply_reserve,
};

/* ---- arrived */

static bool is_under_way(const Position *at, int index)
{
    const Unit *unit = unit_of(at, index);

    return on_table(unit) && unit->action != ORDER_HOLD && unit->action != ORDER_BARRAGE &&
           unit->state != DEMORALIZED;
}

/* The unit named; or else the one that has just moved or is now called, or the only one in file.
 * NONE if that leaves a doubt. */
static int who_arrives(const Position *at, const Command *command)
{
    int mover = battle_of(at)->mover, called = flanders_called(at), marcher = NONE, marchers = 0;
    bool moved = mover != NONE && is_under_way(at, mover);
    bool moving = called != NONE && is_under_way(at, called);

    if (is_given(ARGS(Arrived, command)->unit))
        return ARGS(Arrived, command)->unit;
    if (moved != moving || (moved && mover == called))
        return moved ? mover : called;
    EACH_UNIT (i, at) {
        if (is_under_way(at, i) && unit_of(at, i)->action == ORDER_MARCH &&
            (!moved || i == mover || i == called)) {
            marcher = i;
            marchers++;
        }
    }
    return marchers == 1 ? marcher : NONE;
}

static bool check_arrived(const Position *at, const Command *command, Line *why)
{
    int index = who_arrives(at, command);

    if (index == NONE)
        return refuse(why, "Name the unit that has arrived, after \"arrived\".");
    return unit_of(at, index)->status == EXPECTED || is_under_way(at, index) ||
           refuse(why, "%s is not on its way anywhere.", flanders_name(at, index));
}

static void apply_arrived(Ruling *ruling, const Command *command)
{
    int index = who_arrives(&ruling->at, command);
    Unit *unit = unit_in(ruling, index);

    if (unit->status == EXPECTED) {
        unit->status = ON_TABLE;
        unit->arrives = ruling->state->turn;
        EMIT(ruling, EVERYONE, "arrival", "F4", "{unit} arrives: put it on the table.", index);
        return;
    }
    unit->leg = 1;
    EMIT(ruling, EVERYONE, "goal", "F15",
         "{unit} is at its goal, and waits there for another order.", index);
}

const Verb FLANDERS_ARRIVED = {
    .name = "arrived",
    .help = "Says that a unit has reached the goal of its march, or the earthworks where its "
            "advance or retirement ends. It waits there. For a reserve, it brings the unit on now.",
    .example = "arrived 6th",
    .also = "arrive, reach",
    .small = "it, goal, destination, there",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {[ARG(Arrived, unit)] = {"unit", NAMED(&FLANDERS_UNIT), ARG_OPTIONAL | ARG_PIECE, NULL,
                                     "Which unit?", is_in_play},
             [ARG(Arrived, place)] = {"place", TEXT, ARG_OPTIONAL, "at", "Where?"}},
    .check = check_arrived,
    .apply = apply_arrived,
};

/* ---- objective */

/* The one numbered, or else the first without a name, which may be one more than there are. */
static int objective_meant(const Position *at, const Command *command)
{
    int index = min_int(rules_of(at)->prizes_named, battle_of(at)->objectives);

    while (index < battle_of(at)->objectives && battle_of(at)->objective_name[index] != NONE)
        index++;
    return given_or(ARGS(NameObjective, command)->number, index + 1) - 1;
}

static bool check_objective(const Position *at, const Command *command, Line *why)
{
    int name = ARGS(NameObjective, command)->name, index = objective_meant(at, command);
    const char *text = names_text(at->world->names, name);

    if (!text[strspn(text, "0123456789")])
        return refuse(why, "That is no name. `set objectives %s` says how many there are.", text);
    if (index == OBJECTIVES_LIMIT)
        return refuse(why, "A game has room for %d objectives.", OBJECTIVES_LIMIT);
    if (index < rules_of(at)->objective_count)
        return refuse(why, "Objective %d is %s, on the scenario's map.", index + 1,
                      rules_of(at)->prize[index].name);
    return roster_check_name(at, &FLANDERS_OBJECTIVE, name, index, why) &&
           roster_check_name(at, &FLANDERS_UNIT, name, NONE, why);
}

static void apply_objective(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    Battle *battle = battle_in(ruling);
    int index = objective_meant(at, command);

    battle->objective_name[index] = ARGS(NameObjective, command)->name;
    battle->objectives = max_int(battle->objectives, index + 1);
    emit_text(ruling, EVERYONE, "objective", "FH13",
              "Objective %d of %d is %s. The attack needs %d.", index + 1, battle->objectives,
              domain_title(at, &FLANDERS_OBJECTIVE, index), flanders_needed_to_win(at));
}

const Verb FLANDERS_NAME_OBJECTIVE = {
    .name = "objective",
    .help = "Names the next objective, or the one with that number. Naming more than there are "
            "adds one, and `set objectives` gives their number outright.",
    .example = "objective \"Hill 60\"",
    .also = "objective {number} is|called|named {name}, objective {number} is called|named {name}, "
            "first objective is {name} = number 1, second objective is {name} = number 2, "
            "third objective is {name} = number 3, objective is|called|named {name}, add "
            "objective, obj",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS | VERB_PHRASED,
    .args = {REQUIRED_ARG(NameObjective, name, TEXT, "What is it called?"),
             KEYWORD_ARG(NameObjective, number, NUMBER(1, OBJECTIVES_LIMIT), "Which objective?")},
    .check = check_objective,
    .apply = apply_objective,
};

/* ---- air */

static void apply_air(Ruling *ruling, const Command *command)
{
    const Air *air = ARGS(Air, command);
    Army *army = battle_in(ruling)->army;

    army[air->side].air = air->strength;
    EMIT(ruling, EVERYONE, "air", "FH10",
         "Air strength: Allies {allies}, Central Powers {central}. At the end of each turn, a lead "
         "of {lead} on d10 + strength gives the advantage.",
         army[ALLIES].air, army[CENTRAL].air, figures_of(&ruling->at)->air_lead);
}

const Verb FLANDERS_AIR = {
    .name = "air",
    .help = "Gives a side's strength in the air. The battle starts with neither side on top.",
    .example = "air allies 5",
    .flags = VERB_REFEREE | VERB_YIELDS,
    .args = {REQUIRED_ARG(Air, side, NAMED(&SIDE_DOMAIN), "Of which side?"),
             REQUIRED_ARG(Air, strength, NUMBER(0, AIR_LIMIT),
                          "The air is contested each turn. How strong is that side?")},
    .apply = apply_air,
};

/* ---- rename */

static const int *name_at(const Position *at, int index)
{
    return &unit_of(at, index)->name;
}

const Verb FLANDERS_RENAME = RENAME_VERB(&FLANDERS_UNIT, name_at, "rename 6th to \"6th Division\"");
