/* The calendar and the order of a turn. */
#include "fixture.h"

TEST(vh9_the_calendar_runs_from_21_february_to_19_march)
{
    Trial *t = BEGIN("campaign");

    assert_int_equal(today(&t->at), 19160221);
    assert_int_equal(date_of_turn(&t->at, FEB_25), 19160225);
    assert_int_equal(date_of_turn(&t->at, 9), 19160229);
    assert_int_equal(date_of_turn(&t->at, MAR_10), 19160310);
    assert_int_equal(date_of_turn(&t->at, 16), 19160319);
}

TEST(vh12_a_turn_runs_in_its_order_and_then_rolls_for_snow)
{
    static const struct {
        const char *step;
        int side;
        const char *fire;
    } turn[] = {
        {"move", GERMAN},
        {"bombard", GERMAN, "fire g-1 a4"},
        {"counter-battery", FRENCH},
        {"assault", GERMAN},
        {"arrivals", FRENCH},
        {"move", FRENCH},
        {"bombard", FRENCH, "fire f-2 a3"},
        {"counter-battery", GERMAN},
    };

    Trial *t = SKIRMISH(STEP_OPEN_TURN, GERMAN, "2 heavy a1, a3", "a4, heavy a6", FEB_21, NULL,
                        "<formation name='XX' side='french'><units turn='1'/></formation>");

    for (int i = 0; i < COUNT(turn); i++) {
        assert_step(t, turn[i].step);
        assert_int_equal(decider(&t->at), turn[i].side);
        if (turn[i].fire) {
            trial_play(t, turn[i].fire, "");
            trial_play(t, "done", "6");
        } else {
            trial_play(t, "done", "");
        }
    }
    assert_step(t, "assault");
    trial_play(t, "done", "6");
    assert_field(t, "snow", "yes");
    assert_string_equal(resolve(t, "weather", "turn=2", "5"), "snow=no");
    assert_string_equal(resolve(t, "weather", "turn=1", ""), "snow=no");
}
