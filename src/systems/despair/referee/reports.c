/* Declarations and reports about the hexes of a real board, by whatever names the player gives
 * them (SH18). The rulings themselves are those of play. */
#include "systems/despair/referee/referee.h"

#include <string.h>

enum { EXAMPLES = 3 };

#define NAME(question)                         \
    {                                          \
        "hex", TEXT, ARG_PIECE, NULL, question \
    }
#define WORTH                                                                       \
    {                                                                               \
        "worth", NUMBER(0, STOCK_LIMIT), ARG_OPTIONAL, "worth", "What is it worth?" \
    }
#define FORTRESS                                                                             \
    {                                                                                        \
        "fortress", NUMBER(0, STOCK_LIMIT), ARG_OPTIONAL, "fortress", "The fortress's dice?" \
    }
#define ROUGH                                                     \
    {                                                             \
        "rough", FLAG, ARG_OPTIONAL, NULL, "Is the ground rough?" \
    }
#define OPEN                                                        \
    {                                                               \
        "open", FLAG, ARG_OPTIONAL, NULL, "Is it without trenches?" \
    }
#define GUNS                                                                                  \
    {                                                                                         \
        "artillery", NUMBER(0, STOCK_LIMIT), ARG_OPTIONAL, "artillery", "How much artillery?" \
    }

/* ---- Names. */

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

static Hex as_known(const Position *at, int name)
{
    int hex = find_named(at, name);

    return hex == NONE ? (Hex){.name = name, .worth = 1, .holder = pool_side(at)}
                       : *hex_of(at, hex);
}

static bool check_name(const Position *at, const Command *command, Line *why)
{
    if (hex_for(at, command->arg[0]) == NONE)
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

/* Keeps what is now known of a hex, and returns its number. */
static int record(Ruling *ruling, const Hex *ground)
{
    int hex = hex_for(&ruling->at, ground->name);

    if (listening(ruling) && find_named(&ruling->at, ground->name) == NONE)
        query_name(ruling, ground->name);
    game_in(ruling)->hex[hex] = *ground;
    return hex;
}

/* Reads the three arguments from `first`: worth, a fortress, which is `owner`'s, and rough. */
static void describe(Hex *ground, const Command *command, int first, int owner)
{
    ground->worth = arg_or(command, first, ground->worth);
    if (given(command, first + 1)) {
        ground->fortress = command->arg[first + 1];
        ground->holder = owner;
    }
    ground->rough = ground->rough || given(command, first + 2);
}

/* Offers the verb for hexes that pass the test, with a number to follow: those on the front, and
 * while it is short a few names from the scenario. */
static void offer_examples(const Position *at, Choices *choices, bool (*wanted)(const Hex *hex),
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
        Hex ground = as_known(at, rules->examples[i]);

        if (ground.manned)
            continue;
        count++;
        if (wanted(&ground) && hex_for(at, ground.name) != NONE)
            OFFER(choices, ground.name, number);
    }
}

/* ---- The player's phase. */

static void apply_recon(Ruling *ruling, const Command *command)
{
    Hex ground = as_known(&ruling->at, command->arg[0]);

    ground.worth = arg_or(command, 2, ground.worth);
    despair_order_flight(ruling, record(ruling, &ground), command->arg[1]);
}

static bool unscouted(const Hex *hex)
{
    return hex->flights == 0;
}

static void list_recon(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    offer_examples(at, choices, unscouted, HEX_BLOCKS);
}

const Verb DESPAIR_DECLARE_RECON = {
    .name = "recon",
    .help = "Declares a flight over a hex of your board. Put a name with spaces in quotes.",
    .example = "recon Cambrai 3",
    .args = {NAME("Fly over which hex?"),
             {"air", NUMBER(1, STOCK_LIMIT), 0, NULL, "How many air points?"},
             WORTH},
    .check = check_name,
    .apply = apply_recon,
    .list = list_recon,
};

enum { ATTACK_HEX, ATTACK_CV, ATTACK_ARTILLERY, ATTACK_GROUND, ATTACK_OPEN = ATTACK_GROUND + 3 };

