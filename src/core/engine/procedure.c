/* Finding a procedure, reading its inputs and running it. */
#include "core/engine/procedure.h"

#include "core/engine/system.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

static int count_named(const Parameter *parameters, int limit)
{
    int count = 0;

    while (count < limit && parameters[count].name)
        count++;
    return count;
}

int procedure_input_count(const Procedure *procedure)
{
    return count_named(procedure->inputs, PROCEDURE_INPUTS);
}

int procedure_result_count(const Procedure *procedure)
{
    return count_named(procedure->results, PROCEDURE_RESULTS);
}

static Binding binding_of(const Parameter *parameters, int index)
{
    Binding binding = parameters[index].binding;

    return binding.size ? binding : (Binding){(size_t)index * sizeof(int), sizeof(int)};
}

void parameters_store(const Parameter *parameters, int count, const int *values, void *bound)
{
    for (int i = 0; i < count; i++) {
        Binding binding = binding_of(parameters, i);
        char *member = (char *)bound + binding.offset;

        if (binding.size == sizeof(bool))
            memcpy(member, &(bool){values[i] != 0}, sizeof(bool));
        else
            memcpy(member, &values[i], sizeof(int));
    }
}

void parameters_fetch(const Parameter *parameters, int count, const void *bound, int *values)
{
    for (int i = 0; i < count; i++) {
        Binding binding = binding_of(parameters, i);
        const char *member = (const char *)bound + binding.offset;

        if (binding.size == sizeof(bool))
            values[i] = *(const bool *)member;
        else
            memcpy(&values[i], member, sizeof(int));
    }
}

void forecast_procedure(Forecast *forecast, const Procedure *procedure, const void *inputs)
{
    forecast->procedure = procedure;
    parameters_fetch(procedure->inputs, procedure_input_count(procedure), inputs, forecast->inputs);
}

void procedure_bind(const Procedure *procedure, const int *inputs, Bound *bound)
{
    *bound = (Bound){0};
    parameters_store(procedure->inputs, procedure_input_count(procedure), inputs, bound->bytes);
}

const Procedure *procedure_find(const System *system, const char *id, Line *why)
{
    Nearest nearest = {id, NULL, 0};
    char key[KEY_SIZE];
    int count = 0;

    text_fold(id, key);
    for (; system->procedures && system->procedures[count]; count++) {
        if (strcmp(system->procedures[count]->id, key) == 0)
            return system->procedures[count];
        nearest_offer(&nearest, system->procedures[count]->id);
    }
    refuse(why, "%s has no procedure \"%s\".", system->id, id);
    nearest_suggest(&nearest, why);
    if (!nearest.best && count > 0) {
        line_add(why, " It has ");
        for (int i = 0; i < count; i++)
            line_add_item(why, system->procedures[i]->id, i, count, "and");
        line_add(why, ".");
    }
    return NULL;
}

static int find_input(const Procedure *procedure, const char *name, Line *why)
{
    Nearest nearest = {name, NULL, 0};
    char key[KEY_SIZE];

    text_fold(name, key);
    for (int i = 0; i < procedure_input_count(procedure); i++) {
        if (strcmp(procedure->inputs[i].name, key) == 0)
            return i;
        nearest_offer(&nearest, procedure->inputs[i].name);
    }
    refuse(why, "%s has no input \"%s\".", procedure->id, name);
    nearest_suggest(&nearest, why);
    return NONE;
}

static bool read_input(const World *world, const Procedure *procedure, const char *word,
                       int *inputs, bool *seen, Line *why)
{
    const char *equals = strchr(word, '=');

    if (!equals)
        return refuse(why, "\"%s\" is no input: write NAME=VALUE.", word);

    g_autofree char *name = g_strndup(word, (gsize)(equals - word));
    int index = find_input(procedure, name, why);
    Line reason = {0};

    if (index == NONE)
        return false;

    const Parameter *input = &procedure->inputs[index];

    if (seen[index])
        return refuse(why, "%s is given twice.", input->name);
    seen[index] = true;
    if (!value_read(world, &input->type, equals + 1, &inputs[index], &reason))
        return refuse(why, "%s: %s", input->name, reason.text);
    if (input->type.domain && inputs[index] == NONE)
        return refuse_type(why, world, &input->type, "%s must be ", input->name);
    return true;
}

bool procedure_read_inputs(const World *world, const Procedure *procedure, const char *const *words,
                           int count, int inputs[PROCEDURE_INPUTS], Line *why)
{
    bool seen[PROCEDURE_INPUTS] = {false};
    const char *missing[PROCEDURE_INPUTS];
    int missing_count = 0;

    memset(inputs, 0, PROCEDURE_INPUTS * sizeof(int));
    for (int i = 0; i < count; i++)
        if (!read_input(world, procedure, words[i], inputs, seen, why))
            return false;

    for (int i = 0; i < procedure_input_count(procedure); i++) {
        const Parameter *input = &procedure->inputs[i];

        if (!seen[i] && !input->optional)
            missing[missing_count++] = input->name;
        else if (!seen[i] && input->type.min > 0)
            inputs[i] = input->type.min;
    }
    if (missing_count > 0) {
        refuse(why, "%s needs ", procedure->id);
        for (int i = 0; i < missing_count; i++)
            line_add_item(why, missing[i], i, missing_count, "and");
        line_add(why, ".");
        return false;
    }
    return procedure_check(world, procedure, inputs, why);
}

bool procedure_check(const World *world, const Procedure *procedure, const int *inputs, Line *why)
{
    Bound bound;

    procedure_bind(procedure, inputs, &bound);
    return !procedure->check || procedure->check(world, bound.bytes, why);
}

typedef struct Call {
    const Procedure *procedure;
    const Bound *inputs;
    int *results;
} Call;

static void make_call(Ruling *ruling, void *data)
{
    const Call *call = data;
    const Procedure *procedure = call->procedure;
    Bound results = {0};

    procedure->run(ruling, call->inputs->bytes, results.bytes);
    parameters_fetch(procedure->results, procedure_result_count(procedure), results.bytes,
                     call->results);
}

bool procedure_run(Ruling *ruling, const Procedure *procedure, const int *inputs,
                   int results[PROCEDURE_RESULTS])
{
    Bound bound;

    procedure_bind(procedure, inputs, &bound);
    return procedure_run_bound(ruling, procedure, &bound, results);
}

bool procedure_run_bound(Ruling *ruling, const Procedure *procedure, const Bound *inputs,
                         int results[PROCEDURE_RESULTS])
{
    memset(results, 0, PROCEDURE_RESULTS * sizeof(int));
    ruling->procedure = procedure;
    return ruling_attempt(ruling, make_call, &(Call){procedure, inputs, results});
}

json_t *procedure_results_json(const World *world, const Procedure *procedure, const int *results)
{
    json_t *object = json_object();

    for (int i = 0; i < procedure_result_count(procedure); i++) {
        const Parameter *result = &procedure->results[i];
        bool none = result->type.kind == KIND_NAMED && results[i] == NONE;

        json_object_set_new(object, result->name,
                            none ? json_string("none")
                                 : value_to_json(world, &result->type, results[i]));
    }
    return object;
}
