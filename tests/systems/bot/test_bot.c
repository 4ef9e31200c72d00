/* Users' own bots: what a <bot> file can declare, and the examples. */
#include "ai/players.h"
#include "bots.h"

#include "core/engine/playout.h"
#include "core/model/view.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

TEST(a_command_takes_inputs_and_holds_tracks_within_range)
{
    Trial *trial = start(BOT("<track name='supply' min='0' max='10' start='3'/>" GO(
        "<input name='town' type='name'/><input name='cost' max='6'/><input name='free' "
        "type='flag'/>"
        "<input name='extra' optional='yes'/><refuse when='not supply'>No supply for "
        "{town}.</refuse>"
        "<subtract name='supply' by='cost' when='not free'/><add name='supply' by='extra'/>"
        "<say>On to {town}.</say>")));

    trial_do(trial, "go \"Côte 304\" 2 free extra 20");
    assert_contains(story(trial), "say: On to Côte 304.\ntrack: Supply: 10 (was 3).");
    trial_do(trial, "go Arras 6");
    trial_do(trial, "go Arras 6");
    assert_int_equal(trial_get(trial, "supply"), 0);
    trial_refused(trial, "go Lens 1", "No supply for Lens.");
    trial_refused(trial, "go Lens cost 7", "0 to 6");
}

TEST(a_bot_asks_for_numbers_choices_and_yeses)
{
    Trial *trial =
        TRIAL(&BOT_SYSTEM,
              BOT("<track name='army' min='0' max='99'/><start><ask name='army'>How many?"
                  "</ask></start>" GO("<ask name='rain'>Rain?</ask>"
                                      "<ask name='way' words='left right'>Which way?</ask>"
                                      "<say when='rain'>{army} go {way}.</say>")),
              MODE_REFEREE);

    trial_answers(trial, "40; yes; right");
    trial_advance(trial);
    trial_do(trial, "go");
    assert_contains(story(trial), "40 go right.");
}

#define PILE(pile, card)                                                            \
    "<" pile " name='fate'><mark name='cost'/><" card                               \
    " name='Ace' copies='2' cost='5'>High.</" card "><" card " name='Two'/></" pile \
    "><track name='last' of='fate'/>"                                               \
    "<command name='back'><return card='last'/></command>"                          \
    "<command name='mix'><shuffle deck='fate'/></command>" GO(                      \
        "<draw name='last' from='fate'/><say>Costs {last.cost}.</say>")

TEST(a_deck_is_drawn_without_replacement_and_shuffled_when_it_runs_out)
{
    Trial *trial = start(BOT(PILE("deck", "card")));

    TRIAL_DICE(trial, 2, 2, 1, 3);
    trial_do(trial, "go");
    assert_contains(story(trial), "From the fate deck: Ace (2 left).\nsay: High.\nsay: Costs 5.");
    trial_do(trial, "go");
    assert_string_equal(trial_text(trial, "last"), "two");
    trial_do(trial, "go");
    assert_string_equal(trial_text(trial, "last"), "ace");
    trial_do(trial, "go");
    assert_contains(story(trial), "is shuffled.\ndraw: From the fate deck: Two (2 left).");
}

TEST(a_cup_stays_empty_until_something_is_put_back)
{
    Trial *trial = start(BOT(PILE("cup", "chit")));

    TRIAL_DICE(trial, 3);
    trial_do(trial, "go");
    trial_do(trial, "back");
    trial_do(trial, "back");
    assert_int_equal(trial_get(trial, "fate.two.left"), 1);
    for (int i = 0; i < 4; i++)
        trial_do(trial, "go");
    assert_contains(story(trial), "The fate cup is empty.\nsay: Costs 0.");
    trial_do(trial, "mix");
    assert_int_equal(trial_get(trial, "fate.ace.left"), 2);

    trial_set(trial, "fate.ace.left", "3");
    assert_false(state_sound(&trial->at, NULL));
}

#define FLEET                                                                      \
    "<list name='ship' room='2'><mark name='guns' max='99'>How many guns?</mark>"  \
    "<mark name='sunk' type='flag'/><item name='Ark' guns='5'/></list>"            \
    "<track name='flagship' of='ship' start='ark'/>" GO(                           \
        "<each of='ship' where='not ship.sunk'><most of='ship.guns'/><say>{ship} " \
        "fires.</say></each>"                                                      \
        "<each of='ship' where='ship.sunk'><remove item='ship'/></each>")

