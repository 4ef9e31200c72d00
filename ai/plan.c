/* Keeps a plan, and plays a doctrine as the plan amends it. */
#include "plan.h"

#include "account.h"

#include "core/base/mix.h"

#include <string.h>

/* An idle enemy leaves one piece in this many. */
enum { IDLE_SHARE = 3 };

static int subject_arg(const Command *command)
{
    int arg = verb_arg_with(command->verb, ARG_PIECE);

    if (arg == NONE)
        arg = verb_arg_with(command->verb, ARG_TARGET);
    return arg != NONE && is_given(command->arg[arg]) ? arg : NONE;
}

int subject_of(const Command *command)
{
    int arg = subject_arg(command);

    if (arg == NONE)
        return NONE;
    return command->verb->args[arg].flags & ARG_LIST ? command->list[0] : command->arg[arg];
}

bool has_subject(const Command *command)
{
    return subject_arg(command) != NONE;
}

bool same_subject(const Command *a, const Command *b)
{
    int first = subject_arg(a), second = subject_arg(b);

    if (first == NONE || second == NONE)
        return first == second;
    return subject_of(a) == subject_of(b) &&
           a->verb->args[first].type.domain == b->verb->args[second].type.domain;
}

/* ---- Keeping it. */

void plan_start(Plan *plan, int phase)
{
    *plan = (Plan){.phase = phase};
    for (int i = 0; i < PLAN_STEPS; i++)
        plan->planned[i] = NONE;
}

static bool is_planned(const Plan *plan, int serial)
{
    for (int i = 0; i < PLAN_STEPS; i++)
        if (plan->planned[i] == serial)
            return true;
    return false;
}

bool plan_covers(const Plan *plan, const Step *step)
{
    return is_planned(plan, step->serial);
}

void plan_open(Plan *plan, const Step *step)
{
    int count = plan->count;

    memmove(plan->planned + 1, plan->planned, (PLAN_STEPS - 1) * sizeof(int));
    plan->planned[0] = step->serial;
    plan->count = 0;
    for (const Amendment *each = plan->amendment; each < plan->amendment + count; each++)
        if (each->kind == AMEND_TURN || (!each->spent && is_planned(plan, each->serial)))
            plan->amendment[plan->count++] = *each;
}

bool amendments_rival(const Amendment *a, const Amendment *b)
{
    if (a->kind == AMEND_TURN || b->kind == AMEND_TURN)
        return a->kind == b->kind && a->site == b->site;
    return a->serial == b->serial && same_subject(&a->command, &b->command);
}

bool plan_amend(Plan *plan, const Amendment *amendment)
{
    int place = 0;

    while (place < plan->count && !amendments_rival(&plan->amendment[place], amendment))
        place++;
    if (place == PLAN_LIMIT)
        return false;
    plan->amendment[place] = *amendment;
    plan->count += place == plan->count;
    return true;
}

/* ---- Following it. */

typedef struct Following {
    Plan *plan;
    Sight *sight;
    const Step *step;
    const Steering *listener;
} Following;

static int take_turn(void *context, Junction junction)
{
    const Following *following = context;
    const Plan *plan = following->plan;
    const Steering *listener = following->listener;

    if (listener && listener->turn)
        listener->turn(listener->context, junction);
    if (plan->temper == TEMPER_CONTRARY && !junction.chooses)
        return (int)(mix_in(plan->whim, (uint64_t)junction.site) % (uint64_t)junction.options);
    if (plan->phase != sight_phase(following->sight))
        return 0;
    for (const Amendment *each = plan->amendment; each < plan->amendment + plan->count; each++)
        if (each->kind == AMEND_TURN && each->site == junction.site)
            return each->option;
    return 0;
}

static void pass_runner_up(void *context, const Command *command)
{
    const Steering *listener = ((const Following *)context)->listener;

    listener->runner_up(listener->context, command);
}

static bool withholds(const Amendment *amendment, const Step *step)
{
    return (amendment->kind == AMEND_HOLD ||
            (amendment->kind == AMEND_REPLACE && amendment->spent)) &&
           amendment->serial == step->serial;
}

