/* Reading XML and tables, and what is said when they are wrong. */
#include "core/common.h"

#include "core/model/table.h"

#define ASSAULT(columns, rows)                                                             \
    "<table id='assault' system='example'>\n<columns>" columns "</columns>\n<rows>\n" rows \
    "</rows></table>"
#define ROW(at, cells) "<row at='" at "'>" cells "</row>\n"

static const Setup RIDGE = {&EXAMPLE_SYSTEM};

static void expect_refusal(const char *document, const char *reason)
{
    assert_contains(load_refusal(&RIDGE, document), reason);
}

TEST(a_gap_or_overlap_is_named_with_its_line)
{
    assert_string_equal(
        load_refusal(&RIDGE, ASSAULT("..0 1+", ROW("1\u20133", "no no") ROW("4-6", "no yes*"))),
        "");
    expect_refusal(ASSAULT("..0 1+", ROW("1-2", "no no") ROW("4-6", "no no")),
                   "edited.xml:5: There is a gap between 1-2 and 4-6: nothing covers 3.");
    expect_refusal(ASSAULT("..0 1+", ROW("1-4", "no no") ROW("4-6", "no no")),
                   "edited.xml:5: The headings 1-4 and 4-6 overlap");
    expect_refusal(ASSAULT("..0 1+", ROW("1-2", "no no") ROW("3-5", "no no")),
                   "edited.xml:5: There is a gap at the end: nothing covers 6.");
    expect_refusal(ASSAULT("0 1+", ROW("1-6", "no no")), "edited.xml:2: There is a gap at the end");
}

TEST(a_bad_cell_is_named_with_its_line)
{
    expect_refusal(ASSAULT("..0 1+", ROW("1-6", "no")), "edited.xml:4: This row has 1 cells");
    expect_refusal(ASSAULT("..0 1+", ROW("1-6", "no maybe")), "edited.xml:4: cell: \"maybe\"");
    expect_refusal(ASSAULT("..0 1+", ROW("low", "no no")),
                   "edited.xml:4: \"low\" is not a heading");
}

TEST(the_schema_is_enforced)
{
    expect_refusal(ASSAULT("..0 1+", "<line/>"), "edited.xml:4: Element 'line'");
    expect_refusal("<table id='assault'/>", "needs the attribute \"system\"");
    expect_refusal("<table id='a' system='../example'>\n<rows>", "edited.xml:2:");
    expect_refusal("<table id='a' system='chess'/>", "There is no system \"chess\"");
    expect_refusal("", "edited.xml:1:");
}

TEST(a_declaration_may_follow_blank_lines_and_name_any_encoding)
{
    expect_refusal(
        "\n<?xml version='1.0' encoding='UTF-16'?>\n" ASSAULT("..0 1+", ROW("2-6", "no no")),
        "edited.xml:6: There is a gap");
}

TEST(no_entity_is_ever_loaded_or_expanded)
{
    expect_refusal("<!DOCTYPE t [<!ENTITY e SYSTEM 'other.xml'>]>" ASSAULT("&e;", ROW("1-6", "no")),
                   "A DOCTYPE may not declare entities");
    assert_string_equal(load_refusal(&RIDGE, "<!DOCTYPE table SYSTEM 'absent.dtd'>" ASSAULT(
                                                 "..0 1+", ROW("1-6", "no no"))),
                        "");
}

static void expect_repeat_refused(const char *start, const char *part, int count,
                                  const char *reason)
{
    g_autoptr(GString) text = g_string_new(start);

    for (int i = 0; i < count; i++)
        g_string_append(text, part);
    expect_refusal(text->str, reason);
}

TEST(each_limit_has_its_own_refusal)
{
    expect_repeat_refused("", "<a>", XML_DEPTH_LIMIT + 1, "nested too deeply");
    expect_repeat_refused("<a>", "<b/>", XML_ELEMENTS_LIMIT, "too many elements");
    expect_repeat_refused("<a", " b='c'", 600, "too many attributes");
    expect_repeat_refused("<a>", "0123456789abcdef", XML_SIZE_LIMIT / 16, "at most 8 MiB");
}

TEST(apostrophes_in_prose_are_no_attributes)
{
    g_autoptr(GString) text = g_string_new(ASSAULT("..0 1+", ROW("1-6", "no no")) "<!--");

    for (int i = 0; i < 2000; i++)
        g_string_append(text, " The King's Own.");
    assert_string_equal(load_refusal(&RIDGE, g_string_append(text, "-->")->str), "");
}

static void allocate_without_end(Loader *loader, void *megabytes)
{
    for (int *count = megabytes; *count < 300; ++*count)
        load_alloc(loader, 1, 1 << 20);
}

TEST(many_small_parts_cannot_outgrow_the_limit_on_a_game)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    int megabytes = 0;
    Line why = {0};

    assert_false(world_extend(trial->world, allocate_without_end, &megabytes, &why));
    assert_contains(why.text, "too big to load");
    assert_int_equal(megabytes, 255);
}

TEST(unknown_names_get_a_suggestion)
{
    assert_contains(load_refusal(&(Setup){&EXAMPLE_SYSTEM, "rigde"}, NULL),
                    "Did you mean \"ridge\"");
    assert_contains(load_refusal(&(Setup){&EXAMPLE_SYSTEM, "assault"}, NULL), "is a <table>");
    assert_contains(
        load_refusal(&(Setup){&EXAMPLE_SYSTEM, .options = (const char *[]){"recruit=2", NULL}},
                     NULL),
        "Did you mean \"recruits\"");
    assert_contains(
        load_refusal(&(Setup){&EXAMPLE_SYSTEM, "<scenario id='s' system='example' turns='1'>\n"
                                               "<post name='Mill' holder='bleu'/></scenario>"},
                     NULL),
        "scenario.xml:2: holder: \"bleu\" will not do: it must be red or blue.");
}

static void load_ranges(Loader *loader, void *table)
{
    *(const Table **)table = load_table(loader, NULL, "ranges",
                                        (Shape){INCHES(0, 3000), FLAG, NUMBER(0, 9), NULL, true});
}

TEST(a_fraction_of_an_inch_falls_in_the_next_band)
{
    static const char XML[] = "<table id='ranges' system='example'><columns>yes no</columns><rows>"
                              "<row at='0-6'>1 2</row><row at='7-12'>3 4</row>"
                              "<row at='13+'>5 -</row></rows></table>";
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    const Table *table = NULL;

    assert_non_null(library_add_text(trial->world->library, "ranges.xml", XML, strlen(XML), NULL));
    assert_true(world_extend(trial->world, load_ranges, &table, NULL));
    assert_int_equal(table_cell(table, 600, 1), 1);
    assert_int_equal(table_cell(table, 601, 0), 4);
    assert_int_equal(table_cell(table, 1200, 1), 3);
    assert_int_equal(table_cell(table, 1201, 1), 5);
    assert_int_equal(table_cell(table, 99999, 0), NONE);
}

TEST(a_missing_document_is_told_from_a_bad_one)
{
    static const char XML[] = "<table id='assault'/>";
    Library *library = test_library_for(&EXAMPLE_SYSTEM);
    Line missing = {0}, bad = {0};

    assert_null(library_find(library, "example", "nothing", &missing));
    assert_null(library_add_text(library, "bad.xml", XML, strlen(XML), &bad));
    assert_int_equal(missing.kind, REFUSED_AS_MISSING);
    assert_int_equal(bad.kind, REFUSED_PLAINLY);
    library_free(library);
}
