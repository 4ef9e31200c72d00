/* Compiles preferences, scores candidates by them, and explains the score. */
#include "core/script/ranking.h"

#include <string.h>

/* A sum is in ten-thousandths. These keep it within 64 bits. */
enum { PREFERENCES_LIMIT = 64, WEIGHT_LIMIT = 100000 * INCH };

static const Type HUNDREDTHS = ANY_INCHES;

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
    int count = node_count(node, "most") + node_count(node, "least") + node_count(node, "weigh");
    Ranking ranking = {.preferences = load_alloc(loader, count + 1, sizeof(Preference)),
                       .first_sum = NONE};
    bool summing = false;

    if (count > PREFERENCES_LIMIT)
        load_fail(loader, node, "There are more than %d preferences here.", PREFERENCES_LIMIT);
    ranking.where = script_condition(compiler, node, "where");
    ranking.by_lot = load_value_or(loader, node, "ties", (Type)NAMED(&TIES), 1) == 1;
    ranking.at_least = script_optional(compiler, node, "at-least", &HUNDREDTHS);

    for (const Node *child = node->child; child; child = child->next) {
        Preference *preference = &ranking.preferences[ranking.count];

        if (!script_listed(RANKING_ELEMENTS, child->name))
            continue;
        *preference = read_preference(compiler, child);
        ranking.key_count += !(summing && preference->by);
        if (ranking.key_count > SCRIPT_KEYS_LIMIT)
            load_fail(loader, child, "At most %d preferences can break each other's ties.",
                      SCRIPT_KEYS_LIMIT);
        preference->key = ranking.key_count - 1;
        summing = preference->by != NULL;
        if (summing && ranking.first_sum == NONE)
            ranking.first_sum = preference->key;
        ranking.count++;
    }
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

bool script_score(Machine *machine, const Ranking *ranking, const Score *bar, Score *score)
{
    const Preference *preference = ranking->preferences;
    const Preference *end = preference + ranking->count;

    if (ranking->where && !script_holds(machine, ranking->where))
        return false;
    for (int key = 0; key < ranking->key_count; key++) {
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
    return true;
}

static void explain_preference(Machine *machine, const Preference *preference, Line *out)
{
    int64_t points = worth(machine, preference) / INCH;

    if (!preference->by)
        line_add(out, "%s ", preference->sign > 0 ? "most" : "least");
    if (preference->of) {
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

void script_explain_score(Machine *machine, const Ranking *ranking, Line *out)
{
    int shown = 0;

    for (int i = 0; i < ranking->count; i++) {
        const Preference *preference = &ranking->preferences[i];

        if (!script_holds(machine, preference->clause.when) ||
            (preference->by && worth(machine, preference) == 0))
            continue;
        line_add(out, "%s", shown++ == 0 ? " (" : "; ");
        explain_preference(machine, preference, out);
    }
    line_add(out, "%s", shown > 0 ? ")" : "");
}
