/* Laying text out for a screen: colours, wrapped paragraphs, tables, and a grid to draw on. */
#include "game/render/page.h"

#include <string.h>

enum { USUAL_COLUMNS = 80, FEWEST_COLUMNS = 40, MOST_COLUMNS = 240, PROMPT_ROWS = 1 };
enum { TABLE_COLUMNS = 24, TABLE_INDENT = 2, GUTTER = 2, NARROWEST_CELL = 4 };

/* Only the sixteen colours that every theme, light or dark, keeps readable. */
static const char *const ESCAPES[INK_COUNT] = {
    [INK_FAINT] = "2",
    [INK_BOLD] = "1",
    [INK_GREEN] = "32",
    [INK_EARTH] = "33",
    [INK_WATER] = "36",
    [INK_DANGER] = "1;35",
    [INK_CONTESTED] = "1;33",
    [INK_HELD] = "94",
    [INK_HELD + 1] = "91",
    [INK_TROOPS] = "1;97;44",
    [INK_TROOPS + 1] = "1;97;41",
};

Page page_open(Screen screen)
{
    int columns = screen.columns > 0 ? screen.columns : USUAL_COLUMNS;

    return (Page){g_string_new(NULL), clamp_int(columns, FEWEST_COLUMNS, MOST_COLUMNS),
                  screen.colour, screen.rows > 0 ? screen.rows - PROMPT_ROWS : INT_MAX};
}

char *page_close(Page *page)
{
    return g_string_free(page->text, FALSE);
}

static void change_ink(Page *page, Ink from, Ink to)
{
    if (!page->colour || from == to)
        return;
    if (from != INK_PLAIN)
        g_string_append(page->text, "\033[0m");
    if (to != INK_PLAIN)
        g_string_append_printf(page->text, "\033[%sm", ESCAPES[to]);
}

static void add_inked(Page *page, Ink ink, const char *text)
{
    change_ink(page, INK_PLAIN, ink);
    g_string_append(page->text, text);
    change_ink(page, ink, INK_PLAIN);
}

static void add_spaces(Page *page, int count)
{
    g_string_append_printf(page->text, "%*s", max_int(count, 0), "");
}

static void end_line(Page *page)
{
    while (page->text->len > 0 && page->text->str[page->text->len - 1] == ' ')
        g_string_truncate(page->text, page->text->len - 1);
    g_string_append_c(page->text, '\n');
}

void page_gap(Page *page)
{
    if (page->text->len > 0 && !g_str_has_suffix(page->text->str, "\n\n"))
        end_line(page);
}

static char *one_line(const char *text)
{
    return g_strdelimit(text_tame(text), "\n\t", ' ');
}

static int character_width(const char *at)
{
    gunichar character = g_utf8_get_char(at);

    return g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
}

/* Takes from the text the words that fit. A word longer than the room is cut. */
static char *take_line(const char **text, int room)
{
    const char *start = *text;
    const char *end = start;
    const char *space = NULL;

    for (int width = 0; *end; end = g_utf8_next_char(end)) {
        if (*end == ' ')
            space = end;
        width += character_width(end);
        if (width > room && end > start)
            break;
    }
    if (*end && space)
        end = space;
    *text = end + strspn(end, " ");
    return g_strndup(start, end - start);
}

void page_paragraph(Page *page, Ink ink, int first, int rest, const char *text)
{
    g_autofree char *safe = one_line(text);
    int indent = first;

    for (const char *left = safe; *left; indent = rest) {
        g_autofree char *line = take_line(&left, page->columns - indent);

        add_spaces(page, indent);
        add_inked(page, ink, line);
        end_line(page);
    }
}

void page_headed(Page *page, Ink ink, const char *heading, int margin, const char *text)
{
    g_autofree char *safe = one_line(text);
    int used = TABLE_INDENT + text_width(heading);

    add_spaces(page, TABLE_INDENT);
    add_inked(page, ink, heading);
    for (const char *left = safe; *left; used = 0) {
        g_autofree char *line = take_line(&left, page->columns - margin);

        add_spaces(page, margin - used);
        g_string_append(page->text, line);
        end_line(page);
    }
}

int rows_for(const char *text, int columns)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int rows = 0;

    for (char **line = lines; *line; line++)
        rows += 1 + text_width(*line) / max_int(columns, 1);
    return rows;
}

int lines_in(const char *text)
{
    int count = 0;

    for (; *text; text++)
        count += *text == '\n';
    return count;
}

bool page_keep_if_it_fits(Page *page)
{
    if (lines_in(page->text->str) <= page->rows)
        return true;
    g_string_truncate(page->text, 0);
    return false;
}

void page_items(Page *page, const GPtrArray *items)
{
    g_autoptr(GString) line = g_string_new(NULL);

    for (guint i = 0; i < items->len; i++) {
        g_autofree char *item = one_line(items->pdata[i]);

        if (TABLE_INDENT + text_width(line->str) + 3 + text_width(item) > page->columns) {
            page_paragraph(page, INK_PLAIN, TABLE_INDENT, TABLE_INDENT, line->str);
            g_string_truncate(line, 0);
        }
        g_string_append_printf(line, "%s%s", line->len > 0 ? "   " : "", item);
    }
    page_paragraph(page, INK_PLAIN, TABLE_INDENT, TABLE_INDENT, line->str);
}

