/* Compiles preferences, scores candidates by them, and explains the score. */
#include "core/script/ranking.h"

#include "core/engine/phrasebook.h"

#include <stdlib.h>
#include <string.h>

/* A sum is in ten-thousandths. These keep it within 64 bits. */
enum { WEIGHTS_LIMIT = 64, WEIGHT_LIMIT = 100000 * INCH };

static const Type HUNDREDTHS = ANY_INCHES;

static int held_weight(int weight)
{
    return clamp_int(weight, -WEIGHT_LIMIT, WEIGHT_LIMIT);
}

/* A length is in hundredths already. */
static int unit_of(const Preference *preference)
{
    return preference->of && preference->of->type.kind == KIND_INCHES ? 1 : INCH;
}

static Preference read_prefer(Compiler *compiler, const Node *node)
{
    Preference preference = {script_clause(compiler, node, "where"), .sign = 1, .prefers = true};

    load_string(compiler->loader, node, "where");
    preference.wanted = script_condition(compiler, node, "where");
    preference.of = script_truth(compiler, preference.wanted);
    return preference;
}

static Preference read_preference(Compiler *compiler, const Node *node)
{
    bool weighs = strcmp(node->name, "weigh") == 0;
    Preference preference = {.clause =
                                 script_clause(compiler, node, weighs ? "of by max" : "of max"),
                             .sign = strcmp(node->name, "least") == 0 ? -1 : 1};

    preference.of = weighs ? script_optional(compiler, node, "of", NULL)
                           : script_required(compiler, node, "of", NULL);
    if (preference.of)
        preference.max = script_optional(compiler, node, "max", &preference.of->type);
    if (!weighs)
        return preference;

    if (preference.of && preference.of->type.kind != KIND_FLAG)
        script_need_amount(compiler, node, preference.of);
    preference.by = script_required(compiler, node, "by", &HUNDREDTHS);
    if (preference.by->origin == FROM_CONSTANT)
        preference.rate = (int64_t)held_weight(preference.by->index) * unit_of(&preference);
    return preference;
}

static void note_in_sets(Ranking *ranking, int index)
{
    const Preference *preference = &ranking->preferences[index];
    const Operand *operands[] = {preference->of, preference->by, preference->max};
    unsigned needs = script_needs(preference->clause.when);

    for (int i = 0; i < COUNT(operands); i++)
        needs |= operands[i] ? operands[i]->needs : 0;
    ranking->needs |= needs;
    if (index >= RECALLED_LIMIT)
        return;
    for (int bit = 0; bit <= COMMAND_ARGS; bit++)
        ranking->readers[bit] |= (uint64_t)(needs >> bit & 1U) << index;
    if (preference->key < SCRIPT_KEYS_LIMIT)
        ranking->keyed[preference->key] |= UINT64_C(1) << index;
    if (preference->clause.tally != NONE)
        ranking->tallied |= UINT64_C(1) << index;
}

