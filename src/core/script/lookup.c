/* <lookup>: reads a chart by a row and a column, with its shifts and caps. */
#include "core/script/charts.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const Type NUMBERS = ANY_NUMBER;

/* How a row or a column is found. */
typedef struct Key {
    const Operand *value;   /* NULL for a table of one column */
    const Operand *against; /* for odds: the strength that `value` is set against, or NULL for 1 */
    int wraps;              /* the top face of a die, if the chart calls it 0; otherwise 0 */
} Key;

typedef struct Lookup {
    Instruction instruction;
    const Table *table;
    Type cells;
    const Operand *target;
    Key row, column;
    const Operand *heading, *capped;
    const Adjustment *shifts, *caps;
    int shift_count, cap_count;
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
    const Noted *own = script_find_part(compiler, compiler->tables, node, &nearest);

    if (own)
        return own->node;
    if (compiler->self_contained)
        script_unknown(compiler, node, "table", &nearest);
    return load_document(compiler->loader, node, "table", nearest.typed);
}

/* ---- Rows and columns. */

/* Whether the value is the bare roll of one d10 or d100, on a chart that runs 0-9 or 00-99. */
static bool runs_from_zero(Compiler *compiler, const Node *node, const char *text, Range covered)
{
    const Name *name = script_find_from(compiler, node, text, NULL);
    const char *dice = name && name->node ? node_attribute(name->node, "dice") : NULL;
    int top = covered.high == 9 ? 10 : 100;

    if (!dice || covered.low != 0 || covered.high != top - 1)
        return false;
    if (name->reach.low == 1 && name->reach.high == top)
        return true;
    if (script_listed(top == 10 ? "d10 1d10 D10 1D10" : "d100 1d100 D100 1D100 d% 1d% D%", dice))
        script_warn(compiler, node,
                    load_format(compiler->loader,
                                "The table runs from 0 to %d, but the %s is 1 to %d before its "
                                "modifiers. If its top face counts as 0, write dice=\"d0-%d\".",
                                top - 1, dice, top, top - 1));
    return false;
}

static Type read_number_key(Compiler *compiler, const Node *node, const Node *edge,
                            const char *text, Key *key)
{
    const char **headings = load_headings(compiler->loader, edge, NULL);
    Range reach = script_reach(compiler, key->value), covered;
    int beyond;

    script_need_amount(compiler, node, key->value);
    if (!headings_are_figures(headings) && !strpbrk(headings[0], "0123456789"))
        load_fail(compiler->loader, node,
                  "\"%s\" is a number, but the table's headings, such as \"%s\", are not.",
                  key->value->label, headings[0]);
    covered = load_axis_reach(compiler->loader, edge);
    if (runs_from_zero(compiler, node, text, covered)) {
        key->wraps = covered.high + 1;
        reach = covered;
    }
    beyond = reach.low > -SCRIPT_NUMBER_LIMIT && reach.low < covered.low ? reach.low : reach.high;
    if (abs(beyond) < SCRIPT_NUMBER_LIMIT && (beyond < covered.low || beyond > covered.high) &&
        !script_tested(compiler, key->value)) {
        int last = 0;

        while (headings[last + 1])
            last++;
        script_warn(compiler, node,
                    load_format(compiler->loader,
                                "The table has a gap: its headings run from %s to %s, but %s can "
                                "be %d. The nearest heading will be used.",
                                headings[0], headings[last], key->value->label, beyond));
    }

    /* Equal bounds leave the ends to the table. */
    return (Type){.kind = key->value->type.kind};
}

/* One number can be set against odds only if it has lost nothing by being rounded down. */
static void need_whole_odds(Compiler *compiler, const Node *node, const char **headings,
                            const char *attribute)
{
    Odds odds;

    for (const char **heading = headings + 1; *heading; heading++)
        if (odds_read(*heading, &odds) && odds.of % odds.to != 0)
            load_fail(compiler->loader, node,
                      "One whole number cannot reach the odds %s. Give both strengths, as in "
                      "%s=\"attack:defence\".",
                      *heading, attribute);
}

/* The first colon that is outside all brackets, or NULL. */
static const char *odds_colon(const char *text)
{
    for (int depth = 0; *text; text++) {
        depth += (*text == '(') - (*text == ')');
        if (*text == ':' && depth == 0)
            return text;
    }
    return NULL;
}

