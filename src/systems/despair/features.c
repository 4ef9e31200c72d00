/* What a doctrine can measure. Each feature answers from the asking side's own knowledge. */
#include "systems/despair/rules/facts.h"

/* The hex that is being measured. */
#define GROUND hex_of(at, member)

static bool has_blocks(const Position *at, int side)
{
    return side == blocks_side(at);
}

static bool sees_orders(const Position *at, int side)
{
    return has_blocks(at, side) || at->state->phasing != blocks_side(at);
}

MEASURE(hidden, hidden_cv(at))
MEASURE(own_total, army_of(at, side)->strength)
MEASURE(enemy_total, army_of(at, enemy_of(side))->strength)
MEASURE(current_round, game_of(at)->round)
MEASURE(rounds_left, despair_rounds_left(at))
MEASURE(worth_needed, despair_worth_needed(at, side))
MEASURE(posture, game_of(at)->posture)
MEASURE(economy, army_of(at, side)->economy)
MEASURE(manpower, army_of(at, side)->manpower)
MEASURE(counters, army_of(at, side)->counters)
MEASURE(attack_limit, army_of(at, side)->attack_limit)
MEASURE(own_stock, army_of(at, side)->stock[member])
MEASURE(enemy_stock, army_of(at, enemy_of(side))->stock[member])
MEASURE(gas_lead, army_of(at, side)->stock[GAS] - army_of(at, enemy_of(side))->stock[MASKS])
MEASURE(mask_lead, army_of(at, side)->stock[MASKS] - army_of(at, enemy_of(side))->stock[GAS])
MEASURE(guns_left, despair_guns_left(at, side))
MEASURE(air_left, despair_air_left(at, side))
MEASURE(garrison, has_blocks(at, side) ? game_of(at)->garrison : 0)
MEASURE(attacks_ordered, sees_orders(at, side) ? despair_attacks_ordered(at) : 0)

static int worth_beyond(const Position *at, int side, int hex)
{
    int worth = 0;

    EACH_NEIGHBOUR (next, at, hex)
        if (held_alone(hex_of(at, next), enemy_of(side)))
            worth += hex_of(at, next)->worth;
    return worth;
}

static int count_empty_neighbours(const Position *at, int hex)
{
    int count = 0;

    EACH_NEIGHBOUR (next, at, hex)
        count += blocks_hold(at, next) && !hex_of(at, next)->manned;
    return count;
}

static int neighbours_of(const Position *at, int hex, int side)
{
    int count = 0;

    EACH_NEIGHBOUR (next, at, hex)
        count += hex_of(at, next)->holder == side;
    return count;
}

/* What the pool could take by walking on, or breaking out, from a hex. */
static int worth_behind(const Position *at, int hex)
{
    int worth = 0;

    EACH_NEIGHBOUR (next, at, hex)
        if (blocks_hold(at, next) && !hex_of(at, next)->manned)
            worth += hex_of(at, next)->worth;
    return worth;
}

static int distance_to_pool(const Position *at, int from)
{
    int nearest = STOCK_LIMIT;

    if (!blocks_hold(at, from))
        return 0;
    EACH_HEX (hex, at)
        if (!blocks_hold(at, hex))
            nearest = min_int(nearest, despair_distance(at, from, hex));
    return nearest;
}

/* For each side the scratch holds how many hexes would win it the war, and then those hexes. */
static int distance_to_prize(const Probe *probe, int side)
{
    const Position *at = probe->at;
    int *prizes = probe->scratch->data + side * (HEX_MAX + 1);
    int nearest = STOCK_LIMIT;

    if (scratch_lacks(probe, only(side))) {
        prizes[0] = 0;
        EACH_HEX (hex, at)
            if (town_of(at, hex)->prize == side)
                prizes[++prizes[0]] = hex;
    }
    for (int i = 1; i <= prizes[0]; i++)
        nearest = min_int(nearest, despair_distance(at, probe->member, prizes[i]));
    return nearest;
}

