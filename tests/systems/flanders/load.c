/* Reading scenarios, and checking their forces against the national lists. */
#include "fixture.h"

#define BASES(type, count) "<unit name='" type count "' type='" type "' bases='" count "'/>"
#define DIVISION(army, units) "<division name='D' army='" army "'>" units "</division>"
#define GERMAN_GUNS BASES("field-gun", "2") BASES("heavy-gun", "1")
#define BUNKER(number) "<unit name='b" number "' type='bunker' bases='1'/>"

static const char *warnings(const char *allies, const char *central)
{
    static Line all;
    const World *world = lay_out_desk(allies, central)->world;

    line_clear(&all);
    for (int i = 0; i < world_warning_count(world); i++)
        line_add(&all, "%s\n", world_warning(world, i)->text);
    return all.text;
}

static const char *refusal(const char *terrain, const char *allies)
{
    return load_refusal(&(Setup){&FLANDERS_SYSTEM, scenario_xml(terrain, allies, "")}, NULL);
}

TEST(f32_fx2_fx3_each_army_has_its_own_division)
{
    assert_string_equal(
        warnings(
            DIVISION("us", BASES("infantry", "6") "<unit name='second' bases='6'/>" GERMAN_GUNS),
            ""),
        "");
    assert_contains(warnings(DIVISION("us", BASES("infantry", "11") GERMAN_GUNS), ""),
                    "no fewer than 12");
    assert_string_equal(warnings(DIVISION("french", BASES("infantry", "4") GERMAN_GUNS), ""), "");
    assert_contains(warnings(DIVISION("french", BASES("infantry", "9") GERMAN_GUNS), ""),
                    "9 infantry bases; the french-division list allows no more than 8");
    assert_contains(warnings(DIVISION("british", BASES("infantry", "9") GERMAN_GUNS), ""),
                    "1 heavy base");
    assert_string_equal(
        warnings(DIVISION("british", BASES("cavalry", "6") BASES("field-gun", "1")), ""), "");
    assert_contains(warnings("", DIVISION("german", BASES("infantry", "5") GERMAN_GUNS)),
                    "no fewer than 6");
}

TEST(f32_a_corps_has_so_many_divisions_and_extras)
{
    const char *found =
        warnings("<corps name='C' army='british'>" BASES("tank", "4") "</corps>", "");

    assert_contains(found, "0 divisions");
    assert_contains(found, "4 tank bases");
    assert_lacks(warnings("<corps name='C' army='british' partial='yes'/>", ""), "divisions");
}

TEST(f33_three_bunkers_for_a_defending_german_division_and_pooled_guns)
{
#define SPLIT BASES("infantry", "5") GERMAN_GUNS BUNKER("1") BUNKER("2") BUNKER("3")
    assert_string_equal(warnings("", DIVISION("german", SPLIT)), "");
    assert_contains(warnings("", DIVISION("german", SPLIT BUNKER("4"))), "F33");
    assert_contains(warnings(DIVISION("german", SPLIT), ""), "F33");
    assert_string_equal(warnings("<corps name='C' army='british' partial='yes'>" DIVISION(
                                     "british", BASES("infantry", "9"))
                                     BASES("field-gun", "3") "</corps>",
                                 ""),
                        "");
}

TEST(f2_f3_an_unusual_size_is_a_warning_and_an_unknown_type_an_error)
{
    assert_contains(warnings(BASES("cavalry", "7"), ""), "2 to 6 bases");
    assert_contains(refusal("", UNIT("a", "bases='1' type='zeppelin' at='5,5'")), "zeppelin");
}

TEST(fh14_fh15_the_built_in_scenarios_keep_to_the_lists)
{
    assert_int_equal(world_warning_count(TRIAL(&FLANDERS_SYSTEM, "cambrai")->world), 0);
    assert_int_equal(world_warning_count(TRIAL(&FLANDERS_SYSTEM, "thiepval")->world), 0);
}

TEST(a_level_changes_only_the_computers_bases)
{
    Trial *trial = TRIAL(&FLANDERS_SYSTEM, "cambrai", .side = ALLIES, .level = LEVEL_HARD);

    assert_int_equal(unit(trial, "84th")->men, 3000);
    assert_int_equal(unit(trial, "51st")->men, 9000);
}

TEST(a_faulty_scenario_is_refused_with_its_cause)
{
    assert_contains(refusal("", UNIT("a", "bases='2' at='5,5'") UNIT("b", "bases='2' at='6,5'")),
                    "b overlaps a");
    assert_contains(refusal("", UNIT("hill", "bases='2' at='5,5'")), "already");
    assert_contains(refusal("", UNIT("a", "bases='2'")), "no place");
    assert_contains(refusal("", UNIT("a", "bases='2' at='5,5' order='barrage' on='hill'")),
                    "only guns");
    assert_contains(refusal("", UNIT("a", "bases='2' at='5,5' order='march'")), "needs a goal");
    assert_contains(refusal(AREA("allied-wire", "0,0 5,5"), ""), "<line>");
}

#define TANKS UNIT("t", "bases='2' type='tank' at='5,9'")

TEST(f13_f14_a_first_order_keeps_the_rules_of_any_other)
{
    static const char *const CASES[][2] = {
        {UNIT("a", "bases='2' at='5,5' order='retire' with='t'") TANKS, "only to advance"},
        {UNIT("a", "bases='2' at='5,5' order='advance' with='depot'"), "only armour"},
        {UNIT("a", "bases='2' at='5,5' order='advance' gas='yes'"), "belong to"},
        {UNIT("a", "bases='2' at='5,5' order='advance' to='hill'"), "only a rolling barrage"},
    };

    for (int i = 0; i < COUNT(CASES); i++)
        assert_contains(refusal("", CASES[i][0]), CASES[i][1]);
}
