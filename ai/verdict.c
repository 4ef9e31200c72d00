/* Ranks ways to play a step, for a hint or an analysis. */
#include "search.h"

#include "planner.h"

#include <math.h>
#include <string.h>

static const double NINETY_FIVE_PERCENT = 1.96;

enum {
    CERTAIN = 1000,
    FINAL_SHARE = 3, /* one part in this many of the rollouts compares the finished plans */
    FEWEST_ROLLOUTS = 240,
    MOST_ROLLOUTS = 6000,
    FINAL_STATES_LIMIT = 1000,
};

/* A player only so that it is handed the decider's Sight. */
typedef struct Judge {
    Player player;
    const Search *search;
    Follower follower;
    const Inquiry *inquiry;
    Verdict *verdict;
} Judge;

typedef struct Final {
    Planner *planner;
    Verdict *verdict;
    Rival *rival[SEARCH_CANDIDATES]; /* for each of its candidates */
    uint64_t seed;
} Final;

static bool same_orders(const Candidate *a, const Candidate *b)
{
    for (int i = 0; i < a->order_count && i < b->order_count; i++)
        if (!command_equal(&a->order[i], &b->order[i]))
            return false;
    return a->order_count == b->order_count;
}

/* Returns the candidate that gives the plan's orders, which is new unless one already does; or NULL
 * if there is no room. */
static Candidate *enter(Final *final, const Plan *plan)
{
    Planner *planner = final->planner;
    Verdict *verdict = final->verdict;
    Prospect prospect =
        prospect_new(&planner->contest.setting, planner->rehearsal, plan, final->seed);
    Candidate entrant = {.order_count = min_int((int)prospect.commands->len, SEARCH_ORDERS)};

    for (int i = 0; i < entrant.order_count; i++)
        entrant.order[i] = g_array_index(prospect.commands, Command, i);
    prospect_clear(&prospect);
    for (int i = 0; i < verdict->count; i++)
        if (same_orders(&verdict->candidate[i], &entrant))
            return &verdict->candidate[i];
    if (verdict->count == SEARCH_CANDIDATES || entrant.order_count == 0)
        return NULL;

    final->rival[verdict->count] =
        planner_field(planner, plan, &(Steering){.aims = &entrant.aims, .reason = &entrant.reason});
    if (entrant.reason.length == 0)
        line_add(&entrant.reason, "It is judged by playing it forward.");
    verdict->candidate[verdict->count] = entrant;
    return &verdict->candidate[verdict->count++];
}

static void enter_all(Final *final, const Plan *own, const Inquiry *inquiry)
{
    const Planner *planner = final->planner;
    Candidate *candidate = enter(final, own);

    if (candidate)
        candidate->own = true;
    enter(final, &planner->plan);
    if (inquiry->played_count > 0) {
        Plan played = *own;

        played.script = inquiry->played;
        played.script_left = inquiry->played_count;
        played.script_serial = sight_step(planner->contest.setting.sight)->serial;
        candidate = enter(final, &played);
        if (candidate)
            candidate->played = true;
    }
    for (int i = 0; i < planner->spare_count && final->verdict->count < SEARCH_CANDIDATES; i++) {
        Plan other = planner->plan;

        if (plan_amend(&other, &planner->spare[i]))
            enter(final, &other);
    }
}

static int margin_of(Average average)
{
    return (int)ceil(fmin(NINETY_FIVE_PERCENT * average.error, CERTAIN));
}

static int by_chance(const void *a, const void *b)
{
    return ((const Result *)a)->chance - ((const Result *)b)->chance;
}

static void note_spread(Candidate *candidate, const Rival *rival)
{
    int count = rival->played;

    if (count == 0)
        return;

    g_autofree Result *sorted = g_memdup2(rival->result, (gsize)count * sizeof(Result));

    qsort(sorted, (size_t)count, sizeof(Result), by_chance);
    candidate->unlucky = sorted[count / 10].chance;
    candidate->lucky = sorted[count - 1 - count / 10].chance;
    for (int side = 0; side < SIDES; side++) {
        double sum = 0;

        for (int i = 0; i < count; i++)
            sum += sorted[i].gained[side];
        candidate->gained[side] = (int)lround(sum / count);
    }
}

/* A later candidate takes the lead only by more than its standard error. */
static const Rival *find_best(const Final *final)
{
    const Rival *best = final->rival[0];

    for (int i = 1; i < final->verdict->count; i++) {
        Average lead = contest_compare(final->rival[i], best);

        if (lead.mean > lead.error)
            best = final->rival[i];
    }
    return best;
}

