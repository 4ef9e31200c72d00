/* Referee mode: the same rules, for stands on a real table. */
#include "fixture.h"

#include "kit/muster.h"
#include "systems/systems.h"

#include <glib.h>

#define DESK(pips, ...) BATTLE(pips, .mode = MODE_REFEREE, __VA_ARGS__)
#define FOOT(id, at) BATTALION(id, at, STANDS(3, "infantry") STANDS(1, "hmg"))

/* From the Allies' orders to the reports of their fire, when the enemy has weapons too. */
static void to_allied_fire(Trial *trial)
{
    pass(trial);
    pass(trial);
    assert_step(trial, "fire-reports");
}

TEST(d5_d7_the_desk_keeps_count_of_pips)
{
    Trial *trial = DESK(6, .allies = FOOT("a", "10,5") FOOT("b", "20,5") FOOT("c", "30,5")
                               ONE("t", "heavy-tank", "40,5") ONE("f", "aircraft", "45,5"));

    trial_do(trial, "move a with b march");
    assert_event(trial, PUBLIC, "move D21 unit=b inches=10");
    assert_pips(trial, 5);
    trial_refused(trial, "move b", "has had its move");
    trial_do(trial, "move c2 stray");
    trial_do(trial, "move c");
    trial_refused(trial, "move f march", "Aircraft do not march");
    trial_do(trial, "attack f");
    assert_pips(trial, 2);
    trial_refused(trial, "move t stray", "costs 3 PIPs");
}

TEST(d23_one_line_settles_a_shot_with_the_ground_that_it_gives)
{
    Trial *trial = DESK(1, .allies = FOOT("a", "10,5"),
                        .central = FOOT("p", "10,20") ONE("t", "heavy-tank", "20,20"));

    trial_set(trial, "stand.p2.ground", "none");
    trial_set(trial, "stand.t1.ground", "none");
    to_allied_fire(trial);
    TRIAL_DICE(trial, 4, 2, 1, 6, 1, 6);
    trial_do(trial, "trench p1 by a4 a1");
    assert_event(trial, PUBLIC, "fire D23 score=9 against=7 margin=beaten");
    trial_do(trial, "retreat");
    assert_told(trial, PUBLIC, "P1 goes back 2");
    trial_refused(trial, "p2 by a4", "fired already");
    trial_refused(trial, "p1 by a2", "has been fired on");
    trial_refused(trial, "p2 by a2 range 3.1", "reaches only 3");
    trial_refused(trial, "report target a3 by p2", "Name the target first");
    trial_do(trial, "t1 by a2");
    trial_do(trial, "p2 by a fieldworks");
    assert_event(trial, PUBLIC,
                 "fire D23 unit=a3 by=infantry target=p2 troop=infantry score=3 against=10");
}

TEST(d11_d12_observed_fire_needs_a_heavy_battery_and_a_paid_observer)
{
    Trial *trial = DESK(1,
                        .allies = BATTALION("g", "10,5",
                                            STANDS(1, "heavy-battery") STANDS(1, "field-battery")
                                                STANDS(1, "observer")),
                        .central = FOOT("p", "10,20"));

    to_allied_fire(trial);
    trial_refused(trial, "p1 by g1 observed", "Nobody has been paid");
    next_move(trial, 0, 1);
    trial_do(trial, "observe g");
    to_allied_fire(trial);
    trial_refused(trial, "p1 by g2 observed", "D12");
    trial_refused(trial, "p1 by g1 range 24", "reaches only 12");
    trial_do(trial, "p1 by g1 observed range 24");
    assert_stand(trial, "p1", "shelled", "2");
}

TEST(d24_d8_a_reported_melee_is_fought_and_the_table_names_the_new_leader)
{
    Trial *trial = DESK(
        1, .allies = FOOT("a", "10,5") ONE("t", "heavy-tank", "20,5") ONE("f", "aircraft", "30,5"),
        .central = FOOT("p", "10,20"));

    to_allied_fire(trial);
    pass(trial);
    trial_refused(trial, "a1 against a2", "same side");
    trial_refused(trial, "f1 against p2", "D18");
    TRIAL_DICE(trial, 1, 2);
    trial_do(trial, "a1 against p1 with t1 supports 1 flanking 1 trench");
    assert_event(trial, PUBLIC, "melee D24 score=8 against=6 loser=p1 margin=beaten");
    assert_stand(trial, "p1", "status", "lost");
    assert_field(trial, "battalion.p.leader", "p2");
    trial_refused(trial, "leader a2", "just fallen");
    trial_do(trial, "leader p3");
    assert_field(trial, "battalion.p.leader", "p3");
    trial_refused(trial, "t1 against p2", "fought already");
    pass(trial);
    trial_refused(trial, "move p", "D8");
}

