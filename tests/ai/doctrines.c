/* Doctrines: how they choose, what they remember, and whom they tell. */
#include "drill.h"

#include "ai/players.h"

#include <jansson.h>
#include <string.h>

#define ORDERS(inside) "<decision step='orders'>" inside "</decision>"
#define FURTHEST "<pick verb='march'><most of='stride'/></pick>"

static void assert_plays(const char *body, const char *commands)
{
    Drill *drill = drill_new(body);
    int count = 1;

    for (const char *at = commands; *at; at++)
        count += *at == ';';
    assert_string_equal(drill_play(drill, count), commands);
    drill_free(drill);
}

TEST(a_doctrine_that_chooses_nothing_is_done)
{
    assert_plays("", "done; done");
    assert_plays(ORDERS("<pick verb='march' where='stride 3'/>"), "done");
    assert_plays(ORDERS("<stop when='turn 1'/>") ORDERS(FURTHEST), "done");
}

TEST(later_preferences_only_break_ties)
{
    assert_plays(
        ORDERS("<pick verb='march'><most of='squad.strength'/><least of='stride'/></pick>"),
        "march baker c");
    assert_plays(ORDERS("<pick verb='march'><most of='squad.strength' max='5'/>"
                        "<least of='to.distance(step.place)'/></pick>"),
                 "march charlie e");
    assert_plays(ORDERS("<pick verb='march' ties='first' where='squad.place.distance(f) ..8,"
                        " date 1916-02-21'/>"),
                 "march baker c");
}

TEST(a_feature_that_sifts_leaves_a_loop_its_members_and_their_order)
{
#define SIGNAL(place) "<give verb='signal'><with arg='places' value='" place "'/></give>"
#define COUNTS(test) ORDERS("<if when='" test "'>" SIGNAL("a") "</if>")

    assert_plays(
        ORDERS("<each of='place' where='place.distance(c) ..2'>" SIGNAL("place") "</each>"),
        "signal b; signal c; signal d; done");
    assert_plays(ORDERS("<select of='place' where='place.distance(e) 1..2' ties='first'>" SIGNAL(
                     "place") "</select>"),
                 "signal d");
    assert_plays(COUNTS("count(place where place.distance(c) ..2) = 3"), "signal a");
    assert_plays(COUNTS("count(place where not place.distance(a) ..2) = 4"), "signal a");
    assert_plays(COUNTS("count(place where place.distance(place) ..2) = 6"), "signal a");
    assert_plays(COUNTS("count(place where step.place.distance(e) ..2) = 6"), "signal a");
}

TEST(weights_add_up_and_a_low_sum_is_refused)
{
#define WEIGHTS "<weigh of='squad.strength' by='0.5'/><weigh of='to.distance(f)' by='haste'/>"

    /* Baker to d makes 4.5 - 4 x haste, and Charlie to e 2.5 - 2 x haste. */
    assert_plays(
        "<setting name='haste' value='-0.99'/>" ORDERS("<pick verb='march'>" WEIGHTS "</pick>"),
        "march baker d");
    assert_plays(
        "<setting name='haste' value='-1.01'/>" ORDERS("<pick verb='march'>" WEIGHTS "</pick>"),
        "march charlie e");
    assert_plays("<setting name='haste' value='-2'/>" ORDERS(
                     "<pick verb='march' at-least='-1.49'>" WEIGHTS "</pick>"),
                 "done");
    assert_plays("<setting name='haste' value='-2'/>" ORDERS(
                     "<pick verb='march' at-least='-1.5'>" WEIGHTS "</pick>"),
                 "march charlie e");
    assert_plays(ORDERS("<pick verb='march'><weigh of='stride' by='1'/>"
                        "<weigh by='5' when='to b'/></pick>"),
                 "march able b");
}

TEST(never_forbids_what_later_decisions_would_choose)
{
    assert_plays(ORDERS("<never verb='march'/>") ORDERS(FURTHEST), "done");
    assert_plays(ORDERS("<never verb='march' where='squad.strength 4+'/>") ORDERS(FURTHEST),
                 "march able c");
    assert_plays(ORDERS("<never verb='march' when='turn 2' where='not squad baker'/>"
                        "<never verb='march' where='not squad able'/>") ORDERS(FURTHEST),
                 "march able c");
    assert_plays(ORDERS("<never verb='signal'/><give verb='signal'><with arg='places' value='a'/>"
                        "</give>"),
                 "done");
    assert_non_null(strstr(drill_complaint(ORDERS("<set name='x' to='1'/>"
                                                  "<never verb='march' where='x'/>")),
                           "before any working name"));
}

