/* Adds up how each result of a combat reads, into a sentence, a list of verdicts and a chart. */
#include "study/telling.h"

#include "core/base/noun.h"
#include "core/engine/upshot.h"
#include "game/record/json.h"

#include <math.h>

enum { BAR_WIDTH = 10, COLUMNS_LIMIT = 8 };

static const double NEGLIGIBLE = 1e-12;

/* The chance of one verdict, or of one value of a claim. */
typedef struct Share {
    char *verdict;
    int value;
    double p, worth; /* the worth is weighted by the chance */
} Share;

typedef struct Tally {
    GArray *verdicts, *values[CLAIMS_LIMIT];
    Upshot upshot; /* the last, for its claims' words */
    double worth;
} Tally;

bool telling_forecast(const Position *at, const Command *command, Forecast *forecast)
{
    if (!command->verb->forecast)
        return false;

    g_autofree State *scratch = state_clone(at);

    *forecast = (Forecast){.scratch = scratch};

    bool found = command->verb->forecast(at, command, forecast);

    forecast->scratch = NULL;
    return found;
}

const Procedure *telling_procedure(const Forecast *forecast, Bound *inputs)
{
    if (forecast->whole) {
        *inputs = forecast->terms;
        return forecast->whole;
    }
    procedure_bind(forecast->procedure, forecast->inputs, inputs);
    return forecast->procedure;
}

/* ---- Adding up */

static Share *share_at(const GArray *shares, guint index)
{
    return &g_array_index(shares, Share, index);
}

static Share *share_for(GArray *shares, const char *verdict, int value)
{
    for (guint i = 0; i < shares->len; i++)
        if (share_at(shares, i)->value == value &&
            g_strcmp0(share_at(shares, i)->verdict, verdict) == 0)
            return share_at(shares, i);
    g_array_append_vals(shares, &(Share){g_strdup(verdict), value, 0, 0}, 1);
    return share_at(shares, shares->len - 1);
}

static void clear_share(gpointer share)
{
    g_free(((Share *)share)->verdict);
}

static GArray *shares_new(void)
{
    GArray *shares = g_array_new(FALSE, FALSE, sizeof(Share));

    g_array_set_clear_func(shares, clear_share);
    return shares;
}

static int best_first(gconstpointer a, gconstpointer b)
{
    const Share *first = a, *second = b;
    double gap = second->worth / second->p - first->worth / first->p;

    return (gap > NEGLIGIBLE) - (gap < -NEGLIGIBLE);
}

static int least_first(gconstpointer a, gconstpointer b)
{
    return ((const Share *)a)->value - ((const Share *)b)->value;
}

static void add_upshot(Tally *tally, double p)
{
    const Upshot *upshot = &tally->upshot;

    tally->worth += p * upshot->worth;
    if (upshot->verdict.length > 0) {
        Share *share = share_for(tally->verdicts, upshot->verdict.text, 0);

        share->p += p;
        share->worth += p * upshot->worth;
    }
    for (int i = 0; i < upshot->claim_count; i++)
        share_for(tally->values[i], NULL, upshot->claims[i].value)->p += p;
}

static void add_up(Tally *tally, const Position *at, const Forecast *forecast, const Spread *spread)
{
    Bound inputs, results = {0};
    const Procedure *procedure = telling_procedure(forecast, &inputs);

    for (guint i = 0; i < spread->chances->len; i++) {
        const Chance *chance = &g_array_index(spread->chances, Chance, i);

        parameters_store(procedure->results, procedure_result_count(procedure), chance->results,
                         results.bytes);
        tally->upshot = (Upshot){at, forecast};
        procedure->tell(inputs.bytes, results.bytes, &tally->upshot);
        if (chance->p > 0)
            add_upshot(tally, chance->p);
    }
    g_array_sort(tally->verdicts, best_first);
    for (int i = 0; i < CLAIMS_LIMIT; i++)
        g_array_sort(tally->values[i], least_first);
}

