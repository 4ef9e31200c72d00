/* Guns and observers, aircraft, gunboats, trains, transports and cavalry. */
#include "fixture.h"

#define RIVER "<line kind='river' points='10,0 10,20 20,30' width='1.4'/>"
#define LAKE "<area kind='water' rect='30,0 45,20'/>"
#define RAILWAY "<line kind='rail' points='5,0 5,20 30,20'/>"
#define GUNS(type, spotter_at) \
    BATTALION("g", "10,5", STAND_AT(type, "10,5") STAND_AT("observer", spotter_at))

/* So that the Allies have a fire step, whatever their guns can do. */
#define PICKET ONE("x", "infantry", "50,43")

static void d11_heavy_guns_reach_twelve_alone(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("g", "heavy-battery", "10,5"),
                          .central = ONE("p", "cavalry", "10,17.9") ONE("q", "cavalry", "9,18"));

    (void)unused;
    next_fire(trial, 0);
    assert_stand(trial, "g1", "target", "p1");
    trial_refused(trial, "fire g at q", "without an observer");
}

static void d11_an_observer_directs_them_within_six_of_him_and_24_of_them(void **unused)
{
    Trial *trial =
        BATTLE(1, .terrain = "<area kind='wood' rect='5,8 15,10'/>",
               .allies = GUNS("heavy-battery", "10,26") ONE("b", "heavy-battery", "12,5"),
               .central = ONE("p", "cavalry", "10,29.9") ONE("q", "cavalry", "11,30")
                   ONE("r", "cavalry", "17.1,26"));

    (void)unused;
    trial_do(trial, "observe g");
    assert_int_equal(pips_left(trial), 0);
    next_fire(trial, 0);
    assert_stand(trial, "g1", "target", "p1");
    trial_refused(trial, "fire g1 at q", "reaches 12");
    trial_refused(trial, "fire g1 at r", "reaches 12");
    trial_refused(trial, "fire b1 at p", "reaches 12");
    next_move(trial, 1, 1);
    next_fire(trial, 0);
    next_move(trial, 0, 1);
    assert_stand(trial, "g2", "duty", "idle");
}

static void d11_aircraft_and_balloons_direct_any_heavy_battery_for_a_pip(void **unused)
{
    Trial *trial =
        BATTLE(2,
               .allies = ONE("g", "heavy-battery", "10,5") ONE("b", "heavy-battery", "50,5")
                   ONE("f", "aircraft", "10,22") ONE("o", "balloon", "50,22"),
               .central = ONE("p", "cavalry", "10,25") ONE("q", "cavalry", "50,25"));

    (void)unused;
    trial_refused(trial, "move o forward", "never moves");
    trial_do(trial, "observe f");
    trial_do(trial, "observe o");
    assert_int_equal(pips_left(trial), 0);
    next_fire(trial, 0);
    assert_stand(trial, "g1", "target", "p1");
    assert_stand(trial, "b1", "target", "q1");
}

static void d12_field_guns_must_see_for_themselves(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = "<area kind='hill' rect='5,8 15,10'/>",
                          .allies = GUNS("field-battery", "10,11") PICKET,
                          .central = ONE("p", "cavalry", "10,14") BYSTANDERS);

    (void)unused;
    trial_do(trial, "observe g");
    next_fire(trial, 0);
    trial_refused(trial, "fire g1 at p", "cannot see");
}

static void d13_a_siege_round_falls_four_turns_later_on_each_stand_in_the_square(void **unused)
{
    Trial *trial =
        SET_UP(.allies = ONE("s", "siege-battery", "10,2") ONE("a", "cavalry", "28.5,28.5") RESERVE,
               .central = ONE("p", "cavalry", "32.4,31") ONE("q", "cavalry", "32.6,32") BYSTANDERS);

    (void)unused;
    trial_advance(trial);
    trial_do(trial, "done");
    trial_refused(trial, "move s forward", "never moves");
    trial_refused(trial, "plot s at 30,30 turn 4", "falls in turn 5");
    trial_do(trial, "plot s at 30,30");
    assert_contains(trial_story(trial, 0), "plots a round for turn 5");
    assert_lacks(trial_story(trial, 1), "plots");
    trial_refused(trial, "plot s at 20,20", "already");
    for (int turn = 1; turn < 5; turn++)
        next_move(trial, 0, 1);
    assert_stand(trial, "p1", "shelled", "-1");
    TRIAL_DICE(trial, 1, 6, 6, 1);
    pass(trial);
    assert_told(trial, "falls on A1 (cavalry): 6 to 9");
    assert_stand(trial, "p1", "status", "lost");
    assert_stand(trial, "q1", "shelled", "-1");
}

