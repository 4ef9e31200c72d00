/* G6, G17, G19: ordering barrages and air strikes, which stay secret until they fall. */
#include "systems/battles/orders/orders.h"

#include "kit/lists.h"

ARGUMENTS(Call, to, rounds, templates, turn, until);
ARGUMENTS(Shell, to, rounds, templates, observed);
ARGUMENTS(Strike, to);
ARGUMENTS(Withdraw, number);

static const Army *own_army(const Position *at)
{
    return &battle_at(at)->army[own_side(at)];
}

static int free_templates(const Army *army, int hour)
{
    int count = army->templates;

    for (int i = 0; i < MISSIONS_LIMIT; i++)
        count -=
            hour >= army->mission_hour[i] && hour < army->mission_hour[i] + army->mission_rounds[i];
    return count;
}

static bool free_after(const Position *at, const Army *army, int delay)
{
    int hour = battle_at(at)->hour + delay;

    return hour <= turns_a_day(at) && free_templates(army, hour) > 0;
}

bool battles_guns_on_call(const Position *at, int side)
{
    const Army *army = &battle_at(at)->army[side];

    return free_after(at, army, figures_of(at)->delay_on_call) ||
           (army->registered[0] != NONE && free_after(at, army, figures_of(at)->delay_registered));
}

/* A barrage is aimed at the ground, so naming a unit means where it stands now. */
static int aim_of(const Position *at, const Command *command)
{
    return battles_aim_for(at, ARGS(Call, command)->to);
}

static bool check_aim(const Position *at, const Command *command, Line *why)
{
    if (own_army(at)->templates == 0)
        return refuse(why, "This side has no artillery.");
    return battles_check_aim(at, ARGS(Call, command)->to, why);
}

/* The registered point that the aim is on, or NONE. */
static int registered_at(const Position *at, int aim)
{
    for (int i = 0; i < REGISTERED_LIMIT; i++) {
        int point = own_army(at)->registered[i];

        if (point != NONE && battles_same_aim(at, point, aim))
            return point;
    }
    return NONE;
}

typedef struct Mission {
    Barrage kind;
    int aim, hour, rounds, templates;
} Mission;

static Mission mission_of(const Position *at, const Command *command)
{
    const Call *call = ARGS(Call, command);
    Mission mission = {PLANNED, aim_of(at, command), given_or(call->turn, 1),
                       given_or(call->rounds, 1), given_or(call->templates, 1)};
    int registered = registered_at(at, mission.aim);

    if (is_given(call->until))
        mission.rounds = call->until - mission.hour + 1;
    if (at_dawn(at))
        return mission;
    mission.kind = registered == NONE ? ON_CALL : REGISTERED;
    mission.aim = registered == NONE ? mission.aim : registered;
    mission.hour = battle_at(at)->hour + (registered == NONE ? figures_of(at)->delay_on_call
                                                             : figures_of(at)->delay_registered);
    return mission;
}

static bool check_mission(const Position *at, const Command *command, Line *why)
{
    const Army *army = own_army(at);
    int slots = 0;

    if (!check_aim(at, command, why))
        return false;

    Mission mission = mission_of(at, command);
    int rounds = battles_free_rounds(at, decider(at));

    if (is_given(ARGS(Call, command)->until) &&
        (is_given(ARGS(Call, command)->rounds) || mission.rounds < 1))
        return refuse(why, "Give the first turn and a later one, as in \"turn 3 until 5\", or else "
                           "the first turn and the rounds.");
    if (mission.hour + mission.rounds - 1 > turns_a_day(at))
        return refuse(why, "It would fall until turn %d, and the day has %d.",
                      mission.hour + mission.rounds - 1, turns_a_day(at));
    if (mission.rounds * mission.templates > rounds)
        return refuse(why, "That takes %d rounds, and %d are free (G6).",
                      mission.rounds * mission.templates, rounds);
    for (int hour = mission.hour; hour < mission.hour + mission.rounds; hour++)
        if (free_templates(army, hour) < mission.templates)
            return refuse(why,
                          "Your guns lay %d template%s a turn, and %d are free in turn %d (G6). "
                          "`orders` shows the fire plan.",
                          army->templates, plural(army->templates),
                          max_int(free_templates(army, hour), 0), hour);
    for (int i = 0; i < MISSIONS_LIMIT; i++)
        slots += army->mission[i] == NO_BARRAGE;
    if (slots < mission.templates)
        return refuse(why, "A fire plan holds %d templates' orders. Give fewer, with more rounds.",
                      MISSIONS_LIMIT);
    if (mission.kind != PLANNED && !battles_may_have_observer(at, decider(at), mission.aim))
        return refuse(why, "No unsuppressed stand of yours can see that spot (G17).");
    return true;
}

