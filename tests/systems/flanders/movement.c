/* Formations, going, the orders that move a unit, and wire. */
#include "fixture.h"

#include <string.h>

#define FOOT(at) UNIT("a", "bases='3' at='" at "'")

static void order_and_call(Trial *trial, const char *line)
{
    give(trial, line);
    call(trial, "a");
}

TEST(fh1_each_type_has_its_own_move)
{
    static const struct {
        const char *unit;
        int move;
    } TYPES_OF_UNIT[] = {
        {UNIT("a", "bases='2' at='20,20'"), 600},
        {UNIT("a", "bases='2' at='20,20' type='cavalry'"), 900},
        {UNIT("a", "bases='2' at='20,20' type='tank'"), 400},
        {UNIT("a", "bases='2' at='20,20' type='heavy-gun'"), 200},
    };

    for (int i = 0; i < COUNT(TYPES_OF_UNIT); i++) {
        Trial *trial = lay_out("", TYPES_OF_UNIT[i].unit, "");

        order_and_call(trial, "advance a");
        assert_at(trial, "a", 2000, 2000 + TYPES_OF_UNIT[i].move);
    }
}

TEST(f10_ranks_are_even_and_a_march_is_in_file)
{
    Trial *trial = lay_out("", UNIT("a", "bases='7' at='20,20'"), "");
    Formation ranks = formation_of(unit(trial, "a"));

    assert_int_equal(formation_front_count(&ranks), 4);
    assert_int_equal(formation_ranks(&ranks), 2);
    trial_refused(trial, "advance a wide 1", "2 to 12");
    order_and_call(trial, "march a to 60,20");
    assert_int_equal(unit(trial, "a")->frontage, 1);
    assert_int_equal(unit(trial, "a")->facing, FACING_EAST);
}

TEST(f10_closing_up_comes_out_of_the_move)
{
    Trial *trial = lay_out("", FOOT("20,20"), "");

    order_and_call(trial, "march a to 20,26");
    order_and_call(trial, "advance a");
    assert_int_equal(unit(trial, "a")->frontage, 3);
    assert_at(trial, "a", 2000, 2800); /* the last of the file comes up 4, and goes on 2 */
}

TEST(f11_fh2_going_slows_speeds_and_stops)
{
    static const struct {
        const char *ground;
        int north;
    } GOING[] = {
        {AREA("rough", "0,0 50,50"), 2300},
        {AREA("ruins", "0,0 50,50"), 2300},
        {AREA("town", "0,0 50,50"), 2750},
        {"<line kind='good-road' points='20,0 20,50'/>", 2900},
        {TRENCH_AT("23"), 2600},
        {AREA("river", "0,24 50,26"), 2300 - ROUNDING_SLACK},
        {AREA("river", "0,24 50,26") AREA("ford", "18,24 22,26"), 2450},
    };

    for (int i = 0; i < COUNT(GOING); i++) {
        Trial *trial = lay_out(GOING[i].ground, FOOT("20,20"), "");

        order_and_call(trial, "advance a");
        assert_at(trial, "a", 2000, GOING[i].north);
        assert_int_equal(strstr(trial_story(trial, PUBLIC), "slowed by rough ground") != NULL,
                         GOING[i].north == 2300 || GOING[i].north == 2450);
    }
}

TEST(fh2_armoured_cars_keep_out_of_rough_and_f15_march_by_road)
{
    Trial *trial =
        lay_out(AREA("rough", "0,25 30,30") "<line kind='poor-road' points='50,0 50,90'/>",
                UNIT("a", "bases='1' type='armoured-car' at='20,20'")
                    UNIT("b", "bases='1' type='armoured-car' at='50,20'"),
                "");

    trial_refused(trial, "march a to 20,40", "only by road");
    order_and_call(trial, "advance a");
    assert_in_range(unit(trial, "a")->at.y, 2490, 2500);
    give(trial, "march b to 50,80");
    call(trial, "b");
    assert_at(trial, "b", 5000, 4250);
    give(trial, "march b to 80,42.5");
    call(trial, "b");
    assert_true(head_of(unit(trial, "b")).x < 5100);
}

