/* Odds as JSON and as a small histogram, for a procedure or a planned command. */
#include "study/odds.h"

#include "core/engine/player.h"
#include "core/grammar/grammar.h"
#include "game/record/json.h"
#include "study/spread.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { BARS_LIMIT = 8, BAR_WIDTH = 30, PLANS_LIMIT = 6 };

typedef struct Tabulation {
    const Position *at;
    const Procedure *procedure;
    Spread spread;
    json_t *chart; /* a row for each result, but for an amount that is certain */
} Tabulation;

static const Chance *chance_at(const Tabulation *table, guint index)
{
    return &g_array_index(table->spread.chances, Chance, index);
}

static double chance_within(const Tabulation *table, int result, long long low, long long high)
{
    double p = 0;

    for (guint i = 0; i < table->spread.chances->len; i++)
        if (chance_at(table, i)->results[result] >= low &&
            chance_at(table, i)->results[result] <= high)
            p += chance_at(table, i)->p;
    return p;
}

/* The least value of a result that is above `floor`; LLONG_MAX if there is none. */
static long long next_value(const Tabulation *table, int result, long long floor)
{
    long long least = LLONG_MAX;

    for (guint i = 0; i < table->spread.chances->len; i++)
        if (chance_at(table, i)->results[result] > floor)
            least = MIN(least, chance_at(table, i)->results[result]);
    return least;
}

static double mean_of(const Tabulation *table, int result)
{
    double sum = 0;

    for (guint i = 0; i < table->spread.chances->len; i++)
        sum += chance_at(table, i)->p * chance_at(table, i)->results[result];
    return table->procedure->results[result].type.kind == KIND_INCHES ? sum / INCH : sum;
}

static bool is_quantity(const Type *type)
{
    return type->kind == KIND_NUMBER || type->kind == KIND_INCHES;
}

/* Nothing uncertain is rounded to a certainty. */
static void write_percent(GString *text, double p)
{
    if (p > 0 && p < 0.0005)
        g_string_append(text, "<0.1%");
    else if (p > 0.9995 && p < 1 - 1e-12)
        g_string_append(text, ">99.9%");
    else
        g_string_append_printf(text, "%4.1f%%", 100 * p);
}

static void chart_row(const Tabulation *table, int result)
{
    const Parameter *parameter = &table->procedure->results[result];
    json_t *row = json_pack("{s:s, s:[]}", "name", parameter->name, "bars");

    if (parameter->help)
        put_tame(row, "help", parameter->help);
    if (is_quantity(&parameter->type))
        json_object_set_new(row, "mean", json_real(mean_of(table, result)));
    json_array_append_new(table->chart, row);
}

static void chart_bar(const Tabulation *table, const char *label, double p)
{
    json_t *row = json_array_get(table->chart, json_array_size(table->chart) - 1);
    json_t *bar = json_pack("{s:f}", "p", MIN(p, 1));

    put_tame(bar, "label", label);
    json_array_append_new(member_array(row, "bars"), bar);
}

static void write_bar(GString *text, const Tabulation *table, int result, int low, int high)
{
    const Type *type = &table->procedure->results[result].type;
    double p = chance_within(table, result, low, high);
    Line label = {0};

    value_show(table->at, type, low, &label);
    if (high > low) {
        line_add(&label, " to ");
        value_show(table->at, type, high, &label);
    }
    g_string_append_printf(text, "\n  %*s%s  ", max_int(12 - text_width(label.text), 0), "",
                           label.text);
    write_percent(text, p);
    chart_bar(table, label.text, p);
    for (int i = 0; i < (int)lround(p * BAR_WIDTH); i++)
        g_string_append(text, i ? "#" : " #");
}

static void write_result(GString *text, const Tabulation *table, int result)
{
    const Parameter *parameter = &table->procedure->results[result];
    long long least = next_value(table, result, LLONG_MIN), most = least;
    int distinct = 0;
    Line value = {0};

    for (long long each = least; each != LLONG_MAX && distinct <= BARS_LIMIT;
         each = next_value(table, result, each))
        distinct++;
    for (guint i = 0; i < table->spread.chances->len; i++)
        most = MAX(most, chance_at(table, i)->results[result]);
    g_string_append_printf(text, "%s%s: ", text->len ? "\n" : "", parameter->name);
    if (distinct == 1) {
        value_show(table->at, &parameter->type, (int)least, &value);
        g_string_append(text, value.text);
        if (parameter->type.kind == KIND_FLAG ||
            (parameter->type.kind == KIND_NAMED && least != NONE)) {
            chart_row(table, result);
            chart_bar(table, parameter->type.kind == KIND_FLAG ? parameter->name : value.text,
                      parameter->type.kind != KIND_FLAG || least > 0);
        }
        return;
    }
    chart_row(table, result);
    if (parameter->type.kind == KIND_FLAG) {
        chart_bar(table, parameter->name, chance_within(table, result, 1, 1));
        write_percent(text, chance_within(table, result, 1, 1));
        return;
    }

    bool quantity = is_quantity(&parameter->type);
    long long width = quantity && distinct > BARS_LIMIT ? (most - least) / BARS_LIMIT + 1 : 1;

    if (quantity)
        g_string_append_printf(text, "%.1f on average", mean_of(table, result));
    else
        g_string_truncate(text, text->len - 1);
    for (long long low = least; low != LLONG_MAX; low = next_value(table, result, low + width - 1))
        write_bar(text, table, result, (int)low, (int)MIN(low + width - 1, most));
}

