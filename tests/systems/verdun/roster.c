/* Referee mode: orders in words, and forces that are typed in. */
#include "fixture.h"

#include "kit/muster.h"

#include <glib.h>

TEST(vh23_a_formation_takes_one_order_in_words)
{
    Trial *t = BEGIN("campaign", ON_TABLE);

    trial_play(t, "order xviii assault", "");
    assert_told(t, REFEREE, "XVIII Corps: close round");
    trial_refused(t, "order xviii hold", "has its order");
    trial_refused(t, "order 72nd hold", "no German units");
    assert_contains(trial_view(t, PUBLIC), "XVIII Corps: close round");
    trial_play(t, "done", "");
    assert_step(t, "move");
}

TEST(an_order_of_battle_can_be_typed_changed_and_kept)
{
    Trial *t = BEGIN("blank", ON_TABLE);

    trial_play(t, "add german \"Alpine Corps\" count 3", "");
    trial_play(t, "add german \"alpine corps\" heavy", "");
    trial_play(t, "add french Zouaves mark t turn 3", "");
    trial_refused(t, "add german zouaves", "other side");
    trial_play(t, "remove u1", "");
    trial_play(t, "remove u2 eliminated", "");
    assert_int_equal(verdun_score(&t->at), -1);

    g_autofree char *xml = muster_scenario(&t->at, "kept");

    t = BEGIN(g_strrstr(xml, "<scenario"), ON_TABLE);
    assert_field(t, "unit.u4.arm", "heavy");
    assert_field(t, "unit.u5.due", "3");
    assert_field(t, "unit.u5.mark", "t");
    assert_contains(trial_view(t, PUBLIC), "Alpine Corps");
    assert_int_equal(verdun_score(&t->at), -1);
}

TEST(v11_vh16_vh18_orders_in_words_share_the_battalions_shells_and_flamethrowers)
{
    Trial *t = BEGIN("campaign", ON_TABLE);

    trial_correct(t, "flamethrowers", "1");
    trial_correct(t, "army.german.shells", "8");
    trial_play(t, "order xviii assault target d3 count 8 flame", "");
    trial_refused(t, "order iii assault target g3 count 3", "Only 2 more");
    trial_refused(t, "order iii assault target g3 count 2 flame", "no flamethrower");
    trial_refused(t, "order heavy bombard target d3 count 6 phosgene", "no phosgene");
    trial_play(t, "order heavy bombard target d3 count 6", "");
    trial_refused(t, "order field bombard target d3 count 3", "Only 2 more");
}

static Trial *mustered(const Trial *t, Mode mode)
{
    g_autofree char *xml = muster_scenario(&t->at, "kept");

    return BEGIN(g_strrstr(xml, "<scenario"), .mode = mode);
}

TEST(vh19_a_reserve_that_was_typed_in_is_released_and_enters_where_it_was_told)
{
    Trial *t = BEGIN("blank", ON_TABLE);

    trial_play(t, "add german Guards 2 battalions in reserve", "");
    trial_play(t, "add german Guards field", "");
    assert_field(t, "unit.u3.status", "held-back");
    trial_correct(t, "formation.group-1.entry", "j1");
    trial_correct(t, "turn", "3");

    t = mustered(t, MODE_PLAY);
    TRIAL_RUN(t, {STEP_REINFORCE, GERMAN}, {STEP_MOVE, GERMAN});
    trial_play(t, "release group-1", "");
    trial_play(t, "done", "");
    assert_field(t, "unit.u3.hex", "j1");
}

TEST(a_released_reserve_is_mustered_on_the_table)
{
    Trial *t = BEGIN("campaign", ON_TABLE);

    trial_correct(t, "unit.xv-1.status", "on-map");
    t = mustered(t, MODE_REFEREE);
    assert_field(t, "unit.xv-1.status", "on-map");
    assert_field(t, "unit.xv-2.status", "held-back");
}

TEST(vh21_the_referees_own_terms_decide_the_game)
{
    Trial *t = BEGIN("campaign", ON_TABLE);

    trial_correct(t, "last-turn", "1");
    trial_correct(t, "fort-points", "2");
    trial_correct(t, "german-win", "4");
    trial_answers(t, "5; 2");
    TRIAL_RUN(t, {STEP_CLOSE_TURN, GERMAN});
    assert_int_equal(t->state->outcome, GERMAN);
}
