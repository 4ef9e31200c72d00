/* Text, names and values. */
#include "core.h"

#include <limits.h>

static void expect_fold(const char *text, const char *wanted)
{
    char key[KEY_SIZE];

    text_fold(text, key);
    assert_string_equal(key, wanted);
}

static void folding_drops_case_accents_and_apostrophes(void **state)
{
    (void)state;
    expect_fold("Côte 304", "cote-304");
    expect_fold("Co\u0302te\u00a0304", "cote-304");
    expect_fold("King\u2019s Own", "kings-own");
    expect_fold("  St. Quentin! ", "st-quentin");
    expect_fold("Straße Œuvre", "strasse-oeuvre");
    expect_fold("Брест", "брест");
    expect_fold("a\xff-b", "a-b");
}

static void a_full_line_is_cut_between_characters(void **state)
{
    Line line = {0};

    (void)state;
    for (int i = 0; i < LINE_SIZE; i++)
        line_add(&line, "é");
    assert_int_equal(line.length, LINE_SIZE - 2);
    assert_true(g_utf8_validate(line.text, -1, NULL));
}

static void a_swap_is_one_slip(void **state)
{
    Nearest nearest = {"atatck", NULL, 0};

    (void)state;
    assert_int_equal(text_slips("atatck", "attack"), 1);
    assert_int_equal(text_slips("kitten", "sitting"), 3);
    nearest_offer(&nearest, "retreat");
    assert_null(nearest.best);
    nearest_offer(&nearest, "attack");
    assert_string_equal(nearest.best, "attack");
}

static void control_characters_are_spelled_out(void **state)
{
    g_autofree char *tame = text_tame("a\x1b[2J\xc2\x9b\n\a");

    (void)state;
    assert_string_equal(tame, "a\\x1b[2J\\x9b\n\\x07");
    assert_int_equal(text_width("Co\u0302te 東"), 7);
}

static void expect_decoded(const char *bytes, size_t size)
{
    g_autofree char *text = text_decode(bytes, size, NULL);

    assert_string_equal(text, "é\nb\n");
}

static void files_are_read_however_they_were_saved(void **state)
{
    (void)state;
    expect_decoded("\xef\xbb\xbf\xc3\xa9\r\nb\r", 9);
    expect_decoded("\xe9\nb\r\n", 5);
    expect_decoded("\xff\xfe\xe9\0\n\0b\0\n\0", 10);
    expect_decoded("\0\xe9\0\n\0b\0\n", 8);
}

static void expect_range(const char *text, int low, int high)
{
    Range range;

    assert_true(range_read(text, &range));
    assert_int_equal(range.low, low);
    assert_int_equal(range.high, high);
}

static void ranges_are_read_as_charts_write_them(void **state)
{
    Range range;

    (void)state;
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

static void values_have_one_spelling_and_bad_ones_are_refused(void **state)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    const World *world = trial->world;

    (void)state;
    expect_spelling(world, (Type)INCHES(0, 1200), "4.50\"", "4.5");
    expect_spelling(world, (Type)INCHES(0, 1200), "12.01", "");
    expect_spelling(world, (Type)SPOT(NULL), "18,48.05", "18,48.05");
    expect_spelling(world, (Type)SPOT(NULL), "18,999", "");
    expect_spelling(world, (Type)DATE, "1916-2-29", "1916-02-29");
    expect_spelling(world, (Type)DATE, "1915-02-29", "");
    expect_spelling(world, (Type)FLAG, "YES", "yes");
    expect_spelling(world, (Type)NUMBER(1, 6), "7", "");
    expect_spelling(world, (Type)NAMED(&SIDE_DOMAIN), "Blue", "blue");
    trial_free(trial);
}

static void names_that_fold_alike_are_one(void **state)
{
    Names *names = names_new();
    int first = names_add(names, " King's\t\"Own\"\x1b", NULL);

    (void)state;
    assert_string_equal(names_text(names, first), "King's 'Own'");
    assert_int_equal(names_add(names, "KINGS OWN", NULL), first);
    assert_int_equal(names_add(names, "?!", NULL), NONE);
    names_forget(names, 0);
    assert_string_equal(names_text(names, names_add(names, "kings own", NULL)), "kings own");
    names_free(names);
}

static void templates_take_their_values_in_order(void **state)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    Event event = {"x",
                   .text = "{side} {to:post} {n|hit|hits} {m:signed} {d:date} {won?wins|loses}",
                   .values = (const int[]){1, 1, 1, 2, 19160225, 0}, 6};
    Line text = {0};

    (void)state;
    assert_true(event_text(&trial->at, &event, &text));
    assert_string_equal(text.text, "Blue Côte 304 1 hit +2 25 Feb 1916 loses");
    event.value_count = 5;
    assert_false(event_text(&trial->at, &event, NULL));
    trial_free(trial);
}

int run_text_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folding_drops_case_accents_and_apostrophes),
        cmocka_unit_test(a_full_line_is_cut_between_characters),
        cmocka_unit_test(a_swap_is_one_slip),
        cmocka_unit_test(control_characters_are_spelled_out),
        cmocka_unit_test(files_are_read_however_they_were_saved),
        cmocka_unit_test(ranges_are_read_as_charts_write_them),
        cmocka_unit_test(values_have_one_spelling_and_bad_ones_are_refused),
        cmocka_unit_test(names_that_fold_alike_are_one),
        cmocka_unit_test(templates_take_their_values_in_order),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
