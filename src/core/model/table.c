/* Loading charts, and sheets of figures. */
#include "core/model/world_private.h"

#include <string.h>

const char *load_bare_cell(Loader *loader, const char *cell)
{
    size_t length = strcspn(cell, "*");

    if (length == 0 || !g_str_has_suffix(cell, "*"))
        return cell;
    return load_slice(loader, cell, (int)length);
}

bool cell_is_empty(const char *cell)
{
    return g_strv_contains((const char *const[]){"", "-", "\u2013", "\u2014", NULL}, cell);
}

static int read_cell(Loader *loader, const Node *row, const char *cell, Type type, bool dashes)
{
    const char *bare = load_bare_cell(loader, cell);
    bool counts = type.kind == KIND_NUMBER || type.kind == KIND_INCHES || type.kind == KIND_FLAG;

    if (dashes && (cell_is_empty(bare) || (type.domain && strcmp(bare, "none") == 0 &&
                                           domain_find(loader->world, type.domain, bare) == NONE)))
        return NONE;
    if (cell_is_empty(bare) && counts && value_valid(loader->world, &type, 0))
        return 0;
    if (!*cell) {
        Line why = {0};

        refuse_type(&why, loader->world, &type, "A cell here cannot be blank: it must be ");
        load_fail(loader, row, "%s", why.text);
    }

    if (type.kind == KIND_NUMBER && !number_read(bare, &(int){0}))
        load_fail(loader, row, "The cell \"%s\" must be a whole number.", cell);

    /* A star may be part of a result's own spelling. */
    if (type.domain && type.domain->as_written && g_strv_contains(type.domain->words, cell))
        bare = cell;
    return load_word(loader, row, "cell", bare, type);
}

static void read_row(Loader *loader, const Table *table, const Node *row, Shape shape, int *cells)
{
    int count;
    const char **words = load_cells(loader, row, table->columns.count, &count);

    if (count != table->columns.count)
        load_fail(loader, row, "This row has %d cells, and the table has %d columns.%s", count,
                  table->columns.count,
                  strchr(row->text, '|') ? ""
                                         : " If one is blank or has spaces, put | between them.");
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
    int count = 0;

    table->id = load_id_from(loader, load_string(loader, node, "id"));
    table->title = node_attribute_or(node, "title", table->id);
    table->rule = node_attribute(node, "rule");
    table->node = node;
    if (!columns || !rows)
        load_fail(loader, node, "A table needs <columns> and <rows>.");

    load_axis(loader, &table->columns, columns, shape.columns, shape.column_freedoms);
    load_axis(loader, &table->rows, rows, shape.rows, shape.row_freedoms | AXIS_ANY_ORDER);
    table->cells = load_alloc(loader, table->rows.count * table->columns.count, sizeof(int));
    EACH_CHILD (row, rows, "row")
        read_row(loader, table, row, shape, &table->cells[count++ * table->columns.count]);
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
    for (const Figure *figure = figures; figure->name; figure++)
        if (strcmp(figure->name, name) == 0)
            return;
    for (const Figure *figure = figures; figure->name; figure++)
        nearest_offer(&nearest, figure->name);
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