static void apply_mission(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int side = own_side(at);
    Army *army = &battle_in(ruling)->army[side];
    Mission mission = mission_of(at, command);
    Line where = {0}, more = {0};

    if (listening(ruling))
        battles_add_aim(at, mission.aim, &where);
    if (mission.rounds > 1)
        line_add(&more, " and until turn %d", mission.hour + mission.rounds - 1);
    if (mission.kind != PLANNED && !is_given(ARGS(Shell, command)->observed) &&
        !battles_observer_confirmed(ruling, side)) {
        Line why = line_of("With no observer, the guns do not answer.");

        refuse_after_all(ruling, &why);
        emit_text(ruling, EVERYONE, "refused", "G17", "%s", why.text);
        return;
    }
    for (int i = 0, left = mission.templates; i < MISSIONS_LIMIT && left > 0; i++)
        if (army->mission[i] == NO_BARRAGE) {
            army->mission[i] = (int)mission.kind;
            army->mission_aim[i] = mission.aim;
            army->mission_hour[i] = mission.hour;
            army->mission_rounds[i] = mission.rounds;
            left--;
        }
    emit_text(ruling, only(side), "plan", "G17", "%d template%s will fall on %s, in turn %d%s.",
              mission.templates, plural(mission.templates), where.text, mission.hour, more.text);
}

static bool forecast_mission(const Position *at, const Command *command, Forecast *forecast)
{
    Mission mission = mission_of(at, command);

    return battles_forecast_barrage(at, mission.aim, mission.templates, forecast);
}

static bool check_register(const Position *at, const Command *command, Line *why)
{
    if (!check_aim(at, command, why))
        return false;
    if (registered_at(at, aim_of(at, command)) != NONE)
        return refuse(why, "That spot is registered already.");
    return own_army(at)->registered[REGISTERED_LIMIT - 1] == NONE ||
           refuse(why, "A side registers at most %d spots a day (GH12).", REGISTERED_LIMIT);
}

static void apply_register(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int *slot = battle_in(ruling)->army[own_side(at)].registered;
    Line where = {0};

    while (*slot != NONE)
        slot++;
    *slot = aim_of(at, command);
    if (listening(ruling))
        battles_add_aim(at, *slot, &where);
    emit_text(ruling, only(decider(at)), "plan", "G17", "The guns register on %s.", where.text);
}

static void offer_aim(const Position *at, int place, Choices *choices)
{
    Command command = COMMAND(choices->verb, place);

    if (choices->verb == &BATTLES_PLAN || choices->verb == &BATTLES_PLAN_TOLD)
        ARGS_IN(Call, &command)->turn = 1;
    offer_checked(at, &command, choices);
}

/* The known enemy, and at dawn the objectives too. */
static void list_aims(const Position *at, int piece, Choices *choices)
{
    const Rules *rules = rules_of(at);

    (void)piece;
    EACH_KNOWN_BODY (enemy, at, enemy_of(decider(at)))
        if (battles_fights(at, enemy))
            offer_aim(at, place_of_unit(at, enemy), choices);
    for (int i = 0; at_dawn(at) && i < rules->objective_count; i++)
        offer_aim(at, place_of_landmark(rules->objectives[i].place), choices);
}

/* On a real table, the ground under each known enemy battalion has a name made for it. */
static void list_named_aims(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    EACH_KNOWN_BODY (enemy, at, enemy_of(decider(at))) {
        const Entry *entry = &rules_of(at)->entries[enemy];
        int ground = at_dawn(at) ? entry->dawn_ground : entry->ground;

        if (is_battalion(at, enemy) && battles_fights(at, enemy) && ground != NONE)
            offer_aim(at, ground, choices);
    }
}

/* clang-format off */
#define POINT_ARG [ARG(Call, to)] = \
    {"to", SPOT(&BATTLES_PLACE), ARG_TARGET, "on", "On what place, unit or point?", \
        battles_fits_place}
