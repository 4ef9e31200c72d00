/* Air recon by either side: the flights, the dogfights, and what the scouts see. */
#include "systems/despair/rules/facts.h"

int despair_air_left(const Position *at, int side)
{
    int air = army_of(at, side)->air_ready;

    if (side == at->state->phasing)
        EACH_HEX (hex, at)
            air -= hex_of(at, hex)->flights;
    return max_int(0, air);
}

/* S15 */
static int scramble(Ruling *ruling, int hex)
{
    const Position *at = &ruling->at;
    Threat threat = {.available = pool_of(at)->air_ready,
                     .strength = hex_of(at, hex)->flights,
                     .objective = is_objective(at, hex)};

    return despair_air_response(ruling, despair_name(at, hex), threat).placed;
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
    Hex *ground = hex_in(ruling, hex);
    int count = min_int(through, HEX_BLOCKS - ground->seen_blocks), seen = 0;
    int blocks[HEX_BLOCKS];

    for (; seen < count; seen++) {
        Contact contact = {.hidden = hidden_cv(at)};

        blocks[seen] = despair_recon_block(ruling, despair_name(at, hex), contact).placed_cv;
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
    despair_show_blocks(ruling, hex, blocks, seen);
}

static void see_the_blocks(Ruling *ruling, int hex, int through)
{
    const Hex *ground = hex_of(&ruling->at, hex);

    despair_count_blocks(ruling, hex, through);
    EMIT(ruling, EVERYONE, "recon", "P5", "They count {all?exactly|at least} {cv} CV at {hex}.",
         ground->counted, ground->sighted, hex);
}

/* P5 */
static void fly(Ruling *ruling, int side, int hex, int flights_left)
{
    const Position *at = &ruling->at;
    int enemy = enemy_of(side), scouts = hex_of(at, hex)->flights;
    int patrol =
        enemy == pool_side(at) ? scramble(ruling, hex) : despair_patrol(ruling, hex, flights_left);
    Dogfight fight = {{side, scouts, army_of(at, side)->stock[AIRCRAFT]},
                      {enemy, patrol, army_of(at, enemy)->stock[AIRCRAFT]}};

    if (patrol == 0)
        EMIT(ruling, EVERYONE, "flight", "S15", "The {side} scout {hex} with {air} air, unopposed.",
             side, hex, scouts);
    else
        EMIT(ruling, EVERYONE, "flight", "S15",
             "The {side} scout {hex} with {air} air, and {patrol|squadron rises|squadrons rise} to "
             "meet them.",
             side, hex, scouts, patrol);
    despair_dogfight(ruling, despair_name(at, hex), &fight);
    land(ruling, &fight.scouts);
    land(ruling, &fight.patrol);
    hex_in(ruling, hex)->flights = 0;
    if (fight.through == 0)
        EMIT(ruling, EVERYONE, "recon", "P5", "No scout gets through to {hex}.", hex);
    else if (side == blocks_side(at))
        see_the_pool(ruling, hex, fight.through);
    else
        see_the_blocks(ruling, hex, fight.through);
}

/* Flies the largest flight still waiting. */
void despair_fly(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int next = NONE, waiting = 0;

    EACH_HEX (hex, at) {
        if (hex_of(at, hex)->flights == 0)
            continue;
        waiting++;
        if (next == NONE || hex_of(at, hex)->flights > hex_of(at, next)->flights)
            next = hex;
    }
    if (waiting > 0)
        fly(ruling, step->side, next, waiting);
    if (waiting > 1)
        push_step(ruling, *step);
}
