/* A hex map in characters. Each hex has three lines to write on:
 *
 *       _____
 *      /F7@$5\      its short id or its holder, its ground and its worth
 *     /Douaumo\     its name
 *     \F:12 ia/     each side's strength, and what the stack holds
 *      \_____/
 *
 * Where that is too tall for the screen, a hex has two lines, and then rows are left out:
 *
 *     /F7@Douau\
 *     \_F:12_$5/
 */
#include "board/hex/hex.h"
#include "game/render/maps.h"
#include "kit/mentions.h"

#include <string.h>

enum { NARROWEST_PITCH = 7, WIDEST_PITCH = 11, HEX_LINES = 4, CLOSE_ROWS = 5, SHORT_ID = 3 };
enum { COMPACT_LINES = 2, FEWEST_ROWS = 3 };

typedef struct HexMap {
    const json_t *view;
    GPtrArray *hexes;     /* the ground of those in the window */
    GArray *interests;    /* where there is anything to see */
    Bounds whole, window; /* in columns and rows */
    int pitch;            /* characters from one column to the next */
    int lines;            /* from one row to the next */
    char letters[SIDES];
    bool held, contested, worth, unknown;
    Canvas canvas;
    Legend legend;
} HexMap;

static int span(int low, int high)
{
    return high - low + 1;
}

/* How much there is to see in a hex. Troops that face the enemy count for most. */
static int hex_interest(const json_t *view, const json_t *hex)
{
    int interest = 4 * member_is(hex, "held", "contested") + (scene_number(hex, "worth") > 0);
    const char *side = NULL;

    EACH (piece, view, "pieces")
        if (member_is(piece, "area", member_text(hex, "id")))
            side = member_text(piece, "side");
    for (int way = 0; side && way < HEX_DIRECTIONS; way++) {
        const json_t *next = scene_hex_beyond(view, hex, way);

        EACH (piece, view, "pieces")
            if (next && member_is(piece, "area", member_text(next, "id")) &&
                !member_is(piece, "side", side))
                return interest + 6;
    }
    return interest + (side ? 2 : 0);
}

typedef struct Interest {
    Point place;
    int amount;
} Interest;

static GArray *survey_interest(const json_t *view)
{
    GArray *interests = g_array_new(FALSE, FALSE, sizeof(Interest));

    EACH (area, view, "areas") {
        Interest interest = {scene_grid_place(area),
                             scene_has(area, "hex") ? hex_interest(view, area) : 0};

        if (interest.amount > 0)
            g_array_append_val(interests, interest);
    }
    return interests;
}

/* The first hex of the window of this size that shows most. */
static Point busiest_window(const HexMap *map, int across, int down)
{
    Bounds whole = map->whole;
    Point best = whole.low;
    int most = 0;

    for (int x = whole.low.x; x + across - 1 <= whole.high.x; x++) {
        for (int y = whole.low.y; y + down - 1 <= whole.high.y; y++) {
            Bounds window = {{x, y}, {x + across - 1, y + down - 1}};
            int sum = 0;

            for (guint i = 0; i < map->interests->len; i++) {
                const Interest *interest = &g_array_index(map->interests, Interest, i);

                sum += bounds_contain(window, interest->place) ? interest->amount : 0;
            }
            if (sum > most) {
                most = sum;
                best = window.low;
            }
        }
    }
    return best;
}

static Bounds grid_bounds(const json_t *view)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Point));

    EACH (area, view, "areas") {
        Point place = scene_grid_place(area);

        if (scene_has(area, "hex"))
            g_array_append_val(places, place);
    }
    return bounds_around((const Point *)(void *)places->data, (int)places->len);
}

static void choose_window(HexMap *map, const json_t *centre, int room, int down)
{
    Bounds whole = map->whole;
    int across = span(whole.low.x, whole.high.x);
    Point first;

    map->pitch = centre ? WIDEST_PITCH : clamp_int(room / across, NARROWEST_PITCH, WIDEST_PITCH);
    across = min_int(across, room / map->pitch);
    if (centre) {
        Point place = scene_grid_place(centre);

        first.x = clamp_int(place.x - across / 2, whole.low.x, whole.high.x - across + 1);
        first.y = clamp_int(place.y - down / 2, whole.low.y, whole.high.y - down + 1);
    } else {
        first = busiest_window(map, across, down);
    }
    map->window = (Bounds){first, {first.x + across - 1, first.y + down - 1}};
}

