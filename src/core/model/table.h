/* Charts: two-way tables, and sheets of named figures.
 *
 *     <table id="hidden-cv" system="despair" title="Hidden CV" source="house" rule="S7, SH1">
 *       <about>What it is for, and how to read it.</about>
 *       <columns by="hidden CV">1-4 5-8 9+</columns>
 *       <rows by="3d6">
 *         <row at="3-10">1 2 3</row>
 *         <row at="11-18">2 4 36*</row>
 *       </rows>
 *     </table>
 *
 *     <figures id="figures" system="despair" title="...">
 *       <figure name="stack-limit" value="3" source="reported" rule="P2">What it means.</figure>
 *     </figures>
 *
 * A source is stated, reported or house; a row may have its own, and a star marks a stated cell in
 * a row that is not. Headings are ranges or words. A cell of "-" is NONE. */
#ifndef SALIENT_CORE_MODEL_TABLE_H
#define SALIENT_CORE_MODEL_TABLE_H

#include "core/model/load.h"

enum { TABLE_AXIS_LIMIT = 128 };

typedef struct Axis {
    const char *by;
    int count;
    const char **headings; /* as written, but with plain hyphens */
    Range *ranges;         /* what each heading covers; a word covers its member's number */
    int *index;            /* the heading for each value from `first`, as far as `span` */
    int first, span;
} Axis;

typedef struct Table {
    const char *id, *title, *rule;
    const Node *node;
    Axis rows, columns;
    int *cells; /* row by row */
    int first_tally;
} Table;

/* What the rules expect. Number headings must rise and cover min to max with no gap or overlap,
 * in whole inches for INCHES (which are looked up in hundredths: 601 falls under "7-12"); a
 * type whose min and max are equal leaves the ends to the table. Named headings must give each
 * member once, in any order. A table with one column may leave `columns` as {0}, and head it with
 * any word. */
typedef struct Shape {
    Type rows, columns, cells;
    const Type
        *cells_by_column; /* instead of `cells`: one for each member of the columns' domain */
    bool dashes;          /* cells may be "-" */
} Shape;

const Table *load_table(Loader *loader, const Node *from, const char *id, Shape shape);

/* The same for a <table> written inside another document. */
const Table *load_table_node(Loader *loader, const Node *node, Shape shape);

/* The heading that a value falls under. Values beyond either end use that end. */
static inline int axis_find(const Axis *axis, int value)
{
    int last = axis->first + axis->span - 1;

    return axis->index[clamp_int(value, axis->first, last) - axis->first];
}

/* The cell for these values, which are not heading numbers. A ruling uses table_read. */
static inline int table_cell(const Table *table, int row, int column)
{
    return table->cells[axis_find(&table->rows, row) * table->columns.count +
                        axis_find(&table->columns, column)];
}

/* Where a figure goes in the system's struct of ints. */
typedef struct Figure {
    const char *name;
    size_t offset;
    Type type;
} Figure;

/* Fills `into` from the <figures> document. `figures` ends with {0}. A figure that the document
 * lacks is an error, unless the built-in document of that id has it. */
void load_figures(Loader *loader, const char *id, const Figure *figures, void *into);

#endif
