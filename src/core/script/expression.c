/* Compiles arithmetic, brackets and the plain functions. */
#include "core/script/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_LENGTH_LIMIT = 4000, BRACKETS_LIMIT = 32, TERMS_LIMIT = 64 };

static const char MINUS[] = "\u2212", TIMES[] = "\u00d7", OVER[] = "\u00f7";

/* ---- Marks and words. */

Reader reader_start(Compiler *compiler, const Node *node, const char *text)
{
    int depth = 0;

    if (strlen(text) > TEXT_LENGTH_LIMIT)
        load_fail(compiler->loader, node, "A value or a condition may have at most %d characters.",
                  TEXT_LENGTH_LIMIT);
    for (const char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth > BRACKETS_LIMIT)
            load_fail(compiler->loader, node, "Brackets may be only %d deep.", BRACKETS_LIMIT);
    }
    return (Reader){compiler, node, text, text};
}

static void pass_spaces(Reader *reader)
{
    reader->at += strspn(reader->at, " ");
}

void reader_finish(Reader *reader)
{
    pass_spaces(reader);
    if (*reader->at == ')')
        load_fail(reader->compiler->loader, reader->node,
                  "In \"%s\", a bracket is closed that was never opened.", reader->text);
    if (*reader->at != '\0')
        load_fail(reader->compiler->loader, reader->node, "\"%s\" should end before \"%s\".",
                  reader->text, reader->at);
}

static bool starts(const char *text, const char *mark)
{
    return strncmp(text, mark, strlen(mark)) == 0;
}

bool reader_take(Reader *reader, const char *mark)
{
    const char *at = reader->at;

    while (*at == ' ')
        at++;
    if (*at != *mark || !starts(at, mark))
        return false;
    reader->at = at + strlen(mark);
    return true;
}

bool reader_take_word(Reader *reader, const char *word)
{
    const char *at = reader->at + strspn(reader->at, " ");

    if (!starts(at, word))
        return false;
    at += strlen(word);
    if (*at != ' ' && *at != '(')
        return false;
    at += strspn(at, " ");
    if (strchr(",)", *at) || starts(at, "or "))
        return false;
    reader->at = at;
    return true;
}

/* Accented letters count, but not the signs that begin with the same bytes. */
static bool in_word(const char *at)
{
    if ((unsigned char)*at < 0x80)
        return isalnum((unsigned char)*at) || *at == '_' || (*at == '\'' && isalpha(at[1] & 0x7f));
    return *at != '\xe2' && !starts(at, TIMES) && !starts(at, OVER);
}

const char *reader_word(Reader *reader)
{
    const char *start = reader->at;
    bool number = true;

    for (; in_word(reader->at) || (reader->at > start && *reader->at == '-') ||
           (number && *reader->at == '.' && isdigit((unsigned char)reader->at[1]));
         reader->at++)
        number = number && isdigit((unsigned char)*reader->at);
    return load_slice(reader->compiler->loader, start, (int)(reader->at - start));
}

bool reader_open(Reader *reader, bool listing)
{
    bool was_listing = reader->listing;

    reader->depth++;
    reader->listing = listing;
    pass_spaces(reader);
    return was_listing;
}

void reader_close(Reader *reader, bool was_listing)
{
    pass_spaces(reader);
    if (*reader->at == '\0')
        load_fail(reader->compiler->loader, reader->node, "In \"%s\", a bracket is never closed.",
                  reader->text);
    if (!reader_take(reader, ")"))
        load_fail(reader->compiler->loader, reader->node,
                  "In \"%s\", a bracket should close before \"%s\".", reader->text, reader->at);
    reader->depth--;
    reader->listing = was_listing;
}