TEST(dh10_dh13_the_table_is_told_how_aircraft_and_gunboats_fall_back)
{
    Trial *trial = DESK(1, .terrain = "<area kind='water' rect='0,0 20,20'/>",
                        .allies = ONE("f", "aircraft", "30,5") ONE("n", "gunboat", "10,10"),
                        .central = BATTALION("r", "30,20", STANDS(2, "field-battery")));

    trial_do(trial, "attack f");
    assert_told(trial, PUBLIC, "F flies up to 24, and may fire or make contact");
    pass(trial);
    TRIAL_DICE(trial, 3, 3, 4, 1);
    trial_do(trial, "f1 by r1");
    assert_told(trial, PUBLIC, "F1 sheers off 2.");
    trial_do(trial, "n1 by r2");
    assert_told(trial, PUBLIC, "N1 goes back 3, or to the shore");
}

TEST(d20_unreported_ground_is_open_and_reported_works_cover_the_battalion)
{
    Trial *trial = DESK(1, .allies = FOOT("a", "10,5"), .central = FOOT("p", "10,20"));

    trial_do(trial, "move a");
    pass(trial);
    TRIAL_DICE(trial, 1, 6, 1, 6, 1, 6);
    trial_do(trial, "p1 fires at a1");
    assert_event(trial, PUBLIC, "ground D20 unit=a1");
    assert_event(trial, PUBLIC, "fire D23 target=a1 against=9");
    trial_do(trial, "p2 fires at a2 in a trench");
    assert_event(trial, PUBLIC, "fire D23 target=a2 against=11");
    trial_do(trial, "p3 fires at a3");
    assert_event(trial, PUBLIC, "fire D23 target=a3 against=11");
}

TEST(d5_battalions_pay_a_pip_each_unless_they_are_a_column)
{
    Trial *trial = DESK(6, .allies = FOOT("a", "10,5") FOOT("b", "20,5") FOOT("c", "30,5")
                               ONE("t", "heavy-tank", "40,5"));

    trial_do(trial, "move a and t");
    assert_pips(trial, 3);
    trial_refused(trial, "move b 4", "at most 3");
    trial_refused(trial, "move b march into broken", "D21");
    trial_do(trial, "move b and c in column into trench");
    assert_pips(trial, 2);
    assert_stand(trial, "c4", "ground", "trench");
}

TEST(d24_the_last_stand_named_may_be_in_the_flank_of_either_side)
{
    Trial *trial = DESK(1, .allies = FOOT("a", "10,5"), .central = FOOT("p", "10,20"));

    to_allied_fire(trial);
    pass(trial);
    TRIAL_DICE(trial, 2, 4, 5, 3);
    trial_do(trial, "a2 v p2 with a3 in the flank");
    assert_event(trial, PUBLIC, "melee D24 score=6 against=6");
    trial_do(trial, "a1 v p1 with p3 in the rear");
    assert_event(trial, PUBLIC, "melee D24 score=7 against=7");
}

TEST(d19_ones_own_armies_open_with_the_bombardment_if_it_is_called_for)
{
    for (int fired = 0; fired <= 1; fired++) {
        Trial *trial = TRIAL(&DBA_SYSTEM, "blank", .mode = MODE_REFEREE);

        trial_advance(trial);
        trial_do(trial, "add central Saxons 2 infantry");
        if (fired) {
            trial_do(trial, "bombardment");
            trial_answers(trial, "all-trench");
            TRIAL_DICE(trial, 1, 6, 1, 6, 1, 6);
        }
        trial_do(trial, "done");
        assert_stand(trial, "n2", "shelled", fired ? "0" : "-1");
        assert_stand(trial, "n2", "ground", fired ? "trench" : "none");
    }
}

