/* <roll>: dice as a rulebook writes them, and their modifiers. */
#include "core/script/charts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SIDES_LIMIT = 1000, BONUS_LIMIT = 100000 };

static const Type NUMBERS = ANY_NUMBER;

const Adjustment *script_adjustments(Compiler *compiler, const Node *node, const char *element,
                                     const char *attribute, const Type *type, int *count)
{
    Adjustment *all =
        load_alloc(compiler->loader, node_count(node, element) + 1, sizeof(Adjustment));

    EACH_CHILD (child, node, element) {
        all[*count].clause = script_clause(compiler, child, attribute);
        all[(*count)++].value = script_required(compiler, child, attribute, type);
    }
    return all;
}

/* A kind of die. */
typedef struct Die {
    const char *name; /* after the "d" */
    int sides;
    int digits; /* how many d6 are read as one number, or 0 */
    Range faces;
} Die;

static const Die NAMED_DICE[] = {
    {"666", 6, 3, {111, 666}},  {"66", 6, 2, {11, 66}},    {"%", 100, 0, {1, 100}},
    {"00-99", 100, 0, {0, 99}}, {"0-99", 100, 0, {0, 99}}, {"0-9", 10, 0, {0, 9}},
    {"00", 100, 0, {1, 100}},
};

typedef struct Roll {
    Instruction instruction;
    const Operand *target, *natural;
    const Operand *varying_count;
    int count;
    Die die;
    int bonus; /* the 1 of "2d6+1" */
    Runs hits; /* none, unless it counts them */
    const Phrase *purpose;
    const Adjustment *modifiers;
    int modifier_count;
} Roll;

/* Reads what follows the "d", and returns the rest. */
static const char *read_die(Compiler *compiler, const char *text, Die *die)
{
    char *end;
    long sides = isdigit((unsigned char)*text) ? strtol(text, &end, 10) : 0;

    for (const Die *named = NAMED_DICE; named < NAMED_DICE + COUNT(NAMED_DICE); named++) {
        size_t length = strlen(named->name);

        if (strncmp(text, named->name, length) == 0 && !isdigit((unsigned char)text[length])) {
            *die = *named;
            return text + length;
        }
    }
    if (sides < 2 || sides > SIDES_LIMIT)
        return NULL;
    *die = (Die){load_format(compiler->loader, "%ld", sides), (int)sides, 0, {1, (int)sides}};
    return end;
}

/* Reads "", "+1" or " - 2". */
static bool read_bonus(Compiler *compiler, const char *text, int *bonus)
{
    char *tight = load_format(compiler->loader, "%s", text), *to = tight;

    for (; *text; text++)
        if (*text != ' ' || (isdigit((unsigned char)text[-1]) && isdigit((unsigned char)text[1])))
            *to++ = *text;
    *to = '\0';
    return !*tight || (!isdigit((unsigned char)tight[*tight == ' ']) && number_read(tight, bonus) &&
                       abs(*bonus) <= BONUS_LIMIT);
}

static void read_dice(Compiler *compiler, const Node *node, Roll *dice)
{
    const char *text = load_string(compiler->loader, node, "dice");
    char *end;
    long count = strtol(text, &end, 10);
    const char *rest = *end == 'd' || *end == 'D' ? read_die(compiler, end + 1, &dice->die) : NULL;

    if (end == text)
        count = 1;
    if (!rest || count < 1 || count > DICE_LIMIT || !read_bonus(compiler, rest, &dice->bonus))
        load_fail(
            compiler->loader, node,
            "\"%s\" is no roll: write d6, 2d6+1, d%%, d66 or d0-9, with up to %d dice of 2 to "
            "%d sides.",
            text, DICE_LIMIT, SIDES_LIMIT);
    dice->count = (int)count;
    dice->varying_count = script_optional(compiler, node, "count", &NUMBERS);
    if (dice->varying_count && count != 1)
        load_fail(compiler->loader, node, "With count, write the dice as \"d%s\".", dice->die.name);
}

static void read_hits(Compiler *compiler, const Node *node, Roll *dice)
{
    const char *text = node_attribute(node, "hits");
    Range faces = dice->die.faces;
    bool good = !text || heading_read(text, faces.low == 1 ? faces.high - 1 : 0, &dice->hits);

    for (Range *run = dice->hits.run; good && run < dice->hits.run + dice->hits.count; run++) {
        if (run->low == 0 && run->high == 0 && faces.high == 10)
            *run = (Range){10, 10};
        *run = (Range){max_int(run->low, faces.low), min_int(run->high, faces.high)};
        good = run->low <= run->high;
    }
    if (!good)
        load_fail(compiler->loader, node, "hits must be faces of a d%s, such as \"%d+\".",
                  dice->die.name, faces.high - 1);
    if (text && dice->bonus)
        load_fail(compiler->loader, node,
                  "With hits, it is not clear what %+d is added to: change hits, or use a "
                  "<modifier> to add to their number.",
                  dice->bonus);
}

