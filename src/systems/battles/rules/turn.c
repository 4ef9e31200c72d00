/* G9 to G11, G16: the order of a day, and of each turn in it. */
#include "systems/battles/rules/rules.h"

void battles_run_daybreak(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Battle *battle = battle_in(ruling);

    (void)step;
    battle->day = min_int(battle->day + 1, DAYS_LIMIT);
    battle->hour = 0;
    battle->weather = rules->weather[battle->day - 1];
    EMIT(ruling, EVERYONE, "turn", "G10",
         "Dawn of day {day} of {days}: {weather}, with {turns} turns of daylight.", battle->day,
         battles_days(at, 0), battle->weather, turns_a_day(at));
    EACH_STAND (unit, at)
        stand_in(ruling, unit)->afoot &= battle->day == 1;
    EACH_BATTALION (unit, at) {
        Battalion *battalion = battalion_in(ruling, unit);

        battalion->dawn = battles_members(at, unit, false).count;
        battalion->fallen = battalion->broken = 0;
        body_in(ruling, unit)->fired = 0;
        battles_dress(ruling, unit);
    }
    for (int side = 0; side < SIDES; side++) {
        Army *army = &battle->army[side];

        army->points = army->points_issued = battles_daily_points(at, side);
        army->air = army->air_issued = battles_daily_air(at, side);
        army->bought = false;
        battles_arrive(ruling, side);
    }
    EACH_BATTALION (unit, at)
        battles_bring_up_fup(ruling, unit);
    for (int side = 0; side < SIDES; side++)
        battles_trace_fups(ruling, side);
    SCHEDULE(ruling, {STEP_DAWN, attacker_of(at)}, {STEP_DAWN, enemy_of(attacker_of(at))},
             {STEP_FIRST_LIGHT}, {STEP_INITIATIVE, attacker_of(at)});
}

static void begin_turn(Ruling *ruling)
{
    battle_in(ruling)->hour++;
    ruling->state->turn = min_int(ruling->state->turn + 1, TURNS_LIMIT);
}

ARGUMENTS(Initiative, who);

static bool check_initiative(const Position *at, const Command *command, Line *why)
{
    return given_or(ARGS(Initiative, command)->who, own_side(at)) == own_side(at) ||
           refuse(why, "It is for the %s to choose now (G11).",
                  side_title(at->world, own_side(at)));
}

static void apply_seize(Ruling *ruling, const Command *command)
{
    int side = own_side(&ruling->at);

    (void)command;
    finish_step(ruling);
    battle_in(ruling)->first = side;
    EMIT(ruling, EVERYONE, "initiative", "G11", "The {side:side} move first today.", side);
    push_step(ruling, (Step){STEP_DAY_TURN});
}

static void apply_pass(Ruling *ruling, const Command *command)
{
    const Position *at = &ruling->at;
    int side = own_side(at);

    (void)command;
    finish_step(ruling);
    if (side != attacker_of(at) && battle_at(at)->hour < turns_a_day(at)) {
        begin_turn(ruling);
        EMIT(ruling, EVERYONE, "initiative", "G11", "Both sides wait, and turn {turn} goes by.",
             battle_at(at)->hour);
    }
    if (battle_at(at)->hour >= turns_a_day(at))
        push_step(ruling, (Step){STEP_NIGHTFALL});
    else
        push_step(ruling, (Step){STEP_INITIATIVE, enemy_of(side)});
}

const Verb BATTLES_SEIZE = {
    PLAIN_VERB("seize"),
    .help = "Takes the first move in every turn left today.",
    .args = {OPTIONAL_ARG(Initiative, who, NAMED(&SIDE_DOMAIN), "Which side?")},
    .check = check_initiative,
    .apply = apply_seize,
    .also = "take, go first, move first",
    .small = "initiative, first move, it",
};

const Verb BATTLES_PASS = {
    PLAIN_VERB("pass"),
    .help = "Leaves the choice to the enemy. If both pass, a turn of daylight is lost.",
    .args = {OPTIONAL_ARG(Initiative, who, NAMED(&SIDE_DOMAIN), "Which side?")},
    .check = check_initiative,
    .apply = apply_pass,
    .also = "decline, wait",
    .small = "initiative",
};

void battles_run_day_turn(Ruling *ruling, const Step *step)
{
    const Battle *battle = battle_in(ruling);

    if (battle->hour >= turns_a_day(&ruling->at)) {
        push_step(ruling, (Step){STEP_NIGHTFALL});
        return;
    }
    begin_turn(ruling);
    EMIT(ruling, EVERYONE, "turn", "G9",
         "Day {day}, turn {turn} of {turns}. Sight is {sight:inches} inches.", battle->day,
         battle->hour, turns_a_day(&ruling->at), battles_sight(&ruling->at, OPEN));
    battles_run_spotting(ruling, step);
    SCHEDULE(ruling, {STEP_PLAYER_TURN, battle->first}, {STEP_PLAYER_TURN, enemy_of(battle->first)},
             {STEP_DAY_TURN});
}

/* G16. Its first three steps share one prompt, since nothing is gained by reordering them. */
void battles_run_player_turn(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int side = step->side;

    begin_phase(ruling, side);
    for (int unit = 0; unit < rules_of(at)->first_group; unit++)
        body_in(ruling, unit)->moved = false;
    battle_in(ruling)->army[side].bought = false;
    battles_arrive(ruling, side);
    battles_trace_fups(ruling, side);
    SCHEDULE(ruling, {STEP_ARTILLERY, side}, {STEP_ACTION_ROLLS, side}, {STEP_ROUND, side, {1}},
             {STEP_ROUND, side, {2}}, {STEP_WATCH, enemy_of(side)}, {STEP_MELEE, side},
             {STEP_MORALE, side});
    if (battles_has_reserves(at, side) || battles_may_activate(at, side) ||
        battles_may_bombard(at, side))
        push_step(ruling, (Step){STEP_ORDERS, side});
}
