/* What is written in a text map's hexes. Each has three lines to write on:
 *
 *       _____
 *      /F7@$5\      its short id or its holder, its ground and its worth
 *     /Douaumo\     its name
 *     \F:12 ia/     each side's strength, and what the stack holds
 *      \_____/
 *
 * Where that is too tall for the screen, a hex has two lines:
 *
 *     /F7@Douau\
 *     \_F:12_$5/
 */
#include "game/render/hex_map.h"

#include <string.h>

enum { SHORT_ID = 3 };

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
    Point at = hex_map_corner(map, hex);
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
    Point at = hex_map_corner(map, hex);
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
        left += canvas_write(&map->canvas, left, at.y + 1, 1, (char[]){map->letters[side], 0},
                             INK_HELD + side);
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
    bool any = false, unknown = false, shaken = false, escorted = false;
    const json_t *top = NULL;

    EACH (piece, map->view, "pieces") {
        if (!member_is(piece, "area", member_text(hex, "id")) ||
            scene_side(map->view, member_text(piece, "side")) != side)
            continue;
        any = true;
        total += scene_number(piece, "strength");
        shaken |= legend_plight(&map->legend, piece);
        if (member_is(piece, "symbol", "unknown"))
            unknown = unknown || scene_number(piece, "strength") == 0;
        else if (!hex_map_is_compact(map) && !strchr(stack.kinds, symbol_look(piece)->letter))
            stack.kinds[strlen(stack.kinds)] = legend_symbol(&map->legend, piece);
        escorted = escorted || member_is(piece, "symbol", "infantry") ||
                   member_is(piece, "symbol", "unknown");
        top = top ? top : piece;
    }
    /* A compact hex has room to say only that a stack is not the usual infantry. */
    if (top && !escorted && hex_map_is_compact(map))
        stack.kinds[0] = legend_symbol(&map->legend, top);
    if (any && total > 0)
        g_snprintf(stack.strength, sizeof stack.strength, "%c%d%s%s", map->letters[side], total,
                   unknown ? "?" : "", shaken ? "!" : "");
    else if (any)
        g_snprintf(stack.strength, sizeof stack.strength, "%c?%s", map->letters[side],
                   shaken ? "!" : "");
    map->unknown = map->unknown || unknown || (any && total == 0);
    return stack;
}

static void write_forces(HexMap *map, const json_t *hex)
{
    Point at = hex_map_corner(map, hex);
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

static void write_full_hex(HexMap *map, const json_t *hex)
{
    Point at = hex_map_corner(map, hex);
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
            both ? g_strdup(strength)
                 : g_strdup_printf("%c:%s%s", strength[0], strength + 1, stacks[side].kinds);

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
    Point at = hex_map_corner(map, hex);
    int side = scene_side(map->view, member_text(hex, "held"));
    int left = at.x + 1, end = at.x + map->pitch;
    int floor = left + write_compact_forces(map, hex, at), right = end;
    g_autofree char *worth = g_strdup_printf("$%d", scene_number(hex, "worth"));
    Ink ink = INK_PLAIN;
    char glyph[] = {ground_glyph(map, hex, &ink), 0};

    if (floor == left && side != NONE && needs_holder(map, hex)) {
        map->held = true;
        floor += canvas_write(&map->canvas, floor, at.y + 2, 1, (char[]){map->letters[side], 0},
                              INK_HELD + side);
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

void hex_map_write(HexMap *map, const json_t *hex)
{
    (hex_map_is_compact(map) ? write_compact_hex : write_full_hex)(map, hex);
}
