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
