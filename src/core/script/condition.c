/* Compiles conditions, puts them into words for the trace, and warns of those that cannot hold. */
#include "core/script/reader.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

static const char EN_DASH[] = "\xe2\x80\x93";

/* Cuts the text at the first separator outside brackets, and returns what follows it; NULL if there
 * is none. */
static char *cut(char *text, const char *separator)
{
    for (int depth = 0; *text; text++) {
        depth += (*text == '(') - (*text == ')');
        if (depth == 0 && strncmp(text, separator, strlen(separator)) == 0) {
            *text = '\0';
            return text + strlen(separator);
        }
    }
    return NULL;
}

static int count_of(const char *text, char mark)
{
    int count = 0;

    for (; *text; text++)
        count += *text == mark;
    return count;
}

/* Splits "6-14", "6..14", "15+" or "..5" in place. Returns the upper bound: "" if it is open, or
 * the text itself if it is one value. */
static const char *split_range(char *text, const Type *type)
{
    size_t length = strlen(text);
    const char *high = cut(text, "..");

    if (high || length == 0)
        return high ? high : text;
    if (text[length - 1] == '+') {
        text[length - 1] = '\0';
        return "";
    }
    if (!script_names_things(type) && type->kind != KIND_DATE &&
        isdigit((unsigned char)text[text[0] == '-'])) {
        high = cut(text, EN_DASH);
        high = high ? high : cut(text + 1, "-");
    }
    return high ? high : text;
}

static void read_bound(Compiler *compiler, const Node *node, const char *text, const Type *type,
                       int *constant, const Operand **varying, Line *words)
{
    const Operand *bound = script_operand(compiler, node, text, type);

    line_add(words, "%s", bound->label);
    if (bound->origin == FROM_CONSTANT)
        *constant = bound->index;
    else
        *varying = bound;
}

static Span read_span(Compiler *compiler, const Node *node, char *low, const Type *type,
                      Line *words)
{
    int whole;
    const char *high = type->domain && script_literal(compiler, low, type, &whole) &&
                               whole != NONE &&
                               strcmp(domain_id(compiler->world, type->domain, whole), low) == 0
                           ? low
                           : split_range(low, type);
    Span span = {script_names_things(type) ? 0 : INT_MIN, INT_MAX};

    if (low[0] == '\0' && high[0] == '\0')
        load_fail(compiler->loader, node, "A range needs at least one end, as in 15+ or ..5.");
    if (low[0] != '\0') {
        line_add(words, "%s", high[0] == '\0' ? "at least " : "");
        read_bound(compiler, node, low, type, &span.low, &span.from, words);
    }
    if (high == low) {
        span.high = span.low;
        span.to = span.from;
    } else if (high[0] != '\0') {
        line_add(words, "%s", low[0] == '\0' ? "at most " : " to ");
        read_bound(compiler, node, high, type, &span.high, &span.to, words);
        if (isdigit((unsigned char)low[0]) && isdigit((unsigned char)high[0]) &&
            span.low > span.high)
            load_fail(compiler->loader, node, "The range %s to %s runs backwards.", low, high);
    }
    return span;
}

/* A bare name holds unless it is 0, no or none. */
static void read_bare_test(Compiler *compiler, Test *test, Line *words)
{
    const Type *type = &test->subject->type;
    int nothing = script_nothing(type);

    if (type->kind == KIND_FLAG)
        line_add(words, "%s is %s", test->subject->label, test->negated ? "no" : "yes");
    else
        line_add(words, "%s is %s%s", test->subject->label, test->negated ? "" : "not ",
                 nothing == NONE ? "none" : "0");
    test->negated = !test->negated;
    test->span_count = 1;
    test->spans = SCRIPT_NEW(compiler, Span);
    test->spans[0] = (Span){nothing, nothing};
}

/* ---- Reading. From the loosest join to the tightest: a comma, "or", "and", "not". */

enum { JOINED_LIMIT = 400 };

/* What has been read so far: a bare value, until something makes a condition of it. */
typedef struct Term {
    const Operand *value;
    Condition *condition;
} Term;

