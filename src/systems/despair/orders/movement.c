/* The orders of the movement step: `move`, `mass`, and the garrison that both leave behind. */
#include "systems/despair/orders/orders.h"

ARGUMENTS(Move, from, to, cv, cavalry);
ARGUMENTS(Mass, hex, cv);
ARGUMENTS(Garrison, cv);

/* ---- move */

/* Naming a hex releases what was massed there, but never its garrison. */
static int detachable(const Position *at, int hex)
{
    return cv_in(hex_of(at, hex)) - (despair_on_line(at, hex) ? game_of(at)->garrison : 0);
}

static bool check_move(const Position *at, const Command *command, Line *why)
{
    const Move *order = ARGS(Move, command);

    if (!despair_check_march(at, order->from, order->to, given_or(order->cv, 1),
                             is_given(order->cavalry), why))
        return false;
    if (!is_given(order->cv) && detachable(at, order->from) <= 0)
        return refuse(why, "%s has only its garrison of %d CV. Give a number to move them anyway.",
                      despair_name(at, order->from), cv_in(hex_of(at, order->from)));
    return true;
}

static void apply_move(Ruling *ruling, const Command *command)
{
    const Move *order = ARGS(Move, command);

    despair_march(ruling, order->from, order->to,
                  given_or(order->cv, detachable(&ruling->at, order->from)),
                  is_given(order->cavalry));
}

/* The attack that this much CV in a hex could make, with every gun behind it. */
static bool forecast_arrival(const Position *at, int hex, int cv, Forecast *forecast)
{
    Hex ground = *hex_of(at, hex);

    ground.attack = cv;
    ground.guns = despair_guns_left(at, blocks_side(at));
    despair_forecast(at, &ground, despair_name(at, hex), forecast);
    if (ground.guns > 0)
        line_add(&forecast->proviso, "The odds count on all %d of your artillery in the one hex.",
                 ground.guns);
    return despair_assailable(at, hex) && cv > 0;
}

static bool forecast_move(const Position *at, const Command *command, Forecast *forecast)
{
    const Move *order = ARGS(Move, command);
    int distance = despair_route(at, order->from, order->to);
    int cv =
        min_int(given_or(order->cv, detachable(at, order->from)),
                despair_movable(at, order->from, order->to, distance, is_given(order->cavalry)));

    bool found = forecast_arrival(at, order->to, cv_in(hex_of(at, order->to)) + cv, forecast);

    forecast->is_attack = false; /* `mass` stands for every move there */
    return found;
}

static int spare_stacks(const Position *at, int pieces[PIECES_LIMIT])
{
    int count = 0;

    EACH_HEX (hex, at)
        if (hex_of(at, hex)->manned && count < PIECES_LIMIT && despair_spare(at, hex) > 0)
            pieces[count++] = hex;
    return count;
}

static void list_move(const Position *at, int from, Choices *choices)
{
    int spare = despair_spare(at, from);
    Reach reach;

    despair_reach(at, from, &reach);
    for (int i = 0; i < reach.count; i++) {
        int cv = min_int(spare, despair_movable(at, from, reach.hex[i], reach.distance[i], false));

        if (cv > 0)
            OFFER(choices, from, reach.hex[i], cv);
    }
}

const Verb DESPAIR_MOVE = {
    .name = "move",
    .help = "Moves blocks from one hex to another: infantry up to 2 hexes, cavalry 3. Without a "
            "number, all go but a garrison for the line. Infantry goes first unless you say "
            "`cavalry`. `undo` takes a move back.",
    .example = "move amiens arras 12",
    .args = {PIECE_ARG(Move, from, A_HEX, "From which hex?", despair_manned),
             TARGET_ARG(Move, to, A_HEX, "To which hex?"),
             OPTIONAL_ARG(Move, cv, NUMBER(1, STACK_LIMIT), "How much CV?",
                          .also = "combat value, strength, division"),
             FLAG_ARG(Move, cavalry, "Cavalry only?")},
    .check = check_move,
    .apply = apply_move,
    .pieces = spare_stacks,
    .list = list_move,
    .forecast = forecast_move,
    .preview = despair_preview_move,
    .also = "march, send, advance, shift",
    .small = SMALL_TALK ", infantry",
};

/* ---- mass */

static void explain_idle_stacks(const Position *at, int hex, Line *why)
{
    Reach reach;

    despair_reach(at, hex, &reach);
    for (int i = 0; i < reach.count; i++) {
        int from = reach.hex[i];
        const Hex *source = hex_of(at, from);
        int free =
            min_int(despair_movable(at, from, hex, reach.distance[i], false), detachable(at, from));

        if (free > 0)
            line_add(why, " You have massed on %s, but `move %s %s` would bring %d CV.",
                     despair_name(at, from), site_of(at, from)->id, site_of(at, hex)->id, free);
        else if (source->moved[INFANTRY] + source->moved[CAVALRY] > game_of(at)->garrison)
            line_add(why, " Those at %s have moved; `undo` takes that back.",
                     despair_name(at, from));
    }
}

static bool check_mass(const Position *at, const Command *command, Line *why)
{
    const Mass *order = ARGS(Mass, command);
    const Hex *ground = hex_of(at, order->hex);
    int wanted = given_or(order->cv, STACK_LIMIT);
    int massed = despair_massable(at, order->hex, wanted);

    if (massed > cv_in(ground) || min_int(wanted, massed) > ground->kept)
        return true;
    if (cv_in(ground) >= wanted || despair_room(at, ground, INFANTRY) == 0)
        return refuse(why, "%s already has %d CV.", despair_name(at, order->hex), cv_in(ground));
    refuse(why, "No spare blocks can reach %s.", despair_name(at, order->hex));
    if (why)
        explain_idle_stacks(at, order->hex, why);
    return false;
}