static bool breaking_out(const Position *at)
{
    return current_step(at)->type == STEP_DECLARE_BREAKOUT;
}

static Hex as_declared(const Position *at, const Command *command)
{
    Hex ground = as_known(at, command->arg[ATTACK_HEX]);

    describe(&ground, command, ATTACK_GROUND, pool_side(at));
    ground.attack = command->arg[ATTACK_CV];
    ground.guns = arg_or(command, ATTACK_ARTILLERY, ground.guns);
    ground.open = given(command, ATTACK_OPEN) || breaking_out(at);
    return ground;
}

/* A hex already fought over in this phase has been seen in full, or cleared. */
static bool unfought(const Hex *hex)
{
    return hex->attack == 0 && hex->victors == 0 && hex->sighted == 0;
}

static bool check_attack(const Position *at, const Command *command, Line *why)
{
    if (breaking_out(at) && arg_or(command, ATTACK_ARTILLERY, 0) > 0)
        return refuse(why, "The guns were all placed before the first combat (S2).");
    return check_name(at, command, why);
}

static void apply_attack(Ruling *ruling, const Command *command)
{
    Hex ground = as_declared(&ruling->at, command);

    despair_order_attack(ruling, record(ruling, &ground), ground.attack, ground.guns);
}

static void list_attack(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    offer_examples(at, choices, unfought,
                   breaking_out(at) ? figures_of(at)->probe_cv : 2 * figures_of(at)->block_cv);
}

static bool forecast_attack(const Position *at, const Command *command, Forecast *forecast)
{
    Hex ground = as_declared(at, command);

    despair_forecast(at, &ground, names_text(at->world->names, ground.name), forecast);
    return true;
}

const Verb DESPAIR_DECLARE_ATTACK = {
    .name = "attack",
    .help =
        "Declares an attack with its block CV and artillery. A hex's worth, the pool's fortress "
        "and rough ground are remembered once given; `open` means that there are no trenches.",
    .example = "attack Cambrai 30 artillery 8 worth 3",
    .args = {NAME("Attack which hex?"),
             {"cv", NUMBER(1, CV_LIMIT), 0, NULL, "With how much CV?"},
             GUNS,
             WORTH,
             FORTRESS,
             ROUGH,
             OPEN},
    .check = check_attack,
    .apply = apply_attack,
    .list = list_attack,
    .forecast = forecast_attack,
};

Command despair_declaration(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);
    Command command = COMMAND(&DESPAIR_DECLARE_ATTACK, ground->name, ground->attack, ground->guns);

    command.arg[ATTACK_OPEN] = ground->open ? 1 : NONE;
    return command;
}

static void apply_fire(Ruling *ruling, const Command *command)
{
    Hex ground = as_known(&ruling->at, command->arg[0]);

    describe(&ground, command, 2, pool_side(&ruling->at));
    despair_order_attack(ruling, record(ruling, &ground), ground.attack, command->arg[1]);
}

static bool unshelled(const Hex *hex)
{
    return hex->guns == 0;
}

static void list_fire(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    offer_examples(at, choices, unshelled, DIE);
}

const Verb DESPAIR_DECLARE_FIRE = {
    .name = "fire",
    .help = "Declares artillery on a hex: in support if you attack there, or else to shell it.",
    .example = "fire Ypres 4",
    .args = {NAME("Fire on which hex?"),
             {"artillery", NUMBER(1, STOCK_LIMIT), 0, NULL, "How much artillery?"},
             WORTH,
             FORTRESS,
             ROUGH},
    .check = check_name,
    .apply = apply_fire,
    .list = list_fire,
};

