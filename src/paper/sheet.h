/* A chart as a spreadsheet holds it: a line of column headings, and a line for each row. */
#ifndef SALIENT_PAPER_SHEET_H
#define SALIENT_PAPER_SHEET_H

#include "core/base/text.h"
#include "core/data/node.h"

#include <glib.h>

typedef struct SheetRow {
    GPtrArray *cells; /* the row's heading, or the corner, comes first */
    int line;         /* of the file that it was read from */
} SheetRow;

/* An array of SheetRow, the headings first. Every row is as long as the first. */
typedef GArray Sheet;

static inline const char *sheet_cell(const Sheet *sheet, guint row, guint column)
{
    return g_array_index(sheet, SheetRow, row).cells->pdata[column];
}

static inline guint sheet_width(const Sheet *sheet)
{
    return g_array_index(sheet, SheetRow, 0).cells->len;
}

static inline int sheet_line(const Sheet *sheet, guint row)
{
    return g_array_index(sheet, SheetRow, row).line;
}

Sheet *sheet_new(void);

/* Starts a row, and returns its cells, to which strings from g_malloc may be added. */
GPtrArray *sheet_add_row(Sheet *sheet, int line);

/* A <table>, with the stars that mark stated cells or without them. NULL, with the place and the
 * reason, if a row is of the wrong length. */
Sheet *sheet_of_table(const Node *table, bool stars, Line *why);

/* As CSV, with nothing in it that a spreadsheet would run. Free it with g_free. */
char *sheet_csv(const Sheet *sheet);

/* Reads a spreadsheet's copy of the chart `like`, which may have other rows and columns. `remarks`
 * gets a string for each thing left out or put right. NULL, with "FILE:LINE: cause", if it is bad.
 */
Sheet *sheet_read_csv(const char *path, const Sheet *like, GPtrArray *remarks, Line *why);
Sheet *sheet_from_csv(const char *name, const char *bytes, size_t size, const Sheet *like,
                      GPtrArray *remarks, Line *why);

/* The whole text of the table's document, with the sheet in the table's place and marked as the
 * owner's own. `first_line` gets the line of its <columns>, and the rows start two lines on. NULL
 * if the table cannot be found in the text. Free it with g_free. */
char *sheet_into_document(const Sheet *sheet, const Node *table, int *first_line);

#endif
