/* Reading a view's JSON: its members, its geometry, and the thing that a typed name means. */
#include "game/render/scene.h"

#include "board/hex/hex.h"

#include <math.h>
#include <string.h>

enum { CANDIDATES_SHOWN = 6 };

json_t *scene_item(const json_t *object, const char *key, size_t index)
{
    return json_array_get(json_object_get(object, key), index);
}

bool scene_has(const json_t *object, const char *key)
{
    const json_t *member = json_object_get(object, key);

    return member && !json_is_null(member);
}

bool scene_flag(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

int scene_count(const json_t *object, const char *key)
{
    return (int)json_array_size(json_object_get(object, key));
}

const char *scene_name(const json_t *thing)
{
    return member_text(thing, *member_text(thing, "name") ? "name" : "id");
}

int scene_side(const json_t *view, const char *id)
{
    for (int side = 0; side < SIDES && *id; side++)
        if (member_is(scene_item(view, "sides", side), "id", id))
            return side;
    return NONE;
}

const char *scene_side_title(const json_t *view, int side)
{
    return member_text(scene_item(view, "sides", side), "title");
}

bool scene_on_hexes(const json_t *view)
{
    return member_is(json_object_get(view, "board"), "kind", "hexes");
}

static Point read_pair(const json_t *pair)
{
    return (Point){(int)json_integer_value(json_array_get(pair, 0)),
                   (int)json_integer_value(json_array_get(pair, 1))};
}

Point scene_point(const json_t *shape, int index)
{
    return read_pair(scene_item(shape, "points", index));
}

Point scene_grid_place(const json_t *hex)
{
    return read_pair(json_object_get(hex, "hex"));
}

Bounds scene_bounds(const json_t *shape)
{
    Bounds bounds = {scene_point(shape, 0), scene_point(shape, 0)};

    for (int i = 1; i < scene_count(shape, "points"); i++) {
        Point point = scene_point(shape, i);

        bounds.low = (Point){min_int(bounds.low.x, point.x), min_int(bounds.low.y, point.y)};
        bounds.high = (Point){max_int(bounds.high.x, point.x), max_int(bounds.high.y, point.y)};
    }
    return bounds_grow(bounds, scene_number(shape, "radius"));
}

static Point halfway(Point a, Point b)
{
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

Point scene_middle(const json_t *thing)
{
    int count = scene_count(thing, "points");

    if (scene_has(thing, "centre"))
        return read_pair(json_object_get(thing, "centre"));
    if (scene_has(thing, "width"))
        return halfway(scene_point(thing, (count - 1) / 2), scene_point(thing, count / 2));

    Bounds bounds = scene_bounds(thing);

    return halfway(bounds.low, bounds.high);
}

static bool base_covers(const json_t *piece, Point point)
{
    Point centre = scene_middle(piece);
    double angle = scene_number(piece, "facing") * G_PI / 180;
    double east = point.x - centre.x;
    double north = point.y - centre.y;

    return 2 * fabs(east * cos(angle) - north * sin(angle)) < scene_number(piece, "width") &&
           2 * fabs(east * sin(angle) + north * cos(angle)) < scene_number(piece, "depth");
}

bool scene_covers(const json_t *thing, Point point)
{
    int count = scene_count(thing, "points");
    bool inside = false;

    if (scene_has(thing, "centre"))
        return base_covers(thing, point);
    if (scene_number(thing, "radius") > 0)
        return points_within(scene_point(thing, 0), point, scene_number(thing, "radius"));

    for (int i = 0; i < count; i++) {
        Point a = scene_point(thing, i);
        Point b = scene_point(thing, (i + 1) % count);

        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (double)(b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

const json_t *scene_hex_at(const json_t *view, Point point)
{
    EACH (area, view, "areas")
        if (scene_has(area, "hex") && points_within(scene_point(area, 0), point, 2 * HEX_RADIUS) &&
            scene_covers(area, point))
            return area;
    return NULL;
}

const json_t *scene_hex_beyond(const json_t *view, const json_t *hex, int side)
{
    Point middle = scene_middle(hex);
    Point a = scene_point(hex, side);
    Point b = scene_point(hex, (side + 1) % HEX_DIRECTIONS);

    return scene_hex_at(view, (Point){a.x + b.x - middle.x, a.y + b.y - middle.y});
}

bool scene_is_occupied(const json_t *view, const json_t *hex)
{
    EACH (piece, view, "pieces")
        if (member_is(piece, "area", member_text(hex, "id")))
            return true;
    return false;
}

bool scene_is_ground_hex(const json_t *view, const json_t *area)
{
    EACH (other, view, "areas")
        if (json_equal(json_object_get(other, "hex"), json_object_get(area, "hex")))
            return other == area;
    return false;
}

int scene_hex_side(const json_t *hex, Point a, Point b)
{
    for (int side = 0; side < HEX_DIRECTIONS; side++) {
        Point from = scene_point(hex, side);
        Point to = scene_point(hex, (side + 1) % HEX_DIRECTIONS);

        if ((points_equal(from, a) && points_equal(to, b)) ||
            (points_equal(from, b) && points_equal(to, a)))
            return side;
    }
    return NONE;
}

bool scene_leads_unit(const json_t *view, const json_t *piece)
{
    EACH (other, view, "pieces")
        if (member_is(other, "id", member_text(piece, "id")))
            return other == piece || !*member_text(piece, "id");
    return false;
}

Point scene_unit_middle(const json_t *view, const json_t *piece, int *bases)
{
    const char *id = member_text(piece, "id");
    Point sum = {0, 0};

    *bases = 0;
    EACH (base, view, "pieces") {
        if (base != piece && (!*id || !member_is(base, "id", id)))
            continue;
        sum.x += scene_middle(base).x;
        sum.y += scene_middle(base).y;
        ++*bases;
    }
    return (Point){sum.x / max_int(*bases, 1), sum.y / max_int(*bases, 1)};
}

static Point place_of(const json_t *view, const json_t *thing)
{
    int bases;

    if (scene_has(thing, "centre"))
        return scene_unit_middle(view, thing, &bases);
    if (scene_has(thing, "area"))
        EACH (area, view, "areas")
            if (member_is(area, "id", member_text(thing, "area")))
                return scene_middle(area);
    return scene_middle(thing);
}

static bool read_point(const json_t *view, const char *typed, Point *point)
{
    const json_t *board = json_object_get(view, "board");
    char *comma;
    char *end;
    double x = g_ascii_strtod(typed, &comma) * INCH;

    if (scene_on_hexes(view) || comma == typed || *comma != ',')
        return false;

    double y = g_ascii_strtod(comma + 1, &end) * INCH;

    if (end == comma + 1 || *end || !(x >= 0 && x <= scene_number(board, "width")) ||
        !(y >= 0 && y <= scene_number(board, "height")))
        return false;
    *point = (Point){(int)lround(x), (int)lround(y)};
    return true;
}

/* Worst to best. */
typedef enum { FIT_NONE, FIT_LATER_WORD, FIT_PREFIX, FIT_LABEL, FIT_NAME, FIT_ID } Fit;

static Fit fit_of(const json_t *thing, const char *typed)
{
    char id[KEY_SIZE], name[KEY_SIZE], label[KEY_SIZE], group[KEY_SIZE];
    g_autofree char *later_word = g_strconcat("-", typed, NULL);

    text_fold(member_text(thing, "id"), id);
    text_fold(member_text(thing, "name"), name);
    text_fold(member_text(thing, "label"), label);
    text_fold(member_text(thing, "group"), group);
    if (strcmp(id, typed) == 0)
        return FIT_ID;
    if (strcmp(name, typed) == 0)
        return FIT_NAME;
    if (strcmp(label, typed) == 0 || strcmp(group, typed) == 0)
        return FIT_LABEL;
    if (g_str_has_prefix(id, typed) || g_str_has_prefix(name, typed))
        return FIT_PREFIX;
    return strstr(name, later_word) ? FIT_LATER_WORD : FIT_NONE;
}

/* The bases of a unit, the units of a formation and the stretches of a river count once. */
static void add_candidate(GPtrArray *found, json_t *thing, const char *typed)
{
    char group[KEY_SIZE];

    text_fold(member_text(thing, "group"), group);
    if (found->len > 0 && strcmp(group, typed) == 0)
        return;
    for (guint i = 0; i < found->len; i++)
        if (strcmp(scene_name(found->pdata[i]), scene_name(thing)) == 0)
            return;
    g_ptr_array_add(found, thing);
}

static bool refuse_several(const GPtrArray *found, const char *typed, Line *why)
{
    int shown = min_int((int)found->len, CANDIDATES_SHOWN);
    bool more = shown < (int)found->len;

    refuse_as(why, REFUSED_AS_AMBIGUOUS, "\"%s\" could be ", typed);
    for (int i = 0; i < shown; i++)
        line_add_item(why, scene_name(found->pdata[i]), i, shown + more, "or");
    line_add(why, more ? " or others." : ".");
    return false;
}

bool scene_find(const json_t *view, const char *typed, Subject *subject, Line *why)
{
    static const char *const KINDS[] = {"areas", "pieces", "lines"};
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    char key[KEY_SIZE];
    Nearest nearest = {key};
    Fit best = FIT_LATER_WORD;

    subject->thing = NULL;
    if (read_point(view, typed, &subject->at))
        return true;

    text_fold(typed, key);
    for (int kind = 0; kind < COUNT(KINDS) && *key; kind++) {
        EACH (thing, view, KINDS[kind]) {
            Fit fit = fit_of(thing, key);

            if (*scene_name(thing))
                nearest_offer(&nearest, scene_name(thing));
            if (fit > best)
                g_ptr_array_set_size(found, 0);
            if (fit >= best) {
                best = fit;
                add_candidate(found, thing, key);
            }
        }
    }
    if (found->len == 0) {
        refuse(why, "Nothing on the map is called \"%s\".", typed);
        nearest_suggest(&nearest, why);
        return false;
    }
    if (found->len > 1 && best != FIT_ID)
        return refuse_several(found, typed, why);
    subject->thing = found->pdata[0];
    subject->at = place_of(view, subject->thing);
    return true;
}
