/* Spending economic points, placing manpower, and moving troops by rail (P6, SH13). */
#include "systems/despair/orders/orders.h"

ARGUMENTS(Buy, item, count);
ARGUMENTS(Deploy, hex, cv);
ARGUMENTS(Rail, from, to, cv);

const Verb DESPAIR_DONE = {
    PLAIN_VERB("done"),
    .help = "Ends this step.",
    .apply = apply_finish,
    .also = SAY_DONE ", no change, unchanged, same as before, same as last time, ready",
};

/* ---- buy */

static int gain_from(const Figures *figures, int item, int count)
{
    return item == TANKS ? count * figures->tank_step : count;
}

static bool check_buy(const Position *at, const Command *command, Line *why)
{
    const Buy *order = ARGS(Buy, command);
    const Figures *figures = figures_of(at);
    const Army *army = army_of(at, decider(at));
    int count = given_or(order->count, 1);

    if (count * figures->price[order->item] > army->economy)
        return refuse(why, "That costs %d economic points, and you have %d.",
                      count * figures->price[order->item], army->economy);
    if (army->stock[order->item] + gain_from(figures, order->item, count) >
        figures->most[order->item])
        return refuse(why, "You have %s %d, and the most is %d.", DESPAIR_ITEM.words[order->item],
                      army->stock[order->item], figures->most[order->item]);
    return true;
}

static void apply_buy(Ruling *ruling, const Command *command)
{
    const Buy *order = ARGS(Buy, command);
    const Figures *figures = figures_of(&ruling->at);
    int side = decider(&ruling->at);
    int count = given_or(order->count, 1);
    Army *army = &game_in(ruling)->army[side];

    army->economy -= count * figures->price[order->item];
    army->stock[order->item] += gain_from(figures, order->item, count);
    despair_refit(army);
    EMIT(ruling, EVERYONE, "buy", "P6", "The {side} raise their {item} to {level}.", side,
         order->item, army->stock[order->item]);
    if (army->economy == 0)
        finish_step(ruling);
}

const Verb DESPAIR_BUY = {
    .name = "buy",
    .help = "Spends economic points on artillery, air, this turn's logistics, or a technology. Gas "
            "that is ahead of the enemy's masks hits more often; better aircraft win dogfights; "
            "tanks let more CV break out.",
    .example = "buy artillery 3",
    .args = {REQUIRED_ARG(Buy, item, NAMED(&DESPAIR_ITEM), "Buy what?"),
             OPTIONAL_ARG(Buy, count, NUMBER(1, STOCK_LIMIT), "How many?")},
    .check = check_buy,
    .apply = apply_buy,
    .list = list_each,
    .also = "build, purchase, produce, research, develop, upgrade, improve",
    .small = "technology, tech, level, more",
};

void despair_production_prompt(const Position *at, const Step *step, Line *out)
{
    const int *own = army_of(at, step->side)->stock;
    const int *enemy = army_of(at, enemy_of(step->side))->stock;

    line_add(out,
             "You have artillery %d, air %d and tanks %d. Your gas is %d to their masks %d, your "
             "masks %d to their gas %d, and aircraft stand at %d to %d. ",
             own[ARTILLERY], own[AIR], own[TANKS], own[GAS], enemy[MASKS], own[MASKS], enemy[GAS],
             own[AIRCRAFT], enemy[AIRCRAFT]);
    line_add(out, "Economic points: %d. `buy` ", army_of(at, step->side)->economy);
    for (int item = 0; item < ITEMS; item++) {
        Line offer = {0};

        line_add(&offer, "%s (%d)", DESPAIR_ITEM.words[item], figures_of(at)->price[item]);
        line_add_item(out, offer.text, item, ITEMS, "or");
    }
    line_add(out, "; `done` saves the rest.");
}

/* ---- deploy */