static void read_strengths(Compiler *compiler, const Node *node, const char *text, Key *key)
{
    const char *colon = odds_colon(text);
    int length = (int)(colon - text);

    while (length > 0 && text[length - 1] == ' ')
        length--;
    key->value = script_operand(compiler, node, load_slice(compiler->loader, text, length), NULL);
    script_need_amount(compiler, node, key->value);
    key->against =
        script_operand(compiler, node, colon + 1 + strspn(colon + 1, " "), &key->value->type);
}

static bool among(const char **words, const char *word)
{
    while (*words && strcmp(*words, word) != 0)
        words++;
    return *words != NULL;
}

/* Reads the attribute "row" or "column", and returns the type of the table's edge. */
static Type read_key(Compiler *compiler, const Node *node, const char *attribute, const Node *edge,
                     Key *key)
{
    const char *text = load_string(compiler->loader, node, attribute);
    const char **headings = load_headings(compiler->loader, edge, NULL);
    bool odds = headings_are_odds(headings);
    bool is_row = strcmp(attribute, "row") == 0;
    Range range;

    if (among(headings, text) && !range_read(text, &range) &&
        !(is_row && script_find_from(compiler, node, text, NULL))) {
        Type type = NAMED(script_headings_kind(compiler, edge, headings));
        Operand *heading = SCRIPT_NEW(compiler, Operand);

        *heading = (Operand){FROM_CONSTANT, domain_find(compiler->world, type.domain, text), type,
                             .label = text};
        key->value = heading;
        return type;
    }
    if (odds_colon(text)) {
        if (!odds)
            load_fail(
                compiler->loader, node,
                "\"%s\" is odds, but the table's headings are not written as 1:2 1:1 3:2 are.",
                text);
        read_strengths(compiler, node, text, key);
        return (Type){0};
    }
    key->value = script_operand(compiler, node, text, NULL);
    if (key->value->type.kind == KIND_NAMED || key->value->type.kind == KIND_FLAG)
        return key->value->type;
    if (!odds)
        return read_number_key(compiler, node, edge, text, key);
    if (key->value->type.kind != KIND_NUMBER)
        load_fail(compiler->loader, node, "The headings are odds, and \"%s\" is not.", text);
    need_whole_odds(compiler, node, headings, attribute);
    return (Type){0};
}

static Type read_column(Compiler *compiler, const Node *node, const Node *chart, Lookup *lookup)
{
    const Node *columns = node_child(chart, "columns");
    const char *text = node_attribute(node, "column");
    int count;
    const char **headings = load_headings(compiler->loader, columns, &count);

    if (count == 0)
        load_fail(compiler->loader, columns, "The table has no column headings.");
    if (!text && count > 1)
        load_fail(compiler->loader, node,
                  "The table has %d columns: say which, with column=\"...\".", count);
    if (!text || (count == 1 && strcmp(text, headings[0]) == 0))
        return (Type){0};
    return read_key(compiler, node, "column", columns, &lookup->column);
}

static void read_shifts_and_caps(Compiler *compiler, const Node *node, Lookup *lookup)
{
    const Axis *columns = &lookup->table->columns;
    Type cap = lookup->column.value->type;

    /* Odds are capped by a heading, whose place among them is the column's value. */
    if (columns->odds)
        cap = (Type)NAMED(script_headings_kind(compiler, node_child(lookup->table->node, "columns"),
                                               columns->headings));
    script_allow_children(compiler, node, "shift cap");
    lookup->shifts =
        script_adjustments(compiler, node, "shift", "by", &NUMBERS, &lookup->shift_count);
    lookup->caps = script_adjustments(compiler, node, "cap", "column", &cap, &lookup->cap_count);
    if (node_attribute(node, "capped"))
        lookup->capped = script_target(compiler, node, "capped",
                                       cap.kind == KIND_NUMBER   ? NUMBERS
                                       : cap.kind == KIND_INCHES ? (Type)ANY_INCHES
                                                                 : cap);
}

