/* What `select`, `each` and the aggregates go through; and count, any, all, sum, most and least. */
#include "core/script/reader.h"

#include <string.h>

Source script_source(Compiler *compiler, const Node *node, const char *text)
{
    const char *dot = strrchr(text, '.');
    const Graph *graph = compiler->graph;
    Source source = {0};

    if (dot && script_listed("neighbours neighbors", dot + 1)) {
        text = load_slice(compiler->loader, text, (int)(dot - text));
        if (!graph)
            load_fail(compiler->loader, node,
                      "Only the spaces of a bot's <board> have neighbours.");
        return (Source){graph->domain, graph->most_links, "neighbour", graph,
                        script_operand(compiler, node, text, &(Type)NAMED(graph->domain))};
    }
    source.domain = script_kind_called(compiler, node, text);
    source.size = domain_count(compiler->world, source.domain);
    source.word = text;
    return source;
}

static bool is_local(const Operand *operand, int local)
{
    return operand && operand->origin == FROM_LOCAL && operand->index == local;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the operand is nested. */
static bool may_read_local(const Operand *operand, int local)
{
    return operand &&
           (operand->origin == FROM_FUNCTION || is_local(operand, local) ||
            may_read_local(operand->owner, local) || may_read_local(operand->parameter, local));
}

static bool can_sift(const Operand *subject, const Domain *domain, int local)
{
    const Feature *feature = subject->origin == FROM_FEATURE ? subject->feature : NULL;

    if (!feature || !feature->sift)
        return false;
    if (!feature->of)
        return feature->parameter == domain && is_local(subject->parameter, local);
    return feature->of == domain && is_local(subject->owner, local) &&
           !may_read_local(subject->parameter, local);
}

void script_source_sieve(Source *source, const Condition *where, int local)
{
    for (const Condition *part = where; part && !source->sieve; part = part->next) {
        const Operand *subject = part->plain.subject;

        if (source->centre || !subject || !can_sift(subject, source->domain, local))
            continue;

        Range span = {part->tests->spans->low, part->tests->spans->high};

        if (!part->plain.negated)
            source->mesh = span;
        else if (subject->type.kind == KIND_FLAG && span.low <= 0 && span.high == 0)
            source->mesh = (Range){true, true};
        else
            continue;
        source->sieve = subject;
    }
}

static bool sift(Machine *machine, const Source *source, Sifted *sifted)
{
    const Operand *sieve = source->sieve;
    bool takes = sieve->feature->of && sieve->parameter;
    int parameter = takes ? script_member(machine, sieve->parameter) : NONE;

    return (!takes || parameter != NONE) &&
           sight_sift(machine->sight, sieve->feature, machine->choice, parameter, source->mesh,
                      sifted);
}

int script_source_list(Machine *machine, const Source *source, Sifted *sifted, const int **members)
{
    int centre = source->centre ? script_value(machine, source->centre) : NONE;

    if (source->sieve && sift(machine, source, sifted)) {
        *members = sifted->member;
        return sifted->count;
    }
    *members = NULL;
    if (!source->centre)
        return source->size;
    return centre == NONE ? 0 : graph_links(source->graph, centre, members);
}

Name *script_declare_candidate(Compiler *compiler, const Node *node, const char *word,
                               const Domain *domain)
{
    Name *name = script_declare_local(compiler, node, word, (Type)NAMED(domain));

    name->operand.fixed = name->scoped = name->candidate = true;
    name->operand.label = word;
    return name;
}

typedef enum Gathering { COUNT_OF, ANY_OF, ALL_OF, SUM_OF, MOST_OF, LEAST_OF } Gathering;

typedef struct Aggregate {
    Gathering gathering;
    Source source;
    int local; /* that holds the candidate */
    const Condition *where;
    const Operand *value; /* NULL counts as 1 */
} Aggregate;

static int gather(Machine *machine, const Operand *self)
{
    const Aggregate *aggregate = self->data;
    const Gathering gathering = aggregate->gathering;
    const int *members;
    Sifted sifted;
    int count = script_source_list(machine, &aggregate->source, &sifted, &members);
    int64_t result = gathering == ALL_OF;
    bool first = true;

    for (int i = 0; i < count; i++) {
        int value;

        machine->locals[aggregate->local] = members ? members[i] : i;
        if (!script_knows(machine, aggregate->source.domain, machine->locals[aggregate->local]) ||
            !script_holds(machine, aggregate->where))
            continue;
        value = aggregate->value ? script_value(machine, aggregate->value) : 1;
        if (gathering == ANY_OF ? value : gathering == ALL_OF && !value)
            return value;
        if (gathering == COUNT_OF || gathering == SUM_OF)
            result += value;
        else if (gathering >= MOST_OF && (first || (value > result) == (gathering == MOST_OF)))
            result = value;
        first = false;
    }
    return script_bounded(result);
}

/* The source is all up to a space, a colon or the closing bracket. */
static const char *read_source_text(Reader *reader)
{
    const char *start = reader->at;

    for (int depth = 0; *reader->at && (depth > 0 || !strchr(" :),", *reader->at)); reader->at++)
        depth += (*reader->at == '(') - (*reader->at == ')');
    return load_slice(reader->compiler->loader, start, (int)(reader->at - start));
}

static void read_body(Reader *reader, const char *word, Aggregate *aggregate)
{
    Compiler *compiler = reader->compiler;

    if (reader_take_word(reader, "where"))
        aggregate->where = read_condition(reader);
    if (reader_take(reader, ":")) {
        aggregate->value = aggregate->gathering < SUM_OF
                               ? script_truth(compiler, read_condition(reader))
                               : read_value(reader, NULL);
    } else if (aggregate->gathering == ALL_OF && aggregate->where) {
        aggregate->value = script_truth(compiler, aggregate->where);
        aggregate->where = NULL;
    } else if (aggregate->gathering >= ALL_OF) {
        load_fail(compiler->loader, reader->node,
                  "Write %s(%s: VALUE), or %s(%s where ...: VALUE).", word, aggregate->source.word,
                  word, aggregate->source.word);
    }
    if (aggregate->value && aggregate->value->type.kind != KIND_FLAG)
        script_need_amount(compiler, reader->node, aggregate->value);
}

Operand *read_aggregate(Reader *reader, const char *word)
{
    static const char *const WORDS_FOR[] = {"count", "any", "all", "sum", "most", "least"};
    Compiler *compiler = reader->compiler;
    Operand operand = {FROM_FUNCTION, .type = ANY_NUMBER, .work = gather};
    int64_t passes = compiler->around.passes;
    const char *text, *as = NULL;
    Aggregate *aggregate;
    Name *candidate;
    int gathering = 0;
    bool listing;

    while (gathering < COUNT(WORDS_FOR) && strcmp(WORDS_FOR[gathering], word) != 0)
        gathering++;
    if (gathering == COUNT(WORDS_FOR))
        return NULL;
    listing = reader_open(reader, false);
    text = read_source_text(reader);
    if (reader_take_word(reader, "in")) {
        script_need_word(compiler, reader->node, as = text);
        text = read_source_text(reader);
    }
    operand.data = aggregate = SCRIPT_NEW(compiler, Aggregate);
    aggregate->gathering = (Gathering)gathering;
    aggregate->source = script_source(compiler, reader->node, text);
    candidate = script_declare_candidate(compiler, reader->node, as ? as : aggregate->source.word,
                                         aggregate->source.domain);
    candidate->gathered = true;
    aggregate->local = candidate->operand.index;

    script_multiply_passes(compiler, aggregate->source.size);
    script_count_tests(compiler, reader->node, 1);
    read_body(reader, word, aggregate);
    reader_close(reader, listing);
    script_source_sieve(&aggregate->source, aggregate->where, aggregate->local);
    candidate->ended = true;
    compiler->around.passes = passes;

    if (gathering == ANY_OF || gathering == ALL_OF)
        operand.type = (Type)FLAG;
    else if (aggregate->value && aggregate->value->type.kind == KIND_INCHES)
        operand.type = (Type)ANY_INCHES;
    operand.needs = script_needs(aggregate->where) |
                    (aggregate->value ? aggregate->value->needs : 0) |
                    (aggregate->source.centre ? aggregate->source.centre->needs : 0);
    return script_copy(compiler, operand);
}
