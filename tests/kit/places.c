/* Places and objectives. */
#include "kit/fixture.h"

static void read_bridge(Loader *loader, void *node)
{
    const Rules *rules = load_world(loader)->rules;

    assert_int_equal(load_place(loader, node, "place", &rules->terrain), BRIDGE);
}

TEST(a_place_must_be_on_the_table)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_string_equal(loading(t, read_bridge, ELEMENT(t, "place", "U3")), "");
    assert_contains(loading(t, read_bridge, ELEMENT(t, "place", "Ford")), "no place \"Ford\"");
}

TEST(an_objective_is_found_by_its_place)
{
    Objective bridge = objective_new(&rules_of(TRIAL(&KIT_SYSTEM))->terrain, BRIDGE);

    assert_int_equal(bridge.holder, NONE);
    assert_int_equal(objective_find(&bridge, 1, BRIDGE), 0);
    assert_int_equal(objective_find(&bridge, 1, MILL), NONE);
}

static void draw_mill(const Position *at, int viewer, View *view)
{
    Objective mill = objective_new(&((const Rules *)at->world->rules)->terrain, MILL);

    (void)viewer;
    view_board(view, BOARD_TABLE, 1000, 1000);
    objective_draw(view, &mill, INCH, 1);
}

TEST(an_objective_is_drawn_with_its_name_and_holder)
{
    System system = KIT_SYSTEM;

    system.view = draw_mill;

    const char *view = trial_view(TRIAL(&system), 0);

    assert_contains(view, "\"The Mill\"");
    assert_contains(view, "\"objective\"");
    assert_contains(view, "\"held\":\"blue\"");
}
