/* Air recon by either side, and taking back an order that is not yet committed. */
#include "systems/despair/rules/combat.h"

enum { RECON_HEX, RECON_AIR };

int despair_air_left(const Position *at, int side)
{
    int air = army_of(at, side)->air_ready;

    if (side == at->state->phasing)
        EACH_HEX (hex, at)
            air -= hex_of(at, hex)->flights;
    return max_int(0, air);
}

/* Scouts reach a contested hex, or one of the pool's that touches ground where the player is. */
static bool blocks_may_scout(const Position *at, int hex)
{
    const Town *town = town_of(at, hex);

    if (!held_alone(hex_of(at, hex), pool_side(at)))
        return hex_of(at, hex)->contested;
    for (int i = 0; i < town->neighbour_count; i++)
        if (!held_alone(hex_of(at, town->neighbour[i]), pool_side(at)))
            return true;
    return false;
}

static bool may_scout(const Position *at, int hex)
{
    if (decider(at) == pool_side(at))
        return despair_pool_may_attack(at, hex) && !hex_of(at, hex)->counted;
    return blocks_may_scout(at, hex) && hex_of(at, hex)->seen_blocks < HEX_BLOCKS;
}

static bool check_recon(const Position *at, const Command *command, Line *why)
{
    int hex = command->arg[RECON_HEX];
    int air = despair_air_left(at, decider(at)) + hex_of(at, hex)->flights;

    if (hex_of(at, hex)->seen_blocks == HEX_BLOCKS)
        return refuse(why, "All three blocks at %s are already face up.", despair_name(at, hex));
    if (!may_scout(at, hex))
        return refuse(why,
                      "Recon flies over contested hexes and the enemy's next to your ground; "
                      "%s is neither.",
                      despair_name(at, hex));
    if (arg_or(command, RECON_AIR, 1) > air)
        return refuse(why, "You have %d air left. `withdraw HEX` calls a flight back.", air);
    return true;
}

void despair_order_flight(Ruling *ruling, int hex, int air)
{
    const Position *at = &ruling->at;

    game_in(ruling)->hex[hex].flights = air;
    if (decider(at) != blocks_side(at))
        return;
    if (refereeing(at) || despair_assailable(at, hex))
        EMIT(ruling, only(blocks_side(at)), "order", "S1", "{air} air will scout {hex}.", air, hex);
    else
        EMIT(ruling, only(blocks_side(at)), "order", "S1",
             "{air} air will scout {hex}, which only a breakout can attack this round.", air, hex);
}

static void apply_recon(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int hex = command->arg[RECON_HEX];
    const Hex *ground = hex_of(at, hex);
    int air = despair_air_left(at, decider(at)) + ground->flights;

    despair_order_flight(
        ruling, hex, arg_or(command, RECON_AIR, min_int(air, HEX_BLOCKS - ground->seen_blocks)));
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
    .args = {{"hex", NAMED(&DESPAIR_HEX), ARG_TARGET, NULL, "Fly over which hex?", may_scout},
             {"air", NUMBER(1, STOCK_LIMIT), ARG_OPTIONAL, NULL, "How many air points?"}},
    .check = check_recon,
    .apply = apply_recon,
    .list = list_recon,
};

static void apply_end_recon(Ruling *ruling, const Command *command)
{
    int side = decider(&ruling->at);

    (void)command;
    finish_step(ruling);
    push_step(ruling, (Step){STEP_FLY, side});
}

const Verb DESPAIR_END_RECON = {
    .name = "done",
    .help = "Commits the flights. Air that you keep back will meet the pool's scouts.",
    .example = "done",
    .apply = apply_end_recon,
    .list = list_plain,
};

void despair_recon_prompt(const Position *at, const Step *step, Line *out)
{
    int air = despair_air_left(at, step->side);

    if (air > 0)
        line_add(out, "Air: %d. `recon HEX [AIR]` looks at one of your `targets`; `done` flies.",
                 air);
    else
        line_add(out, "All your air is ordered. `done` flies; `withdraw HEX` calls a flight back.");
}

/* ---- withdraw */

static bool has_orders(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return ground->flights > 0 || ground->attack > 0 || ground->guns > 0;
}

static bool check_withdraw(const Position *at, const Command *command, Line *why)
{
    if (has_orders(at, command->arg[0]))
        return true;
    refuse(why, "Nothing is ordered at %s.", despair_name(at, command->arg[0]));
    despair_list(at, has_orders, " You have orders at ", ".", why);
    return false;
}

static void apply_withdraw(Ruling *ruling, const Command *command)
{
    Hex *ground = &game_in(ruling)->hex[command->arg[0]];

    ground->flights = ground->attack = ground->guns = 0;
    EMIT(ruling, only(blocks_side(&ruling->at)), "order", "S2",
         "The orders for {hex} are withdrawn.", command->arg[0]);
}

const Verb DESPAIR_WITHDRAW = {
    .name = "withdraw",
    .help = "Takes back the flight, attack or shelling ordered for a hex. `orders` lists them.",
    .example = "withdraw cambrai",
    .args = {{"hex", NAMED(&DESPAIR_HEX), ARG_TARGET, NULL, "Withdraw which hex's orders?",
              has_orders}},
    .check = check_withdraw,
    .apply = apply_withdraw,
};

/* ---- The flights. */

