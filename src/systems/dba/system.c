/* The divisional game as the core sees it: its steps, switches and table of functions. */
#include "systems/dba/referee/referee.h"
#include "systems/systems.h"

static const Verb DONE = {PLAIN_VERB("done"), .help = "Ends this step.",
                          .also = DBA_DONE_WORDS ", start, begin, ready", .apply = apply_finish};

#define ANY_TABLE                                                                              \
    &DBA_OBSERVE, &DBA_LOAD, &DBA_UNLOAD, &DBA_DISMOUNT, &DBA_MOUNT, &DBA_PLOT, &DBA_WITHDRAW, \
        &DBA_SHELTER, &DBA_VOLLEYS, &DBA_END_MOVES

/* Moves and reports never end by themselves, or a `done` typed out of habit would throw away the
 * next step. */
static const StepType STEPS[STEP_KINDS] = {
    [STEP_MUSTER] = {"muster", "muster",
                     .verbs = VERBS(&DONE, &DBA_TURNS, &DBA_ATTACKER, &DBA_BOMBARDMENT),
                     .prompt = dba_prompt_muster, .always_ask = true},
    [STEP_PRELUDE] = {"prelude", "prelude", .run = dba_run_prelude},
    [STEP_PLAN] = {"fire-plan", "fire plan", .verbs = VERBS(&DBA_PLOT, &DBA_WITHDRAW, &DONE),
                   .prompt = dba_prompt_plan, .always_ask = true},
    [STEP_BOMBARDMENT] = {"bombardment", "bombardment", .run = dba_run_bombardment},
    [STEP_SHELLING] = {"shelling", "shelling", .run = dba_run_shelling,
                       .about = {[ARG(Shelling, gun)] = &DBA_TROOP}},
    [STEP_TURN] = {"turn", "turn", .run = dba_run_turn},
    [STEP_PIPS] = {"pips", "PIPs", .run = dba_run_pips},
    [STEP_MOVE] = {"move", "move", .verbs = VERBS(&DBA_MOVE, &DBA_ATTACK, &DBA_ENGAGE, ANY_TABLE),
                   .prompt = dba_prompt_pips, .always_ask = true},
    [STEP_ORDERS] = {"orders", "orders",
                     .verbs = VERBS(&DBA_DESK_MOVE, &DBA_DESK_ATTACK, &DBA_DESK_HOLD, ANY_TABLE),
                     .prompt = dba_prompt_pips, .always_ask = true},
    [STEP_SALVO] = {"salvo", "siege fire", .run = dba_run_salvo},
    [STEP_SQUARE] = {"square", "siege fire", .verbs = VERBS(&DBA_REPORT_SQUARE, &DONE),
                     .prompt = dba_prompt_square, .always_ask = true},
    [STEP_AIM] = {"aim", "fire", .run = dba_run_aim},
    [STEP_FIRE] = {"fire", "fire",
                   .verbs = VERBS(&DBA_FIRE, &DBA_HOLD, &DBA_VOLLEYS, &DBA_OPEN_FIRE),
                   .prompt = dba_prompt_fire, .always_ask = true},
    [STEP_FIRE_REPORTS] = {"fire-reports", "fire",
                           .verbs = VERBS(&DBA_REPORT_FIRE, &DBA_DEFER, &DBA_END_FIRE, &DBA_PASS),
                           .prompt = dba_prompt_fire_reports,
                           .about = {[ARG(Reports, side)] = &SIDE_DOMAIN}, .always_ask = true},
    [STEP_VOLLEY] = {"volley", "fire", .run = dba_run_volley},
    [STEP_SHOT] = {"shot", "fire", .run = dba_run_shot,
                   .about = {[ARG(Shot, target)] = &DBA_STAND}},
    [STEP_CONTACT] = {"contact", "melee", .run = dba_run_contact},
    [STEP_MELEE] = {"melee", "melee", .verbs = VERBS(&DBA_FIGHT, &DBA_FIGHT_ON),
                    .prompt = dba_prompt_melee},
    [STEP_MELEE_REPORTS] = {"melee-reports", "melee",
                            .verbs = VERBS(&DBA_REPORT_MELEE, &DBA_DEFER, &DBA_END_MELEE),
                            .prompt = dba_prompt_melee_reports,
                            .about = {[ARG(Reports, side)] = &SIDE_DOMAIN}, .always_ask = true},
    [STEP_FIGHTS] = {"fights", "melee", .run = dba_run_fights},
    [STEP_OVERRUN] = {"overrun", "melee", .run = dba_run_overrun,
                      .about = {[ARG(Overrun, passenger)] = &DBA_STAND,
                                [ARG(Overrun, wrecker)] = &DBA_STAND}},
    [STEP_SHELTER] = {"shelter", "bunkers", .verbs = VERBS(&DBA_BUNKER, &DBA_RETREAT),
                      .prompt = dba_prompt_shelter, .about = {[ARG(Beaten, stand)] = &DBA_UNIT}},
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

/* The division's HQ stand, or failing that its first command stand. */
static int first_leader(const Position *at, int division)
{
    const Rules *rules = dba_rules(at);
    int leader = NONE;

    for (int i = 0; i < rules->battalion_count; i++) {
        int headquarters = dba_first_of(at, dba_battalion_unit(at, i), 1 << HEADQUARTERS);

        if (rules->battalion[i].division != division)
            continue;
        if (headquarters != NONE)
            return headquarters;
        if (leader == NONE)
            leader = rules->battalion[i].leader;
    }
    return leader;
}

static void set_up(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = dba_rules(at);
    DbaState *state = dba_edit(ruling);

    state->core.turn = 0;
    EACH_STAND (stand, dba_everyone(at))
        state->stand[stand] = rules->stand[stand].start;
    for (int i = 0; i < rules->battalion_count; i++) {
        state->battalion[i].leader = rules->battalion[i].leader;
        state->battalion[i].deployment = rules->battalion[i].deployment;
    }
    for (int i = 0; i < rules->division_count; i++)
        state->division[i].leader = first_leader(at, i);
    for (int i = 0; i < rules->objective_count; i++)
        state->holder[i] = rules->objective[i].holder;
    SCHEDULE(ruling, {.type = STEP_PRELUDE}, {.type = STEP_TURN});
    if (rules->musters)
        push_step(ruling, (Step){.type = STEP_MUSTER, .side = REFEREE});
}

static const Domain *const DOMAINS[] = {
    &DBA_UNIT,       &DBA_STAND,  &DBA_BATTALION,  &DBA_DIVISION,       &DBA_GOAL, &DBA_OBJECTIVE,
    &DBA_TROOP,      &DBA_GROUND, &DBA_EFFECT,     &DBA_MARGIN,         &DBA_HALT, &DBA_HEADING,
    &COMPASS_DOMAIN, &DBA_ARM,    &DBA_DEPLOYMENT, &DBA_SHELTER_CHOICE, NULL,
};

const System DBA_SYSTEM = {
    .id = "dba",
    .title = "De Bellis Horriblis",
    .about = "A division a side in the Great War, on a measured table, in an evening.",
    .revision = 2,
    .sides = {"allies", "central"},
    .side_words = "allies: allied, entente, british, brit, french, belgian, american, canadian, "
                  "australian, anzac, russian, italian, serbian; central: german, ger, austrian, "
                  "ottoman, turkish, turk, bulgarian",
    .side_titles = {"Allies", "Central Powers"},
    .main_scenario = "trench-assault",
    .search_effort = 120000,
    .lesson = "trench-assault",
    .options = OPTIONS,
    .groups = DBA_GROUPS,
    .steps = STEPS,
    .step_count = STEP_KINDS,
    .any_time_verbs = VERBS(&DBA_ADD, &DBA_REMOVE, &DBA_RENAME, &DBA_SET_GROUND, &DBA_LEADER,
                            &DBA_ADD_OBJECTIVE, &DBA_DROP, &DBA_CAPTURE),
    .domains = DOMAINS,
    .procedures = DBA_PROCEDURES,
    .features = DBA_FEATURES,
    .phrasebook = &DBA_PHRASEBOOK,
    .load = dba_load,
    .set_up = set_up,
    .doctrine = dba_doctrine,
    .view = dba_view,
    .longhand = dba_longhand,
    .standing = dba_standing,
    .staff = &DBA_STAFF,
    .gauges = DBA_GAUGES,
    .read_gauges = dba_read_gauges,
    .sound = dba_sound,
    .lawful = dba_lawful,
    .reckon = dba_reckon,
    .planned = dba_planned,
    .muster = dba_muster,
};
