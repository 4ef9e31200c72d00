/* Odds for a procedure or a planned command: a combat in a player's words, and anything else as a
 * small histogram of each result. */
#include "study/odds.h"

#include "core/engine/player.h"
#include "core/grammar/grammar.h"
#include "game/record/json.h"
#include "study/ahead.h"
#include "study/telling.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { BARS_LIMIT = 8, BAR_WIDTH = 30, PLANS_LIMIT = 6, STEPS_AHEAD = 2 };

/* A command is weighed at every preview, so it must not keep the player waiting. */
enum { BRANCHES_LIMIT = 1000000, COMMAND_BRANCHES_LIMIT = 100000, SAMPLES = 40000 };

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

/* Never "-0.0". */
static double to_tenths(double mean)
{
    return fabs(mean) < 0.05 ? 0 : mean;
}

static bool is_quantity(const Type *type)
{
    return type->kind == KIND_NUMBER || type->kind == KIND_INCHES;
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
    telling_percent(text, p);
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
        telling_percent(text, chance_within(table, result, 1, 1));
        return;
    }

    bool quantity = is_quantity(&parameter->type);
    long long width = quantity && distinct > BARS_LIMIT ? (most - least) / BARS_LIMIT + 1 : 1;

    if (quantity)
        g_string_append_printf(text, "%.1f on average", to_tenths(mean_of(table, result)));
    else
        g_string_truncate(text, text->len - 1);
    for (long long low = least; low != LLONG_MAX; low = next_value(table, result, low + width - 1))
        write_bar(text, table, result, (int)low, (int)MIN(low + width - 1, most));
}

static json_t *outcomes_of(const Tabulation *table)
{
    json_t *outcomes = json_array();

    for (guint i = 0; i < table->spread.chances->len; i++)
        json_array_append_new(outcomes,
                              json_pack("{s:f, s:o}", "p", MIN(chance_at(table, i)->p, 1), "result",
                                        procedure_results_json(table->at->world, table->procedure,
                                                               chance_at(table, i)->results)));
    return outcomes;
}

/* Each result by its name: as members, and in `text` as histograms. */
static json_t *tabulate(Tabulation *table, GString *text)
{
    const Procedure *procedure = table->procedure;
    int samples = table->spread.samples;
    json_t *means = json_object();

    table->chart = json_array();
    for (int i = 0; i < procedure_result_count(procedure); i++) {
        write_result(text, table, i);
        if (is_quantity(&procedure->results[i].type))
            json_object_set_new(means, procedure->results[i].name, json_real(mean_of(table, i)));
    }

    json_t *odds = json_pack("{s:b, s:o, s:o, s:o}", "exact", samples == 0, "outcomes",
                             outcomes_of(table), "means", means, "chart", table->chart);

    if (samples > 0) {
        put_int(odds, "samples", samples);
        json_object_set_new(odds, "margin", json_real(spread_margin(samples)));
    }
    return odds;
}

/* The combat in a player's words, or NULL. `samples` is raised if that needed trials of its own. */
static json_t *tell(const Tabulation *table, const Forecast *forecast, Diligence diligence,
                    int *samples)
{
    Spread whole;

    if (!forecast->whole)
        return table->procedure->tell ? telling_of(table->at, forecast, &table->spread) : NULL;
    if (!spread_find(table->at, forecast->whole, &forecast->terms, diligence, &whole, NULL))
        return NULL;

    json_t *told = telling_of(table->at, forecast, &whole);

    *samples = max_int(*samples, whole.samples);
    g_array_unref(whole.chances);
    return told;
}

static void add_paragraph(GString *text, const char *words)
{
    g_string_append_printf(text, "%s%s", text->len && *words ? "\n" : "", words);
}

