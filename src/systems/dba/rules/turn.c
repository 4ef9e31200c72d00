/* D22: what comes before the first turn, and the order of each. */
#include "systems/dba/rules/combat.h"

void dba_clear_marks(Ruling *ruling)
{
    DbaState *state = dba_edit(ruling);

    EACH_STAND (stand, dba_everyone(&ruling->at)) {
        state->stand[stand].spent = false;
        state->stand[stand].target = NONE;
    }
}

void dba_run_prelude(Ruling *ruling, const Step *step)
{
    const Position *at = &ruling->at;
    int attacker = dba_attacker(at);

    (void)step;
    if (dba_opens_with_bombardment(at))
        push_step(ruling, (Step){STEP_BOMBARDMENT, attacker});
    for (int i = 0, side = enemy_of(attacker); i < SIDES; i++, side = attacker)
        if (dba_first_where(at, dba_army(at, side), dba_is_siege_gun) != NONE)
            push_step(ruling, (Step){STEP_PLAN, side});
}

void dba_run_turn(Ruling *ruling, const Step *step)
{
    int a = dba_attacker(&ruling->at);
    int b = enemy_of(a);

    ruling->state->turn = min_int(ruling->state->turn + 1, TURNS_LIMIT);
    EMIT(ruling, EVERYONE, "turn", "D22", "Turn {turn} of {turns}.", ruling->state->turn,
         dba_turns(&ruling->at));
    push_step(ruling, *step);
    push_step(ruling, (Step){STEP_TURN_END});
    for (int i = 0, side = b; i < SIDES; i++, side = a)
        SCHEDULE(ruling, {STEP_PIPS, side}, {STEP_AIM, enemy_of(side)}, {STEP_SALVO, side},
                 {STEP_AIM, side}, {STEP_CONTACT, side});
}
