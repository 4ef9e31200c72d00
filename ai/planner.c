/* Each pass screens many amendments against the plan, dropping the worse half after each round. It
 * then tries the survivors again on fresh states, one on top of another, and keeps those that help.
 */
#include "planner.h"

#include "core/engine/system.h"

#include <math.h>

/* Keeps a search's seeds apart from those of a simulation's games. */
static const uint64_t SEARCH_SEEDS = UINT64_C(1) << 52;

enum {
    DEFAULT_EFFORT = 50000, /* commands a phase, for a system that states none */
    REACTION_SHARE = 4,     /* the enemy's phase gets one part in this many */
    SEVERAL_PASSES = 600,   /* the rollouts from which aims and orders get a pass each */
    ROLLOUTS_AN_AMENDMENT = 14,
    ROLLOUTS_A_FINALIST = 150,
    FINALISTS_LIMIT = 12,
    STATES_LIMIT = 600, /* more would measure nothing that matters */
    STATES_TO_GIVE_UP_AFTER = 6,
};

static const double SCREENING_SHARE = 0.6;

/* In standard errors, which overstate the doubt, since the luck is shared out evenly. */
static const double CLEAR_LEAD = 0.5;
static const double GENEROUS = 2.0;

/* In thousandths of a win. */
static const double NEXT_TO_NOTHING = 0.5;

void planner_start(Planner *planner, const struct Search *search, Rehearsal *rehearsal,
                   const Plan *plan, const Command *own)
{
    const Thought *thought = rehearsal->thought;
    const Step *step = sight_step(thought->sight);
    uint64_t seed =
        dice_derive_seed(thought->mind->dice.seed, SEARCH_SEEDS + (uint64_t)step->serial);
    Setting setting = {thought->sight, {&search->follower[0], &search->follower[1]}};

    for (int i = 0; i < verb_arg_count(own->verb); i++)
        seed = dice_derive_seed(seed, (uint64_t)(own->arg[i] - NONE));
    setting.follower[step->side] = rehearsal->follower;
    *planner =
        (Planner){{setting, .threads = 1, .patience = thought->patience}, rehearsal, seed, *plan};
}

void planner_fresh_states(Planner *planner)
{
    planner->seed = dice_derive_seed(planner->seed, SEARCH_SEEDS);
    planner->contest.seed = planner->seed;
}

static Prospect look_ahead(Planner *planner)
{
    planner_fresh_states(planner);
    return prospect_new(&planner->contest.setting, planner->rehearsal, &planner->plan,
                        planner->seed);
}

int planner_allowance(Planner *planner, bool own_phase)
{
    int effort = sight_world(planner->contest.setting.sight)->system->search_effort;
    int whole = (effort ? effort : DEFAULT_EFFORT) / (own_phase ? 1 : REACTION_SHARE);
    Prospect prospect = look_ahead(planner);

    /* Each choice gets as many rollouts, and those of a later step are shorter. Steps may come
     * that this rollout did not meet, so a little is always kept back. */
    double later = prospect.later_weight - (double)prospect.later_lateness / prospect.cost;
    double share = prospect.weight / (1.1 * (prospect.weight + later) + 2);
    int rollouts = (int)(max_int(whole - planner->plan.effort, 0) * share / prospect.cost);

    prospect_clear(&prospect);
    return rollouts;
}

Rival *planner_field(Planner *planner, const Plan *plan, const Steering *listener)
{
    Rival *rival = g_new0(Rival, 1);

    rival->opening.orders =
        g_malloc_n((gsize)planner->rehearsal->follower->player.memory_size, sizeof(int));
    if (!rehearse(planner->rehearsal, TAKE_OTHER, plan, listener, &rival->opening))
        g_clear_pointer(&rival, rival_free);
    return rival;
}

static Rival *field_amended(Planner *planner, const Amendment *amendment)
{
    Plan plan = planner->plan;
    Rival *rival = plan_amend(&plan, amendment) ? planner_field(planner, &plan, NULL) : NULL;

    if (rival)
        rival->amendment = *amendment;
    return rival;
}

/* ---- Screening. The first of the field is always the plan as it stands. */

static void enter(Planner *planner, GPtrArray *field, const GArray *amendments, int room)
{
    for (guint i = 0; i < amendments->len && (int)field->len <= room; i++) {
        Rival *rival = field_amended(planner, &g_array_index(amendments, Amendment, i));

        if (rival)
            g_ptr_array_add(field, rival);
    }
}

static int by_lead(const void *a, const void *b, void *unused)
{
    double lead = contest_lead(*(Rival *const *)b, *(Rival *const *)a).mean;

    (void)unused;
    return (lead > 0) - (lead < 0);
}

static double least_gain(const Planner *planner)
{
    return fmax(sight_world(planner->contest.setting.sight)->system->search_doubt, NEXT_TO_NOTHING);
}

static bool is_hopeless(const Planner *planner, const Rival *rival, const Rival *incumbent)
{
    Average lead = contest_lead(rival, incumbent);

    return rival->played >= STATES_TO_GIVE_UP_AFTER &&
           lead.mean + GENEROUS * lead.error < least_gain(planner);
}

