/* Watches ordinary games, and measures a sample of the side's choices in every way that it can. */
#include "study/practice/census.h"

#include "core/engine/engine.h"
#include "core/engine/playout.h"
#include "core/engine/system.h"

#include <string.h>

enum { GAMES = 6, SAMPLE = 8 /* choices of a verb in a step */ };

/* An argument, a feature of one, or a feature of the choice; and the values that it has had. */
typedef struct Term {
    int arg;
    const Feature *feature;
    bool of_all; /* it is measured on every member of the argument's domain */
    GArray *values;
} Term;

typedef struct Tally {
    Entry *entry;
    GArray *terms;
} Tally;

typedef struct Taker {
    int side;
    int serial; /* of the last step sampled */
    GArray *tallies;
    Choices choices;
    Scratch scratch;
} Taker;

int census_subject(const Verb *verb)
{
    int arg = verb_arg_with(verb, ARG_PIECE);

    if (arg == NONE)
        arg = verb_arg_with(verb, ARG_TARGET);
    return arg != NONE && verb->args[arg].type.domain && !(verb->args[arg].flags & ARG_LIST) ? arg
                                                                                             : NONE;
}

char *sort_test(const Sort *sort, const Verb *verb)
{
    return g_strconcat(sort->arg == NONE ? "" : verb->args[sort->arg].name, sort->test, NULL);
}

/* ---- Measuring. */

static bool is_amount(const Type *type)
{
    return type->kind == KIND_NUMBER || type->kind == KIND_INCHES;
}

static bool can_sort_by(const Type *type)
{
    return is_amount(type) || type->kind == KIND_FLAG ||
           (type->kind == KIND_NAMED && type->domain->words);
}

static bool describes(const Feature *feature, const Verb *verb)
{
    for (const Verb *const *each = feature->verbs; each && *each; each++)
        if (*each == verb)
            return true;
    return false;
}

static void add_term(GArray *terms, int arg, const Feature *feature, bool of_all)
{
    Term term = {arg, feature, of_all, g_array_new(FALSE, FALSE, sizeof(int))};

    g_array_append_val(terms, term);
}

static GArray *terms_of(const System *system, const Verb *verb)
{
    GArray *terms = g_array_new(FALSE, FALSE, sizeof(Term));

    for (int arg = 0; arg < verb_arg_count(verb); arg++)
        if (can_sort_by(&verb->args[arg].type) && !(verb->args[arg].flags & ARG_LIST))
            add_term(terms, arg, NULL, false);
    for (const Feature *feature = system->features; feature && feature->name; feature++) {
        if (feature->parameter || !can_sort_by(&feature->type))
            continue;
        if (describes(feature, verb))
            add_term(terms, NONE, feature, false);
        for (int arg = 0; arg < verb_arg_count(verb) && feature->of; arg++) {
            if (verb->args[arg].type.domain != feature->of || verb->args[arg].flags & ARG_LIST)
                continue;
            add_term(terms, arg, feature, false);
            if (arg == census_subject(verb))
                add_term(terms, arg, feature, true);
        }
    }
    return terms;
}

static Tally *tally_for(Taker *taker, const Position *at, const Verb *verb)
{
    const StepType *step = &at->world->system->steps[current_step(at)->type];
    Tally tally;

    for (guint i = 0; i < taker->tallies->len; i++) {
        Tally *each = &g_array_index(taker->tallies, Tally, i);

        if (each->entry->step == step && each->entry->verb == verb)
            return each;
    }
    tally = (Tally){g_new(Entry, 1), terms_of(at->world->system, verb)};
    *tally.entry = (Entry){step, verb};
    g_array_append_val(taker->tallies, tally);
    return &g_array_index(taker->tallies, Tally, taker->tallies->len - 1);
}

static void measure(Taker *taker, const Position *at, Term *term, int member, const Command *choice)
{
    int value = term->feature->measure(
        &(Probe){at, taker->side, member, choice, .parameter = NONE, &taker->scratch});

    g_array_append_val(term->values, value);
}

static void measure_choice(Taker *taker, const Position *at, const Tally *tally,
                           const Command *choice)
{
    for (guint i = 0; i < tally->terms->len; i++) {
        Term *term = &g_array_index(tally->terms, Term, i);
        int value = term->arg == NONE ? NONE : choice->arg[term->arg];

        if (term->of_all)
            continue;
        if (!term->feature) {
            value = choice->verb->args[term->arg].type.domain ? value : given_or(value, 0);
            g_array_append_val(term->values, value);
        } else if (term->arg == NONE || (is_given(value) && !spot_is_point(value))) {
            measure(taker, at, term, value, choice);
        }
    }
}

static void measure_subjects(Taker *taker, const Position *at, const Tally *tally)
{
    for (guint i = 0; i < tally->terms->len; i++) {
        Term *term = &g_array_index(tally->terms, Term, i);
        int count = term->of_all ? domain_count(at->world, term->feature->of) : 0;

        for (int member = 0; member < count; member++)
            if (domain_known(at, term->feature->of, taker->side, member))
                measure(taker, at, term, member, NULL);
    }
}

