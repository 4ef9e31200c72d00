/* Breaking out of a cleared hex, for the blocks and for the pool (S12, S14). */
#include "systems/despair/state.h"

enum { BREAKOUT_FROM, BREAKOUT_TO, BREAKOUT_CV };

static bool may_break_out(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);
    int side = at->state->phasing == blocks_side(at) ? blocks_side(at) : pool_side(at);

    return ground->victors > 0 && (ground->breached || army_of(at, side)->counters > 0);
}

static bool was_cleared(const Position *at, int hex)
{
    return hex_of(at, hex)->victors > 0;
}

void despair_exploit(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    if (despair_list(at, refereeing(at) ? was_cleared : may_break_out, "", "", NULL) > 0)
        push_step(ruling,
                  (Step){refereeing(at) ? STEP_DECLARE_BREAKOUT : STEP_BREAKOUT, step->side});
}

static bool check_breakout(const Position *at, const Command *command, Line *why)
{
    int from = command->arg[BREAKOUT_FROM];
    int cv = arg_or(command, BREAKOUT_CV, 1);

    if (!was_cleared(at, from)) {
        refuse(why, "No blocks at %s may break out (S12).", despair_name(at, from));
        despair_list(at, may_break_out, " They may from ", ".", why);
        return false;
    }
    if (!may_break_out(at, from))
        return refuse(why, "You have no tank counter left (S12).");
    if (cv > hex_of(at, from)->victors)
        return refuse(why,
                      "%d CV may break out from %s: survivors of the attack, up to your tank "
                      "technology (S12).",
                      hex_of(at, from)->victors, despair_name(at, from));
    return despair_check_march(at, from, command->arg[BREAKOUT_TO], cv, false, why);
}

static void spend_counter(Ruling *ruling, int side, int hex)
{
    Despair *game = game_in(ruling);

    if (game->hex[hex].breached)
        return;
    game->hex[hex].breached = true;
    game->army[side].counters = max_int(0, game->army[side].counters - 1);
    EMIT(ruling, EVERYONE, "breakout", "S12",
         "The {side} spend a tank counter to break out of {hex}!", side, hex);
}

static void apply_breakout(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int from = command->arg[BREAKOUT_FROM], to = command->arg[BREAKOUT_TO];
    Hex *source = &game_in(ruling)->hex[from], *target = &game_in(ruling)->hex[to];
    int before = cv_in(source);

    spend_counter(ruling, blocks_side(at), from);
    if (held_alone(target, pool_side(at)))
        target->open = true;
    despair_march(ruling, from, to, arg_or(command, BREAKOUT_CV, source->victors), false);
    source->victors -= before - cv_in(source);
}

/* Calls `found` for each hex of the pool's that blocks can break out into, with the most CV. */
static void each_breakout(const Position *at, void (*found)(void *, int from, int to, int cv),
                          void *context)
{
    EACH_HEX (from, at) {
        Reach reach;

        if (!may_break_out(at, from))
            continue;
        despair_reach(at, from, &reach);
        for (int i = 0; i < reach.count; i++) {
            int to = reach.hex[i];
            int cv = despair_movable(at, from, to, reach.distance[i], false);

            if (cv > 0 && held_alone(hex_of(at, to), pool_side(at)))
                found(context, from, to, min_int(cv, hex_of(at, from)->victors));
        }
    }
}

static bool forecast_breakout(const Position *at, const Command *command, Forecast *forecast)
{
    int to = command->arg[BREAKOUT_TO];
    Hex ground = *hex_of(at, to);

    ground.open = ground.open || held_alone(&ground, pool_side(at));
    ground.attack = cv_in(&ground) +
                    arg_or(command, BREAKOUT_CV, hex_of(at, command->arg[BREAKOUT_FROM])->victors);
    despair_forecast(at, &ground, despair_name(at, to), forecast);
    return ground.open;
}

static void offer_breakout(void *choices, int from, int to, int cv)
{
    OFFER(choices, from, to, cv);
}

static void list_breakout(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    each_breakout(at, offer_breakout, choices);
}

const Verb DESPAIR_BREAKOUT = {
    .name = "breakout",
    .help =
        "Spends a tank counter to move on from a hex that you have just cleared, with CV up to "
        "your tank technology. Where they meet the pool they may attack, and it has no trenches.",
    .example = "breakout cambrai le-cateau 8",
    .args = {{"from", NAMED(&DESPAIR_HEX), ARG_PIECE, NULL, "From which hex?", may_break_out},
             {"to", NAMED(&DESPAIR_HEX), ARG_TARGET, NULL, "To which hex?"},
             {"cv", NUMBER(1, STOCK_LIMIT), ARG_OPTIONAL, NULL, "How much CV?"}},
    .check = check_breakout,
    .apply = apply_breakout,
    .list = list_breakout,
    .forecast = forecast_breakout,
};

typedef struct Routes {
    const Position *at;
    Line *out;
    int from;
} Routes;

