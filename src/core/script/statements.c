/* The instructions that store a value, speak, or ask a question. */
#include "core/script/compiler.h"

#include <string.h>

/* ---- A search's other values. */

int script_new_site(Compiler *compiler, const Operand *target)
{
    int site = compiler->junctions;

    compiler->junctions += target && target->owner ? max_int(target->members, 1) : 1;
    return site;
}

int script_site(Machine *machine, int site, const Operand *target)
{
    int member = target && target->owner ? script_member(machine, target->owner) : NONE;

    return member != NONE && member < target->members ? site + member : site;
}

Trials script_trials(Compiler *compiler, const Node *node, const Operand *target)
{
    const char *text = node_attribute(node, "try");
    Trials trials = {0};

    if (!text)
        return trials;
    trials.site = script_new_site(compiler, target);
    for (const char **word = load_words(compiler->loader, text, NULL); *word; word++) {
        if (trials.count == COUNT(trials.value))
            load_fail(compiler->loader, node, "try takes at most %d values.", trials.count);
        trials.value[trials.count++] = script_operand(compiler, node, *word, &target->type);
    }
    return trials;
}

int script_try(Machine *machine, const Trials *trials, const Operand *target, int value)
{
    int options[SCRIPT_OPTIONS_LIMIT] = {value};
    int count = 1;

    if (!machine->steering || trials->count == 0)
        return value;
    for (int i = 0; i < trials->count; i++) {
        options[count] = script_value(machine, trials->value[i]);
        count += options[count] != value;
    }
    value = options[script_turn(machine,
                                (Junction){script_site(machine, trials->site, target), count})];
    script_note_aim(machine, target, value);
    return value;
}

/* ---- Storing. */

typedef struct Change {
    Instruction instruction;
    const Operand *target, *value;
    int sign;
    Trials trials;
} Change;

static void compile_set(Compiler *compiler, const Node *node, Instruction *self)
{
    Change *set = (Change *)self;
    const Operand *known = script_existing_target(compiler, node, "name");
    bool worded = node_attribute(node, "words") != NULL;
    Type stored = script_type(compiler, node, known ? known->type : (Type){0});

    set->value = script_required(compiler, node, "to", known || worded ? &stored : NULL);
    stored = set->value->type;
    if (stored.kind == KIND_NUMBER)
        stored = (Type)ANY_NUMBER;
    set->target = script_target(compiler, node, "name", stored);
    set->trials = script_trials(compiler, node, set->target);
}

static Flow run_set(Machine *machine, const Instruction *self)
{
    const Change *set = (const Change *)self;
    int value = script_try(machine, &set->trials, set->target, script_value(machine, set->value));

    value = script_store(machine, set->target, value);
    if (listening(machine->ruling)) {
        Line fact = {0};

        script_name(machine, set->target, &fact);
        line_add(&fact, ": ");
        script_show(machine, &set->target->type, value, &fact);
        script_trace(machine, &self->clause, &fact);
    }
    return FLOW_ON;
}

/* A number that an instruction is about to change by an unknown amount. */
static const Operand *amount_target(Compiler *compiler, const Node *node)
{
    const Operand *known = script_existing_target(compiler, node, "name");
    bool inches = known && known->type.kind == KIND_INCHES;

    if (known)
        script_need_amount(compiler, node, known);
    return script_target(compiler, node, "name", inches ? (Type)ANY_INCHES : (Type)ANY_NUMBER);
}

static void compile_add(Compiler *compiler, const Node *node, Instruction *self)
{
    Change *add = (Change *)self;
    const char *by = node_attribute(node, "by");

    add->target = amount_target(compiler, node);
    add->value = script_operand(compiler, node, by ? by : "1", &add->target->type);
    add->sign = strcmp(node->name, "add") == 0 ? 1 : -1;
}

static void add_change(Machine *machine, const Operand *target, int before, int after, Line *fact)
{
    script_name(machine, target, fact);
    line_add(fact, "%s", before == after ? ": still " : ": ");
    script_show(machine, &target->type, before, fact);
    if (before != after) {
        line_add(fact, " becomes ");
        script_show(machine, &target->type, after, fact);
    }
}