json_t *odds_of(const Position *at, const Procedure *procedure, const int *inputs, uint64_t seed,
                Line *why)
{
    Tabulation table = {at, procedure, {0}};

    if (!spread_find(at, procedure, inputs, seed, &table.spread, why))
        return NULL;

    g_autoptr(GString) text = g_string_new(NULL);
    json_t *outcomes = json_array(), *means = json_object();
    int samples = table.spread.samples;

    table.chart = json_array();
    for (guint i = 0; i < table.spread.chances->len; i++)
        json_array_append_new(
            outcomes,
            json_pack("{s:f, s:o}", "p", MIN(chance_at(&table, i)->p, 1), "result",
                      procedure_results_json(at->world, procedure, chance_at(&table, i)->results)));
    for (int i = 0; i < procedure_result_count(procedure); i++) {
        write_result(text, &table, i);
        if (is_quantity(&procedure->results[i].type))
            json_object_set_new(means, procedure->results[i].name, json_real(mean_of(&table, i)));
    }

    json_t *odds = json_pack("{s:b, s:o, s:o, s:o}", "exact", samples == 0, "outcomes", outcomes,
                             "means", means, "chart", table.chart);

    if (samples > 0) {
        /* The 95% margin of an even chance, which is the widest. */
        double margin = 1.96 * sqrt(0.25 / samples);

        put_int(odds, "samples", samples);
        json_object_set_new(odds, "margin", json_real(margin));
        g_string_append_printf(text, "\nAn estimate from %d trials: each chance is within %.1f%%.",
                               samples, 100 * margin);
    } else {
        g_string_append(text, "\nExact: every roll was tried.");
    }
    json_object_set_new(odds, "text", json_string(text->str));
    g_array_unref(table.spread.chances);
    return odds;
}

static json_t *odds_of_command(const Position *at, const Command *command, Line *why)
{
    Forecast forecast = {0};

    if (!command->verb->forecast || !command->verb->forecast(at, command, &forecast)) {
        refuse(why, "There are no odds to give for \"%s\". Try an attack, or a procedure.",
               command->verb->name);
        return NULL;
    }

    json_t *odds = odds_of(at, forecast.procedure, forecast.inputs, ODDS_SEED, why);

    if (!odds)
        return NULL;

    g_autofree char *text =
        g_strjoin("\n", forecast.title.text, member_text(odds, "text"), forecast.advice.text, NULL);

    json_object_set_new(odds, "text", json_string(g_strstrip(text)));
    put_tame(odds, "title", forecast.title.text);
    put_tame(odds, "advice", forecast.advice.text);
    return odds;
}

static json_t *refuse_bare(const Position *at, Line *why)
{
    const Procedure *const *procedures = at->world->system->procedures;
    const Verb *verbs[OPEN_VERBS_LIMIT];
    const char *example = NULL;

    for (int i = open_verbs(at, verbs) - 1; i >= 0; i--)
        if (verbs[i]->forecast && verbs[i]->example)
            example = verbs[i]->example;
    refuse(why, "Say of what: ");
    if (example)
        line_add(why, "a command, as in \"odds %s\"; or ", example);
    line_add(why, "a procedure, with NAME=VALUE for each input: ");
    for (int i = 0; procedures && procedures[i]; i++)
        line_add(why, "%s%s", procedures[i]->id, procedures[i + 1] ? ", " : ".");
    return NULL;
}

static json_t *odds_of_plans(const Position *at, Line *why)
{
    g_autofree Choices *plans = g_new0(Choices, 1);
    g_autoptr(GString) text = g_string_new(NULL);
    json_auto_t *all = json_array();

    if (at->world->system->planned && current_step(at))
        at->world->system->planned(at, plans);
    for (int i = 0; i < plans->count && json_array_size(all) < PLANS_LIMIT; i++) {
        json_t *odds = odds_of_command(at, &plans->command[i], NULL);

        if (odds)
            g_string_append_printf(text, "%s%s", text->len ? "\n\n" : "",
                                   member_text(odds, "text"));
        json_array_append_new(all, odds);
    }
    if (json_array_size(all) > 0)
        return json_pack("{s:O, s:s}", "plans", all, "text", text->str);
    return refuse_bare(at, why);
}

/* A word that is both a verb and a procedure is the procedure if inputs follow, or if the verb has
 * no odds of its own. */
static json_t *odds_of_words(const Position *at, const char *text, Line *why)
{
    g_auto(GStrv) words = g_regex_split_simple("\\s+", text, 0, 0);
    const Procedure *procedure = procedure_find(at->world->system, words[0], NULL);
    int inputs[PROCEDURE_INPUTS];
    Command command;
    bool read = !(procedure && strchr(text, '=')) && command_read(at, text, NULL, &command, why);

    if (read && (!procedure || command.verb->forecast))
        return command_check(at, &command, why) ? odds_of_command(at, &command, why) : NULL;
    if (!procedure) {
        if (strchr(text, '='))
            procedure_find(at->world->system, words[0], why);
        return NULL;
    }
    if (!procedure_read_inputs(at->world, procedure, (const char *const *)words + 1,
                               (int)g_strv_length(words) - 1, inputs, why))
        return NULL;
    return odds_of(at, procedure, inputs, ODDS_SEED, why);
}

/* The work is done on a guess at the position, so that no secret can show in the answer. */
json_t *odds_ask(const Position *at, const char *words, Line *why)
{
    g_autofree char *text = g_strstrip(g_utf8_make_valid(words ? words : "", -1));
    g_autofree State *guess = state_new(at->world);
    Position guessed = {at->world, guess};
    int counter = 0;

    state_invent(guess, at, current_step(at) ? decider(at) : REFEREE,
                 &(Dice){ODDS_SEED, STREAM_STUDY, &counter});
    return *text ? odds_of_words(&guessed, text, why) : odds_of_plans(&guessed, why);
}