void despair_declare_prompt(const Position *at, const Step *step, Line *out)
{
    (void)at;
    if (step->type == STEP_DECLARE_RECON)
        line_add(out, "Declare each flight, as `recon HEX AIR`; then `done`.");
    else if (step->type == STEP_DECLARE_ATTACKS)
        line_add(out, "Move your blocks. Declare every `attack HEX CV [artillery N]` and "
                      "`fire HEX N`; then `done`.");
    else
        line_add(out, "You may spend a tank counter to break out of a cleared hex, with CV up to "
                      "your tank technology. Declare any "
                      "`attack HEX CV` in a hex that they newly contest; then `done`.");
}

/* ---- The front: the hexes where the pool may attack. */

enum { FRONT_HEX, FRONT_GROUND, FRONT_THIN = FRONT_GROUND + 3 };

static void apply_add(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    Hex ground = as_known(at, command->arg[FRONT_HEX]);

    if (ground.fortress == 0)
        ground.holder = blocks_side(at);
    describe(&ground, command, FRONT_GROUND, blocks_side(at));
    ground.manned = true;
    if (given(command, FRONT_THIN)) {
        ground.sighted = figures_of(at)->thin_cv;
        ground.counted = true;
    }

    int hex = record(ruling, &ground);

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
    offer_examples(at, choices, off_the_front, 1);
}

#define FRONT_ARGS                                          \
    {                                                       \
        NAME("Which hex?"), WORTH, FORTRESS, ROUGH,         \
        {                                                   \
            "thin", FLAG, ARG_OPTIONAL, NULL, "Is it thin?" \
        }                                                   \
    }

const Verb DESPAIR_ADD = {
    .name = "add",
    .help = "Adds a hex to the front, where the pool may attack, or changes what is known of it. A "
            "fortress given here is yours. `thin` marks one held by 2 CV or less, for this round.",
    .example = "add Verdun worth 3 fortress 4",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = FRONT_ARGS,
    .check = check_name,
    .apply = apply_add,
};

const Verb DESPAIR_REPORT_HEX = {
    .name = "report",
    .help = "Names a hex that the pool may attack, as `add` does. The verb may be left out.",
    .example = "report Amiens worth 3",
    .flags = VERB_IMPLIED | VERB_REPORT,
    .args = FRONT_ARGS,
    .check = check_name,
    .apply = apply_add,
    .list = list_report_hex,
};

static bool check_remove(const Position *at, const Command *command, Line *why)
{
    const Hex *ground = hex_of(at, command->arg[0]);

    if (!ground->manned)
        return refuse(why, "%s is not on the front.", despair_name(at, command->arg[0]));
    if (ground->attack + ground->guns > 0)
        return refuse(why, "There is fighting still to settle at %s.",
                      despair_name(at, command->arg[0]));
    return true;
}

static void apply_remove(Ruling *ruling, const Command *command)
{
    game_in(ruling)->hex[command->arg[0]].manned = false;
    EMIT(ruling, EVERYONE, "front", "SH18", "{hex} is no longer on the front.", command->arg[0]);
}

const Verb DESPAIR_REMOVE = {
    .name = "remove",
    .help = "Takes a hex off the front, when the pool can no longer attack it.",
    .example = "remove Arras",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {{"hex", NAMED(&DESPAIR_HEX), ARG_PIECE, NULL, "Remove which hex?", despair_manned}},
    .check = check_remove,
    .apply = apply_remove,
};

/* ---- The pool's attacks. */

enum { DEFENCE_CV, DEFENCE_ARTILLERY, DEFENCE_OPEN };

static void apply_defence(Ruling *ruling, const Command *command)
{
    int hex = current_step(&ruling->at)->arg[0];
    Hex *ground = &game_in(ruling)->hex[hex];

    ground->cv[INFANTRY] = command->arg[DEFENCE_CV];
    ground->open = ground->open || given(command, DEFENCE_OPEN);
    finish_step(ruling);
    push_step(ruling, (Step){STEP_POOL_COMBAT,
                             pool_side(&ruling->at),
                             {hex, arg_or(command, DEFENCE_ARTILLERY, 0)}});
}

static bool forecast_defence(const Position *at, const Command *command, Forecast *forecast)
{
    return despair_forecast_defence(at, current_step(at)->arg[0], command->arg[DEFENCE_CV],
                                    arg_or(command, DEFENCE_ARTILLERY, 0), forecast);
}

