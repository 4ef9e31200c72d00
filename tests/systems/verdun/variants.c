/* The stated rules, V1 to V14: each in play, on both sides of its dates, and switched off. */
#include "fixture.h"

#include <stdio.h>

/* One heavy battery on a clear hex: the 4-7 column, where a 1 is "de". */
static void shell_the_french(int turn, const char *french, const char *option)
{
    SKIRMISH(STEP_BOMBARD, GERMAN, "heavy d2, d3", french, turn, option);
    order("fire g-1 d4");
}

TEST(v1_a_decimated_battalion_is_at_half_strength_and_in_good_order)
{
    shell_the_french(FEB_22, "d4", NULL);
    PLAY("done", 1);
    assert_step("decimation");
    assert_int_equal(decider(&game->at), FRENCH);
    order("decimate");
    assert_field("unit.f-1.demoralized", "no");
    TRIAL_RUN(game, {STEP_ASSAULT, FRENCH}, {STEP_MOVE, GERMAN});
    PLAY("attack d3", 2);
    assert_told("2 against 6");
}

TEST(v2_the_owner_may_take_demoralization_instead)
{
    shell_the_french(FEB_22, "d4", NULL);
    PLAY("done", 1);
    order("demoralize");
    assert_field("unit.f-1.demoralized", "yes");
    assert_field("unit.f-1.decimated", "no");
}

TEST(v2_a_plain_d_gives_no_choice)
{
    shell_the_french(FEB_22, "d4", NULL);
    PLAY("done", 2);
    assert_step("move");
    assert_field("unit.f-1.demoralized", "yes");
}

TEST(v2_the_last_place_can_go_in_the_middle_of_one_bombardment)
{
    shell_the_french(FEB_22, "2 d4, a9 decimated", NULL);
    PLAY("done", 1, 1);
    order("decimate");
    assert_step("move");
    assert_field("unit.f-2.demoralized", "yes");
}

TEST(v3_the_limits_change_after_27_february_and_after_10_march)
{
    static const struct {
        const char *date;
        int german, french;
    } days[] = {{"02-26", 1, 2}, {"02-27", 1, 2}, {"02-28", 2, 4},
                {"03-09", 2, 4}, {"03-10", 2, 4}, {"03-11", 2, 2}};

    BEGIN("campaign");
    for (int i = 0; i < COUNT(days) * 4; i++) {
        int limit = i % 2 ? days[i / 4].french : days[i / 4].german;
        bool room = i % 4 < 2;
        char inputs[KEY_SIZE], expected[KEY_SIZE];

        snprintf(inputs, sizeof inputs, "side=%s date=1916-%s decimated=%d",
                 i % 2 ? "french" : "german", days[i / 4].date, limit - room);
        snprintf(expected, sizeof expected, "limit=%d allowed=%s", limit, room ? "yes" : "no");
        assert_string_equal(RESOLVE("decimation", inputs, ), expected);
    }
}

TEST(v3_vx5_a_third_french_decimation_depends_on_the_turn)
{
    static const struct {
        int turn;
        const char *step;
    } cases[] = {{FEB_26, "move"},      {FEB_27, "move"},       {FEB_28, "decimation"},
                 {MAR_7, "decimation"}, {MAR_10, "decimation"}, {MAR_13, "move"}};

    for (int i = 0; i < COUNT(cases); i++) {
        shell_the_french(cases[i].turn, "d4, 2 a9 decimated", NULL);
        PLAY("done", 1);
        assert_step(cases[i].step);
        assert_field("unit.f-2.decimated", "yes");
    }
}

TEST(v4_a_decimated_battalion_is_demoralized_rather_than_decimated_again)
{
    shell_the_french(FEB_22, "d4 decimated", NULL);
    PLAY("done", 1);
    assert_step("move");
    assert_field("unit.f-1.demoralized", "yes");
    assert_field("unit.f-1.decimated", "yes");
}

TEST(v5_a_decimated_battalion_keeps_its_place_until_it_is_back)
{
    SKIRMISH(STEP_MOVE, FRENCH, "d2", "a11 decimated", FEB_26);
    order("rest f-1");
    assert_field("unit.f-1.status", "resting");
    assert_int_equal(verdun_decimated(&game->at, FRENCH), 1);

    trial_set(game, "turn", "7");
    TRIAL_RUN(game, {STEP_REINFORCE, FRENCH}, {STEP_MOVE, FRENCH});
    assert_step("move");
    trial_set(game, "turn", "8");
    TRIAL_RUN(game, {STEP_REINFORCE, FRENCH}, {STEP_MOVE, FRENCH});
    assert_int_equal(verdun_decimated(&game->at, FRENCH), 1);
    assert_refused("place f-1 c12", "comes on at");
    order("place f-1 a12");
    assert_field("unit.f-1.decimated", "no");
    assert_int_equal(verdun_decimated(&game->at, FRENCH), 0);
}

