/* A doctrine and one that it extends may each have a use for the same word. */
#include "drill.h"

#include "ai/doctrine.h"
#include "ai/players.h"

#include <jansson.h>

#define ORDERS(inside) "<decision step='orders'>" inside "</decision>"
#define SAY(text) "<say>" text "</say>"
#define PRIVATE "private='x'"

static Drill *heir_of(const char *attributes, const char *elder, const char *heir)
{
    Drill *drill = drill_new("");
    Line why = {0};
    const Player *player;

    add_document(drill->trial, "<doctrine id='elder' system='example' %s>%s</doctrine>", attributes,
                 elder);
    add_document(drill->trial, "<doctrine id='heir' system='example' extends='elder'>%s</doctrine>",
                 heir);
    player = player_load(drill->trial->world, "heir", 0, &why);
    assert_string_equal(why.text, "");
    mind_clear(&drill->mind);
    mind_init(&drill->mind, player);
    return drill;
}

/* The heir speaks first. */
static void assert_say(const char *attributes, const char *elder, const char *heir,
                       const char *said, bool namesakes)
{
    Drill *drill = heir_of(attributes, elder, heir);

    drill_play(drill, 1);
    assert_string_equal(drill->told[1].text, said);
    assert_int_equal(as_doctrine(drill->mind.player)->namesakes, namesakes);
    drill_free(drill);
}

TEST(an_heirs_declaration_hides_its_ancestors_from_itself_alone)
{
    static const char *const ELDERS[] = {
        "<setting name='x' value='1'/>" ORDERS(SAY("{x}")),
        "<track name='x' start='1'/>" ORDERS(SAY("{x}")),
        "<value name='x' is='1'/>" ORDERS(SAY("{x}")),
        "<value name='x' is='1'/><value name='y' is='x'/>" ORDERS(SAY("{y}")),
    };

    for (int i = 0; i < COUNT(ELDERS); i++) {
        assert_say("", ELDERS[i], "<track name='x'/>" ORDERS("<add name='x' by='2'/>" SAY("{x}")),
                   "say: 2\nsay: 1\n", true);
        assert_say("", ELDERS[i], "<value name='x' is='2'/>" ORDERS(SAY("{x}")), "say: 2\nsay: 1\n",
                   true);
        assert_say("", ELDERS[i], "<setting name='x' value='2'/>" ORDERS(SAY("{x}")),
                   i == 0 ? "say: 2\nsay: 2\n" : "say: 2\nsay: 1\n", i != 0);
    }
}

TEST(marks_of_one_name_are_saved_apart)
{
    Drill *drill =
        heir_of("", "<mark name='x' on='squad'/>" ORDERS("<set name='able.x' to='1'/>"),
                "<mark name='x' on='squad' of='place'/>" ORDERS("<set name='able.x' to='c'/>"));
    const Player *player = drill->mind.player;
    json_t *saved, *again;

    drill_play(drill, 1);
    saved = player->save(player, drill->mind.memory);
    assert_string_equal(json_string_value(json_object_get(saved, "squad.able.x")), "c");
    assert_int_equal(json_integer_value(json_object_get(saved, "squad.able.elder:x")), 1);
    mind_reset(&drill->mind);
    player->recall(player, drill->mind.memory, saved);
    again = player->save(player, drill->mind.memory);
    assert_true(json_equal(saved, again));
    json_decref(saved);
    json_decref(again);
    drill_free(drill);
}

