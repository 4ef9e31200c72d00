/* Losses, morale, and what shaken units do. */
#include "fixture.h"

static const char *with_dice(Trial *trial, const char *procedure, const char *inputs, int total)
{
    TRIAL_DICE(trial, total / 2, total - total / 2);
    return trial_resolve(trial, procedure, inputs);
}

TEST(ft1_nine_bases_pin_a_division_in_the_open)
{
    Trial *trial = lay_out("", "", "");

    TRIAL_DICE(trial, 3, 4, 2, 3);
    assert_string_equal(trial_resolve(trial, "reaction", "bases=9 fired=9"),
                        "state=pinned lost=540 bases=9");
    assert_string_equal(with_dice(trial, "morale", "bases=9 fired=9 lost=540", 5),
                        "state=pinned score=4");
}

TEST(ft2_ft3_fh6_f29_losses)
{
    static const struct {
        const char *inputs;
        int luck;
        const char *lost;
    } CASES[] = {
        {"pinned=9", 7, "lost=300"},
        {"protection=trench heavy=8", 10, "lost=205"},
        {"protection=cover fired=2 shelled=4", 7, "lost=120"},
        {"gas=10", 7, "lost=80"},
        {"protection=fort gas=10", 7, "lost=60"},
        {"protection=trench melee=2", 7, "lost=160"},
        {"protection=trench fired=2", 7, "lost=16"},
        {"melee=2 outnumbered=yes", 7, "lost=360"},
        {"gunners=2", 7, "lost=120"},
        {"type=tank fired=10", 7, "lost=60"},
        {"type=armoured-car melee=1 gas=10 shelled=1", 7, "lost=130"},
        {"type=cavalry fired=1 shelled=1 melee=1", 7, "lost=255"},
    };
    Trial *trial = lay_out("", "", "");

    for (int i = 0; i < COUNT(CASES); i++)
        assert_string_equal(with_dice(trial, "losses", CASES[i].inputs, CASES[i].luck),
                            CASES[i].lost);
}

TEST(fh3_fh7_each_modifier_and_threshold_of_morale)
{
    static const struct {
        const char *inputs;
        int dice;
        const char *result;
    } CASES[] = {
        {"bases=2 fired=2", 5, "state=steady score=5"},
        {"bases=2 fired=2", 4, "state=pinned score=4"},
        {"bases=2 fired=1", 3, "state=steady score=5"},
        {"bases=2 fired=2 quality=poor", 7, "state=steady score=6"},
        {"bases=2 fired=2 quality=elite protection=trench", 7, "state=steady score=10"},
        {"bases=2 gas=2 protection=fort quality=veteran", 7, "state=steady score=9"},
        {"bases=2 shelled=1 heavy=1", 7, "state=pinned score=4"},
        {"bases=2 melee=4 outnumbered=yes tanks=yes", 7, "state=pinned score=2"},
        {"bases=2 fired=2 lost=99", 7, "state=steady score=7"},
        {"bases=2 fired=2 lost=100", 7, "state=steady score=6"},
        {"bases=2 fired=2 lost-before=399", 7, "state=steady score=7"},
        {"bases=2 fired=2 lost-before=400", 7, "state=steady score=6"},
        {"bases=2 shelled=2 lost-before=200", 4, "state=pinned score=1"},
        {"bases=2 shelled=2 lost-before=200", 3, "state=demoralized score=0"},
        {"bases=2 shelled=2 lost-before=199", 3, "state=pinned score=0"},
        {"bases=2 state=pinned", 3, "state=steady score=5"},
        {"bases=2 state=demoralized", 12, "state=pinned score=14"},
        {"bases=2 state=demoralized", 2, "state=demoralized score=4"},
        {"bases=2 state=demoralized melee=1", 4, "state=demoralized score=1"},
        {"bases=2 state=demoralized melee=1", 3, "state=removed score=0"},
        {"bases=2", 2, "state=steady score=0"},
    };
    Trial *trial = lay_out("", "", "");

    for (int i = 0; i < COUNT(CASES); i++)
        assert_string_equal(with_dice(trial, "morale", CASES[i].inputs, CASES[i].dice),
                            CASES[i].result);
}

static int bases_after_losing_60(int men)
{
    Trial *trial =
        lay_out("", UNIT("a", "bases='3' at='20,20'"), UNIT("x", "bases='1' at='20,30'"));

    unit(trial, "x")->fire = FIRE_FREELY;
    unit(trial, "a")->men = men;
    TRIAL_DICE(trial, 3, 4, 6, 6);
    call(trial, "a");
    return unit(trial, "a")->bases;
}

TEST(f5_a_base_goes_with_each_thousand_men_and_the_last_with_the_last_man)
{
    assert_int_equal(bases_after_losing_60(2061), 3);
    assert_int_equal(bases_after_losing_60(2060), 2);
    assert_int_equal(bases_after_losing_60(61), 1);
    assert_int_equal(bases_after_losing_60(60), 0);
}

TEST(fh8_a_pinned_unit_keeps_its_order_and_can_only_retire)
{
    Trial *trial = lay_out("", UNIT("a", "bases='3' at='20,20'"), "");

    unit(trial, "a")->state = PINNED;
    give(trial, "advance a");
    TRIAL_DICE(trial, 1, 1, 6, 6);
    call(trial, "a");
    assert_at(trial, "a", 2000, 2000);
    call(trial, "a");
    assert_at(trial, "a", 2000, 2600);
    unit(trial, "a")->state = PINNED;
    give(trial, "retire a");
    TRIAL_DICE(trial, 1, 1);
    call(trial, "a");
    assert_at(trial, "a", 2000, 2000);
}

TEST(fh8_a_demoralized_unit_flees_and_holds_when_it_rallies)
{
    Trial *trial = lay_out("", UNIT("a", "bases='3' at='20,10'"), "");

    give(trial, "advance a");
    unit(trial, "a")->state = DEMORALIZED;
    TRIAL_DICE(trial, 1, 1, 6, 6, 6, 6);
    call(trial, "a");
    call(trial, "a");
    call(trial, "a");
    assert_int_equal(unit(trial, "a")->state, STEADY);
    assert_at(trial, "a", 2000, 400);
    assert_int_equal(unit(trial, "a")->facing, FACING_NORTH);
    unit(trial, "a")->state = DEMORALIZED;
    TRIAL_DICE(trial, 1, 1);
    call(trial, "a");
    assert_int_equal(unit(trial, "a")->status, GONE);
}

TEST(f8_fh11_only_the_owner_hears_a_band_and_only_if_the_runner_arrives)
{
    Trial *trial = lay_out("", UNIT("a", "bases='2' at='20,10'"), "");
    const Rules *rules = rules_of(&trial->at);

    unit(trial, "a")->men = 1390;
    unit(trial, "a")->news = true;
    TRIAL_DICE(trial, 76, 75);
    call(trial, "a");
    assert_int_equal(unit(trial, "a")->band, BAND_FRESH);
    call(trial, "a");
    assert_event(trial, ALLIES, "report FH11 unit=a band=battered");
    assert_lacks(trial_story(trial, CENTRAL), "battered");
    assert_int_equal(slot_audience(&trial->at, slot_find(trial->world, "unit.a.men")),
                     REFEREE_ONLY);

    static const int LEAST_MEN[] = {901, 701, 451};

    for (int band = 0; band < COUNT(LEAST_MEN); band++) {
        assert_int_equal(flanders_band(rules, 1000, LEAST_MEN[band]), band);
        assert_int_equal(flanders_band(rules, 1000, LEAST_MEN[band] - 1), band + 1);
    }
}
