/* The ground of a real board's hexes, and the front: those where the pool may attack (SH18). */
#include "systems/despair/referee/referee.h"

#include "core/engine/retell.h"
#include "core/grammar/grammar.h"
#include "kit/roster.h"

enum { EXAMPLES = 3 };
enum { OURS, THEIRS };

ARGUMENTS(Named, hex);
ARGUMENTS(Front, hex, worth, fortress, rough, thin, ground, holder);
ARGUMENTS(Describe, hex, worth, fortress, rough, ground, holder);

const Domain DESPAIR_GOING = WORDS_ALSO("ground", "clear: not rough, no rough, flat", "clear");
const Domain DESPAIR_WHOSE = WORDS_ALSO(
    "holder", "ours: mine, my, own, friendly; theirs: enemy, pool, foothold", "ours", "theirs");

void despair_describe(const Position *at, Hex *ground, Description said, int owner)
{
    ground->worth = given_or(said.worth, ground->worth);
    ground->fortress = given_or(said.fortress, ground->fortress);
    if (is_given(said.holder))
        ground->holder = said.holder == OURS ? blocks_side(at) : pool_side(at);
    else if (said.fortress > 0)
        ground->holder = owner;
    ground->rough = is_given(said.rough) || (ground->rough && !is_given(said.ground));
}

void despair_offer_names(const Position *at, Choices *choices, bool (*wanted)(const Hex *hex),
                         int number)
{
    const Rules *rules = rules_of(at);
    int count = 0;

    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);

        count += ground->manned;
        if (ground->manned && ground->name != NONE && wanted(ground))
            OFFER_CHECKED(at, choices, ground->name, number);
    }
    for (int i = 0; i < rules->example_count && count < EXAMPLES; i++) {
        Hex ground = despair_as_known(at, rules->examples[i]);

        if (ground.manned)
            continue;
        count++;
        if (wanted(&ground))
            OFFER_CHECKED(at, choices, ground.name, number);
    }
}

/* ---- The front. */

/* Neither the map nor the game so far says whose it is. */
static bool is_strange(const Position *at, int name)
{
    const char *text = names_text(at->world->names, name);

    return despair_place_called(at, text) == NONE && despair_hex_called(at, text) == NONE;
}

#define ON_FRONT "{hex}, worth {worth}, is on the front"

static void apply_add(Ruling *ruling, const Command *command)
{
    const Front *report = ARGS(Front, command);
    const Position *at = &ruling->at;
    Hex ground = despair_as_known(at, report->hex);

    if (ground.fortress == 0 && is_strange(at, report->hex))
        ground.holder = blocks_side(at);
    despair_describe(at, &ground, DESCRIBED(report), blocks_side(at));
    ground.manned = true;
    if (is_given(report->thin)) {
        ground.sighted = figures_of(at)->thin_cv;
        ground.counted = true;
    }

    int hex = despair_record(ruling, &ground);

    retell_story(ruling,
                 (Event){"front", "SH18", EVERYONE, ON_FRONT ".", false,
                         (const int[]){hex, ground.worth}, 2},
                 is_given(report->thin) ? ON_FRONT ", and is thinly held this round."
                                        : ON_FRONT ".");
}

static void describe_as_add(const Position *at, const Command *command, Line *out)
{
    Command add = *command;

    add.verb = &DESPAIR_ADD;
    command_describe(at, &add, out);
}

static bool off_the_front(const Hex *hex)
{
    return !hex->manned;
}

static void list_report_hex(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    despair_offer_names(at, choices, off_the_front, 1);
}

#define FRONT_ARGS                                    \
    HEX_ARG(Front, "Which hex?"), GROUND_ARGS(Front), \
        FLAG_ARG(Front, thin, "Is it thin?", .also = "thinly held, weak")

const Verb DESPAIR_ADD = {
    .name = "add",
    .help = "Adds a hex to the front, where the pool may attack, or changes what is known of it. A "
            "fortress given here is yours. `thin` marks one held by 2 CV or less, for this round.",
    .example = "add Verdun worth 3 fortress 4",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {FRONT_ARGS},
    .check = despair_check_name,
    .apply = apply_add,
    .small = GROUND_TALK ", front",
};

const Verb DESPAIR_REPORT_HEX = {
    .name = "report",
    .help = "Names a hex that the pool may attack, as `add` does. The verb may be left out.",
    .example = "report Amiens worth 3",
    .flags = VERB_IMPLIED | VERB_REPORT,
    .args = {FRONT_ARGS},
    .check = despair_check_name,
    .apply = apply_add,
    .list = list_report_hex,
    .describe = describe_as_add,
    .small = GROUND_TALK ", front, also",
};

static bool check_remove(const Position *at, const Command *command, Line *why)
{
    int hex = ARGS(Named, command)->hex;
    const Hex *ground = hex_of(at, hex);

    if (!ground->manned)
        return refuse(why, "%s is not on the front.", despair_name(at, hex));
    if (ground->attack + ground->guns > 0)
        return refuse(why, "There is fighting still to settle at %s.", despair_name(at, hex));
    return true;
}