static void d13_dh12_a_battery_has_four_rounds_and_may_plot_them_before_play(void **unused)
{
    Trial *trial = SET_UP(.allies = ONE("s", "siege-battery", "10,2"));

    (void)unused;
    trial_advance(trial);
    assert_string_equal(trial_step(trial), "fire-plan");
    trial_refused(trial, "plot s at 5,5 turn 5", "by turn 4");
    trial_refused(trial, "plot s at 70,5", "off the table");
    for (int round = 0; round < 4; round++)
        trial_do(trial, "plot s at 30,30");
    trial_do(trial, "withdraw s");
    trial_do(trial, "plot s at 20,20");
    trial_do(trial, "done");
    trial_refused(trial, "plot s at 30,30", "no rounds left");
    trial_refused(trial, "withdraw s", "no round in this step");
}

static void d25_dh12_a_silenced_siege_battery_loses_next_turns_round_only(void **unused)
{
    Trial *trial =
        SET_UP(.allies = ONE("s", "siege-battery", "10,2"), .central = ONE("p", "lmg", "10,6"));

    (void)unused;
    trial_advance(trial);
    trial_do(trial, "plot s at 30,30");
    trial_do(trial, "plot s at 30,30");
    trial_do(trial, "done");
    next_fire(trial, 1);
    TRIAL_DICE(trial, 3, 3);
    trial_do(trial, "fire");
    assert_told(trial, "S1 is silenced for turn 2");
    assert_told(trial, "S1's round falls");
    next_move(trial, 0, 1);
    next_fire(trial, 1);
    pass(trial);
    assert_contains(trial_story(trial, 0), "loses its round");
    assert_lacks(trial_story(trial, 1), "round");
}

static void d6_aircraft_fly_free_and_pay_to_fight(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("f", "aircraft", "10,2") PICKET,
                          .central = ONE("p", "cavalry", "10,20") BYSTANDERS);

    (void)unused;
    trial_do(trial, "move f to 10,18");
    assert_int_equal(pips_left(trial), 1);
    next_fire(trial, 0);
    trial_refused(trial, "fire f at p", "D6");
    next_move(trial, 0, 0);
    trial_refused(trial, "engage f p", "costs 1 PIP");
    trial_set(trial, "division.blue.pips", "1");
    trial_do(trial, "engage f p");
    next_fire(trial, 0);
    assert_stand(trial, "f1", "target", "p1");
}

static void d18_an_aircraft_is_in_melee_only_when_it_makes_the_contact(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("f", "aircraft", "10,2") RESERVE,
                          .central = ONE("p", "cavalry", "10,20"));

    (void)unused;
    trial_do(trial, "move f to 10,19.1");
    pass(trial);
    assert_lacks(trial_story(trial, PUBLIC), "melee");
    trial_refused(trial, "attack p f", "D18");
    next_move(trial, 0, 1);
    trial_do(trial, "attack f p");
    TRIAL_DICE(trial, 1, 6);
    pass(trial);
    assert_stand(trial, "f1", "status", "lost");
}

static void dh13_only_some_weapons_fire_on_aircraft_and_at_half_range(void **unused)
{
    Trial *trial = BATTLE(1,
                          .allies = ONE("a", "hmg", "10,10") ONE("b", "infantry", "11,12")
                              ONE("c", "hmg", "9,9.8"),
                          .central = ONE("f", "aircraft", "10,13.7"));

    (void)unused;
    next_fire(trial, 0);
    assert_stand(trial, "a1", "target", "f1");
    trial_refused(trial, "fire b at f", "Only machine guns");
    trial_refused(trial, "fire c at f", "which reaches 3");
}

