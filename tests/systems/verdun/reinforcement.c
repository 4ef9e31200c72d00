/* Reserves, replacements and arrivals, and the prolonged battle. */
#include "fixture.h"

static const char RESERVES[] =
    "<formation name='XV' side='german' arrives='release'><units/></formation>"
    "<formation name='R1' side='german' arrives='replacement'><units mark='a'/></formation>";

/* The nearest German begins in A2, nine hexes from Verdun. */
static Trial *advance_on_verdun(const char *move, const char *option)
{
    Trial *t = SKIRMISH(STEP_OPEN_PHASE, GERMAN, "a2, j1", "j12", FEB_25, option, RESERVES);

    trial_play(t, move, "");
    trial_play(t, "done", "");
    return t;
}

TEST(v12_vx6_a_gain_of_two_hexes_bars_the_reserves_and_a_gain_of_one_does_not)
{
    Trial *t = advance_on_verdun("move a2 a4", NULL);

    trial_play(t, "done", "");
    assert_event(t, REFEREE, "barred V12 gain=2");
    assert_step(t, "move");

    t = advance_on_verdun("move a2 a3", NULL);
    trial_play(t, "done", "6");
    assert_event(t, REFEREE, "replacement VH19");
    assert_step(t, "release");

    assert_string_equal(resolve(t, "gain", "before=9 after=7", ""), "gain=2 barred=yes");
    assert_string_equal(resolve(t, "gain", "before=9 after=8", ""), "gain=1 barred=no");
    assert_string_equal(resolve(t, "replacement", "gain=2", ""), "arrives=no");
}

TEST(v12_vh8_gain_is_judged_by_the_nearest_unit_and_not_unit_by_unit)
{
    Trial *t = advance_on_verdun("move j1 g2", NULL);

    trial_play(t, "done", "5");
    assert_step(t, "release");
}

TEST(vh1_prolonged_battle_can_be_switched_off)
{
    Trial *t = advance_on_verdun("move a2 a4", "prolonged-battle=no");

    trial_play(t, "done", "1");
    assert_step(t, "release");
}

static void reinforce(Trial *t, int side, int turn, int die)
{
    t->state->turn = turn;
    TRIAL_DICE(t, die);
    TRIAL_RUN(t, {STEP_REINFORCE, side}, {STEP_MOVE, FRENCH});
}

TEST(vh19_xv_corps_comes_whole_from_its_turn_and_at_its_hexes)
{
    Trial *t = BEGIN("campaign");

    reinforce(t, GERMAN, figures_of(&t->at)->release_turn - 1, 1);
    assert_step(t, "move");
    reinforce(t, GERMAN, figures_of(&t->at)->release_turn, 1);
    trial_play(t, "done", "");
    assert_field(t, "unit.xv-1.status", "held-back");
    reinforce(t, GERMAN, FEB_26, 1);
    trial_play(t, "release", "");
    trial_refused(t, "place xv a1", "comes on at");
    trial_play(t, "place xv j1", "");
    assert_field(t, "unit.xv-6.hex", "j1");
    trial_play(t, "done", "");
    assert_field(t, "unit.xv-14.status", "on-map");
}

TEST(vh19_v14_the_first_two_replacement_divisions_have_five_battalions_marked_a)
{
    Trial *t = BEGIN("campaign");

    for (int division = 1; division <= 3; division++) {
        int marked = 0;

        reinforce(t, GERMAN, FEB_21, 6);
        trial_play(t, "done", "");
        EACH_UNIT (i, &t->at)
            marked += unit_of(&t->at, i)->status == ON_MAP && unit_of(&t->at, i)->mark == MARK_A;
        assert_int_equal(marked, 5 * min_int(division, 2));
    }
    assert_field(t, "unit.r3-6.status", "on-map");
    assert_field(t, "unit.r4-1.status", "held-back");
}

TEST(vh20_v9_the_six_battalions_in_verdun_are_marked_t)
{
    int marked = 0;

    Trial *t = BEGIN("campaign");

    EACH_UNIT (i, &t->at) {
        const Unit *unit = unit_of(&t->at, i);

        assert_int_equal(unit->mark == MARK_T,
                         unit->hex != NONE && terrain_at(&t->at, unit->hex) == CITY);
        marked += unit->mark == MARK_T;
    }
    assert_int_equal(marked, 6);
}

TEST(vh20_arrivals_that_do_not_fit_wait)
{
    Trial *t =
        SKIRMISH(STEP_REINFORCE, FRENCH, "d12", "5 c12", FEB_26, NULL,
                 "<formation name='XX' side='french' entry='c12 d12'><units count='2' turn='6'/>"
                 "</formation>");

    assert_field(t, "unit.xx-1.hex", "c12");
    assert_field(t, "unit.xx-2.status", "due");
    trial_set(t, "unit.f-1.hex", "a12");
    reinforce(t, FRENCH, FEB_27, 1);
    assert_field(t, "unit.xx-2.hex", "c12");
}
