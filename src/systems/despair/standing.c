/* How the war stands: an estimate of the blocks' chance of winning. */
#include "systems/despair/rules/rules.h"

/* The estimate works in hundredths of a point of score. Its weights were fitted to the final scores
 * of games between the built-in doctrines. */
enum {
    POINT = 100,
    GAP_RISK = 70,    /* the chance, in hundredths, that an empty hex on the line is lost */
    FOOTHOLD = 15,    /* that a contested hex changes hands */
    STRANDED_CV = 10, /* the cost of a CV out of supply */
    CASUALTY = 3,     /* the worth of a CV of difference in losses, for each phase to come */
    HALF_LIFE = 20,   /* phases over which half a lead in ground is thrown away */
    DOUBT_AT_THE_END = 150,
    DOUBT_FOR_A_PHASE = 140,
};

/* What the ground as it lies is likely to add to each scoring, beyond what is already held. */
static int prospects(const Position *at)
{
    int hundredths = 0;

    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);

        if (ground->contested)
            hundredths += ground->worth * (ground->holder == pool_side(at) ? FOOTHOLD : -FOOTHOLD);
        else if (despair_gap(at, hex))
            hundredths -= ground->worth * GAP_RISK;
        if (despair_stranded(at, hex))
            hundredths -= cv_in(ground) * STRANDED_CV;
    }
    return hundredths;
}

/* The final score that the position points to, with `left` phases to play. */
static int64_t lead(const Position *at, int left)
{
    const Despair *game = game_of(at);
    int64_t turns = max_int(1, game->last_turn - game->core.turn + 1);
    int64_t ground = POINT * (game->score + turns * despair_net_worth(at));
    int64_t attrition = pool_of(at)->casualties - blocks_of(at)->casualties;

    if (left == 0)
        return ground;
    return ground * HALF_LIFE / (HALF_LIFE + left - 1) + turns * prospects(at) +
           attrition * CASUALTY * left;
}

/* A phase counts as played once its main fighting is over. */
static int phases_played(const Position *at)
{
    const Step *step = current_step(at);
    bool between = !step || game_of(at)->round == 0 || step->type == STEP_REORGANIZE ||
                   step->type == STEP_BREAKOUT || step->type == STEP_POOL_BREAKOUT;

    return at->state->phase - !between;
}

/* The blocks' chance in thousandths. The tide of the war runs with the calendar, so their lead is
 * set against the scenario's par for the date; without one, against a steady climb to the target.
 */
static int blocks_chance(const Position *at)
{
    const Rules *rules = rules_of(at);
    int turns = max_int(1, game_of(at)->last_turn - rules->first_turn + 1);
    int phases = rules->single_phase ? 1 : SIDES * rules->figures.rounds * turns;
    int played = clamp_int(phases_played(at), 0, phases), left = phases - played;
    int64_t par = (int64_t)rules->target * POINT * played / phases - POINT / 2;

    if (played < rules->par_count && left > 0)
        par = (int64_t)rules->par[played] * POINT;

    /* In standard deviations, as hundredths; then through a curve close to the normal one. */
    int64_t z = POINT * (lead(at, left) - par) / (DOUBT_AT_THE_END + DOUBT_FOR_A_PHASE * left);
    int64_t size = z < 0 ? -z : z;
    int64_t bent = size * (80 + size * 90 / POINT) / POINT;

    return (int)(500 + (z < 0 ? -499 : 499) * bent / (bent + POINT));
}

void despair_standing(const Position *at, Standing *standing)
{
    int chance = refereeing(at) ? 500 : blocks_chance(at);

    for (int side = 0; side < SIDES; side++)
        standing->strength[side] = army_of(at, side)->strength;
    standing->score[blocks_side(at)] = game_of(at)->score;
    standing->score[pool_side(at)] = -game_of(at)->score;
    standing->chance = standing_chance(at, blocks_side(at), chance);
}
