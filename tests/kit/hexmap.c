/* Reading listed and drawn maps. Each borrows the schema of a system that has such maps. */
#include "kit/fixture.h"

static const Domain HEXES = {"hex", HEXES_OF(Rules)};

static void read_map(Loader *loader, void *format)
{
    World *world = load_world(loader);
    Rules *rules = load_alloc(loader, 1, sizeof *rules);
    Node scenario = *world->scenario;

    scenario.attributes = (const char *const[]){NULL};
    world->rules = rules;
    hexmap_load(loader, &scenario, format, &rules->map);
}

typedef struct Attempt {
    Trial *trial;
    const HexMap *map;
    const char *refusal;
} Attempt;

static Attempt attempt(const char *system_id, const char *rest, MapFormat format)
{
    static System system;
    Line xml = {0}, why = {0};

    system = KIT_SYSTEM;
    system.id = system_id;
    system.main_scenario = "campaign";

    Trial *t = TRIAL(&system);

    line_add(&xml, "<map id='sketch' system='%s' title='Sketch' source='house' %s</map>", system_id,
             rest);
    if (!library_add_text(t->world->library, "sketch.xml", xml.text, (size_t)xml.length, &why))
        fail_msg("%s", why.text);

    const char *refusal = loading(t, read_map, &format);

    return (Attempt){t, &rules_of(t)->map, refusal};
}

#define HEX(name, column, row) \
    "<hex name='" name "' column='" #column "' row='" #row "' holder='allies'/>"
#define LISTED(hexes) attempt("despair", "columns='3' rows='2'>" hexes, (MapFormat){"sketch"})
#define DRAWN(rows) attempt("verdun", ">" rows, (MapFormat){"sketch", ".wF", 6, &HEXES})

TEST(listed_hexes_are_numbered_as_listed_and_a_gap_is_nobodys_neighbour)
{
    Attempt read = LISTED(HEX("Saint Pol", 1, 0) HEX("Lens", 0, 0) HEX("Loos", 2, 1));
    const Site *sites = read.map->sites;

    assert_string_equal(read.refusal, "");
    assert_int_equal(domain_find(read.trial->world, &HEXES, "saint-pol"), 0);
    assert_int_equal(sites[0].neighbour_count, 2);
    assert_memory_equal(sites[0].neighbour, ((int[]){2, 1}), 2 * sizeof(int));
    assert_int_equal(sites[1].neighbour_count, 1);
    assert_int_equal(hex_neighbour(&read.map->grid, sites[1].cell, HEX_S), NONE);
    assert_string_equal(node_attribute(sites[2].node, "name"), "Loos");
}

TEST(a_listed_hex_needs_a_name_and_a_cell_of_its_own)
{
    assert_contains(LISTED(HEX("Lens", 0, 0) HEX("LENS", 1, 0)).refusal, "already a hex called");
    assert_contains(LISTED(HEX("Lens", 0, 0) HEX("Loos", 0, 0)).refusal, "Lens is already at");
    assert_contains(LISTED(HEX("None", 0, 0)).refusal, "cannot be a hex's name");
    assert_contains(LISTED(HEX("Lens", 3, 0)).refusal, "column");
}

TEST(drawn_hexes_take_their_ids_from_the_grid_and_their_terrain_from_the_legend)
{
    Attempt read = DRAWN("<row>. w .</row><row>. . F</row><place hex='c2' name='Vaux'/>");

    assert_string_equal(read.refusal, "");
    assert_int_equal(domain_find(read.trial->world, &HEXES, "b1"), 1);
    assert_int_equal(read.map->sites[1].terrain, 1);
    assert_null(read.map->sites[1].name);
    assert_int_equal(read.map->sites[5].terrain, 2);
    assert_string_equal(domain_title(&read.trial->at, &HEXES, 5), "Vaux (C2)");
}

TEST(a_drawn_map_is_refused_if_ragged_misspelled_too_large_or_named_twice)
{
    assert_contains(DRAWN("<row>. w</row><row>.</row>").refusal,
                    "has 1 hexes, but the first has 2");
    assert_contains(DRAWN("<row>. ww</row>").refusal, "\"ww\" is no terrain. Use one of . w F.");
    assert_contains(DRAWN("<row>. . . . . . .</row>").refusal, "1 to 6 hexes");
    assert_contains(
        DRAWN("<row>.</row><place hex='a1' name='Vaux'/><place hex='a1' name='Vaux'/>").refusal,
        "already Vaux (A1)");
}
