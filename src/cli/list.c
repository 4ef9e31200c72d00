/* `salient list`: what there is to play. */
#include "cli/cli.h"

#include "core/grammar/grammar.h"
#include "core/model/load.h"
#include "systems/systems.h"

#include <string.h>

enum { COLUMN = 26 };

static json_t *describe_documents(Library *library, const System *system, const char *kind)
{
    g_auto(GStrv) ids = library_ids(library, system->id);
    json_t *list = json_array();

    for (char **id = ids; *id; id++) {
        const Document *document = library_find(library, system->id, *id, NULL);

        if (!document || strcmp(document->root->name, kind) != 0)
            continue;

        const Node *about = node_child(document->root, "about");
        bool first = strcmp(*id, system->main_scenario) == 0;

        json_array_insert_new(list, first ? 0 : json_array_size(list),
                              json_pack("{s:s, s:s*, s:s*}", "id", *id, "title",
                                        node_attribute(document->root, "title"), "about",
                                        about ? about->text : NULL));
    }
    return list;
}

static json_t *describe_value(const World *world, const char *name, const Type *type,
                              const char *help)
{
    g_autofree char *values = cli_values(world, type);

    return json_pack("{s:s, s:s, s:s*}", "name", name, "values", values, "help", help);
}

static json_t *describe_procedure(const World *world, const Procedure *procedure)
{
    json_t *inputs = json_array(), *results = json_array();

    for (int i = 0; i < procedure_input_count(procedure); i++) {
        const Parameter *input = &procedure->inputs[i];
        json_t *item = describe_value(world, input->name, &input->type, input->help);

        json_object_set_new(item, "optional", json_boolean(input->optional));
        json_array_append_new(inputs, item);
    }
    for (int i = 0; i < procedure_result_count(procedure); i++) {
        const Parameter *result = &procedure->results[i];

        json_array_append_new(results,
                              describe_value(world, result->name, &result->type, result->help));
    }
    return json_pack("{s:s, s:s*, s:s*, s:o, s:o}", "id", procedure->id, "rule", procedure->rule,
                     "help", procedure->help, "inputs", inputs, "results", results);
}

static json_t *describe_options(const World *world)
{
    json_t *list = json_array();

    for (const Option *option = world->system->options; option && option->name; option++) {
        json_t *item = describe_value(world, option->name, &option->type, option->help);
        Line usual = {0};

        value_write(world, &option->type, world->option[option - world->system->options], &usual);
        json_object_set_new(item, "default", json_string(usual.text));
        json_array_append_new(list, item);
    }
    return list;
}

static json_t *describe_steps(const System *system)
{
    json_t *list = json_array();

    for (const StepType *step = system->steps; step < system->steps + system->step_count; step++) {
        if (!step->verbs)
            continue;

        json_t *verbs = json_array();

        for (const Verb *const *verb = step->verbs; *verb; verb++) {
            Line usage = {0};

            verb_usage(*verb, &usage);
            json_array_append_new(verbs, json_string(usage.text));
        }
        json_array_append_new(list, json_pack("{s:s, s:o}", "id", step->name, "commands", verbs));
    }
    return list;
}

static json_t *describe_features(const System *system)
{
    json_t *list = json_array();

    for (const Feature *feature = system->features; feature && feature->name; feature++) {
        Line name = {0};

        if (feature->of)
            line_add(&name, "%s.", feature->of->name);
        line_add(&name, "%s", feature->name);
        if (feature->parameter)
            line_add(&name, "(%s)", feature->parameter->name);
        for (int i = 0; feature->verbs && feature->verbs[i]; i++)
            line_add(&name, "%s%s", i ? ", " : " in ", feature->verbs[i]->name);
        json_array_append_new(list,
                              json_pack("{s:s, s:s*}", "id", name.text, "help", feature->help));
    }
    return list;
}

/* An option's default is the main scenario's. "otherwise" has the scenarios of each other value. */
static void note_other_defaults(json_t *json, const World *world)
{
    json_auto_t *own = describe_options(world);

    EACH (option, json, "options") {
        const char *value = member_text(json_array_get(own, option_index), "default");

        if (member_is(option, "default", value))
            continue;
        if (!json_object_get(option, "otherwise"))
            json_object_set_new(option, "otherwise", json_object());
        json_array_insert_new(member_array(json_object_get(option, "otherwise"), value), 0,
                              json_string(world->scenario_id));
    }
}

/* Moves the scenarios that can only be refereed to a list of their own, so that every one left can
 * be played and simulated; and notes their options. */
static void survey_scenarios(json_t *json, Library *library, const System *system)
{
    json_t *scenarios = json_object_get(json, "scenarios"), *apart = json_array();

    for (size_t i = json_array_size(scenarios); i-- > 1;) {
        json_t *scenario = json_array_get(scenarios, i);
        Line why = {0};
        Setup setup = {system, member_text(scenario, "id")};
        World *world = world_load(library, &setup, &why);

        if (!world && why.kind == REFUSED_FOR_MODE) {
            json_array_insert(apart, 0, scenario);
            json_array_remove(scenarios, i);
            setup.mode = MODE_REFEREE;
            world = world_load(library, &setup, &why);
        }
        if (world)
            note_other_defaults(json, world);
        world_free(world);
    }
    json_object_set_new(json, "referee-scenarios", apart);
}

