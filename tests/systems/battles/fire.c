/* Direct, indirect and opportunity fire, in play mode. */
#include "fixture.h"

#include <string.h>

/* The hit number of each stand that would fire, as digits. */
static const char *hit_numbers(Trial *t, const char *unit, const char *target)
{
    static char digits[STANDS_LIMIT + 1];
    Order order =
        battles_order(ACT_FIRE, trial_member(t, "unit", unit), trial_member(t, "unit", target));
    Volley volley = {0};

    memset(digits, 0, sizeof digits);
    battles_aim(&t->at, &order, &volley, NULL);
    for (int i = 0; i < volley.count; i++)
        digits[i] = (char)('0' + battles_hit_number(&rules_of(&t->at)->charts, &volley.shot[i]));
    return digits;
}

TEST(g22_g28_only_steady_front_stands_fire)
{
    Trial *t = open_field();
    static const char *const EXPECTED[] = {"6", "66", "666"};

    post(t, "line", 21, 25, FACING_WEST, DEFENSIVE);
    for (int formation = MARCH; formation < FORMATIONS; formation++) {
        post(t, "paras", 20, 25, FACING_EAST, formation);
        assert_string_equal(hit_numbers(t, "paras", "line"), EXPECTED[formation]);
    }
    trial_set(t, "stand.paras-b.suppressed", "yes");
    assert_string_equal(hit_numbers(t, "paras", "line"), "66");
}

TEST(g25_arc_formation_and_activation_change_the_hit_number)
{
    Trial *t = open_field();

    post(t, "guns", 20, 25, FACING_EAST, DEFENSIVE);
    post(t, "ss", 23, 25, FACING_WEST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "guns", "ss"), "5");
    post(t, "ss", 23, 25, FACING_WEST, MARCH);
    assert_string_equal(hit_numbers(t, "guns", "ss"), "6");
    trial_set(t, "battalion.ss.activated", "no");
    assert_string_equal(hit_numbers(t, "guns", "ss"), "4");
    post(t, "guns", 20, 25, FACING_NORTH, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "guns", "ss"), "2");
}

TEST(g25_gh5_sight_is_limited_by_distance_hour_weather_and_ground)
{
    Trial *t = open_field();

    post(t, "tiger", 22, 25, FACING_WEST, DEFENSIVE);
    post(t, "guns", 10, 25, FACING_EAST, DEFENSIVE);
    begin_phase(&t->ruling, AXIS);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "4");
    trial_set(t, "hour", "9");
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
    trial_set(t, "hour", "8");
    trial_set(t, "weather", "rain");
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
    trial_set(t, "weather", "clear");
    post(t, "guns", 9, 25, FACING_EAST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
    post(t, "tiger", 52, 24, FACING_WEST, DEFENSIVE);
    post(t, "guns", 45, 24, FACING_EAST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
    post(t, "guns", 30, 32, FACING_WEST, DEFENSIVE);
    post(t, "tiger", 27, 32, FACING_EAST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
    post(t, "tiger", 28, 32, FACING_EAST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "6");
}

TEST(gh5_firing_from_the_edge_of_a_town_shows_the_firer_for_a_turn)
{
    Trial *t = open_field();

    post(t, "guns", 30, 15, FACING_WEST, DEFENSIVE);
    post(t, "tiger", 25, 15, FACING_EAST, DEFENSIVE);
    act(t, ALLIES);
    TRIAL_DICE(t, 10);
    trial_do(t, "fire guns tiger");
    act(t, AXIS);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "4");
    act(t, ALLIES);
    act(t, AXIS);
    assert_string_equal(hit_numbers(t, "tiger", "guns"), "");
}

TEST(g2_heavy_weapons_boost_infantry_and_anti_tank_fires_only_on_armour)
{
    Trial *t = open_field();

    post(t, "rifles", 20, 25, FACING_EAST, DEFENSIVE);
    post(t, "line", 22, 25, FACING_WEST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "rifles", "line"), "55");
    trial_set(t, "stand.rifles-c.suppressed", "yes");
    assert_string_equal(hit_numbers(t, "rifles", "line"), "44");
    post(t, "line", 50, 35, FACING_WEST, DEFENSIVE);
    post(t, "tiger", 25, 25, FACING_WEST, DEFENSIVE);
    assert_string_equal(hit_numbers(t, "rifles", "tiger"), "5");
}