static json_t *odds_of_forecast(const Position *at, const Forecast *forecast, Diligence diligence,
                                bool dice, Line *why)
{
    Tabulation table = {at, forecast->procedure, {0}};
    Bound inputs;

    procedure_bind(table.procedure, forecast->inputs, &inputs);
    if (!spread_find(at, table.procedure, &inputs, diligence, &table.spread, why))
        return NULL;

    g_autoptr(GString) text = g_string_new(forecast->title.text);
    g_autoptr(GString) histograms = g_string_new(NULL);
    int samples = table.spread.samples;
    json_t *odds = tabulate(&table, histograms);
    json_auto_t *told = tell(&table, forecast, diligence, &samples);

    add_paragraph(text, told ? member_text(told, "text") : histograms->str);
    add_paragraph(text, forecast->advice.text);
    if (told) {
        json_object_set(odds, "summary", json_object_get(told, "summary"));
        json_object_set(odds, "chart", json_object_get(told, "chart"));
        add_paragraph(text, dice ? histograms->str : "");
    }
    if (samples > 0)
        g_string_append_printf(text, "\nAn estimate from %d trials: each chance is within %.1f%%.",
                               samples, 100 * spread_margin(samples));
    else
        add_paragraph(text, "Exact: every roll was tried.");
    put_text(odds, "text", text->str);
    g_array_unref(table.spread.chances);
    return odds;
}

static json_t *odds_of_procedure(const Position *at, const Procedure *procedure, const int *inputs,
                                 uint64_t seed, bool dice, Line *why)
{
    Forecast forecast = {procedure};

    for (int i = 0; i < procedure_input_count(procedure); i++)
        forecast.inputs[i] = inputs[i];
    return odds_of_forecast(at, &forecast, (Diligence){BRANCHES_LIMIT, SAMPLES, seed}, dice, why);
}

json_t *odds_of(const Position *at, const Procedure *procedure, const int *inputs, uint64_t seed,
                Line *why)
{
    return odds_of_procedure(at, procedure, inputs, seed, false, why);
}

json_t *odds_with_dice(const Position *at, const Procedure *procedure, const int *inputs,
                       uint64_t seed, Line *why)
{
    return odds_of_procedure(at, procedure, inputs, seed, true, why);
}

