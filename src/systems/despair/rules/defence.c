/* The player's answer to each of the pool's attacks (SH12), and the combat that follows. */
#include "systems/despair/rules/combat.h"

enum { DEFEND_ARTILLERY, DEFEND_FROM, DEFEND_CV };

static int attacked_hex(const Position *at)
{
    return current_step(at)->arg[0];
}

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

static int most_from(const Position *at, int hex, int from)
{
    int taken[ARMS];

    if (army_of(at, blocks_side(at))->stock[LOGISTICS] == 0 || !hex_of(at, hex)->manned ||
        !despair_adjacent(at, hex, from))
        return 0;
    return reserves_for(at, hex, from, CV_LIMIT, taken);
}

static bool can_send_help(const Position *at, int from)
{
    return most_from(at, attacked_hex(at), from) > 0;
}

static bool can_answer(const Position *at, int hex)
{
    const Town *town = town_of(at, hex);

    for (int i = 0; i < town->neighbour_count; i++)
        if (most_from(at, hex, town->neighbour[i]) > 0)
            return true;
    return army_of(at, blocks_side(at))->artillery_ready > 0;
}

void despair_call_defence(Ruling *ruling, int hex)
{
    const Position *at = &ruling->at;
    const Hex *ground = hex_of(at, hex);

    despair_tell_attack(ruling, hex, pool_side(at));
    despair_tell_blocks(ruling, hex, ground->attack, despair_blocks_for(at, ground->attack));
    if (refereeing(at))
        push_step(ruling, (Step){STEP_REPORT_DEFENCE, blocks_side(at), {hex}});
    else if (can_answer(at, hex))
        push_step(ruling, (Step){STEP_DEFEND, blocks_side(at), {hex}});
    else
        push_step(ruling, (Step){STEP_POOL_COMBAT, pool_side(at), {hex, 0}});
}

static bool check_defend(const Position *at, const Command *command, Line *why)
{
    const Army *army = army_of(at, blocks_side(at));
    int hex = attacked_hex(at), from = command->arg[DEFEND_FROM];

    if (arg_or(command, DEFEND_ARTILLERY, 0) > army->artillery_ready)
        return refuse(why, "You have %d artillery left.", army->artillery_ready);
    if (from == NONE)
        return !given(command, DEFEND_CV) || refuse(why, "Say where they come from: `from HEX`.");
    if (army->stock[LOGISTICS] == 0)
        return refuse(why, "You have no logistic point left this turn (SH12).");
    if (!despair_adjacent(at, hex, from)) {
        refuse(why, "%s is not next to %s.", despair_name(at, from), despair_name(at, hex));
        despair_list(at, can_send_help, " Help can come from ", ".", why);
        return false;
    }
    if (arg_or(command, DEFEND_CV, 1) > most_from(at, hex, from))
        return refuse(why, "%s can send %d CV: at most %d, leaving at least 1 (SH12).",
                      despair_name(at, from), most_from(at, hex, from), figures_of(at)->reserve_cv);
    return true;
}

static void apply_defend(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int hex = attacked_hex(at), from = command->arg[DEFEND_FROM];

    if (from != NONE) {
        int taken[ARMS];
        int cv = reserves_for(at, hex, from, arg_or(command, DEFEND_CV, CV_LIMIT), taken);

        for (Arm arm = INFANTRY; arm < ARMS; arm++) {
            despair_place(ruling, from, arm, -taken[arm]);
            despair_place(ruling, hex, arm, taken[arm]);
        }
        game_in(ruling)->army[blocks_side(at)].stock[LOGISTICS]--;
        EMIT(ruling, EVERYONE, "reinforce", "SH12",
             "A logistic point brings {cv} CV from {from:hex} to {to:hex}.", cv, from, hex);
    }
    finish_step(ruling);
    push_step(ruling,
              (Step){STEP_POOL_COMBAT, pool_side(at), {hex, arg_or(command, DEFEND_ARTILLERY, 0)}});
}

static bool forecast_defend(const Position *at, const Command *command, Forecast *forecast)
{
    int hex = attacked_hex(at), from = command->arg[DEFEND_FROM];
    int help = from == NONE ? 0 : arg_or(command, DEFEND_CV, most_from(at, hex, from));

    return despair_forecast_defence(at, hex, cv_in(hex_of(at, hex)) + help,
                                    arg_or(command, DEFEND_ARTILLERY, 0), forecast);
}

static void list_defend(const Position *at, int piece, Choices *choices)
{
    int hex = attacked_hex(at), guns = army_of(at, blocks_side(at))->artillery_ready;
    const int shares[] = {0, guns / 2, guns};
    const Town *town = town_of(at, hex);

    (void)piece;
    for (int share = 0; share < COUNT(shares); share++) {
        if (share > 0 && shares[share] == shares[share - 1])
            continue;
        OFFER(choices, shares[share]);
        for (int i = 0; i < town->neighbour_count; i++)
            if (most_from(at, hex, town->neighbour[i]) > 0)
                OFFER(choices, shares[share], town->neighbour[i]);
    }
}

const Verb DESPAIR_DEFEND = {
    .name = "defend",
    .help = "Answers this attack with some artillery, or none. `from HEX` also spends a logistic "
            "point to bring up to 5 CV from a neighbouring hex. The verb itself may be left out.",
    .example = "defend 4 from amiens",
    .flags = VERB_IMPLIED,
    .args = {{"artillery", NUMBER(0, STOCK_LIMIT), ARG_OPTIONAL, NULL, "How much artillery?"},
             {"from", NAMED(&DESPAIR_HEX), ARG_OPTIONAL | ARG_PIECE, "from", "Help from where?",
              can_send_help},
             {"cv", NUMBER(1, CV_LIMIT), ARG_OPTIONAL, "cv", "How much CV?"}},
    .check = check_defend,
    .apply = apply_defend,
    .list = list_defend,
    .forecast = forecast_defend,
};

