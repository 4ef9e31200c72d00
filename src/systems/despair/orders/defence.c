/* The player's orders for meeting one of the pool's attacks (SH12). */
#include "systems/despair/orders/orders.h"

ARGUMENTS(Defend, artillery, from, cv);
ARGUMENTS(Losses, block);

static bool can_send_help(const Position *at, int from)
{
    return despair_help_from(at, hex_in_question(at), from) > 0;
}

static bool check_defend(const Position *at, const Command *command, Line *why)
{
    const Defend *order = ARGS(Defend, command);
    const Army *army = blocks_of(at);
    int hex = hex_in_question(at);

    if (given_or(order->artillery, 0) > army->artillery_ready)
        return refuse(why, "You have %d artillery left.", army->artillery_ready);
    if (!is_given(order->from))
        return !is_given(order->cv) || refuse(why, "Say where they come from: `from HEX`.");
    if (army->stock[LOGISTICS] == 0)
        return refuse(why, "You have no logistic point left this turn (SH12).");
    if (!despair_adjacent(at, hex, order->from)) {
        refuse(why, "%s is not next to %s.", despair_name(at, order->from), despair_name(at, hex));
        despair_list(at, can_send_help, " Help can come from ", ".", why);
        return false;
    }
    if (given_or(order->cv, 1) > despair_help_from(at, hex, order->from))
        return refuse(why, "%s can send %d CV: at most %d, leaving at least 1 (SH12).",
                      despair_name(at, order->from), despair_help_from(at, hex, order->from),
                      figures_of(at)->reserve_cv);
    return true;
}

static void apply_defend(Ruling *ruling, const Command *command)
{
    const Defend *order = ARGS(Defend, command);

    if (is_given(order->from))
        despair_send_help(ruling, hex_in_question(&ruling->at), order->from,
                          given_or(order->cv, CV_LIMIT));
    despair_defend(ruling, given_or(order->artillery, 0));
}

static bool forecast_defend(const Position *at, const Command *command, Forecast *forecast)
{
    const Defend *order = ARGS(Defend, command);
    int hex = hex_in_question(at);
    int help =
        order->from == NONE ? 0 : given_or(order->cv, despair_help_from(at, hex, order->from));

    return despair_forecast_defence(at, cv_in(hex_of(at, hex)) + help,
                                    given_or(order->artillery, 0), forecast);
}

static void list_defend(const Position *at, int piece, Choices *choices)
{
    int hex = hex_in_question(at), guns = blocks_of(at)->artillery_ready;
    const int shares[] = {0, guns / 2, guns};

    (void)piece;
    for (int share = 0; share < COUNT(shares); share++) {
        if (share > 0 && shares[share] == shares[share - 1])
            continue;
        OFFER(choices, shares[share]);
        EACH_NEIGHBOUR (from, at, hex)
            if (can_send_help(at, from))
                OFFER(choices, shares[share], from);
    }
}

const Verb DESPAIR_DEFEND = {
    .name = "defend",
    .help = "Answers this attack with some artillery, or none. `from HEX` also spends a logistic "
            "point to bring up to 5 CV from a neighbouring hex. The verb itself may be left out.",
    .example = "defend 4 from amiens",
    .flags = VERB_IMPLIED,
    .args = {OPTIONAL_ARG(Defend, artillery, STOCK, "How much artillery?", SAY_GUNS),
             [ARG(Defend, from)] = {"from", A_HEX, ARG_OPTIONAL | ARG_PIECE, "from",
                                    "Help from where?", can_send_help},
             KEYWORD_ARG(Defend, cv, NUMBER(1, CV_LIMIT), "How much CV?", SAY_CV)},
    .check = check_defend,
    .apply = apply_defend,
    .list = list_defend,
    .forecast = forecast_defend,
    .also = "answer, reply, fire, reinforce from {from}, reinforce {cv} from {from}, bring {cv}"
            " from {from}",
    .small = SMALL_TALK ", reserve, reinforcement",
};

static void apply_stand(Ruling *ruling, const Command *command)
{
    (void)command;
    despair_defend(ruling, 0);
}

static bool forecast_stand(const Position *at, const Command *command, Forecast *forecast)
{
    (void)command;
    return despair_forecast_defence(at, cv_in(hex_of(at, hex_in_question(at))), 0, forecast);
}

/* With no guns to save, `defend 0` is listed already. */
static void list_stand(const Position *at, Choices *choices)
{
    if (blocks_of(at)->artillery_ready > 0)
        offer_command(choices, (const Command[]){command_make(choices->verb, NULL, 0)});
}

const Verb DESPAIR_STAND = {
    .name = "done",
    .help = "Meets this attack with the blocks in the hex alone.",
    .example = "done",
    .apply = apply_stand,
    .list_more = list_stand,
    .forecast = forecast_stand,
    .also = SAY_DONE ", stand, hold, stand fast",
};

void despair_defend_prompt(const Position *at, const Step *step, Line *out)
{
    const Army *army = army_of(at, step->side);
    int hex = hex_in_question(at);
    int waiting = despair_attacks_ordered(at) - 1, helpers = 0;

    line_add(out, "You hold %s with %d CV.", despair_name(at, hex), cv_in(hex_of(at, hex)));
    if (army->artillery_ready > 0 && waiting > 0)
        line_add(out, " Your %d artillery must also last for %d more attack%s.",
                 army->artillery_ready, waiting, plural(waiting));
    else if (army->artillery_ready > 0)
        line_add(out, " You have %d artillery.", army->artillery_ready);
    EACH_NEIGHBOUR (from, at, hex) {
        if (!can_send_help(at, from))
            continue;
        if (helpers++ == 0)
            line_add(out, " A logistic point (you have %d) brings", army->stock[LOGISTICS]);
        line_add(out, "%s %d of the %d CV at %s", helpers > 1 ? ", or" : "",
                 despair_help_from(at, hex, from), cv_in(hex_of(at, from)), despair_name(at, from));
    }
    line_add(out, "%s" TYPED(" `defend%s%s`, or `done`."), helpers > 0 ? "." : "",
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
    int block = ARGS(Losses, command)->block;

    game_in(ruling)->losses_on = block;
    EMIT(ruling, the_player(&ruling->at), "order", "SH12",
         "Losses will fall first on the {block} block in a hex.", block);
}

const Verb DESPAIR_LOSSES_ON = {
    .name = "losses",
    .help = "A standing order: whether losses fall first on the largest block, on infantry or on "
            "cavalry.",
    .example = "losses infantry",
    .flags = VERB_ANY_TIME | VERB_PLAY,
    .args = {REQUIRED_ARG(Losses, block, NAMED(&DESPAIR_LOSSES), "On which block?")},
    .check = check_losses,
    .apply = apply_losses,
    .also = "take losses, casualties",
    .small = "block, first, fall",
};
