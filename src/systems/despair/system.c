/* `despair`: the Western Front in blocks, against an army that is only a number until you look. */
#include "systems/despair/referee/referee.h"
#include "systems/systems.h"

#include <string.h>

#define IN_A_HEX .about = {[ARG(Engagement, hex)] = &DESPAIR_HEX}
#define ASKS .always_ask = true

static const StepType STEPS[STEP_COUNT] = {
    [STEP_TURN] = {"turn", "turn", despair_open_turn},
    [STEP_EVENT] = {"events", "events", despair_event},
    [STEP_PRODUCTION] = {"production", "production", NULL, VERBS(&DESPAIR_BUY, &DESPAIR_DONE),
                         despair_production_prompt},
    [STEP_POOL_PRODUCTION] = {"pool-production", "production", NULL,
                              VERBS(&DESPAIR_BUY, &DESPAIR_DONE), despair_production_prompt},
    [STEP_ARRIVALS] = {"arrivals", "arrivals", despair_arrivals},
    [STEP_DEPLOY] = {"deploy", "deploy", NULL,
                     VERBS(&DESPAIR_DEPLOY, &DESPAIR_GARRISON, &DESPAIR_END_DEPLOYMENT),
                     despair_deploy_prompt, ASKS},
    [STEP_BLOCKS_PHASE] = {"blocks-phase", "blocks-phase", despair_blocks_phase},
    [STEP_RECON] = {"recon", "recon", NULL,
                    VERBS(&DESPAIR_RECON, &DESPAIR_WITHDRAW, &DESPAIR_END_RECON),
                    despair_recon_prompt, ASKS},
    [STEP_FLY] = {"flights", "flights", despair_fly},
    [STEP_MOVE] = {"move", "move", NULL,
                   VERBS(&DESPAIR_MASS, &DESPAIR_MOVE, &DESPAIR_GARRISON, &DESPAIR_END_MOVEMENT),
                   despair_move_prompt, ASKS},
    [STEP_ATTACKS] = {"attacks", "attacks", NULL,
                      VERBS(&DESPAIR_ATTACK, &DESPAIR_FIRE, &DESPAIR_WITHDRAW,
                            &DESPAIR_END_ATTACKS),
                      despair_attacks_prompt, ASKS},
    [STEP_NEXT_COMBAT] = {"combat", "combat", despair_next_combat},
    [STEP_EXPLOIT] = {"exploit", "exploit", despair_exploit},
    [STEP_BREAKOUT] = {"breakout", "breakout", NULL,
                       VERBS(&DESPAIR_BREAKOUT, &DESPAIR_ATTACK, &DESPAIR_WITHDRAW,
                             &DESPAIR_END_ATTACKS),
                       despair_breakout_prompt, ASKS},
    [STEP_FOG] = {"fog", "fog", despair_fog},
    [STEP_POOL_PHASE] = {"pool-phase", "pool-phase", despair_pool_phase},
    [STEP_POOL_RECON] = {"pool-recon", "recon", NULL, VERBS(&DESPAIR_RECON, &DESPAIR_END_RECON)},
    [STEP_POOL_ATTACKS] = {"pool-attacks", "attacks", NULL,
                           VERBS(&DESPAIR_POOL_ATTACK, &DESPAIR_DONE)},
    [STEP_PROBES] = {"probes", "probes", despair_probes},
    [STEP_DEFEND] = {"defend", "defend", NULL, VERBS(&DESPAIR_DEFEND, &DESPAIR_STAND),
                     despair_defend_prompt, IN_A_HEX},
    [STEP_POOL_COMBAT] = {"pool-combat", "combat", despair_pool_combat, IN_A_HEX},
    [STEP_POOL_EXPLOIT] = {"pool-exploit", "pool-exploit", despair_pool_exploit},
    [STEP_POOL_BREAKOUT] = {"pool-breakout", "breakout", NULL,
                            VERBS(&DESPAIR_POOL_BREAKOUT, &DESPAIR_NO_POOL_BREAKOUT)},
    [STEP_REORGANIZE] = {"reorganize", "rail", NULL,
                         VERBS(&DESPAIR_RAIL, &DESPAIR_GARRISON, &DESPAIR_DONE),
                         despair_rail_prompt, ASKS},
    [STEP_SCORING] = {"scoring", "scoring", despair_scoring},

    [STEP_SET_UP] = {"set-up", "set-up", NULL,
                     VERBS(&DESPAIR_TURNS, &DESPAIR_EVENTS, &DESPAIR_TERRAIN_FROM, &DESPAIR_DONE),
                     despair_set_up_prompt, ASKS},
    [STEP_REPORT_INCOME] = {"report-income", "income", NULL,
                            VERBS(&DESPAIR_REPORT_INCOME, &DESPAIR_USUAL_INCOME),
                            despair_income_prompt, ASKS},
    [STEP_DECLARE_RECON] = {"declare-recon", "recon", NULL,
                            VERBS(&DESPAIR_DECLARE_RECON, &DESPAIR_WITHDRAW, &DESPAIR_END_RECON),
                            despair_declare_prompt, ASKS},
    [STEP_DECLARE_ATTACKS] = {"declare-attacks", "attacks", NULL,
                              VERBS(&DESPAIR_DECLARE_ATTACK, &DESPAIR_DECLARE_FIRE,
                                    &DESPAIR_WITHDRAW, &DESPAIR_END_ATTACKS),
                              despair_declare_prompt, ASKS},
    [STEP_DECLARE_BREAKOUT] = {"declare-breakout", "breakout", NULL,
                               VERBS(&DESPAIR_DECLARE_ATTACK, &DESPAIR_DECLARE_BREAKOUT,
                                     &DESPAIR_WITHDRAW, &DESPAIR_END_BREAKOUT),
                               despair_declare_breakout_prompt, ASKS},
    [STEP_REPORT_FRONT] = {"report-front", "front", NULL, VERBS(&DESPAIR_REPORT_HEX, &DESPAIR_DONE),
                           despair_front_prompt, ASKS},
    [STEP_REPORT_DEFENCE] = {"report-defence", "defend", NULL, VERBS(&DESPAIR_REPORT_DEFENCE),
                             despair_defence_prompt, IN_A_HEX, ASKS},
    [STEP_REPORT_BEYOND] = {"report-beyond", "breakout", NULL,
                            VERBS(&DESPAIR_REPORT_BEYOND, &DESPAIR_NOTHING_BEYOND),
                            despair_beyond_prompt, IN_A_HEX, ASKS},
};

