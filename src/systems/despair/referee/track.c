/* The pool's player board in referee mode: its figures, its income, and the turn (SH18). */
#include "systems/despair/referee/referee.h"

ARGUMENTS(Track, artillery, air, logistics, gas, masks, aircraft, tanks, total, counters, economy,
          bolder, warier);
ARGUMENTS(Mine, total, gas, masks, aircraft, tanks, counters, artillery, squadrons, logistics);
ARGUMENTS(Turns, first, last);
ARGUMENTS(Events, source);
ARGUMENTS(Victory, side);
ARGUMENTS(Receipts, manpower, economy, logistics, counters, bolder, warier, cut_off, mine);
ARGUMENTS(Arrival, turn, manpower, economy, logistics, counters);

#define SAY_TOTAL .also = "total cv, cv, strength, combat value"
#define SAY_MANPOWER .also = "cv, mp, reinforcement, replacement, division"
#define SAY_ECONOMY .also = "economic point, ep, econ"
#define SAY_LOGISTICS .also = "logistic point, lp, log, supply"
#define SAY_COUNTERS .also = "tank counter"
#define SAY_SQUADRONS .also = "squadron, sqn, plane, air point"
#define SAY_GAS .also = "poison gas"
#define SAY_MASKS .also = "gas mask"
#define SAY_TANKS .also = "tank technology, tank tech"
#define FIGURES_TALK "point, technology, tech, level, now, the pool, it"
/* Only of income: "the pool gets 10" does not leave it with 10. */
#define INCOME_TALK FIGURES_TALK ", get, receive"

