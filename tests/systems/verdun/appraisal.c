/* What the doctrines reckon from the charts. */
#include "fixture.h"

#include "systems/verdun/appraisal.h"

static Appraisal *appraise(Trial *t)
{
    static Appraisal appraisal;
    static Survey survey;

    verdun_survey(&t->at, &survey);
    verdun_appraise(&t->at, &survey, decider(&t->at), &appraisal);
    return &appraisal;
}

static int hex(Trial *t, const char *name)
{
    return trial_member(t, "hex", name);
}

/* The first German unit, with others like it. */
static Shift shift(Trial *t, int count, const char *to)
{
    return (Shift){unit_of(&t->at, 0), count, hex(t, to)};
}

/* Of an assault by every German on every Frenchman. */
static Expectation expect(Trial *t, int flags)
{
    Engagement fight = {0};

    EACH_UNIT (i, &t->at)
        if (unit_of(&t->at, i)->status == ON_MAP)
            enlist(unit_of(&t->at, i)->side == GERMAN ? &fight.attackers : &fight.defenders, i);

    int target = unit_of(&t->at, fight.defenders.unit[0])->hex;

    fight.terms = (Fight){target, terrain_at(&t->at, target), flags};
    return verdun_expect(&t->at, appraise(t)->survey, &fight);
}

TEST(an_assault_is_reckoned_from_the_faces_of_its_column)
{
    /* 2:1 is D X X S A A. */
    Expectation plain = expect(SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2", "2 d3"), 0);

    assert_int_equal(plain.kills, 66);
    assert_int_equal(plain.costs, 83);
    assert_int_equal(plain.routs, 0);
    assert_int_equal(plain.carries, 50);

    /* 4:1 is R D D X X S. */
    Expectation flame = expect(SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2", "2 d3"), FIGHT_FLAME);

    assert_int_equal(flame.kills, 116);
    assert_int_equal(flame.costs, 50);
    assert_int_equal(flame.routs, 16);
}

TEST(v13_a_late_flamethrower_is_reckoned_at_half)
{
    Trial *t = SKIRMISH(STEP_ASSAULT, GERMAN, "6 d2", "2 d3", FEB_26);

    assert_int_equal(expect(t, FIGHT_FLAME).routs, 8);
}

TEST(defenders_with_no_way_back_are_reckoned_lost)
{
    /* Surrounded at 2:1: five faces take both units, and S takes one. */
    assert_int_equal(expect(SKIRMISH(STEP_ASSAULT, GERMAN, "3 d2, 3 d4", "2 d3"), 0).kills, 183);
}

TEST(closing_the_ring_promises_more_than_joining_the_front)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "2 f2, 4 d2", "2 d3");

    assert_true(verdun_added_promise(appraise(t), shift(t, 2, "d4"), STAKE_UNITS) >
                verdun_added_promise(appraise(t), shift(t, 2, "e3"), STAKE_UNITS));
    assert_int_equal(verdun_added_promise(appraise(t), shift(t, 2, "g2"), STAKE_UNITS), 0);
}

TEST(guns_are_at_hazard_only_within_the_enemys_reach_and_less_behind_a_screen)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "heavy a1", "3 a4");
    int bare = verdun_hazard(appraise(t), hex(t, "a1"), STAKE_UNITS);

    t = SKIRMISH(STEP_MOVE, GERMAN, "heavy a1, a3, c3", "3 a4");
    assert_in_range(verdun_hazard(appraise(t), hex(t, "a1"), STAKE_UNITS), 1, bare / 2);
    t = SKIRMISH(STEP_MOVE, GERMAN, "heavy a1", "3 a11");
    assert_int_equal(verdun_hazard(appraise(t), hex(t, "a1"), STAKE_UNITS), 0);
}

TEST(the_french_fear_nothing_once_the_germans_have_had_their_last_turn)
{
    Trial *t = SKIRMISH(STEP_MOVE, FRENCH, "6 d2", "d3");

    assert_true(verdun_hazard(appraise(t), hex(t, "d3"), STAKE_UNITS) > 0);
    t = SKIRMISH(STEP_MOVE, FRENCH, "6 d2", "d3", verdun_last_turn(&t->at, 0));
    assert_int_equal(verdun_hazard(appraise(t), hex(t, "d3"), STAKE_UNITS), 0);
}

TEST(a_battery_shares_in_the_fire_that_others_can_add)
{
    Trial *t = SKIRMISH(STEP_BOMBARD, GERMAN, "heavy d2", "d3");

    assert_int_equal(verdun_share_of_fire(appraise(t), hex(t, "d3"), 0, 6, SHELL_E), 0);

    /* 18 factors eliminate on two faces, and it gives a third of them. */
    t = SKIRMISH(STEP_BOMBARD, GERMAN, "3 heavy d2", "d3");
    assert_int_equal(verdun_share_of_fire(appraise(t), hex(t, "d3"), 0, 6, SHELL_E), 11);
    assert_int_equal(verdun_share_of_fire(appraise(t), hex(t, "d3"), 18, 6, SHELL_E), 0);
}

TEST(bunching_counts_only_under_the_enemys_guns)
{
    Trial *t = SKIRMISH(STEP_MOVE, GERMAN, "d2, 3 e2", "3 heavy d6");

    assert_true(verdun_added_bunching(appraise(t), shift(t, 1, "e2")) > 0);
    t = SKIRMISH(STEP_MOVE, GERMAN, "d2, 3 e2", "3 heavy d12");
    assert_int_equal(verdun_added_bunching(appraise(t), shift(t, 1, "e2")), 0);
}