TEST(f12_an_advance_keeps_within_45_degrees)
{
    Trial *trial = lay_out("", UNIT("a", "bases='1' at='20,20'"), "");

    trial_refused(trial, "advance a on 42,40", "45 degrees");
    trial_refused(trial, "advance a on 20,10", "45 degrees");
    order_and_call(trial, "advance a on 40,40");
    assert_int_equal(unit(trial, "a")->facing, ARC_45);
    assert_in_range(point_distance(head_of(unit(trial, "a")), (Point){2000, 2000}), 598, 602);
}

TEST(f12_an_advance_stops_only_in_earthworks)
{
    Trial *trial = lay_out(TRENCH_AT("30"), FOOT("20,20"), "");

    order_and_call(trial, "advance a on 20,23");
    assert_at(trial, "a", 2000, 2600);
    call(trial, "a");
    call(trial, "a");
    assert_at(trial, "a", 2000, 3000);
    order_and_call(trial, "advance a");
    assert_at(trial, "a", 2000, 3600);
}

TEST(f12_contact_ends_an_advance)
{
    Trial *trial = lay_out("", FOOT("20,20"), UNIT("x", "bases='3' at='20,25'"));

    order_and_call(trial, "advance a");
    assert_at(trial, "a", 2000, 2300);
    assert_int_equal(situation(trial, "x").touching, 3);
}

static Trial *facing_a_sheaf(const char *barrage)
{
    Trial *trial = lay_out("", FOOT("20,20") UNIT("g", "bases='2' type='field-gun' at='20,8'"), "");

    give(trial, barrage);
    call(trial, "g");
    return trial;
}

TEST(f12_a_sheaf_is_waited_for_once)
{
    Trial *trial = facing_a_sheaf("barrage g on 20,24");

    order_and_call(trial, "advance a");
    assert_at(trial, "a", 2000, 2225);
    assert_lacks(trial_story(trial, PUBLIC), "through a barrage");
    call(trial, "a");
    assert_at(trial, "a", 2000, 2825);

    trial = facing_a_sheaf("barrage g on 20,24");
    order_and_call(trial, "advance a press");
    assert_at(trial, "a", 2000, 2600);
    assert_told(trial, PUBLIC, "is through a barrage");

    trial = facing_a_sheaf("barrage g on 20,26");
    order_and_call(trial, "advance a press");
    assert_told(trial, PUBLIC, "is under its own side's barrage");
}

TEST(f13_troops_keep_behind_their_own_rolling_barrage)
{
    Trial *trial = facing_a_sheaf("barrage g on 20,24 rolling 3");

    order_and_call(trial, "advance a");
    call(trial, "a");
    assert_at(trial, "a", 2000, 2225);
    call(trial, "g");
    call(trial, "a");
    assert_at(trial, "a", 2000, 2525);
}

TEST(f13_an_escort_keeps_the_pace_of_its_tanks_until_reordered)
{
    Trial *trial = lay_out("", FOOT("20,20") UNIT("t", "bases='3' type='tank' at='30,20'"), "");

    trial_refused(trial, "advance t with t", "foot and horse");
    trial_refused(trial, "advance a with depot", "not armour");
    order_and_call(trial, "advance a with t");
    assert_at(trial, "a", 2000, 2400);
    assert_told(trial, PUBLIC, "at the pace of the armour");
    order_and_call(trial, "advance a");
    assert_at(trial, "a", 2000, 3000);
}

TEST(f14_a_retirement_goes_back_to_the_next_trench_without_tanks)
{
    Trial *trial =
        lay_out(TRENCH_AT("10"), FOOT("20,20") UNIT("t", "bases='3' type='tank' at='30,20'"), "");

    trial_refused(trial, "retire a to 20,30", "45 degrees");
    order_and_call(trial, "retire a");
    assert_int_equal(unit(trial, "a")->order.escort, NONE);
    assert_at(trial, "a", 2000, 1400);
    assert_int_equal(unit(trial, "a")->facing, FACING_SOUTH);
    call(trial, "a");
    assert_at(trial, "a", 2000, 1000);
    assert_int_equal(unit(trial, "a")->facing, FACING_NORTH);
}

TEST(f15_a_march_follows_its_bends_at_double_speed_and_waits)
{
    Trial *trial = lay_out("", FOOT("20,20"), "");

    order_and_call(trial, "march a to 30,28 via 20,28");
    assert_at(trial, "a", 2400, 2800);
    call(trial, "a");
    call(trial, "a");
    assert_at(trial, "a", 3000, 2800);
}