Ranking script_ranking(Compiler *compiler, const Node *node)
{
    static const char *const TIE_WORDS[] = {"first", "lot", NULL};
    static const Domain TIES = {.name = "way to break ties", .words = TIE_WORDS};
    Loader *loader = compiler->loader;
    int count = node_count(node, "most") + node_count(node, "least") + node_count(node, "weigh") +
                node_count(node, "prefer");
    Ranking ranking = {.preferences = load_alloc(loader, count + 1, sizeof(Preference)),
                       .first_sum = NONE};
    int summed = 0;

    ranking.where = script_condition(compiler, node, "where");
    ranking.by_lot = load_value_or(loader, node, "ties", (Type)NAMED(&TIES), 1) == 1;
    ranking.at_least = script_optional(compiler, node, "at-least", &HUNDREDTHS);

    for (const Node *child = node->child; child; child = child->next) {
        Preference *preference = &ranking.preferences[ranking.count];

        if (!script_listed(RANKING_ELEMENTS, child->name))
            continue;
        *preference = strcmp(child->name, "prefer") == 0 ? read_prefer(compiler, child)
                                                         : read_preference(compiler, child);
        ranking.key_count += !(summed > 0 && preference->by);
        preference->key = ranking.key_count - 1;
        summed = preference->by ? summed + 1 : 0;
        if (summed > WEIGHTS_LIMIT)
            load_fail(loader, child, "One sum may have at most %d <weigh>.", WEIGHTS_LIMIT);
        if (summed > 0 && ranking.first_sum == NONE)
            ranking.first_sum = preference->key;
        preference->read = preference->of ? script_reader(preference->of) : NULL;
        note_in_sets(&ranking, ranking.count++);
    }
    ranking.scored_keys = min_int(ranking.key_count, SCRIPT_KEYS_LIMIT);
    if (ranking.at_least && ranking.first_sum == NONE)
        load_fail(loader, node, "at-least applies to a sum, but there is no <weigh> here.");
    return ranking;
}

static inline int counted_value(Machine *machine, const Preference *preference)
{
    int value = preference->of ? preference->read(machine, preference->of) : 1;

    return preference->max ? min_int(value, script_value(machine, preference->max)) : value;
}

static inline __attribute__((always_inline)) int64_t worth(Machine *machine,
                                                           const Preference *preference)
{
    int64_t rate = preference->rate;
    int value;

    if (rate == 0) {
        if (!preference->by)
            return (int64_t)preference->sign * counted_value(machine, preference);
        rate = (int64_t)held_weight(script_value(machine, preference->by)) * unit_of(preference);
        if (rate == 0)
            return 0;
    }
    value = counted_value(machine, preference);
    if ((value > SCRIPT_NUMBER_LIMIT / INCH || value < -SCRIPT_NUMBER_LIMIT / INCH) &&
        unit_of(preference) == INCH)
        value = value > 0 ? SCRIPT_NUMBER_LIMIT / INCH : -SCRIPT_NUMBER_LIMIT / INCH;
    return value * rate;
}

int64_t script_key(Machine *machine, const Ranking *ranking, int key)
{
    int64_t sum = 0;

    for (int i = 0; i < ranking->count; i++)
        if (ranking->preferences[i].key == key &&
            script_applies(machine, &ranking->preferences[i].clause))
            sum += worth(machine, &ranking->preferences[i]);
    return sum;
}

/* Whether a candidate with this sum for the key is still in the running. Once it is ahead of the
 * bar, that is dropped. */
static inline bool keeps_up(Machine *machine, const Ranking *ranking, int key, int64_t sum,
                            const Score **bar)
{
    if (key == ranking->first_sum && ranking->at_least &&
        sum < (int64_t)script_value(machine, ranking->at_least) * INCH)
        return false;
    if (*bar && sum < (*bar)->key[key])
        return false;
    if (*bar && sum > (*bar)->key[key])
        *bar = NULL;
    return true;
}

/* at-least may apply to a key that no score holds. */
static inline bool late_sum_suffices(Machine *machine, const Ranking *ranking)
{
    return ranking->first_sum < SCRIPT_KEYS_LIMIT || !ranking->at_least ||
           script_key(machine, ranking, ranking->first_sum) >=
               (int64_t)script_value(machine, ranking->at_least) * INCH;
}

bool script_score(Machine *machine, const Ranking *ranking, const Score *bar, Score *score)
{
    const Preference *preference = ranking->preferences;
    const Preference *end = preference + ranking->count;

    for (int key = 0; key < ranking->scored_keys; key++) {
        int64_t sum = 0;

        for (; preference < end && preference->key == key; preference++)
            if (script_applies(machine, &preference->clause))
                sum += worth(machine, preference);
        if (!keeps_up(machine, ranking, key, sum, &bar))
            return false;
        score->key[key] = sum;
    }
    return late_sum_suffices(machine, ranking);
}

