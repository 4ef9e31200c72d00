/* The pool's player board in referee mode: its figures, its income, and the turn (SH18). */
#include "systems/despair/referee/referee.h"

#define FIGURE(name, most, question)                        \
    {                                                       \
        name, NUMBER(0, most), ARG_OPTIONAL, name, question \
    }

static bool check_some_figure(const Position *at, const Command *command, Line *why)
{
    (void)at;
    for (int arg = 0; arg < verb_arg_count(command->verb); arg++)
        if (given(command, arg))
            return true;
    return refuse(why, "Name a figure and its value, as in `%s`.", command->verb->example);
}

/* ---- track. The items come first, in their own order. */

enum { TRACK_TOTAL = ITEMS, TRACK_COUNTERS };

static bool check_track(const Position *at, const Command *command, Line *why)
{
    if (arg_or(command, TRACK_TOTAL, ARMY_LIMIT) < game_of(at)->revealed)
        return refuse(why, "Total CV cannot be less than the %d CV that are face up.",
                      game_of(at)->revealed);
    return check_some_figure(at, command, why);
}

static void add_figures(const Army *pool, Line *out)
{
    line_add(out, "total %d", pool->strength);
    for (int item = 0; item < ITEMS; item++)
        line_add(out, ", %s %d", DESPAIR_ITEM.words[item], pool->stock[item]);
    line_add(out, ", counters %d", pool->counters);
}

static void apply_track(Ruling *ruling, const Command *command)
{
    Army *pool = &game_in(ruling)->army[pool_side(&ruling->at)];
    int guns_used = pool->stock[ARTILLERY] - pool->artillery_ready;
    int air_used = pool->stock[AIR] - pool->air_ready;
    Line figures = {0};

    for (int item = 0; item < ITEMS; item++)
        pool->stock[item] = arg_or(command, item, pool->stock[item]);
    pool->strength = arg_or(command, TRACK_TOTAL, pool->strength);
    pool->counters = arg_or(command, TRACK_COUNTERS, pool->counters);
    pool->artillery_ready = clamp_int(pool->stock[ARTILLERY] - guns_used, 0, STOCK_LIMIT);
    pool->air_ready = clamp_int(pool->stock[AIR] - air_used, 0, STOCK_LIMIT);
    add_figures(pool, &figures);
    /* At set-up the prompt itself repeats them. */
    if (current_step(&ruling->at)->type != STEP_SET_UP)
        emit_text(ruling, EVERYONE, "track", "SH18", "The pool: %s.", figures.text);
    despair_check_pool(ruling);
}

const Verb DESPAIR_TRACK = {
    .name = "track",
    .help = "Sets any of the pool's figures: at set-up, or whenever the boxed game changes one. "
            "`tanks` is its technology, and `counters` its tank counters.",
    .example = "track total 150 artillery 12 air 4",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {FIGURE("artillery", STOCK_LIMIT, "Artillery?"), FIGURE("air", STOCK_LIMIT, "Air?"),
             FIGURE("logistics", STOCK_LIMIT, "Logistic points?"),
             FIGURE("gas", STOCK_LIMIT, "Gas technology?"),
             FIGURE("masks", STOCK_LIMIT, "Mask technology?"),
             FIGURE("aircraft", STOCK_LIMIT, "Aircraft technology?"),
             FIGURE("tanks", STOCK_LIMIT, "Tank technology?"),
             FIGURE("total", ARMY_LIMIT, "Total CV?"),
             FIGURE("counters", STOCK_LIMIT, "Tank counters?")},
    .check = check_track,
    .apply = apply_track,
};

/* ---- mine */

enum { MINE_TOTAL, MINE_GAS, MINE_MASKS, MINE_AIRCRAFT };

static void apply_mine(Ruling *ruling, const Command *command)
{
    Army *own = &game_in(ruling)->army[blocks_side(&ruling->at)];

    own->strength = arg_or(command, MINE_TOTAL, own->strength);
    own->stock[GAS] = arg_or(command, MINE_GAS, own->stock[GAS]);
    own->stock[MASKS] = arg_or(command, MINE_MASKS, own->stock[MASKS]);
    own->stock[AIRCRAFT] = arg_or(command, MINE_AIRCRAFT, own->stock[AIRCRAFT]);
    EMIT(ruling, EVERYONE, "track", "SH18",
         "Your army: total {total}, gas {gas}, masks {masks}, aircraft {aircraft}.", own->strength,
         own->stock[GAS], own->stock[MASKS], own->stock[AIRCRAFT]);
}

const Verb DESPAIR_MINE = {
    .name = "mine",
    .help = "Gives the figures of your own army that the pool's tables use: your total CV, which "
            "sways its posture, and the three technologies that are compared with its own.",
    .example = "mine total 190 gas 2",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {FIGURE("total", ARMY_LIMIT, "Your total CV?"),
             FIGURE("gas", STOCK_LIMIT, "Gas technology?"),
             FIGURE("masks", STOCK_LIMIT, "Mask technology?"),
             FIGURE("aircraft", STOCK_LIMIT, "Aircraft technology?")},
    .check = check_some_figure,
    .apply = apply_mine,
};

/* ---- turns */

static bool check_turns(const Position *at, const Command *command, Line *why)
{
    (void)at;
    return command->arg[0] <= command->arg[1] || refuse(why, "Give the first turn, then the last.");
}

static void apply_turns(Ruling *ruling, const Command *command)
{
    ruling->state->turn = command->arg[0];
    game_in(ruling)->last_turn = command->arg[1];
}

const Verb DESPAIR_TURNS = {
    .name = "turns",
    .help = "Says which turns your scenario covers. The date sways the pool's posture.",
    .example = "turns 4 6",
    .args = {{"first", NUMBER(1, LAST_TURN), 0, NULL, "The first turn?"},
             {"last", NUMBER(1, LAST_TURN), 0, NULL, "The last turn?"}},
    .check = check_turns,
    .apply = apply_turns,
};

