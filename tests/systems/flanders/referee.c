/* Referee mode: reports, what the table is told, and changing the forces. */
#include "fixture.h"

#define FOOT UNIT("a", "bases='9' at='20,10'")
#define GUNS UNIT("g", "bases='3' type='heavy-gun' at='20,2'")

TEST(ft1_a_report_in_any_order_runs_the_same_rules)
{
    Trial *trial = lay_out_desk(FOOT, "");

    stop_at(trial, "a");
    trial_do(trial, "fired 6 pinned 5 open");
    TRIAL_DICE(trial, 3, 4, 2, 3);
    trial_do(trial, "next");
    assert_int_equal(unit(trial, "a")->men, 9000 - 540);
    assert_field(trial, "unit.a.state", "pinned");
    assert_event(trial, PUBLIC, "reaction FH7 unit=a");
    assert_lacks(trial_story(trial, ALLIES), "540");
    assert_event(trial, REFEREE, "why FH6 men=540");
}

TEST(protection_is_asked_for_only_when_it_matters)
{
    Trial *trial = lay_out_desk(FOOT, "");

    stop_at(trial, "a");
    trial_do(trial, "nothing");
    stop_at(trial, "a");
    trial_answers(trial, "fort");
    trial_do(trial, "shelled 4");
    assert_field(trial, "situation.protection", "fort");
}

TEST(a_report_that_contradicts_itself_is_refused)
{
    Trial *trial = lay_out_desk(FOOT, "");

    stop_at(trial, "a");
    trial_refused(trial, "nothing fired 2", "not attacked");
    trial_refused(trial, "open outnumbered", "in melee");
    trial_refused(trial, "open shelled 4 craters", "heavy shell");
    trial_refused(trial, "open tanks", "Count the tanks");
}

TEST(f5_f21_the_referee_is_told_to_remove_bases_and_wire)
{
    Trial *trial = lay_out_desk(FOOT, "");

    stop_at(trial, "a");
    trial_do(trial, "fort heavy 120 craters");
    TRIAL_DICE(trial, 3, 4, 6, 6);
    trial_do(trial, "done");
    assert_event(trial, PUBLIC, "loss F5 lost=1 unit=a bases=8");
    assert_event(trial, PUBLIC, "craters F21 unit=a");
    assert_lacks(trial_story(trial, PUBLIC), "+2 fort");
}

static const char *quiet_call(Trial *trial, const char *id, const char *answers)
{
    stop_at(trial, id);
    trial_do(trial, "nothing");
    trial_answers(trial, answers);
    trial_do(trial, "done");
    return trial_story(trial, PUBLIC);
}

TEST(f9_f13_f15_each_order_is_read_out_with_its_distance)
{
    Trial *trial = lay_out_desk(FOOT UNIT("t", "bases='3' type='tank' at='40,10'"), "");

    give(trial, "advance a on the old mill");
    assert_contains(quiet_call(trial, "a", ""), "advance on the old mill. Move it 6 (3 in rough,");
    give(trial, "advance a with t");
    assert_contains(quiet_call(trial, "a", ""), "Move it 4");
    give(trial, "advance a on the mill behind the tanks");
    assert_contains(quiet_call(trial, "a", ""), "on the mill, with t. Move it 4");
    give(trial, "march a to hill");
    assert_contains(quiet_call(trial, "a", ""),
                    "Move it 12 (6 in rough, 15 by poor road, 18 by good). Single file");
}

TEST(f15_a_march_waits_at_its_goal_until_another_order)
{
    Trial *trial = lay_out_desk(FOOT, "");

    give(trial, "march a to mill via road");
    trial_refused(trial, "arrived a", "not on its way");
    assert_contains(quiet_call(trial, "a", ""), "march to mill via road");
    trial_do(trial, "arrived");
    assert_event(trial, PUBLIC, "goal F15 unit=a");
    assert_lacks(quiet_call(trial, "a", ""), "Move it");
    give(trial, "march a to church");
    assert_contains(quiet_call(trial, "a", ""), "Move it 12");
}

TEST(f15_of_two_marching_units_the_one_that_has_arrived_must_be_named)
{
    Trial *trial = lay_out_desk(FOOT GUNS, "");

    give(trial, "march a to mill");
    give(trial, "march g to mill");
    quiet_call(trial, "a", "");
    quiet_call(trial, "g", "");
    stop_at(trial, "a");
    trial_refused(trial, "arrived", "Name the unit");
}