void script_forget(const Ranking *ranking, Recall *recall)
{
    recall->known = recall->applied = 0;
    memset(recall->sum, 0, sizeof recall->sum);
    memset(recall->worth, 0,
           (size_t)min_int(ranking->count, RECALLED_LIMIT) * sizeof recall->worth[0]);
}

/* Brings one key's sum up to date. A preference that is recalled is tallied like any other. */
static inline int64_t recalled_sum(Machine *machine, const Ranking *ranking, int key,
                                   Recall *recall)
{
    uint64_t stale = ranking->keyed[key] & ~recall->known;
    uint64_t applied = recall->applied & ~stale;
    int64_t sum = recall->sum[key];

    recall->known |= stale;
    for (; stale; stale &= stale - 1) {
        int i = __builtin_ctzll(stale);
        int64_t now = 0;

        if (script_holds(machine, ranking->preferences[i].clause.when)) {
            applied |= stale & -stale;
            now = worth(machine, &ranking->preferences[i]);
        }
        sum += now - recall->worth[i];
        recall->worth[i] = now;
    }
    recall->applied = applied;
    for (applied &= ranking->keyed[key] & ranking->tallied; applied; applied &= applied - 1)
        script_tally(machine, &ranking->preferences[__builtin_ctzll(applied)].clause);
    return recall->sum[key] = sum;
}

bool script_score_choice(Machine *machine, const Ranking *ranking, const Score *bar, Recall *recall,
                         Score *score)
{
    const int *arg = machine->choice->arg;

    if (ranking->count > RECALLED_LIMIT)
        return script_score(machine, ranking, bar, score);
    recall->known &= ~ranking->readers[COMMAND_ARGS];
    for (unsigned left = ranking->needs & ~(unsigned)NEEDS_CHOICE; left; left &= left - 1) {
        int i = __builtin_ctz(left);

        if (recall->known && recall->arg[i] != arg[i])
            recall->known &= ~ranking->readers[i];
        recall->arg[i] = arg[i];
    }
    for (int key = 0; key < ranking->scored_keys; key++) {
        score->key[key] = recalled_sum(machine, ranking, key, recall);
        if (!keeps_up(machine, ranking, key, score->key[key], &bar))
            return false;
    }
    return late_sum_suffices(machine, ranking);
}

static void explain_preference(Machine *machine, const Preference *preference, Line *out)
{
    int64_t points = worth(machine, preference) / INCH;

    if (!preference->by && !preference->prefers)
        line_add(out, "%s ", preference->sign > 0 ? "most" : "least");
    if (preference->prefers && !preference->clause.reason) {
        line_add(out, "%s", preference->of->label);
    } else if (preference->of && !preference->prefers) {
        line_add(out, "%s: ", preference->of->label);
        script_show(machine, &preference->of->type, script_value(machine, preference->of), out);
    } else if (preference->clause.reason) {
        script_say(machine, preference->clause.reason, out);
        if (out->text[out->length - 1] == '.')
            out->text[--out->length] = '\0';
    } else {
        line_add(out, "%s", preference->clause.when ? preference->clause.when->words : "bonus");
    }
    if (preference->by) {
        points = points < 0 ? -points : points;
        line_add(out, ", for %c", worth(machine, preference) < 0 ? '-' : '+');
        line_add_inches(out, points < SCRIPT_NUMBER_LIMIT ? (int)points : SCRIPT_NUMBER_LIMIT);
    }
}

int script_explain_key(Machine *machine, const Ranking *ranking, int key, int shown, Line *out)
{
    for (int i = 0; i < ranking->count; i++) {
        const Preference *preference = &ranking->preferences[i];

        if (preference->key != key || !script_holds(machine, preference->clause.when) ||
            ((preference->by || preference->prefers) && worth(machine, preference) == 0))
            continue;
        line_add(out, "%s", shown++ == 0 ? " (" : "; ");
        explain_preference(machine, preference, out);
    }
    return shown;
}

