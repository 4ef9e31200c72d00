/* The estimate of who is winning: working it out, reading it, and fitting it. */
#include "study/practice/train.h"

#include "ai/explorer.h"
#include "ai/players.h"
#include "example/example.h"
#include "study/pool.h"
#include "support.h"
#include "systems/systems.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Standing standing_in(Trial *trial)
{
    Standing standing;

    assert_non_null(estimate_load(trial->world, NULL));
    standing_of(&trial->at, &standing);
    return standing;
}

static const Document *add(Trial *trial, const char *xml)
{
    const Document *document =
        library_add_text(trial->world->library, "mine.xml", xml, strlen(xml), NULL);

    assert_non_null(document);
    return document;
}

#define RIDGE_ESTIMATE(models) \
    "<estimate id='estimate-ridge' system='example'>\n" models "</estimate>"

TEST(weights_run_straight_between_knots_and_stay_level_past_the_last)
{
    static const Model MODEL = {.knot_count = 2,
                                .knot = {0, 4},
                                .base = {100, 500},
                                .weight = {{4000, 2000}},
                                .tide_count = 2,
                                .tide = {0, -30}};

    assert_int_equal(model_odds(&MODEL, &(GaugeReading){.left = 0, .value = {100}}), 500);
    assert_int_equal(model_odds(&MODEL, &(GaugeReading){.left = 1, .value = {100}}), 520);
    assert_int_equal(model_odds(&MODEL, &(GaugeReading){.left = 9, .value = {100}}), 700);
    assert_int_equal(model_odds(&MODEL, &(GaugeReading){.blank = true, .value = {100}}), 0);
    assert_int_equal(model_odds(&MODEL, &(GaugeReading){.value = {1000000}}), ODDS_CERTAIN - 1);
}

TEST(the_chance_follows_the_logistic_curve_and_is_never_certain)
{
    for (int odds = -ODDS_CERTAIN; odds <= ODDS_CERTAIN; odds += 7) {
        assert_true(fabs(chance_of_odds(odds) - 1000 / (1 + exp(-odds / 1000.0))) < 1.5);
        assert_true(chance_of_odds(odds) <= chance_of_odds(odds + 7));
        assert_in_range(chance_of_odds(odds), 1, 999);
    }
}

TEST(a_game_that_is_over_is_certain)
{
    static const int CHANCES[] = {[0] = 1000, [1] = 0, [DRAW] = 500};
    static const int ODDS[] = {[0] = ODDS_CERTAIN, [1] = -ODDS_CERTAIN, [DRAW] = 0};
    Trial *t = TRIAL(&EXAMPLE_SYSTEM);

    for (int outcome = 0; outcome <= DRAW; outcome++) {
        t->state->outcome = outcome;
        assert_int_equal(standing_in(t).chance, CHANCES[outcome]);
        assert_int_equal(standing_in(t).odds, ODDS[outcome]);
    }
}

TEST(a_scenarios_own_estimate_comes_before_the_general_one)
{
    Trial *general = TRIAL(&EXAMPLE_SYSTEM), *own = TRIAL(&EXAMPLE_SYSTEM);

    add(own, RIDGE_ESTIMATE("<model side='blue' left='0' base='-9'/><model left='0' base='700'/>"));
    assert_true(standing_in(general).odds < 0);
    assert_contains(estimate_load(general->world, NULL)->notice.text, "rough");
    assert_int_equal(standing_in(own).odds, 700);
    assert_int_equal(estimate_load(own->world, NULL)->notice.length, 0);
}

TEST(an_untrained_scenario_opens_at_no_more_than_seventy_to_thirty)
{
    Trial *t = TRIAL(&EXAMPLE_SYSTEM);

    add(t,
        "<estimate id='estimate' system='example'><model left='0 4' base='4000 4000'/></estimate>");
    trial_advance(t);
    assert_in_range(standing_in(t).chance, 699, 702);
    t->state->turn = 4;
    assert_int_equal(standing_in(t).odds, 4000);
}

