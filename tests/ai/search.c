/* The search, mostly on the example system, where attacking with every man is plainly best. */
#include "drill.h"

#include "ai/doctrine.h"
#include "ai/players.h"
#include "ai/search.h"
#include "example/example.h"

#include "core/engine/playout.h"
#include "systems/systems.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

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
    Drill *drill = searcher("bold", "search:600");

    drill->answer = "4";
    assert_contains(drill_play(drill, 1), "attack");
    assert_int_equal(drill->requests, 1);
    assert_contains(drill->told[1].text, "Rolled 4.");
    assert_contains(drill->told[1].text, "Feeling bold.");
    assert_lacks(drill->told[1].text, "timid");
    assert_contains(drill->told[1].text, "looked ahead");
    assert_lacks(drill->told[1].text, "%");
    assert_contains(drill->told[0].text, "mood bold");
    drill_free(drill);
}

TEST(search_gives_an_order_that_its_doctrine_never_considers)
{
    Drill *drill = searcher("timid", "search:400");

    assert_contains(drill_play(drill, 1), "attack");
    drill_free(drill);
}

/* Takes the other way at the first junction that it meets, and wherever it meets that one again. */
typedef struct Contrarian {
    Player player;
    const Doctrine *doctrine;
    int *site;
} Contrarian;

static int turn_at_one_site(void *context, Junction junction)
{
    int *site = context;

    if (*site == NONE)
        *site = junction.site;
    return junction.site == *site;
}

static bool decide_contrarily(const Player *self, Thought *thought, Command *command)
{
    const Contrarian *contrarian = (const Contrarian *)self;

    return doctrine_decide(contrarian->doctrine, thought,
                           &(Steering){contrarian->site, turn_at_one_site}, command);
}

static void assert_aims(const char *choosing, const char *aims)
{
    g_autofree char *body =
        g_strdup_printf("<mark name='aim' on='squad' of='place'/><track name='goal' of='place'/>"
                        "<decision step='orders'><each of='squad'>%s</each>"
                        "<say>{able.aim} {baker.aim} {charlie.aim}.</say></decision>",
                        choosing);
    Drill *drill = drill_new(body);
    int site = NONE;
    Contrarian contrarian = {{"contrarian", drill->mind.player->memory_size, decide_contrarily},
                             as_doctrine(drill->mind.player),
                             &site};

    drill->mind.player = &contrarian.player;
    drill_play(drill, 1);
    assert_contains(drill->told[0].text, aims);
    drill_free(drill);
}

TEST(an_aim_kept_in_a_mark_can_be_changed_for_one_piece_alone)
{
    assert_aims("<select name='squad.aim' of='place' key='yes' ties='first'/>", "b a a.");
    assert_aims("<set name='squad.aim' to='a' try='d'/>", "d a a.");
    assert_aims("<set name='goal' to='a' try='d'/><set name='squad.aim' to='goal'/>", "d d d.");
}

