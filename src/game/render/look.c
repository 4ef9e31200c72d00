/* The map in words, for a screen reader or a closer look. */
#include "game/render/maps.h"

#include "board/hex/hex.h"

#include <string.h>

enum { NEAR = 12 * INCH, NEAREST_TOLD = 10, DEGREES_A_STEP = 360 / FACINGS };

static const char *compass(int degrees)
{
    static const char *const POINTS[] = {"north", "north-east", "east", "south-east",
                                         "south", "south-west", "west", "north-west"};

    return POINTS[((degrees % 360 + 360) * 2 + 45) / 90 % COUNT(POINTS)];
}

/* Ends the sentence, prints it, and empties it for the next. */
static void say(Page *page, int indent, GString *words)
{
    if (words->len == 0)
        return;
    words->str[0] = g_ascii_toupper(words->str[0]);
    if (!g_str_has_suffix(words->str, "."))
        g_string_append_c(words, '.');
    page_paragraph(page, INK_PLAIN, indent, indent + 2, words->str);
    g_string_truncate(words, 0);
}

static void heading(Page *page, const char *text)
{
    page_gap(page);
    page_paragraph(page, INK_BOLD, 0, 0, text);
}

static void add_point(GString *words, const char *before, Point point)
{
    g_string_append(words, before);
    add_inches(words, point.x);
    g_string_append_c(words, ',');
    add_inches(words, point.y);
}

/* The id is what a command takes, so it is given wherever the name would not do as well. */
static void add_name(GString *words, const json_t *thing)
{
    char id[KEY_SIZE], name[KEY_SIZE];

    text_fold(member_text(thing, "id"), id);
    text_fold(scene_name(thing), name);
    g_string_append(words, scene_name(thing));
    if (*id && strcmp(id, name) != 0)
        g_string_append_printf(words, " [%s]", member_text(thing, "id"));
}

static void add_note(GString *words, const json_t *thing)
{
    if (*member_text(thing, "note"))
        g_string_append_printf(words, ", %s", member_text(thing, "note"));
}

static void add_nature(GString *words, const json_t *view, const json_t *shape)
{
    int side = scene_side(view, member_text(shape, "held"));

    g_string_append(words, style_look(shape)->words);
    if (side != NONE)
        g_string_append_printf(words, style_of(shape) >= STYLE_BARRAGE ? " by %s" : ", held by %s",
                               scene_side_title(view, side));
    if (member_is(shape, "held", "contested"))
        g_string_append(words, ", contested");
    if (scene_number(shape, "worth") != 0)
        g_string_append_printf(words, ", worth %d", scene_number(shape, "worth"));
    add_note(words, shape);
}

static void add_ground(GString *words, const json_t *view, const json_t *shape)
{
    add_name(words, shape);
    add_nature(g_string_append(words, *scene_name(shape) ? ": " : ""), view, shape);
}

static void add_piece(GString *words, const json_t *view, const json_t *piece)
{
    add_name(words, piece);
    g_string_append_printf(words, "%s%s", *scene_name(piece) ? ", " : "",
                           symbol_look(piece)->words);
    if (scene_has(piece, "centre")) {
        int bases;
        Point middle = scene_unit_middle(view, piece, &bases);

        if (bases > 1)
            g_string_append_printf(words, ", %d bases", bases);
        add_point(words, ", at ", middle);
        g_string_append_printf(words, ", facing %s", compass(scene_number(piece, "facing")));
        if (*member_text(piece, "group"))
            g_string_append_printf(words, ", part of %s", member_text(piece, "group"));
    } else if (scene_number(piece, "strength") > 0) {
        g_string_append_printf(words, ", strength %d", scene_number(piece, "strength"));
    }
    if (scene_flag(piece, "shaken") && !*member_text(piece, "note"))
        g_string_append(words, ", shaken");
    add_note(words, piece);
    if (scene_flag(piece, "hidden") && !strstr(member_text(piece, "note"), "hidden"))
        g_string_append(words, ", hidden");
}

static bool belongs_to(const json_t *view, const json_t *piece, int side)
{
    return scene_side(view, member_text(piece, "side")) == side;
}

/* Hexes */

static void add_hex(GString *words, const json_t *view, const json_t *hex)
{
    add_ground(words, view, hex);
    EACH (area, view, "areas") {
        if (area == hex || !scene_covers(hex, scene_middle(area)))
            continue;
        g_string_append_printf(words, "; %s", style_look(area)->words);
        add_note(words, area);
    }
}

static void tell_hex(Page *page, const json_t *view, const json_t *hex, int indent, GString *words)
{
    add_hex(words, view, hex);
    say(page, indent, words);
    for (int side = 0; side < SIDES; side++) {
        EACH (piece, view, "pieces") {
            if (!member_is(piece, "area", member_text(hex, "id")) || !belongs_to(view, piece, side))
                continue;
            if (words->len == 0)
                g_string_append_printf(words, "%s: ", scene_side_title(view, side));
            else
                g_string_append(words, "; ");
            add_piece(words, view, piece);
        }
        say(page, indent + 2, words);
    }
}

