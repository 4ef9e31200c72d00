/* The pool's response tables, away from the map. */
#include "fixture.h"

TEST(sx1_46_hidden_and_a_14_give_36_or_10_after_recon)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "hidden-cv", "hidden=46 attack=15", "5 5 4",
                  "column=41+ table-cv=36 placed-cv=36 hex-cv=36");
    assert_ruling(trial, "hidden-cv", "hidden=46 attack=20 seen-blocks=2 seen-cv=4", "5 5 4",
                  "column=41+ table-cv=36 placed-cv=10 hex-cv=14");
}

TEST(s8_each_count_of_blocks_seen_has_its_own_ceiling)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "hidden-cv", "hidden=46 attack=20 seen-blocks=1 seen-cv=7", "5 5 4",
                  "placed-cv=20 hex-cv=27");
    assert_ruling(trial, "hidden-cv", "hidden=46 attack=20 seen-blocks=2 seen-cv=7", "2 2 2",
                  "table-cv=7 placed-cv=7 hex-cv=14");
    assert_ruling(trial, "hidden-cv", "hidden=46 attack=5 seen-blocks=2 seen-cv=7", "5 5 4",
                  "column=13-16 table-cv=13 placed-cv=4");
}

TEST(s9_small_attacks_cap_the_column)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "hidden-cv", "hidden=99 attack=5", "3x3", "column=13-16");
    assert_ruling(trial, "hidden-cv", "hidden=99 attack=6", "3x3", "column=25-28");
    assert_ruling(trial, "hidden-cv", "hidden=99 attack=14", "3x3", "column=25-28");
    assert_ruling(trial, "hidden-cv", "hidden=99 attack=15", "3x3", "column=41+");
    assert_ruling(trial, "hidden-cv", "hidden=12 attack=5", "3x3", "column=9-12");
    assert_ruling(trial, "hidden-cv", "hidden=40 attack=15", "3x3", "column=37-40");
}

TEST(sh1_the_chart_never_falls_along_a_row_or_a_column)
{
    const Table *chart = rules_of(&quiet_front("")->at)->hidden_chart;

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

TEST(sh1_no_more_is_placed_than_is_hidden_and_none_if_all_is_seen)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "hidden-cv", "hidden=41 attack=20", "3x6", "table-cv=44 placed-cv=41");
    assert_ruling(trial, "hidden-cv", "hidden=1 attack=20", "3x1", "placed-cv=1");
    assert_ruling(trial, "hidden-cv", "hidden=46 attack=9 seen-blocks=3 seen-cv=12", "",
                  "column=25-28 table-cv=0 placed-cv=0 hex-cv=12");
}

TEST(sh5_with_nothing_hidden_there_is_no_roll)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "hidden-cv", "hidden=0 attack=20", "",
                  "column=none table-cv=0 placed-cv=1 hex-cv=1");
    assert_ruling(trial, "hidden-cv", "hidden=0 attack=20 seen-blocks=1 seen-cv=3", "",
                  "column=none table-cv=0 placed-cv=0 hex-cv=3");
}

TEST(s5_the_second_die_is_rolled_only_on_a_yes)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "artillery-response", "available=12 attack=20", "3",
                  "responds=no placed=0");
    assert_ruling(trial, "artillery-response", "available=12 attack=20", "4 5",
                  "responds=yes placed=5");
    assert_ruling(trial, "artillery-response", "available=0 attack=20", "", "responds=no placed=0");
}

TEST(sh3_strength_and_worth_draw_more_guns)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "artillery-response", "available=12 attack=5", "6 5", "placed=3");
    assert_ruling(trial, "artillery-response", "available=12 attack=6", "5 5", "placed=4");
    assert_ruling(trial, "artillery-response", "available=12 attack=14", "4", "responds=no");
    assert_ruling(trial, "artillery-response", "available=12 attack=15", "4 5", "placed=5");
    assert_ruling(trial, "artillery-response", "available=12 attack=29", "3", "responds=no");
    assert_ruling(trial, "artillery-response", "available=12 attack=30", "3 5", "placed=6");
    assert_ruling(trial, "artillery-response", "available=12 attack=30 objective=yes", "2 5",
                  "placed=7");
}

