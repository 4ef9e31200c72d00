/* Protection, small arms and melee, as measured on the board. */
#include "fixture.h"

#include <stdio.h>

#define FOE(attributes) UNIT("x", attributes)

static int firing_on_x(Trial *trial, int policy)
{
    unit(trial, "a")->fire = policy;
    return situation(trial, "x").firing;
}

/* One base at 20,20, whose front edge runs from 19,21 to 21,21, against one at this place. */
static int one_on_one(const char *terrain, const char *at)
{
    char foe[100];

    snprintf(foe, sizeof foe, FOE("bases='1' at='%s'"), at);
    return firing_on_x(lay_out(terrain, UNIT("a", "bases='1' at='20,20'"), foe), FIRE_FREELY);
}

TEST(f18_each_kind_of_ground_has_its_grade)
{
    Trial *trial = lay_out(AREA("wood", "0,0 10,10") AREA("town", "10,0 20,10")
                               AREA("craters", "20,0 30,10") AREA("strongpoint", "30,0 40,10")
                                   AREA("trench", "40,0 50,10") AREA("fort", "50,0 60,10"),
                           "", "");
    static const int GRADE[] = {COVER, COVER, COVER, TRENCH, TRENCH, FORT, OPEN};

    for (int i = 0; i < COUNT(GRADE); i++)
        assert_int_equal(flanders_grade_at(&trial->at, (Point){500 + 1000 * i, 500}), GRADE[i]);
}

TEST(f19_protection_is_that_of_most_bases_attacked_and_a_tie_the_weaker)
{
    Trial *trial = lay_out(
        TRENCH_AT("30"),
        UNIT("a", "bases='1' at='20,20'") UNIT("g", "bases='1' type='field-gun' at='40,20'"),
        FOE("bases='5' wide='3' at='20,30'") UNIT("y", "bases='4' wide='2' at='40,30'"));

    unit(trial, "a")->fire = FIRE_FREELY;
    assert_int_equal(situation(trial, "x").protection, TRENCH);
    assert_int_equal(flanders_protection(&trial->at, trial_member(trial, "unit", "y"), ~0U), OPEN);
    give(trial, "barrage g on 40,30");
    call(trial, "g");
    assert_int_equal(situation(trial, "y").protection, TRENCH);
}

TEST(f20_foot_touching_the_rear_of_armour_is_in_cover)
{
    Trial *trial = lay_out("",
                           UNIT("a", "bases='3' at='20,20'") UNIT("b", "bases='1' at='24,22'")
                               UNIT("t", "bases='3' type='tank' at='20,22'"),
                           "");

    assert_int_equal(flanders_protection(&trial->at, 0, ~0U), COVER);
    assert_int_equal(flanders_protection(&trial->at, 1, ~0U), OPEN);
    unit(trial, "a")->at.y -= INCH / 2;
    assert_int_equal(flanders_protection(&trial->at, 0, ~0U), OPEN);
}

TEST(f22_small_arms_reach_18_inches_within_45_degrees)
{
    assert_int_equal(one_on_one("", "20,40"), 1);
    assert_int_equal(one_on_one("", "20,40.1"), 0);
    assert_int_equal(one_on_one("", "31.5,30"), 1);
    assert_int_equal(one_on_one("", "32.5,30"), 0);
    assert_int_equal(one_on_one("", "20,10"), 0);
}

TEST(f22_small_arms_need_sight_unless_machine_guns_fire_indirectly)
{
    const char *const options[] = {"indirect-mg=yes", NULL};

    assert_int_equal(one_on_one(AREA("wood", "10,25 30,27"), "20,35"), 0);
    assert_int_equal(one_on_one(AREA("wood", "10,33 30,37"), "20,35"), 1);

    Trial *trial =
        TRIAL(&FLANDERS_SYSTEM,
              scenario_xml(AREA("wood", "10,25 30,27"), UNIT("a", "bases='1' at='20,20'"),
                           FOE("bases='1' at='20,35'")),
              .options = options);

    assert_int_equal(situation(trial, "x").firing, 1);
}

