/* What the loader makes of a scenario. */
#include "fixture.h"

#include <stdio.h>

TEST(gx1_gx2_g1_g3_g7_the_scenarios_hold_the_published_forces)
{
    Trial *t = TRIAL(&BATTLES_SYSTEM, "arnhem");

    assert_field(t, "battalion.10th.morale", "veteran");
    assert_field(t, "battalion.10th.group", "4th-brigade");
    assert_field(t, "battalion.recon.group", "none");
    assert_field(t, "battalion.16th.morale", "inexperienced");
    assert_int_equal(battles_stands(&t->at, trial_member(t, "unit", "10th")).count, 3);
    assert_field(t, "stand.10th-c.arm", "smg");
    assert_field(t, "stand.guns-c.arm", "field-gun");
    assert_field(t, "side.allies.rounds", "30");
    assert_field(t, "side.allies.resupply", "0");

    t = TRIAL(&BATTLES_SYSTEM, "ridge", .level = LEVEL_NORMAL);
    assert_field(t, "stand.hussars-a.gun", "medium");
    assert_field(t, "stand.tigers-a.plate", "super-heavy");
    assert_field(t, "stand.tigers-a.mobility", "slow");
    assert_int_equal(turns_a_day(&t->at), 10);
}

TEST(a_level_changes_only_the_computers_strength)
{
    int strength[3][SIDES];

    for (int level = LEVEL_EASY; level <= LEVEL_HARD; level++) {
        Trial *t = TRIAL(&BATTLES_SYSTEM, "arnhem", .level = (Level)level);

        for (int side = 0; side < SIDES; side++)
            strength[level][side] = battles_strength(&t->at, side);
        trial_free(t);
    }
    assert_int_equal(strength[LEVEL_EASY][ALLIES], strength[LEVEL_HARD][ALLIES]);
    assert_true(strength[LEVEL_EASY][AXIS] < strength[LEVEL_NORMAL][AXIS]);
    assert_true(strength[LEVEL_NORMAL][AXIS] < strength[LEVEL_HARD][AXIS]);
}

TEST(a_bad_scenario_is_refused_with_its_cause)
{
    static const char *const CASES[][2] = {
        {"<battalion name='A'/>", "1 to 12 stands, not 0"},
        {"<battalion name='A'><stand arm='smg' mobility='fast'/></battalion>",
         "foot, motor or halftrack"},
        {"<battalion name='A'><stand arm='smg' gun='heavy'/></battalion>", "Only armour"},
        {"<battalion name='A'><stand arm='c-ops' count='2'/></battalion>", "stand alone"},
        {"<battalion name='A' task='moon'><stand arm='smg'/></battalion>", "no place of that id"},
        {"<battalion name='North'><stand arm='smg'/></battalion>", "already names"},
        {"<battalion name='A'><stand arm='lancer'/></battalion>", "lancer"},
    };
    char text[600];

    for (int i = 0; i < COUNT(CASES); i++) {
        snprintf(text, sizeof text,
                 "<scenario id='bad' system='battles' title='Bad'><terrain width='9' depth='9'/>"
                 "<side id='allies'><division name='D'>%s</division></side>"
                 "<side id='axis'><division name='E'/></side></scenario>",
                 CASES[i][0]);
        assert_contains(load_refusal(&(Setup){&BATTLES_SYSTEM, "bad"}, text), CASES[i][1]);
    }
    assert_contains(load_refusal(&(Setup){&BATTLES_SYSTEM, "own-table"}, NULL), "salient referee");
}

TEST(a_battalion_keeps_to_its_scenarios_side_in_play)
{
    Trial *t = TRIAL(&BATTLES_SYSTEM, "arnhem");
    Battalion *tenth = battalion_in(&t->ruling, trial_member(t, "unit", "10th"));
    Line why = {0};

    assert_true(state_sound(&t->at, NULL));
    tenth->side = enemy_of(tenth->side);
    assert_false(state_sound(&t->at, &why));
    assert_string_equal(why.text, "10th Para cannot change sides.");
}