TEST(a_bad_estimate_is_refused_with_its_place)
{
    static const char *const CASES[][2] = {
        {RIDGE_ESTIMATE("<model left='1 2' base='0 0'/>"), "rise from 0"},
        {RIDGE_ESTIMATE("<model left='0 2 2' base='0 0 0'/>"), "rise from 0"},
        {RIDGE_ESTIMATE("<model left='' base=''/>"), "rise from 0"},
        {RIDGE_ESTIMATE("<model left='0 2' base='0'/>"), "There are 1"},
        {RIDGE_ESTIMATE("<model left='0' base='0.5'/>"), "base"},
        {RIDGE_ESTIMATE("<model left='0' base='0'><weight gauge='post' is='1'/></model>"), "posts"},
        {RIDGE_ESTIMATE("<model left='0' base='0'><weight gauge='posts' is='1'/>"
                        "<weight gauge='posts' is='2'/></model>"),
         "already"},
    };

    for (int i = 0; i < COUNT(CASES); i++) {
        Trial *t = TRIAL(&EXAMPLE_SYSTEM);
        Line why = {0};

        add(t, CASES[i][0]);
        assert_null(estimate_load(t->world, &why));
        assert_contains(why.text, "mine.xml:2: ");
        assert_contains(why.text, CASES[i][1]);
    }
}

TEST(a_digest_changes_with_a_value_and_not_with_the_prose)
{
    Trial *t = TRIAL(&EXAMPLE_SYSTEM);
    char plain[DIGEST_SIZE], reworded[DIGEST_SIZE], changed[DIGEST_SIZE];

    document_digest(
        add(t, "<figures id='f' system='example'><figure name='a' value='1'/></figures>"), plain);
    document_digest(add(t, "<!-- Mine. --><figures system='example' id='f' title='F'>\n"
                           "<about>New.</about><figure value='1' name='a'>A.</figure></figures>"),
                    reworded);
    document_digest(
        add(t, "<figures id='f' system='example'><figure name='a' value='2'/></figures>"), changed);
    assert_string_equal(plain, reworded);
    assert_string_not_equal(plain, changed);
}

/* ---- What ships. */

static const char *const WARGAMES[] = {"despair", "verdun", "flanders", "dba", "battles"};

TEST(every_shipped_weight_has_the_sense_of_its_gauge)
{
    for (int each = 0; each < COUNT(WARGAMES); each++) {
        const System *system = system_find(WARGAMES[each], NULL);
        World *world = TRIAL(system)->world;
        g_auto(GStrv) ids = library_ids(world->library, system->id);
        int models = 0;
        Model model;

        assert_in_range(gauge_count(system), 1, GAUGES_LIMIT);
        for (char **id = ids; *id; id++) {
            if (!g_str_has_prefix(*id, GENERAL_ESTIMATE))
                continue;
            assert_true(model_load(world, *id, MODE_PLAY, &model, NULL));
            models++;
            for (int i = 0; i < gauge_count(system); i++)
                for (int knot = 0; knot < model.knot_count; knot++)
                    assert_true(system->gauges[i].sense == EITHER_WAY ||
                                system->gauges[i].sense * (int64_t)model.weight[i][knot] > 0);
        }
        assert_true(models > 1);
    }
}

/* A kind of loss: any field that fits the pattern, set to this value. */
typedef struct Loss {
    const char *system, *fields, *value;
    int phase, tried, unfelt;
} Loss;

/* Tries each loss alone, as every other phase opens. */
static bool try_losses(void *context, const Position *at, const Command *command)
{
    Loss *loss = context;
    g_autofree State *state = state_new(at->world);
    Standing before, after;

    (void)command;
    if (at->state->phase < loss->phase)
        return true;
    loss->phase += 2;
    standing_of(at, &before);
    for (int i = 0; i < slot_count(at->world); i++) {
        const Slot *slot = slot_at(at->world, i);
        int value;

        if (!g_pattern_match_simple(loss->fields, slot->path))
            continue;
        assert_true(value_read(at->world, &slot->field->type, loss->value, &value, NULL));
        state_copy(state, at);
        slot_set(state, slot, value);
        standing_of(&(Position){at->world, state}, &after);
        for (int side = 0; side < SIDES; side++) {
            if (after.strength[side] >= before.strength[side])
                continue;

            int gain = (after.odds - before.odds) * (side == 0 ? 1 : -1);

            if (gain > 0)
                fail_msg("%s: the loss at %s gains %d", loss->system, slot->path, gain);
            loss->tried++;
            loss->unfelt += gain == 0;
        }
    }
    return loss->phase < 8;
}

static void play_for_losses(void *context, Arena *arena, int index)
{
    World *world = (World *)(uintptr_t)arena->at.world;
    const Player *players[SIDES] = {player_load(world, "table", 0, NULL),
                                    player_load(world, "table", 1, NULL)};

    (void)index;
    arena_play(arena, players, 1, &(Playout){.watch = try_losses, .context = context});
}

