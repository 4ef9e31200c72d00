/* Who holds each hex, and with what. */
#include "systems/despair/rules/facts.h"

enum { LISTED_HEXES = 8 };

int despair_count(const Position *at, HexTest *test)
{
    int count = 0;

    EACH_HEX (hex, at)
        count += test(at, hex);
    return count;
}

int despair_list(const Position *at, HexTest *test, const char *before, const char *after,
                 Line *out)
{
    int count = despair_count(at, test), listed = 0;

    if (count == 0)
        return 0;
    line_add(out, "%s", before);
    EACH_HEX (hex, at)
        if (listed < LISTED_HEXES && test(at, hex))
            line_add_item(out, despair_name(at, hex), listed++, count, "and");
    if (count > listed)
        line_add(out, " and %d more", count - listed);
    line_add(out, "%s", after);
    return count;
}

bool despair_adjacent(const Position *at, int a, int b)
{
    return hexes_adjacent(&rules_of(at)->map.grid, site_of(at, a)->cell, site_of(at, b)->cell);
}

bool despair_manned(const Position *at, int hex)
{
    return hex_of(at, hex)->manned;
}

/* Where the scenario drew the front through the pool's ground, the blocks have trenches. */
static inline bool is_foothold(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex), *start = &rules_of(at)->start[hex];

    return ground->contested && ground->holder == pool_side(at) &&
           (!start->contested || start->holder != ground->holder ||
            rules_of(at)->towns[hex].foothold);
}

static inline bool is_sally_port(const Position *at, int hex)
{
    return pool_holds(at, hex) || is_foothold(at, hex);
}

bool despair_foothold(const Position *at, int hex)
{
    return is_foothold(at, hex);
}

bool despair_sally_port(const Position *at, int hex)
{
    return is_sally_port(at, hex);
}

bool despair_exposed(const Position *at, int hex)
{
    if (!blocks_hold(at, hex))
        return false;
    EACH_NEIGHBOUR (next, at, hex)
        if (hex_of(at, next)->holder == pool_side(at) && is_sally_port(at, next))
            return true;
    return false;
}

bool despair_assailable(const Position *at, int hex)
{
    if (pool_holds(at, hex))
        return borders(at, hex, blocks_hold);
    return hex_of(at, hex)->contested && !hex_of(at, hex)->cut_off;
}

bool despair_on_line(const Position *at, int hex)
{
    return hex_of(at, hex)->contested || despair_exposed(at, hex);
}

bool despair_gap(const Position *at, int hex)
{
    return !hex_of(at, hex)->manned && despair_exposed(at, hex);
}

bool despair_stranded(const Position *at, int hex)
{
    return hex_of(at, hex)->manned && hex_of(at, hex)->cut_off;
}

int despair_blocks_for(const Position *at, int cv)
{
    int size = figures_of(at)->block_cv;

    return (cv + size - 1) / size;
}

int despair_blocks_at(const Position *at, const Hex *hex)
{
    return despair_blocks_for(at, hex->cv[INFANTRY]) + despair_blocks_for(at, hex->cv[CAVALRY]);
}

int despair_room(const Position *at, const Hex *hex, Arm arm)
{
    int other = hex->cv[arm == INFANTRY ? CAVALRY : INFANTRY];
    int blocks = other == 0 ? HEX_BLOCKS : HEX_BLOCKS - despair_blocks_for(at, other);

    return max_int(0, blocks * figures_of(at)->block_cv - hex->cv[arm]);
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
    count_casualties(blocks_in(ruling), hits);
    while (hits > 0) {
        int lost = ground->cv[CAVALRY] > 0 ? 1 : hits;

        despair_place(ruling, hex, arm_to_lose(&ruling->at, ground), -lost);
        hits -= lost;
    }
}

void despair_pool_loses(Ruling *ruling, int hits)
{
    Army *pool = pool_in(ruling);

    hits = min_int(hits, hidden_cv(&ruling->at));
    pool->strength -= hits;
    count_casualties(pool, hits);
}

void despair_reveal(Ruling *ruling, int hex, int cv)
{
    hex_in(ruling, hex)->seen_cv += cv;
    game_in(ruling)->revealed += cv;
}

void despair_take(Ruling *ruling, int hex, int side)
{
    Hex *ground = hex_in(ruling, hex);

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
