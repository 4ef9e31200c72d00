/* The sequence of play: first orders, the random call-up (F6), and the air (F30). */
#include "systems/flanders/rules/rules.h"

enum { MINUTES_A_DAY = 24 * 60, ARRIVAL_SHIFTS = 24, TURNS_A_PHASE = 4 };

int flanders_called(const Position *at)
{
    const Step *step = current_step(at);

    return step && FLANDERS_STEPS[step->type].verbs && FLANDERS_STEPS[step->type].about[0]
               ? step->arg[0]
               : NONE;
}

bool flanders_waits_for_zero(const Position *at, int index)
{
    const Rules *rules = rules_of(at);
    const Unit *unit = unit_of(at, index);

    return at->state->turn <= rules->opening && rules->opening > 0 &&
           unit->side == battle_of(at)->attacker && !is_gun(unit->type);
}

/* Turns of the opening bombardment are B1, B2..., so that the attack goes in on T1. */
void flanders_clock(const Position *at, Line *out)
{
    int opening = rules_of(at)->opening;
    int turn = max_int(at->state->turn, 1);

    line_add(out, turn <= opening ? "B%d" : "T%d", turn <= opening ? turn : turn - opening);
}

void flanders_set_up(Ruling *ruling)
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

/* ---- The start and end of a turn. */

/* A unit whose place is taken comes on beside it, or else waits a turn. */
static bool find_room(Ruling *ruling, int index)
{
    Unit *unit = unit_in(ruling, index);

    for (int shift = 0; shift < ARRIVAL_SHIFTS; shift++) {
        Formation formation = formation_of(unit);

        formation.anchor.x += (shift % 2 ? 1 : -1) * ((shift + 1) / 2) * BASE_SIZE;
        if (flanders_fits(&ruling->at, index, &formation)) {
            unit->at = formation.anchor;
            return true;
        }
    }
    return false;
}

static void start_turn(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    const Rules *rules = rules_of(at);
    Battle *battle = battle_in(ruling);
    int turn = battle->core.turn = min_int(battle->core.turn + 1, TURNS_LIMIT);
    int time = (rules->zero_hour + (turn - rules->opening - 1) * MINUTES_A_TURN + MINUTES_A_DAY) %
               MINUTES_A_DAY;

    (void)step;

    /* An order takes turns to arrive, act and tell, so a search has to look that far. */
    if (turn % TURNS_A_PHASE == 1)
        begin_phase(ruling, turn / TURNS_A_PHASE % SIDES);
    if (turn <= rules->opening)
        emit_text(ruling, EVERYONE, "turn", "F31", "Bombardment, turn %d of %d, %02d:%02d.", turn,
                  rules->opening, time / 60, time % 60);
    else
        emit_text(ruling, EVERYONE, "turn", "F1", "Turn %d of %d, %02d:%02d.",
                  turn - rules->opening, battle->last_turn - rules->opening, time / 60, time % 60);
    battle->army[ALLIES].passing = battle->army[CENTRAL].passing = false;
    EACH_UNIT (i, at) {
        Unit *unit = &battle->unit[i];

        unit->called = false;
        unit->deferred = 0;
        if (unit->status == EXPECTED && unit->arrives <= turn &&
            (refereeing(at) || find_room(ruling, i))) {
            unit->status = ON_TABLE;
            EMIT(ruling, EVERYONE, "arrival", "F4", "{unit} arrives{table?: put it on the table|}.",
                 i, refereeing(at));
        }
    }
    push_step(ruling, (Step){STEP_CALL, REFEREE});
}

/* F30, FH10: the side that has the advantage next turn, or NONE. */
int flanders_contest_air(Ruling *ruling, int allies, int central)
{
    int needed = rules_of(&ruling->at)->figures.air_lead;

    if (allies == 0 && central == 0)
        return NONE;

    int first = allies + roll(ruling, ALLIES, 1, 10, "the Allies in the air");
    int second = central + roll(ruling, CENTRAL, 1, 10, "the Central Powers in the air");

    EXPLAIN(ruling, EVERYONE, "FH10",
            "Air, d10 + strength: Allies {allies}, Central Powers {central}. It takes a lead of "
            "{lead}, and some aircraft.",
            first, second, needed);
    if (first - second >= needed && allies > 0)
        return ALLIES;
    return second - first >= needed && central > 0 ? CENTRAL : NONE;
}

