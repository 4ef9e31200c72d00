/* A tabletop in characters, ruled in inches. One side's troops are capitals, the other's small. */
#include "game/render/maps.h"

#include <math.h>
#include <string.h>

/* A character is about twice as tall as it is wide. */
enum { ASPECT = 2, MARGIN = 4, FINEST = INCH / 4, CLOSE_ROWS = 22, MOST_ROWS = 48 };

/* To fit a screen the table is shrunk, until units would run together; after that it is cut. */
enum { COARSEST = INCH, FEWEST_ROWS = 6, FRAME_ROWS = 3 };

/* A unit is labelled with its id, which is what a command takes, unless that is longer than this.
 */
enum { LONGEST_ID = 8 };

typedef struct TableMap {
    const json_t *view;
    Point origin; /* the window's south-west corner */
    int scale;    /* hundredths of an inch to a column */
    bool close, cut;
    Canvas canvas;
    Legend legend;
    const json_t **owners; /* for each cell, the piece that it shows */
    GPtrArray *covered;    /* the objectives whose names found no room */
} TableMap;

static int divide_up(int length, int part)
{
    return (length + part - 1) / part;
}

/* How far north the fighting is: between the two opposed pieces that are nearest each other. With
 * no enemy in sight it is the middle of the troops. */
static int fighting_latitude(const json_t *view)
{
    int64_t least = INT64_MAX, sum = 0;
    int latitude = NONE;

    EACH (piece, view, "pieces") {
        Point here = scene_middle(piece);

        sum += here.y;
        EACH (enemy, view, "pieces") {
            int64_t gap = point_distance_squared(here, scene_middle(enemy));

            if (gap < least && !member_is(enemy, "side", member_text(piece, "side"))) {
                least = gap;
                latitude = (here.y + scene_middle(enemy).y) / 2;
            }
        }
    }
    return latitude != NONE ? latitude : (int)(sum / max_int(scene_count(view, "pieces"), 1));
}

/* A close look must part one base from the next, however wide the table. */
static int close_scale(const json_t *view, int whole)
{
    int scale = divide_up(whole / 3 + 1, FINEST) * FINEST;

    EACH (piece, view, "pieces")
        if (scene_number(piece, "width") > 0)
            scale = min_int(scale, max_int(scene_number(piece, "width") / 3 / FINEST, 1) * FINEST);
    return scale;
}

static void choose_window(TableMap *map, const Subject *centre, int room, int rows)
{
    const json_t *board = json_object_get(map->view, "board");
    int width = max_int(scene_number(board, "width"), INCH);
    int depth = max_int(scene_number(board, "height"), INCH);
    int needed = max_int(divide_up(width, room), divide_up(depth, ASPECT * MOST_ROWS));

    /* Whole quarters of an inch keep the ruler's marks evenly spaced. */
    map->scale = divide_up(needed, FINEST) * FINEST;
    if (centre)
        map->scale = close_scale(map->view, map->scale);
    while (!centre && map->scale < COARSEST && divide_up(depth, ASPECT * map->scale) > rows)
        map->scale += FINEST;

    int across = min_int(room, divide_up(width, map->scale));
    int tall = ASPECT * map->scale;
    int down = min_int(rows, divide_up(depth, tall));

    map->cut = !centre && down < divide_up(depth, tall);
    if (centre || map->cut) {
        Point middle = centre ? centre->at : (Point){0, fighting_latitude(map->view)};

        map->origin.x = map->scale * clamp_int(middle.x / map->scale - across / 2, 0,
                                               divide_up(width, map->scale) - across);
        map->origin.y =
            tall * clamp_int(middle.y / tall - down / 2, 0, divide_up(depth, tall) - down);
    }
    map->canvas = canvas_open(across, down);
}

/* A point on the table's north or east edge belongs to the last cell, not to one beyond it. */
static Point cell_of(const TableMap *map, Point point)
{
    const json_t *board = json_object_get(map->view, "board");
    double x = point.x - (point.x == scene_number(board, "width")) - map->origin.x;
    double y = point.y - (point.y == scene_number(board, "height")) - map->origin.y;

    return (Point){(int)floor(x / map->scale),
                   map->canvas.height - 1 - (int)floor(y / (ASPECT * map->scale))};
}

