/* Referee mode: the same rules, with the table asked and never measured. */
#include "fixture.h"

static void face_off(Trial *t)
{
    post(t, "paras", 0, 0, 0, DEFENSIVE);
    post(t, "ss", 0, 0, 0, DEFENSIVE);
    act(t, ALLIES);
}

TEST(one_line_in_any_order_settles_a_unit_with_no_questions)
{
    Trial *t = open_desk();

    face_off(t);
    TRIAL_DICE(t, 6, 7, 5);
    trial_do(t, "paras hard stands 2 fire ss inside range 1 outside-arc 0");
    assert_event(t, PUBLIC, "fire G25 stands=2");
    assert_field(t, "stand.ss-a.suppressed", "yes");
    trial_refused(t, "paras move", "already acted");
}

TEST(whatever_a_report_lacks_is_asked)
{
    Trial *t = open_desk();

    face_off(t);
    trial_answers(t, "1; 1; hard; no");
    TRIAL_DICE(t, 5);
    trial_do(t, "fire paras ss");
    assert_told(t, PUBLIC, "-2 cover. Needs 4, rolls 5");
}

TEST(g25_a_report_beyond_sight_or_range_is_refused)
{
    Trial *t = open_desk();

    face_off(t);
    trial_refused(t, "fire paras ss range 2 hard", "the limit here is 1)");
    trial_refused(t, "fire paras ss range 4 open", "no shot");
    trial_refused(t, "report paras fire", "Name the enemy");
    trial_refused(t, "paras move range 3", "belong to fire");
    trial_refused(t, "paras move shelled 1", "No barrage");
    trial_answers(t, "9; 3; open");
    trial_do(t, "fire paras ss");
    assert_event(t, PUBLIC, "miss G25");
    assert_no_event(t, PUBLIC, "fire");
}

TEST(g25_gh5_firing_does_not_lengthen_sight_within_a_town)
{
    Trial *t = open_desk();

    face_off(t);
    trial_do(t, "fire paras ss range 1 stands 1 hard inside");
    act(t, AXIS);
    trial_refused(t, "fire ss paras range 2 hard inside", "the limit here is 1)");
    trial_do(t, "fire ss paras range 2 hard");
}

TEST(g8_the_program_keeps_a_hiding_place_until_the_unit_is_seen)
{
    Trial *t = open_desk();

    trial_set(t, "hour", "0");
    run(t, STEP_DAWN, AXIS);
    trial_do(t, "deploy ss at \"the old mill\" in defensive");
    assert_string_equal(trial_story(t, ALLIES), "");
    trial_set(t, "hour", "3");
    act(t, ALLIES);
    trial_refused(t, "fire paras ss", "`spot` it first");
    trial_set(t, "stand.ss-a.suppressed", "yes");
    trial_do(t, "spot ss");
    assert_told(t, PUBLIC, "the old mill; put it on the table in defensive, with 1 suppressed.");
}

TEST(g8_naming_a_hiding_place_keeps_the_formation)
{
    Trial *t = open_desk();

    trial_set(t, "hour", "0");
    run(t, STEP_DAWN, AXIS);
    trial_do(t, "add axis Hoffmann infantry 3 defensive");
    trial_do(t, "deploy Hoffmann at wood");
    assert_field(t, "unit.u1.formation", "defensive");
}

TEST(g23_g12_a_move_is_told_as_an_allowance)
{
    Trial *t = open_desk();

    act(t, ALLIES);
    trial_do(t, "riders move");
    assert_told(t, PUBLIC, "up to 6, or 2 in bad going; 16 on a paved road, 12 on a dirt one");
    assert_told(t, PUBLIC, "not activated");
    trial_do(t, "rifles-d move");
    assert_field(t, "stand.rifles-d.apart", "yes");
    assert_field(t, "unit.rifles.hidden", "yes");
}

TEST(gh3_the_hq_is_asked_about_only_when_it_would_matter)
{
    Trial *t = open_desk();

    trial_answers(t, "yes");
    TRIAL_DICE(t, 1, 5, 1, 1, 1, 1, 1);
    run(t, STEP_ACTION_ROLLS, ALLIES);
    assert_field(t, "battalion.rifles.actions", "2");
}