static void keep_spare(Planner *planner, const Amendment *amendment)
{
    for (int i = 0; i < planner->spare_count; i++)
        if (amendments_rival(&planner->spare[i], amendment))
            return;
    if (planner->spare_count < PLANNER_SPARES)
        planner->spare[planner->spare_count++] = *amendment;
}

/* Sorts the challengers, and keeps the best of those that may yet help. */
static void thin_out(Planner *planner, GPtrArray *field, int keep)
{
    g_qsort_with_data(field->pdata + 1, (int)field->len - 1, sizeof(Rival *), by_lead, NULL);
    for (guint i = 1; i < field->len && field->len <= FINALISTS_LIMIT; i++)
        keep_spare(planner, &((Rival *)field->pdata[i])->amendment);
    for (guint i = field->len - 1; i > 0; i--)
        if (is_hopeless(planner, field->pdata[i], field->pdata[0]))
            g_ptr_array_remove_index(field, i);
    g_ptr_array_set_size(field, min_int((int)field->len, keep + 1));
}

static void screen(Planner *planner, GPtrArray *field, int rollouts, int finalists)
{
    int end = planner->contest.rollouts + rollouts, states = 0, rounds = 2;

    for (int left = (int)field->len - 1; left > 4 * finalists; left = (left + 1) / 2)
        rounds++;
    for (; rounds > 0 && field->len > 1 && !planner->contest.interrupted; rounds--) {
        int affordable = (end - planner->contest.rollouts) / (int)field->len;

        states += clamp_int(affordable / rounds, min_int(affordable, 1), STATES_LIMIT / 4);
        contest_play(&planner->contest, (Rival **)field->pdata, (int)field->len, states);
        thin_out(planner, field, rounds == 1 ? finalists : max_int((int)field->len / 2, finalists));
    }
}

/* ---- Adopting. */

static void adopt(Planner *planner, const GPtrArray *field, int rollouts)
{
    int states = min_int(rollouts / (int)field->len, STATES_LIMIT);
    Rival *pair[] = {planner_field(planner, &planner->plan, NULL), NULL};

    planner_fresh_states(planner);
    for (guint i = 1; i < field->len && states >= CONTEST_FEWEST_STATES; i++) {
        const Rival *finalist = field->pdata[i];

        if (contest_lead(finalist, field->pdata[0]).mean <= 0)
            break;
        pair[1] = field_amended(planner, &finalist->amendment);
        if (!pair[1])
            continue;
        contest_play(&planner->contest, pair, COUNT(pair), states);

        Average lead = contest_lead(pair[1], pair[0]);
        bool better = pair[1]->played >= CONTEST_FEWEST_STATES &&
                      lead.mean > fmax(CLEAR_LEAD * lead.error, least_gain(planner));

        if (better) {
            plan_amend(&planner->plan, &finalist->amendment);
            planner->gain += fmax(contest_compare(pair[1], pair[0]).mean, NEXT_TO_NOTHING);
        }
        rival_free(pair[!better]);
        pair[0] = pair[better];
    }
    rival_free(pair[0]);
}

typedef enum Scope { SCOPE_TURNS = 1, SCOPE_ORDERS = 2, SCOPE_ALL = 3 } Scope;

static void free_entrant(void *rival)
{
    rival_free(rival);
}

static void make_pass(Planner *planner, Scope scope, int rollouts)
{
    g_autoptr(GPtrArray) field = g_ptr_array_new_with_free_func(free_entrant);
    Rival *incumbent = planner_field(planner, &planner->plan, NULL);
    int end = planner->contest.rollouts + rollouts;
    int room = max_int(rollouts / ROLLOUTS_AN_AMENDMENT, 1);

    if (!incumbent)
        return;

    Prospect prospect = look_ahead(planner);

    g_ptr_array_add(field, incumbent);
    if (scope & SCOPE_TURNS)
        enter(planner, field, prospect.turns, scope == SCOPE_ALL ? (room + 1) / 2 : room);
    if (scope & SCOPE_ORDERS)
        enter(planner, field, prospect.orders, room);
    prospect_clear(&prospect);

    planner->tried += (int)field->len - 1;
    screen(planner, field, (int)(rollouts * SCREENING_SHARE),
           clamp_int(rollouts / ROLLOUTS_A_FINALIST, 1, FINALISTS_LIMIT));
    adopt(planner, field, end - planner->contest.rollouts);
}

void planner_run(Planner *planner, int rollouts)
{
    Contest *contest = &planner->contest;
    int end = contest->rollouts + rollouts;

    contest->allowed = max_int(contest->allowed, end);
    if (rollouts >= SEVERAL_PASSES) {
        make_pass(planner, SCOPE_TURNS, rollouts * 3 / 10);
        make_pass(planner, SCOPE_ORDERS, (end - contest->rollouts) * 6 / 10);
    }
    make_pass(planner, SCOPE_ALL, end - contest->rollouts);
    planner->plan.effort = min_int(planner->plan.effort + contest->commands, SCRIPT_NUMBER_LIMIT);
}
