/* Reading and spelling values. */
#include "core/common.h"

#include <limits.h>

static void expect_range(const char *text, int low, int high)
{
    Range range;

    assert_true(range_read(text, &range));
    assert_int_equal(range.low, low);
    assert_int_equal(range.high, high);
}

TEST(ranges_are_read_as_charts_write_them)
{
    Range range;

    expect_range("13\u201316", 13, 16);
    expect_range("41+", 41, INT_MAX);
    expect_range("..0", INT_MIN, 0);
    expect_range("\u22122..1", -2, 1);
    expect_range("+3", 3, 3);
    assert_false(range_read("16-13", &range));
    assert_false(range_read("4x", &range));
    assert_false(range_read("99999999999", &range));
}

static void expect_spelling(const World *world, Type type, const char *typed, const char *wanted)
{
    Line text = {0};
    int value;

    if (value_read(world, &type, typed, &value, NULL))
        value_write(world, &type, value, &text);
    assert_string_equal(text.text, wanted);
}

TEST(values_have_one_spelling_and_bad_ones_are_refused)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    const World *world = trial->world;

    expect_spelling(world, (Type)INCHES(0, 1200), "4.50\"", "4.5");
    expect_spelling(world, (Type)INCHES(0, 1200), "12.01", "");
    expect_spelling(world, (Type)SPOT(NULL), "18,48.05", "18,48.05");
    expect_spelling(world, (Type)SPOT(NULL), "18,999", "");
    expect_spelling(world, (Type)DATE, "1916-2-29", "1916-02-29");
    expect_spelling(world, (Type)DATE, "1915-02-29", "");
    expect_spelling(world, (Type)FLAG, "YES", "yes");
    expect_spelling(world, (Type)NUMBER(1, 6), "7", "");
    expect_spelling(world, (Type)NAMED(&SIDE_DOMAIN), "Blue", "blue");
}