static void sample_step(Taker *taker, const Position *at)
{
    const StepType *step = &at->world->system->steps[current_step(at)->type];

    for (const Verb *const *verb = step->verbs; *verb; verb++) {
        Choices *choices = &taker->choices;

        choices->count = 0;
        if ((*verb)->list && verb_suits_mode(at->world, *verb))
            list_verb(at, *verb, choices);
        if (choices->count == 0)
            continue;

        const Tally *tally = tally_for(taker, at, *verb);
        int stride = choices->count / SAMPLE + 1;

        for (int i = taker->serial % stride; i < choices->count; i += stride)
            measure_choice(taker, at, tally, &choices->command[i]);
        measure_subjects(taker, at, tally);
    }
}

static bool watch(void *context, const Position *at, const Command *command)
{
    Taker *taker = context;

    if (decider(at) != taker->side)
        return true;
    taker->scratch.ready = 0;
    if (current_step(at)->serial != taker->serial) {
        taker->serial = current_step(at)->serial;
        sample_step(taker, at);
    }

    const Tally *tally = tally_for(taker, at, command->verb);

    tally->entry->given = true;
    measure_choice(taker, at, tally, command);
    return true;
}

/* ---- Drawing the lines between sorts. */

static int by_value(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

static void add_sort(GArray *sorts, const Term *term, const char *bound, bool plain)
{
    const char *dot = term->feature && term->arg != NONE ? "." : "";
    Sort sort = {term->arg, g_strconcat(dot, term->feature ? term->feature->name : "", bound, NULL),
                 plain};

    g_array_append_val(sorts, sort);
}

/* The values are in order, and not all the same. */
static void add_sorts(const World *world, Entry *entry, const Term *term)
{
    const Type *type = term->feature ? &term->feature->type : &entry->verb->args[term->arg].type;
    GArray *sorts = term->of_all ? entry->subjects : entry->sorts;
    const int *value = &g_array_index(term->values, int, 0);
    int count = (int)term->values->len, middle = (count - 1) / 2;

    if (type->kind == KIND_NAMED) {
        for (int i = 0; i < count; i++) {
            Line word = {0};

            line_add(&word, " %s", domain_id(world, type->domain, value[i]));
            if (i == 0 || value[i] != value[i - 1])
                add_sort(sorts, term, word.text, true);
        }
        return;
    }
    while (value[middle] == value[count - 1])
        middle--;
    if (value[0] == 0)
        add_sort(sorts, term, "", type->kind == KIND_FLAG);
    if (value[0] != 0 || value[middle] != 0) {
        Line bound = {0};

        line_add(&bound, " ..");
        value_write(world, type, value[middle], &bound);
        add_sort(sorts, term, bound.text, false);
    }
    if (is_amount(type) && !term->of_all) {
        const char *arg = term->arg == NONE ? NULL : entry->verb->args[term->arg].name;
        const char *feature = term->feature ? term->feature->name : NULL;

        g_ptr_array_add(entry->measures,
                        arg ? g_strjoin(".", arg, feature, NULL) : g_strdup(feature));
    }
}

static void clear_sort(void *sort)
{
    g_free(((Sort *)sort)->test);
}

static GArray *sorts_new(void)
{
    GArray *sorts = g_array_new(FALSE, FALSE, sizeof(Sort));

    g_array_set_clear_func(sorts, clear_sort);
    return sorts;
}

static Entry *close_tally(const World *world, Tally *tally)
{
    Entry *entry = tally->entry;

    entry->sorts = sorts_new();
    entry->subjects = sorts_new();
    entry->measures = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < tally->terms->len; i++) {
        const Term *term = &g_array_index(tally->terms, Term, i);
        GArray *values = term->values;

        g_array_sort(values, by_value);
        if (values->len > 1 &&
            g_array_index(values, int, 0) != g_array_index(values, int, values->len - 1))
            add_sorts(world, entry, term);
        g_array_unref(values);
    }
    g_array_unref(tally->terms);
    return entry;
}

static void free_entry(void *data)
{
    Entry *entry = data;

    g_array_unref(entry->sorts);
    g_array_unref(entry->subjects);
    g_ptr_array_unref(entry->measures);
    g_free(entry);
}

static long watch_game(Taker *taker, const World *world, const Player *const players[SIDES],
                       uint64_t seed)
{
    State *state = state_new(world);
    Ruling ruling = ruling_on(world, state, seed);
    Mind minds[SIDES];
    Playout playout = {&ruling, {&minds[0], &minds[1]}, {.seed = seed}, watch, taker};

    for (int side = 0; side < SIDES; side++)
        mind_init(&minds[side], players[side]);
    taker->serial = NONE;
    engine_set_up(&ruling);
    engine_advance(&ruling);
    playout_run(&playout);
    for (int side = 0; side < SIDES; side++)
        mind_clear(&minds[side]);
    state_free(state);
    return playout.actions;
}

Census census_take(const World *world, const Player *const players[SIDES], int side, uint64_t seed)
{
    g_autofree Taker *taker = g_new(Taker, 1);
    g_autoptr(GArray) tallies = g_array_new(FALSE, FALSE, sizeof(Tally));
    GPtrArray *entries = g_ptr_array_new_with_free_func(free_entry);
    long commands = 0;

    taker->side = side;
    taker->tallies = tallies;
    for (int game = 0; game < GAMES; game++)
        commands += watch_game(taker, world, players, dice_derive_seed(seed, (uint64_t)game));
    for (guint i = 0; i < tallies->len; i++)
        g_ptr_array_add(entries, close_tally(world, &g_array_index(tallies, Tally, i)));
    return (Census){entries, (int)(commands / GAMES) + 1};
}

void census_clear(Census *census)
{
    g_clear_pointer(&census->entries, g_ptr_array_unref);
}