typedef struct Layout {
    int count;
    int width[TABLE_COLUMNS];
    bool wordy[TABLE_COLUMNS]; /* otherwise it holds numbers, which are set to the right */
} Layout;

static Layout lay_out(const GPtrArray *rows, bool headed, int columns)
{
    Layout layout = {0};
    int total = TABLE_INDENT - GUTTER;

    for (guint r = 0; r < rows->len; r++) {
        char **cells = rows->pdata[r];

        for (int c = 0; c < TABLE_COLUMNS && cells[c]; c++) {
            g_autofree char *cell = one_line(cells[c]);

            layout.count = max_int(layout.count, c + 1);
            layout.width[c] = max_int(layout.width[c], text_width(cell));
            if ((r > 0 || !headed) && cell[strspn(cell, "0123456789+-.,%")])
                layout.wordy[c] = true;
        }
    }
    for (int c = 0; c < layout.count; c++)
        total += layout.width[c] + GUTTER;
    for (; total > columns; total--) {
        int widest = 0;

        for (int c = 1; c < layout.count; c++)
            if (layout.width[c] >= layout.width[widest])
                widest = c;
        if (layout.width[widest] <= NARROWEST_CELL)
            break;
        layout.width[widest]--;
    }
    return layout;
}

static void add_row(Page *page, const Layout *layout, char **cells, Ink ink)
{
    g_autoptr(GPtrArray) safe = g_ptr_array_new_with_free_func(g_free);
    const char *left[TABLE_COLUMNS];
    int count = 0;

    for (; count < layout->count && cells[count]; count++) {
        g_ptr_array_add(safe, one_line(cells[count]));
        left[count] = safe->pdata[count];
    }
    for (bool more = true; more; end_line(page)) {
        more = false;
        add_spaces(page, TABLE_INDENT);
        for (int c = 0; c < count; c++) {
            g_autofree char *part = take_line(&left[c], layout->width[c]);
            int spare = layout->width[c] - text_width(part);

            add_spaces(page, layout->wordy[c] ? 0 : spare);
            add_inked(page, *part ? ink : INK_PLAIN, part);
            add_spaces(page, (layout->wordy[c] ? spare : 0) + GUTTER);
            more = more || *left[c];
        }
    }
}

void page_table(Page *page, const GPtrArray *rows, bool headed)
{
    Layout layout = lay_out(rows, headed, page->columns);

    for (guint r = 0; r < rows->len; r++)
        add_row(page, &layout, rows->pdata[r], headed && r == 0 ? INK_FAINT : INK_PLAIN);
}

void add_inches(GString *text, int hundredths)
{
    int tenths = (ABS(hundredths) + 5) / 10;

    g_string_append_printf(text, "%s%d", hundredths < 0 && tenths > 0 ? "-" : "", tenths / 10);
    if (tenths % 10 != 0)
        g_string_append_printf(text, ".%d", tenths % 10);
}

Canvas canvas_open(int width, int height)
{
    Canvas canvas = {width, height, g_new0(Cell, (gsize)width * height)};

    for (int i = 0; i < width * height; i++)
        canvas.cells[i].glyph[0] = ' ';
    return canvas;
}

void canvas_close(Canvas *canvas)
{
    g_free(canvas->cells);
}

Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height)
        return NULL;
    return &canvas->cells[y * canvas->width + x];
}

void canvas_put(Canvas *canvas, int x, int y, char glyph, Ink ink)
{
    Cell *cell = canvas_cell(canvas, x, y);

    if (cell && !cell->taken)
        *cell = (Cell){{glyph}, ink, false};
}

int canvas_write(Canvas *canvas, int x, int y, int room, const char *text, Ink ink)
{
    g_autofree char *safe = one_line(text);
    Cell *last = NULL;
    int used = 0;

    for (const char *at = safe; *at; at = g_utf8_next_char(at)) {
        int width = character_width(at);
        size_t size = g_utf8_next_char(at) - at;

        if (used + width > room || !canvas_cell(canvas, x + used + max_int(width, 1) - 1, y))
            break;
        if (width > 0) {
            last = canvas_cell(canvas, x + used, y);
            for (int i = 0; last && i < width; i++)
                last[i] = (Cell){"", ink, true};
        }
        if (last && strlen(last->glyph) + size < sizeof last->glyph)
            strncat(last->glyph, at, size);
        used += width;
    }
    return used;
}

bool canvas_is_free(const Canvas *canvas, int x, int y, int width)
{
    for (int i = 0; i < width; i++) {
        const Cell *cell = canvas_cell(canvas, x + i, y);

        if (!cell || cell->taken)
            return false;
    }
    return true;
}

void page_canvas(Page *page, const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = canvas_cell(canvas, 0, y);
        int length = canvas->width;
        Ink ink = INK_PLAIN;

        while (length > 0 && row[length - 1].glyph[0] == ' ')
            length--;
        for (int x = 0; x < length; x++) {
            change_ink(page, ink, row[x].ink);
            ink = row[x].ink;
            g_string_append(page->text, row[x].glyph);
        }
        change_ink(page, ink, INK_PLAIN);
        if (length > 0)
            end_line(page);
    }
}