static bool runs_along(const json_t *line, const json_t *hex, int side)
{
    for (int i = 1; i < scene_count(line, "points"); i++)
        if (scene_hex_side(hex, scene_point(line, i - 1), scene_point(line, i)) == side)
            return true;
    return false;
}

static void tell_neighbours(Page *page, const json_t *view, const json_t *hex, GString *words)
{
    for (int side = 0; side < HEX_DIRECTIONS; side++) {
        const json_t *next = scene_hex_beyond(view, hex, side);

        if (!next)
            continue;
        g_string_append(words, compass(60 * side));
        EACH (line, view, "lines")
            if (runs_along(line, hex, side))
                g_string_append_printf(words, ", across the %s", style_look(line)->words);
        g_string_append(words, ", ");
        tell_hex(page, view, next, 2, words);
    }
}

/* "between Lens and Loos", for a stretch along a hexside; otherwise "Lens to Loos". */
static void add_stretch(GString *words, const json_t *view, Point a, Point b)
{
    EACH (hex, view, "areas") {
        int side = scene_has(hex, "hex") ? scene_hex_side(hex, a, b) : NONE;
        const json_t *next = side == NONE ? NULL : scene_hex_beyond(view, hex, side);

        if (side == NONE)
            continue;
        if (next)
            g_string_append_printf(words, "between %s and %s", scene_name(hex), scene_name(next));
        else
            g_string_append_printf(words, "beside %s", scene_name(hex));
        return;
    }

    const json_t *from = scene_hex_at(view, a);
    const json_t *to = scene_hex_at(view, b);

    g_string_append_printf(words, "%s to %s", from ? scene_name(from) : "the edge",
                           to ? scene_name(to) : "the edge");
}

static bool same_line(const json_t *a, const json_t *b)
{
    return style_of(a) == style_of(b) && strcmp(scene_name(a), scene_name(b)) == 0 &&
           member_is(a, "held", member_text(b, "held"));
}

static bool starts_line(const json_t *view, const json_t *line)
{
    EACH (other, view, "lines")
        if (same_line(other, line))
            return other == line;
    return false;
}

static void tell_hex_line(Page *page, const json_t *view, const json_t *line, GString *words)
{
    g_autoptr(GString) stretch = g_string_new(NULL);
    const char *between = ", ";

    add_ground(words, view, line);
    EACH (part, view, "lines") {
        for (int i = 1; i < scene_count(part, "points") && same_line(part, line); i++) {
            add_stretch(g_string_truncate(stretch, 0), view, scene_point(part, i - 1),
                        scene_point(part, i));
            if (!g_str_has_suffix(words->str, stretch->str))
                g_string_append_printf(words, "%s%s", between, stretch->str);
            between = "; ";
        }
    }
    say(page, 2, words);
}

/* Whether a hex has more to tell than its ground and its holder. */
static bool is_eventful(const json_t *view, const json_t *hex)
{
    EACH (area, view, "areas")
        if (area != hex && scene_covers(hex, scene_middle(area)))
            return true;
    return scene_is_occupied(view, hex) || member_is(hex, "held", "contested");
}

static bool same_ground(const json_t *a, const json_t *b)
{
    return style_of(a) == style_of(b) && member_is(a, "held", member_text(b, "held")) &&
           member_is(a, "note", member_text(b, "note")) &&
           scene_number(a, "worth") == scene_number(b, "worth");
}

/* Hexes that differ only in name share a sentence. Empties the array. */
static void tell_quiet_hexes(Page *page, const json_t *view, GPtrArray *quiet, GString *words)
{
    while (quiet->len > 0) {
        const json_t *first = quiet->pdata[0];
        const char *between = ": ";

        add_nature(words, view, first);
        for (guint i = 0; i < quiet->len;) {
            if (same_ground(quiet->pdata[i], first)) {
                add_name(g_string_append(words, between), g_ptr_array_remove_index(quiet, i));
                between = ", ";
            } else {
                i++;
            }
        }
        say(page, 2, words);
    }
}

static void tell_hex_map(Page *page, const json_t *view, GString *words)
{
    g_autoptr(GPtrArray) quiet = g_ptr_array_new();

    heading(page, "Troops and fighting");
    EACH (hex, view, "areas") {
        if (!scene_is_ground_hex(view, hex))
            continue;
        if (is_eventful(view, hex))
            tell_hex(page, view, hex, 2, words);
        else if (*scene_name(hex))
            g_ptr_array_add(quiet, hex);
    }
    heading(page, "Other ground");
    tell_quiet_hexes(page, view, quiet, words);
    EACH (line, view, "lines")
        if (starts_line(view, line))
            tell_hex_line(page, view, line, words);
}

static void tell_around_hex(Page *page, const json_t *view, const Subject *subject, GString *words)
{
    const json_t *hex = scene_hex_at(view, subject->at);

    if (scene_has(subject->thing, "width") || !hex) {
        tell_hex_line(page, view, subject->thing, words);
        return;
    }
    tell_hex(page, view, hex, 0, words);
    heading(page, "Around it");
    tell_neighbours(page, view, hex, words);
}