TEST(g21_stands_of_one_battalion_may_do_different_things)
{
    Trial *t = open_field();

    post(t, "rifles", 20, 25, FACING_EAST, DEFENSIVE);
    post(t, "ss", 22, 26, FACING_WEST, DEFENSIVE);
    post(t, "tiger", 25, 23, FACING_WEST, DEFENSIVE);
    trial_set(t, "stand.rifles-b.suppressed", "yes");
    act(t, ALLIES);
    TRIAL_DICE(t, 1, 1, 10, 8);
    trial_do(t, "fire rifles-d tiger");
    trial_do(t, "fire rifles ss");
    assert_field(t, "stand.tiger-a.lost", "yes");
    assert_field(t, "stand.rifles-b.suppressed", "no");
    assert_field(t, "stand.rifles-c.unlimbered", "yes");
    assert_dice_used(t);
}

TEST(gh7_targets_are_chosen_before_any_die)
{
    Trial *t = open_field();

    post(t, "paras", 20, 25, FACING_EAST, DEFENSIVE);
    post(t, "ss", 21, 25, FACING_WEST, DEFENSIVE);
    act(t, ALLIES);
    TRIAL_DICE(t, 1, 1, 100);
    trial_do(t, "fire paras ss-a");
    assert_field(t, "stand.ss-a.lost", "yes");
    assert_field(t, "stand.ss-b.suppressed", "no");
    assert_dice_used(t);
}

TEST(g26_indirect_fire_needs_a_friend_to_see_and_only_suppresses)
{
    Trial *t = open_field();

    post(t, "paras", 29, 15, FACING_EAST, DEFENSIVE);
    post(t, "line", 34, 15, FACING_WEST, DEFENSIVE);
    act(t, ALLIES);
    trial_refused(t, "mortar paras line", "a friend can see");
    post(t, "guns", 33, 15, FACING_EAST, DEFENSIVE);
    act(t, ALLIES);
    trial_refused(t, "mortar guns line", "no infantry stand");
    trial_refused(t, "fire paras line", "no shot");
    TRIAL_DICE(t, 3, 2, 3);
    trial_do(t, "mortar paras line");

    Stands line = battles_stands(&t->at, trial_member(t, "unit", "line"));

    assert_int_equal(line.count, 4);
    assert_int_equal(battles_suppressed(&t->at, &line), 1);
}

TEST(gh3_opportunity_fire_is_at_what_moved_and_costs_an_action)
{
    Trial *t = open_field();

    post(t, "paras", 15, 25, FACING_EAST, ASSAULT);
    post(t, "guns", 20, 22, FACING_EAST, DEFENSIVE);
    post(t, "ss", 22, 25, FACING_WEST, DEFENSIVE);
    act(t, ALLIES);
    trial_do(t, "move paras east");
    trial_do(t, "done");
    assert_step(t, "opportunity");
    trial_refused(t, "fire ss guns", "what moved");
    TRIAL_DICE(t, 10, 10);
    trial_do(t, "fire ss-a paras");
    trial_refused(t, "fire ss-a paras", "already acted");
    trial_do(t, "fire ss paras");
    assert_field(t, "battalion.ss.owed", "1");
    assert_step(t, "initiative");
}

TEST(gx5_to_gx8_come_out_on_the_programs_table)
{
    Trial *t = open_field();

    post(t, "paras", 32, 15, FACING_EAST, DEFENSIVE);
    post(t, "ss", 33, 15, FACING_WEST, DEFENSIVE);
    trial_set(t, "battalion.ss.activated", "no");
    act(t, ALLIES);
    trial_do(t, "attack paras ss");
    TRIAL_DICE(t, 4, 4, 7, 10);
    stand_down(t);
    assert_event(t, PUBLIC, "melee G27 unit=paras attack=7 to=ss defence=4");
    assert_about(t, "unit.ss.x", 3600);
    trial_do(t, "advance");
    assert_event(t, PUBLIC, "morale G30 unit=ss chance=103");
    assert_field(t, "battalion.ss.broken", "no");
    assert_about(t, "unit.paras.x", 3400);
    assert_dice_used(t);

    act(t, ALLIES);
    trial_refused(t, "fire paras ss", "no shot");
    trial_do(t, "move paras ss");
    stand_down(t);
    act(t, ALLIES);
    assert_contains(hit_numbers(t, "paras", "ss"), "44");
    TRIAL_DICE(t, 3, 10, 1, 3, 21);
    trial_do(t, "fire paras-c ss-a");
    assert_event(t, PUBLIC, "miss G28 to=ss-a");
    trial_do(t, "fire paras-b ss-b");
    stand_down(t);
    assert_event(t, PUBLIC, "morale G30 unit=ss chance=20");
    assert_field(t, "battalion.ss.broken", "yes");
}
