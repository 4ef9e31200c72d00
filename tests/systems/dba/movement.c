/* PIPs, command, and moving on the measured table. */
#include "fixture.h"

#define HQ(at) ONE("h", "headquarters", at)
#define CRATERS "<area kind='craters' rect='0,11 20,20'/>"

static void d5_a_battalion_costs_one_pip_and_tanks_two(void **unused)
{
    Trial *trial = BATTLE(4, .allies = BATTALION("a", "10,5", STANDS(3, "infantry"))
                                 BATTALION("t", "15,5", STANDS(2, "light-tank"))
                                     ONE("e", "armoured-car", "6,5") ONE("b", "infantry", "4,5"));

    (void)unused;
    trial_do(trial, "move a forward");
    assert_int_equal(pips_left(trial), 3);
    assert_at(trial, "a1", 900, 800);
    assert_at(trial, "a3", 1100, 800);
    trial_refused(trial, "move a forward", "has had its move");
    trial_do(trial, "move t forward 2.5");
    assert_int_equal(pips_left(trial), 1);
    assert_at(trial, "t1", 1450, 750);
    trial_do(trial, "move e forward 1");
    trial_refused(trial, "move b forward", "costs 1 PIP, and Blue has 0");
}

static void
dt8_four_pips_buy_tanks_a_column_and_an_air_attack_and_the_gunboat_is_free(void **unused)
{
    Trial *trial =
        BATTLE(4, .terrain = "<line kind='river' points='2,0 2,48' width='2'/>",
               .allies = IN_COLUMN("a", "10,9", STANDS(3, "infantry"))
                   IN_COLUMN("b", "10,7.5", STANDS(3, "infantry")) ONE("t", "heavy-tank", "14,5")
                       ONE("f", "aircraft", "40,30") ONE("n", "gunboat", "2,5"));

    (void)unused;
    trial_do(trial, "move t forward");
    assert_true(trial_offers(trial, "move a forward together"));
    trial_do(trial, "move a forward together");
    assert_at(trial, "a1", 1000, 1175);
    assert_at(trial, "b3", 1000, 925);
    trial_do(trial, "engage f z");
    assert_int_equal(pips_left(trial), 0);
    trial_do(trial, "move n forward");
    assert_at(trial, "n1", 200, 1100);
}

static void dh11_a_column_is_nose_to_tail_and_tanks_make_it_dearer(void **unused)
{
    Trial *trial = BATTLE(6, .allies = IN_COLUMN("a", "10,9", STANDS(2, "infantry"))
                                 IN_COLUMN("t", "10,8", STANDS(2, "light-tank"))
                                     IN_COLUMN("b", "14,9", STANDS(2, "infantry"))
                                         IN_COLUMN("c", "14,7", STANDS(2, "infantry")));

    (void)unused;
    trial_refused(trial, "move b forward together", "does not head a column");
    trial_do(trial, "move a north-east together");
    assert_int_equal(pips_left(trial), 4);
    assert_stand(trial, "t2", "moved", "1");
}

static void dh11_one_pip_lets_each_stand_of_a_battalion_be_placed_singly(void **unused)
{
    Trial *trial = BATTLE(2, .allies = BATTALION("a", "10,5", STANDS(3, "infantry")));

    (void)unused;
    trial_do(trial, "move a3 to 13,6 face east");
    trial_do(trial, "move a2 back 1");
    assert_int_equal(pips_left(trial), 1);
    assert_at(trial, "a3", 1300, 600);
    assert_stand(trial, "a3", "facing", "6");
    assert_at(trial, "a2", 1000, 400);
    pass(trial);
    assert_int_equal(pips_left(trial), 0);
}

static void a_battalion_forms_line_or_column_as_it_goes(void **unused)
{
    Trial *trial = BATTLE(1, .allies = BATTALION("a", "10,5", STANDS(3, "infantry")));

    (void)unused;
    trial_do(trial, "move a forward 2 in column");
    assert_at(trial, "a1", 1000, 700);
    assert_at(trial, "a3", 1000, 600);
    next_move(trial, 0, 1);
    trial_do(trial, "move a in line face east");
    assert_at(trial, "a1", 1000, 750);
    assert_at(trial, "a3", 1000, 550);
}

