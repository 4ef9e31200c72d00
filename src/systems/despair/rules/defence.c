/* The player's answer to each of the pool's attacks (SH12), and the combat that follows. */
#include "systems/despair/rules/facts.h"

/* What a logistic point can bring from one hex to another, infantry first. */
static int reserves_for(const Position *at, int hex, int from, int wanted, int taken[ARMS])
{
    Hex stack = *hex_of(at, hex);
    int left =
        clamp_int(cv_in(hex_of(at, from)) - 1, 0, min_int(wanted, figures_of(at)->reserve_cv));
    int total = 0;

    for (Arm arm = INFANTRY; arm < ARMS; arm++) {
        taken[arm] = min_int(min_int(left - total, hex_of(at, from)->cv[arm]),
                             despair_room(at, &stack, arm));
        stack.cv[arm] += taken[arm];
        total += taken[arm];
    }
    return total;
}

int despair_help_from(const Position *at, int hex, int from)
{
    int taken[ARMS];

    if (blocks_of(at)->stock[LOGISTICS] == 0 || !hex_of(at, hex)->manned ||
        !despair_adjacent(at, hex, from))
        return 0;
    return reserves_for(at, hex, from, CV_LIMIT, taken);
}

void despair_send_help(Ruling *ruling, int hex, int from, int wanted)
{
    int taken[ARMS];
    int cv = reserves_for(&ruling->at, hex, from, wanted, taken);

    for (Arm arm = INFANTRY; arm < ARMS; arm++) {
        despair_place(ruling, from, arm, -taken[arm]);
        despair_place(ruling, hex, arm, taken[arm]);
    }
    blocks_in(ruling)->stock[LOGISTICS]--;
    EMIT(ruling, EVERYONE, "reinforce", "SH12",
         "A logistic point brings {cv} CV from {from:hex} to {to:hex}.", cv, from, hex);
}

static bool can_answer(const Position *at, int hex)
{
    EACH_NEIGHBOUR (from, at, hex)
        if (despair_help_from(at, hex, from) > 0)
            return true;
    return despair_stock(at, blocks_side(at), blocks_of(at)->artillery_ready) > 0;
}

void despair_call_defence(Ruling *ruling, int hex)
{
    const Position *at = &ruling->at;
    const Hex *ground = hex_of(at, hex);

    despair_show_cv(ruling, hex, ground->attack, despair_blocks_for(at, ground->attack));
    if (can_answer(at, hex))
        SEQUENCE(ruling, {STEP_DEFEND, blocks_side(at), {hex}});
    else
        push_step(ruling, (Step){STEP_POOL_COMBAT, pool_side(at), {hex}});
}

void despair_defend(Ruling *ruling, int artillery)
{
    Step combat = {STEP_POOL_COMBAT, pool_side(&ruling->at)};

    *ARGS_IN(Engagement, &combat) = (Engagement){hex_in_question(&ruling->at), artillery};
    finish_step(ruling);
    push_step(ruling, combat);
}

/* SH8, SH11 */
static void settle_defence(Ruling *ruling, int hex, const Combat *combat, bool cleared)
{
    const Position *at = &ruling->at;
    Hex *ground = hex_in(ruling, hex);
    int side = pool_side(at);

    if (cleared) {
        EMIT(ruling, EVERYONE, "cleared", "SH8",
             "{hex} falls to the {side}, with {cv} CV standing.", hex, side, combat->attacker.cv);
        /* S14: those who have broken out once go no further. */
        if (!ground->open)
            ground->victors = min_int(combat->attacker.cv, army_of(at, side)->stock[TANKS]);
        despair_take(ruling, hex, side);
        despair_survey(ruling);
        return;
    }
    EMIT(ruling, EVERYONE, "held", "SH11",
         "The {side} hold {hex} with {defenders} CV, against {attackers} left of the attack.",
         blocks_side(at), hex, combat->defender.cv, combat->attacker.cv);
    if (combat->attacker.cv > 0)
        despair_contest(ruling, hex);
    despair_vacate(ruling, hex);
}

void despair_pool_combat(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int hex = ARGS(Engagement, step)->hex;
    Hex *ground = hex_in(ruling, hex);
    Army *pool = pool_in(ruling), *own = blocks_in(ruling);
    Combat combat = despair_combat_in(at, ground, despair_name(at, hex), pool_side(at));

    combat.attacker.cv = min_int(ground->attack, ground->seen_cv);
    combat.defender.cv = cv_in(ground);
    combat.defender.artillery = clamp_int(ARGS(Engagement, step)->artillery, 0, STOCK_LIMIT);
    pool->artillery_ready = max_int(0, pool->artillery_ready - ground->guns);
    own->artillery_ready = max_int(0, own->artillery_ready - combat.defender.artillery);

    Hits losses = despair_fight(ruling, &combat);

    ground->counted = true;
    ground->sighted = cv_in(ground);
    despair_blocks_lose(ruling, hex, losses.on_defender);
    despair_reveal(ruling, hex, -losses.on_attacker);
    despair_pool_loses(ruling, losses.on_attacker);
    settle_defence(ruling, hex, &combat, losses.cleared);
    despair_close_combat(ruling, hex);
}