TEST(vh2_guns_are_not_decimated_and_elimination_frees_a_place)
{
    shell_the_french(FEB_22, "field d4, a9 decimated", NULL);
    PLAY("done", 1);
    assert_field("unit.f-1.demoralized", "yes");
    verdun_eliminate(&game->ruling, trial_member(game, "unit", "f-2"), NULL);
    assert_int_equal(verdun_decimated(&game->at, FRENCH), 0);
}

TEST(v6_vx3_a_retreat_is_rolled_for_through_25_february)
{
    for (int turn = FEB_24; turn <= FEB_25; turn++) {
        SKIRMISH(STEP_MOVE, FRENCH, "d2", "2 c5", turn);
        PLAY("move c5 c7", 4, 3);
        assert_field("unit.f-1.hex", "c7");
        assert_field("unit.f-1.demoralized", "yes");
        assert_field("unit.f-2.hex", "c5");
        assert_field("unit.f-2.demoralized", "no");
    }
    SKIRMISH(STEP_MOVE, FRENCH, "d2", "c5", FEB_26);
    order("move c5 c7");
    assert_field("unit.f-1.demoralized", "no");

    assert_string_equal(RESOLVE("retreat", "date=1916-02-24", 4), "effect=demoralized");
    assert_string_equal(RESOLVE("retreat", "date=1916-02-25", 3), "effect=refused");
    assert_string_equal(RESOLVE("retreat", "date=1916-02-26", ), "effect=free");
}

TEST(v6_after_an_odd_die_a_unit_may_move_only_to_assault)
{
    SKIRMISH(STEP_MOVE, FRENCH, "d2", "d4");
    PLAY("move f-1 d5", 1);
    assert_refused("move f-1 d5", "ordered to stand");
    assert_refused("move f-1 e4", "ordered to stand");
    assert_refused("move f-1 d5 counterattack", "no German beside");
    assert_true(trial_offers(game, "move f-1 to d3 counterattack"));
    order("move f-1 d3 counterattack");
}

TEST(vh3_guns_roll_too_but_a_move_no_nearer_to_verdun_is_free)
{
    SKIRMISH(STEP_MOVE, FRENCH, "d2", "field c5, c5");
    order("move f-2 b4");
    PLAY("move f-1 c6", 5);
    assert_refused("move f-1 c4", "refused its retreat");
}

TEST(v8_a_counterattacker_ignores_the_retreat_roll_and_must_assault)
{
    SKIRMISH(STEP_MOVE, FRENCH, "c8", "c5");
    order("move f-1 c7 counterattack");
    assert_field("unit.f-1.demoralized", "no");
    TRIAL_RUN(game, {STEP_ASSAULT, FRENCH}, {STEP_MOVE, GERMAN});
    assert_refused("done", "moved to counterattack");
    PLAY("attack c8", 4);
    order("done");
}

TEST(v8_vh3_a_counterattacker_cannot_be_left_out_of_the_assault_on_its_only_target)
{
    SKIRMISH(STEP_MOVE, FRENCH, "c8", "2 c5, c9");
    order("move c5 c7 counterattack");
    TRIAL_RUN(game, {STEP_ASSAULT, FRENCH}, {STEP_MOVE, GERMAN});
    assert_refused("attack c8 with f-3", "must join in");
    assert_refused("attack c8 count 1", "must join in");
    PLAY("attack c8 count 2", 5);
    assert_field("unit.f-3.assaulted", "no");

    SKIRMISH(STEP_MOVE, FRENCH, "c8, d7", "c5, c9");
    order("move c5 c7 counterattack");
    TRIAL_RUN(game, {STEP_ASSAULT, FRENCH}, {STEP_MOVE, GERMAN});
    PLAY("attack c8 with f-2", 4);
    assert_refused("done", "can assault D7");
}

TEST(v7_v14_an_assault_counts_though_its_defender_breaks_before_the_die)
{
    SKIRMISH(STEP_ASSAULT, FRENCH, "d2 a demoralized", "d3");
    PLAY("attack d2", 1);
    assert_field("unit.g-1.status", "eliminated");
    assert_field("counterattacks", "1");
}

/* Ends the turn with four French assaults made. */
static void close_with_four_made(int turn, const char *option)
{
    SKIRMISH(STEP_MOVE, FRENCH, "d2", "c5, c7, c8, c9, field e8", turn, option);
    trial_set(game, "counterattacks", "4");
    TRIAL_RUN(game, {STEP_CLOSE_TURN, GERMAN});
}

