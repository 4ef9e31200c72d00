/* A hex map in characters: chooses the part that fits the screen, and adds its key. */
#include "game/render/hex_map.h"

#include "kit/mentions.h"

#include <string.h>

enum { NARROWEST_PITCH = 7, WIDEST_PITCH = 11, CLOSE_ROWS = 5, FEWEST_ROWS = 3 };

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
        if (hex_map_is_compact(map))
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
        g_ptr_array_add(items, g_strdup_printf("%c %c holder, along his border", map->letters[0],
                                               map->letters[1]));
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
    int edge = hex_map_is_compact(&map) ? 1 : 2;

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
        hex_map_outline(&map, hexes->pdata[i]);
        hex_map_write(&map, hexes->pdata[i]);
    }
    hex_map_draw_lines(&map);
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