static void end_turn(Ruling *ruling, const Step *step)
{
    Battle *battle = battle_in(ruling);
    int before = battle->advantage;

    (void)step;
    if (battle->core.turn >= battle->last_turn) {
        flanders_judge(ruling);
        return;
    }
    battle->advantage =
        flanders_contest_air(ruling, battle->army[ALLIES].air, battle->army[CENTRAL].air);
    if (battle->advantage != before && battle->advantage != NONE)
        EMIT(ruling, EVERYONE, "air", "F30", "The {side:side} have the advantage in the air.",
             battle->advantage);
    else if (battle->advantage != before)
        EMIT(ruling, EVERYONE, "air", "F30", "Neither side now has the advantage in the air.");
    push_step(ruling, (Step){STEP_TURN, REFEREE});
}

/* ---- The call-up. */

/* F6: by lot, and then those that were deferred, in the order of their deferring. */
static int draw_unit(Ruling *ruling)
{
    const Position *at = &ruling->at;
    int waiting[UNITS_LIMIT];
    int count = 0, deferred = NONE;

    EACH_UNIT (i, at) {
        const Unit *unit = unit_of(at, i);

        if (!on_table(unit) || unit->called)
            continue;
        if (unit->deferred == 0)
            waiting[count++] = i;
        else if (deferred == NONE || unit->deferred < unit_of(at, deferred)->deferred)
            deferred = i;
    }
    if (count == 0)
        return deferred;
    return waiting[count > 1 ? draw_lot(ruling, CHARTS, count, "the next unit called") : 0];
}

/* On the board, an order written ahead needs no stop. At the desk, whatever follows a report on its
 * line must reach this unit and not the next, so only a `next` or an order at this call saves one.
 */
static bool stops_for_order(const Position *at, int index, bool wanted)
{
    const Battle *battle = battle_of(at);
    const Unit *unit = unit_of(at, index);

    if (refereeing(at))
        return !unit->drafted || (wanted && !battle->written);
    return !unit->drafted && !battle->army[unit->side].passing &&
           !flanders_waits_for_zero(at, index);
}

/* The owner writes before he hears how the unit reacts. */
void flanders_take_orders(Ruling *ruling, int index, bool wanted)
{
    const Unit *unit = unit_of(&ruling->at, index);

    battle_in(ruling)->army[unit->side].fire_ordered = false;
    push_step(ruling, (Step){STEP_REACT, unit->side, {index}});
    if (stops_for_order(&ruling->at, index, wanted))
        push_step(ruling, (Step){wanted ? STEP_ORDER : STEP_PASSED, unit->side, {index}});
}

static void call(Ruling *ruling, const Step *step)
{
    flanders_check_collapse(ruling);
    if (ruling->state->outcome != NONE)
        return;

    int index = draw_unit(ruling);

    if (index == NONE) {
        push_step(ruling, (Step){STEP_TURN_END, REFEREE});
        return;
    }
    unit_in(ruling, index)->called = true;
    battle_in(ruling)->written = false;
    push_step(ruling, *step);
    if (refereeing(&ruling->at)) {
        push_step(ruling, (Step){STEP_REPORT, REFEREE, {index}});
        return;
    }
    battle_in(ruling)->situation = flanders_measure(&ruling->at, index);
    flanders_take_orders(ruling, index, true);
}

static void react(Ruling *ruling, const Step *step)
{
    if (on_table(unit_of(&ruling->at, step->arg[0])))
        flanders_react(ruling, step->arg[0]);
    battle_in(ruling)->situation = (Situation){0};
}

void flanders_tidy_up(Ruling *ruling)
{
    int called = flanders_called(&ruling->at);

    if (called != NONE && !on_table(unit_of(&ruling->at, called)))
        finish_step(ruling);
    if (ruling->state->turn > 0)
        flanders_check_collapse(ruling);
}

/* ---- Prompts. */

void flanders_situation_words(const Situation *situation, Line *out)
{
    static const char *const WHERE[] = {"in the open", "in cover", "in a trench", "in a fort"};
    static const char *const LOAD[] = {"field shell", "heavy shell", "gas"};

    line_add(out, "%s", WHERE[situation->protection]);
    if (situation->firing > 0)
        line_add(out, ", %d base%s firing", situation->firing, situation->firing == 1 ? "" : "s");
    for (int load = 0; load < LOADS; load++)
        if (situation->sheaf[load] > 0)
            line_add(out, ", %d sq in of %s", situation->sheaf[load], LOAD[load]);
    if (in_melee(situation))
        line_add(out, ", %s %d",
                 situation->outnumbered ? "outnumbered in melee by" : "in melee with",
                 situation->touching + situation->gunners);
    if (situation->tanks)
        line_add(out, ", tanks");
}