TEST(f22_fire_hits_friends_in_the_zone_so_careful_troops_hold_it)
{
    Trial *trial = lay_out("", UNIT("a", "bases='2' at='20,20'") UNIT("b", "bases='1' at='25,33'"),
                           FOE("bases='1' at='20,35'"));

    assert_int_equal(firing_on_x(trial, FIRE_CAREFULLY), 0);
    assert_int_equal(situation(trial, "b").firing, 0);
    assert_int_equal(firing_on_x(trial, FIRE_NEVER), 0);
    stop_at(trial, "b");
    trial_do(trial, "fire a");
    assert_step(trial, "order");
    assert_int_equal(situation(trial, "x").firing, 2);
    assert_int_equal(situation(trial, "b").firing, 2);
}

TEST(f22_f28_fh2_who_may_fire)
{
    Trial *trial =
        lay_out("", UNIT("a", "bases='5' wide='5' at='20,20'"), FOE("bases='1' at='20,35'"));

    assert_int_equal(firing_on_x(trial, FIRE_CAREFULLY), 5);
    unit(trial, "a")->state = PINNED;
    assert_int_equal(firing_on_x(trial, FIRE_CAREFULLY), 3);
    unit(trial, "a")->state = DEMORALIZED;
    assert_int_equal(firing_on_x(trial, FIRE_CAREFULLY), 0);
    unit(trial, "a")->state = STEADY;
    unit(trial, "a")->type = TYPE_TANK;
    assert_int_equal(firing_on_x(trial, FIRE_CAREFULLY), 5);
    assert_true(situation(trial, "x").tanks);
    unit(trial, "a")->type = TYPE_FIELD_GUN;
    assert_int_equal(firing_on_x(trial, FIRE_CAREFULLY), 0);
}

TEST(f23_bases_shield_a_target_only_up_to_6_inches)
{
    Trial *trial = lay_out("", UNIT("a", "bases='1' at='20,20'"),
                           FOE("bases='1' at='20,28'") UNIT("y", "bases='1' at='20,24'"));

    assert_int_equal(firing_on_x(trial, FIRE_FREELY), 0);
    unit(trial, "x")->at.y += TOUCH_GAP;
    assert_int_equal(firing_on_x(trial, FIRE_FREELY), 1);
}

TEST(f26_bases_in_melee_cannot_shoot_but_the_rest_can)
{
    Trial *trial = lay_out("", UNIT("a", "bases='4' at='20,20'"),
                           FOE("bases='1' at='22,34'") UNIT("y", "bases='1' at='17,22'"));

    assert_int_equal(situation(trial, "y").touching, 2);
    assert_int_equal(firing_on_x(trial, FIRE_FREELY), 2);
}

TEST(f27_outnumbered_takes_two_to_one)
{
    Trial *trial = lay_out("", UNIT("a", "bases='4' at='20,20'"), FOE("bases='2' at='20,22'"));

    assert_int_equal(situation(trial, "x").touching, 4);
    assert_true(situation(trial, "x").outnumbered);
    assert_false(situation(trial, "a").outnumbered);
    trial = lay_out("", UNIT("a", "bases='3' at='20,20'"), FOE("bases='2' at='20,22'"));
    assert_int_equal(situation(trial, "x").touching, 3);
    assert_false(situation(trial, "x").outnumbered);
}

TEST(f28_attacking_bases_add_up)
{
    Trial *trial = lay_out("", "", "");

    assert_string_equal(
        trial_resolve(trial, "attacking-bases", "firing=4 pinned=5 touching=2 sheaf=6"),
        "bases=15");
    assert_string_equal(trial_resolve(trial, "attacking-bases", "pinned=4"), "bases=2");
}

TEST(f19_bases_out_of_the_zone_do_not_count_for_protection)
{
    Trial *trial = lay_out(TRENCH_AT("39"), UNIT("a", "bases='1' at='20,20'"),
                           FOE("bases='6' wide='2' at='20,39'"));

    assert_int_equal(firing_on_x(trial, FIRE_FREELY), 1);
    assert_int_equal(situation(trial, "x").protection, TRENCH);
    unit(trial, "a")->at.y += 6 * INCH;
    assert_int_equal(situation(trial, "x").protection, OPEN);
}