static void apply_remove(Ruling *ruling, const Command *command)
{
    int hex = ARGS(Named, command)->hex;

    hex_in(ruling, hex)->manned = false;
    EMIT(ruling, EVERYONE, "front", "SH18", "{hex} is no longer on the front.", hex);
}

const Verb DESPAIR_REMOVE = {
    .name = "remove",
    .help = "Takes a hex off the front, when the pool can no longer attack it.",
    .example = "remove Arras",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {PIECE_ARG(Named, hex, A_HEX, "Remove which hex?", despair_manned)},
    .check = check_remove,
    .apply = apply_remove,
    .also = "drop, delete, forget, lost, {hex} is lost, take off, take {hex} off, "
            "{hex} is off the front, {hex} is no longer on the "
            "front, abandon, evacuate, pull out of, i|we abandon|evacuate {hex}, "
            "i|we pull out of {hex}, i|we give|gave up {hex}, "
            "they|it|pool can't|cannot reach|attack {hex}, {hex} is out of reach",
    .small = "from the front, front",
};

static bool check_whole_front(const Position *at, const Command *command, Line *why)
{
    const Rules *rules = rules_of(at);
    int room = 0;

    (void)command;
    if (rules->example_count == 0)
        return refuse(why, "This scenario has no contested hexes. `add` each hex of your front.");
    EACH_HEX (hex, at)
        room += hex_of(at, hex)->name == NONE;
    for (int i = 0; i < rules->example_count; i++)
        room -= despair_hex_called(at, names_text(at->world->names, rules->examples[i])) == NONE;
    return room >= 0 ||
           refuse(why, "There is room for %d hexes. `add` those that you need.", NAMED_HEXES);
}

static void apply_whole_front(Ruling *ruling, const Command *command)
{
    const Rules *rules = rules_of(&ruling->at);

    (void)command;
    for (int i = 0; i < rules->example_count; i++) {
        Command add = COMMAND(&DESPAIR_ADD, rules->examples[i]);

        apply_add(ruling, &add);
    }
}

const Verb DESPAIR_WHOLE_FRONT = {
    .name = "whole-front",
    .help = "Adds to the front every hex that is contested when the scenario starts.",
    .example = "whole-front",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .check = check_whole_front,
    .apply = apply_whole_front,
    .also = "the whole front, usual front, the usual front",
};

/* ---- Any hex. */

static bool check_describe(const Position *at, const Command *command, Line *why)
{
    Command bare = COMMAND(command->verb, ARGS(Describe, command)->hex);

    if (command_equal(command, &bare))
        return refuse(why, "Say what it is like, as in `%s`.", command->verb->example);
    return despair_check_name(at, command, why);
}

static void apply_describe(Ruling *ruling, const Command *command)
{
    const Describe *report = ARGS(Describe, command);
    const Position *at = &ruling->at;
    Hex ground = despair_as_known(at, report->hex);

    if (is_strange(at, report->hex))
        ground.holder = blocks_side(at);
    despair_describe(at, &ground, DESCRIBED(report), ground.holder);

    int hex = despair_record(ruling, &ground);

    EMIT(ruling, EVERYONE, "ground", "SH18", "{hex} scores for the {side}.", hex, ground.holder);
}

const Verb DESPAIR_DESCRIBE = {
    .name = "describe",
    .help =
        "Gives the ground of a hex, and whether it is `ours` or `theirs`, without putting it on "
        "the front.",
    .example = "describe Metz worth 3 fortress 4 theirs",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {HEX_ARG(Describe, "Which hex?"), GROUND_ARGS(Describe)},
    .check = check_describe,
    .apply = apply_describe,
    .also = "objective, victory hex, {hex} is a victory hex = worth 3, {hex} is worth {worth}",
    .small = GROUND_TALK,
};

static const int *name_at(const Position *at, int hex)
{
    return &hex_of(at, hex)->name;
}

const Verb DESPAIR_RENAME = {
    .name = "rename",
    .help = "Gives a hex another name. All that is known of it stays.",
    .example = "rename Cambrai to Bourlon",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {{"hex", A_HEX, 0, NULL, "Rename which hex?"},
             {"name", TEXT, 0, "to", "What is it to be called?", .also = "as"}},
    .check = roster_check_rename,
    .apply = roster_rename,
    .data = &(const Renaming){name_at},
};

void despair_front_prompt(const Position *at, const Step *step, Line *out)
{
    (void)at, (void)step;
    line_add(out, "Where can the pool attack? " WORDED(
                      "Type each hex that it does not know of, as `HEX [worth N] [fortress N] "
                      "[rough] [thin]`",
                      "Report each hex that it does not know of") "; `remove` any that it cannot "
                                                                  "reach; then `done`.");
}