static void compile_lookup(Compiler *compiler, const Node *node, Instruction *self)
{
    Lookup *lookup = (Lookup *)self;
    const Node *chart = find_chart(compiler, node);
    const Operand *known = script_existing_target(compiler, node, "name");
    Shape shape = {.row_freedoms = AXIS_ODDS, .column_freedoms = AXIS_ODDS | AXIS_ANY_ORDER};

    shape.rows = read_key(compiler, node, "row", node_child(chart, "rows"), &lookup->row);
    shape.columns = read_column(compiler, node, chart, lookup);
    if (!lookup->column.value && (node->child || node_attribute(node, "capped")))
        load_fail(compiler->loader, node, "Only a column that is given can be capped or shifted.");

    /* A cell beyond a track's range is held within it, like any other value. */
    lookup->cells =
        known ? known->type : script_cells_type(compiler, node_attribute(node, "name"), chart);
    shape.cells = lookup->cells.kind == KIND_NUMBER ? NUMBERS : lookup->cells;
    shape.dashes = script_names_things(&shape.cells);
    lookup->table = table_shaped(compiler, chart, shape);
    if (lookup->column.value)
        read_shifts_and_caps(compiler, node, lookup);

    lookup->target = script_target(compiler, node, "name", lookup->cells);
    lookup->trials = script_trials(compiler, node, lookup->target);
    if (node_attribute(node, "heading")) {
        known = script_existing_target(compiler, node, "heading");
        lookup->heading = known ? known : script_target(compiler, node, "heading", NUMBERS);
    }
}

/* ---- Running. */

/* The value by which the axis is read. */
static int key_value(Machine *machine, const Lookup *lookup, const Key *key, const Axis *axis)
{
    int value = key->value ? script_value(machine, key->value) : 0;

    if (!axis->odds)
        return value == key->wraps ? 0 : value;

    int against = key->against ? script_value(machine, key->against) : 1;
    int heading = axis_find_odds(axis, value, against);

    if (key->against && listening(machine->ruling)) {
        Line fact = {0};

        script_show(machine, &key->value->type, value, &fact);
        line_add(&fact, " against ");
        script_show(machine, &key->value->type, against, &fact);
        line_add(&fact, " is read as %s.", axis->headings[heading]);
        emit_text(machine->ruling, lookup->instruction.clause.audience, EVENT_WHY,
                  lookup->instruction.clause.rule, "%s", fact.text);
    }
    return heading;
}

static bool names_nothing(const Key *key, int value)
{
    return value == NONE && key->value && script_names_things(&key->value->type);
}

/* Shifts are added up before the edge of the table stops them. */
static int shifted_column(Machine *machine, const Lookup *lookup, int column)
{
    const Axis *columns = &lookup->table->columns;
    int from = axis_find(columns, column), to = from;
    int64_t place = from;

    for (const Adjustment *shift = lookup->shifts; shift < lookup->shifts + lookup->shift_count;
         shift++) {
        int by = script_applies(machine, &shift->clause) ? script_value(machine, shift->value) : 0;

        place += by;
        to = place < 0 ? 0 : place < columns->count ? (int)place : columns->count - 1;
        if (by != 0 && listening(machine->ruling)) {
            Line fact = {0};

            line_add(&fact, "A shift of %d %s gives column %s", abs(by), by < 0 ? "left" : "right",
                     columns->headings[to]);
            script_trace(machine, &shift->clause, &fact);
        }
    }
    return to == from ? column : max_int(columns->ranges[to].low, columns->first);
}

static int capped_column(Machine *machine, const Lookup *lookup, int column)
{
    const Axis *columns = &lookup->table->columns;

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
    if (lookup->column.value)
        line_add(fact, ", column %s", table->columns.headings[axis_find(&table->columns, column)]);
    line_add(fact, " gives ");
    script_show(machine, &lookup->cells, cell, fact);
}

static Flow run_lookup(Machine *machine, const Instruction *self)
{
    const Lookup *lookup = (const Lookup *)self;
    int row = key_value(machine, lookup, &lookup->row, &lookup->table->rows);
    int column = key_value(machine, lookup, &lookup->column, &lookup->table->columns);
    int cell;
    int taken;

    if (lookup->shift_count > 0 && !names_nothing(&lookup->column, column))
        column = shifted_column(machine, lookup, column);
    column = capped_column(machine, lookup, column);
    if (names_nothing(&lookup->row, row) || names_nothing(&lookup->column, column)) {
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

const Keyword SCRIPT_LOOKUP_KEYWORDS[] = {
    {"lookup", "name table row column heading capped try", sizeof(Lookup), compile_lookup,
     run_lookup, KEYWORD_PARENT},
    {0},
};
