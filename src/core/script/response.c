/* Response tables: instructions from named inputs to named results, which the rules call. */
#include "core/script/response.h"

#include "core/script/compiler.h"

#include <string.h>

struct Response {
    Clause clause;
    const char *title;
    const Parameter *inputs, *results;
    int input_count, result_count;
    Program program; /* its first working names are the inputs, and then the results */
    const Noted *tables;
};

/* The caller's arrays need not outlive the call, so the response keeps a copy. */
static const Parameter *declare_all(Compiler *compiler, const Parameter *parameters, bool fixed,
                                    int *count)
{
    Parameter *copy;

    for (*count = 0; parameters[*count].name; ++*count) {
        const Parameter *parameter = &parameters[*count];
        Name *name = script_declare_local(compiler, NULL, parameter->name, parameter->type);

        name->operand.fixed = fixed;
        name->reach = (Range){-SCRIPT_NUMBER_LIMIT, SCRIPT_NUMBER_LIMIT};
        compiler->locals[name->operand.index] = 0;
    }
    copy = load_alloc(compiler->loader, *count + 1, sizeof(Parameter));
    memcpy(copy, parameters, (size_t)*count * sizeof(Parameter));
    return copy;
}

const Response *load_response(Loader *loader, const char *id, const Parameter *inputs,
                              const Parameter *results)
{
    const Node *root = load_document(loader, NULL, "response", id);
    Compiler compiler = script_compiler(loader, "");
    Response *response = SCRIPT_NEW(&compiler, Response);

    script_enter(&compiler, root);
    response->clause = (Clause){.rule = compiler.around.rule,
                                .audience = compiler.around.open ? EVERYONE : REFEREE_ONLY};
    response->title = node_attribute(root, node_attribute(root, "title") ? "title" : "id");
    response->inputs = declare_all(&compiler, inputs, true, &response->input_count);
    response->results = declare_all(&compiler, results, false, &response->result_count);

    for (const Node *node = root->child; node; node = node->next)
        if (!script_declare_part(&compiler, node) && strcmp(node->name, "setting") == 0)
            script_declare_setting(&compiler, node);
    EACH_CHILD (node, root, "value")
        script_declare_value(&compiler, node);
    response->program = script_program(
        &compiler, script_block(&compiler, root, "about table routine setting value"));
    response->tables = compiler.loaded_tables;
    script_finish(&compiler);
    return response;
}

static void trace_inputs(Machine *machine, const Response *response)
{
    Line fact = {0};

    line_add(&fact, "%s", response->title);
    if (machine->subject)
        line_add(&fact, " at %s", machine->subject);
    for (int i = 0; i < response->input_count; i++) {
        const Parameter *input = &response->inputs[i];

        line_add(&fact, "%s ", i == 0 ? ":" : ",");
        for (const char *letter = input->name; *letter; letter++)
            line_add(&fact, "%c", *letter == '-' ? ' ' : *letter);
        line_add(&fact, " ");
        script_show(machine, &input->type, machine->locals[i], &fact);
    }

    Clause clause = response->clause;

    clause.detail = true;
    script_trace(machine, &clause, &fact);
}

void response_run(Ruling *ruling, const Response *response, const char *subject, const void *inputs,
                  void *results)
{
    Machine machine = {.ruling = ruling, .subject = subject};
    int locals[SCRIPT_LOCALS_LIMIT];

    script_begin(&machine, &response->program, locals);
    parameters_fetch(response->inputs, response->input_count, inputs, locals);
    if (listening(ruling))
        trace_inputs(&machine, response);
    script_run(&machine, response->program.first);
    parameters_store(response->results, response->result_count, locals + response->input_count,
                     results);
}

const Table *response_table(const Response *response, const char *id)
{
    return script_loaded_table(response->tables, id);
}
