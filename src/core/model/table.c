/* Loading charts, and checking that they cover what the rules will look up. */
#include "core/model/world_private.h"

#include <limits.h>
#include <string.h>

enum { SPAN_LIMIT = 200000, HEADING_LIMIT = 1000000 };

/* An axis as it is being read. */
typedef struct Heading {
    const char *text;
    const Node *where;
} Heading;

static const char *plain_heading(Loader *loader, Range range)
{
    if (range.low == range.high)
        return load_format(loader, "%d", range.low);
    if (range.low == INT_MIN)
        return load_format(loader, "..%d", range.high);
    if (range.high == INT_MAX)
        return load_format(loader, "%d+", range.low);
    return load_format(loader, range.low < 0 ? "%d..%d" : "%d-%d", range.low, range.high);
}

static bool within_reason(int bound)
{
    return bound == INT_MIN || bound == INT_MAX ||
           (bound > -HEADING_LIMIT && bound < HEADING_LIMIT);
}

static void read_ranges(Loader *loader, Axis *axis, const Heading *headings)
{
    for (int i = 0; i < axis->count; i++) {
        const Node *where = headings[i].where;
        Range *range = &axis->ranges[i];

        if (!range_read(headings[i].text, range) || !within_reason(range->low) ||
            !within_reason(range->high))
            load_fail(loader, where, "\"%s\" is not a heading such as 4, 13-16, 41+ or ..0.",
                      headings[i].text);
        axis->headings[i] = plain_heading(loader, *range);
        if (i == 0)
            continue;

        int before = range[-1].high;

        if (range->low <= before)
            load_fail(loader, where, "The headings %s and %s overlap, or are out of order.",
                      axis->headings[i - 1], axis->headings[i]);
        if (range->low > before + 1)
            load_fail(loader, where, "There is a gap between %s and %s: nothing covers %s.",
                      axis->headings[i - 1], axis->headings[i],
                      plain_heading(loader, (Range){before + 1, range->low - 1}));
    }
}

static void check_ends(Loader *loader, const Axis *axis, const Heading *headings, Type type)
{
    int unit = type.kind == KIND_INCHES ? INCH : 1, last = axis->count - 1;
    int min = type.min / unit, max = type.max / unit;
    Range gap = {0, 0};

    if (type.min == type.max)
        return;
    if (axis->ranges[0].low > min)
        gap = (Range){min, axis->ranges[0].low - 1};
    else if (axis->ranges[last].high < max)
        gap = (Range){axis->ranges[last].high + 1, max};
    else
        return;
    load_fail(loader, headings[gap.low == min ? 0 : last].where,
              "There is a gap at the end: nothing covers %s.", plain_heading(loader, gap));
}

static void index_numbers(Loader *loader, Axis *axis, const Heading *headings, Type type)
{
    read_ranges(loader, axis, headings);
    check_ends(loader, axis, headings, type);

    for (int i = 0; type.kind == KIND_INCHES && i < axis->count; i++) {
        Range *range = &axis->ranges[i];

        if (range->low != INT_MIN)
            range->low = range->low > 0 ? (range->low - 1) * INCH + 1 : range->low * INCH;
        if (range->high != INT_MAX)
            range->high *= INCH;
    }

    /* Whatever lies beyond the inner edge of an end heading falls under it. */
    axis->first = axis->count > 1 ? axis->ranges[0].high : 0;
    axis->span = axis->count > 1 ? axis->ranges[axis->count - 1].low - axis->first + 1 : 1;
    if (axis->span > SPAN_LIMIT)
        load_fail(loader, headings[0].where, "The headings span too wide a range.");
    axis->index = load_alloc(loader, axis->span, sizeof(int));
    for (int i = 0, heading = 0; i < axis->span; i++) {
        if (heading < axis->count - 1 && axis->first + i > axis->ranges[heading].high)
            heading++;
        axis->index[i] = heading;
    }
}

static void index_words(Loader *loader, Axis *axis, const Heading *headings, Type type)
{
    const World *world = loader->world;

    axis->span = type.kind == KIND_FLAG ? 2 : domain_count(world, type.domain);
    axis->index = load_alloc(loader, axis->span, sizeof(int));
    for (int member = 0; member < axis->span; member++)
        axis->index[member] = NONE;

    for (int i = 0; i < axis->count; i++) {
        int member = load_word(loader, headings[i].where, "heading", headings[i].text, type);

        if (axis->index[member] != NONE)
            load_fail(loader, headings[i].where, "\"%s\" is there twice.", headings[i].text);
        axis->index[member] = i;
        axis->ranges[i] = (Range){member, member};
        axis->headings[i] = headings[i].text;
    }
    for (int member = 0; member < axis->span; member++) {
        Line word = {0};

        if (axis->index[member] != NONE)
            continue;
        value_write(world, &type, member, &word);
        load_fail(loader, headings[axis->count - 1].where, "There is a gap: nothing covers \"%s\".",
                  word.text);
    }
}

