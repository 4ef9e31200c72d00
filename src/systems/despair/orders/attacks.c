/* Declaring the player's attacks and shelling, and taking an order back (S2). */
#include "systems/despair/orders/orders.h"

#include "core/engine/preview.h"

ARGUMENTS(Attack, hex, cv, artillery);
ARGUMENTS(Fire, hex, artillery);
ARGUMENTS(Withdraw, hex);

bool despair_breaking_out(const Position *at)
{
    const Step *step = current_step(at);

    return step->type == STEP_BREAKOUT || step->type == STEP_DECLARE_BREAKOUT;
}

static bool may_attack(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return ground->contested && !ground->cut_off && (ground->open || !despair_breaking_out(at));
}

static bool check_target(const Position *at, int hex, int guns, Line *why)
{
    const Hex *ground = hex_of(at, hex);
    const char *name = despair_name(at, hex);

    if (!ground->contested && ground->holder == blocks_side(at))
        return refuse(why, "%s is yours. Fighting happens only in contested hexes (SH8).", name);
    if (!ground->contested)
        return refuse(why, "You have no blocks at %s. To attack a hex, first move into it (SH8).",
                      name);
    if (ground->cut_off)
        return refuse(why, "The blocks at %s are out of supply, and cannot attack (SH9).", name);
    if (!may_attack(at, hex))
        return refuse(why, "Now only blocks that broke out may attack, in a hex that they have "
                           "newly contested (S14).");
    if (guns > 0 && despair_breaking_out(at))
        return refuse(why, "The guns were all placed before the first combat (S2).");
    if (guns > 0 && guns > despair_guns_left(at, blocks_side(at)) + ground->guns)
        return refuse(why, "You have %d artillery for %s. `withdraw HEX` frees what is placed.",
                      despair_guns_left(at, blocks_side(at)) + ground->guns, name);
    return true;
}

static bool may_add_attack(const Position *at)
{
    int limit = blocks_of(at)->attack_limit;

    return limit == STOCK_LIMIT || despair_breaking_out(at) || despair_attacks_ordered(at) < limit;
}

static bool check_attack(const Position *at, const Command *command, Line *why)
{
    const Attack *order = ARGS(Attack, command);
    const Hex *ground = hex_of(at, order->hex);

    if (!check_target(at, order->hex, given_or(order->artillery, 0), why))
        return false;
    if (given_or(order->cv, 1) > cv_in(ground))
        return refuse(why, "You have %d CV at %s.", cv_in(ground), despair_name(at, order->hex));
    if (ground->attack == 0 && !may_add_attack(at))
        return refuse(why,
                      "After this turn's events your army will attack in only %d hex%s a "
                      "phase (SH13).",
                      blocks_of(at)->attack_limit, blocks_of(at)->attack_limit == 1 ? "" : "es");
    return true;
}

void despair_order_attack(Ruling *ruling, int hex, int cv, int guns)
{
    Hex *ground = hex_in(ruling, hex);
    Audience player = the_player(&ruling->at);

    ground->attack = cv;
    ground->guns = guns;
    if (cv == 0)
        EMIT(ruling, player, "order", "S2", "{artillery} artillery will shell {hex}.", guns, hex);
    else if (guns == 0)
        EMIT(ruling, player, "order", "S2", "{cv} CV will attack at {hex}, with no artillery.", cv,
             hex);
    else
        EMIT(ruling, player, "order", "S2", "{cv} CV will attack at {hex}, with {guns} artillery.",
             cv, hex, guns);
}

static Hex as_ordered(const Position *at, const Command *command)
{
    const Attack *order = ARGS(Attack, command);
    Hex ground = *hex_of(at, order->hex);

    ground.attack = given_or(order->cv, cv_in(&ground));
    ground.guns = given_or(order->artillery, ground.guns);
    return ground;
}

static void apply_attack(Ruling *ruling, const Command *command)
{
    Hex ordered = as_ordered(&ruling->at, command);

    despair_order_attack(ruling, ARGS(Attack, command)->hex, ordered.attack, ordered.guns);
}

static bool forecast_attack(const Position *at, const Command *command, Forecast *forecast)
{
    Hex ordered = as_ordered(at, command);

    despair_forecast(at, &ordered, despair_name(at, ARGS(Attack, command)->hex), forecast);
    return ordered.attack > 0;
}

/* The likely attack has behind it every gun that is still free. */
static void preview_attack(Ruling *ruling, const Command *command, Preview *preview)
{
    const Position *at = &ruling->at;
    const Attack *order = ARGS(Attack, command);

    if (preview->accepted && !is_given(order->artillery) && !despair_breaking_out(at))
        ARGS_IN(Attack, &preview->likely)->artillery =
            despair_guns_left(at, blocks_side(at)) + hex_of(at, order->hex)->guns;
    preview_apply(ruling, command, preview);
}

/* Every hex's whole strength; for more than a garrison, with half the guns or all of them too. */
static void list_attack(const Position *at, int piece, Choices *choices)
{
    int guns = despair_breaking_out(at) ? 0 : despair_guns_left(at, blocks_side(at));

    (void)piece;
    if (!may_add_attack(at))
        return;
    EACH_HEX (hex, at) {
        const Hex *ground = hex_of(at, hex);

        if (!may_attack(at, hex) || ground->attack > 0 || cv_in(ground) == 0)
            continue;
        OFFER(choices, hex, cv_in(ground));
        if (cv_in(ground) <= figures_of(at)->garrison)
            continue;
        if (guns > 1)
            OFFER(choices, hex, cv_in(ground), ground->guns + guns / 2);
        if (guns > 0)
            OFFER(choices, hex, cv_in(ground), ground->guns + guns);
    }
}

