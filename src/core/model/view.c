/* Collects what a system draws into the view's JSON. */
#include "core/model/view.h"

#include "core/model/state.h"
#include "core/model/world.h"

#include <glib.h>
#include <jansson.h>

const Domain STYLE_DOMAIN =
    WORDS("style", "clear", "rough", "wood", "hill", "marsh", "village", "town", "fort", "water",
          "impassable", "craters", "fieldworks", "river", "road", "track", "rail", "bridge",
          "trench", "wire", "front", "objective", "supply", "place", "barrage", "gas", "planned",
          "attack", "route");

const Domain SYMBOL_DOMAIN =
    WORDS("symbol", "unknown", "infantry", "irregular", "assault", "motorised", "cavalry",
          "machine-gun", "mortar", "flame", "artillery", "heavy-artillery", "anti-tank",
          "armoured-car", "light-tank", "tank", "headquarters", "observer", "transport", "train",
          "aircraft", "balloon", "boat", "bunker", "obstacle", "depot");

struct View {
    const World *world;
    json_t *root;
    json_t *rows; /* of the list last started */
};

/* A system that cuts a name to fit a counter may cut it in mid-letter. */
static json_t *string_of(const char *text)
{
    json_t *string = json_string(text);

    if (!string) {
        g_autofree char *valid = g_utf8_make_valid(text, -1);

        string = json_string(valid);
    }
    return string;
}

static void put_text(json_t *object, const char *key, const char *text)
{
    if (text && *text)
        json_object_set_new_nocheck(object, key, string_of(text));
}

static void put_number(json_t *object, const char *key, int number)
{
    json_object_set_new_nocheck(object, key, json_integer(number));
}

static void put_side(const View *view, json_t *object, const char *key, int side)
{
    if (side == 0 || side == 1)
        put_text(object, key, view->world->terms.sides[side]);
}

static void put_held(const View *view, json_t *object, int held)
{
    if (held == HELD_CONTESTED)
        put_text(object, "held", "contested");
    else
        put_side(view, object, "held", held - HELD_BY);
}

static json_t *pair(int first, int second)
{
    json_t *array = json_array();

    json_array_append_new(array, json_integer(first));
    json_array_append_new(array, json_integer(second));
    return array;
}

static void put_points(json_t *object, const Point *points, int count)
{
    json_t *array = json_array();

    for (int i = 0; i < count; i++)
        json_array_append_new(array, pair(points[i].x, points[i].y));
    json_object_set_new_nocheck(object, "points", array);
}

static json_t *add_item(View *view, const char *kind, const char *id, const char *name)
{
    json_t *item = json_object();

    put_text(item, "id", id);
    put_text(item, "name", name);
    json_array_append_new(json_object_get(view->root, kind), item);
    return item;
}

void view_board(View *view, Board board, int width, int height)
{
    static const char *const KINDS[] = {"hexes", "table", "spaces"};

    json_object_set_new(
        view->root, "board",
        json_pack("{s:s, s:i, s:i}", "kind", KINDS[board], "width", width, "height", height));
}

void view_area(View *view, const ViewArea *area)
{
    json_t *item = add_item(view, "areas", area->id, area->name);

    put_text(item, "style", domain_id(view->world, &STYLE_DOMAIN, (int)area->style));
    put_points(item, area->points, area->point_count);
    if (area->radius)
        put_number(item, "radius", area->radius);
    put_held(view, item, area->held);
    if (area->worth)
        put_number(item, "worth", area->worth);
    if (area->is_hex)
        json_object_set_new(item, "hex", pair(area->column, area->row));
    put_text(item, "note", area->note);
    put_text(item, "warning", area->warning);
}

void view_line(View *view, const ViewLine *line)
{
    json_t *item = add_item(view, "lines", line->id, line->name);

    put_text(item, "style", domain_id(view->world, &STYLE_DOMAIN, (int)line->style));
    put_points(item, line->points, line->point_count);
    put_number(item, "width", line->width);
    put_held(view, item, line->held);
}

void view_piece(View *view, const ViewPiece *piece)
{
    json_t *item = add_item(view, "pieces", piece->id, piece->name);

    put_text(item, "group", piece->group);
    json_object_set_new(item, "label", string_of(piece->label ? piece->label : ""));
    put_text(item, "note", piece->note);
    put_side(view, item, "side", piece->side);
    put_text(item, "symbol", domain_id(view->world, &SYMBOL_DOMAIN, (int)piece->symbol));
    if (piece->area) {
        put_text(item, "area", piece->area);
        put_number(item, "strength", piece->strength);
    } else {
        json_object_set_new(item, "centre", pair(piece->centre.x, piece->centre.y));
        put_number(item, "width", piece->width);
        put_number(item, "depth", piece->depth);
        put_number(item, "facing", piece->facing);
    }
    put_text(item, "plight", piece->plight);
    if (piece->plight)
        json_object_set_new(item, "shaken", json_true());
    if (piece->hidden)
        json_object_set_new(item, "hidden", json_true());
    if (piece->acted)
        json_object_set_new(item, "acted", json_true());
}

