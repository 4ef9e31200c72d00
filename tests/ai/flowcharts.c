/* Expressions, derived values, long priority lists, loops and routines, as a doctrine has them. */
#include "drill.h"

#include <glib.h>

#define ORDERS(inside) "<decision step='orders'>\n" inside "</decision>"

static void assert_says(const char *body, const char *words)
{
    Drill *drill = drill_new(body);

    drill_play(drill, 1);
    assert_contains(drill->told[PUBLIC].text, words);
    drill_free(drill);
}

static void assert_values(const char *declared, const char *const (*cases)[2], int count)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *text = g_markup_escape_text(cases[i][0], -1);
        g_autofree char *body = g_strdup_printf("%s" ORDERS("<say>[{%s}]</say>"), declared, text);
        g_autofree char *wanted = g_strdup_printf("[%s]", cases[i][1]);

        assert_says(body, wanted);
    }
}

TEST(arithmetic_keeps_the_usual_order_and_rounds_down)
{
    static const char *const CASES[][2] = {
        {"2 + 3 * 4", "14"},
        {"(2 + 3) * 4", "20"},
        {"10 - 3 - 2", "5"},
        {"turn+1", "2"},
        {"-turn * 3", "-3"},
        {"7 / 2", "3"},
        {"-7 / 2", "-4"},
        {"baker.strength / 0", "0"},
        {"baker.strength % 4", "1"},
        {"ceil(baker.strength / 2)", "5"},
        {"ceil(7 / 2)", "4"},
        {"ceil(floor(baker.strength / 2))", "4"},
        {"ceil(baker.strength / 2.0 + 1)", "6"},
        {"floor(able.strength * 1.5)", "4"},
        {"a.distance(d) / 4", "1.5"},
        {"min(4, baker.strength, 6) + max(1, 2)", "6"},
        {"abs(able.strength - baker.strength)", "6"},
        {"1000000 * 1000000", "1000000000"},
        {"6 \u00d7 2 \u2212 4 \u00f7 2", "10"},
        {"if(turn > 1, 1, turn = 1 and able.strength 3, 2, 3)", "2"},
    };

    assert_values("", CASES, COUNT(CASES));
}

TEST(each_term_is_worked_out_once)
{
    g_autoptr(GString) text = g_string_new("-turn");

    for (int i = 0; i < 32; i++)
        g_string_append(g_string_prepend(text, "abs("), ")");
    assert_values("", &(const char *const[2]){text->str, "1"}, 1);
}

TEST(comparisons_and_joins_give_yes_or_no)
{
    static const char *const CASES[][2] = {
        {"able.strength > 3", "no"},
        {"able.strength >= 3", "yes"},
        {"able.strength < 3", "no"},
        {"able.strength<=3", "yes"},
        {"able.strength != 3", "no"},
        {"able.strength below baker.strength", "yes"},
        {"able.strength * 3 at-least baker.strength", "yes"},
        {"able.place = a", "yes"},
        {"able.strength < a.distance(c)", "yes"},
        {"turn 1 or turn 2 and turn 3", "yes"},
        {"(turn 1 or turn 2) and turn 3", "no"},
        {"turn 1 or turn 2, turn 3", "no"},
        {"not (turn 1, able.strength 4+)", "yes"},
        {"baker.strength (able.strength * 3)+", "yes"},
    };

    assert_values("", CASES, COUNT(CASES));
}

TEST(aggregates_go_through_a_kind)
{
    static const char *const CASES[][2] = {
        {"count(squad)", "3"},
        {"count(squad where strength 4+)", "2"},
        {"sum(squad: strength)", "17"},
        {"sum(squad where not place b: squad.strength * 2)", "16"},
        {"most(squad: strength) - least(squad: strength)", "6"},
        {"most(squad where strength 10+: strength)", "0"},
        {"any(squad where strength 9)", "yes"},
        {"all(squad where strength 4+)", "no"},
        {"all(squad where not place a: strength 4+)", "yes"},
        {"count(s in squad where any(squad where strength > s.strength))", "2"},
    };

    assert_values("", CASES, COUNT(CASES));
}

TEST(a_value_is_worked_out_wherever_it_is_read)
{
    static const char *const CASES[][2] = {
        {"able.share + baker.share", "69"},
        {"charlie.size", "middling"},
        {"count(squad where size small|large)", "2"},
        {"able.lead(baker)", "-6"},
    };

    assert_values("<value name='share' on='squad' is='strength * 100 / men'/>"
                  "<value name='men' is='sum(squad: strength)'/>"
                  "<value name='lead' on='squad' takes='squad' is='strength - other.strength'/>"
                  "<value name='size' on='squad' words='small middling large'>"
                  "<case when='strength ..3' is='small'/><case when='strength 9+' is='large'/>"
                  "<case is='middling'/></value>",
                  CASES, COUNT(CASES));
}

#define TIES "<most of='turn'/><least of='turn'/><prefer where='turn 1'/><prefer where='turn 2'/>"

TEST(a_priority_list_may_be_of_any_length)
{
    Drill *drill =
        drill_new(ORDERS("<pick verb='march'>" TIES TIES TIES
                         "<prefer where='squad.strength ..5'/><most of='squad.strength'/>"
                         "<least of='stride'/></pick>"));

    assert_string_equal(drill_play(drill, 1), "march charlie d");
    drill_free(drill);
    assert_says(ORDERS("<set name='n' to='0'/><each of='squad'>" TIES TIES
                       "<prefer where='not place b'/>"
                       "<most of='strength'/><set name='n' to='n * 10 + strength'/>"
                       "</each><say>[{n}]</say>"),
                "[539]");
}