static void broken_ground_slows_and_may_be_closed(void **unused)
{
    Trial *trial = BATTLE(6, .terrain = CRATERS,
                          .allies = ONE("a", "cavalry", "10,9") ONE("e", "armoured-car", "12,9"));

    (void)unused;
    trial_do(trial, "move a forward");
    assert_at(trial, "a1", 1000, 1300);
    assert_stand(trial, "a1", "ground", "broken");
    trial_do(trial, "move e forward");
    assert_at(trial, "e1", 1200, 1097);
    assert_told(trial, "stopped by ground");
}

static void a_move_to_a_place_goes_round_by_the_bridge(void **unused)
{
    Trial *trial = BATTLE(1,
                          .terrain = "<line kind='river' points='0,10 60,10'/><area kind='bridge' "
                                     "rect='18,9 21,11'/><place id='inn' at='10,15'/>",
                          .allies = ONE("a", "cavalry", "10,5"));

    (void)unused;
    for (int turn = 0; turn < 5 && stand_value(trial, "a1", "y") != 1500; turn++) {
        trial_do(trial, "move a to inn");
        next_move(trial, 0, 1);
    }
    assert_at(trial, "a1", 1000, 1500);
}

static void d7_a_stand_stops_at_six_from_its_command_stand(void **unused)
{
    Trial *trial =
        BATTLE(1, .allies = BATTALION("a", "10,5",
                                      STAND_AT("infantry", "10,5") STAND_AT("infantry", "10,10")));

    (void)unused;
    trial_do(trial, "move a2 forward");
    assert_at(trial, "a2", 1000, 1150);
    assert_told(trial, "limit of its command radius");
    next_move(trial, 0, 6);
    trial_refused(trial, "move a2 forward", "limit of its command radius");
}

static void d7_a_stray_heads_back_with_its_battalion_or_pays_its_own_pip(void **unused)
{
    Trial *trial = BATTLE(
        2, .allies = BATTALION("a", "10,5",
                               STAND_AT("infantry", "10,5") STAND_AT("infantry", "10,15")
                                   STAND_AT("infantry", "12,15") STAND_AT("infantry", "14,15")));

    (void)unused;
    trial_do(trial, "move a2 back");
    assert_int_equal(pips_left(trial), 1);
    trial_do(trial, "move a3 forward");
    assert_int_equal(pips_left(trial), 0);
    assert_at(trial, "a3", 1200, 1800);
    trial_refused(trial, "move a4 forward", "costs 1 PIP");
    trial_do(trial, "move a4 back");
}

static void d7_observers_and_aircraft_roam(void **unused)
{
    Trial *trial =
        BATTLE(1, .allies = BATTALION(
                      "g", "10,5", STAND_AT("heavy-battery", "10,5") STAND_AT("observer", "10,20"))
                      ONE("f", "aircraft", "12,20"));

    (void)unused;
    trial_do(trial, "move g2 forward");
    assert_at(trial, "g2", 1000, 2300);
    trial_do(trial, "move f forward");
    assert_at(trial, "f1", 1200, 4400);
}

static void d9_a_battalion_stops_at_twelve_from_hq_and_pays_more_beyond_it(void **unused)
{
    Trial *trial = BATTLE(4, .allies = HQ("10,2") ONE("a", "infantry", "10,13")
                                 ONE("b", "infantry", "14,20") ONE("c", "infantry", "8,20"));

    (void)unused;
    trial_do(trial, "move a forward");
    assert_at(trial, "a1", 1000, 1475);
    trial_do(trial, "move b forward");
    assert_int_equal(pips_left(trial), 1);
    trial_refused(trial, "move c forward", "costs 2 PIPs");
    trial_do(trial, "move c to h");
}

