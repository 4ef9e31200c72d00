/* Assaults, and what follows from them. */
#include "fixture.h"

TEST(vh18_vt2_thirty_two_against_twelve)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2, 4 e3", "2 d3");
    PLAY("attack d3", 3);
    assert_told("32 against 12 is 2:1. Die 3, X");

    SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2, 4 e3", "2 d3 demoralized");
    PLAY("attack d3", 3);
    assert_told("shifted to 4:1. Die 3, D");

    SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2, 4 e3", "2 d3 demoralized");
    PLAY("attack d3 flame", 3);
    assert_told("shifted to 4:1. Die 3-2, R");
}

TEST(vh18_odds_round_down_and_stop_at_the_ends_of_the_table)
{
    BEGIN("campaign");
    assert_contains(RESOLVE("assault", "attack=1 defence=24", 1), "result=stalemate");
    assert_contains(RESOLVE("assault", "attack=11 defence=8 terrain=wood", 1), "result=stalemate");
    assert_contains(RESOLVE("assault", "attack=12 defence=8 terrain=wood", 1), "result=exchange");
    assert_contains(RESOLVE("assault", "attack=47 defence=4 terrain=fort", 3),
                    "result=defence-broken");
    assert_contains(RESOLVE("assault", "attack=48 defence=4 terrain=fort", 3), "result=rout");
    assert_contains(RESOLVE("assault", "attack=99 defence=1 flame=yes", 6), "result=exchange");
    assert_contains(
        RESOLVE("assault", "attack=4 defence=4 flame=yes surrounded=yes demoralized=yes", 1),
        "result=rout");
}

TEST(vh18_half_the_defenders_must_be_demoralized_for_the_shift)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2", "2 d3, d3 demoralized");
    PLAY("attack d3", 2);
    assert_told("is 1:2. Die");
    SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2", "2 d3, 2 d3 demoralized");
    PLAY("attack d3", 6);
    assert_told("shifted to 2:1");
}

TEST(vh18_only_those_who_attack_can_surround)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "d2, d4", "d3");
    PLAY("attack d3", 6);
    assert_told("shifted to 3:1");
    SKIRMISH(STEP_ASSAULT, GERMAN, "d2, d4", "d3");
    PLAY("attack d3 with d2", 2);
    assert_told("is 1:2. Die");
}

TEST(vh18_vh14_who_may_assault_what)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2, e3, field e3, e3 demoralized, a1", "3 d3, c3");
    assert_refused("attack d4", "no enemy");
    assert_refused("attack d3 with g-5", "never assaults");
    assert_refused("attack d3 with g-6", "demoralized");
    assert_refused("attack d3 with a1", "not next to");
    PLAY("attack d3 with g-1 g-2", 2);
    assert_refused("attack d3 with e3", "has been assaulted");
    assert_refused("attack c3 with g-2", "already assaulted");
    PLAY("attack c3", 2);
    assert_told("with 1 battalion");
}

TEST(vh18_two_flamethrowers_a_turn_and_only_german)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "c3, d3, e3");
    PLAY("attack c3 count 1 flame", 6);
    PLAY("attack d3 count 1 flame", 6);
    assert_refused("attack e3 flame", "Every flamethrower");
    SKIRMISH(STEP_ASSAULT, FRENCH, "d2", "d3");
    assert_refused("attack d2 flame", "Only the Germans");
}

static void assert_losses(int german, int french)
{
    assert_int_equal(verdun_count_status(&game->at, GERMAN, ELIMINATED), german);
    assert_int_equal(verdun_count_status(&game->at, FRENCH, ELIMINATED), french);
}

TEST(vh18_l_a_and_s_leave_the_defenders_in_place)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3");
    PLAY("attack d3", 6);
    assert_losses(1, 0);
    assert_field("unit.g-3.demoralized", "yes");

    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3");
    PLAY("attack d3", 4);
    assert_losses(1, 0);
    assert_field("unit.g-3.demoralized", "no");

    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3");
    PLAY("attack d3", 3);
    assert_losses(1, 1);
    assert_field("unit.f-2.hex", "d3");
    assert_step("assault");
}

TEST(vh18_after_an_x_the_owners_choose_losses_retreat_and_advance)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2, d2 decimated, a1", "2 d3, field d3");
    PLAY("attack d3", 1);
    assert_refused("lose g-5", "no part");
    order("lose g-4");
    assert_int_equal(decider(&game->at), FRENCH);
    order("lose f-1");
    assert_refused("retreat e4", "only ways back");
    order("retreat c4 count 1");
    order("retreat d4");
    assert_field("unit.f-2.hex", "c4");
    assert_field("unit.f-2.demoralized", "no");
    assert_field("unit.f-3.hex", "d4");
    assert_refused("advance count 4", "Only 3");
    order("advance count 2");
    assert_field("unit.g-2.hex", "d3");
    assert_field("unit.g-3.hex", "d2");
}