static Condition *part_of(Compiler *compiler, const Test *tests, int count, const char *words)
{
    Condition *part = SCRIPT_NEW(compiler, Condition);

    *part = (Condition){count, load_alloc(compiler->loader, count, sizeof(Test)),
                        .words = load_format(compiler->loader, "%s", words)};
    memcpy(part->tests, tests, (size_t)count * sizeof(Test));
    for (const Test *test = tests; test < tests + count; test++) {
        part->needs |= test->subject->needs;
        for (const Span *span = test->spans; span < test->spans + test->span_count; span++)
            part->needs |= (span->from ? span->from->needs : 0) | (span->to ? span->to->needs : 0);
    }

    const Span *span = count == 1 && tests->span_count == 1 ? tests->spans : NULL;

    if (span && !span->from && !span->to && span->low <= span->high) {
        part->plain.subject = tests->subject;
        part->plain.read = script_reader(tests->subject);
        part->plain.low = (unsigned)span->low;
        part->plain.width = (unsigned)span->high - (unsigned)span->low;
        part->plain.negated = tests->negated;
    }
    return part;
}

static int weigh_truth(Machine *machine, const Operand *self)
{
    return script_holds(machine, self->data);
}

unsigned script_needs(const Condition *condition)
{
    unsigned needs = 0;

    for (; condition; condition = condition->next)
        needs |= condition->needs;
    return needs;
}

const Operand *script_truth(Compiler *compiler, const Condition *condition)
{
    Line words = {0};

    for (const Condition *part = condition; part; part = part->next)
        line_add(&words, "%s%s", part == condition ? "" : " and ", part->words);
    return script_copy(compiler,
                       (Operand){FROM_FUNCTION, .type = FLAG, .needs = script_needs(condition),
                                 .label = load_format(compiler->loader, "%s", words.text),
                                 .work = weigh_truth, .data = condition});
}

static Condition *bare_condition(Reader *reader, const Operand *value, bool negated)
{
    Test test = {value, negated};
    Line words = {0};

    if (value->origin == FROM_CONSTANT && value->type.domain && !reader->last &&
        !script_listed("mode level", value->label) && strncmp(value->label, "option ", 7) != 0)
        load_fail(reader->compiler->loader, reader->node,
                  "\"%s\" is a %s, and no test by itself. Say what should be %s.", value->label,
                  value->type.domain->name, value->label);
    read_bare_test(reader->compiler, &test, &words);
    if (value->origin == FROM_FUNCTION && value->type.kind == KIND_FLAG &&
        strchr(value->label, '('))
        refuse(&words, "%s%s", negated ? "not " : "", value->label);
    return part_of(reader->compiler, &test, 1, words.text);
}

static Condition *as_condition(Reader *reader, Term term)
{
    return term.condition ? term.condition : bare_condition(reader, term.value, false);
}

typedef struct Comparison {
    const char *spelling, *words, *opposite;
    bool has_low, has_high, negated;
} Comparison;

/* "More than" is "not at most", so that every comparison is a range. */
static const Comparison *take_comparison(Reader *reader)
{
    static const Comparison COMPARISONS[] = {
        {">= \u2265 at-least", "at least ", "less than ", true},
        {"<= \u2264 at-most", "at most ", "more than ", false, true},
        {"!= \u2260 <>", "not ", "", true, true, true},
        {"> above", "more than ", "at most ", false, true, true},
        {"< below", "less than ", "at least ", true, false, true},
        {"== =", "", "not ", true, true},
    };

    for (int i = 0; i < COUNT(COMPARISONS); i++)
        for (const char *at = COMPARISONS[i].spelling; *at; at += strspn(at, " ")) {
            char mark[16] = "";
            size_t length = strcspn(at, " ");

            memcpy(mark, at, length);
            at += length;
            if (isalpha((unsigned char)*mark) ? reader_take_word(reader, mark)
                                              : reader_take(reader, mark))
                return &COMPARISONS[i];
        }
    return NULL;
}

static void read_comparison(Reader *reader, const Comparison *comparison, Test *test, Line *words)
{
    const Operand *bound = read_sum(reader, &test->subject->type);
    Span *span = test->spans = SCRIPT_NEW(reader->compiler, Span);
    const Operand *varying;

    read_alike(reader, &test->subject, &bound);
    varying = bound->origin == FROM_CONSTANT ? NULL : bound;
    line_add(words, "%s is %s%s", test->subject->label,
             test->negated ? comparison->opposite : comparison->words, bound->label);
    *span = (Span){comparison->has_low ? bound->index : INT_MIN,
                   comparison->has_high ? bound->index : INT_MAX,
                   comparison->has_low ? varying : NULL, comparison->has_high ? varying : NULL};
    test->span_count = 1;
    test->negated ^= comparison->negated;
}

