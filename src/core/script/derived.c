/* A <value>: a name for something that is worked out afresh whenever it is read. It is compiled
 * once, and runs with working names of its own. */
#include "core/script/reader.h"

#include <string.h>

enum { OWN_NAMES_LIMIT = 64, DERIVING_LIMIT = 32 };

typedef struct Case {
    Clause clause;
    const Operand *value;
} Case;

/* Its first working name is the member that it is on, and the next what it takes. */
struct Derivation {
    const StepType *step; /* for which it was compiled */
    bool finished;
    int64_t tests; /* the most that one reading can make */
    int depth;     /* of the values that it leans on, and itself */
    Type type;
    int case_count;
    Case *cases;
};

static int derive(Machine *machine, const Operand *self)
{
    const Derivation *derivation = self->data;
    int own[OWN_NAMES_LIMIT];
    int *outer = machine->locals;
    int value = script_nothing(&self->type);

    own[0] = self->owner ? script_member(machine, self->owner) : 0;
    own[self->owner != NULL] = self->parameter ? script_member(machine, self->parameter) : 0;
    if (own[0] == NONE || own[self->owner != NULL] == NONE)
        return value;
    machine->locals = own;
    for (int i = 0; i < derivation->case_count; i++)
        if (script_holds(machine, derivation->cases[i].clause.when)) {
            value = script_value(machine, derivation->cases[i].value);
            break;
        }
    machine->locals = outer;
    if (self->type.kind == KIND_FLAG)
        return value != 0;
    if (self->type.kind == KIND_NUMBER || self->type.kind == KIND_INCHES)
        return clamp_int(value, self->type.min, self->type.max);
    return value;
}

Name *script_declare_value(Compiler *compiler, const Node *node)
{
    const Domain *on = node_attribute(node, "on") ? script_kind(compiler, node, "on") : NULL;
    Name *name = script_declare(compiler, node, script_new_name(compiler, node, on), FROM_FUNCTION,
                                script_type(compiler, node, (Type){KIND_TEXT}));

    script_allow(compiler, node, "name on takes is title show rule", TYPE_ATTRIBUTES);
    script_allow_children(compiler, node, "case");
    if ((node_attribute(node, "is") != NULL) == (node->child != NULL))
        load_fail(compiler->loader, node, "<value> needs is=\"...\" or some <case>, and not both.");
    name->on = on;
    name->takes = node_attribute(node, "takes") ? script_kind(compiler, node, "takes") : NULL;
    name->operand.fixed = name->derived = true;
    return name;
}

static void read_cases(Compiler *compiler, const Name *name, Derivation *derivation)
{
    const Node *node = name->node;
    const Type *type = name->operand.type.kind == KIND_TEXT ? NULL : &name->operand.type;

    derivation->cases = load_alloc(compiler->loader, node_count(node, "case") + 1, sizeof(Case));
    for (const Node *each = node->child ? node->child : node; each;
         each = each == node ? NULL : each->next) {
        Case *one = &derivation->cases[derivation->case_count++];

        if (each != node) {
            script_allow(compiler, each, "when is", "");
            one->clause.when = script_condition(compiler, each, "when");
        }
        one->value = script_required(compiler, each, "is", type);
        if (!type || (type->kind == KIND_FLAG && one->value->type.kind == KIND_NUMBER &&
                      type != &name->operand.type))
            derivation->type = script_unbounded(one->value->type);
        else
            derivation->type = *type;
        type = type == &name->operand.type ? type : &derivation->type;
    }
}

static void compile_value(Compiler *compiler, const Node *user, Name *name)
{
    const Node *node = name->node;
    Derivation *derivation = name->derivation = SCRIPT_NEW(compiler, Derivation);
    Surroundings outside = compiler->around;
    Frame frame = compiler->frame;
    int first_locals[OWN_NAMES_LIMIT];

    if (frame.depth == DERIVING_LIMIT)
        load_fail(compiler->loader, user, "Values may lean on each other only %d deep.",
                  DERIVING_LIMIT);
    memcpy(first_locals, compiler->locals, sizeof first_locals);
    derivation->step = compiler->step;
    compiler->around = (Surroundings){0};
    compiler->frame = (Frame){++compiler->frames, frame.depth + 1, .locals_limit = OWN_NAMES_LIMIT};
    if (name->on)
        script_declare_candidate(compiler, node, name->on->name, name->on)->gathered = true;
    if (name->takes)
        script_declare_local(compiler, node, name->takes == name->on ? "other" : name->takes->name,
                             (Type)NAMED(name->takes))
            ->operand.fixed = true;
    read_cases(compiler, name, derivation);

    derivation->tests = compiler->frame.tests + 1;
    derivation->depth = compiler->frame.leaning + 1;
    derivation->finished = true;
    for (Name *own = compiler->names; own; own = own->next)
        own->ended |= own->frame == compiler->frame.number && own->operand.origin == FROM_LOCAL;
    memcpy(compiler->locals, first_locals, sizeof first_locals);
    compiler->frame = frame;
    compiler->around = outside;
}

Operand script_derived(Compiler *compiler, const Node *user, Name *name)
{
    const Derivation *derivation = name->derivation;

    if (derivation && !derivation->finished)
        load_fail(compiler->loader, user,
                  "The value \"%s\" leads back to itself, so it could never be worked out.",
                  name->word);
    if (!derivation || derivation->step != compiler->step)
        compile_value(compiler, user, name);
    derivation = name->derivation;
    if (derivation->depth > DERIVING_LIMIT)
        load_fail(compiler->loader, user, "Values may lean on each other only %d deep.",
                  DERIVING_LIMIT);
    compiler->frame.leaning = max_int(compiler->frame.leaning, derivation->depth);
    script_count_tests(compiler, user, derivation->tests);
    return (Operand){FROM_FUNCTION, .type = derivation->type, .fixed = true, .work = derive,
                     .data = derivation};
}

void script_check_value(Compiler *compiler, Name *name)
{
    script_derived(compiler, name->node, name);
}
