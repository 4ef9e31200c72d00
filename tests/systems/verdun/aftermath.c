/* Losses, retreats, routs and the advance. */
#include "fixture.h"

static void assert_losses(Trial *t, int german, int french)
{
    assert_int_equal(verdun_count_status(&t->at, GERMAN, ELIMINATED), german);
    assert_int_equal(verdun_count_status(&t->at, FRENCH, ELIMINATED), french);
}

TEST(vh18_l_a_and_s_leave_the_defenders_in_place)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3");

    trial_play(t, "attack d3", "6");
    assert_losses(t, 1, 0);
    assert_field(t, "unit.g-3.demoralized", "yes");

    t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3");
    trial_play(t, "attack d3", "4");
    assert_losses(t, 1, 0);
    assert_field(t, "unit.g-3.demoralized", "no");

    t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3");
    trial_play(t, "attack d3", "3");
    assert_losses(t, 1, 1);
    assert_field(t, "unit.f-2.hex", "d3");
    assert_step(t, "assault");
}

TEST(vh18_after_an_x_the_owners_choose_losses_retreat_and_advance)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2, d2 decimated, a1", "2 d3, field d3");

    trial_play(t, "attack d3", "1");
    trial_refused(t, "lose g-5", "no part");
    trial_play(t, "lose g-4", "");
    assert_int_equal(decider(&t->at), FRENCH);
    trial_play(t, "lose f-1", "");
    trial_refused(t, "retreat e4", "only ways back");
    trial_play(t, "retreat c4 count 1", "");
    trial_play(t, "retreat d4", "");
    assert_field(t, "unit.f-2.hex", "c4");
    assert_field(t, "unit.f-2.demoralized", "no");
    assert_field(t, "unit.f-3.hex", "d4");
    trial_refused(t, "advance count 4", "Only 3");
    trial_play(t, "advance count 2", "");
    assert_field(t, "unit.g-2.hex", "d3");
    assert_field(t, "unit.g-3.hex", "d2");
}

TEST(the_owner_is_not_asked_to_choose_between_equal_losses)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3");

    trial_set(t, "unit.g-2.moved", "yes");
    trial_play(t, "attack d3", "4");
    assert_step(t, "assault");
}

TEST(vh18_a_d_demoralizes_those_who_fall_back)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2", "2 d3");

    trial_play(t, "attack d3", "1");
    assert_losses(t, 0, 1);
    assert_field(t, "unit.f-2.demoralized", "yes");
    assert_step(t, "retreat");
}

TEST(vh18_a_retreat_goes_sideways_when_the_way_home_is_closed)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, c5", "2 d3");

    trial_play(t, "attack d3", "1");
    assert_field(t, "unit.f-2.hex", "e4");
}

TEST(vh18_a_retreat_enters_an_enemy_zone_only_to_join_a_friend_with_room)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, c5, f4", "2 d3");

    trial_play(t, "attack d3", "1");
    assert_event(t, REFEREE, "trapped VH18 hex=d3");
    assert_losses(t, 0, 2);

    t = SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, c5, f4", "2 d3, 3 c4");
    trial_play(t, "attack d3", "1");
    assert_field(t, "unit.f-2.hex", "c4");

    t = SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, c5, f4", "2 d3, 4 c4");
    trial_play(t, "attack d3", "1");
    assert_losses(t, 0, 2);
}

TEST(vh18_a_rout_gives_four_points_and_an_assault_and_a_second_two_points)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "4 a2, b1", "2 field a3, field a7, field a10");

    trial_refused(t, "move a2 a1", "just won a rout");
    trial_play(t, "attack a3", "1");
    assert_losses(t, 0, 2);
    trial_play(t, "done", "");
    trial_refused(t, "move b1 a1", "just won a rout");
    trial_play(t, "move a2 a6", "");
    trial_play(t, "attack a7", "1");
    trial_play(t, "advance", "");
    trial_refused(t, "move a7 b10", "on 2 movement points");
    trial_play(t, "move a7 a9", "");
    trial_refused(t, "attack a10", "able to assault");
}

TEST(vh18_a_rout_allows_a_second_assault_on_a_hex)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2, e3", "field c3, 3 d3");

    trial_play(t, "attack d3 with e3", "2");
    trial_play(t, "attack c3", "1");
    trial_play(t, "done", "");
    trial_play(t, "attack d3", "2");
}

TEST(standing_answers_carry_an_assault_through_without_a_question)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2, d2 decimated", "2 d3, field d3");

    trial_play(t, "standing losses auto", "");
    trial_play(t, "standing advance always", "");
    trial_set(t, "army.french.standing.losses", "auto");
    trial_set(t, "army.french.standing.retreats", "auto");
    trial_play(t, "attack d3", "1");
    assert_step(t, "assault");
    assert_field(t, "unit.g-4.status", "eliminated");
    assert_field(t, "unit.f-3.hex", "c4");
    assert_field(t, "unit.g-3.hex", "d3");
}

TEST(a_standing_answer_that_passes_up_a_fort_says_so_and_no_other_hex)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2", "field d3");

    trial_play(t, "standing advance never", "");
    trial_play(t, "attack d3", "1");
    assert_lacks(trial_story(t, GERMAN), "never to advance");

    t = SKIRMISH(STEP_ASSAULT, GERMAN, "4 f6", "field f7");
    trial_play(t, "standing advance never", "");
    trial_play(t, "attack f7", "1");
    assert_event(t, GERMAN, "aside VH21 hex=f7");
    assert_lacks(trial_story(t, FRENCH), "never to advance");
}

TEST(a_result_speaks_of_the_rest_only_if_there_are_any)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "d3");

    trial_play(t, "attack d3", "1");
    assert_told(t, PUBLIC, "only unit");

    t = SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2", "2 d3");
    trial_play(t, "attack d3", "1");
    assert_lacks(trial_story(t, PUBLIC), "only unit");
}
