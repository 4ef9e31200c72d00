/* Loads the charts and the map. */
#include "systems/verdun/rules/rules.h"

#include <string.h>

#define FIGURE(name, member, type)            \
    {                                         \
        name, offsetof(Figures, member), type \
    }
#define FACES NUMBER(0, 6)
#define FEW NUMBER(0, 99)

static const Figure FIGURES[] = {
    FIGURE("early-until", early_until, DATE),
    FIGURE("middle-until", middle_until, DATE),
    FIGURE("german-decimated-early", decimation[0][GERMAN], FEW),
    FIGURE("french-decimated-early", decimation[0][FRENCH], FEW),
    FIGURE("german-decimated-middle", decimation[1][GERMAN], FEW),
    FIGURE("french-decimated-middle", decimation[1][FRENCH], FEW),
    FIGURE("german-decimated-late", decimation[2][GERMAN], FEW),
    FIGURE("french-decimated-late", decimation[2][FRENCH], FEW),
    FIGURE("no-retreat-until", no_retreat_until, DATE),
    FIGURE("counterattacks", counterattacks, FEW),
    FIGURE("counterattacks-before", counterattacks_before, DATE),
    FIGURE("colonial-battalions", colonial_battalions, FEW),
    FIGURE("colonial-until", colonial_until, DATE),
    FIGURE("nerve-fails-on", nerve_fails_on, FACES),
    FIGURE("scatter-on", scatter_on, FACES),
    FIGURE("first-day-battalions", first_day_battalions, FEW),
    FIGURE("zwehl-on", zwehl_on, FACES),
    FIGURE("zwehl-battalions", zwehl_battalions, FEW),
    FIGURE("prolonged-gain", prolonged_gain, NUMBER(1, 99)),
    FIGURE("flame-until", flame_until, DATE),
    FIGURE("reserve-divisions", reserve_divisions, NUMBER(0, 9)),
    FIGURE("reserve-battalions", reserve_battalions, NUMBER(0, 9)),
    FIGURE("snow-from-turn", snow_from_turn, FEW),
    FIGURE("snow-on", snow_on, NUMBER(1, 7)),
    FIGURE("snow-shift", snow_shift, NUMBER(0, 9)),
    FIGURE("rest-turns", rest_turns, NUMBER(1, 9)),
    FIGURE("rally-on", rally_on, FACES),
    FIGURE("phosgene-shoots", phosgene_shoots, FEW),
    FIGURE("phosgene-drifts-on", phosgene_drifts_on, FACES),
    FIGURE("phosgene-on", phosgene_on, FACES),
    FIGURE("flamethrowers", flamethrowers, FEW),
    FIGURE("demoralized-shift", demoralized_shift, NUMBER(0, 9)),
    FIGURE("condition-modifier", condition_modifier, NUMBER(-6, 0)),
    FIGURE("rout-points", rout_points, NUMBER(0, 20)),
    FIGURE("second-rout-points", second_rout_points, NUMBER(0, 20)),
    FIGURE("release-turn", release_turn, FEW),
    FIGURE("replacement-on", replacement_on, NUMBER(1, 7)),
    {0},
};

static const Domain TERRAIN_COLUMNS =
    WORDS("column", "cost", "defence", "stack", "shelter", "sight");
static const Type TERRAIN_CELLS[] = {NUMBER(1, 9), NUMBER(25, 900), NUMBER(1, STACK_LIMIT),
                                     NUMBER(0, 9), NUMBER(1, 9)};

static const Domain ARM_COLUMNS = WORDS("column", "strength", "decimated", "move", "fire", "range");
static const Type ARM_CELLS[] = {NUMBER(1, 20), NUMBER(1, 20), NUMBER(0, 20), NUMBER(0, 20),
                                 NUMBER(0, 20)};

static const Domain CALENDAR_COLUMNS = WORDS("column", "date", "german-guns", "french-guns");
static const Type CALENDAR_CELLS[] = {DATE, FEW, FEW};

static const Table *load_sheet(Loader *loader, const char *id, Type rows, const Domain *columns,
                               const Type *cells)
{
    return load_table(loader, NULL, id,
                      (Shape){.rows = rows, .columns = NAMED(columns), .cells_by_column = cells});
}