static Flow run_add(Machine *machine, const Instruction *self)
{
    const Change *add = (const Change *)self;
    int before = script_value(machine, add->target);
    int64_t wanted = before + (int64_t)add->sign * script_value(machine, add->value);
    int after = script_store(machine, add->target, wanted);

    if (listening(machine->ruling)) {
        Line fact = {0};

        add_change(machine, add->target, before, after, &fact);
        line_add(&fact, "%s", after == wanted ? "" : ", the end of its range");
        script_trace(machine, &self->clause, &fact);
    }
    return FLOW_ON;
}

typedef struct Limit {
    Instruction instruction;
    const Operand *target, *min, *max;
} Limit;

static void compile_limit(Compiler *compiler, const Node *node, Instruction *self)
{
    Limit *limit = (Limit *)self;

    if (!script_existing_target(compiler, node, "name"))
        script_required(compiler, node, "name", NULL); /* which suggests a name */
    limit->target = amount_target(compiler, node);
    limit->min = script_optional(compiler, node, "min", &limit->target->type);
    limit->max = script_optional(compiler, node, "max", &limit->target->type);
    if (!limit->min && !limit->max)
        load_fail(compiler->loader, node, "<limit> needs a min, a max or both.");
}

static Flow run_limit(Machine *machine, const Instruction *self)
{
    const Limit *limit = (const Limit *)self;
    int before = script_value(machine, limit->target);
    int after = before;

    if (limit->min)
        after = max_int(after, script_value(machine, limit->min));
    if (limit->max)
        after = min_int(after, script_value(machine, limit->max));
    after = script_store(machine, limit->target, after);

    /* A limit that does not bite is no part of the story. */
    if (after != before && listening(machine->ruling)) {
        const Operand *bound = after < before ? limit->max : limit->min;
        Line fact = {0};

        add_change(machine, limit->target, before, after, &fact);
        line_add(&fact, ", the %s allowed", after < before ? "most" : "least");
        if (bound && bound->origin != FROM_CONSTANT)
            line_add(&fact, " (%s)", bound->label);
        script_trace(machine, &self->clause, &fact);
    }
    return FLOW_ON;
}

typedef struct Ratio {
    Instruction instruction;
    const Operand *target, *of, *to;
} Ratio;

static void compile_ratio(Compiler *compiler, const Node *node, Instruction *self)
{
    Ratio *ratio = (Ratio *)self;

    ratio->of = script_required(compiler, node, "of", NULL);
    script_need_amount(compiler, node, ratio->of);
    ratio->to = script_required(compiler, node, "to", &ratio->of->type);
    ratio->target = script_target(compiler, node, "name", (Type)ANY_NUMBER);
}

static Flow run_ratio(Machine *machine, const Instruction *self)
{
    const Ratio *ratio = (const Ratio *)self;
    int of = script_value(machine, ratio->of);
    int to = script_value(machine, ratio->to);
    int times = script_store(machine, ratio->target, max_int(of, 0) / max_int(to, 1));

    if (listening(machine->ruling)) {
        Line fact = {0};

        script_name(machine, ratio->target, &fact);
        line_add(&fact, ": ");
        script_show(machine, &ratio->of->type, of, &fact);
        line_add(&fact, " to ");
        script_show(machine, &ratio->of->type, to, &fact);
        line_add(&fact, " is %d, rounded down", times);
        script_trace(machine, &self->clause, &fact);
    }
    return FLOW_ON;
}

/* ---- Speaking. */

static Flow run_stop(Machine *machine, const Instruction *self)
{
    script_note_reason(machine, &self->clause);
    if (listening(machine->ruling) && (self->clause.reason || self->clause.when)) {
        Line fact = {0};

        line_add(&fact, "%s", self->clause.reason ? "" : "That is all");
        if (self->clause.reason)
            script_trace(machine, &self->clause, &fact);
        else
            script_trace_plainly(machine, &self->clause, &fact, "", false);
    }
    return FLOW_STOPPED;
}

static void need_text(Compiler *compiler, const Node *node, Instruction *self)
{
    (void)self;
    if (node->text[0] == '\0')
        load_fail(compiler->loader, node, "<%s> needs some text inside it.", node->name);
}

