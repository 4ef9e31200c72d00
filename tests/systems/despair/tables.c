/* The pool's tables and the other procedures, away from the map. */
#include "fixture.h"
#include "systems/despair/rules/combat.h"

static Trial *desk(void **state)
{
    return *state = quiet_front("");
}

/* The ruling must use exactly the dice given. */
#define assert_ruling(trial, procedure, inputs, faces, results)            \
    do {                                                                   \
        dice(trial, faces);                                                \
        assert_contains(trial_resolve(trial, procedure, inputs), results); \
        assert_dice_used(trial);                                           \
    } while (0)

static void sx1_46_hidden_and_a_14_give_36_or_10_after_recon(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "hidden-cv", "hidden=46 attack=15", "5 5 4",
                  "column=41+ table-cv=36 placed-cv=36 hex-cv=36");
    assert_ruling(trial, "hidden-cv", "hidden=46 attack=20 seen-blocks=2 seen-cv=4", "5 5 4",
                  "column=41+ table-cv=36 placed-cv=10 hex-cv=14");
}

static void s8_each_count_of_blocks_seen_has_its_own_ceiling(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "hidden-cv", "hidden=46 attack=20 seen-blocks=1 seen-cv=7", "5 5 4",
                  "placed-cv=20 hex-cv=27");
    assert_ruling(trial, "hidden-cv", "hidden=46 attack=20 seen-blocks=2 seen-cv=7", "2 2 2",
                  "table-cv=7 placed-cv=7 hex-cv=14");
    assert_ruling(trial, "hidden-cv", "hidden=46 attack=5 seen-blocks=2 seen-cv=7", "5 5 4",
                  "column=13-16 table-cv=13 placed-cv=4");
}

static void s9_small_attacks_cap_the_column(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "hidden-cv", "hidden=99 attack=5", "3x3", "column=13-16");
    assert_ruling(trial, "hidden-cv", "hidden=99 attack=6", "3x3", "column=25-28");
    assert_ruling(trial, "hidden-cv", "hidden=99 attack=14", "3x3", "column=25-28");
    assert_ruling(trial, "hidden-cv", "hidden=99 attack=15", "3x3", "column=41+");
    assert_ruling(trial, "hidden-cv", "hidden=12 attack=5", "3x3", "column=9-12");
    assert_ruling(trial, "hidden-cv", "hidden=40 attack=15", "3x3", "column=37-40");
}

static void sh1_the_chart_never_falls_along_a_row_or_a_column(void **state)
{
    const Table *chart = rules_of(&desk(state)->at)->hidden_chart;

    for (int total = 3; total <= 18; total++) {
        for (int hidden = 1; hidden <= 45; hidden++) {
            int cell = table_cell(chart, total, hidden);

            assert_true(cell >= 1);
            assert_true(table_cell(chart, total + 1, hidden) >= cell);
            assert_true(table_cell(chart, total, hidden + 1) >= cell);
            assert_int_equal(axis_find(&chart->columns, hidden), min_int((hidden - 1) / 4, 10));
        }
    }
}

static void sh1_no_more_is_placed_than_is_hidden_and_none_if_all_is_seen(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "hidden-cv", "hidden=41 attack=20", "3x6", "table-cv=44 placed-cv=41");
    assert_ruling(trial, "hidden-cv", "hidden=1 attack=20", "3x1", "placed-cv=1");
    assert_ruling(trial, "hidden-cv", "hidden=46 attack=9 seen-blocks=3 seen-cv=12", "",
                  "column=25-28 table-cv=0 placed-cv=0 hex-cv=12");
}

static void sh5_with_nothing_hidden_there_is_no_roll(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "hidden-cv", "hidden=0 attack=20", "",
                  "column=none table-cv=0 placed-cv=1 hex-cv=1");
    assert_ruling(trial, "hidden-cv", "hidden=0 attack=20 seen-blocks=1 seen-cv=3", "",
                  "column=none table-cv=0 placed-cv=0 hex-cv=3");
}

static void s5_the_second_die_is_rolled_only_on_a_yes(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "artillery-response", "available=12 attack=20", "3",
                  "responds=no placed=0");
    assert_ruling(trial, "artillery-response", "available=12 attack=20", "4 5",
                  "responds=yes placed=5");
    assert_ruling(trial, "artillery-response", "available=0 attack=20", "", "responds=no placed=0");
}