void script_explain_score(Machine *machine, const Ranking *ranking, Line *out)
{
    int shown = 0;

    for (int key = 0; key < ranking->key_count; key++)
        shown = script_explain_key(machine, ranking, key, shown, out);
    line_add(out, "%s", shown > 0 ? ")" : "");
}

/* ---- What decided between two candidates */

/* A merit is told only if it is worth one part in this many of the weightiest. */
enum { MERITS_TOLD = 2, MERIT_SHARE = 4 };

/* One thing that was measured, however many preferences weigh it. */
typedef struct Merit {
    const Operand *measure;
    const Test *test; /* that measured it, or NULL */
    const Phrase *reason;
    bool likes_more;
    int value[2]; /* of the chosen candidate, and of its rival */
    int64_t lead;
} Merit;

typedef struct Judging {
    Machine *machine;
    const Contenders *two;
    int count;
    Merit merit[WEIGHTS_LIMIT];
} Judging;

static Machine *facing(const Judging *judging, bool rival)
{
    judging->two->consider(judging->machine, judging->two->context, rival);
    return judging->machine;
}

static bool test_passes(Machine *machine, Test *test)
{
    return script_holds(machine, &(Condition){1, test});
}

/* The first test that one of them passes and the other fails, or NULL. */
static const Test *dividing_test(const Judging *judging, const Condition *condition)
{
    for (; condition; condition = condition->next)
        for (Test *test = condition->tests; test < condition->tests + condition->test_count;
             test++) {
            bool passed = test_passes(facing(judging, false), test);

            if (passed != test_passes(facing(judging, true), test))
                return test;
        }
    return NULL;
}

/* "cover", for to.cover. */
static const char *measure_name(const Operand *measure)
{
    const char *owner = measure->owner ? measure->owner->label : NULL;
    size_t length = owner ? strlen(owner) : 0;

    if (measure->feature)
        return measure->feature->name;
    if (owner && strncmp(measure->label, owner, length) == 0 && measure->label[length] == ' ')
        return measure->label + length + 1;
    return measure->label;
}

/* The sign between a calculation's two terms; ',' for min and max; or 0 if it is no calculation. */
static char operation_of(const Operand *measure)
{
    const char *label = measure->label;

    if (measure->origin != FROM_FUNCTION || !measure->owner || !measure->parameter)
        return '\0';

    size_t length = strlen(measure->owner->label);

    if (strncmp(label, measure->owner->label, length) == 0) {
        char sign = label[length + strspn(label + length, " ")];

        return strchr("+-*/", sign) ? sign : '\0';
    }
    return strncmp(label, "min(", strlen("min(")) == 0 ||
                   strncmp(label, "max(", strlen("max(")) == 0
               ? ','
               : '\0';
}

static int64_t difference_in(const Judging *judging, const Operand *measure)
{
    int64_t own = script_value(facing(judging, false), measure);

    return own - script_value(facing(judging, true), measure);
}

/* Narrows a calculation down to the term that made its difference. */
static void find_deciding_term(const Judging *judging, Merit *merit)
{
    for (;;) {
        const Operand *measure = merit->measure;
        char sign = operation_of(measure);

        if (!sign && measure->origin != FROM_WHOLE_INCHES)
            return;

        int64_t whole = difference_in(judging, measure),
                left = difference_in(judging, measure->owner);
        bool right = sign && whole != 0 && (left == 0 || (left > 0) != (whole > 0));

        merit->measure = right ? measure->parameter : measure->owner;
        merit->likes_more ^= right && (sign == '-' || sign == '/');
    }
}

