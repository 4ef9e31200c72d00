/* The flanders system: its setting up, its steps with their prompts, and its table of functions. */
#include "systems/flanders/referee/referee.h"
#include "systems/systems.h"

static const char *doctrine(const World *world, int side)
{
    if (world->mode == MODE_REFEREE)
        return "paper";
    return side == ((const Rules *)world->rules)->attacker ? "assault" : "defence";
}

static void set_up(Ruling *ruling)
{
    const Rules *rules = rules_of(&ruling->at);
    Battle *battle = battle_in(ruling);
    bool forces = false;

    battle->last_turn = rules->opening + rules->turns;
    battle->objectives = rules->objectives;
    battle->attacker = rules->attacker;
    for (int side = 0; side < SIDES; side++)
        battle->army[side] = (Army){rules->camp[side].air, rules->camp[side].accuracy};
    EACH_UNIT (i, &ruling->at) {
        if (rules->entry[i].start.status != SPARE) {
            battle->unit[i] = rules->entry[i].start;
            forces = true;
        }
    }
    SCHEDULE(ruling, {STEP_PLAN, rules->attacker}, {STEP_PLAN, enemy_of(rules->attacker)},
             {STEP_TURN, REFEREE});
    if (!forces && refereeing(&ruling->at))
        push_step(ruling, (Step){STEP_MUSTER, REFEREE});
}

/* Turns of the opening bombardment are B1, B2..., so that the attack goes in on T1. */
static void show_clock(const Position *at, Line *out)
{
    int opening = opening_of(at);
    int turn = max_int(at->state->turn, 1);

    line_add(out, turn <= opening ? "B%d" : "T%d", turn <= opening ? turn : turn - opening);
}

/* ---- Prompts. */

static void introduce(const Position *at, int index, Line *out)
{
    const Unit *unit = unit_of(at, index);

    line_add(out, "%s", flanders_name(at, index));
    if (!refereeing(at) || !flanders_is_numbered(at, index))
        line_add(out, " [%s]", id_of(at, index));
    line_add(out, ": %d %s", unit->bases, FLANDERS_TYPE.words[unit->type]);
    if (!refereeing(at) || (unit->type != TYPE_INFANTRY && unit->type != TYPE_CAVALRY))
        line_add(out, " base%s", plural(unit->bases));
    line_add(out, ", %s", FLANDERS_STATE.words[unit->state]);
}

static void prompt_muster(const Position *at, const Step *step, Line *out)
{
    (void)at;
    (void)step;
    line_add(out,
             "Add each unit" WORDED(", as in: add \"6th Division\" allies infantry 9 veteran. "
                                    "`muster FILE` saves them as a scenario, and `done` begins",
                                    ". Done begins the battle") ".");
}

static void prompt_plan(const Position *at, const Step *step, Line *out)
{
    line_add(out,
             "%s: first orders, which cannot go astray. " WORDED(
                 "`orders` shows those that stand; change any, then type `done`.",
                 "Change any, then press Done."),
             side_title(at->world, step->side));
    if (refereeing(at) && step->side == battle_of(at)->attacker &&
        rules_of(at)->terrain.place_count > 0)
        line_add(out, TYPED(" For forces of your own, start `salient referee flanders club`."));
}

static void prompt_report(const Position *at, const Step *step, Line *out)
{
    const Unit *unit = unit_of(at, ARGS(Call, step)->unit);

    line_add(out, "%s, ", side_title(at->world, unit->side));
    introduce(at, ARGS(Call, step)->unit, out);

    /* FH7: earthworks help a unit to rally, even when nothing attacks it. */
    line_add(out, unit->state == STEADY ? ". What attacks it?"
                                        : ". What protects it, and what attacks it?");
}

static void prompt_order(const Position *at, const Step *step, Line *out)
{
    const Unit *unit = unit_of(at, ARGS(Call, step)->unit);
    const Situation *situation = &battle_of(at)->situation;

    if (refereeing(at)) {
        line_add(out,
                 unit->drafted ? "An order is waiting for %s. `next` sends it, or write another."
                               : "A new order for %s, or `next`?",
                 flanders_name(at, ARGS(Call, step)->unit));
        return;
    }
    introduce(at, ARGS(Call, step)->unit, out);
    line_add(out, ", %s", FLANDERS_BAND.words[unit->band]);
    if (attacked(situation)) {
        line_add(out, "; ");
        flanders_situation_words(situation, out);
    }
    line_add(out, ". Last order: ");
    flanders_order_words(at, &unit->sent, out);
    line_add(out, !flanders_unconfirmed(unit)
                      ? ". A new one, `done` or `continue`?"
                      : " (not seen obeying). A new one, `repeat`, `done` or `continue`?");
}

/* ---- The tables. */

/* Where two verbs can read a saying, the earlier has it: "switch to gas" names no target. */
#define DESK_ONLY                                                                             \
    &FLANDERS_DESK_ADVANCE, &FLANDERS_DESK_RETIRE, &FLANDERS_DESK_MARCH, &FLANDERS_DESK_HOLD, \
        &FLANDERS_DESK_BARRAGE, &FLANDERS_DESK_ENGAGE, &FLANDERS_DESK_DIRECT
#define BOARD_ONLY                                                                           \
    &FLANDERS_ADVANCE, &FLANDERS_RETIRE, &FLANDERS_MARCH, &FLANDERS_HOLD, &FLANDERS_BARRAGE, \
        &FLANDERS_OPEN_FIRE