static void dh13_a_machine_gun_fires_on_the_aircraft_that_swoops_on_it(void **unused)
{
    Trial *trial =
        BATTLE(1, .allies = ONE("f", "aircraft", "10,2"), .central = ONE("p", "hmg", "10,20"));

    (void)unused;
    trial_do(trial, "attack f p");
    next_fire(trial, 1);
    TRIAL_DICE(trial, 3, 3);
    trial_do(trial, "fire");
    assert_told(trial, "F1 sheers off 2");
    assert_lacks(trial_story(trial, PUBLIC), "melee D24");
}

static void d10_a_gunboat_follows_its_river_and_fires_without_pips(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = RIVER, .allies = ONE("n", "gunboat", "10,17"),
                          .central = ONE("p", "cavalry", "12,14"));

    (void)unused;
    trial_set(trial, "division.blue.pips", "0");
    trial_refused(trial, "attack n p", "only with other vessels");
    trial_do(trial, "move n to 30,40");
    assert_at(trial, "n1", 1212, 2212);
    next_fire(trial, 0);
    assert_stand(trial, "n1", "target", "p1");
}

static void d10_a_gunboat_takes_three_infantry_or_one_battery(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = RIVER,
                          .allies = ONE("n", "gunboat", "10,10")
                              IN_COLUMN("a", "11.5,11", STANDS(4, "infantry"))
                                  ONE("g", "field-battery", "8.5,10"));

    (void)unused;
    trial_do(trial, "load a onto n");
    assert_int_equal(pips_left(trial), 1);
    assert_stand(trial, "a3", "carrier", "n1");
    assert_stand(trial, "a4", "carrier", "none");
    trial_refused(trial, "load g onto n", "no room");
    trial_refused(trial, "move n forward", "has had its move");
    trial_refused(trial, "unload n", "has had its move");
    next_move(trial, 0, 1);
    trial_do(trial, "unload n toward 20,10");
    assert_true(stand_value(trial, "a1", "x") > 1070);
    trial_refused(trial, "move a1 forward", "has had its move");
    trial_do(trial, "load g onto n");
    trial_refused(trial, "load a4 onto n", "no room");
}

static void d10_it_unloads_only_at_a_bank_and_its_passengers_sink_with_it(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = LAKE,
                          .allies = ONE("n", "gunboat", "37,15")
                              BATTALION("a", "1,1", ABOARD("infantry", "n1")) RESERVE,
                          .central = ONE("p", "heavy-battery", "37,24"));

    (void)unused;
    trial_refused(trial, "unload n", "bank or jetty");
    next_fire(trial, 1);
    trial_refused(trial, "fire p at a1", "being carried");
    TRIAL_DICE(trial, 6, 1);
    trial_do(trial, "fire");
    assert_at(trial, "n1", 3700, 1200);
    assert_at(trial, "a1", 3700, 1200);
    trial_set(trial, "stand.n1.status", "lost");
    engine_reckon(&trial->ruling);
    assert_stand(trial, "a1", "status", "lost");
}

static void d10_troops_reach_a_gunboat_from_the_bank(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = RIVER LAKE,
                          .allies = FACING("a", "7,10", "east", STANDS(1, "warband"))
                              FACING("b", "29,10", "east", STANDS(1, "warband")),
                          .central = ONE("n", "gunboat", "10,10") ONE("m", "gunboat", "32,10"));

    (void)unused;
    trial_set(trial, "division.blue.pips", "6");
    trial_refused(trial, "attack b m", "no clear way");
    trial_do(trial, "attack a n");
    assert_at(trial, "a1", 925, 1000);
}

static void d15_a_transport_takes_one_infantry_two_weapons_or_a_battery(void **unused)
{
    Trial *trial = BATTLE(
        1, .allies = BATTALION("k", "10,10", STANDS(3, "lorry"))
               BATTALION("a", "9,11", STANDS(2, "infantry"))
                   BATTALION("m", "10,9", STANDS(1, "hmg") STANDS(1, "mortar") STANDS(1, "lmg"))
                       ONE("g", "heavy-battery", "12.5,10") ONE("d", "cavalry", "11.5,11.2")
                           ONE("b", "infantry", "11,13"));

    (void)unused;
    trial_refused(trial, "load d onto k", "cannot be carried");
    trial_refused(trial, "load b onto k", "must be within 2");
    trial_do(trial, "load a onto k1");
    trial_do(trial, "load m onto k2");
    trial_do(trial, "load g onto k");
    assert_int_equal(pips_left(trial), 0);
    assert_stand(trial, "a2", "carrier", "none");
    assert_stand(trial, "m2", "carrier", "k2");
    assert_stand(trial, "m3", "carrier", "none");
    next_move(trial, 0, 1);
    trial_refused(trial, "move g forward", "aboard K3");
    trial_do(trial, "move k forward");
    assert_at(trial, "g1", 1100, 1800);
}