/* The top left of the box around a hex. */
static Point corner_of(const HexMap *map, const json_t *hex)
{
    Point place = scene_grid_place(hex);

    return (Point){(place.x - map->window.low.x) * map->pitch,
                   (place.y - map->window.low.y) * map->lines + place.x % 2 * map->lines / 2};
}

static bool is_compact(const HexMap *map)
{
    return map->lines == COMPACT_LINES;
}

/* A compact hex shares its edges with its neighbours, and writes on its own floor. */
static void draw_compact_side(HexMap *map, Point at, int side, char glyph, Ink ink)
{
    bool east = side == HEX_NE || side == HEX_SE;
    bool upper = side == HEX_NE || side == HEX_NW;

    if (side != HEX_N && side != HEX_S) {
        canvas_put(&map->canvas, at.x + (east ? map->pitch : 0), at.y + (upper ? 1 : 2),
                   glyph           ? glyph
                   : east == upper ? '\\'
                                   : '/',
                   ink);
        return;
    }
    for (int x = at.x + 1, y = at.y + (side == HEX_S ? COMPACT_LINES : 0); x < at.x + map->pitch;
         x++)
        if (canvas_is_free(&map->canvas, x, y, 1))
            canvas_put(&map->canvas, x, y, glyph ? glyph : '_', ink);
}

/* A glyph of 0 draws the plain outline. */
static void draw_side(HexMap *map, const json_t *hex, int side, char glyph, Ink ink)
{
    Point at = corner_of(map, hex);
    bool east = side == HEX_NE || side == HEX_SE;
    bool upper = side == HEX_NE || side == HEX_NW;

    if (is_compact(map)) {
        draw_compact_side(map, at, side, glyph, ink);
        return;
    }
    if (side == HEX_N || side == HEX_S) {
        for (int x = 2; x < map->pitch; x++)
            canvas_put(&map->canvas, at.x + x, at.y + (side == HEX_S ? HEX_LINES : 0),
                       glyph ? glyph : '_', ink);
        return;
    }
    if (!glyph)
        glyph = east == upper ? '\\' : '/';
    canvas_put(&map->canvas, at.x + (east ? map->pitch : 1), at.y + (upper ? 1 : 4), glyph, ink);
    canvas_put(&map->canvas, at.x + (east ? map->pitch + 1 : 0), at.y + (upper ? 2 : 3), glyph,
               ink);
}

static bool draw_along_side(HexMap *map, const json_t *line, Point a, Point b)
{
    for (guint i = 0; i < map->hexes->len; i++) {
        int side = scene_hex_side(map->hexes->pdata[i], a, b);

        if (side != NONE) {
            draw_side(map, map->hexes->pdata[i], side, legend_style(&map->legend, line),
                      style_look(line)->ink);
            return true;
        }
    }
    return false;
}

/* A line that cuts across hexes gives way to all their writing, and marks the sides it crosses. */
static void draw_across(HexMap *map, const json_t *line, Point a, Point b)
{
    const json_t *hex = map->hexes->pdata[0];
    Bounds box = scene_bounds(hex);
    Point corner = corner_of(map, hex);
    double across = map->pitch / (0.75 * max_int(box.high.x - box.low.x, 1));
    double down = map->lines / (double)max_int(box.high.y - box.low.y, 1);
    int steps = (int)(point_distance(a, b) * across) + 1;

    for (int i = 0; i <= steps; i++) {
        double x = a.x + (double)(b.x - a.x) * i / steps;
        double y = a.y + (double)(b.y - a.y) * i / steps;
        double column = corner.x + (x - box.low.x) * across;
        double row = corner.y + (box.high.y - y) * down + 0.9;

        if (column >= 0 && row >= 0 && canvas_is_free(&map->canvas, (int)column, (int)row, 1))
            canvas_put(&map->canvas, (int)column, (int)row, legend_style(&map->legend, line),
                       style_look(line)->ink);
    }
}

