/* The instructions that steer a run: if and else, repeat, and routines with do and return. */
#include "core/script/reader.h"

#include <string.h>

enum { REPEATS_LIMIT = 1000, USUAL_REPEATS = 100, ARGUMENTS_LIMIT = 16 };

/* ---- <if> and <else> */

typedef struct Branch {
    Instruction instruction;
    const Instruction *body;
} Branch;

/* A diamond of the flowchart is part of the story whichever way it goes. */
static int answer_question(Machine *machine, const Operand *self)
{
    const Clause *question = self->data;
    bool holds = script_holds(machine, question->when);

    if (listening(machine->ruling)) {
        Line text = {0};

        script_say(machine, question->reason, &text);
        line_add(&text, " %s.", holds ? "Yes" : "No");
        script_tell(machine, question, text.text);
    }
    return holds;
}

static void add_question(Compiler *compiler, const Node *node, Clause *clause)
{
    Clause *question = SCRIPT_NEW(compiler, Clause);
    Condition *asked = SCRIPT_NEW(compiler, Condition);

    *question = *clause;
    question->reason = script_phrase(compiler, node, node_attribute(node, "question"));
    *asked = (Condition){1, SCRIPT_NEW(compiler, Test), .words = ""};
    asked->tests[0] =
        (Test){script_copy(compiler, (Operand){FROM_FUNCTION, .type = FLAG, .label = "",
                                               .work = answer_question, .data = question}),
               false, 1, SCRIPT_NEW(compiler, Span)};
    asked->tests[0].spans[0] = (Span){1, 1};
    clause->when = asked;
}

static void compile_branch(Compiler *compiler, const Node *node, Instruction *self)
{
    bool asks = node_attribute(node, "question") != NULL;

    if ((asks || strcmp(node->name, "if") == 0) && !self->clause.when)
        load_fail(compiler->loader, node, "<%s> needs a condition, in when=\"...\".", node->name);
    if (asks)
        add_question(compiler, node, &self->clause);
    ((Branch *)self)->body = script_block(compiler, node, "");
}

static void give_reason(Machine *machine, const Instruction *self)
{
    if (self->clause.reason && listening(machine->ruling))
        script_trace(machine, &self->clause, &(Line){0});
}

static Flow run_branch(Machine *machine, const Instruction *self)
{
    give_reason(machine, self);
    return script_run(machine, ((const Branch *)self)->body);
}

/* ---- <repeat> */

typedef struct Repeat {
    Instruction instruction;
    const Operand *times; /* or NULL */
    int bound;
    const Condition *until;
    bool tests_first; /* `until` reads no working name that the instructions inside set */
    const Instruction *body;
} Repeat;

static int read_bound(Compiler *compiler, const Node *node, const Operand *times)
{
    const Operand *max = script_optional(compiler, node, "max", &(Type)ANY_NUMBER);
    int bound = USUAL_REPEATS;

    if (max && max->origin != FROM_CONSTANT)
        load_fail(compiler->loader, node, "max must be a number or a setting.");
    if (max)
        bound = max->index;
    else if (times && times->origin == FROM_CONSTANT)
        bound = times->index;
    else if (times && script_reach(compiler, times).high <= REPEATS_LIMIT)
        bound = script_reach(compiler, times).high;
    if (bound > REPEATS_LIMIT)
        load_fail(compiler->loader, node, "<repeat> may go round at most %d times.", REPEATS_LIMIT);
    return max_int(bound, 0);
}

static void compile_repeat(Compiler *compiler, const Node *node, Instruction *self)
{
    Repeat *repeat = (Repeat *)self;
    int first_inside = compiler->instruction_count + 1;

    if (!node_attribute(node, "times") && !node_attribute(node, "until"))
        load_fail(compiler->loader, node, "<repeat> needs times=\"...\", until=\"...\" or both.");
    repeat->times = script_optional(compiler, node, "times", &(Type)ANY_NUMBER);
    repeat->bound = read_bound(compiler, node, repeat->times);
    script_enter_loop(compiler, node, repeat->bound);
    compiler->around.repeating = true;
    repeat->body = script_block(compiler, node, "");

    compiler->latest_store = 0;
    repeat->until = script_condition(compiler, node, "until");
    repeat->tests_first = compiler->latest_store < first_inside;
}

static Flow run_repeat(Machine *machine, const Instruction *self)
{
    const Repeat *repeat = (const Repeat *)self;
    int times = repeat->times ? script_value(machine, repeat->times) : SCRIPT_NUMBER_LIMIT;
    Flow flow = FLOW_ON;

    give_reason(machine, self);
    for (int pass = 0; flow == FLOW_ON && pass < times; pass++) {
        if (repeat->until && (pass > 0 || repeat->tests_first) &&
            script_holds(machine, repeat->until))
            break;
        if (pass == repeat->bound) {
            Line text = {0};

            line_add(&text, "That was repeated %d times, the most allowed.", pass);
            script_tell(machine, &self->clause, text.text);
            break;
        }
        flow = script_run(machine, repeat->body);
    }
    return flow;
}

/* ---- <do> and <return> */

typedef struct Call {
    Instruction instruction;
    const Instruction *body;
    int count;
    const Operand **values;
    int *locals; /* in which they are handed over */
    const Operand *result;
} Call;

static Noted *find_routine(Compiler *compiler, const Node *node)
{
    Nearest nearest = {load_string(compiler->loader, node, "routine")};
    Noted *routine = script_find_part(compiler, compiler->routines, node, &nearest);

    if (!routine)
        script_unknown(compiler, node, "routine", &nearest);
    if (routine->number == ROUTINE_RUNNING)
        load_fail(compiler->loader, node,
                  "The routine \"%s\" leads back to itself, so it might never end.", nearest.typed);
    return routine;
}

