/* Verdun 1916, with decimation and both armies' handicaps: the system's switches and steps. */
#include "systems/systems.h"
#include "systems/verdun/referee/referee.h"

static const Option OPTIONS[] = {
    [USE_DECIMATION] = {"decimation", FLAG, 1,
                        "An owner may take some shellfire as half strength, within dated limits."},
    [USE_NO_RETREAT] = {"no-retreat", FLAG, 1,
                        "Through 25 Feb, a French move toward Verdun needs a roll."},
    [USE_COUNTERATTACKS] = {"counterattacks", FLAG, 1,
                            "The French owe six assaults before 26 Feb, at a battalion each."},
    [USE_COLONIALS] = {"colonials", FLAG, 1,
                       "Through 25 Feb, colonial battalions may break when first assaulted."},
    [USE_SCATTER] = {"scatter", FLAG, 1, "The fire of demoralized French guns may stray."},
    [USE_FIRST_DAY] = {"first-day", FLAG, 1,
                       "Ten German battalions may assault on turn 1, or more with von Zwehl."},
    [USE_PROLONGED] = {"prolonged-battle", FLAG, 1,
                       "A German gain of two hexes keeps his reserves back that turn."},
    [USE_FADING_FLAME] = {"fading-flame", FLAG, 1,
                          "After 25 Feb, flamethrowers fail on the toss of a coin."},
    [USE_RESERVE_CORPS] = {"reserve-corps", FLAG, 1,
                           "V Reserve Corps' battalions may break in their first fight."},
    [USE_RALLY] = {"rally", FLAG, 1, "Demoralized units that lie quiet may rally on the map."},
    {0},
};

#define FIRE_VERBS VERBS(&VERDUN_FIRE, &VERDUN_REPORT_FIRE, &VERDUN_WITHDRAW, &VERDUN_OPEN_FIRE)

static const StepType STEPS[STEP_KINDS] = {
    [STEP_OPEN_TURN] = {"open-turn", "weather", verdun_open_turn},
    [STEP_OPEN_PHASE] = {"open-phase", "orders", verdun_open_phase},
    [STEP_RALLY] = {"rally", "rally", verdun_rally},
    [STEP_OPEN_FIRE] = {"open-fire", "guns", verdun_open_fire},
    [STEP_SHELL] = {"shell", "shellfire", verdun_shell},
    [STEP_FIGHT] = {"fight", "assault", verdun_fight,
                    .about = {[ARG(Fight, hex)] = &VERDUN_HEXES,
                              [ARG(Fight, terrain)] = &VERDUN_TERRAINS}},
    [STEP_TRAPPED] = {"trapped", "retreat", verdun_trapped},
    [STEP_CLOSE_FIGHT] = {"close-fight", "assault", verdun_close_fight},
    [STEP_REINFORCE] = {"reinforce", "reserves", verdun_reinforce},
    [STEP_CLOSE_TURN] = {"close-turn", "end of turn", verdun_close_turn},
    [STEP_VERDICT] = {"verdict", "end of turn", verdun_verdict},
    [STEP_ROUTINE] = {"routine", "routine", verdun_run_routine,
                      .about = {[ARG(Pending, type)] = &STEP_DOMAIN}},

    [STEP_MOVE] = {"move", "move", NULL,
                   VERBS(&VERDUN_MOVE, &VERDUN_REST, &VERDUN_REPORT_MOVE, &VERDUN_DEFER,
                         &VERDUN_ZWEHL, &VERDUN_CONSULT, &VERDUN_END_MOVES),
                   verdun_prompt_move, .always_ask = true},
    [STEP_BOMBARD] = {"bombard", "bombard", NULL, FIRE_VERBS, verdun_prompt_fire,
                      .always_ask = true},
    [STEP_COUNTER_BATTERY] = {"counter-battery", "counter-battery", NULL, FIRE_VERBS,
                              verdun_prompt_fire, .always_ask = true},
    [STEP_ASSAULT] = {"assault", "assaults", NULL,
                      VERBS(&VERDUN_ATTACK, &VERDUN_REPORT_ATTACK, &VERDUN_MOVE, &VERDUN_ZWEHL,
                            &VERDUN_END_ASSAULTS),
                      verdun_prompt_assault},
    [STEP_DESK] = {"variants", "variants", NULL,
                   VERBS(&VERDUN_DESK_DECIMATE, &VERDUN_DESK_RESTORE, &VERDUN_DESK_RETREAT,
                         &VERDUN_DESK_ATTACK, &VERDUN_DESK_TEST, &VERDUN_DESK_FIRE,
                         &VERDUN_DESK_REPLACEMENT, &VERDUN_ZWEHL, &VERDUN_DESK_VICTORY,
                         &VERDUN_DONE),
                   verdun_prompt_desk, .always_ask = true},

    [STEP_LOSS] = {"loss", "loss", NULL, VERBS(&VERDUN_LOSE), verdun_prompt_loss},
    [STEP_DECIMATION] = {"decimation", "decimation", NULL,
                         VERBS(&VERDUN_DECIMATE, &VERDUN_DEMORALIZE), verdun_prompt_decimation},
    [STEP_RETREAT] = {"retreat", "retreat", NULL, VERBS(&VERDUN_RETREAT), verdun_prompt_retreat,
                      .about = {[ARG(Assaulted, hex)] = &VERDUN_HEXES}},
    [STEP_ADVANCE] = {"advance", "advance", NULL, VERBS(&VERDUN_ADVANCE, &VERDUN_DONE),
                      verdun_prompt_advance, .about = {[ARG(Assaulted, hex)] = &VERDUN_HEXES}},
    [STEP_FORFEIT] = {"forfeit", "forfeit", NULL, VERBS(&VERDUN_ELIMINATE), verdun_prompt_forfeit},
    [STEP_RELEASE] = {"release", "reserves", NULL, VERBS(&VERDUN_RELEASE, &VERDUN_DONE),
                      verdun_prompt_release},
    [STEP_ARRIVALS] = {"arrivals", "arrivals", NULL, VERBS(&VERDUN_PLACE, &VERDUN_PLACE_REST),
                       verdun_prompt_arrivals},
    [STEP_ORDERS] = {"orders", "orders", NULL, VERBS(&VERDUN_ORDER, &VERDUN_ZWEHL, &VERDUN_DONE),
                     .unannounced = true, .waived_by = &VERDUN_DONE},
    [STEP_STRAY] = {"stray", "stray fire", NULL, VERBS(&VERDUN_REPORT_STRAY, &VERDUN_STRAY_MISSED),
                    verdun_prompt_stray, .always_ask = true},
};

