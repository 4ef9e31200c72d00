/* The hexes of a real board, by whatever names the player gives them, and the front: those of them
 * where the pool may attack (SH18). */
#include "systems/despair/referee/referee.h"

#include <string.h>

enum { EXAMPLES = 3 };

ARGUMENTS(Named, hex);
ARGUMENTS(Front, hex, worth, fortress, rough, thin);

static int find_named(const Position *at, int name)
{
    EACH_HEX (hex, at)
        if (hex_of(at, hex)->name == name)
            return hex;
    return NONE;
}

static bool forgettable(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return !ground->manned && ground->seen_blocks + ground->seen_cv + ground->victors == 0 &&
           ground->flights + ground->attack + ground->guns == 0;
}

/* The hex of this name; or else one never used; or else one that no longer matters; or NONE. */
static int hex_for(const Position *at, int name)
{
    int found = find_named(at, name);

    if (found == NONE)
        found = find_named(at, NONE);
    EACH_HEX (hex, at)
        if (found == NONE && forgettable(at, hex))
            found = hex;
    return found;
}

Hex despair_as_known(const Position *at, int name)
{
    int hex = find_named(at, name);

    return hex == NONE ? (Hex){.name = name, .worth = 1, .holder = pool_side(at)}
                       : *hex_of(at, hex);
}

bool despair_check_name(const Position *at, const Command *command, Line *why)
{
    if (hex_for(at, ARGS(Named, command)->hex) == NONE)
        return refuse(why,
                      "There is room for %d hexes. `remove` one that is no longer on the front.",
                      NAMED_HEXES);
    return true;
}

/* Any name will do for a hex, so a slip would make a new one, without the blocks seen in the old.
 * Numbered hexes are all alike, and are left alone. */
static void query_name(Ruling *ruling, int name)
{
    const Position *at = &ruling->at;
    Nearest nearest = {names_text(at->world->names, name)};
    char typed[KEY_SIZE], known[KEY_SIZE];

    text_fold(nearest.typed, typed);
    if (strpbrk(typed, "0123456789"))
        return;
    EACH_HEX (hex, at) {
        if (hex_of(at, hex)->name == NONE)
            continue;
        text_fold(despair_name(at, hex), known);
        if (strncmp(known, typed, strlen(typed)) == 0)
            nearest = (Nearest){nearest.typed, despair_name(at, hex), 0};
        else if (text_slips(typed, known) == 1)
            nearest_offer(&nearest, despair_name(at, hex));
    }
    if (nearest.best)
        emit_text(ruling, EVERYONE, "front", "SH18", "%s is a new hex. If you meant %s, `undo`.",
                  nearest.typed, nearest.best);
}

int despair_record(Ruling *ruling, const Hex *ground)
{
    int hex = hex_for(&ruling->at, ground->name);

    if (listening(ruling) && find_named(&ruling->at, ground->name) == NONE)
        query_name(ruling, ground->name);
    game_in(ruling)->hex[hex] = *ground;
    return hex;
}

void despair_describe(Hex *ground, int worth, int fortress, int rough, int owner)
{
    ground->worth = given_or(worth, ground->worth);
    if (is_given(fortress)) {
        ground->fortress = fortress;
        ground->holder = owner;
    }
    ground->rough = ground->rough || is_given(rough);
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
            OFFER(choices, ground->name, number);
    }
    for (int i = 0; i < rules->example_count && count < EXAMPLES; i++) {
        Hex ground = despair_as_known(at, rules->examples[i]);

        if (ground.manned)
            continue;
        count++;
        if (wanted(&ground) && hex_for(at, ground.name) != NONE)
            OFFER(choices, ground.name, number);
    }
}

/* ---- The front. */

static void apply_add(Ruling *ruling, const Command *command)
{
    const Front *report = ARGS(Front, command);
    const Position *at = &ruling->at;
    Hex ground = despair_as_known(at, report->hex);

    if (ground.fortress == 0)
        ground.holder = blocks_side(at);
    despair_describe(&ground, report->worth, report->fortress, report->rough, blocks_side(at));
    ground.manned = true;
    if (is_given(report->thin)) {
        ground.sighted = figures_of(at)->thin_cv;
        ground.counted = true;
    }

    int hex = despair_record(ruling, &ground);

    EMIT(ruling, EVERYONE, "front", "SH18", "{hex}, worth {worth}, is on the front.", hex,
         ground.worth);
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

#define FRONT_ARGS                                                 \
    PIECE_ARG(Front, hex, TEXT, "Which hex?"), GROUND_ARGS(Front), \
        FLAG_ARG(Front, thin, "Is it thin?")

const Verb DESPAIR_ADD = {
    .name = "add",
    .help = "Adds a hex to the front, where the pool may attack, or changes what is known of it. A "
            "fortress given here is yours. `thin` marks one held by 2 CV or less, for this round.",
    .example = "add Verdun worth 3 fortress 4",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {FRONT_ARGS},
    .check = despair_check_name,
    .apply = apply_add,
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