/* An argument that is named after a kind takes its members first: piece="troops" is no count. */
static const Operand *read_argument(Compiler *compiler, const Node *node, const char *word,
                                    const char *text)
{
    const Domain *kind = world_domain(compiler->world, word);
    const Operand *member = kind ? script_constant(compiler, text, &(Type)NAMED(kind)) : NULL;

    return member ? member : script_operand(compiler, node, text, NULL);
}

/* A routine takes "space count=2": each argument is a name, perhaps with a default. All the values
 * are read before any name is declared, since a caller may have the same names. */
static void read_arguments(Compiler *compiler, const Node *node, const Node *routine, Call *call)
{
    Loader *loader = compiler->loader;
    const char **takes = load_words(loader, node_attribute(routine, "takes"), &call->count);
    const char **words = load_alloc(loader, call->count + 1, sizeof(char *));
    const char *allowed = "routine name " CLAUSE_ATTRIBUTES;

    if (call->count > ARGUMENTS_LIMIT)
        load_fail(loader, routine, "A routine may take at most %d arguments.", ARGUMENTS_LIMIT);
    for (int i = 0; i < call->count; i++) {
        words[i] = load_slice(loader, takes[i], (int)strcspn(takes[i], "="));
        script_need_word(compiler, routine, words[i]);
        if (script_listed(allowed, words[i]))
            load_fail(loader, routine, "\"%s\" cannot be an argument: <do> has it already.",
                      words[i]);
        allowed = load_format(loader, "%s %s", allowed, words[i]);
    }
    script_allow(compiler, node, allowed, "");

    call->values = load_alloc(loader, call->count, sizeof(Operand *));
    call->locals = load_alloc(loader, call->count, sizeof(int));
    for (int i = 0; i < call->count; i++) {
        const char *usual = strchr(takes[i], '=');
        const char *text = node_attribute_or(node, words[i], usual ? usual + 1 : NULL);

        if (!text)
            load_fail(loader, node, "The routine \"%s\" needs %s=\"...\".",
                      node_attribute(routine, "name"), words[i]);
        call->values[i] = read_argument(compiler, node_attribute(node, words[i]) ? node : routine,
                                        words[i], text);
    }
    for (int i = 0; i < call->count; i++) {
        Name *name = script_declare_local(compiler, routine, words[i],
                                          script_unbounded(call->values[i]->type));

        name->scoped = true;
        name->choice = script_choice_behind(compiler, call->values[i]);
        call->locals[i] = name->operand.index;
    }
}

static void compile_do(Compiler *compiler, const Node *node, Instruction *self)
{
    Call *call = (Call *)self;
    Noted *routine = find_routine(compiler, node);

    read_arguments(compiler, node, routine->node, call);
    routine->number = ROUTINE_RUNNING;
    script_enter(compiler, routine->node);
    compiler->around.caller = node;
    compiler->around.result = &call->result;
    compiler->around.may_return = true;
    call->body = script_block(compiler, routine->node, "about");
    routine->number = ROUTINE_USED;
    if (node_attribute(node, "name") && !call->result)
        load_fail(compiler->loader, node, "The routine \"%s\" has no <return value=\"...\"/>.",
                  (const char *)routine->thing);
}

static Flow run_do(Machine *machine, const Instruction *self)
{
    const Call *call = (const Call *)self;
    Flow flow;

    give_reason(machine, self);
    for (int i = 0; i < call->count; i++)
        machine->locals[call->locals[i]] = script_value(machine, call->values[i]);
    machine->returned = false;
    flow = script_run(machine, call->body);
    if (call->result && !machine->returned)
        script_store(machine, call->result, script_nothing(&call->result->type));
    machine->returned = false;
    return flow == FLOW_RETURNED ? FLOW_ON : flow;
}

typedef struct Return {
    Instruction instruction;
    const Operand *value, *target; /* the target is NULL if the caller wants no value */
} Return;

static void compile_return(Compiler *compiler, const Node *node, Instruction *self)
{
    Return *back = (Return *)self;
    const Node *caller = compiler->around.caller;
    bool wanted = caller && node_attribute(caller, "name") && node_attribute(node, "value");
    const Operand *known = wanted ? script_existing_target(compiler, caller, "name") : NULL;

    if (!compiler->around.may_return)
        load_fail(compiler->loader, node,
                  "<return> leaves a routine, and this is in none. <stop/> ends the whole run.");
    back->value = script_optional(compiler, node, "value", known ? &known->type : NULL);
    if (wanted)
        *compiler->around.result = back->target =
            script_target(compiler, caller, "name", script_unbounded(back->value->type));
}

static Flow run_return(Machine *machine, const Instruction *self)
{
    const Return *back = (const Return *)self;

    give_reason(machine, self);
    if (back->target)
        script_store(machine, back->target, script_value(machine, back->value));
    machine->returned = back->target != NULL;
    return FLOW_RETURNED;
}

const Keyword SCRIPT_FLOW_KEYWORDS[] = {
    {"if", "question", sizeof(Branch), compile_branch, run_branch, KEYWORD_PARENT},
    {"else", "question", sizeof(Branch), compile_branch, run_branch,
     KEYWORD_PARENT | KEYWORD_COUNTED},
    {"repeat", "times until max", sizeof(Repeat), compile_repeat, run_repeat, KEYWORD_PARENT},
    {"do", NULL, sizeof(Call), compile_do, run_do},
    {"return", "value", sizeof(Return), compile_return, run_return},
    {0},
};
