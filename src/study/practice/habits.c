/* Makes up habits of five kinds: never give an order, use one arm only, always give an order, give
 * it to every subject of a sort, and always use the least or the most. */
#include "study/practice/habits.h"

#include "core/model/state.h"

#include <string.h>

enum { BLUNT, PLAIN, SUBTLE };

/* The small amounts that a player tries: a token, and a little more than a token. */
static const int TOKENS[] = {1, 3};

void habit_free(void *data)
{
    Habit *habit = data;

    g_free(habit->words);
    g_free(habit->decisions);
    g_free(habit);
}

/* Takes both texts. The names of steps, verbs and features need no escaping in XML. */
static void add(GPtrArray *habits, const StepType *step, int subtlety, char *words, char *body)
{
    Habit *habit = g_new(Habit, 1);

    *habit = (Habit){
        g_strdup_printf("at the step `%s`, %s", step->name, words),
        g_strdup_printf("  <decision step=\"%s\">\n%s  </decision>\n", step->name, body), subtlety};
    g_ptr_array_add(habits, habit);
    g_free(words);
    g_free(body);
}

/* Calls `make` with no test, and then with each sort's test and its opposite. */
typedef void Maker(GPtrArray *habits, const Entry *entry, const char *test, int subtlety);

static void for_each_sort(GPtrArray *habits, const Entry *entry, const GArray *sorts, Maker *make)
{
    make(habits, entry, NULL, BLUNT);
    for (guint i = 0; i < sorts->len; i++) {
        const Sort *sort = &g_array_index(sorts, Sort, i);
        g_autofree char *test = sort_test(sort, entry->verb);
        g_autofree char *opposite = g_strconcat("not ", test, NULL);

        make(habits, entry, test, sort->plain ? PLAIN : SUBTLE);
        make(habits, entry, opposite, sort->plain ? PLAIN : SUBTLE);
    }
}

/* How a test reads in a sentence, and as an attribute. */
typedef struct Where {
    Line words, attribute;
} Where;

static Where where(const char *test)
{
    Where both = {0};

    if (test) {
        line_add(&both.words, " where `%s`", test);
        line_add(&both.attribute, " where=\"%s\"", test);
    }
    return both;
}

static bool is_done(const Verb *verb)
{
    return strcmp(verb->name, "done") == 0;
}

/* ---- Habits with one verb. */

static void never(GPtrArray *habits, const Entry *entry, const char *test, int subtlety)
{
    Where which = where(test);

    add(habits, entry->step, subtlety,
        g_strdup_printf("never `%s`%s", entry->verb->name, which.words.text),
        g_strdup_printf("    <never verb=\"%s\"%s/>\n", entry->verb->name, which.attribute.text));
}

static void always(GPtrArray *habits, const Entry *entry, const char *test, int subtlety)
{
    Where which = where(test);

    add(habits, entry->step, subtlety,
        g_strdup_printf("always `%s`%s", entry->verb->name, which.words.text),
        g_strdup_printf("    <pick verb=\"%s\"%s/>\n", entry->verb->name, which.attribute.text));
}

static void extremes(GPtrArray *habits, const Entry *entry)
{
    for (guint i = 0; i < entry->measures->len * 2; i++) {
        const char *measure = entry->measures->pdata[i / 2], *end = i % 2 ? "most" : "least";

        add(habits, entry->step, SUBTLE,
            g_strdup_printf("always `%s` with the %s `%s`", entry->verb->name, end, measure),
            g_strdup_printf("    <pick verb=\"%s\"><%s of=\"%s\"/></pick>\n", entry->verb->name,
                            end, measure));
    }
}

static void fix_argument(GPtrArray *habits, const Entry *entry, const Arg *arg, const char *words,
                         const char *value)
{
    add(habits, entry->step, BLUNT,
        g_strdup_printf("`%s` always with %s `%s`", entry->verb->name, words, arg->name),
        g_strdup_printf("    <always verb=\"%s\" arg=\"%s\" value=\"%s\"/>\n", entry->verb->name,
                        arg->name, value));
}

static void fix_arguments(GPtrArray *habits, const Entry *entry)
{
    for (const Arg *arg = entry->verb->args; arg < entry->verb->args + verb_arg_count(entry->verb);
         arg++) {
        Line most = {0};

        if (arg->flags & ARG_LIST)
            continue;
        if (arg->type.kind == KIND_FLAG) {
            fix_argument(habits, entry, arg, "the switch", "yes");
            fix_argument(habits, entry, arg, "no", "no");
        } else if (arg->type.kind == KIND_NUMBER || arg->type.kind == KIND_INCHES) {
            value_write(NULL, &arg->type, arg->type.max, &most);
            fix_argument(habits, entry, arg, "the least", "0");
            fix_argument(habits, entry, arg, "the most", most.text);
        }
    }
}

/* The one number that the verb takes besides its subject; NULL if it has none, or needs more. */
static const Arg *amount_of(const Verb *verb)
{
    const Arg *amount = NULL;

    for (int i = 0; i < verb_arg_count(verb); i++) {
        const Arg *arg = &verb->args[i];

        if (!amount && arg->type.kind == KIND_NUMBER && !(arg->flags & ARG_LIST))
            amount = arg;
        else if (i != census_subject(verb) && arg_required(arg))
            return NULL;
    }
    return amount;
}