static void sh3_strength_and_worth_draw_more_guns(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "artillery-response", "available=12 attack=5", "6 5", "placed=3");
    assert_ruling(trial, "artillery-response", "available=12 attack=6", "5 5", "placed=4");
    assert_ruling(trial, "artillery-response", "available=12 attack=14", "4", "responds=no");
    assert_ruling(trial, "artillery-response", "available=12 attack=15", "4 5", "placed=5");
    assert_ruling(trial, "artillery-response", "available=12 attack=29", "3", "responds=no");
    assert_ruling(trial, "artillery-response", "available=12 attack=30", "3 5", "placed=6");
    assert_ruling(trial, "artillery-response", "available=12 attack=30 objective=yes", "2 5",
                  "placed=7");
}

static void sh3_the_answer_is_never_certain_and_never_more_than_is_available(void **state)
{
    Trial *trial = desk(state);

    for (int available = 1; available <= 30; available++) {
        for (int attack = 1; attack <= 41; attack += 10) {
            TRIAL_DICE(trial, 1);
            assert_int_equal(
                despair_artillery_response(&trial->ruling, NULL, available, attack, true), 0);
            for (int die = 1; die <= DIE; die++) {
                TRIAL_DICE(trial, 6, die);
                assert_in_range(
                    despair_artillery_response(&trial->ruling, NULL, available, attack, false), 1,
                    available);
            }
        }
    }
}

static void s10_reinforcement_reads_the_ratio_rounded_down(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "reinforcement", "attack=29 defence=10 logistics=2 hidden=30", "3",
                  "ratio=2 added-cv=5 logistics=1");
    assert_ruling(trial, "reinforcement", "attack=29 defence=10 logistics=2 hidden=30", "4",
                  "ratio=2 added-cv=0 logistics=2");
    assert_ruling(trial, "reinforcement", "attack=30 defence=10 logistics=2 hidden=30", "4",
                  "ratio=3 added-cv=5");
    assert_ruling(trial, "reinforcement", "attack=30 defence=10 logistics=0 hidden=30", "",
                  "ratio=3 added-cv=0 logistics=0");
}

static void sh4_reinforcement_comes_out_of_what_is_hidden(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "reinforcement", "attack=60 defence=1 logistics=1 hidden=3", "5",
                  "added-cv=3 logistics=0");
    assert_ruling(trial, "reinforcement", "attack=60 defence=1 logistics=1 hidden=9", "6",
                  "added-cv=0");
    assert_ruling(trial, "reinforcement", "attack=60 defence=1 logistics=1 hidden=0", "",
                  "added-cv=0 logistics=1");
}

static void p3_guns_hit_on_5_with_gas_on_4_and_a_fortress_on_6(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "artillery-fire", "attacker=4 defender=2", "3 4 5 6 4 5",
                  "hits-on-defender=2 hits-on-attacker=1");
    assert_ruling(trial, "artillery-fire",
                  "attacker=4 defender=2 attacker-gas=yes defender-gas=yes", "3 4 5 6 4 5",
                  "hits-on-defender=3 hits-on-attacker=2");
    assert_ruling(trial, "artillery-fire", "attacker=4 fortress=2 attacker-gas=yes", "3 4 5 6 5 5",
                  "hits-on-defender=1 hits-on-attacker=2");
    assert_ruling(trial, "fight", "attack=3 defence=3 fortress=1", "1 3x1 4 5 6",
                  "defender-loss=1");
}

static void p4_the_defender_fires_first_with_up_to_five_more_dice(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "fight", "attack=3 defence=3", "5 6 4 5",
                  "cleared=no attacker-loss=2 defender-loss=1");
    assert_ruling(trial, "fight", "attack=14 defence=9", "9x1 14x1", "cleared=no");
    assert_ruling(trial, "fight", "attack=15 defence=9", "10x1 15x1", "cleared=no");
    assert_ruling(trial, "fight", "attack=60 defence=20", "25x1 60x1", "cleared=no");
}

static void sh7_rough_ground_adds_three_dice(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "fight", "attack=5 defence=2 rough=yes", "5x6", "attacker-loss=5");
}

static void sh8_defenders_surrender_at_four_to_one_or_in_a_fortress_at_twelve(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "fight", "attack=11 defence=3", "14x1", "cleared=no");
    assert_ruling(trial, "fight", "attack=12 defence=3", "15x1",
                  "cleared=yes attacker-loss=0 defender-loss=3");
    assert_ruling(trial, "fight", "attack=11 defence=1 fortress=1", "13x1", "cleared=no");
    assert_ruling(trial, "fight", "attack=12 defence=1 fortress=1", "14x1", "cleared=yes");
}

