/* The headings or cells on one line of a chart, as text.
 *
 *     1 2 Dr2                       apart by spaces
 *     Advance and fire | | 1/2      or by bars, which allow phrases and blanks
 *     "Advance and fire" "" 1/2     as quotes do; "" inside them is a quote
 */
#ifndef SALIENT_CORE_DATA_CELLS_H
#define SALIENT_CORE_DATA_CELLS_H

#include "core/base/basics.h"

/* The headings in a <columns>, where "5 or more" needs no quotes. Free them with g_strfreev. */
char **cells_of_columns(const char *text);

/* The cells in a <row> of a chart with so many columns, though there may be more or fewer. Free
 * them with g_strfreev. */
char **cells_of_row(const char *text, int columns);

/* Whether the cell can stand between spaces. */
bool cell_is_one_word(const char *cell);

/* The cell as it must be written between bars, or `alone` on its line. Free it with g_free. */
char *cell_quoted(const char *cell, bool alone);

#endif