/* A figure that takes no abbreviation from the others. */
#define LATER_ARG(Name, member, type, ...) \
    [ARG(Name, member)] = {#member, type, ARG_OPTIONAL | ARG_YIELDS, #member, __VA_ARGS__}

static bool check_some_figure(const Position *at, const Command *command, Line *why)
{
    Command bare = command_make(command->verb, NULL, 0);

    (void)at;
    return !command_equal(command, &bare) ||
           refuse(why, "Name a figure and its value, as in `%s`.", command->verb->example);
}

/* What an army is given at set-up, each turn gives it again. */
static void set_allowance(Ruling *ruling, int side, int logistics, int counters)
{
    Allowance *each = &game_in(ruling)->allowance[side];

    if (current_step(&ruling->at)->type != STEP_SET_UP)
        return;
    each->logistics = given_or(logistics, each->logistics);
    each->counters = given_or(counters, each->counters);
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
    if (pool->economy > 0)
        line_add(out, ", economy %d", pool->economy);
    if (pool->zeal != 0)
        line_add(out, ", %s %d", pool->zeal > 0 ? "bolder" : "warier",
                 max_int(pool->zeal, -pool->zeal));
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
    pool->economy = given_or(report->economy, pool->economy);
    if (is_given(report->bolder) || is_given(report->warier))
        pool->zeal = given_or(report->bolder, 0) - given_or(report->warier, 0);
    set_allowance(ruling, pool_side(&ruling->at), report->logistics, report->counters);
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
            "`tanks` is its technology, and `counters` its tank counters. `bolder` and "
            "`warier` change its posture rolls for this turn.",
    .example = "track total 150 artillery 12 air 4",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {KEYWORD_ARG(Track, artillery, STOCK, "Artillery?", SAY_GUNS),
             KEYWORD_ARG(Track, air, STOCK, "Air?", SAY_SQUADRONS),
             KEYWORD_ARG(Track, logistics, STOCK, "Logistic points?", SAY_LOGISTICS),
             KEYWORD_ARG(Track, gas, STOCK, "Gas technology?", SAY_GAS),
             KEYWORD_ARG(Track, masks, STOCK, "Mask technology?", SAY_MASKS),
             KEYWORD_ARG(Track, aircraft, STOCK, "Aircraft technology?"),
             KEYWORD_ARG(Track, tanks, STOCK, "Tank technology?", SAY_TANKS),
             [ARG(Track, total)] = {"total", NUMBER(0, ARMY_LIMIT), ARG_OPTIONAL | ARG_BARE,
                                    "total", "Total CV?", SAY_TOTAL},
             KEYWORD_ARG(Track, counters, STOCK, "Tank counters?", SAY_COUNTERS),
             LATER_ARG(Track, economy, STOCK, "Economic points in hand?", SAY_ECONOMY),
             LATER_ARG(Track, bolder, NUMBER(0, DIE), "Add how much to its posture rolls?"),
             LATER_ARG(Track, warier, NUMBER(0, DIE), "Take how much from them?")},
    .check = check_track,
    .apply = apply_track,
    .also = "pool, the pool, enemy, the enemy, they have, give the pool",
    .small = FIGURES_TALK ", start",
};

/* ---- mine */

static void apply_mine(Ruling *ruling, const Command *command)
{
    const Mine *report = ARGS(Mine, command);
    const int stock[ITEMS] = {report->artillery, report->squadrons, report->logistics, report->gas,
                              report->masks,     report->aircraft,  report->tanks};
    Army *own = blocks_in(ruling);

    own->strength = given_or(report->total, own->strength);
    for (int item = 0; item < ITEMS; item++)
        own->stock[item] = given_or(stock[item], own->stock[item]);
    own->counters = given_or(report->counters, own->counters);
    set_allowance(ruling, blocks_side(&ruling->at), report->logistics, report->counters);
    EMIT(ruling, EVERYONE, "track", "SH18",
         "Your army: total {total}, gas {gas}, masks {masks}, aircraft {aircraft}, tanks {tanks}, "
         "counters {counters}.",
         own->strength, own->stock[GAS], own->stock[MASKS], own->stock[AIRCRAFT], own->stock[TANKS],
         own->counters);
    if (is_given(report->aircraft))
        emit_text(ruling, EVERYONE, "track", "SH18",
                  "Aircraft is the technology. Your air points are `squadrons`.");
}

const Verb DESPAIR_MINE = {
    .name = "mine",
    .help =
        "Gives the figures of your own army. Your total CV sways the pool's posture; gas, masks "
        "and aircraft are compared with its own; tanks and counters limit your breakouts. "
        "Artillery, squadrons (air points) and logistics are only noted for `muster`.",
    .example = "mine total 190 gas 2",
    .flags = VERB_ANY_TIME | VERB_REFEREE,
    .args = {[ARG(Mine, total)] = {"total", NUMBER(0, ARMY_LIMIT), ARG_OPTIONAL | ARG_BARE, "total",
                                   "Your total CV?", SAY_TOTAL},
             KEYWORD_ARG(Mine, gas, STOCK, "Gas technology?", SAY_GAS),
             KEYWORD_ARG(Mine, masks, STOCK, "Mask technology?", SAY_MASKS),
             KEYWORD_ARG(Mine, aircraft, STOCK, "Aircraft technology?"),
             LATER_ARG(Mine, tanks, STOCK, "Tank technology?", SAY_TANKS),
             LATER_ARG(Mine, counters, STOCK, "Tank counters?", SAY_COUNTERS),
             LATER_ARG(Mine, artillery, STOCK, "Artillery?", SAY_GUNS),
             /* `mine air 2` is short for `mine aircraft 2`. */
             LATER_ARG(Mine, squadrons, STOCK, "Air points?", .also = "air, sqn, plane, air point"),
             LATER_ARG(Mine, logistics, STOCK, "Logistic points?", SAY_LOGISTICS)},
    .check = check_some_figure,
    .apply = apply_mine,
    .also = "me, my, my army, our, our army, i have, we have",
    .small = FIGURES_TALK,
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
    .also = "last turn {last}, end on turn {last}, play turns, from turn {first} to {last}",
    .small = "turn, through, until",
};

enum { EVENTS_SALIENT };
static const Domain EVENTS_FROM =
    WORDS_ALSO("source", "salient: yes, roll; box: off, no, boxed game", "salient", "box");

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
    .also = "no events = box, roll events = salient, use {source} events",
    .small = "from",
};

static void apply_terrain(Ruling *ruling, const Command *command)
{
    int source = ARGS(Events, command)->source;

    game_in(ruling)->terrain = source;
    EMIT(ruling, EVERYONE, "ground", "SH18",
         "A new hex {mapped?has the ground that the scenario's map gives it|is clear and worth 1}, "
         "unless you say otherwise.",
         source == TERRAIN_MAP);
}

const Verb DESPAIR_TERRAIN_FROM = {
    .name = "terrain",
    .help =
        "Says where a hex's worth, fortress and rough ground come from: the scenario's `map`, or "
        "with `box` only what you type.",
    .example = "terrain box",
    .flags = VERB_YIELDS,
    .args = {REQUIRED_ARG(Events, source, NAMED(&DESPAIR_TERRAIN), "Whose terrain?")},
    .apply = apply_terrain,
    .small = "from",
};

void despair_set_up_prompt(const Position *at, const Step *step, Line *out)
{
    (void)step;
    if (at->state->turn == game_of(at)->last_turn)
        line_add(out, "Turn %d only.", at->state->turn);
    else
        line_add(out, "Turns %d to %d.", at->state->turn, game_of(at)->last_turn);
    line_add(out, " The pool starts with ");
    add_figures(pool_of(at), out);
    line_add(out,
             ". You have %d CV, tanks %d and counters %d. The events are %s, and the terrain the "
             "%s's. Change any of that with `track`, `mine`, `turns`, `events` and `terrain`; then "
             "`done`.",
             blocks_of(at)->strength, blocks_of(at)->stock[TANKS], blocks_of(at)->counters,
             game_of(at)->events ? "Salient's" : "the box's",
             DESPAIR_TERRAIN.words[game_of(at)->terrain]);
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
    .also = "win, won, winner",
    .small = "the war, the game",
};

