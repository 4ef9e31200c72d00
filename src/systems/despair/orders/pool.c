/* The pool's own choices: where it attacks (SH11), and where it breaks out (S12). */
#include "systems/despair/orders/orders.h"

ARGUMENTS(PoolAttack, hex);
ARGUMENTS(PoolBreakout, from, to);

static bool open_to_attack(const Position *at, int hex)
{
    return hex_of(at, hex)->attack == 0 && despair_pool_may_attack(at, hex);
}

static bool can_attack(const Position *at)
{
    return game_of(at)->attacks_left > 0 && game_of(at)->posture != HOLD && hidden_cv(at) > 0;
}

static bool check_pool_attack(const Position *at, const Command *command, Line *why)
{
    if (!can_attack(at))
        return refuse(why, "The pool can make no more attacks in this phase.");
    if (!open_to_attack(at, ARGS(PoolAttack, command)->hex))
        return refuse(why,
                      "The pool attacks once in a contested hex, or in an occupied one next to "
                      "a hex that it alone holds (SH11) or where you have only a foothold (SH21).");
    return true;
}

static void apply_pool_attack(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    int hex = ARGS(PoolAttack, command)->hex;
    Means means = {.posture = game->posture,
                   .hidden = hidden_cv(at),
                   .available = despair_guns_left(at, pool_side(at)),
                   .attacks = game->attacks_left};

    despair_commit(ruling, hex, despair_commitment(ruling, despair_name(at, hex), means));
    if (--game->attacks_left == 0)
        finish_step(ruling);
}

const Verb DESPAIR_POOL_ATTACK = {
    .name = "attack",
    .help = "Names a hex for one of the pool's attacks. Its table says with how much.",
    .example = "attack amiens",
    .args = {TARGET_ARG(PoolAttack, hex, A_HEX, "Attack which hex?", open_to_attack)},
    .check = check_pool_attack,
    .apply = apply_pool_attack,
    .list = list_each,
};

static bool check_pool_breakout(const Position *at, const Command *command, Line *why)
{
    const PoolBreakout *order = ARGS(PoolBreakout, command);

    if (!despair_may_break_out(at, order->from) || !despair_open_to_breakout(at, order->to) ||
        !despair_adjacent(at, order->from, order->to))
        return refuse(why, "The pool breaks out from a hex that it has just cleared into an enemy "
                           "hex next to it (S12).");
    return true;
}

static void apply_pool_breakout(Ruling *ruling, const Command *command)
{
    const PoolBreakout *order = ARGS(PoolBreakout, command);

    finish_step(ruling);
    despair_pool_breaks_out(ruling, order->from, order->to);
}

static void list_pool_breakout(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    EACH_HEX (from, at)
        if (despair_may_break_out(at, from))
            EACH_NEIGHBOUR (to, at, from)
                if (despair_open_to_breakout(at, to))
                    OFFER(choices, from, to);
}

const Verb DESPAIR_POOL_BREAKOUT = {
    .name = "breakout",
    .help = "Spends the pool's tank counter to press on from a hex that it has just cleared.",
    .example = "breakout arras doullens",
    .args = {REQUIRED_ARG(PoolBreakout, from, A_HEX, "From which hex?", despair_may_break_out),
             TARGET_ARG(PoolBreakout, to, A_HEX, "To which hex?")},
    .check = check_pool_breakout,
    .apply = apply_pool_breakout,
    .list = list_pool_breakout,
};

static void apply_no_pool_breakout(Ruling *ruling, const Command *command)
{
    (void)command;
    EACH_HEX (hex, &ruling->at)
        hex_in(ruling, hex)->victors = 0;
    finish_step(ruling);
}

const Verb DESPAIR_NO_POOL_BREAKOUT = {
    PLAIN_VERB("done"),
    .help = "Makes no further breakout in this phase.",
    .apply = apply_no_pool_breakout,
};
