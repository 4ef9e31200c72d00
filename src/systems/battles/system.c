/* The system's table: its options, its set-up, and its steps with their prompts. */
#include "systems/battles/referee/referee.h"
#include "systems/battles/rules/facts.h"
#include "systems/systems.h"

#include "core/grammar/grammar.h"
#include "kit/lists.h"

static void set_up(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);

    for (int side = 0; side < SIDES; side++) {
        Army *army = &battle_in(ruling)->army[side];
        const Army *start = &rules->force[side].army;

        army->supply = start->supply;
        army->quality = start->quality;
        army->templates = start->templates;
        army->rounds = start->rounds;
        army->resupply = start->resupply;
        army->ceiling = start->ceiling;
    }
    for (int i = 0; i < rules->objective_count; i++)
        *holder_in(ruling, i) = rules->objectives[i].holder;
    for (int unit = 0; unit < rules->unit_count; unit++) {
        const Entry *entry = &rules->entries[unit];

        if (entry->node && is_battalion(at, unit))
            *battalion_in(ruling, unit) = entry->battalion;
        else if (entry->node && is_stand(at, unit))
            *stand_in(ruling, unit) = entry->stand;
        else if (entry->node)
            group_in(ruling, unit)->side = entry->side;
    }
    EACH_BATTALION (unit, at) {
        battles_dress(ruling, unit);
        if (!rules->entries[unit].on_table || !battalion_at(at, unit)->arms)
            continue;
        battalion_in(ruling, unit)->arrived = true;
        battles_take_station(ruling, unit, 0, 0);
    }
    push_step(ruling, (Step){STEP_DAYBREAK});
}

static void prompt_orders(const Position *at, const Step *step, Line *out)
{
    const Army *army = &battle_at(at)->army[step->side];
    int rounds = battles_free_rounds(at, step->side);
    int strikes = battles_free_strikes(at, step->side);
    Bodies reserves = {0};

    EACH_BATTALION (unit, at)
        if (side_of(at, unit) == step->side && battles_in_reserve(at, unit))
            reserves.unit[reserves.count++] = unit;
    if (reserves.count > 0) {
        line_add(out, "`deploy` from reserve: ");
        battles_add_units(at, &reserves, out);
        line_add(out, ". ");
    }
    if (!army->bought && battles_may_activate(at, step->side))
        line_add(out, "`activate` one battalion for %d, or battlegroups for %d each: you have %d. ",
                 battles_price(at, 0), battles_price(at, 1), army->points);
    if (army->templates > 0 && rounds > 0 && (at_dawn(at) || battles_guns_on_call(at, step->side)))
        line_add(out, "%s with %d round%s, at most %d a turn. ",
                 at_dawn(at) ? "`plan` or `register` barrages" : "`shell`", rounds, plural(rounds),
                 army->templates);
    if (strikes > 0 && !at_dawn(at) && !verb_lacks_target(at, &BATTLES_STRIKE))
        line_add(out, "`strike` from the air, %d more today. ", strikes);
    line_add(out, "`done` goes on.");
}

static void prompt_initiative(const Position *at, const Step *step, Line *out)
{
    line_add(out, "`seize` the first move for the rest of the day, or `pass`%s.",
             step->side == attacker_of(at) ? "" : " and let a turn go by");
}

static void prompt_barrage(const Position *at, const Step *step, Line *out)
{
    line_add(out, "Name each unit of either side that the template on ");
    battles_add_aim(at, battles_landing_aim(at, step), out);
    line_add(out, " touches, and how many of its stands. Then `done`.");
}

static bool may_reach(const Position *at, int unit, int aim)
{
    Circle reach = battles_template(at, aim);
    Pace pace = battles_pace(at, unit);

    reach.radius += max_int(pace.good, pace.paved);
    return base_meets_circle(outline_of(at, unit), reach);
}

/* G18: either side's template falls on whoever moves through it. */
static void warn_of_barrages(const Position *at, const Bodies *pending, Line *out)
{
    for (int side = 0; side < SIDES; side++) {
        const Army *army = &battle_at(at)->army[side];

        for (int i = 0; i < TEMPLATES_LIMIT && army->falling[i] != NONE; i++) {
            Bodies near = {0};

            EACH (unit, *pending)
                if (is_measured(at, unit) && may_reach(at, unit, army->falling[i]))
                    near.unit[near.count++] = unit;
            if (near.count == 0 || !battles_first_at_its_aim(army, i))
                continue;
            line_add(out, " Steer ");
            battles_add_units(at, &near, out);
            line_add(out, " clear of %s barrage on ",
                     side == decider(at) ? "your own" : "the enemy's");
            battles_add_aim(at, army->falling[i], out);
            line_add(out, ".");
        }
    }
}

