/* Reading XML and tables, and what is said when they are wrong. */
#include "core/common.h"

#include "core/model/annex.h"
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

/* The title of a table that has these bytes for one; or why the table is refused. */
static void expect_title(const char *prolog, const char *bytes, const char *wanted)
{
    Library *library = test_library_for(&EXAMPLE_SYSTEM);
    g_autofree char *xml =
        g_strdup_printf("%s\n<table id='t' system='example' title='%s'><columns>a</columns>"
                        "<rows><row at='1'>b</row></rows></table>",
                        prolog, bytes);
    Line why = {0};
    const Document *document = library_add_text(library, "t.xml", xml, strlen(xml), &why);

    assert_contains(document ? node_attribute(document->root, "title") : why.text, wanted);
    library_free(library);
}

#define DECLARED(encoding) "<?xml version='1.0' encoding='" encoding "'?>"

TEST(a_declared_encoding_is_honoured)
{
    expect_title(DECLARED("ISO-8859-2"), "\243\363d\274", "Łódź");
    expect_title("\r\n<?xml version=\"1.0\" encoding = \"koi8-r\" ?>", "\362\311\307\301", "Рига");
    expect_title(DECLARED("ISO-8859-15"), "Sacr\351-C\275ur", "Sacré-Cœur");
    expect_title(DECLARED("Shift_JIS"), "\220\302\223\207", "青島");
}

TEST(a_declaration_that_an_editor_left_behind_does_no_harm)
{
    expect_title(DECLARED("ISO-8859-2"), "Łódź", "Łódź");
    expect_title(DECLARED("no-such"), "Lens", "Lens");
    expect_title(DECLARED("UTF-8"), "C\364te", "Côte");
    expect_title(DECLARED("utf-16"), "C\364te", "Côte");
    expect_title(DECLARED("US-ASCII"), "C\364te", "Côte");
    expect_title(DECLARED("ISO-8859-1"), "1\2263", "1\u20133");
    expect_title("", "C\364te", "Côte");
}

TEST(text_that_cannot_be_decoded_as_declared_is_refused)
{
    expect_title(DECLARED("no-such"), "C\364te", "t.xml:1: The encoding \"no-such\" is unknown");
    expect_title(DECLARED("ISO-8859-3"), "\245", "t.xml:2: This line is not in ISO-8859-3");
}

TEST(an_unknown_entity_is_refused_and_never_left_out)
{
    static const char DOCTYPE[] = "<!DOCTYPE table SYSTEM 'absent.dtd'>";

    expect_title("", "C&ocirc;te", "t.xml:2: Entity 'ocirc' not defined");
    expect_title(DOCTYPE, "C&ocirc;te", "t.xml:2: Entity 'ocirc' not defined");
    expect_title(DOCTYPE, "C&#244;te &amp; bois", "Côte & bois");
    expect_refusal("<!DOCTYPE table SYSTEM 'absent.dtd'>" ASSAULT("..0 1+", ROW("1-6", "n&x;o no")),
                   "edited.xml:4: Entity 'x' not defined");
}

TEST(a_slip_of_the_hand_is_named_in_plain_words)
{
    expect_title("", "Guns & butter", "t.xml:2: A tag is malformed, or there is a stray &");
    expect_title("", "R&D men", "t.xml:2: XML allows no bare &");
    expect_refusal("<table title=\"The \"Pals\" go in\"/>", "quotation mark inside");
    expect_refusal("<table id=“a”/>", "straight quotation marks");
    expect_refusal("<table id='a'/><row/>", "more after the tag that closes");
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

TEST(what_is_loaded_in_an_annex_leaves_the_game_its_room)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);

    for (int i = 0; i < 3; i++) {
        Annex *annex = annex_open(trial->world);
        int megabytes = 200;

        assert_true(world_extend(trial->world, allocate_without_end, &megabytes, &(Line){0}));
        annex_close(annex);
        annex_free(annex);
    }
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
