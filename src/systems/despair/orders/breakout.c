/* The player's order to break out of a hex that he has cleared (S12). */
#include "systems/despair/orders/orders.h"

ARGUMENTS(Breakout, from, to, cv);

static bool check_breakout(const Position *at, const Command *command, Line *why)
{
    const Breakout *order = ARGS(Breakout, command);
    int cv = given_or(order->cv, 1);

    if (hex_of(at, order->from)->victors == 0) {
        refuse(why, "No blocks at %s may break out (S12).", despair_name(at, order->from));
        despair_list(at, despair_may_break_out, " They may from ", ".", why);
        return false;
    }
    if (!despair_may_break_out(at, order->from))
        return refuse(why, "You have no tank counter left (S12).");
    if (cv > hex_of(at, order->from)->victors)
        return refuse(why,
                      "%d CV may break out from %s: survivors of the attack, up to your tank "
                      "technology (S12).",
                      hex_of(at, order->from)->victors, despair_name(at, order->from));
    return despair_check_march(at, order->from, order->to, cv, false, why);
}

static void apply_breakout(Ruling *ruling, const Command *command)
{
    const Breakout *order = ARGS(Breakout, command);

    despair_break_out(ruling, order->from, order->to,
                      given_or(order->cv, hex_of(&ruling->at, order->from)->victors));
}

/* The hexes of the pool's that blocks can break out into from this one. */
static void find_targets(const Position *at, int from, Reach *targets)
{
    Reach reach;

    targets->count = 0;
    if (!despair_may_break_out(at, from))
        return;
    despair_reach(at, from, &reach);
    for (int i = 0; i < reach.count; i++) {
        if (!pool_holds(at, reach.hex[i]) ||
            despair_movable(at, from, reach.hex[i], reach.distance[i], false) == 0)
            continue;
        targets->hex[targets->count] = reach.hex[i];
        targets->distance[targets->count++] = reach.distance[i];
    }
}

static bool forecast_breakout(const Position *at, const Command *command, Forecast *forecast)
{
    const Breakout *order = ARGS(Breakout, command);
    Hex ground = *hex_of(at, order->to);

    ground.open = ground.open || held_alone(&ground, pool_side(at));
    ground.attack = cv_in(&ground) + given_or(order->cv, hex_of(at, order->from)->victors);
    despair_forecast(at, &ground, despair_name(at, order->to), forecast);
    return ground.open;
}

static void list_breakout(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    EACH_HEX (from, at) {
        Reach targets;

        find_targets(at, from, &targets);
        for (int i = 0; i < targets.count; i++) {
            int cv = despair_movable(at, from, targets.hex[i], targets.distance[i], false);

            OFFER(choices, from, targets.hex[i], min_int(cv, hex_of(at, from)->victors));
        }
    }
}

const Verb DESPAIR_BREAKOUT = {
    .name = "breakout",
    .help =
        "Spends a tank counter to move on from a hex that you have just cleared, with CV up to "
        "your tank technology. Where they meet the pool they may attack, and it has no trenches.",
    .example = "breakout cambrai le-cateau 8",
    .args = {PIECE_ARG(Breakout, from, A_HEX, "From which hex?", despair_may_break_out),
             TARGET_ARG(Breakout, to, A_HEX, "To which hex?"),
             OPTIONAL_ARG(Breakout, cv, NUMBER(1, STOCK_LIMIT), "How much CV?", SAY_CV)},
    .check = check_breakout,
    .apply = apply_breakout,
    .list = list_breakout,
    .forecast = forecast_breakout,
    .also = SAY_BREAKOUT,
    .small = SMALL_TALK,
};

static void describe_target(const Position *at, int hex, Line *out)
{
    Line notes = {0};

    if (is_objective(at, hex))
        line_add(&notes, "worth %d", hex_of(at, hex)->worth);
    if (hex_of(at, hex)->seen_blocks == HEX_BLOCKS)
        line_join(&notes, ", ", "%d CV seen", hex_of(at, hex)->seen_cv);
    line_add(out, "%s", despair_name(at, hex));
    if (notes.length > 0)
        line_add(out, " (%s)", notes.text);
}

static bool may_press_on(const Position *at, int hex)
{
    return hex_of(at, hex)->open && hex_of(at, hex)->attack == 0;
}

void despair_breakout_prompt(const Position *at, const Step *step, Line *out)
{
    int sources = 0;

    EACH_HEX (from, at) {
        Reach targets;

        find_targets(at, from, &targets);
        if (targets.count > 0)
            line_add(out, "%s%d CV may break out from %s to ", sources++ > 0 ? ". " : "",
                     hex_of(at, from)->victors, despair_name(at, from));
        for (int i = 0; i < targets.count; i++) {
            line_add(out, "%s", i == 0 ? "" : i == targets.count - 1 ? " or " : ", ");
            describe_target(at, targets.hex[i], out);
        }
    }
    if (sources > 0)
        line_add(out, TYPED(": `breakout FROM TO [CV]`") ". Tank counters: %d. ",
                 army_of(at, step->side)->counters);
    despair_list(at, may_press_on, "You may `attack` in the open at ", ", or stop there. ", out);
    line_add(out, despair_attacks_ordered(at) > 0 ? "`done` makes the attack."
                                                  : "`done` ends the phase.");
}
