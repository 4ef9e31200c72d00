/* Runs a procedure once for every way that its dice can fall; or, if too many, for a sample. */
#include "study/spread.h"

#include "core/engine/ruling.h"
#include "core/model/field.h"

#include <math.h>
#include <string.h>

enum { DEPTH_LIMIT = 200, PROBES = 24 };

typedef struct Branch {
    int value, second;
    double p;
} Branch;

/* One roll on the way to a result, and the way that it is being made to fall. */
typedef struct Fork {
    GArray *branches;
    guint taken;
} Fork;

typedef struct Walk {
    const Position *at;
    const Procedure *procedure;
    const Bound *inputs;
    int branches;
    State *scratch;
    GHashTable *chances;
    Fork forks[DEPTH_LIMIT];
    int depth, known; /* rolls made in this run; and those for which a fork stands */
    double p, ways;
    bool asked;
    Line *why;
} Walk;

static double count_branches(const Request *request)
{
    if (request->digits)
        return pow(request->sides, request->count);
    switch (request->want) {
    case WANT_TOTAL:
        return request->count * (request->sides - 1.0) + 1;
    case WANT_HITS:
        return request->count + 1;
    case WANT_OPPOSED:
        return (double)request->sides * request->sides;
    default:
        return request->sides;
    }
}

static void add_branch(GArray *branches, int value, int second, double p)
{
    Branch branch = {value, second, p};

    if (p > 0)
        g_array_append_val(branches, branch);
}

/* A total's chance is a difference of two running sums. That is precise only where the chances
 * rise, so the upper half is mirrored from the lower. */
static void branch_on_total(GArray *branches, int count, int sides)
{
    int most = count * (sides - 1);
    g_autofree double *p = g_new0(double, most + 1); /* by the total less the number of dice */

    p[0] = 1;
    for (int die = 1; die <= count; die++) {
        int top = die * (sides - 1);

        for (int total = 1; total <= top / 2; total++)
            p[total] += p[total - 1];
        for (int total = top / 2; total >= 0; total--)
            p[top - total] = p[total] =
                (p[total] - (total >= sides ? p[total - sides] : 0)) / sides;
    }
    for (int total = 0; total <= most; total++)
        add_branch(branches, count + total, 0, p[total]);
}

static void branch_on_digits(GArray *branches, const Request *request)
{
    int ways = (int)lround(count_branches(request));

    for (int way = 0; way < ways; way++) {
        int number = 0;

        for (int worth = ways / request->sides; worth > 0; worth /= request->sides)
            number = number * 10 + way / worth % request->sides + 1;
        add_branch(branches, number, 0, 1.0 / ways);
    }
}

static void branch_on_hits(GArray *branches, const Request *request)
{
    int faces = min_int(request->high, request->sides) - max_int(request->low, 1) + 1;
    double hit = (double)max_int(faces, 0) / request->sides, ways = 1;

    for (int hits = 0, count = request->count; hits <= count; hits++) {
        add_branch(branches, hits, 0, ways * pow(hit, hits) * pow(1 - hit, count - hits));
        ways = ways * (count - hits) / (hits + 1);
    }
}

/* Rolling again on a tie leaves every other pair equally likely. */
static void branch_on_pair(GArray *branches, int sides, int lead)
{
    int pairs = sides * sides - max_int(sides - abs(lead), 0);

    for (int first = 1; first <= sides; first++)
        for (int second = 1; second <= sides; second++)
            if (first + lead != second)
                add_branch(branches, first, second, 1.0 / pairs);
}

static GArray *branches_of(const Request *request)
{
    GArray *branches = g_array_new(FALSE, FALSE, sizeof(Branch));

    if (request->digits)
        branch_on_digits(branches, request);
    else if (request->want == WANT_HITS)
        branch_on_hits(branches, request);
    else if (request->want == WANT_OPPOSED)
        branch_on_pair(branches, request->sides, request->lead);
    else
        branch_on_total(branches, request->count, request->sides);
    return branches;
}

static Reply measure(void *context, const Request *request, Answer *answer)
{
    Walk *walk = context;

    (void)answer;
    if (request->want == WANT_FACT) {
        walk->asked = true;
        refuse(walk->why, "The odds depend on the answer to this: %s", request->purpose);
        return REPLY_WAIT;
    }
    walk->ways *= count_branches(request);
    return REPLY_SEEDED;
}

