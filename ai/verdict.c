/* Ranks ways to play a step, for a hint or an analysis. */
#include "search.h"

#include "account.h"

#include "core/engine/phrasebook.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

static const double NINETY_FIVE_PERCENT = 1.96;

enum {
    CERTAIN = 1000,
    FINAL_SHARE = 3,    /* one part in this many of the rollouts compares the finished plans */
    FEWEST_FINALS = 24, /* rollouts */
    USUAL_FINALS = 120,
    MOST_FINALS = 2000,
    FINAL_STATES_LIMIT = 1000,
    ALTERNATIVES_TRIED = 30,
    LONG_PLAN = 8,         /* orders */
    DISTINCT_PERCENT = 40, /* of a plan's orders */
};

/* A player only so that it is handed the decider's Sight. */
typedef struct Judge {
    Player player;
    const Search *search;
    Follower follower;
    int rollouts; /* of the decider's own search, as Outlay's */
    const Inquiry *inquiry;
    Verdict *verdict;
} Judge;

typedef struct Final {
    Planner *planner;
    const Inquiry *inquiry;
    Verdict *verdict;
    Speaker speaker;
    Rival *rival[SEARCH_CANDIDATES]; /* for each of its candidates */
    const Rival *own;
} Final;

/* ---- Telling plans apart */

static bool same_orders(const Candidate *a, const Candidate *b)
{
    for (int i = 0; i < a->order_count && i < b->order_count; i++)
        if (!command_equal(&a->order[i], &b->order[i]))
            return false;
    return a->order_count == b->order_count;
}

/* The same order, but for flags, and for amounts that are within a factor of two. In a long plan it
 * does not matter who carries it out. */
static bool much_the_same(const Command *a, const Command *b, bool long_plan)
{
    Command other = *b;

    for (int i = 0; a->verb == b->verb && i < verb_arg_count(a->verb); i++) {
        const Arg *arg = &a->verb->args[i];
        bool amount = arg->type.kind == KIND_NUMBER || arg->type.kind == KIND_INCHES;

        if (arg->type.kind == KIND_FLAG || (long_plan && arg->flags & ARG_PIECE) ||
            (amount && a->arg[i] / 2 < b->arg[i] && b->arg[i] / 2 < a->arg[i]))
            other.arg[i] = a->arg[i];
    }
    return command_equal(a, &other);
}

/* The share of the first plan's real orders that the second lacks, per cent. */
static int share_lacking(const Speaker *speaker, const Candidate *a, const Candidate *b)
{
    int orders = 0, lacking = 0;

    for (int i = 0; i < a->order_count; i++) {
        bool shared = false;

        if (phrase_flags(speaker, &a->order[i]) & ORDER_IDLE)
            continue;
        for (int j = 0; j < b->order_count && !shared; j++)
            shared = much_the_same(&a->order[i], &b->order[j],
                                   min_int(a->order_count, b->order_count) >= LONG_PLAN);
        orders++;
        lacking += !shared;
    }
    return 100 * lacking / max_int(orders, 1);
}

/* From each of the distinct ones among the verdict's first `count`. */
static bool is_distinct(const Final *final, const Candidate *candidate, int count)
{
    for (const Candidate *other = final->verdict->candidate;
         other < final->verdict->candidate + count; other++)
        if (other->distinct &&
            share_lacking(&final->speaker, candidate, other) < DISTINCT_PERCENT &&
            share_lacking(&final->speaker, other, candidate) < DISTINCT_PERCENT)
            return false;
    return true;
}

/* ---- Choosing the plans to compare */

/* The decider's memory as it is now, but with this plan. */
static json_t *memory_for(const Final *final, const Plan *plan)
{
    const Rehearsal *rehearsal = final->planner->rehearsal;
    const Player *player = &rehearsal->follower->player;
    g_autofree int *memory =
        g_memdup2(rehearsal->thought->memory, (gsize)player->memory_size * sizeof(int));
    json_t *saved;

    orders_in(memory)->plan = *plan;
    saved = player->save(player, memory);
    json_array_append_new(final->inquiry->memories, saved);
    return saved;
}

/* Returns the candidate that gives the plan's orders, which is new unless one already does; or NULL
 * if there is no room, or it is an `alternative` that differs too little. */
static Candidate *enter(Final *final, const Plan *plan, bool alternative)
{
    Verdict *verdict = final->verdict;
    Candidate entrant = {0};

    account_of_plan(final->planner, plan, &entrant);
    for (int i = 0; i < verdict->count; i++)
        if (same_orders(&verdict->candidate[i], &entrant))
            return &verdict->candidate[i];
    entrant.distinct = is_distinct(final, &entrant, verdict->count);
    if (verdict->count == SEARCH_CANDIDATES || entrant.order_count == 0 ||
        (alternative && !entrant.distinct))
        return NULL;
    if (final->inquiry->memories)
        entrant.memory = memory_for(final, plan);
    final->rival[verdict->count] = planner_field(final->planner, plan, NULL);
    verdict->candidate[verdict->count] = entrant;
    return &verdict->candidate[verdict->count++];
}

static void enter_played(Final *final)
{
    Plan plan = plan_unaided(final->planner);

    plan.script = final->inquiry->played;
    plan.script_left = final->inquiry->played_count;
    plan.script_serial = sight_step(final->speaker.sight)->serial;

    Candidate *candidate = plan.script_left > 0 ? enter(final, &plan, false) : NULL;

    if (candidate)
        candidate->played = true;
}