TEST(f15_a_file_in_a_trench_keeps_its_protection_round_a_bend)
{
    Trial *trial = lay_out("<line kind='trench' points='20,10 20,30 40,30' width='2'/>",
                           UNIT("a", "bases='6' at='20,20'"), "");

    order_and_call(trial, "march a to 40,30 via 20,30");
    assert_int_equal(flanders_protection(&trial->at, 0, ~0U), TRENCH);
    order_and_call(trial, "march a to 22,60");
    assert_int_equal(flanders_protection(&trial->at, 0, ~0U), OPEN);
}

TEST(f15_fh12_a_march_halts_in_contact)
{
    Trial *trial = lay_out("", FOOT("20,20"), UNIT("x", "bases='1' at='20,28'"));

    order_and_call(trial, "march a to 20,40");
    assert_at(trial, "a", 2000, 2600);
    assert_int_equal(situation(trial, "a").touching, 1);
}

TEST(f16_units_pass_through_friends_but_do_not_finish_on_them)
{
    Trial *trial = lay_out("", FOOT("20,20") UNIT("b", "bases='3' at='20,23'"), "");

    order_and_call(trial, "advance a");
    assert_at(trial, "a", 2000, 2600);

    trial = lay_out("", FOOT("20,20") UNIT("b", "bases='3' at='20,25'"), "");
    order_and_call(trial, "advance a");
    assert_at(trial, "a", 2000, 2700); /* FH12: stretched to clear */

    trial = lay_out("", FOOT("20,20") UNIT("b", "bases='3' at='20,27'"), "");
    order_and_call(trial, "advance a");
    assert_at(trial, "a", 2000, 2500);
    assert_event(trial, PUBLIC, "move F12 unit=a other=b");
}

TEST(f17_hostile_wire_takes_a_whole_advance_and_bars_melee)
{
    Trial *trial =
        lay_out(WIRE_AT("central", "23.5"), FOOT("20,20"), UNIT("x", "bases='3' at='20,25'"));

    order_and_call(trial, "advance a");
    assert_at(trial, "a", 2000, 2200);
    assert_int_equal(situation(trial, "x").touching, 0);
    call(trial, "a");
    assert_at(trial, "a", 2000, 2300);
    assert_int_equal(situation(trial, "x").touching, 3);
}

TEST(f17_own_wire_is_free_and_hostile_wire_stops_a_march)
{
    Trial *trial = lay_out(WIRE_AT("allied", "23.5") WIRE_AT("central", "30.5"), FOOT("20,20"), "");

    order_and_call(trial, "advance a");
    assert_at(trial, "a", 2000, 2600);
    order_and_call(trial, "march a to 20,50");
    call(trial, "a");
    assert_at(trial, "a", 2000, 2900);
}

static int after_retiring(int turns_later)
{
    Trial *trial = lay_out(WIRE_AT("central", "21.5"), FOOT("20,20"), "");

    order_and_call(trial, "advance a");
    call(trial, "a");
    assert_at(trial, "a", 2000, 2700);
    trial->state->turn += turns_later;
    order_and_call(trial, "retire a");
    return head_of(unit(trial, "a")).y;
}

TEST(f17_fh12_wire_just_crossed_does_not_hold_a_retirement)
{
    assert_int_equal(after_retiring(1), 2100);
    assert_int_equal(after_retiring(2), 2300);
}

TEST(f17_tanks_flatten_wire_and_armoured_cars_do_not)
{
    Trial *trial = lay_out(WIRE_AT("central", "23.5"),
                           FOOT("20,18") UNIT("t", "bases='2' type='light-tank' at='20,21'")
                               UNIT("c", "bases='2' type='armoured-car' at='40,20'")
                                   UNIT("b", "bases='3' at='60,20'"),
                           "");

    give(trial, "advance t");
    call(trial, "t");
    assert_at(trial, "t", 2000, 2700);
    assert_event(trial, PUBLIC, "wire F17 unit=t length=4");
    order_and_call(trial, "advance a");
    assert_at(trial, "a", 2000, 2400);
    give(trial, "advance c");
    call(trial, "c");
    assert_at(trial, "c", 4000, 2200);
}