static bool take_or(Reader *reader)
{
    const char *at = reader->at + strspn(reader->at, " ");

    return strncmp(at, "or", 2) == 0 && strchr(" (,)", at[2]) && reader_take(reader, "or");
}

static bool ends_test(const Reader *reader)
{
    Reader ahead = *reader;

    return *reader->at != ' ' || strchr(",):", reader->at[strspn(reader->at, " ")]) ||
           take_or(&ahead) || reader_take_word(&ahead, "and");
}

/* The ranges after a subject are all up to the next space, outside brackets and quotation marks. */
static void read_ranges(Reader *reader, Test *test, Line *words)
{
    Compiler *compiler = reader->compiler;
    const char *start = reader->at += strspn(reader->at, " ");
    bool quoted = false;
    char *ranges;

    for (int depth = 0; *reader->at; reader->at++) {
        if (*reader->at == '\'' && (quoted || strchr(" |", reader->at[-1])))
            quoted = !quoted;
        if (!quoted && depth == 0 && strchr(reader->depth > 0 ? " ,):" : " ,)", *reader->at))
            break;
        depth += quoted ? 0 : (*reader->at == '(') - (*reader->at == ')');
    }
    ranges = load_slice(compiler->loader, start, (int)(reader->at - start));
    test->spans = load_alloc(compiler->loader, count_of(ranges, '|') + 1, sizeof(Span));
    line_add(words, "%s is %s", test->subject->label, test->negated ? "not " : "");
    for (char *rest; ranges; ranges = rest) {
        rest = cut(ranges, "|");
        test->spans[test->span_count++] =
            read_span(compiler, reader->node, ranges, &test->subject->type, words);
        line_add(words, "%s", rest ? " or " : "");
    }
    if (!ends_test(reader))
        load_fail(compiler->loader, reader->node,
                  "The condition needs a comma, \"and\" or \"or\" before \"%s\". Arithmetic in a "
                  "range goes in brackets.",
                  reader->at + 1);
}

/* `valued` is set where a number may be meant, so that "men -1" is not taken for a test. */
static Term read_test(Reader *reader, const Type *hint, bool valued)
{
    Test test = {0};
    Line words = {0};
    const Comparison *comparison;
    bool turned = false;

    for (; reader_take_word(reader, "not"); turned = true)
        test.negated = !test.negated;
    test.subject = read_sum(reader, hint);
    comparison = take_comparison(reader);
    if (comparison)
        read_comparison(reader, comparison, &test, &words);
    else if (ends_test(reader))
        return turned ? (Term){NULL, bare_condition(reader, test.subject, test.negated)}
                      : (Term){test.subject};
    else if (valued && !turned && strchr("+-", reader->at[1]))
        load_fail(reader->compiler->loader, reader->node,
                  "In \"%s\", the %c needs a space on both sides.", reader->text, reader->at[1]);
    else
        read_ranges(reader, &test, &words);
    return (Term){NULL, part_of(reader->compiler, &test, 1, words.text)};
}

static Term join(Reader *reader, Condition *first, Term next)
{
    Condition *last = first;

    while (last->next)
        last = last->next;
    last->next = as_condition(reader, next);
    return (Term){NULL, first};
}

static Term read_conjunction(Reader *reader, const Type *hint, bool valued)
{
    Term term = read_test(reader, hint, valued);

    while (reader_take_word(reader, "and")) {
        Condition *first = as_condition(reader, term);

        term = join(reader, first, read_test(reader, NULL, false));
    }
    return term;
}