static void d15_the_load_of_a_wrecked_transport_is_fired_on_by_the_same_enemies(void **unused)
{
    Trial *trial = BATTLE(1, .allies = BATTALION("g", "10,5", STANDS(2, "field-battery")),
                          .central = ONE("k", "lorry", "10,12") BATTALION(
                              "p", "1,1", ABOARD("hmg", "k1") ABOARD("lmg", "k1")) BYSTANDERS);

    (void)unused;
    next_fire(trial, 0);
    TRIAL_DICE(trial, 1, 4, 1, 6, 6, 1);
    trial_do(trial, "fire");
    assert_stand(trial, "k1", "status", "lost");
    assert_told(trial, "P2 (LMG): 6 to 8, no effect");
    assert_told(trial, "P1 (HMG): 11 to 3, doubled");
    assert_stand(trial, "p2", "carrier", "none");
}

static void d15_in_melee_too(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "cavalry", "10,8") RESERVE,
                          .central = ONE("k", "transport", "10,12")
                              BATTALION("p", "1,1", ABOARD("infantry", "k1")) BYSTANDERS);

    (void)unused;
    trial_do(trial, "attack a k");
    TRIAL_DICE(trial, 3, 3, 1, 2);
    pass(trial);
    assert_told(trial, "A1 (cavalry) fights P1 (infantry): 4 to 5, A1 beaten.");
    assert_at(trial, "p1", 1000, 1200);
}

static void d16_a_train_runs_free_on_its_rails_and_pays_to_unload(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = RAILWAY,
                          .allies = IN_COLUMN("x", "5,15", STANDS(2, "train")) BATTALION(
                              "a", "1,1", ABOARD("infantry", "x1") ABOARD("infantry", "x2")));

    (void)unused;
    trial_do(trial, "move x to 30,30");
    assert_int_equal(pips_left(trial), 1);
    assert_at(trial, "x1", 1150, 2000);
    assert_at(trial, "a2", 1050, 2000);
    trial_refused(trial, "unload x", "has had its move");
    next_move(trial, 0, 0);
    trial_refused(trial, "unload x", "costs 1 PIP");
    trial_set(trial, "division.blue.pips", "1");
    trial_do(trial, "unload x");
    assert_int_equal(pips_left(trial), 0);
    assert_stand(trial, "a2", "carrier", "none");
}

static void d16_an_enemy_on_the_line_stops_a_train(void **unused)
{
    Trial *trial = BATTLE(1, .terrain = RAILWAY, .allies = ONE("x", "train", "5,5"),
                          .central = ONE("p", "cavalry", "5,10"));

    (void)unused;
    trial_do(trial, "move x forward");
    assert_at(trial, "x1", 500, 875);
}

static void d17_cavalry_spend_a_turn_dismounting_before_they_fire(void **unused)
{
    Trial *trial = BATTLE(
        1, .allies = BATTALION("d", "10,10", STANDS(1, "cavalry") STANDS(1, "cavalry-hmg")) PICKET,
        .central = ONE("p", "cavalry", "10,13") BYSTANDERS);

    (void)unused;
    next_fire(trial, 0);
    trial_refused(trial, "fire d at p", "must dismount");
    next_move(trial, 0, 1);
    trial_do(trial, "dismount d");
    trial_refused(trial, "move d back", "has had its move");
    next_fire(trial, 0);
    trial_refused(trial, "fire d at p", "spent this turn dismounting");
    next_move(trial, 0, 1);
    next_fire(trial, 0);
    trial_do(trial, "fire");
    assert_told(trial, "D2 (HMG) and 1 more fire on P1");
}

