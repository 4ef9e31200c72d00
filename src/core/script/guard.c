/* A bot must not order "Place 2 in none" and pay for it. Where instructions rely on a <select> that
 * may find nothing, and no condition has asked, they are put behind a test of it. */
#include "core/script/compiler.h"

#include <string.h>

static Name *name_of(const Compiler *compiler, const Operand *operand)
{
    for (Name *name = compiler->names; name; name = name->next)
        if (!name->ended && !name->on && name->operand.origin == operand->origin &&
            name->operand.index == operand->index)
            return name;
    return NULL;
}

void script_note_choice(Compiler *compiler, const Node *node, const Operand *target)
{
    Name *name = target->owner ? NULL : name_of(compiler, target);
    bool answered = node->next && strcmp(node->next->name, "else") == 0;

    if (!compiler->tabletop || !name || answered)
        return;
    name->choice = SCRIPT_NEW(compiler, Choice);
    *name->choice = (Choice){node, target, compiler->instruction_count, .next = compiler->choices};
    compiler->choices = name->choice;
}

Choice *script_choice_behind(const Compiler *compiler, const Operand *operand)
{
    const Name *name;

    while (operand->owner)
        operand = operand->owner;
    if (operand->origin != FROM_LOCAL && operand->origin != FROM_MEMORY)
        return NULL;
    name = name_of(compiler, operand);
    return name ? name->choice : NULL;
}

void script_rely_on(Compiler *compiler, const Node *node, const Operand *operand)
{
    Choice *choice = script_choice_behind(compiler, operand);

    if (choice && !choice->tested && !choice->user) {
        choice->user = node;
        choice->user_serial = compiler->instruction_count;
    }
}

typedef struct Guard {
    Instruction instruction;
    const Operand *target;
    const Instruction *body;
} Guard;

static Flow run_guard(Machine *machine, const Instruction *self)
{
    const Guard *guard = (const Guard *)self;

    if (script_value(machine, guard->target) != NONE)
        return script_run(machine, guard->body);
    emit_text(machine->ruling, self->clause.audience, "skip", self->clause.rule,
              "No %s fits, so that step is skipped.", guard->target->type.domain->name);
    return FLOW_ON;
}

static int stretch_holding(const Stretch *block, int count, int serial)
{
    for (int i = 0; i < count; i++)
        if (serial >= block[i].first && serial <= block[i].last)
            return i;
    return NONE;
}

static bool begins_step(const Stretch *block, int count, const Instruction *instruction)
{
    for (int i = 0; i < count; i++)
        if (block[i].instruction == instruction)
            return script_listed("select next-turn end stop", block[i].node->name);
    return false;
}

/* Takes the instructions after `from`, as far as the next that begins or ends a step. */
static void add_guard(Compiler *compiler, const Choice *choice, const Stretch *block, int count,
                      int from, int user)
{
    Guard *guard = SCRIPT_NEW(compiler, Guard);
    Instruction *last = block[from].instruction;

    while (last->next && !begins_step(block + user + 1, count - user - 1, last->next))
        last = last->next;

    guard->instruction =
        (Instruction){block[from].instruction->clause, run_guard, .next = last->next};
    guard->instruction.clause.when = NULL;
    guard->instruction.clause.tally = NONE;
    guard->target = choice->target;
    last->next = NULL;
    guard->body = block[from].instruction->next;
    block[from].instruction->next = &guard->instruction;
    script_warn(
        compiler, choice->node,
        load_format(compiler->loader,
                    "This may find nothing, yet line %d uses \"%s\" without asking. The "
                    "instructions up to the next <select>, <next-turn>, <end> or <stop> are "
                    "then skipped. To say just which, put them inside the <select>.",
                    choice->user->line, choice->target->label));
}

void script_guard_choices(Compiler *compiler, const Stretch *block, int count)
{
    /* The latest choice comes first, so that an earlier one's guard goes round it. */
    for (Choice *choice = compiler->choices; choice; choice = choice->next) {
        int from = stretch_holding(block, count, choice->serial);
        int user = stretch_holding(block, count, choice->user_serial);

        if (choice->user && !choice->guarded && from != NONE && user > from) {
            add_guard(compiler, choice, block, count, from, user);
            choice->guarded = true;
        }
    }
}
