/* The divisional game as the core sees it: its steps, switches and table of functions. */
#include "systems/dba/system.h"

#include "systems/dba/referee/referee.h"

static const Verb DONE = {
    .name = "done",
    .help = "Ends this step.",
    .example = "done",
    .apply = apply_finish,
    .list = list_plain,
};

static void prompt_muster(const Position *at, const Step *step, Line *out)
{
    (void)at;
    (void)step;
    line_add(out, "Each side has its HQ. Add the battalions, as in: %s. Then \"done\".",
             DBA_ADD.example);
}

static void prompt_plan(const Position *at, const Step *step, Line *out)
{
    (void)step;
    line_add(out,
             "You may plot siege rounds for turns 1 to %d now, in secret: \"plot BATTERY at "
             "PLACE turn N\". Then \"done\".",
             dba_figures(at)->siege_delay);
}

static void prompt_square(const Position *at, const Step *step, Line *out)
{
    (void)at;
    (void)step;
    line_add(out,
             "Name the stands of either side that touch the square, or type \"done\" for none.");
}

#define ANY_TABLE                                                                              \
    &DBA_OBSERVE, &DBA_LOAD, &DBA_UNLOAD, &DBA_DISMOUNT, &DBA_MOUNT, &DBA_PLOT, &DBA_WITHDRAW, \
        &DBA_SHELTER, &DBA_END_MOVES

/* Moves and reports always wait for `done`: were they to end by themselves, one typed out of habit
 * would throw away the next step. */
static const StepType STEPS[STEP_KINDS] = {
    [STEP_MUSTER] = {"muster", "muster", .verbs = VERBS(&DONE), .prompt = prompt_muster,
                     .always_ask = true},
    [STEP_PRELUDE] = {"prelude", "prelude", .run = dba_run_prelude},
    [STEP_PLAN] = {"fire-plan", "fire plan", .verbs = VERBS(&DBA_PLOT, &DBA_WITHDRAW, &DONE),
                   .prompt = prompt_plan, .always_ask = true},
    [STEP_BOMBARDMENT] = {"bombardment", "bombardment", .run = dba_run_bombardment},
    [STEP_SHELLING] = {"shelling", "shelling", .run = dba_run_shelling, .about = {&DBA_TROOP}},
    [STEP_TURN] = {"turn", "turn", .run = dba_run_turn},
    [STEP_PIPS] = {"pips", "PIPs", .run = dba_run_pips},
    [STEP_MOVE] = {"move", "move", .verbs = VERBS(&DBA_MOVE, &DBA_ATTACK, &DBA_ENGAGE, ANY_TABLE),
                   .prompt = dba_prompt_pips, .always_ask = true},
    [STEP_ORDERS] = {"orders", "orders",
                     .verbs = VERBS(&DBA_DESK_MOVE, &DBA_DESK_ATTACK, ANY_TABLE),
                     .prompt = dba_prompt_pips, .always_ask = true},
    [STEP_SALVO] = {"salvo", "siege fire", .run = dba_run_salvo},
    [STEP_SQUARE] = {"square", "siege fire", .verbs = VERBS(&DBA_REPORT_SQUARE, &DONE),
                     .prompt = prompt_square, .always_ask = true},
    [STEP_AIM] = {"aim", "fire", .run = dba_run_aim},
    [STEP_FIRE] = {"fire", "fire", .verbs = VERBS(&DBA_FIRE, &DBA_HOLD, &DBA_OPEN_FIRE),
                   .prompt = dba_prompt_fire, .always_ask = true},
    [STEP_FIRE_REPORTS] = {"fire-reports", "fire",
                           .verbs = VERBS(&DBA_REPORT_FIRE, &DBA_DEFER, &DBA_END_REPORTS),
                           .prompt = dba_prompt_fire_reports, .about = {&SIDE_DOMAIN},
                           .always_ask = true},
    [STEP_VOLLEY] = {"volley", "fire", .run = dba_run_volley},
    [STEP_SHOT] = {"shot", "fire", .run = dba_run_shot, .about = {&DBA_STAND}},
    [STEP_CONTACT] = {"contact", "melee", .run = dba_run_contact},
    [STEP_MELEE] = {"melee", "melee", .verbs = VERBS(&DBA_FIGHT, &DBA_FIGHT_ON),
                    .prompt = dba_prompt_melee},
    [STEP_MELEE_REPORTS] = {"melee-reports", "melee",
                            .verbs = VERBS(&DBA_REPORT_MELEE, &DBA_DEFER, &DBA_END_REPORTS),
                            .prompt = dba_prompt_melee_reports, .about = {&SIDE_DOMAIN},
                            .always_ask = true},
    [STEP_FIGHTS] = {"fights", "melee", .run = dba_run_fights},
    [STEP_OVERRUN] = {"overrun", "melee", .run = dba_run_overrun,
                      .about = {&DBA_STAND, &DBA_STAND}},
    [STEP_SHELTER] = {"shelter", "bunkers", .verbs = VERBS(&DBA_BUNKER, &DBA_RETREAT),
                      .prompt = dba_prompt_shelter, .about = {&DBA_UNIT}},
    [STEP_TURN_END] = {"turn-end", "end of turn", .run = dba_run_turn_end},
};

static const Domain DEADLY_GROUND = WORDS("hmg-kills", "broken", "open");

static const Option OPTIONS[] = {
    [OPTION_HMG_KILLS] = {"hmg-kills", NAMED(&DEADLY_GROUND), 0,
                          "Where an HMG destroys beaten foot and horse: in broken ground, as "
                          "printed, or in the open (DH4)."},
    [OPTION_BOMBARDMENT] = {"bombardment", FLAG, 0,
                            "Whether the attacker opens with a bombardment (D19)."},
    {0},
};

static const char *doctrine(const World *world, int side)
{
    const Rules *rules = world->rules;

    return world->mode == MODE_REFEREE ? "tabletop" : rules->doctrine[side == 1];
}

static const Domain *const DOMAINS[] = {
    &DBA_UNIT,    &DBA_STAND,  &DBA_BATTALION,  &DBA_DIVISION,       &DBA_GOAL, &DBA_OBJECTIVE,
    &DBA_TROOP,   &DBA_GROUND, &DBA_EFFECT,     &DBA_MARGIN,         &DBA_HALT, &DBA_HEADING,
    &DBA_COMPASS, &DBA_ARM,    &DBA_DEPLOYMENT, &DBA_SHELTER_CHOICE, NULL,
};

static const Feature *const FEATURES[] = {DBA_FEATURES, NULL};

const System DBA_SYSTEM = {
    .id = "dba",
    .title = "De Bellis Horriblis",
    .about = "A division a side in the Great War, on a measured table, in an evening.",
    .revision = 1,
    .sides = {"allies", "central"},
    .side_titles = {"Allies", "Central Powers"},
    .main_scenario = "trench-assault",
    .lesson = "trench-assault",
    .options = OPTIONS,
    .groups = DBA_GROUPS,
    .steps = STEPS,
    .step_count = STEP_KINDS,
    .any_time_verbs = VERBS(&DBA_ADD, &DBA_REMOVE),
    .domains = DOMAINS,
    .procedures = DBA_PROCEDURES,
    .features = FEATURES,
    .load = dba_load,
    .set_up = dba_set_up,
    .doctrine = doctrine,
    .view = dba_view,
    .standing = dba_standing,
    .sound = dba_sound,
    .lawful = dba_lawful,
    .reckon = dba_reckon,
    .planned = dba_planned,
    .muster = dba_muster,
};