TEST(a_loss_never_raises_the_losers_odds_in_any_system)
{
    Loss losses[] = {{"despair", "army.*.total", "30", 1},
                     {"verdun", "unit.*.status", "eliminated", 1},
                     {"flanders", "unit.*.men", "1", 1},
                     {"dba", "stand.*.status", "lost", 1},
                     {"battles", "stand.*.lost", "yes", 1}};

    for (Loss *loss = losses; loss < losses + COUNT(losses); loss++) {
        World *world = TRIAL(system_find(loss->system, NULL))->world;

        assert_non_null(estimate_load(world, NULL));
        pool_run(&(Pool){world, 1, .task = play_for_losses, .context = loss}, 1);
        assert_true(10 * loss->unfelt < loss->tried); /* the least losses may be rounded away */
    }
}

/* ---- Fitting. */

/* Games of one position, in which each post is worth this much in log-odds. */
static Model fit_to(double worth, int games, const Model *prior)
{
    g_autoptr(GPtrArray) episodes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    Model model;

    for (int game = 0; game < games; game++) {
        Episode *episode = g_malloc0(sizeof(Episode) + sizeof(GaugeReading));
        int posts = g_rand_int_range(dice, -3, 4);

        episode->reading[episode->count++].value[0] = 100 * posts;
        episode->result = g_rand_double(dice) < 1 / (1 + exp(-0.5 - worth * posts));
        g_ptr_array_add(episodes, episode);
    }
    model_fit(&model, &(Fitting){&EXAMPLE_SYSTEM, MODE_PLAY, false, prior}, episodes);
    return model;
}

TEST(a_fit_finds_the_weights_that_made_the_games)
{
    Model model = fit_to(0.8, 8000, NULL);

    assert_in_range(model.weight[0][0], 7500, 8500);
    assert_in_range(model.base[0], 400, 600);
}

TEST(a_fit_keeps_to_a_gauges_sense_whatever_the_games_say)
{
    assert_in_range(fit_to(-0.8, 1000, NULL).weight[0][0], 1, 200);
}

TEST(a_few_games_leave_a_weight_nearer_its_prior)
{
    static const Model PRIOR = {.knot_count = 1, .weight = {{20000}}};

    assert_true(fit_to(0.8, 12, &PRIOR).weight[0][0] > fit_to(0.8, 12, NULL).weight[0][0] + 2000);
}

TEST(accuracy_is_the_log_loss_and_the_rate_in_each_tenth)
{
    static const Model THREE_TO_ONE = {.knot_count = 1, .base = {1099}};
    g_autofree Episode *episode = g_malloc0(sizeof(Episode) + 2 * sizeof(GaugeReading));
    Accuracy accuracy = {0};

    episode->count = 2;
    for (int won = 0; won <= 1; won++) {
        episode->result = won;
        accuracy_add(&accuracy, &THREE_TO_ONE, episode);
    }
    assert_true(fabs(accuracy.loss + 2 * log(0.75) + 2 * log(0.25)) < 0.01);
    assert_int_equal(accuracy.tenth[7].games, 2);
    assert_true(fabs(accuracy.tenth[7].foretold - 3) < 0.01 && accuracy.tenth[7].won == 2);
}

/* ---- Exploring. */

static void play_astray(void *context, Arena *arena, int straying)
{
    uint64_t *endings = context;
    World *world = (World *)(uintptr_t)arena->at.world;
    const Player *players[SIDES] = {player_load(world, "table", 0, NULL),
                                    player_load(world, "table", 1, NULL)};
    Explorer explorer;

    if (straying < STRAYINGS) {
        explorer_init(&explorer, players[0], 60, 1);
        explorer.straying = (Straying)straying;
        players[0] = &explorer.player;
    }
    assert_int_equal(arena_play(arena, players, 1, &(Playout){0}), PLAYOUT_OVER);
    endings[straying] = state_hash(&arena->at);
}

TEST(an_explorer_plays_as_its_guide_until_it_strays)
{
    uint64_t endings[STRAYINGS + 1];
    Pool pool = {TRIAL(system_find("despair", NULL))->world, 1, .task = play_astray,
                 .context = endings};

    assert_int_equal(pool_run(&pool, STRAYINGS + 1), STRAYINGS + 1);
    for (int straying = 0; straying < STRAYINGS; straying++)
        assert_int_equal(endings[straying] == endings[STRAYINGS], straying == STRAY_NOT);
}