static void list_defence(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    OFFER(choices, figures_of(at)->garrison);
    OFFER(choices, figures_of(at)->block_cv, DIE);
}

const Verb DESPAIR_REPORT_DEFENCE = {
    .name = "report",
    .help =
        "Gives your block CV in the attacked hex, with any that a logistic point brings, and the "
        "artillery that you answer with. The verb may be left out.",
    .example = "report 12 artillery 4",
    .flags = VERB_IMPLIED | VERB_REPORT,
    .args = {{"cv", NUMBER(0, CV_LIMIT), 0, NULL, "How much CV defends?"}, GUNS, OPEN},
    .apply = apply_defence,
    .list = list_defence,
    .forecast = forecast_defence,
};

enum { BEYOND_HEX, BEYOND_GROUND, BEYOND_EMPTY = BEYOND_GROUND + 3 };

static bool check_beyond(const Position *at, const Command *command, Line *why)
{
    Hex ground = as_known(at, command->arg[BEYOND_HEX]);

    if (ground.seen_blocks > 0 && (!ground.manned || ground.attack > 0))
        return refuse(why, "The pool is already at %s. Name a hex of yours next to %s.",
                      names_text(at->world->names, ground.name),
                      despair_name(at, current_step(at)->arg[0]));
    return check_name(at, command, why);
}

static void apply_beyond(Ruling *ruling, const Command *command)
{
    int from = current_step(&ruling->at)->arg[0];
    Hex ground = as_known(&ruling->at, command->arg[BEYOND_HEX]);

    ground.holder = blocks_side(&ruling->at);
    describe(&ground, command, BEYOND_GROUND, ground.holder);
    ground.manned = !given(command, BEYOND_EMPTY);
    finish_step(ruling);
    despair_pool_breaks_out(ruling, from, record(ruling, &ground));
}

static bool untouched(const Hex *hex)
{
    return hex->seen_blocks == 0;
}

static void list_beyond(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    offer_examples(at, choices, untouched, NONE);
}

const Verb DESPAIR_REPORT_BEYOND = {
    .name = "report",
    .help =
        "Names the hex that the pool breaks out into, and says if it is `empty` of your blocks.",
    .example = "report Amiens worth 3 empty",
    .flags = VERB_IMPLIED | VERB_REPORT,
    .args = {NAME("Into which hex?"),
             WORTH,
             FORTRESS,
             ROUGH,
             {"empty", FLAG, ARG_OPTIONAL, NULL, "Is it empty?"}},
    .check = check_beyond,
    .apply = apply_beyond,
    .list = list_beyond,
};

static void apply_nothing_beyond(Ruling *ruling, const Command *command)
{
    (void)command;
    game_in(ruling)->hex[current_step(&ruling->at)->arg[0]].victors = 0;
    finish_step(ruling);
}

const Verb DESPAIR_NOTHING_BEYOND = {
    .name = "done",
    .help = "Says that the pool has nowhere to break out to from this hex.",
    .example = "done",
    .apply = apply_nothing_beyond,
    .list = list_plain,
};

void despair_report_prompt(const Position *at, const Step *step, Line *out)
{
    if (step->type == STEP_REPORT_DEFENCE) {
        line_add(out, "What defends %s? Type your CV there, and any `artillery N`.",
                 despair_name(at, step->arg[0]));
    } else if (step->type == STEP_REPORT_BEYOND) {
        line_add(
            out,
            "The pool can break out of %s with %d CV. Name your uncontested hex next to it "
            "that is worth most, an `empty` one first among equals; or `done` if there is none.",
            despair_name(at, step->arg[0]), hex_of(at, step->arg[0])->victors);
    } else {
        line_add(out, "Where can the pool attack? Type each hex that it does not know of, as "
                      "`HEX [worth N] [fortress N] [rough] [thin]`; `remove` any that it cannot "
                      "reach; then `done`.");
    }
}
