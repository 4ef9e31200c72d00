/* The sequence of a turn: income and arrivals, the action phases, and the fog's return. */
#include "systems/despair/rules/facts.h"

static const char *const DATES[LAST_TURN + 1] = {
    "",           "1914",      "1914", "1914",        "1915",
    "early 1916", "late 1916", "1917", "spring 1918", "autumn 1918",
};

/* P6 */
static void wear_down(Ruling *ruling, Army *army)
{
    int wear = figures_of(&ruling->at)->wear;

    army->stock[ARTILLERY] = max_int(0, army->stock[ARTILLERY] - wear);
    army->stock[AIR] = max_int(0, army->stock[AIR] - wear);
    army->attack_limit = STOCK_LIMIT;
    army->zeal = 0;
}

/* SH10 */
void despair_refit(Army *army)
{
    army->artillery_ready = army->stock[ARTILLERY];
    army->air_ready = army->stock[AIR];
}

void despair_receive(Ruling *ruling, int side, const Income *income)
{
    Army *army = &game_in(ruling)->army[side];

    army->manpower = min_int(army->manpower + income->manpower, ARMY_LIMIT);
    army->economy = min_int(army->economy + income->economy, STOCK_LIMIT);
    army->stock[LOGISTICS] = income->logistics;
    army->counters = income->counters;
}

/* P1, SH13. Steps are pushed from the last to the first. */
static void schedule_turn(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    int blocks = blocks_side(at), pool = pool_side(at);

    if (rules->single_phase) {
        SCHEDULE(ruling, {STEP_BLOCKS_PHASE, blocks}, {STEP_SCORING, blocks});
        return;
    }
    push_step(ruling, (Step){STEP_SCORING, blocks});
    if (at->state->turn < game_of(at)->last_turn)
        SEQUENCE(ruling, {STEP_REORGANIZE, blocks});
    for (int round = 0; round < rules->figures.rounds; round++)
        SCHEDULE(ruling, {STEP_BLOCKS_PHASE, blocks}, {STEP_POOL_PHASE, pool});

    if (despair_production_due(at))
        SEQUENCE(ruling, {STEP_REPORT_INCOME, blocks}, {STEP_EVENT, blocks},
                 {STEP_PRODUCTION, blocks}, {STEP_POOL_PRODUCTION, pool}, {STEP_ARRIVALS, blocks});
    else
        SCHEDULE(ruling, {STEP_EVENT, blocks}, {STEP_ARRIVALS, blocks});
}

void despair_open_turn(Ruling *ruling, const Step *step)
{
    Despair *game = game_in(ruling);

    (void)step;
    game->round = 0;
    emit_text(ruling, EVERYONE, "turn", "P1", "Turn %d: %s.", game->core.turn,
              DATES[game->core.turn]);
    despair_open_books(ruling);
    for (int side = 0; side < SIDES; side++) {
        if (game->core.phase > 0)
            wear_down(ruling, &game->army[side]);
        game->army[side].rail = rules_of(&ruling->at)->armies[side].rail;
        despair_refit(&game->army[side]);
    }
    schedule_turn(ruling);
}

bool despair_on_the_railway(const Position *at, int hex)
{
    return !pool_holds(at, hex) && !hex_of(at, hex)->cut_off;
}

int despair_deployable(const Position *at, int hex)
{
    if (!despair_on_the_railway(at, hex))
        return 0;
    return min_int(blocks_of(at)->manpower, despair_room(at, hex_of(at, hex), INFANTRY));
}

bool despair_can_deploy(const Position *at)
{
    EACH_HEX (hex, at)
        if (despair_deployable(at, hex) > 0)
            return true;
    return false;
}

static bool has_event_this_turn(const Position *at, int side)
{
    const Rules *rules = rules_of(at);

    for (int i = 0; i < rules->event_count; i++)
        if (rules->events[i].turn == at->state->turn && rules->events[i].side == side)
            return game_of(at)->events && at->state->turn >= rules->events_from;
    return false;
}

void despair_arrivals(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Army *pool = pool_in(ruling);

    pool->strength = min_int(pool->strength + pool->manpower, ARMY_LIMIT);
    if (pool->manpower > 0)
        EMIT(ruling, EVERYONE, "manpower", "SH13",
             has_event_this_turn(at, pool_side(at))
                 ? "The pool gains {cv} CV, this turn's events included, for a Total of {total}."
                 : "The pool gains {cv} CV, for a Total of {total}.",
             pool->manpower, pool->strength);
    pool->manpower = 0;
    if (despair_can_deploy(at))
        SEQUENCE(ruling, {STEP_DEPLOY, step->side});
}

/* S1 */
void despair_blocks_phase(Ruling *ruling, const Step *step)
{
    Despair *game = game_in(ruling);
    int side = step->side;

    begin_phase(ruling, side);
    game->round = min_int(game->round + 1, STOCK_LIMIT);
    game->ground_lost = 0;
    EMIT(ruling, EVERYONE, "phase", "S1",
         "Round {round}: the {side} act. The pool has {hidden} CV hidden, and {artillery} "
         "artillery.",
         game->round, side, hidden_cv(&ruling->at), game->army[enemy_of(side)].artillery_ready);
    SEQUENCE(ruling, {STEP_MOVE, side}, {STEP_ATTACKS, side}, {STEP_EXPLOIT, side},
             {STEP_FOG, side});
    if (despair_stock(&ruling->at, side, game->army[side].air_ready) > 0)
        SEQUENCE(ruling, {STEP_RECON, side});
}

/* S15, SH10. The pool remembers what it saw of the blocks until they can move again. */
void despair_fog(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    bool round_over = step->side == pool_side(at);

    if (game->revealed > 0 && listening(ruling))
        despair_tell_fog(ruling);
    game->revealed = 0;
    EACH_HEX (hex, at) {
        Hex *ground = &game->hex[hex];

        ground->seen_blocks = ground->seen_cv = 0;
        ground->victors = ground->broken_out = ground->breached = ground->open = 0;
        ground->moved[INFANTRY] = ground->moved[CAVALRY] = 0;
        if (round_over)
            ground->sighted = ground->counted = 0;
    }
    if (round_over) {
        despair_refit(blocks_in(ruling));
        despair_refit(pool_in(ruling));
    }
    despair_check_pool(ruling);
}
