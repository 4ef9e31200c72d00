/* Barrages and air strikes, in play mode. */
#include "fixture.h"

static void guns_fire(Trial *t, const char *hour)
{
    trial_set(t, "hour", hour);
    run(t, STEP_ARTILLERY, ALLIES);
}

TEST(g17_g6_a_planned_barrage_is_secret_fixed_and_limited)
{
    Trial *t = open_field();

    dawn(t);
    trial_refused(t, "plan town turn 9 rounds 2", "the day has 9");
    trial_refused(t, "plan town turn 1 rounds 4 templates 2", "6 are free");
    trial_do(t, "plan town turn 2 rounds 2 templates 2");
    assert_string_equal(trial_story(t, AXIS), "");
    trial_refused(t, "plan wood turn 3", "0 are free in turn 3");
    trial_do(t, "plan wood turn 4");
    trial_do(t, "withdraw 3");

    guns_fire(t, "1");
    assert_field(t, "side.allies.rounds", "6");
    run(t, STEP_ORDERS, ALLIES);
    trial_refused(t, "withdraw 1", "fixed");
    guns_fire(t, "2");
    assert_told(t, AXIS, "fall on 35,15, in Town: 2 templates");
    guns_fire(t, "3");
    guns_fire(t, "4");
    assert_field(t, "side.allies.rounds", "2");
    assert_int_equal(battle_at(&t->at)->army[ALLIES].falling[0], NONE);
}

TEST(g17_gh12_called_fire_needs_an_observer_and_comes_sooner_if_registered)
{
    Trial *t = open_field();
    const Army *army = &battle_at(&t->at)->army[ALLIES];

    post(t, "guns", 10, 10, FACING_EAST, DEFENSIVE);
    dawn(t);
    trial_do(t, "register 15,10");
    trial_do(t, "register 50,35");
    trial_set(t, "hour", "3");
    run(t, STEP_ORDERS, ALLIES);
    trial_refused(t, "shell 50,35", "can see");
    trial_refused(t, "shell 23,10", "can see");
    trial_do(t, "shell 15.5,10");
    trial_do(t, "shell 22,10");
    trial_set(t, "stand.guns-a.suppressed", "yes");
    trial_refused(t, "shell 18,10", "unsuppressed");
    guns_fire(t, "3");
    assert_int_equal(army->falling[0], NONE);
    guns_fire(t, "4");
    assert_int_equal(army->falling[0], spot_at(1500, 1000));
    assert_int_equal(army->falling[1], NONE);
    guns_fire(t, "5");
    assert_int_equal(army->falling[0], spot_at(2200, 1000));
}

TEST(g18_a_template_touches_both_sides_and_stops_fire_in_and_out)
{
    Trial *t = open_field();

    post(t, "shermans", 15, 13, FACING_SOUTH, DEFENSIVE);
    post(t, "guns", 20, 20, FACING_SOUTH, DEFENSIVE);
    post(t, "ss", 15, 10, FACING_NORTH, DEFENSIVE);
    dawn(t);
    trial_do(t, "plan 15,9.5 turn 3");
    trial_do(t, "plan 20,20.5 turn 3");
    TRIAL_DICE(t, 6, 5, 6);
    guns_fire(t, "3");
    assert_dice_used(t);
    assert_field(t, "stand.guns-a.suppressed", "no");
    assert_field(t, "stand.ss-a.suppressed", "yes");
    assert_field(t, "stand.ss-b.suppressed", "no");
    act(t, ALLIES);
    trial_refused(t, "fire shermans ss", "clear of any barrage");
    act(t, AXIS);
    trial_refused(t, "fire ss shermans", "no stand that can fire: ss-a is");
    guns_fire(t, "4");
    act(t, ALLIES);
    assert_true(trial_offers(t, "fire shermans ss"));
}