TEST(a_bot_goes_through_what_the_player_listed_in_its_own_order)
{
    Trial *trial = start(BOT(FLEET));

    trial_do(trial, "add \"King's Own\" guns 9");
    trial_do(trial, "add Zeal 2");
    trial_do(trial, "go");
    assert_contains(story(trial), "King's Own fires.\nwhy: Next is Ark (most ship guns: 5).\n"
                                  "say: Ark fires.\nwhy: Next is Zeal");
    trial_refused(trial, "add ZEAL 1", "already listed");
    trial_refused(trial, "add Yarrow 1", "room for only 2");
    trial_refused(trial, "change zeal", "guns or sunk");
    trial_do(trial, "change zeal sunk yes");
    trial_do(trial, "change zeal sunk no guns 50");
    assert_contains(story(trial), "Zeal is changed: guns 50, sunk no.");
}

TEST(a_removed_item_leaves_nothing_behind)
{
    Trial *trial = start(BOT(FLEET));

    trial_do(trial, "add Zeal 2 sunk");
    trial_do(trial, "change ark sunk yes");
    trial_do(trial, "go");
    assert_int_equal(trial_get(trial, "flagship"), NONE);
    trial_refused(trial, "remove zeal", "zeal");
    trial_do(trial, "add Yarrow 1");
    assert_int_equal(trial_get(trial, "ship.ship-2.sunk"), 0);
    trial_do(trial, "add Ark 7");
    assert_int_equal(trial_get(trial, "ship.ark.guns"), 7);
}

TEST(several_lists_have_verbs_of_their_own_and_all_show_in_the_view)
{
    Trial *trial = start(BOT(FLEET "<list name='port'/>"));
    json_t *view;
    char *text;

    trial_do(trial, "add-port Brest");
    trial_do(trial, "add-ship Zeal 2");
    view = view_build(&trial->at, PUBLIC);
    text = json_dumps(view, 0);
    assert_contains(text, "Brest");
    assert_contains(text, "[\"Zeal\", \"2\", \"no\"]");
    assert_contains(text, "Flagship");
    free(text);
    json_decref(view);
}

TEST(each_command_is_a_procedure)
{
    Trial *trial = start(BOT("<track name='gold'/><track name='idle'/>" GO(
        "<input name='town' type='name'/><input name='bid'/><add name='gold' "
        "by='bid'/>") "<command name='try' results='die idle'><roll name='die' "
                      "dice='d6'/>"
                      "</command>"));
    Forecast forecast = {0};
    Command command;

    assert_string_equal(trial_resolve(trial, "go", "bid=4"), "gold=4");
    TRIAL_DICE(trial, 5);
    assert_string_equal(trial_resolve(trial, "try", ""), "die=5 idle=0");
    assert_true(command_read(&trial->at, "go Lens 7", NULL, &command, NULL));
    assert_true(command.verb->forecast(&trial->at, &command, &forecast));
    assert_string_equal(forecast.procedure->id, "go");
    assert_int_equal(forecast.inputs[0], 7);
}

TEST(the_bot_or_the_player_can_end_the_game)
{
    static const char LOSER[] =
        BOT(GO("<end winner='player' when='turn 2'>Turn {turn} is too late.</end><next-turn/>"));
    Trial *trial = start(LOSER);

    trial_do(trial, "go");
    trial_do(trial, "go");
    assert_string_equal(story(trial), "result: Turn 2 is too late. You win.\n");
    assert_int_equal(trial->state->outcome, BOT_PLAYER);
    trial_free(trial);

    trial = start(LOSER);
    trial_do(trial, "end draw");
    assert_int_equal(trial->state->outcome, DRAW);
}

