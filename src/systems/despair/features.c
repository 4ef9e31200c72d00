/* What a doctrine can measure. Each feature answers from the asking side's own knowledge. */
#include "systems/despair/state.h"

/* Each of these makes a measure from an expression in `at`, `side` and, for a hex, `hex` and
 * `ground`. */
#define OF_POSITION(function, value)        \
    static int function(const Probe *probe) \
    {                                       \
        const Position *at = probe->at;     \
        int side = probe->side;             \
                                            \
        (void)side;                         \
        return value;                       \
    }
#define OF_HEX(function, value)              \
    static int function(const Probe *probe)  \
    {                                        \
        const Position *at = probe->at;      \
        int side = probe->side;              \
        int hex = probe->member;             \
        const Hex *ground = hex_of(at, hex); \
                                             \
        (void)side, (void)ground;            \
        return value;                        \
    }

static bool has_blocks(const Position *at, int side)
{
    return side == blocks_side(at);
}

static bool sees_orders(const Position *at, int side)
{
    return has_blocks(at, side) || at->state->phasing != blocks_side(at);
}

static int rounds_to_come(const Position *at)
{
    const Despair *game = game_of(at);

    if (rules_of(at)->single_phase)
        return 0;
    return (game->last_turn - game->core.turn + 1) * figures_of(at)->rounds - game->round;
}

OF_POSITION(hidden, hidden_cv(at))
OF_POSITION(own_total, army_of(at, side)->strength)
OF_POSITION(enemy_total, army_of(at, enemy_of(side))->strength)
OF_POSITION(current_round, game_of(at)->round)
OF_POSITION(rounds_left, rounds_to_come(at))
OF_POSITION(posture, game_of(at)->posture)
OF_POSITION(economy, army_of(at, side)->economy)
OF_POSITION(manpower, army_of(at, side)->manpower)
OF_POSITION(counters, army_of(at, side)->counters)
OF_POSITION(attack_limit, army_of(at, side)->attack_limit)
OF_POSITION(guns_left, despair_guns_left(at, side))
OF_POSITION(air_left, despair_air_left(at, side))
OF_POSITION(garrison, has_blocks(at, side) ? game_of(at)->garrison : 0)
OF_POSITION(attacks_ordered, sees_orders(at, side) ? despair_attacks_ordered(at) : 0)

static int own_stock(const Probe *probe)
{
    return army_of(probe->at, probe->side)->stock[probe->member];
}

static int enemy_stock(const Probe *probe)
{
    return army_of(probe->at, enemy_of(probe->side))->stock[probe->member];
}

static int gas_lead(const Probe *probe)
{
    return army_of(probe->at, probe->side)->stock[GAS] -
           army_of(probe->at, enemy_of(probe->side))->stock[MASKS];
}

static int mask_lead(const Probe *probe)
{
    return army_of(probe->at, probe->side)->stock[MASKS] -
           army_of(probe->at, enemy_of(probe->side))->stock[GAS];
}

static int worth_beyond(const Position *at, int side, int hex)
{
    const Town *town = town_of(at, hex);
    int worth = 0;

    for (int i = 0; i < town->neighbour_count; i++)
        if (held_alone(hex_of(at, town->neighbour[i]), enemy_of(side)))
            worth += hex_of(at, town->neighbour[i])->worth;
    return worth;
}

static int count_neighbours(const Position *at, int hex, HexTest *test)
{
    const Town *town = town_of(at, hex);
    int count = 0;

    for (int i = 0; i < town->neighbour_count; i++)
        count += test(at, town->neighbour[i]);
    return count;
}

static bool empty_rear(const Position *at, int hex)
{
    return held_alone(hex_of(at, hex), blocks_side(at)) && !hex_of(at, hex)->manned;
}

static int distance_to_pool(const Position *at, int from)
{
    int nearest = STOCK_LIMIT;

    EACH_HEX (hex, at)
        if (!held_alone(hex_of(at, hex), blocks_side(at)))
            nearest = min_int(nearest, despair_distance(at, from, hex));
    return nearest;
}

/* For each side the scratch holds how many hexes would win it the war, and then those hexes. */
static int distance_to_prize(const Probe *probe, int side)
{
    const Position *at = probe->at;
    int *prizes = probe->scratch->data + side * (HEX_MAX + 1);
    int nearest = STOCK_LIMIT;

    if (!(probe->scratch->ready & only(side))) {
        probe->scratch->ready |= only(side);
        prizes[0] = 0;
        EACH_HEX (hex, at)
            if (town_of(at, hex)->prize == side)
                prizes[++prizes[0]] = hex;
    }
    for (int i = 1; i <= prizes[0]; i++)
        nearest = min_int(nearest, despair_distance(at, probe->member, prizes[i]));
    return nearest;
}

OF_HEX(prize_distance, distance_to_prize(probe, side))
OF_HEX(danger_distance, distance_to_prize(probe, enemy_of(side)))
OF_HEX(worth, ground->worth)
OF_HEX(at_stake, ground->holder != side ? ground->worth : 0)
OF_HEX(beyond, worth_beyond(at, side, hex))
OF_HEX(rough, ground->rough)
OF_HEX(enemy_fortress, ground->holder != side ? ground->fortress : 0)
OF_HEX(own_fortress, ground->holder == side ? ground->fortress : 0)
OF_HEX(decisive, town_of(at, hex)->prize == enemy_of(side))
OF_HEX(pool_distance, distance_to_pool(at, hex))
OF_HEX(contested, ground->contested)
OF_HEX(on_line, despair_on_line(at, hex))
OF_HEX(target,
       has_blocks(at, side) ? despair_assailable(at, hex) : despair_pool_may_attack(at, hex))
