/* Domains declared as arrays, and as other domains joined. */
#include "kit/fixture.h"

TEST(an_array_in_the_rules_or_pointed_to_gives_ids_and_titles)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_int_equal(domain_count(t->world, &UNITS), UNIT_COUNT);
    assert_string_equal(domain_id(t->world, &UNITS, RIFLES), "rifles");
    assert_string_equal(domain_title(&t->at, &UNITS, RIFLES), "60th");
    assert_int_equal(domain_find(t->world, &PLACES, "U3"), BRIDGE);
    assert_string_equal(domain_title(&t->at, &PLACES, BRIDGE), "Ulm Bridge");
    assert_string_equal(domain_id(t->world, &PLACES, PLACE_COUNT), "none");
}

TEST(a_typed_name_comes_before_the_arrays_title_and_the_id_comes_last)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    trial_set(t, "unit.rifles.name", "Green Jackets");
    assert_string_equal(domain_title(&t->at, &UNITS, RIFLES), "Green Jackets");
    assert_string_equal(domain_title(&t->at, &UNITS, FIRST_SPARE), "u1");
}

TEST(an_array_without_titles_is_shown_by_its_ids)
{
    static const Domain RAISED = {"raised", ARRAY_OF_IDS(Rules, entry, first_spare, id)};
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_int_equal(domain_count(t->world, &RAISED), 2);
    assert_string_equal(domain_title(&t->at, &RAISED, RIFLES), "rifles");
    assert_false(domain_has_titles(&RAISED));
}

static const Domain BEARINGS = {"bearing", JOINED(&COMPASS_DOMAIN, &TARGETS)};

TEST(joined_members_keep_their_own_titles_and_secrets)
{
    enum { FIRST_UNIT = COMPASS_POINTS + PLACE_COUNT };
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_int_equal(domain_count(t->world, &BEARINGS), FIRST_UNIT + UNIT_COUNT);
    assert_string_equal(domain_title(&t->at, &BEARINGS, COMPASS_POINTS - 1), "north-west");
    assert_string_equal(domain_title(&t->at, &BEARINGS, COMPASS_POINTS), "The Mill");
    assert_int_equal(domain_find(t->world, &BEARINGS, "guards"), FIRST_UNIT);
    assert_true(domain_known(&t->at, &BEARINGS, 0, FIRST_UNIT + RIFLES));
    assert_false(domain_known(&t->at, &BEARINGS, 0, FIRST_UNIT + FIRST_SPARE));
    assert_string_equal(domain_id(t->world, &BEARINGS, FIRST_UNIT + UNIT_COUNT), "none");
    assert_string_equal(domain_id(t->world, &BEARINGS, NONE), "none");
    assert_true(domain_has_unknowns(&BEARINGS));
    assert_false(domain_has_unknowns(&PLACES));
}