TEST(dh15_ones_own_game_is_set_up_at_the_prompt_and_muster_keeps_it)
{
    Trial *trial = TRIAL(&DBA_SYSTEM, "blank", .mode = MODE_REFEREE);

    trial_advance(trial);
    for (const char *const *line =
             (const char *const[]){"add allies Essex 4 infantry in trench",
                                   "add central Guards 4 infantry", "rename essex to Suffolks",
                                   "leader a3", "turns 1", "attacker central", "bombardment no",
                                   "drop second", "rename first to Mill",
                                   "objective Ridge held allies", "objective Wood", NULL};
         *line; line++)
        trial_do(trial, "%s", *line);

    char *xml = muster_scenario(&trial->at, "club");
    Trial *again = TRIAL(&DBA_SYSTEM, xml, .mode = MODE_REFEREE);

    assert_lacks(xml, "<objective place=\"second\"/>");
    assert_stand(TRIAL(&DBA_SYSTEM, xml, .mode = MODE_PLAY), "n1", "status", "present");
    g_free(xml);
    trial_advance(again);
    assert_int_equal(decider(&again->at), 1);
    assert_stand(again, "a1", "shelled", "-1");
    assert_stand(again, "a1", "ground", "trench");
    assert_field(again, "battalion.a.leader", "a3");
    assert_field(again, "objective.second.holder", "allies");
    trial_do(again, "central take the mill");
    assert_told(again, PUBLIC, "Mill (Central Powers), Ridge (Allies), Third objective and Wood.");
    next_move(again, 0, 1);
    trial_do(again, "move suffolks");
    for (int i = 0; i < 3; i++)
        pass(again);
    trial_answers(again, "central;allies;nobody;allies");
    pass(again);
    assert_int_equal(again->state->outcome, 0);
}

TEST(d13_the_desk_keeps_a_plot_secret_until_it_falls)
{
    Trial *trial = SET_UP(.mode = MODE_REFEREE, .allies = ONE("s", "siege-battery", "10,2"));

    trial_advance(trial);
    trial_refused(trial, "plot s at 10,10", "describe the spot");
    trial_do(trial, "plot s near \"the old mill\"");
    assert_lacks(trial_story(trial, PUBLIC), "plot");
    trial_do(trial, "done");
    trial_do(trial, "done");
    assert_told(trial, PUBLIC, "square at the old mill");
    TRIAL_DICE(trial, 6, 1, 1, 6);
    trial_do(trial, "z2 z3");
    assert_stand(trial, "z2", "status", "lost");
    assert_stand(trial, "z3", "shelled", "1");
}

TEST(a_battalion_that_is_put_off_is_called_before_the_step_ends)
{
    Trial *trial = DESK(1, .allies = FOOT("a", "10,5"), .central = FOOT("p", "10,20"));

    to_allied_fire(trial);
    trial_do(trial, "defer a");
    trial_do(trial, "done");
    assert_event(trial, PUBLIC, "defer unit=a");
    assert_step(trial, "fire-reports");
    trial_do(trial, "done");
    assert_step(trial, "melee-reports");
}

TEST(dh15_the_table_says_who_holds_the_objectives)
{
    Trial *trial = DESK(1, .turns = 1, .terrain = "<place id='farm' at='5,5'/>",
                        .objectives = "<objective place='farm' held='allies'/>");

    next_move(trial, 1, 1);
    pass(trial);
    trial_answers(trial, "central");
    pass(trial);
    assert_int_equal(trial->state->outcome, 1);
}

TEST(an_order_of_battle_is_typed_and_kept_and_plays_in_either_mode)
{
    Trial *trial = TRIAL(&DBA_SYSTEM, "blank", .mode = MODE_REFEREE);

    trial_advance(trial);
    trial_do(trial, "add allies \"King's Own & Co\" 4 infantry lmg");
    trial_do(trial, "add central Jäger 3 sturmtruppe flame");
    trial_refused(trial, "add central jager 2 infantry", "of that name already");
    trial_refused(trial, "add central Horde 12 irregular hmg", "at most 12");
    trial_refused(trial, "add central Jasta 2 aircraft hmg", "to themselves");
    trial_do(trial, "remove n2");
    assert_stand(trial, "n2", "status", "absent");

    char *xml = muster_scenario(&trial->at, "club");
    Trial *again = TRIAL(&DBA_SYSTEM, xml, .mode = MODE_PLAY);

    assert_stand(again, "a5", "type", "lmg");
    assert_stand(again, "n3", "type", "flame");
    g_free(xml);
}

TEST(d15_removing_a_transport_sets_its_load_down)
{
    Trial *trial = DESK(1, .allies = ONE("k", "lorry", "10,5")
                               BATTALION("a", "1,1", ABOARD("infantry", "k1")));

    trial_do(trial, "move k");
    assert_told(trial, PUBLIC, "K moves up to 8, and keeps out of broken ground.");
    trial_do(trial, "remove k");
    assert_stand(trial, "a1", "status", "present");
    assert_stand(trial, "a1", "carrier", "none");
}
