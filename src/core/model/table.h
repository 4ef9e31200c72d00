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
 * A source is stated, reported, house or own; a row may have its own, and a star marks a stated
 * cell in a row that is not. Headings are words, or as heading.h reads them; cells.h splits a line.
 * A blank cell or a "-" is NONE where the rules allow that, and otherwise 0. */
#ifndef SALIENT_CORE_MODEL_TABLE_H
#define SALIENT_CORE_MODEL_TABLE_H

#include "core/model/heading.h"
#include "core/model/load.h"

enum { TABLE_AXIS_LIMIT = 256 };

typedef struct Axis {
    const char *by;
    int count;
    const char **headings; /* as written, but with plain hyphens */
    Range *ranges;         /* the ends of each heading; a word covers its member's number */
    int *index;            /* the heading for each value from `first`, as far as `span` */
    int first, span;
    const Odds *odds; /* if the headings are odds; each then covers its own position */
} Axis;

typedef struct Table {
    const char *id, *title, *rule;
    const Node *node;
    Axis rows, columns;
    int *cells; /* row by row */
    int first_tally;
} Table;

/* What an axis may have, if the rules that read it can cope. */
enum {
    AXIS_ANY_ORDER = 1, /* numbers that do not rise, which rows always may */
    AXIS_ODDS = 2,
};

/* What the rules expect. Number headings must rise and cover min to max with no gap or overlap,
 * in whole inches for INCHES (which are looked up in hundredths: 601 falls under "7-12"); a
 * type whose min and max are equal leaves the ends to the table. Named headings must give each
 * member once, in any order. A table with one column may leave `columns` as {0}, and head it with
 * any word. */
typedef struct Shape {
    Type rows, columns, cells;
    const Type
        *cells_by_column; /* instead of `cells`: one for each member of the columns' domain */
    bool dashes;          /* a blank cell or a "-" is NONE */
    unsigned row_freedoms, column_freedoms;
} Shape;

const Table *load_table(Loader *loader, const Node *from, const char *id, Shape shape);

/* The same for a <table> written inside another document. */
const Table *load_table_node(Loader *loader, const Node *node, Shape shape);

/* The headings of a <columns> or a <rows>; and the cells of a <row> that should have so many
 * columns. Each ends in NULL, and `count` may be NULL. */
const char **load_headings(Loader *loader, const Node *edge, int *count);
const char **load_cells(Loader *loader, const Node *row, int columns, int *count);

/* The least and the most that number headings cover. */
Range load_axis_reach(Loader *loader, const Node *node);

/* The cell without the star that marks it as stated. */
const char *load_bare_cell(Loader *loader, const char *cell);

/* Whether it is blank, or a dash. */
bool cell_is_empty(const char *cell);

/* The best odds heading that these strengths reach, or else the first. */
int axis_find_odds(const Axis *axis, int of, int to);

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