static void weigh_merit(Judging *judging, const Preference *preference)
{
    Merit merit = {preference->of};
    bool holds[2];

    for (int rival = 0; rival < 2; rival++) {
        Machine *machine = facing(judging, rival);

        holds[rival] = script_holds(machine, preference->clause.when);
        merit.lead += holds[rival] ? (rival ? -1 : 1) * worth(machine, preference) : 0;
    }
    if (holds[0] != holds[1] || (preference->prefers && holds[0]))
        merit.test = dividing_test(judging, holds[0] != holds[1] ? preference->clause.when
                                                                 : preference->wanted);
    if (merit.test)
        merit.measure = merit.test->subject;
    if (!merit.measure || (!holds[0] && !holds[1]) || (merit.test && merit.lead == 0))
        return;
    if (merit.test)
        merit.likes_more = (difference_in(judging, merit.measure) > 0) == (merit.lead > 0);
    else
        merit.likes_more = (preference->by ? script_value(facing(judging, false), preference->by)
                                           : preference->sign) > 0;
    find_deciding_term(judging, &merit);
    for (int rival = 0; rival < 2; rival++)
        merit.value[rival] = script_value(facing(judging, rival), merit.measure);
    merit.reason = holds[0] && merit.lead > 0 ? preference->clause.reason : NULL;

    for (Merit *same = judging->merit; same < judging->merit + judging->count; same++) {
        if (strcmp(measure_name(same->measure), measure_name(merit.measure)) == 0) {
            same->lead += merit.lead;
            same->reason = same->reason ? same->reason : merit.reason;
            return;
        }
    }
    judging->merit[judging->count++] = merit;
}

static void add_spaced(const char *name, Line *out)
{
    for (; *name; name++)
        line_add(out, "%c", *name == '-' ? ' ' : *name);
}

/* For what is no amount: "being armour", "being the objective". */
static void add_kind(Machine *machine, const Merit *merit, Line *out)
{
    const Operand *named =
        merit->test && merit->test->span_count == 1 ? merit->test->spans->from : NULL;

    if (named && named->origin != FROM_CONSTANT) {
        line_add(out, "%sbeing the ",
                 script_value(machine, named) == merit->value[0] ? "" : "not ");
        add_spaced(measure_name(named), out);
        return;
    }
    line_add(out, "its ");
    add_spaced(measure_name(merit->measure), out);
    line_add(out, " (");
    script_show(machine, &merit->measure->type, merit->value[0], out);
    line_add(out, ")");
}

/* A bot's own names have no phrases, so it gets the figures too. */
static void add_figures(Machine *machine, const Merit *merit, Line *out)
{
    for (int rival = 0; rival < 2; rival++) {
        line_add(out, "%s", rival ? " against " : " (");
        script_show(machine, &merit->measure->type, merit->value[rival], out);
    }
    line_add(out, ")");
}

static void add_merit(Machine *machine, const Merit *merit, Line *out)
{
    const Operand *measure = merit->measure;
    const char *name = measure_name(measure);
    bool more = merit->likes_more == (merit->lead > 0);
    const char *words = phrase_merit(machine->ruling->at.world, name, more);
    const char *blank = words ? strstr(words, "{}") : NULL;

    if (script_names_things(&measure->type)) {
        add_kind(machine, merit, out);
    } else if (blank && measure->parameter) {
        line_add(out, "%.*s", (int)(blank - words), words);
        script_show(machine, &measure->parameter->type, script_value(machine, measure->parameter),
                    out);
        line_add(out, "%s", blank + strlen("{}"));
    } else if (words && !blank) {
        line_add(out, "%s", words);
    } else if (strpbrk(name, machine->sight ? "+*/:(" : "+*/:")) {
        line_add(out, "a %s margin", merit->lead > 0 ? "better" : "poorer");
    } else if (measure->type.kind == KIND_FLAG) {
        line_add(out, "%s", more ? "being " : "not being ");
        add_spaced(name, out);
    } else {
        line_add(out, "%s ", more ? "more" : "less");
        add_spaced(name, out);
        if (!machine->sight && merit->value[0] != merit->value[1] &&
            more == (merit->value[0] > merit->value[1]))
            add_figures(machine, merit, out);
    }
}