static json_t *odds_of_command(const Position *at, const Command *command, bool dice, Line *why)
{
    Diligence diligence = {COMMAND_BRANCHES_LIMIT, SAMPLES, ODDS_SEED};
    Forecast forecast = {0};

    if (!telling_forecast(at, command, &forecast)) {
        refuse(why,
               "This \"%s\" has no odds of its own. \"preview\" says what an order would do, and "
               "\"targets\" lists the attacks.",
               command->verb->name);
        if (!forecast.procedure && forecast.advice.length > 0)
            refuse(why, "%s", forecast.advice.text);
        return NULL;
    }

    json_t *odds = odds_of_forecast(at, &forecast, diligence, dice, why);

    if (odds) {
        put_tame(odds, "title", forecast.title.text);
        put_tame(odds, "advice", forecast.advice.text);
    }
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

/* NULL if nothing is declared. */
static json_t *odds_of_plans(const Position *at, bool dice)
{
    g_autofree Choices *plans = g_new0(Choices, 1);
    g_autoptr(GString) text = g_string_new(NULL);
    json_auto_t *all = json_array();

    if (at->world->system->planned && current_step(at))
        at->world->system->planned(at, plans);
    for (int i = 0; i < plans->count && json_array_size(all) < PLANS_LIMIT; i++) {
        json_t *odds = odds_of_command(at, &plans->command[i], dice, NULL);

        if (odds)
            g_string_append_printf(text, "%s%s", text->len ? "\n\n" : "",
                                   member_text(odds, "text"));
        json_array_append_new(all, odds);
    }
    if (json_array_size(all) == 0)
        return NULL;
    if (json_array_size(all) == PLANS_LIMIT && plans->count > PLANS_LIMIT)
        g_string_append(text, "\n\nThat is as many as fit. Put \"odds\" before any other.");
    return json_pack("{s:O, s:s}", "plans", all, "text", text->str);
}

static bool is_bare(const Command *command)
{
    for (int i = 0; i < verb_arg_count(command->verb); i++)
        if (is_given(command->arg[i]))
            return false;
    return true;
}

/* A bare word such as `done` commits the player to what he has declared. */
static json_t *odds_of_order(const Position *at, const Command *command, bool dice, Line *why)
{
    if (!command_check(at, command, why))
        return NULL;

    json_t *odds = odds_of_command(at, command, dice, why);

    return odds || !is_bare(command) ? odds : odds_of_plans(at, dice);
}

/* An order that belongs to a later step of the decider's, if he went straight on to that. */
static json_t *odds_ahead(const Position *at, const char *text, bool dice, Line *why)
{
    g_autofree State *guess = state_clone(at);
    Position later = {at->world, guess};
    Command command;
    bool read = false;

    if (!current_step(at) || at->world->mode != MODE_PLAY)
        return NULL;
    for (int i = 0; i < STEPS_AHEAD && !read && ahead_end_step(at->world, guess); i++)
        read = command_read(&later, text, NULL, &command, NULL) && command.verb->forecast;

    json_t *odds = read ? odds_of_order(&later, &command, dice, why) : NULL;

    if (odds) {
        g_autofree char *told = g_strconcat("If you went on to that step as things stand:\n",
                                            member_text(odds, "text"), NULL);

        put_text(odds, "text", told);
    }
    return odds;
}

static bool names_combat_order(const World *world, const char *word)
{
    for (int type = 0; type < world->terms.step_count; type++)
        for (const Verb *const *verb = world->terms.steps[type].verbs; verb && *verb; verb++)
            if ((*verb)->forecast && g_ascii_strcasecmp((*verb)->name, word) == 0)
                return true;
    return false;
}

/* A word that is both a verb and a procedure is the procedure if inputs follow, or if the verb has
 * no odds of its own. */
static json_t *odds_of_words(const Position *at, const char *text, bool dice, Line *why)
{
    g_auto(GStrv) words = g_regex_split_simple("\\s+", text, 0, 0);
    const Procedure *procedure = procedure_find(at->world->system, words[0], NULL);
    int inputs[PROCEDURE_INPUTS];
    Command command;
    bool read = !(procedure && strchr(text, '=')) && command_read(at, text, NULL, &command, why);

    if (read && (!procedure || command.verb->forecast))
        return odds_of_order(at, &command, dice, why);

    json_t *later = read || strchr(text, '=') ? NULL : odds_ahead(at, text, dice, why);

    if (later)
        return later;
    if (!procedure) {
        if (strchr(text, '='))
            procedure_find(at->world->system, words[0], why);
        return NULL;
    }
    if (!read && words[1] && !strchr(text, '=') && names_combat_order(at->world, words[0]))
        return NULL;
    if (!procedure_read_inputs(at->world, procedure, (const char *const *)words + 1,
                               (int)g_strv_length(words) - 1, inputs, why))
        return NULL;
    return odds_of_procedure(at, procedure, inputs, ODDS_SEED, dice, why);
}

State *odds_guess(const Position *at)
{
    State *guess = state_new(at->world);
    int counter = 0;

    state_invent(guess, at, current_step(at) ? decider(at) : REFEREE,
                 &(Dice){ODDS_SEED, STREAM_STUDY, &counter});
    return guess;
}

json_t *odds_ask(const Position *at, const char *words, Line *why)
{
    g_autofree char *text = g_strstrip(g_utf8_make_valid(words ? words : "", -1));
    g_autofree State *guess = odds_guess(at);
    Position guessed = {at->world, guess};
    size_t length = strlen(ODDS_DICE);
    bool dice =
        g_ascii_strncasecmp(text, ODDS_DICE, length) == 0 && (!text[length] || text[length] == ' ');
    const char *rest = dice ? g_strchug(text + length) : text;

    if (*rest)
        return odds_of_words(&guessed, rest, dice, why);

    json_t *plans = odds_of_plans(&guessed, dice);

    return plans ? plans : refuse_bare(&guessed, why);
}