static void prompt_actions(const Position *at, const Step *step, Line *out)
{
    Bodies pending;

    (void)step;
    battles_pending(at, &pending);
    line_add(out, "%s action for ", battle_at(at)->round == 1 ? "First" : "Second");
    battles_add_units(at, &pending, out);
    line_add(out, ".");
    if (!refereeing(at))
        warn_of_barrages(at, &pending, out);
}

static bool any_can_aim(const Position *at, const Bodies *firers, int enemy)
{
    EACH (unit, *firers) {
        Order order = battles_order(ACT_FIRE, unit, enemy);

        if (battles_can_aim(at, &order, NULL))
            return true;
    }
    return false;
}

static void prompt_opportunity(const Position *at, const Step *step, Line *out)
{
    Bodies pending, targets = {0};

    battles_pending(at, &pending);
    EACH_KNOWN_BODY (enemy, at, enemy_of(step->side))
        if (any_can_aim(at, &pending, enemy))
            targets.unit[targets.count++] = enemy;
    if (targets.count == 0) {
        line_add(out, "Nobody has a shot at what has moved. `done` goes on.");
        return;
    }
    battles_add_units(at, &pending, out);
    line_add(out, " may `fire` at what has moved: ");
    battles_add_units(at, &targets, out);
    line_add(out, ". That costs the firer one of its next actions.");
}

static void prompt_advance(const Position *at, const Step *step, Line *out)
{
    line_add(out, "%s %s won. `advance` up to %g, or `done` to stand.",
             title_of(at, ARGS(Advance, step)->body), has_or_have(at, ARGS(Advance, step)->body),
             inches(figures_of(at)->advance));
}

static void prompt_night(const Position *at, const Step *step, Line *out)
{
    (void)at;
    (void)step;
    line_add(
        out,
        "Any battalion may `form` anew or go into `reserve`, where you may `attach` armour and "
        "supports. `done` goes on.");
}

static const StepType STEPS[STEP_COUNT] = {
    [STEP_DAYBREAK] = {"daybreak", "dawn", battles_run_daybreak},
    [STEP_DAWN] = {"dawn", "dawn", NULL,
                   VERBS(&BATTLES_PLAN, &BATTLES_PLAN_TOLD, &BATTLES_REGISTER,
                         &BATTLES_REGISTER_TOLD, &BATTLES_ACTIVATE, &BATTLES_DEPLOY,
                         &BATTLES_DEPLOY_TOLD, &BATTLES_WITHDRAW, &BATTLES_DONE),
                   prompt_orders, .always_ask = true},
    [STEP_FIRST_LIGHT] = {"first-light", "dawn", battles_run_spotting},
    [STEP_INITIATIVE] = {"initiative", "initiative", NULL, VERBS(&BATTLES_SEIZE, &BATTLES_PASS),
                         prompt_initiative},
    [STEP_DAY_TURN] = {"day-turn", "turn", battles_run_day_turn},
    [STEP_PLAYER_TURN] = {"player-turn", "turn", battles_run_player_turn},
    [STEP_ORDERS] = {"orders", "orders", NULL,
                     VERBS(&BATTLES_DEPLOY, &BATTLES_DEPLOY_TOLD, &BATTLES_ACTIVATE, &BATTLES_SHELL,
                           &BATTLES_SHELL_TOLD, &BATTLES_STRIKE, &BATTLES_WITHDRAW, &BATTLES_DONE),
                     prompt_orders, .always_ask = true},
    [STEP_ARTILLERY] = {"artillery", "artillery", battles_run_artillery},
    [STEP_BARRAGE] = {"barrage", "barrage", NULL, VERBS(&BATTLES_UNDER, &BATTLES_DONE),
                      prompt_barrage, .about[ARG(Landing, side)] = &SIDE_DOMAIN,
                      .always_ask = true},
    [STEP_ACTION_ROLLS] = {"action-rolls", "action rolls", battles_run_action_rolls},
    [STEP_ROUND] = {"round", "actions", battles_run_round},
    [STEP_ACTIONS] = {"actions", "actions", NULL,
                      VERBS(&BATTLES_MOVE, &BATTLES_CONTINUE, &BATTLES_ATTACK, &BATTLES_FIRE,
                            &BATTLES_MORTAR, &BATTLES_RALLY, &BATTLES_FORM, &BATTLES_LIMBER,
                            &BATTLES_DISMOUNT, &BATTLES_JOIN, &BATTLES_HOLD, &BATTLES_REPORT,
                            &BATTLES_ATTACK_TOLD, &BATTLES_FIRE_TOLD, &BATTLES_MORTAR_TOLD,
                            &BATTLES_GO, &BATTLES_DEFER, &BATTLES_DONE),
                      prompt_actions},
    [STEP_WATCH] = {"watch", "opportunity fire", battles_run_watch},
    [STEP_OPPORTUNITY] = {"opportunity", "opportunity fire", NULL,
                          VERBS(&BATTLES_FIRE, &BATTLES_FIRE_TOLD, &BATTLES_DONE, &BATTLES_WAIT),
                          prompt_opportunity},
    [STEP_MELEE] = {"melee", "melee", battles_run_melee},
    [STEP_ADVANCE] = {"advance", "advance", NULL, VERBS(&BATTLES_ADVANCE, &BATTLES_DONE),
                      prompt_advance, .about[ARG(Advance, body)] = &BATTLES_UNIT},
    [STEP_MORALE] = {"morale", "morale", battles_run_morale},
    [STEP_NIGHTFALL] = {"nightfall", "night", battles_run_nightfall},
    [STEP_NIGHT] = {"night", "night", NULL,
                    VERBS(&BATTLES_RESERVE, &BATTLES_ATTACH, &BATTLES_FORM, &BATTLES_FORM_TOLD,
                          &BATTLES_DONE),
                    prompt_night},
    [STEP_RESUPPLY] = {"resupply", "night", battles_run_resupply},
};