static int by_gap(const void *a, const void *b, void *unused)
{
    (void)unused;
    return ((const Candidate *)a)->gap - ((const Candidate *)b)->gap;
}

static void give_verdict(const Final *final)
{
    Verdict *verdict = final->verdict;
    const Rival *best = find_best(final);
    double top = contest_compare(best, NULL).mean;

    for (int i = 0; i < verdict->count; i++) {
        const Rival *rival = final->rival[i];
        Candidate *candidate = &verdict->candidate[i];
        Average gap = contest_compare(best, rival);

        /* A lead over the best that is not clear counts as none. */
        candidate->gap = rival == best ? NONE : max_int((int)lround(gap.mean), 0);
        candidate->gap_margin = rival == best ? 0 : margin_of(gap);
        candidate->chance = clamp_int((int)lround(top - fmax(gap.mean, 0)), 0, CERTAIN);
        candidate->margin = margin_of(contest_compare(rival, NULL));
        candidate->rollouts = rival->played;
        note_spread(candidate, rival);
    }
    g_qsort_with_data(verdict->candidate, verdict->count, sizeof(Candidate), by_gap, NULL);
    verdict->candidate[0].gap = 0;
}

static void hold_final(Planner *planner, const Plan *own, const Judge *judge, int rollouts)
{
    Contest *contest = &planner->contest;
    Verdict *verdict = judge->verdict;
    Final final = {planner, verdict, .seed = planner->seed};

    enter_all(&final, own, judge->inquiry);
    if (verdict->count == 0)
        return;
    planner_fresh_states(planner);

    /* Even an interrupted hint needs a few rollouts to give figures from. */
    bool cut_short = contest->interrupted;
    int states = min_int(rollouts / verdict->count, FINAL_STATES_LIMIT);

    contest->interrupted = false;
    contest->patience = cut_short ? NULL : contest->patience;
    contest_play(contest, final.rival, verdict->count,
                 cut_short ? CONTEST_FEWEST_STATES : max_int(states, 1));
    verdict->interrupted = cut_short || contest->interrupted;
    give_verdict(&final);
    for (int i = 0; i < verdict->count; i++)
        rival_free(final.rival[i]);
}

static bool judge_step(const Player *self, Thought *thought, Command *command)
{
    const Judge *judge = (const Judge *)self;
    const Inquiry *inquiry = judge->inquiry;
    g_autofree void *memory = g_new(int, self->memory_size);
    Rehearsal rehearsal = {&judge->follower, thought, *thought->mind->dice.counter};
    Opening opening = {.orders = memory};
    Planner planner;
    Plan own;

    plan_start(&own, sight_phase(thought->sight));
    if (!rehearse(&rehearsal, TAKE_FIRST, &own, NULL, &opening))
        return false;
    *command = opening.command;
    planner_start(&planner, judge->search, &rehearsal, &own, command);

    int rollouts = inquiry->rollouts > 0 ? inquiry->rollouts
                                         : clamp_int(planner_allowance(&planner, true),
                                                     FEWEST_ROLLOUTS, MOST_ROLLOUTS);

    planner.contest.threads = inquiry->threads > 0 ? inquiry->threads : (int)g_get_num_processors();
    planner.contest.allowed = rollouts;
    planner_run(&planner, rollouts - rollouts / FINAL_SHARE);
    hold_final(&planner, &own, judge, rollouts / FINAL_SHARE);
    return true;
}

bool search_rank(const Search *search, const Position *at, const Mind *mind, const Inquiry *inquiry,
                 Verdict *verdict, Line *why)
{
    const int *remembered = NULL;
    const Doctrine *known = mind && mind->player ? doctrine_in(mind, &remembered) : NULL;
    Judge judge = {.search = search, .inquiry = inquiry, .verdict = verdict};
    Mind judging;
    Command command;

    verdict->count = 0;
    if (!can_search(at->world, current_step(at)))
        return refuse(why, "Neither side has a decision to make on the program's board.");
    follower_init(&judge.follower, known ? known : search->follower[decider(at)].doctrine);
    judge.player = (Player){"judge", judge.follower.player.memory_size, judge_step};

    mind_init(&judging, &judge.player);
    follower_forget(&judge.follower.player, judging.memory);
    if (known) {
        memcpy(orders_in(judging.memory)->doctrine, remembered,
               (size_t)known->player.memory_size * sizeof(int));
        judging.rolls = mind->rolls;
    }
    mind_decide(&judging, at, &(Counsel){.seed = inquiry->seed, .patience = inquiry->patience},
                &command);
    mind_clear(&judging);
    return verdict->count > 0 || refuse(why, "There is no choice to rank.");
}
