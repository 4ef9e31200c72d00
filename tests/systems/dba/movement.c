/* Moving on the measured table. */
#include "fixture.h"

#define CRATERS "<area kind='craters' rect='0,11 20,20'/>"

TEST(a_battalion_forms_line_or_column_as_it_goes)
{
    Trial *trial = BATTLE(1, .allies = BATTALION("a", "10,5", STANDS(3, "infantry")));

    trial_do(trial, "move a forward 2 in column");
    assert_at(trial, "a1", 1000, 700);
    assert_at(trial, "a3", 1000, 600);
    next_move(trial, 0, 1);
    trial_do(trial, "move a in line face east");
    assert_at(trial, "a1", 1000, 750);
    assert_at(trial, "a3", 1000, 550);
}

TEST(broken_ground_slows_and_may_be_closed)
{
    Trial *trial = BATTLE(6, .terrain = CRATERS,
                          .allies = ONE("a", "cavalry", "10,9") ONE("e", "armoured-car", "12,9"));

    trial_do(trial, "move a forward");
    assert_at(trial, "a1", 1000, 1300);
    assert_stand(trial, "a1", "ground", "broken");
    assert_told(trial, PUBLIC, "Broken ground slows A");
    trial_do(trial, "move e forward");
    assert_lacks(trial_story(trial, PUBLIC), "Broken ground slows E");
    assert_at(trial, "e1", 1200, 1097);
    assert_event(trial, PUBLIC, "halt halt=ground");
}

TEST(a_move_to_a_place_goes_round_by_the_bridge)
{
    Trial *trial = BATTLE(1,
                          .terrain = "<line kind='river' points='0,10 60,10'/><area kind='bridge' "
                                     "rect='18,9 21,11'/><place id='inn' at='10,15'/>",
                          .allies = ONE("a", "cavalry", "10,5"));

    for (int turn = 0; turn < 5 && stand_value(trial, "a1", "y") != 1500; turn++) {
        trial_do(trial, "move a to inn");
        next_move(trial, 0, 1);
    }
    assert_at(trial, "a1", 1000, 1500);
}

TEST(a_line_files_over_a_narrow_bridge)
{
    Trial *trial = BATTLE(1, .turns = 30,
                          .terrain = "<line kind='river' points='0,10 60,10'/><area kind='bridge' "
                                     "rect='18,9 19,11'/>",
                          .allies = BATTALION("a", "10,5", STANDS(5, "infantry")));

    for (int turn = 0; turn < 11; turn++) {
        trial_do(trial, "move a to 10,22");
        next_move(trial, 0, 1);
    }
    for (const char *const *stand = (const char *const[]){"a1", "a2", "a3", "a4", "a5", NULL};
         *stand; stand++)
        assert_in_range(stand_value(trial, *stand, "y"), 1900, 2300);
}

TEST(armoured_cars_go_round_the_broken_ground_that_they_cannot_enter)
{
    Trial *trial = BATTLE(1, .terrain = "<area kind='wood' rect='0,8 14,12'/>",
                          .allies = ONE("a", "armoured-car", "10,5"));

    for (int turn = 0; turn < 4 && stand_value(trial, "a1", "y") != 1500; turn++) {
        trial_do(trial, "move a to 10,15");
        next_move(trial, 0, 1);
    }
    assert_at(trial, "a1", 1000, 1500);
}

TEST(d21_a_march_is_five_moves)
{
    Trial *trial = BATTLE(1, .allies = BATTALION("a", "10,5", STANDS(2, "infantry")));

    trial_do(trial, "move a forward march");
    assert_at(trial, "a1", 950, 2000);
}

TEST(d21_a_march_starts_and_ends_beyond_twice_the_enemys_range)
{
    Trial *trial =
        BATTLE(2, .allies = ONE("a", "infantry", "10,10") ONE("b", "infantry", "11,17.5"),
               .central = ONE("p", "hmg", "10,30"));

    trial_refused(trial, "move b back march", "within 12 of P1");
    trial_do(trial, "move a forward march");
    assert_at(trial, "a1", 1000, 1725);
    trial_set(trial, "stand.b1.y", "16");
    trial_do(trial, "move b forward march");
    assert_at(trial, "b1", 1100, 1900);
}

TEST(d21_a_march_keeps_off_broken_ground)
{
    Trial *trial = BATTLE(3, .terrain = CRATERS,
                          .allies = ONE("a", "infantry", "20.3,5") ONE("b", "infantry", "15,10.9"));

    trial_refused(trial, "move b back march", "touches broken ground");
    trial_do(trial, "move a forward march");
    assert_at(trial, "a1", 2030, 1075);
}

TEST(d21_a_stand_that_was_shelled_last_turn_cannot_march)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "infantry", "10,5"),
                          .central = BATTALION("p", "10,16", STANDS(1, "heavy-battery")));

    next_fire(trial, 1);
    TRIAL_DICE(trial, 1, 6);
    trial_do(trial, "fire");
    trial_set(trial, "stand.p1.y", "46");
    next_move(trial, 0, 1);
    trial_refused(trial, "move a east march", "shelled");
    next_move(trial, 0, 1);
    trial_do(trial, "move a east march");
}

TEST(dh11_an_enemys_front_stops_a_stand_and_then_holds_it)
{
    Trial *trial =
        BATTLE(1, .allies = ONE("a", "cavalry", "10,10"), .central = ONE("p", "cavalry", "10,14"));

    trial_do(trial, "move a forward");
    assert_at(trial, "a1", 1000, 1226);
    next_move(trial, 0, 1);
    trial_refused(trial, "move a east", "may only attack that enemy or move back");
    assert_true(trial_offers(trial, "attack a p"));
    trial_do(trial, "move a back 2");
}

TEST(d14_wire_bars_the_way_through_but_not_along_its_face)
{
    Trial *trial = BATTLE(2,
                          .allies = ONE("a", "cavalry", "10,10")
                              FACING("b", "12,11.3", "east", STANDS(1, "cavalry")),
                          .central = BYSTANDERS BATTALION("w", "12,12", STANDS(7, "wire")));

    trial_do(trial, "move a forward");
    assert_at(trial, "a1", 1000, 1145);
    assert_event(trial, PUBLIC, "halt halt=wire");
    trial_do(trial, "move b forward");
    assert_at(trial, "b1", 1800, 1130);
    pass(trial);
    assert_no_event(trial, PUBLIC, "melee");
}

TEST(engage_closes_until_every_weapon_is_in_range)
{
    Trial *trial =
        BATTLE(1, .allies = BATTALION("a", "10,10", STANDS(1, "lmg") STANDS(2, "infantry")),
               .central = ONE("p", "cavalry", "10,15"));

    trial_do(trial, "engage a p");
    assert_at(trial, "a2", 1000, 1200);
    next_fire(trial, 0);
    assert_stand(trial, "a3", "target", "p1");
}

TEST(orders_that_make_no_sense_are_refused_with_the_reason)
{
    Trial *trial = BATTLE(6, .allies = ONE("a", "infantry", "10,0.25"),
                          .central = ONE("p", "cavalry", "10,15"));

    trial_refused(trial, "move a", "Move it where?");
    trial_refused(trial, "move a to 5,5 north", "not both");
    trial_refused(trial, "move unit p forward", "other side");
    trial_refused(trial, "move a back", "edge of the table");
    trial_refused(trial, "attack a p", "A1 is 14.1 from P1 and moves 3");
    assert_pips(trial, 6);
}
