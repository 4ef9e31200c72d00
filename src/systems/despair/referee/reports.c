/* What the player declares in his own phase, and reports in the pool's (SH18). The rulings
 * themselves are those of play. */
#include "systems/despair/referee/referee.h"

ARGUMENTS(Recon, hex, air, worth);
ARGUMENTS(Attack, hex, cv, artillery, worth, fortress, rough, open, ground, holder, from);
ARGUMENTS(Fire, hex, artillery, worth, fortress, rough, ground, holder);
ARGUMENTS(Defence, cv, artillery, open);
ARGUMENTS(Beyond, hex, worth, fortress, rough, empty, ground, holder);

/* ---- The player's phase. */

static void apply_recon(Ruling *ruling, const Command *command)
{
    const Recon *report = ARGS(Recon, command);
    Hex ground = despair_as_known(&ruling->at, report->hex);

    ground.worth = given_or(report->worth, ground.worth);
    despair_order_flight(ruling, despair_record(ruling, &ground), report->air, true);
}

static bool unscouted(const Hex *hex)
{
    return hex->flights == 0;
}

static void list_recon(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    despair_offer_names(at, choices, unscouted, HEX_BLOCKS);
}

const Verb DESPAIR_DECLARE_RECON = {
    .name = "recon",
    .help = "Declares a flight over a hex of your board.",
    .example = "recon Cambrai 3",
    .args = {HEX_ARG(Recon, "Fly over which hex?"),
             REQUIRED_ARG(Recon, air, NUMBER(1, STOCK_LIMIT), "How many air points?", SAY_AIR),
             WORTH_ARG(Recon)},
    .check = despair_check_name,
    .apply = apply_recon,
    .list = list_recon,
    .also = SAY_RECON ", air, {hex}",
    .small = SMALL_TALK ", over",
};

static Hex as_declared(const Position *at, const Command *command)
{
    const Attack *report = ARGS(Attack, command);
    Hex ground = despair_as_known(at, report->hex);

    despair_describe(at, &ground, DESCRIBED(report), pool_side(at));
    ground.attack = report->cv;
    ground.guns = given_or(report->artillery, ground.guns);
    ground.open = is_given(report->open) || despair_breaking_out(at);
    return ground;
}

/* A hex already fought over in this phase has been seen in full, or cleared. */
static bool unfought(const Hex *hex)
{
    return hex->attack == 0 && hex->victors == 0 && hex->sighted == 0;
}

static bool check_attack(const Position *at, const Command *command, Line *why)
{
    const Attack *report = ARGS(Attack, command);

    if (!despair_breaking_out(at))
        return despair_check_name(at, command, why);
    if (given_or(report->artillery, 0) > 0)
        return refuse(why, "The guns were all placed before the first combat (S2).");
    return despair_check_onslaught(at, report->hex, report->cv, report->from, why);
}

static void apply_attack(Ruling *ruling, const Command *command)
{
    int from = ARGS(Attack, command)->from;
    Hex ground = as_declared(&ruling->at, command);
    int hex = despair_record(ruling, &ground);

    if (is_given(from) && despair_breaking_out(&ruling->at))
        despair_draw_on(ruling, from, hex, ground.attack);
    despair_order_attack(ruling, hex, ground.attack, ground.guns);
}

static int suggest_attack(const Position *at, const Command *command, int arg)
{
    int name = ARGS(Attack, command)->hex;

    if (arg != ARG(Attack, cv) || !is_given(name) || !despair_breaking_out(at))
        return NONE;
    return clamp_int(despair_breakout_limit(at, name), 1, CV_LIMIT);
}

static void list_attack(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    despair_offer_names(at, choices, unfought,
                        despair_breaking_out(at) ? figures_of(at)->probe_cv
                                                 : 2 * figures_of(at)->block_cv);
}

static bool forecast_attack(const Position *at, const Command *command, Forecast *forecast)
{
    Hex ground = as_declared(at, command);

    despair_forecast(at, &ground, names_text(at->world->names, ground.name), forecast);
    return true;
}