static double mean_of(const GArray *values)
{
    double sum = 0;

    for (guint i = 0; i < values->len; i++)
        sum += share_at(values, i)->p * share_at(values, i)->value;
    return sum;
}

/* The least value that this much of the chance does not exceed. */
static int quantile(const GArray *values, double part)
{
    guint i = 0;

    for (double p = share_at(values, 0)->p; p < part && i + 1 < values->len;)
        p += share_at(values, ++i)->p;
    return share_at(values, i)->value;
}

/* ---- As words */

void telling_percent(GString *text, double p)
{
    if (p > 0 && p < 0.0005)
        g_string_append(text, "<0.1%");
    else if (p > 0.9995 && p < 1 - NEGLIGIBLE)
        g_string_append(text, ">99.9%");
    else
        g_string_append_printf(text, "%4.1f%%", 100 * p);
}

static Line capitalized(const char *words)
{
    Line line = {0};

    line_add(&line, "%s", words);
    line.text[0] = g_ascii_toupper(line.text[0]);
    return line;
}

/* Trials may miss what is rare, so they show nothing to be certain. */
static void add_chance(Line *line, const char *words, double p, bool exact)
{
    if (p < 0.005 && (p > 0 || !exact))
        line_add(line, "under 1%%");
    else if (p >= 0.995 && (p < 1 - NEGLIGIBLE || !exact))
        line_add(line, "over 99%%");
    else
        line_add(line, "%.0f%%", round(100 * p + NEGLIGIBLE));
    line_add(line, " %s", words);
}

static void add_amount(Line *line, const Claim *claim, const GArray *values)
{
    double mean = mean_of(values), shown = mean < 3 ? round(10 * mean) / 10 : round(mean);
    const char *hedge = values->len == 1 ? "" : shown > 0 ? "about " : "next to ";

    line_add(line, "%s %s", claim->words.text, hedge);
    if (shown > 0)
        line_add(line, "%g", shown);
    else
        line_add(line, "no");
    line_add(line, " %s", fabs(shown - 1) < 0.01 ? noun_singular(claim->unit).text : claim->unit);
}

static bool is_part(const Tally *tally, int claim)
{
    return claim < tally->upshot.claim_count && tally->upshot.claims[claim].alone.length > 0;
}

/* Whether the next claim is a part of this one, and leaves nothing over. */
static bool is_swallowed(const Tally *tally, int claim)
{
    double mean = mean_of(tally->values[claim]);

    return is_part(tally, claim + 1) && mean > NEGLIGIBLE &&
           mean - mean_of(tally->values[claim + 1]) < NEGLIGIBLE;
}

/* `last` is the claim that was told before it. */
static const char *joint_before(const Tally *tally, int index, int last)
{
    const Claim *claims = tally->upshot.claims;

    if (is_part(tally, index))
        return ", including ";
    return !claims[index].unit == !claims[last].unit && !is_part(tally, index - 1) ? ", " : "; ";
}

/* What cannot happen goes without saying, unless it is the very aim. */
static Line summary_of(const Tally *tally, bool exact)
{
    Line line = {0};

    for (int i = 0, last = 0; i < tally->upshot.claim_count; i++) {
        const Claim *claim = &tally->upshot.claims[i];
        double mean = mean_of(tally->values[i]);

        if (i > 0 && mean < NEGLIGIBLE)
            continue;
        if (i > 0)
            line_add(&line, "%s", joint_before(tally, i, last));
        last = i;
        if (claim->unit)
            add_amount(&line, claim, tally->values[i]);
        else if (is_swallowed(tally, i))
            add_chance(&line, tally->upshot.claims[++i].alone.text, mean, exact);
        else
            add_chance(&line, claim->words.text, mean, exact);
    }
    line_add(&line, ".");
    return capitalized(line.text);
}