TEST(a_bar_that_goes_through_a_kind_leaves_working_names_alone)
{
#define NOT_TO_B "<never verb='march' where='to b, any(s in squad where s.strength 9)'/>"
#define THREE_MEN            \
    "<set name='n' to='3'/>" \
    "<pick verb='march' where='squad able'><with arg='men' value='n'/></pick>"

    assert_plays(ORDERS(NOT_TO_B) ORDERS(THREE_MEN), "march able c men 3");
    assert_plays(ORDERS(NOT_TO_B NOT_TO_B THREE_MEN), "march able c men 3");
}

TEST(always_takes_the_nearest_amount_that_the_rules_accept)
{
#define ABLE "<pick verb='march' where='squad able, to b'><with arg='men' value='2'/></pick>"

    assert_plays(ORDERS("<always verb='march' arg='men' value='9'/>" ABLE), "march able b men 3");
    assert_plays(ORDERS("<always verb='march' arg='men' value='1'/>" ABLE), "march able b men 1");
    assert_plays(ORDERS("<always verb='march' arg='men' value='0'/>" ABLE), "march able b");
    assert_plays(ORDERS("<always verb='march' arg='quietly' value='yes' where='to c'/>" ABLE),
                 "march able b men 2");
}

TEST(every_tied_choice_can_win_the_lot)
{
    Line seen = {0};

    for (uint64_t seed = 0; seed < 20; seed++) {
        Drill *drill = drill_new(ORDERS(FURTHEST));

        drill->counsel.seed = seed;
        line_add(&seen, "%s,", drill_play(drill, 1));
        assert_int_equal(drill->requests, 0);
        drill_free(drill);
    }
    assert_contains(seen.text, "able c");
    assert_contains(seen.text, "baker d");
    assert_contains(seen.text, "charlie e");
    assert_lacks(seen.text, "able b");
}

TEST(each_takes_a_piece_once_a_step_in_the_stated_order)
{
    assert_plays(ORDERS("<each verb='march'><most of='squad.strength'/>" FURTHEST "</each>"),
                 "march baker d; march charlie e; march able c; done; march baker f");
    assert_plays(ORDERS("<each of='squad' first='2' where='not squad able'>" FURTHEST "</each>"),
                 "march baker d; march charlie e; done");
    assert_plays(ORDERS("<each verb='march' first='1'>" FURTHEST "</each>"), "march able c; done");
}

TEST(each_can_stay_with_a_piece_until_it_has_no_more_to_do)
{
    assert_plays(
        ORDERS("<each verb='march' again='yes' first='2'><least of='squad.place'/>" FURTHEST
               "</each>"),
        "march able c; march able e; march able f; march baker d; march baker f; done");
}

TEST(a_pick_is_limited_by_times_and_runs_its_body_when_it_chooses)
{
    assert_plays("<mark name='moved' on='squad' type='flag'/>" ORDERS(
                     "<pick verb='march' times='2' where='not squad.moved'><most of='to'/>"
                     "<set name='squad.moved' to='yes'/></pick>"),
                 "march charlie e; march baker d; done; march able c; done");
}

TEST(a_filled_in_choice_that_is_refused_gives_way_to_the_next)
{
    assert_plays(ORDERS("<pick verb='march'><least of='to'/><least of='squad.strength'/>"
                        "<with arg='men' value='4'/><with arg='quietly' value='option.mud'/>"
                        "</pick>"),
                 "march baker c men 4 quietly");
    assert_plays(ORDERS("<pick verb='march' piece='able'><least of='to'/>"
                        "<with arg='men' value='0'/><with arg='quietly' value='no'/></pick>"),
                 "march able b");
}

TEST(give_builds_a_command_that_is_never_listed)
{
    assert_plays(ORDERS("<give verb='signal' times='1'><with arg='places' value='b'/>"
                        "<with arg='places' value='step.1'/></give>"
                        "<each of='squad'><give verb='march'><with arg='to' value='e'/></give>"
                        "</each>"),
                 "signal b f; march charlie e; done");
}

TEST(once_runs_once_in_its_period)
{
    Drill *drill = drill_new(
        "<track name='steps'/><track name='turns'/><track name='games' start='10'/>"
        "<routine name='count'><once per='turn'><add name='turns'/></once></routine>" ORDERS(
            "<once per='phase'><add name='steps'/></once><once per='game'><add "
            "name='games'/></once>"
            "<do routine='count'/><do routine='count'/><say>{steps} {turns} {games}</say>"
            "<pick verb='march' times='1'/>"));

    drill_play(drill, 6);
    assert_string_equal(drill->told[PUBLIC].text, "say: 3 2 11\n");
    drill_free(drill);
}

