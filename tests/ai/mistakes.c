/* What the author of a doctrine is told when it is wrong. */
#include "drill.h"

#include "ai/players.h"

#include <glib.h>

#define ORDERS(inside) "<decision step='orders'>\n" inside "</decision>"
#define TABLE(rows) "<table id='t'><columns>n</columns><rows>" rows "</rows></table>"

typedef struct Mistake {
    const char *body, *complaint;
} Mistake;

static void assert_complaints(const Mistake *mistakes, int count, bool warning)
{
    for (int i = 0; i < count; i++) {
        const char *complaint = drill_complaint(mistakes[i].body);

        assert_contains(complaint, mistakes[i].complaint);
        assert_int_equal(g_str_has_prefix(complaint, "warning"), warning);
        assert_contains(complaint, "test.xml:");
    }
}

TEST(a_misspelling_names_its_line_and_the_nearest_word)
{
    static const Mistake MISTAKES[] = {
        {ORDERS("<pik verb='march'/>"),
         "test.xml:2: <pik> is not an instruction that can go here. Did you mean \"pick\"?"},
        {ORDERS("<pick verb='marsh'/>"), "Did you mean \"march\"?"},
        {ORDERS("<pick verb='march' wher='stride 1'/>"), "Did you mean \"where\"?"},
        {ORDERS("<pick verb='march' where='strides 1'/>"), "Did you mean \"stride\"?"},
        {ORDERS("<pick verb='march' where='squad.strenth 1'/>"), "Did you mean \"strength\"?"},
        {ORDERS("<pick verb='march' where='squad bakr'/>"), "Did you mean \"baker\"?"},
        {ORDERS("<pick verb='march'><with arg='quietli' value='1'/></pick>"), "\"quietly\"?"},
        {ORDERS("<each of='sqad'/>"), "Did you mean \"squad\"?"},
        {ORDERS("<say>{step.plaice}</say>"), "Did you mean \"place\"?"},
        {ORDERS("<say>{option.muds}</say>"), "Did you mean \"mud\"?"},
        {"<routine name='rally'/>" ORDERS("<do routine='raly'/>"), "Did you mean \"rally\"?"},
        {"<decision step='order'/>", "Did you mean \"orders\"?"},
        {"<trak name='x'/>", "Did you mean \"track\"?"},
    };

    assert_complaints(MISTAKES, COUNT(MISTAKES), false);
}

TEST(what_makes_no_sense_is_refused_with_the_cause)
{
    static const Mistake MISTAKES[] = {
        {ORDERS("<stop when='stride 1'/>"), "no value called \"stride\""},
        {ORDERS("<pick verb='march'/><say>{to}</say>"), "no value called \"to\""},
        {ORDERS("<stop when='turn 1 date'/>"), "needs a comma"},
        {ORDERS("<stop when='turn 1,'/>"), "is missing"},
        {ORDERS("<stop when='turn 1 or'/>"), "is missing"},
        {ORDERS("<stop when='turn 5-2'/>"), "runs backwards"},
        {ORDERS("<stop when='turn ..'/>"), "at least one end"},
        {ORDERS("<stop when='turn 1.5'/>"), "is a distance, but what is needed here is a number"},
        {ORDERS("<stop when='turn.strength'/>"), "is a number, and has no strength"},
        {ORDERS("<stop when='step.place.distance'/>"), "needs a place in brackets"},
        {ORDERS("<stop when='step.place.distance(a'/>"), "never closed"},
        {ORDERS("<say>{turn</say>"), "never closed"},
        {ORDERS("<say/>"), "needs some text"},
        {ORDERS("<if><stop/></if>"), "needs a condition"},
        {ORDERS("<else/>"), "must follow an <if>"},
        {ORDERS("<each of='squad'><set name='squad' to='able'/></each>"), "but not changed"},
        {ORDERS("<set name='My Goal' to='1'/>"), "cannot be a name"},
        {ORDERS("<roll name='x' dice='3x6'/>"), "is no roll"},
        {ORDERS("<roll name='x' dice='d6' hits='7+'/>"), "faces of a d6"},
        {ORDERS("<pick verb='signal'/>"), "use <give>"},
        {ORDERS("<give verb='march' piece='able'/>"), "needs <with arg=\"to\""},
        {ORDERS("<pick verb='march'><pick verb='done'/></pick>"), "cannot choose again"},
        {ORDERS("<pick verb='march' at-least='1'/>"), "no <weigh>"},
        {ORDERS("<each verb='done'/>"), "does not list its pieces"},
        {"<track name='x' of='place'/>" ORDERS("<add name='x'/>"), "works on numbers"},
        {"<track name='x' of='place'/>" ORDERS("<roll name='x' dice='d6'/>"), "cannot hold"},
        {"<track name='x'/><setting name='x' value='1'/>", "already declared"},
        {"<track name='x' min='1' max='3' start='4'/>", "cannot start at"},
        {"<track name='x' words='a a'/>", "listed twice"},
        {"<routine name='a'><do routine='b'/></routine><routine name='b'><do routine='a'/>"
         "</routine>" ORDERS("<do routine='a'/>"),
         "leads back to itself"},
        {TABLE("<row at='1-2'>1</row><row at='4+'>2</row>")
             ORDERS("<lookup name='x' table='t' row='turn'/>"),
         "nothing covers 3"},
    };

    assert_complaints(MISTAKES, COUNT(MISTAKES), false);
}

