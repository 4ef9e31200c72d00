/* The pool's player board in referee mode: its figures, its income, and the turn (SH18). */
#include "systems/despair/referee/referee.h"

ARGUMENTS(Track, artillery, air, logistics, gas, masks, aircraft, tanks, total, counters);
ARGUMENTS(Mine, total, gas, masks, aircraft);
ARGUMENTS(Turns, first, last);
ARGUMENTS(Events, source);
ARGUMENTS(Victory, side);
ARGUMENTS(Receipts, manpower, economy, logistics, counters, bolder, warier, cut_off, mine);

static bool check_some_figure(const Position *at, const Command *command, Line *why)
{
    Command bare = command_make(command->verb, NULL, 0);

    (void)at;
    return !command_equal(command, &bare) ||
           refuse(why, "Name a figure and its value, as in `%s`.", command->verb->example);
}

/* ---- track */

static bool check_track(const Position *at, const Command *command, Line *why)
{
    if (given_or(ARGS(Track, command)->total, ARMY_LIMIT) < game_of(at)->revealed)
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
    const Track *report = ARGS(Track, command);
    const int stock[ITEMS] = {report->artillery, report->air,      report->logistics, report->gas,
                              report->masks,     report->aircraft, report->tanks};
    Army *pool = pool_in(ruling);
    int guns_used = pool->stock[ARTILLERY] - pool->artillery_ready;
    int air_used = pool->stock[AIR] - pool->air_ready;
    Line figures = {0};

    for (int item = 0; item < ITEMS; item++)
        pool->stock[item] = given_or(stock[item], pool->stock[item]);
    pool->strength = given_or(report->total, pool->strength);
    pool->counters = given_or(report->counters, pool->counters);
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
    .args = {KEYWORD_ARG(Track, artillery, STOCK, "Artillery?"),
             KEYWORD_ARG(Track, air, STOCK, "Air?"),
             KEYWORD_ARG(Track, logistics, STOCK, "Logistic points?"),
             KEYWORD_ARG(Track, gas, STOCK, "Gas technology?"),
             KEYWORD_ARG(Track, masks, STOCK, "Mask technology?"),
             KEYWORD_ARG(Track, aircraft, STOCK, "Aircraft technology?"),
             KEYWORD_ARG(Track, tanks, STOCK, "Tank technology?"),
             KEYWORD_ARG(Track, total, NUMBER(0, ARMY_LIMIT), "Total CV?"),
             KEYWORD_ARG(Track, counters, STOCK, "Tank counters?")},
    .check = check_track,
    .apply = apply_track,
};

/* ---- mine */

static void apply_mine(Ruling *ruling, const Command *command)
{
    const Mine *report = ARGS(Mine, command);
    Army *own = blocks_in(ruling);

    own->strength = given_or(report->total, own->strength);
    own->stock[GAS] = given_or(report->gas, own->stock[GAS]);
    own->stock[MASKS] = given_or(report->masks, own->stock[MASKS]);
    own->stock[AIRCRAFT] = given_or(report->aircraft, own->stock[AIRCRAFT]);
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
    .args = {KEYWORD_ARG(Mine, total, NUMBER(0, ARMY_LIMIT), "Your total CV?"),
             KEYWORD_ARG(Mine, gas, STOCK, "Gas technology?"),
             KEYWORD_ARG(Mine, masks, STOCK, "Mask technology?"),
             KEYWORD_ARG(Mine, aircraft, STOCK, "Aircraft technology?")},
    .check = check_some_figure,
    .apply = apply_mine,
};

/* ---- The set-up, and the end. */

static bool check_turns(const Position *at, const Command *command, Line *why)
{
    const Turns *report = ARGS(Turns, command);

    (void)at;
    return report->first <= report->last || refuse(why, "Give the first turn, then the last.");
}

static void apply_turns(Ruling *ruling, const Command *command)
{
    const Turns *report = ARGS(Turns, command);

    ruling->state->turn = report->first;
    game_in(ruling)->last_turn = report->last;
}

const Verb DESPAIR_TURNS = {
    .name = "turns",
    .help = "Says which turns your scenario covers. The date sways the pool's posture.",
    .example = "turns 4 6",
    .args = {REQUIRED_ARG(Turns, first, NUMBER(1, LAST_TURN), "The first turn?"),
             REQUIRED_ARG(Turns, last, NUMBER(1, LAST_TURN), "The last turn?")},
    .check = check_turns,
    .apply = apply_turns,
};

enum { EVENTS_SALIENT };
static const Domain EVENTS_FROM = WORDS("source", "salient", "box");

