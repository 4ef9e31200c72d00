/* Finding members and spares, and naming them. */
#include "kit/roster.h"

#include "kit/fixture.h"

static bool is_called(const Trial *t, int unit, const char *name)
{
    return roster_is_called(&t->at, &UNITS, unit, names_add(t->world->names, name, NULL));
}

TEST(a_member_answers_to_its_id_or_title_however_it_is_spelled)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_true(is_called(t, RIFLES, "Rifles"));
    assert_true(is_called(t, GUARDS, "garde republicaine"));
    assert_true(is_called(t, FIRST_SPARE, "U1"));
    assert_false(is_called(t, GUARDS, "garde"));
}

TEST(spares_are_used_in_order_until_there_is_no_room)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_int_equal(roster_spare(&t->at, &UNITS), FIRST_SPARE);
    trial_set(t, "unit.u1.men", "3");
    assert_int_equal(roster_spare(&t->at, &UNITS), FIRST_SPARE + 1);
    trial_set(t, "unit.u2.men", "3");
    assert_int_equal(roster_spare(&t->at, &UNITS), NONE);
}

static void name_members(Loader *loader, void *trial)
{
    const Trial *t = trial;
    int serial = 0;

    assert_string_equal(roster_spare_name(loader, &TARGETS, "U", &serial), "U4");
    assert_string_equal(roster_spare_name(loader, &TARGETS, "U", &serial), "U5");
    assert_string_equal(roster_load_id(loader, ELEMENT(t, "name", "King's Own")), "kings-own");
    assert_string_equal(roster_load_id(loader, ELEMENT(t, "name", "King's", "id", "KO")), "ko");
}

TEST(new_ids_pass_over_those_of_units_and_places)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_string_equal(loading(t, name_members, t), "");
}

static void weigh_levels(Loader *loader, void *trial)
{
    const Trial *t = trial;
    Level level = t->world->level;

    assert_true(roster_takes_part(loader, ELEMENT(t, "name", "any"), 1));
    assert_true(roster_takes_part(loader, ELEMENT(t, "level", "normal"), 0));
    assert_false(roster_takes_part(loader, ELEMENT(t, "level", "hard"), 0));
    assert_int_equal(roster_takes_part(loader, ELEMENT(t, "level", "normal"), 1),
                     level != LEVEL_EASY);
    assert_int_equal(roster_takes_part(loader, ELEMENT(t, "level", "hard"), 1),
                     level == LEVEL_HARD);
}

TEST(the_level_changes_only_the_computers_side)
{
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; level++) {
        Trial *t = TRIAL(&KIT_SYSTEM, .level = level);

        assert_string_equal(loading(t, weigh_levels, t), "");
    }
}