static void introduce(const Position *at, int index, Line *out)
{
    const Unit *unit = unit_of(at, index);

    line_add(out, "%s [%s]: %d %s, %s", flanders_name(at, index), rules_of(at)->entry[index].id,
             unit->bases, FLANDERS_TYPE.words[unit->type], FLANDERS_STATE.words[unit->state]);
}

static void prompt_muster(const Position *at, const Step *step, Line *out)
{
    (void)at;
    (void)step;
    line_add(out, "Add each unit, as in: add \"6th Division\" allies infantry 9 veteran. `muster "
                  "FILE` saves them as a scenario, and `done` begins.");
}

static void prompt_plan(const Position *at, const Step *step, Line *out)
{
    line_add(out,
             "%s: first orders, which cannot go astray. `orders` shows those that stand; change "
             "any, then type `done`.",
             side_title(at->world, step->side));
}

static void prompt_report(const Position *at, const Step *step, Line *out)
{
    line_add(out, "%s, ", side_title(at->world, unit_of(at, step->arg[0])->side));
    introduce(at, step->arg[0], out);
    line_add(out, ". What attacks it?");
}

static void prompt_order(const Position *at, const Step *step, Line *out)
{
    const Unit *unit = unit_of(at, step->arg[0]);
    const Situation *situation = &battle_of(at)->situation;

    if (refereeing(at)) {
        line_add(out,
                 unit->drafted ? "An order is waiting for %s. `next` sends it, or write another."
                               : "A new order for %s, or `next`?",
                 flanders_name(at, step->arg[0]));
        return;
    }
    introduce(at, step->arg[0], out);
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

#define DESK_ORDERS                                                                           \
    &FLANDERS_DESK_ADVANCE, &FLANDERS_DESK_RETIRE, &FLANDERS_DESK_MARCH, &FLANDERS_DESK_HOLD, \
        &FLANDERS_DESK_BARRAGE, &FLANDERS_WITHDRAW
#define ORDERS                                                                               \
    &FLANDERS_ADVANCE, &FLANDERS_RETIRE, &FLANDERS_MARCH, &FLANDERS_HOLD, &FLANDERS_BARRAGE, \
        &FLANDERS_OPEN_FIRE, DESK_ORDERS

const StepType FLANDERS_STEPS[STEP_TYPES] = {
    [STEP_MUSTER] = {"muster", "forces", .verbs = VERBS(&FLANDERS_DONE), .prompt = prompt_muster,
                     .always_ask = true},
    [STEP_PLAN] = {"plan", "first orders", .verbs = VERBS(&FLANDERS_DONE, ORDERS, &FLANDERS_REPEAT),
                   .prompt = prompt_plan, .always_ask = true},
    [STEP_TURN] = {"turn", "turn", start_turn},
    [STEP_CALL] = {"call", "call-up", call},
    [STEP_REPORT] = {"report", "report",
                     .verbs =
                         VERBS(&FLANDERS_REPORT, &FLANDERS_DEFER, DESK_ORDERS, &FLANDERS_REPEAT),
                     .prompt = prompt_report, .about = {&FLANDERS_UNIT}, .always_ask = true},
    [STEP_ORDER] = {"order", "order",
                    .verbs = VERBS(&FLANDERS_DONE, ORDERS, &FLANDERS_REPEAT, &FLANDERS_CONTINUE,
                                   &FLANDERS_NEXT),
                    .prompt = prompt_order, .about = {&FLANDERS_UNIT}, .always_ask = true},
    /* The referee has said "next". A person has only `done`, but the computer may still write. */
    [STEP_PASSED] = {"passed", "order",
                     .verbs = VERBS(&FLANDERS_DONE, DESK_ORDERS, &FLANDERS_REPEAT),
                     .prompt = prompt_order, .about = {&FLANDERS_UNIT}, .unannounced = true},
    [STEP_REACT] = {"react", "reaction", react, .about = {&FLANDERS_UNIT}},
    [STEP_TURN_END] = {"end-turn", "air", end_turn},
};