TEST(a_saved_mind_carries_on_as_if_unbroken)
{
    static const char BODY[] =
        "<track name='goal' of='place'/><mark name='role' on='squad' words='line scout'/>" ORDERS(
            "<once><select name='goal' of='place' where='place ..d'><most of='place'/></select>"
            "<each of='squad' first='1'><most of='squad.strength'/>"
            "<set name='squad.role' to='scout'/></each></once>"
            "<each verb='march' again='yes'><pick verb='march' where='to ..goal or squad.role "
            "scout'>"
            "<most of='to'/></pick></each>");
    Drill *drill = drill_new(BODY);
    const Player *player = drill->mind.player;
    static const char *const EXPECTED[] = {"march able c",  "march able d",    "march baker d",
                                           "march baker f", "march charlie d", "done"};

    for (int i = 0; i < COUNT(EXPECTED); i++) {
        int before[64];
        json_t *saved;

        assert_string_equal(drill_play(drill, 1), EXPECTED[i]);
        memcpy(before, drill->mind.memory, (size_t)player->memory_size * sizeof(int));
        saved = player->save(player, drill->mind.memory);
        assert_string_equal(json_string_value(json_object_get(saved, "squad.baker.role")), "scout");
        assert_null(json_object_get(saved, "squad.able.role"));
        json_object_set_new(saved, "retired-track", json_integer(4));
        json_object_set_new(saved, "squad.able.role", json_string("cook"));
        mind_reset(&drill->mind);
        player->recall(player, drill->mind.memory, saved);
        assert_memory_equal(before, drill->mind.memory, (size_t)player->memory_size * sizeof(int));
        json_decref(saved);
    }
    drill_free(drill);
}

TEST(a_variation_replaces_settings_and_routines_and_decides_first)
{
    Drill *drill = drill_new("<setting name='pace' value='2'/><routine name='rest'/>" ORDERS(
        "<do routine='rest'/><pick verb='march' piece='able' where='stride pace'/>"));
    Line why = {0};

    add_document(drill->trial,
                 "<doctrine id='slow' system='example' extends='test'>"
                 "<setting name='pace' value='1'/><routine name='rest'><pick verb='done' "
                 "when='rested 0'><add name='rested'/></pick>"
                 "</routine><track name='rested'/>%s"
                 "</doctrine>",
                 ORDERS("<pick verb='march' piece='baker' times='1'><most of='to'/></pick>"));
    mind_clear(&drill->mind);
    mind_init(&drill->mind, player_load(drill->trial->world, "slow", 0, &why));
    assert_string_equal(drill_play(drill, 4), "march baker d; done; march baker f; march able b");
    drill_free(drill);
}

TEST(the_trace_is_the_sides_secret_unless_it_is_open)
{
    Drill *drill = drill_new(
        ORDERS("<why open='yes'>It is turn {turn}.</why><ask name='near'>Enemy near?</ask>"
               "<say when='near'>{side} hurry.</say><pick verb='march'>{squad} is the strongest."
               "<most of='squad.strength'/><weigh of='stride' by='1.5'/></pick>"));

    drill->answer = "yes";
    drill_play(drill, 1);
    assert_string_equal(drill->told[1].text,
                        "why: It is turn 1.\nwhy: Enemy near? Answer: yes.\nsay: Red hurry.\n");
    assert_contains(drill->told[0].text, "why: Chooses march baker d (most squad strength: 9; "
                                         "stride: 2, for +3). baker is the strongest.\n");
    assert_string_equal(drill->told[REFEREE].text, drill->told[0].text);
    drill_free(drill);
}

TEST(tallies_show_which_rules_chose)
{
    Drill *drill = drill_new(ORDERS("\n<pick verb='march' where='stride 3'/>\n" FURTHEST));
    Line report = {0};

    drill_play(drill, 2);
    for (int i = 0; i < world_tally_count(drill->trial->world); i++) {
        world_tally_name(drill->trial->world, i, &report);
        line_add(&report, " = %u\n", drill->tallies[i]);
    }
    assert_string_equal(report.text, "red by test: line 1, decision step=\"orders\" = 2\n"
                                     "red by test: line 2, pick verb=\"march\" = 0\n"
                                     "red by test: line 3, pick verb=\"march\" = 2\n");
    drill_free(drill);
}

TEST(the_random_player_reaches_every_listed_choice)
{
    static const char *const CHOICES[] = {"able b",    "able c",    "baker c", "baker d",
                                          "charlie d", "charlie e", "done"};
    Drill *drill = drill_with(&(Setup){&DRILL_SYSTEM}, NULL, "random");
    unsigned seen = 0;

    for (int i = 0; i < 200; i++) {
        Line spelling = {0};
        Command command;

        mind_decide(&drill->mind, &drill->trial->at, &drill->counsel, &command);
        assert_true(command_check(&drill->trial->at, &command, NULL));
        command_write(drill->trial->world, &command, &spelling);
        for (int j = 0; j < COUNT(CHOICES); j++)
            seen |= strstr(spelling.text, CHOICES[j]) ? 1U << j : 0;
    }
    assert_int_equal(seen, (1U << COUNT(CHOICES)) - 1);
    drill_free(drill);
}
