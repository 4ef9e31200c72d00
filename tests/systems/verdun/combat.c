/* First fights, flamethrowers and the assault table. */
#include "fixture.h"

TEST(v7_v14_an_assault_counts_though_its_defender_breaks_before_the_die)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, FRENCH, "d2 a demoralized", "d3");

    trial_play(t, "attack d2", "1");
    assert_field(t, "unit.g-1.status", "eliminated");
    assert_field(t, "counterattacks", "1");
}

TEST(v9_vx4_a_demoralized_colonial_is_eliminated_through_25_february)
{
    Trial *t;

    for (int turn = FEB_24; turn <= FEB_25; turn++) {
        t = SKIRMISH(STEP_ASSAULT, GERMAN, "d2", "d3 t demoralized", turn);
        trial_play(t, "attack d3", "2");
        assert_field(t, "unit.f-1.status", "eliminated");
        assert_step(t, "advance");
    }
    t = SKIRMISH(STEP_ASSAULT, GERMAN, "d2", "d3 t demoralized", FEB_26);
    trial_play(t, "attack d3", "6");
    assert_field(t, "unit.f-1.status", "on-map");

    assert_string_equal(resolve(t, "first-fight", "mark=T date=1916-02-24", "3"), "effect=none");
    assert_string_equal(resolve(t, "first-fight", "mark=T date=1916-02-25 demoralized=yes", "2"),
                        "effect=eliminated");
    assert_string_equal(resolve(t, "first-fight", "mark=T date=1916-02-26", ""), "effect=none");
}

TEST(v9_vh5_the_test_comes_before_the_odds_and_takes_the_mark_off)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3 t");

    trial_play(t, "attack d3", "2 3 6");
    assert_told(t, REFEREE, "1:1, shifted to 3:1");
    assert_field(t, "unit.f-1.demoralized", "yes");
    assert_field(t, "unit.f-2.demoralized", "no");
    assert_field(t, "unit.f-1.mark", "none");
    assert_field(t, "unit.f-2.mark", "none");
}

TEST(v9_vh5_a_colonial_is_not_tested_by_attacking_or_by_shellfire)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, FRENCH, "d2", "2 d3 t");

    trial_play(t, "attack d2", "6");
    assert_field(t, "unit.f-2.mark", "t");
    t = shell_the_french(FEB_22, "d4 t", NULL);
    trial_play(t, "done", "6");
    assert_field(t, "unit.f-1.mark", "t");
}

TEST(v13_a_flamethrower_needs_its_coin_after_25_february)
{
    Trial *t;

    for (int turn = FEB_24; turn <= FEB_25; turn++) {
        t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3", turn);
        trial_play(t, "attack d3 flame", "6");
        assert_told(t, REFEREE, "shifted to 3:1");
    }
    t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3", FEB_26);
    trial_play(t, "attack d3 flame", "2 6");
    assert_told(t, REFEREE, "shifted to 3:1");
    t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3", FEB_26);
    trial_play(t, "attack d3 flame", "1 4");
    assert_told(t, REFEREE, "is 1:1. Die 4");
    assert_field(t, "flames-used", "1");

    assert_string_equal(resolve(t, "flamethrower", "date=1916-02-25", ""), "counts=yes");
    assert_string_equal(resolve(t, "flamethrower", "date=1916-02-26", "1"), "counts=no");
}

TEST(v14_an_a_battalion_tests_in_attack_or_defence_on_any_date)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "2 d2 a", "d3", MAR_13);

    trial_play(t, "attack d3", "2 3 2");
    assert_event(t, REFEREE, "demoralized V14 attacking=true");
    assert_told(t, REFEREE, "4 against 6");
    assert_field(t, "unit.g-1.status", "on-map");

    t = SKIRMISH(STEP_ASSAULT, FRENCH, "d2 a demoralized", "d3", MAR_13);
    trial_play(t, "attack d2", "1");
    assert_field(t, "unit.g-1.status", "eliminated");
    assert_string_equal(resolve(t, "first-fight", "mark=A date=1916-03-19", "2"),
                        "effect=demoralized");
}

