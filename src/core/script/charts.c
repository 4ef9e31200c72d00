/* The instructions that work a paper chart: roll, with its modifiers, and lookup, with its caps. */
#include "core/script/compiler.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SIDES_LIMIT = 1000 };

static const Type NUMBERS = ANY_NUMBER;

/* A modifier or a cap. */
typedef struct Adjustment {
    Clause clause;
    const Operand *value;
} Adjustment;

static const Adjustment *read_adjustments(Compiler *compiler, const Node *node, const char *element,
                                          const char *attribute, const Type *type, int *count)
{
    Adjustment *all =
        load_alloc(compiler->loader, node_count(node, element) + 1, sizeof(Adjustment));

    script_allow_children(compiler, node, element);
    EACH_CHILD (child, node, element) {
        all[*count].clause = script_clause(compiler, child, attribute);
        all[(*count)++].value = script_required(compiler, child, attribute, type);
    }
    return all;
}

/* ---- <roll> */

typedef struct Roll {
    Instruction instruction;
    const Operand *target, *natural;
    const Operand *varying_count;
    int count, sides;
    bool counts_hits;
    Range hits;
    const Phrase *purpose;
    const Adjustment *modifiers;
    int modifier_count;
} Roll;

static void read_dice(Compiler *compiler, const Node *node, Roll *dice)
{
    const char *text = load_string(compiler->loader, node, "dice");
    const char *hits = node_attribute(node, "hits");
    char *end;
    long count = strtol(text, &end, 10);
    long sides = 0;

    if (end == text)
        count = 1;
    if (*end == 'd' || *end == 'D')
        sides = strtol(end + 1, &end, 10);
    if (*end != '\0' || count < 1 || count > DICE_LIMIT || sides < 2 || sides > SIDES_LIMIT)
        load_fail(compiler->loader, node,
                  "\"%s\" is no roll: write d6 or 3d6, with up to %d dice of 2 to %d sides.", text,
                  DICE_LIMIT, SIDES_LIMIT);
    dice->count = (int)count;
    dice->sides = (int)sides;
    dice->varying_count = script_optional(compiler, node, "count", &NUMBERS);
    if (dice->varying_count && count != 1)
        load_fail(compiler->loader, node, "With count, write the dice as \"d%d\".", dice->sides);

    dice->counts_hits = hits != NULL;
    if (hits && (!range_read(hits, &dice->hits) || dice->hits.low > sides || dice->hits.high < 1))
        load_fail(compiler->loader, node, "hits must be faces of a d%d, such as \"%d+\".",
                  dice->sides, dice->sides - 1);
    dice->hits = (Range){max_int(dice->hits.low, 1), min_int(dice->hits.high, dice->sides)};
}