TEST(a_loop_ends_at_its_count_its_condition_or_its_bound)
{
    assert_says(
        ORDERS("<repeat times='able.strength'><add name='n' by='2'/></repeat><say>[{n}]</say>"),
        "[6]");
    assert_says(ORDERS("<repeat until='n 7+'><add name='n' by='3'/></repeat><say>[{n}]</say>"),
                "[9]");
    assert_says(ORDERS("<repeat until='turn 2' max='12'><add name='n'/></repeat><say>[{n}]</say>"),
                "[12]");
    assert_says(ORDERS("<repeat until='turn 1'><add name='n'/></repeat><say>[{n}]</say>"), "[0]");
    assert_says(ORDERS("<repeat until='not n'><set name='n' to='0'/><add name='m'/></repeat>"
                       "<say>[{m}]</say>"),
                "[1]");
}

TEST(each_can_rank_afresh_and_stop_early)
{
#define NEAREST(attributes)                                                                  \
    ORDERS("<set name='here' to='c'/><set name='n' to='0'/><each of='place' " attributes ">" \
           "<least of='distance(here)'/><set name='here' to='place'/>"                       \
           "<set name='n' to='n * 10 + floor(a.distance(place) / 2)'/></each><say>[{n}]</say>")

    assert_says(NEAREST(""), "[213045]");
    assert_says(NEAREST("afresh='yes'"), "[210345]");
    assert_says(NEAREST("until='n 100+'"), "[213]");
}

TEST(what_is_inside_a_select_runs_only_if_it_finds_something)
{
#define STRONG(least)                                                                        \
    ORDERS("<select of='squad' where='strength " least "+'><say>[{strength}]</say></select>" \
           "<else><say>[nobody]</say></else>")

    assert_says(STRONG("9"), "[9]");
    assert_says(STRONG("10"), "[nobody]");
    assert_says(ORDERS("<each of='squad' where='strength 10'/><else><say>[nobody]</say></else>"),
                "[nobody]");
}

TEST(a_routine_takes_arguments_and_may_return_early_with_a_value)
{
    assert_says("<routine name='first' takes='men extra=1'><each of='squad' where='strength men+'>"
                "<return value='strength + extra'/></each></routine>" ORDERS(
                    "<do routine='first' men='4' name='x'/><do routine='first' men='1' extra='x' "
                    "name='y'/><say>[{x} {y}]</say>"),
                "[10 13]");
    assert_says(
        "<routine name='first' takes='men'><return when='men 1' value='5'/></routine>" ORDERS(
            "<do routine='first' men='1' name='x'/><do routine='first' men='2' name='x'/>"
            "<say>[{x|man|men}]</say>"),
        "[0 men]");
}

TEST(an_error_in_an_expression_names_the_real_cause)
{
    static const char *const MISTAKES[][2] = {
        {ORDERS("<stop when='(turn + 1 > 2'/>"), "a bracket is never closed"},
        {ORDERS("<stop when='turn + 1) > 2'/>"), "never opened"},
        {ORDERS("<stop when='turn * > 2'/>"), "a value is missing before \"> 2\""},
        {ORDERS("<set name='x' to='turn -1'/>"), "the - needs a space on both sides"},
        {ORDERS("<set name='x' to='1'/><set name='y' to='x-1'/>"), "write \"x - 1\""},
        {ORDERS("<set name='x' to='able + 1'/>"), "works on numbers, but \"able\" is"},
        {ORDERS("<set name='x' to='rally'/>"), "words=\"rally ...\""},
        {ORDERS("<stop when='bakr.strength'/>"), "Did you mean \"baker\"?"},
        {ORDERS("<stop when='baker'/>"), "no test by itself"},
        {ORDERS("<stop when='cont(squad)'/>"),
         "no function called \"cont\". Did you mean \"count\""},
        {ORDERS("<stop when='sum(squad)'/>"), "Write sum(squad: VALUE)"},
        {ORDERS("<stop when='x'/>\n<set name='x' to='1'/>"), "It is set at line 3"},
        {ORDERS("<each of='squad' as='s'/><stop when='s'/>"), "only inside the <each> at line 2"},
        {"<routine name='a'><set name='x' to='1'/></routine><routine name='b'><stop when='x'/>"
         "</routine>" ORDERS("<do routine='a'/><do routine='b'/>") ORDERS("<do routine='b'/>"),
         "lasts for one decision only"},
        {"<routine name='b'><stop when='x'/></routine>" ORDERS("<do routine='b'/>"),
         "run by the <do> at line 2"},
        {"<routine name='b' takes='n'/>" ORDERS("<do routine='b'/>"), "needs n=\"...\""},
        {"<value name='p' is='q'/><value name='q' is='p + 1'/>" ORDERS("<stop when='p'/>"),
         "leads back to itself"},
        {ORDERS("<return/>"), "this is in none"},
        {ORDERS("<repeat times='1001'/>"), "at most 1000 times"},
        {ORDERS("<repeat times='1000'><repeat times='1000'><repeat times='9'><add name='x'/>"
                "</repeat></repeat></repeat>"),
         "instructions to finish"},
    };

    for (int i = 0; i < COUNT(MISTAKES); i++)
        assert_contains(drill_complaint(MISTAKES[i][0]), MISTAKES[i][1]);
}

TEST(values_cannot_make_a_small_file_endless)
{
    g_autoptr(GString) body = g_string_new("<value name='v0' is='turn'/>");

    for (int i = 1; i <= 31; i++)
        g_string_append_printf(body, "<value name='v%d' is='v%d + v%d'/>", i, i - 1, i - 1);
    g_string_append(body, ORDERS("<stop when='v31'/>"));
    assert_contains(drill_complaint(body->str), "could look at more than");
}