const Verb DESPAIR_DECLARE_ATTACK = {
    .name = "attack",
    .help =
        "Declares an attack with its block CV and artillery. A hex's worth, the pool's fortress "
        "and rough ground are remembered once given; `open` means that there are no trenches.",
    .example = "attack Cambrai 30 artillery 8 worth 3",
    .args = {HEX_ARG(Attack, "Attack which hex?"),
             REQUIRED_ARG(Attack, cv, NUMBER(1, CV_LIMIT), "With how much CV?", SAY_CV),
             KEYWORD_ARG(Attack, artillery, STOCK, "How much artillery?", SAY_GUNS),
             GROUND_ARGS(Attack), OPEN_ARG(Attack),
             [ARG(Attack, from)] = {"from", TEXT, ARG_OPTIONAL | ARG_YIELDS | ARG_KEYED, "from",
                                    "Breaking out of which hex?", .among = &DESPAIR_NAMES}},
    .check = check_attack,
    .apply = apply_attack,
    .list = list_attack,
    .suggest = suggest_attack,
    .forecast = forecast_attack,
    .also = SAY_ATTACK ", {hex}",
    .small = GROUND_TALK ", w",
};

Command despair_declaration(const Position *at, int hex)
{
    const Hex *ground = hex_of(at, hex);
    Command command = COMMAND(&DESPAIR_DECLARE_ATTACK, ground->name, ground->attack, ground->guns);

    ARGS_IN(Attack, &command)->open = ground->open ? 1 : NONE;
    return command;
}

static void apply_fire(Ruling *ruling, const Command *command)
{
    const Fire *report = ARGS(Fire, command);
    Hex ground = despair_as_known(&ruling->at, report->hex);

    despair_describe(&ruling->at, &ground, DESCRIBED(report), pool_side(&ruling->at));
    despair_order_attack(ruling, despair_record(ruling, &ground), ground.attack, report->artillery);
}

static bool unshelled(const Hex *hex)
{
    return hex->guns == 0;
}

static void list_fire(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    despair_offer_names(at, choices, unshelled, DIE);
}

const Verb DESPAIR_DECLARE_FIRE = {
    .name = "fire",
    .help = "Declares artillery on a hex: in support if you attack there, or else to shell it.",
    .example = "fire Ypres 4",
    .args = {HEX_ARG(Fire, "Fire on which hex?"),
             REQUIRED_ARG(Fire, artillery, NUMBER(1, STOCK_LIMIT), "How much artillery?", SAY_GUNS),
             GROUND_ARGS(Fire)},
    .check = despair_check_name,
    .apply = apply_fire,
    .list = list_fire,
    .also = SAY_FIRE ", {hex}",
    .small = GROUND_TALK,
};

void despair_declare_prompt(const Position *at, const Step *step, Line *out)
{
    (void)at;
    if (step->type == STEP_DECLARE_RECON)
        line_add(out, "Declare each flight" TYPED(", as `recon HEX AIR`; then `done`") ".");
    else
        line_add(out, "Move your blocks. Declare every " WORDED(
                          "`attack HEX CV [artillery N]` and `fire HEX N`; then `done`",
                          "attack and all shelling") ".");
}

/* ---- The pool's attacks. */

static void apply_defence(Ruling *ruling, const Command *command)
{
    const Defence *report = ARGS(Defence, command);
    Hex *ground = hex_in(ruling, hex_in_question(&ruling->at));

    ground->cv[INFANTRY] = report->cv;
    ground->open = ground->open || is_given(report->open);
    despair_defend(ruling, given_or(report->artillery, 0));
}

static bool forecast_defence(const Position *at, const Command *command, Forecast *forecast)
{
    const Defence *report = ARGS(Defence, command);

    return despair_forecast_defence(at, report->cv, given_or(report->artillery, 0), forecast);
}

static void describe_defence(const Position *at, const Command *command, Line *out)
{
    const Defence *report = ARGS(Defence, command);

    line_add(out, "defend %s with %d CV", despair_name(at, hex_in_question(at)), report->cv);
    if (is_given(report->artillery))
        line_add(out, " and %d artillery", report->artillery);
    if (is_given(report->open))
        line_add(out, ", in the open");
}

