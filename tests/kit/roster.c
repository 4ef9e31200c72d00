/* Finding members and spares, and naming them. */
#include "kit/roster.h"

#include "kit/fixture.h"

static int find(const Trial *t, const char *name)
{
    return roster_find(&t->at, &UNITS, names_add(t->world->names, name, NULL));
}

TEST(a_member_is_found_by_its_id_or_title_however_it_is_spelled)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_int_equal(find(t, "Rifles"), RIFLES);
    assert_int_equal(find(t, "garde republicaine"), GUARDS);
    assert_int_equal(find(t, "garde"), NONE);
}

TEST(a_spare_is_not_found_though_it_answers_to_its_id)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_int_equal(find(t, "u1"), NONE);
    assert_true(
        roster_is_called(&t->at, &UNITS, FIRST_SPARE, names_add(t->world->names, "U1", NULL)));
}

TEST(spares_are_used_in_order_until_there_is_no_room)
{
    Trial *t = TRIAL(&KIT_SYSTEM);

    assert_int_equal(roster_room(&t->at, &UNITS), 2);
    assert_int_equal(roster_spare(&t->at, &UNITS), FIRST_SPARE);
    trial_set(t, "unit.u1.men", "3");
    assert_int_equal(roster_spare(&t->at, &UNITS), FIRST_SPARE + 1);
    trial_set(t, "unit.u2.men", "3");
    assert_int_equal(roster_spare(&t->at, &UNITS), NONE);
    assert_int_equal(roster_room(&t->at, &UNITS), 0);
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