/* For the arrays that a view has only when there is something to put in them. */
static json_t *add_rare_item(View *view, const char *kind)
{
    if (!json_object_get(view->root, kind))
        json_object_set_new(view->root, kind, json_array());
    return add_item(view, kind, NULL, NULL);
}

void view_order(View *view, const ViewOrder *order)
{
    json_t *item = add_rare_item(view, "orders");

    put_text(item, "words", order->words);
    put_text(item, "label", order->label);
    put_side(view, item, "side", order->side);
    put_text(item, "from", order->from);
    put_text(item, "to", order->to);
    put_text(item, "withdraw", order->withdraw);
}

void view_count(View *view, const ViewCount *count)
{
    json_t *item = add_rare_item(view, "counts");

    put_text(item, "path", count->path);
    put_text(item, "name", count->name);
    put_text(item, "of", count->of);
    json_object_set_new(item, "value", value_to_json(view->world, &count->type, count->value));
    if (count->type.kind == KIND_NUMBER) {
        put_number(item, "min", count->type.min);
        put_number(item, "max", count->type.max);
    }
}

void view_last_turn(View *view, bool reached, const char *format, ...)
{
    va_list args;

    va_start(args, format);

    g_autofree char *clock = g_strdup_vprintf(format, args);

    va_end(args);
    json_object_set_new(view->root, "last-turn",
                        json_pack("{s:o, s:b}", "clock", string_of(clock), "reached", reached));
}

static void add_track(View *view, int side, const char *name, json_t *value)
{
    json_t *item = add_item(view, "tracks", NULL, name);

    put_side(view, item, "side", side);
    json_object_set_new(item, "value", value);
}

void view_track(View *view, int side, const char *name, int value)
{
    add_track(view, side, name, json_integer(value));
}

void view_track_text(View *view, int side, const char *name, const char *format, ...)
{
    va_list args;

    va_start(args, format);

    g_autofree char *text = g_strdup_vprintf(format, args);

    va_end(args);
    add_track(view, side, name, string_of(text));
}

static json_t *split(const char *text, const char *separator)
{
    g_auto(GStrv) cells = g_strsplit(text, separator, -1);
    json_t *array = json_array();

    for (char **cell = cells; *cell; cell++)
        json_array_append_new(array, string_of(*cell));
    return array;
}

void view_list(View *view, const char *id, int side, const char *title, const char *columns)
{
    json_t *item = add_item(view, "lists", id, NULL);

    put_side(view, item, "side", side);
    json_object_set_new(item, "title", string_of(title ? title : ""));
    if (columns)
        json_object_set_new(item, "columns", split(columns, "|"));
    view->rows = json_array();
    json_object_set_new(item, "rows", view->rows);
}

void view_row(View *view, const char *format, ...)
{
    va_list args;

    va_start(args, format);

    g_autofree char *text = g_strdup_vprintf(format, args);

    va_end(args);
    json_array_append_new(view->rows, split(text, "\t"));
}

json_t *view_collect(const Position *at, int viewer, const char *clock,
                     void (*draw)(const Position *at, int viewer, View *view))
{
    const World *world = at->world;
    const char *who = viewer == PUBLIC ? "public" : domain_id(world, &DECIDER_DOMAIN, viewer);
    json_t *sides = json_array();

    for (int side = 0; side < SIDES; side++)
        json_array_append_new(sides, json_pack("{s:s, s:s}", "id", world->terms.sides[side],
                                               "title", side_title(world, side)));

    View view = {world, NULL, NULL};

    view.root = json_pack("{s:s, s:s, s:s, s:s, s:i, s:o, s:o, s:n, s:[], s:[], s:[], s:[], s:[]}",
                          "system", world->terms.system_id, "scenario", world->scenario_id,
                          "viewer", who, "clock", clock, "turn", at->state->turn, "outcome",
                          value_to_json(world, &(Type)NAMED(&OUTCOME_DOMAIN), at->state->outcome),
                          "sides", sides, "board", "areas", "lines", "pieces", "tracks", "lists");
    draw(at, viewer, &view);
    return view.root;
}

View *view_sketch(const World *world)
{
    View *view = g_new(View, 1);

    *view = (View){world, json_pack("{s:[]}", "areas"), NULL};
    return view;
}

json_t *view_sketched(View *view)
{
    json_t *areas = json_incref(json_object_get(view->root, "areas"));

    json_decref(view->root);
    g_free(view);
    return areas;
}
