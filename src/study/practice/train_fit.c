/* Fits a model to games: logistic regression by Newton's method, with each weight kept to its
 * gauge's sense. It runs on one thread, in the order of the games, so it always comes out the same.
 *
 * All the positions of a game share one result, so a few thousand games say less than they seem to.
 * Each weight is therefore drawn toward the prior, and toward its neighbours in time. How hard is
 * settled by trying several strengths on games that are kept aside. */
#include "study/practice/train.h"

#include <math.h>
#include <string.h>

static const int KNOTS[] = {0, 1, 3, 6, 10, 16, 24, 36, 54, 80};

enum { FIRST_STEPS = 5, LATER_STEPS = 2, SWEEPS = 400, HALVINGS = 12, ASIDE_EVERY = 4 };

/* The penalties are in games' worth of evidence, for a weight that is out by a log-odds of 1 for
 * each standard deviation of its gauge. */
static const double PULLS[] = {32, 8, 2, 0.5}; /* to a neighbour */
static const double PRIOR_SHARE = 0.3;         /* of that, to the prior */
static const double PULL_ON_TIDE = 0.5;
static const double PULL_ON_BASE = 0.001;

/* In the same unit. Every loss must count for something, or the search would be careless of it. */
static const double LEAST_WEIGHT = 0.02;

typedef enum Part { ALL_GAMES, MOST_GAMES, GAMES_ASIDE } Part;

/* The unknowns are a row for each knot, of a weight for each gauge and then the base; and after the
 * rows, the tide. A gauge is taken less its mean at the knot, and in standard deviations. */
typedef struct Problem {
    const Fitting *fitting;
    const GPtrArray *episodes;
    int gauge[GAUGES_LIMIT], gauges; /* those in use */
    int knots, tides, size;
    int longest; /* the most time left in any position */
    double mean[KNOTS_LIMIT][GAUGES_LIMIT], spread[GAUGES_LIMIT];

    int positions;
    double worth; /* of one position, in games */
    Part part;    /* of the games, to go by for now */

    double *unknown, *prior, *low, *high;
    double *penalty; /* a matrix, on the unknowns' differences from the prior */
} Problem;

/* The unknowns that bear on one position, in rising order, and what each is multiplied by. */
typedef struct Row {
    int count;
    int index[2 * (GAUGES_LIMIT + 1) + 1];
    double factor[2 * (GAUGES_LIMIT + 1) + 1];
} Row;

/* How much a knot counts at this time: 1 at the knot, falling to 0 at its neighbours. */
static double nearness_to(const int *knots, int count, int knot, int left)
{
    if (left < knots[knot])
        return fmax(0, (double)(left - knots[knot - 1]) / (knots[knot] - knots[knot - 1]));
    if (knot + 1 == count)
        return 1;
    return fmax(0, (double)(knots[knot + 1] - left) / (knots[knot + 1] - knots[knot]));
}

static int place_of(const Problem *problem, int knot, int gauge)
{
    return knot * (problem->gauges + 1) + gauge;
}

static void add_term(Row *row, int index, double factor)
{
    row->index[row->count] = index;
    row->factor[row->count++] = factor;
}

/* Fills in the row, and returns the position's log-odds. */
static double evaluate(const Problem *problem, const GaugeReading *reading, Row *row)
{
    double odds = 0;

    row->count = 0;
    for (int knot = 0; knot < problem->knots; knot++) {
        double share = nearness_to(KNOTS, problem->knots, knot, reading->left);

        if (share <= 0)
            continue;
        for (int i = 0; i < problem->gauges; i++)
            add_term(row, place_of(problem, knot, i),
                     share * (reading->value[problem->gauge[i]] - problem->mean[knot][i]) /
                         problem->spread[i]);
        add_term(row, place_of(problem, knot, problem->gauges), share);
    }
    if (reading->left < problem->tides)
        add_term(row, problem->size - problem->tides + reading->left, 1);
    for (int i = 0; i < row->count; i++)
        odds += row->factor[i] * problem->unknown[row->index[i]];
    return odds;
}

static double logistic(double odds)
{
    return 1 / (1 + exp(-odds));
}

/* ---- Setting the problem. */

static void measure_gauge(Problem *problem, int i)
{
    double weight[KNOTS_LIMIT] = {0}, sum = 0, squares = 0;

    for (guint game = 0; game < problem->episodes->len; game++) {
        const Episode *episode = problem->episodes->pdata[game];

        for (const GaugeReading *at = episode->reading; at < episode->reading + episode->count;
             at++) {
            double value = at->value[problem->gauge[i]];

            sum += value;
            squares += value * value;
            for (int knot = 0; knot < problem->knots; knot++) {
                double share = nearness_to(KNOTS, problem->knots, knot, at->left);

                weight[knot] += share;
                problem->mean[knot][i] += share * value;
            }
        }
    }
    sum /= problem->positions;
    for (int knot = 0; knot < problem->knots; knot++)
        problem->mean[knot][i] = weight[knot] > 0 ? problem->mean[knot][i] / weight[knot] : sum;

    /* A gauge that hardly moved in these games is given a scale that cannot make it loom large. */
    problem->spread[i] =
        fmax(sqrt(fmax(squares / problem->positions - sum * sum, 0)), fmax(10, fabs(sum) / 20));
}