static bool check_railhead(const Position *at, int hex, int cv, Line *why)
{
    int room = despair_room(at, hex_of(at, hex), INFANTRY);

    if (!despair_on_the_railway(at, hex))
        return refuse(why,
                      "%s is %s. Troops arrive only in your own or contested hexes, in supply.",
                      despair_name(at, hex), hex_of(at, hex)->cut_off ? "cut off" : "the pool's");
    if (cv > room)
        return refuse(why, "%s has room for %d CV more (P2).", despair_name(at, hex), room);
    return true;
}

static bool check_deploy(const Position *at, const Command *command, Line *why)
{
    const Deploy *order = ARGS(Deploy, command);
    int manpower = blocks_of(at)->manpower;
    int cv = given_or(order->cv, 1);

    if (cv > manpower)
        return refuse(why, "You have %d CV to deploy.", manpower);
    return check_railhead(at, order->hex, cv, why);
}

static void apply_deploy(Ruling *ruling, const Command *command)
{
    const Deploy *order = ARGS(Deploy, command);
    const Position *at = &ruling->at;
    int cv = given_or(order->cv, despair_deployable(at, order->hex));
    Army *army = blocks_in(ruling);

    army->manpower -= cv;
    despair_place(ruling, order->hex, INFANTRY, cv);
    EMIT(ruling, the_player(at), "deploy", "SH13", "{cv} CV reach {hex}, making {total}.", cv,
         order->hex, cv_in(hex_of(at, order->hex)));
    if (army->manpower == 0)
        finish_step(ruling);
    else if (!is_given(order->cv))
        despair_tell_full(ruling, order->hex);
}

/* The hexes of the line; or, if they are all full, any that has room. */
static void list_deploy(const Position *at, int piece, Choices *choices)
{
    int before = choices->count;
    int block = figures_of(at)->block_cv;

    (void)piece;
    EACH_HEX (hex, at) {
        int most = despair_on_line(at, hex) ? despair_deployable(at, hex) : 0;
        int shortfall = game_of(at)->garrison - cv_in(hex_of(at, hex));

        if (most == 0)
            continue;
        if (shortfall > 0 && shortfall < min_int(most, block))
            OFFER(choices, hex, shortfall);
        if (block < most)
            OFFER(choices, hex, block);
        OFFER(choices, hex, most);
    }
    if (choices->count > before)
        return;
    EACH_HEX (hex, at)
        if (despair_deployable(at, hex) > 0)
            OFFER(choices, hex, despair_deployable(at, hex));
}

const Verb DESPAIR_DEPLOY = {
    .name = "deploy",
    .help =
        "Places fresh infantry in one of your own or a contested hex that is in supply. Without "
        "a number, it places all that will fit.",
    .example = "deploy arras 20",
    .flags = VERB_IMPLIED,
    .args = {TARGET_ARG(Deploy, hex, A_HEX, "Deploy where?", despair_on_the_railway),
             OPTIONAL_ARG(Deploy, cv, NUMBER(1, CV_LIMIT), "How much CV?", SAY_CV)},
    .check = check_deploy,
    .apply = apply_deploy,
    .list = list_deploy,
    .also = "place, put, reinforce, send",
    .small = SMALL_TALK ", everything, all, the rest",
};

static bool check_end_deployment(const Position *at, const Command *command, Line *why)
{
    (void)command;
    if (despair_can_deploy(at))
        return refuse(why, "%d CV have yet to be placed: `deploy HEX`, or `auto`.",
                      blocks_of(at)->manpower);
    return true;
}

const Verb DESPAIR_END_DEPLOYMENT = {
    PLAIN_VERB("done"),
    .help = "Ends deployment when there is no room left. The rest wait for next turn.",
    .check = check_end_deployment,
    .apply = apply_finish,
};

void despair_deploy_prompt(const Position *at, const Step *step, Line *out)
{
    line_add(out,
             "Fresh troops: %d CV. " WORDED(
                 "`deploy HEX [CV]`, within two hexes of the `targets` that you mean to attack.",
                 "Place them within two hexes of where you mean to attack."),
             army_of(at, step->side)->manpower);
    despair_warn(at, out);
}

