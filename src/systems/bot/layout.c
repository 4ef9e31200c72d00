/* Puts a board's spaces on the view's plane. */
#include "systems/bot/bot.h"

#include "core/base/mix.h"

#include <limits.h>
#include <stdlib.h>

/* So that a text map of up to 48 spaces fits in 80 columns. */
enum { USUAL_COLUMNS = 7, PLANE_LIMIT = 100 * BOT_SPACING };
enum { TRIES_A_PAIR = 40, EFFORT_LIMIT = 20000000, FIRST_SLACK = 60000 };

/* A grid with a cell for each space and some to spare. */
typedef struct Sheet {
    const Graph *graph;
    int columns, cells;
    int *holder; /* of each cell, or NONE */
    Point *points;
} Sheet;

static Point point_of(const Sheet *sheet, int cell)
{
    return (Point){cell % sheet->columns, cell / sheet->columns};
}

/* How ill a space would sit in a cell: long links count most, and then strangers close by. */
static int64_t strain(const Sheet *sheet, int space, int cell, int other)
{
    Point at = point_of(sheet, cell);
    int64_t total = 0;

    for (int i = 0; space != NONE && i < sheet->graph->size; i++) {
        int across = abs(sheet->points[i].x - at.x), down = abs(sheet->points[i].y - at.y);
        int steps = min_int(graph_steps(sheet->graph, space, i), 2 * sheet->columns);
        int apart = 10 * max_int(across, down) + 4 * min_int(across, down) - 11 * steps;

        if (i != space && i != other)
            total += (int64_t)apart * apart * 64 / (steps * steps);
    }
    return total;
}

/* Swaps what two cells hold, unless that adds as much strain as `slack`. */
static void try_swap(Sheet *sheet, int a, int b, int64_t slack)
{
    int first = sheet->holder[a], second = sheet->holder[b];

    if (strain(sheet, first, b, second) + strain(sheet, second, a, first) >=
        strain(sheet, first, a, second) + strain(sheet, second, b, first) + slack)
        return;
    sheet->holder[a] = second;
    sheet->holder[b] = first;
    if (first != NONE)
        sheet->points[first] = point_of(sheet, b);
    if (second != NONE)
        sheet->points[second] = point_of(sheet, a);
}

/* Anneals: early swaps may make things worse, which shakes out the tangles. The same board always
 * comes out the same. */
static void arrange(Loader *loader, BotBoard *board)
{
    int size = board->spaces->size, columns = 2;
    Sheet sheet = {board->graph, .points = board->points};
    int tries;

    while (columns * columns < (columns < USUAL_COLUMNS ? 2 * size : size))
        columns++;
    sheet.columns = columns;
    sheet.cells = columns * (size * 3 / 2 / columns + 1);
    sheet.holder = load_alloc(loader, sheet.cells, sizeof(int));
    for (int cell = 0; cell < sheet.cells; cell++)
        sheet.holder[cell] = cell < size ? cell : NONE;
    for (int space = 0; space < size; space++)
        board->points[space] = point_of(&sheet, space);

    tries = min_int(TRIES_A_PAIR * size * size, EFFORT_LIMIT / (4 * size));
    for (int try = 0; try < tries; try++) {
        uint64_t lot = mix_in(1, (uint32_t)try);
        int64_t heat = max_int(100 - 110 * (int64_t)try / tries, 0);

        try_swap(&sheet, (int)(lot % (unsigned)sheet.cells),
                 (int)((lot >> 32) % (unsigned)sheet.cells), FIRST_SLACK * heat * heat / 10000);
    }
}

static Point read_point(Loader *loader, const Node *node)
{
    const char *text = node_attribute(node, "at");
    char *copy = load_format(loader, "%s", text ? text : "");
    Type type = INCHES(0, 10000 * INCH);
    const char **words;
    int count;

    if (!text)
        load_fail(loader, node, "Other spaces have at=\"X,Y\", so this one needs it too.");
    for (char *at = copy; *at; at++)
        *at = *at == ',' ? ' ' : *at;
    words = load_words(loader, copy, &count);
    if (count != 2)
        load_fail(loader, node, "Write at=\"X,Y\": how far across, and how far down.");
    return (Point){load_word(loader, node, "at", words[0], type),
                   load_word(loader, node, "at", words[1], type)};
}

/* The points may be in any unit. They are scaled so that the two nearest spaces just clear. */
static void fit_to_plane(Loader *loader, BotBoard *board)
{
    const BotKind *spaces = board->spaces;
    Point *points = board->points;
    Point low = points[0], high = points[0];
    int least = INT_MAX, crowded = 0;

    for (int i = 0; i < spaces->size; i++) {
        low = (Point){min_int(low.x, points[i].x), min_int(low.y, points[i].y)};
        high = (Point){max_int(high.x, points[i].x), max_int(high.y, points[i].y)};
        for (int j = 0; j < i; j++) {
            int apart = max_int(abs(points[i].x - points[j].x), abs(points[i].y - points[j].y));

            if (apart == 0)
                load_fail(loader, spaces->nodes[i], "%s is in the same place.", spaces->titles[j]);
            crowded = apart < least ? i : crowded;
            least = min_int(least, apart);
        }
    }
    if (max_int(high.x - low.x, high.y - low.y) / least > PLANE_LIMIT / BOT_SPACING)
        load_fail(loader, spaces->nodes[crowded],
                  "This is too close to another space to be drawn.");
    for (int i = 0; i < spaces->size; i++) {
        points[i] = (Point){(int)((int64_t)(points[i].x - low.x) * BOT_SPACING / least),
                            (int)((int64_t)(high.y - points[i].y) * BOT_SPACING / least)};
        points[i] = (Point){points[i].x + BOT_SPACING / 2, points[i].y + BOT_SPACING / 2};
        board->size = (Point){max_int(board->size.x, points[i].x + BOT_SPACING / 2),
                              max_int(board->size.y, points[i].y + BOT_SPACING / 2)};
    }
}

void bot_lay_out(Compiler *compiler, BotBoard *board)
{
    const BotKind *spaces = board->spaces;
    bool placed = false;

    board->points = load_alloc(compiler->loader, spaces->size, sizeof(Point));
    for (int i = 0; i < spaces->size; i++)
        placed |= node_attribute(spaces->nodes[i], "at") != NULL;
    for (int i = 0; placed && i < spaces->size; i++)
        board->points[i] = read_point(compiler->loader, spaces->nodes[i]);
    if (!placed)
        arrange(compiler->loader, board);
    fit_to_plane(compiler->loader, board);
}