static void list_defence(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    OFFER(choices, figures_of(at)->garrison);
    OFFER(choices, figures_of(at)->block_cv, DIE);
}

const Verb DESPAIR_REPORT_DEFENCE = {
    .name = "report",
    .help =
        "Gives your block CV in the attacked hex, with any that a logistic point brings, and the "
        "artillery that you answer with. The verb may be left out.",
    .example = "report 12 artillery 4",
    .flags = VERB_IMPLIED | VERB_REPORT,
    .args = {REQUIRED_ARG(Defence, cv, HEX_CV, "How much CV defends?", SAY_CV),
             KEYWORD_ARG(Defence, artillery, STOCK, "How much artillery?", SAY_GUNS),
             OPEN_ARG(Defence)},
    .apply = apply_defence,
    .list = list_defence,
    .describe = describe_defence,
    .forecast = forecast_defence,
    .also = "defend, def, hold, empty = 0, nobody = 0, nothing = 0, none = 0",
    .small = SMALL_TALK ", there, defend, hold, defender",
};

void despair_defence_prompt(const Position *at, const Step *step, Line *out)
{
    line_add(out, "What defends %s?" TYPED(" Type your CV there, and any `artillery N`."),
             despair_name(at, ARGS(Engagement, step)->hex));
}

static bool check_beyond(const Position *at, const Command *command, Line *why)
{
    Hex ground = despair_as_known(at, ARGS(Beyond, command)->hex);

    if (ground.seen_blocks > 0 && (!ground.manned || ground.attack > 0))
        return refuse(why, "The pool is already at %s. Name a hex of yours next to %s.",
                      names_text(at->world->names, ground.name),
                      despair_name(at, hex_in_question(at)));
    return despair_check_name(at, command, why);
}

static void apply_beyond(Ruling *ruling, const Command *command)
{
    const Beyond *report = ARGS(Beyond, command);
    int from = hex_in_question(&ruling->at);
    Hex ground = despair_as_known(&ruling->at, report->hex);

    ground.holder = blocks_side(&ruling->at);
    despair_describe(&ruling->at, &ground, DESCRIBED(report), ground.holder);
    ground.manned = !is_given(report->empty);
    finish_step(ruling);
    despair_pool_breaks_out(ruling, from, despair_record(ruling, &ground));
}

static bool untouched(const Hex *hex)
{
    return hex->seen_blocks == 0;
}

static void list_beyond(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    despair_offer_names(at, choices, untouched, NONE);
}

const Verb DESPAIR_REPORT_BEYOND = {
    .name = "report",
    .help =
        "Names the hex that the pool breaks out into, and says if it is `empty` of your blocks.",
    .example = "report Amiens worth 3 empty",
    .flags = VERB_IMPLIED | VERB_REPORT,
    .args = {HEX_ARG(Beyond, "Into which hex?"), GROUND_ARGS(Beyond),
             FLAG_ARG(Beyond, empty, "Is it empty?", .also = "unoccupied, undefended, vacant")},
    .check = check_beyond,
    .apply = apply_beyond,
    .list = list_beyond,
    .also = SAY_BREAKOUT,
    .small = GROUND_TALK ", which",
};

static void apply_nothing_beyond(Ruling *ruling, const Command *command)
{
    (void)command;
    hex_in(ruling, hex_in_question(&ruling->at))->victors = 0;
    finish_step(ruling);
}

const Verb DESPAIR_NOTHING_BEYOND = {
    PLAIN_VERB("done"),
    .help = "Says that the pool has nowhere to break out to from this hex.",
    .apply = apply_nothing_beyond,
    .also = SAY_DONE ", nowhere, no breakout, there is none",
};

void despair_beyond_prompt(const Position *at, const Step *step, Line *out)
{
    int hex = ARGS(Engagement, step)->hex;

    line_add(out,
             "The pool can break out of %s with %d CV. Name your uncontested hex next to it "
             "that is worth most, an `empty` one first among equals; or `done` if there is none.",
             despair_name(at, hex), hex_of(at, hex)->victors);
}
