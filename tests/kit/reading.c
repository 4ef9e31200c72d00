/* Reading attributes and charts. */
#include "kit/reading.h"

#include "kit/fixture.h"

static void read_attributes(Loader *loader, void *trial)
{
    const Node *node = ELEMENT((Trial *)trial, "side", "blue", "men", "7", "dug-in", "yes");

    assert_int_equal(load_named(loader, node, "side", &SIDE_DOMAIN), 1);
    assert_int_equal(load_named_or(loader, node, "holder", &SIDE_DOMAIN, NONE), NONE);
    assert_int_equal(load_number_or(loader, node, "men", 1, 9, 3), 7);
    assert_int_equal(load_number_or(loader, node, "guns", 1, 9, 3), 3);
    assert_true(load_flag(loader, node, "dug-in"));
    assert_false(load_flag(loader, node, "mounted"));
}

TEST(attributes_are_read_or_take_their_fallbacks)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_string_equal(loading(t, read_attributes, t), "");
}

static void read_side(Loader *loader, void *node)
{
    load_named_or(loader, node, "side", &SIDE_DOMAIN, 0);
}

TEST(none_is_refused_where_a_member_is_needed)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_contains(loading(t, read_side, ELEMENT(t, "side", "none")), "must name a side");
}

typedef struct Profile {
    int range, move;
} Profile;

static const Domain ARMS = WORDS("arm", "foot", "guns");

static void read_chart(Loader *loader, void *profiles)
{
    static const Figure HEADINGS[] = {HEADING("move", Profile, move, NUMBER(1, 9)),
                                      HEADING("range", Profile, range, INCHES(0, 9 * INCH)),
                                      {0}};

    LOAD_CHART(loader, "arms", &ARMS, HEADINGS, (Profile *)profiles);
}

static const char *chart_from(const char *guns, Profile *profiles)
{
    Trial *t = TRIAL(&KIT_SYSTEM);
    Line xml = {0};

    line_add(&xml,
             "<table id='arms' system='example' title='Arms' source='house'><about>Arms.</about>"
             "<columns by='figure'>range move</columns><rows by='arm'>"
             "<row at='guns'>%s</row><row at='foot'>1 4</row></rows></table>",
             guns);
    assert_non_null(
        library_add_text(t->world->library, "arms.xml", xml.text, (size_t)xml.length, NULL));
    return loading(t, read_chart, profiles);
}

TEST(a_chart_fills_structs_by_heading_in_whatever_order_it_is_written)
{
    Profile profiles[2];

    assert_string_equal(chart_from("6.5 2", profiles), "");
    assert_memory_equal(profiles, ((Profile[]){{100, 4}, {650, 2}}), sizeof profiles);
}

TEST(a_cell_must_suit_its_own_column)
{
    Profile profiles[2];

    assert_contains(chart_from("2 6.5", profiles), "arms.xml:1");
    assert_contains(chart_from("2 -", profiles), "arms.xml:1");
    assert_string_equal(chart_from("- 2", profiles), "");
    assert_int_equal(profiles[1].range, 0);
}
