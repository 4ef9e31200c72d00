/* G6, G17, G19: ordering barrages and air strikes, which stay secret until they fall. */
#include "systems/battles/rules/rules.h"

enum { AIM, ROUNDS, TEMPLATES, TURN };

static const Army *own_army(const Position *at)
{
    return &battle_at(at)->army[own_side(at)];
}

int battles_free_rounds(const Position *at, int side)
{
    const Army *army = &battle_at(at)->army[side];
    int rounds = army->rounds;

    for (int i = 0; i < MISSIONS_LIMIT; i++)
        rounds -= army->mission_rounds[i];
    return max_int(rounds, 0);
}

static int free_strikes(const Position *at, int side)
{
    const Army *army = &battle_at(at)->army[side];
    int strikes = army->air;

    for (int i = 0; i < STRIKES_LIMIT; i++)
        strikes -= army->strikes[i] != NONE;
    return battle_at(at)->weather == FOG ? 0 : strikes;
}

static int free_templates(const Army *army, int hour)
{
    int count = army->templates;

    for (int i = 0; i < MISSIONS_LIMIT; i++)
        count -=
            hour >= army->mission_hour[i] && hour < army->mission_hour[i] + army->mission_rounds[i];
    return count;
}

bool battles_may_bombard(const Position *at, int side)
{
    const Army *army = &battle_at(at)->army[side];
    const Figures *figures = figures_of(at);
    int delay = army->registered[0] != NONE ? figures->delay_registered : figures->delay_on_call;

    return free_strikes(at, side) > 0 || (army->templates > 0 && army->rounds > 0 &&
                                          battle_at(at)->hour + delay <= rules_of(at)->hours);
}

/* A barrage is aimed at the ground, so naming a unit means where it stands now. */
static int aim_of(const Position *at, const Command *command)
{
    if (refereeing(at))
        return command->arg[AIM];
    return spot_of(battles_locate(at, command->arg[AIM], (Point){0, 0}));
}

static bool check_aim(const Position *at, const Command *command, Line *why)
{
    if (own_army(at)->templates == 0)
        return refuse(why, "This side has no artillery.");
    if (refereeing(at))
        return true;
    if (is_compass_point(command->arg[AIM]))
        return refuse(why, "Name a place, a unit or a point such as 32,9.");
    return battles_check_place(at, command->arg[AIM], why);
}