static void measure_games(Problem *problem)
{
    const Fitting *fitting = problem->fitting;

    for (int i = 0; i < gauge_count(fitting->system); i++)
        if (fitting->mode == MODE_PLAY || fitting->system->gauges[i].refereed)
            problem->gauge[problem->gauges++] = i;
    for (guint game = 0; game < problem->episodes->len; game++) {
        const Episode *episode = problem->episodes->pdata[game];

        problem->positions += episode->count;
        for (int i = 0; i < episode->count; i++)
            problem->longest = max_int(problem->longest, episode->reading[i].left);
    }
    for (problem->knots = 1;
         problem->knots < COUNT(KNOTS) && KNOTS[problem->knots - 1] < problem->longest;)
        problem->knots++;
    problem->tides = fitting->tidal ? min_int(problem->longest + 1, TIDE_LIMIT) : 0;
    problem->size = place_of(problem, problem->knots, 0) + problem->tides;
    problem->worth = (double)problem->episodes->len / problem->positions;
    for (int i = 0; i < problem->gauges; i++)
        measure_gauge(problem, i);
}

static double weight_at(const Model *model, int gauge, int left)
{
    double weight = 0;

    for (int knot = 0; model && knot < model->knot_count; knot++)
        weight += model->weight[gauge][knot] / 1e6 *
                  nearness_to(model->knot, model->knot_count, knot, left);
    return weight;
}

/* Penalizes (a's difference from the prior, less b's) squared; b may be NONE. */
static void penalize(Problem *problem, double pull, int a, double a_scale, int b, double b_scale)
{
    problem->penalty[a * problem->size + a] += pull * a_scale * a_scale;
    if (b == NONE)
        return;
    problem->penalty[b * problem->size + b] += pull * b_scale * b_scale;
    problem->penalty[a * problem->size + b] -= pull * a_scale * b_scale;
    problem->penalty[b * problem->size + a] -= pull * a_scale * b_scale;
}

/* The luck still to come shrinks as the root of the time left, and weights grow to match. */
static double doubt_at(const Problem *problem, int knot)
{
    return sqrt((KNOTS[knot] + 0.5) / (problem->longest + 0.5));
}

static void set_bounds(Problem *problem)
{
    for (int i = 0; i < problem->size; i++) {
        problem->low[i] = -INFINITY;
        problem->high[i] = INFINITY;
    }
    for (int knot = 0; knot < problem->knots; knot++) {
        for (int i = 0; i < problem->gauges; i++) {
            GaugeSense sense = problem->fitting->system->gauges[problem->gauge[i]].sense;
            int place = place_of(problem, knot, i);

            problem->prior[place] = problem->spread[i] * weight_at(problem->fitting->prior,
                                                                   problem->gauge[i], KNOTS[knot]);
            if (sense == HELPS)
                problem->low[place] = LEAST_WEIGHT;
            if (sense == HURTS)
                problem->high[place] = -LEAST_WEIGHT;
            problem->unknown[place] = sense * LEAST_WEIGHT;
        }
    }
}

static void set_penalty(Problem *problem, double pull)
{
    size_t size = (size_t)problem->size;

    memset(problem->penalty, 0, size * size * sizeof *problem->penalty);
    for (int i = problem->size - problem->tides; i < problem->size; i++)
        penalize(problem, PULL_ON_TIDE, i, 1, NONE, 0);
    for (int knot = 0; knot < problem->knots; knot++) {
        penalize(problem, PULL_ON_BASE, place_of(problem, knot, problem->gauges), 1, NONE, 0);
        for (int i = 0; i < problem->gauges; i++) {
            int place = place_of(problem, knot, i);

            penalize(problem, pull * PRIOR_SHARE, place, doubt_at(problem, knot), NONE, 0);
            if (knot > 0)
                penalize(problem, pull, place, doubt_at(problem, knot),
                         place_of(problem, knot - 1, i), doubt_at(problem, knot - 1));
        }
    }
}

/* ---- Solving it. */

/* Adds a position to the gradient, and to the lower half of the Hessian. */
static void add_position(const Problem *problem, const Row *row, double chance, double result,
                         double *slope, double *curve)
{
    for (int a = 0; a < row->count; a++) {
        double *line = curve + (ptrdiff_t)row->index[a] * problem->size;
        double bend = problem->worth * chance * (1 - chance) * row->factor[a];

        slope[row->index[a]] += problem->worth * (chance - result) * row->factor[a];
        for (int b = 0; b <= a; b++)
            line[row->index[b]] += bend * row->factor[b];
    }
}