static void start_axis(Loader *loader, Axis *axis, const Node *node, int count)
{
    if (count < 1 || count > TABLE_AXIS_LIMIT)
        load_fail(loader, node, "A table has 1 to %d %s.", TABLE_AXIS_LIMIT, node->name);
    axis->by = node_attribute_or(node, "by", "");
    axis->count = count;
    axis->headings = load_alloc(loader, count, sizeof(char *));
    axis->ranges = load_alloc(loader, count, sizeof(Range));
}

static void index_axis(Loader *loader, Axis *axis, const Heading *headings, Type type)
{
    bool unstated = type.kind == KIND_NUMBER && type.min == type.max;

    if (type.kind == KIND_NAMED || type.kind == KIND_FLAG) {
        index_words(loader, axis, headings, type);
    } else if (unstated && axis->count == 1) {
        axis->headings[0] = headings[0].text;
        axis->ranges[0] = (Range){INT_MIN, INT_MAX};
        axis->index = load_alloc(loader, 1, sizeof(int));
        axis->span = 1;
    } else {
        index_numbers(loader, axis, headings, type);
    }
}

static int read_cell(Loader *loader, const Node *row, const char *word, Type type, bool dashes)
{
    char *bare = load_format(loader, "%.*s", (int)strcspn(word, "*"), word);

    if (dashes && (!strcmp(bare, "-") || !strcmp(bare, "\u2013") || !strcmp(bare, "\u2014")))
        return NONE;
    return load_word(loader, row, "cell", word[strlen(word) - 1] == '*' ? bare : word, type);
}

static void read_row(Loader *loader, const Table *table, const Node *row, Shape shape, int *cells)
{
    int count;
    const char **words = load_words(loader, row->text, &count);

    if (count != table->columns.count)
        load_fail(loader, row, "This row has %d cells, and the table has %d columns.", count,
                  table->columns.count);
    for (int i = 0; i < count; i++) {
        Type type = shape.cells_by_column ? shape.cells_by_column[table->columns.ranges[i].low]
                                          : shape.cells;

        cells[i] = read_cell(loader, row, words[i], type, shape.dashes);
    }
}

const Table *load_table_node(Loader *loader, const Node *node, Shape shape)
{
    Table *table = load_alloc(loader, 1, sizeof *table);
    const Node *columns = node_child(node, "columns"), *rows = node_child(node, "rows");
    Heading headings[TABLE_AXIS_LIMIT] = {{0}};
    int count;

    table->id = load_id_from(loader, load_string(loader, node, "id"));
    table->title = node_attribute_or(node, "title", table->id);
    table->rule = node_attribute(node, "rule");
    table->node = node;
    if (!columns || !rows)
        load_fail(loader, node, "A table needs <columns> and <rows>.");

    const char **words = load_words(loader, columns->text, &count);

    start_axis(loader, &table->columns, columns, count);
    for (int i = 0; i < count; i++)
        headings[i] = (Heading){words[i], columns};
    index_axis(loader, &table->columns, headings, shape.columns);

    start_axis(loader, &table->rows, rows, node_count(rows, "row"));
    count = 0;
    EACH_CHILD (row, rows, "row")
        headings[count++] = (Heading){load_string(loader, row, "at"), row};
    index_axis(loader, &table->rows, headings, shape.rows);

    table->cells = load_alloc(loader, count * table->columns.count, sizeof(int));
    for (int i = 0; i < count; i++)
        read_row(loader, table, headings[i].where, shape, &table->cells[i * table->columns.count]);
    table->first_tally = load_table_tallies(loader, table);
    return table;
}

const Table *load_table(Loader *loader, const Node *from, const char *id, Shape shape)
{
    return load_table_node(loader, load_document(loader, from, "table", id), shape);
}

static const Node *find_figure(const Node *sheet, const char *name)
{
    EACH_CHILD (figure, sheet, "figure")
        if (g_strcmp0(node_attribute(figure, "name"), name) == 0)
            return figure;
    return NULL;
}

static void check_figure_name(Loader *loader, const Node *sheet, const Node *node,
                              const Figure *figures)
{
    const char *name = load_string(loader, node, "name");
    Nearest nearest = {name, NULL, 0};

    if (find_figure(sheet, name) != node)
        load_fail(loader, node, "The figure \"%s\" is there twice.", name);
    for (const Figure *figure = figures; figure->name; figure++) {
        if (strcmp(figure->name, name) == 0)
            return;
        nearest_offer(&nearest, figure->name);
    }
    load_fail_near(loader, node, &nearest, "There is no figure \"%s\".", name);
}

void load_figures(Loader *loader, const char *id, const Figure *figures, void *into)
{
    const World *world = loader->world;
    const Node *sheet = load_document(loader, NULL, "figures", id);

    EACH_CHILD (node, sheet, "figure")
        check_figure_name(loader, sheet, node, figures);

    for (const Figure *figure = figures; figure->name; figure++) {
        const Node *node = find_figure(sheet, figure->name);

        if (!node) {
            const Document *usual =
                library_find_built_in(world->library, world->terms.system_id, id);

            node = usual ? find_figure(usual->root, figure->name) : NULL;
        }
        if (!node)
            load_fail(loader, sheet, "The figure \"%s\" is missing.", figure->name);

        int value =
            load_word(loader, node, figure->name, load_string(loader, node, "value"), figure->type);

        memcpy((char *)into + figure->offset, &value, sizeof value);
    }
}