TEST(v7_vx1_two_missing_counterattacks_cost_two_battalions_as_26_february_opens)
{
    close_with_four_made(FEB_24, NULL);
    assert_step("move");
    assert_contains(view_text(), "2 more counterattacks due by 26 Feb");

    close_with_four_made(FEB_25, NULL);
    assert_int_equal(decider(&game->at), GERMAN);
    assert_refused("eliminate f-5", "no battalion");
    order("eliminate c7");
    assert_step("forfeit");
    trial_do(game, "eliminate f-4");
    assert_step("move");
    assert_int_equal(game->state->turn, FEB_26);
    assert_int_equal(verdun_count_status(&game->at, FRENCH, ELIMINATED), 2);

    close_with_four_made(FEB_26, NULL);
    assert_step("move");
    assert_string_equal(RESOLVE("counterattacks", "made=4", ), "lost=2");
    assert_string_equal(RESOLVE("counterattacks", "made=7", ), "lost=0");
}

TEST(v7_vh4_each_french_assault_counts_once_until_the_deadline)
{
    for (int turn = FEB_24; turn <= FEB_26; turn++) {
        SKIRMISH(STEP_ASSAULT, FRENCH, "2 d2", "3 d3", turn);
        PLAY("attack d2", 4);
        assert_int_equal(trial_get(game, "counterattacks"), turn < FEB_26);
    }
}

TEST(v9_vx4_a_demoralized_colonial_is_eliminated_through_25_february)
{
    for (int turn = FEB_24; turn <= FEB_25; turn++) {
        SKIRMISH(STEP_ASSAULT, GERMAN, "d2", "d3 t demoralized", turn);
        PLAY("attack d3", 2);
        assert_field("unit.f-1.status", "eliminated");
        assert_step("advance");
    }
    SKIRMISH(STEP_ASSAULT, GERMAN, "d2", "d3 t demoralized", FEB_26);
    PLAY("attack d3", 6);
    assert_field("unit.f-1.status", "on-map");

    assert_string_equal(RESOLVE("first-fight", "mark=T date=1916-02-24", 3), "effect=none");
    assert_string_equal(RESOLVE("first-fight", "mark=T date=1916-02-25 demoralized=yes", 2),
                        "effect=eliminated");
    assert_string_equal(RESOLVE("first-fight", "mark=T date=1916-02-26", ), "effect=none");
}

TEST(v9_vh5_the_test_comes_before_the_odds_and_takes_the_mark_off)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3 t");
    PLAY("attack d3", 2, 3, 6);
    assert_told("1:1, shifted to 3:1");
    assert_field("unit.f-1.demoralized", "yes");
    assert_field("unit.f-2.demoralized", "no");
    assert_field("unit.f-1.mark", "none");
    assert_field("unit.f-2.mark", "none");
}

TEST(v9_vh5_a_colonial_is_not_tested_by_attacking_or_by_shellfire)
{
    SKIRMISH(STEP_ASSAULT, FRENCH, "d2", "2 d3 t");
    PLAY("attack d2", 6);
    assert_field("unit.f-2.mark", "t");
    shell_the_french(FEB_22, "d4 t", NULL);
    PLAY("done", 6);
    assert_field("unit.f-1.mark", "t");
}

TEST(v10_vt3_vh6_stray_fire_goes_south_and_hits_friends)
{
    SKIRMISH(STEP_BOMBARD, FRENCH, "e4", "heavy e8 demoralized, e5");
    order("fire f-1 e4");
    PLAY("done", 2, 3, 1);
    assert_told("shell E5 with 3 factors");
    assert_field("unit.f-2.demoralized", "yes");
    assert_field("unit.g-1.demoralized", "no");

    assert_string_equal(RESOLVE("scatter", "", 3), "lands=on-target");
    assert_string_equal(RESOLVE("scatter", "", 1, 1), "lands=north-east");
    assert_string_equal(RESOLVE("scatter", "", 2, 6), "lands=north");
}

TEST(v10_only_demoralized_french_guns_roll)
{
    SKIRMISH(STEP_BOMBARD, FRENCH, "e4", "heavy e8, heavy e8 demoralized, e5");
    order("fire e8 e4");
    PLAY("done", 3, 6);
    assert_told("with 9 factors");
    SKIRMISH(STEP_BOMBARD, GERMAN, "heavy d2 demoralized, d3", "d4");
    order("fire g-1 d4");
    PLAY("done", 6);
}