static Term read_alternatives(Reader *reader, const Type *hint, bool valued)
{
    Compiler *compiler = reader->compiler;
    Term term = read_conjunction(reader, hint, valued);
    Reader ahead = *reader;
    Test tests[JOINED_LIMIT];
    Line words = {0};

    if (!take_or(&ahead))
        return term;
    for (int count = 0; count < JOINED_LIMIT; term = read_conjunction(reader, NULL, false)) {
        const Condition *one = as_condition(reader, term);
        const Operand *several = one->next ? script_truth(compiler, one) : NULL;

        line_add(&words, "%s%s", count ? " or " : "", several ? several->label : one->words);
        tests[count++] = (several ? bare_condition(reader, several, false) : one)->tests[0];
        if (!take_or(reader))
            return (Term){NULL, part_of(compiler, tests, count, words.text)};
    }
    load_fail(compiler->loader, reader->node, "\"or\" may join at most %d tests.", JOINED_LIMIT);
}

static Term read_parts(Reader *reader, const Type *hint, bool valued)
{
    Term term = read_alternatives(reader, hint, valued);

    while (!reader->listing && reader_take(reader, ",")) {
        Condition *first = as_condition(reader, term);

        term = join(reader, first, read_alternatives(reader, NULL, false));
    }
    return term;
}

Condition *read_condition(Reader *reader)
{
    return as_condition(reader, read_parts(reader, NULL, false));
}

const Operand *read_value(Reader *reader, const Type *hint)
{
    Term term = read_parts(reader, hint, reader->valued);

    return term.value ? term.value : script_truth(reader->compiler, term.condition);
}

/* ---- Warnings. */

/* The one plain test that a part comes down to, or NULL. */
static const Test *plain_test(const Condition *part)
{
    const Test *test = part->tests;

    if (part->test_count > 1 || test->negated || test->subject->origin == FROM_CONSTANT)
        return NULL;
    for (int i = 0; i < test->span_count; i++)
        if (test->spans[i].from || test->spans[i].to)
            return NULL;
    return test;
}

static bool admits(const Test *test, int low, int high)
{
    for (int i = 0; i < test->span_count; i++)
        if (test->spans[i].low <= high && test->spans[i].high >= low)
            return true;
    return false;
}

static bool contradict(const Test *a, const Test *b)
{
    if (!b || strcmp(a->subject->label, b->subject->label) != 0)
        return false;
    for (int i = 0; i < b->span_count; i++)
        if (admits(a, b->spans[i].low, b->spans[i].high))
            return false;
    return true;
}

static void warn_if_hopeless(Compiler *compiler, const Node *node, const Condition *part)
{
    const Test *test = plain_test(part);
    Range reach;

    if (!test)
        return;
    reach = script_reach(compiler, test->subject);

    /* A working name is still 0 if the instruction that stores in it was skipped. */
    if (!admits(test, reach.low, reach.high) &&
        !(test->subject->origin == FROM_LOCAL && admits(test, 0, 0)))
        script_warn(compiler, node,
                    load_format(compiler->loader,
                                "This can never run: it needs that %s, but %s is %d to %d.",
                                part->words, test->subject->label, reach.low, reach.high));
    for (const Condition *other = part->next; other; other = other->next)
        if (contradict(test, plain_test(other)))
            script_warn(compiler, node,
                        load_format(compiler->loader,
                                    "This can never run: it needs that %s and %s.", part->words,
                                    other->words));
}

Condition *script_condition(Compiler *compiler, const Node *node, const char *attribute)
{
    const char *text = node_attribute(node, attribute);
    Reader reader;
    Condition *first;

    if (!text)
        return NULL;
    reader = reader_start(compiler, node, text);
    first = read_condition(&reader);
    reader_finish(&reader);
    for (const Condition *part = first; part; part = part->next)
        warn_if_hopeless(compiler, node, part);
    return first;
}

Condition *script_condition_take(Condition **from, unsigned known)
{
    Condition *taken = NULL;
    Condition **link = &taken;

    while (*from) {
        Condition *part = *from;

        if (part->needs & ~known) {
            from = &part->next;
            continue;
        }
        *from = part->next;
        part->next = NULL;
        *link = part;
        link = &part->next;
    }
    return taken;
}

bool script_tested(const Compiler *compiler, const Operand *value)
{
    for (const Noted *around = compiler->around.conditions; around; around = around->next)
        for (const Condition *part = around->thing; part; part = part->next)
            for (int i = 0; i < part->test_count; i++)
                if (strcmp(part->tests[i].subject->label, value->label) == 0)
                    return true;
    return false;
}
