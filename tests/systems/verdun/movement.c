/* Movement, stacking and recovery. */
#include "fixture.h"

TEST(vh10_the_map_has_its_neighbours_and_its_places)
{
    BEGIN("campaign");

    const Position *at = &game->at;
    const unsigned char *from_c4 = distances_from(at, trial_member(game, "hex", "c4"));
    const unsigned char *from_d4 = distances_from(at, trial_member(game, "hex", "d4"));

    assert_int_equal(from_c4[trial_member(game, "hex", "d3")], 1);
    assert_int_equal(from_c4[trial_member(game, "hex", "d5")], 2);
    assert_int_equal(from_d4[trial_member(game, "hex", "e5")], 1);
    assert_int_equal(from_d4[trial_member(game, "hex", "e3")], 2);
    assert_string_equal(verdun_hex_name(at, trial_member(game, "hex", "f7")), "Douaumont (F7)");
    assert_int_equal(rules_of(at)->fort_count, 6);
}

TEST(vh10_vh11_terrain_costs_movement_points)
{
    SKIRMISH(STEP_MOVE, GERMAN, "2 d2, field a1, heavy a1", "j12");
    assert_refused("move g-1 d5", "out of reach");
    order("move g-1 c5");
    assert_refused("move g-1 c6", "already moved");
    assert_refused("move g-3 a5", "on 3 movement points");
    order("move g-3 a4");
    assert_refused("move g-4 a4", "on 2 movement points");
    order("move g-4 a3");
}

TEST(vh11_stacking_counts_every_unit_at_the_end_of_a_move)
{
    SKIRMISH(STEP_MOVE, GERMAN, "4 d2, 2 d3, field d3", "j12");
    assert_refused("move d2 d3 count 2", "room for 1 more");
    order("move d2 d3");
    assert_told("no room for the other 3");
    assert_refused("move d2 d3", "room for 0 more");
    order("move d2 d4");
    assert_field("unit.g-4.hex", "d4");
}

TEST(vh13_an_enemy_hex_is_closed_and_its_zone_ends_a_move)
{
    SKIRMISH(STEP_MOVE, GERMAN, "a1", "b3");
    assert_refused("move a1 b3", "The enemy holds");
    assert_refused("move a1 a4", "out of reach");
    order("move a1 a3");
}

TEST(vh13_a_step_from_zone_to_zone_needs_a_friend_there)
{
    SKIRMISH(STEP_MOVE, GERMAN, "a3", "b3, c1");
    assert_refused("move a3 a4", "out of reach");
    order("move a3 a1");
    SKIRMISH(STEP_MOVE, GERMAN, "a3, field a4", "b3");
    order("move g-1 a4");
}

TEST(vh14_guns_and_demoralized_infantry_control_nothing)
{
    SKIRMISH(STEP_MOVE, GERMAN, "a1", "b3 demoralized, field b3");
    order("move a1 a5");
}

TEST(a_stack_sends_its_infantry_unless_told_otherwise)
{
    SKIRMISH(STEP_MOVE, GERMAN, "2 d2, field d2, d2 demoralized, e1, field e1", "j12");
    order("move d2 d1");
    assert_field("unit.g-2.hex", "d1");
    assert_field("unit.g-3.hex", "d2");
    order("move d2 c2 demoralized");
    assert_field("unit.g-4.hex", "c2");
    assert_field("unit.g-3.hex", "d2");
    order("move e1 f2 all");
    assert_field("unit.g-6.hex", "f2");
}

TEST(a_formation_gets_as_near_as_it_can)
{
    SKIRMISH(STEP_MOVE, GERMAN, "5 a1, heavy a1", "j12");
    order("move g a12");
    assert_field("unit.g-4.hex", "a5");
    assert_field("unit.g-5.hex", "a4");
    assert_field("unit.g-6.hex", "a1");
}

TEST(vh15_a_shaken_unit_that_reaches_home_leaves_for_two_turns)
{
    SKIRMISH(STEP_MOVE, GERMAN, "a3 demoralized, a7 demoralized, a2, a2 decimated", "j12");
    assert_refused("rest g-3", "needs no rest");
    order("rest");
    assert_field("unit.g-1.status", "resting");
    assert_field("unit.g-1.due", "4");
    assert_field("unit.g-2.hex", "a3");
    assert_field("unit.g-4.hex", "a2");
    order("move g-4 a1");
    order("rest g-4");
    assert_field("unit.g-4.status", "resting");
}

TEST(vh15_only_a_quiet_unit_rallies_and_it_gains_no_strength)
{
    static const char shaken[] = "a1 demoralized decimated, c1 demoralized, e1 demoralized, "
                                 "j11 demoralized, heavy g1 demoralized";

    SKIRMISH(STEP_OPEN_PHASE, GERMAN, shaken, "j12");
    trial_set(game, "unit.g-5.busy", "yes");
    order("move g-3 f1");
    PLAY("done", 2, 3);
    assert_field("unit.g-1.demoralized", "no");
    assert_field("unit.g-1.decimated", "yes");
    assert_field("unit.g-2.demoralized", "yes");

    SKIRMISH(STEP_OPEN_PHASE, GERMAN, shaken, "j12", .option = "rally=no");
    order("done");
}

TEST(vh21_a_fort_belongs_to_whoever_passed_through_it_last)
{
    SKIRMISH(STEP_MOVE, GERMAN, "f6", "a12");
    order("move f6 f8");
    assert_told("The Germans take Douaumont");
    assert_int_equal(verdun_score(&game->at), 5);
}

int run_marches(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vh10_the_map_has_its_neighbours_and_its_places),
        cmocka_unit_test(vh10_vh11_terrain_costs_movement_points),
        cmocka_unit_test(vh11_stacking_counts_every_unit_at_the_end_of_a_move),
        cmocka_unit_test(vh13_an_enemy_hex_is_closed_and_its_zone_ends_a_move),
        cmocka_unit_test(vh13_a_step_from_zone_to_zone_needs_a_friend_there),
        cmocka_unit_test(vh14_guns_and_demoralized_infantry_control_nothing),
        cmocka_unit_test(a_stack_sends_its_infantry_unless_told_otherwise),
        cmocka_unit_test(a_formation_gets_as_near_as_it_can),
        cmocka_unit_test(vh15_a_shaken_unit_that_reaches_home_leaves_for_two_turns),
        cmocka_unit_test(vh15_only_a_quiet_unit_rallies_and_it_gains_no_strength),
        cmocka_unit_test(vh21_a_fort_belongs_to_whoever_passed_through_it_last),
    };

    return cmocka_run_group_tests_name("verdun marches", tests, NULL, NULL);
}