TEST(the_owner_is_not_asked_to_choose_between_equal_losses)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3");
    trial_set(game, "unit.g-2.moved", "yes");
    PLAY("attack d3", 4);
    assert_step("assault");
}

TEST(vh18_a_d_demoralizes_those_who_fall_back)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2", "2 d3");
    PLAY("attack d3", 1);
    assert_losses(0, 1);
    assert_field("unit.f-2.demoralized", "yes");
    assert_step("retreat");
}

TEST(vh18_a_retreat_goes_sideways_when_the_way_home_is_closed)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, c5", "2 d3");
    PLAY("attack d3", 1);
    assert_field("unit.f-2.hex", "e4");
}

TEST(vh18_a_retreat_enters_an_enemy_zone_only_to_join_a_friend_with_room)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, c5, f4", "2 d3");
    PLAY("attack d3", 1);
    assert_told("no way back");
    assert_losses(0, 2);

    SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, c5, f4", "2 d3, 3 c4");
    PLAY("attack d3", 1);
    assert_field("unit.f-2.hex", "c4");

    SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, c5, f4", "2 d3, 4 c4");
    PLAY("attack d3", 1);
    assert_losses(0, 2);
}

TEST(vh18_a_rout_gives_four_points_and_an_assault_and_a_second_two_points)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "4 a2, b1", "2 field a3, field a7, field a10");
    assert_refused("move a2 a1", "just won a rout");
    PLAY("attack a3", 1);
    assert_losses(0, 2);
    order("done");
    assert_refused("move b1 a1", "just won a rout");
    order("move a2 a6");
    PLAY("attack a7", 1);
    order("advance");
    assert_refused("move a7 b10", "on 2 movement points");
    order("move a7 a9");
    assert_refused("attack a10", "able to assault");
}

TEST(vh18_a_rout_allows_a_second_assault_on_a_hex)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2, e3", "field c3, 3 d3");
    PLAY("attack d3 with e3", 2);
    PLAY("attack c3", 1);
    order("done");
    PLAY("attack d3", 2);
}

TEST(standing_answers_carry_an_assault_through_without_a_question)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2, d2 decimated", "2 d3, field d3");
    order("standing losses auto");
    order("standing advance always");
    trial_set(game, "army.french.standing.losses", "auto");
    trial_set(game, "army.french.standing.retreats", "auto");
    PLAY("attack d3", 1);
    assert_step("assault");
    assert_field("unit.g-4.status", "eliminated");
    assert_field("unit.f-3.hex", "c4");
    assert_field("unit.g-3.hex", "d3");
}

TEST(the_forecast_of_an_attack_is_the_assault_that_would_be_fought)
{
    Forecast forecast = {0};
    Command command;

    SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2, 4 e3", "2 d3 demoralized");
    assert_true(command_read(&game->at, "attack d3 flame", NULL, &command, NULL));
    assert_true(command.verb->forecast(&game->at, &command, &forecast));
    assert_contains(forecast.title.text, "32 against 12, column 4:1, -2 on the die");
    assert_contains(forecast.advice.text, "4 more strength");
}

int run_assaults(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vh18_vt2_thirty_two_against_twelve),
        cmocka_unit_test(vh18_odds_round_down_and_stop_at_the_ends_of_the_table),
        cmocka_unit_test(vh18_half_the_defenders_must_be_demoralized_for_the_shift),
        cmocka_unit_test(vh18_only_those_who_attack_can_surround),
        cmocka_unit_test(vh18_vh14_who_may_assault_what),
        cmocka_unit_test(vh18_two_flamethrowers_a_turn_and_only_german),
        cmocka_unit_test(vh18_l_a_and_s_leave_the_defenders_in_place),
        cmocka_unit_test(vh18_after_an_x_the_owners_choose_losses_retreat_and_advance),
        cmocka_unit_test(the_owner_is_not_asked_to_choose_between_equal_losses),
        cmocka_unit_test(vh18_a_d_demoralizes_those_who_fall_back),
        cmocka_unit_test(vh18_a_retreat_goes_sideways_when_the_way_home_is_closed),
        cmocka_unit_test(vh18_a_retreat_enters_an_enemy_zone_only_to_join_a_friend_with_room),
        cmocka_unit_test(vh18_a_rout_gives_four_points_and_an_assault_and_a_second_two_points),
        cmocka_unit_test(vh18_a_rout_allows_a_second_assault_on_a_hex),
        cmocka_unit_test(standing_answers_carry_an_assault_through_without_a_question),
        cmocka_unit_test(the_forecast_of_an_attack_is_the_assault_that_would_be_fought),
    };

    return cmocka_run_group_tests_name("verdun assaults", tests, NULL, NULL);
}
