/* The referee's own commands: reporting a unit's situation, and changing who is on the table. */
#include "systems/flanders/rules/rules.h"

#include <string.h>

/* ---- report */

enum { WHERE, FIRED, PINNED_FIRERS, SHELLED, HEAVY, GASSED, MELEE, GUNNERS };
enum { OUTNUMBERED = GUNNERS + 1, TANKS, CRATERS, NEXT };
enum { NOTHING = GRADES, REPORTED_BASES = 99 };

static const Domain WHEREABOUTS = WORDS("protection", "open", "cover", "trench", "fort", "nothing");

static Situation situation_from(const Command *command)
{
    return (Situation){
        .firing =
            flanders_firing_bases(arg_or(command, FIRED, 0), arg_or(command, PINNED_FIRERS, 0)),
        .sheaf = {arg_or(command, SHELLED, 0), arg_or(command, HEAVY, 0),
                  arg_or(command, GASSED, 0)},
        .touching = arg_or(command, MELEE, 0),
        .gunners = arg_or(command, GUNNERS, 0),
        .outnumbered = given(command, OUTNUMBERED),
        .tanks = given(command, TANKS),
        .cratering = given(command, CRATERS),
    };
}

static bool check_report(const Position *at, const Command *command, Line *why)
{
    Situation situation = situation_from(command);

    (void)at;
    if (command->arg[WHERE] == NOTHING && attacked(&situation))
        return refuse(
            why,
            "\"nothing\" is for a unit that is not attacked. Say open, cover, trench or fort.");
    if (situation.outnumbered && !in_melee(&situation))
        return refuse(why, "Only a unit in melee is outnumbered. Add the enemy bases that touch "
                           "it, as in \"melee 4\".");
    if (situation.tanks && situation.firing == 0 && situation.touching == 0)
        return refuse(why, "Count the tanks' bases too, as in \"fired 3 tanks\" or \"melee 3 "
                           "tanks\".");
    if (situation.cratering && situation.sheaf[HEAVY_SHELL] == 0)
        return refuse(why, "Only heavy shell makes craters. Add its square inches, as in \"heavy "
                           "4\".");
    return true;
}

static void apply_report(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int index = flanders_called(at);
    const Unit *unit = unit_of(at, index);
    Situation situation = situation_from(command);

    if (given(command, WHERE) && command->arg[WHERE] != NOTHING)
        situation.protection = command->arg[WHERE];
    else if (attacked(&situation) || unit->state != STEADY)
        situation.protection = ask(ruling, unit->side, (Type)NAMED(&FLANDERS_PROTECTION),
                                   "What protects most of %s?", flanders_name(at, index));
    battle_in(ruling)->situation = situation;
    finish_step(ruling);
    flanders_take_orders(ruling, index, !given(command, NEXT));
}

static void list_reports(const Position *at, int piece, Choices *choices)
{
    (void)at;
    (void)piece;
    OFFER(choices, NOTHING);
    OFFER(choices, OPEN, 3);
    OFFER(choices, COVER, NONE, NONE, NONE, NONE, 4);
    OFFER(choices, TRENCH, NONE, NONE, 4);
    OFFER(choices, FORT, NONE, NONE, NONE, 4);
    OFFER(choices, TRENCH, NONE, NONE, NONE, NONE, NONE, 2);
}

#define BASES NUMBER(0, REPORTED_BASES)
#define SQUARE_INCHES NUMBER(0, AREA_LIMIT)

const Verb FLANDERS_REPORT = {
    .name = "report",
    .help = "Says what attacks the unit called, and what protects most of its bases that are "
            "attacked. Count bases for fired, pinned (one pinned unit's, before halving), melee "
            "and gunners (enemy guns touching it); and square inches for shelled (field guns), "
            "heavy and gas. \"nothing\" means no attack, and \"next\" no new order.",
    .example = "trench shelled 4; advance",
    .flags = VERB_IMPLIED | VERB_REPORT | VERB_REFEREE,
    .args = {{"protection", NAMED(&WHEREABOUTS), ARG_OPTIONAL, NULL, "What protects it?"},
             {"fired", BASES, ARG_OPTIONAL, "fired", "How many unpinned bases fire on it?"},
             {"pinned", BASES, ARG_OPTIONAL, "pinned", "How many bases of a pinned unit fire?"},
             {"shelled", SQUARE_INCHES, ARG_OPTIONAL, "shelled", "Square inches of field shell?"},
             {"heavy", SQUARE_INCHES, ARG_OPTIONAL, "heavy", "Square inches of heavy shell?"},
             {"gas", SQUARE_INCHES, ARG_OPTIONAL, "gas", "Square inches of gas?"},
             {"melee", BASES, ARG_OPTIONAL, "melee", "How many enemy bases touch it?"},
             {"gunners", BASES, ARG_OPTIONAL, "gunners", "How many enemy gun bases touch it?"},
             {"outnumbered", FLAG, ARG_OPTIONAL, NULL, "Do twice its engaged bases touch it?"},
             {"tanks", FLAG, ARG_OPTIONAL, NULL, "Are tanks among the attackers?"},
             {"craters", FLAG, ARG_OPTIONAL, NULL, "Is the heavy sheaf on it cratering?"},
             {"next", FLAG, ARG_OPTIONAL | ARG_ONCE, NULL, "Go on without a new order?"}},
    .check = check_report,
    .apply = apply_report,
    .list = list_reports,
};