TEST(g17_g18_a_barrage_stays_secret_then_asks_what_it_touches)
{
    Trial *t = open_desk();

    post(t, "ss", 0, 0, 0, DEFENSIVE);
    trial_set(t, "hour", "0");
    run(t, STEP_DAWN, ALLIES);
    trial_do(t, "register church");
    trial_set(t, "hour", "3");
    run(t, STEP_ORDERS, ALLIES);
    trial_answers(t, "no; yes");
    trial_do(t, "shell mill");
    assert_event(t, PUBLIC, "refused G17");
    trial_do(t, "shell Church templates 2");
    assert_string_equal(trial_story(t, PUBLIC), "");
    trial_set(t, "hour", "4");
    run(t, STEP_ARTILLERY, ALLIES);
    assert_step(t, "barrage");
    TRIAL_DICE(t, 5, 4);
    trial_do(t, "ss 1 hard");
    assert_field(t, "stand.ss-a.suppressed", "yes");
    assert_field(t, "stand.ss-b.beneath", "0");
    act(t, AXIS);
    TRIAL_DICE(t, 5);
    trial_do(t, "tiger move open shelled 1");
    assert_event(t, PUBLIC, "shellfire G18 unit=tiger-a");
    assert_field(t, "stand.tiger-a.suppressed", "no");
}

TEST(g27_g30_a_melee_asks_about_the_retreat_and_keeps_the_days_casualties)
{
    Trial *t = open_desk();

    face_off(t);
    trial_do(t, "attack paras ss soft");
    trial_answers(t, "1; open");
    TRIAL_DICE(t, 9, 1, 1, 1, 17);
    stand_down(t);
    assert_event(t, PUBLIC, "retreat GH8 unit=ss distance=3");
    trial_do(t, "advance");
    assert_field(t, "battalion.ss.fallen", "1");
    assert_event(t, PUBLIC, "morale G30 unit=ss chance=17");
    assert_field(t, "battalion.ss.broken", "no");
}

TEST(a_deferred_unit_goes_to_the_end_of_the_list)
{
    Trial *t = open_desk();
    Bodies pending;

    act(t, ALLIES);
    trial_do(t, "defer paras");
    battles_pending(&t->at, &pending);
    assert_string_equal(title_of(&t->at, pending.unit[0]), "Rifles");
    assert_string_equal(title_of(&t->at, pending.unit[pending.count - 1]), "Paras");
}

TEST(g3_units_are_added_and_removed_in_mid_game)
{
    Trial *t = open_desk();

    face_off(t);
    trial_refused(t, "add axis Panthers armour 2 motor", "Armour is slow");
    trial_refused(t, "add axis Paras smg", "already");
    trial_do(t, "add axis \"King's Own\" infantry 3 veteran group Peiper");
    trial_do(t, "add axis \"King's Own\" armour gun heavy plate heavy");
    trial_refused(t, "add axis \"King's Own\" hq 9", "room for 8 more");
    assert_field(t, "battalion.u1.group", "g1");
    assert_field(t, "battalion.u1.dawn", "4");
    assert_field(t, "stand.u1-d.gun", "heavy");
    trial_do(t, "remove u1-a");
    trial_do(t, "remove ss");
    assert_int_equal(battles_strength(&t->at, AXIS), 8);
    assert_int_equal(battles_score(&t->at, ALLIES), 0);
    assert_true(state_sound(&t->at, NULL));
}

TEST(gh14_the_result_is_asked_of_the_table)
{
    Trial *t = open_desk();

    trial_set(t, "day", "2");
    trial_answers(t, "allies; neither; no; yes");
    run(t, STEP_NIGHTFALL, ALLIES);
    assert_int_equal(t->state->outcome, DRAW);
}

TEST(g2_heavy_weapons_are_optional_and_stay_limbered_if_unused)
{
    for (int supported = 0; supported <= 1; supported++) {
        Trial *t = open_desk();

        post(t, "rifles", 0, 0, 0, DEFENSIVE);
        post(t, "ss", 0, 0, 0, DEFENSIVE);
        act(t, ALLIES);
        TRIAL_DICE(t, 5, 10);
        trial_do(t, "rifles fire ss range 3 stands 1 open %s heavy weapons",
                 supported ? "with" : "without");
        assert_value(t, "stand.ss-a.suppressed", supported);
        assert_value(t, "stand.rifles-c.unlimbered", supported);
    }
}