static void d17_cossacks_ride_dismount_and_fire_in_one_turn_and_wagons_fire_mounted(void **unused)
{
    Trial *trial = BATTLE(3,
                          .allies = ONE("c", "cossack", "10,5") ONE("d", "cavalry", "8,5")
                              ONE("m", "wagon-mg", "12,5"),
                          .central = ONE("p", "cavalry", "10,14"));

    (void)unused;
    trial_do(trial, "move c forward");
    trial_do(trial, "move d forward");
    trial_do(trial, "move m forward");
    trial_do(trial, "dismount c");
    trial_refused(trial, "dismount d", "has had its move");
    trial_refused(trial, "mount c", "has had its move");
    next_fire(trial, 0);
    assert_stand(trial, "c1", "target", "p1");
    assert_stand(trial, "m1", "target", "p1");
    next_move(trial, 0, 1);
    trial_do(trial, "mount c");
    assert_stand(trial, "c1", "on-foot", "no");
}

static void d15_a_transport_that_cannot_retreat_spills_its_load_too(void **unused)
{
    Trial *trial = BATTLE(1, .allies = ONE("a", "hmg", "10,43"),
                          .central = ONE("k", "lorry", "10,47")
                              BATTALION("p", "1,1", ABOARD("infantry", "k1")) BYSTANDERS);

    (void)unused;
    next_fire(trial, 0);
    TRIAL_DICE(trial, 1, 3, 1, 6);
    trial_do(trial, "fire");
    assert_stand(trial, "k1", "status", "lost");
    assert_told(trial, "P1 (infantry): 5 to 9, no effect");
}

static void dh13_an_aircraft_fights_or_observes_but_not_both(void **unused)
{
    Trial *trial = BATTLE(4, .allies = ONE("f", "aircraft", "40,30") ONE("e", "aircraft", "42,30"));

    (void)unused;
    trial_do(trial, "observe f");
    trial_refused(trial, "attack f z", "cannot fight as well");
    trial_do(trial, "engage e z");
    trial_refused(trial, "observe e", "free to watch");
}

int test_special_stands(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(d11_heavy_guns_reach_twelve_alone),
        cmocka_unit_test(d11_an_observer_directs_them_within_six_of_him_and_24_of_them),
        cmocka_unit_test(d11_aircraft_and_balloons_direct_any_heavy_battery_for_a_pip),
        cmocka_unit_test(d12_field_guns_must_see_for_themselves),
        cmocka_unit_test(d13_a_siege_round_falls_four_turns_later_on_each_stand_in_the_square),
        cmocka_unit_test(d13_dh12_a_battery_has_four_rounds_and_may_plot_them_before_play),
        cmocka_unit_test(d25_dh12_a_silenced_siege_battery_loses_next_turns_round_only),
        cmocka_unit_test(d6_aircraft_fly_free_and_pay_to_fight),
        cmocka_unit_test(d18_an_aircraft_is_in_melee_only_when_it_makes_the_contact),
        cmocka_unit_test(dh13_only_some_weapons_fire_on_aircraft_and_at_half_range),
        cmocka_unit_test(dh13_a_machine_gun_fires_on_the_aircraft_that_swoops_on_it),
        cmocka_unit_test(d10_a_gunboat_follows_its_river_and_fires_without_pips),
        cmocka_unit_test(d10_a_gunboat_takes_three_infantry_or_one_battery),
        cmocka_unit_test(d10_it_unloads_only_at_a_bank_and_its_passengers_sink_with_it),
        cmocka_unit_test(d10_troops_reach_a_gunboat_from_the_bank),
        cmocka_unit_test(d15_a_transport_takes_one_infantry_two_weapons_or_a_battery),
        cmocka_unit_test(d15_the_load_of_a_wrecked_transport_is_fired_on_by_the_same_enemies),
        cmocka_unit_test(d15_in_melee_too),
        cmocka_unit_test(d16_a_train_runs_free_on_its_rails_and_pays_to_unload),
        cmocka_unit_test(d16_an_enemy_on_the_line_stops_a_train),
        cmocka_unit_test(d17_cavalry_spend_a_turn_dismounting_before_they_fire),
        cmocka_unit_test(d17_cossacks_ride_dismount_and_fire_in_one_turn_and_wagons_fire_mounted),
        cmocka_unit_test(d15_a_transport_that_cannot_retreat_spills_its_load_too),
        cmocka_unit_test(dh13_an_aircraft_fights_or_observes_but_not_both),
    };

    return cmocka_run_group_tests(tests, NULL, field_clear);
}
