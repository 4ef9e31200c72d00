/* A system's verbs are explained, and its procedures answer any inputs that they accept. */
#include "suite.h"

#include <glib.h>
#include <string.h>

enum { INPUTS_TRIED = 30 };

/* A slip in declared vocabulary would only make a word go unrecognised, so it is looked for here.
 */
static void check_synonyms(const Run *run, const Domain *domain, const char *also)
{
    g_auto(GStrv) entries = g_strsplit(also ? also : "", ";", -1);

    for (char **entry = entries; *entry; entry++) {
        g_autofree char *id = g_strndup(*entry, strcspn(*entry, ":"));

        if (!strchr(*entry, ':') || domain_find(run->at.world, domain, id) == NONE)
            run_fail(run, "\"%s\" does not begin with a %s and a colon.", *entry, domain->name);
    }
}

static void check_blanks(const Run *run, const Verb *verb)
{
    for (const char *blank = verb->also; blank && (blank = strchr(blank, '{')); blank++) {
        g_autofree char *name = g_strndup(blank + 1, strcspn(blank + 1, "}"));
        bool found = false;

        for (int i = 0; i < verb_arg_count(verb); i++)
            found |= strcmp(verb->args[i].name, name) == 0;
        if (!found)
            run_fail(run, "\"%s\" has no argument \"%s\" for its saying.", verb->name, name);
    }
}

static void check_verbs(const Run *run, const Verb *const *verbs)
{
    for (; verbs && *verbs; verbs++) {
        const Verb *verb = *verbs;

        if (!verb->help || !verb->apply)
            run_fail(run, "The verb \"%s\" has no help, or does nothing.", verb->name);
        check_blanks(run, verb);
        for (int i = 0; i < verb_arg_count(verb); i++)
            if (verb->args[i].type.domain)
                check_synonyms(run, verb->args[i].type.domain, verb->args[i].type.domain->also);
        for (int i = 0; i < verb_arg_count(verb); i++)
            if (arg_required(&verb->args[i]) && !verb->args[i].help)
                run_fail(run, "\"%s\" has no question for its %s.", verb->name, verb->args[i].name);
    }
}

static void hear(void *run, const Event *event)
{
    if (!event_text(&((Run *)run)->at, event, NULL))
        run_fail(run, "The template \"%s\" does not match its values.", event->text);
}

static void try_procedure(Run *run, const Procedure *procedure)
{
    const World *world = run->at.world;
    int inputs[PROCEDURE_INPUTS] = {0}, results[PROCEDURE_RESULTS];
    Line call = {0};

    line_add(&call, "%s", procedure->id);
    for (int i = 0; i < procedure_input_count(procedure); i++) {
        inputs[i] = random_value(run, &procedure->inputs[i].type);
        line_add(&call, " %s=", procedure->inputs[i].name);
        value_write(world, &procedure->inputs[i].type, inputs[i], &call);
    }
    if (!procedure_check(world, procedure, inputs, NULL))
        return;

    State *copy = state_clone(&run->at);
    Ruling ruling = ruling_on(world, copy, (uint64_t)run->counter);

    ruling.witness = (Witness){run, NULL, NULL, hear};
    procedure_run(&ruling, procedure, inputs, results);
    for (int i = 0; i < procedure_result_count(procedure); i++)
        if (!value_valid(world, &procedure->results[i].type, results[i]))
            run_fail(run, "\"%s\" gives %s=%d, which is outside its type.", call.text,
                     procedure->results[i].name, results[i]);
    state_free(copy);
}

void check_declarations(const Case *of)
{
    const System *system = of->world->system;
    Run run;

    run_start(&run, of, 1, false);
    for (int type = 0; type < system->step_count; type++)
        check_verbs(&run, system->steps[type].verbs);
    check_verbs(&run, system->any_time_verbs);
    check_synonyms(&run, &SIDE_DOMAIN, system->side_words);
    for (const Procedure *const *procedure = system->procedures; *procedure; procedure++)
        for (int i = 0; i < INPUTS_TRIED; i++)
            try_procedure(&run, *procedure);
    run_end(&run);
}