TEST(search_keeps_the_doctrines_choice_without_clear_evidence)
{
    Drill *drill = searcher("bold", "search:2");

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
        command_write(trial->world, &each->order[0], out);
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
    before = ranked(trial, (Inquiry){7, 300}, &verdict);
    assert_true(state_hash(&trial->at) == hash);
    trial_set(trial, "post.chapel.garrison", "90");
    assert_string_equal(before, ranked(trial, (Inquiry){7, 300}, &verdict));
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
    ranked(trial, (Inquiry){.rollouts = 2000, .played = &played, .played_count = 1}, &verdict);
    for (int i = 0; i < verdict.count; i++) {
        const Candidate *candidate = &verdict.candidate[i];

        assert_true(command_check(&trial->at, &candidate->order[0], NULL));
        assert_true(i == 0 ? candidate->gap == 0 : i == 1 || candidate->gap >= candidate[-1].gap);
        assert_true(!candidate->played || command_equal(&candidate->order[0], &played));
        assert_int_equal(candidate->rollouts, verdict.candidate[0].rollouts);
        judged += candidate->played;
        rollouts += candidate->rollouts;
    }
    assert_int_equal(judged, 1);
    assert_in_range(rollouts, 600, 2000 / 3);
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

typedef struct Resumed {
    Mind *mind;
    int commands;
} Resumed;

static bool for_a_while(void *context, const Position *at, const Command *command)
{
    (void)at;
    (void)command;
    return ++((Resumed *)context)->commands < 40;
}

/* The hash after the opening, which the first side plays by search. */
static uint64_t opening(const System *system, const char *name, const Patience *patience,
                        bool (*watch)(void *, const Position *, const Command *))
{
    Trial *trial = TRIAL(system);
    Ruling ruling = ruling_on(trial->world, trial->state, 3);
    Mind minds[SIDES];
    Resumed resumed = {&minds[0]};
    Playout playout = {&ruling, {&minds[0], &minds[1]}, {3, .patience = patience}, watch, &resumed};
    uint64_t hash;

    for (int side = 0; side < SIDES; side++)
        mind_init(&minds[side], player_load(trial->world, side == 0 ? name : "table", side, NULL));
    engine_advance(&ruling);
    assert_int_equal(playout_run(&playout), PLAYOUT_STOPPED);
    hash = state_hash(&trial->at);
    for (int side = 0; side < SIDES; side++)
        mind_clear(&minds[side]);
    trial_free(trial);
    return hash;
}

/* The same opening, with the mind saved and recalled into a blank one before each decision. */
static bool forget_and_recall(void *context, const Position *at, const Command *command)
{
    Resumed *resumed = context;
    const Player *player = resumed->mind->player;
    json_t *saved = player->save(player, resumed->mind->memory);

    memset(resumed->mind->memory, 0, (size_t)player->memory_size * sizeof(int));
    player->recall(player, resumed->mind->memory, saved);
    json_decref(saved);
    return for_a_while(context, at, command);
}

TEST(a_saved_plan_carries_on_as_if_unbroken)
{
    static const char *const QUICK[] = {"despair", "dba"};

    for (int i = 0; i < COUNT(QUICK); i++) {
        const System *system = system_find(QUICK[i], NULL);

        assert_true(opening(system, "search:150", NULL, for_a_while) ==
                    opening(system, "search:150", NULL, forget_and_recall));
    }
}

TEST(search_opens_every_system_the_same_on_one_core_or_all)
{
    for (const System *const *system = SYSTEMS; *system; system++)
        assert_true(opening(*system, "search:24", NULL, for_a_while) ==
                    opening(*system, "search:24", &(Patience){NULL, always}, for_a_while));
}

/* Checks that a search which recalls the first of a ranking then thinks just as the mind does. */
static void decide_beside_a_hint(const Search *search, const Position *at, Mind *mind,
                                 Command *command)
{
    const Player *player = mind->player;
    json_t *memories = json_array();
    Verdict verdict;
    Command followed;
    Mind follower;

    assert_true(search_rank(search, at, mind, &(Inquiry){3, .memories = memories}, &verdict, NULL));
    mind_init(&follower, player);
    follower.rolls = mind->rolls;
    player->recall(player, follower.memory, verdict.candidate[0].memory);
    mind_decide(&follower, at, &(Counsel){3}, &followed);
    mind_decide(mind, at, &(Counsel){3}, command);

    json_t *own = player->save(player, mind->memory),
           *other = player->save(player, follower.memory);

    assert_true(command_equal(command, &verdict.candidate[0].order[0]));
    assert_true(command_equal(command, &followed));
    assert_true(json_equal(own, other));
    assert_int_equal(follower.rolls, mind->rolls);
    json_decref(own);
    json_decref(other);
    json_decref(memories);
    mind_clear(&follower);
}

TEST(the_first_hint_is_the_plan_that_the_search_would_follow)
{
    enum { STEPS = 4 };

    for (const System *const *system = SYSTEMS; *system; system++) {
        Trial *trial = TRIAL(*system);
        const Search *search = search_load(trial->world, NULL);
        Ruling ruling = ruling_on(trial->world, trial->state, 3);
        int steps = 0, latest = NONE;
        Mind minds[SIDES];
        Command command;

        for (int side = 0; side < SIDES; side++)
            mind_init(&minds[side],
                      player_load(trial->world, side ? "table" : "search:40", side, NULL));
        for (engine_advance(&ruling); steps < STEPS; engine_apply(&ruling, &command)) {
            const Step *step = current_step(&ruling.at);

            if (step->side == 0 && step->serial > latest) {
                latest = step->serial;
                steps++;
                decide_beside_a_hint(search, &ruling.at, &minds[0], &command);
            } else {
                mind_decide(&minds[step->side], &ruling.at, &(Counsel){3}, &command);
            }
        }
        for (int side = 0; side < SIDES; side++)
            mind_clear(&minds[side]);
        trial_free(trial);
    }
}
