/* Who holds each hex and with what; supply; and the victories that end a game at once. */
#include "systems/despair/state.h"

enum { LISTED_HEXES = 8 };

int despair_list(const Position *at, HexTest *test, const char *before, const char *after,
                 Line *out)
{
    int listed[LISTED_HEXES] = {0};
    int count = 0;

    EACH_HEX (hex, at) {
        if (!test(at, hex))
            continue;
        if (count < LISTED_HEXES)
            listed[count] = hex;
        count++;
    }
    if (count == 0)
        return 0;
    line_add(out, "%s", before);
    for (int i = 0; i < min_int(count, LISTED_HEXES); i++)
        line_add_item(out, despair_name(at, listed[i]), i, count, "and");
    if (count > LISTED_HEXES)
        line_add(out, " and %d more", count - LISTED_HEXES);
    line_add(out, "%s", after);
    return count;
}

bool despair_adjacent(const Position *at, int a, int b)
{
    return hexes_adjacent(&rules_of(at)->grid, town_of(at, a)->cell, town_of(at, b)->cell);
}

int despair_distance(const Position *at, int a, int b)
{
    return max_int(0,
                   hex_distance(&rules_of(at)->grid, town_of(at, a)->cell, town_of(at, b)->cell));
}

bool despair_manned(const Position *at, int hex)
{
    return hex_of(at, hex)->manned;
}

bool despair_exposed(const Position *at, int hex)
{
    const Town *town = town_of(at, hex);

    if (!held_alone(hex_of(at, hex), blocks_side(at)))
        return false;
    for (int i = 0; i < town->neighbour_count; i++)
        if (held_alone(hex_of(at, town->neighbour[i]), pool_side(at)))
            return true;
    return false;
}

bool despair_assailable(const Position *at, int hex)
{
    const Town *town = town_of(at, hex);

    if (!held_alone(hex_of(at, hex), pool_side(at)))
        return hex_of(at, hex)->contested && !hex_of(at, hex)->cut_off;
    for (int i = 0; i < town->neighbour_count; i++)
        if (held_alone(hex_of(at, town->neighbour[i]), blocks_side(at)))
            return true;
    return false;
}

bool despair_on_line(const Position *at, int hex)
{
    return hex_of(at, hex)->contested || despair_exposed(at, hex);
}

bool despair_thin(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return ground->contested && cv_in(ground) <= figures_of(at)->thin_cv;
}

bool despair_gap(const Position *at, int hex)
{
    return !hex_of(at, hex)->manned && despair_exposed(at, hex);
}

bool despair_stranded(const Position *at, int hex)
{
    return hex_of(at, hex)->manned && hex_of(at, hex)->cut_off;
}

void despair_warn(const Position *at, Line *out)
{
    despair_list(at, despair_gap, " Empty, so the pool will walk in: ", ".", out);
    despair_list(at, despair_thin, " So thin that the pool can see it: ", ".", out);
    despair_list(at, despair_stranded, " Out of supply: ", ".", out);
}

int despair_blocks_for(const Position *at, int cv)
{
    int size = figures_of(at)->block_cv;

    return (cv + size - 1) / size;
}

int despair_room(const Position *at, const Hex *hex, Arm arm)
{
    int other = hex->cv[arm == INFANTRY ? CAVALRY : INFANTRY];
    int blocks = other == 0 ? HEX_BLOCKS : HEX_BLOCKS - despair_blocks_for(at, other);

    return max_int(0, blocks * figures_of(at)->block_cv - hex->cv[arm]);
}

void despair_place(Ruling *ruling, int hex, Arm arm, int cv)
{
    Despair *game = game_in(ruling);
    Hex *ground = &game->hex[hex];
    Army *army = &game->army[blocks_side(&ruling->at)];

    ground->cv[arm] += cv;
    ground->moved[arm] = min_int(ground->moved[arm], ground->cv[arm]);
    ground->sighted = ground->counted ? cv_in(ground) : min_int(ground->sighted, cv_in(ground));
    army->strength = clamp_int(army->strength + cv, 0, ARMY_LIMIT);
    if (!refereeing(&ruling->at))
        ground->manned = cv_in(ground) > 0;
}

/* SH12 */
static Arm arm_to_lose(const Position *at, const Hex *hex)
{
    int chosen = game_of(at)->losses_on;
    int size = figures_of(at)->block_cv;

    if (chosen != LARGEST_BLOCK && hex->cv[chosen] > 0)
        return (Arm)chosen;
    return min_int(hex->cv[CAVALRY], size) > min_int(hex->cv[INFANTRY], size) ? CAVALRY : INFANTRY;
}

