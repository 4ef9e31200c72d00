/* Scenarios: what the loader refuses, and the levels. */
#include "fixture.h"

#include "systems/dba/rules/rules.h"
#include "systems/systems.h"

#define REFUSAL(...) \
    load_refusal(    \
        &(Setup){.system = &DBA_SYSTEM, .scenario = field_xml(&(Battlefield){__VA_ARGS__})}, NULL)

TEST(a_faulty_scenario_is_refused_by_its_line)
{
    const char *overlap =
        REFUSAL(.central = ONE("p", "infantry", "10,10") ONE("q", "infantry", "10.5,10"));

    assert_contains(overlap, ":4: P1 stands on top of Q1");
    assert_contains(load_refusal(&(Setup){.system = &DBA_SYSTEM, .scenario = "blank"}, NULL),
                    "salient referee");
    assert_contains(REFUSAL(.allies = ONE("n", "gunboat", "10,10")), "N1 is aground");
    assert_contains(REFUSAL(.allies = ONE("x", "train", "10,10")), "off the rails");
    assert_contains(REFUSAL(.allies = ONE("a", "infantri", "10,10")), "infantry");
    assert_contains(REFUSAL(.allies = ONE("z", "infantry", "10,10")), "used twice");
    assert_contains(REFUSAL(.allies = ONE("1st", "infantry", "10,10")), "letters");
    assert_contains(REFUSAL(.allies = ONE("a", "infantry", "0,10")), "over the edge");
    assert_contains(
        REFUSAL(.allies = BATTALION("f", "5,5", STANDS(1, "aircraft") STANDS(1, "hmg"))),
        "to themselves");
    assert_contains(REFUSAL(.allies = ""), "with a stand in it");
    assert_contains(REFUSAL(.objectives = "<objective place='moon'/>"), "no place \"moon\"");
    assert_contains(REFUSAL(.allies = ONE("k", "lorry", "5,5") BATTALION(
                                "a", "1,1", ABOARD("infantry", "k1") ABOARD("lmg", "k1"))),
                    "no room");
}

TEST(d3_an_oversized_group_draws_a_warning_and_still_plays)
{
    Trial *trial = SET_UP(.allies = BATTALION("g", "10,5", STANDS(4, "field-battery"))
                              BATTALION("t", "20,5", STANDS(6, "light-tank")));

    assert_int_equal(world_warning_count(trial->world), 1);
    assert_contains(world_warning(trial->world, 0)->text, "4 batteries");
}

#define RIVER "<line kind='river' points='0,10 60,10'/>"

TEST(an_objective_that_cannot_be_reached_draws_a_warning)
{
    Trial *cut_off = SET_UP(.terrain = FARM RIVER "<area kind='bridge' rect='18,9 19,10.2'/>",
                            .objectives = FARM_HELD);
    Trial *bridged = SET_UP(.terrain = FARM RIVER "<area kind='bridge' rect='18,9 19,11'/>",
                            .objectives = FARM_HELD);

    assert_int_equal(world_warning_count(cut_off->world), 1);
    assert_contains(world_warning(cut_off->world, 0)->text, "Allies can reach farm");
    assert_int_equal(world_warning_count(bridged->world), 0);
}

static int stands_at(Level level, int side)
{
    Trial *trial = TRIAL(&DBA_SYSTEM, NULL, .level = level);
    int stands = dba_losses(&trial->at, side).raised;

    trial_free(trial);
    return stands;
}

TEST(the_level_changes_only_the_computers_army)
{
    int normal = stands_at(LEVEL_NORMAL, 1);

    assert_true(stands_at(LEVEL_EASY, 1) < normal);
    assert_true(stands_at(LEVEL_HARD, 1) > normal);
    assert_int_equal(stands_at(LEVEL_EASY, 0), stands_at(LEVEL_HARD, 0));
}