static bool check_events(const Position *at, const Command *command, Line *why)
{
    return ARGS(Events, command)->source != EVENTS_SALIENT || rules_of(at)->event_count > 0 ||
           refuse(why, "This scenario has no dated events.");
}

static void apply_events(Ruling *ruling, const Command *command)
{
    game_in(ruling)->events = ARGS(Events, command)->source == EVENTS_SALIENT;
}

const Verb DESPAIR_EVENTS = {
    .name = "events",
    .help =
        "Says whose dated events to use. With `salient`, the program rolls its own as each turn "
        "opens. With `box`, you play the boxed game's, and report what they give the pool.",
    .example = "events salient",
    .args = {REQUIRED_ARG(Events, source, NAMED(&EVENTS_FROM), "Whose events?")},
    .check = check_events,
    .apply = apply_events,
};

void despair_set_up_prompt(const Position *at, const Step *step, Line *out)
{
    (void)step;
    line_add(out, "Turns %d to %d. The pool starts with ", at->state->turn, game_of(at)->last_turn);
    add_figures(pool_of(at), out);
    line_add(out,
             ". You have %d CV, and the events are %s. Give your scenario's figures with `track`, "
             "`mine`, `turns` and `events`; then `done`.",
             blocks_of(at)->strength, game_of(at)->events ? "Salient's" : "the box's");
}

static void apply_victory(Ruling *ruling, const Command *command)
{
    int side = ARGS(Victory, command)->side;

    EMIT(ruling, EVERYONE, "result", "SH18", "The {side} win.", side);
    declare_result(ruling, side);
}

const Verb DESPAIR_VICTORY = {
    .name = "victory",
    .help = "Ends the game when a side has won outright on your board.",
    .example = "victory allies",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {REQUIRED_ARG(Victory, side, NAMED(&SIDE_DOMAIN), "Who has won?")},
    .apply = apply_victory,
};

/* ---- The pool's income. */

static const Income *usual_income(const Position *at)
{
    return &rules_of(at)->income[pool_side(at)][at->state->turn];
}

static void apply_income(Ruling *ruling, const Command *command)
{
    const Receipts *report = ARGS(Receipts, command);
    const Position *at = &ruling->at;
    const Income *usual = usual_income(at);
    Income income = {
        given_or(report->manpower, usual->manpower), given_or(report->economy, usual->economy),
        given_or(report->logistics, usual->logistics), given_or(report->counters, usual->counters)};
    int cut_off = given_or(report->cut_off, 0) * figures_of(at)->cut_off_cv;
    Army *own = blocks_in(ruling);

    own->strength = given_or(report->mine, own->strength);
    pool_in(ruling)->zeal = given_or(report->bolder, 0) - given_or(report->warier, 0);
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
    .args = {KEYWORD_ARG(Receipts, manpower, NUMBER(0, ARMY_LIMIT), "Manpower, in CV?"),
             KEYWORD_ARG(Receipts, economy, STOCK, "Economic points?"),
             KEYWORD_ARG(Receipts, logistics, STOCK, "Logistic points?"),
             KEYWORD_ARG(Receipts, counters, STOCK, "Tank counters?"),
             KEYWORD_ARG(Receipts, bolder, NUMBER(0, DIE), "Add how much to its posture rolls?"),
             KEYWORD_ARG(Receipts, warier, NUMBER(0, DIE), "Take how much from them?"),
             [ARG(Receipts, cut_off)] = {"cut-off", STOCK, ARG_OPTIONAL, "cut-off",
                                         "How many of its hexes were cut off?"},
             KEYWORD_ARG(Receipts, mine, NUMBER(0, ARMY_LIMIT), "Your total CV?")},
    .apply = apply_income,
};

static void apply_usual_income(Ruling *ruling, const Command *command)
{
    Command usual = command_make(&DESPAIR_REPORT_INCOME, NULL, 0);

    (void)command;
    apply_income(ruling, &usual);
}

const Verb DESPAIR_USUAL_INCOME = {
    PLAIN_VERB("done"),
    .help = "Gives the pool what the scenario says for this turn.",
    .apply = apply_usual_income,
};

void despair_income_prompt(const Position *at, const Step *step, Line *out)
{
    const Income *usual = usual_income(at);

    (void)step;
    line_add(out,
             "Play your own production%s. What does the pool receive? `done` gives it "
             "`manpower %d economy %d logistics %d counters %d`; or " WORDED(
                 "type your own", "report your own") " figures.",
             game_of(at)->events ? "" : " and the events", usual->manpower, usual->economy,
             usual->logistics, usual->counters);
}