static bool allows(const void *context, const Command *command)
{
    const Following *following = context;
    const Plan *plan = following->plan;

    if (!has_subject(command))
        return true;
    if (plan->temper == TEMPER_IDLE)
        return mix_in(plan->whim, (uint64_t)subject_of(command)) % IDLE_SHARE != 0;
    for (const Amendment *each = plan->amendment; each < plan->amendment + plan->count; each++)
        if (withholds(each, following->step) && same_subject(&each->command, command))
            return false;
    return true;
}

static bool consult_doctrine(const Doctrine *doctrine, Following *following, Thought *thought,
                             Command *command)
{
    const Plan *plan = following->plan;
    const Steering *listener = following->listener;
    Thought inner = {thought->sight, thought->mind, orders_in(thought->memory)->doctrine};
    Steering steering = {following, take_turn};
    bool restrained = plan->temper == TEMPER_IDLE;

    if (listener)
        steering = (Steering){
            following,      take_turn,        listener->runner_up ? pass_runner_up : NULL,
            listener->aims, listener->reason, listener->rival};
    for (int i = 0; i < plan->count; i++)
        restrained |= withholds(&plan->amendment[i], following->step);
    if (restrained) {
        sight_restrain(thought->sight, allows, following);

        bool decided = doctrine_decide(doctrine, &inner, &steering, command);

        sight_restrain(thought->sight, NULL, NULL);
        if (decided)
            return true;
    }
    return doctrine_decide(doctrine, &inner, &steering, command);
}

/* The first amendment of the kind that is due and legal. Each has only one chance. A replacement is
 * due when the doctrine comes to its subject, or has run out of subjects. */
static const Command *take_due(const Following *following, AmendmentKind kind, const Command *own)
{
    Plan *plan = following->plan;

    for (Amendment *each = plan->amendment; each < plan->amendment + plan->count; each++) {
        if (each->kind != kind || each->spent || each->serial != following->step->serial)
            continue;
        if (kind == AMEND_REPLACE && has_subject(own) && !same_subject(&each->command, own))
            continue;
        if (sight_check(following->sight, &each->command, NULL)) {
            each->spent = true;
            return &each->command;
        }
        each->serial = NONE;
    }
    return NULL;
}

static bool take_deferred(const Following *following, Command *command)
{
    Amendment *deferred = &following->plan->deferred;

    if (!deferred->command.verb || deferred->serial != following->step->serial)
        return false;
    *command = deferred->command;
    deferred->command.verb = NULL;
    return sight_check(following->sight, command, NULL);
}

static bool take_scripted(const Following *following, Command *command)
{
    Plan *plan = following->plan;

    while (plan->script_left > 0 && plan->script_serial == following->step->serial) {
        *command = *plan->script++;
        plan->script_left--;
        if (sight_check(following->sight, command, NULL))
            return true;
    }
    return false;
}

/* The doctrine always speaks first, even if an added command then goes before its own, so that it
 * rolls for its aims at the same moment whatever the plan. */
bool follower_decide(const Follower *follower, Thought *thought, const Steering *listener,
                     Command *command)
{
    Plan *plan = &orders_in(thought->memory)->plan;
    Following following = {plan, thought->sight, sight_step(thought->sight), listener};
    const Command *amended;

    if (take_scripted(&following, command))
        return true;
    if (!take_deferred(&following, command) &&
        !consult_doctrine(follower->doctrine, &following, thought, command))
        return false;

    amended = take_due(&following, AMEND_ADD, command);
    if (!amended)
        amended = take_due(&following, AMEND_REPLACE, command);
    if (!amended)
        return true;
    if (!same_subject(amended, command) && strcmp(command->verb->name, "done") != 0)
        plan->deferred = (Amendment){AMEND_ADD, .step = following.step->type,
                                     .serial = following.step->serial, .command = *command};
    if (listener)
        line_clear(listener->reason);
    if (listening(thought->mind))
        account_tell_amendment(amended, same_subject(amended, command), follower->doctrine,
                               thought);
    *command = *amended;
    return true;
}

static bool decide_by_plan(const Player *self, Thought *thought, Command *command)
{
    return follower_decide((const Follower *)self, thought, NULL, command);
}

void follower_init(Follower *follower, const Doctrine *doctrine)
{
    /* An even number of ints, so that another Orders can follow this one. */
    int size = ((int)(sizeof(Orders) / sizeof(int)) + doctrine->player.memory_size + 1) / 2 * 2;

    *follower = (Follower){{doctrine->player.name, size, decide_by_plan, follower_forget,
                            follower_save, follower_recall},
                           doctrine};
}
