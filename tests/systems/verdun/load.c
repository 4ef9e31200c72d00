/* Reading scenarios and maps. */
#include "fixture.h"

#include <stdio.h>

TEST(vh10_the_map_has_its_neighbours_and_its_places)
{
    Trial *t = BEGIN("campaign");

    const Position *at = &t->at;
    const unsigned char *from_c4 = distances_from(at, trial_member(t, "hex", "c4"));
    const unsigned char *from_d4 = distances_from(at, trial_member(t, "hex", "d4"));

    assert_int_equal(from_c4[trial_member(t, "hex", "d3")], 1);
    assert_int_equal(from_c4[trial_member(t, "hex", "d5")], 2);
    assert_int_equal(from_d4[trial_member(t, "hex", "e5")], 1);
    assert_int_equal(from_d4[trial_member(t, "hex", "e3")], 2);
    assert_string_equal(verdun_hex_name(at, trial_member(t, "hex", "f7")), "Douaumont (F7)");
    assert_int_equal(rules_of(at)->fort_count, 6);
}

static int forces_at(int user, Level level, int side)
{
    Trial *t = BEGIN("campaign", .side = user, .level = level);

    return verdun_count_status(&t->at, side, ON_MAP) + verdun_count_status(&t->at, side, DUE);
}

TEST(the_level_changes_only_the_computers_forces)
{
    for (int user = 0; user < SIDES; user++) {
        int normal = forces_at(user, LEVEL_NORMAL, enemy_of(user));

        assert_true(forces_at(user, LEVEL_EASY, enemy_of(user)) < normal);
        assert_true(forces_at(user, LEVEL_HARD, enemy_of(user)) > normal);
        assert_int_equal(forces_at(user, LEVEL_EASY, user), forces_at(user, LEVEL_HARD, user));
    }
}

TEST(a_faulty_scenario_is_refused_with_its_cause)
{
    static const struct {
        const char *forces, *cause;
    } cases[] = {
        {"<formation name='A' side='german'><units at='k1'/></formation>", "k1"},
        {"<formation name='A' side='german'><units count='4' at='f7'/></formation>", "holds 3"},
        {"<formation name='A1' side='german'/>", "already names"},
        {"<formation name='A' side='french' arrives='release'/>", "Only German"},
        {"<formation name='A' side='french'><units arm='field' mark='t'/></formation>",
         "Only battalions"},
        {"<formation name='A' side='french'><units at='a1' turn='3'/></formation>", "have no hex"},
        {"<formation name='A' side='german'><units at='a1'/></formation>"
         "<formation name='B' side='french'><units at='a1'/></formation>",
         "Both sides"},
        {"", "referee"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        char xml[LINE_SIZE];

        snprintf(xml, sizeof xml, "<scenario id='bad' system='verdun' last-turn='5'>%s</scenario>",
                 cases[i].forces);
        assert_contains(load_refusal(&(Setup){&VERDUN_SYSTEM, "bad"}, xml), cases[i].cause);
    }
}

TEST(a_faulty_map_is_refused_with_its_cause)
{
    static const struct {
        const char *rows, *cause;
    } cases[] = {{"<row>. .</row><row>V</row>", "This row has 1"},
                 {"<row>. x</row>", "no terrain"},
                 {"<row>. .</row>", "Verdun hex"}};

    for (int i = 0; i < COUNT(cases); i++) {
        char xml[LINE_SIZE];

        snprintf(xml, sizeof xml, "<map id='east-bank' system='verdun'>%s</map>", cases[i].rows);
        assert_contains(load_refusal(&(Setup){&VERDUN_SYSTEM, "campaign"}, xml), cases[i].cause);
    }
}