/* One system's bad table should not hide the others, so the built-in ones give the types. */
static json_t *describe_system(Library *library, const System *system)
{
    g_autoptr(Library) built_in = systems_library_new(cli_tables_folder());
    g_autoptr(World) world = cli_world(built_in, &(Setup){system, .level = LEVEL_NORMAL});
    json_auto_t *procedures = json_array();

    if (!world)
        return NULL;
    for (int i = 0; world->system->procedures && world->system->procedures[i]; i++)
        json_array_append_new(procedures, describe_procedure(world, world->system->procedures[i]));

    json_t *json =
        json_pack("{s:s, s:s, s:s, s:[s, s], s:o, s:o, s:O, s:o, s:o, s:o}", "id", system->id,
                  "title", system->title, "about", system->about, "sides", system->sides[0],
                  system->sides[1], "scenarios", describe_documents(library, system, "scenario"),
                  "options", describe_options(world), "procedures", procedures, "doctrines",
                  describe_documents(library, system, "doctrine"), "steps",
                  describe_steps(world->system), "features", describe_features(world->system));

    if (json)
        survey_scenarios(json, library, system);
    return json;
}

static void print_term(const char *term, const char *text)
{
    g_autofree char *indented = g_strconcat("    ", term, NULL);

    cli_print_entry(indented, COLUMN, text);
}

static void print_section(const json_t *system, const char *key, const char *title, const char *by)
{
    const json_t *list = json_object_get(system, key);

    if (json_array_size(list) > 0)
        cli_print("  %s\n", title);
    EACH_ITEM (item, list)
        print_term(member_text(item, "id"), member_text(item, by));
}

static void add_other_defaults(const json_t *option, GString *text)
{
    const char *value;
    json_t *scenarios;

    json_object_foreach (json_object_get(option, "otherwise"), value, scenarios) {
        Line list = {0};

        EACH_ITEM (id, scenarios)
            line_add_item(&list, json_string_value(id), (int)id_index,
                          (int)json_array_size(scenarios), "and");
        g_string_append_printf(text, " The default is \"%s\" in %s.", value, list.text);
    }
}

static void print_options(const json_t *system)
{
    EACH (option, system, "options") {
        g_autofree char *term =
            g_strdup_printf("%s=%s", member_text(option, "name"), member_text(option, "default"));
        g_autoptr(GString) text = g_string_new(member_text(option, "help"));

        g_string_append_printf(text, " (%s)", member_text(option, "values"));
        add_other_defaults(option, text);
        cli_print("%s", option_index == 0 ? "  Options, with their defaults\n" : "");
        print_term(term, text->str);
    }
}

static void print_procedures(const json_t *system)
{
    cli_print("  Procedures, for resolve and odds\n");
    EACH (procedure, system, "procedures") {
        g_autoptr(GString) text = g_string_new(member_text(procedure, "help"));

        EACH (input, procedure, "inputs") {
            bool optional = json_is_true(json_object_get(input, "optional"));

            g_string_append_printf(text, "%s %s%s%s",
                                   input_index ? "" : " Inputs:", optional ? "[" : "",
                                   member_text(input, "name"), optional ? "]" : "");
        }
        print_term(member_text(procedure, "id"), text->str);
    }
}

static void print_steps(const json_t *system)
{
    cli_print("  Steps, and their commands\n");
    EACH (step, system, "steps")
        EACH (usage, step, "commands")
            print_term(usage_index ? "" : member_text(step, "id"), json_string_value(usage));
}

static void print_system(const json_t *system, bool in_full)
{
    const json_t *sides = json_object_get(system, "sides");

    cli_print("%s: %s\n", member_text(system, "id"), member_text(system, "title"));
    cli_print_entry("", 2, member_text(system, "about"));
    cli_print("  Sides: %s, %s\n", json_string_value(json_array_get(sides, 0)),
              json_string_value(json_array_get(sides, 1)));
    print_section(system, "scenarios", "Scenarios", "title");
    print_section(system, "referee-scenarios", "Scenarios for referee mode alone", "title");
    if (!in_full)
        return;
    print_options(system);
    print_procedures(system);
    print_section(system, "doctrines", "Doctrines, for --ai", "title");
    print_steps(system);
    print_section(system, "features", "Features, for writing doctrines", "help");
}

int cli_list(const Invocation *invocation)
{
    Line why = {0};
    const System *one = invocation->word_count ? system_find(invocation->words[0], &why) : NULL;

    if (invocation->word_count && !one)
        return cli_refuse("%s", why.text);
    if (one && !one->main_scenario)
        return cli_refuse(
            "A bot is a file of its own. \"salient tables bots\" shows the examples.");

    g_autoptr(Library) library = cli_library(invocation);
    json_auto_t *systems = json_array();
    int status = 0;

    if (!library)
        return EXIT_REFUSED;

    for (const System *const *each = SYSTEMS; *each; each++)
        if ((!one || one == *each) &&
            json_array_append_new(systems, describe_system(library, *each)) != 0)
            status = EXIT_REFUSED;
    cli_notices(library, NULL);

    if (invocation->json) {
        cli_print_json(json_pack("{s:O}", "systems", systems));
    } else {
        EACH_ITEM (system, systems) {
            cli_print("%s", system_index ? "\n" : "");
            print_system(system, one != NULL);
        }
        if (!one)
            cli_print("\n\"salient list SYSTEM\" adds its options, procedures and doctrines.\n");
    }
    return status;
}