/* Compact hexes have no room for the flight of a shell, so only its fall is marked. */
static void mark_end(HexMap *map, const json_t *line)
{
    const json_t *hex = scene_hex_at(map->view, scene_point(line, scene_count(line, "points") - 1));

    if (!hex || !bounds_contain(map->window, scene_grid_place(hex)))
        return;

    Point at = corner_of(map, hex);
    Cell *cell = canvas_cell(&map->canvas, at.x + map->pitch - 1, at.y + 1);

    *cell = (Cell){{legend_style(&map->legend, line)}, style_look(line)->ink, true};
}

static void draw_lines(HexMap *map)
{
    EACH (line, map->view, "lines") {
        if (is_compact(map) && style_of(line) >= STYLE_BARRAGE) {
            mark_end(map, line);
            continue;
        }
        for (int i = 1; i < scene_count(line, "points"); i++) {
            Point a = scene_point(line, i - 1);
            Point b = scene_point(line, i);

            if (!draw_along_side(map, line, a, b))
                draw_across(map, line, a, b);
        }
    }
}

static Ink holder_ink(const HexMap *map, const json_t *hex)
{
    int side = scene_side(map->view, member_text(hex, "held"));

    if (member_is(hex, "held", "contested"))
        return INK_CONTESTED;
    return side == NONE ? INK_PLAIN : INK_HELD + side;
}

static bool has_short_id(const json_t *hex)
{
    const char *id = member_text(hex, "id");

    return strlen(id) <= SHORT_ID && strpbrk(id, "0123456789");
}

/* Troops show who holds their hex, and so does a border for all that lies behind it. */
static bool needs_holder(const HexMap *map, const json_t *hex)
{
    const char *holder = member_text(hex, "held");

    EACH (piece, map->view, "pieces")
        if (member_is(piece, "area", member_text(hex, "id")) && member_is(piece, "side", holder))
            return false;
    for (int side = 0; side < HEX_DIRECTIONS; side++) {
        const json_t *next = scene_hex_beyond(map->view, hex, side);

        if (next && !member_is(next, "held", holder))
            return true;
    }
    return false;
}

/* At the head if that leaves room for the ground, and otherwise in the foot. Returns the room taken
 * there. */
static int write_worth(HexMap *map, const json_t *hex, int left, int right)
{
    Point at = corner_of(map, hex);
    g_autofree char *worth = g_strdup_printf("$%d", scene_number(hex, "worth"));
    int width = (int)strlen(worth);

    if (scene_number(hex, "worth") == 0)
        return 0;
    map->worth = true;
    if (left + width + (style_of(hex) != STYLE_CLEAR) <= right + 1)
        return canvas_write(&map->canvas, right + 1 - width, at.y + 1, width, worth, INK_CONTESTED);
    canvas_write(&map->canvas, at.x + 3, at.y + HEX_LINES, map->pitch - 3, worth, INK_CONTESTED);
    return 0;
}

static void write_head(HexMap *map, const json_t *hex)
{
    Point at = corner_of(map, hex);
    int side = scene_side(map->view, member_text(hex, "held"));
    int left = at.x + 2;
    int right = at.x + map->pitch - 1;

    if (has_short_id(hex)) {
        g_autofree char *id = g_ascii_strup(member_text(hex, "id"), -1);

        left += canvas_write(&map->canvas, left, at.y + 1, SHORT_ID, id, holder_ink(map, hex));
    }
    if (member_is(hex, "held", "contested")) {
        map->contested = true;
        left += canvas_write(&map->canvas, left, at.y + 1, 2, "><", INK_CONTESTED);
    } else if (side != NONE && needs_holder(map, hex)) {
        map->held = true;
        left += canvas_write(&map->canvas, left, at.y + 1, 1,
                             (char[]){g_ascii_tolower(map->letters[side]), 0}, INK_HELD + side);
    }

    right -= write_worth(map, hex, left, right);

    int corner = right;

    EACH (area, map->view, "areas") {
        if (style_of(area) == STYLE_CLEAR || !scene_covers(hex, scene_middle(area)))
            continue;
        for (int copies = area == hex ? 2 : 1; copies > 0; copies--) {
            /* What lies over the ground matters more than the ground. */
            int x = right >= left ? right-- : corner;

            canvas_write(&map->canvas, x, at.y + 1, 1,
                         (char[]){legend_style(&map->legend, area), 0}, style_look(area)->ink);
        }
    }
}