TEST(v14_vh5_an_assault_whose_attackers_all_break_is_not_fought)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "d2 a", "d3");

    trial_play(t, "attack d3", "1");
    assert_event(t, REFEREE, "assault VH5 attackers=false");
    assert_step(t, "assault");
}

TEST(vh1_colonials_can_be_switched_off)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "d2", "d3 t", .option = "colonials=no");

    trial_play(t, "attack d3", "2");
}

TEST(vh1_fading_flame_can_be_switched_off)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3", FEB_26, "fading-flame=no");

    trial_play(t, "attack d3 flame", "6");
}

TEST(vh1_reserve_corps_can_be_switched_off)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "d2 a", "d3", .option = "reserve-corps=no");

    trial_play(t, "attack d3", "2");
    assert_told(t, REFEREE, "4 against 6");
}

TEST(vh18_vt2_thirty_two_against_twelve)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2, 4 e3", "2 d3");

    trial_play(t, "attack d3", "3");
    assert_told(t, REFEREE, "32 against 12 is 2:1. Die 3, X");

    t = SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2, 4 e3", "2 d3 demoralized");
    trial_play(t, "attack d3", "3");
    assert_told(t, REFEREE, "shifted to 4:1. Die 3, D");

    t = SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2, 4 e3", "2 d3 demoralized");
    trial_play(t, "attack d3 flame", "3");
    assert_told(t, REFEREE, "shifted to 4:1. Die 3-2, R");
}

TEST(vh18_odds_round_down_and_stop_at_the_ends_of_the_table)
{
    Trial *t = BEGIN("campaign");

    assert_contains(resolve(t, "assault", "attack=1 defence=24", "1"), "result=stalemate");
    assert_contains(resolve(t, "assault", "attack=11 defence=8 terrain=wood", "1"),
                    "result=stalemate");
    assert_contains(resolve(t, "assault", "attack=12 defence=8 terrain=wood", "1"),
                    "result=exchange");
    assert_contains(resolve(t, "assault", "attack=47 defence=4 terrain=fort", "3"),
                    "result=defence-broken");
    assert_contains(resolve(t, "assault", "attack=48 defence=4 terrain=fort", "3"), "result=rout");
    assert_contains(resolve(t, "assault", "attack=99 defence=1 flame=yes", "6"), "result=exchange");
    assert_contains(
        resolve(t, "assault", "attack=4 defence=4 flame=yes surrounded=yes demoralized=yes", "1"),
        "result=rout");
}

TEST(vh18_half_the_defenders_must_be_demoralized_for_the_shift)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2", "2 d3, d3 demoralized");

    trial_play(t, "attack d3", "2");
    assert_told(t, REFEREE, "is 1:2. Die");
    t = SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2", "2 d3, 2 d3 demoralized");
    trial_play(t, "attack d3", "6");
    assert_told(t, REFEREE, "shifted to 2:1");
}

TEST(vh18_only_those_who_attack_can_surround)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "d2, d4", "d3");

    trial_play(t, "attack d3", "6");
    assert_told(t, REFEREE, "shifted to 3:1");
    t = SKIRMISH(STEP_ASSAULT, GERMAN, "d2, d4", "d3");
    trial_play(t, "attack d3 with d2", "2");
    assert_told(t, REFEREE, "is 1:2. Die");
}

TEST(the_forecast_of_an_attack_is_the_assault_that_would_be_fought)
{
    Forecast forecast = {0};
    Command command;

    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "4 d2, 4 e3", "2 d3 demoralized");

    assert_true(command_read(&t->at, "attack d3 flame", NULL, &command, NULL));
    assert_true(command.verb->forecast(&t->at, &command, &forecast));
    assert_contains(forecast.title.text, "32 against 12, column 4:1, -2 on the die");
    assert_contains(forecast.advice.text, "4 more strength");
}