TEST(g3_a_battalion_may_have_more_than_five_stands)
{
    Trial *t = open_desk();

    trial_do(t, "add axis Horde infantry 9 defensive");
    trial_do(t, "add axis Horde anti-tank 3");
    trial_do(t, "add axis Line anti-tank 2");
    assert_field(t, "unit.u1.files", "12");
    assert_int_equal(battles_stands(&t->at, trial_member(t, "unit", "line")).count, 6);
    assert_true(state_sound(&t->at, NULL));
}

TEST(g5_the_supply_line_of_the_fup_is_asked_about_once_a_turn)
{
    Trial *t = open_desk();

    trial_do(t, "arrive red");
    run(t, STEP_PLAYER_TURN, ALLIES);
    trial_answers(t, "no; no; no");
    trial_do(t, "deploy paras");
    assert_event(t, PUBLIC, "isolated G5 fup=fup");
    trial_do(t, "deploy rifles");
    assert_field(t, "unit.rifles.placed", "yes");
}

TEST(g5_with_no_edge_and_the_fup_cut_off_reserves_stay_where_they_are)
{
    Trial *t = TRIAL(&BATTLES_SYSTEM, "arnhem", MODE_REFEREE);

    trial_advance(t);
    trial_do(t, "deploy 3rd");
    trial_do(t, "arrive 3rd");
    trial_answers(t, "no");
    trial_do(t, "deploy 3rd");
    assert_event(t, PUBLIC, "refused G5");
    assert_field(t, "unit.3rd.placed", "no");
    trial_refused(t, "deploy 3rd", "no supply line");
}

TEST(g8_a_scripted_battalion_is_placed_shelled_and_revealed_without_a_question)
{
    Trial *t = TRIAL(&BATTLES_SYSTEM, "arnhem", MODE_REFEREE);

    trial_advance(t);
    trial_do(t, "plan Oosterbeek turn 1");
    trial_do(t, "done");
    trial_do(t, "deploy 16th scripted");
    assert_string_equal(trial_story(t, ALLIES), "");
    trial_set(t, "hour", "1");
    TRIAL_DICE(t, 4);
    run(t, STEP_ARTILLERY, ALLIES);
    assert_no_event(t, ALLIES, "shellfire");
    trial_do(t, "spot 16th");
    assert_told(t, ALLIES, "at Oosterbeek; put it on the table in defensive, with 1 suppressed");
}

TEST(g10_g15_g19_allowances_and_arrivals_set_at_dawn_last_the_whole_battle)
{
    Trial *t = TRIAL(&BATTLES_SYSTEM, "own-table", MODE_REFEREE);

    trial_advance(t);
    trial_do(t, "add allies Poles 3 smg day 2");
    trial_correct(t, "side.allies.air", "2");
    trial_correct(t, "side.axis.daily-points", "9");
    assert_field(t, "side.axis.points", "9");
    assert_field(t, "battalion.u1.arrived", "no");
    trial_set(t, "hour", "4");
    trial_correct(t, "side.allies.air", "0");
    run(t, STEP_DAYBREAK, ALLIES);
    assert_field(t, "side.allies.air", "2");
    assert_field(t, "side.axis.points", "9");
    assert_field(t, "battalion.u1.arrived", "yes");
}

TEST(g11_a_new_attacker_is_offered_the_initiative_first)
{
    Trial *t = TRIAL(&BATTLES_SYSTEM, "own-table", MODE_REFEREE);

    trial_advance(t);
    trial_correct(t, "attacker", "axis");
    trial_do(t, "done");
    trial_do(t, "done");
    assert_int_equal(decider(&t->at), AXIS);
}

TEST(gh15_an_objective_that_was_typed_in_is_asked_about_and_scores)
{
    Trial *t = TRIAL(&BATTLES_SYSTEM, "own-table", MODE_REFEREE);

    trial_advance(t);
    trial_do(t, "objective the bridge worth 5 held by allies");
    trial_do(t, "objective mill");
    trial_do(t, "objective mill worth 0");
    trial_answers(t, "axis");
    run(t, STEP_NIGHTFALL, ALLIES);
    assert_int_equal(battles_score(&t->at, AXIS), 5);
    assert_int_equal(t->state->outcome, AXIS);
}