static void p5_a_5_turns_a_point_back_and_a_6_damages_it(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "dogfight", "scouts=3 patrol=3", "6 1 1 4 5 6",
                  "through=1 scouts-damaged=1 patrol-damaged=1");
    assert_ruling(trial, "dogfight", "scouts=3 patrol=1 patrol-aircraft=1", "3x1 4", "through=2");
    assert_ruling(trial, "dogfight", "scouts=1 patrol=3", "1 3x6", "through=0 scouts-damaged=1");
    assert_ruling(trial, "dogfight", "scouts=3 patrol=0", "", "through=3");
}

static void s15_the_calendar_favours_history_without_dictating_it(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "posture", "side=central turn=7 strength=90", "4",
                  "posture=hold attacks=0");
    assert_ruling(trial, "posture", "side=central turn=7 strength=90", "5",
                  "posture=local attacks=2");
    assert_ruling(trial, "posture", "side=central turn=8 strength=90 events=2", "2",
                  "posture=offensive attacks=3");
    assert_ruling(trial, "posture", "side=central turn=8 strength=90 events=2", "1",
                  "posture=local");
    assert_ruling(trial, "posture", "side=allies turn=9 strength=90", "4", "posture=offensive");
}

static void sh11_strength_and_lost_ground_sway_the_posture(void **state)
{
    Trial *trial = desk(state);

    assert_ruling(trial, "posture", "side=central turn=7 strength=100", "4", "posture=hold");
    assert_ruling(trial, "posture", "side=central turn=7 strength=101", "4", "posture=local");
    assert_ruling(trial, "posture", "side=central turn=7 strength=60", "5", "posture=local");
    assert_ruling(trial, "posture", "side=central turn=7 strength=59", "5", "posture=hold");
    assert_ruling(trial, "posture", "side=central turn=7 strength=90 lost=1", "4", "posture=hold");
    assert_ruling(trial, "posture", "side=central turn=7 strength=90 lost=2", "4", "posture=local");
}

static void an_all_but_empty_pool_never_places_more_than_it_has(void **state)
{
    Trial *trial = desk(state);
    Ruling *ruling = &trial->ruling;

    for (int has = 0; has <= 2; has++) {
        for (int die = 1; die <= DIE; die++) {
            TRIAL_DICE(trial, die, die, die);

            Commitment commitment = despair_commitment(ruling, NULL, OFFENSIVE, has, has, 1);

            assert_int_equal(commitment.cv, has);
            assert_int_equal(commitment.artillery, has);
            assert_in_range(despair_recon_block(ruling, NULL, has), has > 0, has);
            assert_true(despair_air_response(ruling, NULL, has, 4, true) <= has);
        }
    }
}

int run_table_tests(void)
{
    const struct CMUnitTest tests[] = {
        TEST(sx1_46_hidden_and_a_14_give_36_or_10_after_recon),
        TEST(s8_each_count_of_blocks_seen_has_its_own_ceiling),
        TEST(s9_small_attacks_cap_the_column),
        TEST(sh1_the_chart_never_falls_along_a_row_or_a_column),
        TEST(sh1_no_more_is_placed_than_is_hidden_and_none_if_all_is_seen),
        TEST(sh5_with_nothing_hidden_there_is_no_roll),
        TEST(s5_the_second_die_is_rolled_only_on_a_yes),
        TEST(sh3_strength_and_worth_draw_more_guns),
        TEST(sh3_the_answer_is_never_certain_and_never_more_than_is_available),
        TEST(s10_reinforcement_reads_the_ratio_rounded_down),
        TEST(sh4_reinforcement_comes_out_of_what_is_hidden),
        TEST(p3_guns_hit_on_5_with_gas_on_4_and_a_fortress_on_6),
        TEST(p4_the_defender_fires_first_with_up_to_five_more_dice),
        TEST(sh7_rough_ground_adds_three_dice),
        TEST(sh8_defenders_surrender_at_four_to_one_or_in_a_fortress_at_twelve),
        TEST(p5_a_5_turns_a_point_back_and_a_6_damages_it),
        TEST(s15_the_calendar_favours_history_without_dictating_it),
        TEST(sh11_strength_and_lost_ground_sway_the_posture),
        TEST(an_all_but_empty_pool_never_places_more_than_it_has),
    };

    return cmocka_run_group_tests_name("despair: tables", tests, NULL, NULL);
}