const char *reader_label(const Reader *reader, const char *start)
{
    char *label;

    start += strspn(start, " ");
    label = load_slice(reader->compiler->loader, start, (int)(reader->at - start));
    for (char *at = label + (*label != '\0'); *at; at++) {
        unsigned char before = (unsigned char)at[-1], after = (unsigned char)at[1];

        if (strchr("-.", *at) && (isalnum(before) || before == ')') && isalnum(after) &&
            !(isdigit(before) && isdigit(after)))
            *at = ' ';
    }
    for (size_t length = strlen(label); length > 0 && label[length - 1] == ' ';)
        label[--length] = '\0';
    return label;
}

/* ---- Types. */

static bool in_inches(const Operand *operand)
{
    return operand->type.kind == KIND_INCHES;
}

static bool counts(const Operand *operand)
{
    return script_alike(&operand->type, &(Type)ANY_NUMBER);
}

const Operand *read_as_type(Reader *reader, const Operand *operand, const Type *type)
{
    Compiler *compiler = reader->compiler;
    Operand inches = {.origin = FROM_WHOLE_INCHES,
                      .type = ANY_INCHES,
                      .owner = operand,
                      .needs = operand->needs,
                      .label = operand->label};

    if (!type || script_alike(&operand->type, type))
        return operand;
    if (type->kind != KIND_INCHES || !counts(operand))
        load_fail(compiler->loader, reader->node, "\"%s\" is %s, but what is needed here is %s.%s",
                  operand->label, script_kind_words(compiler, &operand->type),
                  script_kind_words(compiler, type),
                  in_inches(operand) && type->kind == KIND_NUMBER
                      ? " Put floor( ) or ceil( ) round it to make it whole."
                      : "");
    if (operand->origin == FROM_CONSTANT)
        inches = (Operand){FROM_CONSTANT, script_bounded((int64_t)operand->index * INCH),
                           ANY_INCHES, .label = operand->label};
    return script_copy(compiler, inches);
}

void read_alike(Reader *reader, const Operand **a, const Operand **b)
{
    if (counts(*a) && in_inches(*b))
        *a = read_as_type(reader, *a, &(*b)->type);
    else
        *b = read_as_type(reader, *b, &(*a)->type);
}

static void need_number(Reader *reader, const Operand *operand)
{
    if (!counts(operand) && !in_inches(operand))
        load_fail(reader->compiler->loader, reader->node,
                  "Arithmetic works on numbers, but \"%s\" is %s.", operand->label,
                  script_kind_words(reader->compiler, &operand->type));
}

/* ---- Arithmetic. An operation's owner and parameter are its two sides. */

typedef enum Operation {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    DIVIDE_DOWN, /* as DIVIDE, where floor( ) has asked for it */
    DIVIDE_UP,
    REMAIN,
    LESSER,
    GREATER,
    DIFFERENCE
} Operation;