TEST(fh1_guns_do_not_fire_at_a_target_that_is_too_far)
{
    Trial *trial = lay_out_desk(GUNS, "");

    give(trial, "barrage g on mill");
    quiet_call(trial, "g", "too-far");
    assert_event(trial, PUBLIC, "barrage FH1 unit=g");
    assert_false(unit(trial, "g")->sheaf.laid);
}

TEST(f12_f13_the_halt_before_a_sheaf_is_stated_while_one_is_down)
{
    Trial *trial = lay_out_desk(FOOT GUNS, "");

    give(trial, "advance a");
    assert_lacks(quiet_call(trial, "a", ""), "sheaf");
    give(trial, "barrage g on mill rolling 3");
    quiet_call(trial, "g", "guns");
    assert_contains(quiet_call(trial, "a", ""),
                    "short of a sheaf for one move only, or keep behind its own rolling barrage");
}

TEST(f9_f22_fire_is_a_barrage_for_guns_and_a_halt_for_troops)
{
    Trial *trial = lay_out_desk(FOOT GUNS, "");

    give(trial, "engage g on mill");
    assert_int_equal(unit(trial, "g")->order.kind, ORDER_BARRAGE);
    give(trial, "cease g");
    assert_int_equal(unit(trial, "g")->order.kind, ORDER_HOLD);
    give(trial, "advance a");
    give(trial, "cease a");
    assert_int_equal(unit(trial, "a")->order.kind, ORDER_ADVANCE);
    give(trial, "engage a on etappe");
    assert_contains(quiet_call(trial, "a", ""), "It holds, and faces etappe.");
}

TEST(f31_a_bombardment_set_at_the_desk_puts_back_the_end_and_the_reserves)
{
    Trial *trial = TRIAL(&FLANDERS_SYSTEM, "cambrai", MODE_REFEREE);

    trial_set(trial, "opening", "3");
    flanders_reckon(&trial->ruling);
    assert_field(trial, "last-turn", "15");
    assert_field(trial, "unit.107th.arrives", "11");
    trial_set(trial, "opening", "1");
    trial_set(trial, "turns", "10");
    flanders_reckon(&trial->ruling);
    assert_field(trial, "last-turn", "11");
    assert_field(trial, "unit.107th.arrives", "9");
    trial->state->turn = 1;
    assert_true(flanders_waits_for_zero(&trial->at, trial_member(trial, "unit", "6th")));
}

TEST(fh4_the_front_trench_is_asked_about_once_and_only_for_an_order)
{
    Trial *trial = lay_out_desk(FOOT, "");

    give(trial, "advance a");
    quiet_call(trial, "a", "");
    for (int i = 0; i < 2; i++) {
        stop_at(trial, "a");
        trial_do(trial, "nothing");
        if (i == 0)
            trial_answers(trial, "yes");
        trial_do(trial, "advance");
        assert_told(trial, REFEREE, "needs 60 or less");
        assert_lacks(trial_story(trial, PUBLIC), "needs 60");
    }
}

TEST(f25_f35_f36_layings_are_counted_by_name_and_a_rolling_barrage_is_remembered)
{
    Trial *trial = lay_out_desk(GUNS, "");

    give(trial, "barrage g on mill");
    TRIAL_DICE(trial, 6, 2, 3, 4, 1);
    assert_contains(quiet_call(trial, "g", "nobody"), "lay 3 pieces of sheaf 4 right and 1 short.");
    give(trial, "barrage g on the Mill");
    TRIAL_DICE(trial, 6, 2, 3, 4, 5);
    assert_contains(quiet_call(trial, "g", "height"), "sheaf 2 right.");
    assert_event(trial, PUBLIC, "craters F21");
    give(trial, "barrage g on mill gas");
    quiet_call(trial, "g", "");
    assert_event(trial, PUBLIC, "barrage F36 unit=g gas=true");
    give(trial, "barrage g on wood rolling 4 to ridge");
    assert_contains(quiet_call(trial, "g", "guns"), "on target. It will roll 4");
    assert_contains(quiet_call(trial, "g", ""), "Roll the barrage of g 4 on, but not past ridge.");
}

