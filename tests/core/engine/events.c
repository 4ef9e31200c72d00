/* Putting events into words. */
#include "core/base/noun.h"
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

TEST(only_a_plural_name_takes_a_plural_verb)
{
    static const char *const ONE[] = {"2nd Para", "X Corps",    "Harzer's C Ops",     "16th SS",
                                      "Krafft's", "Pioneers 2", "Regiment of Guards", ""};

    for (int i = 0; i < COUNT(ONE); i++)
        assert_string_equal(agreeing(ONE[i], "is", "are"), "is");
    assert_string_equal(agreeing("Assault guns", "is", "are"), "are");
    assert_string_equal(agreeing("Lancers of the Guard", "is", "are"), "are");
}
