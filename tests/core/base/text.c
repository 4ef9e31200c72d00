/* Text and names. */
#include "core/common.h"

static void expect_fold(const char *text, const char *wanted)
{
    char key[KEY_SIZE];

    text_fold(text, key);
    assert_string_equal(key, wanted);
}

TEST(folding_drops_case_accents_and_apostrophes)
{
    expect_fold("Côte 304", "cote-304");
    expect_fold("Co\u0302te\u00a0304", "cote-304");
    expect_fold("King\u2019s Own", "kings-own");
    expect_fold("  St. Quentin! ", "st-quentin");
    expect_fold("Straße Œuvre", "strasse-oeuvre");
    expect_fold("Брест", "брест");
    expect_fold("a\xff-b", "a-b");
}

TEST(a_full_line_is_cut_between_characters)
{
    Line line = {0};

    for (int i = 0; i < LINE_SIZE; i++)
        line_add(&line, "é");
    assert_int_equal(line.length, LINE_SIZE - 2);
    assert_true(g_utf8_validate(line.text, -1, NULL));
}

TEST(a_refusal_keeps_its_kind_until_it_is_replaced)
{
    Line why = {0};

    assert_false(refuse_as(&why, REFUSED_FOR_SIDE, "Not this side."));
    line_add(&why, " Try the other.");
    assert_int_equal(why.kind, REFUSED_FOR_SIDE);
    refuse(&why, "Something else.");
    assert_int_equal(why.kind, REFUSED_PLAINLY);
}

TEST(a_swap_is_one_slip)
{
    Nearest nearest = {"atatck", NULL, 0};

    assert_int_equal(text_slips("atatck", "attack"), 1);
    assert_int_equal(text_slips("kitten", "sitting"), 3);
    nearest_offer(&nearest, "retreat");
    assert_null(nearest.best);
    nearest_offer(&nearest, "attack");
    assert_string_equal(nearest.best, "attack");
}

TEST(control_characters_are_spelled_out)
{
    g_autofree char *tame = text_tame("a\x1b[2J\xc2\x9b\n\a");

    assert_string_equal(tame, "a\\x1b[2J\\x9b\n\\x07");
    assert_int_equal(text_width("Co\u0302te 東"), 7);
}

static void expect_decoded(const char *bytes, size_t size)
{
    g_autofree char *text = text_decode(bytes, size, NULL);

    assert_string_equal(text, "é\nb\n");
}

TEST(files_are_read_however_they_were_saved)
{
    expect_decoded("\xef\xbb\xbf\xc3\xa9\r\nb\r", 9);
    expect_decoded("\xe9\nb\r\n", 5);
    expect_decoded("\xff\xfe\xe9\0\n\0b\0\n\0", 10);
    expect_decoded("\0\xe9\0\n\0b\0\n", 8);
    expect_decoded("\xff\xfe\0\0\xe9\0\0\0\n\0\0\0b\0\0\0\n\0\0\0", 20);
}

TEST(names_that_fold_alike_are_one)
{
    Names *names = names_new();
    int first = names_add(names, " King's\t\"Own\"\x1b", NULL);

    assert_string_equal(names_text(names, first), "King's 'Own'");
    assert_int_equal(names_add(names, "KINGS OWN", NULL), first);
    assert_int_equal(names_add(names, "?!", NULL), NONE);
    names_forget(names, 0);
    assert_string_equal(names_text(names, names_add(names, "kings own", NULL)), "kings own");
    names_free(names);
}
