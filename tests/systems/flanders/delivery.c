/* The fate of orders. */
#include "fixture.h"

#define FOOT UNIT("a", "bases='3' at='20,10'")

static void send(Trial *trial, const char *line, int die)
{
    stop_at(trial, "a");
    TRIAL_DICE(trial, die);
    trial_do(trial, "%s", line);
}

TEST(f7_a_new_order_acts_at_the_next_call)
{
    Trial *trial = lay_out("", FOOT, "");

    send(trial, "advance", 75);
    assert_at(trial, "a", 2000, 1000);
    call(trial, "a");
    assert_at(trial, "a", 2000, 1600);
}

TEST(f7_a_lost_order_leaves_the_old_one_running_and_nobody_is_told)
{
    Trial *trial = lay_out("", FOOT, "");
    Line told = {0};

    give(trial, "advance a");
    send(trial, "hold", 61); /* it is now ahead of its front, so 60 would do */
    line_add(&told, "%s", trial_story(trial, ALLIES));
    send(trial, "repeat", 60);
    assert_at(trial, "a", 2000, 2200);
    call(trial, "a");
    assert_at(trial, "a", 2000, 2200);

    trial = lay_out("", FOOT, "");
    give(trial, "advance a");
    send(trial, "hold", 60);
    assert_string_equal(trial_story(trial, ALLIES), told.text);
}

TEST(fh4_the_chance_of_delivery)
{
    static const char *const CASES[][2] = {
        {"", "arrives=yes chance=75"},
        {"quality=poor", "arrives=no chance=70"},
        {"quality=elite guns=yes", "arrives=yes chance=95"},
        {"shelled=yes", "arrives=no chance=60"},
        {"ahead=yes melee=yes", "arrives=no chance=40"},
    };
    Trial *trial = lay_out("", "", "");

    for (int i = 0; i < COUNT(CASES); i++) {
        TRIAL_DICE(trial, 75);
        assert_string_equal(trial_resolve(trial, "delivery", CASES[i][0]), CASES[i][1]);
    }
}

TEST(an_order_written_ahead_waits_for_its_call_and_can_be_withdrawn)
{
    Trial *trial = lay_out("", FOOT, "");

    stop_at(trial, "depot");
    trial_do(trial, "advance a");
    assert_step(trial, "order");
    trial_do(trial, "withdraw a");
    trial_refused(trial, "withdraw a", "No order is waiting");
    trial_refused(trial, "withdraw etappe", "enemy's");
    trial_do(trial, "retire a");
    assert_int_equal(unit(trial, "a")->order.kind, ORDER_HOLD);
    TRIAL_DICE(trial, 1);
    call(trial, "a");
    assert_int_equal(unit(trial, "a")->order.kind, ORDER_RETIRE);
}

TEST(with_resend_the_staff_repeat_an_order_until_it_is_obeyed)
{
    const char *const options[] = {"resend=yes", NULL};
    Trial *trial = TRIAL(&FLANDERS_SYSTEM, scenario_xml("", FOOT, ""), .options = options);

    send(trial, "advance", 100);
    send(trial, "done", 1);
    send(trial, "done", 1);
    assert_at(trial, "a", 2000, 1600);
    assert_int_equal(trial_dice_left(trial), 1);
}

static const char *forecast_by(Trial *trial, Command command)
{
    Forecast forecast = {0};

    assert_true(command.verb->forecast(&trial->at, &command, &forecast));
    assert_non_null(forecast.procedure);
    return forecast.procedure->id;
}

TEST(fh4_fh5_an_order_is_forecast_by_its_delivery_and_a_barrage_by_its_deviation)
{
    Trial *trial = lay_out("", UNIT("g", "bases='2' type='field-gun' at='40,5'"), "");
    int gun = trial_member(trial, "unit", "g");
    int hill = trial_member(trial, "target", "hill");

    stop_at(trial, "g");
    assert_string_equal(forecast_by(trial, COMMAND(&FLANDERS_ADVANCE, gun)), "delivery");
    assert_string_equal(forecast_by(trial, COMMAND(&FLANDERS_BARRAGE, gun, hill)), "deviation");
}