/* S15; and for the player, the air that he kept back, shared among the pool's flights. */
static int scramble(Ruling *ruling, int hex, int side, int flights_left)
{
    const Position *at = &ruling->at;
    int ready = army_of(at, side)->air_ready;

    if (side == pool_side(at))
        return despair_air_response(ruling, despair_name(at, hex), ready, hex_of(at, hex)->flights,
                                    is_objective(at, hex));
    if (refereeing(at))
        return ask(ruling, side, (Type)NUMBER(0, STOCK_LIMIT),
                   "How many of your air points meet the pool's %d over %s?",
                   hex_of(at, hex)->flights, despair_name(at, hex));
    return (ready + flights_left - 1) / flights_left;
}

static void land(Ruling *ruling, const Squadrons *squadrons)
{
    Army *army = &game_in(ruling)->army[squadrons->side];

    army->stock[AIR] = max_int(0, army->stock[AIR] - squadrons->damaged);
    army->air_ready = max_int(0, army->air_ready - squadrons->points);
    if (squadrons->damaged > 0)
        EMIT(ruling, EVERYONE, "dogfight", "P5", "The {side} lose {air|air point|air points}.",
             squadrons->side, squadrons->damaged);
}

/* SH6 */
static void see_the_pool(Ruling *ruling, int hex, int through)
{
    const Position *at = &ruling->at;
    Hex *ground = &game_in(ruling)->hex[hex];
    int count = min_int(through, HEX_BLOCKS - ground->seen_blocks), seen = 0;
    int blocks[HEX_BLOCKS];

    for (; seen < count; seen++) {
        blocks[seen] = despair_recon_block(ruling, despair_name(at, hex), hidden_cv(at));
        if (blocks[seen] == 0)
            break;
        ground->seen_blocks++;
        despair_reveal(ruling, hex, blocks[seen]);
    }
    if (seen == 0) {
        EMIT(ruling, EVERYONE, "recon", "SH6", "They find nothing new at {hex}.", hex);
        return;
    }
    if (ground->seen_blocks == HEX_BLOCKS)
        EMIT(ruling, EVERYONE, "recon", "SH6", "They see all three blocks at {hex}: {cv} CV.", hex,
             ground->seen_cv);
    else
        EMIT(ruling, EVERYONE, "recon", "SH6",
             "They see {blocks} of the three blocks at {hex}: {cv} CV so far.", ground->seen_blocks,
             hex, ground->seen_cv);
    despair_tell_sizes(ruling, hex, blocks, seen);
}

/* Full blocks of infantry are seen first, and cavalry last. */
static void count_blocks(const Position *at, Hex *ground, int through)
{
    int size = figures_of(at)->block_cv;
    int seen = 0;

    for (int arm = 0; arm < ARMS; arm++) {
        seen += clamp_int(through * size, 0, ground->cv[arm]);
        through -= despair_blocks_for(at, ground->cv[arm]);
    }
    ground->sighted = max_int(ground->sighted, seen);
    ground->counted = through >= 0;
}

static void see_the_blocks(Ruling *ruling, int hex, int through)
{
    const Position *at = &ruling->at;
    Hex *ground = &game_in(ruling)->hex[hex];

    if (refereeing(at)) {
        ground->sighted = ask(ruling, blocks_side(at), (Type)NUMBER(0, CV_LIMIT),
                              "Show up to %d of your blocks at %s. How much CV is that?",
                              min_int(through, HEX_BLOCKS), despair_name(at, hex));
        ground->counted = through >= HEX_BLOCKS ||
                          ask(ruling, blocks_side(at), (Type)FLAG,
                              "Is that every block that you have at %s?", despair_name(at, hex));
    } else {
        count_blocks(at, ground, through);
    }
    EMIT(ruling, EVERYONE, "recon", "P5", "They count {all?exactly|at least} {cv} CV at {hex}.",
         ground->counted, ground->sighted, hex);
}

/* P5. Flies the largest flight still waiting. */
void despair_fly(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int side = step->side, enemy = enemy_of(side);
    int next = NONE, waiting = 0;

    EACH_HEX (hex, at) {
        if (hex_of(at, hex)->flights == 0)
            continue;
        waiting++;
        if (next == NONE || hex_of(at, hex)->flights > hex_of(at, next)->flights)
            next = hex;
    }
    if (next == NONE)
        return;

    Squadrons scouts = {side, hex_of(at, next)->flights, army_of(at, side)->stock[AIRCRAFT], 0};
    Squadrons patrol = {enemy, scramble(ruling, next, enemy, waiting),
                        army_of(at, enemy)->stock[AIRCRAFT], 0};

    if (patrol.points == 0)
        EMIT(ruling, EVERYONE, "flight", "S15", "The {side} scout {hex} with {air} air, unopposed.",
             side, next, scouts.points);
    else
        EMIT(ruling, EVERYONE, "flight", "S15",
             "The {side} scout {hex} with {air} air, and {patrol|squadron rises|squadrons rise} to "
             "meet them.",
             side, next, scouts.points, patrol.points);

    int through = despair_dogfight(ruling, despair_name(at, next), &scouts, &patrol);

    land(ruling, &scouts);
    land(ruling, &patrol);
    game_in(ruling)->hex[next].flights = 0;
    if (through == 0)
        EMIT(ruling, EVERYONE, "recon", "P5", "No scout gets through to {hex}.", next);
    else if (side == blocks_side(at))
        see_the_pool(ruling, next, through);
    else
        see_the_blocks(ruling, next, through);
    if (waiting > 1)
        push_step(ruling, *step);
}