MEASURE(prize_distance, distance_to_prize(probe, side))
MEASURE(danger_distance, distance_to_prize(probe, enemy_of(side)))
MEASURE(worth, GROUND->worth)
MEASURE(at_stake, GROUND->holder != side ? GROUND->worth : 0)
MEASURE(beyond, worth_beyond(at, side, member))
MEASURE(rough, GROUND->rough)
MEASURE(enemy_fortress, GROUND->holder != side ? GROUND->fortress : 0)
MEASURE(own_fortress, GROUND->holder == side ? GROUND->fortress : 0)
MEASURE(decisive, town_of(at, member)->prize == enemy_of(side))
MEASURE(pool_distance, distance_to_pool(at, member))
MEASURE(contested, GROUND->contested)
MEASURE(on_line, despair_on_line(at, member))
MEASURE(target,
        has_blocks(at, side) ? despair_assailable(at, member) : despair_pool_may_attack(at, member))
MEASURE(manned, GROUND->manned)
MEASURE(cut_off, GROUND->cut_off)
MEASURE(empty_neighbours, count_empty_neighbours(at, member))
MEASURE(empty_worth, worth_behind(at, member))
MEASURE(own_neighbours, neighbours_of(at, member, side))
MEASURE(enemy_neighbours, neighbours_of(at, member, enemy_of(side)))
MEASURE(foothold, despair_foothold(at, member))
MEASURE(lost_ground, GROUND->holder != side && rules_of(at)->start[member].holder == side)
MEASURE(blocks_cv, has_blocks(at, side) ? cv_in(GROUND) : GROUND->sighted)
MEASURE(counted, GROUND->counted)
MEASURE(seen_cv, GROUND->seen_cv)
MEASURE(unseen_blocks, HEX_BLOCKS - GROUND->seen_blocks)
MEASURE(spare, has_blocks(at, side) ? despair_spare(at, member) : 0)
MEASURE(massed, has_blocks(at, side) ? GROUND->kept : 0)
MEASURE(massable, has_blocks(at, side) ? despair_massable(at, member, STACK_LIMIT) : 0)
MEASURE(room, has_blocks(at, side) ? despair_room(at, GROUND, INFANTRY) : 0)
MEASURE(flights, sees_orders(at, side) ? GROUND->flights : 0)
MEASURE(attack, sees_orders(at, side) ? GROUND->attack : 0)
MEASURE(guns, sees_orders(at, side) ? GROUND->guns : 0)
MEASURE(open_ground, GROUND->open)
MEASURE(distance, despair_distance(at, member, probe->parameter))

const Feature DESPAIR_FEATURES[] = {
    {"hidden", "the pool's hidden CV", hidden},
    {"own-total", "this side's CV", own_total},
    {"enemy-total", "the other side's CV", enemy_total},
    {"round", "the round of this turn, or 0 in production", current_round},
    {"rounds-left", "rounds still to come after this one", rounds_left},
    {"worth-needed", "worth to take this turn and keep, to win; 0 or less when ahead",
     worth_needed},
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
    {"on-line", "contested, or the blocks' and open to the pool's attack", on_line, FLAG,
     .of = &DESPAIR_HEX},
    {"target", "this side could attack there in its phase", target, FLAG, .of = &DESPAIR_HEX},
    {"manned", "blocks stand there", manned, FLAG, .of = &DESPAIR_HEX},
    {"cut-off", "the blocks have no supply there", cut_off, FLAG, .of = &DESPAIR_HEX},
    {"empty-neighbours", "the blocks' empty hexes next to it", empty_neighbours,
     .of = &DESPAIR_HEX},
    {"empty-worth", "the worth of those hexes", empty_worth, .of = &DESPAIR_HEX},
    {"own-neighbours", "hexes next to it that this side scores for", own_neighbours,
     .of = &DESPAIR_HEX},
    {"enemy-neighbours", "those that the enemy scores for", enemy_neighbours, .of = &DESPAIR_HEX},
    {"foothold", "the blocks have entered it, but do not pin the pool there", foothold, FLAG,
     .of = &DESPAIR_HEX},
    {"lost-ground", "this side began with it, and has lost it", lost_ground, FLAG,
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