static void write_centred(HexMap *map, Point corner, int line, const char *text, Ink ink)
{
    g_autofree char *safe = text_tame(text);
    int spare = max_int(map->pitch - text_width(safe), 0);

    canvas_write(&map->canvas, corner.x + 1 + spare / 2, corner.y + line, map->pitch, text, ink);
}

/* "Bois des Caures" is told from its neighbours by its last word. */
static const char *telling_part(const char *name, int room)
{
    const char *last = strrchr(name, ' ');
    const char *first_space = strchr(name, ' ');

    if (text_width(name) <= room || !last || first_space - name > 4)
        return name;
    return last + 1;
}

typedef struct Stack {
    char strength[16]; /* "A12", "C?", "C4?"; empty if the side has nothing there */
    char kinds[SYMBOL_COUNT + 2];
} Stack;

static Stack read_stack(HexMap *map, const json_t *hex, int side)
{
    Stack stack = {"", ""};
    int total = 0;
    bool any = false, unknown = false, shaken = false;

    EACH (piece, map->view, "pieces") {
        if (!member_is(piece, "area", member_text(hex, "id")) ||
            scene_side(map->view, member_text(piece, "side")) != side)
            continue;
        any = true;
        total += scene_number(piece, "strength");
        shaken = shaken || scene_flag(piece, "shaken");
        if (member_is(piece, "symbol", "unknown"))
            unknown = unknown || scene_number(piece, "strength") == 0;
        else if (!is_compact(map) && !strchr(stack.kinds, symbol_look(piece)->letter))
            stack.kinds[strlen(stack.kinds)] = legend_symbol(&map->legend, piece);
    }
    if (any && total > 0)
        g_snprintf(stack.strength, sizeof stack.strength, "%c%d%s%s", map->letters[side], total,
                   unknown ? "?" : "", shaken ? "!" : "");
    else if (any)
        g_snprintf(stack.strength, sizeof stack.strength, "%c?%s", map->letters[side],
                   shaken ? "!" : "");
    map->unknown = map->unknown || unknown || (any && total == 0);
    map->legend.shaken = map->legend.shaken || shaken;
    return stack;
}

static void write_forces(HexMap *map, const json_t *hex)
{
    Point at = corner_of(map, hex);
    Stack stacks[SIDES] = {read_stack(map, hex, 0), read_stack(map, hex, 1)};
    int widths[SIDES] = {(int)strlen(stacks[0].strength), (int)strlen(stacks[1].strength)};
    int x = at.x + 1;

    if (widths[0] > 0 && widths[1] > 0) {
        int spare = max_int(map->pitch - widths[0] - widths[1], 0);

        x += canvas_write(&map->canvas, x, at.y + 3, map->pitch, stacks[0].strength, INK_TROOPS);
        canvas_write(&map->canvas, x + spare, at.y + 3, map->pitch - widths[0], stacks[1].strength,
                     INK_TROOPS + 1);
    } else if (widths[0] > 0 || widths[1] > 0) {
        int side = widths[0] > 0 ? 0 : 1;
        /* "G2" might be taken for the name of a hex. */
        g_autofree char *text = g_strdup_printf("%c:%s %s", stacks[side].strength[0],
                                                stacks[side].strength + 1, stacks[side].kinds);

        write_centred(map, at, 3, g_strchomp(text), INK_TROOPS + side);
    }
}

static void write_hex(HexMap *map, const json_t *hex)
{
    Point at = corner_of(map, hex);
    const char *name = scene_name(hex);

    write_head(map, hex);
    if (!has_short_id(hex) || g_ascii_strcasecmp(name, member_text(hex, "id")) != 0)
        write_centred(map, at, 2, telling_part(name, map->pitch), holder_ink(map, hex));
    write_forces(map, hex);
}

/* "A16 C?", or "F:12" for one side alone. Returns the columns that it takes. */
static int write_compact_forces(HexMap *map, const json_t *hex, Point at)
{
    Stack stacks[SIDES] = {read_stack(map, hex, 0), read_stack(map, hex, 1)};
    int room = map->pitch - 1, used = 0;
    bool both = *stacks[0].strength && *stacks[1].strength;

    for (int side = 0; side < SIDES; side++) {
        const char *strength = stacks[side].strength;

        if (!*strength)
            continue;

        g_autofree char *text =
            both ? g_strdup(strength) : g_strdup_printf("%c:%s", strength[0], strength + 1);

        used += used > 0 && used + (int)strlen(text) < room;
        used += canvas_write(&map->canvas, at.x + 1 + used, at.y + 2, room - used, text,
                             INK_TROOPS + side);
    }
    return used;
}