static const char HOST[] = "6 d2, 6 c2, 4 e3, 4 c3, 4 e4, 4 c4, 4 d4";

TEST(v11_vx2_ten_battalions_assault_on_the_first_day_or_25_with_von_zwehl)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, HOST, "d3", FEB_21);
    assert_refused("attack d3 count 11", "Only 10 more");
    PLAY("zwehl", 4);
    assert_refused("attack d3 count 11", "Only 10 more");
    assert_refused("zwehl", "already");
    PLAY("attack d3", 4);
    assert_told("with 10 battalions");

    SKIRMISH(STEP_ASSAULT, GERMAN, HOST, "d3", FEB_21);
    PLAY("zwehl", 3);
    assert_refused("attack d3 count 26", "Only 25 more");
    PLAY("attack d3 count 25", 1);

    assert_string_equal(RESOLVE("von-zwehl", "", 3), "battalions=25");
    assert_string_equal(RESOLVE("von-zwehl", "", 4), "battalions=10");

    SKIRMISH(STEP_ASSAULT, GERMAN, HOST, "d3", FEB_22);
    assert_refused("zwehl", "first day");
    PLAY("attack d3 count 26", 1);
}

TEST(v11_vh7_a_battalion_that_attacks_twice_counts_once)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2, 4 e3, f3", "d3, e4", FEB_21);
    PLAY("attack d3", 1);
    order("done");
    assert_refused("attack e4 with f3", "Only 0 more");
    PLAY("attack e4 with e3", 6);
}

static const char RESERVES[] =
    "<formation name='XV' side='german' arrives='release'><units/></formation>"
    "<formation name='R1' side='german' arrives='replacement'><units mark='a'/></formation>";

/* The nearest German begins in A2, nine hexes from Verdun. */
static void advance_on_verdun(const char *move, const char *option)
{
    SKIRMISH(STEP_OPEN_PHASE, GERMAN, "a2, j1", "j12", FEB_25, option, RESERVES);
    order(move);
    order("done");
}

TEST(v12_vx6_a_gain_of_two_hexes_bars_the_reserves_and_a_gain_of_one_does_not)
{
    advance_on_verdun("move a2 a4", NULL);
    order("done");
    assert_told("gained 2 hexes");
    assert_step("move");

    advance_on_verdun("move a2 a3", NULL);
    PLAY("done", 6);
    assert_told("replacement division arrives");
    assert_step("release");

    assert_string_equal(RESOLVE("gain", "before=9 after=7", ), "gain=2 barred=yes");
    assert_string_equal(RESOLVE("gain", "before=9 after=8", ), "gain=1 barred=no");
    assert_string_equal(RESOLVE("replacement", "gain=2", ), "arrives=no");
}

TEST(v12_vh8_gain_is_judged_by_the_nearest_unit_and_not_unit_by_unit)
{
    advance_on_verdun("move j1 g2", NULL);
    PLAY("done", 5);
    assert_step("release");
}

TEST(v13_a_flamethrower_needs_its_coin_after_25_february)
{
    for (int turn = FEB_24; turn <= FEB_25; turn++) {
        SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3", turn);
        PLAY("attack d3 flame", 6);
        assert_told("shifted to 3:1");
    }
    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3", FEB_26);
    PLAY("attack d3 flame", 2, 6);
    assert_told("shifted to 3:1");
    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3", FEB_26);
    PLAY("attack d3 flame", 1, 4);
    assert_told("is 1:1. Die 4");
    assert_field("flames-used", "1");

    assert_string_equal(RESOLVE("flamethrower", "date=1916-02-25", ), "counts=yes");
    assert_string_equal(RESOLVE("flamethrower", "date=1916-02-26", 1), "counts=no");
}

TEST(v14_an_a_battalion_tests_in_attack_or_defence_on_any_date)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "2 d2 a", "d3", MAR_13);
    PLAY("attack d3", 2, 3, 2);
    assert_told("drops out");
    assert_told("4 against 6");
    assert_field("unit.g-1.status", "on-map");

    SKIRMISH(STEP_ASSAULT, FRENCH, "d2 a demoralized", "d3", MAR_13);
    PLAY("attack d2", 1);
    assert_field("unit.g-1.status", "eliminated");
    assert_string_equal(RESOLVE("first-fight", "mark=A date=1916-03-19", 2), "effect=demoralized");
}

TEST(v14_vh5_an_assault_whose_attackers_all_break_is_not_fought)
{
    SKIRMISH(STEP_ASSAULT, GERMAN, "d2 a", "d3");
    PLAY("attack d3", 1);
    assert_told("No attackers are left");
    assert_step("assault");
}

