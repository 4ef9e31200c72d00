/* Response tables: the instructions that roll, look up, limit and explain. */
#include "drill.h"

#include "core/model/table.h"
#include "core/script/response.h"

static const Domain COVER = WORDS("cover", "open", "soft", "hard");

/* The members are not in the parameters' order, so that only the binding can match them. */
typedef struct Inputs {
    int range, attack, cover;
} Inputs;

typedef struct Results {
    int more, out;
} Results;

static const Parameter INPUTS[] = {{"attack", NUMBER(0, 99), BIND(Inputs, attack)},
                                   {"cover", NAMED(&COVER), BIND(Inputs, cover)},
                                   {"range", INCHES(0, 9900), BIND(Inputs, range)},
                                   {0}};
static const Parameter RESULTS[] = {{"out", NUMBER(-50, 50), BIND(Results, out)},
                                    {"more", NUMBER(0, 99), BIND(Results, more)},
                                    {0}};

#define CHART                                                                                \
    "<table id='chart' title='Chart'><columns>1-4 5-8 9+</columns><rows><row at='..3'>1 2 3" \
    "</row><row at='4-6'>10 20 30*</row></rows></table>"

static Trial *trial;
static const Response *response;
static Results results;

static void load(Loader *loader, void *data)
{
    (void)data;
    response = load_response(loader, "test", INPUTS, RESULTS);
}

static void compile_with(const char *attributes, const char *body)
{
    Line why = {0};

    trial = TRIAL(&DRILL_SYSTEM);
    add_document(trial, "<response id='test' system='example' title='Test' %s>%s</response>",
                 attributes, body);
    world_extend(trial->world, load, NULL, &why);
    assert_string_equal(why.text, "");
}

static void compile(const char *body)
{
    compile_with("", body);
}

static int respond(int attack, int cover, int range)
{
    response_run(&trial->ruling, response, "Cambrai",
                 &(Inputs){.attack = attack, .cover = cover, .range = range}, &results);
    return results.out;
}

static bool holds(const char *condition, int attack, int cover, int range)
{
    Line body = {0};

    line_add(&body, "<set name='more' to='7'/><set name='out' to='1' when='%s'/>", condition);
    compile(body.text);
    return respond(attack, cover, range) == 1;
}

TEST(a_range_holds_at_its_ends_and_not_beyond)
{
    static const struct {
        const char *condition;
        int low, high;
    } RANGES[] = {{"attack 6-14", 6, 14},
                  {"attack 6–14", 6, 14},
                  {"attack 6..14", 6, 14},
                  {"attack 8", 8, 8},
                  {"attack more..9", 7, 9},
                  {"attack more", 7, 7},
                  {"attack 5+, attack ..more", 5, 7},
                  {"attack 2|3|4-5", 2, 5},
                  {"attack 3 or attack 4", 3, 4},
                  {"not attack ..2, not attack more+", 3, 6}};

    for (int i = 0; i < COUNT(RANGES); i++) {
        assert_false(holds(RANGES[i].condition, RANGES[i].low - 1, 0, 0));
        assert_true(respond(RANGES[i].low, 0, 0));
        assert_true(respond(RANGES[i].high, 0, 0));
        assert_false(respond(RANGES[i].high + 1, 0, 0));
    }
}

TEST(conditions_read_words_inches_and_bare_names)
{
    assert_true(holds("cover soft|hard", 0, 2, 0));
    assert_false(holds("cover soft|hard", 0, 0, 0));
    assert_true(holds("cover soft+", 0, 2, 0));
    assert_true(holds("range ..4.5", 0, 0, 450));
    assert_false(holds("range ..4.5", 0, 0, 451));
    assert_true(holds("range more+", 0, 0, 700));
    assert_false(holds("range more+", 0, 0, 699));
    assert_true(holds("attack", 1, 0, 0));
    assert_false(holds("attack", 0, 0, 0));
    assert_true(holds("not attack or range", 0, 0, 0));
    assert_true(holds("cover", 0, 0, 0));
    assert_false(holds("cover", 0, NONE, 0));
    assert_true(holds("mode play, level easy, option.mud", 0, 0, 0));
    assert_false(holds("mode referee", 0, 0, 0));
}

TEST(only_the_first_branch_that_holds_runs)
{
    compile("<if when='attack 10+'><add name='out' by='1'/></if>"
            "<else when='attack 5+'><add name='out' by='2'/></else>"
            "<else><add name='out' by='4'/></else><subtract name='out' by='10'/>");
    assert_int_equal(respond(10, 0, 0), -9);
    assert_int_equal(respond(5, 0, 0), -8);
    assert_int_equal(respond(4, 0, 0), -6);
}

TEST(a_stop_in_a_routine_ends_the_response)
{
    compile("<routine name='check'><add name='out'/><stop when='attack 0'>Nobody came.</stop>"
            "</routine><do routine='check'/><do routine='check'/><add name='out' by='10'/>");
    assert_int_equal(respond(1, 0, 0), 12);
    assert_int_equal(respond(0, 0, 0), 1);
    assert_contains(trial_story(trial, PUBLIC), "Nobody came.");
}