/* The ground's glyph, or that of what lies over it; or 0. */
static char ground_glyph(HexMap *map, const json_t *hex, Ink *ink)
{
    const json_t *top = NULL;

    EACH (area, map->view, "areas")
        if (style_of(area) != STYLE_CLEAR && scene_covers(hex, scene_middle(area)))
            top = area;
    if (!top)
        return 0;
    *ink = style_look(top)->ink;
    return legend_style(&map->legend, top);
}

static void write_compact_hex(HexMap *map, const json_t *hex)
{
    Point at = corner_of(map, hex);
    int side = scene_side(map->view, member_text(hex, "held"));
    int left = at.x + 1, end = at.x + map->pitch;
    int floor = left + write_compact_forces(map, hex, at), right = end;
    g_autofree char *worth = g_strdup_printf("$%d", scene_number(hex, "worth"));
    Ink ink = INK_PLAIN;
    char glyph[] = {ground_glyph(map, hex, &ink), 0};

    if (floor == left && side != NONE && needs_holder(map, hex)) {
        map->held = true;
        floor += canvas_write(&map->canvas, floor, at.y + 2, 1,
                              (char[]){g_ascii_tolower(map->letters[side]), 0}, INK_HELD + side);
    }
    if (scene_number(hex, "worth") > 0) {
        int width = (int)strlen(worth);

        map->worth = true;
        if (floor + width <= right)
            canvas_write(&map->canvas, right -= width, at.y + 2, width, worth, INK_CONTESTED);
        else
            canvas_write(&map->canvas, --end, at.y + 1, 1, "$", INK_CONTESTED);
    }
    if (*glyph && floor < right)
        canvas_write(&map->canvas, right - 1, at.y + 2, 1, glyph, ink);
    if (has_short_id(hex)) {
        g_autofree char *id = g_ascii_strup(member_text(hex, "id"), -1);

        left += 1 + canvas_write(&map->canvas, left, at.y + 1, SHORT_ID, id, holder_ink(map, hex));
    }
    if (!has_short_id(hex) || g_ascii_strcasecmp(scene_name(hex), member_text(hex, "id")) != 0)
        canvas_write(&map->canvas, left, at.y + 1, end - left,
                     telling_part(scene_name(hex), end - left), holder_ink(map, hex));
}

static void choose_letters(HexMap *map)
{
    for (int side = 0; side < SIDES; side++)
        map->letters[side] = g_ascii_toupper(*scene_side_title(map->view, side));
    if (map->letters[0] == map->letters[1] || !g_ascii_isalpha(map->letters[0]) ||
        !g_ascii_isalpha(map->letters[1]))
        memcpy(map->letters, "AB", SIDES);
}

/* The hex most worth a look in a column. */
static const json_t *best_in_column(const json_t *view, int column)
{
    const json_t *best = NULL;

    EACH (area, view, "areas")
        if (scene_has(area, "hex") && scene_grid_place(area).x == column &&
            (!best || scene_number(area, "worth") > scene_number(best, "worth")))
            best = area;
    return best;
}

static void print_cut(const HexMap *map, Page *page)
{
    Mentions unseen = {0};
    Line text = {0};

    EACH (area, map->view, "areas")
        mention_if(&unseen,
                   scene_has(area, "hex") && !bounds_contain(map->window, scene_grid_place(area)) &&
                       scene_is_occupied(map->view, area),
                   scene_name(area));
    line_add(&text, "The map goes on: `map PLACE` shows another part, and `map all` the whole.");
    mentions_tell(&unseen, "Out of view are troops at ", "", "", &text);
    page_paragraph(page, INK_FAINT, 2, 2, text.text);
}

