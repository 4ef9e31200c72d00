/* Compiles preferences, scores candidates by them, and explains the score. */
#include "core/script/ranking.h"

#include <string.h>

/* A sum is in ten-thousandths. These keep it within 64 bits. */
enum { WEIGHTS_LIMIT = 64, WEIGHT_LIMIT = 100000 * INCH };

static const Type HUNDREDTHS = ANY_INCHES;

static Preference read_prefer(Compiler *compiler, const Node *node)
{
    Preference preference = {script_clause(compiler, node, "where"), .sign = 1, .prefers = true};

    load_string(compiler->loader, node, "where");
    preference.of = script_truth(compiler, script_condition(compiler, node, "where"));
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
    return preference;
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
        ranking.count++;
    }
    ranking.scored_keys = min_int(ranking.key_count, SCRIPT_KEYS_LIMIT);
    if (ranking.at_least && ranking.first_sum == NONE)
        load_fail(loader, node, "at-least applies to a sum, but there is no <weigh> here.");
    return ranking;
}

static int counted_value(Machine *machine, const Preference *preference)
{
    int value = preference->of ? script_value(machine, preference->of) : 1;

    return preference->max ? min_int(value, script_value(machine, preference->max)) : value;
}

static int64_t worth(Machine *machine, const Preference *preference)
{
    int value;
    int weight;

    if (!preference->by)
        return (int64_t)preference->sign * counted_value(machine, preference);
    weight = clamp_int(script_value(machine, preference->by), -WEIGHT_LIMIT, WEIGHT_LIMIT);
    if (weight == 0)
        return 0;
    value = counted_value(machine, preference);
    if (!preference->of || preference->of->type.kind != KIND_INCHES)
        value = INCH * clamp_int(value, -SCRIPT_NUMBER_LIMIT / INCH, SCRIPT_NUMBER_LIMIT / INCH);
    return (int64_t)value * weight;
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

bool script_score(Machine *machine, const Ranking *ranking, const Score *bar, Score *score)
{
    const Preference *preference = ranking->preferences;
    const Preference *end = preference + ranking->count;

    if (ranking->where && !script_holds(machine, ranking->where))
        return false;
    for (int key = 0; key < ranking->scored_keys; key++) {
        int64_t sum = 0;

        for (; preference < end && preference->key == key; preference++)
            if (script_applies(machine, &preference->clause))
                sum += worth(machine, preference);
        if (key == ranking->first_sum && ranking->at_least &&
            sum < (int64_t)script_value(machine, ranking->at_least) * INCH)
            return false;
        if (bar && sum < bar->key[key])
            return false;
        if (bar && sum > bar->key[key])
            bar = NULL;
        score->key[key] = sum;
    }
    return ranking->first_sum < SCRIPT_KEYS_LIMIT || !ranking->at_least ||
           script_key(machine, ranking, ranking->first_sum) >=
               (int64_t)script_value(machine, ranking->at_least) * INCH;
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
