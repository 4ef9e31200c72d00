/* Shares rollouts among threads, and compares their results. */
#include "contest.h"

#include <glib.h>
#include <math.h>

enum { THREADS_LIMIT = 64, NO_IDEA = 1000 * WORTH_SCALE };

void rival_free(Rival *rival)
{
    if (!rival)
        return;
    g_free(rival->opening.orders);
    g_free(rival->result);
    g_free(rival);
}

/* Job n is state n / count for rival n % count, so that a thread invents each state only once. */
typedef struct Round {
    const Contest *contest;
    Rival *const *rival;
    int count, jobs;
    gint next, done, stop; /* atomic */
} Round;

static void *play_round(void *data)
{
    Round *round = data;
    const Contest *contest = round->contest;
    const Patience *patience = contest->patience;
    Sandbox *box = sandbox_new(&contest->setting);

    /* A job once taken is finished, so those that were done have no gaps among them. */
    while (!g_atomic_int_get(&round->stop)) {
        int job = g_atomic_int_add(&round->next, 1);
        int state = job / round->count;
        Rival *rival = round->rival[job % round->count];

        if (job >= round->jobs)
            break;
        if (state < rival->played)
            continue;
        rival->result[state] = roll_out(box, &rival->opening, (Deal){contest->seed, state}, NULL);

        int done = min_int(g_atomic_int_add(&round->done, 1) + 1, contest->allowed);

        if (patience && !patience->keep_going(patience->context, done, contest->allowed))
            g_atomic_int_set(&round->stop, 1);
    }
    sandbox_free(box);
    return NULL;
}

void contest_play(Contest *contest, Rival *const *rivals, int count, int states)
{
    Round round = {contest, rivals, count, count * states, .done = contest->rollouts};
    GThread *helpers[THREADS_LIMIT];
    int started = 0;

    if (contest->interrupted || count == 0)
        return;
    for (int i = 0; i < count; i++)
        if (rivals[i]->played < states)
            rivals[i]->result = g_renew(Result, rivals[i]->result, states);

    /* A thread that cannot be had only makes the round slower. */
    for (int i = 1; i < min_int(min_int(contest->threads, THREADS_LIMIT), round.jobs); i++) {
        helpers[started] = g_thread_try_new("search", play_round, &round, NULL);
        started += helpers[started] != NULL;
    }
    play_round(&round);
    for (int i = 0; i < started; i++)
        g_thread_join(helpers[i]);

    for (int i = 0; i < count; i++)
        for (Rival *rival = rivals[i]; rival->played < min_int(round.next / count, states);)
            contest->commands += rival->result[rival->played++].commands;
    contest->rollouts = round.done;
    contest->interrupted = round.stop;
}

static int chance_of(const Result *result)
{
    return result->chance;
}

static int worth_of(const Result *result)
{
    return result->worth;
}

static Average compare_by(int (*measure)(const Result *), const Rival *a, const Rival *b)
{
    int count = b ? min_int(a->played, b->played) : a->played;
    int64_t sum = 0;
    int64_t squares = 0;
    double mean;

    for (int i = 0; i < count; i++) {
        int64_t difference = measure(&a->result[i]) - (b ? measure(&b->result[i]) : 0);

        sum += difference;
        squares += difference * difference;
    }
    mean = count > 0 ? (double)sum / count : 0;
    if (count < 2)
        return (Average){mean, NO_IDEA};
    return (Average){mean,
                     sqrt(fmax(0, (double)squares - mean * (double)sum) / (count - 1) / count)};
}

Average contest_compare(const Rival *a, const Rival *b)
{
    return compare_by(chance_of, a, b);
}

Average contest_lead(const Rival *a, const Rival *b)
{
    Average lead = compare_by(worth_of, a, b);

    return (Average){lead.mean / WORTH_SCALE, lead.error / WORTH_SCALE};
}
