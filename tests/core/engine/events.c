/* Putting events into words. */
#include "core/common.h"

TEST(templates_take_their_values_in_order)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    Event event = {"x",
                   .text = "{side} {to:post} {n|hit|hits} {m:signed} {d:date} {won?wins|loses}",
                   .values = (const int[]){1, 1, 1, 2, 19160225, 0}, 6};
    Line text = {0};

    assert_true(event_text(&trial->at, &event, &text));
    assert_string_equal(text.text, "Blue Côte 304 1 hit +2 25 Feb 1916 loses");
    event.value_count = 5;
    assert_false(event_text(&trial->at, &event, NULL));
}
