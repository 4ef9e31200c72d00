/* Routine choices are asked only when they matter, and a standing answer settles them. */
#include "systems/verdun/rules/rules.h"

static int order_ways(const Position *at, const Step *step)
{
    int formations[FORMATIONS_LIMIT];

    return verdun_unordered(at, step->side, formations) > 0 ? 2 : 0;
}

static int stray_ways(const Position *at, const Step *step)
{
    (void)step;
    return verdun_stray_gun(at) == NONE ? 0 : 2;
}

/* These two come up only on a real table. */
static const Routine ORDERS_ROUTINE = {NONE, order_ways, NULL};
static const Routine STRAY_ROUTINE = {NONE, stray_ways, NULL};

static const Routine *const ROUTINES[STEP_KINDS] = {
    [STEP_LOSS] = &VERDUN_LOSS_ROUTINE,
    [STEP_DECIMATION] = &VERDUN_DECIMATION_ROUTINE,
    [STEP_RETREAT] = &VERDUN_RETREAT_ROUTINE,
    [STEP_ADVANCE] = &VERDUN_ADVANCE_ROUTINE,
    [STEP_FORFEIT] = &VERDUN_FORFEIT_ROUTINE,
    [STEP_RELEASE] = &VERDUN_RELEASE_ROUTINE,
    [STEP_ARRIVALS] = &VERDUN_ARRIVALS_ROUTINE,
    [STEP_ORDERS] = &ORDERS_ROUTINE,
    [STEP_STRAY] = &STRAY_ROUTINE,
};

static bool has_standing_answer(const Position *at, const Step *decision)
{
    int topic = ROUTINES[decision->type]->topic;

    return topic != NONE && policy_of(at, decision->side, topic) > POLICY_ASK;
}

void verdun_run_routine(Ruling *ruling, const Step *step)
{
    Step decision = {ARGS(Pending, step)->type, step->side, {ARGS(Pending, step)->about}};
    const Routine *routine = ROUTINES[decision.type];
    int ways = routine->ways(&ruling->at, &decision);

    if (ways == 0)
        return;
    if (ways > 1 && !has_standing_answer(&ruling->at, &decision))
        push_step(ruling, decision);
    else if (routine->settle)
        routine->settle(ruling, &decision);
}

void verdun_repeat_routine(Ruling *ruling)
{
    Step step = *current_step(&ruling->at);

    finish_step(ruling);
    push_step(ruling, routine_step(step.type, step.side, ARGS(Pending, &step)->about));
}

bool verdun_routine_moot(const Position *at)
{
    const Step *step = current_step(at);

    return step && ROUTINES[step->type] &&
           (ROUTINES[step->type]->ways(at, step) < 2 || has_standing_answer(at, step));
}

void verdun_review_routine(Ruling *ruling)
{
    if (verdun_routine_moot(&ruling->at))
        verdun_repeat_routine(ruling);
}
