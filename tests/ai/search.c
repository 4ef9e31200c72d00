/* The search, mostly on the example system, where attacking with every man is plainly best. */
#include "drill.h"

#include "ai/players.h"
#include "ai/search.h"
#include "example/example.h"

#include "core/engine/playout.h"
#include "systems/systems.h"

/* Its doctrine rolls for its mood, and whatever it rolls is too timid to attack. */
static Drill *searcher(const char *moods, const char *name)
{
    Drill *drill = drill_with(&(Setup){&EXAMPLE_SYSTEM}, NULL, "random");

    add_document(
        drill->trial,
        "<doctrine id='bold' system='example' open='yes'><track name='mood' words='timid bold'/>"
        "<decision step='orders'><once><roll name='die' dice='d6'/><why>Rolled {die}.</why>"
        "<set name='mood' to='timid' try='%s'/></once><say>Feeling {mood}.</say>"
        "<pick verb='attack' when='mood bold'><most of='sent'/></pick></decision></doctrine>",
        moods);
    mind_clear(&drill->mind);
    mind_init(&drill->mind, player_load(drill->trial->world, name, 0, NULL));
    return drill;
}

TEST(search_leaves_the_doctrine_for_a_clearly_better_plan)
{
    Drill *drill = searcher("bold", "search");

    drill->answer = "4";
    assert_contains(drill_play(drill, 1), "attack");
    assert_int_equal(drill->requests, 1);
    assert_contains(drill->told[1].text, "Rolled 4.");
    assert_contains(drill->told[1].text, "Feeling bold.");
    assert_lacks(drill->told[1].text, "timid");
    assert_contains(drill->told[1].text, "looked ahead");
    assert_lacks(drill->told[1].text, "%");
    assert_contains(drill->told[0].text, "to the doctrine's done with mood timid");
    drill_free(drill);
}

TEST(search_keeps_the_doctrines_choice_without_clear_evidence)
{
    Drill *drill = searcher("timid", "search");

    assert_string_equal(drill_play(drill, 1), "done");
    drill_free(drill);

    drill = searcher("bold", "search:2");
    assert_string_equal(drill_play(drill, 1), "done");
    assert_contains(drill->told[0].text, "none was clearly better");
    drill_free(drill);
}

static const char *ranked(Trial *trial, Inquiry inquiry, Verdict *verdict)
{
    static Line text[2];
    static int which;
    Line *out = &text[which ^= 1];

    line_clear(out);
    assert_true(
        search_rank(search_load(trial->world, NULL), &trial->at, NULL, &inquiry, verdict, NULL));
    for (const Candidate *each = verdict->candidate; each < verdict->candidate + verdict->count;
         each++) {
        command_write(trial->world, &each->command, out);
        line_add(out, " %d %d %d %d;", each->chance, each->margin, each->gap, each->rollouts);
    }
    return out->text;
}

TEST(a_ranking_is_the_same_on_any_number_of_threads)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    Verdict verdict;
    const char *alone;

    trial_advance(trial);
    alone = ranked(trial, (Inquiry){7, 300, 1}, &verdict);
    assert_string_equal(alone, ranked(trial, (Inquiry){7, 300, 5}, &verdict));
    alone = ranked(trial, (Inquiry){7, 300, 1}, &verdict);
    assert_string_not_equal(alone, ranked(trial, (Inquiry){8, 300, 1}, &verdict));
}

TEST(a_ranking_depends_on_no_secret_and_changes_nothing)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    Verdict verdict;
    const char *before;
    uint64_t hash;

    trial_advance(trial);
    hash = state_hash(&trial->at);
    before = ranked(trial, (Inquiry){7}, &verdict);
    assert_true(state_hash(&trial->at) == hash);
    trial_set(trial, "post.chapel.garrison", "90");
    assert_string_equal(before, ranked(trial, (Inquiry){7}, &verdict));
}

TEST(a_ranking_judges_the_command_played_within_its_budget)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    Verdict verdict;
    Command played;
    int rollouts = 0;
    int judged = 0;

    trial_advance(trial);
    assert_true(command_read(&trial->at, "attack chapel 2", NULL, &played, NULL));
    ranked(trial, (Inquiry){.rollouts = 2000, .played = &played}, &verdict);
    for (int i = 0; i < verdict.count; i++) {
        const Candidate *candidate = &verdict.candidate[i];

        assert_true(command_check(&trial->at, &candidate->command, NULL));
        assert_true(candidate->reason.length > 0);
        assert_true(i == 0 ? candidate->gap == 0 : candidate->gap >= candidate[-1].gap);
        assert_int_equal(candidate->played, command_equal(&candidate->command, &played));
        if (candidate->played)
            assert_int_equal(candidate->rollouts, verdict.candidate[0].rollouts);
        judged += candidate->played;
        rollouts += candidate->rollouts;
    }
    assert_int_equal(judged, 1);
    assert_in_range(rollouts, 1500, 2000);
}

static bool stop_at_fifty(void *context, int done, int total)
{
    *(int *)context = done;
    assert_int_equal(total, 100000);
    return done < 50;
}

TEST(an_interrupted_ranking_answers_from_what_it_has)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);
    Verdict verdict;
    int done = 0;

    trial_advance(trial);
    ranked(trial, (Inquiry){1, 100000, 1, &(Patience){&done, stop_at_fifty}}, &verdict);
    assert_true(verdict.interrupted);
    assert_in_range(done, 50, 50 + SEARCH_CANDIDATES);
    assert_true(verdict.count > 1);
}

TEST(there_is_no_search_on_a_real_table)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM, .mode = MODE_REFEREE);
    Line why = {0};

    assert_null(search_load(trial->world, &why));
    assert_contains(why.text, "on your table");
    assert_string_equal(player_load(trial->world, "search", 1, NULL)->name, "bold");
}

static bool always(void *context, int done, int total)
{
    (void)context;
    return done <= total;
}

static bool for_a_while(void *context, const Position *at, const Command *command)
{
    (void)at;
    (void)command;
    return ++*(int *)context < 40;
}

/* The hash after the opening, which the first side plays by search. */
static uint64_t opening(const System *system, const Patience *patience)
{
    Trial *trial = TRIAL(system);
    Ruling ruling = ruling_on(trial->world, trial->state, 3);
    Mind minds[SIDES];
    int commands = 0;
    Playout playout = {
        &ruling, {&minds[0], &minds[1]}, {3, .patience = patience}, for_a_while, &commands};
    uint64_t hash;

    for (int side = 0; side < SIDES; side++)
        mind_init(&minds[side],
                  player_load(trial->world, side == 0 ? "search:12" : "table", side, NULL));
    engine_advance(&ruling);
    assert_int_equal(playout_run(&playout), PLAYOUT_STOPPED);
    hash = state_hash(&trial->at);
    for (int side = 0; side < SIDES; side++)
        mind_clear(&minds[side]);
    trial_free(trial);
    return hash;
}

TEST(search_opens_every_system_the_same_on_one_core_or_all)
{
    for (const System *const *system = SYSTEMS; *system; system++)
        assert_true(opening(*system, NULL) == opening(*system, &(Patience){NULL, always}));
}