static void write_verdicts(const Tally *tally, GString *text)
{
    for (guint i = 0; i < tally->verdicts->len; i++) {
        const Share *share = share_at(tally->verdicts, i);
        g_autoptr(GString) percent = g_string_new(NULL);
        g_autofree char *bar = g_strnfill((gsize)lround(share->p * BAR_WIDTH), '#');

        telling_percent(percent, share->p);
        g_string_append_printf(text, "\n  %6s %-*s %s", percent->str, BAR_WIDTH, bar,
                               capitalized(share->verdict).text);
    }
}

/* A range is worth giving only for an amount that has many values. */
static void write_ranges(const Tally *tally, GString *text)
{
    bool any = false;

    for (int i = 0; i < tally->upshot.claim_count; i++) {
        const Claim *claim = &tally->upshot.claims[i];

        if (!claim->unit)
            continue;

        int low = quantile(tally->values[i], 0.1), high = quantile(tally->values[i], 0.9);

        if (high - low < 3)
            continue;
        g_string_append_printf(text, "%s%s %d to %d %s", any ? ", and " : "\nFour times in five, ",
                               claim->words.text, low, high, claim->unit);
        any = true;
    }
    g_string_append(text, any ? "." : "");
}

/* ---- As a chart */

static void add_bar(json_t *row, const char *label, double p)
{
    json_t *bar = json_pack("{s:f}", "p", MIN(p, 1));

    put_tame(bar, "label", label);
    json_array_append_new(member_array(row, "bars"), bar);
}

static json_t *amount_row(const Claim *claim, const GArray *values)
{
    json_t *row = json_pack("{s:f, s:s}", "mean", mean_of(values), "unit", claim->unit);
    int least = share_at(values, 0)->value, most = share_at(values, values->len - 1)->value;
    int width = (most - least) / COLUMNS_LIMIT + 1;
    guint next = 0;

    put_tame(row, "name", capitalized(claim->words.text).text);
    for (int low = least; low <= most; low += width) {
        int high = min_int(low + width - 1, most);
        Line label = {0};
        double p = 0;

        for (; next < values->len && share_at(values, next)->value <= high; next++)
            p += share_at(values, next)->p;
        line_add(&label, "%d", low);
        if (high > low)
            line_add(&label, " to %d", high);
        add_bar(row, label.text, p);
    }
    return row;
}

static json_t *chart_of(const Tally *tally)
{
    json_t *chart = json_array();

    if (tally->verdicts->len > 0)
        json_array_append_new(chart, json_pack("{s:s}", "name", "result"));
    for (guint i = 0; i < tally->verdicts->len; i++)
        add_bar(json_array_get(chart, 0), capitalized(share_at(tally->verdicts, i)->verdict).text,
                share_at(tally->verdicts, i)->p);
    for (int i = 0; i < tally->upshot.claim_count; i++)
        if (tally->upshot.claims[i].unit && mean_of(tally->values[i]) > NEGLIGIBLE)
            json_array_append_new(chart, amount_row(&tally->upshot.claims[i], tally->values[i]));
    return chart;
}

json_t *telling_of(const Position *at, const Forecast *forecast, const Spread *spread)
{
    Tally tally = {shares_new()};

    for (int i = 0; i < CLAIMS_LIMIT; i++)
        tally.values[i] = shares_new();
    add_up(&tally, at, forecast, spread);

    Line summary = summary_of(&tally, spread->samples == 0);
    g_autoptr(GString) text = g_string_new(summary.text);
    json_t *told = json_pack("{s:f, s:b, s:o}", "worth", tally.worth, "futile",
                             mean_of(tally.values[0]) < NEGLIGIBLE, "chart", chart_of(&tally));

    write_verdicts(&tally, text);
    write_ranges(&tally, text);
    put_tame(told, "summary", summary.text);
    put_tame(told, "text", text->str);
    g_array_unref(tally.verdicts);
    for (int i = 0; i < CLAIMS_LIMIT; i++)
        g_array_unref(tally.values[i]);
    return told;
}
