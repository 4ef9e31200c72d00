/* Loads the charts and the map. */
#include "systems/verdun/rules/rules.h"

#include "kit/reading.h"

#include <string.h>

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

static const Figure TERRAIN_CHART[] = {
    HEADING("cost", TerrainRules, cost, NUMBER(1, 9)),
    HEADING("defence", TerrainRules, defence, NUMBER(25, 900)),
    HEADING("stack", TerrainRules, stack, NUMBER(1, STACK_LIMIT)),
    HEADING("shelter", TerrainRules, shelter, NUMBER(0, 9)),
    HEADING("sight", TerrainRules, sight, NUMBER(1, 9)),
    {0},
};

static const Figure ARM_CHART[] = {
    HEADING("strength", ArmRules, strength, NUMBER(1, 20)),
    HEADING("decimated", ArmRules, decimated, NUMBER(1, 20)),
    HEADING("move", ArmRules, move, NUMBER(0, 20)),
    HEADING("fire", ArmRules, fire, NUMBER(0, 20)),
    HEADING("range", ArmRules, range, NUMBER(0, 20)),
    {0},
};

static const Domain CALENDAR_COLUMNS = WORDS("column", "date", "german-guns", "french-guns");
static const Type CALENDAR_CELLS[] = {DATE, FEW, FEW};

void verdun_load_charts(Loader *loader, Rules *rules)
{
    LOAD_CHART(loader, "terrain", &VERDUN_TERRAINS, TERRAIN_CHART, rules->terrain);
    LOAD_CHART(loader, "units", &VERDUN_ARMS, ARM_CHART, rules->arms);
    load_figures(loader, "figures", FIGURES, &rules->figures);
    rules->calendar = load_table(loader, NULL, "calendar",
                                 (Shape){.rows = NUMBER(1, rules->last_turn),
                                         .columns = NAMED(&CALENDAR_COLUMNS),
                                         .cells_by_column = CALENDAR_CELLS});
    rules->bombardment = load_table(loader, NULL, "bombardment",
                                    (Shape){.rows = NUMBER(1, 6),
                                            .columns = NUMBER(1, 99),
                                            .cells = NAMED(&VERDUN_SHELLINGS),
                                            .dashes = true});
    rules->assault = load_table(loader, NULL, "assault",
                                (Shape){.rows = NUMBER(0, 6),
                                        .columns = NUMBER(0, 6),
                                        .cells = NAMED(&VERDUN_RESULTS),
                                        .column_freedoms = AXIS_ODDS});
    verdun_count_faces(rules);
}

static void measure_map(Loader *loader, Rules *rules)
{
    const HexGrid *grid = &rules->map.grid;
    unsigned char *distances = load_alloc(loader, grid->count * grid->count, 1);

    memset(rules->home, FAR, sizeof rules->home);
    for (int from = 0; from < grid->count; from++) {
        for (int to = 0; to < grid->count; to++) {
            int distance = hex_distance(grid, from, to);

            distances[from * grid->count + to] = (unsigned char)distance;
            if (hex_row(grid, to) == 0 && distance < rules->home[GERMAN][from])
                rules->home[GERMAN][from] = (unsigned char)distance;
            if (rules->map.sites[to].terrain == CITY && distance < rules->home[FRENCH][from])
                rules->home[FRENCH][from] = (unsigned char)distance;
        }
    }
    if (rules->home[FRENCH][0] == FAR)
        load_fail(loader, rules->map.node, "The map needs at least one Verdun hex, written V.");
    rules->distances = distances;
}

void verdun_load_map(Loader *loader, Rules *rules, const Node *scenario)
{
    static const MapFormat format = {"east-bank", ".mwhvFV", HEXES_LIMIT, &VERDUN_HEXES};

    hexmap_load(loader, scenario, &format, &rules->map);
    for (int hex = 0; hex < rules->map.count; hex++)
        rules->fort_count += rules->map.sites[hex].terrain == FORT;
    rules->stack_count = load_world(loader)->mode == MODE_PLAY ? rules->map.count : 0;
    measure_map(loader, rules);
}