/* ---- The pool's income. */

static bool check_arrival(const Position *at, const Command *command, Line *why)
{
    int turn = ARGS(Arrival, command)->turn;
    Command bare = COMMAND(command->verb, turn);

    if (turn < at->state->turn + (current_step(at)->type != STEP_REPORT_INCOME))
        return refuse(why, "It is turn %d already. Use `track` for what the pool has now.",
                      at->state->turn);
    return !command_equal(command, &bare) ||
           refuse(why, "Name a figure and its value, as in `%s`.", command->verb->example);
}

static void apply_arrival(Ruling *ruling, const Command *command)
{
    const Arrival *report = ARGS(Arrival, command);
    Income *set = &game_in(ruling)->income[report->turn - 1];

    *set = (Income){
        given_or(report->manpower, set->manpower), given_or(report->economy, set->economy),
        given_or(report->logistics, set->logistics), given_or(report->counters, set->counters)};

    Income due = despair_income(&ruling->at, pool_side(&ruling->at), report->turn);

    EMIT(ruling, EVERYONE, "track", "SH18",
         "In turn {turn} the pool will receive manpower {manpower}, economy {economy}, logistics "
         "{logistics} and counters {counters}.",
         report->turn, due.manpower, due.economy, due.logistics, due.counters);
}

const Verb DESPAIR_INCOME = {
    .name = "income",
    .help =
        "Says what the pool will receive in a turn to come, in place of the scenario's figures.",
    .example = "income 9 manpower 40 economy 6",
    .flags = VERB_ANY_TIME | VERB_REFEREE | VERB_YIELDS,
    .args = {REQUIRED_ARG(Arrival, turn, NUMBER(1, LAST_TURN), "In which turn?"),
             KEYWORD_ARG(Arrival, manpower, NUMBER(0, ARMY_LIMIT), "Manpower, in CV?",
                         SAY_MANPOWER),
             KEYWORD_ARG(Arrival, economy, STOCK, "Economic points?", SAY_ECONOMY),
             KEYWORD_ARG(Arrival, logistics, STOCK, "Logistic points?", SAY_LOGISTICS),
             KEYWORD_ARG(Arrival, counters, STOCK, "Tank counters?", SAY_COUNTERS)},
    .check = check_arrival,
    .apply = apply_arrival,
    .also = "in turn, on turn, arrival",
    .small = INCOME_TALK,
};

static void apply_income(Ruling *ruling, const Command *command)
{
    const Receipts *report = ARGS(Receipts, command);
    const Position *at = &ruling->at;
    Income usual = despair_income(at, pool_side(at), at->state->turn);
    Income income = {
        given_or(report->manpower, usual.manpower), given_or(report->economy, usual.economy),
        given_or(report->logistics, usual.logistics), given_or(report->counters, usual.counters)};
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
    .args = {KEYWORD_ARG(Receipts, manpower, NUMBER(0, ARMY_LIMIT), "Manpower, in CV?",
                         SAY_MANPOWER),
             KEYWORD_ARG(Receipts, economy, STOCK, "Economic points?", SAY_ECONOMY),
             KEYWORD_ARG(Receipts, logistics, STOCK, "Logistic points?", SAY_LOGISTICS),
             KEYWORD_ARG(Receipts, counters, STOCK, "Tank counters?", SAY_COUNTERS),
             KEYWORD_ARG(Receipts, bolder, NUMBER(0, DIE), "Add how much to its posture rolls?"),
             KEYWORD_ARG(Receipts, warier, NUMBER(0, DIE), "Take how much from them?"),
             [ARG(Receipts, cut_off)] = {"cut-off", STOCK, ARG_OPTIONAL, "cut-off",
                                         "How many of its hexes were cut off?"},
             KEYWORD_ARG(Receipts, mine, NUMBER(0, ARMY_LIMIT), "Your total CV?")},
    .apply = apply_income,
    .also = "pool gets, the pool gets, pool receives, the pool receives, it gets",
    .small = INCOME_TALK ", hex",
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
    .also = "usual, as usual, the usual, ok",
};

void despair_income_prompt(const Position *at, const Step *step, Line *out)
{
    Income usual = despair_income(at, pool_side(at), at->state->turn);

    (void)step;
    line_add(out,
             "Play your own production%s. What does the pool receive? `done` gives it "
             "`manpower %d economy %d logistics %d counters %d`; or " WORDED(
                 "type your own", "report your own") " figures.",
             game_of(at)->events ? "" : " and the events", usual.manpower, usual.economy,
             usual.logistics, usual.counters);
}
