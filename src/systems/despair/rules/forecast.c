/* What an attack risks, and how the war stands. */
#include "systems/despair/referee/referee.h"
#include "systems/despair/rules/combat.h"

/* The heading that an attack would be read under. With all three blocks seen nothing is rolled. */
static const char *column_against(const Position *at, int attack)
{
    int rolls = 0;
    Ruling unheard = {.at = *at, .dice = {.counter = &rolls}};
    int column = despair_hidden_cv(&unheard, NULL, hidden_cv(at), attack, HEX_BLOCKS).column;

    return rules_of(at)->hidden_chart->columns.headings[column];
}

/* S9 */
static void advise_on_caps(const Position *at, int attack, Line *advice)
{
    const char *column = column_against(at, attack);
    const char *above = column_against(at, attack + 1), *below = column_against(at, attack - 1);

    if (above != column)
        line_add(advice,
                 "One more CV would lift the cap of S9: the pool would read column %s, not %s.",
                 above, column);
    else if (below != column && attack > 1)
        line_add(advice, "One CV fewer would cap the pool at column %s, not %s (S9).", below,
                 column);
}

void despair_forecast(const Position *at, const Hex *ground, const char *name, Forecast *forecast)
{
    const Army *pool = army_of(at, pool_side(at));
    Combat combat = despair_combat_in(at, ground, name, blocks_side(at));
    int *inputs = forecast->inputs;

    *forecast = (Forecast){.procedure = &DESPAIR_ASSAULT};
    inputs[ASSAULT_ATTACK] = ground->attack;
    inputs[ASSAULT_HIDDEN] = hidden_cv(at);
    inputs[ASSAULT_ARTILLERY] = ground->guns;
    inputs[ASSAULT_AVAILABLE] = pool->artillery_ready;
    inputs[ASSAULT_LOGISTICS] = pool->stock[LOGISTICS];
    inputs[ASSAULT_SEEN_BLOCKS] = ground->seen_blocks;
    inputs[ASSAULT_SEEN_CV] = ground->seen_cv;
    inputs[ASSAULT_FORTRESS] = combat.fortress;
    inputs[ASSAULT_ROUGH] = combat.rough;
    inputs[ASSAULT_OPEN] = combat.open;
    inputs[ASSAULT_OBJECTIVE] = combat.objective;
    inputs[ASSAULT_GAS] = combat.attacker.gas;
    inputs[ASSAULT_POOL_GAS] = combat.defender.gas;

    line_add(&forecast->title, "%d CV and %d artillery against %s", ground->attack, ground->guns,
             name);
    if (hidden_cv(at) > 0 && ground->seen_blocks < HEX_BLOCKS && ground->attack > 0)
        advise_on_caps(at, ground->attack, &forecast->advice);
}

bool despair_forecast_defence(const Position *at, int hex, int cv, int artillery,
                              Forecast *forecast)
{
    Combat combat = despair_combat_in(at, hex_of(at, hex), despair_name(at, hex), pool_side(at));
    int *inputs = forecast->inputs;

    *forecast = (Forecast){.procedure = &DESPAIR_FIGHT};
    inputs[FIGHT_ATTACK] = combat.attacker.cv;
    inputs[FIGHT_DEFENCE] = cv;
    inputs[FIGHT_ATTACKER_ARTILLERY] = combat.attacker.artillery;
    inputs[FIGHT_DEFENDER_ARTILLERY] = artillery;
    inputs[FIGHT_FORTRESS] = combat.fortress;
    inputs[FIGHT_ROUGH] = combat.rough;
    inputs[FIGHT_OPEN] = combat.open;
    inputs[FIGHT_ATTACKER_GAS] = combat.attacker.gas;
    inputs[FIGHT_DEFENDER_GAS] = combat.defender.gas;
    line_add(&forecast->title, "The pool's attack on %s, met by %d CV and %d artillery",
             combat.where, cv, artillery);
    return combat.attacker.cv > 0 && cv > 0;
}

void despair_planned(const Position *at, Choices *choices)
{
    const Step *step = current_step(at);
    bool breaking_out = step && step->type == STEP_BREAKOUT;

    if (step && step->type == STEP_DEFEND) {
        Command every_gun = COMMAND(&DESPAIR_DEFEND, army_of(at, step->side)->artillery_ready);

        offer_command(choices, &every_gun);
    }
    if (decider(at) != blocks_side(at) || at->state->phasing != blocks_side(at))
        return;
    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);
        /* Blocks that have broken out are weighed before they are ordered to attack. */
        int cv = ground->attack == 0 && ground->open && ground->contested && breaking_out
                     ? cv_in(ground)
                     : ground->attack;

        if (cv == 0)
            continue;

        Command command = refereeing(at) ? despair_declaration(at, hex)
                                         : COMMAND(&DESPAIR_ATTACK, hex, cv, ground->guns);

        offer_command(choices, &command);
    }
}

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
    int64_t attrition =
        army_of(at, pool_side(at))->casualties - army_of(at, blocks_side(at))->casualties;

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
    int outcome = at->state->outcome;
    int chance = refereeing(at) ? 500 : blocks_chance(at);

    for (int side = 0; side < SIDES; side++)
        standing->strength[side] = army_of(at, side)->strength;
    standing->score[blocks_side(at)] = game_of(at)->score;
    standing->score[pool_side(at)] = -game_of(at)->score;
    standing->chance = blocks_side(at) == 0 ? chance : 1000 - chance;
    if (outcome != NONE)
        standing->chance = outcome == DRAW ? 500 : outcome == 0 ? 1000 : 0;
}