const Verb DESPAIR_ATTACK = {
    .name = "attack",
    .help =
        "Orders an attack in a contested hex, with all your CV there unless you give a number. "
        "Nothing happens until `done`: `odds` weighs the attack, and a second order replaces it.",
    .example = "attack cambrai 30 artillery 8",
    .args = {TARGET_ARG(Attack, hex, A_HEX, "Attack in which hex?", may_attack),
             OPTIONAL_ARG(Attack, cv, NUMBER(1, STACK_LIMIT), "With how much CV?", SAY_CV),
             KEYWORD_ARG(Attack, artillery, STOCK, "With how much artillery?", SAY_GUNS)},
    .check = check_attack,
    .apply = apply_attack,
    .list = list_attack,
    .forecast = forecast_attack,
    .preview = preview_attack,
    .also = SAY_ATTACK,
    .small = SMALL_TALK ", everything, all",
};

static bool check_fire(const Position *at, const Command *command, Line *why)
{
    const Fire *order = ARGS(Fire, command);

    return check_target(at, order->hex, order->artillery, why);
}

static void apply_fire(Ruling *ruling, const Command *command)
{
    const Fire *order = ARGS(Fire, command);

    despair_order_attack(ruling, order->hex, hex_of(&ruling->at, order->hex)->attack,
                         order->artillery);
}

static bool forecast_fire(const Position *at, const Command *command, Forecast *forecast)
{
    const Fire *order = ARGS(Fire, command);
    Hex ground = *hex_of(at, order->hex);

    ground.guns = order->artillery;
    (ground.attack > 0 ? despair_forecast : despair_forecast_shelling)(
        at, &ground, despair_name(at, order->hex), forecast);
    return true;
}

static void list_fire(const Position *at, int piece, Choices *choices)
{
    int guns = despair_guns_left(at, blocks_side(at));

    (void)piece;
    if (guns == 0)
        return;
    EACH_HEX (hex, at)
        if (may_attack(at, hex) && hex_of(at, hex)->guns == 0)
            OFFER(choices, hex, (guns + 1) / 2);
}

const Verb DESPAIR_FIRE = {
    .name = "fire",
    .help = "Places artillery on a contested hex: in support if you attack there, or else to shell "
            "it. Shelling wears the pool down, but reveals nothing and takes no ground.",
    .example = "fire ypres 4",
    .args = {TARGET_ARG(Fire, hex, A_HEX, "Fire on which hex?", may_attack),
             REQUIRED_ARG(Fire, artillery, NUMBER(1, STOCK_LIMIT), "How much artillery?",
                          SAY_GUNS)},
    .check = check_fire,
    .apply = apply_fire,
    .list = list_fire,
    .forecast = forecast_fire,
    .also = SAY_FIRE,
    .small = SMALL_TALK,
};

static bool has_orders(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return ground->flights > 0 || ground->attack > 0 || ground->guns > 0;
}

static bool check_withdraw(const Position *at, const Command *command, Line *why)
{
    int hex = ARGS(Withdraw, command)->hex;

    if (has_orders(at, hex))
        return true;
    refuse(why, "Nothing is ordered at %s.", despair_name(at, hex));
    despair_list(at, has_orders, " You have orders at ", ".", why);
    return false;
}

static void apply_withdraw(Ruling *ruling, const Command *command)
{
    int hex = ARGS(Withdraw, command)->hex;
    Hex *ground = hex_in(ruling, hex);

    ground->flights = ground->attack = ground->guns = 0;
    EMIT(ruling, the_player(&ruling->at), "order", "S2", "The orders for {hex} are withdrawn.",
         hex);
}

const Verb DESPAIR_WITHDRAW = {
    .name = "withdraw",
    .help = "Takes back the flight, attack or shelling ordered for a hex. `orders` lists them.",
    .example = "withdraw cambrai",
    .args = {TARGET_ARG(Withdraw, hex, A_HEX, "Withdraw which hex's orders?", has_orders)},
    .check = check_withdraw,
    .apply = apply_withdraw,
    .also = "cancel, call off, recall, scrub",
    .small = "attack, flight, recon, shelling, order, over",
};

const Verb DESPAIR_END_ATTACKS = {
    PLAIN_VERB("done"),
    .help = "Commits your attacks, which are then fought from the strongest to the weakest. "
            "Artillery that you keep back can answer the pool's.",
    .apply = apply_next_step,
    .data = &(const int){STEP_NEXT_COMBAT},
    .preview = despair_preview_end_attacks,
    .also = SAY_NO_ATTACK,
};

static bool idle_stack(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);

    return may_attack(at, hex) && ground->attack == 0 && cv_in(ground) >= figures_of(at)->block_cv;
}

void despair_attacks_prompt(const Position *at, const Step *step, Line *out)
{
    bool kept_back = despair_guns_left(at, step->side) > 0 && !rules_of(at)->single_phase;

    line_add(out, "Artillery: %d%s. ", despair_guns_left(at, step->side),
             kept_back ? " (what you keep back meets the pool's attacks)" : "");
    if (despair_attacks_ordered(at) == 0)
        line_add(out, WORDED("`attack HEX [CV] [artillery N]` or `fire HEX N`; `done` commits.",
                             "Nothing is rolled until you press Done."));
    else
        line_add(out, WORDED("Order more, weigh the `odds`, `withdraw HEX`, or commit with `done`.",
                             "Order more, or commit with Done."));
    if (!may_add_attack(at))
        line_add(out, " The army will make no more attacks in this phase.");
    else
        despair_list(at, idle_stack, " Strong and without orders: ", ".", out);
}