TEST(an_heirs_working_name_leaves_its_ancestors_names_alone)
{
#define TELL "<routine name='tell'>" SAY("{x}") "</routine>"
#define STORE ORDERS("<set name='x' to='2'/>" SAY("{x}") "<do routine='tell'/>")

    assert_say("", "<setting name='x' value='1'/>" TELL, STORE, "say: 2\nsay: 1\n", true);
    assert_say("", "<value name='x' is='1'/>" TELL, STORE, "say: 2\nsay: 1\n", true);
    assert_say(PRIVATE, "<track name='x' start='1'/>" TELL, STORE, "say: 2\nsay: 1\n", true);
    assert_say(
        "", "<track name='x' start='1'/>" TELL,
        ORDERS("<each of='squad' as='x' first='1'>" SAY("{x}") "<do routine='tell'/></each>"),
        "say: able\nsay: 1\n", true);
    assert_say("", "<track name='x' start='1'/>" TELL, STORE, "say: 2\nsay: 2\n", false);
    assert_say("", TELL, STORE, "say: 2\nsay: 2\n", false);
}

TEST(a_doctrine_may_keep_what_it_inherits_from_its_own_heirs)
{
    Drill *drill = drill_new("<track name='x' start='1'/>" ORDERS(SAY("{x}")));

    add_document(drill->trial,
                 "<doctrine id='elder' system='example' extends='test' " PRIVATE ">%s</doctrine>",
                 ORDERS("<add name='x'/>"));
    add_document(drill->trial, "<doctrine id='heir' system='example' extends='elder'>%s</doctrine>",
                 ORDERS("<set name='x' to='7'/>" SAY("{x}")));
    mind_clear(&drill->mind);
    mind_init(&drill->mind, player_load(drill->trial->world, "heir", 0, NULL));
    drill_play(drill, 1);
    assert_string_equal(drill->told[1].text, "say: 7\nsay: 2\n");
    drill_free(drill);
}

TEST(a_users_doctrine_may_leave_a_name_for_its_heir_to_declare)
{
    assert_say("", ORDERS(SAY("{x}")), "<setting name='x' value='2'/>", "say: 2\n", false);
}

TEST(a_bare_word_in_an_aggregate_is_the_heirs_own)
{
    assert_say("", "<setting name='x' value='1'/>",
               "<mark name='x' on='squad' start='2'/>" ORDERS(SAY("{sum(squad: x)}")), "say: 6\n",
               true);
    assert_say("", "<mark name='x' on='squad' start='1'/>",
               ORDERS("<set name='x' to='2'/>" SAY("{sum(squad: x)}")), "say: 6\n", true);
}

TEST(a_routine_replaces_one_that_it_fits_unless_that_is_private_and_it_has_its_own_use)
{
#define CALL ORDERS("<do routine='x'/>")
#define ELDER "<routine name='x'>" SAY("1") "</routine>" CALL
#define ROUTINE(takes) "<routine name='x' " takes ">" SAY("2") "</routine>"

    assert_say("", ELDER, ROUTINE("") CALL, "say: 2\nsay: 2\n", false);
    assert_say("", ELDER, ROUTINE("takes='n=1'"), "say: 2\n", false);
    assert_say("", ELDER, ROUTINE("takes='n'") ORDERS("<do routine='x' n='1'/>"),
               "say: 2\nsay: 1\n", true);
    assert_say(PRIVATE, ELDER, ROUTINE("") CALL, "say: 2\nsay: 1\n", true);
    assert_say(PRIVATE, ELDER, ROUTINE(""), "say: 2\n", false);
    assert_say(PRIVATE, ELDER, CALL, "say: 1\nsay: 1\n", false);
}

TEST(a_table_is_replaced_unless_it_is_private_and_the_heir_reads_its_own)
{
#define CHART(cell)                                                                       \
    "<table id='x' system='example' title='X' source='house'><columns by='n'>n</columns>" \
    "<rows by='turn'><row at='1+'>" cell "</row></rows></table>"
#define READ ORDERS("<lookup name='n' table='x' row='turn'/>" SAY("{n}"))

    assert_say("", CHART("1") READ, CHART("2") READ, "say: 2\nsay: 2\n", false);
    assert_say(PRIVATE, CHART("1") READ, CHART("2") READ, "say: 2\nsay: 1\n", true);
    assert_say(PRIVATE, CHART("1") READ, CHART("2"), "say: 2\n", false);
}