/* So that "trench shelled 4; next" means the same as "trench shelled 4 next". */
const Verb FLANDERS_NEXT = {
    .name = "next",
    .help = "The same as `done`: no new order.",
    .example = "next",
    .flags = VERB_REFEREE,
    .apply = apply_finish,
};

/* ---- defer */

static bool check_defer(const Position *at, const Command *command, Line *why)
{
    (void)command;
    EACH_UNIT (i, at) {
        if (on_table(unit_of(at, i)) && !unit_of(at, i)->called)
            return true;
    }
    return refuse(why, "Every other unit has been called this turn.");
}

static void apply_defer(Ruling *ruling, const Command *command)
{
    int index = flanders_called(&ruling->at);
    Unit *unit = unit_in(ruling, index);
    int last = 0;

    (void)command;
    EACH_UNIT (i, &ruling->at) {
        last = max_int(last, unit_of(&ruling->at, i)->deferred);
    }
    unit->deferred = min_int(last + 1, ORDERS_LIMIT);
    unit->called = false;
    EMIT(ruling, EVERYONE, "defer", "F6", "{unit} will be called again after the others.", index);
    finish_step(ruling);
}

static void list_defer(const Position *at, int piece, Choices *choices)
{
    if (unit_of(at, flanders_called(at))->deferred == 0)
        list_plain(at, piece, choices);
}

const Verb FLANDERS_DEFER = {
    .name = "defer",
    .help = "Puts the unit called to the back of this turn's queue. `pending` lists who is left.",
    .example = "defer",
    .flags = VERB_REFEREE,
    .check = check_defer,
    .apply = apply_defer,
    .list = list_defer,
};

/* ---- add and remove */

enum { ADD_SIDE, ADD_TYPE, ADD_BASES, ADD_QUALITY, ADD_NAME };

static int first_spare(const Position *at)
{
    EACH_UNIT (i, at) {
        if (unit_of(at, i)->status == SPARE)
            return i;
    }
    return NONE;
}

static bool same_name(const char *a, const char *b)
{
    char first[KEY_SIZE], second[KEY_SIZE];

    text_fold(a, first);
    text_fold(b, second);
    return strcmp(first, second) == 0;
}

static bool check_add(const Position *at, const Command *command, Line *why)
{
    const char *name = names_text(at->world->names, command->arg[ADD_NAME]);

    if (first_spare(at) == NONE)
        return refuse(why, "This game has no room for another unit. `muster` saves the forces as a "
                           "scenario, which opens with room for more.");
    EACH_UNIT (i, at) {
        if (same_name(name, rules_of(at)->entry[i].id) || same_name(name, flanders_name(at, i)))
            return refuse(why, "\"%s\" already names a unit. Choose another name.", name);
    }
    return true;
}

static void apply_add(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int index = first_spare(at);
    int type = command->arg[ADD_TYPE];
    const Profile *profile = &rules_of(at)->profile[type];
    Unit *unit = unit_in(ruling, index);

    *unit =
        flanders_recruit(command->arg[ADD_SIDE], type,
                         arg_or(command, ADD_QUALITY, QUALITY_AVERAGE), command->arg[ADD_BASES]);
    unit->name = command->arg[ADD_NAME];
    emit_text(ruling, EVERYONE, "add", "F4", "%s joins as %s: %s, %s %s, %d base%s.",
              flanders_name(at, index), rules_of(at)->entry[index].id,
              side_title(at->world, unit->side), FLANDERS_QUALITY.words[unit->quality],
              FLANDERS_TYPE.words[type], unit->size, unit->size == 1 ? "" : "s");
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
    .args = {{"side", NAMED(&SIDE_DOMAIN), 0, NULL, "On which side?"},
             {"type", NAMED(&FLANDERS_TYPE), 0, NULL, "Of what type?"},
             {"bases", NUMBER(1, BASES_LIMIT), 0, NULL, "How many bases?"},
             {"quality", NAMED(&FLANDERS_QUALITY), ARG_OPTIONAL, NULL, "Of what quality?"},
             {"name", TEXT, 0, NULL, "What is it called?"}},
    .check = check_add,
    .apply = apply_add,
};

static bool is_in_play(const Position *at, int index)
{
    return in_play(unit_of(at, index));
}

static bool check_remove(const Position *at, const Command *command, Line *why)
{
    return is_in_play(at, command->arg[0]) ||
           refuse(why, "%s is not on the table.", flanders_name(at, command->arg[0]));
}

static void apply_remove(Ruling *ruling, const Command *command)
{
    flanders_remove(ruling, command->arg[0]);
    EMIT(ruling, EVERYONE, "remove", "FH8", "{unit} leaves the game.", command->arg[0]);
    flanders_tidy_up(ruling);
}

const Verb FLANDERS_REMOVE = {
    .name = "remove",
    .help = "Takes a unit out of the game, as when it flees off the table.",
    .example = "remove 84th",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {{"unit", NAMED(&FLANDERS_UNIT), ARG_PIECE, NULL, "Remove which unit?", is_in_play}},
    .check = check_remove,
    .apply = apply_remove,
};
