/* Compiles conditions, puts them into words for the trace, and warns of those that cannot hold. */
#include "core/script/compiler.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

static const char EN_DASH[] = "\xe2\x80\x93";

/* Cuts the text at the first separator, and returns what follows it; NULL if there is none. */
static char *cut(char *text, const char *separator)
{
    char *at = strstr(text, separator);

    if (!at)
        return NULL;
    *at = '\0';
    return at + strlen(separator);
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
    const char *high = split_range(low, type);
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

/* Returns the word after the test. */
static const char **read_test(Compiler *compiler, const Node *node, const char **word, Test *test,
                              Line *words)
{
    char *ranges;

    test->negated = *word && strcmp(*word, "not") == 0;
    word += test->negated;
    if (!*word)
        load_fail(compiler->loader, node, "Part of the condition is missing.");
    if (strpbrk(*word, "<>=!") || (word[1] && strpbrk(word[1], "<>=!")))
        load_fail(compiler->loader, node,
                  "A condition is a name and a range, such as \"cv 6\", \"cv 6+\" or \"cv ..5\".");
    test->subject = script_operand(compiler, node, *word++, NULL);
    if (!*word || strcmp(*word, "or") == 0) {
        read_bare_test(compiler, test, words);
        return word;
    }

    ranges = load_format(compiler->loader, "%s", *word);
    test->spans = load_alloc(compiler->loader, count_of(ranges, '|') + 1, sizeof(Span));
    line_add(words, "%s is %s", test->subject->label, test->negated ? "not " : "");
    for (char *rest; ranges; ranges = rest) {
        rest = cut(ranges, "|");
        test->spans[test->span_count++] =
            read_span(compiler, node, ranges, &test->subject->type, words);
        line_add(words, "%s", rest ? " or " : "");
    }
    return word + 1;
}

static Condition *read_part(Compiler *compiler, const Node *node, const char *text)
{
    Condition *part = SCRIPT_NEW(compiler, Condition);
    Line words = {0};
    int count;
    const char **word = load_words(compiler->loader, text, &count);

    part->tests = load_alloc(compiler->loader, count / 2 + 1, sizeof(Test));
    for (;; word++) {
        Test *test = &part->tests[part->test_count++];

        word = read_test(compiler, node, word, test, &words);
        part->needs |= test->subject->needs;
        for (const Span *span = test->spans; span < test->spans + test->span_count; span++)
            part->needs |= (span->from ? span->from->needs : 0) | (span->to ? span->to->needs : 0);
        if (!*word)
            break;
        if (strcmp(*word, "or") != 0)
            load_fail(compiler->loader, node,
                      "The condition needs a comma or \"or\" before \"%s\".", *word);
        line_add(&words, " or ");
    }
    part->words = load_format(compiler->loader, "%s", words.text);
    return part;
}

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
    enum { CONDITION_LENGTH_LIMIT = 2000 };
    const char *text = node_attribute(node, attribute);
    Condition *first = NULL;
    Condition **link = &first;

    if (!text)
        return NULL;
    if (strlen(text) > CONDITION_LENGTH_LIMIT)
        load_fail(compiler->loader, node, "The condition is longer than %d characters.",
                  CONDITION_LENGTH_LIMIT);
    for (char *part = load_format(compiler->loader, "%s", text), *rest; part; part = rest) {
        rest = cut(part, ",");
        *link = read_part(compiler, node, part);
        link = &(*link)->next;
    }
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