static void send_tokens(GPtrArray *habits, const Entry *entry, const char *test, int subtlety)
{
    const Verb *verb = entry->verb;
    const Arg *subject = &verb->args[census_subject(verb)], *amount = amount_of(verb);
    Where which = where(test);

    for (int i = 0; i < COUNT(TOKENS); i++)
        add(habits, entry->step, subtlety,
            g_strdup_printf("`%s` with `%s` %d for every %s%s", verb->name, amount->name, TOKENS[i],
                            subject->type.domain->name, which.words.text),
            g_strdup_printf("    <each of=\"%s\" as=\"%s\"%s>\n"
                            "      <set name=\"subject\" to=\"%s\"/>\n"
                            "      <give verb=\"%s\">\n"
                            "        <with arg=\"%s\" value=\"subject\"/>\n"
                            "        <with arg=\"%s\" value=\"%d\"/>\n"
                            "      </give>\n"
                            "    </each>\n",
                            subject->type.domain->name, subject->name, which.attribute.text,
                            subject->name, verb->name, subject->name, amount->name, TOKENS[i]));
}

/* ---- Habits with all the verbs of a step. */

/* Forbids every order to the subjects that pass a test; with no test, to all of them. */
static void leave_alone(GPtrArray *habits, const Census *census, const Entry *model,
                        const Sort *sort, bool opposite)
{
    GString *body = g_string_new(NULL);
    const char *negation = opposite ? "not " : "";
    const Domain *domain = sort ? model->verb->args[sort->arg].type.domain : NULL;
    int verbs = 0;

    for (guint i = 0; i < census->entries->len; i++) {
        const Entry *entry = census->entries->pdata[i];
        int subject = census_subject(entry->verb);

        if (entry->step != model->step || !entry->given || is_done(entry->verb))
            continue;
        if (!sort)
            g_string_append_printf(body, "    <never verb=\"%s\"/>\n", entry->verb->name);
        else if (subject != NONE && entry->verb->args[subject].type.domain == domain)
            g_string_append_printf(body, "    <never verb=\"%s\" where=\"%s%s%s\"/>\n",
                                   entry->verb->name, negation, entry->verb->args[subject].name,
                                   sort->test);
        else
            continue;
        verbs++;
    }
    if (verbs < 2)
        g_string_free(body, TRUE);
    else if (!sort)
        add(habits, model->step, BLUNT, g_strdup("give no orders"), g_string_free(body, FALSE));
    else
        add(habits, model->step, sort->plain ? PLAIN : SUBTLE,
            g_strdup_printf("give no orders where `%s%s%s`", negation, domain->name, sort->test),
            g_string_free(body, FALSE));
}

static void leave_sorts_alone(GPtrArray *habits, const Census *census, const Entry *entry)
{
    leave_alone(habits, census, entry, NULL, false);
    for (guint i = 0; i < entry->subjects->len * 2; i++)
        leave_alone(habits, census, entry, &g_array_index(entry->subjects, Sort, i / 2), i % 2);
}

static void drop_repeats(GPtrArray *habits)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < habits->len;) {
        char *decisions = ((Habit *)habits->pdata[i])->decisions;

        if (g_hash_table_contains(seen, decisions)) {
            g_ptr_array_remove_index(habits, i);
        } else {
            g_hash_table_add(seen, decisions);
            i++;
        }
    }
}

GPtrArray *habits_list(const Census *census)
{
    GPtrArray *habits = g_ptr_array_new_with_free_func(habit_free);

    for (guint i = 0; i < census->entries->len; i++) {
        const Entry *entry = census->entries->pdata[i];

        if (is_done(entry->verb))
            continue;
        if (entry->given) {
            leave_sorts_alone(habits, census, entry);
            for_each_sort(habits, entry, entry->sorts, never);
            fix_arguments(habits, entry);
        }
        if (entry->verb->list) {
            for_each_sort(habits, entry, entry->sorts, always);
            extremes(habits, entry);
        }
        if (census_subject(entry->verb) != NONE && amount_of(entry->verb))
            for_each_sort(habits, entry, entry->subjects, send_tokens);
    }
    drop_repeats(habits);
    return habits;
}

Habit *habits_join(const Habit *first, const Habit *second)
{
    Habit *both = g_new(Habit, 1);

    *both = (Habit){g_strdup_printf("%s; and %s", first->words, second->words),
                    g_strconcat(first->decisions, second->decisions, NULL), SUBTLE};
    return both;
}

char *habit_document(const Habit *habit, const char *id, const char *system, const char *base)
{
    g_autofree char *opening = g_markup_printf_escaped(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<doctrine id=\"%s\" system=\"%s\" title=\"A cheap habit\" extends=\"%s\">\n"
        "  <about>Ordinary play, but %s.</about>\n\n",
        id, system, base, habit->words);

    return g_strconcat(opening, habit->decisions, "</doctrine>\n", NULL);
}