/* The loss on the games. If there is a `slope`, that and `curve` are added to. */
static double survey_games(const Problem *problem, double *slope, double *curve)
{
    double loss = 0;
    Row row;

    for (guint game = 0; game < problem->episodes->len; game++) {
        const Episode *episode = problem->episodes->pdata[game];
        Part part = game % ASIDE_EVERY == ASIDE_EVERY - 1 ? GAMES_ASIDE : MOST_GAMES;

        if (problem->part != ALL_GAMES && problem->part != part)
            continue;
        for (int i = 0; i < episode->count; i++) {
            double odds = evaluate(problem, &episode->reading[i], &row);

            loss += fmax(odds, 0) + log1p(exp(-fabs(odds))) - episode->result * odds;
            if (slope)
                add_position(problem, &row, logistic(odds), episode->result, slope, curve);
        }
    }
    return problem->worth * loss;
}

/* The whole loss. If there is a `slope`, it gets the gradient, and `curve` the Hessian. */
static double survey(const Problem *problem, double *slope, double *curve)
{
    int size = problem->size;

    if (slope) {
        memset(slope, 0, (size_t)size * sizeof *slope);
        memcpy(curve, problem->penalty, (size_t)size * (size_t)size * sizeof *curve);
    }

    double loss = survey_games(problem, slope, curve);

    for (int a = 0; a < size; a++) {
        double pull = 0;

        for (int b = 0; b < size; b++)
            pull += problem->penalty[a * size + b] * (problem->unknown[b] - problem->prior[b]);
        loss += pull * (problem->unknown[a] - problem->prior[a]) / 2;
        for (int b = 0; slope && b < a; b++)
            curve[b * size + a] = curve[a * size + b];
        if (slope)
            slope[a] += pull;
    }
    return loss;
}

/* Finds the lowest point of the quadratic within the bounds, one unknown at a time. */
static void descend(Problem *problem, double *slope, const double *curve)
{
    int size = problem->size;

    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int a = 0; a < size; a++) {
            double best = problem->unknown[a] - slope[a] / curve[a * size + a];
            double step = CLAMP(best, problem->low[a], problem->high[a]) - problem->unknown[a];

            if (fabs(step) < 1e-7)
                continue;
            problem->unknown[a] += step;
            for (int b = 0; b < size; b++)
                slope[b] += step * curve[a * size + b];
        }
    }
}

static void improve(Problem *problem)
{
    size_t size = (size_t)problem->size;
    g_autofree double *slope = g_new(double, size), *curve = g_new(double, (size * size));
    g_autofree double *before = g_memdup2(problem->unknown, size * sizeof *before);
    double loss = survey(problem, slope, curve);

    descend(problem, slope, curve);
    for (int i = 0; i < HALVINGS && survey(problem, NULL, NULL) > loss; i++)
        for (size_t a = 0; a < size; a++)
            problem->unknown[a] = (problem->unknown[a] + before[a]) / 2;
}

static void solve(Problem *problem, Part part, double pull, int steps)
{
    problem->part = part;
    set_penalty(problem, pull);
    for (int step = 0; step < steps; step++)
        improve(problem);
}

/* Weakens the pull for as long as that does better on the games aside. */
static double choose_pull(Problem *problem)
{
    double best = INFINITY;

    for (int i = 0; i < COUNT(PULLS); i++) {
        solve(problem, MOST_GAMES, PULLS[i], i == 0 ? FIRST_STEPS : LATER_STEPS);
        problem->part = GAMES_ASIDE;

        double loss = survey_games(problem, NULL, NULL);

        if (i > 0 && loss >= best)
            return PULLS[i - 1];
        best = loss;
    }
    return PULLS[COUNT(PULLS) - 1];
}

static int whole(double value, int limit)
{
    return (int)lround(CLAMP(value, -limit, limit));
}

static void take_model(const Problem *problem, Model *model)
{
    *model = (Model){.knot_count = problem->knots, .tide_count = problem->tides};
    for (int knot = 0; knot < problem->knots; knot++) {
        double base = problem->unknown[place_of(problem, knot, problem->gauges)];

        for (int i = 0; i < problem->gauges; i++) {
            int *weight = &model->weight[problem->gauge[i]][knot];

            *weight = whole(1e6 * problem->unknown[place_of(problem, knot, i)] / problem->spread[i],
                            WEIGHT_LIMIT);
            base -= *weight / 1e6 * problem->mean[knot][i];
        }
        model->knot[knot] = KNOTS[knot];
        model->base[knot] = whole(1000 * base, WEIGHT_LIMIT);
    }
    for (int left = 0; left < problem->tides; left++)
        model->tide[left] =
            whole(1000 * problem->unknown[problem->size - problem->tides + left], ODDS_CERTAIN);
}

void model_fit(Model *model, const Fitting *fitting, const GPtrArray *episodes)
{
    Problem problem = {.fitting = fitting, .episodes = episodes};

    measure_games(&problem);

    size_t size = (size_t)problem.size;
    g_autofree double *room = g_new0(double, (4 + size) * size);

    problem.unknown = room;
    problem.prior = room + size;
    problem.low = room + 2 * size;
    problem.high = room + 3 * size;
    problem.penalty = room + 4 * size;
    set_bounds(&problem);
    solve(&problem, ALL_GAMES, choose_pull(&problem), LATER_STEPS + 1);
    take_model(&problem, model);
}