static void describe_breakout(void *context, int from, int to, int cv)
{
    Routes *routes = context;

    (void)cv;
    if (from != routes->from)
        line_add(routes->out, "%s%d CV may break out from %s to ", routes->from == NONE ? "" : ". ",
                 hex_of(routes->at, from)->victors, despair_name(routes->at, from));
    line_add(routes->out, "%s%s", from == routes->from ? ", " : "", despair_name(routes->at, to));
    if (is_objective(routes->at, to))
        line_add(routes->out, " (worth %d)", hex_of(routes->at, to)->worth);
    if (hex_of(routes->at, to)->seen_blocks == HEX_BLOCKS)
        line_add(routes->out, " (%d CV)", hex_of(routes->at, to)->seen_cv);
    routes->from = from;
}

static bool may_press_on(const Position *at, int hex)
{
    return hex_of(at, hex)->open && hex_of(at, hex)->attack == 0;
}

void despair_breakout_prompt(const Position *at, const Step *step, Line *out)
{
    Routes routes = {at, out, NONE};

    each_breakout(at, describe_breakout, &routes);
    if (routes.from != NONE)
        line_add(out, ": `breakout FROM TO [CV]`. Tank counters: %d. ",
                 army_of(at, step->side)->counters);
    despair_list(at, may_press_on, "You may `attack` in the open at ", ", or stop there. ", out);
    line_add(out, despair_attacks_ordered(at) > 0 ? "`done` makes the attack."
                                                  : "`done` ends the phase.");
}

/* ---- The pool breaks out with one force from each hex, into the next. */

static bool lies_beyond(const Position *at, int from, int to)
{
    return held_alone(hex_of(at, to), blocks_side(at)) && hex_of(at, to)->attack == 0 &&
           despair_adjacent(at, from, to);
}

static bool pool_may_break_out(const Position *at, int hex)
{
    const Town *town = town_of(at, hex);

    if (!may_break_out(at, hex))
        return false;
    for (int i = 0; i < town->neighbour_count; i++)
        if (lies_beyond(at, hex, town->neighbour[i]))
            return true;
    return refereeing(at);
}

/* Asks for one breakout at a time; then those that met blocks attack them. */
void despair_pool_exploit(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    EACH_HEX (hex, at) {
        if (!pool_may_break_out(at, hex))
            continue;
        push_step(ruling, *step);
        push_step(ruling, refereeing(at) ? (Step){STEP_REPORT_BEYOND, blocks_side(at), {hex}}
                                         : (Step){STEP_POOL_BREAKOUT, step->side});
        return;
    }
    push_step(ruling, (Step){STEP_NEXT_COMBAT, step->side});
}

void despair_pool_breaks_out(Ruling *ruling, int from, int to)
{
    const Position *at = &ruling->at;
    Hex *source = &game_in(ruling)->hex[from], *target = &game_in(ruling)->hex[to];
    int cv = min_int(source->victors, source->seen_cv);

    spend_counter(ruling, pool_side(at), from);
    source->victors = 0;
    despair_reveal(ruling, from, -cv);
    despair_reveal(ruling, to, cv);
    target->seen_blocks = HEX_BLOCKS;
    if (refereeing(at))
        EMIT(ruling, EVERYONE, "place", "SH18",
             "Take {cv} CV off its blocks at {from:hex}, to go into {to:hex}.", cv, from, to);
    if (target->manned) {
        target->attack = cv;
        target->open = true;
        return;
    }
    EMIT(ruling, EVERYONE, "control", "S14", "{cv} CV pour into {hex}, and find it empty.", cv, to);
    despair_take(ruling, to, pool_side(at));
    despair_survey(ruling);
}

static bool check_pool_breakout(const Position *at, const Command *command, Line *why)
{
    int from = command->arg[BREAKOUT_FROM], to = command->arg[BREAKOUT_TO];

    if (!may_break_out(at, from) || !lies_beyond(at, from, to))
        return refuse(why, "The pool breaks out from a hex that it has just cleared into an enemy "
                           "hex next to it (S12).");
    return true;
}

static void apply_pool_breakout(Ruling *ruling, const Command *command)
{
    finish_step(ruling);
    despair_pool_breaks_out(ruling, command->arg[BREAKOUT_FROM], command->arg[BREAKOUT_TO]);
}

static void list_pool_breakout(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    EACH_HEX (from, at) {
        const Town *town = town_of(at, from);

        for (int i = 0; may_break_out(at, from) && i < town->neighbour_count; i++)
            if (lies_beyond(at, from, town->neighbour[i]))
                OFFER(choices, from, town->neighbour[i]);
    }
}

const Verb DESPAIR_POOL_BREAKOUT = {
    .name = "breakout",
    .help = "Spends the pool's tank counter to press on from a hex that it has just cleared.",
    .example = "breakout arras doullens",
    .args = {{"from", NAMED(&DESPAIR_HEX), 0, NULL, "From which hex?", may_break_out},
             {"to", NAMED(&DESPAIR_HEX), ARG_TARGET, NULL, "To which hex?"}},
    .check = check_pool_breakout,
    .apply = apply_pool_breakout,
    .list = list_pool_breakout,
};

static void apply_no_pool_breakout(Ruling *ruling, const Command *command)
{
    (void)command;
    EACH_HEX (hex, &ruling->at)
        game_in(ruling)->hex[hex].victors = 0;
    finish_step(ruling);
}

const Verb DESPAIR_NO_POOL_BREAKOUT = {
    .name = "done",
    .help = "Makes no further breakout in this phase.",
    .example = "done",
    .apply = apply_no_pool_breakout,
    .list = list_plain,
};
