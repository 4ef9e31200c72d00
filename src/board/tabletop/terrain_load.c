/* Reading <terrain>. */
#include "board/tabletop/terrain_load.h"

#include <string.h>

static const Type LENGTH = INCHES(1, SPOT_LIMIT);
static const Type COORDINATE = INCHES(0, SPOT_LIMIT);

/* A terrain while it is being filled. */
typedef struct {
    Loader *loader;
    const Domain *kinds;
    Terrain terrain;
    TerrainShape *shapes;
    Landmark *places;
} Survey;

static Point read_point(Loader *loader, const Node *node, const char *attribute, const char *word,
                        const Terrain *terrain)
{
    const char *comma = strchr(word, ',');

    if (!comma)
        load_fail(loader, node, "%s: \"%s\" is not a point; write it as 18,48.5", attribute, word);

    const char *east = load_format(loader, "%.*s", (int)(comma - word), word);
    Point point = {.x = load_word(loader, node, attribute, east, COORDINATE)};

    point.y = load_word(loader, node, attribute, comma + 1, COORDINATE);
    if (!bounds_contain(terrain_bounds(terrain), point))
        load_fail(loader, node, "%s: %s is off the table", attribute, word);
    return point;
}

Point terrain_load_point(Loader *loader, const Node *node, const char *attribute,
                         const Terrain *terrain)
{
    return read_point(loader, node, attribute, load_string(loader, node, attribute), terrain);
}

static int read_points(const Survey *survey, const Node *node, const char *attribute, int least,
                       int most, Point *points)
{
    Loader *loader = survey->loader;
    int count;
    const char **words = load_words(loader, load_string(loader, node, attribute), &count);

    if (count < least)
        load_fail(loader, node, "%s needs %d points, and has %d", attribute, least, count);
    if (count > most)
        load_fail(loader, node, "%s takes at most %d points, and has %d", attribute, most, count);
    for (int i = 0; i < count; i++)
        points[i] = read_point(loader, node, attribute, words[i], &survey->terrain);
    return count;
}

static Circle read_circle(const Survey *survey, const Node *node)
{
    Loader *loader = survey->loader;
    int count;
    const char **words = load_words(loader, load_string(loader, node, "circle"), &count);

    if (count != 2)
        load_fail(loader, node, "circle needs a centre and a radius, as in \"18,24 2.5\"");

    Point centre = read_point(loader, node, "circle", words[0], &survey->terrain);

    return (Circle){centre, load_word(loader, node, "radius", words[1], LENGTH)};
}

static int read_kind(const Survey *survey, const Node *node)
{
    int kind = load_value(survey->loader, node, "kind", (Type)NAMED(survey->kinds));

    if (!KIND_BIT(kind))
        load_fail(survey->loader, node, "\"%s\" is no kind of terrain",
                  node_attribute(node, "kind"));
    return kind;
}

static TerrainShape read_area(const Survey *survey, const Node *node)
{
    int kind = read_kind(survey, node);
    bool is_rectangle = node_attribute(node, "rect") != NULL;
    bool is_circle = node_attribute(node, "circle") != NULL;
    bool is_polygon = node_attribute(node, "points") != NULL;
    Point points[SHAPE_MAX_POINTS];

    if (is_rectangle + is_circle + is_polygon != 1)
        load_fail(survey->loader, node, "<area> needs exactly one of rect, points and circle");
    if (is_circle)
        return shape_circle(kind, read_circle(survey, node));
    if (is_polygon)
        return shape_polygon(kind, points,
                             read_points(survey, node, "points", 3, SHAPE_MAX_POINTS, points));

    read_points(survey, node, "rect", 2, 2, points);
    if (points[0].x == points[1].x || points[0].y == points[1].y)
        load_fail(survey->loader, node, "rect covers no ground; give two opposite corners");
    return shape_rectangle(kind, points[0], points[1]);
}

static TerrainShape read_line(const Survey *survey, const Node *node)
{
    int kind = read_kind(survey, node);
    Point points[SHAPE_MAX_POINTS];
    int count = read_points(survey, node, "points", 2, SHAPE_MAX_POINTS, points);

    return shape_polyline(kind, points, count,
                          load_value_or(survey->loader, node, "width", LENGTH, INCH));
}

/* NULL if the element has neither an id nor a name. */
static const Landmark *add_place(Survey *survey, const Node *node, Point at, int shape)
{
    const char *given_id = node_attribute(node, "id");
    const char *name = node_attribute(node, "name");

    if (!given_id && !name)
        return NULL;

    const char *id = load_id_from(survey->loader, given_id ? given_id : name);

    if (!*id)
        load_fail(survey->loader, node, "<%s> needs an id with a letter or digit in it",
                  node->name);
    if (terrain_find_place(&survey->terrain, id) >= 0)
        load_fail(survey->loader, node, "two places have the id \"%s\"", id);

    Landmark *place = &survey->places[survey->terrain.place_count++];

    *place = (Landmark){id, name ? name : given_id, at, shape};
    return place;
}

static void add_shape(Survey *survey, const Node *node, TerrainShape shape)
{
    int index = survey->terrain.shape_count++;
    const Landmark *place = add_place(survey, node, shape_centre(&shape), index);

    if (place) {
        shape.id = place->id;
        shape.name = place->name;
    }
    survey->shapes[index] = shape;
}

static void read_element(Survey *survey, const Node *node)
{
    if (strcmp(node->name, "area") == 0) {
        add_shape(survey, node, read_area(survey, node));
    } else if (strcmp(node->name, "line") == 0) {
        add_shape(survey, node, read_line(survey, node));
    } else if (strcmp(node->name, "place") == 0) {
        Point at = terrain_load_point(survey->loader, node, "at", &survey->terrain);

        if (!add_place(survey, node, at, -1))
            load_fail(survey->loader, node, "<place> needs an id or a name");
    } else {
        load_fail(survey->loader, node, "<terrain> holds <area>, <line> and <place>, not <%s>",
                  node->name);
    }
}

Terrain terrain_load(Loader *loader, const Node *parent, const Domain *kinds)
{
    const Node *node = node_child(parent, "terrain");

    if (!node)
        load_fail(loader, parent, "<%s> needs a <terrain>", parent->name);

    int shapes = node_count(node, "area") + node_count(node, "line");
    Survey survey = {.loader = loader, .kinds = kinds};

    survey.shapes = load_alloc(loader, shapes, sizeof *survey.shapes);
    survey.places = load_alloc(loader, shapes + node_count(node, "place"), sizeof *survey.places);
    survey.terrain = (Terrain){.shapes = survey.shapes, .places = survey.places};
    survey.terrain.width = load_value(loader, node, "width", LENGTH);
    survey.terrain.depth = load_value(loader, node, "depth", LENGTH);

    for (const Node *child = node->child; child; child = child->next)
        read_element(&survey, child);
    terrain_index(&survey.terrain, load_alloc(loader, 1, sizeof(ShapeIndex)));
    return survey.terrain;
}

Point terrain_spot(const Terrain *terrain, int spot)
{
    if (spot_is_point(spot))
        return (Point){spot_x(spot), spot_y(spot)};
    return spot >= 0 && spot < terrain->place_count ? terrain->places[spot].at : (Point){0, 0};
}
