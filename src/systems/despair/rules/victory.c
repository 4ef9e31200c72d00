/* Supply, the score, and the victories that end a game at once. At a real table the first two are
 * the player's to keep (SH18). */
#include "systems/despair/rules/facts.h"

/* SH9 */
static void trace_supply(const Position *at, int side, bool supplied[HEX_MAX])
{
    const Rules *rules = rules_of(at);
    bool open[HEX_MAX] = {false};
    int homes[HEX_MAX], steps[HEX_MAX];
    int home_count = 0;

    EACH_HEX (hex, at) {
        int cell = site_of(at, hex)->cell;

        open[cell] = !held_alone(hex_of(at, hex), enemy_of(side));
        if (town_of(at, hex)->home == side && open[cell])
            homes[home_count++] = cell;
    }
    hex_flood(&rules->map.grid, homes, home_count, open, steps);
    EACH_HEX (hex, at)
        supplied[hex] = steps[rules->map.sites[hex].cell] != HEX_UNREACHED;
}

/* SH14 */
static void claim_prize(Ruling *ruling, int hex, int side)
{
    if (town_of(&ruling->at, hex)->needs_supply) {
        bool supplied[HEX_MAX];

        trace_supply(&ruling->at, side, supplied);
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
    trace_supply(at, blocks_side(at), supplied);
    EACH_HEX (hex, at) {
        Hex *ground = hex_in(ruling, hex);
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

    if (pool_of(at)->strength > 0 || ruling->state->outcome != NONE)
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

int despair_rounds_left(const Position *at)
{
    const Despair *game = game_of(at);

    if (rules_of(at)->single_phase)
        return 0;
    return (game->last_turn - game->core.turn + 1) * figures_of(at)->rounds - game->round;
}

/* SH14: the worth that a side must take this turn, and then keep, to win. A side that is ahead
 * needs 0, less what it could afford to lose. At a real table the score is not known. */
int despair_worth_needed(const Position *at, int side)
{
    const Despair *game = game_of(at);

    if (refereeing(at))
        return 0;

    int scorings =
        rules_of(at)->single_phase ? 1 : max_int(1, game->last_turn - game->core.turn + 1);
    int points = rules_of(at)->target - game->score;
    int each_turn = points / scorings + (points % scorings > 0);
    int needed = each_turn - despair_net_worth(at);

    return side == blocks_side(at) ? needed : 1 - needed;
}

/* SH9 */
static void starve(Ruling *ruling)
{
    const Position *at = &ruling->at;
    bool supplied[HEX_MAX], stranded[HEX_MAX];

    trace_supply(at, pool_side(at), supplied);
    EACH_HEX (hex, at)
        stranded[hex] = despair_stranded(at, hex);
    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);
        int half = (cv_in(ground) + 1) / 2;

        if (!supplied[hex] && !held_alone(ground, blocks_side(at))) {
            EMIT(ruling, EVERYONE, "supply", "SH9",
                 "Cut off at {hex}, the pool gives it up and loses {cv} CV.", hex,
                 figures_of(at)->cut_off_cv);
            despair_pool_loses(ruling, figures_of(at)->cut_off_cv);
            despair_take(ruling, hex, blocks_side(at));
        }
        if (stranded[hex]) {
            EMIT(ruling, EVERYONE, "supply", "SH9", "Out of supply at {hex}, {cv} CV are lost.",
                 hex, half);
            despair_blocks_lose(ruling, hex, half);
            despair_vacate(ruling, hex);
        }
    }
    despair_survey(ruling);
    despair_check_pool(ruling);
}

/* SH14 */
static void score_ground(Ruling *ruling, int side)
{
    Despair *game = game_in(ruling);
    int net = despair_net_worth(&ruling->at);

    game->score = clamp_int(game->score + net, -ARMY_LIMIT, ARMY_LIMIT);
    EMIT(ruling, EVERYONE, "score", "SH14",
         "Turn {turn} ends. Ground won less ground lost scores {net:signed}, making {score}; "
         "the {side} need {target}.",
         game->core.turn, net, game->score, side, rules_of(&ruling->at)->target);
}

void despair_scoring(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    if (!refereeing(at)) {
        starve(ruling);
        if (at->state->outcome != NONE)
            return;
        score_ground(ruling, step->side);
    }
    if (at->state->turn >= game_of(at)->last_turn || rules_of(at)->single_phase) {
        declare_result(ruling, despair_verdict(ruling));
        return;
    }
    ruling->state->turn++;
    push_step(ruling, (Step){STEP_TURN, step->side});
}