TEST(g18_a_stand_that_crosses_a_template_rolls_and_a_hidden_one_rolls_in_secret)
{
    Trial *t = open_field();

    post(t, "tiger", 20, 25, FACING_WEST, MARCH);
    post(t, "ss", 35, 15, FACING_WEST, DEFENSIVE);
    hide(t, "ss");
    dawn(t);
    trial_do(t, "plan 18,25 turn 3");
    trial_do(t, "plan 35.5,15 turn 3");
    TRIAL_DICE(t, 1, 5);
    guns_fire(t, "3");
    assert_event(t, AXIS, "shellfire G18 unit=ss-a");
    assert_field(t, "stand.ss-a.suppressed", "yes");
    assert_lacks(trial_story(t, ALLIES), "ss-");
    act(t, AXIS);
    TRIAL_DICE(t, 3);
    trial_do(t, "move tiger west");
    assert_field(t, "stand.tiger-a.suppressed", "yes");
    assert_field(t, "stand.tiger-a.beneath", "0");
}

TEST(g19_an_air_mission_strikes_one_stand)
{
    Trial *t = open_field();

    post(t, "ss", 20, 20, 0, DEFENSIVE);
    run(t, STEP_ORDERS, ALLIES);
    trial_refused(t, "strike tiger", "not a revealed");
    trial_set(t, "weather", "fog");
    trial_refused(t, "strike ss", "fog");
    trial_set(t, "weather", "clear");
    trial_do(t, "strike ss-b");
    trial_refused(t, "strike ss", "no air mission");
    TRIAL_DICE(t, 6);
    guns_fire(t, "3");
    assert_field(t, "stand.ss-a.suppressed", "no");
    assert_field(t, "stand.ss-b.suppressed", "yes");
}

TEST(a_turn_given_to_called_fire_is_not_taken_for_its_length)
{
    Trial *t = open_field();

    post(t, "guns", 10, 10, FACING_EAST, DEFENSIVE);
    run(t, STEP_ORDERS, ALLIES);
    trial_refused(t, "shell 15,10 turn 2", "\"turn\" means nothing");
    trial_refused(t, "shell 15,10 templates 1 in turn 2", "\"turn\" means nothing");
    trial_do(t, "shell 15,10 for 1 turn");
    assert_contains(trial_view(t, ALLIES), ", turn 5.");
    trial_do(t, "shell 15,10 for 2 turns");
    assert_contains(trial_view(t, ALLIES), ", turns 5 to 6.");
}

static const char *prompt_of(const Trial *t)
{
    static Line text;
    const Step *step = current_step(&t->at);

    line_clear(&text);
    t->world->system->steps[step->type].prompt(&t->at, step, &text);
    return text.text;
}

TEST(the_prompt_counts_an_air_mission_as_soon_as_it_is_ordered)
{
    Trial *t = open_field();

    post(t, "ss", 20, 20, 0, DEFENSIVE);
    run(t, STEP_ORDERS, ALLIES);
    assert_contains(prompt_of(t), "1 more today");
    trial_do(t, "strike ss");
    assert_lacks(prompt_of(t), "`strike`");
}

TEST(the_prompt_warns_those_that_could_walk_into_a_barrage)
{
    Trial *t = open_field();

    post(t, "paras", 16, 25, FACING_EAST, MARCH);
    post(t, "shermans", 50, 10, FACING_EAST, MARCH);
    dawn(t);
    trial_do(t, "plan 18,25 turn 3");
    guns_fire(t, "3");
    act(t, ALLIES);
    assert_contains(prompt_of(t), "Steer Paras clear of your own barrage on 18,25");
    trial_do(t, "hold paras");
    assert_lacks(prompt_of(t), "barrage");
}

TEST(the_prompt_offers_shells_only_while_they_could_fall)
{
    Trial *t = open_field();

    dawn(t);
    trial_do(t, "plan town turn 4 templates 2");
    for (int hour = 1; hour <= 9; hour++) {
        trial_set(t, "hour", (char[]){(char)('0' + hour), '\0'});
        run(t, STEP_ORDERS, ALLIES);
        if (hour == 2 || hour >= 8)
            assert_lacks(prompt_of(t), "`shell`");
        else
            assert_contains(prompt_of(t), "`shell`");
    }
    dawn(t);
    trial_do(t, "register town");
    trial_set(t, "hour", "8");
    run(t, STEP_ORDERS, ALLIES);
    assert_contains(prompt_of(t), "`shell`");
}