void verdun_load_charts(Loader *loader, Rules *rules)
{
    const Table *terrain = load_sheet(loader, "terrain", (Type)NAMED(&VERDUN_TERRAINS),
                                      &TERRAIN_COLUMNS, TERRAIN_CELLS);
    const Table *arms =
        load_sheet(loader, "units", (Type)NAMED(&VERDUN_ARMS), &ARM_COLUMNS, ARM_CELLS);

    for (int i = 0; i < TERRAINS; i++)
        rules->terrain[i] = (TerrainRules){table_cell(terrain, i, 0), table_cell(terrain, i, 1),
                                           table_cell(terrain, i, 2), table_cell(terrain, i, 3),
                                           table_cell(terrain, i, 4)};
    for (int i = 0; i < ARMS; i++)
        rules->arms[i] =
            (ArmRules){table_cell(arms, i, 0), table_cell(arms, i, 1), table_cell(arms, i, 2),
                       table_cell(arms, i, 3), table_cell(arms, i, 4)};

    load_figures(loader, "figures", FIGURES, &rules->figures);
    rules->calendar = load_sheet(loader, "calendar", (Type)NUMBER(1, rules->last_turn),
                                 &CALENDAR_COLUMNS, CALENDAR_CELLS);
    rules->bombardment = load_table(loader, NULL, "bombardment",
                                    (Shape){.rows = NUMBER(1, 6),
                                            .columns = NUMBER(1, 99),
                                            .cells = NAMED(&VERDUN_SHELLINGS),
                                            .dashes = true});
    rules->assault = load_table(
        loader, NULL, "assault",
        (Shape){.rows = NUMBER(0, 6), .columns = NUMBER(0, 6), .cells = NAMED(&VERDUN_RESULTS)});
}

static void load_row(Loader *loader, Rules *rules, const Node *node, int row)
{
    static const char letters[] = ".mwhvFV";
    int count;
    const char **words = load_words(loader, node->text, &count);

    if (count != rules->grid.columns)
        load_fail(loader, node, "This row has %d hexes, but the first has %d.", count,
                  rules->grid.columns);

    for (int column = 0; column < count; column++) {
        const char *letter = strchr(letters, words[column][0]);
        Place *place = &rules->places[hex_at(&rules->grid, column, row)];

        if (!letter || strlen(words[column]) != 1)
            load_fail(loader, node, "\"%s\" is no terrain. Use one of . m w h v F V.",
                      words[column]);
        place->terrain = (int)(letter - letters);
        place->id = load_format(loader, "%c%d", 'a' + column, row + 1);
        place->title = load_format(loader, "%c%d", 'A' + column, row + 1);
        place->holder = place->terrain == FORT || place->terrain == CITY ? FRENCH : NONE;
        rules->fort_count += place->terrain == FORT;
    }
}

static void measure_map(Loader *loader, Rules *rules, const Node *map)
{
    const HexGrid *grid = &rules->grid;
    unsigned char *distances = load_alloc(loader, grid->count * grid->count, 1);

    memset(rules->home, FAR, sizeof rules->home);
    for (int from = 0; from < grid->count; from++) {
        for (int to = 0; to < grid->count; to++) {
            int distance = hex_distance(grid, from, to);

            distances[from * grid->count + to] = (unsigned char)distance;
            if (hex_row(grid, to) == 0 && distance < rules->home[GERMAN][from])
                rules->home[GERMAN][from] = (unsigned char)distance;
            if (rules->places[to].terrain == CITY && distance < rules->home[FRENCH][from])
                rules->home[FRENCH][from] = (unsigned char)distance;
        }
    }
    if (rules->home[FRENCH][0] == FAR)
        load_fail(loader, map, "The map needs at least one Verdun hex, written V.");
    rules->distances = distances;
}

void verdun_load_map(Loader *loader, Rules *rules, const Node *scenario)
{
    enum { COLUMNS_LIMIT = 26, ROWS_LIMIT = 60 };
    const char *id = node_attribute(scenario, "map");
    const Node *map = load_document(loader, scenario, "map", id ? id : "east-bank");
    int rows = node_count(map, "row");
    int columns = 0;
    int row = 0;

    if (rows > 0)
        load_words(loader, node_child(map, "row")->text, &columns);
    if (columns > COLUMNS_LIMIT || rows > ROWS_LIMIT || columns * rows > HEXES_LIMIT ||
        !hex_grid_init(&rules->grid, columns, rows))
        load_fail(loader, map, "A map has 1 to %d hexes, in at most %d columns and %d rows.",
                  HEXES_LIMIT, COLUMNS_LIMIT, ROWS_LIMIT);

    rules->places = load_alloc(loader, rules->grid.count, sizeof *rules->places);
    EACH_CHILD (node, map, "row")
        load_row(loader, rules, node, row++);

    EACH_CHILD (node, map, "place") {
        Place *place = &rules->places[load_value(loader, node, "hex", (Type)NAMED(&VERDUN_HEXES))];

        if (place->name)
            load_fail(loader, node, "That hex is already %s.", place->title);
        place->name = load_string(loader, node, "name");
        place->title = load_format(loader, "%s (%s)", place->name, place->title);
    }
    measure_map(loader, rules, map);
}