static void compile_roll(Compiler *compiler, const Node *node, Instruction *self)
{
    Roll *dice = (Roll *)self;
    const char *purpose = node_attribute(node, "for");
    Type total = NUMBERS;

    read_dice(compiler, node, dice);
    dice->purpose = script_phrase(compiler, node, purpose);
    if (!dice->varying_count)
        total = dice->counts_hits ? (Type)NUMBER(0, dice->count)
                                  : (Type)NUMBER(dice->count, dice->count * dice->sides);
    if (node_attribute(node, "natural"))
        dice->natural = script_target(compiler, node, "natural", total);
    dice->modifiers =
        read_adjustments(compiler, node, "modifier", "by", &NUMBERS, &dice->modifier_count);
    dice->target = script_target(compiler, node, "name", dice->modifier_count ? NUMBERS : total);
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
    if (dice->counts_hits)
        value = roll_hits(ruling, script_roller(clause), count, dice->sides, dice->hits.low,
                          dice->hits.high, "%s", purpose.text);
    else if (count > 0)
        value = roll(ruling, script_roller(clause), count, dice->sides, "%s", purpose.text);

    if (listening(ruling)) {
        line_add(&fact, "%dd%d for %s: %d", count, dice->sides, purpose.text, value);
        if (dice->counts_hits)
            line_add(&fact, " showing %d to %d", dice->hits.low, dice->hits.high);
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
    for (int i = 0; i < dice->modifier_count; i++) {
        const Adjustment *modifier = &dice->modifiers[i];
        int by =
            script_applies(machine, &modifier->clause) ? script_value(machine, modifier->value) : 0;

        total += by;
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

/* ---- <lookup> */

typedef struct Lookup {
    Instruction instruction;
    const Table *table;
    Type cells;
    const Operand *target, *row;
    const Operand *column; /* NULL for a table of one column */
    const Operand *heading, *capped;
    const Adjustment *caps;
    int cap_count;
    Trials trials;
} Lookup;

typedef struct LoadedTable {
    const Table *table;
    Shape shape;
} LoadedTable;

const Table *script_loaded_table(const Noted *loaded_tables, const char *id)
{
    for (const Noted *noted = loaded_tables; noted; noted = noted->next)
        if (strcmp(node_attribute(noted->node, "id"), id) == 0)
            return ((const LoadedTable *)noted->thing)->table;
    return NULL;
}

static bool same_type(const Type *a, const Type *b)
{
    return a->kind == b->kind && a->min == b->min && a->max == b->max && a->domain == b->domain;
}

/* Lookups that read a table the same way share it, and so its tallies. */
static const Table *table_shaped(Compiler *compiler, const Node *chart, Shape shape)
{
    LoadedTable *loaded;

    for (const Noted *noted = compiler->loaded_tables; noted; noted = noted->next) {
        const LoadedTable *known = noted->thing;

        if (noted->node == chart && same_type(&known->shape.rows, &shape.rows) &&
            same_type(&known->shape.columns, &shape.columns) &&
            same_type(&known->shape.cells, &shape.cells))
            return known->table;
    }
    loaded = SCRIPT_NEW(compiler, LoadedTable);
    *loaded = (LoadedTable){load_table_node(compiler->loader, chart, shape), shape};
    script_note(compiler, &compiler->loaded_tables, chart, loaded);
    return loaded->table;
}

static const Node *find_chart(Compiler *compiler, const Node *node)
{
    Nearest nearest = {load_string(compiler->loader, node, "table")};

    for (const Noted *own = compiler->tables; own; own = own->next) {
        if (strcmp(own->thing, nearest.typed) == 0)
            return own->node;
        nearest_offer(&nearest, own->thing);
    }
    if (compiler->self_contained)
        script_unknown(compiler, node, "table", &nearest);
    return load_document(compiler->loader, node, "table", nearest.typed);
}

/* The type of an axis from `first` to `last`, to be read with this value. */
static Type axis_type(Compiler *compiler, const Node *node, const Operand *value, const char *first,
                      const char *last)
{
    enum { HEADING_LIMIT = 100000 };
    Type type = value->type;
    Range reach = script_reach(compiler, value);
    Range low;
    Range high;
    int beyond;

    if (type.kind == KIND_NAMED || type.kind == KIND_FLAG)
        return type;
    script_need_amount(compiler, node, value);
    if (!range_read(first, &low) || !range_read(last, &high))
        load_fail(compiler->loader, node,
                  "\"%s\" is a number, but the table's headings, \"%s\" to \"%s\", are not.",
                  value->label, first, last);
    beyond = reach.low > -SCRIPT_NUMBER_LIMIT && reach.low < low.low ? reach.low : reach.high;
    if (abs(beyond) < SCRIPT_NUMBER_LIMIT && (beyond < low.low || beyond > high.high) &&
        !script_tested(compiler, value))
        script_warn(compiler, node,
                    load_format(compiler->loader,
                                "The table has a gap: its headings run from %s to %s, but %s can "
                                "be %d. The nearest heading will be used.",
                                first, last, value->label, beyond));

    type.min = clamp_int(low.low == INT_MIN ? low.high : low.low, -HEADING_LIMIT, HEADING_LIMIT);
    type.max = clamp_int(high.high == INT_MAX ? high.low : high.high, type.min, HEADING_LIMIT);
    if (type.kind == KIND_INCHES)
        type = (Type)INCHES(type.min * INCH, type.max * INCH);
    return type;
}

static Type rows_type(Compiler *compiler, const Node *node, const Node *chart, const Operand *row)
{
    const Node *first = node_child(node_child(chart, "rows"), "row");
    const Node *last = first;

    while (node_sibling(last))
        last = node_sibling(last);
    return axis_type(compiler, node, row, load_string(compiler->loader, first, "at"),
                     load_string(compiler->loader, last, "at"));
}

static Type read_column(Compiler *compiler, const Node *node, const Node *chart, Lookup *lookup)
{
    const Node *columns = node_child(chart, "columns");
    const char *text = node_attribute(node, "column");
    int count;
    const char **headings = load_words(compiler->loader, columns->text, &count);
    Range range;

    if (count == 0)
        load_fail(compiler->loader, columns, "The table has no column headings.");
    if (!text && count > 1)
        load_fail(compiler->loader, node,
                  "The table has %d columns: say which, with column=\"...\".", count);
    if (!text || (count == 1 && strcmp(text, headings[0]) == 0))
        return (Type){0};

    if (script_listed(columns->text, text) && !range_read(text, &range)) {
        Type type = NAMED(script_words(compiler, columns, "column", headings));

        lookup->column = script_operand(compiler, node, text, &type);
        return type;
    }
    lookup->column = script_operand(compiler, node, text, NULL);
    return axis_type(compiler, node, lookup->column, headings[0], headings[count - 1]);
}

/* What a new working name must be to hold the cells: a number, a distance, a flag or a word. */
static Type cells_type(Compiler *compiler, const Node *node, const Node *chart)
{
    const char **words = load_alloc(compiler->loader, SCRIPT_MEMBERS_LIMIT + 1, sizeof(char *));
    Type numbers = NUMBER(SCRIPT_NUMBER_LIMIT, -SCRIPT_NUMBER_LIMIT);
    bool whole = true;
    bool flags = true;
    int count = 0;

    EACH_CHILD (row, node_child(chart, "rows"), "row") {
        for (const char **cell = load_words(compiler->loader, row->text, NULL); *cell; cell++) {
            char *word = load_format(compiler->loader, "%.*s", (int)strcspn(*cell, "*"), *cell);
            int value;
            int seen = 0;

            flags = flags && script_listed("yes no", word);
            if (script_literal(compiler, word, &NUMBERS, &value)) {
                numbers = (Type)NUMBER(min_int(numbers.min, value), max_int(numbers.max, value));
                continue;
            }
            whole = false;
            if (script_listed("- none", word) ||
                script_literal(compiler, word, &(Type)ANY_INCHES, &value))
                continue;
            word = load_format(compiler->loader, "%s", load_id_from(compiler->loader, word));
            while (seen < count && strcmp(words[seen], word) != 0)
                seen++;
            if (seen == count && count < SCRIPT_MEMBERS_LIMIT)
                words[count++] = word;
        }
    }
    if (count > 0)
        return (Type)NAMED(script_words(compiler, chart, node_attribute(node, "name"), words));
    if (flags)
        return (Type)FLAG;
    return whole ? numbers : (Type)ANY_INCHES;
}

static void compile_lookup(Compiler *compiler, const Node *node, Instruction *self)
{
    Lookup *lookup = (Lookup *)self;
    const Node *chart = find_chart(compiler, node);
    const Operand *known = script_existing_target(compiler, node, "name");
    Shape shape = {0};

    lookup->row = script_required(compiler, node, "row", NULL);
    shape.rows = rows_type(compiler, node, chart, lookup->row);
    shape.columns = read_column(compiler, node, chart, lookup);
    if (!lookup->column && (node->child || node_attribute(node, "capped")))
        load_fail(compiler->loader, node, "Only a column that is given can be capped.");
    if (lookup->column)
        lookup->caps = read_adjustments(compiler, node, "cap", "column", &lookup->column->type,
                                        &lookup->cap_count);

    /* A cell beyond a track's range is held within it, like any other value. */
    lookup->cells = known ? known->type : cells_type(compiler, node, chart);
    shape.cells = lookup->cells.kind == KIND_NUMBER ? NUMBERS : lookup->cells;
    shape.dashes = script_names_things(&shape.cells);
    lookup->table = table_shaped(compiler, chart, shape);

    lookup->target = script_target(compiler, node, "name", lookup->cells);
    lookup->trials = script_trials(compiler, node, lookup->target);
    if (node_attribute(node, "capped"))
        lookup->capped = script_target(compiler, node, "capped",
                                       shape.columns.kind == KIND_NUMBER ? NUMBERS : shape.columns);
    if (node_attribute(node, "heading")) {
        known = script_existing_target(compiler, node, "heading");
        lookup->heading = known ? known : script_target(compiler, node, "heading", NUMBERS);
    }
}

static int capped_column(Machine *machine, const Lookup *lookup)
{
    const Axis *columns = &lookup->table->columns;
    int column = lookup->column ? script_value(machine, lookup->column) : 0;

    for (int i = 0; i < lookup->cap_count; i++) {
        const Adjustment *cap = &lookup->caps[i];
        int before = column;

        if (!script_applies(machine, &cap->clause))
            continue;
        column = min_int(column, script_value(machine, cap->value));
        if (listening(machine->ruling) &&
            axis_find(columns, column) != axis_find(columns, before)) {
            Line fact = {0};

            line_add(&fact, "Column %s is capped at %s",
                     columns->headings[axis_find(columns, before)],
                     columns->headings[axis_find(columns, column)]);
            script_trace(machine, &cap->clause, &fact);
        }
    }
    return column;
}

static void add_reading(Machine *machine, const Lookup *lookup, int row, int column, int cell,
                        Line *fact)
{
    const Table *table = lookup->table;

    line_add(fact, "%s: row %s", table->title, table->rows.headings[axis_find(&table->rows, row)]);
    if (lookup->column)
        line_add(fact, ", column %s", table->columns.headings[axis_find(&table->columns, column)]);
    line_add(fact, " gives ");
    script_show(machine, &lookup->cells, cell, fact);
}

static Flow run_lookup(Machine *machine, const Instruction *self)
{
    const Lookup *lookup = (const Lookup *)self;
    int row = script_value(machine, lookup->row);
    int column = capped_column(machine, lookup);
    int cell;
    int taken;

    if ((row == NONE && script_names_things(&lookup->row->type)) ||
        (column == NONE && script_names_things(&lookup->column->type))) {
        script_store(machine, lookup->target, script_nothing(&lookup->cells));
        return FLOW_ON;
    }
    cell = table_read(machine->ruling, lookup->table, row, column);
    taken = script_try(machine, &lookup->trials, lookup->target, cell);
    script_store(machine, lookup->target, taken);
    if (lookup->heading)
        script_store(machine, lookup->heading, axis_find(&lookup->table->columns, column));
    if (lookup->capped)
        script_store(machine, lookup->capped, column);

    if (listening(machine->ruling)) {
        Line fact = {0};

        add_reading(machine, lookup, row, column, cell, &fact);
        if (taken != cell) {
            line_add(&fact, ", but the search takes ");
            script_show(machine, &lookup->cells, taken, &fact);
        }
        script_trace(machine, &self->clause, &fact);
    }
    return FLOW_ON;
}

const Keyword SCRIPT_CHART_KEYWORDS[] = {
    {"roll", "name dice for natural count hits", sizeof(Roll), compile_roll, run_roll,
     KEYWORD_PARENT},
    {"lookup", "name table row column heading capped try", sizeof(Lookup), compile_lookup,
     run_lookup, KEYWORD_PARENT},
    {0},
};