/* A d66's results run 15, 16, 21, and a modifier counts along them: 1 is a step, and 10 is six. */
static int64_t modified(const Roll *dice, int64_t total, int by)
{
    if (dice->die.digits != 2 || dice->count > 1 || dice->varying_count || dice->hits.count)
        return total + by;

    int64_t tens = (total - 1 - (total < 1 ? 9 : 0)) / 10;
    int64_t step = tens * 6 + (total - 1 - tens * 10) + by / 10 * 6 + by % 10;

    tens = (step - (step < 0 ? 5 : 0)) / 6;
    return tens * 10 + (step - tens * 6) + 1;
}

static void compile_roll(Compiler *compiler, const Node *node, Instruction *self)
{
    Roll *dice = (Roll *)self;
    Type total = NUMBERS;

    read_dice(compiler, node, dice);
    read_hits(compiler, node, dice);
    dice->purpose = script_phrase(compiler, node, node_attribute(node, "for"));
    if (!dice->varying_count)
        total = dice->hits.count ? (Type)NUMBER(0, dice->count)
                                 : (Type)NUMBER(dice->count * dice->die.faces.low,
                                                dice->count * dice->die.faces.high);
    if (node_attribute(node, "natural"))
        dice->natural = script_target(compiler, node, "natural", total);
    if (!dice->varying_count)
        total = (Type)NUMBER((int)modified(dice, total.min, dice->bonus),
                             (int)modified(dice, total.max, dice->bonus));
    script_allow_children(compiler, node, "modifier");
    dice->modifiers =
        script_adjustments(compiler, node, "modifier", "by", &NUMBERS, &dice->modifier_count);
    dice->target = script_target(compiler, node, "name", dice->modifier_count ? NUMBERS : total);
}

static bool is_hit(const Roll *dice, int face)
{
    for (const Range *run = dice->hits.run; run < dice->hits.run + dice->hits.count; run++)
        if (face >= run->low && face <= run->high)
            return true;
    return false;
}

static int throw_all(Ruling *ruling, const Roll *dice, int count, const char *purpose)
{
    const Die *die = &dice->die;
    const Range *hits = dice->hits.run;
    int by = script_roller(&dice->instruction.clause), value = 0;

    if (die->faces.low == 1 && dice->hits.count == 0)
        return count > 0 ? roll(ruling, by, count, die->sides, "%s", purpose) : 0;
    if (die->faces.low == 1 && dice->hits.count == 1)
        return roll_hits(ruling, by, count, die->sides, hits->low, hits->high, "%s", purpose);

    for (int left = count; left > 0; left--) {
        int face = die->digits ? roll_digits(ruling, by, die->digits, die->sides, "%s", purpose)
                               : roll_one_of(ruling, by, left, die->sides, "%s", purpose);

        face = face > die->faces.high ? 0 : face;
        value += dice->hits.count ? is_hit(dice, face) : face;
    }
    return value;
}

static void add_purpose(Machine *machine, const Roll *dice, Line *out)
{
    if (dice->purpose)
        script_say(machine, dice->purpose, out);
    else
        script_name(machine, dice->target, out);
    if (machine->subject)
        line_add(out, " at %s", machine->subject);
}

static int throw_dice(Machine *machine, const Roll *dice, int count)
{
    Ruling *ruling = machine->ruling;
    const Clause *clause = &dice->instruction.clause;
    Line purpose;
    Line fact;
    int value = 0;

    purpose.length = fact.length = 0;
    purpose.text[0] = '\0';
    if (ruling->witness.answer || ruling->witness.answered || listening(ruling))
        add_purpose(machine, dice, &purpose);
    value = throw_all(ruling, dice, count, purpose.text);
    if (listening(ruling)) {
        line_add(&fact, "%dd%s for %s: %d", count, dice->die.name, purpose.text, value);
        for (int i = 0; i < dice->hits.count; i++)
            line_add(&fact, "%s %d to %d", i ? " or" : " showing", dice->hits.run[i].low,
                     dice->hits.run[i].high);
        if (dice->bonus)
            line_add(&fact, ", and %+d makes %d", dice->bonus,
                     (int)modified(dice, value, dice->bonus));
        script_trace(machine, clause, &fact);
    }
    return value;
}

static Flow run_roll(Machine *machine, const Instruction *self)
{
    const Roll *dice = (const Roll *)self;
    int count = dice->varying_count ? script_value(machine, dice->varying_count) : dice->count;
    int64_t total = throw_dice(machine, dice, clamp_int(count, 0, DICE_LIMIT));

    if (dice->natural)
        script_store(machine, dice->natural, total);
    total = modified(dice, total, dice->bonus);
    for (int i = 0; i < dice->modifier_count; i++) {
        const Adjustment *modifier = &dice->modifiers[i];
        int by =
            script_applies(machine, &modifier->clause) ? script_value(machine, modifier->value) : 0;

        total = modified(dice, total, by);
        if (by != 0 && listening(machine->ruling)) {
            Line fact = {0};

            line_add(&fact, "%+d", by);
            if (modifier->value->origin != FROM_CONSTANT)
                line_add(&fact, " for %s", modifier->value->label);
            line_add(&fact, " makes %lld", (long long)total);
            script_trace(machine, &modifier->clause, &fact);
        }
    }
    script_store(machine, dice->target, total);
    return FLOW_ON;
}

const Keyword SCRIPT_ROLL_KEYWORDS[] = {
    {"roll", "name dice for natural count hits", sizeof(Roll), compile_roll, run_roll,
     KEYWORD_PARENT},
    {0},
};