#define DESK_ORDERS &FLANDERS_SWITCH, DESK_ONLY, &FLANDERS_CEASE, &FLANDERS_WITHDRAW
#define ORDERS &FLANDERS_SWITCH, BOARD_ONLY, DESK_ONLY, &FLANDERS_CEASE, &FLANDERS_WITHDRAW

static const StepType STEPS[STEP_TYPES] = {
    [STEP_MUSTER] = {"muster", "forces", .verbs = VERBS(&FLANDERS_DONE, &FLANDERS_AIR),
                     .prompt = prompt_muster, .always_ask = true},
    [STEP_PLAN] = {"plan", "first orders", .verbs = VERBS(&FLANDERS_DONE, ORDERS, &FLANDERS_REPEAT),
                   .prompt = prompt_plan, .always_ask = true},
    [STEP_TURN] = {"turn", "turn", flanders_start_turn},
    [STEP_CALL] = {"call", "call-up", flanders_call_up},
    [STEP_REPORT] = {"report", "report",
                     .verbs =
                         VERBS(&FLANDERS_REPORT, &FLANDERS_DEFER, DESK_ORDERS, &FLANDERS_REPEAT),
                     .prompt = prompt_report, .about = {[ARG(Call, unit)] = &FLANDERS_UNIT},
                     .always_ask = true},
    [STEP_ORDER] = {"order", "order",
                    .verbs = VERBS(&FLANDERS_DONE, ORDERS, &FLANDERS_REPEAT, &FLANDERS_CONTINUE,
                                   &FLANDERS_NEXT),
                    .prompt = prompt_order, .about = {[ARG(Call, unit)] = &FLANDERS_UNIT},
                    .always_ask = true},
    /* The referee has said "next". A person has only `done`, but the computer may still write. */
    [STEP_PASSED] = {"passed", "order",
                     .verbs = VERBS(&FLANDERS_DONE, DESK_ORDERS, &FLANDERS_REPEAT),
                     .prompt = prompt_order, .about = {[ARG(Call, unit)] = &FLANDERS_UNIT},
                     .unannounced = true},
    [STEP_REACT] = {"react", "reaction", flanders_react,
                    .about = {[ARG(Call, unit)] = &FLANDERS_UNIT}},
    [STEP_TURN_END] = {"end-turn", "air", flanders_end_turn},
};

static const Option OPTIONS[] = {
    [OPTION_INDIRECT_MG] = {"indirect-mg", FLAG, false, "small arms need no line of sight (F22)"},
    [OPTION_RESEND] = {"resend", FLAG, false,
                       "the staff repeat each order until the unit is seen to obey it"},

    {0},
};

static const Domain *const DOMAINS[] = {
    &FLANDERS_UNIT,
    &FLANDERS_TARGET,
    &FLANDERS_TYPE,
    &FLANDERS_QUALITY,
    &FLANDERS_STATE,
    &FLANDERS_BAND,
    &FLANDERS_PROTECTION,
    &FLANDERS_ORDER,
    &FLANDERS_FIRE,
    &FLANDERS_AIM,
    &FLANDERS_OBJECTIVE,
    &FLANDERS_FIGHTING_ENEMY,
    NULL,
};

static const Secret SECRETS[] = {
    {"side", "id", "unit", "at arrives order on to with gas rolling"},
    {0},
};

const System FLANDERS_SYSTEM = {
    .id = "flanders",
    .title = "Flanders",
    .about = "Trench offensives of 1916 to 1918 on a tabletop, with orders that go astray",
    .revision = 2,
    .sides = {"allies", "central"},
    .side_words = "allies: allied, entente, british, brit, brits, bef, french, fr, belgian, "
                  "american, canadian, australian, anzac, portuguese, commonwealth, us; "
                  "central: german, ger, cp, austrian, ottoman, turkish",
    .side_titles = {"Allies", "Central Powers"},
    .main_scenario = "cambrai",
    .search_effort = 300000,
    .search_doubt = 35,
    .search_reach = 2, /* an order takes turns to arrive, to act and to tell */
    .options = OPTIONS,
    .groups = FLANDERS_GROUPS,
    .steps = STEPS,
    .step_count = STEP_TYPES,
    .any_time_verbs = VERBS(&FLANDERS_ADD, &FLANDERS_REMOVE, &FLANDERS_RENAME, &FLANDERS_RESERVE,
                            &FLANDERS_ARRIVED, &FLANDERS_NAME_OBJECTIVE),
    .domains = DOMAINS,
    .procedures = FLANDERS_PROCEDURES,
    .features = FLANDERS_FEATURES,
    .phrasebook = &FLANDERS_PHRASEBOOK,
    .load = flanders_load,
    .set_up = set_up,
    .doctrine = doctrine,
    .view = flanders_view,
    .longhand = flanders_longhand,
    .clock = show_clock,
    .secrets = SECRETS,
    .invent = flanders_invent,
    .standing = flanders_standing,
    .staff = &FLANDERS_STAFF,
    .gauges = FLANDERS_GAUGES,
    .read_gauges = flanders_read_gauges,
    .sound = flanders_sound,
    .lawful = flanders_lawful,
    .reckon = flanders_reckon,
    .muster = flanders_muster,
};
