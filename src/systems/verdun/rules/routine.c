/* Routine choices are asked only when they matter, and a standing answer settles them. */
#include "systems/verdun/rules/rules.h"

static const Routine *const ROUTINES[STEP_KINDS] = {
    [STEP_LOSS] = &VERDUN_LOSS_ROUTINE,         [STEP_DECIMATION] = &VERDUN_DECIMATION_ROUTINE,
    [STEP_RETREAT] = &VERDUN_RETREAT_ROUTINE,   [STEP_ADVANCE] = &VERDUN_ADVANCE_ROUTINE,
    [STEP_FORFEIT] = &VERDUN_FORFEIT_ROUTINE,   [STEP_RELEASE] = &VERDUN_RELEASE_ROUTINE,
    [STEP_ARRIVALS] = &VERDUN_ARRIVALS_ROUTINE, [STEP_ORDERS] = &VERDUN_ORDERS_ROUTINE,
    [STEP_STRAY] = &VERDUN_STRAY_ROUTINE,
};

static bool has_standing_answer(const Position *at, const Step *decision)
{
    int topic = ROUTINES[decision->type]->topic;

    return topic != NONE && policy_of(at, decision->side, topic) > POLICY_ASK;
}

void verdun_run_routine(Ruling *ruling, const Step *step)
{
    Step decision = {step->arg[1], step->side, {step->arg[0]}};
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
    push_step(ruling, routine_step(step.type, step.side, step.arg[0]));
}

bool verdun_routine_moot(const Position *at)
{
    const Step *step = current_step(at);

    return step && ROUTINES[step->type] &&
           (ROUTINES[step->type]->ways(at, step) < 2 || has_standing_answer(at, step));
}

enum { STANDING_TOPIC, STANDING_ANSWER, STANDING_SIDE };

static bool check_standing(const Position *at, const Command *command, Line *why)
{
    int topic = command->arg[STANDING_TOPIC];
    int answer = command->arg[STANDING_ANSWER];
    bool yes_or_no = topic == TOPIC_DECIMATION || topic == TOPIC_ADVANCE;

    if (!refereeing(at) && arg_or(command, STANDING_SIDE, decider(at)) != decider(at))
        return refuse(why, "Each side gives its own standing answers.");
    if (answer == POLICY_ASK)
        return true;
    if (yes_or_no == (answer == POLICY_AUTO))
        return refuse(why, "For %s, say %s.", domain_id(at->world, &VERDUN_TOPICS, topic),
                      yes_or_no ? "ask, always or never" : "ask or auto");
    return true;
}

static void apply_standing(Ruling *ruling, const Command *command)
{
    int side = arg_or(command, STANDING_SIDE, acting_side(&ruling->at));
    int topic = command->arg[STANDING_TOPIC];
    int answer = command->arg[STANDING_ANSWER];

    edit_battle(ruling)->armies[side].policy[topic] = answer;
    EMIT(ruling, EVERYONE, "standing", NULL,
         "Standing answer of the {side:side} for {topic}: {answer}.", side, topic, answer);
    if (verdun_routine_moot(&ruling->at))
        verdun_repeat_routine(ruling);
}

const Verb VERDUN_STANDING = {
    .name = "standing",
    .help = "Settles a routine choice from now on. Losses, retreats and arrivals take auto: the "
            "weakest unit, the safest hex, the hex nearest the enemy. Decimation and advance take "
            "always or never. Ask brings the question back.",
    .example = "standing losses auto",
    .flags = VERB_ANY_TIME,
    .args = {{"topic", NAMED(&VERDUN_TOPICS), .help = "A standing answer for what?"},
             {"answer", NAMED(&VERDUN_POLICIES), .help = "What is the answer?"},
             {"side", NAMED(&SIDE_DOMAIN), ARG_OPTIONAL, .help = "For which side?"}},
    .check = check_standing,
    .apply = apply_standing,
};
