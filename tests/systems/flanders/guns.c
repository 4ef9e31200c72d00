/* Sheafs, deviation, rolling barrages and craters. */
#include "fixture.h"

#define FIELD_GUNS UNIT("g", "bases='3' type='field-gun' at='20,5'")
#define HEAVY_GUNS UNIT("g", "bases='2' type='heavy-gun' at='20,5'")
#define FOE UNIT("x", "bases='3' at='20,40'")

#define assert_sheaf(trial, east, north)                             \
    do {                                                             \
        assert_true(unit(trial, "g")->sheaf.laid);                   \
        assert_int_equal(unit(trial, "g")->sheaf.centre.x, (east));  \
        assert_int_equal(unit(trial, "g")->sheaf.centre.y, (north)); \
    } while (0)

/* The dice fall `across` to the right and `along` over, and make no craters. */
static void lay(Trial *trial, const char *line, int across, int along)
{
    give(trial, line);
    TRIAL_DICE(trial, 1 + across, 1, 1 + along, 1, 1);
    call(trial, "g");
    trial_dice(trial, NULL, 0);
}

static const char *deviation(Trial *trial, const char *inputs)
{
    TRIAL_DICE(trial, 6, 2, 3, 4);
    return trial_resolve(trial, "deviation", inputs);
}

TEST(ft4_fh5_deviation_is_one_die_less_another_and_cuts_never_pass_zero)
{
    Trial *trial = lay_out("", "", "");

    assert_string_equal(deviation(trial, ""), "across=4 along=-1");
    assert_string_equal(deviation(trial, "air=yes"), "across=3 along=0");
    assert_string_equal(deviation(trial, "air=yes commanding=yes scenario=1"), "across=1 along=0");
    assert_string_equal(deviation(trial, "adjustments=9"), "across=0 along=0");
    assert_string_equal(deviation(trial, "mortar=yes"), "across=2 along=0");
    assert_string_equal(deviation(trial, "direct=yes"), "across=0 along=0");
    assert_string_equal(deviation(trial, "switching=yes"), "across=0 along=0");
}

TEST(fx1_f24_three_bases_lay_twelve_square_inches)
{
    Trial *trial = lay_out("", FIELD_GUNS, UNIT("x", "bases='12' wide='6' at='20,40'"));

    lay(trial, "barrage g on x", 0, 0);
    assert_int_equal(situation(trial, "x").sheaf[FIELD_SHELL], 12);
    lay(trial, "barrage g on 20,41 wide 1 gas", 0, 0);
    assert_int_equal(situation(trial, "x").sheaf[GAS], 12);
}

TEST(f24_a_sheaf_deviates_on_two_axes_as_the_firer_sees_them)
{
    Trial *trial = lay_out("", FIELD_GUNS, "");

    lay(trial, "barrage g on 20,40", 3, 2);
    assert_sheaf(trial, 2300, 4200);
    lay(trial, "barrage g on 70,6", 3, 2);
    assert_sheaf(trial, 7200, 300);
}

TEST(f9_fh5_an_ongoing_barrage_does_not_roll_again)
{
    Trial *trial = lay_out("", FIELD_GUNS, "");

    lay(trial, "barrage g on 20,40", 3, 2);
    give(trial, "repeat g");
    call(trial, "g");
    assert_dice_used(trial);
    assert_sheaf(trial, 2300, 4200);
}

TEST(f24_a_sheaf_lifts_when_the_guns_act_and_not_when_they_are_told)
{
    Trial *trial = lay_out("", FIELD_GUNS, "");

    lay(trial, "barrage g on 20,40", 0, 0);
    give(trial, "advance g");
    assert_true(unit(trial, "g")->sheaf.laid);
    call(trial, "g");
    assert_false(unit(trial, "g")->sheaf.laid);
}

TEST(fh1_guns_have_a_range_and_only_guns_fire_a_barrage)
{
    Trial *trial = lay_out("", FIELD_GUNS, "");

    trial_refused(trial, "barrage g on 20,78.1", "reaches 72");
    trial_refused(trial, "barrage depot on hill", "no guns");
    trial_refused(trial, "barrage g on 20,40 to 20,50", "rolling");
    trial_do(trial, "barrage g on 20,78");
}

