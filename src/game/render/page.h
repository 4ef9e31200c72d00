/* Laying text out for a screen: colours, wrapped paragraphs, tables, and a grid to draw on. */
#ifndef SALIENT_GAME_RENDER_PAGE_H
#define SALIENT_GAME_RENDER_PAGE_H

#include "game/render/view_text.h"

#include <glib.h>

typedef enum Ink {
    INK_PLAIN,
    INK_FAINT,
    INK_BOLD,
    INK_GREEN,
    INK_EARTH,
    INK_WATER,
    INK_DANGER,
    INK_CONTESTED,
    INK_HELD,                      /* + side */
    INK_TROOPS = INK_HELD + SIDES, /* + side */
    INK_COUNT = INK_TROOPS + SIDES
} Ink;

typedef struct Page {
    GString *text;
    int columns;
    bool colour;
    int rows; /* that a map may take, with its key */
} Page;

Page page_open(Screen screen);

/* The text, to be freed with g_free. */
char *page_close(Page *page);

/* A blank line, unless nothing is written yet or one is already there. */
void page_gap(Page *page);

/* Wraps at spaces. The first line is indented by `first` and the others by `rest`. */
void page_paragraph(Page *page, Ink ink, int first, int rest, const char *text);

/* The same, with a heading in a margin of this width. */
void page_headed(Page *page, Ink ink, const char *heading, int margin, const char *text);

int lines_in(const char *text);
int rows_for(const char *text, int columns); /* about how many, once its lines are wrapped */

/* Whether what is written fits the rows. If not, the page is cleared for another try. */
bool page_keep_if_it_fits(Page *page);

/* Sets short items side by side, never breaking one that fits on a line. */
void page_items(Page *page, const GPtrArray *items);

/* Each row is a NULL-ended vector of cells. Columns that do not fit are wrapped. */
void page_table(Page *page, const GPtrArray *rows, bool headed);

/* Adds hundredths of an inch to the nearest tenth: "4.5". */
void add_inches(GString *text, int hundredths);

typedef struct Cell {
    char glyph[12]; /* with its accents; empty under the right half of a wide character */
    Ink ink;
    bool taken; /* by troops or by writing, which later writing must avoid */
} Cell;

/* Row 0 is at the top. What is drawn off the edge is dropped. */
typedef struct Canvas {
    int width, height;
    Cell *cells;
} Canvas;

Canvas canvas_open(int width, int height);
void canvas_close(Canvas *canvas);

/* NULL off the edge. */
Cell *canvas_cell(const Canvas *canvas, int x, int y);
void canvas_put(Canvas *canvas, int x, int y, char glyph, Ink ink);

/* Writes as much as fits in `room` columns, and marks it taken. Returns the columns used. */
int canvas_write(Canvas *canvas, int x, int y, int room, const char *text, Ink ink);

/* Whether a run of cells is on the canvas and not taken. */
bool canvas_is_free(const Canvas *canvas, int x, int y, int width);

void page_canvas(Page *page, const Canvas *canvas);

#endif