static int weightiest_first(const void *a, const void *b)
{
    int64_t first = ((const Merit *)a)->lead, second = ((const Merit *)b)->lead;

    return (first < second) - (first > second);
}

/* Leaves the merits of the first key that tells the two apart. False if none favours the chosen. */
static bool find_merits(Judging *judging, const Ranking *ranking)
{
    for (int key = 0; key < ranking->key_count; key++) {
        int64_t lead = script_key(facing(judging, false), ranking, key);

        lead -= script_key(facing(judging, true), ranking, key);
        for (int i = 0; lead > 0 && i < ranking->count; i++)
            if (ranking->preferences[i].key == key)
                weigh_merit(judging, &ranking->preferences[i]);
        if (lead != 0)
            break;
    }
    qsort(judging->merit, (size_t)judging->count, sizeof(Merit), weightiest_first);
    return judging->count > 0 && judging->merit[0].lead > 0;
}

void script_contrast(Machine *machine, const Ranking *ranking, const Contenders *two, Line *out,
                     Line *remark)
{
    uint32_t *tallies = machine->ruling->tallies;
    Judging judging = {machine, two};

    machine->ruling->tallies = NULL;

    bool found = find_merits(&judging, ranking);
    const Merit *best = judging.merit, *worst = best + max_int(judging.count - 1, 0);

    facing(&judging, false);
    for (int i = 0; found && i < MERITS_TOLD && best[i].lead * MERIT_SHARE >= best->lead; i++) {
        line_add(out, "%s", i == 0 ? ", for " : " and ");
        add_merit(machine, &best[i], out);
    }
    if (found && -worst->lead * MERIT_SHARE >= best->lead) {
        line_add(out, ", despite ");
        add_merit(machine, worst, out);
    }
    if (found)
        script_say(machine, best->reason, remark);
    machine->ruling->tallies = tallies;
}

/* A flag's name is taken for an adjective, unless it is or brings its own verb, as "fights" and
 * "may-close" do. */
static void add_flag(const char *name, bool holds, Line *out)
{
    static const char *const VERBS[] = {"is", "may", "can", "must", "will", "was"};
    const char *verb = "is";
    size_t size = strlen(name);

    if (size > 2 && !strpbrk(name, "- ") && name[size - 1] == 's' &&
        !strchr("rsu", name[size - 2])) {
        line_add(out, "it %s%s", holds ? "" : "is not one that ", name);
        return;
    }
    for (int i = 0; i < COUNT(VERBS); i++) {
        size_t length = strlen(VERBS[i]);

        if (strncmp(name, VERBS[i], length) == 0 && name[length] && strchr("- ", name[length])) {
            verb = VERBS[i];
            name += length + 1;
            break;
        }
    }
    line_add(out, "it %s%s ", verb, holds ? "" : strcmp(verb, "can") == 0 ? "not" : " not");
    add_spaced(name, out);
}

void script_add_grounds(Machine *machine, const Condition *condition, Line *out)
{
    int told = 0;

    for (const Condition *part = condition; part; part = part->next) {
        Test *test = part->tests;

        while (test + 1 < part->tests + part->test_count && !test_passes(machine, test))
            test++;

        const Operand *subject = test->subject;
        int value = script_value(machine, subject);

        /* The details of the thing chosen would explain nothing. */
        if (subject->type.kind != KIND_FLAG && (subject->owner || subject->origin == FROM_LOCAL))
            continue;
        line_add(out, "%s", told++ == 0 ? ", since " : " and ");
        if (subject->type.kind == KIND_FLAG) {
            add_flag(measure_name(subject), value, out);
        } else if (subject->type.domain && value == NONE) {
            line_add(out, "there is no %s", subject->label);
        } else {
            line_add(out, "%s is ", subject->label);
            script_show(machine, &subject->type, value, out);
        }
    }
}
