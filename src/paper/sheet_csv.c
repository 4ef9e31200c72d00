/* Writes a sheet as CSV, and finds the chart in what a spreadsheet has saved. */
#include "paper/sheet.h"

#include "core/data/library.h"
#include "core/model/table.h"

#include <csv.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

/* A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe
 * comes first. */
static const char LIVE_STARTS[] = "=+-@'";

static bool needs_apostrophe(const char *cell)
{
    return *cell && strchr(LIVE_STARTS, *cell) &&
           !g_regex_match_simple("^(-|[-+][0-9]+(\\.[0-9]+)?)$", cell, 0, 0);
}

char *sheet_csv(const Sheet *sheet)
{
    GString *csv = g_string_new(NULL);

    for (guint row = 0; row < sheet->len; row++) {
        for (guint column = 0; column < sheet_width(sheet); column++) {
            const char *cell = sheet_cell(sheet, row, column);
            g_autofree char *safe = g_strconcat(needs_apostrophe(cell) ? "'" : "", cell, NULL);
            size_t size = csv_write(NULL, 0, safe, strlen(safe));
            g_autofree char *quoted = g_malloc0(size + 1);

            csv_write(quoted, size, safe, strlen(safe));
            g_string_append(csv, strpbrk(safe, ",;\"") ? quoted : safe);
            g_string_append_c(csv, column + 1 < sheet_width(sheet) ? ',' : '\n');
        }
    }
    return g_string_free(csv, FALSE);
}

/* ---- From text to rows of any length. */

typedef struct Parsing {
    Sheet *rows;
    GPtrArray *row; /* being filled, or NULL */
    int line, row_line;
} Parsing;

/* With one space for each run of white space or controls, and no guard against formulas. */
static char *tidied(const char *field)
{
    GString *cell = g_string_new(NULL);

    for (; *field; field = g_utf8_next_char(field)) {
        gunichar letter = g_utf8_get_char(field);

        if (!g_unichar_isspace(letter) && !text_is_control(letter))
            g_string_append_unichar(cell, letter);
        else if (cell->len > 0 && cell->str[cell->len - 1] != ' ')
            g_string_append_c(cell, ' ');
    }
    if (cell->len > 1 && *cell->str == '\'' &&
        (strchr(LIVE_STARTS, cell->str[1]) || g_ascii_isdigit(cell->str[1])))
        g_string_erase(cell, 0, 1);
    return g_strchomp(g_string_free(cell, FALSE));
}

static void take_field(void *field, size_t size, void *data)
{
    Parsing *parsing = data;
    g_autofree char *text = g_strndup(size ? field : "", size);

    if (!parsing->row)
        parsing->row = sheet_add_row(parsing->rows, parsing->row_line);
    g_ptr_array_add(parsing->row, tidied(text));
}

static void end_row(int ending, void *data)
{
    Parsing *parsing = data;

    (void)ending;
    parsing->row = NULL;
    parsing->row_line = parsing->line + 1;
}

static int is_space(unsigned char letter)
{
    return letter == ' ';
}