static void d8_losing_the_command_stand_freezes_the_battalion_for_one_move(void **unused)
{
    Trial *trial = BATTLE(1,
                          .allies = HQ("10,2")
                              BATTALION("a", "10,5",
                                        STAND_AT("infantry", "10,10") STAND_AT("infantry", "14,5")
                                            STAND_AT("infantry", "10,5")) RESERVE,
                          .central = ONE("p", "hmg", "10,15"));

    (void)unused;
    next_fire(trial, 1);
    TRIAL_DICE(trial, 6, 1);
    trial_do(trial, "fire");
    assert_stand(trial, "a1", "status", "lost");
    assert_string_equal(trial_text(trial, "battalion.a.leader"), "a3");
    next_move(trial, 0, 6);
    trial_refused(trial, "move a forward", "D8");
    next_move(trial, 0, 6);
    trial_do(trial, "move a forward");
}

static void d9_losing_hq_costs_one_pip_roll(void **unused)
{
    Trial *trial = BATTLE(1, .allies = HQ("10,10") ONE("a", "infantry", "10,3") RESERVE,
                          .central = ONE("p", "hmg", "10,15"));

    (void)unused;
    next_fire(trial, 1);
    TRIAL_DICE(trial, 6, 1);
    trial_do(trial, "fire");
    assert_string_equal(trial_text(trial, "division.blue.leader"), "a1");
    pass(trial);
    assert_told(trial, "rolls no PIPs");
    assert_int_equal(pips_left(trial), 0);
    pass(trial);
    TRIAL_DICE(trial, 5);
    pass(trial);
    assert_int_equal(pips_left(trial), 5);
}

static void d21_a_march_is_five_moves(void **unused)
{
    Trial *trial = BATTLE(1, .allies = BATTALION("a", "10,5", STANDS(2, "infantry")));

    (void)unused;
    trial_do(trial, "move a forward march");
    assert_at(trial, "a1", 950, 2000);
}

static void d21_a_march_starts_and_ends_beyond_twice_the_enemys_range(void **unused)
{
    Trial *trial =
        BATTLE(2, .allies = ONE("a", "infantry", "10,10") ONE("b", "infantry", "11,17.5"),
               .central = ONE("p", "hmg", "10,30"));

    (void)unused;
    trial_refused(trial, "move b back march", "within 12 of P1");
    trial_do(trial, "move a forward march");
    assert_at(trial, "a1", 1000, 1725);
    trial_set(trial, "stand.b1.y", "16");
    trial_do(trial, "move b forward march");
    assert_at(trial, "b1", 1100, 1900);
}

static void d21_a_march_keeps_off_broken_ground(void **unused)
{
    Trial *trial = BATTLE(3, .terrain = CRATERS,
                          .allies = ONE("a", "infantry", "20.3,5") ONE("b", "infantry", "15,10.9"));

    (void)unused;
    trial_refused(trial, "move b back march", "touches broken ground");
    trial_do(trial, "move a forward march");
    assert_at(trial, "a1", 2030, 1075);
}

static void d21_a_stand_that_was_shelled_last_turn_cannot_march(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "infantry", "10,5"),
                          .central = BATTALION("p", "10,16", STANDS(1, "heavy-battery")));

    (void)unused;
    next_fire(trial, 1);
    TRIAL_DICE(trial, 1, 6);
    trial_do(trial, "fire");
    trial_set(trial, "stand.p1.y", "46");
    next_move(trial, 0, 1);
    trial_refused(trial, "move a east march", "shelled");
    next_move(trial, 0, 1);
    trial_do(trial, "move a east march");
}

static void dh11_an_enemys_front_stops_a_stand_and_then_holds_it(void **unused)
{
    Trial *trial =
        BATTLE(1, .allies = ONE("a", "cavalry", "10,10"), .central = ONE("p", "cavalry", "10,14"));

    (void)unused;
    trial_do(trial, "move a forward");
    assert_at(trial, "a1", 1000, 1226);
    next_move(trial, 0, 1);
    trial_refused(trial, "move a east", "may only attack that enemy or move back");
    assert_true(trial_offers(trial, "attack a p"));
    trial_do(trial, "move a back 2");
}

