/* The sequence of play: arrivals, the random call-up (F6), and the air (F30). */
#include "systems/flanders/rules/facts.h"

enum { MINUTES_A_DAY = 24 * 60 };

int flanders_called(const Position *at)
{
    const Step *step = current_step(at);
    bool at_call = step && (step->type == STEP_REPORT || step->type == STEP_ORDER ||
                            step->type == STEP_PASSED);

    return at_call ? ARGS(Call, step)->unit : NONE;
}

bool flanders_waits_for_zero(const Position *at, int index)
{
    const Unit *unit = unit_of(at, index);

    return at->state->turn <= opening_of(at) && opening_of(at) > 0 &&
           unit->side == battle_of(at)->attacker && !is_gun(unit->type);
}

void flanders_hold_back(Ruling *ruling, int index, int turn)
{
    Unit *unit = unit_in(ruling, index);

    flanders_lift(ruling, index);
    unit->status = EXPECTED;
    unit->arrives = opening_of(&ruling->at) + turn;
    EMIT(ruling, EVERYONE, "reserve", "F4", "{unit} waits off the table.", index);
    EMIT(ruling, only(unit->side), "reserve", "F4", "{unit} is due on turn {turn}.", index, turn);
}

/* ---- The start and end of a turn. */

void flanders_start_turn(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    Battle *battle = battle_in(ruling);
    int turn = battle->core.turn = min_int(battle->core.turn + 1, TURNS_LIMIT);
    int zero = flanders_zero(at, 0);
    int time = (zero / 100 * 60 + zero % 100 + (turn - opening_of(at) - 1) * MINUTES_A_TURN +
                MINUTES_A_DAY) %
               MINUTES_A_DAY;

    (void)step;
    begin_phase(ruling, REFEREE);
    if (turn <= opening_of(at))
        emit_text(ruling, EVERYONE, "turn", "F31", "Bombardment, turn %d of %d, %02d:%02d.", turn,
                  opening_of(at), time / 60, time % 60);
    else
        emit_text(ruling, EVERYONE, "turn", "F1", "Turn %d of %d, %02d:%02d.",
                  turn - opening_of(at), battle->last_turn - opening_of(at), time / 60, time % 60);
    battle->army[ALLIES].passing = battle->army[CENTRAL].passing = false;
    EACH_UNIT (i, at) {
        Unit *unit = &battle->unit[i];

        unit->called = false;
        unit->deferred = 0;
        if (unit->status == EXPECTED && unit->arrives <= turn &&
            facts_of(ruling)->room_to_arrive(ruling, i)) {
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
    int needed = figures_of(&ruling->at)->air_lead;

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

void flanders_end_turn(Ruling *ruling, const Step *step)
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

/* The owner writes before he hears how the unit reacts. */
void flanders_take_orders(Ruling *ruling, int index, bool wanted)
{
    const Unit *unit = unit_of(&ruling->at, index);

    battle_in(ruling)->army[unit->side].fire_ordered = false;
    push_step(ruling, (Step){STEP_REACT, unit->side, {index}});
    if (facts_of(ruling)->stops_for_order(&ruling->at, index, wanted))
        push_step(ruling, (Step){wanted ? STEP_ORDER : STEP_PASSED, unit->side, {index}});
}

void flanders_call_up(Ruling *ruling, const Step *step)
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
    facts_of(ruling)->take_stock(ruling, index);
}

void flanders_tidy_up(Ruling *ruling)
{
    int called = flanders_called(&ruling->at);

    if (called != NONE && !on_table(unit_of(&ruling->at, called)))
        finish_step(ruling);
    if (ruling->state->turn > 0)
        flanders_check_collapse(ruling);
}