TEST(f26_guns_never_advance_into_melee)
{
    Trial *trial = lay_out("", UNIT("a", "bases='2' type='field-gun' at='20,20'"),
                           UNIT("x", "bases='3' at='20,24'"));

    order_and_call(trial, "advance a");
    assert_true(head_of(unit(trial, "a")).y > 2100);
    assert_false(flanders_in_contact(&trial->at, 0));
}

TEST(f16_a_unit_whose_place_in_a_trench_is_taken_halts_beside_it)
{
    Trial *trial = lay_out(TRENCH_AT("10"), FOOT("20,20") UNIT("b", "bases='1' at='19,10'"), "");

    order_and_call(trial, "retire a");
    call(trial, "a");
    call(trial, "a");
    assert_in_range(head_of(unit(trial, "a")).x, 2300, 2500);
    assert_int_equal(flanders_protection(&trial->at, 0, ~0U), TRENCH);
    assert_int_equal(unit(trial, "a")->facing, FACING_NORTH);
}

/* ---- Finding the way. */

#define RIVER "<line kind='river' points='0,30 100,30' width='2'/>"
#define BRIDGE "<line kind='poor-road' points='60,27 60,33'/>"

static const Point HILL = {90 * INCH, 60 * INCH};

TEST(f11_f15_a_route_goes_by_the_bridge_and_takes_longer)
{
    Trial *open = lay_out("", UNIT("a", "bases='2' at='90,10'"), "");
    Trial *trial = lay_out(RIVER BRIDGE, UNIT("a", "bases='2' at='90,10'"), "");
    Itinerary route = flanders_route(&trial->at, unit(trial, "a"), HILL);

    assert_int_equal(flanders_route(&open->at, unit(open, "a"), HILL).bends, 0);
    assert_int_equal(flanders_turns_to(&open->at, unit(open, "a"), HILL), 8);
    assert_in_range(route.bends, 1, 2);
    assert_in_range(route.bend[0].x, 59 * INCH, 61 * INCH);
    assert_in_range(flanders_turns_to(&trial->at, unit(trial, "a"), HILL), 13, 14);
    assert_int_equal(world_warning_count(trial->world), 0);
}

TEST(f10_f11_a_long_file_that_turns_about_stays_on_its_own_bank)
{
    Trial *trial = lay_out(RIVER, UNIT("a", "bases='12' at='10,26'"), "");

    give(trial, "march a to 60,26");
    for (int i = 0; i < 5; i++)
        call(trial, "a");
    assert_int_equal(unit(trial, "a")->frontage, 1);
    order_and_call(trial, "march a to 55,60");
    assert_in_range(unit(trial, "a")->at.y, 0, 29 * INCH);
}

TEST(f10_f17_a_file_that_turns_about_does_not_swing_over_wire)
{
    Trial *trial = lay_out(WIRE_AT("central", "30"), UNIT("a", "bases='12' at='10,26'"), "");

    give(trial, "march a to 60,26");
    for (int i = 0; i < 5; i++)
        call(trial, "a");
    assert_int_equal(unit(trial, "a")->frontage, 1);
    order_and_call(trial, "march a to 55,60");
    assert_in_range(unit(trial, "a")->at.y, 26 * INCH, 30 * INCH);
}

TEST(f15_f17_a_route_ends_at_wire_until_a_gap_is_cut)
{
    Trial *trial = lay_out(WIRE_AT("central", "30"), UNIT("a", "bases='2' at='90,10'"), "");
    Base swathe = {{80 * INCH, 32 * INCH}, FACING_NORTH, 4 * INCH, 4 * INCH};
    int cut = 0;

    assert_in_range(flanders_route(&trial->at, unit(trial, "a"), HILL).run, 19 * INCH, 20 * INCH);
    flanders_cut_wire(&trial->ruling, swathe, &cut);

    Itinerary route = flanders_route(&trial->at, unit(trial, "a"), HILL);

    assert_int_equal(route.run, NONE);
    assert_int_equal(route.bends, 1);
    assert_in_range(route.bend[0].x, 78 * INCH, 82 * INCH);
}

TEST(f11_an_objective_that_no_infantry_can_reach_is_a_warning)
{
    Trial *trial = lay_out(RIVER, UNIT("a", "bases='2' at='90,10'"), "");

    assert_int_equal(flanders_turns_to(&trial->at, unit(trial, "a"), HILL), NONE);
    assert_int_equal(world_warning_count(trial->world), 1);
    assert_contains(world_warning(trial->world, 0)->text, "can reach");
}