#define NAME_ARG [ARG(Call, to)] = \
    {"to", TEXT, 0, "on", "On what spot? Name it as you like, in quotes."}
#define WEIGHT_ARGS \
    KEYWORD_ARG(Call, rounds, NUMBER(1, HOURS_LIMIT), "For how many turns?", .also = "turns"), \
    KEYWORD_ARG(Call, templates, NUMBER(1, TEMPLATES_LIMIT), "With how many templates?")
#define TURN_ARG [ARG(Call, turn)] = \
    {"turn", NUMBER(1, HOURS_LIMIT), 0, "turn", "In which turn of the day?", \
        .also = "from turn, starting turn"}, \
    [ARG(Call, until)] = {"until", NUMBER(1, HOURS_LIMIT), ARG_OPTIONAL | ARG_YIELDS, "until", \
        "Until which turn?", .also = "to, until turn, to turn, till"}
#define PLAN_WORDS \
    "plot, plan a stonk, barrage, bombard, shell, plan barrage, plan a barrage, planned barrage, plan " \
    "fire, planned fire, plan artillery"
#define REGISTER_WORDS \
    "range in, register guns, register the guns, register artillery, register fire, " \
    "registered fire"
#define SHELL_WORDS \
    "barrage, bombard, stonk, call fire, call for fire, call in fire, bring down fire, call down fire, call artillery, call " \
    "in artillery, call barrage, call a barrage, artillery on, call down artillery, bring down artillery"
/* clang-format on */

static const char PLAN_HELP[] = "Fixes a barrage's place and turn now. It needs no observer. Each "
                                "template fires one round a turn.";
static const char REGISTER_HELP[] =
    "Ranges the guns on a spot, so that `shell` there comes sooner today.";
static const char SHELL_HELP[] = "Calls a barrage on a spot that a stand of yours can see. It "
                                 "comes after a delay, which is shorter on a registered spot.";

const Verb BATTLES_PLAN = {
    .name = "plan",
    .help = PLAN_HELP,
    .example = "plan oosterbeek turn 3 rounds 2",
    .flags = VERB_PLAY,
    .args = {POINT_ARG, WEIGHT_ARGS, TURN_ARG},
    .check = check_mission,
    .apply = apply_mission,
    .list = list_aims,
    .forecast = forecast_mission,
    .preview = battles_preview_barrage,
    .also = PLAN_WORDS,
};
const Verb BATTLES_PLAN_TOLD = {
    .name = "plan",
    .help = PLAN_HELP,
    .example = "plan \"the church\" turn 3 rounds 2",
    .flags = VERB_REFEREE,
    .args = {NAME_ARG, WEIGHT_ARGS, TURN_ARG},
    .check = check_mission,
    .apply = apply_mission,
    .list = list_named_aims,
    .also = PLAN_WORDS,
};
const Verb BATTLES_REGISTER = {
    .name = "register",
    .help = REGISTER_HELP,
    .example = "register 32,9",
    .flags = VERB_PLAY,
    .args = {POINT_ARG},
    .check = check_register,
    .apply = apply_register,
    .list = list_aims,
    .preview = battles_preview_barrage,
    .also = REGISTER_WORDS,
};
const Verb BATTLES_REGISTER_TOLD = {
    .name = "register",
    .help = REGISTER_HELP,
    .example = "register crossroads",
    .flags = VERB_REFEREE,
    .args = {NAME_ARG},
    .check = check_register,
    .apply = apply_register,
    .also = REGISTER_WORDS,
    .small = "as a target",
};
const Verb BATTLES_SHELL = {
    .name = "shell",
    .help = SHELL_HELP,
    .example = "shell 16th rounds 2 templates 2",
    .flags = VERB_PLAY,
    .args = {POINT_ARG, WEIGHT_ARGS},
    .check = check_mission,
    .apply = apply_mission,
    .list = list_aims,
    .forecast = forecast_mission,
    .preview = battles_preview_barrage,
    .also = SHELL_WORDS,
};
const Verb BATTLES_SHELL_TOLD = {
    .name = "shell",
    .help = SHELL_HELP,
    .example = "shell crossroads rounds 2",
    .flags = VERB_REFEREE,
    .args = {NAME_ARG, WEIGHT_ARGS,
             FLAG_ARG(Shell, observed, "Can an unsuppressed stand see the spot?")},
    .check = check_mission,
    .apply = apply_mission,
    .list = list_named_aims,
    .also = SHELL_WORDS,
};