TEST(f25_a_rolling_barrage_keeps_its_first_deviation_and_stays_at_its_end)
{
    Trial *trial = lay_out("", FIELD_GUNS, "");

    lay(trial, "barrage g on 20,30 rolling 4 to 20,36", 2, 1);
    assert_sheaf(trial, 2200, 3100);
    call(trial, "g");
    assert_sheaf(trial, 2200, 3500);
    call(trial, "g");
    call(trial, "g");
    assert_sheaf(trial, 2200, 3700);
}

TEST(f25_a_unit_that_is_jumped_is_hit_once)
{
    Trial *trial = lay_out("", FIELD_GUNS, FOE);

    lay(trial, "barrage g on 20,37 rolling 6", 0, 0);
    assert_int_equal(situation(trial, "x").sheaf[FIELD_SHELL], 0);
    call(trial, "g");
    assert_int_equal(situation(trial, "x").sheaf[FIELD_SHELL], 6);
    call(trial, "x");
    assert_int_equal(situation(trial, "x").sheaf[FIELD_SHELL], 0);
}

TEST(f26_contact_lifts_a_sheaf_until_a_fresh_order)
{
    Trial *trial = lay_out("", FIELD_GUNS, UNIT("x", "bases='1' at='20,12'"));

    lay(trial, "barrage g on 20,40", 0, 0);
    give(trial, "advance x");
    call(trial, "x");
    assert_false(unit(trial, "g")->sheaf.laid);
    flanders_remove(&trial->ruling, trial_member(trial, "unit", "x"));
    call(trial, "g");
    assert_false(unit(trial, "g")->sheaf.laid);
    lay(trial, "repeat g", 0, 0);
    assert_sheaf(trial, 2000, 4000);
}

TEST(f28_fh8_pinned_guns_cannot_fire_but_keep_their_order)
{
    Trial *trial = lay_out("", FIELD_GUNS, "");

    lay(trial, "barrage g on 20,40", 0, 0);
    unit(trial, "g")->state = PINNED;
    TRIAL_DICE(trial, 1, 1);
    call(trial, "g");
    assert_false(unit(trial, "g")->sheaf.laid);
    TRIAL_DICE(trial, 6, 6, 1, 1, 1, 1);
    call(trial, "g");
    assert_sheaf(trial, 2000, 4000);
}

TEST(f34_a_sheaf_needs_no_sight_and_strikes_friends)
{
    Trial *trial =
        lay_out(AREA("wood", "0,20 50,25"), FIELD_GUNS UNIT("a", "bases='1' at='25,40'"), FOE);

    lay(trial, "barrage g on x", 0, 0);
    assert_int_equal(situation(trial, "x").sheaf[FIELD_SHELL], 6);
    assert_int_equal(situation(trial, "a").sheaf[FIELD_SHELL], 2);
}

TEST(f30_f35_the_air_the_scenario_and_each_relaying_cut_deviation)
{
    Trial *trial = lay_out("", FIELD_GUNS, "");

    lay(trial, "barrage g on 20,40", 5, 0);
    assert_sheaf(trial, 2500, 4000);
    lay(trial, "barrage g on 20,40", 5, 0);
    assert_sheaf(trial, 2400, 4000);
    lay(trial, "barrage g on 20,40", 5, 0);
    assert_sheaf(trial, 2300, 4000);
    trial_set(trial, "air-advantage", "allies");
    trial_set(trial, "side.allies.accuracy", "2");
    lay(trial, "barrage g on 20,50", 5, 0);
    assert_sheaf(trial, 2200, 5000);
    trial_set(trial, "air-advantage", "central");
    lay(trial, "barrage g on 20,60", 5, 0);
    assert_sheaf(trial, 2300, 6000);
}

static int miss_with_height(const char *terrain, const char *observer)
{
    Trial *trial = lay_out(terrain, observer, "");

    lay(trial, "barrage g on 20,40", 5, 0);
    return unit(trial, "g")->sheaf.centre.x - 2000;
}

