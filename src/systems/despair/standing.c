/* How the war stands, as the blocks see it. Time is in phases, and all else in hundredths. */
#include "systems/despair/rules/rules.h"

enum {
    LEAD,
    TO_EARN,
    BANKED,
    FOOTHOLDS,
    POOL_FOOTHOLDS,
    GAPS,
    THIN_LINE,
    TARGETS,
    STRANDED,
    BLOCKS_CV,
    POOL_CV,
    SHARE,
    FORWARD,
    SPEARHEAD,
    SUPPORT,
    POOL_SUPPORT,
    RESEARCH,
    ECONOMY,
    PRIZE,
    POOL_PRIZE,
    POOL_NEXT,
};

const Gauge DESPAIR_GAUGES[] = {
    [LEAD] = {"lead", HELPS, "the final score if no hex changes hands again, less the target"},
    [TO_EARN] = {"to-earn", HELPS, "the part of the target that belongs to the time left"},
    [BANKED] = {"banked", HELPS, "the score so far, less the part that belongs to the time gone"},
    [FOOTHOLDS] = {"footholds", HELPS, "the points at stake in the pool's contested hexes"},
    [POOL_FOOTHOLDS] = {"pool-footholds", HURTS, "the same in the blocks' contested hexes"},
    [GAPS] = {"gaps", HURTS, "the same in the empty hexes of the line"},
    [THIN_LINE] = {"thin-line", HURTS, "the same along the line, less for each CV that holds it"},
    [TARGETS] = {"targets", HELPS, "the same in the pool's hexes, more for each CV in or by them"},
    [STRANDED] = {"stranded", HURTS, "CV out of supply"},
    [BLOCKS_CV] = {"blocks", HELPS, "the blocks' CV"},
    [POOL_CV] = {"pool", HURTS, "the pool's CV"},
    [SHARE] = {"share", HELPS, "the blocks' percentage of all the CV"},
    [FORWARD] = {"forward", HELPS, "CV on the line or next to it"},
    [SPEARHEAD] = {"spearhead", HELPS, "the most CV in or by one of the pool's hexes"},
    [SUPPORT] = {"support", HELPS, "the blocks' artillery, air, logistics and tank counters"},
    [POOL_SUPPORT] = {"pool-support", HURTS, "the pool's"},
    [RESEARCH] = {"research", HELPS, "the blocks' lead in gas, masks, aircraft and tanks"},
    [ECONOMY] = {"economy", HELPS, "their lead in unspent economy"},
    [PRIZE] = {"prize", HELPS, "how near they are to a hex that wins the war"},
    [POOL_PRIZE] = {"pool-prize", HURTS, "how near the pool is to one"},
    [POOL_NEXT] = {"pool-next", EITHER_WAY, "whether the next attacks are the pool's"},
    {0}};

enum { ONE = 100, PRIZE_REACH = 4 };

/* A phase counts as played once its main fighting is over. */
static int phases_played(const Position *at)
{
    const Step *step = current_step(at);
    bool between = !step || game_of(at)->round == 0 || step->type == STEP_REORGANIZE ||
                   step->type == STEP_BREAKOUT || step->type == STEP_POOL_BREAKOUT;

    return at->state->phase - !between;
}

static int cv_about(const Position *at, int hex)
{
    int cv = cv_in(hex_of(at, hex));

    EACH_NEIGHBOUR (next, at, hex)
        cv += cv_in(hex_of(at, next));
    return cv;
}

/* A hex's stake is its worth at each scoring to come. */
static void read_hex(const Position *at, int hex, int scorings, int *value)
{
    const Hex *ground = hex_of(at, hex);
    int stake = ONE * ground->worth * scorings, block = figures_of(at)->block_cv;
    int cv = cv_in(ground), about = cv_about(at, hex);

    if (ground->holder == pool_side(at)) {
        value[FOOTHOLDS] += ground->contested ? stake : 0;
        value[TARGETS] += stake * about / (about + block);
        value[SPEARHEAD] = max_int(value[SPEARHEAD], ONE * about);
    } else if (despair_on_line(at, hex)) {
        value[POOL_FOOTHOLDS] += ground->contested ? stake : 0;
        value[GAPS] += despair_gap(at, hex) ? stake : 0;
        value[THIN_LINE] += stake * block / (block + 4 * cv);
    }
    if (cv > 0 && despair_stranded(at, hex))
        value[STRANDED] += ONE * cv;
    if (cv > 0 && (despair_on_line(at, hex) || borders(at, hex, despair_on_line)))
        value[FORWARD] += ONE * cv;
}

static void read_prize(const Position *at, int prize, int *value)
{
    int side = town_of(at, prize)->prize, nearest = PRIZE_REACH;
    int *gauge = &value[side == blocks_side(at) ? PRIZE : POOL_PRIZE];

    EACH_HEX (hex, at)
        if (hex_of(at, hex)->holder == side)
            nearest = min_int(nearest, despair_distance(at, hex, prize));
    *gauge = max_int(*gauge, ONE * (PRIZE_REACH - nearest) * (PRIZE_REACH - nearest));
}

static void read_armies(const Army *blocks, const Army *pool, int *value)
{
    value[BLOCKS_CV] = ONE * (blocks->strength + blocks->manpower);
    value[POOL_CV] = ONE * (pool->strength + pool->manpower);
    value[SHARE] = ONE * percent_share(value[BLOCKS_CV], value[POOL_CV]);
    value[SUPPORT] = ONE * blocks->counters;
    value[POOL_SUPPORT] = ONE * pool->counters;
    value[ECONOMY] = ONE * (blocks->economy - pool->economy);
    for (int item = 0; item < ITEMS; item++) {
        if (item <= LOGISTICS) {
            value[SUPPORT] += ONE * blocks->stock[item];
            value[POOL_SUPPORT] += ONE * pool->stock[item];
        } else {
            value[RESEARCH] += ONE * (blocks->stock[item] - pool->stock[item]);
        }
    }
}

void despair_read_gauges(const Position *at, GaugeReading *reading)
{
    const Rules *rules = rules_of(at);
    const Despair *game = game_of(at);
    int turns = max_int(1, game->last_turn - rules->first_turn + 1);
    int phases = rules->single_phase ? 1 : SIDES * rules->figures.rounds * turns;
    int played = clamp_int(phases_played(at), 0, phases);
    int scorings = rules->single_phase ? 1 : max_int(1, game->last_turn - game->core.turn + 1);
    int *value = reading->value;

    reading->side = blocks_side(at);
    reading->left = phases - played;
    reading->blank = refereeing(at); /* SH18: the score is the player's to keep */
    if (reading->blank)
        return;

    value[LEAD] = ONE * (game->score + scorings * despair_net_worth(at) - rules->target);
    value[TO_EARN] = ONE * rules->target * reading->left / phases;
    value[BANKED] = ONE * game->score - ONE * rules->target * (turns - scorings) / turns;
    value[POOL_NEXT] = ONE * (played % SIDES);
    read_armies(blocks_of(at), pool_of(at), value);
    EACH_HEX (hex, at) {
        read_hex(at, hex, scorings, value);
        if (town_of(at, hex)->prize != NONE)
            read_prize(at, hex, value);
    }
}

void despair_standing(const Position *at, Standing *standing)
{
    for (int side = 0; side < SIDES; side++)
        standing->strength[side] = army_of(at, side)->strength;
    standing->score[blocks_side(at)] = game_of(at)->score;
    standing->target[blocks_side(at)] = rules_of(at)->target;
    standing->score[pool_side(at)] = -game_of(at)->score;
}
