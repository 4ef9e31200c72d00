/* Runs compiled instructions, and works out their values and conditions. */
#include "core/script/script.h"

#include <string.h>

void script_begin(Machine *machine, const Program *program, int locals[SCRIPT_LOCALS_LIMIT])
{
    memcpy(locals, program->locals, (size_t)program->local_count * sizeof(int));
    machine->locals = locals;
}

Flow script_run(Machine *machine, const Instruction *first)
{
    for (const Instruction *next = first; next; next = next->next) {
        const Instruction *taken = next;
        Flow flow;

        while (taken && taken->clause.when && !script_holds(machine, taken->clause.when))
            taken = taken->otherwise;
        if (!taken)
            continue;
        if (!taken->tallies_itself)
            script_tally(machine, &taken->clause);
        flow = taken->run(machine, taken);
        if (flow != FLOW_ON)
            return flow;
    }
    return FLOW_ON;
}

static int held_within(int64_t value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
}

int script_member(Machine *machine, const Operand *operand)
{
    int member = script_value(machine, operand);

    return member < 0 || spot_is_point(member) ? NONE : member;
}

static int read_feature(Machine *machine, const Operand *operand)
{
    int member = NONE;
    int parameter = NONE;

    if (operand->owner) {
        member = script_member(machine, operand->owner);
        if (member == NONE)
            return script_nothing(&operand->type);
    }
    if (operand->parameter) {
        parameter = script_member(machine, operand->parameter);
        if (parameter == NONE)
            return script_nothing(&operand->type);
    }
    return sight_measure(machine->sight, operand->feature, member, machine->choice, parameter);
}

/* Most features take nothing, and are of the position, a working name or an argument. */

static int read_bare_feature(Machine *machine, const Operand *operand)
{
    return sight_measure(machine->sight, operand->feature, NONE, machine->choice, NONE);
}

static inline int measure_member(Machine *machine, const Operand *operand, int member)
{
    if (member < 0 || spot_is_point(member))
        return script_nothing(&operand->type);
    return sight_measure(machine->sight, operand->feature, member, machine->choice, NONE);
}

static int read_feature_of_local(Machine *machine, const Operand *operand)
{
    return measure_member(machine, operand, machine->locals[operand->owner->index]);
}

static int read_feature_of_arg(Machine *machine, const Operand *operand)
{
    return measure_member(machine, operand, machine->choice->arg[operand->owner->index]);
}

static int read_mark(Machine *machine, const Operand *mark)
{
    int member = script_member(machine, mark->owner);

    if (member == NONE || member >= mark->members)
        return script_nothing(&mark->type);
    return machine->memory[mark->index + member];
}

/* Defines a reader that is one expression, in `machine` and `operand`. */
#define READER(function, ...)                                     \
    static int function(Machine *machine, const Operand *operand) \
    {                                                             \
        (void)machine, (void)operand;                             \
        return __VA_ARGS__;                                       \
    }

READER(read_constant, operand->index)
READER(read_local, machine->locals[operand->index])
READER(read_memory, machine->memory[operand->index])
READER(read_arg, is_given(machine->choice->arg[operand->index])
                     ? machine->choice->arg[operand->index]
                     : script_nothing(&operand->type))
READER(read_step, machine->step->arg[operand->index])
READER(read_turn, machine->sight ? sight_turn(machine->sight) : machine->ruling->at.state->turn)
READER(read_side, machine->step->side < SIDES ? machine->step->side : NONE)
READER(read_whole_inches, script_bounded((int64_t)script_value(machine, operand->owner) * INCH))
READER(read_function, operand->work(machine, operand))

OperandReader *const SCRIPT_READERS[] = {
    [FROM_CONSTANT] = read_constant, [FROM_LOCAL] = read_local,
    [FROM_MEMORY] = read_memory,     [FROM_MARK] = read_mark,
    [FROM_ARG] = read_arg,           [FROM_STEP] = read_step,
    [FROM_TURN] = read_turn,         [FROM_SIDE] = read_side,
    [FROM_FEATURE] = read_feature,   [FROM_WHOLE_INCHES] = read_whole_inches,
    [FROM_FUNCTION] = read_function,
};

OperandReader *script_reader(const Operand *operand)
{
    const Operand *owner = operand->owner;

    if (operand->origin == FROM_FEATURE && !operand->parameter) {
        if (!owner)
            return read_bare_feature;
        if (owner->origin == FROM_LOCAL)
            return read_feature_of_local;
        if (owner->origin == FROM_ARG && script_names_things(&owner->type))
            return read_feature_of_arg;
    }
    return operand->origin == FROM_FUNCTION ? operand->work : SCRIPT_READERS[operand->origin];
}

int script_store(Machine *machine, const Operand *target, int64_t value)
{
    const Type *type = &target->type;
    int kept = (int)value;
    int member;

    if (type->kind == KIND_FLAG)
        kept = value != 0;
    else if (type->kind == KIND_NUMBER || type->kind == KIND_INCHES)
        kept = held_within(value, type->min, type->max);
    else if (type->kind == KIND_NAMED && spot_is_point(kept))
        kept = NONE;

    if (target->origin == FROM_LOCAL) {
        machine->locals[target->index] = kept;
        return kept;
    }
    member = target->owner ? script_member(machine, target->owner) : 0;
    if (member != NONE && member < target->members) {
        int before = machine->memory[target->index + member];

        machine->memory[target->index + member] = kept;
        if (machine->marked && target->owner && kept != before)
            machine->marked(machine, target, member, before);
    }
    return kept;
}

static bool passes(Machine *machine, const Test *test)
{
    int value = script_value(machine, test->subject);

    for (const Span *span = test->spans; span < test->spans + test->span_count; span++)
        if (value >= (span->from ? script_value(machine, span->from) : span->low) &&
            value <= (span->to ? script_value(machine, span->to) : span->high))
            return !test->negated;
    return test->negated;
}

bool script_passes(Machine *machine, const Condition *part)
{
    for (int i = 0; i < part->test_count; i++)
        if (passes(machine, &part->tests[i]))
            return true;
    return false;
}

int script_turn(Machine *machine, Junction junction)
{
    const Steering *steering = machine->steering;

    if (!steering || junction.options < 2)
        return 0;
    return min_int(steering->turn(steering->context, junction), junction.options - 1);
}

void script_note_aim(Machine *machine, const Operand *target, int value)
{
    Line *aims = machine->steering ? machine->steering->aims : NULL;

    if (!aims)
        return;
    line_add(aims, "%s", aims->length > 0 ? ", " : "");
    script_name(machine, target, aims);
    line_add(aims, " ");
    script_show(machine, &target->type, value, aims);
}

void script_note_reason(Machine *machine, const Clause *clause)
{
    if (!machine->steering || !machine->steering->reason || !clause->reason)
        return;
    line_clear(machine->steering->reason);
    script_say(machine, clause->reason, machine->steering->reason);
}

int *script_progress(Machine *machine, const Progress *progress, int stamp, int owner)
{
    int *kept = machine->memory + progress->offset;

    /* Each is kept as one more, so that memory of all zeros has no progress in it. */
    if (kept[PROGRESS_STAMP] != stamp + 1 || kept[PROGRESS_OWNER] != owner + 1) {
        memset(kept, 0, (size_t)progress->size * sizeof(int));
        kept[PROGRESS_STAMP] = stamp + 1;
        kept[PROGRESS_OWNER] = owner + 1;
    }
    return kept;
}