static Point middle_of(const TableMap *map, int x, int y)
{
    return (Point){map->origin.x + x * map->scale + map->scale / 2,
                   map->origin.y + (map->canvas.height - 1 - y) * ASPECT * map->scale + map->scale};
}

/* The cells of the canvas that something within these bounds could cover. */
static Bounds cells_under(const TableMap *map, Bounds bounds)
{
    Point first = cell_of(map, (Point){bounds.low.x, bounds.high.y});
    Point last = cell_of(map, (Point){bounds.high.x, bounds.low.y});

    return (Bounds){
        {max_int(first.x, 0), max_int(first.y, 0)},
        {min_int(last.x, map->canvas.width - 1), min_int(last.y, map->canvas.height - 1)}};
}

static void plot(TableMap *map, const json_t *shape, Point cell, char glyph)
{
    if (!canvas_cell(&map->canvas, cell.x, cell.y))
        return;

    char usual = legend_style(&map->legend, shape);

    canvas_put(&map->canvas, cell.x, cell.y, glyph ? glyph : usual, style_look(shape)->ink);
}

static bool on_rim(const TableMap *map, const json_t *area, int x, int y)
{
    return !scene_covers(area, middle_of(map, x - 1, y)) ||
           !scene_covers(area, middle_of(map, x + 1, y)) ||
           !scene_covers(area, middle_of(map, x, y - 1)) ||
           !scene_covers(area, middle_of(map, x, y + 1));
}

/* A strip that lies between two rows of cells, such as a barrage, is drawn along its middle. */
static void draw_sliver(TableMap *map, const json_t *area, Bounds cells)
{
    Point middle = scene_middle(area);
    Point cell = cell_of(map, middle);

    plot(map, area, cell, 0);
    for (int x = cells.low.x; x <= cells.high.x && style_look(area)->fill != FILL_MARK; x++)
        if (scene_covers(area, (Point){middle_of(map, x, cell.y).x, middle.y}))
            plot(map, area, (Point){x, cell.y}, 0);
}

static void draw_area(TableMap *map, const json_t *area)
{
    Fill fill = style_look(area)->fill;
    Bounds cells = cells_under(map, scene_bounds(area));
    bool drawn = false;

    if (fill == FILL_NONE)
        return;
    for (int y = cells.low.y; y <= cells.high.y && fill != FILL_MARK; y++) {
        for (int x = cells.low.x; x <= cells.high.x; x++) {
            if (!scene_covers(area, middle_of(map, x, y)) ||
                (fill == FILL_SPARSE && (x + y) % 2 != 0) ||
                (fill == FILL_OUTLINE && !on_rim(map, area, x, y)))
                continue;
            plot(map, area, (Point){x, y}, 0);
            drawn = true;
        }
    }
    if (!drawn)
        draw_sliver(map, area, cells);
}

static char road_glyph(int right, int down)
{
    if (ABS(right) >= 2 * ABS(down))
        return '-';
    if (2 * ABS(right) <= ABS(down))
        return '|';
    return (right > 0) == (down > 0) ? '\\' : '/';
}

static void draw_line(TableMap *map, const json_t *line)
{
    for (int i = 1; i < scene_count(line, "points"); i++) {
        Point from = cell_of(map, scene_point(line, i - 1));
        Point to = cell_of(map, scene_point(line, i));
        int right = to.x - from.x;
        int down = to.y - from.y;
        int steps = max_int(max_int(ABS(right), ABS(down)), 1);
        char glyph = style_of(line) == STYLE_ROAD ? road_glyph(right, down) : 0;

        for (int step = 0; step <= steps; step++)
            plot(map, line,
                 (Point){from.x + (int)lround((double)right * step / steps),
                         from.y + (int)lround((double)down * step / steps)},
                 glyph);
    }
}

static int side_of(const TableMap *map, const json_t *piece)
{
    return max_int(scene_side(map->view, member_text(piece, "side")), 0);
}