static void d14_wire_bars_the_way_through_but_not_along_its_face(void **unused)
{
    Trial *trial = BATTLE(2,
                          .allies = ONE("a", "cavalry", "10,10")
                              FACING("b", "12,11.3", "east", STANDS(1, "cavalry")),
                          .central = BYSTANDERS BATTALION("w", "12,12", STANDS(7, "wire")));

    (void)unused;
    trial_do(trial, "move a forward");
    assert_at(trial, "a1", 1000, 1145);
    assert_told(trial, "stopped by wire");
    trial_do(trial, "move b forward");
    assert_at(trial, "b1", 1800, 1130);
    pass(trial);
    assert_lacks(trial_story(trial, PUBLIC), "melee");
}

static void engage_closes_until_every_weapon_is_in_range(void **unused)
{
    Trial *trial =
        BATTLE(1, .allies = BATTALION("a", "10,10", STANDS(1, "lmg") STANDS(2, "infantry")),
               .central = ONE("p", "cavalry", "10,15"));

    (void)unused;
    trial_do(trial, "engage a p");
    assert_at(trial, "a2", 1000, 1200);
    next_fire(trial, 0);
    assert_stand(trial, "a3", "target", "p1");
}

static void orders_that_make_no_sense_are_refused_with_the_reason(void **unused)
{
    Trial *trial = BATTLE(6, .allies = ONE("a", "infantry", "10,0.25"),
                          .central = ONE("p", "cavalry", "10,15"));

    (void)unused;
    trial_refused(trial, "move a", "Move it where?");
    trial_refused(trial, "move a to 5,5 north", "not both");
    trial_refused(trial, "move unit p forward", "other side");
    trial_refused(trial, "move a back", "edge of the table");
    trial_refused(trial, "attack a p", "A1 is 14.1 from P1 and moves 3");
    assert_int_equal(pips_left(trial), 6);
}

int test_movement(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(d5_a_battalion_costs_one_pip_and_tanks_two),
        cmocka_unit_test(
            dt8_four_pips_buy_tanks_a_column_and_an_air_attack_and_the_gunboat_is_free),
        cmocka_unit_test(dh11_a_column_is_nose_to_tail_and_tanks_make_it_dearer),
        cmocka_unit_test(dh11_one_pip_lets_each_stand_of_a_battalion_be_placed_singly),
        cmocka_unit_test(a_battalion_forms_line_or_column_as_it_goes),
        cmocka_unit_test(broken_ground_slows_and_may_be_closed),
        cmocka_unit_test(a_move_to_a_place_goes_round_by_the_bridge),
        cmocka_unit_test(d7_a_stand_stops_at_six_from_its_command_stand),
        cmocka_unit_test(d7_a_stray_heads_back_with_its_battalion_or_pays_its_own_pip),
        cmocka_unit_test(d7_observers_and_aircraft_roam),
        cmocka_unit_test(d9_a_battalion_stops_at_twelve_from_hq_and_pays_more_beyond_it),
        cmocka_unit_test(d8_losing_the_command_stand_freezes_the_battalion_for_one_move),
        cmocka_unit_test(d9_losing_hq_costs_one_pip_roll),
        cmocka_unit_test(d21_a_march_is_five_moves),
        cmocka_unit_test(d21_a_march_starts_and_ends_beyond_twice_the_enemys_range),
        cmocka_unit_test(d21_a_march_keeps_off_broken_ground),
        cmocka_unit_test(d21_a_stand_that_was_shelled_last_turn_cannot_march),
        cmocka_unit_test(dh11_an_enemys_front_stops_a_stand_and_then_holds_it),
        cmocka_unit_test(d14_wire_bars_the_way_through_but_not_along_its_face),
        cmocka_unit_test(engage_closes_until_every_weapon_is_in_range),
        cmocka_unit_test(orders_that_make_no_sense_are_refused_with_the_reason),
    };

    return cmocka_run_group_tests(tests, NULL, field_clear);
}