/* Tabletops */

static void add_shape(GString *words, const json_t *view, const json_t *shape)
{
    int count = scene_count(shape, "points");

    add_ground(words, view, shape);
    if (scene_has(shape, "width")) {
        for (int i = 0; i < count; i++)
            add_point(words, i == 0 ? ", from " : " to ", scene_point(shape, i));
    } else if (scene_number(shape, "radius") > 0) {
        add_point(words, ", at ", scene_point(shape, 0));
        if (style_of(shape) != STYLE_PLACE) {
            g_string_append(words, ", radius ");
            add_inches(words, scene_number(shape, "radius"));
        }
    } else {
        add_point(words, ", between ", scene_bounds(shape).low);
        add_point(words, " and ", scene_bounds(shape).high);
    }
}

static void tell_table(Page *page, const json_t *view, GString *words)
{
    const json_t *board = json_object_get(view, "board");

    g_string_append(words, "The table is ");
    add_inches(words, scene_number(board, "width"));
    g_string_append(words, " by ");
    add_inches(words, scene_number(board, "height"));
    g_string_append(words, " inches. A point is inches east, then north, of its south-west corner");
    say(page, 0, words);

    heading(page, "Ground");
    EACH (area, view, "areas") {
        add_shape(words, view, area);
        say(page, 2, words);
    }
    EACH (line, view, "lines") {
        add_shape(words, view, line);
        say(page, 2, words);
    }
    for (int side = 0; side < SIDES; side++) {
        bool any = false;

        heading(page, scene_side_title(view, side));
        EACH (piece, view, "pieces") {
            if (!belongs_to(view, piece, side) || !scene_leads_unit(view, piece))
                continue;
            add_piece(words, view, piece);
            say(page, 2, words);
            any = true;
        }
        if (!any)
            page_paragraph(page, INK_PLAIN, 2, 2, "None in sight.");
    }
}

static bool lies_on(const json_t *line, Point point)
{
    int reach = max_int(scene_number(line, "width") / 2, INCH / 2);

    for (int i = 1; i < scene_count(line, "points"); i++)
        if (points_within(segment_nearest(scene_point(line, i - 1), scene_point(line, i), point),
                          point, reach))
            return true;
    return false;
}

typedef struct Neighbour {
    const json_t *piece;
    Point at;
    int distance;
} Neighbour;

static int nearer_first(const void *a, const void *b)
{
    return ((const Neighbour *)a)->distance - ((const Neighbour *)b)->distance;
}

static void tell_nearest(Page *page, const json_t *view, const Subject *subject, GString *words)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Neighbour));

    EACH (piece, view, "pieces") {
        int bases;
        Neighbour next = {piece, scene_unit_middle(view, piece, &bases), 0};

        next.distance = point_distance(subject->at, next.at);
        if (piece != subject->thing && scene_leads_unit(view, piece))
            g_array_append_val(all, next);
    }
    g_array_sort(all, nearer_first);
    heading(page, "Nearest troops, in inches from middle to middle");

    /* However many of one side stand close by, the nearest of the other are told too. */
    int told[SIDES] = {0, 0};

    for (guint i = 0; i < all->len; i++) {
        const Neighbour *next = &g_array_index(all, Neighbour, i);
        int side = belongs_to(view, next->piece, 0) ? 0 : 1;

        if (told[side] >= NEAREST_TOLD / SIDES || (told[side] > 0 && next->distance > NEAR))
            continue;
        told[side]++;
        add_inches(words, next->distance);
        g_string_append_printf(
            words, " %s, %s: ", compass(point_bearing(subject->at, next->at) * DEGREES_A_STEP),
            scene_side_title(view, side));
        add_piece(words, view, next->piece);
        say(page, 2, words);
    }
    if (all->len == 0)
        page_paragraph(page, INK_PLAIN, 2, 2, "None in sight.");
}

static void tell_around_point(Page *page, const json_t *view, const Subject *subject,
                              GString *words)
{
    if (!subject->thing)
        add_point(words, "The point ", subject->at);
    else if (scene_has(subject->thing, "centre"))
        add_piece(words, view, subject->thing);
    else
        add_shape(words, view, subject->thing);
    say(page, 0, words);

    EACH (area, view, "areas") {
        if (area != subject->thing && scene_covers(area, subject->at)) {
            add_ground(g_string_append(words, "In "), view, area);
            say(page, 2, words);
        }
    }
    EACH (line, view, "lines") {
        if (line != subject->thing && lies_on(line, subject->at)) {
            add_ground(g_string_append(words, "On "), view, line);
            say(page, 2, words);
        }
    }
    tell_nearest(page, view, subject, words);
}

void look_print(const json_t *view, const Subject *subject, Page *page)
{
    g_autoptr(GString) words = g_string_new(NULL);

    if (scene_on_hexes(view) && subject)
        tell_around_hex(page, view, subject, words);
    else if (scene_on_hexes(view))
        tell_hex_map(page, view, words);
    else if (subject)
        tell_around_point(page, view, subject, words);
    else
        tell_table(page, view, words);
}
