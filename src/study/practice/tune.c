/* Each round nudges every number up or down at once, in many mirrored pairs of doctrines. Which of
 * a pair did better says a little about every number, and a number moves only where many pairs
 * agree. Moving on weaker evidence would wander away from a good doctrine. The move is then tried
 * on other seeds before it is made, since a number may have a cliff that the nudges straddled. */
#include "study/practice/tune.h"

#include "ai/doctrine.h"
#include "core/base/mix.h"
#include "core/engine/system.h"
#include "study/practice/census.h"
#include "study/practice/draft.h"

#include <jansson.h>
#include <math.h>

enum { ROUNDS = 6, PAIRS_LIMIT = 64, LEAST_LAPS = 4 };

/* In hundredths: of all the games, for the rounds; and of a round's, for trying its move. */
enum { SEARCH_SHARE = 80, TRIAL_SHARE = 30 };

/* The shares of a round's move that are tried. Staying comes first, and so wins a tie. */
static const double PORTIONS[] = {0, 0.5, 1};

static const double NUDGE = 0.35; /* of a number's size */
static const double LEAST_NUDGE = 0.1;

/* A number moves by STRIDE nudges for each standard error of evidence beyond DOUBT. */
static const double DOUBT = 1.2, STRIDE = 0.7, LONGEST_STRIDE = 1.5;

typedef struct Tuner {
    const Practice *practice;
    const char *id;
    Race race;
    Draft draft;
    double *values;
} Tuner;

static const Knob *knob_at(const Tuner *tuner, guint i)
{
    return &g_array_index(tuner->draft.knobs, Knob, i);
}

static double nudge_of(const Tuner *tuner, guint i)
{
    const Knob *knob = knob_at(tuner, i);

    return fmax(NUDGE * fmax(fabs(knob->start), fabs(tuner->values[i])),
                knob->whole ? 1 : LEAST_NUDGE);
}

/* Which way a knob goes in the first of a pair. */
static int lean_of(const Tuner *tuner, int pair, guint knob)
{
    return mix_in(mix_in(tuner->race.seed, (uint64_t)pair), knob) >> 63 ? 1 : -1;
}

/* NULL if the numbers make a doctrine that does not load. */
static Runner *moved(const Tuner *tuner, const double *move, double portion)
{
    guint count = tuner->draft.knobs->len;
    g_autofree double *values = g_new(double, count);

    for (guint i = 0; i < count; i++)
        values[i] = tuner->values[i] + portion * move[i];
    return runner_new(tuner->practice, draft_write(&tuner->draft, tuner->id, values), &(Line){0});
}

static Runner *nudged(const Tuner *tuner, int pair, int sign)
{
    g_autofree double *move = g_new(double, tuner->draft.knobs->len);

    for (guint i = 0; i < tuner->draft.knobs->len; i++)
        move[i] = lean_of(tuner, pair, i) * nudge_of(tuner, i);
    return moved(tuner, move, sign);
}

/* How much better the first of the pair did. A pair that does not load, or sticks, says nothing. */
static double play_pair(Tuner *tuner, int pair, int laps)
{
    g_autoptr(GPtrArray) two = g_ptr_array_new_with_free_func(runner_free);
    Race race = tuner->race;

    for (int sign = 1; sign >= -1; sign -= 2) {
        Runner *runner = nudged(tuner, pair, sign);

        if (!runner)
            return 0;
        g_ptr_array_add(two, runner);
    }
    race.seed = dice_derive_seed(race.seed, (uint64_t)pair);
    race_run(&race, two, laps);
    tuner->race.played = race.played;
    tuner->race.interrupted = race.interrupted;
    if (runner_stuck(two->pdata[0]) || runner_stuck(two->pdata[1]))
        return 0;
    return runner_form(two->pdata[0]) - runner_form(two->pdata[1]);
}

/* Fills in the move that the pairs agree on. False if there is none. */
static bool find_move(Tuner *tuner, int games, double *move)
{
    int pairs = clamp_int(games / 2 / LEAST_LAPS, 1, PAIRS_LIMIT);
    double lead[PAIRS_LIMIT], squares = 0;
    bool found = false;

    for (int pair = 0; pair < pairs; pair++) {
        lead[pair] = play_pair(tuner, pair, max_int(games / 2 / pairs, 1));
        squares += lead[pair] * lead[pair];
        if (tuner->race.interrupted)
            return false;
    }
    for (guint i = 0; i < tuner->draft.knobs->len && squares > 0; i++) {
        double sum = 0;

        for (int pair = 0; pair < pairs; pair++)
            sum += lead[pair] * lean_of(tuner, pair, i);

        double stride = fmin(STRIDE * (fabs(sum) / sqrt(squares) - DOUBT), LONGEST_STRIDE);

        move[i] = stride > 0 ? copysign(stride * nudge_of(tuner, i), sum) : 0;
        found |= stride > 0;
    }
    return found;
}

