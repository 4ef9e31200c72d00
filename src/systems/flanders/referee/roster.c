/* Putting units on a real table, and taking them off. */
#include "systems/flanders/referee/referee.h"

ARGUMENTS(Add, side, type, bases, quality, name);
ARGUMENTS(Remove, unit);

static bool check_add(const Position *at, const Command *command, Line *why)
{
    int name = ARGS(Add, command)->name;

    if (roster_spare(at, &FLANDERS_UNIT) == NONE)
        return refuse(why, "This game has no room for another unit. `muster` saves the forces as a "
                           "scenario, which opens with room for more.");
    return roster_check_name(at, &FLANDERS_UNIT, name, NONE, why);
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
    if (unit->size < profile->least || unit->size > profile->most)
        EMIT(ruling, EVERYONE, "add", "FH1", "Such a unit usually has {least} to {most} bases.",
             profile->least, profile->most);
}

const Verb FLANDERS_ADD = {
    .name = "add",
    .help = "Puts a new unit on the table. It holds until it has an order, and is called this "
            "turn.",
    .example = "add \"29th Division\" allies infantry 9 veteran",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {REQUIRED_ARG(Add, side, NAMED(&SIDE_DOMAIN), "On which side?"),
             REQUIRED_ARG(Add, type, NAMED(&FLANDERS_TYPE), "Of what type?"),
             REQUIRED_ARG(Add, bases, NUMBER(1, BASES_LIMIT), "How many bases?"),
             OPTIONAL_ARG(Add, quality, NAMED(&FLANDERS_QUALITY), "Of what quality?"),
             REQUIRED_ARG(Add, name, TEXT, "What is it called?")},
    .check = check_add,
    .apply = apply_add,
};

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
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {PIECE_ARG(Remove, unit, NAMED(&FLANDERS_UNIT), "Remove which unit?", is_in_play)},
    .check = check_remove,
    .apply = apply_remove,
};

static const int *name_at(const Position *at, int index)
{
    return &unit_of(at, index)->name;
}

const Verb FLANDERS_RENAME = RENAME_VERB(&FLANDERS_UNIT, name_at, "rename 6th to \"6th Division\"");