static char letter_of(TableMap *map, const json_t *piece)
{
    char letter = legend_symbol(&map->legend, piece);

    return side_of(map, piece) == 0 ? g_ascii_toupper(letter) : letter;
}

static void claim(TableMap *map, const json_t *piece, int x, int y)
{
    if (!canvas_is_free(&map->canvas, x, y, 1))
        return;
    map->owners[y * map->canvas.width + x] = piece;
    canvas_write(&map->canvas, x, y, 1, (char[]){letter_of(map, piece), 0},
                 INK_TROOPS + side_of(map, piece));
}

/* Every base gets a cell of its own, one aside if need be, before any spreads to its full size. */
static void draw_pieces(TableMap *map)
{
    static const Point NUDGES[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    EACH (piece, map->view, "pieces") {
        Point at = cell_of(map, scene_middle(piece));

        for (int i = 0; i < COUNT(NUDGES) && canvas_cell(&map->canvas, at.x, at.y); i++) {
            if (canvas_is_free(&map->canvas, at.x + NUDGES[i].x, at.y + NUDGES[i].y, 1)) {
                claim(map, piece, at.x + NUDGES[i].x, at.y + NUDGES[i].y);
                break;
            }
        }
    }
    EACH (piece, map->view, "pieces") {
        Point centre = scene_middle(piece);
        int reach = max_int(scene_number(piece, "width"), scene_number(piece, "depth"));
        Bounds cells = cells_under(map, bounds_grow((Bounds){centre, centre}, reach));

        for (int y = cells.low.y; y <= cells.high.y; y++)
            for (int x = cells.low.x; x <= cells.high.x; x++)
                if (scene_covers(piece, middle_of(map, x, y)))
                    claim(map, piece, x, y);
    }
}

/* What a label names. From afar, one short label does for a whole formation. */
static const char *label_id(const TableMap *map, const json_t *piece)
{
    const char *id = member_text(piece, "id");
    const char *group = member_text(piece, "group");

    return !map->close && *group && strlen(group) < strlen(id) ? group : id;
}

static bool is_labelled(const TableMap *map, int x, int y, const char *id)
{
    return canvas_cell(&map->canvas, x, y) && map->owners[y * map->canvas.width + x] &&
           strcmp(label_id(map, map->owners[y * map->canvas.width + x]), id) == 0;
}

/* A label must touch its own troops and no others, or it would mislead. */
static bool fits_beside(const TableMap *map, const char *id, Point at, int width)
{
    return (is_labelled(map, at.x - 1, at.y, id) &&
            canvas_is_free(&map->canvas, at.x + width, at.y, 1)) ||
           (is_labelled(map, at.x + width, at.y, id) &&
            canvas_is_free(&map->canvas, at.x - 1, at.y, 1));
}

/* Or it lies along them, its middle characters all below them or all above. */
static bool fits_along(const TableMap *map, const char *id, Point at, int width)
{
    for (int step = -1; step <= 1; step += 2) {
        int x = 1;

        while (x < width - 1 && is_labelled(map, at.x + x, at.y + step, id))
            x++;
        if (x == width - 1 && canvas_is_free(&map->canvas, at.x + 1, at.y - step, width - 2))
            return true;
    }
    return false;
}

static bool write_label(TableMap *map, const char *id, const char *label, Ink ink)
{
    int width = text_width(label);

    for (int pass = 0; pass < 2; pass++) {
        for (int cell = map->canvas.width * map->canvas.height - 1; cell >= 0; cell--) {
            Point at = {cell % map->canvas.width, cell / map->canvas.width};

            if (canvas_is_free(&map->canvas, at.x, at.y, width) &&
                (pass == 0 ? fits_beside : fits_along)(map, id, at, width)) {
                canvas_write(&map->canvas, at.x, at.y, width, label, ink);
                return true;
            }
        }
    }
    return false;
}

static bool any_shaken(TableMap *map, const char *id)
{
    bool shaken = false;

    EACH (piece, map->view, "pieces")
        if (strcmp(label_id(map, piece), id) == 0)
            shaken |= legend_plight(&map->legend, piece);
    return shaken;
}

/* Troops that have no room for a label are listed by side instead. */
static void label_troops(TableMap *map, GPtrArray *unlabelled[SIDES])
{
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    EACH (piece, map->view, "pieces") {
        const char *id = label_id(map, piece);
        Point middle = scene_middle(piece);
        Point cell = cell_of(map, middle);

        if (!*id || !canvas_cell(&map->canvas, cell.x, cell.y) ||
            !g_hash_table_add(done, g_strdup(id)))
            continue;

        bool shaken = any_shaken(map, id);
        bool too_long = strlen(id) > LONGEST_ID && member_is(piece, "id", id);
        g_autofree char *safe = text_tame(too_long ? member_text(piece, "label") : id);
        g_autofree char *label = g_strdup_printf("(%s%s)", safe, shaken ? "!" : "");

        if (!write_label(map, id, label, INK_HELD + side_of(map, piece)))
            g_ptr_array_add(unlabelled[side_of(map, piece)],
                            g_strdup_printf("%c%s %d,%d", letter_of(map, piece), label,
                                            (middle.x + INCH / 2) / INCH,
                                            (middle.y + INCH / 2) / INCH));
    }
}

/* An objective that lies on a named place has that name only as its note. */
static const char *caption(const json_t *shape)
{
    const char *name = member_text(shape, "name");

    return *name || style_of(shape) != STYLE_OBJECTIVE ? name : member_text(shape, "note");
}

static void write_name(TableMap *map, const json_t *shape)
{
    bool objective = style_of(shape) == STYLE_OBJECTIVE;
    g_autofree char *safe = text_tame(caption(shape));
    g_autofree char *name = g_strconcat(objective && *safe ? "$" : "", safe, NULL);
    Point at = cell_of(map, scene_middle(shape));
    int width = text_width(name);
    int centred = clamp_int(at.x - width / 2, 1, map->canvas.width - width - 1);
    bool marked = style_look(shape)->fill == FILL_MARK && !objective;
    const Point tries[] = {{marked ? at.x + 1 : centred, at.y + scene_has(shape, "width")},
                           {marked ? at.x - width : centred, at.y + !marked},
                           {centred, at.y - 1},
                           {centred, at.y + 1}};

    if (width == 0 || !canvas_cell(&map->canvas, at.x, at.y))
        return;
    for (int i = 0; i < COUNT(tries); i++) {
        if (canvas_is_free(&map->canvas, tries[i].x - 1, tries[i].y, width + 2)) {
            canvas_write(&map->canvas, tries[i].x, tries[i].y, width, name, INK_PLAIN);
            return;
        }
    }
    if (objective)
        g_ptr_array_add(map->covered,
                        g_strdup_printf("%s %d,%d", name, (scene_middle(shape).x + INCH / 2) / INCH,
                                        (scene_middle(shape).y + INCH / 2) / INCH));
}

static void write_names(TableMap *map)
{
    static const char *const KINDS[] = {"areas", "lines"};
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    EACH (area, map->view, "areas")
        if (style_of(area) == STYLE_OBJECTIVE && g_hash_table_add(written, g_strdup(caption(area))))
            write_name(map, area);
    for (int kind = 0; kind < COUNT(KINDS); kind++)
        EACH (shape, map->view, KINDS[kind])
            if (style_of(shape) < STYLE_BARRAGE &&
                g_hash_table_add(written, g_strdup(caption(shape))))
                write_name(map, shape);
}

/* Inches between the ruler's marks: the roundest number that leaves room for the figures. */
static int ruler_step(const TableMap *map)
{
    static const int STEPS[] = {2, 6, 12, 24};

    for (int i = 0; i < COUNT(STEPS); i++)
        if (STEPS[i] * INCH >= 6 * map->scale)
            return STEPS[i];
    return 48;
}

static void print_framed(const TableMap *map, Page *page)
{
    int width = map->canvas.width;
    int height = map->canvas.height;
    int step = ruler_step(map);
    Canvas frame = canvas_open(MARGIN + width + 3, height + 3);

    for (int x = 0; x < width; x++) {
        canvas_put(&frame, MARGIN + x, 0, '_', INK_FAINT);
        canvas_put(&frame, MARGIN + x, height + 1, '-', INK_FAINT);
    }
    for (int y = 0; y < height; y++) {
        canvas_put(&frame, MARGIN - 1, y + 1, '|', INK_FAINT);
        canvas_put(&frame, MARGIN + width, y + 1, '|', INK_FAINT);
        memcpy(canvas_cell(&frame, MARGIN, y + 1), canvas_cell(&map->canvas, 0, y),
               width * sizeof(Cell));
    }
    for (int inches = 0; inches * INCH <= BOARD_LIMIT; inches += step) {
        Point cell = cell_of(map, (Point){inches * INCH, inches * INCH});
        char figure[16];
        int length = g_snprintf(figure, sizeof figure, "%d", inches);

        if (cell.x >= 0 && cell.x < width) {
            canvas_put(&frame, MARGIN + cell.x, height + 1, '+', INK_FAINT);
            canvas_write(&frame, MARGIN + cell.x - length / 2, height + 2, length, figure,
                         INK_FAINT);
        }
        if (cell.y >= 0 && cell.y < height)
            canvas_write(&frame, MARGIN - 1 - length, cell.y + 1, length, figure, INK_FAINT);
    }
    page_canvas(page, &frame);
    canvas_close(&frame);
}

static void print_key(const TableMap *map, GPtrArray *unlabelled[SIDES], Page *page)
{
    g_autofree char *sides = g_strdup_printf(
        "Inches; north is up. CAPITALS: %s. Small letters: %s.%s", scene_side_title(map->view, 0),
        scene_side_title(map->view, 1), map->close || map->cut ? "" : " `map PLACE` looks closer.");

    page_paragraph(page, INK_PLAIN, 2, 2, sides);
    legend_print(&map->legend, page);
    if (map->covered->len > 0)
        page_items(page, map->covered);
    if (map->cut)
        page_paragraph(
            page, INK_FAINT, 2, 2,
            "The table goes on: `map PLACE` looks closer, and `map all` shows the whole.");
    for (int side = 0; side < SIDES; side++) {
        g_autofree char *heading =
            g_strdup_printf("%s, where no label fits:", scene_side_title(map->view, side));

        if (unlabelled[side]->len == 0)
            continue;
        page_paragraph(page, INK_HELD + side, 0, 0, heading);
        page_items(page, unlabelled[side]);
    }
}

static void print_window(const json_t *view, const Subject *centre, int rows, Page *page)
{
    TableMap map = {
        .view = view, .close = centre != NULL, .covered = g_ptr_array_new_with_free_func(g_free)};
    GPtrArray *unlabelled[SIDES] = {g_ptr_array_new_with_free_func(g_free),
                                    g_ptr_array_new_with_free_func(g_free)};

    choose_window(&map, centre, page->columns - MARGIN - 2, rows);
    map.owners = g_new0(const json_t *, (gsize)map.canvas.width *map.canvas.height);

    EACH (area, view, "areas")
        if (style_of(area) < STYLE_OBJECTIVE)
            draw_area(&map, area);
    EACH (line, view, "lines")
        draw_line(&map, line);
    EACH (area, view, "areas")
        if (style_of(area) >= STYLE_OBJECTIVE)
            draw_area(&map, area);
    draw_pieces(&map);
    label_troops(&map, unlabelled);
    write_names(&map);

    print_framed(&map, page);
    print_key(&map, unlabelled, page);

    for (int side = 0; side < SIDES; side++)
        g_ptr_array_unref(unlabelled[side]);
    g_ptr_array_unref(map.covered);
    g_free(map.owners);
    canvas_close(&map.canvas);
}

void table_map_print(const json_t *view, const Subject *centre, Page *page)
{
    int rows = clamp_int(page->rows - FRAME_ROWS, FEWEST_ROWS, centre ? CLOSE_ROWS : MOST_ROWS);

    do
        print_window(view, centre, rows, page);
    while (rows-- > FEWEST_ROWS && !page_keep_if_it_fits(page));
}