static const Option OPTIONS[] = {
    [OPTION_EVENTS] = {"events", FLAG, true, "Roll the dated events in play mode (SH13)."},
    {0},
};

static void set_up(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Despair *game = game_in(ruling);

    game->core.turn = rules->first_turn;
    game->last_turn = rules->last_turn;
    game->events = refereeing(at) ? rules->events_at_desk : at->world->option[OPTION_EVENTS];
    game->terrain = rules->terrain;
    game->garrison = rules->figures.garrison;
    memcpy(game->army, rules->armies, sizeof game->army);
    memcpy(game->hex, rules->start, (size_t)rules->map.count * sizeof(Hex));
    EACH_HEX (hex, at)
        game->revealed += game->hex[hex].seen_cv;
    despair_refit(blocks_in(ruling));
    despair_refit(pool_in(ruling));
    SEQUENCE(ruling, {STEP_SET_UP, blocks_side(at)}, {STEP_TURN, blocks_side(at)});
    despair_survey(ruling);
}

static const char *doctrine(const World *world, int side)
{
    return side == world->side ? "blocks" : "pool";
}

/* "T7.2" is the second round of turn 7. */
static void show_date(const Position *at, Line *out)
{
    line_add(out, "T%d", at->state->turn);
    if (game_of(at)->round > 0)
        line_add(out, ".%d", game_of(at)->round);
}

static const Secret SECRETS[] = {
    {"war", "blocks", "blocks", "line"},
    {"war", "blocks", "stack", NULL},
    {0},
};

const System DESPAIR_SYSTEM = {
    .id = "despair",
    .title = "The Western Front, 1915-1918",
    .about = "A block game against a hidden army, which is only a number until you look or attack.",
    .revision = 2,
    .sides = {"allies", "central"},
    .side_words = "allies: allied, entente, british, french, belgian, american; central: german, "
                  "germany, cp",
    .side_titles = {"Allies", "Central Powers"},
    .main_scenario = "final-push",
    .search_effort = 900000,
    .lesson = "cambrai",
    .solitaire = true,
    .options = OPTIONS,
    .groups = DESPAIR_GROUPS,
    .steps = STEPS,
    .step_count = STEP_COUNT,
    .any_time_verbs = VERBS(&DESPAIR_LOSSES_ON, &DESPAIR_TRACK, &DESPAIR_MINE, &DESPAIR_ADD,
                            &DESPAIR_REMOVE, &DESPAIR_VICTORY, &DESPAIR_DESCRIBE, &DESPAIR_RENAME,
                            &DESPAIR_WHOLE_FRONT, &DESPAIR_INCOME),
    .domains = (const Domain *const[]){&DESPAIR_HEX, &DESPAIR_ITEM, &DESPAIR_POSTURE,
                                       &DESPAIR_LOSSES, &DESPAIR_EVENT, NULL},
    .procedures = DESPAIR_PROCEDURES,
    .features = DESPAIR_FEATURES,
    .phrasebook = &DESPAIR_PHRASEBOOK,
    .load = despair_load,
    .set_up = set_up,
    .doctrine = doctrine,
    .view = despair_view,
    .longhand = despair_longhand,
    .clock = show_date,
    .secrets = SECRETS,
    .invent = despair_invent,
    .standing = despair_standing,
    .staff = &DESPAIR_STAFF,
    .gauges = DESPAIR_GAUGES,
    .read_gauges = despair_read_gauges,
    .sound = despair_sound,
    .lawful = despair_lawful,
    .reckon = despair_reckon,
    .planned = despair_planned,
    .muster = despair_muster,
};
