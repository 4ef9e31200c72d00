/* Lists declared by column, and notes. */
#include "kit/lists.h"

#include "kit/fixture.h"
#include "kit/mentions.h"

static void add_notes(const Row *row, Line *cell)
{
    note_if(cell, row->member == GUARDS, "steady");
    note_if(cell, row->member == GUARDS && row->viewer == 0, "dug in");
}

static void draw_roster(const Position *at, int viewer, View *view)
{
    static const Column ROSTER[] = {{"Notes", add_notes},
                                    {"Id", cell_id},
                                    {"Unit", cell_title},
                                    {"Men", .field = "unit.men"},
                                    {0}};
    List list = list_start(view, at, viewer, &UNITS, ROSTER, "roster", 0, "Roster");

    list_add(&list, RIFLES);
    list_add(&list, GUARDS);
}

TEST(each_row_has_a_cell_under_each_heading)
{
    System system = KIT_SYSTEM;

    system.view = draw_roster;

    Trial *t = TRIAL(&system);

    assert_contains(trial_view(t, 0), "\"columns\":[\"Notes\",\"Id\",\"Unit\",\"Men\"]");
    assert_contains(trial_view(t, 0), "[[\"\",\"rifles\",\"60th\",\"5\"],[\"steady, dug in\",");
    assert_contains(trial_view(t, 1), "[\"steady\",\"guards\",");
}

TEST(a_separator_comes_only_between_notes)
{
    Line line = {0};

    line_join(&line, "; ", "%d gun%s", 1, plural(1));
    line_join(&line, "; ", "%d tank%s", 0, plural(0));
    assert_string_equal(line.text, "1 gun; 0 tanks");
}

TEST(one_name_is_a_plural_only_if_it_is_of_troops)
{
    Line line = {0};

    mentions_tell_of_troops(&(Mentions){1, {"Pioneers"}}, " is pinned", " are pinned", &line);
    mentions_tell_of_troops(&(Mentions){1, {"C Ops"}}, " is pinned", " are pinned", &line);
    mentions_tell_of_troops(&(Mentions){0}, " is pinned", " are pinned", &line);
    mentions_tell(&(Mentions){1, {"Arras"}}, "", " is lost", " are lost", &line);
    assert_string_equal(line.text, "Pioneers are pinned. C Ops is pinned. Arras is lost.");
}
