/* Movement and stacking, and the French order not to retreat. */
#include "fixture.h"

TEST(v6_vx3_a_retreat_is_rolled_for_through_25_february)
{
    Trial *t;

    for (int turn = FEB_24; turn <= FEB_25; turn++) {
        t = SKIRMISH(STEP_MOVE, FRENCH, "d2", "2 c5", turn);
        trial_play(t, "move c5 c7", "4 3");
        assert_field(t, "unit.f-1.hex", "c7");
        assert_field(t, "unit.f-1.demoralized", "yes");
        assert_field(t, "unit.f-2.hex", "c5");
        assert_field(t, "unit.f-2.demoralized", "no");
    }
    t = SKIRMISH(STEP_MOVE, FRENCH, "d2", "c5", FEB_26);
    trial_play(t, "move c5 c7", "");
    assert_field(t, "unit.f-1.demoralized", "no");

    assert_string_equal(resolve(t, "retreat", "date=1916-02-24", "4"), "effect=demoralized");
    assert_string_equal(resolve(t, "retreat", "date=1916-02-25", "3"), "effect=refused");
    assert_string_equal(resolve(t, "retreat", "date=1916-02-26", ""), "effect=free");
}

TEST(v6_after_an_odd_die_a_unit_may_move_only_to_assault)
{
    Trial *t = SKIRMISH(STEP_MOVE, FRENCH, "d2", "d4");

    trial_play(t, "move f-1 d5", "1");
    trial_refused(t, "move f-1 d5", "ordered to stand");
    trial_refused(t, "move f-1 e4", "ordered to stand");
    trial_refused(t, "move f-1 d5 counterattack", "no German beside");
    assert_true(trial_offers(t, "move f-1 to d3 counterattack"));
    trial_play(t, "move f-1 d3 counterattack", "");
}

TEST(vh3_guns_roll_too_but_a_move_no_nearer_to_verdun_is_free)
{
    Trial *t = SKIRMISH(STEP_MOVE, FRENCH, "d2", "field c5, c5");

    trial_play(t, "move f-2 b4", "");
    trial_play(t, "move f-1 c6", "5");
    trial_refused(t, "move f-1 c4", "refused its retreat");
}

TEST(vh1_no_retreat_can_be_switched_off)
{
    Trial *t = SKIRMISH(STEP_MOVE, FRENCH, "d2", "c5", .option = "no-retreat=no");

    trial_play(t, "move c5 c7", "");
}

TEST(vh10_vh11_terrain_costs_movement_points)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "2 d2, field a1, heavy a1", "j12");

    trial_refused(t, "move g-1 d5", "out of reach");
    trial_play(t, "move g-1 c5", "");
    trial_refused(t, "move g-1 c6", "already moved");
    trial_refused(t, "move g-3 a5", "on 3 movement points");
    trial_play(t, "move g-3 a4", "");
    trial_refused(t, "move g-4 a4", "on 2 movement points");
    trial_play(t, "move g-4 a3", "");
}

TEST(a_move_from_an_empty_hex_is_not_read_backwards)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "4 d2", "j12");

    trial_refused(t, "move d3 d2", "D3");
    trial_play(t, "move d3 g-1", "");
    assert_field(t, "unit.g-1.hex", "d3");
}

TEST(vh11_stacking_counts_every_unit_at_the_end_of_a_move)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "4 d2, 2 d3, field d3", "j12");

    trial_refused(t, "move d2 d3 count 2", "room for 1 more");
    trial_play(t, "move d2 d3", "");
    assert_event(t, REFEREE, "stacking VH11 left=3");
    trial_refused(t, "move d2 d3", "room for 0 more");
    trial_play(t, "move d2 d4", "");
    assert_field(t, "unit.g-4.hex", "d4");
}

TEST(vh13_an_enemy_hex_is_closed_and_its_zone_ends_a_move)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "a1", "b3");

    trial_refused(t, "move a1 b3", "The enemy holds");
    trial_refused(t, "move a1 a4", "out of reach");
    trial_play(t, "move a1 a3", "");
}

TEST(vh13_a_step_from_zone_to_zone_needs_a_friend_there)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "a3", "b3, c1");

    trial_refused(t, "move a3 a4", "out of reach");
    trial_play(t, "move a3 a1", "");
    t = SKIRMISH(STEP_MOVE, GERMAN, "a3, field a4", "b3");
    trial_play(t, "move g-1 a4", "");
}

TEST(vh14_guns_and_demoralized_infantry_control_nothing)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "a1", "b3 demoralized, field b3");

    trial_play(t, "move a1 a5", "");
}

TEST(a_stack_sends_its_infantry_unless_told_otherwise)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "2 d2, field d2, d2 demoralized, e1, field e1", "j12");

    trial_play(t, "move d2 d1", "");
    assert_field(t, "unit.g-2.hex", "d1");
    assert_field(t, "unit.g-3.hex", "d2");
    trial_play(t, "move d2 c2 demoralized", "");
    assert_field(t, "unit.g-4.hex", "c2");
    assert_field(t, "unit.g-3.hex", "d2");
    trial_play(t, "move e1 f2 all", "");
    assert_field(t, "unit.g-6.hex", "f2");
}

TEST(a_formation_gets_as_near_as_it_can)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "5 a1, heavy a1", "j12");

    trial_play(t, "move g a12", "");
    assert_field(t, "unit.g-4.hex", "a5");
    assert_field(t, "unit.g-5.hex", "a4");
    assert_field(t, "unit.g-6.hex", "a1");
}