/* `bad_line` gets the line of a quote that is out of place, or 0. */
static Sheet *parse(const char *text, char delimiter, int *bad_line)
{
    Parsing parsing = {sheet_new(), NULL, 1, 1};
    struct csv_parser parser;

    csv_init(&parser, CSV_STRICT_FINI | CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_space_func(&parser, is_space);
    for (*bad_line = 0; *text && !*bad_line; parsing.line++) {
        size_t length = strcspn(text, "\n");

        length += text[length] == '\n';
        if (csv_parse(&parser, text, length, take_field, end_row, &parsing) != length)
            *bad_line = parsing.row_line;
        text += length;
    }
    if (!*bad_line && csv_fini(&parser, take_field, end_row, &parsing) != 0)
        *bad_line = parsing.row_line;
    csv_free(&parser);
    return parsing.rows;
}

static GPtrArray *cells_in(const Sheet *rows, guint row)
{
    return g_array_index(rows, SheetRow, row).cells;
}

static int count_filled(const GPtrArray *cells, guint from)
{
    int filled = 0;

    for (guint i = from; i < cells->len; i++)
        filled += *(const char *)cells->pdata[i] != '\0';
    return filled;
}

/* By the delimiter that divides the most lines. A comma loses a tie, since cells have them too. */
static Sheet *parse_best(const char *text, int *bad_line)
{
    Sheet *best = NULL;
    int most = -1;

    for (const char *delimiter = "\t;,"; *delimiter; delimiter++) {
        int bad, divided = 0;
        g_autoptr(GArray) rows = parse(text, *delimiter, &bad);

        for (guint row = 0; row < rows->len; row++)
            divided += cells_in(rows, row)->len > 1;
        if (divided <= most)
            continue;
        if (best)
            g_array_unref(best);
        best = g_steal_pointer(&rows);
        most = divided;
        *bad_line = bad;
    }
    return best;
}

/* ---- From those rows to the chart. */

typedef struct Import {
    const char *path;
    const Sheet *like;
    GPtrArray *remarks;
    Line *why;
} Import;

static bool fail(const Import *import, int line, const char *format, ...) PRINTF_LIKE(3, 4);

static bool fail(const Import *import, int line, const char *format, ...)
{
    va_list args;

    line_clear(import->why);
    line_add_place(import->why, import->path, line);
    va_start(args, format);
    line_add_list(import->why, format, args);
    va_end(args);
    return false;
}

/* The first row that is nearly as full as any; a title fills a cell or two. */
static guint find_headings(const Sheet *rows)
{
    int most = 0;
    guint row = 0;

    for (guint i = 0; i < rows->len; i++)
        most = max_int(most, count_filled(cells_in(rows, i), 1));
    while (row < rows->len && count_filled(cells_in(rows, row), 1) * 2 <= most)
        row++;
    return row;
}

/* How many columns on the left are empty, from this row down. */
static guint find_margin(const Sheet *rows, guint top)
{
    guint margin = G_MAXUINT;

    for (guint row = top; row < rows->len; row++)
        for (guint i = 0; i < MIN(margin, cells_in(rows, row)->len); i++)
            if (*sheet_cell(rows, row, i) && count_filled(cells_in(rows, row), 0) > 1)
                margin = i;
    return margin == G_MAXUINT ? 0 : margin;
}

/* Whether it is one phrase that could head no row. */
static bool is_note(const Import *import, const GPtrArray *cells)
{
    const char *text = "";
    Runs runs;

    for (guint i = 0; i < cells->len && !*text; i++)
        text = cells->pdata[i];
    for (guint row = 1; row < import->like->len; row++)
        if (g_ascii_strcasecmp(sheet_cell(import->like, row, 0), text) == 0)
            return false;
    return count_filled(cells, 0) == 1 && !heading_read(text, 0, &runs) && !g_ascii_isdigit(*text);
}

static bool take_row(const Import *import, Sheet *sheet, const SheetRow *row, guint from, guint to)
{
    if (row->cells->len < to)
        return fail(import, row->line,
                    "This row stops after %u of the %u columns. A blank cell needs its separator.",
                    row->cells->len - MIN(from + 1, row->cells->len), to - from - 1);
    if (count_filled(row->cells, to) > 0)
        return fail(import, row->line, "This row has a cell beyond the last column heading.");

    GPtrArray *cells = sheet_add_row(sheet, row->line);

    for (guint i = from; i < to; i++) {
        const char *cell = row->cells->pdata[i];

        if (!*cell && (sheet->len == 1) != (i == from))
            return fail(import, row->line, "%s has no heading.",
                        i == from ? "This row" : "A column");
        g_ptr_array_add(cells, g_strdup(cell));
    }
    return true;
}

static Sheet *cut_out_chart(const Import *import, const Sheet *rows)
{
    guint top = find_headings(rows), bottom = rows->len;
    g_autoptr(GArray) sheet = sheet_new();

    while (bottom > top + 1 && (count_filled(cells_in(rows, bottom - 1), 0) == 0 ||
                                is_note(import, cells_in(rows, bottom - 1))))
        if (count_filled(cells_in(rows, --bottom), 0) > 0)
            g_ptr_array_add(import->remarks,
                            g_strdup_printf("%s:%d: This is taken for a note, and left out.",
                                            import->path, sheet_line(rows, bottom)));
    if (top + 1 >= bottom) {
        fail(import, 1,
             "There is no chart here: it needs a line of column headings, and then a line for each "
             "row, divided by commas, semicolons or tabs.");
        return NULL;
    }

    guint from = find_margin(rows, top), to = cells_in(rows, top)->len;

    while (!*sheet_cell(rows, top, to - 1))
        to--;
    for (guint row = top; row < bottom; row++) {
        if (count_filled(cells_in(rows, row), 0) == 0)
            continue;
        if (sheet->len > TABLE_AXIS_LIMIT || to - from > TABLE_AXIS_LIMIT + 1) {
            fail(import, sheet_line(rows, row), "A table has at most %d rows and %d columns.",
                 TABLE_AXIS_LIMIT, TABLE_AXIS_LIMIT);
            return NULL;
        }
        if (!take_row(import, sheet, &g_array_index(rows, SheetRow, row), from, to))
            return NULL;
    }
    return g_steal_pointer(&sheet);
}

/* ---- Undoing what a spreadsheet does to a cell unasked. */

static int number_or_month(const char *word)
{
    static const char MONTHS[] = "jan feb mar apr may jun jul aug sep oct nov dec";
    g_autofree char *lower = g_ascii_strdown(word, -1);
    const char *month = strstr(MONTHS, lower);

    return month ? (int)(month - MONTHS) / 4 + 1 : (int)strtol(word, NULL, 10);
}

/* Whether this is the date that two numbers such as 1-4 become; which came first is lost. */
static bool reads_as_date(const char *cell, Range *pair)
{
#define MONTH "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    g_auto(GStrv) parts =
        g_regex_split_simple("^(?|(\\d\\d?)[-. ]+" MONTH "(?:-\\d+)?|" MONTH "[-. ]+(\\d\\d?)|"
                             "(\\d\\d?)[/.](\\d\\d?)[/.](?:20)?\\d\\d|20\\d\\d-(\\d\\d)-(\\d\\d))$",
                             cell, G_REGEX_CASELESS, 0);
#undef MONTH

    if (g_strv_length(parts) < 3)
        return false;

    int first = number_or_month(parts[1]), second = number_or_month(parts[2]);

    *pair = (Range){min_int(first, second), max_int(first, second)};
    return true;
}

static bool has_cell(const Sheet *sheet, const char *cell)
{
    for (guint row = 0; row < sheet->len; row++)
        for (guint column = 0; column < sheet_width(sheet); column++)
            if (strcmp(sheet_cell(sheet, row, column), cell) == 0)
                return true;
    return false;
}

static bool holds_only_figures(const Sheet *sheet)
{
    for (guint row = 1; row < sheet->len; row++)
        for (guint column = 1; column < sheet_width(sheet); column++)
            if (sheet_cell(sheet, row,
                           column)[strspn(sheet_cell(sheet, row, column), "0123456789+-.*")])
                return false;
    return true;
}

static char *replaced(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);

    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

static char *mended_heading(const char *heading)
{
    Range pair;

    if (reads_as_date(heading, &pair))
        return g_strdup_printf("%d-%d", pair.low, pair.high);

    g_autofree char *whole = replaced(heading, "^(-?\\d+)\\.0+$", "\\1");

    /* Odds such as 3:2 become a time of day. */
    return replaced(whole, "^0?(\\d+):0(\\d)(?::00)?(?: AM)?$", "\\1:\\2");
}

static char *mended_figure(const char *cell)
{
    g_autofree char *pointed = replaced(cell, "^(-?\\d+),(\\d\\d?)$", "\\1.\\2");

    return replaced(pointed, "^(-?\\d+)\\.0+$", "\\1");
}

static bool mend(const Import *import, Sheet *sheet)
{
    bool figures = holds_only_figures(import->like);

    for (guint row = 0; row < sheet->len; row++) {
        for (guint column = row == 0; column < sheet_width(sheet); column++) {
            char **cell = (char **)&cells_in(sheet, row)->pdata[column], *mended;
            bool heading = row == 0 || column == 0;
            Range pair;
            bool dated = reads_as_date(*cell, &pair);

            if ((!heading && !figures && !dated) || has_cell(import->like, *cell))
                continue;
            if (dated && !heading)
                return fail(import, sheet_line(sheet, row),
                            "\"%s\" is what a spreadsheet makes of a cell such as %d/%d or %d/%d. "
                            "Format the cells as text, and type it again.",
                            *cell, pair.low, pair.high, pair.high, pair.low);
            mended = heading ? mended_heading(*cell) : mended_figure(*cell);
            if (dated)
                g_ptr_array_add(import->remarks,
                                g_strdup_printf("%s:%d: The heading \"%s\" is read as %s, which a "
                                                "spreadsheet turns into a date.",
                                                import->path, sheet_line(sheet, row), *cell,
                                                mended));
            g_free(*cell);
            *cell = mended;
        }
    }
    return true;
}

Sheet *sheet_from_csv(const char *name, const char *bytes, size_t size, const Sheet *like,
                      GPtrArray *remarks, Line *why)
{
    Import import = {name, like, remarks, why};
    size_t length;
    g_autofree char *text = text_decode(bytes, size, &length);
    int bad_line = 0;

    if (strlen(text) != length) {
        fail(&import, 1, "This is not a text file. In the spreadsheet, save the chart as CSV.");
        return NULL;
    }

    g_autoptr(GArray) rows = parse_best(text, &bad_line);

    if (bad_line)
        fail(&import, bad_line, "A quotation mark here is out of place, or never closed.");

    g_autoptr(GArray) sheet = bad_line ? NULL : cut_out_chart(&import, rows);

    return sheet && mend(&import, sheet) ? g_steal_pointer(&sheet) : NULL;
}

Sheet *sheet_read_csv(const char *path, const Sheet *like, GPtrArray *remarks, Line *why)
{
    g_autofree char *bytes = NULL;
    g_autoptr(GError) error = NULL;
    GStatBuf status;
    gsize size;

    if (g_stat(path, &status) == 0 && status.st_size > XML_SIZE_LIMIT)
        refuse(why, "%s: A chart's file may be at most %d MiB.", path, XML_SIZE_LIMIT >> 20);
    else if (!g_file_get_contents(path, &bytes, &size, &error))
        refuse(why, "%s: %s.", path, error->message);
    return bytes ? sheet_from_csv(path, bytes, size, like, remarks, why) : NULL;
}