/* Says how to see what the window leaves out, and who is there. */
static void print_beyond(const HexMap *map, Page *page)
{
    const json_t *west = best_in_column(map->view, map->whole.low.x);
    const json_t *east = best_in_column(map->view, map->whole.high.x);
    bool cut_west = map->window.low.x > map->whole.low.x;
    bool cut_east = map->window.high.x < map->whole.high.x;
    g_autoptr(GString) text = g_string_new("The map goes on:");
    int troops = 0;

    if (span(map->window.low.y, map->window.high.y) < span(map->whole.low.y, map->whole.high.y)) {
        if (is_compact(map))
            print_cut(map, page);
        else
            page_paragraph(page, INK_FAINT, 2, 2,
                           "The map goes on: `map PLACE` shows another part.");
        return;
    }
    if (cut_west)
        g_string_append_printf(text, " `map %s` shows the west%s", member_text(west, "id"),
                               cut_east ? "," : ".");
    if (cut_east)
        g_string_append_printf(text, " `map %s` %sthe east.", member_text(east, "id"),
                               cut_west ? "" : "shows ");
    EACH (area, map->view, "areas")
        if (scene_has(area, "hex") && !bounds_contain(map->window, scene_grid_place(area)) &&
            scene_is_occupied(map->view, area))
            g_string_append_printf(text, "%s%s", troops++ ? ", " : " Out of view are troops at ",
                                   scene_name(area));
    if (troops > 0)
        g_string_append_c(text, '.');
    page_paragraph(page, INK_FAINT, 2, 2, text->str);
}

static void print_key(const HexMap *map, Page *page)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);

    for (int side = 0; side < SIDES; side++)
        g_ptr_array_add(items, g_strdup_printf("%c:9 strength of %s", map->letters[side],
                                               scene_side_title(map->view, side)));
    if (map->unknown)
        g_ptr_array_add(items, g_strdup("? not known"));
    if (map->held)
        g_ptr_array_add(items, g_strdup_printf("%c %c holder, along his border",
                                               g_ascii_tolower(map->letters[0]),
                                               g_ascii_tolower(map->letters[1])));
    if (map->contested)
        g_ptr_array_add(items, g_strdup(">< contested"));
    if (map->worth)
        g_ptr_array_add(items, g_strdup("$ victory points"));
    page_items(page, items);
    legend_print(&map->legend, page);
    if (memcmp(&map->window, &map->whole, sizeof map->whole) != 0)
        print_beyond(map, page);
}

static void print_window(HexMap map, const json_t *centre, int down, Page *page)
{
    g_autoptr(GPtrArray) hexes = g_ptr_array_new();
    int edge = is_compact(&map) ? 1 : 2;

    map.hexes = hexes;
    choose_window(&map, centre, page->columns - edge, down);
    EACH (area, map.view, "areas")
        if (bounds_contain(map.window, scene_grid_place(area)) &&
            scene_is_ground_hex(map.view, area))
            g_ptr_array_add(hexes, area);
    if (hexes->len == 0)
        return;

    map.canvas = canvas_open(span(map.window.low.x, map.window.high.x) * map.pitch + edge,
                             down * map.lines + map.lines / 2 + 1);
    for (guint i = 0; i < hexes->len; i++) {
        for (int side = 0; side < HEX_DIRECTIONS; side++)
            draw_side(&map, hexes->pdata[i], side, 0, INK_FAINT);
        (is_compact(&map) ? write_compact_hex : write_hex)(&map, hexes->pdata[i]);
    }
    draw_lines(&map);
    page_canvas(page, &map.canvas);
    canvas_close(&map.canvas);
    print_key(&map, page);
}

void hex_map_print(const json_t *view, const Subject *centre, Page *page)
{
    g_autoptr(GArray) interests = survey_interest(view);
    HexMap map = {view, .interests = interests, .whole = grid_bounds(view), .lines = HEX_LINES};
    const json_t *hex = centre ? scene_hex_at(view, centre->at) : NULL;
    int down = min_int(span(map.whole.low.y, map.whole.high.y), hex ? CLOSE_ROWS : INT_MAX);

    choose_letters(&map);
    print_window(map, hex, down, page);
    if (page_keep_if_it_fits(page))
        return;
    map.lines = COMPACT_LINES;
    down = min_int(down, max_int(page->rows / COMPACT_LINES, FEWEST_ROWS));
    do
        print_window(map, hex, down, page);
    while (down-- > FEWEST_ROWS && !page_keep_if_it_fits(page));
}
