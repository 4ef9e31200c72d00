/* The sequence of a turn (VH12). */
#include "systems/verdun/rules/rules.h"

void verdun_forget_order(Formation *formation)
{
    formation->order = formation->target = formation->second = formation->goal = NONE;
    formation->count = formation->flame = formation->phosgene = formation->softened = 0;
}

static void forget_last_turn(Ruling *ruling)
{
    Battle *battle = edit_battle(ruling);
    bool colonials_test = verdun_mark_tests(&ruling->at, MARK_T, today(&ruling->at));

    battle->flames_used = battle->assaulting = battle->gain = 0;
    if (!colonials_test)
        battle->marks[MARK_T] = 0;
    EACH_UNIT (i, &ruling->at) {
        Unit *unit = &battle->units[i];

        unit->moved = unit->balked = unit->pledged = unit->fought = 0;
        unit->routs = unit->points = unit->gas = 0;
        unit->fired = NOT_FIRED;
        if (unit->mark == MARK_T && !colonials_test)
            unit->mark = NONE;
    }
    EACH_FORMATION (i, &ruling->at) {
        Formation *formation = edit_formation(ruling, i);

        verdun_forget_order(formation);
        formation->reported = formation->deferred = 0;
    }
    EACH_HEX (hex, &ruling->at)
        edit_ground(ruling, hex)->assaulted = 0;
}

void verdun_open_turn(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;

    (void)step;
    forget_last_turn(ruling);
    EMIT(ruling, EVERYONE, "turn", "VH9", "Turn {turn} of {turns}: {date:date}.", at->state->turn,
         verdun_last_turn(at, 0), today(at));
    if (!variants_only(at)) {
        edit_battle(ruling)->snow = verdun_roll_snow(ruling, at->state->turn);
        if (battle_of(at)->snow)
            EMIT(ruling, EVERYONE, "weather", "VH12",
                 "Snow: all shellfire shifts {shift|column|columns} left.",
                 figures_of(at)->snow_shift);
    }
    SCHEDULE(ruling, {STEP_OPEN_PHASE, GERMAN}, {STEP_OPEN_PHASE, FRENCH},
             {STEP_CLOSE_TURN, GERMAN});
}

void verdun_open_phase(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int side = step->side;
    int reporter = verdun_reporter(at, side);

    begin_phase(ruling, side);
    if (side == GERMAN) {
        edit_battle(ruling)->nearest = verdun_spearhead(at);
        push_step(ruling, (Step){STEP_REINFORCE, GERMAN}); /* VH8 */
    }
    if (variants_only(at)) {
        push_step(ruling, (Step){STEP_DESK, REFEREE});
        return;
    }
    SCHEDULE(ruling, {STEP_MOVE, reporter}, {STEP_RALLY, side}, {STEP_OPEN_FIRE, side},
             {STEP_OPEN_FIRE, enemy_of(side)}, {STEP_ASSAULT, reporter});
    verdun_call_for_orders(ruling, side);
    if (side == FRENCH)
        push_step(ruling, (Step){STEP_REINFORCE, FRENCH});
}