/* Those that the search thought well of, then other aims, and then other orders. */
static void enter_alternatives(Final *final)
{
    Planner *planner = final->planner;
    Prospect prospect =
        prospect_new(&planner->contest.setting, planner->rehearsal, &planner->plan, planner->seed);
    g_autoptr(GArray) amendments = g_array_new(FALSE, FALSE, sizeof(Amendment));

    g_array_append_vals(amendments, planner->spare, (guint)planner->spare_count);
    g_array_append_vals(amendments, prospect.turns->data, prospect.turns->len);
    g_array_append_vals(amendments, prospect.orders->data, prospect.orders->len);
    prospect_clear(&prospect);
    for (guint i = 0;
         i < MIN(amendments->len, ALTERNATIVES_TRIED) && final->verdict->count < SEARCH_CANDIDATES;
         i++) {
        Plan other = planner->plan;

        if (plan_amend(&other, &g_array_index(amendments, Amendment, i)))
            enter(final, &other, true);
    }
}

static void enter_all(Final *final)
{
    Plan unaided = plan_unaided(final->planner);

    if (final->inquiry->played_first)
        enter_played(final);
    enter(final, &final->planner->plan, false);

    Candidate *own = enter(final, &unaided, false);

    if (own) {
        own->own = true;
        final->own = final->rival[own - final->verdict->candidate];
    }
    if (!final->inquiry->played_first)
        enter_played(final);
    if (!final->inquiry->glance)
        enter_alternatives(final);
}

/* ---- Comparing them */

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

static int by_gap(const void *a, const void *b, void *unused)
{
    (void)unused;
    return ((const Candidate *)a)->gap - ((const Candidate *)b)->gap;
}

/* Whether it came to the same as another in every rollout, as two spellings of one order do. */
static bool echoes_earlier(const Final *final, int index)
{
    const Rival *rival = final->rival[index];

    for (int i = 0; i < index; i++) {
        const Result *other = final->rival[i]->result;
        int states = min_int(rival->played, final->rival[i]->played), same = 0;

        while (same < states && rival->result[same].chance == other[same].chance &&
               memcmp(rival->result[same].gained, other[same].gained, sizeof other->gained) == 0)
            same++;
        if (same == states)
            return true;
    }
    return false;
}

static void give_verdict(const Final *final)
{
    Verdict *verdict = final->verdict;

    for (int i = 0; i < verdict->count; i++) {
        const Rival *rival = final->rival[i];
        Candidate *candidate = &verdict->candidate[i];
        Average chance = contest_compare(rival, NULL);
        Average gap = contest_compare(final->rival[0], rival);
        Average lead = contest_compare(rival, final->own ? final->own : rival);

        candidate->chance = clamp_int((int)lround(chance.mean), 0, CERTAIN);
        candidate->margin = margin_of(chance);
        candidate->gap = (int)lround(gap.mean);
        candidate->gap_margin = i == 0 ? 0 : margin_of(gap);
        candidate->lead = (int)lround(lead.mean);
        candidate->lead_margin = margin_of(lead);
        candidate->rollouts = rival->played;
        candidate->distinct = !echoes_earlier(final, i);
        note_spread(candidate, rival);
    }
    g_qsort_with_data(verdict->candidate + 1, verdict->count - 1, sizeof(Candidate), by_gap, NULL);
    for (int i = 1; i < verdict->count; i++)
        verdict->candidate[i].distinct &= is_distinct(final, &verdict->candidate[i], i);
}

static void hold_final(Planner *planner, const Judge *judge, int rollouts)
{
    Contest *contest = &planner->contest;
    const Sight *sight = contest->setting.sight;
    Verdict *verdict = judge->verdict;
    Final final = {
        planner, judge->inquiry, verdict, {.sight = sight, .step = sight_step(sight)->type}};

    enter_all(&final);
    if (verdict->count == 0)
        return;
    planner_fresh_states(planner);

    /* Even an interrupted hint needs a few rollouts to give figures from. */
    bool cut_short = contest->interrupted;
    int states = clamp_int(rollouts / verdict->count, 1, FINAL_STATES_LIMIT);

    if (cut_short || (judge->inquiry->glance && verdict->count == 1))
        states = CONTEST_FEWEST_STATES;
    contest->interrupted = false;
    contest->patience = cut_short ? NULL : contest->patience;
    contest->allowed = max_int(contest->allowed, contest->rollouts + states * verdict->count);
    contest_play(contest, final.rival, verdict->count, states);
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
    int finals = inquiry->rollouts / (inquiry->glance ? 1 : FINAL_SHARE);
    Outlay outlay = {inquiry->rollouts > 0 ? inquiry->rollouts - finals : judge->rollouts,
                     inquiry->threads, true};
    Planner planner;

    if (inquiry->glance)
        outlay.rollouts = NONE;
    if (!plan_make(&planner, judge->search, &rehearsal, &opening, outlay))
        return false;
    *command = opening.command;
    if (inquiry->rollouts <= 0)
        finals = clamp_int(planner.contest.rollouts / (FINAL_SHARE - 1),
                           judge->rollouts ? FEWEST_FINALS : USUAL_FINALS, MOST_FINALS);
    hold_final(&planner, judge, finals);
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
        const Plan *plan = plan_in(mind, &judge.rollouts);

        if (plan)
            orders_in(judging.memory)->plan = *plan;
        memcpy(orders_in(judging.memory)->doctrine, remembered,
               (size_t)known->player.memory_size * sizeof(int));
        judging.rolls = mind->rolls;
    }
    mind_decide(&judging, at, &(Counsel){.seed = inquiry->seed, .patience = inquiry->patience},
                &command);
    mind_clear(&judging);
    return verdict->count > 0 || refuse(why, "There is no choice to rank.");
}