/* How much of the move does best. */
static double try_move(Tuner *tuner, int games, const double *move)
{
    g_autoptr(GPtrArray) field = g_ptr_array_new_with_free_func(runner_free);
    guint best = 0;

    for (int i = 0; i < COUNT(PORTIONS); i++) {
        Runner *runner = moved(tuner, move, PORTIONS[i]);

        if (!runner)
            break;
        g_ptr_array_add(field, runner);
    }
    if (field->len < 2)
        return 0;
    race_afresh(&tuner->race, field);
    race_run(&tuner->race, field, max_int(games / (int)field->len, 1));
    for (guint i = 1; i < MIN(field->len, G_N_ELEMENTS(PORTIONS)) && !tuner->race.interrupted; i++)
        if (!runner_stuck(field->pdata[i]) &&
            runner_form(field->pdata[i]) > runner_form(field->pdata[best]))
            best = i;
    return PORTIONS[best];
}

static void play_round(Tuner *tuner, int games)
{
    g_autofree double *move = g_new0(double, tuner->draft.knobs->len);
    int trial = (int)((int64_t)games * TRIAL_SHARE / 100);

    if (!find_move(tuner, games - trial, move))
        return;

    double portion = try_move(tuner, trial, move);

    for (guint i = 0; i < tuner->draft.knobs->len; i++)
        tuner->values[i] += portion * move[i];
}

static json_t *list_changes(const Tuner *tuner)
{
    json_t *changes = json_array();

    for (guint i = 0; i < tuner->draft.knobs->len; i++) {
        const Knob *knob = knob_at(tuner, i);
        double tuned = knob_round(knob, tuner->values[i]);
        g_autofree char *name = knob_name(knob);

        if (tuned != knob->start)
            json_array_append_new(changes,
                                  json_pack("{s:s, s:s, s:i, s:f, s:f}", "name", name, "document",
                                            knob->node->document->id, "line", knob->node->line,
                                            "from", knob->start, "to", tuned));
    }
    return changes;
}

static json_t *confirm(Tuner *tuner, Line *why)
{
    g_autoptr(GPtrArray) two = g_ptr_array_new_with_free_func(runner_free);
    Race *race = &tuner->race;
    Runner *ordinary = runner_ordinary(tuner->practice);
    Runner *tuned =
        runner_new(tuner->practice, draft_write(&tuner->draft, tuner->id, tuner->values), why);

    g_ptr_array_add(two, ordinary);
    if (!tuned)
        return NULL;
    g_ptr_array_add(two, tuned);
    race_afresh(race, two);
    race_run(race, two, max_int((race->planned - race->played) / 2, 2));
    return json_pack("{s:i, s:i, s:b, s:f, s:o, s:o, s:s}", "numbers", (int)tuner->draft.knobs->len,
                     "games", race->played, "interrupted", race->interrupted, "ordinary",
                     runner_share(ordinary), "changes", list_changes(tuner), "tuned",
                     race_result(tuned, ordinary), "doctrine", tuned->document);
}

static int games_for(const Practice *practice)
{
    if (is_given(practice->games))
        return practice->games;

    Census census = census_take(practice->world, practice->players, practice->side, practice->seed);

    census_clear(&census);
    return race_usual_games(census.commands);
}

json_t *tune_doctrine(const Practice *practice, const char *id, Line *why)
{
    const Player *base = practice->players[practice->side];
    Draft draft = draft_new(practice->world, base->name, !as_doctrine(base)->namesakes);
    g_autofree double *values = g_new(double, draft.knobs->len);
    g_autoptr(GPtrArray) nobody = g_ptr_array_new();
    Tuner tuner = {practice, id, {practice, practice->seed, 0, games_for(practice)}, draft, values};
    json_t *results = NULL;

    for (guint i = 0; i < draft.knobs->len; i++)
        values[i] = knob_at(&tuner, i)->start;
    for (int round = 0; round < ROUNDS && values && !tuner.race.interrupted; round++) {
        play_round(&tuner, (int)((int64_t)tuner.race.planned * SEARCH_SHARE / 100 / ROUNDS));
        race_afresh(&tuner.race, nobody);
    }
    if (values)
        results = confirm(&tuner, why);
    else
        refuse(why, "The doctrine \"%s\" has no <setting> or <weigh> with a number to tune.",
               base->name);
    race_finish(&tuner.race);
    draft_clear(&draft);
    return results;
}