static Flow run_say(Machine *machine, const Instruction *self)
{
    if (listening(machine->ruling)) {
        Line text = {0};

        script_say(machine, self->clause.reason, &text);
        emit_text(machine->ruling, EVERYONE, "say", self->clause.rule, "%s", text.text);
    }
    return FLOW_ON;
}

static Flow run_why(Machine *machine, const Instruction *self)
{
    script_note_reason(machine, &self->clause);
    if (listening(machine->ruling))
        script_trace(machine, &self->clause, &(Line){0});
    return FLOW_ON;
}

/* ---- Asking. */

typedef struct Question {
    Instruction instruction;
    const Operand *target;
    Type type;
    bool narrowed; /* to a part of its kind, so that a sole candidate goes without asking */
} Question;

static void narrow(Compiler *compiler, const Node *node, Question *question)
{
    const Domain *part = script_kind(compiler, node, "among"), *whole = question->type.domain;

    if (question->type.kind != KIND_NAMED || part->whole != whole)
        load_fail(compiler->loader, node, "\"%s\" is not a part of what is asked for.", part->name);
    question->type.domain = part;
    question->narrowed = true;
}

static void compile_ask(Compiler *compiler, const Node *node, Instruction *self)
{
    Question *question = (Question *)self;
    const Operand *known = script_existing_target(compiler, node, "name");

    need_text(compiler, node, self);
    question->type = script_type(compiler, node, known ? known->type : (Type)FLAG);
    if (question->type.kind == KIND_TEXT)
        load_fail(compiler->loader, node, "<ask> cannot ask for free text.");
    if (compiler->tabletop && !known && node_attribute(node, "max") && !node_attribute(node, "min"))
        question->type.min = question->type.max < 0 ? question->type.min : 0;
    question->target = script_target(compiler, node, "name", question->type);
    if (node_attribute(node, "among"))
        narrow(compiler, node, question);
}

/* False if there is no choice to make. `*answer` is then the sole candidate, or NONE. */
static bool is_worth_asking(const Machine *machine, const Question *question, int *answer)
{
    const Domain *domain = question->type.domain;

    if (question->type.kind != KIND_NAMED)
        return true;
    for (int member = 0; member < domain_count(machine->ruling->at.world, domain); member++) {
        if (!script_knows(machine, domain, member))
            continue;
        if (!question->narrowed || *answer != NONE)
            return true;
        *answer = member;
    }
    return false;
}

static Flow run_ask(Machine *machine, const Instruction *self)
{
    const Question *question = (const Question *)self;
    Line text = {0};
    int answer = NONE;

    script_say(machine, self->clause.reason, &text);
    if (is_worth_asking(machine, question, &answer))
        answer = ask(machine->ruling, CHARTS, question->type, "%s", text.text);
    script_store(machine, question->target, answer);
    if (listening(machine->ruling)) {
        line_add(&text, " Answer: ");
        script_show(machine, &question->type, answer, &text);
        emit_text(machine->ruling, EVERYONE, EVENT_WHY, self->clause.rule, "%s.", text.text);
    }
    return FLOW_ON;
}

const Keyword SCRIPT_STATEMENT_KEYWORDS[] = {
    {"set", "name to try words", sizeof(Change), compile_set, run_set, KEYWORD_BOOKKEEPING},
    {"add", "name by", sizeof(Change), compile_add, run_add, KEYWORD_BOOKKEEPING},
    {"subtract", "name by", sizeof(Change), compile_add, run_add, KEYWORD_BOOKKEEPING},
    {"limit", "name min max", sizeof(Limit), compile_limit, run_limit, KEYWORD_BOOKKEEPING},
    {"ratio", "name of to", sizeof(Ratio), compile_ratio, run_ratio},
    {"stop", "", sizeof(Instruction), NULL, run_stop},
    {"say", "", sizeof(Instruction), need_text, run_say},
    {"why", "", sizeof(Instruction), need_text, run_why},
    {"ask", "name among " TYPE_ATTRIBUTES, sizeof(Question), compile_ask, run_ask},
    {0},
};