/* The registered point that the aim is on, or NONE. */
static int registered_at(const Position *at, int aim)
{
    for (int i = 0; i < REGISTERED_LIMIT; i++) {
        int point = own_army(at)->registered[i];

        if (point == aim ||
            (point != NONE && !refereeing(at) &&
             points_within(battles_template(at, point).centre, battles_template(at, aim).centre,
                           figures_of(at)->template_size)))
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
    Mission mission = {PLANNED, aim_of(at, command), arg_or(command, TURN, 1),
                       arg_or(command, ROUNDS, 1), arg_or(command, TEMPLATES, 1)};
    int registered = registered_at(at, mission.aim);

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

    if (mission.hour + mission.rounds - 1 > rules_of(at)->hours)
        return refuse(why, "It would fall until turn %d, and the day has %d.",
                      mission.hour + mission.rounds - 1, rules_of(at)->hours);
    if (mission.rounds * mission.templates > rounds)
        return refuse(why, "That takes %d rounds, and %d are free (G6).",
                      mission.rounds * mission.templates, rounds);
    for (int hour = mission.hour; hour < mission.hour + mission.rounds; hour++)
        if (free_templates(army, hour) < mission.templates)
            return refuse(why, "Of the %d templates, %d are free in turn %d (G6).", army->templates,
                          max_int(free_templates(army, hour), 0), hour);
    for (int i = 0; i < MISSIONS_LIMIT; i++)
        slots += army->mission[i] == NO_BARRAGE;
    if (slots < mission.templates)
        return refuse(why, "A fire plan holds %d templates' orders. Give fewer, with more rounds.",
                      MISSIONS_LIMIT);
    if (mission.kind != PLANNED && !refereeing(at) &&
        !battles_observed(at, decider(at), battles_template(at, mission.aim).centre))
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
    if (mission.kind != PLANNED && refereeing(at) &&
        !ask(ruling, side, (Type)FLAG, "Can an unsuppressed stand of the %s see the spot?",
             side_title(at->world, side))) {
        EMIT(ruling, EVERYONE, "refused", "G17", "With no observer, the guns do not answer.");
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
              mission.templates, mission.templates > 1 ? "s" : "", where.text, mission.hour,
              more.text);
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
        command.arg[TURN] = 1;
    battles_offer_checked(at, &command, choices);
}

/* The known enemy, and at dawn the objectives too. */
static void list_aims(const Position *at, int piece, Choices *choices)
{
    const Rules *rules = rules_of(at);
    Bodies enemies;

    (void)piece;
    battles_known_bodies(at, enemy_of(decider(at)), &enemies);
    EACH (enemy, enemies) {
        const Entry *entry = &rules->entries[parent_of(at, enemy)];
        int ground = at_dawn(at) ? entry->dawn_ground : entry->ground;
        int aim = refereeing(at) ? ground : place_of_unit(at, enemy);

        if (battles_fights(at, enemy) && aim != NONE &&
            (!refereeing(at) || is_battalion(at, enemy)))
            offer_aim(at, aim, choices);
    }
    for (int i = 0; !refereeing(at) && at_dawn(at) && i < rules->objective_count; i++)
        offer_aim(at, place_of_landmark(rules->objectives[i].landmark), choices);
}

/* clang-format off */
#define POINT_ARG {"to", SPOT(&BATTLES_PLACE), ARG_TARGET, "on", "On what place, unit or point?", battles_fits_place}
#define NAME_ARG {"to", TEXT, 0, "on", "On what spot? Name it as you like, in quotes."}
#define WEIGHT_ARGS \
    {"rounds", NUMBER(1, HOURS_LIMIT), ARG_OPTIONAL, "rounds", "For how many turns?"}, \
    {"templates", NUMBER(1, TEMPLATES_LIMIT), ARG_OPTIONAL, "templates", "With how many templates?"}
#define TURN_ARG {"turn", NUMBER(1, HOURS_LIMIT), 0, "turn", "In which turn of the day?"}
/* clang-format on */

static const char PLAN_HELP[] = "Fixes a barrage's place and turn now. It needs no observer. Each "
                                "template fires one round a turn.";
static const char REGISTER_HELP[] =
    "Ranges the guns on a spot, so that `shell` there comes sooner today.";
static const char SHELL_HELP[] =
    "Calls a barrage on a spot that a stand of yours can see. It comes "
    "after a delay, which is shorter on a registered spot.";

const Verb BATTLES_PLAN = {
    "plan",
    PLAN_HELP,
    "plan oosterbeek turn 3 rounds 2",
    VERB_PLAY,
    {POINT_ARG, WEIGHT_ARGS, TURN_ARG},
    check_mission,
    apply_mission,
    .list = list_aims,
};
const Verb BATTLES_PLAN_TOLD = {
    "plan",
    PLAN_HELP,
    "plan \"the church\" turn 3 rounds 2",
    VERB_REFEREE,
    {NAME_ARG, WEIGHT_ARGS, TURN_ARG},
    check_mission,
    apply_mission,
    .list = list_aims,
};
const Verb BATTLES_REGISTER = {
    "register",  REGISTER_HELP,  "register 32,9", VERB_PLAY,
    {POINT_ARG}, check_register, apply_register,  .list = list_aims,
};
const Verb BATTLES_REGISTER_TOLD = {
    "register", REGISTER_HELP,  "register crossroads", VERB_REFEREE,
    {NAME_ARG}, check_register, apply_register,
};
const Verb BATTLES_SHELL = {
    "shell",
    SHELL_HELP,
    "shell 16th rounds 2 templates 2",
    VERB_PLAY,
    {POINT_ARG, WEIGHT_ARGS},
    check_mission,
    apply_mission,
    .list = list_aims,
};
const Verb BATTLES_SHELL_TOLD = {
    "shell",
    SHELL_HELP,
    "shell crossroads rounds 2",
    VERB_REFEREE,
    {NAME_ARG, WEIGHT_ARGS},
    check_mission,
    apply_mission,
    .list = list_aims,
};

/* The stand named, or a battalion's first that is neither suppressed nor marked for a strike. */
static int stand_to_strike(const Position *at, int unit)
{
    Stands stands = battles_stands(at, unit);

    EACH (stand, stands) {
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
    int unit = command->arg[0];

    if (free_strikes(at, decider(at)) <= 0)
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
    *slot = stand_to_strike(&ruling->at, command->arg[0]);
    EMIT(ruling, only(side), "plan", "G19", "Aircraft are on their way to {to:unit}.", *slot);
}

static void list_strikes(const Position *at, int piece, Choices *choices)
{
    Bodies enemies;

    (void)piece;
    battles_known_bodies(at, enemy_of(decider(at)), &enemies);
    EACH (enemy, enemies) {
        Command command = COMMAND(&BATTLES_STRIKE, enemy);

        battles_offer_checked(at, &command, choices);
    }
}

static bool forecast_strike(const Position *at, const Command *command, Forecast *forecast)
{
    int stand = stand_to_strike(at, command->arg[0]);

    forecast->procedure = &BATTLES_SHELLFIRE;
    forecast->inputs[0] = AIRCRAFT;
    forecast->inputs[1] = 1;
    forecast->inputs[2] = stand_at(at, stand)->arm == ARM_ARMOUR;
    forecast->inputs[3] = body_at(at, stand)->cover;
    line_add(&forecast->title, "An air strike on %s", title_of(at, stand));
    return true;
}

const Verb BATTLES_STRIKE = {
    "strike",
    "Sends an air mission against one revealed stand, this turn.",
    "strike tigers",
    0,
    {{"to", NAMED(&BATTLES_UNIT), ARG_TARGET, NULL, "Strike what?", battles_fits_enemy}},
    check_strike,
    apply_strike,
    .list = list_strikes,
    .forecast = forecast_strike,
};

static bool check_withdraw(const Position *at, const Command *command, Line *why)
{
    int kind = own_army(at)->mission[command->arg[0] - 1];

    if (kind == NO_BARRAGE)
        return refuse(why, "There is no barrage %d. `orders` lists them.", command->arg[0]);
    return kind != PLANNED || at_dawn(at) ||
           refuse(why, "A planned barrage is fixed once dawn is past (G17).");
}

static void apply_withdraw(Ruling *ruling, const Command *command)
{
    int side = own_side(&ruling->at);

    battles_drop_mission(&battle_in(ruling)->army[side], command->arg[0] - 1);
    EMIT(ruling, only(side), "plan", "G17", "Barrage {number} is called off.", command->arg[0]);
}

const Verb BATTLES_WITHDRAW = {
    "withdraw",
    "Calls off a barrage, by its number in `orders`.",
    "withdraw 1",
    0,
    {{"number", NUMBER(1, MISSIONS_LIMIT), 0, NULL, "Which barrage?"}},
    check_withdraw,
    apply_withdraw,
};