OF_HEX(manned, ground->manned)
OF_HEX(cut_off, ground->cut_off)
OF_HEX(empty_neighbours, count_neighbours(at, hex, empty_rear))
OF_HEX(blocks_cv, has_blocks(at, side) ? cv_in(ground) : ground->sighted)
OF_HEX(counted, ground->counted)
OF_HEX(seen_cv, ground->seen_cv)
OF_HEX(unseen_blocks, HEX_BLOCKS - ground->seen_blocks)
OF_HEX(spare, has_blocks(at, side) ? despair_spare(at, hex) : 0)
OF_HEX(massed, has_blocks(at, side) ? ground->kept : 0)
OF_HEX(massable, has_blocks(at, side) ? despair_massable(at, hex) : 0)
OF_HEX(room, has_blocks(at, side) ? despair_room(at, ground, INFANTRY) : 0)
OF_HEX(flights, sees_orders(at, side) ? ground->flights : 0)
OF_HEX(attack, sees_orders(at, side) ? ground->attack : 0)
OF_HEX(guns, sees_orders(at, side) ? ground->guns : 0)
OF_HEX(open_ground, ground->open)
OF_HEX(distance, despair_distance(at, hex, probe->parameter))

const Feature DESPAIR_FEATURES[] = {
    {"hidden", "the pool's hidden CV", hidden},
    {"own-total", "this side's CV", own_total},
    {"enemy-total", "the other side's CV", enemy_total},
    {"round", "the round of this turn, or 0 in production", current_round},
    {"rounds-left", "rounds still to come after this one", rounds_left},
    {"posture", "the pool's posture", posture, NAMED(&DESPAIR_POSTURE)},
    {"economy", "economic points to spend", economy},
    {"manpower", "CV to deploy", manpower},
    {"counters", "tank counters left", counters},
    {"attack-limit", "attacks that events allow in a phase", attack_limit},
    {"guns-left", "artillery not yet placed", guns_left},
    {"air-left", "air not yet flown", air_left},
    {"garrison", "the CV that the standing order keeps in each hex of the line", garrison},
    {"attacks-ordered", "attacks declared and not yet fought", attacks_ordered},
    {"gas-lead", "this side's gas less the enemy's masks", gas_lead},
    {"mask-lead", "this side's masks less the enemy's gas", mask_lead},
    {"own", "how much of it this side has", own_stock, .of = &DESPAIR_ITEM},
    {"enemy", "how much of it the other side has", enemy_stock, .of = &DESPAIR_ITEM},

    {"worth", "what it scores", worth, .of = &DESPAIR_HEX},
    {"at-stake", "its worth if the enemy scores for it, or else 0", at_stake, .of = &DESPAIR_HEX},
    {"worth-beyond", "the worth of the enemy's hexes next to it", beyond, .of = &DESPAIR_HEX},
    {"prize-distance", "hexes to the nearest that would win this side the war", prize_distance,
     .of = &DESPAIR_HEX},
    {"danger-distance", "hexes to the nearest that would lose it the war", danger_distance,
     .of = &DESPAIR_HEX},
    {"pool-distance", "hexes to the nearest that the pool is in", pool_distance,
     .of = &DESPAIR_HEX},
    {"decisive", "losing it would lose this side the war", decisive, FLAG, .of = &DESPAIR_HEX},
    {"rough", "the ground is rough", rough, FLAG, .of = &DESPAIR_HEX},
    {"enemy-fortress", "the dice of the enemy's fortress", enemy_fortress, .of = &DESPAIR_HEX},
    {"own-fortress", "the dice of this side's fortress", own_fortress, .of = &DESPAIR_HEX},
    {"contested", "both sides are in it", contested, FLAG, .of = &DESPAIR_HEX},
    {"on-line", "contested, or the blocks' and next to a hex of the pool's", on_line, FLAG,
     .of = &DESPAIR_HEX},
    {"target", "this side could attack there in its phase", target, FLAG, .of = &DESPAIR_HEX},
    {"manned", "blocks stand there", manned, FLAG, .of = &DESPAIR_HEX},
    {"cut-off", "the blocks have no supply there", cut_off, FLAG, .of = &DESPAIR_HEX},
    {"empty-neighbours", "the blocks' empty hexes next to it", empty_neighbours,
     .of = &DESPAIR_HEX},
    {"cv", "the blocks' CV; for the pool, as much as it has seen", blocks_cv, .of = &DESPAIR_HEX},
    {"counted", "the pool has seen every block there", counted, FLAG, .of = &DESPAIR_HEX},
    {"seen-cv", "the pool's CV that is face up", seen_cv, .of = &DESPAIR_HEX},
    {"unseen-blocks", "the pool's blocks that are not", unseen_blocks, .of = &DESPAIR_HEX},
    {"spare", "CV that `mass` may draw from it", spare, .of = &DESPAIR_HEX},
    {"massed", "CV that `mass` has set aside there", massed, .of = &DESPAIR_HEX},
    {"massable", "the most CV that `mass` could have there", massable, .of = &DESPAIR_HEX},
    {"room", "infantry CV that it has room for", room, .of = &DESPAIR_HEX},
    {"flights", "air ordered over it", flights, .of = &DESPAIR_HEX},
    {"attack", "CV ordered to attack there", attack, .of = &DESPAIR_HEX},
    {"guns", "artillery placed on it", guns, .of = &DESPAIR_HEX},
    {"open", "it has no trenches in the coming combat", open_ground, FLAG, .of = &DESPAIR_HEX},
    {"distance", "hexes to another", distance, .of = &DESPAIR_HEX, .parameter = &DESPAIR_HEX},
    {0},
};