/* ---- events */

enum { EVENTS_SALIENT };
static const Domain EVENTS_FROM = WORDS("source", "salient", "box");

static bool check_events(const Position *at, const Command *command, Line *why)
{
    return command->arg[0] != EVENTS_SALIENT || rules_of(at)->event_count > 0 ||
           refuse(why, "This scenario has no dated events.");
}

static void apply_events(Ruling *ruling, const Command *command)
{
    game_in(ruling)->events = command->arg[0] == EVENTS_SALIENT;
}

const Verb DESPAIR_EVENTS = {
    .name = "events",
    .help =
        "Says whose dated events to use. With `salient`, the program rolls its own as each turn "
        "opens. With `box`, you play the boxed game's, and report what they give the pool.",
    .example = "events salient",
    .args = {{"source", NAMED(&EVENTS_FROM), 0, NULL, "Whose events?"}},
    .check = check_events,
    .apply = apply_events,
};

void despair_set_up_prompt(const Position *at, const Step *step, Line *out)
{
    (void)step;
    line_add(out, "Turns %d to %d. The pool starts with ", at->state->turn, game_of(at)->last_turn);
    add_figures(army_of(at, pool_side(at)), out);
    line_add(out,
             ". You have %d CV, and the events are %s. Give your scenario's figures with `track`, "
             "`mine`, `turns` and `events`; then `done`.",
             army_of(at, blocks_side(at))->strength,
             game_of(at)->events ? "Salient's" : "the box's");
}

/* ---- victory */

static void apply_victory(Ruling *ruling, const Command *command)
{
    EMIT(ruling, EVERYONE, "result", "SH18", "The {side} win.", command->arg[0]);
    declare_result(ruling, command->arg[0]);
}

const Verb DESPAIR_VICTORY = {
    .name = "victory",
    .help = "Ends the game when a side has won outright on your board.",
    .example = "victory allies",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {{"side", NAMED(&SIDE_DOMAIN), 0, NULL, "Who has won?"}},
    .apply = apply_victory,
};

/* ---- The pool's income. */

enum {
    INCOME_MANPOWER,
    INCOME_ECONOMY,
    INCOME_LOGISTICS,
    INCOME_COUNTERS,
    INCOME_BOLDER,
    INCOME_WARIER,
    INCOME_CUT_OFF,
    INCOME_MINE,
};

static const Income *usual_income(const Position *at)
{
    return &rules_of(at)->income[pool_side(at)][at->state->turn];
}

static void apply_income(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    const Income *usual = usual_income(at);
    Income income = {arg_or(command, INCOME_MANPOWER, usual->manpower),
                     arg_or(command, INCOME_ECONOMY, usual->economy),
                     arg_or(command, INCOME_LOGISTICS, usual->logistics),
                     arg_or(command, INCOME_COUNTERS, usual->counters)};
    int cut_off = arg_or(command, INCOME_CUT_OFF, 0) * figures_of(at)->cut_off_cv;
    Army *own = &game->army[blocks_side(at)];

    own->strength = arg_or(command, INCOME_MINE, own->strength);
    game->army[pool_side(at)].zeal =
        arg_or(command, INCOME_BOLDER, 0) - arg_or(command, INCOME_WARIER, 0);
    if (cut_off > 0)
        EMIT(ruling, EVERYONE, "supply", "SH9", "The pool loses {cv} CV in the hexes cut off.",
             cut_off);
    despair_pool_loses(ruling, cut_off);
    despair_receive(ruling, pool_side(at), &income);
    finish_step(ruling);
    despair_check_pool(ruling);
}

const Verb DESPAIR_REPORT_INCOME = {
    .name = "report",
    .help =
        "Gives what the pool receives this turn; a figure left out is the scenario's. `bolder` "
        "and `warier` change its posture rolls for an event, `cut-off` counts the hexes that it "
        "gave up for want of supply, and `mine` is your own total CV.",
    .example = "report manpower 40 economy 6 bolder 2",
    .flags = VERB_IMPLIED | VERB_REPORT,
    .args = {FIGURE("manpower", ARMY_LIMIT, "Manpower, in CV?"),
             FIGURE("economy", STOCK_LIMIT, "Economic points?"),
             FIGURE("logistics", STOCK_LIMIT, "Logistic points?"),
             FIGURE("counters", STOCK_LIMIT, "Tank counters?"),
             FIGURE("bolder", DIE, "Add how much to its posture rolls?"),
             FIGURE("warier", DIE, "Take how much from them?"),
             FIGURE("cut-off", STOCK_LIMIT, "How many of its hexes were cut off?"),
             FIGURE("mine", ARMY_LIMIT, "Your total CV?")},
    .apply = apply_income,
};

static void apply_usual_income(Ruling *ruling, const Command *command)
{
    Command usual = command_make(&DESPAIR_REPORT_INCOME, NULL, 0);

    (void)command;
    apply_income(ruling, &usual);
}

const Verb DESPAIR_USUAL_INCOME = {
    .name = "done",
    .help = "Gives the pool what the scenario says for this turn.",
    .example = "done",
    .apply = apply_usual_income,
    .list = list_plain,
};

void despair_income_prompt(const Position *at, const Step *step, Line *out)
{
    const Income *usual = usual_income(at);

    (void)step;
    line_add(out,
             "Play your own production%s. What does the pool receive? `done` gives it "
             "`manpower %d economy %d logistics %d counters %d`; or type your own figures.",
             game_of(at)->events ? "" : " and the events", usual->manpower, usual->economy,
             usual->logistics, usual->counters);
}