/* ---- rail */

/* What `rail` takes when no number is given. */
static int entrainable(const Position *at, int from, int to)
{
    int cv = min_int(hex_of(at, from)->cv[INFANTRY], despair_spare(at, from));

    if (to != NONE)
        cv = min_int(cv, despair_room(at, hex_of(at, to), INFANTRY));
    return min_int(cv, blocks_of(at)->rail);
}

static bool check_rail(const Position *at, const Command *command, Line *why)
{
    const Rail *order = ARGS(Rail, command);
    int cv = given_or(order->cv, 1), capacity = blocks_of(at)->rail;
    const Hex *source = hex_of(at, order->from);

    if (order->from == order->to)
        return refuse(why, "They are already at %s.", despair_name(at, order->to));
    if (cv > source->cv[INFANTRY])
        return refuse(why, "%s has %d CV of infantry.", despair_name(at, order->from),
                      source->cv[INFANTRY]);
    if (source->cut_off)
        return refuse(why, "%s is cut off from the railways (SH9).", despair_name(at, order->from));
    if (cv > capacity)
        return refuse(why, "The railways can carry %d CV more this turn.", capacity);
    if (order->to != NONE && !check_railhead(at, order->to, cv, why))
        return false;
    if (!is_given(order->cv) && entrainable(at, order->from, order->to) == 0)
        return refuse(why, "%s has only its garrison. Give a number to take them anyway.",
                      despair_name(at, order->from));
    return true;
}

static void apply_rail(Ruling *ruling, const Command *command)
{
    const Rail *order = ARGS(Rail, command);
    const Position *at = &ruling->at;
    int cv = given_or(order->cv, entrainable(at, order->from, order->to));
    Army *army = blocks_in(ruling);

    army->rail -= cv;
    despair_place(ruling, order->from, INFANTRY, -cv);
    if (order->to == NONE) {
        army->manpower = min_int(army->manpower + cv, ARMY_LIMIT);
        EMIT(ruling, the_player(at), "rail", "SH13",
             "{cv} CV entrain at {from:hex}, to be deployed next turn.", cv, order->from);
    } else {
        despair_place(ruling, order->to, INFANTRY, cv);
        EMIT(ruling, the_player(at), "rail", "SH13",
             "{cv} CV go by rail from {from:hex} to {to:hex}.", cv, order->from, order->to);
    }
    if (army->rail == 0)
        finish_step(ruling);
    despair_vacate(ruling, order->from);
}

static void list_rail(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    EACH_HEX (hex, at) {
        int cv =
            hex_of(at, hex)->manned && !hex_of(at, hex)->cut_off ? entrainable(at, hex, NONE) : 0;

        if (cv > 0)
            OFFER_WITH(choices, Rail, cv, cv, hex);
    }
}

const Verb DESPAIR_RAIL = {
    .name = "rail",
    .help =
        "Moves infantry any distance between hexes in supply. With no destination they join the "
        "reserve, and are deployed with next turn's manpower, once you have heard the news.",
    .example = "rail nancy arras 12",
    .args = {PIECE_ARG(Rail, from, A_HEX, "From which hex?", despair_manned),
             [ARG(Rail, to)] = {"to", A_HEX, ARG_OPTIONAL | ARG_TARGET, NULL, "To which hex?",
                                despair_on_the_railway},
             OPTIONAL_ARG(Rail, cv, NUMBER(1, CV_LIMIT), "How much CV?", SAY_CV)},
    .check = check_rail,
    .apply = apply_rail,
    .list = list_rail,
    .preview = despair_preview_move,
    .also = "move, send, entrain, transfer, redeploy",
    .small = SMALL_TALK ", by rail, by train",
};

void despair_rail_prompt(const Position *at, const Step *step, Line *out)
{
    line_add(out, "The railways can carry %d CV" TYPED(": `rail FROM [TO] [CV]`, then `done`") ".",
             army_of(at, step->side)->rail);
    despair_warn(at, out);
}