TEST(a_deferred_unit_is_called_last)
{
    Trial *trial = lay_out_desk(FOOT, "");

    TRIAL_RUN(trial, {STEP_TURN, REFEREE});

    int first = flanders_called(&trial->at);

    trial_do(trial, "defer");
    for (int others = 0; others < 2; others++) {
        assert_int_not_equal(flanders_called(&trial->at), first);
        trial_do(trial, "nothing");
        trial_do(trial, "done");
    }
    assert_int_equal(flanders_called(&trial->at), first);
    trial_refused(trial, "defer", "Every other unit");
}

TEST(after_next_only_the_computer_has_a_choice)
{
    static Choices choices;
    Trial *trial = lay_out_desk(FOOT, "");

    stop_at(trial, "a");
    trial_do(trial, "next");
    list_choices(&trial->at, &choices);
    assert_int_equal(choices.count, 1);
    trial_do(trial, "advance nearest-objective");
}

TEST(f4_units_are_added_and_removed_in_mid_turn)
{
    Trial *trial = lay_out_desk(FOOT, "");

    TRIAL_RUN(trial, {STEP_TURN, REFEREE});
    trial_do(trial, "add \"29th Division\" veteran 9 allies infantry");
    assert_int_equal(unit(trial, "u1")->men, 9000);
    assert_false(unit(trial, "u1")->called);
    trial_refused(trial, "add \"29th division\" allies infantry 3", "already names");
    trial_do(trial, "advance 29th on mill");
    assert_true(unit(trial, "u1")->drafted);
    stop_at(trial, "a");
    trial_do(trial, "remove a");
    assert_int_equal(unit(trial, "a")->status, GONE);
    assert_int_equal(flanders_called(&trial->at), NONE);
}

TEST(an_empty_table_starts_by_asking_for_forces)
{
    Trial *trial = TRIAL(&FLANDERS_SYSTEM, "club", MODE_REFEREE);

    assert_step(trial, "muster");
    assert_contains(load_refusal(&(Setup){&FLANDERS_SYSTEM, "club"}, NULL), "salient referee");
}

TEST(f6_an_order_after_a_report_reaches_the_unit_reported)
{
    Trial *trial = lay_out_desk(FOOT, "");

    stop_at(trial, "depot");
    trial_do(trial, "advance a");
    stop_at(trial, "a");
    trial_do(trial, "nothing");
    assert_step(trial, "order");
    trial_do(trial, "hold");
    assert_int_equal(unit(trial, "a")->sent.kind, ORDER_HOLD);

    stop_at(trial, "a");
    trial_do(trial, "retire");
    trial_do(trial, "nothing");
    assert_int_equal(unit(trial, "a")->sent.kind, ORDER_RETIRE);
}

TEST(f31_troops_waiting_for_zero_take_orders_and_stand_still)
{
    Trial *trial = TRIAL(&FLANDERS_SYSTEM, "thiepval", MODE_REFEREE);

    trial->state->turn = 1;
    stop_at(trial, "36th");
    trial_do(trial, "nothing");
    trial_do(trial, "advance on thiepval");
    assert_event(trial, PUBLIC, "order F7 unit=36th");
    assert_event(trial, PUBLIC, "action F31");
}

TEST(f21_a_cratering_sheaf_is_asked_after_until_it_has_cratered)
{
    Trial *trial = lay_out_desk(FOOT GUNS, "");

    give(trial, "barrage g on mill");
    TRIAL_DICE(trial, 1, 1, 1, 1, 5);
    quiet_call(trial, "g", "nobody");
    for (int call = 0; call < 3; call++) {
        stop_at(trial, "a");
        trial_do(trial, "trench heavy 2");
        trial_answers(trial, call == 0 ? "no" : call == 1 ? "yes" : "");
        trial_do(trial, "next");
        assert_int_equal(trial_events(trial, PUBLIC, "craters F21 unit=a"), call == 1);
    }
}

TEST(fh13_either_side_may_attack_and_none_is_beaten_before_it_is_added)
{
    Trial *trial = TRIAL(&FLANDERS_SYSTEM, "club", MODE_REFEREE);

    trial_set(trial, "attacker", "central");
    trial_do(trial, "add Tommies allies infantry 3");
    for (int step = 0; step < 3; step++)
        trial_do(trial, "done");
    assert_int_equal(trial->state->outcome, NONE);
    trial_do(trial, "add Stormtroops central infantry 3");
    trial_do(trial, "add Krupp central field-gun 1");
    trial_do(trial, "remove Stormtroops");
    assert_int_equal(trial->state->outcome, ALLIES);
}