static const Domain *const DOMAINS[] = {
    &VERDUN_UNITS, &VERDUN_FORMATIONS, &VERDUN_HEXES,      &VERDUN_FORCES, &VERDUN_TERRAINS,
    &VERDUN_ARMS,  &VERDUN_POLICIES,   &VERDUN_DIRECTIONS, &VERDUN_TOPICS, &VERDUN_ORDERS,
    NULL,
};

/* What a real table had come to when it was mustered. */
static void take_up_counts(Ruling *ruling)
{
    const Rules *rules = rules_of(&ruling->at);
    Battle *battle = edit_battle(ruling);

    battle->forts = given_or(rules->forts, battle->forts);
    battle->nearest = given_or(rules->nearest, battle->nearest);
    if (!variants_only(&ruling->at))
        return;
    battle->divisions = given_or(rules->divisions, 0);
    for (int mark = MARK_T; mark <= MARK_A; mark++)
        battle->marks[mark] = given_or(rules->marks[mark], battle->marks[mark]);
    for (int side = 0; side < SIDES; side++)
        battle->armies[side].decimated = given_or(rules->decimated[side], 0);
}

static void set_up(Ruling *ruling)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Battle *battle = edit_battle(ruling);

    battle->core.turn = rules->first_turn;
    battle->counterattacks = rules->counterattacks_made;
    battle->phosgene = rules->phosgene;
    if (variants_only(at) && in_use(at, USE_COLONIALS))
        battle->marks[MARK_T] = rules->figures.colonial_battalions;

    EACH_FORMATION (i, at)
        edit_formation(ruling, i)->side = rules->formations[i].side;
    EACH_HEX (hex, at)
        if (terrain_at(at, hex) == FORT || terrain_at(at, hex) == CITY)
            edit_ground(ruling, hex)->holder = rules->german_fort[hex] ? GERMAN : FRENCH;
    EACH_UNIT (i, at) {
        Unit *unit = &battle->units[i];

        *unit = rules->units[i].start;
        unit->placed = unit->hex != NONE;
        if (unit->placed)
            verdun_enter(ruling, unit->side, unit->hex);
    }
    battle->nearest = verdun_nearest_german(at);
    verdun_hand_over_map(ruling);
    if (refereeing(at))
        take_up_counts(ruling);
    push_step(ruling, (Step){STEP_OPEN_TURN, GERMAN});
}

static const char *doctrine(const World *world, int side)
{
    if (world->mode == MODE_REFEREE)
        return "paper-general";
    return side == GERMAN ? "knobelsdorf" : "petain";
}

static void date_for_prompt(const Position *at, Line *out)
{
    line_add(out, "T%d %s", at->state->turn, verdun_day(today(at)).text);
}

const System VERDUN_SYSTEM = {
    .id = "verdun",
    .title = "Verdun 1916",
    .about = "The battle on the east bank of the Meuse, with decimation and each army's handicaps.",
    .revision = 2,
    .sides = {"german", "french"},
    .side_titles = {"Germans", "French"},
    .side_words = "german: germany; french: france",
    .main_scenario = "campaign",
    .search_effort = 210000,
    .lesson = "five-days",
    .options = OPTIONS,
    .groups = VERDUN_GROUPS,
    .steps = STEPS,
    .step_count = STEP_KINDS,
    .any_time_verbs = VERBS(&VERDUN_STANDING, &VERDUN_ADD, &VERDUN_REMOVE, &VERDUN_RENAME),
    .domains = DOMAINS,
    .procedures = VERDUN_PROCEDURES,
    .features = VERDUN_FEATURES,
    .phrasebook = &VERDUN_PHRASEBOOK,
    .load = verdun_load,
    .set_up = set_up,
    .doctrine = doctrine,
    .view = verdun_view,
    .longhand = verdun_longhand,
    .clock = date_for_prompt,
    .standing = verdun_standing,
    .staff = &VERDUN_STAFF,
    .gauges = VERDUN_GAUGES,
    .read_gauges = verdun_read_gauges,
    .sound = verdun_sound,
    .lawful = verdun_lawful,
    .reckon = verdun_reckon,
    .planned = verdun_planned,
    .muster = verdun_muster,
};
