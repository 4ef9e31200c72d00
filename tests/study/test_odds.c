/* Odds, against every way that the dice can fall; and the totals of simulations. */
#include "example/example.h"
#include "support.h"

#include "ai/players.h"
#include "study/hint.h"
#include "study/odds.h"
#include "study/simulate.h"

#include <glib.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

/* Each kind of roll, with a later one that depends on an earlier. */
static void run_skirmish(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    int total = roll(ruling, 0, 2, 3, "total");

    (void)inputs;
    results[0] = total + (total > 3 ? roll_hits(ruling, 0, 3, 3, 2, 3, "hits") : 0);
    results[1] = draw_lot(ruling, 0, 3, "lot") == 0;
}

static void run_duel(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    Opposed dice = roll_opposed(ruling, 0, 10, inputs[0], "duel");

    results[0] = dice.first + inputs[0] > dice.second;
}

static void run_barrage(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    (void)inputs;
    for (int gun = 0; gun < 12; gun++)
        results[0] += roll(ruling, 0, 1, 6, "gun") > 3;
}

static void run_handful(Ruling *ruling, const void *question, void *answer)
{
    const int *inputs = question;
    int *results = answer;
    results[0] = roll(ruling, 0, inputs[0], inputs[1], "handful");
}

static const Procedure HANDFUL = {"handful",
                                  .inputs = {{"dice", NUMBER(1, 999)}, {"sides", NUMBER(2, 999)}},
                                  .results = {{"sum", NUMBER(0, 999999)}}, .run = run_handful};
static const Procedure SKIRMISH = {"skirmish", .results = {{"sum", NUMBER(0, 9)}, {"lot", FLAG}},
                                   .run = run_skirmish};
static const Procedure DUEL = {"duel", .inputs = {{"lead", NUMBER(-9, 9)}},
                               .results = {{"won", FLAG}}, .run = run_duel};
static const Procedure BARRAGE = {"barrage", .results = {{"sum", NUMBER(0, 12)}},
                                  .run = run_barrage};

static Trial *opening(void)
{
    Trial *trial = TRIAL(&EXAMPLE_SYSTEM);

    trial_advance(trial);
    return trial;
}

static double chance_of(const json_t *odds, const char *name, int value)
{
    const json_t *outcome;
    double p = 0;
    size_t i;

    json_array_foreach (json_object_get(odds, "outcomes"), i, outcome) {
        const json_t *result = json_object_get(json_object_get(outcome, "result"), name);

        if ((json_is_boolean(result) ? json_is_true(result) : json_integer_value(result)) == value)
            p += json_number_value(json_object_get(outcome, "p"));
    }
    return p;
}

TEST(exact_odds_agree_with_every_possible_roll)
{
    Trial *trial = opening();
    json_t *odds = odds_of(&trial->at, &SKIRMISH, NULL, 1, NULL);
    int ways[10] = {0}, results[PROCEDURE_RESULTS];

    for (int fall = 0; fall < 729; fall++) {
        int faces[6];

        for (int die = 0, rest = fall; die < 6; die++, rest /= 3)
            faces[die] = rest % 3 + 1;
        trial_dice(trial, faces, 6);
        procedure_run(&trial->ruling, &SKIRMISH, NULL, results);
        ways[results[0]]++;
    }
    assert_true(json_is_true(json_object_get(odds, "exact")));
    for (int sum = 0; sum < 10; sum++)
        assert_true(fabs(chance_of(odds, "sum", sum) - ways[sum] / 729.0) < 1e-12);
    assert_true(fabs(chance_of(odds, "lot", 1) - 1 / 3.0) < 1e-12);
    json_decref(odds);
}