static int64_t divide_down(int64_t a, int64_t b)
{
    return b == 0 ? 0 : a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static int calculate(Machine *machine, const Operand *self)
{
    int64_t a = script_value(machine, self->owner);
    int64_t b = script_value(machine, self->parameter);
    int64_t unit = in_inches(self) ? INCH : 1;

    switch ((Operation)self->index) {
    case ADD:
        return script_bounded(a + b);
    case SUBTRACT:
        return script_bounded(a - b);
    case MULTIPLY:
        return script_bounded(divide_down(a * b, unit));
    case DIVIDE:
    case DIVIDE_DOWN:
        return script_bounded(divide_down(a * unit, b));
    case DIVIDE_UP:
        return script_bounded(-divide_down(-a * unit, b));
    case REMAIN:
        return b == 0 ? 0 : (int)(a - divide_down(a, b) * b);
    case LESSER:
        return (int)(a < b ? a : b);
    case GREATER:
        return (int)(a > b ? a : b);
    case DIFFERENCE:
        return script_bounded(a > b ? a - b : b - a);
    }
    return 0;
}

/* A sum of settings is a constant too, and may stand wherever one must. */
static Operand *folded(Reader *reader, Operand operand)
{
    if (operand.owner->origin == FROM_CONSTANT && operand.parameter->origin == FROM_CONSTANT)
        operand = (Operand){FROM_CONSTANT, calculate(NULL, &operand), operand.type,
                            .data = script_copy(reader->compiler, operand)};
    return script_copy(reader->compiler, operand);
}

static Operand *operate(Reader *reader, Operation operation, const Operand *a, const Operand *b,
                        const char *start)
{
    Operand *result;

    need_number(reader, a);
    need_number(reader, b);
    read_alike(reader, &a, &b);
    result = folded(reader, (Operand){FROM_FUNCTION, (int)operation,
                                      in_inches(a) ? (Type)ANY_INCHES : (Type)ANY_NUMBER, a, b,
                                      .needs = a->needs | b->needs, .work = calculate});
    result->label = reader_label(reader, start);
    return result;
}

static const Operand *number(Reader *reader, int value)
{
    return script_copy(reader->compiler, (Operand){FROM_CONSTANT, value, ANY_NUMBER, .label = ""});
}

static const Operand *read_factor(Reader *reader, const Type *hint)
{
    const char *start = reader->at;
    bool negative = false;
    const Operand *operand;

    while (reader_take(reader, "-") || reader_take(reader, MINUS))
        negative = !negative;
    reader_take(reader, "+");
    if (reader_take(reader, "(")) {
        bool listing = reader_open(reader, false);
        Operand *inner = script_copy(reader->compiler, *read_value(reader, hint));

        reader_close(reader, listing);
        inner->label = load_format(reader->compiler->loader, "(%s)", inner->label);
        operand = inner;
    } else {
        pass_spaces(reader);
        operand = read_path(reader, hint);
    }
    return negative ? operate(reader, SUBTRACT, number(reader, 0), operand, start) : operand;
}

static const Operand *read_product(Reader *reader, const Type *hint)
{
    const char *start = reader->at;
    const Operand *product = read_factor(reader, hint);

    for (;;) {
        Operation operation;

        if (reader_take(reader, "*") || reader_take(reader, TIMES))
            operation = MULTIPLY;
        else if (reader_take(reader, "/") || reader_take(reader, OVER))
            operation = DIVIDE;
        else if (reader_take(reader, "%"))
            operation = REMAIN;
        else
            return product;
        product = operate(reader, operation, product, read_factor(reader, NULL), start);
    }
}

/* In "die -2" and "die +1" the sign belongs to the range that the die is tested against. */
static bool take_sign(Reader *reader, const char *sign)
{
    const char *before = reader->at;

    if (!reader_take(reader, sign))
        return false;
    if (*before != ' ' || *reader->at == ' ')
        return true;
    reader->at = before;
    return false;
}

const Operand *read_sum(Reader *reader, const Type *hint)
{
    const char *start = reader->at;
    const Operand *sum = read_product(reader, hint);

    for (;;) {
        Operation operation = SUBTRACT;

        if (take_sign(reader, "+"))
            operation = ADD;
        else if (!take_sign(reader, "-") && !take_sign(reader, MINUS))
            return sum;
        sum = operate(reader, operation, sum, read_product(reader, NULL), start);
    }
}

/* ---- Functions. */

/* Conditions and values in turn, and last the value for when none holds. */
static int choose(Machine *machine, const Operand *self)
{
    const Operand *const *term = self->data;

    while (term[1] && script_value(machine, term[0]) == script_nothing(&term[0]->type))
        term += 2;
    return script_value(machine, term[1] ? term[1] : term[0]);
}

static Operand *make_choice(Reader *reader, const Operand **terms, int count)
{
    Operand choice = {FROM_FUNCTION, .work = choose, .data = terms};

    if (count < 3 || count % 2 == 0)
        load_fail(reader->compiler->loader, reader->node,
                  "Write if(CONDITION, VALUE, OTHER VALUE), and join tests there with \"and\".");
    for (int pass = 0; pass < 2; pass++)
        for (int i = 1; i < count; i += 2)
            read_alike(reader, &terms[count - 1], &terms[i]);
    choice.type = script_unbounded(terms[1]->type);
    for (int i = 0; i < count; i++) {
        choice.needs |= terms[i]->needs;
        if (terms[i]->type.kind == KIND_NUMBER && (i % 2 == 1 || i == count - 1))
            choice.type = (Type)ANY_NUMBER;
    }
    return script_copy(reader->compiler, choice);
}

/* The calculation that gives the value, even if that was done at once; or NULL. */
static const Operand *working_of(const Operand *value)
{
    const Operand *working = value->origin == FROM_CONSTANT && value->data ? value->data : value;

    return working->work == calculate ? working : NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the expression, whose length is limited. */
static bool drops_fraction(const Operand *value)
{
    const Operand *working = working_of(value->origin == FROM_WHOLE_INCHES ? value->owner : value);

    if (!working || working->index == DIVIDE_DOWN || working->index == DIVIDE_UP)
        return false;
    return (working->index == DIVIDE && !in_inches(working)) || drops_fraction(working->owner) ||
           drops_fraction(working->parameter);
}

static Operand *make_whole(Reader *reader, const Operand *value, bool up)
{
    const Operand *working = working_of(value);
    Operand whole = {FROM_FUNCTION,
                     up ? DIVIDE_UP : DIVIDE_DOWN,
                     ANY_NUMBER,
                     value,
                     number(reader, in_inches(value) ? INCH : 1),
                     .needs = value->needs,
                     .work = calculate};

    need_number(reader, value);
    if (working && working->index == DIVIDE) {
        whole.owner = working->owner;
        whole.parameter = working->parameter;
    }
    if (up && drops_fraction(whole.owner))
        script_warn(reader->compiler, reader->node,
                    load_format(reader->compiler->loader,
                                "In \"%s\", a division is rounded down before ceil( ) sees it. "
                                "Divide last, or by a number with a point, such as 2.0.",
                                value->label));
    return folded(reader, whole);
}

Operand *read_function(Reader *reader, const char *word, const Type *hint)
{
    Loader *loader = reader->compiler->loader;
    const char *start = reader->at;
    const Operand **terms;
    Operand *result = NULL;
    int count = 0;
    bool listing;

    if (!script_listed("if min max abs floor ceil", word))
        return NULL;
    terms = load_alloc(loader, TERMS_LIMIT + 1, sizeof(Operand *));
    listing = reader_open(reader, true);
    do {
        if (count == TERMS_LIMIT)
            load_fail(loader, reader->node, "%s( ) takes at most %d values.", word, TERMS_LIMIT);
        terms[count] = read_value(reader, count > 1 && !hint ? &terms[1]->type
                                          : count            ? hint
                                                             : NULL);
        count++;
    } while (reader_take(reader, ","));
    reader_close(reader, listing);

    if (strcmp(word, "if") == 0)
        return make_choice(reader, terms, count);
    if (script_listed("min max", word) != (count > 1))
        load_fail(loader, reader->node, "%s( ) takes %s.", word,
                  count > 1 ? "one value"
                            : "two values or more. For all of a kind, use most( ) or least( )");
    if (strcmp(word, "abs") == 0)
        return operate(reader, DIFFERENCE, terms[0], number(reader, 0), start);
    if (count == 1)
        return make_whole(reader, terms[0], strcmp(word, "ceil") == 0);
    for (int i = 1; i < count; i++)
        result = operate(reader, strcmp(word, "min") == 0 ? LESSER : GREATER,
                         result ? result : terms[0], terms[i], start);
    return result;
}

const Operand *script_operand(Compiler *compiler, const Node *node, const char *text,
                              const Type *type)
{
    Reader reader = reader_start(compiler, node, text);
    const Operand *operand = script_constant(compiler, text, type);

    if (!operand) {
        reader.listing = type && type->kind != KIND_FLAG;
        reader.valued = true;
        operand = read_value(&reader, type);
        reader_finish(&reader);
    }
    return read_as_type(&reader, operand, type);
}