/* The stand named, or a battalion's first that is neither suppressed nor marked for a strike. */
static int stand_to_strike(const Position *at, int unit)
{
    EACH_STAND_OF (stand, at, unit) {
        bool taken = stand_at(at, stand)->suppressed;

        for (int i = 0; i < STRIKES_LIMIT; i++)
            taken |= own_army(at)->strikes[i] == stand;
        if (!taken || stand == unit)
            return stand;
    }
    return NONE;
}

static bool check_strike(const Position *at, const Command *command, Line *why)
{
    int unit = ARGS(Strike, command)->to;

    if (battles_free_strikes(at, decider(at)) <= 0)
        return refuse(why, battle_at(at)->weather == FOG
                               ? "Nothing flies in fog (GH12)."
                               : "You have no air mission left today (G19).");
    if (is_group(at, unit) || side_of(at, unit) != enemy_of(decider(at)) || !in_sight(at, unit) ||
        battles_is_post(at, unit))
        return refuse(why, "%s is not a revealed enemy battalion or stand.", title_of(at, unit));
    return stand_to_strike(at, unit) != NONE ||
           refuse(why, "Every stand of %s is suppressed or already a target.", title_of(at, unit));
}

static void apply_strike(Ruling *ruling, const Command *command)
{
    int side = own_side(&ruling->at);
    int *slot = battle_in(ruling)->army[side].strikes;

    while (*slot != NONE)
        slot++;
    *slot = stand_to_strike(&ruling->at, ARGS(Strike, command)->to);
    EMIT(ruling, only(side), "plan", "G19", "Aircraft are on their way to {to:unit}.", *slot);
}

static void list_strikes(const Position *at, int piece, Choices *choices)
{
    (void)piece;
    EACH_KNOWN_BODY (enemy, at, enemy_of(decider(at)))
        OFFER_CHECKED(at, choices, enemy);
}

static bool forecast_strike(const Position *at, const Command *command, Forecast *forecast)
{
    int stand = stand_to_strike(at, ARGS(Strike, command)->to);
    Shellfire fire = {AIRCRAFT, 1, body_at(at, stand)->cover,
                      stand_at(at, stand)->arm == ARM_ARMOUR};

    forecast_procedure(forecast, &BATTLES_SHELLFIRE, &fire);
    forecast->is_attack = true;
    line_add(&forecast->enemy, "%s", title_of(at, stand));
    line_add(&forecast->title, "An air strike on %s", title_of(at, stand));
    return true;
}

const Verb BATTLES_STRIKE = {
    .name = "strike",
    .help = "Sends an air mission against one revealed stand, this turn.",
    .example = "strike tigers",
    .args = {TARGET_ARG(Strike, to, NAMED(&BATTLES_UNIT), "Strike what?", battles_fits_enemy)},
    .check = check_strike,
    .apply = apply_strike,
    .list = list_strikes,
    .forecast = forecast_strike,
    .also = "air strike, airstrike, air mission, air attack, bomb, strafe",
};

static bool check_withdraw(const Position *at, const Command *command, Line *why)
{
    int number = ARGS(Withdraw, command)->number;
    int kind = own_army(at)->mission[number - 1];

    if (kind == NO_BARRAGE)
        return refuse(why, "There is no barrage %d. `orders` lists them.", number);
    return kind != PLANNED || at_dawn(at) ||
           refuse(why, "A planned barrage is fixed once dawn is past (G17).");
}

static void apply_withdraw(Ruling *ruling, const Command *command)
{
    int side = own_side(&ruling->at);
    int number = ARGS(Withdraw, command)->number;

    battles_drop_mission(&battle_in(ruling)->army[side], number - 1);
    EMIT(ruling, only(side), "plan", "G17", "Barrage {number} is called off.", number);
}

const Verb BATTLES_WITHDRAW = {
    .name = "withdraw",
    .help = "Calls off a barrage, by its number in `orders`.",
    .example = "withdraw 1",
    .args = {REQUIRED_ARG(Withdraw, number, NUMBER(1, MISSIONS_LIMIT), "Which barrage?")},
    .check = check_withdraw,
    .apply = apply_withdraw,
    .also = "cancel, call off, lift",
    .small = "barrage, number",
};