TEST(a_bad_bot_is_refused_with_the_cause)
{
    static const char *const MISTAKES[][2] = {
        {BOT(""), "at least one <command>"},
        {BOT("<command name='undo'/>"), "the prompt's own words"},
        {BOT("<command name='end'/>"), "already has the command"},
        {BOT(GO("") GO("")), "two commands called \"go\""},
        {BOT("<list name='a'/><command name='add'/>"), "two commands called \"add\""},
        {BOT("<list name='a'/><deck name='a'/>" GO("")), "is taken"},
        {BOT("<deck name='a'/>" GO("")), "at least one <card>"},
        {BOT("<deck name='a'><card name='X'/><card name='x'/></deck>" GO("")), "copies=\"2\""},
        {BOT("<list name='a'><mark name='guns'/><item name='X' gun='1'/></list>" GO("")),
         "Did you mean \"guns\"?"},
        {BOT("<list name='a'/>" GO("<draw name='x' from='a'/>")), "neither a deck nor a cup"},
        {BOT("<cup name='a'><chit name='X'/></cup>" GO("<each of='a'><add name='a.left'/></each>")),
         "can be read, but not changed"},
        {BOT("<list name='a' room='200'/>" GO("<each of='a'><each of='a'><each of='a'>"
                                              "<say>On.</say></each></each></each>")),
         "more than 2000000 instructions"},
        {BOT(GO("<input name='x' min='-1'/>")), "cannot be below 0"},
        {BOT(GO("<refuse>No.</refuse>")), "needs a condition"},
        {BOT(GO("<pick verb='go'/>")), "not an instruction that can go here"},
        {BOT("<table id='moves'><columns>x</columns><rows><row at='1'>1</row></rows></table>" GO(
             "<lookup name='x' table='move' row='1'/>")),
         "Did you mean \"moves\"?"},
    };

    for (int i = 0; i < COUNT(MISTAKES); i++)
        assert_contains(load_refusal(&(Setup){&BOT_SYSTEM, MISTAKES[i][0], MODE_REFEREE}, NULL),
                        MISTAKES[i][1]);
}

TEST(river_lords_ends_by_turn_eight_and_either_side_can_win)
{
    Trial *trial = start("river-lords");
    State *first = state_clone(&trial->at);
    int wins[SIDES] = {0};

    for (uint64_t seed = 0; seed < 100; seed++) {
        state_copy(trial->state, &(Position){trial->world, first});
        trial->ruling.dice.seed = seed;
        for (int turn = 1; turn <= 8 && trial->state->outcome == NONE; turn++)
            trial_do(trial, "turn");
        assert_in_range(trial->state->outcome, BOT_PLAYER, BOT_ITSELF);
        assert_true(state_sound(&trial->at, NULL));
        wins[trial->state->outcome]++;
    }
    assert_true(wins[BOT_PLAYER] > 0 && wins[BOT_ITSELF] > 0);
    state_free(first);
}

TEST(every_listed_choice_of_the_examples_is_accepted)
{
    static const char *const EXAMPLES[] = {"river-lords", "pool-defence", "ash-valley",
                                           "iron-duchess", "karsk"};

    for (int i = 0; i < 6 * COUNT(EXAMPLES); i++) {
        Trial *trial = TRIAL(&BOT_SYSTEM, EXAMPLES[i % COUNT(EXAMPLES)], MODE_REFEREE);
        Ruling ruling = ruling_on(trial->world, trial->state, (uint64_t)i);
        Mind mind;
        Playout playout = {&ruling, {&mind}, {(uint64_t)i}};

        assert_int_equal(world_warning_count(trial->world), 0);
        mind_init(&mind, &RANDOM_PLAYER);
        engine_advance(&ruling);
        assert_int_equal(playout_run(&playout), PLAYOUT_OVER);
        assert_true(state_sound(&trial->at, NULL));
        mind_clear(&mind);
        trial_free(trial);
    }
}

static char *source_file(const char *name)
{
    g_autofree char *path = g_build_filename(g_getenv("SALIENT_SRCDIR"), name, NULL);
    char *text = NULL;

    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

TEST(the_tutorial_prints_the_file_that_it_runs)
{
    g_autofree char *page = source_file("doc/bots.md");
    g_autofree char *file = source_file("doc/raider.xml");
    g_auto(GStrv) parts = g_strsplit(page, "```xml\n", -1);
    g_autoptr(GString) printed = g_string_new(NULL);

    for (char **part = parts + 1; *part; part++)
        g_string_append_printf(printed, "%s%.*s", part > parts + 1 ? "\n" : "",
                               (int)strcspn(*part, "`"), *part);
    assert_string_equal(strstr(file, "<bot "), printed->str);
}