TEST(what_can_never_happen_draws_a_warning)
{
    static const Mistake MISTAKES[] = {
        {ORDERS("<set name='date' to='1'/><stop when='date 1'/>"), "a working name instead"},
        {ORDERS("<stop/><say>Late.</say>"), "nothing gets past the <stop> at line 2"},
        {ORDERS("<if when='turn 1'><stop/></if><else><stop/></else><say>Late.</say>"),
         "nothing gets past the <else>"},
        {ORDERS("<if when='turn 1'/><else/><else/>"), "the <else> before it always does"},
        {ORDERS("<roll name='die' dice='d6'/><stop when='die 7+'/>"), "but die is 1 to 6"},
        {"<track name='x' min='0' max='3'/>" ORDERS("<stop when='x 4'/>"), "but x is 0 to 3"},
        {ORDERS("<stop when='turn 1, turn 2+'/>"), "turn is 1 and turn is at least 2"},
        {ORDERS("<say>{ceil(turn / 2 + 1)}</say>"), "rounded down before ceil( ) sees it"},
        {ORDERS("<say>{ceil(7 / 2 / 2)}</say>"), "rounded down before ceil( ) sees it"},
        {"<routine name='idle'/>", "no <do> names the routine"},
        {TABLE("<row at='1+'>1</row>"), "No <lookup> reads this table"},
        {"<track name='posture'/>" ORDERS("<set name='postur' to='1'/>"),
         "Nothing reads \"postur\". Did you mean \"posture\"?"},
        {"<track name='x'/>" TABLE("<row at='2-6'>1</row><row at='7-11'>2</row>")
             ORDERS("<roll name='die' dice='2d6'/><lookup name='x' table='t' row='die'/>"),
         "die can be 12"},
    };

    assert_complaints(MISTAKES, COUNT(MISTAKES), true);
    assert_string_equal(
        drill_complaint(ORDERS("<roll name='die' dice='d6'><modifier by='1'/></roll>"
                               "<stop when='die 7+'/><pick verb='done'/>")),
        "");
}

TEST(an_heir_is_not_warned_of_what_served_the_routine_that_it_replaces)
{
    Trial *trial = TRIAL(&DRILL_SYSTEM);
    int before = world_warning_count(trial->world);

    add_document(trial,
                 "<doctrine id='elder' system='example'><setting name='pace' value='1'/>"
                 "<routine name='rest'><stop when='pace 2'/></routine>"
                 "<routine name='plan'><do routine='rest'/></routine>%s</doctrine>",
                 ORDERS("<do routine='plan'/>"));
    add_document(trial, "<doctrine id='heir' system='example' extends='elder'>"
                        "<routine name='plan'/><setting name='idle' value='1'/></doctrine>");
    assert_non_null(player_load(trial->world, "heir", 0, NULL));
    assert_int_equal(world_warning_count(trial->world), before + 1);
    assert_contains(world_warning(trial->world, before)->text, "idle");
}

TEST(routines_cannot_make_a_small_file_vast)
{
    g_autoptr(GString) body = g_string_new("<routine name='r0'/>");

    for (int i = 1; i <= 30; i++)
        g_string_append_printf(
            body, "<routine name='r%d'><do routine='r%d'/><do routine='r%d'/></routine>", i, i - 1,
            i - 1);
    g_string_append(body, ORDERS("<do routine='r30'/>"));
    assert_contains(drill_complaint(body->str), "more than 50000 instructions");
}

TEST(an_unknown_player_is_refused_with_those_there_are)
{
    Trial *trial = TRIAL(&DRILL_SYSTEM);
    Line why = {0};

    assert_null(player_load(trial->world, "bolt", 0, &why));
    assert_string_equal(why.text, "There is no computer player \"bolt\". Try table, random, search "
                                  "or bold. Did you mean \"bold\"?");
    assert_null(player_load(trial->world, "search:0", 0, &why));
    assert_contains(why.text, "1 to 1000000 rollouts");
    assert_null(player_load(trial->world, "ridge", 0, &why));
    assert_contains(why.text, "a <doctrine> is needed");
    assert_null(player_load(trial->world, "no/such.xml", 0, &why));
    assert_contains(why.text, "no/such.xml");

    add_document(trial, "<doctrine id='vain' system='example' extends='vain'/>");
    assert_null(player_load(trial->world, "vain", 0, &why));
    assert_contains(why.text, "cannot extend itself");
}
