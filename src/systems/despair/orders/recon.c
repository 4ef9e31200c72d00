/* Ordering flights, for either side (S1). */
#include "systems/despair/orders/orders.h"

ARGUMENTS(Recon, hex, air);

static bool player_is_in(const Position *at, int hex)
{
    return !pool_holds(at, hex);
}

/* His scouts reach a contested hex, or one of the pool's that touches ground where he is. */
static bool may_scout(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    if (decider(at) == pool_side(at))
        return despair_pool_may_attack(at, hex) && !ground->counted;
    return ground->seen_blocks < HEX_BLOCKS &&
           (ground->contested || (pool_holds(at, hex) && borders(at, hex, player_is_in)));
}

static bool check_recon(const Position *at, const Command *command, Line *why)
{
    const Recon *order = ARGS(Recon, command);
    int air = despair_air_left(at, decider(at)) + hex_of(at, order->hex)->flights;

    if (hex_of(at, order->hex)->seen_blocks == HEX_BLOCKS)
        return refuse(why, "All three blocks at %s are already face up.",
                      despair_name(at, order->hex));
    if (!may_scout(at, order->hex))
        return refuse(why,
                      "Recon flies over contested hexes and the enemy's next to your ground; "
                      "%s is neither.",
                      despair_name(at, order->hex));
    if (given_or(order->air, 1) > air)
        return refuse(why, "You have %d air left. `withdraw HEX` calls a flight back.", air);
    return true;
}

void despair_order_flight(Ruling *ruling, int hex, int air, bool in_reach)
{
    const Position *at = &ruling->at;

    hex_in(ruling, hex)->flights = air;
    if (decider(at) != blocks_side(at))
        return;
    if (in_reach)
        EMIT(ruling, the_player(at), "order", "S1", "{air} air will scout {hex}.", air, hex);
    else
        EMIT(ruling, the_player(at), "order", "S1",
             "{air} air will scout {hex}, which only a breakout can attack this round.", air, hex);
}

static void apply_recon(Ruling *ruling, const Command *command)
{
    const Recon *order = ARGS(Recon, command);
    const Position *at = &ruling->at;
    const Hex *ground = hex_of(at, order->hex);
    int air = despair_air_left(at, decider(at)) + ground->flights;

    air = given_or(order->air, min_int(air, HEX_BLOCKS - ground->seen_blocks));
    despair_order_flight(ruling, order->hex, air, despair_assailable(at, order->hex));
}

static void list_recon(const Position *at, int piece, Choices *choices)
{
    int air = despair_air_left(at, decider(at));

    (void)piece;
    if (air == 0)
        return;
    EACH_HEX (hex, at)
        if (hex_of(at, hex)->flights == 0 && may_scout(at, hex))
            OFFER(choices, hex, min_int(air, HEX_BLOCKS - hex_of(at, hex)->seen_blocks));
}

const Verb DESPAIR_RECON = {
    .name = "recon",
    .help =
        "Sends air points over a hex. Each that gets past the enemy's squadrons turns up one of "
        "its three blocks. Without a number, it sends one for each block not yet seen.",
    .example = "recon cambrai 3",
    .args = {TARGET_ARG(Recon, hex, A_HEX, "Fly over which hex?", may_scout),
             OPTIONAL_ARG(Recon, air, NUMBER(1, STOCK_LIMIT), "How many air points?", SAY_AIR)},
    .check = check_recon,
    .apply = apply_recon,
    .list = list_recon,
    .also = SAY_RECON,
    .small = SMALL_TALK ", over",
};

const Verb DESPAIR_END_RECON = {
    PLAIN_VERB("done"),
    .help = "Commits the flights. Air that you keep back will meet the pool's scouts.",
    .apply = apply_next_step,
    .data = &(const int){STEP_FLY},
    .also = SAY_DONE ", no recon, no flight",
};

void despair_recon_prompt(const Position *at, const Step *step, Line *out)
{
    int air = despair_air_left(at, step->side);

    if (air > 0)
        line_add(
            out,
            "Air: %d. " WORDED("`recon HEX [AIR]` looks at one of your `targets`; `done` flies.",
                               "Done sends the flights off."),
            air);
    else
        line_add(out, "All your air is ordered. " WORDED(
                          "`done` flies; `withdraw HEX` calls a flight back.",
                          "Done sends the flights off."));
}