TEST(the_total_of_many_dice_is_exact_to_its_tails)
{
    const Position *at = &opening()->at;
    json_t *few = odds_of(at, &HANDFUL, (int[]){3, 6}, 1, NULL);
    json_t *many = odds_of(at, &HANDFUL, (int[]){40, 100}, 1, NULL);

    assert_true(fabs(chance_of(few, "sum", 9) - 25 / 216.0) < 1e-12);
    assert_true(fabs(chance_of(few, "sum", 11) - 27 / 216.0) < 1e-12);
    assert_true(fabs(chance_of(many, "sum", 3999) / 40e-80 - 1) < 1e-9);
    assert_contains(json_string_value(json_object_get(many, "text")), "sum: 2020.0 on average");
    assert_null(strstr(json_string_value(json_object_get(many, "text")), " 0.0%"));
    json_decref(few);
    json_decref(many);
}

TEST(ties_are_left_out_of_an_opposed_roll)
{
    json_t *odds = odds_of(&opening()->at, &DUEL, (int[]){2}, 1, NULL);

    /* Of 100 pairs, a lead of 2 wins 64, ties 8 and loses 28. */
    assert_true(fabs(chance_of(odds, "won", 1) - 64 / 92.0) < 1e-12);
    json_decref(odds);
}

TEST(too_many_branches_give_an_estimate_with_its_margin)
{
    json_t *odds = odds_of(&opening()->at, &BARRAGE, NULL, 1, NULL);
    double margin = json_number_value(json_object_get(odds, "margin"));

    assert_true(json_is_false(json_object_get(odds, "exact")));
    assert_true(margin > 0 && margin < 0.01);
    assert_true(fabs(chance_of(odds, "sum", 6) - 924 / 4096.0) < margin);
    assert_contains(json_string_value(json_object_get(odds, "text")), "An estimate from");
    json_decref(odds);
}

static char *advice(Trial *trial)
{
    json_t *odds = odds_ask(&trial->at, "attack chapel 3", NULL);
    json_t *hint = hint_ask(trial->world, trial->state, &(Consultation){0}, NULL);
    char *text = g_strconcat(json_string_value(json_object_get(odds, "text")),
                             json_string_value(json_object_get(hint, "text")), NULL);

    json_decref(odds);
    json_decref(hint);
    return text;
}

TEST(odds_and_hints_use_no_dice_and_no_secret)
{
    Trial *trial = opening();
    uint64_t hash = state_hash(&trial->at);
    g_autofree char *before = advice(trial);

    assert_int_equal(state_hash(&trial->at), hash);
    assert_contains(before, "taken: 50.0%");
    assert_contains(before, "% to win");
    trial_set(trial, "post.chapel.garrison", "9");
    trial_set(trial, "game.rolls", "77");

    g_autofree char *after = advice(trial);

    assert_string_equal(before, after);
}

TEST(the_interval_is_wilsons)
{
    Interval interval = interval_of(81, 263);

    assert_true(fabs(interval.low - 0.2553) < 1e-4);
    assert_true(fabs(interval.high - 0.3662) < 1e-4);
}

static bool refuse_to_choose(const Player *self, Thought *thought, Command *command)
{
    return sight_turn(thought->sight) < 2 && RANDOM_PLAYER.decide(self, thought, command);
}

static void count_failure(void *failures, int game, uint64_t seed, const char *const *commands)
{
    assert_int_equal(seed, dice_derive_seed(5, (uint64_t)game));
    assert_non_null(commands[1]);
    ++*(int *)failures;
}

TEST(a_game_that_sticks_is_counted_and_handed_over)
{
    const Player stuck = {"stuck", .decide = refuse_to_choose};
    int failures = 0;
    Simulation simulation = {
        opening()->world,        {&stuck, &RANDOM_PLAYER}, {"stuck", "random"}, 5, 12, 1, 1, 1,
        .failed = count_failure, .context = &failures};
    json_t *results = simulation_run(&simulation);
    g_autofree char *text = results_text(results);

    assert_int_equal(failures, 12);
    assert_int_equal(json_integer_value(json_object_get(results, "unfinished")), 12);
    assert_contains(text, "T2 Red, orders: There is no choice to make.");
    json_decref(results);
}
