/* Reads a hex map, listed or drawn. */
#include "kit/hexmap.h"

#include <string.h>

enum { LISTED_SIDE_LIMIT = 64, DRAWN_COLUMNS_LIMIT = 26, DRAWN_ROWS_LIMIT = 60 };

static void list_hex(Loader *loader, HexMap *map, const Node *node)
{
    int column = load_value(loader, node, "column", (Type)NUMBER(0, map->grid.columns - 1));
    int row = load_value(loader, node, "row", (Type)NUMBER(0, map->grid.rows - 1));
    const char *name = load_string(loader, node, "name");
    Site site = {.id = load_id_from(loader, name),
                 .name = name,
                 .title = name,
                 .node = node,
                 .cell = hex_at(&map->grid, column, row)};

    if (site.id[0] == '\0' || strcmp(site.id, "none") == 0)
        load_fail(loader, node, "\"%s\" cannot be a hex's name", name);
    for (const Site *other = map->sites; other < map->sites + map->count; other++)
        if (other->cell == site.cell)
            load_fail(loader, node, "%s is already at column %d, row %d", other->name, column, row);
    for (const Site *other = map->sites; other < map->sites + map->count; other++)
        if (strcmp(other->id, site.id) == 0)
            load_fail(loader, node, "there is already a hex called %s", name);
    map->sites[map->count++] = site;
}

static void load_listed(Loader *loader, HexMap *map)
{
    int columns = load_value(loader, map->node, "columns", (Type)NUMBER(1, LISTED_SIDE_LIMIT));
    int rows = load_value(loader, map->node, "rows", (Type)NUMBER(1, LISTED_SIDE_LIMIT));

    if (!hex_grid_init(&map->grid, columns, rows))
        load_fail(loader, map->node, "a map may have at most %d hexes, columns times rows",
                  HEX_MAX);
    map->sites = load_alloc(loader, node_count(map->node, "hex"), sizeof *map->sites);
    EACH_CHILD (node, map->node, "hex")
        list_hex(loader, map, node);
}

static int terrain_of(Loader *loader, const Node *node, const char *word, const char *legend)
{
    const char *found = strchr(legend, word[0]);

    if (found && strlen(word) == 1)
        return (int)(found - legend);

    Line letters = {0};

    for (const char *letter = legend; *letter; letter++)
        line_add(&letters, " %c", *letter);
    load_fail(loader, node, "\"%s\" is no terrain. Use one of%s.", word, letters.text);
}

static void draw_row(Loader *loader, HexMap *map, const Node *node, const char *legend)
{
    int row = map->count / map->grid.columns;
    int count;
    const char **words = load_words(loader, node->text, &count);

    if (count != map->grid.columns)
        load_fail(loader, node, "This row has %d hexes, but the first has %d.", count,
                  map->grid.columns);
    for (int column = 0; column < count; column++)
        map->sites[map->count++] =
            (Site){.id = load_format(loader, "%c%d", 'a' + column, row + 1),
                   .title = load_format(loader, "%c%d", 'A' + column, row + 1),
                   .terrain = terrain_of(loader, node, words[column], legend),
                   .cell = hex_at(&map->grid, column, row)};
}

static void name_place(Loader *loader, HexMap *map, const Node *node, const Domain *hexes)
{
    Site *site = &map->sites[load_value(loader, node, "hex", (Type)NAMED(hexes))];

    if (site->name)
        load_fail(loader, node, "That hex is already %s.", site->title);
    site->name = load_string(loader, node, "name");
    site->title = load_format(loader, "%s (%s)", site->name, site->title);
}

static void load_drawn(Loader *loader, HexMap *map, const MapFormat *format)
{
    int rows = node_count(map->node, "row");
    int columns = 0;

    if (rows > 0)
        load_words(loader, node_child(map->node, "row")->text, &columns);
    if (columns > DRAWN_COLUMNS_LIMIT || rows > DRAWN_ROWS_LIMIT ||
        columns * rows > format->limit || !hex_grid_init(&map->grid, columns, rows))
        load_fail(loader, map->node, "A map has 1 to %d hexes, in at most %d columns and %d rows.",
                  format->limit, DRAWN_COLUMNS_LIMIT, DRAWN_ROWS_LIMIT);
    map->sites = load_alloc(loader, map->grid.count, sizeof *map->sites);
    EACH_CHILD (node, map->node, "row")
        draw_row(loader, map, node, format->legend);
    EACH_CHILD (node, map->node, "place")
        name_place(loader, map, node, format->hexes);
}

/* Cuts the gaps out of the grid, and tells each hex its neighbours. */
static void link_sites(HexMap *map)
{
    int hex_in[HEX_MAX];

    for (int cell = 0; cell < HEX_MAX; cell++)
        hex_in[cell] = NONE;
    for (int hex = 0; hex < map->count; hex++)
        hex_in[map->sites[hex].cell] = hex;
    for (int cell = 0; cell < map->grid.count; cell++)
        if (hex_in[cell] == NONE)
            hex_grid_remove(&map->grid, cell);
    for (Site *site = map->sites; site < map->sites + map->count; site++) {
        for (int direction = 0; direction < HEX_DIRECTIONS; direction++) {
            int cell = hex_neighbour(&map->grid, site->cell, direction);

            if (cell >= 0)
                site->neighbour[site->neighbour_count++] = hex_in[cell];
        }
    }
}

void hexmap_load(Loader *loader, const Node *scenario, const MapFormat *format, HexMap *map)
{
    bool named = !format->usual || node_attribute(scenario, "map");
    const char *id = named ? load_string(loader, scenario, "map") : format->usual;

    map->node = load_document(loader, scenario, "map", id);
    if (format->legend)
        load_drawn(loader, map, format);
    else
        load_listed(loader, map);
    link_sites(map);
}