TEST(sh3_the_answer_is_never_certain_and_never_more_than_is_available)
{
    Trial *trial = quiet_front("");

    for (int available = 1; available <= 30; available++) {
        for (int attack = 1; attack <= 41; attack += 10) {
            TRIAL_DICE(trial, 1);
            assert_int_equal(
                despair_artillery_response(&trial->ruling, NULL, (Threat){available, attack, true})
                    .placed,
                0);
            for (int die = 1; die <= DIE; die++) {
                TRIAL_DICE(trial, 6, die);
                assert_in_range(despair_artillery_response(&trial->ruling, NULL,
                                                           (Threat){available, attack, false})
                                    .placed,
                                1, available);
            }
        }
    }
}

TEST(s10_reinforcement_reads_the_ratio_rounded_down)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "reinforcement", "attack=29 defence=10 logistics=2 hidden=30", "3",
                  "ratio=2 added-cv=5 logistics=1");
    assert_ruling(trial, "reinforcement", "attack=29 defence=10 logistics=2 hidden=30", "4",
                  "ratio=2 added-cv=0 logistics=2");
    assert_ruling(trial, "reinforcement", "attack=30 defence=10 logistics=2 hidden=30", "4",
                  "ratio=3 added-cv=5");
    assert_ruling(trial, "reinforcement", "attack=30 defence=10 logistics=0 hidden=30", "",
                  "ratio=3 added-cv=0 logistics=0");
}

TEST(sh4_reinforcement_comes_out_of_what_is_hidden)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "reinforcement", "attack=60 defence=1 logistics=1 hidden=3", "5",
                  "added-cv=3 logistics=0");
    assert_ruling(trial, "reinforcement", "attack=60 defence=1 logistics=1 hidden=9", "6",
                  "added-cv=0");
    assert_ruling(trial, "reinforcement", "attack=60 defence=1 logistics=1 hidden=0", "",
                  "added-cv=0 logistics=1");
}

TEST(s15_the_calendar_favours_history_without_dictating_it)
{
    Trial *trial = quiet_front("");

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

TEST(sh11_strength_and_lost_ground_sway_the_posture)
{
    Trial *trial = quiet_front("");

    assert_ruling(trial, "posture", "side=central turn=7 strength=100", "4", "posture=hold");
    assert_ruling(trial, "posture", "side=central turn=7 strength=101", "4", "posture=local");
    assert_ruling(trial, "posture", "side=central turn=7 strength=60", "5", "posture=local");
    assert_ruling(trial, "posture", "side=central turn=7 strength=59", "5", "posture=hold");
    assert_ruling(trial, "posture", "side=central turn=7 strength=90 lost=1", "4", "posture=hold");
    assert_ruling(trial, "posture", "side=central turn=7 strength=90 lost=2", "4", "posture=local");
}

TEST(an_all_but_empty_pool_never_places_more_than_it_has)
{
    Trial *trial = quiet_front("");
    Ruling *ruling = &trial->ruling;

    for (int has = 0; has <= 2; has++) {
        for (int die = 1; die <= DIE; die++) {
            TRIAL_DICE(trial, die, die, die);

            Commitment commitment =
                despair_commitment(ruling, NULL, (Means){OFFENSIVE, has, has, 1});

            assert_int_equal(commitment.cv, has);
            assert_int_equal(commitment.artillery, has);
            assert_in_range(despair_recon_block(ruling, NULL, (Contact){.hidden = has}).placed_cv,
                            has > 0, has);
            assert_true(despair_air_response(ruling, NULL, (Threat){has, 4, true}).placed <= has);
        }
    }
}
