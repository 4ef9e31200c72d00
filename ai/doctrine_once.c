/* Keeps note of when each <once> last ran. */
#include "doctrine_once.h"

static const Domain PERIODS = WORDS("period", "step", "phase", "turn", "game");

void once_compile(Compiler *compiler, const Node *node, Instruction *self)
{
    Once *once = (Once *)self;

    once->period = load_value_or(compiler->loader, node, "per", (Type)NAMED(&PERIODS), PER_STEP);
    once->member = compiler->around.member;
    once->progress = script_shared_progress(compiler, node, once->member);
    once->body = script_block(compiler, node, "");
}

Flow once_run(Machine *machine, const Instruction *self)
{
    const Once *once = (const Once *)self;
    int stamp = once->period == PER_STEP    ? machine->step->serial
                : once->period == PER_PHASE ? sight_phase(machine->sight)
                : once->period == PER_TURN  ? sight_turn(machine->sight)
                                            : 0;
    int *kept = script_progress(machine, once->progress, max_int(stamp, 0), NONE);

    if (once->member) {
        int member = script_value(machine, once->member);

        if (progress_has(kept, member))
            return FLOW_ON;
        progress_add(kept, member);
    } else if (kept[PROGRESS_COUNT] > 0) {
        return FLOW_ON;
    }
    kept[PROGRESS_COUNT] = 1;
    if (self->clause.reason && listening(machine->ruling))
        script_trace(machine, &self->clause, &(Line){0});
    return script_run(machine, once->body);
}