void despair_tell_full(Ruling *ruling, int hex)
{
    EMIT(ruling, the_player(&ruling->at), "order", "P2",
         "{hex} is full: it holds three blocks of {cv} CV at most{cavalry?, and cavalry cannot "
         "share "
         "one|}.",
         hex, figures_of(&ruling->at)->block_cv, hex_of(&ruling->at, hex)->cv[CAVALRY] > 0);
}

static void apply_mass(Ruling *ruling, const Command *command)
{
    const Mass *order = ARGS(Mass, command);

    despair_mass(ruling, order->hex, given_or(order->cv, STACK_LIMIT));

    const Hex *ground = hex_of(&ruling->at, order->hex);

    if (cv_in(ground) >= given_or(order->cv, 0))
        return;
    if (despair_room(&ruling->at, ground, INFANTRY) == 0)
        despair_tell_full(ruling, order->hex);
    else
        EMIT(ruling, the_player(&ruling->at), "order", "P2",
             "That is {short} short: no more spare blocks can reach it.",
             order->cv - cv_in(ground));
}

static bool forecast_mass(const Position *at, const Command *command, Forecast *forecast)
{
    const Mass *order = ARGS(Mass, command);
    int cv = despair_massable(at, order->hex, given_or(order->cv, STACK_LIMIT));

    return forecast_arrival(at, order->hex, cv, forecast);
}

static bool worth_massing_on(const Position *at, int hex)
{
    return despair_on_line(at, hex) || despair_assailable(at, hex);
}

static void list_mass(const Position *at, int piece, Choices *choices)
{
    int garrison = game_of(at)->garrison;

    (void)piece;
    EACH_HEX (hex, at) {
        int present = cv_in(hex_of(at, hex));
        int most = worth_massing_on(at, hex) ? despair_massable(at, hex, STACK_LIMIT) : 0;

        if (present < garrison && garrison < most && despair_on_line(at, hex))
            OFFER(choices, hex, garrison);
        if (most > present)
            OFFER(choices, hex, most);
    }
}

/* A stack that none can join may still have the best attack. */
static void list_standing_stacks(const Position *at, Choices *choices)
{
    EACH_HEX (hex, at) {
        int present = cv_in(hex_of(at, hex));

        if (present > game_of(at)->garrison && despair_assailable(at, hex) &&
            despair_massable(at, hex, STACK_LIMIT) == present)
            OFFER(choices, hex, present);
    }
}

const Verb DESPAIR_MASS = {
    .name = "mass",
    .help =
        "Gathers spare blocks from every hex in reach, until this one holds that much CV or is "
        "full. It leaves a garrison in each hex of the line, and does not raid a stack that you "
        "have already massed. `odds mass HEX` weighs the attack that could follow.",
    .example = "mass cambrai 40",
    .args = {TARGET_ARG(Mass, hex, A_HEX, "Mass on which hex?", worth_massing_on),
             OPTIONAL_ARG(Mass, cv, NUMBER(1, STACK_LIMIT), "Up to how much CV?", SAY_CV)},
    .check = check_mass,
    .apply = apply_mass,
    .list = list_mass,
    .list_more = list_standing_stacks,
    .forecast = forecast_mass,
    .preview = despair_preview_move,
    .also = "concentrate, gather, assemble",
    .small = SMALL_TALK ", up, everything, all",
};

/* ---- garrison and done */

static void apply_garrison(Ruling *ruling, const Command *command)
{
    int cv = ARGS(Garrison, command)->cv;

    game_in(ruling)->garrison = cv;
    EMIT(ruling, the_player(&ruling->at), "order", "SH19",
         "Each hex of the line will keep {cv} CV unless you say otherwise.", cv);
}

const Verb DESPAIR_GARRISON = {
    .name = "garrison",
    .help = "A standing order: the CV that `mass`, and `move` or `rail` without a number, leave in "
            "each hex of the line.",
    .example = "garrison 5",
    .args = {REQUIRED_ARG(Garrison, cv, NUMBER(1, CV_LIMIT), "How much CV in each hex?")},
    .apply = apply_garrison,
    .also = "keep, leave",
    .small = "each hex, every hex, everywhere",
};

static void apply_end_movement(Ruling *ruling, const Command *command)
{
    (void)command;
    EACH_HEX (hex, &ruling->at) {
        Hex *ground = hex_in(ruling, hex);

        ground->moved[INFANTRY] = ground->moved[CAVALRY] = ground->kept = 0;
    }
    finish_step(ruling);
}

const Verb DESPAIR_END_MOVEMENT = {
    PLAIN_VERB("done"),
    .help = "Ends movement, and goes on to the attacks.",
    .apply = apply_end_movement,
    .preview = despair_preview_end_movement,
    .also = SAY_DONE ", no move, no movement",
};

void despair_warn(const Position *at, Line *out)
{
    despair_list(at, despair_gap, " Empty, so the pool will walk in: ", ".", out);
    despair_list(at, despair_thin, " So thin that the pool can see it: ", ".", out);
    despair_list(at, despair_stranded, " Out of supply: ", ".", out);
}

void despair_move_prompt(const Position *at, const Step *step, Line *out)
{
    (void)step;
    line_add(out, WORDED("`mass HEX [CV]` gathers spare blocks on one of your `targets`; `move "
                         "FROM TO [CV]` moves some; then `done`.",
                         "Gather your blocks where you mean to attack."));
    if (!rules_of(at)->single_phase)
        despair_warn(at, out);
}