TEST(results_and_limits_hold_a_number_within_bounds)
{
    compile("<set name='out' to='attack'/><set name='more' to='5'/>"
            "<limit name='more' min='3' max='attack'/>");
    assert_int_equal(respond(51, 0, 0), 50);
    assert_int_equal(results.more, 5);
    assert_lacks(trial_story(trial, PUBLIC), "allowed");
    respond(2, 0, 0);
    assert_int_equal(results.more, 2);
    assert_contains(trial_story(trial, PUBLIC), "More: 5 becomes 2, the most allowed (attack).");

    compile("<set name='big' to='1000000000'/><add name='big' by='big'/><add name='big' by='big'/>"
            "<set name='out' to='big'/>");
    assert_int_equal(respond(0, 0, 0), 50);
}

TEST(a_ratio_rounds_down_and_never_divides_by_nothing)
{
    compile("<ratio name='out' of='attack' to='4'/><ratio name='more' of='attack' to='out'/>");
    assert_int_equal(respond(11, 0, 0), 2);
    assert_int_equal(respond(12, 0, 0), 3);
    assert_int_equal(respond(3, 0, 0), 0);
    assert_int_equal(results.more, 3);
}

TEST(a_roll_adds_the_modifiers_that_apply_and_says_so)
{
    compile("<roll name='out' natural='more' dice='2d6' for='nerve' rule='R9'>"
            "<modifier by='-2' when='attack ..5'/><modifier by='1' when='cover hard'/>"
            "<modifier by='attack'>There are {attack} of them.</modifier></roll>");
    TRIAL_DICE(trial, 3, 4);
    assert_int_equal(respond(5, 0, 0), 10);
    assert_int_equal(results.more, 7);
    assert_string_equal(trial_story(trial, PUBLIC),
                        "why: Test at Cambrai: attack 5, cover open, range 0.\n"
                        "why R9: 2d6 for nerve at Cambrai: 7.\n"
                        "why R9: -2 makes 5, since attack is at most 5.\n"
                        "why R9: +5 for attack makes 10. There are 5 of them.\n");
}

TEST(a_roll_can_count_hits_among_any_number_of_dice)
{
    compile("<roll name='out' dice='d6' count='attack' hits='5+'/>");
    TRIAL_DICE(trial, 4, 5, 6);
    assert_int_equal(respond(3, 0, 0), 2);
    assert_int_equal(respond(0, 0, 0), 0);
    assert_int_equal(trial_dice_left(trial), 0);
}

TEST(a_cap_moves_the_column_and_reports_it)
{
    compile(CHART "<lookup name='out' table='chart' row='4' column='attack' heading='more'>"
                  "<cap column='8' when='cover hard'>Hard cover.</cap></lookup>");
    assert_int_equal(respond(20, 0, 0), 30);
    assert_int_equal(results.more, 2);
    assert_int_equal(respond(20, 2, 0), 20);
    assert_int_equal(results.more, 1);
    assert_contains(trial_story(trial, PUBLIC), "Column 9+ is capped at 5-8. Hard cover.\n"
                                                "why: Chart: row 4-6, column 5-8 gives 20.");
    assert_int_equal(respond(0, 2, 0), 10);
    assert_string_equal(response_table(response, "chart")->columns.headings[2], "9+");
    assert_null(response_table(response, "other"));
}

TEST(tables_are_read_by_words_and_inches_and_may_give_words)
{
    compile("<table id='t'><columns>hard soft open</columns><rows><row at='..6'>stay - flee</row>"
            "<row at='7+'>stay stay stay</row></rows></table>"
            "<table id='u'><columns>near far</columns><rows><row at='0+'>4 5</row></rows></table>"
            "<lookup name='act' table='t' row='range' column='cover'/>"
            "<lookup name='out' table='u' row='attack' column='far' when='act flee'/>"
            "<set name='out' to='-1' when='not act'/>");
    assert_int_equal(respond(0, 0, 600), 5);
    assert_int_equal(respond(0, 0, 601), 0);
    assert_int_equal(respond(0, 1, 0), -1);
    assert_int_equal(respond(0, NONE, 900), -1);
}

TEST(a_closed_response_tells_its_working_only_to_the_referee)
{
    compile_with("open='no'", "<set name='out' to='attack'/><say>Stand fast.</say>");
    respond(31, 0, 0);
    assert_string_equal(trial_story(trial, 0), "say: Stand fast.\n");
    assert_contains(trial_story(trial, REFEREE), "Out: 31.");
}

TEST(a_tie_among_the_best_goes_by_a_recorded_lot)
{
    compile("<select name='goal' of='place' where='place c+'><least of='place' max='e'"
            " when='attack'/></select><set name='out' to='1' when='goal e'/>");
    TRIAL_DICE(trial, 3);
    assert_int_equal(respond(0, 0, 0), 1);
    assert_contains(trial_story(trial, PUBLIC), "Goal: e, out of 4, by lot among 4.");
    assert_int_equal(respond(1, 0, 0), 0);
    assert_int_equal(trial_dice_left(trial), 0);
}
