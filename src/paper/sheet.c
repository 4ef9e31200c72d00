/* Turns a <table> into a sheet of cells, and a sheet into a <table>. */
#include "paper/sheet.h"

#include "core/data/cells.h"
#include "core/data/declaration.h"

#include <string.h>

static void clear_row(void *row)
{
    g_ptr_array_unref(((SheetRow *)row)->cells);
}

Sheet *sheet_new(void)
{
    Sheet *sheet = g_array_new(FALSE, FALSE, sizeof(SheetRow));

    g_array_set_clear_func(sheet, clear_row);
    return sheet;
}

GPtrArray *sheet_add_row(Sheet *sheet, int line)
{
    SheetRow row = {g_ptr_array_new_with_free_func(g_free), line};

    g_array_append_val(sheet, row);
    return row.cells;
}

static void add_cells(GPtrArray *row, const char *heading, char **cells, bool stars)
{
    g_ptr_array_add(row, g_strdup(heading));
    for (; *cells; cells++) {
        bool starred = !stars && **cells != '*' && g_str_has_suffix(*cells, "*");

        g_ptr_array_add(row, g_strndup(*cells, starred ? strcspn(*cells, "*") : strlen(*cells)));
    }
}

Sheet *sheet_of_table(const Node *table, bool stars, Line *why)
{
    const Node *columns = node_child(table, "columns"), *rows = node_child(table, "rows");
    g_auto(GStrv) headings = cells_of_columns(columns->text);
    g_autoptr(GArray) sheet = sheet_new();
    guint width = g_strv_length(headings);

    stars |= strcmp(node_attribute_or_blank(table, "source"), "own") == 0;
    add_cells(sheet_add_row(sheet, columns->line), node_attribute_or_blank(rows, "by"), headings,
              true);
    EACH_CHILD (row, rows, "row") {
        g_auto(GStrv) cells = cells_of_row(row->text, (int)width);

        if (g_strv_length(cells) != width) {
            line_clear(why);
            line_add_place(why, row->document->path, row->line);
            line_add(why, "This row has %u cells, and the table has %u columns.",
                     g_strv_length(cells), width);
            return NULL;
        }
        add_cells(sheet_add_row(sheet, row->line), node_attribute_or_blank(row, "at"), cells,
                  stars);
    }
    return g_steal_pointer(&sheet);
}

/* ---- Into XML. */

static void add_markup(GString *xml, const char *format, ...) PRINTF_LIKE(2, 3);

static void add_markup(GString *xml, const char *format, ...)
{
    va_list args;

    va_start(args, format);

    g_autofree char *text = g_markup_vprintf_escaped(format, args);

    va_end(args);
    g_string_append(xml, text);
}

static bool needs_bars(const Sheet *sheet)
{
    for (guint row = 0; row < sheet->len; row++)
        for (guint column = 1; column < sheet_width(sheet); column++)
            if (!cell_is_one_word(sheet_cell(sheet, row, column)))
                return true;
    return false;
}

static int widest(const Sheet *sheet, guint column)
{
    int width = 0;

    for (guint row = column == 0; row < sheet->len; row++)
        width = max_int(width, text_width(sheet_cell(sheet, row, column)));
    return width;
}

static void add_line(GString *xml, const Sheet *sheet, guint row, bool bars)
{
    for (guint column = 1; column < sheet_width(sheet); column++) {
        g_autofree char *cell =
            cell_quoted(sheet_cell(sheet, row, column), sheet_width(sheet) == 2);
        int padding = row > 0 ? max_int(widest(sheet, column) - text_width(cell), 0) : 0;

        g_string_append_printf(xml, "%s%*s", column == 1 ? "" : bars ? " | " : " ", padding, "");
        add_markup(xml, "%s", cell);
    }
}

static void add_edge(GString *xml, const char *indent, const char *name, const char *by)
{
    g_string_append_printf(xml, "%s  <%s", indent, name);
    if (*by)
        add_markup(xml, " by=\"%s\"", by);
    g_string_append_c(xml, '>');
}

static int count_lines(const char *text)
{
    int lines = 1;

    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

static void add_table(GString *xml, const Sheet *sheet, const Node *table, int *first_line)
{
    const char *indent = table == table->document->root ? "" : "  ";
    const Node *about = node_child(table, "about");
    bool bars = needs_bars(sheet);

    g_string_append(xml, "<table");
    for (const char *const *pair = table->attributes; *pair; pair += 2)
        if (strcmp(*pair, "source") != 0)
            add_markup(xml, " %s=\"%s\"", pair[0], pair[1]);
    g_string_append(xml, " source=\"own\">\n");
    g_string_append_printf(
        xml, "%s  <!-- The owner's own chart, whatever is said above of its cells. -->\n", indent);
    if (about)
        add_markup(xml, "%s  <about>%s</about>\n", indent, about->text);

    *first_line = count_lines(xml->str);
    add_edge(xml, indent, "columns", node_attribute_or_blank(node_child(table, "columns"), "by"));
    add_line(xml, sheet, 0, bars);
    g_string_append(xml, "</columns>\n");
    add_edge(xml, indent, "rows", node_attribute_or_blank(node_child(table, "rows"), "by"));
    for (guint row = 1; row < sheet->len; row++) {
        add_markup(xml, "\n%s    <row at=\"%s\">", indent, sheet_cell(sheet, row, 0));
        g_string_append_printf(xml, "%*s", widest(sheet, 0) - text_width(sheet_cell(sheet, row, 0)),
                               "");
        add_line(xml, sheet, row, bars);
        g_string_append(xml, "</row>");
    }
    g_string_append_printf(xml, "\n%s  </rows>\n%s</table>", indent, indent);
}

/* Where the document's table of this number lies in its text, which is known to be good XML. */
static bool find_table(const char *text, int number, int *start, int *end)
{
    g_autoptr(GRegex) markup = g_regex_new("<!--.*?-->|<!\\[CDATA\\[.*?\\]\\]>|<\\?.*?\\?>|"
                                           "(<table)\\s|(</table\\s*>)",
                                           G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(markup, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int groups = g_match_info_get_match_count(match);

        if (groups == 2)
            g_match_info_fetch_pos(match, 1, start, NULL);
        if (groups == 3 && number-- == 0)
            return g_match_info_fetch_pos(match, 2, NULL, end);
    }
    return false;
}

char *sheet_into_document(const Sheet *sheet, const Node *table, int *first_line)
{
    g_autofree char *text = declaration_for_utf8(table->document->text);
    int number = 0, start = 0, end = 0;

    EACH_CHILD (other, table->document->root, "table") {
        if (other == table)
            break;
        number++;
    }
    if (!find_table(text, number, &start, &end))
        return NULL;

    GString *xml = g_string_new_len(text, start);

    add_table(xml, sheet, table, first_line);
    return g_string_free(g_string_append(xml, text + end), FALSE);
}