static void add_clock(const Position *at, Line *out)
{
    const Battle *battle = battle_at(at);

    line_add(out, "D%d", max_int(battle->day, 1));
    if (!at_dawn(at) && !at_night(at))
        line_add(out, " T%d", battle->hour);
}

static const char *doctrine(const World *world, int side)
{
    const Rules *rules = world->rules;

    if (world->mode == MODE_REFEREE)
        return "paper";
    return side == rules->attacker ? "thrust" : "block";
}

static const Domain WEATHER_OPTION = WORDS("weather", "scenario", "clear", "rain", "snow", "fog");

static const Option OPTIONS[] = {
    [OPTION_DAYS] = {"days", NUMBER(0, DAYS_LIMIT), 0,
                     "How many days the battle lasts; 0 leaves it to the scenario."},
    [OPTION_WEATHER] = {"weather", NAMED(&WEATHER_OPTION), 0, "The weather on every day."},
    {0},
};

static const Secret SECRETS[] = {
    {"side", "id", "battalion", "at within facing formation task day turn reserve"},
    {"side", "id", "stand", "dismounted"},
    {0},
};

const System BATTLES_SYSTEM = {
    .id = "battles",
    .title = "Battles",
    .about = "Operations of the Second World War, over several days on a measured table",
    .revision = 2,
    .sides = {"allies", "axis"},
    .side_titles = {"Allies", "Axis"},
    .side_words = BATTLES_SIDE_WORDS,
    .main_scenario = "arnhem",
    .search_effort = 260000,
    .lesson = "ridge",
    .turn_limit = TURNS_LIMIT,
    .options = OPTIONS,
    .groups = BATTLES_GROUPS,
    .steps = STEPS,
    .step_count = STEP_COUNT,
    .any_time_verbs =
        VERBS(&BATTLES_SPOT, &BATTLES_ADD, &BATTLES_REMOVE, &BATTLES_RENAME, &BATTLES_ARRIVE,
              &BATTLES_ARTILLERY, &BATTLES_OBJECTIVE, &BATTLES_NIGHTFALL),
    .domains =
        (const Domain *const[]){&BATTLES_UNIT, &BATTLES_PLACE, &BATTLES_ARM, &BATTLES_FORMATION,
                                &BATTLES_COVER, &BATTLES_MORALE, &BATTLES_MOBILITY,
                                &BATTLES_WEATHER, &BATTLES_WEAPON, &BATTLES_TARGET,
                                &BATTLES_REVEALED_ENEMY, &BATTLES_MOVED_ENEMY, NULL},
    .procedures = BATTLES_PROCEDURES,
    .features = BATTLES_FEATURES,
    .phrasebook = &BATTLES_PHRASEBOOK,
    .load = battles_load,
    .set_up = set_up,
    .doctrine = doctrine,
    .view = battles_view,
    .longhand = battles_longhand,
    .clock = add_clock,
    .secrets = SECRETS,
    .invent = battles_invent,
    .standing = battles_standing,
    .staff = &BATTLES_STAFF,
    .gauges = BATTLES_GAUGES,
    .read_gauges = battles_read_gauges,
    .sound = battles_sound,
    .lawful = battles_lawful,
    .reckon = battles_reckon,
    .muster = battles_muster,
};