static void apply_stand(Ruling *ruling, const Command *command)
{
    Command unaided = COMMAND(&DESPAIR_DEFEND, 0);

    (void)command;
    apply_defend(ruling, &unaided);
}

const Verb DESPAIR_STAND = {
    .name = "done",
    .help = "Meets this attack with the blocks in the hex alone.",
    .example = "done",
    .apply = apply_stand,
};

void despair_defend_prompt(const Position *at, const Step *step, Line *out)
{
    const Army *army = army_of(at, step->side);
    const Town *town = town_of(at, step->arg[0]);
    int waiting = despair_attacks_ordered(at) - 1, helpers = 0;

    line_add(out, "You hold %s with %d CV.", despair_name(at, step->arg[0]),
             cv_in(hex_of(at, step->arg[0])));
    if (army->artillery_ready > 0 && waiting > 0)
        line_add(out, " Your %d artillery must also last for %d more attack%s.",
                 army->artillery_ready, waiting, waiting == 1 ? "" : "s");
    else if (army->artillery_ready > 0)
        line_add(out, " You have %d artillery.", army->artillery_ready);
    for (int i = 0; i < town->neighbour_count; i++) {
        int from = town->neighbour[i];

        if (!can_send_help(at, from))
            continue;
        if (helpers++ == 0)
            line_add(out, " A logistic point (you have %d) brings", army->stock[LOGISTICS]);
        line_add(out, "%s %d of the %d CV at %s", helpers > 1 ? ", or" : "",
                 most_from(at, step->arg[0], from), cv_in(hex_of(at, from)),
                 despair_name(at, from));
    }
    line_add(out, "%s `defend%s%s`, or `done`.", helpers > 0 ? "." : "",
             army->artillery_ready > 0 ? " ARTILLERY" : "",
             helpers == 0                ? ""
             : army->artillery_ready > 0 ? " [from HEX]"
                                         : " from HEX");
}

static bool check_losses(const Position *at, const Command *command, Line *why)
{
    (void)command;
    return decider(at) == blocks_side(at) || refuse(why, "The pool's losses come off its track.");
}

static void apply_losses(Ruling *ruling, const Command *command)
{
    game_in(ruling)->losses_on = command->arg[0];
    EMIT(ruling, only(blocks_side(&ruling->at)), "order", "SH12",
         "Losses will fall first on the {block} block in a hex.", command->arg[0]);
}

const Verb DESPAIR_LOSSES_ON = {
    .name = "losses",
    .help = "A standing order: whether losses fall first on the largest block, on infantry or on "
            "cavalry.",
    .example = "losses infantry",
    .flags = VERB_ANY_TIME | VERB_PLAY,
    .args = {{"block", NAMED(&DESPAIR_LOSSES), 0, NULL, "On which block?"}},
    .check = check_losses,
    .apply = apply_losses,
};

/* SH8, SH11 */
static void settle_defence(Ruling *ruling, int hex, const Combat *combat, bool broke_out)
{
    const Position *at = &ruling->at;
    Hex *ground = &game_in(ruling)->hex[hex];
    int side = pool_side(at);

    if (combat_cleared(combat)) {
        EMIT(ruling, EVERYONE, "cleared", "SH8",
             "{hex} falls to the {side}, with {cv} CV standing.", hex, side, combat->attacker.cv);
        if (!broke_out)
            ground->victors = min_int(combat->attacker.cv, army_of(at, side)->stock[TANKS]);
        despair_take(ruling, hex, side);
        despair_survey(ruling);
        return;
    }
    EMIT(ruling, EVERYONE, "held", "SH11",
         "The {side} hold {hex} with {defenders} CV, against {attackers} left of the attack.",
         blocks_side(at), hex, combat->defender.cv, combat->attacker.cv);
    if (combat->attacker.cv > 0 && !refereeing(at))
        ground->contested = true;
    despair_vacate(ruling, hex);
}

/* The step's second argument is the artillery that the player answers with. */
void despair_pool_combat(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Despair *game = game_in(ruling);
    int hex = step->arg[0];
    Hex *ground = &game->hex[hex];
    Army *pool = &game->army[pool_side(at)], *own = &game->army[blocks_side(at)];
    Combat combat = despair_combat_in(at, ground, despair_name(at, hex), pool_side(at));
    int attackers = min_int(ground->attack, ground->seen_cv), defenders = cv_in(ground);

    combat.attacker.cv = attackers;
    combat.defender.cv = defenders;
    combat.defender.artillery = clamp_int(step->arg[1], 0, STOCK_LIMIT);
    pool->artillery_ready = max_int(0, pool->artillery_ready - ground->guns);
    own->artillery_ready = max_int(0, own->artillery_ready - combat.defender.artillery);
    despair_fight(ruling, &combat);

    ground->counted = true;
    ground->sighted = defenders;
    despair_blocks_lose(ruling, hex, defenders - combat.defender.cv);
    despair_reveal(ruling, hex, combat.attacker.cv - attackers);
    despair_pool_loses(ruling, attackers - combat.attacker.cv);
    settle_defence(ruling, hex, &combat, ground->open);
    ground->attack = ground->guns = ground->open = 0;
    if (refereeing(at))
        ground->cv[INFANTRY] = 0;
    despair_tell_track(ruling);
}