static void count_casualties(Army *army, int cv)
{
    army->casualties = min_int(army->casualties + cv, ARMY_LIMIT);
}

void despair_blocks_lose(Ruling *ruling, int hex, int hits)
{
    const Hex *ground = hex_of(&ruling->at, hex);

    hits = min_int(hits, cv_in(ground));
    count_casualties(&game_in(ruling)->army[blocks_side(&ruling->at)], hits);
    while (hits > 0) {
        int lost = ground->cv[CAVALRY] > 0 ? 1 : hits;

        despair_place(ruling, hex, arm_to_lose(&ruling->at, ground), -lost);
        hits -= lost;
    }
}

void despair_pool_loses(Ruling *ruling, int hits)
{
    Army *pool = &game_in(ruling)->army[pool_side(&ruling->at)];

    hits = min_int(hits, hidden_cv(&ruling->at));
    pool->strength -= hits;
    count_casualties(pool, hits);
}

void despair_reveal(Ruling *ruling, int hex, int cv)
{
    Despair *game = game_in(ruling);

    game->hex[hex].seen_cv += cv;
    game->revealed += cv;
}

void despair_take(Ruling *ruling, int hex, int side)
{
    Hex *ground = &game_in(ruling)->hex[hex];

    if (ground->holder != side && ground->fortress > 0) {
        ground->fortress = 0;
        EMIT(ruling, EVERYONE, "fortress", "SH7", "The forts of {hex} are in ruins.", hex);
    }
    ground->holder = side;
    ground->contested = false;
    if (side == pool_side(&ruling->at))
        ground->manned = false;
}

void despair_vacate(Ruling *ruling, int hex)
{
    const Hex *ground = hex_of(&ruling->at, hex);

    if (!ground->contested || ground->manned)
        return;
    EMIT(ruling, EVERYONE, "control", "SH8", "No block is left at {hex}: it is the pool's.", hex);
    despair_take(ruling, hex, pool_side(&ruling->at));
    despair_survey(ruling);
}

/* SH9 */
void despair_trace_supply(const Position *at, int side, bool supplied[HEX_MAX])
{
    const Rules *rules = rules_of(at);
    bool open[HEX_MAX] = {false};
    int homes[HEX_MAX], steps[HEX_MAX];
    int home_count = 0;

    EACH_HEX (hex, at) {
        const Town *town = &rules->towns[hex];

        open[town->cell] = !held_alone(hex_of(at, hex), enemy_of(side));
        if (town->home == side && open[town->cell])
            homes[home_count++] = town->cell;
    }
    hex_flood(&rules->grid, homes, home_count, open, steps);
    EACH_HEX (hex, at)
        supplied[hex] = steps[rules->towns[hex].cell] != HEX_UNREACHED;
}

/* SH14 */
static void claim_prize(Ruling *ruling, int hex, int side)
{
    if (town_of(&ruling->at, hex)->needs_supply) {
        bool supplied[HEX_MAX];

        despair_trace_supply(&ruling->at, side, supplied);
        if (!supplied[hex])
            return;
    }
    EMIT(ruling, EVERYONE, "result", "SH14", "{hex} has fallen. The {side} win the war.", hex,
         side);
    declare_result(ruling, side);
}

void despair_survey(Ruling *ruling)
{
    const Position *at = &ruling->at;
    bool supplied[HEX_MAX];

    if (refereeing(at))
        return;
    despair_trace_supply(at, blocks_side(at), supplied);
    EACH_HEX (hex, at) {
        Hex *ground = &game_in(ruling)->hex[hex];
        int prize = town_of(at, hex)->prize;

        ground->cut_off = !supplied[hex] && !held_alone(ground, pool_side(at));
        if (held_alone(ground, prize) && ruling->state->outcome == NONE)
            claim_prize(ruling, hex, prize);
    }
}

/* SH5 */
void despair_check_pool(Ruling *ruling)
{
    const Position *at = &ruling->at;

    if (army_of(at, pool_side(at))->strength > 0 || ruling->state->outcome != NONE)
        return;
    EMIT(ruling, EVERYONE, "result", "SH5", "The pool has no army left. The {side} win the war.",
         blocks_side(at));
    declare_result(ruling, blocks_side(at));
}

int despair_net_worth(const Position *at)
{
    const Hex *start = rules_of(at)->start;
    int net = 0;

    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);

        if (ground->holder != start[hex].holder)
            net += ground->holder == blocks_side(at) ? ground->worth : -ground->worth;
    }
    return net;
}