TEST(f35_a_height_counts_if_it_is_held_behind_the_lines_and_sees)
{
    const char *height = AREA("height", "30,0 40,20");

    assert_int_equal(miss_with_height(height, FIELD_GUNS UNIT("o", "bases='1' at='35,5'")), 400);
    assert_int_equal(miss_with_height(height, FIELD_GUNS UNIT("o", "bases='1' at='35,15'")), 500);
    assert_int_equal(miss_with_height(height, FIELD_GUNS), 500);
    assert_int_equal(miss_with_height(AREA("height", "30,0 40,20") AREA("wood", "0,30 50,32"),
                                      FIELD_GUNS UNIT("o", "bases='1' at='35,5'")),
                     500);
}

TEST(f36_direct_fire_within_18_and_a_switch_to_gas_do_not_deviate)
{
    Trial *trial = lay_out("", FIELD_GUNS, "");

    lay(trial, "barrage g on 20,24", 5, 0);
    assert_sheaf(trial, 2000, 2400);
    lay(trial, "barrage g on 20,25.5", 5, 0);
    assert_sheaf(trial, 2500, 2550);
    lay(trial, "barrage g on 20,25.5 gas", 2, 2);
    assert_sheaf(trial, 2500, 2550);
    assert_true(unit(trial, "g")->sheaf.gas);
}

TEST(f21_fh9_craters_wait_for_the_unit_beneath_and_turn_a_fort_to_cover)
{
    Trial *trial = lay_out(AREA("fort", "10,39 30,41") WIRE_AT("central", "39"), HEAVY_GUNS, FOE);
    const Belt *wire = &rules_of(&trial->at)->belt[0];

    lay(trial, "barrage g on x", 0, 0);
    TRIAL_DICE(trial, 4);
    call(trial, "g");
    assert_false(situation(trial, "x").cratering);
    TRIAL_DICE(trial, 5);
    call(trial, "g");
    TRIAL_DICE(trial, 1);
    call(trial, "g");
    assert_int_equal(situation(trial, "x").protection, FORT);
    TRIAL_DICE(trial, 3, 4, 6, 6);
    call(trial, "x");
    assert_int_equal(unit(trial, "x")->men, 3000 - 6 * 9);
    assert_int_equal(situation(trial, "x").protection, COVER);
    assert_false(flanders_wire_stands(&trial->at, wire, 16));
    assert_true(flanders_wire_stands(&trial->at, wire, 15));
}

TEST(fh9_fh2_empty_ground_craters_at_once_and_is_slow)
{
    Trial *trial = lay_out("", HEAVY_GUNS UNIT("a", "bases='1' at='20,37'"), "");

    lay(trial, "barrage g on 20,40 wide 1", 0, 0);
    TRIAL_DICE(trial, 6);
    call(trial, "g");
    assert_int_equal(flanders_grade_at(&trial->at, (Point){2000, 4000}), COVER);
    give(trial, "advance a press");
    call(trial, "a");
    assert_at(trial, "a", 2000, 4100);
    assert_told(trial, PUBLIC, "slowed by craters");
}

TEST(fh9_only_heavy_shell_rolls_for_craters)
{
    Trial *trial = lay_out("", HEAVY_GUNS, "");

    lay(trial, "barrage g on 20,40 gas", 0, 0);
    call(trial, "g");
    assert_dice_used(trial);
}

TEST(f25_f36_a_switch_keeps_a_barrage_rolling_and_any_other_change_lays_it_afresh)
{
    Trial *trial = lay_out("", FIELD_GUNS, "");

    lay(trial, "barrage g on 20,30", 2, 0);
    lay(trial, "barrage g on 20,30 gas rolling 4", 0, 0);
    assert_sheaf(trial, 2000, 3000);
    lay(trial, "barrage g on 20,30 rolling 4", 5, 5);
    assert_sheaf(trial, 2000, 3400);
    assert_false(unit(trial, "g")->sheaf.gas);
    lay(trial, "barrage g on 20,30 gas", 0, 0);
    call(trial, "g");
    assert_sheaf(trial, 2000, 3000);
}