static Reply follow(void *context, const Request *request, Answer *answer)
{
    Walk *walk = context;

    if (request->want == WANT_FACT)
        return measure(context, request, answer);
    if (walk->depth == DEPTH_LIMIT)
        return REPLY_WAIT;
    if (walk->depth == walk->known)
        walk->forks[walk->known++] = (Fork){branches_of(request), 0};

    const Fork *fork = &walk->forks[walk->depth++];
    const Branch *branch = &g_array_index(fork->branches, Branch, fork->taken);

    answer->value = branch->value;
    answer->second = branch->second;
    answer->face_count = 0;
    walk->p *= branch->p;
    return REPLY_GIVEN;
}

static guint hash_chance(gconstpointer key)
{
    guint hash = 0;

    for (int i = 0; i < PROCEDURE_RESULTS; i++)
        hash = hash * 131 + (guint)((const Chance *)key)->results[i];
    return hash;
}

static int compare_chances(gconstpointer a, gconstpointer b)
{
    const int *first = ((const Chance *)a)->results, *second = ((const Chance *)b)->results;

    for (int i = 0; i < PROCEDURE_RESULTS; i++)
        if (first[i] != second[i])
            return first[i] < second[i] ? -1 : 1;
    return 0;
}

static gboolean same_chance(gconstpointer a, gconstpointer b)
{
    return compare_chances(a, b) == 0;
}

static bool run_once(Walk *walk, uint64_t seed, Witness witness, double weight)
{
    Ruling ruling = ruling_on(walk->at->world, walk->scratch, seed);
    Chance found = {{0}, 0};

    state_copy(walk->scratch, walk->at);
    ruling.witness = witness;
    walk->depth = 0;
    walk->p = weight;
    walk->ways = 1;
    if (!procedure_run_bound(&ruling, walk->procedure, walk->inputs, found.results))
        return false;

    Chance *chance = g_hash_table_lookup(walk->chances, &found);

    if (!chance)
        g_hash_table_add(walk->chances, chance = g_memdup2(&found, sizeof found));
    chance->p += walk->p;
    return true;
}

static void drop_fork(Walk *walk)
{
    g_array_unref(walk->forks[--walk->known].branches);
}

static bool try_every_roll(Walk *walk)
{
    for (int runs = 0; runs < walk->branches; runs++) {
        if (!run_once(walk, 0, (Witness){walk, follow, NULL, NULL}, 1))
            break;
        while (walk->known > 0 &&
               ++walk->forks[walk->known - 1].taken == walk->forks[walk->known - 1].branches->len)
            drop_fork(walk);
        if (walk->known == 0)
            return true;
    }
    while (walk->known > 0)
        drop_fork(walk);
    return false;
}

/* The ways open along a few random paths tell roughly how big the whole tree is. */
static bool looks_small(Walk *walk, uint64_t seed)
{
    double ways = 0;

    for (uint64_t probe = 0; probe < PROBES; probe++) {
        if (!run_once(walk, dice_derive_seed(seed, probe), (Witness){walk, measure, NULL, NULL}, 0))
            return false;
        ways += walk->ways / PROBES;
    }
    return ways <= walk->branches;
}

double spread_margin(int samples)
{
    return 1.96 * sqrt(0.25 / samples);
}

bool spread_find(const Position *at, const Procedure *procedure, const Bound *inputs,
                 Diligence diligence, Spread *spread, Line *why)
{
    uint64_t seed = diligence.seed;
    g_autoptr(GHashTable) chances = g_hash_table_new_full(hash_chance, same_chance, g_free, NULL);
    Walk walk = {at, procedure, inputs, diligence.branches, state_clone(at), chances, .why = why};
    GHashTableIter each;
    gpointer chance;

    spread->samples = looks_small(&walk, seed) && try_every_roll(&walk) ? 0 : diligence.samples;
    if (spread->samples > 0)
        g_hash_table_remove_all(chances);
    for (int i = 0; i < spread->samples && !walk.asked; i++)
        run_once(&walk, dice_derive_seed(seed, (uint64_t)i), (Witness){0}, 1.0 / spread->samples);
    state_free(walk.scratch);
    if (walk.asked)
        return false;

    spread->chances = g_array_new(FALSE, FALSE, sizeof(Chance));
    g_hash_table_iter_init(&each, chances);
    while (g_hash_table_iter_next(&each, &chance, NULL))
        g_array_append_vals(spread->chances, chance, 1);
    g_array_sort(spread->chances, compare_chances);
    return true;
}