TEST(vh1_each_variant_can_be_switched_off)
{
    shell_the_french(FEB_22, "d4", "decimation=no");
    PLAY("done", 1);
    assert_field("unit.f-1.demoralized", "yes");

    SKIRMISH(STEP_MOVE, FRENCH, "d2", "c5", .option = "no-retreat=no");
    order("move c5 c7");

    close_with_four_made(FEB_25, "counterattacks=no");
    assert_step("move");

    SKIRMISH(STEP_ASSAULT, GERMAN, "d2", "d3 t", .option = "colonials=no");
    PLAY("attack d3", 2);

    SKIRMISH(STEP_BOMBARD, FRENCH, "e4", "heavy e8 demoralized, e5", .option = "scatter=no");
    order("fire f-1 e4");
    PLAY("done", 2);

    SKIRMISH(STEP_ASSAULT, GERMAN, HOST, "d3", FEB_21, "first-day=no");
    PLAY("attack d3 count 26", 1);

    advance_on_verdun("move a2 a4", "prolonged-battle=no");
    PLAY("done", 1);
    assert_step("release");

    SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2", "2 d3", FEB_26, "fading-flame=no");
    PLAY("attack d3 flame", 6);

    SKIRMISH(STEP_ASSAULT, GERMAN, "d2 a", "d3", .option = "reserve-corps=no");
    PLAY("attack d3", 2);
    assert_told("4 against 6");
}

int run_variants(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(v1_a_decimated_battalion_is_at_half_strength_and_in_good_order),
        cmocka_unit_test(v2_the_owner_may_take_demoralization_instead),
        cmocka_unit_test(v2_a_plain_d_gives_no_choice),
        cmocka_unit_test(v2_the_last_place_can_go_in_the_middle_of_one_bombardment),
        cmocka_unit_test(v3_the_limits_change_after_27_february_and_after_10_march),
        cmocka_unit_test(v3_vx5_a_third_french_decimation_depends_on_the_turn),
        cmocka_unit_test(v4_a_decimated_battalion_is_demoralized_rather_than_decimated_again),
        cmocka_unit_test(v5_a_decimated_battalion_keeps_its_place_until_it_is_back),
        cmocka_unit_test(vh2_guns_are_not_decimated_and_elimination_frees_a_place),
        cmocka_unit_test(v6_vx3_a_retreat_is_rolled_for_through_25_february),
        cmocka_unit_test(v6_after_an_odd_die_a_unit_may_move_only_to_assault),
        cmocka_unit_test(vh3_guns_roll_too_but_a_move_no_nearer_to_verdun_is_free),
        cmocka_unit_test(v8_a_counterattacker_ignores_the_retreat_roll_and_must_assault),
        cmocka_unit_test(
            v7_vx1_two_missing_counterattacks_cost_two_battalions_as_26_february_opens),
        cmocka_unit_test(
            v8_vh3_a_counterattacker_cannot_be_left_out_of_the_assault_on_its_only_target),
        cmocka_unit_test(v7_v14_an_assault_counts_though_its_defender_breaks_before_the_die),
        cmocka_unit_test(v7_vh4_each_french_assault_counts_once_until_the_deadline),
        cmocka_unit_test(v9_vx4_a_demoralized_colonial_is_eliminated_through_25_february),
        cmocka_unit_test(v9_vh5_the_test_comes_before_the_odds_and_takes_the_mark_off),
        cmocka_unit_test(v9_vh5_a_colonial_is_not_tested_by_attacking_or_by_shellfire),
        cmocka_unit_test(v10_vt3_vh6_stray_fire_goes_south_and_hits_friends),
        cmocka_unit_test(v10_only_demoralized_french_guns_roll),
        cmocka_unit_test(v11_vx2_ten_battalions_assault_on_the_first_day_or_25_with_von_zwehl),
        cmocka_unit_test(v11_vh7_a_battalion_that_attacks_twice_counts_once),
        cmocka_unit_test(v12_vx6_a_gain_of_two_hexes_bars_the_reserves_and_a_gain_of_one_does_not),
        cmocka_unit_test(v12_vh8_gain_is_judged_by_the_nearest_unit_and_not_unit_by_unit),
        cmocka_unit_test(v13_a_flamethrower_needs_its_coin_after_25_february),
        cmocka_unit_test(v14_an_a_battalion_tests_in_attack_or_defence_on_any_date),
        cmocka_unit_test(v14_vh5_an_assault_whose_attackers_all_break_is_not_fought),
        cmocka_unit_test(vh1_each_variant_can_be_switched_off),
    };

    return cmocka_run_group_tests_name("verdun variants", tests, NULL, NULL);
}
